<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Wyrdbook</name>
    <message>
        <source>The campaign has no characters to print.</source>
        <translation>The campaign has no characters to print.</translation>
    </message>
    <message>
        <source>The campaign has no character named “{name}”.</source>
        <translation>The campaign has no character named “{name}”.</translation>
    </message>
    <message>
        <source>Nothing is chosen to print.</source>
        <translation>Nothing is chosen to print.</translation>
    </message>
    <message>
        <source>page {number}</source>
        <translation>page {number}</translation>
    </message>
    <message>
        <source>{name}: no font on this computer has {letters}. Empty boxes are printed instead.</source>
        <translation>{name}: no font on this computer has {letters}. Empty boxes are printed instead.</translation>
    </message>
    <message>
        <source>Character sheets</source>
        <translation>Character sheets</translation>
    </message>
    <message>
        <source>Blank sheets</source>
        <translation>Blank sheets</translation>
    </message>
    <message>
        <source>Party overview</source>
        <translation>Party overview</translation>
    </message>
    <message>
        <source>Ritual checklist</source>
        <translation>Ritual checklist</translation>
    </message>
    <message>
        <source>Rules reference</source>
        <translation>Rules reference</translation>
    </message>
    <message>
        <source>Session recap</source>
        <translation>Session recap</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Chronicle</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check it, or export a PDF.</source>
        <translation>The printer did not take the pages. Check it, or export a PDF.</translation>
    </message>
    <message>
        <source>Could not write “{path}”: {cause}</source>
        <translation>Could not write “{path}”: {cause}</translation>
    </message>
    <message>
        <source>its folder does not exist.</source>
        <translation>its folder does not exist.</translation>
    </message>
    <message>
        <source>a folder or a device has that name.</source>
        <translation>a folder or a device has that name.</translation>
    </message>
    <message>
        <source>that would overwrite a campaign.</source>
        <translation>that would overwrite a campaign.</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Role</translation>
    </message>
    <message>
        <source>Unnatural: {ratings}</source>
        <translation>Unnatural: {ratings}</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Wounds</translation>
    </message>
    <message>
        <source>of {maximum}</source>
        <translation>of {maximum}</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Fatigue</translation>
    </message>
    <message>
        <source>unconscious at {number}</source>
        <translation>unconscious at {number}</translation>
    </message>
    <message>
        <source>any: −10, except on T</source>
        <translation>any: −10, except on T</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Armor</translation>
    </message>
    <message>
        <source>with T.b: {number}</source>
        <translation>with T.b: {number}</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Surge</translation>
    </message>
    <message>
        <source>remove {dice} Fatigue</source>
        <translation>remove {dice} Fatigue</translation>
    </message>
    <message>
        <source>regain {dice} Wounds</source>
        <translation>regain {dice} Wounds</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Boost</translation>
    </message>
    <message>
        <source>+10, before the roll</source>
        <translation>+10, before the roll</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Reroll</translation>
    </message>
    <message>
        <source>a test, once</source>
        <translation>a test, once</translation>
    </message>
    <message>
        <source>Tame Magic</source>
        <translation>Tame Magic</translation>
    </message>
    <message>
        <source>reroll Phenomena or Perils</source>
        <translation>reroll Phenomena or Perils</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>Burning</translation>
    </message>
    <message>
        <source>pool −1, and you survive</source>
        <translation>pool −1, and you survive</translation>
    </message>
    <message>
        <source>{ready} of {pool} ready</source>
        <translation>{ready} of {pool} ready</translation>
    </message>
    <message>
        <source>fill in the ready ones</source>
        <translation>fill in the ready ones</translation>
    </message>
    <message>
        <source>Fate Points</source>
        <translation>Fate Points</translation>
    </message>
    <message>
        <source>boxes: +0, +10, +20, +30; untrained −20 · the target is before Fatigue</source>
        <translation>boxes: +0, +10, +20, +30; untrained −20 · the target is before Fatigue</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
    <message>
        <source>penetration {number}</source>
        <translation>penetration {number}</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Talents</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effects</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Weapons</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Damage</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Gear</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Uses</translation>
    </message>
    <message>
        <source>Marked or locked: disadvantage. None clear: Reach Your Limit.</source>
        <translation>Marked or locked: disadvantage. None clear: Reach Your Limit.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Class</translation>
    </message>
    <message>
        <source>Pronouns</source>
        <translation>Pronouns</translation>
    </message>
    <message>
        <source>Ancestry</source>
        <translation>Ancestry</translation>
    </message>
    <message>
        <source>Community</source>
        <translation>Community</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Background</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Look</translation>
    </message>
    <message>
        <source>Bloodied</source>
        <translation>Bloodied</translation>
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
        <source>XP</source>
        <translation>XP</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Treasure</translation>
    </message>
    <message>
        <source>house rule: +1 before a roll, or one reroll; burn one instead of dying</source>
        <translation>house rule: +1 before a roll, or one reroll; burn one instead of dying</translation>
    </message>
    <message>
        <source>Benefit</source>
        <translation>Benefit</translation>
    </message>
    <message>
        <source>Drawback</source>
        <translation>Drawback</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>Relationships</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Depth</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Bonds</translation>
    </message>
    <message>
        <source>Struggle</source>
        <translation>Struggle</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Counters</translation>
    </message>
    <message>
        <source>Starting Move</source>
        <translation>Starting Move</translation>
    </message>
    <message>
        <source>2d6 + stat · 10+ full success · 7–9 partial success · 6- miss</source>
        <translation>2d6 + stat · 10+ full success · 7–9 partial success · 6- miss</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Moves</translation>
    </message>
    <message>
        <source>From level {number}</source>
        <translation>From level {number}</translation>
    </message>
    <message>
        <source>To choose: {number}</source>
        <translation>To choose: {number}</translation>
    </message>
    <message>
        <source>Advancements</source>
        <translation>Advancements</translation>
    </message>
    <message>
        <source>Rituals</source>
        <translation>Rituals</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Threats</translation>
    </message>
    <message>
        <source>Foes</source>
        <translation>Foes</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Session {number}</source>
        <translation>Session {number}</translation>
    </message>
    <message>
        <source>level {number}</source>
        <translation>level {number}</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>Fate</translation>
    </message>
    <message>
        <source>mag {number}</source>
        <translation>mag {number}</translation>
    </message>
    <message>
        <source>piercing</source>
        <translation>piercing</translation>
    </message>
    <message>
        <source>Wyrdbook · an unofficial aid for Dungeon World 2 by Spencer Moore and Helena Real</source>
        <translation>Wyrdbook · an unofficial aid for Dungeon World 2 by Spencer Moore and Helena Real</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Fate Points and tests</source>
        <translation>Fate Points and tests</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>Ruling</translation>
    </message>
    <message>
        <source>{met} of {total} met</source>
        <translation>{met} of {total} met</translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation>abandoned</translation>
    </message>
    <message>
        <source>Caster</source>
        <translation>Caster</translation>
    </message>
    <message>
        <source>Font of power</source>
        <translation>Font of power</translation>
    </message>
    <message>
        <source>Mag</source>
        <translation>Mag</translation>
    </message>
    <message>
        <source>Begun in session</source>
        <translation>Begun in session</translation>
    </message>
    <message>
        <source>Perform a Ritual</source>
        <translation>Perform a Ritual</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effect</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Requirements</translation>
    </message>
    <message>
        <source>Meet them in any order, over any number of sessions. The last one sets the magic off.</source>
        <translation>Meet them in any order, over any number of sessions. The last one sets the magic off.</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>retired</source>
        <translation>retired</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>not mundane</source>
        <translation>not mundane</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Preview</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Nothing has happened yet.</translation>
    </message>
    <message>
        <source>GM only</source>
        <translation>GM only</translation>
    </message>
    <message>
        <source>Healing</source>
        <comment>Fate ability</comment>
        <translation>Healing</translation>
    </message>
    <message>
        <source>any</source>
        <comment>stat</comment>
        <translation>any</translation>
    </message>
    <message>
        <source>Dungeon World 2</source>
        <translation>Dungeon World 2</translation>
    </message>
    <message>
        <source>The d100 game</source>
        <translation>The d100 game</translation>
    </message>
    <message>
        <source>there is no room for it on the disk.</source>
        <translation>there is no room for it on the disk.</translation>
    </message>
    <message>
        <source>it or its folder is read-only, or another program has it open.</source>
        <translation>it or its folder is read-only, or another program has it open.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Print</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Enlarge</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Export Markdown…</source>
        <translation>Export Markdown…</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>Export PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Print…</translation>
    </message>
    <message>
        <source>Setting the pages…</source>
        <translation>Setting the pages…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>Export PDF</translation>
    </message>
    <message>
        <source>Export Markdown</source>
        <translation>Export Markdown</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <translation>Saved as “{name}”.</translation>
    </message>
    <message>
        <source>No printer</source>
        <translation>No printer</translation>
    </message>
    <message>
        <source>This computer has no printer set up. Export a PDF, and print it elsewhere.</source>
        <translation>This computer has no printer set up. Export a PDF, and print it elsewhere.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Sent to the printer.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Ritual</translation>
    </message>
    <message>
        <source>An empty checklist</source>
        <translation>An empty checklist</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Session</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Paper</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Language</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>Large type</translation>
    </message>
    <message>
        <source>For pencil</source>
        <translation>For pencil</translation>
    </message>
    <message>
        <source>Leave what changes in play blank.</source>
        <translation>Leave what changes in play blank.</translation>
    </message>
    <message>
        <source>The PDF carries the whole characters, so importing it gives them back.</source>
        <translation>The PDF carries the whole characters, so importing it gives them back.</translation>
    </message>
    <message>
        <source>Attach the data</source>
        <translation>Attach the data</translation>
    </message>
    <message>
        <source>The GM&apos;s material</source>
        <translation>The GM&apos;s material</translation>
    </message>
    <message>
        <source>Threats, foes and hidden journal entries.</source>
        <translation>Threats, foes and hidden journal entries.</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>Rulings</translation>
    </message>
    <message>
        <source>What Wyrdbook decides where the books are silent.</source>
        <translation>What Wyrdbook decides where the books are silent.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Games</translation>
    </message>
    <message>
        <source>All</source>
        <translation>All</translation>
    </message>
    <message>
        <source>None</source>
        <comment>of the characters</comment>
        <translation>None</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Characters</translation>
    </message>
</context>
</TS>
