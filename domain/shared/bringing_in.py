"""Writing, editing and forgetting those who are out of the Scene, and bringing them into it."""

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign, Foe, Offstage
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone, saying
from wyrdbook.domain.core.limits import Amount
from wyrdbook.domain.core.messages import Text, msg, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Asking, Look, Move, Option, OptionalNumber, Page, Pick, YesNo, ask
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import Code, Refusal, bad_input
from wyrdbook.domain.shared.foe_form import ask_foe
from wyrdbook.domain.shared.foes import (
    COUNT,
    SEVERAL,
    add_copies,
    add_foes,
    ask_start,
    check_room,
    health_question,
    in_brief,
    spare_name,
)
from wyrdbook.domain.shared.hiding import set_audience
from wyrdbook.domain.shared.party import set_retired
from wyrdbook.domain.shared.people import FoeReturned, fresh, known_people, move_npc, people_to_bring_in

FORGOTTEN = saying("foe.forgotten", msg("{other} is forgotten."))
WRITTEN = saying("foe.written", msg("The stat block of {other} is saved."))
_MOST_CARDS, _MOST_CHIPS = 8, 60


def _nobody_called(name: str) -> Refusal:
    return Refusal(msg("Nobody called “{name}” is out of the Scene.", name=name), Code.UNKNOWN_CHARACTER)


def _find(campaign: Campaign, name: str) -> Foe:
    if not (foe := people_to_bring_in(campaign).get(name)):
        raise _nobody_called(name)
    return foe


def _store(draft: Draft, person: Foe) -> None:
    draft.overwrite(NOBODY, f"offstage.{person.id}", Offstage(name=person.name, audience=person.audience, foe=person))
    draft.tell(WRITTEN, other=person.id, tone=Tone.MUTED)


def _check_free(campaign: Campaign, name: str) -> None:
    if name in known_people(campaign) or campaign.named(name):
        raise Refusal(msg("The name “{name}” is taken.", name=name))


@action(msg("Foes"), secret=True)
def add_person(draft: Draft, name: str = "") -> Move:
    """Write the stat block of a person or of a kind of foe, who stays out of the Scene until brought in."""
    start, crowd = yield from ask_start(draft, msg("New stat block"))
    foe, extra = yield from ask_foe(replace(start, name=name or start.name), replace(SEVERAL, suggested=crowd))
    _check_free(draft.campaign, foe.name)
    if extra["several"]:
        draft.add_entry(NOBODY, "bestiary", fresh(foe), foe.name)
    else:
        identity = draft.campaign.next_id
        draft.change(NOBODY, "next_id", identity + 1)
        _store(draft, replace(fresh(foe), id=identity))


@action(msg("Foes"), secret=True)
def edit_person(draft: Draft, person: str) -> Move:
    """Edit a kind of foe, or a person who is out of the Scene. Copies that are in the Scene stay as they are."""
    old = _find(draft.campaign, person)
    if old.id in draft.campaign.characters:
        raise Refusal(msg("{name} has a full sheet. Edit that instead.", name=old.name))
    edited, extra = yield from ask_foe(old, *([health_question(old)] if old.id else []))
    if edited.name != old.name:
        _check_free(draft.campaign, edited.name)
    if not old.id:
        draft.put_entry(NOBODY, "bestiary", draft.campaign.bestiary.index(old), fresh(edited), edited.name)
    elif (edited := replace(edited, hp=min(extra["hp"], edited.max_hp))) != old:
        _store(draft, edited)


@action(msg("Foes"), secret=True)
def enter_scene(draft: Draft, name: str = "", count: Amount | None = None) -> Move:
    """Bring a person back as they left the Scene, or bring in fresh, numbered copies of anyone."""
    unseen = False
    if not name:
        name, count, unseen = yield from _ask_who_enters(people_to_bring_in(draft.campaign))
    foe = (count and known_people(draft.campaign).get(name)) or _find(draft.campaign, name)
    if count or not foe.id:
        copy = replace(fresh(foe), audience=Audience.GM) if unseen else fresh(foe)
        add_copies(draft, copy, COUNT.accept(count or 1), numbered=True)
        return
    if foe.id in draft.campaign.characters:
        move_npc(draft, foe.id, into_scene=True)
    else:
        check_room(draft.campaign, 1)
        draft.record(FoeReturned(foe=foe.id, name=spare_name(draft, foe.name, False)))
    if unseen and draft.campaign.audience_of(foe.id) is not Audience.GM:
        set_audience.rule(draft, foe.id, Audience.GM)


def _ask_who_enters(people: dict[str, Foe]) -> Asking[tuple[str, int | None, bool]]:
    someone_new = Offer(msg("Someone new…"), add_foes())
    if not people:
        raise Refusal(msg("Nobody is waiting out of the Scene."), way_out=someone_new)
    copies = OptionalNumber("count", msg("Or this many fresh copies"), low=1, high=COUNT.high)
    latest_first = sorted(people.items(), key=lambda pair: -pair[1].id)
    options = tuple(
        Option(name, name, foe.description, in_brief(foe), blank=copies if foe.id else COUNT)
        for name, foe in latest_first
    )
    look = Look.CARDS if len(options) <= _MOST_CARDS else Look.CHIPS if len(options) <= _MOST_CHIPS else Look.LIST
    if look is not Look.CARDS:
        options = tuple(replace(option, detail="", aside="", sorted=True) for option in options)
    pick = Pick("name", "", options=options, look=look)
    intro: Text = msg("A person comes back as they left. A kind of foe gives fresh copies.")
    forget = Offer(msg("Forget someone…"), forget_foe())
    otherwise = msg("The players' screen names everyone in the Scene who is not hidden.")
    hidden = [foe.audience is Audience.GM for foe in people.values()]
    if any(hidden):
        intro = spaced(intro, msg("Whoever is marked “GM only” stays hidden."))
    unseen = YesNo("hidden", msg("Bring them in hidden"), False, help=otherwise, hidden=all(hidden))
    # A preview would mark the journal's line as the GM's, which reads as if the person were hidden.
    page = Page(
        msg("Bring in"), (pick, unseen), intro, button=msg("Bring in"), links=(someone_new, forget), previews=False
    )
    answers = yield from ask(page)
    return answers[pick], answers.fields.get(COUNT.key), answers[unseen]


@action(msg("Foes"), secret=True)
def forget_foe(draft: Draft, name: str = "") -> Move:
    """Drop a kind of foe or, if there is none of that name, a person's stat block. An NPC's sheet is only retired."""
    people = people_to_bring_in(draft.campaign)
    if not name:
        options = tuple(Option(key, key, aside=in_brief(foe)) for key, foe in people.items())
        if not options:
            raise Refusal(msg("Nobody is waiting out of the Scene."))
        pick = Pick("name", "", options=options, look=Look.LIST)
        warning = msg("Their stat block is deleted. Undo brings it back.")
        picked = (yield from ask(Page(msg("Forget someone"), (pick,), warning=warning, button=msg("Forget"))))[pick]
        forgotten = [people[picked]]
    else:
        forgotten = [kind for kind in draft.campaign.bestiary if kind.name == name]
        forgotten = forgotten or ([people[name]] if name in people else [])
    if not forgotten:
        raise bad_input(_nobody_called(name).reason)
    for foe in forgotten:
        if foe.id in draft.campaign.characters:
            set_retired.rule(draft, foe.id, True)
        elif foe.id:
            draft.overwrite(NOBODY, f"offstage.{foe.id}", Offstage(name=foe.name, audience=foe.audience))
            draft.tell(FORGOTTEN, other=foe.id, tone=Tone.MUTED)
        else:
            draft.remove_entry(NOBODY, "bestiary", draft.campaign.bestiary.index(foe), foe.name)
