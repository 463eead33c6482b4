"""A d100 sheet in brief, for the players' screen."""

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import dotted, msg, number
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.skill_tests.single import usual_target
from wyrdbook.domain.d100.terms import CHARACTERISTIC_NAMES
from wyrdbook.gui.game_ui import Outline, gear_outline


def adventurer_outline(campaign: Campaign, one: Adventurer) -> Outline:
    return [
        (msg("Characteristics"), [(name, number(one.value(key))) for key, name in CHARACTERISTIC_NAMES.items()]),
        (msg("Skills"), [(skill.title, number(usual_target(campaign, one, skill))) for skill in one.skills]),
        (msg("Weapons"), [(arm.name, dotted(arm.profile, arm.summary)) for arm in one.weapons]),
        (msg("Talents"), [(talent.name, talent.summary) for talent in one.talents]),
        (msg("Powers"), [(power.name, power.dice) for power in one.powers]),
        (msg("Gear"), gear_outline(one)),
    ]
