"""Campaign files hold these words and rely on these defaults. One can be added, but changes only with a migration.

`python -m tests.domain.test_stored_vocabulary` adds the new ones to the frozen lists, and never changes the old.
"""

import json
import subprocess
import sys
from enum import Enum
from pathlib import Path
from textwrap import wrap
from typing import get_args

from msgspec import NODEFAULT, UNSET, Struct, structs

from tests.domain.storage.freeze import holds, spelled_out
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.events import SAYINGS, event_types
from wyrdbook.domain.d100.terms import SKILLS
from wyrdbook.domain.dungeon_world.class_moves.library import library_with
from wyrdbook.domain.dungeon_world.classes import BOXES

FROZEN = Path(__file__).with_name("stored_vocabulary.txt")
DEFAULTS = Path(__file__).with_name("stored_defaults.json")


def vocabulary():
    """The words by kind: ids and keys, then each stored record's fields and each enum's values."""
    found = {
        "action": list(ACTIONS),
        "event": [kind.__struct_config__.tag for kind in event_types()],
        "saying": list(SAYINGS),
        "skill": list(SKILLS),
        "class": list(library_with(None).classes),
        "path": list(library_with(None).paths),
        "box": list(BOXES),
    }
    for kind in stored_types():
        is_enum = issubclass(kind, Enum)
        found[kind.__name__] = [m.value for m in kind] if is_enum else [f.encode_name for f in structs.fields(kind)]
    return found


def stored_types():
    found, kinds = {}, [Campaign, *event_types()]
    for kind in kinds:
        if not isinstance(kind, type):
            kinds += get_args(kind)
        elif issubclass(kind, Enum | Struct) and kind not in found:
            found[kind] = True
            kinds += [field.type for field in structs.fields(kind)] if issubclass(kind, Struct) else []
    return list(found)


def frozen_words():
    lines = (line.split() for line in FROZEN.read_text(encoding="utf-8").splitlines())
    return {(kind, word) for kind, *words in lines for word in words}


def current_words():
    return {(kind, word) for kind, words in vocabulary().items() for word in words}


def test_no_stored_word_is_removed_or_renamed():
    assert sorted(frozen_words() - current_words()) == []


def test_every_new_stored_word_is_added_to_the_frozen_list():
    assert sorted(current_words() - frozen_words()) == []


def stored_defaults():
    """Files leave a default out, so changing one would change what they say."""
    return {
        kind.__name__: {
            field.encode_name: spelled_out(
                field.default if field.default_factory is NODEFAULT else field.default_factory()
            )
            for field in structs.fields(kind)
            if not field.required and field.default is not UNSET
        }
        for kind in stored_types()
        if issubclass(kind, Struct)
    }


def test_no_stored_default_changes():
    frozen, current = json.loads(DEFAULTS.read_text(encoding="utf-8")), stored_defaults()
    assert {kind: list(fields) for kind, fields in frozen.items()} == {k: list(f) for k, f in current.items()}
    assert [kind for kind in frozen if not holds(current[kind], frozen[kind])] == []


def test_events_have_distinct_tags_that_are_not_their_class_names():
    tags = vocabulary()["event"]
    assert len(set(tags)) == len(tags) and all(tag.islower() for tag in tags)


def test_importing_the_games_registers_every_action_and_saying():
    program = """
import pkgutil, wyrdbook.domain as domain, wyrdbook.domain.games
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.events import SAYINGS
at_start = {*SAYINGS, *ACTIONS}
for module in pkgutil.walk_packages(domain.__path__, "wyrdbook.domain."):
    if not module.name.endswith("__main__"):
        __import__(module.name)
print(*{*SAYINGS, *ACTIONS} - at_start)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == []


def freeze_additions():
    by_kind = {}
    for kind, word in sorted(frozen_words() | current_words()):
        by_kind.setdefault(kind, []).append(word)
    lines = (
        f"{kind} {part}"
        for kind, words in by_kind.items()
        for part in wrap(" ".join(words), 100, break_on_hyphens=False)
    )
    FROZEN.write_text("\n".join(lines) + "\n", encoding="utf-8")
    old = json.loads(DEFAULTS.read_text(encoding="utf-8"))
    kinds = {kind: fields | old.get(kind, {}) for kind, fields in sorted(stored_defaults().items())}
    rows = ",\n".join(f'"{kind}": {json.dumps(fields)}' for kind, fields in kinds.items())
    DEFAULTS.write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    freeze_additions()
