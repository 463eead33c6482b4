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
</context>
</TS>
