"""The sample campaign of each game, played out in the user's language, and the things to try in it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from random import Random
from time import time
from typing import Any, NamedTuple

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import ACTIONS, Intent
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.notebook.pages import NotebookPage, PageKind, new_page
from wyrdbook.domain.scripts.running import run_action
from wyrdbook.domain.storage.campaign_file import CampaignFile

Script = Iterator[dict[str, Any]]


def _do(action: str, /, **fields: Any) -> dict[str, Any]:
    return {"do": action, **fields}


def _kit(weapon: str, *items: str) -> dict[str, Any]:
    return {"array": 0, "weapon_kit": weapon, "item_kits": list(items), "weapons": [], "items": [], "armor": 0}


def _heroes() -> Script:
    ash, mira, bo = tr("Ash"), tr("Mira"), tr("Bo")
    yield _do(
        "create_hero",
        **{"class": "ranger"},
        **_kit("composite_bow", "light_armor", "provisions"),
        companion=tr("Reed, an otter"),
        qualities=["tracker", "cute", "aquatic"],
        name=ash,
        ancestry=tr("Halfling"),
        community=tr("river folk"),
        background=tr("poacher"),
        look=tr("Sharp eyes, a cloak patched with reeds"),
    )
    yield _do(
        "create_hero",
        **{"class": "wizard"},
        **_kit("quarterstaff", "books", "potion_of_healing"),
        name=mira,
        pronouns=tr("she/her"),
        ancestry=tr("Human"),
        background=tr("bell-founder's child"),
        **{"int": 2, "dex": 1, "str": -1, "wis": 1, "cha": 0},
    )
    yield _do(
        "create_hero",
        **{"class": "bard"},
        **_kit("sword_cane", "artistic_samples", "provisions"),
        art=tr("Ballads"),
        name=bo,
        ancestry=tr("Dwarf"),
        background=tr("tavern singer"),
    )
    for who, toward, text, depth in (
        (ash, mira, tr("pulled me out of the river"), 3),
        (mira, ash, tr("never asks what the spell cost"), 2),
        (ash, bo, tr("sings about my worst day"), 1),
        (bo, ash, tr("owes me a verse"), 1),
    ):
        yield _do("edit_relationship", who=who, toward=toward, text=text)
        yield _do("add_depth", who=who, toward=toward, amount=depth)
    yield _do("edit_struggle", who=ash, text=tr("I left my brother at the ford"))
    yield _do("mark_xp", who=ash, amount=2)
    yield _do("mark_xp", who=mira, amount=4)
    yield _do("write_notes", who=ash, text=tr("The ferryman owes us a crossing."))
    developments = [tr("The fords are taxed"), tr("The wells turn to brine"), tr("The Gate closes for good")]
    yield _do(
        "edit_threat", name=tr("The Salt King"), goal=tr("To own every road"), developments="\n".join(developments)
    )


def _adventurers() -> Script:
    vera, yaropolk = tr("Vera"), tr("Yaropolk")
    characteristics = {"ws": 34, "bs": 28, "s": 31, "t": 45, "a": 42, "i": 52, "p": 40, "w": 38, "f": 33}
    skills = {"awareness": 10, "survival": 0, "forbidden_lore": 10, "logic": 20, "medicae": 0, "dodge": 10}
    yield _do(
        "add_character", name=vera, game="d100", characteristics=characteristics, skills=skills, wounds=12, fate=3
    )
    yield _do("edit_adventurer", who=vera, concept=tr("Hedge witch"), psy_rating=2, experience=300)
    yield _do("edit_power", who=vera, name=tr("Witchfire"), characteristic="w", dice_rolled="1d10+PR E")
    yield _do("edit_talent", who=vera, name=tr("Keen hearing"), bonus=10, applies_to=["awareness"])
    yield _do("edit_arm", who=vera, name=tr("Sickle"), damage="1d10+S.b", penetration=1)
    yield _do("edit_item", who=vera, name=tr("Healing herbs"), max_uses=3)
    characteristics = {"ws": 48, "bs": 35, "s": 46, "t": 41, "a": 33, "i": 27, "p": 32, "w": 35, "f": 29}
    skills = {"parry": 10, "athletics": 10, "intimidate": 0}
    yield _do(
        "add_character",
        name=yaropolk,
        game="d100",
        characteristics=characteristics,
        skills=skills,
        wounds=14,
        fate=2,
        armor=3,
    )
    yield _do("edit_adventurer", who=yaropolk, concept=tr("Caravan guard"), armor_at={"head": 1, "torso": 4})
    yield _do("edit_arm", who=yaropolk, name=tr("Axe"), damage="1d10+S.b+1", penetration=2, damage_type="rending")
    repeater = {"class": "ranged", "damage": "1d10+2", "rof": "S/3/-", "magazine": 6}
    yield _do("edit_arm", who=yaropolk, name=tr("Repeating crossbow"), **repeater)


def _story() -> Script:
    ash, mira, bo = tr("Ash"), tr("Mira"), tr("Bo")
    requirements = [
        {"kind": "first", "text": tr("find the bell's clapper")},
        {"kind": "help", "text": tr("the ferryman")},
        {"kind": "destroy", "text": tr("an heirloom lute")},
    ]
    effect, font = tr("Seal the rift"), tr("the drowned bell")
    yield _do("begin_ritual", who=mira, effect=effect, font=font, font_kind="object", mag=3, requirements=requirements)
    yield _do("meet_requirement", ritual=1, requirement=1)
    for condition in ("exhausted", "frightened", "distracted"):
        yield _do("mark_condition", who=mira, named=condition)
    yield _do("lock_condition", who=ash, condition="exhausted")
    marks = {ash: ["angry"], mira: ["insecure"], bo: ["frightened"]}
    yield _do(
        "journey",
        destination=tr("the Salt Gate"),
        leader=ash,
        pace="quick",
        marks=marks,
        dice=[5, 4],
        choice="trouble_awaits",
    )
    yield _do("name_scene", name=tr("Wights on the salt flats"))
    yield _do("add_foes", kind="group", name=tr("Salt wight"), count=2, keep=True)
    yield _do("trade_blows", who=ash, dice=[2, 1], choice="deal_minimum", damage_dice=[4])
    yield _do("damage", who=bo, amount=9)


def _fight() -> Script:
    """Play the sample's d100 fight, up to where a Reroll and Tame Magic are both on offer."""
    vera, yaropolk, raider = tr("Vera"), tr("Yaropolk"), tr("Raider")
    yield _do("add_fatigue", who=vera, amount=2)
    yield _do("add_foes", kind="d100", name=raider, count=2, max_hp=12, armor=1, damage="1d10+8", attack_skill=40)
    yield _do("roll_initiative", dice=[5, 9, 8, 1])
    shot = {"mode": "short_burst", "defence": "none", "dice": [12], "damage_dice": [7, 4]}
    yield _do("attack", who=yaropolk, index=2, target=f"{raider} 2", **shot)
    yield _do("next_turn")
    yield _do("attack", who=f"{raider} 1", target=yaropolk, dice=[34], defence="none", damage_dice=[9])
    yield _do("next_turn")
    yield _do("damage", who=vera, amount=7)
    yield _do("add_status", who=vera, status="bleeding")
    yield _do("roll_table", who=vera, table="phenomena", dice=[12])
    yield _do("test", who=vera, skill="dodge", boost=1, dice=[67])


def _latest() -> Script:
    """Play a last step for the character on whose sheet the sample opens."""
    wight = f"{tr('Salt wight')} 1"
    yield _do("trade_blows", who=tr("Ash"), foe=wight, dice=[6, 4], choice="take_minimum", damage_dice=[3])


def _prep() -> Iterator[NotebookPage]:
    gate = tr("The Salt Gate")
    yield replace(
        new_page(gate, PageKind.PLACE),
        text=tr("A wall of grey salt bars the only road north."),
        gm_text=tr("The gatekeeper is paid by [[{name}]], and can be paid more.", name=tr("The Salt King")),
    )
    plans = tr("Wights rise from the flats"), tr("The party reaches [[{name}]]", name=gate)
    yield replace(new_page(tr("Tonight")), gm_text="- [x] {}\n- [ ] {}".format(*plans), pinned=True)


class Tip(NamedTuple):
    """Something to try in a sample: an action of one of its characters, who are numbered from 1 as they were made."""

    label: Text
    detail: Text
    action: str
    who: int
    arguments: dict[str, Any]

    @property
    def intent(self) -> Intent:
        return ACTIONS[self.action](who=self.who, **self.arguments)


class Sample(NamedTuple):
    title: Text
    cast: Callable[[], Iterable[dict[str, Any]]]
    story: Callable[[], Iterable[dict[str, Any]]]
    tips: tuple[Tip, ...]
    ending: Callable[[], Iterable[dict[str, Any]]] = tuple
    pages: Callable[[], Iterable[NotebookPage]] = tuple


SAMPLES = {
    "dw2": Sample(
        msg("The Salt Road"),
        _heroes,
        _story,
        (
            Tip(msg("Make a roll"), msg("Ash dodges a salt wight's claws."), "defy_danger", 1, {}),
            Tip(msg("Reach your limit"), msg("Mira marks her last Condition."), "mark_condition", 2, {}),
            Tip(msg("Face Death"), msg("Bo is down to 0 HP."), "face_death", 3, {}),
        ),
        _latest,
        _prep,
    ),
    "d100": Sample(
        msg("Ambush at the Ford"),
        _adventurers,
        _fight,
        (
            Tip(msg("Spend a Fate Point"), msg("Vera rolls her failed Dodge again."), "reroll", 1, {}),
            Tip(msg("Cast a power"), msg("Vera calls up Witchfire."), "cast", 1, {"index": 1}),
            Tip(msg("Make an attack"), msg("Yaropolk swings his axe at a raider."), "attack", 2, {"index": 1}),
        ),
    ),
}
"""By the game's id."""


def create_sample(path: Path, *games: str) -> CampaignFile:
    """Makes one campaign of these games' samples, or of all of them if no game is named."""
    samples = [SAMPLES[game] for game in games or SAMPLES]
    campaign = base = Campaign(title=words(samples[0].title))
    casts, stories = (one.cast() for one in samples), (one.story() for one in samples)
    steps: list[Step] = []
    for script in (chain(*casts), chain(*stories, *(one.ending() for one in samples))):
        base, steps = campaign, []
        for fields in script:
            reply, step = run_action(campaign, fields, Random(0))
            if step is None:
                raise Refusal(reply["message"])
            campaign = step.apply(campaign)
            steps.append(replace(step, time=time()))
    return CampaignFile.create_from(path, base, steps, {}, pages=[page for one in samples for page in one.pages()])
