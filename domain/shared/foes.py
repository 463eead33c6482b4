"""The Scene's foes: making them, bringing them back, and what hurts them."""

from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign, Escalation, Foe, Offstage
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.audience import audience_mark
from wyrdbook.domain.core.character import NOBODY, Target
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import FoeActed, Tone, saying
from wyrdbook.domain.core.field_events import TERMS, Term
from wyrdbook.domain.core.game import GAMES, Hit
from wyrdbook.domain.core.limits import MAX_CHARACTERS, MAX_TALLY, Amount, clean_name, unused_name
from wyrdbook.domain.core.messages import Text, dotted, msg, number, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import (
    Asking,
    Look,
    Move,
    Number,
    Option,
    Page,
    Pick,
    Question,
    Write,
    YesNo,
    ask,
    ask_one,
)
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import Code, Refusal, bad_input
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.shared.people import FoeReturned, FoesLeft, fresh, is_alike, people_to_bring_in

TERMS.update(foes=Term(msg("Foes"), secret=True), bestiary=Term(msg("Kinds of foe"), secret=True))
# The first two don't say in what health is counted. Format version 1 has them.
saying("foe.hurt", msg("{text} takes {number} damage"), msg("{text} takes damage"))
saying("foe.healed", msg("{text} is healed by {number}"), msg("{text} is healed"))
saying("foe.lost_hp", msg("{text} loses {number} HP"), msg("{text} takes damage"))
saying("foe.regained_hp", msg("{text} regains {number} HP"), msg("{text} is healed"))
DOWN = saying("foe.down", msg("{text} is out of the fight"), msg("{text} is out of the fight"))
BLOODIED = saying("foe.bloodied", msg("{text} is Bloodied"), msg("{text} is Bloodied"))
ESCALATES = saying("foe.escalates", msg("{other} is {text}"), msg("Someone's Condition is marked"))
FORGOTTEN = saying("foe.forgotten", msg("{other} is forgotten."))
MOST_OF_A_KIND = 50
_MOST_CARDS = 8
_COUNT = Number("count", msg("How many"), 1, low=1, high=MOST_OF_A_KIND)
_KEEP = YesNo("keep", "", False, hidden=True)
_RECIPE = "recipe"
FOE_STORY = {
    "description": msg("Description"),
    "drive": msg("Drive"),
    "resources": msg("Resources"),
    "resists": msg("Resists"),
}
_NUMBERS: dict[str, Text] = {"penetration": msg("Penetration"), "toughness_bonus": "T.b", "agility_bonus": "A.b"}


def is_foe(draft: Draft, target: int) -> bool:
    return any(foe.id == target for foe in draft.campaign.foes)


def is_beaten(foe: Foe) -> bool:
    return foe.hp < 0 if GAMES[foe.game].foes.below_zero else foe.defeated


def find_foe(draft: Draft, target: int) -> tuple[int, Foe]:
    for index, foe in enumerate(draft.campaign.foes):
        if foe.id == target:
            return index, foe
    raise Refusal(msg("That foe is not in the Scene."), Code.UNKNOWN_CHARACTER)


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
    if left <= 0 < foe.hp and not rules.below_zero:
        draft.tell(DOWN, other=target, tone=Tone.GOOD)
    elif "story" in rules.fields and 2 * left < foe.max_hp and not foe.bloodied:
        draft.tell(BLOODIED, other=target, tone=Tone.MIXED)


def heal_foe(draft: Draft, target: int, amount: int) -> None:
    index, foe = find_foe(draft, target)
    regained = min(draft.settle_health(target, amount, heals=True), foe.max_hp - foe.hp)
    draft.put_entry(NOBODY, "foes", index, replace(foe, hp=foe.hp + regained))
    draft.tell(GAMES[foe.game].foes.sayings[1], other=target, number=regained)


def _ask_foe(old: Foe, *more: Question[Any], links: tuple[Offer, ...] = ()) -> Asking[tuple[Foe, dict[str, Any]]]:
    rules = GAMES[old.game].foes
    more_about, plain = msg("Drive, Conditions and more"), "story" not in rules.fields
    pairs = "\n".join(f"{one.condition}: {one.text}".removesuffix(": ") for one in old.escalations)
    questions: tuple[Question[Any], ...] = (
        Write("name", msg("Name", hint="of a character"), old.name),
        Write("damage", msg("Damage"), old.damage),
        YesNo(
            "piercing", msg("Piercing: ignores armor and shields"), old.piercing, hidden="piercing" not in rules.fields
        ),
        Number("max_hp", rules.max_health, old.max_hp, low=1),
        Number("armor", msg("Armor"), old.armor, low=0),
        *(
            Number(key, prompt, getattr(old, key), low=0, hidden=key not in rules.fields)
            for key, prompt in _NUMBERS.items()
        ),
        YesNo("hidden", msg("Hidden from the players"), old.hidden),
    )
    story = (
        *(
            Write(key, name, getattr(old, key), optional=True, fold=more_about, hidden=plain)
            for key, name in FOE_STORY.items()
        ),
        Write(
            "escalations",
            msg("One a line, as “Condition: Escalation”"),
            pairs,
            optional=True,
            long=True,
            fold=more_about,
            hidden=plain,
        ),
    )
    fields = (
        yield from ask(
            Page(msg("Foe"), (*questions, *rules.questions(old), *more, *story), button=msg("Save"), links=links)
        )
    ).fields
    extra = {question.key: fields.pop(question.key) for question in more}
    if (hidden := fields.pop("hidden")) != old.hidden:
        fields["audience"] = Audience.GM if hidden else Audience.EVERYONE
    marked = {one.condition for one in old.escalations if one.marked}
    lines = (line.partition(":") for line in fields["escalations"].splitlines() if line.strip())
    fields["escalations"] = tuple(
        Escalation(condition=a.strip(), text=b.strip(), marked=a.strip() in marked) for a, _, b in lines
    )
    foe = rules.tidy(replace(old, **{**fields, "name": clean_name(fields["name"])}))
    parse(foe.damage)
    rules.check(foe)
    return foe, extra


def _spare_name(draft: Draft, name: str, numbered: bool) -> str:
    taken = {one.name for one in draft.campaign.people}
    return unused_name(name, taken, numbered=numbered)


def _keep_kind(draft: Draft, foe: Foe) -> None:
    if not any(is_alike(kind, foe) for kind in draft.campaign.bestiary):
        draft.add_entry(NOBODY, "bestiary", fresh(foe))


def _check_room(campaign: Campaign, count: int) -> None:
    if len(campaign.foes) + count > MAX_CHARACTERS:
        raise Refusal(msg("A Scene holds at most {limit} foes.", limit=MAX_CHARACTERS))


def _add_copies(draft: Draft, foe: Foe, count: int, *, numbered: bool) -> None:
    _check_room(draft.campaign, count)
    for _ in range(count):
        name, identity = _spare_name(draft, foe.name, numbered), draft.campaign.next_id
        copy = replace(foe, id=identity, name=name, kind=foe.name if numbered else "", hp=foe.max_hp)
        draft.add_entry(NOBODY, "foes", copy, name)
        draft.change(NOBODY, "next_id", identity + 1)


def _in_brief(foe: Foe) -> Text:
    health = str(foe.max_hp) if foe.hp == foe.max_hp else f"{number(foe.hp)} / {foe.max_hp}"
    return dotted(spaced(GAMES[foe.game].foes.health, health), foe.damage, audience_mark(foe.audience))


@action(msg("Foes"), secret=True)
def add_foes(draft: Draft) -> Move:
    """Make new foes from a starting point. Scripts may also start from a kind, and keep the result as one."""
    campaign = draft.campaign
    games = [game for game in GAMES if campaign.plays(game)] or list(GAMES)
    starts = {key: start for game in games for key, start in GAMES[game].foes.starts.items()}
    kept = {f"kept:{foe.name}": (foe.name, foe) for foe in campaign.bestiary}
    choices: dict[str, tuple[Text, Foe]] = {**kept, **starts}
    if not choices:
        raise Refusal(msg("This game has no foes."))
    options = tuple(Option(key, name, aside=_in_brief(foe), hidden=key in kept) for key, (name, foe) in choices.items())
    build = next(filter(None, (GAMES[game].foes.build for game in games)), None)
    options += (Option(_RECIPE, msg("Build an NPC")),) if build else ()
    start = yield from ask_one(
        msg("Add foes"), Pick("kind", msg("Choose a starting point"), options=options, look=Look.CARDS)
    )
    foe, extra = yield from _ask_foe(
        (yield from build(draft)) if build and start == _RECIPE else choices[start][1], _COUNT, _KEEP
    )
    _add_copies(draft, foe, extra["count"], numbered=extra["count"] > 1)
    if extra["keep"] or extra["count"] > 1:
        _keep_kind(draft, foe)


@action(msg("Foes"), secret=True)
def enter_scene(draft: Draft, name: str = "", count: Amount | None = None) -> Move:
    """Bring a person back as they left the Scene, or bring in fresh, numbered copies of anyone."""
    people = people_to_bring_in(draft.campaign)
    if not name:
        name, count = yield from _ask_who_enters(people)
    if name not in people:
        raise Refusal(msg("Nobody called “{name}” is out of the Scene.", name=name), Code.UNKNOWN_CHARACTER)
    if (foe := people[name]).id and count is None:
        _check_room(draft.campaign, 1)
        draft.record(FoeReturned(foe=foe.id, name=_spare_name(draft, foe.name, False)))
    else:
        _add_copies(draft, fresh(foe), _COUNT.accept(count or 1), numbered=True)


def _ask_who_enters(people: dict[str, Foe]) -> Asking[tuple[str, int | None]]:
    if not people:
        raise Refusal(msg("Nobody has left a Scene yet."))
    latest_first = sorted(people.items(), key=lambda pair: -pair[1].id)
    options = tuple(
        Option(name, name, foe.description, _in_brief(foe), blank=None if foe.id else _COUNT)
        for name, foe in latest_first
    )
    pick = Pick("name", "", options=options, look=Look.CARDS if len(options) <= _MOST_CARDS else Look.LIST)
    intro = msg("A person comes back as they left. A kind of foe gives fresh copies.")
    forget = Offer(msg("Forget someone…"), forget_foe())
    answers = yield from ask(Page(msg("Bring in"), (pick,), intro, button=msg("Bring in"), links=(forget,)))
    return answers[pick], answers.fields.get(_COUNT.key)


@action(msg("Foes"), secret=True)
def edit_foe(draft: Draft, foe: Target) -> Move:
    index, old = find_foe(draft, foe)
    rules = GAMES[old.game].foes
    edited, extra = yield from _ask_foe(
        old,
        Number("hp", rules.health, old.hp, low=-MAX_TALLY if rules.below_zero else 0),
        _KEEP,
        links=(Offer(msg("Take out of the Scene"), remove_foe(foe)),),
    )
    if edited.name != old.name or not is_alike(edited, old):
        # One of several who is given a name or a story is a person from now on.
        edited = replace(edited, kind="")
    name = old.name if edited.name == old.name else _spare_name(draft, edited.name, False)
    draft.put_entry(NOBODY, "foes", index, replace(edited, name=name, hp=min(extra["hp"], edited.max_hp)), name)
    if extra["keep"]:
        _keep_kind(draft, replace(edited, kind=""))


@action(msg("Foes"), secret=True)
def remove_foe(draft: Draft, foe: Target) -> None:
    draft.record(FoesLeft(foes=(find_foe(draft, foe)[1].id,)))


@action(msg("Foes"), secret=True)
def forget_foe(draft: Draft, name: str = "") -> Move:
    """Drop a kind of foe or, if there is none of that name, a person's stat block. The journal keeps their name."""
    people = people_to_bring_in(draft.campaign)
    if not name:
        options = tuple(Option(key, key, aside=_in_brief(foe)) for key, foe in people.items())
        if not options:
            raise Refusal(msg("Nobody has left a Scene yet."))
        pick = Pick("name", "", options=options, look=Look.LIST)
        warning = msg("Their stat block is deleted. Undo brings it back.")
        picked = (yield from ask(Page(msg("Forget someone"), (pick,), warning=warning, button=msg("Forget"))))[pick]
        forgotten = [people[picked]]
    else:
        forgotten = [kind for kind in draft.campaign.bestiary if kind.name == name]
        forgotten = forgotten or ([people[name]] if name in people else [])
    if not forgotten:
        raise bad_input(msg("Nobody called “{name}” is out of the Scene.", name=name))
    for foe in forgotten:
        if foe.id:
            draft.overwrite(NOBODY, f"offstage.{foe.id}", Offstage(name=foe.name, audience=foe.audience))
            draft.tell(FORGOTTEN, other=foe.id, tone=Tone.MUTED)
        else:
            draft.remove_entry(NOBODY, "bestiary", draft.campaign.bestiary.index(foe), foe.name)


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
