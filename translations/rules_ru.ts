<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Wyrdbook</name>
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
        <translation>угроза жизни</translation>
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
        <translation>Предел длины выражения в знаках — {limit}</translation>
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
        <translation>Оставить можно от 1 до {limit}</translation>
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
        <translation>{name}: персонаж мёртв.</translation>
    </message>
    <message>
        <source>{name} is retired.</source>
        <translation>{name}: персонаж на покое.</translation>
    </message>
    <message>
        <source>{name} belongs to the other game.</source>
        <translation>{name}: это персонаж другой игры.</translation>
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
        <source>level {number}</source>
        <translation>уровень {number}</translation>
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
        <source>piercing</source>
        <translation>пробивающее</translation>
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
        <source>Mark a Condition</source>
        <translation>Отметить состояние</translation>
    </message>
    <message>
        <source>Lock a Condition</source>
        <translation>Укоренить состояние</translation>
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
        <translation>ненадёжный</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>ограниченный</translation>
    </message>
    <message>
        <source>First: {blank}</source>
        <translation>Сначала: {blank}</translation>
    </message>
    <message>
        <source>It takes {blank}</source>
        <translation>На это уйдут {blank}</translation>
    </message>
    <message>
        <source>It calls for: {blank}</source>
        <translation>Понадобится: {blank}</translation>
    </message>
    <message>
        <source>The effect is {blank}</source>
        <translation>Эффект выйдет {blank}</translation>
    </message>
    <message>
        <source>The risk: {blank}</source>
        <translation>Риск: {blank}</translation>
    </message>
    <message>
        <source>Help from: {blank}</source>
        <translation>Нужна помощь: {blank}</translation>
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
        <source>A companion bears the brunt</source>
        <translation>Достаётся спутнику</translation>
    </message>
    <message>
        <source>Something valuable ends up in pieces</source>
        <translation>Что-то ценное разлетается вдребезги</translation>
    </message>
    <message>
        <source>Distracted</source>
        <translation>Рассеянность</translation>
    </message>
    <message>
        <source>The party finds you gone</source>
        <translation>Отряд замечает, что вас нет</translation>
    </message>
    <message>
        <source>A vital detail slips past you</source>
        <translation>Вы упускаете важную деталь</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>Изнурение</translation>
    </message>
    <message>
        <source>Your legs go from under you</source>
        <translation>У вас подкашиваются ноги</translation>
    </message>
    <message>
        <source>You stop trying when you are needed</source>
        <translation>Вы опускаете руки, когда нужнее всего</translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation>Страх</translation>
    </message>
    <message>
        <source>You go to ground</source>
        <translation>Вы прячетесь</translation>
    </message>
    <message>
        <source>You bolt</source>
        <translation>Вы бросаетесь бежать</translation>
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
        <source>You air someone&apos;s faults cruelly</source>
        <translation>Вы зло припоминаете чужие промахи</translation>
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
        <translation>Предел длины имени в буквах — {limit}, а в этом их {count}.</translation>
    </message>
    <message>
        <source>A name can&apos;t hold control characters.</source>
        <translation>В имени не может быть управляющих символов.</translation>
    </message>
    <message>
        <source>The text holds a broken character.</source>
        <translation>В тексте есть повреждённый символ.</translation>
    </message>
    <message>
        <source>A text can be at most 1 MB long.</source>
        <translation>Текст не может быть длиннее 1 МБ.</translation>
    </message>
    <message>
        <source>A number can&apos;t pass {limit}.</source>
        <translation>Число не может превышать {limit}.</translation>
    </message>
    <message>
        <source>An answer is needed: {question}</source>
        <translation>Нужен ответ: {question}</translation>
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
        <translation>Бросок отброшен; ничего не изменилось.</translation>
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
        <source>Done, and cleanly.</source>
        <translation>Получилось, и без потерь.</translation>
    </message>
    <message>
        <source>Done, at a price.</source>
        <translation>Получилось, но не даром.</translation>
    </message>
    <message>
        <source>You draw unwanted attention</source>
        <translation>Вы привлекаете лишнее внимание</translation>
    </message>
    <message>
        <source>You mark a Condition</source>
        <translation>Вы отмечаете состояние</translation>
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
        <translation>Вы создаёте возможность для союзника</translation>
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
        <translation>Возможность получает враг</translation>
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
        <source>Your source of magic takes its due</source>
        <translation>Источник вашей магии берёт своё</translation>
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
        <source>A clear and weighty find.</source>
        <translation>Ясная и весомая находка.</translation>
    </message>
    <message>
        <source>You find something, but not freely.</source>
        <translation>Вы что-то находите, но не даром.</translation>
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
</context>
</TS>
