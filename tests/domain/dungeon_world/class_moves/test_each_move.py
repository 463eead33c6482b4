"""Every class and Path Move, tried for its own effect."""

import pytest

from tests.domain.dungeon_world.class_moves.playing import BAD, LIBRARY, REFUSED, Table, blow, mark, step, use
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import ClassMove

TEXT_ALONE = {"taunting_shout", "old_comrades_and_former_foes", "the_great_uniter", "hand_trick"}
ANGRY, BOW = {"marked": "angry"}, {"gear": "composite_bow"}
ONE, TWO = mark("frightened"), mark("frightened", "insecure")
DOWN = step("damage", {"status": "helpless"}, amount=40)
FIGHT, SCENE = step("begin_fight"), step("end_scene")
RITUAL = step(
    "begin_ritual",
    effect="x",
    font="y",
    font_kind="place",
    mag=2,
    requirements=[{"kind": "first", "text": "a"}, {"kind": "risk", "text": "b"}],
)
MET = "rituals.0.requirements.0.met"


def roll(move, total, says="", wanted=None, dice=(3, 3), **fields):
    return use(move, {"total": total, "says": says, **(wanted or {})}, dice=list(dice), **fields)


def core(action, wanted, dice=(3, 3), **fields):
    return step(action, wanted, dice=list(dice), **fields)


def asks(says, action="sense_motive", dice=(3, 3)):
    return core(action, {"says": says}, dice)


def fill(move, wanted=None, **fields):
    return step("fill_in_move", wanted, move=move, **fields)


def pool(key, value):
    return step("set_pool", pool=key, value=value)


def defy(wanted, dice=(3, 3), **fields):
    return core("defy_danger", wanted, dice, **{"stat": "str", "choice": "attention", **fields})


def sneak(wanted, dice=(3, 3), **fields):
    return core("sneak_past", wanted, dice, **{"choice": "little_time", **fields})


def pull(wanted, dice=(3, 3), **fields):
    return core("pull_strings", wanted, dice, **{"approach": APPROACH, **fields})


def cast(wanted, dice=(3, 3), **fields):
    return core("cast_a_spell", wanted, dice, **fields)


def death(way, wanted, **fields):
    return step("face_death", wanted, way=way, **fields)


def hit(amount, wanted, *reactions, **fields):
    return step("damage", wanted, amount=amount, reactions=list(reactions), **fields)


APPROACH = "honesty"
EXAMPLES = {
    "rage": (
        {},
        use("rage.start", {"marked": "angry"}),
        step("mark_condition", {"hp": 9, "marked": "angry"}, marks=mark("rage.bleed"), effect_dice=[3]),
        step("end_scene", {"marked": "angry frightened"}, confirm=True, marks=ONE),
        use("rage.calm", {"marked": "frightened insecure"}, marks=mark("insecure")),
    ),
    "trance_like_fury": (
        ANGRY,
        blow({"dealt": 5, "hp": 9}, damage=(2, 5, 4, 1)),
        use("rage.calm", {"marked": "frightened insecure"}, marks=TWO),
    ),
    "red_nails": ({"marked": "insecure", "foe": {"hp": 9, "armor": 2}}, hit(7, {"marked": ""}), blow({"Orc.hp": 5})),
    "spine_chilling_countenance": (
        {},
        pull({"total": 7}, use=["spine_chilling_countenance.force"]),
        use("spine_chilling_countenance", about="Jo"),
        defy({"total": 8, "held": []}, (1, 3, 4), use=["spine_chilling_countenance.payback"]),
    ),
    "the_beast_within": (
        {**ANGRY, "plays": ""},
        use("the_beast_within.turn", hybrid="wolf"),
        blow({"dealt": 7}, damage=(7, 1)),
        use("the_beast_within.leave", {"ticks.hybrid": []}, marks=ONE),
    ),
    "when_it_earns_me": (
        ANGRY,
        DOWN,
        death("when_it_earns_me.spit", {"hp": 12, "locked": "", "class_moves": ["rage", "trance_like_fury"]}),
    ),
    "herculean_appetite": (
        {},
        step("mark_condition", named="sixth"),
        defy({"total": 8}, (6, 3, 4)),
        defy({"total": 7}, applies=[]),
        use("herculean_appetite.sate", {"marked": ""}),
    ),
    "basking_in_victory": (
        {},
        step("mark_condition", named="sixth"),
        use("basking_in_victory", {"marked": "", "xp": 1, "depth.Bo": 1}, picks=["xp", "depth"]),
    ),
    "forthright_speech": (ANGRY, roll("forthright_speech", 11, "will help", {"marked": ""})),
    "insatiable": ({}, fill("insatiable", {"writings.second_appetite": "Fame"}, second_appetite="Fame")),
    "strong_as_a_bull": ({}, use("strong_as_a_bull", {"marked": "frightened"}, marks=ONE)),
    "where_i_come_from": (
        ANGRY,
        use("where_i_come_from", {"marked": "", "xp": 0}),
        *[use("where_i_come_from")] * 3,
        use("where_i_come_from", {"xp": 1, "ticks.tales": []}),
    ),
    "pack_reader": ({}, asks("who truly leads")),
    "sacrificial_rite": (
        {},
        roll("sacrificial_rite", 6, "", {"xp": 1, "Bo.marked": ""}, (1, 1), pick="clear"),
        use("sacrificial_rite", REFUSED),
    ),
    "tread_the_jeweled_thrones": (
        ANGRY,
        asks("ruin or shame"),
        use("tread_the_jeweled_thrones", {"xp": 1, "marked": ""}),
    ),
    "unerring_intuition": (
        {},
        roll(
            "unerring_intuition",
            8,
            "",
            {"marked": "frightened", "held": ["unerring_intuition.hunch"]},
            (2, 2),
            marks=ONE,
        ),
    ),
    "perform_your_art": (
        {},
        roll(
            "perform_your_art", 11, "gift", {"Bo.marked": "", "Bo.depth.Ash": 1}, pick=["affect", "connect", "dazzle"]
        ),
    ),
    "bardic_lore": (
        {},
        use("bardic_lore", {"pools.questions": 2}),
        step("end_session"),
        step("start_session", {"pools.questions": 3}),
    ),
    "a_kind_of_magic": (
        {},
        cast({"total": 9, "ticks.bard_schools": ["enchantment"]}, mag=0, choice="source_cost", entry="illusion"),
    ),
    "a_knave_a_rascal": ({}, sneak({"total": 9}, use=["a_knave_a_rascal.wits"])),
    "artisans_apprentice": (
        {},
        roll(
            "perform_your_art",
            7,
            "",
            {"Bo.depth.Ash": 1},
            (1, 1),
            use=["artisans_apprentice.both"],
            pick=["connect"] * 3,
        ),
    ),
    "virtuosos_mind": (
        {},
        core(
            "spout_lore",
            {"total": 12, "pools.questions": 2, "says": "answer yourself"},
            (1, 6, 6),
            use=["virtuosos_mind.recall"],
        ),
    ),
    "the_oldest_game": (
        {"stats": {"cha": 0}},
        use("the_oldest_game.earn", about="Duke"),
        pull({"tier": "7-9", "xp": 0}, use=["the_oldest_game.debt"]),
        use("the_oldest_game.call", {"held": []}, pick="protect"),
    ),
    "cards_on_the_table": (
        {"stats": {"cha": 1}},
        use("cards_on_the_table", {"says": "serve"}, pick="serve"),
        step("end_scene", {"locked": "frightened"}, confirm=True, locks=ONE),
    ),
    "countercharm": (
        {},
        roll("countercharm", 11, "spared"),
        step("mark_condition", {"Bo.marked": "angry"}, who="Bo", marks={"Bo": ["countercharm.cancel"]}),
        step("mark_condition", BAD, marks=mark("countercharm.cancel")),
    ),
    "friends_in_high_places": (
        {},
        roll("friends_in_high_places", 11, "can help", dice=(1, 3, 3), use=["friends_in_high_places.owed"]),
    ),
    "parley": ({}, roll("parley", 11, "Sense Motive question")),
    "style_is_everything": (
        {"gear": "sword_cane"},
        use("style_is_everything", {"pools.panache": 3}, marks=mark("angry")),
        pool("panache", 1),
        blow(
            {"total": 9, "pools.panache": 0},
            (1, 2, 2),
            use=["style_is_everything.flair", "style_is_everything.flourish"],
        ),
    ),
    "fly_into_the_face_of_danger": (
        {},
        pool("panache", 1),
        defy({"tier": "7-9", "xp": 0, "pools.panache": 0}, (1, 1), use_after=["fly_into_the_face_of_danger.soar"]),
    ),
    "i_am_not_left_handed": (
        {"foe": {"armor": 2}},
        pool("panache", 3),
        blow({"hp": 12, "Orc.hp": 19}, reactions=["i_am_not_left_handed.parry"]),
        blow({"Orc.hp": 16, "pools.panache": 1}, use_after=["i_am_not_left_handed.feint"]),
    ),
    "very_intricate_backstory": (
        {"xp": 3},
        use("very_intricate_backstory", {"level": 2, "xp": 3}, pick="level"),
        use("very_intricate_backstory", REFUSED),
    ),
    "watch_me_shine": (
        {},
        use("watch_me_shine", REFUSED),
        pool("panache", 1),
        roll("watch_me_shine", 8, "interrupts", {"pools.panache": 0}, pick="free"),
    ),
    "invoke_the_divine": (
        {},
        step("set_depth", index=1, depth=0),
        cast(BAD, (2, 2), mag=0, choice="source_cost"),
        cast({"total": 10}, mag=0),
    ),
    "the_greatest_miracle": (
        {},
        use("the_greatest_miracle", {"depth.Deity": 3, "ticks.domains": ["craft", "life"]}),
        cast({"total": 10}, mag=4, use=["the_greatest_miracle.cure"]),
    ),
    "awake_the_shadow_is_gone": (
        {},
        step("damage", who="Bo", amount=9),
        death(
            "awake_the_shadow_is_gone.revive",
            {"Bo.hp": 5, "Bo.locked": "angry", "pools.owes_death": 1},
            who="Bo",
            locks={"Bo": ["angry"]},
        ),
    ),
    "face_of_an_angel": ({}, pull({"says": "think again"}, (1, 2), approach="face_of_an_angel.plea")),
    "ill_carry_it_for_you": (
        {},
        use(
            "ill_carry_it_for_you",
            {"marked": "angry", "Bo.marked": "", "hp": 7, "Bo.hp": 9, "depth.Deity": 1},
            picks=["angry"],
            x=5,
        ),
    ),
    "mass_cure_wounds": ({"hp": 2}, use("mass_cure_wounds", {"hp": 8, "Bo.hp": 9, "depth.Deity": 1})),
    "visions_from_above": (
        {},
        pool("fate_die", 5),
        defy(
            {"total": 8, "Bo.xp": 0, "pools.fate_die": 1}, (1, 3), who="Bo", change_dice=["visions_from_above.guidance"]
        ),
        defy({"total": 7, "pools.fate_die": 1}, change_dice=["visions_from_above.guidance"]),
    ),
    "a_moth_to_the_sacred_flame": ({}, roll("a_moth_to_the_sacred_flame", 11, "two questions")),
    "haruspication": ({}, roll("haruspication", 6, "ill omen", {"xp": 1}, (1, 1))),
    "sacred_truth": (
        {},
        use("sacred_truth", {"depth.Deity": 3, "held": ["sacred_truth.exposed"]}),
        use("sacred_truth", REFUSED),
    ),
    "true_colors": ({}, asks("hold dearest")),
    "punishment_divine": (
        {},
        hit(5, {"hp": 12, "depth.Deity": 1}, "punishment_divine.shield", piercing=True),
        use("punishment_divine", {"depth.Deity": 2}),
    ),
    "divine_intuition": ({}, use("divine_intuition"), defy({"total": 8}, (1, 3, 4), use=["divine_intuition.answers"])),
    "drink_from_the_cup_of_wrath": (
        {},
        RITUAL,
        use("drink_from_the_cup_of_wrath.curse"),
        use("drink_from_the_cup_of_wrath.curse", {"rituals.0.complete": True, "depth.Deity": 0}),
    ),
    "not_the_end": ({}, DOWN, death("not_the_end.intervene", {"hp": 12, "locked": "frightened"}, locks=ONE)),
    "spiritual_weapon": (
        {"foe": {"armor": 2}},
        use("spiritual_weapon.two", {"depth.Deity": 1}, entry=["keen", "bane"]),
        blow({"Orc.hp": 16}, use=["spiritual_weapon.bane"]),
        step("end_scene", {"ticks.blessed": []}),
    ),
    "shapeshift": (
        {"gear": "longsword light_armor"},
        roll("shapeshift", 10, "", {"total_armor": 0}, form="small"),
        sneak({"total": 9}, (1, 3, 4)),
        blow({"dealt": 1}, damage=(2,)),
    ),
    "anima_mundi": (
        {},
        cast({"total": 8, "says": "favor"}, mag=1, yeses=["metal", "nature"], choice="source_cost"),
        cast(REFUSED, mag=1),
    ),
    "back_to_basics": (ANGRY, roll("back_to_basics", 11, "fixing", {"marked": ""}, picks=["fix", "shield"])),
    "commune_with_nature": (
        {},
        use("commune_with_nature", {"marked": ""}, pick="danger"),
        use("commune_with_nature", {"marked": "frightened"}, pick="all", marks=ONE),
    ),
    "death_and_regrowth": (
        {},
        blow({"pools.lifeforce": 1}, damage=(3, 6)),
        use("death_and_regrowth.heal", pick="double", whom="Bo"),
        step("heal", {"Bo.hp": 8}, who="Bo", amount=2),
    ),
    "eye_of_the_storm": ({}, cast({"total": 11}, (4, 4), mag=3, yeses=["metal", "nature", "harmony"])),
    "eye_in_the_sky": (
        {"marked": "frightened"},
        fill("eye_in_the_sky", {"total_armor": 1}, sky="day"),
        sneak({"total": 8}),
        fill("eye_in_the_sky", sky="night"),
        blow({"dealt": 4}),
    ),
    "augury": ({}, roll("augury", 6, "", {"xp": 0, "Bo.held": ["augury.fated"]}, (1, 1), whom="Bo")),
    "doomsayer": (
        {},
        roll("doomsayer", 10, picks=["pain", "regret"]),
        blow({"dealt": 4}, use=["doomsayer.pain"]),
        pull({"total": 7, "pools.regret": 0}, (1, 3, 4), who="Bo", use=["doomsayer.regrets"]),
    ),
    "forecaster": (
        {},
        step("make_camp", weather="wet"),
        sneak({"total": 7}, (1, 3, 4), who="Bo", use=["forecaster.outside"]),
    ),
    "scion_of_sunrise_and_sunset": (
        {},
        use("scion_of_sunrise_and_sunset", {"total_armor": 1}, marks=ONE),
        blow({"dealt": 4}),
        step("end_scene", {"total_armor": 0}),
    ),
    "primeval_whisperer": (
        {},
        asks("wild creature"),
        pull({"total": 12}, (1, 3, 4), use=["primeval_whisperer.instinct"]),
    ),
    "call_of_the_wild": (
        {},
        roll("call_of_the_wild", 7, "group", {"allies": {"Wolf": 0}}, (1, 1), about="Wolf", pick="group"),
    ),
    "raised_by_wolves": (ANGRY, use("raised_by_wolves", {"marked": ""}, picks=["clear"])),
    "rumour_from_the_earth": ({}, core("sense_motive", {"total": 11}, use=["rumour_from_the_earth.ask"])),
    "together_as_one": ({}, fill("together_as_one", {"writings.daubed": "Owl"}, daubed="Owl")),
    "signature_weapon": (
        {"gear": ""},
        fill("signature_weapon", base="pair"),
        blow({"total": 9, "dealt": 4}, damage=(1, 3, 2)),
    ),
    "stalwart_protector": (
        {},
        hit(5, {"hp": 12}, "stalwart_protector.stand", pick="exposed"),
        hit(3, {"hp": 9, "Bo.hp": 4}, "stalwart_protector.cover", who="Bo"),
    ),
    "armiger": (
        {"gear": "longsword light_armor"},
        hit(4, {"hp": 10}),
        fill("armiger", armiger="spiked"),
        blow({"Orc.hp": 16}),
    ),
    "second_wind": (
        {},
        DOWN,
        death("second_wind.rise", {"hp": 1, "locked": ""}),
        DOWN,
        death("second_wind.rise", {"error": "bad_input"}),
    ),
    "silent_protector": (
        {},
        step("begin_fight", {"writings.charge": "Bo"}, charge="Bo"),
        use("silent_protector", {"held": ["silent_protector.retaliate"]}),
    ),
    "plans_within_plans": (
        {},
        FIGHT,
        use("plans_within_plans", {"hp": 11, "Bo.held": ["plans_within_plans.hammer"]}, pick="anvil"),
        step("aid", {"pools.prep": 1, "Bo.edges": ["aid"]}, ally="Bo", choice="plans_within_plans.maneuver"),
        step("end_fight", {"pools.prep": 0}),
    ),
    "eye_for_destruction": (
        {},
        RITUAL,
        FIGHT,
        use("eye_for_destruction", {MET: True}),
        use("eye_for_destruction", REFUSED),
    ),
    "honed_instincts": (
        {},
        use("honed_instincts.hunch", {"marked": "frightened"}, marks=ONE),
        use("honed_instincts.follow", {"marked": ""}),
    ),
    "veteran_of_a_hundred_battles": (
        {"stats": {"int": 0}},
        FIGHT,
        use("plans_within_plans", {"Bo.marked": ""}, pick="rally"),
        use("veteran_of_a_hundred_battles", {"pools.prep": 1}, marks=ONE),
    ),
    "the_blade_reforged": (
        {"gear": ""},
        fill("the_blade_reforged", reforged="large", further=["sharp", "pinning"]),
        blow({"dealt": 9}, damage=(8, 1), weapon=2),
    ),
    "advanced_fighting_styles": (
        BOW,
        fill("advanced_fighting_styles", style="point_blank"),
        blow({"dealt": 4}, use=["advanced_fighting_styles.close"]),
    ),
    "boot_knife": ({}, use("boot_knife.two"), use("boot_knife.two", REFUSED), use("boot_knife.one", {"says": "0"})),
    "secret_weapon": (
        {},
        blow({"xp": 2}, (1, 1), (2,), "deal_minimum"),
        blow({"tier": "10+"}, choice="opening", weapon=2, use_after=["secret_weapon.raise"], marks=ONE),
    ),
    "snap_the_blade": (
        {},
        blow({"dealt": 6, "pools.broken": 1}, use_on_damage=["snap_the_blade.snap"]),
        step("make_camp", {"pools.broken": 0}),
    ),
    "oaths_of_conviction": (
        {},
        defy({"tier": "7-9", "xp": 0}, (1, 1)),
        use("oaths_of_conviction.break", {"total_armor": 0, "locked": "frightened"}, entry="protection", locks=ONE),
        use("oaths_of_conviction.atone", {"total_armor": 1}),
    ),
    "beware_my_power": (
        {"plays": ""},
        blow(
            {"dealt": 7, "says": "Brand", "ticks.oaths": ["castigation"]},
            (5, 5),
            (3, 4, 1),
            "beware_my_power.brand",
            use=["beware_my_power.castigate"],
        ),
    ),
    "by_the_power_invested_in_me": (
        {},
        roll("by_the_power_invested_in_me", 11, "obey", {"held": ["by_the_power_invested_in_me.cowed"]}, (5, 5)),
    ),
    "mystical_imprisonment": ({}, roll("mystical_imprisonment", 7, "move", pick="still")),
    "nomosmancy": (
        {},
        cast({"total": 7}, mag=0, choice="source_cost"),
        cast(REFUSED, mag=0),
        step("make_camp", {"pools.lawless": 0}),
    ),
    "public_condemnation": (
        {},
        roll("public_condemnation", 7, "", {"held": ["public_condemnation.impressed"]}, pick="impress"),
    ),
    "safeguard_the_helpless": (
        {},
        hit(4, {"hp": 9}, piercing=True),
        roll("safeguard_the_helpless", 7, dice=(1, 1)),
        hit(5, {"Bo.hp": 2}, "safeguard_the_helpless.halve", who="Bo"),
    ),
    "a_shot_at_redemption": ({}, roll("a_shot_at_redemption", 7, "guidance", dice=(1, 1))),
    "for_the_honor_of": (
        {},
        use("for_the_honor_of", {"Bo.marked": ""}, heroic=["inspire", "might"]),
        defy({"total": 9}),
        SCENE,
        defy({"total": 7}),
    ),
    "inspiring_presence": (
        {},
        roll("inspiring_presence", 7, "", {"marked": "frightened", "Bo.marked": ""}, (1, 1), pick="pay", marks=ONE),
    ),
    "you_will_not_break_me": (
        {"marked": "angry distracted exhausted insecure", "stats": {"cha": 1}},
        step(
            "mark_condition",
            {"locked": "angry", "marked": "distracted frightened insecure", "depth.Bo": 1},
            named="frightened",
            outbursts=mark("angry"),
            outburst_forms={"Ash": [3]},
            clears=mark("exhausted"),
        ),
    ),
    "on_a_mission": (
        {"hp": 3},
        use("on_a_mission.new", {"marked": ""}, quest="Grail"),
        use("on_a_mission.complete", {"hp": 12, "xp": 2, "ticks.blessings": []}),
        step("end_session", {"xp": 3, "Bo.xp": 0}),
    ),
    "i_dub_thee": ({}, DOWN, death("i_dub_thee.dub", {"status": "dead", "Bo.class_moves": ["on_a_mission"]})),
    "throw_down_the_gauntlet": (
        {"marked": "angry insecure", "stats": {"wis": 1}},
        use("throw_down_the_gauntlet", {"marked": "insecure"}, clears=mark("angry")),
    ),
    "trusted_squire": (
        {},
        pool("squire_xp", 4),
        defy({"total": 10, "pools.squire_xp": 5}, use=["trusted_squire.lesson"]),
        use("trusted_squire.sponsor", {"level": 2}),
        use("trusted_squire.fight", REFUSED),
    ),
    "animal_companion": (
        {},
        use("animal_companion", pick="leave"),
        defy({"error": "bad_answer"}, use=["animal_companion.help"]),
        SCENE,
        defy({"total": 8}, (1, 3, 4), use=["animal_companion.help"]),
    ),
    "no_mere_creature": (
        {},
        fill(
            "no_mere_creature",
            {
                "ticks.qualities": ["tracker", "strong", "stealthy", "night_vision", "large"],
                "ticks.training": ["sentinel"],
            },
            training="sentinel",
        ),
    ),
    "in_this_together": (
        {},
        use("in_this_together.help"),
        use("in_this_together.borrow", {"ticks.borrowed": ["sniffer"], "pools.loyalty": 0}, entry="sniffer"),
    ),
    "kindred_spirits": (
        {"marked": "angry exhausted"},
        fill("kindred_spirits", soothed="exhausted"),
        defy({"total": 7}),
        step("make_camp", {"marked": ""}, clears=mark("angry", "exhausted")),
    ),
    "superior_companion": (
        {},
        fill("no_mere_creature", training=["distraction", "rescuer"]),
        sneak({"tier": "10+"}, use_after=["superior_companion.distract"]),
        SCENE,
        DOWN,
        death("superior_companion.rescue", {"hp": 1, "locked": "", "pools.resting": 1}),
    ),
    "warbeast": (
        {},
        blow({"dealt": 9, "hp": 9}, damage=(3, 6, 5), use=["animal_companion.fight"]),
        use("warbeast"),
        use("warbeast", REFUSED),
    ),
    "death_from_afar": (
        {**BOW, "foe": {"armor": 2}},
        FIGHT,
        blow(
            {"Orc.hp": 17, "hp": 12, "pools.aim": 0},
            use=["death_from_afar.line_up"],
            reactions=["death_from_afar.cover"],
        ),
        pool("aim", 1),
        step("aid", ally="Bo", choice="death_from_afar.suppress"),
        hit(3, {"Bo.hp": 2}, who="Bo"),
    ),
    "find_weakness": ({}, core("sense_motive", {"total": 8, "says": "weak points"}, use=["find_weakness.watch"])),
    "sniper_nest": (
        {},
        pool("nest", 1),
        step("begin_fight", {"pools.aim": 3}),
        defy({"total": 8, "pools.nest": 0}, (1, 3, 4), use=["sniper_nest.leave"]),
    ),
    "spotter": (
        {**BOW, "foe": {"armor": 2}},
        step("aid", who="Bo", ally="Ash", choice="share"),
        blow({"total": 9, "Orc.hp": 17}, edges=[1], use=["spotter.line_up"]),
    ),
    "trick_arrows": (
        {"gear": "composite_bow trap_kit"},
        use("trick_arrows.by_item", pick="trap"),
        blow({"dealt": 4, "held": []}),
    ),
    "lay_of_the_land": (
        {},
        roll("lay_of_the_land", 9, picks=["blend", "guide"]),
        sneak({"tier": "10+"}, use=["lay_of_the_land.blend"]),
    ),
    "hunters_mark": (
        ANGRY,
        use("hunters_mark.mark", quarry="Orc"),
        blow({"dealt": 6}, damage=(2,), use=["hunters_mark.first"]),
        use("hunters_mark.caught", {"marked": ""}),
    ),
    "natural_historian": ({}, asks("second question", "spout_lore", (4, 4))),
    "peerless_wayfarer": (
        {},
        roll(
            "lay_of_the_land",
            13,
            "a lead",
            {"ticks.land": ["wildlife", "blend", "secrets", "guide"]},
            (5, 5),
            use=["peerless_wayfarer.weeks"],
        ),
    ),
    "the_wild_provides": (
        {},
        defy({"total": 9, "says": "Medicine"}, use=["the_wild_provides.forage"], pick=["medicine", "medicine"]),
        use("medicine", pick="cure"),
        use("medicine", pick="cure"),
        use("medicine", REFUSED),
    ),
    "tricks_of_the_trade": ({}, sneak({"total": 11}, (8, 1), use=["tricks_of_the_trade.skill"])),
    "dirty_deeds": (
        {"gear": "sword_cane"},
        blow({"dealt": 6}, (5, 5), (2,), "opening", use=["dirty_deeds.sneak"]),
        blow({"taken": 1}, damage=(3,), use=["dirty_deeds.sneak"]),
        blow({"dealt": 3, "taken": 2}),
    ),
    "always_a_way_out": ({}, roll("always_a_way_out", 8, "left behind")),
    "backstab": (
        {"gear": "sword_cane", "foe": {"armor": 2}},
        roll("backstab", 12, "", {"Orc.armor": 1, "Orc.hp": 14}, (5, 5), picks=["damage", "armor"], effect_dice=[3, 4]),
    ),
    "poisoncraft": (
        {},
        use("poisoners_kit", {"says": "touch"}, picks=["touch", "thrift"]),
        defy({"total": 8}, (1, 3, 4), use=["poisoncraft.inured"]),
    ),
    "stalker_in_shadows": ({}, sneak({"total": 13}, (10, 1), use=["stalker_in_shadows.shadow"])),
    "expert_treasure_hunter": (
        {"plays": ""},
        asks("valuables", "unearth_secrets", (6, 6)),
        use(
            "expert_treasure_hunter",
            {"ticks.skills": ["fit_into_tight_spaces", "climb_walls"], "held": ["expert_treasure_hunter.nose"]},
        ),
    ),
    "better_lucky_than_good": (
        {},
        defy({"total": 10, "pools.luck": 2}, (1, 3), change_dice=["better_lucky_than_good.reroll"], effect_dice=[6]),
        step("set_used", move="better_lucky_than_good", part="reroll", times=0),
        blow({"taken": 1}, damage=(3, 6), change_damage=["better_lucky_than_good.reroll"], die=2, effect_dice=[1]),
    ),
    "breaking_and_entering": (
        ANGRY,
        use("breaking_and_entering.case", {"says": "overlooked"}, prize="Gem"),
        use("breaking_and_entering.done", {"marked": "", "Bo.marked": ""}),
    ),
    "quick_on_the_draw": ({}, use("quick_on_the_draw", {"marked": "frightened"}, marks=ONE)),
    "vanishing_act": (
        {"stats": {"wis": 2}},
        use("vanishing_act.escape", {"marked": "frightened"}, picks=["follows", "mark"], marks=ONE),
    ),
    "the_one_for_the_job": (
        {"stats": {"cha": 2}},
        use("the_one_for_the_job.don"),
        use("the_one_for_the_job.pass", {"pools.mask": 1}),
        roll("the_one_for_the_job.pass", 10, "", {"pools.mask": 1}, (4, 4)),
    ),
    "maven_saboteur": ({}, roll("maven_saboteur", 11, "ideal")),
    "underworld_connections": (
        {},
        roll("underworld_connections", 11, pick="debt"),
        roll("underworld_connections", 9, "stranger", dice=(6, 2, 2)),
    ),
    "you_know_my_name": ({}, roll("you_know_my_name", 11, "two things")),
    "weave_the_arcane": (
        {},
        fill("weave_the_arcane", schools=["illusion"]),
        cast({"ticks.schools": []}, mag=0, choice="source_cost"),
        cast(REFUSED, mag=0),
    ),
    "evocation_magic": (
        {},
        fill("weave_the_arcane", schools=["evocation", "illusion", "divination"]),
        use("evocation_magic", {"ticks.schools": ["abjuration", "evocation", "illusion", "divination"]}, marks=ONE),
        use("evocation_magic", REFUSED),
    ),
    "contingency": (
        {},
        use("contingency.ready", x=2, marks=TWO),
        roll("contingency.roll", 8, "", {"pools.readied": 0}),
    ),
    "elemental_cloak": (
        {},
        use("elemental_cloak.don", x=2, marks=TWO, cloak="flames"),
        blow({"Orc.hp": 10, "pools.charges": 1}, confirm=True, effect_dice=[3, 4]),
    ),
    "instant_fireball": (
        {},
        use("instant_fireball", {"Orc.hp": 17, "Bo.hp": 1}, marks=ONE, whom_all=["Orc", "Bo"], effect_dice=[3]),
    ),
    "power_weapon": (
        {"foe": {"armor": 2}},
        roll("power_weapon", 8, x=2, marks=TWO, pick="piercing"),
        blow({"total": 9, "Orc.hp": 17, "pools.power_uses": 2}, (3, 3), weapon=2),
    ),
    "illusion_magic": (
        {**ANGRY, "plays": ""},
        use("illusion_magic", {"marked": "", "ticks.schools": ["illusion"]}),
        use("illusion_magic", REFUSED),
    ),
    "alter_perception": ({}, use("alter_perception.unwilling", {"marked": "frightened"}, marks=ONE)),
    "fool_me_once": (
        {},
        use("fool_me_once", about="Guard"),
        pull(
            {"total": 10, "Bo.held": ["fool_me_once.fooled"]},
            (1, 3, 4),
            use=["fool_me_once.fooled", "fool_me_once.wits"],
        ),
    ),
    "mirror_image": ({}, hit(9, {"hp": 12, "marked": "frightened"}, "mirror_image.image", marks=ONE, piercing=True)),
    "the_mirror_stares_back": (
        {},
        use("the_mirror_stares_back", {"allies": {"Double": 0}, "marked": "frightened"}, marks=ONE),
    ),
    "necromantic_magic": ({}, use("necromantic_magic", {"allies": {"Skeleton": 2}})),
    "a_ghost_at_the_feast": ({}, use("a_ghost_at_the_feast.both", {"allies": {"Skeleton": 2, "Shade": 1}}, marks=ONE)),
    "lifeforce_is_a_resource": (
        {},
        cast({"hp": 11}, mag=0, choice="lifeforce_is_a_resource.blood"),
        use("necromantic_magic"),
        use("lifeforce_is_a_resource", {"hp": 12, "allies": {"Skeleton": 1}}, marks=ONE, ally_1=1),
    ),
    "sanctum_to_unlife": ({}, RITUAL, use("sanctum_to_unlife", {MET: True}), use("sanctum_to_unlife", REFUSED)),
    "shed_this_mortal_coil": (
        {"treasure": 9},
        cast({"total": 10}, (4, 3), mag=3, use=["shed_this_mortal_coil.pure"]),
        step("die"),
        step("make_camp", {"status": "up", "locked": "frightened"}, locks=ONE),
        pool("phylactery", 0),
        step("enjoy_downtime", {"treasure": 3, "pools.phylactery": 1}, pastimes=mark("shed_this_mortal_coil.replace")),
    ),
}


@pytest.mark.parametrize("move", EXAMPLES)
def test_a_move_has_its_effect(move):
    sheet, *steps = EXAMPLES[move]
    Table(move, **sheet).play(steps)


def test_every_move_has_an_example_or_is_text_alone():
    assert len(LIBRARY.class_move_ids) == 144
    assert set(LIBRARY.class_move_ids) - EXAMPLES.keys() == TEXT_ALONE
    for rule in (LIBRARY.rules[key].rule for key in TEXT_ALONE):
        assert rule == ClassMove(id=rule.id, name=rule.name, text=rule.text)
