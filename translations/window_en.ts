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
</context>
</TS>
