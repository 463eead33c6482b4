"""What Moves can do to a roll once it is thrown. Ruling: dice are changed first, and then tiers are shifted."""

from collections.abc import Callable, Sequence

from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Asking, Option, Page, Pick, Roll, ask, ask_one, throw
from wyrdbook.domain.dice.formula import Formula, dice
from wyrdbook.domain.dungeon_world.class_moves.riders import Offered, Riders
from wyrdbook.domain.dungeon_world.class_moves.state import hero_rules_of, set_count, tell_part
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Stage
from wyrdbook.domain.dungeon_world.sayings import SHIFTED
from wyrdbook.domain.dungeon_world.terms import Tier

_TIERS = (Tier.MISS, Tier.PARTIAL, Tier.FULL)


def _note(riders: Riders, total: int, shifts: Sequence[Offered] = ()) -> int:
    steps = sum(one.rider.shift for one in shifts)
    tier = max(min(_TIERS.index(Tier.of(total)) + steps, len(_TIERS) - 1), 0)
    riders.roll.total, riders.roll.tier = total, tier
    return tier


def _ask_which(riders: Riders, offered: list[Offered], key: str) -> Asking[list[Offered]]:
    if not offered:
        return []
    question = riders.question(key, offered, msg("From your Moves"))
    keys = (yield from ask(Page(msg("Before the result"), (question,))))[question]
    yield from riders.take(offered, keys)
    return [one for one in offered if one.key in keys]


def change_dice(
    riders: Riders, sides: tuple[int, ...], faces: tuple[int, ...], *, swaps: bool
) -> Asking[tuple[int, ...]]:
    """Only a d6 of a Move's roll can be swapped; any die can be rerolled, and its new face stands."""
    offered = [
        one
        for one in riders.offered(Stage.DICE)
        if faces and (one.rider.rerolls_die or (one.rider.swaps_die and swaps and 6 in sides)) and riders.counts(one)
    ]
    for one in (yield from _ask_which(riders, offered, "change_dice" if swaps else "change_damage")):
        pool, holder = one.rider.swaps_die, one.holder.id
        places = [at for at, die in enumerate(sides) if die == 6 or not pool]
        options = tuple(Option(at + 1, str(faces[at]), aside=f"d{sides[at]}") for at in places)
        pick = Pick("die", msg("Which die?"), min(places, key=faces.__getitem__) + 1, options=options)
        at = (yield from ask_one(one.known.title, pick)) - 1
        if pool:
            face = max(hero_rules_of(riders.draft, holder).count(pool), 1)
            set_count(riders.draft, holder, pool, faces[at])
        else:
            [(face,)] = yield from throw(one.known.title, Roll(dice(1, sides[at])), name="die", key="effect_dice")
        faces = (*faces[:at], face, *faces[at + 1 :])
    return faces


def after_the_dice(
    riders: Riders, formula: Formula, faces: tuple[int, ...], record: Callable[[tuple[int, ...]], None]
) -> Asking[Tier]:
    """Ruling: free shifts read the tier as rolled; paid ones come after them and add up."""
    _note(riders, formula.total(faces))
    if (changed := (yield from change_dice(riders, formula.sides, faces, swaps=True))) != faces:
        record(changed)
    total = formula.total(changed)
    rolled = _note(riders, total)
    # Of the free shifts, only the first up and the first down count.
    free = [one for one in riders.as_thrown().in_force() if one.rider.shift]
    shifts = [*{one.rider.shift > 0: one for one in reversed(free)}.values()]
    tier = _note(riders, total, shifts)
    offered = [
        one
        for one in riders.offered(Stage.DICE)
        if one.rider.ask
        and not (one.rider.swaps_die or one.rider.rerolls_die or (one.rider.shift > 0 and _TIERS[tier] is Tier.FULL))
        and riders.counts(one)
    ]
    shifts += (one for one in (yield from _ask_which(riders, offered, "use_after")) if one.rider.shift)
    tier = _note(riders, total, shifts)
    if tier != rolled:
        cause = [one for one in shifts if (one.rider.shift > 0) == (tier > rolled)][-1].known.library_move
        tell_part(
            riders.draft, riders.who, cause, "", SHIFTED[_TIERS[tier]], tone=Tone.GOOD if tier > rolled else Tone.BAD
        )
    return _TIERS[tier]


def late_maximum(riders: Riders) -> Asking[bool]:
    """Whether a Move turns the damage that was rolled into the maximum."""
    offered = [one for one in riders.offered(Stage.DAMAGE) if riders.counts(one)]
    return any(one.rider.deals_maximum for one in (yield from _ask_which(riders, offered, "use_on_damage")))
