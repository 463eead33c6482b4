"""The Relationships with which a new character starts."""

from typing import Any, NamedTuple

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.layout_questions import Group, flat, such_as
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Move, Page, Question, Write, YesNo, ask
from wyrdbook.domain.core.refusals import Code, RefusedAnswer
from wyrdbook.domain.dungeon_world.hero import Hero, Relationship
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.shared.companions import add_companion, companion_options
from wyrdbook.domain.shared.entry_forms import save_entry

_NEW_COMPANIONS = 3
"""How many companions a lone player can name here. More are added on the sheet."""
_MOST_OFFERED = 9


class _Card(NamedTuple):
    """The questions about one other person, who is known by `toward` or else named in `name`."""

    toward: int
    name: Write
    text: Write
    reply: Write
    shared: tuple[YesNo, YesNo]
    group: Group


def _known(campaign: Campaign, who: int) -> list[int]:
    heroes = [hero.id for hero in campaign.everyone(Hero) if hero.id != who and not hero.hidden]
    return [*heroes, *(option.value for option in companion_options(campaign, "dw2"))][:_MOST_OFFERED]


def has_anyone_to_relate_to(campaign: Campaign) -> bool:
    return campaign.solo or bool(_known(campaign, 0))


def _card(campaign: Campaign, who: int, toward: int, key: str) -> _Card:
    name = Write(f"{key}_name", msg("Their name"), optional=True)
    text = Write(f"{key}_text", msg("What is between you?"), optional=True, example=such_as(msg("owes me a life")))
    reply = Write(f"{key}_reply", msg("What would they say about you?"), optional=True)
    shared = (
        YesNo(f"{key}_adventures", msg("You have shared adventures (+1 Depth)"), False),
        YesNo(f"{key}_childhood", msg("You shared a childhood (+1 Depth)"), False),
    )
    other = campaign.characters.get(toward)
    replies = isinstance(other, Hero) and other.relationship_index(who) is None
    parts: tuple[Question[Any], ...] = (*([] if toward else [name]), text, *([reply] if replies else []), *shared)
    title: Text = campaign.name_of(toward) if toward else msg("Another player's character")
    return _Card(toward, name, text, reply, shared, Group(key, title, parts=parts, framed=True))


def ask_relationships(draft: Draft, who: int) -> Move:
    """Asks on one page about each of the others. Ruling: the Depth that a Relationship starts with is not gained."""
    campaign, hero = draft.campaign, get_hero(draft, who)
    known = (other for other in _known(campaign, who) if hero.relationship_index(other) is None)
    cards = [_card(campaign, who, other, f"known_{other}") for other in known]
    cards += [_card(campaign, who, 0, f"new_{number}") for number in range(_NEW_COMPANIONS if campaign.solo else 0)]
    if not cards:
        return
    everyone = Group("relationships", "", parts=tuple(card.group for card in cards), column_width=22, most_columns=3)
    intro = msg(
        "A Relationship is one line about another character, and it deepens in play. You can skip any of these "
        "and write them on the sheet later."
    )
    answers = (yield from ask(Page(msg("Relationships"), flat(everyone), intro, button=msg("Create")))).fields
    for card in cards:
        name, text, reply = (answers.get(question.key, "") for question in (card.name, card.text, card.reply))
        toward, depth = card.toward, sum(answers[question.key] for question in card.shared)
        if name:
            toward = draft.campaign.next_id
            add_companion.rule(draft, name, "dw2")
        elif not toward and (text or depth):
            reason = msg("Write the name of the character whom this Relationship is with.")
            raise RefusedAnswer(reason, Code.NEEDS_ANSWER, card.name.key)
        if name or text or depth:
            save_entry(draft, who, "relationships", None, Relationship(toward=toward, text=text, depth=depth))
        if reply:
            save_entry(draft, toward, "relationships", None, Relationship(toward=who, text=reply, depth=depth))
