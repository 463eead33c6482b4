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
</context>
</TS>
