<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Wyrdbook</name>
  <summary>Sheets, Moves and dice for your role-playing table</summary>
  <summary xml:lang="ru">Бланки, ходы и кубики для вашего игрового стола</summary>
  <developer_name>The Wyrdbook contributors</developer_name>
  <developer_name xml:lang="ru">Участники проекта Wyrdbook</developer_name>
  <description>
    <p>Wyrdbook keeps the books for a group that plays Dungeon World 2 or a d100 game. It saves every step as it happens, and never uses the network.</p>
    <p xml:lang="ru">Wyrdbook ведёт записи за группу, которая играет в «Мир Подземелий 2» или по системе d100. Каждый шаг сохраняется сразу, а сеть не нужна вовсе.</p>
    <ul>
      <li>Live character sheets, with Conditions and Fate Points</li>
      <li xml:lang="ru">Интерактивные бланки персонажей с состояниями и Очками Судьбы</li>
      <li>Every Move step by step, with exact odds before the roll</li>
      <li xml:lang="ru">Каждый ход по шагам, с точными шансами перед броском</li>
      <li>A journal in which any step can be undone</li>
      <li xml:lang="ru">Журнал, в котором можно отменить любой шаг</li>
      <li>Sheets for print and PDF</li>
      <li xml:lang="ru">Печать бланков и экспорт в PDF</li>
    </ul>
    <p>It is an unofficial aid, and does not replace the rulebooks.</p>
    <p xml:lang="ru">Это неофициальный помощник, и книги правил он не заменяет.</p>
  </description>
  <launchable type="desktop-id">$id.desktop</launchable>
  <provides>
    <binary>wyrdbook</binary>
    <mediatype>application/x-wyrdbook</mediatype>
  </provides>
  <languages>
    <lang percentage="100">en</lang>
    <lang percentage="100">ru</lang>
  </languages>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
