"""Works out the state that is left when one step's changes are reversed in the present.

A number moves back by the same amount, within its limits. Any other value is restored if no later step has changed
it, and is otherwise a clash, which the table decides.
"""

from collections import Counter
from collections.abc import Container
from enum import Enum
from itertools import chain
from typing import Any

from msgspec.json import encode
from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter, Campaign, Foe
from wyrdbook.domain.core.actions import traits_of
from wyrdbook.domain.core.courses import LIMITED, limited_numbers
from wyrdbook.domain.core.game import GAMES, game_of
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.exchange.merging.sheets import within_limits
from wyrdbook.domain.taking_back.changes import MISSING, Change, EntryKey, Outline, Path, path_of, value_in, with_value
from wyrdbook.domain.taking_back.events import Cut
from wyrdbook.domain.taking_back.hindsight import Hindsight, is_made

_CLASH = object()
_LABELS = ("initiative", "id")
_UNASKED = ("causes", "in_session", "in_scene", "identity")


class Reversal:
    def __init__(self, past: Hindsight, forced: Container[Path] = (), *, to_redo: bool = False) -> None:
        """Reverse a step. The clashes whose paths are `forced` get their old values too.

        If it is `to_redo` the step, nobody falls or faints, since the numbers are about to change again.
        """
        self._to_redo = to_redo
        self._past, self._rules = past, [game.reversal for game in GAMES.values()]
        self.clashes: list[Change] = []
        """The values that have changed since. Each has the value to restore as `before`, and today's as `after`."""
        self.some_are_gone = False
        """Whether the step changed an entry or a stat block that has been removed since."""
        self.cuts = [Cut(step=past.step.id, path=_dotted(path), amount=way) for path, way in past.worn_off.items()]
        """What limits or a Scene's end cut off now, and what is set against the cuts of other steps."""
        self.wanted: dict[Path, int] = {}
        """What each number would come to if it had no limits."""
        outline = past.outliner.outline(past.now)
        for change in past.changes:
            if change.path[:1] in past.stays or change.path[:2] in past.stays:
                continue
            if value_in(outline, change.path[:-1]) in (MISSING, None):
                self.some_are_gone = True
                continue
            now = value_in(outline, change.path)
            if (value := self._reversed(change, now)) is _CLASH:
                self.clashes += [replace(change, after=now)] if self._is_asked(change) else []
                value = change.before if change.path in forced else now
            outline = with_value(outline, change.path, value, change.place)
        self.campaign = self._settled(past.outliner.campaign(self._with_room_used(outline), past.now))
        settled = past.outliner.outline(self.campaign)
        for path, wanted in self.wanted.items():
            # Other numbers are not cut off by settling, but carried over, as XP are into a level.
            left = value_in(settled if LIMITED.intersection(path) else outline, path)
            # What settling adds is no cut either: it is the HP of a level that stays.
            if type(left) is int and (cut := wanted - min(left, value_in(outline, path))):
                self.cuts.append(Cut(step=past.step.id, path=_dotted(path), amount=cut))

    def _with_room_used(self, outline: Outline) -> Outline:
        """Give back what a maximum cut off when other steps were taken back, as far as that maximum now rises."""
        past = self._past
        if not any(past.cuts.values()):
            return outline
        now, campaign = limited_numbers(past.now), past.outliner.campaign(outline, past.now)
        for spot, end in limited_numbers(campaign).items():
            old, path = now.get(spot, end), path_of(campaign, spot)
            room = min(end.high - old.high, (end.high - end.value) - (old.high - old.value))
            if room > 0 and (regained := room + self._less_cuts(_dotted(path), -room)):
                self.wanted[path] = end.value + regained
                outline = with_value(outline, path, self.wanted[path])
        return outline

    def _reversed(self, change: Change, now: Any) -> Any:
        before, after = change.before, change.after
        if change.field == "taken_back" and now != after:
            raise Refusal(msg("The step that it took back or brought back has been ruled on again since."))
        was_cut = any(cuts[_dotted(change.path)] for cuts in self._past.cuts.values())
        if now == after and change.path not in self._past.touched and not was_cut:
            if change.is_number and type(before) is int:
                self.wanted[change.path] = before
            return _CLASH if self._would_reveal(change) else before
        if (moved := self._moved_back(change, now)) is not None:
            return moved
        if now == before:
            return now
        if is_made(change):
            # No later step names it, so only the end of a Scene has changed it.
            return MISSING
        lists = [() if one is MISSING else one for one in (before, after, now)]
        for rules in (rules for rules in self._rules if change.field in rules.lists):
            return _CLASH if (members := rules.lists[change.field](*lists)) is None else members
        if all(isinstance(one, tuple) and not any(isinstance(part, Enum) for part in one) for one in lists):
            return _reversed_list(*lists)
        return _CLASH

    def _would_reveal(self, change: Change) -> bool:
        """Whether the old value is a secret that the players would now read, or would show them what the step hid."""
        past, path = self._past, change.path
        if change.before and _is_secret_text(past.before, path) and _is_secret_text(past.after, path):
            return not _is_secret_text(past.now, path)
        if past.is_latest or traits_of(past.step.action).secret:
            return False
        return isinstance(change.after, Audience) and change.after is not Audience.EVERYONE

    def _moved_back(self, change: Change, now: Any) -> int | None:
        """Move a number back by the amount of the change, or return None if the value is no such number."""
        past, path = self._past, change.path
        if any(name in path for name in chain(_LABELS, *(rules.labels for rules in self._rules))):
            return None
        values = [change.before, change.after, now]
        if path[0] == "characters" and len(path) == 4:
            missing = game_of(past.now.characters[path[1]]).reversal.missing_count
            states = zip(values, (past.before, past.after, past.now), strict=True)
            values = [missing(state, *path[1:]) if value is MISSING else value for value, state in states]
        if not all(type(value) is int for value in values):
            return None
        total: int = values[2] + self._less_cuts(_dotted(path), values[0] - values[1])
        if change.is_number:
            self.wanted[path] = total
        is_signed = path[0] == "people" or any(change.field in game.signed_fields for game in GAMES.values())
        return total if is_signed and change.field in ("hp", "wounds") else max(total, min(0, *values))

    def _less_cuts(self, path: str, amount: int) -> int:
        """Set an amount against what limits cut off when other steps were taken back.

        If a hit was given back only in part because of later healing, that healing has nothing left to take away.
        """
        for step, cuts in self._past.cuts.items():
            if cuts[path] * amount < 0:
                used = min(amount, -cuts[path], key=abs)
                self.cuts.append(Cut(step=step, path=path, amount=used))
                amount -= used
        return amount

    def _is_asked(self, change: Change) -> bool:
        if change.path[0] == "people" and len(change.path) == 3:
            return False
        return not any(name in change.path for name in chain(_UNASKED, *(rules.unasked for rules in self._rules)))

    def _settled(self, campaign: Campaign) -> Campaign:
        """Bring every value within its limits, and make statuses fit the numbers."""
        past = self._past
        amended = {step: replace(campaign.amendment(step), taken_back=True) for step in (past.step.id, *past.typing)}
        here = {*campaign.characters, *(foe.id for foe in campaign.foes)}
        order = [*past.before.initiative, *campaign.initiative]
        initiative = sorted(campaign.initiative.items(), key=lambda pair: (-pair[1], order.index(pair[0])))
        campaign = replace(
            campaign,
            amendments=campaign.amendments | amended,
            scene=max(campaign.scene, 1),
            characters={who: self._settled_sheet(campaign, one) for who, one in campaign.characters.items()},
            foes=tuple(map(_settled_foe, campaign.foes)),
            initiative={who: total for who, total in initiative if who in here},
        )
        for who in {change.path[1] for change in past.changes if change.path[0] == "people"}:
            if (away := campaign.offstage.get(who)) and away.foe:
                campaign = with_value(campaign, ("offstage", who, "foe"), _settled_foe(away.foe))
        if not any(change.path[0] == "initiative" for change in past.changes) or past.turn_is_over:
            kept = {who: total for who, total in past.now.initiative.items() if who in campaign.initiative}
            campaign = replace(campaign, initiative=kept)
        for rules in self._rules:
            campaign = rules.tidy(campaign)
        return campaign

    def _settled_sheet(self, campaign: Campaign, sheet: AnyCharacter) -> AnyCharacter:
        now, old = self._past.now.characters.get(sheet.id, sheet), self._past.before.characters.get(sheet.id)
        if sheet is now or sheet == old:
            return sheet
        if old and self._past.is_latest and encode(now) == encode(self._past.after.characters[sheet.id]):
            return old
        if self._to_redo:
            now = replace(now, **{field: getattr(sheet, field) for field in game_of(sheet).thresholds})
        settled: AnyCharacter = game_of(sheet).reversal.settle(campaign, sheet, now)
        return within_limits(settled, settled, settled)


def _dotted(path: Path) -> str:
    return ".".join(str(key.entry_id if isinstance(key, EntryKey) else key) for key in path)


def _is_secret_text(campaign: Campaign, path: Path) -> bool:
    """Whether a path leads to a person's name or notes that the players can't read in this state."""
    match path:
        case ("characters", who, "name") | ("people", who, "foe", "name"):
            return campaign.audience_of(who) is Audience.GM
        case ("characters", who, "notes"):
            return campaign.is_hidden(who) or campaign.characters[who].notes_audience is Audience.GM
    return False


def _settled_foe(foe: Foe) -> Foe:
    most = max(foe.max_hp, 1)
    hp = min(foe.hp if GAMES[foe.game].foes.below_zero else max(foe.hp, 0), most)
    return foe if (foe.hp, foe.max_hp) == (hp, most) else replace(foe, hp=hp, max_hp=most)


def _reversed_list(before: tuple[Any, ...], after: tuple[Any, ...], now: tuple[Any, ...]) -> Any:
    """Reverse a change to a list whose members have no ids, such as a ritual's requirements, member by member."""
    members = list(now)
    if len(before) == len(after):
        for place, (old, new) in enumerate(zip(before, after, strict=True)):
            if old != new and new in members:
                members[place if members[place : place + 1] == [new] else members.index(new)] = old
            elif old != new and old not in members:
                return _CLASH
        return tuple(members)
    old_counts, new_counts = Counter(map(encode, before)), Counter(map(encode, after))
    for member in after:
        if new_counts[key := encode(member)] > old_counts[key] and member in members:
            new_counts[key] -= 1
            members.remove(member)
    for place, member in enumerate(before):
        if old_counts[encode(member)] > max(new_counts[encode(member)], members.count(member)):
            members.insert(place, member)
    return tuple(members)
