"""The Scene's foes: making and editing them, and what hurts them."""

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign, Foe, FoeAttack
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.audience import audience_mark
from wyrdbook.domain.core.character import NOBODY, Target
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import FoeActed, Tone, saying
from wyrdbook.domain.core.field_events import TERMS, Term
from wyrdbook.domain.core.game import GAMES, Hit
from wyrdbook.domain.core.limits import MAX_CHARACTERS, MAX_TALLY, Amount, unused_name
from wyrdbook.domain.core.messages import Text, dotted, msg, number, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Asking, Look, Move, Number, Option, Pick, YesNo, ask_one
from wyrdbook.domain.core.refusals import Code, Refusal, bad_input
from wyrdbook.domain.shared.foe_form import ask_foe
from wyrdbook.domain.shared.people import FoesLeft, fresh, is_alike, move_npc

TERMS.update(foes=Term(msg("Foes"), secret=True), bestiary=Term(msg("Kinds of foe"), secret=True))
# The first two don't say in what health is counted. Format version 1 has them.
saying("foe.hurt", msg("{text} takes {number} damage"), msg("{text} takes damage"))
saying("foe.healed", msg("{text} is healed by {number}"), msg("{text} is healed"))
saying("foe.lost_hp", msg("{text} loses {number} HP"), msg("{text} takes damage"))
saying("foe.regained_hp", msg("{text} regains {number} HP"), msg("{text} is healed"))
DOWN = saying("foe.down", msg("{text} is out of the fight"), msg("{text} is out of the fight"))
BLOODIED = saying("foe.bloodied", msg("{text} is Bloodied"), msg("{text} is Bloodied"))
ESCALATES = saying("foe.escalates", msg("{other} is {text}"), msg("Someone's Condition is marked"))
MOST_OF_A_KIND = 50
COUNT = Number("count", msg("How many"), 1, low=1, high=MOST_OF_A_KIND)
_KEEP = YesNo("keep", "", False, hidden=True)
SEVERAL = YesNo("several", msg("A kind of foe, of which several can come at once"), False)
_RECIPE = "recipe"


def is_foe(draft: Draft, target: int) -> bool:
    return any(foe.id == target for foe in draft.campaign.foes)


def is_beaten(foe: Foe) -> bool:
    return foe.hp < 0 if GAMES[foe.game].foes.below_zero else foe.defeated


def find_foe(draft: Draft, target: int) -> tuple[int, Foe]:
    for index, foe in enumerate(draft.campaign.foes):
        if foe.id == target:
            return index, foe
    raise Refusal(msg("That foe is not in the Scene."), Code.UNKNOWN_CHARACTER)


def attack_of(foe: Foe, index: int) -> FoeAttack:
    """Find a foe's attack by its number, from 1."""
    if index > len(foe.attacks):
        raise bad_input(msg("The list has no entry number {number}.", number=index))
    return foe.attacks[index - 1]


def hurt_foe(draft: Draft, target: int, hit: Hit) -> None:
    index, foe = find_foe(draft, target)
    rules = GAMES[foe.game].foes
    by_rules = rules.taken(foe, hit) if hit.amount or hit.at_maximum else 0
    taken = draft.settle_health(target, by_rules, rules.explain(hit.amount, by_rules), more_follow=hit.more_follow)
    if not (taken or hit.amount):
        return
    left = foe.hp - taken if rules.below_zero else max(foe.hp - taken, 0)
    draft.put_entry(NOBODY, "foes", index, replace(foe, hp=left))
    draft.tell(rules.sayings[0], other=target, number=taken)
    draft.note_surplus(target, "hp", foe.hp - taken - left)
    if left <= 0 < foe.hp and not rules.below_zero:
        draft.tell(DOWN, other=target, tone=Tone.GOOD)
    elif "story" in rules.fields and 2 * left < foe.max_hp and not foe.bloodied:
        draft.tell(BLOODIED, other=target, tone=Tone.MIXED)


def heal_foe(draft: Draft, target: int, amount: int) -> None:
    index, foe = find_foe(draft, target)
    amount = draft.settle_health(target, amount, heals=True)
    regained = min(amount, foe.max_hp - foe.hp)
    draft.put_entry(NOBODY, "foes", index, replace(foe, hp=foe.hp + regained))
    draft.tell(GAMES[foe.game].foes.sayings[1], other=target, number=regained)
    draft.note_surplus(target, "hp", amount - regained)


def spare_name(draft: Draft, name: str, numbered: bool) -> str:
    taken = {one.name for one in draft.campaign.people}
    return unused_name(name, taken, numbered=numbered)


def keep_kind(draft: Draft, foe: Foe) -> None:
    if not any(is_alike(kind, foe) for kind in draft.campaign.bestiary):
        draft.add_entry(NOBODY, "bestiary", fresh(foe))


def check_room(campaign: Campaign, count: int) -> None:
    if len(campaign.foes) + count > MAX_CHARACTERS:
        raise Refusal(msg("A Scene holds at most {limit} foes.", limit=MAX_CHARACTERS))


def add_copies(draft: Draft, foe: Foe, count: int, *, numbered: bool) -> None:
    check_room(draft.campaign, count)
    for _ in range(count):
        name, identity = spare_name(draft, foe.name, numbered), draft.campaign.next_id
        copy = replace(foe, id=identity, name=name, kind=foe.name if numbered else "", hp=foe.max_hp)
        draft.add_entry(NOBODY, "foes", copy, name)
        draft.change(NOBODY, "next_id", identity + 1)


def health_question(foe: Foe) -> Number:
    rules = GAMES[foe.game].foes
    return Number("hp", rules.health, foe.hp, low=-MAX_TALLY if rules.below_zero else 0)


def in_brief(foe: Foe) -> Text:
    health = str(foe.max_hp) if foe.hp == foe.max_hp else f"{number(foe.hp)} / {foe.max_hp}"
    return dotted(spaced(GAMES[foe.game].foes.health, health), foe.damage, audience_mark(foe.audience))


def ask_start(draft: Draft, title: Text) -> Asking[tuple[Foe, bool]]:
    """Ask what a new stat block starts from, and say if several come at a time. Scripts may start from a kind."""
    campaign = draft.campaign
    games = [game for game in GAMES if campaign.plays(game)] or list(GAMES)
    starts = {key: start for game in games for key, start in GAMES[game].foes.starts.items()}
    kept = {f"kept:{foe.name}": (foe.name, foe) for foe in campaign.bestiary}
    choices: dict[str, tuple[Text, Foe]] = {**kept, **starts}
    if not choices:
        raise Refusal(msg("This game has no foes."))
    options = tuple(Option(key, name, aside=in_brief(foe), hidden=key in kept) for key, (name, foe) in choices.items())
    build = next(filter(None, (GAMES[game].foes.build for game in games)), None)
    options += (Option(_RECIPE, msg("Build an NPC")),) if build else ()
    start = yield from ask_one(title, Pick("kind", msg("Choose a starting point"), options=options, look=Look.CARDS))
    if build and start == _RECIPE:
        return (yield from build(draft))
    return choices[start][1], any(start in GAMES[game].foes.crowds for game in games)


@action(msg("Foes"), secret=True)
def add_foes(draft: Draft) -> Move:
    """Make new foes in the Scene. Several are numbered, and their kind is kept."""
    start, crowd = yield from ask_start(draft, msg("Add foes"))
    foe, extra = yield from ask_foe(start, COUNT, replace(SEVERAL, suggested=crowd, hidden=not crowd), _KEEP)
    several = extra["several"] or extra["count"] > 1
    add_copies(draft, foe, extra["count"], numbered=several)
    if extra["keep"] or several:
        keep_kind(draft, foe)


@action(msg("Foes"), secret=True)
def edit_foe(draft: Draft, foe: Target) -> Move:
    index, old = find_foe(draft, foe)
    edited, extra = yield from ask_foe(
        old,
        health_question(old),
        _KEEP,
        links=(Offer(msg("Take out of the Scene"), remove_foe(foe), saves_first=True),),
    )
    if edited.name != old.name or not is_alike(edited, old):
        # One of several who is given a name or a story is a person from now on.
        edited = replace(edited, kind="")
    name = old.name if edited.name == old.name else spare_name(draft, edited.name, False)
    draft.put_entry(NOBODY, "foes", index, replace(edited, name=name, hp=min(extra["hp"], edited.max_hp)), name)
    if extra["keep"]:
        keep_kind(draft, replace(edited, kind=""))


@action(msg("Foes"), secret=True)
def remove_foe(draft: Draft, foe: Target) -> None:
    """Take a foe, or an NPC who has a sheet, out of the Scene."""
    if any(npc.id == foe for npc in draft.campaign.npcs_in_scene):
        move_npc(draft, foe, into_scene=False)
    else:
        draft.record(FoesLeft(foes=(find_foe(draft, foe)[1].id,)))


@action(msg("Foes"), secret=True, scripted=False)
def remove_foes(draft: Draft, foes: tuple[int, ...]) -> None:
    """Take several foes out of the Scene in one step."""
    draft.record(FoesLeft(foes=tuple(find_foe(draft, foe)[1].id for foe in foes)))


@action(msg("Escalation"))
def mark_foe_condition(draft: Draft, foe: Target, index: Amount, marked: bool = True) -> None:
    """Mark or clear a foe's Condition. Marking one sets off its Escalation, and the last defeats the foe."""
    place, old = find_foe(draft, foe)
    if index > len(old.escalations):
        raise bad_input(msg("The list has no entry number {number}.", number=index))
    one = old.escalations[index - 1]
    edited = replace(
        old, escalations=(*old.escalations[: index - 1], replace(one, marked=marked), *old.escalations[index:])
    )
    draft.record(FoeActed(foe=foe))
    draft.put_entry(NOBODY, "foes", place, edited, None if marked else old.name)
    if marked and not one.marked:
        draft.tell(ESCALATES, other=foe, text=one.condition, tone=Tone.BAD)
        draft.quote(one.text)
        if edited.defeated and not old.defeated:
            draft.tell(DOWN, other=foe, tone=Tone.GOOD)
