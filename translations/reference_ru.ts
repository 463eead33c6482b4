<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Wyrdbook</name>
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
        <translation>На 1d5 раундов густо, как снег, валит тёплый пепел: −20 к стрельбе и Бдительности в двадцати шагах вокруг.</translation>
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
        <translation>Последнее слово заклятия не желает смолкать. Заклинатель 1d5 раундов не может произнести ничего другого и получает 1 Усталость.</translation>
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
        <translation>Заклятие вылупляется. Оно удирает тварью размером с кошку и раз в раунд творит само себя на случайную цель, пока его не поймают.</translation>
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
        <translation>Зелёный огонь бежит по всему деревянному в десяти шагах. Все вокруг проходят тест Ловкости или загораются, а это угроза жизни. Потушить его можно только землёй.</translation>
    </message>
    <message>
        <source>The dead of this place rise, 1d5 of them, sure that the caster is their murderer. They lie down again when the Scene ends.</source>
        <translation>Встают здешние мертвецы, числом 1d5, в уверенности, что их убил заклинатель. С концом сцены они улягутся обратно.</translation>
    </message>
    <message>
        <source>The caster&apos;s heart stops to listen. They fall unconscious and are suffocating, which is potentially lethal, until someone passes a Medicae test.</source>
        <translation>Сердце заклинателя замирает и прислушивается. Он теряет сознание и задыхается (угроза жизни), пока кто-нибудь не пройдёт тест Медицины.</translation>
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
        <translation>Является Мытарь ростом с мельницу, чтобы взыскать за все чары, что здесь творили. Он примет руку, дорогое воспоминание или бой.</translation>
    </message>
    <message>
        <source>One of the caster&apos;s limbs turns to salt, and they lose 2d10 Wounds. The salt keeps spreading, which is potentially lethal, until the limb is cut off or a ritual stops it.</source>
        <translation>Рука или нога заклинателя обращается в соль, и он теряет 2d10 Ран. Соль ползёт дальше (угроза жизни), пока конечность не отсекут или не проведут ритуал.</translation>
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
        <translation>Заклинатель распускается в одну алую нить, и её стремительно утягивает в шов. Он уничтожен, и спасти его может лишь сжигание Очка Судьбы.</translation>
    </message>
</context>
</TS>
