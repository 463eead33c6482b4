<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Wyrdbook</name>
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
        <source>Expected {kind} here.</source>
        <translation>Expected {kind} here.</translation>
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
        <source>A list has at most {limit} entries.</source>
        <translation>A list has at most {limit} entries.</translation>
    </message>
    <message>
        <source>An NPC has Fate Points only if the GM flags it as important.</source>
        <translation>An NPC has Fate Points only if the GM flags it as important.</translation>
    </message>
    <message>
        <source>There are no dice in it.</source>
        <translation>There are no dice in it.</translation>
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
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Import</source>
        <comment>button</comment>
        <translation>Import</translation>
    </message>
    <message>
        <source>A table of its own</source>
        <translation>A table of its own</translation>
    </message>
    <message>
        <source>Perils from</source>
        <translation>Perils from</translation>
    </message>
    <message>
        <source>Table to look at</source>
        <translation>Table to look at</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a thing</comment>
        <translation>Name</translation>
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
        <source>In place of Phenomena</source>
        <translation>In place of Phenomena</translation>
    </message>
    <message>
        <source>In place of Perils</source>
        <translation>In place of Perils</translation>
    </message>
    <message>
        <source>How it is used</source>
        <translation>How it is used</translation>
    </message>
    <message>
        <source>“{name}” has this role now, and will become a table of its own.</source>
        <translation>“{name}” has this role now, and will become a table of its own.</translation>
    </message>
</context>
</TS>
