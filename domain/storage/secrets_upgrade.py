"""Gives the steps of a version 2 journal the marks of secrecy that version 3 writes as a step is made.

Version 2 worked out who may read a step from the present state, so revealing someone revealed their whole past. This
follows who was hidden at each step. Like upgrade.py, it reads plain records and knows only stored words.
"""

from dataclasses import dataclass, field, replace
from typing import Any

_PEOPLE_KEYS = ("who", "other", "against", "foe", "target")
_RITUAL_ACTIONS = ("meet_requirement", "abandon_ritual", "edit_ritual")


def is_hidden(person: dict[str, Any]) -> bool:
    """Whether a stored character or foe is hidden. An NPC of the d100 game is, until the GM says otherwise."""
    return (person.get("audience") or ("everyone" if person.get("role", "pc") == "pc" else "gm")) == "gm"


@dataclass
class _Knowledge:
    """What has to be known of the state after a step. Steps share its parts, so they are replaced and never changed."""

    people: dict[int, dict[str, Any]] = field(default_factory=dict)
    """Of each character and foe: their name, role, audience and kind."""
    foes: tuple[int, ...] = ()
    rituals: tuple[tuple[int, ...], ...] = ()
    """For each ritual, the step that began it."""
    causes: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """For each open matter, such as a Test: the step that opened it, and the steps from which that one followed."""
    in_session: bool = True

    def learn(self, who: int, stored: dict[str, Any]) -> None:
        person: dict[str, Any] = {key: stored[key] for key in ("name", "role", "audience", "kind") if key in stored}
        if person != self.people.get(who):
            self.people = self.people | {who: person}

    def set_foes(self, foes: list[Any]) -> None:
        """Replace the list of the Scene's foes."""
        self.foes = ()
        for foe in foes:
            _learn_of_foe(self, {"edit": "added", "index": len(self.foes), "entry": foe}, "")


class SecretsUpgrade:
    def __init__(self, base: Any) -> None:
        """`base` is the state before the first step."""
        base, start = base if isinstance(base, dict) else {}, _Knowledge()
        self._solo, start.in_session = base.get("solo", False), base.get("in_session", True)
        for who, person in _items(base.get("characters")):
            if str(who).isdecimal() and isinstance(person, dict):
                start.learn(int(who), person)
        start.set_foes(_listed(base.get("foes")))
        start.rituals = ((),) * len(_listed(dict(_items(base.get("dw2"))).get("rituals")))
        self._after: dict[int, _Knowledge] = {0: start}
        self._latest = 0
        self._secret_steps: set[int] = set()
        self._amended = {f"amendments.{step}" for step, _ in _items(base.get("amendments"))}

    def step(self, step: Any) -> None:
        """Mark one step in place. Steps come in the order of their ids; one without a `parent` follows the last."""
        if not isinstance(step, dict) or not isinstance(step.get("events"), list):
            return
        step_id = step["id"] if isinstance(step.get("id"), int) and step["id"] else self._latest + 1
        before = self._after.get(step.get("parent", self._latest), self._after[self._latest])
        known, events = replace(before), [event for event in step["events"] if isinstance(event, dict)]
        follows = _steps_followed(step, events, before)
        marks: list[dict[str, Any]] = []
        for event in events:
            marks += _learn(known, step, event, (step_id, *follows))
        named = {who for record in (step, *events) for key in _PEOPLE_KEYS if type(who := record.get(key)) is int}
        if hidden := sorted(who for who in named if is_hidden(known.people.get(who) or before.people.get(who, {}))):
            marks.append({"event": "concealed", "audiences": {str(who): "gm" for who in hidden}})
        if follows:
            marks.append({"event": "follows", "steps": list(follows)})
        is_prep = step.get("action") == "note" and not before.in_session
        if is_prep and isinstance(step.get("session", 1), int):
            step["session"] = step.get("session", 1) + 1
        was_secret = any(event.get("event") == "kept_secret" for event in events)
        is_secret = was_secret or (is_prep and not self._solo) or not self._secret_steps.isdisjoint(follows)
        if is_secret and not was_secret:
            marks.append({"event": "kept_secret"})
        if is_secret or step.get("who") in hidden:
            self._secret_steps.add(step_id)
        self._amended |= {path for event in events if (path := str(event.get("path"))).startswith("amendments.")}
        if not (before.in_session or self._solo):
            marks += (self._hide_pinned_note(one["step"]) for one in events if one.get("text") and "step" in one)
        step["events"] += marks
        self._after[step_id], self._latest = before if known == before or step.get("aside") else known, step_id

    def _hide_pinned_note(self, step: object) -> dict[str, Any]:
        path = f"amendments.{step}"
        if path in self._amended:
            return {
                "event": "patched",
                "path": path,
                "differences": [{"at": ["note_audience"], "put": "gm"}],
                "quiet": True,
            }
        return {"event": "changed", "path": path, "after": {"note_audience": "gm"}, "quiet": True}


def _items(value: Any) -> list[tuple[Any, Any]]:
    return list(value.items()) if isinstance(value, dict) else []


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _steps_followed(step: dict[str, Any], events: list[dict[str, Any]], known: _Knowledge) -> tuple[int, ...]:
    who, action = step.get("who"), step.get("action")
    if action == "reroll":
        return known.causes.get(f"test {who}", ())
    if action == "tame_magic":
        return known.causes.get(f"magic {who}", ())
    if action == "burn_fate":
        return known.causes.get(f"status {who}", ())
    for event in events:
        match event:
            case {"event": "table_rolled", "table": "phenomena"}:
                return known.causes.get(f"due {who}", ())
            case {"event": "table_rolled", "table": "perils"}:
                return known.causes.get(f"perils {who}", ())
            case {"path": "dw2.rituals", "edit": "replaced", "index": int(index)} if action in _RITUAL_ACTIONS:
                return known.rituals[index] if 0 <= index < len(known.rituals) else ()
    return ()


def _learn(known: _Knowledge, step: dict[str, Any], event: dict[str, Any], cause: tuple[int, ...]) -> list[Any]:
    """Note what an event changes, and give the events that must be added to keep it secret."""
    who = event.get("who", 0)
    if not isinstance(who, int):
        return []
    match event:
        case {"event": "character_added", "character": dict(character)}:
            known.learn(who, character)
        case {"path": "notes"} if is_hidden(known.people.get(who, {})):
            return [{"event": "changed", "who": who, "path": "notes_audience", "after": "gm", "quiet": True}]
        case {"path": "name" | "role" | "audience" as path, "after": after} if who in known.people:
            known.learn(who, known.people[who] | {path: after})
        case {"path": "in_session", "after": after}:
            known.in_session = bool(after)
        case {"path": "foes", "edit": _, "index": int()}:
            _learn_of_foe(known, event, _kind_of(step))
        case {"path": "foes", "after": list(foes)}:
            known.set_foes(foes)
        case {"event": "foes_left", "foes": list(gone)}:
            known.foes = tuple(foe for foe in known.foes if foe not in gone)
            known.people = {other: person for other, person in known.people.items() if other not in gone}
        case {"path": "dw2.rituals", "edit": "added"}:
            known.rituals += (cause,)
            event["other"] = dict(_items(event.get("entry"))).get("caster", 0)
        case {"path": "relationships" | "bonds", "label": str(label)} if not event.get("other"):
            # Version 1 kept only the name of the other side.
            if namesakes := [other for other, person in known.people.items() if person.get("name") == label]:
                event["other"] = namesakes[-1]
        case {"path": "edges" | "dw2.insights", "entry": {"kind": "aid" | "insight", "source": source} as edge}:
            if any(is_hidden(person) and person.get("name") == source for person in known.people.values()):
                edge["unseen"] = True
        case {"path": "holds", "entry": {"about": str()} as held} if who != step.get("who"):
            if isinstance(step.get("who"), int) and is_hidden(known.people.get(step["who"], {})):
                held["unseen"] = True
        case {"event": "test_rolled"}:
            known.causes = known.causes | {f"test {who}": cause}
        case {"event": "table_rolled", "magic": dict(magic)}:
            perils = cause if magic.get("leads_on") else ()
            known.causes = known.causes | {f"magic {who}": cause, f"perils {who}": perils, f"due {who}": ()}
        case {"path": "phenomena_due"}:
            known.causes = known.causes | {f"due {who}": cause}
        case {"path": "status"}:
            known.causes = known.causes | {f"status {who}": cause}
    return []


def _kind_of(step: dict[str, Any]) -> str | None:
    """The name that the foes of a step share, if it adds several; None if it leaves each foe's kind as it was."""
    if step.get("action") not in ("add_foes", "edit_foe"):
        return None
    added = [event for event in step["events"] if isinstance(event, dict) and event.get("path") == "foes"]
    return str(added[0].get("label", "")).rpartition(" ")[0] if len(added) > 1 else ""


def _learn_of_foe(known: _Knowledge, event: dict[str, Any], kind: str | None) -> None:
    index, entry = event["index"], event.get("entry")
    if event["edit"] == "added" and isinstance(entry, dict) and isinstance(entry.get("id"), int):
        known.foes = (*known.foes[:index], entry["id"], *known.foes[index:])
    if not 0 <= index < len(known.foes):
        return
    who = known.foes[index]
    if event["edit"] == "removed":
        known.foes = (*known.foes[:index], *known.foes[index + 1 :])
    elif isinstance(entry, dict):
        if kind := known.people.get(who, {}).get("kind") if kind is None else kind:
            entry["kind"] = kind
        known.learn(who, entry)
    elif kind == "" and known.people.get(who, {}).get("kind"):
        event["differences"] = [*_listed(event.get("differences")), {"at": ["kind"]}]
        known.learn(who, known.people[who] | {"kind": ""})
    for difference in _listed(event.get("differences")):
        if isinstance(difference, dict) and difference.get("at") == ["audience"]:
            # An audience is stored only while it is the GM, so it is either put in or taken out.
            known.learn(who, known.people.get(who, {}) | {"audience": difference.get("put")})
