"""Wounds, Fatigue and effects, and passing out and waking."""

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Status, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.game import Hit
from wyrdbook.domain.core.limits import MAX_NUMBER, MAX_TALLY, Amount, Filled, clean_name
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Move, Number, Page, PickMany, ask
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.d100.adventurer import Adventurer, Trait
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.fights.fighters import less_soak, soaked
from wyrdbook.domain.d100.fights.statuses import end_statuses
from wyrdbook.domain.d100.fights.terms import LETHAL, Location
from wyrdbook.domain.d100.magic.sustaining import let_powers_go
from wyrdbook.domain.d100.sayings import BACK_TO_ZERO, ENDURED, FAINTS, PASSES_OUT, SOAKED
from wyrdbook.domain.d100.skill_tests.group import present
from wyrdbook.domain.d100.terms import Characteristic
from wyrdbook.domain.shared.entry_forms import character_options
from wyrdbook.domain.shared.scenes import end_fight


def take_hit(draft: Draft, who: int, hit: Hit) -> None:
    """Take a hit off a character's Wounds. No number kills: the GM declares death."""
    adventurer = get_adventurer(draft, who)
    armor = adventurer.armor_on(Location(hit.location)) if hit.location else adventurer.armor
    by_rules = soaked(hit, adventurer.bonus(Characteristic.T), armor)
    taken = draft.settle_health(who, by_rules, less_soak(hit.amount, by_rules), more_follow=hit.more_follow)
    if taken == by_rules < hit.amount:
        draft.tell(
            ENDURED if hit.penetration == MAX_NUMBER else SOAKED, who, number=hit.amount - taken, tone=Tone.MUTED
        )
    draft.change(who, "wounds", max(adventurer.wounds - taken, -MAX_TALLY))
    draft.change(who, "treated", adventurer.treated and not taken, quiet=True)


def regain_wounds(draft: Draft, who: int, amount: int) -> None:
    adventurer = get_adventurer(draft, who)
    amount = draft.settle_health(who, amount, heals=True)
    draft.shift(who, "wounds", amount, adventurer.max_wounds)


def ease_fatigue(draft: Draft, who: int, amount: int) -> None:
    draft.shift(get_adventurer(draft, who).id, "fatigue", -amount)


def revive(draft: Draft, who: int) -> None:
    draft.change(who, "status", Status.UNCONSCIOUS)
    draft.change(who, "fainted", False, quiet=True)
    adventurer = get_adventurer(draft, who)
    if adventurer.wounds < 0:
        # It is not told as healing, but the page that offers the burn shows the Wounds before and after.
        draft.record(Changed(who=who, path="wounds", before=adventurer.wounds, after=0, quiet=True))
        draft.tell(BACK_TO_ZERO, who)
    end_statuses(draft, who, lambda one: one.state in LETHAL)
    for index, effect in reversed(list(enumerate(adventurer.effects))):
        if effect.lethal:
            draft.remove_entry(who, "effects", index, effect.name)


@action(msg("Fatigue"), clicked=True)
def add_fatigue(draft: Draft, who: Who, amount: Amount) -> None:
    draft.change(who, "fatigue", get_adventurer(draft, who).fatigue + amount)
    faint_if_exhausted(draft, who)


def faint_if_exhausted(draft: Draft, who: int) -> None:
    adventurer = get_adventurer(draft, who)
    if adventurer.fatigue >= adventurer.fatigue_threshold:
        pass_out(draft, who, FAINTS)


def pass_out(draft: Draft, who: int, deed: str = PASSES_OUT) -> None:
    """Make a character unconscious until the GM wakes them, or the Scene ends."""
    if get_adventurer(draft, who).status is Status.UP:
        draft.change(who, "status", Status.UNCONSCIOUS, quiet=True)
        draft.change(who, "fainted", True, quiet=True)
        draft.tell(deed, who, tone=Tone.BAD)
        let_powers_go(draft, who)


def wake_up(draft: Draft, one: Adventurer) -> None:
    """Wake a character, with Fatigue cut to one below the threshold if it was higher."""
    draft.change(one.id, "status", Status.UP)
    draft.change(one.id, "fainted", False, quiet=True)
    draft.change(one.id, "fatigue", min(one.fatigue, max(one.fatigue_threshold - 1, 0)))


@action(msg("Wake up"))
def wake(draft: Draft, who: Who) -> None:
    """Wake someone who passed out from Fatigue. Ruling: the GM says when their 10 − T.b minutes are over."""
    one = get_adventurer(draft, who)
    if one.status is not Status.UNCONSCIOUS:
        raise Refusal(msg("{name} is awake.", name=one.name))
    if not one.fainted:
        reason = msg("{name} wakes when the fight or the Scene ends.", name=one.name)
        raise Refusal(reason, way_out=Offer(end_fight.title, end_fight()))
    wake_up(draft, one)


@action(msg("Heal a Characteristic"))
def heal_characteristic(draft: Draft, who: Who, characteristic: Characteristic) -> Move:
    """Heal damage to a Characteristic. The GM says how much."""
    if not (damage := get_adventurer(draft, who).damaged[characteristic]):
        raise Refusal(msg("{characteristic} is not damaged.", characteristic=characteristic.upper()))
    amount = Number(
        "amount", msg("Points of {characteristic} to heal", characteristic=characteristic.upper()), damage, low=1
    )
    answers = yield from ask(Page(heal_characteristic.title, (amount,), button=msg("Apply")))
    draft.change(who, f"damaged.{characteristic}", max(damage - answers[amount], 0))


@action(msg("Fatigue"), clicked=True)
def remove_fatigue(draft: Draft, who: Who, amount: Amount) -> None:
    if not get_adventurer(draft, who).fatigue:
        raise Refusal(msg("There is no Fatigue to remove."))
    ease_fatigue(draft, who, amount)


@action(msg("Rest"))
def rest(draft: Draft) -> Move:
    """Remove Fatigue by resting. Ruling: the GM says how much, and it wakes nobody."""
    tired = [one for one in present(draft) if one.fatigue]
    if not tired:
        raise Refusal(msg("There is no Fatigue to remove."))
    ids = tuple(one.id for one in tired)
    resting = PickMany("characters", msg("Who?"), ids, options=character_options(tired), least=1, of_characters=True)
    most = min(max(one.fatigue for one in tired), MAX_NUMBER)
    amount = Number("amount", msg("Fatigue to remove"), most, low=1)
    answers = yield from ask(Page(msg("Rest"), (resting, amount), button=msg("Rest", hint="button")))
    for who in answers[resting]:
        ease_fatigue(draft, who, answers[amount])


@action(msg("Effects"))
def add_effect(draft: Draft, who: Who, name: Filled, lethal: bool = False) -> None:
    get_adventurer(draft, who)
    effect = Trait(name=clean_name(name), lethal=lethal)
    draft.add_entry(who, "effects", effect, effect.name)
