"""What ends with a fight, and what with a Scene."""

from collections.abc import Callable

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY, Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.fights.statuses import end_statuses
from wyrdbook.domain.d100.fights.terms import LETHAL, UNTIL_NEXT_TURN, State
from wyrdbook.domain.d100.party import Affliction, D100Settings
from wyrdbook.domain.d100.sheet.wounds_and_fatigue import wake_up
from wyrdbook.domain.d100.table_rows.reminders import end_reminders


def _unconscious(campaign: Campaign) -> list[Adventurer]:
    return [one for one in campaign.cast if isinstance(one, Adventurer) and one.status is Status.UNCONSCIOUS]


def in_fight(campaign: Campaign) -> bool:
    return bool(campaign.d100.round or campaign.initiative)


def awaits_end_of_fight(campaign: Campaign) -> bool:
    """Whether someone lies unconscious after a burn. The fight may be one whose rounds the app didn't count."""
    return any(not one.fainted for one in _unconscious(campaign))


def _end(draft: Draft, ends: Callable[[int, Affliction], bool], *, wakes_fainted: bool) -> None:
    for one in _unconscious(draft.campaign):
        if wakes_fainted or not one.fainted:
            wake_up(draft, one)
    for who, own in draft.campaign.d100.afflictions.items():
        over = [one for one in own if one.last_round or ends(who, one)]
        end_statuses(draft, who, over.__contains__, told=False)
    end_reminders(draft, lambda one: bool(one.last_round), told=False)
    for path in ("round", "turn", "acted", "reacted", "together"):
        draft.change(NOBODY, f"d100.{path}", getattr(D100Settings(), path), quiet=True)


def end_fight(draft: Draft) -> None:
    """Stop counting rounds, end what was counted in them, and wake whoever burned a point."""
    _end(draft, lambda who, one: one.state in (State.SURPRISED, *UNTIL_NEXT_TURN), wakes_fainted=False)


def end_scene(draft: Draft) -> None:
    """End the fight and wake everyone. Ruling: only a character's blindness, bleeding and fire outlast the Scene."""
    characters = draft.campaign.characters

    def ends(who: int, one: Affliction) -> bool:
        return who not in characters or one.for_scene or one.state not in (State.BLIND, *LETHAL)

    _end(draft, ends, wakes_fainted=True)
    for one in characters.values():
        for index, effect in reversed(list(enumerate(one.effects if isinstance(one, Adventurer) else ()))):
            if effect.for_scene:
                draft.remove_entry(one.id, "effects", index, effect.name)
    end_reminders(draft, lambda one: True, told=False)
    draft.change(NOBODY, "d100.open_rows", (), quiet=True)
    draft.change(NOBODY, "d100.last_attacks", {}, quiet=True)
