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
        <source>A die has at most {limit} sides, so the table is rolled with 1d{limit} and not {formula}.</source>
        <translation>A die has at most {limit} sides, so the table is rolled with 1d{limit} and not {formula}.</translation>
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
        <source>Blinded</source>
        <translation>Blinded</translation>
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
        <source>Armor differs by hit location; the sheet takes the body&apos;s, {value}.</source>
        <translation>Armor differs by hit location; the sheet takes the body&apos;s, {value}.</translation>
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
        <source>Lines with no range were left out: {lines}.</source>
        <translation>Lines with no range were left out: {lines}.</translation>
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
        <source>“{text}” is a date, and the rows around it do not tell which range it was. Format the column as text and type the range again.</source>
        <translation>“{text}” is a date, and the rows around it do not tell which range it was. Format the column as text and type the range again.</translation>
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
        <source>Class and Path Moves come by name only. Paste their text from your book to make them your own Moves.</source>
        <translation>Class and Path Moves come by name only. Paste their text from your book to make them your own Moves.</translation>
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
        <source>Penniless</source>
        <translation>Penniless</translation>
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
        <source>Rage!</source>
        <translation>Rage!</translation>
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
        <source>Perform Your Art</source>
        <translation>Perform Your Art</translation>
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
        <source>Invoke the Divine</source>
        <translation>Invoke the Divine</translation>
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
        <source>Shapeshift</source>
        <translation>Shapeshift</translation>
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
        <source>Signature Weapon</source>
        <translation>Signature Weapon</translation>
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
        <source>Oaths of Conviction</source>
        <translation>Oaths of Conviction</translation>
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
        <source>Animal Companion</source>
        <translation>Animal Companion</translation>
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
        <source>Tricks of the Trade</source>
        <translation>Tricks of the Trade</translation>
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
        <source>Weave the Arcane</source>
        <translation>Weave the Arcane</translation>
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
        <source>two-handed</source>
        <translation>two-handed</translation>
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
        <source>reach</source>
        <translation>reach</translation>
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
        <source>slow to load</source>
        <translation>slow to load</translation>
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
        <source>You press on with peril close at hand. The GM says which stat it takes.</source>
        <translation>You press on with peril close at hand. The GM says which stat it takes.</translation>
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
        <source>You fight someone who fights back: STR, or DEX with a ranged or precise weapon. Both sides deal damage.</source>
        <translation>You fight someone who fights back: STR, or DEX with a ranged or precise weapon. Both sides deal damage.</translation>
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
        <source>You work magic whose mag is no higher than your casting stat. An equal mag gives disadvantage.</source>
        <translation>You work magic whose mag is no higher than your casting stat. An equal mag gives disadvantage.</translation>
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
        <source>You get someone to do what you want, by deceit, honesty or threat.</source>
        <translation>You get someone to do what you want, by deceit, honesty or threat.</translation>
    </message>
    <message>
        <source>They do their best.</source>
        <translation>They do their best.</translation>
    </message>
    <message>
        <source>They try, with a complication that fits your approach.</source>
        <translation>They try, with a complication that fits your approach.</translation>
    </message>
    <message>
        <source>Sense Motive</source>
        <translation>Sense Motive</translation>
    </message>
    <message>
        <source>You study someone to learn what they think, feel or want.</source>
        <translation>You study someone to learn what they think, feel or want.</translation>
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
        <source>You try to get by without being noticed.</source>
        <translation>You try to get by without being noticed.</translation>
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
        <source>You search your memory for what you know of something.</source>
        <translation>You search your memory for what you know of something.</translation>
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
        <source>You search a place or a thing. Roll only if the GM says that there is something to find.</source>
        <translation>You search a place or a thing. Roll only if the GM says that there is something to find.</translation>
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
        <source>falls unconscious until the Scene ends</source>
        <translation>falls unconscious until the Scene ends</translation>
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
        <source>Who are they?</source>
        <translation>Who are they?</translation>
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
        <source>Usual values are 25 to 60.</source>
        <translation>Usual values are 25 to 60.</translation>
    </message>
    <message>
        <source>Trained Skills</source>
        <translation>Trained Skills</translation>
    </message>
    <message>
        <source>The rest are untrained, at −20.</source>
        <translation>The rest are untrained, at −20.</translation>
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
        <source>Boosts, +10 each</source>
        <translation>Boosts, +10 each</translation>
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
        <source>critical</source>
        <translation>critical</translation>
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
        <source>Next you can change any value.</source>
        <translation>Next you can change any value.</translation>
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
        <source>It works if STR is at least as high</source>
        <translation>It works if STR is at least as high</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Equipment</translation>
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
        <source>A few safe days. Each pastime costs 1 Treasure.</source>
        <translation>A few safe days. Each pastime costs 1 Treasure.</translation>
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
        <source>Gained Depth: {names}.</source>
        <translation>Gained Depth: {names}.</translation>
    </message>
    <message>
        <source>No Depth was marked this time.</source>
        <translation>No Depth was marked this time.</translation>
    </message>
    <message>
        <source>A real danger overcome, somewhere never seen before, or a prize worth a story.</source>
        <translation>A real danger overcome, somewhere never seen before, or a prize worth a story.</translation>
    </message>
    <message>
        <source>Has anybody gained Depth in a Relationship?</source>
        <translation>Has anybody gained Depth in a Relationship?</translation>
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
        <source>Each yes gives everyone 1 XP.</source>
        <translation>Each yes gives everyone 1 XP.</translation>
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
        <source>10+: half your HP, and you act. 7–9: lose a part of yourself, or act and die. 6-: you die in this Scene.</source>
        <translation>10+: half your HP, and you act. 7–9: lose a part of yourself, or act and die. 6-: you die in this Scene.</translation>
    </message>
    <message>
        <source>No roll: one last deed, and then death.</source>
        <translation>No roll: one last deed, and then death.</translation>
    </message>
    <message>
        <source>You may also wait for healing, or for the Scene to end. More damage kills.</source>
        <translation>You may also wait for healing, or for the Scene to end. More damage kills.</translation>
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
        <source>They have advantage for as long as your help lasts.</source>
        <translation>They have advantage for as long as your help lasts.</translation>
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
        <source>Path</source>
        <translation>Path</translation>
    </message>
    <message>
        <source>What is it?</source>
        <translation>What is it?</translation>
    </message>
    <message>
        <source>level {level} · {left} left</source>
        <translation>level {level} · {left} left</translation>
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
        <source>Pitch camp, and play other Moves if you like, even a fight. The benefits come when you finish it.</source>
        <translation>Pitch camp, and play other Moves if you like, even a fight. The benefits come when you finish it.</translation>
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
        <source>Everyone returns to full HP and clears one marked Condition.</source>
        <translation>Everyone returns to full HP and clears one marked Condition.</translation>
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
        <source>Each needs 3 Depth toward the other.</source>
        <translation>Each needs 3 Depth toward the other.</translation>
    </message>
    <message>
        <source>It replaces “{name}”; each marks 1 XP for each of its advanced Moves.</source>
        <translation>It replaces “{name}”; each marks 1 XP for each of its advanced Moves.</translation>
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
        <source>Each marks 1 XP or clears a locked Condition.</source>
        <translation>Each marks 1 XP or clears a locked Condition.</translation>
    </message>
    <message>
        <source>Both Relationships are erased.</source>
        <translation>Both Relationships are erased.</translation>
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
        <source>What?</source>
        <translation>What?</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>How long?</translation>
    </message>
    <message>
        <source>Which?</source>
        <translation>Which?</translation>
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
        <source>This ritual takes from 1 to {number} requirements.</source>
        <translation>This ritual takes from 1 to {number} requirements.</translation>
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
        <source>Spend a Fate Point to reroll (house rule)</source>
        <translation>Spend a Fate Point to reroll (house rule)</translation>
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
        <source>Reveal a Struggle or add to it. Then clear a locked Condition, if you have one.</source>
        <translation>Reveal a Struggle or add to it. Then clear a locked Condition, if you have one.</translation>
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
        <source>A Threat has from 2 to 10 developments.</source>
        <translation>A Threat has from 2 to 10 developments.</translation>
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
        <source>One Fate Point each</source>
        <translation>One Fate Point each</translation>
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
        <source>The GM says how death passed them by. Plain luck will do.</source>
        <translation>The GM says how death passed them by. Plain luck will do.</translation>
    </message>
    <message>
        <source>The pool shrinks by one, for good. The character is out until the Scene ends.</source>
        <translation>The pool shrinks by one, for good. The character is out until the Scene ends.</translation>
    </message>
    <message>
        <source>Cheat death</source>
        <translation>Cheat death</translation>
    </message>
    <message>
        <source>Kept foes</source>
        <translation>Kept foes</translation>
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
        <source>Keep for reuse</source>
        <translation>Keep for reuse</translation>
    </message>
    <message>
        <source>Forget this foe</source>
        <translation>Forget this foe</translation>
    </message>
    <message>
        <source>A Scene holds at most {limit} foes.</source>
        <translation>A Scene holds at most {limit} foes.</translation>
    </message>
    <message>
        <source>No foe called “{name}” is kept.</source>
        <translation>No foe called “{name}” is kept.</translation>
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
        <source>Note on this step</source>
        <translation>Note on this step</translation>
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
        <source>Wrong value in “{field}”: {detail}</source>
        <translation>Wrong value in “{field}”: {detail}</translation>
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
        <source>The line is not a JSON object: {detail}</source>
        <translation>The line is not a JSON object: {detail}</translation>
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
        <source>Fate, +1 each</source>
        <translation>Fate, +1 each</translation>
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
        <source>It holds the whole party and the latest steps. Older journal entries are missing: the original can&apos;t be read, and no backup reaches them.</source>
        <translation>It holds the whole party and the latest steps. Older journal entries are missing: the original can&apos;t be read, and no backup reaches them.</translation>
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
        <source>None yet. One is made as each session starts and ends.</source>
        <translation>None yet. One is made as each session starts and ends.</translation>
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
        <source>The tens die shows 00 to 90, and the units die 0 to 9.</source>
        <translation>The tens die shows 00 to 90, and the units die 0 to 9.</translation>
    </message>
    <message>
        <source>No foes are in this Scene.</source>
        <translation>No foes are in this Scene.</translation>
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
        <source>Death…</source>
        <translation>Death…</translation>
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
        <source>Stats and Conditions</source>
        <translation>Stats and Conditions</translation>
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
        <source>{move}: add its text from your book</source>
        <translation>{move}: add its text from your book</translation>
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
        <source>Wyrdbook is free software under the MIT licence. It is built with Qt {version} and PySide6 (LGPL 3), the Inter and Vollkorn fonts (SIL OFL 1.1) and Lucide icons (ISC).</source>
        <translation>Wyrdbook is free software under the MIT licence. It is built with Qt {version} and PySide6 (LGPL 3), the Inter and Vollkorn fonts (SIL OFL 1.1) and Lucide icons (ISC).</translation>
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
        <source>Keep from the players: {name}</source>
        <translation>Keep from the players: {name}</translation>
    </message>
    <message>
        <source>Reveal to the players: {name}</source>
        <translation>Reveal to the players: {name}</translation>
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
        <source>Everything that this window shows has been kept among the backups. To play on with it, save a copy.</source>
        <translation>Everything that this window shows has been kept among the backups. To play on with it, save a copy.</translation>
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
        <source>Kept when the file was lost or replaced</source>
        <translation>Kept when the file was lost or replaced</translation>
    </message>
    <message>
        <source>The steps made so far are kept in {path}</source>
        <translation>The steps made so far are kept in {path}</translation>
    </message>
    <message>
        <source>Keep from the players</source>
        <translation>Keep from the players</translation>
    </message>
    <message>
        <source>Reveal to the players</source>
        <translation>Reveal to the players</translation>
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
        <source>Your latest notes could not be saved. If you close again, they are kept among the backups.</source>
        <translation>Your latest notes could not be saved. If you close again, they are kept among the backups.</translation>
    </message>
    <message>
        <source>Not finished yet: {moves}. Close again to give it up.</source>
        <translation>Not finished yet: {moves}. Close again to give it up.</translation>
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
    <message>
        <source>Someone takes damage</source>
        <translation>Someone takes damage</translation>
    </message>
    <message numerus="yes">
        <source>{text} regains %n Wound(s)</source>
        <translation>
            <numerusform>{text} regains %n Wound</numerusform>
            <numerusform>{text} regains %n Wounds</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone is healed</source>
        <translation>Someone is healed</translation>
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
        <source>Something new about the world or its people.</source>
        <translation>Something new about the world or its people.</translation>
    </message>
    <message>
        <source>Did you do something worth telling of?</source>
        <translation>Did you do something worth telling of?</translation>
    </message>
    <message>
        <source>Did you learn something important?</source>
        <translation>Did you learn something important?</translation>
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
        <source>Choose an outburst and act it out. Your marked Conditions clear, and that one locks.</source>
        <translation>Choose an outburst and act it out. Your marked Conditions clear, and that one locks.</translation>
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
        <source>Use this Move to cross hostile land to a place that you can name, and not to wander or explore.</source>
        <translation>Use this Move to cross hostile land to a place that you can name, and not to wander or explore.</translation>
    </message>
    <message>
        <source>It will take a long time</source>
        <translation>It will take a long time</translation>
    </message>
    <message>
        <source>Something will be needed</source>
        <translation>Something will be needed</translation>
    </message>
    <message>
        <source>The effect will be flawed</source>
        <translation>The effect will be flawed</translation>
    </message>
    <message>
        <source>Everyone will run a risk</source>
        <translation>Everyone will run a risk</translation>
    </message>
    <message>
        <source>Someone has to help</source>
        <translation>Someone has to help</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>One more, if the GM wishes</source>
        <translation>One more, if the GM wishes</translation>
    </message>
    <message>
        <source>What will it take?</source>
        <translation>What will it take?</translation>
    </message>
    <message>
        <source>It stays in Rituals until every box is ticked.</source>
        <translation>It stays in Rituals until every box is ticked.</translation>
    </message>
    <message numerus="yes">
        <source>The GM names up to %n requirement(s).</source>
        <translation>
            <numerusform>The GM names up to %n requirement.</numerusform>
            <numerusform>The GM names up to %n requirements.</numerusform>
        </translation>
    </message>
    <message>
        <source>The GM names one requirement.</source>
        <translation>The GM names one requirement.</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Add another</translation>
    </message>
    <message>
        <source>What else will it take?</source>
        <translation>What else will it take?</translation>
    </message>
    <message>
        <source>{number} of up to {most}</source>
        <translation>{number} of up to {most}</translation>
    </message>
    <message>
        <source>Anyone may try. Say what the magic is to do, and the GM says how mighty it is.</source>
        <translation>Anyone may try. Say what the magic is to do, and the GM says how mighty it is.</translation>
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
        <source>A ritual draws on an object, a person or a place.</source>
        <translation>A ritual draws on an object, a person or a place.</translation>
    </message>
    <message>
        <source>What feeds it?</source>
        <translation>What feeds it?</translation>
    </message>
    <message>
        <source>Ready to begin?</source>
        <translation>Ready to begin?</translation>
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
        <source>Someone is out of the fight</source>
        <translation>Someone is out of the fight</translation>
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
        <source>The checklist so far</source>
        <translation>The checklist so far</translation>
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
        <source>Throw away what you wrote? Press Esc again, or go on.</source>
        <translation>Throw away what you wrote? Press Esc again, or go on.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Throw it away</translation>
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
        <source>It will be…</source>
        <translation>It will be…</translation>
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
        <source>Reliable</source>
        <translation>Reliable</translation>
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
        <source>Unreliable</source>
        <translation>Unreliable</translation>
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
        <source>now has Depth {number} with {other}</source>
        <translation>now has Depth {number} with {other}</translation>
    </message>
    <message>
        <source>now has Depth {number} with {text}</source>
        <translation>now has Depth {number} with {text}</translation>
    </message>
</context>
</TS>
