"""The players' state holds only fields that are classed as public."""

from typing import get_args

from msgspec import Struct, structs

import wyrdbook.domain.games  # noqa: F401
from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.character import Item
from wyrdbook.domain.core.field_classes import WHOLLY_PUBLIC
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.public_state import campaign_for_players, field_classes
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.shared.entry_forms import character_options


def misclassed_fields(root):
    """Of every record that a public field can hold: the fields that are not classed just once, and unknown names."""
    wrong, kinds = [], [root]
    for kind in kinds:
        if not isinstance(kind, type):
            kinds += (inner for inner in get_args(kind) if inner not in kinds)
        elif issubclass(kind, Struct) and WHOLLY_PUBLIC not in (classes := field_classes(kind)):
            public = [name for each in classes for name in each.public.split()]
            named = [*public, *(name for each in classes for name in each.gm.split())]
            fields = kind.__struct_fields__
            wrong += (
                f"{kind.__name__}.{n}" for n in sorted({*fields, *named}) if (named.count(n), n in fields) != (1, True)
            )
            kinds += (field.type for field in structs.fields(kind) if field.name in public and field.type not in kinds)
    return wrong


class CursedItem(Item, frozen=True, kw_only=True):
    curse: str = ""


def test_every_stored_field_is_classed_as_public_or_as_the_gms():
    assert misclassed_fields(Campaign) == []
    assert misclassed_fields(CursedItem) == ["CursedItem.curse"]


def test_a_field_that_nobody_has_classed_is_hidden():
    ash = Hero(id=1, name="Ash", base_hp=6, hp=6, items=(CursedItem(name="Ring", curse="It whispers"),))
    seen = campaign_for_players(Campaign(characters={1: ash}, games={"dw2": {"plot": "The king is dead"}, "new": {}}))
    assert seen.characters[1].items == (CursedItem(name="Ring"),)
    assert seen.games == {"dw2": {}}


def test_a_list_of_targets_marks_those_whom_the_players_cannot_see():
    foes = [Foe(name="Eel", game="dw2", hp=3, max_hp=3, audience=audience) for audience in Audience]
    assert [words(option.aside) for option in character_options(foes)] == ["", "known by name only", "GM only"]


def test_the_players_see_no_initiative_of_a_hidden_foe():
    audiences = {1: Audience.EVERYONE, 2: Audience.NAME, 3: Audience.GM}
    foes = tuple(Foe(id=who, name="Eel", game="d100", hp=3, max_hp=3, audience=to) for who, to in audiences.items())
    assert campaign_for_players(Campaign(foes=foes, initiative={3: 12, 2: 9, 1: 4})).initiative == {2: 9, 1: 4}
