<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Wyrdbook</name>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Remove “{name}”? Undo can bring it back.</source>
        <translation>Remove “{name}”? Undo can bring it back.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Discard</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>Save your changes?</translation>
    </message>
    <message>
        <source>Edit the Move</source>
        <translation>Edit the Move</translation>
    </message>
    <message>
        <source>New Move</source>
        <translation>New Move</translation>
    </message>
    <message>
        <source>Paste here, and the form fills itself</source>
        <translation>Paste here, and the form fills itself</translation>
    </message>
    <message>
        <source>Fill in the form</source>
        <translation>Fill in the form</translation>
    </message>
    <message>
        <source>“{dice}” can&apos;t be rolled. {cause}</source>
        <translation>“{dice}” can&apos;t be rolled. {cause}</translation>
    </message>
    <message>
        <source>The Move&apos;s text from your book, if you have it</source>
        <translation>The Move&apos;s text from your book, if you have it</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a thing</comment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind of Move</source>
        <translation>Kind of Move</translation>
    </message>
    <message>
        <source>Who has it</source>
        <translation>Who has it</translation>
    </message>
    <message>
        <source>Check the form against the book.</source>
        <translation>Check the form against the book.</translation>
    </message>
    <message>
        <source>Replace what is in the form with the pasted Move?</source>
        <translation>Replace what is in the form with the pasted Move?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Replace</translation>
    </message>
    <message>
        <source>When you…</source>
        <translation>When you…</translation>
    </message>
    <message>
        <source>Other dice</source>
        <translation>Other dice</translation>
    </message>
    <message>
        <source>No roll</source>
        <translation>No roll</translation>
    </message>
    <message>
        <source>A miss gives 1 XP</source>
        <translation>A miss gives 1 XP</translation>
    </message>
    <message>
        <source>Once per session</source>
        <translation>Once per session</translation>
    </message>
    <message>
        <source>Dice, such as d8+d6</source>
        <translation>Dice, such as d8+d6</translation>
    </message>
    <message>
        <source>The stat to add; tick several for a choice</source>
        <translation>The stat to add; tick several for a choice</translation>
    </message>
    <message>
        <source>Questions that add 1 for a yes, one a line</source>
        <translation>Questions that add 1 for a yes, one a line</translation>
    </message>
    <message>
        <source>The roll</source>
        <translation>The roll</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Result</translation>
    </message>
    <message>
        <source>On any result</source>
        <translation>On any result</translation>
    </message>
    <message>
        <source>Own Moves</source>
        <translation>Own Moves</translation>
    </message>
    <message>
        <source>There are no own Moves yet. Write one, paste one from your book, or import a file.</source>
        <translation>There are no own Moves yet. Write one, paste one from your book, or import a file.</translation>
    </message>
    <message>
        <source>New Move…</source>
        <translation>New Move…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Edit…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Who gets new and imported Moves</source>
        <translation>Who gets new and imported Moves</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message numerus="yes">
        <source>Added %n Move(s).</source>
        <translation>
            <numerusform>Added %n Move.</numerusform>
            <numerusform>Added %n Moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n Move(s) to “{file}”.</source>
        <translation>
            <numerusform>Wrote %n Move to “{file}”.</numerusform>
            <numerusform>Wrote %n Moves to “{file}”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export selected…</source>
        <translation>Export selected…</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>Export all…</translation>
    </message>
    <message>
        <source>Wyrdbook Moves (*.json)</source>
        <translation>Wyrdbook Moves (*.json)</translation>
    </message>
    <message>
        <source>Import Moves</source>
        <translation>Import Moves</translation>
    </message>
    <message>
        <source>Export Moves</source>
        <translation>Export Moves</translation>
    </message>
    <message>
        <source>Add: {what}</source>
        <translation>Add: {what}</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effect</translation>
    </message>
    <message>
        <source>Amount: a number or dice</source>
        <translation>Amount: a number or dice</translation>
    </message>
    <message>
        <source>Remove the effect</source>
        <translation>Remove the effect</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Remove the option</source>
        <translation>Remove the option</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>What happens</translation>
    </message>
    <message>
        <source>Options to pick</source>
        <translation>Options to pick</translation>
    </message>
    <message>
        <source>From</source>
        <translation>From</translation>
    </message>
    <message>
        <source>To</source>
        <translation>To</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rows</translation>
    </message>
    <message>
        <source>What is rolled</source>
        <translation>What is rolled</translation>
    </message>
    <message>
        <source>A range must not end before it starts: {ranges}.</source>
        <translation>A range must not end before it starts: {ranges}.</translation>
    </message>
    <message>
        <source>Edit the table</source>
        <translation>Edit the table</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>New table</translation>
    </message>
    <message>
        <source>A table of its own</source>
        <translation>A table of its own</translation>
    </message>
    <message>
        <source>In place of Phenomena</source>
        <translation>In place of Phenomena</translation>
    </message>
    <message>
        <source>In place of Perils</source>
        <translation>In place of Perils</translation>
    </message>
    <message>
        <source>Perils from</source>
        <translation>Perils from</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Add a row</translation>
    </message>
    <message>
        <source>Remove rows</source>
        <translation>Remove rows</translation>
    </message>
    <message>
        <source>How it is used</source>
        <translation>How it is used</translation>
    </message>
    <message>
        <source>“{name}” has this role now, and will become a table of its own.</source>
        <translation>“{name}” has this role now, and will become a table of its own.</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n row(s) with the text?</source>
        <translation>
            <numerusform>Remove %n row with its text?</numerusform>
            <numerusform>Remove %n rows with their text?</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no dice in it.</source>
        <translation>There are no dice in it.</translation>
    </message>
    <message>
        <source>Import</source>
        <comment>step</comment>
        <translation>Import</translation>
    </message>
    <message>
        <source>This is a whole campaign. Only its characters and roll tables join one that already exists.</source>
        <translation>This is a whole campaign. Only its characters and roll tables join one that already exists.</translation>
    </message>
    <message>
        <source>The name “{name}” is taken, and becomes “{free}”.</source>
        <translation>The name “{name}” is taken, and becomes “{free}”.</translation>
    </message>
    <message>
        <source>“{name}” comes as a plain table: another already has its role.</source>
        <translation>“{name}” comes as a plain table: another already has its role.</translation>
    </message>
    <message>
        <source>The PDF is damaged or cut off.</source>
        <translation>The PDF is damaged or cut off.</translation>
    </message>
    <message>
        <source>The PDF is locked with a password.</source>
        <translation>The PDF is locked with a password.</translation>
    </message>
    <message>
        <source>The PDF carries no character data. Only a sheet that Wyrdbook exported with its data does.</source>
        <translation>The PDF carries no character data. Only a sheet that Wyrdbook exported with its data does.</translation>
    </message>
    <message>
        <source>Line {line} is damaged: it is not {charset} text.</source>
        <translation>Line {line} is damaged: it is not {charset} text.</translation>
    </message>
    <message>
        <source>The encoding was taken to be {charset}. If letters look wrong, save as UTF-8.</source>
        <translation>The encoding was taken to be {charset}. If letters look wrong, save as UTF-8.</translation>
    </message>
    <message>
        <source>It is not a roll table, a character or a campaign in any form that Wyrdbook reads.</source>
        <translation>It is not a roll table, a character or a campaign in any form that Wyrdbook reads.</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translation>Line {number}</translation>
    </message>
    <message>
        <source>Sheet “{sheet}”, cell {cell}</source>
        <translation>Sheet “{sheet}”, cell {cell}</translation>
    </message>
    <message>
        <source>No die is named, so an open range was ended at {top}.</source>
        <translation>No die is named, so an open range was ended at {top}.</translation>
    </message>
    <message>
        <source>Rows with no text: {numbers}.</source>
        <translation>Rows with no text: {numbers}.</translation>
    </message>
    <message>
        <source>There are no rows of a roll table in it.</source>
        <translation>There are no rows of a roll table in it.</translation>
    </message>
    <message>
        <source>The range {range} runs backwards.</source>
        <translation>The range {range} runs backwards.</translation>
    </message>
    <message>
        <source>A number can&apos;t pass {limit}.</source>
        <translation>A number can&apos;t pass {limit}.</translation>
    </message>
    <message>
        <source>A text can be at most 1 MB long.</source>
        <translation>A text can be at most 1 MB long.</translation>
    </message>
    <message>
        <source>The formula “{formula}” can&apos;t be rolled here, so the die was taken from the rows.</source>
        <translation>The formula “{formula}” can&apos;t be rolled here, so the die was taken from the rows.</translation>
    </message>
    <message>
        <source>No row covers {numbers}.</source>
        <translation>No row covers {numbers}.</translation>
    </message>
    <message>
        <source>More than one row covers {numbers}; the first is used.</source>
        <translation>More than one row covers {numbers}; the first is used.</translation>
    </message>
    <message>
        <source>{formula} can roll {numbers}, which has no row.</source>
        <translation>{formula} can roll {numbers}, which has no row.</translation>
    </message>
    <message>
        <source>{formula} can&apos;t roll {numbers} without a modifier.</source>
        <translation>{formula} can&apos;t roll {numbers} without a modifier.</translation>
    </message>
    <message>
        <source>Not added to the Characteristics: {things}.</source>
        <translation>Not added to the Characteristics: {things}.</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>Influence</translation>
    </message>
    <message>
        <source>Insanity</source>
        <translation>Insanity</translation>
    </message>
    <message>
        <source>Corruption</source>
        <translation>Corruption</translation>
    </message>
    <message>
        <source>Psy Rating</source>
        <translation>Psy Rating</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Experience</translation>
    </message>
    <message>
        <source>It holds a number too long to read.</source>
        <translation>It holds a number too long to read.</translation>
    </message>
    <message>
        <source>The field “{name}” is given twice in one place.</source>
        <translation>The field “{name}” is given twice in one place.</translation>
    </message>
    <message>
        <source>The JSON is cut off at line {line}.</source>
        <translation>The JSON is cut off at line {line}.</translation>
    </message>
    <message>
        <source>The JSON has a comma too many at the end of line {line}.</source>
        <translation>The JSON has a comma too many at the end of line {line}.</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}, before “{text}”.</source>
        <translation>The JSON is broken at line {line}, column {column}, before “{text}”.</translation>
    </message>
    <message>
        <source>The YAML is broken at line {line}.</source>
        <translation>The YAML is broken at line {line}.</translation>
    </message>
    <message>
        <source>The YAML holds a value that can&apos;t be read.</source>
        <translation>The YAML holds a value that can&apos;t be read.</translation>
    </message>
    <message>
        <source>Bleeding</source>
        <translation>Bleeding</translation>
    </message>
    <message>
        <source>Blood loss</source>
        <translation>Blood loss</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Poisoned</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>On fire</translation>
    </message>
    <message>
        <source>Suffocating</source>
        <translation>Suffocating</translation>
    </message>
    <message>
        <source>Radiation</source>
        <translation>Radiation</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Stunned</translation>
    </message>
    <message>
        <source>Prone</source>
        <translation>Prone</translation>
    </message>
    <message>
        <source>Deafened</source>
        <translation>Deafened</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Pinned</translation>
    </message>
    <message>
        <source>Infamy</source>
        <translation>Infamy</translation>
    </message>
    <message>
        <source>“{text}” is not one of: {choices}.</source>
        <translation>“{text}” is not one of: {choices}.</translation>
    </message>
    <message>
        <source>“{name}” belongs to the game {game}. Wyrdbook reads: {known}.</source>
        <translation>“{name}” belongs to the game {game}. Wyrdbook reads: {known}.</translation>
    </message>
    <message>
        <source>“{name}” belongs to another game. Wyrdbook reads: {known}.</source>
        <translation>“{name}” belongs to another game. Wyrdbook reads: {known}.</translation>
    </message>
    <message>
        <source>“{name}” is not a character: its type is {kind}.</source>
        <translation>“{name}” is not a character: its type is {kind}.</translation>
    </message>
    <message>
        <source>A character has at most {limit} items.</source>
        <translation>A character has at most {limit} items.</translation>
    </message>
    <message>
        <source>The field “{name}” is missing.</source>
        <translation>The field “{name}” is missing.</translation>
    </message>
    <message>
        <source>The Skill “{name}” names no Characteristic, and got Intelligence.</source>
        <translation>The Skill “{name}” names no Characteristic, and got Intelligence.</translation>
    </message>
    <message>
        <source>{name} {value}</source>
        <translation>{name} {value}</translation>
    </message>
    <message>
        <source>The sheet has no place for: {things}.</source>
        <translation>The sheet has no place for: {things}.</translation>
    </message>
    <message>
        <source>Talents come as text, and gear by name: their automation, ranges and weights stay in Foundry.</source>
        <translation>Talents come as text, and gear by name: their automation, ranges and weights stay in Foundry.</translation>
    </message>
    <message>
        <source>{name}: the damage “{text}” can&apos;t be rolled, and became {dice}.</source>
        <translation>{name}: the damage “{text}” can&apos;t be rolled, and became {dice}.</translation>
    </message>
    <message>
        <source>{name}: no damage is given, so it became {dice}.</source>
        <translation>{name}: no damage is given, so it became {dice}.</translation>
    </message>
    <message>
        <source>{name}: {value} can&apos;t be used, and became {kept}.</source>
        <translation>{name}: {value} can&apos;t be used, and became {kept}.</translation>
    </message>
    <message>
        <source>This row has no range, though others have.</source>
        <translation>This row has no range, though others have.</translation>
    </message>
    <message>
        <source>The description was left out: “{text}”</source>
        <translation>The description was left out: “{text}”</translation>
    </message>
    <message>
        <source>In Foundry each row of this table comes up only once; here it can come up again.</source>
        <translation>In Foundry each row of this table comes up only once; here it can come up again.</translation>
    </message>
    <message>
        <source>A range is two numbers.</source>
        <translation>A range is two numbers.</translation>
    </message>
    <message>
        <source>A table has at most {limit} columns.</source>
        <translation>A table has at most {limit} columns.</translation>
    </message>
    <message>
        <source>This part has no ranges, and was left out.</source>
        <translation>This part has no ranges, and was left out.</translation>
    </message>
    <message>
        <source>It has more tables than the limit of {limit}.</source>
        <translation>It has more tables than the limit of {limit}.</translation>
    </message>
    <message>
        <source>Lines with no range were joined to the row above: {lines}.</source>
        <translation>Lines with no range were joined to the row above: {lines}.</translation>
    </message>
    <message>
        <source>The date “{text}” was read as the range {range}.</source>
        <translation>The date “{text}” was read as the range {range}.</translation>
    </message>
    <message>
        <source>0 was read as {number}.</source>
        <translation>0 was read as {number}.</translation>
    </message>
    <message>
        <source>“{text}” is not a row, and was left out.</source>
        <translation>“{text}” is not a row, and was left out.</translation>
    </message>
    <message>
        <source>It is larger than the limit of 50 MB, as it is or unpacked.</source>
        <translation>It is larger than the limit of 50 MB, as it is or unpacked.</translation>
    </message>
    <message>
        <source>It has more rows than the limit of 10,000.</source>
        <translation>It has more rows than the limit of 10,000.</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of {limit} levels.</source>
        <translation>It is nested deeper than the limit of {limit} levels.</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>and {count} more</translation>
    </message>
    <message>
        <source>Its format is {kind}, which is not characters or a campaign.</source>
        <translation>Its format is {kind}, which is not characters or a campaign.</translation>
    </message>
    <message>
        <source>It was written by a newer Wyrdbook (format version {number}).</source>
        <translation>It was written by a newer Wyrdbook (format version {number}).</translation>
    </message>
    <message>
        <source>The portrait is not in the file.</source>
        <translation>The portrait is not in the file.</translation>
    </message>
    <message>
        <source>Unknown fields were left out: {fields}.</source>
        <translation>Unknown fields were left out: {fields}.</translation>
    </message>
    <message>
        <source>This is not a picture in base64.</source>
        <translation>This is not a picture in base64.</translation>
    </message>
    <message>
        <source>A portrait can be at most 20 MB.</source>
        <translation>A portrait can be at most 20 MB.</translation>
    </message>
    <message>
        <source>The text holds a broken character.</source>
        <translation>The text holds a broken character.</translation>
    </message>
    <message>
        <source>This value can&apos;t be used.</source>
        <translation>This value can&apos;t be used.</translation>
    </message>
    <message>
        <source>“{text}” is not a value that this field can have.</source>
        <translation>“{text}” is not a value that this field can have.</translation>
    </message>
    <message>
        <source>Each step&apos;s id must be above the one before.</source>
        <translation>Each step&apos;s id must be above the one before.</translation>
    </message>
    <message>
        <source>This event does not fit the campaign as it stands there.</source>
        <translation>This event does not fit the campaign as it stands there.</translation>
    </message>
    <message>
        <source>This step can&apos;t be told in the journal.</source>
        <translation>This step can&apos;t be told in the journal.</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number within ±{limit}.</source>
        <translation>“{text}” is not a whole number within ±{limit}.</translation>
    </message>
    <message>
        <source>It is a campaign file or another database. Open a campaign instead of importing it.</source>
        <translation>It is a campaign file or another database. Open a campaign instead of importing it.</translation>
    </message>
    <message>
        <source>It is an old or password-locked Office file. Save it as xlsx or CSV.</source>
        <translation>It is an old or password-locked Office file. Save it as xlsx or CSV.</translation>
    </message>
    <message>
        <source>It is an RTF document. Save it as plain text.</source>
        <translation>It is an RTF document. Save it as plain text.</translation>
    </message>
    <message>
        <source>Can&apos;t import “{name}”. {cause}</source>
        <translation>Can&apos;t import “{name}”. {cause}</translation>
    </message>
    <message>
        <source>Can&apos;t import the pasted text. {cause}</source>
        <translation>Can&apos;t import the pasted text. {cause}</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>It is a folder.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>There is no such file.</translation>
    </message>
    <message>
        <source>You have no permission to read it.</source>
        <translation>You have no permission to read it.</translation>
    </message>
    <message>
        <source>Imported table</source>
        <translation>Imported table</translation>
    </message>
    <message>
        <source>There is nothing in it to import.</source>
        <translation>There is nothing in it to import.</translation>
    </message>
    <message>
        <source>It holds several tables: {names}.</source>
        <translation>It holds several tables: {names}.</translation>
    </message>
    <message>
        <source>It has more characters than the limit of {limit}.</source>
        <translation>It has more characters than the limit of {limit}.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>It is empty.</translation>
    </message>
    <message>
        <source>It is a web page or XML. Copy the table from a browser and paste it instead.</source>
        <translation>It is a web page or XML. Copy the table from a browser and paste it instead.</translation>
    </message>
    <message>
        <source>It has more entries than the limit of {limit}.</source>
        <translation>It has more entries than the limit of {limit}.</translation>
    </message>
    <message>
        <source>Entry {number} was left out</source>
        <translation>Entry {number} was left out</translation>
    </message>
    <message>
        <source>{value} is not from {least} to {most}.</source>
        <translation>{value} is not from {least} to {most}.</translation>
    </message>
    <message>
        <source>An NPC has Fate Points only if the GM flags it as important.</source>
        <translation>An NPC has Fate Points only if the GM flags it as important.</translation>
    </message>
    <message>
        <source>A table has from 1 to {limit} rows.</source>
        <translation>A table has from 1 to {limit} rows.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>The name “{name}” is used twice.</translation>
    </message>
    <message>
        <source>“{text}” is not a number or a range such as 1–5.</source>
        <translation>“{text}” is not a number or a range such as 1–5.</translation>
    </message>
    <message>
        <source>Lines outside the table were left out: {lines}.</source>
        <translation>Lines outside the table were left out: {lines}.</translation>
    </message>
    <message>
        <source>The numbers that begin the lines do not follow on, so each line is one face.</source>
        <translation>The numbers that begin the lines do not follow on, so each line is one face.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut off.</source>
        <translation>The workbook is damaged or cut off.</translation>
    </message>
    <message>
        <source>It is an archive or a document, not an xlsx workbook. Save it as xlsx or CSV.</source>
        <translation>It is an archive or a document, not an xlsx workbook. Save it as xlsx or CSV.</translation>
    </message>
    <message>
        <source>The hidden sheet “{sheet}” was left out.</source>
        <translation>The hidden sheet “{sheet}” was left out.</translation>
    </message>
    <message>
        <source>Export a character</source>
        <translation>Export a character</translation>
    </message>
    <message>
        <source>Export the campaign</source>
        <translation>Export the campaign</translation>
    </message>
    <message>
        <source>The export would pass 50 MB and could not be read back. Save a copy instead.</source>
        <translation>The export would pass 50 MB and could not be read back. Save a copy instead.</translation>
    </message>
    <message>
        <source>Tables, characters and campaigns</source>
        <translation>Tables, characters and campaigns</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>All files</translation>
    </message>
    <message>
        <source>Add to this campaign…</source>
        <translation>Add to this campaign…</translation>
    </message>
    <message>
        <source>Create a new campaign…</source>
        <translation>Create a new campaign…</translation>
    </message>
    <message>
        <source>Characters and tables need a campaign to join. Create or open one first.</source>
        <translation>Characters and tables need a campaign to join. Create or open one first.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaign</translation>
    </message>
    <message>
        <source>Import a campaign</source>
        <translation>Import a campaign</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>imported</translation>
    </message>
    <message>
        <source>The portrait was left out. {cause}</source>
        <translation>The portrait was left out. {cause}</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnings</translation>
    </message>
    <message>
        <source>{number} HP</source>
        <translation>{number} HP</translation>
    </message>
    <message>
        <source>Wounds {now} of {most}</source>
        <translation>Wounds {now} of {most}</translation>
    </message>
    <message>
        <source>Fate Points {now} of {most}</source>
        <translation>Fate Points {now} of {most}</translation>
    </message>
    <message numerus="yes">
        <source>%n Skill(s)</source>
        <translation>
            <numerusform>%n Skill</numerusform>
            <numerusform>%n Skills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <comment>button</comment>
        <translation>Import</translation>
    </message>
    <message>
        <source>Table to look at</source>
        <translation>Table to look at</translation>
    </message>
    <message>
        <source>Session {number}</source>
        <translation>Session {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) in the journal</source>
        <translation>
            <numerusform>%n step in the journal</numerusform>
            <numerusform>%n steps in the journal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n roll table(s)</source>
        <translation>
            <numerusform>%n roll table</numerusform>
            <numerusform>%n roll tables</numerusform>
        </translation>
    </message>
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
        <source>Requirements</source>
        <translation>Requirements</translation>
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
        <source>Laying out the pages…</source>
        <translation>Laying out the pages…</translation>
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
        <source>The usual way: one degree, and another for every full 10 between roll and target. Rolling 28 against 51 gives 3.</source>
        <translation>The usual way: one degree, and another for every full 10 between roll and target. Rolling 28 against 51 gives 3.</translation>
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
        <source>Player characters have a pool of Fate Points, and so do NPCs whom the GM calls important. It is set at creation, and grows only when the GM rewards an epic deed. What you spend comes back at the start of the next session, not at the end of this one.</source>
        <translation>Player characters have a pool of Fate Points, and so do NPCs whom the GM calls important. It is set at creation, and grows only when the GM rewards an epic deed. What you spend comes back at the start of the next session, not at the end of this one.</translation>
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
        <source>add +10 to a test that you have not rolled yet.</source>
        <translation>add +10 to a test that you have not rolled yet.</translation>
    </message>
    <message>
        <source>roll a test again, with all its modifiers and Boosts.</source>
        <translation>roll a test again, with all its modifiers and Boosts.</translation>
    </message>
    <message>
        <source>roll on Phenomena or Perils again.</source>
        <translation>roll on Phenomena or Perils again.</translation>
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
        <source>Damage dice, weakest first</source>
        <translation>Damage dice, weakest first</translation>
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
        <source>Paths: {paths}</source>
        <translation>Paths: {paths}</translation>
    </message>
    <message>
        <source>The book&apos;s three starting arrays</source>
        <translation>The book&apos;s three starting arrays</translation>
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
        <source>Coins are not counted. One number says how well you live, and it starts at 4.</source>
        <translation>Coins are not counted. One number says how well you live, and it starts at 4.</translation>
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
        <source>Once per session.</source>
        <translation>Once per session.</translation>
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
        <source>It is one camp for the whole party, not one each. The GM can allow another.</source>
        <translation>It is one camp for the whole party, not one each. The GM can allow another.</translation>
    </message>
    <message>
        <source>Making camp begins by ending the Scene.</source>
        <translation>Making camp begins by ending the Scene.</translation>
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
        <source>You can&apos;t choose a Condition that is already locked, unless all are. Then any outburst will do, and the sheet stays as it is.</source>
        <translation>You can&apos;t choose a Condition that is already locked, unless all are. Then any outburst will do, and the sheet stays as it is.</translation>
    </message>
    <message>
        <source>Undertake a Perilous Journey</source>
        <translation>Undertake a Perilous Journey</translation>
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
        <source>Both games</source>
        <translation>Both games</translation>
    </message>
    <message>
        <source>The whole party</source>
        <translation>The whole party</translation>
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
        <source>Free and forced rerolls are not counted against each other: one of either kind cancels any number of the other.</source>
        <translation>Free and forced rerolls are not counted against each other: one of either kind cancels any number of the other.</translation>
    </message>
    <message>
        <source>A rest removes as much Fatigue as the GM says, and wakes no one.</source>
        <translation>A rest removes as much Fatigue as the GM says, and wakes no one.</translation>
    </message>
    <message>
        <source>Starting Depth does not count as gained when you End the Session.</source>
        <translation>Starting Depth does not count as gained when you End the Session.</translation>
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
        <source>Advantage or disadvantage on the Move&apos;s roll does not carry over to its damage.</source>
        <translation>Advantage or disadvantage on the Move&apos;s roll does not carry over to its damage.</translation>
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
    <message>
        <source>Start the next session</source>
        <translation>Start the next session</translation>
    </message>
    <message>
        <source>The session has ended. Start the next one first.</source>
        <translation>The session has ended. Start the next one first.</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>status</comment>
        <translation>Up</translation>
    </message>
    <message>
        <source>Helpless</source>
        <translation>Helpless</translation>
    </message>
    <message>
        <source>Doomed</source>
        <translation>Doomed</translation>
    </message>
    <message>
        <source>Unconscious</source>
        <translation>Unconscious</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Dead</translation>
    </message>
    <message>
        <source>potentially lethal</source>
        <translation>potentially lethal</translation>
    </message>
    <message>
        <source>Weapon Skill</source>
        <translation>Weapon Skill</translation>
    </message>
    <message>
        <source>Ballistic Skill</source>
        <translation>Ballistic Skill</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Strength</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>Toughness</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Agility</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Intelligence</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Perception</translation>
    </message>
    <message>
        <source>Willpower</source>
        <translation>Willpower</translation>
    </message>
    <message>
        <source>Fellowship</source>
        <translation>Fellowship</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Parry</translation>
    </message>
    <message>
        <source>Athletics</source>
        <translation>Athletics</translation>
    </message>
    <message>
        <source>Acrobatics</source>
        <translation>Acrobatics</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Dodge</translation>
    </message>
    <message>
        <source>Operate</source>
        <translation>Operate</translation>
    </message>
    <message>
        <source>Sleight of Hand</source>
        <translation>Sleight of Hand</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Stealth</translation>
    </message>
    <message>
        <source>Commerce</source>
        <translation>Commerce</translation>
    </message>
    <message>
        <source>Common Lore</source>
        <translation>Common Lore</translation>
    </message>
    <message>
        <source>Forbidden Lore</source>
        <translation>Forbidden Lore</translation>
    </message>
    <message>
        <source>Scholastic Lore</source>
        <translation>Scholastic Lore</translation>
    </message>
    <message>
        <source>Linguistics</source>
        <translation>Linguistics</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logic</translation>
    </message>
    <message>
        <source>Medicae</source>
        <translation>Medicae</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Security</translation>
    </message>
    <message>
        <source>Tech-Use</source>
        <translation>Tech-Use</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Trade</translation>
    </message>
    <message>
        <source>Awareness</source>
        <translation>Awareness</translation>
    </message>
    <message>
        <source>Psyniscience</source>
        <translation>Psyniscience</translation>
    </message>
    <message>
        <source>Scrutiny</source>
        <translation>Scrutiny</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Survival</translation>
    </message>
    <message>
        <source>Interrogate</source>
        <translation>Interrogate</translation>
    </message>
    <message>
        <source>Intimidate</source>
        <translation>Intimidate</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Charm</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Command</translation>
    </message>
    <message>
        <source>Deceive</source>
        <translation>Deceive</translation>
    </message>
    <message>
        <source>Inquiry</source>
        <translation>Inquiry</translation>
    </message>
    <message>
        <source>player character</source>
        <translation>player character</translation>
    </message>
    <message>
        <source>important NPC</source>
        <translation>important NPC</translation>
    </message>
    <message>
        <source>NPC</source>
        <translation>NPC</translation>
    </message>
    <message>
        <source>no reroll</source>
        <translation>no reroll</translation>
    </message>
    <message>
        <source>free reroll of a failure</source>
        <translation>free reroll of a failure</translation>
    </message>
    <message>
        <source>forced reroll of a success</source>
        <translation>forced reroll of a success</translation>
    </message>
    <message>
        <source>{cause} (position {position})</source>
        <translation>{cause} (position {position})</translation>
    </message>
    <message>
        <source>An expression has at most {limit} letters</source>
        <translation>An expression has at most {limit} letters</translation>
    </message>
    <message>
        <source>Expected + or − here</source>
        <translation>Expected + or − here</translation>
    </message>
    <message>
        <source>A number can be at most {limit}</source>
        <translation>A number can be at most {limit}</translation>
    </message>
    <message>
        <source>Expected dice, a number or a stat here</source>
        <translation>Expected dice, a number or a stat here</translation>
    </message>
    <message>
        <source>Say how many sides the die has</source>
        <translation>Say how many sides the die has</translation>
    </message>
    <message>
        <source>Roll from 1 to {limit} dice</source>
        <translation>Roll from 1 to {limit} dice</translation>
    </message>
    <message>
        <source>A die has from 1 to {limit} sides</source>
        <translation>A die has from 1 to {limit} sides</translation>
    </message>
    <message>
        <source>Keep from 1 to {limit} of the dice</source>
        <translation>Keep from 1 to {limit} of the dice</translation>
    </message>
    <message>
        <source>“{name}” is not a stat or bonus of this character</source>
        <translation>“{name}” is not a stat or bonus of this character</translation>
    </message>
    <message>
        <source>The list has no entry number {number}.</source>
        <translation>The list has no entry number {number}.</translation>
    </message>
    <message>
        <source>That character is not in the campaign.</source>
        <translation>That character is not in the campaign.</translation>
    </message>
    <message>
        <source>{name} is dead.</source>
        <translation>{name} is dead.</translation>
    </message>
    <message>
        <source>{name} is retired.</source>
        <translation>{name} is retired.</translation>
    </message>
    <message>
        <source>{name} belongs to the other game.</source>
        <translation>{name} belongs to the other game.</translation>
    </message>
    <message>
        <source>+1 to a stat, up to +2</source>
        <translation>+1 to a stat, up to +2</translation>
    </message>
    <message>
        <source>A Path of your class</source>
        <translation>A Path of your class</translation>
    </message>
    <message>
        <source>A Struggle</source>
        <translation>A Struggle</translation>
    </message>
    <message>
        <source>A Path Move</source>
        <translation>A Path Move</translation>
    </message>
    <message>
        <source>A Path of another class</source>
        <translation>A Path of another class</translation>
    </message>
    <message>
        <source>A magic item</source>
        <translation>A magic item</translation>
    </message>
    <message>
        <source>+1 to a stat, up to +3</source>
        <translation>+1 to a stat, up to +3</translation>
    </message>
    <message>
        <source>An Artifact</source>
        <translation>An Artifact</translation>
    </message>
    <message>
        <source>none</source>
        <comment>shield</comment>
        <translation>none</translation>
    </message>
    <message>
        <source>ready</source>
        <comment>shield</comment>
        <translation>ready</translation>
    </message>
    <message>
        <source>used</source>
        <comment>shield</comment>
        <translation>used</translation>
    </message>
    <message>
        <source>ranged</source>
        <translation>ranged</translation>
    </message>
    <message>
        <source>precise</source>
        <translation>precise</translation>
    </message>
    <message>
        <source>light</source>
        <comment>weapon</comment>
        <translation>light</translation>
    </message>
    <message>
        <source>Advantage: aid ({source})</source>
        <translation>Advantage: aid ({source})</translation>
    </message>
    <message>
        <source>Advantage: lore ({source})</source>
        <translation>Advantage: lore ({source})</translation>
    </message>
    <message>
        <source>Disadvantage to sneak: suspicion</source>
        <translation>Disadvantage to sneak: suspicion</translation>
    </message>
    <message>
        <source>Advantage: {sources}</source>
        <translation>Advantage: {sources}</translation>
    </message>
    <message>
        <source>Disadvantage: {sources}</source>
        <translation>Disadvantage: {sources}</translation>
    </message>
    <message>
        <source>Sixth Condition</source>
        <translation>Sixth Condition</translation>
    </message>
    <message>
        <source>Class Move</source>
        <translation>Class Move</translation>
    </message>
    <message>
        <source>Path Move</source>
        <translation>Path Move</translation>
    </message>
    <message>
        <source>Bond Move</source>
        <translation>Bond Move</translation>
    </message>
    <message>
        <source>House Move</source>
        <translation>House Move</translation>
    </message>
    <message>
        <source>Core Move</source>
        <translation>Core Move</translation>
    </message>
    <message>
        <source>Clear a Condition</source>
        <translation>Clear a Condition</translation>
    </message>
    <message>
        <source>Clear a locked Condition</source>
        <translation>Clear a locked Condition</translation>
    </message>
    <message>
        <source>Mark XP</source>
        <translation>Mark XP</translation>
    </message>
    <message>
        <source>Regain HP</source>
        <translation>Regain HP</translation>
    </message>
    <message>
        <source>Take damage</source>
        <translation>Take damage</translation>
    </message>
    <message>
        <source>Gain or spend Treasure</source>
        <translation>Gain or spend Treasure</translation>
    </message>
    <message>
        <source>Advantage on your next roll</source>
        <translation>Advantage on your next roll</translation>
    </message>
    <message>
        <source>Disadvantage on your next roll</source>
        <translation>Disadvantage on your next roll</translation>
    </message>
    <message>
        <source>Advantage for the first to act on it</source>
        <translation>Advantage for the first to act on it</translation>
    </message>
    <message>
        <source>Disadvantage to sneak while it lasts</source>
        <translation>Disadvantage to sneak while it lasts</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>an object</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>a person</translation>
    </message>
    <message>
        <source>a place</source>
        <translation>a place</translation>
    </message>
    <message>
        <source>days</source>
        <translation>days</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>weeks</translation>
    </message>
    <message>
        <source>months</source>
        <translation>months</translation>
    </message>
    <message>
        <source>unreliable</source>
        <translation>unreliable</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>limited</translation>
    </message>
    <message>
        <source>First: {blank}</source>
        <translation>First: {blank}</translation>
    </message>
    <message>
        <source>The risk: {blank}</source>
        <translation>The risk: {blank}</translation>
    </message>
    <message>
        <source>Destroy: {blank}</source>
        <translation>Destroy: {blank}</translation>
    </message>
    <message>
        <source>STR</source>
        <translation>STR</translation>
    </message>
    <message>
        <source>DEX</source>
        <translation>DEX</translation>
    </message>
    <message>
        <source>INT</source>
        <translation>INT</translation>
    </message>
    <message>
        <source>WIS</source>
        <translation>WIS</translation>
    </message>
    <message>
        <source>CHA</source>
        <translation>CHA</translation>
    </message>
    <message>
        <source>full success</source>
        <translation>full success</translation>
    </message>
    <message>
        <source>partial success</source>
        <translation>partial success</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>miss</translation>
    </message>
    <message>
        <source>clear</source>
        <comment>Condition</comment>
        <translation>clear</translation>
    </message>
    <message>
        <source>marked</source>
        <comment>Condition</comment>
        <translation>marked</translation>
    </message>
    <message>
        <source>locked</source>
        <comment>Condition</comment>
        <translation>locked</translation>
    </message>
    <message>
        <source>Angry</source>
        <translation>Angry</translation>
    </message>
    <message>
        <source>Distracted</source>
        <translation>Distracted</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>Exhausted</translation>
    </message>
    <message>
        <source>You stop trying when you are needed</source>
        <translation>You stop trying when you are needed</translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation>Frightened</translation>
    </message>
    <message>
        <source>Insecure</source>
        <translation>Insecure</translation>
    </message>
    <message>
        <source>You try far too hard</source>
        <translation>You try far too hard</translation>
    </message>
    <message>
        <source>Aristocratic</source>
        <translation>Aristocratic</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>Rich</translation>
    </message>
    <message>
        <source>Comfortable</source>
        <translation>Comfortable</translation>
    </message>
    <message>
        <source>Modest</source>
        <translation>Modest</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Poor</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>yes</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>{name} {before} → {after}</source>
        <translation>{name} {before} → {after}</translation>
    </message>
    <message>
        <source>{list}: added “{entry}”</source>
        <translation>{list}: added “{entry}”</translation>
    </message>
    <message>
        <source>{list}: changed “{entry}”</source>
        <translation>{list}: changed “{entry}”</translation>
    </message>
    <message>
        <source>{list}: removed “{entry}”</source>
        <translation>{list}: removed “{entry}”</translation>
    </message>
    <message>
        <source>joins the party</source>
        <translation>joins the party</translation>
    </message>
    <message>
        <source>A name can&apos;t be empty.</source>
        <translation>A name can&apos;t be empty.</translation>
    </message>
    <message>
        <source>A name has at most {limit} letters; this one has {count}.</source>
        <translation>A name has at most {limit} letters; this one has {count}.</translation>
    </message>
    <message>
        <source>A name can&apos;t hold control characters.</source>
        <translation>A name can&apos;t hold control characters.</translation>
    </message>
    <message>
        <source>{question}: from {low} to {high}.</source>
        <translation>{question}: from {low} to {high}.</translation>
    </message>
    <message>
        <source>{question}: pick at most {number}.</source>
        <translation>{question}: pick at most {number}.</translation>
    </message>
    <message>
        <source>“{answer}” is not among the options: {question}</source>
        <translation>“{answer}” is not among the options: {question}</translation>
    </message>
    <message numerus="yes">
        <source>This roll takes %n die face(s).</source>
        <translation>
            <numerusform>This roll takes %n die.</numerusform>
            <numerusform>This roll takes %n dice.</numerusform>
        </translation>
    </message>
    <message>
        <source>A d{sides} has no face {face}.</source>
        <translation>A d{sides} has no face {face}.</translation>
    </message>
    <message>
        <source>{name}: {text}</source>
        <translation>{name}: {text}</translation>
    </message>
    <message>
        <source>The roll was thrown away; nothing changed.</source>
        <translation>The roll was thrown away; nothing changed.</translation>
    </message>
    <message>
        <source>Barbarian</source>
        <translation>Barbarian</translation>
    </message>
    <message>
        <source>Berserker</source>
        <translation>Berserker</translation>
    </message>
    <message>
        <source>Hedonist</source>
        <translation>Hedonist</translation>
    </message>
    <message>
        <source>Outlander</source>
        <translation>Outlander</translation>
    </message>
    <message>
        <source>Bard</source>
        <translation>Bard</translation>
    </message>
    <message>
        <source>Dabbler</source>
        <translation>Dabbler</translation>
    </message>
    <message>
        <source>Diplomat</source>
        <translation>Diplomat</translation>
    </message>
    <message>
        <source>Swashbuckler</source>
        <translation>Swashbuckler</translation>
    </message>
    <message>
        <source>Cleric</source>
        <translation>Cleric</translation>
    </message>
    <message>
        <source>Caregiver</source>
        <translation>Caregiver</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>Oracle</translation>
    </message>
    <message>
        <source>Warpriest</source>
        <translation>Warpriest</translation>
    </message>
    <message>
        <source>Druid</source>
        <translation>Druid</translation>
    </message>
    <message>
        <source>Animist</source>
        <translation>Animist</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Stargazer</translation>
    </message>
    <message>
        <source>Wildheart</source>
        <translation>Wildheart</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Fighter</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>Bulwark</translation>
    </message>
    <message>
        <source>Tactician</source>
        <translation>Tactician</translation>
    </message>
    <message>
        <source>Weaponmaster</source>
        <translation>Weaponmaster</translation>
    </message>
    <message>
        <source>Paladin</source>
        <translation>Paladin</translation>
    </message>
    <message>
        <source>Inquisitor</source>
        <translation>Inquisitor</translation>
    </message>
    <message>
        <source>Paragon</source>
        <translation>Paragon</translation>
    </message>
    <message>
        <source>Questing Knight</source>
        <translation>Questing Knight</translation>
    </message>
    <message>
        <source>Ranger</source>
        <translation>Ranger</translation>
    </message>
    <message>
        <source>Beastmaster</source>
        <translation>Beastmaster</translation>
    </message>
    <message>
        <source>Deadeye</source>
        <translation>Deadeye</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Scout</translation>
    </message>
    <message>
        <source>Rogue</source>
        <translation>Rogue</translation>
    </message>
    <message>
        <source>Assassin</source>
        <translation>Assassin</translation>
    </message>
    <message>
        <source>Burglar</source>
        <translation>Burglar</translation>
    </message>
    <message>
        <source>Spy</source>
        <translation>Spy</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Wizard</translation>
    </message>
    <message>
        <source>Evoker</source>
        <translation>Evoker</translation>
    </message>
    <message>
        <source>Illusionist</source>
        <translation>Illusionist</translation>
    </message>
    <message>
        <source>Necromancer</source>
        <translation>Necromancer</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Dagger</translation>
    </message>
    <message>
        <source>Short sword</source>
        <translation>Short sword</translation>
    </message>
    <message>
        <source>Rapier</source>
        <translation>Rapier</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Staff</translation>
    </message>
    <message>
        <source>Mace</source>
        <translation>Mace</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Spear</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Sword</translation>
    </message>
    <message>
        <source>Greataxe</source>
        <translation>Greataxe</translation>
    </message>
    <message>
        <source>Longbow</source>
        <translation>Longbow</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <translation>Crossbow</translation>
    </message>
    <message>
        <source>Provisions</source>
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <translation>Adventuring gear</translation>
    </message>
    <message>
        <source>Bandages</source>
        <translation>Bandages</translation>
    </message>
    <message>
        <source>Bag of books</source>
        <translation>Bag of books</translation>
    </message>
    <message>
        <source>Lockpicks</source>
        <translation>Lockpicks</translation>
    </message>
    <message>
        <source>Holy symbol</source>
        <translation>Holy symbol</translation>
    </message>
    <message>
        <source>Musical instrument</source>
        <translation>Musical instrument</translation>
    </message>
    <message>
        <source>Defy Danger</source>
        <translation>Defy Danger</translation>
    </message>
    <message>
        <source>You draw unwanted attention</source>
        <translation>You draw unwanted attention</translation>
    </message>
    <message>
        <source>You have to give something up</source>
        <translation>You have to give something up</translation>
    </message>
    <message>
        <source>Trade Blows</source>
        <translation>Trade Blows</translation>
    </message>
    <message>
        <source>You have the upper hand.</source>
        <translation>You have the upper hand.</translation>
    </message>
    <message>
        <source>You make an opening for an ally</source>
        <translation>You make an opening for an ally</translation>
    </message>
    <message>
        <source>You deal maximum damage</source>
        <translation>You deal maximum damage</translation>
    </message>
    <message>
        <source>You take minimum damage</source>
        <translation>You take minimum damage</translation>
    </message>
    <message>
        <source>The exchange costs you.</source>
        <translation>The exchange costs you.</translation>
    </message>
    <message>
        <source>The foe gets an opening</source>
        <translation>The foe gets an opening</translation>
    </message>
    <message>
        <source>Some gear or prize is lost or ruined</source>
        <translation>Some gear or prize is lost or ruined</translation>
    </message>
    <message>
        <source>The foe has the upper hand.</source>
        <translation>The foe has the upper hand.</translation>
    </message>
    <message>
        <source>You deal minimum damage</source>
        <translation>You deal minimum damage</translation>
    </message>
    <message>
        <source>You take maximum damage</source>
        <translation>You take maximum damage</translation>
    </message>
    <message>
        <source>Cast a Spell</source>
        <translation>Cast a Spell</translation>
    </message>
    <message>
        <source>The spell works.</source>
        <translation>The spell works.</translation>
    </message>
    <message>
        <source>The spell works, at a price.</source>
        <translation>The spell works, at a price.</translation>
    </message>
    <message>
        <source>The spell comes with a twist</source>
        <translation>The spell comes with a twist</translation>
    </message>
    <message>
        <source>Pull Strings</source>
        <translation>Pull Strings</translation>
    </message>
    <message>
        <source>They do their best.</source>
        <translation>They do their best.</translation>
    </message>
    <message>
        <source>Sense Motive</source>
        <translation>Sense Motive</translation>
    </message>
    <message>
        <source>Ask two questions; the answers are true.</source>
        <translation>Ask two questions; the answers are true.</translation>
    </message>
    <message>
        <source>Ask one question; the answer is true.</source>
        <translation>Ask one question; the answer is true.</translation>
    </message>
    <message>
        <source>Sneak Past</source>
        <translation>Sneak Past</translation>
    </message>
    <message>
        <source>Nobody sees you.</source>
        <translation>Nobody sees you.</translation>
    </message>
    <message>
        <source>You get by, and the GM picks the price.</source>
        <translation>You get by, and the GM picks the price.</translation>
    </message>
    <message>
        <source>Someone grows suspicious</source>
        <translation>Someone grows suspicious</translation>
    </message>
    <message>
        <source>You have little time</source>
        <translation>You have little time</translation>
    </message>
    <message>
        <source>Spout Lore</source>
        <translation>Spout Lore</translation>
    </message>
    <message>
        <source>A book on it is at hand</source>
        <translation>A book on it is at hand</translation>
    </message>
    <message>
        <source>It is tied to your Origins</source>
        <translation>It is tied to your Origins</translation>
    </message>
    <message>
        <source>It is tied to your Struggle</source>
        <translation>It is tied to your Struggle</translation>
    </message>
    <message>
        <source>You get a full answer.</source>
        <translation>You get a full answer.</translation>
    </message>
    <message>
        <source>The answer is an unwelcome one.</source>
        <translation>The answer is an unwelcome one.</translation>
    </message>
    <message>
        <source>Unearth Secrets</source>
        <translation>Unearth Secrets</translation>
    </message>
    <message>
        <source>It is only a clue</source>
        <translation>It is only a clue</translation>
    </message>
    <message>
        <source>It puts you at risk</source>
        <translation>It puts you at risk</translation>
    </message>
    <message>
        <source>What you find is dangerous.</source>
        <translation>What you find is dangerous.</translation>
    </message>
    <message>
        <source>Fatigue removed</source>
        <translation>Fatigue removed</translation>
    </message>
    <message>
        <source>It costs one Fate Point.</source>
        <translation>It costs one Fate Point.</translation>
    </message>
    <message>
        <source>There is no Fatigue to remove.</source>
        <translation>There is no Fatigue to remove.</translation>
    </message>
    <message>
        <source>Wounds are at their maximum.</source>
        <translation>Wounds are at their maximum.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>Who?</source>
        <translation>Who?</translation>
    </message>
    <message>
        <source>Fatigue to remove</source>
        <translation>Fatigue to remove</translation>
    </message>
    <message>
        <source>Maximum Wounds</source>
        <translation>Maximum Wounds</translation>
    </message>
    <message>
        <source>Fatigue threshold bonus</source>
        <translation>Fatigue threshold bonus</translation>
    </message>
    <message>
        <source>Unnatural</source>
        <translation>Unnatural</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>untrained</translation>
    </message>
    <message>
        <source>There is no Skill “{name}”.</source>
        <translation>There is no Skill “{name}”.</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>New character</translation>
    </message>
    <message>
        <source>Only the name is needed now.</source>
        <translation>Only the name is needed now.</translation>
    </message>
    <message>
        <source>Characteristics</source>
        <translation>Characteristics</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Create</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Correction</translation>
    </message>
    <message>
        <source>Fate pool</source>
        <translation>Fate pool</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Edit the sheet</source>
        <translation>Edit the sheet</translation>
    </message>
    <message>
        <source>A Skill of your own</source>
        <translation>A Skill of your own</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>The usual one</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Skill</translation>
    </message>
    <message>
        <source>Own name</source>
        <translation>Own name</translation>
    </message>
    <message>
        <source>Speciality</source>
        <translation>Speciality</translation>
    </message>
    <message>
        <source>Characteristic</source>
        <translation>Characteristic</translation>
    </message>
    <message>
        <source>A Skill of your own needs a name and a Characteristic.</source>
        <translation>A Skill of your own needs a name and a Characteristic.</translation>
    </message>
    <message>
        <source>The sheet has that Skill already.</source>
        <translation>The sheet has that Skill already.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Potentially lethal: burning a Fate Point ends it</source>
        <translation>Potentially lethal: burning a Fate Point ends it</translation>
    </message>
    <message>
        <source>Bonus to tests</source>
        <translation>Bonus to tests</translation>
    </message>
    <message>
        <source>Only on these tests (none: on all)</source>
        <translation>Only on these tests (none: on all)</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Talent</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Penetration</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Weapon</translation>
    </message>
    <message>
        <source>No d100 character is at the table.</source>
        <translation>No d100 character is at the table.</translation>
    </message>
    <message>
        <source>Party test</source>
        <translation>Party test</translation>
    </message>
    <message>
        <source>Characteristic or Skill</source>
        <translation>Characteristic or Skill</translation>
    </message>
    <message>
        <source>Opposed test</source>
        <translation>Opposed test</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Opponent</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Someone else</translation>
    </message>
    <message>
        <source>The opponent&apos;s target</source>
        <translation>The opponent&apos;s target</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>No row covers this result.</source>
        <translation>No row covers this result.</translation>
    </message>
    <message>
        <source>Go on to Perils</source>
        <translation>Go on to Perils</translation>
    </message>
    <message>
        <source>Table roll</source>
        <translation>Table roll</translation>
    </message>
    <message>
        <source>There is no table “{name}”.</source>
        <translation>There is no table “{name}”.</translation>
    </message>
    <message>
        <source>Choose the d100 character who rolls.</source>
        <translation>Choose the d100 character who rolls.</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>These results are Wyrdbook&apos;s own. You can edit them, or import your book&apos;s.</source>
        <translation>These results are Wyrdbook&apos;s own. You can edit them, or import your book&apos;s.</translation>
    </message>
    <message>
        <source>There is no Phenomena or Perils roll of this session to tame.</source>
        <translation>There is no Phenomena or Perils roll of this session to tame.</translation>
    </message>
    <message>
        <source>A roll is rerolled once at most.</source>
        <translation>A roll is rerolled once at most.</translation>
    </message>
    <message>
        <source>The range {span} runs backward.</source>
        <translation>The range {span} runs backward.</translation>
    </message>
    <message>
        <source>The name “{name}” is taken.</source>
        <translation>The name “{name}” is taken.</translation>
    </message>
    <message>
        <source>A Fate Point cancels the forced reroll.</source>
        <translation>A Fate Point cancels the forced reroll.</translation>
    </message>
    <message>
        <source>The success must be rerolled.</source>
        <translation>The success must be rerolled.</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>A draw.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulty</translation>
    </message>
    <message>
        <source>Usually from +40 to −60</source>
        <translation>Usually from +40 to −60</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Advantage</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Disadvantage</translation>
    </message>
    <message>
        <source>success</source>
        <translation>success</translation>
    </message>
    <message>
        <source>failure</source>
        <translation>failure</translation>
    </message>
    <message>
        <source>Target {number}</source>
        <translation>Target {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n degree(s) of success</source>
        <translation>
            <numerusform>%n degree of success</numerusform>
            <numerusform>%n degrees of success</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n degree(s) of failure</source>
        <translation>
            <numerusform>%n degree of failure</numerusform>
            <numerusform>%n degrees of failure</numerusform>
        </translation>
    </message>
    <message>
        <source>against {number}</source>
        <translation>against {number}</translation>
    </message>
    <message>
        <source>{percent}% chance</source>
        <translation>{percent}% chance</translation>
    </message>
    <message>
        <source>{name}: spend a Fate Point to keep the success</source>
        <translation>{name}: spend a Fate Point to keep the success</translation>
    </message>
    <message>
        <source>Forced reroll</source>
        <translation>Forced reroll</translation>
    </message>
    <message>
        <source>{name} is unconscious.</source>
        <translation>{name} is unconscious.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>A test needs a Characteristic or a Skill.</source>
        <translation>A test needs a Characteristic or a Skill.</translation>
    </message>
    <message>
        <source>Effects and talents</source>
        <translation>Effects and talents</translation>
    </message>
    <message>
        <source>Free reroll of a failure</source>
        <translation>Free reroll of a failure</translation>
    </message>
    <message>
        <source>Forced reroll of a success</source>
        <translation>Forced reroll of a success</translation>
    </message>
    <message>
        <source>There is no test of this session to reroll.</source>
        <translation>There is no test of this session to reroll.</translation>
    </message>
    <message>
        <source>Which Condition does {name} mark?</source>
        <translation>Which Condition does {name} mark?</translation>
    </message>
    <message>
        <source>Which Condition locks for {name}?</source>
        <translation>Which Condition locks for {name}?</translation>
    </message>
    <message>
        <source>A Condition locks</source>
        <translation>A Condition locks</translation>
    </message>
    <message>
        <source>Which Condition does {name} clear?</source>
        <translation>Which Condition does {name} clear?</translation>
    </message>
    <message>
        <source>{name} has no sixth Condition.</source>
        <translation>{name} has no sixth Condition.</translation>
    </message>
    <message>
        <source>That Condition is locked already.</source>
        <translation>That Condition is locked already.</translation>
    </message>
    <message>
        <source>That Condition is clear already.</source>
        <translation>That Condition is clear already.</translation>
    </message>
    <message>
        <source>mag equals the stat</source>
        <translation>mag equals the stat</translation>
    </message>
    <message>
        <source>They ask you one question instead.</source>
        <translation>They ask you one question instead.</translation>
    </message>
    <message>
        <source>By deceit</source>
        <translation>By deceit</translation>
    </message>
    <message>
        <source>By honesty</source>
        <translation>By honesty</translation>
    </message>
    <message>
        <source>By threat</source>
        <translation>By threat</translation>
    </message>
    <message>
        <source>The spell</source>
        <translation>The spell</translation>
    </message>
    <message>
        <source>A mag above the casting stat can&apos;t be cast. It takes a ritual.</source>
        <translation>A mag above the casting stat can&apos;t be cast. It takes a ritual.</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>Approach</translation>
    </message>
    <message>
        <source>On another player&apos;s character</source>
        <translation>On another player&apos;s character</translation>
    </message>
    <message>
        <source>Starting array</source>
        <translation>Starting array</translation>
    </message>
    <message>
        <source>They are dealt out to suit the class. Move them around as you like.</source>
        <translation>They are dealt out to suit the class. Move them around as you like.</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Stats</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Change class</translation>
    </message>
    <message>
        <source>Carouse: clear a locked Condition</source>
        <translation>Carouse: clear a locked Condition</translation>
    </message>
    <message>
        <source>Carouse: gain 1 Depth</source>
        <translation>Carouse: gain 1 Depth</translation>
    </message>
    <message>
        <source>Resupply</source>
        <translation>Resupply</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Shop</translation>
    </message>
    <message>
        <source>Train: 1 XP</source>
        <translation>Train: 1 XP</translation>
    </message>
    <message>
        <source>Toward whom?</source>
        <translation>Toward whom?</translation>
    </message>
    <message>
        <source>What is bought?</source>
        <translation>What is bought?</translation>
    </message>
    <message>
        <source>{name} · Treasure {number}</source>
        <translation>{name} · Treasure {number}</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <translation>Nothing more</translation>
    </message>
    <message>
        <source>No Dungeon World character is at the table.</source>
        <translation>No Dungeon World character is at the table.</translation>
    </message>
    <message>
        <source>Base HP</source>
        <translation>Base HP</translation>
    </message>
    <message>
        <source>{text}: {number}</source>
        <translation>{text}: {number}</translation>
    </message>
    <message>
        <source>Sixth Condition: {text}</source>
        <translation>Sixth Condition: {text}</translation>
    </message>
    <message>
        <source>The sixth Condition is removed.</source>
        <translation>The sixth Condition is removed.</translation>
    </message>
    <message>
        <source>Advancements owed</source>
        <translation>Advancements owed</translation>
    </message>
    <message>
        <source>There is not that much Treasure.</source>
        <translation>There is not that much Treasure.</translation>
    </message>
    <message>
        <source>A weapon of your own</source>
        <translation>A weapon of your own</translation>
    </message>
    <message>
        <source>Other tags</source>
        <translation>Other tags</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Now</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Counter</translation>
    </message>
    <message>
        <source>Gives disadvantage on</source>
        <translation>Gives disadvantage on</translation>
    </message>
    <message>
        <source>Its outburst</source>
        <translation>Its outburst</translation>
    </message>
    <message>
        <source>Someone gained Depth.</source>
        <translation>Someone gained Depth.</translation>
    </message>
    <message>
        <source>A cliffhanger: the Scene continues next time.</source>
        <translation>A cliffhanger: the Scene continues next time.</translation>
    </message>
    <message>
        <source>We stop on a cliffhanger: the Scene continues</source>
        <translation>We stop on a cliffhanger: the Scene continues</translation>
    </message>
    <message>
        <source>Spent Fate Points return when the next one starts.</source>
        <translation>Spent Fate Points return when the next one starts.</translation>
    </message>
    <message>
        <source>One last deed, in a blaze of glory.</source>
        <translation>One last deed, in a blaze of glory.</translation>
    </message>
    <message>
        <source>The loss is accepted.</source>
        <translation>The loss is accepted.</translation>
    </message>
    <message>
        <source>The loss is refused: one action, and then death.</source>
        <translation>The loss is refused: one action, and then death.</translation>
    </message>
    <message>
        <source>Last words: {text}</source>
        <translation>Last words: {text}</translation>
    </message>
    <message>
        <source>Only a Helpless character faces Death.</source>
        <translation>Only a Helpless character faces Death.</translation>
    </message>
    <message>
        <source>The last deed</source>
        <translation>The last deed</translation>
    </message>
    <message>
        <source>No roll: one last deed, and then death.</source>
        <translation>No roll: one last deed, and then death.</translation>
    </message>
    <message>
        <source>Last words</source>
        <translation>Last words</translation>
    </message>
    <message>
        <source>The GM names a part of you that will be lost</source>
        <translation>The GM names a part of you that will be lost</translation>
    </message>
    <message>
        <source>Accept the loss</source>
        <translation>Accept the loss</translation>
    </message>
    <message>
        <source>Regain 1 HP; a Condition locks.</source>
        <translation>Regain 1 HP; a Condition locks.</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuse</translation>
    </message>
    <message>
        <source>Act, and die afterwards.</source>
        <translation>Act, and die afterwards.</translation>
    </message>
    <message>
        <source>Pick one</source>
        <translation>Pick one</translation>
    </message>
    <message>
        <source>Death&apos;s price</source>
        <translation>Death&apos;s price</translation>
    </message>
    <message>
        <source>Declare death</source>
        <translation>Declare death</translation>
    </message>
    <message>
        <source>{name}: cancel {number} damage with the shield</source>
        <translation>{name}: cancel {number} damage with the shield</translation>
    </message>
    <message>
        <source>It is ready again after camp.</source>
        <translation>It is ready again after camp.</translation>
    </message>
    <message>
        <source>{name} is doomed, and can&apos;t be healed.</source>
        <translation>{name} is doomed, and can&apos;t be healed.</translation>
    </message>
    <message>
        <source>shares the consequences</source>
        <translation>shares the consequences</translation>
    </message>
    <message>
        <source>It takes two different characters.</source>
        <translation>It takes two different characters.</translation>
    </message>
    <message>
        <source>Whom?</source>
        <translation>Whom?</translation>
    </message>
    <message>
        <source>You share the consequences</source>
        <translation>You share the consequences</translation>
    </message>
    <message>
        <source>You lose 1 Depth toward them</source>
        <translation>You lose 1 Depth toward them</translation>
    </message>
    <message>
        <source>The price of helping</source>
        <translation>The price of helping</translation>
    </message>
    <message>
        <source>This Move is made once per session.</source>
        <translation>This Move is made once per session.</translation>
    </message>
    <message>
        <source>Was a Relationship or Bond explored?</source>
        <translation>Was a Relationship or Bond explored?</translation>
    </message>
    <message>
        <source>Did the other open up?</source>
        <translation>Did the other open up?</translation>
    </message>
    <message>
        <source>Did something new about a Struggle come out?</source>
        <translation>Did something new about a Struggle come out?</translation>
    </message>
    <message>
        <source>Start a Relationship with them here; it answers the first question with yes</source>
        <translation>Start a Relationship with them here; it answers the first question with yes</translation>
    </message>
    <message>
        <source>Three questions</source>
        <translation>Three questions</translation>
    </message>
    <message>
        <source>Comfort {number} of {count}</source>
        <translation>Comfort {number} of {count}</translation>
    </message>
    <message>
        <source>Gain 1 Depth toward the comforter</source>
        <translation>Gain 1 Depth toward the comforter</translation>
    </message>
    <message>
        <source>Let the comforter clear a Condition</source>
        <translation>Let the comforter clear a Condition</translation>
    </message>
    <message>
        <source>{name} picks</source>
        <translation>{name} picks</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Quick</translation>
    </message>
    <message>
        <source>Everyone marks a Condition.</source>
        <translation>Everyone marks a Condition.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Regular</translation>
    </message>
    <message>
        <source>The leader marks a Condition.</source>
        <translation>The leader marks a Condition.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Slow</translation>
    </message>
    <message>
        <source>You arrive early.</source>
        <translation>You arrive early.</translation>
    </message>
    <message>
        <source>You arrive on time.</source>
        <translation>You arrive on time.</translation>
    </message>
    <message>
        <source>You arrive late.</source>
        <translation>You arrive late.</translation>
    </message>
    <message>
        <source>Someone is on your trail, and you put up with it</source>
        <translation>Someone is on your trail, and you put up with it</translation>
    </message>
    <message>
        <source>Someone is on your trail; everyone marks a Condition to shake them off</source>
        <translation>Someone is on your trail; everyone marks a Condition to shake them off</translation>
    </message>
    <message>
        <source>Trouble waits at the destination</source>
        <translation>Trouble waits at the destination</translation>
    </message>
    <message>
        <source>You meet a danger on the road, and see it first</source>
        <translation>You meet a danger on the road, and see it first</translation>
    </message>
    <message>
        <source>Destination: {text}</source>
        <translation>Destination: {text}</translation>
    </message>
    <message>
        <source>The GM names a boon: a ruin worth a look, a friend, a lost treasure or the like.</source>
        <translation>The GM names a boon: a ruin worth a look, a friend, a lost treasure or the like.</translation>
    </message>
    <message>
        <source>The party is caught off guard.</source>
        <translation>The party is caught off guard.</translation>
    </message>
    <message>
        <source>Would reach the limit: {names}.</source>
        <translation>Would reach the limit: {names}.</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destination</translation>
    </message>
    <message>
        <source>Who leads?</source>
        <translation>Who leads?</translation>
    </message>
    <message>
        <source>Where to?</source>
        <translation>Where to?</translation>
    </message>
    <message>
        <source>How do you travel?</source>
        <translation>How do you travel?</translation>
    </message>
    <message>
        <source>The road</source>
        <translation>The road</translation>
    </message>
    <message>
        <source>The leader rolls with no stat, so Conditions give no disadvantage.</source>
        <translation>The leader rolls with no stat, so Conditions give no disadvantage.</translation>
    </message>
    <message>
        <source>The boon</source>
        <translation>The boon</translation>
    </message>
    <message>
        <source>Stat</source>
        <translation>Stat</translation>
    </message>
    <message>
        <source>What is it?</source>
        <translation>What is it?</translation>
    </message>
    <message>
        <source>Choose later</source>
        <translation>Choose later</translation>
    </message>
    <message>
        <source>The sheet will show that it is owed.</source>
        <translation>The sheet will show that it is owed.</translation>
    </message>
    <message>
        <source>Change class instead</source>
        <translation>Change class instead</translation>
    </message>
    <message>
        <source>Stats and Advancements are assigned afresh.</source>
        <translation>Stats and Advancements are assigned afresh.</translation>
    </message>
    <message>
        <source>Advancement</source>
        <translation>Advancement</translation>
    </message>
    <message numerus="yes">
        <source>%n Advancement(s) to choose</source>
        <translation>
            <numerusform>%n Advancement to choose</numerusform>
            <numerusform>%n Advancements to choose</numerusform>
        </translation>
    </message>
    <message>
        <source>No Advancement is owed.</source>
        <translation>No Advancement is owed.</translation>
    </message>
    <message>
        <source>Camp is pitched. The benefits come when it is finished.</source>
        <translation>Camp is pitched. The benefits come when it is finished.</translation>
    </message>
    <message>
        <source>The party breaks camp without resting.</source>
        <translation>The party breaks camp without resting.</translation>
    </message>
    <message>
        <source>For the GM: the world gets worse.</source>
        <translation>For the GM: the world gets worse.</translation>
    </message>
    <message>
        <source>The GM allows another</source>
        <translation>The GM allows another</translation>
    </message>
    <message>
        <source>The party has made camp in this session already.</source>
        <translation>The party has made camp in this session already.</translation>
    </message>
    <message>
        <source>Camp is pitched already.</source>
        <translation>Camp is pitched already.</translation>
    </message>
    <message>
        <source>Finish camp</source>
        <translation>Finish camp</translation>
    </message>
    <message>
        <source>Pitch and finish at once</source>
        <translation>Pitch and finish at once</translation>
    </message>
    <message>
        <source>Pitch camp</source>
        <translation>Pitch camp</translation>
    </message>
    <message>
        <source>No camp is pitched.</source>
        <translation>No camp is pitched.</translation>
    </message>
    <message>
        <source>Leave without resting</source>
        <translation>Leave without resting</translation>
    </message>
    <message>
        <source>An option needs a text, and at least one is picked.</source>
        <translation>An option needs a text, and at least one is picked.</translation>
    </message>
    <message>
        <source>Own Move</source>
        <translation>Own Move</translation>
    </message>
    <message>
        <source>{name} has no Move “{move}”.</source>
        <translation>{name} has no Move “{move}”.</translation>
    </message>
    <message>
        <source>The GM makes a Move.</source>
        <translation>The GM makes a Move.</translation>
    </message>
    <message>
        <source>Pick {number}</source>
        <translation>Pick {number}</translation>
    </message>
    <message>
        <source>An advanced Move of the Bond ({other}): {text}</source>
        <translation>An advanced Move of the Bond ({other}): {text}</translation>
    </message>
    <message>
        <source>What is between you?</source>
        <translation>What is between you?</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a character</comment>
        <translation>Name</translation>
    </message>
    <message>
        <source>You have shared adventures (+1 Depth)</source>
        <translation>You have shared adventures (+1 Depth)</translation>
    </message>
    <message>
        <source>You shared a childhood (+1 Depth)</source>
        <translation>You shared a childhood (+1 Depth)</translation>
    </message>
    <message>
        <source>New Relationship</source>
        <translation>New Relationship</translation>
    </message>
    <message>
        <source>Advanced Moves, one a line</source>
        <translation>Advanced Moves, one a line</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Bond</translation>
    </message>
    <message>
        <source>A Bond has at most three advanced Moves.</source>
        <translation>A Bond has at most three advanced Moves.</translation>
    </message>
    <message>
        <source>Forge a Bond ({name})</source>
        <translation>Forge a Bond ({name})</translation>
    </message>
    <message>
        <source>A new Bond</source>
        <translation>A new Bond</translation>
    </message>
    <message>
        <source>An advanced Move of your Bond</source>
        <translation>An advanced Move of your Bond</translation>
    </message>
    <message>
        <source>An honest talk</source>
        <translation>An honest talk</translation>
    </message>
    <message>
        <source>{text} · mag {number}</source>
        <translation>{text} · mag {number}</translation>
    </message>
    <message>
        <source>Font of power: {text}</source>
        <translation>Font of power: {text}</translation>
    </message>
    <message>
        <source>The ritual is abandoned: {text}</source>
        <translation>The ritual is abandoned: {text}</translation>
    </message>
    <message>
        <source>Something must be done first</source>
        <translation>Something must be done first</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>How long?</translation>
    </message>
    <message>
        <source>Something must be destroyed</source>
        <translation>Something must be destroyed</translation>
    </message>
    <message>
        <source>The requirement “{kind}” takes one of: {allowed}.</source>
        <translation>The requirement “{kind}” takes one of: {allowed}.</translation>
    </message>
    <message>
        <source>Who performs it?</source>
        <translation>Who performs it?</translation>
    </message>
    <message>
        <source>The effect</source>
        <translation>The effect</translation>
    </message>
    <message>
        <source>The font of power</source>
        <translation>The font of power</translation>
    </message>
    <message>
        <source>That ritual is over.</source>
        <translation>That ritual is over.</translation>
    </message>
    <message>
        <source>That requirement is met already.</source>
        <translation>That requirement is met already.</translation>
    </message>
    <message>
        <source>That requirement is not met yet.</source>
        <translation>That requirement is not met yet.</translation>
    </message>
    <message>
        <source>aid</source>
        <translation>aid</translation>
    </message>
    <message>
        <source>lore</source>
        <translation>lore</translation>
    </message>
    <message>
        <source>suspicion</source>
        <translation>suspicion</translation>
    </message>
    <message>
        <source>Reroll (house rule)</source>
        <translation>Reroll (house rule)</translation>
    </message>
    <message>
        <source>An advantage or disadvantage has ended.</source>
        <translation>An advantage or disadvantage has ended.</translation>
    </message>
    <message>
        <source>{name} is Helpless, and can only Face Death.</source>
        <translation>{name} is Helpless, and can only Face Death.</translation>
    </message>
    <message>
        <source>{name} is out until the Scene ends.</source>
        <translation>{name} is out until the Scene ends.</translation>
    </message>
    <message>
        <source>{name} is doomed, and dies as the Scene ends.</source>
        <translation>{name} is doomed, and dies as the Scene ends.</translation>
    </message>
    <message>
        <source>Keep the roll?</source>
        <translation>Keep the roll?</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Roll</translation>
    </message>
    <message>
        <source>Stat roll</source>
        <translation>Stat roll</translation>
    </message>
    <message>
        <source>Roll +{stat}</source>
        <translation>Roll +{stat}</translation>
    </message>
    <message>
        <source>Struggle: {text}</source>
        <translation>Struggle: {text}</translation>
    </message>
    <message>
        <source>The Struggle is resolved: {text}</source>
        <translation>The Struggle is resolved: {text}</translation>
    </message>
    <message>
        <source>It is offered on a Level Up, and at camp to anyone with a locked Condition.</source>
        <translation>It is offered on a Level Up, and at camp to anyone with a locked Condition.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Not now</translation>
    </message>
    <message>
        <source>The Struggle stays unspoken</source>
        <translation>The Struggle stays unspoken</translation>
    </message>
    <message>
        <source>Resolve it</source>
        <translation>Resolve it</translation>
    </message>
    <message>
        <source>Resolving it erases it, and is a free Level Up.</source>
        <translation>Resolving it erases it, and is a free Level Up.</translation>
    </message>
    <message>
        <source>Struggle resolved</source>
        <translation>Struggle resolved</translation>
    </message>
    <message>
        <source>{name} has no Struggle.</source>
        <translation>{name} has no Struggle.</translation>
    </message>
    <message>
        <source>A Threat advances: {text}</source>
        <translation>A Threat advances: {text}</translation>
    </message>
    <message>
        <source>For the GM: advance Threats</source>
        <translation>For the GM: advance Threats</translation>
    </message>
    <message>
        <source>The Threat has no more developments.</source>
        <translation>The Threat has no more developments.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Goal</translation>
    </message>
    <message>
        <source>Developments, one a line</source>
        <translation>Developments, one a line</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Threat</translation>
    </message>
    <message>
        <source>damage dealt</source>
        <translation>damage dealt</translation>
    </message>
    <message>
        <source>the foe&apos;s damage</source>
        <translation>the foe&apos;s damage</translation>
    </message>
    <message>
        <source>deals {number} damage</source>
        <translation>deals {number} damage</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Once</translation>
    </message>
    <message>
        <source>Twice, the higher</source>
        <translation>Twice, the higher</translation>
    </message>
    <message>
        <source>Twice, the lower</source>
        <translation>Twice, the lower</translation>
    </message>
    <message>
        <source>Unarmed</source>
        <translation>Unarmed</translation>
    </message>
    <message>
        <source>The foe&apos;s damage</source>
        <translation>The foe&apos;s damage</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>Foe</translation>
    </message>
    <message>
        <source>The foe&apos;s attack is piercing</source>
        <translation>The foe&apos;s attack is piercing</translation>
    </message>
    <message>
        <source>Two light weapons: the higher damage counts</source>
        <translation>Two light weapons: the higher damage counts</translation>
    </message>
    <message>
        <source>Roll your damage</source>
        <translation>Roll your damage</translation>
    </message>
    <message>
        <source>The sheet has no list “{name}”.</source>
        <translation>The sheet has no list “{name}”.</translation>
    </message>
    <message>
        <source>Death passes by.</source>
        <translation>Death passes by.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n Fate Point(s); ready: {ready}.</source>
        <translation>
            <numerusform>It takes %n Fate Point; ready: {ready}.</numerusform>
            <numerusform>It takes %n Fate Points; ready: {ready}.</numerusform>
        </translation>
    </message>
    <message>
        <source>free</source>
        <translation>free</translation>
    </message>
    <message>
        <source>Burn a Fate Point</source>
        <translation>Burn a Fate Point</translation>
    </message>
    <message>
        <source>Fate Point awarded</source>
        <translation>Fate Point awarded</translation>
    </message>
    <message>
        <source>{name} has no Fate pool.</source>
        <translation>{name} has no Fate pool.</translation>
    </message>
    <message>
        <source>A Fate Point is burned only to escape death.</source>
        <translation>A Fate Point is burned only to escape death.</translation>
    </message>
    <message>
        <source>There is no Fate Point left to burn, so death stands.</source>
        <translation>There is no Fate Point left to burn, so death stands.</translation>
    </message>
    <message>
        <source>Horde</source>
        <translation>Horde</translation>
    </message>
    <message>
        <source>Small group</source>
        <translation>Small group</translation>
    </message>
    <message>
        <source>Solitary</source>
        <translation>Solitary</translation>
    </message>
    <message>
        <source>d100 foe</source>
        <translation>d100 foe</translation>
    </message>
    <message>
        <source>That foe is not in the Scene.</source>
        <translation>That foe is not in the Scene.</translation>
    </message>
    <message>
        <source>Piercing: ignores armor and shields</source>
        <translation>Piercing: ignores armor and shields</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>Maximum HP</translation>
    </message>
    <message>
        <source>Add foes</source>
        <translation>Add foes</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>How many</translation>
    </message>
    <message>
        <source>A Scene holds at most {limit} foes.</source>
        <translation>A Scene holds at most {limit} foes.</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>dies</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>damage</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>healing</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Death</translation>
    </message>
    <message>
        <source>How it happened, or their last words</source>
        <translation>How it happened, or their last words</translation>
    </message>
    <message>
        <source>{name}: death</source>
        <translation>{name}: death</translation>
    </message>
    <message>
        <source>Damage and healing</source>
        <translation>Damage and healing</translation>
    </message>
    <message>
        <source>There is nobody here yet.</source>
        <translation>There is nobody here yet.</translation>
    </message>
    <message>
        <source>Amount: a number, or dice such as d8+1</source>
        <translation>Amount: a number, or dice such as d8+1</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Targets</translation>
    </message>
    <message>
        <source>d100: reduce by T.b and armor</source>
        <translation>d100: reduce by T.b and armor</translation>
    </message>
    <message>
        <source>The amount must be 1 or more.</source>
        <translation>The amount must be 1 or more.</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>of a blow</comment>
        <translation>Target</translation>
    </message>
    <message>
        <source>Just roll</source>
        <translation>Just roll</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Expression</translation>
    </message>
    <message>
        <source>By margin</source>
        <translation>By margin</translation>
    </message>
    <message>
        <source>1, and 1 more for each full 10 between the roll and the target.</source>
        <translation>1, and 1 more for each full 10 between the roll and the target.</translation>
    </message>
    <message>
        <source>By tens</source>
        <translation>By tens</translation>
    </message>
    <message>
        <source>1, and the gap between the tens of the roll and of the target.</source>
        <translation>1, and the gap between the tens of the roll and of the target.</translation>
    </message>
    <message>
        <source>From zero</source>
        <translation>From zero</translation>
    </message>
    <message>
        <source>1 for each full 10 between the roll and the target.</source>
        <translation>1 for each full 10 between the roll and the target.</translation>
    </message>
    <message>
        <source>Degrees in d100 tests</source>
        <translation>Degrees in d100 tests</translation>
    </message>
    <message>
        <source>Fate Points in Dungeon World</source>
        <translation>Fate Points in Dungeon World</translation>
    </message>
    <message>
        <source>Campaign options</source>
        <translation>Campaign options</translation>
    </message>
    <message>
        <source>Wyrdbook&apos;s own house rule; 0 turns it off. A point buys +1 before a roll or one reroll, or is burned instead of dying.</source>
        <translation>Wyrdbook&apos;s own house rule; 0 turns it off. A point buys +1 before a roll or one reroll, or is burned instead of dying.</translation>
    </message>
    <message>
        <source>is at the table</source>
        <translation>is at the table</translation>
    </message>
    <message>
        <source>is absent</source>
        <translation>is absent</translation>
    </message>
    <message>
        <source>leaves the party</source>
        <translation>leaves the party</translation>
    </message>
    <message>
        <source>returns to the party</source>
        <translation>returns to the party</translation>
    </message>
    <message>
        <source>{text}: {number} left</source>
        <translation>{text}: {number} left</translation>
    </message>
    <message>
        <source>The name “{name}” belongs to a retired character.</source>
        <translation>The name “{name}” belongs to a retired character.</translation>
    </message>
    <message>
        <source>A campaign holds at most {limit} characters.</source>
        <translation>A campaign holds at most {limit} characters.</translation>
    </message>
    <message>
        <source>There is no game “{name}”.</source>
        <translation>There is no game “{name}”.</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Renamed</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Rename</translation>
    </message>
    <message>
        <source>Attendance</source>
        <translation>Attendance</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>0 if it is never used up</source>
        <translation>0 if it is never used up</translation>
    </message>
    <message>
        <source>Mundane: resupplying refills it</source>
        <translation>Mundane: resupplying refills it</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>The Scene ends.</source>
        <translation>The Scene ends.</translation>
    </message>
    <message>
        <source>Session {number} begins.</source>
        <translation>Session {number} begins.</translation>
    </message>
    <message>
        <source>Session {number} is over.</source>
        <translation>Session {number} is over.</translation>
    </message>
    <message>
        <source>When the Scene ends, the doomed die: {names}.</source>
        <translation>When the Scene ends, the doomed die: {names}.</translation>
    </message>
    <message>
        <source>End the Scene?</source>
        <translation>End the Scene?</translation>
    </message>
    <message>
        <source>End Scene</source>
        <translation>End Scene</translation>
    </message>
    <message>
        <source>New session</source>
        <translation>New session</translation>
    </message>
    <message>
        <source>Session {number} is still open.</source>
        <translation>Session {number} is still open.</translation>
    </message>
    <message>
        <source>The field “{field}” has the wrong type.</source>
        <translation>The field “{field}” has the wrong type.</translation>
    </message>
    <message>
        <source>modifier</source>
        <translation>modifier</translation>
    </message>
    <message>
        <source>circumstances</source>
        <translation>circumstances</translation>
    </message>
    <message>
        <source>How many sources, beyond those listed</source>
        <translation>How many sources, beyond those listed</translation>
    </message>
    <message>
        <source>{name} can&apos;t be chosen now: {question}</source>
        <translation>{name} can&apos;t be chosen now: {question}</translation>
    </message>
    <message>
        <source>This action has no field “{field}”.</source>
        <translation>This action has no field “{field}”.</translation>
    </message>
    <message>
        <source>There is no character called “{name}”.</source>
        <translation>There is no character called “{name}”.</translation>
    </message>
    <message>
        <source>The field “{field}” is missing.</source>
        <translation>The field “{field}” is missing.</translation>
    </message>
    <message>
        <source>There is no action “{name}”.</source>
        <translation>There is no action “{name}”.</translation>
    </message>
    <message>
        <source>This action has no odds to preview.</source>
        <translation>This action has no odds to preview.</translation>
    </message>
    <message>
        <source>A script line can be at most 1 MB long.</source>
        <translation>A script line can be at most 1 MB long.</translation>
    </message>
    <message>
        <source>There is nobody left to share a new Bond with.</source>
        <translation>There is nobody left to share a new Bond with.</translation>
    </message>
    <message>
        <source>The line is not in UTF-8. Save the script in that encoding.</source>
        <translation>The line is not in UTF-8. Save the script in that encoding.</translation>
    </message>
    <message>
        <source>Lists and objects in a script line nest at most {limit} deep.</source>
        <translation>Lists and objects in a script line nest at most {limit} deep.</translation>
    </message>
    <message>
        <source>{name}: {before} → {after}</source>
        <translation>{name}: {before} → {after}</translation>
    </message>
    <message>
        <source>Healing</source>
        <comment>of any kind</comment>
        <translation>Healing</translation>
    </message>
    <message>
        <source>Take it back and choose again</source>
        <translation>Take it back and choose again</translation>
    </message>
    <message>
        <source>An answer is needed.</source>
        <translation>An answer is needed.</translation>
    </message>
    <message>
        <source>Camp is still pitched: nobody has rested yet.</source>
        <translation>Camp is still pitched: nobody has rested yet.</translation>
    </message>
    <message>
        <source>Lock the Condition</source>
        <translation>Lock the Condition</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>There is nothing to undo.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>There is nothing to redo.</translation>
    </message>
    <message>
        <source>Step {number} is out of order.</source>
        <translation>Step {number} is out of order.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be found.</source>
        <translation>{file} can&apos;t be found.</translation>
    </message>
    <message>
        <source>{file} already exists, and a campaign is never saved over another file.</source>
        <translation>{file} already exists, and a campaign is never saved over another file.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be opened: you have no permission to read it.</source>
        <translation>{file} can&apos;t be opened: you have no permission to read it.</translation>
    </message>
    <message>
        <source>{file} is not a Wyrdbook campaign. It was left untouched.</source>
        <translation>{file} is not a Wyrdbook campaign. It was left untouched.</translation>
    </message>
    <message>
        <source>{file} was saved by a newer version of Wyrdbook. It was left untouched; update the app to open it.</source>
        <translation>{file} was saved by a newer version of Wyrdbook. It was left untouched; update the app to open it.</translation>
    </message>
    <message>
        <source>{file} is damaged. It was left untouched.</source>
        <translation>{file} is damaged. It was left untouched.</translation>
    </message>
    <message>
        <source>{file} is damaged: its end is cut off. It was left untouched.</source>
        <translation>{file} is damaged: its end is cut off. It was left untouched.</translation>
    </message>
    <message>
        <source>{file} is empty: it holds no campaign. It was left untouched.</source>
        <translation>{file} is empty: it holds no campaign. It was left untouched.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: the disk is full.</source>
        <translation>{file} can&apos;t be saved: the disk is full.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: the disk is full, failing or unplugged.</source>
        <translation>{file} can&apos;t be saved: the disk is full, failing or unplugged.</translation>
    </message>
    <message>
        <source>{file} is locked by another program. Try again in a moment.</source>
        <translation>{file} is locked by another program. Try again in a moment.</translation>
    </message>
    <message>
        <source>{file} was changed by another window or a script.</source>
        <translation>{file} was changed by another window or a script.</translation>
    </message>
    <message>
        <source>{file} is gone: it was moved or deleted, or its drive was unplugged.</source>
        <translation>{file} is gone: it was moved or deleted, or its drive was unplugged.</translation>
    </message>
    <message>
        <source>{file} was replaced by a different campaign while it was open.</source>
        <translation>{file} was replaced by a different campaign while it was open.</translation>
    </message>
    <message>
        <source>{file} was replaced while it was open, by a copy that lacks the latest steps.</source>
        <translation>{file} was replaced while it was open, by a copy that lacks the latest steps.</translation>
    </message>
    <message>
        <source>{file} couldn&apos;t be backed up. {cause}</source>
        <translation>{file} couldn&apos;t be backed up. {cause}</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Save a Copy</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>The copy is saved</translation>
    </message>
    <message>
        <source>Play on in the copy</source>
        <translation>Play on in the copy</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>The copy was not saved</translation>
    </message>
    <message>
        <source>Choose another place…</source>
        <translation>Choose another place…</translation>
    </message>
    <message>
        <source>copy</source>
        <comment>in a file name</comment>
        <translation>copy</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Something went wrong</translation>
    </message>
    <message>
        <source>Wyrdbook ran into an error that it didn&apos;t expect.</source>
        <translation>Wyrdbook ran into an error that it didn&apos;t expect.</translation>
    </message>
    <message>
        <source>Your campaign is safe, up to the last step in the journal.</source>
        <translation>Your campaign is safe, up to the last step in the journal.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>This is also in the log: {path}</source>
        <translation>This is also in the log: {path}</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation>Copy the details</translation>
    </message>
    <message>
        <source>Wyrdbook campaigns</source>
        <translation>Wyrdbook campaigns</translation>
    </message>
    <message>
        <source>The campaign can&apos;t be opened</source>
        <translation>The campaign can&apos;t be opened</translation>
    </message>
    <message>
        <source>The newest good backup can be opened as a new file:</source>
        <translation>The newest good backup can be opened as a new file:</translation>
    </message>
    <message>
        <source>All backups…</source>
        <translation>All backups…</translation>
    </message>
    <message>
        <source>Restore as a new file…</source>
        <translation>Restore as a new file…</translation>
    </message>
    <message>
        <source>There is no good backup of it on this computer.</source>
        <translation>There is no good backup of it on this computer.</translation>
    </message>
    <message>
        <source>Looking for a backup</source>
        <translation>Looking for a backup</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>No backup was made</translation>
    </message>
    <message>
        <source>The campaign can&apos;t be saved</source>
        <translation>The campaign can&apos;t be saved</translation>
    </message>
    <message>
        <source>Open the other version</source>
        <translation>Open the other version</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Save a Copy…</translation>
    </message>
    <message>
        <source>The earlier backups are intact. To be safe, save a copy of the campaign somewhere else.</source>
        <translation>The earlier backups are intact. To be safe, save a copy of the campaign somewhere else.</translation>
    </message>
    <message>
        <source>What this window shows may now exist nowhere else. Save a copy before you open the other version.</source>
        <translation>What this window shows may now exist nowhere else. Save a copy before you open the other version.</translation>
    </message>
    <message>
        <source>What this window shows may now exist nowhere else. Bring the file back, or save a copy.</source>
        <translation>What this window shows may now exist nowhere else. Bring the file back, or save a copy.</translation>
    </message>
    <message>
        <source>The window shows the campaign as it was last saved. Put this right and try again, or save a copy.</source>
        <translation>The window shows the campaign as it was last saved. Put this right and try again, or save a copy.</translation>
    </message>
    <message>
        <source>Restore</source>
        <comment>title</comment>
        <translation>Restore</translation>
    </message>
    <message>
        <source>restored</source>
        <comment>in a file name</comment>
        <translation>restored</translation>
    </message>
    <message>
        <source>What you pick opens as a new file. The current one stays as it is.</source>
        <translation>What you pick opens as a new file. The current one stays as it is.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Backups</translation>
    </message>
    <message>
        <source>Steps that were undone, and then replaced by new ones. Each card shows the last of its run.</source>
        <translation>Steps that were undone, and then replaced by new ones. Each card shows the last of its run.</translation>
    </message>
    <message>
        <source>Undone steps</source>
        <translation>Undone steps</translation>
    </message>
    <message>
        <source>Show older</source>
        <translation>Show older</translation>
    </message>
    <message>
        <source>Start of session {number}</source>
        <translation>Start of session {number}</translation>
    </message>
    <message>
        <source>End of session {number}</source>
        <translation>End of session {number}</translation>
    </message>
    <message>
        <source>Before an app update</source>
        <translation>Before an app update</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message>
        <source>Can&apos;t be restored</source>
        <translation>Can&apos;t be restored</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message>
        <source>The display “{name}” does not accept connections.</source>
        <translation>The display “{name}” does not accept connections.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Start Wyrdbook from a desktop, or see “wyrdbook --help” for the commands that need none.</source>
        <translation>There is no display to open the window on. Start Wyrdbook from a desktop, or see “wyrdbook --help” for the commands that need none.</translation>
    </message>
    <message>
        <source>Qt needs system libraries that are not installed. Install them with: {command}</source>
        <translation>Qt needs system libraries that are not installed. Install them with: {command}</translation>
    </message>
    <message>
        <source>Qt needs system libraries that are not installed: {names}</source>
        <translation>Qt needs system libraries that are not installed: {names}</translation>
    </message>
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
    <message>
        <source>The tens die shows 00 to 90, and the units die 0 to 9.</source>
        <translation>The tens die shows 00 to 90, and the units die 0 to 9.</translation>
    </message>
    <message>
        <source>Damage: {name}</source>
        <translation>Damage: {name}</translation>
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
        <source>font: {name}</source>
        <translation>font: {name}</translation>
    </message>
    <message>
        <source>begun in session {number}</source>
        <translation>begun in session {number}</translation>
    </message>
    <message>
        <source>Past rituals</source>
        <translation>Past rituals</translation>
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
        <source>Abandon</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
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
        <source>Healing</source>
        <translation>Healing</translation>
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
        <source>Add a Skill</source>
        <translation>Add a Skill</translation>
    </message>
    <message>
        <source>Add an effect</source>
        <translation>Add an effect</translation>
    </message>
    <message>
        <source>Add a talent</source>
        <translation>Add a talent</translation>
    </message>
    <message>
        <source>Add a weapon</source>
        <translation>Add a weapon</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Add an item</translation>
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
        <source>Fate Points · {ready} of {pool}</source>
        <translation>Fate Points · {ready} of {pool}</translation>
    </message>
    <message>
        <source>Award a point for an epic deed</source>
        <translation>Award a point for an epic deed</translation>
    </message>
    <message>
        <source>Add a Bond</source>
        <translation>Add a Bond</translation>
    </message>
    <message>
        <source>Write a Struggle</source>
        <translation>Write a Struggle</translation>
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
        <source>Own Moves…</source>
        <translation>Own Moves…</translation>
    </message>
    <message>
        <source>One mark from the limit</source>
        <translation>One mark from the limit</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Journey</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Downtime</translation>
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
        <source>Sixth Condition…</source>
        <translation>Sixth Condition…</translation>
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
        <source>Absent</source>
        <translation>Absent</translation>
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
        <source>Dungeon World 2 is by Spencer Moore and Helena Real. The d100 tests, Wounds and Fatigue follow DoomBC. The Phenomena and Perils results are Wyrdbook&apos;s own.</source>
        <translation>Dungeon World 2 is by Spencer Moore and Helena Real. The d100 tests, Wounds and Fatigue follow DoomBC. The Phenomena and Perils results are Wyrdbook&apos;s own.</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Open a campaign</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>New campaign</translation>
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
        <source>End it and start the next</source>
        <translation>End it and start the next</translation>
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
        <source>Export the campaign as JSON…</source>
        <translation>Export the campaign as JSON…</translation>
    </message>
    <message>
        <source>Print or export PDF…</source>
        <translation>Print or export PDF…</translation>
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
        <source>Side panel</source>
        <translation>Side panel</translation>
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
        <source>System default</source>
        <translation>System default</translation>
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
        <source>Session {number}: recap</source>
        <translation>Session {number}: recap</translation>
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
    <message>
        <source>Unnatural ratings</source>
        <translation>Unnatural ratings</translation>
    </message>
    <message>
        <source>I left my brother at the ford</source>
        <translation>I left my brother at the ford</translation>
    </message>
    <message>
        <source>Pronouns, look and Origins</source>
        <translation>Pronouns, look and Origins</translation>
    </message>
    <message>
        <source>Subtracted as damage, though newer DoomBC means a bonus by it: {things}.</source>
        <translation>Subtracted as damage, though newer DoomBC means a bonus by it: {things}.</translation>
    </message>
    <message>
        <source>It holds only the ids of its rows. Export the table from Foundry with Export Data.</source>
        <translation>It holds only the ids of its rows. Export the table from Foundry with Export Data.</translation>
    </message>
    <message>
        <source>The text around the JSON was left out.</source>
        <translation>The text around the JSON was left out.</translation>
    </message>
    <message>
        <source>The house rule that gives Fate Points to Dungeon World characters is off.</source>
        <translation>The house rule that gives Fate Points to Dungeon World characters is off.</translation>
    </message>
    <message>
        <source>The output can&apos;t be written: {cause}</source>
        <translation>The output can&apos;t be written: {cause}</translation>
    </message>
    <message>
        <source>That entry has been removed.</source>
        <translation>That entry has been removed.</translation>
    </message>
    <message>
        <source>someone</source>
        <translation>someone</translation>
    </message>
    <message>
        <source>These are unknown, and stand in the journal as they are: {names}.</source>
        <translation>These are unknown, and stand in the journal as they are: {names}.</translation>
    </message>
    <message>
        <source>the system&apos;s language settings don&apos;t allow these letters in a file name.</source>
        <translation>the system&apos;s language settings don&apos;t allow these letters in a file name.</translation>
    </message>
    <message>
        <source>{name}: rewritten</source>
        <translation>{name}: rewritten</translation>
    </message>
    <message>
        <source>Gone from the Scene: {names}.</source>
        <translation>Gone from the Scene: {names}.</translation>
    </message>
    <message>
        <source>Hidden from the players</source>
        <translation>Hidden from the players</translation>
    </message>
    <message>
        <source>The players no longer see {other}.</source>
        <translation>The players no longer see {other}.</translation>
    </message>
    <message>
        <source>The players now see {other}.</source>
        <translation>The players now see {other}.</translation>
    </message>
    <message>
        <source>Who sees it</source>
        <translation>Who sees it</translation>
    </message>
    <message>
        <source>The journal has no step {number}.</source>
        <translation>The journal has no step {number}.</translation>
    </message>
    <message>
        <source>Step {number} is not a note.</source>
        <translation>Step {number} is not a note.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be created: the folder {folder} doesn&apos;t exist.</source>
        <translation>{file} can&apos;t be created: the folder {folder} doesn&apos;t exist.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: its name is too long. Give it a shorter one.</source>
        <translation>{file} can&apos;t be saved: its name is too long. Give it a shorter one.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be used: the system&apos;s language settings don&apos;t allow these letters in a file name.</source>
        <translation>{file} can&apos;t be used: the system&apos;s language settings don&apos;t allow these letters in a file name.</translation>
    </message>
    <message>
        <source>{file} is damaged: part of its journal can&apos;t be read. Save a copy, and play on in that.</source>
        <translation>{file} is damaged: part of its journal can&apos;t be read. Save a copy, and play on in that.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: the file or its folder, {folder}, is read-only.</source>
        <translation>{file} can&apos;t be saved: the file or its folder, {folder}, is read-only.</translation>
    </message>
    <message>
        <source>{file} in {folder} can&apos;t be used: {cause}.</source>
        <translation>{file} in {folder} can&apos;t be used: {cause}.</translation>
    </message>
    <message>
        <source>also print what is hidden from the players</source>
        <translation>also print what is hidden from the players</translation>
    </message>
    <message>
        <source>Keep this step from the players</source>
        <translation>Keep this step from the players</translation>
    </message>
    <message>
        <source>Reveal this step to the players</source>
        <translation>Reveal this step to the players</translation>
    </message>
    <message>
        <source>Edit the note</source>
        <translation>Edit the note</translation>
    </message>
    <message>
        <source>It is the GM&apos;s own, or is about someone hidden.</source>
        <translation>It is the GM&apos;s own, or is about someone hidden.</translation>
    </message>
    <message>
        <source>That is hidden from the players, and is printed only with the GM&apos;s material.</source>
        <translation>That is hidden from the players, and is printed only with the GM&apos;s material.</translation>
    </message>
    <message>
        <source>Threats, foes and all that is hidden.</source>
        <translation>Threats, foes and all that is hidden.</translation>
    </message>
    <message>
        <source>The PDF or its data passes 50 MB, so it can&apos;t be imported. Export fewer characters at a time.</source>
        <translation>The PDF or its data passes 50 MB, so it can&apos;t be imported. Export fewer characters at a time.</translation>
    </message>
    <message>
        <source>It can be mended: a new file will hold the whole campaign.</source>
        <translation>It can be mended: a new file will hold the whole campaign.</translation>
    </message>
    <message>
        <source>The party and the latest steps can be saved to a new file, without the older journal.</source>
        <translation>The party and the latest steps can be saved to a new file, without the older journal.</translation>
    </message>
    <message>
        <source>Save what is left…</source>
        <translation>Save what is left…</translation>
    </message>
    <message>
        <source>The steps made so far are kept in {path}</source>
        <translation>The steps made so far are kept in {path}</translation>
    </message>
    <message>
        <source>Keep the notes from the players</source>
        <translation>Keep the notes from the players</translation>
    </message>
    <message>
        <source>Reveal the notes to the players</source>
        <translation>Reveal the notes to the players</translation>
    </message>
    <message>
        <source>Export with the hidden notes…</source>
        <translation>Export with the hidden notes…</translation>
    </message>
    <message>
        <source>Some work never reached this file. It was kept among the backups.</source>
        <translation>Some work never reached this file. It was kept among the backups.</translation>
    </message>
    <message>
        <source>In secret</source>
        <translation>In secret</translation>
    </message>
    <message>
        <source>Only the GM will see this step</source>
        <translation>Only the GM will see this step</translation>
    </message>
    <message>
        <source>This game has no foes.</source>
        <translation>This game has no foes.</translation>
    </message>
    <message>
        <source>There is no language “{name}”.</source>
        <translation>There is no language “{name}”.</translation>
    </message>
    <message>
        <source>Still to answer: {question}</source>
        <translation>Still to answer: {question}</translation>
    </message>
    <message>
        <source>Choose one to go on.</source>
        <translation>Choose one to go on.</translation>
    </message>
    <message>
        <source>Sheet edit</source>
        <translation>Sheet edit</translation>
    </message>
    <message>
        <source>One point cancels the forced reroll, and one buys yours.</source>
        <translation>One point cancels the forced reroll, and one buys yours.</translation>
    </message>
    <message>
        <source>Already rerolled</source>
        <translation>Already rerolled</translation>
    </message>
    <message>
        <source>{text} {signed}</source>
        <translation>{text} {signed}</translation>
    </message>
    <message>
        <source>The roll is made again, and the second result stands.</source>
        <translation>The roll is made again, and the second result stands.</translation>
    </message>
    <message numerus="yes">
        <source>{other} wins by %n degree(s)</source>
        <translation>
            <numerusform>{other} wins by %n degree</numerusform>
            <numerusform>{other} wins by %n degrees</numerusform>
        </translation>
    </message>
    <message>
        <source>{other} wins</source>
        <translation>{other} wins</translation>
    </message>
    <message numerus="yes">
        <source>{other} loses by %n degree(s)</source>
        <translation>
            <numerusform>{other} loses by %n degree</numerusform>
            <numerusform>{other} loses by %n degrees</numerusform>
        </translation>
    </message>
    <message>
        <source>{other} loses</source>
        <translation>{other} loses</translation>
    </message>
    <message>
        <source>The magic is tamed, and the second result stands.</source>
        <translation>The magic is tamed, and the second result stands.</translation>
    </message>
    <message numerus="yes">
        <source>regains %n Wound(s)</source>
        <translation>
            <numerusform>regains %n Wound</numerusform>
            <numerusform>regains %n Wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>loses %n Wound(s)</source>
        <translation>
            <numerusform>loses %n Wound</numerusform>
            <numerusform>loses %n Wounds</numerusform>
        </translation>
    </message>
    <message>
        <source>gains {number} Fatigue</source>
        <translation>gains {number} Fatigue</translation>
    </message>
    <message>
        <source>sheds {number} Fatigue</source>
        <translation>sheds {number} Fatigue</translation>
    </message>
    <message numerus="yes">
        <source>{text} loses %n Wound(s)</source>
        <translation>
            <numerusform>{text} loses %n Wound</numerusform>
            <numerusform>{text} loses %n Wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{text} regains %n Wound(s)</source>
        <translation>
            <numerusform>{text} regains %n Wound</numerusform>
            <numerusform>{text} regains %n Wounds</numerusform>
        </translation>
    </message>
    <message>
        <source>clears {condition}</source>
        <translation>clears {condition}</translation>
    </message>
    <message>
        <source>marks {condition}</source>
        <translation>marks {condition}</translation>
    </message>
    <message>
        <source>locks {condition}</source>
        <translation>locks {condition}</translation>
    </message>
    <message>
        <source>Not met after all. {requirement}</source>
        <translation>Not met after all. {requirement}</translation>
    </message>
    <message>
        <source>Choose a starting point</source>
        <translation>Choose a starting point</translation>
    </message>
    <message>
        <source>{name} faces Death</source>
        <translation>{name} faces Death</translation>
    </message>
    <message>
        <source>{name} reaches level {number}</source>
        <translation>{name} reaches level {number}</translation>
    </message>
    <message>
        <source>Hinders {stat} rolls</source>
        <translation>Hinders {stat} rolls</translation>
    </message>
    <message>
        <source>Lock {condition}</source>
        <translation>Lock {condition}</translation>
    </message>
    <message>
        <source>For the journal, if you like. Make it count, or the GM will send it back.</source>
        <translation>For the journal, if you like. Make it count, or the GM will send it back.</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>What happens?</translation>
    </message>
    <message>
        <source>{name} is at the limit</source>
        <translation>{name} is at the limit</translation>
    </message>
    <message>
        <source>Nobody marks a Condition.</source>
        <translation>Nobody marks a Condition.</translation>
    </message>
    <message>
        <source>Something will be needed</source>
        <translation>Something will be needed</translation>
    </message>
    <message>
        <source>Someone has to help</source>
        <translation>Someone has to help</translation>
    </message>
    <message>
        <source>What will it take?</source>
        <translation>What will it take?</translation>
    </message>
    <message>
        <source>{number} of up to {most}</source>
        <translation>{number} of up to {most}</translation>
    </message>
    <message>
        <source>What should it do?</source>
        <translation>What should it do?</translation>
    </message>
    <message>
        <source>The drowned bell</source>
        <translation>The drowned bell</translation>
    </message>
    <message>
        <source>What feeds it?</source>
        <translation>What feeds it?</translation>
    </message>
    <message>
        <source>Meet the requirements in any order, over any number of sessions. The magic happens when all are met.</source>
        <translation>Meet the requirements in any order, over any number of sessions. The magic happens when all are met.</translation>
    </message>
    <message>
        <source>Begin the ritual</source>
        <translation>Begin the ritual</translation>
    </message>
    <message>
        <source>It will take {blank}</source>
        <translation>It will take {blank}</translation>
    </message>
    <message>
        <source>You will need: {blank}</source>
        <translation>You will need: {blank}</translation>
    </message>
    <message>
        <source>The effect will be {blank}</source>
        <translation>The effect will be {blank}</translation>
    </message>
    <message>
        <source>Get help from: {blank}</source>
        <translation>Get help from: {blank}</translation>
    </message>
    <message>
        <source>Done: {blank}</source>
        <translation>Done: {blank}</translation>
    </message>
    <message>
        <source>The {blank} have passed</source>
        <translation>The {blank} have passed</translation>
    </message>
    <message>
        <source>Obtained: {blank}</source>
        <translation>Obtained: {blank}</translation>
    </message>
    <message>
        <source>The party accepts that the effect will be {blank}</source>
        <translation>The party accepts that the effect will be {blank}</translation>
    </message>
    <message>
        <source>The risk is taken: {blank}</source>
        <translation>The risk is taken: {blank}</translation>
    </message>
    <message>
        <source>Help has come: {blank}</source>
        <translation>Help has come: {blank}</translation>
    </message>
    <message>
        <source>Destroyed: {blank}</source>
        <translation>Destroyed: {blank}</translation>
    </message>
    <message>
        <source>The party did something worth telling of.</source>
        <translation>The party did something worth telling of.</translation>
    </message>
    <message>
        <source>The party learned something important.</source>
        <translation>The party learned something important.</translation>
    </message>
    <message>
        <source>Death loses. You get up, and may act.</source>
        <translation>Death loses. You get up, and may act.</translation>
    </message>
    <message>
        <source>You can no longer act, and will die in this Scene.</source>
        <translation>You can no longer act, and will die in this Scene.</translation>
    </message>
    <message>
        <source>regains {number} HP</source>
        <translation>regains {number} HP</translation>
    </message>
    <message>
        <source>loses {number} HP</source>
        <translation>loses {number} HP</translation>
    </message>
    <message>
        <source>falls Helpless, and must Face Death to act</source>
        <translation>falls Helpless, and must Face Death to act</translation>
    </message>
    <message>
        <source>stops the blow with a shield</source>
        <translation>stops the blow with a shield</translation>
    </message>
    <message>
        <source>{other} has advantage for as long as the help lasts</source>
        <translation>{other} has advantage for as long as the help lasts</translation>
    </message>
    <message>
        <source>{other} is comforted</source>
        <translation>{other} is comforted</translation>
    </message>
    <message>
        <source>marks {number} XP</source>
        <translation>marks {number} XP</translation>
    </message>
    <message>
        <source>erases {number} XP</source>
        <translation>erases {number} XP</translation>
    </message>
    <message>
        <source>reaches level {number}</source>
        <translation>reaches level {number}</translation>
    </message>
    <message>
        <source>leads the way</source>
        <translation>leads the way</translation>
    </message>
    <message>
        <source>reaches the limit, and clears all marked Conditions</source>
        <translation>reaches the limit, and clears all marked Conditions</translation>
    </message>
    <message>
        <source>{text}.</source>
        <translation>{text}.</translation>
    </message>
    <message>
        <source>A new Bond with {other}: {text}</source>
        <translation>A new Bond with {other}: {text}</translation>
    </message>
    <message>
        <source>An honest talk with {other}</source>
        <translation>An honest talk with {other}</translation>
    </message>
    <message>
        <source>The ritual is complete: {text}</source>
        <translation>The ritual is complete: {text}</translation>
    </message>
    <message numerus="yes">
        <source>gains %n Treasure</source>
        <translation>
            <numerusform>gains %n Treasure</numerusform>
            <numerusform>gains %n Treasure</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>spends %n Treasure</source>
        <translation>
            <numerusform>spends %n Treasure</numerusform>
            <numerusform>spends %n Treasure</numerusform>
        </translation>
    </message>
    <message>
        <source>You turn on a companion</source>
        <translation>You turn on a companion</translation>
    </message>
    <message>
        <source>You smash something that matters</source>
        <translation>You smash something that matters</translation>
    </message>
    <message>
        <source>You drift off on your own</source>
        <translation>You drift off on your own</translation>
    </message>
    <message>
        <source>You overlook something vital</source>
        <translation>You overlook something vital</translation>
    </message>
    <message>
        <source>You drop where you stand</source>
        <translation>You drop where you stand</translation>
    </message>
    <message>
        <source>You find somewhere to hide</source>
        <translation>You find somewhere to hide</translation>
    </message>
    <message>
        <source>You run from the danger</source>
        <translation>You run from the danger</translation>
    </message>
    <message>
        <source>You tear into someone</source>
        <translation>You tear into someone</translation>
    </message>
    <message numerus="yes">
        <source>gains %n Fate Point(s)</source>
        <translation>
            <numerusform>gains %n Fate Point</numerusform>
            <numerusform>gains %n Fate Points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>spends %n Fate Point(s)</source>
        <translation>
            <numerusform>spends %n Fate Point</numerusform>
            <numerusform>spends %n Fate Points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Fate Point(s)</source>
        <translation>
            <numerusform>%n Fate Point</numerusform>
            <numerusform>%n Fate Points</numerusform>
        </translation>
    </message>
    <message>
        <source>{text} takes {number} damage</source>
        <translation>{text} takes {number} damage</translation>
    </message>
    <message>
        <source>{text} is healed by {number}</source>
        <translation>{text} is healed by {number}</translation>
    </message>
    <message>
        <source>{text} loses {number} HP</source>
        <translation>{text} loses {number} HP</translation>
    </message>
    <message>
        <source>{text} regains {number} HP</source>
        <translation>{text} regains {number} HP</translation>
    </message>
    <message>
        <source>{text} is out of the fight</source>
        <translation>{text} is out of the fight</translation>
    </message>
    <message>
        <source>needs no healing</source>
        <translation>needs no healing</translation>
    </message>
    <message>
        <source>comes to</source>
        <translation>comes to</translation>
    </message>
    <message>
        <source>is back on their feet</source>
        <translation>is back on their feet</translation>
    </message>
    <message>
        <source>survives, unconscious</source>
        <translation>survives, unconscious</translation>
    </message>
    <message>
        <source>falls Helpless</source>
        <translation>falls Helpless</translation>
    </message>
    <message>
        <source>is doomed</source>
        <translation>is doomed</translation>
    </message>
    <message>
        <source>falls unconscious</source>
        <translation>falls unconscious</translation>
    </message>
    <message>
        <source>With any Fatigue, −10 to all tests but T</source>
        <translation>With any Fatigue, −10 to all tests but T</translation>
    </message>
    <message>
        <source>not met yet</source>
        <translation>not met yet</translation>
    </message>
    <message>
        <source>{done} of {count} met. The magic happens when all are.</source>
        <translation>{done} of {count} met. The magic happens when all are.</translation>
    </message>
    <message>
        <source>Session {number} has been idle for hours. End it and start the next?</source>
        <translation>Session {number} has been idle for hours. End it and start the next?</translation>
    </message>
    <message>
        <source>Tumble</source>
        <translation>Tumble</translation>
    </message>
    <message>
        <source>Lie still</source>
        <translation>Lie still</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>Dock</translation>
    </message>
    <message>
        <source>Undock</source>
        <translation>Undock</translation>
    </message>
    <message>
        <source>You do it, at no cost.</source>
        <translation>You do it, at no cost.</translation>
    </message>
    <message>
        <source>You do it, at a cost.</source>
        <translation>You do it, at a cost.</translation>
    </message>
    <message>
        <source>Your source of magic demands a price</source>
        <translation>Your source of magic demands a price</translation>
    </message>
    <message>
        <source>You find something important, and its meaning is clear.</source>
        <translation>You find something important, and its meaning is clear.</translation>
    </message>
    <message>
        <source>You find something, at a cost.</source>
        <translation>You find something, at a cost.</translation>
    </message>
    <message>
        <source>Accurate</source>
        <translation>Accurate</translation>
    </message>
    <message>
        <source>Astartes</source>
        <translation>Astartes</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Balanced</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Blast</translation>
    </message>
    <message>
        <source>Concussive</source>
        <translation>Concussive</translation>
    </message>
    <message>
        <source>Defensive</source>
        <translation>Defensive</translation>
    </message>
    <message>
        <source>Felling</source>
        <translation>Felling</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Flame</translation>
    </message>
    <message>
        <source>Flexible</source>
        <translation>Flexible</translation>
    </message>
    <message>
        <source>Inaccurate</source>
        <translation>Inaccurate</translation>
    </message>
    <message>
        <source>Overheats</source>
        <translation>Overheats</translation>
    </message>
    <message>
        <source>Power Field</source>
        <translation>Power Field</translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation>Primitive</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Proven</translation>
    </message>
    <message>
        <source>Razor Sharp</source>
        <translation>Razor Sharp</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Scatter</translation>
    </message>
    <message>
        <source>Shocking</source>
        <translation>Shocking</translation>
    </message>
    <message>
        <source>Tearing</source>
        <translation>Tearing</translation>
    </message>
    <message>
        <source>Toxic</source>
        <translation>Toxic</translation>
    </message>
    <message>
        <source>Unbalanced</source>
        <translation>Unbalanced</translation>
    </message>
    <message>
        <source>Unwieldy</source>
        <translation>Unwieldy</translation>
    </message>
    <message>
        <source>Barbarian</source>
        <comment>feminine</comment>
        <translation>Barbarian</translation>
    </message>
    <message>
        <source>Cleric</source>
        <comment>feminine</comment>
        <translation>Cleric</translation>
    </message>
    <message>
        <source>Druid</source>
        <comment>feminine</comment>
        <translation>Druid</translation>
    </message>
    <message>
        <source>Fighter</source>
        <comment>feminine</comment>
        <translation>Fighter</translation>
    </message>
    <message>
        <source>Ranger</source>
        <comment>feminine</comment>
        <translation>Ranger</translation>
    </message>
    <message>
        <source>Rogue</source>
        <comment>feminine</comment>
        <translation>Rogue</translation>
    </message>
    <message>
        <source>Wizard</source>
        <comment>feminine</comment>
        <translation>Wizard</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>a whole number</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>a number</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>a text in quotes</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true or false</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>a list in square brackets</translation>
    </message>
    <message>
        <source>a set of fields in curly brackets</source>
        <translation>a set of fields in curly brackets</translation>
    </message>
    <message>
        <source>This must be {kind}.</source>
        <translation>This must be {kind}.</translation>
    </message>
    <message>
        <source>all clear</source>
        <translation>all clear</translation>
    </message>
    <message>
        <source>adds “{entry}” to {list}</source>
        <translation>adds “{entry}” to {list}</translation>
    </message>
    <message>
        <source>edits “{entry}” in {list}</source>
        <translation>edits “{entry}” in {list}</translation>
    </message>
    <message>
        <source>removes “{entry}” from {list}</source>
        <translation>removes “{entry}” from {list}</translation>
    </message>
    <message>
        <source>stops {number} with T.b and armor</source>
        <translation>stops {number} with T.b and armor</translation>
    </message>
    <message>
        <source>takes an Advancement: {name}</source>
        <translation>takes an Advancement: {name}</translation>
    </message>
    <message>
        <source>carouses</source>
        <translation>carouses</translation>
    </message>
    <message>
        <source>resupplies</source>
        <translation>resupplies</translation>
    </message>
    <message>
        <source>goes shopping</source>
        <translation>goes shopping</translation>
    </message>
    <message>
        <source>trains</source>
        <translation>trains</translation>
    </message>
    <message>
        <source>stops {number} with armor</source>
        <translation>stops {number} with armor</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Move</translation>
    </message>
    <message>
        <source>Class Moves</source>
        <translation>Class Moves</translation>
    </message>
    <message>
        <source>Moves from elsewhere</source>
        <translation>Moves from elsewhere</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Fight</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>Own rules</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Sell</translation>
    </message>
    <message>
        <source>“{text}” is not known here.</source>
        <translation>“{text}” is not known here.</translation>
    </message>
    <message>
        <source>“{name}” has too many entries, or two with one id.</source>
        <translation>“{name}” has too many entries, or two with one id.</translation>
    </message>
    <message>
        <source>“{name}” has no Moves.</source>
        <translation>“{name}” has no Moves.</translation>
    </message>
    <message>
        <source>“{text}” is not an expression.</source>
        <translation>“{text}” is not an expression.</translation>
    </message>
    <message>
        <source>“{text}” is not an instruction.</source>
        <translation>“{text}” is not an instruction.</translation>
    </message>
    <message>
        <source>once per fight</source>
        <translation>once per fight</translation>
    </message>
    <message>
        <source>once per Scene</source>
        <translation>once per Scene</translation>
    </message>
    <message>
        <source>once between camps</source>
        <translation>once between camps</translation>
    </message>
    <message>
        <source>once per session</source>
        <translation>once per session</translation>
    </message>
    <message>
        <source>once only</source>
        <translation>once only</translation>
    </message>
    <message>
        <source>Depth −{amount}</source>
        <translation>Depth −{amount}</translation>
    </message>
    <message>
        <source>mark {condition}</source>
        <translation>mark {condition}</translation>
    </message>
    <message numerus="yes">
        <source>mark %n Condition(s)</source>
        <translation>
            <numerusform>mark %n Condition</numerusform>
            <numerusform>mark %n Conditions</numerusform>
        </translation>
    </message>
    <message>
        <source>mark 1 to 3 Conditions</source>
        <translation>mark 1 to 3 Conditions</translation>
    </message>
    <message>
        <source>{amount} piercing damage</source>
        <translation>{amount} piercing damage</translation>
    </message>
    <message>
        <source>It is used up ({limit}).</source>
        <translation>It is used up ({limit}).</translation>
    </message>
    <message>
        <source>It doesn&apos;t apply now.</source>
        <translation>It doesn&apos;t apply now.</translation>
    </message>
    <message>
        <source>Its cost can&apos;t be paid.</source>
        <translation>Its cost can&apos;t be paid.</translation>
    </message>
    <message>
        <source>Take up the class&apos;s Moves</source>
        <translation>Take up the class&apos;s Moves</translation>
    </message>
    <message>
        <source>holy</source>
        <translation>holy</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>a pair</translation>
    </message>
    <message>
        <source>From your Moves</source>
        <translation>From your Moves</translation>
    </message>
    <message>
        <source>Before the result</source>
        <translation>Before the result</translation>
    </message>
    <message>
        <source>Which die?</source>
        <translation>Which die?</translation>
    </message>
    <message>
        <source>+1 for each</source>
        <translation>+1 for each</translation>
    </message>
    <message>
        <source>{name} has no magic to cast with now.</source>
        <translation>{name} has no magic to cast with now.</translation>
    </message>
    <message>
        <source>Source of magic</source>
        <translation>Source of magic</translation>
    </message>
    <message>
        <source>Another stat</source>
        <translation>Another stat</translation>
    </message>
    <message>
        <source>pick {number}</source>
        <translation>pick {number}</translation>
    </message>
    <message>
        <source>{name} has no pool “{pool}”.</source>
        <translation>{name} has no pool “{pool}”.</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Ally</translation>
    </message>
    <message>
        <source>{name} has no class Moves to take up.</source>
        <translation>{name} has no class Moves to take up.</translation>
    </message>
    <message>
        <source>Remove your own copies of these</source>
        <translation>Remove your own copies of these</translation>
    </message>
    <message>
        <source>Keep the sheet as it is</source>
        <translation>Keep the sheet as it is</translation>
    </message>
    <message>
        <source>These Moves can apply themselves</source>
        <translation>These Moves can apply themselves</translation>
    </message>
    <message>
        <source>Take them up</source>
        <translation>Take them up</translation>
    </message>
    <message>
        <source>Add a Move</source>
        <translation>Add a Move</translation>
    </message>
    <message>
        <source>A fight is under way.</source>
        <translation>A fight is under way.</translation>
    </message>
    <message>
        <source>No fight is under way.</source>
        <translation>No fight is under way.</translation>
    </message>
    <message>
        <source>Whom?</source>
        <comment>a Move&apos;s target</comment>
        <translation>Whom?</translation>
    </message>
    <message>
        <source>How many Conditions do you mark?</source>
        <translation>How many Conditions do you mark?</translation>
    </message>
    <message>
        <source>Whom or what is it about?</source>
        <translation>Whom or what is it about?</translation>
    </message>
    <message>
        <source>Unsatisfied</source>
        <translation>Unsatisfied</translation>
    </message>
    <message>
        <source>Deity</source>
        <translation>Deity</translation>
    </message>
    <message>
        <source>Set their HP. You give or take the difference.</source>
        <translation>Set their HP. You give or take the difference.</translation>
    </message>
    <message>
        <source>That would leave you outside 0 to {number} HP.</source>
        <translation>That would leave you outside 0 to {number} HP.</translation>
    </message>
    <message>
        <source>Pick {number} of {count}</source>
        <translation>Pick {number} of {count}</translation>
    </message>
    <message>
        <source>Pick up to {number}</source>
        <translation>Pick up to {number}</translation>
    </message>
    <message>
        <source>“{name}” can&apos;t be paid for.</source>
        <translation>“{name}” can&apos;t be paid for.</translation>
    </message>
    <message>
        <source>The suit&apos;s own</source>
        <translation>The suit&apos;s own</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Something else</translation>
    </message>
    <message>
        <source>Two items</source>
        <translation>Two items</translation>
    </message>
    <message>
        <source>Other gear</source>
        <translation>Other gear</translation>
    </message>
    <message>
        <source>STR that the suit needs</source>
        <translation>STR that the suit needs</translation>
    </message>
    <message>
        <source>Armor bonus</source>
        <translation>Armor bonus</translation>
    </message>
    <message>
        <source>Beyond what Moves add</source>
        <translation>Beyond what Moves add</translation>
    </message>
    <message>
        <source>{name} is about to take {number} damage</source>
        <translation>{name} is about to take {number} damage</translation>
    </message>
    <message>
        <source>A Move of your own</source>
        <translation>A Move of your own</translation>
    </message>
    <message>
        <source>“{name}” is not an untaken Move of your Paths.</source>
        <translation>“{name}” is not an untaken Move of your Paths.</translation>
    </message>
    <message>
        <source>Before you move on</source>
        <translation>Before you move on</translation>
    </message>
    <message>
        <source>in a horde</source>
        <translation>in a horde</translation>
    </message>
    <message>
        <source>in a small group</source>
        <translation>in a small group</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>alone</translation>
    </message>
    <message>
        <source>smaller than a cat</source>
        <translation>smaller than a cat</translation>
    </message>
    <message>
        <source>halfling to human</source>
        <translation>halfling to human</translation>
    </message>
    <message>
        <source>as big as a cart</source>
        <translation>as big as a cart</translation>
    </message>
    <message>
        <source>far bigger than a cart</source>
        <translation>far bigger than a cart</translation>
    </message>
    <message>
        <source>could swallow a house</source>
        <translation>could swallow a house</translation>
    </message>
    <message>
        <source>skin or clothes</source>
        <translation>skin or clothes</translation>
    </message>
    <message>
        <source>leather or hide</source>
        <translation>leather or hide</translation>
    </message>
    <message>
        <source>scales or mail</source>
        <translation>scales or mail</translation>
    </message>
    <message>
        <source>bone or plate</source>
        <translation>bone or plate</translation>
    </message>
    <message>
        <source>lasting magic</source>
        <translation>lasting magic</translation>
    </message>
    <message>
        <source>frail, or hates violence</source>
        <translation>frail, or hates violence</translation>
    </message>
    <message>
        <source>very deadly</source>
        <translation>very deadly</translation>
    </message>
    <message>
        <source>blocks with a shield or the like</source>
        <translation>blocks with a shield or the like</translation>
    </message>
    <message>
        <source>They fight</source>
        <translation>They fight</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Size</translation>
    </message>
    <message>
        <source>Best defense</source>
        <translation>Best defense</translation>
    </message>
    <message>
        <source>Build an NPC</source>
        <translation>Build an NPC</translation>
    </message>
    <message>
        <source>Moves that apply themselves</source>
        <translation>Moves that apply themselves</translation>
    </message>
    <message>
        <source>One of your own</source>
        <translation>One of your own</translation>
    </message>
    <message>
        <source>“{name}” doesn&apos;t apply to this roll.</source>
        <translation>“{name}” doesn&apos;t apply to this roll.</translation>
    </message>
    <message>
        <source>No requirement can be met this way.</source>
        <translation>No requirement can be met this way.</translation>
    </message>
    <message>
        <source>Other changes</source>
        <translation>Other changes</translation>
    </message>
    <message>
        <source>1 Treasure</source>
        <translation>1 Treasure</translation>
    </message>
    <message>
        <source>Something else, or a service</source>
        <translation>Something else, or a service</translation>
    </message>
    <message>
        <source>{name} is {wealth}. Cheaper things are free, and dearer ones are out of reach.</source>
        <translation>{name} is {wealth}. Cheaper things are free, and dearer ones are out of reach.</translation>
    </message>
    <message>
        <source>What Wealth does it cost?</source>
        <translation>What Wealth does it cost?</translation>
    </message>
    <message>
        <source>{name} can&apos;t afford that.</source>
        <translation>{name} can&apos;t afford that.</translation>
    </message>
    <message>
        <source>What is sold?</source>
        <translation>What is sold?</translation>
    </message>
    <message>
        <source>It works as</source>
        <translation>It works as</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>Nothing special</translation>
    </message>
    <message>
        <source>Assets, Reactions, Scenes and Secrets</source>
        <translation>Assets, Reactions, Scenes and Secrets</translation>
    </message>
    <message>
        <source>A Threat has from 2 to {limit} Developments.</source>
        <translation>A Threat has from 2 to {limit} Developments.</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>waiting</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>under way</translation>
    </message>
    <message>
        <source>done</source>
        <translation>done</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>skipped</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>disabled</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reactions</translation>
    </message>
    <message>
        <source>used</source>
        <comment>Reaction</comment>
        <translation>used</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Scenes</translation>
    </message>
    <message>
        <source>played</source>
        <translation>played</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secrets</translation>
    </message>
    <message>
        <source>revealed</source>
        <translation>revealed</translation>
    </message>
    <message>
        <source>gains the Move “{text}”</source>
        <translation>gains the Move “{text}”</translation>
    </message>
    <message>
        <source>loses the Move “{text}”</source>
        <translation>loses the Move “{text}”</translation>
    </message>
    <message>
        <source>keeps for later: {text}</source>
        <translation>keeps for later: {text}</translation>
    </message>
    <message>
        <source>“{text}” begins</source>
        <translation>“{text}” begins</translation>
    </message>
    <message>
        <source>“{text}” ends</source>
        <translation>“{text}” ends</translation>
    </message>
    <message>
        <source>✓ {text}</source>
        <translation>✓ {text}</translation>
    </message>
    <message>
        <source>✗ {text}</source>
        <translation>✗ {text}</translation>
    </message>
    <message>
        <source>writes down “{text}”</source>
        <translation>writes down “{text}”</translation>
    </message>
    <message numerus="yes">
        <source>{text}: used %n time(s)</source>
        <translation>
            <numerusform>{text}: used %n time</numerusform>
            <numerusform>{text}: used %n times</numerusform>
        </translation>
    </message>
    <message>
        <source>{text} stops {number}</source>
        <translation>{text} stops {number}</translation>
    </message>
    <message>
        <source>{text} makes it a partial success.</source>
        <translation>{text} makes it a partial success.</translation>
    </message>
    <message>
        <source>{text} makes it a full success.</source>
        <translation>{text} makes it a full success.</translation>
    </message>
    <message>
        <source>reaches the limit, and does not break</source>
        <translation>reaches the limit, and does not break</translation>
    </message>
    <message>
        <source>A fight begins.</source>
        <translation>A fight begins.</translation>
    </message>
    <message>
        <source>The fight is over.</source>
        <translation>The fight is over.</translation>
    </message>
    <message numerus="yes">
        <source>The group&apos;s own rules now have %n Move(s).</source>
        <translation>
            <numerusform>The group&apos;s own rules now have %n Move.</numerusform>
            <numerusform>The group&apos;s own rules now have %n Moves.</numerusform>
        </translation>
    </message>
    <message>
        <source>sells “{text}”</source>
        <translation>sells “{text}”</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Allies</translation>
    </message>
    <message>
        <source>Broke</source>
        <translation>Broke</translation>
    </message>
    <message>
        <source>There is no field “{name}”.</source>
        <translation>There is no field “{name}”.</translation>
    </message>
    <message>
        <source>{text} is Bloodied</source>
        <translation>{text} is Bloodied</translation>
    </message>
    <message>
        <source>{other} is {text}</source>
        <translation>{other} is {text}</translation>
    </message>
    <message>
        <source>Someone&apos;s Condition is marked</source>
        <translation>Someone&apos;s Condition is marked</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Drive</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Resources</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>Resists</translation>
    </message>
    <message>
        <source>Drive, Conditions and more</source>
        <translation>Drive, Conditions and more</translation>
    </message>
    <message>
        <source>One a line, as “Condition: Escalation”</source>
        <translation>One a line, as “Condition: Escalation”</translation>
    </message>
    <message>
        <source>Escalation</source>
        <translation>Escalation</translation>
    </message>
    <message>
        <source>From the book&apos;s list…</source>
        <translation>From the book&apos;s list…</translation>
    </message>
    <message>
        <source>This game has no ready-made items.</source>
        <translation>This game has no ready-made items.</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>Champions</translation>
    </message>
    <message>
        <source>One Vision</source>
        <comment>one_vision</comment>
        <translation>One Vision</translation>
    </message>
    <message>
        <source>Cause</source>
        <comment>one_vision</comment>
        <translation>Cause</translation>
    </message>
    <message>
        <source>Was the Cause well served?</source>
        <comment>one_vision</comment>
        <translation>Was the Cause well served?</translation>
    </message>
    <message>
        <source>Return the Favor</source>
        <comment>return_the_favor</comment>
        <translation>Return the Favor</translation>
    </message>
    <message>
        <source>Supporter</source>
        <comment>return_the_favor</comment>
        <translation>Supporter</translation>
    </message>
    <message>
        <source>You Cannot Kill an Idea</source>
        <comment>you_cannot_kill_an_idea</comment>
        <translation>You Cannot Kill an Idea</translation>
    </message>
    <message>
        <source>A Blaze of Glory that you survive</source>
        <comment>you_cannot_kill_an_idea</comment>
        <translation>A Blaze of Glory that you survive</translation>
    </message>
    <message>
        <source>United We Stand</source>
        <comment>united_we_stand</comment>
        <translation>United We Stand</translation>
    </message>
    <message>
        <source>For the Cause, at no cost</source>
        <comment>united_we_stand</comment>
        <translation>For the Cause, at no cost</translation>
    </message>
    <message>
        <source>Also ask whether they share the Cause.</source>
        <comment>united_we_stand</comment>
        <translation>Also ask whether they share the Cause.</translation>
    </message>
    <message>
        <source>Comrades in Arms</source>
        <translation>Comrades in Arms</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <comment>back_to_back</comment>
        <translation>Back to Back</translation>
    </message>
    <message>
        <source>Killer Combo</source>
        <comment>killer_combo</comment>
        <translation>Killer Combo</translation>
    </message>
    <message>
        <source>Let It All Out</source>
        <comment>let_it_all_out</comment>
        <translation>Let It All Out</translation>
    </message>
    <message>
        <source>Sparring: one more comfort</source>
        <comment>let_it_all_out</comment>
        <translation>Sparring: one more comfort</translation>
    </message>
    <message>
        <source>Sparring: 1 XP for them</source>
        <comment>let_it_all_out</comment>
        <translation>Sparring: 1 XP for them</translation>
    </message>
    <message>
        <source>Training Exercise</source>
        <comment>training_exercise</comment>
        <translation>Training Exercise</translation>
    </message>
    <message>
        <source>Drilled against</source>
        <comment>training_exercise</comment>
        <translation>Drilled against</translation>
    </message>
    <message>
        <source>Angry</source>
        <comment>training_exercise</comment>
        <translation>Angry</translation>
    </message>
    <message>
        <source>Distracted</source>
        <comment>training_exercise</comment>
        <translation>Distracted</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <comment>training_exercise</comment>
        <translation>Exhausted</translation>
    </message>
    <message>
        <source>Frightened</source>
        <comment>training_exercise</comment>
        <translation>Frightened</translation>
    </message>
    <message>
        <source>Insecure</source>
        <comment>training_exercise</comment>
        <translation>Insecure</translation>
    </message>
    <message>
        <source>Enthusiasts</source>
        <translation>Enthusiasts</translation>
    </message>
    <message>
        <source>Joy of Discovery</source>
        <comment>joy_of_discovery</comment>
        <translation>Joy of Discovery</translation>
    </message>
    <message>
        <source>Shared Interest</source>
        <comment>joy_of_discovery</comment>
        <translation>Shared Interest</translation>
    </message>
    <message>
        <source>Clear a Condition</source>
        <comment>joy_of_discovery</comment>
        <translation>Clear a Condition</translation>
    </message>
    <message>
        <source>Great Minds</source>
        <comment>great_minds</comment>
        <translation>Great Minds</translation>
    </message>
    <message>
        <source>On the Shared Interest, your partner’s player may give the answer.</source>
        <comment>great_minds</comment>
        <translation>On the Shared Interest, your partner’s player may give the answer.</translation>
    </message>
    <message>
        <source>Paired Project</source>
        <comment>paired_project</comment>
        <translation>Paired Project</translation>
    </message>
    <message>
        <source>Project and requirements</source>
        <comment>paired_project</comment>
        <translation>Project and requirements</translation>
    </message>
    <message>
        <source>Start a project</source>
        <comment>paired_project</comment>
        <translation>Start a project</translation>
    </message>
    <message>
        <source>Specialists</source>
        <comment>specialists</comment>
        <translation>Specialists</translation>
    </message>
    <message>
        <source>Student &amp; Teacher</source>
        <translation>Student &amp; Teacher</translation>
    </message>
    <message>
        <source>Words of Wisdom</source>
        <comment>words_of_wisdom</comment>
        <translation>Words of Wisdom</translation>
    </message>
    <message>
        <source>You are</source>
        <comment>words_of_wisdom</comment>
        <translation>You are</translation>
    </message>
    <message>
        <source>Teacher</source>
        <comment>words_of_wisdom</comment>
        <translation>Teacher</translation>
    </message>
    <message>
        <source>Student</source>
        <comment>words_of_wisdom</comment>
        <translation>Student</translation>
    </message>
    <message>
        <source>Advise</source>
        <comment>words_of_wisdom</comment>
        <translation>Advise</translation>
    </message>
    <message>
        <source>Following the advice: advantage</source>
        <comment>words_of_wisdom</comment>
        <translation>Following the advice: advantage</translation>
    </message>
    <message>
        <source>Heroic Sacrifice</source>
        <comment>heroic_sacrifice</comment>
        <translation>Heroic Sacrifice</translation>
    </message>
    <message>
        <source>Last advice</source>
        <comment>heroic_sacrifice</comment>
        <translation>Last advice</translation>
    </message>
    <message>
        <source>Face Death in the Student’s place</source>
        <comment>heroic_sacrifice</comment>
        <translation>Face Death in the Student’s place</translation>
    </message>
    <message>
        <source>Did you follow the last advice?</source>
        <comment>heroic_sacrifice</comment>
        <translation>Did you follow the last advice?</translation>
    </message>
    <message>
        <source>Just Like We Practiced</source>
        <comment>just_like_we_practiced</comment>
        <translation>Just Like We Practiced</translation>
    </message>
    <message>
        <source>As you practiced, at no cost</source>
        <comment>just_like_we_practiced</comment>
        <translation>As you practiced, at no cost</translation>
    </message>
    <message>
        <source>The Sincerest Form of Flattery</source>
        <comment>the_sincerest_form_of_flattery</comment>
        <translation>The Sincerest Form of Flattery</translation>
    </message>
    <message>
        <source>Ask your Student one question too.</source>
        <comment>the_sincerest_form_of_flattery</comment>
        <translation>Ask your Student one question too.</translation>
    </message>
    <message>
        <source>Borrow a Move</source>
        <comment>the_sincerest_form_of_flattery</comment>
        <translation>Borrow a Move</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivals</translation>
    </message>
    <message>
        <source>Always a Competition</source>
        <comment>always_a_competition</comment>
        <translation>Always a Competition</translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <comment>always_a_competition</comment>
        <translation>Upper Hand</translation>
    </message>
    <message>
        <source>Something to prove: advantage</source>
        <comment>always_a_competition</comment>
        <translation>Something to prove: advantage</translation>
    </message>
    <message>
        <source>I Can Do That</source>
        <comment>i_can_do_that</comment>
        <translation>I Can Do That</translation>
    </message>
    <message>
        <source>No advantage: roll alongside them</source>
        <comment>i_can_do_that</comment>
        <translation>No advantage: roll alongside them</translation>
    </message>
    <message>
        <source>Still Counts as One</source>
        <comment>still_counts_as_one</comment>
        <translation>Still Counts as One</translation>
    </message>
    <message>
        <source>Try to Keep Up</source>
        <comment>try_to_keep_up</comment>
        <translation>Try to Keep Up</translation>
    </message>
    <message>
        <source>Gloat</source>
        <comment>try_to_keep_up</comment>
        <translation>Gloat</translation>
    </message>
    <message>
        <source>Goaded: advantage</source>
        <comment>try_to_keep_up</comment>
        <translation>Goaded: advantage</translation>
    </message>
    <message>
        <source>Siblings</source>
        <translation>Siblings</translation>
    </message>
    <message>
        <source>Look Out For Each Other</source>
        <comment>look_out_for_each_other</comment>
        <translation>Look Out For Each Other</translation>
    </message>
    <message>
        <source>Your sibling marks it instead</source>
        <comment>look_out_for_each_other</comment>
        <translation>Your sibling marks it instead</translation>
    </message>
    <message>
        <source>I Carry Your Heart with Me</source>
        <comment>i_carry_your_heart_with_me</comment>
        <translation>I Carry Your Heart with Me</translation>
    </message>
    <message>
        <source>Push Your Buttons</source>
        <comment>push_your_buttons</comment>
        <translation>Push Your Buttons</translation>
    </message>
    <message>
        <source>They give in, and clear a Condition</source>
        <comment>push_your_buttons</comment>
        <translation>They give in, and clear a Condition</translation>
    </message>
    <message>
        <source>Shared Past</source>
        <comment>shared_past</comment>
        <translation>Shared Past</translation>
    </message>
    <message>
        <source>A happy shared memory came up</source>
        <comment>shared_past</comment>
        <translation>A happy shared memory came up</translation>
    </message>
    <message>
        <source>Romantic Partners</source>
        <translation>Romantic Partners</translation>
    </message>
    <message>
        <source>Always on My Mind</source>
        <comment>always_on_my_mind</comment>
        <translation>Always on My Mind</translation>
    </message>
    <message>
        <source>Handfasting</source>
        <comment>handfasting</comment>
        <translation>Handfasting</translation>
    </message>
    <message>
        <source>Let Me Tell You All About Them</source>
        <comment>let_me_tell_you_all_about_them</comment>
        <translation>Let Me Tell You All About Them</translation>
    </message>
    <message>
        <source>Together Forever</source>
        <comment>together_forever</comment>
        <translation>Together Forever</translation>
    </message>
    <message>
        <source>Greataxe, d8</source>
        <comment>rage</comment>
        <translation>Greataxe, d8</translation>
    </message>
    <message>
        <source>Longsword, d6, and a shield</source>
        <comment>rage</comment>
        <translation>Longsword, d6, and a shield</translation>
    </message>
    <message>
        <source>Two hammers, the higher d6</source>
        <comment>rage</comment>
        <translation>Two hammers, the higher d6</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>rage</comment>
        <translation>Adventuring gear</translation>
    </message>
    <message>
        <source>Potion of healing</source>
        <comment>rage</comment>
        <translation>Potion of healing</translation>
    </message>
    <message>
        <source>Hearty feast</source>
        <comment>rage</comment>
        <translation>Hearty feast</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>rage</comment>
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Trap kit</source>
        <comment>rage</comment>
        <translation>Trap kit</translation>
    </message>
    <message>
        <source>Rage!</source>
        <comment>rage</comment>
        <translation>Rage!</translation>
    </message>
    <message>
        <source>Start raging</source>
        <comment>rage</comment>
        <translation>Start raging</translation>
    </message>
    <message>
        <source>Calm down</source>
        <comment>rage</comment>
        <translation>Calm down</translation>
    </message>
    <message>
        <source>Take d4 piercing damage instead</source>
        <comment>rage</comment>
        <translation>Take d4 piercing damage instead</translation>
    </message>
    <message>
        <source>Did the Scene pass with the rage unspent?</source>
        <comment>rage</comment>
        <translation>Did the Scene pass with the rage unspent?</translation>
    </message>
    <message>
        <source>Trance-Like Fury</source>
        <comment>trance_like_fury</comment>
        <translation>Trance-Like Fury</translation>
    </message>
    <message>
        <source>Red Nails</source>
        <comment>red_nails</comment>
        <translation>Red Nails</translation>
    </message>
    <message>
        <source>Spine-Chilling Countenance</source>
        <comment>spine_chilling_countenance</comment>
        <translation>Spine-Chilling Countenance</translation>
    </message>
    <message>
        <source>By brute force: add STR</source>
        <comment>spine_chilling_countenance</comment>
        <translation>By brute force: add STR</translation>
    </message>
    <message>
        <source>Advantage against the oathbreaker</source>
        <comment>spine_chilling_countenance</comment>
        <translation>Advantage against the oathbreaker</translation>
    </message>
    <message>
        <source>The Beast Within</source>
        <comment>the_beast_within</comment>
        <translation>The Beast Within</translation>
    </message>
    <message>
        <source>Form</source>
        <comment>the_beast_within</comment>
        <translation>Form</translation>
    </message>
    <message>
        <source>Bear: Resist fire and mundane weapons</source>
        <comment>the_beast_within</comment>
        <translation>Bear: Resist fire and mundane weapons</translation>
    </message>
    <message>
        <source>Boar: Resist fear and intimidation</source>
        <comment>the_beast_within</comment>
        <translation>Boar: Resist fear and intimidation</translation>
    </message>
    <message>
        <source>When It Earns Me</source>
        <comment>when_it_earns_me</comment>
        <translation>When It Earns Me</translation>
    </message>
    <message>
        <source>Spit in Death’s Face</source>
        <comment>when_it_earns_me</comment>
        <translation>Spit in Death’s Face</translation>
    </message>
    <message>
        <source>Herculean Appetite</source>
        <comment>herculean_appetite</comment>
        <translation>Herculean Appetite</translation>
    </message>
    <message>
        <source>Appetite</source>
        <comment>herculean_appetite</comment>
        <translation>Appetite</translation>
    </message>
    <message>
        <source>Basking in Victory</source>
        <comment>basking_in_victory</comment>
        <translation>Basking in Victory</translation>
    </message>
    <message>
        <source>Clear a Condition</source>
        <comment>basking_in_victory</comment>
        <translation>Clear a Condition</translation>
    </message>
    <message>
        <source>+1 Depth toward a PC who helped</source>
        <comment>basking_in_victory</comment>
        <translation>+1 Depth toward a PC who helped</translation>
    </message>
    <message>
        <source>Rewrite an appetite</source>
        <comment>basking_in_victory</comment>
        <translation>Rewrite an appetite</translation>
    </message>
    <message>
        <source>Forthright Speech</source>
        <comment>forthright_speech</comment>
        <translation>Forthright Speech</translation>
    </message>
    <message>
        <source>Clear a Condition</source>
        <comment>forthright_speech</comment>
        <translation>Clear a Condition</translation>
    </message>
    <message>
        <source>Someone here agrees, and will help</source>
        <comment>forthright_speech</comment>
        <translation>Someone here agrees, and will help</translation>
    </message>
    <message>
        <source>Insatiable</source>
        <comment>insatiable</comment>
        <translation>Insatiable</translation>
    </message>
    <message>
        <source>Second appetite</source>
        <comment>insatiable</comment>
        <translation>Second appetite</translation>
    </message>
    <message>
        <source>Strong as a Bull</source>
        <comment>strong_as_a_bull</comment>
        <translation>Strong as a Bull</translation>
    </message>
    <message>
        <source>Break free</source>
        <comment>strong_as_a_bull</comment>
        <translation>Break free</translation>
    </message>
    <message>
        <source>Where I Come From…</source>
        <comment>where_i_come_from</comment>
        <translation>Where I Come From…</translation>
    </message>
    <message>
        <source>Tales told</source>
        <comment>where_i_come_from</comment>
        <translation>Tales told</translation>
    </message>
    <message>
        <source>A failing that troubles you</source>
        <comment>where_i_come_from</comment>
        <translation>A failing that troubles you</translation>
    </message>
    <message>
        <source>Its heroes or monsters</source>
        <comment>where_i_come_from</comment>
        <translation>Its heroes or monsters</translation>
    </message>
    <message>
        <source>A food, art or event</source>
        <comment>where_i_come_from</comment>
        <translation>A food, art or event</translation>
    </message>
    <message>
        <source>A wonder or danger</source>
        <comment>where_i_come_from</comment>
        <translation>A wonder or danger</translation>
    </message>
    <message>
        <source>Someone admired or despised</source>
        <comment>where_i_come_from</comment>
        <translation>Someone admired or despised</translation>
    </message>
    <message>
        <source>Tell a tale</source>
        <comment>where_i_come_from</comment>
        <translation>Tell a tale</translation>
    </message>
    <message>
        <source>Pack Reader</source>
        <comment>pack_reader</comment>
        <translation>Pack Reader</translation>
    </message>
    <message>
        <source>Sacrificial Rite</source>
        <comment>sacrificial_rite</comment>
        <translation>Sacrificial Rite</translation>
    </message>
    <message>
        <source>An honest answer about an enemy</source>
        <comment>sacrificial_rite</comment>
        <translation>An honest answer about an enemy</translation>
    </message>
    <message>
        <source>Each participant clears a Condition</source>
        <comment>sacrificial_rite</comment>
        <translation>Each participant clears a Condition</translation>
    </message>
    <message>
        <source>A blessing to match the offering</source>
        <comment>sacrificial_rite</comment>
        <translation>A blessing to match the offering</translation>
    </message>
    <message>
        <source>Tread the Jeweled Thrones</source>
        <comment>tread_the_jeweled_thrones</comment>
        <translation>Tread the Jeweled Thrones</translation>
    </message>
    <message>
        <source>Unerring Intuition</source>
        <comment>unerring_intuition</comment>
        <translation>Unerring Intuition</translation>
    </message>
    <message>
        <source>Advantage, acting on what is wrong here</source>
        <comment>unerring_intuition</comment>
        <translation>Advantage, acting on what is wrong here</translation>
    </message>
    <message>
        <source>Sword cane, d6, precise</source>
        <comment>perform_your_art</comment>
        <translation>Sword cane, d6, precise</translation>
    </message>
    <message>
        <source>Long sword, d6, and a shield</source>
        <comment>perform_your_art</comment>
        <translation>Long sword, d6, and a shield</translation>
    </message>
    <message>
        <source>Artistic samples</source>
        <comment>perform_your_art</comment>
        <translation>Artistic samples</translation>
    </message>
    <message>
        <source>Potion of healing</source>
        <comment>perform_your_art</comment>
        <translation>Potion of healing</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>perform_your_art</comment>
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Bag of books</source>
        <comment>perform_your_art</comment>
        <translation>Bag of books</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>perform_your_art</comment>
        <translation>Adventuring gear</translation>
    </message>
    <message>
        <source>Perform Your Art</source>
        <comment>perform_your_art</comment>
        <translation>Perform Your Art</translation>
    </message>
    <message>
        <source>Your art</source>
        <comment>perform_your_art</comment>
        <translation>Your art</translation>
    </message>
    <message>
        <source>Affect: a listener clears a Condition</source>
        <comment>perform_your_art</comment>
        <translation>Affect: a listener clears a Condition</translation>
    </message>
    <message>
        <source>Connect: a PC gains 1 Depth toward you</source>
        <comment>perform_your_art</comment>
        <translation>Connect: a PC gains 1 Depth toward you</translation>
    </message>
    <message>
        <source>Craft: your samples regain a use</source>
        <comment>perform_your_art</comment>
        <translation>Craft: your samples regain a use</translation>
    </message>
    <message>
        <source>Dazzle: an NPC brings a gift or seeks you out</source>
        <comment>perform_your_art</comment>
        <translation>Dazzle: an NPC brings a gift or seeks you out</translation>
    </message>
    <message>
        <source>Bardic Lore</source>
        <comment>bardic_lore</comment>
        <translation>Bardic Lore</translation>
    </message>
    <message>
        <source>Questions</source>
        <comment>bardic_lore</comment>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Subject</source>
        <comment>bardic_lore</comment>
        <translation>Subject</translation>
    </message>
    <message>
        <source>Other planes</source>
        <comment>bardic_lore</comment>
        <translation>Other planes</translation>
    </message>
    <message>
        <source>The dead and undead</source>
        <comment>bardic_lore</comment>
        <translation>The dead and undead</translation>
    </message>
    <message>
        <source>Spells and magic</source>
        <comment>bardic_lore</comment>
        <translation>Spells and magic</translation>
    </message>
    <message>
        <source>Heroes of old</source>
        <comment>bardic_lore</comment>
        <translation>Heroes of old</translation>
    </message>
    <message>
        <source>The world’s history</source>
        <comment>bardic_lore</comment>
        <translation>The world’s history</translation>
    </message>
    <message>
        <source>Gods and their servants</source>
        <comment>bardic_lore</comment>
        <translation>Gods and their servants</translation>
    </message>
    <message>
        <source>Strange creatures</source>
        <comment>bardic_lore</comment>
        <translation>Strange creatures</translation>
    </message>
    <message>
        <source>A Kind of Magic</source>
        <comment>a_kind_of_magic</comment>
        <translation>A Kind of Magic</translation>
    </message>
    <message>
        <source>Schools</source>
        <comment>a_kind_of_magic</comment>
        <translation>Schools</translation>
    </message>
    <message>
        <source>Enchantment</source>
        <comment>a_kind_of_magic</comment>
        <translation>Enchantment</translation>
    </message>
    <message>
        <source>Illusion</source>
        <comment>a_kind_of_magic</comment>
        <translation>Illusion</translation>
    </message>
    <message>
        <source>Lose a School until camp</source>
        <comment>a_kind_of_magic</comment>
        <translation>Lose a School until camp</translation>
    </message>
    <message>
        <source>A Knave, a Rascal</source>
        <comment>a_knave_a_rascal</comment>
        <translation>A Knave, a Rascal</translation>
    </message>
    <message>
        <source>Artisan’s Apprentice</source>
        <comment>artisans_apprentice</comment>
        <translation>Artisan’s Apprentice</translation>
    </message>
    <message>
        <source>Second art</source>
        <comment>artisans_apprentice</comment>
        <translation>Second art</translation>
    </message>
    <message>
        <source>Both arts: one more pick</source>
        <comment>artisans_apprentice</comment>
        <translation>Both arts: one more pick</translation>
    </message>
    <message>
        <source>Virtuoso’s Mind</source>
        <comment>virtuosos_mind</comment>
        <translation>Virtuoso’s Mind</translation>
    </message>
    <message>
        <source>If you spent a question, you may give the answer yourself.</source>
        <comment>virtuosos_mind</comment>
        <translation>If you spent a question, you may give the answer yourself.</translation>
    </message>
    <message>
        <source>The Oldest Game</source>
        <comment>the_oldest_game</comment>
        <translation>The Oldest Game</translation>
    </message>
    <message>
        <source>Earn a Debt</source>
        <comment>the_oldest_game</comment>
        <translation>Earn a Debt</translation>
    </message>
    <message>
        <source>Call in a Debt</source>
        <comment>the_oldest_game</comment>
        <translation>Call in a Debt</translation>
    </message>
    <message>
        <source>A debtor: a 6- counts as 7–9</source>
        <comment>the_oldest_game</comment>
        <translation>A debtor: a 6- counts as 7–9</translation>
    </message>
    <message>
        <source>Cards on the Table</source>
        <comment>cards_on_the_table</comment>
        <translation>Cards on the Table</translation>
    </message>
    <message>
        <source>What would convince you?</source>
        <comment>cards_on_the_table</comment>
        <translation>What would convince you?</translation>
    </message>
    <message>
        <source>What do you want most from me?</source>
        <comment>cards_on_the_table</comment>
        <translation>What do you want most from me?</translation>
    </message>
    <message>
        <source>What is your leverage?</source>
        <comment>cards_on_the_table</comment>
        <translation>What is your leverage?</translation>
    </message>
    <message>
        <source>What duty or weakness binds you?</source>
        <comment>cards_on_the_table</comment>
        <translation>What duty or weakness binds you?</translation>
    </message>
    <message>
        <source>Whom do you serve?</source>
        <comment>cards_on_the_table</comment>
        <translation>Whom do you serve?</translation>
    </message>
    <message>
        <source>Countercharm</source>
        <comment>countercharm</comment>
        <translation>Countercharm</translation>
    </message>
    <message>
        <source>You and your allies are spared.</source>
        <comment>countercharm</comment>
        <translation>You and your allies are spared.</translation>
    </message>
    <message>
        <source>You are spared</source>
        <comment>countercharm</comment>
        <translation>You are spared</translation>
    </message>
    <message>
        <source>Your allies are spared</source>
        <comment>countercharm</comment>
        <translation>Your allies are spared</translation>
    </message>
    <message>
        <source>Friends in High Places</source>
        <comment>friends_in_high_places</comment>
        <translation>Friends in High Places</translation>
    </message>
    <message>
        <source>They can help.</source>
        <comment>friends_in_high_places</comment>
        <translation>They can help.</translation>
    </message>
    <message>
        <source>Parley!</source>
        <comment>parley</comment>
        <translation>Parley!</translation>
    </message>
    <message>
        <source>The fighting stops for talks. Ask one Sense Motive question.</source>
        <comment>parley</comment>
        <translation>The fighting stops for talks. Ask one Sense Motive question.</translation>
    </message>
    <message>
        <source>The fighting stops for talks.</source>
        <comment>parley</comment>
        <translation>The fighting stops for talks.</translation>
    </message>
    <message>
        <source>Style Is Everything</source>
        <comment>style_is_everything</comment>
        <translation>Style Is Everything</translation>
    </message>
    <message>
        <source>Panache</source>
        <comment>style_is_everything</comment>
        <translation>Panache</translation>
    </message>
    <message>
        <source>Be dramatic</source>
        <comment>style_is_everything</comment>
        <translation>Be dramatic</translation>
    </message>
    <message>
        <source>A precise weapon: add CHA</source>
        <comment>style_is_everything</comment>
        <translation>A precise weapon: add CHA</translation>
    </message>
    <message>
        <source>A precise weapon: advantage</source>
        <comment>style_is_everything</comment>
        <translation>A precise weapon: advantage</translation>
    </message>
    <message>
        <source>Fly Into the Face of Danger</source>
        <comment>fly_into_the_face_of_danger</comment>
        <translation>Fly Into the Face of Danger</translation>
    </message>
    <message>
        <source>A new feat: one tier up</source>
        <comment>fly_into_the_face_of_danger</comment>
        <translation>A new feat: one tier up</translation>
    </message>
    <message>
        <source>I Am Not Left-Handed!</source>
        <comment>i_am_not_left_handed</comment>
        <translation>I Am Not Left-Handed!</translation>
    </message>
    <message>
        <source>Disarm: the foe drops something</source>
        <comment>i_am_not_left_handed</comment>
        <translation>Disarm: the foe drops something</translation>
    </message>
    <message>
        <source>Feint: this blow is piercing</source>
        <comment>i_am_not_left_handed</comment>
        <translation>Feint: this blow is piercing</translation>
    </message>
    <message>
        <source>Parry: the damage drops by CHA</source>
        <comment>i_am_not_left_handed</comment>
        <translation>Parry: the damage drops by CHA</translation>
    </message>
    <message>
        <source>Very Intricate Backstory</source>
        <comment>very_intricate_backstory</comment>
        <translation>Very Intricate Backstory</translation>
    </message>
    <message>
        <source>Second Struggle</source>
        <comment>very_intricate_backstory</comment>
        <translation>Second Struggle</translation>
    </message>
    <message>
        <source>Clear a locked Condition</source>
        <comment>very_intricate_backstory</comment>
        <translation>Clear a locked Condition</translation>
    </message>
    <message>
        <source>Level Up, and reveal a Struggle</source>
        <comment>very_intricate_backstory</comment>
        <translation>Level Up, and reveal a Struggle</translation>
    </message>
    <message>
        <source>Watch Me Shine</source>
        <comment>watch_me_shine</comment>
        <translation>Watch Me Shine</translation>
    </message>
    <message>
        <source>Calm or inflame the situation</source>
        <comment>watch_me_shine</comment>
        <translation>Calm or inflame the situation</translation>
    </message>
    <message>
        <source>Allies go unnoticed, and get an opening</source>
        <comment>watch_me_shine</comment>
        <translation>Allies go unnoticed, and get an opening</translation>
    </message>
    <message>
        <source>Nobody interrupts you</source>
        <comment>watch_me_shine</comment>
        <translation>Nobody interrupts you</translation>
    </message>
    <message>
        <source>Mace, d6, and a shield</source>
        <comment>invoke_the_divine</comment>
        <translation>Mace, d6, and a shield</translation>
    </message>
    <message>
        <source>Quarterstaff, d6</source>
        <comment>invoke_the_divine</comment>
        <translation>Quarterstaff, d6</translation>
    </message>
    <message>
        <source>Net, which traps once</source>
        <comment>invoke_the_divine</comment>
        <translation>Net, which traps once</translation>
    </message>
    <message>
        <source>Light armor (1)</source>
        <comment>invoke_the_divine</comment>
        <translation>Light armor (1)</translation>
    </message>
    <message>
        <source>Medicine</source>
        <comment>invoke_the_divine</comment>
        <translation>Medicine</translation>
    </message>
    <message>
        <source>Holy water vials</source>
        <comment>invoke_the_divine</comment>
        <translation>Holy water vials</translation>
    </message>
    <message>
        <source>Pious supplies</source>
        <comment>invoke_the_divine</comment>
        <translation>Pious supplies</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>invoke_the_divine</comment>
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Invoke the Divine</source>
        <comment>invoke_the_divine</comment>
        <translation>Invoke the Divine</translation>
    </message>
    <message>
        <source>Deity</source>
        <comment>invoke_the_divine</comment>
        <translation>Deity</translation>
    </message>
    <message>
        <source>Domain</source>
        <comment>invoke_the_divine</comment>
        <translation>Domain</translation>
    </message>
    <message>
        <source>Craft</source>
        <comment>invoke_the_divine</comment>
        <translation>Craft</translation>
    </message>
    <message>
        <source>Law</source>
        <comment>invoke_the_divine</comment>
        <translation>Law</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>invoke_the_divine</comment>
        <translation>Light</translation>
    </message>
    <message>
        <source>Nature</source>
        <comment>invoke_the_divine</comment>
        <translation>Nature</translation>
    </message>
    <message>
        <source>Travel</source>
        <comment>invoke_the_divine</comment>
        <translation>Travel</translation>
    </message>
    <message>
        <source>Life</source>
        <comment>invoke_the_divine</comment>
        <translation>Life</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <comment>invoke_the_divine</comment>
        <translation>Knowledge</translation>
    </message>
    <message>
        <source>War</source>
        <comment>invoke_the_divine</comment>
        <translation>War</translation>
    </message>
    <message>
        <source>Worshippers</source>
        <comment>invoke_the_divine</comment>
        <translation>Worshippers</translation>
    </message>
    <message>
        <source>artists</source>
        <comment>invoke_the_divine</comment>
        <translation>artists</translation>
    </message>
    <message>
        <source>explorers</source>
        <comment>invoke_the_divine</comment>
        <translation>explorers</translation>
    </message>
    <message>
        <source>farmers</source>
        <comment>invoke_the_divine</comment>
        <translation>farmers</translation>
    </message>
    <message>
        <source>merchants</source>
        <comment>invoke_the_divine</comment>
        <translation>merchants</translation>
    </message>
    <message>
        <source>nobles</source>
        <comment>invoke_the_divine</comment>
        <translation>nobles</translation>
    </message>
    <message>
        <source>Enemies</source>
        <comment>invoke_the_divine</comment>
        <translation>Enemies</translation>
    </message>
    <message>
        <source>undead</source>
        <comment>invoke_the_divine</comment>
        <translation>undead</translation>
    </message>
    <message>
        <source>rebels</source>
        <comment>invoke_the_divine</comment>
        <translation>rebels</translation>
    </message>
    <message>
        <source>nocturnal monsters</source>
        <comment>invoke_the_divine</comment>
        <translation>nocturnal monsters</translation>
    </message>
    <message>
        <source>industrialists</source>
        <comment>invoke_the_divine</comment>
        <translation>industrialists</translation>
    </message>
    <message>
        <source>bandits</source>
        <comment>invoke_the_divine</comment>
        <translation>bandits</translation>
    </message>
    <message>
        <source>Lose 1 Depth toward your deity</source>
        <comment>invoke_the_divine</comment>
        <translation>Lose 1 Depth toward your deity</translation>
    </message>
    <message>
        <source>The Greatest Miracle</source>
        <comment>the_greatest_miracle</comment>
        <translation>The Greatest Miracle</translation>
    </message>
    <message>
        <source>Battlefield Medic</source>
        <comment>the_greatest_miracle</comment>
        <translation>Battlefield Medic</translation>
    </message>
    <message>
        <source>A healing spell: mag counts 1 lower</source>
        <comment>the_greatest_miracle</comment>
        <translation>A healing spell: mag counts 1 lower</translation>
    </message>
    <message>
        <source>Awake! The Shadow Is Gone</source>
        <comment>awake_the_shadow_is_gone</comment>
        <translation>Awake! The Shadow Is Gone</translation>
    </message>
    <message>
        <source>In debt to Death</source>
        <comment>awake_the_shadow_is_gone</comment>
        <translation>In debt to Death</translation>
    </message>
    <message>
        <source>Revivified</source>
        <comment>awake_the_shadow_is_gone</comment>
        <translation>Revivified</translation>
    </message>
    <message>
        <source>Face of an Angel</source>
        <comment>face_of_an_angel</comment>
        <translation>Face of an Angel</translation>
    </message>
    <message>
        <source>A plea against violence</source>
        <comment>face_of_an_angel</comment>
        <translation>A plea against violence</translation>
    </message>
    <message>
        <source>The complication: they leave now, or think again later.</source>
        <comment>face_of_an_angel</comment>
        <translation>The complication: they leave now, or think again later.</translation>
    </message>
    <message>
        <source>I’ll Carry It For You</source>
        <comment>ill_carry_it_for_you</comment>
        <translation>I’ll Carry It For You</translation>
    </message>
    <message>
        <source>Mass Cure Wounds</source>
        <comment>mass_cure_wounds</comment>
        <translation>Mass Cure Wounds</translation>
    </message>
    <message>
        <source>Visions From Above</source>
        <comment>visions_from_above</comment>
        <translation>Visions From Above</translation>
    </message>
    <message>
        <source>Fate Die</source>
        <comment>visions_from_above</comment>
        <translation>Fate Die</translation>
    </message>
    <message>
        <source>Swap in the Fate Die</source>
        <comment>visions_from_above</comment>
        <translation>Swap in the Fate Die</translation>
    </message>
    <message>
        <source>A Moth to the Sacred Flame</source>
        <comment>a_moth_to_the_sacred_flame</comment>
        <translation>A Moth to the Sacred Flame</translation>
    </message>
    <message>
        <source>You are vulnerable</source>
        <comment>a_moth_to_the_sacred_flame</comment>
        <translation>You are vulnerable</translation>
    </message>
    <message>
        <source>Haruspication</source>
        <comment>haruspication</comment>
        <translation>Haruspication</translation>
    </message>
    <message>
        <source>A vision answers in full.</source>
        <comment>haruspication</comment>
        <translation>A vision answers in full.</translation>
    </message>
    <message>
        <source>A vision that must be deciphered.</source>
        <comment>haruspication</comment>
        <translation>A vision that must be deciphered.</translation>
    </message>
    <message>
        <source>A vision with an ill omen.</source>
        <comment>haruspication</comment>
        <translation>A vision with an ill omen.</translation>
    </message>
    <message>
        <source>Sacred Truth</source>
        <comment>sacred_truth</comment>
        <translation>Sacred Truth</translation>
    </message>
    <message>
        <source>Expose a secret</source>
        <comment>sacred_truth</comment>
        <translation>Expose a secret</translation>
    </message>
    <message>
        <source>Advantage against one who hid the truth</source>
        <comment>sacred_truth</comment>
        <translation>Advantage against one who hid the truth</translation>
    </message>
    <message>
        <source>True Colors</source>
        <comment>true_colors</comment>
        <translation>True Colors</translation>
    </message>
    <message>
        <source>Punishment Divine</source>
        <comment>punishment_divine</comment>
        <translation>Punishment Divine</translation>
    </message>
    <message>
        <source>Rebuke</source>
        <comment>punishment_divine</comment>
        <translation>Rebuke</translation>
    </message>
    <message>
        <source>Divine Shield: cancel the damage</source>
        <comment>punishment_divine</comment>
        <translation>Divine Shield: cancel the damage</translation>
    </message>
    <message>
        <source>Divine Intuition</source>
        <comment>divine_intuition</comment>
        <translation>Divine Intuition</translation>
    </message>
    <message>
        <source>Advantage, using the answers</source>
        <comment>divine_intuition</comment>
        <translation>Advantage, using the answers</translation>
    </message>
    <message>
        <source>Drink From the Cup of Wrath</source>
        <comment>drink_from_the_cup_of_wrath</comment>
        <translation>Drink From the Cup of Wrath</translation>
    </message>
    <message>
        <source>Further enemies</source>
        <comment>drink_from_the_cup_of_wrath</comment>
        <translation>Further enemies</translation>
    </message>
    <message>
        <source>Rebuke: name an enemy</source>
        <comment>drink_from_the_cup_of_wrath</comment>
        <translation>Rebuke: name an enemy</translation>
    </message>
    <message>
        <source>Not the End</source>
        <comment>not_the_end</comment>
        <translation>Not the End</translation>
    </message>
    <message>
        <source>Divine Intervention</source>
        <comment>not_the_end</comment>
        <translation>Divine Intervention</translation>
    </message>
    <message>
        <source>Spiritual Weapon</source>
        <comment>spiritual_weapon</comment>
        <translation>Spiritual Weapon</translation>
    </message>
    <message>
        <source>Blessings</source>
        <comment>spiritual_weapon</comment>
        <translation>Blessings</translation>
    </message>
    <message>
        <source>+1 damage</source>
        <comment>spiritual_weapon</comment>
        <translation>+1 damage</translation>
    </message>
    <message>
        <source>Pierces the deity’s enemies</source>
        <comment>spiritual_weapon</comment>
        <translation>Pierces the deity’s enemies</translation>
    </message>
    <message>
        <source>Floats, and fights alone</source>
        <comment>spiritual_weapon</comment>
        <translation>Floats, and fights alone</translation>
    </message>
    <message>
        <source>An enemy of your deity: piercing</source>
        <comment>spiritual_weapon</comment>
        <translation>An enemy of your deity: piercing</translation>
    </message>
    <message>
        <source>Slingshot, d6</source>
        <comment>shapeshift</comment>
        <translation>Slingshot, d6</translation>
    </message>
    <message>
        <source>Club, d6, and a shield</source>
        <comment>shapeshift</comment>
        <translation>Club, d6, and a shield</translation>
    </message>
    <message>
        <source>Flowering staff, d4, with 2 uses</source>
        <comment>shapeshift</comment>
        <translation>Flowering staff, d4, with 2 uses</translation>
    </message>
    <message>
        <source>Medicine</source>
        <comment>shapeshift</comment>
        <translation>Medicine</translation>
    </message>
    <message>
        <source>Potion of healing</source>
        <comment>shapeshift</comment>
        <translation>Potion of healing</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>shapeshift</comment>
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Alchemical vials</source>
        <comment>shapeshift</comment>
        <translation>Alchemical vials</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>shapeshift</comment>
        <translation>Adventuring gear</translation>
    </message>
    <message>
        <source>Shapeshift</source>
        <comment>shapeshift</comment>
        <translation>Shapeshift</translation>
    </message>
    <message>
        <source>Adaptation</source>
        <comment>shapeshift</comment>
        <translation>Adaptation</translation>
    </message>
    <message>
        <source>Fast and agile: d6, precise</source>
        <comment>shapeshift</comment>
        <translation>Fast and agile: d6, precise</translation>
    </message>
    <message>
        <source>Burrows, flies or swims: d4</source>
        <comment>shapeshift</comment>
        <translation>Burrows, flies or swims: d4</translation>
    </message>
    <message>
        <source>Tough and strong: d8, armor 2</source>
        <comment>shapeshift</comment>
        <translation>Tough and strong: d8, armor 2</translation>
    </message>
    <message>
        <source>You change with no catch.</source>
        <comment>shapeshift</comment>
        <translation>You change with no catch.</translation>
    </message>
    <message>
        <source>The GM names an instinct.</source>
        <comment>shapeshift</comment>
        <translation>The GM names an instinct.</translation>
    </message>
    <message>
        <source>Mark a Condition</source>
        <comment>shapeshift</comment>
        <translation>Mark a Condition</translation>
    </message>
    <message>
        <source>You change, and are out of control for now.</source>
        <comment>shapeshift</comment>
        <translation>You change, and are out of control for now.</translation>
    </message>
    <message>
        <source>Change back</source>
        <comment>shapeshift</comment>
        <translation>Change back</translation>
    </message>
    <message>
        <source>Beast form</source>
        <comment>shapeshift</comment>
        <translation>Beast form</translation>
    </message>
    <message>
        <source>Anima Mundi</source>
        <comment>anima_mundi</comment>
        <translation>Anima Mundi</translation>
    </message>
    <message>
        <source>No metal on you</source>
        <comment>anima_mundi</comment>
        <translation>No metal on you</translation>
    </message>
    <message>
        <source>The spirits want a favor or a sacrifice</source>
        <comment>anima_mundi</comment>
        <translation>The spirits want a favor or a sacrifice</translation>
    </message>
    <message>
        <source>Back to Basics</source>
        <comment>back_to_basics</comment>
        <translation>Back to Basics</translation>
    </message>
    <message>
        <source>They strike at an enemy of nature</source>
        <comment>back_to_basics</comment>
        <translation>They strike at an enemy of nature</translation>
    </message>
    <message>
        <source>They shield you or nature</source>
        <comment>back_to_basics</comment>
        <translation>They shield you or nature</translation>
    </message>
    <message>
        <source>Commune with Nature</source>
        <comment>commune_with_nature</comment>
        <translation>Commune with Nature</translation>
    </message>
    <message>
        <source>What threatens nature here?</source>
        <comment>commune_with_nature</comment>
        <translation>What threatens nature here?</translation>
    </message>
    <message>
        <source>What should we watch for?</source>
        <comment>commune_with_nature</comment>
        <translation>What should we watch for?</translation>
    </message>
    <message>
        <source>Who or what could help?</source>
        <comment>commune_with_nature</comment>
        <translation>Who or what could help?</translation>
    </message>
    <message>
        <source>Death &amp; Regrowth</source>
        <comment>death_and_regrowth</comment>
        <translation>Death &amp; Regrowth</translation>
    </message>
    <message>
        <source>Lifeforce</source>
        <comment>death_and_regrowth</comment>
        <translation>Lifeforce</translation>
    </message>
    <message>
        <source>Use as medicine</source>
        <comment>death_and_regrowth</comment>
        <translation>Use as medicine</translation>
    </message>
    <message>
        <source>Double someone’s next healing</source>
        <comment>death_and_regrowth</comment>
        <translation>Double someone’s next healing</translation>
    </message>
    <message>
        <source>Cure a mild poison or disease</source>
        <comment>death_and_regrowth</comment>
        <translation>Cure a mild poison or disease</translation>
    </message>
    <message>
        <source>The next healing is doubled</source>
        <comment>death_and_regrowth</comment>
        <translation>The next healing is doubled</translation>
    </message>
    <message>
        <source>Eye of the Storm</source>
        <comment>eye_of_the_storm</comment>
        <translation>Eye of the Storm</translation>
    </message>
    <message>
        <source>Eye in the Sky</source>
        <comment>eye_in_the_sky</comment>
        <translation>Eye in the Sky</translation>
    </message>
    <message>
        <source>The sky</source>
        <comment>eye_in_the_sky</comment>
        <translation>The sky</translation>
    </message>
    <message>
        <source>Indoors</source>
        <comment>eye_in_the_sky</comment>
        <translation>Indoors</translation>
    </message>
    <message>
        <source>Day</source>
        <comment>eye_in_the_sky</comment>
        <translation>Day</translation>
    </message>
    <message>
        <source>Night</source>
        <comment>eye_in_the_sky</comment>
        <translation>Night</translation>
    </message>
    <message>
        <source>Dawn or dusk</source>
        <comment>eye_in_the_sky</comment>
        <translation>Dawn or dusk</translation>
    </message>
    <message>
        <source>Augury</source>
        <comment>augury</comment>
        <translation>Augury</translation>
    </message>
    <message>
        <source>The foretold event: disadvantage</source>
        <comment>augury</comment>
        <translation>The foretold event: disadvantage</translation>
    </message>
    <message>
        <source>Doomsayer</source>
        <comment>doomsayer</comment>
        <translation>Doomsayer</translation>
    </message>
    <message>
        <source>Pain: they take +1 damage this Scene</source>
        <comment>doomsayer</comment>
        <translation>Pain: they take +1 damage this Scene</translation>
    </message>
    <message>
        <source>Regret: the next Pull Strings on them has advantage</source>
        <comment>doomsayer</comment>
        <translation>Regret: the next Pull Strings on them has advantage</translation>
    </message>
    <message>
        <source>Vulnerability: the GM names a weakness</source>
        <comment>doomsayer</comment>
        <translation>Vulnerability: the GM names a weakness</translation>
    </message>
    <message>
        <source>The doomed foe: +1 damage</source>
        <comment>doomsayer</comment>
        <translation>The doomed foe: +1 damage</translation>
    </message>
    <message>
        <source>Against the doomed foe: disadvantage</source>
        <comment>doomsayer</comment>
        <translation>Against the doomed foe: disadvantage</translation>
    </message>
    <message>
        <source>The doomed foe: advantage</source>
        <comment>doomsayer</comment>
        <translation>The doomed foe: advantage</translation>
    </message>
    <message>
        <source>Forecaster</source>
        <comment>forecaster</comment>
        <translation>Forecaster</translation>
    </message>
    <message>
        <source>Weather</source>
        <comment>forecaster</comment>
        <translation>Weather</translation>
    </message>
    <message>
        <source>Scion of Sunrise and Sunset</source>
        <comment>scion_of_sunrise_and_sunset</comment>
        <translation>Scion of Sunrise and Sunset</translation>
    </message>
    <message>
        <source>Call the twilight</source>
        <comment>scion_of_sunrise_and_sunset</comment>
        <translation>Call the twilight</translation>
    </message>
    <message>
        <source>Primeval Whisperer</source>
        <comment>primeval_whisperer</comment>
        <translation>Primeval Whisperer</translation>
    </message>
    <message>
        <source>Call of the Wild</source>
        <comment>call_of_the_wild</comment>
        <translation>Call of the Wild</translation>
    </message>
    <message>
        <source>Wild creature</source>
        <comment>call_of_the_wild</comment>
        <translation>Wild creature</translation>
    </message>
    <message>
        <source>A whole group comes</source>
        <comment>call_of_the_wild</comment>
        <translation>A whole group comes</translation>
    </message>
    <message>
        <source>Raised by Wolves</source>
        <comment>raised_by_wolves</comment>
        <translation>Raised by Wolves</translation>
    </message>
    <message>
        <source>Clear a Condition</source>
        <comment>raised_by_wolves</comment>
        <translation>Clear a Condition</translation>
    </message>
    <message>
        <source>An item regains a use</source>
        <comment>raised_by_wolves</comment>
        <translation>An item regains a use</translation>
    </message>
    <message>
        <source>Learn of a danger nearby</source>
        <comment>raised_by_wolves</comment>
        <translation>Learn of a danger nearby</translation>
    </message>
    <message>
        <source>Rumour From the Earth</source>
        <comment>rumour_from_the_earth</comment>
        <translation>Rumour From the Earth</translation>
    </message>
    <message>
        <source>Together as One</source>
        <comment>together_as_one</comment>
        <translation>Together as One</translation>
    </message>
    <message>
        <source>Daubed creature</source>
        <comment>together_as_one</comment>
        <translation>Daubed creature</translation>
    </message>
    <message>
        <source>Longbow, d6</source>
        <comment>signature_weapon</comment>
        <translation>Longbow, d6</translation>
    </message>
    <message>
        <source>Greataxe, d8</source>
        <comment>signature_weapon</comment>
        <translation>Greataxe, d8</translation>
    </message>
    <message>
        <source>Two shortswords, the higher d6</source>
        <comment>signature_weapon</comment>
        <translation>Two shortswords, the higher d6</translation>
    </message>
    <message>
        <source>Medium armor (2)</source>
        <comment>signature_weapon</comment>
        <translation>Medium armor (2)</translation>
    </message>
    <message>
        <source>Shield</source>
        <comment>signature_weapon</comment>
        <translation>Shield</translation>
    </message>
    <message>
        <source>Light armor (1)</source>
        <comment>signature_weapon</comment>
        <translation>Light armor (1)</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>signature_weapon</comment>
        <translation>Adventuring gear</translation>
    </message>
    <message>
        <source>Medicine</source>
        <comment>signature_weapon</comment>
        <translation>Medicine</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>signature_weapon</comment>
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Signature Weapon</source>
        <comment>signature_weapon</comment>
        <translation>Signature Weapon</translation>
    </message>
    <message>
        <source>Base</source>
        <comment>signature_weapon</comment>
        <translation>Base</translation>
    </message>
    <message>
        <source>Versatile, d6</source>
        <comment>signature_weapon</comment>
        <translation>Versatile, d6</translation>
    </message>
    <message>
        <source>Large, d8</source>
        <comment>signature_weapon</comment>
        <translation>Large, d8</translation>
    </message>
    <message>
        <source>A small pair, the higher d4</source>
        <comment>signature_weapon</comment>
        <translation>A small pair, the higher d4</translation>
    </message>
    <message>
        <source>Ranged, d6</source>
        <comment>signature_weapon</comment>
        <translation>Ranged, d6</translation>
    </message>
    <message>
        <source>Enhancements</source>
        <comment>signature_weapon</comment>
        <translation>Enhancements</translation>
    </message>
    <message>
        <source>Sharp: +1 damage</source>
        <comment>signature_weapon</comment>
        <translation>Sharp: +1 damage</translation>
    </message>
    <message>
        <source>Piercing</source>
        <comment>signature_weapon</comment>
        <translation>Piercing</translation>
    </message>
    <message>
        <source>Precise</source>
        <comment>signature_weapon</comment>
        <translation>Precise</translation>
    </message>
    <message>
        <source>Adamantine: unbreakable</source>
        <comment>signature_weapon</comment>
        <translation>Adamantine: unbreakable</translation>
    </message>
    <message>
        <source>Adaptable: one more range</source>
        <comment>signature_weapon</comment>
        <translation>Adaptable: one more range</translation>
    </message>
    <message>
        <source>Grappling: drags the target</source>
        <comment>signature_weapon</comment>
        <translation>Grappling: drags the target</translation>
    </message>
    <message>
        <source>Pinning: holds the target</source>
        <comment>signature_weapon</comment>
        <translation>Pinning: holds the target</translation>
    </message>
    <message>
        <source>Stalwart Protector</source>
        <comment>stalwart_protector</comment>
        <translation>Stalwart Protector</translation>
    </message>
    <message>
        <source>The foe is left exposed</source>
        <comment>stalwart_protector</comment>
        <translation>The foe is left exposed</translation>
    </message>
    <message>
        <source>Armiger</source>
        <comment>armiger</comment>
        <translation>Armiger</translation>
    </message>
    <message>
        <source>Armor</source>
        <comment>armiger</comment>
        <translation>Armor</translation>
    </message>
    <message>
        <source>Reinforced: +1 armor</source>
        <comment>armiger</comment>
        <translation>Reinforced: +1 armor</translation>
    </message>
    <message>
        <source>Concealed: passes for clothes</source>
        <comment>armiger</comment>
        <translation>Concealed: passes for clothes</translation>
    </message>
    <message>
        <source>Spiked: 1 piercing to a foe who hurts you</source>
        <comment>armiger</comment>
        <translation>Spiked: 1 piercing to a foe who hurts you</translation>
    </message>
    <message>
        <source>Warded against</source>
        <comment>armiger</comment>
        <translation>Warded against</translation>
    </message>
    <message>
        <source>Second Wind</source>
        <comment>second_wind</comment>
        <translation>Second Wind</translation>
    </message>
    <message>
        <source>Not as Bad As It Looks</source>
        <comment>second_wind</comment>
        <translation>Not as Bad As It Looks</translation>
    </message>
    <message>
        <source>Silent Protector</source>
        <comment>silent_protector</comment>
        <translation>Silent Protector</translation>
    </message>
    <message>
        <source>In your care</source>
        <comment>silent_protector</comment>
        <translation>In your care</translation>
    </message>
    <message>
        <source>Retaliate: advantage</source>
        <comment>silent_protector</comment>
        <translation>Retaliate: advantage</translation>
    </message>
    <message>
        <source>Taunting Shout</source>
        <comment>taunting_shout</comment>
        <translation>Taunting Shout</translation>
    </message>
    <message>
        <source>Plans Within Plans</source>
        <comment>plans_within_plans</comment>
        <translation>Plans Within Plans</translation>
    </message>
    <message>
        <source>Prep</source>
        <comment>plans_within_plans</comment>
        <translation>Prep</translation>
    </message>
    <message>
        <source>Charge!: both sides’ next damage has advantage</source>
        <comment>plans_within_plans</comment>
        <translation>Charge!: both sides’ next damage has advantage</translation>
    </message>
    <message>
        <source>Hammer &amp; Anvil: take 1 piercing, and an ally’s next blow has advantage</source>
        <comment>plans_within_plans</comment>
        <translation>Hammer &amp; Anvil: take 1 piercing, and an ally’s next blow has advantage</translation>
    </message>
    <message>
        <source>Survey: one true answer about a foe</source>
        <comment>plans_within_plans</comment>
        <translation>Survey: one true answer about a foe</translation>
    </message>
    <message>
        <source>Demoralize: a Bloodied foe flees or yields</source>
        <comment>plans_within_plans</comment>
        <translation>Demoralize: a Bloodied foe flees or yields</translation>
    </message>
    <message>
        <source>First Strike: an ally acts at once</source>
        <comment>plans_within_plans</comment>
        <translation>First Strike: an ally acts at once</translation>
    </message>
    <message>
        <source>Rallying Cry: an ally clears a Condition</source>
        <comment>plans_within_plans</comment>
        <translation>Rallying Cry: an ally clears a Condition</translation>
    </message>
    <message>
        <source>Coordinated Maneuver</source>
        <comment>plans_within_plans</comment>
        <translation>Coordinated Maneuver</translation>
    </message>
    <message>
        <source>Charge!: advantage on both sides’ damage</source>
        <comment>plans_within_plans</comment>
        <translation>Charge!: advantage on both sides’ damage</translation>
    </message>
    <message>
        <source>Hammer &amp; Anvil: advantage</source>
        <comment>plans_within_plans</comment>
        <translation>Hammer &amp; Anvil: advantage</translation>
    </message>
    <message>
        <source>Eye for Destruction</source>
        <comment>eye_for_destruction</comment>
        <translation>Eye for Destruction</translation>
    </message>
    <message>
        <source>Honed Instincts</source>
        <comment>honed_instincts</comment>
        <translation>Honed Instincts</translation>
    </message>
    <message>
        <source>Advice given</source>
        <comment>honed_instincts</comment>
        <translation>Advice given</translation>
    </message>
    <message>
        <source>Ask for advice</source>
        <comment>honed_instincts</comment>
        <translation>Ask for advice</translation>
    </message>
    <message>
        <source>Old Comrades &amp; Former Foes</source>
        <comment>old_comrades_and_former_foes</comment>
        <translation>Old Comrades &amp; Former Foes</translation>
    </message>
    <message>
        <source>Veteran of a Hundred Battles</source>
        <comment>veteran_of_a_hundred_battles</comment>
        <translation>Veteran of a Hundred Battles</translation>
    </message>
    <message>
        <source>The Blade Reforged</source>
        <comment>the_blade_reforged</comment>
        <translation>The Blade Reforged</translation>
    </message>
    <message>
        <source>Reforged</source>
        <comment>the_blade_reforged</comment>
        <translation>Reforged</translation>
    </message>
    <message>
        <source>Two more enhancements</source>
        <comment>the_blade_reforged</comment>
        <translation>Two more enhancements</translation>
    </message>
    <message>
        <source>New enhancements</source>
        <comment>the_blade_reforged</comment>
        <translation>New enhancements</translation>
    </message>
    <message>
        <source>Adamantine: unbreakable</source>
        <comment>the_blade_reforged</comment>
        <translation>Adamantine: unbreakable</translation>
    </message>
    <message>
        <source>Adaptable: one more range</source>
        <comment>the_blade_reforged</comment>
        <translation>Adaptable: one more range</translation>
    </message>
    <message>
        <source>Grappling: drags the target</source>
        <comment>the_blade_reforged</comment>
        <translation>Grappling: drags the target</translation>
    </message>
    <message>
        <source>Pinning: holds the target</source>
        <comment>the_blade_reforged</comment>
        <translation>Pinning: holds the target</translation>
    </message>
    <message>
        <source>Sharp: +1 damage</source>
        <comment>the_blade_reforged</comment>
        <translation>Sharp: +1 damage</translation>
    </message>
    <message>
        <source>Piercing</source>
        <comment>the_blade_reforged</comment>
        <translation>Piercing</translation>
    </message>
    <message>
        <source>Precise</source>
        <comment>the_blade_reforged</comment>
        <translation>Precise</translation>
    </message>
    <message>
        <source>The second weapon’s name</source>
        <comment>the_blade_reforged</comment>
        <translation>The second weapon’s name</translation>
    </message>
    <message>
        <source>Graft</source>
        <comment>the_blade_reforged</comment>
        <translation>Graft</translation>
    </message>
    <message>
        <source>Second Signature Weapon</source>
        <comment>the_blade_reforged</comment>
        <translation>Second Signature Weapon</translation>
    </message>
    <message>
        <source>Enhance a Signature Weapon</source>
        <comment>the_blade_reforged</comment>
        <translation>Enhance a Signature Weapon</translation>
    </message>
    <message>
        <source>Advanced Fighting Styles</source>
        <comment>advanced_fighting_styles</comment>
        <translation>Advanced Fighting Styles</translation>
    </message>
    <message>
        <source>Style</source>
        <comment>advanced_fighting_styles</comment>
        <translation>Style</translation>
    </message>
    <message>
        <source>Might of Arms: two-handed weapons take one hand</source>
        <comment>advanced_fighting_styles</comment>
        <translation>Might of Arms: two-handed weapons take one hand</translation>
    </message>
    <message>
        <source>Point Blank: shoot at hand and close, for +1 damage</source>
        <comment>advanced_fighting_styles</comment>
        <translation>Point Blank: shoot at hand and close, for +1 damage</translation>
    </message>
    <message>
        <source>Spellbreaker: stop a close NPC’s magic</source>
        <comment>advanced_fighting_styles</comment>
        <translation>Spellbreaker: stop a close NPC’s magic</translation>
    </message>
    <message>
        <source>A shot at hand or close: +1 damage</source>
        <comment>advanced_fighting_styles</comment>
        <translation>A shot at hand or close: +1 damage</translation>
    </message>
    <message>
        <source>A weapon in each hand: the higher damage</source>
        <comment>advanced_fighting_styles</comment>
        <translation>A weapon in each hand: the higher damage</translation>
    </message>
    <message>
        <source>Boot Knife</source>
        <comment>boot_knife</comment>
        <translation>Boot Knife</translation>
    </message>
    <message>
        <source>Produce a weapon</source>
        <comment>boot_knife</comment>
        <translation>Produce a weapon</translation>
    </message>
    <message>
        <source>Secret Weapon</source>
        <comment>secret_weapon</comment>
        <translation>Secret Weapon</translation>
    </message>
    <message>
        <source>Cometh the Hour</source>
        <comment>secret_weapon</comment>
        <translation>Cometh the Hour</translation>
    </message>
    <message>
        <source>Clear a Condition</source>
        <comment>secret_weapon</comment>
        <translation>Clear a Condition</translation>
    </message>
    <message>
        <source>Snap the Blade</source>
        <comment>snap_the_blade</comment>
        <translation>Snap the Blade</translation>
    </message>
    <message>
        <source>Broken weapons</source>
        <comment>snap_the_blade</comment>
        <translation>Broken weapons</translation>
    </message>
    <message>
        <source>Break the weapon: maximum damage</source>
        <comment>snap_the_blade</comment>
        <translation>Break the weapon: maximum damage</translation>
    </message>
    <message>
        <source>Longsword, d6, and a shield</source>
        <comment>oaths_of_conviction</comment>
        <translation>Longsword, d6, and a shield</translation>
    </message>
    <message>
        <source>Warhammer, d8</source>
        <comment>oaths_of_conviction</comment>
        <translation>Warhammer, d8</translation>
    </message>
    <message>
        <source>Crossbow with silver bolts, d8</source>
        <comment>oaths_of_conviction</comment>
        <translation>Crossbow with silver bolts, d8</translation>
    </message>
    <message>
        <source>Potion of healing</source>
        <comment>oaths_of_conviction</comment>
        <translation>Potion of healing</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>oaths_of_conviction</comment>
        <translation>Adventuring gear</translation>
    </message>
    <message>
        <source>Javelins, d4</source>
        <comment>oaths_of_conviction</comment>
        <translation>Javelins, d4</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>oaths_of_conviction</comment>
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Oaths of Conviction</source>
        <comment>oaths_of_conviction</comment>
        <translation>Oaths of Conviction</translation>
    </message>
    <message>
        <source>Liege</source>
        <comment>oaths_of_conviction</comment>
        <translation>Liege</translation>
    </message>
    <message>
        <source>Oaths</source>
        <comment>oaths_of_conviction</comment>
        <translation>Oaths</translation>
    </message>
    <message>
        <source>Mercy</source>
        <comment>oaths_of_conviction</comment>
        <translation>Mercy</translation>
    </message>
    <message>
        <source>Heal by touch</source>
        <comment>oaths_of_conviction</comment>
        <translation>Heal by touch</translation>
    </message>
    <message>
        <source>Cure a disease</source>
        <comment>oaths_of_conviction</comment>
        <translation>Cure a disease</translation>
    </message>
    <message>
        <source>Sense evil</source>
        <comment>oaths_of_conviction</comment>
        <translation>Sense evil</translation>
    </message>
    <message>
        <source>Break an oath</source>
        <comment>oaths_of_conviction</comment>
        <translation>Break an oath</translation>
    </message>
    <message>
        <source>Beware My Power</source>
        <comment>beware_my_power</comment>
        <translation>Beware My Power</translation>
    </message>
    <message>
        <source>Brand an evildoer for good</source>
        <comment>beware_my_power</comment>
        <translation>Brand an evildoer for good</translation>
    </message>
    <message>
        <source>Shake an evildoer’s resolve</source>
        <comment>beware_my_power</comment>
        <translation>Shake an evildoer’s resolve</translation>
    </message>
    <message>
        <source>By the Power Invested in Me…</source>
        <comment>by_the_power_invested_in_me</comment>
        <translation>By the Power Invested in Me…</translation>
    </message>
    <message>
        <source>Advantage against the one who obeyed</source>
        <comment>by_the_power_invested_in_me</comment>
        <translation>Advantage against the one who obeyed</translation>
    </message>
    <message>
        <source>Mystical Imprisonment</source>
        <comment>mystical_imprisonment</comment>
        <translation>Mystical Imprisonment</translation>
    </message>
    <message>
        <source>Nomosmancy</source>
        <comment>nomosmancy</comment>
        <translation>Nomosmancy</translation>
    </message>
    <message>
        <source>Lost until camp</source>
        <comment>nomosmancy</comment>
        <translation>Lost until camp</translation>
    </message>
    <message>
        <source>Public Condemnation</source>
        <comment>public_condemnation</comment>
        <translation>Public Condemnation</translation>
    </message>
    <message>
        <source>The crowd guards you</source>
        <comment>public_condemnation</comment>
        <translation>The crowd guards you</translation>
    </message>
    <message>
        <source>You impress someone powerful</source>
        <comment>public_condemnation</comment>
        <translation>You impress someone powerful</translation>
    </message>
    <message>
        <source>Advantage with the one you impressed</source>
        <comment>public_condemnation</comment>
        <translation>Advantage with the one you impressed</translation>
    </message>
    <message>
        <source>Safeguard the Helpless</source>
        <comment>safeguard_the_helpless</comment>
        <translation>Safeguard the Helpless</translation>
    </message>
    <message>
        <source>From the NPC who got by: half damage</source>
        <comment>safeguard_the_helpless</comment>
        <translation>From the NPC who got by: half damage</translation>
    </message>
    <message>
        <source>Hold the Line</source>
        <comment>safeguard_the_helpless</comment>
        <translation>Hold the Line</translation>
    </message>
    <message>
        <source>The NPC is stopped.</source>
        <comment>safeguard_the_helpless</comment>
        <translation>The NPC is stopped.</translation>
    </message>
    <message>
        <source>A Shot at Redemption</source>
        <comment>a_shot_at_redemption</comment>
        <translation>A Shot at Redemption</translation>
    </message>
    <message>
        <source>“For the Honor of…”</source>
        <comment>for_the_honor_of</comment>
        <translation>“For the Honor of…”</translation>
    </message>
    <message>
        <source>Heroic form</source>
        <comment>for_the_honor_of</comment>
        <translation>Heroic form</translation>
    </message>
    <message>
        <source>Foes turn from allies to you</source>
        <comment>for_the_honor_of</comment>
        <translation>Foes turn from allies to you</translation>
    </message>
    <message>
        <source>Damage from evil NPCs is halved</source>
        <comment>for_the_honor_of</comment>
        <translation>Damage from evil NPCs is halved</translation>
    </message>
    <message>
        <source>STR is +3</source>
        <comment>for_the_honor_of</comment>
        <translation>STR is +3</translation>
    </message>
    <message>
        <source>From an evil NPC: half damage</source>
        <comment>for_the_honor_of</comment>
        <translation>From an evil NPC: half damage</translation>
    </message>
    <message>
        <source>Inspiring Presence</source>
        <comment>inspiring_presence</comment>
        <translation>Inspiring Presence</translation>
    </message>
    <message>
        <source>You Will Not Break Me</source>
        <comment>you_will_not_break_me</comment>
        <translation>You Will Not Break Me</translation>
    </message>
    <message>
        <source>You show force, or attack your foes</source>
        <comment>you_will_not_break_me</comment>
        <translation>You show force, or attack your foes</translation>
    </message>
    <message>
        <source>You chase a suspicion or a side quest</source>
        <comment>you_will_not_break_me</comment>
        <translation>You chase a suspicion or a side quest</translation>
    </message>
    <message>
        <source>You call a retreat, or give up something yours</source>
        <comment>you_will_not_break_me</comment>
        <translation>You call a retreat, or give up something yours</translation>
    </message>
    <message>
        <source>You face the fear, or confide it</source>
        <comment>you_will_not_break_me</comment>
        <translation>You face the fear, or confide it</translation>
    </message>
    <message>
        <source>You ask for guidance, or bow to authority</source>
        <comment>you_will_not_break_me</comment>
        <translation>You ask for guidance, or bow to authority</translation>
    </message>
    <message>
        <source>On a Mission</source>
        <comment>on_a_mission</comment>
        <translation>On a Mission</translation>
    </message>
    <message>
        <source>Quest</source>
        <comment>on_a_mission</comment>
        <translation>Quest</translation>
    </message>
    <message>
        <source>Blessings</source>
        <comment>on_a_mission</comment>
        <translation>Blessings</translation>
    </message>
    <message>
        <source>You know which way the quest lies</source>
        <comment>on_a_mission</comment>
        <translation>You know which way the quest lies</translation>
    </message>
    <message>
        <source>One kind of harm can’t hurt you</source>
        <comment>on_a_mission</comment>
        <translation>One kind of harm can’t hurt you</translation>
    </message>
    <message>
        <source>You and all sapient beings understand each other</source>
        <comment>on_a_mission</comment>
        <translation>You and all sapient beings understand each other</translation>
    </message>
    <message>
        <source>You need no sleep, food or water</source>
        <comment>on_a_mission</comment>
        <translation>You need no sleep, food or water</translation>
    </message>
    <message>
        <source>Was there real progress on the quest?</source>
        <comment>on_a_mission</comment>
        <translation>Was there real progress on the quest?</translation>
    </message>
    <message>
        <source>I Dub Thee…</source>
        <comment>i_dub_thee</comment>
        <translation>I Dub Thee…</translation>
    </message>
    <message>
        <source>The Great Uniter</source>
        <comment>the_great_uniter</comment>
        <translation>The Great Uniter</translation>
    </message>
    <message>
        <source>Throw Down the Gauntlet</source>
        <comment>throw_down_the_gauntlet</comment>
        <translation>Throw Down the Gauntlet</translation>
    </message>
    <message>
        <source>Begin the duel</source>
        <comment>throw_down_the_gauntlet</comment>
        <translation>Begin the duel</translation>
    </message>
    <message>
        <source>Trusted Squire</source>
        <comment>trusted_squire</comment>
        <translation>Trusted Squire</translation>
    </message>
    <message>
        <source>Squire</source>
        <comment>trusted_squire</comment>
        <translation>Squire</translation>
    </message>
    <message>
        <source>No squire</source>
        <comment>trusted_squire</comment>
        <translation>No squire</translation>
    </message>
    <message>
        <source>The squire’s XP</source>
        <comment>trusted_squire</comment>
        <translation>The squire’s XP</translation>
    </message>
    <message>
        <source>The squire strikes</source>
        <comment>trusted_squire</comment>
        <translation>The squire strikes</translation>
    </message>
    <message>
        <source>The squire is hurt</source>
        <comment>trusted_squire</comment>
        <translation>The squire is hurt</translation>
    </message>
    <message>
        <source>A lesson for the squire: add WIS</source>
        <comment>trusted_squire</comment>
        <translation>A lesson for the squire: add WIS</translation>
    </message>
    <message>
        <source>Composite bow, d6</source>
        <comment>animal_companion</comment>
        <translation>Composite bow, d6</translation>
    </message>
    <message>
        <source>Staff, d6, and a sling, d4</source>
        <comment>animal_companion</comment>
        <translation>Staff, d6, and a sling, d4</translation>
    </message>
    <message>
        <source>Medicine</source>
        <comment>animal_companion</comment>
        <translation>Medicine</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>animal_companion</comment>
        <translation>Adventuring gear</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>animal_companion</comment>
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Trap kit</source>
        <comment>animal_companion</comment>
        <translation>Trap kit</translation>
    </message>
    <message>
        <source>Animal Companion</source>
        <comment>animal_companion</comment>
        <translation>Animal Companion</translation>
    </message>
    <message>
        <source>Its name and kind</source>
        <comment>animal_companion</comment>
        <translation>Its name and kind</translation>
    </message>
    <message>
        <source>Qualities</source>
        <comment>animal_companion</comment>
        <translation>Qualities</translation>
    </message>
    <message>
        <source>tracker</source>
        <comment>animal_companion</comment>
        <translation>tracker</translation>
    </message>
    <message>
        <source>strong</source>
        <comment>animal_companion</comment>
        <translation>strong</translation>
    </message>
    <message>
        <source>stealthy</source>
        <comment>animal_companion</comment>
        <translation>stealthy</translation>
    </message>
    <message>
        <source>night vision</source>
        <comment>animal_companion</comment>
        <translation>night vision</translation>
    </message>
    <message>
        <source>large</source>
        <comment>animal_companion</comment>
        <translation>large</translation>
    </message>
    <message>
        <source>intimidating</source>
        <comment>animal_companion</comment>
        <translation>intimidating</translation>
    </message>
    <message>
        <source>intelligent</source>
        <comment>animal_companion</comment>
        <translation>intelligent</translation>
    </message>
    <message>
        <source>flying</source>
        <comment>animal_companion</comment>
        <translation>flying</translation>
    </message>
    <message>
        <source>fast</source>
        <comment>animal_companion</comment>
        <translation>fast</translation>
    </message>
    <message>
        <source>cute</source>
        <comment>animal_companion</comment>
        <translation>cute</translation>
    </message>
    <message>
        <source>burrowing</source>
        <comment>animal_companion</comment>
        <translation>burrowing</translation>
    </message>
    <message>
        <source>aquatic</source>
        <comment>animal_companion</comment>
        <translation>aquatic</translation>
    </message>
    <message>
        <source>Drawback</source>
        <comment>animal_companion</comment>
        <translation>Drawback</translation>
    </message>
    <message>
        <source>stubborn</source>
        <comment>animal_companion</comment>
        <translation>stubborn</translation>
    </message>
    <message>
        <source>loud</source>
        <comment>animal_companion</comment>
        <translation>loud</translation>
    </message>
    <message>
        <source>hungry</source>
        <comment>animal_companion</comment>
        <translation>hungry</translation>
    </message>
    <message>
        <source>fragile</source>
        <comment>animal_companion</comment>
        <translation>fragile</translation>
    </message>
    <message>
        <source>cowardly</source>
        <comment>animal_companion</comment>
        <translation>cowardly</translation>
    </message>
    <message>
        <source>clumsy</source>
        <comment>animal_companion</comment>
        <translation>clumsy</translation>
    </message>
    <message>
        <source>Out of the Scene</source>
        <comment>animal_companion</comment>
        <translation>Out of the Scene</translation>
    </message>
    <message>
        <source>Mark a Condition</source>
        <comment>animal_companion</comment>
        <translation>Mark a Condition</translation>
    </message>
    <message>
        <source>No Mere Creature</source>
        <comment>no_mere_creature</comment>
        <translation>No Mere Creature</translation>
    </message>
    <message>
        <source>Special Training</source>
        <comment>no_mere_creature</comment>
        <translation>Special Training</translation>
    </message>
    <message>
        <source>Pack Leader: its kind are your allies</source>
        <comment>no_mere_creature</comment>
        <translation>Pack Leader: its kind are your allies</translation>
    </message>
    <message>
        <source>Sniffer: first ask one question about the secret</source>
        <comment>no_mere_creature</comment>
        <translation>Sniffer: first ask one question about the secret</translation>
    </message>
    <message>
        <source>In This Together</source>
        <comment>in_this_together</comment>
        <translation>In This Together</translation>
    </message>
    <message>
        <source>Loyalty</source>
        <comment>in_this_together</comment>
        <translation>Loyalty</translation>
    </message>
    <message>
        <source>Pack Leader: its kind are your allies</source>
        <comment>in_this_together</comment>
        <translation>Pack Leader: its kind are your allies</translation>
    </message>
    <message>
        <source>Kindred Spirits</source>
        <comment>kindred_spirits</comment>
        <translation>Kindred Spirits</translation>
    </message>
    <message>
        <source>Emotional Support</source>
        <comment>kindred_spirits</comment>
        <translation>Emotional Support</translation>
    </message>
    <message>
        <source>Angry</source>
        <comment>kindred_spirits</comment>
        <translation>Angry</translation>
    </message>
    <message>
        <source>Distracted</source>
        <comment>kindred_spirits</comment>
        <translation>Distracted</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <comment>kindred_spirits</comment>
        <translation>Exhausted</translation>
    </message>
    <message>
        <source>Frightened</source>
        <comment>kindred_spirits</comment>
        <translation>Frightened</translation>
    </message>
    <message>
        <source>Insecure</source>
        <comment>kindred_spirits</comment>
        <translation>Insecure</translation>
    </message>
    <message>
        <source>Superior Companion</source>
        <comment>superior_companion</comment>
        <translation>Superior Companion</translation>
    </message>
    <message>
        <source>Warbeast</source>
        <comment>warbeast</comment>
        <translation>Warbeast</translation>
    </message>
    <message>
        <source>Death from Afar</source>
        <comment>death_from_afar</comment>
        <translation>Death from Afar</translation>
    </message>
    <message>
        <source>Aim</source>
        <comment>death_from_afar</comment>
        <translation>Aim</translation>
    </message>
    <message>
        <source>Suppressing Fire</source>
        <comment>death_from_afar</comment>
        <translation>Suppressing Fire</translation>
    </message>
    <message>
        <source>Suppressing Fire: 1 less damage</source>
        <comment>death_from_afar</comment>
        <translation>Suppressing Fire: 1 less damage</translation>
    </message>
    <message>
        <source>Find Weakness</source>
        <comment>find_weakness</comment>
        <translation>Find Weakness</translation>
    </message>
    <message>
        <source>Also ask about their strong and weak points.</source>
        <comment>find_weakness</comment>
        <translation>Also ask about their strong and weak points.</translation>
    </message>
    <message>
        <source>Sniper Nest</source>
        <comment>sniper_nest</comment>
        <translation>Sniper Nest</translation>
    </message>
    <message>
        <source>In the nest</source>
        <comment>sniper_nest</comment>
        <translation>In the nest</translation>
    </message>
    <message>
        <source>Getting out of the nest: advantage</source>
        <comment>sniper_nest</comment>
        <translation>Getting out of the nest: advantage</translation>
    </message>
    <message>
        <source>Spotter</source>
        <comment>spotter</comment>
        <translation>Spotter</translation>
    </message>
    <message>
        <source>Trick Arrows</source>
        <comment>trick_arrows</comment>
        <translation>Trick Arrows</translation>
    </message>
    <message>
        <source>A trick arrow: +1 damage</source>
        <comment>trick_arrows</comment>
        <translation>A trick arrow: +1 damage</translation>
    </message>
    <message>
        <source>Lay of the Land</source>
        <comment>lay_of_the_land</comment>
        <translation>Lay of the Land</translation>
    </message>
    <message>
        <source>In this land</source>
        <comment>lay_of_the_land</comment>
        <translation>In this land</translation>
    </message>
    <message>
        <source>Wildlife neither hunts nor flees you</source>
        <comment>lay_of_the_land</comment>
        <translation>Wildlife neither hunts nor flees you</translation>
    </message>
    <message>
        <source>Leave the land</source>
        <comment>lay_of_the_land</comment>
        <translation>Leave the land</translation>
    </message>
    <message>
        <source>The leader asks your advice</source>
        <comment>lay_of_the_land</comment>
        <translation>The leader asks your advice</translation>
    </message>
    <message>
        <source>Hunter’s Mark</source>
        <comment>hunters_mark</comment>
        <translation>Hunter’s Mark</translation>
    </message>
    <message>
        <source>Quarry</source>
        <comment>hunters_mark</comment>
        <translation>Quarry</translation>
    </message>
    <message>
        <source>Name a quarry</source>
        <comment>hunters_mark</comment>
        <translation>Name a quarry</translation>
    </message>
    <message>
        <source>About the quarry: +1</source>
        <comment>hunters_mark</comment>
        <translation>About the quarry: +1</translation>
    </message>
    <message>
        <source>First damage to the quarry: the maximum</source>
        <comment>hunters_mark</comment>
        <translation>First damage to the quarry: the maximum</translation>
    </message>
    <message>
        <source>Natural Historian</source>
        <comment>natural_historian</comment>
        <translation>Natural Historian</translation>
    </message>
    <message>
        <source>Peerless Wayfarer</source>
        <comment>peerless_wayfarer</comment>
        <translation>Peerless Wayfarer</translation>
    </message>
    <message>
        <source>Lands and their benefits</source>
        <comment>peerless_wayfarer</comment>
        <translation>Lands and their benefits</translation>
    </message>
    <message>
        <source>Return to a known land</source>
        <comment>peerless_wayfarer</comment>
        <translation>Return to a known land</translation>
    </message>
    <message>
        <source>You find a lead to an ally, an opportunity or a treasure.</source>
        <comment>peerless_wayfarer</comment>
        <translation>You find a lead to an ally, an opportunity or a treasure.</translation>
    </message>
    <message>
        <source>Take weeks: one more benefit</source>
        <comment>peerless_wayfarer</comment>
        <translation>Take weeks: one more benefit</translation>
    </message>
    <message>
        <source>The Wild Provides</source>
        <comment>the_wild_provides</comment>
        <translation>The Wild Provides</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>the_wild_provides</comment>
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Medicine</source>
        <comment>the_wild_provides</comment>
        <translation>Medicine</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>the_wild_provides</comment>
        <translation>Adventuring gear</translation>
    </message>
    <message>
        <source>Collapsible shortbow, d6</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Collapsible shortbow, d6</translation>
    </message>
    <message>
        <source>Whip, d4, which disarms</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Whip, d4, which disarms</translation>
    </message>
    <message>
        <source>Thieves&apos; tools</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Thieves&apos; tools</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Adventuring gear</translation>
    </message>
    <message>
        <source>Alchemical vials</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Alchemical vials</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Tricks of the Trade</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Tricks of the Trade</translation>
    </message>
    <message>
        <source>Skills</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Skills</translation>
    </message>
    <message>
        <source>pick pockets</source>
        <comment>tricks_of_the_trade</comment>
        <translation>pick pockets</translation>
    </message>
    <message>
        <source>open locks</source>
        <comment>tricks_of_the_trade</comment>
        <translation>open locks</translation>
    </message>
    <message>
        <source>find and remove traps</source>
        <comment>tricks_of_the_trade</comment>
        <translation>find and remove traps</translation>
    </message>
    <message>
        <source>detect noises</source>
        <comment>tricks_of_the_trade</comment>
        <translation>detect noises</translation>
    </message>
    <message>
        <source>hide in shadows</source>
        <comment>tricks_of_the_trade</comment>
        <translation>hide in shadows</translation>
    </message>
    <message>
        <source>identify weakness</source>
        <comment>tricks_of_the_trade</comment>
        <translation>identify weakness</translation>
    </message>
    <message>
        <source>employ and cure poison</source>
        <comment>tricks_of_the_trade</comment>
        <translation>employ and cure poison</translation>
    </message>
    <message>
        <source>fit into tight spaces</source>
        <comment>tricks_of_the_trade</comment>
        <translation>fit into tight spaces</translation>
    </message>
    <message>
        <source>climb walls</source>
        <comment>tricks_of_the_trade</comment>
        <translation>climb walls</translation>
    </message>
    <message>
        <source>understand languages</source>
        <comment>tricks_of_the_trade</comment>
        <translation>understand languages</translation>
    </message>
    <message>
        <source>forge documents</source>
        <comment>tricks_of_the_trade</comment>
        <translation>forge documents</translation>
    </message>
    <message>
        <source>Skills of your own</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Skills of your own</translation>
    </message>
    <message>
        <source>Dirty Deeds</source>
        <comment>dirty_deeds</comment>
        <translation>Dirty Deeds</translation>
    </message>
    <message>
        <source>Sneak Attack: the foe is flanked or distracted</source>
        <comment>dirty_deeds</comment>
        <translation>Sneak Attack: the foe is flanked or distracted</translation>
    </message>
    <message>
        <source>Always a Way Out</source>
        <comment>always_a_way_out</comment>
        <translation>Always a Way Out</translation>
    </message>
    <message>
        <source>You and your allies get away.</source>
        <comment>always_a_way_out</comment>
        <translation>You and your allies get away.</translation>
    </message>
    <message>
        <source>You all get away, but the GM names what is left behind.</source>
        <comment>always_a_way_out</comment>
        <translation>You all get away, but the GM names what is left behind.</translation>
    </message>
    <message>
        <source>Backstab</source>
        <comment>backstab</comment>
        <translation>Backstab</translation>
    </message>
    <message>
        <source>Deal your damage +d6</source>
        <comment>backstab</comment>
        <translation>Deal your damage +d6</translation>
    </message>
    <message>
        <source>Poisoncraft</source>
        <comment>poisoncraft</comment>
        <translation>Poisoncraft</translation>
    </message>
    <message>
        <source>Against poison: advantage</source>
        <comment>poisoncraft</comment>
        <translation>Against poison: advantage</translation>
    </message>
    <message>
        <source>Stalker in Shadows</source>
        <comment>stalker_in_shadows</comment>
        <translation>Stalker in Shadows</translation>
    </message>
    <message>
        <source>Expert Treasure-hunter</source>
        <comment>expert_treasure_hunter</comment>
        <translation>Expert Treasure-hunter</translation>
    </message>
    <message>
        <source>Also ask whether there are valuables here.</source>
        <comment>expert_treasure_hunter</comment>
        <translation>Also ask whether there are valuables here.</translation>
    </message>
    <message>
        <source>Going after the valuables: advantage</source>
        <comment>expert_treasure_hunter</comment>
        <translation>Going after the valuables: advantage</translation>
    </message>
    <message>
        <source>Better Lucky Than Good</source>
        <comment>better_lucky_than_good</comment>
        <translation>Better Lucky Than Good</translation>
    </message>
    <message>
        <source>Luck</source>
        <comment>better_lucky_than_good</comment>
        <translation>Luck</translation>
    </message>
    <message>
        <source>Reroll one die</source>
        <comment>better_lucky_than_good</comment>
        <translation>Reroll one die</translation>
    </message>
    <message>
        <source>Breaking &amp; Entering</source>
        <comment>breaking_and_entering</comment>
        <translation>Breaking &amp; Entering</translation>
    </message>
    <message>
        <source>The prize</source>
        <comment>breaking_and_entering</comment>
        <translation>The prize</translation>
    </message>
    <message>
        <source>What is its strongest defense?</source>
        <comment>breaking_and_entering</comment>
        <translation>What is its strongest defense?</translation>
    </message>
    <message>
        <source>What is the best way in or out?</source>
        <comment>breaking_and_entering</comment>
        <translation>What is the best way in or out?</translation>
    </message>
    <message>
        <source>Who else is after it?</source>
        <comment>breaking_and_entering</comment>
        <translation>Who else is after it?</translation>
    </message>
    <message>
        <source>What have I overlooked?</source>
        <comment>breaking_and_entering</comment>
        <translation>What have I overlooked?</translation>
    </message>
    <message>
        <source>Quick on the Draw</source>
        <comment>quick_on_the_draw</comment>
        <translation>Quick on the Draw</translation>
    </message>
    <message>
        <source>Vanishing Act</source>
        <comment>vanishing_act</comment>
        <translation>Vanishing Act</translation>
    </message>
    <message>
        <source>Vanish</source>
        <comment>vanishing_act</comment>
        <translation>Vanish</translation>
    </message>
    <message>
        <source>Trouble comes back with you</source>
        <comment>vanishing_act</comment>
        <translation>Trouble comes back with you</translation>
    </message>
    <message>
        <source>You must risk, trick or steal first</source>
        <comment>vanishing_act</comment>
        <translation>You must risk, trick or steal first</translation>
    </message>
    <message>
        <source>You abandon something of worth</source>
        <comment>vanishing_act</comment>
        <translation>You abandon something of worth</translation>
    </message>
    <message>
        <source>Mark a Condition</source>
        <comment>vanishing_act</comment>
        <translation>Mark a Condition</translation>
    </message>
    <message>
        <source>The One for the Job</source>
        <comment>the_one_for_the_job</comment>
        <translation>The One for the Job</translation>
    </message>
    <message>
        <source>Mask</source>
        <comment>the_one_for_the_job</comment>
        <translation>Mask</translation>
    </message>
    <message>
        <source>Put on a disguise</source>
        <comment>the_one_for_the_job</comment>
        <translation>Put on a disguise</translation>
    </message>
    <message>
        <source>Pass scrutiny</source>
        <comment>the_one_for_the_job</comment>
        <translation>Pass scrutiny</translation>
    </message>
    <message>
        <source>The GM names someone who suspects you.</source>
        <comment>the_one_for_the_job</comment>
        <translation>The GM names someone who suspects you.</translation>
    </message>
    <message>
        <source>You are found out.</source>
        <comment>the_one_for_the_job</comment>
        <translation>You are found out.</translation>
    </message>
    <message>
        <source>Hand Trick</source>
        <comment>hand_trick</comment>
        <translation>Hand Trick</translation>
    </message>
    <message>
        <source>Maven Saboteur</source>
        <comment>maven_saboteur</comment>
        <translation>Maven Saboteur</translation>
    </message>
    <message>
        <source>Underworld Connections</source>
        <comment>underworld_connections</comment>
        <translation>Underworld Connections</translation>
    </message>
    <message>
        <source>Deep in debt</source>
        <comment>underworld_connections</comment>
        <translation>Deep in debt</translation>
    </message>
    <message>
        <source>Its holder is a stranger, or dislikes you</source>
        <comment>underworld_connections</comment>
        <translation>Its holder is a stranger, or dislikes you</translation>
    </message>
    <message>
        <source>It puts you deep in debt</source>
        <comment>underworld_connections</comment>
        <translation>It puts you deep in debt</translation>
    </message>
    <message>
        <source>You Know My Name</source>
        <comment>you_know_my_name</comment>
        <translation>You Know My Name</translation>
    </message>
    <message>
        <source>State two things that they have heard.</source>
        <comment>you_know_my_name</comment>
        <translation>State two things that they have heard.</translation>
    </message>
    <message>
        <source>State one thing that they have heard; the GM states another.</source>
        <comment>you_know_my_name</comment>
        <translation>State one thing that they have heard; the GM states another.</translation>
    </message>
    <message>
        <source>Staff, d6</source>
        <comment>weave_the_arcane</comment>
        <translation>Staff, d6</translation>
    </message>
    <message>
        <source>Skull cap: +1 armor</source>
        <comment>weave_the_arcane</comment>
        <translation>Skull cap: +1 armor</translation>
    </message>
    <message>
        <source>Grimoire: Prepares a School once per session</source>
        <comment>weave_the_arcane</comment>
        <translation>Grimoire: Prepares a School once per session</translation>
    </message>
    <message>
        <source>Bag of books</source>
        <comment>weave_the_arcane</comment>
        <translation>Bag of books</translation>
    </message>
    <message>
        <source>Potion of healing</source>
        <comment>weave_the_arcane</comment>
        <translation>Potion of healing</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>weave_the_arcane</comment>
        <translation>Adventuring gear</translation>
    </message>
    <message>
        <source>Razor dagger, d4, piercing</source>
        <comment>weave_the_arcane</comment>
        <translation>Razor dagger, d4, piercing</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>weave_the_arcane</comment>
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Weave the Arcane</source>
        <comment>weave_the_arcane</comment>
        <translation>Weave the Arcane</translation>
    </message>
    <message>
        <source>Lose a Prepared School until camp</source>
        <comment>weave_the_arcane</comment>
        <translation>Lose a Prepared School until camp</translation>
    </message>
    <message>
        <source>Evocation Magic</source>
        <comment>evocation_magic</comment>
        <translation>Evocation Magic</translation>
    </message>
    <message>
        <source>Contingency</source>
        <comment>contingency</comment>
        <translation>Contingency</translation>
    </message>
    <message>
        <source>Trigger and effect</source>
        <comment>contingency</comment>
        <translation>Trigger and effect</translation>
    </message>
    <message>
        <source>The trigger comes</source>
        <comment>contingency</comment>
        <translation>The trigger comes</translation>
    </message>
    <message>
        <source>Elemental Cloak</source>
        <comment>elemental_cloak</comment>
        <translation>Elemental Cloak</translation>
    </message>
    <message>
        <source>Charges</source>
        <comment>elemental_cloak</comment>
        <translation>Charges</translation>
    </message>
    <message>
        <source>Cloak</source>
        <comment>elemental_cloak</comment>
        <translation>Cloak</translation>
    </message>
    <message>
        <source>Ice: a foe’s damage has disadvantage</source>
        <comment>elemental_cloak</comment>
        <translation>Ice: a foe’s damage has disadvantage</translation>
    </message>
    <message>
        <source>Rock: +X armor</source>
        <comment>elemental_cloak</comment>
        <translation>Rock: +X armor</translation>
    </message>
    <message>
        <source>Gale: move freely as far as near</source>
        <comment>elemental_cloak</comment>
        <translation>Gale: move freely as far as near</translation>
    </message>
    <message>
        <source>Weave a cloak</source>
        <comment>elemental_cloak</comment>
        <translation>Weave a cloak</translation>
    </message>
    <message>
        <source>Ride the gale</source>
        <comment>elemental_cloak</comment>
        <translation>Ride the gale</translation>
    </message>
    <message>
        <source>Do the flames burn the foe?</source>
        <comment>elemental_cloak</comment>
        <translation>Do the flames burn the foe?</translation>
    </message>
    <message>
        <source>Instant Fireball!</source>
        <comment>instant_fireball</comment>
        <translation>Instant Fireball!</translation>
    </message>
    <message>
        <source>Power Weapon</source>
        <comment>power_weapon</comment>
        <translation>Power Weapon</translation>
    </message>
    <message>
        <source>Uses</source>
        <comment>power_weapon</comment>
        <translation>Uses</translation>
    </message>
    <message>
        <source>Illusion Magic</source>
        <comment>illusion_magic</comment>
        <translation>Illusion Magic</translation>
    </message>
    <message>
        <source>Alter Perception</source>
        <comment>alter_perception</comment>
        <translation>Alter Perception</translation>
    </message>
    <message>
        <source>Fool Me Once…</source>
        <comment>fool_me_once</comment>
        <translation>Fool Me Once…</translation>
    </message>
    <message>
        <source>Mirror Image</source>
        <comment>mirror_image</comment>
        <translation>Mirror Image</translation>
    </message>
    <message>
        <source>The Mirror Stares Back</source>
        <comment>the_mirror_stares_back</comment>
        <translation>The Mirror Stares Back</translation>
    </message>
    <message>
        <source>Double</source>
        <comment>the_mirror_stares_back</comment>
        <translation>Double</translation>
    </message>
    <message>
        <source>Make a lasting double</source>
        <comment>the_mirror_stares_back</comment>
        <translation>Make a lasting double</translation>
    </message>
    <message>
        <source>Necromantic Magic</source>
        <comment>necromantic_magic</comment>
        <translation>Necromantic Magic</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <comment>necromantic_magic</comment>
        <translation>Skeleton</translation>
    </message>
    <message>
        <source>Rise and Serve</source>
        <comment>necromantic_magic</comment>
        <translation>Rise and Serve</translation>
    </message>
    <message>
        <source>A Ghost at the Feast</source>
        <comment>a_ghost_at_the_feast</comment>
        <translation>A Ghost at the Feast</translation>
    </message>
    <message>
        <source>Shade</source>
        <comment>a_ghost_at_the_feast</comment>
        <translation>Shade</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <comment>a_ghost_at_the_feast</comment>
        <translation>Skeleton</translation>
    </message>
    <message>
        <source>Raise the soul</source>
        <comment>a_ghost_at_the_feast</comment>
        <translation>Raise the soul</translation>
    </message>
    <message>
        <source>Lifeforce Is a Resource</source>
        <comment>lifeforce_is_a_resource</comment>
        <translation>Lifeforce Is a Resource</translation>
    </message>
    <message>
        <source>Take 1 piercing damage</source>
        <comment>lifeforce_is_a_resource</comment>
        <translation>Take 1 piercing damage</translation>
    </message>
    <message>
        <source>Sanctum to Unlife</source>
        <comment>sanctum_to_unlife</comment>
        <translation>Sanctum to Unlife</translation>
    </message>
    <message>
        <source>The sanctum</source>
        <comment>sanctum_to_unlife</comment>
        <translation>The sanctum</translation>
    </message>
    <message>
        <source>What dies there serves you</source>
        <comment>sanctum_to_unlife</comment>
        <translation>What dies there serves you</translation>
    </message>
    <message>
        <source>Holy damage there is halved</source>
        <comment>sanctum_to_unlife</comment>
        <translation>Holy damage there is halved</translation>
    </message>
    <message>
        <source>It is a font for darker rituals</source>
        <comment>sanctum_to_unlife</comment>
        <translation>It is a font for darker rituals</translation>
    </message>
    <message>
        <source>It draws followers</source>
        <comment>sanctum_to_unlife</comment>
        <translation>It draws followers</translation>
    </message>
    <message>
        <source>It lasts until its heart is cleansed</source>
        <comment>sanctum_to_unlife</comment>
        <translation>It lasts until its heart is cleansed</translation>
    </message>
    <message>
        <source>Shed This Mortal Coil</source>
        <comment>shed_this_mortal_coil</comment>
        <translation>Shed This Mortal Coil</translation>
    </message>
    <message>
        <source>The Phylactery is whole</source>
        <comment>shed_this_mortal_coil</comment>
        <translation>The Phylactery is whole</translation>
    </message>
    <message>
        <source>Make a new Phylactery</source>
        <comment>shed_this_mortal_coil</comment>
        <translation>Make a new Phylactery</translation>
    </message>
    <message>
        <source>Pure Necromancy: mag counts 1 lower</source>
        <comment>shed_this_mortal_coil</comment>
        <translation>Pure Necromancy: mag counts 1 lower</translation>
    </message>
    <message>
        <source>Brass knuckles</source>
        <translation>Brass knuckles</translation>
    </message>
    <message>
        <source>hand</source>
        <comment>tag</comment>
        <translation>hand</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>close</source>
        <comment>tag</comment>
        <translation>close</translation>
    </message>
    <message>
        <source>thrown</source>
        <comment>tag</comment>
        <translation>thrown</translation>
    </message>
    <message>
        <source>ammo</source>
        <comment>tag</comment>
        <translation>ammo</translation>
    </message>
    <message>
        <source>forceful</source>
        <comment>tag</comment>
        <translation>forceful</translation>
    </message>
    <message>
        <source>two-handed</source>
        <comment>tag</comment>
        <translation>two-handed</translation>
    </message>
    <message>
        <source>Greatsword</source>
        <translation>Greatsword</translation>
    </message>
    <message>
        <source>Longspear</source>
        <translation>Longspear</translation>
    </message>
    <message>
        <source>near</source>
        <comment>tag</comment>
        <translation>near</translation>
    </message>
    <message>
        <source>Halberd</source>
        <translation>Halberd</translation>
    </message>
    <message>
        <source>Longsword</source>
        <translation>Longsword</translation>
    </message>
    <message>
        <source>Quarterstaff</source>
        <translation>Quarterstaff</translation>
    </message>
    <message>
        <source>Scimitar</source>
        <translation>Scimitar</translation>
    </message>
    <message>
        <source>Shortspear</source>
        <translation>Shortspear</translation>
    </message>
    <message>
        <source>Sword cane</source>
        <translation>Sword cane</translation>
    </message>
    <message>
        <source>concealed</source>
        <comment>tag</comment>
        <translation>concealed</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>Whip</translation>
    </message>
    <message>
        <source>Arbalest</source>
        <translation>Arbalest</translation>
    </message>
    <message>
        <source>far</source>
        <comment>tag</comment>
        <translation>far</translation>
    </message>
    <message>
        <source>reload</source>
        <comment>tag</comment>
        <translation>reload</translation>
    </message>
    <message>
        <source>Hand crossbow</source>
        <translation>Hand crossbow</translation>
    </message>
    <message>
        <source>Javelin</source>
        <translation>Javelin</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Net</translation>
    </message>
    <message>
        <source>Shortbow</source>
        <translation>Shortbow</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Sling</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>Slingshot</translation>
    </message>
    <message>
        <source>Dual hammers</source>
        <translation>Dual hammers</translation>
    </message>
    <message>
        <source>Noble’s crossbow</source>
        <translation>Noble’s crossbow</translation>
    </message>
    <message>
        <source>Decorated long sword</source>
        <translation>Decorated long sword</translation>
    </message>
    <message>
        <source>Consecrated mace</source>
        <translation>Consecrated mace</translation>
    </message>
    <message>
        <source>Flowering staff</source>
        <translation>Flowering staff</translation>
    </message>
    <message>
        <source>Intimidating greataxe</source>
        <translation>Intimidating greataxe</translation>
    </message>
    <message>
        <source>Twin shortswords</source>
        <translation>Twin shortswords</translation>
    </message>
    <message>
        <source>Warhammer</source>
        <translation>Warhammer</translation>
    </message>
    <message>
        <source>Dual scimitars</source>
        <translation>Dual scimitars</translation>
    </message>
    <message>
        <source>Composite bow</source>
        <translation>Composite bow</translation>
    </message>
    <message>
        <source>Collapsible shortbow</source>
        <translation>Collapsible shortbow</translation>
    </message>
    <message>
        <source>Hidden daggers</source>
        <translation>Hidden daggers</translation>
    </message>
    <message>
        <source>Razor dagger</source>
        <translation>Razor dagger</translation>
    </message>
    <message>
        <source>reach</source>
        <comment>tag</comment>
        <translation>reach</translation>
    </message>
    <message>
        <source>Alchemical vials</source>
        <translation>Alchemical vials</translation>
    </message>
    <message>
        <source>Artistic samples</source>
        <translation>Artistic samples</translation>
    </message>
    <message>
        <source>Fishing rod</source>
        <translation>Fishing rod</translation>
    </message>
    <message>
        <source>Hearty feast</source>
        <translation>Hearty feast</translation>
    </message>
    <message>
        <source>Holy water vials</source>
        <translation>Holy water vials</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Medicine</translation>
    </message>
    <message>
        <source>Pious supplies</source>
        <translation>Pious supplies</translation>
    </message>
    <message>
        <source>Poisoner’s kit</source>
        <translation>Poisoner’s kit</translation>
    </message>
    <message>
        <source>Potion of healing</source>
        <translation>Potion of healing</translation>
    </message>
    <message>
        <source>Spellbook</source>
        <translation>Spellbook</translation>
    </message>
    <message>
        <source>Delicate grimoire</source>
        <translation>Delicate grimoire</translation>
    </message>
    <message>
        <source>Thieves&apos; tools</source>
        <translation>Thieves&apos; tools</translation>
    </message>
    <message>
        <source>Trap kit</source>
        <translation>Trap kit</translation>
    </message>
    <message>
        <source>Bejeweled skull cap</source>
        <translation>Bejeweled skull cap</translation>
    </message>
    <message>
        <source>Net: a throw</source>
        <translation>Net: a throw</translation>
    </message>
    <message>
        <source>The staff’s blossoms</source>
        <translation>The staff’s blossoms</translation>
    </message>
    <message>
        <source>Potion of speed</source>
        <translation>Potion of speed</translation>
    </message>
    <message>
        <source>Potion of heroism</source>
        <translation>Potion of heroism</translation>
    </message>
    <message>
        <source>Potion of growth</source>
        <translation>Potion of growth</translation>
    </message>
    <message>
        <source>Potion of diminution</source>
        <translation>Potion of diminution</translation>
    </message>
    <message>
        <source>Restorative ointment</source>
        <translation>Restorative ointment</translation>
    </message>
    <message>
        <source>Vicious weapon</source>
        <translation>Vicious weapon</translation>
    </message>
    <message>
        <source>Light armor</source>
        <translation>Light armor</translation>
    </message>
    <message>
        <source>Medium armor</source>
        <translation>Medium armor</translation>
    </message>
    <message>
        <source>Heavy armor</source>
        <translation>Heavy armor</translation>
    </message>
    <message>
        <source>Artistic samples</source>
        <comment>artistic_samples</comment>
        <translation>Artistic samples</translation>
    </message>
    <message>
        <source>Give a sample: advantage</source>
        <comment>artistic_samples</comment>
        <translation>Give a sample: advantage</translation>
    </message>
    <message>
        <source>Bag of books</source>
        <comment>books</comment>
        <translation>Bag of books</translation>
    </message>
    <message>
        <source>Find the book in your bag: +1</source>
        <comment>books</comment>
        <translation>Find the book in your bag: +1</translation>
    </message>
    <message>
        <source>Fishing rod</source>
        <comment>fishing_rod</comment>
        <translation>Fishing rod</translation>
    </message>
    <message>
        <source>Fishing together: add WIS</source>
        <comment>fishing_rod</comment>
        <translation>Fishing together: add WIS</translation>
    </message>
    <message>
        <source>Fishing together: add CHA</source>
        <comment>fishing_rod</comment>
        <translation>Fishing together: add CHA</translation>
    </message>
    <message>
        <source>Hearty feast</source>
        <comment>hearty_feast</comment>
        <translation>Hearty feast</translation>
    </message>
    <message>
        <source>Medicine</source>
        <comment>medicine</comment>
        <translation>Medicine</translation>
    </message>
    <message>
        <source>Double someone’s next healing</source>
        <comment>medicine</comment>
        <translation>Double someone’s next healing</translation>
    </message>
    <message>
        <source>Cure a mild poison or disease</source>
        <comment>medicine</comment>
        <translation>Cure a mild poison or disease</translation>
    </message>
    <message>
        <source>The next healing is doubled</source>
        <comment>medicine</comment>
        <translation>The next healing is doubled</translation>
    </message>
    <message>
        <source>Medicine</source>
        <comment>cleric_medicine</comment>
        <translation>Medicine</translation>
    </message>
    <message>
        <source>Double someone’s next healing</source>
        <comment>cleric_medicine</comment>
        <translation>Double someone’s next healing</translation>
    </message>
    <message>
        <source>Cure a mild poison or disease</source>
        <comment>cleric_medicine</comment>
        <translation>Cure a mild poison or disease</translation>
    </message>
    <message>
        <source>Someone clears a Condition</source>
        <comment>cleric_medicine</comment>
        <translation>Someone clears a Condition</translation>
    </message>
    <message>
        <source>The next healing is doubled</source>
        <comment>cleric_medicine</comment>
        <translation>The next healing is doubled</translation>
    </message>
    <message>
        <source>Poisoner’s kit</source>
        <comment>poisoners_kit</comment>
        <translation>Poisoner’s kit</translation>
    </message>
    <message>
        <source>It works by touch</source>
        <comment>poisoners_kit</comment>
        <translation>It works by touch</translation>
    </message>
    <message>
        <source>The GM adds no twist</source>
        <comment>poisoners_kit</comment>
        <translation>The GM adds no twist</translation>
    </message>
    <message>
        <source>It can’t be detected</source>
        <comment>poisoners_kit</comment>
        <translation>It can’t be detected</translation>
    </message>
    <message>
        <source>The kit regains a use</source>
        <comment>poisoners_kit</comment>
        <translation>The kit regains a use</translation>
    </message>
    <message>
        <source>Potion of healing</source>
        <comment>potion_of_healing</comment>
        <translation>Potion of healing</translation>
    </message>
    <message>
        <source>Clear a locked Condition</source>
        <comment>potion_of_healing</comment>
        <translation>Clear a locked Condition</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>provisions</comment>
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Share a meal: one no counts as yes</source>
        <comment>provisions</comment>
        <translation>Share a meal: one no counts as yes</translation>
    </message>
    <message>
        <source>Spellbook</source>
        <comment>spellbook</comment>
        <translation>Spellbook</translation>
    </message>
    <message>
        <source>Delicate grimoire</source>
        <comment>grimoire</comment>
        <translation>Delicate grimoire</translation>
    </message>
    <message>
        <source>Thieves&apos; tools</source>
        <comment>thieves_tools</comment>
        <translation>Thieves&apos; tools</translation>
    </message>
    <message>
        <source>Trap kit</source>
        <comment>trap_kit</comment>
        <translation>Trap kit</translation>
    </message>
    <message>
        <source>Set a trap</source>
        <comment>trap_kit</comment>
        <translation>Set a trap</translation>
    </message>
    <message>
        <source>Traps set</source>
        <comment>trap_kit</comment>
        <translation>Traps set</translation>
    </message>
    <message>
        <source>Bejeweled skull cap</source>
        <comment>skull_cap</comment>
        <translation>Bejeweled skull cap</translation>
    </message>
    <message>
        <source>The staff’s blossoms</source>
        <comment>staff_blossoms</comment>
        <translation>The staff’s blossoms</translation>
    </message>
    <message>
        <source>Potion of speed</source>
        <comment>potion_of_speed</comment>
        <translation>Potion of speed</translation>
    </message>
    <message>
        <source>Hasted</source>
        <comment>potion_of_speed</comment>
        <translation>Hasted</translation>
    </message>
    <message>
        <source>Potion of heroism</source>
        <comment>potion_of_heroism</comment>
        <translation>Potion of heroism</translation>
    </message>
    <message>
        <source>Heroism: a bonus to the roll</source>
        <comment>potion_of_heroism</comment>
        <translation>Heroism: a bonus to the roll</translation>
    </message>
    <message>
        <source>Heroism: +d4 damage</source>
        <comment>potion_of_heroism</comment>
        <translation>Heroism: +d4 damage</translation>
    </message>
    <message>
        <source>Heroism: advantage</source>
        <comment>potion_of_heroism</comment>
        <translation>Heroism: advantage</translation>
    </message>
    <message>
        <source>Potion of growth</source>
        <comment>potion_of_growth</comment>
        <translation>Potion of growth</translation>
    </message>
    <message>
        <source>Huge</source>
        <comment>potion_of_growth</comment>
        <translation>Huge</translation>
    </message>
    <message>
        <source>Potion of diminution</source>
        <comment>potion_of_diminution</comment>
        <translation>Potion of diminution</translation>
    </message>
    <message>
        <source>Tiny</source>
        <comment>potion_of_diminution</comment>
        <translation>Tiny</translation>
    </message>
    <message>
        <source>Restorative ointment</source>
        <comment>restorative_ointment</comment>
        <translation>Restorative ointment</translation>
    </message>
    <message>
        <source>Vicious weapon</source>
        <comment>vicious_weapon</comment>
        <translation>Vicious weapon</translation>
    </message>
    <message>
        <source>Holy weapon</source>
        <comment>holy</comment>
        <translation>Holy weapon</translation>
    </message>
    <message>
        <source>An enemy of the deity: advantage on damage</source>
        <comment>holy</comment>
        <translation>An enemy of the deity: advantage on damage</translation>
    </message>
    <message>
        <source>Whip</source>
        <comment>whip</comment>
        <translation>Whip</translation>
    </message>
    <message>
        <source>Disarm them, or catch a limb</source>
        <comment>whip</comment>
        <translation>Disarm them, or catch a limb</translation>
    </message>
    <message>
        <source>Amnesia</source>
        <comment>struggle_amnesia</comment>
        <translation>Amnesia</translation>
    </message>
    <message>
        <source>Memories</source>
        <comment>struggle_amnesia</comment>
        <translation>Memories</translation>
    </message>
    <message>
        <source>Betrayed</source>
        <comment>struggle_betrayed</comment>
        <translation>Betrayed</translation>
    </message>
    <message>
        <source>Caretaker</source>
        <comment>struggle_caretaker</comment>
        <translation>Caretaker</translation>
    </message>
    <message>
        <source>Coward</source>
        <comment>struggle_coward</comment>
        <translation>Coward</translation>
    </message>
    <message>
        <source>Fleeing or hiding: advantage and 1 XP</source>
        <comment>struggle_coward</comment>
        <translation>Fleeing or hiding: advantage and 1 XP</translation>
    </message>
    <message>
        <source>Dark Whisperer</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>Dark Whisperer</translation>
    </message>
    <message>
        <source>Whispers</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>Whispers</translation>
    </message>
    <message>
        <source>Heed the voice: advantage</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>Heed the voice: advantage</translation>
    </message>
    <message>
        <source>You hold out.</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>You hold out.</translation>
    </message>
    <message>
        <source>Disillusioned</source>
        <comment>struggle_disillusioned</comment>
        <translation>Disillusioned</translation>
    </message>
    <message>
        <source>Against deceit: advantage</source>
        <comment>struggle_disillusioned</comment>
        <translation>Against deceit: advantage</translation>
    </message>
    <message>
        <source>Ask one more question.</source>
        <comment>struggle_disillusioned</comment>
        <translation>Ask one more question.</translation>
    </message>
    <message>
        <source>Doomed</source>
        <comment>struggle_doomed</comment>
        <translation>Doomed</translation>
    </message>
    <message>
        <source>Doom</source>
        <comment>struggle_doomed</comment>
        <translation>Doom</translation>
    </message>
    <message>
        <source>Emotionally Scarred</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Emotionally Scarred</translation>
    </message>
    <message>
        <source>Instinct</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Instinct</translation>
    </message>
    <message>
        <source>Folk Hero</source>
        <comment>struggle_folk_hero</comment>
        <translation>Folk Hero</translation>
    </message>
    <message>
        <source>Defending commoners: an ally clears a Condition</source>
        <comment>struggle_folk_hero</comment>
        <translation>Defending commoners: an ally clears a Condition</translation>
    </message>
    <message>
        <source>Forbidden Romance</source>
        <comment>struggle_forbidden_romance</comment>
        <translation>Forbidden Romance</translation>
    </message>
    <message>
        <source>Hunted</source>
        <comment>struggle_hunted</comment>
        <translation>Hunted</translation>
    </message>
    <message>
        <source>Heat</source>
        <comment>struggle_hunted</comment>
        <translation>Heat</translation>
    </message>
    <message>
        <source>Indebted</source>
        <comment>struggle_indebted</comment>
        <translation>Indebted</translation>
    </message>
    <message>
        <source>Debt</source>
        <comment>struggle_indebted</comment>
        <translation>Debt</translation>
    </message>
    <message>
        <source>The creditor is satisfied</source>
        <comment>struggle_indebted</comment>
        <translation>The creditor is satisfied</translation>
    </message>
    <message>
        <source>You are left in peace.</source>
        <comment>struggle_indebted</comment>
        <translation>You are left in peace.</translation>
    </message>
    <message>
        <source>Innocent</source>
        <comment>struggle_innocent</comment>
        <translation>Innocent</translation>
    </message>
    <message>
        <source>Loner</source>
        <comment>struggle_loner</comment>
        <translation>Loner</translation>
    </message>
    <message>
        <source>Lost Heritage</source>
        <comment>struggle_lost_heritage</comment>
        <translation>Lost Heritage</translation>
    </message>
    <message>
        <source>On your people’s trail: advantage</source>
        <comment>struggle_lost_heritage</comment>
        <translation>On your people’s trail: advantage</translation>
    </message>
    <message>
        <source>Ominous Dreams</source>
        <comment>struggle_ominous_dreams</comment>
        <translation>Ominous Dreams</translation>
    </message>
    <message>
        <source>Wyrd</source>
        <comment>struggle_ominous_dreams</comment>
        <translation>Wyrd</translation>
    </message>
    <message>
        <source>Reroll a die</source>
        <comment>struggle_ominous_dreams</comment>
        <translation>Reroll a die</translation>
    </message>
    <message>
        <source>Pariah</source>
        <comment>struggle_pariah</comment>
        <translation>Pariah</translation>
    </message>
    <message>
        <source>They fear you: advantage</source>
        <comment>struggle_pariah</comment>
        <translation>They fear you: advantage</translation>
    </message>
    <message>
        <source>They don’t fear you: disadvantage</source>
        <comment>struggle_pariah</comment>
        <translation>They don’t fear you: disadvantage</translation>
    </message>
    <message>
        <source>Reformed</source>
        <comment>struggle_reformed</comment>
        <translation>Reformed</translation>
    </message>
    <message>
        <source>Guilt</source>
        <comment>struggle_reformed</comment>
        <translation>Guilt</translation>
    </message>
    <message>
        <source>A selfish act: advantage</source>
        <comment>struggle_reformed</comment>
        <translation>A selfish act: advantage</translation>
    </message>
    <message>
        <source>Someone from your past: add Guilt to damage</source>
        <comment>struggle_reformed</comment>
        <translation>Someone from your past: add Guilt to damage</translation>
    </message>
    <message>
        <source>Renowned</source>
        <comment>struggle_renowned</comment>
        <translation>Renowned</translation>
    </message>
    <message>
        <source>Fame</source>
        <comment>struggle_renowned</comment>
        <translation>Fame</translation>
    </message>
    <message>
        <source>Did you live up to your tale?</source>
        <comment>struggle_renowned</comment>
        <translation>Did you live up to your tale?</translation>
    </message>
    <message>
        <source>Secret Identity</source>
        <comment>struggle_secret_identity</comment>
        <translation>Secret Identity</translation>
    </message>
    <message>
        <source>Boxes</source>
        <comment>struggle_secret_identity</comment>
        <translation>Boxes</translation>
    </message>
    <message>
        <source>A Threat advances</source>
        <comment>struggle_secret_identity</comment>
        <translation>A Threat advances</translation>
    </message>
    <message>
        <source>Your enemies hear of you</source>
        <comment>struggle_secret_identity</comment>
        <translation>Your enemies hear of you</translation>
    </message>
    <message>
        <source>Treasure Obsession</source>
        <comment>struggle_treasure_obsession</comment>
        <translation>Treasure Obsession</translation>
    </message>
    <message>
        <source>Leads</source>
        <comment>struggle_treasure_obsession</comment>
        <translation>Leads</translation>
    </message>
    <message>
        <source>Ask about the treasure</source>
        <comment>struggle_treasure_obsession</comment>
        <translation>Ask about the treasure</translation>
    </message>
    <message>
        <source>Vengeful</source>
        <comment>struggle_vengeful</comment>
        <translation>Vengeful</translation>
    </message>
    <message>
        <source>Archenemy</source>
        <comment>struggle_vengeful</comment>
        <translation>Archenemy</translation>
    </message>
    <message>
        <source>On the hunt: stay at 1 HP</source>
        <comment>struggle_vengeful</comment>
        <translation>On the hunt: stay at 1 HP</translation>
    </message>
    <message>
        <source>Struggles</source>
        <translation>Struggles</translation>
    </message>
    <message>
        <source>You begin with your class&apos;s Starting Move. A Path gives its own, and opens four advanced Moves.</source>
        <translation>You begin with your class&apos;s Starting Move. A Path gives its own, and opens four advanced Moves.</translation>
    </message>
    <message>
        <source>What always applies is ticked in each roll that it touches. Untick it to leave it out, this once.</source>
        <translation>What always applies is ticked in each roll that it touches. Untick it to leave it out, this once.</translation>
    </message>
    <message>
        <source>A fight begins and ends when the table says so, and ends with the Scene at the latest.</source>
        <translation>A fight begins and ends when the table says so, and ends with the Scene at the latest.</translation>
    </message>
    <message>
        <source>NPCs</source>
        <translation>NPCs</translation>
    </message>
    <message>
        <source>An NPC&apos;s HP and damage come from how they fight and their size, and their armor from their best defense.</source>
        <translation>An NPC&apos;s HP and damage come from how they fight and their size, and their armor from their best defense.</translation>
    </message>
    <message>
        <source>When the GM marks an NPC&apos;s Condition, its Escalation happens. At 0 HP, or with all marked, they are defeated.</source>
        <translation>When the GM marks an NPC&apos;s Condition, its Escalation happens. At 0 HP, or with all marked, they are defeated.</translation>
    </message>
    <message>
        <source>An NPC with no Conditions is defeated only by damage.</source>
        <translation>An NPC with no Conditions is defeated only by damage.</translation>
    </message>
    <message>
        <source>What costs less than your Wealth is free, what costs the same takes 1 Treasure, and dearer things are out of reach.</source>
        <translation>What costs less than your Wealth is free, what costs the same takes 1 Treasure, and dearer things are out of reach.</translation>
    </message>
    <message>
        <source>A Threat is trouble that the GM grows behind the scenes. It has a name, something that it wants, and developments on the way there, any of which may be skipped.</source>
        <translation>A Threat is trouble that the GM grows behind the scenes. It has a name, something that it wants, and developments on the way there, any of which may be skipped.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>no limit</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>How often</translation>
    </message>
    <message>
        <source>A pool that it keeps</source>
        <translation>A pool that it keeps</translation>
    </message>
    <message>
        <source>Its boxes</source>
        <translation>Its boxes</translation>
    </message>
    <message>
        <source>It can help with</source>
        <translation>It can help with</translation>
    </message>
    <message>
        <source>By giving</source>
        <translation>By giving</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>End the fight</translation>
    </message>
    <message>
        <source>Begin a fight</source>
        <translation>Begin a fight</translation>
    </message>
    <message>
        <source>Shop…</source>
        <translation>Shop…</translation>
    </message>
    <message>
        <source>Sell…</source>
        <translation>Sell…</translation>
    </message>
    <message>
        <source>Add an ally…</source>
        <translation>Add an ally…</translation>
    </message>
    <message>
        <source>Moves from elsewhere…</source>
        <translation>Moves from elsewhere…</translation>
    </message>
    <message>
        <source>Reed, an otter</source>
        <translation>Reed, an otter</translation>
    </message>
    <message>
        <source>Ballads</source>
        <translation>Ballads</translation>
    </message>
    <message>
        <source>Proven {number}</source>
        <translation>Proven {number}</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Reload</translation>
    </message>
    <message>
        <source>Critical damage</source>
        <translation>Critical damage</translation>
    </message>
    <message>
        <source>Next Turn</source>
        <translation>Next Turn</translation>
    </message>
    <message>
        <source>First aid</source>
        <translation>First aid</translation>
    </message>
    <message>
        <source>Cast a power</source>
        <translation>Cast a power</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Powers</translation>
    </message>
    <message>
        <source>Buy an advance</source>
        <translation>Buy an advance</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>row {number}</translation>
    </message>
    <message>
        <source>melee</source>
        <translation>melee</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>impact</translation>
    </message>
    <message>
        <source>rending</source>
        <translation>rending</translation>
    </message>
    <message>
        <source>explosive</source>
        <translation>explosive</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energy</translation>
    </message>
    <message>
        <source>chemical</source>
        <translation>chemical</translation>
    </message>
    <message>
        <source>head</source>
        <translation>head</translation>
    </message>
    <message>
        <source>right arm</source>
        <translation>right arm</translation>
    </message>
    <message>
        <source>left arm</source>
        <translation>left arm</translation>
    </message>
    <message>
        <source>torso</source>
        <translation>torso</translation>
    </message>
    <message>
        <source>right leg</source>
        <translation>right leg</translation>
    </message>
    <message>
        <source>left leg</source>
        <translation>left leg</translation>
    </message>
    <message>
        <source>arm</source>
        <translation>arm</translation>
    </message>
    <message>
        <source>leg</source>
        <translation>leg</translation>
    </message>
    <message>
        <source>Standard attack</source>
        <translation>Standard attack</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>All out</source>
        <translation>All out</translation>
    </message>
    <message>
        <source>Careful attack</source>
        <translation>Careful attack</translation>
    </message>
    <message>
        <source>Single shot</source>
        <translation>Single shot</translation>
    </message>
    <message>
        <source>Short burst</source>
        <translation>Short burst</translation>
    </message>
    <message>
        <source>Long burst</source>
        <translation>Long burst</translation>
    </message>
    <message>
        <source>point blank</source>
        <translation>point blank</translation>
    </message>
    <message>
        <source>short range</source>
        <translation>short range</translation>
    </message>
    <message>
        <source>normal range</source>
        <translation>normal range</translation>
    </message>
    <message>
        <source>long range</source>
        <translation>long range</translation>
    </message>
    <message>
        <source>extreme range</source>
        <translation>extreme range</translation>
    </message>
    <message>
        <source>aiming</source>
        <translation>aiming</translation>
    </message>
    <message>
        <source>dim light</source>
        <translation>dim light</translation>
    </message>
    <message>
        <source>smoke</source>
        <translation>smoke</translation>
    </message>
    <message>
        <source>darkness</source>
        <translation>darkness</translation>
    </message>
    <message>
        <source>attacker blind</source>
        <translation>attacker blind</translation>
    </message>
    <message>
        <source>target prone or running</source>
        <translation>target prone or running</translation>
    </message>
    <message>
        <source>target stunned</source>
        <translation>target stunned</translation>
    </message>
    <message>
        <source>target surprised</source>
        <translation>target surprised</translation>
    </message>
    <message>
        <source>two to one</source>
        <translation>two to one</translation>
    </message>
    <message>
        <source>three to one</source>
        <translation>three to one</translation>
    </message>
    <message>
        <source>higher ground</source>
        <translation>higher ground</translation>
    </message>
    <message>
        <source>attacker pinned</source>
        <translation>attacker pinned</translation>
    </message>
    <message>
        <source>shooting into melee</source>
        <translation>shooting into melee</translation>
    </message>
    <message>
        <source>A rate of fire is written like S/3/10, with a dash for a missing mode.</source>
        <translation>A rate of fire is written like S/3/10, with a dash for a missing mode.</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Blind</translation>
    </message>
    <message>
        <source>Surprised</source>
        <translation>Surprised</translation>
    </message>
    <message>
        <source>Put out the fire</source>
        <translation>Put out the fire</translation>
    </message>
    <message>
        <source>Stop the bleeding</source>
        <translation>Stop the bleeding</translation>
    </message>
    <message>
        <source>Roll on Phenomena</source>
        <translation>Roll on Phenomena</translation>
    </message>
    <message>
        <source>Reaction used</source>
        <translation>Reaction used</translation>
    </message>
    <message>
        <source>full action</source>
        <translation>full action</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Circumstances</source>
        <translation>Circumstances</translation>
    </message>
    <message>
        <source>{weapon} has no such mode.</source>
        <translation>{weapon} has no such mode.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n round(s); loaded: {number}.</source>
        <translation>
            <numerusform>It takes %n round; loaded: {number}.</numerusform>
            <numerusform>It takes %n rounds; loaded: {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{weapon} is jammed.</source>
        <translation>{weapon} is jammed.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Range</translation>
    </message>
    <message>
        <source>Called shot</source>
        <translation>Called shot</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Cover</translation>
    </message>
    <message>
        <source>Put the degrees in place of a lower damage die</source>
        <translation>Put the degrees in place of a lower damage die</translation>
    </message>
    <message>
        <source>Take the blow</source>
        <translation>Take the blow</translation>
    </message>
    <message>
        <source>{name}: defence</source>
        <translation>{name}: defence</translation>
    </message>
    <message>
        <source>with a reroll {percent}%</source>
        <translation>with a reroll {percent}%</translation>
    </message>
    <message>
        <source>{weapon} is ready.</source>
        <translation>{weapon} is ready.</translation>
    </message>
    <message>
        <source>Half the rating, and never Phenomena.</source>
        <translation>Half the rating, and never Phenomena.</translation>
    </message>
    <message>
        <source>Phenomena on a success with equal digits, and on 99.</source>
        <translation>Phenomena on a success with equal digits, and on 99.</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Push</translation>
    </message>
    <message>
        <source>A higher rating, and always Phenomena.</source>
        <translation>A higher rating, and always Phenomena.</translation>
    </message>
    <message>
        <source>{name} has no Psy Rating to cast with.</source>
        <translation>{name} has no Psy Rating to cast with.</translation>
    </message>
    <message>
        <source>Phenomena {percent}%</source>
        <translation>Phenomena {percent}%</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Power</translation>
    </message>
    <message>
        <source>unreliable</source>
        <comment>weapon</comment>
        <translation>unreliable</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>ordinary</translation>
    </message>
    <message>
        <source>reliable</source>
        <translation>reliable</translation>
    </message>
    <message>
        <source>Magic, experience and Infamy</source>
        <translation>Magic, experience and Infamy</translation>
    </message>
    <message>
        <source>Armor by location</source>
        <translation>Armor by location</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Nature</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Shooting</translation>
    </message>
    <message>
        <source>Qualities</source>
        <translation>Qualities</translation>
    </message>
    <message>
        <source>Kind</source>
        <comment>of weapon</comment>
        <translation>Kind</translation>
    </message>
    <message>
        <source>either</source>
        <translation>either</translation>
    </message>
    <message>
        <source>Damage type</source>
        <translation>Damage type</translation>
    </message>
    <message>
        <source>Rate of fire</source>
        <translation>Rate of fire</translation>
    </message>
    <message>
        <source>Magazine</source>
        <translation>Magazine</translation>
    </message>
    <message>
        <source>0 if rounds aren&apos;t counted</source>
        <translation>0 if rounds aren&apos;t counted</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Loaded</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>allied</source>
        <translation>allied</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>hostile</source>
        <translation>hostile</translation>
    </message>
    <message>
        <source>Experience for each d100 character</source>
        <translation>Experience for each d100 character</translation>
    </message>
    <message>
        <source>Usually 100 to 1,000</source>
        <translation>Usually 100 to 1,000</translation>
    </message>
    <message>
        <source>It has no further step.</source>
        <translation>It has no further step.</translation>
    </message>
    <message>
        <source>The talent&apos;s tier</source>
        <translation>The talent&apos;s tier</translation>
    </message>
    <message>
        <source>Aptitude</source>
        <translation>Aptitude</translation>
    </message>
    <message>
        <source>Unspent: {number}</source>
        <translation>Unspent: {number}</translation>
    </message>
    <message>
        <source>Choose one Characteristic, Skill or talent.</source>
        <translation>Choose one Characteristic, Skill or talent.</translation>
    </message>
    <message>
        <source>It costs {cost} experience; unspent: {number}.</source>
        <translation>It costs {cost} experience; unspent: {number}.</translation>
    </message>
    <message>
        <source>Nobody has an untreated injury.</source>
        <translation>Nobody has an untreated injury.</translation>
    </message>
    <message>
        <source>{name}: leave out</source>
        <translation>{name}: leave out</translation>
    </message>
    <message>
        <source>Damage to a Characteristic</source>
        <translation>Damage to a Characteristic</translation>
    </message>
    <message>
        <source>Test Toughness</source>
        <translation>Test Toughness</translation>
    </message>
    <message>
        <source>Assistants</source>
        <translation>Assistants</translation>
    </message>
    <message>
        <source>+10 each, and a degree each on a success</source>
        <translation>+10 each, and a degree each on a success</translation>
    </message>
    <message>
        <source>That test has had its result, so it is too late to reroll.</source>
        <translation>That test has had its result, so it is too late to reroll.</translation>
    </message>
    <message>
        <source>For how many rounds</source>
        <translation>For how many rounds</translation>
    </message>
    <message>
        <source>0 if it lasts until it is ended</source>
        <translation>0 if it lasts until it is ended</translation>
    </message>
    <message>
        <source>End: {status}</source>
        <translation>End: {status}</translation>
    </message>
    <message>
        <source>Try to end: {status}</source>
        <translation>Try to end: {status}</translation>
    </message>
    <message>
        <source>Roll initiative first.</source>
        <translation>Roll initiative first.</translation>
    </message>
    <message>
        <source>If only the loser is Unnatural in what was tested, the scores count as level.</source>
        <translation>If only the loser is Unnatural in what was tested, the scores count as level.</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attacks</translation>
    </message>
    <message>
        <source>An attack tests WS in melee, and BS at range. Its one reroll comes before the defence and the damage.</source>
        <translation>An attack tests WS in melee, and BS at range. Its one reroll comes before the defence and the damage.</translation>
    </message>
    <message>
        <source>A short burst hits once for every two degrees, rounded up, and a long one once for each, up to its rate.</source>
        <translation>A short burst hits once for every two degrees, rounded up, and a long one once for each, up to its rate.</translation>
    </message>
    <message>
        <source>The roll&apos;s digits, swapped, say where the first two hits land. The rest hit the torso.</source>
        <translation>The roll&apos;s digits, swapped, say where the first two hits land. The rest hit the torso.</translation>
    </message>
    <message>
        <source>A hit that leaves Wounds below 0 is critical damage. So is a die at its maximum, by a d5. The rows are in your book.</source>
        <translation>A hit that leaves Wounds below 0 is critical damage. So is a die at its maximum, by a d5. The rows are in your book.</translation>
    </message>
    <message>
        <source>A defence turns aside the last hits.</source>
        <translation>A defence turns aside the last hits.</translation>
    </message>
    <message>
        <source>Reactions are counted, and never forbidden.</source>
        <translation>Reactions are counted, and never forbidden.</translation>
    </message>
    <message>
        <source>A Parry is made with your best balanced melee weapon.</source>
        <translation>A Parry is made with your best balanced melee weapon.</translation>
    </message>
    <message>
        <source>A foe&apos;s Toughness and Agility are ten times their bonuses, and it knows Dodge and Parry at +0.</source>
        <translation>A foe&apos;s Toughness and Agility are ten times their bonuses, and it knows Dodge and Parry at +0.</translation>
    </message>
    <message>
        <source>Turns and statuses</source>
        <translation>Turns and statuses</translation>
    </message>
    <message>
        <source>Initiative is 1d10 + A.b, and a tie goes to the higher Agility. A newcomer joins as the next round starts.</source>
        <translation>Initiative is 1d10 + A.b, and a tie goes to the higher Agility. A newcomer joins as the next round starts.</translation>
    </message>
    <message>
        <source>as your turn ends, roll d10 less your blood loss. 1–5 adds a level, and 0 or less is death.</source>
        <translation>as your turn ends, roll d10 less your blood loss. 1–5 adds a level, and 0 or less is death.</translation>
    </message>
    <message>
        <source>pass a W test or lose the turn. As it ends, take 1d10 past armor, and 1 Fatigue.</source>
        <translation>pass a W test or lose the turn. As it ends, take 1d10 past armor, and 1 Fatigue.</translation>
    </message>
    <message>
        <source>once for each injury, a Medicae test heals I.b of light Wounds, 2 of heavy ones, or 1 below 0.</source>
        <translation>once for each injury, a Medicae test heals I.b of light Wounds, 2 of heavy ones, or 1 below 0.</translation>
    </message>
    <message>
        <source>Of the statuses, only blindness, bleeding and fire outlast the Scene.</source>
        <translation>Of the statuses, only blindness, bleeding and fire outlast the Scene.</translation>
    </message>
    <message>
        <source>Powers and experience</source>
        <translation>Powers and experience</translation>
    </message>
    <message>
        <source>Casting tests W, with +5 for each point of the rating that you use. Each sustained power takes 1 from your Psy Rating.</source>
        <translation>Casting tests W, with +5 for each point of the rating that you use. Each sustained power takes 1 from your Psy Rating.</translation>
    </message>
    <message>
        <source>An advance costs more with each step, and by your aptitude for it.</source>
        <translation>An advance costs more with each step, and by your aptitude for it.</translation>
    </message>
    <message>
        <source>Phenomena follow the roll that stands after any reroll.</source>
        <translation>Phenomena follow the roll that stands after any reroll.</translation>
    </message>
    <message>
        <source>gains {number} experience</source>
        <translation>gains {number} experience</translation>
    </message>
    <message>
        <source>spends {number} experience</source>
        <translation>spends {number} experience</translation>
    </message>
    <message>
        <source>assistants</source>
        <translation>assistants</translation>
    </message>
    <message>
        <source>called shot</source>
        <translation>called shot</translation>
    </message>
    <message>
        <source>balance</source>
        <translation>balance</translation>
    </message>
    <message>
        <source>a critical roll</source>
        <translation>a critical roll</translation>
    </message>
    <message>
        <source>{text} → {other}</source>
        <translation>{text} → {other}</translation>
    </message>
    <message>
        <source>A hit, {text}: {number} damage</source>
        <translation>A hit, {text}: {number} damage</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) turned aside</source>
        <translation>
            <numerusform>%n hit turned aside</numerusform>
            <numerusform>%n hits turned aside</numerusform>
        </translation>
    </message>
    <message>
        <source>The degrees take the place of a die: {number}</source>
        <translation>The degrees take the place of a die: {number}</translation>
    </message>
    <message>
        <source>{text} jams.</source>
        <translation>{text} jams.</translation>
    </message>
    <message numerus="yes">
        <source>{text}: %n round(s) left</source>
        <translation>
            <numerusform>{text}: %n round left</numerusform>
            <numerusform>{text}: %n rounds left</numerusform>
        </translation>
    </message>
    <message>
        <source>makes {text} ready</source>
        <translation>makes {text} ready</translation>
    </message>
    <message>
        <source>{other}: {text}</source>
        <translation>{other}: {text}</translation>
    </message>
    <message>
        <source>{other}: “{text}” ends</source>
        <translation>{other}: “{text}” ends</translation>
    </message>
    <message>
        <source>{other}: blood loss {number}</source>
        <translation>{other}: blood loss {number}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Round {number}</translation>
    </message>
    <message>
        <source>{other} acts.</source>
        <translation>{other} acts.</translation>
    </message>
    <message>
        <source>{other} loses the turn.</source>
        <translation>{other} loses the turn.</translation>
    </message>
    <message>
        <source>Phenomena follow, at {signed}.</source>
        <translation>Phenomena follow, at {signed}.</translation>
    </message>
    <message>
        <source>sustains “{text}”</source>
        <translation>sustains “{text}”</translation>
    </message>
    <message>
        <source>lets “{text}” go</source>
        <translation>lets “{text}” go</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>bound</translation>
    </message>
    <message>
        <source>unbound</source>
        <translation>unbound</translation>
    </message>
    <message>
        <source>daemonic</source>
        <translation>daemonic</translation>
    </message>
    <message>
        <source>The epic deed</source>
        <translation>The epic deed</translation>
    </message>
    <message>
        <source>The pool grows by one, for good.</source>
        <translation>The pool grows by one, for good.</translation>
    </message>
    <message>
        <source>Award</source>
        <translation>Award</translation>
    </message>
    <message>
        <source>Cancel a forced reroll</source>
        <translation>Cancel a forced reroll</translation>
    </message>
    <message>
        <source>A Fate Point at the table</source>
        <translation>A Fate Point at the table</translation>
    </message>
    <message>
        <source>What for?</source>
        <translation>What for?</translation>
    </message>
    <message>
        <source>Spend</source>
        <translation>Spend</translation>
    </message>
    <message>
        <source>magazine {number}</source>
        <translation>magazine {number}</translation>
    </message>
    <message>
        <source>Psy Rating {number}</source>
        <translation>Psy Rating {number}</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Growth</translation>
    </message>
    <message>
        <source>Add a power</source>
        <translation>Add a power</translation>
    </message>
    <message>
        <source>jammed</source>
        <translation>jammed</translation>
    </message>
    <message>
        <source>sustained</source>
        <translation>sustained</translation>
    </message>
    <message>
        <source>Sustain: {name}</source>
        <translation>Sustain: {name}</translation>
    </message>
    <message>
        <source>Boost or reroll a roll made at the table…</source>
        <translation>Boost or reroll a roll made at the table…</translation>
    </message>
    <message>
        <source>The caster unravels into one red thread, which is drawn swiftly through the seam. They are destroyed, unless Fate steps in.</source>
        <translation>The caster unravels into one red thread, which is drawn swiftly through the seam. They are destroyed, unless Fate steps in.</translation>
    </message>
    <message>
        <source>{name} has no sheet here.</source>
        <translation>{name} has no sheet here.</translation>
    </message>
    <message>
        <source>Catch up from paper</source>
        <translation>Catch up from paper</translation>
    </message>
    <message>
        <source>Their degrees, if announced</source>
        <translation>Their degrees, if announced</translation>
    </message>
    <message>
        <source>Below 0 for a failure</source>
        <translation>Below 0 for a failure</translation>
    </message>
    <message>
        <source>The other side&apos;s degrees are announced: {signed}.</source>
        <translation>The other side&apos;s degrees are announced: {signed}.</translation>
    </message>
    <message>
        <source>Help from another player</source>
        <translation>Help from another player</translation>
    </message>
    <message>
        <source>{name} is another player&apos;s character</source>
        <translation>{name} is another player&apos;s character</translation>
    </message>
    <message>
        <source>Type a total, or 10+, 7-9 or 6-.</source>
        <translation>Type a total, or 10+, 7-9 or 6-.</translation>
    </message>
    <message>
        <source>Taken by Death</source>
        <translation>Taken by Death</translation>
    </message>
    <message>
        <source>The Move&apos;s name</source>
        <translation>The Move&apos;s name</translation>
    </message>
    <message>
        <source>A Move of theirs</source>
        <translation>A Move of theirs</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>0 for advantage</source>
        <translation>0 for advantage</translation>
    </message>
    <message>
        <source>Before your armor</source>
        <translation>Before your armor</translation>
    </message>
    <message>
        <source>{other} marks a Condition.</source>
        <translation>{other} marks a Condition.</translation>
    </message>
    <message>
        <source>{other} clears a Condition.</source>
        <translation>{other} clears a Condition.</translation>
    </message>
    <message>
        <source>{other} marks {number} XP.</source>
        <translation>{other} marks {number} XP.</translation>
    </message>
    <message>
        <source>{other} regains HP.</source>
        <translation>{other} regains HP.</translation>
    </message>
    <message>
        <source>{other} takes {number} damage.</source>
        <translation>{other} takes {number} damage.</translation>
    </message>
    <message>
        <source>{other} takes {number} piercing damage.</source>
        <translation>{other} takes {number} piercing damage.</translation>
    </message>
    <message>
        <source>{other} gains 1 Depth.</source>
        <translation>{other} gains 1 Depth.</translation>
    </message>
    <message>
        <source>{other} notes it on their own sheet.</source>
        <translation>{other} notes it on their own sheet.</translation>
    </message>
    <message>
        <source>{other} leads the way.</source>
        <translation>{other} leads the way.</translation>
    </message>
    <message>
        <source>{other} helps, and pays for it on their own sheet.</source>
        <translation>{other} helps, and pays for it on their own sheet.</translation>
    </message>
    <message>
        <source>{other} offers comfort.</source>
        <translation>{other} offers comfort.</translation>
    </message>
    <message numerus="yes">
        <source>{other} takes %n comfort(s).</source>
        <translation>
            <numerusform>{other} takes %n comfort.</numerusform>
            <numerusform>{other} takes %n comforts.</numerusform>
        </translation>
    </message>
    <message>
        <source>is helped by “{text}”</source>
        <translation>is helped by “{text}”</translation>
    </message>
    <message>
        <source>The ritual is amended: {text}</source>
        <translation>The ritual is amended: {text}</translation>
    </message>
    <message>
        <source>Give a total or dice, and not both.</source>
        <translation>Give a total or dice, and not both.</translation>
    </message>
    <message>
        <source>The sheet is as it was after session {number}.</source>
        <translation>The sheet is as it was after session {number}.</translation>
    </message>
    <message>
        <source>The session&apos;s number</source>
        <translation>The session&apos;s number</translation>
    </message>
    <message>
        <source>Copy what the paper says. No Move follows from it.</source>
        <translation>Copy what the paper says. No Move follows from it.</translation>
    </message>
    <message>
        <source>{other} is at the table, with a sheet of their own.</source>
        <translation>{other} is at the table, with a sheet of their own.</translation>
    </message>
    <message>
        <source>announced at the table</source>
        <translation>announced at the table</translation>
    </message>
    <message>
        <source>Another player&apos;s character</source>
        <translation>Another player&apos;s character</translation>
    </message>
    <message>
        <source>has their sheet updated</source>
        <translation>has their sheet updated</translation>
    </message>
    <message>
        <source>update the characters who are there already</source>
        <translation>update the characters who are there already</translation>
    </message>
    <message>
        <source>Export a character, with the notes</source>
        <translation>Export a character, with the notes</translation>
    </message>
    <message>
        <source>Here already, as {name}.</source>
        <translation>Here already, as {name}.</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>Nothing differs.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Update</translation>
    </message>
    <message>
        <source>Catch up from paper…</source>
        <translation>Catch up from paper…</translation>
    </message>
    <message>
        <source>Export without the notes…</source>
        <translation>Export without the notes…</translation>
    </message>
    <message>
        <source>My character</source>
        <translation>My character</translation>
    </message>
    <message>
        <source>Your character</source>
        <translation>Your character</translation>
    </message>
    <message>
        <source>The lowest was taken.</source>
        <translation>The lowest was taken.</translation>
    </message>
    <message>
        <source>Dice can be multiplied only by a number</source>
        <translation>Dice can be multiplied only by a number</translation>
    </message>
    <message>
        <source>Expected a closing bracket here</source>
        <translation>Expected a closing bracket here</translation>
    </message>
    <message>
        <source>Wyrdbook has “{name}” built in: take it on a Level Up, and it applies itself.</source>
        <translation>Wyrdbook has “{name}” built in: take it on a Level Up, and it applies itself.</translation>
    </message>
    <message>
        <source>Its list became a pick on every use. Remove it if it is chosen only once.</source>
        <translation>Its list became a pick on every use. Remove it if it is chosen only once.</translation>
    </message>
    <message>
        <source>Blocks that are marked as the GM&apos;s secret were left out.</source>
        <translation>Blocks that are marked as the GM&apos;s secret were left out.</translation>
    </message>
    <message>
        <source>Rows with a link whose words are not in the file: {numbers}.</source>
        <translation>Rows with a link whose words are not in the file: {numbers}.</translation>
    </message>
    <message>
        <source>The column “{name}” was read as each row&apos;s odds.</source>
        <translation>The column “{name}” was read as each row&apos;s odds.</translation>
    </message>
    <message>
        <source>Another program is holding it. Close it there, and try again.</source>
        <translation>Another program is holding it. Close it there, and try again.</translation>
    </message>
    <message>
        <source>Role: {name}</source>
        <translation>Role: {name}</translation>
    </message>
    <message>
        <source>The line is not one JSON object. Write each action on its own line, as {example}</source>
        <translation>The line is not one JSON object. Write each action on its own line, as {example}</translation>
    </message>
    <message>
        <source>Witchfire</source>
        <translation>Witchfire</translation>
    </message>
    <message>
        <source>Repeating crossbow</source>
        <translation>Repeating crossbow</translation>
    </message>
    <message>
        <source>Raider</source>
        <translation>Raider</translation>
    </message>
    <message>
        <source>she/her</source>
        <translation>she/her</translation>
    </message>
    <message>
        <source>If empty, the GM says it later</source>
        <translation>If empty, the GM says it later</translation>
    </message>
    <message>
        <source>“{entry}”</source>
        <translation>“{entry}”</translation>
    </message>
    <message>
        <source>Finish or cancel “{move}” first: its dice are thrown.</source>
        <translation>Finish or cancel “{move}” first: its dice are thrown.</translation>
    </message>
    <message>
        <source>{percent}% to win</source>
        <translation>{percent}% to win</translation>
    </message>
    <message>
        <source>Apply row {number}…</source>
        <translation>Apply row {number}…</translation>
    </message>
    <message>
        <source>Hits dodged or parried</source>
        <translation>Hits dodged or parried</translation>
    </message>
    <message>
        <source>Location</source>
        <comment>of a hit</comment>
        <translation>Location</translation>
    </message>
    <message>
        <source>A Willpower test: a success ends it.</source>
        <translation>A Willpower test: a success ends it.</translation>
    </message>
    <message>
        <source>A Willpower test: a failure loses the turn.</source>
        <translation>A Willpower test: a failure loses the turn.</translation>
    </message>
    <message>
        <source>An Agility test at −20: a success puts the fire out.</source>
        <translation>An Agility test at −20: a success puts the fire out.</translation>
    </message>
    <message>
        <source>A Medicae test at −10: a success stops the bleeding.</source>
        <translation>A Medicae test at −10: a success stops the bleeding.</translation>
    </message>
    <message>
        <source>Damage type: {text}; penetration {number}</source>
        <translation>Damage type: {text}; penetration {number}</translation>
    </message>
    <message>
        <source>A die shows its maximum: critical damage by a d5.</source>
        <translation>A die shows its maximum: critical damage by a d5.</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>%n use</numerusform>
            <numerusform>%n uses</numerusform>
        </translation>
    </message>
    <message>
        <source>not counting: {names}</source>
        <translation>not counting: {names}</translation>
    </message>
    <message>
        <source>Conditions that you clear</source>
        <translation>Conditions that you clear</translation>
    </message>
    <message numerus="yes">
        <source>{name} picks %n time(s): to clear a Condition, to gain 1 Depth toward you, or to let you clear one.</source>
        <translation>
            <numerusform>{name} picks %n time: to clear a Condition, to gain 1 Depth toward you, or to let you clear one.</numerusform>
            <numerusform>{name} picks %n times: to clear a Condition, to gain 1 Depth toward you, or to let you clear one.</numerusform>
        </translation>
    </message>
    <message>
        <source>{text}: {signed} to your damage</source>
        <translation>{text}: {signed} to your damage</translation>
    </message>
    <message>
        <source>can gain no more Depth with {text}</source>
        <translation>can gain no more Depth with {text}</translation>
    </message>
    <message>
        <source>Mag {number}</source>
        <translation>Mag {number}</translation>
    </message>
    <message>
        <source>Damage or heal</source>
        <translation>Damage or heal</translation>
    </message>
    <message>
        <source>If it is damage</source>
        <translation>If it is damage</translation>
    </message>
    <message>
        <source>Take one suit of armor, not two.</source>
        <translation>Take one suit of armor, not two.</translation>
    </message>
    <message>
        <source>A weapon of balance −2 can&apos;t parry.</source>
        <translation>A weapon of balance −2 can&apos;t parry.</translation>
    </message>
    <message>
        <source>Who gives it?</source>
        <translation>Who gives it?</translation>
    </message>
    <message>
        <source>stops {number} with T.b</source>
        <translation>stops {number} with T.b</translation>
    </message>
    <message>
        <source>the higher counts</source>
        <translation>the higher counts</translation>
    </message>
    <message>
        <source>the lower counts</source>
        <translation>the lower counts</translation>
    </message>
    <message>
        <source>Depth with {other}: {number}</source>
        <translation>Depth with {other}: {number}</translation>
    </message>
    <message>
        <source>Depth with {text}: {number}</source>
        <translation>Depth with {text}: {number}</translation>
    </message>
    <message>
        <source>Another copy of this campaign was played further, and can&apos;t be found now.</source>
        <translation>Another copy of this campaign was played further, and can&apos;t be found now.</translation>
    </message>
    <message>
        <source>This file was replaced by an older or different copy, perhaps by a sync client.</source>
        <translation>This file was replaced by an older or different copy, perhaps by a sync client.</translation>
    </message>
    <message numerus="yes">
        <source>The backup of {when} holds %n step(s) that this file lacks, up to session {number}.</source>
        <translation>
            <numerusform>The backup of {when} holds %n step that this file lacks, from session {number}.</numerusform>
            <numerusform>The backup of {when} holds %n steps that this file lacks, up to session {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That backup is {path}. To restore it, or to dismiss this notice, open the campaign in the window.</source>
        <translation>That backup is {path}. To restore it, or to dismiss this notice, open the campaign in the window.</translation>
    </message>
    <message>
        <source>None yet. One is made as each session starts and ends, and as the campaign is closed.</source>
        <translation>None yet. One is made as each session starts and ends, and as the campaign is closed.</translation>
    </message>
    <message>
        <source>During session {number}</source>
        <translation>During session {number}</translation>
    </message>
    <message>
        <source>After session {number}</source>
        <translation>After session {number}</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n step(s) that the current file lacks.</source>
        <translation>
            <numerusform>It holds %n step that the current file lacks.</numerusform>
            <numerusform>It holds %n steps that the current file lacks.</numerusform>
        </translation>
    </message>
    <message>
        <source>A session has ended or begun since the dice were thrown, so this Move can&apos;t go on.</source>
        <translation>A session has ended or begun since the dice were thrown, so this Move can&apos;t go on.</translation>
    </message>
    <message>
        <source>Someone new has joined since the dice were thrown, so this Move can&apos;t go on.</source>
        <translation>Someone new has joined since the dice were thrown, so this Move can&apos;t go on.</translation>
    </message>
    <message>
        <source>Corrected with Back, after the dice had fallen.</source>
        <translation>Corrected with Back, after the dice had fallen.</translation>
    </message>
    <message>
        <source>A Fate Point is declared before the dice fall, so it can&apos;t be added or taken back now.</source>
        <translation>A Fate Point is declared before the dice fall, so it can&apos;t be added or taken back now.</translation>
    </message>
    <message>
        <source>That is already spent on “{move}”, whose dice are thrown. Finish or cancel it first.</source>
        <translation>That is already spent on “{move}”, whose dice are thrown. Finish or cancel it first.</translation>
    </message>
    <message>
        <source>Give the opponent&apos;s target, or the degrees that they announced.</source>
        <translation>Give the opponent&apos;s target, or the degrees that they announced.</translation>
    </message>
    <message>
        <source>This entry was damaged in the file, so it may be wrong or incomplete.</source>
        <translation>This entry was damaged in the file, so it may be wrong or incomplete.</translation>
    </message>
    <message numerus="yes">
        <source>An old step of this campaign was damaged, and the sheets have been recovered. It may have hidden someone, so %n step(s) and any notes written during them are now for the GM only.</source>
        <translation>
            <numerusform>An old step of this campaign was damaged, and the sheets have been recovered. It may have hidden someone, so %n step and any notes written during it are now for the GM only.</numerusform>
            <numerusform>An old step of this campaign was damaged, and the sheets have been recovered. It may have hidden someone, so %n steps and any notes written during them are now for the GM only.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept when the file was lost, replaced or damaged</source>
        <translation>Kept when the file was lost, replaced or damaged</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Applies to</translation>
    </message>
    <message>
        <source>all tests</source>
        <translation>all tests</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Reliability</translation>
    </message>
    <message>
        <source>Sustained</source>
        <translation>Sustained</translation>
    </message>
    <message>
        <source>First aid has been tried</source>
        <translation>First aid has been tried</translation>
    </message>
    <message>
        <source>as on the torso</source>
        <translation>as on the torso</translation>
    </message>
    <message>
        <source>Bought with experience</source>
        <translation>Bought with experience</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Cost</translation>
    </message>
    <message>
        <source>A roll on Phenomena is due</source>
        <translation>A roll on Phenomena is due</translation>
    </message>
    <message>
        <source>not chosen yet</source>
        <translation>not chosen yet</translation>
    </message>
    <message>
        <source>Used in this session</source>
        <translation>Used in this session</translation>
    </message>
    <message>
        <source>Times used</source>
        <translation>Times used</translation>
    </message>
    <message>
        <source>Held for later</source>
        <translation>Held for later</translation>
    </message>
    <message>
        <source>as before</source>
        <translation>as before</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>edited</translation>
    </message>
    <message>
        <source>This campaign has its own version of these rules, and keeps it: {names}.</source>
        <translation>This campaign has its own version of these rules, and keeps it: {names}.</translation>
    </message>
    <message>
        <source>abandoned</source>
        <comment>ritual</comment>
        <translation>abandoned</translation>
    </message>
    <message>
        <source>complete</source>
        <comment>ritual</comment>
        <translation>complete</translation>
    </message>
    <message>
        <source>{met} of {count} met</source>
        <translation>{met} of {count} met</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Requirement</translation>
    </message>
    <message>
        <source>met</source>
        <comment>requirement</comment>
        <translation>met</translation>
    </message>
    <message>
        <source>not met</source>
        <comment>requirement</comment>
        <translation>not met</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>ritual</comment>
        <translation>Abandoned</translation>
    </message>
    <message>
        <source>{xp} at level {level}</source>
        <translation>{xp} at level {level}</translation>
    </message>
    <message>
        <source>Kind</source>
        <comment>of Move</comment>
        <translation>Kind</translation>
    </message>
    <message>
        <source>The stat to add</source>
        <translation>The stat to add</translation>
    </message>
    <message>
        <source>Questions that add 1</source>
        <translation>Questions that add 1</translation>
    </message>
    <message>
        <source>Pools, limits and bonuses</source>
        <translation>Pools, limits and bonuses</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Path</translation>
    </message>
    <message>
        <source>May reveal the Struggle</source>
        <translation>May reveal the Struggle</translation>
    </message>
    <message>
        <source>Relationship</source>
        <translation>Relationship</translation>
    </message>
    <message>
        <source>A deity</source>
        <translation>A deity</translation>
    </message>
    <message>
        <source>added</source>
        <comment>entry</comment>
        <translation>added</translation>
    </message>
    <message>
        <source>removed</source>
        <comment>entry</comment>
        <translation>removed</translation>
    </message>
    <message>
        <source>kept</source>
        <comment>entry</comment>
        <translation>kept</translation>
    </message>
    <message>
        <source>A later copy of this sheet has been taken already, so nothing needs to change.</source>
        <translation>A later copy of this sheet has been taken already, so nothing needs to change.</translation>
    </message>
    <message>
        <source>The character will be hidden from the players.</source>
        <translation>The character will be hidden from the players.</translation>
    </message>
    <message>
        <source>The notes will be hidden from the players.</source>
        <translation>The notes will be hidden from the players.</translation>
    </message>
    <message>
        <source>The character returns to the party.</source>
        <translation>The character returns to the party.</translation>
    </message>
    <message>
        <source>{what} changed on both sides. The campaign keeps “{ours}”; the file has “{theirs}”.</source>
        <translation>{what} changed on both sides. The campaign keeps “{ours}”; the file has “{theirs}”.</translation>
    </message>
    <message>
        <source>These choices don&apos;t fit together.</source>
        <translation>These choices don&apos;t fit together.</translation>
    </message>
    <message>
        <source>Both sides edited the notes, and both edits stay.</source>
        <translation>Both sides edited the notes, and both edits stay.</translation>
    </message>
    <message>
        <source>the earlier picture</source>
        <translation>the earlier picture</translation>
    </message>
    <message>
        <source>a new picture</source>
        <translation>a new picture</translation>
    </message>
    <message>
        <source>Maximum uses</source>
        <translation>Maximum uses</translation>
    </message>
    <message>
        <source>Uses left</source>
        <translation>Uses left</translation>
    </message>
    <message>
        <source>{name} has changed since the file was read. Import it again.</source>
        <translation>{name} has changed since the file was read. Import it again.</translation>
    </message>
    <message>
        <source>The file&apos;s classes, Paths and items were added to the group&apos;s own rules.</source>
        <translation>The file&apos;s classes, Paths and items were added to the group&apos;s own rules.</translation>
    </message>
    <message>
        <source>These were replaced by the file&apos;s: {names}.</source>
        <translation>These were replaced by the file&apos;s: {names}.</translation>
    </message>
    <message>
        <source>Save a sheet for the GM, with the notes</source>
        <translation>Save a sheet for the GM, with the notes</translation>
    </message>
    <message>
        <source>Save a sheet for the GM</source>
        <translation>Save a sheet for the GM</translation>
    </message>
    <message>
        <source>The file holds no sheet of a character in this campaign.</source>
        <translation>The file holds no sheet of a character in this campaign.</translation>
    </message>
    <message>
        <source>Take a sheet back</source>
        <translation>Take a sheet back</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Here</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In the file</translation>
    </message>
    <message>
        <source>{name} is back from the GM</source>
        <translation>{name} is back from the GM</translation>
    </message>
    <message>
        <source>{name} is here already</source>
        <translation>{name} is here already</translation>
    </message>
    <message>
        <source>Add as a copy</source>
        <translation>Add as a copy</translation>
    </message>
    <message>
        <source>Update the sheet</source>
        <translation>Update the sheet</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) changed on both sides, so choose.</source>
        <translation>
            <numerusform>%n value changed on both sides, so choose.</numerusform>
            <numerusform>%n values changed on both sides, so choose.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whatever changed on one side is kept.</source>
        <translation>Whatever changed on one side is kept.</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) changed here too, so choose.</source>
        <translation>
            <numerusform>%n value that differs was changed here, so choose.</numerusform>
            <numerusform>%n values that differ were changed here, so choose.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file doesn&apos;t say which version of the sheet it began from.</source>
        <translation>The file doesn&apos;t say which version of the sheet it began from.</translation>
    </message>
    <message>
        <source>was {value}</source>
        <translation>was {value}</translation>
    </message>
    <message>
        <source>changed on both sides</source>
        <translation>changed on both sides</translation>
    </message>
    <message>
        <source>changed here</source>
        <translation>changed here</translation>
    </message>
    <message>
        <source>Both changes: {value}</source>
        <translation>Both changes: {value}</translation>
    </message>
    <message>
        <source>Choose which to keep: {what}</source>
        <translation>Choose which to keep: {what}</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s) to look over.</source>
        <translation>
            <numerusform>%n difference to look over.</numerusform>
            <numerusform>%n differences to look over.</numerusform>
        </translation>
    </message>
    <message>
        <source>Send to the GM…</source>
        <translation>Send to the GM…</translation>
    </message>
    <message>
        <source>Take a sheet back…</source>
        <translation>Take a sheet back…</translation>
    </message>
    <message>
        <source>This version of Wyrdbook can&apos;t open it.</source>
        <translation>This version of Wyrdbook can&apos;t open it.</translation>
    </message>
    <message>
        <source>The campaign has changed, and this Move no longer asks the same questions.</source>
        <translation>The campaign has changed, and this Move no longer asks the same questions.</translation>
    </message>
    <message>
        <source>That character is no longer in the campaign.</source>
        <translation>That character is no longer in the campaign.</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Drafts</translation>
    </message>
    <message>
        <source>There are no drafts. What you leave unfinished in a wizard or an editor is kept here.</source>
        <translation>There are no drafts. What you leave unfinished in a wizard or an editor is kept here.</translation>
    </message>
    <message>
        <source>The GM&apos;s entries are hidden now, and a draft may hold the GM&apos;s secrets.</source>
        <translation>The GM&apos;s entries are hidden now, and a draft may hold the GM&apos;s secrets.</translation>
    </message>
    <message>
        <source>Show the drafts anyway</source>
        <translation>Show the drafts anyway</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Go on with it</translation>
    </message>
    <message>
        <source>It can&apos;t be opened again. {reason}</source>
        <translation>It can&apos;t be opened again. {reason}</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Copy the text</translation>
    </message>
    <message>
        <source>Keep as a GM&apos;s note</source>
        <translation>Keep as a GM&apos;s note</translation>
    </message>
    <message>
        <source>Discard</source>
        <comment>a draft</comment>
        <translation>Discard</translation>
    </message>
    <message>
        <source>The text is copied.</source>
        <translation>The text is copied.</translation>
    </message>
    <message>
        <source>Discard this draft? Undo can&apos;t bring it back.</source>
        <translation>Discard this draft? Undo can&apos;t bring it back.</translation>
    </message>
    <message>
        <source>A draft was damaged. What is left of it is kept as {file}</source>
        <translation>A draft was damaged. What is left of it is kept as {file}</translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) with unfinished work.</source>
        <translation>
            <numerusform>Unfinished work was kept in %n draft.</numerusform>
            <numerusform>Unfinished work was kept in %n drafts.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drafts…</source>
        <translation>Drafts…</translation>
    </message>
    <message>
        <source>What you type can&apos;t be kept as a draft: {reason}.</source>
        <translation>What you type can&apos;t be kept as a draft: {reason}.</translation>
    </message>
    <message>
        <source>This draft has been moved, or taken up in another window.</source>
        <translation>This draft has been moved, or taken up in another window.</translation>
    </message>
    <message>
        <source>It was written in “{campaign}”, whose file is gone.</source>
        <translation>It was written in “{campaign}”, whose file is gone.</translation>
    </message>
    <message>
        <source>The campaign changed, and the Move ended without asking for this.</source>
        <translation>The campaign changed, and the Move ended without asking for this.</translation>
    </message>
    <message>
        <source>Your unfinished work can&apos;t be kept as a draft: {reason}. Finish or copy it, or close again to give it up.</source>
        <translation>Your unfinished work can&apos;t be kept as a draft: {reason}. Finish or copy it, or close again to give it up.</translation>
    </message>
    <message>
        <source>If you leave it empty, it stays {now}, or becomes {later} in a later session.</source>
        <translation>If you leave it empty, it stays {now}, or becomes {later} in a later session.</translation>
    </message>
    <message>
        <source>Who is absent this time?</source>
        <translation>Who is absent this time?</translation>
    </message>
    <message>
        <source>They are marked absent. Whoever you don&apos;t tick is back at the table.</source>
        <translation>They are marked absent. Whoever you don&apos;t tick is back at the table.</translation>
    </message>
    <message>
        <source>{file} is in an older format, and can only be read until it is backed up in {folder}. {cause}</source>
        <translation>{file} is in an older format, and can only be read until it is backed up in {folder}. {cause}</translation>
    </message>
    <message>
        <source>known by name only</source>
        <translation>known by name only</translation>
    </message>
    <message>
        <source>Out of nowhere</source>
        <translation>Out of nowhere</translation>
    </message>
    <message>
        <source>Kinds of foe</source>
        <translation>Kinds of foe</translation>
    </message>
    <message>
        <source>{other} is forgotten.</source>
        <translation>{other} is forgotten.</translation>
    </message>
    <message>
        <source>Nobody called “{name}” is out of the Scene.</source>
        <translation>Nobody called “{name}” is out of the Scene.</translation>
    </message>
    <message>
        <source>A person comes back as they left. A kind of foe gives fresh copies.</source>
        <translation>A person comes back as they left. A kind of foe gives fresh copies.</translation>
    </message>
    <message>
        <source>Forget someone…</source>
        <translation>Forget someone…</translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>Bring in</translation>
    </message>
    <message>
        <source>Take out of the Scene</source>
        <translation>Take out of the Scene</translation>
    </message>
    <message>
        <source>Their stat block is deleted. Undo brings it back.</source>
        <translation>Their stat block is deleted. Undo brings it back.</translation>
    </message>
    <message>
        <source>Forget someone</source>
        <translation>Forget someone</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Forget</translation>
    </message>
    <message>
        <source>The players know {other} by name only.</source>
        <translation>The players know {other} by name only.</translation>
    </message>
    <message>
        <source>Only a person can be known by name only.</source>
        <translation>Only a person can be known by name only.</translation>
    </message>
    <message>
        <source>{name} is back in the Scene.</source>
        <translation>{name} is back in the Scene.</translation>
    </message>
    <message>
        <source>Bring in…</source>
        <translation>Bring in…</translation>
    </message>
    <message>
        <source>What the players see: {name}</source>
        <translation>What the players see: {name}</translation>
    </message>
    <message>
        <source>Known by name only</source>
        <translation>Known by name only</translation>
    </message>
    <message>
        <source>Shown to the players</source>
        <translation>Shown to the players</translation>
    </message>
    <message>
        <source>Every step that this window shows has been kept among the backups. To play on from here, save a copy.</source>
        <translation>Every step that this window shows has been kept among the backups. To play on from here, save a copy.</translation>
    </message>
    <message>
        <source>{text} takes damage</source>
        <translation>{text} takes damage</translation>
    </message>
    <message>
        <source>{text} is healed</source>
        <translation>{text} is healed</translation>
    </message>
    <message>
        <source>The target is {other}.</source>
        <translation>The target is {other}.</translation>
    </message>
    <message>
        <source>{text} is bleeding</source>
        <translation>{text} is bleeding</translation>
    </message>
    <message>
        <source>has advantage while the help lasts</source>
        <translation>has advantage while the help lasts</translation>
    </message>
    <message>
        <source>Bard</source>
        <comment>feminine</comment>
        <translation>Bard</translation>
    </message>
    <message>
        <source>Paladin</source>
        <comment>feminine</comment>
        <translation>Paladin</translation>
    </message>
    <message>
        <source>You gain the Move “Rage!”. If you have it already, your rage grows stronger instead.
In that case, while you are Angry:
• Add your STR to your armor, if it is above 0. The armor that you wear still does nothing.
• Calming down costs two Conditions instead of one. You may take d4 piercing damage in place of each.
• When you Trade Blows, both you and the foe roll damage twice and keep the higher.</source>
        <comment>trance_like_fury</comment>
        <translation>You gain the Move “Rage!”. If you have it already, your rage grows stronger instead.
In that case, while you are Angry:
• Add your STR to your armor, if it is above 0. The armor that you wear still does nothing.
• Calming down costs two Conditions instead of one. You may take d4 piercing damage in place of each.
• When you Trade Blows, both you and the foe roll damage twice and keep the higher.</translation>
    </message>
    <message>
        <source>The first time in each session that you drop to half of your maximum HP or less, clear a Condition. While you have half or less, you deal +1 damage.
Your damage is piercing against a foe who was Bloodied, that is, below half of their maximum HP, before the hit.</source>
        <comment>red_nails</comment>
        <translation>The first time in each session that you drop to half of your maximum HP or less, clear a Condition. While you have half or less, you deal +1 damage.
Your damage is piercing against a foe who was Bloodied, that is, below half of their maximum HP, before the hit.</translation>
    </message>
    <message>
        <source>When you Pull Strings by brute force, add STR instead of CHA. If the target later breaks their word, you have advantage on your next Move roll against them.</source>
        <comment>spine_chilling_countenance</comment>
        <translation>When you Pull Strings by brute force, add STR instead of CHA. If the target later breaks their word, you have advantage on your next Move roll against them.</translation>
    </message>
    <message>
        <source>The target broke their word</source>
        <comment>spine_chilling_countenance</comment>
        <translation>The target broke their word</translation>
    </message>
    <message>
        <source>Wolf: a damage die one step larger</source>
        <comment>the_beast_within</comment>
        <translation>Wolf: a damage die one step larger</translation>
    </message>
    <message>
        <source>Turn half beast</source>
        <comment>the_beast_within</comment>
        <translation>Turn half beast</translation>
    </message>
    <message>
        <source>Leave the beast’s form</source>
        <comment>the_beast_within</comment>
        <translation>Leave the beast’s form</translation>
    </message>
    <message>
        <source>When you Face Death while Angry, you may Spit in Death’s Face: you return to full HP, stop being Helpless, and lock no Condition.
You then lose this Move until you take it again with another Advancement.</source>
        <comment>when_it_earns_me</comment>
        <translation>When you Face Death while Angry, you may Spit in Death’s Face: you return to full HP, stop being Helpless, and lock no Condition.
You then lose this Move until you take it again with another Advancement.</translation>
    </message>
    <message>
        <source>Sate your appetite</source>
        <comment>herculean_appetite</comment>
        <translation>Sate your appetite</translation>
    </message>
    <message>
        <source>Indulge to wild excess</source>
        <comment>herculean_appetite</comment>
        <translation>Indulge to wild excess</translation>
    </message>
    <message>
        <source>When you sate an appetite to an extreme, clear Unsatisfied, even if it is locked, and pick two rewards.
• Clear another Condition.
• Gain 1 Depth toward a PC who helped you.
• Mark 1 XP.
• Rewrite an appetite.</source>
        <comment>basking_in_victory</comment>
        <translation>When you sate an appetite to an extreme, clear Unsatisfied, even if it is locked, and pick two rewards.
• Clear another Condition.
• Gain 1 Depth toward a PC who helped you.
• Mark 1 XP.
• Rewrite an appetite.</translation>
    </message>
    <message>
        <source>Mark 1 XP</source>
        <comment>basking_in_victory</comment>
        <translation>Mark 1 XP</translation>
    </message>
    <message>
        <source>When you break etiquette to speak bluntly, roll +CHA.
On a 10+, you get both of these.
On a 7–9, pick one.
• Clear a Condition.
• Name someone present who agrees with you and will help.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>forthright_speech</comment>
        <translation>When you break etiquette to speak bluntly, roll +CHA.
On a 10+, you get both of these.
On a 7–9, pick one.
• Clear a Condition.
• Name someone present who agrees with you and will help.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>Write down a second appetite. A roll that pursues either appetite has no disadvantage from Unsatisfied. When you ask the GM how to indulge an appetite, say which one you mean.</source>
        <comment>insatiable</comment>
        <translation>Write down a second appetite. A roll that pursues either appetite has no disadvantage from Unsatisfied. When you ask the GM how to indulge an appetite, say which one you mean.</translation>
    </message>
    <message>
        <source>Mark a Condition to escape a restraint or a compulsion, whether it holds your body or your mind. You don’t roll.</source>
        <comment>strong_as_a_bull</comment>
        <translation>Mark a Condition to escape a restraint or a compulsion, whether it holds your body or your mind. You don’t roll.</translation>
    </message>
    <message>
        <source>When you tell someone a new tale of your homeland, answer one of these questions that isn’t ticked yet, tick it, and clear a Condition.
• What failing of your homeland still troubles you?
• Which heroes or monsters fill its tales?
• What food, art or event is at the heart of its life?
• What wonder or danger is found only there?
• Whom from there do you admire or despise?
When you tick the fifth, mark 1 XP and untick them all.</source>
        <comment>where_i_come_from</comment>
        <translation>When you tell someone a new tale of your homeland, answer one of these questions that isn’t ticked yet, tick it, and clear a Condition.
• What failing of your homeland still troubles you?
• Which heroes or monsters fill its tales?
• What food, art or event is at the heart of its life?
• What wonder or danger is found only there?
• Whom from there do you admire or despise?
When you tick the fifth, mark 1 XP and untick them all.</translation>
    </message>
    <message>
        <source>When you Sense Motive on a group, you may also ask one of these questions, whatever you roll.
• Which recent event still stirs them?
• Whom did they cast out lately, and where is that person now?
• Who is keeping a secret from the rest?
• Who truly leads them?</source>
        <comment>pack_reader</comment>
        <translation>When you Sense Motive on a group, you may also ask one of these questions, whatever you roll.
• Which recent event still stirs them?
• Whom did they cast out lately, and where is that person now?
• Who is keeping a secret from the rest?
• Who truly leads them?</translation>
    </message>
    <message>
        <source>If this is a group, also ask one question: which event still stirs them, whom they cast out and where that person is, who keeps a secret, or who truly leads.</source>
        <comment>pack_reader</comment>
        <translation>If this is a group, also ask one question: which event still stirs them, whom they cast out and where that person is, who keeps a secret, or who truly leads.</translation>
    </message>
    <message>
        <source>When you sacrifice something of worth to the wardens of your homeland, roll +WIS.
On a 10+, you get all three of these.
On a 7–9, pick two.
• You get an honest answer about an enemy.
• Each participant clears a Condition.
• You get a blessing to match the offering, which the GM names.
On a 6-, pick one, mark 1 XP, and the GM makes a Move. You can’t sacrifice again until you meet a demand of the wardens.</source>
        <comment>sacrificial_rite</comment>
        <translation>When you sacrifice something of worth to the wardens of your homeland, roll +WIS.
On a 10+, you get all three of these.
On a 7–9, pick two.
• You get an honest answer about an enemy.
• Each participant clears a Condition.
• You get a blessing to match the offering, which the GM names.
On a 6-, pick one, mark 1 XP, and the GM makes a Move. You can’t sacrifice again until you meet a demand of the wardens.</translation>
    </message>
    <message>
        <source>The wardens’ demand is unmet</source>
        <comment>sacrificial_rite</comment>
        <translation>The wardens’ demand is unmet</translation>
    </message>
    <message>
        <source>When you Sense Motive on someone mightier than you in any sense, you may also ask how to ruin or shame them, whatever you roll.
When you do ruin or shame them in that way, mark 1 XP and clear a Condition.</source>
        <comment>tread_the_jeweled_thrones</comment>
        <translation>When you Sense Motive on someone mightier than you in any sense, you may also ask how to ruin or shame them, whatever you roll.
When you do ruin or shame them in that way, mark 1 XP and clear a Condition.</translation>
    </message>
    <message>
        <source>If they are mightier than you, also ask how to ruin or shame them.</source>
        <comment>tread_the_jeweled_thrones</comment>
        <translation>If they are mightier than you, also ask how to ruin or shame them.</translation>
    </message>
    <message>
        <source>Ruin or shame the mighty one</source>
        <comment>tread_the_jeweled_thrones</comment>
        <translation>Ruin or shame the mighty one</translation>
    </message>
    <message>
        <source>When you come to a place for the first time, roll +WIS to sense what is wrong there.
On a 10+, the GM says what is badly wrong there, and you ask one follow-up question. Your first roll that acts on what you learned has advantage.
On a 7–9, you get the same, and mark a Condition.
On a 6-, you get only a cryptic hint. Mark 1 XP, and the GM makes a Move.</source>
        <comment>unerring_intuition</comment>
        <translation>When you come to a place for the first time, roll +WIS to sense what is wrong there.
On a 10+, the GM says what is badly wrong there, and you ask one follow-up question. Your first roll that acts on what you learned has advantage.
On a 7–9, you get the same, and mark a Condition.
On a 6-, you get only a cryptic hint. Mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>The GM gives only a cryptic hint.</source>
        <comment>unerring_intuition</comment>
        <translation>The GM gives only a cryptic hint.</translation>
    </message>
    <message>
        <source>Noble’s crossbow, d8</source>
        <comment>perform_your_art</comment>
        <translation>Noble’s crossbow, d8</translation>
    </message>
    <message>
        <source>Write down your art. When you perform it for an audience, roll +CHA.
On a 10+, pick three.
On a 7–9, pick two.
On a 6-, pick one and mark a Condition. You gain no XP, and the GM makes no Move.
• Affect: one member of the audience clears a Condition.
• Connect: a PC in the audience gains 1 Depth toward you.
• Craft: your artistic samples, if you own them, regain one use.
• Dazzle: an NPC in the audience brings you a gift or seeks a private meeting, as the GM likes.
You may repeat any pick but Craft, for a different member of the audience each time. You are not in your own audience.</source>
        <comment>perform_your_art</comment>
        <translation>Write down your art. When you perform it for an audience, roll +CHA.
On a 10+, pick three.
On a 7–9, pick two.
On a 6-, pick one and mark a Condition. You gain no XP, and the GM makes no Move.
• Affect: one member of the audience clears a Condition.
• Connect: a PC in the audience gains 1 Depth toward you.
• Craft: your artistic samples, if you own them, regain one use.
• Dazzle: an NPC in the audience brings you a gift or seeks a private meeting, as the GM likes.
You may repeat any pick but Craft, for a different member of the audience each time. You are not in your own audience.</translation>
    </message>
    <message>
        <source>Pick a subject. In each session you may ask as many questions about it as your INT (at least 1), and the GM answers truthfully, with no Spout Lore roll.
The subjects are:
• Other planes
• The dead and undead
• Spells and magic
• Heroes of old
• The world’s history
• Gods and their servants
• Strange creatures
You may change the subject at camp. Your questions come back when a session starts, and not when the subject changes.</source>
        <comment>bardic_lore</comment>
        <translation>Pick a subject. In each session you may ask as many questions about it as your INT (at least 1), and the GM answers truthfully, with no Spout Lore roll.
The subjects are:
• Other planes
• The dead and undead
• Spells and magic
• Heroes of old
• The world’s history
• Gods and their servants
• Strange creatures
You may change the subject at camp. Your questions come back when a session starts, and not when the subject changes.</translation>
    </message>
    <message>
        <source>Ask a question</source>
        <comment>bardic_lore</comment>
        <translation>Ask a question</translation>
    </message>
    <message>
        <source>You can Cast a Spell with INT by performing. A spell joins one verb to one substance from the Schools of Enchantment and Illusion, which you may mix.
• Enchantment: its verbs are “modify emotions” and “temporarily charm”, and its substance is sapient beings.
• Illusion: its verbs are “cloak” and “disguise”, and its substance is sights, sounds or both.
On a 7–9, your pick for the spell may be to lose one of these Schools until the next camp. With neither, you can’t cast in this way.
For each of the two Schools that you had already, invent a new verb with the GM. The table keeps track of verbs itself.</source>
        <comment>a_kind_of_magic</comment>
        <translation>You can Cast a Spell with INT by performing. A spell joins one verb to one substance from the Schools of Enchantment and Illusion, which you may mix.
• Enchantment: its verbs are “modify emotions” and “temporarily charm”, and its substance is sapient beings.
• Illusion: its verbs are “cloak” and “disguise”, and its substance is sights, sounds or both.
On a 7–9, your pick for the spell may be to lose one of these Schools until the next camp. With neither, you can’t cast in this way.
For each of the two Schools that you had already, invent a new verb with the GM. The table keeps track of verbs itself.</translation>
    </message>
    <message>
        <source>You gain four Roguish Skills: understand languages, pick pockets, detect noises and climb walls. For each one that you had already, invent a new Skill.
When you Defy Danger or Sneak Past with any of your Skills, you may add INT instead of the usual stat. You still roll 2d6, unless you have “Tricks of the Trade”. The table keeps track of invented Skills itself.</source>
        <comment>a_knave_a_rascal</comment>
        <translation>You gain four Roguish Skills: understand languages, pick pockets, detect noises and climb walls. For each one that you had already, invent a new Skill.
When you Defy Danger or Sneak Past with any of your Skills, you may add INT instead of the usual stat. You still roll 2d6, unless you have “Tricks of the Trade”. The table keeps track of invented Skills itself.</translation>
    </message>
    <message>
        <source>With a Roguish Skill: add INT</source>
        <comment>a_knave_a_rascal</comment>
        <translation>With a Roguish Skill: add INT</translation>
    </message>
    <message>
        <source>You gain the Move “Perform Your Art”. If you have it already, write down a second art instead. A performance that uses both arts gives you one more pick, whatever you roll.</source>
        <comment>artisans_apprentice</comment>
        <translation>You gain the Move “Perform Your Art”. If you have it already, write down a second art instead. A performance that uses both arts gives you one more pick, whatever you roll.</translation>
    </message>
    <message>
        <source>Spend a question for advantage</source>
        <comment>virtuosos_mind</comment>
        <translation>Spend a question for advantage</translation>
    </message>
    <message>
        <source>When you do an important service for an NPC who matters, as the GM judges, they owe you a Debt. You may hold any number of Debts, even several from one NPC.
Until you call the Debt in:
• A 6- to Pull Strings on them counts as a 7–9, and gives no XP.
• When you Sense Motive on them, you may also ask what they truly need now, whatever you roll.
• They do you favors that are small to them.
Calling the Debt in spends it. Pick one:
• They hand over a possession that you name.
• They move against a foe or an obstacle that you name.
• They protect you in your trouble.</source>
        <comment>the_oldest_game</comment>
        <translation>When you do an important service for an NPC who matters, as the GM judges, they owe you a Debt. You may hold any number of Debts, even several from one NPC.
Until you call the Debt in:
• A 6- to Pull Strings on them counts as a 7–9, and gives no XP.
• When you Sense Motive on them, you may also ask what they truly need now, whatever you roll.
• They do you favors that are small to them.
Calling the Debt in spends it. Pick one:
• They hand over a possession that you name.
• They move against a foe or an obstacle that you name.
• They protect you in your trouble.</translation>
    </message>
    <message>
        <source>The debtor hands over what you name</source>
        <comment>the_oldest_game</comment>
        <translation>The debtor hands over what you name</translation>
    </message>
    <message>
        <source>The debtor moves against a foe or obstacle</source>
        <comment>the_oldest_game</comment>
        <translation>The debtor moves against a foe or obstacle</translation>
    </message>
    <message>
        <source>The debtor protects you</source>
        <comment>the_oldest_game</comment>
        <translation>The debtor protects you</translation>
    </message>
    <message>
        <source>If they owe you a Debt, also ask what they truly need now.</source>
        <comment>the_oldest_game</comment>
        <translation>If they owe you a Debt, also ask what they truly need now.</translation>
    </message>
    <message>
        <source>When you tell a stranger or a foe what you really intend, ask up to as many of these questions as your CHA (at least 1). They answer each honestly, and may ask you one in return for each.
• What would convince you of this?
• What do you want most from me?
• What is your leverage?
• What duty or weakness binds you?
• Whom do you serve?
If you lied, lock a Condition when the Scene ends.</source>
        <comment>cards_on_the_table</comment>
        <translation>When you tell a stranger or a foe what you really intend, ask up to as many of these questions as your CHA (at least 1). They answer each honestly, and may ask you one in return for each.
• What would convince you of this?
• What do you want most from me?
• What is your leverage?
• What duty or weakness binds you?
• Whom do you serve?
If you lied, lock a Condition when the Scene ends.</translation>
    </message>
    <message>
        <source>Did you lie when you laid your cards on the table?</source>
        <comment>cards_on_the_table</comment>
        <translation>Did you lie when you laid your cards on the table?</translation>
    </message>
    <message>
        <source>When you oppose an effect on the mind, roll +CHA.
On a 10+, both you and your allies are spared.
On a 7–9, either you or your allies are spared, as you pick.
On a 6-, mark 1 XP, and the GM makes a Move.
Also, once per Scene and with no roll, you may cancel a Condition that an outside influence would mark on you or an ally. A character’s own Move is not an outside influence.</source>
        <comment>countercharm</comment>
        <translation>When you oppose an effect on the mind, roll +CHA.
On a 10+, both you and your allies are spared.
On a 7–9, either you or your allies are spared, as you pick.
On a 6-, mark 1 XP, and the GM makes a Move.
Also, once per Scene and with no roll, you may cancel a Condition that an outside influence would mark on you or an ally. A character’s own Move is not an outside influence.</translation>
    </message>
    <message>
        <source>Cancel a Condition that comes from outside</source>
        <comment>countercharm</comment>
        <translation>Cancel a Condition that comes from outside</translation>
    </message>
    <message>
        <source>When you go to an NPC who matters for help, roll +CHA. You have advantage if you owe them a favor, or if they owe you a Debt.
On a 10+, they can help.
On a 7–9, they can help only once their own trouble is solved.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>friends_in_high_places</comment>
        <translation>When you go to an NPC who matters for help, roll +CHA. You have advantage if you owe them a favor, or if they owe you a Debt.
On a 10+, they can help.
On a 7–9, they can help only once their own trouble is solved.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>They can help once their own trouble is solved.</source>
        <comment>friends_in_high_places</comment>
        <translation>They can help once their own trouble is solved.</translation>
    </message>
    <message>
        <source>You owe them a favor, or they owe you a Debt</source>
        <comment>friends_in_high_places</comment>
        <translation>You owe them a favor, or they owe you a Debt</translation>
    </message>
    <message>
        <source>When you call a truce, even in a fight, roll +CHA. You have advantage if you know what every side wants, or if they owe you a Debt.
On a 10+, the fighting stops for talks, and you ask one question as if by Sense Motive.
On a 7–9, the fighting stops for talks.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>parley</comment>
        <translation>When you call a truce, even in a fight, roll +CHA. You have advantage if you know what every side wants, or if they owe you a Debt.
On a 10+, the fighting stops for talks, and you ask one question as if by Sense Motive.
On a 7–9, the fighting stops for talks.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>You know what every side wants, or they owe you a Debt</source>
        <comment>parley</comment>
        <translation>You know what every side wants, or they owe you a Debt</translation>
    </message>
    <message>
        <source>Once per Scene, when you act with needless drama, you may mark a Condition to set your Panache to your CHA, up to 3. Panache carries over between Scenes and sessions.
While you have at least 1 Panache, you may add CHA instead of DEX when you Trade Blows with a precise weapon. You may also spend 1 Panache for advantage on that roll, and still add CHA if it was your last point.</source>
        <comment>style_is_everything</comment>
        <translation>Once per Scene, when you act with needless drama, you may mark a Condition to set your Panache to your CHA, up to 3. Panache carries over between Scenes and sessions.
While you have at least 1 Panache, you may add CHA instead of DEX when you Trade Blows with a precise weapon. You may also spend 1 Panache for advantage on that roll, and still add CHA if it was your last point.</translation>
    </message>
    <message>
        <source>After you roll Defy Danger for a feat that is new to you, you may spend 1 Panache, once per roll, to raise the result one tier: a 6- becomes a 7–9 and gives no XP, and a 7–9 becomes a 10+.</source>
        <comment>fly_into_the_face_of_danger</comment>
        <translation>After you roll Defy Danger for a feat that is new to you, you may spend 1 Panache, once per roll, to raise the result one tier: a 6- becomes a 7–9 and gives no XP, and a 7–9 becomes a 10+.</translation>
    </message>
    <message>
        <source>After you roll Trade Blows, you may spend 1 Panache on one of these tricks.
• Disarm: the foe drops something. This works only on a 10+, and takes the place of the usual pick.
• Feint: this blow is piercing, whatever you rolled.
• Parry: the damage to you drops by your CHA, even to 0, whatever you rolled.</source>
        <comment>i_am_not_left_handed</comment>
        <translation>After you roll Trade Blows, you may spend 1 Panache on one of these tricks.
• Disarm: the foe drops something. This works only on a 10+, and takes the place of the usual pick.
• Feint: this blow is piercing, whatever you rolled.
• Parry: the damage to you drops by your CHA, even to 0, whatever you rolled.</translation>
    </message>
    <message>
        <source>You may have two Struggles at once. You also get one of these rewards, a single time, either when you take this Move or at the next camp.
• Clear a locked Condition.
• Level Up for free, and Reveal Your Struggle with it. You keep your marked XP and get the usual Advancement, and the Struggle takes no Advancement box.
Write a second Struggle on this Move. The table applies its benefit and drawback itself.</source>
        <comment>very_intricate_backstory</comment>
        <translation>You may have two Struggles at once. You also get one of these rewards, a single time, either when you take this Move or at the next camp.
• Clear a locked Condition.
• Level Up for free, and Reveal Your Struggle with it. You keep your marked XP and get the usual Advancement, and the Struggle takes no Advancement box.
Write a second Struggle on this Move. The table applies its benefit and drawback itself.</translation>
    </message>
    <message>
        <source>When you spend 1 Panache on a showy stunt that draws every eye, roll +DEX.
On a 10+, pick two.
On a 7–9, pick one.
• You calm or inflame the situation.
• Your allies go unnoticed, and get an opening.
• Nobody interrupts you.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>watch_me_shine</comment>
        <translation>When you spend 1 Panache on a showy stunt that draws every eye, roll +DEX.
On a 10+, pick two.
On a 7–9, pick one.
• You calm or inflame the situation.
• Your allies go unnoticed, and get an opening.
• Nobody interrupts you.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>You can Cast a Spell with WIS by calling your deity’s name aloud. The spell’s effect must fit one of the deity’s Domains.
Give your deity a name and pronouns, and pick or write one entry in each row:
• Domain: Craft, Law, Light, Nature or Travel.
• Worshippers: artists, explorers, farmers, merchants or nobles.
• Enemies: undead, rebels, nocturnal monsters, industrialists or bandits.
You start with a Relationship toward the deity at Depth 2. It can reach 3, but never becomes a Bond. The GM awards Depth for guarding the worshippers, spreading the faith and defeating the enemies.
On a 7–9, your pick for the spell may be to lose 1 of that Depth. At Depth 0 you can still cast, but can’t pay Depth for anything.</source>
        <comment>invoke_the_divine</comment>
        <translation>You can Cast a Spell with WIS by calling your deity’s name aloud. The spell’s effect must fit one of the deity’s Domains.
Give your deity a name and pronouns, and pick or write one entry in each row:
• Domain: Craft, Law, Light, Nature or Travel.
• Worshippers: artists, explorers, farmers, merchants or nobles.
• Enemies: undead, rebels, nocturnal monsters, industrialists or bandits.
You start with a Relationship toward the deity at Depth 2. It can reach 3, but never becomes a Bond. The GM awards Depth for guarding the worshippers, spreading the faith and defeating the enemies.
On a 7–9, your pick for the spell may be to lose 1 of that Depth. At Depth 0 you can still cast, but can’t pay Depth for anything.</translation>
    </message>
    <message>
        <source>Pronouns, or your own Domain, worshippers or enemies</source>
        <comment>invoke_the_divine</comment>
        <translation>Pronouns, or your own Domain, worshippers or enemies</translation>
    </message>
    <message>
        <source>Your deity gains the Domain of Life. If you lack “Invoke the Divine”, you gain it with this Domain alone.
• Battlefield Medic: once per session, when you put yourself in danger to heal or guard someone, gain 1 Depth toward your deity.
• Cure Wounds: a healing spell’s mag counts as 1 lower when it is compared with your casting stat. The spell still heals by its true mag.</source>
        <comment>the_greatest_miracle</comment>
        <translation>Your deity gains the Domain of Life. If you lack “Invoke the Divine”, you gain it with this Domain alone.
• Battlefield Medic: once per session, when you put yourself in danger to heal or guard someone, gain 1 Depth toward your deity.
• Cure Wounds: a healing spell’s mag counts as 1 lower when it is compared with your casting stat. The spell still heals by its true mag.</translation>
    </message>
    <message>
        <source>When another PC who is with you must Face Death, you may bargain with Death to offer them one more choice, Revivified.
If they take it, they regain half of their maximum HP, rounded down, stop being Helpless, and lock a Condition. You then can’t use this Move until you settle up with Death.</source>
        <comment>awake_the_shadow_is_gone</comment>
        <translation>When another PC who is with you must Face Death, you may bargain with Death to offer them one more choice, Revivified.
If they take it, they regain half of their maximum HP, rounded down, stop being Helpless, and lock a Condition. You then can’t use this Move until you settle up with Death.</translation>
    </message>
    <message>
        <source>Nobody attacks you directly without cause, unless they have watched you fight or bear you a grudge.
When you Pull Strings, you have a fourth approach: a plea against violence. Its complication on a 7–9 is that they leave now, or think again later.</source>
        <comment>face_of_an_angel</comment>
        <translation>Nobody attacks you directly without cause, unless they have watched you fight or bear you a grudge.
When you Pull Strings, you have a fourth approach: a plea against violence. Its complication on a 7–9 is that they leave now, or think again later.</translation>
    </message>
    <message>
        <source>Touch someone and spend 1 Depth toward your deity to take their suffering on yourself, in either or both of these ways.
• They clear any of their marked Conditions that you choose, and you mark the same ones. If you have one marked already, lock it; if you have it locked, mark another.
• They regain as many of their missing HP as you choose, and you lose as many. Armor doesn’t help, and you can’t give more HP than you have.</source>
        <comment>ill_carry_it_for_you</comment>
        <translation>Touch someone and spend 1 Depth toward your deity to take their suffering on yourself, in either or both of these ways.
• They clear any of their marked Conditions that you choose, and you mark the same ones. If you have one marked already, lock it; if you have it locked, mark another.
• They regain as many of their missing HP as you choose, and you lose as many. Armor doesn’t help, and you can’t give more HP than you have.</translation>
    </message>
    <message>
        <source>Spend 1 Depth toward your deity to heal yourself and every ally within close range. Each of you regains half of their own maximum HP, rounded down.</source>
        <comment>mass_cure_wounds</comment>
        <translation>Spend 1 Depth toward your deity to heal yourself and every ally within close range. Each of you regains half of their own maximum HP, rounded down.</translation>
    </message>
    <message>
        <source>Your deity gains the Domain of Knowledge. If you lack “Invoke the Divine”, you gain it with this Domain alone. You also have a Fate Die, which can change anyone’s roll.
When you gain this Move, and as each session starts, roll a d6 and keep it as your Fate Die. Once per Scene, after anyone rolls for a Move, you may swap it for one d6 of that roll. The die that you take out is your Fate Die from then on.
You can’t change a damage roll. With advantage or disadvantage you may swap any of the three dice, and the two that count are chosen afterwards.</source>
        <comment>visions_from_above</comment>
        <translation>Your deity gains the Domain of Knowledge. If you lack “Invoke the Divine”, you gain it with this Domain alone. You also have a Fate Die, which can change anyone’s roll.
When you gain this Move, and as each session starts, roll a d6 and keep it as your Fate Die. Once per Scene, after anyone rolls for a Move, you may swap it for one d6 of that roll. The die that you take out is your Fate Die from then on.
You can’t change a damage roll. With advantage or disadvantage you may swap any of the three dice, and the two that count are chosen afterwards.</translation>
    </message>
    <message>
        <source>When you lay yourself open to an enemy’s attack, roll +CHA. You have advantage if you are vulnerable.
On a 10+, ask two questions about them or those they answer to.
On a 7–9, ask one such question, and then they get violent.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>a_moth_to_the_sacred_flame</comment>
        <translation>When you lay yourself open to an enemy’s attack, roll +CHA. You have advantage if you are vulnerable.
On a 10+, ask two questions about them or those they answer to.
On a 7–9, ask one such question, and then they get violent.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>Ask two questions about the enemy or those they answer to.</source>
        <comment>a_moth_to_the_sacred_flame</comment>
        <translation>Ask two questions about the enemy or those they answer to.</translation>
    </message>
    <message>
        <source>Ask one question about the enemy or those they answer to. Then they get violent.</source>
        <comment>a_moth_to_the_sacred_flame</comment>
        <translation>Ask one question about the enemy or those they answer to. Then they get violent.</translation>
    </message>
    <message>
        <source>When you sacrifice something of importance and ask your deity one question connected with it, roll +WIS.
On a 10+, a vision gives you the full answer.
On a 7–9, you have a vision that must be deciphered.
On a 6-, you have a vision with an ill omen. Mark 1 XP, and the GM makes a Move.</source>
        <comment>haruspication</comment>
        <translation>When you sacrifice something of importance and ask your deity one question connected with it, roll +WIS.
On a 10+, a vision gives you the full answer.
On a 7–9, you have a vision that must be deciphered.
On a 6-, you have a vision with an ill omen. Mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>Once per session, when you expose a secret or a mystery in public, gain 1 Depth toward your deity. If anyone there wanted it hidden, your next roll against them has advantage.</source>
        <comment>sacred_truth</comment>
        <translation>Once per session, when you expose a secret or a mystery in public, gain 1 Depth toward your deity. If anyone there wanted it hidden, your next roll against them has advantage.</translation>
    </message>
    <message>
        <source>When you Sense Motive, you may also ask one of these questions, whatever you roll.
• How do they really feel about me?
• What won’t they admit?
• Whom or what do they hold dearest?</source>
        <comment>true_colors</comment>
        <translation>When you Sense Motive, you may also ask one of these questions, whatever you roll.
• How do they really feel about me?
• What won’t they admit?
• Whom or what do they hold dearest?</translation>
    </message>
    <message>
        <source>Also ask one question: how they really feel about you, what they won’t admit, or whom or what they hold dearest.</source>
        <comment>true_colors</comment>
        <translation>Also ask one question: how they really feel about you, what they won’t admit, or whom or what they hold dearest.</translation>
    </message>
    <message>
        <source>Your deity gains the Domain of War. If you lack “Invoke the Divine”, you gain it with this Domain alone.
• Divine Shield: once per Scene, when you would take damage, you may spend 1 Depth toward your deity to cancel it, even if it is piercing.
• Rebuke: once per session, when you denounce someone’s wickedness, gain 1 Depth toward your deity.</source>
        <comment>punishment_divine</comment>
        <translation>Your deity gains the Domain of War. If you lack “Invoke the Divine”, you gain it with this Domain alone.
• Divine Shield: once per Scene, when you would take damage, you may spend 1 Depth toward your deity to cancel it, even if it is piercing.
• Rebuke: once per session, when you denounce someone’s wickedness, gain 1 Depth toward your deity.</translation>
    </message>
    <message>
        <source>When you first meet an enemy of your deity, ask the GM up to as many questions about it as your WIS. Your first roll that uses the answers has advantage.</source>
        <comment>divine_intuition</comment>
        <translation>When you first meet an enemy of your deity, ask the GM up to as many questions about it as your WIS. Your first roll that uses the answers has advantage.</translation>
    </message>
    <message>
        <source>Ask about the enemy</source>
        <comment>divine_intuition</comment>
        <translation>Ask about the enemy</translation>
    </message>
    <message>
        <source>When you Rebuke someone, you may add them to your deity’s enemies instead of gaining Depth.
When you ask your deity to curse or harm a whole group of enemies, you Perform a Ritual. Each Depth toward your deity that you spend meets one of its requirements, even the last.</source>
        <comment>drink_from_the_cup_of_wrath</comment>
        <translation>When you Rebuke someone, you may add them to your deity’s enemies instead of gaining Depth.
When you ask your deity to curse or harm a whole group of enemies, you Perform a Ritual. Each Depth toward your deity that you spend meets one of its requirements, even the last.</translation>
    </message>
    <message>
        <source>Meet a requirement of the ritual</source>
        <comment>drink_from_the_cup_of_wrath</comment>
        <translation>Meet a requirement of the ritual</translation>
    </message>
    <message>
        <source>When you Face Death, you may choose Divine Intervention. One danger, foe or obstacle is banished, and you return to full HP, stop being Helpless, and lock a Condition.
There is no limit to how often you may choose it.</source>
        <comment>not_the_end</comment>
        <translation>When you Face Death, you may choose Divine Intervention. One danger, foe or obstacle is banished, and you return to full HP, stop being Helpless, and lock a Condition.
There is no limit to how often you may choose it.</translation>
    </message>
    <message>
        <source>Take one blessing</source>
        <comment>spiritual_weapon</comment>
        <translation>Take one blessing</translation>
    </message>
    <message>
        <source>Take two blessings</source>
        <comment>spiritual_weapon</comment>
        <translation>Take two blessings</translation>
    </message>
    <message>
        <source>Lose 1 HP to keep the weapon fighting</source>
        <comment>spiritual_weapon</comment>
        <translation>Lose 1 HP to keep the weapon fighting</translation>
    </message>
    <message>
        <source>Small or camouflaged: 1 damage, advantage to Sneak Past</source>
        <comment>shapeshift</comment>
        <translation>Small or camouflaged: 1 damage, advantage to Sneak Past</translation>
    </message>
    <message>
        <source>Follow the instinct at once</source>
        <comment>shapeshift</comment>
        <translation>Follow the instinct at once</translation>
    </message>
    <message>
        <source>You can Cast a Spell by asking the spirits of nature. Your casting stat is worked out for each spell: it starts at 0, with +1 for each of these that is true.
• You neither wear nor wield any metal.
• The spell draws on a natural feature or being close by.
• The spell restores harmony, or moves a natural cycle along.
This number is none of your five stats, so their Conditions give no disadvantage.
On a 7–9, your pick for the spell may be that the spirits want a favor or a sacrifice. The GM names it after you pick.</source>
        <comment>anima_mundi</comment>
        <translation>You can Cast a Spell by asking the spirits of nature. Your casting stat is worked out for each spell: it starts at 0, with +1 for each of these that is true.
• You neither wear nor wield any metal.
• The spell draws on a natural feature or being close by.
• The spell restores harmony, or moves a natural cycle along.
This number is none of your five stats, so their Conditions give no disadvantage.
On a 7–9, your pick for the spell may be that the spirits want a favor or a sacrifice. The GM names it after you pick.</translation>
    </message>
    <message>
        <source>The spell draws on nature close by</source>
        <comment>anima_mundi</comment>
        <translation>The spell draws on nature close by</translation>
    </message>
    <message>
        <source>The spell restores harmony or moves a natural cycle along</source>
        <comment>anima_mundi</comment>
        <translation>The spell restores harmony or moves a natural cycle along</translation>
    </message>
    <message>
        <source>When you show NPCs a fault of civilization that is new to them, clear a Condition, and then roll +CHA.
On a 10+, pick two.
On a 7–9, pick one.
• They set about fixing the fault.
• They strike at an enemy of nature.
• They shield you or nature from a looming threat.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>back_to_basics</comment>
        <translation>When you show NPCs a fault of civilization that is new to them, clear a Condition, and then roll +CHA.
On a 10+, pick two.
On a 7–9, pick one.
• They set about fixing the fault.
• They strike at an enemy of nature.
• They shield you or nature from a looming threat.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>They set about fixing the fault</source>
        <comment>back_to_basics</comment>
        <translation>They set about fixing the fault</translation>
    </message>
    <message>
        <source>When you spend time with the spirits, ask one of these questions about the region and get an honest answer. You may ask all three instead, and then mark a Condition.
• What threatens nature here?
• What danger should we watch for?
• Which person or place could help?</source>
        <comment>commune_with_nature</comment>
        <translation>When you spend time with the spirits, ask one of these questions about the region and get an honest answer. You may ask all three instead, and then mark a Condition.
• What threatens nature here?
• What danger should we watch for?
• Which person or place could help?</translation>
    </message>
    <message>
        <source>Ask all three, and mark a Condition</source>
        <comment>commune_with_nature</comment>
        <translation>Ask all three, and mark a Condition</translation>
    </message>
    <message>
        <source>Gain 1 Lifeforce when you finish off a foe of note, and 1 when you take maximum damage. You can hold 2 at most, and keep them until you spend them.
A point of Lifeforce works as one use of medicine: it doubles someone’s next healing, or cures a minor poison or disease.</source>
        <comment>death_and_regrowth</comment>
        <translation>Gain 1 Lifeforce when you finish off a foe of note, and 1 when you take maximum damage. You can hold 2 at most, and keep them until you spend them.
A point of Lifeforce works as one use of medicine: it doubles someone’s next healing, or cures a minor poison or disease.</translation>
    </message>
    <message>
        <source>Finish off a foe of note</source>
        <comment>death_and_regrowth</comment>
        <translation>Finish off a foe of note</translation>
    </message>
    <message>
        <source>When a spell of “Anima Mundi” meets all three of its terms, so that your casting stat is 3, the spell’s mag counts as 1 lower when it is compared with that stat.</source>
        <comment>eye_of_the_storm</comment>
        <translation>When a spell of “Anima Mundi” meets all three of its terms, so that your casting stat is 3, the spell’s mag counts as 1 lower when it is compared with that stat.</translation>
    </message>
    <message>
        <source>You always know the date and the hour, and can’t lose your way while you can see the sky. Outdoors, the sky also gives you a benefit.
• By day, you have +1 armor, and Frightened gives you no disadvantage.
• By night, you deal +1 damage, and Insecure gives you no disadvantage.
The Condition may be marked or locked, and still counts toward Reach Your Limit. Set day, night or indoors on this Move yourself.</source>
        <comment>eye_in_the_sky</comment>
        <translation>You always know the date and the hour, and can’t lose your way while you can see the sky. Outdoors, the sky also gives you a benefit.
• By day, you have +1 armor, and Frightened gives you no disadvantage.
• By night, you deal +1 damage, and Insecure gives you no disadvantage.
The Condition may be marked or locked, and still counts toward Reach Your Limit. Set day, night or indoors on this Move yourself.</translation>
    </message>
    <message>
        <source>When you read the stars, about a person or a place if you like, roll +WIS. Whatever you roll, the GM tells you of a major event that is soon to come.
On a 10+, ask one follow-up question.
On a 7–9, mark a Condition.
On a 6-, you gain no XP, and an ally meets a dreadful fate in that event. You may take the fate on yourself. Whoever bears it has disadvantage on every roll during the event.
The table says when the event begins and ends.</source>
        <comment>augury</comment>
        <translation>When you read the stars, about a person or a place if you like, roll +WIS. Whatever you roll, the GM tells you of a major event that is soon to come.
On a 10+, ask one follow-up question.
On a 7–9, mark a Condition.
On a 6-, you gain no XP, and an ally meets a dreadful fate in that event. You may take the fate on yourself. Whoever bears it has disadvantage on every roll during the event.
The table says when the event begins and ends.</translation>
    </message>
    <message>
        <source>Ask one question about the coming event.</source>
        <comment>augury</comment>
        <translation>Ask one question about the coming event.</translation>
    </message>
    <message>
        <source>An ally meets a dreadful fate in the coming event, unless you take it on yourself.</source>
        <comment>augury</comment>
        <translation>An ally meets a dreadful fate in the coming event, unless you take it on yourself.</translation>
    </message>
    <message>
        <source>When you tell an enemy their doom, roll +WIS.
On a 10+, pick two.
On a 7–9, pick one.
• Pain: they take +1 damage for the rest of the Scene.
• Regret: the next Pull Strings on them, yours or an ally’s, has advantage.
• Vulnerability: the GM names a hidden weakness of theirs.
On a 6-, mark 1 XP, and you have disadvantage against them for the rest of the Scene. The GM makes no Move.
The players say which rolls are against that enemy.</source>
        <comment>doomsayer</comment>
        <translation>When you tell an enemy their doom, roll +WIS.
On a 10+, pick two.
On a 7–9, pick one.
• Pain: they take +1 damage for the rest of the Scene.
• Regret: the next Pull Strings on them, yours or an ally’s, has advantage.
• Vulnerability: the GM names a hidden weakness of theirs.
On a 6-, mark 1 XP, and you have disadvantage against them for the rest of the Scene. The GM makes no Move.
The players say which rolls are against that enemy.</translation>
    </message>
    <message>
        <source>After each camp, pick the weather, which affects the whole party. It holds until you pick again, you leave the region, or someone changes it.
• Clear skies: each of you clears a Condition, once, when you pick this.
• Overcast: Exhausted gives none of you disadvantage.
• Rain, fog or snow: each of you has advantage to Sneak Past outdoors.
If the weather ends before the next camp, untick it yourself.</source>
        <comment>forecaster</comment>
        <translation>After each camp, pick the weather, which affects the whole party. It holds until you pick again, you leave the region, or someone changes it.
• Clear skies: each of you clears a Condition, once, when you pick this.
• Overcast: Exhausted gives none of you disadvantage.
• Rain, fog or snow: each of you has advantage to Sneak Past outdoors.
If the weather ends before the next camp, untick it yourself.</translation>
    </message>
    <message>
        <source>Clear skies: everyone clears a Condition</source>
        <comment>forecaster</comment>
        <translation>Clear skies: everyone clears a Condition</translation>
    </message>
    <message>
        <source>Overcast: Exhausted gives no disadvantage</source>
        <comment>forecaster</comment>
        <translation>Overcast: Exhausted gives no disadvantage</translation>
    </message>
    <message>
        <source>Rain, fog or snow: advantage to Sneak Past outdoors</source>
        <comment>forecaster</comment>
        <translation>Rain, fog or snow: advantage to Sneak Past outdoors</translation>
    </message>
    <message>
        <source>Outdoors in the rain, fog or snow: advantage</source>
        <comment>forecaster</comment>
        <translation>Outdoors in the rain, fog or snow: advantage</translation>
    </message>
    <message>
        <source>Outdoors at dawn or dusk you have both benefits of “Eye in the Sky”: +1 armor, +1 damage, and no disadvantage from Frightened or Insecure.
You may mark a Condition to have both for the rest of the Scene, wherever you are and whatever the hour.</source>
        <comment>scion_of_sunrise_and_sunset</comment>
        <translation>Outdoors at dawn or dusk you have both benefits of “Eye in the Sky”: +1 armor, +1 damage, and no disadvantage from Frightened or Insecure.
You may mark a Condition to have both for the rest of the Scene, wherever you are and whatever the hour.</translation>
    </message>
    <message>
        <source>Benefits of day and night</source>
        <comment>scion_of_sunrise_and_sunset</comment>
        <translation>Benefits of day and night</translation>
    </message>
    <message>
        <source>You can talk with wild creatures. These are living things that aren’t sapient, plants and fungi included, as the GM judges.
• When you Sense Motive on one, ask one more question, whatever you roll.
• When you Pull Strings on one, you have advantage if your approach suits its wants or instincts.</source>
        <comment>primeval_whisperer</comment>
        <translation>You can talk with wild creatures. These are living things that aren’t sapient, plants and fungi included, as the GM judges.
• When you Sense Motive on one, ask one more question, whatever you roll.
• When you Pull Strings on one, you have advantage if your approach suits its wants or instincts.</translation>
    </message>
    <message>
        <source>If this is a wild creature, ask one more question.</source>
        <comment>primeval_whisperer</comment>
        <translation>If this is a wild creature, ask one more question.</translation>
    </message>
    <message>
        <source>Your approach suits a wild creature’s wants or instincts</source>
        <comment>primeval_whisperer</comment>
        <translation>Your approach suits a wild creature’s wants or instincts</translation>
    </message>
    <message>
        <source>When you call a kind of wild creature that fits the land, roll +CHA. If you roll 7 or more, one comes, and is an allied NPC for the rest of the Scene.
On a 10+, also pick two.
On a 7–9, also pick one.
• A whole group comes.
• It stays a while after the Scene.
• It causes no stray harm or havoc.
• Its arrival scares or distracts a foe.
On a 6-, mark 1 XP, and the GM makes a Move.
The table plays the creature itself.</source>
        <comment>call_of_the_wild</comment>
        <translation>When you call a kind of wild creature that fits the land, roll +CHA. If you roll 7 or more, one comes, and is an allied NPC for the rest of the Scene.
On a 10+, also pick two.
On a 7–9, also pick one.
• A whole group comes.
• It stays a while after the Scene.
• It causes no stray harm or havoc.
• Its arrival scares or distracts a foe.
On a 6-, mark 1 XP, and the GM makes a Move.
The table plays the creature itself.</translation>
    </message>
    <message>
        <source>The creature stays a while after the Scene</source>
        <comment>call_of_the_wild</comment>
        <translation>The creature stays a while after the Scene</translation>
    </message>
    <message>
        <source>The creature causes no stray harm</source>
        <comment>call_of_the_wild</comment>
        <translation>The creature causes no stray harm</translation>
    </message>
    <message>
        <source>The creature scares or distracts a foe</source>
        <comment>call_of_the_wild</comment>
        <translation>The creature scares or distracts a foe</translation>
    </message>
    <message>
        <source>Name a kind of wild creature. That kind is friendly to you and your party. When you spend time with it, pick one of these, or two if another PC comes along.
• Clear a Condition.
• An item regains one use.
• You learn of a danger or an obstacle nearby, as on a 7–9 to Spout Lore.</source>
        <comment>raised_by_wolves</comment>
        <translation>Name a kind of wild creature. That kind is friendly to you and your party. When you spend time with it, pick one of these, or two if another PC comes along.
• Clear a Condition.
• An item regains one use.
• You learn of a danger or an obstacle nearby, as on a 7–9 to Spout Lore.</translation>
    </message>
    <message>
        <source>Kind of creature</source>
        <comment>raised_by_wolves</comment>
        <translation>Kind of creature</translation>
    </message>
    <message>
        <source>When you Unearth Secrets or Sense Motive by questioning the wild creatures around you, whatever the subject, you may add CHA instead of the usual stat.</source>
        <comment>rumour_from_the_earth</comment>
        <translation>When you Unearth Secrets or Sense Motive by questioning the wild creatures around you, whatever the subject, you may add CHA instead of the usual stat.</translation>
    </message>
    <message>
        <source>Question wild creatures: add CHA</source>
        <comment>rumour_from_the_earth</comment>
        <translation>Question wild creatures: add CHA</translation>
    </message>
    <message>
        <source>When you daub a mark on a wild creature, each of you shares the other’s senses, at any distance. Daubing another creature ends the earlier link.</source>
        <comment>together_as_one</comment>
        <translation>When you daub a mark on a wild creature, each of you shares the other’s senses, at any distance. Daubing another creature ends the earlier link.</translation>
    </message>
    <message>
        <source>You own a weapon with a name. Build it once, from one base and two different enhancements.
Pick a base, or invent one with the GM:
• A small pair: roll d4 twice and keep the higher (hand, light, precise).
• Medium-sized and versatile: d6 (close).
• Large and powerful: d8 (close, two-handed).
• Ranged: d6 (near, ammo, reload, two-handed).
Pick two enhancements:
• Adamantine: it can’t be destroyed.
• Adaptable: it has one more range, of your choice.
• Alarming: it glows near one kind of creature, of your choice.
• Grappling: after it deals damage, you may drag the target toward you.
• Piercing: it ignores armor and shields.
• Pinning: it can hold a creature that it damages still for a moment, if that is no bigger than you.
• Precise: you may add DEX when you Trade Blows with it.
• Sharp: it deals +1 damage.
The table applies Adaptable, Alarming, Grappling and Pinning itself.</source>
        <comment>signature_weapon</comment>
        <translation>You own a weapon with a name. Build it once, from one base and two different enhancements.
Pick a base, or invent one with the GM:
• A small pair: roll d4 twice and keep the higher (hand, light, precise).
• Medium-sized and versatile: d6 (close).
• Large and powerful: d8 (close, two-handed).
• Ranged: d6 (near, ammo, reload, two-handed).
Pick two enhancements:
• Adamantine: it can’t be destroyed.
• Adaptable: it has one more range, of your choice.
• Alarming: it glows near one kind of creature, of your choice.
• Grappling: after it deals damage, you may drag the target toward you.
• Piercing: it ignores armor and shields.
• Pinning: it can hold a creature that it damages still for a moment, if that is no bigger than you.
• Precise: you may add DEX when you Trade Blows with it.
• Sharp: it deals +1 damage.
The table applies Adaptable, Alarming, Grappling and Pinning itself.</translation>
    </message>
    <message>
        <source>The weapon’s name</source>
        <comment>signature_weapon</comment>
        <translation>The weapon’s name</translation>
    </message>
    <message>
        <source>Alarming: glows near one kind of creature</source>
        <comment>signature_weapon</comment>
        <translation>Alarming: glows near one kind of creature</translation>
    </message>
    <message>
        <source>Once per session, you may cancel damage to you that isn’t piercing. You can also take harm in a near ally’s place, as often as you like.
If a foe dealt the damage that you cancel, also pick one:
• The foe is left exposed.
• You learn one of its weaknesses or limits.
• It is enraged or terrified, as the GM decides.
I Am Your Shield: step in front of a near ally to take an attack or other harm in their place, with no roll. The damage is then dealt to you, so your own armor, shield and Moves apply.</source>
        <comment>stalwart_protector</comment>
        <translation>Once per session, you may cancel damage to you that isn’t piercing. You can also take harm in a near ally’s place, as often as you like.
If a foe dealt the damage that you cancel, also pick one:
• The foe is left exposed.
• You learn one of its weaknesses or limits.
• It is enraged or terrified, as the GM decides.
I Am Your Shield: step in front of a near ally to take an attack or other harm in their place, with no roll. The damage is then dealt to you, so your own armor, shield and Moves apply.</translation>
    </message>
    <message>
        <source>Shrug off the damage</source>
        <comment>stalwart_protector</comment>
        <translation>Shrug off the damage</translation>
    </message>
    <message>
        <source>I Am Your Shield: take the blow for an ally</source>
        <comment>stalwart_protector</comment>
        <translation>I Am Your Shield: take the blow for an ally</translation>
    </message>
    <message>
        <source>You learn a weakness or limit of the foe</source>
        <comment>stalwart_protector</comment>
        <translation>You learn a weakness or limit of the foe</translation>
    </message>
    <message>
        <source>The foe is enraged or terrified</source>
        <comment>stalwart_protector</comment>
        <translation>The foe is enraged or terrified</translation>
    </message>
    <message>
        <source>The damage didn’t come from a foe</source>
        <comment>stalwart_protector</comment>
        <translation>The damage didn’t come from a foe</translation>
    </message>
    <message>
        <source>The armor that you wear has one enhancement, which you may change at camp. It does nothing while you wear no armor, and the STR that the armor needs stays the same.
• Concealed: it passes for clothes.
• Reinforced: you have +1 armor.
• Spiked: a foe who damages you takes 1 piercing damage.
• Warded: name one kind of damage that isn’t physical. It is never piercing against you.</source>
        <comment>armiger</comment>
        <translation>The armor that you wear has one enhancement, which you may change at camp. It does nothing while you wear no armor, and the STR that the armor needs stays the same.
• Concealed: it passes for clothes.
• Reinforced: you have +1 armor.
• Spiked: a foe who damages you takes 1 piercing damage.
• Warded: name one kind of damage that isn’t physical. It is never piercing against you.</translation>
    </message>
    <message>
        <source>Warded: one non-physical kind of damage is never piercing</source>
        <comment>armiger</comment>
        <translation>Warded: one non-physical kind of damage is never piercing</translation>
    </message>
    <message>
        <source>Your armor is warded against this damage</source>
        <comment>armiger</comment>
        <translation>Your armor is warded against this damage</translation>
    </message>
    <message>
        <source>When you Face Death, you may choose Not as Bad As It Looks: you get up with 1 HP, stop being Helpless, and lock no Condition.
You can’t choose it again until you finish a camp.</source>
        <comment>second_wind</comment>
        <translation>When you Face Death, you may choose Not as Bad As It Looks: you get up with 1 HP, stop being Helpless, and lock no Condition.
You can’t choose it again until you finish a camp.</translation>
    </message>
    <message>
        <source>The ally in your care took 2 or more damage</source>
        <comment>silent_protector</comment>
        <translation>The ally in your care took 2 or more damage</translation>
    </message>
    <message>
        <source>When you shout a challenge, name one foe. For now, that foe goes for you and leaves your allies alone.</source>
        <comment>taunting_shout</comment>
        <translation>When you shout a challenge, name one foe. For now, that foe goes for you and leaves your allies alone.</translation>
    </message>
    <message>
        <source>When you enter a fight, gain as much Prep as your INT (at least 1, and you can hold 3 at most). During the fight, spend 1 Prep on any of these stratagems.
• Charge!: you and any willing allies each rush a different foe. The next damage roll of each of you, and of those foes, has advantage.
• Coordinated Maneuver: Aid a PC without paying any of that Move’s three costs.
• Hammer &amp; Anvil: you distract a foe and take 1 piercing damage. One ally’s next Trade Blows with that foe has advantage.
• Survey: get one truthful answer about a foe’s strong points, weak points or plans.
When the fight ends, you lose all your Prep, and any unused advantage from a stratagem is lost too.</source>
        <comment>plans_within_plans</comment>
        <translation>When you enter a fight, gain as much Prep as your INT (at least 1, and you can hold 3 at most). During the fight, spend 1 Prep on any of these stratagems.
• Charge!: you and any willing allies each rush a different foe. The next damage roll of each of you, and of those foes, has advantage.
• Coordinated Maneuver: Aid a PC without paying any of that Move’s three costs.
• Hammer &amp; Anvil: you distract a foe and take 1 piercing damage. One ally’s next Trade Blows with that foe has advantage.
• Survey: get one truthful answer about a foe’s strong points, weak points or plans.
When the fight ends, you lose all your Prep, and any unused advantage from a stratagem is lost too.</translation>
    </message>
    <message>
        <source>Use a stratagem</source>
        <comment>plans_within_plans</comment>
        <translation>Use a stratagem</translation>
    </message>
    <message>
        <source>When you set out to destroy a thing, you Perform a Ritual that needs no font of power. In a fight, each Prep that you spend cancels one of its requirements, but never the last that remains.</source>
        <comment>eye_for_destruction</comment>
        <translation>When you set out to destroy a thing, you Perform a Ritual that needs no font of power. In a fight, each Prep that you spend cancels one of its requirements, but never the last that remains.</translation>
    </message>
    <message>
        <source>Cancel a requirement of the ritual</source>
        <comment>eye_for_destruction</comment>
        <translation>Cancel a requirement of the ritual</translation>
    </message>
    <message>
        <source>When you have a hunch about what lies ahead, you may mark a Condition, and the GM gives you one piece of advice. When you follow that advice, clear a Condition.</source>
        <comment>honed_instincts</comment>
        <translation>When you have a hunch about what lies ahead, you may mark a Condition, and the GM gives you one piece of advice. When you follow that advice, clear a Condition.</translation>
    </message>
    <message>
        <source>Follow the advice</source>
        <comment>honed_instincts</comment>
        <translation>Follow the advice</translation>
    </message>
    <message>
        <source>When you seek out a friend or a foe from an old fight, pick one of these. Pick two if you put them in danger or are in their debt.
• They help in a present conflict.
• They give you counsel or shelter for a while.
• They share an opportunity or a big secret.</source>
        <comment>old_comrades_and_former_foes</comment>
        <translation>When you seek out a friend or a foe from an old fight, pick one of these. Pick two if you put them in danger or are in their debt.
• They help in a present conflict.
• They give you counsel or shelter for a while.
• They share an opportunity or a big secret.</translation>
    </message>
    <message>
        <source>Each time that your Prep runs out during a fight, you may mark a Condition to gain 1 more. You also know three more stratagems, which cost 1 Prep each.
• Demoralize: a Bloodied foe, one below half of their maximum HP, flees or gives up, as the GM decides.
• First Strike: an ally acts at once, even if they are surprised.
• Rallying Cry: one near ally clears a Condition.</source>
        <comment>veteran_of_a_hundred_battles</comment>
        <translation>Each time that your Prep runs out during a fight, you may mark a Condition to gain 1 more. You also know three more stratagems, which cost 1 Prep each.
• Demoralize: a Bloodied foe, one below half of their maximum HP, flees or gives up, as the GM decides.
• First Strike: an ally acts at once, even if they are surprised.
• Rallying Cry: one near ally clears a Condition.</translation>
    </message>
    <message>
        <source>Gain 1 more Prep</source>
        <comment>veteran_of_a_hundred_battles</comment>
        <translation>Gain 1 more Prep</translation>
    </message>
    <message>
        <source>You gain the Move “Signature Weapon”. If you have it already, either your weapon gets two more enhancements that it lacks, or you build a second Signature Weapon, with a base and two enhancements.
When you Enjoy Downtime, you may also Enhance: spend 1 Treasure to graft a magic item or an Artifact onto a Signature Weapon. The weapon takes on its properties, its Moves and any tags that fit. A weapon holds one graft, and you may take the old one off at the same time.
Write the graft on this Move. The table applies its effects itself.</source>
        <comment>the_blade_reforged</comment>
        <translation>You gain the Move “Signature Weapon”. If you have it already, either your weapon gets two more enhancements that it lacks, or you build a second Signature Weapon, with a base and two enhancements.
When you Enjoy Downtime, you may also Enhance: spend 1 Treasure to graft a magic item or an Artifact onto a Signature Weapon. The weapon takes on its properties, its Moves and any tags that fit. A weapon holds one graft, and you may take the old one off at the same time.
Write the graft on this Move. The table applies its effects itself.</translation>
    </message>
    <message>
        <source>Second weapon: versatile, d6</source>
        <comment>the_blade_reforged</comment>
        <translation>Second weapon: versatile, d6</translation>
    </message>
    <message>
        <source>Second weapon: large, d8</source>
        <comment>the_blade_reforged</comment>
        <translation>Second weapon: large, d8</translation>
    </message>
    <message>
        <source>Second weapon: a small pair, the higher d4</source>
        <comment>the_blade_reforged</comment>
        <translation>Second weapon: a small pair, the higher d4</translation>
    </message>
    <message>
        <source>Second weapon: ranged, d6</source>
        <comment>the_blade_reforged</comment>
        <translation>Second weapon: ranged, d6</translation>
    </message>
    <message>
        <source>Alarming: glows near one kind of creature</source>
        <comment>the_blade_reforged</comment>
        <translation>Alarming: glows near one kind of creature</translation>
    </message>
    <message>
        <source>Pick one of these fighting styles. You can’t change it later.
• Might of Arms: you wield a two-handed melee weapon in one hand, and can pair such weapons. With a pair, roll damage twice and keep the higher.
• Point Blank: your ranged weapons also work at hand and close range, and deal +1 damage there.
• Spellbreaker: mark a Condition to stop the magic of an NPC within close range as it is made.</source>
        <comment>advanced_fighting_styles</comment>
        <translation>Pick one of these fighting styles. You can’t change it later.
• Might of Arms: you wield a two-handed melee weapon in one hand, and can pair such weapons. With a pair, roll damage twice and keep the higher.
• Point Blank: your ranged weapons also work at hand and close range, and deal +1 damage there.
• Spellbreaker: mark a Condition to stop the magic of an NPC within close range as it is made.</translation>
    </message>
    <message>
        <source>Stop a close NPC’s magic</source>
        <comment>advanced_fighting_styles</comment>
        <translation>Stop a close NPC’s magic</translation>
    </message>
    <message>
        <source>Produce a two-handed weapon</source>
        <comment>boot_knife</comment>
        <translation>Produce a two-handed weapon</translation>
    </message>
    <message>
        <source>You gain from fighting without your Signature Weapon, and from drawing it late in a fight.
• The Hand That Wields: when you Trade Blows unarmed or with an ordinary weapon, your pick on a 10+ may be to clear a Condition, and a 6- gives you 2 XP instead of 1.
• Cometh the Hour: first fight a foe without your Signature Weapon, and then draw it. For the rest of that fight, after you roll Trade Blows, you may mark a Condition, once per roll, to raise the result one tier. A 6- becomes a 7–9 and gives no XP, and a 7–9 becomes a 10+.</source>
        <comment>secret_weapon</comment>
        <translation>You gain from fighting without your Signature Weapon, and from drawing it late in a fight.
• The Hand That Wields: when you Trade Blows unarmed or with an ordinary weapon, your pick on a 10+ may be to clear a Condition, and a 6- gives you 2 XP instead of 1.
• Cometh the Hour: first fight a foe without your Signature Weapon, and then draw it. For the rest of that fight, after you roll Trade Blows, you may mark a Condition, once per roll, to raise the result one tier. A 6- becomes a 7–9 and gives no XP, and a 7–9 becomes a 10+.</translation>
    </message>
    <message>
        <source>Raise the result one tier</source>
        <comment>secret_weapon</comment>
        <translation>Raise the result one tier</translation>
    </message>
    <message>
        <source>Medium armor: 2 armor, needs STR +2</source>
        <comment>oaths_of_conviction</comment>
        <translation>Medium armor: 2 armor, needs STR +2</translation>
    </message>
    <message>
        <source>Name your liege. You have sworn five oaths, and each gives you its benefit for as long as you keep it.
• Bravery: go in first and leave last. A 6- to Defy Danger counts as a 7–9.
• Mercy: kill nobody. You have twice your WIS in Mercy (at least 1, at most 6), refilled at camp. With a bare-handed touch, spend any amount to heal yourself or another by that many HP.
• Protection: let no innocent die while you are there. You have +1 armor, and your weapons are holy: their damage has advantage against your liege’s enemies, and whatever else the GM allows.
• Purity: use no tricks or lies. You can’t catch a disease, and may mark a Condition to cure another’s.
• Retribution: punish every evildoer. Mark a Condition to sense evil intent as far as near. Anyone whom you declare to have it takes d4 piercing damage from then on, each time they damage you or an ally close to you.
When you break an oath, lose its benefit and lock a Condition. When you atone, restore one broken oath and clear a marked Condition. You are the judge of both.
If a Path gave you this Move, you have only the oaths that your Paths give.</source>
        <comment>oaths_of_conviction</comment>
        <translation>Name your liege. You have sworn five oaths, and each gives you its benefit for as long as you keep it.
• Bravery: go in first and leave last. A 6- to Defy Danger counts as a 7–9.
• Mercy: kill nobody. You have twice your WIS in Mercy (at least 1, at most 6), refilled at camp. With a bare-handed touch, spend any amount to heal yourself or another by that many HP.
• Protection: let no innocent die while you are there. You have +1 armor, and your weapons are holy: their damage has advantage against your liege’s enemies, and whatever else the GM allows.
• Purity: use no tricks or lies. You can’t catch a disease, and may mark a Condition to cure another’s.
• Retribution: punish every evildoer. Mark a Condition to sense evil intent as far as near. Anyone whom you declare to have it takes d4 piercing damage from then on, each time they damage you or an ally close to you.
When you break an oath, lose its benefit and lock a Condition. When you atone, restore one broken oath and clear a marked Condition. You are the judge of both.
If a Path gave you this Move, you have only the oaths that your Paths give.</translation>
    </message>
    <message>
        <source>Bravery: a 6- to Defy Danger counts as a 7–9</source>
        <comment>oaths_of_conviction</comment>
        <translation>Bravery: a 6- to Defy Danger counts as a 7–9</translation>
    </message>
    <message>
        <source>Mercy: you heal by touch</source>
        <comment>oaths_of_conviction</comment>
        <translation>Mercy: you heal by touch</translation>
    </message>
    <message>
        <source>Protection: +1 armor, and your weapons are holy</source>
        <comment>oaths_of_conviction</comment>
        <translation>Protection: +1 armor, and your weapons are holy</translation>
    </message>
    <message>
        <source>Purity: you never fall ill, and can cure disease</source>
        <comment>oaths_of_conviction</comment>
        <translation>Purity: you never fall ill, and can cure disease</translation>
    </message>
    <message>
        <source>Retribution: you sense evil intent and punish it</source>
        <comment>oaths_of_conviction</comment>
        <translation>Retribution: you sense evil intent and punish it</translation>
    </message>
    <message>
        <source>Castigation: +d6 damage to a foe of evil intent</source>
        <comment>oaths_of_conviction</comment>
        <translation>Castigation: +d6 damage to a foe of evil intent</translation>
    </message>
    <message>
        <source>Did someone whom you declared evil hurt you, or an ally close to you?</source>
        <comment>oaths_of_conviction</comment>
        <translation>Did someone whom you declared evil hurt you, or an ally close to you?</translation>
    </message>
    <message>
        <source>Atone for a broken oath</source>
        <comment>oaths_of_conviction</comment>
        <translation>Atone for a broken oath</translation>
    </message>
    <message>
        <source>You have declared someone evil</source>
        <comment>oaths_of_conviction</comment>
        <translation>You have declared someone evil</translation>
    </message>
    <message>
        <source>Against an enemy of your liege: advantage on damage</source>
        <comment>oaths_of_conviction</comment>
        <translation>Against an enemy of your liege: advantage on damage</translation>
    </message>
    <message>
        <source>Against a foe of evil intent: +d6 holy damage</source>
        <comment>beware_my_power</comment>
        <translation>Against a foe of evil intent: +d6 holy damage</translation>
    </message>
    <message>
        <source>Banish an evildoer from another world for a time</source>
        <comment>beware_my_power</comment>
        <translation>Banish an evildoer from another world for a time</translation>
    </message>
    <message>
        <source>When you command an NPC by your authority, roll +STR.
On a 10+, they obey, and your next roll against them has advantage.
On a 7–9, the NPC picks one:
• They back away and run.
• They check with another authority.
• They obey, but report it later.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>by_the_power_invested_in_me</comment>
        <translation>When you command an NPC by your authority, roll +STR.
On a 10+, they obey, and your next roll against them has advantage.
On a 7–9, the NPC picks one:
• They back away and run.
• They check with another authority.
• They obey, but report it later.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>The NPC obeys.</source>
        <comment>by_the_power_invested_in_me</comment>
        <translation>The NPC obeys.</translation>
    </message>
    <message>
        <source>The NPC either runs, checks with another authority, or obeys and reports it later.</source>
        <comment>by_the_power_invested_in_me</comment>
        <translation>The NPC either runs, checks with another authority, or obeys and reports it later.</translation>
    </message>
    <message>
        <source>When you call on an evildoer by name to halt, magic chains seize them. Roll +STR.
On a 10+, pick two.
On a 7–9, pick one.
• The chains hold for more than a few moments.
• The captive can’t move.
• The captive can’t speak or cast spells.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>mystical_imprisonment</comment>
        <translation>When you call on an evildoer by name to halt, magic chains seize them. Roll +STR.
On a 10+, pick two.
On a 7–9, pick one.
• The chains hold for more than a few moments.
• The captive can’t move.
• The captive can’t speak or cast spells.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>The chains hold for more than a few moments</source>
        <comment>mystical_imprisonment</comment>
        <translation>The chains hold for more than a few moments</translation>
    </message>
    <message>
        <source>The captive can’t move</source>
        <comment>mystical_imprisonment</comment>
        <translation>The captive can’t move</translation>
    </message>
    <message>
        <source>The captive can’t speak or cast spells</source>
        <comment>mystical_imprisonment</comment>
        <translation>The captive can’t speak or cast spells</translation>
    </message>
    <message>
        <source>You can Cast a Spell with STR, but only to impose Order by negating something supernatural.
On a 7–9, the price that your source of magic demands, if you pick it, is that you lose this Move until camp.</source>
        <comment>nomosmancy</comment>
        <translation>You can Cast a Spell with STR, but only to impose Order by negating something supernatural.
On a 7–9, the price that your source of magic demands, if you pick it, is that you lose this Move until camp.</translation>
    </message>
    <message>
        <source>Lose Nomosmancy until camp</source>
        <comment>nomosmancy</comment>
        <translation>Lose Nomosmancy until camp</translation>
    </message>
    <message>
        <source>When you denounce an evildoer before a crowd, roll +STR.
On a 10+, pick two.
On a 7–9, pick one.
• The crowd hunts the evildoer for you.
• The crowd guards you from the evildoer.
• You impress a powerful person, whom the GM chooses. Your next Pull Strings on that person has advantage.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>public_condemnation</comment>
        <translation>When you denounce an evildoer before a crowd, roll +STR.
On a 10+, pick two.
On a 7–9, pick one.
• The crowd hunts the evildoer for you.
• The crowd guards you from the evildoer.
• You impress a powerful person, whom the GM chooses. Your next Pull Strings on that person has advantage.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>The crowd hunts the evildoer</source>
        <comment>public_condemnation</comment>
        <translation>The crowd hunts the evildoer</translation>
    </message>
    <message>
        <source>You swear the oath of Protection. If you had sworn it already, your armor now works against foes’ piercing damage too, while you keep that oath.
If you lack Oaths of Conviction, you gain it with Protection alone. Piercing damage still beats a shield, and still ignores your armor if it comes from you, an ally or the surroundings.
Hold the Line: when an NPC near you goes for an ally or tries to hurt one, and you step in, roll +CHA.
On a 10+, you stop the NPC.
On a 7–9, the NPC gets by, but the next damage that it deals is halved, rounded down.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>safeguard_the_helpless</comment>
        <translation>You swear the oath of Protection. If you had sworn it already, your armor now works against foes’ piercing damage too, while you keep that oath.
If you lack Oaths of Conviction, you gain it with Protection alone. Piercing damage still beats a shield, and still ignores your armor if it comes from you, an ally or the surroundings.
Hold the Line: when an NPC near you goes for an ally or tries to hurt one, and you step in, roll +CHA.
On a 10+, you stop the NPC.
On a 7–9, the NPC gets by, but the next damage that it deals is halved, rounded down.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>The NPC’s next damage is halved</source>
        <comment>safeguard_the_helpless</comment>
        <translation>The NPC’s next damage is halved</translation>
    </message>
    <message>
        <source>The NPC gets by, but its next damage is halved.</source>
        <comment>safeguard_the_helpless</comment>
        <translation>The NPC gets by, but its next damage is halved.</translation>
    </message>
    <message>
        <source>When you give a beaten foe a chance to reform, and prove that you mean it, roll +CHA.
On a 10+, they try their hardest to change.
On a 7–9, they are willing, but need steady watching and guidance.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>a_shot_at_redemption</comment>
        <translation>When you give a beaten foe a chance to reform, and prove that you mean it, roll +CHA.
On a 10+, they try their hardest to change.
On a 7–9, they are willing, but need steady watching and guidance.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>The foe tries their hardest to change.</source>
        <comment>a_shot_at_redemption</comment>
        <translation>The foe tries their hardest to change.</translation>
    </message>
    <message>
        <source>The foe is willing, but needs watching and guidance.</source>
        <comment>a_shot_at_redemption</comment>
        <translation>The foe is willing, but needs watching and guidance.</translation>
    </message>
    <message>
        <source>Once per session, you may take a heroic form drawn from your Origins. Pick up to as many powers as your CHA:
• Each ally who sees the form clears a Condition.
• Foes who see it turn from your allies to you.
• Damage to you from NPCs of evil intent is halved, rounded down.
• Your STR becomes +3.
The form ends with the Scene, or sooner if you Reach Your Limit or drop to 0 HP.</source>
        <comment>for_the_honor_of</comment>
        <translation>Once per session, you may take a heroic form drawn from your Origins. Pick up to as many powers as your CHA:
• Each ally who sees the form clears a Condition.
• Foes who see it turn from your allies to you.
• Damage to you from NPCs of evil intent is halved, rounded down.
• Your STR becomes +3.
The form ends with the Scene, or sooner if you Reach Your Limit or drop to 0 HP.</translation>
    </message>
    <message>
        <source>Each ally who sees you clears a Condition</source>
        <comment>for_the_honor_of</comment>
        <translation>Each ally who sees you clears a Condition</translation>
    </message>
    <message>
        <source>Take the heroic form</source>
        <comment>for_the_honor_of</comment>
        <translation>Take the heroic form</translation>
    </message>
    <message>
        <source>When you rally your allies by showing your resolve, roll +CHA.
On a 10+, each ally clears a Condition.
On a 7–9, you may mark a Condition. If you do, pick up to as many allies as your CHA, and each of them clears a Condition. If you don’t, nobody clears one.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>inspiring_presence</comment>
        <translation>When you rally your allies by showing your resolve, roll +CHA.
On a 10+, each ally clears a Condition.
On a 7–9, you may mark a Condition. If you do, pick up to as many allies as your CHA, and each of them clears a Condition. If you don’t, nobody clears one.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>Mark a Condition, so that allies clear one each</source>
        <comment>inspiring_presence</comment>
        <translation>Mark a Condition, so that allies clear one each</translation>
    </message>
    <message>
        <source>Mark nothing, and nobody clears a Condition</source>
        <comment>inspiring_presence</comment>
        <translation>Mark nothing, and nobody clears a Condition</translation>
    </message>
    <message>
        <source>When you Reach Your Limit, you may act out one of these outbursts in place of the usual ones for the Condition that you pick:
• Angry: you show force, or attack your foes.
• Distracted: you chase a suspicion or a side quest.
• Exhausted: you call a retreat, or give up something of your own.
• Frightened: you face the fear, or confide it to someone.
• Insecure: you ask for guidance, or bow to authority.
If you do, you clear only as many Conditions as your CHA, and may gain 1 Depth toward a PC who helped you. The Condition that you picked still locks. If none is left clear, your next mark makes you Reach Your Limit again.</source>
        <comment>you_will_not_break_me</comment>
        <translation>When you Reach Your Limit, you may act out one of these outbursts in place of the usual ones for the Condition that you pick:
• Angry: you show force, or attack your foes.
• Distracted: you chase a suspicion or a side quest.
• Exhausted: you call a retreat, or give up something of your own.
• Frightened: you face the fear, or confide it to someone.
• Insecure: you ask for guidance, or bow to authority.
If you do, you clear only as many Conditions as your CHA, and may gain 1 Depth toward a PC who helped you. The Condition that you picked still locks. If none is left clear, your next mark makes you Reach Your Limit again.</translation>
    </message>
    <message>
        <source>Write down a quest for your liege, and pick up to as many blessings as your WIS. They last while you are true to the quest, and you may pick them again at camp.
• Ardent Dedication: you can tell which way the quest lies.
• Immaculate Body: one kind of harm, which you name, can’t hurt you.
• Golden Tongue: every sapient being understands you, and you understand them.
• Seventh Sense: you feel it when one kind of creature, which you name, is present.
• Superhuman State: you need no sleep, food or water.
At End the Session, you alone mark 1 XP if you made real progress on the quest or completed it.
When you complete the quest, mark 2 XP, regain all your HP and clear a locked Condition. The blessings end. To replace an unfinished quest, mark a Condition.
The table applies the blessings itself.</source>
        <comment>on_a_mission</comment>
        <translation>Write down a quest for your liege, and pick up to as many blessings as your WIS. They last while you are true to the quest, and you may pick them again at camp.
• Ardent Dedication: you can tell which way the quest lies.
• Immaculate Body: one kind of harm, which you name, can’t hurt you.
• Golden Tongue: every sapient being understands you, and you understand them.
• Seventh Sense: you feel it when one kind of creature, which you name, is present.
• Superhuman State: you need no sleep, food or water.
At End the Session, you alone mark 1 XP if you made real progress on the quest or completed it.
When you complete the quest, mark 2 XP, regain all your HP and clear a locked Condition. The blessings end. To replace an unfinished quest, mark a Condition.
The table applies the blessings itself.</translation>
    </message>
    <message>
        <source>The harm or creature that a blessing names</source>
        <comment>on_a_mission</comment>
        <translation>The harm or creature that a blessing names</translation>
    </message>
    <message>
        <source>You feel the presence of one kind of creature</source>
        <comment>on_a_mission</comment>
        <translation>You feel the presence of one kind of creature</translation>
    </message>
    <message>
        <source>Take a new quest</source>
        <comment>on_a_mission</comment>
        <translation>Take a new quest</translation>
    </message>
    <message>
        <source>Complete the quest</source>
        <comment>on_a_mission</comment>
        <translation>Complete the quest</translation>
    </message>
    <message>
        <source>When you Face Death, you have another option, Newly Knighted: name a PC, say why you have faith in them, and die.
If that PC accepts, they gain the Questing Knight Path. It takes no Advancement, and doesn’t count toward their limit of Paths. They gain On a Mission at once, and may take the Path’s other Moves as later Advancements.</source>
        <comment>i_dub_thee</comment>
        <translation>When you Face Death, you have another option, Newly Knighted: name a PC, say why you have faith in them, and die.
If that PC accepts, they gain the Questing Knight Path. It takes no Advancement, and doesn’t count toward their limit of Paths. They gain On a Mission at once, and may take the Path’s other Moves as later Advancements.</translation>
    </message>
    <message>
        <source>Newly Knighted: die, and pass your Path to a PC</source>
        <comment>i_dub_thee</comment>
        <translation>Newly Knighted: die, and pass your Path to a PC</translation>
    </message>
    <message>
        <source>When you seek to join or ally with a faction, or ask your liege for help, they name a great problem or goal of theirs, unless they are your open foes.
If you help to settle it, they become loyal to you, and will work even with their enemies while you lead them.</source>
        <comment>the_great_uniter</comment>
        <translation>When you seek to join or ally with a faction, or ask your liege for help, they name a great problem or goal of theirs, unless they are your open foes.
If you help to settle it, they become loyal to you, and will work even with their enemies while you lead them.</translation>
    </message>
    <message>
        <source>When you challenge someone who has insulted you to single combat, they can’t refuse, though the GM may add a stand-in, terms or complications.
As the duel starts, clear up to as many Conditions as your WIS.</source>
        <comment>throw_down_the_gauntlet</comment>
        <translation>When you challenge someone who has insulted you to single combat, they can’t refuse, though the GM may add a stand-in, terms or complications.
As the duel starts, clear up to as many Conditions as your WIS.</translation>
    </message>
    <message>
        <source>You have a squire. Name them. They deal d4 damage, and whenever they are harmed, you mark a Condition.
Once per session, you may give them a lesson: Defy Danger with WIS, and on a 7+ the squire gains 1 XP.
When they have 5 XP, you may sponsor them as a knight. They leave, and you Level Up, keeping your marked XP. This Move then does nothing until you find another squire.</source>
        <comment>trusted_squire</comment>
        <translation>You have a squire. Name them. They deal d4 damage, and whenever they are harmed, you mark a Condition.
Once per session, you may give them a lesson: Defy Danger with WIS, and on a 7+ the squire gains 1 XP.
When they have 5 XP, you may sponsor them as a knight. They leave, and you Level Up, keeping your marked XP. This Move then does nothing until you find another squire.</translation>
    </message>
    <message>
        <source>Sponsor the squire as a knight</source>
        <comment>trusted_squire</comment>
        <translation>Sponsor the squire as a knight</translation>
    </message>
    <message>
        <source>Take a new squire</source>
        <comment>trusted_squire</comment>
        <translation>Take a new squire</translation>
    </message>
    <message>
        <source>Two scimitars, d6 with advantage</source>
        <comment>animal_companion</comment>
        <translation>Two scimitars, d6 with advantage</translation>
    </message>
    <message>
        <source>Light armor: 1 armor, needs STR +1</source>
        <comment>animal_companion</comment>
        <translation>Light armor: 1 armor, needs STR +1</translation>
    </message>
    <message>
        <source>An ordinary beast travels with you. It has a name, three Qualities and one Drawback.
When it helps you, the GM says how many of its Qualities apply. Pick that many different benefits, which last for one Move:
• In a fight, you have +1 armor and deal +d4 damage.
• You have advantage on a related Move.
• It makes an opening, or gets past a minor obstacle.
• Its Drawback causes no trouble.
It has no HP. When it is hurt, either you mark a Condition or it leaves until the next Scene. You play it, though the GM may do so while it is away or acting on its Drawback.
The Qualities are tracker, strong, stealthy, night vision, large, intimidating, intelligent, flying, fast, cute, burrowing and aquatic. The Drawbacks are stubborn, loud, hungry, fragile, cowardly and clumsy.
The table counts the picks, and applies the last two benefits itself.</source>
        <comment>animal_companion</comment>
        <translation>An ordinary beast travels with you. It has a name, three Qualities and one Drawback.
When it helps you, the GM says how many of its Qualities apply. Pick that many different benefits, which last for one Move:
• In a fight, you have +1 armor and deal +d4 damage.
• You have advantage on a related Move.
• It makes an opening, or gets past a minor obstacle.
• Its Drawback causes no trouble.
It has no HP. When it is hurt, either you mark a Condition or it leaves until the next Scene. You play it, though the GM may do so while it is away or acting on its Drawback.
The Qualities are tracker, strong, stealthy, night vision, large, intimidating, intelligent, flying, fast, cute, burrowing and aquatic. The Drawbacks are stubborn, loud, hungry, fragile, cowardly and clumsy.
The table counts the picks, and applies the last two benefits itself.</translation>
    </message>
    <message>
        <source>The companion is hurt</source>
        <comment>animal_companion</comment>
        <translation>The companion is hurt</translation>
    </message>
    <message>
        <source>The companion leaves the Scene</source>
        <comment>animal_companion</comment>
        <translation>The companion leaves the Scene</translation>
    </message>
    <message>
        <source>Your companion fights beside you: more armor and damage</source>
        <comment>animal_companion</comment>
        <translation>Your companion fights beside you: more armor and damage</translation>
    </message>
    <message>
        <source>Your companion helps: advantage</source>
        <comment>animal_companion</comment>
        <translation>Your companion helps: advantage</translation>
    </message>
    <message>
        <source>You gain Animal Companion. If you had it already, your companion gains two more Qualities. In either case it has one Special Training, which you may change by retraining it at camp:
• Magical Familiar: when you Cast a Spell, the companion counts as part of you.
• Sentinel: it always warns you in time of an ambush or sudden danger.
• Sniffer: before you roll to Unearth Secrets, you may ask one question about the secret.
The table applies these itself.</source>
        <comment>no_mere_creature</comment>
        <translation>You gain Animal Companion. If you had it already, your companion gains two more Qualities. In either case it has one Special Training, which you may change by retraining it at camp:
• Magical Familiar: when you Cast a Spell, the companion counts as part of you.
• Sentinel: it always warns you in time of an ambush or sudden danger.
• Sniffer: before you roll to Unearth Secrets, you may ask one question about the secret.
The table applies these itself.</translation>
    </message>
    <message>
        <source>Magical Familiar: it counts as part of you for spells</source>
        <comment>no_mere_creature</comment>
        <translation>Magical Familiar: it counts as part of you for spells</translation>
    </message>
    <message>
        <source>Sentinel: it always warns you of sudden danger</source>
        <comment>no_mere_creature</comment>
        <translation>Sentinel: it always warns you of sudden danger</translation>
    </message>
    <message>
        <source>Sniffer: ask a question before you Unearth Secrets</source>
        <comment>no_mere_creature</comment>
        <translation>Sniffer: ask a question before you Unearth Secrets</translation>
    </message>
    <message>
        <source>Distraction: send it away to raise Sneak Past by a tier</source>
        <comment>no_mere_creature</comment>
        <translation>Distraction: send it away to raise Sneak Past by a tier</translation>
    </message>
    <message>
        <source>Rescuer: regain 1 HP in place of Face Death</source>
        <comment>no_mere_creature</comment>
        <translation>Rescuer: regain 1 HP in place of Face Death</translation>
    </message>
    <message>
        <source>When you help your companion with its Drawback, gain 1 Loyalty, up to 3. Spend 1 Loyalty to give it a Special Training that it lacks for the rest of the Scene.
When you retrain it at camp, you may change its Drawback too.</source>
        <comment>in_this_together</comment>
        <translation>When you help your companion with its Drawback, gain 1 Loyalty, up to 3. Spend 1 Loyalty to give it a Special Training that it lacks for the rest of the Scene.
When you retrain it at camp, you may change its Drawback too.</translation>
    </message>
    <message>
        <source>Training for this Scene</source>
        <comment>in_this_together</comment>
        <translation>Training for this Scene</translation>
    </message>
    <message>
        <source>Magical Familiar: it counts as part of you for spells</source>
        <comment>in_this_together</comment>
        <translation>Magical Familiar: it counts as part of you for spells</translation>
    </message>
    <message>
        <source>Sentinel: it always warns you of sudden danger</source>
        <comment>in_this_together</comment>
        <translation>Sentinel: it always warns you of sudden danger</translation>
    </message>
    <message>
        <source>Sniffer: ask a question before you Unearth Secrets</source>
        <comment>in_this_together</comment>
        <translation>Sniffer: ask a question before you Unearth Secrets</translation>
    </message>
    <message>
        <source>Distraction: send it away to raise Sneak Past by a tier</source>
        <comment>in_this_together</comment>
        <translation>Distraction: send it away to raise Sneak Past by a tier</translation>
    </message>
    <message>
        <source>Rescuer: regain 1 HP in place of Face Death</source>
        <comment>in_this_together</comment>
        <translation>Rescuer: regain 1 HP in place of Face Death</translation>
    </message>
    <message>
        <source>Help the companion with its Drawback</source>
        <comment>in_this_together</comment>
        <translation>Help the companion with its Drawback</translation>
    </message>
    <message>
        <source>Add a Training for this Scene</source>
        <comment>in_this_together</comment>
        <translation>Add a Training for this Scene</translation>
    </message>
    <message>
        <source>At camp, you clear one more marked Condition.
Emotional Support: pick one Condition. It gives you no disadvantage while your companion is with you. You may pick another when you retrain the companion at camp.</source>
        <comment>kindred_spirits</comment>
        <translation>At camp, you clear one more marked Condition.
Emotional Support: pick one Condition. It gives you no disadvantage while your companion is with you. You may pick another when you retrain the companion at camp.</translation>
    </message>
    <message>
        <source>Your companion has two Special Trainings in place of one, and there are three more to pick from:
• Distraction: after you roll to Sneak Past, you may send the companion out of the Scene to raise the result by one tier.
• Pack Leader: beasts of its kind treat your party as allies.
• Rescuer: when you would Face Death, you may regain 1 HP instead, and lock no Condition. The companion then can’t help you in any way until camp.</source>
        <comment>superior_companion</comment>
        <translation>Your companion has two Special Trainings in place of one, and there are three more to pick from:
• Distraction: after you roll to Sneak Past, you may send the companion out of the Scene to raise the result by one tier.
• Pack Leader: beasts of its kind treat your party as allies.
• Rescuer: when you would Face Death, you may regain 1 HP instead, and lock no Condition. The companion then can’t help you in any way until camp.</translation>
    </message>
    <message>
        <source>The companion can’t help until camp</source>
        <comment>superior_companion</comment>
        <translation>The companion can’t help until camp</translation>
    </message>
    <message>
        <source>Send your companion away: raise the result by one tier</source>
        <comment>superior_companion</comment>
        <translation>Send your companion away: raise the result by one tier</translation>
    </message>
    <message>
        <source>Your companion rescues you: regain 1 HP</source>
        <comment>superior_companion</comment>
        <translation>Your companion rescues you: regain 1 HP</translation>
    </message>
    <message>
        <source>When you pick your companion’s help in a fight, you have +2 armor and deal +d6 damage, in place of +1 and +d4.
Once per Scene, when it is hurt, you may ignore that: it stays, and you mark no Condition.</source>
        <comment>warbeast</comment>
        <translation>When you pick your companion’s help in a fight, you have +2 armor and deal +d6 damage, in place of +1 and +d4.
Once per Scene, when it is hurt, you may ignore that: it stays, and you mark no Condition.</translation>
    </message>
    <message>
        <source>The companion shrugs off a wound</source>
        <comment>warbeast</comment>
        <translation>The companion shrugs off a wound</translation>
    </message>
    <message>
        <source>When you enter a fight, gain Aim equal to your DEX (at least 1). You can hold up to 4, and lose it all when the fight ends. Spend 1 Aim for each maneuver:
• Line It Up: your next shot is piercing, and neither cover nor concealment counts against it.
• Rapid Shots: your next shot can hit several targets who stand together, and has one more range of your choice.
• Suppressing Fire: Aid a PC at no other cost. While that help lasts, damage to that PC drops by 1, but not below 1.
• Take Cover: after you Trade Blows at range, the damage to you drops by your DEX, and may reach 0.
A shot is any ranged attack, and you may combine different maneuvers on one. The table applies cover, range and further targets itself.</source>
        <comment>death_from_afar</comment>
        <translation>When you enter a fight, gain Aim equal to your DEX (at least 1). You can hold up to 4, and lose it all when the fight ends. Spend 1 Aim for each maneuver:
• Line It Up: your next shot is piercing, and neither cover nor concealment counts against it.
• Rapid Shots: your next shot can hit several targets who stand together, and has one more range of your choice.
• Suppressing Fire: Aid a PC at no other cost. While that help lasts, damage to that PC drops by 1, but not below 1.
• Take Cover: after you Trade Blows at range, the damage to you drops by your DEX, and may reach 0.
A shot is any ranged attack, and you may combine different maneuvers on one. The table applies cover, range and further targets itself.</translation>
    </message>
    <message>
        <source>Line It Up: the shot is piercing, and ignores cover</source>
        <comment>death_from_afar</comment>
        <translation>Line It Up: the shot is piercing, and ignores cover</translation>
    </message>
    <message>
        <source>Rapid Shots: the shot hits an area, and has one more range</source>
        <comment>death_from_afar</comment>
        <translation>Rapid Shots: the shot hits an area, and has one more range</translation>
    </message>
    <message>
        <source>Take Cover: the damage drops by your DEX</source>
        <comment>death_from_afar</comment>
        <translation>Take Cover: the damage drops by your DEX</translation>
    </message>
    <message>
        <source>When you watch someone fight or compete physically, you may Sense Motive with DEX in place of WIS.
If you do, then whatever you roll, you also ask one question about their strong and weak points.</source>
        <comment>find_weakness</comment>
        <translation>When you watch someone fight or compete physically, you may Sense Motive with DEX in place of WIS.
If you do, then whatever you roll, you also ask one question about their strong and weak points.</translation>
    </message>
    <message>
        <source>You watch them fight or compete: add DEX</source>
        <comment>find_weakness</comment>
        <translation>You watch them fight or compete: add DEX</translation>
    </message>
    <message>
        <source>When you take minutes or hours to set up a vantage point, you have these benefits until you leave it:
• You gain 1 more Aim as a fight starts, still up to 4.
• Your first shot gives your position away to nobody new.
• Traps that you set there with a trap kit deal d6 damage in place of d4, and spare you and your allies.
• When you Defy Danger to get out of the nest, you have advantage.</source>
        <comment>sniper_nest</comment>
        <translation>When you take minutes or hours to set up a vantage point, you have these benefits until you leave it:
• You gain 1 more Aim as a fight starts, still up to 4.
• Your first shot gives your position away to nobody new.
• Traps that you set there with a trap kit deal d6 damage in place of d4, and spare you and your allies.
• When you Defy Danger to get out of the nest, you have advantage.</translation>
    </message>
    <message>
        <source>Line It Up for free, in place of the Aid’s advantage</source>
        <comment>spotter</comment>
        <translation>Line It Up for free, in place of the Aid’s advantage</translation>
    </message>
    <message>
        <source>Rapid Shots for free, in place of the Aid’s advantage</source>
        <comment>spotter</comment>
        <translation>Rapid Shots for free, in place of the Aid’s advantage</translation>
    </message>
    <message>
        <source>Take Cover for free, in place of the Aid’s advantage</source>
        <comment>spotter</comment>
        <translation>Take Cover for free, in place of the Aid’s advantage</translation>
    </message>
    <message>
        <source>To improve your next shot, pick a trick and spend either 1 Aim or one use of the item that it names:
• Adventuring gear: the shot knocks the target back and down, or pulls one of you to the other.
• Alchemical vials: the shot deals +1 damage, and spreads fire, acid or smoke.
• Poisoner’s kit: for the rest of the Scene, the target takes +1 damage from each hit, this one included.
• Trap kit: the shot deals +1 damage, and holds the target for a moment.
The table applies everything but the damage itself.</source>
        <comment>trick_arrows</comment>
        <translation>To improve your next shot, pick a trick and spend either 1 Aim or one use of the item that it names:
• Adventuring gear: the shot knocks the target back and down, or pulls one of you to the other.
• Alchemical vials: the shot deals +1 damage, and spreads fire, acid or smoke.
• Poisoner’s kit: for the rest of the Scene, the target takes +1 damage from each hit, this one included.
• Trap kit: the shot deals +1 damage, and holds the target for a moment.
The table applies everything but the damage itself.</translation>
    </message>
    <message>
        <source>Ready a trick arrow with Aim</source>
        <comment>trick_arrows</comment>
        <translation>Ready a trick arrow with Aim</translation>
    </message>
    <message>
        <source>The shot is forceful, or pulls one of you to the other</source>
        <comment>trick_arrows</comment>
        <translation>The shot is forceful, or pulls one of you to the other</translation>
    </message>
    <message>
        <source>The shot deals +1 damage, and spreads fire, acid or smoke</source>
        <comment>trick_arrows</comment>
        <translation>The shot deals +1 damage, and spreads fire, acid or smoke</translation>
    </message>
    <message>
        <source>The target takes +1 damage from each hit in this Scene</source>
        <comment>trick_arrows</comment>
        <translation>The target takes +1 damage from each hit in this Scene</translation>
    </message>
    <message>
        <source>The shot deals +1 damage, and holds the target for a moment</source>
        <comment>trick_arrows</comment>
        <translation>The shot deals +1 damage, and holds the target for a moment</translation>
    </message>
    <message>
        <source>Ready a trick arrow with an item</source>
        <comment>trick_arrows</comment>
        <translation>Ready a trick arrow with an item</translation>
    </message>
    <message>
        <source>Against the poisoned target: +1 damage</source>
        <comment>trick_arrows</comment>
        <translation>Against the poisoned target: +1 damage</translation>
    </message>
    <message>
        <source>When you go off alone to survey the land, roll +INT and skip to your return. The benefits that you pick hold until you leave that land or make this Move again.
On a 10+, pick three.
On a 7–9, pick two.
On a 6-, pick one and mark 1 XP. Something follows you back, and the GM makes a Move.
• Wildlife neither hunts nor flees you and your allies.
• When you Sneak Past by blending in with the land, a 7–9 counts as a 10+.
• When you Unearth Secrets about the land, a 6- counts as a 7–9.
• When you lead Undertake a Perilous Journey, the roll has +1, and you clear a Condition after the pace is paid for. If another PC leads and asks your advice, gain 1 Depth toward them.</source>
        <comment>lay_of_the_land</comment>
        <translation>When you go off alone to survey the land, roll +INT and skip to your return. The benefits that you pick hold until you leave that land or make this Move again.
On a 10+, pick three.
On a 7–9, pick two.
On a 6-, pick one and mark 1 XP. Something follows you back, and the GM makes a Move.
• Wildlife neither hunts nor flees you and your allies.
• When you Sneak Past by blending in with the land, a 7–9 counts as a 10+.
• When you Unearth Secrets about the land, a 6- counts as a 7–9.
• When you lead Undertake a Perilous Journey, the roll has +1, and you clear a Condition after the pace is paid for. If another PC leads and asks your advice, gain 1 Depth toward them.</translation>
    </message>
    <message>
        <source>A 7–9 to Sneak Past by blending in counts as a 10+</source>
        <comment>lay_of_the_land</comment>
        <translation>A 7–9 to Sneak Past by blending in counts as a 10+</translation>
    </message>
    <message>
        <source>A 6- to Unearth Secrets about the land counts as a 7–9</source>
        <comment>lay_of_the_land</comment>
        <translation>A 6- to Unearth Secrets about the land counts as a 7–9</translation>
    </message>
    <message>
        <source>When you lead a journey, the roll has +1 and you clear a Condition</source>
        <comment>lay_of_the_land</comment>
        <translation>When you lead a journey, the roll has +1 and you clear a Condition</translation>
    </message>
    <message>
        <source>Something follows you back.</source>
        <comment>lay_of_the_land</comment>
        <translation>Something follows you back.</translation>
    </message>
    <message>
        <source>You blend in with the land: a 7–9 counts as a 10+</source>
        <comment>lay_of_the_land</comment>
        <translation>You blend in with the land: a 7–9 counts as a 10+</translation>
    </message>
    <message>
        <source>The secret is about this land: a 6- counts as a 7–9</source>
        <comment>lay_of_the_land</comment>
        <translation>The secret is about this land: a 6- counts as a 7–9</translation>
    </message>
    <message>
        <source>Once per session, you may name one creature as your quarry. For the rest of that session:
• Your Moves in direct pursuit of the quarry have advantage.
• You have +1 to Spout Lore about the quarry.
• The first damage that you deal to the quarry is the maximum.
• When you catch or defeat the quarry, clear a Condition.</source>
        <comment>hunters_mark</comment>
        <translation>Once per session, you may name one creature as your quarry. For the rest of that session:
• Your Moves in direct pursuit of the quarry have advantage.
• You have +1 to Spout Lore about the quarry.
• The first damage that you deal to the quarry is the maximum.
• When you catch or defeat the quarry, clear a Condition.</translation>
    </message>
    <message>
        <source>The quarry is caught or defeated</source>
        <comment>hunters_mark</comment>
        <translation>The quarry is caught or defeated</translation>
    </message>
    <message>
        <source>In direct pursuit of the quarry: advantage</source>
        <comment>hunters_mark</comment>
        <translation>In direct pursuit of the quarry: advantage</translation>
    </message>
    <message>
        <source>When you Spout Lore about wild plants or animals and roll a 7+, you may ask a second question. If the plant or animal can fight, you also learn its HP and damage.</source>
        <comment>natural_historian</comment>
        <translation>When you Spout Lore about wild plants or animals and roll a 7+, you may ask a second question. If the plant or animal can fight, you also learn its HP and damage.</translation>
    </message>
    <message>
        <source>If it is a wild plant or animal, ask a second question, and learn its HP and damage if it can fight.</source>
        <comment>natural_historian</comment>
        <translation>If it is a wild plant or animal, ask a second question, and learn its HP and damage if it can fight.</translation>
    </message>
    <message>
        <source>When you roll a 12+ for Lay of the Land, you also find a lead to an ally, an opportunity or a treasure, as you pick. If you take weeks over that Move, pick one more benefit, whatever you roll.
Write down each land’s benefits. When you come back to that land, you have them again.</source>
        <comment>peerless_wayfarer</comment>
        <translation>When you roll a 12+ for Lay of the Land, you also find a lead to an ally, an opportunity or a treasure, as you pick. If you take weeks over that Move, pick one more benefit, whatever you roll.
Write down each land’s benefits. When you come back to that land, you have them again.</translation>
    </message>
    <message>
        <source>You search the wilds for supplies: add INT</source>
        <comment>the_wild_provides</comment>
        <translation>You search the wilds for supplies: add INT</translation>
    </message>
    <message>
        <source>Hidden daggers, d4 with advantage, piercing</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Hidden daggers, d4 with advantage, piercing</translation>
    </message>
    <message>
        <source>Light armor: 1 armor, needs STR +1</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Light armor: 1 armor, needs STR +1</translation>
    </message>
    <message>
        <source>When you Defy Danger or Sneak Past with one of your Roguish Skills, roll d8+d6 in place of 2d6, and add the usual stat.
With advantage or disadvantage, roll one more d6 and keep the best or the worst two of the three dice.
A Rogue starts with five Skills: pick pockets, open locks, hide in shadows, find and remove traps, and detect noises. Each Rogue Path adds two. If you gain a Skill that you have already, invent another with the GM.
If a Path gave you this Move, you have only the Skills that your Paths and their Moves give.</source>
        <comment>tricks_of_the_trade</comment>
        <translation>When you Defy Danger or Sneak Past with one of your Roguish Skills, roll d8+d6 in place of 2d6, and add the usual stat.
With advantage or disadvantage, roll one more d6 and keep the best or the worst two of the three dice.
A Rogue starts with five Skills: pick pockets, open locks, hide in shadows, find and remove traps, and detect noises. Each Rogue Path adds two. If you gain a Skill that you have already, invent another with the GM.
If a Path gave you this Move, you have only the Skills that your Paths and their Moves give.</translation>
    </message>
    <message>
        <source>You use a Roguish Skill: roll d8+d6</source>
        <comment>tricks_of_the_trade</comment>
        <translation>You use a Roguish Skill: roll d8+d6</translation>
    </message>
    <message>
        <source>You gain two Roguish Skills: identify weakness, and employ and cure poison. If you lack Tricks of the Trade, you gain it with these two alone.
Sneak Attack: when you Trade Blows with DEX against a flanked or distracted foe, and wear light armor (1) or none, you have a benefit on top of the usual pick.
On a 10+, you may deal maximum damage.
On a 7–9, the foe deals minimum damage.</source>
        <comment>dirty_deeds</comment>
        <translation>You gain two Roguish Skills: identify weakness, and employ and cure poison. If you lack Tricks of the Trade, you gain it with these two alone.
Sneak Attack: when you Trade Blows with DEX against a flanked or distracted foe, and wear light armor (1) or none, you have a benefit on top of the usual pick.
On a 10+, you may deal maximum damage.
On a 7–9, the foe deals minimum damage.</translation>
    </message>
    <message>
        <source>When you are in deep trouble and look for an escape, roll +DEX.
On a 10+, you and your allies get away.
On a 7–9, you all get away, but the GM names something that is left behind.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>always_a_way_out</comment>
        <translation>When you are in deep trouble and look for an escape, roll +DEX.
On a 10+, you and your allies get away.
On a 7–9, you all get away, but the GM names something that is left behind.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>When you ambush a defenseless or surprised foe with a precise weapon, either deal your usual damage or roll +DEX. Bare hands won’t do.
On a 10+, pick two.
On a 7–9, pick one.
• The foe’s armor drops by 1 until it is mended.
• One of the foe’s weapons or attacks is out of use until they recover it.
• You deal your damage +d6.
On a 6-, mark 1 XP, and the GM makes a Move.
If you roll, only the third option deals damage. If you pick the first as well, the armor drops before the damage.</source>
        <comment>backstab</comment>
        <translation>When you ambush a defenseless or surprised foe with a precise weapon, either deal your usual damage or roll +DEX. Bare hands won’t do.
On a 10+, pick two.
On a 7–9, pick one.
• The foe’s armor drops by 1 until it is mended.
• One of the foe’s weapons or attacks is out of use until they recover it.
• You deal your damage +d6.
On a 6-, mark 1 XP, and the GM makes a Move.
If you roll, only the third option deals damage. If you pick the first as well, the armor drops before the damage.</translation>
    </message>
    <message>
        <source>Roll +DEX</source>
        <comment>backstab</comment>
        <translation>Roll +DEX</translation>
    </message>
    <message>
        <source>The foe’s armor drops by 1</source>
        <comment>backstab</comment>
        <translation>The foe’s armor drops by 1</translation>
    </message>
    <message>
        <source>One of the foe’s weapons or attacks is out of use</source>
        <comment>backstab</comment>
        <translation>One of the foe’s weapons or attacks is out of use</translation>
    </message>
    <message>
        <source>Deal your usual damage</source>
        <comment>backstab</comment>
        <translation>Deal your usual damage</translation>
    </message>
    <message>
        <source>You have advantage when you Defy Danger against poison, and you gain a poisoner’s kit with 3 uses.
Spend a use to make a poison. Say what it does, and pick two:
• It works by touch, and not only when swallowed.
• The GM adds no twist to it.
• It can’t be detected.
• The kit regains a use.</source>
        <comment>poisoncraft</comment>
        <translation>You have advantage when you Defy Danger against poison, and you gain a poisoner’s kit with 3 uses.
Spend a use to make a poison. Say what it does, and pick two:
• It works by touch, and not only when swallowed.
• The GM adds no twist to it.
• It can’t be detected.
• The kit regains a use.</translation>
    </message>
    <message>
        <source>When you Sneak Past with any of your Roguish Skills, roll d10+d6 in place of d8+d6. Whenever you look for a hiding place, the GM points out the best one.
You gain the Skill hide in shadows. If you have it already, invent another with the GM.</source>
        <comment>stalker_in_shadows</comment>
        <translation>When you Sneak Past with any of your Roguish Skills, roll d10+d6 in place of d8+d6. Whenever you look for a hiding place, the GM points out the best one.
You gain the Skill hide in shadows. If you have it already, invent another with the GM.</translation>
    </message>
    <message>
        <source>You use a Roguish Skill: roll d10+d6</source>
        <comment>stalker_in_shadows</comment>
        <translation>You use a Roguish Skill: roll d10+d6</translation>
    </message>
    <message>
        <source>You gain two Roguish Skills: fit into tight spaces, and climb walls. If you lack Tricks of the Trade, you gain it with these two alone.
Nose for Treasure: when you Unearth Secrets, whatever you roll, you may also ask whether the place holds valuables that you don’t know of. If it does, your next roll to go after them has advantage.</source>
        <comment>expert_treasure_hunter</comment>
        <translation>You gain two Roguish Skills: fit into tight spaces, and climb walls. If you lack Tricks of the Trade, you gain it with these two alone.
Nose for Treasure: when you Unearth Secrets, whatever you roll, you may also ask whether the place holds valuables that you don’t know of. If it does, your next roll to go after them has advantage.</translation>
    </message>
    <message>
        <source>The GM says that there are valuables</source>
        <comment>expert_treasure_hunter</comment>
        <translation>The GM says that there are valuables</translation>
    </message>
    <message>
        <source>Once per Scene, you may spend 1 Luck to reroll one die, either yours or one rolled against you, damage included. The new result stands.
You gain Luck equal to your WIS (at least 1) when you take this Move, and again when you spend 1 Treasure on helping an NPC as you Enjoy Downtime. You can hold up to 3.</source>
        <comment>better_lucky_than_good</comment>
        <translation>Once per Scene, you may spend 1 Luck to reroll one die, either yours or one rolled against you, damage included. The new result stands.
You gain Luck equal to your WIS (at least 1) when you take this Move, and again when you spend 1 Treasure on helping an NPC as you Enjoy Downtime. You can hold up to 3.</translation>
    </message>
    <message>
        <source>Help an NPC and gain Luck</source>
        <comment>better_lucky_than_good</comment>
        <translation>Help an NPC and gain Luck</translation>
    </message>
    <message>
        <source>When you name a thing that you mean to steal, ask as many of these questions as your WIS (at least 1). The GM answers truthfully.
• What is its strongest defense?
• What is the best way in or out?
• Who else is after it?
• What have I overlooked?
Once you have the thing, you and everyone who took part each clear a Condition.</source>
        <comment>breaking_and_entering</comment>
        <translation>When you name a thing that you mean to steal, ask as many of these questions as your WIS (at least 1). The GM answers truthfully.
• What is its strongest defense?
• What is the best way in or out?
• Who else is after it?
• What have I overlooked?
Once you have the thing, you and everyone who took part each clear a Condition.</translation>
    </message>
    <message>
        <source>Plan a theft</source>
        <comment>breaking_and_entering</comment>
        <translation>Plan a theft</translation>
    </message>
    <message>
        <source>You have stolen the prize</source>
        <comment>breaking_and_entering</comment>
        <translation>You have stolen the prize</translation>
    </message>
    <message>
        <source>When someone else is about to make a Move, even the GM, you may mark a Condition to cut in and act first, if that person agrees.</source>
        <comment>quick_on_the_draw</comment>
        <translation>When someone else is about to make a Move, even the GM, you may mark a Condition to cut in and act first, if that person agrees.</translation>
    </message>
    <message>
        <source>Cut in and act first</source>
        <comment>quick_on_the_draw</comment>
        <translation>Cut in and act first</translation>
    </message>
    <message>
        <source>When nobody is watching you, you may vanish from the Scene until it ends.
If you are in trouble, the GM first sets prices from this list, up to as many as 4 minus your WIS:
• Trouble comes back with you.
• You must first take a risk, trick someone or steal something.
• You abandon something of worth.
• You mark a Condition.</source>
        <comment>vanishing_act</comment>
        <translation>When nobody is watching you, you may vanish from the Scene until it ends.
If you are in trouble, the GM first sets prices from this list, up to as many as 4 minus your WIS:
• Trouble comes back with you.
• You must first take a risk, trick someone or steal something.
• You abandon something of worth.
• You mark a Condition.</translation>
    </message>
    <message>
        <source>Vanish while in trouble</source>
        <comment>vanishing_act</comment>
        <translation>Vanish while in trouble</translation>
    </message>
    <message>
        <source>You gain two Roguish Skills: understand languages, and forge documents. If you lack Tricks of the Trade, you gain it with these two alone.
Smooth Operator: when you put on a disguise, your Mask becomes equal to your CHA (at least 1, at most 3). Spend 1 Mask to get through one scrutiny with no roll. Each time that you spend your last Mask, roll +CHA.
On a 10+, gain 1 Mask.
On a 7–9, the GM names someone who suspects you.
On a 6-, you are found out. Mark 1 XP, and the GM makes a Move.
When you take the disguise off, you lose all your Mask, with no roll.</source>
        <comment>the_one_for_the_job</comment>
        <translation>You gain two Roguish Skills: understand languages, and forge documents. If you lack Tricks of the Trade, you gain it with these two alone.
Smooth Operator: when you put on a disguise, your Mask becomes equal to your CHA (at least 1, at most 3). Spend 1 Mask to get through one scrutiny with no roll. Each time that you spend your last Mask, roll +CHA.
On a 10+, gain 1 Mask.
On a 7–9, the GM names someone who suspects you.
On a 6-, you are found out. Mark 1 XP, and the GM makes a Move.
When you take the disguise off, you lose all your Mask, with no roll.</translation>
    </message>
    <message>
        <source>Take off the disguise</source>
        <comment>the_one_for_the_job</comment>
        <translation>Take off the disguise</translation>
    </message>
    <message>
        <source>When you leave a place, you may name a small thing that you saw there, which nobody was using or watching. You have it with you.</source>
        <comment>hand_trick</comment>
        <translation>When you leave a place, you may name a small thing that you saw there, which nobody was using or watching. You have it with you.</translation>
    </message>
    <message>
        <source>Just as an obstacle or a device comes to matter, you may reveal that you sabotaged it earlier, in disguise. Roll +CHA.
On a 10+, the sabotage gives you an ideal opening.
On a 7–9, it gives you an opening that must be used at once.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>maven_saboteur</comment>
        <translation>Just as an obstacle or a device comes to matter, you may reveal that you sabotaged it earlier, in disguise. Roll +CHA.
On a 10+, the sabotage gives you an ideal opening.
On a 7–9, it gives you an opening that must be used at once.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>The sabotage gives you an ideal opening.</source>
        <comment>maven_saboteur</comment>
        <translation>The sabotage gives you an ideal opening.</translation>
    </message>
    <message>
        <source>The sabotage gives you an opening that must be used at once.</source>
        <comment>maven_saboteur</comment>
        <translation>The sabotage gives you an opening that must be used at once.</translation>
    </message>
    <message>
        <source>When you ask around the underworld for something, roll +CHA. Whatever you roll, you get a lead to it.
On a 10+, pick one complication.
On a 7–9, pick two.
• It is not quite what you wanted, and the GM says how.
• Whoever has it is a stranger, or dislikes you.
• It puts you deep in debt. Until you pay, this Move has disadvantage, and you can’t pick this again.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>underworld_connections</comment>
        <translation>When you ask around the underworld for something, roll +CHA. Whatever you roll, you get a lead to it.
On a 10+, pick one complication.
On a 7–9, pick two.
• It is not quite what you wanted, and the GM says how.
• Whoever has it is a stranger, or dislikes you.
• It puts you deep in debt. Until you pay, this Move has disadvantage, and you can’t pick this again.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>You get a lead.</source>
        <comment>underworld_connections</comment>
        <translation>You get a lead.</translation>
    </message>
    <message>
        <source>It is not quite what you wanted</source>
        <comment>underworld_connections</comment>
        <translation>It is not quite what you wanted</translation>
    </message>
    <message>
        <source>When you meet someone for the first time and decide that they have heard of you, roll +CHA.
On a 10+, state two things that they have heard.
On a 7–9, state one thing that they have heard, and the GM states another.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>you_know_my_name</comment>
        <translation>When you meet someone for the first time and decide that they have heard of you, roll +CHA.
On a 10+, state two things that they have heard.
On a 7–9, state one thing that they have heard, and the GM states another.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>Prepared Schools</source>
        <comment>weave_the_arcane</comment>
        <translation>Prepared Schools</translation>
    </message>
    <message>
        <source>Abjuration: protect from or temporarily disable magic</source>
        <comment>weave_the_arcane</comment>
        <translation>Abjuration: protect from or temporarily disable magic</translation>
    </message>
    <message>
        <source>Evocation: sculpt or channel elemental energies in a small way</source>
        <comment>weave_the_arcane</comment>
        <translation>Evocation: sculpt or channel elemental energies in a small way</translation>
    </message>
    <message>
        <source>Illusion: cloak or disguise sights and sounds</source>
        <comment>weave_the_arcane</comment>
        <translation>Illusion: cloak or disguise sights and sounds</translation>
    </message>
    <message>
        <source>Conjuration: briefly create or summon objects or outsiders</source>
        <comment>weave_the_arcane</comment>
        <translation>Conjuration: briefly create or summon objects or outsiders</translation>
    </message>
    <message>
        <source>Divination: convey or discern visions</source>
        <comment>weave_the_arcane</comment>
        <translation>Divination: convey or discern visions</translation>
    </message>
    <message>
        <source>Enchantment: modify the emotions of sapient beings, or charm them for a time</source>
        <comment>weave_the_arcane</comment>
        <translation>Enchantment: modify the emotions of sapient beings, or charm them for a time</translation>
    </message>
    <message>
        <source>Necromancy: briefly bestow or radiate unlife</source>
        <comment>weave_the_arcane</comment>
        <translation>Necromancy: briefly bestow or radiate unlife</translation>
    </message>
    <message>
        <source>Transmutation: momentarily alter or repair matter</source>
        <comment>weave_the_arcane</comment>
        <translation>Transmutation: momentarily alter or repair matter</translation>
    </message>
    <message>
        <source>If you lack Weave the Arcane, you gain it with Evocation alone. If you had it, Evocation gains the verbs detonate and magnify, and at camp you may Prepare it on top of your three Schools.
Mental Reserves: if you have fewer than three Schools Prepared, you may mark a Condition to Prepare another on the spot, even one that you lost. A School that a Path adds on top of the three doesn’t count.</source>
        <comment>evocation_magic</comment>
        <translation>If you lack Weave the Arcane, you gain it with Evocation alone. If you had it, Evocation gains the verbs detonate and magnify, and at camp you may Prepare it on top of your three Schools.
Mental Reserves: if you have fewer than three Schools Prepared, you may mark a Condition to Prepare another on the spot, even one that you lost. A School that a Path adds on top of the three doesn’t count.</translation>
    </message>
    <message>
        <source>Mental Reserves: Prepare a School</source>
        <comment>evocation_magic</comment>
        <translation>Mental Reserves: Prepare a School</translation>
    </message>
    <message>
        <source>Bonus to the roll (X)</source>
        <comment>contingency</comment>
        <translation>Bonus to the roll (X)</translation>
    </message>
    <message>
        <source>Ready a spell or Move</source>
        <comment>contingency</comment>
        <translation>Ready a spell or Move</translation>
    </message>
    <message>
        <source>Apply the 10+ result of the readied spell or Move.</source>
        <comment>contingency</comment>
        <translation>Apply the 10+ result of the readied spell or Move.</translation>
    </message>
    <message>
        <source>Apply the 7–9 result of the readied spell or Move.</source>
        <comment>contingency</comment>
        <translation>Apply the 7–9 result of the readied spell or Move.</translation>
    </message>
    <message>
        <source>Flames: a foe who damages you takes Xd6 damage</source>
        <comment>elemental_cloak</comment>
        <translation>Flames: a foe who damages you takes Xd6 damage</translation>
    </message>
    <message>
        <source>Mark 1, 2 or 3 Conditions, and pick a target near you. It takes d6 piercing damage for each Condition that you marked, and so does everyone close to it, allies included.
You make no roll to cast it. Roll the damage once for all of them.</source>
        <comment>instant_fireball</comment>
        <translation>Mark 1, 2 or 3 Conditions, and pick a target near you. It takes d6 piercing damage for each Condition that you marked, and so does everyone close to it, allies included.
You make no roll to cast it. Roll the damage once for all of them.</translation>
    </message>
    <message>
        <source>The weapon also works at close range</source>
        <comment>power_weapon</comment>
        <translation>The weapon also works at close range</translation>
    </message>
    <message>
        <source>The weapon is piercing</source>
        <comment>power_weapon</comment>
        <translation>The weapon is piercing</translation>
    </message>
    <message>
        <source>If you lack Weave the Arcane, you gain it with Illusion alone. If you had it, Illusion gains the verbs substantiate and make permanent, and at camp you may Prepare it on top of your three Schools.
Trickster: once per Scene, when an illusion of yours makes someone believe a lie, clear a Condition.</source>
        <comment>illusion_magic</comment>
        <translation>If you lack Weave the Arcane, you gain it with Illusion alone. If you had it, Illusion gains the verbs substantiate and make permanent, and at camp you may Prepare it on top of your three Schools.
Trickster: once per Scene, when an illusion of yours makes someone believe a lie, clear a Condition.</translation>
    </message>
    <message>
        <source>Your illusion makes someone believe a lie</source>
        <comment>illusion_magic</comment>
        <translation>Your illusion makes someone believe a lie</translation>
    </message>
    <message>
        <source>By touch, and with no roll, you may change one thing about how a person or an object seems. If the target is unwilling, mark a Condition.
The change lasts until you end it or the Scene ends.</source>
        <comment>alter_perception</comment>
        <translation>By touch, and with no roll, you may change one thing about how a person or an object seems. If the target is unwilling, mark a Condition.
The change lasts until you end it or the Scene ends.</translation>
    </message>
    <message>
        <source>Alter a willing target or an object</source>
        <comment>alter_perception</comment>
        <translation>Alter a willing target or an object</translation>
    </message>
    <message>
        <source>Alter an unwilling target</source>
        <comment>alter_perception</comment>
        <translation>Alter an unwilling target</translation>
    </message>
    <message>
        <source>After an illusion of yours fools someone, your next Pull Strings on them has advantage, and you may add INT in place of CHA. This holds even if they have found out.
Each PC who took part in the illusion may have the same benefit.</source>
        <comment>fool_me_once</comment>
        <translation>After an illusion of yours fools someone, your next Pull Strings on them has advantage, and you may add INT in place of CHA. This holds even if they have found out.
Each PC who took part in the illusion may have the same benefit.</translation>
    </message>
    <message>
        <source>Your illusion fools someone</source>
        <comment>fool_me_once</comment>
        <translation>Your illusion fools someone</translation>
    </message>
    <message>
        <source>Against the one who was fooled: advantage</source>
        <comment>fool_me_once</comment>
        <translation>Against the one who was fooled: advantage</translation>
    </message>
    <message>
        <source>Against the one who was fooled: add INT</source>
        <comment>fool_me_once</comment>
        <translation>Against the one who was fooled: add INT</translation>
    </message>
    <message>
        <source>When you would take damage, piercing or not, you may mark a Condition to cancel it: the blow hits an image of you. Say where you really stand, no farther away than near.</source>
        <comment>mirror_image</comment>
        <translation>When you would take damage, piercing or not, you may mark a Condition to cancel it: the blow hits an image of you. Say where you really stand, no farther away than near.</translation>
    </message>
    <message>
        <source>The blow hits an image of you: take no damage</source>
        <comment>mirror_image</comment>
        <translation>The blow hits an image of you: take no damage</translation>
    </message>
    <message>
        <source>The first time that an illusion of yours fools each NPC, ask one question about them, as for Sense Motive.
When you cast an illusory double of a person, you may mark a Condition to make it flawless and lasting. It can’t be dismissed. It is loyal to you at first, but grows independent.</source>
        <comment>the_mirror_stares_back</comment>
        <translation>The first time that an illusion of yours fools each NPC, ask one question about them, as for Sense Motive.
When you cast an illusory double of a person, you may mark a Condition to make it flawless and lasting. It can’t be dismissed. It is loyal to you at first, but grows independent.</translation>
    </message>
    <message>
        <source>Raise the body and the soul</source>
        <comment>a_ghost_at_the_feast</comment>
        <translation>Raise the body and the soul</translation>
    </message>
    <message>
        <source>When you roll a 7–9 to Cast a Spell, you may take 1 piercing damage as your pick, in place of one of the usual prices.
You may also mark a Condition to move HP freely among yourself and your undead near you. The total stays the same, nobody passes their maximum, and an undead left with 0 HP is destroyed.</source>
        <comment>lifeforce_is_a_resource</comment>
        <translation>When you roll a 7–9 to Cast a Spell, you may take 1 piercing damage as your pick, in place of one of the usual prices.
You may also mark a Condition to move HP freely among yourself and your undead near you. The total stays the same, nobody passes their maximum, and an undead left with 0 HP is destroyed.</translation>
    </message>
    <message>
        <source>Move HP between you and your undead</source>
        <comment>lifeforce_is_a_resource</comment>
        <translation>Move HP between you and your undead</translation>
    </message>
    <message>
        <source>To make a place unholy, Perform a Ritual. Each living person or powerful undead of yours that you sacrifice cancels one requirement, but never the last that remains.
When the ritual is done, pick one benefit for each requirement that the GM first set:
• Whatever dies there rises to serve you.
• Holy damage there is halved, rounded down, and other holy effects weaken.
• The place is a font for darker rituals.
• The place draws followers.
• It stays unholy until someone cleanses its heart.
The table applies everything but the halved damage itself.</source>
        <comment>sanctum_to_unlife</comment>
        <translation>To make a place unholy, Perform a Ritual. Each living person or powerful undead of yours that you sacrifice cancels one requirement, but never the last that remains.
When the ritual is done, pick one benefit for each requirement that the GM first set:
• Whatever dies there rises to serve you.
• Holy damage there is halved, rounded down, and other holy effects weaken.
• The place is a font for darker rituals.
• The place draws followers.
• It stays unholy until someone cleanses its heart.
The table applies everything but the halved damage itself.</translation>
    </message>
    <message>
        <source>Make a sacrifice to cancel a requirement</source>
        <comment>sanctum_to_unlife</comment>
        <translation>Make a sacrifice to cancel a requirement</translation>
    </message>
    <message>
        <source>Holy damage in the sanctum is halved</source>
        <comment>sanctum_to_unlife</comment>
        <translation>Holy damage in the sanctum is halved</translation>
    </message>
    <message>
        <source>You gain a Phylactery, which can be had in no other way. While it is whole, you have two benefits:
• If you die, you come back at the party’s next camp, and lock a Condition for having Faced Death.
• When a spell’s verb and substance are both from Necromancy, its mag counts as 1 lower against your casting stat.
You may replace a lost Phylactery when you Enjoy Downtime. That costs 8 Treasure, less 1 for each Necromancer Move that you have, counting this one and Necromantic Magic.</source>
        <comment>shed_this_mortal_coil</comment>
        <translation>You gain a Phylactery, which can be had in no other way. While it is whole, you have two benefits:
• If you die, you come back at the party’s next camp, and lock a Condition for having Faced Death.
• When a spell’s verb and substance are both from Necromancy, its mag counts as 1 lower against your casting stat.
You may replace a lost Phylactery when you Enjoy Downtime. That costs 8 Treasure, less 1 for each Necromancer Move that you have, counting this one and Necromantic Magic.</translation>
    </message>
    <message>
        <source>When you press on with peril close at hand, roll and add the stat that the GM names.</source>
        <translation>When you press on with peril close at hand, roll and add the stat that the GM names.</translation>
    </message>
    <message>
        <source>When you fight someone who fights back, roll +STR, or +DEX with a ranged or precise weapon. Whatever you roll, make your pick, and then both sides deal damage.</source>
        <translation>When you fight someone who fights back, roll +STR, or +DEX with a ranged or precise weapon. Whatever you roll, make your pick, and then both sides deal damage.</translation>
    </message>
    <message>
        <source>When you work magic, roll and add your casting stat. If the spell’s mag equals that stat, you have disadvantage. If it is higher, you can’t cast the spell, but may Perform a Ritual.</source>
        <translation>When you work magic, roll and add your casting stat. If the spell’s mag equals that stat, you have disadvantage. If it is higher, you can’t cast the spell, but may Perform a Ritual.</translation>
    </message>
    <message>
        <source>When you get an NPC to do what you want by deceit, honesty or threat, roll +CHA. This Move doesn’t work on PCs.</source>
        <translation>When you get an NPC to do what you want by deceit, honesty or threat, roll +CHA. This Move doesn’t work on PCs.</translation>
    </message>
    <message>
        <source>They try, but there is a complication. If you deceived them, they may dig for the truth or learn a secret of yours. If you were honest, they may want a promise or pay, or do only part. If you threatened them, they may lash out now, or flee or betray you later.</source>
        <translation>They try, but there is a complication. If you deceived them, they may dig for the truth or learn a secret of yours. If you were honest, they may want a promise or pay, or do only part. If you threatened them, they may lash out now, or flee or betray you later.</translation>
    </message>
    <message>
        <source>When you study someone to learn what they think, feel or want, roll +WIS. If they are a PC and you roll a 6-, they ask you one question instead, and you mark no XP.</source>
        <translation>When you study someone to learn what they think, feel or want, roll +WIS. If they are a PC and you roll a 6-, they ask you one question instead, and you mark no XP.</translation>
    </message>
    <message>
        <source>When you try to get by without being noticed, roll +DEX.</source>
        <translation>When you try to get by without being noticed, roll +DEX.</translation>
    </message>
    <message>
        <source>When you search your memory for what you know of something, roll with no stat. Add 1 if a book on it is at hand, 1 if it is tied to your Origins, and 1 if it is tied to your Struggle.</source>
        <translation>When you search your memory for what you know of something, roll with no stat. Add 1 if a book on it is at hand, 1 if it is tied to your Origins, and 1 if it is tied to your Struggle.</translation>
    </message>
    <message>
        <source>When you search a place or study a thing, the GM says whether there is something to find. If there is, roll +INT.</source>
        <translation>When you search a place or study a thing, the GM says whether there is something to find. If there is, roll +INT.</translation>
    </message>
    <message>
        <source>Write down the Cause that you and your partner champion. End the Session has one more question for you: was the Cause well served? If it was, you each mark 1 XP.</source>
        <comment>one_vision</comment>
        <translation>Write down the Cause that you and your partner champion. End the Session has one more question for you: was the Cause well served? If it was, you each mark 1 XP.</translation>
    </message>
    <message>
        <source>An NPC joins the Cause</source>
        <comment>return_the_favor</comment>
        <translation>An NPC joins the Cause</translation>
    </message>
    <message>
        <source>When you Face Death in a fight for your Cause, you may Go Out in a Blaze of Glory and survive it. You do your last deed with no roll, and are then up at 0 HP with no Condition locked.
Each of you can do this once in the campaign.</source>
        <comment>you_cannot_kill_an_idea</comment>
        <translation>When you Face Death in a fight for your Cause, you may Go Out in a Blaze of Glory and survive it. You do your last deed with no roll, and are then up at 0 HP with no Condition locked.
Each of you can do this once in the campaign.</translation>
    </message>
    <message>
        <source>Once per session, each of you may Aid the other in service of the Cause without paying the usual cost.
Whatever you roll on Sense Motive, you may also ask whether that person shares your Cause.</source>
        <comment>united_we_stand</comment>
        <translation>Once per session, each of you may Aid the other in service of the Cause without paying the usual cost.
Whatever you roll on Sense Motive, you may also ask whether that person shares your Cause.</translation>
    </message>
    <message>
        <source>When you Aid your comrade as they Trade Blows, you may help in one of two special ways.
• Take 1 piercing damage in place of the usual cost of Aid. They have advantage as usual.
• Pay the usual cost, but give no advantage. Instead, add your damage to theirs as one hit, so that armor counts once. If they deal minimum or maximum damage, so do you.</source>
        <comment>back_to_back</comment>
        <translation>When you Aid your comrade as they Trade Blows, you may help in one of two special ways.
• Take 1 piercing damage in place of the usual cost of Aid. They have advantage as usual.
• Pay the usual cost, but give no advantage. Instead, add your damage to theirs as one hit, so that armor counts once. If they deal minimum or maximum damage, so do you.</translation>
    </message>
    <message>
        <source>Aiding their Trade Blows: take 1 piercing damage</source>
        <comment>back_to_back</comment>
        <translation>Aiding their Trade Blows: take 1 piercing damage</translation>
    </message>
    <message>
        <source>Aiding their Trade Blows: add your damage in place of advantage</source>
        <comment>back_to_back</comment>
        <translation>Aiding their Trade Blows: add your damage in place of advantage</translation>
    </message>
    <message>
        <source>When you Trade Blows with your comrade’s Aid and roll a 12+, pick two of the 10+ options in place of one.</source>
        <comment>killer_combo</comment>
        <translation>When you Trade Blows with your comrade’s Aid and roll a 12+, pick two of the 10+ options in place of one.</translation>
    </message>
    <message>
        <source>When you Comfort or Support your comrade by sparring with them, they choose one: they pick one more comfort, or they mark 1 XP.</source>
        <comment>let_it_all_out</comment>
        <translation>When you Comfort or Support your comrade by sparring with them, they choose one: they pick one more comfort, or they mark 1 XP.</translation>
    </message>
    <message>
        <source>When you finish camp, you and your comrade agree on one Condition. Until the next camp, it gives neither of you disadvantage.</source>
        <comment>training_exercise</comment>
        <translation>When you finish camp, you and your comrade agree on one Condition. Until the next camp, it gives neither of you disadvantage.</translation>
    </message>
    <message>
        <source>Write down your Shared Interest. Once per session, when you find out something new about it, clear one of your Conditions.
When you share that find with your partner, then or later, you pick one comfort.
• Clear a Condition.
• Gain 1 Depth toward your partner.
• Let your partner clear a Condition.</source>
        <comment>joy_of_discovery</comment>
        <translation>Write down your Shared Interest. Once per session, when you find out something new about it, clear one of your Conditions.
When you share that find with your partner, then or later, you pick one comfort.
• Clear a Condition.
• Gain 1 Depth toward your partner.
• Let your partner clear a Condition.</translation>
    </message>
    <message>
        <source>A new find: clear a Condition</source>
        <comment>joy_of_discovery</comment>
        <translation>A new find: clear a Condition</translation>
    </message>
    <message>
        <source>Share a find</source>
        <comment>joy_of_discovery</comment>
        <translation>Share a find</translation>
    </message>
    <message>
        <source>Gain 1 Depth toward your partner</source>
        <comment>joy_of_discovery</comment>
        <translation>Gain 1 Depth toward your partner</translation>
    </message>
    <message>
        <source>Let your partner clear a Condition</source>
        <comment>joy_of_discovery</comment>
        <translation>Let your partner clear a Condition</translation>
    </message>
    <message>
        <source>When you Spout Lore about your Shared Interest, you may count your partner’s yes answers as your own, even if they are away. On a 12+, their player may give the answer in place of the GM.
Tick your partner’s answers yourself as you set up the roll.</source>
        <comment>great_minds</comment>
        <translation>When you Spout Lore about your Shared Interest, you may count your partner’s yes answers as your own, even if they are away. On a 12+, their player may give the answer in place of the GM.
Tick your partner’s answers yourself as you set up the roll.</translation>
    </message>
    <message>
        <source>In Downtime, the two of you may start a project. The GM gives it 1 to 4 requirements, like those of a ritual, and it is finished when all are met.
While it is under way, you may ask the GM one question about it in each Downtime.
When you finish it, each of you also gains 1 Depth toward the other.</source>
        <comment>paired_project</comment>
        <translation>In Downtime, the two of you may start a project. The GM gives it 1 to 4 requirements, like those of a ritual, and it is finished when all are met.
While it is under way, you may ask the GM one question about it in each Downtime.
When you finish it, each of you also gains 1 Depth toward the other.</translation>
    </message>
    <message>
        <source>Finish the project</source>
        <comment>paired_project</comment>
        <translation>Finish the project</translation>
    </message>
    <message>
        <source>Ask the GM a question about the project</source>
        <comment>paired_project</comment>
        <translation>Ask the GM a question about the project</translation>
    </message>
    <message>
        <source>When you Defy Danger in a way that is directly about your Shared Interest, your Conditions give no disadvantage.</source>
        <comment>specialists</comment>
        <translation>When you Defy Danger in a way that is directly about your Shared Interest, your Conditions give no disadvantage.</translation>
    </message>
    <message>
        <source>About your Shared Interest: ignore your Conditions</source>
        <comment>specialists</comment>
        <translation>About your Shared Interest: ignore your Conditions</translation>
    </message>
    <message>
        <source>One of you is the Teacher, and the other the Student. Once per session, the Teacher may advise the Student on a course of action.
• If the Student agrees, their first roll toward it has advantage.
• If the Student refuses, the Teacher marks a Condition and the Student clears one.
In either case, when the Student later does as advised, the Student marks 1 XP and the Teacher clears a Condition.</source>
        <comment>words_of_wisdom</comment>
        <translation>One of you is the Teacher, and the other the Student. Once per session, the Teacher may advise the Student on a course of action.
• If the Student agrees, their first roll toward it has advantage.
• If the Student refuses, the Teacher marks a Condition and the Student clears one.
In either case, when the Student later does as advised, the Student marks 1 XP and the Teacher clears a Condition.</translation>
    </message>
    <message>
        <source>The Student agrees, and has advantage on their first roll toward it</source>
        <comment>words_of_wisdom</comment>
        <translation>The Student agrees, and has advantage on their first roll toward it</translation>
    </message>
    <message>
        <source>The Student refuses: you mark a Condition, and they clear one</source>
        <comment>words_of_wisdom</comment>
        <translation>The Student refuses: you mark a Condition, and they clear one</translation>
    </message>
    <message>
        <source>The Student did as you advised</source>
        <comment>words_of_wisdom</comment>
        <translation>The Student did as you advised</translation>
    </message>
    <message>
        <source>When the Student would Face Death, the Teacher may do so in their place, even from outside the Scene, and clears a Condition.
The Teacher drops to 0 HP and is Helpless. The Student keeps the HP that they had before the blow.
A dying Teacher may leave some last advice, which the Student writes down. Until the two meet again, the Student marks 1 XP for each session in which they follow it.</source>
        <comment>heroic_sacrifice</comment>
        <translation>When the Student would Face Death, the Teacher may do so in their place, even from outside the Scene, and clears a Condition.
The Teacher drops to 0 HP and is Helpless. The Student keeps the HP that they had before the blow.
A dying Teacher may leave some last advice, which the Student writes down. Until the two meet again, the Student marks 1 XP for each session in which they follow it.</translation>
    </message>
    <message>
        <source>Once per session, each of you may Aid the other without paying the usual cost.</source>
        <comment>just_like_we_practiced</comment>
        <translation>Once per session, each of you may Aid the other without paying the usual cost.</translation>
    </message>
    <message>
        <source>You and your rival compete for the Upper Hand. Nobody holds it as a session starts, and only one of you can hold it at a time. Whoever holds it as the session ends marks 1 XP.
When you pull off a feat, you take the Upper Hand if your rival agrees that you have earned it. If they don’t, pick one.
• Take advantage on your next roll.
• Lose 1 Depth toward them, and take the Upper Hand regardless.</source>
        <comment>always_a_competition</comment>
        <translation>You and your rival compete for the Upper Hand. Nobody holds it as a session starts, and only one of you can hold it at a time. Whoever holds it as the session ends marks 1 XP.
When you pull off a feat, you take the Upper Hand if your rival agrees that you have earned it. If they don’t, pick one.
• Take advantage on your next roll.
• Lose 1 Depth toward them, and take the Upper Hand regardless.</translation>
    </message>
    <message>
        <source>Claim a feat</source>
        <comment>always_a_competition</comment>
        <translation>Claim a feat</translation>
    </message>
    <message>
        <source>Your rival agrees: take the Upper Hand</source>
        <comment>always_a_competition</comment>
        <translation>Your rival agrees: take the Upper Hand</translation>
    </message>
    <message>
        <source>Your rival disagrees: advantage on your next roll</source>
        <comment>always_a_competition</comment>
        <translation>Your rival disagrees: advantage on your next roll</translation>
    </message>
    <message>
        <source>Your rival disagrees: lose 1 Depth and take the Upper Hand</source>
        <comment>always_a_competition</comment>
        <translation>Your rival disagrees: lose 1 Depth and take the Upper Hand</translation>
    </message>
    <message>
        <source>You may Aid your rival by doing the same thing as they do. Pay the usual cost, but give no advantage. Instead, roll alongside them, adding your own stat.
If your result is higher than theirs, they may use it as their own, and you take the Upper Hand.
Make your roll as a stat roll; the table compares the results.</source>
        <comment>i_can_do_that</comment>
        <translation>You may Aid your rival by doing the same thing as they do. Pay the usual cost, but give no advantage. Instead, roll alongside them, adding your own stat.
If your result is higher than theirs, they may use it as their own, and you take the Upper Hand.
Make your roll as a stat roll; the table compares the results.</translation>
    </message>
    <message>
        <source>You rolled higher: take the Upper Hand</source>
        <comment>i_can_do_that</comment>
        <translation>You rolled higher: take the Upper Hand</translation>
    </message>
    <message>
        <source>Once per session, you may concede that your rival has outdone themselves. They pick one comfort.
• They clear a Condition.
• They gain 1 Depth toward you.
• They let you clear a Condition.</source>
        <comment>still_counts_as_one</comment>
        <translation>Once per session, you may concede that your rival has outdone themselves. They pick one comfort.
• They clear a Condition.
• They gain 1 Depth toward you.
• They let you clear a Condition.</translation>
    </message>
    <message>
        <source>Concede that they outdid themselves</source>
        <comment>still_counts_as_one</comment>
        <translation>Concede that they outdid themselves</translation>
    </message>
    <message>
        <source>Your rival clears a Condition</source>
        <comment>still_counts_as_one</comment>
        <translation>Your rival clears a Condition</translation>
    </message>
    <message>
        <source>Your rival gains 1 Depth toward you</source>
        <comment>still_counts_as_one</comment>
        <translation>Your rival gains 1 Depth toward you</translation>
    </message>
    <message>
        <source>Your rival lets you clear a Condition</source>
        <comment>still_counts_as_one</comment>
        <translation>Your rival lets you clear a Condition</translation>
    </message>
    <message>
        <source>Each time you gain the Upper Hand, you may gloat once. Clear one of your Conditions, and your rival’s next roll has advantage.</source>
        <comment>try_to_keep_up</comment>
        <translation>Each time you gain the Upper Hand, you may gloat once. Clear one of your Conditions, and your rival’s next roll has advantage.</translation>
    </message>
    <message>
        <source>Take the damage in your sibling’s place</source>
        <comment>look_out_for_each_other</comment>
        <translation>Take the damage in your sibling’s place</translation>
    </message>
    <message>
        <source>When you press your sibling to do something against their will, they choose.
• They give in, and clear a Condition.
• They refuse, and mark a Condition.</source>
        <comment>push_your_buttons</comment>
        <translation>When you press your sibling to do something against their will, they choose.
• They give in, and clear a Condition.
• They refuse, and mark a Condition.</translation>
    </message>
    <message>
        <source>Press your sibling</source>
        <comment>push_your_buttons</comment>
        <translation>Press your sibling</translation>
    </message>
    <message>
        <source>They refuse, and mark a Condition</source>
        <comment>push_your_buttons</comment>
        <translation>They refuse, and mark a Condition</translation>
    </message>
    <message>
        <source>When you Comfort or Support your sibling, there is a fourth question: did a happy memory that you share come up? A yes gives them one more comfort.</source>
        <comment>shared_past</comment>
        <translation>When you Comfort or Support your sibling, there is a fourth question: did a happy memory that you share come up? A yes gives them one more comfort.</translation>
    </message>
    <message>
        <source>Once per session, each of you may think of the other to make a roll with advantage, as if they had given you Aid at no cost.</source>
        <comment>always_on_my_mind</comment>
        <translation>Once per session, each of you may think of the other to make a roll with advantage, as if they had given you Aid at no cost.</translation>
    </message>
    <message>
        <source>Think of your beloved: advantage</source>
        <comment>always_on_my_mind</comment>
        <translation>Think of your beloved: advantage</translation>
    </message>
    <message>
        <source>Once you have vowed yourselves to each other for life, you may use Always on My Mind as many times per session as your Depth toward your partner, and at least once.</source>
        <comment>handfasting</comment>
        <translation>Once you have vowed yourselves to each other for life, you may use Always on My Mind as many times per session as your Depth toward your partner, and at least once.</translation>
    </message>
    <message>
        <source>When you Pull Strings by praising your partner to an NPC, you may add your Depth toward your partner in place of CHA.</source>
        <comment>let_me_tell_you_all_about_them</comment>
        <translation>When you Pull Strings by praising your partner to an NPC, you may add your Depth toward your partner in place of CHA.</translation>
    </message>
    <message>
        <source>Praise your partner: add your Depth in place of CHA</source>
        <comment>let_me_tell_you_all_about_them</comment>
        <translation>Praise your partner: add your Depth in place of CHA</translation>
    </message>
    <message>
        <source>Berserker axe</source>
        <translation>Berserker axe</translation>
    </message>
    <message>
        <source>cursed</source>
        <comment>tag</comment>
        <translation>cursed</translation>
    </message>
    <message>
        <source>Adamantine armor</source>
        <translation>Adamantine armor</translation>
    </message>
    <message>
        <source>Animated shield</source>
        <translation>Animated shield</translation>
    </message>
    <message>
        <source>Armor of vulnerability</source>
        <translation>Armor of vulnerability</translation>
    </message>
    <message>
        <source>Arrow of slaying</source>
        <translation>Arrow of slaying</translation>
    </message>
    <message>
        <source>Dancing sword</source>
        <translation>Dancing sword</translation>
    </message>
    <message>
        <source>Dust of disappearance</source>
        <translation>Dust of disappearance</translation>
    </message>
    <message>
        <source>Dust of dryness</source>
        <translation>Dust of dryness</translation>
    </message>
    <message>
        <source>Dust of sneezing and choking</source>
        <translation>Dust of sneezing and choking</translation>
    </message>
    <message>
        <source>Efficient quiver</source>
        <translation>Efficient quiver</translation>
    </message>
    <message>
        <source>Helm of comprehending languages</source>
        <translation>Helm of comprehending languages</translation>
    </message>
    <message>
        <source>Horn of blasting</source>
        <translation>Horn of blasting</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>Magic wand</translation>
    </message>
    <message>
        <source>Mithral armor</source>
        <translation>Mithral armor</translation>
    </message>
    <message>
        <source>Oil of slipperiness</source>
        <translation>Oil of slipperiness</translation>
    </message>
    <message>
        <source>Potion of invisibility</source>
        <translation>Potion of invisibility</translation>
    </message>
    <message>
        <source>Potion of poison</source>
        <translation>Potion of poison</translation>
    </message>
    <message>
        <source>Potion of resistance</source>
        <translation>Potion of resistance</translation>
    </message>
    <message>
        <source>Ring of warmth</source>
        <translation>Ring of warmth</translation>
    </message>
    <message>
        <source>Minor spell scroll</source>
        <translation>Minor spell scroll</translation>
    </message>
    <message>
        <source>Staff of the adder</source>
        <translation>Staff of the adder</translation>
    </message>
    <message>
        <source>Sword of life stealing</source>
        <translation>Sword of life stealing</translation>
    </message>
    <message>
        <source>Tears of Annalise</source>
        <translation>Tears of Annalise</translation>
    </message>
    <message>
        <source>Trident of fish command</source>
        <translation>Trident of fish command</translation>
    </message>
    <message>
        <source>Potion of climbing</source>
        <translation>Potion of climbing</translation>
    </message>
    <message>
        <source>Potion of flying</source>
        <translation>Potion of flying</translation>
    </message>
    <message>
        <source>Potion of gaseous form</source>
        <translation>Potion of gaseous form</translation>
    </message>
    <message>
        <source>Potion of water breathing</source>
        <translation>Potion of water breathing</translation>
    </message>
    <message>
        <source>Potion of animal friendship</source>
        <translation>Potion of animal friendship</translation>
    </message>
    <message>
        <source>Potion of clairvoyance</source>
        <translation>Potion of clairvoyance</translation>
    </message>
    <message>
        <source>Philter of love</source>
        <translation>Philter of love</translation>
    </message>
    <message>
        <source>Arrows of acheron</source>
        <translation>Arrows of acheron</translation>
    </message>
    <message>
        <source>Bead of force</source>
        <translation>Bead of force</translation>
    </message>
    <message>
        <source>Earworm wax</source>
        <translation>Earworm wax</translation>
    </message>
    <message>
        <source>Forget-me-naught</source>
        <translation>Forget-me-naught</translation>
    </message>
    <message>
        <source>Immovable rod</source>
        <translation>Immovable rod</translation>
    </message>
    <message>
        <source>Marvelous pigments</source>
        <translation>Marvelous pigments</translation>
    </message>
    <message>
        <source>Sovereign glue</source>
        <translation>Sovereign glue</translation>
    </message>
    <message>
        <source>Universal solvent</source>
        <translation>Universal solvent</translation>
    </message>
    <message>
        <source>Barb of the Black Gate</source>
        <translation>Barb of the Black Gate</translation>
    </message>
    <message>
        <source>Elemental gem</source>
        <translation>Elemental gem</translation>
    </message>
    <message>
        <source>Alchemy jug</source>
        <translation>Alchemy jug</translation>
    </message>
    <message>
        <source>Animated rope</source>
        <translation>Animated rope</translation>
    </message>
    <message>
        <source>Bag of holding</source>
        <translation>Bag of holding</translation>
    </message>
    <message>
        <source>Eversmoking bottle</source>
        <translation>Eversmoking bottle</translation>
    </message>
    <message>
        <source>Portable hole</source>
        <translation>Portable hole</translation>
    </message>
    <message>
        <source>Sending stones</source>
        <translation>Sending stones</translation>
    </message>
    <message>
        <source>Alveric’s Soulstealer Blade</source>
        <translation>Alveric’s Soulstealer Blade</translation>
    </message>
    <message>
        <source>Caliburnus</source>
        <translation>Caliburnus</translation>
    </message>
    <message>
        <source>Elleovene’s Circlet of Supreme Mesmerism</source>
        <translation>Elleovene’s Circlet of Supreme Mesmerism</translation>
    </message>
    <message>
        <source>Indelible Mark of Drakon</source>
        <translation>Indelible Mark of Drakon</translation>
    </message>
    <message>
        <source>Gwendolen’s Branch of the Green</source>
        <translation>Gwendolen’s Branch of the Green</translation>
    </message>
    <message>
        <source>Lazurite Dragon Orb</source>
        <translation>Lazurite Dragon Orb</translation>
    </message>
    <message>
        <source>Spend a use to give a sample of your art to an NPC. You then Sense Motive on them with advantage. It has 2 uses.</source>
        <comment>artistic_samples</comment>
        <translation>Spend a use to give a sample of your art to an NPC. You then Sense Motive on them with advantage. It has 2 uses.</translation>
    </message>
    <message>
        <source>When you Spout Lore, spend a use to find a book on the subject in your bag. A book at hand adds +1 to the roll. It has 3 uses.</source>
        <comment>books</comment>
        <translation>When you Spout Lore, spend a use to find a book on the subject in your bag. A book at hand adds +1 to the roll. It has 3 uses.</translation>
    </message>
    <message>
        <source>While you fish with someone, you may Pull Strings on them with WIS, or Sense Motive on them with CHA. On a 12+, you also land 1 Treasure.</source>
        <comment>fishing_rod</comment>
        <translation>While you fish with someone, you may Pull Strings on them with WIS, or Sense Motive on them with CHA. On a 12+, you also land 1 Treasure.</translation>
    </message>
    <message>
        <source>Everyone who shares this feast regains half of their maximum HP, rounded down. It has 1 use.</source>
        <comment>hearty_feast</comment>
        <translation>Everyone who shares this feast regains half of their maximum HP, rounded down. It has 1 use.</translation>
    </message>
    <message>
        <source>Spend a use either to double the next healing that someone receives, or to cure a mild disease or poison. It has 2 uses.</source>
        <comment>medicine</comment>
        <translation>Spend a use either to double the next healing that someone receives, or to cure a mild disease or poison. It has 2 uses.</translation>
    </message>
    <message>
        <source>Spend a use either to double the next healing that someone receives, or to cure a mild disease or poison. It has 2 uses.</source>
        <comment>cleric_medicine</comment>
        <translation>Spend a use either to double the next healing that someone receives, or to cure a mild disease or poison. It has 2 uses.</translation>
    </message>
    <message>
        <source>Spend a use to make a poison. Name its effect, and pick two of these. The kit has 3 uses, and is dangerous in untrained hands.
• It works by touch. Otherwise it must be swallowed.
• The GM adds no twist. Otherwise there is one.
• It can’t be detected.
• The kit regains a use.</source>
        <comment>poisoners_kit</comment>
        <translation>Spend a use to make a poison. Name its effect, and pick two of these. The kit has 3 uses, and is dangerous in untrained hands.
• It works by touch. Otherwise it must be swallowed.
• The GM adds no twist. Otherwise there is one.
• It can’t be detected.
• The kit regains a use.</translation>
    </message>
    <message>
        <source>Whoever drinks it either regains half of their maximum HP, rounded down, or clears one locked Condition. It has 1 use, and as it is magic, resupplying doesn’t refill it.</source>
        <comment>potion_of_healing</comment>
        <translation>Whoever drinks it either regains half of their maximum HP, rounded down, or clears one locked Condition. It has 1 use, and as it is magic, resupplying doesn’t refill it.</translation>
    </message>
    <message>
        <source>Regain half of the maximum HP</source>
        <comment>potion_of_healing</comment>
        <translation>Regain half of the maximum HP</translation>
    </message>
    <message>
        <source>When you Comfort or Support someone, spend a use to share a meal: one no counts as a yes. You can spend only one use each time. It has 3 uses; camps and journeys use up none.</source>
        <comment>provisions</comment>
        <translation>When you Comfort or Support someone, spend a use to share a meal: one no counts as a yes. You can spend only one use each time. It has 3 uses; camps and journeys use up none.</translation>
    </message>
    <message>
        <source>If you have Weave the Arcane, once per session you may Prepare one more School on the spot.</source>
        <comment>spellbook</comment>
        <translation>If you have Weave the Arcane, once per session you may Prepare one more School on the spot.</translation>
    </message>
    <message>
        <source>If you have Weave the Arcane, once per session you may Prepare one more School on the spot.</source>
        <comment>grimoire</comment>
        <translation>If you have Weave the Arcane, once per session you may Prepare one more School on the spot.</translation>
    </message>
    <message>
        <source>When you Defy Danger with one of your Roguish Skills and roll a 7–9, you may spend a use in place of the usual pick. You need Tricks of the Trade. It has 3 uses.</source>
        <comment>thieves_tools</comment>
        <translation>When you Defy Danger with one of your Roguish Skills and roll a 7–9, you may spend a use in place of the usual pick. You need Tricks of the Trade. It has 3 uses.</translation>
    </message>
    <message>
        <source>With a Roguish Skill: spend a use of your tools</source>
        <comment>thieves_tools</comment>
        <translation>With a Roguish Skill: spend a use of your tools</translation>
    </message>
    <message>
        <source>When you have time, spend a use to set a trap. It hinders anyone within its reach, and usually deals d4 damage. The kit has 2 uses.</source>
        <comment>trap_kit</comment>
        <translation>When you have time, spend a use to set a trap. It hinders anyone within its reach, and usually deals d4 damage. The kit has 2 uses.</translation>
    </message>
    <message>
        <source>A trap is sprung</source>
        <comment>trap_kit</comment>
        <translation>A trap is sprung</translation>
    </message>
    <message>
        <source>This arcane focus gives you +1 armor. The bonus needs no STR, and adds to any armor that you wear.</source>
        <comment>skull_cap</comment>
        <translation>This arcane focus gives you +1 armor. The bonus needs no STR, and adds to any armor that you wear.</translation>
    </message>
    <message>
        <source>Your flowering staff grows natural substitutes. Spend one of its 2 uses in place of a use of another item.
In the app, this gives the other item a spent use back.</source>
        <comment>staff_blossoms</comment>
        <translation>Your flowering staff grows natural substitutes. Spend one of its 2 uses in place of a use of another item.
In the app, this gives the other item a spent use back.</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends you move twice as fast, have +1 armor, and make rolls that add DEX with advantage. When it wears off, mark Exhausted.</source>
        <comment>potion_of_speed</comment>
        <translation>Drink it, and until the Scene ends you move twice as fast, have +1 armor, and make rolls that add DEX with advantage. When it wears off, mark Exhausted.</translation>
    </message>
    <message>
        <source>Drink it to gain three boons. Each lasts until you use it.
• Add d4 to your next roll for a Move.
• Add d4 to your next damage roll.
• The next time you Face Death, you have advantage if you Gamble with Death.</source>
        <comment>potion_of_heroism</comment>
        <translation>Drink it to gain three boons. Each lasts until you use it.
• Add d4 to your next roll for a Move.
• Add d4 to your next damage roll.
• The next time you Face Death, you have advantage if you Gamble with Death.</translation>
    </message>
    <message>
        <source>Drink it, and until you next finish camp you are twice your size and deal d4 more damage.</source>
        <comment>potion_of_growth</comment>
        <translation>Drink it, and until you next finish camp you are twice your size and deal d4 more damage.</translation>
    </message>
    <message>
        <source>Drink it, and until you next finish camp you are half your size and Sneak Past with advantage.</source>
        <comment>potion_of_diminution</comment>
        <translation>Drink it, and until you next finish camp you are half your size and Sneak Past with advantage.</translation>
    </message>
    <message>
        <source>You struck with the vicious weapon: +d6 damage</source>
        <comment>vicious_weapon</comment>
        <translation>You struck with the vicious weapon: +d6 damage</translation>
    </message>
    <message>
        <source>Against the enemies of its deity, a holy weapon’s damage has advantage: roll it twice, and use the higher result.</source>
        <comment>holy</comment>
        <translation>Against the enemies of its deity, a holy weapon’s damage has advantage: roll it twice, and use the higher result.</translation>
    </message>
    <message>
        <source>When you Trade Blows with a whip and roll a 10+, you may disarm the target or catch one of its limbs in place of the usual pick.</source>
        <comment>whip</comment>
        <translation>When you Trade Blows with a whip and roll a 10+, you may disarm the target or catch one of its limbs in place of the usual pick.</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>adventuring_gear</comment>
        <translation>Adventuring gear</translation>
    </message>
    <message>
        <source>Spend a use to take some handy, ordinary object out of your pack. It has 3 uses.</source>
        <comment>adventuring_gear</comment>
        <translation>Spend a use to take some handy, ordinary object out of your pack. It has 3 uses.</translation>
    </message>
    <message>
        <source>Alchemical vials</source>
        <comment>alchemical_vials</comment>
        <translation>Alchemical vials</translation>
    </message>
    <message>
        <source>Spend a use to produce a vial of acid, fire or smoke. It has 3 uses.
The rules give a vial no damage, so the GM says what it does.</source>
        <comment>alchemical_vials</comment>
        <translation>Spend a use to produce a vial of acid, fire or smoke. It has 3 uses.
The rules give a vial no damage, so the GM says what it does.</translation>
    </message>
    <message>
        <source>Holy water vials</source>
        <comment>holy_water</comment>
        <translation>Holy water vials</translation>
    </message>
    <message>
        <source>Spend a use on one enemy of your deity at close range. Until the Scene ends, it has no Resists against you. The vials are holy, and have 3 uses.
The table applies this itself.</source>
        <comment>holy_water</comment>
        <translation>Spend a use on one enemy of your deity at close range. Until the Scene ends, it has no Resists against you. The vials are holy, and have 3 uses.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Pious supplies</source>
        <comment>pious_supplies</comment>
        <translation>Pious supplies</translation>
    </message>
    <message>
        <source>Spend a use to produce something that the rites of your faith call for. It has 3 uses.</source>
        <comment>pious_supplies</comment>
        <translation>Spend a use to produce something that the rites of your faith call for. It has 3 uses.</translation>
    </message>
    <message>
        <source>Net</source>
        <comment>net</comment>
        <translation>Net</translation>
    </message>
    <message>
        <source>A net deals no damage. It has 1 use, which traps one medium creature or a few small ones.
The table applies this itself.</source>
        <comment>net</comment>
        <translation>A net deals no damage. It has 1 use, which traps one medium creature or a few small ones.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Net: a throw</source>
        <comment>net_use</comment>
        <translation>Net: a throw</translation>
    </message>
    <message>
        <source>This is your net’s 1 use. Spend it to trap one medium creature or a few small ones.
The table applies this itself.</source>
        <comment>net_use</comment>
        <translation>This is your net’s 1 use. Spend it to trap one medium creature or a few small ones.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Bandages</source>
        <comment>bandages</comment>
        <translation>Bandages</translation>
    </message>
    <message>
        <source>Clean cloth for binding wounds, with 3 uses. No rule gives it an effect, so the GM says what it is good for.</source>
        <comment>bandages</comment>
        <translation>Clean cloth for binding wounds, with 3 uses. No rule gives it an effect, so the GM says what it is good for.</translation>
    </message>
    <message>
        <source>Lockpicks</source>
        <comment>lockpicks</comment>
        <translation>Lockpicks</translation>
    </message>
    <message>
        <source>A set of picks for opening locks without a key. No rule gives it an effect, so the GM says what it is good for.</source>
        <comment>lockpicks</comment>
        <translation>A set of picks for opening locks without a key. No rule gives it an effect, so the GM says what it is good for.</translation>
    </message>
    <message>
        <source>Holy symbol</source>
        <comment>holy_symbol</comment>
        <translation>Holy symbol</translation>
    </message>
    <message>
        <source>The sign of your deity or your faith. No rule gives it an effect, so the GM says what it is good for.</source>
        <comment>holy_symbol</comment>
        <translation>The sign of your deity or your faith. No rule gives it an effect, so the GM says what it is good for.</translation>
    </message>
    <message>
        <source>Musical instrument</source>
        <comment>instrument</comment>
        <translation>Musical instrument</translation>
    </message>
    <message>
        <source>An instrument to play on. No rule gives it an effect, so the GM says what it is good for.</source>
        <comment>instrument</comment>
        <translation>An instrument to play on. No rule gives it an effect, so the GM says what it is good for.</translation>
    </message>
    <message>
        <source>Adamantine armor</source>
        <comment>adamantine_armor</comment>
        <translation>Adamantine armor</translation>
    </message>
    <message>
        <source>Animated shield</source>
        <comment>animated_shield</comment>
        <translation>Animated shield</translation>
    </message>
    <message>
        <source>This shield floats beside you, and needs no arm. Spend its 1 use to cancel the damage of one attack that isn’t piercing, after it is rolled. It is ready again when you finish camp.</source>
        <comment>animated_shield</comment>
        <translation>This shield floats beside you, and needs no arm. Spend its 1 use to cancel the damage of one attack that isn’t piercing, after it is rolled. It is ready again when you finish camp.</translation>
    </message>
    <message>
        <source>Cancel the damage with the animated shield</source>
        <comment>animated_shield</comment>
        <translation>Cancel the damage with the animated shield</translation>
    </message>
    <message>
        <source>Armor of vulnerability</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Armor of vulnerability</translation>
    </message>
    <message>
        <source>Halved damage</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Halved damage</translation>
    </message>
    <message>
        <source>Divine</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Divine</translation>
    </message>
    <message>
        <source>Magical</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Magical</translation>
    </message>
    <message>
        <source>Physical</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Physical</translation>
    </message>
    <message>
        <source>Pick the kind of damage</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Pick the kind of damage</translation>
    </message>
    <message>
        <source>It is the kind of damage that you picked: take half</source>
        <comment>armor_of_vulnerability</comment>
        <translation>It is the kind of damage that you picked: take half</translation>
    </message>
    <message>
        <source>Arrow of slaying</source>
        <comment>arrow_of_slaying</comment>
        <translation>Arrow of slaying</translation>
    </message>
    <message>
        <source>This arrow is made to slay one named kind of creature, and is piercing against it. When you Trade Blows with it and roll a 12+, it kills such a creature outright and is spent.
Take the slain foe out of the fight yourself.</source>
        <comment>arrow_of_slaying</comment>
        <translation>This arrow is made to slay one named kind of creature, and is piercing against it. When you Trade Blows with it and roll a 12+, it kills such a creature outright and is spent.
Take the slain foe out of the fight yourself.</translation>
    </message>
    <message>
        <source>It slays</source>
        <comment>arrow_of_slaying</comment>
        <translation>It slays</translation>
    </message>
    <message>
        <source>Shooting the arrow at its prey: piercing</source>
        <comment>arrow_of_slaying</comment>
        <translation>Shooting the arrow at its prey: piercing</translation>
    </message>
    <message>
        <source>The arrow of slaying kills its prey</source>
        <comment>arrow_of_slaying</comment>
        <translation>The arrow of slaying kills its prey</translation>
    </message>
    <message>
        <source>Berserker axe</source>
        <comment>berserker_axe</comment>
        <translation>Berserker axe</translation>
    </message>
    <message>
        <source>Dancing sword</source>
        <comment>dancing_sword</comment>
        <translation>Dancing sword</translation>
    </message>
    <message>
        <source>Let this sword go, and it flies within near range of you until the Scene ends. While it fights beside you, add d6 to your damage. When it fights alone, it deals d6, and is Helpless once it is attacked.
It has the damage and tags of an ordinary weapon of its kind: add that weapon to your sheet too.</source>
        <comment>dancing_sword</comment>
        <translation>Let this sword go, and it flies within near range of you until the Scene ends. While it fights beside you, add d6 to your damage. When it fights alone, it deals d6, and is Helpless once it is attacked.
It has the damage and tags of an ordinary weapon of its kind: add that weapon to your sheet too.</translation>
    </message>
    <message>
        <source>The sword is flying</source>
        <comment>dancing_sword</comment>
        <translation>The sword is flying</translation>
    </message>
    <message>
        <source>Let the sword fly</source>
        <comment>dancing_sword</comment>
        <translation>Let the sword fly</translation>
    </message>
    <message>
        <source>The sword strikes alone</source>
        <comment>dancing_sword</comment>
        <translation>The sword strikes alone</translation>
    </message>
    <message>
        <source>The sword is attacked, and falls Helpless</source>
        <comment>dancing_sword</comment>
        <translation>The sword is attacked, and falls Helpless</translation>
    </message>
    <message>
        <source>The sword fights beside you: +d6 damage</source>
        <comment>dancing_sword</comment>
        <translation>The sword fights beside you: +d6 damage</translation>
    </message>
    <message>
        <source>Dust of disappearance</source>
        <comment>dust_of_disappearance</comment>
        <translation>Dust of disappearance</translation>
    </message>
    <message>
        <source>Throw this dust, and everyone within close range is invisible until the Scene ends. Each becomes visible sooner if they Trade Blows or Cast a Spell. It has 1 use.
The app tracks your own invisibility, and the table tracks everyone else’s.</source>
        <comment>dust_of_disappearance</comment>
        <translation>Throw this dust, and everyone within close range is invisible until the Scene ends. Each becomes visible sooner if they Trade Blows or Cast a Spell. It has 1 use.
The app tracks your own invisibility, and the table tracks everyone else’s.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <comment>dust_of_disappearance</comment>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>Dust of dryness</source>
        <comment>dust_of_dryness</comment>
        <translation>Dust of dryness</translation>
    </message>
    <message>
        <source>Store water as a pellet</source>
        <comment>dust_of_dryness</comment>
        <translation>Store water as a pellet</translation>
    </message>
    <message>
        <source>Take a pinch to throw at a creature of water</source>
        <comment>dust_of_dryness</comment>
        <translation>Take a pinch to throw at a creature of water</translation>
    </message>
    <message>
        <source>The creature of water is destroyed.</source>
        <comment>dust_of_dryness</comment>
        <translation>The creature of water is destroyed.</translation>
    </message>
    <message>
        <source>Dust of sneezing and choking</source>
        <comment>dust_of_sneezing_and_choking</comment>
        <translation>Dust of sneezing and choking</translation>
    </message>
    <message>
        <source>This cursed dust poses as a helpful one, and has 1 use. When it is thrown, make one roll +DEX for everyone within close range who breathes.
On a 10+, each takes d6 piercing damage.
On a 7–9, each takes 2d6 piercing damage.
On a 6-, all of them fall unconscious at 1 HP. Mark 1 XP, and the GM makes a Move.
The table applies the 6- result itself.</source>
        <comment>dust_of_sneezing_and_choking</comment>
        <translation>This cursed dust poses as a helpful one, and has 1 use. When it is thrown, make one roll +DEX for everyone within close range who breathes.
On a 10+, each takes d6 piercing damage.
On a 7–9, each takes 2d6 piercing damage.
On a 6-, all of them fall unconscious at 1 HP. Mark 1 XP, and the GM makes a Move.
The table applies the 6- result itself.</translation>
    </message>
    <message>
        <source>Everyone within close range who breathes falls unconscious at 1 HP.</source>
        <comment>dust_of_sneezing_and_choking</comment>
        <translation>Everyone within close range who breathes falls unconscious at 1 HP.</translation>
    </message>
    <message>
        <source>Efficient quiver</source>
        <comment>efficient_quiver</comment>
        <translation>Efficient quiver</translation>
    </message>
    <message>
        <source>Your weapons lose the ammo tag, so not even a GM Move can make you run out of shots.
The table applies this itself.</source>
        <comment>efficient_quiver</comment>
        <translation>Your weapons lose the ammo tag, so not even a GM Move can make you run out of shots.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Helm of comprehending languages</source>
        <comment>helm_of_comprehending_languages</comment>
        <translation>Helm of comprehending languages</translation>
    </message>
    <message>
        <source>Mark a Condition, and until the Scene ends you understand any speech, and any writing that you touch.</source>
        <comment>helm_of_comprehending_languages</comment>
        <translation>Mark a Condition, and until the Scene ends you understand any speech, and any writing that you touch.</translation>
    </message>
    <message>
        <source>You understand every language</source>
        <comment>helm_of_comprehending_languages</comment>
        <translation>You understand every language</translation>
    </message>
    <message>
        <source>Horn of blasting</source>
        <comment>horn_of_blasting</comment>
        <translation>Horn of blasting</translation>
    </message>
    <message>
        <source>Mark a Condition to blow this horn, and roll +CHA. It has two effects.
• Enemies within near range take d6 piercing damage, and are deaf until the Scene ends.
• Each of your allies clears a Condition.
On a 10+, both happen.
On a 7–9, pick one.
On a 6-, both happen, but you take that damage too and the horn is ruined. Mark 1 XP, and the GM makes a Move.</source>
        <comment>horn_of_blasting</comment>
        <translation>Mark a Condition to blow this horn, and roll +CHA. It has two effects.
• Enemies within near range take d6 piercing damage, and are deaf until the Scene ends.
• Each of your allies clears a Condition.
On a 10+, both happen.
On a 7–9, pick one.
On a 6-, both happen, but you take that damage too and the horn is ruined. Mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>The horn is ruined</source>
        <comment>horn_of_blasting</comment>
        <translation>The horn is ruined</translation>
    </message>
    <message>
        <source>The blast hurts your enemies and heartens your allies, but it hurts you too and ruins the horn.</source>
        <comment>horn_of_blasting</comment>
        <translation>The blast hurts your enemies and heartens your allies, but it hurts you too and ruins the horn.</translation>
    </message>
    <message>
        <source>Near enemies take d6 piercing damage and are deafened</source>
        <comment>horn_of_blasting</comment>
        <translation>Near enemies take d6 piercing damage and are deafened</translation>
    </message>
    <message>
        <source>Each ally clears a Condition</source>
        <comment>horn_of_blasting</comment>
        <translation>Each ally clears a Condition</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <comment>magic_wand</comment>
        <translation>Magic wand</translation>
    </message>
    <message>
        <source>This wand holds one set spell of mag 0 or 1, which you cast by Casting a Spell with INT. On a 7–9, it offers no option of its own. After each casting, pick one.
• Mark a Condition.
• The wand doesn’t work until you next finish camp.</source>
        <comment>magic_wand</comment>
        <translation>This wand holds one set spell of mag 0 or 1, which you cast by Casting a Spell with INT. On a 7–9, it offers no option of its own. After each casting, pick one.
• Mark a Condition.
• The wand doesn’t work until you next finish camp.</translation>
    </message>
    <message>
        <source>The wand is drained</source>
        <comment>magic_wand</comment>
        <translation>The wand is drained</translation>
    </message>
    <message>
        <source>Its spell</source>
        <comment>magic_wand</comment>
        <translation>Its spell</translation>
    </message>
    <message>
        <source>This source of magic has no cost of its own</source>
        <comment>magic_wand</comment>
        <translation>This source of magic has no cost of its own</translation>
    </message>
    <message>
        <source>Mark a Condition</source>
        <comment>magic_wand</comment>
        <translation>Mark a Condition</translation>
    </message>
    <message>
        <source>The wand doesn’t work until camp</source>
        <comment>magic_wand</comment>
        <translation>The wand doesn’t work until camp</translation>
    </message>
    <message>
        <source>Mithral armor</source>
        <comment>mithral_armor</comment>
        <translation>Mithral armor</translation>
    </message>
    <message>
        <source>This is medium or heavy armor that needs no STR. A mithral shirt or breastplate fits under your clothes.
Enter its armor on your sheet yourself, and lower the STR that it needs to your own.</source>
        <comment>mithral_armor</comment>
        <translation>This is medium or heavy armor that needs no STR. A mithral shirt or breastplate fits under your clothes.
Enter its armor on your sheet yourself, and lower the STR that it needs to your own.</translation>
    </message>
    <message>
        <source>Oil of slipperiness</source>
        <comment>oil_of_slipperiness</comment>
        <translation>Oil of slipperiness</translation>
    </message>
    <message>
        <source>Spend this oil’s 1 use in one of two ways.
• Coat one person: until the party next finishes camp, nothing can slow or hold them.
• Pour it out: until the Scene ends, the ground within close range trips everyone.
The table applies this itself.</source>
        <comment>oil_of_slipperiness</comment>
        <translation>Spend this oil’s 1 use in one of two ways.
• Coat one person: until the party next finishes camp, nothing can slow or hold them.
• Pour it out: until the Scene ends, the ground within close range trips everyone.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Phylactery</source>
        <comment>phylactery</comment>
        <translation>Phylactery</translation>
    </message>
    <message>
        <source>Only the Necromancer’s Move Shed This Mortal Coil gives a Phylactery. While it is whole, you come back from death at the party’s next camp. That Move has all of its rules, and tracks it.</source>
        <comment>phylactery</comment>
        <translation>Only the Necromancer’s Move Shed This Mortal Coil gives a Phylactery. While it is whole, you come back from death at the party’s next camp. That Move has all of its rules, and tracks it.</translation>
    </message>
    <message>
        <source>Potion of invisibility</source>
        <comment>potion_of_invisibility</comment>
        <translation>Potion of invisibility</translation>
    </message>
    <message>
        <source>Invisible</source>
        <comment>potion_of_invisibility</comment>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>Potion of poison</source>
        <comment>potion_of_poison</comment>
        <translation>Potion of poison</translation>
    </message>
    <message>
        <source>This cursed potion poses as a helpful one. When you drink it, roll +STR.
On a 10+, take d6 piercing damage.
On a 7–9, take 2d6 piercing damage, and you are poisoned: all your rolls have disadvantage until you are cured.
On a 6-, you drop to 0 HP and Face Death. Mark 1 XP, and the GM makes a Move.</source>
        <comment>potion_of_poison</comment>
        <translation>This cursed potion poses as a helpful one. When you drink it, roll +STR.
On a 10+, take d6 piercing damage.
On a 7–9, take 2d6 piercing damage, and you are poisoned: all your rolls have disadvantage until you are cured.
On a 6-, you drop to 0 HP and Face Death. Mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <comment>potion_of_poison</comment>
        <translation>Poisoned</translation>
    </message>
    <message>
        <source>You are cured of the poison</source>
        <comment>potion_of_poison</comment>
        <translation>You are cured of the poison</translation>
    </message>
    <message>
        <source>Potion of resistance</source>
        <comment>potion_of_resistance</comment>
        <translation>Potion of resistance</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends one type of damage is rolled against you with disadvantage. The potion’s type is acid, fire, holy, lightning, magic, poison, psychic or unholy.
Outside Trade Blows, the table rolls such damage twice itself, and uses the lower result.</source>
        <comment>potion_of_resistance</comment>
        <translation>Drink it, and until the Scene ends one type of damage is rolled against you with disadvantage. The potion’s type is acid, fire, holy, lightning, magic, poison, psychic or unholy.
Outside Trade Blows, the table rolls such damage twice itself, and uses the lower result.</translation>
    </message>
    <message>
        <source>Damage resisted</source>
        <comment>potion_of_resistance</comment>
        <translation>Damage resisted</translation>
    </message>
    <message>
        <source>Acid</source>
        <comment>potion_of_resistance</comment>
        <translation>Acid</translation>
    </message>
    <message>
        <source>Fire</source>
        <comment>potion_of_resistance</comment>
        <translation>Fire</translation>
    </message>
    <message>
        <source>Holy</source>
        <comment>potion_of_resistance</comment>
        <translation>Holy</translation>
    </message>
    <message>
        <source>Lightning</source>
        <comment>potion_of_resistance</comment>
        <translation>Lightning</translation>
    </message>
    <message>
        <source>Magic</source>
        <comment>potion_of_resistance</comment>
        <translation>Magic</translation>
    </message>
    <message>
        <source>Poison</source>
        <comment>potion_of_resistance</comment>
        <translation>Poison</translation>
    </message>
    <message>
        <source>Psychic</source>
        <comment>potion_of_resistance</comment>
        <translation>Psychic</translation>
    </message>
    <message>
        <source>Unholy</source>
        <comment>potion_of_resistance</comment>
        <translation>Unholy</translation>
    </message>
    <message>
        <source>The foe deals the type that you resist: its damage has disadvantage</source>
        <comment>potion_of_resistance</comment>
        <translation>The foe deals the type that you resist: its damage has disadvantage</translation>
    </message>
    <message>
        <source>Ring of warmth</source>
        <comment>ring_of_warmth</comment>
        <translation>Ring of warmth</translation>
    </message>
    <message>
        <source>While you wear this ring, cold surroundings cost you no HP and no Conditions.
The table applies this itself.</source>
        <comment>ring_of_warmth</comment>
        <translation>While you wear this ring, cold surroundings cost you no HP and no Conditions.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Minor spell scroll</source>
        <comment>spell_scroll</comment>
        <translation>Minor spell scroll</translation>
    </message>
    <message>
        <source>This source of magic has no cost of its own</source>
        <comment>spell_scroll</comment>
        <translation>This source of magic has no cost of its own</translation>
    </message>
    <message>
        <source>Staff of the adder</source>
        <comment>staff_of_the_adder</comment>
        <translation>Staff of the adder</translation>
    </message>
    <message>
        <source>Snake</source>
        <comment>staff_of_the_adder</comment>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Turn the staff into a snake</source>
        <comment>staff_of_the_adder</comment>
        <translation>Turn the staff into a snake</translation>
    </message>
    <message>
        <source>Sword of life stealing</source>
        <comment>sword_of_life_stealing</comment>
        <translation>Sword of life stealing</translation>
    </message>
    <message>
        <source>You struck a living foe with the sword of life stealing: +d6 damage</source>
        <comment>sword_of_life_stealing</comment>
        <translation>You struck a living foe with the sword of life stealing: +d6 damage</translation>
    </message>
    <message>
        <source>Tears of Annalise</source>
        <comment>tears_of_annalise</comment>
        <translation>Tears of Annalise</translation>
    </message>
    <message>
        <source>These link two PCs, until one of them wounds the other. Each senses the other’s strong feelings, and either may mark a Condition in the other’s place.
Add this item to both sheets, and write in whom it links. The table sees to it that only those two use it, and removes it when the link breaks.</source>
        <comment>tears_of_annalise</comment>
        <translation>These link two PCs, until one of them wounds the other. Each senses the other’s strong feelings, and either may mark a Condition in the other’s place.
Add this item to both sheets, and write in whom it links. The table sees to it that only those two use it, and removes it when the link breaks.</translation>
    </message>
    <message>
        <source>Linked with</source>
        <comment>tears_of_annalise</comment>
        <translation>Linked with</translation>
    </message>
    <message>
        <source>The one who is linked with you marks it instead</source>
        <comment>tears_of_annalise</comment>
        <translation>The one who is linked with you marks it instead</translation>
    </message>
    <message>
        <source>Trident of fish command</source>
        <comment>trident_of_fish_command</comment>
        <translation>Trident of fish command</translation>
    </message>
    <message>
        <source>Spend one of this trident’s 3 uses to reach into the mind of a water beast, and roll +WIS.
On a 10+, you control it until the Scene ends.
On a 7–9, it obeys one simple order.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>trident_of_fish_command</comment>
        <translation>Spend one of this trident’s 3 uses to reach into the mind of a water beast, and roll +WIS.
On a 10+, you control it until the Scene ends.
On a 7–9, it obeys one simple order.
On a 6-, mark 1 XP, and the GM makes a Move.</translation>
    </message>
    <message>
        <source>You control the beast until the Scene ends.</source>
        <comment>trident_of_fish_command</comment>
        <translation>You control the beast until the Scene ends.</translation>
    </message>
    <message>
        <source>The beast obeys one simple order.</source>
        <comment>trident_of_fish_command</comment>
        <translation>The beast obeys one simple order.</translation>
    </message>
    <message>
        <source>Potion of climbing</source>
        <comment>potion_of_climbing</comment>
        <translation>Potion of climbing</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends you can climb walls and other sheer surfaces.
The table applies this itself.</source>
        <comment>potion_of_climbing</comment>
        <translation>Drink it, and until the Scene ends you can climb walls and other sheer surfaces.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Potion of flying</source>
        <comment>potion_of_flying</comment>
        <translation>Potion of flying</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends you can fly.
The table applies this itself.</source>
        <comment>potion_of_flying</comment>
        <translation>Drink it, and until the Scene ends you can fly.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Potion of gaseous form</source>
        <comment>potion_of_gaseous_form</comment>
        <translation>Potion of gaseous form</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends you are a cloud of gas.
The table applies this itself.</source>
        <comment>potion_of_gaseous_form</comment>
        <translation>Drink it, and until the Scene ends you are a cloud of gas.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Potion of water breathing</source>
        <comment>potion_of_water_breathing</comment>
        <translation>Potion of water breathing</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends you can breathe under water.
The table applies this itself.</source>
        <comment>potion_of_water_breathing</comment>
        <translation>Drink it, and until the Scene ends you can breathe under water.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Potion of animal friendship</source>
        <comment>potion_of_animal_friendship</comment>
        <translation>Potion of animal friendship</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends one beast obeys you.
The table applies this itself.</source>
        <comment>potion_of_animal_friendship</comment>
        <translation>Drink it, and until the Scene ends one beast obeys you.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Potion of clairvoyance</source>
        <comment>potion_of_clairvoyance</comment>
        <translation>Potion of clairvoyance</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends you can see or hear a place that you know, or an obvious one.
The table applies this itself.</source>
        <comment>potion_of_clairvoyance</comment>
        <translation>Drink it, and until the Scene ends you can see or hear a place that you know, or an obvious one.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Philter of love</source>
        <comment>philter_of_love</comment>
        <translation>Philter of love</translation>
    </message>
    <message>
        <source>Whoever drinks it is charmed by the next person whom they see, until the Scene ends. It has 1 use.
The table applies this itself.</source>
        <comment>philter_of_love</comment>
        <translation>Whoever drinks it is charmed by the next person whom they see, until the Scene ends. It has 1 use.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Arrows of acheron</source>
        <comment>arrows_of_acheron</comment>
        <translation>Arrows of acheron</translation>
    </message>
    <message>
        <source>Spend a use, and until the Scene ends your shots ignore darkness, blindness and concealment. They have 3 uses.
The table applies this itself.</source>
        <comment>arrows_of_acheron</comment>
        <translation>Spend a use, and until the Scene ends your shots ignore darkness, blindness and concealment. They have 3 uses.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Bead of force</source>
        <comment>bead_of_force</comment>
        <translation>Bead of force</translation>
    </message>
    <message>
        <source>Earworm wax</source>
        <comment>earworm_wax</comment>
        <translation>Earworm wax</translation>
    </message>
    <message>
        <source>Spend a use to compel someone to give one true answer. It has 3 uses.
The table applies this itself.</source>
        <comment>earworm_wax</comment>
        <translation>Spend a use to compel someone to give one true answer. It has 3 uses.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Forget-me-naught</source>
        <comment>forget_me_naught</comment>
        <translation>Forget-me-naught</translation>
    </message>
    <message>
        <source>Spend its 1 use to erase one memory.
The table applies this itself.</source>
        <comment>forget_me_naught</comment>
        <translation>Spend its 1 use to erase one memory.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Immovable rod</source>
        <comment>immovable_rod</comment>
        <translation>Immovable rod</translation>
    </message>
    <message>
        <source>Spend this rod’s 1 use to fix it in space. It stays there until it is released.
The table applies this itself.</source>
        <comment>immovable_rod</comment>
        <translation>Spend this rod’s 1 use to fix it in space. It stays there until it is released.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Marvelous pigments</source>
        <comment>marvelous_pigments</comment>
        <translation>Marvelous pigments</translation>
    </message>
    <message>
        <source>Sovereign glue</source>
        <comment>sovereign_glue</comment>
        <translation>Sovereign glue</translation>
    </message>
    <message>
        <source>Universal solvent</source>
        <comment>universal_solvent</comment>
        <translation>Universal solvent</translation>
    </message>
    <message>
        <source>Spend its 1 use to undo any glue.
The table applies this itself.</source>
        <comment>universal_solvent</comment>
        <translation>Spend its 1 use to undo any glue.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Barb of the Black Gate</source>
        <comment>barb_of_the_black_gate</comment>
        <translation>Barb of the Black Gate</translation>
    </message>
    <message>
        <source>Use it on one corpse, which can then never be raised. That uses the barb up.
The table applies this itself.</source>
        <comment>barb_of_the_black_gate</comment>
        <translation>Use it on one corpse, which can then never be raised. That uses the barb up.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Elemental gem</source>
        <comment>elemental_gem</comment>
        <translation>Elemental gem</translation>
    </message>
    <message>
        <source>Use this gem up to summon an elemental of air, earth, fire or water. The rules give the elemental no numbers, so the GM sets them.
The table applies this itself.</source>
        <comment>elemental_gem</comment>
        <translation>Use this gem up to summon an elemental of air, earth, fire or water. The rules give the elemental no numbers, so the GM sets them.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Alchemy jug</source>
        <comment>alchemy_jug</comment>
        <translation>Alchemy jug</translation>
    </message>
    <message>
        <source>This jug fills itself with a simple liquid. It is never used up.
The table applies this itself.</source>
        <comment>alchemy_jug</comment>
        <translation>This jug fills itself with a simple liquid. It is never used up.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Animated rope</source>
        <comment>animated_rope</comment>
        <translation>Animated rope</translation>
    </message>
    <message>
        <source>This rope obeys simple orders. It is never used up.
The table applies this itself.</source>
        <comment>animated_rope</comment>
        <translation>This rope obeys simple orders. It is never used up.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Bag of holding</source>
        <comment>bag_of_holding</comment>
        <translation>Bag of holding</translation>
    </message>
    <message>
        <source>This bag holds as much as a cart does.
The table applies this itself.</source>
        <comment>bag_of_holding</comment>
        <translation>This bag holds as much as a cart does.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Eversmoking bottle</source>
        <comment>eversmoking_bottle</comment>
        <translation>Eversmoking bottle</translation>
    </message>
    <message>
        <source>While this bottle is open, smoke pours from it, out to near range at first and then to far range.
The table applies this itself.</source>
        <comment>eversmoking_bottle</comment>
        <translation>While this bottle is open, smoke pours from it, out to near range at first and then to far range.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Portable hole</source>
        <comment>portable_hole</comment>
        <translation>Portable hole</translation>
    </message>
    <message>
        <source>Lay it down, and it opens into a pit 10 feet deep. It is never used up.
The table applies this itself.</source>
        <comment>portable_hole</comment>
        <translation>Lay it down, and it opens into a pit 10 feet deep. It is never used up.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Sending stones</source>
        <comment>sending_stones</comment>
        <translation>Sending stones</translation>
    </message>
    <message>
        <source>This pair of stones carries speech from one to the other. They are never used up.
The table applies this itself.</source>
        <comment>sending_stones</comment>
        <translation>This pair of stones carries speech from one to the other. They are never used up.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Alveric’s Soulstealer Blade</source>
        <comment>soulstealer_blade</comment>
        <translation>Alveric’s Soulstealer Blade</translation>
    </message>
    <message>
        <source>This Artifact has a track of five boxes, Trapped Souls. When you mark the fifth, wipe the track and unlock one of its Moves. To spend a box, clear a marked one.
You start with Devourer of Souls: mark a box for each person whom the blade kills. In place of STR, you may use the number of its Moves that you have, counting this one. Its other Moves are these.
• Gravity-Defying Menace: spend 1 box to have the blade fight by itself, or fly to you.
• Reality Rifter: the blade is the font for a ritual that opens a way to another world. Each box that you spend meets one requirement.
• The Great Banisher: when you roll a 10+ to Trade Blows with a Bloodied being from another world, you may mark a box to banish it. It is gone until you die or that box is cleared.
The rules don’t say what a fifth mark does once every Move is unlocked, so the GM decides.
It has the damage and tags of an ordinary weapon of its kind: add that weapon to your sheet too.</source>
        <comment>soulstealer_blade</comment>
        <translation>This Artifact has a track of five boxes, Trapped Souls. When you mark the fifth, wipe the track and unlock one of its Moves. To spend a box, clear a marked one.
You start with Devourer of Souls: mark a box for each person whom the blade kills. In place of STR, you may use the number of its Moves that you have, counting this one. Its other Moves are these.
• Gravity-Defying Menace: spend 1 box to have the blade fight by itself, or fly to you.
• Reality Rifter: the blade is the font for a ritual that opens a way to another world. Each box that you spend meets one requirement.
• The Great Banisher: when you roll a 10+ to Trade Blows with a Bloodied being from another world, you may mark a box to banish it. It is gone until you die or that box is cleared.
The rules don’t say what a fifth mark does once every Move is unlocked, so the GM decides.
It has the damage and tags of an ordinary weapon of its kind: add that weapon to your sheet too.</translation>
    </message>
    <message>
        <source>Trapped Souls</source>
        <comment>soulstealer_blade</comment>
        <translation>Trapped Souls</translation>
    </message>
    <message>
        <source>Unlocked Moves</source>
        <comment>soulstealer_blade</comment>
        <translation>Unlocked Moves</translation>
    </message>
    <message>
        <source>Gravity-Defying Menace</source>
        <comment>soulstealer_blade</comment>
        <translation>Gravity-Defying Menace</translation>
    </message>
    <message>
        <source>Reality Rifter</source>
        <comment>soulstealer_blade</comment>
        <translation>Reality Rifter</translation>
    </message>
    <message>
        <source>The Great Banisher</source>
        <comment>soulstealer_blade</comment>
        <translation>The Great Banisher</translation>
    </message>
    <message>
        <source>The blade kills a person: mark a box</source>
        <comment>soulstealer_blade</comment>
        <translation>The blade kills a person: mark a box</translation>
    </message>
    <message>
        <source>The fifth box is marked, and the track is wiped.</source>
        <comment>soulstealer_blade</comment>
        <translation>The fifth box is marked, and the track is wiped.</translation>
    </message>
    <message>
        <source>In place of STR, add the number of the blade’s Moves</source>
        <comment>soulstealer_blade</comment>
        <translation>In place of STR, add the number of the blade’s Moves</translation>
    </message>
    <message>
        <source>Mark a box to banish a Bloodied being from another world</source>
        <comment>soulstealer_blade</comment>
        <translation>Mark a box to banish a Bloodied being from another world</translation>
    </message>
    <message>
        <source>Caliburnus</source>
        <comment>caliburnus</comment>
        <translation>Caliburnus</translation>
    </message>
    <message>
        <source>This Artifact has a track of five boxes, Ruin. When you mark the fifth, wipe the track and unlock one of its Moves.
You start with Rightful Touch: mark a box to heal someone by d6 HP for each point of your CHA. In place of CHA, you may use the number of its Moves that you have, counting this one. Its other Moves are these.
• A New Dawn: mark a box and roll +CHA. On a 10+, pick two; on a 7–9, pick one: a secret, a treasure or an opening is revealed; you and your allies within far range each clear a Condition; evildoers within far range take d6 holy piercing damage. On a 6-, mark 1 XP, and the GM makes a Move.
• Bright Eyes: mark a box to see through any deceit or hiding, and to sense magic.
• Promised Victory: in place of Facing Death, mark as many boxes as your CHA and stay at 1 HP.
Once every Move is unlocked, a fifth mark takes you out of play. The table applies that itself.
It has the damage and tags of an ordinary weapon of its kind: add that weapon to your sheet too.</source>
        <comment>caliburnus</comment>
        <translation>This Artifact has a track of five boxes, Ruin. When you mark the fifth, wipe the track and unlock one of its Moves.
You start with Rightful Touch: mark a box to heal someone by d6 HP for each point of your CHA. In place of CHA, you may use the number of its Moves that you have, counting this one. Its other Moves are these.
• A New Dawn: mark a box and roll +CHA. On a 10+, pick two; on a 7–9, pick one: a secret, a treasure or an opening is revealed; you and your allies within far range each clear a Condition; evildoers within far range take d6 holy piercing damage. On a 6-, mark 1 XP, and the GM makes a Move.
• Bright Eyes: mark a box to see through any deceit or hiding, and to sense magic.
• Promised Victory: in place of Facing Death, mark as many boxes as your CHA and stay at 1 HP.
Once every Move is unlocked, a fifth mark takes you out of play. The table applies that itself.
It has the damage and tags of an ordinary weapon of its kind: add that weapon to your sheet too.</translation>
    </message>
    <message>
        <source>Ruin</source>
        <comment>caliburnus</comment>
        <translation>Ruin</translation>
    </message>
    <message>
        <source>Unlocked Moves</source>
        <comment>caliburnus</comment>
        <translation>Unlocked Moves</translation>
    </message>
    <message>
        <source>A New Dawn</source>
        <comment>caliburnus</comment>
        <translation>A New Dawn</translation>
    </message>
    <message>
        <source>Bright Eyes</source>
        <comment>caliburnus</comment>
        <translation>Bright Eyes</translation>
    </message>
    <message>
        <source>Promised Victory</source>
        <comment>caliburnus</comment>
        <translation>Promised Victory</translation>
    </message>
    <message>
        <source>A New Dawn: mark a box and roll</source>
        <comment>caliburnus</comment>
        <translation>A New Dawn: mark a box and roll</translation>
    </message>
    <message>
        <source>A secret, a treasure or an opening is revealed</source>
        <comment>caliburnus</comment>
        <translation>A secret, a treasure or an opening is revealed</translation>
    </message>
    <message>
        <source>You and your allies each clear a Condition</source>
        <comment>caliburnus</comment>
        <translation>You and your allies each clear a Condition</translation>
    </message>
    <message>
        <source>Evildoers take d6 holy piercing damage</source>
        <comment>caliburnus</comment>
        <translation>Evildoers take d6 holy piercing damage</translation>
    </message>
    <message>
        <source>Promised Victory: mark as many boxes as your CHA, and stay at 1 HP</source>
        <comment>caliburnus</comment>
        <translation>Promised Victory: mark as many boxes as your CHA, and stay at 1 HP</translation>
    </message>
    <message>
        <source>The fifth box is marked, and the track is wiped.</source>
        <comment>caliburnus</comment>
        <translation>The fifth box is marked, and the track is wiped.</translation>
    </message>
    <message>
        <source>No Move is left to unlock: the bearer of Caliburnus leaves play.</source>
        <comment>caliburnus</comment>
        <translation>No Move is left to unlock: the bearer of Caliburnus leaves play.</translation>
    </message>
    <message>
        <source>In place of CHA, add the number of the sword’s Moves</source>
        <comment>caliburnus</comment>
        <translation>In place of CHA, add the number of the sword’s Moves</translation>
    </message>
    <message>
        <source>Elleovene’s Circlet of Supreme Mesmerism</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Elleovene’s Circlet of Supreme Mesmerism</translation>
    </message>
    <message>
        <source>Stone Heart</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Stone Heart</translation>
    </message>
    <message>
        <source>Unlocked Moves</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Unlocked Moves</translation>
    </message>
    <message>
        <source>Master of Puppets</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Master of Puppets</translation>
    </message>
    <message>
        <source>Spy the World’s Mind Web</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Spy the World’s Mind Web</translation>
    </message>
    <message>
        <source>Willbreaker</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Willbreaker</translation>
    </message>
    <message>
        <source>Mark a box of Stone Heart instead</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Mark a box of Stone Heart instead</translation>
    </message>
    <message>
        <source>Lock a Condition instead</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Lock a Condition instead</translation>
    </message>
    <message>
        <source>They pick one of the three effects, and it happens to you.</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>They pick one of the three effects, and it happens to you.</translation>
    </message>
    <message>
        <source>They answer two Sense Motive questions</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>They answer two Sense Motive questions</translation>
    </message>
    <message>
        <source>They obey a simple order until the Scene ends</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>They obey a simple order until the Scene ends</translation>
    </message>
    <message>
        <source>They lose a memory</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>They lose a memory</translation>
    </message>
    <message>
        <source>You learn one Asset, Development or Reaction of a Threat.</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>You learn one Asset, Development or Reaction of a Threat.</translation>
    </message>
    <message>
        <source>Someone unwelcome notices you</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Someone unwelcome notices you</translation>
    </message>
    <message>
        <source>Mark 2 boxes</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Mark 2 boxes</translation>
    </message>
    <message>
        <source>They can’t act in this Scene until they are harmed</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>They can’t act in this Scene until they are harmed</translation>
    </message>
    <message>
        <source>They take d10 piercing damage</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>They take d10 piercing damage</translation>
    </message>
    <message>
        <source>You may use Willbreaker again</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>You may use Willbreaker again</translation>
    </message>
    <message>
        <source>The fifth box is marked, and the track is wiped.</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>The fifth box is marked, and the track is wiped.</translation>
    </message>
    <message>
        <source>No Move is left to unlock: the bearer becomes an NPC.</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>No Move is left to unlock: the bearer becomes an NPC.</translation>
    </message>
    <message>
        <source>Indelible Mark of Drakon</source>
        <comment>mark_of_drakon</comment>
        <translation>Indelible Mark of Drakon</translation>
    </message>
    <message>
        <source>This Artifact has a track of five boxes, Spreading Scales. When you mark the fifth, wipe the track and unlock one of its Moves. To spend a box, clear a marked one.
You start with Draconic Desires: mark a box when you Reach Your Limit, when you refuse comfort, and after a session in which you neither gained nor spent Depth. Your maximum HP rises by the number of the Mark’s Moves that you have, counting this one. You may spend 1 box to take minimum damage. Its other Moves are these.
• Claws Like Steel: spend 1 box to Trade Blows with a claw, for d6 piercing damage. With both claws, that damage has advantage.
• Fire Tongue: you can speak with dragons. Spend 1 box to deal d12 piercing damage at close range.
• Sinewy Wings: spend 1 box to fly until the Scene ends.
Once every Move is unlocked, a fifth mark turns you into an NPC. The table applies that itself, as well as the higher maximum HP, and minimum damage outside Trade Blows.</source>
        <comment>mark_of_drakon</comment>
        <translation>This Artifact has a track of five boxes, Spreading Scales. When you mark the fifth, wipe the track and unlock one of its Moves. To spend a box, clear a marked one.
You start with Draconic Desires: mark a box when you Reach Your Limit, when you refuse comfort, and after a session in which you neither gained nor spent Depth. Your maximum HP rises by the number of the Mark’s Moves that you have, counting this one. You may spend 1 box to take minimum damage. Its other Moves are these.
• Claws Like Steel: spend 1 box to Trade Blows with a claw, for d6 piercing damage. With both claws, that damage has advantage.
• Fire Tongue: you can speak with dragons. Spend 1 box to deal d12 piercing damage at close range.
• Sinewy Wings: spend 1 box to fly until the Scene ends.
Once every Move is unlocked, a fifth mark turns you into an NPC. The table applies that itself, as well as the higher maximum HP, and minimum damage outside Trade Blows.</translation>
    </message>
    <message>
        <source>Spreading Scales</source>
        <comment>mark_of_drakon</comment>
        <translation>Spreading Scales</translation>
    </message>
    <message>
        <source>Flying</source>
        <comment>mark_of_drakon</comment>
        <translation>Flying</translation>
    </message>
    <message>
        <source>Unlocked Moves</source>
        <comment>mark_of_drakon</comment>
        <translation>Unlocked Moves</translation>
    </message>
    <message>
        <source>Claws Like Steel</source>
        <comment>mark_of_drakon</comment>
        <translation>Claws Like Steel</translation>
    </message>
    <message>
        <source>Fire Tongue</source>
        <comment>mark_of_drakon</comment>
        <translation>Fire Tongue</translation>
    </message>
    <message>
        <source>Sinewy Wings</source>
        <comment>mark_of_drakon</comment>
        <translation>Sinewy Wings</translation>
    </message>
    <message>
        <source>You refuse comfort: mark a box</source>
        <comment>mark_of_drakon</comment>
        <translation>You refuse comfort: mark a box</translation>
    </message>
    <message>
        <source>Did this session pass without your gaining or spending any Depth?</source>
        <comment>mark_of_drakon</comment>
        <translation>Did this session pass without your gaining or spending any Depth?</translation>
    </message>
    <message>
        <source>Breathe fire</source>
        <comment>mark_of_drakon</comment>
        <translation>Breathe fire</translation>
    </message>
    <message>
        <source>Spread your wings</source>
        <comment>mark_of_drakon</comment>
        <translation>Spread your wings</translation>
    </message>
    <message>
        <source>The fifth box is marked, and the track is wiped.</source>
        <comment>mark_of_drakon</comment>
        <translation>The fifth box is marked, and the track is wiped.</translation>
    </message>
    <message>
        <source>No Move is left to unlock: the bearer becomes an NPC.</source>
        <comment>mark_of_drakon</comment>
        <translation>No Move is left to unlock: the bearer becomes an NPC.</translation>
    </message>
    <message>
        <source>Both claws</source>
        <comment>mark_of_drakon</comment>
        <translation>Both claws</translation>
    </message>
    <message>
        <source>One claw</source>
        <comment>mark_of_drakon</comment>
        <translation>One claw</translation>
    </message>
    <message>
        <source>Take minimum damage</source>
        <comment>mark_of_drakon</comment>
        <translation>Take minimum damage</translation>
    </message>
    <message>
        <source>Gwendolen’s Branch of the Green</source>
        <comment>branch_of_the_green</comment>
        <translation>Gwendolen’s Branch of the Green</translation>
    </message>
    <message>
        <source>This Artifact has a track of five boxes, Growth. When you mark the fifth, wipe the track, and the next of its four Moves replaces the one that you have. After the last, a fifth mark destroys it.
• Spring’s Saplings, which you start with: mark a box to become a beast that you have met, as on a 10+ to Shapeshift, until the Scene ends or you change back. Its attack and armor replace your weapons, worn armor and shield, unless you have Shapeshift yourself: then the form keeps your own abilities too.
• Summer’s Blooms: when someone within close range Faces Death, mark a box to have them regain 1 HP.
• Autumn’s Fruits: mark a box to Cast a Spell as with Anima Mundi. Add +1 each if you have no metal on you, if the spell draws on nature close by, and if it restores harmony or turns a natural cycle. Once per session, you may take a 10+ with no roll, at a mag up to your WIS.
• Winter’s Solace: mark a box to kill a Bloodied unnatural creature.
The table itself removes such a creature, and the Branch once it is destroyed.</source>
        <comment>branch_of_the_green</comment>
        <translation>This Artifact has a track of five boxes, Growth. When you mark the fifth, wipe the track, and the next of its four Moves replaces the one that you have. After the last, a fifth mark destroys it.
• Spring’s Saplings, which you start with: mark a box to become a beast that you have met, as on a 10+ to Shapeshift, until the Scene ends or you change back. Its attack and armor replace your weapons, worn armor and shield, unless you have Shapeshift yourself: then the form keeps your own abilities too.
• Summer’s Blooms: when someone within close range Faces Death, mark a box to have them regain 1 HP.
• Autumn’s Fruits: mark a box to Cast a Spell as with Anima Mundi. Add +1 each if you have no metal on you, if the spell draws on nature close by, and if it restores harmony or turns a natural cycle. Once per session, you may take a 10+ with no roll, at a mag up to your WIS.
• Winter’s Solace: mark a box to kill a Bloodied unnatural creature.
The table itself removes such a creature, and the Branch once it is destroyed.</translation>
    </message>
    <message>
        <source>Growth</source>
        <comment>branch_of_the_green</comment>
        <translation>Growth</translation>
    </message>
    <message>
        <source>The Branch is destroyed</source>
        <comment>branch_of_the_green</comment>
        <translation>The Branch is destroyed</translation>
    </message>
    <message>
        <source>Its present Move</source>
        <comment>branch_of_the_green</comment>
        <translation>Its present Move</translation>
    </message>
    <message>
        <source>Spring’s Saplings</source>
        <comment>branch_of_the_green</comment>
        <translation>Spring’s Saplings</translation>
    </message>
    <message>
        <source>Summer’s Blooms</source>
        <comment>branch_of_the_green</comment>
        <translation>Summer’s Blooms</translation>
    </message>
    <message>
        <source>Autumn’s Fruits</source>
        <comment>branch_of_the_green</comment>
        <translation>Autumn’s Fruits</translation>
    </message>
    <message>
        <source>Winter’s Solace</source>
        <comment>branch_of_the_green</comment>
        <translation>Winter’s Solace</translation>
    </message>
    <message>
        <source>Adaptation</source>
        <comment>branch_of_the_green</comment>
        <translation>Adaptation</translation>
    </message>
    <message>
        <source>Fast and agile: a precise d6 attack</source>
        <comment>branch_of_the_green</comment>
        <translation>Fast and agile: a precise d6 attack</translation>
    </message>
    <message>
        <source>Burrows, flies or swims: a d4 attack</source>
        <comment>branch_of_the_green</comment>
        <translation>Burrows, flies or swims: a d4 attack</translation>
    </message>
    <message>
        <source>Small or camouflaged: 1 damage, and advantage to Sneak Past</source>
        <comment>branch_of_the_green</comment>
        <translation>Small or camouflaged: 1 damage, and advantage to Sneak Past</translation>
    </message>
    <message>
        <source>Tough and strong: a d8 attack, and 2 armor</source>
        <comment>branch_of_the_green</comment>
        <translation>Tough and strong: a d8 attack, and 2 armor</translation>
    </message>
    <message>
        <source>Mark a box to become a beast</source>
        <comment>branch_of_the_green</comment>
        <translation>Mark a box to become a beast</translation>
    </message>
    <message>
        <source>Change back</source>
        <comment>branch_of_the_green</comment>
        <translation>Change back</translation>
    </message>
    <message>
        <source>Summer’s Blooms: regain 1 HP</source>
        <comment>branch_of_the_green</comment>
        <translation>Summer’s Blooms: regain 1 HP</translation>
    </message>
    <message>
        <source>The fifth box is marked, and the track is wiped.</source>
        <comment>branch_of_the_green</comment>
        <translation>The fifth box is marked, and the track is wiped.</translation>
    </message>
    <message>
        <source>Beast form</source>
        <comment>branch_of_the_green</comment>
        <translation>Beast form</translation>
    </message>
    <message>
        <source>You have no metal on you</source>
        <comment>branch_of_the_green</comment>
        <translation>You have no metal on you</translation>
    </message>
    <message>
        <source>It draws on nature close by</source>
        <comment>branch_of_the_green</comment>
        <translation>It draws on nature close by</translation>
    </message>
    <message>
        <source>It restores harmony or turns a natural cycle</source>
        <comment>branch_of_the_green</comment>
        <translation>It restores harmony or turns a natural cycle</translation>
    </message>
    <message>
        <source>The spirits want a favor or a sacrifice</source>
        <comment>branch_of_the_green</comment>
        <translation>The spirits want a favor or a sacrifice</translation>
    </message>
    <message>
        <source>Lazurite Dragon Orb</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Lazurite Dragon Orb</translation>
    </message>
    <message>
        <source>This Artifact has a track of five boxes, Mastery. When you mark the fifth, wipe the track and unlock one of its Moves. To spend a box, clear a marked one.
From the start, once per session you may try to master the Orb: roll +INT.
On a 10+, mark 3 boxes.
On a 7–9, mark 2 boxes.
On a 6-, mark 1 box, and lock Angry.
Its other Moves work only while a box is marked.
• Draconic Might: spend 1 or 2 boxes to raise your Defy Danger or Trade Blows by as many tiers. Or spend 1 to cancel draconic damage.
• Draconic Magic: Cast a Spell with INT, spending as many boxes as its mag, from 1 to 4.
• Draconic Power: spend any number of boxes. That many targets within far range each take that many d6 of piercing damage. Or spend 1 to cancel a dragon’s breath.
• Draconic Sway: spend 1 to 4 boxes, by the dragon’s might, to command a dragon within far range. Or spend 1 to sense the dragons within 10 miles.
The rules don’t say what a fifth mark does once every Move is unlocked, so the GM decides.</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>This Artifact has a track of five boxes, Mastery. When you mark the fifth, wipe the track and unlock one of its Moves. To spend a box, clear a marked one.
From the start, once per session you may try to master the Orb: roll +INT.
On a 10+, mark 3 boxes.
On a 7–9, mark 2 boxes.
On a 6-, mark 1 box, and lock Angry.
Its other Moves work only while a box is marked.
• Draconic Might: spend 1 or 2 boxes to raise your Defy Danger or Trade Blows by as many tiers. Or spend 1 to cancel draconic damage.
• Draconic Magic: Cast a Spell with INT, spending as many boxes as its mag, from 1 to 4.
• Draconic Power: spend any number of boxes. That many targets within far range each take that many d6 of piercing damage. Or spend 1 to cancel a dragon’s breath.
• Draconic Sway: spend 1 to 4 boxes, by the dragon’s might, to command a dragon within far range. Or spend 1 to sense the dragons within 10 miles.
The rules don’t say what a fifth mark does once every Move is unlocked, so the GM decides.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Mastery</translation>
    </message>
    <message>
        <source>Unlocked Moves</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Unlocked Moves</translation>
    </message>
    <message>
        <source>Draconic Might</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Draconic Might</translation>
    </message>
    <message>
        <source>Draconic Magic</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Draconic Magic</translation>
    </message>
    <message>
        <source>Draconic Power</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Draconic Power</translation>
    </message>
    <message>
        <source>Draconic Sway</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Draconic Sway</translation>
    </message>
    <message>
        <source>Try to master the Orb</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Try to master the Orb</translation>
    </message>
    <message>
        <source>Cancel a dragon’s breath</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Cancel a dragon’s breath</translation>
    </message>
    <message>
        <source>Spend as many boxes as the spell’s mag.</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Spend as many boxes as the spell’s mag.</translation>
    </message>
    <message>
        <source>The fifth box is marked, and the track is wiped.</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>The fifth box is marked, and the track is wiped.</translation>
    </message>
    <message>
        <source>This source of magic has no cost of its own</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>This source of magic has no cost of its own</translation>
    </message>
    <message>
        <source>Raise the result by one tier</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Raise the result by one tier</translation>
    </message>
    <message>
        <source>Raise the result by a second tier</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Raise the result by a second tier</translation>
    </message>
    <message>
        <source>Cancel draconic damage</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Cancel draconic damage</translation>
    </message>
    <message>
        <source>Once per session, when you would mark your last clear Condition, you may have a flashback instead: gain 1 Memory and mark 1 XP, and a Threat advances.
Your fifth Memory resolves this Struggle.
When you reveal this Struggle, say where you woke, what feels familiar, and who you are becoming.</source>
        <comment>struggle_amnesia</comment>
        <translation>Once per session, when you would mark your last clear Condition, you may have a flashback instead: gain 1 Memory and mark 1 XP, and a Threat advances.
Your fifth Memory resolves this Struggle.
When you reveal this Struggle, say where you woke, what feels familiar, and who you are becoming.</translation>
    </message>
    <message>
        <source>Have a flashback instead</source>
        <comment>struggle_amnesia</comment>
        <translation>Have a flashback instead</translation>
    </message>
    <message>
        <source>You have your fifth Memory: resolve this Struggle.</source>
        <comment>struggle_amnesia</comment>
        <translation>You have your fifth Memory: resolve this Struggle.</translation>
    </message>
    <message>
        <source>Ignore your Conditions for this roll</source>
        <comment>struggle_betrayed</comment>
        <translation>Ignore your Conditions for this roll</translation>
    </message>
    <message>
        <source>Giving or receiving this comfort, you spoke of your betrayer</source>
        <comment>struggle_betrayed</comment>
        <translation>Giving or receiving this comfort, you spoke of your betrayer</translation>
    </message>
    <message>
        <source>You gained Depth: mark a Condition</source>
        <comment>struggle_betrayed</comment>
        <translation>You gained Depth: mark a Condition</translation>
    </message>
    <message>
        <source>Someone depends on you. At End the Session, mark 1 XP if they mostly did as you wished. When you hurt them or fail to guard them, mark a Condition.
You may mark a Condition to ask the GM a question about them and get a true answer.
When you give or receive comfort while they are present, one no in Comfort or Support counts as a yes.
When you reveal this Struggle, say why your dependent needs you, whether they see it, and how they try your patience.</source>
        <comment>struggle_caretaker</comment>
        <translation>Someone depends on you. At End the Session, mark 1 XP if they mostly did as you wished. When you hurt them or fail to guard them, mark a Condition.
You may mark a Condition to ask the GM a question about them and get a true answer.
When you give or receive comfort while they are present, one no in Comfort or Support counts as a yes.
When you reveal this Struggle, say why your dependent needs you, whether they see it, and how they try your patience.</translation>
    </message>
    <message>
        <source>Did your dependent mostly do as you wished?</source>
        <comment>struggle_caretaker</comment>
        <translation>Did your dependent mostly do as you wished?</translation>
    </message>
    <message>
        <source>You give or receive this comfort with your dependent present: one no counts as yes</source>
        <comment>struggle_caretaker</comment>
        <translation>You give or receive this comfort with your dependent present: one no counts as yes</translation>
    </message>
    <message>
        <source>A finishing blow: clear Frightened</source>
        <comment>struggle_coward</comment>
        <translation>A finishing blow: clear Frightened</translation>
    </message>
    <message>
        <source>Mark the extra Condition</source>
        <comment>struggle_coward</comment>
        <translation>Mark the extra Condition</translation>
    </message>
    <message>
        <source>Defy the voice</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>Defy the voice</translation>
    </message>
    <message>
        <source>You obey the voice.</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>You obey the voice.</translation>
    </message>
    <message>
        <source>You defy the voice, but mark two Conditions.</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>You defy the voice, but mark two Conditions.</translation>
    </message>
    <message>
        <source>Whatever you roll on Sense Motive, you may ask one more question, and you Defy Danger against deceit with advantage. Those whom you Comfort or Support pick one comfort fewer.
When you reveal this Struggle, say what your cause was, what broke your faith in it, and what could restore that faith.</source>
        <comment>struggle_disillusioned</comment>
        <translation>Whatever you roll on Sense Motive, you may ask one more question, and you Defy Danger against deceit with advantage. Those whom you Comfort or Support pick one comfort fewer.
When you reveal this Struggle, say what your cause was, what broke your faith in it, and what could restore that faith.</translation>
    </message>
    <message>
        <source>An affliction is killing you. In place of Facing Death, you may gain 1 Doom and get up with 1 HP, locking no Condition. At 5 Doom you can’t, and the affliction takes you in the next session.
At End the Session, answer one more question: did you learn about the affliction or come closer to a cure?
• If so, mark 1 XP, clear a Condition and lose 1 Doom.
• If not, mark a Condition and gain 1 Doom.
When you reveal this Struggle, say where the affliction came from, what its symptoms are, and what doubtful cure you have heard of.
The table decides how and when in that session it takes you.</source>
        <comment>struggle_doomed</comment>
        <translation>An affliction is killing you. In place of Facing Death, you may gain 1 Doom and get up with 1 HP, locking no Condition. At 5 Doom you can’t, and the affliction takes you in the next session.
At End the Session, answer one more question: did you learn about the affliction or come closer to a cure?
• If so, mark 1 XP, clear a Condition and lose 1 Doom.
• If not, mark a Condition and gain 1 Doom.
When you reveal this Struggle, say where the affliction came from, what its symptoms are, and what doubtful cure you have heard of.
The table decides how and when in that session it takes you.</translation>
    </message>
    <message>
        <source>Gain 1 Doom and get up with 1 HP</source>
        <comment>struggle_doomed</comment>
        <translation>Gain 1 Doom and get up with 1 HP</translation>
    </message>
    <message>
        <source>Did you learn about your affliction or come closer to a cure?</source>
        <comment>struggle_doomed</comment>
        <translation>Did you learn about your affliction or come closer to a cure?</translation>
    </message>
    <message>
        <source>Your Doom is 5: the affliction takes you in this session.</source>
        <comment>struggle_doomed</comment>
        <translation>Your Doom is 5: the affliction takes you in this session.</translation>
    </message>
    <message>
        <source>Preventing or calming violence: advantage</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Preventing or calming violence: advantage</translation>
    </message>
    <message>
        <source>React to violence</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>React to violence</translation>
    </message>
    <message>
        <source>The violence is over</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>The violence is over</translation>
    </message>
    <message>
        <source>Reaction</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Reaction</translation>
    </message>
    <message>
        <source>Fight</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Fight</translation>
    </message>
    <message>
        <source>Flee</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Flee</translation>
    </message>
    <message>
        <source>Freeze</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Freeze</translation>
    </message>
    <message>
        <source>Whenever you would mark a Condition, you may gain 1 Heat instead. In Downtime, you may pay 1 Treasure to lose all your Heat.
When your Heat reaches 3, or you finish camp with any Heat, roll +Heat, and then lose it all. A high result is bad.
On a 10+, the hunters come in force.
On a 7–9, hunters come, and you may act first.
On a 6-, they don’t find you, and you mark 1 XP.
When you reveal this Struggle, say who leads the hunt, how you once narrowly escaped, and what that cost.</source>
        <comment>struggle_hunted</comment>
        <translation>Whenever you would mark a Condition, you may gain 1 Heat instead. In Downtime, you may pay 1 Treasure to lose all your Heat.
When your Heat reaches 3, or you finish camp with any Heat, roll +Heat, and then lose it all. A high result is bad.
On a 10+, the hunters come in force.
On a 7–9, hunters come, and you may act first.
On a 6-, they don’t find you, and you mark 1 XP.
When you reveal this Struggle, say who leads the hunt, how you once narrowly escaped, and what that cost.</translation>
    </message>
    <message>
        <source>Gain 1 Heat instead</source>
        <comment>struggle_hunted</comment>
        <translation>Gain 1 Heat instead</translation>
    </message>
    <message>
        <source>The hunters come in force.</source>
        <comment>struggle_hunted</comment>
        <translation>The hunters come in force.</translation>
    </message>
    <message>
        <source>Hunters come, and you may act first.</source>
        <comment>struggle_hunted</comment>
        <translation>Hunters come, and you may act first.</translation>
    </message>
    <message>
        <source>The hunters don’t find you.</source>
        <comment>struggle_hunted</comment>
        <translation>The hunters don’t find you.</translation>
    </message>
    <message>
        <source>Lie low: lose all your Heat</source>
        <comment>struggle_hunted</comment>
        <translation>Lie low: lose all your Heat</translation>
    </message>
    <message>
        <source>You may pay with Debt in place of Treasure, one for one. You may also buy something above your Wealth for 1 Debt per tier. Debt can’t pass 5, and satisfying your creditor wipes it out.
After each Downtime, even with no Debt, roll +Debt. A high result is bad.
On a 10+, your creditor makes a large demand, backed by force.
On a 7–9, either do your creditor a small favor or mark a Condition.
On a 6-, you are left in peace, and mark 1 XP.
When you reveal this Struggle, say who your creditor is, why they are feared, and what you gave as collateral.
To pay with Debt in the app, borrow the Treasure just before you spend it. Add what you buy above your Wealth to the sheet yourself.</source>
        <comment>struggle_indebted</comment>
        <translation>You may pay with Debt in place of Treasure, one for one. You may also buy something above your Wealth for 1 Debt per tier. Debt can’t pass 5, and satisfying your creditor wipes it out.
After each Downtime, even with no Debt, roll +Debt. A high result is bad.
On a 10+, your creditor makes a large demand, backed by force.
On a 7–9, either do your creditor a small favor or mark a Condition.
On a 6-, you are left in peace, and mark 1 XP.
When you reveal this Struggle, say who your creditor is, why they are feared, and what you gave as collateral.
To pay with Debt in the app, borrow the Treasure just before you spend it. Add what you buy above your Wealth to the sheet yourself.</translation>
    </message>
    <message>
        <source>Your creditor makes a large demand, backed by force.</source>
        <comment>struggle_indebted</comment>
        <translation>Your creditor makes a large demand, backed by force.</translation>
    </message>
    <message>
        <source>Your creditor asks for a small favor.</source>
        <comment>struggle_indebted</comment>
        <translation>Your creditor asks for a small favor.</translation>
    </message>
    <message>
        <source>Do the favor</source>
        <comment>struggle_indebted</comment>
        <translation>Do the favor</translation>
    </message>
    <message>
        <source>Mark a Condition</source>
        <comment>struggle_indebted</comment>
        <translation>Mark a Condition</translation>
    </message>
    <message>
        <source>Share in another’s comfort</source>
        <comment>struggle_innocent</comment>
        <translation>Share in another’s comfort</translation>
    </message>
    <message>
        <source>Clear a Condition</source>
        <comment>struggle_innocent</comment>
        <translation>Clear a Condition</translation>
    </message>
    <message>
        <source>Gain 1 Depth toward the comforter</source>
        <comment>struggle_innocent</comment>
        <translation>Gain 1 Depth toward the comforter</translation>
    </message>
    <message>
        <source>Let the comforter clear a Condition</source>
        <comment>struggle_innocent</comment>
        <translation>Let the comforter clear a Condition</translation>
    </message>
    <message>
        <source>Giving or receiving this comfort, you showed that you care</source>
        <comment>struggle_loner</comment>
        <translation>Giving or receiving this comfort, you showed that you care</translation>
    </message>
    <message>
        <source>On the trail of your lost people, you Unearth Secrets and Sneak Past with advantage. Once per session, when you study one of their relics, mark 1 XP.
When you come upon a fragment of their culture, or a relic that was stolen from them, mark a Condition.
When you reveal this Struggle, say what took your people, how you survived, and what hides the truth.</source>
        <comment>struggle_lost_heritage</comment>
        <translation>On the trail of your lost people, you Unearth Secrets and Sneak Past with advantage. Once per session, when you study one of their relics, mark 1 XP.
When you come upon a fragment of their culture, or a relic that was stolen from them, mark a Condition.
When you reveal this Struggle, say what took your people, how you survived, and what hides the truth.</translation>
    </message>
    <message>
        <source>Study a relic: mark 1 XP</source>
        <comment>struggle_lost_heritage</comment>
        <translation>Study a relic: mark 1 XP</translation>
    </message>
    <message>
        <source>When you finish camp, gain as much Wyrd as your WIS, up to 3 in all, but regain only half of the HP that you otherwise would, rounded down.
After another PC has seen the outcome of a roll, you may spend 1 or 2 Wyrd to let them reroll that many dice.
When you reveal this Struggle, say what is always clear in the dreams, who sends them, and who is in danger.</source>
        <comment>struggle_ominous_dreams</comment>
        <translation>When you finish camp, gain as much Wyrd as your WIS, up to 3 in all, but regain only half of the HP that you otherwise would, rounded down.
After another PC has seen the outcome of a roll, you may spend 1 or 2 Wyrd to let them reroll that many dice.
When you reveal this Struggle, say what is always clear in the dreams, who sends them, and who is in danger.</translation>
    </message>
    <message>
        <source>Reroll a second die</source>
        <comment>struggle_ominous_dreams</comment>
        <translation>Reroll a second die</translation>
    </message>
    <message>
        <source>Give real help to an NPC</source>
        <comment>struggle_reformed</comment>
        <translation>Give real help to an NPC</translation>
    </message>
    <message>
        <source>Mark Conditions up to your Guilt</source>
        <comment>struggle_reformed</comment>
        <translation>Mark Conditions up to your Guilt</translation>
    </message>
    <message>
        <source>You start with 1 Fame, which runs from −1 to 3. In public, or to live up to your tale, you may add Fame to a roll in place of its stat. If that roll comes to 9 or less, lose 1 Fame.
As each session starts, tell a tale about yourself. If your Fame is 2 or more, the GM may twist it.
At End the Session, gain 1 Fame if you lived up to the tale. If you didn’t, lose 1 Fame and mark a Condition.
When you reveal this Struggle, say how the tales paint you, what in them is hard to match, and which PC appears in them.</source>
        <comment>struggle_renowned</comment>
        <translation>You start with 1 Fame, which runs from −1 to 3. In public, or to live up to your tale, you may add Fame to a roll in place of its stat. If that roll comes to 9 or less, lose 1 Fame.
As each session starts, tell a tale about yourself. If your Fame is 2 or more, the GM may twist it.
At End the Session, gain 1 Fame if you lived up to the tale. If you didn’t, lose 1 Fame and mark a Condition.
When you reveal this Struggle, say how the tales paint you, what in them is hard to match, and which PC appears in them.</translation>
    </message>
    <message>
        <source>In public, or for your tale: add Fame in place of the stat</source>
        <comment>struggle_renowned</comment>
        <translation>In public, or for your tale: add Fame in place of the stat</translation>
    </message>
    <message>
        <source>Tell a tale about yourself. At 2 Fame or more, the GM may twist it.</source>
        <comment>struggle_renowned</comment>
        <translation>Tell a tale about yourself. At 2 Fame or more, the GM may twist it.</translation>
    </message>
    <message>
        <source>Your true identity has five resources: lore, wealth, a famous treasure, allies and magic. Once per session, you may mark one that is not marked yet to have brief use of it.
When you take up your true identity, clear one of those marks.
When someone new learns who you are, the GM either alerts your enemies or advances a Threat.
When you reveal this Struggle, say who you really are, who seeks you, and what for.</source>
        <comment>struggle_secret_identity</comment>
        <translation>Your true identity has five resources: lore, wealth, a famous treasure, allies and magic. Once per session, you may mark one that is not marked yet to have brief use of it.
When you take up your true identity, clear one of those marks.
When someone new learns who you are, the GM either alerts your enemies or advances a Threat.
When you reveal this Struggle, say who you really are, who seeks you, and what for.</translation>
    </message>
    <message>
        <source>Draw on a resource</source>
        <comment>struggle_secret_identity</comment>
        <translation>Draw on a resource</translation>
    </message>
    <message>
        <source>Take up your true identity</source>
        <comment>struggle_secret_identity</comment>
        <translation>Take up your true identity</translation>
    </message>
    <message>
        <source>Someone new learns who you are</source>
        <comment>struggle_secret_identity</comment>
        <translation>Someone new learns who you are</translation>
    </message>
    <message>
        <source>Resources used</source>
        <comment>struggle_secret_identity</comment>
        <translation>Resources used</translation>
    </message>
    <message>
        <source>Lore</source>
        <comment>struggle_secret_identity</comment>
        <translation>Lore</translation>
    </message>
    <message>
        <source>Wealth</source>
        <comment>struggle_secret_identity</comment>
        <translation>Wealth</translation>
    </message>
    <message>
        <source>A famous treasure</source>
        <comment>struggle_secret_identity</comment>
        <translation>A famous treasure</translation>
    </message>
    <message>
        <source>Allies</source>
        <comment>struggle_secret_identity</comment>
        <translation>Allies</translation>
    </message>
    <message>
        <source>Magic</source>
        <comment>struggle_secret_identity</comment>
        <translation>Magic</translation>
    </message>
    <message>
        <source>This is your fifth Lead: the GM tells you where the treasure is.</source>
        <comment>struggle_treasure_obsession</comment>
        <translation>This is your fifth Lead: the GM tells you where the treasure is.</translation>
    </message>
    <message>
        <source>When you Trade Blows with your archenemy or anyone of their circle, your damage has advantage. When you turn away from your revenge, mark a Condition.
Once per session, while you are hunting your archenemy, you may stay at 1 HP in place of Facing Death.
When you reveal this Struggle, say who your archenemy is, what they took from you, and what stands in your way.</source>
        <comment>struggle_vengeful</comment>
        <translation>When you Trade Blows with your archenemy or anyone of their circle, your damage has advantage. When you turn away from your revenge, mark a Condition.
Once per session, while you are hunting your archenemy, you may stay at 1 HP in place of Facing Death.
When you reveal this Struggle, say who your archenemy is, what they took from you, and what stands in your way.</translation>
    </message>
    <message>
        <source>Your archenemy or their circle: advantage on damage</source>
        <comment>struggle_vengeful</comment>
        <translation>Your archenemy or their circle: advantage on damage</translation>
    </message>
    <message>
        <source>“{text}” does nothing here. Check “{field}”.</source>
        <translation>“{text}” does nothing here. Check “{field}”.</translation>
    </message>
    <message>
        <source>“{text}” must stay from {low} to {high}.</source>
        <translation>“{text}” must stay from {low} to {high}.</translation>
    </message>
    <message>
        <source>These set each other off without end, or too many times: {path}.</source>
        <translation>These set each other off without end, or too many times: {path}.</translation>
    </message>
    <message>
        <source>{text} makes it a miss.</source>
        <translation>{text} makes it a miss.</translation>
    </message>
    <message>
        <source>The blade fights or flies</source>
        <comment>soulstealer_blade</comment>
        <translation>The blade fights or flies</translation>
    </message>
    <message>
        <source>Meet a requirement</source>
        <comment>soulstealer_blade</comment>
        <translation>Meet a requirement</translation>
    </message>
    <message>
        <source>Mark a box to heal someone</source>
        <comment>caliburnus</comment>
        <translation>Mark a box to heal someone</translation>
    </message>
    <message>
        <source>Mark a box to see the truth</source>
        <comment>caliburnus</comment>
        <translation>Mark a box to see the truth</translation>
    </message>
    <message>
        <source>Bare your claws</source>
        <comment>mark_of_drakon</comment>
        <translation>Bare your claws</translation>
    </message>
    <message>
        <source>Mark a box to cast as on a 10+</source>
        <comment>branch_of_the_green</comment>
        <translation>Mark a box to cast as on a 10+</translation>
    </message>
    <message>
        <source>Mark a box to kill the unnatural</source>
        <comment>branch_of_the_green</comment>
        <translation>Mark a box to kill the unnatural</translation>
    </message>
    <message>
        <source>Unleash Draconic Power</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Unleash Draconic Power</translation>
    </message>
    <message>
        <source>Command a dragon</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Command a dragon</translation>
    </message>
    <message>
        <source>Sense dragons</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Sense dragons</translation>
    </message>
    <message>
        <source>Ask the GM</source>
        <comment>struggle_caretaker</comment>
        <translation>Ask the GM</translation>
    </message>
    <message>
        <source>You hurt or failed your dependent</source>
        <comment>struggle_caretaker</comment>
        <translation>You hurt or failed your dependent</translation>
    </message>
    <message>
        <source>You act against your reaction</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>You act against your reaction</translation>
    </message>
    <message>
        <source>You refuse commoners</source>
        <comment>struggle_folk_hero</comment>
        <translation>You refuse commoners</translation>
    </message>
    <message>
        <source>Share a memory</source>
        <comment>struggle_forbidden_romance</comment>
        <translation>Share a memory</translation>
    </message>
    <message>
        <source>Your beloved is in danger</source>
        <comment>struggle_forbidden_romance</comment>
        <translation>Your beloved is in danger</translation>
    </message>
    <message>
        <source>You don’t go to them at once</source>
        <comment>struggle_forbidden_romance</comment>
        <translation>You don’t go to them at once</translation>
    </message>
    <message>
        <source>Borrow 1 Treasure</source>
        <comment>struggle_indebted</comment>
        <translation>Borrow 1 Treasure</translation>
    </message>
    <message>
        <source>Buy above your Wealth</source>
        <comment>struggle_indebted</comment>
        <translation>Buy above your Wealth</translation>
    </message>
    <message>
        <source>You reject what someone says</source>
        <comment>struggle_innocent</comment>
        <translation>You reject what someone says</translation>
    </message>
    <message>
        <source>You stayed cold: mark 1 XP</source>
        <comment>struggle_loner</comment>
        <translation>You stayed cold: mark 1 XP</translation>
    </message>
    <message>
        <source>You find a fragment or a stolen relic</source>
        <comment>struggle_lost_heritage</comment>
        <translation>You find a fragment or a stolen relic</translation>
    </message>
    <message>
        <source>You turn from revenge</source>
        <comment>struggle_vengeful</comment>
        <translation>You turn from revenge</translation>
    </message>
    <message>
        <source>Only in this situation</source>
        <translation>Only in this situation</translation>
    </message>
    <message>
        <source>Damage subtype</source>
        <translation>Damage subtype</translation>
    </message>
    <message>
        <source>Fainted from Fatigue</source>
        <translation>Fainted from Fatigue</translation>
    </message>
    <message>
        <source>This melee weapon&apos;s damage has no S.b. If its numbers don&apos;t include it, add “+S.b” to the weapon.</source>
        <translation>This melee weapon&apos;s damage has no S.b. If its numbers don&apos;t include it, add “+S.b” to the weapon.</translation>
    </message>
    <message>
        <source>Others whom a burst may hit</source>
        <translation>Others whom a burst may hit</translation>
    </message>
    <message>
        <source>Qualities for the table to apply: {text}.</source>
        <translation>Qualities for the table to apply: {text}.</translation>
    </message>
    <message>
        <source>Hit {number}</source>
        <translation>Hit {number}</translation>
    </message>
    <message>
        <source>Whom does each hit strike?</source>
        <translation>Whom does each hit strike?</translation>
    </message>
    <message>
        <source>{name} is down.</source>
        <translation>{name} is down.</translation>
    </message>
    <message>
        <source>{name} is stunned, and has no actions or Reactions.</source>
        <translation>{name} is stunned, and has no actions or Reactions.</translation>
    </message>
    <message>
        <source>Weapon jammed</source>
        <translation>Weapon jammed</translation>
    </message>
    <message>
        <source>Fights on below 0 Wounds</source>
        <translation>Fights on below 0 Wounds</translation>
    </message>
    <message numerus="yes">
        <source>Wake up, after %n minute(s)</source>
        <translation>
            <numerusform>Wake up, after %n minute</numerusform>
            <numerusform>Wake up, after %n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>down</source>
        <comment>a foe below 0 Wounds</comment>
        <translation>down</translation>
    </message>
    <message>
        <source>It decides how much a Push adds, and what is added to a roll on Phenomena.</source>
        <translation>It decides how much a Push adds, and what is added to a roll on Phenomena.</translation>
    </message>
    <message>
        <source>Deal its dice as damage to</source>
        <translation>Deal its dice as damage to</translation>
    </message>
    <message>
        <source>The caster&apos;s nature</source>
        <translation>The caster&apos;s nature</translation>
    </message>
    <message>
        <source>You wake after 10 − T.b minutes, at least 1, with Fatigue one below the threshold.</source>
        <translation>You wake after 10 − T.b minutes, at least 1, with Fatigue one below the threshold.</translation>
    </message>
    <message>
        <source>Damage to a Characteristic lowers it and its bonus until it heals. The sheet keeps the two apart.</source>
        <translation>Damage to a Characteristic lowers it and its bonus until it heals. The sheet keeps the two apart.</translation>
    </message>
    <message>
        <source>If you passed out from Fatigue, the GM says when your minutes are over. You wake as the Scene ends at the latest.</source>
        <translation>If you passed out from Fatigue, the GM says when your minutes are over. You wake as the Scene ends at the latest.</translation>
    </message>
    <message>
        <source>A shot that rolls 96 or more jams: 91 if the weapon is Unreliable, and 100 if it is Reliable. A jammed weapon can&apos;t fire until it is reloaded.</source>
        <translation>A shot that rolls 96 or more jams: 91 if the weapon is Unreliable, and 100 if it is Reliable. A jammed weapon can&apos;t fire until it is reloaded.</translation>
    </message>
    <message>
        <source>The GM may give any hit of a burst but the first to another target, who can Dodge too.</source>
        <translation>The GM may give any hit of a burst but the first to another target, who can Dodge too.</translation>
    </message>
    <message>
        <source>An effect of N rounds ends N rounds later, at the end of the turn in which it began. If whoever had that turn has gone, it ends at their place in the order.</source>
        <translation>An effect of N rounds ends N rounds later, at the end of the turn in which it began. If whoever had that turn has gone, it ends at their place in the order.</translation>
    </message>
    <message>
        <source>−20 to WS and Dodge, and +20 to Stealth.</source>
        <translation>−20 to WS and Dodge, and +20 to Stealth.</translation>
    </message>
    <message>
        <source>no actions and no Reactions.</source>
        <translation>no actions and no Reactions.</translation>
    </message>
    <message>
        <source>every BS test fails, and WS and tests of sight are at −30.</source>
        <translation>every BS test fails, and WS and tests of sight are at −30.</translation>
    </message>
    <message>
        <source>−20 to BS. Passing a W test at the end of your turn ends it.</source>
        <translation>−20 to BS. Passing a W test at the end of your turn ends it.</translation>
    </message>
    <message>
        <source>A fight ends when the GM says, and with the Scene at the latest. Whoever burned a point then wakes, and whatever was counted in rounds ends.</source>
        <translation>A fight ends when the GM says, and with the Scene at the latest. Whoever burned a point then wakes, and whatever was counted in rounds ends.</translation>
    </message>
    <message>
        <source>The unconscious take no turn, but what is due on it, such as bleeding, still happens.</source>
        <translation>The unconscious take no turn, but what is due on it, such as bleeding, still happens.</translation>
    </message>
    <message>
        <source>A foe below 0 Wounds is down and takes no turn, unless the GM says that it fights on.</source>
        <translation>A foe below 0 Wounds is down and takes no turn, unless the GM says that it fights on.</translation>
    </message>
    <message>
        <source>A power that deals damage to a target is one hit of a ranged attack. The casting roll gives its location, and the target can Dodge.</source>
        <translation>A power that deals damage to a target is one hit of a ranged attack. The casting roll gives its location, and the target can Dodge.</translation>
    </message>
    <message>
        <source>Sustained powers end when their caster dies or falls unconscious.</source>
        <translation>Sustained powers end when their caster dies or falls unconscious.</translation>
    </message>
    <message>
        <source>Damage to {characteristic}</source>
        <translation>Damage to {characteristic}</translation>
    </message>
    <message>
        <source>passes out from Fatigue</source>
        <translation>passes out from Fatigue</translation>
    </message>
    <message>
        <source>a test of sight</source>
        <translation>a test of sight</translation>
    </message>
    <message>
        <source>Qualities for the table to apply: {text}</source>
        <translation>Qualities for the table to apply: {text}</translation>
    </message>
    <message>
        <source>{other} takes no turn.</source>
        <translation>{other} takes no turn.</translation>
    </message>
    <message>
        <source>Tearing, Proven (3), Reliable and Unreliable are applied for you. The attack reminds you of the others.</source>
        <translation>Tearing, Proven (3), Reliable and Unreliable are applied for you. The attack reminds you of the others.</translation>
    </message>
    <message>
        <source>It is then off in each test until you tick it.</source>
        <translation>It is then off in each test until you tick it.</translation>
    </message>
    <message>
        <source>A melee weapon adds S.b only if you write it, as in 1d10+4+S.b R.</source>
        <translation>A melee weapon adds S.b only if you write it, as in 1d10+4+S.b R.</translation>
    </message>
    <message>
        <source>Wake up</source>
        <translation>Wake up</translation>
    </message>
    <message>
        <source>{name} is awake.</source>
        <translation>{name} is awake.</translation>
    </message>
    <message>
        <source>{name} wakes when the fight or the Scene ends.</source>
        <translation>{name} wakes when the fight or the Scene ends.</translation>
    </message>
    <message>
        <source>Heal a Characteristic</source>
        <translation>Heal a Characteristic</translation>
    </message>
    <message>
        <source>{characteristic} is not damaged.</source>
        <translation>{characteristic} is not damaged.</translation>
    </message>
    <message>
        <source>Points of {characteristic} to heal</source>
        <translation>Points of {characteristic} to heal</translation>
    </message>
    <message>
        <source>It depends on sight: −30 while blind</source>
        <translation>It depends on sight: −30 while blind</translation>
    </message>
    <message>
        <source>without S.b</source>
        <translation>without S.b</translation>
    </message>
    <message>
        <source>Safe</source>
        <comment>mode of casting</comment>
        <translation>Safe</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>mode of casting</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>applied by the table</source>
        <translation>applied by the table</translation>
    </message>
    <message>
        <source>Its cost is {wealth}.</source>
        <translation>Its cost is {wealth}.</translation>
    </message>
    <message>
        <source>{armor} armor, needs STR {needs}</source>
        <translation>{armor} armor, needs STR {needs}</translation>
    </message>
    <message>
        <source>Ranges and tags</source>
        <translation>Ranges and tags</translation>
    </message>
    <message>
        <source>A weapon lists each range at which it works. From the nearest, they are:</source>
        <translation>A weapon lists each range at which it works. From the nearest, they are:</translation>
    </message>
    <message>
        <source>Its other tags say what it is like:</source>
        <translation>Its other tags say what it is like:</translation>
    </message>
    <message>
        <source>The list of tags is open. A tag that has no rule is only a label.</source>
        <translation>The list of tags is open. A tag that has no rule is only a label.</translation>
    </message>
    <message>
        <source>With a precise weapon you may still add STR in melee.</source>
        <translation>With a precise weapon you may still add STR in melee.</translation>
    </message>
    <message>
        <source>Ranged weapons add DEX. So does a melee weapon that you throw, unless you use its thrown tag. A longspear reaches near range and still adds STR.</source>
        <translation>Ranged weapons add DEX. So does a melee weapon that you throw, unless you use its thrown tag. A longspear reaches near range and still adds STR.</translation>
    </message>
    <message>
        <source>These are samples, and the GM may change any price or detail. Bare hands deal d4−1 at hand range, and are precise if you like.</source>
        <translation>These are samples, and the GM may change any price or detail. Bare hands deal d4−1 at hand range, and are precise if you like.</translation>
    </message>
    <message>
        <source>The damage of bare hands can come to 0, and armor doesn’t raise that to 1.</source>
        <translation>The damage of bare hands can come to 0, and armor doesn’t raise that to 1.</translation>
    </message>
    <message>
        <source>Armor and shields</source>
        <translation>Armor and shields</translation>
    </message>
    <message>
        <source>A gambeson, hides and studded leather are light. A chain shirt, half plate and a breastplate are medium. Chain mail and full plate are heavy.</source>
        <translation>A gambeson, hides and studded leather are light. A chain shirt, half plate and a breastplate are medium. Chain mail and full plate are heavy.</translation>
    </message>
    <message>
        <source>Only one suit counts. Bonuses from Moves and items add to it and to each other, even if you wear no suit or one that is too heavy for you.</source>
        <translation>Only one suit counts. Bonuses from Moves and items add to it and to each other, even if you wear no suit or one that is too heavy for you.</translation>
    </message>
    <message>
        <source>Scale mail is heavy armor.</source>
        <translation>Scale mail is heavy armor.</translation>
    </message>
    <message>
        <source>Items and their uses</source>
        <translation>Items and their uses</translation>
    </message>
    <message>
        <source>You can carry any amount. An item that has uses stops working when the last is spent.</source>
        <translation>You can carry any amount. An item that has uses stops working when the last is spent.</translation>
    </message>
    <message>
        <source>Resupplying in Downtime refills all of one character’s mundane items for 1 Treasure. Camp restores only a shield, and the items that say so.</source>
        <translation>Resupplying in Downtime refills all of one character’s mundane items for 1 Treasure. Camp restores only a shield, and the items that say so.</translation>
    </message>
    <message>
        <source>Finding and using magic items</source>
        <translation>Finding and using magic items</translation>
    </message>
    <message>
        <source>Magic items are found, and hardly ever sold. If you take one as an Advancement, pick an example or design your own.</source>
        <translation>Magic items are found, and hardly ever sold. If you take one as an Advancement, pick an example or design your own.</translation>
    </message>
    <message>
        <source>The GM says when you learn an item’s rules: usually when it first works, or else on picking it up, at camp or from an expert. Resupplying never refills one.</source>
        <translation>The GM says when you learn an item’s rules: usually when it first works, or else on picking it up, at camp or from an expert. Resupplying never refills one.</translation>
    </message>
    <message>
        <source>A cursed potion or dust poses as a helpful one. Cursed weapons and armor can’t be put aside until the curse is lifted.</source>
        <translation>A cursed potion or dust poses as a helpful one. Cursed weapons and armor can’t be put aside until the curse is lifted.</translation>
    </message>
    <message>
        <source>Magic weapons and armor have the numbers of the ordinary kind.</source>
        <translation>Magic weapons and armor have the numbers of the ordinary kind.</translation>
    </message>
    <message>
        <source>If an item names a Condition that is already locked, the player marks another.</source>
        <translation>If an item names a Condition that is already locked, the player marks another.</translation>
    </message>
    <message>
        <source>When you count the Moves that you have of an Artifact, its starting power is one of them.</source>
        <translation>When you count the Moves that you have of an Artifact, its starting power is one of them.</translation>
    </message>
    <message>
        <source>Whoever deals damage rolls it. With advantage, roll it twice and keep the higher; with disadvantage, the lower. Minimum or maximum damage sets every die to its lowest or highest face.</source>
        <translation>Whoever deals damage rolls it. With advantage, roll it twice and keep the higher; with disadvantage, the lower. Minimum or maximum damage sets every die to its lowest or highest face.</translation>
    </message>
    <message>
        <source>To Resist something makes it all but useless against you. Nothing is subtracted: the GM says whether it is rolled at all.</source>
        <translation>To Resist something makes it all but useless against you. Nothing is subtracted: the GM says whether it is rolled at all.</translation>
    </message>
    <message>
        <source>Damage of several dice is rolled whole, twice, when it has advantage or disadvantage.</source>
        <translation>Damage of several dice is rolled whole, twice, when it has advantage or disadvantage.</translation>
    </message>
    <message>
        <source>Steps up or down the ladder of damage dice stop at either end.</source>
        <translation>Steps up or down the ladder of damage dice stop at either end.</translation>
    </message>
    <message>
        <source>Damage is worked out in this order: the dice, bonuses, halving (rounded down) or doubling, armor and other reductions that stop at 1, and reductions that may reach 0. A shield or a Move that cancels the damage comes last.</source>
        <translation>Damage is worked out in this order: the dice, bonuses, halving (rounded down) or doubling, armor and other reductions that stop at 1, and reductions that may reach 0. A shield or a Move that cancels the damage comes last.</translation>
    </message>
    <message>
        <source>A class’s own line of stats comes before the general arrays. Where it offers a choice of two stats, the first is the default.</source>
        <translation>A class’s own line of stats comes before the general arrays. Where it offers a choice of two stats, the first is the default.</translation>
    </message>
    <message>
        <source>A pool starts at 0 unless its Move says otherwise, and gains beyond its cap are lost. You can’t choose a cost that you can’t pay in full, but you can always pay with a Condition.</source>
        <translation>A pool starts at 0 unless its Move says otherwise, and gains beyond its cap are lost. You can’t choose a cost that you can’t pay in full, but you can always pay with a Condition.</translation>
    </message>
    <message>
        <source>After a roll, dice are changed first, and then the tier is shifted. Free shifts read the tier as rolled; paid ones come after them and add up. A 6- that is raised gives no XP, and a shift never makes a 12+.</source>
        <translation>After a roll, dice are changed first, and then the tier is shifted. Free shifts read the tier as rolled; paid ones come after them and add up. A 6- that is raised gives no XP, and a shift never makes a 12+.</translation>
    </message>
    <message>
        <source>A count that equals a stat is never below 0. It is at least 1 only where the Move says so.</source>
        <translation>A count that equals a stat is never below 0. It is at least 1 only where the Move says so.</translation>
    </message>
    <message>
        <source>A Condition that you mark as a cost can make you Reach Your Limit. That is resolved first, and the Move still goes ahead.</source>
        <translation>A Condition that you mark as a cost can make you Reach Your Limit. That is resolved first, and the Move still goes ahead.</translation>
    </message>
    <message>
        <source>When you add another stat, it is that stat’s Condition that gives disadvantage. A roll that adds no stat gets none from the five usual Conditions.</source>
        <translation>When you add another stat, it is that stat’s Condition that gives disadvantage. A roll that adds no stat gets none from the five usual Conditions.</translation>
    </message>
    <message>
        <source>Damage counts as maximum whether you picked that or every die showed its top face.</source>
        <translation>Damage counts as maximum whether you picked that or every die showed its top face.</translation>
    </message>
    <message>
        <source>A Move about damage that you deal or take works on all such damage, unless it names a Move. A weapon’s bonus applies wherever its damage is rolled. No bonus of yours raises damage to yourself.</source>
        <translation>A Move about damage that you deal or take works on all such damage, unless it names a Move. A weapon’s bonus applies wherever its damage is rolled. No bonus of yours raises damage to yourself.</translation>
    </message>
    <message>
        <source>Whatever you hold against a target works against that target alone.</source>
        <translation>Whatever you hold against a target works against that target alone.</translation>
    </message>
    <message>
        <source>Armor from a Move or a focus needs no STR, and adds to worn armor unless the Move says otherwise. Halves round down.</source>
        <translation>Armor from a Move or a focus needs no STR, and adds to worn armor unless the Move says otherwise. Halves round down.</translation>
    </message>
    <message>
        <source>Where a Path gives more to those who have a class’s Starting Move, you must have it from your class or an earlier Path. This is checked again after a change of class.</source>
        <translation>Where a Path gives more to those who have a class’s Starting Move, you must have it from your class or an earlier Path. This is checked again after a change of class.</translation>
    </message>
    <message>
        <source>An extra option of Face Death is offered when you drop to 0 HP, and for as long as you are Helpless.</source>
        <translation>An extra option of Face Death is offered when you drop to 0 HP, and for as long as you are Helpless.</translation>
    </message>
    <message>
        <source>When you build an NPC, add up the steps of damage before applying them. The numbers are for one creature, and you may edit any of them.</source>
        <translation>When you build an NPC, add up the steps of damage before applying them. The numbers are for one creature, and you may edit any of them.</translation>
    </message>
    <message>
        <source>An NPC’s Conditions are marked in any order. They are never locked, and give no disadvantage.</source>
        <translation>An NPC’s Conditions are marked in any order. They are never locked, and give no disadvantage.</translation>
    </message>
    <message>
        <source>An NPC’s armor works as a character’s does, but needs no STR.</source>
        <translation>An NPC’s armor works as a character’s does, but needs no STR.</translation>
    </message>
    <message>
        <source>After a change of class, the Moves that you wrote yourself stay on the sheet.</source>
        <translation>After a change of class, the Moves that you wrote yourself stay on the sheet.</translation>
    </message>
    <message>
        <source>A thing that costs the same as your Wealth takes 1 Treasure. Selling brings 1 Treasure only if the thing costs more than your Wealth.</source>
        <translation>A thing that costs the same as your Wealth takes 1 Treasure. Selling brings 1 Treasure only if the thing costs more than your Wealth.</translation>
    </message>
    <message>
        <source>Wealth is always read from your Treasure, so spending can lower it. Each purchase is judged by your Wealth just before it.</source>
        <translation>Wealth is always read from your Treasure, so spending can lower it. Each purchase is judged by your Wealth just before it.</translation>
    </message>
    <message>
        <source>With 0 Treasure you can’t pay for anything, and Treasure past 40 is lost.</source>
        <translation>With 0 Treasure you can’t pay for anything, and Treasure past 40 is lost.</translation>
    </message>
    <message>
        <source>Each development is waiting, under way, done or skipped.</source>
        <translation>Each development is waiting, under way, done or skipped.</translation>
    </message>
    <message>
        <source>To advance a Threat is to complete one development of the GM’s choice, by default the first that is neither done nor skipped.</source>
        <translation>To advance a Threat is to complete one development of the GM’s choice, by default the first that is neither done nor skipped.</translation>
    </message>
    <message>
        <source>A Threat’s Reaction can be used again.</source>
        <translation>A Threat’s Reaction can be used again.</translation>
    </message>
    <message>
        <source>You start with one of these:</source>
        <translation>You start with one of these:</translation>
    </message>
    <message>
        <source>You also start with two of these:</source>
        <translation>You also start with two of these:</translation>
    </message>
    <message>
        <source>This is a Path of the class {name}. Gaining it gives you its Starting Move. Each advanced Move takes an Advancement of its own.</source>
        <translation>This is a Path of the class {name}. Gaining it gives you its Starting Move. Each advanced Move takes an Advancement of its own.</translation>
    </message>
    <message>
        <source>Advanced Moves</source>
        <translation>Advanced Moves</translation>
    </message>
    <message>
        <source>This is a Bond between two characters. Both get its Starting Move when they Forge a Bond, and one advanced Move each time that they deepen it.</source>
        <translation>This is a Bond between two characters. Both get its Starting Move when they Forge a Bond, and one advanced Move each time that they deepen it.</translation>
    </message>
    <message>
        <source>Magic items</source>
        <translation>Magic items</translation>
    </message>
    <message>
        <source>You are raging whenever Angry is marked or locked, whatever caused it, and a locked Angry can’t be calmed. Angry still gives disadvantage with INT.</source>
        <translation>You are raging whenever Angry is marked or locked, whatever caused it, and a locked Angry can’t be calmed. Angry still gives disadvantage with INT.</translation>
    </message>
    <message>
        <source>The mark that starts the rage can’t be swapped for damage.</source>
        <translation>The mark that starts the rage can’t be swapped for damage.</translation>
    </message>
    <message>
        <source>All three changes apply only while you are Angry. Your armor is then your STR (at least 0) plus bonuses from other Moves. Each of the two marks for calming down may be swapped for its own d4.</source>
        <translation>All three changes apply only while you are Angry. Your armor is then your STR (at least 0) plus bonuses from other Moves. Each of the two marks for calming down may be swapped for its own d4.</translation>
    </message>
    <message>
        <source>The foe must be Bloodied before the hit. Exactly half HP counts for your clearing and your +1, but a foe is Bloodied only below half.</source>
        <translation>The foe must be Bloodied before the hit. Exactly half HP counts for your clearing and your +1, but a foe is Bloodied only below half.</translation>
    </message>
    <message>
        <source>You pick the form each time, and it lasts until you pay to leave it, even if Angry clears.</source>
        <translation>You pick the form each time, and it lasts until you pay to leave it, even if Angry clears.</translation>
    </message>
    <message>
        <source>The sixth Condition is a source of disadvantage of its own, whether marked or locked. It applies to rolls with no stat too, but not to damage.</source>
        <translation>The sixth Condition is a source of disadvantage of its own, whether marked or locked. It applies to rolls with no stat too, but not to damage.</translation>
    </message>
    <message>
        <source>It has no outburst, so Reach Your Limit picks among the usual five. Whatever clears a locked Condition works on it.</source>
        <translation>It has no outburst, so Reach Your Limit picks among the usual five. Whatever clears a locked Condition works on it.</translation>
    </message>
    <message>
        <source>You are not in your own audience. Craft can be picked once at most, and only if you own the samples.</source>
        <translation>You are not in your own audience. Craft can be picked once at most, and only if you own the samples.</translation>
    </message>
    <message>
        <source>The questions come back when a session starts, and not when the subject changes.</source>
        <translation>The questions come back when a session starts, and not when the subject changes.</translation>
    </message>
    <message>
        <source>You get both Schools, and may mix them.</source>
        <translation>You get both Schools, and may mix them.</translation>
    </message>
    <message>
        <source>The dice stay 2d6 unless you have Tricks of the Trade.</source>
        <translation>The dice stay 2d6 unless you have Tricks of the Trade.</translation>
    </message>
    <message>
        <source>A question that you turn into Spout Lore is still used up, and both subjects share one pool of questions.</source>
        <translation>A question that you turn into Spout Lore is still used up, and both subjects share one pool of questions.</translation>
    </message>
    <message>
        <source>You may hold any number of Debts, and one NPC may owe you several.</source>
        <translation>You may hold any number of Debts, and one NPC may owe you several.</translation>
    </message>
    <message>
        <source>Panache carries over between Scenes and sessions. The roll on which you spend the last point may still add CHA.</source>
        <translation>Panache carries over between Scenes and sessions. The roll on which you spend the last point may still add CHA.</translation>
    </message>
    <message>
        <source>You can raise a roll’s tier in this way only once.</source>
        <translation>You can raise a roll’s tier in this way only once.</translation>
    </message>
    <message>
        <source>Feint and Parry work on any tier.</source>
        <translation>Feint and Parry work on any tier.</translation>
    </message>
    <message>
        <source>This Level Up is free, keeps your marked XP and gives its usual Advancement. Revealing the Struggle takes no box.</source>
        <translation>This Level Up is free, keeps your marked XP and gives its usual Advancement. Revealing the Struggle takes no box.</translation>
    </message>
    <message>
        <source>At Depth 0 you can still cast, but can’t pay Depth for anything.</source>
        <translation>At Depth 0 you can still cast, but can’t pay Depth for anything.</translation>
    </message>
    <message>
        <source>Your tie to your deity is a real Relationship, so a gain counts at End the Session. It never leads to Forge a Bond.</source>
        <translation>Your tie to your deity is a real Relationship, so a gain counts at End the Session. It never leads to Forge a Bond.</translation>
    </message>
    <message>
        <source>Only marked Conditions can be taken over, and each is a named mark for you. Armor doesn’t help, and you can’t give more HP than you have.</source>
        <translation>Only marked Conditions can be taken over, and each is a named mark for you. Armor doesn’t help, and you can’t give more HP than you have.</translation>
    </message>
    <message>
        <source>Only a d6 can be swapped. With advantage or disadvantage it may be any of the three, and the two to keep are chosen afterwards.</source>
        <translation>Only a d6 can be swapped. With advantage or disadvantage it may be any of the three, and the two to keep are chosen afterwards.</translation>
    </message>
    <message>
        <source>There is no limit to how often you use it.</source>
        <translation>There is no limit to how often you use it.</translation>
    </message>
    <message>
        <source>The adaptation applies on every tier. The form’s attack and armor replace your weapons, worn armor and shield. Another form takes another roll.</source>
        <translation>The adaptation applies on every tier. The form’s attack and armor replace your weapons, worn armor and shield. Another form takes another roll.</translation>
    </message>
    <message>
        <source>The number that you add is none of the five stats, so their Conditions give no disadvantage.</source>
        <translation>The number that you add is none of the five stats, so their Conditions give no disadvantage.</translation>
    </message>
    <message>
        <source>The player sets day, night or indoors. An ignored Condition may be marked or locked, and still counts toward Reach Your Limit.</source>
        <translation>The player sets day, night or indoors. An ignored Condition may be marked or locked, and still counts toward Reach Your Limit.</translation>
    </message>
    <message>
        <source>Each enhancement can be taken once for a weapon.</source>
        <translation>Each enhancement can be taken once for a weapon.</translation>
    </message>
    <message>
        <source>A pair’s advantage on damage is the rule for two light weapons, so it rolls two dice in all. A second advantage adds no die, and one disadvantage cancels it. This goes for every class’s paired weapons.</source>
        <translation>A pair’s advantage on damage is the rule for two light weapons, so it rolls two dice in all. A second advantage adds no die, and one disadvantage cancels it. This goes for every class’s paired weapons.</translation>
    </message>
    <message>
        <source>When you take an attack in an ally’s place, the attacker has damaged you, so your own armor, shield and Moves apply.</source>
        <translation>When you take an attack in an ally’s place, the attacker has damaged you, so your own armor, shield and Moves apply.</translation>
    </message>
    <message>
        <source>The enhancement needs worn armor, and the STR that the suit needs stays the same. You may change the enhancement at every camp.</source>
        <translation>The enhancement needs worn armor, and the STR that the suit needs stays the same. You may change the enhancement at every camp.</translation>
    </message>
    <message>
        <source>The 2 or more damage is counted after armor.</source>
        <translation>The 2 or more damage is counted after armor.</translation>
    </message>
    <message>
        <source>An advantage from a stratagem is lost when the fight ends.</source>
        <translation>An advantage from a stratagem is lost when the fight ends.</translation>
    </message>
    <message>
        <source>You may buy 1 Prep each time that it runs out, but not when the end of the fight empties it.</source>
        <translation>You may buy 1 Prep each time that it runs out, but not when the end of the fight empties it.</translation>
    </message>
    <message>
        <source>A broken weapon can’t be used to attack, or be broken again.</source>
        <translation>A broken weapon can’t be used to attack, or be broken again.</translation>
    </message>
    <message>
        <source>Atoning clears a marked Condition, and not a locked one.</source>
        <translation>Atoning clears a marked Condition, and not a locked one.</translation>
    </message>
    <message>
        <source>One touch may spend several uses of Mercy and counts as one healing. You may heal yourself.</source>
        <translation>One touch may spend several uses of Mercy and counts as one healing. You may heal yourself.</translation>
    </message>
    <message>
        <source>Your holy weapon works against your liege’s enemies, and whatever else the GM allows.</source>
        <translation>Your holy weapon works against your liege’s enemies, and whatever else the GM allows.</translation>
    </message>
    <message>
        <source>Smite Evil works even while the oath is broken, and a 10+ still gives one pick.</source>
        <translation>Smite Evil works even while the oath is broken, and a 10+ still gives one pick.</translation>
    </message>
    <message>
        <source>Only the added d6 is holy, unless the weapon is too. You may keep both Castigation and Mercy, though they conflict.</source>
        <translation>Only the added d6 is holy, unless the weapon is too. You may keep both Castigation and Mercy, though they conflict.</translation>
    </message>
    <message>
        <source>If you have Oaths of Conviction without Protection, you gain that oath.</source>
        <translation>If you have Oaths of Conviction without Protection, you gain that oath.</translation>
    </message>
    <message>
        <source>The upgrade works only while you keep the oath, and only for armor: piercing still beats a shield. Piercing damage from an ally, yourself or the surroundings still ignores your armor.</source>
        <translation>The upgrade works only while you keep the oath, and only for armor: piercing still beats a shield. Piercing damage from an ally, yourself or the surroundings still ignores your armor.</translation>
    </message>
    <message>
        <source>The Condition that you pick still locks. If none is left clear, your next mark makes you Reach Your Limit again.</source>
        <translation>The Condition that you pick still locks. If none is left clear, your next mark makes you Reach Your Limit again.</translation>
    </message>
    <message>
        <source>The session in which you complete the quest counts as progress too.</source>
        <translation>The session in which you complete the quest counts as progress too.</translation>
    </message>
    <message>
        <source>The inherited Path takes no Advancement box.</source>
        <translation>The inherited Path takes no Advancement box.</translation>
    </message>
    <message>
        <source>This Level Up keeps your marked XP.</source>
        <translation>This Level Up keeps your marked XP.</translation>
    </message>
    <message>
        <source>No benefit is picked twice, and the picks last for one Move. A companion that left is back in the next Scene.</source>
        <translation>No benefit is picked twice, and the picks last for one Move. A companion that left is back in the next Scene.</translation>
    </message>
    <message>
        <source>Each borrowed Special Training costs 1 Loyalty.</source>
        <translation>Each borrowed Special Training costs 1 Loyalty.</translation>
    </message>
    <message>
        <source>Being rescued locks no Condition, and you lose all of the companion’s help until camp.</source>
        <translation>Being rescued locks no Condition, and you lose all of the companion’s help until camp.</translation>
    </message>
    <message>
        <source>A shot is any ranged attack, and one shot may combine different maneuvers. Suppressing Fire protects for as long as the Aid lasts.</source>
        <translation>A shot is any ranged attack, and one shot may combine different maneuvers. Suppressing Fire protects for as long as the Aid lasts.</translation>
    </message>
    <message>
        <source>A poisoned target takes the extra 1 damage from each hit, this one included.</source>
        <translation>A poisoned target takes the extra 1 damage from each hit, this one included.</translation>
    </message>
    <message>
        <source>On a journey, the Condition is cleared after the pace has been paid for.</source>
        <translation>On a journey, the Condition is cleared after the pace has been paid for.</translation>
    </message>
    <message>
        <source>You needn’t own the item already, and it can’t go above its usual number of uses.</source>
        <translation>You needn’t own the item already, and it can’t go above its usual number of uses.</translation>
    </message>
    <message>
        <source>Advantage or disadvantage adds one d6, and you keep the best or the worst two of the three dice.</source>
        <translation>Advantage or disadvantage adds one d6, and you keep the best or the worst two of the three dice.</translation>
    </message>
    <message>
        <source>Both benefits come on top of the tier’s usual pick, and a 10+ doesn’t include the benefit of a 7–9. Light armor means a suit with 1 armor.</source>
        <translation>Both benefits come on top of the tier’s usual pick, and a 10+ doesn’t include the benefit of a 7–9. Light armor means a suit with 1 armor.</translation>
    </message>
    <message>
        <source>Bare hands won’t do. If you roll, only the third option deals damage, and the armor drops before it.</source>
        <translation>Bare hands won’t do. If you roll, only the third option deals damage, and the armor drops before it.</translation>
    </message>
    <message>
        <source>The new face of the die stands.</source>
        <translation>The new face of the die stands.</translation>
    </message>
    <message>
        <source>A new disguise replaces your old Mask, and taking one off empties it with no roll. You roll every time that spending brings it to 0.</source>
        <translation>A new disguise replaces your old Mask, and taking one off empties it with no roll. You roll every time that spending brings it to 0.</translation>
    </message>
    <message>
        <source>With no School Prepared you can’t cast. The grimoire and Mental Reserves can bring back a lost School, and the grimoire may go past your limit.</source>
        <translation>With no School Prepared you can’t cast. The grimoire and Mental Reserves can bring back a lost School, and the grimoire may go past your limit.</translation>
    </message>
    <message>
        <source>If a Path gave you this Move, your focus has no benefit of its own. A second Wizard Path gives you its School, with its two new verbs.</source>
        <translation>If a Path gave you this Move, your focus has no benefit of its own. A second Wizard Path gives you its School, with its two new verbs.</translation>
    </message>
    <message>
        <source>The limit for Mental Reserves is three Schools, not counting one that a Path adds on top.</source>
        <translation>The limit for Mental Reserves is three Schools, not counting one that a Path adds on top.</translation>
    </message>
    <message>
        <source>The Conditions that pay for an advanced Move are marked one at a time, and their number stands even if Reach Your Limit clears them. A roll that adds this number adds no stat.</source>
        <translation>The Conditions that pay for an advanced Move are marked one at a time, and their number stands even if Reach Your Limit clears them. A roll that adds this number adds no stat.</translation>
    </message>
    <message>
        <source>You can have one ready at a time, and it never expires. A spell’s mag is still compared with your casting stat.</source>
        <translation>You can have one ready at a time, and it never expires. A spell’s mag is still compared with your casting stat.</translation>
    </message>
    <message>
        <source>The cloak has one charge for each Condition paid, and each hit or move spends one. It ends when they are spent, at a new cloak or at camp.</source>
        <translation>The cloak has one charge for each Condition paid, and each hit or move spends one. It ends when they are spent, at a new cloak or at camp.</translation>
    </message>
    <message>
        <source>One damage roll serves for everyone caught, allies included.</source>
        <translation>One damage roll serves for everyone caught, allies included.</translation>
    </message>
    <message>
        <source>On a 6- you get no weapon.</source>
        <translation>On a 6- you get no weapon.</translation>
    </message>
    <message>
        <source>There is no limit to the number of your undead, or to how long they last.</source>
        <translation>There is no limit to the number of your undead, or to how long they last.</translation>
    </message>
    <message>
        <source>The total of HP stays the same, nobody goes above their maximum, and an undead that is left at 0 is destroyed.</source>
        <translation>The total of HP stays the same, nobody goes above their maximum, and an undead that is left at 0 is destroyed.</translation>
    </message>
    <message>
        <source>The Starting Move and this one both count toward the discount.</source>
        <translation>The Starting Move and this one both count toward the discount.</translation>
    </message>
    <message>
        <source>Surviving a Blaze of Glory leaves you at 0 HP, as if the Scene had ended.</source>
        <translation>Surviving a Blaze of Glory leaves you at 0 HP, as if the Scene had ended.</translation>
    </message>
    <message>
        <source>The pick from Comfort or Support goes to whoever made the find.</source>
        <translation>The pick from Comfort or Support goes to whoever made the find.</translation>
    </message>
    <message>
        <source>Afterwards the Teacher is at 0 HP and Helpless, and the Student keeps the HP that they had before the blow.</source>
        <translation>Afterwards the Teacher is at 0 HP and Helpless, and the Student keeps the HP that they had before the blow.</translation>
    </message>
    <message>
        <source>The Depth between such a pair can reach 4.</source>
        <translation>The Depth between such a pair can reach 4.</translation>
    </message>
    <message>
        <source>Disarming or catching a limb takes the place of the usual pick.</source>
        <translation>Disarming or catching a limb takes the place of the usual pick.</translation>
    </message>
    <message>
        <source>It heals half of your maximum HP, rounded down, and not half of what you have lost. It is magic, so resupplying doesn’t refill it.</source>
        <translation>It heals half of your maximum HP, rounded down, and not half of what you have lost. It is magic, so resupplying doesn’t refill it.</translation>
    </message>
    <message>
        <source>Camp restores it.</source>
        <translation>Camp restores it.</translation>
    </message>
    <message>
        <source>On a 6- you Face Death at 0 HP.</source>
        <translation>On a 6- you Face Death at 0 HP.</translation>
    </message>
    <message>
        <source>The extra HP are added to your maximum.</source>
        <translation>The extra HP are added to your maximum.</translation>
    </message>
    <message>
        <source>Cancelling draconic damage costs 1 box.</source>
        <translation>Cancelling draconic damage costs 1 box.</translation>
    </message>
    <message>
        <source>Every Move or item that a Helpless character chooses to use counts as acting, rolled or not, so they can’t heal themselves. Their shield, their passive benefits and effects already in place still work.</source>
        <translation>Every Move or item that a Helpless character chooses to use counts as acting, rolled or not, so they can’t heal themselves. Their shield, their passive benefits and effects already in place still work.</translation>
    </message>
    <message>
        <source>Your pick is resolved whole, Reach Your Limit included. Damage then follows the sheet as it stands.</source>
        <translation>Your pick is resolved whole, Reach Your Limit included. Damage then follows the sheet as it stands.</translation>
    </message>
    <message>
        <source>You share only what comes of a Move that used your help. Each of you applies their own armor, shield and Moves to it, and XP is not shared.</source>
        <translation>You share only what comes of a Move that used your help. Each of you applies their own armor, shield and Moves to it, and XP is not shared.</translation>
    </message>
    <message>
        <source>Help ends with the Scene at the latest.</source>
        <translation>Help ends with the Scene at the latest.</translation>
    </message>
    <message>
        <source>After a Bond is forged, each keeps a Depth toward the other, which starts again from 0.</source>
        <translation>After a Bond is forged, each keeps a Depth toward the other, which starts again from 0.</translation>
    </message>
    <message>
        <source>A Bond’s Move that needs your partner to act or answer is closed while they are dead.</source>
        <translation>A Bond’s Move that needs your partner to act or answer is closed while they are dead.</translation>
    </message>
    <message>
        <source>Purchases in Downtime are priced like any others. Carousing, resupplying and training cost 1 Treasure at every Wealth below Aristocratic.</source>
        <translation>Purchases in Downtime are priced like any others. Carousing, resupplying and training cost 1 Treasure at every Wealth below Aristocratic.</translation>
    </message>
    <message>
        <source>A Struggle’s track stays within its range, and a benefit that costs a mark can’t be used while the track is full.</source>
        <translation>A Struggle’s track stays within its range, and a benefit that costs a mark can’t be used while the track is full.</translation>
    </message>
    <message>
        <source>Anyone can work a ritual, and nothing is rolled. Say what you want to happen, and which object, person or place is your font of power.</source>
        <translation>Anyone can work a ritual, and nothing is rolled. Say what you want to happen, and which object, person or place is your font of power.</translation>
    </message>
    <message>
        <source>If the font will do, the GM gives the effect a mag and sets at least one requirement, but no more than the mag (one at mag 0).</source>
        <translation>If the font will do, the GM gives the effect a mag and sets at least one requirement, but no more than the mag (one at mag 0).</translation>
    </message>
    <message>
        <source>From mag 1 up, that damage is piercing.</source>
        <translation>From mag 1 up, that damage is piercing.</translation>
    </message>
    <message>
        <source>Shop. What you buy is priced by your Wealth, in place of the 1 Treasure.</source>
        <translation>Shop. What you buy is priced by your Wealth, in place of the 1 Treasure.</translation>
    </message>
    <message>
        <source>The table applies this item itself.</source>
        <translation>The table applies this item itself.</translation>
    </message>
    <message>
        <source>The target is near enough to grab.</source>
        <translation>The target is near enough to grab.</translation>
    </message>
    <message>
        <source>The target is a few steps away, out of arm’s reach.</source>
        <translation>The target is a few steps away, out of arm’s reach.</translation>
    </message>
    <message>
        <source>The target can hear you if you raise your voice.</source>
        <translation>The target can hear you if you raise your voice.</translation>
    </message>
    <message>
        <source>The target is in plain sight, or can hear you scream.</source>
        <translation>The target is in plain sight, or can hear you scream.</translation>
    </message>
    <message>
        <source>You don’t count shots. They run out only when a GM Move says so.</source>
        <translation>You don’t count shots. They run out only when a GM Move says so.</translation>
    </message>
    <message>
        <source>area</source>
        <comment>tag</comment>
        <translation>area</translation>
    </message>
    <message>
        <source>It can hit several targets that stand together.</source>
        <translation>It can hit several targets that stand together.</translation>
    </message>
    <message>
        <source>Only a careful search finds it.</source>
        <translation>Only a careful search finds it.</translation>
    </message>
    <message>
        <source>You can’t put it aside until the curse is lifted.</source>
        <translation>You can’t put it aside until the curse is lifted.</translation>
    </message>
    <message>
        <source>distinctive</source>
        <comment>tag</comment>
        <translation>distinctive</translation>
    </message>
    <message>
        <source>People notice how it looks or sounds.</source>
        <translation>People notice how it looks or sounds.</translation>
    </message>
    <message>
        <source>It throws the target back and knocks them off their feet.</source>
        <translation>It throws the target back and knocks them off their feet.</translation>
    </message>
    <message>
        <source>Its damage has advantage against the enemies of your deity.</source>
        <translation>Its damage has advantage against the enemies of your deity.</translation>
    </message>
    <message>
        <source>With a light weapon in each hand, roll the damage of both and use the higher.</source>
        <translation>With a light weapon in each hand, roll the damage of both and use the higher.</translation>
    </message>
    <message>
        <source>These are two light weapons, so roll the damage twice and use the higher.</source>
        <translation>These are two light weapons, so roll the damage twice and use the higher.</translation>
    </message>
    <message>
        <source>Neither armor nor a shield stops its damage.</source>
        <translation>Neither armor nor a shield stops its damage.</translation>
    </message>
    <message>
        <source>When you Trade Blows with it, you may add DEX in place of STR.</source>
        <translation>When you Trade Blows with it, you may add DEX in place of STR.</translation>
    </message>
    <message>
        <source>When you Trade Blows with it, add DEX.</source>
        <translation>When you Trade Blows with it, add DEX.</translation>
    </message>
    <message>
        <source>It takes time to make ready after each use.</source>
        <translation>It takes time to make ready after each use.</translation>
    </message>
    <message>
        <source>When you throw it to Trade Blows, you may add STR in place of DEX.</source>
        <translation>When you throw it to Trade Blows, you may add STR in place of DEX.</translation>
    </message>
    <message>
        <source>It takes both hands.</source>
        <translation>It takes both hands.</translation>
    </message>
    <message>
        <source>Armor is taken off the damage of each hit, but at least 1 gets through. It doesn’t stop piercing damage. A suit gives no armor to a wearer who lacks the STR that it needs.</source>
        <translation>Armor is taken off the damage of each hit, but at least 1 gets through. It doesn’t stop piercing damage. A suit gives no armor to a wearer who lacks the STR that it needs.</translation>
    </message>
    <message>
        <source>A shield adds no armor. After an attack’s damage is rolled, it can cancel all of it, unless it is piercing. It is then spent until you finish camp.</source>
        <translation>A shield adds no armor. After an attack’s damage is rolled, it can cancel all of it, unless it is piercing. It is then spent until you finish camp.</translation>
    </message>
    <message>
        <source>Dungeon World 2, Beta v3</source>
        <translation>Dungeon World 2, Beta v3</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>Show less</translation>
    </message>
    <message>
        <source>Show the whole text</source>
        <translation>Show the whole text</translation>
    </message>
    <message>
        <source>Wyrdbook follows the rules of Dungeon World 2, Beta v3.</source>
        <translation>Wyrdbook follows the rules of Dungeon World 2, Beta v3.</translation>
    </message>
    <message>
        <source>Each needs {number} Depth toward the other.</source>
        <translation>Each needs {number} Depth toward the other.</translation>
    </message>
    <message>
        <source>Tick only one of these: {names}.</source>
        <translation>Tick only one of these: {names}.</translation>
    </message>
    <message>
        <source>{name} accepts</source>
        <translation>{name} accepts</translation>
    </message>
    <message>
        <source>It needs a weapon with the tag “{tag}”.</source>
        <translation>It needs a weapon with the tag “{tag}”.</translation>
    </message>
    <message>
        <source>Does {name} take the mark, or use a Move in its place?</source>
        <translation>Does {name} take the mark, or use a Move in its place?</translation>
    </message>
    <message>
        <source>This Artifact has a track of five boxes, Stone Heart. When you mark the fifth, wipe the track and unlock one of its Moves.
You start with Awakened Mind: you read minds, so within near range you can Sense Motive without talking. Whenever you would mark a Condition, you must mark a box or lock a Condition instead. Its other Moves are these.
• Master of Puppets: touch someone and roll +WIS. On a 7+, pick one: they answer two Sense Motive questions, they obey a simple order until the Scene ends, or they lose a memory. On a 7–9, also mark a box. On a 6-, mark 1 XP, and they pick one of those to do to you.
• Spy the World’s Mind Web: roll +WIS. On a 7+, learn one Asset, Development or Reaction of a Threat. On a 7–9, either someone unwelcome notices you or you mark 2 boxes. On a 6-, mark 1 XP, and the GM makes a Move.
• Willbreaker: once per Scene, assail a mind within near range and roll +WIS. On a 10+, pick two; on a 7–9, pick one: they can’t act in this Scene until they are harmed; they take d10 piercing damage; you may use this Move again. On a 6-, mark 1 XP, and the GM makes a Move.
Once every Move is unlocked, a fifth mark turns you into an NPC. The table applies that itself.</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>This Artifact has a track of five boxes, Stone Heart. When you mark the fifth, wipe the track and unlock one of its Moves.
You start with Awakened Mind: you read minds, so within near range you can Sense Motive without talking. Whenever you would mark a Condition, you must mark a box or lock a Condition instead. Its other Moves are these.
• Master of Puppets: touch someone and roll +WIS. On a 7+, pick one: they answer two Sense Motive questions, they obey a simple order until the Scene ends, or they lose a memory. On a 7–9, also mark a box. On a 6-, mark 1 XP, and they pick one of those to do to you.
• Spy the World’s Mind Web: roll +WIS. On a 7+, learn one Asset, Development or Reaction of a Threat. On a 7–9, either someone unwelcome notices you or you mark 2 boxes. On a 6-, mark 1 XP, and the GM makes a Move.
• Willbreaker: once per Scene, assail a mind within near range and roll +WIS. On a 10+, pick two; on a 7–9, pick one: they can’t act in this Scene until they are harmed; they take d10 piercing damage; you may use this Move again. On a 6-, mark 1 XP, and the GM makes a Move.
Once every Move is unlocked, a fifth mark turns you into an NPC. The table applies that itself.</translation>
    </message>
    <message>
        <source>You may take d4 piercing damage so that your Conditions give no disadvantage on your next roll. Whenever you gain Depth toward a PC, mark a Condition.
When you give or receive comfort, Comfort or Support has one more question: did you speak of the one who betrayed you? A yes gives one more comfort.
When you reveal this Struggle, say who betrayed you, how they did it, and what could heal you.</source>
        <comment>struggle_betrayed</comment>
        <translation>You may take d4 piercing damage so that your Conditions give no disadvantage on your next roll. Whenever you gain Depth toward a PC, mark a Condition.
When you give or receive comfort, Comfort or Support has one more question: did you speak of the one who betrayed you? A yes gives one more comfort.
When you reveal this Struggle, say who betrayed you, how they did it, and what could heal you.</translation>
    </message>
    <message>
        <source>When you give or receive comfort, Comfort or Support may have one more question: did you show that you care? A yes gives one more comfort, and a no gives you 1 XP.
To Forge a Bond, you and the other each need 4 Depth in place of 3, and the Depth between you can reach 4.
When you reveal this Struggle, say what lies in your past, and what became of your last friend.</source>
        <comment>struggle_loner</comment>
        <translation>When you give or receive comfort, Comfort or Support may have one more question: did you show that you care? A yes gives one more comfort, and a no gives you 1 XP.
To Forge a Bond, you and the other each need 4 Depth in place of 3, and the Depth between you can reach 4.
When you reveal this Struggle, say what lies in your past, and what became of your last friend.</translation>
    </message>
    <message>
        <source>You start with 2 Guilt, and can have up to 3. From the moment you reveal this Struggle, whenever you have fewer marked or locked Conditions than Guilt, mark Conditions until you have as many.
You may gain 1 Guilt to roll for a selfish act with advantage.
Once per session, when you give real help to an NPC, lose 1 Guilt and clear a Condition.
When you Trade Blows with people from your past, add your Guilt to your damage.
When you reveal this Struggle, say which PC was once your enemy, who still doubts you, and what you regret most.</source>
        <comment>struggle_reformed</comment>
        <translation>You start with 2 Guilt, and can have up to 3. From the moment you reveal this Struggle, whenever you have fewer marked or locked Conditions than Guilt, mark Conditions until you have as many.
You may gain 1 Guilt to roll for a selfish act with advantage.
Once per session, when you give real help to an NPC, lose 1 Guilt and clear a Condition.
When you Trade Blows with people from your past, add your Guilt to your damage.
When you reveal this Struggle, say which PC was once your enemy, who still doubts you, and what you regret most.</translation>
    </message>
    <message>
        <source>{question}: both partners must pick the same.</source>
        <translation>{question}: both partners must pick the same.</translation>
    </message>
    <message>
        <source>Your partner has no Move that you could take.</source>
        <translation>Your partner has no Move that you could take.</translation>
    </message>
    <message>
        <source>Or write a name</source>
        <translation>Or write a name</translation>
    </message>
    <message>
        <source>Borrowed for the Scene</source>
        <translation>Borrowed for the Scene</translation>
    </message>
    <message>
        <source>{name} dies as the session ends: {move}.</source>
        <translation>{name} dies as the session ends: {move}.</translation>
    </message>
    <message>
        <source>Advice not yet followed</source>
        <comment>words_of_wisdom</comment>
        <translation>Advice not yet followed</translation>
    </message>
    <message>
        <source>Whenever the Teacher uses Sense Motive, on anyone, they may also ask the Student one question.
The Student may imitate the Teacher and mark a Condition to borrow one of the Teacher’s Moves, of the Student’s choice, until the Scene ends.</source>
        <comment>the_sincerest_form_of_flattery</comment>
        <translation>Whenever the Teacher uses Sense Motive, on anyone, they may also ask the Student one question.
The Student may imitate the Teacher and mark a Condition to borrow one of the Teacher’s Moves, of the Student’s choice, until the Scene ends.</translation>
    </message>
    <message>
        <source>When your sibling dies, they leave you one advanced Move of their choice. You keep it even after this Bond has ended.</source>
        <comment>i_carry_your_heart_with_me</comment>
        <translation>When your sibling dies, they leave you one advanced Move of their choice. You keep it even after this Bond has ended.</translation>
    </message>
    <message>
        <source>Take the Move that they left you</source>
        <comment>i_carry_your_heart_with_me</comment>
        <translation>Take the Move that they left you</translation>
    </message>
    <message>
        <source>If one of you dies, the GM tells the other how to bring them back. If that is not done by the end of the following session, the other dies too.</source>
        <comment>together_forever</comment>
        <translation>If one of you dies, the GM tells the other how to bring them back. If that is not done by the end of the following session, the other dies too.</translation>
    </message>
    <message>
        <source>The last session to bring them back</source>
        <comment>together_forever</comment>
        <translation>The last session to bring them back</translation>
    </message>
    <message>
        <source>This staff can become a snake that obeys you until the Scene ends. The snake has 3 HP and 1 armor, and deals d4 damage. A PC whom it bites rolls +STR.
On a 10+, they take no more damage.
On a 7–9, they take d4 more.
On a 6-, they take 2d4 more.
The app lists the snake among your allies. The table applies its armor and its venom.</source>
        <comment>staff_of_the_adder</comment>
        <translation>This staff can become a snake that obeys you until the Scene ends. The snake has 3 HP and 1 armor, and deals d4 damage. A PC whom it bites rolls +STR.
On a 10+, they take no more damage.
On a 7–9, they take d4 more.
On a 6-, they take 2d4 more.
The app lists the snake among your allies. The table applies its armor and its venom.</translation>
    </message>
    <message>
        <source>The foe can&apos;t hit back: just deal damage</source>
        <translation>The foe can&apos;t hit back: just deal damage</translation>
    </message>
    <message>
        <source>Deal damage</source>
        <translation>Deal damage</translation>
    </message>
    <message>
        <source>If this damage comes of a Move that used their Aid, they take it too</source>
        <translation>If this damage comes of a Move that used their Aid, they take it too</translation>
    </message>
    <message>
        <source>Who shares the consequences with {name}?</source>
        <translation>Who shares the consequences with {name}?</translation>
    </message>
    <message>
        <source>Aid ({source}): +{damage} damage</source>
        <translation>Aid ({source}): +{damage} damage</translation>
    </message>
    <message>
        <source>{text}: the damage is doubled</source>
        <translation>{text}: the damage is doubled</translation>
    </message>
    <message>
        <source>The surroundings, and not a foe</source>
        <translation>The surroundings, and not a foe</translation>
    </message>
    <message>
        <source>Someone or something else</source>
        <translation>Someone or something else</translation>
    </message>
    <message>
        <source>Who or what deals the damage?</source>
        <translation>Who or what deals the damage?</translation>
    </message>
    <message>
        <source>A character&apos;s bonuses are added to the amount.</source>
        <translation>A character&apos;s bonuses are added to the amount.</translation>
    </message>
    <message>
        <source>As a fight starts, pick a near ally, a PC or an NPC. You watch over them until the fight ends.
• Retaliate: each time they take 2 or more damage after armor, your next roll against its source has advantage.
• Watchful Eye: when they need you, you can turn up near them from anywhere. The GM says what became of any trouble that you left behind.
Write a PC&apos;s name as it is on their sheet. For an NPC, note each such hit on this Move yourself.</source>
        <comment>silent_protector</comment>
        <translation>As a fight starts, pick a near ally, a PC or an NPC. You watch over them until the fight ends.
• Retaliate: each time they take 2 or more damage after armor, your next roll against its source has advantage.
• Watchful Eye: when they need you, you can turn up near them from anywhere. The GM says what became of any trouble that you left behind.
Write a PC&apos;s name as it is on their sheet. For an NPC, note each such hit on this Move yourself.</translation>
    </message>
    <message>
        <source>Take the reward now? It is lost after this camp.</source>
        <comment>very_intricate_backstory</comment>
        <translation>Take the reward now? It is lost after this camp.</translation>
    </message>
    <message>
        <source>vicious</source>
        <translation>vicious</translation>
    </message>
    <message>
        <source>When you Trade Blows with it and roll a 12+, it deals d6 more damage.</source>
        <translation>When you Trade Blows with it and roll a 12+, it deals d6 more damage.</translation>
    </message>
    <message>
        <source>When you Trade Blows with this weapon and roll a 12+, deal d6 more damage.
It has the damage and tags of an ordinary weapon of its kind: add that weapon to your sheet, and tick “vicious” on it.</source>
        <comment>vicious_weapon</comment>
        <translation>When you Trade Blows with this weapon and roll a 12+, deal d6 more damage.
It has the damage and tags of an ordinary weapon of its kind: add that weapon to your sheet, and tick “vicious” on it.</translation>
    </message>
    <message>
        <source>Pick divine, magical or physical damage. You take half of that kind, rounded down, and double of the other two.
This armor is cursed: you can’t take it off until the curse is lifted. Enter its armor on your sheet as for an ordinary suit.</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Pick divine, magical or physical damage. You take half of that kind, rounded down, and double of the other two.
This armor is cursed: you can’t take it off until the curse is lifted. Enter its armor on your sheet as for an ordinary suit.</translation>
    </message>
    <message>
        <source>It is one of the other two kinds: take double</source>
        <comment>armor_of_vulnerability</comment>
        <translation>It is one of the other two kinds: take double</translation>
    </message>
    <message>
        <source>This greataxe deals 1 more damage, and raises your maximum HP by your STR, or by at least 1. Whenever you deal damage with it, you or an ally, as you pick, takes as much.
It is cursed: until the curse is lifted, you can’t put it aside or wield anything else.
Raise your maximum HP on the sheet yourself.</source>
        <comment>berserker_axe</comment>
        <translation>This greataxe deals 1 more damage, and raises your maximum HP by your STR, or by at least 1. Whenever you deal damage with it, you or an ally, as you pick, takes as much.
It is cursed: until the curse is lifted, you can’t put it aside or wield anything else.
Raise your maximum HP on the sheet yourself.</translation>
    </message>
    <message>
        <source>Drink it, and you are invisible until the Scene ends. You become visible sooner if you deal damage, Trade Blows or Cast a Spell.</source>
        <comment>potion_of_invisibility</comment>
        <translation>Drink it, and you are invisible until the Scene ends. You become visible sooner if you deal damage, Trade Blows or Cast a Spell.</translation>
    </message>
    <message>
        <source>When you Trade Blows with this sword and roll a 12+, deal d6 more damage, and regain as many HP as all the damage that you dealt. This doesn’t work against constructs or the undead.
It has the damage and tags of an ordinary weapon of its kind: add that weapon to your sheet too.</source>
        <comment>sword_of_life_stealing</comment>
        <translation>When you Trade Blows with this sword and roll a 12+, deal d6 more damage, and regain as many HP as all the damage that you dealt. This doesn’t work against constructs or the undead.
It has the damage and tags of an ordinary weapon of its kind: add that weapon to your sheet too.</translation>
    </message>
    <message>
        <source>The Moves that this ritual falls under</source>
        <translation>The Moves that this ritual falls under</translation>
    </message>
    <message>
        <source>This ritual needs a font of power.</source>
        <translation>This ritual needs a font of power.</translation>
    </message>
    <message>
        <source>Spend a use to heal someone by d8 HP, and to cure them of poison and disease.
It has d4+1 uses, which are rolled when you find it.</source>
        <comment>restorative_ointment</comment>
        <translation>Spend a use to heal someone by d8 HP, and to cure them of poison and disease.
It has d4+1 uses, which are rolled when you find it.</translation>
    </message>
    <message>
        <source>Spend a use to soak up water and store it as a small pellet, or to attack a creature made of water. For that attack, Trade Blows with DEX.
On a 12+, the creature is destroyed.
On a 10+, you deal 2d6 piercing damage.
On a 7–9, you deal d6 piercing damage.
It has d6+4 uses, which are rolled when you find it. In the app, take a pinch, and then pick it as your weapon.</source>
        <comment>dust_of_dryness</comment>
        <translation>Spend a use to soak up water and store it as a small pellet, or to attack a creature made of water. For that attack, Trade Blows with DEX.
On a 12+, the creature is destroyed.
On a 10+, you deal 2d6 piercing damage.
On a 7–9, you deal d6 piercing damage.
It has d6+4 uses, which are rolled when you find it. In the app, take a pinch, and then pick it as your weapon.</translation>
    </message>
    <message>
        <source>Spend a use to throw a bead as far as near range. It seals everyone within close range of it in a sphere until the Scene ends.
It has d4+4 uses, which are rolled when you find it.
The table applies this itself.</source>
        <comment>bead_of_force</comment>
        <translation>Spend a use to throw a bead as far as near range. It seals everyone within close range of it in a sphere until the Scene ends.
It has d4+4 uses, which are rolled when you find it.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Spend a use to paint a thing, and it becomes real.
It has d4 uses, which are rolled when you find it.
The table applies this itself.</source>
        <comment>marvelous_pigments</comment>
        <translation>Spend a use to paint a thing, and it becomes real.
It has d4 uses, which are rolled when you find it.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Spend a use to glue things together for good.
It has d6+1 uses, which are rolled when you find it.
The table applies this itself.</source>
        <comment>sovereign_glue</comment>
        <translation>Spend a use to glue things together for good.
It has d6+1 uses, which are rolled when you find it.
The table applies this itself.</translation>
    </message>
    <message>
        <source>Which weapon is mended?</source>
        <translation>Which weapon is mended?</translation>
    </message>
    <message>
        <source>“{name}” doesn&apos;t go with your other picks.</source>
        <translation>“{name}” doesn&apos;t go with your other picks.</translation>
    </message>
    <message>
        <source>Each no can count as a yes only once.</source>
        <translation>Each no can count as a yes only once.</translation>
    </message>
    <message>
        <source>“{name}” casts nothing above mag {number}.</source>
        <translation>“{name}” casts nothing above mag {number}.</translation>
    </message>
    <message>
        <source>“{name}” is broken, and can&apos;t attack until it is mended.</source>
        <translation>“{name}” is broken, and can&apos;t attack until it is mended.</translation>
    </message>
    <message>
        <source>broken</source>
        <comment>weapon</comment>
        <translation>broken</translation>
    </message>
    <message>
        <source>Broken Signature Weapons</source>
        <comment>snap_the_blade</comment>
        <translation>Broken Signature Weapons</translation>
    </message>
    <message>
        <source>The Signature Weapon is broken</source>
        <comment>snap_the_blade</comment>
        <translation>The Signature Weapon is broken</translation>
    </message>
    <message>
        <source>The second Signature Weapon is broken</source>
        <comment>snap_the_blade</comment>
        <translation>The second Signature Weapon is broken</translation>
    </message>
    <message>
        <source>When a PC Aids your ranged attack, you may give up the advantage from that help to use one maneuver of Death from Afar without spending Aim.
The table applies a free Suppressing Fire itself.</source>
        <comment>spotter</comment>
        <translation>When a PC Aids your ranged attack, you may give up the advantage from that help to use one maneuver of Death from Afar without spending Aim.
The table applies a free Suppressing Fire itself.</translation>
    </message>
    <message>
        <source>Spend this scroll’s 1 use to Cast a Spell of mag 0 or 1 with INT. On a 7–9, it offers no option of its own.
In the app, pick the scroll as your source of magic.</source>
        <comment>spell_scroll</comment>
        <translation>Spend this scroll’s 1 use to Cast a Spell of mag 0 or 1 with INT. On a 7–9, it offers no option of its own.
In the app, pick the scroll as your source of magic.</translation>
    </message>
    <message>
        <source>Once per session, you may tell a PC a memory of your beloved. Clear as many Conditions as your Depth toward that PC, and at least 1.
When you hear that your beloved is in danger, mark a Condition. If you don’t go to them at once, mark another.
When you reveal this Struggle, say who your beloved is, what keeps you apart, and what wild hope you have.</source>
        <comment>struggle_forbidden_romance</comment>
        <translation>Once per session, you may tell a PC a memory of your beloved. Clear as many Conditions as your Depth toward that PC, and at least 1.
When you hear that your beloved is in danger, mark a Condition. If you don’t go to them at once, mark another.
When you reveal this Struggle, say who your beloved is, what keeps you apart, and what wild hope you have.</translation>
    </message>
    <message>
        <source>For each, the one you comforted picks one comfort: they clear a Condition, you clear one, or they gain 1 Depth toward you. The same comfort can be picked again.</source>
        <translation>For each, the one you comforted picks one comfort: they clear a Condition, you clear one, or they gain 1 Depth toward you. The same comfort can be picked again.</translation>
    </message>
    <message>
        <source>When you help or rescue a notable NPC, they join your Cause. You can call on each such NPC for help once in the campaign.
When they have helped, take them off your list of allies yourself.</source>
        <comment>return_the_favor</comment>
        <translation>When you help or rescue a notable NPC, they join your Cause. You can call on each such NPC for help once in the campaign.
When they have helped, take them off your list of allies yourself.</translation>
    </message>
    <message>
        <source>When your sibling would mark a Condition or take damage, you may mark it or take it in their place, if the story allows. Your own armor applies to that damage.</source>
        <comment>look_out_for_each_other</comment>
        <translation>When your sibling would mark a Condition or take damage, you may mark it or take it in their place, if the story allows. Your own armor applies to that damage.</translation>
    </message>
    <message>
        <source>Mark Angry to start raging. You rage for as long as Angry is marked or locked, whatever caused it.
While you rage:
• When you deal maximum damage, by choice or by the dice, add your STR to it.
• Conditions give you no disadvantage to Trade Blows or Defy Danger when the roll adds STR.
• Whenever you would mark a Condition, you may take d4 piercing damage instead. The mark that starts the rage can’t be replaced.
• The armor that you wear does nothing, but a shield still works.
• If a Scene that you are in ends and you never acted on the rage in it, mark a Condition.
To calm down, mark another Condition (or take d4 piercing damage) and clear Angry. You can’t calm down while Angry is locked.</source>
        <comment>rage</comment>
        <translation>Mark Angry to start raging. You rage for as long as Angry is marked or locked, whatever caused it.
While you rage:
• When you deal maximum damage, by choice or by the dice, add your STR to it.
• Conditions give you no disadvantage to Trade Blows or Defy Danger when the roll adds STR.
• Whenever you would mark a Condition, you may take d4 piercing damage instead. The mark that starts the rage can’t be replaced.
• The armor that you wear does nothing, but a shield still works.
• If a Scene that you are in ends and you never acted on the rage in it, mark a Condition.
To calm down, mark another Condition (or take d4 piercing damage) and clear Angry. You can’t calm down while Angry is locked.</translation>
    </message>
    <message>
        <source>While you are Angry, you may turn half beast. The form lasts, even after Angry clears, until you mark a Condition to leave it.
Pick a form each time that you turn:
• Bear: you Resist fire and mundane weapons.
• Boar: you Resist fear and intimidation, even of a supernatural kind.
• Wolf: your damage die is one step larger (d4, d6, d8, d10, d12, d12+d4 and so on).
What you Resist is all but useless against you. It subtracts no number: the GM decides whether anything is rolled.</source>
        <comment>the_beast_within</comment>
        <translation>While you are Angry, you may turn half beast. The form lasts, even after Angry clears, until you mark a Condition to leave it.
Pick a form each time that you turn:
• Bear: you Resist fire and mundane weapons.
• Boar: you Resist fear and intimidation, even of a supernatural kind.
• Wolf: your damage die is one step larger (d4, d6, d8, d10, d12, d12+d4 and so on).
What you Resist is all but useless against you. It subtracts no number: the GM decides whether anything is rolled.</translation>
    </message>
    <message>
        <source>Write down an appetite. You gain a sixth Condition, Unsatisfied. While it is marked or locked, you have disadvantage on every Move roll that doesn’t pursue your appetite.
Unsatisfied is marked, locked and cleared like the other Conditions, and you Reach Your Limit only when none of the six is clear. Your outburst is still one of the usual five. Unsatisfied doesn’t affect damage rolls.
You can always ask the GM how to indulge your appetite right now; the answer usually has a price or a risk. Sating the appetite clears a marked Unsatisfied, and wild excess clears even a locked one.</source>
        <comment>herculean_appetite</comment>
        <translation>Write down an appetite. You gain a sixth Condition, Unsatisfied. While it is marked or locked, you have disadvantage on every Move roll that doesn’t pursue your appetite.
Unsatisfied is marked, locked and cleared like the other Conditions, and you Reach Your Limit only when none of the six is clear. Your outburst is still one of the usual five. Unsatisfied doesn’t affect damage rolls.
You can always ask the GM how to indulge your appetite right now; the answer usually has a price or a risk. Sating the appetite clears a marked Unsatisfied, and wild excess clears even a locked one.</translation>
    </message>
    <message>
        <source>You have two subjects of “Bardic Lore” at once, and they share the same questions.
You may spend one of those questions to Spout Lore on it with advantage, instead of simply asking it. If that roll is 12 or more, you may give the answer yourself.</source>
        <comment>virtuosos_mind</comment>
        <translation>You have two subjects of “Bardic Lore” at once, and they share the same questions.
You may spend one of those questions to Spout Lore on it with advantage, instead of simply asking it. If that roll is 12 or more, you may give the answer yourself.</translation>
    </message>
    <message>
        <source>Cry your deity’s name to bless any weapon that you hold for the rest of the Scene. Pick one blessing, or spend 1 Depth toward your deity to pick two.
• The weapon deals +1 damage.
• It is piercing against your deity’s enemies.
• It floats and fights as a loyal NPC, with no rolls. When it is damaged it stops fighting, unless you lose 1 HP.
The table plays a floating weapon itself.</source>
        <comment>spiritual_weapon</comment>
        <translation>Cry your deity’s name to bless any weapon that you hold for the rest of the Scene. Pick one blessing, or spend 1 Depth toward your deity to pick two.
• The weapon deals +1 damage.
• It is piercing against your deity’s enemies.
• It floats and fights as a loyal NPC, with no rolls. When it is damaged it stops fighting, unless you lose 1 HP.
The table plays a floating weapon itself.</translation>
    </message>
    <message>
        <source>When you become a beast that you have met, pick an adaptation and roll +WIS. You change whatever you roll, and the form’s attack and armor replace your weapons, worn armor and shield.
• Fast and agile: your attack deals d6 (hand, close, precise).
• Mobile and acclimated: your attack deals d4 (hand), and you can burrow, fly or swim, as you pick.
• Small or camouflaged: your attack deals 1 damage (hand), and you have advantage to Sneak Past.
• Tough and strong: your attack deals d8 (hand, close), and you have 2 armor, whatever your STR.
On a 10+, there is no catch.
On a 7–9, the GM names an instinct. Follow it at once, or mark a Condition.
On a 6-, you are out of control for now. Mark 1 XP, and the GM makes a Move.
In beast form only the other PCs can understand you. You may change back whenever you are in control, and must when the Scene ends. Another form takes another roll.</source>
        <comment>shapeshift</comment>
        <translation>When you become a beast that you have met, pick an adaptation and roll +WIS. You change whatever you roll, and the form’s attack and armor replace your weapons, worn armor and shield.
• Fast and agile: your attack deals d6 (hand, close, precise).
• Mobile and acclimated: your attack deals d4 (hand), and you can burrow, fly or swim, as you pick.
• Small or camouflaged: your attack deals 1 damage (hand), and you have advantage to Sneak Past.
• Tough and strong: your attack deals d8 (hand, close), and you have 2 armor, whatever your STR.
On a 10+, there is no catch.
On a 7–9, the GM names an instinct. Follow it at once, or mark a Condition.
On a 6-, you are out of control for now. Mark 1 XP, and the GM makes a Move.
In beast form only the other PCs can understand you. You may change back whenever you are in control, and must when the Scene ends. Another form takes another roll.</translation>
    </message>
    <message>
        <source>You gain adventuring gear with 3 uses, even if you have a set already. One use of such gear produces a mundane weapon, and two uses produce a two-handed one.
You can conceal any weapon that isn’t two-handed. Add the weapon that you produce to your sheet yourself.</source>
        <comment>boot_knife</comment>
        <translation>You gain adventuring gear with 3 uses, even if you have a set already. One use of such gear produces a mundane weapon, and two uses produce a two-handed one.
You can conceal any weapon that isn’t two-handed. Add the weapon that you produce to your sheet yourself.</translation>
    </message>
    <message>
        <source>After you roll a weapon’s damage, you may break the weapon to deal maximum damage instead: every die of that roll, added dice too, counts as its highest face.
An indestructible weapon can’t be broken in this way. Until it is mended, a broken weapon can’t be used to attack, or be broken again. At each camp you may mend one broken weapon, whether mundane or Signature.</source>
        <comment>snap_the_blade</comment>
        <translation>After you roll a weapon’s damage, you may break the weapon to deal maximum damage instead: every die of that roll, added dice too, counts as its highest face.
An indestructible weapon can’t be broken in this way. Until it is mended, a broken weapon can’t be used to attack, or be broken again. At each camp you may mend one broken weapon, whether mundane or Signature.</translation>
    </message>
    <message>
        <source>Against such a foe who is also your liege’s enemy: +d6, with advantage on that die</source>
        <comment>beware_my_power</comment>
        <translation>Against such a foe who is also your liege’s enemy: +d6, with advantage on that die</translation>
    </message>
    <message>
        <source>This is medium or heavy armor. When damage to you would be set to its maximum, it is rolled with advantage instead. Enter its armor on your sheet as for an ordinary suit.</source>
        <comment>adamantine_armor</comment>
        <translation>This is medium or heavy armor. When damage to you would be set to its maximum, it is rolled with advantage instead. Enter its armor on your sheet as for an ordinary suit.</translation>
    </message>
    <message>
        <source>You swear the oath of Castigation: leave no evildoer alive. While you keep it, Trade Blows against a creature of evil intent deals +d6 holy damage. The GM says who has evil intent.
If you lack Oaths of Conviction, you gain it with this oath alone. You may hold both Castigation and Mercy, though they conflict.
Smite Evil: on a 10+ to Trade Blows against such a creature, your one pick may be one of these, even while the oath is broken:
• You banish it for a time, if it comes from another world.
• You brand it for good.
• You shake its resolve, and the GM says what comes of that.</source>
        <comment>beware_my_power</comment>
        <translation>You swear the oath of Castigation: leave no evildoer alive. While you keep it, Trade Blows against a creature of evil intent deals +d6 holy damage. The GM says who has evil intent.
If you lack Oaths of Conviction, you gain it with this oath alone. You may hold both Castigation and Mercy, though they conflict.
Smite Evil: on a 10+ to Trade Blows against such a creature, your one pick may be one of these, even while the oath is broken:
• You banish it for a time, if it comes from another world.
• You brand it for good.
• You shake its resolve, and the GM says what comes of that.</translation>
    </message>
    <message>
        <source>When you search the wilds for supplies, Defy Danger with INT. On a 7+ you also gain 2 uses, shared as you like among provisions, medicine and adventuring gear.
You needn’t own the item already, but it can’t hold more than its usual number of uses: 2 for medicine, and 3 for the others.</source>
        <comment>the_wild_provides</comment>
        <translation>When you search the wilds for supplies, Defy Danger with INT. On a 7+ you also gain 2 uses, shared as you like among provisions, medicine and adventuring gear.
You needn’t own the item already, but it can’t hold more than its usual number of uses: 2 for medicine, and 3 for the others.</translation>
    </message>
    <message>
        <source>You Cast a Spell with INT. A spell joins one verb and one substance, each from any School that you have Prepared. Casting takes your focus, your voice, and hands that hold nothing else.
Prepare three Schools, and pick again at camp. With none Prepared, you can’t cast.
• Abjuration: the verbs are protect from and temporarily disable; the substance is magic itself.
• Conjuration: briefly create, momentarily summon; objects or outsiders.
• Divination: convey, discern; visions of the past, present and future.
• Enchantment: modify emotions, temporarily charm; sapient beings.
• Evocation: sculpt or channel in a small way; elemental energies.
• Illusion: cloak, disguise; sights, sounds or both.
• Necromancy: briefly bestow, radiate; unlife.
• Transmutation: momentarily alter, repair; matter.
On a 7–9, the price that your source of magic demands, if you pick it, is that you lose one Prepared School of your choice until camp.
If a Path gave you this Move, you have only your Paths’ Schools, and you name a focus that has no benefit of its own. The table judges whether a spell fits your Schools.</source>
        <comment>weave_the_arcane</comment>
        <translation>You Cast a Spell with INT. A spell joins one verb and one substance, each from any School that you have Prepared. Casting takes your focus, your voice, and hands that hold nothing else.
Prepare three Schools, and pick again at camp. With none Prepared, you can’t cast.
• Abjuration: the verbs are protect from and temporarily disable; the substance is magic itself.
• Conjuration: briefly create, momentarily summon; objects or outsiders.
• Divination: convey, discern; visions of the past, present and future.
• Enchantment: modify emotions, temporarily charm; sapient beings.
• Evocation: sculpt or channel in a small way; elemental energies.
• Illusion: cloak, disguise; sights, sounds or both.
• Necromancy: briefly bestow, radiate; unlife.
• Transmutation: momentarily alter, repair; matter.
On a 7–9, the price that your source of magic demands, if you pick it, is that you lose one Prepared School of your choice until camp.
If a Path gave you this Move, you have only your Paths’ Schools, and you name a focus that has no benefit of its own. The table judges whether a spell fits your Schools.</translation>
    </message>
    <message>
        <source>Mark 1, 2 or 3 Conditions; X is that number. Name a trigger, and a spell or Move of yours that could be readied ahead. When the trigger comes, resolve that spell or Move with 2d6+X, adding no stat.
Conditions give that roll no disadvantage. You can have one Contingency at a time, and it lasts until it is triggered. A spell’s mag is still compared with your casting stat.
The table applies the result of the readied spell or Move itself.</source>
        <comment>contingency</comment>
        <translation>Mark 1, 2 or 3 Conditions; X is that number. Name a trigger, and a spell or Move of yours that could be readied ahead. When the trigger comes, resolve that spell or Move with 2d6+X, adding no stat.
Conditions give that roll no disadvantage. You can have one Contingency at a time, and it lasts until it is triggered. A spell’s mag is still compared with your casting stat.
The table applies the result of the readied spell or Move itself.</translation>
    </message>
    <message>
        <source>Mark 1, 2 or 3 Conditions; X is that number. You weave one of these cloaks, with X charges. Each hit or movement that it affects spends one charge, but X stays the same.
• Cascading flames: a foe who damages you takes Xd6 damage.
• Icy garments: a foe who damages you rolls that damage with disadvantage.
• Rock protrusions: you have +X armor against an attack.
• Wild gale: you move freely to any place as far as near.
The cloak ends when its charges are spent, when you weave another, or at camp.</source>
        <comment>elemental_cloak</comment>
        <translation>Mark 1, 2 or 3 Conditions; X is that number. You weave one of these cloaks, with X charges. Each hit or movement that it affects spends one charge, but X stays the same.
• Cascading flames: a foe who damages you takes Xd6 damage.
• Icy garments: a foe who damages you rolls that damage with disadvantage.
• Rock protrusions: you have +X armor against an attack.
• Wild gale: you move freely to any place as far as near.
The cloak ends when its charges are spent, when you weave another, or at camp.</translation>
    </message>
    <message>
        <source>Mark 1, 2 or 3 Conditions, and roll 2d6 plus that number, with no stat, to shape a weapon of energy. It deals d6 damage at hand range, and has 3 uses.
On a 10+, it also works at close range, and is piercing.
On a 7–9, pick one: it also works at close range, or it is piercing.
On a 6-, no weapon appears. Mark 1 XP, and the GM makes a Move.
When you Trade Blows with it, add INT in place of STR, and spend one use.</source>
        <comment>power_weapon</comment>
        <translation>Mark 1, 2 or 3 Conditions, and roll 2d6 plus that number, with no stat, to shape a weapon of energy. It deals d6 damage at hand range, and has 3 uses.
On a 10+, it also works at close range, and is piercing.
On a 7–9, pick one: it also works at close range, or it is piercing.
On a 6-, no weapon appears. Mark 1 XP, and the GM makes a Move.
When you Trade Blows with it, add INT in place of STR, and spend one use.</translation>
    </message>
    <message>
        <source>If you lack Weave the Arcane, you gain it with Necromancy alone. If you had it, Necromancy gains the verbs corrupt and drain, and at camp you may Prepare it on top of your three Schools.
Rise and Serve: when a spell of yours kills a living creature, you may raise it as a zombie, a skeleton or a ghoul. It has 2 HP and always deals exactly 1 damage. Your undead are loyal and obey you, but these can manage only simple tasks. There is no limit to their number, or to how long they last.</source>
        <comment>necromantic_magic</comment>
        <translation>If you lack Weave the Arcane, you gain it with Necromancy alone. If you had it, Necromancy gains the verbs corrupt and drain, and at camp you may Prepare it on top of your three Schools.
Rise and Serve: when a spell of yours kills a living creature, you may raise it as a zombie, a skeleton or a ghoul. It has 2 HP and always deals exactly 1 damage. Your undead are loyal and obey you, but these can manage only simple tasks. There is no limit to their number, or to how long they last.</translation>
    </message>
    <message>
        <source>When you use Rise and Serve, you may raise the soul in place of the body, as a shade, a shadow or a ghost. To raise both the body and the soul, mark a Condition.
The soul is immaterial and invisible. It has 1 HP and always deals exactly 2 piercing damage.</source>
        <comment>a_ghost_at_the_feast</comment>
        <translation>When you use Rise and Serve, you may raise the soul in place of the body, as a shade, a shadow or a ghost. To raise both the body and the soul, mark a Condition.
The soul is immaterial and invisible. It has 1 HP and always deals exactly 2 piercing damage.</translation>
    </message>
    <message>
        <source>While you are Frightened, a roll to flee or hide has advantage and gives you 1 XP, whatever its result. When you deal a finishing blow, or claim that you did, you may clear Frightened.
When you mark Frightened, or mark any Condition while you are Frightened, mark one more Condition. That extra mark doesn’t cause another.
When you reveal this Struggle, say whom you abandoned, how you fight your fear, and how you make up for it.</source>
        <comment>struggle_coward</comment>
        <translation>While you are Frightened, a roll to flee or hide has advantage and gives you 1 XP, whatever its result. When you deal a finishing blow, or claim that you did, you may clear Frightened.
When you mark Frightened, or mark any Condition while you are Frightened, mark one more Condition. That extra mark doesn’t cause another.
When you reveal this Struggle, say whom you abandoned, how you fight your fear, and how you make up for it.</translation>
    </message>
    <message>
        <source>A voice speaks to you, and Sense Motive fails against it. When you ask it something and heed its answer, gain 1 Whisper and take advantage on your next roll.
At 5 Whispers, heeding it gives you neither.
When you defy it, roll +Whispers, and then lose them all. A high result is bad.
On a 10+, you obey the voice. Mark 1 XP, and the GM makes a Move.
On a 7–9, you defy it, but mark two Conditions.
On a 6-, you hold out unharmed, and mark 1 XP.
When you reveal this Struggle, say how the voice speaks, which PC it warned you of, and how it has helped you.</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>A voice speaks to you, and Sense Motive fails against it. When you ask it something and heed its answer, gain 1 Whisper and take advantage on your next roll.
At 5 Whispers, heeding it gives you neither.
When you defy it, roll +Whispers, and then lose them all. A high result is bad.
On a 10+, you obey the voice. Mark 1 XP, and the GM makes a Move.
On a 7–9, you defy it, but mark two Conditions.
On a 6-, you hold out unharmed, and mark 1 XP.
When you reveal this Struggle, say how the voice speaks, which PC it warned you of, and how it has helped you.</translation>
    </message>
    <message>
        <source>Your rolls to prevent or calm violence have advantage. The first time in each Scene that you are hurt or see sudden violence, pick your reaction: Fight, Flee or Freeze.
Until the violence or the Scene ends, mark a Condition whenever you act against that reaction.
When you reveal this Struggle, say which PC your past has touched, how you cope, and what is still unexplained.</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Your rolls to prevent or calm violence have advantage. The first time in each Scene that you are hurt or see sudden violence, pick your reaction: Fight, Flee or Freeze.
Until the violence or the Scene ends, mark a Condition whenever you act against that reaction.
When you reveal this Struggle, say which PC your past has touched, how you cope, and what is still unexplained.</translation>
    </message>
    <message>
        <source>Commoners give you shelter and supplies. When you refuse to help them, mark a Condition.
When you Trade Blows to defend commoners and roll a 10+, your pick may be that another PC clears a Condition.
When you reveal this Struggle, say what your deed was, what it cost, and what is prophesied of you.</source>
        <comment>struggle_folk_hero</comment>
        <translation>Commoners give you shelter and supplies. When you refuse to help them, mark a Condition.
When you Trade Blows to defend commoners and roll a 10+, your pick may be that another PC clears a Condition.
When you reveal this Struggle, say what your deed was, what it cost, and what is prophesied of you.</translation>
    </message>
    <message>
        <source>Once per session, when another PC is comforted near you, you may pick as many comforts as they do.
For each comfort, pick one of these. You may pick the same one again.
• Clear a Condition.
• Gain 1 Depth toward the comforter.
• Let the comforter clear a Condition.
The first time in each Scene that you reject what someone tells you, mark a Condition.
When you reveal this Struggle, say which PC took you in, what you take on trust, and what you have begun to question.</source>
        <comment>struggle_innocent</comment>
        <translation>Once per session, when another PC is comforted near you, you may pick as many comforts as they do.
For each comfort, pick one of these. You may pick the same one again.
• Clear a Condition.
• Gain 1 Depth toward the comforter.
• Let the comforter clear a Condition.
The first time in each Scene that you reject what someone tells you, mark a Condition.
When you reveal this Struggle, say which PC took you in, what you take on trust, and what you have begun to question.</translation>
    </message>
    <message>
        <source>Any NPC fears you on first seeing what makes you an outcast. You Defy Danger, Pull Strings and Trade Blows with advantage against NPCs who fear you, and with disadvantage against all other NPCs.
When you reveal this Struggle, say what about you is reviled, whether you hide it, and whether you would shed it if you could.
Before such a roll, tick whichever of the two applies.</source>
        <comment>struggle_pariah</comment>
        <translation>Any NPC fears you on first seeing what makes you an outcast. You Defy Danger, Pull Strings and Trade Blows with advantage against NPCs who fear you, and with disadvantage against all other NPCs.
When you reveal this Struggle, say what about you is reviled, whether you hide it, and whether you would shed it if you could.
Before such a roll, tick whichever of the two applies.</translation>
    </message>
    <message>
        <source>Once per session, after you Spout Lore or Unearth Secrets, you may gain 1 Lead to ask the GM a question about the treasure that you seek.
Your fifth Lead tells you where it is, but doesn’t resolve this Struggle.
You can give and receive comfort only with PCs who are sworn to your quest.
When you reveal this Struggle, say what the legend tells, why the treasure matters to you, and who your rival is.
The table keeps track of who is sworn.</source>
        <comment>struggle_treasure_obsession</comment>
        <translation>Once per session, after you Spout Lore or Unearth Secrets, you may gain 1 Lead to ask the GM a question about the treasure that you seek.
Your fifth Lead tells you where it is, but doesn’t resolve this Struggle.
You can give and receive comfort only with PCs who are sworn to your quest.
When you reveal this Struggle, say what the legend tells, why the treasure matters to you, and who your rival is.
The table keeps track of who is sworn.</translation>
    </message>
    <message>
        <source>Stays for a limited time</source>
        <translation>Stays for a limited time</translation>
    </message>
    <message>
        <source>Character sheet</source>
        <translation>Character sheet</translation>
    </message>
    <message>
        <source>Show the GM&apos;s material</source>
        <translation>Show the GM&apos;s material</translation>
    </message>
    <message>
        <source>Roll a d100 under your Skill, spend Fate Points, and risk dangerous magic.</source>
        <translation>Roll a d100 under your Skill, spend Fate Points, and risk dangerous magic.</translation>
    </message>
    <message>
        <source>Pick a class, roll 2d6 for your Moves, and see where the adventure goes.</source>
        <translation>Pick a class, roll 2d6 for your Moves, and see where the adventure goes.</translation>
    </message>
    <message>
        <source>Make a roll</source>
        <translation>Make a roll</translation>
    </message>
    <message>
        <source>Ash dodges a salt wight&apos;s claws.</source>
        <translation>Ash dodges a salt wight&apos;s claws.</translation>
    </message>
    <message>
        <source>Reach your limit</source>
        <translation>Reach your limit</translation>
    </message>
    <message>
        <source>Mira marks her last Condition.</source>
        <translation>Mira marks her last Condition.</translation>
    </message>
    <message>
        <source>Bo is down to 0 HP.</source>
        <translation>Bo is down to 0 HP.</translation>
    </message>
    <message>
        <source>Ambush at the Ford</source>
        <translation>Ambush at the Ford</translation>
    </message>
    <message>
        <source>Spend a Fate Point</source>
        <translation>Spend a Fate Point</translation>
    </message>
    <message>
        <source>Vera rolls her failed Dodge again.</source>
        <translation>Vera rolls her failed Dodge again.</translation>
    </message>
    <message>
        <source>Vera calls up Witchfire.</source>
        <translation>Vera calls up Witchfire.</translation>
    </message>
    <message>
        <source>Make an attack</source>
        <translation>Make an attack</translation>
    </message>
    <message>
        <source>Yaropolk swings his axe at a raider.</source>
        <translation>Yaropolk swings his axe at a raider.</translation>
    </message>
    <message>
        <source>The GM&apos;s tools</source>
        <translation>The GM&apos;s tools</translation>
    </message>
    <message>
        <source>put away</source>
        <translation>put away</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>in use</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Search the manual</translation>
    </message>
    <message>
        <source>Back to the manual</source>
        <translation>Back to the manual</translation>
    </message>
    <message>
        <source>Play the sample: {game}</source>
        <translation>Play the sample: {game}</translation>
    </message>
    <message>
        <source>Use the GM&apos;s tools</source>
        <translation>Use the GM&apos;s tools</translation>
    </message>
    <message>
        <source>Hide the things to try</source>
        <translation>Hide the things to try</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>Try this</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>Go on playing</translation>
    </message>
    <message>
        <source>Start something new</source>
        <translation>Start something new</translation>
    </message>
    <message>
        <source>A campaign for a whole party…</source>
        <translation>A campaign for a whole party…</translation>
    </message>
    <message>
        <source>Make my character</source>
        <translation>Make my character</translation>
    </message>
    <message>
        <source>The table&apos;s ruling: {other} loses {number}.</source>
        <translation>The table&apos;s ruling: {other} loses {number}.</translation>
    </message>
    <message>
        <source>The table&apos;s ruling.</source>
        <translation>The table&apos;s ruling.</translation>
    </message>
    <message>
        <source>The table&apos;s ruling: {other} regains {number}.</source>
        <translation>The table&apos;s ruling: {other} regains {number}.</translation>
    </message>
    <message>
        <source>less {number} armor</source>
        <translation>less {number} armor</translation>
    </message>
    <message>
        <source>{amount}, less {number} for T.b and armor</source>
        <translation>{amount}, less {number} for T.b and armor</translation>
    </message>
    <message>
        <source>shares {number}</source>
        <translation>shares {number}</translation>
    </message>
    <message>
        <source>{name} is hit</source>
        <translation>{name} is hit</translation>
    </message>
    <message>
        <source>Fate Points burnt</source>
        <translation>Fate Points burnt</translation>
    </message>
    <message numerus="yes">
        <source>Pick at least %n option(s) to go on.</source>
        <translation>
            <numerusform>Pick at least %n option to go on.</numerusform>
            <numerusform>Pick at least %n options to go on.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick one to go on.</source>
        <translation>Pick one to go on.</translation>
    </message>
    <message>
        <source>Fill in “{question}” to go on.</source>
        <translation>Fill in “{question}” to go on.</translation>
    </message>
    <message>
        <source>Next: {page}</source>
        <translation>Next: {page}</translation>
    </message>
    <message>
        <source>For the players</source>
        <translation>For the players</translation>
    </message>
    <message>
        <source>For the GM</source>
        <translation>For the GM</translation>
    </message>
    <message>
        <source>A page of the Notebook</source>
        <translation>A page of the Notebook</translation>
    </message>
    <message>
        <source>The Notebook can hold at most 2,000 pages. Delete one to make room.</source>
        <translation>The Notebook can hold at most 2,000 pages. Delete one to make room.</translation>
    </message>
    <message>
        <source>The Notebook already has a page called “{title}”.</source>
        <translation>The Notebook already has a page called “{title}”.</translation>
    </message>
    <message>
        <source>The audience of a page is either “gm” or “everyone”.</source>
        <translation>The audience of a page is either “gm” or “everyone”.</translation>
    </message>
    <message>
        <source>The Notebook has no page called “{title}”.</source>
        <translation>The Notebook has no page called “{title}”.</translation>
    </message>
    <message numerus="yes">
        <source>The backup of {when} holds writing on %n page(s) that this file lacks.</source>
        <translation>
            <numerusform>The backup of {when} holds writing on %n page that this file lacks.</numerusform>
            <numerusform>The backup of {when} holds writing on %n pages that this file lacks.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show more of this page</source>
        <translation>Show more of this page</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) in the Notebook</source>
        <translation>
            <numerusform>%n page in the Notebook</numerusform>
            <numerusform>%n pages in the Notebook</numerusform>
        </translation>
    </message>
    <message>
        <source>Put on the players&apos; screen</source>
        <translation>Put on the players&apos; screen</translation>
    </message>
    <message>
        <source>Against you</source>
        <translation>Against you</translation>
    </message>
    <message>
        <source>Players&apos; screen</source>
        <translation>Players&apos; screen</translation>
    </message>
    <message>
        <source>Return the players&apos; screen to play</source>
        <translation>Return the players&apos; screen to play</translation>
    </message>
    <message>
        <source>Players&apos; screen (double-click for full screen)</source>
        <translation>Players&apos; screen (double-click for full screen)</translation>
    </message>
    <message>
        <source>such as “{example}”</source>
        <translation>such as “{example}”</translation>
    </message>
    <message>
        <source>{table}, row {row}: {column}</source>
        <translation>{table}, row {row}: {column}</translation>
    </message>
    <message>
        <source>Type a whole number from {low} to {high}.</source>
        <translation>Type a whole number from {low} to {high}.</translation>
    </message>
    <message>
        <source>I have no sheet yet: use ordinary numbers wherever I left one empty</source>
        <translation>I have no sheet yet: use ordinary numbers wherever I left one empty</translation>
    </message>
    <message>
        <source>That is 30 in a Characteristic, 10 Wounds and 3 Fate Points.</source>
        <translation>That is 30 in a Characteristic, 10 Wounds and 3 Fate Points.</translation>
    </message>
    <message>
        <source>Copy your sheet</source>
        <translation>Copy your sheet</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magic</translation>
    </message>
    <message>
        <source>Only a caster needs these.</source>
        <translation>Only a caster needs these.</translation>
    </message>
    <message>
        <source>Tab goes to the next box. All that is below the numbers can wait, and be added on the sheet.</source>
        <translation>Tab goes to the next box. All that is below the numbers can wait, and be added on the sheet.</translation>
    </message>
    <message>
        <source>A character with powers needs a Psy Rating of at least 1.</source>
        <translation>A character with powers needs a Psy Rating of at least 1.</translation>
    </message>
    <message>
        <source>Type one of {names}.</source>
        <translation>Type one of {names}.</translation>
    </message>
    <message>
        <source>Type +0, +10, +20 or +30.</source>
        <translation>Type +0, +10, +20 or +30.</translation>
    </message>
    <message>
        <source>Type the weapon&apos;s dice, such as 1d10+4.</source>
        <translation>Type the weapon&apos;s dice, such as 1d10+4.</translation>
    </message>
    <message>
        <source>the usual one</source>
        <translation>the usual one</translation>
    </message>
    <message>
        <source>Type the first letters of a Skill and press Tab. A Skill of your own needs a Characteristic. Those that you leave out are untrained.</source>
        <translation>Type the first letters of a Skill and press Tab. A Skill of your own needs a Characteristic. Those that you leave out are untrained.</translation>
    </message>
    <message>
        <source>A weapon with a rate of fire or a magazine is ranged. A melee weapon adds S.b only if you write it.</source>
        <translation>A weapon with a rate of fire or a magazine is ranged. A melee weapon adds S.b only if you write it.</translation>
    </message>
    <message>
        <source>There is no Skill “{name}”. If it is one of your own, give its Characteristic.</source>
        <translation>There is no Skill “{name}”. If it is one of your own, give its Characteristic.</translation>
    </message>
    <message>
        <source>rage and raw strength</source>
        <translation>rage and raw strength</translation>
    </message>
    <message>
        <source>Let your rage grow stronger.</source>
        <translation>Let your rage grow stronger.</translation>
    </message>
    <message>
        <source>Live for one great appetite.</source>
        <translation>Live for one great appetite.</translation>
    </message>
    <message>
        <source>Draw on the ways of a distant homeland.</source>
        <translation>Draw on the ways of a distant homeland.</translation>
    </message>
    <message>
        <source>art that moves people</source>
        <translation>art that moves people</translation>
    </message>
    <message>
        <source>Know a little of everything.</source>
        <translation>Know a little of everything.</translation>
    </message>
    <message>
        <source>Do favours, and call in the Debts.</source>
        <translation>Do favours, and call in the Debts.</translation>
    </message>
    <message>
        <source>Fight with drama, and spend Panache.</source>
        <translation>Fight with drama, and spend Panache.</translation>
    </message>
    <message>
        <source>a deity&apos;s magic</source>
        <translation>a deity&apos;s magic</translation>
    </message>
    <message>
        <source>Heal and guard your companions.</source>
        <translation>Heal and guard your companions.</translation>
    </message>
    <message>
        <source>See what is coming, and change a roll.</source>
        <translation>See what is coming, and change a roll.</translation>
    </message>
    <message>
        <source>Carry your deity&apos;s power into battle.</source>
        <translation>Carry your deity&apos;s power into battle.</translation>
    </message>
    <message>
        <source>the shapes of beasts</source>
        <translation>the shapes of beasts</translation>
    </message>
    <message>
        <source>Ask the spirits of nature for spells.</source>
        <translation>Ask the spirits of nature for spells.</translation>
    </message>
    <message>
        <source>Draw strength and omens from the sky.</source>
        <translation>Draw strength and omens from the sky.</translation>
    </message>
    <message>
        <source>Talk with wild creatures.</source>
        <translation>Talk with wild creatures.</translation>
    </message>
    <message>
        <source>one great weapon</source>
        <translation>one great weapon</translation>
    </message>
    <message>
        <source>Take the blows that are meant for others.</source>
        <translation>Take the blows that are meant for others.</translation>
    </message>
    <message>
        <source>Spend Prep on stratagems in a fight.</source>
        <translation>Spend Prep on stratagems in a fight.</translation>
    </message>
    <message>
        <source>Improve your weapon, or build a second.</source>
        <translation>Improve your weapon, or build a second.</translation>
    </message>
    <message>
        <source>power from oaths</source>
        <translation>power from oaths</translation>
    </message>
    <message>
        <source>Hunt evildoers, and punish them.</source>
        <translation>Hunt evildoers, and punish them.</translation>
    </message>
    <message>
        <source>Protect the helpless, and inspire others.</source>
        <translation>Protect the helpless, and inspire others.</translation>
    </message>
    <message>
        <source>Go on a quest, with blessings to help you.</source>
        <translation>Go on a quest, with blessings to help you.</translation>
    </message>
    <message>
        <source>a beast at your side</source>
        <translation>a beast at your side</translation>
    </message>
    <message>
        <source>Train your beast to do more.</source>
        <translation>Train your beast to do more.</translation>
    </message>
    <message>
        <source>Spend Aim on trick shots.</source>
        <translation>Spend Aim on trick shots.</translation>
    </message>
    <message>
        <source>Range ahead, and read the land.</source>
        <translation>Range ahead, and read the land.</translation>
    </message>
    <message>
        <source>tricks and skills</source>
        <translation>tricks and skills</translation>
    </message>
    <message>
        <source>Strike by surprise, and use poison.</source>
        <translation>Strike by surprise, and use poison.</translation>
    </message>
    <message>
        <source>Get in anywhere, and find the treasure.</source>
        <translation>Get in anywhere, and find the treasure.</translation>
    </message>
    <message>
        <source>Work with disguises, forgeries and contacts.</source>
        <translation>Work with disguises, forgeries and contacts.</translation>
    </message>
    <message>
        <source>spells built from Schools</source>
        <translation>spells built from Schools</translation>
    </message>
    <message>
        <source>Master the School of Evocation.</source>
        <translation>Master the School of Evocation.</translation>
    </message>
    <message>
        <source>Master the School of Illusion.</source>
        <translation>Master the School of Illusion.</translation>
    </message>
    <message>
        <source>Master the School of Necromancy.</source>
        <translation>Master the School of Necromancy.</translation>
    </message>
    <message>
        <source>An advanced Move</source>
        <translation>An advanced Move</translation>
    </message>
    <message>
        <source>It comes with the Path</source>
        <translation>It comes with the Path</translation>
    </message>
    <message numerus="yes">
        <source>See its %n Move(s)</source>
        <translation>
            <numerusform>See its %n Move</numerusform>
            <numerusform>See its %n Moves</numerusform>
        </translation>
    </message>
    <message>
        <source>You start with this</source>
        <translation>You start with this</translation>
    </message>
    <message>
        <source>Paths that you can take later</source>
        <translation>Paths that you can take later</translation>
    </message>
    <message>
        <source>in the party</source>
        <translation>in the party</translation>
    </message>
    <message>
        <source>Stats and gear</source>
        <translation>Stats and gear</translation>
    </message>
    <message>
        <source>Who you are</source>
        <translation>Who you are</translation>
    </message>
    <message>
        <source>The book doesn&apos;t allow these stats: they are none of its arrays. Keep them if your GM agrees.</source>
        <translation>The book doesn&apos;t allow these stats: they are none of its arrays. Keep them if your GM agrees.</translation>
    </message>
    <message>
        <source>Origins</source>
        <translation>Origins</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Their name</translation>
    </message>
    <message>
        <source>owes me a life</source>
        <translation>owes me a life</translation>
    </message>
    <message>
        <source>What would they say about you?</source>
        <translation>What would they say about you?</translation>
    </message>
    <message>
        <source>A Relationship is one line about another character, and it deepens in play. You can skip any of these and write them on the sheet later.</source>
        <translation>A Relationship is one line about another character, and it deepens in play. You can skip any of these and write them on the sheet later.</translation>
    </message>
    <message>
        <source>Write the name of the character whom this Relationship is with.</source>
        <translation>Write the name of the character whom this Relationship is with.</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>Hide them</translation>
    </message>
    <message>
        <source>Pick one to see all about it.</source>
        <translation>Pick one to see all about it.</translation>
    </message>
    <message>
        <source>Deal out an array:</source>
        <translation>Deal out an array:</translation>
    </message>
    <message>
        <source>is added as an NPC</source>
        <translation>is added as an NPC</translation>
    </message>
    <message>
        <source>Test a Skill</source>
        <translation>Test a Skill</translation>
    </message>
    <message>
        <source>Dodge 45, Awareness 40</source>
        <translation>Dodge 45, Awareness 40</translation>
    </message>
    <message>
        <source>Write a Skill with its whole target, as in “Dodge 45”, and not “{text}”.</source>
        <translation>Write a Skill with its whole target, as in “Dodge 45”, and not “{text}”.</translation>
    </message>
    <message>
        <source>{other} now has initiative {number}</source>
        <translation>{other} now has initiative {number}</translation>
    </message>
    <message>
        <source>{other} has a new place in the order</source>
        <translation>{other} has a new place in the order</translation>
    </message>
    <message>
        <source>Foes of one kind share a roll</source>
        <translation>Foes of one kind share a roll</translation>
    </message>
    <message>
        <source>{name} is not in the Scene.</source>
        <translation>{name} is not in the Scene.</translation>
    </message>
    <message>
        <source>With nobody picked, the damage is only rolled.</source>
        <translation>With nobody picked, the damage is only rolled.</translation>
    </message>
    <message>
        <source>The stat block of {other} is saved.</source>
        <translation>The stat block of {other} is saved.</translation>
    </message>
    <message>
        <source>New stat block</source>
        <translation>New stat block</translation>
    </message>
    <message>
        <source>A kind of foe, of which several can come at once</source>
        <translation>A kind of foe, of which several can come at once</translation>
    </message>
    <message>
        <source>{name} has a full sheet. Edit that instead.</source>
        <translation>{name} has a full sheet. Edit that instead.</translation>
    </message>
    <message>
        <source>Someone new…</source>
        <translation>Someone new…</translation>
    </message>
    <message>
        <source>Nobody is waiting out of the Scene.</source>
        <translation>Nobody is waiting out of the Scene.</translation>
    </message>
    <message>
        <source>Or this many fresh copies</source>
        <translation>Or this many fresh copies</translation>
    </message>
    <message>
        <source>Name of the attack</source>
        <translation>Name of the attack</translation>
    </message>
    <message>
        <source>Empty if there is no such attack</source>
        <translation>Empty if there is no such attack</translation>
    </message>
    <message>
        <source>Attack {number}</source>
        <translation>Attack {number}</translation>
    </message>
    <message>
        <source>The attack “{name}” needs its damage.</source>
        <translation>The attack “{name}” needs its damage.</translation>
    </message>
    <message>
        <source>enters the Scene</source>
        <translation>enters the Scene</translation>
    </message>
    <message>
        <source>leaves the Scene</source>
        <translation>leaves the Scene</translation>
    </message>
    <message>
        <source>The Scene: {text}</source>
        <translation>The Scene: {text}</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scene</translation>
    </message>
    <message>
        <source>The players can see this name.</source>
        <translation>The players can see this name.</translation>
    </message>
    <message>
        <source>Name the Scene</source>
        <translation>Name the Scene</translation>
    </message>
    <message>
        <source>With every bonus, this roll comes to between {low} and {high}.</source>
        <translation>With every bonus, this roll comes to between {low} and {high}.</translation>
    </message>
    <message>
        <source>Critical success</source>
        <translation>Critical success</translation>
    </message>
    <message>
        <source>Critical failure</source>
        <translation>Critical failure</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Yes</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Did a damage die show its highest face?</source>
        <translation>Did a damage die show its highest face?</translation>
    </message>
    <message>
        <source>Damage: {number}</source>
        <translation>Damage: {number}</translation>
    </message>
    <message>
        <source>The lowest die counts as at least {number}.</source>
        <translation>The lowest die counts as at least {number}.</translation>
    </message>
    <message>
        <source>What did {name} get? Type the degrees.</source>
        <translation>What did {name} get? Type the degrees.</translation>
    </message>
    <message>
        <source>Assistants, Advantage and other changes</source>
        <translation>Assistants, Advantage and other changes</translation>
    </message>
    <message>
        <source>Type one number in each box.</source>
        <translation>Type one number in each box.</translation>
    </message>
    <message>
        <source>A total is one number, with every bonus in it.</source>
        <translation>A total is one number, with every bonus in it.</translation>
    </message>
    <message>
        <source>only the tier was announced</source>
        <translation>only the tier was announced</translation>
    </message>
    <message>
        <source>What did {name} get?</source>
        <translation>What did {name} get?</translation>
    </message>
    <message>
        <source>{percent}% chance of 7 or more</source>
        <translation>{percent}% chance of 7 or more</translation>
    </message>
    <message>
        <source>Each +{number} costs 1 Fate Point. Decide before the roll.</source>
        <translation>Each +{number} costs 1 Fate Point. Decide before the roll.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Die {number}</source>
        <translation>Die {number}</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Die</translation>
    </message>
    <message>
        <source>Your d{sides}</source>
        <translation>Your d{sides}</translation>
    </message>
    <message>
        <source>Your dice</source>
        <translation>Your dice</translation>
    </message>
    <message>
        <source>The dice</source>
        <translation>The dice</translation>
    </message>
    <message>
        <source>Or the total</source>
        <translation>Or the total</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>Type the other dice too.</source>
        <translation>Type the other dice too.</translation>
    </message>
    <message>
        <source>Another number: {question}</source>
        <translation>Another number: {question}</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>of a test</comment>
        <translation>Target</translation>
    </message>
    <message>
        <source>These dice have fallen, and they stand unless you type over them.</source>
        <translation>These dice have fallen, and they stand unless you type over them.</translation>
    </message>
    <message>
        <source>Type the dice or the total of any roll. Wyrdbook rolls those that you leave empty.</source>
        <translation>Type the dice or the total of any roll. Wyrdbook rolls those that you leave empty.</translation>
    </message>
    <message>
        <source>Leave it empty and Wyrdbook rolls.</source>
        <translation>Leave it empty and Wyrdbook rolls.</translation>
    </message>
    <message>
        <source>Roll the rest</source>
        <translation>Roll the rest</translation>
    </message>
    <message>
        <source>Use this result</source>
        <translation>Use this result</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Taken back.</translation>
    </message>
    <message>
        <source>Refund an advance…</source>
        <translation>Refund an advance…</translation>
    </message>
    <message>
        <source>Refund an advance</source>
        <translation>Refund an advance</translation>
    </message>
    <message>
        <source>{name} has bought no advances.</source>
        <translation>{name} has bought no advances.</translation>
    </message>
    <message>
        <source>The character loses what the advance gave, and gets its experience back.</source>
        <translation>The character loses what the advance gave, and gets its experience back.</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Refund</translation>
    </message>
    <message>
        <source>hands “{text}” to {other}</source>
        <translation>hands “{text}” to {other}</translation>
    </message>
    <message>
        <source>Hand over an item</source>
        <translation>Hand over an item</translation>
    </message>
    <message>
        <source>There is nobody else to hand it to.</source>
        <translation>There is nobody else to hand it to.</translation>
    </message>
    <message>
        <source>Who gets it?</source>
        <translation>Who gets it?</translation>
    </message>
    <message>
        <source>Hand it over</source>
        <translation>Hand it over</translation>
    </message>
    <message>
        <source>Hand it to someone…</source>
        <translation>Hand it to someone…</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Take back</translation>
    </message>
    <message>
        <source>What was there before no longer fits the campaign. {fault}</source>
        <translation>What was there before no longer fits the campaign. {fault}</translation>
    </message>
    <message>
        <source>Taken back: {move}</source>
        <translation>Taken back: {move}</translation>
    </message>
    <message>
        <source>{name} is no longer in the campaign.</source>
        <translation>{name} is no longer in the campaign.</translation>
    </message>
    <message>
        <source>That step has been undone.</source>
        <translation>That step has been undone.</translation>
    </message>
    <message>
        <source>That roll was thrown away, so there is nothing to take back.</source>
        <translation>That roll was thrown away, so there is nothing to take back.</translation>
    </message>
    <message>
        <source>That step is taken back already.</source>
        <translation>That step is taken back already.</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Retired</translation>
    </message>
    <message>
        <source>“{move}” (step {number})</source>
        <translation>“{move}” (step {number})</translation>
    </message>
    <message>
        <source>and {number} more</source>
        <translation>and {number} more</translation>
    </message>
    <message>
        <source>Later steps rest on someone or something that this step made: {steps}. Take those back first.</source>
        <translation>Later steps rest on someone or something that this step made: {steps}. Take those back first.</translation>
    </message>
    <message>
        <source>These have changed since. Tick any that should go back too.</source>
        <translation>These have changed since. Tick any that should go back too.</translation>
    </message>
    <message>
        <source>Take back this step</source>
        <translation>Take back this step</translation>
    </message>
    <message>
        <source>All the later steps stay.</source>
        <translation>All the later steps stay.</translation>
    </message>
    <message>
        <source>A Scene has ended since, so whatever lasts for a Scene stays as it is.</source>
        <translation>A Scene has ended since, so whatever lasts for a Scene stays as it is.</translation>
    </message>
    <message>
        <source>The turn has moved on since, so the order of turns stays as it is.</source>
        <translation>The turn has moved on since, so the order of turns stays as it is.</translation>
    </message>
    <message>
        <source>Some of what it changed has been removed since.</source>
        <translation>Some of what it changed has been removed since.</translation>
    </message>
    <message>
        <source>A death followed this step, and is not judged again: {names}.</source>
        <translation>A death followed this step, and is not judged again: {names}.</translation>
    </message>
    <message>
        <source>A Level Up followed this step, and is not judged again: {names}.</source>
        <translation>A Level Up followed this step, and is not judged again: {names}.</translation>
    </message>
    <message>
        <source>Now: {now}. Before the step: {was}.</source>
        <translation>Now: {now}. Before the step: {was}.</translation>
    </message>
    <message>
        <source>The step that it took back or brought back has been ruled on again since.</source>
        <translation>The step that it took back or brought back has been ruled on again since.</translation>
    </message>
    <message>
        <source>“{text}” is back</source>
        <translation>“{text}” is back</translation>
    </message>
    <message>
        <source>“{text}” is removed</source>
        <translation>“{text}” is removed</translation>
    </message>
    <message>
        <source>the change to “{text}” is reversed</source>
        <translation>the change to “{text}” is reversed</translation>
    </message>
    <message>
        <source>{other} is in the Scene again.</source>
        <translation>{other} is in the Scene again.</translation>
    </message>
    <message>
        <source>{other} is no longer in the Scene.</source>
        <translation>{other} is no longer in the Scene.</translation>
    </message>
    <message>
        <source>Developments</source>
        <translation>Developments</translation>
    </message>
    <message>
        <source>Prep</source>
        <translation>Prep</translation>
    </message>
    <message>
        <source>People</source>
        <translation>People</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Deleted pages</source>
        <translation>Deleted pages</translation>
    </message>
    <message>
        <source>No page is shown to the players, so their version of the Notebook is empty.</source>
        <translation>No page is shown to the players, so their version of the Notebook is empty.</translation>
    </message>
    <message>
        <source>The Notebook is empty.</source>
        <translation>The Notebook is empty.</translation>
    </message>
    <message>
        <source>Stat block</source>
        <translation>Stat block</translation>
    </message>
    <message>
        <source>the Notebook is exported only into a new or empty folder.</source>
        <translation>the Notebook is exported only into a new or empty folder.</translation>
    </message>
    <message>
        <source>The page is too long: its two sides can hold at most 1 MB together.</source>
        <translation>The page is too long: its two sides can hold at most 1 MB together.</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>marked</translation>
    </message>
    <message>
        <source>write the Notebook to a folder of Markdown files</source>
        <translation>write the Notebook to a folder of Markdown files</translation>
    </message>
    <message>
        <source>a new or empty folder</source>
        <translation>a new or empty folder</translation>
    </message>
    <message>
        <source>also write what is hidden from the players</source>
        <translation>also write what is hidden from the players</translation>
    </message>
    <message>
        <source>Export the Notebook</source>
        <translation>Export the Notebook</translation>
    </message>
    <message>
        <source>Only the players&apos; side of the pages that are shown to them: {count}.</source>
        <translation>Only the players&apos; side of the pages that are shown to them: {count}.</translation>
    </message>
    <message>
        <source>Both sides of every page, with the stat blocks and all your secrets.</source>
        <translation>Both sides of every page, with the stat blocks and all your secrets.</translation>
    </message>
    <message>
        <source>The pages are saved as Markdown files in a new folder, which Obsidian can open.</source>
        <translation>The pages are saved as Markdown files in a new folder, which Obsidian can open.</translation>
    </message>
    <message>
        <source>Choose where…</source>
        <translation>Choose where…</translation>
    </message>
    <message>
        <source>Choose where to make the new folder</source>
        <translation>Choose where to make the new folder</translation>
    </message>
    <message>
        <source>for the GM</source>
        <translation>for the GM</translation>
    </message>
    <message>
        <source>for the players</source>
        <translation>for the players</translation>
    </message>
    <message>
        <source>The Notebook is exported</source>
        <translation>The Notebook is exported</translation>
    </message>
    <message>
        <source>Open the sheet</source>
        <translation>Open the sheet</translation>
    </message>
    <message>
        <source>Mentioned in</source>
        <translation>Mentioned in</translation>
    </message>
    <message>
        <source>Search for the rest</source>
        <translation>Search for the rest</translation>
    </message>
    <message>
        <source>Not saved yet, but kept as a draft. {reason}</source>
        <translation>Not saved yet, but kept as a draft. {reason}</translation>
    </message>
    <message>
        <source>This page is damaged in the file. Check its text: an older version may be in a backup.</source>
        <translation>This page is damaged in the file. Check its text: an older version may be in a backup.</translation>
    </message>
    <message>
        <source>Add a stat block…</source>
        <translation>Add a stat block…</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Bring it back</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>Delete for good…</translation>
    </message>
    <message>
        <source>This page is deleted.</source>
        <translation>This page is deleted.</translation>
    </message>
    <message>
        <source>Hide from the players</source>
        <translation>Hide from the players</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Unpin</translation>
    </message>
    <message>
        <source>Pin to the Scene</source>
        <translation>Pin to the Scene</translation>
    </message>
    <message>
        <source>More about this page</source>
        <translation>More about this page</translation>
    </message>
    <message>
        <source>Delete the page</source>
        <translation>Delete the page</translation>
    </message>
    <message>
        <source>Forget the stat block</source>
        <translation>Forget the stat block</translation>
    </message>
    <message>
        <source>The page has moved to “Deleted pages”, at the end of the list.</source>
        <translation>The page has moved to “Deleted pages”, at the end of the list.</translation>
    </message>
    <message>
        <source>Delete for good?</source>
        <translation>Delete for good?</translation>
    </message>
    <message>
        <source>“{title}” can&apos;t be brought back after this.</source>
        <translation>“{title}” can&apos;t be brought back after this.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Search the Notebook and the journal</source>
        <translation>Search the Notebook and the journal</translation>
    </message>
    <message>
        <source>New page</source>
        <translation>New page</translation>
    </message>
    <message>
        <source>No page is shown to the players. Press F9 to see the GM&apos;s material.</source>
        <translation>No page is shown to the players. Press F9 to see the GM&apos;s material.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notebook</translation>
    </message>
    <message>
        <source>Keep your people, places and prep here. Each page has a side for you and a side that you can show to the players, and a page that you pin is at hand in the Scene.</source>
        <translation>Keep your people, places and prep here. Each page has a side for you and a side that you can show to the players, and a page that you pin is at hand in the Scene.</translation>
    </message>
    <message>
        <source>Foe with a stat block</source>
        <translation>Foe with a stat block</translation>
    </message>
    <message>
        <source>Pinned to the Scene</source>
        <translation>Pinned to the Scene</translation>
    </message>
    <message>
        <source>Notes on sheets</source>
        <translation>Notes on sheets</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nothing found</translation>
    </message>
    <message>
        <source>Markdown: **bold**, # heading, - [ ] tick box, [[link]]</source>
        <translation>Markdown: **bold**, # heading, - [ ] tick box, [[link]]</translation>
    </message>
    <message>
        <source>not shown yet</source>
        <translation>not shown yet</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Write</translation>
    </message>
    <message>
        <source>in the Scene</source>
        <translation>in the Scene</translation>
    </message>
    <message>
        <source>Fresh copies</source>
        <translation>Fresh copies</translation>
    </message>
    <message>
        <source>Bring in {count}</source>
        <translation>Bring in {count}</translation>
    </message>
    <message>
        <source>Prep</source>
        <comment>one page</comment>
        <translation>Prep</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>page</comment>
        <translation>Place</translation>
    </message>
    <message>
        <source>Rename the page</source>
        <translation>Rename the page</translation>
    </message>
    <message>
        <source>Links to the old title will still lead here.</source>
        <translation>Links to the old title will still lead here.</translation>
    </message>
    <message>
        <source>This link has no page yet.</source>
        <translation>This link has no page yet.</translation>
    </message>
    <message>
        <source>Title</source>
        <comment>of a page</comment>
        <translation>Title</translation>
    </message>
    <message>
        <source>Make the page</source>
        <translation>Make the page</translation>
    </message>
    <message>
        <source>It holds the whole party and the latest steps. Older journal entries or some pages are missing: the original can&apos;t be read, and no backup reaches them.</source>
        <translation>It holds the whole party and the latest steps. Older journal entries or some pages are missing: the original can&apos;t be read, and no backup reaches them.</translation>
    </message>
    <message>
        <source>Export the Notebook as Markdown…</source>
        <translation>Export the Notebook as Markdown…</translation>
    </message>
    <message>
        <source>+10 to a test, before the roll</source>
        <translation>+10 to a test, before the roll</translation>
    </message>
    <message>
        <source>removes {dice} Fatigue</source>
        <translation>removes {dice} Fatigue</translation>
    </message>
    <message>
        <source>{dice}, once you have Fatigue</source>
        <translation>{dice}, once you have Fatigue</translation>
    </message>
    <message>
        <source>restores {dice} Wounds</source>
        <translation>restores {dice} Wounds</translation>
    </message>
    <message>
        <source>{dice}, once you are hurt</source>
        <translation>{dice}, once you are hurt</translation>
    </message>
    <message>
        <source>after your next test</source>
        <translation>after your next test</translation>
    </message>
    <message>
        <source>after Phenomena or Perils</source>
        <translation>after Phenomena or Perils</translation>
    </message>
    <message>
        <source>roll again: {table}</source>
        <translation>roll again: {table}</translation>
    </message>
    <message>
        <source>Weapon Skill</source>
        <comment>on a narrow tile</comment>
        <translation>Weapon Skill</translation>
    </message>
    <message>
        <source>Ballistic Skill</source>
        <comment>on a narrow tile</comment>
        <translation>Ballistic Skill</translation>
    </message>
    <message>
        <source>Add gear, a talent, a status…</source>
        <translation>Add gear, a talent, a status…</translation>
    </message>
    <message>
        <source>No Fate Point is ready.</source>
        <translation>No Fate Point is ready.</translation>
    </message>
    <message>
        <source>You don&apos;t make this Move yourself. It applies, or is offered, when its moment comes.</source>
        <translation>You don&apos;t make this Move yourself. It applies, or is offered, when its moment comes.</translation>
    </message>
    <message>
        <source>It comes when you have marked {number} XP.</source>
        <translation>It comes when you have marked {number} XP.</translation>
    </message>
    <message>
        <source>It begins by itself when you mark your last Condition.</source>
        <translation>It begins by itself when you mark your last Condition.</translation>
    </message>
    <message>
        <source>It is offered when two characters have full Depth toward each other.</source>
        <translation>It is offered when two characters have full Depth toward each other.</translation>
    </message>
    <message>
        <source>The Move offers it as soon as its dice have fallen.</source>
        <translation>The Move offers it as soon as its dice have fallen.</translation>
    </message>
    <message>
        <source>+1 to a Move, before the roll</source>
        <translation>+1 to a Move, before the roll</translation>
    </message>
    <message>
        <source>offered right after each roll</source>
        <translation>offered right after each roll</translation>
    </message>
    <message>
        <source>Open the ritual&apos;s checklist</source>
        <translation>Open the ritual&apos;s checklist</translation>
    </message>
    <message>
        <source>Ritual: {effect}</source>
        <translation>Ritual: {effect}</translation>
    </message>
    <message>
        <source>{done} of {count}</source>
        <translation>{done} of {count}</translation>
    </message>
    <message>
        <source>Add gear, a Bond, a Struggle…</source>
        <translation>Add gear, a Bond, a Struggle…</translation>
    </message>
    <message>
        <source>A roll made at the table…</source>
        <translation>A roll made at the table…</translation>
    </message>
    <message>
        <source>no point is left to burn</source>
        <translation>no point is left to burn</translation>
    </message>
    <message>
        <source>at death: lose a point, and live</source>
        <translation>at death: lose a point, and live</translation>
    </message>
    <message>
        <source>lose a point for good, and live</source>
        <translation>lose a point for good, and live</translation>
    </message>
    <message numerus="yes">
        <source>%n ready</source>
        <translation>
            <numerusform>%n ready</numerusform>
            <numerusform>%n ready</numerusform>
        </translation>
    </message>
    <message>
        <source>none ready</source>
        <translation>none ready</translation>
    </message>
    <message numerus="yes">
        <source>%n return(s) next session</source>
        <translation>
            <numerusform>%n returns next session</numerusform>
            <numerusform>%n return next session</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n burnt</source>
        <translation>
            <numerusform>%n burnt</numerusform>
            <numerusform>%n burnt</numerusform>
        </translation>
    </message>
    <message>
        <source>Spend a point on a roll made at the table, or award one</source>
        <translation>Spend a point on a roll made at the table, or award one</translation>
    </message>
    <message>
        <source>bleeds to death</source>
        <translation>bleeds to death</translation>
    </message>
    <message>
        <source>No longer required. {requirement}</source>
        <translation>No longer required. {requirement}</translation>
    </message>
    <message>
        <source>{number} XP each</source>
        <translation>{number} XP each</translation>
    </message>
    <message>
        <source>nobody yet</source>
        <translation>nobody yet</translation>
    </message>
    <message>
        <source>Gained Depth tonight: {names}.</source>
        <translation>Gained Depth tonight: {names}.</translation>
    </message>
    <message>
        <source>One character is enough for all.</source>
        <translation>One character is enough for all.</translation>
    </message>
    <message>
        <source>No Depth was marked in the app tonight.</source>
        <translation>No Depth was marked in the app tonight.</translation>
    </message>
    <message>
        <source>Any of the three, or all of them, is one yes.</source>
        <translation>Any of the three, or all of them, is one yes.</translation>
    </message>
    <message>
        <source>Beaten tonight: {names}.</source>
        <translation>Beaten tonight: {names}.</translation>
    </message>
    <message>
        <source>Reached tonight: {names}.</source>
        <translation>Reached tonight: {names}.</translation>
    </message>
    <message>
        <source>Rituals completed: {names}.</source>
        <translation>Rituals completed: {names}.</translation>
    </message>
    <message>
        <source>Made a successful Spout Lore or Unearth Secrets: {names}.</source>
        <translation>Made a successful Spout Lore or Unearth Secrets: {names}.</translation>
    </message>
    <message>
        <source>It must be something that the party didn&apos;t know before.</source>
        <translation>It must be something that the party didn&apos;t know before.</translation>
    </message>
    <message>
        <source>Roll 2d6 with no stat. You may get up again, or die in this Scene.</source>
        <translation>Roll 2d6 with no stat. You may get up again, or die in this Scene.</translation>
    </message>
    <message>
        <source>Do the deed and die</source>
        <translation>Do the deed and die</translation>
    </message>
    <message>
        <source>For the journal. You may also leave them for the moment of death.</source>
        <translation>For the journal. You may also leave them for the moment of death.</translation>
    </message>
    <message>
        <source>Accept your doom</source>
        <translation>Accept your doom</translation>
    </message>
    <message>
        <source>Refuse, and be doomed</source>
        <translation>Refuse, and be doomed</translation>
    </message>
    <message>
        <source>Take the Advancement</source>
        <translation>Take the Advancement</translation>
    </message>
    <message>
        <source>Leave it for later</source>
        <translation>Leave it for later</translation>
    </message>
    <message>
        <source>Take the Move</source>
        <translation>Take the Move</translation>
    </message>
    <message>
        <source>Next: choose a Path</source>
        <translation>Next: choose a Path</translation>
    </message>
    <message>
        <source>Next: choose a Move</source>
        <translation>Next: choose a Move</translation>
    </message>
    <message numerus="yes">
        <source>%n of these left</source>
        <translation>
            <numerusform>%n of these left</numerusform>
            <numerusform>%n of these left</numerusform>
        </translation>
    </message>
    <message>
        <source>from level {level}</source>
        <translation>from level {level}</translation>
    </message>
    <message>
        <source>Take the Path</source>
        <translation>Take the Path</translation>
    </message>
    <message>
        <source>Pitch camp to play the evening out: talks, other Moves, even a fight. Everyone rests when you finish it. If there is nothing to play, pitch and finish at once.</source>
        <translation>Pitch camp to play the evening out: talks, other Moves, even a fight. Everyone rests when you finish it. If there is nothing to play, pitch and finish at once.</translation>
    </message>
    <message>
        <source>Mag: the GM says how great the magic is, and may set that many requirements</source>
        <translation>Mag: the GM says how great the magic is, and may set that many requirements</translation>
    </message>
    <message>
        <source>Next: the font of power</source>
        <translation>Next: the font of power</translation>
    </message>
    <message>
        <source>A ritual draws its power from an object, a person or a place. The GM says whether yours will do.</source>
        <translation>A ritual draws its power from an object, a person or a place. The GM says whether yours will do.</translation>
    </message>
    <message>
        <source>Next: the requirements</source>
        <translation>Next: the requirements</translation>
    </message>
    <message>
        <source>The GM ticks from 1 to {most}. The ritual works once all of them are met, in any order.</source>
        <translation>The GM ticks from 1 to {most}. The ritual works once all of them are met, in any order.</translation>
    </message>
    <message>
        <source>At this mag the GM ticks one. The ritual works once it is met.</source>
        <translation>At this mag the GM ticks one. The ritual works once it is met.</translation>
    </message>
    <message>
        <source>Reword the effect or the font</source>
        <translation>Reword the effect or the font</translation>
    </message>
    <message>
        <source>Tick a requirement to add it to the ritual, or untick one to drop it.</source>
        <translation>Tick a requirement to add it to the ritual, or untick one to drop it.</translation>
    </message>
    <message>
        <source>Nothing would be left to meet. To complete the ritual, tick what is left on its card.</source>
        <translation>Nothing would be left to meet. To complete the ritual, tick what is left on its card.</translation>
    </message>
    <message>
        <source>End the journey</source>
        <translation>End the journey</translation>
    </message>
    <message>
        <source>The pace</source>
        <translation>The pace</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>How it ends</translation>
    </message>
    <message>
        <source>The name of a place</source>
        <translation>The name of a place</translation>
    </message>
    <message>
        <source>Next: the pace</source>
        <translation>Next: the pace</translation>
    </message>
    <message>
        <source>You pay for the pace first. Then the leader rolls 2d6, and adds the pace&apos;s number.</source>
        <translation>You pay for the pace first. Then the leader rolls 2d6, and adds the pace&apos;s number.</translation>
    </message>
    <message>
        <source>Set out</source>
        <translation>Set out</translation>
    </message>
    <message>
        <source>You arrive, with a boon</source>
        <translation>You arrive, with a boon</translation>
    </message>
    <message>
        <source>You arrive, with one trouble</source>
        <translation>You arrive, with one trouble</translation>
    </message>
    <message>
        <source>What must be done?</source>
        <translation>What must be done?</translation>
    </message>
    <message>
        <source>It will take days, weeks or months</source>
        <translation>It will take days, weeks or months</translation>
    </message>
    <message>
        <source>What is needed?</source>
        <translation>What is needed?</translation>
    </message>
    <message>
        <source>It will be unreliable or limited</source>
        <translation>It will be unreliable or limited</translation>
    </message>
    <message>
        <source>Which of the two?</source>
        <translation>Which of the two?</translation>
    </message>
    <message>
        <source>The party will run a risk</source>
        <translation>The party will run a risk</translation>
    </message>
    <message>
        <source>What is the risk?</source>
        <translation>What is the risk?</translation>
    </message>
    <message>
        <source>Who must help?</source>
        <translation>Who must help?</translation>
    </message>
    <message>
        <source>What must be destroyed?</source>
        <translation>What must be destroyed?</translation>
    </message>
    <message>
        <source>A ritual needs at least one requirement.</source>
        <translation>A ritual needs at least one requirement.</translation>
    </message>
    <message numerus="yes">
        <source>Mag {mag} allows %n requirement(s). Take one off, or raise the mag.</source>
        <translation>
            <numerusform>Mag {mag} allows %n requirement. Take one off, or raise the mag.</numerusform>
            <numerusform>Mag {mag} allows %n requirements. Take one off, or raise the mag.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick a requirement to go on.</source>
        <translation>Tick a requirement to go on.</translation>
    </message>
    <message>
        <source>About the Extra Moves</source>
        <translation>About the Extra Moves</translation>
    </message>
    <message>
        <source>These seven Moves come up less often than the Core Moves, so there is no need to learn them by heart. Each has a wizard that takes you through it when its moment comes.</source>
        <translation>These seven Moves come up less often than the Core Moves, so there is no need to learn them by heart. Each has a wizard that takes you through it when its moment comes.</translation>
    </message>
    <message>
        <source>Someone deepened a Relationship</source>
        <translation>Someone deepened a Relationship</translation>
    </message>
    <message>
        <source>We beat a real danger, reached a new place or found a treasure to remember</source>
        <translation>We beat a real danger, reached a new place or found a treasure to remember</translation>
    </message>
    <message>
        <source>We learned an important new thing about the world or its people</source>
        <translation>We learned an important new thing about the world or its people</translation>
    </message>
    <message>
        <source>Answer as a group: each yes gives everyone 1 XP. If you can’t agree, the GM decides.</source>
        <translation>Answer as a group: each yes gives everyone 1 XP. If you can’t agree, the GM decides.</translation>
    </message>
    <message>
        <source>A boon that seems dull now may still pay off later.</source>
        <translation>A boon that seems dull now may still pay off later.</translation>
    </message>
    <message>
        <source>When you cross hostile land to a place that you can name, choose a leader and a pace, and pay for the pace. Wandering or exploring is another Move, such as Unearth Secrets.</source>
        <translation>When you cross hostile land to a place that you can name, choose a leader and a pace, and pay for the pace. Wandering or exploring is another Move, such as Unearth Secrets.</translation>
    </message>
    <message>
        <source>No Fate Point is burned, and the death stands.</source>
        <translation>No Fate Point is burned, and the death stands.</translation>
    </message>
    <message>
        <source>{change}, for good</source>
        <translation>{change}, for good</translation>
    </message>
    <message>
        <source>ends</source>
        <comment>an effect</comment>
        <translation>ends</translation>
    </message>
    <message>
        <source>until the fight or the Scene ends</source>
        <translation>until the fight or the Scene ends</translation>
    </message>
    <message>
        <source>How does {name} survive? The GM says; plain luck is enough.</source>
        <translation>How does {name} survive? The GM says; plain luck is enough.</translation>
    </message>
    <message>
        <source>The sheet is kept, and so are its Fate Points. {name} takes no further part.</source>
        <translation>The sheet is kept, and so are its Fate Points. {name} takes no further part.</translation>
    </message>
    <message>
        <source>Burn a Fate Point and live</source>
        <translation>Burn a Fate Point and live</translation>
    </message>
    <message>
        <source>Accept the death</source>
        <translation>Accept the death</translation>
    </message>
    <message>
        <source>Fate can still step in, even with a point that was spent tonight.</source>
        <translation>Fate can still step in, even with a point that was spent tonight.</translation>
    </message>
    <message>
        <source>How did session {number} go?</source>
        <translation>How did session {number} go?</translation>
    </message>
    <message>
        <source>End the session</source>
        <translation>End the session</translation>
    </message>
    <message>
        <source>The ritual is complete. The magic happens now.</source>
        <translation>The ritual is complete. The magic happens now.</translation>
    </message>
    <message>
        <source>+ one more</source>
        <translation>+ one more</translation>
    </message>
    <message>
        <source>armor&#xa0;{number}</source>
        <translation>armor&#xa0;{number}</translation>
    </message>
    <message>
        <source>Give a status…</source>
        <translation>Give a status…</translation>
    </message>
    <message>
        <source>Set the initiative…</source>
        <translation>Set the initiative…</translation>
    </message>
    <message>
        <source>Roll initiative</source>
        <translation>Roll initiative</translation>
    </message>
    <message>
        <source>Raise the tension</source>
        <translation>Raise the tension</translation>
    </message>
    <message>
        <source>Make a character pay a cost: HP, a Condition or a use of an item.</source>
        <translation>Make a character pay a cost: HP, a Condition or a use of an item.</translation>
    </message>
    <message>
        <source>Make the situation worse.</source>
        <translation>Make the situation worse.</translation>
    </message>
    <message>
        <source>Skip to the middle of the action.</source>
        <translation>Skip to the middle of the action.</translation>
    </message>
    <message>
        <source>Ease the tension</source>
        <translation>Ease the tension</translation>
    </message>
    <message>
        <source>Give them a moment to rest or talk.</source>
        <translation>Give them a moment to rest or talk.</translation>
    </message>
    <message>
        <source>Make the situation better.</source>
        <translation>Make the situation better.</translation>
    </message>
    <message>
        <source>Ask the players</source>
        <translation>Ask the players</translation>
    </message>
    <message>
        <source>Ask someone to describe something.</source>
        <translation>Ask someone to describe something.</translation>
    </message>
    <message>
        <source>Give them a decision that matters.</source>
        <translation>Give them a decision that matters.</translation>
    </message>
    <message>
        <source>Just deal the weapon&apos;s damage, with no Trade Blows.</source>
        <translation>Just deal the weapon&apos;s damage, with no Trade Blows.</translation>
    </message>
    <message>
        <source>Clear “{name}”</source>
        <translation>Clear “{name}”</translation>
    </message>
    <message>
        <source>Mark “{name}”</source>
        <translation>Mark “{name}”</translation>
    </message>
    <message>
        <source>Next:</source>
        <translation>Next:</translation>
    </message>
    <message>
        <source>If opposed:</source>
        <translation>If opposed:</translation>
    </message>
    <message>
        <source>Advance</source>
        <comment>a Threat</comment>
        <translation>Advance</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>Just now</translation>
    </message>
    <message>
        <source>Foes and NPCs</source>
        <translation>Foes and NPCs</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>Turn order</translation>
    </message>
    <message>
        <source>Take damage…</source>
        <translation>Take damage…</translation>
    </message>
    <message>
        <source>Heal…</source>
        <translation>Heal…</translation>
    </message>
    <message>
        <source>Take the fallen out of the Scene</source>
        <translation>Take the fallen out of the Scene</translation>
    </message>
    <message>
        <source>Take them all out of the Scene</source>
        <translation>Take them all out of the Scene</translation>
    </message>
    <message>
        <source>Scene {number}</source>
        <translation>Scene {number}</translation>
    </message>
    <message>
        <source>a fight is on</source>
        <translation>a fight is on</translation>
    </message>
    <message>
        <source>The GM&apos;s turn</source>
        <translation>The GM&apos;s turn</translation>
    </message>
    <message>
        <source>{name} acts now</source>
        <translation>{name} acts now</translation>
    </message>
    <message>
        <source>The GM&apos;s material is hidden. F9 shows it again.</source>
        <translation>The GM&apos;s material is hidden. F9 shows it again.</translation>
    </message>
    <message>
        <source>Nobody else is here. “Bring in…” adds foes and NPCs.</source>
        <translation>Nobody else is here. “Bring in…” adds foes and NPCs.</translation>
    </message>
    <message>
        <source>GM Moves</source>
        <translation>GM Moves</translation>
    </message>
    <message>
        <source>A miss: the GM makes a Move.</source>
        <translation>A miss: the GM makes a Move.</translation>
    </message>
    <message>
        <source>Initiative {number}: {name}</source>
        <translation>Initiative {number}: {name}</translation>
    </message>
    <message>
        <source>acts now</source>
        <translation>acts now</translation>
    </message>
    <message>
        <source>Click to change the initiative.</source>
        <translation>Click to change the initiative.</translation>
    </message>
    <message>
        <source>Click to deal damage or to heal.</source>
        <translation>Click to deal damage or to heal.</translation>
    </message>
    <message>
        <source>Moves: {name}</source>
        <translation>Moves: {name}</translation>
    </message>
    <message>
        <source>That weapon is no longer on the sheet, so the attack can&apos;t be rerolled.</source>
        <translation>That weapon is no longer on the sheet, so the attack can&apos;t be rerolled.</translation>
    </message>
    <message>
        <source>Rerolled</source>
        <translation>Rerolled</translation>
    </message>
    <message>
        <source>Type your dice or the total, or pick a row. Leave it all empty and Wyrdbook rolls.</source>
        <translation>Type your dice or the total, or pick a row. Leave it all empty and Wyrdbook rolls.</translation>
    </message>
    <message>
        <source>A total has every bonus in it. Leave the boxes empty and Wyrdbook rolls.</source>
        <translation>A total has every bonus in it. Leave the boxes empty and Wyrdbook rolls.</translation>
    </message>
    <message>
        <source>Also here</source>
        <translation>Also here</translation>
    </message>
    <message>
        <source>Dice were thrown after that number. Go back to before them to change it.</source>
        <translation>Dice were thrown after that number. Go back to before them to change it.</translation>
    </message>
    <message>
        <source>More for this step</source>
        <translation>More for this step</translation>
    </message>
    <message>
        <source>Take back this step…</source>
        <translation>Take back this step…</translation>
    </message>
    <message>
        <source>Take back and redo…</source>
        <translation>Take back and redo…</translation>
    </message>
    <message>
        <source>Not in the turn order</source>
        <translation>Not in the turn order</translation>
    </message>
    <message>
        <source>Show the Scene</source>
        <translation>Show the Scene</translation>
    </message>
    <message>
        <source>Your Bond is now “{name}”.</source>
        <translation>Your Bond is now “{name}”.</translation>
    </message>
    <message>
        <source>Forge the Bond</source>
        <translation>Forge the Bond</translation>
    </message>
    <message>
        <source>Every roll with that stat goes better.</source>
        <translation>Every roll with that stat goes better.</translation>
    </message>
    <message>
        <source>Gain its first Move, and open its advanced ones.</source>
        <translation>Gain its first Move, and open its advanced ones.</translation>
    </message>
    <message>
        <source>Something weighs on you. Resolving it is a free level.</source>
        <translation>Something weighs on you. Resolving it is a free level.</translation>
    </message>
    <message>
        <source>Learn an advanced Move of one of your Paths.</source>
        <translation>Learn an advanced Move of one of your Paths.</translation>
    </message>
    <message>
        <source>Name it, and it joins your gear.</source>
        <translation>Name it, and it joins your gear.</translation>
    </message>
    <message>
        <source>Minor</source>
        <comment>mag</comment>
        <translation>Minor</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>mag</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Major</source>
        <comment>mag</comment>
        <translation>Major</translation>
    </message>
    <message>
        <source>High</source>
        <comment>mag</comment>
        <translation>High</translation>
    </message>
    <message>
        <source>Mythical</source>
        <comment>mag</comment>
        <translation>Mythical</translation>
    </message>
    <message>
        <source>The dice are its usual damage or healing. A mythical effect may have a mag above 4.</source>
        <translation>The dice are its usual damage or healing. A mythical effect may have a mag above 4.</translation>
    </message>
    <message>
        <source>The road goes badly</source>
        <translation>The road goes badly</translation>
    </message>
    <message>
        <source>{name} clears:</source>
        <translation>{name} clears:</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
    <message>
        <source>{number} damage ({place})</source>
        <translation>{number} damage ({place})</translation>
    </message>
    <message>
        <source>{number} damage</source>
        <translation>{number} damage</translation>
    </message>
    <message>
        <source>{hits}: {damage}.</source>
        <translation>{hits}: {damage}.</translation>
    </message>
    <message>
        <source>{name} takes {hits}.</source>
        <translation>{name} takes {hits}.</translation>
    </message>
    <message>
        <source>{name} takes {hits}, but loses no Wounds.</source>
        <translation>{name} takes {hits}, but loses no Wounds.</translation>
    </message>
    <message numerus="yes">
        <source>{name} takes {hits} and loses %n Wound(s).</source>
        <translation>
            <numerusform>{name} takes {hits} and loses %n Wound.</numerusform>
            <numerusform>{name} takes {hits} and loses %n Wounds.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide the hits</source>
        <translation>Hide the hits</translation>
    </message>
    <message>
        <source>Show each hit</source>
        <translation>Show each hit</translation>
    </message>
    <message>
        <source>Rest</source>
        <comment>button</comment>
        <translation>Rest</translation>
    </message>
    <message>
        <source>Help them</source>
        <translation>Help them</translation>
    </message>
    <message>
        <source>Mark {condition}</source>
        <translation>Mark {condition}</translation>
    </message>
    <message>
        <source>Clear {condition}</source>
        <translation>Clear {condition}</translation>
    </message>
    <message>
        <source>Add to the gear</source>
        <translation>Add to the gear</translation>
    </message>
    <message>
        <source>Influence {number} is kept as Infamy.</source>
        <translation>Influence {number} is kept as Infamy.</translation>
    </message>
    <message>
        <source>The file gives no prices for its advances, so check the unspent experience.</source>
        <translation>The file gives no prices for its advances, so check the unspent experience.</translation>
    </message>
    <message>
        <source>The file doesn&apos;t store the unspent experience, so it is the total less the prices of what was bought.</source>
        <translation>The file doesn&apos;t store the unspent experience, so it is the total less the prices of what was bought.</translation>
    </message>
    <message>
        <source>{owner} ({thing})</source>
        <translation>{owner} ({thing})</translation>
    </message>
    <message>
        <source>“{text}” is not a damage type here.</source>
        <translation>“{text}” is not a damage type here.</translation>
    </message>
    <message>
        <source>its other profiles</source>
        <translation>its other profiles</translation>
    </message>
    <message>
        <source>{name}: the damage “{text}” can&apos;t be rolled, and is only in its text.</source>
        <translation>{name}: the damage “{text}” can&apos;t be rolled, and is only in its text.</translation>
    </message>
    <message>
        <source>{name} tests {skill}, so its modifier includes the present training, {step}.</source>
        <translation>{name} tests {skill}, so its modifier includes the present training, {step}.</translation>
    </message>
    <message>
        <source>{name} tests {tested} in Foundry, and Willpower here.</source>
        <translation>{name} tests {tested} in Foundry, and Willpower here.</translation>
    </message>
    <message>
        <source>Contained</source>
        <translation>Contained</translation>
    </message>
    <message>
        <source>Mighty</source>
        <translation>Mighty</translation>
    </message>
    <message>
        <source>{bonus} to hit</source>
        <translation>{bonus} to hit</translation>
    </message>
    <message>
        <source>In the party: a player&apos;s character</source>
        <translation>In the party: a player&apos;s character</translation>
    </message>
    <message>
        <source>In the Notebook: an important NPC, with Fate Points</source>
        <translation>In the Notebook: an important NPC, with Fate Points</translation>
    </message>
    <message>
        <source>In the Notebook: an NPC or a foe</source>
        <translation>In the Notebook: an NPC or a foe</translation>
    </message>
    <message>
        <source>“{name}” is a character of Dungeon World&apos;s first edition, whose stats and Moves differ from those of the second. Create the character anew here.</source>
        <translation>“{name}” is a character of Dungeon World&apos;s first edition, whose stats and Moves differ from those of the second. Create the character anew here.</translation>
    </message>
    <message>
        <source>“{name}” is a monster of Dungeon World&apos;s first edition, and Wyrdbook plays the second. Write its stat block in the Notebook. The file gives it HP {hp}, armor {armor} and damage {damage}.</source>
        <translation>“{name}” is a monster of Dungeon World&apos;s first edition, and Wyrdbook plays the second. Write its stat block in the Notebook. The file gives it HP {hp}, armor {armor} and damage {damage}.</translation>
    </message>
    <message>
        <source>of new d100 characters: pc, or important_npc or npc for the Notebook</source>
        <translation>of new d100 characters: pc, or important_npc or npc for the Notebook</translation>
    </message>
    <message>
        <source>A whole campaign comes as it is, so its characters can&apos;t be given a role.</source>
        <translation>A whole campaign comes as it is, so its characters can&apos;t be given a role.</translation>
    </message>
    <message>
        <source>A character of this game has no role to choose.</source>
        <translation>A character of this game has no role to choose.</translation>
    </message>
    <message>
        <source>The tables are the GM&apos;s. Press F9 to see them.</source>
        <translation>The tables are the GM&apos;s. Press F9 to see them.</translation>
    </message>
    <message>
        <source>{formula} has too many sides, so 1d{limit} is rolled.</source>
        <translation>{formula} has too many sides, so 1d{limit} is rolled.</translation>
    </message>
    <message>
        <source>“{formula}” has a character&apos;s modifier: add it when you roll.</source>
        <translation>“{formula}” has a character&apos;s modifier: add it when you roll.</translation>
    </message>
    <message>
        <source>It has more cells than the limit of 200,000.</source>
        <translation>It has more cells than the limit of 200,000.</translation>
    </message>
    <message>
        <source>“{text}” was read as the header, and not as a row.</source>
        <translation>“{text}” was read as the header, and not as a row.</translation>
    </message>
    <message>
        <source>“{text}” was read as a row, and not as the header.</source>
        <translation>“{text}” was read as a row, and not as the header.</translation>
    </message>
    <message>
        <source>“{text}” is a date. A spreadsheet may have made it of a range such as 1-4.</source>
        <translation>“{text}” is a date. A spreadsheet may have made it of a range such as 1-4.</translation>
    </message>
    <message>
        <source>“{text}” is a date. Format the column as text, and type the range again.</source>
        <translation>“{text}” is a date. Format the column as text, and type the range again.</translation>
    </message>
    <message>
        <source>Each row&apos;s number was read as the highest roll that gives it.</source>
        <translation>Each row&apos;s number was read as the highest roll that gives it.</translation>
    </message>
    <message>
        <source>Each row&apos;s number was read as the lowest roll that gives it.</source>
        <translation>Each row&apos;s number was read as the lowest roll that gives it.</translation>
    </message>
    <message>
        <source>“{text}” is not a weight such as 3 or 12.5%.</source>
        <translation>“{text}” is not a weight such as 3 or 12.5%.</translation>
    </message>
    <message>
        <source>The percentages add up to {total}, and not to 100.</source>
        <translation>The percentages add up to {total}, and not to 100.</translation>
    </message>
    <message>
        <source>The odds were rounded to fit a die of at most {limit} sides.</source>
        <translation>The odds were rounded to fit a die of at most {limit} sides.</translation>
    </message>
    <message>
        <source>Hidden columns and rows of “{sheet}” were left out: {names}.</source>
        <translation>Hidden columns and rows of “{sheet}” were left out: {names}.</translation>
    </message>
    <message>
        <source>A formula has no saved value. Open the workbook in a spreadsheet, and save it again.</source>
        <translation>A formula has no saved value. Open the workbook in a spreadsheet, and save it again.</translation>
    </message>
    <message>
        <source>Roll or range</source>
        <translation>Roll or range</translation>
    </message>
    <message>
        <source>Weight or chance</source>
        <translation>Weight or chance</translation>
    </message>
    <message>
        <source>Lowest roll</source>
        <translation>Lowest roll</translation>
    </message>
    <message>
        <source>Highest roll</source>
        <translation>Highest roll</translation>
    </message>
    <message>
        <source>Second die of d66</source>
        <translation>Second die of d66</translation>
    </message>
    <message>
        <source>Leave out</source>
        <comment>a column</comment>
        <translation>Leave out</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>The first row is a header</translation>
    </message>
    <message>
        <source>Column “{name}”</source>
        <translation>Column “{name}”</translation>
    </message>
    <message>
        <source>Skills and how it fights</source>
        <translation>Skills and how it fights</translation>
    </message>
    <message>
        <source>until the Scene ends</source>
        <translation>until the Scene ends</translation>
    </message>
    <message>
        <source>That row has been applied, so it is too late to tame it.</source>
        <translation>That row has been applied, so it is too late to tame it.</translation>
    </message>
    <message>
        <source>Of all the hits&apos; dice, only the lowest is raised to {number}.</source>
        <translation>Of all the hits&apos; dice, only the lowest is raised to {number}.</translation>
    </message>
    <message>
        <source>The row is not applied to anyone.</source>
        <translation>The row is not applied to anyone.</translation>
    </message>
    <message>
        <source>passes out</source>
        <translation>passes out</translation>
    </message>
    <message>
        <source>No such row is waiting. A row is applied once, in the Scene in which it comes up.</source>
        <translation>No such row is waiting. A row is applied once, in the Scene in which it comes up.</translation>
    </message>
    <message>
        <source>A row&apos;s effects</source>
        <translation>A row&apos;s effects</translation>
    </message>
    <message>
        <source>Who suffers it?</source>
        <translation>Who suffers it?</translation>
    </message>
    <message>
        <source>Leave out anyone who is out of reach, or who passes the test that the row allows.</source>
        <translation>Leave out anyone who is out of reach, or who passes the test that the row allows.</translation>
    </message>
    <message>
        <source>Apply row {number}: {effects}</source>
        <translation>Apply row {number}: {effects}</translation>
    </message>
    <message>
        <source>Apply: {effects}</source>
        <translation>Apply: {effects}</translation>
    </message>
    <message>
        <source>Don&apos;t apply it</source>
        <translation>Don&apos;t apply it</translation>
    </message>
    <message>
        <source>{status} (rounds: {amount})</source>
        <translation>{status} (rounds: {amount})</translation>
    </message>
    <message>
        <source>Wounds −{amount}</source>
        <translation>Wounds −{amount}</translation>
    </message>
    <message>
        <source>Fatigue +{amount}</source>
        <translation>Fatigue +{amount}</translation>
    </message>
    <message>
        <source>“{amount}” must come to between 1 and {limit}.</source>
        <translation>“{amount}” must come to between 1 and {limit}.</translation>
    </message>
    <message>
        <source>Pick the status that lasts for those rounds.</source>
        <translation>Pick the status that lasts for those rounds.</translation>
    </message>
    <message>
        <source>Give both the Characteristics and the damage that they take, or neither.</source>
        <translation>Give both the Characteristics and the damage that they take, or neither.</translation>
    </message>
    <message>
        <source>Give the effect a name.</source>
        <translation>Give the effect a name.</translation>
    </message>
    <message>
        <source>Effects of row {span}</source>
        <translation>Effects of row {span}</translation>
    </message>
    <message>
        <source>a number, or dice such as 1d5</source>
        <translation>a number, or dice such as 1d5</translation>
    </message>
    <message>
        <source>On these tests</source>
        <translation>On these tests</translation>
    </message>
    <message>
        <source>all of them</source>
        <translation>all of them</translation>
    </message>
    <message>
        <source>The effect is potentially lethal</source>
        <translation>The effect is potentially lethal</translation>
    </message>
    <message>
        <source>The Characteristics are lowered for good</source>
        <translation>The Characteristics are lowered for good</translation>
    </message>
    <message>
        <source>The status and the effect end with the Scene</source>
        <translation>The status and the effect end with the Scene</translation>
    </message>
    <message>
        <source>The character passes out</source>
        <translation>The character passes out</translation>
    </message>
    <message>
        <source>The character dies</source>
        <translation>The character dies</translation>
    </message>
    <message>
        <source>Ask who suffers it, as for an area or a test that avoids it</source>
        <translation>Ask who suffers it, as for an area or a test that avoids it</translation>
    </message>
    <message>
        <source>Wounds lost, whatever the armor</source>
        <translation>Wounds lost, whatever the armor</translation>
    </message>
    <message>
        <source>Damage to each of them</source>
        <translation>Damage to each of them</translation>
    </message>
    <message>
        <source>An effect to write on the sheet</source>
        <translation>An effect to write on the sheet</translation>
    </message>
    <message>
        <source>The row&apos;s effects…</source>
        <translation>The row&apos;s effects…</translation>
    </message>
    <message>
        <source>Effects</source>
        <comment>of a table&apos;s row</comment>
        <translation>Effects</translation>
    </message>
    <message>
        <source>A dead relative&apos;s voice</source>
        <translation>A dead relative&apos;s voice</translation>
    </message>
    <message>
        <source>Followed by crows for a day</source>
        <translation>Followed by crows for a day</translation>
    </message>
    <message>
        <source>under the open sky</source>
        <translation>under the open sky</translation>
    </message>
    <message>
        <source>Thorns in the palms</source>
        <translation>Thorns in the palms</translation>
    </message>
    <message>
        <source>An eaten name</source>
        <translation>An eaten name</translation>
    </message>
    <message>
        <source>Spreading salt</source>
        <translation>Spreading salt</translation>
    </message>
    <message>
        <source>An open door</source>
        <translation>An open door</translation>
    </message>
    <message>
        <source>The table&apos;s ruling. The rules say {number}.</source>
        <translation>The table&apos;s ruling. The rules say {number}.</translation>
    </message>
    <message>
        <source>Type a number to overrule the result</source>
        <translation>Type a number to overrule the result</translation>
    </message>
    <message>
        <source>{name} regains</source>
        <translation>{name} regains</translation>
    </message>
    <message>
        <source>{name} loses</source>
        <translation>{name} loses</translation>
    </message>
    <message>
        <source>Out of the fight: {names}.</source>
        <translation>Out of the fight: {names}.</translation>
    </message>
    <message>
        <source>A fight breaks out. Against the party: {names}.</source>
        <translation>A fight breaks out. Against the party: {names}.</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Later</translation>
    </message>
    <message>
        <source>At the table: {names}.</source>
        <translation>At the table: {names}.</translation>
    </message>
    <message>
        <source>New to the party: {names}.</source>
        <translation>New to the party: {names}.</translation>
    </message>
    <message>
        <source>At the end of the session</source>
        <translation>At the end of the session</translation>
    </message>
    <message>
        <source>strikes the deciding blow</source>
        <translation>strikes the deciding blow</translation>
    </message>
    <message>
        <source>{name} ({move}):</source>
        <translation>{name} ({move}):</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} and {last}</translation>
    </message>
    <message>
        <source>{names}: each {deeds}</source>
        <translation>{names}: each {deeds}</translation>
    </message>
    <message>
        <source>{deed} by the table&apos;s ruling</source>
        <translation>{deed} by the table&apos;s ruling</translation>
    </message>
    <message>
        <source>passes the {test} test</source>
        <translation>passes the {test} test</translation>
    </message>
    <message>
        <source>fails the {test} test</source>
        <translation>fails the {test} test</translation>
    </message>
    <message>
        <source>attacks {other} ({text})</source>
        <translation>attacks {other} ({text})</translation>
    </message>
    <message>
        <source>misses {other} ({text})</source>
        <translation>misses {other} ({text})</translation>
    </message>
    <message>
        <source>attacks {other}</source>
        <translation>attacks {other}</translation>
    </message>
    <message>
        <source>misses {other}</source>
        <translation>misses {other}</translation>
    </message>
    <message numerus="yes">
        <source>lands %n hit(s)</source>
        <translation>
            <numerusform>lands %n hit</numerusform>
            <numerusform>lands %n hits</numerusform>
        </translation>
    </message>
    <message>
        <source>rolls again</source>
        <translation>rolls again</translation>
    </message>
    <message>
        <source>rolls too: {result}</source>
        <translation>rolls too: {result}</translation>
    </message>
    <message>
        <source>does it at no cost</source>
        <translation>does it at no cost</translation>
    </message>
    <message>
        <source>does it</source>
        <translation>does it</translation>
    </message>
    <message>
        <source>draws unwanted attention</source>
        <translation>draws unwanted attention</translation>
    </message>
    <message>
        <source>has to give something up</source>
        <translation>has to give something up</translation>
    </message>
    <message>
        <source>makes an opening for an ally</source>
        <translation>makes an opening for an ally</translation>
    </message>
    <message>
        <source>gives the foe an opening</source>
        <translation>gives the foe an opening</translation>
    </message>
    <message>
        <source>loses some gear or prize</source>
        <translation>loses some gear or prize</translation>
    </message>
    <message>
        <source>pays the price of the magic</source>
        <translation>pays the price of the magic</translation>
    </message>
    <message>
        <source>talks them into it</source>
        <translation>talks them into it</translation>
    </message>
    <message>
        <source>talks them into it, with a complication</source>
        <translation>talks them into it, with a complication</translation>
    </message>
    <message>
        <source>gets true answers to two questions</source>
        <translation>gets true answers to two questions</translation>
    </message>
    <message>
        <source>gets a true answer to one question</source>
        <translation>gets a true answer to one question</translation>
    </message>
    <message>
        <source>has to answer a question instead</source>
        <translation>has to answer a question instead</translation>
    </message>
    <message>
        <source>gets by unseen</source>
        <translation>gets by unseen</translation>
    </message>
    <message>
        <source>gets by</source>
        <translation>gets by</translation>
    </message>
    <message>
        <source>raises suspicion</source>
        <translation>raises suspicion</translation>
    </message>
    <message>
        <source>has little time</source>
        <translation>has little time</translation>
    </message>
    <message>
        <source>gets a full answer</source>
        <translation>gets a full answer</translation>
    </message>
    <message>
        <source>finds something important, and understands it</source>
        <translation>finds something important, and understands it</translation>
    </message>
    <message>
        <source>finds something</source>
        <translation>finds something</translation>
    </message>
    <message>
        <source>is put at risk</source>
        <translation>is put at risk</translation>
    </message>
    <message>
        <source>finds something dangerous</source>
        <translation>finds something dangerous</translation>
    </message>
    <message>
        <source>does one last deed, in a blaze of glory</source>
        <translation>does one last deed, in a blaze of glory</translation>
    </message>
    <message>
        <source>defeats Death</source>
        <translation>defeats Death</translation>
    </message>
    <message>
        <source>faces Death and accepts a loss</source>
        <translation>faces Death and accepts a loss</translation>
    </message>
    <message>
        <source>refuses Death&apos;s price, and has one action left</source>
        <translation>refuses Death&apos;s price, and has one action left</translation>
    </message>
    <message>
        <source>faces Death and loses</source>
        <translation>faces Death and loses</translation>
    </message>
    <message>
        <source>reaches the limit</source>
        <translation>reaches the limit</translation>
    </message>
    <message>
        <source>turns on a companion</source>
        <translation>turns on a companion</translation>
    </message>
    <message>
        <source>smashes something that matters</source>
        <translation>smashes something that matters</translation>
    </message>
    <message>
        <source>drifts off alone</source>
        <translation>drifts off alone</translation>
    </message>
    <message>
        <source>overlooks something vital</source>
        <translation>overlooks something vital</translation>
    </message>
    <message>
        <source>collapses</source>
        <translation>collapses</translation>
    </message>
    <message>
        <source>gives up when needed most</source>
        <translation>gives up when needed most</translation>
    </message>
    <message>
        <source>finds somewhere to hide</source>
        <translation>finds somewhere to hide</translation>
    </message>
    <message>
        <source>runs from the danger</source>
        <translation>runs from the danger</translation>
    </message>
    <message>
        <source>tries far too hard</source>
        <translation>tries far too hard</translation>
    </message>
    <message>
        <source>tears into someone</source>
        <translation>tears into someone</translation>
    </message>
    <message>
        <source>reveals a Struggle: “{text}”</source>
        <translation>reveals a Struggle: “{text}”</translation>
    </message>
    <message>
        <source>resolves a Struggle: “{text}”</source>
        <translation>resolves a Struggle: “{text}”</translation>
    </message>
    <message>
        <source>The party arrives early.</source>
        <translation>The party arrives early.</translation>
    </message>
    <message>
        <source>The party arrives on time.</source>
        <translation>The party arrives on time.</translation>
    </message>
    <message>
        <source>The party arrives late.</source>
        <translation>The party arrives late.</translation>
    </message>
    <message>
        <source>The destination is {text}.</source>
        <translation>The destination is {text}.</translation>
    </message>
    <message>
        <source>Someone is on the party&apos;s trail.</source>
        <translation>Someone is on the party&apos;s trail.</translation>
    </message>
    <message>
        <source>The party shakes off someone who was on its trail.</source>
        <translation>The party shakes off someone who was on its trail.</translation>
    </message>
    <message>
        <source>The party meets a danger on the way, and sees it first.</source>
        <translation>The party meets a danger on the way, and sees it first.</translation>
    </message>
    <message>
        <source>The road brings a boon.</source>
        <translation>The road brings a boon.</translation>
    </message>
    <message>
        <source>It is for the ritual “{text}”.</source>
        <translation>It is for the ritual “{text}”.</translation>
    </message>
    <message>
        <source>begins the ritual “{text}” (mag {number})</source>
        <translation>begins the ritual “{text}” (mag {number})</translation>
    </message>
    <message>
        <source>The party rests in camp.</source>
        <translation>The party rests in camp.</translation>
    </message>
    <message>
        <source>The party takes some time off.</source>
        <translation>The party takes some time off.</translation>
    </message>
    <message>
        <source>What happened?</source>
        <translation>What happened?</translation>
    </message>
    <message>
        <source>Session {number} has not begun.</source>
        <translation>Session {number} has not begun.</translation>
    </message>
    <message>
        <source>The players may read all of it. A line that starts with # is a heading. Clear it to tell it anew.</source>
        <translation>The players may read all of it. A line that starts with # is a heading. Clear it to tell it anew.</translation>
    </message>
    <message>
        <source>is healed</source>
        <translation>is healed</translation>
    </message>
    <message>
        <source>takes damage</source>
        <translation>takes damage</translation>
    </message>
    <message>
        <source>takes {number} damage</source>
        <translation>takes {number} damage</translation>
    </message>
    <message>
        <source>is healed by {number}</source>
        <translation>is healed by {number}</translation>
    </message>
    <message>
        <source>is Bloodied</source>
        <translation>is Bloodied</translation>
    </message>
    <message>
        <source>is out of the fight</source>
        <translation>is out of the fight</translation>
    </message>
    <message>
        <source>burns a Fate Point</source>
        <translation>burns a Fate Point</translation>
    </message>
    <message>
        <source>Into the Scene: {name}</source>
        <translation>Into the Scene: {name}</translation>
    </message>
    <message>
        <source>How it added up</source>
        <translation>How it added up</translation>
    </message>
    <message>
        <source>Write what happened…</source>
        <translation>Write what happened…</translation>
    </message>
    <message>
        <source>An earlier Scene</source>
        <translation>An earlier Scene</translation>
    </message>
    <message>
        <source>Enter opens an entry&apos;s menu, and Space shows how it added up.</source>
        <translation>Enter opens an entry&apos;s menu, and Space shows how it added up.</translation>
    </message>
    <message>
        <source>Previously…</source>
        <translation>Previously…</translation>
    </message>
    <message>
        <source>Nothing was written down last time.</source>
        <translation>Nothing was written down last time.</translation>
    </message>
    <message>
        <source>The whole recap</source>
        <translation>The whole recap</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>At the table</translation>
    </message>
    <message>
        <source>Hide “Previously…”</source>
        <translation>Hide “Previously…”</translation>
    </message>
    <message>
        <source>The rest is too long to show here. Copy or print the recap to read it.</source>
        <translation>The rest is too long to show here. Copy or print the recap to read it.</translation>
    </message>
    <message>
        <source>This recap was edited, so later steps don&apos;t change it.</source>
        <translation>This recap was edited, so later steps don&apos;t change it.</translation>
    </message>
    <message>
        <source>There is no story yet. Name the Scenes, and write what happened on the journal&apos;s entries.</source>
        <translation>There is no story yet. Name the Scenes, and write what happened on the journal&apos;s entries.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copy</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copied</translation>
    </message>
    <message>
        <source>By tens: one degree, plus the difference of the tens digits. Rolling 28 against 51 gives 4.</source>
        <translation>By tens: one degree, plus the difference of the tens digits. Rolling 28 against 51 gives 4.</translation>
    </message>
    <message>
        <source>From zero: only the full tens between roll and target. Rolling 28 against 51 gives 2.</source>
        <translation>From zero: only the full tens between roll and target. Rolling 28 against 51 gives 2.</translation>
    </message>
    <message>
        <source>The roll alone says whether you passed; degrees say how well or how badly. A success gets extra degrees equal to half your Unnatural rating, rounded down. The rest are counted as your campaign has chosen:</source>
        <translation>The roll alone says whether you passed; degrees say how well or how badly. A success gets extra degrees equal to half your Unnatural rating, rounded down. The rest are counted as your campaign has chosen:</translation>
    </message>
    <message>
        <source>A charge takes the whole turn. Until your next turn, going all out leaves you no Dodge or Parry, and a careful attack gives them +10.</source>
        <translation>A charge takes the whole turn. Until your next turn, going all out leaves you no Dodge or Parry, and a careful attack gives them +10.</translation>
    </message>
    <message>
        <source>In melee</source>
        <translation>In melee</translation>
    </message>
    <message>
        <source>At range</source>
        <translation>At range</translation>
    </message>
    <message>
        <source>For a Reaction the target tests Dodge, or in melee Parry, and each degree turns one hit aside. Against a critical roll it is at −30.</source>
        <translation>For a Reaction the target tests Dodge, or in melee Parry, and each degree turns one hit aside. Against a critical roll it is at −30.</translation>
    </message>
    <message>
        <source>Roll damage for each hit. On one of them you may put your degrees in place of one die.</source>
        <translation>Roll damage for each hit. On one of them you may put your degrees in place of one die.</translation>
    </message>
    <message>
        <source>Tearing rolls one more damage die and drops the lowest. Proven (3) counts a die below 3 as 3. The table applies any other quality.</source>
        <translation>Tearing rolls one more damage die and drops the lowest. Proven (3) counts a die below 3 as 3. The table applies any other quality.</translation>
    </message>
    <message>
        <source>A turn brings two half actions or a full one, with one attack at most, and one Reaction.</source>
        <translation>A turn brings two half actions or a full one, with one attack at most, and one Reaction.</translation>
    </message>
    <message>
        <source>half the rating, rounded up, and never Phenomena.</source>
        <translation>half the rating, rounded up, and never Phenomena.</translation>
    </message>
    <message>
        <source>Phenomena on a success with equal digits, and on 99, at +10 unless you are bound.</source>
        <translation>Phenomena on a success with equal digits, and on 99, at +10 unless you are bound.</translation>
    </message>
    <message>
        <source>always Phenomena. The bound add 3 to the rating and +10 to the table. Others add 1d5, and for each point of it +5 to the table, or +10 if daemonic.</source>
        <translation>always Phenomena. The bound add 3 to the rating and +10 to the table. Others add 1d5, and for each point of it +5 to the table, or +10 if daemonic.</translation>
    </message>
    <message>
        <source>If you do, you get up with 0 HP and lock nothing. Until then you can’t even heal yourself: using any Move or item is acting, and you have only two ways to act.</source>
        <translation>If you do, you get up with 0 HP and lock nothing. Until then you can’t even heal yourself: using any Move or item is acting, and you have only two ways to act.</translation>
    </message>
    <message>
        <source>The doomed can’t be healed. They die on any damage, when their player says so, or as the Scene ends.</source>
        <translation>The doomed can’t be healed. They die on any damage, when their player says so, or as the Scene ends.</translation>
    </message>
    <message>
        <source>Five XP make a level. Empty the XP track, add 1 to your HP and to its maximum (up to level 11), and take an Advancement, now or later. Spare XP carries over.</source>
        <translation>Five XP make a level. Empty the XP track, add 1 to your HP and to its maximum (up to level 11), and take an Advancement, now or later. Spare XP carries over.</translation>
    </message>
    <message>
        <source>Or change your class instead: set your stats and Advancements anew, and swap your Starting Move.</source>
        <translation>Or change your class instead: set your stats and Advancements anew, and swap your Starting Move.</translation>
    </message>
    <message>
        <source>Making camp ends the Scene. You get all this only when the camp is finished; before that anything can happen, from a quiet talk to a night attack.</source>
        <translation>Making camp ends the Scene. You get all this only when the camp is finished; before that anything can happen, from a quiet talk to a night attack.</translation>
    </message>
    <message>
        <source>When you have no clear Condition left, you snap. Clear every marked Condition. Then choose one that isn’t locked, act out one of its two outbursts, and lock it.</source>
        <translation>When you have no clear Condition left, you snap. Clear every marked Condition. Then choose one that isn’t locked, act out one of its two outbursts, and lock it.</translation>
    </message>
    <message>
        <source>Locked Conditions stay locked; if all are, act out any outburst. If the outburst costs you nothing, the GM can ask for a real one.</source>
        <translation>Locked Conditions stay locked; if all are, act out any outburst. If the outburst costs you nothing, the GM can ask for a real one.</translation>
    </message>
    <message>
        <source>Setting out ends the Scene. The leader rolls 2d6 and adds the pace. No stat is added, so Conditions give no disadvantage.</source>
        <translation>Setting out ends the Scene. The leader rolls 2d6 and adds the pace. No stat is added, so Conditions give no disadvantage.</translation>
    </message>
    <message>
        <source>uses left</source>
        <translation>uses left</translation>
    </message>
    <message>
        <source>New notes</source>
        <translation>New notes</translation>
    </message>
    <message>
        <source>Gear that is crossed out</source>
        <translation>Gear that is crossed out</translation>
    </message>
    <message>
        <source>One item a line, with its uses in brackets: Torches (3)</source>
        <translation>One item a line, with its uses in brackets: Torches (3)</translation>
    </message>
    <message>
        <source>New gear</source>
        <translation>New gear</translation>
    </message>
    <message>
        <source>leave out the page of rules behind each sheet</source>
        <translation>leave out the page of rules behind each sheet</translation>
    </message>
    <message>
        <source>Tests and Fate Points</source>
        <translation>Tests and Fate Points</translation>
    </message>
    <message>
        <source>Fights and magic</source>
        <translation>Fights and magic</translation>
    </message>
    <message>
        <source>With advantage roll 3d6 and keep the best two; with disadvantage, the worst two. They cancel in pairs, and add one die at most. A Scene is one episode, such as a fight.</source>
        <translation>With advantage roll 3d6 and keep the best two; with disadvantage, the worst two. They cancel in pairs, and add one die at most. A Scene is one episode, such as a fight.</translation>
    </message>
    <message>
        <source>Mark a clear one; lock any that isn’t locked. If an effect names a marked one, lock it; if a locked one, mark another. Only an effect that says so clears a locked one.</source>
        <translation>Mark a clear one; lock any that isn’t locked. If an effect names a marked one, lock it; if a locked one, mark another. Only an effect that says so clears a locked one.</translation>
    </message>
    <message>
        <source>Armor is taken off damage, but at least 1 gets through. A shield cancels one attack after its damage is rolled, and is ready again after camp. Piercing damage ignores both. With advantage or disadvantage, roll damage twice and keep the higher or the lower. Below half your HP you are Bloodied; at 0, Face Death.</source>
        <translation>Armor is taken off damage, but at least 1 gets through. A shield cancels one attack after its damage is rolled, and is ready again after camp. Piercing damage ignores both. With advantage or disadvantage, roll damage twice and keep the higher or the lower. Below half your HP you are Bloodied; at 0, Face Death.</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>continued</translation>
    </message>
    <message>
        <source>more on page {number}</source>
        <translation>more on page {number}</translation>
    </message>
    <message>
        <source>The second page has the rules that everyone plays by.</source>
        <translation>The second page has the rules that everyone plays by.</translation>
    </message>
    <message>
        <source>Rules on the back</source>
        <translation>Rules on the back</translation>
    </message>
    <message>
        <source>Wyrdbook is free software under the MIT licence. It is built with Qt {version} and PySide6 (LGPL 3), the Inter and Vollkorn fonts (SIL OFL 1.1), the PT Sans font (ParaType Free Font License) and Lucide icons (ISC).</source>
        <translation>Wyrdbook is free software under the MIT licence. It is built with Qt {version} and PySide6 (LGPL 3), the Inter and Vollkorn fonts (SIL OFL 1.1), the PT Sans font (ParaType Free Font License) and Lucide icons (ISC).</translation>
    </message>
    <message numerus="yes">
        <source>%n weapon(s)</source>
        <translation>
            <numerusform>%n weapon</numerusform>
            <numerusform>%n weapons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n power(s)</source>
        <translation>
            <numerusform>%n power</numerusform>
            <numerusform>%n powers</numerusform>
        </translation>
    </message>
    <message>
        <source>The limit is also a way to be rid of Conditions.</source>
        <translation>The limit is also a way to be rid of Conditions.</translation>
    </message>
    <message>
        <source>Wights on the salt flats</source>
        <translation>Wights on the salt flats</translation>
    </message>
    <message>
        <source>The Salt Gate</source>
        <translation>The Salt Gate</translation>
    </message>
    <message>
        <source>A wall of grey salt bars the only road north.</source>
        <translation>A wall of grey salt bars the only road north.</translation>
    </message>
    <message>
        <source>The gatekeeper is paid by [[{name}]], and can be paid more.</source>
        <translation>The gatekeeper is paid by [[{name}]], and can be paid more.</translation>
    </message>
    <message>
        <source>Wights rise from the flats</source>
        <translation>Wights rise from the flats</translation>
    </message>
    <message>
        <source>The party reaches [[{name}]]</source>
        <translation>The party reaches [[{name}]]</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Tonight</translation>
    </message>
    <message>
        <source>Let the players read it</source>
        <translation>Let the players read it</translation>
    </message>
</context>
</TS>
