<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Wyrdbook</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Remove “{name}”? Undo can bring it back.</source>
        <translation>Убрать «{name}»? Этот шаг можно будет отменить.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>Сохранить изменения?</translation>
    </message>
    <message>
        <source>Edit the Move</source>
        <translation>Правка хода</translation>
    </message>
    <message>
        <source>New Move</source>
        <translation>Новый ход</translation>
    </message>
    <message>
        <source>Paste here, and the form fills itself</source>
        <translation>Вставьте сюда, и форма заполнится сама</translation>
    </message>
    <message>
        <source>Fill in the form</source>
        <translation>Заполнить форму</translation>
    </message>
    <message>
        <source>“{dice}” can&apos;t be rolled. {cause}</source>
        <translation>«{dice}» не получится бросить. {cause}</translation>
    </message>
    <message>
        <source>The Move&apos;s text from your book, if you have it</source>
        <translation>Текст хода из вашей книги, если он есть</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a thing</comment>
        <translation>Название</translation>
    </message>
    <message>
        <source>Kind of Move</source>
        <translation>Вид хода</translation>
    </message>
    <message>
        <source>Who has it</source>
        <translation>Чей это ход</translation>
    </message>
    <message>
        <source>Check the form against the book.</source>
        <translation>Сверьте форму с книгой.</translation>
    </message>
    <message>
        <source>Replace what is in the form with the pasted Move?</source>
        <translation>Заменить содержимое формы вставленным ходом?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>When you…</source>
        <translation>Когда вы…</translation>
    </message>
    <message>
        <source>Other dice</source>
        <translation>Другие кубики</translation>
    </message>
    <message>
        <source>No roll</source>
        <translation>Без броска</translation>
    </message>
    <message>
        <source>A miss gives 1 XP</source>
        <translation>Провал даёт 1 опыт</translation>
    </message>
    <message>
        <source>Once per session</source>
        <translation>Раз за сессию</translation>
    </message>
    <message>
        <source>Dice, such as d8+d6</source>
        <translation>Кубики, например d8+d6</translation>
    </message>
    <message>
        <source>The stat to add; tick several for a choice</source>
        <translation>Какая характеристика прибавляется; для выбора отметьте несколько</translation>
    </message>
    <message>
        <source>Questions that add 1 for a yes, one a line</source>
        <translation>Вопросы, дающие +1 за «да», по одному в строке</translation>
    </message>
    <message>
        <source>The roll</source>
        <translation>Бросок</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Когда совершается ход</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>On any result</source>
        <translation>При любом исходе</translation>
    </message>
    <message>
        <source>Own Moves</source>
        <translation>Свои ходы</translation>
    </message>
    <message>
        <source>There are no own Moves yet. Write one, paste one from your book, or import a file.</source>
        <translation>Своих ходов пока нет. Напишите ход, вставьте его из книги или импортируйте файл.</translation>
    </message>
    <message>
        <source>New Move…</source>
        <translation>Новый ход…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Who gets new and imported Moves</source>
        <translation>Кому добавлять новые и импортированные ходы</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message numerus="yes">
        <source>Added %n Move(s).</source>
        <translation>
            <numerusform>Добавлен %n ход.</numerusform>
            <numerusform>Добавлено %n хода.</numerusform>
            <numerusform>Добавлено %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n Move(s) to “{file}”.</source>
        <translation>
            <numerusform>В «{file}» записан %n ход.</numerusform>
            <numerusform>В «{file}» записано %n хода.</numerusform>
            <numerusform>В «{file}» записано %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export selected…</source>
        <translation>Экспорт выбранных…</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>Экспорт всех…</translation>
    </message>
    <message>
        <source>Wyrdbook Moves (*.json)</source>
        <translation>Ходы Wyrdbook (*.json)</translation>
    </message>
    <message>
        <source>Import Moves</source>
        <translation>Импорт ходов</translation>
    </message>
    <message>
        <source>Export Moves</source>
        <translation>Экспорт ходов</translation>
    </message>
    <message>
        <source>Add: {what}</source>
        <translation>Добавить: {what}</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Эффект</translation>
    </message>
    <message>
        <source>Amount: a number or dice</source>
        <translation>Сколько: число или кубики</translation>
    </message>
    <message>
        <source>Remove the effect</source>
        <translation>Убрать эффект</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Remove the option</source>
        <translation>Убрать вариант</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Что происходит</translation>
    </message>
    <message>
        <source>Options to pick</source>
        <translation>Сколько вариантов выбрать</translation>
    </message>
    <message>
        <source>From</source>
        <translation>От</translation>
    </message>
    <message>
        <source>To</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>What is rolled</source>
        <translation>Что бросается</translation>
    </message>
    <message>
        <source>A range must not end before it starts: {ranges}.</source>
        <translation>Диапазон не может кончаться раньше, чем начался: {ranges}.</translation>
    </message>
    <message>
        <source>Edit the table</source>
        <translation>Правка таблицы</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Новая таблица</translation>
    </message>
    <message>
        <source>A table of its own</source>
        <translation>Самостоятельная таблица</translation>
    </message>
    <message>
        <source>In place of Phenomena</source>
        <translation>Вместо Феноменов</translation>
    </message>
    <message>
        <source>In place of Perils</source>
        <translation>Вместо Прорывов</translation>
    </message>
    <message>
        <source>Perils from</source>
        <translation>Прорывы начиная с</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Добавить строку</translation>
    </message>
    <message>
        <source>Remove rows</source>
        <translation>Убрать строки</translation>
    </message>
    <message>
        <source>How it is used</source>
        <translation>Как используется</translation>
    </message>
    <message>
        <source>“{name}” has this role now, and will become a table of its own.</source>
        <translation>Сейчас эту роль играет таблица «{name}»; она станет самостоятельной.</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n row(s) with the text?</source>
        <translation>
            <numerusform>Убрать %n строку вместе с текстом?</numerusform>
            <numerusform>Убрать %n строки вместе с текстом?</numerusform>
            <numerusform>Убрать %n строк вместе с текстом?</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no dice in it.</source>
        <translation>Здесь нет кубиков.</translation>
    </message>
    <message>
        <source>Import</source>
        <comment>step</comment>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>This is a whole campaign. Only its characters and roll tables join one that already exists.</source>
        <translation>Это целая кампания. В уже существующую из неё попадут только персонажи и таблицы.</translation>
    </message>
    <message>
        <source>The name “{name}” is taken, and becomes “{free}”.</source>
        <translation>Имя «{name}» занято и будет заменено на «{free}».</translation>
    </message>
    <message>
        <source>“{name}” comes as a plain table: another already has its role.</source>
        <translation>Таблица «{name}» станет самостоятельной: эту роль уже играет другая.</translation>
    </message>
    <message>
        <source>The PDF is damaged or cut off.</source>
        <translation>PDF-файл повреждён или обрезан.</translation>
    </message>
    <message>
        <source>The PDF is locked with a password.</source>
        <translation>PDF-файл защищён паролем.</translation>
    </message>
    <message>
        <source>The PDF carries no character data. Only a sheet that Wyrdbook exported with its data does.</source>
        <translation>В этом PDF нет данных персонажа. Они есть только в бланках, сохранённых из Wyrdbook вместе с данными.</translation>
    </message>
    <message>
        <source>Line {line} is damaged: it is not {charset} text.</source>
        <translation>Строка {line} повреждена: это не текст в кодировке {charset}.</translation>
    </message>
    <message>
        <source>The encoding was taken to be {charset}. If letters look wrong, save as UTF-8.</source>
        <translation>Кодировка определена как {charset}. Если буквы выглядят неверно, сохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>It is not a roll table, a character or a campaign in any form that Wyrdbook reads.</source>
        <translation>Это не таблица, не персонаж и не кампания ни в одном из форматов, которые читает Wyrdbook.</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translation>Строка {number}</translation>
    </message>
    <message>
        <source>Sheet “{sheet}”, cell {cell}</source>
        <translation>Лист «{sheet}», ячейка {cell}</translation>
    </message>
    <message>
        <source>No die is named, so an open range was ended at {top}.</source>
        <translation>Кубик не указан, поэтому открытый диапазон заканчивается на {top}.</translation>
    </message>
    <message>
        <source>Rows with no text: {numbers}.</source>
        <translation>Строки без текста: {numbers}.</translation>
    </message>
    <message>
        <source>A die has at most {limit} sides, so the table is rolled with 1d{limit} and not {formula}.</source>
        <translation>Граней у кубика не больше {limit}, поэтому по таблице бросается 1d{limit}, а не {formula}.</translation>
    </message>
    <message>
        <source>There are no rows of a roll table in it.</source>
        <translation>Строк таблицы здесь нет.</translation>
    </message>
    <message>
        <source>The range {range} runs backwards.</source>
        <translation>Начало диапазона {range} больше его конца.</translation>
    </message>
    <message>
        <source>A number can&apos;t pass {limit}.</source>
        <translation>Число не может превышать {limit}.</translation>
    </message>
    <message>
        <source>A text can be at most 1 MB long.</source>
        <translation>Текст не может быть длиннее 1 МБ.</translation>
    </message>
    <message>
        <source>The formula “{formula}” can&apos;t be rolled here, so the die was taken from the rows.</source>
        <translation>Формулу «{formula}» здесь бросить нельзя, поэтому кубик подобран по строкам.</translation>
    </message>
    <message>
        <source>No row covers {numbers}.</source>
        <translation>Нет строки для {numbers}.</translation>
    </message>
    <message>
        <source>More than one row covers {numbers}; the first is used.</source>
        <translation>На {numbers} приходится несколько строк; действует первая.</translation>
    </message>
    <message>
        <source>{formula} can roll {numbers}, which has no row.</source>
        <translation>На {formula} может выпасть {numbers}, а такой строки нет.</translation>
    </message>
    <message>
        <source>{formula} can&apos;t roll {numbers} without a modifier.</source>
        <translation>На {formula} без модификатора не выпадет {numbers}.</translation>
    </message>
    <message>
        <source>Not added to the Characteristics: {things}.</source>
        <translation>Не прибавлено к характеристикам: {things}.</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>Влияние</translation>
    </message>
    <message>
        <source>Insanity</source>
        <translation>Безумие</translation>
    </message>
    <message>
        <source>Corruption</source>
        <translation>Порча</translation>
    </message>
    <message>
        <source>Psy Rating</source>
        <translation>Пси-рейтинг</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Опыт</translation>
    </message>
    <message>
        <source>It holds a number too long to read.</source>
        <translation>Здесь есть слишком длинное число.</translation>
    </message>
    <message>
        <source>The field “{name}” is given twice in one place.</source>
        <translation>Поле «{name}» указано дважды в одном месте.</translation>
    </message>
    <message>
        <source>The JSON is cut off at line {line}.</source>
        <translation>JSON обрывается на строке {line}.</translation>
    </message>
    <message>
        <source>The JSON has a comma too many at the end of line {line}.</source>
        <translation>В JSON лишняя запятая в конце строки {line}.</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}, before “{text}”.</source>
        <translation>Ошибка в JSON: строка {line}, столбец {column}, перед «{text}».</translation>
    </message>
    <message>
        <source>The YAML is broken at line {line}.</source>
        <translation>Ошибка в YAML: строка {line}.</translation>
    </message>
    <message>
        <source>The YAML holds a value that can&apos;t be read.</source>
        <translation>В YAML есть значение, которое не удаётся прочитать.</translation>
    </message>
    <message>
        <source>Bleeding</source>
        <translation>Кровотечение</translation>
    </message>
    <message>
        <source>Blood loss</source>
        <translation>Кровопотеря</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Отравление</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>Горение</translation>
    </message>
    <message>
        <source>Suffocating</source>
        <translation>Удушье</translation>
    </message>
    <message>
        <source>Radiation</source>
        <translation>Радиация</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Оглушение</translation>
    </message>
    <message>
        <source>Prone</source>
        <translation>Падение</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>Слепота</translation>
    </message>
    <message>
        <source>Deafened</source>
        <translation>Глухота</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Подавление</translation>
    </message>
    <message>
        <source>Infamy</source>
        <translation>Бесчестие</translation>
    </message>
    <message>
        <source>“{text}” is not one of: {choices}.</source>
        <translation>Значения «{text}» нет среди допустимых: {choices}.</translation>
    </message>
    <message>
        <source>“{name}” belongs to the game {game}. Wyrdbook reads: {known}.</source>
        <translation>«{name}» — из игры {game}. Wyrdbook читает: {known}.</translation>
    </message>
    <message>
        <source>“{name}” belongs to another game. Wyrdbook reads: {known}.</source>
        <translation>«{name}» — из другой игры. Wyrdbook читает: {known}.</translation>
    </message>
    <message>
        <source>“{name}” is not a character: its type is {kind}.</source>
        <translation>«{name}» — не персонаж: тип записи — {kind}.</translation>
    </message>
    <message>
        <source>A character has at most {limit} items.</source>
        <translation>Предметов у персонажа может быть не больше {limit}.</translation>
    </message>
    <message>
        <source>The field “{name}” is missing.</source>
        <translation>Не хватает поля «{name}».</translation>
    </message>
    <message>
        <source>The Skill “{name}” names no Characteristic, and got Intelligence.</source>
        <translation>У навыка «{name}» не указана характеристика; выбран Интеллект.</translation>
    </message>
    <message>
        <source>{name} {value}</source>
        <translation>{name} {value}</translation>
    </message>
    <message>
        <source>Armor differs by hit location; the sheet takes the body&apos;s, {value}.</source>
        <translation>Броня различается по зонам попадания; на бланк записана броня торса: {value}.</translation>
    </message>
    <message>
        <source>The sheet has no place for: {things}.</source>
        <translation>На бланке нет места для этого: {things}.</translation>
    </message>
    <message>
        <source>Talents come as text, and gear by name: their automation, ranges and weights stay in Foundry.</source>
        <translation>Таланты переносятся текстом, снаряжение — по названиям; автоматика, дальность и вес остаются в Foundry.</translation>
    </message>
    <message>
        <source>{name}: the damage “{text}” can&apos;t be rolled, and became {dice}.</source>
        <translation>{name}: урон «{text}» бросить нельзя, вместо него записано {dice}.</translation>
    </message>
    <message>
        <source>{name}: no damage is given, so it became {dice}.</source>
        <translation>{name}: урон не указан, записано {dice}.</translation>
    </message>
    <message>
        <source>{name}: {value} can&apos;t be used, and became {kept}.</source>
        <translation>{name}: значение {value} не подходит и заменено на {kept}.</translation>
    </message>
    <message>
        <source>This row has no range, though others have.</source>
        <translation>У этой строки нет диапазона, хотя у других он есть.</translation>
    </message>
    <message>
        <source>The description was left out: “{text}”</source>
        <translation>Описание не перенесено: «{text}»</translation>
    </message>
    <message>
        <source>In Foundry each row of this table comes up only once; here it can come up again.</source>
        <translation>В Foundry каждая строка этой таблицы выпадает только раз; здесь она может выпасть снова.</translation>
    </message>
    <message>
        <source>A range is two numbers.</source>
        <translation>Диапазон — это два числа.</translation>
    </message>
    <message>
        <source>A table has at most {limit} columns.</source>
        <translation>Столбцов в таблице может быть не больше {limit}.</translation>
    </message>
    <message>
        <source>This part has no ranges, and was left out.</source>
        <translation>В этой части нет диапазонов, она пропущена.</translation>
    </message>
    <message>
        <source>It has more tables than the limit of {limit}.</source>
        <translation>Таблиц слишком много: можно не больше {limit}.</translation>
    </message>
    <message>
        <source>Lines with no range were joined to the row above: {lines}.</source>
        <translation>Строки без диапазона присоединены к предыдущим: {lines}.</translation>
    </message>
    <message>
        <source>Lines with no range were left out: {lines}.</source>
        <translation>Строки без диапазона пропущены: {lines}.</translation>
    </message>
    <message>
        <source>The date “{text}” was read as the range {range}.</source>
        <translation>Дата «{text}» прочитана как диапазон {range}.</translation>
    </message>
    <message>
        <source>0 was read as {number}.</source>
        <translation>0 прочитан как {number}.</translation>
    </message>
    <message>
        <source>“{text}” is not a row, and was left out.</source>
        <translation>Текст «{text}» не относится к строкам таблицы и пропущен.</translation>
    </message>
    <message>
        <source>It is larger than the limit of 50 MB, as it is or unpacked.</source>
        <translation>Размер превышает 50 МБ — до распаковки или после неё.</translation>
    </message>
    <message>
        <source>It has more rows than the limit of 10,000.</source>
        <translation>Строк слишком много: можно не больше 10 000.</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of {limit} levels.</source>
        <translation>Уровней вложенности слишком много: можно не больше {limit}.</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>и ещё {count}</translation>
    </message>
    <message>
        <source>Its format is {kind}, which is not characters or a campaign.</source>
        <translation>Формат файла — {kind}: это не персонажи и не кампания.</translation>
    </message>
    <message>
        <source>It was written by a newer Wyrdbook (format version {number}).</source>
        <translation>Файл записан более новой версией Wyrdbook (версия формата {number}).</translation>
    </message>
    <message>
        <source>The portrait is not in the file.</source>
        <translation>Портрета в файле нет.</translation>
    </message>
    <message>
        <source>Unknown fields were left out: {fields}.</source>
        <translation>Неизвестные поля пропущены: {fields}.</translation>
    </message>
    <message>
        <source>This is not a picture in base64.</source>
        <translation>Это не изображение в base64.</translation>
    </message>
    <message>
        <source>A portrait can be at most 20 MB.</source>
        <translation>Портрет может занимать не больше 20 МБ.</translation>
    </message>
    <message>
        <source>The text holds a broken character.</source>
        <translation>В тексте есть повреждённый символ.</translation>
    </message>
    <message>
        <source>This value can&apos;t be used.</source>
        <translation>Это значение не подходит.</translation>
    </message>
    <message>
        <source>“{text}” is not a value that this field can have.</source>
        <translation>У этого поля не может быть значения «{text}».</translation>
    </message>
    <message>
        <source>Each step&apos;s id must be above the one before.</source>
        <translation>У каждого шага id должен быть больше, чем у предыдущего.</translation>
    </message>
    <message>
        <source>This event does not fit the campaign as it stands there.</source>
        <translation>Это событие не согласуется с состоянием кампании на тот момент.</translation>
    </message>
    <message>
        <source>This step can&apos;t be told in the journal.</source>
        <translation>Этот шаг невозможно показать в журнале.</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number within ±{limit}.</source>
        <translation>«{text}» — не целое число в пределах ±{limit}.</translation>
    </message>
    <message>
        <source>It is a campaign file or another database. Open a campaign instead of importing it.</source>
        <translation>Это файл кампании или другая база данных. Кампанию нужно открывать, а не импортировать.</translation>
    </message>
    <message>
        <source>It is an old or password-locked Office file. Save it as xlsx or CSV.</source>
        <translation>Это старый или защищённый паролем файл Office. Сохраните его как xlsx или CSV.</translation>
    </message>
    <message>
        <source>It is an RTF document. Save it as plain text.</source>
        <translation>Это документ RTF. Сохраните его как обычный текст.</translation>
    </message>
    <message>
        <source>Can&apos;t import “{name}”. {cause}</source>
        <translation>Не удалось импортировать «{name}». {cause}</translation>
    </message>
    <message>
        <source>Can&apos;t import the pasted text. {cause}</source>
        <translation>Не удалось импортировать вставленный текст. {cause}</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Это папка.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>You have no permission to read it.</source>
        <translation>Нет прав на чтение файла.</translation>
    </message>
    <message>
        <source>Imported table</source>
        <translation>Импортированная таблица</translation>
    </message>
    <message>
        <source>There is nothing in it to import.</source>
        <translation>Импортировать здесь нечего.</translation>
    </message>
    <message>
        <source>It holds several tables: {names}.</source>
        <translation>Здесь несколько таблиц: {names}.</translation>
    </message>
    <message>
        <source>It has more characters than the limit of {limit}.</source>
        <translation>Персонажей слишком много: можно не больше {limit}.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Здесь пусто.</translation>
    </message>
    <message>
        <source>It is a web page or XML. Copy the table from a browser and paste it instead.</source>
        <translation>Это веб-страница или XML. Скопируйте таблицу из браузера и вставьте её.</translation>
    </message>
    <message>
        <source>It has more entries than the limit of {limit}.</source>
        <translation>Записей слишком много: можно не больше {limit}.</translation>
    </message>
    <message>
        <source>Entry {number} was left out</source>
        <translation>Запись {number} пропущена</translation>
    </message>
    <message>
        <source>{value} is not from {least} to {most}.</source>
        <translation>Нужно значение от {least} до {most}, а не {value}.</translation>
    </message>
    <message>
        <source>An NPC has Fate Points only if the GM flags it as important.</source>
        <translation>Очки Судьбы есть только у тех НИП, кого ведущий отметил как важных.</translation>
    </message>
    <message>
        <source>A table has from 1 to {limit} rows.</source>
        <translation>Строк в таблице может быть от 1 до {limit}.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>Имя «{name}» встречается дважды.</translation>
    </message>
    <message>
        <source>“{text}” is not a number or a range such as 1–5.</source>
        <translation>«{text}» — не число и не диапазон вида 1–5.</translation>
    </message>
    <message>
        <source>“{text}” is a date, and the rows around it do not tell which range it was. Format the column as text and type the range again.</source>
        <translation>«{text}» — это дата, и по соседним строкам не понять, каким был диапазон. Задайте столбцу текстовый формат и введите диапазон заново.</translation>
    </message>
    <message>
        <source>Lines outside the table were left out: {lines}.</source>
        <translation>Строки вне таблицы пропущены: {lines}.</translation>
    </message>
    <message>
        <source>The numbers that begin the lines do not follow on, so each line is one face.</source>
        <translation>Числа в начале строк идут не по порядку, поэтому каждая строка считается одной гранью.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut off.</source>
        <translation>Файл xlsx повреждён или обрезан.</translation>
    </message>
    <message>
        <source>It is an archive or a document, not an xlsx workbook. Save it as xlsx or CSV.</source>
        <translation>Это архив или документ, а не таблица xlsx. Сохраните таблицу как xlsx или CSV.</translation>
    </message>
    <message>
        <source>The hidden sheet “{sheet}” was left out.</source>
        <translation>Скрытый лист «{sheet}» пропущен.</translation>
    </message>
    <message>
        <source>Export a character</source>
        <translation>Экспорт персонажа</translation>
    </message>
    <message>
        <source>Export the campaign</source>
        <translation>Экспорт кампании</translation>
    </message>
    <message>
        <source>The export would pass 50 MB and could not be read back. Save a copy instead.</source>
        <translation>Файл получился бы больше 50 МБ, и прочитать его обратно было бы нельзя. Вместо этого сохраните копию кампании.</translation>
    </message>
    <message>
        <source>Tables, characters and campaigns</source>
        <translation>Таблицы, персонажи и кампании</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Add to this campaign…</source>
        <translation>Добавить в эту кампанию…</translation>
    </message>
    <message>
        <source>Create a new campaign…</source>
        <translation>Создать новую кампанию…</translation>
    </message>
    <message>
        <source>Characters and tables need a campaign to join. Create or open one first.</source>
        <translation>Персонажи и таблицы добавляются в кампанию. Сначала создайте или откройте её.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
    </message>
    <message>
        <source>Import a campaign</source>
        <translation>Импорт кампании</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>импорт</translation>
    </message>
    <message>
        <source>The portrait was left out. {cause}</source>
        <translation>Портрет не перенесён. {cause}</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Предупреждения</translation>
    </message>
    <message>
        <source>{number} HP</source>
        <translation>{number} ОЗ</translation>
    </message>
    <message>
        <source>Wounds {now} of {most}</source>
        <translation>Раны {now} из {most}</translation>
    </message>
    <message>
        <source>Fate Points {now} of {most}</source>
        <translation>Очки Судьбы {now} из {most}</translation>
    </message>
    <message numerus="yes">
        <source>%n Skill(s)</source>
        <translation>
            <numerusform>%n навык</numerusform>
            <numerusform>%n навыка</numerusform>
            <numerusform>%n навыков</numerusform>
        </translation>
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
        <source>Import</source>
        <comment>button</comment>
        <translation>Импортировать</translation>
    </message>
    <message>
        <source>Table to look at</source>
        <translation>Показать таблицу</translation>
    </message>
    <message>
        <source>Session {number}</source>
        <translation>Сессия {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) in the journal</source>
        <translation>
            <numerusform>%n шаг в журнале</numerusform>
            <numerusform>%n шага в журнале</numerusform>
            <numerusform>%n шагов в журнале</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n roll table(s)</source>
        <translation>
            <numerusform>%n таблица</numerusform>
            <numerusform>%n таблицы</numerusform>
            <numerusform>%n таблиц</numerusform>
        </translation>
    </message>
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
        <translation>запись уничтожила бы файл кампании.</translation>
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
        <translation>без сознания при {number}</translation>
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
        <translation>на 1 очко меньше навсегда, и вы живы</translation>
    </message>
    <message>
        <source>{ready} of {pool} ready</source>
        <translation>доступно {ready} из {pool}</translation>
    </message>
    <message>
        <source>fill in the ready ones</source>
        <translation>закрасьте доступные</translation>
    </message>
    <message>
        <source>Fate Points</source>
        <translation>Очки Судьбы</translation>
    </message>
    <message>
        <source>boxes: +0, +10, +20, +30; untrained −20 · the target is before Fatigue</source>
        <translation>клетки: +0, +10, +20, +30; не изучен: −20 · Предел без учёта Усталости</translation>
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
        <translation>Применения</translation>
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
        <translation>Wyrdbook · неофициальный помощник для Dungeon World 2 (С. Мур, Х. Реал)</translation>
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
        <source>Requirements</source>
        <translation>Условия</translation>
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
        <source>Laying out the pages…</source>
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
    <message>
        <source>Phenomena</source>
        <translation>Феномены</translation>
    </message>
    <message>
        <source>Every flame nearby leans toward the caster and stays that way for a minute.</source>
        <translation>Всякое пламя поблизости клонится к заклинателю и минуту не выпрямляется.</translation>
    </message>
    <message>
        <source>Someone knocks three times, politely, from inside the nearest wall, tree or chest.</source>
        <translation>Кто-то трижды вежливо стучит изнутри ближайшей стены, дерева или сундука.</translation>
    </message>
    <message>
        <source>The faces on every coin in sight close their eyes until dawn.</source>
        <translation>Лица на всех монетах вокруг закрывают глаза до рассвета.</translation>
    </message>
    <message>
        <source>Pale moths pour from the caster&apos;s sleeves and settle on whoever last told a lie.</source>
        <translation>Из рукавов заклинателя вылетают бледные мотыльки и садятся на того, кто солгал последним.</translation>
    </message>
    <message>
        <source>Milk sours and bread turns grey within ten paces. Wine, oddly, improves.</source>
        <translation>В десяти шагах вокруг скисает молоко и сереет хлеб. Вино почему-то становится лучше.</translation>
    </message>
    <message>
        <source>The caster&apos;s footprints appear a step ahead of them for the rest of the Scene.</source>
        <translation>До конца сцены следы заклинателя появляются на шаг впереди него.</translation>
    </message>
    <message>
        <source>Every knot within ten paces slips loose: laces, purse strings, a prisoner&apos;s ropes.</source>
        <translation>В десяти шагах вокруг развязываются все узлы: шнурки, завязки кошелей, путы пленника.</translation>
    </message>
    <message>
        <source>A bell tolls once, deep underground. Everything within a mile knows where the sound came from.</source>
        <translation>Глубоко под землёй один раз бьёт колокол. На версту вокруг всем ясно, откуда шёл звук.</translation>
    </message>
    <message>
        <source>The caster speaks in the voice of a dead relative until the Scene ends: −10 on Charm and Command.</source>
        <translation>До конца сцены заклинатель говорит голосом покойного родича: −10 к Обаянию и Командованию.</translation>
    </message>
    <message>
        <source>Ink crawls off the nearest page and hides under the caster&apos;s skin. It returns at dawn, with one word changed.</source>
        <translation>Чернила сползают с ближайшей страницы и прячутся под кожей заклинателя. На рассвете они вернутся, но одно слово изменится.</translation>
    </message>
    <message>
        <source>Crows gather and follow the caster for a day, counting aloud: −10 on Stealth under the open sky.</source>
        <translation>Слетаются вороны и сутки следуют за заклинателем, считая вслух: −10 к Скрытности под открытым небом.</translation>
    </message>
    <message>
        <source>Black nettles burst from the ground for five paces around. Anyone who runs through them tests Agility or falls.</source>
        <translation>На пять шагов вокруг из земли лезет чёрная крапива. Кто бежит сквозь неё, проходит тест Ловкости или падает.</translation>
    </message>
    <message>
        <source>Every door, lid and visor within twenty paces slams shut and sticks. Opening one takes a Strength test at +20.</source>
        <translation>В двадцати шагах вокруг захлопываются и заедают все двери, крышки и забрала. Чтобы открыть, нужен тест Силы с +20.</translation>
    </message>
    <message>
        <source>The caster coughs up a wet iron key and takes 1 Fatigue. Somewhere there is a lock that it fits.</source>
        <translation>Заклинатель выкашливает мокрый железный ключ и получает 1 Усталость. Где-то есть замок, к которому он подходит.</translation>
    </message>
    <message>
        <source>Old scars open like eyes and look about. All within ten paces test Willpower or take −10 on their next test.</source>
        <translation>Старые шрамы раскрываются, как глаза, и озираются. Все в десяти шагах проходят тест Воли или получают −10 к следующему тесту.</translation>
    </message>
    <message>
        <source>Warm ash falls as thick as snow for 1d5 rounds: −20 on shooting and on Awareness within twenty paces.</source>
        <translation>В течение 1d5 раундов густо, как снег, валит тёплый пепел: −20 к стрельбе и Бдительности в двадцати шагах вокруг.</translation>
    </message>
    <message>
        <source>The caster&apos;s shadow tears free and leaves on an errand of its own. It is back by morning, smelling of smoke.</source>
        <translation>Тень заклинателя отрывается и уходит по своим делам. К утру она вернётся, пропахнув дымом.</translation>
    </message>
    <message>
        <source>Iron within five paces grows scalding hot. Whoever holds some drops it or loses 1 Wound.</source>
        <translation>В пяти шагах вокруг раскаляется железо. Кто держит его в руках, роняет его или теряет 1 Рану.</translation>
    </message>
    <message>
        <source>The caster and the nearest ally each learn one thing that the other meant to keep secret.</source>
        <translation>Заклинатель и ближайший союзник узнают друг о друге по одной тайне.</translation>
    </message>
    <message>
        <source>The ground turns soft as dough for a breath. All within ten paces test Agility or sink to the knees and spend a round climbing out.</source>
        <translation>Земля на миг размякает, как тесто. Все в десяти шагах проходят тест Ловкости или вязнут по колено и тратят раунд, чтобы выбраться.</translation>
    </message>
    <message>
        <source>The spell takes its fee in sleep: the caster takes 2 Fatigue, and tonight dreams a stranger&apos;s dreams.</source>
        <translation>Чары берут плату сном: заклинатель получает 2 Усталости, а ночью увидит чужие сны.</translation>
    </message>
    <message>
        <source>For 1d5 rounds everyone within ten paces wears the caster&apos;s face. Telling friend from foe takes a Perception test.</source>
        <translation>На 1d5 раундов у всех в десяти шагах появляется лицо заклинателя. Чтобы отличить друга от врага, нужен тест Восприятия.</translation>
    </message>
    <message>
        <source>A year passes in a heartbeat for everything that the caster carries. Food rots, and one tool or weapon is useless until mended.</source>
        <translation>Для всех вещей заклинателя за один миг проходит год. Еда сгнивает, а один инструмент или оружие не годится в дело до починки.</translation>
    </message>
    <message>
        <source>An unseen hunt gallops through. All within ten paces test Dodge or are knocked down and lose 1d5 Wounds.</source>
        <translation>Мимо проносится незримая охота. Все в десяти шагах проходят тест Уклонения или падают и теряют 1d5 Ран.</translation>
    </message>
    <message>
        <source>A red seam opens in the air and slowly closes. Until the Scene ends, every further roll on this table is at +10.</source>
        <translation>В воздухе раскрывается и медленно стягивается алый шов. До конца сцены все броски по этой таблице идут с +10.</translation>
    </message>
    <message>
        <source>The seam splits, and what lies behind it notices the caster. Roll on the Perils table.</source>
        <translation>Шов лопается, и то, что таится за ним, замечает заклинателя. Бросьте по таблице Прорывов.</translation>
    </message>
    <message>
        <source>Perils</source>
        <translation>Прорывы</translation>
    </message>
    <message>
        <source>The spell&apos;s last word will not stop. The caster can say nothing else for 1d5 rounds, and takes 1 Fatigue.</source>
        <translation>Последнее слово заклинания не желает смолкать. Заклинатель 1d5 раундов не может произнести ничего другого и получает 1 Усталость.</translation>
    </message>
    <message>
        <source>Thorns grow out through the caster&apos;s palms. They lose 1d5 Wounds, and can hold nothing until a Medicae test draws the thorns.</source>
        <translation>Сквозь ладони заклинателя прорастают шипы. Он теряет 1d5 Ран и не может ничего держать, пока шипы не извлекут тестом Медицины.</translation>
    </message>
    <message>
        <source>The caster&apos;s lungs fill with the water of a far, cold river. They take 1d5 Fatigue and spend a round coughing up silt.</source>
        <translation>Лёгкие заклинателя наполняет вода далёкой холодной реки. Он получает 1d5 Усталости и целый раунд откашливает ил.</translation>
    </message>
    <message>
        <source>Something borrows the caster&apos;s eyes until the Scene ends. They see only what it saw last: a long stair, and a light coming down.</source>
        <translation>Нечто одалживает глаза заклинателя до конца сцены. Сам он видит лишь то, что оно видело последним: длинную лестницу и огонёк, который спускается всё ниже.</translation>
    </message>
    <message>
        <source>The spell hatches. It scuttles off as a creature the size of a cat, and casts itself at a random target once a round until it is caught.</source>
        <translation>Заклинание вылупляется, как из яйца. Тварь размером с кошку удирает и раз в раунд накладывает его на случайную цель, пока её саму не поймают.</translation>
    </message>
    <message>
        <source>Every wound that the caster ever dealt aches in their own flesh. They lose 1d10 Wounds, whatever their armor and Toughness.</source>
        <translation>Все раны, которые заклинатель когда-либо нанёс, отзываются в его теле. Он теряет 1d10 Ран невзирая на броню и Стойкость.</translation>
    </message>
    <message>
        <source>The caster&apos;s name is eaten. For 1d5 days nobody remembers them without a Willpower test, friends included.</source>
        <translation>Имя заклинателя съедено. На 1d5 дней его забывают все, даже друзья; чтобы вспомнить, нужен тест Воли.</translation>
    </message>
    <message>
        <source>Green fire runs along everything wooden within ten paces. All there test Agility or start burning, which is potentially lethal. Only earth puts it out.</source>
        <translation>Зелёный огонь бежит по всему деревянному в десяти шагах. Все вокруг проходят тест Ловкости или загораются, а это смертельно опасно. Потушить его можно только землёй.</translation>
    </message>
    <message>
        <source>The dead of this place rise, 1d5 of them, sure that the caster is their murderer. They lie down again when the Scene ends.</source>
        <translation>Встают здешние мертвецы, числом 1d5, в уверенности, что их убил заклинатель. С концом сцены они улягутся обратно.</translation>
    </message>
    <message>
        <source>The caster&apos;s heart stops to listen. They fall unconscious and are suffocating, which is potentially lethal, until someone passes a Medicae test.</source>
        <translation>Сердце замирает и прислушивается. Заклинатель теряет сознание и задыхается (это смертельно опасно), пока кто-нибудь не пройдёт тест Медицины.</translation>
    </message>
    <message>
        <source>The caster&apos;s reflection climbs out of the nearest bright surface with all their Skills and none of their scruples, and runs.</source>
        <translation>Из ближайшей блестящей поверхности выбирается отражение заклинателя со всеми его навыками, но без совести, и пускается наутёк.</translation>
    </message>
    <message>
        <source>Everything within twenty paces turns brittle as glass for a moment. All there lose 1d10 Wounds, armor loses 1 point, and walls begin to fall.</source>
        <translation>Всё в двадцати шагах на миг делается хрупким, как стекло. Все вокруг теряют 1d10 Ран, броня слабеет на 1, а стены начинают рушиться.</translation>
    </message>
    <message>
        <source>Twenty winters arrive at once. The caster goes grey, and loses 1d5 each of Strength, Toughness and Agility for good.</source>
        <translation>Двадцать зим приходят разом. Заклинатель седеет и навсегда теряет по 1d5 Силы, Стойкости и Ловкости.</translation>
    </message>
    <message>
        <source>The Toll Keeper comes, tall as a mill, to collect for all the magic ever used here. It takes a hand, a dear memory or a fight.</source>
        <translation>Является Мытарь ростом с мельницу, чтобы взыскать за все чары, что здесь творили. Ему придётся отдать руку или дорогое воспоминание — либо дать бой.</translation>
    </message>
    <message>
        <source>One of the caster&apos;s limbs turns to salt, and they lose 2d10 Wounds. The salt keeps spreading, which is potentially lethal, until the limb is cut off or a ritual stops it.</source>
        <translation>Рука или нога обращается в соль, и заклинатель теряет 2d10 Ран. Соль ползёт дальше (это смертельно опасно), пока конечность не отсекут или не проведут ритуал.</translation>
    </message>
    <message>
        <source>The land dies for a mile around: wells dry, crops blacken, and the sun will not rise here for a year. Everyone present loses 2d10 Wounds and takes 1d5 Fatigue.</source>
        <translation>Земля умирает на версту вокруг: сохнут колодцы, чернеют посевы, и солнце не взойдёт здесь целый год. Все присутствующие теряют 2d10 Ран и получают 1d5 Усталости.</translation>
    </message>
    <message>
        <source>The caster becomes a door, and something starts to come through. They test Willpower at −20 each round: three successes shut it, and each failure costs 1d10 Wounds and lets one horror in.</source>
        <translation>Заклинатель становится дверью, и в неё что-то входит. Каждый раунд он проходит тест Воли с −20: три удачных теста захлопывают дверь, а каждый проваленный стоит 1d10 Ран и впускает одно чудовище.</translation>
    </message>
    <message>
        <source>The caster unravels into one red thread, which is drawn swiftly through the seam. They are destroyed, and only burning a Fate Point can say otherwise.</source>
        <translation>Заклинатель распускается в одну алую нить, и её стремительно утягивает в шов. Заклинателя больше нет, и изменить это может лишь сжигание Очка Судьбы.</translation>
    </message>
    <message>
        <source>Characteristics and Skills</source>
        <translation>Характеристики и навыки</translation>
    </message>
    <message>
        <source>Most Characteristics lie between 25 and 60. A bonus, written like T.b, is the Characteristic&apos;s whole tens plus any Unnatural rating: T 38 with Unnatural 2 has T.b 5.</source>
        <translation>Обычные значения характеристик — от 25 до 60. Бонус (пишется как T.b) — это число полных десятков характеристики плюс её рейтинг, если она Сверхъестественная: T 38 с рейтингом 2 даёт T.b 5.</translation>
    </message>
    <message>
        <source>Training in a Skill adds +0, +10, +20 or +30 to its Characteristic; without training you are at −20. The GM can call for another Characteristic than the usual one, and you can add Skills and specialities of your own.</source>
        <translation>Изученный навык прибавляет к своей характеристике +0, +10, +20 или +30, неизученный даёт −20. Ведущий может назначить другую характеристику вместо обычной, а вы — добавить свои навыки и специализации.</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Тесты</translation>
    </message>
    <message>
        <source>Add up your target: the Characteristic, your training, the difficulty (commonly +40 to −60), other modifiers, +10 for each Boost, and −10 if you have Fatigue. The sum has no cap. You pass if a d100 does not exceed it.</source>
        <translation>Чтобы узнать Предел, сложите характеристику, навык, сложность (обычно от +40 до −60) и прочие модификаторы, прибавьте 10 за каждое Усиление и вычтите 10, если есть Усталость. Сумма ничем не ограничена. Тест пройден, если на d100 выпало не больше Предела.</translation>
    </message>
    <message>
        <source>A roll of 1–5 always passes and 96–100 always fails; both are critical. The exception is a target of 0 or below, which nothing passes.</source>
        <translation>Бросок 1–5 — всегда успех, 96–100 — всегда провал, и оба критические. Исключение — Предел 0 и ниже: такой тест пройти нельзя.</translation>
    </message>
    <message>
        <source>With advantage, take the lower of two rolls; with disadvantage, the higher. Pair off the reasons for each, and apply what is left just once. A reroll is made the same way.</source>
        <translation>С преимуществом берите меньший из двух бросков, с помехой — больший. Преимущества и помехи попарно гасят друг друга, а остаток действует один раз. Переброс делается так же.</translation>
    </message>
    <message>
        <source>On real dice, 00 and 0 make 100, while 00 and 7 make 7. For a d5, halve a d10 and round up.</source>
        <translation>На настоящих кубиках 00 и 0 дают 100, а 00 и 7 — 7. Вместо d5 бросьте d10 и поделите пополам с округлением вверх.</translation>
    </message>
    <message>
        <source>Against a target of 0 or below, a roll of 1–5 is a plain failure, not a critical of either kind.</source>
        <translation>При Пределе 0 и ниже бросок 1–5 — обычный провал, не критический.</translation>
    </message>
    <message>
        <source>Degrees and opposed tests</source>
        <translation>Степени и встречные тесты</translation>
    </message>
    <message>
        <source>The roll alone says whether you passed; degrees say how well or how badly. A success gets extra degrees equal to half your Unnatural rating, rounded down. Your campaign counts the rest in one of three ways:</source>
        <translation>Пройден ли тест, решает только бросок, а степени (Успехи или Провалы) показывают, насколько хорошо или плохо вышло. К Успехам прибавляется половина рейтинга Сверхъестественной характеристики с округлением вниз. В остальном степени считаются одним из трёх способов, смотря по настройкам кампании:</translation>
    </message>
    <message>
        <source>The usual way: one degree, and another for every full 10 between roll and target. Rolling 28 against 51 gives 3.</source>
        <translation>По разнице (обычный способ): одна степень и ещё по одной за каждые полные 10 между броском и Пределом. Бросок 28 при Пределе 51 даёт 3.</translation>
    </message>
    <message>
        <source>By tens: one degree, plus the difference of the tens digits. The same roll gives 4.</source>
        <translation>По десяткам: одна степень плюс разница в числе десятков. Тот же бросок даёт 4.</translation>
    </message>
    <message>
        <source>From zero: only the full tens between roll and target. The same roll gives 2.</source>
        <translation>С нуля: только полные десятки между броском и Пределом. Тот же бросок даёт 2.</translation>
    </message>
    <message>
        <source>When two sides oppose each other, both test, and degrees of failure are below zero. The better score wins by the gap between them. If they are level, the side with the higher target wins by 1.</source>
        <translation>Во встречном тесте бросают обе стороны, причём Провалы идут со знаком минус. Побеждает тот, чей счёт выше, а разница — его перевес. При равном счёте побеждает тот, у кого выше Предел, с перевесом 1.</translation>
    </message>
    <message>
        <source>A critical that overturns what the target would have given has one degree (none when counting from zero).</source>
        <translation>У критического результата, который идёт вразрез с Пределом, одна степень (при счёте с нуля — ни одной).</translation>
    </message>
    <message>
        <source>Player characters have a pool of Fate Points, and so do NPCs whom the GM calls important. It is set at creation, and grows only when the GM rewards an epic deed. What you spend comes back at the start of the next session, not at the end of this one.</source>
        <translation>Запас Очков Судьбы есть у персонажей игроков и у тех НИП, кого ведущий счёл важными. Он задаётся при создании и растёт, только если ведущий наградит за подвиг. Потраченное возвращается в начале следующей сессии, а не в конце этой.</translation>
    </message>
    <message>
        <source>lose 1d5 Fatigue, plus a third of T.b + W.b, rounded up.</source>
        <translation>снимите Усталость: 1d5 плюс треть от T.b + W.b с округлением вверх.</translation>
    </message>
    <message>
        <source>get back 1d5 Wounds, plus a third of T.b, rounded up.</source>
        <translation>восстановите Раны: 1d5 плюс треть от T.b с округлением вверх.</translation>
    </message>
    <message>
        <source>add +10 to a test that you have not rolled yet.</source>
        <translation>получите +10 к тесту, пока кубики ещё не брошены.</translation>
    </message>
    <message>
        <source>roll a test again, with all its modifiers and Boosts.</source>
        <translation>повторите тест со всеми его модификаторами и Усилениями.</translation>
    </message>
    <message>
        <source>roll on Phenomena or Perils again.</source>
        <translation>повторите бросок по таблице Феноменов или Прорывов.</translation>
    </message>
    <message>
        <source>Each use costs one point. You can Boost one test several times and then Reroll it without paying for the Boosts again.</source>
        <translation>Каждое применение стоит одно очко. Один тест можно усилить несколько раз, а потом перебросить, не платя за Усиления заново.</translation>
    </message>
    <message>
        <source>A point that the GM awards can be spent straight away.</source>
        <translation>Очко, полученное в награду от ведущего, можно тратить сразу.</translation>
    </message>
    <message>
        <source>Surge can&apos;t take Fatigue below 0, nor Healing take Wounds above their maximum. If there is nothing to restore, the point is not spent.</source>
        <translation>Прилив Сил не опускает Усталость ниже 0, а Исцеление не поднимает Раны выше максимума. Если восстанавливать нечего, очко не тратится.</translation>
    </message>
    <message>
        <source>Being unconscious does not stop you from spending points or rolling; you only get a warning.</source>
        <translation>Без сознания тоже можно тратить очки и бросать кубики: вы лишь увидите предупреждение.</translation>
    </message>
    <message>
        <source>Rerolls</source>
        <translation>Перебросы</translation>
    </message>
    <message>
        <source>No roll gets a third try, whatever paid for the second, and you keep the second even if you liked the first better. It is made against the original target, even if your sheet has changed.</source>
        <translation>Третьей попытки не бывает, чем бы ни была оплачена вторая, и второй результат остаётся, даже если первый был лучше. Предел при этом прежний, даже если бланк успел измениться.</translation>
    </message>
    <message>
        <source>Ordinarily</source>
        <translation>Обычно</translation>
    </message>
    <message>
        <source>a success or a failure can be rerolled for 1 point.</source>
        <translation>и успех, и провал можно перебросить за 1 очко.</translation>
    </message>
    <message>
        <source>With a free reroll</source>
        <translation>При бесплатном перебросе</translation>
    </message>
    <message>
        <source>a failure costs nothing to reroll; a success still costs 1 point.</source>
        <translation>провал перебрасывается даром, а успех — по-прежнему за 1 очко.</translation>
    </message>
    <message>
        <source>Under a forced reroll</source>
        <translation>При принудительном перебросе</translation>
    </message>
    <message>
        <source>a success must be rolled again, unless you pay 1 point to keep it (after which another point could reroll it as usual). Rerolling a failure costs 2 points, since the first only lifts the effect.</source>
        <translation>успех придётся перебросить, если не отдать 1 очко, чтобы его сохранить (после этого ещё за одно его можно перебросить как обычно). Переброс провала стоит 2 очка: первое лишь гасит эффект.</translation>
    </message>
    <message>
        <source>If you have both a free and a forced reroll, you have neither.</source>
        <translation>Бесплатный и принудительный перебросы гасят друг друга.</translation>
    </message>
    <message>
        <source>You see the dice before deciding whether to pay off a forced reroll.</source>
        <translation>Откупаться ли от принудительного переброса, вы решаете, уже увидев бросок.</translation>
    </message>
    <message>
        <source>Only your most recent test and your most recent table roll can be rerolled, and only in the same session.</source>
        <translation>Перебросить можно только свой последний тест и свой последний бросок по таблице, и только в той же сессии.</translation>
    </message>
    <message>
        <source>Burning a Fate Point</source>
        <translation>Сжигание Очка Судьбы</translation>
    </message>
    <message>
        <source>When you would die, of anything at all, you can give up a Fate Point forever and live. Even a spent point will do; only an empty pool leaves you dead.</source>
        <translation>От чего бы вы ни погибали, можно навсегда отдать Очко Судьбы и выжить. Годится даже потраченное очко; смерть окончательна, только если запас равен нулю.</translation>
    </message>
    <message>
        <source>Bleeding, fire, poison and all other potentially lethal effects stop. The rest go on.</source>
        <translation>Кровотечение, огонь, яд и прочие смертельно опасные эффекты прекращаются. Остальные сохраняются.</translation>
    </message>
    <message>
        <source>Negative Wounds become 0. Burning heals no further.</source>
        <translation>Отрицательные Раны поднимаются до 0. Сверх этого сжигание не лечит.</translation>
    </message>
    <message>
        <source>You lie unconscious for the rest of the Scene or fight.</source>
        <translation>До конца сцены или боя вы лежите без сознания.</translation>
    </message>
    <message>
        <source>The GM tells how you survived, and mere luck is reason enough. Miraculous Escape is another rule, which Wyrdbook leaves to you.</source>
        <translation>Как вы уцелели, рассказывает ведущий, и простого везения вполне достаточно. Чудесное Спасение — отдельное правило, его вы разыгрываете без Wyrdbook.</translation>
    </message>
    <message>
        <source>If you have a spent point, that is the one that burns: 2 ready of 4 becomes 2 of 3.</source>
        <translation>Если есть потраченное очко, сгорает именно оно: было доступно 2 из 4, станет 2 из 3.</translation>
    </message>
    <message>
        <source>Wounds and Fatigue</source>
        <translation>Раны и Усталость</translation>
    </message>
    <message>
        <source>From a hit&apos;s damage take your T.b, and whatever armor the weapon&apos;s penetration leaves you. The rest comes off your Wounds, which can go negative. You die only when the GM says so.</source>
        <translation>Из урона вычтите свой T.b и ту броню, что осталась после пробития оружия. Остаток отнимается от Ран, и они могут уйти в минус. Смерть наступает только по слову ГМа.</translation>
    </message>
    <message>
        <source>Lasting harm is written down as a named effect. Those that could kill you are flagged as potentially lethal.</source>
        <translation>Длительный вред записывается как эффект с названием. Эффекты, способные убить, помечаются как смертельно опасные.</translation>
    </message>
    <message>
        <source>From the first point of Fatigue, all tests but Toughness ones are at −10. If new Fatigue brings you to your threshold or past it, you pass out. The threshold is T.b + W.b, unless a trait changes it.</source>
        <translation>С первого же пункта Усталости все тесты, кроме тестов Стойкости, идут с −10. Если с новой Усталостью вы достигли порога или перешли его, вы теряете сознание. Порог равен T.b + W.b, если его не меняет какая-нибудь черта.</translation>
    </message>
    <message>
        <source>Nothing but the end of the Scene wakes you. Your Fatigue is then lowered, if need be, to just under the threshold.</source>
        <translation>Прийти в сознание можно только с концом сцены. Если Усталость не ниже порога, она при этом становится на 1 меньше него.</translation>
    </message>
    <message>
        <source>Phenomena, Perils and other tables</source>
        <translation>Феномены, Прорывы и другие таблицы</translation>
    </message>
    <message>
        <source>When magic goes astray, look up d100 plus any modifier in the Phenomena table. From 75 up it leads to a roll for Perils, where 100 is the end of the caster.</source>
        <translation>Когда магия выходит из-под контроля, найдите в таблице Феноменов сумму d100 и модификатора. От 75 и выше следует бросок по таблице Прорывов, где 100 означает гибель заклинателя.</translation>
    </message>
    <message>
        <source>A total too low or too high for a table reads as its first or last row. Tame Magic replaces the dice and leaves the modifier.</source>
        <translation>Если сумма слишком мала или велика для таблицы, берётся первая или последняя строка. Усмирение Магии меняет только кубики, а модификатор остаётся.</translation>
    </message>
    <message>
        <source>The results in both tables were written for Wyrdbook, and come from no book. You can edit a copy, import your book&apos;s, or add tables for anything else.</source>
        <translation>Результаты обеих таблиц написаны для Wyrdbook и не взяты из книг. Можно изменить копию, импортировать таблицы из своей книги или добавить любые другие.</translation>
    </message>
    <message>
        <source>Phenomena and the Perils that follow are separate rolls, and each can be tamed once. So at 75 or more you choose between Tame Magic and going on.</source>
        <translation>Феномены и следующие за ними Прорывы — разные броски, и каждый можно усмирить один раз. Поэтому при 75 и выше вы выбираете: усмирить магию или идти дальше.</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Броски</translation>
    </message>
    <message>
        <source>Throw 2d6 and add what the Move tells you to, most often STR, DEX, INT, WIS or CHA. A total of 10 or more is a full success, 7 to 9 a partial one, and 6 or less a miss.</source>
        <translation>Бросьте 2d6 и прибавьте то, что велит ход: чаще всего СИЛ, ЛОВ, ИНТ, МДР или ХАР. Сумма от 10 — полный успех, от 7 до 9 — частичный, 6 и меньше — провал.</translation>
    </message>
    <message>
        <source>With advantage, throw a third die and drop the lowest; with disadvantage, drop the highest. Pair off the reasons for each: only the side with reasons to spare applies, and it never adds more than one die.</source>
        <translation>С преимуществом бросьте третий кубик и уберите худший, с помехой — лучший. Преимущества и помехи попарно гасят друг друга: действует то, чего осталось больше, но лишний кубик всегда один.</translation>
    </message>
    <message>
        <source>Most Moves pay the roller 1 XP for a miss and hand the GM a Move. Each Move says whether it does.</source>
        <translation>За провал большинство ходов даёт бросавшему 1 опыт, а ведущему — право на ход. Так ли это, сказано в самом ходе.</translation>
    </message>
    <message>
        <source>Where a Move says “everyone”, it means the Dungeon World characters who are alive and marked present.</source>
        <translation>«Все» в тексте хода — это живые персонажи «Мира Подземелий 2», которые отмечены как присутствующие.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Состояния</translation>
    </message>
    <message>
        <source>Every stat has a Condition. While it is marked or locked, rolls with that stat have disadvantage.</source>
        <translation>У каждой характеристики есть своё состояние. Пока оно отмечено или укоренилось, броски с этой характеристикой идут с помехой.</translation>
    </message>
    <message>
        <source>Mark a Condition</source>
        <translation>Отметить состояние</translation>
    </message>
    <message>
        <source>choose one that is clear. If that was the last, you Reach Your Limit there and then, whatever made you mark it.</source>
        <translation>выберите одно из свободных. Если оно было последним, вы тут же доходите до предела, чем бы ни была вызвана отметка.</translation>
    </message>
    <message>
        <source>Lock a Condition</source>
        <translation>Укоренить состояние</translation>
    </message>
    <message>
        <source>choose one that is clear or marked. From then on only an effect that mentions locked Conditions can lift it, and it lifts it completely.</source>
        <translation>выберите свободное или отмеченное. Снять его теперь может только эффект, где прямо сказано об укоренившихся состояниях, зато снимает он его полностью.</translation>
    </message>
    <message>
        <source>When an effect names the Condition, that one gets a step worse: clear to marked, marked to locked. If it can get no worse, mark another.</source>
        <translation>Если эффект сам называет состояние, оно ухудшается на ступень: свободное отмечается, отмеченное укореняется. Если хуже уже некуда, отметьте другое.</translation>
    </message>
    <message>
        <source>One Path gives a sixth Condition. It counts toward the limit like the rest.</source>
        <translation>Один из путей даёт шестое состояние. В ходе «Дойти до предела» оно учитывается наравне с остальными.</translation>
    </message>
    <message>
        <source>A locked Condition is not a clear one. If you must mark and none is clear, you go straight to Reach Your Limit.</source>
        <translation>Укоренившееся состояние не считается свободным. Если нужно отметить состояние, а свободных нет, вы сразу доходите до предела.</translation>
    </message>
    <message>
        <source>Locking never makes you Reach Your Limit. If all are locked already, it does nothing.</source>
        <translation>Укоренение никогда не приводит к срыву. Если укоренились уже все состояния, ничего не происходит.</translation>
    </message>
    <message>
        <source>HP, damage and armor</source>
        <translation>ОЗ, урон и броня</translation>
    </message>
    <message>
        <source>Your class sets your starting HP, and each new level adds 1, ten times at most. With less than half left you are Bloodied. HP never goes below 0, and at 0 you Face Death.</source>
        <translation>Начальные ОЗ задаёт класс, а каждый новый уровень прибавляет 1, но не больше десяти раз. Когда осталось меньше половины, вы «в крови». ОЗ не падают ниже 0, а при 0 приходится взглянуть в лицо смерти.</translation>
    </message>
    <message>
        <source>Armor of 1, 2 or 3 takes that much off a hit, though 1 damage always gets through. It is no help against piercing damage, or to a wearer whose STR is lower than the armor.</source>
        <translation>Броня 1, 2 или 3 уменьшает урон на столько же, но 1 урон проходит всегда. Она не спасает от пробивающего урона и не действует, если СИЛ меньше брони.</translation>
    </message>
    <message>
        <source>After any attack&apos;s damage is rolled, a shield can stop all of it, unless it is piercing. The shield is then out of use until you camp.</source>
        <translation>Когда урон любой атаки уже брошен, щит может отразить его целиком, если он не пробивающий. После этого щит бесполезен до отдыха в лагере.</translation>
    </message>
    <message>
        <source>Damage dice, weakest first</source>
        <translation>Кубики урона, от слабых к сильным</translation>
    </message>
    <message>
        <source>A Relationship is one line about what somebody is to you, with a Depth from 0 to 3. They need not feel the same.</source>
        <translation>Отношения — это одна строка о том, кто для вас другой персонаж, и глубина от 0 до 3. Взаимность не обязательна.</translation>
    </message>
    <message>
        <source>Past adventures together are worth 1 starting Depth, and growing up together another 1. At 3 it can rise no further, so nothing counts as gained.</source>
        <translation>Общие приключения в прошлом дают 1 к начальной глубине, общее детство — ещё 1. Выше 3 она не растёт, и лишнее приростом не считается.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Классы</translation>
    </message>
    <message>
        <source>Paths: {paths}</source>
        <translation>пути: {paths}</translation>
    </message>
    <message>
        <source>The book&apos;s three starting arrays</source>
        <translation>Начальные характеристики (в книге есть разные наборы)</translation>
    </message>
    <message>
        <source>Class and Path Moves come by name only. Paste their text from your book to make them your own Moves.</source>
        <translation>От ходов классов и путей здесь только названия. Вставьте текст из своей книги, чтобы добавить их в «Свои ходы».</translation>
    </message>
    <message>
        <source>Each new level lets you tick one free box that your level has opened.</source>
        <translation>Каждый новый уровень позволяет занять одну свободную ячейку из тех, что вам уже открыты.</translation>
    </message>
    <message>
        <source>Or change class instead: set your stats anew, choose as many Advancements as you had, and take the new Starting Move. You keep your level, XP and Treasure. Your HP moves as far as its maximum does, leaving you at least 1.</source>
        <translation>Вместо этого можно сменить класс: заново распределите характеристики, выберите столько же улучшений, сколько было, и возьмите новый начальный ход. Уровень, опыт и сокровища сохраняются. ОЗ меняются на столько же, на сколько их максимум, но остаётся хотя бы 1.</translation>
    </message>
    <message>
        <source>Coins are not counted. One number says how well you live, and it starts at 4.</source>
        <translation>Монеты никто не считает. Насколько богато вы живёте, показывает одно число; поначалу это 4.</translation>
    </message>
    <message>
        <source>A Threat is trouble that the GM grows behind the scenes. It has a name, something that it wants, and 2 to 10 developments on the way there.</source>
        <translation>Угроза — это беда, которую ведущий готовит за кулисами. У неё есть название, цель и от 2 до 10 этапов на пути к этой цели.</translation>
    </message>
    <message>
        <source>Whenever the world gets worse, as it does at every camp, the GM may move a Threat on to its next development.</source>
        <translation>Когда мир меняется к худшему, а это случается всякий раз, когда отряд разбивает лагерь, ведущий может продвинуть угрозу к следующему этапу.</translation>
    </message>
    <message>
        <source>Fate Points: our house rule</source>
        <translation>Очки Судьбы: наше домашнее правило</translation>
    </message>
    <message>
        <source>This rule is Wyrdbook&apos;s own, and is in neither game&apos;s book. It is off until your group turns it on. It gives Dungeon World characters a pool of Fate Points.</source>
        <translation>Это правило придумано для Wyrdbook, его нет в книгах ни одной из игр. Оно выключено, пока группа его не включит. По нему персонажи «Мира Подземелий 2» получают запас Очков Судьбы.</translation>
    </message>
    <message>
        <source>Before a roll, spend any number of points for +1 each.</source>
        <translation>Перед броском потратьте сколько угодно очков: каждое даёт +1.</translation>
    </message>
    <message>
        <source>After a roll, spend one to roll again. You may do so once, and the new result stands.</source>
        <translation>После броска потратьте Очко Судьбы, чтобы перебросить. Это можно сделать один раз, и новый результат остаётся в силе.</translation>
    </message>
    <message>
        <source>Instead of dying, burn a point for good. You have 1 HP, and are out until the Scene ends.</source>
        <translation>Чтобы не погибнуть, навсегда сожгите Очко Судьбы. У вас 1 ОЗ, и до конца сцены вы выбываете.</translation>
    </message>
    <message>
        <source>Spent points come back when a session starts.</source>
        <translation>Потраченные очки возвращаются в начале сессии.</translation>
    </message>
    <message>
        <source>Once per session.</source>
        <translation>Раз за сессию.</translation>
    </message>
    <message>
        <source>+1 for a yes: {question}</source>
        <translation>+1 за «да»: {question}</translation>
    </message>
    <message>
        <source>Mark 1 XP, and the GM makes a Move.</source>
        <translation>Отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>Pick {number}:</source>
        <translation>Выберите {number}:</translation>
    </message>
    <message>
        <source>End the Session</source>
        <translation>Конец сессии</translation>
    </message>
    <message>
        <source>Look back on the evening together. Everyone marks 1 XP for each of these that is true:</source>
        <translation>Вместе оглянитесь на прошедший вечер. За каждое верное утверждение все отмечают по 1 опыту:</translation>
    </message>
    <message>
        <source>At least one of you deepened a Relationship.</source>
        <translation>Хотя бы у кого-то из вас выросла глубина отношений.</translation>
    </message>
    <message>
        <source>You did something worth a tale: beat a true danger, reached an unknown place or won a great prize. Several such deeds still give 1 XP.</source>
        <translation>Вы совершили что-то достойное рассказа: одолели настоящую опасность, добрались до неведомых мест или взяли богатую добычу. За несколько таких дел всё равно даётся 1 опыт.</translation>
    </message>
    <message>
        <source>You learned something new and important about the world or those who live in it.</source>
        <translation>Вы узнали нечто новое и важное о мире или его жителях.</translation>
    </message>
    <message>
        <source>Wyrdbook suggests the first answer from who gained Depth since you last made this Move. If you disagree, the GM decides.</source>
        <translation>Первый ответ Wyrdbook подсказывает по тому, у кого с прошлого раза выросла глубина. Если мнения разошлись, решает ведущий.</translation>
    </message>
    <message>
        <source>The order is: the Scene ends, XP is marked, the session closes. On a cliffhanger the group may keep the Scene going instead.</source>
        <translation>Порядок такой: кончается сцена, отмечается опыт, закрывается сессия. Если игра прервалась на самом интересном месте, сцену можно не заканчивать.</translation>
    </message>
    <message>
        <source>Face Death</source>
        <translation>Взглянуть в лицо смерти</translation>
    </message>
    <message>
        <source>When you fall to 0 HP you are Helpless. Another hit kills you. Any healing gets you up, at the price of a locked Condition. Or you can lie still until the Scene is over.</source>
        <translation>Когда ОЗ падают до 0, вы становитесь беспомощны. Новый урон вас убьёт. Любое лечение поднимет вас на ноги ценой укоренившегося состояния. А можно просто дождаться конца сцены.</translation>
    </message>
    <message>
        <source>Until then you can roll no other Move, and have only two ways to act.</source>
        <translation>До тех пор другие ходы с броском вам недоступны, и действовать можно лишь двумя способами.</translation>
    </message>
    <message>
        <source>Go Out in a Blaze of Glory</source>
        <translation>Уйти в блеске славы</translation>
    </message>
    <message>
        <source>do one final thing without rolling, and die.</source>
        <translation>совершите последнее деяние без броска и умрите.</translation>
    </message>
    <message>
        <source>Gamble with Death</source>
        <translation>Сыграть со Смертью</translation>
    </message>
    <message>
        <source>roll 2d6 and add nothing. No result gives XP.</source>
        <translation>бросьте 2d6, ничего не прибавляя. Опыта не даёт ни один исход.</translation>
    </message>
    <message>
        <source>You are back with half your maximum HP (round down, 1 at the least). Lock a Condition, and act.</source>
        <translation>Вы возвращаетесь с половиной максимума ОЗ (с округлением вниз, но не меньше 1). Укорените состояние и действуйте.</translation>
    </message>
    <message>
        <source>Death wants a part of you, and the GM says which. Pay, and you have 1 HP and lock a Condition. Refuse, and you act but are doomed.</source>
        <translation>Смерть требует часть вас, и ведущий говорит, какую. Заплатите — у вас 1 ОЗ и укореняется состояние. Откажетесь — вы действуете, но оказываетесь при смерти.</translation>
    </message>
    <message>
        <source>You cannot act, and are doomed. Choose your moment in this Scene, and your last words.</source>
        <translation>Действовать вы не можете и оказываетесь при смерти. Выберите в этой сцене свой последний миг и последние слова.</translation>
    </message>
    <message>
        <source>Nothing heals the doomed; a new level raises only their maximum HP. They may still roll, with a warning.</source>
        <translation>Того, кто при смерти, ничто не лечит; новый уровень повышает лишь максимум ОЗ. Бросать кубики он может, но с предупреждением.</translation>
    </message>
    <message>
        <source>The doomed die at the first of these: any damage, their player&apos;s word, the end of the Scene.</source>
        <translation>Тот, кто при смерти, умирает от любого урона, по слову своего игрока или с концом сцены — смотря что случится раньше.</translation>
    </message>
    <message>
        <source>Whoever is still Helpless as the Scene ends gets up with 0 HP and locks nothing. The next damage makes them Helpless anew.</source>
        <translation>Кто остался беспомощным к концу сцены, встаёт с 0 ОЗ, и ничего не укореняется. Следующий урон снова сделает его беспомощным.</translation>
    </message>
    <message>
        <source>A dead character&apos;s sheet is kept, but no Move includes them.</source>
        <translation>Бланк погибшего персонажа сохраняется, но ни один ход его не затрагивает.</translation>
    </message>
    <message>
        <source>Level Up</source>
        <translation>Повысить уровень</translation>
    </message>
    <message>
        <source>Five XP make a level. Empty the XP track, add 1 to your HP and to its maximum (up to level 11), and take an Advancement. If you would rather choose it later, the sheet remembers that it is owed.</source>
        <translation>Пять пунктов опыта — это уровень. Очистите шкалу опыта, прибавьте 1 к ОЗ и их максимуму (до 11-го уровня включительно) и возьмите улучшение. Если хотите выбрать его позже, бланк об этом напомнит.</translation>
    </message>
    <message>
        <source>You gain the level and its HP the moment you mark the fifth XP. Any further XP goes on the fresh track.</source>
        <translation>Уровень и ОЗ вы получаете, как только отмечен пятый пункт опыта. Остаток опыта идёт на новую шкалу.</translation>
    </message>
    <message>
        <source>Levels have no ceiling.</source>
        <translation>Уровень может расти без ограничений.</translation>
    </message>
    <message>
        <source>The new HP is healing, so it gets a Helpless character up and locks a Condition.</source>
        <translation>Прибавка ОЗ считается лечением: беспомощный персонаж встаёт, и у него укореняется состояние.</translation>
    </message>
    <message>
        <source>Make Camp</source>
        <translation>Разбить лагерь</translation>
    </message>
    <message>
        <source>Once per session the party can rest. Everyone heals completely, readies their shield and clears one marked Condition. Meanwhile the world gets worse, and the GM may advance a Threat.</source>
        <translation>Раз за сессию отряд может отдохнуть. Все полностью восстанавливают ОЗ, приводят в порядок щиты и снимают по одному отмеченному состоянию. Тем временем мир меняется к худшему, и ведущий может продвинуть угрозу.</translation>
    </message>
    <message>
        <source>You get all this only when the camp is finished. Before that anything can happen, from a quiet talk to a night attack.</source>
        <translation>Всё это вы получаете, только когда сворачиваете лагерь. До того может случиться что угодно: от тихого разговора до ночного нападения.</translation>
    </message>
    <message>
        <source>It is one camp for the whole party, not one each. The GM can allow another.</source>
        <translation>Лагерь один на весь отряд, а не на каждого. Ведущий может разрешить ещё один.</translation>
    </message>
    <message>
        <source>Making camp begins by ending the Scene.</source>
        <translation>Когда отряд встаёт лагерем, сцена заканчивается.</translation>
    </message>
    <message>
        <source>Anyone can work a ritual, and nothing is rolled. Say what you want to happen, and which object, person or place is your font of power. The GM, if the font will do, gives the effect a mag and sets at least one requirement, but no more than the mag (one at mag 0).</source>
        <translation>Ритуал доступен любому, и бросок не нужен. Скажите, чего хотите добиться и что служит источником силы: предмет, существо или место. Если источник годится, ведущий определяет мощь эффекта и ставит условия: не меньше одного и не больше, чем мощь (при мощи 0 — ровно одно).</translation>
    </message>
    <message>
        <source>A requirement is one of these, with its details filled in: a task to do first; days, weeks or months of work; a thing to obtain; an unreliable or limited effect; a danger to the party; someone&apos;s help; a thing to destroy.</source>
        <translation>Условие выбирается из списка и обязательно уточняется: дело, которое нужно сделать сначала; дни, недели или месяцы работы; вещь, которую нужно добыть; ненадёжный или ограниченный эффект; опасность для отряда; чья-то помощь; вещь, которую нужно уничтожить.</translation>
    </message>
    <message>
        <source>Tick them off in whatever order you can, however many sessions it takes. The magic happens with the last tick.</source>
        <translation>Выполняйте их в любом порядке, сколько бы сессий это ни заняло. Чары срабатывают, когда выполнено последнее.</translation>
    </message>
    <message>
        <source>Mag, with its usual damage or healing</source>
        <translation>Мощь и обычный для неё урон или лечение</translation>
    </message>
    <message>
        <source>0 minor (d4), 1 standard (d8), 2 major (d12), 3 high (d12+d6), 4 or more mythical (d12+d10).</source>
        <translation>0 — малая (d4), 1 — обычная (d8), 2 — большая (d12), 3 — высокая (d12+d6), 4 и выше — мифическая (d12+d10).</translation>
    </message>
    <message>
        <source>The GM may set two requirements of the same kind.</source>
        <translation>Ведущий может поставить два условия одного вида.</translation>
    </message>
    <message>
        <source>The party can work on several rituals at a time, and give any of them up.</source>
        <translation>Отряд может вести несколько ритуалов сразу и забросить любой из них.</translation>
    </message>
    <message>
        <source>If the caster dies, the others can still finish the ritual.</source>
        <translation>Если начавший ритуал погиб, остальные могут довести дело до конца.</translation>
    </message>
    <message>
        <source>Reach Your Limit</source>
        <translation>Дойти до предела</translation>
    </message>
    <message>
        <source>With no clear Condition left, you snap. Clear every marked Condition, then choose one, play one of its outbursts, and lock it. Those locked earlier remain. If the outburst costs you nothing, the GM can ask for a real one.</source>
        <translation>Когда свободных состояний не осталось, вы срываетесь. Снимите все отмеченные состояния, затем выберите одно, отыграйте один из его срывов и укорените его. Укоренившиеся раньше остаются. Если срыв вышел вполсилы, ведущий может потребовать настоящего.</translation>
    </message>
    <message>
        <source>You can&apos;t choose a Condition that is already locked, unless all are. Then any outburst will do, and the sheet stays as it is.</source>
        <translation>Нельзя выбрать уже укоренившееся состояние, если только не укоренились все. Тогда годится любой срыв, а бланк не меняется.</translation>
    </message>
    <message>
        <source>Undertake a Perilous Journey</source>
        <translation>Отправиться в опасное путешествие</translation>
    </message>
    <message>
        <source>Use this when you head for a particular place through country that the GM deems hostile, not when you roam or explore. Choose who leads and how fast you go, and pay for the pace. The leader then rolls 2d6 plus the pace. No stat is added, so Conditions do not hinder the roll.</source>
        <translation>Этот ход нужен, когда вы идёте в определённое место по землям, которые ведущий считает враждебными, а не просто бродите или разведываете. Выберите проводника и темп и заплатите за темп. Затем проводник бросает 2d6 с поправкой за темп. Характеристика не прибавляется, поэтому состояния броску не мешают.</translation>
    </message>
    <message>
        <source>Quick, −1: everyone marks a Condition, and you come early.</source>
        <translation>Быстрый темп, −1: все отмечают состояние, и вы приходите раньше срока.</translation>
    </message>
    <message>
        <source>Regular, +1: the leader marks a Condition, and you come on time.</source>
        <translation>Обычный темп, +1: проводник отмечает состояние, и вы приходите вовремя.</translation>
    </message>
    <message>
        <source>Slow, +2: no one marks anything, and you come late.</source>
        <translation>Медленный темп, +2: никто ничего не отмечает, и вы опаздываете.</translation>
    </message>
    <message>
        <source>You get there, and the road brings some good of the GM&apos;s choosing: a friend, a find, a curious place.</source>
        <translation>Вы добираетесь, а дорога дарит что-то хорошее на выбор ведущего: друга, находку, любопытное место.</translation>
    </message>
    <message>
        <source>You get there, with one trouble of your choosing:</source>
        <translation>Вы добираетесь, но с одной неприятностью на ваш выбор:</translation>
    </message>
    <message>
        <source>You are followed. To lose the pursuer, everyone marks a Condition.</source>
        <translation>За вами следуют. Чтобы оторваться, все отмечают состояние.</translation>
    </message>
    <message>
        <source>Something is wrong where you are going.</source>
        <translation>Там, куда вы идёте, что-то неладно.</translation>
    </message>
    <message>
        <source>A danger lies in your way, but you spot it in time.</source>
        <translation>На пути опасность, но вы замечаете её вовремя.</translation>
    </message>
    <message>
        <source>Danger finds you unready. Everyone marks 1 XP, and the GM makes a Move.</source>
        <translation>Опасность застаёт вас врасплох. Все отмечают по 1 опыту, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>If a mark brings someone to their limit, play that out before their next mark.</source>
        <translation>Если отметка доводит кого-то до срыва, отыграйте его до следующей отметки этого персонажа.</translation>
    </message>
    <message>
        <source>Setting out ends the Scene. The leader has to be alive and present after that.</source>
        <translation>Когда отряд выходит в путь, сцена заканчивается. Проводником может стать лишь тот, кто после этого жив и присутствует.</translation>
    </message>
    <message>
        <source>Whatever the result, pick first and then roll both sides&apos; damage. Advantage or disadvantage on damage means rolling it twice. With a light weapon in each hand, keep the better roll.</source>
        <translation>При любом исходе сначала сделайте выбор, а потом бросьте урон обеих сторон. Преимущество или помеха на урон означают, что он бросается дважды. С лёгким оружием в каждой руке берите лучший бросок.</translation>
    </message>
    <message>
        <source>For magic of a higher mag, Perform a Ritual.</source>
        <translation>Для чар большей мощи нужно провести ритуал.</translation>
    </message>
    <message>
        <source>A miss against another player&apos;s character is different: they ask you a question, and you get no XP.</source>
        <translation>Если цель — персонаж другого игрока, при провале вопрос задают вам, а опыта вы не получаете.</translation>
    </message>
    <message>
        <source>As long as someone is suspicious, you sneak with disadvantage.</source>
        <translation>Пока вас подозревают, вы крадётесь с помехой.</translation>
    </message>
    <message>
        <source>Aid a PC</source>
        <translation>Помочь</translation>
    </message>
    <message>
        <source>While you help another player&apos;s character, they roll with advantage. You roll nothing, but choose a price first:</source>
        <translation>Пока вы помогаете персонажу другого игрока, он бросает с преимуществом. Вы ничего не бросаете, но сначала выбираете цену:</translation>
    </message>
    <message>
        <source>Whatever befalls them befalls you too</source>
        <translation>Что бы с ним ни случилось, достанется и вам</translation>
    </message>
    <message>
        <source>You mark a Condition</source>
        <translation>Вы отмечаете состояние</translation>
    </message>
    <message>
        <source>Your Relationship with them loses 1 Depth</source>
        <translation>Глубина ваших отношений с ним падает на 1</translation>
    </message>
    <message>
        <source>Comfort or Support</source>
        <translation>Поддержать</translation>
    </message>
    <message>
        <source>Each character can comfort someone once per session. Play the talk without rolling, then count how many of these happened:</source>
        <translation>Каждый персонаж может поддержать кого-то раз за сессию. Отыграйте разговор без броска и сосчитайте, что из этого произошло:</translation>
    </message>
    <message>
        <source>It touched on a Relationship or Bond, or began a new Relationship.</source>
        <translation>Речь зашла об отношениях или узах либо завязались новые отношения.</translation>
    </message>
    <message>
        <source>The other person let their guard down.</source>
        <translation>Собеседник вам открылся.</translation>
    </message>
    <message>
        <source>It showed a new side of a Struggle.</source>
        <translation>Чьё-то бремя предстало с новой стороны.</translation>
    </message>
    <message>
        <source>That many times, the one you comforted chooses: they clear a Condition, you clear one, or they gain 1 Depth toward you. The same choice can be made again.</source>
        <translation>За каждый пункт собеседник выбирает одно: он снимает состояние, вы снимаете состояние или глубина его отношений с вами растёт на 1. Выбор можно повторять.</translation>
    </message>
    <message>
        <source>Forge a Bond</source>
        <translation>Скрепить узы</translation>
    </message>
    <message>
        <source>Two characters whose Relationships with each other are both at Depth 3 can erase them both, and choose one:</source>
        <translation>Два персонажа, чьи отношения друг с другом достигли глубины 3 с обеих сторон, могут стереть их и выбрать одно:</translation>
    </message>
    <message>
        <source>Take a new Bond. If it replaces one, both mark 1 XP for every advanced Move of the old Bond.</source>
        <translation>Связать себя новыми узами. Если они заменяют прежние, оба отмечают по 1 опыту за каждый продвинутый ход прежних уз.</translation>
    </message>
    <message>
        <source>Add an advanced Move to the Bond that they have, up to three.</source>
        <translation>Добавить к своим узам продвинутый ход, всего не больше трёх.</translation>
    </message>
    <message>
        <source>Speak from the heart. Each then marks 1 XP or clears a locked Condition.</source>
        <translation>Поговорить по душам. После этого каждый отмечает 1 опыт или снимает укоренившееся состояние.</translation>
    </message>
    <message>
        <source>Enjoy Downtime</source>
        <translation>Передохнуть</translation>
    </message>
    <message>
        <source>With some days to spare somewhere safe, pay 1 Treasure for each thing that you do:</source>
        <translation>Когда выдаётся несколько дней в безопасном месте, платите по 1 сокровищу за каждое занятие:</translation>
    </message>
    <message>
        <source>Carouse, to clear a locked Condition or gain 1 Depth.</source>
        <translation>Кутить: снять укоренившееся состояние или получить +1 к глубине.</translation>
    </message>
    <message>
        <source>Resupply, to restore all uses of your mundane items.</source>
        <translation>Пополнить припасы: восстановить все применения обычных предметов.</translation>
    </message>
    <message>
        <source>Shop for something new.</source>
        <translation>Сделать покупки.</translation>
    </message>
    <message>
        <source>Train, to mark 1 XP. Each character can do this once in a Downtime.</source>
        <translation>Тренироваться: отметить 1 опыт. Каждому это доступно раз за передышку.</translation>
    </message>
    <message>
        <source>Reveal Your Struggle</source>
        <translation>Раскрыть своё бремя</translation>
    </message>
    <message>
        <source>When you Level Up, or camp with a locked Condition, you may tell the others what weighs on you, or tell them more. Doing so clears a locked Condition, if you have one.</source>
        <translation>Повысив уровень или встав лагерем с укоренившимся состоянием, вы можете рассказать спутникам, что вас гнетёт, или добавить к уже сказанному. Это снимает одно укоренившееся состояние, если оно есть.</translation>
    </message>
    <message>
        <source>You carry one Struggle at most, and it both helps and hinders you. Once it is resolved, erase it, free its Advancement box, and gain a level without spending your XP.</source>
        <translation>Бремя у вас может быть только одно; оно и помогает, и мешает. Избавившись от него, сотрите его, освободите его ячейку улучшения и получите уровень, не тратя опыта.</translation>
    </message>
    <message>
        <source>Sessions and Scenes</source>
        <translation>Сессии и сцены</translation>
    </message>
    <message>
        <source>A session is one meeting of your group. Starting one gives back spent Fate Points and everything that is once per session.</source>
        <translation>Сессия — это одна встреча вашей группы. С её началом возвращаются потраченные Очки Судьбы и всё, что доступно раз за сессию.</translation>
    </message>
    <message>
        <source>A Scene is one stretch of the story, such as a fight or a parley, and it ends for both games at once. The Helpless get up, the unconscious wake, and the doomed die.</source>
        <translation>Сцена — это отрезок истории, например бой или переговоры, и кончается она для обеих игр сразу. Беспомощные встают, потерявшие сознание приходят в себя, а те, кто при смерти, умирают.</translation>
    </message>
    <message>
        <source>Before a Scene&apos;s end kills a doomed character, Wyrdbook names them and asks.</source>
        <translation>Если с концом сцены кто-то должен умереть, Wyrdbook сначала назовёт имена и попросит подтверждения.</translation>
    </message>
    <message>
        <source>A foe needs only a name, HP or Wounds, armor and damage. In Dungeon World, begin from how many of them there are:</source>
        <translation>Врагу нужны лишь имя, ОЗ или Раны, броня и урон. В «Мире Подземелий 2» исходите из того, сколько их:</translation>
    </message>
    <message>
        <source>One of a horde</source>
        <translation>Один из орды</translation>
    </message>
    <message>
        <source>3 HP, d4 damage</source>
        <translation>3 ОЗ, урон d4</translation>
    </message>
    <message>
        <source>One of a few</source>
        <translation>Один из небольшой группы</translation>
    </message>
    <message>
        <source>6 HP, d6 damage</source>
        <translation>6 ОЗ, урон d6</translation>
    </message>
    <message>
        <source>A lone foe</source>
        <translation>Одиночка</translation>
    </message>
    <message>
        <source>12 HP, d8 damage</source>
        <translation>12 ОЗ, урон d8</translation>
    </message>
    <message>
        <source>In the d100 game, a fight&apos;s order is set by 1d10 + A.b.</source>
        <translation>В игре d100 очерёдность в бою определяет бросок 1d10 + A.b.</translation>
    </message>
    <message>
        <source>Core Moves</source>
        <translation>Основные ходы</translation>
    </message>
    <message>
        <source>Extra Moves</source>
        <translation>Дополнительные ходы</translation>
    </message>
    <message>
        <source>Campaign Moves</source>
        <translation>Ходы кампании</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Обе игры</translation>
    </message>
    <message>
        <source>The whole party</source>
        <translation>Весь отряд</translation>
    </message>
    <message>
        <source>Where the books are silent, Wyrdbook decides as follows. Your group has the last word: any value on a sheet can be corrected by hand. The rules reference in the app shows each ruling beside its rule.</source>
        <translation>Там, где книги молчат, Wyrdbook решает так, как описано ниже. Последнее слово за вашей группой: любое значение на бланке можно исправить вручную. В справочнике правил каждая трактовка стоит рядом со своим правилом.</translation>
    </message>
    <message>
        <source>A plain stat roll is not a Move, and gives no XP on a miss.</source>
        <translation>Простой бросок характеристики — не ход, и опыта за провал не даёт.</translation>
    </message>
    <message>
        <source>The Moves were not written to “{file}”: {cause}</source>
        <translation>Ходы не записаны в «{file}»: {cause}</translation>
    </message>
    <message>
        <source>No Moves were read from “{file}”. {cause}</source>
        <translation>Ходы из «{file}» не прочитаны. {cause}</translation>
    </message>
    <message>
        <source>A file of Moves can be at most 5 MB.</source>
        <translation>Файл ходов не может быть больше 5 МБ.</translation>
    </message>
    <message>
        <source>It is not a file of Moves exported from Wyrdbook.</source>
        <translation>Это не файл ходов, экспортированный из Wyrdbook.</translation>
    </message>
    <message>
        <source>A newer Wyrdbook wrote it. Update the app to read these Moves.</source>
        <translation>Он записан более новой версией Wyrdbook. Обновите программу, чтобы прочитать эти ходы.</translation>
    </message>
    <message>
        <source>There are no Moves in it.</source>
        <translation>В нём нет ни одного хода.</translation>
    </message>
    <message>
        <source>This must be a set of fields in curly brackets.</source>
        <translation>Здесь нужен набор полей в фигурных скобках.</translation>
    </message>
    <message>
        <source>There is no such field. These are known: {fields}.</source>
        <translation>Такого поля нет. Известные поля: {fields}.</translation>
    </message>
    <message>
        <source>This must be a list in square brackets.</source>
        <translation>Здесь нужен список в квадратных скобках.</translation>
    </message>
    <message>
        <source>This list can hold at most {limit} entries.</source>
        <translation>Записей в этом списке может быть не больше {limit}.</translation>
    </message>
    <message>
        <source>This must be a text in quotes.</source>
        <translation>Здесь нужен текст в кавычках.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>Здесь нужно true или false.</translation>
    </message>
    <message>
        <source>“{text}” is not one of: {terms}.</source>
        <translation>Значения «{text}» нет среди допустимых: {terms}.</translation>
    </message>
    <message>
        <source>That is too long for one Move: paste at most {limit} letters.</source>
        <translation>Для одного хода это слишком много: знаков может быть не больше {limit}.</translation>
    </message>
    <message>
        <source>There is no text to read. Copy a Move from your book first.</source>
        <translation>Текста нет. Сначала скопируйте ход из своей книги.</translation>
    </message>
    <message>
        <source>The text has no name on its first line.</source>
        <translation>В первой строке текста нет названия.</translation>
    </message>
    <message>
        <source>“{name}” is not one of the five stats. Choose what the roll adds.</source>
        <translation>«{name}» — не одна из пяти характеристик. Выберите, что прибавляется к броску.</translation>
    </message>
    <message>
        <source>No result was found for {tiers}.</source>
        <translation>Не найден исход для {tiers}.</translation>
    </message>
    <message>
        <source>No list of options was found for {tiers}.</source>
        <translation>Не найден список вариантов для {tiers}.</translation>
    </message>
    <message>
        <source>Our rulings, where the book is silent</source>
        <translation>Наши трактовки там, где книга молчит</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Поиск по правилам</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Темы</translation>
    </message>
    <message>
        <source>No rule mentions “{query}”. Try fewer or shorter words.</source>
        <translation>В правилах не нашлось «{query}». Оставьте меньше слов или сократите их.</translation>
    </message>
    <message>
        <source>When the whole party tests one character&apos;s own Skill or speciality, those who lack it are untrained.</source>
        <translation>Если весь отряд проходит тест чьего-то собственного навыка или специализации, у остальных этот навык считается неизученным.</translation>
    </message>
    <message>
        <source>An opposed test with level scores and equal targets is a draw.</source>
        <translation>Если во встречном тесте равны и счёт, и Пределы, это ничья.</translation>
    </message>
    <message>
        <source>Free and forced rerolls are not counted against each other: one of either kind cancels any number of the other.</source>
        <translation>Сколько у вас бесплатных и принудительных перебросов, неважно: один любого вида гасит сколько угодно противоположных.</translation>
    </message>
    <message>
        <source>A rest removes as much Fatigue as the GM says, and wakes no one.</source>
        <translation>Отдых снимает столько Усталости, сколько скажет ведущий, и никого не приводит в сознание.</translation>
    </message>
    <message>
        <source>The Helpless and the doomed can still use a shield.</source>
        <translation>Щитом можно закрыться, даже будучи беспомощным или при смерти.</translation>
    </message>
    <message>
        <source>Starting Depth does not count as gained when you End the Session.</source>
        <translation>Начальная глубина в конце сессии приростом не считается.</translation>
    </message>
    <message>
        <source>After a change of class, all your Advancements are owed again. Your own Moves stay on the sheet.</source>
        <translation>После смены класса все улучшения выбираются заново. Свои ходы остаются на бланке.</translation>
    </message>
    <message>
        <source>Your group can write down any class, Path, Bond or house Move, for one character or for the party. It is then rolled like a built-in one, and its effects happen to whoever makes it.</source>
        <translation>Группа может записать любой ход класса, пути, уз или домашний ход — для одного персонажа или для всего отряда. Он разыгрывается так же, как встроенные, а его эффекты достаются тому, кто его делает.</translation>
    </message>
    <message>
        <source>If a party&apos;s Move is once per session, each character gets one use.</source>
        <translation>Если ход отряда доступен раз за сессию, каждый персонаж может сделать его по разу.</translation>
    </message>
    <message>
        <source>When a Move rolls other dice than 2d6, advantage adds a die of the first kind listed and drops the worst of that kind; disadvantage drops the best.</source>
        <translation>Если для хода бросают не 2d6, преимущество добавляет кубик первого из указанных видов и убирает худший из таких; помеха убирает лучший.</translation>
    </message>
    <message>
        <source>If the group changes the size of the pool, each character&apos;s changes by as much, so awarded and burned points still count.</source>
        <translation>Если группа меняет размер запаса, у каждого персонажа он меняется на столько же, так что награды и сожжённые очки не забываются.</translation>
    </message>
    <message>
        <source>Finishing camp ends the Scene as well. A camp that you leave without resting does not use up the session&apos;s one.</source>
        <translation>Когда лагерь свёрнут, сцена тоже заканчивается. Если уйти, так и не отдохнув, в этой сессии можно разбить лагерь ещё раз.</translation>
    </message>
    <message>
        <source>Bare hands deal d4.</source>
        <translation>Урон без оружия — d4.</translation>
    </message>
    <message>
        <source>Advantage or disadvantage on the Move&apos;s roll does not carry over to its damage.</source>
        <translation>Преимущество и помеха при броске хода на урон не переносятся.</translation>
    </message>
    <message>
        <source>The Helpless can&apos;t give aid.</source>
        <translation>Беспомощный помогать не может.</translation>
    </message>
    <message>
        <source>Aid from one helper counts once, however often it is given.</source>
        <translation>Помощь одного и того же персонажа считается один раз, сколько бы он ни помогал.</translation>
    </message>
    <message>
        <source>Downtime begins by ending the Scene.</source>
        <translation>С началом передышки сцена заканчивается.</translation>
    </message>
    <message>
        <source>Revealing takes no Advancement box. The chance lasts until you decline it or next End the Session.</source>
        <translation>Чтобы раскрыть бремя, ячейка улучшения не нужна. Возможность сохраняется, пока вы от неё не откажетесь или не наступит следующий конец сессии.</translation>
    </message>
    <message>
        <source>On equal initiative, the higher A.b goes first.</source>
        <translation>При равной инициативе первым действует тот, у кого выше A.b.</translation>
    </message>
    <message>
        <source>When counting from zero, a success of 0 degrees beats a failure of 0 degrees by 1, whatever the targets.</source>
        <translation>При счёте с нуля успех без степеней побеждает провал без степеней с перевесом 1, какими бы ни были Пределы.</translation>
    </message>
    <message>
        <source>A change of class gives no HP to a character who is at 0 HP or doomed.</source>
        <translation>Смена класса не даёт ОЗ тому, у кого их 0 или кто при смерти.</translation>
    </message>
    <message>
        <source>Points can raise or reroll a Gamble with Death like any other roll.</source>
        <translation>В игре со Смертью очки можно тратить так же, как на любой другой бросок.</translation>
    </message>
    <message>
        <source>That is too much for one Move: its lists can have {limit} items in all.</source>
        <translation>Для одного хода это слишком много: пунктов во всех списках может быть не больше {limit}.</translation>
    </message>
    <message>
        <source>Start the next session</source>
        <translation>Начать следующую сессию</translation>
    </message>
    <message>
        <source>The session has ended. Start the next one first.</source>
        <translation>Сессия окончена. Сначала начните следующую.</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>status</comment>
        <translation>В строю</translation>
    </message>
    <message>
        <source>Helpless</source>
        <translation>Беспомощность</translation>
    </message>
    <message>
        <source>Doomed</source>
        <translation>При смерти</translation>
    </message>
    <message>
        <source>Unconscious</source>
        <translation>Без сознания</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Смерть</translation>
    </message>
    <message>
        <source>potentially lethal</source>
        <translation>смертельно опасно</translation>
    </message>
    <message>
        <source>Weapon Skill</source>
        <translation>Рукопашный Навык</translation>
    </message>
    <message>
        <source>Ballistic Skill</source>
        <translation>Стрелковый Навык</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>Стойкость</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Ловкость</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Интеллект</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Восприятие</translation>
    </message>
    <message>
        <source>Willpower</source>
        <translation>Воля</translation>
    </message>
    <message>
        <source>Fellowship</source>
        <translation>Товарищество</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Парирование</translation>
    </message>
    <message>
        <source>Athletics</source>
        <translation>Атлетика</translation>
    </message>
    <message>
        <source>Acrobatics</source>
        <translation>Акробатика</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Уклонение</translation>
    </message>
    <message>
        <source>Operate</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Sleight of Hand</source>
        <translation>Ловкость рук</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Скрытность</translation>
    </message>
    <message>
        <source>Commerce</source>
        <translation>Коммерция</translation>
    </message>
    <message>
        <source>Common Lore</source>
        <translation>Общие знания</translation>
    </message>
    <message>
        <source>Forbidden Lore</source>
        <translation>Запретные знания</translation>
    </message>
    <message>
        <source>Scholastic Lore</source>
        <translation>Учёные знания</translation>
    </message>
    <message>
        <source>Linguistics</source>
        <translation>Лингвистика</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Логика</translation>
    </message>
    <message>
        <source>Medicae</source>
        <translation>Медицина</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Навигация</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Взлом</translation>
    </message>
    <message>
        <source>Tech-Use</source>
        <translation>Механика</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Ремесло</translation>
    </message>
    <message>
        <source>Awareness</source>
        <translation>Бдительность</translation>
    </message>
    <message>
        <source>Psyniscience</source>
        <translation>Чутьё магии</translation>
    </message>
    <message>
        <source>Scrutiny</source>
        <translation>Проницательность</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Выживание</translation>
    </message>
    <message>
        <source>Interrogate</source>
        <translation>Допрос</translation>
    </message>
    <message>
        <source>Intimidate</source>
        <translation>Запугивание</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Обаяние</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Командование</translation>
    </message>
    <message>
        <source>Deceive</source>
        <translation>Обман</translation>
    </message>
    <message>
        <source>Inquiry</source>
        <translation>Дознание</translation>
    </message>
    <message>
        <source>player character</source>
        <translation>персонаж игрока</translation>
    </message>
    <message>
        <source>important NPC</source>
        <translation>важный НИП</translation>
    </message>
    <message>
        <source>NPC</source>
        <translation>НИП</translation>
    </message>
    <message>
        <source>no reroll</source>
        <translation>без переброса</translation>
    </message>
    <message>
        <source>free reroll of a failure</source>
        <translation>бесплатный переброс провала</translation>
    </message>
    <message>
        <source>forced reroll of a success</source>
        <translation>принудительный переброс успеха</translation>
    </message>
    <message>
        <source>{cause} (position {position})</source>
        <translation>{cause} (позиция {position})</translation>
    </message>
    <message>
        <source>An expression has at most {limit} letters</source>
        <translation>Знаков в выражении может быть не больше {limit}</translation>
    </message>
    <message>
        <source>Expected + or − here</source>
        <translation>Здесь нужен знак + или −</translation>
    </message>
    <message>
        <source>A number can be at most {limit}</source>
        <translation>Число не может быть больше {limit}</translation>
    </message>
    <message>
        <source>Expected dice, a number or a stat here</source>
        <translation>Здесь нужны кубики, число или характеристика</translation>
    </message>
    <message>
        <source>Say how many sides the die has</source>
        <translation>Укажите, сколько у кубика граней</translation>
    </message>
    <message>
        <source>Roll from 1 to {limit} dice</source>
        <translation>Кубиков может быть от 1 до {limit}</translation>
    </message>
    <message>
        <source>A die has from 1 to {limit} sides</source>
        <translation>Граней у кубика может быть от 1 до {limit}</translation>
    </message>
    <message>
        <source>Keep from 1 to {limit} of the dice</source>
        <translation>Оставленных кубиков может быть от 1 до {limit}</translation>
    </message>
    <message>
        <source>“{name}” is not a stat or bonus of this character</source>
        <translation>У этого персонажа нет характеристики или бонуса «{name}»</translation>
    </message>
    <message>
        <source>The list has no entry number {number}.</source>
        <translation>В списке нет записи № {number}.</translation>
    </message>
    <message>
        <source>That character is not in the campaign.</source>
        <translation>Этого персонажа нет в кампании.</translation>
    </message>
    <message>
        <source>{name} is dead.</source>
        <translation>{name} среди погибших.</translation>
    </message>
    <message>
        <source>{name} is retired.</source>
        <translation>{name} на покое.</translation>
    </message>
    <message>
        <source>{name} belongs to the other game.</source>
        <translation>{name} — персонаж другой игры.</translation>
    </message>
    <message>
        <source>+1 to a stat, up to +2</source>
        <translation>+1 к характеристике, до +2</translation>
    </message>
    <message>
        <source>A Path of your class</source>
        <translation>Путь своего класса</translation>
    </message>
    <message>
        <source>A Struggle</source>
        <translation>Бремя</translation>
    </message>
    <message>
        <source>A Path Move</source>
        <translation>Ход пути</translation>
    </message>
    <message>
        <source>A Path of another class</source>
        <translation>Путь другого класса</translation>
    </message>
    <message>
        <source>A magic item</source>
        <translation>Волшебный предмет</translation>
    </message>
    <message>
        <source>+1 to a stat, up to +3</source>
        <translation>+1 к характеристике, до +3</translation>
    </message>
    <message>
        <source>An Artifact</source>
        <translation>Артефакт</translation>
    </message>
    <message>
        <source>none</source>
        <comment>shield</comment>
        <translation>нет</translation>
    </message>
    <message>
        <source>ready</source>
        <comment>shield</comment>
        <translation>готов</translation>
    </message>
    <message>
        <source>used</source>
        <comment>shield</comment>
        <translation>использован</translation>
    </message>
    <message>
        <source>ranged</source>
        <translation>дальнобойное</translation>
    </message>
    <message>
        <source>precise</source>
        <translation>точное</translation>
    </message>
    <message>
        <source>light</source>
        <comment>weapon</comment>
        <translation>лёгкое</translation>
    </message>
    <message>
        <source>Advantage: aid ({source})</source>
        <translation>Преимущество: помощь ({source})</translation>
    </message>
    <message>
        <source>Advantage: lore ({source})</source>
        <translation>Преимущество: знание ({source})</translation>
    </message>
    <message>
        <source>Disadvantage to sneak: suspicion</source>
        <translation>Помеха скрытности: подозрение</translation>
    </message>
    <message>
        <source>Advantage: {sources}</source>
        <translation>Преимущество: {sources}</translation>
    </message>
    <message>
        <source>Disadvantage: {sources}</source>
        <translation>Помеха: {sources}</translation>
    </message>
    <message>
        <source>Sixth Condition</source>
        <translation>Шестое состояние</translation>
    </message>
    <message>
        <source>Class Move</source>
        <translation>Классовый ход</translation>
    </message>
    <message>
        <source>Path Move</source>
        <translation>Ход пути</translation>
    </message>
    <message>
        <source>Bond Move</source>
        <translation>Ход уз</translation>
    </message>
    <message>
        <source>House Move</source>
        <translation>Домашний ход</translation>
    </message>
    <message>
        <source>Core Move</source>
        <translation>Основной ход</translation>
    </message>
    <message>
        <source>Clear a Condition</source>
        <translation>Снять состояние</translation>
    </message>
    <message>
        <source>Clear a locked Condition</source>
        <translation>Снять укоренившееся состояние</translation>
    </message>
    <message>
        <source>Mark XP</source>
        <translation>Отметить опыт</translation>
    </message>
    <message>
        <source>Regain HP</source>
        <translation>Восстановить ОЗ</translation>
    </message>
    <message>
        <source>Take damage</source>
        <translation>Получить урон</translation>
    </message>
    <message>
        <source>Gain or spend Treasure</source>
        <translation>Получить или потратить сокровища</translation>
    </message>
    <message>
        <source>Advantage on your next roll</source>
        <translation>Преимущество на следующий бросок</translation>
    </message>
    <message>
        <source>Disadvantage on your next roll</source>
        <translation>Помеха на следующий бросок</translation>
    </message>
    <message>
        <source>Advantage for the first to act on it</source>
        <translation>Преимущество первому, кто этим воспользуется</translation>
    </message>
    <message>
        <source>Disadvantage to sneak while it lasts</source>
        <translation>Помеха скрытности, пока подозрение не рассеется</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>предмет</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>существо</translation>
    </message>
    <message>
        <source>a place</source>
        <translation>место</translation>
    </message>
    <message>
        <source>days</source>
        <translation>дни</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>недели</translation>
    </message>
    <message>
        <source>months</source>
        <translation>месяцы</translation>
    </message>
    <message>
        <source>unreliable</source>
        <translation>ненадёжным</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>ограниченным</translation>
    </message>
    <message>
        <source>First: {blank}</source>
        <translation>Сначала: {blank}</translation>
    </message>
    <message>
        <source>The risk: {blank}</source>
        <translation>Риск: {blank}</translation>
    </message>
    <message>
        <source>Destroy: {blank}</source>
        <translation>Уничтожить: {blank}</translation>
    </message>
    <message>
        <source>STR</source>
        <translation>СИЛ</translation>
    </message>
    <message>
        <source>DEX</source>
        <translation>ЛОВ</translation>
    </message>
    <message>
        <source>INT</source>
        <translation>ИНТ</translation>
    </message>
    <message>
        <source>WIS</source>
        <translation>МДР</translation>
    </message>
    <message>
        <source>CHA</source>
        <translation>ХАР</translation>
    </message>
    <message>
        <source>full success</source>
        <translation>полный успех</translation>
    </message>
    <message>
        <source>partial success</source>
        <translation>частичный успех</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>провал</translation>
    </message>
    <message>
        <source>clear</source>
        <comment>Condition</comment>
        <translation>не отмечено</translation>
    </message>
    <message>
        <source>marked</source>
        <comment>Condition</comment>
        <translation>отмечено</translation>
    </message>
    <message>
        <source>locked</source>
        <comment>Condition</comment>
        <translation>укоренилось</translation>
    </message>
    <message>
        <source>Angry</source>
        <translation>Злость</translation>
    </message>
    <message>
        <source>Distracted</source>
        <translation>Рассеянность</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>Изнурение</translation>
    </message>
    <message>
        <source>You stop trying when you are needed</source>
        <translation>Вы опускаете руки в решающий момент</translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation>Страх</translation>
    </message>
    <message>
        <source>Insecure</source>
        <translation>Неуверенность</translation>
    </message>
    <message>
        <source>You try far too hard</source>
        <translation>Вы лезете из кожи вон</translation>
    </message>
    <message>
        <source>Aristocratic</source>
        <translation>Роскошь</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>Богатство</translation>
    </message>
    <message>
        <source>Comfortable</source>
        <translation>Достаток</translation>
    </message>
    <message>
        <source>Modest</source>
        <translation>Скромная жизнь</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Бедность</translation>
    </message>
    <message>
        <source>Penniless</source>
        <translation>Нищета</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>{name} {before} → {after}</source>
        <translation>{name} {before} → {after}</translation>
    </message>
    <message>
        <source>{list}: added “{entry}”</source>
        <translation>{list}: добавлено «{entry}»</translation>
    </message>
    <message>
        <source>{list}: changed “{entry}”</source>
        <translation>{list}: изменено «{entry}»</translation>
    </message>
    <message>
        <source>{list}: removed “{entry}”</source>
        <translation>{list}: убрано «{entry}»</translation>
    </message>
    <message>
        <source>joins the party</source>
        <translation>вступает в отряд</translation>
    </message>
    <message>
        <source>A name can&apos;t be empty.</source>
        <translation>Имя не может быть пустым.</translation>
    </message>
    <message>
        <source>A name has at most {limit} letters; this one has {count}.</source>
        <translation>Знаков в имени может быть не больше {limit}, а здесь их {count}.</translation>
    </message>
    <message>
        <source>A name can&apos;t hold control characters.</source>
        <translation>В имени не может быть управляющих символов.</translation>
    </message>
    <message>
        <source>{question}: from {low} to {high}.</source>
        <translation>{question}: от {low} до {high}.</translation>
    </message>
    <message>
        <source>{question}: pick at most {number}.</source>
        <translation>{question}: выберите не больше {number}.</translation>
    </message>
    <message>
        <source>“{answer}” is not among the options: {question}</source>
        <translation>Варианта «{answer}» сейчас нет: {question}</translation>
    </message>
    <message numerus="yes">
        <source>This roll takes %n die face(s).</source>
        <translation>
            <numerusform>Для этого броска нужен %n кубик.</numerusform>
            <numerusform>Для этого броска нужно %n кубика.</numerusform>
            <numerusform>Для этого броска нужно %n кубиков.</numerusform>
        </translation>
    </message>
    <message>
        <source>A d{sides} has no face {face}.</source>
        <translation>На d{sides} нет грани {face}.</translation>
    </message>
    <message>
        <source>{name}: {text}</source>
        <translation>{name}: {text}</translation>
    </message>
    <message>
        <source>The roll was thrown away; nothing changed.</source>
        <translation>Бросок не засчитан; ничего не изменилось.</translation>
    </message>
    <message>
        <source>Barbarian</source>
        <translation>Варвар</translation>
    </message>
    <message>
        <source>Rage!</source>
        <translation>Ярость!</translation>
    </message>
    <message>
        <source>Berserker</source>
        <translation>Берсерк</translation>
    </message>
    <message>
        <source>Hedonist</source>
        <translation>Гедонист</translation>
    </message>
    <message>
        <source>Outlander</source>
        <translation>Чужеземец</translation>
    </message>
    <message>
        <source>Bard</source>
        <translation>Бард</translation>
    </message>
    <message>
        <source>Perform Your Art</source>
        <translation>Явить искусство</translation>
    </message>
    <message>
        <source>Dabbler</source>
        <translation>Дилетант</translation>
    </message>
    <message>
        <source>Diplomat</source>
        <translation>Дипломат</translation>
    </message>
    <message>
        <source>Swashbuckler</source>
        <translation>Бретёр</translation>
    </message>
    <message>
        <source>Cleric</source>
        <translation>Жрец</translation>
    </message>
    <message>
        <source>Invoke the Divine</source>
        <translation>Воззвать к божеству</translation>
    </message>
    <message>
        <source>Caregiver</source>
        <translation>Целитель</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>Оракул</translation>
    </message>
    <message>
        <source>Warpriest</source>
        <translation>Боевой жрец</translation>
    </message>
    <message>
        <source>Druid</source>
        <translation>Друид</translation>
    </message>
    <message>
        <source>Shapeshift</source>
        <translation>Сменить облик</translation>
    </message>
    <message>
        <source>Animist</source>
        <translation>Анимист</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Звездочёт</translation>
    </message>
    <message>
        <source>Wildheart</source>
        <translation>Дикое сердце</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Воин</translation>
    </message>
    <message>
        <source>Signature Weapon</source>
        <translation>Именное оружие</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>Оплот</translation>
    </message>
    <message>
        <source>Tactician</source>
        <translation>Тактик</translation>
    </message>
    <message>
        <source>Weaponmaster</source>
        <translation>Мастер оружия</translation>
    </message>
    <message>
        <source>Paladin</source>
        <translation>Паладин</translation>
    </message>
    <message>
        <source>Oaths of Conviction</source>
        <translation>Нерушимые обеты</translation>
    </message>
    <message>
        <source>Inquisitor</source>
        <translation>Инквизитор</translation>
    </message>
    <message>
        <source>Paragon</source>
        <translation>Праведник</translation>
    </message>
    <message>
        <source>Questing Knight</source>
        <translation>Странствующий рыцарь</translation>
    </message>
    <message>
        <source>Ranger</source>
        <translation>Следопыт</translation>
    </message>
    <message>
        <source>Animal Companion</source>
        <translation>Зверь-спутник</translation>
    </message>
    <message>
        <source>Beastmaster</source>
        <translation>Повелитель зверей</translation>
    </message>
    <message>
        <source>Deadeye</source>
        <translation>Меткий глаз</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Разведчик</translation>
    </message>
    <message>
        <source>Rogue</source>
        <translation>Плут</translation>
    </message>
    <message>
        <source>Tricks of the Trade</source>
        <translation>Секреты ремесла</translation>
    </message>
    <message>
        <source>Assassin</source>
        <translation>Убийца</translation>
    </message>
    <message>
        <source>Burglar</source>
        <translation>Взломщик</translation>
    </message>
    <message>
        <source>Spy</source>
        <translation>Шпион</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Волшебник</translation>
    </message>
    <message>
        <source>Weave the Arcane</source>
        <translation>Сплести чары</translation>
    </message>
    <message>
        <source>Evoker</source>
        <translation>Заклинатель</translation>
    </message>
    <message>
        <source>Illusionist</source>
        <translation>Иллюзионист</translation>
    </message>
    <message>
        <source>Necromancer</source>
        <translation>Некромант</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Кинжал</translation>
    </message>
    <message>
        <source>Short sword</source>
        <translation>Короткий меч</translation>
    </message>
    <message>
        <source>Rapier</source>
        <translation>Рапира</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Посох</translation>
    </message>
    <message>
        <source>two-handed</source>
        <translation>двуручное</translation>
    </message>
    <message>
        <source>Mace</source>
        <translation>Булава</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Копьё</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>длинное</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Меч</translation>
    </message>
    <message>
        <source>Greataxe</source>
        <translation>Секира</translation>
    </message>
    <message>
        <source>Longbow</source>
        <translation>Длинный лук</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <translation>Арбалет</translation>
    </message>
    <message>
        <source>slow to load</source>
        <translation>долго заряжать</translation>
    </message>
    <message>
        <source>Provisions</source>
        <translation>Припасы</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <translation>Походное снаряжение</translation>
    </message>
    <message>
        <source>Bandages</source>
        <translation>Бинты</translation>
    </message>
    <message>
        <source>Bag of books</source>
        <translation>Сумка с книгами</translation>
    </message>
    <message>
        <source>Lockpicks</source>
        <translation>Отмычки</translation>
    </message>
    <message>
        <source>Holy symbol</source>
        <translation>Священный символ</translation>
    </message>
    <message>
        <source>Musical instrument</source>
        <translation>Музыкальный инструмент</translation>
    </message>
    <message>
        <source>Defy Danger</source>
        <translation>Спастись от угрозы</translation>
    </message>
    <message>
        <source>You press on with peril close at hand. The GM says which stat it takes.</source>
        <translation>Вы действуете, хотя опасность совсем рядом. Характеристику называет ведущий.</translation>
    </message>
    <message>
        <source>You draw unwanted attention</source>
        <translation>Вы привлекаете лишнее внимание</translation>
    </message>
    <message>
        <source>You have to give something up</source>
        <translation>Приходится чем-то пожертвовать</translation>
    </message>
    <message>
        <source>Trade Blows</source>
        <translation>Обменяться ударами</translation>
    </message>
    <message>
        <source>You fight someone who fights back: STR, or DEX with a ranged or precise weapon. Both sides deal damage.</source>
        <translation>Вы бьётесь с тем, кто даёт сдачи: СИЛ, а с дальнобойным или точным оружием — ЛОВ. Урон наносят обе стороны.</translation>
    </message>
    <message>
        <source>You have the upper hand.</source>
        <translation>Перевес на вашей стороне.</translation>
    </message>
    <message>
        <source>You make an opening for an ally</source>
        <translation>Вы даёте союзнику удобный случай</translation>
    </message>
    <message>
        <source>You deal maximum damage</source>
        <translation>Вы наносите наибольший урон</translation>
    </message>
    <message>
        <source>You take minimum damage</source>
        <translation>Вы получаете наименьший урон</translation>
    </message>
    <message>
        <source>The exchange costs you.</source>
        <translation>Схватка даётся вам дорого.</translation>
    </message>
    <message>
        <source>The foe gets an opening</source>
        <translation>Врагу выпадает удобный случай</translation>
    </message>
    <message>
        <source>Some gear or prize is lost or ruined</source>
        <translation>Вещь или добыча потеряна либо испорчена</translation>
    </message>
    <message>
        <source>The foe has the upper hand.</source>
        <translation>Перевес на стороне врага.</translation>
    </message>
    <message>
        <source>You deal minimum damage</source>
        <translation>Вы наносите наименьший урон</translation>
    </message>
    <message>
        <source>You take maximum damage</source>
        <translation>Вы получаете наибольший урон</translation>
    </message>
    <message>
        <source>Cast a Spell</source>
        <translation>Сотворить заклинание</translation>
    </message>
    <message>
        <source>You work magic whose mag is no higher than your casting stat. An equal mag gives disadvantage.</source>
        <translation>Вы творите чары, мощь которых не выше вашей заклинательной характеристики. Равная мощь даёт помеху.</translation>
    </message>
    <message>
        <source>The spell works.</source>
        <translation>Заклинание срабатывает.</translation>
    </message>
    <message>
        <source>The spell works, at a price.</source>
        <translation>Заклинание срабатывает, но не даром.</translation>
    </message>
    <message>
        <source>The spell comes with a twist</source>
        <translation>Заклинание выходит с подвохом</translation>
    </message>
    <message>
        <source>Pull Strings</source>
        <translation>Повлиять</translation>
    </message>
    <message>
        <source>You get someone to do what you want, by deceit, honesty or threat.</source>
        <translation>Вы добиваетесь от кого-то своего обманом, честностью или угрозой.</translation>
    </message>
    <message>
        <source>They do their best.</source>
        <translation>Для вас делают всё, что могут.</translation>
    </message>
    <message>
        <source>They try, with a complication that fits your approach.</source>
        <translation>Вам пробуют помочь, но ваш подход приводит к осложнению.</translation>
    </message>
    <message>
        <source>Sense Motive</source>
        <translation>Понять намерения</translation>
    </message>
    <message>
        <source>You study someone to learn what they think, feel or want.</source>
        <translation>Вы присматриваетесь к кому-то, чтобы узнать его мысли, чувства или желания.</translation>
    </message>
    <message>
        <source>Ask two questions; the answers are true.</source>
        <translation>Задайте два вопроса; ответы будут правдивы.</translation>
    </message>
    <message>
        <source>Ask one question; the answer is true.</source>
        <translation>Задайте один вопрос; ответ будет правдив.</translation>
    </message>
    <message>
        <source>Sneak Past</source>
        <translation>Прокрасться</translation>
    </message>
    <message>
        <source>You try to get by without being noticed.</source>
        <translation>Вы пытаетесь пройти так, чтобы вас не заметили.</translation>
    </message>
    <message>
        <source>Nobody sees you.</source>
        <translation>Вас никто не видит.</translation>
    </message>
    <message>
        <source>You get by, and the GM picks the price.</source>
        <translation>Вы проходите, а цену выбирает ведущий.</translation>
    </message>
    <message>
        <source>Someone grows suspicious</source>
        <translation>Кто-то начинает подозревать неладное</translation>
    </message>
    <message>
        <source>You have little time</source>
        <translation>У вас мало времени</translation>
    </message>
    <message>
        <source>Spout Lore</source>
        <translation>Покопаться в памяти</translation>
    </message>
    <message>
        <source>You search your memory for what you know of something.</source>
        <translation>Вы вспоминаете, что вам известно о чём-либо.</translation>
    </message>
    <message>
        <source>A book on it is at hand</source>
        <translation>Под рукой есть книга об этом</translation>
    </message>
    <message>
        <source>It is tied to your Origins</source>
        <translation>Это связано с вашим происхождением</translation>
    </message>
    <message>
        <source>It is tied to your Struggle</source>
        <translation>Это связано с вашим бременем</translation>
    </message>
    <message>
        <source>You get a full answer.</source>
        <translation>Вы получаете полный ответ.</translation>
    </message>
    <message>
        <source>The answer is an unwelcome one.</source>
        <translation>Ответ вас не радует.</translation>
    </message>
    <message>
        <source>Unearth Secrets</source>
        <translation>Раскрыть тайны</translation>
    </message>
    <message>
        <source>You search a place or a thing. Roll only if the GM says that there is something to find.</source>
        <translation>Вы обыскиваете место или изучаете вещь. Бросайте, только если ведущий скажет, что там есть что найти.</translation>
    </message>
    <message>
        <source>It is only a clue</source>
        <translation>Это лишь зацепка</translation>
    </message>
    <message>
        <source>It puts you at risk</source>
        <translation>Находка ставит вас под удар</translation>
    </message>
    <message>
        <source>What you find is dangerous.</source>
        <translation>Ваша находка опасна.</translation>
    </message>
    <message>
        <source>falls unconscious until the Scene ends</source>
        <translation>теряет сознание до конца сцены</translation>
    </message>
    <message>
        <source>Fatigue removed</source>
        <translation>Снято Усталости</translation>
    </message>
    <message>
        <source>It costs one Fate Point.</source>
        <translation>Стоит одно Очко Судьбы.</translation>
    </message>
    <message>
        <source>There is no Fatigue to remove.</source>
        <translation>Усталости нет, снимать нечего.</translation>
    </message>
    <message>
        <source>Wounds are at their maximum.</source>
        <translation>Раны и так на максимуме.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Отдых</translation>
    </message>
    <message>
        <source>Who?</source>
        <translation>Кто?</translation>
    </message>
    <message>
        <source>Fatigue to remove</source>
        <translation>Сколько Усталости снять</translation>
    </message>
    <message>
        <source>Maximum Wounds</source>
        <translation>Максимум Ран</translation>
    </message>
    <message>
        <source>Fatigue threshold bonus</source>
        <translation>Бонус к порогу Усталости</translation>
    </message>
    <message>
        <source>Unnatural</source>
        <translation>Сверхъестественная</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>не изучен</translation>
    </message>
    <message>
        <source>There is no Skill “{name}”.</source>
        <translation>Навыка «{name}» нет.</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>Новый персонаж</translation>
    </message>
    <message>
        <source>Who are they?</source>
        <translation>Кто это?</translation>
    </message>
    <message>
        <source>Only the name is needed now.</source>
        <translation>Пока достаточно имени.</translation>
    </message>
    <message>
        <source>Characteristics</source>
        <translation>Характеристики</translation>
    </message>
    <message>
        <source>Usual values are 25 to 60.</source>
        <translation>Обычно от 25 до 60.</translation>
    </message>
    <message>
        <source>Trained Skills</source>
        <translation>Изученные навыки</translation>
    </message>
    <message>
        <source>The rest are untrained, at −20.</source>
        <translation>Остальные не изучены и дают −20.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Подготовка</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Исправление</translation>
    </message>
    <message>
        <source>Fate pool</source>
        <translation>Запас Очков Судьбы</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>Edit the sheet</source>
        <translation>Изменить бланк</translation>
    </message>
    <message>
        <source>A Skill of your own</source>
        <translation>Свой навык</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>Как обычно</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Навык</translation>
    </message>
    <message>
        <source>Own name</source>
        <translation>Своё название</translation>
    </message>
    <message>
        <source>Speciality</source>
        <translation>Специализация</translation>
    </message>
    <message>
        <source>Characteristic</source>
        <translation>Характеристика</translation>
    </message>
    <message>
        <source>A Skill of your own needs a name and a Characteristic.</source>
        <translation>Своему навыку нужны название и характеристика.</translation>
    </message>
    <message>
        <source>The sheet has that Skill already.</source>
        <translation>Такой навык на бланке уже есть.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Potentially lethal: burning a Fate Point ends it</source>
        <translation>Смертельно опасно: сжигание Очка Судьбы снимает эффект</translation>
    </message>
    <message>
        <source>Bonus to tests</source>
        <translation>Бонус к тестам</translation>
    </message>
    <message>
        <source>Only on these tests (none: on all)</source>
        <translation>Только в этих тестах (если пусто — во всех)</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Талант</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Пробитие</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>No d100 character is at the table.</source>
        <translation>За столом нет персонажей d100.</translation>
    </message>
    <message>
        <source>Party test</source>
        <translation>Тест отряда</translation>
    </message>
    <message>
        <source>Characteristic or Skill</source>
        <translation>Характеристика или навык</translation>
    </message>
    <message>
        <source>Opposed test</source>
        <translation>Встречный тест</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Кто-то другой</translation>
    </message>
    <message>
        <source>The opponent&apos;s target</source>
        <translation>Предел соперника</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Инициатива</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>No row covers this result.</source>
        <translation>Для этого результата нет строки.</translation>
    </message>
    <message>
        <source>Go on to Perils</source>
        <translation>Перейти к Прорывам</translation>
    </message>
    <message>
        <source>Table roll</source>
        <translation>Бросок по таблице</translation>
    </message>
    <message>
        <source>There is no table “{name}”.</source>
        <translation>Таблицы «{name}» нет.</translation>
    </message>
    <message>
        <source>Choose the d100 character who rolls.</source>
        <translation>Выберите персонажа d100, который бросает.</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Модификатор</translation>
    </message>
    <message>
        <source>These results are Wyrdbook&apos;s own. You can edit them, or import your book&apos;s.</source>
        <translation>Эти результаты написаны для Wyrdbook. Можно изменить их или импортировать таблицы из своей книги.</translation>
    </message>
    <message>
        <source>There is no Phenomena or Perils roll of this session to tame.</source>
        <translation>В этой сессии не было броска Феноменов или Прорывов: усмирять нечего.</translation>
    </message>
    <message>
        <source>A roll is rerolled once at most.</source>
        <translation>Бросок можно перебросить только один раз.</translation>
    </message>
    <message>
        <source>The range {span} runs backward.</source>
        <translation>В диапазоне {span} начало больше конца.</translation>
    </message>
    <message>
        <source>The name “{name}” is taken.</source>
        <translation>Имя «{name}» уже занято.</translation>
    </message>
    <message>
        <source>A Fate Point cancels the forced reroll.</source>
        <translation>Очко Судьбы отменяет принудительный переброс.</translation>
    </message>
    <message>
        <source>The success must be rerolled.</source>
        <translation>Успех перебрасывается принудительно.</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>Ничья.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Usually from +40 to −60</source>
        <translation>Обычно от +40 до −60</translation>
    </message>
    <message>
        <source>Boosts, +10 each</source>
        <translation>Усиления, по +10</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Преимущество</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Помеха</translation>
    </message>
    <message>
        <source>success</source>
        <translation>успех</translation>
    </message>
    <message>
        <source>failure</source>
        <translation>провал</translation>
    </message>
    <message>
        <source>Target {number}</source>
        <translation>Предел {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n degree(s) of success</source>
        <translation>
            <numerusform>%n Успех</numerusform>
            <numerusform>%n Успеха</numerusform>
            <numerusform>%n Успехов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n degree(s) of failure</source>
        <translation>
            <numerusform>%n Провал</numerusform>
            <numerusform>%n Провала</numerusform>
            <numerusform>%n Провалов</numerusform>
        </translation>
    </message>
    <message>
        <source>against {number}</source>
        <translation>против {number}</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>критический</translation>
    </message>
    <message>
        <source>{percent}% chance</source>
        <translation>шанс {percent} %</translation>
    </message>
    <message>
        <source>{name}: spend a Fate Point to keep the success</source>
        <translation>{name}: потратить Очко Судьбы и сохранить успех</translation>
    </message>
    <message>
        <source>Forced reroll</source>
        <translation>Принудительный переброс</translation>
    </message>
    <message>
        <source>{name} is unconscious.</source>
        <translation>{name} без сознания.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Тест</translation>
    </message>
    <message>
        <source>A test needs a Characteristic or a Skill.</source>
        <translation>Для теста нужна характеристика или навык.</translation>
    </message>
    <message>
        <source>Effects and talents</source>
        <translation>Эффекты и таланты</translation>
    </message>
    <message>
        <source>Free reroll of a failure</source>
        <translation>Бесплатный переброс провала</translation>
    </message>
    <message>
        <source>Forced reroll of a success</source>
        <translation>Принудительный переброс успеха</translation>
    </message>
    <message>
        <source>There is no test of this session to reroll.</source>
        <translation>В этой сессии не было теста: перебрасывать нечего.</translation>
    </message>
    <message>
        <source>Which Condition does {name} mark?</source>
        <translation>Какое состояние отмечает {name}?</translation>
    </message>
    <message>
        <source>Which Condition locks for {name}?</source>
        <translation>Какое состояние укореняет {name}?</translation>
    </message>
    <message>
        <source>A Condition locks</source>
        <translation>Состояние укореняется</translation>
    </message>
    <message>
        <source>Which Condition does {name} clear?</source>
        <translation>Какое состояние снимает {name}?</translation>
    </message>
    <message>
        <source>{name} has no sixth Condition.</source>
        <translation>{name}: шестого состояния нет.</translation>
    </message>
    <message>
        <source>That Condition is locked already.</source>
        <translation>Это состояние уже укоренилось.</translation>
    </message>
    <message>
        <source>That Condition is clear already.</source>
        <translation>Это состояние и так не отмечено.</translation>
    </message>
    <message>
        <source>mag equals the stat</source>
        <translation>мощь равна характеристике</translation>
    </message>
    <message>
        <source>They ask you one question instead.</source>
        <translation>Вместо этого один вопрос задают вам.</translation>
    </message>
    <message>
        <source>By deceit</source>
        <translation>Обманом</translation>
    </message>
    <message>
        <source>By honesty</source>
        <translation>Честностью</translation>
    </message>
    <message>
        <source>By threat</source>
        <translation>Запугиванием</translation>
    </message>
    <message>
        <source>The spell</source>
        <translation>Заклинание</translation>
    </message>
    <message>
        <source>A mag above the casting stat can&apos;t be cast. It takes a ritual.</source>
        <translation>Заклинание с мощью выше характеристики сотворить нельзя. Нужен ритуал.</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>Подход</translation>
    </message>
    <message>
        <source>On another player&apos;s character</source>
        <translation>Цель — персонаж другого игрока</translation>
    </message>
    <message>
        <source>Starting array</source>
        <translation>Начальный набор</translation>
    </message>
    <message>
        <source>Next you can change any value.</source>
        <translation>Дальше любое значение можно изменить.</translation>
    </message>
    <message>
        <source>They are dealt out to suit the class. Move them around as you like.</source>
        <translation>Значения расставлены под класс. Переставьте их по своему вкусу.</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Характеристики</translation>
    </message>
    <message>
        <source>It works if STR is at least as high</source>
        <translation>Действует, только если СИЛ не меньше</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Снаряжение</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Сменить класс</translation>
    </message>
    <message>
        <source>Carouse: clear a locked Condition</source>
        <translation>Кутить: снять укоренившееся состояние</translation>
    </message>
    <message>
        <source>Carouse: gain 1 Depth</source>
        <translation>Кутить: +1 к глубине</translation>
    </message>
    <message>
        <source>Resupply</source>
        <translation>Пополнить припасы</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Сделать покупки</translation>
    </message>
    <message>
        <source>Train: 1 XP</source>
        <translation>Тренироваться: +1 к опыту</translation>
    </message>
    <message>
        <source>Toward whom?</source>
        <translation>С кем</translation>
    </message>
    <message>
        <source>What is bought?</source>
        <translation>Что куплено?</translation>
    </message>
    <message>
        <source>{name} · Treasure {number}</source>
        <translation>{name} · сокровища: {number}</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <translation>Больше ничего</translation>
    </message>
    <message>
        <source>No Dungeon World character is at the table.</source>
        <translation>За столом нет персонажей «Мира Подземелий 2».</translation>
    </message>
    <message>
        <source>A few safe days. Each pastime costs 1 Treasure.</source>
        <translation>Несколько спокойных дней. Каждое занятие стоит 1 сокровище.</translation>
    </message>
    <message>
        <source>Base HP</source>
        <translation>Базовые ОЗ</translation>
    </message>
    <message>
        <source>{text}: {number}</source>
        <translation>{text}: {number}</translation>
    </message>
    <message>
        <source>Sixth Condition: {text}</source>
        <translation>Шестое состояние: {text}</translation>
    </message>
    <message>
        <source>The sixth Condition is removed.</source>
        <translation>Шестое состояние убрано.</translation>
    </message>
    <message>
        <source>Advancements owed</source>
        <translation>Невыбранные улучшения</translation>
    </message>
    <message>
        <source>There is not that much Treasure.</source>
        <translation>Столько сокровищ нет.</translation>
    </message>
    <message>
        <source>A weapon of your own</source>
        <translation>Своё оружие</translation>
    </message>
    <message>
        <source>Other tags</source>
        <translation>Другие свойства</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Счётчик</translation>
    </message>
    <message>
        <source>Gives disadvantage on</source>
        <translation>Даёт помеху на</translation>
    </message>
    <message>
        <source>Its outburst</source>
        <translation>Его срыв</translation>
    </message>
    <message>
        <source>Someone gained Depth.</source>
        <translation>Чьи-то отношения стали глубже.</translation>
    </message>
    <message>
        <source>A cliffhanger: the Scene continues next time.</source>
        <translation>Прервались на самом интересном: сцена продолжится в следующий раз.</translation>
    </message>
    <message>
        <source>Gained Depth: {names}.</source>
        <translation>Глубина выросла: {names}.</translation>
    </message>
    <message>
        <source>No Depth was marked this time.</source>
        <translation>В этот раз глубина ни у кого не росла.</translation>
    </message>
    <message>
        <source>A real danger overcome, somewhere never seen before, or a prize worth a story.</source>
        <translation>Преодолена настоящая опасность, найдено невиданное место или добыт трофей, достойный рассказа.</translation>
    </message>
    <message>
        <source>Has anybody gained Depth in a Relationship?</source>
        <translation>Стали ли чьи-нибудь отношения глубже?</translation>
    </message>
    <message>
        <source>We stop on a cliffhanger: the Scene continues</source>
        <translation>Прерываемся на самом интересном: сцена продолжится</translation>
    </message>
    <message>
        <source>Spent Fate Points return when the next one starts.</source>
        <translation>Потраченные Очки Судьбы вернутся в начале следующей.</translation>
    </message>
    <message>
        <source>Each yes gives everyone 1 XP.</source>
        <translation>Каждое «да» даёт всем +1 к опыту.</translation>
    </message>
    <message>
        <source>One last deed, in a blaze of glory.</source>
        <translation>Последнее деяние в блеске славы.</translation>
    </message>
    <message>
        <source>The loss is accepted.</source>
        <translation>Потеря принята.</translation>
    </message>
    <message>
        <source>The loss is refused: one action, and then death.</source>
        <translation>Потеря отвергнута: одно действие, а затем смерть.</translation>
    </message>
    <message>
        <source>Last words: {text}</source>
        <translation>Последние слова: {text}</translation>
    </message>
    <message>
        <source>Only a Helpless character faces Death.</source>
        <translation>Взглянуть в лицо смерти может только беспомощный персонаж.</translation>
    </message>
    <message>
        <source>The last deed</source>
        <translation>Последнее деяние</translation>
    </message>
    <message>
        <source>10+: half your HP, and you act. 7–9: lose a part of yourself, or act and die. 6-: you die in this Scene.</source>
        <translation>10+: половина ОЗ, и вы действуете. 7–9: потеряйте часть себя либо действуйте и умрите. 6-: вы умираете в этой сцене.</translation>
    </message>
    <message>
        <source>No roll: one last deed, and then death.</source>
        <translation>Без броска: последнее деяние, а затем смерть.</translation>
    </message>
    <message>
        <source>You may also wait for healing, or for the Scene to end. More damage kills.</source>
        <translation>Можно и дождаться лечения или конца сцены. Новый урон убьёт.</translation>
    </message>
    <message>
        <source>Last words</source>
        <translation>Последние слова</translation>
    </message>
    <message>
        <source>The GM names a part of you that will be lost</source>
        <translation>Ведущий называет, какую часть себя вы потеряете</translation>
    </message>
    <message>
        <source>Accept the loss</source>
        <translation>Принять потерю</translation>
    </message>
    <message>
        <source>Regain 1 HP; a Condition locks.</source>
        <translation>Восстановите 1 ОЗ; одно состояние укореняется.</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Отказаться</translation>
    </message>
    <message>
        <source>Act, and die afterwards.</source>
        <translation>Действуйте, а затем умрите.</translation>
    </message>
    <message>
        <source>Pick one</source>
        <translation>Выберите одно</translation>
    </message>
    <message>
        <source>Death&apos;s price</source>
        <translation>Плата Смерти</translation>
    </message>
    <message>
        <source>Declare death</source>
        <translation>Объявить смерть</translation>
    </message>
    <message>
        <source>{name}: cancel {number} damage with the shield</source>
        <translation>{name}: отразить щитом урон ({number})</translation>
    </message>
    <message>
        <source>It is ready again after camp.</source>
        <translation>Щит снова будет готов после отдыха в лагере.</translation>
    </message>
    <message>
        <source>{name} is doomed, and can&apos;t be healed.</source>
        <translation>{name} при смерти, и лечение уже не поможет.</translation>
    </message>
    <message>
        <source>shares the consequences</source>
        <translation>разделяет последствия</translation>
    </message>
    <message>
        <source>It takes two different characters.</source>
        <translation>Нужны два разных персонажа.</translation>
    </message>
    <message>
        <source>Whom?</source>
        <translation>Союзник</translation>
    </message>
    <message>
        <source>They have advantage for as long as your help lasts.</source>
        <translation>Пока вы помогаете, у союзника преимущество.</translation>
    </message>
    <message>
        <source>You share the consequences</source>
        <translation>Вы разделяете последствия</translation>
    </message>
    <message>
        <source>You lose 1 Depth toward them</source>
        <translation>Глубина ваших отношений падает на 1</translation>
    </message>
    <message>
        <source>The price of helping</source>
        <translation>Цена помощи</translation>
    </message>
    <message>
        <source>This Move is made once per session.</source>
        <translation>Этот ход делается раз за сессию.</translation>
    </message>
    <message>
        <source>Was a Relationship or Bond explored?</source>
        <translation>Удалось ли лучше понять отношения или узы?</translation>
    </message>
    <message>
        <source>Did the other open up?</source>
        <translation>Открылся ли собеседник?</translation>
    </message>
    <message>
        <source>Did something new about a Struggle come out?</source>
        <translation>Стало ли известно что-то новое о бремени?</translation>
    </message>
    <message>
        <source>Start a Relationship with them here; it answers the first question with yes</source>
        <translation>Завязать отношения прямо сейчас; это «да» на первый вопрос</translation>
    </message>
    <message>
        <source>Three questions</source>
        <translation>Три вопроса</translation>
    </message>
    <message>
        <source>Comfort {number} of {count}</source>
        <translation>Поддержка: {number} из {count}</translation>
    </message>
    <message>
        <source>Gain 1 Depth toward the comforter</source>
        <translation>+1 к глубине отношений с тем, кто поддержал</translation>
    </message>
    <message>
        <source>Let the comforter clear a Condition</source>
        <translation>Пусть состояние снимет тот, кто поддержал</translation>
    </message>
    <message>
        <source>{name} picks</source>
        <translation>Выбирает {name}</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Everyone marks a Condition.</source>
        <translation>Каждый отмечает состояние.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Обычным шагом</translation>
    </message>
    <message>
        <source>The leader marks a Condition.</source>
        <translation>Проводник отмечает состояние.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>You arrive early.</source>
        <translation>Вы прибываете раньше срока.</translation>
    </message>
    <message>
        <source>You arrive on time.</source>
        <translation>Вы прибываете вовремя.</translation>
    </message>
    <message>
        <source>You arrive late.</source>
        <translation>Вы прибываете с опозданием.</translation>
    </message>
    <message>
        <source>Someone is on your trail, and you put up with it</source>
        <translation>За вами кто-то идёт, и вы с этим миритесь</translation>
    </message>
    <message>
        <source>Someone is on your trail; everyone marks a Condition to shake them off</source>
        <translation>За вами кто-то идёт; каждый отмечает состояние, чтобы оторваться</translation>
    </message>
    <message>
        <source>Trouble waits at the destination</source>
        <translation>В конце пути ждут неприятности</translation>
    </message>
    <message>
        <source>You meet a danger on the road, and see it first</source>
        <translation>В дороге встречается опасность, но вы замечаете её первыми</translation>
    </message>
    <message>
        <source>Destination: {text}</source>
        <translation>Цель пути: {text}</translation>
    </message>
    <message>
        <source>The GM names a boon: a ruin worth a look, a friend, a lost treasure or the like.</source>
        <translation>Ведущий говорит, что принесла удача: любопытные руины, нового друга, потерянный клад или что-то подобное.</translation>
    </message>
    <message>
        <source>The party is caught off guard.</source>
        <translation>Отряд застигнут врасплох.</translation>
    </message>
    <message>
        <source>Would reach the limit: {names}.</source>
        <translation>Сорвутся: {names}.</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Цель пути</translation>
    </message>
    <message>
        <source>Who leads?</source>
        <translation>Кто ведёт отряд?</translation>
    </message>
    <message>
        <source>Where to?</source>
        <translation>Куда держите путь?</translation>
    </message>
    <message>
        <source>How do you travel?</source>
        <translation>Как вы идёте?</translation>
    </message>
    <message>
        <source>The road</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>The leader rolls with no stat, so Conditions give no disadvantage.</source>
        <translation>Проводник бросает без характеристики, поэтому состояния не дают помехи.</translation>
    </message>
    <message>
        <source>The boon</source>
        <translation>Удача в пути</translation>
    </message>
    <message>
        <source>Stat</source>
        <translation>Характеристика</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>What is it?</source>
        <translation>Что это?</translation>
    </message>
    <message>
        <source>level {level} · {left} left</source>
        <translation>уровень {level} · осталось {left}</translation>
    </message>
    <message>
        <source>Choose later</source>
        <translation>Выбрать позже</translation>
    </message>
    <message>
        <source>The sheet will show that it is owed.</source>
        <translation>Бланк напомнит, что улучшение не выбрано.</translation>
    </message>
    <message>
        <source>Change class instead</source>
        <translation>Вместо этого сменить класс</translation>
    </message>
    <message>
        <source>Stats and Advancements are assigned afresh.</source>
        <translation>Характеристики и улучшения распределяются заново.</translation>
    </message>
    <message>
        <source>Advancement</source>
        <translation>Улучшение</translation>
    </message>
    <message numerus="yes">
        <source>%n Advancement(s) to choose</source>
        <translation>
            <numerusform>Осталось выбрать %n улучшение</numerusform>
            <numerusform>Осталось выбрать %n улучшения</numerusform>
            <numerusform>Осталось выбрать %n улучшений</numerusform>
        </translation>
    </message>
    <message>
        <source>No Advancement is owed.</source>
        <translation>Невыбранных улучшений нет.</translation>
    </message>
    <message>
        <source>Camp is pitched. The benefits come when it is finished.</source>
        <translation>Лагерь разбит. Отдых подействует, когда вы свернёте лагерь.</translation>
    </message>
    <message>
        <source>The party breaks camp without resting.</source>
        <translation>Отряд снимается с лагеря, не отдохнув.</translation>
    </message>
    <message>
        <source>For the GM: the world gets worse.</source>
        <translation>Ведущему: мир меняется к худшему.</translation>
    </message>
    <message>
        <source>The GM allows another</source>
        <translation>Ведущий разрешает ещё раз</translation>
    </message>
    <message>
        <source>The party has made camp in this session already.</source>
        <translation>В этой сессии отряд уже разбивал лагерь.</translation>
    </message>
    <message>
        <source>Camp is pitched already.</source>
        <translation>Лагерь уже разбит.</translation>
    </message>
    <message>
        <source>Finish camp</source>
        <translation>Свернуть лагерь</translation>
    </message>
    <message>
        <source>Pitch camp, and play other Moves if you like, even a fight. The benefits come when you finish it.</source>
        <translation>Встаньте лагерем и, если хотите, делайте другие ходы — хоть сражайтесь. Отдых подействует, когда вы свернёте лагерь.</translation>
    </message>
    <message>
        <source>Pitch and finish at once</source>
        <translation>Сразу отдохнуть</translation>
    </message>
    <message>
        <source>Pitch camp</source>
        <translation>Встать лагерем</translation>
    </message>
    <message>
        <source>No camp is pitched.</source>
        <translation>Лагерь не разбит.</translation>
    </message>
    <message>
        <source>Leave without resting</source>
        <translation>Уйти без отдыха</translation>
    </message>
    <message>
        <source>Everyone returns to full HP and clears one marked Condition.</source>
        <translation>Каждый восстанавливает все ОЗ и снимает одно отмеченное состояние.</translation>
    </message>
    <message>
        <source>An option needs a text, and at least one is picked.</source>
        <translation>У варианта должен быть текст, а выбирать нужно хотя бы один.</translation>
    </message>
    <message>
        <source>Own Move</source>
        <translation>Свой ход</translation>
    </message>
    <message>
        <source>{name} has no Move “{move}”.</source>
        <translation>{name}: хода «{move}» нет.</translation>
    </message>
    <message>
        <source>The GM makes a Move.</source>
        <translation>Ведущий делает ход.</translation>
    </message>
    <message>
        <source>Pick {number}</source>
        <translation>Выберите {number}</translation>
    </message>
    <message>
        <source>An advanced Move of the Bond ({other}): {text}</source>
        <translation>Продвинутый ход уз ({other}): {text}</translation>
    </message>
    <message>
        <source>What is between you?</source>
        <translation>Что вас связывает?</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a character</comment>
        <translation>Имя</translation>
    </message>
    <message>
        <source>You have shared adventures (+1 Depth)</source>
        <translation>У вас общие приключения (+1 к глубине)</translation>
    </message>
    <message>
        <source>You shared a childhood (+1 Depth)</source>
        <translation>У вас общее детство (+1 к глубине)</translation>
    </message>
    <message>
        <source>New Relationship</source>
        <translation>Новые отношения</translation>
    </message>
    <message>
        <source>Advanced Moves, one a line</source>
        <translation>Продвинутые ходы, по одному в строке</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Узы</translation>
    </message>
    <message>
        <source>A Bond has at most three advanced Moves.</source>
        <translation>Продвинутых ходов в узах может быть не больше трёх.</translation>
    </message>
    <message>
        <source>Forge a Bond ({name})</source>
        <translation>Скрепить узы ({name})</translation>
    </message>
    <message>
        <source>Each needs 3 Depth toward the other.</source>
        <translation>Нужна глубина отношений 3 с обеих сторон.</translation>
    </message>
    <message>
        <source>It replaces “{name}”; each marks 1 XP for each of its advanced Moves.</source>
        <translation>Они заменят узы «{name}»; каждый получит +1 к опыту за каждый их продвинутый ход.</translation>
    </message>
    <message>
        <source>A new Bond</source>
        <translation>Новые узы</translation>
    </message>
    <message>
        <source>An advanced Move of your Bond</source>
        <translation>Продвинутый ход ваших уз</translation>
    </message>
    <message>
        <source>An honest talk</source>
        <translation>Разговор по душам</translation>
    </message>
    <message>
        <source>Each marks 1 XP or clears a locked Condition.</source>
        <translation>Каждый получает +1 к опыту или снимает укоренившееся состояние.</translation>
    </message>
    <message>
        <source>Both Relationships are erased.</source>
        <translation>Отношения у обоих стираются.</translation>
    </message>
    <message>
        <source>{text} · mag {number}</source>
        <translation>{text} · мощь {number}</translation>
    </message>
    <message>
        <source>Font of power: {text}</source>
        <translation>Источник силы: {text}</translation>
    </message>
    <message>
        <source>The ritual is abandoned: {text}</source>
        <translation>Ритуал заброшен: {text}</translation>
    </message>
    <message>
        <source>Something must be done first</source>
        <translation>Сначала нужно что-то сделать</translation>
    </message>
    <message>
        <source>What?</source>
        <translation>Что именно?</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Сколько?</translation>
    </message>
    <message>
        <source>Which?</source>
        <translation>Какой?</translation>
    </message>
    <message>
        <source>Something must be destroyed</source>
        <translation>Нужно что-то уничтожить</translation>
    </message>
    <message>
        <source>The requirement “{kind}” takes one of: {allowed}.</source>
        <translation>Для условия «{kind}» допустимы значения: {allowed}.</translation>
    </message>
    <message>
        <source>Who performs it?</source>
        <translation>Кто проводит ритуал?</translation>
    </message>
    <message>
        <source>The effect</source>
        <translation>Эффект</translation>
    </message>
    <message>
        <source>The font of power</source>
        <translation>Источник силы</translation>
    </message>
    <message>
        <source>This ritual takes from 1 to {number} requirements.</source>
        <translation>Условий у этого ритуала может быть от 1 до {number}.</translation>
    </message>
    <message>
        <source>That ritual is over.</source>
        <translation>Этот ритуал уже окончен.</translation>
    </message>
    <message>
        <source>That requirement is met already.</source>
        <translation>Это условие уже выполнено.</translation>
    </message>
    <message>
        <source>That requirement is not met yet.</source>
        <translation>Это условие ещё не выполнено.</translation>
    </message>
    <message>
        <source>aid</source>
        <translation>помощь</translation>
    </message>
    <message>
        <source>lore</source>
        <translation>знание</translation>
    </message>
    <message>
        <source>suspicion</source>
        <translation>подозрение</translation>
    </message>
    <message>
        <source>Reroll (house rule)</source>
        <translation>Переброс (домашнее правило)</translation>
    </message>
    <message>
        <source>An advantage or disadvantage has ended.</source>
        <translation>Преимущество или помеха больше не действует.</translation>
    </message>
    <message>
        <source>{name} is Helpless, and can only Face Death.</source>
        <translation>{name}: персонаж беспомощен и может только взглянуть в лицо смерти.</translation>
    </message>
    <message>
        <source>{name} is out until the Scene ends.</source>
        <translation>{name}: персонаж выбыл до конца сцены.</translation>
    </message>
    <message>
        <source>{name} is doomed, and dies as the Scene ends.</source>
        <translation>{name}: персонаж при смерти и умрёт в конце сцены.</translation>
    </message>
    <message>
        <source>Spend a Fate Point to reroll (house rule)</source>
        <translation>Потратить Очко Судьбы на переброс (домашнее правило)</translation>
    </message>
    <message>
        <source>Keep the roll?</source>
        <translation>Оставить результат?</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Бросок</translation>
    </message>
    <message>
        <source>Stat roll</source>
        <translation>Бросок характеристики</translation>
    </message>
    <message>
        <source>Roll +{stat}</source>
        <translation>Бросок +{stat}</translation>
    </message>
    <message>
        <source>Struggle: {text}</source>
        <translation>Бремя: {text}</translation>
    </message>
    <message>
        <source>The Struggle is resolved: {text}</source>
        <translation>Бремя снято: {text}</translation>
    </message>
    <message>
        <source>It is offered on a Level Up, and at camp to anyone with a locked Condition.</source>
        <translation>Этот ход доступен при повышении уровня, а в лагере — тем, у кого есть укоренившееся состояние.</translation>
    </message>
    <message>
        <source>Reveal a Struggle or add to it. Then clear a locked Condition, if you have one.</source>
        <translation>Раскройте своё бремя или дополните его. Затем снимите укоренившееся состояние, если оно есть.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>The Struggle stays unspoken</source>
        <translation>Бремя остаётся тайной</translation>
    </message>
    <message>
        <source>Resolve it</source>
        <translation>Снять бремя</translation>
    </message>
    <message>
        <source>Resolving it erases it, and is a free Level Up.</source>
        <translation>Снятое бремя стирается и даёт уровень без траты опыта.</translation>
    </message>
    <message>
        <source>Struggle resolved</source>
        <translation>Бремя снято</translation>
    </message>
    <message>
        <source>{name} has no Struggle.</source>
        <translation>{name}: бремени нет.</translation>
    </message>
    <message>
        <source>A Threat advances: {text}</source>
        <translation>Угроза нарастает: {text}</translation>
    </message>
    <message>
        <source>For the GM: advance Threats</source>
        <translation>Ведущему: продвиньте угрозы</translation>
    </message>
    <message>
        <source>The Threat has no more developments.</source>
        <translation>У этой угрозы не осталось этапов.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Developments, one a line</source>
        <translation>Этапы, по одному в строке</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Угроза</translation>
    </message>
    <message>
        <source>A Threat has from 2 to 10 developments.</source>
        <translation>У угрозы должно быть от 2 до 10 этапов.</translation>
    </message>
    <message>
        <source>damage dealt</source>
        <translation>ваш урон</translation>
    </message>
    <message>
        <source>the foe&apos;s damage</source>
        <translation>урон врага</translation>
    </message>
    <message>
        <source>deals {number} damage</source>
        <translation>наносит {number} урона</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Один раз</translation>
    </message>
    <message>
        <source>Twice, the higher</source>
        <translation>Дважды, больший</translation>
    </message>
    <message>
        <source>Twice, the lower</source>
        <translation>Дважды, меньший</translation>
    </message>
    <message>
        <source>Unarmed</source>
        <translation>Без оружия</translation>
    </message>
    <message>
        <source>The foe&apos;s damage</source>
        <translation>Урон врага</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>Враг</translation>
    </message>
    <message>
        <source>The foe&apos;s attack is piercing</source>
        <translation>Атака врага пробивающая</translation>
    </message>
    <message>
        <source>Two light weapons: the higher damage counts</source>
        <translation>Два лёгких оружия: засчитывается больший урон</translation>
    </message>
    <message>
        <source>Roll your damage</source>
        <translation>Бросок вашего урона</translation>
    </message>
    <message>
        <source>The sheet has no list “{name}”.</source>
        <translation>На бланке нет списка «{name}».</translation>
    </message>
    <message>
        <source>Death passes by.</source>
        <translation>Смерть проходит мимо.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n Fate Point(s); ready: {ready}.</source>
        <translation>
            <numerusform>Нужно %n Очко Судьбы; доступно: {ready}.</numerusform>
            <numerusform>Нужно %n Очка Судьбы; доступно: {ready}.</numerusform>
            <numerusform>Нужно %n Очков Судьбы; доступно: {ready}.</numerusform>
        </translation>
    </message>
    <message>
        <source>free</source>
        <translation>бесплатно</translation>
    </message>
    <message>
        <source>One Fate Point each</source>
        <translation>По одному Очку Судьбы</translation>
    </message>
    <message>
        <source>Burn a Fate Point</source>
        <translation>Сжечь Очко Судьбы</translation>
    </message>
    <message>
        <source>Fate Point awarded</source>
        <translation>Награда: Очко Судьбы</translation>
    </message>
    <message>
        <source>{name} has no Fate pool.</source>
        <translation>{name}: запаса Очков Судьбы нет.</translation>
    </message>
    <message>
        <source>A Fate Point is burned only to escape death.</source>
        <translation>Очко Судьбы сжигают, только чтобы избежать смерти.</translation>
    </message>
    <message>
        <source>There is no Fate Point left to burn, so death stands.</source>
        <translation>Очков Судьбы не осталось, и смерти не избежать.</translation>
    </message>
    <message>
        <source>The GM says how death passed them by. Plain luck will do.</source>
        <translation>Ведущий рассказывает, как смерть прошла мимо. Хватит и простого везения.</translation>
    </message>
    <message>
        <source>The pool shrinks by one, for good. The character is out until the Scene ends.</source>
        <translation>Запас навсегда уменьшается на 1. Персонаж выбывает до конца сцены.</translation>
    </message>
    <message>
        <source>Cheat death</source>
        <translation>Обмануть смерть</translation>
    </message>
    <message>
        <source>Kept foes</source>
        <translation>Сохранённые враги</translation>
    </message>
    <message>
        <source>Horde</source>
        <translation>Орда</translation>
    </message>
    <message>
        <source>Small group</source>
        <translation>Небольшая группа</translation>
    </message>
    <message>
        <source>Solitary</source>
        <translation>Одиночка</translation>
    </message>
    <message>
        <source>d100 foe</source>
        <translation>Враг d100</translation>
    </message>
    <message>
        <source>That foe is not in the Scene.</source>
        <translation>Этого врага нет в сцене.</translation>
    </message>
    <message>
        <source>Piercing: ignores armor and shields</source>
        <translation>Пробивающий: броня и щиты не помогают</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>Максимум ОЗ</translation>
    </message>
    <message>
        <source>Add foes</source>
        <translation>Добавить врагов</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Сколько</translation>
    </message>
    <message>
        <source>Keep for reuse</source>
        <translation>Сохранить на будущее</translation>
    </message>
    <message>
        <source>Forget this foe</source>
        <translation>Забыть этого врага</translation>
    </message>
    <message>
        <source>A Scene holds at most {limit} foes.</source>
        <translation>Врагов в сцене может быть не больше {limit}.</translation>
    </message>
    <message>
        <source>No foe called “{name}” is kept.</source>
        <translation>Среди сохранённых нет врага «{name}».</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>умирает</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>урон</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>лечение</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Смерть</translation>
    </message>
    <message>
        <source>How it happened, or their last words</source>
        <translation>Как это случилось или последние слова</translation>
    </message>
    <message>
        <source>{name}: death</source>
        <translation>{name}: смерть</translation>
    </message>
    <message>
        <source>Damage and healing</source>
        <translation>Урон и лечение</translation>
    </message>
    <message>
        <source>There is nobody here yet.</source>
        <translation>Здесь пока никого нет.</translation>
    </message>
    <message>
        <source>Amount: a number, or dice such as d8+1</source>
        <translation>Сколько: число или кубики, например d8+1</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Цели</translation>
    </message>
    <message>
        <source>d100: reduce by T.b and armor</source>
        <translation>d100: вычесть T.b и броню</translation>
    </message>
    <message>
        <source>The amount must be 1 or more.</source>
        <translation>Нужно число не меньше 1.</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>of a blow</comment>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Just roll</source>
        <translation>Просто бросить</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Note on this step</source>
        <translation>Заметка к этому шагу</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Кубики</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Выражение</translation>
    </message>
    <message>
        <source>By margin</source>
        <translation>По разнице</translation>
    </message>
    <message>
        <source>1, and 1 more for each full 10 between the roll and the target.</source>
        <translation>1 и ещё по 1 за каждые полные 10 между броском и Пределом.</translation>
    </message>
    <message>
        <source>By tens</source>
        <translation>По десяткам</translation>
    </message>
    <message>
        <source>1, and the gap between the tens of the roll and of the target.</source>
        <translation>1 плюс разница между десятками броска и Предела.</translation>
    </message>
    <message>
        <source>From zero</source>
        <translation>С нуля</translation>
    </message>
    <message>
        <source>1 for each full 10 between the roll and the target.</source>
        <translation>По 1 за каждые полные 10 между броском и Пределом.</translation>
    </message>
    <message>
        <source>Degrees in d100 tests</source>
        <translation>Успехи и Провалы в тестах d100</translation>
    </message>
    <message>
        <source>Fate Points in Dungeon World</source>
        <translation>Очки Судьбы в «Мире Подземелий 2»</translation>
    </message>
    <message>
        <source>Campaign options</source>
        <translation>Настройки кампании</translation>
    </message>
    <message>
        <source>Wyrdbook&apos;s own house rule; 0 turns it off. A point buys +1 before a roll or one reroll, or is burned instead of dying.</source>
        <translation>Домашнее правило Wyrdbook; 0 отключает его. Очко Судьбы даёт +1 до броска или один переброс; его можно сжечь, чтобы не умереть.</translation>
    </message>
    <message>
        <source>is at the table</source>
        <translation>за столом</translation>
    </message>
    <message>
        <source>is absent</source>
        <translation>отсутствует</translation>
    </message>
    <message>
        <source>leaves the party</source>
        <translation>покидает отряд</translation>
    </message>
    <message>
        <source>returns to the party</source>
        <translation>возвращается в отряд</translation>
    </message>
    <message>
        <source>{text}: {number} left</source>
        <translation>{text}: осталось {number}</translation>
    </message>
    <message>
        <source>The name “{name}” belongs to a retired character.</source>
        <translation>Имя «{name}» носит персонаж, ушедший на покой.</translation>
    </message>
    <message>
        <source>A campaign holds at most {limit} characters.</source>
        <translation>Персонажей в кампании может быть не больше {limit}.</translation>
    </message>
    <message>
        <source>There is no game “{name}”.</source>
        <translation>Игры «{name}» нет.</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Новое имя</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Attendance</source>
        <translation>Кто за столом</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Портрет</translation>
    </message>
    <message>
        <source>0 if it is never used up</source>
        <translation>0, если не расходуется</translation>
    </message>
    <message>
        <source>Mundane: resupplying refills it</source>
        <translation>Обычный предмет: его можно пополнить</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Предмет</translation>
    </message>
    <message>
        <source>The Scene ends.</source>
        <translation>Сцена окончена.</translation>
    </message>
    <message>
        <source>Session {number} begins.</source>
        <translation>Начинается сессия {number}.</translation>
    </message>
    <message>
        <source>Session {number} is over.</source>
        <translation>Сессия {number} окончена.</translation>
    </message>
    <message>
        <source>When the Scene ends, the doomed die: {names}.</source>
        <translation>С концом сцены умрут те, кто при смерти: {names}.</translation>
    </message>
    <message>
        <source>End the Scene?</source>
        <translation>Закончить сцену?</translation>
    </message>
    <message>
        <source>End Scene</source>
        <translation>Конец сцены</translation>
    </message>
    <message>
        <source>New session</source>
        <translation>Новая сессия</translation>
    </message>
    <message>
        <source>Session {number} is still open.</source>
        <translation>Сессия {number} ещё не окончена.</translation>
    </message>
    <message>
        <source>The field “{field}” has the wrong type.</source>
        <translation>У поля «{field}» неверный тип.</translation>
    </message>
    <message>
        <source>modifier</source>
        <translation>модификатор</translation>
    </message>
    <message>
        <source>circumstances</source>
        <translation>обстоятельства</translation>
    </message>
    <message>
        <source>How many sources, beyond those listed</source>
        <translation>Сколько источников, кроме перечисленных</translation>
    </message>
    <message>
        <source>{name} can&apos;t be chosen now: {question}</source>
        <translation>Вариант «{name}» сейчас недоступен: {question}</translation>
    </message>
    <message>
        <source>This action has no field “{field}”.</source>
        <translation>У этого действия нет поля «{field}».</translation>
    </message>
    <message>
        <source>Wrong value in “{field}”: {detail}</source>
        <translation>Неверное значение в поле «{field}»: {detail}</translation>
    </message>
    <message>
        <source>There is no character called “{name}”.</source>
        <translation>Персонажа по имени «{name}» нет.</translation>
    </message>
    <message>
        <source>The field “{field}” is missing.</source>
        <translation>Не хватает поля «{field}».</translation>
    </message>
    <message>
        <source>There is no action “{name}”.</source>
        <translation>Действия «{name}» нет.</translation>
    </message>
    <message>
        <source>This action has no odds to preview.</source>
        <translation>У этого действия нет шансов, которые можно показать заранее.</translation>
    </message>
    <message>
        <source>A script line can be at most 1 MB long.</source>
        <translation>Строка сценария не может быть длиннее 1 МБ.</translation>
    </message>
    <message>
        <source>The line is not a JSON object: {detail}</source>
        <translation>Строка не является объектом JSON: {detail}</translation>
    </message>
    <message>
        <source>There is nobody left to share a new Bond with.</source>
        <translation>Скрепить новые узы больше не с кем.</translation>
    </message>
    <message>
        <source>The line is not in UTF-8. Save the script in that encoding.</source>
        <translation>Строка не в UTF-8. Сохраните сценарий в этой кодировке.</translation>
    </message>
    <message>
        <source>Lists and objects in a script line nest at most {limit} deep.</source>
        <translation>Вложенность списков и объектов в строке сценария — не больше {limit}.</translation>
    </message>
    <message>
        <source>{name}: {before} → {after}</source>
        <translation>{name}: {before} → {after}</translation>
    </message>
    <message>
        <source>Healing</source>
        <comment>of any kind</comment>
        <translation>Лечение</translation>
    </message>
    <message>
        <source>Take it back and choose again</source>
        <translation>Отменить и выбрать заново</translation>
    </message>
    <message>
        <source>An answer is needed.</source>
        <translation>Нужен ответ.</translation>
    </message>
    <message>
        <source>Camp is still pitched: nobody has rested yet.</source>
        <translation>Лагерь ещё разбит: никто не успел отдохнуть.</translation>
    </message>
    <message>
        <source>Lock the Condition</source>
        <translation>Укоренить состояние</translation>
    </message>
    <message>
        <source>Fate, +1 each</source>
        <translation>Судьба, по +1</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Отменять нечего.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Возвращать нечего.</translation>
    </message>
    <message>
        <source>Step {number} is out of order.</source>
        <translation>Шаг {number} стоит не по порядку.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be found.</source>
        <translation>Файл «{file}» не найден.</translation>
    </message>
    <message>
        <source>{file} already exists, and a campaign is never saved over another file.</source>
        <translation>Файл «{file}» уже существует, а кампания никогда не сохраняется поверх другого файла.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be opened: you have no permission to read it.</source>
        <translation>Не удалось открыть файл «{file}»: нет прав на чтение.</translation>
    </message>
    <message>
        <source>{file} is not a Wyrdbook campaign. It was left untouched.</source>
        <translation>Файл «{file}» — не кампания Wyrdbook. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>{file} was saved by a newer version of Wyrdbook. It was left untouched; update the app to open it.</source>
        <translation>Файл «{file}» сохранён в более новой версии Wyrdbook и оставлен без изменений. Чтобы открыть его, обновите программу.</translation>
    </message>
    <message>
        <source>{file} is damaged. It was left untouched.</source>
        <translation>Файл «{file}» повреждён. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>{file} is damaged: its end is cut off. It was left untouched.</source>
        <translation>Файл «{file}» повреждён: его конец обрезан. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>{file} is empty: it holds no campaign. It was left untouched.</source>
        <translation>Файл «{file}» пуст: кампании в нём нет. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: the disk is full.</source>
        <translation>Не удалось сохранить файл «{file}»: на диске нет места.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: the disk is full, failing or unplugged.</source>
        <translation>Не удалось сохранить файл «{file}»: диск заполнен, неисправен или отключён.</translation>
    </message>
    <message>
        <source>{file} is locked by another program. Try again in a moment.</source>
        <translation>Файл «{file}» занят другой программой. Попробуйте чуть позже.</translation>
    </message>
    <message>
        <source>{file} was changed by another window or a script.</source>
        <translation>Файл «{file}» изменён в другом окне или сценарием.</translation>
    </message>
    <message>
        <source>{file} is gone: it was moved or deleted, or its drive was unplugged.</source>
        <translation>Файл «{file}» пропал: его переместили или удалили, либо диск отключён.</translation>
    </message>
    <message>
        <source>{file} was replaced by a different campaign while it was open.</source>
        <translation>Пока файл «{file}» был открыт, его заменили другой кампанией.</translation>
    </message>
    <message>
        <source>{file} was replaced while it was open, by a copy that lacks the latest steps.</source>
        <translation>Пока файл «{file}» был открыт, его заменили копией, в которой нет последних шагов.</translation>
    </message>
    <message>
        <source>{file} couldn&apos;t be backed up. {cause}</source>
        <translation>Не удалось создать резервную копию файла «{file}». {cause}</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Сохранить копию</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>Копия сохранена</translation>
    </message>
    <message>
        <source>It holds the whole party and the latest steps. Older journal entries are missing: the original can&apos;t be read, and no backup reaches them.</source>
        <translation>В ней весь отряд и последние шаги. Более ранних записей журнала нет: исходный файл не читается, а подходящей резервной копии не нашлось.</translation>
    </message>
    <message>
        <source>Play on in the copy</source>
        <translation>Продолжить игру в копии</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>Копия не сохранена</translation>
    </message>
    <message>
        <source>Choose another place…</source>
        <translation>Выбрать другое место…</translation>
    </message>
    <message>
        <source>copy</source>
        <comment>in a file name</comment>
        <translation>копия</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Что-то пошло не так</translation>
    </message>
    <message>
        <source>Wyrdbook ran into an error that it didn&apos;t expect.</source>
        <translation>В Wyrdbook произошла непредвиденная ошибка.</translation>
    </message>
    <message>
        <source>Your campaign is safe, up to the last step in the journal.</source>
        <translation>Все шаги, записанные в журнале, сохранены.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>This is also in the log: {path}</source>
        <translation>Это записано и в файл ошибок: {path}</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation>Скопировать подробности</translation>
    </message>
    <message>
        <source>Wyrdbook campaigns</source>
        <translation>Кампании Wyrdbook</translation>
    </message>
    <message>
        <source>The campaign can&apos;t be opened</source>
        <translation>Не удалось открыть кампанию</translation>
    </message>
    <message>
        <source>The newest good backup can be opened as a new file:</source>
        <translation>Последнюю исправную резервную копию можно открыть как новый файл:</translation>
    </message>
    <message>
        <source>All backups…</source>
        <translation>Все резервные копии…</translation>
    </message>
    <message>
        <source>Restore as a new file…</source>
        <translation>Восстановить в новый файл…</translation>
    </message>
    <message>
        <source>There is no good backup of it on this computer.</source>
        <translation>Исправных резервных копий этой кампании на компьютере нет.</translation>
    </message>
    <message>
        <source>Looking for a backup</source>
        <translation>Поиск резервной копии</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>Резервная копия не создана</translation>
    </message>
    <message>
        <source>The campaign can&apos;t be saved</source>
        <translation>Не удалось сохранить кампанию</translation>
    </message>
    <message>
        <source>Open the other version</source>
        <translation>Открыть другую версию</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>The earlier backups are intact. To be safe, save a copy of the campaign somewhere else.</source>
        <translation>Прежние резервные копии целы. Для надёжности сохраните копию кампании в другом месте.</translation>
    </message>
    <message>
        <source>What this window shows may now exist nowhere else. Save a copy before you open the other version.</source>
        <translation>Того, что показано в окне, может больше нигде не быть. Прежде чем открывать другую версию, сохраните копию.</translation>
    </message>
    <message>
        <source>What this window shows may now exist nowhere else. Bring the file back, or save a copy.</source>
        <translation>Того, что показано в окне, может больше нигде не быть. Верните файл на место или сохраните копию.</translation>
    </message>
    <message>
        <source>The window shows the campaign as it was last saved. Put this right and try again, or save a copy.</source>
        <translation>В окне показано последнее сохранённое состояние кампании. Устраните причину и попробуйте снова или сохраните копию.</translation>
    </message>
    <message>
        <source>Restore</source>
        <comment>title</comment>
        <translation>Восстановление</translation>
    </message>
    <message>
        <source>restored</source>
        <comment>in a file name</comment>
        <translation>восстановлено</translation>
    </message>
    <message>
        <source>What you pick opens as a new file. The current one stays as it is.</source>
        <translation>Выбранное откроется как новый файл. Текущий останется без изменений.</translation>
    </message>
    <message>
        <source>None yet. One is made as each session starts and ends.</source>
        <translation>Пока ни одной. Они создаются в начале и в конце каждой сессии.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Резервные копии</translation>
    </message>
    <message>
        <source>Steps that were undone, and then replaced by new ones. Each card shows the last of its run.</source>
        <translation>Шаги, которые отменили, а затем заменили новыми. На карточке показан последний шаг каждой цепочки.</translation>
    </message>
    <message>
        <source>Undone steps</source>
        <translation>Отменённые шаги</translation>
    </message>
    <message>
        <source>Show older</source>
        <translation>Показать более ранние</translation>
    </message>
    <message>
        <source>Start of session {number}</source>
        <translation>Начало сессии {number}</translation>
    </message>
    <message>
        <source>End of session {number}</source>
        <translation>Конец сессии {number}</translation>
    </message>
    <message>
        <source>Before an app update</source>
        <translation>Перед обновлением программы</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Can&apos;t be restored</source>
        <translation>Восстановить нельзя</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n шаг</numerusform>
            <numerusform>%n шага</numerusform>
            <numerusform>%n шагов</numerusform>
        </translation>
    </message>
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
        <translation>вывести в формате JSON, что будет импортировано из файла</translation>
    </message>
    <message>
        <source>import a file into a campaign</source>
        <translation>импортировать файл в кампанию</translation>
    </message>
    <message>
        <source>An offline companion for Dungeon World 2 and d100 tables.</source>
        <translation>Помощник для «Мира Подземелий 2» и игры d100. Работает без сети.</translation>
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
        <translation>Не удалось прочитать файл «{file}»: {cause}</translation>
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
        <source>The tens die shows 00 to 90, and the units die 0 to 9.</source>
        <translation>На кубике десятков бывает от 00 до 90, на кубике единиц — от 0 до 9.</translation>
    </message>
    <message>
        <source>No foes are in this Scene.</source>
        <translation>В этой сцене врагов нет.</translation>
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
        <translation>Ранее…</translation>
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
        <source>font: {name}</source>
        <translation>источник силы: {name}</translation>
    </message>
    <message>
        <source>begun in session {number}</source>
        <translation>начат в сессии {number}</translation>
    </message>
    <message>
        <source>Past rituals</source>
        <translation>Прошлые</translation>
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
        <source>Abandon</source>
        <translation>Забросить</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Wyrdbook&apos;s own results</source>
        <translation>Придумано для Wyrdbook</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>button</comment>
        <translation>Бросить</translation>
    </message>
    <message>
        <source>Threats are for the GM&apos;s eyes alone.</source>
        <translation>Угрозы — только для ведущего.</translation>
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
        <source>Healing</source>
        <translation>Лечение</translation>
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
        <source>Add a Skill</source>
        <translation>Добавить навык</translation>
    </message>
    <message>
        <source>Add an effect</source>
        <translation>Добавить эффект</translation>
    </message>
    <message>
        <source>Add a talent</source>
        <translation>Добавить талант</translation>
    </message>
    <message>
        <source>Add a weapon</source>
        <translation>Добавить оружие</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Добавить предмет</translation>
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
        <source>Fate Points · {ready} of {pool}</source>
        <translation>Очки Судьбы · {ready} из {pool}</translation>
    </message>
    <message>
        <source>Award a point for an epic deed</source>
        <translation>Очко Судьбы за подвиг</translation>
    </message>
    <message>
        <source>Add a Bond</source>
        <translation>Добавить узы</translation>
    </message>
    <message>
        <source>Write a Struggle</source>
        <translation>Записать бремя</translation>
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
        <source>Own Moves…</source>
        <translation>Свои ходы…</translation>
    </message>
    <message>
        <source>Stats and Conditions</source>
        <translation>Характеристики и состояния</translation>
    </message>
    <message>
        <source>One mark from the limit</source>
        <translation>Ещё отметка — и срыв</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Путешествие</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Передышка</translation>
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
        <source>Choose a portrait</source>
        <translation>Выбрать портрет</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Отсутствует</translation>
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
        <source>Dungeon World 2 is by Spencer Moore and Helena Real. The d100 tests, Wounds and Fatigue follow DoomBC. The Phenomena and Perils results are Wyrdbook&apos;s own.</source>
        <translation>Авторы Dungeon World 2 — Спенсер Мур и Хелена Реал. Правила d100, на которые опираются Очки Судьбы, основаны на DoomBC. Результаты Феноменов и Прорывов придуманы для Wyrdbook.</translation>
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
        <source>New campaign</source>
        <translation>Новая кампания</translation>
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
        <source>It is kept in {folder}</source>
        <translation>Она будет храниться в папке {folder}</translation>
    </message>
    <message>
        <source>The settings were damaged, so the usual ones are back. The old file is kept as {file}</source>
        <translation>Настройки были повреждены, поэтому сброшены. Прежний файл сохранён как {file}</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Play the sample</source>
        <translation>Открыть пример</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Резервное копирование</translation>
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
        <source>End it and start the next</source>
        <translation>Закончить и начать следующую</translation>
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
        <source>Export the campaign as JSON…</source>
        <translation>Экспорт кампании в JSON…</translation>
    </message>
    <message>
        <source>Print or export PDF…</source>
        <translation>Печать или экспорт в PDF…</translation>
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
        <source>System default</source>
        <translation>Как в системе</translation>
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
        <translation>Спокойная сессия: бросков не было.</translation>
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
        <translation>Выпавшие числа</translation>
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
    <message>
        <source>Unnatural ratings</source>
        <translation>Сверхъестественные характеристики</translation>
    </message>
    <message>
        <source>I left my brother at the ford</source>
        <translation>Я бросила брата у брода</translation>
    </message>
    <message>
        <source>Pronouns, look and Origins</source>
        <translation>Местоимения, внешность и происхождение</translation>
    </message>
    <message>
        <source>Subtracted as damage, though newer DoomBC means a bonus by it: {things}.</source>
        <translation>Вычтено как урон, хотя в новых версиях DoomBC это означает прибавку: {things}.</translation>
    </message>
    <message>
        <source>It holds only the ids of its rows. Export the table from Foundry with Export Data.</source>
        <translation>В нём только идентификаторы строк. Выгрузите таблицу из Foundry командой «Экспорт данных».</translation>
    </message>
    <message>
        <source>The text around the JSON was left out.</source>
        <translation>Текст вокруг JSON пропущен.</translation>
    </message>
    <message>
        <source>The house rule that gives Fate Points to Dungeon World characters is off.</source>
        <translation>Домашнее правило, дающее Очки Судьбы персонажам «Мира Подземелий», отключено.</translation>
    </message>
    <message>
        <source>The output can&apos;t be written: {cause}</source>
        <translation>Не удалось записать вывод: {cause}</translation>
    </message>
    <message>
        <source>That entry has been removed.</source>
        <translation>Эта запись удалена.</translation>
    </message>
    <message>
        <source>someone</source>
        <translation>кто-то</translation>
    </message>
    <message>
        <source>These are unknown, and stand in the journal as they are: {names}.</source>
        <translation>Эти слова неизвестны и останутся в журнале как есть: {names}.</translation>
    </message>
    <message>
        <source>the system&apos;s language settings don&apos;t allow these letters in a file name.</source>
        <translation>языковые настройки системы не допускают таких букв в имени файла.</translation>
    </message>
    <message>
        <source>{name}: rewritten</source>
        <translation>{name}: текст изменён</translation>
    </message>
    <message>
        <source>Gone from the Scene: {names}.</source>
        <translation>Сцену покидают: {names}.</translation>
    </message>
    <message>
        <source>Hidden from the players</source>
        <translation>Скрыть от игроков</translation>
    </message>
    <message>
        <source>The players no longer see {other}.</source>
        <translation>{other} больше не показывается игрокам.</translation>
    </message>
    <message>
        <source>The players now see {other}.</source>
        <translation>{other} теперь показывается игрокам.</translation>
    </message>
    <message>
        <source>Who sees it</source>
        <translation>Видимость</translation>
    </message>
    <message>
        <source>The journal has no step {number}.</source>
        <translation>В журнале нет шага {number}.</translation>
    </message>
    <message>
        <source>Step {number} is not a note.</source>
        <translation>Шаг {number} — не заметка.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be created: the folder {folder} doesn&apos;t exist.</source>
        <translation>Не удалось создать {file}: папки {folder} не существует.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: its name is too long. Give it a shorter one.</source>
        <translation>Не удалось сохранить {file}: имя файла слишком длинное. Сократите его.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be used: the system&apos;s language settings don&apos;t allow these letters in a file name.</source>
        <translation>Файл {file} недоступен: языковые настройки системы не допускают таких букв в имени файла.</translation>
    </message>
    <message>
        <source>{file} is damaged: part of its journal can&apos;t be read. Save a copy, and play on in that.</source>
        <translation>Файл {file} повреждён: часть журнала не читается. Сохраните копию и играйте дальше в ней.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: the file or its folder, {folder}, is read-only.</source>
        <translation>Не удалось сохранить {file}: файл или его папка {folder} доступны только для чтения.</translation>
    </message>
    <message>
        <source>{file} in {folder} can&apos;t be used: {cause}.</source>
        <translation>Файл {file} в папке {folder} недоступен: {cause}.</translation>
    </message>
    <message>
        <source>also print what is hidden from the players</source>
        <translation>печатать и то, что скрыто от игроков</translation>
    </message>
    <message>
        <source>Keep this step from the players</source>
        <translation>Скрыть этот шаг от игроков</translation>
    </message>
    <message>
        <source>Reveal this step to the players</source>
        <translation>Показать этот шаг игрокам</translation>
    </message>
    <message>
        <source>Edit the note</source>
        <translation>Изменить заметку</translation>
    </message>
    <message>
        <source>It is the GM&apos;s own, or is about someone hidden.</source>
        <translation>Это дела ведущего или шаг того, кто скрыт от игроков.</translation>
    </message>
    <message>
        <source>Keep from the players: {name}</source>
        <translation>Скрыть от игроков: {name}</translation>
    </message>
    <message>
        <source>Reveal to the players: {name}</source>
        <translation>Показать игрокам: {name}</translation>
    </message>
    <message>
        <source>That is hidden from the players, and is printed only with the GM&apos;s material.</source>
        <translation>Это скрыто от игроков и печатается только вместе с материалами ведущего.</translation>
    </message>
    <message>
        <source>Threats, foes and all that is hidden.</source>
        <translation>Угрозы, враги и всё, что скрыто.</translation>
    </message>
    <message>
        <source>The PDF or its data passes 50 MB, so it can&apos;t be imported. Export fewer characters at a time.</source>
        <translation>PDF или вложенные данные больше 50 МБ, поэтому импортировать его не получится. Экспортируйте меньше персонажей за раз.</translation>
    </message>
    <message>
        <source>Everything that this window shows has been kept among the backups. To play on with it, save a copy.</source>
        <translation>Всё, что видно в этом окне, сохранено среди резервных копий. Чтобы играть дальше с этого места, сохраните копию.</translation>
    </message>
    <message>
        <source>It can be mended: a new file will hold the whole campaign.</source>
        <translation>Файл можно восстановить: в новом файле будет вся кампания.</translation>
    </message>
    <message>
        <source>The party and the latest steps can be saved to a new file, without the older journal.</source>
        <translation>Персонажей и последние шаги можно сохранить в новый файл, но без ранних записей журнала.</translation>
    </message>
    <message>
        <source>Save what is left…</source>
        <translation>Спасти уцелевшее…</translation>
    </message>
    <message>
        <source>Kept when the file was lost or replaced</source>
        <translation>Сохранено, когда файл пропал или был заменён</translation>
    </message>
    <message>
        <source>The steps made so far are kept in {path}</source>
        <translation>Сделанные шаги сохранены в {path}</translation>
    </message>
    <message>
        <source>Keep from the players</source>
        <translation>Скрыть от игроков</translation>
    </message>
    <message>
        <source>Reveal to the players</source>
        <translation>Показать игрокам</translation>
    </message>
    <message>
        <source>Keep the notes from the players</source>
        <translation>Скрыть заметки от игроков</translation>
    </message>
    <message>
        <source>Reveal the notes to the players</source>
        <translation>Показать заметки игрокам</translation>
    </message>
    <message>
        <source>Export with the hidden notes…</source>
        <translation>Экспорт со скрытыми заметками…</translation>
    </message>
    <message>
        <source>Your latest notes could not be saved. If you close again, they are kept among the backups.</source>
        <translation>Последние заметки сохранить не удалось. Если закрыть ещё раз, они останутся среди резервных копий.</translation>
    </message>
    <message>
        <source>Not finished yet: {moves}. Close again to give it up.</source>
        <translation>Не закончено: {moves}. Чтобы отказаться от этого, закройте ещё раз.</translation>
    </message>
    <message>
        <source>Some work never reached this file. It was kept among the backups.</source>
        <translation>Часть работы не попала в этот файл. Она сохранена среди резервных копий.</translation>
    </message>
    <message>
        <source>In secret</source>
        <translation>Тайно</translation>
    </message>
    <message>
        <source>Only the GM will see this step</source>
        <translation>Этот шаг увидит только ведущий</translation>
    </message>
    <message>
        <source>This game has no foes.</source>
        <translation>В этой игре нет врагов.</translation>
    </message>
    <message>
        <source>There is no language “{name}”.</source>
        <translation>Языка «{name}» нет.</translation>
    </message>
    <message>
        <source>Still to answer: {question}</source>
        <translation>Осталось указать: {question}</translation>
    </message>
    <message>
        <source>Choose one to go on.</source>
        <translation>Выберите один из вариантов.</translation>
    </message>
    <message>
        <source>Sheet edit</source>
        <translation>Правка бланка</translation>
    </message>
    <message>
        <source>One point cancels the forced reroll, and one buys yours.</source>
        <translation>Одно очко отменяет принудительный переброс, второе оплачивает ваш.</translation>
    </message>
    <message>
        <source>Already rerolled</source>
        <translation>Уже переброшен</translation>
    </message>
    <message>
        <source>{text} {signed}</source>
        <translation>{text} {signed}</translation>
    </message>
    <message>
        <source>The roll is made again, and the second result stands.</source>
        <translation>Бросок повторён, в силе второй результат.</translation>
    </message>
    <message numerus="yes">
        <source>{other} wins by %n degree(s)</source>
        <translation>
            <numerusform>{other} выигрывает на %n Успех</numerusform>
            <numerusform>{other} выигрывает на %n Успеха</numerusform>
            <numerusform>{other} выигрывает на %n Успехов</numerusform>
        </translation>
    </message>
    <message>
        <source>{other} wins</source>
        <translation>{other} выигрывает</translation>
    </message>
    <message numerus="yes">
        <source>{other} loses by %n degree(s)</source>
        <translation>
            <numerusform>{other} уступает на %n Успех</numerusform>
            <numerusform>{other} уступает на %n Успеха</numerusform>
            <numerusform>{other} уступает на %n Успехов</numerusform>
        </translation>
    </message>
    <message>
        <source>{other} loses</source>
        <translation>{other} уступает</translation>
    </message>
    <message>
        <source>The magic is tamed, and the second result stands.</source>
        <translation>Магия усмирена, в силе второй результат.</translation>
    </message>
    <message numerus="yes">
        <source>regains %n Wound(s)</source>
        <translation>
            <numerusform>восстанавливает %n Рану</numerusform>
            <numerusform>восстанавливает %n Раны</numerusform>
            <numerusform>восстанавливает %n Ран</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>loses %n Wound(s)</source>
        <translation>
            <numerusform>теряет %n Рану</numerusform>
            <numerusform>теряет %n Раны</numerusform>
            <numerusform>теряет %n Ран</numerusform>
        </translation>
    </message>
    <message>
        <source>gains {number} Fatigue</source>
        <translation>получает {number} Усталости</translation>
    </message>
    <message>
        <source>sheds {number} Fatigue</source>
        <translation>снимает {number} Усталости</translation>
    </message>
    <message numerus="yes">
        <source>{text} loses %n Wound(s)</source>
        <translation>
            <numerusform>{text} теряет %n Рану</numerusform>
            <numerusform>{text} теряет %n Раны</numerusform>
            <numerusform>{text} теряет %n Ран</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone takes damage</source>
        <translation>Кто-то получает урон</translation>
    </message>
    <message numerus="yes">
        <source>{text} regains %n Wound(s)</source>
        <translation>
            <numerusform>{text} восстанавливает %n Рану</numerusform>
            <numerusform>{text} восстанавливает %n Раны</numerusform>
            <numerusform>{text} восстанавливает %n Ран</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone is healed</source>
        <translation>Кто-то получает лечение</translation>
    </message>
    <message>
        <source>clears {condition}</source>
        <translation>снимает состояние «{condition}»</translation>
    </message>
    <message>
        <source>marks {condition}</source>
        <translation>отмечает состояние «{condition}»</translation>
    </message>
    <message>
        <source>locks {condition}</source>
        <translation>укореняет состояние «{condition}»</translation>
    </message>
    <message>
        <source>Not met after all. {requirement}</source>
        <translation>Условие снова не выполнено. {requirement}</translation>
    </message>
    <message>
        <source>Choose a starting point</source>
        <translation>Выберите образец</translation>
    </message>
    <message>
        <source>Something new about the world or its people.</source>
        <translation>Что-то новое о мире или его жителях.</translation>
    </message>
    <message>
        <source>Did you do something worth telling of?</source>
        <translation>Совершили ли вы что-то достойное рассказа?</translation>
    </message>
    <message>
        <source>Did you learn something important?</source>
        <translation>Узнали ли вы что-то важное?</translation>
    </message>
    <message>
        <source>{name} faces Death</source>
        <translation>{name} смотрит в лицо смерти</translation>
    </message>
    <message>
        <source>{name} reaches level {number}</source>
        <translation>{name} получает уровень {number}</translation>
    </message>
    <message>
        <source>Hinders {stat} rolls</source>
        <translation>Помеха на {stat}</translation>
    </message>
    <message>
        <source>Lock {condition}</source>
        <translation>Укоренить «{condition}»</translation>
    </message>
    <message>
        <source>For the journal, if you like. Make it count, or the GM will send it back.</source>
        <translation>Для журнала, если хотите. Не сдерживайтесь, иначе ведущий не засчитает.</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>Что происходит?</translation>
    </message>
    <message>
        <source>Choose an outburst and act it out. Your marked Conditions clear, and that one locks.</source>
        <translation>Выберите срыв и отыграйте его. Отмеченные состояния снимутся, а это укоренится.</translation>
    </message>
    <message>
        <source>{name} is at the limit</source>
        <translation>{name} срывается</translation>
    </message>
    <message>
        <source>Nobody marks a Condition.</source>
        <translation>Никто не отмечает состояний.</translation>
    </message>
    <message>
        <source>Use this Move to cross hostile land to a place that you can name, and not to wander or explore.</source>
        <translation>Этот ход — для пути к известной цели по враждебным землям, а не для скитаний или разведки.</translation>
    </message>
    <message>
        <source>It will take a long time</source>
        <translation>Это займёт много времени</translation>
    </message>
    <message>
        <source>Something will be needed</source>
        <translation>Что-то понадобится</translation>
    </message>
    <message>
        <source>The effect will be flawed</source>
        <translation>Эффект будет с изъяном</translation>
    </message>
    <message>
        <source>Everyone will run a risk</source>
        <translation>Всем придётся рискнуть</translation>
    </message>
    <message>
        <source>Someone has to help</source>
        <translation>Кто-то должен помочь</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>One more, if the GM wishes</source>
        <translation>Ещё одно, если ведущий захочет</translation>
    </message>
    <message>
        <source>What will it take?</source>
        <translation>Что для этого нужно?</translation>
    </message>
    <message>
        <source>It stays in Rituals until every box is ticked.</source>
        <translation>Памятка останется в «Ритуалах», пока не отмечены все пункты.</translation>
    </message>
    <message numerus="yes">
        <source>The GM names up to %n requirement(s).</source>
        <translation>
            <numerusform>Ведущий называет не больше %n условия.</numerusform>
            <numerusform>Ведущий называет не больше %n условий.</numerusform>
            <numerusform>Ведущий называет не больше %n условий.</numerusform>
        </translation>
    </message>
    <message>
        <source>The GM names one requirement.</source>
        <translation>Ведущий называет одно условие.</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Ещё условие</translation>
    </message>
    <message>
        <source>What else will it take?</source>
        <translation>Что нужно ещё?</translation>
    </message>
    <message>
        <source>{number} of up to {most}</source>
        <translation>{number} из {most} возможных</translation>
    </message>
    <message>
        <source>Anyone may try. Say what the magic is to do, and the GM says how mighty it is.</source>
        <translation>Попробовать может любой. Скажите, чего хотите от чар, а ведущий назовёт их мощь.</translation>
    </message>
    <message>
        <source>What should it do?</source>
        <translation>Что должны сделать чары?</translation>
    </message>
    <message>
        <source>The drowned bell</source>
        <translation>Утонувший колокол</translation>
    </message>
    <message>
        <source>A ritual draws on an object, a person or a place.</source>
        <translation>Ритуал черпает силу в предмете, существе или месте.</translation>
    </message>
    <message>
        <source>What feeds it?</source>
        <translation>Откуда взять силу?</translation>
    </message>
    <message>
        <source>Ready to begin?</source>
        <translation>Начинаем?</translation>
    </message>
    <message>
        <source>Meet the requirements in any order, over any number of sessions. The magic happens when all are met.</source>
        <translation>Выполняйте условия в любом порядке, хоть за несколько сессий. Чары сработают, когда выполнены все.</translation>
    </message>
    <message>
        <source>Begin the ritual</source>
        <translation>Начать ритуал</translation>
    </message>
    <message>
        <source>It will take {blank}</source>
        <translation>На это уйдут {blank}</translation>
    </message>
    <message>
        <source>You will need: {blank}</source>
        <translation>Понадобится: {blank}</translation>
    </message>
    <message>
        <source>The effect will be {blank}</source>
        <translation>Эффект будет {blank}</translation>
    </message>
    <message>
        <source>Get help from: {blank}</source>
        <translation>Нужна помощь: {blank}</translation>
    </message>
    <message>
        <source>Done: {blank}</source>
        <translation>Сделано: {blank}</translation>
    </message>
    <message>
        <source>The {blank} have passed</source>
        <translation>Прошли нужные {blank}</translation>
    </message>
    <message>
        <source>Obtained: {blank}</source>
        <translation>Добыто: {blank}</translation>
    </message>
    <message>
        <source>The party accepts that the effect will be {blank}</source>
        <translation>Отряд мирится с тем, что эффект будет {blank}</translation>
    </message>
    <message>
        <source>The risk is taken: {blank}</source>
        <translation>Отряд идёт на риск: {blank}</translation>
    </message>
    <message>
        <source>Help has come: {blank}</source>
        <translation>Помощь получена: {blank}</translation>
    </message>
    <message>
        <source>Destroyed: {blank}</source>
        <translation>Уничтожено: {blank}</translation>
    </message>
    <message>
        <source>The party did something worth telling of.</source>
        <translation>Отряд совершил нечто достойное рассказа.</translation>
    </message>
    <message>
        <source>The party learned something important.</source>
        <translation>Отряд узнал нечто важное.</translation>
    </message>
    <message>
        <source>Death loses. You get up, and may act.</source>
        <translation>Смерть проиграла. Вы встаёте и можете действовать.</translation>
    </message>
    <message>
        <source>You can no longer act, and will die in this Scene.</source>
        <translation>Действовать уже нельзя. Смерть придёт в этой сцене.</translation>
    </message>
    <message>
        <source>regains {number} HP</source>
        <translation>восстанавливает {number} ОЗ</translation>
    </message>
    <message>
        <source>loses {number} HP</source>
        <translation>теряет {number} ОЗ</translation>
    </message>
    <message>
        <source>falls Helpless, and must Face Death to act</source>
        <translation>падает без сил; чтобы действовать, нужно взглянуть в лицо смерти</translation>
    </message>
    <message>
        <source>stops the blow with a shield</source>
        <translation>принимает удар на щит</translation>
    </message>
    <message>
        <source>{other} has advantage for as long as the help lasts</source>
        <translation>{other} получает преимущество, пока длится помощь</translation>
    </message>
    <message>
        <source>{other} is comforted</source>
        <translation>{other} получает поддержку</translation>
    </message>
    <message>
        <source>marks {number} XP</source>
        <translation>получает +{number} к опыту</translation>
    </message>
    <message>
        <source>erases {number} XP</source>
        <translation>стирает {number} из опыта</translation>
    </message>
    <message>
        <source>reaches level {number}</source>
        <translation>получает уровень {number}</translation>
    </message>
    <message>
        <source>leads the way</source>
        <translation>ведёт отряд</translation>
    </message>
    <message>
        <source>reaches the limit, and clears all marked Conditions</source>
        <translation>срывается и снимает все отмеченные состояния</translation>
    </message>
    <message>
        <source>{text}.</source>
        <translation>{text}.</translation>
    </message>
    <message>
        <source>A new Bond with {other}: {text}</source>
        <translation>Новые узы «{text}» ({other})</translation>
    </message>
    <message>
        <source>An honest talk with {other}</source>
        <translation>Разговор по душам ({other})</translation>
    </message>
    <message>
        <source>The ritual is complete: {text}</source>
        <translation>Ритуал завершён: {text}</translation>
    </message>
    <message numerus="yes">
        <source>gains %n Treasure</source>
        <translation>
            <numerusform>получает %n сокровище</numerusform>
            <numerusform>получает %n сокровища</numerusform>
            <numerusform>получает %n сокровищ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>spends %n Treasure</source>
        <translation>
            <numerusform>тратит %n сокровище</numerusform>
            <numerusform>тратит %n сокровища</numerusform>
            <numerusform>тратит %n сокровищ</numerusform>
        </translation>
    </message>
    <message>
        <source>You turn on a companion</source>
        <translation>Вы срываете злость на спутнике</translation>
    </message>
    <message>
        <source>You smash something that matters</source>
        <translation>Вы разбиваете что-то ценное</translation>
    </message>
    <message>
        <source>You drift off on your own</source>
        <translation>Вы незаметно отбиваетесь от отряда</translation>
    </message>
    <message>
        <source>You overlook something vital</source>
        <translation>Вы упускаете важную деталь</translation>
    </message>
    <message>
        <source>You drop where you stand</source>
        <translation>Вы валитесь с ног</translation>
    </message>
    <message>
        <source>You find somewhere to hide</source>
        <translation>Вы ищете, где спрятаться</translation>
    </message>
    <message>
        <source>You run from the danger</source>
        <translation>Вы бежите от опасности</translation>
    </message>
    <message>
        <source>You tear into someone</source>
        <translation>Вы зло припоминаете чужие промахи</translation>
    </message>
    <message numerus="yes">
        <source>gains %n Fate Point(s)</source>
        <translation>
            <numerusform>получает %n Очко Судьбы</numerusform>
            <numerusform>получает %n Очка Судьбы</numerusform>
            <numerusform>получает %n Очков Судьбы</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>spends %n Fate Point(s)</source>
        <translation>
            <numerusform>тратит %n Очко Судьбы</numerusform>
            <numerusform>тратит %n Очка Судьбы</numerusform>
            <numerusform>тратит %n Очков Судьбы</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Fate Point(s)</source>
        <translation>
            <numerusform>%n Очко Судьбы</numerusform>
            <numerusform>%n Очка Судьбы</numerusform>
            <numerusform>%n Очков Судьбы</numerusform>
        </translation>
    </message>
    <message>
        <source>{text} takes {number} damage</source>
        <translation>{text} получает {number} урона</translation>
    </message>
    <message>
        <source>{text} is healed by {number}</source>
        <translation>{text} восстанавливает здоровье на {number}</translation>
    </message>
    <message>
        <source>{text} loses {number} HP</source>
        <translation>{text} теряет {number} ОЗ</translation>
    </message>
    <message>
        <source>{text} regains {number} HP</source>
        <translation>{text} восстанавливает {number} ОЗ</translation>
    </message>
    <message>
        <source>{text} is out of the fight</source>
        <translation>{text} выбывает из боя</translation>
    </message>
    <message>
        <source>Someone is out of the fight</source>
        <translation>Кто-то выбывает из боя</translation>
    </message>
    <message>
        <source>needs no healing</source>
        <translation>не нуждается в лечении</translation>
    </message>
    <message>
        <source>comes to</source>
        <translation>приходит в себя</translation>
    </message>
    <message>
        <source>is back on their feet</source>
        <translation>снова на ногах</translation>
    </message>
    <message>
        <source>survives, unconscious</source>
        <translation>выживает, но лежит без сознания</translation>
    </message>
    <message>
        <source>falls Helpless</source>
        <translation>падает без сил</translation>
    </message>
    <message>
        <source>is doomed</source>
        <translation>оказывается при смерти</translation>
    </message>
    <message>
        <source>falls unconscious</source>
        <translation>теряет сознание</translation>
    </message>
    <message>
        <source>With any Fatigue, −10 to all tests but T</source>
        <translation>При Усталости −10 ко всем тестам, кроме T</translation>
    </message>
    <message>
        <source>not met yet</source>
        <translation>ещё не выполнено</translation>
    </message>
    <message>
        <source>{done} of {count} met. The magic happens when all are.</source>
        <translation>Выполнено {done} из {count}. Чары сработают, когда выполнены все.</translation>
    </message>
    <message>
        <source>Session {number} has been idle for hours. End it and start the next?</source>
        <translation>В сессии {number} уже несколько часов ничего не происходит. Завершить её и начать следующую?</translation>
    </message>
    <message>
        <source>Tumble</source>
        <translation>Катятся</translation>
    </message>
    <message>
        <source>Lie still</source>
        <translation>Без анимации</translation>
    </message>
    <message>
        <source>The checklist so far</source>
        <translation>Памятка</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>Закрепить</translation>
    </message>
    <message>
        <source>Undock</source>
        <translation>Открепить</translation>
    </message>
    <message>
        <source>Throw away what you wrote? Press Esc again, or go on.</source>
        <translation>Выбросить написанное? Нажмите Esc ещё раз или продолжайте.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Выбросить</translation>
    </message>
    <message>
        <source>You do it, at no cost.</source>
        <translation>Получилось, и без потерь.</translation>
    </message>
    <message>
        <source>You do it, at a cost.</source>
        <translation>Получилось, но не даром.</translation>
    </message>
    <message>
        <source>Your source of magic demands a price</source>
        <translation>Источник вашей магии берёт своё</translation>
    </message>
    <message>
        <source>You find something important, and its meaning is clear.</source>
        <translation>Находка важна, и смысл её ясен.</translation>
    </message>
    <message>
        <source>You find something, at a cost.</source>
        <translation>Вы что-то находите, но не даром.</translation>
    </message>
    <message>
        <source>It will be…</source>
        <translation>Он будет…</translation>
    </message>
    <message>
        <source>Accurate</source>
        <translation>Точное</translation>
    </message>
    <message>
        <source>Astartes</source>
        <translation>Астартес</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Сбалансированное</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Взрыв</translation>
    </message>
    <message>
        <source>Concussive</source>
        <translation>Оглушающее</translation>
    </message>
    <message>
        <source>Defensive</source>
        <translation>Защитное</translation>
    </message>
    <message>
        <source>Felling</source>
        <translation>Разящее</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Огненное</translation>
    </message>
    <message>
        <source>Flexible</source>
        <translation>Гибкое</translation>
    </message>
    <message>
        <source>Inaccurate</source>
        <translation>Неточное</translation>
    </message>
    <message>
        <source>Overheats</source>
        <translation>Перегрев</translation>
    </message>
    <message>
        <source>Power Field</source>
        <translation>Силовое поле</translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation>Примитивное</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Проверенное</translation>
    </message>
    <message>
        <source>Razor Sharp</source>
        <translation>Бритвенно-острое</translation>
    </message>
    <message>
        <source>Reliable</source>
        <translation>Надёжное</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>Shocking</source>
        <translation>Шоковое</translation>
    </message>
    <message>
        <source>Tearing</source>
        <translation>Разрывное</translation>
    </message>
    <message>
        <source>Toxic</source>
        <translation>Токсичное</translation>
    </message>
    <message>
        <source>Unbalanced</source>
        <translation>Несбалансированное</translation>
    </message>
    <message>
        <source>Unreliable</source>
        <translation>Ненадёжное</translation>
    </message>
    <message>
        <source>Unwieldy</source>
        <translation>Громоздкое</translation>
    </message>
    <message>
        <source>Barbarian</source>
        <comment>feminine</comment>
        <translation>Варварка</translation>
    </message>
    <message>
        <source>Cleric</source>
        <comment>feminine</comment>
        <translation>Жрица</translation>
    </message>
    <message>
        <source>Druid</source>
        <comment>feminine</comment>
        <translation>Друидка</translation>
    </message>
    <message>
        <source>Fighter</source>
        <comment>feminine</comment>
        <translation>Воительница</translation>
    </message>
    <message>
        <source>Ranger</source>
        <comment>feminine</comment>
        <translation>Следопытка</translation>
    </message>
    <message>
        <source>Rogue</source>
        <comment>feminine</comment>
        <translation>Плутовка</translation>
    </message>
    <message>
        <source>Wizard</source>
        <comment>feminine</comment>
        <translation>Волшебница</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>целое число</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>текст в кавычках</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>список в квадратных скобках</translation>
    </message>
    <message>
        <source>a set of fields in curly brackets</source>
        <translation>набор полей в фигурных скобках</translation>
    </message>
    <message>
        <source>This must be {kind}.</source>
        <translation>Здесь ожидается {kind}.</translation>
    </message>
    <message>
        <source>all clear</source>
        <translation>все сняты</translation>
    </message>
    <message>
        <source>adds “{entry}” to {list}</source>
        <translation>вписывает «{entry}» в раздел «{list}»</translation>
    </message>
    <message>
        <source>edits “{entry}” in {list}</source>
        <translation>меняет «{entry}» в разделе «{list}»</translation>
    </message>
    <message>
        <source>removes “{entry}” from {list}</source>
        <translation>убирает «{entry}» из раздела «{list}»</translation>
    </message>
    <message>
        <source>stops {number} with T.b and armor</source>
        <translation>гасит {number} урона за счёт T.b и брони</translation>
    </message>
    <message>
        <source>takes an Advancement: {name}</source>
        <translation>берёт улучшение «{name}»</translation>
    </message>
    <message>
        <source>carouses</source>
        <translation>кутит</translation>
    </message>
    <message>
        <source>resupplies</source>
        <translation>пополняет припасы</translation>
    </message>
    <message>
        <source>goes shopping</source>
        <translation>делает покупки</translation>
    </message>
    <message>
        <source>trains</source>
        <translation>тренируется</translation>
    </message>
    <message>
        <source>stops {number} with armor</source>
        <translation>гасит бронёй {number} урона</translation>
    </message>
    <message>
        <source>now has Depth {number} with {other}</source>
        <translation>доводит глубину отношений ({other}) до {number}</translation>
    </message>
    <message>
        <source>now has Depth {number} with {text}</source>
        <translation>доводит глубину отношений ({text}) до {number}</translation>
    </message>
</context>
</TS>
