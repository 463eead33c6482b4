<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Wyrdbook</name>
    <message>
        <source>The display “{name}” does not accept connections.</source>
        <translation>Дисплей «{name}» не принимает подключений.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Start Wyrdbook from a desktop, or see “wyrdbook --help” for the commands that need none.</source>
        <translation>Нет дисплея, на котором можно открыть окно. Запустите Wyrdbook с рабочего стола или посмотрите в «wyrdbook --help», каким командам дисплей не нужен.</translation>
    </message>
    <message>
        <source>Qt needs system libraries that are not installed. Install them with: {command}</source>
        <translation>Для работы Qt не хватает системных библиотек. Установите их командой: {command}</translation>
    </message>
    <message>
        <source>Qt needs system libraries that are not installed: {names}</source>
        <translation>Для работы Qt не хватает системных библиотек: {names}</translation>
    </message>
</context>
</TS>
