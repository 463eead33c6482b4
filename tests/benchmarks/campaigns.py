"""The campaigns that are measured: six full characters in a fight, and a journal of varied play of any length."""

from functools import partial
from itertools import count, islice
from random import Random
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import known_moves, library_of
from wyrdbook.domain.exchange.native.writing import dump_campaign
from wyrdbook.domain.notebook.pages import new_page
from wyrdbook.domain.sample import create_sample
from wyrdbook.domain.scripts.running import run_action
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.portraits import LONGEST_SIDE

HEROES, ADVENTURERS = ("Ash", "Mira", "Bo"), ("Vera", "Yaropolk", "Ждан")
CONDITIONS = ("angry", "distracted", "exhausted", "frightened", "insecure")
SKILLS = ("awareness", "survival", "logic", "medicae", "dodge", "parry", "athletics", "intimidate")
WORDS = "ferry salt bell rift oath wolves lantern debt паром соль колокол клятва волки ёлка долг застава"
PORTRAIT = "portrait"
LEVEL = 5


def do(action, **fields):
    return {"do": action, **fields}


def _sentence(random, length):
    return " ".join(random.choices(WORDS.split(), k=length)).capitalize() + "."


def _portrait():
    """As large as the app stores one."""
    blots = Random(0).randbytes(96 * 96 * 3)
    picture, stored = QImage(blots, 96, 96, QImage.Format.Format_RGB888), QBuffer()
    picture.scaled(LONGEST_SIDE, LONGEST_SIDE, mode=Qt.TransformationMode.SmoothTransformation).save(stored, "jpeg")
    return bytes(stored.data().data())


def _fill(random):
    yield do("add_character", name="Ждан", game="d100", wounds=13, fate=3, skills=dict.fromkeys(SKILLS, 10))
    yield do("edit_arm", who="Ждан", name="Рогатина", damage="1d10+S.b")
    for who in HEROES:
        yield do("edit_counter", who=who, name="Arrows", value=3, maximum=5)
        yield do("edit_struggle", who=who, text=_sentence(random, 8))
    for who in ADVENTURERS:
        yield do("edit_talent", who=who, name="Light sleeper", bonus=10, applies_to=["awareness"])
    for who in HEROES + ADVENTURERS:
        yield do("write_notes", who=who, text="\n".join(_sentence(random, 12) for _ in range(4)))
        for item in ("Rope", "Torches", "Map of the fords"):
            yield do("edit_item", who=who, name=item, max_uses=3)


def _levels(campaign):
    """Each hero takes the first Path of their class, and then its next Moves."""
    for who in HEROES:
        path = library_of(campaign).classes[campaign.named(who).hero_class].paths[0]
        locks = {"locks": {who: ["frightened"]}}
        yield do("mark_xp", who=who, amount=5, advancement="path_1", advancement_path=path.id, **locks)
        for move in path.moves[1 : LEVEL - 1]:
            yield do("mark_xp", who=who, amount=5, advancement="path_move_1", advancement_move=move.id, **locks)


def _fight():
    yield do("add_foes", kind="d100", name="Cultist", count=6)
    yield do("roll_initiative")


def _recovery():
    for who in HEROES:
        yield do("edit_hero", who=who, hp=8, xp=1, level=LEVEL, status="up")
        yield from (do("clear_condition", who=who, condition=condition) for condition in CONDITIONS)
    for who in ADVENTURERS:
        yield do("edit_adventurer", who=who, wounds=8, fatigue=1, fate=2, status="up")


def _turn(random):
    pick = random.choice
    hero, adventurer, stat = pick(HEROES), pick(ADVENTURERS), pick(("str", "dex", "int", "wis", "cha"))
    return pick(
        (
            do("roll_stat", who=hero, stat=stat, modifier=pick((-1, 0, 1))),
            do("defy_danger", who=hero, stat=stat, choice=pick(("attention", "sacrifice"))),
            do("sneak_past", who=hero, choice=pick(("suspicion", "little_time"))),
            do("unearth_secrets", who=hero, choice=pick(("clue", "risk"))),
            do("pull_strings", who=hero, approach=pick(("deceit", "honesty", "threat"))),
            do("mark_condition", who=hero, named=pick(CONDITIONS[:3])),
            do("test", who=adventurer, skill=pick(SKILLS), modifier=pick((-20, 0, 10))),
            do("test", who=adventurer, characteristic=pick(("ws", "t", "w")), boost=pick((0, 0, 1))),
            do(pick(("reroll", "surge", "fate_healing")), who=adventurer),
            do("roll_table", who=adventurer, table="phenomena"),
            do(pick(("damage", "heal")), who=pick((hero, adventurer)), amount=pick((1, 2, 3))),
            do("roll_dice", expression=pick(("3d6kh2", "d12+d6", "d%"))),
            do("note", text=_sentence(random, random.randint(4, 30))),
        )
    )


def _evenings(random):
    """Recovery keeps the sheets the same size, however long the journal grows."""
    for scene in count(1):
        yield from (_turn(random) for _ in range(40))
        yield from _recovery()
        yield do("end_scene")
        if scene % 5 == 0:
            yield from (do("end_session"), do("start_session"))


def _played(campaign, script, random):
    """Each step with the state that it leaves. What the rules refuse is passed over."""
    for fields in script:
        if (step := run_action(campaign, fields, random)[1]) and step.events:
            campaign = step.apply(campaign)
            yield step, campaign


def full_party():
    with TemporaryDirectory() as folder:
        campaign = create_sample(f"{folder}/sample.wyrd").campaign
    for fields in (*_fill(Random(0)), *_levels(campaign)):
        reply, step = run_action(campaign, fields, Random(0))
        assert step, reply
        campaign = step.apply(campaign)
    for who in campaign.characters:
        campaign = perform(campaign, ACTIONS["set_portrait"](who, f"{PORTRAIT}{who}")).apply(campaign)
    return run_action(campaign, do("end_scene"), Random(0))[1].apply(campaign)


def _pages(count):
    """Linked pages of about 2 KB. The first two are pinned."""
    random = Random(0)
    for number in range(count):
        text, gm_text = (" ".join(_sentence(random, 10) for _ in range(10)) for _ in range(2))
        linked = f"{gm_text} [[Page {random.randrange(count)}]]"
        yield replace(new_page(f"Page {number}"), text=text, gm_text=linked, pinned=number < 2)


def write_campaign(path, length, pages=100):
    """Whatever the length, the party ends rested, so that the same clicks are open."""
    random, base = Random(1), full_party()
    steps, campaign = [], base
    for step, campaign in islice(_played(base, _evenings(random), random), length):  # noqa: B007
        steps.append(step)
    steps += [step for step, _ in _played(campaign, [do("start_session"), *_recovery(), *_fight()], random)]
    for step in steps[:-length]:
        base = step.apply(base)
    pictures = dict.fromkeys((character.portrait for character in base.party), _portrait())
    return CampaignFile.create_from(path, base, steps[-length:], pictures, pages=_pages(pages))


def _write(path, *script, change=lambda campaign: campaign):
    campaign = Campaign()
    for fields in script:
        reply, step = run_action(campaign, fields, Random(0))
        assert step, reply
        campaign = step.apply(campaign)
    file = CampaignFile.create(path, change(campaign))
    file.commit(run_action(file.campaign, do("note", text="Begun."), Random(0))[1])
    return path


def write_veteran(path, moves):
    """Ash is a Barbarian with so many class Moves in all. Bo is there to switch from."""

    def taught(campaign):
        more = [
            key for key in library_of(campaign).class_move_ids if key not in known_moves(campaign, campaign.party[0])
        ]
        ash = replace(campaign.party[0], extra_moves=tuple(more[: moves - 1]))
        return replace(campaign, characters=campaign.characters | {ash.id: ash})

    heroes = (do("create_hero", name=name, **{"class": "barbarian"}) for name in ("Ash", "Bo"))
    return _write(path, *heroes, change=taught)


def write_hoard(path, items):
    heroes = (do("add_character", name=name, game="dw2", base_hp=8) for name in ("Ash", "Bo"))
    return _write(path, *heroes, *(do("edit_item", who="Ash", name=f"Torch {n}", max_uses=3) for n in range(items)))


def write_rituals(path, rituals):
    needs = [{"kind": "first", "text": f"ring bell {number}"} for number in range(3)]
    ritual = partial(do, "begin_ritual", who="Ash", font="a well", font_kind="object", mag=3, requirements=needs)
    return _write(
        path,
        do("add_character", name="Ash", game="dw2", base_hp=8),
        *(ritual(effect=f"Seal rift {number}") for number in range(rituals)),
    )


def write_with_pages(path, pages):
    write_campaign(path, 1000, pages)
    return path


def write_long_note(path, kilobytes):
    random = Random(0)
    paragraphs = "\n".join(" ".join(_sentence(random, 10) for _ in range(6)) for _ in range(2 * kilobytes))
    text = paragraphs.encode()[: kilobytes * 1000].decode(errors="ignore")
    return _write(path, do("add_character", name="Ash", game="dw2", base_hp=8), do("write_notes", who="Ash", text=text))


def write_long_word(path, letters):
    """Ash's notes are one unbroken word."""
    heroes = (do("add_character", name=name, game="dw2", base_hp=8) for name in ("Ash", "Bo"))
    torch = do("edit_item", who="Ash", name="Torch 1", max_uses=3)
    return _write(path, *heroes, torch, do("write_notes", who="Ash", text="a" * letters))


def write_crowded_export(path, scenes):
    """A campaign's JSON in which every Scene adds to the state: a person, a kind of foe, an item and a pinned note."""
    script = [do("add_character", name="Ash", game="dw2", base_hp=8)]
    for number in range(1, scenes + 1):
        script += [
            do("add_foes", kind="solitary", name=f"Warden {number}"),
            do("add_foes", kind="solitary", name=f"Band {number}", count=2),
            do("edit_item", who="Ash", name=f"Key {number}"),
            do("roll_stat", who="Ash", stat="str", modifier=9),
            do("note", text=f"The gate {number} is open."),
            do("note_step", step=number, text="Remember this."),
            do("end_scene"),
        ]
    steps = [step for step, _ in _played(Campaign(), script, Random(0))]
    path.write_bytes(dump_campaign(Campaign(), steps, {}.get))
    return path


def write_fight(path, foes):
    return _write(
        path,
        do("add_character", name="Vera", game="d100", wounds=12, fate=3, characteristics={"ws": 60}),
        do("edit_arm", who="Vera", name="Sword", damage="1d10+3"),
        *(do("add_foes", kind="d100", name=f"Band {number}", count=5) for number in range(foes // 5)),
        do("roll_initiative"),
    )
