"""What Moves can do to a roll once it is thrown. Ruling: dice are changed first, and then tiers are shifted."""

from collections.abc import Callable, Sequence

from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Asking, Option, Page, Pick, Roll, ask, ask_one, throw
from wyrdbook.domain.dice.formula import Formula, Thrown, dice, faces_of
from wyrdbook.domain.dungeon_world.class_moves.riders import Offered, Riders
from wyrdbook.domain.dungeon_world.class_moves.state import hero_rules_of, set_count, tell_part
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Stage
from wyrdbook.domain.dungeon_world.sayings import SHIFTED
from wyrdbook.domain.dungeon_world.terms import Tier

_TIERS = (Tier.MISS, Tier.PARTIAL, Tier.FULL)


def _note(riders: Riders, total: int, shifts: Sequence[Offered] = ()) -> int:
    steps = sum(offer.rider.shift for offer in shifts)
    tier = max(min(_TIERS.index(Tier.of(total)) + steps, len(_TIERS) - 1), 0)
    riders.roll.total, riders.roll.tier = total, tier
    return tier


def _ask_which(riders: Riders, offered: list[Offered], key: str) -> Asking[list[Offered]]:
    if not offered:
        return []
    question = riders.question(key, offered, msg("From your Moves"))
    keys = (yield from ask(Page(msg("Before the result"), (question,))))[question]
    yield from riders.take(offered, keys)
    return [offer for offer in offered if offer.key in keys]


def change_dice(
    riders: Riders, sides: tuple[int, ...], faces: tuple[int, ...], *, swaps: bool
) -> Asking[tuple[int, ...]]:
    """Offers the riders that swap or reroll a die, and returns the faces. Only a d6 of a Move's roll is swapped."""
    counting = [offer for offer in riders.offered(Stage.DICE) if faces and riders.counts(offer)]
    can_swap = swaps and 6 in sides
    offered = [offer for offer in counting if offer.rider.rerolls_die or (offer.rider.swaps_die and can_swap)]
    for offer in (yield from _ask_which(riders, offered, "change_dice" if swaps else "change_damage")):
        pool, holder = offer.rider.swaps_die, offer.holder.id
        places = [at for at, die in enumerate(sides) if die == 6 or not pool]
        options = tuple(Option(at + 1, str(faces[at]), aside=f"d{sides[at]}") for at in places)
        pick = Pick("die", msg("Which die?"), min(places, key=faces.__getitem__) + 1, options=options)
        at = (yield from ask_one(offer.move.title, pick)) - 1
        if pool:
            face = max(hero_rules_of(riders.draft, holder).count(pool), 1)
            set_count(riders.draft, holder, pool, faces[at])
        else:
            die = dice(1, sides[at])
            (thrown,) = yield from throw(offer.move.title, Roll(die), name="die", key="effect_dice")
            face = die.total(thrown)
        faces = (*faces[:at], face, *faces[at + 1 :])
    return faces


def after_the_dice(
    riders: Riders, formula: Formula, faces: Thrown, record: Callable[[tuple[int, ...]], None]
) -> Asking[Tier]:
    """Lets riders change the dice and the tier. Ruling: free shifts read the tier as rolled; paid ones add up."""
    _note(riders, formula.total(faces))
    known = faces_of(faces)
    if (changed := (yield from change_dice(riders, formula.sides, known, swaps=True))) != known:
        record(faces := changed)
    total = formula.total(faces)
    rolled = _note(riders, total)
    # Of the free shifts, only the first up and the first down count.
    free = [offer for offer in riders.as_thrown().in_force() if offer.rider.shift]
    shifts = [*{offer.rider.shift > 0: offer for offer in reversed(free)}.values()]
    tier = _note(riders, total, shifts)
    asked = (offer for offer in riders.offered(Stage.DICE) if offer.rider.ask and riders.counts(offer))
    left = (offer for offer in asked if not (offer.rider.swaps_die or offer.rider.rerolls_die))
    offered = [offer for offer in left if offer.rider.shift <= 0 or _TIERS[tier] is not Tier.FULL]
    shifts += (offer for offer in (yield from _ask_which(riders, offered, "use_after")) if offer.rider.shift)
    tier = _note(riders, total, shifts)
    if tier != rolled:
        cause = [offer for offer in shifts if (offer.rider.shift > 0) == (tier > rolled)][-1].move.library_move
        tell_part(
            riders.draft, riders.who, cause, "", SHIFTED[_TIERS[tier]], tone=Tone.GOOD if tier > rolled else Tone.BAD
        )
    return _TIERS[tier]


def late_maximum(riders: Riders) -> Asking[bool]:
    """Offers the riders that follow a damage roll, and returns whether one turns it into the maximum."""
    offered = [offer for offer in riders.offered(Stage.DAMAGE) if riders.counts(offer)]
    return any(offer.rider.deals_maximum for offer in (yield from _ask_which(riders, offered, "use_on_damage")))
