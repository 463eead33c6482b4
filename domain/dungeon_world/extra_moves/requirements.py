"""The checklist on which the GM sets a ritual's requirements, and the form in which a script gives them."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.core.checklist import Checklist
from wyrdbook.domain.core.limits import Filled
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Answers, Option, Pick, Question, Write, options_of
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.dungeon_world.rituals import FIXED_BLANKS, Requirement, RequirementKind, Ritual

_NEW_ROWS_OF_A_KIND = 10
"""How many requirements of one kind a page can add."""
_KINDS = {
    RequirementKind.FIRST: (msg("Something must be done first"), msg("What must be done?")),
    RequirementKind.TIME: (msg("It will take days, weeks or months"), msg("How long?")),
    RequirementKind.NEEDS: (msg("Something will be needed"), msg("What is needed?")),
    RequirementKind.FLAW: (msg("It will be unreliable or limited"), msg("Which of the two?")),
    RequirementKind.RISK: (msg("The party will run a risk"), msg("What is the risk?")),
    RequirementKind.HELP: (msg("Someone has to help"), msg("Who must help?")),
    RequirementKind.DESTROY: (msg("Something must be destroyed"), msg("What must be destroyed?")),
}


class ScriptedRequirement(Struct, frozen=True, forbid_unknown_fields=True):
    """A requirement as a script gives it."""

    kind: RequirementKind
    text: Filled

    def checked(self) -> Requirement:
        text = self.text.strip()
        if self.kind in FIXED_BLANKS and text not in FIXED_BLANKS[self.kind]:
            allowed = ", ".join(FIXED_BLANKS[self.kind])
            raise bad_input(
                msg("The requirement “{kind}” takes one of: {allowed}.", kind=self.kind.value, allowed=allowed)
            )
        return Requirement(kind=self.kind, text=text)


def check_count(count: int, mag: int) -> None:
    """Refuses a number of requirements that the mag doesn't allow. It allows from 1 up to itself, and 1 at mag 0."""
    if count < 1:
        raise bad_input(msg("A ritual needs at least one requirement."))
    if count > max(mag, 1):
        reason = msg("Mag {mag} allows %n requirement(s). Take one off, or raise the mag.", n=max(mag, 1), mag=mag)
        raise bad_input(reason)


def _blank(kind: RequirementKind, key: str, text: str | None = None, entry_id: int = 0) -> Question[Any]:
    prompt = _KINDS[kind][1]
    if kind in FIXED_BLANKS:
        return Pick(key, prompt, text, entry_id=entry_id, options=options_of(FIXED_BLANKS[kind]))
    return Write(key, prompt, text, entry_id=entry_id, example=prompt)


class RequirementRows:
    """The rows of the checklist: those that a ritual has already, and empty ones of every kind."""

    def __init__(self, most: int, ritual: Ritual | None = None) -> None:
        self._rows: dict[str, tuple[Requirement, Question[Any]]] = {}
        for place, (number, old) in enumerate(ritual.numbered_requirements.items() if ritual else (), 1):
            blank = _blank(old.kind, f"requirement_{place}", old.text, number)
            self._rows[f"#{number}"] = replace(old, number=number), blank
        kept = tuple(self._rows)
        for kind in RequirementKind:
            for key in (f"{kind}_{count}" for count in range(1, min(most, _NEW_ROWS_OF_A_KIND) + 1)):
                self._rows[key] = Requirement(kind=kind, text=""), _blank(kind, key)
        hint = msg("Tick a requirement to go on.")
        key = "rows" if ritual else "requirements"
        self.question = Checklist(key, "", kept or None, options=tuple(self._options()), least=1, hint=hint)

    def _options(self) -> Iterator[Option[str]]:
        for kind, (name, _) in _KINDS.items():
            rows = ((key, *row) for key, row in self._rows.items() if row[0].kind is kind)
            for place, (key, requirement, blank) in enumerate(rows):
                met: Text = msg("met", hint="requirement") if requirement.met_in else ""
                yield Option(key, name, aside=met, blank=blank, hidden=place > 0 and not requirement.number)

    def ticked(self, answers: Answers) -> list[Requirement]:
        """Lists the ticked requirements with their blanks filled in. Those that the ritual had come first."""
        rows = (row for key, row in self._rows.items() if key in answers[self.question])
        return [replace(requirement, text=answers[blank]) for requirement, blank in rows]
