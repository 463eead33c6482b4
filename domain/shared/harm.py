"""Damage, healing and death, for characters of every game and for foes."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter, Campaign, Foe
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Status, Target, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Event, FoeActed, Surplus, Titled, Tone, deed, offers_after, saying
from wyrdbook.domain.core.game import GAMES, Attack, Hit, game_of
from wyrdbook.domain.core.limits import Amount
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import (
    Answers,
    Asking,
    Move,
    Number,
    Option,
    Page,
    Pick,
    PickMany,
    Question,
    Write,
    YesNo,
    ask,
)
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.core.rolls import Factor, roll_amount
from wyrdbook.domain.dice.formula import Formula
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.fate.burning import ACCEPT, ask_burn_or_accept, burn, has_point_to_burn
from wyrdbook.domain.shared.entry_forms import character_options, pick_character
from wyrdbook.domain.shared.foes import attack_of, find_foe, heal_foe, hurt_foe, is_foe

SHIELD_FIELD = dict[str, bool] | bool
"""A script says whether a shield is used for everyone who is hit, or for each by name."""
DIED = deed("harm.died", msg("dies"))
DAMAGE = saying("factor.damage", msg("damage"))
HEALING = saying("factor.healing", msg("healing"))
UNHURT = deed("harm.unhurt", msg("needs no healing"))
DAMAGE_TITLE = saying("title.damage", msg("Damage"))
HEALING_TITLE = saying("title.healing", msg("Healing", hint="of any kind"))


class HarmOffered(Event, frozen=True, kw_only=True, tag="harm_offered"):
    """Records the `amount` of a spell or a power, a number or dice, which the table may yet give to someone."""

    amount: str
    scene: int
    source: int = NOBODY
    piercing: bool = False


def _around(draft: Draft) -> list[AnyCharacter | Foe]:
    return [*(character for character in draft.campaign.cast if character.alive), *draft.campaign.foes]


def can_be_harmed(draft: Draft, target: int) -> bool:
    """Whether a target is still there. One may die or leave while the dice wait in a wizard."""
    return any(one.id == target for one in _around(draft))


def kill(draft: Draft, who: int, cause: str = "") -> None:
    """Kill a character. `cause` is a deed that says how they die, with which the window announces it."""
    draft.change(who, "status", Status.DEAD, quiet=True)
    draft.tell(DIED, who, term=cause, tone=Tone.BAD)
    game_of(draft.anyone(who)).after_death(draft, who)


def apply_damage(draft: Draft, target: int, hit: Hit) -> Move:
    """Deal a hit to a character or a foe. In a game with `resolve_attack`, that deals all damage."""
    before = draft.campaign
    if is_foe(draft, target):
        game = GAMES[find_foe(draft, target)[1].game]
        hurt_foe(draft, target, hit)
    else:
        game = game_of(draft.character(target))
        yield from game.damage(draft, target, hit) or ()
    yield from game.after_hit(draft, target, hit, before) or ()


def apply_healing(draft: Draft, target: int, amount: int) -> Move:
    told = len(draft.events)
    if is_foe(draft, target):
        heal_foe(draft, target, amount)
    else:
        yield from game_of(draft.character(target)).heal(draft, target, amount) or ()
    if amount and all(isinstance(event, Surplus) for event in draft.events[told:]):
        draft.tell(UNHURT, target, tone=Tone.MUTED)


def _game_at(draft: Draft, target: int) -> str:
    return (find_foe(draft, target)[1] if is_foe(draft, target) else draft.character(target)).game


def _attack(draft: Draft, attack: Attack, hit: Hit) -> Asking[int]:
    """Rolls an attack once and applies it to each target by the rules of their game. `hit` holds its details."""
    games = {target: _game_at(draft, target) for target in attack.targets}
    total = None
    dealer = draft.campaign.characters.get(attack.source)
    if dealer and not attack.targets and (resolve := game_of(dealer).resolve_attack):
        return (yield from resolve(draft, replace(attack, targets=(NOBODY,))))
    for game in dict.fromkeys(games.values()):
        if resolve := GAMES[game].resolve_attack:
            own = tuple(target for target in attack.targets if games[target] == game)
            total = yield from resolve(draft, replace(attack, targets=own))
    if total is None:
        roller = draft.actor if attack.source else NOBODY
        total = yield from roll_amount(draft, attack.title, parse(attack.dice), Factor(saying=DAMAGE), roller)
    for target in attack.targets:
        if not GAMES[games[target]].resolve_attack and can_be_harmed(draft, target):
            yield from apply_damage(draft, target, replace(hit, amount=max(total, 0)))
    return total


@action(msg("Damage"), asks={"shield": SHIELD_FIELD})
def damage(
    draft: Draft,
    who: Target,
    amount: Amount,
    piercing: bool = False,
    source: Target | None = None,
    surroundings: bool = False,
) -> Move:
    attack = Attack(
        targets=(who,), dice=str(amount), piercing=piercing, source=source or NOBODY, surroundings=surroundings
    )
    yield from _attack(draft, attack, Hit(amount, piercing))


@action(msg("Healing", hint="of any kind"))
def heal(draft: Draft, who: Target, amount: Amount) -> Move:
    yield from apply_healing(draft, who, amount)


@action(msg("Death"), concealable=True, memorable=True)
def die(draft: Draft, who: Who) -> Move:
    one = draft.character(who)
    draft.topic = game_of(one).harm_topic
    if has_point_to_burn(draft.campaign, one):
        kill(trial := Draft(draft.campaign), who)
        burns, how = yield from ask_burn_or_accept(draft, trial.campaign, who, ACCEPT)
    else:
        told = Write("how", msg("How it happened, or their last words"), optional=True, long=True, is_remark=True)
        page = Page(msg("{name}: death", name=one.name), (told,), button=msg("Declare death"))
        burns, how = False, (yield from ask(page))[told]
    draft.quote("" if burns else how, who)
    kill(draft, who)
    if burns:
        burn(draft, who, how)


def _source_question(around: Sequence[AnyCharacter | Foe], usual: int | None) -> Pick[int]:
    """Asks who or what deals damage, if anyone here has Moves that depend on that."""
    options = character_options(one for one in around if GAMES[one.game].resolve_attack)
    surroundings = YesNo("surroundings", msg("The surroundings, and not a foe"), False)
    other = Option(NOBODY, msg("Someone or something else"), blank=surroundings)
    known = usual if usual and any(option.value == usual for option in options) else NOBODY
    pick = pick_character("source", msg("Who or what deals the damage?"), (other, *options), known)
    # Someone who is alone in the campaign is the one who is hurt.
    hidden = not options or (len(around) == 1 and not known)
    return replace(pick, hidden=hidden, help=msg("A character's bonuses are added to the amount."))


class _HitQuestions:
    """What the games of those who are here ask about a hit, besides its amount."""

    def __init__(self, around: Sequence[AnyCharacter | Foe], source: int | None, piercing: bool) -> None:
        self.games = [GAMES[key] for key in dict.fromkeys(one.game for one in around)]
        in_use = {field for game in self.games for field in game.foes.fields}
        unreduced = "penetration" not in in_use
        self._piercing = YesNo(
            "piercing", msg("Piercing: ignores armor and shields"), piercing, hidden="piercing" not in in_use
        )
        self._source = _source_question(around, source)
        self._reduced = YesNo(
            "reduced", msg("Subtract Toughness (T.b) and armor"), False, suggested=True, hidden=unreduced
        )
        self._penetration = Number("penetration", msg("Penetration"), 0, low=0, hidden=unreduced)
        self._more = [question for game in self.games for question in game.hit_questions()]

    def listed(self, target: AnyCharacter | Foe | None, *, healing: bool) -> list[Question[Any]]:
        """Lists the questions. In a mixed party, only what matters in the target's own game is in sight."""
        every: list[Question[Any]] = [self._piercing, self._source, self._reduced, self._penetration, *self._more]
        if healing:
            return [replace(one, fold=msg("If it is damage")) for one in every]
        if len(self.games) == 1:
            return every
        fields = GAMES[target.game].foes.fields if target else ()
        own: list[Question[Any]] = [self._piercing, self._source] if "piercing" in fields else []
        own += [self._reduced, self._penetration, *self._more[:1]] if "penetration" in fields else []
        return [*own, *(replace(one, fold=msg("More about the damage")) for one in every if one not in own)]

    def hit(self, answers: Answers) -> Hit:
        hit = Hit(0, answers[self._piercing], answers[self._penetration] if answers[self._reduced] else None)
        return replace(hit, **{question.key: answers[question] for question in self._more})

    def attack(self, answers: Answers, targets: tuple[int, ...], dice: str) -> Attack:
        return Attack(
            targets=targets,
            dice=dice,
            piercing=answers[self._piercing],
            source=answers[self._source],
            surroundings=bool(answers.fields.get("surroundings")),
            title=msg("Roll"),
        )


def _kind_question(*, healing: bool, is_alone: bool) -> Pick[str]:
    hurt = Option("damage", msg("Damage"), button=msg("Take the damage") if is_alone else msg("Apply the damage"))
    healed = Option("heal", msg("Healing", hint="of any kind"), button=msg("Apply the healing"))
    return Pick("kind", "", "heal" if healing else "damage", options=(hurt, healed))


def _targets_question(around: Sequence[AnyCharacter | Foe], target: int | None, *, offered: bool) -> PickMany[int]:
    """Asks for the targets. An amount that a spell has `offered` may be meant for someone who is not listed."""
    chosen = () if target is None else (target,)
    options = tuple(replace(one, hidden=one.hidden and one.value != target) for one in character_options(around))
    targets = PickMany("targets", msg("Targets"), chosen, options=options, least=1, of_characters=True)
    if offered:
        targets = replace(targets, least=0, help=msg("With nobody picked, the dice are only rolled."))
    return replace(targets, hidden=len(options) == len(chosen))


@action(msg("Damage and healing"), asks={"shield": SHIELD_FIELD}, review=True, leaves_rolls_waiting=True)
def harm(
    draft: Draft,
    target: Target | None = None,
    healing: bool = False,
    offered: str = "",
    offered_by: Target | None = None,
    offered_piercing: bool = False,
) -> Move:
    """Damage or heal several targets at once, by a number or by dice. The window starts from what is `offered`."""
    if target is not None and not is_foe(draft, target):
        draft.topic = game_of(draft.character(target)).harm_topic
    if not (around := _around(draft)):
        raise Refusal(msg("There is nobody here yet."))
    aimed_at = next((one for one in around if one.id == target), None)
    kind = _kind_question(healing=healing, is_alone=around == [aimed_at] and target in draft.campaign.characters)
    amount = Write("amount", msg("Amount"), suggested=offered, example=msg("a number, or dice such as 1d10+1"))
    targets = _targets_question(around, target, offered=bool(offered))
    details = _HitQuestions(around, offered_by, offered_piercing)
    questions: tuple[Question[Any], ...] = kind, amount, targets, *details.listed(aimed_at, healing=healing)
    answers = yield from ask(Page(harm.title, questions, sets_up_roll=True, focus=amount.key))

    readings = (game.read_amount(answers[amount]) for game in details.games)
    written, damage_type = next((reading for reading in readings if reading[1]), (answers[amount], None))
    if (formula := parse(written)).maximum < 1:
        raise bad_input(msg("The amount must be 1 or more."))
    if answers[kind] == "heal":
        draft.record(Titled(saying=HEALING_TITLE))
        yield from _heal_all(draft, answers[targets], formula)
    else:
        draft.record(Titled(saying=DAMAGE_TITLE))
        hit = details.hit(answers)
        hit = replace(hit, damage_type=damage_type or hit.damage_type)
        yield from _attack(draft, details.attack(answers, answers[targets], written), hit)


def _heal_all(draft: Draft, targets: Iterable[int], formula: Formula) -> Move:
    total = yield from roll_amount(draft, msg("Roll"), formula, Factor(saying=HEALING))
    for target in [target for target in targets if can_be_harmed(draft, target)]:
        yield from apply_healing(draft, target, max(total, 0))


@action(msg("Damage"), asks={"shield": SHIELD_FIELD}, in_session=True)
def foe_damage(draft: Draft, foe: Target, index: Amount = 1) -> Move:
    """Roll the damage of one of a foe's attacks, in either game."""
    _, enemy = find_foe(draft, foe)
    blow = attack_of(enemy, index)
    living = character_options(one for one in _around(draft) if one.game == enemy.game and one.id != foe)
    target = pick_character(
        "target", msg("Target", hint="of a blow"), (*living, Option(NOBODY, msg("Just roll"))), NOBODY
    )
    answers = yield from ask(Page(dotted(enemy.name, blow.name), (target,), sets_up_roll=True))
    draft.record(FoeActed(foe=foe))
    targets = (answers[target],) if answers[target] else ()
    attack = Attack(targets=targets, dice=blow.damage, piercing=blow.piercing, source=foe, title=enemy.name)
    draft.result["amount"] = yield from _attack(draft, attack, Hit(0, blow.piercing, blow.penetration))


@offers_after.register
def _offer_harm(event: HarmOffered, campaign: Campaign) -> Iterable[Offer]:
    if event.scene == campaign.scene:
        source = event.source if event.source in campaign.characters else None
        intent = harm(offered=event.amount, offered_by=source, offered_piercing=event.piercing)
        yield Offer(dotted(msg("Damage or heal"), event.amount), intent, quiet=True, at_once=True)
