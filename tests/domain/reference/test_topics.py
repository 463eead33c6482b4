import re
from pathlib import Path

import pytest

import wyrdbook.domain.games  # noqa: F401
from tests.domain.random_player import mixed_party
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.language import using_language, words
from wyrdbook.domain.core.messages import Message
from wyrdbook.domain.d100.magic.built_in_tables import built_in_tables
from wyrdbook.domain.dungeon_world.class_moves.library import library_with
from wyrdbook.domain.dungeon_world.hero import WEAPON_TRAIT_NAMES, Hero
from wyrdbook.domain.dungeon_world.move_text import Effect, EffectKind, MoveOption, MoveText, Outcome
from wyrdbook.domain.dungeon_world.party import Party
from wyrdbook.domain.dungeon_world.reference.move_rulings import MOVE_RULINGS
from wyrdbook.domain.dungeon_world.sheet.gear import gear
from wyrdbook.domain.dungeon_world.terms import Stat, Tier
from wyrdbook.domain.reference.__main__ import write_rulings
from wyrdbook.domain.reference.topics import action_topics, topic_for, topics

DOCS = Path(__file__).parents[3] / "docs"


def page(topic):
    return [words(text) for text in (topic.title, *topic.paragraphs, *topic.rulings)]


def test_every_shared_move_has_a_page():
    chapters = [words(topic.chapter) for topic in topics()]
    assert [chapters.count(f"{name} Moves") for name in ("Core", "Extra", "Campaign")] == [10, 8, 3]


def test_every_page_is_worded_in_both_languages():
    for topic in topics():
        with using_language("ru"):
            russian = page(topic)
        for english, text in zip(page(topic), russian, strict=True):
            assert re.search("[а-яё]", text, re.IGNORECASE), english
            assert "{" not in english + text


def test_the_map_names_only_real_actions_and_pages():
    assert set(action_topics()) <= set(ACTIONS)
    assert all(topic_for(action) for action in action_topics())
    assert topic_for("rename") is None


def test_every_move_that_rolls_or_is_reviewed_has_a_rule():
    unexplained = {
        name
        for name, action in ACTIONS.items()
        if (action.traits.in_session or action.traits.review) and not topic_for(name)
    }
    assert unexplained <= {"roll_dice"}


@pytest.mark.parametrize("query", ["red nails", "красные гвозди"])
def test_a_class_move_is_found_by_its_name_in_either_language(language, query):
    for campaign in (None, mixed_party()):
        found = {topic.id for topic in topics(campaign) if topic.mentions(query)}
        assert found - {"path/berserker"} == {"move/red_nails"}


def test_every_class_path_bond_struggle_and_item_has_a_page_with_no_campaign_open():
    library, ids = library_with(None), [topic.id for topic in topics()]
    kinds = {"class": library.classes, "path": library.paths, "bond": library.bonds, "move": library.rules}
    assert {f"{kind}/{key}" for kind, keys in kinds.items() for key in keys} <= set(ids)
    assert len(ids) == len(set(ids))
    assert {f"move/{key}" for key in MOVE_RULINGS} <= set(ids)


def test_no_move_takes_the_key_of_another_page():
    others = {topic.id for topic in topics()} | set(action_topics())
    assert not others & set(library_with(None).rules)


def test_a_page_lists_no_options_of_another_move():
    text = " ".join(page(topic_for("plans_within_plans")))
    assert text.count("•") == 4
    assert "Demoralize" not in text


def test_every_tag_of_a_weapon_for_sale_is_explained():
    explained = " ".join(page(topic_for("tags")))
    for key, weapon in gear().weapons.items():
        assert key not in gear().costs or all(f"{tag}: " in explained for tag in weapon.tags.split(", "))
        assert all(f"{words(WEAPON_TRAIT_NAMES[trait])}: " in explained for trait in weapon.traits)


def test_a_core_move_is_worded_from_its_data():
    assert page(topic_for("spout_lore"))[2:] == [
        "10+: You get a full answer. (Advantage for the first to act on it)",
        "7–9: You get a full answer.",
        "6-: The answer is an unwelcome one. Mark 1 XP, and the GM makes a Move.",
    ]


def test_the_house_rule_is_labelled_as_ours():
    assert "our house rule" in words(topic_for("house_fate").title)


def test_own_moves_get_pages_and_stay_as_typed(language):
    option = MoveOption(text="Sword", effects=(Effect(kind=EffectKind.HEAL, amount="d8"),))
    move = MoveText(name="Rage!", trigger="{0} %n", stats=(Stat.STR,), tiers={Tier.FULL: Outcome(options=(option,))})
    ash = Hero(id=1, name="Ash", base_hp=8, hp=8, moves=(move,))
    own = topics(Campaign(characters={1: ash}, dw2=Party(moves=(MoveText(name="Toast", dice=""),))))[len(topics()) :]
    assert [topic.title for topic in own[:2]] == ["Toast", "Rage!"]
    assert "{0} %n" in page(own[1])
    assert any(line.startswith("• Sword (") and line.endswith("d8)") for line in page(own[1]))


def test_search_ignores_case_and_the_dots_on_yo():
    with using_language("ru"):
        assert topic_for("characteristics").mentions("УЧЕНЫЕ знания")
        assert not topic_for("characteristics").mentions("учёные драконы")


@pytest.mark.parametrize("name", ["rulings.md", "ru/rulings.md"])
def test_the_manual_lists_the_current_rulings(name, tmp_path):
    write_rulings(tmp_path)
    fresh = (tmp_path / name).read_text(encoding="utf-8")
    assert fresh.count("\n- ") == sum(len(topic.rulings) for topic in topics())
    assert (DOCS / name).read_text(encoding="utf-8") == fresh, "run: python -m wyrdbook.domain.reference docs"


def test_our_tables_have_the_rows_of_the_rules():
    starts = {key: [row.low for row in table.rows] for key, table in built_in_tables().items()}
    assert starts["phenomena"] == [1, 4, *range(6, 76, 3)]
    assert starts["perils"] == [1, 6, 10, 14, 19, 25, 31, 39, 47, 56, 62, 68, 73, 79, 83, 87, 91, 100]
    for key, table in built_in_tables().items():
        assert [row.high + 1 for row in table.rows] == [*starts[key][1:], 101]
        with using_language("ru"):
            assert all(words(Message(row.text)) != row.text for row in table.rows)
