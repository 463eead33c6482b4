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
</context>
</TS>
