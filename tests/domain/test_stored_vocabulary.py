"""Campaign files hold these words. One can be added to stored_vocabulary.txt, but leaves it only with a migration."""

from enum import Enum
from pathlib import Path
from typing import get_args

from msgspec import Struct, structs

from wyrdbook.domain.actions import ACTIONS
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.d100.terms import SKILLS
from wyrdbook.domain.dungeon_world.classes import BOXES, CLASSES, PATHS
from wyrdbook.domain.events import SAYINGS
from wyrdbook.domain.registry import event_types

FROZEN = Path(__file__).with_name("stored_vocabulary.txt")


def vocabulary():
    """The words by kind: ids and keys, then each stored record's fields and each enum's values."""
    found = {
        "action": list(ACTIONS),
        "event": [kind.__struct_config__.tag for kind in event_types()],
        "saying": list(SAYINGS),
        "skill": list(SKILLS),
        "class": list(CLASSES),
        "path": list(PATHS),
        "box": list(BOXES),
    }
    kinds = [Campaign, *event_types()]
    for kind in kinds:
        if not isinstance(kind, type):
            kinds += get_args(kind)
        elif issubclass(kind, Enum):
            found[kind.__name__] = [member.value for member in kind]
        elif issubclass(kind, Struct) and kind.__name__ not in found:
            found[kind.__name__] = [field.encode_name for field in structs.fields(kind)]
            kinds += [field.type for field in structs.fields(kind)]
    return found


def frozen_words():
    lines = (line.split() for line in FROZEN.read_text(encoding="utf-8").splitlines())
    return {(kind, word) for kind, *words in lines for word in words}


def current_words():
    return {(kind, word) for kind, words in vocabulary().items() for word in words}


def test_no_stored_word_is_removed_or_renamed():
    assert sorted(frozen_words() - current_words()) == []


def test_every_new_stored_word_is_added_to_the_frozen_list():
    assert sorted(current_words() - frozen_words()) == []


def test_events_have_distinct_tags_that_are_not_their_class_names():
    tags = vocabulary()["event"]
    assert len(set(tags)) == len(tags) and all(tag.islower() for tag in tags)
