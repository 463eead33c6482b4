"""The Moves that every Dungeon World character can make, in our own words."""

from wyrdbook.domain.core.messages import Message, Text, msg
from wyrdbook.domain.dungeon_world import shared_texts
from wyrdbook.domain.dungeon_world.core_moves import texts
from wyrdbook.domain.dungeon_world.move_text import MoveText
from wyrdbook.domain.dungeon_world.move_wording import move_paragraphs
from wyrdbook.domain.reference.topic import Topic

ABOUT_EXTRA_MOVES = Topic(
    "extra_moves",
    "dw2",
    msg("About the Extra Moves"),
    (
        msg(
            "These seven Moves come up less often than the Core Moves, so there is no need to learn them by heart. "
            "Each has a wizard that takes you through it when its moment comes."
        ),
    ),
)
EXTRA_MOVES = (
    Topic(
        "end_session",
        "dw2",
        msg("End the Session"),
        (shared_texts.END_SESSION_TEXT,),
        (
            msg(
                "The order is: the Scene ends, XP is marked, the session closes. On a cliffhanger the group may "
                "keep the Scene going instead."
            ),
        ),
    ),
    Topic(
        "face_death",
        "dw2",
        msg("Face Death"),
        (shared_texts.FACE_DEATH_TEXT,),
        (
            msg(
                "Every Move or item that a Helpless character chooses to use counts as acting, rolled or not, so "
                "they can’t heal themselves. Their shield, their passive benefits and effects already in place "
                "still work."
            ),
            msg(
                "Nothing heals the doomed; a new level raises only their maximum HP. They may still roll, with a "
                "warning."
            ),
            msg("The doomed die at the first of these: any damage, their player's word, the end of the Scene."),
            msg(
                "Whoever is still Helpless as the Scene ends gets up with 0 HP and locks nothing. The next damage "
                "makes them Helpless anew."
            ),
            msg("A dead character's sheet is kept, but no Move includes them."),
        ),
    ),
    Topic(
        "level_up",
        "dw2",
        msg("Level Up"),
        (shared_texts.LEVEL_UP_TEXT,),
        (
            msg(
                "You gain the level and its HP the moment you mark the fifth XP. Any further XP goes on the fresh "
                "track."
            ),
            msg("Levels have no ceiling."),
            msg("The new HP is healing, so it gets a Helpless character up and locks a Condition."),
        ),
    ),
    Topic(
        "make_camp",
        "dw2",
        msg("Make Camp"),
        (shared_texts.MAKE_CAMP_TEXT,),
        (
            msg("It is one camp for the whole party, not one each. The GM can allow another."),
            msg("Making camp begins by ending the Scene."),
            msg(
                "Finishing camp ends the Scene as well. A camp that you leave without resting does not use up the "
                "session's one."
            ),
        ),
    ),
    Topic(
        "ritual",
        "dw2",
        msg("Perform a Ritual"),
        (shared_texts.RITUAL_TEXT,),
        (
            msg("The GM may set two requirements of the same kind."),
            msg("The party can work on several rituals at a time, and give any of them up."),
            msg("If the caster dies, the others can still finish the ritual."),
        ),
    ),
    Topic(
        "reach_your_limit",
        "dw2",
        msg("Reach Your Limit"),
        (shared_texts.REACH_YOUR_LIMIT_TEXT,),
        (
            msg(
                "You can't choose a Condition that is already locked, unless all are. Then any outburst will do, "
                "and the sheet stays as it is."
            ),
        ),
    ),
    Topic(
        "journey",
        "dw2",
        msg("Undertake a Perilous Journey"),
        (shared_texts.JOURNEY_TEXT,),
        (msg("Setting out ends the Scene. The leader has to be alive and present after that."),),
    ),
)

_RULINGS: dict[str, tuple[Text, ...]] = {
    "trade_blows": (
        msg("Your pick is resolved whole, Reach Your Limit included. Damage then follows the sheet as it stands."),
        msg("Advantage or disadvantage on the Move's roll does not carry over to its damage."),
    ),
}


def _rolled(move: MoveText) -> Topic:
    return Topic(move.id, "dw2", Message(move.name), move_paragraphs(move), _RULINGS.get(move.id, ()))


CORE_MOVES = (
    *map(_rolled, texts.CORE_MOVES.values()),
    Topic(
        "aid",
        "dw2",
        msg("Aid a PC"),
        (shared_texts.AID_TEXT,),
        (
            msg(
                "You share only what comes of a Move that used your help. Each of you applies their own armor, "
                "shield and Moves to it, and XP is not shared."
            ),
            msg("Help ends with the Scene at the latest."),
            msg("Aid from one helper counts once, however often it is given."),
        ),
    ),
    Topic(
        "comfort",
        "dw2",
        msg("Comfort or Support"),
        (shared_texts.COMFORT_TEXT,),
    ),
)

CAMPAIGN_MOVES = (
    Topic(
        "forge_bond",
        "dw2",
        msg("Forge a Bond"),
        (shared_texts.FORGE_BOND_TEXT,),
        (
            msg("After a Bond is forged, each keeps a Depth toward the other, which starts again from 0."),
            msg("A Bond’s Move that needs your partner to act or answer is closed while they are dead."),
        ),
    ),
    Topic(
        "downtime",
        "dw2",
        msg("Enjoy Downtime"),
        (shared_texts.DOWNTIME_TEXT,),
        (
            msg("Downtime begins by ending the Scene."),
            msg(
                "Purchases in Downtime are priced like any others. Carousing, resupplying and training cost 1 "
                "Treasure at every Wealth below Aristocratic."
            ),
        ),
    ),
    Topic(
        "struggle",
        "dw2",
        msg("Reveal Your Struggle"),
        (shared_texts.STRUGGLE_TEXT,),
        (
            msg("Revealing takes no Advancement box. The chance lasts until you decline it or next End the Session."),
            msg(
                "A Struggle’s track stays within its range, and a benefit that costs a mark can’t be used while "
                "the track is full."
            ),
        ),
    ),
)
