"""Tells a session as a story, Scene by Scene, for the GM to send to the group."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import traits_of
from wyrdbook.domain.core.audience import GM_ONLY, hidden_in, kept_secret
from wyrdbook.domain.core.events import CharacterAdded, Told
from wyrdbook.domain.core.field_events import Changed, Edit, ListEdited
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.journal_entries import NOTE, Entry, Narrator, is_listed
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, dotted, join, msg, spaced
from wyrdbook.domain.core.recap_text import Recap, Section, read_recap
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.retellings import is_recounted, retelling_of
from wyrdbook.domain.core.scene_marks import scene_ended_by, scene_named_by
from wyrdbook.domain.core.sentences import Clause, Sentence, listed, sentences_of
from wyrdbook.domain.core.steps import Step

_NUMBERED = re.compile(r" \d+$")
_END_SESSION = "end_session"


class _Fight(Struct):
    begins_at: int
    """The number of paragraphs of its Scene that come before it."""
    ends_at: int = 0
    foes: dict[int, str] = {}
    fallen: dict[int, str] = {}
    """Those of several alike who were put out of it. A foe with a name of their own falls in a paragraph of theirs."""


class _Scene(Struct):
    name: str = ""
    paragraphs: list[str] = []
    fight: _Fight | None = None
    in_view: dict[int, str] = {}
    """The foes who entered it in the players' sight."""

    def end_fight(self) -> None:
        if (fight := self.fight) and fight.foes:
            kinds = {_NUMBERED.sub("", name) for name in fight.foes.values()}
            fight.foes |= {who: name for who, name in self.in_view.items() if _NUMBERED.sub("", name) in kinds}
            if fight.fallen:
                fallen = msg("Out of the fight: {names}.", names=_by_kind(fight.fallen.values(), least=1))
                self.paragraphs.insert(fight.ends_at, words(fallen))
            opening = msg("A fight breaks out. Against the party: {names}.", names=_by_kind(fight.foes.values()))
            self.paragraphs.insert(fight.begins_at, words(opening))
        self.fight = None


def recap_of(session: int, steps: Iterable[Step], campaign: Campaign, audience: Audience = Audience.EVERYONE) -> Recap:
    """Give the recap that the GM wrote for a session, or else tell one from its steps, in the present language."""
    if written := campaign.recaps.get(session):
        return read_recap(written)
    teller = _Teller(campaign, audience)
    for step in steps:
        teller.take(step)
    return teller.recap(campaign.scene_name if session == campaign.session else "")


class _Teller:
    def __init__(self, campaign: Campaign, audience: Audience) -> None:
        self._campaign, self._narrator = campaign, Narrator(campaign, audience)
        self._party = {who: one.name for who, one in self._narrator.campaign.characters.items() if not one.is_npc}
        self._scenes = [_Scene()]
        self._closing: list[str] = []
        self._present: set[int] = set()
        self._joined: set[int] = set()
        self._tallies: defaultdict[int, Counter[str]] = defaultdict(Counter)

    def take(self, step: Step) -> None:
        if step.aside or traits_of(step.action).correction or self._campaign.amendment(step.id).taken_back:
            return
        self._note_newcomers(step)
        if not (is_listed(step) and (told := self._narrator.visible(step)) and (entry := self._narrator.entry(step))):
            return
        if name := scene_named_by(told):
            if self._scenes[-1].name and (self._scenes[-1].paragraphs or self._scenes[-1].fight):
                self._next_scene()
            self._scenes[-1].name = name
        scene, hidden = self._scenes[-1], hidden_in(step, self._campaign)
        if self._narrator.audience is Audience.GM:
            hidden = {}
        self._count(told, {*hidden})
        self._joined |= {event.who for event in told.events if isinstance(event, CharacterAdded)}
        if not entry.story.minor:
            self._present |= told.characters - hidden.keys()
        downs = self._follow_fight(told, entry, {who for who in told.people if hidden.get(who) is not Audience.GM})
        if paragraph := _paragraph(step, entry, downs):
            (self._closing if step.action == _END_SESSION else scene.paragraphs).append(paragraph)
        if _says(told, "fight.ends"):
            scene.end_fight()
        if (ended := scene_ended_by(told)) is not None:
            scene.name = scene.name or ended
            self._next_scene()

    def _note_newcomers(self, step: Step) -> None:
        """Note who enters the Scene in view. That step is the GM's, but the players' screen lists them."""
        for event in () if kept_secret(step, self._campaign) else step.events:
            if isinstance(event, ListEdited) and (event.path, event.edit) == ("foes", Edit.ADDED):
                who = event.entry.get("id")
                if (
                    who
                    and event.entry.get("audience", Audience.EVERYONE) == Audience.EVERYONE
                    and not self._campaign.is_hidden(who)
                ):
                    self._scenes[-1].in_view[who] = self._campaign.name_of(who)

    def _next_scene(self) -> None:
        self._scenes[-1].end_fight()
        self._scenes.append(_Scene())

    def _follow_fight(self, step: Step, entry: Entry, known: set[int]) -> list[Clause]:
        """Note whom the step fights, and return the clauses in which a foe with a name of their own falls."""
        campaign, scene = self._campaign, self._scenes[-1]
        others = known - self._party.keys() - campaign.companions.keys()
        # An NPC with a sheet may well be on the party's side, so they count only if they trade blows with it.
        foes = others if step.actor and known & self._party.keys() else others - campaign.characters.keys()
        fights = any(isinstance(event, Told) and retelling_of(event.saying).fights for event in step.events)
        if not (fights or (step.actor in foes - campaign.characters.keys() and known & self._party.keys())):
            return []
        fight = scene.fight = scene.fight or _Fight(len(scene.paragraphs))
        fight.foes |= {who: campaign.name_of(who) for who in sorted(foes)}
        downs = [clause for clause in entry.story.clauses if clause.downs and (clause.who in foes or not clause.who)]
        if minions := {clause.who: clause.name for clause in downs if clause.who and _NUMBERED.search(clause.name)}:
            fight.fallen |= minions
            fight.ends_at = len(scene.paragraphs)
        return [clause for clause in downs if clause.who not in minions]

    def _count(self, step: Step, hidden: set[int]) -> None:
        for event in (each for each in step.events if each.who in self._party and each.who not in hidden):
            for game in GAMES.values():
                self._tallies[event.who].update(game.count_for_recap(event))
            if isinstance(event, Changed) and event.path == "fate" and event.before and step.action != "burn_fate":
                self._tallies[event.who]["fate"] += min(event.after - event.before, 0)

    def recap(self, open_scene: str) -> Recap:
        self._scenes[-1].name = self._scenes[-1].name or open_scene
        self._scenes[-1].end_fight()
        sections: list[Section] = []
        for scene in (each for each in self._scenes if each.paragraphs):
            title = scene.name or (words(msg("Later")) if sections else "")
            if sections and (title == sections[-1].title or not (scene.name or sections[-1].title)):
                sections[-1] = replace(sections[-1], paragraphs=(*sections[-1].paragraphs, *scene.paragraphs))
            else:
                sections.append(Section(title, tuple(scene.paragraphs)))
        present = [name for who, name in self._party.items() if who in self._present]
        new = [name for who, name in self._party.items() if who in self._joined]
        here = msg("At the table: {names}.", names=listed(present))
        newcomers = msg("New to the party: {names}.", names=listed(new))
        fortunes = {name: _fortune(self._tallies[who]) for who, name in self._party.items()}
        totals = (words(msg("{name}: {text}", name=name, text=text)) for name, text in fortunes.items() if text)
        return Recap(
            words(spaced(here if present else None, newcomers if 0 < len(new) < len(present) else None)),
            tuple(sections),
            Section(words(msg("At the end of the session")), (*self._closing, *totals)),
        )


def _paragraph(step: Step, entry: Entry, downs: Sequence[Clause]) -> str:
    """Tell the part of a step that belongs in the recap, if any does."""
    story, quotes = entry.story, [clause for clause in entry.story.clauses if clause.quoted]
    whole = is_recounted(step.action) or (entry.note and not story.result)
    told = [
        each for each in story.clauses if not (each.quoted or each.detail) and (whole or each.turning or each in downs)
    ]
    if downs and entry.actor and all(clause.who != step.actor for clause in downs):
        told.insert(0, Clause(msg("strikes the deciding blow"), step.actor, entry.actor, deed=True))
    own = [*sentences_of(quotes), *([Sentence(entry.note, entry.note_secret, quoted=True)] if entry.note else [])]
    parts = [_marked(sentence, entry) for sentence in (*sentences_of(told), *own)]
    if parts and not any(clause.name == entry.actor for clause in told if clause.name):
        parts.insert(0, _lead(step, entry, bare=bool(told)))
    return words(dotted(" ".join(filter(None, parts)), GM_ONLY if entry.secret else None)) if any(parts) else ""


def _lead(step: Step, entry: Entry, *, bare: bool) -> str:
    """Say whose Move a paragraph is about, as its sentences don't. A `bare` lead is left out if it is nobody's."""
    if step.action == NOTE or (bare and not entry.actor):
        return f"{entry.actor}:" if entry.actor else ""
    move = join([entry.title, entry.story.result.verdict if entry.story.result else None])
    return words(msg("{name} ({move}):", name=entry.actor, move=move) if entry.actor else join([move, ":"], ""))


def _marked(sentence: Sentence, entry: Entry) -> str:
    return words(dotted(sentence.worded, GM_ONLY if sentence.secret and not entry.secret else None))


def _says(step: Step, saying: str) -> bool:
    return any(isinstance(event, Told) and event.saying == saying for event in step.events)


def _by_kind(names: Iterable[str], least: int = 2) -> Text:
    """List foes, with those who differ only by their number as "Rat ×3", if there are at `least` so many."""
    kinds = Counter(_NUMBERED.sub("", name) for name in names)
    return listed([f"{kind} ×{count}" if count >= least else kind for kind, count in kinds.items()])


def _fortune(tally: Counter[str]) -> Text:
    return dotted(
        msg("%n roll(s), {successes} successful", n=tally["rolls"], successes=tally["successes"])
        if tally["rolls"]
        else None,
        msg("+{number} XP", number=tally["xp"]) if tally["xp"] > 0 else None,
        msg("%n new level(s)", n=tally["level"]) if tally["level"] else None,
        msg("%n Fate Point(s) spent", n=-tally["fate"]) if tally["fate"] else None,
    )
