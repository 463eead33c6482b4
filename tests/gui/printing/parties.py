"""Campaigns to print: a usual one, and one with too much of everything."""

from random import Random

from msgspec.structs import replace
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage

from tests.gui.campaigns import adventurer, do, played
from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.character import Item, Status
from wyrdbook.domain.core.language import using_language
from wyrdbook.domain.d100.adventurer import Adventurer, Arm, Skill, Trait
from wyrdbook.domain.d100.terms import SKILLS, Characteristic, Reroll
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import library_of
from wyrdbook.domain.dungeon_world.hero import (
    Advancement,
    Bond,
    Counter,
    Edge,
    EdgeKind,
    Hero,
    Relationship,
    Shield,
    SixthCondition,
    Struggle,
    Weapon,
    WeaponTrait,
)
from wyrdbook.domain.dungeon_world.move_text import Bonus, Effect, EffectKind, MoveKind, MoveOption, MoveText, Outcome
from wyrdbook.domain.dungeon_world.party import Party, Threat
from wyrdbook.domain.dungeon_world.rituals import FontKind, Requirement, RequirementKind, Ritual
from wyrdbook.domain.dungeon_world.sheet.gear import ready_item
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, Condition, Mark, Stat, Tier
from wyrdbook.domain.scripts.running import run_action
from wyrdbook.gui.printing.request import PrintSource

ASH, VERA, MIRA = 1, 2, 3
LETTERS = "абвгдеёжзиклмнопрстуфхцчшщыэюя"


def russian_words(count):
    """All different, and some with a hyphen."""
    stems = ("тракт", "кто-нибудь", "перевозчик", "ёлка", "достопримечательность", "юг", "из-за")
    return [stems[n % 7] + LETTERS[n % 30] + LETTERS[n // 30 % 30] + LETTERS[n // 900] for n in range(count)]


def portrait():
    image = QImage(300, 300, QImage.Format.Format_ARGB32)
    image.fill(QColor("#8a6f5a"))
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


def source(campaign, steps=()):
    return PrintSource(
        campaign, lambda key: portrait(), lambda session: [s for s in steps if session in (None, s.session)]
    )


def usual(language="en"):
    def say(english, russian):
        return russian if language == "ru" else english

    track = MoveText(
        name=say("Read the Trail", "Читать следы"),
        kind=MoveKind.PATH,
        trigger=say("When you follow a creature by its tracks.", "Когда вы идёте за существом по следу."),
        stats=(Stat.WIS,),
        tiers={
            Tier.FULL: Outcome(text=say("You catch up unseen.", "Вы незаметно нагоняете его.")),
            Tier.PARTIAL: Outcome(
                text=say("You catch up.", "Вы его нагоняете."),
                options=(
                    MoveOption(text=say("It knows that you are there", "Оно знает, что вы рядом")),
                    MoveOption(text=say("The chase wears you", "Погоня выматывает")),
                ),
            ),
        },
    )
    companion = MoveText(
        name=say("Animal Companion", "Зверь-спутник"),
        kind=MoveKind.CLASS,
        dice="",
        once_per_session=True,
        trigger=say(
            "Reed the heron scouts ahead and reports.", "Цапля Тростинка летит вперёд и возвращается с вестью."
        ),
    )
    ash = Hero(
        id=ASH,
        name=say("Ash of the Fens", "Ясень с Болот"),
        portrait="ash",
        pronouns=say("she/her", "она"),
        hero_class="ranger",
        look=say("Wary eyes, a cloak the colour of peat", "Настороженный взгляд, плащ цвета торфа"),
        ancestry=say("Halfling", "Полурослик"),
        community=say("River folk", "Речной народ"),
        background=say("Poacher", "Браконьер"),
        stats=dict(zip(Stat, (1, 2, 0, 1, -1), strict=True)),
        conditions={
            **dict.fromkeys(CONDITIONS, Mark.CLEAR),
            Condition.ANGRY: Mark.MARKED,
            Condition.EXHAUSTED: Mark.LOCKED,
        },
        base_hp=10,
        hp=7,
        armor=1,
        shield=Shield.READY,
        level=3,
        xp=3,
        treasure=11,
        advancements=(Advancement(box="path_1", path="scout"), Advancement(box="stat_1", stat=Stat.WIS)),
        relationships=(
            Relationship(toward=MIRA, text=say("pulled me out of the river", "вытащила меня из реки"), depth=2),
            Relationship(outsider=say("Bo", "Бо"), text=say("sings of my worst day", "поёт о моём позоре"), depth=1),
        ),
        struggle=Struggle(
            text=say("I left my brother in the marsh", "Я оставила брата на болоте"),
            benefit=say("I never lose a path", "не теряю тропу"),
            drawback=say("I can't leave anyone behind", "никого не могу бросить"),
        ),
        moves=(companion, track),
        weapons=(
            Weapon(name=say("Longbow", "Длинный лук"), damage="d8", traits=(WeaponTrait.RANGED,)),
            Weapon(name=say("Dagger", "Кинжал"), damage="d4", traits=(WeaponTrait.PRECISE, WeaponTrait.LIGHT)),
        ),
        items=(
            Item(name=say("Provisions", "Припасы"), uses=2, max_uses=3),
            Item(name=say("Adventuring gear", "Походное снаряжение"), uses=5, max_uses=5),
            Item(name=say("Whistle of fog", "Туманный свисток"), mundane=False),
        ),
        notes=say("The ferryman owes us a crossing.", "Перевозчик должен нам одну переправу."),
    )
    steps = {"awareness": 10, "survival": 0, "forbidden_lore": 10, "logic": 20, "medicae": 0, "dodge": 10}
    vera = Adventurer(
        id=VERA,
        name=say("Vera Winter", "Вера Зимина"),
        concept=say("Hedge witch", "Ведунья"),
        characteristics=dict(zip(Characteristic, (34, 28, 31, 45, 42, 52, 40, 38, 33), strict=True)),
        skills=tuple(Skill(id=key, characteristic=SKILLS[key][0], step=step) for key, step in steps.items()),
        wounds=5,
        max_wounds=12,
        armor=2,
        fatigue=2,
        fate=1,
        max_fate=3,
        effects=(Trait(name=say("Bleeding", "Кровотечение"), lethal=True),),
        talents=(
            Trait(name=say("Keen ear", "Чуткий слух"), bonus=10, applies_to=("awareness",)),
            Trait(name=say("Herb lore", "Травница"), text=say("Finds a remedy anywhere.", "Везде найдёт снадобье.")),
        ),
        weapons=(Arm(name=say("Sickle", "Серп"), damage="1d10+2", penetration=1),),
        items=(Item(name=say("Candles", "Свечи"), uses=3, max_uses=4), Item(name=say("Salt", "Соль"))),
        notes=say("Never whistle by the well.", "Не свистеть у колодца."),
    )
    mira = Hero(id=MIRA, name=say("Mira", "Мира"), hero_class="wizard", base_hp=6, hp=6)
    ritual = Ritual(
        caster=MIRA,
        effect=say("Seal the rift", "Запечатать разлом"),
        font=say("the drowned bell", "затонувший колокол"),
        font_kind=FontKind.OBJECT,
        mag=3,
        begun_in=5,
        requirements=(
            Requirement(kind=RequirementKind.FIRST, text=say("find the clapper", "найти язык колокола"), met_in=6),
            Requirement(kind=RequirementKind.HELP, text=say("the ferryman", "перевозчик")),
            Requirement(kind=RequirementKind.TIME, text="weeks"),
        ),
    )
    threat = Threat(
        name=say("The Salt King", "Соляной король"),
        goal=say("to dry the river", "иссушить реку"),
        developments=(say("Wells turn bitter", "Колодцы горчат"), say("The ford is gone", "Брод исчез")),
        reached=1,
    )
    return Campaign(
        title=say("The Salt Road", "Соляной тракт"),
        session=7,
        characters={ASH: ash, VERA: vera, MIRA: mira},
        next_id=5,
        foes=(Foe(id=4, name=say("Bog hound", "Болотный пёс"), game="dw2", hp=4, max_hp=6, armor=1),),
        dw2=Party(rituals=(ritual,), threats=(threat,)),
    )


def overfull(language="en"):
    campaign = usual(language)
    ash, vera = campaign.characters[ASH], campaign.characters[VERA]
    long, unbroken = " ".join(russian_words(30)), "Ш" * 200
    move = replace(
        ash.moves[1],
        trigger=long,
        questions=(Bonus(text=long),),
        always=Outcome(effects=(Effect(kind=EffectKind.HEAL, amount="d6"),)),
    )
    items = (*(Item(name=word, uses=7, max_uses=n) for n, word in enumerate(russian_words(30))), Item(name=unbroken))
    common = {"items": items, "notes": "\n\n".join([long * 3] * 4), "portrait": "face", "present": False}
    ash = replace(
        ash,
        **common,
        name=long[:200],
        look=long,
        ancestry=long,
        pronouns=unbroken,
        status=Status.HELPLESS,
        hp=0,
        level=100_000,
        treasure=-100_000,
        armor=3,
        fate=1,
        max_fate=2,
        stats={**ash.stats, Stat.DEX: -1000},
        sixth=SixthCondition(name="Голод", stat=Stat.CHA, outburst=long),
        conditions={**ash.conditions, Condition.SIXTH: Mark.MARKED},
        advancements_owed=3,
        advancements=(*ash.advancements, *[Advancement(box="path_move_5", text="Меткий глаз")] * 9),
        relationships=(Relationship(outsider="Бо", text=long, depth=3),) * 7,
        bonds=(Bond(name="Клятва", toward=MIRA, advanced=("Плечом к плечу", long)),),
        moves=(move,) * 5,
        weapons=(Weapon(name=unbroken, damage="+".join(["d12"] * 20), tags=long),),
        counters=(Counter(name="Стрелы", value=12, maximum=1000),),
        edges=(Edge(kind=EdgeKind.AID, source="Мира"), Edge(kind=EdgeKind.SUSPICION)),
    )
    vera = replace(
        vera,
        **common,
        name=unbroken,
        concept=long,
        characteristics={**vera.characteristics, Characteristic.S: 1000},
        unnatural={**vera.unnatural, Characteristic.T: 4},
        skills=tuple(Skill(name=word, characteristic=Characteristic.WS, step=15) for word in russian_words(25)),
        wounds=-100_000,
        max_fate=1000,
        talents=(Trait(name="Дар", text=long, bonus=-10, reroll=Reroll.FORCED),) * 9,
    )
    ritual = campaign.dw2.rituals[0]
    needs = (Requirement(kind=RequirementKind.NEEDS, text=long),) * 14
    ritual = replace(ritual, effect=long * 2, font=long, mag=14, requirements=needs)
    crowd = {n: replace(usual(language).characters[1 + n % 2], id=n) for n in range(5, 13)}
    characters = {**campaign.characters, ASH: ash, VERA: vera, **crowd}
    return replace(
        campaign, title=long[:200], characters=characters, dw2=replace(campaign.dw2, rituals=(ritual,), fate_pool=2)
    )


def newcomer(hero_class, language="en", **kits):
    """A character just as creation leaves them, with a portrait, Origins and ties, in a campaign with Fate Points."""
    model = usual(language)
    if hero_class == "d100":
        made = played(adventurer("Vera"))[0].characters[1]
        vera = model.characters[VERA]
        kept = ("name", "concept", "characteristics", "skills", "talents", "weapons", "items")
        one = replace(made, portrait="face", **{field: getattr(vera, field) for field in kept})
        return replace(model, characters={1: one}, dw2=Party(), foes=(), session=1)
    with using_language(language):
        campaign = played(
            do("set_option", house_fate=2), do("create_hero", name="Ash", **{"class": hero_class}, **kits)
        )[0]
    ash, made = model.characters[ASH], campaign.characters[1]
    kept = ("name", "portrait", "pronouns", "look", "ancestry", "community", "background")
    ties = tuple(replace(tie, toward=0, outsider=model.characters[MIRA].name) for tie in ash.relationships)
    one = replace(made, relationships=made.relationships + ties, **{field: getattr(ash, field) for field in kept})
    return replace(campaign, title=model.title, characters={1: one})


def veteran(language="en"):
    """A Wizard of level 10, with two Paths and most of their Moves."""
    campaign = newcomer("wizard", language)
    library = library_of(campaign)
    paths = [Advancement(box="path_1", path="evoker"), Advancement(box="path_5", path="necromancer")]
    keys = [move.id for taken in paths for move in library.paths[taken.path].moves[1:4]]
    moves = [Advancement(box="path_move_1" if at < 3 else "path_move_5", move=key) for at, key in enumerate(keys)]
    with using_language(language):
        found = tuple(map(ready_item, ("potion_of_speed", "ring_of_warmth", "provisions", "immovable_rod")))
    one = campaign.characters[1]
    advancements = (*paths, *moves, Advancement(box="stat_1", stat=Stat.WIS))
    one = replace(one, level=10, hp=13, advancements=advancements, items=one.items + found)
    return replace(campaign, characters={1: one})


def journal(campaign, said="The ferryman asked for a song."):
    """Two sessions of play. Whatever the campaign's state forbids is skipped."""
    ash, vera, mira = (campaign.characters[who].name for who in (ASH, VERA, MIRA))
    script = [
        {"do": "defy_danger", "who": mira, "stat": "int", "advantage": 1, "dice": [6, 2, 5]},
        {"do": "note", "text": said},
        {"do": "advance_threat", "index": 1},
        {"do": "test", "who": vera, "skill": "dodge", "dice": [67]},
        {"do": "reroll", "who": vera, "dice": [12]},
        {"do": "write_notes", "who": vera, "text": "A private jotting"},
        {"do": "end_session", "feat": True},
        {"do": "start_session"},
        {"do": "make_camp", "clears": {ash: ["angry"]}, "threats": []},
        {"do": "note", "who": mira, "text": campaign.characters[ASH].notes},
    ]
    steps = []
    for fields in script:
        if step := run_action(campaign, fields, Random(1))[1]:
            steps.append(replace(step, id=len(steps) + 1, time=1_790_078_400 + step.session * 7 * 86_400))
            campaign = step.apply(campaign)
    return steps
