<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wyrdbook">
    <comment>Wyrdbook campaign</comment>
    <comment xml:lang="ru">Кампания Wyrdbook</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="$id"/>
    <glob pattern="*.wyrd"/>
  </mime-type>
</mime-info>
