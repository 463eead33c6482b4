"""What the Fate Points box of a d100 sheet says of the six uses of a point."""

from collections.abc import Iterator
from functools import partial

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted, fold
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.d100.adventurer import Adventurer, healing_formula, surge_formula
from wyrdbook.domain.d100.fate_abilities.reroll import reroll
from wyrdbook.domain.d100.fate_abilities.surge_and_healing import fate_healing, surge
from wyrdbook.domain.d100.fate_abilities.tame_magic import tame_magic
from wyrdbook.domain.d100.fights.attacking import attack
from wyrdbook.domain.d100.magic.casting import cast
from wyrdbook.domain.d100.skill_tests.judging import chance_of, chance_to_win, lead_over, reroll_price
from wyrdbook.domain.d100.skill_tests.single import test
from wyrdbook.domain.d100.table_rows.open_rows import rows_of
from wyrdbook.domain.d100.terms import CHARACTERISTIC_NAMES
from wyrdbook.domain.dice.odds import percent
from wyrdbook.domain.fate.pool import price
from wyrdbook.domain.shared.roll_tables import MAGIC_TABLES
from wyrdbook.gui.sheets.fate import FateUse, boost_use, burning_use


def fate_uses(campaign: Campaign, one: Adventurer) -> list[FateUse]:
    boost = boost_use(one, tr("+10 to a test, before the roll"), partial(boosted_tests, one))
    return [_surge(one), _healing(one), boost, _reroll(campaign, one), _tame_magic(campaign, one), burning_use(one)]


def boosted_tests(one: Adventurer) -> Iterator[Offer]:
    """Lists the attacks, powers, trained Skills and Characteristics, each with one Boost set."""
    for index, arm in enumerate(one.weapons, 1):
        yield Offer(dotted(attack.title, arm.name), attack(who=one.id, index=index).suggesting(boost=1))
    for index, power in enumerate(one.powers, 1):
        yield Offer(power.name, cast(who=one.id, index=index).suggesting(boost=1))
    for skill in sorted(one.skills, key=lambda skill: fold(words(skill.title))):
        yield Offer(skill.title, test(who=one.id, skill=skill.key).suggesting(boost=1))
    for on, name in CHARACTERISTIC_NAMES.items():
        yield Offer(dotted(on.upper(), name), test(who=one.id, characteristic=on).suggesting(boost=1))


def _surge(one: Adventurer) -> FateUse:
    dice = str(surge_formula(one))
    idle = tr("removes {dice} Fatigue, if tired", dice=dice)
    return FateUse(surge.title, tr("removes {dice} Fatigue", dice=dice) if one.fatigue else idle, surge(who=one.id))


def _healing(one: Adventurer) -> FateUse:
    dice, hurt = str(healing_formula(one)), one.wounds < one.max_wounds
    detail = tr("restores {dice} Wounds", dice=dice) if hurt else tr("restores {dice} Wounds, if hurt", dice=dice)
    return FateUse(fate_healing.title, detail, fate_healing(who=one.id))


def _session_is_over(campaign: Campaign) -> str:
    return "" if campaign.in_session else tr("Only a roll of the present session can be made again.")


def _reroll(campaign: Campaign, one: Adventurer) -> FateUse:
    latest, intent = one.last_test, reroll(who=one.id)
    if latest is None or latest.rerolled or not campaign.in_session:
        return FateUse(reroll.title, tr("after your next test"), intent, closed=_session_is_over(campaign))
    if latest.settled:
        return FateUse(reroll.title, tr("too late for your last test"), intent)
    if rival := latest.rival:
        odds = tr("{percent}% to win", percent=percent(chance_to_win(latest, rival, campaign.d100.degrees)))
    else:
        odds = tr("{percent}% chance", percent=percent(chance_of(latest)))
    failed, cost = lead_over(latest, rival) <= 0 if rival else not latest.success, reroll_price(latest)
    return FateUse(reroll.title, dotted(latest.title, odds, None if cost == 1 else price(cost)), intent, due=failed)


def _tame_magic(campaign: Campaign, one: Adventurer) -> FateUse:
    latest, intent = one.last_magic, tame_magic(who=one.id)
    if latest is None or latest.rerolled or latest.applied or not campaign.in_session:
        return FateUse(tame_magic.title, tr("after Phenomena or Perils"), intent, closed=_session_is_over(campaign))
    looms = latest.leads_on or any(row.magic == latest.serial for row in rows_of(campaign, one.id))
    return FateUse(tame_magic.title, tr("roll again: {table}", table=MAGIC_TABLES[latest.table]), intent, due=looms)
