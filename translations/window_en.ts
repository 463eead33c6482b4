<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Wyrdbook</name>
    <message>
        <source>run actions from a script or standard input</source>
        <translation>run actions from a script or standard input</translation>
    </message>
    <message>
        <source>print the state of a campaign as JSON</source>
        <translation>print the state of a campaign as JSON</translation>
    </message>
    <message>
        <source>write character sheets to a PDF file</source>
        <translation>write character sheets to a PDF file</translation>
    </message>
    <message>
        <source>print as JSON what importing a file would bring</source>
        <translation>print as JSON what importing a file would bring</translation>
    </message>
    <message>
        <source>import a file into a campaign</source>
        <translation>import a file into a campaign</translation>
    </message>
    <message>
        <source>An offline companion for Dungeon World 2 and d100 tables.</source>
        <translation>An offline companion for Dungeon World 2 and d100 tables.</translation>
    </message>
    <message>
        <source>commands (each has its own --help):</source>
        <translation>commands (each has its own --help):</translation>
    </message>
    <message>
        <source>a .wyrd file</source>
        <translation>a .wyrd file</translation>
    </message>
    <message>
        <source>JSON Lines, an action a line</source>
        <translation>JSON Lines, an action a line</translation>
    </message>
    <message>
        <source>a roll table, characters or a campaign</source>
        <translation>a roll table, characters or a campaign</translation>
    </message>
    <message>
        <source>only this character</source>
        <translation>only this character</translation>
    </message>
    <message>
        <source>by default, that of your region</source>
        <translation>by default, that of your region</translation>
    </message>
    <message>
        <source>do not attach the characters&apos; data</source>
        <translation>do not attach the characters&apos; data</translation>
    </message>
    <message>
        <source>by default, the system&apos;s language</source>
        <translation>by default, the system&apos;s language</translation>
    </message>
    <message>
        <source>A portrait can be at most 20 MB.</source>
        <translation>A portrait can be at most 20 MB.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, WebP, BMP or GIF picture.</source>
        <translation>This is not a PNG, JPEG, WebP, BMP or GIF picture.</translation>
    </message>
    <message>
        <source>A portrait can have at most 50 megapixels.</source>
        <translation>A portrait can have at most 50 megapixels.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>The picture is damaged.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be read: {cause}</source>
        <translation>{file} can&apos;t be read: {cause}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Less: {name}</source>
        <translation>Less: {name}</translation>
    </message>
    <message>
        <source>More: {name}</source>
        <translation>More: {name}</translation>
    </message>
    <message>
        <source>{name}: {value} of {maximum}</source>
        <translation>{name}: {value} of {maximum}</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>{whole}.{tenth}</source>
        <translation>{whole}.{tenth}</translation>
    </message>
    <message>
        <source>Too many outcomes to count; the chart is a sample. Average about {mean}</source>
        <translation>Too many outcomes to count; the chart is a sample. Average about {mean}</translation>
    </message>
    <message>
        <source>{low} to {high}, average {mean}</source>
        <translation>{low} to {high}, average {mean}</translation>
    </message>
    <message>
        <source>{span}; each 1 in {count}</source>
        <translation>{span}; each 1 in {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n roll(s), {successes} successful</source>
        <translation>
            <numerusform>%n roll, {successes} successful</numerusform>
            <numerusform>%n rolls, {successes} successful</numerusform>
        </translation>
    </message>
    <message>
        <source>+{number} XP</source>
        <translation>+{number} XP</translation>
    </message>
    <message numerus="yes">
        <source>%n new level(s)</source>
        <translation>
            <numerusform>%n new level</numerusform>
            <numerusform>%n new levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Fate Point(s) spent</source>
        <translation>
            <numerusform>%n Fate Point spent</numerusform>
            <numerusform>%n Fate Points spent</numerusform>
        </translation>
    </message>
    <message>
        <source>Halfling</source>
        <translation>Halfling</translation>
    </message>
    <message>
        <source>river folk</source>
        <translation>river folk</translation>
    </message>
    <message>
        <source>poacher</source>
        <translation>poacher</translation>
    </message>
    <message>
        <source>Sharp eyes, a cloak patched with reeds</source>
        <translation>Sharp eyes, a cloak patched with reeds</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>Human</translation>
    </message>
    <message>
        <source>bell-founder&apos;s child</source>
        <translation>bell-founder&apos;s child</translation>
    </message>
    <message>
        <source>Dwarf</source>
        <translation>Dwarf</translation>
    </message>
    <message>
        <source>tavern singer</source>
        <translation>tavern singer</translation>
    </message>
    <message>
        <source>pulled me out of the river</source>
        <translation>pulled me out of the river</translation>
    </message>
    <message>
        <source>never asks what the spell cost</source>
        <translation>never asks what the spell cost</translation>
    </message>
    <message>
        <source>sings about my worst day</source>
        <translation>sings about my worst day</translation>
    </message>
    <message>
        <source>owes me a verse</source>
        <translation>owes me a verse</translation>
    </message>
    <message>
        <source>The ferryman owes us a crossing.</source>
        <translation>The ferryman owes us a crossing.</translation>
    </message>
    <message>
        <source>The fords are taxed</source>
        <translation>The fords are taxed</translation>
    </message>
    <message>
        <source>The wells turn to brine</source>
        <translation>The wells turn to brine</translation>
    </message>
    <message>
        <source>The Gate closes for good</source>
        <translation>The Gate closes for good</translation>
    </message>
    <message>
        <source>The Salt King</source>
        <translation>The Salt King</translation>
    </message>
    <message>
        <source>To own every road</source>
        <translation>To own every road</translation>
    </message>
    <message>
        <source>Hedge witch</source>
        <translation>Hedge witch</translation>
    </message>
    <message>
        <source>Keen hearing</source>
        <translation>Keen hearing</translation>
    </message>
    <message>
        <source>Sickle</source>
        <translation>Sickle</translation>
    </message>
    <message>
        <source>Healing herbs</source>
        <translation>Healing herbs</translation>
    </message>
    <message>
        <source>Caravan guard</source>
        <translation>Caravan guard</translation>
    </message>
    <message>
        <source>Axe</source>
        <translation>Axe</translation>
    </message>
    <message>
        <source>find the bell&apos;s clapper</source>
        <translation>find the bell&apos;s clapper</translation>
    </message>
    <message>
        <source>the ferryman</source>
        <translation>the ferryman</translation>
    </message>
    <message>
        <source>an heirloom lute</source>
        <translation>an heirloom lute</translation>
    </message>
    <message>
        <source>Seal the rift</source>
        <translation>Seal the rift</translation>
    </message>
    <message>
        <source>the drowned bell</source>
        <translation>the drowned bell</translation>
    </message>
    <message>
        <source>the Salt Gate</source>
        <translation>the Salt Gate</translation>
    </message>
    <message>
        <source>Salt wight</source>
        <translation>Salt wight</translation>
    </message>
    <message>
        <source>Bleeding</source>
        <translation>Bleeding</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Ash</translation>
    </message>
    <message>
        <source>Mira</source>
        <translation>Mira</translation>
    </message>
    <message>
        <source>Bo</source>
        <translation>Bo</translation>
    </message>
    <message>
        <source>Vera</source>
        <translation>Vera</translation>
    </message>
    <message>
        <source>Yaropolk</source>
        <translation>Yaropolk</translation>
    </message>
    <message>
        <source>The Salt Road</source>
        <translation>The Salt Road</translation>
    </message>
    <message>
        <source>Type only the numbers on the dice.</source>
        <translation>Type only the numbers on the dice.</translation>
    </message>
    <message numerus="yes">
        <source>Type %n number(s).</source>
        <translation>
            <numerusform>Type %n number.</numerusform>
            <numerusform>Type %n numbers.</numerusform>
        </translation>
    </message>
    <message>
        <source>A d{sides} has no face {face}.</source>
        <translation>A d{sides} has no face {face}.</translation>
    </message>
    <message>
        <source>The tens die shows 00 to 90, and the units die 0 to 9.</source>
        <translation>The tens die shows 00 to 90, and the units die 0 to 9.</translation>
    </message>
</context>
</TS>
