"""Reads what one step changed, and what the steps after it have done with that."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from itertools import chain
from math import inf

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import traits_of
from wyrdbook.domain.core.courses import HEALTH, limited_numbers
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Corrects, Played, Surplus, Titled, Told
from wyrdbook.domain.core.game import GAMES, game_of
from wyrdbook.domain.core.past import Journal
from wyrdbook.domain.core.played import people_named
from wyrdbook.domain.core.records import ListEntry
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.shared.giving import give_item
from wyrdbook.domain.shared.scenes import empty_scene
from wyrdbook.domain.taking_back.changes import (
    MISSING,
    Change,
    Outline,
    Outliner,
    Path,
    changes_between,
    path_of,
    value_in,
)
from wyrdbook.domain.taking_back.events import TakenBack

_PEOPLE = ("characters", "companions", "people")


class Hindsight:
    """One step that stands, or that stood until it was taken back, with what has followed it. See `seen_from`."""

    def __init__(self, journal: Journal, step_id: int, now: Campaign) -> None:
        self.now, later = now, journal.steps(after=step_id - 1)
        self.step = next(later)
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
        self.changes = self._compare(*self.as_played)
        self.touched: dict[Path, int] = {}
        """The paths that later steps have changed, even to the same value again, each with the first such step."""
        self.taken_back_since: dict[int, int] = {}
        """The earlier steps that were taken back since and not redone, in order, each with the step that did it."""
        self.cuts: dict[int, Counter[str]] = {}
        """By a step that has been taken back since and not redone: what limits have kept from going back, by path."""
        self.dependents: list[Step] = []
        """The later steps that name someone or something that this one made."""
        self.gifts: list[tuple[int, Path, Path]] = []
        """The later steps that handed over an item, each with the item's old path and its new one."""
        self.died: set[int] = set()
        self.levelled: set[int] = set()
        self.overflowed: set[int] = set()
        """Those whose health it changed, if a later change of that was cut by a limit or dealt a grave wound."""
        self._hurt = {one.path[1] for one in self.changes if one.path[0] == "characters" and one.path[-1] in HEALTH}
        self.is_latest = True
        self._scene_ended_at: int | None = None
        self._read(chain([following] if following else [], later))
        self.scene_is_over = self.turn_is_over = False
        self.stays: set[Path] = set()
        """The fields that stay as they are, because the Scene or the turn has moved on."""
        self.worn_off: dict[Path, int] = {}
        """How much of each number's way back the end of a Scene has covered already."""

    def seen_from(self, state: Campaign, latest: float = inf) -> "Hindsight":
        """Give the step as it looks from a state whose last step has the id `latest`, now that time has passed."""
        view = copy(self)
        view.now, view.stays = state, set()
        view.touched = {path: step for path, step in self.touched.items() if step <= latest}
        view.scene_is_over = self._scene_ended_at is not None and self._scene_ended_at <= latest
        if latest != inf:
            view.is_latest, view.cuts = False, {}
        view._let_time_pass()
        for _, old, new in (gift for gift in self.gifts if gift[0] <= latest):
            view.changes = [replace(change, path=_moved(change.path, old, new)) for change in view.changes]
        return view

    def _compare(self, before: Campaign, after: Campaign) -> list[Change]:
        return list(changes_between(self.outliner.outline(before), self.outliner.outline(after)))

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
            if self.now.amendment(step.id).taken_back or self._note_reversal(step):
                continue
            if step.action == give_item.id:
                self.gifts.append((step.id, *(gift := _gift(old, outline))))
                watched = {_moved(path, *gift) for path in watched}
                self.touched |= {_moved(path, *gift): by for path, by in self.touched.items()}
            else:
                fresh = watched - self.touched.keys()
                self.touched |= {path: step.id for path in fresh if value_in(old, path) != value_in(outline, path)}
            ends_scene = state.scene > earlier.scene
            if ends_scene and self._scene_ended_at is None:
                self._scene_ended_at = step.id
            in_its_session = self.after.session > self.before.session and traits_of(step.action).listed
            if in_its_session or any(_names(step, one, old, outline, ends_scene=ends_scene) for one in made):
                self.dependents.append(step)
            self._note_turns_of_fate(step, earlier, state)

    def _note_reversal(self, step: Step) -> bool:
        """Follow what becomes of the earlier steps, and say whether this one takes a step back."""
        for event in step.events:
            if isinstance(event, Corrects):
                self.taken_back_since.pop(event.step, None)
                self.cuts.pop(event.step, None)
            elif isinstance(event, TakenBack):
                self.cuts[event.step] = Counter()
                for cut in (cut for cut in event.cuts if cut.step in self.cuts):
                    self.cuts[cut.step][cut.path] += cut.amount
                if event.step < self.step.id:
                    self.taken_back_since[event.step] = step.id
                return True
        return False

    def _note_turns_of_fate(self, step: Step, earlier: Campaign, state: Campaign) -> None:
        for event in step.events:
            if hurt := self._hurt.intersection(event.people):
                is_cut = isinstance(event, Surplus) and event.field in HEALTH
                self.overflowed |= hurt if is_cut or any(line.grave for line in event.describe(state)) else set()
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
        played, is_as_played = self.as_played, (self.before, self.after) == self.as_played

        def aged(before: Campaign, after: Campaign) -> tuple[Campaign, Campaign]:
            return _aged(before, new_session=new_session), _aged(after, new_session=new_session)

        if self.scene_is_over:
            self.before, self.after = aged(self.before, self.after)
        self.changes = self._compare(self.before, self.after)
        ends = self.before, self.after
        if not is_as_played:
            # Whatever else has been taken back, numbers move by the amounts that were played, and rulings stand.
            ends = aged(*played) if self.scene_is_over else played
            kept = (change for change in self._compare(*ends) if _counts_as_played(change))
            self.changes = [*(change for change in self.changes if not _counts_as_played(change)), *kept]
        if self.scene_is_over:
            left = _ways_back(*ends)
            self.worn_off = {path: way - left[path] for path, way in _ways_back(*played).items() if way != left[path]}
        if new_session or ("scene",) in self.touched:
            self.stays |= {("scene",), ("session",), ("in_session",)} if new_session else {("scene",)}
        changed = {change.path for change in self.changes}
        for rules in (game.reversal for game in GAMES.values()):
            turn = set(map(_path, rules.turn))
            if turn & changed and turn & self.touched.keys():
                self.turn_is_over = True
                self.stays |= {*turn, *map(_path, rules.with_turn)}


def _ways_back(before: Campaign, after: Campaign) -> Counter[Path]:
    """The amounts that take a state's limited numbers back to those of an earlier one, on the sheets."""
    old, new = limited_numbers(before), limited_numbers(after)
    spots = (spot for spot in old if spot in new and spot.who in after.characters)
    return Counter({path_of(after, spot): old[spot].value - new[spot].value for spot in spots})


def _gift(before: Outline, after: Outline) -> tuple[Path, Path]:
    """The paths of an item before and after the step that hands it over. It gets a new id on its way."""
    changes = changes_between(before["characters"], after["characters"], ("characters",))
    paths = {change.before is MISSING: change.path for change in changes if change.field == "items"}
    return (paths[False], paths[True]) if len(paths) == 2 else ((), ())


def _moved(path: Path, old: Path, new: Path) -> Path:
    """Follow a value of an entry that has moved. The entry itself stays where the step put it."""
    return (*new, *path[len(old) :]) if path[: len(old)] == old and path != old else path


def _counts_as_played(change: Change) -> bool:
    return change.is_number or change.path[0] == "amendments"


def _path(dotted_path: str) -> Path:
    return tuple(dotted_path.split("."))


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
        return takes_place or who in people_named(step) or (old != new and not ends_scene)
    if old != new:
        return not (ends_scene and new is MISSING)
    if any(isinstance(event, Played) and old.entry_id in event.entries for event in step.events):
        return True
    # A step from before such ids were kept has only the entry's name.
    owner = made.path[1] if made.path[0] == "characters" else step.who
    words = {event.text for event in step.events if isinstance(event, Told | Titled)} - {""}
    return owner == step.who and getattr(old, "name", "") in words and not traits_of(step.action).looks_ahead
