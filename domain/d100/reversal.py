"""Keeps the d100 game's sheets and fights sound when a step is taken back."""

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.events import with_character
from wyrdbook.domain.core.past import ReversalRules
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.fights.endings import end_scene
from wyrdbook.domain.d100.terms import STEPS


def _settle(campaign: Campaign, one: Adventurer, now: Adventurer) -> Adventurer:
    standing = {skill.key: skill.entry_id for skill in now.skills}
    kept = {skill.entry_id for skill in one.skills}
    skills = tuple(
        replace(skill, step=max((step for step in STEPS if step <= skill.step), default=STEPS[0]))
        for skill in one.skills
        # A Skill that comes back gives way to one that has been put in its place since.
        if standing.get(skill.key) == skill.entry_id or standing.get(skill.key) not in kept
    )
    one = replace(one, skills=skills, max_wounds=max(one.max_wounds, 1))
    if one.status is Status.UP and one.fatigue > now.fatigue and one.fatigue >= one.fatigue_threshold:
        powers = tuple(replace(power, sustained=False) for power in one.powers)
        return replace(one, status=Status.UNCONSCIOUS, fainted=True, powers=powers)
    if one.status is Status.UNCONSCIOUS and one.fainted and one.fatigue < one.fatigue_threshold <= now.fatigue:
        one = replace(one, status=Status.UP)
    return replace(one, fainted=one.fainted and one.status is not Status.UP)


def _tidy(campaign: Campaign) -> Campaign:
    def is_taken_back(field: str, who: int) -> bool:
        cause = campaign.causes.get(f"{field} {who}")
        return cause is not None and campaign.amendment(cause.step).taken_back

    for one in (one for one in campaign.characters.values() if isinstance(one, Adventurer)):
        if one.last_test and is_taken_back("last_test", one.id):
            campaign = with_character(campaign, one.id, last_test=replace(one.last_test, settled=True))
        for field in ("last_magic", "phenomena_due"):
            if getattr(one, field) is not None and is_taken_back(field, one.id):
                campaign = with_character(campaign, one.id, **{field: None})
    # A status that comes back gives way to the same one that was given since.
    fight = campaign.d100
    afflictions = {who: tuple(fight.states_of(who).values()) for who in fight.afflictions}
    return (
        campaign
        if afflictions == fight.afflictions
        else replace(campaign, d100=replace(fight, afflictions=afflictions))
    )


REVERSAL = ReversalRules(
    wear_off=end_scene,
    settle=_settle,
    tidy=_tidy,
    labels=("turn", "phenomena_due", "armor_at", "reliability", "balance"),
    unasked=("last_test", "last_magic", "last_attacks", "open_rows", "treated", "fainted", "acted", "reacted"),
    turn=("d100.round", "d100.turn"),
    with_turn=("initiative", "d100.acted", "d100.reacted"),
)
