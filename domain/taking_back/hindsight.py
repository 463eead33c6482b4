"""Reads what one step changed, and what the steps after it have done with that."""

from collections.abc import Iterator
from itertools import chain

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import traits_of
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Played, Titled, Told
from wyrdbook.domain.core.game import GAMES, game_of
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.past import Journal
from wyrdbook.domain.core.records import ListEntry
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.shared.scenes import empty_scene
from wyrdbook.domain.taking_back.changes import MISSING, Change, Outline, Outliner, Path, changes_between, value_in
from wyrdbook.domain.taking_back.events import TakenBack

_PEOPLE = ("characters", "companions", "people")


class Hindsight:
    """One step as it looks from the present. Raises a Refusal if the journal has no such step to take back."""

    def __init__(self, journal: Journal, step_id: int, now: Campaign) -> None:
        self.now, later = now, journal.steps(after=step_id - 1)
        self.step = _standing(journal, step_id, next(later, None), now)
        self.typing: list[int] = []
        """The steps of typing that went on from it, and are taken back with it."""
        self.before = journal.state_before(step_id)
        self.after = self.step.apply(self.before)
        while (following := next(later, None)) and following.joined:
            self.typing.append(following.id)
            self.after = following.apply(self.after)

        self.as_played = self.before, self.after
        """Those two states as they were, with all that has worn off since."""
        self.outliner = Outliner(self.before, self.after)
        self.changes = self._compare()
        self.touched: set[Path] = set()
        """The paths that a later step has changed, even if they hold the same value again."""
        self.dependents: list[Step] = []
        """The later steps that name someone or something that this one made."""
        self.died: set[int] = set()
        self.levelled: set[int] = set()
        self.is_latest = True
        self.scene_is_over = False
        self._read(chain([following] if following else [], later))
        self.stays: set[Path] = set()
        """The fields that stay as they are, because the Scene or the turn has moved on."""
        self.turn_is_over = False
        self._let_time_pass()

    def _compare(self) -> list[Change]:
        return list(changes_between(self.outliner.outline(self.before), self.outliner.outline(self.after)))

    def _read(self, later: Iterator[Step]) -> None:
        """Play the later steps again. Those that were taken back don't count, nor do the steps that took them back."""
        made = [change for change in self.changes if is_made(change)]
        turns = (_path(path) for game in GAMES.values() for path in game.reversal.turn)
        watched = {*(change.path for change in self.changes), *turns, ("scene",)}
        state, outline = self.after, self.outliner.outline(self.after)
        for step in (step for step in later if not step.aside):
            self.is_latest = False
            earlier, state = state, step.apply(state)
            old, outline = outline, self.outliner.outline(state)
            if self.now.amendment(step.id).taken_back or any(isinstance(event, TakenBack) for event in step.events):
                continue
            self.touched |= {path for path in watched - self.touched if value_in(old, path) != value_in(outline, path)}
            ends_scene = state.scene > earlier.scene
            self.scene_is_over |= ends_scene
            in_its_session = self.after.session > self.before.session and traits_of(step.action).listed
            if in_its_session or any(_names(step, one, old, outline, ends_scene=ends_scene) for one in made):
                self.dependents.append(step)
            self._note_turns_of_fate(step, earlier, state)

    def _note_turns_of_fate(self, step: Step, earlier: Campaign, state: Campaign) -> None:
        for event in step.events:
            one = earlier.characters.get(event.who)
            if one and self.after.characters.get(one.id) is not self.before.characters.get(one.id):
                if one.alive and not state.characters[one.id].alive:
                    self.died.add(one.id)
                if game_of(one).count_for_recap(event).get("level"):
                    self.levelled.add(one.id)

    def _let_time_pass(self) -> None:
        """Leave out of the changes whatever would have ended by now, with or without the step."""
        new_session = self.now.session > self.after.session
        self.scene_is_over |= new_session and self.after.scene != self.before.scene
        if self.scene_is_over:
            self.before, self.after = (_aged(state, new_session=new_session) for state in (self.before, self.after))
            self.changes = self._compare()
        if new_session or ("scene",) in self.touched:
            self.stays |= {("scene",), ("session",), ("in_session",)} if new_session else {("scene",)}
        changed = {change.path for change in self.changes}
        for rules in (game.reversal for game in GAMES.values()):
            turn = set(map(_path, rules.turn))
            if turn & changed and turn & self.touched:
                self.turn_is_over = True
                self.stays |= {*turn, *map(_path, rules.with_turn)}


def _path(dotted_path: str) -> Path:
    return tuple(dotted_path.split("."))


def _standing(journal: Journal, step_id: int, found: Step | None, now: Campaign) -> Step:
    if found is None or found.id != step_id:
        if journal.step(step_id) is None:
            raise bad_input(msg("The journal has no step {number}.", number=step_id))
        raise Refusal(msg("That step has been undone."))
    if found.aside:
        raise Refusal(msg("That roll was thrown away, so there is nothing to take back."))
    if now.amendment(step_id).taken_back:
        raise Refusal(msg("That step is taken back already."))
    return found


def _aged(state: Campaign, *, new_session: bool) -> Campaign:
    draft = Draft(state)
    for game in GAMES.values():
        (game.skip_ahead if new_session else game.reversal.wear_off)(draft)
    empty_scene(draft)
    return draft.campaign


def _is_person(change: Change) -> bool:
    return len(change.path) == 2 and change.path[0] in _PEOPLE


def is_made(change: Change) -> bool:
    """Whether a change brings someone or something into being."""
    return change.before is MISSING and (_is_person(change) or isinstance(change.after, ListEntry))


def _names(step: Step, made: Change, before: Outline, after: Outline, *, ends_scene: bool) -> bool:
    """Whether a later step names a new person or entry. The end of a Scene names nothing that it only clears away."""
    old, new = value_in(before, made.path), value_in(after, made.path)
    if old is MISSING:
        return False
    if _is_person(made):
        who = made.path[1]
        takes_place = after["initiative"].get(who) not in (None, before["initiative"].get(who))
        return takes_place or who in step.people or (old != new and not ends_scene)
    if old != new:
        return not (ends_scene and new is MISSING)
    if any(isinstance(event, Played) and old.entry_id in event.entries for event in step.events):
        return True
    # A step from before such ids were kept has only the entry's name.
    owner = made.path[1] if made.path[0] == "characters" else step.who
    words = {event.text for event in step.events if isinstance(event, Told | Titled)} - {""}
    return owner == step.who and getattr(old, "name", "") in words and not traits_of(step.action).looks_ahead
