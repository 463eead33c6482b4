"""Tells a session as a story, Scene by Scene, for the GM to send to the group."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import traits_of
from wyrdbook.domain.core.audience import hidden_in, kept_secret
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.events import CharacterAdded, Told
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.limits import MAX_STEP_ID
from wyrdbook.domain.core.messages import Text, dotted, join, msg, spaced
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.journal.entries import Entry, Narrator, is_listed
from wyrdbook.domain.journal.recap.fights import Fight, is_one_of_a_kind
from wyrdbook.domain.journal.recap.paragraphs import BLOWS, INTERLUDES, grave_wounds, recounted, told_in
from wyrdbook.domain.journal.recap.prose import WOUND, Beat, paragraphs_of
from wyrdbook.domain.journal.recap.scenes import Scene
from wyrdbook.domain.journal.recap.showings import Page, Showings
from wyrdbook.domain.journal.recap.stage import Stage, steps_that_count
from wyrdbook.domain.journal.recap.text import Recap, Section, read_recap
from wyrdbook.domain.journal.recap.undone_falls import undone_falls
from wyrdbook.domain.journal.recap.written import may_tell_secrets
from wyrdbook.domain.journal.retellings import retelling_of
from wyrdbook.domain.journal.scene_marks import scene_ended_by, scene_named_by
from wyrdbook.domain.journal.sentences import Clause, listed
from wyrdbook.domain.journal.story import rerolled_by

_END_SESSION, _CLIFFHANGER = "end_session", "session.cliffhanger"
_REFUND = "refund_advance"
_SPELLS = ("cast", "cast_a_spell")
"""The actions that make their caster a part of the fight, though they name no foe."""


def recap_of(
    session: int,
    steps: Iterable[Step],
    campaign: Campaign,
    audience: Audience = Audience.EVERYONE,
    *,
    earlier: Iterable[Step] = (),
    at_its_end: Campaign | None = None,
    pages: Iterable[Page] = (),
) -> Recap:
    """Give the recap that the GM wrote for a session, or else tell one from its steps, in the present language.

    The players get the told one too, if something has been hidden since the GM wrote theirs.
    `earlier` are the steps of its first Scene that came before the session, and `at_its_end` is the state that it
    left, unless that is the present one.
    """
    steps, written = list(steps), campaign.recaps.get(session)
    showings = Showings(pages, steps)
    if written and written.text:
        is_unsafe = showings.hides_any_in(written.text) or may_tell_secrets(written, steps, campaign)
        if audience is Audience.GM or not is_unsafe:
            return read_recap(written.text)
    standing = steps_that_count(steps, campaign)
    teller = _Teller(campaign, audience, earlier, undone_falls(standing))
    rerolls = {first[0]: step for step in standing if (first := rerolled_by(step))}
    for step in standing:
        teller.show(showings.before(step.id))
        teller.take(step, rerolls.get(step.id))
    teller.show(showings.before(MAX_STEP_ID))
    then = at_its_end or (campaign if session == campaign.session else None)
    return replace(teller.recap(then), withheld=bool(written and written.text))


class _Teller:
    def __init__(
        self, campaign: Campaign, audience: Audience, earlier: Iterable[Step], undone: set[tuple[int, int]]
    ) -> None:
        self._undone = undone
        self._campaign, self._narrator = campaign, Narrator(campaign, audience)
        self._party = {who: one.name for who, one in self._narrator.campaign.characters.items() if not one.is_npc}
        self._party |= {who: one.name for who, one in campaign.companions.items()}
        self._scenes = [Scene()]
        self._closing: list[Clause] = []
        self._closing_title = msg("So far")
        self._present: set[int] = set()
        self._joined: set[int] = set()
        self._dead: set[int] = set()
        self._stage = Stage(campaign)
        self._mid_fight = False
        for step in earlier:
            self._stage.follow(step)
            told = self._narrator.visible(step)
            self._mid_fight |= told is not None and _shows_a_fight(told)
            self._mid_fight &= bool(self._stage.in_view) and not (told and told_in(told, "fight.ends"))
        self._tallies: defaultdict[int, Counter[str]] = defaultdict(Counter)

    def take(self, step: Step, reroll: Step | None) -> None:
        """`reroll` is the later step that rolled this one again, if any did."""
        is_play = is_listed(step) and not traits_of(step.action).correction
        if is_play and (told := self._narrator.visible(step)) and (entry := self._narrator.entry(step)):
            self._tell(step, told, self._as_it_stands(entry, reroll), rerolled=reroll is not None)
        for event in step.events:
            if isinstance(event, Changed) and event.path == "status":
                self._dead = self._dead | {event.who} if event.after == Status.DEAD else self._dead - {event.who}
        self._follow_the_foes(step)

    def _as_it_stands(self, entry: Entry, reroll: Step | None) -> Entry:
        """Give an entry the result of its reroll, if the audience may know that."""
        later = self._narrator.entry(reroll) if reroll else None
        first, second = entry.story.result, later.story.result if later else None
        if first and second and first.verdict and first.roller == second.roller:
            return replace(entry, story=replace(entry.story, result=second))
        return entry

    def show(self, titles: Sequence[str]) -> None:
        """Tell of the Notebook's pages that the players are shown now."""
        for title in titles:
            quoted = msg("“{text}”", text=title)
            text = msg("The party learns of {page}", page=quoted)
            self._scenes[-1].beats.append(Beat(Clause(text, series=("pages", quoted))))

    def _tell(self, step: Step, told: Step, entry: Entry, *, rerolled: bool) -> None:
        ended = scene_ended_by(told)
        if name := scene_named_by(told):
            if self._scenes[-1].name:
                self._next_scene()
            self._scenes[-1].name = name
        if is_interlude := step.action in INTERLUDES:
            self._end_fight()
            self._scenes[-1].name = self._scenes[-1].name or ended or ""
            self._scenes.append(Scene(words(INTERLUDES[step.action](told)) or self._scenes[-1].name))
        scene, hidden = self._scenes[-1], hidden_in(step, self._campaign)
        if self._narrator.audience is Audience.GM:
            hidden = {}
        known = {who for who in told.people if hidden.get(who) is not Audience.GM}
        self._count(told, {*hidden})
        self._joined |= {event.who for event in told.events if isinstance(event, CharacterAdded)}
        self._present |= known & self._campaign.companions.keys()
        if not entry.story.minor:
            self._present |= told.characters - hidden.keys()
        downs = self._follow_fight(told, entry, known)
        if rerolled and any(clause.turning and not clause.deed for clause in entry.story.clauses):
            # A row of a table that was rolled again never happened.
            told = replace(told, events=())
            entry = replace(entry, story=replace(entry.story, clauses=()))
        fallen = self._stage.down | {clause.who for clause in entry.story.clauses if clause.downs}
        wounds = self._grave_wounds(told, known - fallen)
        clauses = recounted(told, entry, wounds, downs or (), map(self._campaign.name_of, known))
        clauses = [one for one in clauses if one.saying != "hp.helpless" or (step.id, one.who) not in self._undone]
        if step.action == _END_SESSION:
            self._closing_title = msg("At the end of the session")
            self._closing += clauses
        else:
            is_foes = step.actor in known - self._party.keys() and not is_one_of_a_kind(entry.actor)
            scene.add(clauses, step, entry.actor if is_foes else "")
        if (fight := scene.fight) and (downs is not None or not fight.is_won):
            harmed = fight.note_harm(told, self._campaign)
            fight.ours |= (harmed | ({step.actor} if step.action in _SPELLS else set())) & known & self._party.keys()
            fight.laid_low |= {clause.who for clause in wounds}
            if downs is not None or harmed & fight.ours:
                fight.ends_at = len(scene.beats)
        if told_in(told, "fight.ends"):
            self._end_fight()
        if ended is not None and not is_interlude:
            scene.name = scene.name or ended
            self._next_scene()

    def _grave_wounds(self, step: Step, known: set[int]) -> list[Clause]:
        """Tell the grave wounds of the party, and of foes with a name of their own."""
        name_of, hidden = self._campaign.name_of, hidden_in(step, self._campaign)
        return [
            Clause(deed, who, name_of(who), deed=True, secret=who in hidden, saying=WOUND)
            for event in step.events
            for who, deed in grave_wounds(event).items()
            if who in known and (who in self._party or not is_one_of_a_kind(name_of(who)))
            if who not in hidden or self._narrator.audience is Audience.GM
        ]

    def _follow_the_foes(self, step: Step) -> None:
        """Note who drops out of the fight or gets up again, and tell of those with a name of their own who leave."""
        scene, campaign, before, down = self._scenes[-1], self._campaign, self._stage.in_view, self._stage.down
        leavers, after = self._stage.follow(step), self._stage.in_view
        if after and not before:
            scene.foes_came_at = len(scene.beats)
        deeds = dict.fromkeys(self._npcs_leaving(step), msg("leaves"))
        if fight := scene.fight:
            risen = fight.fallen & (down - self._stage.down)
            fight.gone = (fight.gone | before | deeds.keys()) - after
            fight.fallen -= risen
            deeds |= dict.fromkeys((leavers | deeds.keys()) & fight.foes, msg("leaves the fight"))
            deeds |= dict.fromkeys(risen & after, msg("gets up again"))
        for who, deed in sorted(deeds.items(), key=lambda pair: pair[0]):
            if not is_one_of_a_kind(name := campaign.name_of(who)):
                scene.beats.append(Beat(Clause(deed, who, name, deed=True), step.id))
                if fight and who in fight.foes:
                    fight.ends_at = len(scene.beats)

    def _npcs_leaving(self, step: Step) -> list[int]:
        """Find the living NPCs with sheets who leave the Scene in the players' sight."""
        campaign = self._campaign
        if not (left := told_in(step, "npc.leaves")) or kept_secret(step, campaign) or left.who in self._dead:
            return []
        return [] if hidden_in(step, campaign).get(left.who) is Audience.GM else [left.who]

    def _end_fight(self, *, is_over: bool = True) -> None:
        self._mid_fight = False
        if (fight := self._scenes[-1].fight) and fight.foes - fight.fallen:
            fight.foes |= self._stage.in_view
        self._present |= fight.ours if fight else set()
        self._scenes[-1].end_fight(self._campaign, self._stage, is_over=is_over)

    def _next_scene(self) -> None:
        self._end_fight()
        self._scenes.append(Scene())

    def _follow_fight(self, step: Step, entry: Entry, known: set[int]) -> list[Clause] | None:
        """Return the clauses in which a foe with a name of their own falls, or None for a step outside the fight."""
        campaign, scene = self._campaign, self._scenes[-1]
        ours, others = known & self._party.keys(), known - self._party.keys()
        # An NPC with a sheet may well be on the party's side, so they count only if they trade blows with it.
        foes = others if step.actor and ours else others - campaign.characters.keys()
        strikes = step.action in BLOWS and step.actor in ours
        if not (strikes or _shows_a_fight(step) or (step.actor in foes - campaign.characters.keys() and ours)):
            return None
        fight = scene.fight = scene.fight or Fight(scene.start_of_fight(), goes_on=self._mid_fight)
        fight.has_blows |= strikes
        fight.ours |= ours
        fight.note_names(step)
        fight.foes |= foes | self._stage.in_view
        downs = [clause for clause in entry.story.clauses if clause.downs and (clause.who in foes or not clause.who)]
        fight.fallen |= {clause.who for clause in downs if clause.who in foes}
        if any(is_one_of_a_kind(clause.name) for clause in downs):
            fight.thinned_at = len(scene.beats)
        return [clause for clause in downs if not (clause.who and is_one_of_a_kind(clause.name))]

    def _count(self, step: Step, hidden: set[int]) -> None:
        for event in (each for each in step.events if each.who in self._party and each.who not in hidden):
            for game in GAMES.values():
                self._tallies[event.who].update(game.count_for_recap(event))
            if isinstance(event, Changed) and event.path == "fate" and event.before and step.action != "burn_fate":
                self._tallies[event.who]["fate"] += min(event.after - event.before, 0)
            if isinstance(event, Changed) and event.path == "experience" and event.before is not None:
                self._tallies[event.who]["xp"] += 0 if step.action == _REFUND else max(event.after - event.before, 0)

    def recap(self, then: Campaign | None) -> Recap:
        """`then` is the state at the session's end, which says who was present without taking a step."""
        if then:
            self._scenes[-1].name = self._scenes[-1].name or then.scene_name
            self._present |= then.companions.keys()
        if then and self._present:
            self._present |= {one.id for one in then.party if one.at_the_table and one.shown_to is Audience.EVERYONE}
        self._end_fight(is_over=False)
        sections: list[Section] = []
        for scene in (each for each in self._scenes if each.beats):
            title, paragraphs = scene.name or (words(msg("Later")) if sections else ""), paragraphs_of(scene.beats)
            if sections and (title == sections[-1].title or not (scene.name or sections[-1].title)):
                if paragraphs != sections[-1].paragraphs[-len(paragraphs) :]:
                    sections[-1] = replace(sections[-1], paragraphs=(*sections[-1].paragraphs, *paragraphs))
            else:
                sections.append(Section(title, paragraphs))
        fortunes = {name: _fortune(self._tallies[who]) for who, name in self._party.items()}
        tallies = (msg("{name}: {text}", name=name, text=text) for name, text in fortunes.items() if text)
        return Recap(
            words(self._attendance()),
            tuple(sections),
            Section(words(self._closing_title), paragraphs_of(self._closing_beats())),
            tallies=tuple(map(words, tallies)),
        )

    def _closing_beats(self) -> Iterator[Beat]:
        """Tell what the party has done, then what each has earned, and last that the story is to be continued."""
        told = [one for one in self._closing if one.saying != _CLIFFHANGER]
        last = [Clause(msg("To be continued…"))] if told != self._closing else []
        for part in (
            [one for one in told if not one.deed],
            [*self._awards(), *(one for one in told if one.deed)],
            last,
        ):
            yield from (Beat(clause, opens=not place) for place, clause in enumerate(part))

    def _attendance(self) -> Text:
        present = [name for who, name in self._party.items() if who in self._present]
        new = [name for who, name in self._party.items() if who in self._joined]
        if len(present) < 2:
            return msg("{name} is at the table.", name=present[0]) if present else ""
        here = msg("{names} are at the table.", names=listed(present))
        if not 0 < len(new) < len(present) - len(self._present & self._campaign.companions.keys()):
            return here
        if len(new) == 1:
            return spaced(here, msg("{name} is new to the party.", name=new[0]))
        return spaced(here, msg("{names} are new to the party.", names=listed(new)))

    def _awards(self) -> list[Clause]:
        """Give the whole session's experience, in one sentence."""
        parts: list[Text] = []
        earners: defaultdict[int, list[str]] = defaultdict(list)
        for who, name in self._party.items():
            if (xp := self._tallies[who]["xp"]) > 0:
                earners[xp].append(name)
        for xp, names in sorted(earners.items(), reverse=True):
            if parts and len(names) > 1:
                text = msg("{names} {number} each", names=listed(names), number=xp)
            elif parts:
                text = msg("{name} {number}", hint="earns so much XP", name=names[0], number=xp)
            elif len(names) > 1:
                text = msg("{names} earn %n XP each", names=listed(names), n=xp)
            else:
                text = msg("{name} earns %n XP", name=names[0], n=xp)
            parts.append(text)
        return [Clause(join(parts))] if parts else []


def _shows_a_fight(step: Step) -> bool:
    return any(isinstance(event, Told) and retelling_of(event.saying).fights for event in step.events)


def _fortune(tally: Counter[str]) -> Text:
    return dotted(
        msg("%n roll(s), {successes} successful", n=tally["rolls"], successes=tally["successes"])
        if tally["rolls"]
        else None,
        msg("%n Fate Point(s) spent", n=-tally["fate"]) if tally["fate"] else None,
    )
