"""A place in another program's document, whose fields may be missing or of any type."""

import re
from collections.abc import Iterator

from wyrdbook.domain.core.limits import MAX_NUMBER, MAX_TEXT_BYTES
from wyrdbook.domain.core.messages import Text, excerpt, msg
from wyrdbook.domain.exchange.import_result import Unreadable, at
from wyrdbook.domain.exchange.markup import plain, plain_name, plain_paragraphs

_WHOLE = re.compile(r"([-+]?\d{1,9})(?:[.,]0*)?")


class Node:
    def __init__(self, value: object, path: str = "") -> None:
        self.value = value
        self.path = path

    def __getitem__(self, key: str) -> "Node":
        value = self.value.get(key) if isinstance(self.value, dict) else None
        return Node(value, f"{self.path}.{excerpt(key)}" if self.path else excerpt(key))

    def __bool__(self) -> bool:
        return bool(self.value)

    def has(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    def fields(self) -> list[tuple[str, "Node"]]:
        keys = self.value if isinstance(self.value, dict) else ()
        return [(key, self[key]) for key in keys if isinstance(key, str)]

    def entries(self) -> Iterator["Node"]:
        """A list's entries. Foundry's forms sometimes save a list as an object keyed by position."""
        values = list(self.value.values()) if isinstance(self.value, dict) else self.value
        if isinstance(values, list):
            yield from (Node(value, f"{self.path}[{index}]") for index, value in enumerate(values))

    @property
    def system(self) -> "Node":
        """A Foundry document's game data, which is under `data` in files older than Foundry 10."""
        return self["system"] if isinstance(self["system"].value, dict) else self["data"]

    @property
    def raw(self) -> str:
        if not isinstance(self.value, str | int | float):
            return ""
        if isinstance(self.value, int) and self.value.bit_length() > 64:
            raise self.fault(msg("It holds a number too long to read."))
        text = str(self.value)
        if len(text.encode(errors="replace")) > MAX_TEXT_BYTES:
            raise self.fault(msg("A text can be at most 1 MB long."))
        return text

    @property
    def text(self) -> str:
        return plain(self.raw)

    @property
    def name(self) -> str:
        return plain_name(self.raw)

    @property
    def paragraphs(self) -> str:
        return plain_paragraphs(self.raw)

    @property
    def keyword(self) -> str:
        return self.raw.strip().lower()

    @property
    def on(self) -> bool:
        return self.keyword in ("true", "1")

    def maybe_number(self, limit: int = MAX_NUMBER) -> int | None:
        whole = _WHOLE.fullmatch(self.raw.strip().replace("−", "-"))
        return int(whole[1]) if whole and abs(int(whole[1])) <= limit else None

    def number(self, default: int = 0, limit: int = MAX_NUMBER) -> int:
        """Read a whole number, which some packs store as text. An empty field gives the default."""
        if self.value is None or (isinstance(self.value, str) and not self.value.strip()):
            return default
        if (number := self.maybe_number(limit)) is None:
            shown = excerpt(self.raw or "…")
            raise self.fault(msg("“{text}” is not a whole number within ±{limit}.", text=shown, limit=limit))
        return number

    def fault(self, cause: Text) -> Unreadable:
        return Unreadable(at(self.path, cause))
