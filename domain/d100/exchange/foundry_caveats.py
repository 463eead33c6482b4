"""What an import of a Foundry actor has changed or left out, for the preview to name."""

from collections.abc import Iterable

from wyrdbook.domain.core.limits import MAX_NUMBER
from wyrdbook.domain.core.messages import Text, excerpt, msg
from wyrdbook.domain.exchange.import_result import listed
from wyrdbook.domain.exchange.node import Node


class Caveats:
    def __init__(self) -> None:
        self.warnings: list[Text] = []
        self.left_out: list[Text] = []
        """What the sheet has no place for."""
        self.unapplied: list[str] = []
        """What Foundry adds to a Characteristic for a while, and the sheet doesn't."""

    def changed(self, name: Text, value: Text | int, kept: Text | int) -> None:
        self.warnings.append(
            msg("{name}: {value} can't be used, and became {kept}.", name=name, value=value, kept=kept)
        )

    def within(self, name: Text, value: int, least: int = 0, most: int = MAX_NUMBER) -> int:
        kept = min(max(value, least), most)
        if kept != value:
            self.changed(name, value, kept)
        return kept

    def leave_out(self, fields: Iterable[tuple[Text, Node]]) -> None:
        """Name those of the fields that hold something."""
        self.left_out += [
            msg("{name} {value}", name=name, value=excerpt(part.text)) if part.text and part.value is not True else name
            for name, part in fields
            if part and part.maybe_number() != 0
        ]

    def leave_out_of(self, owner: str, thing: Text) -> None:
        self.left_out.append(msg("{owner} ({thing})", owner=owner, thing=thing))

    def in_words(self) -> list[Text]:
        unapplied = msg("Not added to the Characteristics: {things}.", things=listed(self.unapplied))
        left_out = msg("The sheet has no place for: {things}.", things=listed(self.left_out, most=100))
        return [*self.warnings, *([unapplied] if self.unapplied else []), *([left_out] if self.left_out else [])]
