"""Our rulings on single class, Path, Bond, Struggle and item Moves, by the Move's id."""

from wyrdbook.domain.core.messages import Text, msg

MOVE_RULINGS: dict[str, tuple[Text, ...]] = {
    "rage": (
        msg(
            "You are raging whenever Angry is marked or locked, whatever caused it, and a locked Angry can’t "
            "be calmed. Angry still gives disadvantage with INT."
        ),
        msg("The mark that starts the rage can’t be swapped for damage."),
    ),
    "trance_like_fury": (
        msg(
            "All three changes apply only while you are Angry. Your armor is then your STR (at least 0) plus "
            "bonuses from other Moves. Each of the two marks for calming down may be swapped for its own d4."
        ),
    ),
    "red_nails": (
        msg(
            "The foe must be Bloodied before the hit. Exactly half HP counts for your clearing and your +1, "
            "but a foe is Bloodied only below half."
        ),
    ),
    "the_beast_within": (
        msg("You pick the form each time, and it lasts until you pay to leave it, even if Angry clears."),
    ),
    "herculean_appetite": (
        msg(
            "The sixth Condition is a source of disadvantage of its own, whether marked or locked. It applies "
            "to rolls with no stat too, but not to damage."
        ),
        msg(
            "It has no outburst, so Reach Your Limit picks among the usual five. Whatever clears a locked "
            "Condition works on it."
        ),
    ),
    "perform_your_art": (
        msg("You are not in your own audience. Craft can be picked once at most, and only if you own the samples."),
    ),
    "bardic_lore": (msg("The questions come back when a session starts, and not when the subject changes."),),
    "a_kind_of_magic": (msg("You get both Schools, and may mix them."),),
    "a_knave_a_rascal": (msg("The dice stay 2d6 unless you have Tricks of the Trade."),),
    "virtuosos_mind": (
        msg(
            "A question that you turn into Spout Lore is still used up, and both subjects share one pool of questions."
        ),
    ),
    "the_oldest_game": (msg("You may hold any number of Debts, and one NPC may owe you several."),),
    "style_is_everything": (
        msg(
            "Panache carries over between Scenes and sessions. The roll on which you spend the last point may "
            "still add CHA."
        ),
    ),
    "fly_into_the_face_of_danger": (msg("You can raise a roll’s tier in this way only once."),),
    "secret_weapon": (msg("You can raise a roll’s tier in this way only once."),),
    "i_am_not_left_handed": (msg("Feint and Parry work on any tier."),),
    "very_intricate_backstory": (
        msg(
            "This Level Up is free, keeps your marked XP and gives its usual Advancement. Revealing the "
            "Struggle takes no box."
        ),
    ),
    "invoke_the_divine": (
        msg("At Depth 0 you can still cast, but can’t pay Depth for anything."),
        msg(
            "Your tie to your deity is a real Relationship, so a gain counts at End the Session. It never "
            "leads to Forge a Bond."
        ),
    ),
    "ill_carry_it_for_you": (
        msg(
            "Only marked Conditions can be taken over, and each is a named mark for you. Armor doesn’t help, "
            "and you can’t give more HP than you have."
        ),
    ),
    "visions_from_above": (
        msg(
            "Only a d6 can be swapped. With advantage or disadvantage it may be any of the three, and the two "
            "to keep are chosen afterwards."
        ),
    ),
    "not_the_end": (msg("There is no limit to how often you use it."),),
    "shapeshift": (
        msg(
            "The adaptation applies on every tier. The form’s attack and armor replace your weapons, worn "
            "armor and shield. Another form takes another roll."
        ),
    ),
    "anima_mundi": (
        msg("The number that you add is none of the five stats, so their Conditions give no disadvantage."),
    ),
    "eye_in_the_sky": (
        msg(
            "The player sets day, night or indoors. An ignored Condition may be marked or locked, and still "
            "counts toward Reach Your Limit."
        ),
    ),
    "signature_weapon": (
        msg("Each enhancement can be taken once for a weapon."),
        msg(
            "A pair’s advantage on damage is the rule for two light weapons, so it rolls two dice in all. A "
            "second advantage adds no die, and one disadvantage cancels it. This goes for every class’s "
            "paired weapons."
        ),
    ),
    "stalwart_protector": (
        msg(
            "When you take an attack in an ally’s place, the attacker has damaged you, so your own armor, "
            "shield and Moves apply."
        ),
    ),
    "armiger": (
        msg(
            "The enhancement needs worn armor, and the STR that the suit needs stays the same. You may change "
            "the enhancement at every camp."
        ),
    ),
    "silent_protector": (msg("The 2 or more damage is counted after armor."),),
    "plans_within_plans": (msg("An advantage from a stratagem is lost when the fight ends."),),
    "veteran_of_a_hundred_battles": (
        msg("You may buy 1 Prep each time that it runs out, but not when the end of the fight empties it."),
    ),
    "snap_the_blade": (msg("A broken weapon can’t be used to attack, or be broken again."),),
    "oaths_of_conviction": (
        msg("Atoning clears a marked Condition, and not a locked one."),
        msg("One touch may spend several uses of Mercy and counts as one healing. You may heal yourself."),
        msg("Your holy weapon works against your liege’s enemies, and whatever else the GM allows."),
    ),
    "beware_my_power": (
        msg("Smite Evil works even while the oath is broken, and a 10+ still gives one pick."),
        msg(
            "Only the added d6 is holy, unless the weapon is too. You may keep both Castigation and Mercy, "
            "though they conflict."
        ),
    ),
    "safeguard_the_helpless": (
        msg("If you have Oaths of Conviction without Protection, you gain that oath."),
        msg(
            "The upgrade works only while you keep the oath, and only for armor: piercing still beats a "
            "shield. Piercing damage from an ally, yourself or the surroundings still ignores your armor."
        ),
    ),
    "you_will_not_break_me": (
        msg(
            "The Condition that you pick still locks. If none is left clear, your next mark makes you Reach "
            "Your Limit again."
        ),
    ),
    "on_a_mission": (msg("The session in which you complete the quest counts as progress too."),),
    "i_dub_thee": (msg("The inherited Path takes no Advancement box."),),
    "trusted_squire": (msg("This Level Up keeps your marked XP."),),
    "animal_companion": (
        msg(
            "No benefit is picked twice, and the picks last for one Move. A companion that left is back in "
            "the next Scene."
        ),
    ),
    "in_this_together": (msg("Each borrowed Special Training costs 1 Loyalty."),),
    "superior_companion": (
        msg("Being rescued locks no Condition, and you lose all of the companion’s help until camp."),
    ),
    "death_from_afar": (
        msg(
            "A shot is any ranged attack, and one shot may combine different maneuvers. Suppressing Fire "
            "protects for as long as the Aid lasts."
        ),
    ),
    "trick_arrows": (msg("A poisoned target takes the extra 1 damage from each hit, this one included."),),
    "lay_of_the_land": (msg("On a journey, the Condition is cleared after the pace has been paid for."),),
    "the_wild_provides": (msg("You needn’t own the item already, and it can’t go above its usual number of uses."),),
    "tricks_of_the_trade": (
        msg("Advantage or disadvantage adds one d6, and you keep the best or the worst two of the three dice."),
    ),
    "dirty_deeds": (
        msg(
            "Both benefits come on top of the tier’s usual pick, and a 10+ doesn’t include the benefit of a "
            "7–9. Light armor means a suit with 1 armor."
        ),
    ),
    "backstab": (
        msg("Bare hands won’t do. If you roll, only the third option deals damage, and the armor drops before it."),
    ),
    "better_lucky_than_good": (msg("The new face of the die stands."),),
    "the_one_for_the_job": (
        msg(
            "A new disguise replaces your old Mask, and taking one off empties it with no roll. You roll "
            "every time that spending brings it to 0."
        ),
    ),
    "weave_the_arcane": (
        msg(
            "With no School Prepared you can’t cast. The grimoire and Mental Reserves can bring back a lost "
            "School, and the grimoire may go past your limit."
        ),
        msg(
            "If a Path gave you this Move, your focus has no benefit of its own. A second Wizard Path gives "
            "you its School, with its two new verbs."
        ),
    ),
    "evocation_magic": (
        msg("The limit for Mental Reserves is three Schools, not counting one that a Path adds on top."),
        msg(
            "The Conditions that pay for an advanced Move are marked one at a time, and their number stands "
            "even if Reach Your Limit clears them. A roll that adds this number adds no stat."
        ),
    ),
    "contingency": (
        msg(
            "You can have one ready at a time, and it never expires. A spell’s mag is still compared with "
            "your casting stat."
        ),
    ),
    "elemental_cloak": (
        msg(
            "The cloak has one charge for each Condition paid, and each hit or move spends one. It ends when "
            "they are spent, at a new cloak or at camp."
        ),
    ),
    "instant_fireball": (msg("One damage roll serves for everyone caught, allies included."),),
    "power_weapon": (msg("On a 6- you get no weapon."),),
    "necromantic_magic": (msg("There is no limit to the number of your undead, or to how long they last."),),
    "lifeforce_is_a_resource": (
        msg(
            "The total of HP stays the same, nobody goes above their maximum, and an undead that is left at 0 "
            "is destroyed."
        ),
    ),
    "shed_this_mortal_coil": (msg("The Starting Move and this one both count toward the discount."),),
    "you_cannot_kill_an_idea": (msg("Surviving a Blaze of Glory leaves you at 0 HP, as if the Scene had ended."),),
    "joy_of_discovery": (msg("The pick from Comfort or Support goes to whoever made the find."),),
    "heroic_sacrifice": (
        msg(
            "Afterwards the Teacher is at 0 HP and Helpless, and the Student keeps the HP that they had "
            "before the blow."
        ),
    ),
    "struggle_loner": (msg("The Depth between such a pair can reach 4."),),
    "whip": (msg("Disarming or catching a limb takes the place of the usual pick."),),
    "potion_of_healing": (
        msg(
            "It heals half of your maximum HP, rounded down, and not half of what you have lost. It is magic, "
            "so resupplying doesn’t refill it."
        ),
    ),
    "animated_shield": (msg("Camp restores it."),),
    "potion_of_poison": (msg("On a 6- you Face Death at 0 HP."),),
    "mark_of_drakon": (msg("The extra HP are added to your maximum."),),
    "lazurite_dragon_orb": (msg("Cancelling draconic damage costs 1 box."),),
}
