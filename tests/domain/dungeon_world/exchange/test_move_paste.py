import re
import textwrap
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.exchange.move_paste import MAX_PASTE, read_pasted_move
from wyrdbook.domain.dungeon_world.move_text import Effect, EffectKind
from wyrdbook.domain.dungeon_world.terms import Stat, Tier

FULL, PARTIAL, MISS = Tier

ENGLISH = """\
RING THE DROWNED BELL
When you strike the bell under a ris-
ing tide, roll+WIS. ✴On a 10+, choose 2. ✴On a 7–
9, choose 1.
• The ﬂood holds back until
the echo dies
• You mark a condition
• A drowned sailor answers to the
GM and to you
On a miss, mark XP and take 1d6 damage.
"""
RUSSIAN = """\
Зов болота
Когда ты просишь трясину спрятать кого-
нибудь из спут-
ников, брось+ЛОВ. На 10+ выбери два. На 7–9 — одно:
— следы затягивает ряской;
— отметь состояние;
— погоня вязнет.
При провале ты получаешь 1к6 урона.
"""


def move(text):
    return read_pasted_move(text).move


def options(outcome):
    return [option.text for option in outcome.options]


def test_an_english_pdf_gives_name_trigger_stat_tiers_and_options():
    read, doubts = read_pasted_move(ENGLISH)
    assert (read.name, read.stats, doubts) == ("Ring the Drowned Bell", (Stat.WIS,), ())
    assert read.trigger == "When you strike the bell under a rising tide."
    listed = ["The flood holds back until the echo dies", "You mark a condition"]
    listed.append("A drowned sailor answers to the GM and to you")
    assert options(read.tiers[FULL]) == options(read.tiers[PARTIAL]) == listed
    assert (read.tiers[FULL].picks, read.tiers[PARTIAL].picks) == (2, 1)
    assert read.tiers[FULL].options[1].effects == (Effect(kind=EffectKind.MARK_CONDITION),)


def test_a_russian_pdf_gives_the_same():
    read = move(RUSSIAN)
    assert (read.name, read.stats) == ("Зов болота", (Stat.DEX,))
    assert read.trigger == "Когда ты просишь трясину спрятать кого-нибудь из спутников."
    assert options(read.tiers[PARTIAL]) == ["Следы затягивает ряской", "Отметь состояние", "Погоня вязнет"]
    assert (read.tiers[FULL].picks, read.tiers[PARTIAL].picks) == (2, 1)
    assert read.tiers[MISS].effects == (Effect(kind=EffectKind.DAMAGE, amount="1d6"),)


def test_xp_on_a_miss_is_not_given_twice():
    read = move(ENGLISH)
    assert read.xp_on_miss
    assert read.tiers[MISS].effects == (Effect(kind=EffectKind.DAMAGE, amount="1d6"),)
    assert not move("When you nap, roll+WIS. On a 10+, rest. On a miss, don't mark XP.").xp_on_miss


@pytest.mark.parametrize(
    "text",
    [
        "When you leap, roll+DEX. On a 10+, you land. On a 7-9, you cling. On a 6-, you fall.",
        "When you leap, roll +Dex: on a 10+, you land; on a 7–9, you cling; on a miss, you fall.",
        "When you leap, roll + DEX\n10+: you land\n7—9: you cling\n6-: you fall",
        "When you **leap**, *roll+DEX*.\n\n* **On a 10+**, you land.\n* **On a 7–9**, you cling.\n* **6-**: you fall.",
        "When you leap, roll 2d6+Dexterity.\r\n10+ You land.\r\n7 - 9 You cling.\r\n6– You fall.",
        "When you leap, roll\xa0DEX. On 10 or more, you land, but on a 7 to 9, you cling. On a 6 or less you fall.",
        "When you\n\nleap, roll+\nDEX. On a\n10+, you\n\nland. On a 7-9, you cling. On\na miss, you fall.",
        "When you leap, roll+DEX\n\uf0b7\nOn a 10+, you land\n\uf0b7\nOn a 7-9, you cling\n\uf0b7\nOn a 6-, you fall",
    ],
)
def test_every_layout_gives_the_same_move(text):
    read = move(text)
    assert (read.trigger, read.stats, read.dice) == ("When you leap.", (Stat.DEX,), "2d6")
    assert [read.tiers[tier].text for tier in Tier] == ["You land.", "You cling.", "You fall."]


@pytest.mark.parametrize(
    "text",
    [
        "Когда прыгаешь, брось+ЛОВ. На 10+: долетаешь. На 7–9: висишь. На 6-: падаешь.",
        "Когда прыгаешь, бросьте 2к6 + Ловкость. При 10+ долетаешь, а при 7-9 висишь. При 6− падаешь.",
        "Когда прыгаешь, сделай бросок +ЛВК.\n10+ — долетаешь.\n7–9 — висишь.\n6 и меньше — падаешь.",
        "Когда прыгаешь, брось+лов. При полном успехе долетаешь. При частичном успехе висишь. При неудаче падаешь.",
    ],
)
def test_every_russian_wording_gives_the_same_move(text):
    read = move(text)
    assert (read.trigger, read.stats, read.dice) == ("Когда прыгаешь.", (Stat.DEX,), "2d6")
    assert [read.tiers[tier].text for tier in Tier] == ["Долетаешь.", "Висишь.", "Падаешь."]


def test_hold_is_spent_later_and_on_any_tier():
    read = move(
        "When you lurk, roll+DEX. On a 10+, hold 3. On a 7-9, hold 1.\nSpend hold to choose one:\n• hide\n• trip"
    )
    assert (read.tiers[PARTIAL].text, read.tiers[PARTIAL].options) == ("Hold 1.", ())
    assert read.always.text == "Spend hold to choose one:\n• hide\n• trip"


def test_a_count_of_questions_is_a_count_of_picks():
    read = move("Когда смотришь, брось+МДР. На 10+ задай 2 вопроса. На 7-9 — 1 вопрос.\n• Кто?\n• Где?\n• Зачем?")
    assert [(read.tiers[tier].picks, len(read.tiers[tier].options)) for tier in (FULL, PARTIAL)] == [(2, 3), (1, 3)]


def test_choose_in_passing_is_not_a_list():
    assert not read_pasted_move(
        "Run\nWhen you run, roll+DEX. On a 10+, you escape if you choose to go. On a 7-9, no."
    ).doubts


def test_a_hit_belongs_to_both_upper_tiers():
    read = move("When you haggle, roll+CHA. On a hit, they sell. On a 7–9, you also mark a Condition.")
    assert read.tiers[FULL].text == "They sell."
    assert read.tiers[PARTIAL].text == "They sell. You also mark a Condition."
    assert (read.tiers[FULL].effects, len(read.tiers[PARTIAL].effects)) == ((), 1)


def test_each_tier_keeps_its_own_list():
    read = move("When you dig, roll+STR.\nOn a 10+, pick one:\n- gold\n- gems\nOn a 7-9, pick one:\n- mud\n- bones")
    assert (options(read.tiers[FULL]), options(read.tiers[PARTIAL])) == (["Gold", "Gems"], ["Mud", "Bones"])


@pytest.mark.parametrize(
    "listed",
    [
        " mud; old bones; or a boot.",
        " • mud • old bones • a boot",
        "\nMud\nOld bones\nA boot",
        "\n-mud\n-old bones\n-a boot",
        "\n…mud\n…old bones\n...a boot",
        "\n1. Mud\n2. Old bones\n3. A boot",
    ],
)
def test_a_list_is_found_however_it_was_set(listed):
    read = move(f"When you dig, roll+STR. On a 10+, gold. On a 7-9, choose one:{listed}")
    assert (options(read.tiers[PARTIAL]), options(read.tiers[FULL])) == (["Mud", "Old bones", "A boot"], [])


def test_a_list_that_nobody_picks_from_stays_as_text():
    read = move(
        "When you lurk, roll+DEX. On a 10+, hold 3. On a 7-9, hold 1.\n\nSpend hold to:\n• vanish\n• trip a guard"
    )
    assert read.always.text == "Spend hold to:\n• vanish\n• trip a guard"
    assert not read.tiers[PARTIAL].options


@pytest.mark.parametrize(
    ("roll", "stats"),
    [
        ("roll+STR or DEX.", (Stat.STR, Stat.DEX)),
        ("roll+INT, +WIS or +CHA.", (Stat.INT, Stat.WIS, Stat.CHA)),
        ("брось+СИЛ или +МДР.", (Stat.STR, Stat.WIS)),
        ("roll…\n• +STR if you shove\n• +CHA if you plead\n", (Stat.STR, Stat.CHA)),
        ("with all your strength, roll+nothing.", ()),
    ],
)
def test_a_choice_of_stats(roll, stats):
    assert move(f"When you push, {roll} On a 10+, yes. On a 7-9, maybe.").stats == stats


def test_questions_other_dice_and_once_per_session():
    read = move(
        "Omen: Once per session, roll d8+d6, +1 for each yes:\n• Is it night?\n• Are you alone?\nOn a 10+, see."
    )
    assert (read.name, read.dice, read.once_per_session) == ("Omen", "d8+d6", True)
    assert [question.text for question in read.questions] == ["Is it night?", "Are you alone?"]


def test_a_move_without_a_roll():
    read = move("Second Wind\nWhen you catch your breath, choose 1:\n• Regain 1d8 HP\n• Clear a Condition")
    assert (read.dice, read.trigger, read.tiers) == ("", "When you catch your breath.", {})
    assert [option.effects for option in read.always.options] == [
        (Effect(kind=EffectKind.HEAL, amount="1d8"),),
        (Effect(kind=EffectKind.CLEAR_CONDITION),),
    ]


@pytest.mark.parametrize("text", ["Your blade deals +1 damage on a hit.", "Яд выходит на 6-й день."])
def test_prose_that_mentions_a_result_is_not_a_tier(text):
    read = move(f"Keen\n{text}")
    assert (read.dice, read.always.text) == ("", text)


@pytest.mark.parametrize(
    "text",
    [
        "you may mark a Condition",
        "mark a Condition or flee",
        "they reel and take 1d6 damage",
        "the ogres take 2 damage",
        "the ogre reels, and you win. On a 12+, you shine and mark XP",
    ],
)
def test_an_effect_that_is_not_certain_is_not_guessed(text):
    assert move(f"When you shout, roll+CHA. On a 10+, {text}.").tiers[FULL].effects == ()


def test_what_could_not_be_read_is_named():
    doubts = " ".join(map(words, read_pasted_move("When you endure, roll+CON. On a 10+, choose 2.").doubts))
    assert all(part in doubts for part in ("no name", "“CON”", "found for 7–9", "options was found for 10+"))


@pytest.mark.parametrize("text", ["", " \n•\n", "a" * (MAX_PASTE + 1), "Pick one:" + "\n• this" * 51], ids=range(4))
def test_nothing_or_a_whole_chapter_is_refused(text):
    with pytest.raises(Refusal):
        read_pasted_move(text)


PROSE = st.lists(
    st.sampled_from(["mist", "rises", "over", "cold", "water", "туман", "встаёт"]), min_size=1, max_size=14
).map(" ".join)


@given(PROSE, st.lists(PROSE, min_size=2, max_size=4), st.sampled_from(Stat), st.integers(12, 90))
def test_the_width_of_the_column_changes_nothing(prose, items, stat, width):
    paragraphs = [f"When you {prose}, roll+{stat.upper()}. On a 10+, {prose}. On a 7-9, choose 2:"]
    paragraphs += [*(f"• {item}" for item in items), f"On a miss, {prose}."]
    wide = move("\n".join(["Name", *paragraphs]))
    assert move("\n".join(["Name", *(textwrap.fill(paragraph, width) for paragraph in paragraphs)])) == wide
    assert (wide.stats, options(wide.tiers[PARTIAL])) == ((stat,), [item.capitalize() for item in items])


SCRAPS = [
    "When you ",
    "roll+STR",
    ". ",
    "On a 10+, ",
    "на 7–9 ",
    "6-: ",
    "choose 2:",
    "\n",
    "\n\n",
    "• ",
    "; ",
    "Either way, ",
]
SCRAPS += ["+1 for each ", "On a hit ", "On a 12+ ", "— ", ": "]


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*SCRAPS, None, None, None]), max_size=25))
def test_no_word_of_the_book_is_lost(scraps):
    text = "Name\n" + "".join(scrap or f" word{index}x " for index, scrap in enumerate(scraps))
    assert set(re.findall(r"word\d+x", repr(move(text)).lower())) == set(re.findall(r"word\d+x", text))


@settings(max_examples=200)
@given(st.lists(st.sampled_from(SCRAPS) | st.text(max_size=5), max_size=25).map("".join))
def test_any_text_gives_a_sound_move_or_a_refusal(text):
    try:
        read = move(text)
    except Refusal as refusal:
        assert "no text" in words(refusal.reason)
    else:
        for outcome in (*read.tiers.values(), read.always):
            assert 1 <= outcome.picks <= max(len(outcome.options), 1)
            assert all(option.text.strip() for option in outcome.options)


@pytest.mark.parametrize(
    "text",
    [
        (Path(__file__).parents[2] / "exchange/inputs/move-optional-effect.txt").read_text(encoding="utf-8"),
        "Old Debt\nWhen you meet a debtor, you may forgive the debt. Cross it out and mark XP.",
        "Old Debt\nWhen you meet a debtor, say so. You can forgive the debt.\n\nCross it out and mark XP.",
        "Old Debt\nWhen you meet a debtor, roll+CHA. On a 10+, you may forgive the debt. Cross it out and mark XP.",
    ],
)
def test_what_follows_an_offer_is_not_automatic(text):
    move = read_pasted_move(text).move
    assert not [effect for outcome in (move.always, *move.tiers.values()) for effect in outcome.effects]


@pytest.mark.parametrize(
    "text", ["When you can't sleep, say why. Mark XP.", "When you rest, say where. Mark XP. You may also sing."]
)
def test_an_effect_that_no_offer_comes_before_is_automatic(text):
    assert [effect.kind for effect in read_pasted_move(text).move.always.effects] == [EffectKind.XP]
