<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Wyrdbook</name>
    <message>
        <source>The campaign has no characters to print.</source>
        <translation>В кампании нет персонажей для печати.</translation>
    </message>
    <message>
        <source>The campaign has no character named “{name}”.</source>
        <translation>В кампании нет персонажа по имени «{name}».</translation>
    </message>
    <message>
        <source>Nothing is chosen to print.</source>
        <translation>Для печати ничего не выбрано.</translation>
    </message>
    <message>
        <source>page {number}</source>
        <translation>страница {number}</translation>
    </message>
    <message>
        <source>{name}: no font on this computer has {letters}. Empty boxes are printed instead.</source>
        <translation>{name}: ни в одном шрифте на этом компьютере нет знаков {letters}. Вместо них будут пустые рамки.</translation>
    </message>
    <message>
        <source>Character sheets</source>
        <translation>Бланки персонажей</translation>
    </message>
    <message>
        <source>Blank sheets</source>
        <translation>Пустые бланки</translation>
    </message>
    <message>
        <source>Party overview</source>
        <translation>Обзор отряда</translation>
    </message>
    <message>
        <source>Ritual checklist</source>
        <translation>Памятка ритуала</translation>
    </message>
    <message>
        <source>Rules reference</source>
        <translation>Справочник правил</translation>
    </message>
    <message>
        <source>Session recap</source>
        <translation>Итоги сессии</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Летопись</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check it, or export a PDF.</source>
        <translation>Принтер не принял страницы. Проверьте его или сохраните PDF.</translation>
    </message>
    <message>
        <source>Could not write “{path}”: {cause}</source>
        <translation>Не удалось записать «{path}»: {cause}</translation>
    </message>
    <message>
        <source>its folder does not exist.</source>
        <translation>такой папки нет.</translation>
    </message>
    <message>
        <source>a folder or a device has that name.</source>
        <translation>это имя занято папкой или устройством.</translation>
    </message>
    <message>
        <source>that would overwrite a campaign.</source>
        <translation>так была бы стёрта кампания.</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Амплуа</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Unnatural: {ratings}</source>
        <translation>Сверхъестественные: {ratings}</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Раны</translation>
    </message>
    <message>
        <source>of {maximum}</source>
        <translation>из {maximum}</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Усталость</translation>
    </message>
    <message>
        <source>unconscious at {number}</source>
        <translation>обморок при {number}</translation>
    </message>
    <message>
        <source>any: −10, except on T</source>
        <translation>любая: −10, кроме T</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>with T.b: {number}</source>
        <translation>вместе с T.b: {number}</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Прилив Сил</translation>
    </message>
    <message>
        <source>remove {dice} Fatigue</source>
        <translation>снять {dice} Усталости</translation>
    </message>
    <message>
        <source>regain {dice} Wounds</source>
        <translation>вернуть {dice} Ран</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Усиление</translation>
    </message>
    <message>
        <source>+10, before the roll</source>
        <translation>+10, до броска</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Переброс</translation>
    </message>
    <message>
        <source>a test, once</source>
        <translation>один раз на тест</translation>
    </message>
    <message>
        <source>Tame Magic</source>
        <translation>Усмирение Магии</translation>
    </message>
    <message>
        <source>reroll Phenomena or Perils</source>
        <translation>Феномен или Прорыв заново</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>Сжигание</translation>
    </message>
    <message>
        <source>pool −1, and you survive</source>
        <translation>запас −1, и вы живы</translation>
    </message>
    <message>
        <source>{ready} of {pool} ready</source>
        <translation>готово {ready} из {pool}</translation>
    </message>
    <message>
        <source>fill in the ready ones</source>
        <translation>закрасьте готовые</translation>
    </message>
    <message>
        <source>Fate Points</source>
        <translation>Очки Судьбы</translation>
    </message>
    <message>
        <source>boxes: +0, +10, +20, +30; untrained −20 · the target is before Fatigue</source>
        <translation>клетки: +0, +10, +20, +30; без обучения −20 · Предел без учёта Усталости</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Навыки</translation>
    </message>
    <message>
        <source>penetration {number}</source>
        <translation>пробитие {number}</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Таланты</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Урон</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Снаряжение</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Marked or locked: disadvantage. None clear: Reach Your Limit.</source>
        <translation>Отмечено или укоренилось — помеха. Нет свободных — «Дойти до предела».</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Pronouns</source>
        <translation>Местоимения</translation>
    </message>
    <message>
        <source>Ancestry</source>
        <translation>Народ</translation>
    </message>
    <message>
        <source>Community</source>
        <translation>Община</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Прошлое</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Внешность</translation>
    </message>
    <message>
        <source>Bloodied</source>
        <translation>В крови</translation>
    </message>
    <message>
        <source>needs STR {number}</source>
        <translation>нужна СИЛ {number}</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Щит</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>Опыт</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>ОЗ</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Сокровища</translation>
    </message>
    <message>
        <source>house rule: +1 before a roll, or one reroll; burn one instead of dying</source>
        <translation>домашнее правило: +1 до броска или один переброс; сожгите одно, чтобы не погибнуть</translation>
    </message>
    <message>
        <source>Benefit</source>
        <translation>Выгода</translation>
    </message>
    <message>
        <source>Drawback</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>Отношения</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Узы</translation>
    </message>
    <message>
        <source>Struggle</source>
        <translation>Бремя</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Счётчики</translation>
    </message>
    <message>
        <source>Starting Move</source>
        <translation>Начальный ход</translation>
    </message>
    <message>
        <source>2d6 + stat · 10+ full success · 7–9 partial success · 6- miss</source>
        <translation>2d6 + характеристика · 10+ полный успех · 7–9 частичный · 6- провал</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>From level {number}</source>
        <translation>С уровня {number}</translation>
    </message>
    <message>
        <source>To choose: {number}</source>
        <translation>Осталось выбрать: {number}</translation>
    </message>
    <message>
        <source>Advancements</source>
        <translation>Улучшения</translation>
    </message>
    <message>
        <source>Rituals</source>
        <translation>Ритуалы</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Угрозы</translation>
    </message>
    <message>
        <source>Foes</source>
        <translation>Враги</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Отряд</translation>
    </message>
    <message>
        <source>Session {number}</source>
        <translation>Сессия {number}</translation>
    </message>
    <message>
        <source>level {number}</source>
        <translation>уровень {number}</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>Судьба</translation>
    </message>
    <message>
        <source>mag {number}</source>
        <translation>мощь {number}</translation>
    </message>
    <message>
        <source>piercing</source>
        <translation>пробивающее</translation>
    </message>
    <message>
        <source>Wyrdbook · an unofficial aid for Dungeon World 2 by Spencer Moore and Helena Real</source>
        <translation>Wyrdbook · неофициальное пособие к Dungeon World 2 Спенсера Мура и Хелены Реал</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Fate Points and tests</source>
        <translation>Очки Судьбы и тесты</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>Трактовка</translation>
    </message>
    <message>
        <source>{met} of {total} met</source>
        <translation>выполнено {met} из {total}</translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation>заброшен</translation>
    </message>
    <message>
        <source>Caster</source>
        <translation>Кто проводит</translation>
    </message>
    <message>
        <source>Font of power</source>
        <translation>Источник силы</translation>
    </message>
    <message>
        <source>Mag</source>
        <translation>Мощь</translation>
    </message>
    <message>
        <source>Begun in session</source>
        <translation>Начат в сессии</translation>
    </message>
    <message>
        <source>Perform a Ritual</source>
        <translation>Провести ритуал</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Эффект</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Условия</translation>
    </message>
    <message>
        <source>Meet them in any order, over any number of sessions. The last one sets the magic off.</source>
        <translation>Выполняйте их в любом порядке, хоть за несколько сессий. С последним чары срабатывают.</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>отсутствует</translation>
    </message>
    <message>
        <source>retired</source>
        <translation>на покое</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>not mundane</source>
        <translation>особый предмет</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Пока ничего не произошло.</translation>
    </message>
    <message>
        <source>GM only</source>
        <translation>Только для ведущего</translation>
    </message>
    <message>
        <source>Healing</source>
        <comment>Fate ability</comment>
        <translation>Исцеление</translation>
    </message>
    <message>
        <source>any</source>
        <comment>stat</comment>
        <translation>любая</translation>
    </message>
    <message>
        <source>Dungeon World 2</source>
        <translation>Мир Подземелий 2</translation>
    </message>
    <message>
        <source>The d100 game</source>
        <translation>Игра d100</translation>
    </message>
    <message>
        <source>there is no room for it on the disk.</source>
        <translation>на диске не хватает места.</translation>
    </message>
    <message>
        <source>it or its folder is read-only, or another program has it open.</source>
        <translation>файл или папка доступны только для чтения либо файл открыт в другой программе.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Крупнее</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Export Markdown…</source>
        <translation>Сохранить Markdown…</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>Сохранить PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Setting the pages…</source>
        <translation>Идёт вёрстка…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n страница</numerusform>
            <numerusform>%n страницы</numerusform>
            <numerusform>%n страниц</numerusform>
        </translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>Сохранить PDF</translation>
    </message>
    <message>
        <source>Export Markdown</source>
        <translation>Сохранить Markdown</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <translation>Сохранено в «{name}».</translation>
    </message>
    <message>
        <source>No printer</source>
        <translation>Нет принтера</translation>
    </message>
    <message>
        <source>This computer has no printer set up. Export a PDF, and print it elsewhere.</source>
        <translation>На этом компьютере не настроен принтер. Сохраните PDF и распечатайте его в другом месте.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Отправлено на принтер.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Что печатать</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Ритуал</translation>
    </message>
    <message>
        <source>An empty checklist</source>
        <translation>Пустая памятка</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Сессия</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>Крупный шрифт</translation>
    </message>
    <message>
        <source>For pencil</source>
        <translation>Под карандаш</translation>
    </message>
    <message>
        <source>Leave what changes in play blank.</source>
        <translation>Не заполнять то, что меняется в игре.</translation>
    </message>
    <message>
        <source>The PDF carries the whole characters, so importing it gives them back.</source>
        <translation>PDF хранит персонажей целиком: при импорте они восстановятся.</translation>
    </message>
    <message>
        <source>Attach the data</source>
        <translation>Вложить данные</translation>
    </message>
    <message>
        <source>The GM&apos;s material</source>
        <translation>Материалы ведущего</translation>
    </message>
    <message>
        <source>Threats, foes and hidden journal entries.</source>
        <translation>Угрозы, враги и скрытые записи журнала.</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>Трактовки</translation>
    </message>
    <message>
        <source>What Wyrdbook decides where the books are silent.</source>
        <translation>Что решает Wyrdbook там, где книги молчат.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>None</source>
        <comment>of the characters</comment>
        <translation>Никто</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Персонажи</translation>
    </message>
</context>
</TS>
