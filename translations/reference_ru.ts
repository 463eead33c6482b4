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
    <message>
        <source>Characteristics and Skills</source>
        <translation>Характеристики и навыки</translation>
    </message>
    <message>
        <source>Most Characteristics lie between 25 and 60. A bonus, written like T.b, is the Characteristic&apos;s whole tens plus any Unnatural rating: T 38 with Unnatural 2 has T.b 5.</source>
        <translation>Обычно характеристики лежат между 25 и 60. Бонус (пишется как T.b) — это число полных десятков характеристики плюс её рейтинг Сверхъестественной, если он есть: у T 38 с рейтингом 2 T.b равен 5.</translation>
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
        <translation>Сложите Предел: характеристика, навык, сложность (обычно от +40 до −60), прочие модификаторы, +10 за каждое Усиление и −10, если есть Усталость. Сумма ничем не ограничена. Тест пройден, если d100 её не превысил.</translation>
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
        <translation>Пройден ли тест, решает только бросок, а степени показывают, насколько хорошо или плохо. К успеху прибавляется половина рейтинга Сверхъестественной характеристики с округлением вниз. Остальное кампания считает одним из трёх способов:</translation>
    </message>
    <message>
        <source>The usual way: one degree, and another for every full 10 between roll and target. Rolling 28 against 51 gives 3.</source>
        <translation>Обычный: одна степень и ещё по одной за каждые полные 10 между броском и Пределом. Бросок 28 при Пределе 51 даёт 3.</translation>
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
        <translation>Во встречном тесте бросают обе стороны, причём Провалы идут со знаком минус. Побеждает лучший счёт, с перевесом на разницу. При равенстве с перевесом 1 побеждает тот, у кого выше Предел.</translation>
    </message>
    <message>
        <source>A critical that overturns what the target would have given has one degree (none when counting from zero).</source>
        <translation>У критического результата, который идёт вразрез с Пределом, одна степень (при счёте с нуля — ни одной).</translation>
    </message>
    <message>
        <source>Fate Points</source>
        <translation>Очки Судьбы</translation>
    </message>
    <message>
        <source>Player characters have a pool of Fate Points, and so do NPCs whom the GM calls important. It is set at creation, and grows only when the GM rewards an epic deed. What you spend comes back at the start of the next session, not at the end of this one.</source>
        <translation>Запас Очков Судьбы есть у персонажей игроков и у тех НИП, кого ГМ счёл важными. Он задаётся при создании и растёт, только если ГМ наградит за великое деяние. Потраченное возвращается в начале следующей сессии, а не в конце этой.</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Прилив Сил</translation>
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
        <source>Boost</source>
        <translation>Усиление</translation>
    </message>
    <message>
        <source>add +10 to a test that you have not rolled yet.</source>
        <translation>получите +10 к тесту, пока кубики ещё не брошены.</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Переброс</translation>
    </message>
    <message>
        <source>make a test over, with all its modifiers and Boosts.</source>
        <translation>повторите тест со всеми его модификаторами и Усилениями.</translation>
    </message>
    <message>
        <source>Tame Magic</source>
        <translation>Усмирение Магии</translation>
    </message>
    <message>
        <source>make a Phenomena or Perils roll over.</source>
        <translation>повторите бросок по таблице Феноменов или Прорывов.</translation>
    </message>
    <message>
        <source>Each use costs one point. You can Boost one test several times and then Reroll it without paying for the Boosts again.</source>
        <translation>Каждое применение стоит одно очко. Один тест можно усилить несколько раз, а потом перебросить, не платя за Усиления заново.</translation>
    </message>
    <message>
        <source>A point that the GM awards can be spent straight away.</source>
        <translation>Очко, полученное в награду от ГМа, можно тратить сразу.</translation>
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
        <translation>Отчего бы вы ни гибли, можно навсегда отдать Очко Судьбы и выжить. Годится даже потраченное очко; смерть окончательна, только если запас равен нулю.</translation>
    </message>
    <message>
        <source>Bleeding, fire, poison and all other potentially lethal effects stop. The rest go on.</source>
        <translation>Кровотечение, огонь, яд и прочие угрозы жизни прекращаются. Остальные эффекты сохраняются.</translation>
    </message>
    <message>
        <source>Negative Wounds become 0. Burning heals no further.</source>
        <translation>Отрицательные Раны поднимаются до 0. Больше сжигание ничего не лечит.</translation>
    </message>
    <message>
        <source>You lie unconscious for the rest of the Scene or fight.</source>
        <translation>До конца сцены или боя вы лежите без сознания.</translation>
    </message>
    <message>
        <source>The GM tells how you survived, and mere luck is reason enough. Miraculous Escape is another rule, which Wyrdbook leaves to you.</source>
        <translation>Как вы уцелели, рассказывает ГМ, и простого везения вполне достаточно. Чудесное Спасение — другое правило, и его Wyrdbook оставляет вам.</translation>
    </message>
    <message>
        <source>If you have a spent point, that is the one that burns: 2 ready of 4 becomes 2 of 3.</source>
        <translation>Если есть потраченное очко, сгорает именно оно: было 2 готовых из 4, станет 2 из 3.</translation>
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
        <translation>Длительный вред записывается как эффект с названием. Эффекты, способные убить, помечаются как угроза жизни.</translation>
    </message>
    <message>
        <source>From the first point of Fatigue, all tests but Toughness ones are at −10. If new Fatigue brings you to your threshold or past it, you pass out. The threshold is T.b + W.b, unless a trait changes it.</source>
        <translation>С первого же пункта Усталости все тесты, кроме тестов Стойкости, идут с −10. Если с новой Усталостью вы достигли порога или перешли его, вы теряете сознание. Порог равен T.b + W.b, если его не меняет какая-нибудь черта.</translation>
    </message>
    <message>
        <source>Nothing but the end of the Scene wakes you. Your Fatigue is then lowered, if need be, to just under the threshold.</source>
        <translation>В сознание приводит только конец сцены. Усталость при этом, если нужно, снижается до значения на 1 ниже порога.</translation>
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
        <source>From level {number}</source>
        <translation>С уровня {number}</translation>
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
        <translation>«Все» в тексте хода — это живые персонажи Мира Подземелий, которые отмечены как присутствующие.</translation>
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
        <translation>Один из путей даёт шестое состояние. Для предела оно считается наравне с остальными.</translation>
    </message>
    <message>
        <source>A locked Condition is not a clear one. If you must mark and none is clear, you go straight to Reach Your Limit.</source>
        <translation>Укоренившееся состояние не считается свободным. Если нужно отметить состояние, а свободных нет, вы сразу доходите до предела.</translation>
    </message>
    <message>
        <source>Locking never makes you Reach Your Limit. If all are locked already, it does nothing.</source>
        <translation>Укоренение никогда не доводит до предела. Если укоренились уже все состояния, ничего не происходит.</translation>
    </message>
    <message>
        <source>HP, damage and armor</source>
        <translation>ОЗ, урон и броня</translation>
    </message>
    <message>
        <source>Your class sets your starting HP, and each new level adds 1, ten times at most. With less than half left you are Bloodied. HP never goes below 0, and at 0 you Face Death.</source>
        <translation>Начальные ОЗ задаёт класс, а каждый новый уровень прибавляет 1, но не больше десяти раз. Когда осталось меньше половины, вы истекаете кровью. Ниже 0 ОЗ не падают, а на 0 приходится взглянуть в лицо смерти.</translation>
    </message>
    <message>
        <source>Armor of 1, 2 or 3 takes that much off a hit, though 1 damage always gets through. It is no help against piercing damage, or to a wearer whose STR is lower than the armor.</source>
        <translation>Броня 1, 2 или 3 уменьшает урон на столько же, но 1 урон проходит всегда. Она не спасает от пробивающего урона и не работает, если СИЛ меньше брони.</translation>
    </message>
    <message>
        <source>After any attack&apos;s damage is rolled, a shield can stop all of it, unless it is piercing. The shield is then out of use until you camp.</source>
        <translation>Когда урон любой атаки уже брошен, щит может отразить его целиком, если он не пробивающий. После этого щит бесполезен до привала.</translation>
    </message>
    <message>
        <source>Damage dice, weakest first</source>
        <translation>Кубики урона, от слабых к сильным</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>Отношения</translation>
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
        <source>{number} HP</source>
        <translation>{number} ОЗ</translation>
    </message>
    <message>
        <source>Paths: {paths}</source>
        <translation>пути: {paths}</translation>
    </message>
    <message>
        <source>Starting stats, as the book variously gives them</source>
        <translation>Начальные характеристики, по разным местам книги</translation>
    </message>
    <message>
        <source>Class and Path Moves come by name only. Paste their text from your book to make them your own Moves.</source>
        <translation>От ходов классов и путей здесь только названия. Вставьте текст из своей книги, и они станут вашими собственными ходами.</translation>
    </message>
    <message>
        <source>Advancements</source>
        <translation>Улучшения</translation>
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
        <source>Treasure</source>
        <translation>Сокровища</translation>
    </message>
    <message>
        <source>Coins are not counted. One number says how well you live, and it starts at 4.</source>
        <translation>Монеты никто не считает. Ваш достаток показывает одно число, поначалу равное 4.</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Угрозы</translation>
    </message>
    <message>
        <source>A Threat is trouble that the GM grows behind the scenes. It has a name, something that it wants, and 2 to 10 developments on the way there.</source>
        <translation>Угроза — это беда, которую ведущий растит за кулисами. У неё есть название, цель и от 2 до 10 событий на пути к этой цели.</translation>
    </message>
    <message>
        <source>Whenever the world gets worse, as it does at every camp, the GM may move a Threat on to its next development.</source>
        <translation>Когда мир меняется к худшему, а это случается на каждом привале, ведущий может продвинуть угрозу к следующему событию.</translation>
    </message>
    <message>
        <source>Fate Points: our house rule</source>
        <translation>Очки Судьбы: наше домашнее правило</translation>
    </message>
    <message>
        <source>This rule is Wyrdbook&apos;s own, and is in neither game&apos;s book. It is off until your group turns it on. It gives Dungeon World characters a pool of Fate Points.</source>
        <translation>Это правило придумано для Wyrdbook, его нет в книгах ни одной из игр. Оно выключено, пока группа его не включит. По нему персонажи Мира Подземелий получают запас Очков Судьбы.</translation>
    </message>
    <message>
        <source>Before a roll, spend any number of points for +1 each.</source>
        <translation>Перед броском потратьте сколько угодно очков: каждое даёт +1.</translation>
    </message>
    <message>
        <source>After a roll, spend one to roll again. You may do so once, and the new result stands.</source>
        <translation>После броска потратьте очко, чтобы перебросить. Это можно сделать один раз, и новый результат остаётся в силе.</translation>
    </message>
    <message>
        <source>Instead of dying, burn a point for good. You have 1 HP, and are out until the Scene ends.</source>
        <translation>Вместо гибели сожгите очко навсегда. У вас 1 ОЗ, и до конца сцены вы выбываете.</translation>
    </message>
    <message>
        <source>Spent points come back when a session starts.</source>
        <translation>Потраченные очки возвращаются в начале сессии.</translation>
    </message>
    <message>
        <source>No roll</source>
        <translation>Без броска</translation>
    </message>
    <message>
        <source>Once per session.</source>
        <translation>Раз за сессию.</translation>
    </message>
    <message>
        <source>The roll</source>
        <translation>Бросок</translation>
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
        <translation>Упав до 0 ОЗ, вы беспомощны. Новый урон вас убьёт. Любое лечение поднимет вас на ноги ценой укоренившегося состояния. А можно просто дождаться конца сцены.</translation>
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
        <translation>Смерть требует часть вас, и ведущий говорит, какую. Заплатите — у вас 1 ОЗ и укореняется состояние. Откажетесь — вы действуете, но остаётесь при смерти.</translation>
    </message>
    <message>
        <source>You cannot act, and are doomed. Choose your moment in this Scene, and your last words.</source>
        <translation>Действовать вы не можете и остаётесь при смерти. Выберите в этой сцене свой последний миг и последние слова.</translation>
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
        <translation>Наибольшего уровня нет.</translation>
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
        <translation>Всё это вы получаете, только когда привал окончен. До того может случиться что угодно: от тихого разговора до ночного нападения.</translation>
    </message>
    <message>
        <source>It is one camp for the whole party, not one each. The GM can allow another.</source>
        <translation>Привал один на весь отряд, а не на каждого. Ведущий может разрешить ещё один.</translation>
    </message>
    <message>
        <source>Making camp begins by ending the Scene.</source>
        <translation>Привал начинается с конца сцены.</translation>
    </message>
    <message>
        <source>Perform a Ritual</source>
        <translation>Провести ритуал</translation>
    </message>
    <message>
        <source>Anyone can work a ritual, and nothing is rolled. Say what you want to happen, and which object, person or place is your font of power. The GM, if the font will do, gives the effect a mag and sets at least one requirement, but no more than the mag (one at mag 0).</source>
        <translation>Ритуал доступен любому, и бросок не нужен. Скажите, чего хотите добиться и какой предмет, существо или место служит источником силы. Если источник годится, ведущий определяет мощь эффекта и ставит хотя бы одно условие, но не больше, чем мощь (при мощи 0 — одно).</translation>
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
        <translation>Отряд может вести несколько ритуалов сразу и бросить любой из них.</translation>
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
        <translation>Если отметка доводит кого-то до предела, отыграйте это до его следующей отметки.</translation>
    </message>
    <message>
        <source>Setting out ends the Scene. The leader has to be alive and present after that.</source>
        <translation>Выход в путь заканчивает сцену. Проводник после этого должен быть жив и присутствовать.</translation>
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
        <translation>Провал против персонажа другого игрока работает иначе: вопрос задают вам, а опыта вы не получаете.</translation>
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
        <translation>Ваши отношения с ним теряют 1 глубины</translation>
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
        <translation>Столько раз собеседник выбирает: он снимает состояние, вы снимаете состояние или его отношения с вами получают 1 глубины. Выбор можно повторять.</translation>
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
        <translation>Покутить: снять укоренившееся состояние или получить 1 глубины.</translation>
    </message>
    <message>
        <source>Resupply, to restore all uses of your mundane items.</source>
        <translation>Пополнить запасы: вернуть все применения обычных вещей.</translation>
    </message>
    <message>
        <source>Shop for something new.</source>
        <translation>Купить что-нибудь новое.</translation>
    </message>
    <message>
        <source>Train, to mark 1 XP. Each character can do this once in a Downtime.</source>
        <translation>Потренироваться: отметить 1 опыт. Каждому это доступно раз за передышку.</translation>
    </message>
    <message>
        <source>Reveal Your Struggle</source>
        <translation>Раскрыть своё бремя</translation>
    </message>
    <message>
        <source>When you Level Up, or camp with a locked Condition, you may tell the others what weighs on you, or tell them more. Doing so clears a locked Condition, if you have one.</source>
        <translation>Повысив уровень или встав на привал с укоренившимся состоянием, вы можете рассказать спутникам, что вас гнетёт, или добавить к уже сказанному. Это снимает одно укоренившееся состояние, если оно есть.</translation>
    </message>
    <message>
        <source>You carry one Struggle at most, and it both helps and hinders you. Once it is resolved, erase it, free its Advancement box, and gain a level without spending your XP.</source>
        <translation>Бремя у вас может быть только одно, и оно и помогает, и мешает. Избавившись от него, сотрите его, освободите его ячейку улучшения и получите уровень, не тратя опыта.</translation>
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
        <translation>Прежде чем конец сцены убьёт персонажа при смерти, Wyrdbook назовёт его и спросит.</translation>
    </message>
    <message>
        <source>Foes</source>
        <translation>Враги</translation>
    </message>
    <message>
        <source>A foe needs only a name, HP or Wounds, armor and damage. In Dungeon World, begin from how many of them there are:</source>
        <translation>Врагу нужны лишь имя, ОЗ или Раны, броня и урон. В Мире Подземелий исходите из того, сколько их:</translation>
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
        <source>Dungeon World 2</source>
        <translation>Мир Подземелий 2</translation>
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
        <source>The d100 game</source>
        <translation>Игра d100</translation>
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
        <source>Own Moves</source>
        <translation>Свои ходы</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>Трактовки</translation>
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
        <translation>Он записан более новой версией Wyrdbook. Обновите приложение, чтобы прочитать эти ходы.</translation>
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
        <translation>Предел числа записей в этом списке — {limit}.</translation>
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
        <translation>«{text}» не входит в список: {terms}.</translation>
    </message>
    <message>
        <source>That is too long for one Move: paste at most {limit} letters.</source>
        <translation>Для одного хода это слишком много: предел в знаках — {limit}.</translation>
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
        <translation>«{name}» нет среди пяти характеристик. Выберите, что прибавляется к броску.</translation>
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
        <source>Rules reference</source>
        <translation>Справочник правил</translation>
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
        <translation>В правилах не нашлось «{query}». Попробуйте меньше слов или только их начала.</translation>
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
        <source>Healing</source>
        <comment>Fate ability</comment>
        <translation>Исцеление</translation>
    </message>
    <message>
        <source>Free and forced rerolls are not counted against each other: one of either kind cancels any number of the other.</source>
        <translation>Бесплатные и принудительные перебросы не пересчитываются: один любого вида гасит сколько угодно противоположных.</translation>
    </message>
    <message>
        <source>A rest removes as much Fatigue as the GM says, and wakes no one.</source>
        <translation>Отдых снимает столько Усталости, сколько скажет ГМ, и никого не приводит в сознание.</translation>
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
        <translation>После смены класса все улучшения выбираются заново. Собственные ходы остаются на бланке.</translation>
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
        <translation>Если ход бросает не 2d6, преимущество добавляет кубик первого из указанных видов и убирает худший из таких; помеха убирает лучший.</translation>
    </message>
    <message>
        <source>If the group changes the size of the pool, each character&apos;s changes by as much, so awarded and burned points still count.</source>
        <translation>Если группа меняет размер запаса, у каждого персонажа он меняется на столько же, так что награды и сожжённые очки не забываются.</translation>
    </message>
    <message>
        <source>Finishing camp ends the Scene as well. A camp that you leave without resting does not use up the session&apos;s one.</source>
        <translation>Конец привала тоже заканчивает сцену. Если уйти, так и не отдохнув, привал этой сессии не считается потраченным.</translation>
    </message>
    <message>
        <source>Bare hands deal d4.</source>
        <translation>Голые руки наносят урон d4.</translation>
    </message>
    <message>
        <source>Advantage or disadvantage on the Move&apos;s roll does not carry over to its damage.</source>
        <translation>Преимущество или помеха на бросок хода не переносятся на его урон.</translation>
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
        <translation>Передышка начинается с конца сцены.</translation>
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
        <translation>Для одного хода это слишком много: предел числа пунктов в списках — {limit}.</translation>
    </message>
</context>
</TS>
