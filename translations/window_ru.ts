<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Wyrdbook</name>
    <message>
        <source>run actions from a script or standard input</source>
        <translation>выполнить действия из сценария или стандартного ввода</translation>
    </message>
    <message>
        <source>print the state of a campaign as JSON</source>
        <translation>вывести состояние кампании в формате JSON</translation>
    </message>
    <message>
        <source>write character sheets to a PDF file</source>
        <translation>записать бланки персонажей в файл PDF</translation>
    </message>
    <message>
        <source>print as JSON what importing a file would bring</source>
        <translation>вывести в формате JSON, что принесёт импорт файла</translation>
    </message>
    <message>
        <source>import a file into a campaign</source>
        <translation>импортировать файл в кампанию</translation>
    </message>
    <message>
        <source>An offline companion for Dungeon World 2 and d100 tables.</source>
        <translation>Помощник для игры в Dungeon World 2 и d100, которому не нужна сеть.</translation>
    </message>
    <message>
        <source>commands (each has its own --help):</source>
        <translation>команды (у каждой есть своя --help):</translation>
    </message>
    <message>
        <source>a .wyrd file</source>
        <translation>файл .wyrd</translation>
    </message>
    <message>
        <source>JSON Lines, an action a line</source>
        <translation>JSON Lines, по действию в строке</translation>
    </message>
    <message>
        <source>a roll table, characters or a campaign</source>
        <translation>таблица бросков, персонажи или кампания</translation>
    </message>
    <message>
        <source>only this character</source>
        <translation>только этот персонаж</translation>
    </message>
    <message>
        <source>by default, that of your region</source>
        <translation>по умолчанию — принятый в вашем регионе</translation>
    </message>
    <message>
        <source>do not attach the characters&apos; data</source>
        <translation>не вкладывать данные персонажей</translation>
    </message>
    <message>
        <source>by default, the system&apos;s language</source>
        <translation>по умолчанию — язык системы</translation>
    </message>
</context>
</TS>
