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
    <message>
        <source>Note on this step</source>
        <translation>Note on this step</translation>
    </message>
    <message>
        <source>No foes are in this Scene.</source>
        <translation>No foes are in this Scene.</translation>
    </message>
    <message>
        <source>Add foes</source>
        <translation>Add foes</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Armor</translation>
    </message>
    <message>
        <source>piercing</source>
        <translation>piercing</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Wounds</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Damage: {name}</source>
        <translation>Damage: {name}</translation>
    </message>
    <message>
        <source>Roll its damage: {name}</source>
        <translation>Roll its damage: {name}</translation>
    </message>
    <message>
        <source>Edit: {name}</source>
        <translation>Edit: {name}</translation>
    </message>
    <message>
        <source>Search the journal</source>
        <translation>Search the journal</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Search</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Everyone</translation>
    </message>
    <message>
        <source>Show one character&apos;s steps</source>
        <translation>Show one character&apos;s steps</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Write a note</translation>
    </message>
    <message>
        <source>Earlier…</source>
        <translation>Earlier…</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nothing matches.</translation>
    </message>
    <message>
        <source>Every step of play is written here.</source>
        <translation>Every step of play is written here.</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>Recap</translation>
    </message>
    <message>
        <source>Session {number}</source>
        <translation>Session {number}</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Add character</source>
        <translation>Add character</translation>
    </message>
    <message>
        <source>Retired: {number}</source>
        <translation>Retired: {number}</translation>
    </message>
    <message>
        <source>Bring back: {name}</source>
        <translation>Bring back: {name}</translation>
    </message>
    <message>
        <source>mag {number}</source>
        <translation>mag {number}</translation>
    </message>
    <message>
        <source>font: {name}</source>
        <translation>font: {name}</translation>
    </message>
    <message>
        <source>begun in session {number}</source>
        <translation>begun in session {number}</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Over</translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation>abandoned</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>complete</translation>
    </message>
    <message>
        <source>met in session {number}</source>
        <translation>met in session {number}</translation>
    </message>
    <message>
        <source>{done} of {count} met. The last sets the magic off.</source>
        <translation>{done} of {count} met. The last sets the magic off.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Print…</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Rituals</source>
        <translation>Rituals</translation>
    </message>
    <message>
        <source>Foes</source>
        <translation>Foes</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Threats</translation>
    </message>
    <message>
        <source>Wyrdbook&apos;s own results</source>
        <translation>Wyrdbook&apos;s own results</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>button</comment>
        <translation>Roll</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Edit…</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message>
        <source>New table</source>
        <translation>New table</translation>
    </message>
    <message>
        <source>Threats are for the GM&apos;s eyes alone.</source>
        <translation>Threats are for the GM&apos;s eyes alone.</translation>
    </message>
    <message>
        <source>Show Threats</source>
        <translation>Show Threats</translation>
    </message>
    <message>
        <source>New Threat</source>
        <translation>New Threat</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Hide</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Damage</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Healing</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Fatigue</translation>
    </message>
    <message>
        <source>Remove 1 Fatigue</source>
        <translation>Remove 1 Fatigue</translation>
    </message>
    <message>
        <source>Add 1 Fatigue</source>
        <translation>Add 1 Fatigue</translation>
    </message>
    <message>
        <source>Death…</source>
        <translation>Death…</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
    <message>
        <source>Add a Skill</source>
        <translation>Add a Skill</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effects</translation>
    </message>
    <message>
        <source>Add an effect</source>
        <translation>Add an effect</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Talents</translation>
    </message>
    <message>
        <source>Add a talent</source>
        <translation>Add a talent</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Weapons</translation>
    </message>
    <message>
        <source>Add a weapon</source>
        <translation>Add a weapon</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Gear</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Add an item</translation>
    </message>
    <message>
        <source>Characteristics</source>
        <translation>Characteristics</translation>
    </message>
    <message>
        <source>It costs one Fate Point.</source>
        <translation>It costs one Fate Point.</translation>
    </message>
    <message>
        <source>with Fatigue</source>
        <translation>with Fatigue</translation>
    </message>
    <message>
        <source>Hide untrained Skills</source>
        <translation>Hide untrained Skills</translation>
    </message>
    <message>
        <source>Show untrained Skills</source>
        <translation>Show untrained Skills</translation>
    </message>
    <message>
        <source>penetration {number}</source>
        <translation>penetration {number}</translation>
    </message>
    <message>
        <source>Fate Points · {ready} of {pool}</source>
        <translation>Fate Points · {ready} of {pool}</translation>
    </message>
    <message>
        <source>Award a point for an epic deed</source>
        <translation>Award a point for an epic deed</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>Relationships</translation>
    </message>
    <message>
        <source>New Relationship</source>
        <translation>New Relationship</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Bonds</translation>
    </message>
    <message>
        <source>Add a Bond</source>
        <translation>Add a Bond</translation>
    </message>
    <message>
        <source>Struggle</source>
        <translation>Struggle</translation>
    </message>
    <message>
        <source>Write a Struggle</source>
        <translation>Write a Struggle</translation>
    </message>
    <message>
        <source>Advancements</source>
        <translation>Advancements</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Look</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Counters</translation>
    </message>
    <message>
        <source>Add a counter</source>
        <translation>Add a counter</translation>
    </message>
    <message>
        <source>Depth: {name}</source>
        <translation>Depth: {name}</translation>
    </message>
    <message>
        <source>Take it back and choose again</source>
        <translation>Take it back and choose again</translation>
    </message>
    <message>
        <source>needs STR {number}</source>
        <translation>needs STR {number}</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Shield</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Treasure</translation>
    </message>
    <message>
        <source>Own Moves…</source>
        <translation>Own Moves…</translation>
    </message>
    <message>
        <source>Stats and Conditions</source>
        <translation>Stats and Conditions</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Moves</translation>
    </message>
    <message>
        <source>One mark from the limit</source>
        <translation>One mark from the limit</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Mark XP</source>
        <translation>Mark XP</translation>
    </message>
    <message>
        <source>Finish camp</source>
        <translation>Finish camp</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Journey</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Ritual</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Downtime</translation>
    </message>
    <message>
        <source>Bloodied</source>
        <translation>Bloodied</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>XP</translation>
    </message>
    <message>
        <source>house rule</source>
        <translation>house rule</translation>
    </message>
    <message>
        <source>Click when it no longer applies</source>
        <translation>Click when it no longer applies</translation>
    </message>
    <message>
        <source>{move}: add its text from your book</source>
        <translation>{move}: add its text from your book</translation>
    </message>
    <message>
        <source>Sixth Condition…</source>
        <translation>Sixth Condition…</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Choose a portrait</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Pictures</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Edit the sheet</source>
        <translation>Edit the sheet</translation>
    </message>
    <message>
        <source>More about this character</source>
        <translation>More about this character</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Rename…</translation>
    </message>
    <message>
        <source>Mark absent</source>
        <translation>Mark absent</translation>
    </message>
    <message>
        <source>Mark present</source>
        <translation>Mark present</translation>
    </message>
    <message>
        <source>Remove the portrait</source>
        <translation>Remove the portrait</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>Export as JSON…</translation>
    </message>
    <message>
        <source>Declare death…</source>
        <translation>Declare death…</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Retire</translation>
    </message>
    <message>
        <source>Click to mark it</source>
        <translation>Click to mark it</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Clear it</translation>
    </message>
    <message>
        <source>Lock it</source>
        <translation>Lock it</translation>
    </message>
    <message>
        <source>Mark another…</source>
        <translation>Mark another…</translation>
    </message>
    <message>
        <source>disadvantage</source>
        <translation>disadvantage</translation>
    </message>
    <message>
        <source>Wyrdbook is an unofficial aid, not endorsed by the games&apos; authors or publishers. It uses the games&apos; names and numbers, and words everything else itself. You need the books to play.</source>
        <translation>Wyrdbook is an unofficial aid, not endorsed by the games&apos; authors or publishers. It uses the games&apos; names and numbers, and words everything else itself. You need the books to play.</translation>
    </message>
    <message>
        <source>Dungeon World 2 is by Spencer Moore and Helena Real. The d100 rules under Fate Points follow DoomBC. The Phenomena and Perils results are Wyrdbook&apos;s own.</source>
        <translation>Dungeon World 2 is by Spencer Moore and Helena Real. The d100 rules under Fate Points follow DoomBC. The Phenomena and Perils results are Wyrdbook&apos;s own.</translation>
    </message>
    <message>
        <source>Wyrdbook is free software under the MIT licence. It is built with Qt {version} and PySide6 (LGPL 3), the Inter and Vollkorn fonts (SIL OFL 1.1) and Lucide icons (ISC).</source>
        <translation>Wyrdbook is free software under the MIT licence. It is built with Qt {version} and PySide6 (LGPL 3), the Inter and Vollkorn fonts (SIL OFL 1.1) and Lucide icons (ISC).</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Open a campaign</translation>
    </message>
    <message>
        <source>Wyrdbook campaigns</source>
        <translation>Wyrdbook campaigns</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>All files</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>New campaign</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a thing</comment>
        <translation>Name</translation>
    </message>
    <message>
        <source>What is the campaign called?</source>
        <translation>What is the campaign called?</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Another folder…</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Create</translation>
    </message>
    <message>
        <source>It is kept in {folder}</source>
        <translation>It is kept in {folder}</translation>
    </message>
    <message>
        <source>The settings were damaged, so the usual ones are back. The old file is kept as {file}</source>
        <translation>The settings were damaged, so the usual ones are back. The old file is kept as {file}</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferences</translation>
    </message>
    <message>
        <source>Play the sample</source>
        <translation>Play the sample</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Backing up</translation>
    </message>
    <message>
        <source>Start the next session</source>
        <translation>Start the next session</translation>
    </message>
    <message>
        <source>More Moves</source>
        <translation>More Moves</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>Between sessions</source>
        <translation>Between sessions</translation>
    </message>
    <message>
        <source>Nothing to undo</source>
        <translation>Nothing to undo</translation>
    </message>
    <message>
        <source>Nothing to redo</source>
        <translation>Nothing to redo</translation>
    </message>
    <message>
        <source>Session {number} was left open on an earlier day. End it and start the next?</source>
        <translation>Session {number} was left open on an earlier day. End it and start the next?</translation>
    </message>
    <message>
        <source>End it and start the next</source>
        <translation>End it and start the next</translation>
    </message>
    <message>
        <source>Your latest notes could not be saved. Copy them somewhere before you close.</source>
        <translation>Your latest notes could not be saved. Copy them somewhere before you close.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edit</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Play</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;View</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>Rules reference</source>
        <translation>Rules reference</translation>
    </message>
    <message>
        <source>About Wyrdbook</source>
        <translation>About Wyrdbook</translation>
    </message>
    <message>
        <source>New campaign…</source>
        <translation>New campaign…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Open…</translation>
    </message>
    <message>
        <source>Recent campaigns</source>
        <translation>Recent campaigns</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Export the campaign as JSON…</source>
        <translation>Export the campaign as JSON…</translation>
    </message>
    <message>
        <source>Print or export PDF…</source>
        <translation>Print or export PDF…</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Save a Copy…</translation>
    </message>
    <message>
        <source>Restore from a backup…</source>
        <translation>Restore from a backup…</translation>
    </message>
    <message>
        <source>Close the campaign</source>
        <translation>Close the campaign</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quit</translation>
    </message>
    <message>
        <source>New character: {game}</source>
        <translation>New character: {game}</translation>
    </message>
    <message>
        <source>Rename the campaign…</source>
        <translation>Rename the campaign…</translation>
    </message>
    <message>
        <source>Import from the clipboard</source>
        <translation>Import from the clipboard</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Go to…</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Side panel</translation>
    </message>
    <message>
        <source>The GM&apos;s entries in the journal</source>
        <translation>The GM&apos;s entries in the journal</translation>
    </message>
    <message>
        <source>Table view</source>
        <translation>Table view</translation>
    </message>
    <message>
        <source>Next character</source>
        <translation>Next character</translation>
    </message>
    <message>
        <source>Previous character</source>
        <translation>Previous character</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>Next pane</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Larger text</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Smaller text</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Usual text size</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dismiss</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Go to</translation>
    </message>
    <message>
        <source>A Move, a Skill, a character…</source>
        <translation>A Move, a Skill, a character…</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matches</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Go</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>As the system</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Language</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Theme</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Light</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dark</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Text size</translation>
    </message>
    <message>
        <source>The app&apos;s dice</source>
        <translation>The app&apos;s dice</translation>
    </message>
    <message>
        <source>Enter my dice</source>
        <translation>Enter my dice</translation>
    </message>
    <message>
        <source>Session {number}: recap</source>
        <translation>Session {number}: recap</translation>
    </message>
    <message>
        <source>Worth remembering</source>
        <translation>Worth remembering</translation>
    </message>
    <message>
        <source>A quiet session: nothing was rolled.</source>
        <translation>A quiet session: nothing was rolled.</translation>
    </message>
    <message>
        <source>Table view (F11 for full screen)</source>
        <translation>Table view (F11 for full screen)</translation>
    </message>
    <message>
        <source>Sheets, Moves and Fate Points for your table. Every step is saved as you take it, and can be undone.</source>
        <translation>Sheets, Moves and Fate Points for your table. Every step is saved as you take it, and can be undone.</translation>
    </message>
    <message>
        <source>Make a character of either game, or drop a file of one on this window.</source>
        <translation>Make a character of either game, or drop a file of one on this window.</translation>
    </message>
    <message>
        <source>Gather the party</source>
        <translation>Gather the party</translation>
    </message>
    <message>
        <source>I rolled a d10; halve it</source>
        <translation>I rolled a d10; halve it</translation>
    </message>
    <message numerus="yes">
        <source>%n face(s), with spaces between</source>
        <translation>
            <numerusform>%n number</numerusform>
            <numerusform>%n numbers, with spaces between</numerusform>
        </translation>
    </message>
    <message>
        <source>47, or tens and units: 40 7</source>
        <translation>47, or tens and units: 40 7</translation>
    </message>
    <message>
        <source>Faces rolled</source>
        <translation>Faces rolled</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Result</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>What will change</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Rules</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Use my dice</source>
        <translation>Use my dice</translation>
    </message>
    <message>
        <source>Keep the dice</source>
        <translation>Keep the dice</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Apply</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Next</translation>
    </message>
    <message>
        <source>{dice} (highest {number})</source>
        <translation>{dice} (highest {number})</translation>
    </message>
    <message>
        <source>{dice} (lowest {number})</source>
        <translation>{dice} (lowest {number})</translation>
    </message>
    <message>
        <source>Cancelled: {move}.</source>
        <translation>Cancelled: {move}.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Go back to it</translation>
    </message>
</context>
</TS>
