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
    <message>
        <source>A portrait can be at most 20 MB.</source>
        <translation>Портрет может занимать не больше 20 МБ.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, WebP, BMP or GIF picture.</source>
        <translation>Это не изображение PNG, JPEG, WebP, BMP или GIF.</translation>
    </message>
    <message>
        <source>A portrait can have at most 50 megapixels.</source>
        <translation>В портрете не может быть больше 50 мегапикселей.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>Изображение повреждено.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be read: {cause}</source>
        <translation>Не удаётся прочитать {file}: {cause}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Less: {name}</source>
        <translation>Меньше: {name}</translation>
    </message>
    <message>
        <source>More: {name}</source>
        <translation>Больше: {name}</translation>
    </message>
    <message>
        <source>{name}: {value} of {maximum}</source>
        <translation>{name}: {value} из {maximum}</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent} %</translation>
    </message>
    <message>
        <source>{whole}.{tenth}</source>
        <translation>{whole},{tenth}</translation>
    </message>
    <message>
        <source>Too many outcomes to count; the chart is a sample. Average about {mean}</source>
        <translation>Исходов слишком много для точного счёта; график построен по выборке. В среднем около {mean}</translation>
    </message>
    <message>
        <source>{low} to {high}, average {mean}</source>
        <translation>От {low} до {high}, в среднем {mean}</translation>
    </message>
    <message>
        <source>{span}; each 1 in {count}</source>
        <translation>{span}; шанс каждого — 1 из {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n roll(s), {successes} successful</source>
        <translation>
            <numerusform>%n бросок, успешных: {successes}</numerusform>
            <numerusform>%n броска, успешных: {successes}</numerusform>
            <numerusform>%n бросков, успешных: {successes}</numerusform>
        </translation>
    </message>
    <message>
        <source>+{number} XP</source>
        <translation>опыт +{number}</translation>
    </message>
    <message numerus="yes">
        <source>%n new level(s)</source>
        <translation>
            <numerusform>%n новый уровень</numerusform>
            <numerusform>%n новых уровня</numerusform>
            <numerusform>%n новых уровней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Fate Point(s) spent</source>
        <translation>
            <numerusform>потрачено %n Очко Судьбы</numerusform>
            <numerusform>потрачено %n Очка Судьбы</numerusform>
            <numerusform>потрачено %n Очков Судьбы</numerusform>
        </translation>
    </message>
    <message>
        <source>Halfling</source>
        <translation>Полурослик</translation>
    </message>
    <message>
        <source>river folk</source>
        <translation>речной народ</translation>
    </message>
    <message>
        <source>poacher</source>
        <translation>браконьерство</translation>
    </message>
    <message>
        <source>Sharp eyes, a cloak patched with reeds</source>
        <translation>Зоркие глаза, плащ в камышовых заплатах</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>Человек</translation>
    </message>
    <message>
        <source>bell-founder&apos;s child</source>
        <translation>дочь колокольного мастера</translation>
    </message>
    <message>
        <source>Dwarf</source>
        <translation>Гном</translation>
    </message>
    <message>
        <source>tavern singer</source>
        <translation>трактирный певец</translation>
    </message>
    <message>
        <source>pulled me out of the river</source>
        <translation>вытащила меня из реки</translation>
    </message>
    <message>
        <source>never asks what the spell cost</source>
        <translation>не спрашивает, чего стоили чары</translation>
    </message>
    <message>
        <source>sings about my worst day</source>
        <translation>поёт о моём худшем дне</translation>
    </message>
    <message>
        <source>owes me a verse</source>
        <translation>с неё причитается куплет</translation>
    </message>
    <message>
        <source>The ferryman owes us a crossing.</source>
        <translation>Паромщик должен нам переправу.</translation>
    </message>
    <message>
        <source>The fords are taxed</source>
        <translation>На бродах берут пошлину</translation>
    </message>
    <message>
        <source>The wells turn to brine</source>
        <translation>Вода в колодцах становится солёной</translation>
    </message>
    <message>
        <source>The Gate closes for good</source>
        <translation>Врата закрываются навсегда</translation>
    </message>
    <message>
        <source>The Salt King</source>
        <translation>Соляной король</translation>
    </message>
    <message>
        <source>To own every road</source>
        <translation>Владеть всеми дорогами</translation>
    </message>
    <message>
        <source>Hedge witch</source>
        <translation>Ведунья</translation>
    </message>
    <message>
        <source>Keen hearing</source>
        <translation>Острый слух</translation>
    </message>
    <message>
        <source>Sickle</source>
        <translation>Серп</translation>
    </message>
    <message>
        <source>Healing herbs</source>
        <translation>Целебные травы</translation>
    </message>
    <message>
        <source>Caravan guard</source>
        <translation>Охранник каравана</translation>
    </message>
    <message>
        <source>Axe</source>
        <translation>Топор</translation>
    </message>
    <message>
        <source>find the bell&apos;s clapper</source>
        <translation>найти язык колокола</translation>
    </message>
    <message>
        <source>the ferryman</source>
        <translation>паромщик</translation>
    </message>
    <message>
        <source>an heirloom lute</source>
        <translation>фамильная лютня</translation>
    </message>
    <message>
        <source>Seal the rift</source>
        <translation>Запечатать разлом</translation>
    </message>
    <message>
        <source>the drowned bell</source>
        <translation>затонувший колокол</translation>
    </message>
    <message>
        <source>the Salt Gate</source>
        <translation>Соляные врата</translation>
    </message>
    <message>
        <source>Salt wight</source>
        <translation>Соляной мертвец</translation>
    </message>
    <message>
        <source>Bleeding</source>
        <translation>Кровотечение</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Эш</translation>
    </message>
    <message>
        <source>Mira</source>
        <translation>Мира</translation>
    </message>
    <message>
        <source>Bo</source>
        <translation>Бо</translation>
    </message>
    <message>
        <source>Vera</source>
        <translation>Вера</translation>
    </message>
    <message>
        <source>Yaropolk</source>
        <translation>Ярополк</translation>
    </message>
    <message>
        <source>The Salt Road</source>
        <translation>Соляной тракт</translation>
    </message>
    <message>
        <source>Type only the numbers on the dice.</source>
        <translation>Введите только числа с кубиков.</translation>
    </message>
    <message numerus="yes">
        <source>Type %n number(s).</source>
        <translation>
            <numerusform>Введите %n число.</numerusform>
            <numerusform>Введите %n числа.</numerusform>
            <numerusform>Введите %n чисел.</numerusform>
        </translation>
    </message>
    <message>
        <source>A d{sides} has no face {face}.</source>
        <translation>На d{sides} нет грани {face}.</translation>
    </message>
    <message>
        <source>The tens die shows 00 to 90, and the units die 0 to 9.</source>
        <translation>На кубике десятков бывает от 00 до 90, на кубике единиц — от 0 до 9.</translation>
    </message>
    <message>
        <source>Note on this step</source>
        <translation>Заметка к этому шагу</translation>
    </message>
    <message>
        <source>No foes are in this Scene.</source>
        <translation>В этой сцене врагов нет.</translation>
    </message>
    <message>
        <source>Add foes</source>
        <translation>Добавить врагов</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>piercing</source>
        <translation>пробивающее</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Раны</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>ОЗ</translation>
    </message>
    <message>
        <source>Damage: {name}</source>
        <translation>Урон: {name}</translation>
    </message>
    <message>
        <source>Roll its damage: {name}</source>
        <translation>Бросить урон врага: {name}</translation>
    </message>
    <message>
        <source>Edit: {name}</source>
        <translation>Изменить: {name}</translation>
    </message>
    <message>
        <source>Search the journal</source>
        <translation>Поиск в журнале</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Show one character&apos;s steps</source>
        <translation>Показать шаги одного персонажа</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Написать заметку</translation>
    </message>
    <message>
        <source>Earlier…</source>
        <translation>Раньше…</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Ничего не найдено.</translation>
    </message>
    <message>
        <source>Every step of play is written here.</source>
        <translation>Сюда записывается каждый шаг игры.</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Session {number}</source>
        <translation>Сессия {number}</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Отряд</translation>
    </message>
    <message>
        <source>Add character</source>
        <translation>Новый персонаж</translation>
    </message>
    <message>
        <source>Retired: {number}</source>
        <translation>На покое: {number}</translation>
    </message>
    <message>
        <source>Bring back: {name}</source>
        <translation>Вернуть: {name}</translation>
    </message>
    <message>
        <source>mag {number}</source>
        <translation>мощь {number}</translation>
    </message>
    <message>
        <source>font: {name}</source>
        <translation>источник силы: {name}</translation>
    </message>
    <message>
        <source>begun in session {number}</source>
        <translation>начат в сессии {number}</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Прошлые</translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation>заброшен</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>завершён</translation>
    </message>
    <message>
        <source>met in session {number}</source>
        <translation>выполнено в сессии {number}</translation>
    </message>
    <message>
        <source>{done} of {count} met. The last sets the magic off.</source>
        <translation>Выполнено {done} из {count}. Последнее условие высвободит магию.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Забросить</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Rituals</source>
        <translation>Ритуалы</translation>
    </message>
    <message>
        <source>Foes</source>
        <translation>Враги</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Угрозы</translation>
    </message>
    <message>
        <source>Wyrdbook&apos;s own results</source>
        <translation>Собственные результаты Wyrdbook</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>button</comment>
        <translation>Бросить</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Изменить…</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n строка</numerusform>
            <numerusform>%n строки</numerusform>
            <numerusform>%n строк</numerusform>
        </translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Новая таблица</translation>
    </message>
    <message>
        <source>Threats are for the GM&apos;s eyes alone.</source>
        <translation>Угрозы — только для глаз ведущего.</translation>
    </message>
    <message>
        <source>Show Threats</source>
        <translation>Показать угрозы</translation>
    </message>
    <message>
        <source>New Threat</source>
        <translation>Новая угроза</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Урон</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Лечение</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Усталость</translation>
    </message>
    <message>
        <source>Remove 1 Fatigue</source>
        <translation>Снять 1 Усталость</translation>
    </message>
    <message>
        <source>Add 1 Fatigue</source>
        <translation>Добавить 1 Усталость</translation>
    </message>
    <message>
        <source>Death…</source>
        <translation>Смерть…</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Навыки</translation>
    </message>
    <message>
        <source>Add a Skill</source>
        <translation>Добавить навык</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>Add an effect</source>
        <translation>Добавить эффект</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Таланты</translation>
    </message>
    <message>
        <source>Add a talent</source>
        <translation>Добавить талант</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Add a weapon</source>
        <translation>Добавить оружие</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Снаряжение</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Добавить предмет</translation>
    </message>
    <message>
        <source>Characteristics</source>
        <translation>Характеристики</translation>
    </message>
    <message>
        <source>It costs one Fate Point.</source>
        <translation>Стоит одно Очко Судьбы.</translation>
    </message>
    <message>
        <source>with Fatigue</source>
        <translation>с учётом Усталости</translation>
    </message>
    <message>
        <source>Hide untrained Skills</source>
        <translation>Скрыть неизученные навыки</translation>
    </message>
    <message>
        <source>Show untrained Skills</source>
        <translation>Показать неизученные навыки</translation>
    </message>
    <message>
        <source>penetration {number}</source>
        <translation>пробитие {number}</translation>
    </message>
    <message>
        <source>Fate Points · {ready} of {pool}</source>
        <translation>Очки Судьбы · {ready} из {pool}</translation>
    </message>
    <message>
        <source>Award a point for an epic deed</source>
        <translation>Наградить Очком за подвиг</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>Отношения</translation>
    </message>
    <message>
        <source>New Relationship</source>
        <translation>Новые отношения</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Узы</translation>
    </message>
    <message>
        <source>Add a Bond</source>
        <translation>Добавить узы</translation>
    </message>
    <message>
        <source>Struggle</source>
        <translation>Бремя</translation>
    </message>
    <message>
        <source>Write a Struggle</source>
        <translation>Записать бремя</translation>
    </message>
    <message>
        <source>Advancements</source>
        <translation>Улучшения</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Внешность</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Счётчики</translation>
    </message>
    <message>
        <source>Add a counter</source>
        <translation>Добавить счётчик</translation>
    </message>
    <message>
        <source>Depth: {name}</source>
        <translation>Глубина: {name}</translation>
    </message>
    <message>
        <source>Take it back and choose again</source>
        <translation>Отменить и выбрать заново</translation>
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
        <source>Treasure</source>
        <translation>Сокровища</translation>
    </message>
    <message>
        <source>Own Moves…</source>
        <translation>Свои ходы…</translation>
    </message>
    <message>
        <source>Stats and Conditions</source>
        <translation>Характеристики и состояния</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>One mark from the limit</source>
        <translation>Одна отметка до предела</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Mark XP</source>
        <translation>Отметить опыт</translation>
    </message>
    <message>
        <source>Finish camp</source>
        <translation>Закончить привал</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Путешествие</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Ритуал</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Передышка</translation>
    </message>
    <message>
        <source>Bloodied</source>
        <translation>В крови</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>Опыт</translation>
    </message>
    <message>
        <source>house rule</source>
        <translation>домашнее правило</translation>
    </message>
    <message>
        <source>Click when it no longer applies</source>
        <translation>Нажмите, когда это перестанет действовать</translation>
    </message>
    <message>
        <source>{move}: add its text from your book</source>
        <translation>{move}: впишите текст из своей книги</translation>
    </message>
    <message>
        <source>Sixth Condition…</source>
        <translation>Шестое состояние…</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Выбрать портрет</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Портрет</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Отсутствует</translation>
    </message>
    <message>
        <source>Edit the sheet</source>
        <translation>Изменить бланк</translation>
    </message>
    <message>
        <source>More about this character</source>
        <translation>Другие действия с персонажем</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>Mark absent</source>
        <translation>Отметить отсутствие</translation>
    </message>
    <message>
        <source>Mark present</source>
        <translation>Отметить присутствие</translation>
    </message>
    <message>
        <source>Remove the portrait</source>
        <translation>Убрать портрет</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>Экспорт в JSON…</translation>
    </message>
    <message>
        <source>Declare death…</source>
        <translation>Объявить смерть…</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Отправить на покой</translation>
    </message>
    <message>
        <source>Click to mark it</source>
        <translation>Нажмите, чтобы отметить</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Снять</translation>
    </message>
    <message>
        <source>Lock it</source>
        <translation>Укоренить</translation>
    </message>
    <message>
        <source>Mark another…</source>
        <translation>Отметить другое…</translation>
    </message>
    <message>
        <source>disadvantage</source>
        <translation>помеха</translation>
    </message>
    <message>
        <source>Wyrdbook is an unofficial aid, not endorsed by the games&apos; authors or publishers. It uses the games&apos; names and numbers, and words everything else itself. You need the books to play.</source>
        <translation>Wyrdbook — неофициальный помощник; авторы и издатели игр к нему не причастны. Из игр взяты названия и числа, а всё остальное изложено своими словами. Для игры нужны книги правил.</translation>
    </message>
    <message>
        <source>Dungeon World 2 is by Spencer Moore and Helena Real. The d100 rules under Fate Points follow DoomBC. The Phenomena and Perils results are Wyrdbook&apos;s own.</source>
        <translation>Авторы Dungeon World 2 — Спенсер Мур и Хелена Реал. Правила d100, на которых стоят Очки Судьбы, следуют DoomBC. Результаты Феноменов и Прорывов придуманы для Wyrdbook.</translation>
    </message>
    <message>
        <source>Wyrdbook is free software under the MIT licence. It is built with Qt {version} and PySide6 (LGPL 3), the Inter and Vollkorn fonts (SIL OFL 1.1) and Lucide icons (ISC).</source>
        <translation>Wyrdbook — свободная программа под лицензией MIT. В ней использованы Qt {version} и PySide6 (LGPL 3), шрифты Inter и Vollkorn (SIL OFL 1.1) и значки Lucide (ISC).</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Открыть кампанию</translation>
    </message>
    <message>
        <source>Wyrdbook campaigns</source>
        <translation>Кампании Wyrdbook</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Новая кампания</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a thing</comment>
        <translation>Название</translation>
    </message>
    <message>
        <source>What is the campaign called?</source>
        <translation>Как называется кампания?</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Другая папка…</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>It is kept in {folder}</source>
        <translation>Она будет храниться в папке {folder}</translation>
    </message>
    <message>
        <source>The settings were damaged, so the usual ones are back. The old file is kept as {file}</source>
        <translation>Настройки были повреждены, поэтому включены обычные. Прежний файл сохранён как {file}</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Play the sample</source>
        <translation>Сыграть пример</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Резервное копирование</translation>
    </message>
    <message>
        <source>Start the next session</source>
        <translation>Начать следующую сессию</translation>
    </message>
    <message>
        <source>More Moves</source>
        <translation>Другие ходы</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить шаг</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть шаг</translation>
    </message>
    <message>
        <source>Between sessions</source>
        <translation>Между сессиями</translation>
    </message>
    <message>
        <source>Nothing to undo</source>
        <translation>Отменять нечего</translation>
    </message>
    <message>
        <source>Nothing to redo</source>
        <translation>Возвращать нечего</translation>
    </message>
    <message>
        <source>Session {number} was left open on an earlier day. End it and start the next?</source>
        <translation>Сессия {number} осталась открытой с прошлого раза. Закончить её и начать следующую?</translation>
    </message>
    <message>
        <source>End it and start the next</source>
        <translation>Закончить и начать следующую</translation>
    </message>
    <message>
        <source>Your latest notes could not be saved. Copy them somewhere before you close.</source>
        <translation>Последние заметки не удалось сохранить. Скопируйте их куда-нибудь, прежде чем закрыть окно.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Rules reference</source>
        <translation>Справочник правил</translation>
    </message>
    <message>
        <source>About Wyrdbook</source>
        <translation>О программе Wyrdbook</translation>
    </message>
    <message>
        <source>New campaign…</source>
        <translation>Новая кампания…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Recent campaigns</source>
        <translation>Недавние кампании</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Export the campaign as JSON…</source>
        <translation>Экспорт кампании в JSON…</translation>
    </message>
    <message>
        <source>Print or export PDF…</source>
        <translation>Печать или экспорт в PDF…</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>Restore from a backup…</source>
        <translation>Восстановить из резервной копии…</translation>
    </message>
    <message>
        <source>Close the campaign</source>
        <translation>Закрыть кампанию</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>New character: {game}</source>
        <translation>Новый персонаж: {game}</translation>
    </message>
    <message>
        <source>Rename the campaign…</source>
        <translation>Переименовать кампанию…</translation>
    </message>
    <message>
        <source>Import from the clipboard</source>
        <translation>Импорт из буфера обмена</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Перейти к…</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Кубики</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Боковая панель</translation>
    </message>
    <message>
        <source>The GM&apos;s entries in the journal</source>
        <translation>Записи ведущего в журнале</translation>
    </message>
    <message>
        <source>Table view</source>
        <translation>Экран для стола</translation>
    </message>
    <message>
        <source>Next character</source>
        <translation>Следующий персонаж</translation>
    </message>
    <message>
        <source>Previous character</source>
        <translation>Предыдущий персонаж</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>Следующая панель</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Крупнее</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Мельче</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Обычный размер текста</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Убрать сообщение</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Быстрый переход</translation>
    </message>
    <message>
        <source>A Move, a Skill, a character…</source>
        <translation>Ход, навык, персонаж…</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Совпадения</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Перейти</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>The app&apos;s dice</source>
        <translation>Кубики программы</translation>
    </message>
    <message>
        <source>Enter my dice</source>
        <translation>Ввести свои</translation>
    </message>
    <message>
        <source>Session {number}: recap</source>
        <translation>Итоги сессии {number}</translation>
    </message>
    <message>
        <source>Worth remembering</source>
        <translation>Стоит запомнить</translation>
    </message>
    <message>
        <source>A quiet session: nothing was rolled.</source>
        <translation>Тихая сессия: бросков не было.</translation>
    </message>
    <message>
        <source>Table view (F11 for full screen)</source>
        <translation>Экран для стола (F11 — во весь экран)</translation>
    </message>
    <message>
        <source>Sheets, Moves and Fate Points for your table. Every step is saved as you take it, and can be undone.</source>
        <translation>Бланки, ходы и Очки Судьбы для вашего стола. Каждый шаг сразу сохраняется, и любой можно отменить.</translation>
    </message>
    <message>
        <source>Make a character of either game, or drop a file of one on this window.</source>
        <translation>Создайте персонажа любой из двух игр или перетащите его файл в это окно.</translation>
    </message>
    <message>
        <source>Gather the party</source>
        <translation>Соберите отряд</translation>
    </message>
    <message>
        <source>I rolled a d10; halve it</source>
        <translation>Брошен d10: поделить пополам</translation>
    </message>
    <message numerus="yes">
        <source>%n face(s), with spaces between</source>
        <translation>
            <numerusform>%n число</numerusform>
            <numerusform>%n числа через пробел</numerusform>
            <numerusform>%n чисел через пробел</numerusform>
        </translation>
    </message>
    <message>
        <source>47, or tens and units: 40 7</source>
        <translation>47 или десятки и единицы: 40 7</translation>
    </message>
    <message>
        <source>Faces rolled</source>
        <translation>Выпавшие грани</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Что изменится</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Use my dice</source>
        <translation>Принять бросок</translation>
    </message>
    <message>
        <source>Keep the dice</source>
        <translation>Оставить бросок</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>{dice} (highest {number})</source>
        <translation>{dice} (оставить старших: {number})</translation>
    </message>
    <message>
        <source>{dice} (lowest {number})</source>
        <translation>{dice} (оставить младших: {number})</translation>
    </message>
    <message>
        <source>Cancelled: {move}.</source>
        <translation>Отменено: {move}.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Вернуться</translation>
    </message>
</context>
</TS>
