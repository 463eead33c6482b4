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
        <translation>Портрет не может быть больше 20 МБ.</translation>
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
</context>
</TS>
