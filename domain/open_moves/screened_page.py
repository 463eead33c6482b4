"""A wizard's page as the main window shows it while the GM's material is hidden."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import Joined, Message, Text, excerpt
from wyrdbook.domain.core.public_state import SOMEONE, campaign_for_players, hidden_people
from wyrdbook.domain.core.questions import Page, Pick, PickMany, Question, Slot
from wyrdbook.domain.core.records import Audience

S = TypeVar("S", bound=Struct)
_BLANK = "…"
WORDLESS = re.compile(r"[\W\dd]*")
"""Matches a number, dice or punctuation."""


def strings_in(value: object) -> Iterator[str]:
    """Lists every string in a state."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Struct | tuple | dict):
        parts = astuple(value) if isinstance(value, Struct) else value.values() if isinstance(value, dict) else value
        for part in parts:
            yield from strings_in(part)


def screened_page(page: Page, campaign: Campaign) -> Page:
    """Leaves hidden people out of a page's options, and blanks the words in it that only the GM may read."""
    known = set(strings_in(campaign_for_players(campaign)))
    secrets = {word for word in set(strings_in(campaign)) - known if not WORDLESS.fullmatch(word)}
    blanks: dict[str, Text] = dict.fromkeys((secrets | set(map(excerpt, secrets))) - known, _BLANK)
    names = {campaign.name_of(who) for who in hidden_people(campaign)}
    blanks |= dict.fromkeys(names & secrets, SOMEONE)

    def blanked(text: Any) -> Any:
        if isinstance(text, Joined):
            return replace(text, parts=tuple(map(blanked, text.parts)))
        if isinstance(text, Message):
            return replace(text, arguments=tuple((name, blanked(value)) for name, value in text.arguments))
        return blanks.get(text, text) if isinstance(text, str) else text

    def reworded(record: S, *fields: str) -> S:
        return replace(record, **{field: blanked(getattr(record, field)) for field in fields})

    def screened(question: Question[Any]) -> Question[Any]:
        if isinstance(question, Pick | PickMany):
            options = [reworded(one, "label", "detail", "aside", "button") for one in question.options]
            if question.of_characters:
                unknown = {one.value for one in options if campaign.audience_of(one.value) is Audience.GM}
                options = [replace(one, hidden=True) if one.value in unknown else one for one in options]
            if isinstance(question, PickMany) and all(one.label == _BLANK for one in options):
                return replace(question, hidden=True)
            question = replace(question, options=tuple(options))
        return reworded(question, "prompt", "help")

    links = tuple(reworded(link, "label") for link in page.links)
    page = replace(page, questions=tuple(map(screened, page.questions)), links=links)
    return reworded(page, "title", "intro", "warning", "button")


def drop_hidden_suggestions(page: Page, values: dict[Slot, Any], campaign: Campaign) -> None:
    """Takes out of a page's answers anyone unknown to the players whom the page merely started from."""
    for question in page.questions:
        value = values.get(question.slot)
        if question.of_characters and not question.hidden and value and value == question.initial:
            if isinstance(value, tuple):
                values[question.slot] = tuple(who for who in value if campaign.audience_of(who) is not Audience.GM)
            elif campaign.audience_of(value) is Audience.GM:
                values[question.slot] = None
