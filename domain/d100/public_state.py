"""What the players may see of the d100 game's state."""

from collections.abc import Mapping

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.events import Hidden
from wyrdbook.domain.core.field_classes import FieldClasses
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.d100.adventurer import Advance, Adventurer, Arm, CarriedStatus, Power, Skill, Trait
from wyrdbook.domain.d100.party import Affliction, D100Settings, Reminder

FIELDS: Mapping[type, FieldClasses] = {
    Adventurer: FieldClasses(
        public="""role concept characteristics unnatural damaged skills wounds max_wounds armor fatigue fainted
        threshold_bonus effects talents weapons armor_at treated psy_rating nature powers experience advances
        infamy corruption phenomena_due statuses""",
        # The latest rolls may have been secret.
        gm="last_test last_magic",
    ),
    Skill: FieldClasses(public="characteristic step id name speciality"),
    Trait: FieldClasses(public="name text lethal bonus reroll applies_to situation for_scene"),
    Arm: FieldClasses(
        public="""name damage penetration tags weapon_class damage_type rof magazine ammo jammed reliability balance
        tearing proven subtype range"""
    ),
    Power: FieldClasses(public="name characteristic modifier dice text sustained penetration"),
    CarriedStatus: FieldClasses(public="state level rounds"),
    Advance: FieldClasses(public="subject cost kind"),
    D100Settings: FieldClasses(
        public="degrees round turn reacted afflictions reminders", gm="tables acted last_attacks open_rows together"
    ),
    Reminder: FieldClasses(
        public="name bonus applies_to next_test whom last_round", gm="serial source began_with began_at"
    ),
    Affliction: FieldClasses(public="state level last_round for_scene", gm="began_with began_at"),
}


def phenomena_matter(who: int) -> str:
    """The key in `Campaign.causes` of the casting whose Phenomena are due."""
    return f"phenomena_due {who}"


def _last_turn_seen(campaign: Campaign, hidden: Hidden) -> int:
    """Says whose turn it seems to be. An empty turn would give a hidden person away, so the one before it lasts."""
    fight = campaign.d100
    if hidden.get(fight.turn) is not Audience.GM:
        return fight.turn
    earlier = (*reversed(fight.acted), *campaign.initiative)
    return next((who for who in earlier if hidden.get(who) is not Audience.GM), NOBODY)


def is_secret_reminder(campaign: Campaign, one: Reminder) -> bool:
    """Whether its row came up in secret, or it would tell of someone who is hidden."""
    only_hidden = bool(one.whom) and all(map(campaign.is_hidden, one.whom))
    return campaign.is_secret(one.matter) or campaign.is_hidden(one.source) or only_hidden


def for_players(campaign: Campaign, hidden: Hidden) -> Campaign:
    """Takes hidden people out of the fight, and the Phenomena of a secret casting off its caster's sheet."""
    characters = {
        who: replace(one, phenomena_due=None)
        if isinstance(one, Adventurer) and campaign.is_secret(phenomena_matter(who))
        else one
        for who, one in campaign.characters.items()
    }
    fight = campaign.d100
    fight = replace(
        fight,
        turn=_last_turn_seen(campaign, hidden),
        reacted=tuple(who for who in fight.reacted if who not in hidden),
        afflictions={who: own for who, own in fight.afflictions.items() if who not in hidden},
        reminders=tuple(
            replace(one, whom=tuple(who for who in one.whom if who not in hidden))
            for one in fight.reminders
            if not is_secret_reminder(campaign, one)
        ),
    )
    return replace(campaign, characters=characters, d100=fight)
