"""What the ranges and tags of weapons mean."""

from wyrdbook.domain.core.messages import Message, msg

RANGES = {
    Message("hand", hint="tag"): msg("The target is near enough to grab."),
    Message("close", hint="tag"): msg("The target is a few steps away, out of arm’s reach."),
    Message("near", hint="tag"): msg("The target can hear you if you raise your voice."),
    Message("far", hint="tag"): msg("The target is in plain sight, or can hear you scream."),
}
TAGS = {
    Message("ammo", hint="tag"): msg("You don’t count shots. They run out only when a GM Move says so."),
    msg("area", hint="tag"): msg("It can hit several targets that stand together."),
    Message("concealed", hint="tag"): msg("Only a careful search finds it."),
    Message("cursed", hint="tag"): msg("You can’t put it aside until the curse is lifted."),
    msg("distinctive", hint="tag"): msg("People notice how it looks or sounds."),
    Message("forceful", hint="tag"): msg("It throws the target back and knocks them off their feet."),
    msg("holy"): msg("Its damage has advantage against the enemies of your deity."),
    msg("light", hint="weapon"): msg("With a light weapon in each hand, roll the damage of both and use the higher."),
    msg("a pair"): msg("These are two light weapons, so roll the damage twice and use the higher."),
    msg("piercing"): msg("Neither armor nor a shield stops its damage."),
    msg("precise"): msg("When you Trade Blows with it, you may add DEX in place of STR."),
    msg("ranged"): msg("When you Trade Blows with it, add DEX."),
    Message("reload", hint="tag"): msg("It takes time to make ready after each use."),
    Message("thrown", hint="tag"): msg("When you throw it to Trade Blows, you may add STR in place of DEX."),
    Message("two-handed", hint="tag"): msg("It takes both hands."),
    msg("vicious"): msg("When you Trade Blows with it and roll a 12+, it deals d6 more damage."),
}
ARMOR_RULE = msg(
    "Armor is taken off the damage of each hit, but at least 1 gets through. It doesn’t stop piercing "
    "damage. A suit gives no armor to a wearer who lacks the STR that it needs."
)
SHIELD_RULE = msg(
    "A shield adds no armor. After an attack’s damage is rolled, it can cancel all of it, unless it "
    "is piercing. It is then spent until you finish camp."
)
