<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Wyrdbook</name>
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
        <translation>«{name}» станет отдельной таблицей: эту роль уже выполняет другая.</translation>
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
        <translation>Не прибавлено к Характеристикам: {things}.</translation>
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
        <translation>У Навыка «{name}» не указана Характеристика; выбран Интеллект.</translation>
    </message>
    <message>
        <source>{name} {value}</source>
        <translation>{name} {value}</translation>
    </message>
    <message>
        <source>Armor differs by hit location; the sheet takes the body&apos;s, {value}.</source>
        <translation>Броня различается по зонам попадания; в бланк записана броня торса: {value}.</translation>
    </message>
    <message>
        <source>The sheet has no place for: {things}.</source>
        <translation>В бланке нет места для этого: {things}.</translation>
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
        <translation>Таблиц больше предела: {limit}.</translation>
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
        <translation>«{text}» не относится к строкам таблицы и пропущено.</translation>
    </message>
    <message>
        <source>It is larger than the limit of 50 MB, as it is or unpacked.</source>
        <translation>Размер превышает предел в 50 МБ — сам по себе или после распаковки.</translation>
    </message>
    <message>
        <source>It has more rows than the limit of 10,000.</source>
        <translation>Строк больше предела: 10 000.</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of {limit} levels.</source>
        <translation>Уровней вложенности больше предела: {limit}.</translation>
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
        <source>Expected {kind} here.</source>
        <translation>Здесь ожидается значение типа {kind}.</translation>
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
        <translation>Персонажей больше предела: {limit}.</translation>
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
        <translation>Записей больше предела: {limit}.</translation>
    </message>
    <message>
        <source>Entry {number} was left out</source>
        <translation>Запись {number} пропущена</translation>
    </message>
    <message>
        <source>{value} is not from {least} to {most}.</source>
        <translation>Значение {value} должно быть от {least} до {most}.</translation>
    </message>
    <message>
        <source>A list has at most {limit} entries.</source>
        <translation>Записей в списке может быть не больше {limit}.</translation>
    </message>
    <message>
        <source>An NPC has Fate Points only if the GM flags it as important.</source>
        <translation>Очки Судьбы есть только у тех НИП, кого ГМ отметил как важных.</translation>
    </message>
    <message>
        <source>There are no dice in it.</source>
        <translation>Здесь нет кубиков.</translation>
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
            <numerusform>%n Навык</numerusform>
            <numerusform>%n Навыка</numerusform>
            <numerusform>%n Навыков</numerusform>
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
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Import</source>
        <comment>button</comment>
        <translation>Импортировать</translation>
    </message>
    <message>
        <source>A table of its own</source>
        <translation>Самостоятельная таблица</translation>
    </message>
    <message>
        <source>Perils from</source>
        <translation>Прорывы начиная с</translation>
    </message>
    <message>
        <source>Table to look at</source>
        <translation>Показать таблицу</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a thing</comment>
        <translation>Название</translation>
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
        <source>In place of Phenomena</source>
        <translation>Вместо Феноменов</translation>
    </message>
    <message>
        <source>In place of Perils</source>
        <translation>Вместо Прорывов</translation>
    </message>
    <message>
        <source>How it is used</source>
        <translation>Как используется</translation>
    </message>
    <message>
        <source>“{name}” has this role now, and will become a table of its own.</source>
        <translation>Сейчас эту роль играет таблица «{name}»; она станет самостоятельной.</translation>
    </message>
</context>
</TS>
