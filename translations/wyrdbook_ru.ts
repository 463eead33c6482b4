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
        <translation>Сбит с ног</translation>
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
        <translation>Архетип</translation>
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
        <source>Characteristics and Skills</source>
        <translation>Характеристики и навыки</translation>
    </message>
    <message>
        <source>Most Characteristics lie between 25 and 60. A bonus, written like T.b, is the Characteristic&apos;s whole tens plus any Unnatural rating: T 38 with Unnatural 2 has T.b 5.</source>
        <translation>Обычные значения характеристик — от 25 до 60. Бонус (пишется как T.b) — это число полных десятков характеристики плюс её рейтинг, если она Сверхъестественная: T 38 с рейтингом 2 даёт T.b 5.</translation>
    </message>
    <message>
        <source>Training in a Skill adds +0, +10, +20 or +30 to its Characteristic; without training you are at −20. The GM can call for another Characteristic than the usual one, and you can add Skills and specialities of your own.</source>
        <translation>Изученный навык прибавляет к своей характеристике +0, +10, +20 или +30, неизученный даёт −20. ГМ может назначить другую характеристику вместо обычной, а вы — добавить свои навыки и специализации.</translation>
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
        <source>You can&apos;t choose a Condition that is already locked, unless all are. Then any outburst will do, and the sheet stays as it is.</source>
        <translation>Нельзя выбрать уже укоренившееся состояние, если только не укоренились все. Тогда годится любой срыв, а бланк не меняется.</translation>
    </message>
    <message>
        <source>Undertake a Perilous Journey</source>
        <translation>Отправиться в опасное путешествие</translation>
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
        <translation>Передышка</translation>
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
        <source>Starting Depth does not count as gained when you End the Session.</source>
        <translation>Начальная глубина в конце сессии приростом не считается.</translation>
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
        <source>Advantage or disadvantage on the Move&apos;s roll does not carry over to its damage.</source>
        <translation>Преимущество и помеха при броске хода на урон не переносятся.</translation>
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
        <source>Mace</source>
        <translation>Булава</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Копьё</translation>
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
        <source>They do their best.</source>
        <translation>НИП изо всех сил старается сделать то, чего вы хотите.</translation>
    </message>
    <message>
        <source>Sense Motive</source>
        <translation>Понять намерения</translation>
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
        <source>Only the name is needed now.</source>
        <translation>Пока достаточно имени.</translation>
    </message>
    <message>
        <source>Characteristics</source>
        <translation>Характеристики</translation>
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
        <source>{percent}% chance</source>
        <translation>шанс {percent}&#xa0;%</translation>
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
        <source>They are dealt out to suit the class. Move them around as you like.</source>
        <translation>Значения расставлены под класс. Переставьте их по своему вкусу.</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Характеристики</translation>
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
        <source>We stop on a cliffhanger: the Scene continues</source>
        <translation>Прерываемся на самом интересном: сцена продолжится</translation>
    </message>
    <message>
        <source>Spent Fate Points return when the next one starts.</source>
        <translation>Потраченные Очки Судьбы вернутся в начале следующей.</translation>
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
        <source>No roll: one last deed, and then death.</source>
        <translation>Без броска: последнее деяние, а затем смерть.</translation>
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
        <source>What is it?</source>
        <translation>Что это?</translation>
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
            <numerusform>Ждёт %n улучшение</numerusform>
            <numerusform>Ждут %n улучшения</numerusform>
            <numerusform>Ждут %n улучшений</numerusform>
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
        <source>How long?</source>
        <translation>Сколько?</translation>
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
        <source>A Scene holds at most {limit} foes.</source>
        <translation>Врагов в сцене может быть не больше {limit}.</translation>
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
        <translation>{percent}&#xa0;%</translation>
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
    <message>
        <source>The tens die shows 00 to 90, and the units die 0 to 9.</source>
        <translation>На кубике десятков бывает от 00 до 90, на кубике единиц — от 0 до 9.</translation>
    </message>
    <message>
        <source>Damage: {name}</source>
        <translation>Урон: {name}</translation>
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
        <translation>{dice} (в счёт наибольшие: {number})</translation>
    </message>
    <message>
        <source>{dice} (lowest {number})</source>
        <translation>{dice} (в счёт наименьшие: {number})</translation>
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
        <source>The steps made so far are kept in {path}</source>
        <translation>Сделанные шаги сохранены в {path}</translation>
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
        <translation>Нужен ответ: «{question}»</translation>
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
        <translation>получает Усталость +{number}</translation>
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
    <message numerus="yes">
        <source>{text} regains %n Wound(s)</source>
        <translation>
            <numerusform>{text} восстанавливает %n Рану</numerusform>
            <numerusform>{text} восстанавливает %n Раны</numerusform>
            <numerusform>{text} восстанавливает %n Ран</numerusform>
        </translation>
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
        <translation>С чего начать?</translation>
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
        <source>{name} is at the limit</source>
        <translation>{name} срывается</translation>
    </message>
    <message>
        <source>Nobody marks a Condition.</source>
        <translation>Никто не отмечает состояний.</translation>
    </message>
    <message>
        <source>Something will be needed</source>
        <translation>Что-то понадобится</translation>
    </message>
    <message>
        <source>Someone has to help</source>
        <translation>Кто-то должен помочь</translation>
    </message>
    <message>
        <source>What will it take?</source>
        <translation>Что для этого нужно?</translation>
    </message>
    <message>
        <source>{number} of up to {most}</source>
        <translation>{number} из {most} возможных</translation>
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
        <source>What feeds it?</source>
        <translation>Откуда взять силу?</translation>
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
        <source>Dock</source>
        <translation>Закрепить</translation>
    </message>
    <message>
        <source>Undock</source>
        <translation>Открепить</translation>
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
        <source>Scatter</source>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>Shocking</source>
        <translation>Шоковое</translation>
    </message>
    <message>
        <source>Tearing</source>
        <translation>Рвущее</translation>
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
        <source>Move</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Class Moves</source>
        <translation>Ходы класса</translation>
    </message>
    <message>
        <source>Moves from elsewhere</source>
        <translation>Ходы со стороны</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Бой</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Продать</translation>
    </message>
    <message>
        <source>“{text}” is not known here.</source>
        <translation>«{text}» здесь неизвестно.</translation>
    </message>
    <message>
        <source>“{name}” has too many entries, or two with one id.</source>
        <translation>В «{name}» слишком много записей или у двух один id.</translation>
    </message>
    <message>
        <source>“{name}” has no Moves.</source>
        <translation>В «{name}» нет ходов.</translation>
    </message>
    <message>
        <source>“{text}” is not an expression.</source>
        <translation>«{text}» — не выражение.</translation>
    </message>
    <message>
        <source>“{text}” is not an instruction.</source>
        <translation>«{text}» — не указание.</translation>
    </message>
    <message>
        <source>once per fight</source>
        <translation>раз за бой</translation>
    </message>
    <message>
        <source>once per Scene</source>
        <translation>раз за сцену</translation>
    </message>
    <message>
        <source>once between camps</source>
        <translation>раз между лагерями</translation>
    </message>
    <message>
        <source>once per session</source>
        <translation>раз за сессию</translation>
    </message>
    <message>
        <source>once only</source>
        <translation>только однажды</translation>
    </message>
    <message>
        <source>Depth −{amount}</source>
        <translation>глубина −{amount}</translation>
    </message>
    <message>
        <source>mark {condition}</source>
        <translation>отметить: {condition}</translation>
    </message>
    <message numerus="yes">
        <source>mark %n Condition(s)</source>
        <translation>
            <numerusform>отметить %n состояние</numerusform>
            <numerusform>отметить %n состояния</numerusform>
            <numerusform>отметить %n состояний</numerusform>
        </translation>
    </message>
    <message>
        <source>mark 1 to 3 Conditions</source>
        <translation>отметить 1–3 состояния</translation>
    </message>
    <message>
        <source>{amount} piercing damage</source>
        <translation>пробивающий урон {amount}</translation>
    </message>
    <message>
        <source>It is used up ({limit}).</source>
        <translation>Уже использовано ({limit}).</translation>
    </message>
    <message>
        <source>It doesn&apos;t apply now.</source>
        <translation>Сейчас это неприменимо.</translation>
    </message>
    <message>
        <source>Its cost can&apos;t be paid.</source>
        <translation>Заплатить нечем.</translation>
    </message>
    <message>
        <source>Take up the class&apos;s Moves</source>
        <translation>Включить ходы класса</translation>
    </message>
    <message>
        <source>holy</source>
        <translation>святое</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>парное</translation>
    </message>
    <message>
        <source>From your Moves</source>
        <translation>От ваших ходов</translation>
    </message>
    <message>
        <source>Before the result</source>
        <translation>Перед исходом</translation>
    </message>
    <message>
        <source>Which die?</source>
        <translation>Какой кубик?</translation>
    </message>
    <message>
        <source>+1 for each</source>
        <translation>+1 за каждое</translation>
    </message>
    <message>
        <source>{name} has no magic to cast with now.</source>
        <translation>{name}: сейчас колдовать нечем.</translation>
    </message>
    <message>
        <source>Source of magic</source>
        <translation>Источник магии</translation>
    </message>
    <message>
        <source>Another stat</source>
        <translation>Другая характеристика</translation>
    </message>
    <message>
        <source>pick {number}</source>
        <translation>выберите {number}</translation>
    </message>
    <message>
        <source>{name} has no pool “{pool}”.</source>
        <translation>{name}: счётчика «{pool}» нет.</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Союзник</translation>
    </message>
    <message>
        <source>{name} has no class Moves to take up.</source>
        <translation>{name}: включать нечего.</translation>
    </message>
    <message>
        <source>Remove your own copies of these</source>
        <translation>Убрать свои копии этих ходов</translation>
    </message>
    <message>
        <source>Keep the sheet as it is</source>
        <translation>Оставить бланк как есть</translation>
    </message>
    <message>
        <source>These Moves can apply themselves</source>
        <translation>Эти ходы могут действовать сами</translation>
    </message>
    <message>
        <source>Take them up</source>
        <translation>Включить</translation>
    </message>
    <message>
        <source>Add a Move</source>
        <translation>Добавить ход</translation>
    </message>
    <message>
        <source>A fight is under way.</source>
        <translation>Бой уже идёт.</translation>
    </message>
    <message>
        <source>No fight is under way.</source>
        <translation>Сейчас нет боя.</translation>
    </message>
    <message>
        <source>Whom?</source>
        <comment>a Move&apos;s target</comment>
        <translation>На кого?</translation>
    </message>
    <message>
        <source>How many Conditions do you mark?</source>
        <translation>Сколько состояний вы отмечаете?</translation>
    </message>
    <message>
        <source>Whom or what is it about?</source>
        <translation>Кого или чего это касается?</translation>
    </message>
    <message>
        <source>Unsatisfied</source>
        <translation>Неутолённость</translation>
    </message>
    <message>
        <source>Deity</source>
        <translation>Божество</translation>
    </message>
    <message>
        <source>Set their HP. You give or take the difference.</source>
        <translation>Задайте их ОЗ. Разницу отдадите или получите вы.</translation>
    </message>
    <message>
        <source>That would leave you outside 0 to {number} HP.</source>
        <translation>Ваши ОЗ вышли бы за границы от 0 до {number}.</translation>
    </message>
    <message>
        <source>Pick {number} of {count}</source>
        <translation>Выбор {number} из {count}</translation>
    </message>
    <message>
        <source>Pick up to {number}</source>
        <translation>Выберите не больше {number}</translation>
    </message>
    <message>
        <source>“{name}” can&apos;t be paid for.</source>
        <translation>За «{name}» нечем заплатить.</translation>
    </message>
    <message>
        <source>The suit&apos;s own</source>
        <translation>Только от доспеха</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Что-то другое</translation>
    </message>
    <message>
        <source>Two items</source>
        <translation>Две вещи</translation>
    </message>
    <message>
        <source>Other gear</source>
        <translation>Другое снаряжение</translation>
    </message>
    <message>
        <source>STR that the suit needs</source>
        <translation>СИЛ, нужная для доспеха</translation>
    </message>
    <message>
        <source>Armor bonus</source>
        <translation>Прибавка к броне</translation>
    </message>
    <message>
        <source>Beyond what Moves add</source>
        <translation>Помимо той, что дают ходы</translation>
    </message>
    <message>
        <source>{name} is about to take {number} damage</source>
        <translation>{name} сейчас получит {number} ед. урона</translation>
    </message>
    <message>
        <source>A Move of your own</source>
        <translation>Свой ход</translation>
    </message>
    <message>
        <source>“{name}” is not an untaken Move of your Paths.</source>
        <translation>«{name}» нет среди невзятых ходов ваших путей.</translation>
    </message>
    <message>
        <source>Before you move on</source>
        <translation>Перед дорогой</translation>
    </message>
    <message>
        <source>in a horde</source>
        <translation>ордой</translation>
    </message>
    <message>
        <source>in a small group</source>
        <translation>небольшой группой</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>в одиночку</translation>
    </message>
    <message>
        <source>smaller than a cat</source>
        <translation>меньше кошки</translation>
    </message>
    <message>
        <source>halfling to human</source>
        <translation>от полурослика до человека</translation>
    </message>
    <message>
        <source>as big as a cart</source>
        <translation>с повозку</translation>
    </message>
    <message>
        <source>far bigger than a cart</source>
        <translation>намного больше повозки</translation>
    </message>
    <message>
        <source>could swallow a house</source>
        <translation>проглотит дом</translation>
    </message>
    <message>
        <source>skin or clothes</source>
        <translation>кожа или одежда</translation>
    </message>
    <message>
        <source>leather or hide</source>
        <translation>кожаный доспех или шкура</translation>
    </message>
    <message>
        <source>scales or mail</source>
        <translation>чешуя или кольчуга</translation>
    </message>
    <message>
        <source>bone or plate</source>
        <translation>кость или латы</translation>
    </message>
    <message>
        <source>lasting magic</source>
        <translation>стойкие чары</translation>
    </message>
    <message>
        <source>frail, or hates violence</source>
        <translation>хрупок или не терпит насилия</translation>
    </message>
    <message>
        <source>very deadly</source>
        <translation>особенно опасен</translation>
    </message>
    <message>
        <source>blocks with a shield or the like</source>
        <translation>закрывается щитом или чем-то подобным</translation>
    </message>
    <message>
        <source>They fight</source>
        <translation>Сражается</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Best defense</source>
        <translation>Лучшая защита</translation>
    </message>
    <message>
        <source>Build an NPC</source>
        <translation>Собрать НИП</translation>
    </message>
    <message>
        <source>Moves that apply themselves</source>
        <translation>Ходы, действующие сами</translation>
    </message>
    <message>
        <source>One of your own</source>
        <translation>Свой вариант</translation>
    </message>
    <message>
        <source>“{name}” doesn&apos;t apply to this roll.</source>
        <translation>«{name}» к этому броску не относится.</translation>
    </message>
    <message>
        <source>No requirement can be met this way.</source>
        <translation>Так нельзя выполнить ни одно условие.</translation>
    </message>
    <message>
        <source>Other changes</source>
        <translation>Прочие изменения</translation>
    </message>
    <message>
        <source>1 Treasure</source>
        <translation>1 сокровище</translation>
    </message>
    <message>
        <source>Something else, or a service</source>
        <translation>Что-то другое или услуга</translation>
    </message>
    <message>
        <source>{name} is {wealth}. Cheaper things are free, and dearer ones are out of reach.</source>
        <translation>{name}, достаток: {wealth}. Что дешевле, то даром; что дороже, то не по карману.</translation>
    </message>
    <message>
        <source>What Wealth does it cost?</source>
        <translation>Кому это по карману?</translation>
    </message>
    <message>
        <source>{name} can&apos;t afford that.</source>
        <translation>{name}: это не по карману.</translation>
    </message>
    <message>
        <source>What is sold?</source>
        <translation>Что продаётся?</translation>
    </message>
    <message>
        <source>It works as</source>
        <translation>Действует как</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>Ничего особенного</translation>
    </message>
    <message>
        <source>Assets, Reactions, Scenes and Secrets</source>
        <translation>Средства, ответы, сцены и тайны</translation>
    </message>
    <message>
        <source>A Threat has from 2 to {limit} Developments.</source>
        <translation>У угрозы бывает от 2 до {limit} этапов.</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>впереди</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>идёт</translation>
    </message>
    <message>
        <source>done</source>
        <translation>свершилось</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>пропущено</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Средства</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>выведено из строя</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>used</source>
        <comment>Reaction</comment>
        <translation>использовано</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Сцены</translation>
    </message>
    <message>
        <source>played</source>
        <translation>сыграно</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Тайны</translation>
    </message>
    <message>
        <source>revealed</source>
        <translation>раскрыто</translation>
    </message>
    <message>
        <source>gains the Move “{text}”</source>
        <translation>получает ход «{text}»</translation>
    </message>
    <message>
        <source>loses the Move “{text}”</source>
        <translation>теряет ход «{text}»</translation>
    </message>
    <message>
        <source>keeps for later: {text}</source>
        <translation>сохраняет на будущее: «{text}»</translation>
    </message>
    <message>
        <source>“{text}” begins</source>
        <translation>начинается «{text}»</translation>
    </message>
    <message>
        <source>“{text}” ends</source>
        <translation>заканчивается «{text}»</translation>
    </message>
    <message>
        <source>✓ {text}</source>
        <translation>✓ {text}</translation>
    </message>
    <message>
        <source>✗ {text}</source>
        <translation>✗ {text}</translation>
    </message>
    <message>
        <source>writes down “{text}”</source>
        <translation>записывает: «{text}»</translation>
    </message>
    <message numerus="yes">
        <source>{text}: used %n time(s)</source>
        <translation>
            <numerusform>{text}: использовано %n раз</numerusform>
            <numerusform>{text}: использовано %n раза</numerusform>
            <numerusform>{text}: использовано %n раз</numerusform>
        </translation>
    </message>
    <message>
        <source>{text} stops {number}</source>
        <translation>{text}: урон меньше на {number}</translation>
    </message>
    <message>
        <source>{text} makes it a partial success.</source>
        <translation>{text}: теперь это частичный успех.</translation>
    </message>
    <message>
        <source>{text} makes it a full success.</source>
        <translation>{text}: теперь это полный успех.</translation>
    </message>
    <message>
        <source>reaches the limit, and does not break</source>
        <translation>доходит до предела, но не ломается</translation>
    </message>
    <message>
        <source>A fight begins.</source>
        <translation>Начинается бой.</translation>
    </message>
    <message>
        <source>The fight is over.</source>
        <translation>Бой окончен.</translation>
    </message>
    <message numerus="yes">
        <source>The group&apos;s own rules now have %n Move(s).</source>
        <translation>
            <numerusform>В своих правилах теперь %n ход.</numerusform>
            <numerusform>В своих правилах теперь %n хода.</numerusform>
            <numerusform>В своих правилах теперь %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>sells “{text}”</source>
        <translation>продаёт: «{text}»</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Союзники</translation>
    </message>
    <message>
        <source>Broke</source>
        <translation>Нищета</translation>
    </message>
    <message>
        <source>There is no field “{name}”.</source>
        <translation>Поля «{name}» не бывает.</translation>
    </message>
    <message>
        <source>{text} is Bloodied</source>
        <translation>{text} в крови</translation>
    </message>
    <message>
        <source>{other} is {text}</source>
        <translation>{other}: {text}</translation>
    </message>
    <message>
        <source>Someone&apos;s Condition is marked</source>
        <translation>У кого-то отмечено состояние</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Стремление</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Возможности</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>Стойкость</translation>
    </message>
    <message>
        <source>Drive, Conditions and more</source>
        <translation>Стремление, состояния и прочее</translation>
    </message>
    <message>
        <source>One a line, as “Condition: Escalation”</source>
        <translation>По одному в строке: «Состояние: обострение»</translation>
    </message>
    <message>
        <source>Escalation</source>
        <translation>Обострение</translation>
    </message>
    <message>
        <source>From the book&apos;s list…</source>
        <translation>Из книжного списка…</translation>
    </message>
    <message>
        <source>This game has no ready-made items.</source>
        <translation>В этой игре нет готовых вещей.</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>Поборники</translation>
    </message>
    <message>
        <source>One Vision</source>
        <comment>one_vision</comment>
        <translation>Общая цель</translation>
    </message>
    <message>
        <source>Cause</source>
        <comment>one_vision</comment>
        <translation>Общее дело</translation>
    </message>
    <message>
        <source>Was the Cause well served?</source>
        <comment>one_vision</comment>
        <translation>Вы послужили общему делу?</translation>
    </message>
    <message>
        <source>Return the Favor</source>
        <comment>return_the_favor</comment>
        <translation>Услуга за услугу</translation>
    </message>
    <message>
        <source>Supporter</source>
        <comment>return_the_favor</comment>
        <translation>Сторонник</translation>
    </message>
    <message>
        <source>You Cannot Kill an Idea</source>
        <comment>you_cannot_kill_an_idea</comment>
        <translation>Идею не убить</translation>
    </message>
    <message>
        <source>A Blaze of Glory that you survive</source>
        <comment>you_cannot_kill_an_idea</comment>
        <translation>Уйти в блеске славы и выжить</translation>
    </message>
    <message>
        <source>United We Stand</source>
        <comment>united_we_stand</comment>
        <translation>В единстве сила</translation>
    </message>
    <message>
        <source>For the Cause, at no cost</source>
        <comment>united_we_stand</comment>
        <translation>Ради общего дела, без платы</translation>
    </message>
    <message>
        <source>Also ask whether they share the Cause.</source>
        <comment>united_we_stand</comment>
        <translation>Спросите ещё, разделяет ли он ваше дело.</translation>
    </message>
    <message>
        <source>Comrades in Arms</source>
        <translation>Братья по оружию</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <comment>back_to_back</comment>
        <translation>Спина к спине</translation>
    </message>
    <message>
        <source>Killer Combo</source>
        <comment>killer_combo</comment>
        <translation>Убойная связка</translation>
    </message>
    <message>
        <source>Let It All Out</source>
        <comment>let_it_all_out</comment>
        <translation>Выпусти пар</translation>
    </message>
    <message>
        <source>Sparring: one more comfort</source>
        <comment>let_it_all_out</comment>
        <translation>Учебный бой: ещё одно утешение</translation>
    </message>
    <message>
        <source>Sparring: 1 XP for them</source>
        <comment>let_it_all_out</comment>
        <translation>Учебный бой: 1 опыт соратнику</translation>
    </message>
    <message>
        <source>Training Exercise</source>
        <comment>training_exercise</comment>
        <translation>Учения</translation>
    </message>
    <message>
        <source>Drilled against</source>
        <comment>training_exercise</comment>
        <translation>Отработано</translation>
    </message>
    <message>
        <source>Angry</source>
        <comment>training_exercise</comment>
        <translation>Злость</translation>
    </message>
    <message>
        <source>Distracted</source>
        <comment>training_exercise</comment>
        <translation>Рассеянность</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <comment>training_exercise</comment>
        <translation>Изнурение</translation>
    </message>
    <message>
        <source>Frightened</source>
        <comment>training_exercise</comment>
        <translation>Страх</translation>
    </message>
    <message>
        <source>Insecure</source>
        <comment>training_exercise</comment>
        <translation>Неуверенность</translation>
    </message>
    <message>
        <source>Enthusiasts</source>
        <translation>Единомышленники</translation>
    </message>
    <message>
        <source>Joy of Discovery</source>
        <comment>joy_of_discovery</comment>
        <translation>Радость открытия</translation>
    </message>
    <message>
        <source>Shared Interest</source>
        <comment>joy_of_discovery</comment>
        <translation>Общее увлечение</translation>
    </message>
    <message>
        <source>Clear a Condition</source>
        <comment>joy_of_discovery</comment>
        <translation>Снять состояние</translation>
    </message>
    <message>
        <source>Great Minds</source>
        <comment>great_minds</comment>
        <translation>Великие умы</translation>
    </message>
    <message>
        <source>On the Shared Interest, your partner’s player may give the answer.</source>
        <comment>great_minds</comment>
        <translation>Об общем увлечении ответ может дать игрок вашего товарища.</translation>
    </message>
    <message>
        <source>Paired Project</source>
        <comment>paired_project</comment>
        <translation>Общий проект</translation>
    </message>
    <message>
        <source>Project and requirements</source>
        <comment>paired_project</comment>
        <translation>Проект и условия</translation>
    </message>
    <message>
        <source>Start a project</source>
        <comment>paired_project</comment>
        <translation>Начать проект</translation>
    </message>
    <message>
        <source>Specialists</source>
        <comment>specialists</comment>
        <translation>Знатоки</translation>
    </message>
    <message>
        <source>Student &amp; Teacher</source>
        <translation>Ученик и наставник</translation>
    </message>
    <message>
        <source>Words of Wisdom</source>
        <comment>words_of_wisdom</comment>
        <translation>Мудрый совет</translation>
    </message>
    <message>
        <source>You are</source>
        <comment>words_of_wisdom</comment>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Teacher</source>
        <comment>words_of_wisdom</comment>
        <translation>Наставник</translation>
    </message>
    <message>
        <source>Student</source>
        <comment>words_of_wisdom</comment>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>Advise</source>
        <comment>words_of_wisdom</comment>
        <translation>Дать совет</translation>
    </message>
    <message>
        <source>Following the advice: advantage</source>
        <comment>words_of_wisdom</comment>
        <translation>По совету наставника: преимущество</translation>
    </message>
    <message>
        <source>Heroic Sacrifice</source>
        <comment>heroic_sacrifice</comment>
        <translation>Самопожертвование</translation>
    </message>
    <message>
        <source>Last advice</source>
        <comment>heroic_sacrifice</comment>
        <translation>Последний завет</translation>
    </message>
    <message>
        <source>Face Death in the Student’s place</source>
        <comment>heroic_sacrifice</comment>
        <translation>Встретить смерть вместо ученика</translation>
    </message>
    <message>
        <source>Did you follow the last advice?</source>
        <comment>heroic_sacrifice</comment>
        <translation>Вы следовали последнему завету?</translation>
    </message>
    <message>
        <source>Just Like We Practiced</source>
        <comment>just_like_we_practiced</comment>
        <translation>Как мы учили</translation>
    </message>
    <message>
        <source>As you practiced, at no cost</source>
        <comment>just_like_we_practiced</comment>
        <translation>Как учили, без платы</translation>
    </message>
    <message>
        <source>The Sincerest Form of Flattery</source>
        <comment>the_sincerest_form_of_flattery</comment>
        <translation>Лучшая лесть</translation>
    </message>
    <message>
        <source>Ask your Student one question too.</source>
        <comment>the_sincerest_form_of_flattery</comment>
        <translation>Задайте один вопрос и своему ученику.</translation>
    </message>
    <message>
        <source>Borrow a Move</source>
        <comment>the_sincerest_form_of_flattery</comment>
        <translation>Перенять ход</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Соперники</translation>
    </message>
    <message>
        <source>Always a Competition</source>
        <comment>always_a_competition</comment>
        <translation>Вечное состязание</translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <comment>always_a_competition</comment>
        <translation>Первенство</translation>
    </message>
    <message>
        <source>Something to prove: advantage</source>
        <comment>always_a_competition</comment>
        <translation>Есть что доказать: преимущество</translation>
    </message>
    <message>
        <source>I Can Do That</source>
        <comment>i_can_do_that</comment>
        <translation>Я тоже так могу</translation>
    </message>
    <message>
        <source>No advantage: roll alongside them</source>
        <comment>i_can_do_that</comment>
        <translation>Без преимущества: бросить наравне</translation>
    </message>
    <message>
        <source>Still Counts as One</source>
        <comment>still_counts_as_one</comment>
        <translation>Всё равно считается за одного</translation>
    </message>
    <message>
        <source>Try to Keep Up</source>
        <comment>try_to_keep_up</comment>
        <translation>Не отставай</translation>
    </message>
    <message>
        <source>Gloat</source>
        <comment>try_to_keep_up</comment>
        <translation>Позлорадствовать</translation>
    </message>
    <message>
        <source>Goaded: advantage</source>
        <comment>try_to_keep_up</comment>
        <translation>Задет за живое: преимущество</translation>
    </message>
    <message>
        <source>Siblings</source>
        <translation>Родная кровь</translation>
    </message>
    <message>
        <source>Look Out For Each Other</source>
        <comment>look_out_for_each_other</comment>
        <translation>Друг за друга</translation>
    </message>
    <message>
        <source>Your sibling marks it instead</source>
        <comment>look_out_for_each_other</comment>
        <translation>Вместо вас отмечает родной человек</translation>
    </message>
    <message>
        <source>I Carry Your Heart with Me</source>
        <comment>i_carry_your_heart_with_me</comment>
        <translation>Твоё сердце со мной</translation>
    </message>
    <message>
        <source>Push Your Buttons</source>
        <comment>push_your_buttons</comment>
        <translation>Знаю, куда давить</translation>
    </message>
    <message>
        <source>They give in, and clear a Condition</source>
        <comment>push_your_buttons</comment>
        <translation>Он уступает и снимает состояние</translation>
    </message>
    <message>
        <source>Shared Past</source>
        <comment>shared_past</comment>
        <translation>Общее прошлое</translation>
    </message>
    <message>
        <source>A happy shared memory came up</source>
        <comment>shared_past</comment>
        <translation>Всплыло счастливое общее воспоминание</translation>
    </message>
    <message>
        <source>Romantic Partners</source>
        <translation>Возлюбленные</translation>
    </message>
    <message>
        <source>Always on My Mind</source>
        <comment>always_on_my_mind</comment>
        <translation>Всегда в моих мыслях</translation>
    </message>
    <message>
        <source>Handfasting</source>
        <comment>handfasting</comment>
        <translation>Обручение</translation>
    </message>
    <message>
        <source>Let Me Tell You All About Them</source>
        <comment>let_me_tell_you_all_about_them</comment>
        <translation>Дайте расскажу</translation>
    </message>
    <message>
        <source>Together Forever</source>
        <comment>together_forever</comment>
        <translation>Вместе навсегда</translation>
    </message>
    <message>
        <source>Greataxe, d8</source>
        <comment>rage</comment>
        <translation>Секира, d8</translation>
    </message>
    <message>
        <source>Longsword, d6, and a shield</source>
        <comment>rage</comment>
        <translation>Длинный меч, d6, и щит</translation>
    </message>
    <message>
        <source>Two hammers, the higher d6</source>
        <comment>rage</comment>
        <translation>Два молота, больший из двух d6</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>rage</comment>
        <translation>Походное снаряжение</translation>
    </message>
    <message>
        <source>Potion of healing</source>
        <comment>rage</comment>
        <translation>Зелье лечения</translation>
    </message>
    <message>
        <source>Hearty feast</source>
        <comment>rage</comment>
        <translation>Сытный пир</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>rage</comment>
        <translation>Припасы</translation>
    </message>
    <message>
        <source>Trap kit</source>
        <comment>rage</comment>
        <translation>Набор ловушек</translation>
    </message>
    <message>
        <source>Rage!</source>
        <comment>rage</comment>
        <translation>Ярость!</translation>
    </message>
    <message>
        <source>Start raging</source>
        <comment>rage</comment>
        <translation>Впасть в ярость</translation>
    </message>
    <message>
        <source>Calm down</source>
        <comment>rage</comment>
        <translation>Успокоиться</translation>
    </message>
    <message>
        <source>Take d4 piercing damage instead</source>
        <comment>rage</comment>
        <translation>Вместо этого получить d4 пробивающего урона</translation>
    </message>
    <message>
        <source>Did the Scene pass with the rage unspent?</source>
        <comment>rage</comment>
        <translation>Сцена прошла, а ярость не нашла выхода?</translation>
    </message>
    <message>
        <source>Trance-Like Fury</source>
        <comment>trance_like_fury</comment>
        <translation>Боевой транс</translation>
    </message>
    <message>
        <source>Red Nails</source>
        <comment>red_nails</comment>
        <translation>Красные гвозди</translation>
    </message>
    <message>
        <source>Spine-Chilling Countenance</source>
        <comment>spine_chilling_countenance</comment>
        <translation>Леденящий взгляд</translation>
    </message>
    <message>
        <source>By brute force: add STR</source>
        <comment>spine_chilling_countenance</comment>
        <translation>Грубой силой: прибавить СИЛ</translation>
    </message>
    <message>
        <source>Advantage against the oathbreaker</source>
        <comment>spine_chilling_countenance</comment>
        <translation>Преимущество против нарушителя слова</translation>
    </message>
    <message>
        <source>The Beast Within</source>
        <comment>the_beast_within</comment>
        <translation>Зверь внутри</translation>
    </message>
    <message>
        <source>Form</source>
        <comment>the_beast_within</comment>
        <translation>Облик</translation>
    </message>
    <message>
        <source>Bear: Resist fire and mundane weapons</source>
        <comment>the_beast_within</comment>
        <translation>Медведь: стойкость к огню и обычному оружию</translation>
    </message>
    <message>
        <source>Boar: Resist fear and intimidation</source>
        <comment>the_beast_within</comment>
        <translation>Вепрь: стойкость к страху и запугиванию</translation>
    </message>
    <message>
        <source>When It Earns Me</source>
        <comment>when_it_earns_me</comment>
        <translation>Пусть сперва заслужит</translation>
    </message>
    <message>
        <source>Spit in Death’s Face</source>
        <comment>when_it_earns_me</comment>
        <translation>Плюнуть Смерти в лицо</translation>
    </message>
    <message>
        <source>Herculean Appetite</source>
        <comment>herculean_appetite</comment>
        <translation>Богатырский аппетит</translation>
    </message>
    <message>
        <source>Appetite</source>
        <comment>herculean_appetite</comment>
        <translation>Страсть</translation>
    </message>
    <message>
        <source>Basking in Victory</source>
        <comment>basking_in_victory</comment>
        <translation>Упоение победой</translation>
    </message>
    <message>
        <source>Clear a Condition</source>
        <comment>basking_in_victory</comment>
        <translation>Снять состояние</translation>
    </message>
    <message>
        <source>+1 Depth toward a PC who helped</source>
        <comment>basking_in_victory</comment>
        <translation>+1 к глубине отношений с тем, кто помог</translation>
    </message>
    <message>
        <source>Rewrite an appetite</source>
        <comment>basking_in_victory</comment>
        <translation>Сменить страсть</translation>
    </message>
    <message>
        <source>Forthright Speech</source>
        <comment>forthright_speech</comment>
        <translation>Правда в глаза</translation>
    </message>
    <message>
        <source>Clear a Condition</source>
        <comment>forthright_speech</comment>
        <translation>Снять состояние</translation>
    </message>
    <message>
        <source>Someone here agrees, and will help</source>
        <comment>forthright_speech</comment>
        <translation>Кто-то из присутствующих согласен и поможет</translation>
    </message>
    <message>
        <source>Insatiable</source>
        <comment>insatiable</comment>
        <translation>Ненасытность</translation>
    </message>
    <message>
        <source>Second appetite</source>
        <comment>insatiable</comment>
        <translation>Вторая страсть</translation>
    </message>
    <message>
        <source>Strong as a Bull</source>
        <comment>strong_as_a_bull</comment>
        <translation>Бычья сила</translation>
    </message>
    <message>
        <source>Break free</source>
        <comment>strong_as_a_bull</comment>
        <translation>Вырваться</translation>
    </message>
    <message>
        <source>Where I Come From…</source>
        <comment>where_i_come_from</comment>
        <translation>У нас на родине…</translation>
    </message>
    <message>
        <source>Tales told</source>
        <comment>where_i_come_from</comment>
        <translation>Рассказано</translation>
    </message>
    <message>
        <source>A failing that troubles you</source>
        <comment>where_i_come_from</comment>
        <translation>Порок родины, что вас тревожит</translation>
    </message>
    <message>
        <source>Its heroes or monsters</source>
        <comment>where_i_come_from</comment>
        <translation>Герои или чудовища</translation>
    </message>
    <message>
        <source>A food, art or event</source>
        <comment>where_i_come_from</comment>
        <translation>Блюдо, искусство, праздник</translation>
    </message>
    <message>
        <source>A wonder or danger</source>
        <comment>where_i_come_from</comment>
        <translation>Чудо или опасность</translation>
    </message>
    <message>
        <source>Someone admired or despised</source>
        <comment>where_i_come_from</comment>
        <translation>Земляк, которого вы чтите или презираете</translation>
    </message>
    <message>
        <source>Tell a tale</source>
        <comment>where_i_come_from</comment>
        <translation>Рассказать историю</translation>
    </message>
    <message>
        <source>Pack Reader</source>
        <comment>pack_reader</comment>
        <translation>Знаток стаи</translation>
    </message>
    <message>
        <source>Sacrificial Rite</source>
        <comment>sacrificial_rite</comment>
        <translation>Обряд жертвы</translation>
    </message>
    <message>
        <source>An honest answer about an enemy</source>
        <comment>sacrificial_rite</comment>
        <translation>Честный ответ о враге</translation>
    </message>
    <message>
        <source>Each participant clears a Condition</source>
        <comment>sacrificial_rite</comment>
        <translation>Каждый участник снимает состояние</translation>
    </message>
    <message>
        <source>A blessing to match the offering</source>
        <comment>sacrificial_rite</comment>
        <translation>Благословение под стать жертве</translation>
    </message>
    <message>
        <source>Tread the Jeweled Thrones</source>
        <comment>tread_the_jeweled_thrones</comment>
        <translation>Попирая троны</translation>
    </message>
    <message>
        <source>Unerring Intuition</source>
        <comment>unerring_intuition</comment>
        <translation>Безошибочное чутьё</translation>
    </message>
    <message>
        <source>Advantage, acting on what is wrong here</source>
        <comment>unerring_intuition</comment>
        <translation>Преимущество: вы знаете, что здесь неладно</translation>
    </message>
    <message>
        <source>Sword cane, d6, precise</source>
        <comment>perform_your_art</comment>
        <translation>Трость-шпага, d6, точная</translation>
    </message>
    <message>
        <source>Long sword, d6, and a shield</source>
        <comment>perform_your_art</comment>
        <translation>Длинный меч, d6, и щит</translation>
    </message>
    <message>
        <source>Artistic samples</source>
        <comment>perform_your_art</comment>
        <translation>Образцы искусства</translation>
    </message>
    <message>
        <source>Potion of healing</source>
        <comment>perform_your_art</comment>
        <translation>Зелье лечения</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>perform_your_art</comment>
        <translation>Припасы</translation>
    </message>
    <message>
        <source>Bag of books</source>
        <comment>perform_your_art</comment>
        <translation>Сумка с книгами</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>perform_your_art</comment>
        <translation>Походное снаряжение</translation>
    </message>
    <message>
        <source>Perform Your Art</source>
        <comment>perform_your_art</comment>
        <translation>Явить искусство</translation>
    </message>
    <message>
        <source>Your art</source>
        <comment>perform_your_art</comment>
        <translation>Ваше искусство</translation>
    </message>
    <message>
        <source>Affect: a listener clears a Condition</source>
        <comment>perform_your_art</comment>
        <translation>Тронуть: зритель снимает состояние</translation>
    </message>
    <message>
        <source>Connect: a PC gains 1 Depth toward you</source>
        <comment>perform_your_art</comment>
        <translation>Сблизиться: зритель углубляет отношения с вами на 1</translation>
    </message>
    <message>
        <source>Craft: your samples regain a use</source>
        <comment>perform_your_art</comment>
        <translation>Создать: образцы искусства восстанавливают применение</translation>
    </message>
    <message>
        <source>Dazzle: an NPC brings a gift or seeks you out</source>
        <comment>perform_your_art</comment>
        <translation>Очаровать: НИП приносит дар или ищет встречи</translation>
    </message>
    <message>
        <source>Bardic Lore</source>
        <comment>bardic_lore</comment>
        <translation>Знания барда</translation>
    </message>
    <message>
        <source>Questions</source>
        <comment>bardic_lore</comment>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>Subject</source>
        <comment>bardic_lore</comment>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Other planes</source>
        <comment>bardic_lore</comment>
        <translation>Иные миры</translation>
    </message>
    <message>
        <source>The dead and undead</source>
        <comment>bardic_lore</comment>
        <translation>Мёртвые и нежить</translation>
    </message>
    <message>
        <source>Spells and magic</source>
        <comment>bardic_lore</comment>
        <translation>Заклинания и магия</translation>
    </message>
    <message>
        <source>Heroes of old</source>
        <comment>bardic_lore</comment>
        <translation>Герои былого</translation>
    </message>
    <message>
        <source>The world’s history</source>
        <comment>bardic_lore</comment>
        <translation>История мира</translation>
    </message>
    <message>
        <source>Gods and their servants</source>
        <comment>bardic_lore</comment>
        <translation>Боги и их слуги</translation>
    </message>
    <message>
        <source>Strange creatures</source>
        <comment>bardic_lore</comment>
        <translation>Диковинные твари</translation>
    </message>
    <message>
        <source>A Kind of Magic</source>
        <comment>a_kind_of_magic</comment>
        <translation>Своего рода магия</translation>
    </message>
    <message>
        <source>Schools</source>
        <comment>a_kind_of_magic</comment>
        <translation>Школы</translation>
    </message>
    <message>
        <source>Enchantment</source>
        <comment>a_kind_of_magic</comment>
        <translation>Очарование</translation>
    </message>
    <message>
        <source>Illusion</source>
        <comment>a_kind_of_magic</comment>
        <translation>Иллюзия</translation>
    </message>
    <message>
        <source>Lose a School until camp</source>
        <comment>a_kind_of_magic</comment>
        <translation>Потерять школу до лагеря</translation>
    </message>
    <message>
        <source>A Knave, a Rascal</source>
        <comment>a_knave_a_rascal</comment>
        <translation>Плут и пройдоха</translation>
    </message>
    <message>
        <source>Artisan’s Apprentice</source>
        <comment>artisans_apprentice</comment>
        <translation>Подмастерье</translation>
    </message>
    <message>
        <source>Second art</source>
        <comment>artisans_apprentice</comment>
        <translation>Второе искусство</translation>
    </message>
    <message>
        <source>Both arts: one more pick</source>
        <comment>artisans_apprentice</comment>
        <translation>Оба искусства: на один вариант больше</translation>
    </message>
    <message>
        <source>Virtuoso’s Mind</source>
        <comment>virtuosos_mind</comment>
        <translation>Ум виртуоза</translation>
    </message>
    <message>
        <source>If you spent a question, you may give the answer yourself.</source>
        <comment>virtuosos_mind</comment>
        <translation>Если вы потратили вопрос, можете дать ответ сами.</translation>
    </message>
    <message>
        <source>The Oldest Game</source>
        <comment>the_oldest_game</comment>
        <translation>Древнейшая игра</translation>
    </message>
    <message>
        <source>Earn a Debt</source>
        <comment>the_oldest_game</comment>
        <translation>Записать долг</translation>
    </message>
    <message>
        <source>Call in a Debt</source>
        <comment>the_oldest_game</comment>
        <translation>Взыскать долг</translation>
    </message>
    <message>
        <source>A debtor: a 6- counts as 7–9</source>
        <comment>the_oldest_game</comment>
        <translation>Должник: 6- считается 7–9</translation>
    </message>
    <message>
        <source>Cards on the Table</source>
        <comment>cards_on_the_table</comment>
        <translation>Карты на стол</translation>
    </message>
    <message>
        <source>What would convince you?</source>
        <comment>cards_on_the_table</comment>
        <translation>Что вас убедит?</translation>
    </message>
    <message>
        <source>What do you want most from me?</source>
        <comment>cards_on_the_table</comment>
        <translation>Чего вы больше всего хотите от меня?</translation>
    </message>
    <message>
        <source>What is your leverage?</source>
        <comment>cards_on_the_table</comment>
        <translation>Чем вы можете надавить?</translation>
    </message>
    <message>
        <source>What duty or weakness binds you?</source>
        <comment>cards_on_the_table</comment>
        <translation>Какой долг или слабость вас сковывает?</translation>
    </message>
    <message>
        <source>Whom do you serve?</source>
        <comment>cards_on_the_table</comment>
        <translation>Кому вы служите?</translation>
    </message>
    <message>
        <source>Countercharm</source>
        <comment>countercharm</comment>
        <translation>Контрчары</translation>
    </message>
    <message>
        <source>You and your allies are spared.</source>
        <comment>countercharm</comment>
        <translation>Воздействие не затрагивает ни вас, ни союзников.</translation>
    </message>
    <message>
        <source>You are spared</source>
        <comment>countercharm</comment>
        <translation>Уберечь себя</translation>
    </message>
    <message>
        <source>Your allies are spared</source>
        <comment>countercharm</comment>
        <translation>Уберечь союзников</translation>
    </message>
    <message>
        <source>Friends in High Places</source>
        <comment>friends_in_high_places</comment>
        <translation>Друзья в верхах</translation>
    </message>
    <message>
        <source>They can help.</source>
        <comment>friends_in_high_places</comment>
        <translation>Вам помогут.</translation>
    </message>
    <message>
        <source>Parley!</source>
        <comment>parley</comment>
        <translation>Переговоры!</translation>
    </message>
    <message>
        <source>The fighting stops for talks. Ask one Sense Motive question.</source>
        <comment>parley</comment>
        <translation>Бой стихает ради переговоров. Задайте один вопрос, как в ходе «Понять намерения».</translation>
    </message>
    <message>
        <source>The fighting stops for talks.</source>
        <comment>parley</comment>
        <translation>Бой стихает ради переговоров.</translation>
    </message>
    <message>
        <source>Style Is Everything</source>
        <comment>style_is_everything</comment>
        <translation>Главное — стиль</translation>
    </message>
    <message>
        <source>Panache</source>
        <comment>style_is_everything</comment>
        <translation>Кураж</translation>
    </message>
    <message>
        <source>Be dramatic</source>
        <comment>style_is_everything</comment>
        <translation>Порисоваться</translation>
    </message>
    <message>
        <source>A precise weapon: add CHA</source>
        <comment>style_is_everything</comment>
        <translation>Точное оружие: прибавить ХАР</translation>
    </message>
    <message>
        <source>A precise weapon: advantage</source>
        <comment>style_is_everything</comment>
        <translation>Точное оружие: преимущество</translation>
    </message>
    <message>
        <source>Fly Into the Face of Danger</source>
        <comment>fly_into_the_face_of_danger</comment>
        <translation>Навстречу опасности</translation>
    </message>
    <message>
        <source>A new feat: one tier up</source>
        <comment>fly_into_the_face_of_danger</comment>
        <translation>Новый трюк: исход на ступень выше</translation>
    </message>
    <message>
        <source>I Am Not Left-Handed!</source>
        <comment>i_am_not_left_handed</comment>
        <translation>А я не левша!</translation>
    </message>
    <message>
        <source>Disarm: the foe drops something</source>
        <comment>i_am_not_left_handed</comment>
        <translation>Обезоружить: враг что-то роняет</translation>
    </message>
    <message>
        <source>Feint: this blow is piercing</source>
        <comment>i_am_not_left_handed</comment>
        <translation>Финт: этот удар пробивающий</translation>
    </message>
    <message>
        <source>Parry: the damage drops by CHA</source>
        <comment>i_am_not_left_handed</comment>
        <translation>Парировать: урон меньше на ХАР</translation>
    </message>
    <message>
        <source>Very Intricate Backstory</source>
        <comment>very_intricate_backstory</comment>
        <translation>Очень запутанное прошлое</translation>
    </message>
    <message>
        <source>Second Struggle</source>
        <comment>very_intricate_backstory</comment>
        <translation>Второе бремя</translation>
    </message>
    <message>
        <source>Clear a locked Condition</source>
        <comment>very_intricate_backstory</comment>
        <translation>Снять укоренённое состояние</translation>
    </message>
    <message>
        <source>Level Up, and reveal a Struggle</source>
        <comment>very_intricate_backstory</comment>
        <translation>Повысить уровень и раскрыть бремя</translation>
    </message>
    <message>
        <source>Watch Me Shine</source>
        <comment>watch_me_shine</comment>
        <translation>Смотрите, как я могу</translation>
    </message>
    <message>
        <source>Calm or inflame the situation</source>
        <comment>watch_me_shine</comment>
        <translation>Разрядить или накалить обстановку</translation>
    </message>
    <message>
        <source>Allies go unnoticed, and get an opening</source>
        <comment>watch_me_shine</comment>
        <translation>Союзников не замечают, и им выпадает удобный случай</translation>
    </message>
    <message>
        <source>Nobody interrupts you</source>
        <comment>watch_me_shine</comment>
        <translation>Вас никто не прерывает</translation>
    </message>
    <message>
        <source>Mace, d6, and a shield</source>
        <comment>invoke_the_divine</comment>
        <translation>Булава, d6, и щит</translation>
    </message>
    <message>
        <source>Quarterstaff, d6</source>
        <comment>invoke_the_divine</comment>
        <translation>Боевой посох, d6</translation>
    </message>
    <message>
        <source>Net, which traps once</source>
        <comment>invoke_the_divine</comment>
        <translation>Сеть на одно применение</translation>
    </message>
    <message>
        <source>Light armor (1)</source>
        <comment>invoke_the_divine</comment>
        <translation>Лёгкий доспех (1)</translation>
    </message>
    <message>
        <source>Medicine</source>
        <comment>invoke_the_divine</comment>
        <translation>Лекарства</translation>
    </message>
    <message>
        <source>Holy water vials</source>
        <comment>invoke_the_divine</comment>
        <translation>Склянки святой воды</translation>
    </message>
    <message>
        <source>Pious supplies</source>
        <comment>invoke_the_divine</comment>
        <translation>Обрядовая утварь</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>invoke_the_divine</comment>
        <translation>Припасы</translation>
    </message>
    <message>
        <source>Invoke the Divine</source>
        <comment>invoke_the_divine</comment>
        <translation>Воззвать к божеству</translation>
    </message>
    <message>
        <source>Deity</source>
        <comment>invoke_the_divine</comment>
        <translation>Божество</translation>
    </message>
    <message>
        <source>Domain</source>
        <comment>invoke_the_divine</comment>
        <translation>Сфера</translation>
    </message>
    <message>
        <source>Craft</source>
        <comment>invoke_the_divine</comment>
        <translation>Ремесло</translation>
    </message>
    <message>
        <source>Law</source>
        <comment>invoke_the_divine</comment>
        <translation>Закон</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>invoke_the_divine</comment>
        <translation>Свет</translation>
    </message>
    <message>
        <source>Nature</source>
        <comment>invoke_the_divine</comment>
        <translation>Природа</translation>
    </message>
    <message>
        <source>Travel</source>
        <comment>invoke_the_divine</comment>
        <translation>Странствия</translation>
    </message>
    <message>
        <source>Life</source>
        <comment>invoke_the_divine</comment>
        <translation>Жизнь</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <comment>invoke_the_divine</comment>
        <translation>Знание</translation>
    </message>
    <message>
        <source>War</source>
        <comment>invoke_the_divine</comment>
        <translation>Война</translation>
    </message>
    <message>
        <source>Worshippers</source>
        <comment>invoke_the_divine</comment>
        <translation>Паства</translation>
    </message>
    <message>
        <source>artists</source>
        <comment>invoke_the_divine</comment>
        <translation>художники</translation>
    </message>
    <message>
        <source>explorers</source>
        <comment>invoke_the_divine</comment>
        <translation>путешественники</translation>
    </message>
    <message>
        <source>farmers</source>
        <comment>invoke_the_divine</comment>
        <translation>земледельцы</translation>
    </message>
    <message>
        <source>merchants</source>
        <comment>invoke_the_divine</comment>
        <translation>купцы</translation>
    </message>
    <message>
        <source>nobles</source>
        <comment>invoke_the_divine</comment>
        <translation>знать</translation>
    </message>
    <message>
        <source>Enemies</source>
        <comment>invoke_the_divine</comment>
        <translation>Враги</translation>
    </message>
    <message>
        <source>undead</source>
        <comment>invoke_the_divine</comment>
        <translation>нежить</translation>
    </message>
    <message>
        <source>rebels</source>
        <comment>invoke_the_divine</comment>
        <translation>мятежники</translation>
    </message>
    <message>
        <source>nocturnal monsters</source>
        <comment>invoke_the_divine</comment>
        <translation>ночные чудовища</translation>
    </message>
    <message>
        <source>industrialists</source>
        <comment>invoke_the_divine</comment>
        <translation>промышленники</translation>
    </message>
    <message>
        <source>bandits</source>
        <comment>invoke_the_divine</comment>
        <translation>разбойники</translation>
    </message>
    <message>
        <source>Lose 1 Depth toward your deity</source>
        <comment>invoke_the_divine</comment>
        <translation>Уменьшить глубину отношений с божеством на 1</translation>
    </message>
    <message>
        <source>The Greatest Miracle</source>
        <comment>the_greatest_miracle</comment>
        <translation>Величайшее чудо</translation>
    </message>
    <message>
        <source>Battlefield Medic</source>
        <comment>the_greatest_miracle</comment>
        <translation>Лекарь на поле боя</translation>
    </message>
    <message>
        <source>A healing spell: mag counts 1 lower</source>
        <comment>the_greatest_miracle</comment>
        <translation>Лечащее заклинание: мощь считается ниже на 1</translation>
    </message>
    <message>
        <source>Awake! The Shadow Is Gone</source>
        <comment>awake_the_shadow_is_gone</comment>
        <translation>Очнись! Тень ушла</translation>
    </message>
    <message>
        <source>In debt to Death</source>
        <comment>awake_the_shadow_is_gone</comment>
        <translation>В долгу у Смерти</translation>
    </message>
    <message>
        <source>Revivified</source>
        <comment>awake_the_shadow_is_gone</comment>
        <translation>Возвращение к жизни</translation>
    </message>
    <message>
        <source>Face of an Angel</source>
        <comment>face_of_an_angel</comment>
        <translation>Ангельский лик</translation>
    </message>
    <message>
        <source>A plea against violence</source>
        <comment>face_of_an_angel</comment>
        <translation>Мольба о мире</translation>
    </message>
    <message>
        <source>The complication: they leave now, or think again later.</source>
        <comment>face_of_an_angel</comment>
        <translation>Осложнение: собеседник сейчас уйдёт или позже передумает.</translation>
    </message>
    <message>
        <source>I’ll Carry It For You</source>
        <comment>ill_carry_it_for_you</comment>
        <translation>Я понесу это за тебя</translation>
    </message>
    <message>
        <source>Mass Cure Wounds</source>
        <comment>mass_cure_wounds</comment>
        <translation>Общее лечение ран</translation>
    </message>
    <message>
        <source>Visions From Above</source>
        <comment>visions_from_above</comment>
        <translation>Видения свыше</translation>
    </message>
    <message>
        <source>Fate Die</source>
        <comment>visions_from_above</comment>
        <translation>Кубик рока</translation>
    </message>
    <message>
        <source>Swap in the Fate Die</source>
        <comment>visions_from_above</comment>
        <translation>Подменить кубиком рока</translation>
    </message>
    <message>
        <source>A Moth to the Sacred Flame</source>
        <comment>a_moth_to_the_sacred_flame</comment>
        <translation>Мотылёк у священного огня</translation>
    </message>
    <message>
        <source>You are vulnerable</source>
        <comment>a_moth_to_the_sacred_flame</comment>
        <translation>Вы уязвимы</translation>
    </message>
    <message>
        <source>Haruspication</source>
        <comment>haruspication</comment>
        <translation>Гадание по жертве</translation>
    </message>
    <message>
        <source>A vision answers in full.</source>
        <comment>haruspication</comment>
        <translation>Видение даёт полный ответ.</translation>
    </message>
    <message>
        <source>A vision that must be deciphered.</source>
        <comment>haruspication</comment>
        <translation>Видение придётся разгадывать.</translation>
    </message>
    <message>
        <source>A vision with an ill omen.</source>
        <comment>haruspication</comment>
        <translation>Видение с дурным знамением.</translation>
    </message>
    <message>
        <source>Sacred Truth</source>
        <comment>sacred_truth</comment>
        <translation>Святая правда</translation>
    </message>
    <message>
        <source>Expose a secret</source>
        <comment>sacred_truth</comment>
        <translation>Раскрыть тайну</translation>
    </message>
    <message>
        <source>Advantage against one who hid the truth</source>
        <comment>sacred_truth</comment>
        <translation>Преимущество против скрывавшего правду</translation>
    </message>
    <message>
        <source>True Colors</source>
        <comment>true_colors</comment>
        <translation>Истинное лицо</translation>
    </message>
    <message>
        <source>Punishment Divine</source>
        <comment>punishment_divine</comment>
        <translation>Кара небесная</translation>
    </message>
    <message>
        <source>Rebuke</source>
        <comment>punishment_divine</comment>
        <translation>Обличить</translation>
    </message>
    <message>
        <source>Divine Shield: cancel the damage</source>
        <comment>punishment_divine</comment>
        <translation>Божественный щит: отменить урон</translation>
    </message>
    <message>
        <source>Divine Intuition</source>
        <comment>divine_intuition</comment>
        <translation>Божественное наитие</translation>
    </message>
    <message>
        <source>Advantage, using the answers</source>
        <comment>divine_intuition</comment>
        <translation>Преимущество благодаря ответам</translation>
    </message>
    <message>
        <source>Drink From the Cup of Wrath</source>
        <comment>drink_from_the_cup_of_wrath</comment>
        <translation>Чаша гнева</translation>
    </message>
    <message>
        <source>Further enemies</source>
        <comment>drink_from_the_cup_of_wrath</comment>
        <translation>Новые враги</translation>
    </message>
    <message>
        <source>Rebuke: name an enemy</source>
        <comment>drink_from_the_cup_of_wrath</comment>
        <translation>Обличить: назвать врага</translation>
    </message>
    <message>
        <source>Not the End</source>
        <comment>not_the_end</comment>
        <translation>Это не конец</translation>
    </message>
    <message>
        <source>Divine Intervention</source>
        <comment>not_the_end</comment>
        <translation>Вмешательство божества</translation>
    </message>
    <message>
        <source>Spiritual Weapon</source>
        <comment>spiritual_weapon</comment>
        <translation>Духовное оружие</translation>
    </message>
    <message>
        <source>Blessings</source>
        <comment>spiritual_weapon</comment>
        <translation>Благословения</translation>
    </message>
    <message>
        <source>+1 damage</source>
        <comment>spiritual_weapon</comment>
        <translation>+1 к урону</translation>
    </message>
    <message>
        <source>Pierces the deity’s enemies</source>
        <comment>spiritual_weapon</comment>
        <translation>Пробивающее против врагов божества</translation>
    </message>
    <message>
        <source>Floats, and fights alone</source>
        <comment>spiritual_weapon</comment>
        <translation>Парит и бьётся само</translation>
    </message>
    <message>
        <source>An enemy of your deity: piercing</source>
        <comment>spiritual_weapon</comment>
        <translation>Враг божества: пробивающий урон</translation>
    </message>
    <message>
        <source>Slingshot, d6</source>
        <comment>shapeshift</comment>
        <translation>Рогатка, d6</translation>
    </message>
    <message>
        <source>Club, d6, and a shield</source>
        <comment>shapeshift</comment>
        <translation>Дубина, d6, и щит</translation>
    </message>
    <message>
        <source>Flowering staff, d4, with 2 uses</source>
        <comment>shapeshift</comment>
        <translation>Цветущий посох, d4, 2 применения</translation>
    </message>
    <message>
        <source>Medicine</source>
        <comment>shapeshift</comment>
        <translation>Лекарства</translation>
    </message>
    <message>
        <source>Potion of healing</source>
        <comment>shapeshift</comment>
        <translation>Зелье лечения</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>shapeshift</comment>
        <translation>Припасы</translation>
    </message>
    <message>
        <source>Alchemical vials</source>
        <comment>shapeshift</comment>
        <translation>Алхимические склянки</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>shapeshift</comment>
        <translation>Походное снаряжение</translation>
    </message>
    <message>
        <source>Shapeshift</source>
        <comment>shapeshift</comment>
        <translation>Сменить облик</translation>
    </message>
    <message>
        <source>Adaptation</source>
        <comment>shapeshift</comment>
        <translation>Облик</translation>
    </message>
    <message>
        <source>Fast and agile: d6, precise</source>
        <comment>shapeshift</comment>
        <translation>Быстрый и ловкий: d6, точная атака</translation>
    </message>
    <message>
        <source>Burrows, flies or swims: d4</source>
        <comment>shapeshift</comment>
        <translation>Роет, летает или плавает: d4</translation>
    </message>
    <message>
        <source>Tough and strong: d8, armor 2</source>
        <comment>shapeshift</comment>
        <translation>Крепкий и сильный: d8, броня 2</translation>
    </message>
    <message>
        <source>You change with no catch.</source>
        <comment>shapeshift</comment>
        <translation>Превращение проходит гладко.</translation>
    </message>
    <message>
        <source>The GM names an instinct.</source>
        <comment>shapeshift</comment>
        <translation>Ведущий называет инстинкт.</translation>
    </message>
    <message>
        <source>Mark a Condition</source>
        <comment>shapeshift</comment>
        <translation>Отметить состояние</translation>
    </message>
    <message>
        <source>You change, and are out of control for now.</source>
        <comment>shapeshift</comment>
        <translation>Вы превращаетесь и пока собой не владеете.</translation>
    </message>
    <message>
        <source>Change back</source>
        <comment>shapeshift</comment>
        <translation>Вернуть свой облик</translation>
    </message>
    <message>
        <source>Beast form</source>
        <comment>shapeshift</comment>
        <translation>Звериный облик</translation>
    </message>
    <message>
        <source>Anima Mundi</source>
        <comment>anima_mundi</comment>
        <translation>Душа мира</translation>
    </message>
    <message>
        <source>No metal on you</source>
        <comment>anima_mundi</comment>
        <translation>На вас нет металла</translation>
    </message>
    <message>
        <source>The spirits want a favor or a sacrifice</source>
        <comment>anima_mundi</comment>
        <translation>Духи требуют услуги или жертвы</translation>
    </message>
    <message>
        <source>Back to Basics</source>
        <comment>back_to_basics</comment>
        <translation>Назад к истокам</translation>
    </message>
    <message>
        <source>They strike at an enemy of nature</source>
        <comment>back_to_basics</comment>
        <translation>Они наносят удар по врагу природы</translation>
    </message>
    <message>
        <source>They shield you or nature</source>
        <comment>back_to_basics</comment>
        <translation>Они защищают вас или природу</translation>
    </message>
    <message>
        <source>Commune with Nature</source>
        <comment>commune_with_nature</comment>
        <translation>Беседа с природой</translation>
    </message>
    <message>
        <source>What threatens nature here?</source>
        <comment>commune_with_nature</comment>
        <translation>Что здесь грозит природе?</translation>
    </message>
    <message>
        <source>What should we watch for?</source>
        <comment>commune_with_nature</comment>
        <translation>Чего нам остерегаться?</translation>
    </message>
    <message>
        <source>Who or what could help?</source>
        <comment>commune_with_nature</comment>
        <translation>Кто или что может помочь?</translation>
    </message>
    <message>
        <source>Death &amp; Regrowth</source>
        <comment>death_and_regrowth</comment>
        <translation>Смерть и новый рост</translation>
    </message>
    <message>
        <source>Lifeforce</source>
        <comment>death_and_regrowth</comment>
        <translation>Жизненная сила</translation>
    </message>
    <message>
        <source>Use as medicine</source>
        <comment>death_and_regrowth</comment>
        <translation>Применить как лекарство</translation>
    </message>
    <message>
        <source>Double someone’s next healing</source>
        <comment>death_and_regrowth</comment>
        <translation>Удвоить чьё-то следующее лечение</translation>
    </message>
    <message>
        <source>Cure a mild poison or disease</source>
        <comment>death_and_regrowth</comment>
        <translation>Вылечить лёгкое отравление или болезнь</translation>
    </message>
    <message>
        <source>The next healing is doubled</source>
        <comment>death_and_regrowth</comment>
        <translation>Следующее лечение удвоено</translation>
    </message>
    <message>
        <source>Eye of the Storm</source>
        <comment>eye_of_the_storm</comment>
        <translation>Око бури</translation>
    </message>
    <message>
        <source>Eye in the Sky</source>
        <comment>eye_in_the_sky</comment>
        <translation>Небесное око</translation>
    </message>
    <message>
        <source>The sky</source>
        <comment>eye_in_the_sky</comment>
        <translation>Небо</translation>
    </message>
    <message>
        <source>Indoors</source>
        <comment>eye_in_the_sky</comment>
        <translation>Под крышей</translation>
    </message>
    <message>
        <source>Day</source>
        <comment>eye_in_the_sky</comment>
        <translation>День</translation>
    </message>
    <message>
        <source>Night</source>
        <comment>eye_in_the_sky</comment>
        <translation>Ночь</translation>
    </message>
    <message>
        <source>Dawn or dusk</source>
        <comment>eye_in_the_sky</comment>
        <translation>Заря</translation>
    </message>
    <message>
        <source>Augury</source>
        <comment>augury</comment>
        <translation>Гадание по звёздам</translation>
    </message>
    <message>
        <source>The foretold event: disadvantage</source>
        <comment>augury</comment>
        <translation>Предсказанное событие: помеха</translation>
    </message>
    <message>
        <source>Doomsayer</source>
        <comment>doomsayer</comment>
        <translation>Вестник рока</translation>
    </message>
    <message>
        <source>Pain: they take +1 damage this Scene</source>
        <comment>doomsayer</comment>
        <translation>Боль: до конца сцены враг получает на 1 урон больше</translation>
    </message>
    <message>
        <source>Regret: the next Pull Strings on them has advantage</source>
        <comment>doomsayer</comment>
        <translation>Сожаление: следующая попытка «Повлиять» на врага идёт с преимуществом</translation>
    </message>
    <message>
        <source>Vulnerability: the GM names a weakness</source>
        <comment>doomsayer</comment>
        <translation>Уязвимость: ведущий называет слабость</translation>
    </message>
    <message>
        <source>The doomed foe: +1 damage</source>
        <comment>doomsayer</comment>
        <translation>Обречённый враг: +1 к урону</translation>
    </message>
    <message>
        <source>Against the doomed foe: disadvantage</source>
        <comment>doomsayer</comment>
        <translation>Против обречённого врага: помеха</translation>
    </message>
    <message>
        <source>The doomed foe: advantage</source>
        <comment>doomsayer</comment>
        <translation>Обречённый враг: преимущество</translation>
    </message>
    <message>
        <source>Forecaster</source>
        <comment>forecaster</comment>
        <translation>Предсказатель погоды</translation>
    </message>
    <message>
        <source>Weather</source>
        <comment>forecaster</comment>
        <translation>Погода</translation>
    </message>
    <message>
        <source>Scion of Sunrise and Sunset</source>
        <comment>scion_of_sunrise_and_sunset</comment>
        <translation>Дитя двух зорь</translation>
    </message>
    <message>
        <source>Call the twilight</source>
        <comment>scion_of_sunrise_and_sunset</comment>
        <translation>Призвать зарю</translation>
    </message>
    <message>
        <source>Primeval Whisperer</source>
        <comment>primeval_whisperer</comment>
        <translation>Первобытный шёпот</translation>
    </message>
    <message>
        <source>Call of the Wild</source>
        <comment>call_of_the_wild</comment>
        <translation>Зов дикой природы</translation>
    </message>
    <message>
        <source>Wild creature</source>
        <comment>call_of_the_wild</comment>
        <translation>Дикая тварь</translation>
    </message>
    <message>
        <source>A whole group comes</source>
        <comment>call_of_the_wild</comment>
        <translation>Приходит целая стая</translation>
    </message>
    <message>
        <source>Raised by Wolves</source>
        <comment>raised_by_wolves</comment>
        <translation>Вскормлен волками</translation>
    </message>
    <message>
        <source>Clear a Condition</source>
        <comment>raised_by_wolves</comment>
        <translation>Снять состояние</translation>
    </message>
    <message>
        <source>An item regains a use</source>
        <comment>raised_by_wolves</comment>
        <translation>Вещь восстанавливает одно применение</translation>
    </message>
    <message>
        <source>Learn of a danger nearby</source>
        <comment>raised_by_wolves</comment>
        <translation>Узнать об опасности поблизости</translation>
    </message>
    <message>
        <source>Rumour From the Earth</source>
        <comment>rumour_from_the_earth</comment>
        <translation>Слухом земля полнится</translation>
    </message>
    <message>
        <source>Together as One</source>
        <comment>together_as_one</comment>
        <translation>Единое целое</translation>
    </message>
    <message>
        <source>Daubed creature</source>
        <comment>together_as_one</comment>
        <translation>Помеченная тварь</translation>
    </message>
    <message>
        <source>Longbow, d6</source>
        <comment>signature_weapon</comment>
        <translation>Длинный лук, d6</translation>
    </message>
    <message>
        <source>Greataxe, d8</source>
        <comment>signature_weapon</comment>
        <translation>Секира, d8</translation>
    </message>
    <message>
        <source>Two shortswords, the higher d6</source>
        <comment>signature_weapon</comment>
        <translation>Два коротких меча, больший из двух d6</translation>
    </message>
    <message>
        <source>Medium armor (2)</source>
        <comment>signature_weapon</comment>
        <translation>Средний доспех (2)</translation>
    </message>
    <message>
        <source>Shield</source>
        <comment>signature_weapon</comment>
        <translation>Щит</translation>
    </message>
    <message>
        <source>Light armor (1)</source>
        <comment>signature_weapon</comment>
        <translation>Лёгкий доспех (1)</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>signature_weapon</comment>
        <translation>Походное снаряжение</translation>
    </message>
    <message>
        <source>Medicine</source>
        <comment>signature_weapon</comment>
        <translation>Лекарства</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>signature_weapon</comment>
        <translation>Припасы</translation>
    </message>
    <message>
        <source>Signature Weapon</source>
        <comment>signature_weapon</comment>
        <translation>Именное оружие</translation>
    </message>
    <message>
        <source>Base</source>
        <comment>signature_weapon</comment>
        <translation>Основа</translation>
    </message>
    <message>
        <source>Versatile, d6</source>
        <comment>signature_weapon</comment>
        <translation>Среднее, d6</translation>
    </message>
    <message>
        <source>Large, d8</source>
        <comment>signature_weapon</comment>
        <translation>Большое, d8</translation>
    </message>
    <message>
        <source>A small pair, the higher d4</source>
        <comment>signature_weapon</comment>
        <translation>Парное, больший из двух d4</translation>
    </message>
    <message>
        <source>Ranged, d6</source>
        <comment>signature_weapon</comment>
        <translation>Стрелковое, d6</translation>
    </message>
    <message>
        <source>Enhancements</source>
        <comment>signature_weapon</comment>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Sharp: +1 damage</source>
        <comment>signature_weapon</comment>
        <translation>Острое: +1 к урону</translation>
    </message>
    <message>
        <source>Piercing</source>
        <comment>signature_weapon</comment>
        <translation>Пробивающее</translation>
    </message>
    <message>
        <source>Precise</source>
        <comment>signature_weapon</comment>
        <translation>Точное</translation>
    </message>
    <message>
        <source>Adamantine: unbreakable</source>
        <comment>signature_weapon</comment>
        <translation>Адамантовое: не ломается</translation>
    </message>
    <message>
        <source>Adaptable: one more range</source>
        <comment>signature_weapon</comment>
        <translation>Гибкое: ещё одна дистанция</translation>
    </message>
    <message>
        <source>Grappling: drags the target</source>
        <comment>signature_weapon</comment>
        <translation>Цепкое: подтягивает цель</translation>
    </message>
    <message>
        <source>Pinning: holds the target</source>
        <comment>signature_weapon</comment>
        <translation>Пригвождающее: удерживает цель</translation>
    </message>
    <message>
        <source>Stalwart Protector</source>
        <comment>stalwart_protector</comment>
        <translation>Стойкий защитник</translation>
    </message>
    <message>
        <source>The foe is left exposed</source>
        <comment>stalwart_protector</comment>
        <translation>Враг открывается</translation>
    </message>
    <message>
        <source>Armiger</source>
        <comment>armiger</comment>
        <translation>Латник</translation>
    </message>
    <message>
        <source>Armor</source>
        <comment>armiger</comment>
        <translation>Доспех</translation>
    </message>
    <message>
        <source>Reinforced: +1 armor</source>
        <comment>armiger</comment>
        <translation>Усиленный: +1 к броне</translation>
    </message>
    <message>
        <source>Concealed: passes for clothes</source>
        <comment>armiger</comment>
        <translation>Скрытый: похож на одежду</translation>
    </message>
    <message>
        <source>Spiked: 1 piercing to a foe who hurts you</source>
        <comment>armiger</comment>
        <translation>Шипастый: 1 пробивающий урон ранившему врагу</translation>
    </message>
    <message>
        <source>Warded against</source>
        <comment>armiger</comment>
        <translation>Заговорён от</translation>
    </message>
    <message>
        <source>Second Wind</source>
        <comment>second_wind</comment>
        <translation>Второе дыхание</translation>
    </message>
    <message>
        <source>Not as Bad As It Looks</source>
        <comment>second_wind</comment>
        <translation>Не так страшно, как кажется</translation>
    </message>
    <message>
        <source>Silent Protector</source>
        <comment>silent_protector</comment>
        <translation>Безмолвный страж</translation>
    </message>
    <message>
        <source>In your care</source>
        <comment>silent_protector</comment>
        <translation>Под защитой</translation>
    </message>
    <message>
        <source>Retaliate: advantage</source>
        <comment>silent_protector</comment>
        <translation>Возмездие: преимущество</translation>
    </message>
    <message>
        <source>Taunting Shout</source>
        <comment>taunting_shout</comment>
        <translation>Дерзкий клич</translation>
    </message>
    <message>
        <source>Plans Within Plans</source>
        <comment>plans_within_plans</comment>
        <translation>План внутри плана</translation>
    </message>
    <message>
        <source>Prep</source>
        <comment>plans_within_plans</comment>
        <translation>Подготовка</translation>
    </message>
    <message>
        <source>Charge!: both sides’ next damage has advantage</source>
        <comment>plans_within_plans</comment>
        <translation>В атаку! Следующий бросок урона обеих сторон идёт с преимуществом</translation>
    </message>
    <message>
        <source>Hammer &amp; Anvil: take 1 piercing, and an ally’s next blow has advantage</source>
        <comment>plans_within_plans</comment>
        <translation>Молот и наковальня: вам 1 пробивающий урон, союзнику — преимущество на удар</translation>
    </message>
    <message>
        <source>Survey: one true answer about a foe</source>
        <comment>plans_within_plans</comment>
        <translation>Оценка: один честный ответ о враге</translation>
    </message>
    <message>
        <source>Demoralize: a Bloodied foe flees or yields</source>
        <comment>plans_within_plans</comment>
        <translation>Сломить дух: враг в крови бежит или сдаётся</translation>
    </message>
    <message>
        <source>First Strike: an ally acts at once</source>
        <comment>plans_within_plans</comment>
        <translation>Первый удар: союзник действует немедленно</translation>
    </message>
    <message>
        <source>Rallying Cry: an ally clears a Condition</source>
        <comment>plans_within_plans</comment>
        <translation>Боевой клич: союзник снимает состояние</translation>
    </message>
    <message>
        <source>Coordinated Maneuver</source>
        <comment>plans_within_plans</comment>
        <translation>Слаженный манёвр</translation>
    </message>
    <message>
        <source>Charge!: advantage on both sides’ damage</source>
        <comment>plans_within_plans</comment>
        <translation>В атаку! Обе стороны бросают урон с преимуществом</translation>
    </message>
    <message>
        <source>Hammer &amp; Anvil: advantage</source>
        <comment>plans_within_plans</comment>
        <translation>Молот и наковальня: преимущество</translation>
    </message>
    <message>
        <source>Eye for Destruction</source>
        <comment>eye_for_destruction</comment>
        <translation>Глаз разрушителя</translation>
    </message>
    <message>
        <source>Honed Instincts</source>
        <comment>honed_instincts</comment>
        <translation>Отточенное чутьё</translation>
    </message>
    <message>
        <source>Advice given</source>
        <comment>honed_instincts</comment>
        <translation>Совет получен</translation>
    </message>
    <message>
        <source>Ask for advice</source>
        <comment>honed_instincts</comment>
        <translation>Спросить совета</translation>
    </message>
    <message>
        <source>Old Comrades &amp; Former Foes</source>
        <comment>old_comrades_and_former_foes</comment>
        <translation>Старые друзья и недруги</translation>
    </message>
    <message>
        <source>Veteran of a Hundred Battles</source>
        <comment>veteran_of_a_hundred_battles</comment>
        <translation>Ветеран сотни битв</translation>
    </message>
    <message>
        <source>The Blade Reforged</source>
        <comment>the_blade_reforged</comment>
        <translation>Перекованный клинок</translation>
    </message>
    <message>
        <source>Reforged</source>
        <comment>the_blade_reforged</comment>
        <translation>Перековка</translation>
    </message>
    <message>
        <source>Two more enhancements</source>
        <comment>the_blade_reforged</comment>
        <translation>Ещё два свойства</translation>
    </message>
    <message>
        <source>New enhancements</source>
        <comment>the_blade_reforged</comment>
        <translation>Новые свойства</translation>
    </message>
    <message>
        <source>Adamantine: unbreakable</source>
        <comment>the_blade_reforged</comment>
        <translation>Адамантовое: не ломается</translation>
    </message>
    <message>
        <source>Adaptable: one more range</source>
        <comment>the_blade_reforged</comment>
        <translation>Гибкое: ещё одна дистанция</translation>
    </message>
    <message>
        <source>Grappling: drags the target</source>
        <comment>the_blade_reforged</comment>
        <translation>Цепкое: подтягивает цель</translation>
    </message>
    <message>
        <source>Pinning: holds the target</source>
        <comment>the_blade_reforged</comment>
        <translation>Пригвождающее: удерживает цель</translation>
    </message>
    <message>
        <source>Sharp: +1 damage</source>
        <comment>the_blade_reforged</comment>
        <translation>Острое: +1 к урону</translation>
    </message>
    <message>
        <source>Piercing</source>
        <comment>the_blade_reforged</comment>
        <translation>Пробивающее</translation>
    </message>
    <message>
        <source>Precise</source>
        <comment>the_blade_reforged</comment>
        <translation>Точное</translation>
    </message>
    <message>
        <source>The second weapon’s name</source>
        <comment>the_blade_reforged</comment>
        <translation>Имя второго оружия</translation>
    </message>
    <message>
        <source>Graft</source>
        <comment>the_blade_reforged</comment>
        <translation>Вживлено</translation>
    </message>
    <message>
        <source>Second Signature Weapon</source>
        <comment>the_blade_reforged</comment>
        <translation>Второе именное оружие</translation>
    </message>
    <message>
        <source>Enhance a Signature Weapon</source>
        <comment>the_blade_reforged</comment>
        <translation>Вживить предмет в именное оружие</translation>
    </message>
    <message>
        <source>Advanced Fighting Styles</source>
        <comment>advanced_fighting_styles</comment>
        <translation>Высшие боевые стили</translation>
    </message>
    <message>
        <source>Style</source>
        <comment>advanced_fighting_styles</comment>
        <translation>Стиль</translation>
    </message>
    <message>
        <source>Might of Arms: two-handed weapons take one hand</source>
        <comment>advanced_fighting_styles</comment>
        <translation>Могучие руки: двуручное оружие — одной рукой</translation>
    </message>
    <message>
        <source>Point Blank: shoot at hand and close, for +1 damage</source>
        <comment>advanced_fighting_styles</comment>
        <translation>В упор: стрельба вплотную и вблизи, +1 к урону</translation>
    </message>
    <message>
        <source>Spellbreaker: stop a close NPC’s magic</source>
        <comment>advanced_fighting_styles</comment>
        <translation>Чаролом: сорвать магию НИП вблизи</translation>
    </message>
    <message>
        <source>A shot at hand or close: +1 damage</source>
        <comment>advanced_fighting_styles</comment>
        <translation>Выстрел вплотную или вблизи: +1 к урону</translation>
    </message>
    <message>
        <source>A weapon in each hand: the higher damage</source>
        <comment>advanced_fighting_styles</comment>
        <translation>Оружие в каждой руке: больший урон</translation>
    </message>
    <message>
        <source>Boot Knife</source>
        <comment>boot_knife</comment>
        <translation>Нож за голенищем</translation>
    </message>
    <message>
        <source>Produce a weapon</source>
        <comment>boot_knife</comment>
        <translation>Достать оружие</translation>
    </message>
    <message>
        <source>Secret Weapon</source>
        <comment>secret_weapon</comment>
        <translation>Тайное оружие</translation>
    </message>
    <message>
        <source>Cometh the Hour</source>
        <comment>secret_weapon</comment>
        <translation>Час настал</translation>
    </message>
    <message>
        <source>Clear a Condition</source>
        <comment>secret_weapon</comment>
        <translation>Снять состояние</translation>
    </message>
    <message>
        <source>Snap the Blade</source>
        <comment>snap_the_blade</comment>
        <translation>Сломать клинок</translation>
    </message>
    <message>
        <source>Broken weapons</source>
        <comment>snap_the_blade</comment>
        <translation>Сломано оружия</translation>
    </message>
    <message>
        <source>Break the weapon: maximum damage</source>
        <comment>snap_the_blade</comment>
        <translation>Сломать оружие: максимальный урон</translation>
    </message>
    <message>
        <source>Longsword, d6, and a shield</source>
        <comment>oaths_of_conviction</comment>
        <translation>Длинный меч, d6, и щит</translation>
    </message>
    <message>
        <source>Warhammer, d8</source>
        <comment>oaths_of_conviction</comment>
        <translation>Боевой молот, d8</translation>
    </message>
    <message>
        <source>Crossbow with silver bolts, d8</source>
        <comment>oaths_of_conviction</comment>
        <translation>Арбалет с серебряными болтами, d8</translation>
    </message>
    <message>
        <source>Potion of healing</source>
        <comment>oaths_of_conviction</comment>
        <translation>Зелье лечения</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>oaths_of_conviction</comment>
        <translation>Походное снаряжение</translation>
    </message>
    <message>
        <source>Javelins, d4</source>
        <comment>oaths_of_conviction</comment>
        <translation>Дротики, d4</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>oaths_of_conviction</comment>
        <translation>Припасы</translation>
    </message>
    <message>
        <source>Oaths of Conviction</source>
        <comment>oaths_of_conviction</comment>
        <translation>Нерушимые обеты</translation>
    </message>
    <message>
        <source>Liege</source>
        <comment>oaths_of_conviction</comment>
        <translation>Сюзерен</translation>
    </message>
    <message>
        <source>Oaths</source>
        <comment>oaths_of_conviction</comment>
        <translation>Обеты</translation>
    </message>
    <message>
        <source>Mercy</source>
        <comment>oaths_of_conviction</comment>
        <translation>Милосердие</translation>
    </message>
    <message>
        <source>Heal by touch</source>
        <comment>oaths_of_conviction</comment>
        <translation>Вылечить касанием</translation>
    </message>
    <message>
        <source>Cure a disease</source>
        <comment>oaths_of_conviction</comment>
        <translation>Излечить болезнь</translation>
    </message>
    <message>
        <source>Sense evil</source>
        <comment>oaths_of_conviction</comment>
        <translation>Почуять зло</translation>
    </message>
    <message>
        <source>Break an oath</source>
        <comment>oaths_of_conviction</comment>
        <translation>Нарушить обет</translation>
    </message>
    <message>
        <source>Beware My Power</source>
        <comment>beware_my_power</comment>
        <translation>Бойтесь моей силы</translation>
    </message>
    <message>
        <source>Brand an evildoer for good</source>
        <comment>beware_my_power</comment>
        <translation>Навсегда заклеймить злодея</translation>
    </message>
    <message>
        <source>Shake an evildoer’s resolve</source>
        <comment>beware_my_power</comment>
        <translation>Поколебать решимость злодея</translation>
    </message>
    <message>
        <source>By the Power Invested in Me…</source>
        <comment>by_the_power_invested_in_me</comment>
        <translation>Властью, данной мне…</translation>
    </message>
    <message>
        <source>Advantage against the one who obeyed</source>
        <comment>by_the_power_invested_in_me</comment>
        <translation>Преимущество против подчинившегося</translation>
    </message>
    <message>
        <source>Mystical Imprisonment</source>
        <comment>mystical_imprisonment</comment>
        <translation>Незримые оковы</translation>
    </message>
    <message>
        <source>Nomosmancy</source>
        <comment>nomosmancy</comment>
        <translation>Номомантия</translation>
    </message>
    <message>
        <source>Lost until camp</source>
        <comment>nomosmancy</comment>
        <translation>Утрачена до лагеря</translation>
    </message>
    <message>
        <source>Public Condemnation</source>
        <comment>public_condemnation</comment>
        <translation>Прилюдное осуждение</translation>
    </message>
    <message>
        <source>The crowd guards you</source>
        <comment>public_condemnation</comment>
        <translation>Толпа защищает вас</translation>
    </message>
    <message>
        <source>You impress someone powerful</source>
        <comment>public_condemnation</comment>
        <translation>Вы впечатляете влиятельную особу</translation>
    </message>
    <message>
        <source>Advantage with the one you impressed</source>
        <comment>public_condemnation</comment>
        <translation>Преимущество с тем, кого вы впечатлили</translation>
    </message>
    <message>
        <source>Safeguard the Helpless</source>
        <comment>safeguard_the_helpless</comment>
        <translation>Щит беззащитных</translation>
    </message>
    <message>
        <source>From the NPC who got by: half damage</source>
        <comment>safeguard_the_helpless</comment>
        <translation>От прорвавшегося НИП: половина урона</translation>
    </message>
    <message>
        <source>Hold the Line</source>
        <comment>safeguard_the_helpless</comment>
        <translation>Держать строй</translation>
    </message>
    <message>
        <source>The NPC is stopped.</source>
        <comment>safeguard_the_helpless</comment>
        <translation>НИП остановлен.</translation>
    </message>
    <message>
        <source>A Shot at Redemption</source>
        <comment>a_shot_at_redemption</comment>
        <translation>Шанс на искупление</translation>
    </message>
    <message>
        <source>“For the Honor of…”</source>
        <comment>for_the_honor_of</comment>
        <translation>«Во славу…»</translation>
    </message>
    <message>
        <source>Heroic form</source>
        <comment>for_the_honor_of</comment>
        <translation>Героический облик</translation>
    </message>
    <message>
        <source>Foes turn from allies to you</source>
        <comment>for_the_honor_of</comment>
        <translation>Враги оставляют союзников и обращаются против вас</translation>
    </message>
    <message>
        <source>Damage from evil NPCs is halved</source>
        <comment>for_the_honor_of</comment>
        <translation>Урон от злых НИП вдвое меньше</translation>
    </message>
    <message>
        <source>STR is +3</source>
        <comment>for_the_honor_of</comment>
        <translation>СИЛ равна +3</translation>
    </message>
    <message>
        <source>From an evil NPC: half damage</source>
        <comment>for_the_honor_of</comment>
        <translation>От злого НИП: половина урона</translation>
    </message>
    <message>
        <source>Inspiring Presence</source>
        <comment>inspiring_presence</comment>
        <translation>Вдохновляющий пример</translation>
    </message>
    <message>
        <source>You Will Not Break Me</source>
        <comment>you_will_not_break_me</comment>
        <translation>Вам меня не сломить</translation>
    </message>
    <message>
        <source>You show force, or attack your foes</source>
        <comment>you_will_not_break_me</comment>
        <translation>Вы показываете силу или бросаетесь на врагов</translation>
    </message>
    <message>
        <source>You chase a suspicion or a side quest</source>
        <comment>you_will_not_break_me</comment>
        <translation>Вы кидаетесь проверять подозрение или берётесь за постороннее дело</translation>
    </message>
    <message>
        <source>You call a retreat, or give up something yours</source>
        <comment>you_will_not_break_me</comment>
        <translation>Вы трубите отход или жертвуете чем-то своим</translation>
    </message>
    <message>
        <source>You face the fear, or confide it</source>
        <comment>you_will_not_break_me</comment>
        <translation>Вы идёте навстречу страху или признаётесь в нём</translation>
    </message>
    <message>
        <source>You ask for guidance, or bow to authority</source>
        <comment>you_will_not_break_me</comment>
        <translation>Вы просите наставления или покоряетесь власти</translation>
    </message>
    <message>
        <source>On a Mission</source>
        <comment>on_a_mission</comment>
        <translation>Во имя цели</translation>
    </message>
    <message>
        <source>Quest</source>
        <comment>on_a_mission</comment>
        <translation>Поручение</translation>
    </message>
    <message>
        <source>Blessings</source>
        <comment>on_a_mission</comment>
        <translation>Благословения</translation>
    </message>
    <message>
        <source>You know which way the quest lies</source>
        <comment>on_a_mission</comment>
        <translation>Вы знаете, в какой стороне цель</translation>
    </message>
    <message>
        <source>One kind of harm can’t hurt you</source>
        <comment>on_a_mission</comment>
        <translation>Один вид вреда вам не страшен</translation>
    </message>
    <message>
        <source>You and all sapient beings understand each other</source>
        <comment>on_a_mission</comment>
        <translation>Вы и все разумные понимаете друг друга</translation>
    </message>
    <message>
        <source>You need no sleep, food or water</source>
        <comment>on_a_mission</comment>
        <translation>Вам не нужны сон, еда и вода</translation>
    </message>
    <message>
        <source>Was there real progress on the quest?</source>
        <comment>on_a_mission</comment>
        <translation>Поручение заметно продвинулось?</translation>
    </message>
    <message>
        <source>I Dub Thee…</source>
        <comment>i_dub_thee</comment>
        <translation>Посвящаю тебя…</translation>
    </message>
    <message>
        <source>The Great Uniter</source>
        <comment>the_great_uniter</comment>
        <translation>Великий объединитель</translation>
    </message>
    <message>
        <source>Throw Down the Gauntlet</source>
        <comment>throw_down_the_gauntlet</comment>
        <translation>Бросить перчатку</translation>
    </message>
    <message>
        <source>Begin the duel</source>
        <comment>throw_down_the_gauntlet</comment>
        <translation>Начать поединок</translation>
    </message>
    <message>
        <source>Trusted Squire</source>
        <comment>trusted_squire</comment>
        <translation>Верный оруженосец</translation>
    </message>
    <message>
        <source>Squire</source>
        <comment>trusted_squire</comment>
        <translation>Оруженосец</translation>
    </message>
    <message>
        <source>No squire</source>
        <comment>trusted_squire</comment>
        <translation>Оруженосца нет</translation>
    </message>
    <message>
        <source>The squire’s XP</source>
        <comment>trusted_squire</comment>
        <translation>Опыт оруженосца</translation>
    </message>
    <message>
        <source>The squire strikes</source>
        <comment>trusted_squire</comment>
        <translation>Оруженосец бьёт</translation>
    </message>
    <message>
        <source>The squire is hurt</source>
        <comment>trusted_squire</comment>
        <translation>Оруженосец ранен</translation>
    </message>
    <message>
        <source>A lesson for the squire: add WIS</source>
        <comment>trusted_squire</comment>
        <translation>Урок оруженосцу: прибавить МДР</translation>
    </message>
    <message>
        <source>Composite bow, d6</source>
        <comment>animal_companion</comment>
        <translation>Составной лук, d6</translation>
    </message>
    <message>
        <source>Staff, d6, and a sling, d4</source>
        <comment>animal_companion</comment>
        <translation>Посох, d6, и праща, d4</translation>
    </message>
    <message>
        <source>Medicine</source>
        <comment>animal_companion</comment>
        <translation>Лекарства</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>animal_companion</comment>
        <translation>Походное снаряжение</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>animal_companion</comment>
        <translation>Припасы</translation>
    </message>
    <message>
        <source>Trap kit</source>
        <comment>animal_companion</comment>
        <translation>Набор ловушек</translation>
    </message>
    <message>
        <source>Animal Companion</source>
        <comment>animal_companion</comment>
        <translation>Зверь-спутник</translation>
    </message>
    <message>
        <source>Its name and kind</source>
        <comment>animal_companion</comment>
        <translation>Кличка и вид</translation>
    </message>
    <message>
        <source>Qualities</source>
        <comment>animal_companion</comment>
        <translation>Качества</translation>
    </message>
    <message>
        <source>tracker</source>
        <comment>animal_companion</comment>
        <translation>идёт по следу</translation>
    </message>
    <message>
        <source>strong</source>
        <comment>animal_companion</comment>
        <translation>сильный</translation>
    </message>
    <message>
        <source>stealthy</source>
        <comment>animal_companion</comment>
        <translation>скрытный</translation>
    </message>
    <message>
        <source>night vision</source>
        <comment>animal_companion</comment>
        <translation>видит ночью</translation>
    </message>
    <message>
        <source>large</source>
        <comment>animal_companion</comment>
        <translation>крупный</translation>
    </message>
    <message>
        <source>intimidating</source>
        <comment>animal_companion</comment>
        <translation>грозный</translation>
    </message>
    <message>
        <source>intelligent</source>
        <comment>animal_companion</comment>
        <translation>умный</translation>
    </message>
    <message>
        <source>flying</source>
        <comment>animal_companion</comment>
        <translation>летает</translation>
    </message>
    <message>
        <source>fast</source>
        <comment>animal_companion</comment>
        <translation>быстрый</translation>
    </message>
    <message>
        <source>cute</source>
        <comment>animal_companion</comment>
        <translation>милый</translation>
    </message>
    <message>
        <source>burrowing</source>
        <comment>animal_companion</comment>
        <translation>роет</translation>
    </message>
    <message>
        <source>aquatic</source>
        <comment>animal_companion</comment>
        <translation>плавает</translation>
    </message>
    <message>
        <source>Drawback</source>
        <comment>animal_companion</comment>
        <translation>Недостаток</translation>
    </message>
    <message>
        <source>stubborn</source>
        <comment>animal_companion</comment>
        <translation>упрямый</translation>
    </message>
    <message>
        <source>loud</source>
        <comment>animal_companion</comment>
        <translation>шумный</translation>
    </message>
    <message>
        <source>hungry</source>
        <comment>animal_companion</comment>
        <translation>прожорливый</translation>
    </message>
    <message>
        <source>fragile</source>
        <comment>animal_companion</comment>
        <translation>хрупкий</translation>
    </message>
    <message>
        <source>cowardly</source>
        <comment>animal_companion</comment>
        <translation>трусливый</translation>
    </message>
    <message>
        <source>clumsy</source>
        <comment>animal_companion</comment>
        <translation>неуклюжий</translation>
    </message>
    <message>
        <source>Out of the Scene</source>
        <comment>animal_companion</comment>
        <translation>Покинул сцену</translation>
    </message>
    <message>
        <source>Mark a Condition</source>
        <comment>animal_companion</comment>
        <translation>Отметить состояние</translation>
    </message>
    <message>
        <source>No Mere Creature</source>
        <comment>no_mere_creature</comment>
        <translation>Не просто зверь</translation>
    </message>
    <message>
        <source>Special Training</source>
        <comment>no_mere_creature</comment>
        <translation>Выучка</translation>
    </message>
    <message>
        <source>Pack Leader: its kind are your allies</source>
        <comment>no_mere_creature</comment>
        <translation>Вожак: его сородичи — ваши союзники</translation>
    </message>
    <message>
        <source>Sniffer: first ask one question about the secret</source>
        <comment>no_mere_creature</comment>
        <translation>Ищейка: сначала задайте один вопрос о тайне</translation>
    </message>
    <message>
        <source>In This Together</source>
        <comment>in_this_together</comment>
        <translation>Мы заодно</translation>
    </message>
    <message>
        <source>Loyalty</source>
        <comment>in_this_together</comment>
        <translation>Преданность</translation>
    </message>
    <message>
        <source>Pack Leader: its kind are your allies</source>
        <comment>in_this_together</comment>
        <translation>Вожак: его сородичи — ваши союзники</translation>
    </message>
    <message>
        <source>Kindred Spirits</source>
        <comment>kindred_spirits</comment>
        <translation>Родственные души</translation>
    </message>
    <message>
        <source>Emotional Support</source>
        <comment>kindred_spirits</comment>
        <translation>Душевная опора</translation>
    </message>
    <message>
        <source>Angry</source>
        <comment>kindred_spirits</comment>
        <translation>Злость</translation>
    </message>
    <message>
        <source>Distracted</source>
        <comment>kindred_spirits</comment>
        <translation>Рассеянность</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <comment>kindred_spirits</comment>
        <translation>Изнурение</translation>
    </message>
    <message>
        <source>Frightened</source>
        <comment>kindred_spirits</comment>
        <translation>Страх</translation>
    </message>
    <message>
        <source>Insecure</source>
        <comment>kindred_spirits</comment>
        <translation>Неуверенность</translation>
    </message>
    <message>
        <source>Superior Companion</source>
        <comment>superior_companion</comment>
        <translation>Несравненный спутник</translation>
    </message>
    <message>
        <source>Warbeast</source>
        <comment>warbeast</comment>
        <translation>Боевой зверь</translation>
    </message>
    <message>
        <source>Death from Afar</source>
        <comment>death_from_afar</comment>
        <translation>Смерть издалека</translation>
    </message>
    <message>
        <source>Aim</source>
        <comment>death_from_afar</comment>
        <translation>Прицел</translation>
    </message>
    <message>
        <source>Suppressing Fire</source>
        <comment>death_from_afar</comment>
        <translation>Прикрыть стрельбой</translation>
    </message>
    <message>
        <source>Suppressing Fire: 1 less damage</source>
        <comment>death_from_afar</comment>
        <translation>Под прикрытием: урон меньше на 1</translation>
    </message>
    <message>
        <source>Find Weakness</source>
        <comment>find_weakness</comment>
        <translation>Найти слабину</translation>
    </message>
    <message>
        <source>Also ask about their strong and weak points.</source>
        <comment>find_weakness</comment>
        <translation>Спросите ещё о его сильных и слабых сторонах.</translation>
    </message>
    <message>
        <source>Sniper Nest</source>
        <comment>sniper_nest</comment>
        <translation>Гнездо стрелка</translation>
    </message>
    <message>
        <source>In the nest</source>
        <comment>sniper_nest</comment>
        <translation>На позиции</translation>
    </message>
    <message>
        <source>Getting out of the nest: advantage</source>
        <comment>sniper_nest</comment>
        <translation>Уход с позиции: преимущество</translation>
    </message>
    <message>
        <source>Spotter</source>
        <comment>spotter</comment>
        <translation>Наводчик</translation>
    </message>
    <message>
        <source>Trick Arrows</source>
        <comment>trick_arrows</comment>
        <translation>Хитрые стрелы</translation>
    </message>
    <message>
        <source>A trick arrow: +1 damage</source>
        <comment>trick_arrows</comment>
        <translation>Хитрая стрела: +1 к урону</translation>
    </message>
    <message>
        <source>Lay of the Land</source>
        <comment>lay_of_the_land</comment>
        <translation>Разведка местности</translation>
    </message>
    <message>
        <source>In this land</source>
        <comment>lay_of_the_land</comment>
        <translation>В этих краях</translation>
    </message>
    <message>
        <source>Wildlife neither hunts nor flees you</source>
        <comment>lay_of_the_land</comment>
        <translation>Звери вас не трогают и не боятся</translation>
    </message>
    <message>
        <source>Leave the land</source>
        <comment>lay_of_the_land</comment>
        <translation>Покинуть эти края</translation>
    </message>
    <message>
        <source>The leader asks your advice</source>
        <comment>lay_of_the_land</comment>
        <translation>Проводник просит вашего совета</translation>
    </message>
    <message>
        <source>Hunter’s Mark</source>
        <comment>hunters_mark</comment>
        <translation>Метка охотника</translation>
    </message>
    <message>
        <source>Quarry</source>
        <comment>hunters_mark</comment>
        <translation>Добыча</translation>
    </message>
    <message>
        <source>Name a quarry</source>
        <comment>hunters_mark</comment>
        <translation>Назвать добычу</translation>
    </message>
    <message>
        <source>About the quarry: +1</source>
        <comment>hunters_mark</comment>
        <translation>О добыче: +1</translation>
    </message>
    <message>
        <source>First damage to the quarry: the maximum</source>
        <comment>hunters_mark</comment>
        <translation>Первый урон по добыче: наибольший</translation>
    </message>
    <message>
        <source>Natural Historian</source>
        <comment>natural_historian</comment>
        <translation>Натуралист</translation>
    </message>
    <message>
        <source>Peerless Wayfarer</source>
        <comment>peerless_wayfarer</comment>
        <translation>Несравненный странник</translation>
    </message>
    <message>
        <source>Lands and their benefits</source>
        <comment>peerless_wayfarer</comment>
        <translation>Края и их выгоды</translation>
    </message>
    <message>
        <source>Return to a known land</source>
        <comment>peerless_wayfarer</comment>
        <translation>Вернуться в знакомые края</translation>
    </message>
    <message>
        <source>You find a lead to an ally, an opportunity or a treasure.</source>
        <comment>peerless_wayfarer</comment>
        <translation>Вы узнаёте, где искать союзника, удобный случай или сокровище.</translation>
    </message>
    <message>
        <source>Take weeks: one more benefit</source>
        <comment>peerless_wayfarer</comment>
        <translation>Потратить недели: ещё одна выгода</translation>
    </message>
    <message>
        <source>The Wild Provides</source>
        <comment>the_wild_provides</comment>
        <translation>Природа прокормит</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>the_wild_provides</comment>
        <translation>Припасы</translation>
    </message>
    <message>
        <source>Medicine</source>
        <comment>the_wild_provides</comment>
        <translation>Лекарства</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>the_wild_provides</comment>
        <translation>Походное снаряжение</translation>
    </message>
    <message>
        <source>Collapsible shortbow, d6</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Складной короткий лук, d6</translation>
    </message>
    <message>
        <source>Whip, d4, which disarms</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Кнут, d4, обезоруживает</translation>
    </message>
    <message>
        <source>Thieves&apos; tools</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Воровские инструменты</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Походное снаряжение</translation>
    </message>
    <message>
        <source>Alchemical vials</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Алхимические склянки</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Припасы</translation>
    </message>
    <message>
        <source>Tricks of the Trade</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Секреты ремесла</translation>
    </message>
    <message>
        <source>Skills</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Навыки</translation>
    </message>
    <message>
        <source>pick pockets</source>
        <comment>tricks_of_the_trade</comment>
        <translation>шарить по карманам</translation>
    </message>
    <message>
        <source>open locks</source>
        <comment>tricks_of_the_trade</comment>
        <translation>вскрывать замки</translation>
    </message>
    <message>
        <source>find and remove traps</source>
        <comment>tricks_of_the_trade</comment>
        <translation>находить и обезвреживать ловушки</translation>
    </message>
    <message>
        <source>detect noises</source>
        <comment>tricks_of_the_trade</comment>
        <translation>различать шумы</translation>
    </message>
    <message>
        <source>hide in shadows</source>
        <comment>tricks_of_the_trade</comment>
        <translation>прятаться в тенях</translation>
    </message>
    <message>
        <source>identify weakness</source>
        <comment>tricks_of_the_trade</comment>
        <translation>находить слабости</translation>
    </message>
    <message>
        <source>employ and cure poison</source>
        <comment>tricks_of_the_trade</comment>
        <translation>применять яды и лечить от них</translation>
    </message>
    <message>
        <source>fit into tight spaces</source>
        <comment>tricks_of_the_trade</comment>
        <translation>пролезать в щели</translation>
    </message>
    <message>
        <source>climb walls</source>
        <comment>tricks_of_the_trade</comment>
        <translation>лазать по стенам</translation>
    </message>
    <message>
        <source>understand languages</source>
        <comment>tricks_of_the_trade</comment>
        <translation>понимать языки</translation>
    </message>
    <message>
        <source>forge documents</source>
        <comment>tricks_of_the_trade</comment>
        <translation>подделывать бумаги</translation>
    </message>
    <message>
        <source>Skills of your own</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Свои навыки</translation>
    </message>
    <message>
        <source>Dirty Deeds</source>
        <comment>dirty_deeds</comment>
        <translation>Грязные дела</translation>
    </message>
    <message>
        <source>Sneak Attack: the foe is flanked or distracted</source>
        <comment>dirty_deeds</comment>
        <translation>Подлый удар: враг отвлечён или обойдён с фланга</translation>
    </message>
    <message>
        <source>Always a Way Out</source>
        <comment>always_a_way_out</comment>
        <translation>Выход есть всегда</translation>
    </message>
    <message>
        <source>You and your allies get away.</source>
        <comment>always_a_way_out</comment>
        <translation>Вы с союзниками уходите.</translation>
    </message>
    <message>
        <source>You all get away, but the GM names what is left behind.</source>
        <comment>always_a_way_out</comment>
        <translation>Вы уходите, но ведущий говорит, что пришлось бросить.</translation>
    </message>
    <message>
        <source>Backstab</source>
        <comment>backstab</comment>
        <translation>Удар в спину</translation>
    </message>
    <message>
        <source>Deal your damage +d6</source>
        <comment>backstab</comment>
        <translation>Нанести свой урон +d6</translation>
    </message>
    <message>
        <source>Poisoncraft</source>
        <comment>poisoncraft</comment>
        <translation>Ядоварение</translation>
    </message>
    <message>
        <source>Against poison: advantage</source>
        <comment>poisoncraft</comment>
        <translation>Против яда: преимущество</translation>
    </message>
    <message>
        <source>Stalker in Shadows</source>
        <comment>stalker_in_shadows</comment>
        <translation>Крадущийся в тенях</translation>
    </message>
    <message>
        <source>Expert Treasure-hunter</source>
        <comment>expert_treasure_hunter</comment>
        <translation>Опытный кладоискатель</translation>
    </message>
    <message>
        <source>Also ask whether there are valuables here.</source>
        <comment>expert_treasure_hunter</comment>
        <translation>Спросите ещё, есть ли здесь ценности.</translation>
    </message>
    <message>
        <source>Going after the valuables: advantage</source>
        <comment>expert_treasure_hunter</comment>
        <translation>Вы добираетесь до ценностей: преимущество</translation>
    </message>
    <message>
        <source>Better Lucky Than Good</source>
        <comment>better_lucky_than_good</comment>
        <translation>Везение важнее умения</translation>
    </message>
    <message>
        <source>Luck</source>
        <comment>better_lucky_than_good</comment>
        <translation>Удача</translation>
    </message>
    <message>
        <source>Reroll one die</source>
        <comment>better_lucky_than_good</comment>
        <translation>Перебросить один кубик</translation>
    </message>
    <message>
        <source>Breaking &amp; Entering</source>
        <comment>breaking_and_entering</comment>
        <translation>Кража со взломом</translation>
    </message>
    <message>
        <source>The prize</source>
        <comment>breaking_and_entering</comment>
        <translation>Цель кражи</translation>
    </message>
    <message>
        <source>What is its strongest defense?</source>
        <comment>breaking_and_entering</comment>
        <translation>Что защищает её надёжнее всего?</translation>
    </message>
    <message>
        <source>What is the best way in or out?</source>
        <comment>breaking_and_entering</comment>
        <translation>Как лучше войти или выйти?</translation>
    </message>
    <message>
        <source>Who else is after it?</source>
        <comment>breaking_and_entering</comment>
        <translation>Кто ещё за ней охотится?</translation>
    </message>
    <message>
        <source>What have I overlooked?</source>
        <comment>breaking_and_entering</comment>
        <translation>Что я упускаю?</translation>
    </message>
    <message>
        <source>Quick on the Draw</source>
        <comment>quick_on_the_draw</comment>
        <translation>На опережение</translation>
    </message>
    <message>
        <source>Vanishing Act</source>
        <comment>vanishing_act</comment>
        <translation>Исчезновение</translation>
    </message>
    <message>
        <source>Vanish</source>
        <comment>vanishing_act</comment>
        <translation>Исчезнуть</translation>
    </message>
    <message>
        <source>Trouble comes back with you</source>
        <comment>vanishing_act</comment>
        <translation>Беда вернётся вместе с вами</translation>
    </message>
    <message>
        <source>You must risk, trick or steal first</source>
        <comment>vanishing_act</comment>
        <translation>Сперва придётся рискнуть, схитрить или украсть</translation>
    </message>
    <message>
        <source>You abandon something of worth</source>
        <comment>vanishing_act</comment>
        <translation>Вы бросаете что-то ценное</translation>
    </message>
    <message>
        <source>Mark a Condition</source>
        <comment>vanishing_act</comment>
        <translation>Отметить состояние</translation>
    </message>
    <message>
        <source>The One for the Job</source>
        <comment>the_one_for_the_job</comment>
        <translation>Нужный человек</translation>
    </message>
    <message>
        <source>Mask</source>
        <comment>the_one_for_the_job</comment>
        <translation>Маска</translation>
    </message>
    <message>
        <source>Put on a disguise</source>
        <comment>the_one_for_the_job</comment>
        <translation>Надеть личину</translation>
    </message>
    <message>
        <source>Pass scrutiny</source>
        <comment>the_one_for_the_job</comment>
        <translation>Выдержать проверку</translation>
    </message>
    <message>
        <source>The GM names someone who suspects you.</source>
        <comment>the_one_for_the_job</comment>
        <translation>Ведущий называет того, кто вас заподозрил.</translation>
    </message>
    <message>
        <source>You are found out.</source>
        <comment>the_one_for_the_job</comment>
        <translation>Вас разоблачили.</translation>
    </message>
    <message>
        <source>Hand Trick</source>
        <comment>hand_trick</comment>
        <translation>Ловкость рук</translation>
    </message>
    <message>
        <source>Maven Saboteur</source>
        <comment>maven_saboteur</comment>
        <translation>Мастер диверсий</translation>
    </message>
    <message>
        <source>Underworld Connections</source>
        <comment>underworld_connections</comment>
        <translation>Связи на дне</translation>
    </message>
    <message>
        <source>Deep in debt</source>
        <comment>underworld_connections</comment>
        <translation>По уши в долгах</translation>
    </message>
    <message>
        <source>Its holder is a stranger, or dislikes you</source>
        <comment>underworld_connections</comment>
        <translation>Владелец вас не знает или не любит</translation>
    </message>
    <message>
        <source>It puts you deep in debt</source>
        <comment>underworld_connections</comment>
        <translation>Вы влезаете в долги</translation>
    </message>
    <message>
        <source>You Know My Name</source>
        <comment>you_know_my_name</comment>
        <translation>Вы обо мне слышали</translation>
    </message>
    <message>
        <source>State two things that they have heard.</source>
        <comment>you_know_my_name</comment>
        <translation>Назовите два слуха, которые до него дошли.</translation>
    </message>
    <message>
        <source>State one thing that they have heard; the GM states another.</source>
        <comment>you_know_my_name</comment>
        <translation>Один слух называете вы, другой — ведущий.</translation>
    </message>
    <message>
        <source>Staff, d6</source>
        <comment>weave_the_arcane</comment>
        <translation>Посох, d6</translation>
    </message>
    <message>
        <source>Skull cap: +1 armor</source>
        <comment>weave_the_arcane</comment>
        <translation>Шапочка с самоцветами: +1 к броне</translation>
    </message>
    <message>
        <source>Grimoire: Prepares a School once per session</source>
        <comment>weave_the_arcane</comment>
        <translation>Гримуар: раз за сессию готовит школу</translation>
    </message>
    <message>
        <source>Bag of books</source>
        <comment>weave_the_arcane</comment>
        <translation>Сумка с книгами</translation>
    </message>
    <message>
        <source>Potion of healing</source>
        <comment>weave_the_arcane</comment>
        <translation>Зелье лечения</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>weave_the_arcane</comment>
        <translation>Походное снаряжение</translation>
    </message>
    <message>
        <source>Razor dagger, d4, piercing</source>
        <comment>weave_the_arcane</comment>
        <translation>Кинжал-бритва, d4, пробивающий</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>weave_the_arcane</comment>
        <translation>Припасы</translation>
    </message>
    <message>
        <source>Weave the Arcane</source>
        <comment>weave_the_arcane</comment>
        <translation>Сплести чары</translation>
    </message>
    <message>
        <source>Lose a Prepared School until camp</source>
        <comment>weave_the_arcane</comment>
        <translation>Потерять подготовленную школу до лагеря</translation>
    </message>
    <message>
        <source>Evocation Magic</source>
        <comment>evocation_magic</comment>
        <translation>Магия воплощения</translation>
    </message>
    <message>
        <source>Contingency</source>
        <comment>contingency</comment>
        <translation>На крайний случай</translation>
    </message>
    <message>
        <source>Trigger and effect</source>
        <comment>contingency</comment>
        <translation>Условие и действие</translation>
    </message>
    <message>
        <source>The trigger comes</source>
        <comment>contingency</comment>
        <translation>Условие наступило</translation>
    </message>
    <message>
        <source>Elemental Cloak</source>
        <comment>elemental_cloak</comment>
        <translation>Плащ стихий</translation>
    </message>
    <message>
        <source>Charges</source>
        <comment>elemental_cloak</comment>
        <translation>Заряды</translation>
    </message>
    <message>
        <source>Cloak</source>
        <comment>elemental_cloak</comment>
        <translation>Плащ</translation>
    </message>
    <message>
        <source>Ice: a foe’s damage has disadvantage</source>
        <comment>elemental_cloak</comment>
        <translation>Лёд: враг бросает урон по вам с помехой</translation>
    </message>
    <message>
        <source>Rock: +X armor</source>
        <comment>elemental_cloak</comment>
        <translation>Камень: +X к броне</translation>
    </message>
    <message>
        <source>Gale: move freely as far as near</source>
        <comment>elemental_cloak</comment>
        <translation>Вихрь: вы свободно переноситесь в место неподалёку</translation>
    </message>
    <message>
        <source>Weave a cloak</source>
        <comment>elemental_cloak</comment>
        <translation>Соткать плащ</translation>
    </message>
    <message>
        <source>Ride the gale</source>
        <comment>elemental_cloak</comment>
        <translation>Оседлать вихрь</translation>
    </message>
    <message>
        <source>Do the flames burn the foe?</source>
        <comment>elemental_cloak</comment>
        <translation>Пламя обжигает врага?</translation>
    </message>
    <message>
        <source>Instant Fireball!</source>
        <comment>instant_fireball</comment>
        <translation>Мгновенный огненный шар!</translation>
    </message>
    <message>
        <source>Power Weapon</source>
        <comment>power_weapon</comment>
        <translation>Оружие силы</translation>
    </message>
    <message>
        <source>Uses</source>
        <comment>power_weapon</comment>
        <translation>Применения</translation>
    </message>
    <message>
        <source>Illusion Magic</source>
        <comment>illusion_magic</comment>
        <translation>Магия иллюзий</translation>
    </message>
    <message>
        <source>Alter Perception</source>
        <comment>alter_perception</comment>
        <translation>Отвести глаза</translation>
    </message>
    <message>
        <source>Fool Me Once…</source>
        <comment>fool_me_once</comment>
        <translation>Обманешь раз…</translation>
    </message>
    <message>
        <source>Mirror Image</source>
        <comment>mirror_image</comment>
        <translation>Зеркальный образ</translation>
    </message>
    <message>
        <source>The Mirror Stares Back</source>
        <comment>the_mirror_stares_back</comment>
        <translation>Зеркало смотрит в ответ</translation>
    </message>
    <message>
        <source>Double</source>
        <comment>the_mirror_stares_back</comment>
        <translation>Двойник</translation>
    </message>
    <message>
        <source>Make a lasting double</source>
        <comment>the_mirror_stares_back</comment>
        <translation>Создать постоянного двойника</translation>
    </message>
    <message>
        <source>Necromantic Magic</source>
        <comment>necromantic_magic</comment>
        <translation>Магия смерти</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <comment>necromantic_magic</comment>
        <translation>Скелет</translation>
    </message>
    <message>
        <source>Rise and Serve</source>
        <comment>necromantic_magic</comment>
        <translation>Восстань и служи</translation>
    </message>
    <message>
        <source>A Ghost at the Feast</source>
        <comment>a_ghost_at_the_feast</comment>
        <translation>Призрак на пиру</translation>
    </message>
    <message>
        <source>Shade</source>
        <comment>a_ghost_at_the_feast</comment>
        <translation>Тень</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <comment>a_ghost_at_the_feast</comment>
        <translation>Скелет</translation>
    </message>
    <message>
        <source>Raise the soul</source>
        <comment>a_ghost_at_the_feast</comment>
        <translation>Поднять душу</translation>
    </message>
    <message>
        <source>Lifeforce Is a Resource</source>
        <comment>lifeforce_is_a_resource</comment>
        <translation>Жизнь — это ресурс</translation>
    </message>
    <message>
        <source>Take 1 piercing damage</source>
        <comment>lifeforce_is_a_resource</comment>
        <translation>Получить 1 пробивающий урон</translation>
    </message>
    <message>
        <source>Sanctum to Unlife</source>
        <comment>sanctum_to_unlife</comment>
        <translation>Святилище нежизни</translation>
    </message>
    <message>
        <source>The sanctum</source>
        <comment>sanctum_to_unlife</comment>
        <translation>Святилище</translation>
    </message>
    <message>
        <source>What dies there serves you</source>
        <comment>sanctum_to_unlife</comment>
        <translation>Умершие там служат вам</translation>
    </message>
    <message>
        <source>Holy damage there is halved</source>
        <comment>sanctum_to_unlife</comment>
        <translation>Святой урон там вдвое меньше</translation>
    </message>
    <message>
        <source>It is a font for darker rituals</source>
        <comment>sanctum_to_unlife</comment>
        <translation>Это источник силы для тёмных ритуалов</translation>
    </message>
    <message>
        <source>It draws followers</source>
        <comment>sanctum_to_unlife</comment>
        <translation>Оно влечёт последователей</translation>
    </message>
    <message>
        <source>It lasts until its heart is cleansed</source>
        <comment>sanctum_to_unlife</comment>
        <translation>Оно стоит, пока не очистят его сердце</translation>
    </message>
    <message>
        <source>Shed This Mortal Coil</source>
        <comment>shed_this_mortal_coil</comment>
        <translation>Сбросить бренную оболочку</translation>
    </message>
    <message>
        <source>The Phylactery is whole</source>
        <comment>shed_this_mortal_coil</comment>
        <translation>Филактерия цела</translation>
    </message>
    <message>
        <source>Make a new Phylactery</source>
        <comment>shed_this_mortal_coil</comment>
        <translation>Создать новую филактерию</translation>
    </message>
    <message>
        <source>Pure Necromancy: mag counts 1 lower</source>
        <comment>shed_this_mortal_coil</comment>
        <translation>Чистая Некромантия: мощь считается ниже на 1</translation>
    </message>
    <message>
        <source>Brass knuckles</source>
        <translation>Кастет</translation>
    </message>
    <message>
        <source>hand</source>
        <comment>tag</comment>
        <translation>вплотную</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Дубина</translation>
    </message>
    <message>
        <source>close</source>
        <comment>tag</comment>
        <translation>вблизи</translation>
    </message>
    <message>
        <source>thrown</source>
        <comment>tag</comment>
        <translation>метательное</translation>
    </message>
    <message>
        <source>ammo</source>
        <comment>tag</comment>
        <translation>боеприпасы</translation>
    </message>
    <message>
        <source>forceful</source>
        <comment>tag</comment>
        <translation>отбрасывает</translation>
    </message>
    <message>
        <source>two-handed</source>
        <comment>tag</comment>
        <translation>двуручное</translation>
    </message>
    <message>
        <source>Greatsword</source>
        <translation>Двуручный меч</translation>
    </message>
    <message>
        <source>Longspear</source>
        <translation>Длинное копьё</translation>
    </message>
    <message>
        <source>near</source>
        <comment>tag</comment>
        <translation>неподалёку</translation>
    </message>
    <message>
        <source>Halberd</source>
        <translation>Алебарда</translation>
    </message>
    <message>
        <source>Longsword</source>
        <translation>Длинный меч</translation>
    </message>
    <message>
        <source>Quarterstaff</source>
        <translation>Боевой посох</translation>
    </message>
    <message>
        <source>Scimitar</source>
        <translation>Скимитар</translation>
    </message>
    <message>
        <source>Shortspear</source>
        <translation>Короткое копьё</translation>
    </message>
    <message>
        <source>Sword cane</source>
        <translation>Трость-шпага</translation>
    </message>
    <message>
        <source>concealed</source>
        <comment>tag</comment>
        <translation>потайное</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>Кнут</translation>
    </message>
    <message>
        <source>Arbalest</source>
        <translation>Тяжёлый арбалет</translation>
    </message>
    <message>
        <source>far</source>
        <comment>tag</comment>
        <translation>вдали</translation>
    </message>
    <message>
        <source>reload</source>
        <comment>tag</comment>
        <translation>перезарядка</translation>
    </message>
    <message>
        <source>Hand crossbow</source>
        <translation>Ручной арбалет</translation>
    </message>
    <message>
        <source>Javelin</source>
        <translation>Дротик</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Сеть</translation>
    </message>
    <message>
        <source>Shortbow</source>
        <translation>Короткий лук</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Праща</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>Рогатка</translation>
    </message>
    <message>
        <source>Dual hammers</source>
        <translation>Парные молоты</translation>
    </message>
    <message>
        <source>Noble’s crossbow</source>
        <translation>Дворянский арбалет</translation>
    </message>
    <message>
        <source>Decorated long sword</source>
        <translation>Украшенный длинный меч</translation>
    </message>
    <message>
        <source>Consecrated mace</source>
        <translation>Освящённая булава</translation>
    </message>
    <message>
        <source>Flowering staff</source>
        <translation>Цветущий посох</translation>
    </message>
    <message>
        <source>Intimidating greataxe</source>
        <translation>Грозная секира</translation>
    </message>
    <message>
        <source>Twin shortswords</source>
        <translation>Парные короткие мечи</translation>
    </message>
    <message>
        <source>Warhammer</source>
        <translation>Боевой молот</translation>
    </message>
    <message>
        <source>Dual scimitars</source>
        <translation>Парные скимитары</translation>
    </message>
    <message>
        <source>Composite bow</source>
        <translation>Составной лук</translation>
    </message>
    <message>
        <source>Collapsible shortbow</source>
        <translation>Складной короткий лук</translation>
    </message>
    <message>
        <source>Hidden daggers</source>
        <translation>Потайные кинжалы</translation>
    </message>
    <message>
        <source>Razor dagger</source>
        <translation>Кинжал-бритва</translation>
    </message>
    <message>
        <source>reach</source>
        <comment>tag</comment>
        <translation>длинное</translation>
    </message>
    <message>
        <source>Alchemical vials</source>
        <translation>Алхимические склянки</translation>
    </message>
    <message>
        <source>Artistic samples</source>
        <translation>Образцы искусства</translation>
    </message>
    <message>
        <source>Fishing rod</source>
        <translation>Удочка</translation>
    </message>
    <message>
        <source>Hearty feast</source>
        <translation>Сытный пир</translation>
    </message>
    <message>
        <source>Holy water vials</source>
        <translation>Склянки святой воды</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Лекарства</translation>
    </message>
    <message>
        <source>Pious supplies</source>
        <translation>Обрядовая утварь</translation>
    </message>
    <message>
        <source>Poisoner’s kit</source>
        <translation>Набор отравителя</translation>
    </message>
    <message>
        <source>Potion of healing</source>
        <translation>Зелье лечения</translation>
    </message>
    <message>
        <source>Spellbook</source>
        <translation>Книга заклинаний</translation>
    </message>
    <message>
        <source>Delicate grimoire</source>
        <translation>Ветхий гримуар</translation>
    </message>
    <message>
        <source>Thieves&apos; tools</source>
        <translation>Воровские инструменты</translation>
    </message>
    <message>
        <source>Trap kit</source>
        <translation>Набор ловушек</translation>
    </message>
    <message>
        <source>Bejeweled skull cap</source>
        <translation>Шапочка с самоцветами</translation>
    </message>
    <message>
        <source>Net: a throw</source>
        <translation>Сеть: бросок</translation>
    </message>
    <message>
        <source>The staff’s blossoms</source>
        <translation>Цветы посоха</translation>
    </message>
    <message>
        <source>Potion of speed</source>
        <translation>Зелье скорости</translation>
    </message>
    <message>
        <source>Potion of heroism</source>
        <translation>Зелье доблести</translation>
    </message>
    <message>
        <source>Potion of growth</source>
        <translation>Зелье роста</translation>
    </message>
    <message>
        <source>Potion of diminution</source>
        <translation>Зелье уменьшения</translation>
    </message>
    <message>
        <source>Restorative ointment</source>
        <translation>Целебная мазь</translation>
    </message>
    <message>
        <source>Vicious weapon</source>
        <translation>Свирепое оружие</translation>
    </message>
    <message>
        <source>Light armor</source>
        <translation>Лёгкий доспех</translation>
    </message>
    <message>
        <source>Medium armor</source>
        <translation>Средний доспех</translation>
    </message>
    <message>
        <source>Heavy armor</source>
        <translation>Тяжёлый доспех</translation>
    </message>
    <message>
        <source>Artistic samples</source>
        <comment>artistic_samples</comment>
        <translation>Образцы искусства</translation>
    </message>
    <message>
        <source>Give a sample: advantage</source>
        <comment>artistic_samples</comment>
        <translation>Подарить образец: преимущество</translation>
    </message>
    <message>
        <source>Bag of books</source>
        <comment>books</comment>
        <translation>Сумка с книгами</translation>
    </message>
    <message>
        <source>Find the book in your bag: +1</source>
        <comment>books</comment>
        <translation>Найти книгу в сумке: +1</translation>
    </message>
    <message>
        <source>Fishing rod</source>
        <comment>fishing_rod</comment>
        <translation>Удочка</translation>
    </message>
    <message>
        <source>Fishing together: add WIS</source>
        <comment>fishing_rod</comment>
        <translation>На рыбалке: прибавить МДР</translation>
    </message>
    <message>
        <source>Fishing together: add CHA</source>
        <comment>fishing_rod</comment>
        <translation>На рыбалке: прибавить ХАР</translation>
    </message>
    <message>
        <source>Hearty feast</source>
        <comment>hearty_feast</comment>
        <translation>Сытный пир</translation>
    </message>
    <message>
        <source>Medicine</source>
        <comment>medicine</comment>
        <translation>Лекарства</translation>
    </message>
    <message>
        <source>Double someone’s next healing</source>
        <comment>medicine</comment>
        <translation>Удвоить чьё-то следующее лечение</translation>
    </message>
    <message>
        <source>Cure a mild poison or disease</source>
        <comment>medicine</comment>
        <translation>Излечить лёгкую болезнь или отравление</translation>
    </message>
    <message>
        <source>The next healing is doubled</source>
        <comment>medicine</comment>
        <translation>Следующее лечение удвоено</translation>
    </message>
    <message>
        <source>Medicine</source>
        <comment>cleric_medicine</comment>
        <translation>Лекарства</translation>
    </message>
    <message>
        <source>Double someone’s next healing</source>
        <comment>cleric_medicine</comment>
        <translation>Удвоить чьё-то следующее лечение</translation>
    </message>
    <message>
        <source>Cure a mild poison or disease</source>
        <comment>cleric_medicine</comment>
        <translation>Излечить лёгкую болезнь или отравление</translation>
    </message>
    <message>
        <source>Someone clears a Condition</source>
        <comment>cleric_medicine</comment>
        <translation>Кто-то снимает состояние</translation>
    </message>
    <message>
        <source>The next healing is doubled</source>
        <comment>cleric_medicine</comment>
        <translation>Следующее лечение удвоено</translation>
    </message>
    <message>
        <source>Poisoner’s kit</source>
        <comment>poisoners_kit</comment>
        <translation>Набор отравителя</translation>
    </message>
    <message>
        <source>It works by touch</source>
        <comment>poisoners_kit</comment>
        <translation>Действует при касании</translation>
    </message>
    <message>
        <source>The GM adds no twist</source>
        <comment>poisoners_kit</comment>
        <translation>Ведущий не добавляет подвоха</translation>
    </message>
    <message>
        <source>It can’t be detected</source>
        <comment>poisoners_kit</comment>
        <translation>Его нельзя обнаружить</translation>
    </message>
    <message>
        <source>The kit regains a use</source>
        <comment>poisoners_kit</comment>
        <translation>Применение не тратится</translation>
    </message>
    <message>
        <source>Potion of healing</source>
        <comment>potion_of_healing</comment>
        <translation>Зелье лечения</translation>
    </message>
    <message>
        <source>Clear a locked Condition</source>
        <comment>potion_of_healing</comment>
        <translation>Снять укоренённое состояние</translation>
    </message>
    <message>
        <source>Provisions</source>
        <comment>provisions</comment>
        <translation>Припасы</translation>
    </message>
    <message>
        <source>Share a meal: one no counts as yes</source>
        <comment>provisions</comment>
        <translation>Разделить трапезу: одно «нет» считается за «да»</translation>
    </message>
    <message>
        <source>Spellbook</source>
        <comment>spellbook</comment>
        <translation>Книга заклинаний</translation>
    </message>
    <message>
        <source>Delicate grimoire</source>
        <comment>grimoire</comment>
        <translation>Ветхий гримуар</translation>
    </message>
    <message>
        <source>Thieves&apos; tools</source>
        <comment>thieves_tools</comment>
        <translation>Воровские инструменты</translation>
    </message>
    <message>
        <source>Trap kit</source>
        <comment>trap_kit</comment>
        <translation>Набор ловушек</translation>
    </message>
    <message>
        <source>Set a trap</source>
        <comment>trap_kit</comment>
        <translation>Поставить ловушку</translation>
    </message>
    <message>
        <source>Traps set</source>
        <comment>trap_kit</comment>
        <translation>Поставлено</translation>
    </message>
    <message>
        <source>Bejeweled skull cap</source>
        <comment>skull_cap</comment>
        <translation>Шапочка с самоцветами</translation>
    </message>
    <message>
        <source>The staff’s blossoms</source>
        <comment>staff_blossoms</comment>
        <translation>Цветы посоха</translation>
    </message>
    <message>
        <source>Potion of speed</source>
        <comment>potion_of_speed</comment>
        <translation>Зелье скорости</translation>
    </message>
    <message>
        <source>Hasted</source>
        <comment>potion_of_speed</comment>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>Potion of heroism</source>
        <comment>potion_of_heroism</comment>
        <translation>Зелье доблести</translation>
    </message>
    <message>
        <source>Heroism: a bonus to the roll</source>
        <comment>potion_of_heroism</comment>
        <translation>Доблесть: прибавка к броску</translation>
    </message>
    <message>
        <source>Heroism: +d4 damage</source>
        <comment>potion_of_heroism</comment>
        <translation>Доблесть: +d4 к урону</translation>
    </message>
    <message>
        <source>Heroism: advantage</source>
        <comment>potion_of_heroism</comment>
        <translation>Доблесть: преимущество</translation>
    </message>
    <message>
        <source>Potion of growth</source>
        <comment>potion_of_growth</comment>
        <translation>Зелье роста</translation>
    </message>
    <message>
        <source>Huge</source>
        <comment>potion_of_growth</comment>
        <translation>Огромный рост</translation>
    </message>
    <message>
        <source>Potion of diminution</source>
        <comment>potion_of_diminution</comment>
        <translation>Зелье уменьшения</translation>
    </message>
    <message>
        <source>Tiny</source>
        <comment>potion_of_diminution</comment>
        <translation>Крошечный рост</translation>
    </message>
    <message>
        <source>Restorative ointment</source>
        <comment>restorative_ointment</comment>
        <translation>Целебная мазь</translation>
    </message>
    <message>
        <source>Vicious weapon</source>
        <comment>vicious_weapon</comment>
        <translation>Свирепое оружие</translation>
    </message>
    <message>
        <source>Holy weapon</source>
        <comment>holy</comment>
        <translation>Святое оружие</translation>
    </message>
    <message>
        <source>An enemy of the deity: advantage on damage</source>
        <comment>holy</comment>
        <translation>Враг божества: урон с преимуществом</translation>
    </message>
    <message>
        <source>Whip</source>
        <comment>whip</comment>
        <translation>Кнут</translation>
    </message>
    <message>
        <source>Disarm them, or catch a limb</source>
        <comment>whip</comment>
        <translation>Обезоружить или захлестнуть</translation>
    </message>
    <message>
        <source>Amnesia</source>
        <comment>struggle_amnesia</comment>
        <translation>Потеря памяти</translation>
    </message>
    <message>
        <source>Memories</source>
        <comment>struggle_amnesia</comment>
        <translation>Воспоминания</translation>
    </message>
    <message>
        <source>Betrayed</source>
        <comment>struggle_betrayed</comment>
        <translation>Жертва предательства</translation>
    </message>
    <message>
        <source>Caretaker</source>
        <comment>struggle_caretaker</comment>
        <translation>Опекун</translation>
    </message>
    <message>
        <source>Coward</source>
        <comment>struggle_coward</comment>
        <translation>Трус</translation>
    </message>
    <message>
        <source>Fleeing or hiding: advantage and 1 XP</source>
        <comment>struggle_coward</comment>
        <translation>Бежать или прятаться: преимущество и 1 опыт</translation>
    </message>
    <message>
        <source>Dark Whisperer</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>Тёмный шёпот</translation>
    </message>
    <message>
        <source>Whispers</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>Шёпот</translation>
    </message>
    <message>
        <source>Heed the voice: advantage</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>Послушать голос: преимущество</translation>
    </message>
    <message>
        <source>You hold out.</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>Вы выстояли.</translation>
    </message>
    <message>
        <source>Disillusioned</source>
        <comment>struggle_disillusioned</comment>
        <translation>Разочарованный</translation>
    </message>
    <message>
        <source>Against deceit: advantage</source>
        <comment>struggle_disillusioned</comment>
        <translation>Против обмана: преимущество</translation>
    </message>
    <message>
        <source>Ask one more question.</source>
        <comment>struggle_disillusioned</comment>
        <translation>Задайте ещё один вопрос.</translation>
    </message>
    <message>
        <source>Doomed</source>
        <comment>struggle_doomed</comment>
        <translation>Обречённый</translation>
    </message>
    <message>
        <source>Doom</source>
        <comment>struggle_doomed</comment>
        <translation>Рок</translation>
    </message>
    <message>
        <source>Emotionally Scarred</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Душевные шрамы</translation>
    </message>
    <message>
        <source>Instinct</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Инстинкт</translation>
    </message>
    <message>
        <source>Folk Hero</source>
        <comment>struggle_folk_hero</comment>
        <translation>Народный герой</translation>
    </message>
    <message>
        <source>Defending commoners: an ally clears a Condition</source>
        <comment>struggle_folk_hero</comment>
        <translation>Защищая простой люд: союзник снимает состояние</translation>
    </message>
    <message>
        <source>Forbidden Romance</source>
        <comment>struggle_forbidden_romance</comment>
        <translation>Запретная любовь</translation>
    </message>
    <message>
        <source>Hunted</source>
        <comment>struggle_hunted</comment>
        <translation>Преследуемый</translation>
    </message>
    <message>
        <source>Heat</source>
        <comment>struggle_hunted</comment>
        <translation>Розыск</translation>
    </message>
    <message>
        <source>Indebted</source>
        <comment>struggle_indebted</comment>
        <translation>Должник</translation>
    </message>
    <message>
        <source>Debt</source>
        <comment>struggle_indebted</comment>
        <translation>Долг</translation>
    </message>
    <message>
        <source>The creditor is satisfied</source>
        <comment>struggle_indebted</comment>
        <translation>Заимодавец доволен</translation>
    </message>
    <message>
        <source>You are left in peace.</source>
        <comment>struggle_indebted</comment>
        <translation>Вас не трогают.</translation>
    </message>
    <message>
        <source>Innocent</source>
        <comment>struggle_innocent</comment>
        <translation>Наивный</translation>
    </message>
    <message>
        <source>Loner</source>
        <comment>struggle_loner</comment>
        <translation>Одиночка</translation>
    </message>
    <message>
        <source>Lost Heritage</source>
        <comment>struggle_lost_heritage</comment>
        <translation>Утраченное наследие</translation>
    </message>
    <message>
        <source>On your people’s trail: advantage</source>
        <comment>struggle_lost_heritage</comment>
        <translation>По следу своего народа: преимущество</translation>
    </message>
    <message>
        <source>Ominous Dreams</source>
        <comment>struggle_ominous_dreams</comment>
        <translation>Зловещие сны</translation>
    </message>
    <message>
        <source>Wyrd</source>
        <comment>struggle_ominous_dreams</comment>
        <translation>Предвидение</translation>
    </message>
    <message>
        <source>Reroll a die</source>
        <comment>struggle_ominous_dreams</comment>
        <translation>Перебросить кубик</translation>
    </message>
    <message>
        <source>Pariah</source>
        <comment>struggle_pariah</comment>
        <translation>Изгой</translation>
    </message>
    <message>
        <source>They fear you: advantage</source>
        <comment>struggle_pariah</comment>
        <translation>Вас боятся: преимущество</translation>
    </message>
    <message>
        <source>They don’t fear you: disadvantage</source>
        <comment>struggle_pariah</comment>
        <translation>Вас не боятся: помеха</translation>
    </message>
    <message>
        <source>Reformed</source>
        <comment>struggle_reformed</comment>
        <translation>Раскаявшийся</translation>
    </message>
    <message>
        <source>Guilt</source>
        <comment>struggle_reformed</comment>
        <translation>Вина</translation>
    </message>
    <message>
        <source>A selfish act: advantage</source>
        <comment>struggle_reformed</comment>
        <translation>Корыстный поступок: преимущество</translation>
    </message>
    <message>
        <source>Someone from your past: add Guilt to damage</source>
        <comment>struggle_reformed</comment>
        <translation>Человек из прошлого: прибавить Вину к урону</translation>
    </message>
    <message>
        <source>Renowned</source>
        <comment>struggle_renowned</comment>
        <translation>Прославленный</translation>
    </message>
    <message>
        <source>Fame</source>
        <comment>struggle_renowned</comment>
        <translation>Слава</translation>
    </message>
    <message>
        <source>Did you live up to your tale?</source>
        <comment>struggle_renowned</comment>
        <translation>Вы были достойны молвы?</translation>
    </message>
    <message>
        <source>Secret Identity</source>
        <comment>struggle_secret_identity</comment>
        <translation>Тайная личность</translation>
    </message>
    <message>
        <source>Boxes</source>
        <comment>struggle_secret_identity</comment>
        <translation>Отметки</translation>
    </message>
    <message>
        <source>A Threat advances</source>
        <comment>struggle_secret_identity</comment>
        <translation>Угроза продвигается</translation>
    </message>
    <message>
        <source>Your enemies hear of you</source>
        <comment>struggle_secret_identity</comment>
        <translation>О вас слышат враги</translation>
    </message>
    <message>
        <source>Treasure Obsession</source>
        <comment>struggle_treasure_obsession</comment>
        <translation>Одержимость кладом</translation>
    </message>
    <message>
        <source>Leads</source>
        <comment>struggle_treasure_obsession</comment>
        <translation>Зацепки</translation>
    </message>
    <message>
        <source>Ask about the treasure</source>
        <comment>struggle_treasure_obsession</comment>
        <translation>Спросить о кладе</translation>
    </message>
    <message>
        <source>Vengeful</source>
        <comment>struggle_vengeful</comment>
        <translation>Мститель</translation>
    </message>
    <message>
        <source>Archenemy</source>
        <comment>struggle_vengeful</comment>
        <translation>Заклятый враг</translation>
    </message>
    <message>
        <source>On the hunt: stay at 1 HP</source>
        <comment>struggle_vengeful</comment>
        <translation>На пути мести: остаться с 1 ОЗ</translation>
    </message>
    <message>
        <source>Struggles</source>
        <translation>Бремя</translation>
    </message>
    <message>
        <source>You begin with your class&apos;s Starting Move. A Path gives its own, and opens four advanced Moves.</source>
        <translation>Вы начинаете с начальным ходом класса. Путь даёт свой начальный ход и открывает четыре продвинутых.</translation>
    </message>
    <message>
        <source>What always applies is ticked in each roll that it touches. Untick it to leave it out, this once.</source>
        <translation>То, что действует всегда, отмечено в каждом броске, которого касается. Снимите отметку, чтобы на этот раз обойтись без него.</translation>
    </message>
    <message>
        <source>A fight begins and ends when the table says so, and ends with the Scene at the latest.</source>
        <translation>Бой начинается и кончается по слову игроков, но не позже конца сцены.</translation>
    </message>
    <message>
        <source>NPCs</source>
        <translation>НИП</translation>
    </message>
    <message>
        <source>An NPC&apos;s HP and damage come from how they fight and their size, and their armor from their best defense.</source>
        <translation>ОЗ и урон НИП зависят от того, как он сражается, и от размера, а броня — от лучшей защиты.</translation>
    </message>
    <message>
        <source>When the GM marks an NPC&apos;s Condition, its Escalation happens. At 0 HP, or with all marked, they are defeated.</source>
        <translation>Когда ведущий отмечает состояние НИП, наступает обострение. При 0 ОЗ или когда отмечены все состояния, НИП побеждён.</translation>
    </message>
    <message>
        <source>An NPC with no Conditions is defeated only by damage.</source>
        <translation>НИП без состояний побеждают только уроном.</translation>
    </message>
    <message>
        <source>What costs less than your Wealth is free, what costs the same takes 1 Treasure, and dearer things are out of reach.</source>
        <translation>Что дешевле вашего достатка, то даром; что ему равно, стоит 1 сокровище; что дороже, то не по карману.</translation>
    </message>
    <message>
        <source>A Threat is trouble that the GM grows behind the scenes. It has a name, something that it wants, and developments on the way there, any of which may be skipped.</source>
        <translation>Угроза — это беда, которую ведущий растит за кулисами. У неё есть название, цель и этапы на пути к ней; любой этап можно пропустить.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>без ограничений</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Как часто</translation>
    </message>
    <message>
        <source>A pool that it keeps</source>
        <translation>Его счётчик</translation>
    </message>
    <message>
        <source>Its boxes</source>
        <translation>Число делений</translation>
    </message>
    <message>
        <source>It can help with</source>
        <translation>Помогает ходу</translation>
    </message>
    <message>
        <source>By giving</source>
        <translation>Тем, что даёт</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>Закончить бой</translation>
    </message>
    <message>
        <source>Begin a fight</source>
        <translation>Начать бой</translation>
    </message>
    <message>
        <source>Shop…</source>
        <translation>Купить…</translation>
    </message>
    <message>
        <source>Sell…</source>
        <translation>Продать…</translation>
    </message>
    <message>
        <source>Add an ally…</source>
        <translation>Добавить союзника…</translation>
    </message>
    <message>
        <source>Moves from elsewhere…</source>
        <translation>Ходы со стороны…</translation>
    </message>
    <message>
        <source>Reed, an otter</source>
        <translation>Камыш, выдра</translation>
    </message>
    <message>
        <source>Ballads</source>
        <translation>Баллады</translation>
    </message>
    <message>
        <source>Proven {number}</source>
        <translation>Проверенное {number}</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перезарядить</translation>
    </message>
    <message>
        <source>Critical damage</source>
        <translation>Критический урон</translation>
    </message>
    <message>
        <source>Next Turn</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>First aid</source>
        <translation>Первая помощь</translation>
    </message>
    <message>
        <source>Cast a power</source>
        <translation>Применить силу</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Психосилы</translation>
    </message>
    <message>
        <source>Buy an advance</source>
        <translation>Купить улучшение</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>строка&#xa0;{number}</translation>
    </message>
    <message>
        <source>melee</source>
        <translation>рукопашное</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>ударный</translation>
    </message>
    <message>
        <source>rending</source>
        <translation>режущий</translation>
    </message>
    <message>
        <source>explosive</source>
        <translation>взрывной</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>энергетический</translation>
    </message>
    <message>
        <source>chemical</source>
        <translation>химический</translation>
    </message>
    <message>
        <source>head</source>
        <translation>голова</translation>
    </message>
    <message>
        <source>right arm</source>
        <translation>правая рука</translation>
    </message>
    <message>
        <source>left arm</source>
        <translation>левая рука</translation>
    </message>
    <message>
        <source>torso</source>
        <translation>торс</translation>
    </message>
    <message>
        <source>right leg</source>
        <translation>правая нога</translation>
    </message>
    <message>
        <source>left leg</source>
        <translation>левая нога</translation>
    </message>
    <message>
        <source>arm</source>
        <translation>рука</translation>
    </message>
    <message>
        <source>leg</source>
        <translation>нога</translation>
    </message>
    <message>
        <source>Standard attack</source>
        <translation>Обычная атака</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Натиск</translation>
    </message>
    <message>
        <source>All out</source>
        <translation>Полная Атака</translation>
    </message>
    <message>
        <source>Careful attack</source>
        <translation>Осторожная атака</translation>
    </message>
    <message>
        <source>Single shot</source>
        <translation>Одиночный выстрел</translation>
    </message>
    <message>
        <source>Short burst</source>
        <translation>Короткая очередь</translation>
    </message>
    <message>
        <source>Long burst</source>
        <translation>Длинная очередь</translation>
    </message>
    <message>
        <source>point blank</source>
        <translation>в упор</translation>
    </message>
    <message>
        <source>short range</source>
        <translation>короткая дистанция</translation>
    </message>
    <message>
        <source>normal range</source>
        <translation>обычная дистанция</translation>
    </message>
    <message>
        <source>long range</source>
        <translation>дальняя дистанция</translation>
    </message>
    <message>
        <source>extreme range</source>
        <translation>предельная дистанция</translation>
    </message>
    <message>
        <source>aiming</source>
        <translation>прицеливание</translation>
    </message>
    <message>
        <source>dim light</source>
        <translation>полумрак</translation>
    </message>
    <message>
        <source>smoke</source>
        <translation>дым</translation>
    </message>
    <message>
        <source>darkness</source>
        <translation>темнота</translation>
    </message>
    <message>
        <source>attacker blind</source>
        <translation>атакующий ослеплён</translation>
    </message>
    <message>
        <source>target prone or running</source>
        <translation>цель лежит или бежит</translation>
    </message>
    <message>
        <source>target stunned</source>
        <translation>цель оглушена</translation>
    </message>
    <message>
        <source>target surprised</source>
        <translation>цель застигнута врасплох</translation>
    </message>
    <message>
        <source>two to one</source>
        <translation>двое на одного</translation>
    </message>
    <message>
        <source>three to one</source>
        <translation>трое на одного</translation>
    </message>
    <message>
        <source>higher ground</source>
        <translation>возвышенность</translation>
    </message>
    <message>
        <source>attacker pinned</source>
        <translation>атакующий подавлен</translation>
    </message>
    <message>
        <source>shooting into melee</source>
        <translation>стрельба в рукопашную</translation>
    </message>
    <message>
        <source>A rate of fire is written like S/3/10, with a dash for a missing mode.</source>
        <translation>Скорострельность записывается как S/3/10; вместо режима, которого нет, ставится прочерк.</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Слепота</translation>
    </message>
    <message>
        <source>Surprised</source>
        <translation>Врасплох</translation>
    </message>
    <message>
        <source>Put out the fire</source>
        <translation>Сбить пламя</translation>
    </message>
    <message>
        <source>Stop the bleeding</source>
        <translation>Остановить кровь</translation>
    </message>
    <message>
        <source>Roll on Phenomena</source>
        <translation>Бросить на Феномены</translation>
    </message>
    <message>
        <source>Reaction used</source>
        <translation>Реакция потрачена</translation>
    </message>
    <message>
        <source>full action</source>
        <translation>полное действие</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Circumstances</source>
        <translation>Обстоятельства</translation>
    </message>
    <message>
        <source>{weapon} has no such mode.</source>
        <translation>{weapon}: такого режима нет.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n round(s); loaded: {number}.</source>
        <translation>
            <numerusform>Нужен %n патрон; заряжено: {number}.</numerusform>
            <numerusform>Нужно %n патрона; заряжено: {number}.</numerusform>
            <numerusform>Нужно %n патронов; заряжено: {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{weapon} is jammed.</source>
        <translation>{weapon}: заклинило.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Дистанция</translation>
    </message>
    <message>
        <source>Called shot</source>
        <translation>Прицельная атака</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Укрытие</translation>
    </message>
    <message>
        <source>Put the degrees in place of a lower damage die</source>
        <translation>Заменить меньший кубик урона числом Успехов</translation>
    </message>
    <message>
        <source>Take the blow</source>
        <translation>Принять удар</translation>
    </message>
    <message>
        <source>{name}: defence</source>
        <translation>{name}: защита</translation>
    </message>
    <message>
        <source>with a reroll {percent}%</source>
        <translation>с перебросом {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>{weapon} is ready.</source>
        <translation>{weapon}: перезарядка не нужна.</translation>
    </message>
    <message>
        <source>Half the rating, and never Phenomena.</source>
        <translation>Половина рейтинга, зато без Феноменов.</translation>
    </message>
    <message>
        <source>Phenomena on a success with equal digits, and on 99.</source>
        <translation>Феномены — при успехе с дублем и на 99.</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Усиленный</translation>
    </message>
    <message>
        <source>A higher rating, and always Phenomena.</source>
        <translation>Рейтинг выше, но Феномены неизбежны.</translation>
    </message>
    <message>
        <source>{name} has no Psy Rating to cast with.</source>
        <translation>{name}: свободного пси-рейтинга нет.</translation>
    </message>
    <message>
        <source>Phenomena {percent}%</source>
        <translation>Феномены {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Психосила</translation>
    </message>
    <message>
        <source>unreliable</source>
        <comment>weapon</comment>
        <translation>ненадёжное</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>обычное</translation>
    </message>
    <message>
        <source>reliable</source>
        <translation>надёжное</translation>
    </message>
    <message>
        <source>Magic, experience and Infamy</source>
        <translation>Магия, опыт и Бесчестье</translation>
    </message>
    <message>
        <source>Armor by location</source>
        <translation>Броня по частям тела</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Природа</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Стрельба</translation>
    </message>
    <message>
        <source>Qualities</source>
        <translation>Качества</translation>
    </message>
    <message>
        <source>Kind</source>
        <comment>of weapon</comment>
        <translation>Вид</translation>
    </message>
    <message>
        <source>either</source>
        <translation>любое</translation>
    </message>
    <message>
        <source>Damage type</source>
        <translation>Тип урона</translation>
    </message>
    <message>
        <source>Rate of fire</source>
        <translation>Скорострельность</translation>
    </message>
    <message>
        <source>Magazine</source>
        <translation>Магазин</translation>
    </message>
    <message>
        <source>0 if rounds aren&apos;t counted</source>
        <translation>0, если патроны не считаются</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Заряжено</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Баланс</translation>
    </message>
    <message>
        <source>allied</source>
        <translation>дружественная</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>нейтральная</translation>
    </message>
    <message>
        <source>hostile</source>
        <translation>враждебная</translation>
    </message>
    <message>
        <source>Experience for each d100 character</source>
        <translation>Опыт каждому персонажу d100</translation>
    </message>
    <message>
        <source>Usually 100 to 1,000</source>
        <translation>Обычно от 100 до 1000</translation>
    </message>
    <message>
        <source>It has no further step.</source>
        <translation>Выше поднимать некуда.</translation>
    </message>
    <message>
        <source>The talent&apos;s tier</source>
        <translation>Ранг таланта</translation>
    </message>
    <message>
        <source>Aptitude</source>
        <translation>Склонность</translation>
    </message>
    <message>
        <source>Unspent: {number}</source>
        <translation>Не потрачено: {number}</translation>
    </message>
    <message>
        <source>Choose one Characteristic, Skill or talent.</source>
        <translation>Выберите что-то одно: характеристику, навык или талант.</translation>
    </message>
    <message>
        <source>It costs {cost} experience; unspent: {number}.</source>
        <translation>Цена в опыте: {cost}; не потрачено: {number}.</translation>
    </message>
    <message>
        <source>Nobody has an untreated injury.</source>
        <translation>Необработанных ран ни у кого нет.</translation>
    </message>
    <message>
        <source>{name}: leave out</source>
        <translation>{name}: не учитывать</translation>
    </message>
    <message>
        <source>Damage to a Characteristic</source>
        <translation>Урон характеристике</translation>
    </message>
    <message>
        <source>Test Toughness</source>
        <translation>Тест Стойкости</translation>
    </message>
    <message>
        <source>Assistants</source>
        <translation>Помощники</translation>
    </message>
    <message>
        <source>+10 each, and a degree each on a success</source>
        <translation>По +10 за каждого, а при успехе — по Успеху</translation>
    </message>
    <message>
        <source>That test has had its result, so it is too late to reroll.</source>
        <translation>Этот тест уже сыграл, перебрасывать поздно.</translation>
    </message>
    <message>
        <source>For how many rounds</source>
        <translation>На сколько раундов</translation>
    </message>
    <message>
        <source>0 if it lasts until it is ended</source>
        <translation>0, если длится, пока не снимут</translation>
    </message>
    <message>
        <source>End: {status}</source>
        <translation>Снять: {status}</translation>
    </message>
    <message>
        <source>Try to end: {status}</source>
        <translation>Попытаться снять: {status}</translation>
    </message>
    <message>
        <source>Roll initiative first.</source>
        <translation>Сначала бросьте инициативу.</translation>
    </message>
    <message>
        <source>If only the loser is Unnatural in what was tested, the scores count as level.</source>
        <translation>Если проверяемая характеристика Сверхъестественная только у проигравшего, результаты считаются равными.</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Атаки</translation>
    </message>
    <message>
        <source>An attack tests WS in melee, and BS at range. Its one reroll comes before the defence and the damage.</source>
        <translation>Атака — это тест WS в рукопашной и BS при стрельбе. Её единственный переброс делается до защиты и урона.</translation>
    </message>
    <message>
        <source>A short burst hits once for every two degrees, rounded up, and a long one once for each, up to its rate.</source>
        <translation>Короткая очередь даёт попадание за каждые два Успеха с округлением вверх, длинная — за каждый, но не больше скорострельности.</translation>
    </message>
    <message>
        <source>The roll&apos;s digits, swapped, say where the first two hits land. The rest hit the torso.</source>
        <translation>Переставленные цифры броска показывают, куда пришлись первые два попадания. Остальные идут в торс.</translation>
    </message>
    <message>
        <source>Each degree of a Dodge or Parry turns one hit aside. Against a critical roll it is at −30.</source>
        <translation>Каждый Успех Уклонения или Парирования отводит одно попадание. Против критического броска тест идёт с −30.</translation>
    </message>
    <message>
        <source>A hit that leaves Wounds below 0 is critical damage. So is a die at its maximum, by a d5. The rows are in your book.</source>
        <translation>Попадание, после которого Раны ниже 0, наносит критический урон. То же даёт максимум на кубике, по броску d5. Сами строки ищите в своей книге.</translation>
    </message>
    <message>
        <source>A defence turns aside the last hits.</source>
        <translation>Защита отводит последние попадания.</translation>
    </message>
    <message>
        <source>Reactions are counted, and never forbidden.</source>
        <translation>Реакции подсчитываются, но не запрещаются.</translation>
    </message>
    <message>
        <source>A Parry is made with your best balanced melee weapon.</source>
        <translation>Парируют рукопашным оружием с лучшим балансом.</translation>
    </message>
    <message>
        <source>A foe&apos;s Toughness and Agility are ten times their bonuses, and it knows Dodge and Parry at +0.</source>
        <translation>T и A врага равны их бонусам, умноженным на 10; Уклонение и Парирование он знает на +0.</translation>
    </message>
    <message>
        <source>Turns and statuses</source>
        <translation>Очерёдность и статусы</translation>
    </message>
    <message>
        <source>Initiative is 1d10 + A.b, and a tie goes to the higher Agility. A newcomer joins as the next round starts.</source>
        <translation>Инициатива — это 1d10 + A.b; при равенстве раньше ходит тот, у кого выше A. Новичок вступает с начала следующего раунда.</translation>
    </message>
    <message>
        <source>as your turn ends, roll d10 less your blood loss. 1–5 adds a level, and 0 or less is death.</source>
        <translation>в конце своего хода бросьте d10 минус уровень кровопотери. 1–5 добавляет уровень, 0 и меньше — смерть.</translation>
    </message>
    <message>
        <source>pass a W test or lose the turn. As it ends, take 1d10 past armor, and 1 Fatigue.</source>
        <translation>пройдите тест W или потеряйте ход. В его конце получите 1d10 урона мимо брони и 1 Усталость.</translation>
    </message>
    <message>
        <source>once for each injury, a Medicae test heals I.b of light Wounds, 2 of heavy ones, or 1 below 0.</source>
        <translation>один раз на ранение тест Медики возвращает I.b Ран при лёгких повреждениях, 2 при тяжёлых и 1, если Раны ниже 0.</translation>
    </message>
    <message>
        <source>Of the statuses, only blindness, bleeding and fire outlast the Scene.</source>
        <translation>Из статусов конец сцены переживают только слепота, кровотечение и горение.</translation>
    </message>
    <message>
        <source>Powers and experience</source>
        <translation>Психосилы и опыт</translation>
    </message>
    <message>
        <source>Casting tests W, with +5 for each point of the rating that you use. Each sustained power takes 1 from your Psy Rating.</source>
        <translation>Применение силы — это тест W с +5 за каждое очко использованного рейтинга. Каждая поддерживаемая сила отнимает 1 от пси-рейтинга.</translation>
    </message>
    <message>
        <source>An advance costs more with each step, and by your aptitude for it.</source>
        <translation>Цена улучшения растёт с каждой ступенью и зависит от склонности.</translation>
    </message>
    <message>
        <source>Phenomena follow the roll that stands after any reroll.</source>
        <translation>Феномены определяются по броску, который остался после переброса.</translation>
    </message>
    <message>
        <source>gains {number} experience</source>
        <translation>получает {number} опыта</translation>
    </message>
    <message>
        <source>spends {number} experience</source>
        <translation>тратит {number} опыта</translation>
    </message>
    <message>
        <source>assistants</source>
        <translation>помощники</translation>
    </message>
    <message>
        <source>called shot</source>
        <translation>прицельный удар</translation>
    </message>
    <message>
        <source>balance</source>
        <translation>баланс</translation>
    </message>
    <message>
        <source>a critical roll</source>
        <translation>критический бросок</translation>
    </message>
    <message>
        <source>{text} → {other}</source>
        <translation>{text} → {other}</translation>
    </message>
    <message>
        <source>A hit, {text}: {number} damage</source>
        <translation>Попадание, {text}: урон {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) turned aside</source>
        <translation>
            <numerusform>Отведено %n попадание</numerusform>
            <numerusform>Отведено %n попадания</numerusform>
            <numerusform>Отведено %n попаданий</numerusform>
        </translation>
    </message>
    <message>
        <source>The degrees take the place of a die: {number}</source>
        <translation>Вместо кубика — Успехи: {number}</translation>
    </message>
    <message>
        <source>{text} jams.</source>
        <translation>{text}: заклинило.</translation>
    </message>
    <message numerus="yes">
        <source>{text}: %n round(s) left</source>
        <translation>
            <numerusform>{text}: остался %n выстрел</numerusform>
            <numerusform>{text}: осталось %n выстрела</numerusform>
            <numerusform>{text}: осталось %n выстрелов</numerusform>
        </translation>
    </message>
    <message>
        <source>makes {text} ready</source>
        <translation>перезаряжает: {text}</translation>
    </message>
    <message>
        <source>{other}: {text}</source>
        <translation>{other}: {text}</translation>
    </message>
    <message>
        <source>{other}: “{text}” ends</source>
        <translation>{other}: «{text}» больше не действует</translation>
    </message>
    <message>
        <source>{other}: blood loss {number}</source>
        <translation>{other}: кровопотеря {number}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Раунд {number}</translation>
    </message>
    <message>
        <source>{other} acts.</source>
        <translation>Ходит {other}.</translation>
    </message>
    <message>
        <source>{other} loses the turn.</source>
        <translation>{other} теряет ход.</translation>
    </message>
    <message>
        <source>Phenomena follow, at {signed}.</source>
        <translation>Нужен бросок на Феномены ({signed}).</translation>
    </message>
    <message>
        <source>sustains “{text}”</source>
        <translation>поддерживает силу «{text}»</translation>
    </message>
    <message>
        <source>lets “{text}” go</source>
        <translation>отпускает силу «{text}»</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>связанный</translation>
    </message>
    <message>
        <source>unbound</source>
        <translation>несвязанный</translation>
    </message>
    <message>
        <source>daemonic</source>
        <translation>демонический</translation>
    </message>
    <message>
        <source>The epic deed</source>
        <translation>Подвиг</translation>
    </message>
    <message>
        <source>The pool grows by one, for good.</source>
        <translation>Запас навсегда вырастет на 1.</translation>
    </message>
    <message>
        <source>Award</source>
        <translation>Наградить</translation>
    </message>
    <message>
        <source>Cancel a forced reroll</source>
        <translation>Отменить вынужденный переброс</translation>
    </message>
    <message>
        <source>A Fate Point at the table</source>
        <translation>Очко Судьбы за столом</translation>
    </message>
    <message>
        <source>What for?</source>
        <translation>На что?</translation>
    </message>
    <message>
        <source>Spend</source>
        <translation>Потратить</translation>
    </message>
    <message>
        <source>magazine {number}</source>
        <translation>магазин {number}</translation>
    </message>
    <message>
        <source>Psy Rating {number}</source>
        <translation>Пси-рейтинг {number}</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Развитие</translation>
    </message>
    <message>
        <source>Add a power</source>
        <translation>Добавить психосилу</translation>
    </message>
    <message>
        <source>jammed</source>
        <translation>заклинило</translation>
    </message>
    <message>
        <source>sustained</source>
        <translation>поддерживается</translation>
    </message>
    <message>
        <source>Sustain: {name}</source>
        <translation>Поддерживать: {name}</translation>
    </message>
    <message>
        <source>Boost or reroll a roll made at the table…</source>
        <translation>Усилить или перебросить бросок, сделанный за столом…</translation>
    </message>
    <message>
        <source>The caster unravels into one red thread, which is drawn swiftly through the seam. They are destroyed, unless Fate steps in.</source>
        <translation>Заклинатель распускается в одну красную нить, и её быстро втягивает в шов. Заклинателя больше нет, если только не вмешается Судьба.</translation>
    </message>
    <message>
        <source>{name} has no sheet here.</source>
        <translation>{name}: этого бланка здесь нет.</translation>
    </message>
    <message>
        <source>Catch up from paper</source>
        <translation>Перенести с бумаги</translation>
    </message>
    <message>
        <source>Their degrees, if announced</source>
        <translation>Его Успехи, если их объявили</translation>
    </message>
    <message>
        <source>Below 0 for a failure</source>
        <translation>Для Провалов — меньше 0</translation>
    </message>
    <message>
        <source>The other side&apos;s degrees are announced: {signed}.</source>
        <translation>Объявлен результат соперника: {signed}.</translation>
    </message>
    <message>
        <source>Help from another player</source>
        <translation>Помощь другого игрока</translation>
    </message>
    <message>
        <source>{name} is another player&apos;s character</source>
        <translation>{name} — персонаж другого игрока</translation>
    </message>
    <message>
        <source>Type a total, or 10+, 7-9 or 6-.</source>
        <translation>Введите итог либо 10+, 7-9 или 6-.</translation>
    </message>
    <message>
        <source>Taken by Death</source>
        <translation>Отнято Смертью</translation>
    </message>
    <message>
        <source>The Move&apos;s name</source>
        <translation>Название хода</translation>
    </message>
    <message>
        <source>A Move of theirs</source>
        <translation>Его ход</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Прибавка</translation>
    </message>
    <message>
        <source>0 for advantage</source>
        <translation>0 означает преимущество</translation>
    </message>
    <message>
        <source>Before your armor</source>
        <translation>До вычета брони</translation>
    </message>
    <message>
        <source>{other} marks a Condition.</source>
        <translation>{other} отмечает состояние.</translation>
    </message>
    <message>
        <source>{other} clears a Condition.</source>
        <translation>{other} снимает состояние.</translation>
    </message>
    <message>
        <source>{other} marks {number} XP.</source>
        <translation>{other} получает +{number} к опыту.</translation>
    </message>
    <message>
        <source>{other} regains HP.</source>
        <translation>{other} восстанавливает ОЗ.</translation>
    </message>
    <message>
        <source>{other} takes {number} damage.</source>
        <translation>{other} получает урон {number}.</translation>
    </message>
    <message>
        <source>{other} takes {number} piercing damage.</source>
        <translation>{other} получает пробивающий урон {number}.</translation>
    </message>
    <message>
        <source>{other} gains 1 Depth.</source>
        <translation>{other} углубляет отношения на 1.</translation>
    </message>
    <message>
        <source>{other} notes it on their own sheet.</source>
        <translation>{other} отмечает это на своём бланке.</translation>
    </message>
    <message>
        <source>{other} leads the way.</source>
        <translation>{other} ведёт отряд.</translation>
    </message>
    <message>
        <source>{other} helps, and pays for it on their own sheet.</source>
        <translation>{other} помогает и отмечает цену на своём бланке.</translation>
    </message>
    <message>
        <source>{other} offers comfort.</source>
        <translation>{other} оказывает поддержку.</translation>
    </message>
    <message numerus="yes">
        <source>{other} takes %n comfort(s).</source>
        <translation>
            <numerusform>{other} выбирает %n утешение.</numerusform>
            <numerusform>{other} выбирает %n утешения.</numerusform>
            <numerusform>{other} выбирает %n утешений.</numerusform>
        </translation>
    </message>
    <message>
        <source>is helped by “{text}”</source>
        <translation>получает помощь: «{text}»</translation>
    </message>
    <message>
        <source>The ritual is amended: {text}</source>
        <translation>Ритуал изменён: {text}</translation>
    </message>
    <message>
        <source>Give a total or dice, and not both.</source>
        <translation>Укажите либо итог, либо кубики.</translation>
    </message>
    <message>
        <source>The sheet is as it was after session {number}.</source>
        <translation>Бланк приведён к концу сессии {number}.</translation>
    </message>
    <message>
        <source>The session&apos;s number</source>
        <translation>Номер сессии</translation>
    </message>
    <message>
        <source>Copy what the paper says. No Move follows from it.</source>
        <translation>Перепишите то, что на бумаге. Никакие ходы при этом не сработают.</translation>
    </message>
    <message>
        <source>{other} is at the table, with a sheet of their own.</source>
        <translation>{other} играет за столом по своему бланку.</translation>
    </message>
    <message>
        <source>announced at the table</source>
        <translation>объявлено за столом</translation>
    </message>
    <message>
        <source>Another player&apos;s character</source>
        <translation>Персонаж другого игрока</translation>
    </message>
    <message>
        <source>has their sheet updated</source>
        <translation>получает обновлённый бланк</translation>
    </message>
    <message>
        <source>update the characters who are there already</source>
        <translation>обновить персонажей, которые уже есть в кампании</translation>
    </message>
    <message>
        <source>Export a character, with the notes</source>
        <translation>Экспорт персонажа вместе с заметками</translation>
    </message>
    <message>
        <source>Here already, as {name}.</source>
        <translation>Уже есть в кампании: {name}.</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>Отличий нет.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Catch up from paper…</source>
        <translation>Перенести с бумаги…</translation>
    </message>
    <message>
        <source>Export without the notes…</source>
        <translation>Экспорт без заметок…</translation>
    </message>
    <message>
        <source>My character</source>
        <translation>Мой персонаж</translation>
    </message>
    <message>
        <source>Your character</source>
        <translation>Ваш персонаж</translation>
    </message>
    <message>
        <source>The lowest was taken.</source>
        <translation>Взято наименьшее значение.</translation>
    </message>
    <message>
        <source>Dice can be multiplied only by a number</source>
        <translation>Кубики можно умножать только на число</translation>
    </message>
    <message>
        <source>Expected a closing bracket here</source>
        <translation>Здесь нужна закрывающая скобка</translation>
    </message>
    <message>
        <source>Wyrdbook has “{name}” built in: take it on a Level Up, and it applies itself.</source>
        <translation>Ход «{name}» уже есть в Wyrdbook: возьмите его с новым уровнем, и он будет действовать сам.</translation>
    </message>
    <message>
        <source>Its list became a pick on every use. Remove it if it is chosen only once.</source>
        <translation>Список стал выбором при каждом применении. Уберите его, если выбирают только однажды.</translation>
    </message>
    <message>
        <source>Blocks that are marked as the GM&apos;s secret were left out.</source>
        <translation>Блоки, помеченные как тайна ведущего, пропущены.</translation>
    </message>
    <message>
        <source>Rows with a link whose words are not in the file: {numbers}.</source>
        <translation>Строки со ссылкой, названия которой нет в файле: {numbers}.</translation>
    </message>
    <message>
        <source>The column “{name}” was read as each row&apos;s odds.</source>
        <translation>Столбец «{name}» прочитан как шансы строк.</translation>
    </message>
    <message>
        <source>Another program is holding it. Close it there, and try again.</source>
        <translation>Он занят другой программой. Закройте его там и повторите попытку.</translation>
    </message>
    <message>
        <source>Role: {name}</source>
        <translation>Роль: {name}</translation>
    </message>
    <message>
        <source>The line is not one JSON object. Write each action on its own line, as {example}</source>
        <translation>В строке должен быть один объект JSON. Пишите каждое действие на отдельной строке, например {example}</translation>
    </message>
    <message>
        <source>Witchfire</source>
        <translation>Ведьмин огонь</translation>
    </message>
    <message>
        <source>Repeating crossbow</source>
        <translation>Многозарядный арбалет</translation>
    </message>
    <message>
        <source>Raider</source>
        <translation>Налётчик</translation>
    </message>
    <message>
        <source>she/her</source>
        <translation>она</translation>
    </message>
    <message>
        <source>If empty, the GM says it later</source>
        <translation>Если пусто, ведущий скажет позже</translation>
    </message>
    <message>
        <source>“{entry}”</source>
        <translation>«{entry}»</translation>
    </message>
    <message>
        <source>Finish or cancel “{move}” first: its dice are thrown.</source>
        <translation>Сначала завершите или отмените «{move}»: кубики уже брошены.</translation>
    </message>
    <message>
        <source>{percent}% to win</source>
        <translation>шанс победы {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Apply row {number}…</source>
        <translation>Применить строку {number}…</translation>
    </message>
    <message>
        <source>Hits dodged or parried</source>
        <translation>Отведено попаданий</translation>
    </message>
    <message>
        <source>Location</source>
        <comment>of a hit</comment>
        <translation>Часть тела</translation>
    </message>
    <message>
        <source>A Willpower test: a success ends it.</source>
        <translation>Тест Воли: успех снимает статус.</translation>
    </message>
    <message>
        <source>A Willpower test: a failure loses the turn.</source>
        <translation>Тест Воли: при провале ход потерян.</translation>
    </message>
    <message>
        <source>An Agility test at −20: a success puts the fire out.</source>
        <translation>Тест Ловкости с −20: успех сбивает пламя.</translation>
    </message>
    <message>
        <source>A Medicae test at −10: a success stops the bleeding.</source>
        <translation>Тест Медицины с −10: успех останавливает кровь.</translation>
    </message>
    <message>
        <source>Damage type: {text}; penetration {number}</source>
        <translation>Тип урона: {text}; пробитие {number}</translation>
    </message>
    <message>
        <source>A die shows its maximum: critical damage by a d5.</source>
        <translation>На кубике максимум: критический урон по d5.</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>%n применение</numerusform>
            <numerusform>%n применения</numerusform>
            <numerusform>%n применений</numerusform>
        </translation>
    </message>
    <message>
        <source>not counting: {names}</source>
        <translation>не в счёт: {names}</translation>
    </message>
    <message>
        <source>Conditions that you clear</source>
        <translation>Сколько состояний снимаете вы</translation>
    </message>
    <message numerus="yes">
        <source>{name} picks %n time(s): to clear a Condition, to gain 1 Depth toward you, or to let you clear one.</source>
        <translation>
            <numerusform>{name} выбирает %n раз: снять своё состояние, получить 1 глубину отношений с вами или дать вам снять состояние.</numerusform>
            <numerusform>{name} выбирает %n раза: снять своё состояние, получить 1 глубину отношений с вами или дать вам снять состояние.</numerusform>
            <numerusform>{name} выбирает %n раз: снять своё состояние, получить 1 глубину отношений с вами или дать вам снять состояние.</numerusform>
        </translation>
    </message>
    <message>
        <source>{text}: {signed} to your damage</source>
        <translation>{text}: {signed} к вашему урону</translation>
    </message>
    <message>
        <source>can gain no more Depth with {text}</source>
        <translation>уже на пределе глубины отношений ({text})</translation>
    </message>
    <message>
        <source>Mag {number}</source>
        <translation>Мощь {number}</translation>
    </message>
    <message>
        <source>Damage or heal</source>
        <translation>Урон или лечение</translation>
    </message>
    <message>
        <source>If it is damage</source>
        <translation>Если это урон</translation>
    </message>
    <message>
        <source>Take one suit of armor, not two.</source>
        <translation>Можно взять только один доспех.</translation>
    </message>
    <message>
        <source>A weapon of balance −2 can&apos;t parry.</source>
        <translation>Оружием с балансом −2 парировать нельзя.</translation>
    </message>
    <message>
        <source>Who gives it?</source>
        <translation>Кто оказывает помощь?</translation>
    </message>
    <message>
        <source>stops {number} with T.b</source>
        <translation>гасит {number} урона за счёт T.b</translation>
    </message>
    <message>
        <source>the higher counts</source>
        <translation>в счёт идёт больший</translation>
    </message>
    <message>
        <source>the lower counts</source>
        <translation>в счёт идёт меньший</translation>
    </message>
    <message>
        <source>Depth with {other}: {number}</source>
        <translation>Глубина отношений ({other}): {number}</translation>
    </message>
    <message>
        <source>Depth with {text}: {number}</source>
        <translation>Глубина отношений ({text}): {number}</translation>
    </message>
    <message>
        <source>Another copy of this campaign was played further, and can&apos;t be found now.</source>
        <translation>В другой копии этой кампании игра ушла дальше, но сейчас тот файл не найден.</translation>
    </message>
    <message>
        <source>This file was replaced by an older or different copy, perhaps by a sync client.</source>
        <translation>Этот файл заменён более старой или другой копией — возможно, при синхронизации.</translation>
    </message>
    <message numerus="yes">
        <source>The backup of {when} holds %n step(s) that this file lacks, up to session {number}.</source>
        <translation>
            <numerusform>В резервной копии от {when} есть %n шаг, которого здесь нет (сессия {number}).</numerusform>
            <numerusform>В резервной копии от {when} есть %n шага, которых здесь нет (по сессию {number} включительно).</numerusform>
            <numerusform>В резервной копии от {when} есть %n шагов, которых здесь нет (по сессию {number} включительно).</numerusform>
        </translation>
    </message>
    <message>
        <source>That backup is {path}. To restore it, or to dismiss this notice, open the campaign in the window.</source>
        <translation>Эта резервная копия лежит здесь: {path}. Чтобы восстановить её или убрать это сообщение, откройте кампанию в окне программы.</translation>
    </message>
    <message>
        <source>None yet. One is made as each session starts and ends, and as the campaign is closed.</source>
        <translation>Пока нет. Копия создаётся в начале и в конце каждой сессии, а также при закрытии кампании.</translation>
    </message>
    <message>
        <source>During session {number}</source>
        <translation>Во время сессии {number}</translation>
    </message>
    <message>
        <source>After session {number}</source>
        <translation>После сессии {number}</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n step(s) that the current file lacks.</source>
        <translation>
            <numerusform>В ней есть %n шаг, которого нет в текущем файле.</numerusform>
            <numerusform>В ней есть %n шага, которых нет в текущем файле.</numerusform>
            <numerusform>В ней есть %n шагов, которых нет в текущем файле.</numerusform>
        </translation>
    </message>
    <message>
        <source>A session has ended or begun since the dice were thrown, so this Move can&apos;t go on.</source>
        <translation>После броска сессия закончилась или началась новая, поэтому продолжить этот ход нельзя.</translation>
    </message>
    <message>
        <source>Someone new has joined since the dice were thrown, so this Move can&apos;t go on.</source>
        <translation>После броска появился кто-то новый, поэтому продолжить этот ход нельзя.</translation>
    </message>
    <message>
        <source>Corrected with Back, after the dice had fallen.</source>
        <translation>Исправлено кнопкой «Назад» уже после броска.</translation>
    </message>
    <message>
        <source>A Fate Point is declared before the dice fall, so it can&apos;t be added or taken back now.</source>
        <translation>Очко Судьбы объявляют до броска: теперь его нельзя ни добавить, ни вернуть.</translation>
    </message>
    <message>
        <source>That is already spent on “{move}”, whose dice are thrown. Finish or cancel it first.</source>
        <translation>Это уже потрачено на ход «{move}», в котором брошены кубики. Сначала завершите или отмените его.</translation>
    </message>
    <message>
        <source>Give the opponent&apos;s target, or the degrees that they announced.</source>
        <translation>Укажите Предел соперника или объявленные им Успехи.</translation>
    </message>
    <message>
        <source>This entry was damaged in the file, so it may be wrong or incomplete.</source>
        <translation>Эта запись была повреждена в файле и может быть неверной или неполной.</translation>
    </message>
    <message numerus="yes">
        <source>An old step of this campaign was damaged, and the sheets have been recovered. It may have hidden someone, so %n step(s) and any notes written during them are now for the GM only.</source>
        <translation>
            <numerusform>Один из старых шагов кампании повреждён; бланки восстановлены. Этот шаг мог кого-то скрыть, поэтому %n шаг и заметки, написанные за это время, теперь видит только ведущий.</numerusform>
            <numerusform>Один из старых шагов кампании повреждён; бланки восстановлены. Этот шаг мог кого-то скрыть, поэтому %n шага и заметки, написанные за это время, теперь видит только ведущий.</numerusform>
            <numerusform>Один из старых шагов кампании повреждён; бланки восстановлены. Этот шаг мог кого-то скрыть, поэтому %n шагов и заметки, написанные за это время, теперь видит только ведущий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept when the file was lost, replaced or damaged</source>
        <translation>Сохранено, когда файл пропал, был заменён или повреждён</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Действует на</translation>
    </message>
    <message>
        <source>all tests</source>
        <translation>все проверки</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Надёжность</translation>
    </message>
    <message>
        <source>Sustained</source>
        <translation>Поддерживается</translation>
    </message>
    <message>
        <source>First aid has been tried</source>
        <translation>Первую помощь уже оказывали</translation>
    </message>
    <message>
        <source>as on the torso</source>
        <translation>как на торсе</translation>
    </message>
    <message>
        <source>Bought with experience</source>
        <translation>Куплено за опыт</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>A roll on Phenomena is due</source>
        <translation>Предстоит бросок по таблице Феноменов</translation>
    </message>
    <message>
        <source>not chosen yet</source>
        <translation>ещё не выбрано</translation>
    </message>
    <message>
        <source>Used in this session</source>
        <translation>Использовано в этой сессии</translation>
    </message>
    <message>
        <source>Times used</source>
        <translation>Сколько раз использовано</translation>
    </message>
    <message>
        <source>Held for later</source>
        <translation>Про запас</translation>
    </message>
    <message>
        <source>as before</source>
        <translation>как было</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>изменено</translation>
    </message>
    <message>
        <source>This campaign has its own version of these rules, and keeps it: {names}.</source>
        <translation>В кампании есть своя версия этих правил, она и останется: {names}.</translation>
    </message>
    <message>
        <source>abandoned</source>
        <comment>ritual</comment>
        <translation>брошен</translation>
    </message>
    <message>
        <source>complete</source>
        <comment>ritual</comment>
        <translation>завершён</translation>
    </message>
    <message>
        <source>{met} of {count} met</source>
        <translation>выполнено {met} из {count}</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Условие</translation>
    </message>
    <message>
        <source>met</source>
        <comment>requirement</comment>
        <translation>выполнено</translation>
    </message>
    <message>
        <source>not met</source>
        <comment>requirement</comment>
        <translation>не выполнено</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>ritual</comment>
        <translation>Брошен</translation>
    </message>
    <message>
        <source>{xp} at level {level}</source>
        <translation>{xp}, уровень {level}</translation>
    </message>
    <message>
        <source>Kind</source>
        <comment>of Move</comment>
        <translation>Вид</translation>
    </message>
    <message>
        <source>The stat to add</source>
        <translation>Характеристика</translation>
    </message>
    <message>
        <source>Questions that add 1</source>
        <translation>Вопросы, дающие +1</translation>
    </message>
    <message>
        <source>Pools, limits and bonuses</source>
        <translation>Счётчики, ограничения и бонусы</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>May reveal the Struggle</source>
        <translation>Можно раскрыть бремя</translation>
    </message>
    <message>
        <source>Relationship</source>
        <translation>Отношения</translation>
    </message>
    <message>
        <source>A deity</source>
        <translation>Божество</translation>
    </message>
    <message>
        <source>added</source>
        <comment>entry</comment>
        <translation>добавлено</translation>
    </message>
    <message>
        <source>removed</source>
        <comment>entry</comment>
        <translation>убрано</translation>
    </message>
    <message>
        <source>kept</source>
        <comment>entry</comment>
        <translation>осталось</translation>
    </message>
    <message>
        <source>A later copy of this sheet has been taken already, so nothing needs to change.</source>
        <translation>Более свежий бланк уже принят, так что менять ничего не нужно.</translation>
    </message>
    <message>
        <source>The character will be hidden from the players.</source>
        <translation>Персонаж будет скрыт от игроков.</translation>
    </message>
    <message>
        <source>The notes will be hidden from the players.</source>
        <translation>Заметки будут скрыты от игроков.</translation>
    </message>
    <message>
        <source>The character returns to the party.</source>
        <translation>Персонаж вернётся в отряд.</translation>
    </message>
    <message>
        <source>{what} changed on both sides. The campaign keeps “{ours}”; the file has “{theirs}”.</source>
        <translation>{what}: изменено с обеих сторон. В кампании остаётся «{ours}», в файле — «{theirs}».</translation>
    </message>
    <message>
        <source>These choices don&apos;t fit together.</source>
        <translation>Выбранные значения не сочетаются друг с другом.</translation>
    </message>
    <message>
        <source>Both sides edited the notes, and both edits stay.</source>
        <translation>Заметки правили с обеих сторон, и обе правки сохранятся.</translation>
    </message>
    <message>
        <source>the earlier picture</source>
        <translation>прежний</translation>
    </message>
    <message>
        <source>a new picture</source>
        <translation>новый</translation>
    </message>
    <message>
        <source>Maximum uses</source>
        <translation>Всего применений</translation>
    </message>
    <message>
        <source>Uses left</source>
        <translation>Осталось применений</translation>
    </message>
    <message>
        <source>{name} has changed since the file was read. Import it again.</source>
        <translation>Бланк «{name}» изменился, пока файл был открыт. Импортируйте файл ещё раз.</translation>
    </message>
    <message>
        <source>The file&apos;s classes, Paths and items were added to the group&apos;s own rules.</source>
        <translation>Классы, пути и предметы из файла добавлены к своим правилам группы.</translation>
    </message>
    <message>
        <source>These were replaced by the file&apos;s: {names}.</source>
        <translation>Заменено версией из файла: {names}.</translation>
    </message>
    <message>
        <source>Save a sheet for the GM, with the notes</source>
        <translation>Сохранить бланк для ведущего, с заметками</translation>
    </message>
    <message>
        <source>Save a sheet for the GM</source>
        <translation>Сохранить бланк для ведущего</translation>
    </message>
    <message>
        <source>The file holds no sheet of a character in this campaign.</source>
        <translation>В файле нет бланков персонажей этой кампании.</translation>
    </message>
    <message>
        <source>Take a sheet back</source>
        <translation>Принять бланк обратно</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Здесь</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>В файле</translation>
    </message>
    <message>
        <source>{name} is back from the GM</source>
        <translation>{name}: бланк вернулся от ведущего</translation>
    </message>
    <message>
        <source>{name} is here already</source>
        <translation>{name} уже есть в кампании</translation>
    </message>
    <message>
        <source>Add as a copy</source>
        <translation>Добавить как копию</translation>
    </message>
    <message>
        <source>Update the sheet</source>
        <translation>Обновить бланк</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) changed on both sides, so choose.</source>
        <translation>
            <numerusform>%n значение изменилось с обеих сторон: выберите нужное.</numerusform>
            <numerusform>%n значения изменились с обеих сторон: выберите нужные.</numerusform>
            <numerusform>%n значений изменилось с обеих сторон: выберите нужные.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whatever changed on one side is kept.</source>
        <translation>Всё, что изменилось только с одной стороны, сохранится.</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) changed here too, so choose.</source>
        <translation>
            <numerusform>%n расходящееся значение меняли здесь: выберите нужное.</numerusform>
            <numerusform>%n расходящихся значения меняли здесь: выберите нужные.</numerusform>
            <numerusform>%n расходящихся значений меняли здесь: выберите нужные.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file doesn&apos;t say which version of the sheet it began from.</source>
        <translation>Из файла не узнать, с какой версии бланка он начинался.</translation>
    </message>
    <message>
        <source>was {value}</source>
        <translation>было: {value}</translation>
    </message>
    <message>
        <source>changed on both sides</source>
        <translation>изменено с обеих сторон</translation>
    </message>
    <message>
        <source>changed here</source>
        <translation>изменено здесь</translation>
    </message>
    <message>
        <source>Both changes: {value}</source>
        <translation>Оба изменения: {value}</translation>
    </message>
    <message>
        <source>Choose which to keep: {what}</source>
        <translation>Выберите, что оставить: {what}</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s) to look over.</source>
        <translation>
            <numerusform>Есть %n отличие.</numerusform>
            <numerusform>Есть %n отличия.</numerusform>
            <numerusform>Есть %n отличий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Send to the GM…</source>
        <translation>Отправить ведущему…</translation>
    </message>
    <message>
        <source>Take a sheet back…</source>
        <translation>Принять бланк обратно…</translation>
    </message>
    <message>
        <source>This version of Wyrdbook can&apos;t open it.</source>
        <translation>Эта версия Wyrdbook не умеет его открывать.</translation>
    </message>
    <message>
        <source>The campaign has changed, and this Move no longer asks the same questions.</source>
        <translation>Кампания изменилась, и теперь этот ход задаёт другие вопросы.</translation>
    </message>
    <message>
        <source>That character is no longer in the campaign.</source>
        <translation>Этого персонажа больше нет в кампании.</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Черновики</translation>
    </message>
    <message>
        <source>There are no drafts. What you leave unfinished in a wizard or an editor is kept here.</source>
        <translation>Черновиков нет. Сюда попадает всё, что вы не закончили на панели хода или в редакторе.</translation>
    </message>
    <message>
        <source>The GM&apos;s entries are hidden now, and a draft may hold the GM&apos;s secrets.</source>
        <translation>Записи ведущего сейчас скрыты, а в черновиках могут быть его секреты.</translation>
    </message>
    <message>
        <source>Show the drafts anyway</source>
        <translation>Всё равно показать</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>It can&apos;t be opened again. {reason}</source>
        <translation>Продолжить его нельзя. {reason}</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Скопировать текст</translation>
    </message>
    <message>
        <source>Keep as a GM&apos;s note</source>
        <translation>Сохранить как заметку ведущего</translation>
    </message>
    <message>
        <source>Discard</source>
        <comment>a draft</comment>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>The text is copied.</source>
        <translation>Текст скопирован.</translation>
    </message>
    <message>
        <source>Discard this draft? Undo can&apos;t bring it back.</source>
        <translation>Удалить черновик? Отменить это будет нельзя.</translation>
    </message>
    <message>
        <source>A draft was damaged. What is left of it is kept as {file}</source>
        <translation>Один из черновиков повреждён. То, что от него осталось, сохранено в файле {file}</translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) with unfinished work.</source>
        <translation>
            <numerusform>Незаконченная работа сохранена в %n черновике.</numerusform>
            <numerusform>Незаконченная работа сохранена в %n черновиках.</numerusform>
            <numerusform>Незаконченная работа сохранена в %n черновиках.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drafts…</source>
        <translation>Черновики…</translation>
    </message>
    <message>
        <source>What you type can&apos;t be kept as a draft: {reason}.</source>
        <translation>Не удаётся сохранить черновик того, что вы пишете: {reason}.</translation>
    </message>
    <message>
        <source>This draft has been moved, or taken up in another window.</source>
        <translation>Этот черновик перемещён или уже открыт в другом окне.</translation>
    </message>
    <message>
        <source>It was written in “{campaign}”, whose file is gone.</source>
        <translation>Он написан в кампании «{campaign}», файл которой пропал.</translation>
    </message>
    <message>
        <source>The campaign changed, and the Move ended without asking for this.</source>
        <translation>Кампания изменилась, и ход завершился без этого текста.</translation>
    </message>
    <message>
        <source>Your unfinished work can&apos;t be kept as a draft: {reason}. Finish or copy it, or close again to give it up.</source>
        <translation>Не удаётся сохранить черновик незаконченной работы: {reason}. Закончите её или скопируйте текст. Если закрыть ещё раз, она пропадёт.</translation>
    </message>
    <message>
        <source>If you leave it empty, it stays {now}, or becomes {later} in a later session.</source>
        <translation>Если оставить поле пустым, останется {now}, а в более поздней сессии станет {later}.</translation>
    </message>
    <message>
        <source>Who is absent this time?</source>
        <translation>Кого нет на этот раз?</translation>
    </message>
    <message>
        <source>They are marked absent. Whoever you don&apos;t tick is back at the table.</source>
        <translation>Сейчас они числятся отсутствующими. Все, кого вы не отметите, возвращаются за стол.</translation>
    </message>
    <message>
        <source>{file} is in an older format, and can only be read until it is backed up in {folder}. {cause}</source>
        <translation>У файла {file} старый формат: его можно только читать, пока в папке {folder} не появится резервная копия. {cause}</translation>
    </message>
    <message>
        <source>known by name only</source>
        <translation>известно только имя</translation>
    </message>
    <message>
        <source>Out of nowhere</source>
        <translation>Откуда ни возьмись</translation>
    </message>
    <message>
        <source>Kinds of foe</source>
        <translation>Виды врагов</translation>
    </message>
    <message>
        <source>{other} is forgotten.</source>
        <translation>{other}: характеристики удалены.</translation>
    </message>
    <message>
        <source>Nobody called “{name}” is out of the Scene.</source>
        <translation>Среди ушедших из сцены нет никого по имени «{name}».</translation>
    </message>
    <message>
        <source>A person comes back as they left. A kind of foe gives fresh copies.</source>
        <translation>Персонаж вернётся таким, каким ушёл. Если выбрать вид врагов, появятся новые, невредимые.</translation>
    </message>
    <message>
        <source>Forget someone…</source>
        <translation>Забыть кого-нибудь…</translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>Ввести в сцену</translation>
    </message>
    <message>
        <source>Take out of the Scene</source>
        <translation>Убрать из сцены</translation>
    </message>
    <message>
        <source>Their stat block is deleted. Undo brings it back.</source>
        <translation>Характеристики будут удалены. Этот шаг можно отменить.</translation>
    </message>
    <message>
        <source>Forget someone</source>
        <translation>Кого забыть?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Забыть</translation>
    </message>
    <message>
        <source>The players know {other} by name only.</source>
        <translation>Игрокам известно только имя: {other}.</translation>
    </message>
    <message>
        <source>Only a person can be known by name only.</source>
        <translation>Вариант «известно только имя» есть лишь у персонажей и врагов.</translation>
    </message>
    <message>
        <source>{name} is back in the Scene.</source>
        <translation>{name} возвращается в сцену.</translation>
    </message>
    <message>
        <source>Bring in…</source>
        <translation>Ввести в сцену…</translation>
    </message>
    <message>
        <source>What the players see: {name}</source>
        <translation>Что видят игроки: {name}</translation>
    </message>
    <message>
        <source>Known by name only</source>
        <translation>Показать только имя</translation>
    </message>
    <message>
        <source>Shown to the players</source>
        <translation>Показать игрокам</translation>
    </message>
    <message>
        <source>Every step that this window shows has been kept among the backups. To play on from here, save a copy.</source>
        <translation>Все шаги, которые видны в этом окне, сохранены среди резервных копий. Чтобы играть дальше с этого места, сохраните копию.</translation>
    </message>
    <message>
        <source>{text} takes damage</source>
        <translation>{text} получает урон</translation>
    </message>
    <message>
        <source>{text} is healed</source>
        <translation>{text} получает лечение</translation>
    </message>
    <message>
        <source>The target is {other}.</source>
        <translation>Цель: {other}.</translation>
    </message>
    <message>
        <source>{text} is bleeding</source>
        <translation>{text} истекает кровью</translation>
    </message>
    <message>
        <source>has advantage while the help lasts</source>
        <translation>получает преимущество, пока длится помощь</translation>
    </message>
    <message>
        <source>Bard</source>
        <comment>feminine</comment>
        <translation>Бард</translation>
    </message>
    <message>
        <source>Paladin</source>
        <comment>feminine</comment>
        <translation>Паладин</translation>
    </message>
    <message>
        <source>You gain the Move “Rage!”. If you have it already, your rage grows stronger instead.
In that case, while you are Angry:
• Add your STR to your armor, if it is above 0. The armor that you wear still does nothing.
• Calming down costs two Conditions instead of one. You may take d4 piercing damage in place of each.
• When you Trade Blows, both you and the foe roll damage twice and keep the higher.</source>
        <comment>trance_like_fury</comment>
        <translation>Вы получаете ход «Ярость!». Если он у вас уже есть, вместо этого ваша ярость становится сильнее.
В этом случае, пока вы в ярости:
• Прибавьте к броне СИЛ, если она выше 0. Надетый доспех вас по-прежнему не защищает.
• Чтобы успокоиться, нужно отметить два состояния, а не одно. Вместо каждого можно получить d4 пробивающего урона.
• В ходе «Обменяться ударами» и вы, и враг бросаете урон дважды и берёте больший.</translation>
    </message>
    <message>
        <source>The first time in each session that you drop to half of your maximum HP or less, clear a Condition. While you have half or less, you deal +1 damage.
Your damage is piercing against a foe who was Bloodied, that is, below half of their maximum HP, before the hit.</source>
        <comment>red_nails</comment>
        <translation>Когда у вас впервые за сессию остаётся половина максимума ОЗ или меньше, снимите состояние. Пока ОЗ у вас не больше половины, вы наносите на 1 урон больше.
Ваш урон пробивающий, если враг ещё до удара был в крови, то есть имел меньше половины своих ОЗ.</translation>
    </message>
    <message>
        <source>When you Pull Strings by brute force, add STR instead of CHA. If the target later breaks their word, you have advantage on your next Move roll against them.</source>
        <comment>spine_chilling_countenance</comment>
        <translation>Когда вы пытаетесь «Повлиять» грубой силой, прибавьте к броску СИЛ вместо ХАР. Если тот, на кого вы надавили, потом нарушит слово, ваш следующий бросок хода против него будет с преимуществом.</translation>
    </message>
    <message>
        <source>The target broke their word</source>
        <comment>spine_chilling_countenance</comment>
        <translation>Запуганный вами нарушил слово</translation>
    </message>
    <message>
        <source>Wolf: a damage die one step larger</source>
        <comment>the_beast_within</comment>
        <translation>Волк: кубик урона на ступень больше</translation>
    </message>
    <message>
        <source>Turn half beast</source>
        <comment>the_beast_within</comment>
        <translation>Принять облик полузверя</translation>
    </message>
    <message>
        <source>Leave the beast’s form</source>
        <comment>the_beast_within</comment>
        <translation>Сбросить облик полузверя</translation>
    </message>
    <message>
        <source>When you Face Death while Angry, you may Spit in Death’s Face: you return to full HP, stop being Helpless, and lock no Condition.
You then lose this Move until you take it again with another Advancement.</source>
        <comment>when_it_earns_me</comment>
        <translation>Когда вам приходится «Взглянуть в лицо смерти» и у вас есть Злость, можете плюнуть Смерти в лицо: вы восстанавливаете все ОЗ, перестаёте быть беспомощны и не укореняете состояние.
После этого вы теряете этот ход, пока не возьмёте его снова за другое улучшение.</translation>
    </message>
    <message>
        <source>Sate your appetite</source>
        <comment>herculean_appetite</comment>
        <translation>Утолить страсть</translation>
    </message>
    <message>
        <source>Indulge to wild excess</source>
        <comment>herculean_appetite</comment>
        <translation>Пуститься в безудержный разгул</translation>
    </message>
    <message>
        <source>When you sate an appetite to an extreme, clear Unsatisfied, even if it is locked, and pick two rewards.
• Clear another Condition.
• Gain 1 Depth toward a PC who helped you.
• Mark 1 XP.
• Rewrite an appetite.</source>
        <comment>basking_in_victory</comment>
        <translation>Когда вы утоляете страсть сверх всякой меры, снимите Неутолённость, даже укоренённую, и выберите две награды.
• Снимите ещё одно состояние.
• Углубите на 1 отношения с персонажем игрока, который вам помог.
• Отметьте 1 опыт.
• Замените одну свою страсть другой.</translation>
    </message>
    <message>
        <source>Mark 1 XP</source>
        <comment>basking_in_victory</comment>
        <translation>Отметить 1 опыт</translation>
    </message>
    <message>
        <source>When you break etiquette to speak bluntly, roll +CHA.
On a 10+, you get both of these.
On a 7–9, pick one.
• Clear a Condition.
• Name someone present who agrees with you and will help.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>forthright_speech</comment>
        <translation>Когда вы, презрев приличия, говорите всё как есть, бросьте +ХАР.
На 10+ вы получаете и то и другое.
На 7–9 выберите одно.
• Снимите состояние.
• Назовите того из присутствующих, кто с вами согласен и поможет.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>Write down a second appetite. A roll that pursues either appetite has no disadvantage from Unsatisfied. When you ask the GM how to indulge an appetite, say which one you mean.</source>
        <comment>insatiable</comment>
        <translation>Запишите вторую страсть. Неутолённость не даёт помехи, если бросок служит любой из двух. Спрашивая ведущего, как утолить страсть, уточните, какую именно.</translation>
    </message>
    <message>
        <source>Mark a Condition to escape a restraint or a compulsion, whether it holds your body or your mind. You don’t roll.</source>
        <comment>strong_as_a_bull</comment>
        <translation>Отметьте состояние, чтобы без броска вырваться из любых пут или сбросить принуждение, сковывающее ваше тело или разум.</translation>
    </message>
    <message>
        <source>When you tell someone a new tale of your homeland, answer one of these questions that isn’t ticked yet, tick it, and clear a Condition.
• What failing of your homeland still troubles you?
• Which heroes or monsters fill its tales?
• What food, art or event is at the heart of its life?
• What wonder or danger is found only there?
• Whom from there do you admire or despise?
When you tick the fifth, mark 1 XP and untick them all.</source>
        <comment>where_i_come_from</comment>
        <translation>Когда вы рассказываете кому-нибудь новую историю о своей родине, ответьте на один из ещё не отмеченных вопросов, отметьте его и снимите состояние.
• Какой порок вашей родины до сих пор не даёт вам покоя?
• О каких героях или чудовищах там слагают предания?
• Без какого блюда, искусства или праздника там не мыслят жизни?
• Какое чудо или какая опасность встречается только там?
• Кем из земляков вы восхищаетесь или кого презираете?
Отметив пятый вопрос, получите 1 опыт и сотрите все пять отметок.</translation>
    </message>
    <message>
        <source>When you Sense Motive on a group, you may also ask one of these questions, whatever you roll.
• Which recent event still stirs them?
• Whom did they cast out lately, and where is that person now?
• Who is keeping a secret from the rest?
• Who truly leads them?</source>
        <comment>pack_reader</comment>
        <translation>Когда вы пытаетесь «Понять намерения» группы, то при любом исходе броска можете задать ещё один вопрос из этих.
• Какое недавнее событие до сих пор их волнует?
• Кого они недавно изгнали и где он теперь?
• Кто из них что-то скрывает от остальных?
• Кто у них главный на самом деле?</translation>
    </message>
    <message>
        <source>If this is a group, also ask one question: which event still stirs them, whom they cast out and where that person is, who keeps a secret, or who truly leads.</source>
        <comment>pack_reader</comment>
        <translation>Если перед вами группа, задайте ещё один вопрос: какое событие их волнует, кого они изгнали и где он, кто что-то скрывает или кто у них главный на самом деле.</translation>
    </message>
    <message>
        <source>When you sacrifice something of worth to the wardens of your homeland, roll +WIS.
On a 10+, you get all three of these.
On a 7–9, pick two.
• You get an honest answer about an enemy.
• Each participant clears a Condition.
• You get a blessing to match the offering, which the GM names.
On a 6-, pick one, mark 1 XP, and the GM makes a Move. You can’t sacrifice again until you meet a demand of the wardens.</source>
        <comment>sacrificial_rite</comment>
        <translation>Когда вы приносите что-то ценное в жертву хранителям своей родины, бросьте +МДР.
На 10+ вы получаете все три дара.
На 7–9 выберите два.
• Вы получаете честный ответ на вопрос о враге.
• Каждый участник обряда снимает состояние.
• Вы получаете благословение под стать жертве; какое, решает ведущий.
На 6- выберите один дар и отметьте 1 опыт, а ведущий делает ход. Хранители чего-то потребуют, и пока вы этого не исполните, новую жертву принести нельзя.</translation>
    </message>
    <message>
        <source>The wardens’ demand is unmet</source>
        <comment>sacrificial_rite</comment>
        <translation>Требование хранителей не исполнено</translation>
    </message>
    <message>
        <source>When you Sense Motive on someone mightier than you in any sense, you may also ask how to ruin or shame them, whatever you roll.
When you do ruin or shame them in that way, mark 1 XP and clear a Condition.</source>
        <comment>tread_the_jeweled_thrones</comment>
        <translation>Когда вы пытаетесь «Понять намерения» того, кто хоть в чём-то могущественнее вас, то при любом исходе броска можете ещё спросить, как его погубить или посрамить.
Когда вы погубите или посрамите его этим способом, отметьте 1 опыт и снимите состояние.</translation>
    </message>
    <message>
        <source>If they are mightier than you, also ask how to ruin or shame them.</source>
        <comment>tread_the_jeweled_thrones</comment>
        <translation>Если он могущественнее вас, спросите ещё, как его погубить или посрамить.</translation>
    </message>
    <message>
        <source>Ruin or shame the mighty one</source>
        <comment>tread_the_jeweled_thrones</comment>
        <translation>Погубить или посрамить могущественного</translation>
    </message>
    <message>
        <source>When you come to a place for the first time, roll +WIS to sense what is wrong there.
On a 10+, the GM says what is badly wrong there, and you ask one follow-up question. Your first roll that acts on what you learned has advantage.
On a 7–9, you get the same, and mark a Condition.
On a 6-, you get only a cryptic hint. Mark 1 XP, and the GM makes a Move.</source>
        <comment>unerring_intuition</comment>
        <translation>Когда вы впервые попадаете в какое-то место, бросьте +МДР, чтобы почуять, что здесь неладно.
На 10+ ведущий говорит, что здесь всерьёз неладно, а вы задаёте один уточняющий вопрос. Первый бросок, в котором вы опираетесь на узнанное, идёт с преимуществом.
На 7–9 происходит то же самое, но вы отмечаете состояние.
На 6- вам достаётся лишь туманный намёк. Отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>The GM gives only a cryptic hint.</source>
        <comment>unerring_intuition</comment>
        <translation>Ведущий даёт лишь туманный намёк.</translation>
    </message>
    <message>
        <source>Noble’s crossbow, d8</source>
        <comment>perform_your_art</comment>
        <translation>Дворянский арбалет, d8</translation>
    </message>
    <message>
        <source>Write down your art. When you perform it for an audience, roll +CHA.
On a 10+, pick three.
On a 7–9, pick two.
On a 6-, pick one and mark a Condition. You gain no XP, and the GM makes no Move.
• Affect: one member of the audience clears a Condition.
• Connect: a PC in the audience gains 1 Depth toward you.
• Craft: your artistic samples, if you own them, regain one use.
• Dazzle: an NPC in the audience brings you a gift or seeks a private meeting, as the GM likes.
You may repeat any pick but Craft, for a different member of the audience each time. You are not in your own audience.</source>
        <comment>perform_your_art</comment>
        <translation>Запишите, каким искусством вы владеете. Когда вы выступаете перед публикой, бросьте +ХАР.
На 10+ выберите три варианта.
На 7–9 выберите два.
На 6- выберите один и отметьте состояние. Опыта вы не получаете, и ведущий не делает хода.
• Тронуть: один из зрителей снимает состояние.
• Сблизиться: персонаж игрока из числа зрителей углубляет отношения с вами на 1.
• Создать: ваши образцы искусства, если они у вас есть, восстанавливают одно применение.
• Очаровать: НИП из числа зрителей приносит вам подарок или ищет встречи наедине, по выбору ведущего.
Любой вариант, кроме «Создать», можно повторить, но каждый раз для другого зрителя. Сами вы зрителем не считаетесь.</translation>
    </message>
    <message>
        <source>Pick a subject. In each session you may ask as many questions about it as your INT (at least 1), and the GM answers truthfully, with no Spout Lore roll.
The subjects are:
• Other planes
• The dead and undead
• Spells and magic
• Heroes of old
• The world’s history
• Gods and their servants
• Strange creatures
You may change the subject at camp. Your questions come back when a session starts, and not when the subject changes.</source>
        <comment>bardic_lore</comment>
        <translation>Выберите тему. За сессию вы можете задать по ней столько вопросов, каков ваш ИНТ (не меньше одного), и ведущий ответит правдиво, без броска «Покопаться в памяти».
Темы на выбор:
• Иные миры
• Мёртвые и нежить
• Заклинания и магия
• Герои былого
• История мира
• Боги и их слуги
• Диковинные твари
В лагере тему можно сменить. Вопросы восстанавливаются в начале сессии, а не при смене темы.</translation>
    </message>
    <message>
        <source>Ask a question</source>
        <comment>bardic_lore</comment>
        <translation>Задать вопрос</translation>
    </message>
    <message>
        <source>You can Cast a Spell with INT by performing. A spell joins one verb to one substance from the Schools of Enchantment and Illusion, which you may mix.
• Enchantment: its verbs are “modify emotions” and “temporarily charm”, and its substance is sapient beings.
• Illusion: its verbs are “cloak” and “disguise”, and its substance is sights, sounds or both.
On a 7–9, your pick for the spell may be to lose one of these Schools until the next camp. With neither, you can’t cast in this way.
For each of the two Schools that you had already, invent a new verb with the GM. The table keeps track of verbs itself.</source>
        <comment>a_kind_of_magic</comment>
        <translation>Выступая, вы можете «Сотворить заклинание» с ИНТ. Заклинание соединяет одно действие и одну сущность из школ Очарования и Иллюзии; школы можно смешивать.
• Очарование: действия — «изменить чувства» и «на время очаровать», сущность — разумные существа.
• Иллюзия: действия — «скрыть» и «замаскировать», сущность — образы, звуки или то и другое.
На 7–9 вы можете выбрать такую цену заклинания: потерять одну из этих школ до следующего лагеря. Потеряв обе, вы не сможете так колдовать.
За каждую из двух школ, которой вы уже владели, придумайте с ведущим новое действие. За действиями школ следите сами.</translation>
    </message>
    <message>
        <source>You gain four Roguish Skills: understand languages, pick pockets, detect noises and climb walls. For each one that you had already, invent a new Skill.
When you Defy Danger or Sneak Past with any of your Skills, you may add INT instead of the usual stat. You still roll 2d6, unless you have “Tricks of the Trade”. The table keeps track of invented Skills itself.</source>
        <comment>a_knave_a_rascal</comment>
        <translation>Вы получаете четыре плутовских навыка: понимать языки, шарить по карманам, различать шумы и лазать по стенам. Вместо каждого, который у вас уже был, придумайте новый.
Применяя любой свой плутовской навык в ходе «Спастись от угрозы» или «Прокрасться», можете прибавить ИНТ вместо обычной характеристики. Бросаете вы по-прежнему 2d6, если у вас нет хода «Секреты ремесла». За придуманными навыками следите сами.</translation>
    </message>
    <message>
        <source>With a Roguish Skill: add INT</source>
        <comment>a_knave_a_rascal</comment>
        <translation>С плутовским навыком: прибавить ИНТ</translation>
    </message>
    <message>
        <source>You gain the Move “Perform Your Art”. If you have it already, write down a second art instead. A performance that uses both arts gives you one more pick, whatever you roll.</source>
        <comment>artisans_apprentice</comment>
        <translation>Вы получаете ход «Явить искусство». Если он у вас уже есть, вместо этого запишите второе искусство. Соединив в выступлении оба, при любом исходе броска выберите на один вариант больше.</translation>
    </message>
    <message>
        <source>Spend a question for advantage</source>
        <comment>virtuosos_mind</comment>
        <translation>Потратить вопрос ради преимущества</translation>
    </message>
    <message>
        <source>When you do an important service for an NPC who matters, as the GM judges, they owe you a Debt. You may hold any number of Debts, even several from one NPC.
Until you call the Debt in:
• A 6- to Pull Strings on them counts as a 7–9, and gives no XP.
• When you Sense Motive on them, you may also ask what they truly need now, whatever you roll.
• They do you favors that are small to them.
Calling the Debt in spends it. Pick one:
• They hand over a possession that you name.
• They move against a foe or an obstacle that you name.
• They protect you in your trouble.</source>
        <comment>the_oldest_game</comment>
        <translation>Когда вы оказываете важную услугу влиятельному НИП (так ли это, решает ведущий), он остаётся у вас в долгу. Долгов может быть сколько угодно, даже несколько за одним НИП.
Пока долг не взыскан:
• Если вы пытаетесь «Повлиять» на должника, 6- считается за 7–9 и не даёт опыта.
• Пытаясь «Понять намерения» должника, вы при любом исходе можете ещё спросить, что ему сейчас по-настоящему нужно.
• Он оказывает вам услуги, которые ему мало что стоят.
Взыскав долг, вычеркните его и выберите одно:
• Должник отдаёт вам то из своего имущества, что вы назовёте.
• Должник выступает против названного вами врага или препятствия.
• Должник защищает вас в вашей беде.</translation>
    </message>
    <message>
        <source>The debtor hands over what you name</source>
        <comment>the_oldest_game</comment>
        <translation>Должник отдаёт то, что вы назовёте</translation>
    </message>
    <message>
        <source>The debtor moves against a foe or obstacle</source>
        <comment>the_oldest_game</comment>
        <translation>Должник выступает против врага или препятствия</translation>
    </message>
    <message>
        <source>The debtor protects you</source>
        <comment>the_oldest_game</comment>
        <translation>Должник защищает вас</translation>
    </message>
    <message>
        <source>If they owe you a Debt, also ask what they truly need now.</source>
        <comment>the_oldest_game</comment>
        <translation>Если он у вас в долгу, спросите ещё, что ему сейчас по-настоящему нужно.</translation>
    </message>
    <message>
        <source>When you tell a stranger or a foe what you really intend, ask up to as many of these questions as your CHA (at least 1). They answer each honestly, and may ask you one in return for each.
• What would convince you of this?
• What do you want most from me?
• What is your leverage?
• What duty or weakness binds you?
• Whom do you serve?
If you lied, lock a Condition when the Scene ends.</source>
        <comment>cards_on_the_table</comment>
        <translation>Открыв незнакомцу или врагу свои истинные намерения, задайте вопросы из списка: не больше, чем ваша ХАР (один можно всегда). На каждый он отвечает честно и вправе задать встречный.
• Что вас в этом убедит?
• Чего вы больше всего хотите от меня?
• Чем вы можете надавить?
• Какой долг или слабость вас сковывает?
• Кому вы служите?
Если вы солгали, в конце сцены укорените состояние.</translation>
    </message>
    <message>
        <source>Did you lie when you laid your cards on the table?</source>
        <comment>cards_on_the_table</comment>
        <translation>Вы солгали, когда выкладывали карты на стол?</translation>
    </message>
    <message>
        <source>When you oppose an effect on the mind, roll +CHA.
On a 10+, both you and your allies are spared.
On a 7–9, either you or your allies are spared, as you pick.
On a 6-, mark 1 XP, and the GM makes a Move.
Also, once per Scene and with no roll, you may cancel a Condition that an outside influence would mark on you or an ally. A character’s own Move is not an outside influence.</source>
        <comment>countercharm</comment>
        <translation>Когда вы противостоите воздействию на разум, бросьте +ХАР.
На 10+ оно не затрагивает ни вас, ни союзников.
На 7–9 выберите, кого уберечь: себя или союзников.
На 6- отметьте 1 опыт, а ведущий делает ход.
Кроме того, раз за сцену вы можете без броска отменить состояние, которое вы или союзник должны отметить из-за внешнего воздействия. Собственный ход персонажа внешним воздействием не считается.</translation>
    </message>
    <message>
        <source>Cancel a Condition that comes from outside</source>
        <comment>countercharm</comment>
        <translation>Отменить состояние, навязанное извне</translation>
    </message>
    <message>
        <source>When you go to an NPC who matters for help, roll +CHA. You have advantage if you owe them a favor, or if they owe you a Debt.
On a 10+, they can help.
On a 7–9, they can help only once their own trouble is solved.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>friends_in_high_places</comment>
        <translation>Когда вы обращаетесь за помощью к влиятельному НИП, бросьте +ХАР. Если вы обязаны ему услугой или он у вас в долгу, бросайте с преимуществом.
На 10+ он в силах вам помочь.
На 7–9 он поможет, только когда разрешится его собственная беда.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>They can help once their own trouble is solved.</source>
        <comment>friends_in_high_places</comment>
        <translation>Вам помогут, но сначала нужно уладить беду самого покровителя.</translation>
    </message>
    <message>
        <source>You owe them a favor, or they owe you a Debt</source>
        <comment>friends_in_high_places</comment>
        <translation>Вы обязаны ему услугой, или он у вас в долгу</translation>
    </message>
    <message>
        <source>When you call a truce, even in a fight, roll +CHA. You have advantage if you know what every side wants, or if they owe you a Debt.
On a 10+, the fighting stops for talks, and you ask one question as if by Sense Motive.
On a 7–9, the fighting stops for talks.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>parley</comment>
        <translation>Когда вы призываете к перемирию, пусть даже посреди боя, бросьте +ХАР. Если вы знаете, чего хочет каждая сторона, или они у вас в долгу, бросайте с преимуществом.
На 10+ бой прерывается ради переговоров, и вы задаёте один вопрос, как в ходе «Понять намерения».
На 7–9 бой прерывается ради переговоров.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>You know what every side wants, or they owe you a Debt</source>
        <comment>parley</comment>
        <translation>Вы знаете, чего хочет каждая сторона, или они у вас в долгу</translation>
    </message>
    <message>
        <source>Once per Scene, when you act with needless drama, you may mark a Condition to set your Panache to your CHA, up to 3. Panache carries over between Scenes and sessions.
While you have at least 1 Panache, you may add CHA instead of DEX when you Trade Blows with a precise weapon. You may also spend 1 Panache for advantage on that roll, and still add CHA if it was your last point.</source>
        <comment>style_is_everything</comment>
        <translation>Раз за сцену, действуя с излишней театральностью, можете отметить состояние: очков куража станет столько, какова ваша ХАР, но не больше 3. Кураж сохраняется между сценами и сессиями.
Пока у вас есть хотя бы 1 очко куража, в ходе «Обменяться ударами» с точным оружием можно прибавлять ХАР вместо ЛОВ. За 1 очко куража такой бросок с точным оружием получает преимущество; ХАР можно прибавить, даже если очко было последним.</translation>
    </message>
    <message>
        <source>After you roll Defy Danger for a feat that is new to you, you may spend 1 Panache, once per roll, to raise the result one tier: a 6- becomes a 7–9 and gives no XP, and a 7–9 becomes a 10+.</source>
        <comment>fly_into_the_face_of_danger</comment>
        <translation>После броска «Спастись от угрозы» ради нового для вас трюка можете потратить 1 очко куража (раз за бросок) и поднять исход на ступень: 6- станет 7–9 и не даст опыта, а 7–9 станет 10+.</translation>
    </message>
    <message>
        <source>After you roll Trade Blows, you may spend 1 Panache on one of these tricks.
• Disarm: the foe drops something. This works only on a 10+, and takes the place of the usual pick.
• Feint: this blow is piercing, whatever you rolled.
• Parry: the damage to you drops by your CHA, even to 0, whatever you rolled.</source>
        <comment>i_am_not_left_handed</comment>
        <translation>После броска «Обменяться ударами» можете потратить 1 очко куража на один из этих приёмов.
• Обезоружить: враг что-то роняет. Приём доступен только на 10+ и заменяет обычный выбор.
• Финт: этот удар пробивающий, при любом исходе броска.
• Парировать: урон по вам уменьшается на вашу ХАР, вплоть до 0, при любом исходе броска.</translation>
    </message>
    <message>
        <source>You may have two Struggles at once. You also get one of these rewards, a single time, either when you take this Move or at the next camp.
• Clear a locked Condition.
• Level Up for free, and Reveal Your Struggle with it. You keep your marked XP and get the usual Advancement, and the Struggle takes no Advancement box.
Write a second Struggle on this Move. The table applies its benefit and drawback itself.</source>
        <comment>very_intricate_backstory</comment>
        <translation>У вас может быть два бремени одновременно. Кроме того, один раз, когда берёте этот ход или в ближайшем лагере, получите одну из двух наград.
• Снимите укоренённое состояние.
• Бесплатно повысьте уровень и сразу сделайте ход «Раскрыть своё бремя». Отмеченный опыт сохраняется, вы получаете обычное улучшение, а тратить улучшение на бремя не нужно.
Второе бремя запишите в этом ходе. Его выгоду и недостаток учитывайте сами.</translation>
    </message>
    <message>
        <source>When you spend 1 Panache on a showy stunt that draws every eye, roll +DEX.
On a 10+, pick two.
On a 7–9, pick one.
• You calm or inflame the situation.
• Your allies go unnoticed, and get an opening.
• Nobody interrupts you.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>watch_me_shine</comment>
        <translation>Когда вы тратите 1 очко куража на эффектный трюк, приковывающий все взгляды, бросьте +ЛОВ.
На 10+ выберите два варианта.
На 7–9 выберите один.
• Вы разряжаете или накаляете обстановку.
• Ваших союзников не замечают, и им выпадает удобный случай.
• Вас никто не прерывает.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>You can Cast a Spell with WIS by calling your deity’s name aloud. The spell’s effect must fit one of the deity’s Domains.
Give your deity a name and pronouns, and pick or write one entry in each row:
• Domain: Craft, Law, Light, Nature or Travel.
• Worshippers: artists, explorers, farmers, merchants or nobles.
• Enemies: undead, rebels, nocturnal monsters, industrialists or bandits.
You start with a Relationship toward the deity at Depth 2. It can reach 3, but never becomes a Bond. The GM awards Depth for guarding the worshippers, spreading the faith and defeating the enemies.
On a 7–9, your pick for the spell may be to lose 1 of that Depth. At Depth 0 you can still cast, but can’t pay Depth for anything.</source>
        <comment>invoke_the_divine</comment>
        <translation>Вы можете «Сотворить заклинание» с МДР, вслух призвав своё божество по имени. Действие заклинания должно отвечать одной из сфер божества.
Дайте божеству имя и местоимение, а затем в каждой строке выберите или придумайте одно:
• Сфера: Ремесло, Закон, Свет, Природа или Странствия.
• Паства: художники, путешественники, земледельцы, купцы или знать.
• Враги: нежить, мятежники, ночные чудовища, промышленники или разбойники.
В начале игры у вас есть отношения с божеством глубиной 2. Глубина может дойти до 3, но узами эти отношения не становятся. Ведущий повышает её, когда вы защищаете паству, несёте веру и побеждаете врагов божества.
На 7–9 вы можете выбрать такую цену заклинания: уменьшить эту глубину на 1. При глубине 0 колдовать можно, но платить глубиной нельзя ни за что.</translation>
    </message>
    <message>
        <source>Pronouns, or your own Domain, worshippers or enemies</source>
        <comment>invoke_the_divine</comment>
        <translation>Как говорить о божестве; своя сфера, паства или враги</translation>
    </message>
    <message>
        <source>Your deity gains the Domain of Life. If you lack “Invoke the Divine”, you gain it with this Domain alone.
• Battlefield Medic: once per session, when you put yourself in danger to heal or guard someone, gain 1 Depth toward your deity.
• Cure Wounds: a healing spell’s mag counts as 1 lower when it is compared with your casting stat. The spell still heals by its true mag.</source>
        <comment>the_greatest_miracle</comment>
        <translation>Ваше божество получает сферу Жизни. Если у вас нет хода «Воззвать к божеству», вы получаете его с одной этой сферой.
• Лекарь на поле боя: раз за сессию, рискуя собой, чтобы вылечить или защитить кого-то, углубите отношения с божеством на 1.
• Лечение ран: когда мощь лечащего заклинания сравнивают с вашей характеристикой, она считается на 1 ниже. Лечит заклинание по своей настоящей мощи.</translation>
    </message>
    <message>
        <source>When another PC who is with you must Face Death, you may bargain with Death to offer them one more choice, Revivified.
If they take it, they regain half of their maximum HP, rounded down, stop being Helpless, and lock a Condition. You then can’t use this Move until you settle up with Death.</source>
        <comment>awake_the_shadow_is_gone</comment>
        <translation>Когда другому персонажу игрока рядом с вами приходится «Взглянуть в лицо смерти», вы можете сторговаться со Смертью и предложить ему ещё один выход: возвращение к жизни.
Согласившись, он восстанавливает половину максимума ОЗ (с округлением вниз), перестаёт быть беспомощным и укореняет состояние. После этого ход недоступен, пока вы не расплатитесь со Смертью.</translation>
    </message>
    <message>
        <source>Nobody attacks you directly without cause, unless they have watched you fight or bear you a grudge.
When you Pull Strings, you have a fourth approach: a plea against violence. Its complication on a 7–9 is that they leave now, or think again later.</source>
        <comment>face_of_an_angel</comment>
        <translation>Без причины на вас напрямую нападают только те, кто видел вас в бою или держит на вас зло.
В ходе «Повлиять» у вас есть четвёртый подход: мольба отказаться от насилия. Осложнение на 7–9 при этом такое: собеседник сейчас уйдёт или позже передумает.</translation>
    </message>
    <message>
        <source>Touch someone and spend 1 Depth toward your deity to take their suffering on yourself, in either or both of these ways.
• They clear any of their marked Conditions that you choose, and you mark the same ones. If you have one marked already, lock it; if you have it locked, mark another.
• They regain as many of their missing HP as you choose, and you lose as many. Armor doesn’t help, and you can’t give more HP than you have.</source>
        <comment>ill_carry_it_for_you</comment>
        <translation>Коснитесь кого-нибудь и уменьшите глубину отношений с божеством на 1, чтобы взять его страдания на себя одним или обоими способами.
• Он снимает любые отмеченные состояния по вашему выбору, а вы отмечаете те же. Если такое состояние у вас уже отмечено, укорените его; если укоренено, отметьте другое.
• Он восстанавливает столько недостающих ОЗ, сколько вы решите, а вы столько же теряете. Броня от этого не защищает, и отдать больше ОЗ, чем у вас есть, нельзя.</translation>
    </message>
    <message>
        <source>Spend 1 Depth toward your deity to heal yourself and every ally within close range. Each of you regains half of their own maximum HP, rounded down.</source>
        <comment>mass_cure_wounds</comment>
        <translation>Уменьшите глубину отношений с божеством на 1, чтобы вылечить себя и всех союзников вблизи. Каждый восстанавливает половину собственного максимума ОЗ с округлением вниз.</translation>
    </message>
    <message>
        <source>Your deity gains the Domain of Knowledge. If you lack “Invoke the Divine”, you gain it with this Domain alone. You also have a Fate Die, which can change anyone’s roll.
When you gain this Move, and as each session starts, roll a d6 and keep it as your Fate Die. Once per Scene, after anyone rolls for a Move, you may swap it for one d6 of that roll. The die that you take out is your Fate Die from then on.
You can’t change a damage roll. With advantage or disadvantage you may swap any of the three dice, and the two that count are chosen afterwards.</source>
        <comment>visions_from_above</comment>
        <translation>Ваше божество получает сферу Знания. Если у вас нет хода «Воззвать к божеству», вы получаете его с одной этой сферой. Ещё у вас есть кубик рока, способный изменить любой бросок хода.
Получив этот ход, а затем в начале каждой сессии бросайте d6: это ваш кубик рока. Раз за сцену, после чьего угодно броска хода, можете подменить им один d6 этого броска. Вынутый кубик с выпавшим на нём числом становится вашим кубиком рока.
Бросок урона изменить нельзя. При преимуществе или помехе можно подменить любой из трёх кубиков, а два итоговых выбирают уже после подмены.</translation>
    </message>
    <message>
        <source>When you lay yourself open to an enemy’s attack, roll +CHA. You have advantage if you are vulnerable.
On a 10+, ask two questions about them or those they answer to.
On a 7–9, ask one such question, and then they get violent.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>a_moth_to_the_sacred_flame</comment>
        <translation>Когда вы нарочно открываетесь для вражеской атаки, бросьте +ХАР. Если вы при этом уязвимы, бросайте с преимуществом.
На 10+ задайте два вопроса о враге или о тех, кому он подчиняется.
На 7–9 задайте один такой вопрос, после чего враг пускает в ход силу.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>Ask two questions about the enemy or those they answer to.</source>
        <comment>a_moth_to_the_sacred_flame</comment>
        <translation>Задайте два вопроса о враге или о тех, кому он подчиняется.</translation>
    </message>
    <message>
        <source>Ask one question about the enemy or those they answer to. Then they get violent.</source>
        <comment>a_moth_to_the_sacred_flame</comment>
        <translation>Задайте один вопрос о враге или о тех, кому он подчиняется. Затем враг пускает в ход силу.</translation>
    </message>
    <message>
        <source>When you sacrifice something of importance and ask your deity one question connected with it, roll +WIS.
On a 10+, a vision gives you the full answer.
On a 7–9, you have a vision that must be deciphered.
On a 6-, you have a vision with an ill omen. Mark 1 XP, and the GM makes a Move.</source>
        <comment>haruspication</comment>
        <translation>Когда вы приносите в жертву что-то важное и задаёте божеству один вопрос, связанный с этой жертвой, бросьте +МДР.
На 10+ видение даёт вам полный ответ.
На 7–9 видение придётся разгадывать.
На 6- видение несёт дурное знамение. Отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>Once per session, when you expose a secret or a mystery in public, gain 1 Depth toward your deity. If anyone there wanted it hidden, your next roll against them has advantage.</source>
        <comment>sacred_truth</comment>
        <translation>Раз за сессию, прилюдно раскрыв какую-нибудь тайну, углубите отношения с божеством на 1. Если кто-то из присутствующих хотел её скрыть, ваш следующий бросок против него будет с преимуществом.</translation>
    </message>
    <message>
        <source>When you Sense Motive, you may also ask one of these questions, whatever you roll.
• How do they really feel about me?
• What won’t they admit?
• Whom or what do they hold dearest?</source>
        <comment>true_colors</comment>
        <translation>Когда вы пытаетесь «Понять намерения», то при любом исходе броска можете задать ещё один вопрос из этих.
• Как он на самом деле ко мне относится?
• В чём он не хочет признаться?
• Кем или чем он дорожит больше всего?</translation>
    </message>
    <message>
        <source>Also ask one question: how they really feel about you, what they won’t admit, or whom or what they hold dearest.</source>
        <comment>true_colors</comment>
        <translation>Задайте ещё один вопрос: как он на самом деле к вам относится, в чём не хочет признаться либо кем или чем дорожит больше всего.</translation>
    </message>
    <message>
        <source>Your deity gains the Domain of War. If you lack “Invoke the Divine”, you gain it with this Domain alone.
• Divine Shield: once per Scene, when you would take damage, you may spend 1 Depth toward your deity to cancel it, even if it is piercing.
• Rebuke: once per session, when you denounce someone’s wickedness, gain 1 Depth toward your deity.</source>
        <comment>punishment_divine</comment>
        <translation>Ваше божество получает сферу Войны. Если у вас нет хода «Воззвать к божеству», вы получаете его с одной этой сферой.
• Божественный щит: раз за сцену, получая урон, можете уменьшить глубину отношений с божеством на 1 и отменить этот урон, даже пробивающий.
• Обличить: раз за сессию, обличив чьё-то злодейство, углубите отношения с божеством на 1.</translation>
    </message>
    <message>
        <source>When you first meet an enemy of your deity, ask the GM up to as many questions about it as your WIS. Your first roll that uses the answers has advantage.</source>
        <comment>divine_intuition</comment>
        <translation>Впервые встретив врага своего божества, задайте о нём ведущему вопросы: не больше, чем ваша МДР. Первый бросок, в котором вы опираетесь на ответы, идёт с преимуществом.</translation>
    </message>
    <message>
        <source>Ask about the enemy</source>
        <comment>divine_intuition</comment>
        <translation>Расспросить о враге</translation>
    </message>
    <message>
        <source>When you Rebuke someone, you may add them to your deity’s enemies instead of gaining Depth.
When you ask your deity to curse or harm a whole group of enemies, you Perform a Ritual. Each Depth toward your deity that you spend meets one of its requirements, even the last.</source>
        <comment>drink_from_the_cup_of_wrath</comment>
        <translation>Обличая кого-то с помощью хода «Кара небесная», можете не углублять отношения с божеством, а причислить обличённого к его врагам.
Чтобы божество прокляло или покарало целую группу врагов, нужно «Провести ритуал». Каждая потраченная единица глубины отношений с божеством выполняет одно условие этого ритуала, даже последнее.</translation>
    </message>
    <message>
        <source>Meet a requirement of the ritual</source>
        <comment>drink_from_the_cup_of_wrath</comment>
        <translation>Выполнить условие ритуала</translation>
    </message>
    <message>
        <source>When you Face Death, you may choose Divine Intervention. One danger, foe or obstacle is banished, and you return to full HP, stop being Helpless, and lock a Condition.
There is no limit to how often you may choose it.</source>
        <comment>not_the_end</comment>
        <translation>Когда вам приходится «Взглянуть в лицо смерти», можете выбрать вмешательство божества: исчезает одна опасность, враг или преграда, а вы встаёте с полными ОЗ и укореняете состояние.
Беспомощность при этом проходит. Выбирать вмешательство можно сколько угодно раз.</translation>
    </message>
    <message>
        <source>Take one blessing</source>
        <comment>spiritual_weapon</comment>
        <translation>Получить одно благословение</translation>
    </message>
    <message>
        <source>Take two blessings</source>
        <comment>spiritual_weapon</comment>
        <translation>Получить два благословения</translation>
    </message>
    <message>
        <source>Lose 1 HP to keep the weapon fighting</source>
        <comment>spiritual_weapon</comment>
        <translation>Отдать 1 ОЗ, чтобы оружие сражалось дальше</translation>
    </message>
    <message>
        <source>Small or camouflaged: 1 damage, advantage to Sneak Past</source>
        <comment>shapeshift</comment>
        <translation>Мелкий или незаметный: урон 1, преимущество в ходе «Прокрасться»</translation>
    </message>
    <message>
        <source>Follow the instinct at once</source>
        <comment>shapeshift</comment>
        <translation>Тут же поддаться инстинкту</translation>
    </message>
    <message>
        <source>You can Cast a Spell by asking the spirits of nature. Your casting stat is worked out for each spell: it starts at 0, with +1 for each of these that is true.
• You neither wear nor wield any metal.
• The spell draws on a natural feature or being close by.
• The spell restores harmony, or moves a natural cycle along.
This number is none of your five stats, so their Conditions give no disadvantage.
On a 7–9, your pick for the spell may be that the spirits want a favor or a sacrifice. The GM names it after you pick.</source>
        <comment>anima_mundi</comment>
        <translation>Вы можете «Сотворить заклинание», обратившись к духам природы. Характеристику для каждого заклинания считают заново: к 0 прибавьте по 1 за каждое верное утверждение.
• Ни на вас, ни у вас в руках нет металла.
• Заклинание черпает силу в природном объекте или существе поблизости.
• Заклинание восстанавливает гармонию или помогает природному круговороту.
Это число не относится к пяти вашим характеристикам, поэтому их состояния помехи не дают.
На 7–9 вы можете выбрать такую цену заклинания: духи потребуют услуги или жертвы. Какой именно, ведущий скажет после вашего выбора.</translation>
    </message>
    <message>
        <source>The spell draws on nature close by</source>
        <comment>anima_mundi</comment>
        <translation>Заклинание черпает силу в природе поблизости</translation>
    </message>
    <message>
        <source>The spell restores harmony or moves a natural cycle along</source>
        <comment>anima_mundi</comment>
        <translation>Заклинание восстанавливает гармонию или помогает природному круговороту</translation>
    </message>
    <message>
        <source>When you show NPCs a fault of civilization that is new to them, clear a Condition, and then roll +CHA.
On a 10+, pick two.
On a 7–9, pick one.
• They set about fixing the fault.
• They strike at an enemy of nature.
• They shield you or nature from a looming threat.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>back_to_basics</comment>
        <translation>Когда вы открываете НИП глаза на порок цивилизации, которого они не замечали, снимите состояние, а затем бросьте +ХАР.
На 10+ выберите два варианта.
На 7–9 выберите один.
• Они берутся исправить этот порок.
• Они наносят удар по врагу природы.
• Они защищают вас или природу от надвигающейся беды.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>They set about fixing the fault</source>
        <comment>back_to_basics</comment>
        <translation>Они берутся исправить этот порок</translation>
    </message>
    <message>
        <source>When you spend time with the spirits, ask one of these questions about the region and get an honest answer. You may ask all three instead, and then mark a Condition.
• What threatens nature here?
• What danger should we watch for?
• Which person or place could help?</source>
        <comment>commune_with_nature</comment>
        <translation>Проведя время с духами, задайте один из этих вопросов о здешних краях и получите честный ответ. Можно задать все три, но тогда отметьте состояние.
• Что здесь грозит природе?
• Какой опасности нам остерегаться?
• Кто или какое место может нам помочь?</translation>
    </message>
    <message>
        <source>Ask all three, and mark a Condition</source>
        <comment>commune_with_nature</comment>
        <translation>Задать все три вопроса и отметить состояние</translation>
    </message>
    <message>
        <source>Gain 1 Lifeforce when you finish off a foe of note, and 1 when you take maximum damage. You can hold 2 at most, and keep them until you spend them.
A point of Lifeforce works as one use of medicine: it doubles someone’s next healing, or cures a minor poison or disease.</source>
        <comment>death_and_regrowth</comment>
        <translation>Вы получаете 1 очко жизненной силы, когда добиваете серьёзного врага, и 1 очко, когда получаете максимальный урон. Накопить можно не больше 2; со временем они не пропадают.
Очко жизненной силы заменяет одно применение лекарств: удваивает чьё-то следующее лечение либо избавляет от лёгкого отравления или болезни.</translation>
    </message>
    <message>
        <source>Finish off a foe of note</source>
        <comment>death_and_regrowth</comment>
        <translation>Добить серьёзного врага</translation>
    </message>
    <message>
        <source>When a spell of “Anima Mundi” meets all three of its terms, so that your casting stat is 3, the spell’s mag counts as 1 lower when it is compared with that stat.</source>
        <comment>eye_of_the_storm</comment>
        <translation>Если для заклинания верны все три утверждения из хода «Душа мира» и характеристика равна 3, то при сравнении с ней мощь заклинания считается на 1 ниже.</translation>
    </message>
    <message>
        <source>You always know the date and the hour, and can’t lose your way while you can see the sky. Outdoors, the sky also gives you a benefit.
• By day, you have +1 armor, and Frightened gives you no disadvantage.
• By night, you deal +1 damage, and Insecure gives you no disadvantage.
The Condition may be marked or locked, and still counts toward Reach Your Limit. Set day, night or indoors on this Move yourself.</source>
        <comment>eye_in_the_sky</comment>
        <translation>Вы всегда знаете дату и час и не можете заблудиться, пока видите небо. Кроме того, под открытым небом оно вам помогает.
• Днём у вас +1 к броне, а Страх не даёт помехи.
• Ночью вы наносите на 1 урон больше, а Неуверенность не даёт помехи.
Это верно и для отмеченного, и для укоренённого состояния, но для хода «Дойти до предела» оно по-прежнему считается. Сами указывайте в этом ходе, день ли сейчас, ночь или вы под крышей.</translation>
    </message>
    <message>
        <source>When you read the stars, about a person or a place if you like, roll +WIS. Whatever you roll, the GM tells you of a major event that is soon to come.
On a 10+, ask one follow-up question.
On a 7–9, mark a Condition.
On a 6-, you gain no XP, and an ally meets a dreadful fate in that event. You may take the fate on yourself. Whoever bears it has disadvantage on every roll during the event.
The table says when the event begins and ends.</source>
        <comment>augury</comment>
        <translation>Когда вы читаете по звёздам (если хотите, о ком-то или о каком-то месте), бросьте +МДР. При любом исходе ведущий расскажет о важном событии, которое скоро произойдёт.
На 10+ задайте один уточняющий вопрос.
На 7–9 отметьте состояние.
На 6- вы не получаете опыта, а союзника в этом событии ждёт страшная участь. Вы можете принять её на себя. Тот, кому она досталась, во время события делает все броски с помехой.
Когда событие начинается и заканчивается, решайте сами.</translation>
    </message>
    <message>
        <source>Ask one question about the coming event.</source>
        <comment>augury</comment>
        <translation>Задайте один вопрос о грядущем событии.</translation>
    </message>
    <message>
        <source>An ally meets a dreadful fate in the coming event, unless you take it on yourself.</source>
        <comment>augury</comment>
        <translation>В грядущем событии союзника ждёт страшная участь, если вы не примете её на себя.</translation>
    </message>
    <message>
        <source>When you tell an enemy their doom, roll +WIS.
On a 10+, pick two.
On a 7–9, pick one.
• Pain: they take +1 damage for the rest of the Scene.
• Regret: the next Pull Strings on them, yours or an ally’s, has advantage.
• Vulnerability: the GM names a hidden weakness of theirs.
On a 6-, mark 1 XP, and you have disadvantage against them for the rest of the Scene. The GM makes no Move.
The players say which rolls are against that enemy.</source>
        <comment>doomsayer</comment>
        <translation>Когда вы предрекаете врагу его гибель, бросьте +МДР.
На 10+ выберите два варианта.
На 7–9 выберите один.
• Боль: до конца сцены он получает на 1 урон больше.
• Сожаление: следующая попытка «Повлиять» на него, ваша или союзника, идёт с преимуществом.
• Уязвимость: ведущий называет его скрытую слабость.
На 6- отметьте 1 опыт; до конца сцены ваши броски против этого врага идут с помехой. Ведущий не делает хода.
Какие броски направлены против этого врага, указывают сами игроки.</translation>
    </message>
    <message>
        <source>After each camp, pick the weather, which affects the whole party. It holds until you pick again, you leave the region, or someone changes it.
• Clear skies: each of you clears a Condition, once, when you pick this.
• Overcast: Exhausted gives none of you disadvantage.
• Rain, fog or snow: each of you has advantage to Sneak Past outdoors.
If the weather ends before the next camp, untick it yourself.</source>
        <comment>forecaster</comment>
        <translation>Свернув лагерь, выберите погоду; она действует на весь отряд. Погода держится, пока вы не выберете новую, не покинете эти края или пока её кто-нибудь не изменит.
• Ясно: каждый из вас снимает состояние, один раз, в момент выбора.
• Пасмурно: Изнурение никому из вас не даёт помехи.
• Дождь, туман или снег: под открытым небом у каждого из вас преимущество в ходе «Прокрасться».
Если погода переменилась до следующего лагеря, сами уберите её в этом ходе.</translation>
    </message>
    <message>
        <source>Clear skies: everyone clears a Condition</source>
        <comment>forecaster</comment>
        <translation>Ясно: каждый снимает состояние</translation>
    </message>
    <message>
        <source>Overcast: Exhausted gives no disadvantage</source>
        <comment>forecaster</comment>
        <translation>Пасмурно: Изнурение не даёт помехи</translation>
    </message>
    <message>
        <source>Rain, fog or snow: advantage to Sneak Past outdoors</source>
        <comment>forecaster</comment>
        <translation>Дождь, туман или снег: преимущество в ходе «Прокрасться» под открытым небом</translation>
    </message>
    <message>
        <source>Outdoors in the rain, fog or snow: advantage</source>
        <comment>forecaster</comment>
        <translation>Под открытым небом в дождь, туман или снег: преимущество</translation>
    </message>
    <message>
        <source>Outdoors at dawn or dusk you have both benefits of “Eye in the Sky”: +1 armor, +1 damage, and no disadvantage from Frightened or Insecure.
You may mark a Condition to have both for the rest of the Scene, wherever you are and whatever the hour.</source>
        <comment>scion_of_sunrise_and_sunset</comment>
        <translation>На рассвете и на закате под открытым небом «Небесное око» даёт вам всё сразу: +1 к броне и +1 к урону, а Страх и Неуверенность не дают помехи.
Отметив состояние, вы получаете всё это до конца сцены в любом месте и в любой час.</translation>
    </message>
    <message>
        <source>Benefits of day and night</source>
        <comment>scion_of_sunrise_and_sunset</comment>
        <translation>Дары дня и ночи</translation>
    </message>
    <message>
        <source>You can talk with wild creatures. These are living things that aren’t sapient, plants and fungi included, as the GM judges.
• When you Sense Motive on one, ask one more question, whatever you roll.
• When you Pull Strings on one, you have advantage if your approach suits its wants or instincts.</source>
        <comment>primeval_whisperer</comment>
        <translation>Вы умеете говорить с дикими тварями, то есть со всем живым, что лишено разума, включая растения и грибы. Кто к ним относится, решает ведущий.
• Пытаясь «Понять намерения» дикой твари, при любом исходе задайте ещё один вопрос.
• Пытаясь «Повлиять» на неё, бросайте с преимуществом, если ваш подход отвечает её желаниям или инстинктам.</translation>
    </message>
    <message>
        <source>If this is a wild creature, ask one more question.</source>
        <comment>primeval_whisperer</comment>
        <translation>Если перед вами дикая тварь, задайте ещё один вопрос.</translation>
    </message>
    <message>
        <source>Your approach suits a wild creature’s wants or instincts</source>
        <comment>primeval_whisperer</comment>
        <translation>Ваш подход отвечает желаниям или инстинктам дикой твари</translation>
    </message>
    <message>
        <source>When you call a kind of wild creature that fits the land, roll +CHA. If you roll 7 or more, one comes, and is an allied NPC for the rest of the Scene.
On a 10+, also pick two.
On a 7–9, also pick one.
• A whole group comes.
• It stays a while after the Scene.
• It causes no stray harm or havoc.
• Its arrival scares or distracts a foe.
On a 6-, mark 1 XP, and the GM makes a Move.
The table plays the creature itself.</source>
        <comment>call_of_the_wild</comment>
        <translation>Когда вы зовёте дикую тварь из тех, что водятся в этих краях, бросьте +ХАР. Если выпало 7 или больше, она приходит и до конца сцены помогает вам как союзный НИП.
На 10+ выберите ещё два варианта.
На 7–9 выберите ещё один.
• Приходит целая стая.
• Тварь ненадолго остаётся с вами и после сцены.
• Она не причиняет лишнего вреда и разрушений.
• Её появление пугает или отвлекает врага.
На 6- отметьте 1 опыт, а ведущий делает ход.
Действия твари отыгрывайте сами.</translation>
    </message>
    <message>
        <source>The creature stays a while after the Scene</source>
        <comment>call_of_the_wild</comment>
        <translation>Тварь ненадолго остаётся и после сцены</translation>
    </message>
    <message>
        <source>The creature causes no stray harm</source>
        <comment>call_of_the_wild</comment>
        <translation>Тварь не причиняет лишнего вреда</translation>
    </message>
    <message>
        <source>The creature scares or distracts a foe</source>
        <comment>call_of_the_wild</comment>
        <translation>Тварь пугает или отвлекает врага</translation>
    </message>
    <message>
        <source>Name a kind of wild creature. That kind is friendly to you and your party. When you spend time with it, pick one of these, or two if another PC comes along.
• Clear a Condition.
• An item regains one use.
• You learn of a danger or an obstacle nearby, as on a 7–9 to Spout Lore.</source>
        <comment>raised_by_wolves</comment>
        <translation>Назовите вид диких тварей: они дружелюбны к вам и вашему отряду. Проведя с ними время, выберите один вариант, а если с вами был персонаж другого игрока, то два.
• Снимите состояние.
• Одна вещь восстанавливает одно применение.
• Вы узнаёте об опасности или препятствии поблизости, как на 7–9 в ходе «Покопаться в памяти».</translation>
    </message>
    <message>
        <source>Kind of creature</source>
        <comment>raised_by_wolves</comment>
        <translation>Вид тварей</translation>
    </message>
    <message>
        <source>When you Unearth Secrets or Sense Motive by questioning the wild creatures around you, whatever the subject, you may add CHA instead of the usual stat.</source>
        <comment>rumour_from_the_earth</comment>
        <translation>Когда вы расспрашиваете окрестных диких тварей о чём угодно, чтобы «Раскрыть тайны» или «Понять намерения», можете прибавить ХАР вместо обычной характеристики.</translation>
    </message>
    <message>
        <source>Question wild creatures: add CHA</source>
        <comment>rumour_from_the_earth</comment>
        <translation>Расспросить диких тварей: прибавить ХАР</translation>
    </message>
    <message>
        <source>When you daub a mark on a wild creature, each of you shares the other’s senses, at any distance. Daubing another creature ends the earlier link.</source>
        <comment>together_as_one</comment>
        <translation>Пометив дикую тварь своим знаком, вы на любом расстоянии видите, слышите и чувствуете то же, что она, а она — то же, что вы. Если пометить другую тварь, прежняя связь оборвётся.</translation>
    </message>
    <message>
        <source>You own a weapon with a name. Build it once, from one base and two different enhancements.
Pick a base, or invent one with the GM:
• A small pair: roll d4 twice and keep the higher (hand, light, precise).
• Medium-sized and versatile: d6 (close).
• Large and powerful: d8 (close, two-handed).
• Ranged: d6 (near, ammo, reload, two-handed).
Pick two enhancements:
• Adamantine: it can’t be destroyed.
• Adaptable: it has one more range, of your choice.
• Alarming: it glows near one kind of creature, of your choice.
• Grappling: after it deals damage, you may drag the target toward you.
• Piercing: it ignores armor and shields.
• Pinning: it can hold a creature that it damages still for a moment, if that is no bigger than you.
• Precise: you may add DEX when you Trade Blows with it.
• Sharp: it deals +1 damage.
The table applies Adaptable, Alarming, Grappling and Pinning itself.</source>
        <comment>signature_weapon</comment>
        <translation>У вас есть оружие с собственным именем. Его создают один раз: из основы и двух разных свойств.
Выберите основу или придумайте свою вместе с ведущим:
• Небольшое парное: бросьте d4 дважды и возьмите больший (вплотную, лёгкое, точное).
• Среднее и универсальное: d6 (вблизи).
• Большое и мощное: d8 (вблизи, двуручное).
• Стрелковое: d6 (неподалёку, боеприпасы, перезарядка, двуручное).
Выберите два свойства:
• Адамантовое: его нельзя уничтожить.
• Гибкое: у него есть ещё одна дистанция на ваш выбор (по возрастанию: вплотную, вблизи, неподалёку, вдали).
• Чуткое: светится рядом с существами одного вида на ваш выбор.
• Цепкое: нанеся им урон, можете подтащить цель к себе.
• Пробивающее: не считается с бронёй и щитами.
• Пригвождающее: раненное им существо не крупнее вас можно на миг удержать на месте.
• Точное: с ним в ходе «Обменяться ударами» можно прибавлять ЛОВ.
• Острое: наносит на 1 урон больше.
Свойства «Гибкое», «Чуткое», «Цепкое» и «Пригвождающее» учитывайте сами.</translation>
    </message>
    <message>
        <source>The weapon’s name</source>
        <comment>signature_weapon</comment>
        <translation>Имя оружия</translation>
    </message>
    <message>
        <source>Alarming: glows near one kind of creature</source>
        <comment>signature_weapon</comment>
        <translation>Чуткое: светится рядом с существами одного вида</translation>
    </message>
    <message>
        <source>Once per session, you may cancel damage to you that isn’t piercing. You can also take harm in a near ally’s place, as often as you like.
If a foe dealt the damage that you cancel, also pick one:
• The foe is left exposed.
• You learn one of its weaknesses or limits.
• It is enraged or terrified, as the GM decides.
I Am Your Shield: step in front of a near ally to take an attack or other harm in their place, with no roll. The damage is then dealt to you, so your own armor, shield and Moves apply.</source>
        <comment>stalwart_protector</comment>
        <translation>Раз за сессию вы можете отменить урон по себе, если он не пробивающий. Кроме того, вы можете сколько угодно раз принимать удар вместо союзника неподалёку.
Если отменённый урон нанёс враг, вдобавок выберите одно:
• Враг открывается для удара.
• Вы узнаёте одну его слабость или ограничение.
• Он приходит в бешенство или в ужас, по выбору ведущего.
Я твой щит: без броска заслоните союзника неподалёку и примите вместо него атаку или иной вред. Урон достаётся вам, поэтому действуют ваши броня, щит и ходы.</translation>
    </message>
    <message>
        <source>Shrug off the damage</source>
        <comment>stalwart_protector</comment>
        <translation>Устоять и не получить урона</translation>
    </message>
    <message>
        <source>I Am Your Shield: take the blow for an ally</source>
        <comment>stalwart_protector</comment>
        <translation>Я твой щит: принять удар вместо союзника</translation>
    </message>
    <message>
        <source>You learn a weakness or limit of the foe</source>
        <comment>stalwart_protector</comment>
        <translation>Вы узнаёте слабость или ограничение врага</translation>
    </message>
    <message>
        <source>The foe is enraged or terrified</source>
        <comment>stalwart_protector</comment>
        <translation>Враг в бешенстве или в ужасе</translation>
    </message>
    <message>
        <source>The damage didn’t come from a foe</source>
        <comment>stalwart_protector</comment>
        <translation>Урон был не от врага</translation>
    </message>
    <message>
        <source>The armor that you wear has one enhancement, which you may change at camp. It does nothing while you wear no armor, and the STR that the armor needs stays the same.
• Concealed: it passes for clothes.
• Reinforced: you have +1 armor.
• Spiked: a foe who damages you takes 1 piercing damage.
• Warded: name one kind of damage that isn’t physical. It is never piercing against you.</source>
        <comment>armiger</comment>
        <translation>У вашего доспеха есть одно особое свойство, которое можно сменить в лагере. Оно действует, только пока доспех надет, и не меняет нужную для доспеха СИЛ.
• Скрытый: выглядит как обычная одежда.
• Усиленный: даёт +1 к броне.
• Шипастый: враг, нанёсший вам урон, получает 1 пробивающий урон.
• Заговорённый: назовите один нефизический вид урона. Против вас он никогда не бывает пробивающим.</translation>
    </message>
    <message>
        <source>Warded: one non-physical kind of damage is never piercing</source>
        <comment>armiger</comment>
        <translation>Заговорённый: один нефизический вид урона не пробивает броню</translation>
    </message>
    <message>
        <source>Your armor is warded against this damage</source>
        <comment>armiger</comment>
        <translation>Доспех заговорён от этого урона</translation>
    </message>
    <message>
        <source>When you Face Death, you may choose Not as Bad As It Looks: you get up with 1 HP, stop being Helpless, and lock no Condition.
You can’t choose it again until you finish a camp.</source>
        <comment>second_wind</comment>
        <translation>Когда вам приходится «Взглянуть в лицо смерти», можете выбрать «Не так страшно, как кажется»: вы встаёте с 1 ОЗ, перестаёте быть беспомощны и не укореняете состояние.
Снова выбрать это можно только после того, как вы свернёте лагерь.</translation>
    </message>
    <message>
        <source>The ally in your care took 2 or more damage</source>
        <comment>silent_protector</comment>
        <translation>Подопечный получил 2 урона или больше</translation>
    </message>
    <message>
        <source>When you shout a challenge, name one foe. For now, that foe goes for you and leaves your allies alone.</source>
        <comment>taunting_shout</comment>
        <translation>Когда вы во весь голос бросаете вызов, назовите одного врага. На время он оставляет ваших союзников в покое и нападает на вас.</translation>
    </message>
    <message>
        <source>When you enter a fight, gain as much Prep as your INT (at least 1, and you can hold 3 at most). During the fight, spend 1 Prep on any of these stratagems.
• Charge!: you and any willing allies each rush a different foe. The next damage roll of each of you, and of those foes, has advantage.
• Coordinated Maneuver: Aid a PC without paying any of that Move’s three costs.
• Hammer &amp; Anvil: you distract a foe and take 1 piercing damage. One ally’s next Trade Blows with that foe has advantage.
• Survey: get one truthful answer about a foe’s strong points, weak points or plans.
When the fight ends, you lose all your Prep, and any unused advantage from a stratagem is lost too.</source>
        <comment>plans_within_plans</comment>
        <translation>Вступая в бой, получите столько очков подготовки, каков ваш ИНТ (не меньше 1; накопить можно не больше 3). В бою за 1 очко можно применить любую из этих уловок.
• В атаку!: вы и все желающие союзники бросаетесь каждый на своего врага. Следующий бросок урона у каждого из вас и у этих врагов идёт с преимуществом.
• Слаженный манёвр: сделайте ход «Помочь», не выбирая ни одной из трёх его цен.
• Молот и наковальня: вы отвлекаете врага и получаете 1 пробивающий урон. Следующий бросок «Обменяться ударами» одного союзника с этим врагом идёт с преимуществом.
• Оценка: получите один правдивый ответ о сильных сторонах, слабостях или планах врага.
В конце боя пропадают и все очки подготовки, и неиспользованные преимущества от уловок.</translation>
    </message>
    <message>
        <source>Use a stratagem</source>
        <comment>plans_within_plans</comment>
        <translation>Применить уловку</translation>
    </message>
    <message>
        <source>When you set out to destroy a thing, you Perform a Ritual that needs no font of power. In a fight, each Prep that you spend cancels one of its requirements, but never the last that remains.</source>
        <comment>eye_for_destruction</comment>
        <translation>Задумав что-то разрушить, вы можете «Провести ритуал» без источника силы. В бою каждое потраченное очко подготовки отменяет одно условие этого ритуала, кроме последнего оставшегося.</translation>
    </message>
    <message>
        <source>Cancel a requirement of the ritual</source>
        <comment>eye_for_destruction</comment>
        <translation>Отменить условие ритуала</translation>
    </message>
    <message>
        <source>When you have a hunch about what lies ahead, you may mark a Condition, and the GM gives you one piece of advice. When you follow that advice, clear a Condition.</source>
        <comment>honed_instincts</comment>
        <translation>Когда чутьё подсказывает вам, что ждёт впереди, можете отметить состояние, и ведущий даст один совет. Последовав этому совету, снимите состояние.</translation>
    </message>
    <message>
        <source>Follow the advice</source>
        <comment>honed_instincts</comment>
        <translation>Последовать совету</translation>
    </message>
    <message>
        <source>When you seek out a friend or a foe from an old fight, pick one of these. Pick two if you put them in danger or are in their debt.
• They help in a present conflict.
• They give you counsel or shelter for a while.
• They share an opportunity or a big secret.</source>
        <comment>old_comrades_and_former_foes</comment>
        <translation>Когда вы разыскиваете соратника или врага по давней битве, выберите один вариант. Если вы подвергаете его опасности или сами у него в долгу, выберите два.
• Он помогает вам в нынешнем противостоянии.
• Он даёт вам совет или приют на время.
• Он рассказывает о выгодном случае или открывает важную тайну.</translation>
    </message>
    <message>
        <source>Each time that your Prep runs out during a fight, you may mark a Condition to gain 1 more. You also know three more stratagems, which cost 1 Prep each.
• Demoralize: a Bloodied foe, one below half of their maximum HP, flees or gives up, as the GM decides.
• First Strike: an ally acts at once, even if they are surprised.
• Rallying Cry: one near ally clears a Condition.</source>
        <comment>veteran_of_a_hundred_battles</comment>
        <translation>Всякий раз, когда в бою у вас кончаются очки подготовки, можете отметить состояние и получить ещё 1 очко. Кроме того, вы знаете три новые уловки, по 1 очку за каждую.
• Сломить дух: враг в крови, то есть с ОЗ меньше половины, бежит или сдаётся, по выбору ведущего.
• Первый удар: союзник действует немедленно, даже если застигнут врасплох.
• Боевой клич: один союзник неподалёку снимает состояние.</translation>
    </message>
    <message>
        <source>Gain 1 more Prep</source>
        <comment>veteran_of_a_hundred_battles</comment>
        <translation>Получить ещё очко подготовки</translation>
    </message>
    <message>
        <source>You gain the Move “Signature Weapon”. If you have it already, either your weapon gets two more enhancements that it lacks, or you build a second Signature Weapon, with a base and two enhancements.
When you Enjoy Downtime, you may also Enhance: spend 1 Treasure to graft a magic item or an Artifact onto a Signature Weapon. The weapon takes on its properties, its Moves and any tags that fit. A weapon holds one graft, and you may take the old one off at the same time.
Write the graft on this Move. The table applies its effects itself.</source>
        <comment>the_blade_reforged</comment>
        <translation>Вы получаете ход «Именное оружие». Если он у вас уже есть, либо добавьте своему оружию два свойства, которых у него нет, либо создайте второе именное оружие из основы и двух свойств.
В ходе «Передышка» у вас появляется новое занятие: за 1 сокровище вживить в именное оружие магический предмет или артефакт. Оружие перенимает его особенности, ходы и все подходящие свойства. В одном оружии держится один предмет; прежний можно заодно извлечь.
Вживлённый предмет запишите в этом ходе. Его действие учитывайте сами.</translation>
    </message>
    <message>
        <source>Second weapon: versatile, d6</source>
        <comment>the_blade_reforged</comment>
        <translation>Второе оружие: среднее, d6</translation>
    </message>
    <message>
        <source>Second weapon: large, d8</source>
        <comment>the_blade_reforged</comment>
        <translation>Второе оружие: большое, d8</translation>
    </message>
    <message>
        <source>Second weapon: a small pair, the higher d4</source>
        <comment>the_blade_reforged</comment>
        <translation>Второе оружие: парное, больший из двух d4</translation>
    </message>
    <message>
        <source>Second weapon: ranged, d6</source>
        <comment>the_blade_reforged</comment>
        <translation>Второе оружие: стрелковое, d6</translation>
    </message>
    <message>
        <source>Alarming: glows near one kind of creature</source>
        <comment>the_blade_reforged</comment>
        <translation>Чуткое: светится рядом с существами одного вида</translation>
    </message>
    <message>
        <source>Pick one of these fighting styles. You can’t change it later.
• Might of Arms: you wield a two-handed melee weapon in one hand, and can pair such weapons. With a pair, roll damage twice and keep the higher.
• Point Blank: your ranged weapons also work at hand and close range, and deal +1 damage there.
• Spellbreaker: mark a Condition to stop the magic of an NPC within close range as it is made.</source>
        <comment>advanced_fighting_styles</comment>
        <translation>Выберите один из этих боевых стилей. Сменить его потом нельзя.
• Могучие руки: двуручное оружие ближнего боя вы держите одной рукой и можете взять по такому в каждую. С парой бросайте урон дважды и берите больший.
• В упор: ваше стрелковое оружие бьёт также вплотную и вблизи и на этих дистанциях наносит на 1 урон больше.
• Чаролом: отметьте состояние, чтобы сорвать магию, которую творит НИП вблизи от вас.</translation>
    </message>
    <message>
        <source>Stop a close NPC’s magic</source>
        <comment>advanced_fighting_styles</comment>
        <translation>Сорвать магию НИП вблизи</translation>
    </message>
    <message>
        <source>Produce a two-handed weapon</source>
        <comment>boot_knife</comment>
        <translation>Достать двуручное оружие</translation>
    </message>
    <message>
        <source>You gain from fighting without your Signature Weapon, and from drawing it late in a fight.
• The Hand That Wields: when you Trade Blows unarmed or with an ordinary weapon, your pick on a 10+ may be to clear a Condition, and a 6- gives you 2 XP instead of 1.
• Cometh the Hour: first fight a foe without your Signature Weapon, and then draw it. For the rest of that fight, after you roll Trade Blows, you may mark a Condition, once per roll, to raise the result one tier. A 6- becomes a 7–9 and gives no XP, and a 7–9 becomes a 10+.</source>
        <comment>secret_weapon</comment>
        <translation>Вам выгодно сражаться без именного оружия и обнажать его лишь в разгар боя.
• Дело не в клинке: в ходе «Обменяться ударами» без оружия или с обычным оружием на 10+ можно вместо обычного выбора снять состояние, а 6- даёт 2 опыта вместо 1.
• Час настал: сначала сразитесь с врагом без именного оружия, а затем обнажите его. До конца этого боя после броска «Обменяться ударами» можете отметить состояние (раз за бросок) и поднять исход на ступень: 6- станет 7–9 и не даст опыта, а 7–9 станет 10+.</translation>
    </message>
    <message>
        <source>Raise the result one tier</source>
        <comment>secret_weapon</comment>
        <translation>Поднять исход на ступень</translation>
    </message>
    <message>
        <source>Medium armor: 2 armor, needs STR +2</source>
        <comment>oaths_of_conviction</comment>
        <translation>Средний доспех: броня 2, нужна СИЛ +2</translation>
    </message>
    <message>
        <source>Name your liege. You have sworn five oaths, and each gives you its benefit for as long as you keep it.
• Bravery: go in first and leave last. A 6- to Defy Danger counts as a 7–9.
• Mercy: kill nobody. You have twice your WIS in Mercy (at least 1, at most 6), refilled at camp. With a bare-handed touch, spend any amount to heal yourself or another by that many HP.
• Protection: let no innocent die while you are there. You have +1 armor, and your weapons are holy: their damage has advantage against your liege’s enemies, and whatever else the GM allows.
• Purity: use no tricks or lies. You can’t catch a disease, and may mark a Condition to cure another’s.
• Retribution: punish every evildoer. Mark a Condition to sense evil intent as far as near. Anyone whom you declare to have it takes d4 piercing damage from then on, each time they damage you or an ally close to you.
When you break an oath, lose its benefit and lock a Condition. When you atone, restore one broken oath and clear a marked Condition. You are the judge of both.
If a Path gave you this Move, you have only the oaths that your Paths give.</source>
        <comment>oaths_of_conviction</comment>
        <translation>Назовите своего сюзерена. Вы дали пять обетов, и каждый даёт вам силу, пока вы его храните.
• Отвага: входить первым, уходить последним. В ходе «Спастись от угрозы» 6- считается за 7–9.
• Милосердие: никого не убивать. Очков Милосердия у вас вдвое больше, чем МДР (от 1 до 6), и в лагере они восполняются. Коснувшись себя или другого голой рукой, потратьте сколько угодно очков: каждое лечит 1 ОЗ.
• Защита: не дать невинному погибнуть при вас. У вас +1 к броне, а ваше оружие святое: урон по врагам сюзерена и по другим целям, которые разрешит ведущий, бросается с преимуществом.
• Чистота: не хитрить и не лгать. Вы не можете заболеть, а отметив состояние, излечиваете чужую болезнь.
• Воздаяние: карать каждого злодея. Отметьте состояние, чтобы почуять злой умысел неподалёку или ближе. Тот, кого вы в нём обличили, отныне получает d4 пробивающего урона всякий раз, когда ранит вас или союзника вблизи от вас.
Нарушив обет, вы теряете его силу и укореняете состояние. Искупив вину, верните один нарушенный обет и снимите отмеченное состояние. Нарушен ли обет и искуплена ли вина, решаете вы.
Если этот ход дал вам путь, у вас есть только обеты ваших путей.</translation>
    </message>
    <message>
        <source>Bravery: a 6- to Defy Danger counts as a 7–9</source>
        <comment>oaths_of_conviction</comment>
        <translation>Отвага: в ходе «Спастись от угрозы» 6- считается за 7–9</translation>
    </message>
    <message>
        <source>Mercy: you heal by touch</source>
        <comment>oaths_of_conviction</comment>
        <translation>Милосердие: вы лечите касанием</translation>
    </message>
    <message>
        <source>Protection: +1 armor, and your weapons are holy</source>
        <comment>oaths_of_conviction</comment>
        <translation>Защита: +1 к броне, и ваше оружие святое</translation>
    </message>
    <message>
        <source>Purity: you never fall ill, and can cure disease</source>
        <comment>oaths_of_conviction</comment>
        <translation>Чистота: вы не болеете и лечите болезни</translation>
    </message>
    <message>
        <source>Retribution: you sense evil intent and punish it</source>
        <comment>oaths_of_conviction</comment>
        <translation>Воздаяние: вы чуете злой умысел и караете за него</translation>
    </message>
    <message>
        <source>Castigation: +d6 damage to a foe of evil intent</source>
        <comment>oaths_of_conviction</comment>
        <translation>Кара: +d6 к урону по врагу со злым умыслом</translation>
    </message>
    <message>
        <source>Did someone whom you declared evil hurt you, or an ally close to you?</source>
        <comment>oaths_of_conviction</comment>
        <translation>Обличённый вами злодей ранил вас или союзника вблизи от вас?</translation>
    </message>
    <message>
        <source>Atone for a broken oath</source>
        <comment>oaths_of_conviction</comment>
        <translation>Искупить нарушенный обет</translation>
    </message>
    <message>
        <source>You have declared someone evil</source>
        <comment>oaths_of_conviction</comment>
        <translation>Злодей обличён</translation>
    </message>
    <message>
        <source>Against an enemy of your liege: advantage on damage</source>
        <comment>oaths_of_conviction</comment>
        <translation>Против врага сюзерена: урон с преимуществом</translation>
    </message>
    <message>
        <source>Against a foe of evil intent: +d6 holy damage</source>
        <comment>beware_my_power</comment>
        <translation>Против врага со злым умыслом: +d6 святого урона</translation>
    </message>
    <message>
        <source>Banish an evildoer from another world for a time</source>
        <comment>beware_my_power</comment>
        <translation>На время изгнать злодея, пришедшего из иного мира</translation>
    </message>
    <message>
        <source>When you command an NPC by your authority, roll +STR.
On a 10+, they obey, and your next roll against them has advantage.
On a 7–9, the NPC picks one:
• They back away and run.
• They check with another authority.
• They obey, but report it later.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>by_the_power_invested_in_me</comment>
        <translation>Когда вы своей властью отдаёте приказ НИП, бросьте +СИЛ.
На 10+ он повинуется, и ваш следующий бросок против него получает преимущество.
На 7–9 НИП выбирает одно:
• Он отступает и убегает.
• Он обращается за указаниями к другому представителю власти.
• Он повинуется, но потом докладывает об этом.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>The NPC obeys.</source>
        <comment>by_the_power_invested_in_me</comment>
        <translation>НИП повинуется.</translation>
    </message>
    <message>
        <source>The NPC either runs, checks with another authority, or obeys and reports it later.</source>
        <comment>by_the_power_invested_in_me</comment>
        <translation>НИП либо убегает, либо справляется у другой власти, либо повинуется, но потом докладывает об этом.</translation>
    </message>
    <message>
        <source>When you call on an evildoer by name to halt, magic chains seize them. Roll +STR.
On a 10+, pick two.
On a 7–9, pick one.
• The chains hold for more than a few moments.
• The captive can’t move.
• The captive can’t speak or cast spells.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>mystical_imprisonment</comment>
        <translation>Когда вы окликаете злодея по имени и велите ему остановиться, его охватывают волшебные цепи. Бросьте +СИЛ.
На 10+ выберите два варианта.
На 7–9 выберите один.
• Цепи держат дольше нескольких мгновений.
• Пленник не может двигаться.
• Пленник не может говорить и колдовать.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>The chains hold for more than a few moments</source>
        <comment>mystical_imprisonment</comment>
        <translation>Цепи держат дольше нескольких мгновений</translation>
    </message>
    <message>
        <source>The captive can’t move</source>
        <comment>mystical_imprisonment</comment>
        <translation>Пленник не может двигаться</translation>
    </message>
    <message>
        <source>The captive can’t speak or cast spells</source>
        <comment>mystical_imprisonment</comment>
        <translation>Пленник не может говорить и колдовать</translation>
    </message>
    <message>
        <source>You can Cast a Spell with STR, but only to impose Order by negating something supernatural.
On a 7–9, the price that your source of magic demands, if you pick it, is that you lose this Move until camp.</source>
        <comment>nomosmancy</comment>
        <translation>Вы можете «Сотворить заклинание», прибавляя СИЛ, но лишь затем, чтобы утвердить Порядок, развеяв нечто сверхъестественное.
На 7–9, если вы решите заплатить источнику своей магии, вы теряете этот ход до лагеря.</translation>
    </message>
    <message>
        <source>Lose Nomosmancy until camp</source>
        <comment>nomosmancy</comment>
        <translation>Потерять «Номомантию» до лагеря</translation>
    </message>
    <message>
        <source>When you denounce an evildoer before a crowd, roll +STR.
On a 10+, pick two.
On a 7–9, pick one.
• The crowd hunts the evildoer for you.
• The crowd guards you from the evildoer.
• You impress a powerful person, whom the GM chooses. Your next Pull Strings on that person has advantage.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>public_condemnation</comment>
        <translation>Когда вы обличаете злодея перед толпой, бросьте +СИЛ.
На 10+ выберите два варианта.
На 7–9 выберите один.
• Толпа ловит злодея для вас.
• Толпа защищает вас от злодея.
• Вы производите впечатление на влиятельную особу, которую выбирает ведущий. Ваш следующий ход «Повлиять» на неё получает преимущество.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>The crowd hunts the evildoer</source>
        <comment>public_condemnation</comment>
        <translation>Толпа ловит злодея</translation>
    </message>
    <message>
        <source>You swear the oath of Protection. If you had sworn it already, your armor now works against foes’ piercing damage too, while you keep that oath.
If you lack Oaths of Conviction, you gain it with Protection alone. Piercing damage still beats a shield, and still ignores your armor if it comes from you, an ally or the surroundings.
Hold the Line: when an NPC near you goes for an ally or tries to hurt one, and you step in, roll +CHA.
On a 10+, you stop the NPC.
On a 7–9, the NPC gets by, but the next damage that it deals is halved, rounded down.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>safeguard_the_helpless</comment>
        <translation>Вы даёте обет Защиты. Если вы дали его раньше, то теперь, пока вы его храните, ваша броня действует и против пробивающего урона врагов.
Если у вас нет хода «Нерушимые обеты», вы получаете его с одним обетом Защиты. Щит от пробивающего урона по-прежнему не спасает; не спасает и броня, если такой урон исходит от вас, союзника или окружения.
Держать строй: когда НИП неподалёку рвётся к союзнику или пытается ему навредить, а вы встаёте на пути, бросьте +ХАР.
На 10+ вы останавливаете НИП.
На 7–9 он прорывается, но его следующий урон уменьшается вдвое с округлением вниз.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>The NPC’s next damage is halved</source>
        <comment>safeguard_the_helpless</comment>
        <translation>Следующий урон НИП вдвое меньше</translation>
    </message>
    <message>
        <source>The NPC gets by, but its next damage is halved.</source>
        <comment>safeguard_the_helpless</comment>
        <translation>НИП прорывается, но его следующий урон вдвое меньше.</translation>
    </message>
    <message>
        <source>When you give a beaten foe a chance to reform, and prove that you mean it, roll +CHA.
On a 10+, they try their hardest to change.
On a 7–9, they are willing, but need steady watching and guidance.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>a_shot_at_redemption</comment>
        <translation>Когда вы даёте побеждённому врагу шанс исправиться и доказываете, что говорите всерьёз, бросьте +ХАР.
На 10+ он изо всех сил старается измениться.
На 7–9 он согласен, но ему постоянно нужны присмотр и наставления.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>The foe tries their hardest to change.</source>
        <comment>a_shot_at_redemption</comment>
        <translation>Враг изо всех сил старается измениться.</translation>
    </message>
    <message>
        <source>The foe is willing, but needs watching and guidance.</source>
        <comment>a_shot_at_redemption</comment>
        <translation>Враг согласен, но ему нужны присмотр и наставления.</translation>
    </message>
    <message>
        <source>Once per session, you may take a heroic form drawn from your Origins. Pick up to as many powers as your CHA:
• Each ally who sees the form clears a Condition.
• Foes who see it turn from your allies to you.
• Damage to you from NPCs of evil intent is halved, rounded down.
• Your STR becomes +3.
The form ends with the Scene, or sooner if you Reach Your Limit or drop to 0 HP.</source>
        <comment>for_the_honor_of</comment>
        <translation>Раз за сессию вы можете принять героический облик, связанный с вашим происхождением. Выберите его силы, но не больше, чем ваша ХАР:
• Каждый союзник, который видит этот облик, снимает состояние.
• Враги, которые его видят, оставляют ваших союзников и обращаются против вас.
• Урон, который вам наносят НИП со злым умыслом, уменьшается вдвое с округлением вниз.
• Ваша СИЛ становится равна +3.
Облик исчезает в конце сцены или раньше, если вы срываетесь или ваши ОЗ падают до 0.</translation>
    </message>
    <message>
        <source>Each ally who sees you clears a Condition</source>
        <comment>for_the_honor_of</comment>
        <translation>Каждый союзник, видящий вас, снимает состояние</translation>
    </message>
    <message>
        <source>Take the heroic form</source>
        <comment>for_the_honor_of</comment>
        <translation>Принять героический облик</translation>
    </message>
    <message>
        <source>When you rally your allies by showing your resolve, roll +CHA.
On a 10+, each ally clears a Condition.
On a 7–9, you may mark a Condition. If you do, pick up to as many allies as your CHA, and each of them clears a Condition. If you don’t, nobody clears one.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>inspiring_presence</comment>
        <translation>Когда вы воодушевляете союзников своей решимостью, бросьте +ХАР.
На 10+ каждый союзник снимает состояние.
На 7–9 вы можете отметить состояние. Тогда выберите союзников, но не больше, чем ваша ХАР: каждый из них снимает состояние. Иначе состояний не снимает никто.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>Mark a Condition, so that allies clear one each</source>
        <comment>inspiring_presence</comment>
        <translation>Отметить состояние, чтобы союзники сняли по одному</translation>
    </message>
    <message>
        <source>Mark nothing, and nobody clears a Condition</source>
        <comment>inspiring_presence</comment>
        <translation>Ничего не отмечать: никто не снимает состояний</translation>
    </message>
    <message>
        <source>When you Reach Your Limit, you may act out one of these outbursts in place of the usual ones for the Condition that you pick:
• Angry: you show force, or attack your foes.
• Distracted: you chase a suspicion or a side quest.
• Exhausted: you call a retreat, or give up something of your own.
• Frightened: you face the fear, or confide it to someone.
• Insecure: you ask for guidance, or bow to authority.
If you do, you clear only as many Conditions as your CHA, and may gain 1 Depth toward a PC who helped you. The Condition that you picked still locks. If none is left clear, your next mark makes you Reach Your Limit again.</source>
        <comment>you_will_not_break_me</comment>
        <translation>Когда вы делаете ход «Дойти до предела», вместо обычного срыва для выбранного состояния можно отыграть такой:
• Злость: вы показываете силу или бросаетесь на врагов.
• Рассеянность: вы кидаетесь проверять подозрение или берётесь за постороннее дело.
• Изнурение: вы командуете отход или жертвуете чем-то своим.
• Страх: вы идёте навстречу страху или признаётесь в нём.
• Неуверенность: вы просите наставления или покоряетесь власти.
Тогда вы снимаете не больше состояний, чем ваша ХАР, и можете углубить на 1 отношения с персонажем, который вам помог. Выбранное состояние всё равно укореняется. Если свободных состояний не осталось, при следующей отметке вы сорвётесь снова.</translation>
    </message>
    <message>
        <source>Write down a quest for your liege, and pick up to as many blessings as your WIS. They last while you are true to the quest, and you may pick them again at camp.
• Ardent Dedication: you can tell which way the quest lies.
• Immaculate Body: one kind of harm, which you name, can’t hurt you.
• Golden Tongue: every sapient being understands you, and you understand them.
• Seventh Sense: you feel it when one kind of creature, which you name, is present.
• Superhuman State: you need no sleep, food or water.
At End the Session, you alone mark 1 XP if you made real progress on the quest or completed it.
When you complete the quest, mark 2 XP, regain all your HP and clear a locked Condition. The blessings end. To replace an unfinished quest, mark a Condition.
The table applies the blessings itself.</source>
        <comment>on_a_mission</comment>
        <translation>Запишите поручение своего сюзерена и выберите благословения, но не больше, чем ваша МДР. Они действуют, пока вы верны поручению; в лагере их можно выбрать заново.
• Пылкая преданность: вы знаете, в какой стороне ваша цель.
• Непорочное тело: один названный вами вид вреда вам не страшен.
• Золотые уста: вас понимает любое разумное существо, а вы понимаете его.
• Седьмое чувство: вы чуете присутствие существ одного названного вами вида.
• Сверхчеловеческая стойкость: вам не нужны сон, еда и вода.
В конце сессии вы, и только вы, отмечаете 1 опыт, если заметно продвинулись в поручении или выполнили его.
Выполнив поручение, отметьте 2 опыта, восстановите все ОЗ и снимите укоренённое состояние. Благословения при этом пропадают. Чтобы сменить невыполненное поручение, отметьте состояние.
Действие благословений игроки учитывают сами.</translation>
    </message>
    <message>
        <source>The harm or creature that a blessing names</source>
        <comment>on_a_mission</comment>
        <translation>Вред или вид существ для благословения</translation>
    </message>
    <message>
        <source>You feel the presence of one kind of creature</source>
        <comment>on_a_mission</comment>
        <translation>Вы чуете присутствие существ одного вида</translation>
    </message>
    <message>
        <source>Take a new quest</source>
        <comment>on_a_mission</comment>
        <translation>Взять новое поручение</translation>
    </message>
    <message>
        <source>Complete the quest</source>
        <comment>on_a_mission</comment>
        <translation>Выполнить поручение</translation>
    </message>
    <message>
        <source>When you Face Death, you have another option, Newly Knighted: name a PC, say why you have faith in them, and die.
If that PC accepts, they gain the Questing Knight Path. It takes no Advancement, and doesn’t count toward their limit of Paths. They gain On a Mission at once, and may take the Path’s other Moves as later Advancements.</source>
        <comment>i_dub_thee</comment>
        <translation>В ходе «Взглянуть в лицо смерти» у вас есть ещё один вариант, «Новый рыцарь»: назовите другого персонажа, скажите, почему верите в него, и умрите.
Если он согласен, то получает путь «Странствующий рыцарь», не тратя улучшения и сверх обычного числа путей. Ход «Во имя цели» достаётся ему сразу, а остальные ходы пути он может брать как улучшения.</translation>
    </message>
    <message>
        <source>Newly Knighted: die, and pass your Path to a PC</source>
        <comment>i_dub_thee</comment>
        <translation>Новый рыцарь: умереть и передать свой путь другому персонажу</translation>
    </message>
    <message>
        <source>When you seek to join or ally with a faction, or ask your liege for help, they name a great problem or goal of theirs, unless they are your open foes.
If you help to settle it, they become loyal to you, and will work even with their enemies while you lead them.</source>
        <comment>the_great_uniter</comment>
        <translation>Когда вы хотите примкнуть к какой-то фракции, заключить с ней союз или просите помощи у сюзерена, вам говорят о своей большой беде или цели, если только это не ваши открытые враги.
Помогите с этим делом, и вам будут верны, а под вашим началом согласятся действовать заодно даже со своими врагами.</translation>
    </message>
    <message>
        <source>When you challenge someone who has insulted you to single combat, they can’t refuse, though the GM may add a stand-in, terms or complications.
As the duel starts, clear up to as many Conditions as your WIS.</source>
        <comment>throw_down_the_gauntlet</comment>
        <translation>Когда вы вызываете оскорбившего вас на поединок, он не может отказаться, хотя ведущий вправе выставить за него другого бойца, добавить условия или осложнения.
В начале поединка снимите состояния, но не больше, чем ваша МДР.</translation>
    </message>
    <message>
        <source>You have a squire. Name them. They deal d4 damage, and whenever they are harmed, you mark a Condition.
Once per session, you may give them a lesson: Defy Danger with WIS, and on a 7+ the squire gains 1 XP.
When they have 5 XP, you may sponsor them as a knight. They leave, and you Level Up, keeping your marked XP. This Move then does nothing until you find another squire.</source>
        <comment>trusted_squire</comment>
        <translation>У вас есть оруженосец. Дайте ему имя. Он наносит d4 урона, а всякий раз, когда он ранен, вы отмечаете состояние.
Раз за сессию вы можете дать ему урок: сделайте ход «Спастись от угрозы», прибавляя МДР. На 7+ оруженосец получает 1 опыт.
Когда у него 5 опыта, вы можете представить его к рыцарскому званию. Он уходит, а вы повышаете уровень, сохраняя отмеченный опыт. После этого ход не действует, пока вы не найдёте нового оруженосца.</translation>
    </message>
    <message>
        <source>Sponsor the squire as a knight</source>
        <comment>trusted_squire</comment>
        <translation>Представить оруженосца к рыцарству</translation>
    </message>
    <message>
        <source>Take a new squire</source>
        <comment>trusted_squire</comment>
        <translation>Взять нового оруженосца</translation>
    </message>
    <message>
        <source>Two scimitars, d6 with advantage</source>
        <comment>animal_companion</comment>
        <translation>Два скимитара, d6 с преимуществом</translation>
    </message>
    <message>
        <source>Light armor: 1 armor, needs STR +1</source>
        <comment>animal_companion</comment>
        <translation>Лёгкий доспех: броня 1, нужна СИЛ +1</translation>
    </message>
    <message>
        <source>An ordinary beast travels with you. It has a name, three Qualities and one Drawback.
When it helps you, the GM says how many of its Qualities apply. Pick that many different benefits, which last for one Move:
• In a fight, you have +1 armor and deal +d4 damage.
• You have advantage on a related Move.
• It makes an opening, or gets past a minor obstacle.
• Its Drawback causes no trouble.
It has no HP. When it is hurt, either you mark a Condition or it leaves until the next Scene. You play it, though the GM may do so while it is away or acting on its Drawback.
The Qualities are tracker, strong, stealthy, night vision, large, intimidating, intelligent, flying, fast, cute, burrowing and aquatic. The Drawbacks are stubborn, loud, hungry, fragile, cowardly and clumsy.
The table counts the picks, and applies the last two benefits itself.</source>
        <comment>animal_companion</comment>
        <translation>С вами странствует обычный зверь. У него есть кличка, три качества и один недостаток.
Когда он вам помогает, ведущий говорит, сколько его качеств подходит к делу. Выберите столько же разных выгод; они действуют, пока вы делаете один ход:
• В бою у вас +1 к броне и +d4 к урону.
• Вы получаете преимущество в подходящем ходе.
• Зверь создаёт удобный случай или преодолевает небольшое препятствие.
• Его недостаток не доставляет хлопот.
ОЗ у зверя нет. Когда он ранен, либо вы отмечаете состояние, либо он уходит до следующей сцены. Играете за него вы, но пока он не с вами или поддаётся своему недостатку, это может делать ведущий.
Качества: идёт по следу, сильный, скрытный, видит ночью, крупный, грозный, умный, летает, быстрый, милый, роет, плавает. Недостатки: упрямый, шумный, прожорливый, хрупкий, трусливый, неуклюжий.
Число выгод и действие двух последних игроки учитывают сами.</translation>
    </message>
    <message>
        <source>The companion is hurt</source>
        <comment>animal_companion</comment>
        <translation>Зверь ранен</translation>
    </message>
    <message>
        <source>The companion leaves the Scene</source>
        <comment>animal_companion</comment>
        <translation>Зверь покидает сцену</translation>
    </message>
    <message>
        <source>Your companion fights beside you: more armor and damage</source>
        <comment>animal_companion</comment>
        <translation>Зверь бьётся рядом с вами: больше брони и урона</translation>
    </message>
    <message>
        <source>Your companion helps: advantage</source>
        <comment>animal_companion</comment>
        <translation>Зверь помогает: преимущество</translation>
    </message>
    <message>
        <source>You gain Animal Companion. If you had it already, your companion gains two more Qualities. In either case it has one Special Training, which you may change by retraining it at camp:
• Magical Familiar: when you Cast a Spell, the companion counts as part of you.
• Sentinel: it always warns you in time of an ambush or sudden danger.
• Sniffer: before you roll to Unearth Secrets, you may ask one question about the secret.
The table applies these itself.</source>
        <comment>no_mere_creature</comment>
        <translation>Вы получаете ход «Зверь-спутник», а если он уже был, зверь получает ещё два качества. В любом случае у зверя есть одна выучка, и в лагере его можно переучить:
• Фамильяр: в ходе «Сотворить заклинание» зверь считается частью вас.
• Часовой: он всегда вовремя предупреждает о засаде или внезапной опасности.
• Ищейка: перед броском хода «Раскрыть тайны» вы можете задать один вопрос о тайне.
Действие этих выучек игроки учитывают сами.</translation>
    </message>
    <message>
        <source>Magical Familiar: it counts as part of you for spells</source>
        <comment>no_mere_creature</comment>
        <translation>Фамильяр: для заклинаний зверь считается частью вас</translation>
    </message>
    <message>
        <source>Sentinel: it always warns you of sudden danger</source>
        <comment>no_mere_creature</comment>
        <translation>Часовой: зверь всегда предупреждает о внезапной опасности</translation>
    </message>
    <message>
        <source>Sniffer: ask a question before you Unearth Secrets</source>
        <comment>no_mere_creature</comment>
        <translation>Ищейка: задайте вопрос перед ходом «Раскрыть тайны»</translation>
    </message>
    <message>
        <source>Distraction: send it away to raise Sneak Past by a tier</source>
        <comment>no_mere_creature</comment>
        <translation>Отвлечение: отошлите зверя, чтобы улучшить исход хода «Прокрасться»</translation>
    </message>
    <message>
        <source>Rescuer: regain 1 HP in place of Face Death</source>
        <comment>no_mere_creature</comment>
        <translation>Спасатель: 1 ОЗ вместо хода «Взглянуть в лицо смерти»</translation>
    </message>
    <message>
        <source>When you help your companion with its Drawback, gain 1 Loyalty, up to 3. Spend 1 Loyalty to give it a Special Training that it lacks for the rest of the Scene.
When you retrain it at camp, you may change its Drawback too.</source>
        <comment>in_this_together</comment>
        <translation>Когда вы помогаете зверю справиться с его недостатком, получите 1 очко Преданности (всего не больше 3). За 1 очко зверь до конца сцены получает выучку, которой у него нет.
Переучивая зверя в лагере, вы можете сменить и его недостаток.</translation>
    </message>
    <message>
        <source>Training for this Scene</source>
        <comment>in_this_together</comment>
        <translation>Выучка на эту сцену</translation>
    </message>
    <message>
        <source>Magical Familiar: it counts as part of you for spells</source>
        <comment>in_this_together</comment>
        <translation>Фамильяр: для заклинаний зверь считается частью вас</translation>
    </message>
    <message>
        <source>Sentinel: it always warns you of sudden danger</source>
        <comment>in_this_together</comment>
        <translation>Часовой: зверь всегда предупреждает о внезапной опасности</translation>
    </message>
    <message>
        <source>Sniffer: ask a question before you Unearth Secrets</source>
        <comment>in_this_together</comment>
        <translation>Ищейка: задайте вопрос перед ходом «Раскрыть тайны»</translation>
    </message>
    <message>
        <source>Distraction: send it away to raise Sneak Past by a tier</source>
        <comment>in_this_together</comment>
        <translation>Отвлечение: отошлите зверя, чтобы улучшить исход хода «Прокрасться»</translation>
    </message>
    <message>
        <source>Rescuer: regain 1 HP in place of Face Death</source>
        <comment>in_this_together</comment>
        <translation>Спасатель: 1 ОЗ вместо хода «Взглянуть в лицо смерти»</translation>
    </message>
    <message>
        <source>Help the companion with its Drawback</source>
        <comment>in_this_together</comment>
        <translation>Помочь зверю с его недостатком</translation>
    </message>
    <message>
        <source>Add a Training for this Scene</source>
        <comment>in_this_together</comment>
        <translation>Добавить выучку на эту сцену</translation>
    </message>
    <message>
        <source>At camp, you clear one more marked Condition.
Emotional Support: pick one Condition. It gives you no disadvantage while your companion is with you. You may pick another when you retrain the companion at camp.</source>
        <comment>kindred_spirits</comment>
        <translation>В лагере вы снимаете на одно отмеченное состояние больше.
Душевная опора: выберите одно состояние. Пока зверь с вами, оно не даёт вам помехи. Переучивая зверя в лагере, вы можете выбрать другое.</translation>
    </message>
    <message>
        <source>Your companion has two Special Trainings in place of one, and there are three more to pick from:
• Distraction: after you roll to Sneak Past, you may send the companion out of the Scene to raise the result by one tier.
• Pack Leader: beasts of its kind treat your party as allies.
• Rescuer: when you would Face Death, you may regain 1 HP instead, and lock no Condition. The companion then can’t help you in any way until camp.</source>
        <comment>superior_companion</comment>
        <translation>У вашего зверя две выучки вместо одной, и на выбор есть ещё три:
• Отвлечение: после броска хода «Прокрасться» вы можете отослать зверя из сцены и поднять исход на ступень.
• Вожак: его сородичи считают ваш отряд союзниками.
• Спасатель: вместо хода «Взглянуть в лицо смерти» вы можете восстановить 1 ОЗ, не укореняя состояния. После этого зверь ничем не может вам помочь до лагеря.</translation>
    </message>
    <message>
        <source>The companion can’t help until camp</source>
        <comment>superior_companion</comment>
        <translation>Зверь не может помогать до лагеря</translation>
    </message>
    <message>
        <source>Send your companion away: raise the result by one tier</source>
        <comment>superior_companion</comment>
        <translation>Отослать зверя: исход на ступень выше</translation>
    </message>
    <message>
        <source>Your companion rescues you: regain 1 HP</source>
        <comment>superior_companion</comment>
        <translation>Зверь спасает вас: восстановить 1 ОЗ</translation>
    </message>
    <message>
        <source>When you pick your companion’s help in a fight, you have +2 armor and deal +d6 damage, in place of +1 and +d4.
Once per Scene, when it is hurt, you may ignore that: it stays, and you mark no Condition.</source>
        <comment>warbeast</comment>
        <translation>Когда вы выбираете помощь зверя в бою, у вас +2 к броне и +d6 к урону вместо +1 и +d4.
Раз за сцену его рану можно не учитывать: зверь остаётся с вами, а вы не отмечаете состояния.</translation>
    </message>
    <message>
        <source>The companion shrugs off a wound</source>
        <comment>warbeast</comment>
        <translation>Зверю рана нипочём</translation>
    </message>
    <message>
        <source>When you enter a fight, gain Aim equal to your DEX (at least 1). You can hold up to 4, and lose it all when the fight ends. Spend 1 Aim for each maneuver:
• Line It Up: your next shot is piercing, and neither cover nor concealment counts against it.
• Rapid Shots: your next shot can hit several targets who stand together, and has one more range of your choice.
• Suppressing Fire: Aid a PC at no other cost. While that help lasts, damage to that PC drops by 1, but not below 1.
• Take Cover: after you Trade Blows at range, the damage to you drops by your DEX, and may reach 0.
A shot is any ranged attack, and you may combine different maneuvers on one. The table applies cover, range and further targets itself.</source>
        <comment>death_from_afar</comment>
        <translation>Вступая в бой, получите столько очков Прицела, какова ваша ЛОВ (не меньше 1). Их может быть не больше 4, и в конце боя они пропадают. Каждый приём стоит 1 очко:
• Выцелить: ваш следующий выстрел наносит пробивающий урон, и цель не спасают ни укрытие, ни маскировка.
• Беглая стрельба: ваш следующий выстрел может поразить несколько стоящих рядом целей и получает ещё одну дистанцию на ваш выбор.
• Прикрыть стрельбой: сделайте ход «Помочь» без обычной платы. Пока длится помощь, урон по этому персонажу снижается на 1, но не ниже 1.
• Укрыться: когда вы обмениваетесь ударами на расстоянии, урон по вам снижается на вашу ЛОВ, вплоть до 0.
Выстрелом считается любая дальняя атака; в одном выстреле можно сочетать разные приёмы. Укрытия, дистанции и дополнительные цели игроки учитывают сами.</translation>
    </message>
    <message>
        <source>Line It Up: the shot is piercing, and ignores cover</source>
        <comment>death_from_afar</comment>
        <translation>Выцелить: урон пробивающий, укрытие не спасает</translation>
    </message>
    <message>
        <source>Rapid Shots: the shot hits an area, and has one more range</source>
        <comment>death_from_afar</comment>
        <translation>Беглая стрельба: несколько целей и ещё одна дистанция</translation>
    </message>
    <message>
        <source>Take Cover: the damage drops by your DEX</source>
        <comment>death_from_afar</comment>
        <translation>Укрыться: урон снижается на вашу ЛОВ</translation>
    </message>
    <message>
        <source>When you watch someone fight or compete physically, you may Sense Motive with DEX in place of WIS.
If you do, then whatever you roll, you also ask one question about their strong and weak points.</source>
        <comment>find_weakness</comment>
        <translation>Наблюдая, как кто-то сражается или состязается в силе и ловкости, вы можете сделать ход «Понять намерения», прибавляя ЛОВ вместо МДР.
Тогда при любом исходе задайте ещё один вопрос: о его сильных и слабых сторонах.</translation>
    </message>
    <message>
        <source>You watch them fight or compete: add DEX</source>
        <comment>find_weakness</comment>
        <translation>Вы видите его в бою или состязании: прибавить ЛОВ</translation>
    </message>
    <message>
        <source>When you take minutes or hours to set up a vantage point, you have these benefits until you leave it:
• You gain 1 more Aim as a fight starts, still up to 4.
• Your first shot gives your position away to nobody new.
• Traps that you set there with a trap kit deal d6 damage in place of d4, and spare you and your allies.
• When you Defy Danger to get out of the nest, you have advantage.</source>
        <comment>sniper_nest</comment>
        <translation>Потратив несколько минут или часов на обустройство позиции, вы получаете такие выгоды, пока не покинете её:
• В начале боя вы получаете ещё 1 очко Прицела (всего по-прежнему не больше 4).
• Первый выстрел не выдаёт вас тем, кто ещё не знает, где вы.
• Ловушки из набора, поставленные там, наносят d6 урона вместо d4 и не задевают вас и союзников.
• Если для ухода с позиции нужно «Спастись от угрозы», вы бросаете с преимуществом.</translation>
    </message>
    <message>
        <source>Line It Up for free, in place of the Aid’s advantage</source>
        <comment>spotter</comment>
        <translation>Выцелить бесплатно вместо преимущества от помощи</translation>
    </message>
    <message>
        <source>Rapid Shots for free, in place of the Aid’s advantage</source>
        <comment>spotter</comment>
        <translation>Беглая стрельба бесплатно вместо преимущества от помощи</translation>
    </message>
    <message>
        <source>Take Cover for free, in place of the Aid’s advantage</source>
        <comment>spotter</comment>
        <translation>Укрыться бесплатно вместо преимущества от помощи</translation>
    </message>
    <message>
        <source>To improve your next shot, pick a trick and spend either 1 Aim or one use of the item that it names:
• Adventuring gear: the shot knocks the target back and down, or pulls one of you to the other.
• Alchemical vials: the shot deals +1 damage, and spreads fire, acid or smoke.
• Poisoner’s kit: for the rest of the Scene, the target takes +1 damage from each hit, this one included.
• Trap kit: the shot deals +1 damage, and holds the target for a moment.
The table applies everything but the damage itself.</source>
        <comment>trick_arrows</comment>
        <translation>Чтобы улучшить следующий выстрел, выберите хитрость и потратьте либо 1 очко Прицела, либо одно применение названной вещи:
• Походное снаряжение: выстрел отбрасывает цель и сбивает с ног либо притягивает одного из вас к другому.
• Алхимические склянки: выстрел наносит +1 урона и разносит огонь, кислоту или дым.
• Набор отравителя: до конца сцены цель получает +1 урона от каждого попадания, начиная с этого выстрела.
• Набор ловушек: выстрел наносит +1 урона и на миг сковывает цель.
Всё, кроме урона, игроки учитывают сами.</translation>
    </message>
    <message>
        <source>Ready a trick arrow with Aim</source>
        <comment>trick_arrows</comment>
        <translation>Хитрая стрела за очко Прицела</translation>
    </message>
    <message>
        <source>The shot is forceful, or pulls one of you to the other</source>
        <comment>trick_arrows</comment>
        <translation>Выстрел отбрасывает цель или притягивает одного из вас к другому</translation>
    </message>
    <message>
        <source>The shot deals +1 damage, and spreads fire, acid or smoke</source>
        <comment>trick_arrows</comment>
        <translation>Выстрел наносит +1 урона и разносит огонь, кислоту или дым</translation>
    </message>
    <message>
        <source>The target takes +1 damage from each hit in this Scene</source>
        <comment>trick_arrows</comment>
        <translation>До конца сцены цель получает +1 урона от каждого попадания</translation>
    </message>
    <message>
        <source>The shot deals +1 damage, and holds the target for a moment</source>
        <comment>trick_arrows</comment>
        <translation>Выстрел наносит +1 урона и на миг сковывает цель</translation>
    </message>
    <message>
        <source>Ready a trick arrow with an item</source>
        <comment>trick_arrows</comment>
        <translation>Хитрая стрела из снаряжения</translation>
    </message>
    <message>
        <source>Against the poisoned target: +1 damage</source>
        <comment>trick_arrows</comment>
        <translation>Против отравленной цели: +1 к урону</translation>
    </message>
    <message>
        <source>When you go off alone to survey the land, roll +INT and skip to your return. The benefits that you pick hold until you leave that land or make this Move again.
On a 10+, pick three.
On a 7–9, pick two.
On a 6-, pick one and mark 1 XP. Something follows you back, and the GM makes a Move.
• Wildlife neither hunts nor flees you and your allies.
• When you Sneak Past by blending in with the land, a 7–9 counts as a 10+.
• When you Unearth Secrets about the land, a 6- counts as a 7–9.
• When you lead Undertake a Perilous Journey, the roll has +1, and you clear a Condition after the pace is paid for. If another PC leads and asks your advice, gain 1 Depth toward them.</source>
        <comment>lay_of_the_land</comment>
        <translation>Когда вы в одиночку уходите разведать местность, бросьте +ИНТ и сразу отыграйте возвращение. Выбранные выгоды действуют, пока вы не покинете эти края или не повторите ход.
На 10+ выберите три выгоды.
На 7–9 выберите две.
На 6- выберите одну и отметьте 1 опыт. Кто-то приходит по вашему следу, и ведущий делает ход.
• Дикие звери не охотятся на вас и союзников и не убегают от вас.
• Когда вы сливаетесь с местностью, чтобы «Прокрасться», 7–9 считается за 10+.
• Когда вы пытаетесь «Раскрыть тайны» этих краёв, 6- считается за 7–9.
• Когда вы ведёте отряд в ходе «Отправиться в опасное путешествие», бросок получает +1, а вы после платы за темп снимаете состояние. Если ведёт другой персонаж и он просит вашего совета, углубите отношения с ним на 1.</translation>
    </message>
    <message>
        <source>A 7–9 to Sneak Past by blending in counts as a 10+</source>
        <comment>lay_of_the_land</comment>
        <translation>«Прокрасться», слившись с местностью: 7–9 считается за 10+</translation>
    </message>
    <message>
        <source>A 6- to Unearth Secrets about the land counts as a 7–9</source>
        <comment>lay_of_the_land</comment>
        <translation>«Раскрыть тайны» этих краёв: 6- считается за 7–9</translation>
    </message>
    <message>
        <source>When you lead a journey, the roll has +1 and you clear a Condition</source>
        <comment>lay_of_the_land</comment>
        <translation>Ведя отряд в путешествии, вы получаете +1 и снимаете состояние</translation>
    </message>
    <message>
        <source>Something follows you back.</source>
        <comment>lay_of_the_land</comment>
        <translation>Кто-то приходит по вашему следу.</translation>
    </message>
    <message>
        <source>You blend in with the land: a 7–9 counts as a 10+</source>
        <comment>lay_of_the_land</comment>
        <translation>Вы сливаетесь с местностью: 7–9 считается за 10+</translation>
    </message>
    <message>
        <source>The secret is about this land: a 6- counts as a 7–9</source>
        <comment>lay_of_the_land</comment>
        <translation>Это тайна здешних краёв: 6- считается за 7–9</translation>
    </message>
    <message>
        <source>Once per session, you may name one creature as your quarry. For the rest of that session:
• Your Moves in direct pursuit of the quarry have advantage.
• You have +1 to Spout Lore about the quarry.
• The first damage that you deal to the quarry is the maximum.
• When you catch or defeat the quarry, clear a Condition.</source>
        <comment>hunters_mark</comment>
        <translation>Раз за сессию вы можете объявить одно существо своей добычей. До конца этой сессии:
• Ходы, которыми вы прямо преследуете добычу, получают преимущество.
• У вас +1 к ходу «Покопаться в памяти», если речь о добыче.
• Первый урон, который вы наносите добыче, будет наибольшим.
• Поймав или победив добычу, снимите состояние.</translation>
    </message>
    <message>
        <source>The quarry is caught or defeated</source>
        <comment>hunters_mark</comment>
        <translation>Добыча поймана или побеждена</translation>
    </message>
    <message>
        <source>In direct pursuit of the quarry: advantage</source>
        <comment>hunters_mark</comment>
        <translation>В погоне за добычей: преимущество</translation>
    </message>
    <message>
        <source>When you Spout Lore about wild plants or animals and roll a 7+, you may ask a second question. If the plant or animal can fight, you also learn its HP and damage.</source>
        <comment>natural_historian</comment>
        <translation>Когда вы делаете ход «Покопаться в памяти» о диких растениях или животных, на 7+ можно задать второй вопрос, а если это существо способно сражаться, то и узнать его ОЗ и урон.</translation>
    </message>
    <message>
        <source>If it is a wild plant or animal, ask a second question, and learn its HP and damage if it can fight.</source>
        <comment>natural_historian</comment>
        <translation>Если речь о диком растении или животном, задайте второй вопрос; если оно способно сражаться, узнайте его ОЗ и урон.</translation>
    </message>
    <message>
        <source>When you roll a 12+ for Lay of the Land, you also find a lead to an ally, an opportunity or a treasure, as you pick. If you take weeks over that Move, pick one more benefit, whatever you roll.
Write down each land’s benefits. When you come back to that land, you have them again.</source>
        <comment>peerless_wayfarer</comment>
        <translation>На 12+ в ходе «Разведка местности» вы ещё и узнаёте, где искать союзника, удобный случай или сокровище, на ваш выбор. Потратив на разведку недели, выберите при любом исходе на одну выгоду больше.
Записывайте выгоды каждого края. Когда вы туда возвращаетесь, они действуют снова.</translation>
    </message>
    <message>
        <source>You search the wilds for supplies: add INT</source>
        <comment>the_wild_provides</comment>
        <translation>Вы ищете припасы в глуши: прибавить ИНТ</translation>
    </message>
    <message>
        <source>Hidden daggers, d4 with advantage, piercing</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Потайные кинжалы, d4 с преимуществом, пробивающие</translation>
    </message>
    <message>
        <source>Light armor: 1 armor, needs STR +1</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Лёгкий доспех: броня 1, нужна СИЛ +1</translation>
    </message>
    <message>
        <source>When you Defy Danger or Sneak Past with one of your Roguish Skills, roll d8+d6 in place of 2d6, and add the usual stat.
With advantage or disadvantage, roll one more d6 and keep the best or the worst two of the three dice.
A Rogue starts with five Skills: pick pockets, open locks, hide in shadows, find and remove traps, and detect noises. Each Rogue Path adds two. If you gain a Skill that you have already, invent another with the GM.
If a Path gave you this Move, you have only the Skills that your Paths and their Moves give.</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Когда вы применяете один из своих плутовских навыков в ходе «Спастись от угрозы» или «Прокрасться», бросайте d8+d6 вместо 2d6 и прибавляйте обычную характеристику.
При преимуществе или помехе бросьте ещё один d6 и оставьте два лучших или два худших кубика из трёх.
Плут начинает с пятью навыками: шарить по карманам, вскрывать замки, прятаться в тенях, находить и обезвреживать ловушки, различать шумы. Каждый путь Плута добавляет ещё два. Если такой навык у вас уже есть, придумайте с ведущим другой.
Если этот ход дал вам путь, у вас есть только навыки от ваших путей и их ходов.</translation>
    </message>
    <message>
        <source>You use a Roguish Skill: roll d8+d6</source>
        <comment>tricks_of_the_trade</comment>
        <translation>Вы применяете плутовской навык: бросок d8+d6</translation>
    </message>
    <message>
        <source>You gain two Roguish Skills: identify weakness, and employ and cure poison. If you lack Tricks of the Trade, you gain it with these two alone.
Sneak Attack: when you Trade Blows with DEX against a flanked or distracted foe, and wear light armor (1) or none, you have a benefit on top of the usual pick.
On a 10+, you may deal maximum damage.
On a 7–9, the foe deals minimum damage.</source>
        <comment>dirty_deeds</comment>
        <translation>Вы получаете два плутовских навыка: находить слабости, а также применять яды и лечить от них. Если у вас нет хода «Секреты ремесла», вы получаете его только с этими двумя навыками.
Подлый удар: когда вы делаете ход «Обменяться ударами» с ЛОВ против отвлечённого или обойдённого с фланга врага, а на вас лёгкий доспех (броня 1) или никакого, вы получаете выгоду сверх обычного выбора.
На 10+ вы можете нанести наибольший урон.
На 7–9 враг наносит наименьший урон.</translation>
    </message>
    <message>
        <source>When you are in deep trouble and look for an escape, roll +DEX.
On a 10+, you and your allies get away.
On a 7–9, you all get away, but the GM names something that is left behind.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>always_a_way_out</comment>
        <translation>Когда вы попали в серьёзную беду и ищете путь к бегству, бросьте +ЛОВ.
На 10+ вы с союзниками уходите.
На 7–9 вы все уходите, но ведущий говорит, что пришлось бросить.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>When you ambush a defenseless or surprised foe with a precise weapon, either deal your usual damage or roll +DEX. Bare hands won’t do.
On a 10+, pick two.
On a 7–9, pick one.
• The foe’s armor drops by 1 until it is mended.
• One of the foe’s weapons or attacks is out of use until they recover it.
• You deal your damage +d6.
On a 6-, mark 1 XP, and the GM makes a Move.
If you roll, only the third option deals damage. If you pick the first as well, the armor drops before the damage.</source>
        <comment>backstab</comment>
        <translation>Когда вы с точным оружием нападаете из засады на беззащитного или застигнутого врасплох врага, либо нанесите обычный урон, либо бросьте +ЛОВ. Голые руки не годятся.
На 10+ выберите два варианта.
На 7–9 выберите один.
• Броня врага снижается на 1, пока её не починят.
• Враг лишается одного оружия или одной атаки, пока не вернёт их.
• Вы наносите свой урон +d6.
На 6- отметьте 1 опыт, а ведущий делает ход.
Если вы выбрали бросок, урон наносится только в третьем варианте. Если выбран и первый, сначала снижается броня.</translation>
    </message>
    <message>
        <source>Roll +DEX</source>
        <comment>backstab</comment>
        <translation>Бросить +ЛОВ</translation>
    </message>
    <message>
        <source>The foe’s armor drops by 1</source>
        <comment>backstab</comment>
        <translation>Броня врага снижается на 1</translation>
    </message>
    <message>
        <source>One of the foe’s weapons or attacks is out of use</source>
        <comment>backstab</comment>
        <translation>Враг лишается одного оружия или одной атаки</translation>
    </message>
    <message>
        <source>Deal your usual damage</source>
        <comment>backstab</comment>
        <translation>Нанести обычный урон</translation>
    </message>
    <message>
        <source>You have advantage when you Defy Danger against poison, and you gain a poisoner’s kit with 3 uses.
Spend a use to make a poison. Say what it does, and pick two:
• It works by touch, and not only when swallowed.
• The GM adds no twist to it.
• It can’t be detected.
• The kit regains a use.</source>
        <comment>poisoncraft</comment>
        <translation>Против яда вы делаете ход «Спастись от угрозы» с преимуществом. Кроме того, вы получаете набор отравителя на 3 применения.
Потратьте применение, чтобы приготовить яд. Скажите, как он действует, и выберите два варианта:
• Яд действует при касании, а не только если его проглотить.
• Ведущий не добавляет к нему подвоха.
• Яд нельзя обнаружить.
• Применение возвращается в набор.</translation>
    </message>
    <message>
        <source>When you Sneak Past with any of your Roguish Skills, roll d10+d6 in place of d8+d6. Whenever you look for a hiding place, the GM points out the best one.
You gain the Skill hide in shadows. If you have it already, invent another with the GM.</source>
        <comment>stalker_in_shadows</comment>
        <translation>Применяя любой плутовской навык в ходе «Прокрасться», бросайте d10+d6 вместо d8+d6. Всякий раз, когда вы ищете, где спрятаться, ведущий указывает лучшее место.
Вы получаете навык «прятаться в тенях». Если он уже есть, придумайте с ведущим другой.</translation>
    </message>
    <message>
        <source>You use a Roguish Skill: roll d10+d6</source>
        <comment>stalker_in_shadows</comment>
        <translation>Вы применяете плутовской навык: бросок d10+d6</translation>
    </message>
    <message>
        <source>You gain two Roguish Skills: fit into tight spaces, and climb walls. If you lack Tricks of the Trade, you gain it with these two alone.
Nose for Treasure: when you Unearth Secrets, whatever you roll, you may also ask whether the place holds valuables that you don’t know of. If it does, your next roll to go after them has advantage.</source>
        <comment>expert_treasure_hunter</comment>
        <translation>Вы получаете два плутовских навыка: пролезать в щели и лазать по стенам. Если у вас нет хода «Секреты ремесла», вы получаете его только с этими двумя навыками.
Нюх на сокровища: при любом исходе хода «Раскрыть тайны» вы можете ещё спросить, есть ли здесь неизвестные вам ценности. Если есть, ваш следующий бросок, чтобы до них добраться, получает преимущество.</translation>
    </message>
    <message>
        <source>The GM says that there are valuables</source>
        <comment>expert_treasure_hunter</comment>
        <translation>Ведущий говорит, что ценности есть</translation>
    </message>
    <message>
        <source>Once per Scene, you may spend 1 Luck to reroll one die, either yours or one rolled against you, damage included. The new result stands.
You gain Luck equal to your WIS (at least 1) when you take this Move, and again when you spend 1 Treasure on helping an NPC as you Enjoy Downtime. You can hold up to 3.</source>
        <comment>better_lucky_than_good</comment>
        <translation>Раз за сцену вы можете потратить 1 очко Удачи и перебросить один кубик: свой или брошенный против вас, в том числе кубик урона. Новый результат остаётся в силе.
Вы получаете столько очков Удачи, какова ваша МДР (не меньше 1), когда берёте этот ход, а потом всякий раз, когда в ходе «Передышка» тратите 1 сокровище на помощь НИП. Очков может быть не больше 3.</translation>
    </message>
    <message>
        <source>Help an NPC and gain Luck</source>
        <comment>better_lucky_than_good</comment>
        <translation>Помочь НИП и получить очки Удачи</translation>
    </message>
    <message>
        <source>When you name a thing that you mean to steal, ask as many of these questions as your WIS (at least 1). The GM answers truthfully.
• What is its strongest defense?
• What is the best way in or out?
• Who else is after it?
• What have I overlooked?
Once you have the thing, you and everyone who took part each clear a Condition.</source>
        <comment>breaking_and_entering</comment>
        <translation>Назвав вещь, которую хотите украсть, задайте столько вопросов из списка, какова ваша МДР (не меньше 1). Ведущий отвечает правдиво.
• Что защищает её надёжнее всего?
• Как лучше войти или выйти?
• Кто ещё за ней охотится?
• Что я упускаю?
Когда вещь окажется у вас, вы и все участники дела снимаете по одному состоянию.</translation>
    </message>
    <message>
        <source>Plan a theft</source>
        <comment>breaking_and_entering</comment>
        <translation>Подготовить кражу</translation>
    </message>
    <message>
        <source>You have stolen the prize</source>
        <comment>breaking_and_entering</comment>
        <translation>Вещь украдена</translation>
    </message>
    <message>
        <source>When someone else is about to make a Move, even the GM, you may mark a Condition to cut in and act first, if that person agrees.</source>
        <comment>quick_on_the_draw</comment>
        <translation>Когда кто-то другой, даже ведущий, собирается сделать ход, вы можете с его согласия отметить состояние и действовать первым.</translation>
    </message>
    <message>
        <source>Cut in and act first</source>
        <comment>quick_on_the_draw</comment>
        <translation>Вмешаться и действовать первым</translation>
    </message>
    <message>
        <source>When nobody is watching you, you may vanish from the Scene until it ends.
If you are in trouble, the GM first sets prices from this list, up to as many as 4 minus your WIS:
• Trouble comes back with you.
• You must first take a risk, trick someone or steal something.
• You abandon something of worth.
• You mark a Condition.</source>
        <comment>vanishing_act</comment>
        <translation>Когда на вас никто не смотрит, вы можете исчезнуть из сцены до её конца.
Если вы в беде, ведущий сначала назначает цену. Он выбирает из списка не больше вариантов, чем 4 минус ваша МДР:
• Беда вернётся вместе с вами.
• Сперва придётся рискнуть, схитрить или что-то украсть.
• Вы бросаете что-то ценное.
• Вы отмечаете состояние.</translation>
    </message>
    <message>
        <source>Vanish while in trouble</source>
        <comment>vanishing_act</comment>
        <translation>Исчезнуть, попав в беду</translation>
    </message>
    <message>
        <source>You gain two Roguish Skills: understand languages, and forge documents. If you lack Tricks of the Trade, you gain it with these two alone.
Smooth Operator: when you put on a disguise, your Mask becomes equal to your CHA (at least 1, at most 3). Spend 1 Mask to get through one scrutiny with no roll. Each time that you spend your last Mask, roll +CHA.
On a 10+, gain 1 Mask.
On a 7–9, the GM names someone who suspects you.
On a 6-, you are found out. Mark 1 XP, and the GM makes a Move.
When you take the disguise off, you lose all your Mask, with no roll.</source>
        <comment>the_one_for_the_job</comment>
        <translation>Вы получаете два плутовских навыка: понимать языки и подделывать бумаги. Если у вас нет хода «Секреты ремесла», вы получаете его только с этими двумя навыками.
Притворщик: когда вы надеваете личину, очков Маски у вас становится столько, какова ваша ХАР (от 1 до 3). За 1 очко вы без броска один раз сходите за своего, когда к вам присматриваются. Всякий раз, потратив последнее очко, бросьте +ХАР.
На 10+ получите 1 очко Маски.
На 7–9 ведущий называет того, кто вас заподозрил.
На 6- вас разоблачают. Отметьте 1 опыт, а ведущий делает ход.
Сняв личину, вы без броска теряете все очки Маски.</translation>
    </message>
    <message>
        <source>Take off the disguise</source>
        <comment>the_one_for_the_job</comment>
        <translation>Снять личину</translation>
    </message>
    <message>
        <source>When you leave a place, you may name a small thing that you saw there, which nobody was using or watching. You have it with you.</source>
        <comment>hand_trick</comment>
        <translation>Покидая какое-то место, вы можете назвать небольшую вещь, которую там видели, если ею никто не пользовался и за ней не следили. Она у вас.</translation>
    </message>
    <message>
        <source>Just as an obstacle or a device comes to matter, you may reveal that you sabotaged it earlier, in disguise. Roll +CHA.
On a 10+, the sabotage gives you an ideal opening.
On a 7–9, it gives you an opening that must be used at once.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>maven_saboteur</comment>
        <translation>В тот миг, когда преграда или устройство становятся важны, вы можете объявить, что заранее испортили их, скрываясь под личиной. Бросьте +ХАР.
На 10+ диверсия даёт вам отличную возможность.
На 7–9 она даёт возможность, которой нужно воспользоваться немедленно.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>The sabotage gives you an ideal opening.</source>
        <comment>maven_saboteur</comment>
        <translation>Диверсия даёт вам идеальную возможность.</translation>
    </message>
    <message>
        <source>The sabotage gives you an opening that must be used at once.</source>
        <comment>maven_saboteur</comment>
        <translation>Диверсия даёт возможность, которой нужно воспользоваться немедленно.</translation>
    </message>
    <message>
        <source>When you ask around the underworld for something, roll +CHA. Whatever you roll, you get a lead to it.
On a 10+, pick one complication.
On a 7–9, pick two.
• It is not quite what you wanted, and the GM says how.
• Whoever has it is a stranger, or dislikes you.
• It puts you deep in debt. Until you pay, this Move has disadvantage, and you can’t pick this again.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>underworld_connections</comment>
        <translation>Когда вы ищете что-то через знакомых в преступном мире, бросьте +ХАР. При любом исходе вы получаете наводку.
На 10+ выберите одно осложнение.
На 7–9 выберите два.
• Это не совсем то, что вы искали; ведущий объяснит, в чём разница.
• Владелец с вами не знаком или вас недолюбливает.
• Вы влезаете в большие долги. Пока не расплатитесь, этот ход делается с помехой, а этот вариант выбирать нельзя.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>You get a lead.</source>
        <comment>underworld_connections</comment>
        <translation>Вы получаете наводку.</translation>
    </message>
    <message>
        <source>It is not quite what you wanted</source>
        <comment>underworld_connections</comment>
        <translation>Это не совсем то, что вы искали</translation>
    </message>
    <message>
        <source>When you meet someone for the first time and decide that they have heard of you, roll +CHA.
On a 10+, state two things that they have heard.
On a 7–9, state one thing that they have heard, and the GM states another.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>you_know_my_name</comment>
        <translation>Когда вы впервые встречаете кого-то и решаете, что он о вас наслышан, бросьте +ХАР.
На 10+ назовите два слуха о себе, которые до него дошли.
На 7–9 один слух называете вы, а другой — ведущий.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>Prepared Schools</source>
        <comment>weave_the_arcane</comment>
        <translation>Подготовленные школы</translation>
    </message>
    <message>
        <source>Abjuration: protect from or temporarily disable magic</source>
        <comment>weave_the_arcane</comment>
        <translation>Ограждение: защитить от магии или на время подавить её</translation>
    </message>
    <message>
        <source>Evocation: sculpt or channel elemental energies in a small way</source>
        <comment>weave_the_arcane</comment>
        <translation>Воплощение: в малой мере придать форму силам стихий или направить их</translation>
    </message>
    <message>
        <source>Illusion: cloak or disguise sights and sounds</source>
        <comment>weave_the_arcane</comment>
        <translation>Иллюзия: скрыть или замаскировать образы и звуки</translation>
    </message>
    <message>
        <source>Conjuration: briefly create or summon objects or outsiders</source>
        <comment>weave_the_arcane</comment>
        <translation>Призыв: ненадолго создать или призвать предметы или существ иных миров</translation>
    </message>
    <message>
        <source>Divination: convey or discern visions</source>
        <comment>weave_the_arcane</comment>
        <translation>Прорицание: передать или различить видения</translation>
    </message>
    <message>
        <source>Enchantment: modify the emotions of sapient beings, or charm them for a time</source>
        <comment>weave_the_arcane</comment>
        <translation>Очарование: изменить чувства разумных существ или на время очаровать их</translation>
    </message>
    <message>
        <source>Necromancy: briefly bestow or radiate unlife</source>
        <comment>weave_the_arcane</comment>
        <translation>Некромантия: ненадолго даровать или излучать нежизнь</translation>
    </message>
    <message>
        <source>Transmutation: momentarily alter or repair matter</source>
        <comment>weave_the_arcane</comment>
        <translation>Превращение: на миг изменить или починить вещество</translation>
    </message>
    <message>
        <source>If you lack Weave the Arcane, you gain it with Evocation alone. If you had it, Evocation gains the verbs detonate and magnify, and at camp you may Prepare it on top of your three Schools.
Mental Reserves: if you have fewer than three Schools Prepared, you may mark a Condition to Prepare another on the spot, even one that you lost. A School that a Path adds on top of the three doesn’t count.</source>
        <comment>evocation_magic</comment>
        <translation>Если у вас нет хода «Сплести чары», вы получаете его с одной школой «Воплощение». Если он был, эта школа получает действия «взорвать» и «усилить», и в лагере её можно подготовить сверх трёх.
Внутренние силы: если у вас подготовлено меньше трёх школ, вы можете отметить состояние и тут же подготовить ещё одну, даже потерянную. Школа, которую путь даёт сверх трёх, не в счёт.</translation>
    </message>
    <message>
        <source>Mental Reserves: Prepare a School</source>
        <comment>evocation_magic</comment>
        <translation>Внутренние силы: подготовить школу</translation>
    </message>
    <message>
        <source>Bonus to the roll (X)</source>
        <comment>contingency</comment>
        <translation>Бонус к броску (X)</translation>
    </message>
    <message>
        <source>Ready a spell or Move</source>
        <comment>contingency</comment>
        <translation>Приготовить заклинание или ход</translation>
    </message>
    <message>
        <source>Apply the 10+ result of the readied spell or Move.</source>
        <comment>contingency</comment>
        <translation>Примените исход 10+ приготовленного заклинания или хода.</translation>
    </message>
    <message>
        <source>Apply the 7–9 result of the readied spell or Move.</source>
        <comment>contingency</comment>
        <translation>Примените исход 7–9 приготовленного заклинания или хода.</translation>
    </message>
    <message>
        <source>Flames: a foe who damages you takes Xd6 damage</source>
        <comment>elemental_cloak</comment>
        <translation>Пламя: ранивший вас враг получает Xd6 урона</translation>
    </message>
    <message>
        <source>Mark 1, 2 or 3 Conditions, and pick a target near you. It takes d6 piercing damage for each Condition that you marked, and so does everyone close to it, allies included.
You make no roll to cast it. Roll the damage once for all of them.</source>
        <comment>instant_fireball</comment>
        <translation>Отметьте 1, 2 или 3 состояния и выберите цель неподалёку. За каждое отмеченное сейчас состояние она получает d6 пробивающего урона, как и все вблизи от неё, включая союзников.
Броска на заклинание не нужно. Урон бросается один раз для всех.</translation>
    </message>
    <message>
        <source>The weapon also works at close range</source>
        <comment>power_weapon</comment>
        <translation>Оружие достаёт и цели вблизи</translation>
    </message>
    <message>
        <source>The weapon is piercing</source>
        <comment>power_weapon</comment>
        <translation>Оружие наносит пробивающий урон</translation>
    </message>
    <message>
        <source>If you lack Weave the Arcane, you gain it with Illusion alone. If you had it, Illusion gains the verbs substantiate and make permanent, and at camp you may Prepare it on top of your three Schools.
Trickster: once per Scene, when an illusion of yours makes someone believe a lie, clear a Condition.</source>
        <comment>illusion_magic</comment>
        <translation>Если у вас нет хода «Сплести чары», вы получаете его с одной школой «Иллюзия». Если он был, эта школа получает действия «овеществить» и «сделать постоянным», и в лагере её можно подготовить сверх трёх.
Обманщик: раз за сцену, когда ваша иллюзия заставляет кого-то поверить в ложь, снимите состояние.</translation>
    </message>
    <message>
        <source>Your illusion makes someone believe a lie</source>
        <comment>illusion_magic</comment>
        <translation>Ваша иллюзия заставляет поверить в ложь</translation>
    </message>
    <message>
        <source>By touch, and with no roll, you may change one thing about how a person or an object seems. If the target is unwilling, mark a Condition.
The change lasts until you end it or the Scene ends.</source>
        <comment>alter_perception</comment>
        <translation>Касанием и без броска вы можете сделать так, чтобы одна черта существа или предмета казалась иной. Если цель против, отметьте состояние.
Перемена держится, пока вы её не отмените или не кончится сцена.</translation>
    </message>
    <message>
        <source>Alter a willing target or an object</source>
        <comment>alter_perception</comment>
        <translation>Изменить предмет или согласную цель</translation>
    </message>
    <message>
        <source>Alter an unwilling target</source>
        <comment>alter_perception</comment>
        <translation>Изменить цель против её воли</translation>
    </message>
    <message>
        <source>After an illusion of yours fools someone, your next Pull Strings on them has advantage, and you may add INT in place of CHA. This holds even if they have found out.
Each PC who took part in the illusion may have the same benefit.</source>
        <comment>fool_me_once</comment>
        <translation>Когда ваша иллюзия кого-то обманула, следующий ваш ход «Повлиять» на него получает преимущество, и вы можете прибавить ИНТ вместо ХАР, даже если обман уже раскрыт.
Ту же выгоду может получить каждый персонаж, который участвовал в обмане.</translation>
    </message>
    <message>
        <source>Your illusion fools someone</source>
        <comment>fool_me_once</comment>
        <translation>Ваша иллюзия кого-то обманывает</translation>
    </message>
    <message>
        <source>Against the one who was fooled: advantage</source>
        <comment>fool_me_once</comment>
        <translation>Против обманутого: преимущество</translation>
    </message>
    <message>
        <source>Against the one who was fooled: add INT</source>
        <comment>fool_me_once</comment>
        <translation>Против обманутого: прибавить ИНТ</translation>
    </message>
    <message>
        <source>When you would take damage, piercing or not, you may mark a Condition to cancel it: the blow hits an image of you. Say where you really stand, no farther away than near.</source>
        <comment>mirror_image</comment>
        <translation>Когда вы должны получить урон, даже пробивающий, вы можете отметить состояние и отменить его: удар приходится в ваш образ. Скажите, где вы стоите на самом деле: неподалёку или ближе.</translation>
    </message>
    <message>
        <source>The blow hits an image of you: take no damage</source>
        <comment>mirror_image</comment>
        <translation>Удар приходится в ваш образ: урона нет</translation>
    </message>
    <message>
        <source>The first time that an illusion of yours fools each NPC, ask one question about them, as for Sense Motive.
When you cast an illusory double of a person, you may mark a Condition to make it flawless and lasting. It can’t be dismissed. It is loyal to you at first, but grows independent.</source>
        <comment>the_mirror_stares_back</comment>
        <translation>Когда ваша иллюзия впервые обманывает того или иного НИП, задайте о нём один вопрос, как в ходе «Понять намерения».
Создавая чьего-то иллюзорного двойника, вы можете отметить состояние, чтобы он стал безупречным и постоянным. Развеять его нельзя. Поначалу он верен вам, но со временем обретает собственную волю.</translation>
    </message>
    <message>
        <source>Raise the body and the soul</source>
        <comment>a_ghost_at_the_feast</comment>
        <translation>Поднять тело и душу</translation>
    </message>
    <message>
        <source>When you roll a 7–9 to Cast a Spell, you may take 1 piercing damage as your pick, in place of one of the usual prices.
You may also mark a Condition to move HP freely among yourself and your undead near you. The total stays the same, nobody passes their maximum, and an undead left with 0 HP is destroyed.</source>
        <comment>lifeforce_is_a_resource</comment>
        <translation>На 7–9 в ходе «Сотворить заклинание» вы можете вместо одного из обычных вариантов получить 1 пробивающий урон.
Кроме того, отметив состояние, вы можете как угодно перераспределить ОЗ между собой и своей нежитью неподалёку. Сумма ОЗ не меняется, никто не превышает своего максимума, а нежить, у которой осталось 0 ОЗ, уничтожается.</translation>
    </message>
    <message>
        <source>Move HP between you and your undead</source>
        <comment>lifeforce_is_a_resource</comment>
        <translation>Перераспределить ОЗ между собой и нежитью</translation>
    </message>
    <message>
        <source>To make a place unholy, Perform a Ritual. Each living person or powerful undead of yours that you sacrifice cancels one requirement, but never the last that remains.
When the ritual is done, pick one benefit for each requirement that the GM first set:
• Whatever dies there rises to serve you.
• Holy damage there is halved, rounded down, and other holy effects weaken.
• The place is a font for darker rituals.
• The place draws followers.
• It stays unholy until someone cleanses its heart.
The table applies everything but the halved damage itself.</source>
        <comment>sanctum_to_unlife</comment>
        <translation>Чтобы осквернить место, сделайте ход «Провести ритуал». Каждая жертва, будь то живое разумное существо или ваша могучая нежить, отменяет одно условие, но не последнее из оставшихся.
Завершив ритуал, выберите по одной выгоде за каждое условие, которое ведущий назначил вначале:
• Всё, что там умирает, восстаёт и служит вам.
• Святой урон там уменьшается вдвое с округлением вниз, а прочие святые силы слабеют.
• Это место — источник силы для ещё более тёмных ритуалов.
• Оно привлекает последователей.
• Оно остаётся осквернённым, пока кто-нибудь не очистит его сердце.
Всё, кроме уменьшения урона, игроки учитывают сами.</translation>
    </message>
    <message>
        <source>Make a sacrifice to cancel a requirement</source>
        <comment>sanctum_to_unlife</comment>
        <translation>Принести жертву и отменить условие</translation>
    </message>
    <message>
        <source>Holy damage in the sanctum is halved</source>
        <comment>sanctum_to_unlife</comment>
        <translation>Святой урон в святилище вдвое меньше</translation>
    </message>
    <message>
        <source>You gain a Phylactery, which can be had in no other way. While it is whole, you have two benefits:
• If you die, you come back at the party’s next camp, and lock a Condition for having Faced Death.
• When a spell’s verb and substance are both from Necromancy, its mag counts as 1 lower against your casting stat.
You may replace a lost Phylactery when you Enjoy Downtime. That costs 8 Treasure, less 1 for each Necromancer Move that you have, counting this one and Necromantic Magic.</source>
        <comment>shed_this_mortal_coil</comment>
        <translation>Вы получаете филактерию; иначе её не добыть. Пока она цела, у вас две выгоды:
• Умерев, вы возвращаетесь в ближайшем лагере отряда и укореняете состояние, как после хода «Взглянуть в лицо смерти».
• Если и действие, и сущность заклинания взяты из Некромантии, при сравнении с вашей заклинательной характеристикой его мощь считается на 1 ниже.
Утраченную филактерию можно заменить в ходе «Передышка». Это стоит 8 сокровищ минус 1 за каждый ваш ход Некроманта, считая этот и «Магию смерти».</translation>
    </message>
    <message>
        <source>When you press on with peril close at hand, roll and add the stat that the GM names.</source>
        <translation>Когда вы действуете, хотя опасность совсем рядом, бросьте кубики и прибавьте характеристику, которую назовёт ведущий.</translation>
    </message>
    <message>
        <source>When you fight someone who fights back, roll +STR, or +DEX with a ranged or precise weapon. Whatever you roll, make your pick, and then both sides deal damage.</source>
        <translation>Когда вы бьётесь с тем, кто даёт сдачи, бросьте +СИЛ, а с дальнобойным или точным оружием — +ЛОВ. При любом исходе сначала выберите вариант, а затем обе стороны наносят урон.</translation>
    </message>
    <message>
        <source>When you work magic, roll and add your casting stat. If the spell’s mag equals that stat, you have disadvantage. If it is higher, you can’t cast the spell, but may Perform a Ritual.</source>
        <translation>Когда вы колдуете, бросьте кубики и прибавьте заклинательную характеристику. Если мощь заклинания равна ей, у вас помеха. Если мощь выше, сотворить его нельзя, но можно «Провести ритуал».</translation>
    </message>
    <message>
        <source>When you get an NPC to do what you want by deceit, honesty or threat, roll +CHA. This Move doesn’t work on PCs.</source>
        <translation>Когда вы добиваетесь своего от НИП обманом, честностью или угрозами, бросьте +ХАР. На персонажей игроков этот ход не действует.</translation>
    </message>
    <message>
        <source>They try, but there is a complication. If you deceived them, they may dig for the truth or learn a secret of yours. If you were honest, they may want a promise or pay, or do only part. If you threatened them, they may lash out now, or flee or betray you later.</source>
        <translation>НИП берётся за дело, но возникает осложнение. Обманутый может доискиваться правды или узнать вашу тайну. Убеждённый может потребовать обещания или платы либо сделать лишь часть. Запуганный может напасть сейчас либо сбежать или предать позже.</translation>
    </message>
    <message>
        <source>When you study someone to learn what they think, feel or want, roll +WIS. If they are a PC and you roll a 6-, they ask you one question instead, and you mark no XP.</source>
        <translation>Когда вы присматриваетесь к кому-то, чтобы узнать его мысли, чувства или желания, бросьте +МДР. Если это персонаж игрока, на 6- он сам задаёт вам один вопрос, а опыта вы не получаете.</translation>
    </message>
    <message>
        <source>When you try to get by without being noticed, roll +DEX.</source>
        <translation>Когда вы пытаетесь пройти незаметно, бросьте +ЛОВ.</translation>
    </message>
    <message>
        <source>When you search your memory for what you know of something, roll with no stat. Add 1 if a book on it is at hand, 1 if it is tied to your Origins, and 1 if it is tied to your Struggle.</source>
        <translation>Когда вы вспоминаете, что вам известно о чём-либо, бросьте кубики без характеристики. Прибавьте 1, если под рукой есть книга об этом, 1 за связь с вашим происхождением и 1 за связь с вашим бременем.</translation>
    </message>
    <message>
        <source>When you search a place or study a thing, the GM says whether there is something to find. If there is, roll +INT.</source>
        <translation>Когда вы обыскиваете место или изучаете вещь, ведущий говорит, есть ли там что найти. Если есть, бросьте +ИНТ.</translation>
    </message>
    <message>
        <source>Write down the Cause that you and your partner champion. End the Session has one more question for you: was the Cause well served? If it was, you each mark 1 XP.</source>
        <comment>one_vision</comment>
        <translation>Запишите общее дело, за которое вы оба боретесь. В конце сессии ответьте ещё на один вопрос: хорошо ли вы ему послужили? Если да, каждый из вас отмечает 1 опыт.</translation>
    </message>
    <message>
        <source>An NPC joins the Cause</source>
        <comment>return_the_favor</comment>
        <translation>НИП примыкает к общему делу</translation>
    </message>
    <message>
        <source>When you Face Death in a fight for your Cause, you may Go Out in a Blaze of Glory and survive it. You do your last deed with no roll, and are then up at 0 HP with no Condition locked.
Each of you can do this once in the campaign.</source>
        <comment>you_cannot_kill_an_idea</comment>
        <translation>Когда вам приходится «Взглянуть в лицо смерти» в бою за общее дело, вы можете «Уйти в блеске славы» и выжить. Вы совершаете подвиг без броска и остаётесь на ногах с 0 ОЗ, не укореняя состояние.
Каждый из вас может сделать это один раз за кампанию.</translation>
    </message>
    <message>
        <source>Once per session, each of you may Aid the other in service of the Cause without paying the usual cost.
Whatever you roll on Sense Motive, you may also ask whether that person shares your Cause.</source>
        <comment>united_we_stand</comment>
        <translation>Раз за сессию каждый из вас может «Помочь» другому ради общего дела, не платя обычную цену.
При любом результате хода «Понять намерения» вы можете также спросить, разделяет ли собеседник ваше дело.</translation>
    </message>
    <message>
        <source>When you Aid your comrade as they Trade Blows, you may help in one of two special ways.
• Take 1 piercing damage in place of the usual cost of Aid. They have advantage as usual.
• Pay the usual cost, but give no advantage. Instead, add your damage to theirs as one hit, so that armor counts once. If they deal minimum or maximum damage, so do you.</source>
        <comment>back_to_back</comment>
        <translation>Когда вы помогаете соратнику в ходе «Обменяться ударами», можно выбрать один из двух особых способов.
• Получите 1 пробивающий урон вместо обычной цены помощи. Соратник, как обычно, получает преимущество.
• Заплатите обычную цену, но вместо преимущества прибавьте свой урон к его урону. Это один удар, так что броня вычитается один раз. Если соратник наносит наименьший или наибольший урон, то и вы тоже.</translation>
    </message>
    <message>
        <source>Aiding their Trade Blows: take 1 piercing damage</source>
        <comment>back_to_back</comment>
        <translation>Помощь в обмене ударами: получить 1 пробивающий урон</translation>
    </message>
    <message>
        <source>Aiding their Trade Blows: add your damage in place of advantage</source>
        <comment>back_to_back</comment>
        <translation>Помощь в обмене ударами: прибавить свой урон вместо преимущества</translation>
    </message>
    <message>
        <source>When you Trade Blows with your comrade’s Aid and roll a 12+, pick two of the 10+ options in place of one.</source>
        <comment>killer_combo</comment>
        <translation>Когда вы с помощью соратника делаете ход «Обменяться ударами» и получаете 12+, выберите не один вариант для 10+, а два.</translation>
    </message>
    <message>
        <source>When you Comfort or Support your comrade by sparring with them, they choose one: they pick one more comfort, or they mark 1 XP.</source>
        <comment>let_it_all_out</comment>
        <translation>Когда вы делаете ход «Поддержать», устроив с соратником учебный бой, он выбирает одно из двух: получить ещё одно утешение или отметить 1 опыт.</translation>
    </message>
    <message>
        <source>When you finish camp, you and your comrade agree on one Condition. Until the next camp, it gives neither of you disadvantage.</source>
        <comment>training_exercise</comment>
        <translation>Сворачивая лагерь, выберите вместе с соратником одно состояние. До следующего лагеря оно не даёт помехи ни одному из вас.</translation>
    </message>
    <message>
        <source>Write down your Shared Interest. Once per session, when you find out something new about it, clear one of your Conditions.
When you share that find with your partner, then or later, you pick one comfort.
• Clear a Condition.
• Gain 1 Depth toward your partner.
• Let your partner clear a Condition.</source>
        <comment>joy_of_discovery</comment>
        <translation>Запишите ваше общее увлечение. Раз за сессию, узнав о нём что-то новое, снимите одно своё состояние.
Поделившись открытием с единомышленником, сразу или позже, выберите одно утешение.
• Снимите состояние.
• Углубите отношения с единомышленником на 1.
• Дайте единомышленнику снять состояние.</translation>
    </message>
    <message>
        <source>A new find: clear a Condition</source>
        <comment>joy_of_discovery</comment>
        <translation>Новое открытие: снять состояние</translation>
    </message>
    <message>
        <source>Share a find</source>
        <comment>joy_of_discovery</comment>
        <translation>Поделиться открытием</translation>
    </message>
    <message>
        <source>Gain 1 Depth toward your partner</source>
        <comment>joy_of_discovery</comment>
        <translation>Углубить отношения с единомышленником на 1</translation>
    </message>
    <message>
        <source>Let your partner clear a Condition</source>
        <comment>joy_of_discovery</comment>
        <translation>Дать единомышленнику снять состояние</translation>
    </message>
    <message>
        <source>When you Spout Lore about your Shared Interest, you may count your partner’s yes answers as your own, even if they are away. On a 12+, their player may give the answer in place of the GM.
Tick your partner’s answers yourself as you set up the roll.</source>
        <comment>great_minds</comment>
        <translation>Делая ход «Покопаться в памяти» о вашем общем увлечении, вы можете засчитать себе ответы «да» единомышленника, даже если его нет рядом. На 12+ вместо ведущего может ответить его игрок.
Его ответы отметьте сами перед броском.</translation>
    </message>
    <message>
        <source>In Downtime, the two of you may start a project. The GM gives it 1 to 4 requirements, like those of a ritual, and it is finished when all are met.
While it is under way, you may ask the GM one question about it in each Downtime.
When you finish it, each of you also gains 1 Depth toward the other.</source>
        <comment>paired_project</comment>
        <translation>Во время передышки вы вдвоём можете начать проект. Ведущий назначает от 1 до 4 условий, как для ритуала; проект завершён, когда выполнены все.
Пока он не завершён, в каждую передышку вы можете задать ведущему один вопрос о нём.
Завершив проект, каждый из вас к тому же углубляет отношения с другим на 1.</translation>
    </message>
    <message>
        <source>Finish the project</source>
        <comment>paired_project</comment>
        <translation>Завершить проект</translation>
    </message>
    <message>
        <source>Ask the GM a question about the project</source>
        <comment>paired_project</comment>
        <translation>Задать ведущему вопрос о проекте</translation>
    </message>
    <message>
        <source>When you Defy Danger in a way that is directly about your Shared Interest, your Conditions give no disadvantage.</source>
        <comment>specialists</comment>
        <translation>Когда ход «Спастись от угрозы» напрямую связан с вашим общим увлечением, состояния не дают помехи.</translation>
    </message>
    <message>
        <source>About your Shared Interest: ignore your Conditions</source>
        <comment>specialists</comment>
        <translation>Связано с общим увлечением: не учитывать состояния</translation>
    </message>
    <message>
        <source>One of you is the Teacher, and the other the Student. Once per session, the Teacher may advise the Student on a course of action.
• If the Student agrees, their first roll toward it has advantage.
• If the Student refuses, the Teacher marks a Condition and the Student clears one.
In either case, when the Student later does as advised, the Student marks 1 XP and the Teacher clears a Condition.</source>
        <comment>words_of_wisdom</comment>
        <translation>Один из вас — наставник, другой — ученик. Раз за сессию наставник может посоветовать ученику, как поступить.
• Если ученик согласен, первый бросок, в котором он следует совету, идёт с преимуществом.
• Если ученик отказывается, наставник отмечает состояние, а ученик снимает.
В обоих случаях, когда ученик позже поступает по совету, он отмечает 1 опыт, а наставник снимает состояние.</translation>
    </message>
    <message>
        <source>The Student agrees, and has advantage on their first roll toward it</source>
        <comment>words_of_wisdom</comment>
        <translation>Ученик согласен: его первый бросок на этом пути — с преимуществом</translation>
    </message>
    <message>
        <source>The Student refuses: you mark a Condition, and they clear one</source>
        <comment>words_of_wisdom</comment>
        <translation>Ученик отказывается: вы отмечаете состояние, а он снимает</translation>
    </message>
    <message>
        <source>The Student did as you advised</source>
        <comment>words_of_wisdom</comment>
        <translation>Ученик поступил по совету</translation>
    </message>
    <message>
        <source>When the Student would Face Death, the Teacher may do so in their place, even from outside the Scene, and clears a Condition.
The Teacher drops to 0 HP and is Helpless. The Student keeps the HP that they had before the blow.
A dying Teacher may leave some last advice, which the Student writes down. Until the two meet again, the Student marks 1 XP for each session in which they follow it.</source>
        <comment>heroic_sacrifice</comment>
        <translation>Когда ученику предстоит «Взглянуть в лицо смерти», наставник может сделать это вместо него, даже если его не было в сцене. При этом наставник снимает состояние.
Наставник падает до 0 ОЗ и становится беспомощным. У ученика остаётся столько ОЗ, сколько было до удара.
Умирающий наставник может оставить последний завет, и ученик его записывает. Пока они не встретятся вновь, ученик отмечает 1 опыт за каждую сессию, в которой следовал завету.</translation>
    </message>
    <message>
        <source>Once per session, each of you may Aid the other without paying the usual cost.</source>
        <comment>just_like_we_practiced</comment>
        <translation>Раз за сессию каждый из вас может «Помочь» другому, не платя обычную цену.</translation>
    </message>
    <message>
        <source>You and your rival compete for the Upper Hand. Nobody holds it as a session starts, and only one of you can hold it at a time. Whoever holds it as the session ends marks 1 XP.
When you pull off a feat, you take the Upper Hand if your rival agrees that you have earned it. If they don’t, pick one.
• Take advantage on your next roll.
• Lose 1 Depth toward them, and take the Upper Hand regardless.</source>
        <comment>always_a_competition</comment>
        <translation>Вы с соперником боретесь за первенство. В начале сессии оно ничьё, и принадлежать оно может только одному. Тот, за кем оно в конце сессии, отмечает 1 опыт.
Совершив подвиг, вы получаете первенство, если соперник признаёт, что вы его заслужили. Если не признаёт, выберите одно из двух.
• Получите преимущество на следующий бросок.
• Потеряйте 1 очко глубины отношений с ним и всё равно заберите первенство.</translation>
    </message>
    <message>
        <source>Claim a feat</source>
        <comment>always_a_competition</comment>
        <translation>Заявить о подвиге</translation>
    </message>
    <message>
        <source>Your rival agrees: take the Upper Hand</source>
        <comment>always_a_competition</comment>
        <translation>Соперник согласен: первенство ваше</translation>
    </message>
    <message>
        <source>Your rival disagrees: advantage on your next roll</source>
        <comment>always_a_competition</comment>
        <translation>Соперник не согласен: преимущество на следующий бросок</translation>
    </message>
    <message>
        <source>Your rival disagrees: lose 1 Depth and take the Upper Hand</source>
        <comment>always_a_competition</comment>
        <translation>Соперник не согласен: забрать первенство за 1 очко глубины</translation>
    </message>
    <message>
        <source>You may Aid your rival by doing the same thing as they do. Pay the usual cost, but give no advantage. Instead, roll alongside them, adding your own stat.
If your result is higher than theirs, they may use it as their own, and you take the Upper Hand.
Make your roll as a stat roll; the table compares the results.</source>
        <comment>i_can_do_that</comment>
        <translation>Вы можете «Помочь» сопернику, взявшись за то же, что и он. Заплатите обычную цену, но вместо того чтобы дать преимущество, бросьте кубики наравне с ним, прибавив свою характеристику.
Если ваш результат выше, соперник может взять его вместо своего, а первенство переходит к вам.
Свой бросок сделайте как бросок характеристики; результаты сравнивают за столом.</translation>
    </message>
    <message>
        <source>You rolled higher: take the Upper Hand</source>
        <comment>i_can_do_that</comment>
        <translation>Ваш результат выше: забрать первенство</translation>
    </message>
    <message>
        <source>Once per session, you may concede that your rival has outdone themselves. They pick one comfort.
• They clear a Condition.
• They gain 1 Depth toward you.
• They let you clear a Condition.</source>
        <comment>still_counts_as_one</comment>
        <translation>Раз за сессию вы можете признать, что соперник превзошёл сам себя. Он выбирает одно утешение.
• Он снимает состояние.
• Он углубляет отношения с вами на 1.
• Он даёт вам снять состояние.</translation>
    </message>
    <message>
        <source>Concede that they outdid themselves</source>
        <comment>still_counts_as_one</comment>
        <translation>Признать успех соперника</translation>
    </message>
    <message>
        <source>Your rival clears a Condition</source>
        <comment>still_counts_as_one</comment>
        <translation>Соперник снимает состояние</translation>
    </message>
    <message>
        <source>Your rival gains 1 Depth toward you</source>
        <comment>still_counts_as_one</comment>
        <translation>Соперник углубляет отношения с вами на 1</translation>
    </message>
    <message>
        <source>Your rival lets you clear a Condition</source>
        <comment>still_counts_as_one</comment>
        <translation>Соперник даёт вам снять состояние</translation>
    </message>
    <message>
        <source>Each time you gain the Upper Hand, you may gloat once. Clear one of your Conditions, and your rival’s next roll has advantage.</source>
        <comment>try_to_keep_up</comment>
        <translation>Всякий раз, получив первенство, вы можете один раз позлорадствовать. Снимите одно своё состояние, а соперник делает следующий бросок с преимуществом.</translation>
    </message>
    <message>
        <source>Take the damage in your sibling’s place</source>
        <comment>look_out_for_each_other</comment>
        <translation>Принять урон вместо родного человека</translation>
    </message>
    <message>
        <source>When you press your sibling to do something against their will, they choose.
• They give in, and clear a Condition.
• They refuse, and mark a Condition.</source>
        <comment>push_your_buttons</comment>
        <translation>Когда вы давите на родного человека, чтобы он поступил против своей воли, выбор за ним.
• Он уступает и снимает состояние.
• Он отказывается и отмечает состояние.</translation>
    </message>
    <message>
        <source>Press your sibling</source>
        <comment>push_your_buttons</comment>
        <translation>Надавить на родного человека</translation>
    </message>
    <message>
        <source>They refuse, and mark a Condition</source>
        <comment>push_your_buttons</comment>
        <translation>Он отказывается и отмечает состояние</translation>
    </message>
    <message>
        <source>When you Comfort or Support your sibling, there is a fourth question: did a happy memory that you share come up? A yes gives them one more comfort.</source>
        <comment>shared_past</comment>
        <translation>Когда вы делаете ход «Поддержать» для родного человека, в счёт идёт и четвёртый пункт: вам вспомнилось что-то счастливое из общего прошлого. За него он выбирает ещё одно утешение.</translation>
    </message>
    <message>
        <source>Once per session, each of you may think of the other to make a roll with advantage, as if they had given you Aid at no cost.</source>
        <comment>always_on_my_mind</comment>
        <translation>Раз за сессию каждый из вас может подумать о другом и сделать бросок с преимуществом, как если бы тот помог, ничем за это не заплатив.</translation>
    </message>
    <message>
        <source>Think of your beloved: advantage</source>
        <comment>always_on_my_mind</comment>
        <translation>Подумать о любимом человеке: преимущество</translation>
    </message>
    <message>
        <source>Once you have vowed yourselves to each other for life, you may use Always on My Mind as many times per session as your Depth toward your partner, and at least once.</source>
        <comment>handfasting</comment>
        <translation>Когда вы поклялись друг другу в верности на всю жизнь, ход «Всегда в моих мыслях» можно делать столько раз за сессию, какова глубина ваших отношений с любимым человеком, но не меньше одного.</translation>
    </message>
    <message>
        <source>When you Pull Strings by praising your partner to an NPC, you may add your Depth toward your partner in place of CHA.</source>
        <comment>let_me_tell_you_all_about_them</comment>
        <translation>Когда вы делаете ход «Повлиять», расхваливая перед НИП любимого человека, можно прибавить вместо ХАР глубину своих отношений с любимым человеком.</translation>
    </message>
    <message>
        <source>Praise your partner: add your Depth in place of CHA</source>
        <comment>let_me_tell_you_all_about_them</comment>
        <translation>Расхвалить любимого человека: прибавить глубину вместо ХАР</translation>
    </message>
    <message>
        <source>Berserker axe</source>
        <translation>Секира берсерка</translation>
    </message>
    <message>
        <source>cursed</source>
        <comment>tag</comment>
        <translation>проклятое</translation>
    </message>
    <message>
        <source>Adamantine armor</source>
        <translation>Адамантиновый доспех</translation>
    </message>
    <message>
        <source>Animated shield</source>
        <translation>Оживлённый щит</translation>
    </message>
    <message>
        <source>Armor of vulnerability</source>
        <translation>Доспех уязвимости</translation>
    </message>
    <message>
        <source>Arrow of slaying</source>
        <translation>Стрела погибели</translation>
    </message>
    <message>
        <source>Dancing sword</source>
        <translation>Танцующий меч</translation>
    </message>
    <message>
        <source>Dust of disappearance</source>
        <translation>Пыль исчезновения</translation>
    </message>
    <message>
        <source>Dust of dryness</source>
        <translation>Пыль иссушения</translation>
    </message>
    <message>
        <source>Dust of sneezing and choking</source>
        <translation>Пыль чихания и удушья</translation>
    </message>
    <message>
        <source>Efficient quiver</source>
        <translation>Бездонный колчан</translation>
    </message>
    <message>
        <source>Helm of comprehending languages</source>
        <translation>Шлем понимания языков</translation>
    </message>
    <message>
        <source>Horn of blasting</source>
        <translation>Громовой рог</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>Волшебная палочка</translation>
    </message>
    <message>
        <source>Mithral armor</source>
        <translation>Мифриловый доспех</translation>
    </message>
    <message>
        <source>Oil of slipperiness</source>
        <translation>Скользкое масло</translation>
    </message>
    <message>
        <source>Potion of invisibility</source>
        <translation>Зелье невидимости</translation>
    </message>
    <message>
        <source>Potion of poison</source>
        <translation>Ядовитое зелье</translation>
    </message>
    <message>
        <source>Potion of resistance</source>
        <translation>Зелье сопротивления</translation>
    </message>
    <message>
        <source>Ring of warmth</source>
        <translation>Кольцо тепла</translation>
    </message>
    <message>
        <source>Minor spell scroll</source>
        <translation>Малый свиток заклинания</translation>
    </message>
    <message>
        <source>Staff of the adder</source>
        <translation>Посох гадюки</translation>
    </message>
    <message>
        <source>Sword of life stealing</source>
        <translation>Меч похищения жизни</translation>
    </message>
    <message>
        <source>Tears of Annalise</source>
        <translation>Слёзы Аннализы</translation>
    </message>
    <message>
        <source>Trident of fish command</source>
        <translation>Трезубец власти над рыбами</translation>
    </message>
    <message>
        <source>Potion of climbing</source>
        <translation>Зелье лазания</translation>
    </message>
    <message>
        <source>Potion of flying</source>
        <translation>Зелье полёта</translation>
    </message>
    <message>
        <source>Potion of gaseous form</source>
        <translation>Зелье газообразной формы</translation>
    </message>
    <message>
        <source>Potion of water breathing</source>
        <translation>Зелье подводного дыхания</translation>
    </message>
    <message>
        <source>Potion of animal friendship</source>
        <translation>Зелье дружбы с животными</translation>
    </message>
    <message>
        <source>Potion of clairvoyance</source>
        <translation>Зелье ясновидения</translation>
    </message>
    <message>
        <source>Philter of love</source>
        <translation>Приворотное зелье</translation>
    </message>
    <message>
        <source>Arrows of acheron</source>
        <translation>Стрелы Ахерона</translation>
    </message>
    <message>
        <source>Bead of force</source>
        <translation>Бусина силы</translation>
    </message>
    <message>
        <source>Earworm wax</source>
        <translation>Воск ушного червя</translation>
    </message>
    <message>
        <source>Forget-me-naught</source>
        <translation>Забудка</translation>
    </message>
    <message>
        <source>Immovable rod</source>
        <translation>Неподвижный жезл</translation>
    </message>
    <message>
        <source>Marvelous pigments</source>
        <translation>Чудесные краски</translation>
    </message>
    <message>
        <source>Sovereign glue</source>
        <translation>Вечный клей</translation>
    </message>
    <message>
        <source>Universal solvent</source>
        <translation>Универсальный растворитель</translation>
    </message>
    <message>
        <source>Barb of the Black Gate</source>
        <translation>Шип Чёрных Врат</translation>
    </message>
    <message>
        <source>Elemental gem</source>
        <translation>Самоцвет стихии</translation>
    </message>
    <message>
        <source>Alchemy jug</source>
        <translation>Алхимический кувшин</translation>
    </message>
    <message>
        <source>Animated rope</source>
        <translation>Оживлённая верёвка</translation>
    </message>
    <message>
        <source>Bag of holding</source>
        <translation>Бездонная сумка</translation>
    </message>
    <message>
        <source>Eversmoking bottle</source>
        <translation>Вечно дымящая бутыль</translation>
    </message>
    <message>
        <source>Portable hole</source>
        <translation>Переносная дыра</translation>
    </message>
    <message>
        <source>Sending stones</source>
        <translation>Камни посланий</translation>
    </message>
    <message>
        <source>Alveric’s Soulstealer Blade</source>
        <translation>Клинок Альверика, Похититель душ</translation>
    </message>
    <message>
        <source>Caliburnus</source>
        <translation>Калибурн</translation>
    </message>
    <message>
        <source>Elleovene’s Circlet of Supreme Mesmerism</source>
        <translation>Венец высшего внушения Эллеовены</translation>
    </message>
    <message>
        <source>Indelible Mark of Drakon</source>
        <translation>Несмываемая метка Дракона</translation>
    </message>
    <message>
        <source>Gwendolen’s Branch of the Green</source>
        <translation>Зелёная ветвь Гвендолен</translation>
    </message>
    <message>
        <source>Lazurite Dragon Orb</source>
        <translation>Лазуритовая сфера дракона</translation>
    </message>
    <message>
        <source>Spend a use to give a sample of your art to an NPC. You then Sense Motive on them with advantage. It has 2 uses.</source>
        <comment>artistic_samples</comment>
        <translation>Потратьте применение, чтобы подарить НИП образец своего искусства: ход «Понять намерения» против него делается с преимуществом. Применений: 2.</translation>
    </message>
    <message>
        <source>When you Spout Lore, spend a use to find a book on the subject in your bag. A book at hand adds +1 to the roll. It has 3 uses.</source>
        <comment>books</comment>
        <translation>Делая ход «Покопаться в памяти», потратьте применение, чтобы найти в сумке книгу на нужную тему. Книга под рукой даёт +1 к броску. Применений: 3.</translation>
    </message>
    <message>
        <source>While you fish with someone, you may Pull Strings on them with WIS, or Sense Motive on them with CHA. On a 12+, you also land 1 Treasure.</source>
        <comment>fishing_rod</comment>
        <translation>Пока вы с кем-то рыбачите, ход «Повлиять» на него можно делать с МДР, а «Понять намерения» — с ХАР. На 12+ вы к тому же выуживаете 1 сокровище.</translation>
    </message>
    <message>
        <source>Everyone who shares this feast regains half of their maximum HP, rounded down. It has 1 use.</source>
        <comment>hearty_feast</comment>
        <translation>Каждый, кто разделит этот пир, восстанавливает половину своего максимума ОЗ, с округлением вниз. Применений: 1.</translation>
    </message>
    <message>
        <source>Spend a use either to double the next healing that someone receives, or to cure a mild disease or poison. It has 2 uses.</source>
        <comment>medicine</comment>
        <translation>Потратьте применение, чтобы удвоить следующее лечение, которое кто-то получит, или излечить лёгкую болезнь либо отравление. Применений: 2.</translation>
    </message>
    <message>
        <source>Spend a use either to double the next healing that someone receives, or to cure a mild disease or poison. It has 2 uses.</source>
        <comment>cleric_medicine</comment>
        <translation>Потратьте применение, чтобы удвоить следующее лечение, которое кто-то получит, или излечить лёгкую болезнь либо отравление. Применений: 2.</translation>
    </message>
    <message>
        <source>Spend a use to make a poison. Name its effect, and pick two of these. The kit has 3 uses, and is dangerous in untrained hands.
• It works by touch. Otherwise it must be swallowed.
• The GM adds no twist. Otherwise there is one.
• It can’t be detected.
• The kit regains a use.</source>
        <comment>poisoners_kit</comment>
        <translation>Потратьте применение, чтобы приготовить яд. Назовите его действие и выберите два пункта. У набора 3 применения, и в неумелых руках он опасен.
• Яд действует при касании. Иначе его нужно проглотить.
• Ведущий не добавляет подвоха. Иначе подвох будет.
• Яд нельзя обнаружить.
• Набор возвращает себе применение.</translation>
    </message>
    <message>
        <source>Whoever drinks it either regains half of their maximum HP, rounded down, or clears one locked Condition. It has 1 use, and as it is magic, resupplying doesn’t refill it.</source>
        <comment>potion_of_healing</comment>
        <translation>Выпивший либо восстанавливает половину своего максимума ОЗ, с округлением вниз, либо снимает одно укоренённое состояние. Применение одно; зелье волшебное, поэтому с припасами не пополняется.</translation>
    </message>
    <message>
        <source>Regain half of the maximum HP</source>
        <comment>potion_of_healing</comment>
        <translation>Восстановить половину максимума ОЗ</translation>
    </message>
    <message>
        <source>When you Comfort or Support someone, spend a use to share a meal: one no counts as a yes. You can spend only one use each time. It has 3 uses; camps and journeys use up none.</source>
        <comment>provisions</comment>
        <translation>Делая ход «Поддержать», потратьте применение и разделите трапезу: одно «нет» считается за «да». За один ход тратится не больше одного применения. Всего их 3; лагерь и путешествия их не расходуют.</translation>
    </message>
    <message>
        <source>If you have Weave the Arcane, once per session you may Prepare one more School on the spot.</source>
        <comment>spellbook</comment>
        <translation>Если у вас есть ход «Сплести чары», раз за сессию вы можете тут же подготовить ещё одну школу.</translation>
    </message>
    <message>
        <source>If you have Weave the Arcane, once per session you may Prepare one more School on the spot.</source>
        <comment>grimoire</comment>
        <translation>Если у вас есть ход «Сплести чары», раз за сессию вы можете тут же подготовить ещё одну школу.</translation>
    </message>
    <message>
        <source>When you Defy Danger with one of your Roguish Skills and roll a 7–9, you may spend a use in place of the usual pick. You need Tricks of the Trade. It has 3 uses.</source>
        <comment>thieves_tools</comment>
        <translation>Получив 7–9 в ходе «Спастись от угрозы» с плутовским навыком, вы можете потратить применение вместо обычного выбора. Нужен ход «Секреты ремесла». Применений: 3.</translation>
    </message>
    <message>
        <source>With a Roguish Skill: spend a use of your tools</source>
        <comment>thieves_tools</comment>
        <translation>С плутовским навыком: потратить применение инструментов</translation>
    </message>
    <message>
        <source>When you have time, spend a use to set a trap. It hinders anyone within its reach, and usually deals d4 damage. The kit has 2 uses.</source>
        <comment>trap_kit</comment>
        <translation>Если есть время, потратьте применение и поставьте ловушку. Она задерживает всех, до кого достаёт, и обычно наносит d4 урона. Применений: 2.</translation>
    </message>
    <message>
        <source>A trap is sprung</source>
        <comment>trap_kit</comment>
        <translation>Ловушка сработала</translation>
    </message>
    <message>
        <source>This arcane focus gives you +1 armor. The bonus needs no STR, and adds to any armor that you wear.</source>
        <comment>skull_cap</comment>
        <translation>Этот волшебный фокус даёт +1 к броне. Прибавка не требует СИЛ и складывается с надетым доспехом.</translation>
    </message>
    <message>
        <source>Your flowering staff grows natural substitutes. Spend one of its 2 uses in place of a use of another item.
In the app, this gives the other item a spent use back.</source>
        <comment>staff_blossoms</comment>
        <translation>На цветущем посохе вырастает природная замена другим вещам. Потратьте одно из двух его применений вместо применения другой вещи.
В приложении это возвращает той вещи потраченное применение.</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends you move twice as fast, have +1 armor, and make rolls that add DEX with advantage. When it wears off, mark Exhausted.</source>
        <comment>potion_of_speed</comment>
        <translation>Выпив зелье, вы до конца сцены двигаетесь вдвое быстрее, получаете +1 к броне и делаете броски с ЛОВ с преимуществом. Когда действие кончится, отметьте Изнурение.</translation>
    </message>
    <message>
        <source>Drink it to gain three boons. Each lasts until you use it.
• Add d4 to your next roll for a Move.
• Add d4 to your next damage roll.
• The next time you Face Death, you have advantage if you Gamble with Death.</source>
        <comment>potion_of_heroism</comment>
        <translation>Выпив зелье, вы получаете три дара. Каждый ждёт, пока не пригодится.
• Прибавьте d4 к следующему броску хода.
• Прибавьте d4 к следующему броску урона.
• Когда вам в следующий раз придётся «Взглянуть в лицо смерти», «Сыграть со Смертью» можно с преимуществом.</translation>
    </message>
    <message>
        <source>Drink it, and until you next finish camp you are twice your size and deal d4 more damage.</source>
        <comment>potion_of_growth</comment>
        <translation>Выпив зелье, вы становитесь вдвое больше и наносите на d4 больше урона, пока не свернёте следующий лагерь.</translation>
    </message>
    <message>
        <source>Drink it, and until you next finish camp you are half your size and Sneak Past with advantage.</source>
        <comment>potion_of_diminution</comment>
        <translation>Выпив зелье, вы становитесь вдвое меньше и делаете ход «Прокрасться» с преимуществом, пока не свернёте следующий лагерь.</translation>
    </message>
    <message>
        <source>You struck with the vicious weapon: +d6 damage</source>
        <comment>vicious_weapon</comment>
        <translation>Удар нанесён свирепым оружием: +d6 к урону</translation>
    </message>
    <message>
        <source>Against the enemies of its deity, a holy weapon’s damage has advantage: roll it twice, and use the higher result.</source>
        <comment>holy</comment>
        <translation>По врагам божества святое оружие наносит урон с преимуществом: бросьте его дважды и возьмите больший.</translation>
    </message>
    <message>
        <source>When you Trade Blows with a whip and roll a 10+, you may disarm the target or catch one of its limbs in place of the usual pick.</source>
        <comment>whip</comment>
        <translation>Получив 10+ в ходе «Обменяться ударами» с кнутом, вы можете вместо обычного выбора обезоружить цель или захлестнуть ей руку или ногу.</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <comment>adventuring_gear</comment>
        <translation>Походное снаряжение</translation>
    </message>
    <message>
        <source>Spend a use to take some handy, ordinary object out of your pack. It has 3 uses.</source>
        <comment>adventuring_gear</comment>
        <translation>Потратьте применение, чтобы достать из мешка какую-нибудь полезную обычную вещь. Применений: 3.</translation>
    </message>
    <message>
        <source>Alchemical vials</source>
        <comment>alchemical_vials</comment>
        <translation>Алхимические склянки</translation>
    </message>
    <message>
        <source>Spend a use to produce a vial of acid, fire or smoke. It has 3 uses.
The rules give a vial no damage, so the GM says what it does.</source>
        <comment>alchemical_vials</comment>
        <translation>Потратьте применение, чтобы достать склянку с кислотой, огнём или дымом. Применений: 3.
Урона правила для склянки не задают: что она делает, решает ведущий.</translation>
    </message>
    <message>
        <source>Holy water vials</source>
        <comment>holy_water</comment>
        <translation>Склянки святой воды</translation>
    </message>
    <message>
        <source>Spend a use on one enemy of your deity at close range. Until the Scene ends, it has no Resists against you. The vials are holy, and have 3 uses.
The table applies this itself.</source>
        <comment>holy_water</comment>
        <translation>Потратьте применение на одного врага вашего божества вблизи. До конца сцены его стойкость против вас не действует. У склянок свойство «святое» и 3 применения.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Pious supplies</source>
        <comment>pious_supplies</comment>
        <translation>Обрядовая утварь</translation>
    </message>
    <message>
        <source>Spend a use to produce something that the rites of your faith call for. It has 3 uses.</source>
        <comment>pious_supplies</comment>
        <translation>Потратьте применение, чтобы достать что-то нужное для обрядов вашей веры. Применений: 3.</translation>
    </message>
    <message>
        <source>Net</source>
        <comment>net</comment>
        <translation>Сеть</translation>
    </message>
    <message>
        <source>A net deals no damage. It has 1 use, which traps one medium creature or a few small ones.
The table applies this itself.</source>
        <comment>net</comment>
        <translation>Сеть не наносит урона. У неё 1 применение: она опутывает одно существо среднего размера или несколько мелких.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Net: a throw</source>
        <comment>net_use</comment>
        <translation>Сеть: бросок</translation>
    </message>
    <message>
        <source>This is your net’s 1 use. Spend it to trap one medium creature or a few small ones.
The table applies this itself.</source>
        <comment>net_use</comment>
        <translation>Это единственное применение вашей сети. Потратьте его, чтобы опутать одно существо среднего размера или несколько мелких.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Bandages</source>
        <comment>bandages</comment>
        <translation>Бинты</translation>
    </message>
    <message>
        <source>Clean cloth for binding wounds, with 3 uses. No rule gives it an effect, so the GM says what it is good for.</source>
        <comment>bandages</comment>
        <translation>Чистая ткань для перевязки ран, на 3 применения. Особых правил здесь нет: какая от этого польза, решает ведущий.</translation>
    </message>
    <message>
        <source>Lockpicks</source>
        <comment>lockpicks</comment>
        <translation>Отмычки</translation>
    </message>
    <message>
        <source>A set of picks for opening locks without a key. No rule gives it an effect, so the GM says what it is good for.</source>
        <comment>lockpicks</comment>
        <translation>Набор, которым открывают замки без ключа. Особых правил здесь нет: какая от этого польза, решает ведущий.</translation>
    </message>
    <message>
        <source>Holy symbol</source>
        <comment>holy_symbol</comment>
        <translation>Священный символ</translation>
    </message>
    <message>
        <source>The sign of your deity or your faith. No rule gives it an effect, so the GM says what it is good for.</source>
        <comment>holy_symbol</comment>
        <translation>Знак вашего божества или вашей веры. Особых правил здесь нет: какая от этого польза, решает ведущий.</translation>
    </message>
    <message>
        <source>Musical instrument</source>
        <comment>instrument</comment>
        <translation>Музыкальный инструмент</translation>
    </message>
    <message>
        <source>An instrument to play on. No rule gives it an effect, so the GM says what it is good for.</source>
        <comment>instrument</comment>
        <translation>Инструмент, на котором вы играете. Особых правил здесь нет: какая от этого польза, решает ведущий.</translation>
    </message>
    <message>
        <source>Adamantine armor</source>
        <comment>adamantine_armor</comment>
        <translation>Адамантиновый доспех</translation>
    </message>
    <message>
        <source>Animated shield</source>
        <comment>animated_shield</comment>
        <translation>Оживлённый щит</translation>
    </message>
    <message>
        <source>This shield floats beside you, and needs no arm. Spend its 1 use to cancel the damage of one attack that isn’t piercing, after it is rolled. It is ready again when you finish camp.</source>
        <comment>animated_shield</comment>
        <translation>Этот щит парит рядом и не занимает руку. Потратьте его единственное применение, чтобы отменить уже брошенный урон одной непробивающей атаки. Когда вы сворачиваете лагерь, щит снова готов.</translation>
    </message>
    <message>
        <source>Cancel the damage with the animated shield</source>
        <comment>animated_shield</comment>
        <translation>Отменить урон оживлённым щитом</translation>
    </message>
    <message>
        <source>Armor of vulnerability</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Доспех уязвимости</translation>
    </message>
    <message>
        <source>Halved damage</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Урон, который делится пополам</translation>
    </message>
    <message>
        <source>Divine</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Божественный</translation>
    </message>
    <message>
        <source>Magical</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Магический</translation>
    </message>
    <message>
        <source>Physical</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Физический</translation>
    </message>
    <message>
        <source>Pick the kind of damage</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Выбрать вид урона</translation>
    </message>
    <message>
        <source>It is the kind of damage that you picked: take half</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Это выбранный вами вид урона: получить половину</translation>
    </message>
    <message>
        <source>Arrow of slaying</source>
        <comment>arrow_of_slaying</comment>
        <translation>Стрела погибели</translation>
    </message>
    <message>
        <source>This arrow is made to slay one named kind of creature, and is piercing against it. When you Trade Blows with it and roll a 12+, it kills such a creature outright and is spent.
Take the slain foe out of the fight yourself.</source>
        <comment>arrow_of_slaying</comment>
        <translation>Эта стрела создана против одного определённого вида существ, и против них она пробивающая. На 12+ в ходе «Обменяться ударами» она убивает такое существо на месте и на этом расходуется.
Убитого врага уберите из боя сами.</translation>
    </message>
    <message>
        <source>It slays</source>
        <comment>arrow_of_slaying</comment>
        <translation>Против кого</translation>
    </message>
    <message>
        <source>Shooting the arrow at its prey: piercing</source>
        <comment>arrow_of_slaying</comment>
        <translation>Выстрел этой стрелой по её добыче: пробивающий урон</translation>
    </message>
    <message>
        <source>The arrow of slaying kills its prey</source>
        <comment>arrow_of_slaying</comment>
        <translation>Стрела погибели убивает свою добычу</translation>
    </message>
    <message>
        <source>Berserker axe</source>
        <comment>berserker_axe</comment>
        <translation>Секира берсерка</translation>
    </message>
    <message>
        <source>Dancing sword</source>
        <comment>dancing_sword</comment>
        <translation>Танцующий меч</translation>
    </message>
    <message>
        <source>Let this sword go, and it flies within near range of you until the Scene ends. While it fights beside you, add d6 to your damage. When it fights alone, it deals d6, and is Helpless once it is attacked.
It has the damage and tags of an ordinary weapon of its kind: add that weapon to your sheet too.</source>
        <comment>dancing_sword</comment>
        <translation>Отпустите этот меч, и до конца сцены он будет летать неподалёку. Пока он бьётся рядом с вами, прибавляйте d6 к своему урону. В одиночку он наносит d6, а после первой же атаки по нему становится беспомощным.
Урон и свойства у него те же, что у обычного оружия такого рода: впишите в бланк и само оружие.</translation>
    </message>
    <message>
        <source>The sword is flying</source>
        <comment>dancing_sword</comment>
        <translation>Меч летает</translation>
    </message>
    <message>
        <source>Let the sword fly</source>
        <comment>dancing_sword</comment>
        <translation>Отпустить меч</translation>
    </message>
    <message>
        <source>The sword strikes alone</source>
        <comment>dancing_sword</comment>
        <translation>Меч бьёт в одиночку</translation>
    </message>
    <message>
        <source>The sword is attacked, and falls Helpless</source>
        <comment>dancing_sword</comment>
        <translation>Меч атакован и становится беспомощным</translation>
    </message>
    <message>
        <source>The sword fights beside you: +d6 damage</source>
        <comment>dancing_sword</comment>
        <translation>Меч бьётся рядом с вами: +d6 к урону</translation>
    </message>
    <message>
        <source>Dust of disappearance</source>
        <comment>dust_of_disappearance</comment>
        <translation>Пыль исчезновения</translation>
    </message>
    <message>
        <source>Throw this dust, and everyone within close range is invisible until the Scene ends. Each becomes visible sooner if they Trade Blows or Cast a Spell. It has 1 use.
The app tracks your own invisibility, and the table tracks everyone else’s.</source>
        <comment>dust_of_disappearance</comment>
        <translation>Бросьте эту пыль, и все вблизи станут невидимы до конца сцены. Тот, кто делает ход «Обменяться ударами» или «Сотворить заклинание», снова виден. Применений: 1.
Приложение следит за вашей невидимостью, а за чужой следят за столом.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <comment>dust_of_disappearance</comment>
        <translation>Невидимость</translation>
    </message>
    <message>
        <source>Dust of dryness</source>
        <comment>dust_of_dryness</comment>
        <translation>Пыль иссушения</translation>
    </message>
    <message>
        <source>Store water as a pellet</source>
        <comment>dust_of_dryness</comment>
        <translation>Собрать воду в шарик</translation>
    </message>
    <message>
        <source>Take a pinch to throw at a creature of water</source>
        <comment>dust_of_dryness</comment>
        <translation>Взять щепотку, чтобы бросить в существо из воды</translation>
    </message>
    <message>
        <source>The creature of water is destroyed.</source>
        <comment>dust_of_dryness</comment>
        <translation>Существо из воды уничтожено.</translation>
    </message>
    <message>
        <source>Dust of sneezing and choking</source>
        <comment>dust_of_sneezing_and_choking</comment>
        <translation>Пыль чихания и удушья</translation>
    </message>
    <message>
        <source>This cursed dust poses as a helpful one, and has 1 use. When it is thrown, make one roll +DEX for everyone within close range who breathes.
On a 10+, each takes d6 piercing damage.
On a 7–9, each takes 2d6 piercing damage.
On a 6-, all of them fall unconscious at 1 HP. Mark 1 XP, and the GM makes a Move.
The table applies the 6- result itself.</source>
        <comment>dust_of_sneezing_and_choking</comment>
        <translation>Эта проклятая пыль выглядит как полезная; применение у неё одно. Когда её бросают, сделайте один бросок +ЛОВ за всех вблизи, кто дышит.
На 10+ каждый получает d6 пробивающего урона.
На 7–9 каждый получает 2d6 пробивающего урона.
На 6- все они теряют сознание, и у них остаётся 1 ОЗ. Отметьте 1 опыт, а ведущий делает ход.
Исход 6- применяют за столом.</translation>
    </message>
    <message>
        <source>Everyone within close range who breathes falls unconscious at 1 HP.</source>
        <comment>dust_of_sneezing_and_choking</comment>
        <translation>Все вблизи, кто дышит, теряют сознание, и у них остаётся 1 ОЗ.</translation>
    </message>
    <message>
        <source>Efficient quiver</source>
        <comment>efficient_quiver</comment>
        <translation>Бездонный колчан</translation>
    </message>
    <message>
        <source>Your weapons lose the ammo tag, so not even a GM Move can make you run out of shots.
The table applies this itself.</source>
        <comment>efficient_quiver</comment>
        <translation>Ваше оружие теряет свойство «боеприпасы»: выстрелы у вас не кончатся даже из-за хода ведущего.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Helm of comprehending languages</source>
        <comment>helm_of_comprehending_languages</comment>
        <translation>Шлем понимания языков</translation>
    </message>
    <message>
        <source>Mark a Condition, and until the Scene ends you understand any speech, and any writing that you touch.</source>
        <comment>helm_of_comprehending_languages</comment>
        <translation>Отметьте состояние, и до конца сцены вы понимаете любую речь и любую надпись, которой коснётесь.</translation>
    </message>
    <message>
        <source>You understand every language</source>
        <comment>helm_of_comprehending_languages</comment>
        <translation>Вы понимаете все языки</translation>
    </message>
    <message>
        <source>Horn of blasting</source>
        <comment>horn_of_blasting</comment>
        <translation>Громовой рог</translation>
    </message>
    <message>
        <source>Mark a Condition to blow this horn, and roll +CHA. It has two effects.
• Enemies within near range take d6 piercing damage, and are deaf until the Scene ends.
• Each of your allies clears a Condition.
On a 10+, both happen.
On a 7–9, pick one.
On a 6-, both happen, but you take that damage too and the horn is ruined. Mark 1 XP, and the GM makes a Move.</source>
        <comment>horn_of_blasting</comment>
        <translation>Отметьте состояние, чтобы протрубить в рог, и бросьте +ХАР. У рога два действия.
• Враги неподалёку получают d6 пробивающего урона и глохнут до конца сцены.
• Каждый ваш союзник снимает состояние.
На 10+ происходит и то и другое.
На 7–9 выберите одно.
На 6- происходит и то и другое, но тот же урон получаете и вы, а рог ломается. Отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>The horn is ruined</source>
        <comment>horn_of_blasting</comment>
        <translation>Рог сломан</translation>
    </message>
    <message>
        <source>The blast hurts your enemies and heartens your allies, but it hurts you too and ruins the horn.</source>
        <comment>horn_of_blasting</comment>
        <translation>Рёв ранит врагов и ободряет союзников, но ранит и вас, а рог ломается.</translation>
    </message>
    <message>
        <source>Near enemies take d6 piercing damage and are deafened</source>
        <comment>horn_of_blasting</comment>
        <translation>Враги неподалёку получают d6 пробивающего урона и глохнут</translation>
    </message>
    <message>
        <source>Each ally clears a Condition</source>
        <comment>horn_of_blasting</comment>
        <translation>Каждый союзник снимает состояние</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <comment>magic_wand</comment>
        <translation>Волшебная палочка</translation>
    </message>
    <message>
        <source>This wand holds one set spell of mag 0 or 1, which you cast by Casting a Spell with INT. On a 7–9, it offers no option of its own. After each casting, pick one.
• Mark a Condition.
• The wand doesn’t work until you next finish camp.</source>
        <comment>magic_wand</comment>
        <translation>В палочке заключено одно определённое заклинание мощи 0 или 1; чтобы применить его, сделайте ход «Сотворить заклинание» с ИНТ. Своего варианта на 7–9 у неё нет. После каждого заклинания выберите одно.
• Отметьте состояние.
• Палочка не действует, пока вы не свернёте следующий лагерь.</translation>
    </message>
    <message>
        <source>The wand is drained</source>
        <comment>magic_wand</comment>
        <translation>Палочка истощена</translation>
    </message>
    <message>
        <source>Its spell</source>
        <comment>magic_wand</comment>
        <translation>Заклинание палочки</translation>
    </message>
    <message>
        <source>This source of magic has no cost of its own</source>
        <comment>magic_wand</comment>
        <translation>У этого источника магии нет своей цены</translation>
    </message>
    <message>
        <source>Mark a Condition</source>
        <comment>magic_wand</comment>
        <translation>Отметить состояние</translation>
    </message>
    <message>
        <source>The wand doesn’t work until camp</source>
        <comment>magic_wand</comment>
        <translation>Палочка не действует до лагеря</translation>
    </message>
    <message>
        <source>Mithral armor</source>
        <comment>mithral_armor</comment>
        <translation>Мифриловый доспех</translation>
    </message>
    <message>
        <source>This is medium or heavy armor that needs no STR. A mithral shirt or breastplate fits under your clothes.
Enter its armor on your sheet yourself, and lower the STR that it needs to your own.</source>
        <comment>mithral_armor</comment>
        <translation>Это средний или тяжёлый доспех, который не требует СИЛ. Мифриловую рубаху или кирасу можно носить под одеждой.
Впишите его броню в бланк сами и снизьте нужную для него СИЛ до своей.</translation>
    </message>
    <message>
        <source>Oil of slipperiness</source>
        <comment>oil_of_slipperiness</comment>
        <translation>Скользкое масло</translation>
    </message>
    <message>
        <source>Spend this oil’s 1 use in one of two ways.
• Coat one person: until the party next finishes camp, nothing can slow or hold them.
• Pour it out: until the Scene ends, the ground within close range trips everyone.
The table applies this itself.</source>
        <comment>oil_of_slipperiness</comment>
        <translation>Единственное применение этого масла можно потратить одним из двух способов.
• Натрите им кого-то одного: пока отряд не свернёт следующий лагерь, его ничто не замедлит и не удержит.
• Разлейте его: до конца сцены на земле вблизи все поскальзываются.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Phylactery</source>
        <comment>phylactery</comment>
        <translation>Филактерия</translation>
    </message>
    <message>
        <source>Only the Necromancer’s Move Shed This Mortal Coil gives a Phylactery. While it is whole, you come back from death at the party’s next camp. That Move has all of its rules, and tracks it.</source>
        <comment>phylactery</comment>
        <translation>Филактерию даёт только ход некроманта «Сбросить бренную оболочку». Пока она цела, после смерти вы возвращаетесь в следующем лагере отряда. Все её правила изложены в этом ходе, там же она и отмечается.</translation>
    </message>
    <message>
        <source>Potion of invisibility</source>
        <comment>potion_of_invisibility</comment>
        <translation>Зелье невидимости</translation>
    </message>
    <message>
        <source>Invisible</source>
        <comment>potion_of_invisibility</comment>
        <translation>Невидимость</translation>
    </message>
    <message>
        <source>Potion of poison</source>
        <comment>potion_of_poison</comment>
        <translation>Ядовитое зелье</translation>
    </message>
    <message>
        <source>This cursed potion poses as a helpful one. When you drink it, roll +STR.
On a 10+, take d6 piercing damage.
On a 7–9, take 2d6 piercing damage, and you are poisoned: all your rolls have disadvantage until you are cured.
On a 6-, you drop to 0 HP and Face Death. Mark 1 XP, and the GM makes a Move.</source>
        <comment>potion_of_poison</comment>
        <translation>Это проклятое зелье выглядит как полезное. Выпив его, бросьте +СИЛ.
На 10+ получите d6 пробивающего урона.
На 7–9 получите 2d6 пробивающего урона; вы отравлены и делаете все броски с помехой, пока вас не излечат.
На 6- вы падаете до 0 ОЗ и должны «Взглянуть в лицо смерти». Отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <comment>potion_of_poison</comment>
        <translation>Отравление</translation>
    </message>
    <message>
        <source>You are cured of the poison</source>
        <comment>potion_of_poison</comment>
        <translation>Вас излечили от яда</translation>
    </message>
    <message>
        <source>Potion of resistance</source>
        <comment>potion_of_resistance</comment>
        <translation>Зелье сопротивления</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends one type of damage is rolled against you with disadvantage. The potion’s type is acid, fire, holy, lightning, magic, poison, psychic or unholy.
Outside Trade Blows, the table rolls such damage twice itself, and uses the lower result.</source>
        <comment>potion_of_resistance</comment>
        <translation>Выпив зелье, вы до конца сцены защищены от одного вида урона: его бросают по вам с помехой. Это кислота, огонь, молния, магия, яд, святой, нечестивый или психический урон.
Вне хода «Обменяться ударами» такой урон бросают за столом дважды и берут меньший.</translation>
    </message>
    <message>
        <source>Damage resisted</source>
        <comment>potion_of_resistance</comment>
        <translation>Защита от урона</translation>
    </message>
    <message>
        <source>Acid</source>
        <comment>potion_of_resistance</comment>
        <translation>Кислота</translation>
    </message>
    <message>
        <source>Fire</source>
        <comment>potion_of_resistance</comment>
        <translation>Огонь</translation>
    </message>
    <message>
        <source>Holy</source>
        <comment>potion_of_resistance</comment>
        <translation>Святой</translation>
    </message>
    <message>
        <source>Lightning</source>
        <comment>potion_of_resistance</comment>
        <translation>Молния</translation>
    </message>
    <message>
        <source>Magic</source>
        <comment>potion_of_resistance</comment>
        <translation>Магия</translation>
    </message>
    <message>
        <source>Poison</source>
        <comment>potion_of_resistance</comment>
        <translation>Яд</translation>
    </message>
    <message>
        <source>Psychic</source>
        <comment>potion_of_resistance</comment>
        <translation>Психический</translation>
    </message>
    <message>
        <source>Unholy</source>
        <comment>potion_of_resistance</comment>
        <translation>Нечестивый</translation>
    </message>
    <message>
        <source>The foe deals the type that you resist: its damage has disadvantage</source>
        <comment>potion_of_resistance</comment>
        <translation>Враг наносит урон, от которого вы защищены: он бросается с помехой</translation>
    </message>
    <message>
        <source>Ring of warmth</source>
        <comment>ring_of_warmth</comment>
        <translation>Кольцо тепла</translation>
    </message>
    <message>
        <source>While you wear this ring, cold surroundings cost you no HP and no Conditions.
The table applies this itself.</source>
        <comment>ring_of_warmth</comment>
        <translation>Пока на вас это кольцо, окружающий холод не отнимает у вас ОЗ и не заставляет отмечать состояния.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Minor spell scroll</source>
        <comment>spell_scroll</comment>
        <translation>Малый свиток заклинания</translation>
    </message>
    <message>
        <source>This source of magic has no cost of its own</source>
        <comment>spell_scroll</comment>
        <translation>У этого источника магии нет своей цены</translation>
    </message>
    <message>
        <source>Staff of the adder</source>
        <comment>staff_of_the_adder</comment>
        <translation>Посох гадюки</translation>
    </message>
    <message>
        <source>Snake</source>
        <comment>staff_of_the_adder</comment>
        <translation>Змея</translation>
    </message>
    <message>
        <source>Turn the staff into a snake</source>
        <comment>staff_of_the_adder</comment>
        <translation>Превратить посох в змею</translation>
    </message>
    <message>
        <source>Sword of life stealing</source>
        <comment>sword_of_life_stealing</comment>
        <translation>Меч похищения жизни</translation>
    </message>
    <message>
        <source>You struck a living foe with the sword of life stealing: +d6 damage</source>
        <comment>sword_of_life_stealing</comment>
        <translation>Удар мечом похищения жизни по живому врагу: +d6 к урону</translation>
    </message>
    <message>
        <source>Tears of Annalise</source>
        <comment>tears_of_annalise</comment>
        <translation>Слёзы Аннализы</translation>
    </message>
    <message>
        <source>These link two PCs, until one of them wounds the other. Each senses the other’s strong feelings, and either may mark a Condition in the other’s place.
Add this item to both sheets, and write in whom it links. The table sees to it that only those two use it, and removes it when the link breaks.</source>
        <comment>tears_of_annalise</comment>
        <translation>Они связывают двух персонажей, пока один не ранит другого. Каждый ощущает сильные чувства другого и может отметить состояние вместо него.
Впишите эту вещь в оба бланка и укажите, с кем она связывает. За столом следят, чтобы ею пользовались только эти двое, и убирают её, когда связь рвётся.</translation>
    </message>
    <message>
        <source>Linked with</source>
        <comment>tears_of_annalise</comment>
        <translation>Связь с кем</translation>
    </message>
    <message>
        <source>The one who is linked with you marks it instead</source>
        <comment>tears_of_annalise</comment>
        <translation>Вместо вас отмечает тот, кто с вами связан</translation>
    </message>
    <message>
        <source>Trident of fish command</source>
        <comment>trident_of_fish_command</comment>
        <translation>Трезубец власти над рыбами</translation>
    </message>
    <message>
        <source>Spend one of this trident’s 3 uses to reach into the mind of a water beast, and roll +WIS.
On a 10+, you control it until the Scene ends.
On a 7–9, it obeys one simple order.
On a 6-, mark 1 XP, and the GM makes a Move.</source>
        <comment>trident_of_fish_command</comment>
        <translation>Потратьте одно из трёх применений трезубца, чтобы коснуться разума водного зверя, и бросьте +МДР.
На 10+ вы управляете им до конца сцены.
На 7–9 он исполняет один простой приказ.
На 6- отметьте 1 опыт, а ведущий делает ход.</translation>
    </message>
    <message>
        <source>You control the beast until the Scene ends.</source>
        <comment>trident_of_fish_command</comment>
        <translation>Вы управляете зверем до конца сцены.</translation>
    </message>
    <message>
        <source>The beast obeys one simple order.</source>
        <comment>trident_of_fish_command</comment>
        <translation>Зверь исполняет один простой приказ.</translation>
    </message>
    <message>
        <source>Potion of climbing</source>
        <comment>potion_of_climbing</comment>
        <translation>Зелье лазания</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends you can climb walls and other sheer surfaces.
The table applies this itself.</source>
        <comment>potion_of_climbing</comment>
        <translation>Выпив зелье, вы до конца сцены можете лазать по стенам и другим отвесным поверхностям.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Potion of flying</source>
        <comment>potion_of_flying</comment>
        <translation>Зелье полёта</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends you can fly.
The table applies this itself.</source>
        <comment>potion_of_flying</comment>
        <translation>Выпив зелье, вы до конца сцены можете летать.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Potion of gaseous form</source>
        <comment>potion_of_gaseous_form</comment>
        <translation>Зелье газообразной формы</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends you are a cloud of gas.
The table applies this itself.</source>
        <comment>potion_of_gaseous_form</comment>
        <translation>Выпив зелье, вы до конца сцены превращаетесь в облако газа.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Potion of water breathing</source>
        <comment>potion_of_water_breathing</comment>
        <translation>Зелье подводного дыхания</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends you can breathe under water.
The table applies this itself.</source>
        <comment>potion_of_water_breathing</comment>
        <translation>Выпив зелье, вы до конца сцены можете дышать под водой.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Potion of animal friendship</source>
        <comment>potion_of_animal_friendship</comment>
        <translation>Зелье дружбы с животными</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends one beast obeys you.
The table applies this itself.</source>
        <comment>potion_of_animal_friendship</comment>
        <translation>Выпив зелье, вы до конца сцены повелеваете одним зверем.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Potion of clairvoyance</source>
        <comment>potion_of_clairvoyance</comment>
        <translation>Зелье ясновидения</translation>
    </message>
    <message>
        <source>Drink it, and until the Scene ends you can see or hear a place that you know, or an obvious one.
The table applies this itself.</source>
        <comment>potion_of_clairvoyance</comment>
        <translation>Выпив зелье, вы до конца сцены видите или слышите знакомое вам либо очевидное место.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Philter of love</source>
        <comment>philter_of_love</comment>
        <translation>Приворотное зелье</translation>
    </message>
    <message>
        <source>Whoever drinks it is charmed by the next person whom they see, until the Scene ends. It has 1 use.
The table applies this itself.</source>
        <comment>philter_of_love</comment>
        <translation>Выпивший до конца сцены очарован первым, кого увидит. Применений: 1.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Arrows of acheron</source>
        <comment>arrows_of_acheron</comment>
        <translation>Стрелы Ахерона</translation>
    </message>
    <message>
        <source>Spend a use, and until the Scene ends your shots ignore darkness, blindness and concealment. They have 3 uses.
The table applies this itself.</source>
        <comment>arrows_of_acheron</comment>
        <translation>Потратьте применение, и до конца сцены вашим выстрелам не мешают ни темнота, ни слепота, ни маскировка цели. Применений: 3.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Bead of force</source>
        <comment>bead_of_force</comment>
        <translation>Бусина силы</translation>
    </message>
    <message>
        <source>Earworm wax</source>
        <comment>earworm_wax</comment>
        <translation>Воск ушного червя</translation>
    </message>
    <message>
        <source>Spend a use to compel someone to give one true answer. It has 3 uses.
The table applies this itself.</source>
        <comment>earworm_wax</comment>
        <translation>Потратьте применение, чтобы заставить кого-то дать один правдивый ответ. Применений: 3.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Forget-me-naught</source>
        <comment>forget_me_naught</comment>
        <translation>Забудка</translation>
    </message>
    <message>
        <source>Spend its 1 use to erase one memory.
The table applies this itself.</source>
        <comment>forget_me_naught</comment>
        <translation>Потратьте единственное применение, чтобы стереть одно воспоминание.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Immovable rod</source>
        <comment>immovable_rod</comment>
        <translation>Неподвижный жезл</translation>
    </message>
    <message>
        <source>Spend this rod’s 1 use to fix it in space. It stays there until it is released.
The table applies this itself.</source>
        <comment>immovable_rod</comment>
        <translation>Потратьте единственное применение, чтобы закрепить жезл в пространстве. Он не сдвинется, пока его не освободят.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Marvelous pigments</source>
        <comment>marvelous_pigments</comment>
        <translation>Чудесные краски</translation>
    </message>
    <message>
        <source>Sovereign glue</source>
        <comment>sovereign_glue</comment>
        <translation>Вечный клей</translation>
    </message>
    <message>
        <source>Universal solvent</source>
        <comment>universal_solvent</comment>
        <translation>Универсальный растворитель</translation>
    </message>
    <message>
        <source>Spend its 1 use to undo any glue.
The table applies this itself.</source>
        <comment>universal_solvent</comment>
        <translation>Потратьте единственное применение, чтобы растворить любой клей.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Barb of the Black Gate</source>
        <comment>barb_of_the_black_gate</comment>
        <translation>Шип Чёрных Врат</translation>
    </message>
    <message>
        <source>Use it on one corpse, which can then never be raised. That uses the barb up.
The table applies this itself.</source>
        <comment>barb_of_the_black_gate</comment>
        <translation>Примените шип к одному мёртвому телу, и его уже никогда нельзя будет поднять. Шип при этом расходуется.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Elemental gem</source>
        <comment>elemental_gem</comment>
        <translation>Самоцвет стихии</translation>
    </message>
    <message>
        <source>Use this gem up to summon an elemental of air, earth, fire or water. The rules give the elemental no numbers, so the GM sets them.
The table applies this itself.</source>
        <comment>elemental_gem</comment>
        <translation>Израсходуйте самоцвет, чтобы призвать элементаля воздуха, земли, огня или воды. Чисел для элементаля в правилах нет, их назначает ведущий.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Alchemy jug</source>
        <comment>alchemy_jug</comment>
        <translation>Алхимический кувшин</translation>
    </message>
    <message>
        <source>This jug fills itself with a simple liquid. It is never used up.
The table applies this itself.</source>
        <comment>alchemy_jug</comment>
        <translation>Этот кувшин сам наполняется какой-нибудь простой жидкостью. Он не расходуется.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Animated rope</source>
        <comment>animated_rope</comment>
        <translation>Оживлённая верёвка</translation>
    </message>
    <message>
        <source>This rope obeys simple orders. It is never used up.
The table applies this itself.</source>
        <comment>animated_rope</comment>
        <translation>Эта верёвка исполняет простые приказы. Она не расходуется.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Bag of holding</source>
        <comment>bag_of_holding</comment>
        <translation>Бездонная сумка</translation>
    </message>
    <message>
        <source>This bag holds as much as a cart does.
The table applies this itself.</source>
        <comment>bag_of_holding</comment>
        <translation>В эту сумку помещается столько же, сколько в телегу.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Eversmoking bottle</source>
        <comment>eversmoking_bottle</comment>
        <translation>Вечно дымящая бутыль</translation>
    </message>
    <message>
        <source>While this bottle is open, smoke pours from it, out to near range at first and then to far range.
The table applies this itself.</source>
        <comment>eversmoking_bottle</comment>
        <translation>Пока бутыль открыта, из неё валит дым: сначала он застилает всё неподалёку, а потом и вдали.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Portable hole</source>
        <comment>portable_hole</comment>
        <translation>Переносная дыра</translation>
    </message>
    <message>
        <source>Lay it down, and it opens into a pit 10 feet deep. It is never used up.
The table applies this itself.</source>
        <comment>portable_hole</comment>
        <translation>Расстелите её, и откроется яма глубиной 10 футов. Дыра не расходуется.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Sending stones</source>
        <comment>sending_stones</comment>
        <translation>Камни посланий</translation>
    </message>
    <message>
        <source>This pair of stones carries speech from one to the other. They are never used up.
The table applies this itself.</source>
        <comment>sending_stones</comment>
        <translation>Эта пара камней передаёт речь от одного к другому. Камни не расходуются.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Alveric’s Soulstealer Blade</source>
        <comment>soulstealer_blade</comment>
        <translation>Клинок Альверика, Похититель душ</translation>
    </message>
    <message>
        <source>This Artifact has a track of five boxes, Trapped Souls. When you mark the fifth, wipe the track and unlock one of its Moves. To spend a box, clear a marked one.
You start with Devourer of Souls: mark a box for each person whom the blade kills. In place of STR, you may use the number of its Moves that you have, counting this one. Its other Moves are these.
• Gravity-Defying Menace: spend 1 box to have the blade fight by itself, or fly to you.
• Reality Rifter: the blade is the font for a ritual that opens a way to another world. Each box that you spend meets one requirement.
• The Great Banisher: when you roll a 10+ to Trade Blows with a Bloodied being from another world, you may mark a box to banish it. It is gone until you die or that box is cleared.
The rules don’t say what a fifth mark does once every Move is unlocked, so the GM decides.
It has the damage and tags of an ordinary weapon of its kind: add that weapon to your sheet too.</source>
        <comment>soulstealer_blade</comment>
        <translation>У этого артефакта есть шкала «Пленённые души» из пяти клеток. Отметив пятую, очистите шкалу и откройте один из его ходов. Потратить клетку — значит стереть отметку.
Сначала у вас есть ход «Пожиратель душ»: отмечайте клетку за каждого, кого убил клинок. Вместо СИЛ можно брать число ваших ходов клинка, считая и этот. Остальные ходы таковы.
• «Парящий ужас»: потратьте 1 клетку, чтобы клинок бился сам или прилетел к вам.
• «Разрыв реальности»: клинок служит источником силы для ритуала, открывающего путь в иной мир. Каждая потраченная клетка выполняет одно условие.
• «Великое изгнание»: получив 10+ в ходе «Обменяться ударами» против существа из иного мира, которое уже в крови, вы можете отметить клетку и изгнать его. Оно не вернётся, пока вы не умрёте или эта отметка не сотрётся.
Что даёт пятая отметка, когда открыты все ходы, правила не говорят: это решает ведущий.
Урон и свойства у него те же, что у обычного оружия такого рода: впишите в бланк и само оружие.</translation>
    </message>
    <message>
        <source>Trapped Souls</source>
        <comment>soulstealer_blade</comment>
        <translation>Пленённые души</translation>
    </message>
    <message>
        <source>Unlocked Moves</source>
        <comment>soulstealer_blade</comment>
        <translation>Открытые ходы</translation>
    </message>
    <message>
        <source>Gravity-Defying Menace</source>
        <comment>soulstealer_blade</comment>
        <translation>Парящий ужас</translation>
    </message>
    <message>
        <source>Reality Rifter</source>
        <comment>soulstealer_blade</comment>
        <translation>Разрыв реальности</translation>
    </message>
    <message>
        <source>The Great Banisher</source>
        <comment>soulstealer_blade</comment>
        <translation>Великое изгнание</translation>
    </message>
    <message>
        <source>The blade kills a person: mark a box</source>
        <comment>soulstealer_blade</comment>
        <translation>Клинок кого-то убил: отметить клетку</translation>
    </message>
    <message>
        <source>The fifth box is marked, and the track is wiped.</source>
        <comment>soulstealer_blade</comment>
        <translation>Отмечена пятая клетка, и шкала очищается.</translation>
    </message>
    <message>
        <source>In place of STR, add the number of the blade’s Moves</source>
        <comment>soulstealer_blade</comment>
        <translation>Вместо СИЛ прибавить число ходов клинка</translation>
    </message>
    <message>
        <source>Mark a box to banish a Bloodied being from another world</source>
        <comment>soulstealer_blade</comment>
        <translation>Отметить клетку и изгнать существо из иного мира, которое в крови</translation>
    </message>
    <message>
        <source>Caliburnus</source>
        <comment>caliburnus</comment>
        <translation>Калибурн</translation>
    </message>
    <message>
        <source>This Artifact has a track of five boxes, Ruin. When you mark the fifth, wipe the track and unlock one of its Moves.
You start with Rightful Touch: mark a box to heal someone by d6 HP for each point of your CHA. In place of CHA, you may use the number of its Moves that you have, counting this one. Its other Moves are these.
• A New Dawn: mark a box and roll +CHA. On a 10+, pick two; on a 7–9, pick one: a secret, a treasure or an opening is revealed; you and your allies within far range each clear a Condition; evildoers within far range take d6 holy piercing damage. On a 6-, mark 1 XP, and the GM makes a Move.
• Bright Eyes: mark a box to see through any deceit or hiding, and to sense magic.
• Promised Victory: in place of Facing Death, mark as many boxes as your CHA and stay at 1 HP.
Once every Move is unlocked, a fifth mark takes you out of play. The table applies that itself.
It has the damage and tags of an ordinary weapon of its kind: add that weapon to your sheet too.</source>
        <comment>caliburnus</comment>
        <translation>У этого артефакта есть шкала «Погибель» из пяти клеток. Отметив пятую, очистите шкалу и откройте один из его ходов.
Сначала у вас есть ход «Касание по праву»: отметьте клетку, чтобы восстановить кому-то по d6 ОЗ за каждое очко вашей ХАР. Вместо ХАР можно брать число ваших ходов Калибурна, считая и этот. Остальные ходы таковы.
• «Новый рассвет»: отметьте клетку и бросьте +ХАР. На 10+ выберите два пункта, на 7–9 — один: открывается тайна, сокровище или удобный случай; вы и союзники не дальше чем вдали снимаете по состоянию; злодеи не дальше чем вдали получают d6 святого пробивающего урона. На 6- отметьте 1 опыт, а ведущий делает ход.
• «Ясный взор»: отметьте клетку, чтобы видеть сквозь любой обман и укрытие и чувствовать магию.
• «Обещанная победа»: вместо хода «Взглянуть в лицо смерти» отметьте столько клеток, какова ваша ХАР, и останьтесь с 1 ОЗ.
Когда открыты все ходы, пятая отметка выводит вас из игры. Это применяют за столом.
Урон и свойства у него те же, что у обычного оружия такого рода: впишите в бланк и само оружие.</translation>
    </message>
    <message>
        <source>Ruin</source>
        <comment>caliburnus</comment>
        <translation>Погибель</translation>
    </message>
    <message>
        <source>Unlocked Moves</source>
        <comment>caliburnus</comment>
        <translation>Открытые ходы</translation>
    </message>
    <message>
        <source>A New Dawn</source>
        <comment>caliburnus</comment>
        <translation>Новый рассвет</translation>
    </message>
    <message>
        <source>Bright Eyes</source>
        <comment>caliburnus</comment>
        <translation>Ясный взор</translation>
    </message>
    <message>
        <source>Promised Victory</source>
        <comment>caliburnus</comment>
        <translation>Обещанная победа</translation>
    </message>
    <message>
        <source>A New Dawn: mark a box and roll</source>
        <comment>caliburnus</comment>
        <translation>«Новый рассвет»: отметить клетку и бросить</translation>
    </message>
    <message>
        <source>A secret, a treasure or an opening is revealed</source>
        <comment>caliburnus</comment>
        <translation>Открывается тайна, сокровище или удобный случай</translation>
    </message>
    <message>
        <source>You and your allies each clear a Condition</source>
        <comment>caliburnus</comment>
        <translation>Вы и союзники снимаете по состоянию</translation>
    </message>
    <message>
        <source>Evildoers take d6 holy piercing damage</source>
        <comment>caliburnus</comment>
        <translation>Злодеи получают d6 святого пробивающего урона</translation>
    </message>
    <message>
        <source>Promised Victory: mark as many boxes as your CHA, and stay at 1 HP</source>
        <comment>caliburnus</comment>
        <translation>«Обещанная победа»: отметить клетки по числу ХАР и остаться с 1 ОЗ</translation>
    </message>
    <message>
        <source>The fifth box is marked, and the track is wiped.</source>
        <comment>caliburnus</comment>
        <translation>Отмечена пятая клетка, и шкала очищается.</translation>
    </message>
    <message>
        <source>No Move is left to unlock: the bearer of Caliburnus leaves play.</source>
        <comment>caliburnus</comment>
        <translation>Открывать больше нечего: владелец Калибурна выходит из игры.</translation>
    </message>
    <message>
        <source>In place of CHA, add the number of the sword’s Moves</source>
        <comment>caliburnus</comment>
        <translation>Вместо ХАР прибавить число ходов Калибурна</translation>
    </message>
    <message>
        <source>Elleovene’s Circlet of Supreme Mesmerism</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Венец высшего внушения Эллеовены</translation>
    </message>
    <message>
        <source>Stone Heart</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Каменное сердце</translation>
    </message>
    <message>
        <source>Unlocked Moves</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Открытые ходы</translation>
    </message>
    <message>
        <source>Master of Puppets</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Кукловод</translation>
    </message>
    <message>
        <source>Spy the World’s Mind Web</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Всемирная паутина мыслей</translation>
    </message>
    <message>
        <source>Willbreaker</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Сокрушитель воли</translation>
    </message>
    <message>
        <source>Mark a box of Stone Heart instead</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Вместо этого отметить клетку «Каменного сердца»</translation>
    </message>
    <message>
        <source>Lock a Condition instead</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Вместо этого укоренить состояние</translation>
    </message>
    <message>
        <source>They pick one of the three effects, and it happens to you.</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Цель выбирает одно из трёх действий, и оно случается с вами.</translation>
    </message>
    <message>
        <source>They answer two Sense Motive questions</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Цель отвечает на два вопроса хода «Понять намерения»</translation>
    </message>
    <message>
        <source>They obey a simple order until the Scene ends</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Цель до конца сцены исполняет простой приказ</translation>
    </message>
    <message>
        <source>They lose a memory</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Цель теряет одно воспоминание</translation>
    </message>
    <message>
        <source>You learn one Asset, Development or Reaction of a Threat.</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Вы узнаёте одно средство, этап или ответ угрозы.</translation>
    </message>
    <message>
        <source>Someone unwelcome notices you</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Вас замечает кто-то нежеланный</translation>
    </message>
    <message>
        <source>Mark 2 boxes</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Отметить 2 клетки</translation>
    </message>
    <message>
        <source>They can’t act in this Scene until they are harmed</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Цель не может действовать в этой сцене, пока ей не навредят</translation>
    </message>
    <message>
        <source>They take d10 piercing damage</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Цель получает d10 пробивающего урона</translation>
    </message>
    <message>
        <source>You may use Willbreaker again</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>«Сокрушитель воли» можно применить снова</translation>
    </message>
    <message>
        <source>The fifth box is marked, and the track is wiped.</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Отмечена пятая клетка, и шкала очищается.</translation>
    </message>
    <message>
        <source>No Move is left to unlock: the bearer becomes an NPC.</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>Открывать больше нечего: владелец становится НИП.</translation>
    </message>
    <message>
        <source>Indelible Mark of Drakon</source>
        <comment>mark_of_drakon</comment>
        <translation>Несмываемая метка Дракона</translation>
    </message>
    <message>
        <source>This Artifact has a track of five boxes, Spreading Scales. When you mark the fifth, wipe the track and unlock one of its Moves. To spend a box, clear a marked one.
You start with Draconic Desires: mark a box when you Reach Your Limit, when you refuse comfort, and after a session in which you neither gained nor spent Depth. Your maximum HP rises by the number of the Mark’s Moves that you have, counting this one. You may spend 1 box to take minimum damage. Its other Moves are these.
• Claws Like Steel: spend 1 box to Trade Blows with a claw, for d6 piercing damage. With both claws, that damage has advantage.
• Fire Tongue: you can speak with dragons. Spend 1 box to deal d12 piercing damage at close range.
• Sinewy Wings: spend 1 box to fly until the Scene ends.
Once every Move is unlocked, a fifth mark turns you into an NPC. The table applies that itself, as well as the higher maximum HP, and minimum damage outside Trade Blows.</source>
        <comment>mark_of_drakon</comment>
        <translation>У этого артефакта есть шкала «Растущая чешуя» из пяти клеток. Отметив пятую, очистите шкалу и откройте один из его ходов. Потратить клетку — значит стереть отметку.
Сначала у вас есть ход «Драконьи желания»: отмечайте клетку, когда делаете ход «Дойти до предела», когда отвергаете поддержку и после сессии, в которой вы не получали и не тратили глубину. Ваш максимум ОЗ растёт на число ваших ходов метки, считая и этот. Можно потратить 1 клетку, чтобы получить наименьший урон. Остальные ходы таковы.
• «Стальные когти»: потратьте 1 клетку, чтобы «Обменяться ударами» когтями и нанести d6 пробивающего урона. Если бить обеими руками, урон бросается с преимуществом.
• «Огненный язык»: вы говорите с драконами. Потратьте 1 клетку, чтобы нанести d12 пробивающего урона вблизи.
• «Жилистые крылья»: потратьте 1 клетку, чтобы летать до конца сцены.
Когда открыты все ходы, пятая отметка делает вас НИП. Это применяют за столом, как и прибавку к максимуму ОЗ и наименьший урон вне хода «Обменяться ударами».</translation>
    </message>
    <message>
        <source>Spreading Scales</source>
        <comment>mark_of_drakon</comment>
        <translation>Растущая чешуя</translation>
    </message>
    <message>
        <source>Flying</source>
        <comment>mark_of_drakon</comment>
        <translation>Полёт</translation>
    </message>
    <message>
        <source>Unlocked Moves</source>
        <comment>mark_of_drakon</comment>
        <translation>Открытые ходы</translation>
    </message>
    <message>
        <source>Claws Like Steel</source>
        <comment>mark_of_drakon</comment>
        <translation>Стальные когти</translation>
    </message>
    <message>
        <source>Fire Tongue</source>
        <comment>mark_of_drakon</comment>
        <translation>Огненный язык</translation>
    </message>
    <message>
        <source>Sinewy Wings</source>
        <comment>mark_of_drakon</comment>
        <translation>Жилистые крылья</translation>
    </message>
    <message>
        <source>You refuse comfort: mark a box</source>
        <comment>mark_of_drakon</comment>
        <translation>Вы отвергаете поддержку: отметить клетку</translation>
    </message>
    <message>
        <source>Did this session pass without your gaining or spending any Depth?</source>
        <comment>mark_of_drakon</comment>
        <translation>За эту сессию вы ни разу не получили и не потратили глубину?</translation>
    </message>
    <message>
        <source>Breathe fire</source>
        <comment>mark_of_drakon</comment>
        <translation>Дохнуть огнём</translation>
    </message>
    <message>
        <source>Spread your wings</source>
        <comment>mark_of_drakon</comment>
        <translation>Расправить крылья</translation>
    </message>
    <message>
        <source>The fifth box is marked, and the track is wiped.</source>
        <comment>mark_of_drakon</comment>
        <translation>Отмечена пятая клетка, и шкала очищается.</translation>
    </message>
    <message>
        <source>No Move is left to unlock: the bearer becomes an NPC.</source>
        <comment>mark_of_drakon</comment>
        <translation>Открывать больше нечего: владелец становится НИП.</translation>
    </message>
    <message>
        <source>Both claws</source>
        <comment>mark_of_drakon</comment>
        <translation>Когти обеих рук</translation>
    </message>
    <message>
        <source>One claw</source>
        <comment>mark_of_drakon</comment>
        <translation>Когти одной руки</translation>
    </message>
    <message>
        <source>Take minimum damage</source>
        <comment>mark_of_drakon</comment>
        <translation>Получить наименьший урон</translation>
    </message>
    <message>
        <source>Gwendolen’s Branch of the Green</source>
        <comment>branch_of_the_green</comment>
        <translation>Зелёная ветвь Гвендолен</translation>
    </message>
    <message>
        <source>This Artifact has a track of five boxes, Growth. When you mark the fifth, wipe the track, and the next of its four Moves replaces the one that you have. After the last, a fifth mark destroys it.
• Spring’s Saplings, which you start with: mark a box to become a beast that you have met, as on a 10+ to Shapeshift, until the Scene ends or you change back. Its attack and armor replace your weapons, worn armor and shield, unless you have Shapeshift yourself: then the form keeps your own abilities too.
• Summer’s Blooms: when someone within close range Faces Death, mark a box to have them regain 1 HP.
• Autumn’s Fruits: mark a box to Cast a Spell as with Anima Mundi. Add +1 each if you have no metal on you, if the spell draws on nature close by, and if it restores harmony or turns a natural cycle. Once per session, you may take a 10+ with no roll, at a mag up to your WIS.
• Winter’s Solace: mark a box to kill a Bloodied unnatural creature.
The table itself removes such a creature, and the Branch once it is destroyed.</source>
        <comment>branch_of_the_green</comment>
        <translation>У этого артефакта есть шкала «Рост» из пяти клеток. Отметив пятую, очистите шкалу, и ваш ход сменится следующим из четырёх. После последнего пятая отметка уничтожает ветвь.
• «Весенние ростки», с которых вы начинаете: отметьте клетку, чтобы стать знакомым вам зверем, как на 10+ в ходе «Сменить облик», пока не кончится сцена или вы не вернёте свой облик. Атака и броня зверя заменяют ваше оружие, доспех и щит; но если у вас есть ход «Сменить облик», в этом облике сохраняются и ваши собственные способности.
• «Летние цветы»: когда кому-то вблизи приходится «Взглянуть в лицо смерти», отметьте клетку, и он восстановит 1 ОЗ.
• «Осенние плоды»: отметьте клетку, чтобы «Сотворить заклинание», как с ходом «Душа мира». Прибавьте по +1, если на вас нет металла, если заклинание черпает силу в природе рядом и если оно возвращает гармонию или движет природный цикл. Раз за сессию можно без броска получить 10+ при мощи не выше вашей МДР.
• «Зимний покой»: отметьте клетку, чтобы убить противоестественное существо, которое уже в крови.
Такое существо, как и уничтоженную ветвь, убирают из игры за столом.</translation>
    </message>
    <message>
        <source>Growth</source>
        <comment>branch_of_the_green</comment>
        <translation>Рост</translation>
    </message>
    <message>
        <source>The Branch is destroyed</source>
        <comment>branch_of_the_green</comment>
        <translation>Ветвь уничтожена</translation>
    </message>
    <message>
        <source>Its present Move</source>
        <comment>branch_of_the_green</comment>
        <translation>Нынешний ход</translation>
    </message>
    <message>
        <source>Spring’s Saplings</source>
        <comment>branch_of_the_green</comment>
        <translation>Весенние ростки</translation>
    </message>
    <message>
        <source>Summer’s Blooms</source>
        <comment>branch_of_the_green</comment>
        <translation>Летние цветы</translation>
    </message>
    <message>
        <source>Autumn’s Fruits</source>
        <comment>branch_of_the_green</comment>
        <translation>Осенние плоды</translation>
    </message>
    <message>
        <source>Winter’s Solace</source>
        <comment>branch_of_the_green</comment>
        <translation>Зимний покой</translation>
    </message>
    <message>
        <source>Adaptation</source>
        <comment>branch_of_the_green</comment>
        <translation>Приспособление</translation>
    </message>
    <message>
        <source>Fast and agile: a precise d6 attack</source>
        <comment>branch_of_the_green</comment>
        <translation>Быстрый и ловкий: точная атака d6</translation>
    </message>
    <message>
        <source>Burrows, flies or swims: a d4 attack</source>
        <comment>branch_of_the_green</comment>
        <translation>Роет, летает или плавает: атака d4</translation>
    </message>
    <message>
        <source>Small or camouflaged: 1 damage, and advantage to Sneak Past</source>
        <comment>branch_of_the_green</comment>
        <translation>Мелкий или незаметный: урон 1 и преимущество в ходе «Прокрасться»</translation>
    </message>
    <message>
        <source>Tough and strong: a d8 attack, and 2 armor</source>
        <comment>branch_of_the_green</comment>
        <translation>Крепкий и сильный: атака d8 и броня 2</translation>
    </message>
    <message>
        <source>Mark a box to become a beast</source>
        <comment>branch_of_the_green</comment>
        <translation>Отметить клетку и стать зверем</translation>
    </message>
    <message>
        <source>Change back</source>
        <comment>branch_of_the_green</comment>
        <translation>Вернуть свой облик</translation>
    </message>
    <message>
        <source>Summer’s Blooms: regain 1 HP</source>
        <comment>branch_of_the_green</comment>
        <translation>«Летние цветы»: восстановить 1 ОЗ</translation>
    </message>
    <message>
        <source>The fifth box is marked, and the track is wiped.</source>
        <comment>branch_of_the_green</comment>
        <translation>Отмечена пятая клетка, и шкала очищается.</translation>
    </message>
    <message>
        <source>Beast form</source>
        <comment>branch_of_the_green</comment>
        <translation>Облик зверя</translation>
    </message>
    <message>
        <source>You have no metal on you</source>
        <comment>branch_of_the_green</comment>
        <translation>На вас нет металла</translation>
    </message>
    <message>
        <source>It draws on nature close by</source>
        <comment>branch_of_the_green</comment>
        <translation>Оно черпает силу в природе рядом</translation>
    </message>
    <message>
        <source>It restores harmony or turns a natural cycle</source>
        <comment>branch_of_the_green</comment>
        <translation>Оно возвращает гармонию или движет природный цикл</translation>
    </message>
    <message>
        <source>The spirits want a favor or a sacrifice</source>
        <comment>branch_of_the_green</comment>
        <translation>Духи требуют услуги или жертвы</translation>
    </message>
    <message>
        <source>Lazurite Dragon Orb</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Лазуритовая сфера дракона</translation>
    </message>
    <message>
        <source>This Artifact has a track of five boxes, Mastery. When you mark the fifth, wipe the track and unlock one of its Moves. To spend a box, clear a marked one.
From the start, once per session you may try to master the Orb: roll +INT.
On a 10+, mark 3 boxes.
On a 7–9, mark 2 boxes.
On a 6-, mark 1 box, and lock Angry.
Its other Moves work only while a box is marked.
• Draconic Might: spend 1 or 2 boxes to raise your Defy Danger or Trade Blows by as many tiers. Or spend 1 to cancel draconic damage.
• Draconic Magic: Cast a Spell with INT, spending as many boxes as its mag, from 1 to 4.
• Draconic Power: spend any number of boxes. That many targets within far range each take that many d6 of piercing damage. Or spend 1 to cancel a dragon’s breath.
• Draconic Sway: spend 1 to 4 boxes, by the dragon’s might, to command a dragon within far range. Or spend 1 to sense the dragons within 10 miles.
The rules don’t say what a fifth mark does once every Move is unlocked, so the GM decides.</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>У этого артефакта есть шкала «Власть» из пяти клеток. Отметив пятую, очистите шкалу и откройте один из его ходов. Потратить клетку — значит стереть отметку.
С самого начала раз за сессию вы можете попытаться подчинить сферу: бросьте +ИНТ.
На 10+ отметьте 3 клетки.
На 7–9 отметьте 2 клетки.
На 6- отметьте 1 клетку и укорените Злость.
Остальные ходы действуют, только пока отмечена хотя бы одна клетка.
• «Драконья сила»: потратьте 1 или 2 клетки, чтобы поднять исход хода «Спастись от угрозы» или «Обменяться ударами» на столько же ступеней. Или потратьте 1, чтобы отменить урон от дракона.
• «Драконья магия»: сделайте ход «Сотворить заклинание» с ИНТ и потратьте столько клеток, какова его мощь, от 1 до 4.
• «Драконья ярость»: потратьте сколько угодно клеток. Столько же целей не дальше чем вдали получают по столько же d6 пробивающего урона. Или потратьте 1, чтобы отменить дыхание дракона.
• «Драконья воля»: потратьте от 1 до 4 клеток, смотря по могуществу дракона, чтобы повелевать драконом не дальше чем вдали. Или потратьте 1, чтобы почуять драконов на 10 миль вокруг.
Что даёт пятая отметка, когда открыты все ходы, правила не говорят: это решает ведущий.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Власть</translation>
    </message>
    <message>
        <source>Unlocked Moves</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Открытые ходы</translation>
    </message>
    <message>
        <source>Draconic Might</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Драконья сила</translation>
    </message>
    <message>
        <source>Draconic Magic</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Драконья магия</translation>
    </message>
    <message>
        <source>Draconic Power</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Драконья ярость</translation>
    </message>
    <message>
        <source>Draconic Sway</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Драконья воля</translation>
    </message>
    <message>
        <source>Try to master the Orb</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Попытаться подчинить сферу</translation>
    </message>
    <message>
        <source>Cancel a dragon’s breath</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Отменить дыхание</translation>
    </message>
    <message>
        <source>Spend as many boxes as the spell’s mag.</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Потратьте столько клеток, какова мощь заклинания.</translation>
    </message>
    <message>
        <source>The fifth box is marked, and the track is wiped.</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Отмечена пятая клетка, и шкала очищается.</translation>
    </message>
    <message>
        <source>This source of magic has no cost of its own</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>У этого источника магии нет своей цены</translation>
    </message>
    <message>
        <source>Raise the result by one tier</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Поднять исход на ступень</translation>
    </message>
    <message>
        <source>Raise the result by a second tier</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Поднять исход ещё на ступень</translation>
    </message>
    <message>
        <source>Cancel draconic damage</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Отменить урон от дракона</translation>
    </message>
    <message>
        <source>Once per session, when you would mark your last clear Condition, you may have a flashback instead: gain 1 Memory and mark 1 XP, and a Threat advances.
Your fifth Memory resolves this Struggle.
When you reveal this Struggle, say where you woke, what feels familiar, and who you are becoming.</source>
        <comment>struggle_amnesia</comment>
        <translation>Раз за сессию, когда вам нужно отметить последнее свободное состояние, вы можете вместо этого пережить вспышку памяти: получите 1 Воспоминание и отметьте 1 опыт, а одна из угроз продвигается.
С пятым Воспоминанием вы избавляетесь от этого бремени.
Раскрывая это бремя, расскажите, где вы очнулись, что кажется вам знакомым и кем вы становитесь.</translation>
    </message>
    <message>
        <source>Have a flashback instead</source>
        <comment>struggle_amnesia</comment>
        <translation>Вместо этого пережить вспышку памяти</translation>
    </message>
    <message>
        <source>You have your fifth Memory: resolve this Struggle.</source>
        <comment>struggle_amnesia</comment>
        <translation>Это пятое Воспоминание: избавьтесь от этого бремени.</translation>
    </message>
    <message>
        <source>Ignore your Conditions for this roll</source>
        <comment>struggle_betrayed</comment>
        <translation>Не учитывать состояния в этом броске</translation>
    </message>
    <message>
        <source>Giving or receiving this comfort, you spoke of your betrayer</source>
        <comment>struggle_betrayed</comment>
        <translation>Вы участвуете в этом разговоре и говорили о предателе</translation>
    </message>
    <message>
        <source>You gained Depth: mark a Condition</source>
        <comment>struggle_betrayed</comment>
        <translation>Глубина выросла: отметить состояние</translation>
    </message>
    <message>
        <source>Someone depends on you. At End the Session, mark 1 XP if they mostly did as you wished. When you hurt them or fail to guard them, mark a Condition.
You may mark a Condition to ask the GM a question about them and get a true answer.
When you give or receive comfort while they are present, one no in Comfort or Support counts as a yes.
When you reveal this Struggle, say why your dependent needs you, whether they see it, and how they try your patience.</source>
        <comment>struggle_caretaker</comment>
        <translation>У вас есть подопечный. В конце сессии отметьте 1 опыт, если он в основном поступал так, как вы хотели. Когда вы причиняете ему боль или не можете его уберечь, отметьте состояние.
Вы можете отметить состояние, чтобы задать ведущему вопрос о подопечном и получить правдивый ответ.
Когда при подопечном вы поддерживаете кого-то или поддерживают вас, одно «нет» в ходе «Поддержать» считается за «да».
Раскрывая это бремя, расскажите, почему вы нужны подопечному, понимает ли он это и чем испытывает ваше терпение.</translation>
    </message>
    <message>
        <source>Did your dependent mostly do as you wished?</source>
        <comment>struggle_caretaker</comment>
        <translation>Подопечный в основном поступал так, как вы хотели?</translation>
    </message>
    <message>
        <source>You give or receive this comfort with your dependent present: one no counts as yes</source>
        <comment>struggle_caretaker</comment>
        <translation>Вы участвуете в этом разговоре, и подопечный рядом: одно «нет» считается за «да»</translation>
    </message>
    <message>
        <source>A finishing blow: clear Frightened</source>
        <comment>struggle_coward</comment>
        <translation>Добивающий удар: снять Страх</translation>
    </message>
    <message>
        <source>Mark the extra Condition</source>
        <comment>struggle_coward</comment>
        <translation>Отметить ещё одно состояние</translation>
    </message>
    <message>
        <source>Defy the voice</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>Воспротивиться голосу</translation>
    </message>
    <message>
        <source>You obey the voice.</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>Вы подчиняетесь голосу.</translation>
    </message>
    <message>
        <source>You defy the voice, but mark two Conditions.</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>Вы не поддаётесь голосу, но отмечаете два состояния.</translation>
    </message>
    <message>
        <source>Whatever you roll on Sense Motive, you may ask one more question, and you Defy Danger against deceit with advantage. Those whom you Comfort or Support pick one comfort fewer.
When you reveal this Struggle, say what your cause was, what broke your faith in it, and what could restore that faith.</source>
        <comment>struggle_disillusioned</comment>
        <translation>При любом результате хода «Понять намерения» вы задаёте ещё один вопрос, а ход «Спастись от угрозы» против обмана делаете с преимуществом. Те, кого вы поддерживаете, выбирают на одно утешение меньше.
Раскрывая это бремя, расскажите, какому делу вы служили, что подорвало вашу веру и что могло бы её вернуть.</translation>
    </message>
    <message>
        <source>An affliction is killing you. In place of Facing Death, you may gain 1 Doom and get up with 1 HP, locking no Condition. At 5 Doom you can’t, and the affliction takes you in the next session.
At End the Session, answer one more question: did you learn about the affliction or come closer to a cure?
• If so, mark 1 XP, clear a Condition and lose 1 Doom.
• If not, mark a Condition and gain 1 Doom.
When you reveal this Struggle, say where the affliction came from, what its symptoms are, and what doubtful cure you have heard of.
The table decides how and when in that session it takes you.</source>
        <comment>struggle_doomed</comment>
        <translation>Вас губит недуг. Вместо хода «Взглянуть в лицо смерти» вы можете получить 1 очко Рока и встать с 1 ОЗ, не укореняя состояние. При 5 очках Рока так сделать нельзя, а в следующей сессии недуг забирает вас.
В конце сессии ответьте ещё на один вопрос: узнали ли вы что-то о недуге или приблизились к исцелению?
• Если да, отметьте 1 опыт, снимите состояние и потеряйте 1 очко Рока.
• Если нет, отметьте состояние и получите 1 очко Рока.
Раскрывая это бремя, расскажите, откуда взялся недуг, как он проявляется и о каком сомнительном лекарстве вы слышали.
Как и когда именно недуг заберёт вас в той сессии, решают за столом.</translation>
    </message>
    <message>
        <source>Gain 1 Doom and get up with 1 HP</source>
        <comment>struggle_doomed</comment>
        <translation>Получить 1 очко Рока и встать с 1 ОЗ</translation>
    </message>
    <message>
        <source>Did you learn about your affliction or come closer to a cure?</source>
        <comment>struggle_doomed</comment>
        <translation>Вы узнали что-то о недуге или приблизились к исцелению?</translation>
    </message>
    <message>
        <source>Your Doom is 5: the affliction takes you in this session.</source>
        <comment>struggle_doomed</comment>
        <translation>У вас 5 очков Рока: в этой сессии недуг заберёт вас.</translation>
    </message>
    <message>
        <source>Preventing or calming violence: advantage</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Предотвратить или унять насилие: преимущество</translation>
    </message>
    <message>
        <source>React to violence</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Отреагировать на насилие</translation>
    </message>
    <message>
        <source>The violence is over</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Насилие прекратилось</translation>
    </message>
    <message>
        <source>Reaction</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Реакция</translation>
    </message>
    <message>
        <source>Fight</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Бить</translation>
    </message>
    <message>
        <source>Flee</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Бежать</translation>
    </message>
    <message>
        <source>Freeze</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Замереть</translation>
    </message>
    <message>
        <source>Whenever you would mark a Condition, you may gain 1 Heat instead. In Downtime, you may pay 1 Treasure to lose all your Heat.
When your Heat reaches 3, or you finish camp with any Heat, roll +Heat, and then lose it all. A high result is bad.
On a 10+, the hunters come in force.
On a 7–9, hunters come, and you may act first.
On a 6-, they don’t find you, and you mark 1 XP.
When you reveal this Struggle, say who leads the hunt, how you once narrowly escaped, and what that cost.</source>
        <comment>struggle_hunted</comment>
        <translation>Всякий раз, когда вам нужно отметить состояние, вы можете вместо этого получить 1 очко Розыска. Во время передышки можно заплатить 1 сокровище и обнулить Розыск.
Когда Розыск достигает 3 или вы сворачиваете лагерь, имея хотя бы 1 очко, бросьте +Розыск, а затем обнулите его. Чем выше результат, тем хуже.
На 10+ преследователи являются большими силами.
На 7–9 преследователи вас находят, но вы можете действовать первым.
На 6- вас не находят; отметьте 1 опыт.
Раскрывая это бремя, расскажите, кто возглавляет погоню, как вы однажды едва спаслись и чего это стоило.</translation>
    </message>
    <message>
        <source>Gain 1 Heat instead</source>
        <comment>struggle_hunted</comment>
        <translation>Вместо этого получить 1 очко Розыска</translation>
    </message>
    <message>
        <source>The hunters come in force.</source>
        <comment>struggle_hunted</comment>
        <translation>Преследователи являются большими силами.</translation>
    </message>
    <message>
        <source>Hunters come, and you may act first.</source>
        <comment>struggle_hunted</comment>
        <translation>Преследователи вас находят, но вы можете действовать первым.</translation>
    </message>
    <message>
        <source>The hunters don’t find you.</source>
        <comment>struggle_hunted</comment>
        <translation>Преследователи вас не находят.</translation>
    </message>
    <message>
        <source>Lie low: lose all your Heat</source>
        <comment>struggle_hunted</comment>
        <translation>Залечь на дно: обнулить Розыск</translation>
    </message>
    <message>
        <source>You may pay with Debt in place of Treasure, one for one. You may also buy something above your Wealth for 1 Debt per tier. Debt can’t pass 5, and satisfying your creditor wipes it out.
After each Downtime, even with no Debt, roll +Debt. A high result is bad.
On a 10+, your creditor makes a large demand, backed by force.
On a 7–9, either do your creditor a small favor or mark a Condition.
On a 6-, you are left in peace, and mark 1 XP.
When you reveal this Struggle, say who your creditor is, why they are feared, and what you gave as collateral.
To pay with Debt in the app, borrow the Treasure just before you spend it. Add what you buy above your Wealth to the sheet yourself.</source>
        <comment>struggle_indebted</comment>
        <translation>Вместо сокровищ вы можете платить Долгом, один к одному. Можно и купить вещь не по своему достатку: по 1 очку Долга за каждую ступень. Долг не бывает больше 5 и обнуляется, когда вы угодите заимодавцу.
После каждой передышки, даже без Долга, бросьте +Долг. Чем выше результат, тем хуже.
На 10+ заимодавец требует многого и готов применить силу.
На 7–9 окажите заимодавцу небольшую услугу или отметьте состояние.
На 6- вас оставляют в покое; отметьте 1 опыт.
Раскрывая это бремя, расскажите, кто ваш заимодавец, почему его боятся и что вы оставили в залог.
Чтобы заплатить Долгом в приложении, займите сокровище прямо перед тратой. Купленное не по достатку впишите в бланк сами.</translation>
    </message>
    <message>
        <source>Your creditor makes a large demand, backed by force.</source>
        <comment>struggle_indebted</comment>
        <translation>Заимодавец требует многого и готов применить силу.</translation>
    </message>
    <message>
        <source>Your creditor asks for a small favor.</source>
        <comment>struggle_indebted</comment>
        <translation>Заимодавец просит о небольшой услуге.</translation>
    </message>
    <message>
        <source>Do the favor</source>
        <comment>struggle_indebted</comment>
        <translation>Оказать услугу</translation>
    </message>
    <message>
        <source>Mark a Condition</source>
        <comment>struggle_indebted</comment>
        <translation>Отметить состояние</translation>
    </message>
    <message>
        <source>Share in another’s comfort</source>
        <comment>struggle_innocent</comment>
        <translation>Разделить чужое утешение</translation>
    </message>
    <message>
        <source>Clear a Condition</source>
        <comment>struggle_innocent</comment>
        <translation>Снять состояние</translation>
    </message>
    <message>
        <source>Gain 1 Depth toward the comforter</source>
        <comment>struggle_innocent</comment>
        <translation>Углубить на 1 отношения с тем, кто поддерживает</translation>
    </message>
    <message>
        <source>Let the comforter clear a Condition</source>
        <comment>struggle_innocent</comment>
        <translation>Дать тому, кто поддерживает, снять состояние</translation>
    </message>
    <message>
        <source>Giving or receiving this comfort, you showed that you care</source>
        <comment>struggle_loner</comment>
        <translation>Вы участвуете в этом разговоре и показали, что вам не всё равно</translation>
    </message>
    <message>
        <source>On the trail of your lost people, you Unearth Secrets and Sneak Past with advantage. Once per session, when you study one of their relics, mark 1 XP.
When you come upon a fragment of their culture, or a relic that was stolen from them, mark a Condition.
When you reveal this Struggle, say what took your people, how you survived, and what hides the truth.</source>
        <comment>struggle_lost_heritage</comment>
        <translation>Идя по следу своего пропавшего народа, вы делаете ходы «Раскрыть тайны» и «Прокрасться» с преимуществом. Раз за сессию, изучив его реликвию, отметьте 1 опыт.
Когда вам попадается памятник его культуры или украденная у него реликвия, отметьте состояние.
Раскрывая это бремя, расскажите, что погубило ваш народ, как вы уцелели и что скрывает правду.</translation>
    </message>
    <message>
        <source>Study a relic: mark 1 XP</source>
        <comment>struggle_lost_heritage</comment>
        <translation>Изучить реликвию: отметить 1 опыт</translation>
    </message>
    <message>
        <source>When you finish camp, gain as much Wyrd as your WIS, up to 3 in all, but regain only half of the HP that you otherwise would, rounded down.
After another PC has seen the outcome of a roll, you may spend 1 or 2 Wyrd to let them reroll that many dice.
When you reveal this Struggle, say what is always clear in the dreams, who sends them, and who is in danger.</source>
        <comment>struggle_ominous_dreams</comment>
        <translation>Сворачивая лагерь, получите столько очков Предвидения, какова ваша МДР (всего не больше 3), но восстановите вдвое меньше ОЗ, чем восстановили бы иначе, с округлением вниз.
Когда другой персонаж уже видит исход своего броска, вы можете потратить 1 или 2 очка Предвидения, чтобы он перебросил столько же кубиков.
Раскрывая это бремя, расскажите, что в этих снах всегда отчётливо, кто их насылает и кому грозит беда.</translation>
    </message>
    <message>
        <source>Reroll a second die</source>
        <comment>struggle_ominous_dreams</comment>
        <translation>Перебросить второй кубик</translation>
    </message>
    <message>
        <source>Give real help to an NPC</source>
        <comment>struggle_reformed</comment>
        <translation>По-настоящему помочь НИП</translation>
    </message>
    <message>
        <source>Mark Conditions up to your Guilt</source>
        <comment>struggle_reformed</comment>
        <translation>Отметить состояния по числу очков Вины</translation>
    </message>
    <message>
        <source>You start with 1 Fame, which runs from −1 to 3. In public, or to live up to your tale, you may add Fame to a roll in place of its stat. If that roll comes to 9 or less, lose 1 Fame.
As each session starts, tell a tale about yourself. If your Fame is 2 or more, the GM may twist it.
At End the Session, gain 1 Fame if you lived up to the tale. If you didn’t, lose 1 Fame and mark a Condition.
When you reveal this Struggle, say how the tales paint you, what in them is hard to match, and which PC appears in them.</source>
        <comment>struggle_renowned</comment>
        <translation>Вы начинаете со Славой 1; она меняется от −1 до 3. На людях или оправдывая молву о себе, вы можете прибавить к броску Славу вместо характеристики. Если выйдет 9 или меньше, потеряйте 1 очко Славы.
В начале каждой сессии расскажите историю, которая о вас ходит. При Славе 2 и выше ведущий может её переиначить.
В конце сессии получите 1 очко Славы, если оправдали эту молву. Если нет, потеряйте 1 очко Славы и отметьте состояние.
Раскрывая это бремя, расскажите, каким вас рисует молва, чему в ней трудно соответствовать и кто из спутников в ней упомянут.</translation>
    </message>
    <message>
        <source>In public, or for your tale: add Fame in place of the stat</source>
        <comment>struggle_renowned</comment>
        <translation>На людях или ради молвы: прибавить Славу вместо характеристики</translation>
    </message>
    <message>
        <source>Tell a tale about yourself. At 2 Fame or more, the GM may twist it.</source>
        <comment>struggle_renowned</comment>
        <translation>Расскажите историю, которая о вас ходит. При Славе 2 и выше ведущий может её переиначить.</translation>
    </message>
    <message>
        <source>Your true identity has five resources: lore, wealth, a famous treasure, allies and magic. Once per session, you may mark one that is not marked yet to have brief use of it.
When you take up your true identity, clear one of those marks.
When someone new learns who you are, the GM either alerts your enemies or advances a Threat.
When you reveal this Struggle, say who you really are, who seeks you, and what for.</source>
        <comment>struggle_secret_identity</comment>
        <translation>У вашей истинной личности пять ресурсов: знания, богатство, знаменитое сокровище, союзники и магия. Раз за сессию вы можете отметить один из ещё не отмеченных и ненадолго им воспользоваться.
Когда вы действуете под истинным именем, снимите одну из этих отметок.
Когда вашу тайну узнаёт кто-то новый, ведущий либо даёт знать вашим врагам, либо продвигает угрозу.
Раскрывая это бремя, расскажите, кто вы на самом деле, кто вас ищет и зачем.</translation>
    </message>
    <message>
        <source>Draw on a resource</source>
        <comment>struggle_secret_identity</comment>
        <translation>Воспользоваться ресурсом</translation>
    </message>
    <message>
        <source>Take up your true identity</source>
        <comment>struggle_secret_identity</comment>
        <translation>Действовать под истинным именем</translation>
    </message>
    <message>
        <source>Someone new learns who you are</source>
        <comment>struggle_secret_identity</comment>
        <translation>Вашу тайну узнаёт кто-то новый</translation>
    </message>
    <message>
        <source>Resources used</source>
        <comment>struggle_secret_identity</comment>
        <translation>Использованные ресурсы</translation>
    </message>
    <message>
        <source>Lore</source>
        <comment>struggle_secret_identity</comment>
        <translation>Знания</translation>
    </message>
    <message>
        <source>Wealth</source>
        <comment>struggle_secret_identity</comment>
        <translation>Богатство</translation>
    </message>
    <message>
        <source>A famous treasure</source>
        <comment>struggle_secret_identity</comment>
        <translation>Знаменитое сокровище</translation>
    </message>
    <message>
        <source>Allies</source>
        <comment>struggle_secret_identity</comment>
        <translation>Союзники</translation>
    </message>
    <message>
        <source>Magic</source>
        <comment>struggle_secret_identity</comment>
        <translation>Магия</translation>
    </message>
    <message>
        <source>This is your fifth Lead: the GM tells you where the treasure is.</source>
        <comment>struggle_treasure_obsession</comment>
        <translation>Это пятая Зацепка: ведущий говорит, где клад.</translation>
    </message>
    <message>
        <source>When you Trade Blows with your archenemy or anyone of their circle, your damage has advantage. When you turn away from your revenge, mark a Condition.
Once per session, while you are hunting your archenemy, you may stay at 1 HP in place of Facing Death.
When you reveal this Struggle, say who your archenemy is, what they took from you, and what stands in your way.</source>
        <comment>struggle_vengeful</comment>
        <translation>В ходе «Обменяться ударами» против заклятого врага или его приближённых вы бросаете урон с преимуществом. Когда вы отступаете от мести, отметьте состояние.
Раз за сессию, преследуя заклятого врага, вы можете остаться с 1 ОЗ вместо хода «Взглянуть в лицо смерти».
Раскрывая это бремя, расскажите, кто ваш заклятый враг, что он у вас отнял и что стоит у вас на пути.</translation>
    </message>
    <message>
        <source>Your archenemy or their circle: advantage on damage</source>
        <comment>struggle_vengeful</comment>
        <translation>Заклятый враг или его приближённые: урон с преимуществом</translation>
    </message>
    <message>
        <source>“{text}” does nothing here. Check “{field}”.</source>
        <translation>«{text}» здесь ничего не делает. Проверьте «{field}».</translation>
    </message>
    <message>
        <source>“{text}” must stay from {low} to {high}.</source>
        <translation>Значение «{text}» должно быть от {low} до {high}.</translation>
    </message>
    <message>
        <source>These set each other off without end, or too many times: {path}.</source>
        <translation>Эти части запускают друг друга без конца или слишком много раз: {path}.</translation>
    </message>
    <message>
        <source>{text} makes it a miss.</source>
        <translation>{text}: теперь это провал.</translation>
    </message>
    <message>
        <source>The blade fights or flies</source>
        <comment>soulstealer_blade</comment>
        <translation>Клинок бьётся или летит</translation>
    </message>
    <message>
        <source>Meet a requirement</source>
        <comment>soulstealer_blade</comment>
        <translation>Выполнить условие</translation>
    </message>
    <message>
        <source>Mark a box to heal someone</source>
        <comment>caliburnus</comment>
        <translation>Отметить клетку и вылечить</translation>
    </message>
    <message>
        <source>Mark a box to see the truth</source>
        <comment>caliburnus</comment>
        <translation>Отметить клетку и увидеть истину</translation>
    </message>
    <message>
        <source>Bare your claws</source>
        <comment>mark_of_drakon</comment>
        <translation>Выпустить когти</translation>
    </message>
    <message>
        <source>Mark a box to cast as on a 10+</source>
        <comment>branch_of_the_green</comment>
        <translation>Отметить клетку и колдовать на 10+</translation>
    </message>
    <message>
        <source>Mark a box to kill the unnatural</source>
        <comment>branch_of_the_green</comment>
        <translation>Отметить клетку и убить тварь</translation>
    </message>
    <message>
        <source>Unleash Draconic Power</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Обрушить «Драконью ярость»</translation>
    </message>
    <message>
        <source>Command a dragon</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Повелевать драконом</translation>
    </message>
    <message>
        <source>Sense dragons</source>
        <comment>lazurite_dragon_orb</comment>
        <translation>Почуять драконов</translation>
    </message>
    <message>
        <source>Ask the GM</source>
        <comment>struggle_caretaker</comment>
        <translation>Спросить ведущего</translation>
    </message>
    <message>
        <source>You hurt or failed your dependent</source>
        <comment>struggle_caretaker</comment>
        <translation>Вы обидели или не уберегли его</translation>
    </message>
    <message>
        <source>You act against your reaction</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Вы поступаете вопреки реакции</translation>
    </message>
    <message>
        <source>You refuse commoners</source>
        <comment>struggle_folk_hero</comment>
        <translation>Вы отказываете простым людям</translation>
    </message>
    <message>
        <source>Share a memory</source>
        <comment>struggle_forbidden_romance</comment>
        <translation>Поделиться воспоминанием</translation>
    </message>
    <message>
        <source>Your beloved is in danger</source>
        <comment>struggle_forbidden_romance</comment>
        <translation>Любимый человек в опасности</translation>
    </message>
    <message>
        <source>You don’t go to them at once</source>
        <comment>struggle_forbidden_romance</comment>
        <translation>Вы не спешите на помощь</translation>
    </message>
    <message>
        <source>Borrow 1 Treasure</source>
        <comment>struggle_indebted</comment>
        <translation>Занять 1 сокровище</translation>
    </message>
    <message>
        <source>Buy above your Wealth</source>
        <comment>struggle_indebted</comment>
        <translation>Купить не по достатку</translation>
    </message>
    <message>
        <source>You reject what someone says</source>
        <comment>struggle_innocent</comment>
        <translation>Вы отвергаете чужие слова</translation>
    </message>
    <message>
        <source>You stayed cold: mark 1 XP</source>
        <comment>struggle_loner</comment>
        <translation>Вы остались холодны: 1 опыт</translation>
    </message>
    <message>
        <source>You find a fragment or a stolen relic</source>
        <comment>struggle_lost_heritage</comment>
        <translation>Найден осколок или краденая реликвия</translation>
    </message>
    <message>
        <source>You turn from revenge</source>
        <comment>struggle_vengeful</comment>
        <translation>Вы отступаете от мести</translation>
    </message>
    <message>
        <source>Only in this situation</source>
        <translation>Только в такой ситуации</translation>
    </message>
    <message>
        <source>Damage subtype</source>
        <translation>Подтип урона</translation>
    </message>
    <message>
        <source>Fainted from Fatigue</source>
        <translation>Без сознания от Усталости</translation>
    </message>
    <message>
        <source>This melee weapon&apos;s damage has no S.b. If its numbers don&apos;t include it, add “+S.b” to the weapon.</source>
        <translation>В уроне этого оружия ближнего боя нет S.b. Если бонус ещё не учтён в числах, допишите к урону «+S.b».</translation>
    </message>
    <message>
        <source>Others whom a burst may hit</source>
        <translation>Кого ещё может задеть очередь</translation>
    </message>
    <message>
        <source>Qualities for the table to apply: {text}.</source>
        <translation>Эти свойства учтите сами: {text}.</translation>
    </message>
    <message>
        <source>Hit {number}</source>
        <translation>Попадание {number}</translation>
    </message>
    <message>
        <source>Whom does each hit strike?</source>
        <translation>В кого приходится каждое попадание?</translation>
    </message>
    <message>
        <source>{name} is down.</source>
        <translation>{name}: Раны ниже нуля, сражаться не может.</translation>
    </message>
    <message>
        <source>{name} is stunned, and has no actions or Reactions.</source>
        <translation>{name}: оглушение, нет ни действий, ни Реакций.</translation>
    </message>
    <message>
        <source>Weapon jammed</source>
        <translation>Оружие заклинило</translation>
    </message>
    <message>
        <source>Fights on below 0 Wounds</source>
        <translation>Сражается с Ранами ниже 0</translation>
    </message>
    <message numerus="yes">
        <source>Wake up, after %n minute(s)</source>
        <translation>
            <numerusform>Очнуться (через %n минуту)</numerusform>
            <numerusform>Очнуться (через %n минуты)</numerusform>
            <numerusform>Очнуться (через %n минут)</numerusform>
        </translation>
    </message>
    <message>
        <source>down</source>
        <comment>a foe below 0 Wounds</comment>
        <translation>вне боя</translation>
    </message>
    <message>
        <source>It decides how much a Push adds, and what is added to a roll on Phenomena.</source>
        <translation>От неё зависят прибавка усиленного режима и модификатор броска на Феномены.</translation>
    </message>
    <message>
        <source>Deal its dice as damage to</source>
        <translation>Кому нанести урон</translation>
    </message>
    <message>
        <source>The caster&apos;s nature</source>
        <translation>Природа псайкера</translation>
    </message>
    <message>
        <source>You wake after 10 − T.b minutes, at least 1, with Fatigue one below the threshold.</source>
        <translation>Вы очнётесь через 10 − T.b минут (не меньше одной), и Усталость будет на 1 ниже порога.</translation>
    </message>
    <message>
        <source>Damage to a Characteristic lowers it and its bonus until it heals. The sheet keeps the two apart.</source>
        <translation>Урон характеристике снижает её значение и бонус, пока его не вылечат. На бланке он записан отдельно.</translation>
    </message>
    <message>
        <source>If you passed out from Fatigue, the GM says when your minutes are over. You wake as the Scene ends at the latest.</source>
        <translation>Если вы потеряли сознание от Усталости, время отсчитывает ГМ. К концу сцены вы очнётесь в любом случае.</translation>
    </message>
    <message>
        <source>A shot that rolls 96 or more jams: 91 if the weapon is Unreliable, and 100 if it is Reliable. A jammed weapon can&apos;t fire until it is reloaded.</source>
        <translation>Если при выстреле выпало 96 или больше, оружие заклинивает: Ненадёжное — уже с 91, Надёжное — только на 100. Пока его не перезарядят, оно не стреляет.</translation>
    </message>
    <message>
        <source>Tearing rolls one more damage die and drops the lowest. Proven (3) counts a die below 3 as 3. The table applies any other quality, and the attack reminds you of it.</source>
        <translation>Рвущее оружие бросает на один кубик урона больше, и худший не считается. У Проверенного (3) любой кубик даёт не меньше 3. Остальные свойства вы учитываете сами — атака о них напомнит.</translation>
    </message>
    <message>
        <source>The GM may give any hit of a burst but the first to another target, who can Dodge too.</source>
        <translation>Любое попадание очереди, кроме первого, ГМ может отдать другой цели. Она тоже вправе уклониться.</translation>
    </message>
    <message>
        <source>An effect of N rounds ends N rounds later, at the end of the turn in which it began. If whoever had that turn has gone, it ends at their place in the order.</source>
        <translation>Эффект на N раундов заканчивается через N раундов, в конце того же хода, в котором начался. Если тот, кто тогда ходил, покинул бой, эффект заканчивается на его месте в очереди.</translation>
    </message>
    <message>
        <source>−20 to WS and Dodge, and +20 to Stealth.</source>
        <translation>−20 к WS и Уклонению, +20 к Скрытности.</translation>
    </message>
    <message>
        <source>no actions and no Reactions.</source>
        <translation>нет ни действий, ни Реакций.</translation>
    </message>
    <message>
        <source>every BS test fails, and WS and tests of sight are at −30.</source>
        <translation>любой тест BS провален; −30 к WS и к тестам, где нужно зрение.</translation>
    </message>
    <message>
        <source>−20 to BS. Passing a W test at the end of your turn ends it.</source>
        <translation>−20 к BS. Проходит, если в конце своего хода преуспеть в тесте W.</translation>
    </message>
    <message>
        <source>A fight ends when the GM says, and with the Scene at the latest. Whoever burned a point then wakes, and whatever was counted in rounds ends.</source>
        <translation>Бой заканчивается по слову ГМа, самое позднее — вместе со сценой. Сжёгшие Очко Судьбы приходят в себя, а всё, что отсчитывалось в раундах, прекращается.</translation>
    </message>
    <message>
        <source>The unconscious take no turn, but what is due on it, such as bleeding, still happens.</source>
        <translation>Кто без сознания, пропускает ход, но кровотечение и всё прочее, что случается в этот ход, действует.</translation>
    </message>
    <message>
        <source>A foe below 0 Wounds is down and takes no turn, unless the GM says that it fights on.</source>
        <translation>Враг с Ранами ниже нуля выбывает и не ходит, если только ГМ не решит, что он сражается дальше.</translation>
    </message>
    <message>
        <source>A power that deals damage to a target is one hit of a ranged attack. The casting roll gives its location, and the target can Dodge.</source>
        <translation>Сила, наносящая урон цели, считается одним попаданием стрелковой атаки. Часть тела определяется по броску на силу, а цель может уклониться.</translation>
    </message>
    <message>
        <source>Sustained powers end when their caster dies or falls unconscious.</source>
        <translation>Поддерживаемые силы прекращаются, когда псайкер погибает или теряет сознание.</translation>
    </message>
    <message>
        <source>Damage to {characteristic}</source>
        <translation>Урон по {characteristic}</translation>
    </message>
    <message>
        <source>passes out from Fatigue</source>
        <translation>теряет сознание от Усталости</translation>
    </message>
    <message>
        <source>a test of sight</source>
        <translation>тест на зрение</translation>
    </message>
    <message>
        <source>Qualities for the table to apply: {text}</source>
        <translation>Эти свойства учтите сами: {text}</translation>
    </message>
    <message>
        <source>{other} takes no turn.</source>
        <translation>{other} пропускает ход.</translation>
    </message>
    <message>
        <source>Tearing, Proven (3), Reliable and Unreliable are applied for you. The attack reminds you of the others.</source>
        <translation>«Рвущее», «Проверенное (3)», «Надёжное» и «Ненадёжное» учитываются сами. Об остальных напомнит атака.</translation>
    </message>
    <message>
        <source>It is then off in each test until you tick it.</source>
        <translation>Тогда модификатор действует, только если отметить его в тесте.</translation>
    </message>
    <message>
        <source>A melee weapon adds S.b only if you write it, as in 1d10+4+S.b R.</source>
        <translation>В ближнем бою S.b прибавляется, только если его вписать: 1d10+4+S.b R.</translation>
    </message>
    <message>
        <source>Wake up</source>
        <translation>Очнуться</translation>
    </message>
    <message>
        <source>{name} is awake.</source>
        <translation>{name} в сознании.</translation>
    </message>
    <message>
        <source>{name} wakes when the fight or the Scene ends.</source>
        <translation>{name} очнётся, когда закончится бой или сцена.</translation>
    </message>
    <message>
        <source>Heal a Characteristic</source>
        <translation>Вылечить характеристику</translation>
    </message>
    <message>
        <source>{characteristic} is not damaged.</source>
        <translation>Урона по {characteristic} нет.</translation>
    </message>
    <message>
        <source>Points of {characteristic} to heal</source>
        <translation>Сколько пунктов {characteristic} вернуть</translation>
    </message>
    <message>
        <source>It depends on sight: −30 while blind</source>
        <translation>Нужно зрение: −30 при слепоте</translation>
    </message>
    <message>
        <source>without S.b</source>
        <translation>без S.b</translation>
    </message>
    <message>
        <source>Safe</source>
        <comment>mode of casting</comment>
        <translation>Безопасный</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>mode of casting</comment>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>applied by the table</source>
        <translation>учитывают сами игроки</translation>
    </message>
    <message>
        <source>Its cost is {wealth}.</source>
        <translation>Цена: {wealth}.</translation>
    </message>
    <message>
        <source>{armor} armor, needs STR {needs}</source>
        <translation>броня {armor}, нужна СИЛ {needs}</translation>
    </message>
    <message>
        <source>Ranges and tags</source>
        <translation>Дистанции и свойства</translation>
    </message>
    <message>
        <source>A weapon lists each range at which it works. From the nearest, they are:</source>
        <translation>У оружия указаны все дистанции, на которых оно действует. Вот они, начиная с ближайшей:</translation>
    </message>
    <message>
        <source>Its other tags say what it is like:</source>
        <translation>Остальные свойства описывают само оружие:</translation>
    </message>
    <message>
        <source>The list of tags is open. A tag that has no rule is only a label.</source>
        <translation>Список свойств открыт. Свойство, для которого нет правила, служит только пометкой.</translation>
    </message>
    <message>
        <source>With a precise weapon you may still add STR in melee.</source>
        <translation>С точным оружием в ближнем бою по-прежнему можно прибавлять СИЛ.</translation>
    </message>
    <message>
        <source>Ranged weapons add DEX. So does a melee weapon that you throw, unless you use its thrown tag. A longspear reaches near range and still adds STR.</source>
        <translation>С дальнобойным оружием прибавляют ЛОВ. С брошенным оружием ближнего боя — тоже, если вы не пользуетесь свойством «метательное». Длинное копьё достаёт до целей неподалёку, но с ним прибавляют СИЛ.</translation>
    </message>
    <message>
        <source>These are samples, and the GM may change any price or detail. Bare hands deal d4−1 at hand range, and are precise if you like.</source>
        <translation>Это примеры: ведущий может изменить любую цену и любую подробность. Голые руки наносят d4−1 урона вплотную и по вашему желанию считаются точным оружием.</translation>
    </message>
    <message>
        <source>The damage of bare hands can come to 0, and armor doesn’t raise that to 1.</source>
        <translation>Урон голыми руками может оказаться равен 0, и броня не поднимает его до 1.</translation>
    </message>
    <message>
        <source>Armor and shields</source>
        <translation>Доспехи и щиты</translation>
    </message>
    <message>
        <source>A gambeson, hides and studded leather are light. A chain shirt, half plate and a breastplate are medium. Chain mail and full plate are heavy.</source>
        <translation>Стёганка, шкуры и клёпаная кожа — лёгкие доспехи. Кольчужная рубаха, полулаты и кираса — средние. Полная кольчуга и латы — тяжёлые.</translation>
    </message>
    <message>
        <source>Only one suit counts. Bonuses from Moves and items add to it and to each other, even if you wear no suit or one that is too heavy for you.</source>
        <translation>Учитывается только один доспех. Прибавки от ходов и предметов складываются с ним и друг с другом, даже если доспеха нет или он для вас слишком тяжёл.</translation>
    </message>
    <message>
        <source>Scale mail is heavy armor.</source>
        <translation>Чешуйчатый доспех считается тяжёлым.</translation>
    </message>
    <message>
        <source>Items and their uses</source>
        <translation>Предметы и их применения</translation>
    </message>
    <message>
        <source>You can carry any amount. An item that has uses stops working when the last is spent.</source>
        <translation>Носить с собой можно сколько угодно. Предмет с применениями перестаёт действовать, когда потрачено последнее.</translation>
    </message>
    <message>
        <source>Resupplying in Downtime refills all of one character’s mundane items for 1 Treasure. Camp restores only a shield, and the items that say so.</source>
        <translation>Во время передышки за 1 сокровище можно пополнить все обычные предметы одного персонажа. В лагере восстанавливаются только щит и предметы, о которых так сказано.</translation>
    </message>
    <message>
        <source>Finding and using magic items</source>
        <translation>Как находят и применяют волшебные предметы</translation>
    </message>
    <message>
        <source>Magic items are found, and hardly ever sold. If you take one as an Advancement, pick an example or design your own.</source>
        <translation>Волшебные предметы находят, а в продаже их почти не бывает. Взяв такой предмет как улучшение, выберите один из примеров или придумайте свой.</translation>
    </message>
    <message>
        <source>The GM says when you learn an item’s rules: usually when it first works, or else on picking it up, at camp or from an expert. Resupplying never refills one.</source>
        <translation>Ведущий решает, когда вы узнаёте правила предмета: обычно при первом срабатывании, но можно и сразу, в лагере или от знатока. Пополнение припасов волшебных предметов не касается.</translation>
    </message>
    <message>
        <source>A cursed potion or dust poses as a helpful one. Cursed weapons and armor can’t be put aside until the curse is lifted.</source>
        <translation>Проклятое зелье или порошок выглядит как полезный. С проклятым оружием и доспехом не расстаться, пока не снято проклятие.</translation>
    </message>
    <message>
        <source>Magic weapons and armor have the numbers of the ordinary kind.</source>
        <translation>У волшебного оружия и доспехов те же числа, что у обычных.</translation>
    </message>
    <message>
        <source>If an item names a Condition that is already locked, the player marks another.</source>
        <translation>Если предмет называет состояние, которое уже укоренено, игрок отмечает другое.</translation>
    </message>
    <message>
        <source>When you count the Moves that you have of an Artifact, its starting power is one of them.</source>
        <translation>При подсчёте ваших ходов артефакта его начальная сила считается за один ход.</translation>
    </message>
    <message>
        <source>Whoever deals damage rolls it. With advantage, roll it twice and keep the higher; with disadvantage, the lower. Minimum or maximum damage sets every die to its lowest or highest face.</source>
        <translation>Урон бросает тот, кто его наносит. С преимуществом бросьте дважды и возьмите больший, с помехой — меньший. Минимальный или максимальный урон ставит каждую кость на наименьшую или наибольшую грань.</translation>
    </message>
    <message>
        <source>To Resist something makes it all but useless against you. Nothing is subtracted: the GM says whether it is rolled at all.</source>
        <translation>Стойкость к чему-либо делает это почти бесполезным против вас. Из урона ничего не вычитают: ведущий решает, нужен ли бросок вообще.</translation>
    </message>
    <message>
        <source>Damage of several dice is rolled whole, twice, when it has advantage or disadvantage.</source>
        <translation>При преимуществе или помехе урон из нескольких костей бросают дважды целиком.</translation>
    </message>
    <message>
        <source>Steps up or down the ladder of damage dice stop at either end.</source>
        <translation>Шаги вверх и вниз по ряду костей урона не выходят за его края.</translation>
    </message>
    <message>
        <source>Damage is worked out in this order: the dice, bonuses, halving (rounded down) or doubling, armor and other reductions that stop at 1, and reductions that may reach 0. A shield or a Move that cancels the damage comes last.</source>
        <translation>Урон считают в таком порядке: кости, прибавки, деление пополам (с округлением вниз) или удвоение, броня и другие снижения до 1, затем снижения до 0. Щит или ход, отменяющий урон, действует последним.</translation>
    </message>
    <message>
        <source>A class’s own line of stats comes before the general arrays. Where it offers a choice of two stats, the first is the default.</source>
        <translation>Собственные характеристики класса важнее общих наборов. Если на выбор даны две характеристики, по умолчанию берётся первая.</translation>
    </message>
    <message>
        <source>A pool starts at 0 unless its Move says otherwise, and gains beyond its cap are lost. You can’t choose a cost that you can’t pay in full, but you can always pay with a Condition.</source>
        <translation>Счётчик хода начинается с 0, если не сказано иного, а всё, что не помещается в него, пропадает. Нельзя выбрать цену, которую вы не можете заплатить целиком, но состоянием заплатить можно всегда.</translation>
    </message>
    <message>
        <source>After a roll, dice are changed first, and then the tier is shifted. Free shifts read the tier as rolled; paid ones come after them and add up. A 6- that is raised gives no XP, and a shift never makes a 12+.</source>
        <translation>После броска сначала меняют кости, а затем сдвигают результат. Бесплатные сдвиги исходят из выпавшего результата, платные идут после них и складываются. Поднятый 6- не даёт опыта, и никакой сдвиг не даёт 12+.</translation>
    </message>
    <message>
        <source>A count that equals a stat is never below 0. It is at least 1 only where the Move says so.</source>
        <translation>Число, равное характеристике, не бывает меньше 0. Оно не меньше 1, только если так сказано в ходе.</translation>
    </message>
    <message>
        <source>A Condition that you mark as a cost can make you Reach Your Limit. That is resolved first, and the Move still goes ahead.</source>
        <translation>Состояние, отмеченное как плата, может привести к срыву. Сначала разыграйте срыв, а затем продолжайте ход.</translation>
    </message>
    <message>
        <source>When you add another stat, it is that stat’s Condition that gives disadvantage. A roll that adds no stat gets none from the five usual Conditions.</source>
        <translation>Если вы прибавляете другую характеристику, помеху даёт её состояние. Броску без характеристики пять обычных состояний помехи не дают.</translation>
    </message>
    <message>
        <source>Damage counts as maximum whether you picked that or every die showed its top face.</source>
        <translation>Урон считается максимальным и когда вы это выбрали, и когда на всех костях выпала наибольшая грань.</translation>
    </message>
    <message>
        <source>A Move about damage that you deal or take works on all such damage, unless it names a Move. A weapon’s bonus applies wherever its damage is rolled. No bonus of yours raises damage to yourself.</source>
        <translation>Ход об уроне, который вы наносите или получаете, действует на любой такой урон, если в нём не назван определённый ход. Прибавка оружия действует везде, где бросают его урон. Ваши прибавки не увеличивают урон по вам самим.</translation>
    </message>
    <message>
        <source>Whatever you hold against a target works against that target alone.</source>
        <translation>Всё, что вы получили против определённой цели, действует только против неё.</translation>
    </message>
    <message>
        <source>Armor from a Move or a focus needs no STR, and adds to worn armor unless the Move says otherwise. Halves round down.</source>
        <translation>Броня от хода или фокуса не требует СИЛ и складывается с доспехом, если в ходе не сказано иного. Половины округляются вниз.</translation>
    </message>
    <message>
        <source>Where a Path gives more to those who have a class’s Starting Move, you must have it from your class or an earlier Path. This is checked again after a change of class.</source>
        <translation>Если путь даёт больше тем, у кого есть начальный ход класса, этот ход должен быть у вас от класса или от более раннего пути. После смены класса это проверяется заново.</translation>
    </message>
    <message>
        <source>An extra option of Face Death is offered when you drop to 0 HP, and for as long as you are Helpless.</source>
        <translation>Особый вариант хода «Взглянуть в лицо смерти» доступен при падении до 0 ОЗ и всё время, пока вы беспомощны.</translation>
    </message>
    <message>
        <source>When you build an NPC, add up the steps of damage before applying them. The numbers are for one creature, and you may edit any of them.</source>
        <translation>Создавая НИП, сначала сложите все шаги урона, а потом примените их. Числа даны для одного существа, и любое из них можно изменить.</translation>
    </message>
    <message>
        <source>An NPC’s Conditions are marked in any order. They are never locked, and give no disadvantage.</source>
        <translation>Состояния НИП отмечают в любом порядке. Они не укореняются и не дают помехи.</translation>
    </message>
    <message>
        <source>An NPC’s armor works as a character’s does, but needs no STR.</source>
        <translation>Броня НИП действует так же, как у персонажей, но не требует СИЛ.</translation>
    </message>
    <message>
        <source>After a change of class, the Moves that you wrote yourself stay on the sheet.</source>
        <translation>После смены класса ходы, которые вы написали сами, остаются в бланке.</translation>
    </message>
    <message>
        <source>A thing that costs the same as your Wealth takes 1 Treasure. Selling brings 1 Treasure only if the thing costs more than your Wealth.</source>
        <translation>Вещь, цена которой равна вашему богатству, стоит 1 сокровище. Продажа приносит 1 сокровище, только если цена вещи выше вашего богатства.</translation>
    </message>
    <message>
        <source>Wealth is always read from your Treasure, so spending can lower it. Each purchase is judged by your Wealth just before it.</source>
        <translation>Богатство всегда определяется числом сокровищ, поэтому траты могут его снизить. Каждая покупка оценивается по богатству перед ней.</translation>
    </message>
    <message>
        <source>With 0 Treasure you can’t pay for anything, and Treasure past 40 is lost.</source>
        <translation>Без сокровищ заплатить нельзя ни за что, а сокровища сверх 40 пропадают.</translation>
    </message>
    <message>
        <source>Each development is waiting, under way, done or skipped.</source>
        <translation>Каждое событие угрозы либо ждёт очереди, либо идёт, либо произошло, либо пропущено.</translation>
    </message>
    <message>
        <source>To advance a Threat is to complete one development of the GM’s choice, by default the first that is neither done nor skipped.</source>
        <translation>Продвинуть угрозу — значит завершить одно её событие по выбору ведущего; по умолчанию это первое из тех, что не произошли и не пропущены.</translation>
    </message>
    <message>
        <source>A Threat’s Reaction can be used again.</source>
        <translation>Реакцию угрозы можно использовать повторно.</translation>
    </message>
    <message>
        <source>You start with one of these:</source>
        <translation>В начале игры выберите одно:</translation>
    </message>
    <message>
        <source>You also start with two of these:</source>
        <translation>Выберите также два предмета:</translation>
    </message>
    <message>
        <source>This is a Path of the class {name}. Gaining it gives you its Starting Move. Each advanced Move takes an Advancement of its own.</source>
        <translation>Это путь класса «{name}». Встав на него, вы получаете его начальный ход. На каждый продвинутый ход нужно отдельное улучшение.</translation>
    </message>
    <message>
        <source>Advanced Moves</source>
        <translation>Продвинутые ходы</translation>
    </message>
    <message>
        <source>This is a Bond between two characters. Both get its Starting Move when they Forge a Bond, and one advanced Move each time that they deepen it.</source>
        <translation>Это узы двух персонажей. Скрепив их, оба получают начальный ход, а каждый раз, углубляя их, — один продвинутый.</translation>
    </message>
    <message>
        <source>Magic items</source>
        <translation>Волшебные предметы</translation>
    </message>
    <message>
        <source>You are raging whenever Angry is marked or locked, whatever caused it, and a locked Angry can’t be calmed. Angry still gives disadvantage with INT.</source>
        <translation>Вы в ярости всегда, когда Злость отмечена или укоренена, чем бы она ни была вызвана; при укоренённой Злости успокоиться нельзя. Злость по-прежнему даёт помеху на ИНТ.</translation>
    </message>
    <message>
        <source>The mark that starts the rage can’t be swapped for damage.</source>
        <translation>Отметку, с которой начинается ярость, нельзя заменить уроном.</translation>
    </message>
    <message>
        <source>All three changes apply only while you are Angry. Your armor is then your STR (at least 0) plus bonuses from other Moves. Each of the two marks for calming down may be swapped for its own d4.</source>
        <translation>Все три изменения действуют только в ярости. Ваша броня тогда равна СИЛ (не меньше 0) с прибавками от других ходов. Каждую из двух отметок за успокоение можно заменить отдельным d4 урона.</translation>
    </message>
    <message>
        <source>The foe must be Bloodied before the hit. Exactly half HP counts for your clearing and your +1, but a foe is Bloodied only below half.</source>
        <translation>Враг должен быть в крови ещё до удара. Ровно половины ОЗ достаточно, чтобы вы сняли состояние и получили +1, но враг в крови, только если у него меньше половины.</translation>
    </message>
    <message>
        <source>You pick the form each time, and it lasts until you pay to leave it, even if Angry clears.</source>
        <translation>Облик выбирают каждый раз заново. Он держится, пока вы не заплатите за выход из него, даже если Злость снята.</translation>
    </message>
    <message>
        <source>The sixth Condition is a source of disadvantage of its own, whether marked or locked. It applies to rolls with no stat too, but not to damage.</source>
        <translation>Шестое состояние, отмеченное или укоренённое, — отдельный источник помехи. Оно действует и на броски без характеристики, но не на урон.</translation>
    </message>
    <message>
        <source>It has no outburst, so Reach Your Limit picks among the usual five. Whatever clears a locked Condition works on it.</source>
        <translation>Срыва у него нет, поэтому в ходе «Дойти до предела» выбирают из обычных пяти. Всё, что снимает укоренённое состояние, действует и на него.</translation>
    </message>
    <message>
        <source>You are not in your own audience. Craft can be picked once at most, and only if you own the samples.</source>
        <translation>Сами вы зрителем не считаетесь. Вариант «Создать» можно выбрать только один раз и только если у вас есть образцы.</translation>
    </message>
    <message>
        <source>The questions come back when a session starts, and not when the subject changes.</source>
        <translation>Вопросы восполняются в начале сессии, а не при смене темы.</translation>
    </message>
    <message>
        <source>You get both Schools, and may mix them.</source>
        <translation>Вы получаете обе школы и можете их сочетать.</translation>
    </message>
    <message>
        <source>The dice stay 2d6 unless you have Tricks of the Trade.</source>
        <translation>Вы по-прежнему бросаете 2d6, если у вас нет хода «Секреты ремесла».</translation>
    </message>
    <message>
        <source>A question that you turn into Spout Lore is still used up, and both subjects share one pool of questions.</source>
        <translation>Вопрос, заменённый ходом «Покопаться в памяти», всё равно тратится, а вопросы у обеих тем общие.</translation>
    </message>
    <message>
        <source>You may hold any number of Debts, and one NPC may owe you several.</source>
        <translation>Долгов может быть сколько угодно, и один НИП может быть должен вам несколько раз.</translation>
    </message>
    <message>
        <source>Panache carries over between Scenes and sessions. The roll on which you spend the last point may still add CHA.</source>
        <translation>Кураж сохраняется между сценами и сессиями. К броску, на который потрачено последнее очко, ещё можно прибавить ХАР.</translation>
    </message>
    <message>
        <source>You can raise a roll’s tier in this way only once.</source>
        <translation>Так поднять результат одного броска можно только один раз.</translation>
    </message>
    <message>
        <source>Feint and Parry work on any tier.</source>
        <translation>Финт и парирование действуют при любом результате броска.</translation>
    </message>
    <message>
        <source>This Level Up is free, keeps your marked XP and gives its usual Advancement. Revealing the Struggle takes no box.</source>
        <translation>Это повышение уровня бесплатно, сохраняет отмеченный опыт и даёт обычное улучшение. Раскрытие бремени не занимает клетки.</translation>
    </message>
    <message>
        <source>At Depth 0 you can still cast, but can’t pay Depth for anything.</source>
        <translation>При глубине 0 колдовать можно, но платить глубиной нельзя.</translation>
    </message>
    <message>
        <source>Your tie to your deity is a real Relationship, so a gain counts at End the Session. It never leads to Forge a Bond.</source>
        <translation>Связь с божеством — настоящие отношения, и рост глубины учитывается в конце сессии. Но узами они не становятся.</translation>
    </message>
    <message>
        <source>Only marked Conditions can be taken over, and each is a named mark for you. Armor doesn’t help, and you can’t give more HP than you have.</source>
        <translation>Забрать можно только отмеченные состояния, и каждое для вас считается названным. Броня не помогает, а отдать больше ОЗ, чем у вас есть, нельзя.</translation>
    </message>
    <message>
        <source>Only a d6 can be swapped. With advantage or disadvantage it may be any of the three, and the two to keep are chosen afterwards.</source>
        <translation>Заменить можно только d6. При преимуществе или помехе это любая из трёх костей, а две оставшиеся определяются после замены.</translation>
    </message>
    <message>
        <source>There is no limit to how often you use it.</source>
        <translation>Число применений не ограничено.</translation>
    </message>
    <message>
        <source>The adaptation applies on every tier. The form’s attack and armor replace your weapons, worn armor and shield. Another form takes another roll.</source>
        <translation>Особенность облика действует при любом результате. Его атака и броня заменяют ваше оружие, доспех и щит. Для другого облика нужен новый бросок.</translation>
    </message>
    <message>
        <source>The number that you add is none of the five stats, so their Conditions give no disadvantage.</source>
        <translation>Прибавляемое число — не одна из пяти характеристик, поэтому их состояния помехи не дают.</translation>
    </message>
    <message>
        <source>The player sets day, night or indoors. An ignored Condition may be marked or locked, and still counts toward Reach Your Limit.</source>
        <translation>День сейчас, ночь или вы под крышей, указывает игрок. Состояние, которое не даёт помехи, может быть отмеченным или укоренённым и по-прежнему приближает срыв.</translation>
    </message>
    <message>
        <source>Each enhancement can be taken once for a weapon.</source>
        <translation>Каждое усиление можно взять для одного оружия только раз.</translation>
    </message>
    <message>
        <source>A pair’s advantage on damage is the rule for two light weapons, so it rolls two dice in all. A second advantage adds no die, and one disadvantage cancels it. This goes for every class’s paired weapons.</source>
        <translation>Преимущество парного оружия на урон — это правило двух лёгких оружий, так что костей всего две. Второе преимущество кости не добавляет, а одна помеха его отменяет. Это верно для парного оружия любого класса.</translation>
    </message>
    <message>
        <source>When you take an attack in an ally’s place, the attacker has damaged you, so your own armor, shield and Moves apply.</source>
        <translation>Приняв удар за союзника, вы получаете урон от нападавшего, поэтому действуют ваши броня, щит и ходы.</translation>
    </message>
    <message>
        <source>The enhancement needs worn armor, and the STR that the suit needs stays the same. You may change the enhancement at every camp.</source>
        <translation>Для усиления нужен надетый доспех; нужная для него СИЛ не меняется. Сменить усиление можно в каждом лагере.</translation>
    </message>
    <message>
        <source>The 2 or more damage is counted after armor.</source>
        <translation>Урон от 2 и выше считается после вычета брони.</translation>
    </message>
    <message>
        <source>An advantage from a stratagem is lost when the fight ends.</source>
        <translation>Преимущество от уловки пропадает в конце боя.</translation>
    </message>
    <message>
        <source>You may buy 1 Prep each time that it runs out, but not when the end of the fight empties it.</source>
        <translation>Купить 1 очко подготовки можно всякий раз, когда они кончились, но не когда они пропали в конце боя.</translation>
    </message>
    <message>
        <source>A broken weapon can’t be used to attack, or be broken again.</source>
        <translation>Сломанным оружием нельзя атаковать, и его нельзя сломать ещё раз.</translation>
    </message>
    <message>
        <source>Atoning clears a marked Condition, and not a locked one.</source>
        <translation>Искупление снимает отмеченное состояние, а не укоренённое.</translation>
    </message>
    <message>
        <source>One touch may spend several uses of Mercy and counts as one healing. You may heal yourself.</source>
        <translation>За одно касание можно потратить несколько очков Милосердия, и это одно лечение. Можно лечить и себя.</translation>
    </message>
    <message>
        <source>Your holy weapon works against your liege’s enemies, and whatever else the GM allows.</source>
        <translation>Ваше святое оружие действует против врагов сюзерена и других целей, которые разрешит ведущий.</translation>
    </message>
    <message>
        <source>Smite Evil works even while the oath is broken, and a 10+ still gives one pick.</source>
        <translation>«Сокрушить зло» действует и при нарушенном обете, а на 10+ вы по-прежнему выбираете один вариант.</translation>
    </message>
    <message>
        <source>Only the added d6 is holy, unless the weapon is too. You may keep both Castigation and Mercy, though they conflict.</source>
        <translation>Святым считается только добавленный d6, если не свято само оружие. Обеты Кары и Милосердия можно хранить одновременно, хотя они противоречат друг другу.</translation>
    </message>
    <message>
        <source>If you have Oaths of Conviction without Protection, you gain that oath.</source>
        <translation>Если у вас есть «Нерушимые обеты» без обета Защиты, вы получаете этот обет.</translation>
    </message>
    <message>
        <source>The upgrade works only while you keep the oath, and only for armor: piercing still beats a shield. Piercing damage from an ally, yourself or the surroundings still ignores your armor.</source>
        <translation>Усиление действует, только пока вы храните обет, и только на броню: щит от пробивающего урона не спасает. Пробивающий урон от союзника, от вас самих или от окружения по-прежнему проходит сквозь броню.</translation>
    </message>
    <message>
        <source>The Condition that you pick still locks. If none is left clear, your next mark makes you Reach Your Limit again.</source>
        <translation>Выбранное состояние всё равно укореняется. Если свободных не осталось, следующая отметка снова приведёт к срыву.</translation>
    </message>
    <message>
        <source>The session in which you complete the quest counts as progress too.</source>
        <translation>Сессия, в которой вы достигли цели, тоже считается продвижением к ней.</translation>
    </message>
    <message>
        <source>The inherited Path takes no Advancement box.</source>
        <translation>Унаследованный путь не занимает клетки улучшения.</translation>
    </message>
    <message>
        <source>This Level Up keeps your marked XP.</source>
        <translation>При этом повышении уровня отмеченный опыт сохраняется.</translation>
    </message>
    <message>
        <source>No benefit is picked twice, and the picks last for one Move. A companion that left is back in the next Scene.</source>
        <translation>Выгоды не повторяются и действуют один ход. Ушедший зверь возвращается в следующей сцене.</translation>
    </message>
    <message>
        <source>Each borrowed Special Training costs 1 Loyalty.</source>
        <translation>Каждая временная выучка стоит 1 очко верности.</translation>
    </message>
    <message>
        <source>Being rescued locks no Condition, and you lose all of the companion’s help until camp.</source>
        <translation>Спасение не укореняет состояния, но до лагеря зверь вам ничем не помогает.</translation>
    </message>
    <message>
        <source>A shot is any ranged attack, and one shot may combine different maneuvers. Suppressing Fire protects for as long as the Aid lasts.</source>
        <translation>Выстрелом считается любая дальняя атака, и в одном выстреле можно сочетать разные приёмы. «Прикрыть стрельбой» защищает, пока длится помощь.</translation>
    </message>
    <message>
        <source>A poisoned target takes the extra 1 damage from each hit, this one included.</source>
        <translation>Отравленная цель получает на 1 урон больше от каждого попадания, считая и это.</translation>
    </message>
    <message>
        <source>On a journey, the Condition is cleared after the pace has been paid for.</source>
        <translation>В путешествии состояние снимается после платы за темп.</translation>
    </message>
    <message>
        <source>You needn’t own the item already, and it can’t go above its usual number of uses.</source>
        <translation>Иметь предмет заранее не нужно, а применений у него не может стать больше обычного.</translation>
    </message>
    <message>
        <source>Advantage or disadvantage adds one d6, and you keep the best or the worst two of the three dice.</source>
        <translation>Преимущество или помеха добавляет один d6, и из трёх костей остаются две лучшие или две худшие.</translation>
    </message>
    <message>
        <source>Both benefits come on top of the tier’s usual pick, and a 10+ doesn’t include the benefit of a 7–9. Light armor means a suit with 1 armor.</source>
        <translation>Обе выгоды добавляются к обычному выбору, причём 10+ не включает выгоду от 7–9. Лёгкий доспех — это доспех с бронёй 1.</translation>
    </message>
    <message>
        <source>Bare hands won’t do. If you roll, only the third option deals damage, and the armor drops before it.</source>
        <translation>Голые руки не годятся. Если вы бросаете кости, урон наносит только третий вариант, а броня снижается до него.</translation>
    </message>
    <message>
        <source>The new face of the die stands.</source>
        <translation>Новый результат кости окончателен.</translation>
    </message>
    <message>
        <source>A new disguise replaces your old Mask, and taking one off empties it with no roll. You roll every time that spending brings it to 0.</source>
        <translation>Новая личина заменяет прежние очки Маски, а сняв личину, вы теряете их без броска. Бросок нужен всякий раз, когда вы тратите последнее очко.</translation>
    </message>
    <message>
        <source>With no School Prepared you can’t cast. The grimoire and Mental Reserves can bring back a lost School, and the grimoire may go past your limit.</source>
        <translation>Без подготовленных школ колдовать нельзя. Гримуар и резервы разума могут вернуть потерянную школу, а гримуар — и превысить обычное число школ.</translation>
    </message>
    <message>
        <source>If a Path gave you this Move, your focus has no benefit of its own. A second Wizard Path gives you its School, with its two new verbs.</source>
        <translation>Если этот ход дал вам путь, ваш фокус сам по себе ничего не даёт. Второй путь волшебника даёт свою школу с двумя новыми действиями.</translation>
    </message>
    <message>
        <source>The limit for Mental Reserves is three Schools, not counting one that a Path adds on top.</source>
        <translation>Резервы разума позволяют иметь до трёх школ, не считая той, которую добавляет путь.</translation>
    </message>
    <message>
        <source>The Conditions that pay for an advanced Move are marked one at a time, and their number stands even if Reach Your Limit clears them. A roll that adds this number adds no stat.</source>
        <translation>Состояния в уплату за продвинутый ход отмечаются по одному, и их число не меняется, даже если их снимет срыв. К броску с этим числом характеристика не прибавляется.</translation>
    </message>
    <message>
        <source>You can have one ready at a time, and it never expires. A spell’s mag is still compared with your casting stat.</source>
        <translation>Заготовка может быть только одна, и срока у неё нет. Мощь заклинания по-прежнему сравнивается с вашей магической характеристикой.</translation>
    </message>
    <message>
        <source>The cloak has one charge for each Condition paid, and each hit or move spends one. It ends when they are spent, at a new cloak or at camp.</source>
        <translation>У плаща по заряду за каждое отмеченное состояние; каждый удар или перемещение тратит один. Плащ исчезает, когда заряды кончились, когда создан новый или в лагере.</translation>
    </message>
    <message>
        <source>One damage roll serves for everyone caught, allies included.</source>
        <translation>Урон бросается один раз на всех задетых, включая союзников.</translation>
    </message>
    <message>
        <source>On a 6- you get no weapon.</source>
        <translation>На 6- оружие не появляется.</translation>
    </message>
    <message>
        <source>There is no limit to the number of your undead, or to how long they last.</source>
        <translation>Ни число вашей нежити, ни срок её службы не ограничены.</translation>
    </message>
    <message>
        <source>The total of HP stays the same, nobody goes above their maximum, and an undead that is left at 0 is destroyed.</source>
        <translation>Сумма ОЗ не меняется, никто не превышает своего максимума, а нежить, оставшаяся с 0 ОЗ, гибнет.</translation>
    </message>
    <message>
        <source>The Starting Move and this one both count toward the discount.</source>
        <translation>Цену снижают и начальный ход, и этот.</translation>
    </message>
    <message>
        <source>Surviving a Blaze of Glory leaves you at 0 HP, as if the Scene had ended.</source>
        <translation>Уйдя в блеске славы и выжив, вы остаётесь с 0 ОЗ, как после конца сцены.</translation>
    </message>
    <message>
        <source>The pick from Comfort or Support goes to whoever made the find.</source>
        <translation>Вариант из хода «Поддержать» выбирает тот, кто сделал находку.</translation>
    </message>
    <message>
        <source>Afterwards the Teacher is at 0 HP and Helpless, and the Student keeps the HP that they had before the blow.</source>
        <translation>После этого учитель беспомощен и остаётся с 0 ОЗ, а у ученика столько ОЗ, сколько было до удара.</translation>
    </message>
    <message>
        <source>The Depth between such a pair can reach 4.</source>
        <translation>Глубина отношений в такой паре может дойти до 4.</translation>
    </message>
    <message>
        <source>Disarming or catching a limb takes the place of the usual pick.</source>
        <translation>Обезоружить или захватить конечность можно только вместо обычного варианта.</translation>
    </message>
    <message>
        <source>It heals half of your maximum HP, rounded down, and not half of what you have lost. It is magic, so resupplying doesn’t refill it.</source>
        <translation>Зелье лечит половину максимума ОЗ с округлением вниз, а не половину потерянных. Оно волшебное, поэтому с припасами не пополняется.</translation>
    </message>
    <message>
        <source>Camp restores it.</source>
        <translation>В лагере он восстанавливается.</translation>
    </message>
    <message>
        <source>On a 6- you Face Death at 0 HP.</source>
        <translation>На 6- вы смотрите в лицо смерти с 0 ОЗ.</translation>
    </message>
    <message>
        <source>The extra HP are added to your maximum.</source>
        <translation>Дополнительные ОЗ прибавляются к максимуму.</translation>
    </message>
    <message>
        <source>Cancelling draconic damage costs 1 box.</source>
        <translation>Отмена драконьего урона стоит 1 клетку.</translation>
    </message>
    <message>
        <source>Every Move or item that a Helpless character chooses to use counts as acting, rolled or not, so they can’t heal themselves. Their shield, their passive benefits and effects already in place still work.</source>
        <translation>Любой ход или предмет, который решает применить беспомощный персонаж, считается действием, даже без броска, поэтому лечить себя он не может. Его щит, постоянные выгоды и уже наложенные эффекты действуют.</translation>
    </message>
    <message>
        <source>Your pick is resolved whole, Reach Your Limit included. Damage then follows the sheet as it stands.</source>
        <translation>Выбранный вариант разыгрывается целиком, включая срыв. Урон затем считают по бланку, каким он стал.</translation>
    </message>
    <message>
        <source>You share only what comes of a Move that used your help. Each of you applies their own armor, shield and Moves to it, and XP is not shared.</source>
        <translation>Вы разделяете только последствия хода, в котором пригодилась ваша помощь. Каждый применяет к ним свои броню, щит и ходы, а опыт не делится.</translation>
    </message>
    <message>
        <source>Help ends with the Scene at the latest.</source>
        <translation>Помощь заканчивается не позже конца сцены.</translation>
    </message>
    <message>
        <source>After a Bond is forged, each keeps a Depth toward the other, which starts again from 0.</source>
        <translation>Скрепив узы, каждый сохраняет глубину отношений с другим, и она растёт заново с 0.</translation>
    </message>
    <message>
        <source>A Bond’s Move that needs your partner to act or answer is closed while they are dead.</source>
        <translation>Ход уз, для которого нужны действие или ответ другого, недоступен, пока тот мёртв.</translation>
    </message>
    <message>
        <source>Purchases in Downtime are priced like any others. Carousing, resupplying and training cost 1 Treasure at every Wealth below Aristocratic.</source>
        <translation>Покупки во время передышки оцениваются как любые другие. Кутёж, пополнение припасов и тренировка стоят 1 сокровище при любом богатстве, кроме роскоши.</translation>
    </message>
    <message>
        <source>A Struggle’s track stays within its range, and a benefit that costs a mark can’t be used while the track is full.</source>
        <translation>Шкала бремени не выходит за свои края, а выгодой, за которую платят отметкой, нельзя воспользоваться, пока шкала полна.</translation>
    </message>
    <message>
        <source>Until then you have only two ways to act.</source>
        <translation>До тех пор действовать можно только двумя способами.</translation>
    </message>
    <message>
        <source>Anyone can work a ritual, and nothing is rolled. Say what you want to happen, and which object, person or place is your font of power.</source>
        <translation>Провести ритуал может кто угодно, и бросок не нужен. Скажите, что должно произойти и какой предмет, существо или место служит источником силы.</translation>
    </message>
    <message>
        <source>If the font will do, the GM gives the effect a mag and sets at least one requirement, but no more than the mag (one at mag 0).</source>
        <translation>Если источник годится, ведущий определяет мощь и ставит условия: не меньше одного и не больше, чем мощь (при мощи 0 — одно).</translation>
    </message>
    <message>
        <source>From mag 1 up, that damage is piercing.</source>
        <translation>Начиная с мощи 1 этот урон пробивающий.</translation>
    </message>
    <message>
        <source>Conditions that were locked earlier stay locked. If the outburst costs you nothing, the GM can ask for a real one.</source>
        <translation>Состояния, укоренённые раньше, остаются. Если срыв ничего вам не стоил, ведущий может потребовать настоящего.</translation>
    </message>
    <message>
        <source>The leader then rolls 2d6 and adds the pace. No stat is added, so Conditions give no disadvantage.</source>
        <translation>Затем проводник бросает 2d6 и прибавляет темп. Характеристика не прибавляется, поэтому состояния помехи не дают.</translation>
    </message>
    <message>
        <source>Shop. What you buy is priced by your Wealth, in place of the 1 Treasure.</source>
        <translation>Сделайте покупки. Вместо 1 сокровища их цена зависит от вашего богатства.</translation>
    </message>
    <message>
        <source>The table applies this item itself.</source>
        <translation>Действие этого предмета игроки учитывают сами.</translation>
    </message>
    <message>
        <source>The target is near enough to grab.</source>
        <translation>Цель так близко, что её можно схватить.</translation>
    </message>
    <message>
        <source>The target is a few steps away, out of arm’s reach.</source>
        <translation>Цель в нескольких шагах, рукой до неё не достать.</translation>
    </message>
    <message>
        <source>The target can hear you if you raise your voice.</source>
        <translation>Цель услышит вас, если повысить голос.</translation>
    </message>
    <message>
        <source>The target is in plain sight, or can hear you scream.</source>
        <translation>Цель хорошо видна или услышит ваш крик.</translation>
    </message>
    <message>
        <source>You don’t count shots. They run out only when a GM Move says so.</source>
        <translation>Выстрелы не считают. Они кончаются только по ходу ведущего.</translation>
    </message>
    <message>
        <source>area</source>
        <comment>tag</comment>
        <translation>по площади</translation>
    </message>
    <message>
        <source>It can hit several targets that stand together.</source>
        <translation>Может поразить несколько стоящих рядом целей.</translation>
    </message>
    <message>
        <source>Only a careful search finds it.</source>
        <translation>Найти его можно только при тщательном обыске.</translation>
    </message>
    <message>
        <source>You can’t put it aside until the curse is lifted.</source>
        <translation>С ним не расстаться, пока не снято проклятие.</translation>
    </message>
    <message>
        <source>distinctive</source>
        <comment>tag</comment>
        <translation>приметное</translation>
    </message>
    <message>
        <source>People notice how it looks or sounds.</source>
        <translation>Его вид или звук привлекает внимание.</translation>
    </message>
    <message>
        <source>It throws the target back and knocks them off their feet.</source>
        <translation>Отбрасывает цель и сбивает её с ног.</translation>
    </message>
    <message>
        <source>Its damage has advantage against the enemies of your deity.</source>
        <translation>Урон по врагам вашего божества бросается с преимуществом.</translation>
    </message>
    <message>
        <source>With a light weapon in each hand, roll the damage of both and use the higher.</source>
        <translation>Если в каждой руке по лёгкому оружию, бросьте урон обоих и возьмите больший.</translation>
    </message>
    <message>
        <source>These are two light weapons, so roll the damage twice and use the higher.</source>
        <translation>Это два лёгких оружия: бросьте урон дважды и возьмите больший.</translation>
    </message>
    <message>
        <source>Neither armor nor a shield stops its damage.</source>
        <translation>От его урона не спасают ни броня, ни щит.</translation>
    </message>
    <message>
        <source>When you Trade Blows with it, you may add DEX in place of STR.</source>
        <translation>В ходе «Обменяться ударами» с ним можно прибавлять ЛОВ вместо СИЛ.</translation>
    </message>
    <message>
        <source>When you Trade Blows with it, add DEX.</source>
        <translation>В ходе «Обменяться ударами» с ним прибавляйте ЛОВ.</translation>
    </message>
    <message>
        <source>It takes time to make ready after each use.</source>
        <translation>После каждого выстрела нужно время, чтобы зарядить его снова.</translation>
    </message>
    <message>
        <source>When you throw it to Trade Blows, you may add STR in place of DEX.</source>
        <translation>Метая его в ходе «Обменяться ударами», можно прибавлять СИЛ вместо ЛОВ.</translation>
    </message>
    <message>
        <source>It takes both hands.</source>
        <translation>Занимает обе руки.</translation>
    </message>
    <message>
        <source>Armor is taken off the damage of each hit, but at least 1 gets through. It doesn’t stop piercing damage. A suit gives no armor to a wearer who lacks the STR that it needs.</source>
        <translation>Броня вычитается из урона каждого удара, но хотя бы 1 урон проходит. От пробивающего урона она не спасает. Доспех не даёт брони тому, кому не хватает нужной для него СИЛ.</translation>
    </message>
    <message>
        <source>A shield adds no armor. After an attack’s damage is rolled, it can cancel all of it, unless it is piercing. It is then spent until you finish camp.</source>
        <translation>Щит не прибавляет брони. Когда урон атаки брошен, щитом можно отменить его целиком, если он не пробивающий. После этого щит не действует, пока вы не свернёте лагерь.</translation>
    </message>
    <message>
        <source>Dungeon World 2, Beta v3</source>
        <translation>Мир Подземелий 2, бета v3</translation>
    </message>
    <message>
        <source>Core and Extra Moves</source>
        <translation>Основные и дополнительные ходы</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>Свернуть</translation>
    </message>
    <message>
        <source>Show the whole text</source>
        <translation>Показать весь текст</translation>
    </message>
    <message>
        <source>Wyrdbook follows the rules of Dungeon World 2, Beta v3.</source>
        <translation>Wyrdbook следует правилам редакции «Мир Подземелий 2, бета v3».</translation>
    </message>
    <message>
        <source>Each needs {number} Depth toward the other.</source>
        <translation>Обоим нужна глубина {number} в отношениях друг с другом.</translation>
    </message>
    <message>
        <source>Tick only one of these: {names}.</source>
        <translation>Отметьте что-то одно: {names}.</translation>
    </message>
    <message>
        <source>{name} accepts</source>
        <translation>{name} соглашается</translation>
    </message>
    <message>
        <source>It needs a weapon with the tag “{tag}”.</source>
        <translation>Для этого нужно оружие со свойством «{tag}».</translation>
    </message>
    <message>
        <source>Does {name} take the mark, or use a Move in its place?</source>
        <translation>{name} отмечает состояние или заменяет отметку ходом?</translation>
    </message>
    <message>
        <source>This Artifact has a track of five boxes, Stone Heart. When you mark the fifth, wipe the track and unlock one of its Moves.
You start with Awakened Mind: you read minds, so within near range you can Sense Motive without talking. Whenever you would mark a Condition, you must mark a box or lock a Condition instead. Its other Moves are these.
• Master of Puppets: touch someone and roll +WIS. On a 7+, pick one: they answer two Sense Motive questions, they obey a simple order until the Scene ends, or they lose a memory. On a 7–9, also mark a box. On a 6-, mark 1 XP, and they pick one of those to do to you.
• Spy the World’s Mind Web: roll +WIS. On a 7+, learn one Asset, Development or Reaction of a Threat. On a 7–9, either someone unwelcome notices you or you mark 2 boxes. On a 6-, mark 1 XP, and the GM makes a Move.
• Willbreaker: once per Scene, assail a mind within near range and roll +WIS. On a 10+, pick two; on a 7–9, pick one: they can’t act in this Scene until they are harmed; they take d10 piercing damage; you may use this Move again. On a 6-, mark 1 XP, and the GM makes a Move.
Once every Move is unlocked, a fifth mark turns you into an NPC. The table applies that itself.</source>
        <comment>circlet_of_mesmerism</comment>
        <translation>У этого артефакта есть шкала «Каменное сердце» из пяти клеток. Отметив пятую, очистите шкалу и откройте один из его ходов.
Сначала у вас есть ход «Пробуждённый разум»: вы читаете мысли, поэтому «Понять намерения» того, кто неподалёку, можно без разговора. Всякий раз, когда нужно отметить состояние, вы вместо этого отмечаете клетку или укореняете состояние. Остальные ходы таковы.
• «Кукловод»: коснитесь цели и бросьте +МДР. На 7+ выберите одно: она отвечает на два вопроса хода «Понять намерения», до конца сцены исполняет простой приказ или теряет одно воспоминание. На 7–9 к тому же отметьте клетку. На 6- отметьте 1 опыт, а цель выбирает, что из этого случится с вами.
• «Всемирная паутина мыслей»: бросьте +МДР. На 7+ узнайте одно средство, этап или ответ какой-нибудь угрозы. На 7–9 либо вас замечает кто-то нежеланный, либо вы отмечаете 2 клетки. На 6- отметьте 1 опыт, а ведущий делает ход.
• «Сокрушитель воли»: раз за сцену обрушьтесь на чей-то разум неподалёку и бросьте +МДР. На 10+ выберите два пункта, на 7–9 — один: цель не может действовать в этой сцене, пока ей не навредят; она получает d10 пробивающего урона; вы можете сделать этот ход снова. На 6- отметьте 1 опыт, а ведущий делает ход.
Когда открыты все ходы, пятая отметка делает вас НИП. Это применяют за столом.</translation>
    </message>
    <message>
        <source>You may take d4 piercing damage so that your Conditions give no disadvantage on your next roll. Whenever you gain Depth toward a PC, mark a Condition.
When you give or receive comfort, Comfort or Support has one more question: did you speak of the one who betrayed you? A yes gives one more comfort.
When you reveal this Struggle, say who betrayed you, how they did it, and what could heal you.</source>
        <comment>struggle_betrayed</comment>
        <translation>Вы можете получить d4 пробивающего урона, чтобы состояния не давали помехи вашему следующему броску. Всякий раз, когда растёт глубина ваших отношений с персонажем игрока, отметьте состояние.
Когда вы поддерживаете кого-то или поддерживают вас, в ходе «Поддержать» есть ещё один вопрос: говорили ли вы о том, кто вас предал? Ответ «да» даёт ещё одно утешение.
Раскрывая это бремя, расскажите, кто и как вас предал и что могло бы вас исцелить.</translation>
    </message>
    <message>
        <source>When you give or receive comfort, Comfort or Support may have one more question: did you show that you care? A yes gives one more comfort, and a no gives you 1 XP.
To Forge a Bond, you and the other each need 4 Depth in place of 3, and the Depth between you can reach 4.
When you reveal this Struggle, say what lies in your past, and what became of your last friend.</source>
        <comment>struggle_loner</comment>
        <translation>Когда вы поддерживаете кого-то или поддерживают вас, в ход «Поддержать» можно добавить вопрос: показали ли вы, что вам не всё равно? «Да» даёт ещё одно утешение, а «нет» приносит вам 1 опыт.
Чтобы «Скрепить узы», вам обоим нужна глубина 4, а не 3; глубина ваших отношений может дорасти до 4.
Раскрывая это бремя, расскажите, что у вас в прошлом и что стало с вашим последним другом.</translation>
    </message>
    <message>
        <source>You start with 2 Guilt, and can have up to 3. From the moment you reveal this Struggle, whenever you have fewer marked or locked Conditions than Guilt, mark Conditions until you have as many.
You may gain 1 Guilt to roll for a selfish act with advantage.
Once per session, when you give real help to an NPC, lose 1 Guilt and clear a Condition.
When you Trade Blows with people from your past, add your Guilt to your damage.
When you reveal this Struggle, say which PC was once your enemy, who still doubts you, and what you regret most.</source>
        <comment>struggle_reformed</comment>
        <translation>Вы начинаете с 2 очками Вины; их бывает до 3. С той минуты, как бремя раскрыто, всякий раз, когда отмеченных и укоренённых состояний у вас меньше, чем Вины, отмечайте состояния, пока их не станет столько же.
За 1 очко Вины вы можете сделать бросок для корыстного поступка с преимуществом.
Раз за сессию, по-настоящему помогая НИП, потеряйте 1 очко Вины и снимите состояние.
В ходе «Обменяться ударами» против людей из вашего прошлого прибавляйте Вину к урону.
Раскрывая это бремя, расскажите, кто из спутников был вашим врагом, кто вам до сих пор не верит и о чём вы жалеете больше всего.</translation>
    </message>
    <message>
        <source>{question}: both partners must pick the same.</source>
        <translation>{question}: оба партнёра должны выбрать одно и то же.</translation>
    </message>
    <message>
        <source>Your partner has no Move that you could take.</source>
        <translation>У вашего партнёра нет хода, который вы могли бы взять.</translation>
    </message>
    <message>
        <source>Or write a name</source>
        <translation>Или впишите имя</translation>
    </message>
    <message>
        <source>Borrowed for the Scene</source>
        <translation>Перенято на сцену</translation>
    </message>
    <message>
        <source>{name} dies as the session ends: {move}.</source>
        <translation>{name} умрёт в конце сессии: «{move}».</translation>
    </message>
    <message>
        <source>Advice not yet followed</source>
        <comment>words_of_wisdom</comment>
        <translation>Невыполненные советы</translation>
    </message>
    <message>
        <source>Whenever the Teacher uses Sense Motive, on anyone, they may also ask the Student one question.
The Student may imitate the Teacher and mark a Condition to borrow one of the Teacher’s Moves, of the Student’s choice, until the Scene ends.</source>
        <comment>the_sincerest_form_of_flattery</comment>
        <translation>На кого бы наставник ни направил ход «Понять намерения», он может задать ещё один вопрос ученику.
Ученик может, подражая наставнику, отметить состояние и до конца сцены перенять один его ход по своему выбору.</translation>
    </message>
    <message>
        <source>When your sibling dies, they leave you one advanced Move of their choice. You keep it even after this Bond has ended.</source>
        <comment>i_carry_your_heart_with_me</comment>
        <translation>Умирая, родной вам человек оставляет вам один продвинутый ход по своему выбору. Этот ход остаётся у вас и после того, как уз не станет.</translation>
    </message>
    <message>
        <source>Take the Move that they left you</source>
        <comment>i_carry_your_heart_with_me</comment>
        <translation>Взять оставленный вам ход</translation>
    </message>
    <message>
        <source>If one of you dies, the GM tells the other how to bring them back. If that is not done by the end of the following session, the other dies too.</source>
        <comment>together_forever</comment>
        <translation>Если один из вас умирает, ведущий говорит другому, как вернуть его к жизни. Если этого не сделать до конца следующей сессии, умирает и второй.</translation>
    </message>
    <message>
        <source>The last session to bring them back</source>
        <comment>together_forever</comment>
        <translation>Последняя сессия, чтобы вернуть к жизни</translation>
    </message>
    <message>
        <source>This staff can become a snake that obeys you until the Scene ends. The snake has 3 HP and 1 armor, and deals d4 damage. A PC whom it bites rolls +STR.
On a 10+, they take no more damage.
On a 7–9, they take d4 more.
On a 6-, they take 2d4 more.
The app lists the snake among your allies. The table applies its armor and its venom.</source>
        <comment>staff_of_the_adder</comment>
        <translation>Этот посох превращается в змею, которая слушается вас до конца сцены. У змеи 3 ОЗ и броня 1, она наносит d4 урона. Укушенный ею персонаж игрока бросает +СИЛ.
На 10+ он больше не получает урона.
На 7–9 он получает ещё d4.
На 6- он получает ещё 2d4.
Приложение вносит змею в список союзников. Её броню и яд учитывают за столом.</translation>
    </message>
    <message>
        <source>The foe can&apos;t hit back: just deal damage</source>
        <translation>Враг не может ответить: просто нанести урон</translation>
    </message>
    <message>
        <source>Deal damage</source>
        <translation>Нанести урон</translation>
    </message>
    <message>
        <source>If this damage comes of a Move that used their Aid, they take it too</source>
        <translation>Если это последствие хода, сделанного с их помощью, они получают тот же урон</translation>
    </message>
    <message>
        <source>Who shares the consequences with {name}?</source>
        <translation>{name}: кто разделяет последствия?</translation>
    </message>
    <message>
        <source>Aid ({source}): +{damage} damage</source>
        <translation>Помощь ({source}): +{damage} к урону</translation>
    </message>
    <message>
        <source>{text}: the damage is doubled</source>
        <translation>{text}: урон удваивается</translation>
    </message>
    <message>
        <source>The surroundings, and not a foe</source>
        <translation>Окружение, а не враг</translation>
    </message>
    <message>
        <source>Someone or something else</source>
        <translation>Кто-то или что-то другое</translation>
    </message>
    <message>
        <source>Who or what deals the damage?</source>
        <translation>Кто или что наносит урон?</translation>
    </message>
    <message>
        <source>A character&apos;s bonuses are added to the amount.</source>
        <translation>Бонусы персонажа прибавятся сами.</translation>
    </message>
    <message>
        <source>As a fight starts, pick a near ally, a PC or an NPC. You watch over them until the fight ends.
• Retaliate: each time they take 2 or more damage after armor, your next roll against its source has advantage.
• Watchful Eye: when they need you, you can turn up near them from anywhere. The GM says what became of any trouble that you left behind.
Write a PC&apos;s name as it is on their sheet. For an NPC, note each such hit on this Move yourself.</source>
        <comment>silent_protector</comment>
        <translation>В начале боя выберите союзника неподалёку: персонажа игрока или НИП. До конца боя он ваш подопечный.
• Возмездие: всякий раз, когда он получает 2 урона или больше после вычета брони, ваш следующий бросок против источника урона идёт с преимуществом.
• Зоркий глаз: когда вы нужны подопечному, вы можете оказаться неподалёку от него, где бы ни были. Чем обернулось то, что вы бросили, скажет ведущий.
Имя персонажа игрока впишите так, как оно стоит в его бланке. Урон по НИП отмечайте в этом ходе сами.</translation>
    </message>
    <message>
        <source>Take the reward now? It is lost after this camp.</source>
        <comment>very_intricate_backstory</comment>
        <translation>Получить награду сейчас? После этого лагеря она пропадёт.</translation>
    </message>
    <message>
        <source>vicious</source>
        <translation>свирепое</translation>
    </message>
    <message>
        <source>When you Trade Blows with it and roll a 12+, it deals d6 more damage.</source>
        <translation>Если в ходе «Обменяться ударами» с ним выпало 12+, оно наносит на d6 урона больше.</translation>
    </message>
    <message>
        <source>When you Trade Blows with this weapon and roll a 12+, deal d6 more damage.
It has the damage and tags of an ordinary weapon of its kind: add that weapon to your sheet, and tick “vicious” on it.</source>
        <comment>vicious_weapon</comment>
        <translation>Когда вы делаете этим оружием ход «Обменяться ударами» и получаете 12+, нанесите на d6 больше урона.
Урон и свойства у него те же, что у обычного оружия такого рода: впишите в бланк само оружие и отметьте у него свойство «свирепое».</translation>
    </message>
    <message>
        <source>Pick divine, magical or physical damage. You take half of that kind, rounded down, and double of the other two.
This armor is cursed: you can’t take it off until the curse is lifted. Enter its armor on your sheet as for an ordinary suit.</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Выберите божественный, магический или физический урон. Такого урона вы получаете половину, с округлением вниз, а двух других — вдвое больше.
Доспех проклят: его не снять, пока не снято проклятие. Впишите его броню в бланк, как для обычного доспеха.</translation>
    </message>
    <message>
        <source>It is one of the other two kinds: take double</source>
        <comment>armor_of_vulnerability</comment>
        <translation>Это один из двух других видов урона: получить вдвое больше</translation>
    </message>
    <message>
        <source>This greataxe deals 1 more damage, and raises your maximum HP by your STR, or by at least 1. Whenever you deal damage with it, you or an ally, as you pick, takes as much.
It is cursed: until the curse is lifted, you can’t put it aside or wield anything else.
Raise your maximum HP on the sheet yourself.</source>
        <comment>berserker_axe</comment>
        <translation>Эта секира наносит на 1 больше урона и повышает ваш максимум ОЗ на вашу СИЛ, но не меньше чем на 1. Всякий раз, когда вы наносите ею урон, столько же получаете вы или союзник, по вашему выбору.
Секира проклята: пока проклятие не снято, вы не можете ни расстаться с ней, ни взять другое оружие.
Максимум ОЗ увеличьте в бланке сами.</translation>
    </message>
    <message>
        <source>Drink it, and you are invisible until the Scene ends. You become visible sooner if you deal damage, Trade Blows or Cast a Spell.</source>
        <comment>potion_of_invisibility</comment>
        <translation>Выпив зелье, вы невидимы до конца сцены. Невидимость спадает раньше, если вы наносите урон либо делаете ход «Обменяться ударами» или «Сотворить заклинание».</translation>
    </message>
    <message>
        <source>When you Trade Blows with this sword and roll a 12+, deal d6 more damage, and regain as many HP as all the damage that you dealt. This doesn’t work against constructs or the undead.
It has the damage and tags of an ordinary weapon of its kind: add that weapon to your sheet too.</source>
        <comment>sword_of_life_stealing</comment>
        <translation>Получив 12+ в ходе «Обменяться ударами» с этим мечом, нанесите на d6 больше урона и восстановите столько ОЗ, сколько всего урона нанесли. Против конструктов и нежити это не действует.
Урон и свойства у него те же, что у обычного оружия такого рода: впишите в бланк и само оружие.</translation>
    </message>
    <message>
        <source>The Moves that this ritual falls under</source>
        <translation>Ходы, под которые подходит этот ритуал</translation>
    </message>
    <message>
        <source>This ritual needs a font of power.</source>
        <translation>Этому ритуалу нужен источник силы.</translation>
    </message>
    <message>
        <source>Spend a use to heal someone by d8 HP, and to cure them of poison and disease.
It has d4+1 uses, which are rolled when you find it.</source>
        <comment>restorative_ointment</comment>
        <translation>Потратьте применение, чтобы восстановить кому-то d8 ОЗ и излечить его от яда и болезни.
Число применений определяют броском d4+1, когда вещь найдена.</translation>
    </message>
    <message>
        <source>Spend a use to soak up water and store it as a small pellet, or to attack a creature made of water. For that attack, Trade Blows with DEX.
On a 12+, the creature is destroyed.
On a 10+, you deal 2d6 piercing damage.
On a 7–9, you deal d6 piercing damage.
It has d6+4 uses, which are rolled when you find it. In the app, take a pinch, and then pick it as your weapon.</source>
        <comment>dust_of_dryness</comment>
        <translation>Потратьте применение, чтобы впитать воду и сохранить её в маленьком шарике или чтобы атаковать существо из воды. Такая атака — это ход «Обменяться ударами» с ЛОВ.
На 12+ существо уничтожено.
На 10+ вы наносите 2d6 пробивающего урона.
На 7–9 вы наносите d6 пробивающего урона.
Число применений определяют броском d6+4, когда вещь найдена. В приложении возьмите щепотку, а затем выберите её как оружие.</translation>
    </message>
    <message>
        <source>Spend a use to throw a bead as far as near range. It seals everyone within close range of it in a sphere until the Scene ends.
It has d4+4 uses, which are rolled when you find it.
The table applies this itself.</source>
        <comment>bead_of_force</comment>
        <translation>Потратьте применение, чтобы бросить бусину куда-нибудь неподалёку. Всех, кто вблизи от неё, она до конца сцены запирает в сфере.
Число применений определяют броском d4+4, когда вещь найдена.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Spend a use to paint a thing, and it becomes real.
It has d4 uses, which are rolled when you find it.
The table applies this itself.</source>
        <comment>marvelous_pigments</comment>
        <translation>Потратьте применение, чтобы нарисовать вещь, и она станет настоящей.
Число применений определяют броском d4, когда вещь найдена.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Spend a use to glue things together for good.
It has d6+1 uses, which are rolled when you find it.
The table applies this itself.</source>
        <comment>sovereign_glue</comment>
        <translation>Потратьте применение, чтобы склеить вещи навсегда.
Число применений определяют броском d6+1, когда вещь найдена.
Это применяют за столом, без приложения.</translation>
    </message>
    <message>
        <source>Which weapon is mended?</source>
        <translation>Какое оружие починить?</translation>
    </message>
    <message>
        <source>“{name}” doesn&apos;t go with your other picks.</source>
        <translation>Вариант «{name}» не сочетается с тем, что уже выбрано.</translation>
    </message>
    <message>
        <source>Each no can count as a yes only once.</source>
        <translation>Каждое «нет» можно засчитать за «да» только один раз.</translation>
    </message>
    <message>
        <source>“{name}” casts nothing above mag {number}.</source>
        <translation>«{name}» не творит заклинаний мощью выше {number}.</translation>
    </message>
    <message>
        <source>“{name}” is broken, and can&apos;t attack until it is mended.</source>
        <translation>Оружие «{name}» сломано: им нельзя атаковать, пока его не починят.</translation>
    </message>
    <message>
        <source>broken</source>
        <comment>weapon</comment>
        <translation>сломано</translation>
    </message>
    <message>
        <source>Broken Signature Weapons</source>
        <comment>snap_the_blade</comment>
        <translation>Сломанное именное оружие</translation>
    </message>
    <message>
        <source>The Signature Weapon is broken</source>
        <comment>snap_the_blade</comment>
        <translation>Именное оружие сломано</translation>
    </message>
    <message>
        <source>The second Signature Weapon is broken</source>
        <comment>snap_the_blade</comment>
        <translation>Второе именное оружие сломано</translation>
    </message>
    <message>
        <source>When a PC Aids your ranged attack, you may give up the advantage from that help to use one maneuver of Death from Afar without spending Aim.
The table applies a free Suppressing Fire itself.</source>
        <comment>spotter</comment>
        <translation>Когда другой персонаж помогает вашей дальней атаке ходом «Помочь», вы можете отказаться от этого преимущества и применить один приём хода «Смерть издалека», не тратя очков Прицела.
Бесплатный манёвр «Прикрыть стрельбой» применяют за столом.</translation>
    </message>
    <message>
        <source>Spend this scroll’s 1 use to Cast a Spell of mag 0 or 1 with INT. On a 7–9, it offers no option of its own.
In the app, pick the scroll as your source of magic.</source>
        <comment>spell_scroll</comment>
        <translation>Потратьте единственное применение свитка, чтобы «Сотворить заклинание» мощи 0 или 1 с ИНТ. Своего варианта на 7–9 у свитка нет.
В приложении выберите свиток как источник магии.</translation>
    </message>
    <message>
        <source>Once per session, you may tell a PC a memory of your beloved. Clear as many Conditions as your Depth toward that PC, and at least 1.
When you hear that your beloved is in danger, mark a Condition. If you don’t go to them at once, mark another.
When you reveal this Struggle, say who your beloved is, what keeps you apart, and what wild hope you have.</source>
        <comment>struggle_forbidden_romance</comment>
        <translation>Раз за сессию вы можете поделиться с другим персонажем воспоминанием о любимом человеке. Снимите столько состояний, какова глубина ваших отношений с собеседником, но не меньше одного.
Узнав, что любимый человек в опасности, отметьте состояние. Если вы не спешите к нему сразу же, отметьте ещё одно.
Раскрывая это бремя, расскажите, кого вы любите, что вас разлучает и на что вы вопреки всему надеетесь.</translation>
    </message>
    <message>
        <source>For each, the one you comforted picks one comfort: they clear a Condition, you clear one, or they gain 1 Depth toward you. The same comfort can be picked again.</source>
        <translation>За каждый пункт собеседник выбирает одно утешение: он снимает состояние, вы снимаете состояние или глубина его отношений с вами растёт на 1. Утешения можно повторять.</translation>
    </message>
    <message>
        <source>When you help or rescue a notable NPC, they join your Cause. You can call on each such NPC for help once in the campaign.
When they have helped, take them off your list of allies yourself.</source>
        <comment>return_the_favor</comment>
        <translation>Когда вы выручаете или спасаете заметного НИП, он примыкает к вашему общему делу. Каждого такого НИП можно позвать на помощь один раз за кампанию.
Когда он поможет, сами уберите его из списка союзников.</translation>
    </message>
    <message>
        <source>When your sibling would mark a Condition or take damage, you may mark it or take it in their place, if the story allows. Your own armor applies to that damage.</source>
        <comment>look_out_for_each_other</comment>
        <translation>Когда родной вам человек должен отметить состояние или получить урон, вы можете принять это на себя, если позволяют обстоятельства. Против этого урона действует ваша броня.</translation>
    </message>
    <message>
        <source>Mark Angry to start raging. You rage for as long as Angry is marked or locked, whatever caused it.
While you rage:
• When you deal maximum damage, by choice or by the dice, add your STR to it.
• Conditions give you no disadvantage to Trade Blows or Defy Danger when the roll adds STR.
• Whenever you would mark a Condition, you may take d4 piercing damage instead. The mark that starts the rage can’t be replaced.
• The armor that you wear does nothing, but a shield still works.
• If a Scene that you are in ends and you never acted on the rage in it, mark a Condition.
To calm down, mark another Condition (or take d4 piercing damage) and clear Angry. You can’t calm down while Angry is locked.</source>
        <comment>rage</comment>
        <translation>Отметьте Злость, чтобы впасть в ярость. Вы в ярости, пока Злость отмечена или укоренена, чем бы она ни была вызвана.
Пока вы в ярости:
• Когда вы наносите максимальный урон, по выбору или по броску, прибавьте к нему СИЛ.
• Состояния не дают помехи в ходах «Обменяться ударами» и «Спастись от угрозы», если вы прибавляете к броску СИЛ.
• Всякий раз, когда нужно отметить состояние, можно вместо этого получить d4 пробивающего урона. Отметку, с которой ярость начинается, так заменить нельзя.
• Надетый доспех вас не защищает, но щит действует.
• Если сцена с вашим участием закончилась, а вы так и не дали ярости выхода, отметьте состояние.
Чтобы успокоиться, отметьте другое состояние (или получите d4 пробивающего урона) и снимите Злость. Пока Злость укоренена, успокоиться нельзя.</translation>
    </message>
    <message>
        <source>While you are Angry, you may turn half beast. The form lasts, even after Angry clears, until you mark a Condition to leave it.
Pick a form each time that you turn:
• Bear: you Resist fire and mundane weapons.
• Boar: you Resist fear and intimidation, even of a supernatural kind.
• Wolf: your damage die is one step larger (d4, d6, d8, d10, d12, d12+d4 and so on).
What you Resist is all but useless against you. It subtracts no number: the GM decides whether anything is rolled.</source>
        <comment>the_beast_within</comment>
        <translation>Пока у вас есть Злость, вы можете наполовину обратиться в зверя. Облик сохраняется, даже если Злость снята. Чтобы сбросить его, отметьте состояние.
При каждом превращении выберите облик:
• Медведь: у вас стойкость к огню и немагическому оружию.
• Вепрь: у вас стойкость к страху и запугиванию, даже сверхъестественным.
• Волк: ваш кубик урона на ступень больше (d4, d6, d8, d10, d12, d12+d4 и так далее).
То, к чему у вас стойкость, против вас почти бесполезно. Из урона при этом ничего не вычитают: нужен ли вообще бросок, решает ведущий.</translation>
    </message>
    <message>
        <source>Write down an appetite. You gain a sixth Condition, Unsatisfied. While it is marked or locked, you have disadvantage on every Move roll that doesn’t pursue your appetite.
Unsatisfied is marked, locked and cleared like the other Conditions, and you Reach Your Limit only when none of the six is clear. Your outburst is still one of the usual five. Unsatisfied doesn’t affect damage rolls.
You can always ask the GM how to indulge your appetite right now; the answer usually has a price or a risk. Sating the appetite clears a marked Unsatisfied, and wild excess clears even a locked one.</source>
        <comment>herculean_appetite</comment>
        <translation>Запишите свою страсть. У вас появляется шестое состояние, Неутолённость. Пока оно отмечено или укоренено, все броски ходов, которые не служат вашей страсти, идут с помехой.
Неутолённость отмечают, укореняют и снимают, как прочие состояния, а ход «Дойти до предела» наступает, только когда из шести не осталось ни одного свободного. Срыв вы по-прежнему выбираете из пяти обычных. На броски урона Неутолённость не влияет.
Вы всегда можете спросить ведущего, как утолить страсть прямо сейчас; обычно за это придётся заплатить или рискнуть. Утолив страсть, снимите отмеченную Неутолённость. Безудержный разгул снимает даже укоренённую.</translation>
    </message>
    <message>
        <source>You have two subjects of “Bardic Lore” at once, and they share the same questions.
You may spend one of those questions to Spout Lore on it with advantage, instead of simply asking it. If that roll is 12 or more, you may give the answer yourself.</source>
        <comment>virtuosos_mind</comment>
        <translation>В ходе «Знания барда» у вас две темы сразу, а вопросы на обе общие.
Вместо того чтобы просто задать такой вопрос, можете потратить его и поискать ответ ходом «Покопаться в памяти» с преимуществом. Если итог броска 12 или больше, можете дать ответ сами.</translation>
    </message>
    <message>
        <source>Cry your deity’s name to bless any weapon that you hold for the rest of the Scene. Pick one blessing, or spend 1 Depth toward your deity to pick two.
• The weapon deals +1 damage.
• It is piercing against your deity’s enemies.
• It floats and fights as a loyal NPC, with no rolls. When it is damaged it stops fighting, unless you lose 1 HP.
The table plays a floating weapon itself.</source>
        <comment>spiritual_weapon</comment>
        <translation>Выкрикните имя божества, чтобы до конца сцены благословить любое оружие у себя в руках. Выберите одно благословение. Чтобы выбрать два, уменьшите глубину отношений с божеством на 1.
• Оружие наносит на 1 урон больше.
• Против врагов божества оно пробивающее.
• Оно парит и сражается само, как верный вам НИП, без бросков. Получив урон, оно перестаёт сражаться, если вы не отдадите 1 ОЗ.
Действия парящего оружия отыгрывайте сами.</translation>
    </message>
    <message>
        <source>When you become a beast that you have met, pick an adaptation and roll +WIS. You change whatever you roll, and the form’s attack and armor replace your weapons, worn armor and shield.
• Fast and agile: your attack deals d6 (hand, close, precise).
• Mobile and acclimated: your attack deals d4 (hand), and you can burrow, fly or swim, as you pick.
• Small or camouflaged: your attack deals 1 damage (hand), and you have advantage to Sneak Past.
• Tough and strong: your attack deals d8 (hand, close), and you have 2 armor, whatever your STR.
On a 10+, there is no catch.
On a 7–9, the GM names an instinct. Follow it at once, or mark a Condition.
On a 6-, you are out of control for now. Mark 1 XP, and the GM makes a Move.
In beast form only the other PCs can understand you. You may change back whenever you are in control, and must when the Scene ends. Another form takes another roll.</source>
        <comment>shapeshift</comment>
        <translation>Обращаясь в зверя, которого вы встречали, выберите облик и бросьте +МДР. Вы превращаетесь при любом исходе; атака и броня зверя заменяют ваше оружие, доспех и щит.
• Быстрый и ловкий: атака наносит d6 (вплотную, вблизи, точная).
• Подвижный и приспособленный: атака наносит d4 (вплотную), и вы умеете рыть норы, летать или плавать, на ваш выбор.
• Мелкий или незаметный: атака наносит 1 урон (вплотную), и у вас преимущество в ходе «Прокрасться».
• Крепкий и сильный: атака наносит d8 (вплотную, вблизи), и у вас броня 2 при любой СИЛ.
На 10+ всё проходит гладко.
На 7–9 ведущий называет звериный инстинкт. Тут же поддайтесь ему или отметьте состояние.
На 6- вы на время перестаёте владеть собой. Отметьте 1 опыт, а ведущий делает ход.
В зверином облике вас понимают только персонажи других игроков. Вернуть свой облик можно в любой момент, пока вы владеете собой, а в конце сцены вы обязаны это сделать. Для другого облика нужен новый бросок.</translation>
    </message>
    <message>
        <source>You gain adventuring gear with 3 uses, even if you have a set already. One use of such gear produces a mundane weapon, and two uses produce a two-handed one.
You can conceal any weapon that isn’t two-handed. Add the weapon that you produce to your sheet yourself.</source>
        <comment>boot_knife</comment>
        <translation>Вы получаете походное снаряжение на 3 применения, даже если один набор у вас уже есть. За одно его применение можно достать обычное оружие, за два — двуручное.
Любое оружие, кроме двуручного, вы умеете спрятать. Оружие, которое вы достали, впишите в бланк сами.</translation>
    </message>
    <message>
        <source>After you roll a weapon’s damage, you may break the weapon to deal maximum damage instead: every die of that roll, added dice too, counts as its highest face.
An indestructible weapon can’t be broken in this way. Until it is mended, a broken weapon can’t be used to attack, or be broken again. At each camp you may mend one broken weapon, whether mundane or Signature.</source>
        <comment>snap_the_blade</comment>
        <translation>Бросив урон оружия, вы можете сломать это оружие и нанести максимальный урон: все кубики этого броска, включая добавочные, дают наибольшее число.
Неразрушимое оружие так сломать нельзя. Пока сломанное оружие не починено, им нельзя атаковать и его нельзя сломать снова. В каждом лагере можно починить одно сломанное оружие, обычное или именное.</translation>
    </message>
    <message>
        <source>Against such a foe who is also your liege’s enemy: +d6, with advantage on that die</source>
        <comment>beware_my_power</comment>
        <translation>Если он ещё и враг вашего сюзерена: +d6, и этот кубик — с преимуществом</translation>
    </message>
    <message>
        <source>This is medium or heavy armor. When damage to you would be set to its maximum, it is rolled with advantage instead. Enter its armor on your sheet as for an ordinary suit.</source>
        <comment>adamantine_armor</comment>
        <translation>Это средний или тяжёлый доспех. Когда вы должны получить наибольший урон, его вместо этого бросают с преимуществом. Впишите его броню в бланк, как для обычного доспеха.</translation>
    </message>
    <message>
        <source>You swear the oath of Castigation: leave no evildoer alive. While you keep it, Trade Blows against a creature of evil intent deals +d6 holy damage. The GM says who has evil intent.
If you lack Oaths of Conviction, you gain it with this oath alone. You may hold both Castigation and Mercy, though they conflict.
Smite Evil: on a 10+ to Trade Blows against such a creature, your one pick may be one of these, even while the oath is broken:
• You banish it for a time, if it comes from another world.
• You brand it for good.
• You shake its resolve, and the GM says what comes of that.</source>
        <comment>beware_my_power</comment>
        <translation>Вы даёте обет Кары: не оставлять злодеев в живых. Пока вы его храните, ход «Обменяться ударами» наносит существу со злым умыслом ещё d6 святого урона. Есть ли умысел, решает ведущий.
Если у вас нет хода «Нерушимые обеты», вы получаете его с одним этим обетом. Обеты Кары и Милосердия можно дать оба, хотя они и противоречат друг другу.
Сокрушить зло: обмениваясь ударами с таким существом, на 10+ вы можете вместо обычного варианта выбрать один из этих, даже если обет нарушен:
• Вы на время изгоняете его, если оно пришло из иного мира.
• Вы навсегда клеймите его.
• Вы лишаете его решимости, а ведущий говорит, к чему это приводит.</translation>
    </message>
    <message>
        <source>When you search the wilds for supplies, Defy Danger with INT. On a 7+ you also gain 2 uses, shared as you like among provisions, medicine and adventuring gear.
You needn’t own the item already, but it can’t hold more than its usual number of uses: 2 for medicine, and 3 for the others.</source>
        <comment>the_wild_provides</comment>
        <translation>Когда вы ищете в глуши что-нибудь полезное, сделайте ход «Спастись от угрозы», прибавляя ИНТ. На 7+ вы получаете 2 применения и как угодно делите их между припасами, лекарствами и походным снаряжением.
Иметь эту вещь заранее не нужно, но применений у неё не может стать больше обычного: 2 у лекарств и по 3 у припасов и снаряжения.</translation>
    </message>
    <message>
        <source>You Cast a Spell with INT. A spell joins one verb and one substance, each from any School that you have Prepared. Casting takes your focus, your voice, and hands that hold nothing else.
Prepare three Schools, and pick again at camp. With none Prepared, you can’t cast.
• Abjuration: the verbs are protect from and temporarily disable; the substance is magic itself.
• Conjuration: briefly create, momentarily summon; objects or outsiders.
• Divination: convey, discern; visions of the past, present and future.
• Enchantment: modify emotions, temporarily charm; sapient beings.
• Evocation: sculpt or channel in a small way; elemental energies.
• Illusion: cloak, disguise; sights, sounds or both.
• Necromancy: briefly bestow, radiate; unlife.
• Transmutation: momentarily alter, repair; matter.
On a 7–9, the price that your source of magic demands, if you pick it, is that you lose one Prepared School of your choice until camp.
If a Path gave you this Move, you have only your Paths’ Schools, and you name a focus that has no benefit of its own. The table judges whether a spell fits your Schools.</source>
        <comment>weave_the_arcane</comment>
        <translation>Вы творите заклинания, прибавляя ИНТ. Заклинание соединяет одно действие и одну сущность из любых подготовленных школ. Вам нужны магический фокус, голос и ничем другим не занятые руки.
Подготовьте три школы; в лагере выбирайте их заново. Без подготовленных школ колдовать нельзя.
• Ограждение: действия — защитить, на время подавить; сущность — сама магия.
• Призыв: ненадолго создать, на миг призвать; предметы или существа иных миров.
• Прорицание: передать, различить; видения прошлого, настоящего и будущего.
• Очарование: изменить чувства, на время очаровать; разумные существа.
• Воплощение: в малой мере придать форму или направить; силы стихий.
• Иллюзия: скрыть, замаскировать; образы, звуки или то и другое.
• Некромантия: ненадолго даровать, излучать; нежизнь.
• Превращение: на миг изменить, починить; вещество.
На 7–9 в ходе «Сотворить заклинание», если вы решите заплатить источнику своей магии, вы теряете до лагеря одну подготовленную школу на свой выбор.
Если этот ход дал вам путь, у вас есть только школы ваших путей, а фокус вы придумываете сами, и особых свойств у него нет. Подходит ли заклинание к вашим школам, игроки решают сами.</translation>
    </message>
    <message>
        <source>Mark 1, 2 or 3 Conditions; X is that number. Name a trigger, and a spell or Move of yours that could be readied ahead. When the trigger comes, resolve that spell or Move with 2d6+X, adding no stat.
Conditions give that roll no disadvantage. You can have one Contingency at a time, and it lasts until it is triggered. A spell’s mag is still compared with your casting stat.
The table applies the result of the readied spell or Move itself.</source>
        <comment>contingency</comment>
        <translation>Отметьте 1, 2 или 3 состояния; это число — X. Назовите условие и своё заклинание или ход, которые можно приготовить заранее. Когда условие наступит, бросьте для них 2d6+X, без характеристики.
Состояния не дают этому броску помехи. Заготовка может быть только одна, и она сохраняется, пока не сработает. Мощь заклинания по-прежнему сравнивается с вашей заклинательной характеристикой.
Исход приготовленного заклинания или хода игроки применяют сами.</translation>
    </message>
    <message>
        <source>Mark 1, 2 or 3 Conditions; X is that number. You weave one of these cloaks, with X charges. Each hit or movement that it affects spends one charge, but X stays the same.
• Cascading flames: a foe who damages you takes Xd6 damage.
• Icy garments: a foe who damages you rolls that damage with disadvantage.
• Rock protrusions: you have +X armor against an attack.
• Wild gale: you move freely to any place as far as near.
The cloak ends when its charges are spent, when you weave another, or at camp.</source>
        <comment>elemental_cloak</comment>
        <translation>Отметьте 1, 2 или 3 состояния; это число — X. Вы создаёте один из этих плащей, и у него X зарядов. Каждый удар или перемещение, на которые он действует, тратят один заряд, но X от этого не меняется.
• Потоки пламени: враг, который нанёс вам урон, получает Xd6 урона.
• Ледяные одежды: враг бросает урон по вам с помехой.
• Каменные наросты: против атаки у вас +X к броне.
• Буйный вихрь: вы свободно переноситесь в любое место неподалёку или ближе.
Плащ исчезает, когда кончаются заряды, когда вы создаёте новый или в лагере.</translation>
    </message>
    <message>
        <source>Mark 1, 2 or 3 Conditions, and roll 2d6 plus that number, with no stat, to shape a weapon of energy. It deals d6 damage at hand range, and has 3 uses.
On a 10+, it also works at close range, and is piercing.
On a 7–9, pick one: it also works at close range, or it is piercing.
On a 6-, no weapon appears. Mark 1 XP, and the GM makes a Move.
When you Trade Blows with it, add INT in place of STR, and spend one use.</source>
        <comment>power_weapon</comment>
        <translation>Отметьте 1, 2 или 3 состояния и бросьте 2d6 плюс это число, без характеристики, чтобы создать оружие из чистой силы. Оно наносит d6 урона вплотную, и у него 3 применения.
На 10+ оно достаёт и цели вблизи, а его урон пробивающий.
На 7–9 выберите одно: оно достаёт и цели вблизи или его урон пробивающий.
На 6- оружие не возникает. Отметьте 1 опыт, а ведущий делает ход.
Делая с ним ход «Обменяться ударами», прибавляйте ИНТ вместо СИЛ и тратьте одно применение.</translation>
    </message>
    <message>
        <source>If you lack Weave the Arcane, you gain it with Necromancy alone. If you had it, Necromancy gains the verbs corrupt and drain, and at camp you may Prepare it on top of your three Schools.
Rise and Serve: when a spell of yours kills a living creature, you may raise it as a zombie, a skeleton or a ghoul. It has 2 HP and always deals exactly 1 damage. Your undead are loyal and obey you, but these can manage only simple tasks. There is no limit to their number, or to how long they last.</source>
        <comment>necromantic_magic</comment>
        <translation>Если у вас нет хода «Сплести чары», вы получаете его с одной школой «Некромантия». Если он был, эта школа получает действия «осквернить» и «иссушить», и в лагере её можно подготовить сверх трёх.
Восстань и служи: когда ваше заклинание убивает живое существо, вы можете поднять его как зомби, скелета или упыря. У него 2 ОЗ, и оно всегда наносит ровно 1 урон. Ваша нежить верна и послушна, но таким слугам по силам лишь простые задачи. Их число и срок службы не ограничены.</translation>
    </message>
    <message>
        <source>When you use Rise and Serve, you may raise the soul in place of the body, as a shade, a shadow or a ghost. To raise both the body and the soul, mark a Condition.
The soul is immaterial and invisible. It has 1 HP and always deals exactly 2 piercing damage.</source>
        <comment>a_ghost_at_the_feast</comment>
        <translation>Применяя «Восстань и служи», вы можете поднять не тело, а душу: как тень, духа или призрака. Чтобы поднять и тело, и душу, отметьте состояние.
Душа бесплотна и невидима. У неё 1 ОЗ, и она всегда наносит ровно 2 единицы пробивающего урона.</translation>
    </message>
    <message>
        <source>While you are Frightened, a roll to flee or hide has advantage and gives you 1 XP, whatever its result. When you deal a finishing blow, or claim that you did, you may clear Frightened.
When you mark Frightened, or mark any Condition while you are Frightened, mark one more Condition. That extra mark doesn’t cause another.
When you reveal this Struggle, say whom you abandoned, how you fight your fear, and how you make up for it.</source>
        <comment>struggle_coward</comment>
        <translation>Пока у вас Страх, бросок, чтобы сбежать или спрятаться, делается с преимуществом и при любом исходе приносит 1 опыт. Нанеся добивающий удар или приписав его себе, вы можете снять Страх.
Когда вы отмечаете Страх или, уже испытывая его, отмечаете любое другое состояние, отметьте ещё одно. Эта лишняя отметка новых за собой не влечёт.
Раскрывая это бремя, расскажите, кого вы бросили, как боретесь со страхом и чем искупаете свою трусость.</translation>
    </message>
    <message>
        <source>A voice speaks to you, and Sense Motive fails against it. When you ask it something and heed its answer, gain 1 Whisper and take advantage on your next roll.
At 5 Whispers, heeding it gives you neither.
When you defy it, roll +Whispers, and then lose them all. A high result is bad.
On a 10+, you obey the voice. Mark 1 XP, and the GM makes a Move.
On a 7–9, you defy it, but mark two Conditions.
On a 6-, you hold out unharmed, and mark 1 XP.
When you reveal this Struggle, say how the voice speaks, which PC it warned you of, and how it has helped you.</source>
        <comment>struggle_dark_whisperer</comment>
        <translation>С вами говорит голос, и ход «Понять намерения» на него не действует. Спросив у него совета и послушавшись, получите 1 очко Шёпота и преимущество на следующий бросок.
При 5 очках Шёпота послушание не даёт ни очка, ни преимущества.
Когда вы противитесь голосу, бросьте +Шёпот, а затем обнулите Шёпот. Чем выше результат, тем хуже.
На 10+ вы подчиняетесь голосу. Отметьте 1 опыт, а ведущий делает ход.
На 7–9 вы не поддаётесь, но отмечаете два состояния.
На 6- вы выстояли без потерь; отметьте 1 опыт.
Раскрывая это бремя, расскажите, как звучит голос, против кого из спутников он вас предостерёг и чем вам помог.</translation>
    </message>
    <message>
        <source>Your rolls to prevent or calm violence have advantage. The first time in each Scene that you are hurt or see sudden violence, pick your reaction: Fight, Flee or Freeze.
Until the violence or the Scene ends, mark a Condition whenever you act against that reaction.
When you reveal this Struggle, say which PC your past has touched, how you cope, and what is still unexplained.</source>
        <comment>struggle_emotionally_scarred</comment>
        <translation>Броски, чтобы предотвратить или унять насилие, вы делаете с преимуществом. Когда впервые за сцену вас ранят или вы видите внезапное насилие, выберите реакцию: бить, бежать или замереть.
Пока не кончится насилие или сцена, отмечайте состояние всякий раз, когда поступаете вопреки этой реакции.
Раскрывая это бремя, расскажите, кого из спутников коснулось ваше прошлое, как вы с ним справляетесь и что осталось без объяснения.</translation>
    </message>
    <message>
        <source>Commoners give you shelter and supplies. When you refuse to help them, mark a Condition.
When you Trade Blows to defend commoners and roll a 10+, your pick may be that another PC clears a Condition.
When you reveal this Struggle, say what your deed was, what it cost, and what is prophesied of you.</source>
        <comment>struggle_folk_hero</comment>
        <translation>Простые люди дают вам кров и припасы. Когда вы отказываете им в помощи, отметьте состояние.
Если, защищая их, вы получаете 10+ в ходе «Обменяться ударами», то вместо обычного варианта можете выбрать такой: другой персонаж снимает состояние.
Раскрывая это бремя, расскажите, какой подвиг вы совершили, чего он стоил и что вам пророчат.</translation>
    </message>
    <message>
        <source>Once per session, when another PC is comforted near you, you may pick as many comforts as they do.
For each comfort, pick one of these. You may pick the same one again.
• Clear a Condition.
• Gain 1 Depth toward the comforter.
• Let the comforter clear a Condition.
The first time in each Scene that you reject what someone tells you, mark a Condition.
When you reveal this Struggle, say which PC took you in, what you take on trust, and what you have begun to question.</source>
        <comment>struggle_innocent</comment>
        <translation>Раз за сессию, когда рядом с вами поддерживают другого персонажа, вы можете выбрать столько же утешений, сколько он.
Каждое утешение — это один из вариантов; их можно повторять.
• Снимите состояние.
• Углубите на 1 отношения с тем, кто поддерживает.
• Дайте тому, кто поддерживает, снять состояние.
Когда вы впервые за сцену отказываетесь принять то, что вам говорят, отметьте состояние.
Раскрывая это бремя, расскажите, кто из спутников взял вас под крыло, что вы принимаете на веру и в чём начали сомневаться.</translation>
    </message>
    <message>
        <source>Any NPC fears you on first seeing what makes you an outcast. You Defy Danger, Pull Strings and Trade Blows with advantage against NPCs who fear you, and with disadvantage against all other NPCs.
When you reveal this Struggle, say what about you is reviled, whether you hide it, and whether you would shed it if you could.
Before such a roll, tick whichever of the two applies.</source>
        <comment>struggle_pariah</comment>
        <translation>Любой НИП боится вас, едва увидит то, за что вас отвергают. Против тех НИП, кто вас боится, ходы «Спастись от угрозы», «Повлиять» и «Обменяться ударами» делаются с преимуществом, против остальных — с помехой.
Раскрывая это бремя, расскажите, за что вас презирают, скрываете ли вы это и хотели бы от этого избавиться или нет.
Перед таким броском отметьте, какой из двух случаев ваш.</translation>
    </message>
    <message>
        <source>Once per session, after you Spout Lore or Unearth Secrets, you may gain 1 Lead to ask the GM a question about the treasure that you seek.
Your fifth Lead tells you where it is, but doesn’t resolve this Struggle.
You can give and receive comfort only with PCs who are sworn to your quest.
When you reveal this Struggle, say what the legend tells, why the treasure matters to you, and who your rival is.
The table keeps track of who is sworn.</source>
        <comment>struggle_treasure_obsession</comment>
        <translation>Раз за сессию после хода «Покопаться в памяти» или «Раскрыть тайны» вы можете получить 1 Зацепку и задать ведущему вопрос о кладе, который ищете.
Пятая Зацепка открывает, где он, но от бремени не избавляет.
Поддерживать вы можете только тех персонажей, кто поклялся искать клад с вами, и только они могут поддержать вас.
Раскрывая это бремя, расскажите, что гласит легенда, чем вам важен этот клад и кто ваш соперник.
Кто дал клятву, помнят за столом.</translation>
    </message>
    <message>
        <source>Stays for a limited time</source>
        <translation>Остаётся на время</translation>
    </message>
    <message>
        <source>Character sheet</source>
        <translation>Лист персонажа</translation>
    </message>
    <message>
        <source>Show the GM&apos;s material</source>
        <translation>Показывать материалы ведущего</translation>
    </message>
    <message>
        <source>Roll a d100 under your Skill, spend Fate Points, and risk dangerous magic.</source>
        <translation>Проверки Навыков на d100, Очки Судьбы и опасная магия.</translation>
    </message>
    <message>
        <source>Pick a class, roll 2d6 for your Moves, and see where the adventure goes.</source>
        <translation>Выберите класс, бросайте 2d6 за свои ходы и смотрите, куда заведёт приключение.</translation>
    </message>
    <message>
        <source>Make a roll</source>
        <translation>Сделайте бросок</translation>
    </message>
    <message>
        <source>Ash dodges a salt wight&apos;s claws.</source>
        <translation>Эш уходит от когтей.</translation>
    </message>
    <message>
        <source>Reach your limit</source>
        <translation>Дойдите до предела</translation>
    </message>
    <message>
        <source>Mira marks her last Condition.</source>
        <translation>Мира отмечает последнее состояние.</translation>
    </message>
    <message>
        <source>Bo is down to 0 HP.</source>
        <translation>У Бо не осталось ОЗ.</translation>
    </message>
    <message>
        <source>Ambush at the Ford</source>
        <translation>Засада у брода</translation>
    </message>
    <message>
        <source>Spend a Fate Point</source>
        <translation>Потратьте Очко Судьбы</translation>
    </message>
    <message>
        <source>Vera rolls her failed Dodge again.</source>
        <translation>Вера перебрасывает Уклонение.</translation>
    </message>
    <message>
        <source>Vera calls up Witchfire.</source>
        <translation>Вера призывает Ведьмин огонь.</translation>
    </message>
    <message>
        <source>Make an attack</source>
        <translation>Атакуйте</translation>
    </message>
    <message>
        <source>Yaropolk swings his axe at a raider.</source>
        <translation>Ярополк рубит врага топором.</translation>
    </message>
    <message>
        <source>The GM&apos;s tools</source>
        <translation>Инструменты ведущего</translation>
    </message>
    <message>
        <source>put away</source>
        <translation>убраны</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>включены</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Поиск по руководству</translation>
    </message>
    <message>
        <source>Back to the manual</source>
        <translation>Назад к руководству</translation>
    </message>
    <message>
        <source>Play the sample: {game}</source>
        <translation>Открыть пример: {game}</translation>
    </message>
    <message>
        <source>Use the GM&apos;s tools</source>
        <translation>Инструменты ведущего</translation>
    </message>
    <message>
        <source>Hide the things to try</source>
        <translation>Скрыть подсказки</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>Попробуйте</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>Продолжить игру</translation>
    </message>
    <message>
        <source>Start something new</source>
        <translation>Начать новую игру</translation>
    </message>
    <message>
        <source>A campaign for a whole party…</source>
        <translation>Кампания для всего отряда…</translation>
    </message>
    <message>
        <source>Make my character</source>
        <translation>Создать персонажа</translation>
    </message>
    <message>
        <source>The table&apos;s ruling: {other} loses {number}.</source>
        <translation>По решению стола {other} теряет {number}.</translation>
    </message>
    <message>
        <source>The table&apos;s ruling.</source>
        <translation>Решение стола.</translation>
    </message>
    <message>
        <source>The table&apos;s ruling: {other} regains {number}.</source>
        <translation>По решению стола {other} восстанавливает {number}.</translation>
    </message>
    <message>
        <source>less {number} armor</source>
        <translation>минус {number} за броню</translation>
    </message>
    <message>
        <source>{amount}, less {number} for T.b and armor</source>
        <translation>{amount}, минус {number} за T.b и броню</translation>
    </message>
    <message>
        <source>shares {number}</source>
        <translation>разделяет урон {number}</translation>
    </message>
    <message>
        <source>{name} is hit</source>
        <translation>{name} под ударом</translation>
    </message>
    <message>
        <source>Fate Points burnt</source>
        <translation>Сожжено Очков Судьбы</translation>
    </message>
    <message numerus="yes">
        <source>Pick at least %n option(s) to go on.</source>
        <translation>
            <numerusform>Чтобы продолжить, выберите хотя бы %n вариант.</numerusform>
            <numerusform>Чтобы продолжить, выберите хотя бы %n варианта.</numerusform>
            <numerusform>Чтобы продолжить, выберите хотя бы %n вариантов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick one to go on.</source>
        <translation>Чтобы продолжить, выберите вариант.</translation>
    </message>
    <message>
        <source>Fill in “{question}” to go on.</source>
        <translation>Чтобы продолжить, заполните поле «{question}».</translation>
    </message>
    <message>
        <source>Next: {page}</source>
        <translation>Далее: {page}</translation>
    </message>
    <message>
        <source>For the players</source>
        <translation>Для игроков</translation>
    </message>
    <message>
        <source>For the GM</source>
        <translation>Для ведущего</translation>
    </message>
    <message>
        <source>A page of the Notebook</source>
        <translation>Страница блокнота</translation>
    </message>
    <message>
        <source>The Notebook can hold at most 2,000 pages. Delete one to make room.</source>
        <translation>В блокноте помещается не больше 2000 страниц. Удалите ненужную, чтобы освободить место.</translation>
    </message>
    <message>
        <source>The Notebook already has a page called “{title}”.</source>
        <translation>В блокноте уже есть страница «{title}».</translation>
    </message>
    <message>
        <source>The audience of a page is either “gm” or “everyone”.</source>
        <translation>Поле audience у страницы может быть только «gm» или «everyone».</translation>
    </message>
    <message>
        <source>The Notebook has no page called “{title}”.</source>
        <translation>В блокноте нет страницы «{title}».</translation>
    </message>
    <message numerus="yes">
        <source>The backup of {when} holds writing on %n page(s) that this file lacks.</source>
        <translation>
            <numerusform>В резервной копии от {when} на %n странице блокнота есть текст, которого нет в этом файле.</numerusform>
            <numerusform>В резервной копии от {when} на %n страницах блокнота есть текст, которого нет в этом файле.</numerusform>
            <numerusform>В резервной копии от {when} на %n страницах блокнота есть текст, которого нет в этом файле.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show more of this page</source>
        <translation>Показать продолжение</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) in the Notebook</source>
        <translation>
            <numerusform>%n страница в блокноте</numerusform>
            <numerusform>%n страницы в блокноте</numerusform>
            <numerusform>%n страниц в блокноте</numerusform>
        </translation>
    </message>
    <message>
        <source>Put on the players&apos; screen</source>
        <translation>Показать на экране игроков</translation>
    </message>
    <message>
        <source>Against you</source>
        <translation>Против вас</translation>
    </message>
    <message>
        <source>Players&apos; screen</source>
        <translation>Экран для игроков</translation>
    </message>
    <message>
        <source>Return the players&apos; screen to play</source>
        <translation>Вернуть экран для игроков к игре</translation>
    </message>
    <message>
        <source>Players&apos; screen (double-click for full screen)</source>
        <translation>Экран для игроков (двойной щелчок — во весь экран)</translation>
    </message>
    <message>
        <source>such as “{example}”</source>
        <translation>например, «{example}»</translation>
    </message>
    <message>
        <source>{table}, row {row}: {column}</source>
        <translation>{table}, строка {row}: {column}</translation>
    </message>
    <message>
        <source>Type a whole number from {low} to {high}.</source>
        <translation>Введите целое число от {low} до {high}.</translation>
    </message>
    <message>
        <source>I have no sheet yet: use ordinary numbers wherever I left one empty</source>
        <translation>Бланка ещё нет: подставить обычные числа в пустые поля</translation>
    </message>
    <message>
        <source>That is 30 in a Characteristic, 10 Wounds and 3 Fate Points.</source>
        <translation>Это 30 в Характеристике, 10 Ран и 3 Очка Судьбы.</translation>
    </message>
    <message>
        <source>Copy your sheet</source>
        <translation>Перепишите свой бланк</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Магия</translation>
    </message>
    <message>
        <source>Only a caster needs these.</source>
        <translation>Это нужно только тем, кто применяет Психосилы.</translation>
    </message>
    <message>
        <source>Tab goes to the next box. All that is below the numbers can wait, and be added on the sheet.</source>
        <translation>Tab переводит в следующее поле. Всё, что идёт после чисел, можно добавить на бланк позже.</translation>
    </message>
    <message>
        <source>A character with powers needs a Psy Rating of at least 1.</source>
        <translation>Персонажу с Психосилами нужен Пси-рейтинг не меньше 1.</translation>
    </message>
    <message>
        <source>Type one of {names}.</source>
        <translation>Введите одно из обозначений: {names}.</translation>
    </message>
    <message>
        <source>Type +0, +10, +20 or +30.</source>
        <translation>Введите +0, +10, +20 или +30.</translation>
    </message>
    <message>
        <source>Type the weapon&apos;s dice, such as 1d10+4.</source>
        <translation>Введите кубики урона, например 1d10+4.</translation>
    </message>
    <message>
        <source>the usual one</source>
        <translation>обычная</translation>
    </message>
    <message>
        <source>Type the first letters of a Skill and press Tab. A Skill of your own needs a Characteristic. Those that you leave out are untrained.</source>
        <translation>Введите первые буквы Навыка и нажмите Tab. Для собственного Навыка укажите Характеристику. Остальные Навыки считаются неизученными.</translation>
    </message>
    <message>
        <source>A weapon with a rate of fire or a magazine is ranged. A melee weapon adds S.b only if you write it.</source>
        <translation>Оружие со скорострельностью или магазином считается стрелковым. К урону в ближнем бою S.b прибавляется, только если вы его впишете.</translation>
    </message>
    <message>
        <source>There is no Skill “{name}”. If it is one of your own, give its Characteristic.</source>
        <translation>Навыка «{name}» нет в списке. Если это ваш собственный Навык, укажите его Характеристику.</translation>
    </message>
    <message>
        <source>rage and raw strength</source>
        <translation>ярость и грубая сила</translation>
    </message>
    <message>
        <source>Let your rage grow stronger.</source>
        <translation>Ваша ярость становится сильнее.</translation>
    </message>
    <message>
        <source>Live for one great appetite.</source>
        <translation>Живите ради одной великой страсти.</translation>
    </message>
    <message>
        <source>Draw on the ways of a distant homeland.</source>
        <translation>Вам помогают обычаи далёкой родины.</translation>
    </message>
    <message>
        <source>art that moves people</source>
        <translation>искусство, трогающее сердца</translation>
    </message>
    <message>
        <source>Know a little of everything.</source>
        <translation>Вы знаете обо всём понемногу.</translation>
    </message>
    <message>
        <source>Do favours, and call in the Debts.</source>
        <translation>Оказывайте услуги и взыскивайте долги.</translation>
    </message>
    <message>
        <source>Fight with drama, and spend Panache.</source>
        <translation>Сражайтесь эффектно и напоказ.</translation>
    </message>
    <message>
        <source>a deity&apos;s magic</source>
        <translation>магия божества</translation>
    </message>
    <message>
        <source>Heal and guard your companions.</source>
        <translation>Лечите и оберегайте спутников.</translation>
    </message>
    <message>
        <source>See what is coming, and change a roll.</source>
        <translation>Предвидьте будущее и меняйте броски.</translation>
    </message>
    <message>
        <source>Carry your deity&apos;s power into battle.</source>
        <translation>Несите силу божества в бой.</translation>
    </message>
    <message>
        <source>the shapes of beasts</source>
        <translation>звериные облики</translation>
    </message>
    <message>
        <source>Ask the spirits of nature for spells.</source>
        <translation>Колдуйте с помощью духов природы.</translation>
    </message>
    <message>
        <source>Draw strength and omens from the sky.</source>
        <translation>Небо даёт вам силу и знамения.</translation>
    </message>
    <message>
        <source>Talk with wild creatures.</source>
        <translation>Говорите с дикими созданиями.</translation>
    </message>
    <message>
        <source>one great weapon</source>
        <translation>особое оружие</translation>
    </message>
    <message>
        <source>Take the blows that are meant for others.</source>
        <translation>Принимайте на себя чужие удары.</translation>
    </message>
    <message>
        <source>Spend Prep on stratagems in a fight.</source>
        <translation>Побеждайте военной хитростью.</translation>
    </message>
    <message>
        <source>Improve your weapon, or build a second.</source>
        <translation>Улучшите своё оружие или создайте второе.</translation>
    </message>
    <message>
        <source>power from oaths</source>
        <translation>сила клятв</translation>
    </message>
    <message>
        <source>Hunt evildoers, and punish them.</source>
        <translation>Выслеживайте и карайте злодеев.</translation>
    </message>
    <message>
        <source>Protect the helpless, and inspire others.</source>
        <translation>Защищайте слабых и служите примером.</translation>
    </message>
    <message>
        <source>Go on a quest, with blessings to help you.</source>
        <translation>Идите на подвиг с благословениями.</translation>
    </message>
    <message>
        <source>a beast at your side</source>
        <translation>верный зверь рядом</translation>
    </message>
    <message>
        <source>Train your beast to do more.</source>
        <translation>Обучите своего зверя новому.</translation>
    </message>
    <message>
        <source>Spend Aim on trick shots.</source>
        <translation>Цельтесь и делайте хитрые выстрелы.</translation>
    </message>
    <message>
        <source>Range ahead, and read the land.</source>
        <translation>Идите впереди и разведывайте местность.</translation>
    </message>
    <message>
        <source>tricks and skills</source>
        <translation>уловки и навыки</translation>
    </message>
    <message>
        <source>Strike by surprise, and use poison.</source>
        <translation>Бейте исподтишка и применяйте яды.</translation>
    </message>
    <message>
        <source>Get in anywhere, and find the treasure.</source>
        <translation>Проникайте куда угодно и находите сокровища.</translation>
    </message>
    <message>
        <source>Work with disguises, forgeries and contacts.</source>
        <translation>Маскировка, подделки и нужные связи.</translation>
    </message>
    <message>
        <source>spells built from Schools</source>
        <translation>заклинания разных школ</translation>
    </message>
    <message>
        <source>Master the School of Evocation.</source>
        <translation>Освойте разрушительную магию стихий.</translation>
    </message>
    <message>
        <source>Master the School of Illusion.</source>
        <translation>Освойте магию иллюзий.</translation>
    </message>
    <message>
        <source>Master the School of Necromancy.</source>
        <translation>Освойте некромантию.</translation>
    </message>
    <message>
        <source>An advanced Move</source>
        <translation>Продвинутый ход</translation>
    </message>
    <message>
        <source>It comes with the Path</source>
        <translation>Даётся вместе с путём</translation>
    </message>
    <message numerus="yes">
        <source>See its %n Move(s)</source>
        <translation>
            <numerusform>Показать %n ход</numerusform>
            <numerusform>Показать %n хода</numerusform>
            <numerusform>Показать %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>You start with this</source>
        <translation>Есть у вас с самого начала</translation>
    </message>
    <message>
        <source>Paths that you can take later</source>
        <translation>Пути, которые можно выбрать позже</translation>
    </message>
    <message>
        <source>in the party</source>
        <translation>уже в отряде</translation>
    </message>
    <message>
        <source>Stats and gear</source>
        <translation>Характеристики и снаряжение</translation>
    </message>
    <message>
        <source>Who you are</source>
        <translation>Кто вы</translation>
    </message>
    <message>
        <source>The book doesn&apos;t allow these stats: they are none of its arrays. Keep them if your GM agrees.</source>
        <translation>По книге таких характеристик быть не может: они не совпадают ни с одним набором. Оставьте их, если ведущий согласен.</translation>
    </message>
    <message>
        <source>Origins</source>
        <translation>Происхождение</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Имя персонажа</translation>
    </message>
    <message>
        <source>owes me a life</source>
        <translation>в долгу передо мной</translation>
    </message>
    <message>
        <source>What would they say about you?</source>
        <translation>Что этот персонаж сказал бы о вас?</translation>
    </message>
    <message>
        <source>A Relationship is one line about another character, and it deepens in play. You can skip any of these and write them on the sheet later.</source>
        <translation>Отношения — это одна строка о другом персонаже; в игре они становятся глубже. Этот шаг можно пропустить и заполнить их на бланке позже.</translation>
    </message>
    <message>
        <source>Write the name of the character whom this Relationship is with.</source>
        <translation>Впишите имя персонажа, с которым у вас эти отношения.</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>Скрыть ходы</translation>
    </message>
    <message>
        <source>Pick one to see all about it.</source>
        <translation>Выберите вариант, чтобы прочитать о нём.</translation>
    </message>
    <message>
        <source>Deal out an array:</source>
        <translation>Взять набор:</translation>
    </message>
    <message>
        <source>is added as an NPC</source>
        <translation>появляется как НИП</translation>
    </message>
    <message>
        <source>Test a Skill</source>
        <translation>Проверка Навыка</translation>
    </message>
    <message>
        <source>Dodge 45, Awareness 40</source>
        <translation>Уклонение 45, Бдительность 40</translation>
    </message>
    <message>
        <source>Write a Skill with its whole target, as in “Dodge 45”, and not “{text}”.</source>
        <translation>Укажите Навык с итоговым значением, например «Уклонение 45», а не «{text}».</translation>
    </message>
    <message>
        <source>{other} now has initiative {number}</source>
        <translation>{other}: инициатива теперь {number}</translation>
    </message>
    <message>
        <source>{other} has a new place in the order</source>
        <translation>{other} занимает новое место в очереди</translation>
    </message>
    <message>
        <source>Foes of one kind share a roll</source>
        <translation>Один бросок на всех одинаковых врагов</translation>
    </message>
    <message>
        <source>{name} is not in the Scene.</source>
        <translation>{name} сейчас не в сцене.</translation>
    </message>
    <message>
        <source>With nobody picked, the damage is only rolled.</source>
        <translation>Если никого не выбрать, урон будет только брошен.</translation>
    </message>
    <message>
        <source>The stat block of {other} is saved.</source>
        <translation>{other}: параметры сохранены.</translation>
    </message>
    <message>
        <source>New stat block</source>
        <translation>Новые параметры</translation>
    </message>
    <message>
        <source>A kind of foe, of which several can come at once</source>
        <translation>Это вид врагов: их может прийти сразу несколько</translation>
    </message>
    <message>
        <source>{name} has a full sheet. Edit that instead.</source>
        <translation>{name}: у этого персонажа есть полный бланк, правьте его.</translation>
    </message>
    <message>
        <source>Someone new…</source>
        <translation>Кто-то новый…</translation>
    </message>
    <message>
        <source>Nobody is waiting out of the Scene.</source>
        <translation>Вне сцены пока никого нет.</translation>
    </message>
    <message>
        <source>Or this many fresh copies</source>
        <translation>Или столько новых копий</translation>
    </message>
    <message>
        <source>Name of the attack</source>
        <translation>Название атаки</translation>
    </message>
    <message>
        <source>Empty if there is no such attack</source>
        <translation>Пусто, если такой атаки нет</translation>
    </message>
    <message>
        <source>Attack {number}</source>
        <translation>Атака {number}</translation>
    </message>
    <message>
        <source>The attack “{name}” needs its damage.</source>
        <translation>Укажите урон атаки «{name}».</translation>
    </message>
    <message>
        <source>enters the Scene</source>
        <translation>появляется в сцене</translation>
    </message>
    <message>
        <source>leaves the Scene</source>
        <translation>покидает сцену</translation>
    </message>
    <message>
        <source>The Scene: {text}</source>
        <translation>Сцена: {text}</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>The players can see this name.</source>
        <translation>Это название видно игрокам.</translation>
    </message>
    <message>
        <source>Name the Scene</source>
        <translation>Назвать сцену</translation>
    </message>
    <message>
        <source>With every bonus, this roll comes to between {low} and {high}.</source>
        <translation>Со всеми бонусами этот бросок даёт от {low} до {high}.</translation>
    </message>
    <message>
        <source>Critical success</source>
        <translation>Критический успех</translation>
    </message>
    <message>
        <source>Critical failure</source>
        <translation>Критический провал</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Did a damage die show its highest face?</source>
        <translation>Выпал ли максимум хотя бы на одном кубике урона?</translation>
    </message>
    <message>
        <source>Damage: {number}</source>
        <translation>Урон: {number}</translation>
    </message>
    <message>
        <source>The lowest die counts as at least {number}.</source>
        <translation>Меньший кубик даёт не меньше {number}.</translation>
    </message>
    <message>
        <source>What did {name} get? Type the degrees.</source>
        <translation>{name}: что выпало? Введите число Успехов.</translation>
    </message>
    <message>
        <source>Assistants, Advantage and other changes</source>
        <translation>Помощники, Преимущество и прочее</translation>
    </message>
    <message>
        <source>Type one number in each box.</source>
        <translation>В каждое поле введите одно число.</translation>
    </message>
    <message>
        <source>A total is one number, with every bonus in it.</source>
        <translation>Итог — это одно число, уже со всеми бонусами.</translation>
    </message>
    <message>
        <source>only the tier was announced</source>
        <translation>назван только исход</translation>
    </message>
    <message>
        <source>What did {name} get?</source>
        <translation>{name}: что выпало?</translation>
    </message>
    <message>
        <source>{percent}% chance of 7 or more</source>
        <translation>шанс на 7+ — {percent} %</translation>
    </message>
    <message>
        <source>Each +{number} costs 1 Fate Point. Decide before the roll.</source>
        <translation>Каждые +{number} стоят 1 Очко Судьбы. Решите до броска.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Die {number}</source>
        <translation>Кубик {number}</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Кубик</translation>
    </message>
    <message>
        <source>Your d{sides}</source>
        <translation>Ваш d{sides}</translation>
    </message>
    <message>
        <source>Your dice</source>
        <translation>Ваши кубики</translation>
    </message>
    <message>
        <source>The dice</source>
        <translation>Кубики</translation>
    </message>
    <message>
        <source>Or the total</source>
        <translation>Или итог</translation>
    </message>
    <message>
        <source>total</source>
        <translation>итог</translation>
    </message>
    <message>
        <source>Type the other dice too.</source>
        <translation>Введите и остальные кубики.</translation>
    </message>
    <message>
        <source>Another number: {question}</source>
        <translation>{question}: другое число</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>of a test</comment>
        <translation>Предел</translation>
    </message>
    <message>
        <source>These dice have fallen, and they stand unless you type over them.</source>
        <translation>Эти кубики уже брошены и останутся в силе, если не ввести другие.</translation>
    </message>
    <message>
        <source>Type the dice or the total of any roll. Wyrdbook rolls those that you leave empty.</source>
        <translation>Введите кубики или итог. Пустые строки бросит программа.</translation>
    </message>
    <message>
        <source>Leave it empty and Wyrdbook rolls.</source>
        <translation>Оставьте поле пустым — бросит программа.</translation>
    </message>
    <message>
        <source>Roll the rest</source>
        <translation>Бросить остальное</translation>
    </message>
    <message>
        <source>Use this result</source>
        <translation>Принять результат</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Шаг отозван.</translation>
    </message>
    <message>
        <source>Refund an advance…</source>
        <translation>Вернуть опыт за покупку…</translation>
    </message>
    <message>
        <source>Refund an advance</source>
        <translation>Вернуть опыт за покупку</translation>
    </message>
    <message>
        <source>{name} has bought no advances.</source>
        <translation>У персонажа нет покупок за опыт ({name}).</translation>
    </message>
    <message>
        <source>The character loses what the advance gave, and gets its experience back.</source>
        <translation>Персонаж теряет то, что дала покупка, и получает обратно потраченный опыт.</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Вернуть опыт</translation>
    </message>
    <message>
        <source>hands “{text}” to {other}</source>
        <translation>передаёт «{text}» (получает {other})</translation>
    </message>
    <message>
        <source>Hand over an item</source>
        <translation>Передать предмет</translation>
    </message>
    <message>
        <source>There is nobody else to hand it to.</source>
        <translation>Передать его некому.</translation>
    </message>
    <message>
        <source>Who gets it?</source>
        <translation>Кто получит?</translation>
    </message>
    <message>
        <source>Hand it over</source>
        <translation>Передать</translation>
    </message>
    <message>
        <source>Hand it to someone…</source>
        <translation>Передать другому…</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Отозвать</translation>
    </message>
    <message>
        <source>What was there before no longer fits the campaign. {fault}</source>
        <translation>То, что было до этого шага, больше не подходит к кампании. {fault}</translation>
    </message>
    <message>
        <source>Taken back: {move}</source>
        <translation>Отозван шаг: {move}</translation>
    </message>
    <message>
        <source>{name} is no longer in the campaign.</source>
        <translation>{name} больше не участвует в кампании.</translation>
    </message>
    <message>
        <source>That step has been undone.</source>
        <translation>Этот шаг отменён.</translation>
    </message>
    <message>
        <source>That roll was thrown away, so there is nothing to take back.</source>
        <translation>Этот бросок отброшен, так что отзывать нечего.</translation>
    </message>
    <message>
        <source>That step is taken back already.</source>
        <translation>Этот шаг уже отозван.</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Вне отряда</translation>
    </message>
    <message>
        <source>“{move}” (step {number})</source>
        <translation>«{move}» (шаг {number})</translation>
    </message>
    <message>
        <source>and {number} more</source>
        <translation>и ещё {number}</translation>
    </message>
    <message>
        <source>Later steps rest on someone or something that this step made: {steps}. Take those back first.</source>
        <translation>На то, что появилось в этом шаге, опираются более поздние: {steps}. Сначала отзовите их.</translation>
    </message>
    <message>
        <source>These have changed since. Tick any that should go back too.</source>
        <translation>Эти значения с тех пор изменились. Отметьте те, которые тоже нужно вернуть.</translation>
    </message>
    <message>
        <source>Take back this step</source>
        <translation>Отозвать этот шаг</translation>
    </message>
    <message>
        <source>All the later steps stay.</source>
        <translation>Все более поздние шаги останутся.</translation>
    </message>
    <message>
        <source>A Scene has ended since, so whatever lasts for a Scene stays as it is.</source>
        <translation>Та сцена уже закончилась, поэтому всё, что длится одну сцену, останется как есть.</translation>
    </message>
    <message>
        <source>The turn has moved on since, so the order of turns stays as it is.</source>
        <translation>Очередь уже перешла дальше, поэтому порядок ходов останется как есть.</translation>
    </message>
    <message>
        <source>Some of what it changed has been removed since.</source>
        <translation>Часть того, что изменил этот шаг, с тех пор удалена.</translation>
    </message>
    <message>
        <source>A death followed this step, and is not judged again: {names}.</source>
        <translation>За этим шагом последовала смерть, и она не пересматривается: {names}.</translation>
    </message>
    <message>
        <source>A Level Up followed this step, and is not judged again: {names}.</source>
        <translation>За этим шагом последовал новый уровень, и он не пересматривается: {names}.</translation>
    </message>
    <message>
        <source>Now: {now}. Before the step: {was}.</source>
        <translation>Сейчас: {now}. До этого шага: {was}.</translation>
    </message>
    <message>
        <source>The step that it took back or brought back has been ruled on again since.</source>
        <translation>Шаг, который он отозвал или вернул, с тех пор снова пересмотрели.</translation>
    </message>
    <message>
        <source>“{text}” is back</source>
        <translation>«{text}» возвращается</translation>
    </message>
    <message>
        <source>“{text}” is removed</source>
        <translation>«{text}» убирается</translation>
    </message>
    <message>
        <source>the change to “{text}” is reversed</source>
        <translation>изменение в «{text}» отменяется</translation>
    </message>
    <message>
        <source>{other} is in the Scene again.</source>
        <translation>{other} снова в сцене.</translation>
    </message>
    <message>
        <source>{other} is no longer in the Scene.</source>
        <translation>{other} больше не в сцене.</translation>
    </message>
    <message>
        <source>Developments</source>
        <translation>Этапы</translation>
    </message>
    <message>
        <source>Prep</source>
        <translation>Заготовки</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Персонажи ведущего</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Места</translation>
    </message>
    <message>
        <source>Deleted pages</source>
        <translation>Удалённые страницы</translation>
    </message>
    <message>
        <source>No page is shown to the players, so their version of the Notebook is empty.</source>
        <translation>Игрокам не открыта ни одна страница, поэтому их версия блокнота пуста.</translation>
    </message>
    <message>
        <source>The Notebook is empty.</source>
        <translation>Блокнот пуст.</translation>
    </message>
    <message>
        <source>Stat block</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>the Notebook is exported only into a new or empty folder.</source>
        <translation>блокнот можно выгрузить только в новую или пустую папку.</translation>
    </message>
    <message>
        <source>The page is too long: its two sides can hold at most 1 MB together.</source>
        <translation>Страница слишком длинная: на обеих её сторонах вместе помещается не больше 1 МБ.</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>отмечено</translation>
    </message>
    <message>
        <source>write the Notebook to a folder of Markdown files</source>
        <translation>выгрузить блокнот в папку с файлами Markdown</translation>
    </message>
    <message>
        <source>a new or empty folder</source>
        <translation>новая или пустая папка</translation>
    </message>
    <message>
        <source>also write what is hidden from the players</source>
        <translation>выгрузить и то, что скрыто от игроков</translation>
    </message>
    <message>
        <source>Export the Notebook</source>
        <translation>Экспорт блокнота</translation>
    </message>
    <message>
        <source>Only the players&apos; side of the pages that are shown to them: {count}.</source>
        <translation>Только сторона для игроков и только открытые им страницы. Таких страниц: {count}.</translation>
    </message>
    <message>
        <source>Both sides of every page, with the stat blocks and all your secrets.</source>
        <translation>Обе стороны всех страниц, параметры врагов и все ваши тайны.</translation>
    </message>
    <message>
        <source>The pages are saved as Markdown files in a new folder, which Obsidian can open.</source>
        <translation>Страницы сохранятся как файлы Markdown в новой папке. Её можно открыть в Obsidian.</translation>
    </message>
    <message>
        <source>Choose where…</source>
        <translation>Выбрать место…</translation>
    </message>
    <message>
        <source>Choose where to make the new folder</source>
        <translation>Где создать новую папку?</translation>
    </message>
    <message>
        <source>for the GM</source>
        <translation>для ведущего</translation>
    </message>
    <message>
        <source>for the players</source>
        <translation>для игроков</translation>
    </message>
    <message>
        <source>The Notebook is exported</source>
        <translation>Блокнот выгружен</translation>
    </message>
    <message>
        <source>Open the sheet</source>
        <translation>Открыть бланк</translation>
    </message>
    <message>
        <source>Mentioned in</source>
        <translation>Упоминания</translation>
    </message>
    <message>
        <source>Search for the rest</source>
        <translation>Найти остальные</translation>
    </message>
    <message>
        <source>Not saved yet, but kept as a draft. {reason}</source>
        <translation>Текст пока не сохранён, но остаётся в черновике. {reason}</translation>
    </message>
    <message>
        <source>This page is damaged in the file. Check its text: an older version may be in a backup.</source>
        <translation>Эта страница повреждена в файле. Проверьте текст: прежняя версия может быть в резервной копии.</translation>
    </message>
    <message>
        <source>Add a stat block…</source>
        <translation>Добавить параметры…</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>Удалить навсегда…</translation>
    </message>
    <message>
        <source>This page is deleted.</source>
        <translation>Эта страница удалена.</translation>
    </message>
    <message>
        <source>Hide from the players</source>
        <translation>Скрыть от игроков</translation>
    </message>
    <message>
        <source>Show to the players</source>
        <translation>Открыть игрокам</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Открепить</translation>
    </message>
    <message>
        <source>Pin to the Scene</source>
        <translation>Закрепить в сцене</translation>
    </message>
    <message>
        <source>More about this page</source>
        <translation>Ещё действия со страницей</translation>
    </message>
    <message>
        <source>Delete the page</source>
        <translation>Удалить страницу</translation>
    </message>
    <message>
        <source>Forget the stat block</source>
        <translation>Удалить параметры</translation>
    </message>
    <message>
        <source>The page has moved to “Deleted pages”, at the end of the list.</source>
        <translation>Страница перенесена в «Удалённые страницы», в конец списка.</translation>
    </message>
    <message>
        <source>Delete for good?</source>
        <translation>Удалить навсегда?</translation>
    </message>
    <message>
        <source>“{title}” can&apos;t be brought back after this.</source>
        <translation>Вернуть страницу «{title}» будет нельзя.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Search the Notebook and the journal</source>
        <translation>Поиск по блокноту и журналу</translation>
    </message>
    <message>
        <source>New page</source>
        <translation>Новая страница</translation>
    </message>
    <message>
        <source>No page is shown to the players. Press F9 to see the GM&apos;s material.</source>
        <translation>Игрокам не открыта ни одна страница. Чтобы увидеть материалы ведущего, нажмите F9.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Блокнот</translation>
    </message>
    <message>
        <source>Keep your people, places and prep here. Each page has a side for you and a side that you can show to the players, and a page that you pin is at hand in the Scene.</source>
        <translation>Здесь хранятся ваши персонажи, места и заготовки к игре. У каждой страницы две стороны: одна для вас, другую можно показать игрокам. Закреплённая страница будет под рукой в сцене.</translation>
    </message>
    <message>
        <source>Foe with a stat block</source>
        <translation>Враг с параметрами</translation>
    </message>
    <message>
        <source>Pinned to the Scene</source>
        <translation>Закреплена в сцене</translation>
    </message>
    <message>
        <source>Notes on sheets</source>
        <translation>Заметки на бланках</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Ничего не найдено</translation>
    </message>
    <message>
        <source>Markdown: **bold**, # heading, - [ ] tick box, [[link]]</source>
        <translation>Markdown: **жирный**, # заголовок, - [ ] флажок, [[ссылка]]</translation>
    </message>
    <message>
        <source>not shown yet</source>
        <translation>пока скрыто</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Писать</translation>
    </message>
    <message>
        <source>in the Scene</source>
        <translation>в сцене</translation>
    </message>
    <message>
        <source>Fresh copies</source>
        <translation>Новые копии</translation>
    </message>
    <message>
        <source>Bring in {count}</source>
        <translation>Ввести в сцену: {count}</translation>
    </message>
    <message>
        <source>Prep</source>
        <comment>one page</comment>
        <translation>Заготовка</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Персонаж ведущего</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>page</comment>
        <translation>Место</translation>
    </message>
    <message>
        <source>Rename the page</source>
        <translation>Переименовать страницу</translation>
    </message>
    <message>
        <source>Links to the old title will still lead here.</source>
        <translation>Ссылки на прежнее название по-прежнему будут вести сюда.</translation>
    </message>
    <message>
        <source>This link has no page yet.</source>
        <translation>Для этой ссылки ещё нет страницы.</translation>
    </message>
    <message>
        <source>Title</source>
        <comment>of a page</comment>
        <translation>Название</translation>
    </message>
    <message>
        <source>Make the page</source>
        <translation>Создать страницу</translation>
    </message>
    <message>
        <source>It holds the whole party and the latest steps. Older journal entries or some pages are missing: the original can&apos;t be read, and no backup reaches them.</source>
        <translation>В копии есть весь отряд и последние шаги. Не хватает старых записей журнала или части страниц блокнота: исходный файл не читается, а в резервных копиях их нет.</translation>
    </message>
    <message>
        <source>Export the Notebook as Markdown…</source>
        <translation>Экспорт блокнота в Markdown…</translation>
    </message>
    <message>
        <source>+10 to a test, before the roll</source>
        <translation>+10 к тесту, до броска</translation>
    </message>
    <message>
        <source>removes {dice} Fatigue</source>
        <translation>снимает {dice} Усталости</translation>
    </message>
    <message>
        <source>{dice}, once you have Fatigue</source>
        <translation>{dice}, когда вы устанете</translation>
    </message>
    <message>
        <source>restores {dice} Wounds</source>
        <translation>возвращает {dice} Ран</translation>
    </message>
    <message>
        <source>{dice}, once you are hurt</source>
        <translation>{dice}, когда вас ранят</translation>
    </message>
    <message>
        <source>after your next test</source>
        <translation>после следующего теста</translation>
    </message>
    <message>
        <source>after Phenomena or Perils</source>
        <translation>после Феномена или Прорыва</translation>
    </message>
    <message>
        <source>roll again: {table}</source>
        <translation>перебросить: {table}</translation>
    </message>
    <message>
        <source>Weapon Skill</source>
        <comment>on a narrow tile</comment>
        <translation>Рукопашный</translation>
    </message>
    <message>
        <source>Ballistic Skill</source>
        <comment>on a narrow tile</comment>
        <translation>Стрелковый</translation>
    </message>
    <message>
        <source>Add gear, a talent, a status…</source>
        <translation>Добавить вещь, талант, статус…</translation>
    </message>
    <message>
        <source>No Fate Point is ready.</source>
        <translation>Нет готовых Очков Судьбы.</translation>
    </message>
    <message>
        <source>You don&apos;t make this Move yourself. It applies, or is offered, when its moment comes.</source>
        <translation>Этот ход не нужно начинать: в подходящий момент он сработает сам или будет предложен.</translation>
    </message>
    <message>
        <source>It comes when you have marked {number} XP.</source>
        <translation>Станет доступно, когда вы отметите {number} очков опыта.</translation>
    </message>
    <message>
        <source>It begins by itself when you mark your last Condition.</source>
        <translation>Начнётся само, когда вы отметите последнее состояние.</translation>
    </message>
    <message>
        <source>It is offered when two characters have full Depth toward each other.</source>
        <translation>Станет доступно, когда у двух персонажей будет полная глубина отношений друг к другу.</translation>
    </message>
    <message>
        <source>The Move offers it as soon as its dice have fallen.</source>
        <translation>Ход сам предложит переброс, как только выпадут кости.</translation>
    </message>
    <message>
        <source>+1 to a Move, before the roll</source>
        <translation>+1 к ходу, до броска</translation>
    </message>
    <message>
        <source>offered right after each roll</source>
        <translation>предлагается после броска</translation>
    </message>
    <message>
        <source>Open the ritual&apos;s checklist</source>
        <translation>Открыть список требований ритуала</translation>
    </message>
    <message>
        <source>Ritual: {effect}</source>
        <translation>Ритуал: {effect}</translation>
    </message>
    <message>
        <source>{done} of {count}</source>
        <translation>{done} из {count}</translation>
    </message>
    <message>
        <source>Add gear, a Bond, a Struggle…</source>
        <translation>Добавить вещь, узы, бремя…</translation>
    </message>
    <message>
        <source>A roll made at the table…</source>
        <translation>Бросок, сделанный за столом…</translation>
    </message>
    <message>
        <source>no point is left to burn</source>
        <translation>сжигать больше нечего</translation>
    </message>
    <message>
        <source>at death: lose a point, and live</source>
        <translation>избежать смерти ценой Очка</translation>
    </message>
    <message>
        <source>lose a point for good, and live</source>
        <translation>выжить, потеряв Очко навсегда</translation>
    </message>
    <message numerus="yes">
        <source>%n ready</source>
        <translation>
            <numerusform>%n готово</numerusform>
            <numerusform>%n готовы</numerusform>
            <numerusform>%n готовы</numerusform>
        </translation>
    </message>
    <message>
        <source>none ready</source>
        <translation>готовых нет</translation>
    </message>
    <message numerus="yes">
        <source>%n return(s) next session</source>
        <translation>
            <numerusform>%n вернётся в начале сессии</numerusform>
            <numerusform>%n вернутся в начале сессии</numerusform>
            <numerusform>%n вернутся в начале сессии</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n burnt</source>
        <translation>
            <numerusform>%n сожжено</numerusform>
            <numerusform>%n сожжены</numerusform>
            <numerusform>%n сожжены</numerusform>
        </translation>
    </message>
    <message>
        <source>Spend a point on a roll made at the table, or award one</source>
        <translation>Потратить Очко на бросок за столом или наградить новым</translation>
    </message>
    <message>
        <source>bleeds to death</source>
        <translation>умирает от кровопотери</translation>
    </message>
    <message>
        <source>No longer required. {requirement}</source>
        <translation>Условие снято. {requirement}</translation>
    </message>
    <message>
        <source>{number} XP each</source>
        <translation>опыт каждому: {number}</translation>
    </message>
    <message>
        <source>nobody yet</source>
        <translation>пока ни у кого</translation>
    </message>
    <message>
        <source>Gained Depth tonight: {names}.</source>
        <translation>Сегодня глубину получили: {names}.</translation>
    </message>
    <message>
        <source>One character is enough for all.</source>
        <translation>Хватит и одного персонажа: опыт получат все.</translation>
    </message>
    <message>
        <source>No Depth was marked in the app tonight.</source>
        <translation>В приложении глубину сегодня не отмечали.</translation>
    </message>
    <message>
        <source>Any of the three, or all of them, is one yes.</source>
        <translation>Что-то одно или всё сразу — это одно «да».</translation>
    </message>
    <message>
        <source>Beaten tonight: {names}.</source>
        <translation>Сегодня побеждены: {names}.</translation>
    </message>
    <message>
        <source>Reached tonight: {names}.</source>
        <translation>Куда добрались: {names}.</translation>
    </message>
    <message>
        <source>Rituals completed: {names}.</source>
        <translation>Завершены ритуалы: {names}.</translation>
    </message>
    <message>
        <source>Made a successful Spout Lore or Unearth Secrets: {names}.</source>
        <translation>Удачные ходы «Покопаться в памяти» и «Раскрыть тайны»: {names}.</translation>
    </message>
    <message>
        <source>It must be something that the party didn&apos;t know before.</source>
        <translation>Считается только то, чего отряд раньше не знал.</translation>
    </message>
    <message>
        <source>Roll 2d6 with no stat. You may get up again, or die in this Scene.</source>
        <translation>Бросьте 2d6 без характеристики. Вы либо подниметесь, либо умрёте в этой сцене.</translation>
    </message>
    <message>
        <source>Do the deed and die</source>
        <translation>Совершить и погибнуть</translation>
    </message>
    <message>
        <source>For the journal. You may also leave them for the moment of death.</source>
        <translation>Для журнала. Их можно приберечь и до самой смерти.</translation>
    </message>
    <message>
        <source>Accept your doom</source>
        <translation>Принять свою участь</translation>
    </message>
    <message>
        <source>Refuse, and be doomed</source>
        <translation>Отказаться и быть при смерти</translation>
    </message>
    <message>
        <source>Take the Advancement</source>
        <translation>Взять улучшение</translation>
    </message>
    <message>
        <source>Leave it for later</source>
        <translation>Отложить выбор</translation>
    </message>
    <message>
        <source>Take the Move</source>
        <translation>Взять ход</translation>
    </message>
    <message>
        <source>Next: choose a Path</source>
        <translation>Далее: выбор пути</translation>
    </message>
    <message>
        <source>Next: choose a Move</source>
        <translation>Далее: выбор хода</translation>
    </message>
    <message numerus="yes">
        <source>%n of these left</source>
        <translation>
            <numerusform>можно взять ещё %n раз</numerusform>
            <numerusform>можно взять ещё %n раза</numerusform>
            <numerusform>можно взять ещё %n раз</numerusform>
        </translation>
    </message>
    <message>
        <source>from level {level}</source>
        <translation>с уровня {level}</translation>
    </message>
    <message>
        <source>Take the Path</source>
        <translation>Взять путь</translation>
    </message>
    <message>
        <source>Pitch camp to play the evening out: talks, other Moves, even a fight. Everyone rests when you finish it. If there is nothing to play, pitch and finish at once.</source>
        <translation>Встаньте лагерем, чтобы разыграть вечер: разговоры, другие ходы, даже бой. Все отдохнут, когда вы его свернёте. Если разыгрывать нечего, можно сразу отдохнуть.</translation>
    </message>
    <message>
        <source>Mag: the GM says how great the magic is, and may set that many requirements</source>
        <translation>Мощь: её называет ведущий, и условий у ритуала может быть не больше этого числа</translation>
    </message>
    <message>
        <source>Next: the font of power</source>
        <translation>Далее: источник силы</translation>
    </message>
    <message>
        <source>A ritual draws its power from an object, a person or a place. The GM says whether yours will do.</source>
        <translation>Ритуал черпает силу из предмета, существа или места. Годится ли ваш источник, решает ведущий.</translation>
    </message>
    <message>
        <source>Next: the requirements</source>
        <translation>Далее: условия</translation>
    </message>
    <message>
        <source>The GM ticks from 1 to {most}. The ritual works once all of them are met, in any order.</source>
        <translation>Ведущий отмечает условия: от 1 до {most}. Ритуал сработает, когда вы выполните их все, в любом порядке.</translation>
    </message>
    <message>
        <source>At this mag the GM ticks one. The ritual works once it is met.</source>
        <translation>При такой мощи ведущий отмечает одно условие. Ритуал сработает, когда вы его выполните.</translation>
    </message>
    <message>
        <source>Reword the effect or the font</source>
        <translation>Изменить эффект или источник силы</translation>
    </message>
    <message>
        <source>Tick a requirement to add it to the ritual, or untick one to drop it.</source>
        <translation>Отметьте условие, чтобы добавить его в ритуал, или снимите отметку, чтобы убрать.</translation>
    </message>
    <message>
        <source>Nothing would be left to meet. To complete the ritual, tick what is left on its card.</source>
        <translation>Тогда выполнять будет нечего. Чтобы завершить ритуал, отметьте оставшиеся условия на его карточке.</translation>
    </message>
    <message>
        <source>End the journey</source>
        <translation>Завершить путешествие</translation>
    </message>
    <message>
        <source>The pace</source>
        <translation>Темп</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>The name of a place</source>
        <translation>Название места</translation>
    </message>
    <message>
        <source>Next: the pace</source>
        <translation>Далее: темп</translation>
    </message>
    <message>
        <source>You pay for the pace first. Then the leader rolls 2d6, and adds the pace&apos;s number.</source>
        <translation>Сначала вы платите за темп. Затем проводник бросает 2d6 и прибавляет модификатор темпа.</translation>
    </message>
    <message>
        <source>Set out</source>
        <translation>В путь</translation>
    </message>
    <message>
        <source>You arrive, with a boon</source>
        <translation>Вы на месте, и вам повезло</translation>
    </message>
    <message>
        <source>You arrive, with one trouble</source>
        <translation>Вы на месте, но есть одна беда</translation>
    </message>
    <message>
        <source>What must be done?</source>
        <translation>Что нужно сделать?</translation>
    </message>
    <message>
        <source>It will take days, weeks or months</source>
        <translation>Уйдут дни, недели или месяцы</translation>
    </message>
    <message>
        <source>What is needed?</source>
        <translation>Что понадобится?</translation>
    </message>
    <message>
        <source>It will be unreliable or limited</source>
        <translation>Эффект будет ненадёжным или ограниченным</translation>
    </message>
    <message>
        <source>Which of the two?</source>
        <translation>Каким именно?</translation>
    </message>
    <message>
        <source>The party will run a risk</source>
        <translation>Отряду придётся рискнуть</translation>
    </message>
    <message>
        <source>What is the risk?</source>
        <translation>В чём риск?</translation>
    </message>
    <message>
        <source>Who must help?</source>
        <translation>Кто должен помочь?</translation>
    </message>
    <message>
        <source>What must be destroyed?</source>
        <translation>Что нужно уничтожить?</translation>
    </message>
    <message>
        <source>A ritual needs at least one requirement.</source>
        <translation>У ритуала должно быть хотя бы одно условие.</translation>
    </message>
    <message numerus="yes">
        <source>Mag {mag} allows %n requirement(s). Take one off, or raise the mag.</source>
        <translation>
            <numerusform>Мощь {mag} допускает %n условие. Уберите лишнее или повысьте мощь.</numerusform>
            <numerusform>Мощь {mag} допускает %n условия. Уберите лишнее или повысьте мощь.</numerusform>
            <numerusform>Мощь {mag} допускает %n условий. Уберите лишнее или повысьте мощь.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick a requirement to go on.</source>
        <translation>Отметьте условие, чтобы продолжить.</translation>
    </message>
    <message>
        <source>About the Extra Moves</source>
        <translation>О дополнительных ходах</translation>
    </message>
    <message>
        <source>These seven Moves come up less often than the Core Moves, so there is no need to learn them by heart. Each has a wizard that takes you through it when its moment comes.</source>
        <translation>Эти семь ходов нужны реже основных, так что заучивать их незачем. Когда придёт время, программа проведёт вас по каждому шаг за шагом.</translation>
    </message>
    <message>
        <source>Someone deepened a Relationship</source>
        <translation>Кто-то из нас углубил отношения</translation>
    </message>
    <message>
        <source>We beat a real danger, reached a new place or found a treasure to remember</source>
        <translation>Мы одолели настоящую опасность, добрались до нового места или нашли памятное сокровище</translation>
    </message>
    <message>
        <source>We learned an important new thing about the world or its people</source>
        <translation>Мы узнали что-то новое и важное о мире или его жителях</translation>
    </message>
    <message>
        <source>Answer as a group: each yes gives everyone 1 XP. If you can’t agree, the GM decides.</source>
        <translation>Отвечайте вместе: за каждое «да» все получают 1 опыт. Если вы не сошлись во мнениях, решает ведущий.</translation>
    </message>
    <message>
        <source>When you have no clear Condition left, you snap. Clear every marked Condition. Then choose a Condition, act out one of its outbursts, and lock it. So the limit is also a way to be rid of Conditions.</source>
        <translation>Когда свободных состояний не остаётся, вы срываетесь. Снимите все отмеченные состояния. Затем выберите состояние, отыграйте один из его срывов и укорените его. Так что срыв — ещё и способ избавиться от состояний.</translation>
    </message>
    <message>
        <source>A boon that seems dull now may still pay off later.</source>
        <translation>Даже то, что сейчас кажется пустяком, может пригодиться позже.</translation>
    </message>
    <message>
        <source>When you cross hostile land to a place that you can name, choose a leader and a pace, and pay for the pace. Wandering or exploring is another Move, such as Unearth Secrets.</source>
        <translation>Когда вы идёте по опасным землям к месту, которое можете назвать, выберите проводника и темп и заплатите за темп. Для скитаний и разведки есть другие ходы, например «Раскрыть тайны».</translation>
    </message>
    <message>
        <source>No Fate Point is burned, and the death stands.</source>
        <translation>Очко Судьбы не сжигается, и смерть остаётся в силе.</translation>
    </message>
    <message>
        <source>{change}, for good</source>
        <translation>{change}, навсегда</translation>
    </message>
    <message>
        <source>ends</source>
        <comment>an effect</comment>
        <translation>прекращается</translation>
    </message>
    <message>
        <source>until the fight or the Scene ends</source>
        <translation>до конца боя или сцены</translation>
    </message>
    <message>
        <source>How does {name} survive? The GM says; plain luck is enough.</source>
        <translation>Как {name} спасается? Это решает ведущий; хватит и простой удачи.</translation>
    </message>
    <message>
        <source>The sheet is kept, and so are its Fate Points. {name} takes no further part.</source>
        <translation>Бланк сохранится вместе с Очками Судьбы, но {name} больше не участвует в игре.</translation>
    </message>
    <message>
        <source>Burn a Fate Point and live</source>
        <translation>Сжечь Очко Судьбы и выжить</translation>
    </message>
    <message>
        <source>Accept the death</source>
        <translation>Принять смерть</translation>
    </message>
    <message>
        <source>Fate can still step in, even with a point that was spent tonight.</source>
        <translation>Судьба ещё может вмешаться: годится даже Очко, которое сегодня уже потрачено.</translation>
    </message>
    <message>
        <source>How did session {number} go?</source>
        <translation>Как прошла сессия {number}?</translation>
    </message>
    <message>
        <source>End the session</source>
        <translation>Завершить сессию</translation>
    </message>
    <message>
        <source>The ritual is complete. The magic happens now.</source>
        <translation>Ритуал завершён. Магия срабатывает.</translation>
    </message>
    <message>
        <source>+ one more</source>
        <translation>+ ещё одно</translation>
    </message>
    <message>
        <source>armor&#xa0;{number}</source>
        <translation>броня&#xa0;{number}</translation>
    </message>
    <message>
        <source>Give a status…</source>
        <translation>Наложить статус…</translation>
    </message>
    <message>
        <source>Set the initiative…</source>
        <translation>Задать инициативу…</translation>
    </message>
    <message>
        <source>Roll initiative</source>
        <translation>Бросить инициативу</translation>
    </message>
    <message>
        <source>Raise the tension</source>
        <translation>Усилить напряжение</translation>
    </message>
    <message>
        <source>Make a character pay a cost: HP, a Condition or a use of an item.</source>
        <translation>Заставьте персонажа заплатить: ОЗ, состоянием или использованием предмета.</translation>
    </message>
    <message>
        <source>Make the situation worse.</source>
        <translation>Ухудшите положение.</translation>
    </message>
    <message>
        <source>Skip to the middle of the action.</source>
        <translation>Перейдите сразу в гущу событий.</translation>
    </message>
    <message>
        <source>Ease the tension</source>
        <translation>Ослабить напряжение</translation>
    </message>
    <message>
        <source>Give them a moment to rest or talk.</source>
        <translation>Дайте им передохнуть или поговорить.</translation>
    </message>
    <message>
        <source>Make the situation better.</source>
        <translation>Улучшите положение.</translation>
    </message>
    <message>
        <source>Ask the players</source>
        <translation>Спросить игроков</translation>
    </message>
    <message>
        <source>Ask someone to describe something.</source>
        <translation>Попросите кого-нибудь что-то описать.</translation>
    </message>
    <message>
        <source>Give them a decision that matters.</source>
        <translation>Поставьте их перед важным выбором.</translation>
    </message>
    <message>
        <source>Just deal the weapon&apos;s damage, with no Trade Blows.</source>
        <translation>Просто нанести урон оружием, без обмена ударами.</translation>
    </message>
    <message>
        <source>Clear “{name}”</source>
        <translation>Снять «{name}»</translation>
    </message>
    <message>
        <source>Mark “{name}”</source>
        <translation>Отметить «{name}»</translation>
    </message>
    <message>
        <source>Next:</source>
        <translation>Дальше:</translation>
    </message>
    <message>
        <source>If opposed:</source>
        <translation>Если помешать:</translation>
    </message>
    <message>
        <source>Advance</source>
        <comment>a Threat</comment>
        <translation>Продвинуть</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>Только что</translation>
    </message>
    <message>
        <source>Foes and NPCs</source>
        <translation>Враги и НИП</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>Очередь ходов</translation>
    </message>
    <message>
        <source>Take damage…</source>
        <translation>Получить урон…</translation>
    </message>
    <message>
        <source>Heal…</source>
        <translation>Исцелить…</translation>
    </message>
    <message>
        <source>Take the fallen out of the Scene</source>
        <translation>Убрать павших из сцены</translation>
    </message>
    <message>
        <source>Take them all out of the Scene</source>
        <translation>Убрать их всех из сцены</translation>
    </message>
    <message>
        <source>Scene {number}</source>
        <translation>Сцена {number}</translation>
    </message>
    <message>
        <source>a fight is on</source>
        <translation>идёт бой</translation>
    </message>
    <message>
        <source>The GM&apos;s turn</source>
        <translation>Ходит ведущий</translation>
    </message>
    <message>
        <source>{name} acts now</source>
        <translation>Ходит {name}</translation>
    </message>
    <message>
        <source>The GM&apos;s material is hidden. F9 shows it again.</source>
        <translation>Материалы ведущего скрыты. Клавиша F9 вернёт их.</translation>
    </message>
    <message>
        <source>Nobody else is here. “Bring in…” adds foes and NPCs.</source>
        <translation>Больше здесь никого нет. Врагов и НИП добавляет кнопка «Ввести в сцену…».</translation>
    </message>
    <message>
        <source>GM Moves</source>
        <translation>Ходы ведущего</translation>
    </message>
    <message>
        <source>A miss: the GM makes a Move.</source>
        <translation>Провал: ведущий делает ход.</translation>
    </message>
    <message>
        <source>Initiative {number}: {name}</source>
        <translation>Инициатива {number}: {name}</translation>
    </message>
    <message>
        <source>acts now</source>
        <translation>ходит сейчас</translation>
    </message>
    <message>
        <source>Click to change the initiative.</source>
        <translation>Щёлкните, чтобы изменить инициативу.</translation>
    </message>
    <message>
        <source>Click to deal damage or to heal.</source>
        <translation>Щёлкните, чтобы нанести урон или исцелить.</translation>
    </message>
    <message>
        <source>Moves: {name}</source>
        <translation>Ходы: {name}</translation>
    </message>
    <message>
        <source>That weapon is no longer on the sheet, so the attack can&apos;t be rerolled.</source>
        <translation>Этого оружия больше нет на листе, поэтому атаку не перебросить.</translation>
    </message>
    <message>
        <source>Rerolled</source>
        <translation>Переброшено</translation>
    </message>
    <message>
        <source>Type your dice or the total, or pick a row. Leave it all empty and Wyrdbook rolls.</source>
        <translation>Введите кубики или итог либо выберите исход. Если ничего не вводить, бросит программа.</translation>
    </message>
    <message>
        <source>A total has every bonus in it. Leave the boxes empty and Wyrdbook rolls.</source>
        <translation>Итог вводят со всеми бонусами. Оставьте поля пустыми — бросит программа.</translation>
    </message>
    <message>
        <source>Also here</source>
        <translation>Ещё в сцене</translation>
    </message>
    <message>
        <source>Dice were thrown after that number. Go back to before them to change it.</source>
        <translation>После этого числа уже брошены кости. Чтобы изменить его, вернитесь к шагу до броска.</translation>
    </message>
    <message>
        <source>More for this step</source>
        <translation>Действия с этим шагом</translation>
    </message>
    <message>
        <source>Take back this step…</source>
        <translation>Отозвать этот шаг…</translation>
    </message>
    <message>
        <source>Take back and redo…</source>
        <translation>Отозвать и переиграть…</translation>
    </message>
    <message>
        <source>Not in the turn order</source>
        <translation>Вне очереди ходов</translation>
    </message>
    <message>
        <source>Show the Scene</source>
        <translation>Показать сцену</translation>
    </message>
    <message>
        <source>Your Bond is now “{name}”.</source>
        <translation>Сейчас ваши узы — «{name}».</translation>
    </message>
    <message>
        <source>Forge the Bond</source>
        <translation>Скрепить узы</translation>
    </message>
    <message>
        <source>Every roll with that stat goes better.</source>
        <translation>Все броски с этой характеристикой станут лучше.</translation>
    </message>
    <message>
        <source>Gain its first Move, and open its advanced ones.</source>
        <translation>Вы получите его первый ход и доступ к продвинутым.</translation>
    </message>
    <message>
        <source>Something weighs on you. Resolving it is a free level.</source>
        <translation>Вас что-то гнетёт. Избавитесь от бремени — получите уровень.</translation>
    </message>
    <message>
        <source>Learn an advanced Move of one of your Paths.</source>
        <translation>Выучите продвинутый ход одного из своих путей.</translation>
    </message>
    <message>
        <source>Name it, and it joins your gear.</source>
        <translation>Назовите вещь, и она появится в снаряжении.</translation>
    </message>
    <message>
        <source>Minor</source>
        <comment>mag</comment>
        <translation>Малая</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>mag</comment>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Major</source>
        <comment>mag</comment>
        <translation>Большая</translation>
    </message>
    <message>
        <source>High</source>
        <comment>mag</comment>
        <translation>Высокая</translation>
    </message>
    <message>
        <source>Mythical</source>
        <comment>mag</comment>
        <translation>Мифическая</translation>
    </message>
    <message>
        <source>The dice are its usual damage or healing. A mythical effect may have a mag above 4.</source>
        <translation>Кубики — обычный урон или лечение при такой мощи. У мифических чар мощь бывает и выше 4.</translation>
    </message>
    <message>
        <source>The road goes badly</source>
        <translation>Дорога не задалась</translation>
    </message>
    <message>
        <source>{name} clears:</source>
        <translation>{name} снимает:</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n попадание</numerusform>
            <numerusform>%n попадания</numerusform>
            <numerusform>%n попаданий</numerusform>
        </translation>
    </message>
    <message>
        <source>{number} damage ({place})</source>
        <translation>урон {number} ({place})</translation>
    </message>
    <message>
        <source>{number} damage</source>
        <translation>урон {number}</translation>
    </message>
    <message>
        <source>{hits}: {damage}.</source>
        <translation>{hits}: {damage}.</translation>
    </message>
    <message>
        <source>{name} takes {hits}.</source>
        <translation>{name} получает {hits}.</translation>
    </message>
    <message>
        <source>{name} takes {hits}, but loses no Wounds.</source>
        <translation>{name} получает {hits}, но не теряет Ран.</translation>
    </message>
    <message numerus="yes">
        <source>{name} takes {hits} and loses %n Wound(s).</source>
        <translation>
            <numerusform>{name} получает {hits} и теряет %n Рану.</numerusform>
            <numerusform>{name} получает {hits} и теряет %n Раны.</numerusform>
            <numerusform>{name} получает {hits} и теряет %n Ран.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide the hits</source>
        <translation>Скрыть попадания</translation>
    </message>
    <message>
        <source>Show each hit</source>
        <translation>Показать каждое попадание</translation>
    </message>
    <message>
        <source>Rest</source>
        <comment>button</comment>
        <translation>Отдохнуть</translation>
    </message>
    <message>
        <source>Help them</source>
        <translation>Помочь</translation>
    </message>
    <message>
        <source>Mark {condition}</source>
        <translation>Отметить «{condition}»</translation>
    </message>
    <message>
        <source>Clear {condition}</source>
        <translation>Снять «{condition}»</translation>
    </message>
    <message>
        <source>Add to the gear</source>
        <translation>Добавить в снаряжение</translation>
    </message>
    <message>
        <source>Influence {number} is kept as Infamy.</source>
        <translation>Влияние {number} записано как Бесчестие.</translation>
    </message>
    <message>
        <source>The file gives no prices for its advances, so check the unspent experience.</source>
        <translation>В файле нет цен улучшений, поэтому проверьте свободный опыт.</translation>
    </message>
    <message>
        <source>The file doesn&apos;t store the unspent experience, so it is the total less the prices of what was bought.</source>
        <translation>Свободный опыт в файле не записан: из всего опыта вычтены цены купленного.</translation>
    </message>
    <message>
        <source>{owner} ({thing})</source>
        <translation>{owner} ({thing})</translation>
    </message>
    <message>
        <source>“{text}” is not a damage type here.</source>
        <translation>Типа урона «{text}» здесь нет.</translation>
    </message>
    <message>
        <source>its other profiles</source>
        <translation>остальные профили</translation>
    </message>
    <message>
        <source>{name}: the damage “{text}” can&apos;t be rolled, and is only in its text.</source>
        <translation>{name}: урон «{text}» нельзя бросить, он остался только в описании.</translation>
    </message>
    <message>
        <source>{name} tests {skill}, so its modifier includes the present training, {step}.</source>
        <translation>{name}: проверяется навык «{skill}», поэтому в модификатор вошёл его нынешний уровень, {step}.</translation>
    </message>
    <message>
        <source>{name} tests {tested} in Foundry, and Willpower here.</source>
        <translation>{name}: в Foundry проверяется «{tested}», а здесь — Воля.</translation>
    </message>
    <message>
        <source>Contained</source>
        <translation>Сдержанное</translation>
    </message>
    <message>
        <source>Mighty</source>
        <translation>Могучее</translation>
    </message>
    <message>
        <source>{bonus} to hit</source>
        <translation>{bonus} к попаданию</translation>
    </message>
    <message>
        <source>In the party: a player&apos;s character</source>
        <translation>В отряд: персонаж игрока</translation>
    </message>
    <message>
        <source>In the Notebook: an important NPC, with Fate Points</source>
        <translation>В Блокнот: важный НИП с Очками Судьбы</translation>
    </message>
    <message>
        <source>In the Notebook: an NPC or a foe</source>
        <translation>В Блокнот: НИП или враг</translation>
    </message>
    <message>
        <source>“{name}” is a character of Dungeon World&apos;s first edition, whose stats and Moves differ from those of the second. Create the character anew here.</source>
        <translation>«{name}» — персонаж первой редакции Dungeon World, а во второй другие характеристики и ходы. Создайте персонажа здесь заново.</translation>
    </message>
    <message>
        <source>“{name}” is a monster of Dungeon World&apos;s first edition, and Wyrdbook plays the second. Write its stat block in the Notebook. The file gives it HP {hp}, armor {armor} and damage {damage}.</source>
        <translation>«{name}» — чудовище первой редакции Dungeon World, а Wyrdbook сделан для второй. Запишите его параметры в Блокнот. В файле у него ОЗ {hp}, броня {armor} и урон {damage}.</translation>
    </message>
    <message>
        <source>of new d100 characters: pc, or important_npc or npc for the Notebook</source>
        <translation>роль новых персонажей d100: pc, а для Блокнота — important_npc или npc</translation>
    </message>
    <message>
        <source>A whole campaign comes as it is, so its characters can&apos;t be given a role.</source>
        <translation>Целая кампания переносится как есть, поэтому её персонажам нельзя задать роль.</translation>
    </message>
    <message>
        <source>A character of this game has no role to choose.</source>
        <translation>У персонажа этой игры роль не выбирается.</translation>
    </message>
    <message>
        <source>The tables are the GM&apos;s. Press F9 to see them.</source>
        <translation>Таблицы видит только ведущий. Чтобы открыть их, нажмите F9.</translation>
    </message>
    <message>
        <source>{formula} has too many sides, so 1d{limit} is rolled.</source>
        <translation>У {formula} слишком много граней, поэтому бросается 1d{limit}.</translation>
    </message>
    <message>
        <source>“{formula}” has a character&apos;s modifier: add it when you roll.</source>
        <translation>В формуле «{formula}» есть модификатор персонажа: прибавляйте его при броске.</translation>
    </message>
    <message>
        <source>It has more cells than the limit of 200,000.</source>
        <translation>В нём больше 200 000 ячеек, а это предел.</translation>
    </message>
    <message>
        <source>“{text}” was read as the header, and not as a row.</source>
        <translation>«{text}» прочитано как заголовок, а не как результат.</translation>
    </message>
    <message>
        <source>“{text}” was read as a row, and not as the header.</source>
        <translation>«{text}» прочитано как результат, а не как заголовок.</translation>
    </message>
    <message>
        <source>“{text}” is a date. A spreadsheet may have made it of a range such as 1-4.</source>
        <translation>«{text}» — дата. Возможно, электронная таблица сделала её из диапазона вроде 1-4.</translation>
    </message>
    <message>
        <source>“{text}” is a date. Format the column as text, and type the range again.</source>
        <translation>«{text}» — дата. Задайте столбцу текстовый формат и введите диапазон заново.</translation>
    </message>
    <message>
        <source>Each row&apos;s number was read as the highest roll that gives it.</source>
        <translation>Число в каждой строке прочитано как верхняя граница её диапазона.</translation>
    </message>
    <message>
        <source>Each row&apos;s number was read as the lowest roll that gives it.</source>
        <translation>Число в каждой строке прочитано как нижняя граница её диапазона.</translation>
    </message>
    <message>
        <source>“{text}” is not a weight such as 3 or 12.5%.</source>
        <translation>«{text}» — не вес вроде 3 или 12,5%.</translation>
    </message>
    <message>
        <source>The percentages add up to {total}, and not to 100.</source>
        <translation>Сумма процентов — {total}, а не 100.</translation>
    </message>
    <message>
        <source>The odds were rounded to fit a die of at most {limit} sides.</source>
        <translation>Шансы округлены: граней у кубика не больше {limit}.</translation>
    </message>
    <message>
        <source>Hidden columns and rows of “{sheet}” were left out: {names}.</source>
        <translation>Скрытые столбцы и строки листа «{sheet}» пропущены: {names}.</translation>
    </message>
    <message>
        <source>A formula has no saved value. Open the workbook in a spreadsheet, and save it again.</source>
        <translation>У формулы нет сохранённого значения. Откройте книгу в редакторе таблиц и сохраните её заново.</translation>
    </message>
    <message>
        <source>Roll or range</source>
        <translation>Бросок, диапазон</translation>
    </message>
    <message>
        <source>Weight or chance</source>
        <translation>Вес или шанс</translation>
    </message>
    <message>
        <source>Lowest roll</source>
        <translation>Нижняя граница</translation>
    </message>
    <message>
        <source>Highest roll</source>
        <translation>Верхняя граница</translation>
    </message>
    <message>
        <source>Second die of d66</source>
        <translation>Второй кубик d66</translation>
    </message>
    <message>
        <source>Leave out</source>
        <comment>a column</comment>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>Первая строка — заголовок</translation>
    </message>
    <message>
        <source>Column “{name}”</source>
        <translation>Столбец «{name}»</translation>
    </message>
    <message>
        <source>Skills and how it fights</source>
        <translation>Навыки и манера боя</translation>
    </message>
    <message>
        <source>until the Scene ends</source>
        <translation>до конца сцены</translation>
    </message>
    <message>
        <source>That row has been applied, so it is too late to tame it.</source>
        <translation>Эта строка уже применена, и усмирять магию поздно.</translation>
    </message>
    <message>
        <source>Of all the hits&apos; dice, only the lowest is raised to {number}.</source>
        <translation>До {number} повышается только самый малый кубик из всех попаданий.</translation>
    </message>
    <message>
        <source>The row is not applied to anyone.</source>
        <translation>Строка ни к кому не применяется.</translation>
    </message>
    <message>
        <source>passes out</source>
        <translation>теряет сознание</translation>
    </message>
    <message>
        <source>No such row is waiting. A row is applied once, in the Scene in which it comes up.</source>
        <translation>Такой строки нет среди неприменённых. Строку можно применить один раз и только в той сцене, в которой она выпала.</translation>
    </message>
    <message>
        <source>A row&apos;s effects</source>
        <translation>Последствия строки</translation>
    </message>
    <message>
        <source>Who suffers it?</source>
        <translation>Кого это затронуло?</translation>
    </message>
    <message>
        <source>Leave out anyone who is out of reach, or who passes the test that the row allows.</source>
        <translation>Не отмечайте тех, кто был далеко или прошёл тест, который разрешает строка.</translation>
    </message>
    <message>
        <source>Apply row {number}: {effects}</source>
        <translation>Применить строку {number}: {effects}</translation>
    </message>
    <message>
        <source>Apply: {effects}</source>
        <translation>Применить: {effects}</translation>
    </message>
    <message>
        <source>Don&apos;t apply it</source>
        <translation>Не применять</translation>
    </message>
    <message>
        <source>{status} (rounds: {amount})</source>
        <translation>{status} (раундов: {amount})</translation>
    </message>
    <message>
        <source>Wounds −{amount}</source>
        <translation>Раны −{amount}</translation>
    </message>
    <message>
        <source>Fatigue +{amount}</source>
        <translation>Усталость +{amount}</translation>
    </message>
    <message>
        <source>“{amount}” must come to between 1 and {limit}.</source>
        <translation>«{amount}» должно давать от 1 до {limit}.</translation>
    </message>
    <message>
        <source>Pick the status that lasts for those rounds.</source>
        <translation>Выберите статус, который длится столько раундов.</translation>
    </message>
    <message>
        <source>Give both the Characteristics and the damage that they take, or neither.</source>
        <translation>Укажите и Характеристики, и урон по ним — или оставьте оба поля пустыми.</translation>
    </message>
    <message>
        <source>Give the effect a name.</source>
        <translation>Дайте эффекту название.</translation>
    </message>
    <message>
        <source>Effects of row {span}</source>
        <translation>Последствия строки {span}</translation>
    </message>
    <message>
        <source>a number, or dice such as 1d5</source>
        <translation>число или кубики, например 1d5</translation>
    </message>
    <message>
        <source>On these tests</source>
        <translation>В каких тестах</translation>
    </message>
    <message>
        <source>all of them</source>
        <translation>во всех</translation>
    </message>
    <message>
        <source>The effect is potentially lethal</source>
        <translation>Эффект угрожает жизни</translation>
    </message>
    <message>
        <source>The Characteristics are lowered for good</source>
        <translation>Характеристики снижаются навсегда</translation>
    </message>
    <message>
        <source>The status and the effect end with the Scene</source>
        <translation>Статус и эффект действуют до конца сцены</translation>
    </message>
    <message>
        <source>The character passes out</source>
        <translation>Персонаж теряет сознание</translation>
    </message>
    <message>
        <source>The character dies</source>
        <translation>Персонаж погибает</translation>
    </message>
    <message>
        <source>Ask who suffers it, as for an area or a test that avoids it</source>
        <translation>Спрашивать, кого затронуло: это область, или спасает тест</translation>
    </message>
    <message>
        <source>Wounds lost, whatever the armor</source>
        <translation>Потеря Ран, без учёта брони</translation>
    </message>
    <message>
        <source>Damage to each of them</source>
        <translation>Урон каждой из них</translation>
    </message>
    <message>
        <source>An effect to write on the sheet</source>
        <translation>Эффект, который появится в бланке</translation>
    </message>
    <message>
        <source>The row&apos;s effects…</source>
        <translation>Последствия строки…</translation>
    </message>
    <message>
        <source>Effects</source>
        <comment>of a table&apos;s row</comment>
        <translation>Последствия</translation>
    </message>
    <message>
        <source>A dead relative&apos;s voice</source>
        <translation>Голос умершего родича</translation>
    </message>
    <message>
        <source>Followed by crows for a day</source>
        <translation>Вороны летят следом целый день</translation>
    </message>
    <message>
        <source>under the open sky</source>
        <translation>под открытым небом</translation>
    </message>
    <message>
        <source>Thorns in the palms</source>
        <translation>Шипы в ладонях</translation>
    </message>
    <message>
        <source>An eaten name</source>
        <translation>Съеденное имя</translation>
    </message>
    <message>
        <source>Spreading salt</source>
        <translation>Соль расползается</translation>
    </message>
    <message>
        <source>An open door</source>
        <translation>Открытая дверь</translation>
    </message>
    <message>
        <source>The table&apos;s ruling. The rules say {number}.</source>
        <translation>Решение стола. По правилам — {number}.</translation>
    </message>
    <message>
        <source>Type a number to overrule the result</source>
        <translation>Впишите своё число, чтобы решить иначе</translation>
    </message>
    <message>
        <source>{name} regains</source>
        <translation>{name} восстанавливает</translation>
    </message>
    <message>
        <source>{name} loses</source>
        <translation>{name} теряет</translation>
    </message>
</context>
</TS>
