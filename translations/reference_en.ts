<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Wyrdbook</name>
    <message>
        <source>Phenomena</source>
        <translation>Phenomena</translation>
    </message>
    <message>
        <source>Every flame nearby leans toward the caster and stays that way for a minute.</source>
        <translation>Every flame nearby leans toward the caster and stays that way for a minute.</translation>
    </message>
    <message>
        <source>Someone knocks three times, politely, from inside the nearest wall, tree or chest.</source>
        <translation>Someone knocks three times, politely, from inside the nearest wall, tree or chest.</translation>
    </message>
    <message>
        <source>The faces on every coin in sight close their eyes until dawn.</source>
        <translation>The faces on every coin in sight close their eyes until dawn.</translation>
    </message>
    <message>
        <source>Pale moths pour from the caster&apos;s sleeves and settle on whoever last told a lie.</source>
        <translation>Pale moths pour from the caster&apos;s sleeves and settle on whoever last told a lie.</translation>
    </message>
    <message>
        <source>Milk sours and bread turns grey within ten paces. Wine, oddly, improves.</source>
        <translation>Milk sours and bread turns grey within ten paces. Wine, oddly, improves.</translation>
    </message>
    <message>
        <source>The caster&apos;s footprints appear a step ahead of them for the rest of the Scene.</source>
        <translation>The caster&apos;s footprints appear a step ahead of them for the rest of the Scene.</translation>
    </message>
    <message>
        <source>Every knot within ten paces slips loose: laces, purse strings, a prisoner&apos;s ropes.</source>
        <translation>Every knot within ten paces slips loose: laces, purse strings, a prisoner&apos;s ropes.</translation>
    </message>
    <message>
        <source>A bell tolls once, deep underground. Everything within a mile knows where the sound came from.</source>
        <translation>A bell tolls once, deep underground. Everything within a mile knows where the sound came from.</translation>
    </message>
    <message>
        <source>The caster speaks in the voice of a dead relative until the Scene ends: −10 on Charm and Command.</source>
        <translation>The caster speaks in the voice of a dead relative until the Scene ends: −10 on Charm and Command.</translation>
    </message>
    <message>
        <source>Ink crawls off the nearest page and hides under the caster&apos;s skin. It returns at dawn, with one word changed.</source>
        <translation>Ink crawls off the nearest page and hides under the caster&apos;s skin. It returns at dawn, with one word changed.</translation>
    </message>
    <message>
        <source>Crows gather and follow the caster for a day, counting aloud: −10 on Stealth under the open sky.</source>
        <translation>Crows gather and follow the caster for a day, counting aloud: −10 on Stealth under the open sky.</translation>
    </message>
    <message>
        <source>Black nettles burst from the ground for five paces around. Anyone who runs through them tests Agility or falls.</source>
        <translation>Black nettles burst from the ground for five paces around. Anyone who runs through them tests Agility or falls.</translation>
    </message>
    <message>
        <source>Every door, lid and visor within twenty paces slams shut and sticks. Opening one takes a Strength test at +20.</source>
        <translation>Every door, lid and visor within twenty paces slams shut and sticks. Opening one takes a Strength test at +20.</translation>
    </message>
    <message>
        <source>The caster coughs up a wet iron key and takes 1 Fatigue. Somewhere there is a lock that it fits.</source>
        <translation>The caster coughs up a wet iron key and takes 1 Fatigue. Somewhere there is a lock that it fits.</translation>
    </message>
    <message>
        <source>Old scars open like eyes and look about. All within ten paces test Willpower or take −10 on their next test.</source>
        <translation>Old scars open like eyes and look about. All within ten paces test Willpower or take −10 on their next test.</translation>
    </message>
    <message>
        <source>Warm ash falls as thick as snow for 1d5 rounds: −20 on shooting and on Awareness within twenty paces.</source>
        <translation>Warm ash falls as thick as snow for 1d5 rounds: −20 on shooting and on Awareness within twenty paces.</translation>
    </message>
    <message>
        <source>The caster&apos;s shadow tears free and leaves on an errand of its own. It is back by morning, smelling of smoke.</source>
        <translation>The caster&apos;s shadow tears free and leaves on an errand of its own. It is back by morning, smelling of smoke.</translation>
    </message>
    <message>
        <source>Iron within five paces grows scalding hot. Whoever holds some drops it or loses 1 Wound.</source>
        <translation>Iron within five paces grows scalding hot. Whoever holds some drops it or loses 1 Wound.</translation>
    </message>
    <message>
        <source>The caster and the nearest ally each learn one thing that the other meant to keep secret.</source>
        <translation>The caster and the nearest ally each learn one thing that the other meant to keep secret.</translation>
    </message>
    <message>
        <source>The ground turns soft as dough for a breath. All within ten paces test Agility or sink to the knees and spend a round climbing out.</source>
        <translation>The ground turns soft as dough for a breath. All within ten paces test Agility or sink to the knees and spend a round climbing out.</translation>
    </message>
    <message>
        <source>The spell takes its fee in sleep: the caster takes 2 Fatigue, and tonight dreams a stranger&apos;s dreams.</source>
        <translation>The spell takes its fee in sleep: the caster takes 2 Fatigue, and tonight dreams a stranger&apos;s dreams.</translation>
    </message>
    <message>
        <source>For 1d5 rounds everyone within ten paces wears the caster&apos;s face. Telling friend from foe takes a Perception test.</source>
        <translation>For 1d5 rounds everyone within ten paces wears the caster&apos;s face. Telling friend from foe takes a Perception test.</translation>
    </message>
    <message>
        <source>A year passes in a heartbeat for everything that the caster carries. Food rots, and one tool or weapon is useless until mended.</source>
        <translation>A year passes in a heartbeat for everything that the caster carries. Food rots, and one tool or weapon is useless until mended.</translation>
    </message>
    <message>
        <source>An unseen hunt gallops through. All within ten paces test Dodge or are knocked down and lose 1d5 Wounds.</source>
        <translation>An unseen hunt gallops through. All within ten paces test Dodge or are knocked down and lose 1d5 Wounds.</translation>
    </message>
    <message>
        <source>A red seam opens in the air and slowly closes. Until the Scene ends, every further roll on this table is at +10.</source>
        <translation>A red seam opens in the air and slowly closes. Until the Scene ends, every further roll on this table is at +10.</translation>
    </message>
    <message>
        <source>The seam splits, and what lies behind it notices the caster. Roll on the Perils table.</source>
        <translation>The seam splits, and what lies behind it notices the caster. Roll on the Perils table.</translation>
    </message>
    <message>
        <source>Perils</source>
        <translation>Perils</translation>
    </message>
    <message>
        <source>The spell&apos;s last word will not stop. The caster can say nothing else for 1d5 rounds, and takes 1 Fatigue.</source>
        <translation>The spell&apos;s last word will not stop. The caster can say nothing else for 1d5 rounds, and takes 1 Fatigue.</translation>
    </message>
    <message>
        <source>Thorns grow out through the caster&apos;s palms. They lose 1d5 Wounds, and can hold nothing until a Medicae test draws the thorns.</source>
        <translation>Thorns grow out through the caster&apos;s palms. They lose 1d5 Wounds, and can hold nothing until a Medicae test draws the thorns.</translation>
    </message>
    <message>
        <source>The caster&apos;s lungs fill with the water of a far, cold river. They take 1d5 Fatigue and spend a round coughing up silt.</source>
        <translation>The caster&apos;s lungs fill with the water of a far, cold river. They take 1d5 Fatigue and spend a round coughing up silt.</translation>
    </message>
    <message>
        <source>Something borrows the caster&apos;s eyes until the Scene ends. They see only what it saw last: a long stair, and a light coming down.</source>
        <translation>Something borrows the caster&apos;s eyes until the Scene ends. They see only what it saw last: a long stair, and a light coming down.</translation>
    </message>
    <message>
        <source>The spell hatches. It scuttles off as a creature the size of a cat, and casts itself at a random target once a round until it is caught.</source>
        <translation>The spell hatches. It scuttles off as a creature the size of a cat, and casts itself at a random target once a round until it is caught.</translation>
    </message>
    <message>
        <source>Every wound that the caster ever dealt aches in their own flesh. They lose 1d10 Wounds, whatever their armor and Toughness.</source>
        <translation>Every wound that the caster ever dealt aches in their own flesh. They lose 1d10 Wounds, whatever their armor and Toughness.</translation>
    </message>
    <message>
        <source>The caster&apos;s name is eaten. For 1d5 days nobody remembers them without a Willpower test, friends included.</source>
        <translation>The caster&apos;s name is eaten. For 1d5 days nobody remembers them without a Willpower test, friends included.</translation>
    </message>
    <message>
        <source>Green fire runs along everything wooden within ten paces. All there test Agility or start burning, which is potentially lethal. Only earth puts it out.</source>
        <translation>Green fire runs along everything wooden within ten paces. All there test Agility or start burning, which is potentially lethal. Only earth puts it out.</translation>
    </message>
    <message>
        <source>The dead of this place rise, 1d5 of them, sure that the caster is their murderer. They lie down again when the Scene ends.</source>
        <translation>The dead of this place rise, 1d5 of them, sure that the caster is their murderer. They lie down again when the Scene ends.</translation>
    </message>
    <message>
        <source>The caster&apos;s heart stops to listen. They fall unconscious and are suffocating, which is potentially lethal, until someone passes a Medicae test.</source>
        <translation>The caster&apos;s heart stops to listen. They fall unconscious and are suffocating, which is potentially lethal, until someone passes a Medicae test.</translation>
    </message>
    <message>
        <source>The caster&apos;s reflection climbs out of the nearest bright surface with all their Skills and none of their scruples, and runs.</source>
        <translation>The caster&apos;s reflection climbs out of the nearest bright surface with all their Skills and none of their scruples, and runs.</translation>
    </message>
    <message>
        <source>Everything within twenty paces turns brittle as glass for a moment. All there lose 1d10 Wounds, armor loses 1 point, and walls begin to fall.</source>
        <translation>Everything within twenty paces turns brittle as glass for a moment. All there lose 1d10 Wounds, armor loses 1 point, and walls begin to fall.</translation>
    </message>
    <message>
        <source>Twenty winters arrive at once. The caster goes grey, and loses 1d5 each of Strength, Toughness and Agility for good.</source>
        <translation>Twenty winters arrive at once. The caster goes grey, and loses 1d5 each of Strength, Toughness and Agility for good.</translation>
    </message>
    <message>
        <source>The Toll Keeper comes, tall as a mill, to collect for all the magic ever used here. It takes a hand, a dear memory or a fight.</source>
        <translation>The Toll Keeper comes, tall as a mill, to collect for all the magic ever used here. It takes a hand, a dear memory or a fight.</translation>
    </message>
    <message>
        <source>One of the caster&apos;s limbs turns to salt, and they lose 2d10 Wounds. The salt keeps spreading, which is potentially lethal, until the limb is cut off or a ritual stops it.</source>
        <translation>One of the caster&apos;s limbs turns to salt, and they lose 2d10 Wounds. The salt keeps spreading, which is potentially lethal, until the limb is cut off or a ritual stops it.</translation>
    </message>
    <message>
        <source>The land dies for a mile around: wells dry, crops blacken, and the sun will not rise here for a year. Everyone present loses 2d10 Wounds and takes 1d5 Fatigue.</source>
        <translation>The land dies for a mile around: wells dry, crops blacken, and the sun will not rise here for a year. Everyone present loses 2d10 Wounds and takes 1d5 Fatigue.</translation>
    </message>
    <message>
        <source>The caster becomes a door, and something starts to come through. They test Willpower at −20 each round: three successes shut it, and each failure costs 1d10 Wounds and lets one horror in.</source>
        <translation>The caster becomes a door, and something starts to come through. They test Willpower at −20 each round: three successes shut it, and each failure costs 1d10 Wounds and lets one horror in.</translation>
    </message>
    <message>
        <source>The caster unravels into one red thread, which is drawn swiftly through the seam. They are destroyed, and only burning a Fate Point can say otherwise.</source>
        <translation>The caster unravels into one red thread, which is drawn swiftly through the seam. They are destroyed, and only burning a Fate Point can say otherwise.</translation>
    </message>
    <message>
        <source>Characteristics and Skills</source>
        <translation>Characteristics and Skills</translation>
    </message>
    <message>
        <source>Most Characteristics lie between 25 and 60. A bonus, written like T.b, is the Characteristic&apos;s whole tens plus any Unnatural rating: T 38 with Unnatural 2 has T.b 5.</source>
        <translation>Most Characteristics lie between 25 and 60. A bonus, written like T.b, is the Characteristic&apos;s whole tens plus any Unnatural rating: T 38 with Unnatural 2 has T.b 5.</translation>
    </message>
    <message>
        <source>Training in a Skill adds +0, +10, +20 or +30 to its Characteristic; without training you are at −20. The GM can call for another Characteristic than the usual one, and you can add Skills and specialities of your own.</source>
        <translation>Training in a Skill adds +0, +10, +20 or +30 to its Characteristic; without training you are at −20. The GM can call for another Characteristic than the usual one, and you can add Skills and specialities of your own.</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Add up your target: the Characteristic, your training, the difficulty (commonly +40 to −60), other modifiers, +10 for each Boost, and −10 if you have Fatigue. The sum has no cap. You pass if a d100 does not exceed it.</source>
        <translation>Add up your target: the Characteristic, your training, the difficulty (commonly +40 to −60), other modifiers, +10 for each Boost, and −10 if you have Fatigue. The sum has no cap. You pass if a d100 does not exceed it.</translation>
    </message>
    <message>
        <source>A roll of 1–5 always passes and 96–100 always fails; both are critical. The exception is a target of 0 or below, which nothing passes.</source>
        <translation>A roll of 1–5 always passes and 96–100 always fails; both are critical. The exception is a target of 0 or below, which nothing passes.</translation>
    </message>
    <message>
        <source>With advantage, take the lower of two rolls; with disadvantage, the higher. Pair off the reasons for each, and apply what is left just once. A reroll is made the same way.</source>
        <translation>With advantage, take the lower of two rolls; with disadvantage, the higher. Pair off the reasons for each, and apply what is left just once. A reroll is made the same way.</translation>
    </message>
    <message>
        <source>On real dice, 00 and 0 make 100, while 00 and 7 make 7. For a d5, halve a d10 and round up.</source>
        <translation>On real dice, 00 and 0 make 100, while 00 and 7 make 7. For a d5, halve a d10 and round up.</translation>
    </message>
    <message>
        <source>Against a target of 0 or below, a roll of 1–5 is a plain failure, not a critical of either kind.</source>
        <translation>Against a target of 0 or below, a roll of 1–5 is a plain failure, not a critical of either kind.</translation>
    </message>
    <message>
        <source>Degrees and opposed tests</source>
        <translation>Degrees and opposed tests</translation>
    </message>
    <message>
        <source>The roll alone says whether you passed; degrees say how well or how badly. A success gets extra degrees equal to half your Unnatural rating, rounded down. Your campaign counts the rest in one of three ways:</source>
        <translation>The roll alone says whether you passed; degrees say how well or how badly. A success gets extra degrees equal to half your Unnatural rating, rounded down. Your campaign counts the rest in one of three ways:</translation>
    </message>
    <message>
        <source>The usual way: one degree, and another for every full 10 between roll and target. Rolling 28 against 51 gives 3.</source>
        <translation>The usual way: one degree, and another for every full 10 between roll and target. Rolling 28 against 51 gives 3.</translation>
    </message>
    <message>
        <source>By tens: one degree, plus the difference of the tens digits. The same roll gives 4.</source>
        <translation>By tens: one degree, plus the difference of the tens digits. The same roll gives 4.</translation>
    </message>
    <message>
        <source>From zero: only the full tens between roll and target. The same roll gives 2.</source>
        <translation>From zero: only the full tens between roll and target. The same roll gives 2.</translation>
    </message>
    <message>
        <source>When two sides oppose each other, both test, and degrees of failure are below zero. The better score wins by the gap between them. If they are level, the side with the higher target wins by 1.</source>
        <translation>When two sides oppose each other, both test, and degrees of failure are below zero. The better score wins by the gap between them. If they are level, the side with the higher target wins by 1.</translation>
    </message>
    <message>
        <source>A critical that overturns what the target would have given has one degree (none when counting from zero).</source>
        <translation>A critical that overturns what the target would have given has one degree (none when counting from zero).</translation>
    </message>
    <message>
        <source>Fate Points</source>
        <translation>Fate Points</translation>
    </message>
    <message>
        <source>Player characters have a pool of Fate Points, and so do NPCs whom the GM calls important. It is set at creation, and grows only when the GM rewards an epic deed. What you spend comes back at the start of the next session, not at the end of this one.</source>
        <translation>Player characters have a pool of Fate Points, and so do NPCs whom the GM calls important. It is set at creation, and grows only when the GM rewards an epic deed. What you spend comes back at the start of the next session, not at the end of this one.</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Surge</translation>
    </message>
    <message>
        <source>lose 1d5 Fatigue, plus a third of T.b + W.b, rounded up.</source>
        <translation>lose 1d5 Fatigue, plus a third of T.b + W.b, rounded up.</translation>
    </message>
    <message>
        <source>get back 1d5 Wounds, plus a third of T.b, rounded up.</source>
        <translation>get back 1d5 Wounds, plus a third of T.b, rounded up.</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Boost</translation>
    </message>
    <message>
        <source>add +10 to a test that you have not rolled yet.</source>
        <translation>add +10 to a test that you have not rolled yet.</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Reroll</translation>
    </message>
    <message>
        <source>make a test over, with all its modifiers and Boosts.</source>
        <translation>make a test over, with all its modifiers and Boosts.</translation>
    </message>
    <message>
        <source>Tame Magic</source>
        <translation>Tame Magic</translation>
    </message>
    <message>
        <source>make a Phenomena or Perils roll over.</source>
        <translation>make a Phenomena or Perils roll over.</translation>
    </message>
    <message>
        <source>Each use costs one point. You can Boost one test several times and then Reroll it without paying for the Boosts again.</source>
        <translation>Each use costs one point. You can Boost one test several times and then Reroll it without paying for the Boosts again.</translation>
    </message>
    <message>
        <source>A point that the GM awards can be spent straight away.</source>
        <translation>A point that the GM awards can be spent straight away.</translation>
    </message>
    <message>
        <source>Surge can&apos;t take Fatigue below 0, nor Healing take Wounds above their maximum. If there is nothing to restore, the point is not spent.</source>
        <translation>Surge can&apos;t take Fatigue below 0, nor Healing take Wounds above their maximum. If there is nothing to restore, the point is not spent.</translation>
    </message>
    <message>
        <source>Being unconscious does not stop you from spending points or rolling; you only get a warning.</source>
        <translation>Being unconscious does not stop you from spending points or rolling; you only get a warning.</translation>
    </message>
    <message>
        <source>Rerolls</source>
        <translation>Rerolls</translation>
    </message>
    <message>
        <source>No roll gets a third try, whatever paid for the second, and you keep the second even if you liked the first better. It is made against the original target, even if your sheet has changed.</source>
        <translation>No roll gets a third try, whatever paid for the second, and you keep the second even if you liked the first better. It is made against the original target, even if your sheet has changed.</translation>
    </message>
    <message>
        <source>Ordinarily</source>
        <translation>Ordinarily</translation>
    </message>
    <message>
        <source>a success or a failure can be rerolled for 1 point.</source>
        <translation>a success or a failure can be rerolled for 1 point.</translation>
    </message>
    <message>
        <source>With a free reroll</source>
        <translation>With a free reroll</translation>
    </message>
    <message>
        <source>a failure costs nothing to reroll; a success still costs 1 point.</source>
        <translation>a failure costs nothing to reroll; a success still costs 1 point.</translation>
    </message>
    <message>
        <source>Under a forced reroll</source>
        <translation>Under a forced reroll</translation>
    </message>
    <message>
        <source>a success must be rolled again, unless you pay 1 point to keep it (after which another point could reroll it as usual). Rerolling a failure costs 2 points, since the first only lifts the effect.</source>
        <translation>a success must be rolled again, unless you pay 1 point to keep it (after which another point could reroll it as usual). Rerolling a failure costs 2 points, since the first only lifts the effect.</translation>
    </message>
    <message>
        <source>If you have both a free and a forced reroll, you have neither.</source>
        <translation>If you have both a free and a forced reroll, you have neither.</translation>
    </message>
    <message>
        <source>You see the dice before deciding whether to pay off a forced reroll.</source>
        <translation>You see the dice before deciding whether to pay off a forced reroll.</translation>
    </message>
    <message>
        <source>Only your most recent test and your most recent table roll can be rerolled, and only in the same session.</source>
        <translation>Only your most recent test and your most recent table roll can be rerolled, and only in the same session.</translation>
    </message>
    <message>
        <source>Burning a Fate Point</source>
        <translation>Burning a Fate Point</translation>
    </message>
    <message>
        <source>When you would die, of anything at all, you can give up a Fate Point forever and live. Even a spent point will do; only an empty pool leaves you dead.</source>
        <translation>When you would die, of anything at all, you can give up a Fate Point forever and live. Even a spent point will do; only an empty pool leaves you dead.</translation>
    </message>
    <message>
        <source>Bleeding, fire, poison and all other potentially lethal effects stop. The rest go on.</source>
        <translation>Bleeding, fire, poison and all other potentially lethal effects stop. The rest go on.</translation>
    </message>
    <message>
        <source>Negative Wounds become 0. Burning heals no further.</source>
        <translation>Negative Wounds become 0. Burning heals no further.</translation>
    </message>
    <message>
        <source>You lie unconscious for the rest of the Scene or fight.</source>
        <translation>You lie unconscious for the rest of the Scene or fight.</translation>
    </message>
    <message>
        <source>The GM tells how you survived, and mere luck is reason enough. Miraculous Escape is another rule, which Wyrdbook leaves to you.</source>
        <translation>The GM tells how you survived, and mere luck is reason enough. Miraculous Escape is another rule, which Wyrdbook leaves to you.</translation>
    </message>
    <message>
        <source>If you have a spent point, that is the one that burns: 2 ready of 4 becomes 2 of 3.</source>
        <translation>If you have a spent point, that is the one that burns: 2 ready of 4 becomes 2 of 3.</translation>
    </message>
    <message>
        <source>Wounds and Fatigue</source>
        <translation>Wounds and Fatigue</translation>
    </message>
    <message>
        <source>From a hit&apos;s damage take your T.b, and whatever armor the weapon&apos;s penetration leaves you. The rest comes off your Wounds, which can go negative. You die only when the GM says so.</source>
        <translation>From a hit&apos;s damage take your T.b, and whatever armor the weapon&apos;s penetration leaves you. The rest comes off your Wounds, which can go negative. You die only when the GM says so.</translation>
    </message>
    <message>
        <source>Lasting harm is written down as a named effect. Those that could kill you are flagged as potentially lethal.</source>
        <translation>Lasting harm is written down as a named effect. Those that could kill you are flagged as potentially lethal.</translation>
    </message>
    <message>
        <source>From the first point of Fatigue, all tests but Toughness ones are at −10. If new Fatigue brings you to your threshold or past it, you pass out. The threshold is T.b + W.b, unless a trait changes it.</source>
        <translation>From the first point of Fatigue, all tests but Toughness ones are at −10. If new Fatigue brings you to your threshold or past it, you pass out. The threshold is T.b + W.b, unless a trait changes it.</translation>
    </message>
    <message>
        <source>Nothing but the end of the Scene wakes you. Your Fatigue is then lowered, if need be, to just under the threshold.</source>
        <translation>Nothing but the end of the Scene wakes you. Your Fatigue is then lowered, if need be, to just under the threshold.</translation>
    </message>
    <message>
        <source>Phenomena, Perils and other tables</source>
        <translation>Phenomena, Perils and other tables</translation>
    </message>
    <message>
        <source>When magic goes astray, look up d100 plus any modifier in the Phenomena table. From 75 up it leads to a roll for Perils, where 100 is the end of the caster.</source>
        <translation>When magic goes astray, look up d100 plus any modifier in the Phenomena table. From 75 up it leads to a roll for Perils, where 100 is the end of the caster.</translation>
    </message>
    <message>
        <source>A total too low or too high for a table reads as its first or last row. Tame Magic replaces the dice and leaves the modifier.</source>
        <translation>A total too low or too high for a table reads as its first or last row. Tame Magic replaces the dice and leaves the modifier.</translation>
    </message>
    <message>
        <source>The results in both tables were written for Wyrdbook, and come from no book. You can edit a copy, import your book&apos;s, or add tables for anything else.</source>
        <translation>The results in both tables were written for Wyrdbook, and come from no book. You can edit a copy, import your book&apos;s, or add tables for anything else.</translation>
    </message>
    <message>
        <source>Phenomena and the Perils that follow are separate rolls, and each can be tamed once. So at 75 or more you choose between Tame Magic and going on.</source>
        <translation>Phenomena and the Perils that follow are separate rolls, and each can be tamed once. So at 75 or more you choose between Tame Magic and going on.</translation>
    </message>
    <message>
        <source>From level {number}</source>
        <translation>From level {number}</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Rolls</translation>
    </message>
    <message>
        <source>Throw 2d6 and add what the Move tells you to, most often STR, DEX, INT, WIS or CHA. A total of 10 or more is a full success, 7 to 9 a partial one, and 6 or less a miss.</source>
        <translation>Throw 2d6 and add what the Move tells you to, most often STR, DEX, INT, WIS or CHA. A total of 10 or more is a full success, 7 to 9 a partial one, and 6 or less a miss.</translation>
    </message>
    <message>
        <source>With advantage, throw a third die and drop the lowest; with disadvantage, drop the highest. Pair off the reasons for each: only the side with reasons to spare applies, and it never adds more than one die.</source>
        <translation>With advantage, throw a third die and drop the lowest; with disadvantage, drop the highest. Pair off the reasons for each: only the side with reasons to spare applies, and it never adds more than one die.</translation>
    </message>
    <message>
        <source>Most Moves pay the roller 1 XP for a miss and hand the GM a Move. Each Move says whether it does.</source>
        <translation>Most Moves pay the roller 1 XP for a miss and hand the GM a Move. Each Move says whether it does.</translation>
    </message>
    <message>
        <source>Where a Move says “everyone”, it means the Dungeon World characters who are alive and marked present.</source>
        <translation>Where a Move says “everyone”, it means the Dungeon World characters who are alive and marked present.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Conditions</translation>
    </message>
    <message>
        <source>Every stat has a Condition. While it is marked or locked, rolls with that stat have disadvantage.</source>
        <translation>Every stat has a Condition. While it is marked or locked, rolls with that stat have disadvantage.</translation>
    </message>
    <message>
        <source>Mark a Condition</source>
        <translation>Mark a Condition</translation>
    </message>
    <message>
        <source>choose one that is clear. If that was the last, you Reach Your Limit there and then, whatever made you mark it.</source>
        <translation>choose one that is clear. If that was the last, you Reach Your Limit there and then, whatever made you mark it.</translation>
    </message>
    <message>
        <source>Lock a Condition</source>
        <translation>Lock a Condition</translation>
    </message>
    <message>
        <source>choose one that is clear or marked. From then on only an effect that mentions locked Conditions can lift it, and it lifts it completely.</source>
        <translation>choose one that is clear or marked. From then on only an effect that mentions locked Conditions can lift it, and it lifts it completely.</translation>
    </message>
    <message>
        <source>When an effect names the Condition, that one gets a step worse: clear to marked, marked to locked. If it can get no worse, mark another.</source>
        <translation>When an effect names the Condition, that one gets a step worse: clear to marked, marked to locked. If it can get no worse, mark another.</translation>
    </message>
    <message>
        <source>One Path gives a sixth Condition. It counts toward the limit like the rest.</source>
        <translation>One Path gives a sixth Condition. It counts toward the limit like the rest.</translation>
    </message>
    <message>
        <source>A locked Condition is not a clear one. If you must mark and none is clear, you go straight to Reach Your Limit.</source>
        <translation>A locked Condition is not a clear one. If you must mark and none is clear, you go straight to Reach Your Limit.</translation>
    </message>
    <message>
        <source>Locking never makes you Reach Your Limit. If all are locked already, it does nothing.</source>
        <translation>Locking never makes you Reach Your Limit. If all are locked already, it does nothing.</translation>
    </message>
    <message>
        <source>HP, damage and armor</source>
        <translation>HP, damage and armor</translation>
    </message>
    <message>
        <source>Your class sets your starting HP, and each new level adds 1, ten times at most. With less than half left you are Bloodied. HP never goes below 0, and at 0 you Face Death.</source>
        <translation>Your class sets your starting HP, and each new level adds 1, ten times at most. With less than half left you are Bloodied. HP never goes below 0, and at 0 you Face Death.</translation>
    </message>
    <message>
        <source>Armor of 1, 2 or 3 takes that much off a hit, though 1 damage always gets through. It is no help against piercing damage, or to a wearer whose STR is lower than the armor.</source>
        <translation>Armor of 1, 2 or 3 takes that much off a hit, though 1 damage always gets through. It is no help against piercing damage, or to a wearer whose STR is lower than the armor.</translation>
    </message>
    <message>
        <source>After any attack&apos;s damage is rolled, a shield can stop all of it, unless it is piercing. The shield is then out of use until you camp.</source>
        <translation>After any attack&apos;s damage is rolled, a shield can stop all of it, unless it is piercing. The shield is then out of use until you camp.</translation>
    </message>
    <message>
        <source>Damage dice, weakest first</source>
        <translation>Damage dice, weakest first</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>Relationships</translation>
    </message>
    <message>
        <source>A Relationship is one line about what somebody is to you, with a Depth from 0 to 3. They need not feel the same.</source>
        <translation>A Relationship is one line about what somebody is to you, with a Depth from 0 to 3. They need not feel the same.</translation>
    </message>
    <message>
        <source>Past adventures together are worth 1 starting Depth, and growing up together another 1. At 3 it can rise no further, so nothing counts as gained.</source>
        <translation>Past adventures together are worth 1 starting Depth, and growing up together another 1. At 3 it can rise no further, so nothing counts as gained.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>{number} HP</source>
        <translation>{number} HP</translation>
    </message>
    <message>
        <source>Paths: {paths}</source>
        <translation>Paths: {paths}</translation>
    </message>
    <message>
        <source>Starting stats, as the book variously gives them</source>
        <translation>Starting stats, as the book variously gives them</translation>
    </message>
    <message>
        <source>Class and Path Moves come by name only. Paste their text from your book to make them your own Moves.</source>
        <translation>Class and Path Moves come by name only. Paste their text from your book to make them your own Moves.</translation>
    </message>
    <message>
        <source>Advancements</source>
        <translation>Advancements</translation>
    </message>
    <message>
        <source>Each new level lets you tick one free box that your level has opened.</source>
        <translation>Each new level lets you tick one free box that your level has opened.</translation>
    </message>
    <message>
        <source>Or change class instead: set your stats anew, choose as many Advancements as you had, and take the new Starting Move. You keep your level, XP and Treasure. Your HP moves as far as its maximum does, leaving you at least 1.</source>
        <translation>Or change class instead: set your stats anew, choose as many Advancements as you had, and take the new Starting Move. You keep your level, XP and Treasure. Your HP moves as far as its maximum does, leaving you at least 1.</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Treasure</translation>
    </message>
    <message>
        <source>Coins are not counted. One number says how well you live, and it starts at 4.</source>
        <translation>Coins are not counted. One number says how well you live, and it starts at 4.</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Threats</translation>
    </message>
    <message>
        <source>A Threat is trouble that the GM grows behind the scenes. It has a name, something that it wants, and 2 to 10 developments on the way there.</source>
        <translation>A Threat is trouble that the GM grows behind the scenes. It has a name, something that it wants, and 2 to 10 developments on the way there.</translation>
    </message>
    <message>
        <source>Whenever the world gets worse, as it does at every camp, the GM may move a Threat on to its next development.</source>
        <translation>Whenever the world gets worse, as it does at every camp, the GM may move a Threat on to its next development.</translation>
    </message>
    <message>
        <source>Fate Points: our house rule</source>
        <translation>Fate Points: our house rule</translation>
    </message>
    <message>
        <source>This rule is Wyrdbook&apos;s own, and is in neither game&apos;s book. It is off until your group turns it on. It gives Dungeon World characters a pool of Fate Points.</source>
        <translation>This rule is Wyrdbook&apos;s own, and is in neither game&apos;s book. It is off until your group turns it on. It gives Dungeon World characters a pool of Fate Points.</translation>
    </message>
    <message>
        <source>Before a roll, spend any number of points for +1 each.</source>
        <translation>Before a roll, spend any number of points for +1 each.</translation>
    </message>
    <message>
        <source>After a roll, spend one to roll again. You may do so once, and the new result stands.</source>
        <translation>After a roll, spend one to roll again. You may do so once, and the new result stands.</translation>
    </message>
    <message>
        <source>Instead of dying, burn a point for good. You have 1 HP, and are out until the Scene ends.</source>
        <translation>Instead of dying, burn a point for good. You have 1 HP, and are out until the Scene ends.</translation>
    </message>
    <message>
        <source>Spent points come back when a session starts.</source>
        <translation>Spent points come back when a session starts.</translation>
    </message>
    <message>
        <source>No roll</source>
        <translation>No roll</translation>
    </message>
    <message>
        <source>Once per session.</source>
        <translation>Once per session.</translation>
    </message>
    <message>
        <source>The roll</source>
        <translation>The roll</translation>
    </message>
    <message>
        <source>+1 for a yes: {question}</source>
        <translation>+1 for a yes: {question}</translation>
    </message>
    <message>
        <source>Mark 1 XP, and the GM makes a Move.</source>
        <translation>Mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>Pick {number}:</source>
        <translation>Pick {number}:</translation>
    </message>
    <message>
        <source>End the Session</source>
        <translation>End the Session</translation>
    </message>
    <message>
        <source>Look back on the evening together. Everyone marks 1 XP for each of these that is true:</source>
        <translation>Look back on the evening together. Everyone marks 1 XP for each of these that is true:</translation>
    </message>
    <message>
        <source>At least one of you deepened a Relationship.</source>
        <translation>At least one of you deepened a Relationship.</translation>
    </message>
    <message>
        <source>You did something worth a tale: beat a true danger, reached an unknown place or won a great prize. Several such deeds still give 1 XP.</source>
        <translation>You did something worth a tale: beat a true danger, reached an unknown place or won a great prize. Several such deeds still give 1 XP.</translation>
    </message>
    <message>
        <source>You learned something new and important about the world or those who live in it.</source>
        <translation>You learned something new and important about the world or those who live in it.</translation>
    </message>
    <message>
        <source>Wyrdbook suggests the first answer from who gained Depth since you last made this Move. If you disagree, the GM decides.</source>
        <translation>Wyrdbook suggests the first answer from who gained Depth since you last made this Move. If you disagree, the GM decides.</translation>
    </message>
    <message>
        <source>The order is: the Scene ends, XP is marked, the session closes. On a cliffhanger the group may keep the Scene going instead.</source>
        <translation>The order is: the Scene ends, XP is marked, the session closes. On a cliffhanger the group may keep the Scene going instead.</translation>
    </message>
    <message>
        <source>Face Death</source>
        <translation>Face Death</translation>
    </message>
    <message>
        <source>When you fall to 0 HP you are Helpless. Another hit kills you. Any healing gets you up, at the price of a locked Condition. Or you can lie still until the Scene is over.</source>
        <translation>When you fall to 0 HP you are Helpless. Another hit kills you. Any healing gets you up, at the price of a locked Condition. Or you can lie still until the Scene is over.</translation>
    </message>
    <message>
        <source>Until then you can roll no other Move, and have only two ways to act.</source>
        <translation>Until then you can roll no other Move, and have only two ways to act.</translation>
    </message>
    <message>
        <source>Go Out in a Blaze of Glory</source>
        <translation>Go Out in a Blaze of Glory</translation>
    </message>
    <message>
        <source>do one final thing without rolling, and die.</source>
        <translation>do one final thing without rolling, and die.</translation>
    </message>
    <message>
        <source>Gamble with Death</source>
        <translation>Gamble with Death</translation>
    </message>
    <message>
        <source>roll 2d6 and add nothing. No result gives XP.</source>
        <translation>roll 2d6 and add nothing. No result gives XP.</translation>
    </message>
    <message>
        <source>You are back with half your maximum HP (round down, 1 at the least). Lock a Condition, and act.</source>
        <translation>You are back with half your maximum HP (round down, 1 at the least). Lock a Condition, and act.</translation>
    </message>
    <message>
        <source>Death wants a part of you, and the GM says which. Pay, and you have 1 HP and lock a Condition. Refuse, and you act but are doomed.</source>
        <translation>Death wants a part of you, and the GM says which. Pay, and you have 1 HP and lock a Condition. Refuse, and you act but are doomed.</translation>
    </message>
    <message>
        <source>You cannot act, and are doomed. Choose your moment in this Scene, and your last words.</source>
        <translation>You cannot act, and are doomed. Choose your moment in this Scene, and your last words.</translation>
    </message>
    <message>
        <source>Nothing heals the doomed; a new level raises only their maximum HP. They may still roll, with a warning.</source>
        <translation>Nothing heals the doomed; a new level raises only their maximum HP. They may still roll, with a warning.</translation>
    </message>
    <message>
        <source>The doomed die at the first of these: any damage, their player&apos;s word, the end of the Scene.</source>
        <translation>The doomed die at the first of these: any damage, their player&apos;s word, the end of the Scene.</translation>
    </message>
    <message>
        <source>Whoever is still Helpless as the Scene ends gets up with 0 HP and locks nothing. The next damage makes them Helpless anew.</source>
        <translation>Whoever is still Helpless as the Scene ends gets up with 0 HP and locks nothing. The next damage makes them Helpless anew.</translation>
    </message>
    <message>
        <source>A dead character&apos;s sheet is kept, but no Move includes them.</source>
        <translation>A dead character&apos;s sheet is kept, but no Move includes them.</translation>
    </message>
    <message>
        <source>Level Up</source>
        <translation>Level Up</translation>
    </message>
    <message>
        <source>Five XP make a level. Empty the XP track, add 1 to your HP and to its maximum (up to level 11), and take an Advancement. If you would rather choose it later, the sheet remembers that it is owed.</source>
        <translation>Five XP make a level. Empty the XP track, add 1 to your HP and to its maximum (up to level 11), and take an Advancement. If you would rather choose it later, the sheet remembers that it is owed.</translation>
    </message>
    <message>
        <source>You gain the level and its HP the moment you mark the fifth XP. Any further XP goes on the fresh track.</source>
        <translation>You gain the level and its HP the moment you mark the fifth XP. Any further XP goes on the fresh track.</translation>
    </message>
    <message>
        <source>Levels have no ceiling.</source>
        <translation>Levels have no ceiling.</translation>
    </message>
    <message>
        <source>The new HP is healing, so it gets a Helpless character up and locks a Condition.</source>
        <translation>The new HP is healing, so it gets a Helpless character up and locks a Condition.</translation>
    </message>
    <message>
        <source>Make Camp</source>
        <translation>Make Camp</translation>
    </message>
    <message>
        <source>Once per session the party can rest. Everyone heals completely, readies their shield and clears one marked Condition. Meanwhile the world gets worse, and the GM may advance a Threat.</source>
        <translation>Once per session the party can rest. Everyone heals completely, readies their shield and clears one marked Condition. Meanwhile the world gets worse, and the GM may advance a Threat.</translation>
    </message>
    <message>
        <source>You get all this only when the camp is finished. Before that anything can happen, from a quiet talk to a night attack.</source>
        <translation>You get all this only when the camp is finished. Before that anything can happen, from a quiet talk to a night attack.</translation>
    </message>
    <message>
        <source>It is one camp for the whole party, not one each. The GM can allow another.</source>
        <translation>It is one camp for the whole party, not one each. The GM can allow another.</translation>
    </message>
    <message>
        <source>Making camp begins by ending the Scene.</source>
        <translation>Making camp begins by ending the Scene.</translation>
    </message>
    <message>
        <source>Perform a Ritual</source>
        <translation>Perform a Ritual</translation>
    </message>
    <message>
        <source>Anyone can work a ritual, and nothing is rolled. Say what you want to happen, and which object, person or place is your font of power. The GM, if the font will do, gives the effect a mag and sets at least one requirement, but no more than the mag (one at mag 0).</source>
        <translation>Anyone can work a ritual, and nothing is rolled. Say what you want to happen, and which object, person or place is your font of power. The GM, if the font will do, gives the effect a mag and sets at least one requirement, but no more than the mag (one at mag 0).</translation>
    </message>
    <message>
        <source>A requirement is one of these, with its details filled in: a task to do first; days, weeks or months of work; a thing to obtain; an unreliable or limited effect; a danger to the party; someone&apos;s help; a thing to destroy.</source>
        <translation>A requirement is one of these, with its details filled in: a task to do first; days, weeks or months of work; a thing to obtain; an unreliable or limited effect; a danger to the party; someone&apos;s help; a thing to destroy.</translation>
    </message>
    <message>
        <source>Tick them off in whatever order you can, however many sessions it takes. The magic happens with the last tick.</source>
        <translation>Tick them off in whatever order you can, however many sessions it takes. The magic happens with the last tick.</translation>
    </message>
    <message>
        <source>Mag, with its usual damage or healing</source>
        <translation>Mag, with its usual damage or healing</translation>
    </message>
    <message>
        <source>0 minor (d4), 1 standard (d8), 2 major (d12), 3 high (d12+d6), 4 or more mythical (d12+d10).</source>
        <translation>0 minor (d4), 1 standard (d8), 2 major (d12), 3 high (d12+d6), 4 or more mythical (d12+d10).</translation>
    </message>
    <message>
        <source>The GM may set two requirements of the same kind.</source>
        <translation>The GM may set two requirements of the same kind.</translation>
    </message>
    <message>
        <source>The party can work on several rituals at a time, and give any of them up.</source>
        <translation>The party can work on several rituals at a time, and give any of them up.</translation>
    </message>
    <message>
        <source>If the caster dies, the others can still finish the ritual.</source>
        <translation>If the caster dies, the others can still finish the ritual.</translation>
    </message>
    <message>
        <source>Reach Your Limit</source>
        <translation>Reach Your Limit</translation>
    </message>
    <message>
        <source>With no clear Condition left, you snap. Clear every marked Condition, then choose one, play one of its outbursts, and lock it. Those locked earlier remain. If the outburst costs you nothing, the GM can ask for a real one.</source>
        <translation>With no clear Condition left, you snap. Clear every marked Condition, then choose one, play one of its outbursts, and lock it. Those locked earlier remain. If the outburst costs you nothing, the GM can ask for a real one.</translation>
    </message>
    <message>
        <source>You can&apos;t choose a Condition that is already locked, unless all are. Then any outburst will do, and the sheet stays as it is.</source>
        <translation>You can&apos;t choose a Condition that is already locked, unless all are. Then any outburst will do, and the sheet stays as it is.</translation>
    </message>
    <message>
        <source>Undertake a Perilous Journey</source>
        <translation>Undertake a Perilous Journey</translation>
    </message>
    <message>
        <source>Use this when you head for a particular place through country that the GM deems hostile, not when you roam or explore. Choose who leads and how fast you go, and pay for the pace. The leader then rolls 2d6 plus the pace. No stat is added, so Conditions do not hinder the roll.</source>
        <translation>Use this when you head for a particular place through country that the GM deems hostile, not when you roam or explore. Choose who leads and how fast you go, and pay for the pace. The leader then rolls 2d6 plus the pace. No stat is added, so Conditions do not hinder the roll.</translation>
    </message>
    <message>
        <source>Quick, −1: everyone marks a Condition, and you come early.</source>
        <translation>Quick, −1: everyone marks a Condition, and you come early.</translation>
    </message>
    <message>
        <source>Regular, +1: the leader marks a Condition, and you come on time.</source>
        <translation>Regular, +1: the leader marks a Condition, and you come on time.</translation>
    </message>
    <message>
        <source>Slow, +2: no one marks anything, and you come late.</source>
        <translation>Slow, +2: no one marks anything, and you come late.</translation>
    </message>
    <message>
        <source>You get there, and the road brings some good of the GM&apos;s choosing: a friend, a find, a curious place.</source>
        <translation>You get there, and the road brings some good of the GM&apos;s choosing: a friend, a find, a curious place.</translation>
    </message>
    <message>
        <source>You get there, with one trouble of your choosing:</source>
        <translation>You get there, with one trouble of your choosing:</translation>
    </message>
    <message>
        <source>You are followed. To lose the pursuer, everyone marks a Condition.</source>
        <translation>You are followed. To lose the pursuer, everyone marks a Condition.</translation>
    </message>
    <message>
        <source>Something is wrong where you are going.</source>
        <translation>Something is wrong where you are going.</translation>
    </message>
    <message>
        <source>A danger lies in your way, but you spot it in time.</source>
        <translation>A danger lies in your way, but you spot it in time.</translation>
    </message>
    <message>
        <source>Danger finds you unready. Everyone marks 1 XP, and the GM makes a Move.</source>
        <translation>Danger finds you unready. Everyone marks 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>If a mark brings someone to their limit, play that out before their next mark.</source>
        <translation>If a mark brings someone to their limit, play that out before their next mark.</translation>
    </message>
    <message>
        <source>Setting out ends the Scene. The leader has to be alive and present after that.</source>
        <translation>Setting out ends the Scene. The leader has to be alive and present after that.</translation>
    </message>
    <message>
        <source>Whatever the result, pick first and then roll both sides&apos; damage. Advantage or disadvantage on damage means rolling it twice. With a light weapon in each hand, keep the better roll.</source>
        <translation>Whatever the result, pick first and then roll both sides&apos; damage. Advantage or disadvantage on damage means rolling it twice. With a light weapon in each hand, keep the better roll.</translation>
    </message>
    <message>
        <source>For magic of a higher mag, Perform a Ritual.</source>
        <translation>For magic of a higher mag, Perform a Ritual.</translation>
    </message>
    <message>
        <source>A miss against another player&apos;s character is different: they ask you a question, and you get no XP.</source>
        <translation>A miss against another player&apos;s character is different: they ask you a question, and you get no XP.</translation>
    </message>
    <message>
        <source>As long as someone is suspicious, you sneak with disadvantage.</source>
        <translation>As long as someone is suspicious, you sneak with disadvantage.</translation>
    </message>
    <message>
        <source>Aid a PC</source>
        <translation>Aid a PC</translation>
    </message>
    <message>
        <source>While you help another player&apos;s character, they roll with advantage. You roll nothing, but choose a price first:</source>
        <translation>While you help another player&apos;s character, they roll with advantage. You roll nothing, but choose a price first:</translation>
    </message>
    <message>
        <source>Whatever befalls them befalls you too</source>
        <translation>Whatever befalls them befalls you too</translation>
    </message>
    <message>
        <source>You mark a Condition</source>
        <translation>You mark a Condition</translation>
    </message>
    <message>
        <source>Your Relationship with them loses 1 Depth</source>
        <translation>Your Relationship with them loses 1 Depth</translation>
    </message>
    <message>
        <source>Comfort or Support</source>
        <translation>Comfort or Support</translation>
    </message>
    <message>
        <source>Each character can comfort someone once per session. Play the talk without rolling, then count how many of these happened:</source>
        <translation>Each character can comfort someone once per session. Play the talk without rolling, then count how many of these happened:</translation>
    </message>
    <message>
        <source>It touched on a Relationship or Bond, or began a new Relationship.</source>
        <translation>It touched on a Relationship or Bond, or began a new Relationship.</translation>
    </message>
    <message>
        <source>The other person let their guard down.</source>
        <translation>The other person let their guard down.</translation>
    </message>
    <message>
        <source>It showed a new side of a Struggle.</source>
        <translation>It showed a new side of a Struggle.</translation>
    </message>
    <message>
        <source>That many times, the one you comforted chooses: they clear a Condition, you clear one, or they gain 1 Depth toward you. The same choice can be made again.</source>
        <translation>That many times, the one you comforted chooses: they clear a Condition, you clear one, or they gain 1 Depth toward you. The same choice can be made again.</translation>
    </message>
    <message>
        <source>Forge a Bond</source>
        <translation>Forge a Bond</translation>
    </message>
    <message>
        <source>Two characters whose Relationships with each other are both at Depth 3 can erase them both, and choose one:</source>
        <translation>Two characters whose Relationships with each other are both at Depth 3 can erase them both, and choose one:</translation>
    </message>
    <message>
        <source>Take a new Bond. If it replaces one, both mark 1 XP for every advanced Move of the old Bond.</source>
        <translation>Take a new Bond. If it replaces one, both mark 1 XP for every advanced Move of the old Bond.</translation>
    </message>
    <message>
        <source>Add an advanced Move to the Bond that they have, up to three.</source>
        <translation>Add an advanced Move to the Bond that they have, up to three.</translation>
    </message>
    <message>
        <source>Speak from the heart. Each then marks 1 XP or clears a locked Condition.</source>
        <translation>Speak from the heart. Each then marks 1 XP or clears a locked Condition.</translation>
    </message>
    <message>
        <source>Enjoy Downtime</source>
        <translation>Enjoy Downtime</translation>
    </message>
    <message>
        <source>With some days to spare somewhere safe, pay 1 Treasure for each thing that you do:</source>
        <translation>With some days to spare somewhere safe, pay 1 Treasure for each thing that you do:</translation>
    </message>
    <message>
        <source>Carouse, to clear a locked Condition or gain 1 Depth.</source>
        <translation>Carouse, to clear a locked Condition or gain 1 Depth.</translation>
    </message>
    <message>
        <source>Resupply, to restore all uses of your mundane items.</source>
        <translation>Resupply, to restore all uses of your mundane items.</translation>
    </message>
    <message>
        <source>Shop for something new.</source>
        <translation>Shop for something new.</translation>
    </message>
    <message>
        <source>Train, to mark 1 XP. Each character can do this once in a Downtime.</source>
        <translation>Train, to mark 1 XP. Each character can do this once in a Downtime.</translation>
    </message>
    <message>
        <source>Reveal Your Struggle</source>
        <translation>Reveal Your Struggle</translation>
    </message>
    <message>
        <source>When you Level Up, or camp with a locked Condition, you may tell the others what weighs on you, or tell them more. Doing so clears a locked Condition, if you have one.</source>
        <translation>When you Level Up, or camp with a locked Condition, you may tell the others what weighs on you, or tell them more. Doing so clears a locked Condition, if you have one.</translation>
    </message>
    <message>
        <source>You carry one Struggle at most, and it both helps and hinders you. Once it is resolved, erase it, free its Advancement box, and gain a level without spending your XP.</source>
        <translation>You carry one Struggle at most, and it both helps and hinders you. Once it is resolved, erase it, free its Advancement box, and gain a level without spending your XP.</translation>
    </message>
    <message>
        <source>Sessions and Scenes</source>
        <translation>Sessions and Scenes</translation>
    </message>
    <message>
        <source>A session is one meeting of your group. Starting one gives back spent Fate Points and everything that is once per session.</source>
        <translation>A session is one meeting of your group. Starting one gives back spent Fate Points and everything that is once per session.</translation>
    </message>
    <message>
        <source>A Scene is one stretch of the story, such as a fight or a parley, and it ends for both games at once. The Helpless get up, the unconscious wake, and the doomed die.</source>
        <translation>A Scene is one stretch of the story, such as a fight or a parley, and it ends for both games at once. The Helpless get up, the unconscious wake, and the doomed die.</translation>
    </message>
    <message>
        <source>Before a Scene&apos;s end kills a doomed character, Wyrdbook names them and asks.</source>
        <translation>Before a Scene&apos;s end kills a doomed character, Wyrdbook names them and asks.</translation>
    </message>
    <message>
        <source>Foes</source>
        <translation>Foes</translation>
    </message>
    <message>
        <source>A foe needs only a name, HP or Wounds, armor and damage. In Dungeon World, begin from how many of them there are:</source>
        <translation>A foe needs only a name, HP or Wounds, armor and damage. In Dungeon World, begin from how many of them there are:</translation>
    </message>
    <message>
        <source>One of a horde</source>
        <translation>One of a horde</translation>
    </message>
    <message>
        <source>3 HP, d4 damage</source>
        <translation>3 HP, d4 damage</translation>
    </message>
    <message>
        <source>One of a few</source>
        <translation>One of a few</translation>
    </message>
    <message>
        <source>6 HP, d6 damage</source>
        <translation>6 HP, d6 damage</translation>
    </message>
    <message>
        <source>A lone foe</source>
        <translation>A lone foe</translation>
    </message>
    <message>
        <source>12 HP, d8 damage</source>
        <translation>12 HP, d8 damage</translation>
    </message>
    <message>
        <source>In the d100 game, a fight&apos;s order is set by 1d10 + A.b.</source>
        <translation>In the d100 game, a fight&apos;s order is set by 1d10 + A.b.</translation>
    </message>
    <message>
        <source>Dungeon World 2</source>
        <translation>Dungeon World 2</translation>
    </message>
    <message>
        <source>Core Moves</source>
        <translation>Core Moves</translation>
    </message>
    <message>
        <source>Extra Moves</source>
        <translation>Extra Moves</translation>
    </message>
    <message>
        <source>Campaign Moves</source>
        <translation>Campaign Moves</translation>
    </message>
    <message>
        <source>The d100 game</source>
        <translation>The d100 game</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Both games</translation>
    </message>
    <message>
        <source>The whole party</source>
        <translation>The whole party</translation>
    </message>
    <message>
        <source>Own Moves</source>
        <translation>Own Moves</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>Rulings</translation>
    </message>
    <message>
        <source>Where the books are silent, Wyrdbook decides as follows. Your group has the last word: any value on a sheet can be corrected by hand. The rules reference in the app shows each ruling beside its rule.</source>
        <translation>Where the books are silent, Wyrdbook decides as follows. Your group has the last word: any value on a sheet can be corrected by hand. The rules reference in the app shows each ruling beside its rule.</translation>
    </message>
    <message>
        <source>A plain stat roll is not a Move, and gives no XP on a miss.</source>
        <translation>A plain stat roll is not a Move, and gives no XP on a miss.</translation>
    </message>
    <message>
        <source>The Moves were not written to “{file}”: {cause}</source>
        <translation>The Moves were not written to “{file}”: {cause}</translation>
    </message>
    <message>
        <source>No Moves were read from “{file}”. {cause}</source>
        <translation>No Moves were read from “{file}”. {cause}</translation>
    </message>
    <message>
        <source>A file of Moves can be at most 5 MB.</source>
        <translation>A file of Moves can be at most 5 MB.</translation>
    </message>
    <message>
        <source>It is not a file of Moves exported from Wyrdbook.</source>
        <translation>It is not a file of Moves exported from Wyrdbook.</translation>
    </message>
    <message>
        <source>A newer Wyrdbook wrote it. Update the app to read these Moves.</source>
        <translation>A newer Wyrdbook wrote it. Update the app to read these Moves.</translation>
    </message>
    <message>
        <source>There are no Moves in it.</source>
        <translation>There are no Moves in it.</translation>
    </message>
    <message>
        <source>This must be a set of fields in curly brackets.</source>
        <translation>This must be a set of fields in curly brackets.</translation>
    </message>
    <message>
        <source>There is no such field. These are known: {fields}.</source>
        <translation>There is no such field. These are known: {fields}.</translation>
    </message>
    <message>
        <source>This must be a list in square brackets.</source>
        <translation>This must be a list in square brackets.</translation>
    </message>
    <message>
        <source>This list can hold at most {limit} entries.</source>
        <translation>This list can hold at most {limit} entries.</translation>
    </message>
    <message>
        <source>This must be a text in quotes.</source>
        <translation>This must be a text in quotes.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>This must be true or false.</translation>
    </message>
    <message>
        <source>“{text}” is not one of: {terms}.</source>
        <translation>“{text}” is not one of: {terms}.</translation>
    </message>
    <message>
        <source>That is too long for one Move: paste at most {limit} letters.</source>
        <translation>That is too long for one Move: paste at most {limit} letters.</translation>
    </message>
    <message>
        <source>There is no text to read. Copy a Move from your book first.</source>
        <translation>There is no text to read. Copy a Move from your book first.</translation>
    </message>
    <message>
        <source>The text has no name on its first line.</source>
        <translation>The text has no name on its first line.</translation>
    </message>
    <message>
        <source>“{name}” is not one of the five stats. Choose what the roll adds.</source>
        <translation>“{name}” is not one of the five stats. Choose what the roll adds.</translation>
    </message>
    <message>
        <source>No result was found for {tiers}.</source>
        <translation>No result was found for {tiers}.</translation>
    </message>
    <message>
        <source>No list of options was found for {tiers}.</source>
        <translation>No list of options was found for {tiers}.</translation>
    </message>
    <message>
        <source>Our rulings, where the book is silent</source>
        <translation>Our rulings, where the book is silent</translation>
    </message>
    <message>
        <source>Rules reference</source>
        <translation>Rules reference</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Search the rules</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Topics</translation>
    </message>
    <message>
        <source>No rule mentions “{query}”. Try fewer or shorter words.</source>
        <translation>No rule mentions “{query}”. Try fewer or shorter words.</translation>
    </message>
    <message>
        <source>When the whole party tests one character&apos;s own Skill or speciality, those who lack it are untrained.</source>
        <translation>When the whole party tests one character&apos;s own Skill or speciality, those who lack it are untrained.</translation>
    </message>
    <message>
        <source>An opposed test with level scores and equal targets is a draw.</source>
        <translation>An opposed test with level scores and equal targets is a draw.</translation>
    </message>
    <message>
        <source>Healing</source>
        <comment>Fate ability</comment>
        <translation>Healing</translation>
    </message>
    <message>
        <source>Free and forced rerolls are not counted against each other: one of either kind cancels any number of the other.</source>
        <translation>Free and forced rerolls are not counted against each other: one of either kind cancels any number of the other.</translation>
    </message>
    <message>
        <source>A rest removes as much Fatigue as the GM says, and wakes no one.</source>
        <translation>A rest removes as much Fatigue as the GM says, and wakes no one.</translation>
    </message>
    <message>
        <source>The Helpless and the doomed can still use a shield.</source>
        <translation>The Helpless and the doomed can still use a shield.</translation>
    </message>
    <message>
        <source>Starting Depth does not count as gained when you End the Session.</source>
        <translation>Starting Depth does not count as gained when you End the Session.</translation>
    </message>
    <message>
        <source>After a change of class, all your Advancements are owed again. Your own Moves stay on the sheet.</source>
        <translation>After a change of class, all your Advancements are owed again. Your own Moves stay on the sheet.</translation>
    </message>
    <message>
        <source>Your group can write down any class, Path, Bond or house Move, for one character or for the party. It is then rolled like a built-in one, and its effects happen to whoever makes it.</source>
        <translation>Your group can write down any class, Path, Bond or house Move, for one character or for the party. It is then rolled like a built-in one, and its effects happen to whoever makes it.</translation>
    </message>
    <message>
        <source>If a party&apos;s Move is once per session, each character gets one use.</source>
        <translation>If a party&apos;s Move is once per session, each character gets one use.</translation>
    </message>
    <message>
        <source>When a Move rolls other dice than 2d6, advantage adds a die of the first kind listed and drops the worst of that kind; disadvantage drops the best.</source>
        <translation>When a Move rolls other dice than 2d6, advantage adds a die of the first kind listed and drops the worst of that kind; disadvantage drops the best.</translation>
    </message>
    <message>
        <source>If the group changes the size of the pool, each character&apos;s changes by as much, so awarded and burned points still count.</source>
        <translation>If the group changes the size of the pool, each character&apos;s changes by as much, so awarded and burned points still count.</translation>
    </message>
    <message>
        <source>Finishing camp ends the Scene as well. A camp that you leave without resting does not use up the session&apos;s one.</source>
        <translation>Finishing camp ends the Scene as well. A camp that you leave without resting does not use up the session&apos;s one.</translation>
    </message>
    <message>
        <source>Bare hands deal d4.</source>
        <translation>Bare hands deal d4.</translation>
    </message>
    <message>
        <source>Advantage or disadvantage on the Move&apos;s roll does not carry over to its damage.</source>
        <translation>Advantage or disadvantage on the Move&apos;s roll does not carry over to its damage.</translation>
    </message>
    <message>
        <source>The Helpless can&apos;t give aid.</source>
        <translation>The Helpless can&apos;t give aid.</translation>
    </message>
    <message>
        <source>Aid from one helper counts once, however often it is given.</source>
        <translation>Aid from one helper counts once, however often it is given.</translation>
    </message>
    <message>
        <source>Downtime begins by ending the Scene.</source>
        <translation>Downtime begins by ending the Scene.</translation>
    </message>
    <message>
        <source>Revealing takes no Advancement box. The chance lasts until you decline it or next End the Session.</source>
        <translation>Revealing takes no Advancement box. The chance lasts until you decline it or next End the Session.</translation>
    </message>
    <message>
        <source>On equal initiative, the higher A.b goes first.</source>
        <translation>On equal initiative, the higher A.b goes first.</translation>
    </message>
    <message>
        <source>When counting from zero, a success of 0 degrees beats a failure of 0 degrees by 1, whatever the targets.</source>
        <translation>When counting from zero, a success of 0 degrees beats a failure of 0 degrees by 1, whatever the targets.</translation>
    </message>
    <message>
        <source>A change of class gives no HP to a character who is at 0 HP or doomed.</source>
        <translation>A change of class gives no HP to a character who is at 0 HP or doomed.</translation>
    </message>
    <message>
        <source>Points can raise or reroll a Gamble with Death like any other roll.</source>
        <translation>Points can raise or reroll a Gamble with Death like any other roll.</translation>
    </message>
    <message>
        <source>That is too much for one Move: its lists can have {limit} items in all.</source>
        <translation>That is too much for one Move: its lists can have {limit} items in all.</translation>
    </message>
</context>
</TS>
