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
        <translation>{name}: персонажа нет в живых.</translation>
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
    <message>
        <source>Wounds</source>
        <translation>Раны</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Усталость</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>T.b and armor stop {number}</source>
        <translation>T.b и броня поглощают {number}</translation>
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
        <source>Surge</source>
        <translation>Прилив Сил</translation>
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
        <source>Damage</source>
        <translation>Урон</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Амплуа</translation>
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
        <source>Skills</source>
        <translation>Навыки</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Таланты</translation>
    </message>
    <message>
        <source>Unnatural</source>
        <translation>Сверхъестественная</translation>
    </message>
    <message>
        <source>{text}: step {number}</source>
        <translation>{text}: ступень {number}</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>не изучен</translation>
    </message>
    <message>
        <source>An NPC has Fate Points only if the GM flags it as important.</source>
        <translation>Очки Судьбы есть только у тех НИП, кого ГМ отметил как важных.</translation>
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
        <source>Fate Points</source>
        <translation>Очки Судьбы</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Броня</translation>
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
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Sheet edited</source>
        <translation>Бланк изменён</translation>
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
        <source>Name</source>
        <comment>of a thing</comment>
        <translation>Название</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Potentially lethal: burning a Fate Point ends it</source>
        <translation>Угроза жизни: сжигание Очка Судьбы снимает эффект</translation>
    </message>
    <message>
        <source>Bonus to tests</source>
        <translation>Бонус к тестам</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Переброс</translation>
    </message>
    <message>
        <source>Only on these tests (none: on all)</source>
        <translation>Только в этих тестах (если пусто — во всех)</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Эффект</translation>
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
        <source>Phenomena</source>
        <translation>Феномены</translation>
    </message>
    <message>
        <source>Perils</source>
        <translation>Прорывы</translation>
    </message>
    <message>
        <source>Tame Magic: the second result stands.</source>
        <translation>Усмирение Магии: в силе второй результат.</translation>
    </message>
    <message>
        <source>No row covers this result.</source>
        <translation>Для этого результата нет строки.</translation>
    </message>
    <message>
        <source>Tame Magic</source>
        <translation>Усмирение Магии</translation>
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
        <translation>Эти результаты написаны для Wyrdbook. Их можно изменить или импортировать из вашей книги.</translation>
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
        <source>There are no dice in it.</source>
        <translation>Здесь нет кубиков.</translation>
    </message>
    <message>
        <source>A table has from 1 to {limit} rows.</source>
        <translation>Строк в таблице может быть от 1 до {limit}.</translation>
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
        <source>The success is rerolled by force.</source>
        <translation>Успех перебрасывается принудительно.</translation>
    </message>
    <message>
        <source>Reroll: the second result stands.</source>
        <translation>Переброс: в силе второй результат.</translation>
    </message>
    <message>
        <source>wins by {number}</source>
        <translation>побеждает с перевесом {number}</translation>
    </message>
    <message>
        <source>loses by {number}</source>
        <translation>уступает с разницей {number}</translation>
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
        <translation>{name}: персонаж без сознания.</translation>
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
        <source>{condition} is cleared</source>
        <translation>снято состояние «{condition}»</translation>
    </message>
    <message>
        <source>{condition} is marked</source>
        <translation>отмечено состояние «{condition}»</translation>
    </message>
    <message>
        <source>{condition} is locked</source>
        <translation>укоренилось состояние «{condition}»</translation>
    </message>
    <message>
        <source>Which Condition does {name} mark?</source>
        <translation>Какое состояние отмечает {name}?</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Состояния</translation>
    </message>
    <message>
        <source>Which Condition does {name} lock?</source>
        <translation>{name}: какое состояние укореняется?</translation>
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
        <translation>Угрозой</translation>
    </message>
    <message>
        <source>Mag</source>
        <translation>Мощь</translation>
    </message>
    <message>
        <source>The spell</source>
        <translation>Заклинание</translation>
    </message>
    <message>
        <source>Perform a Ritual</source>
        <translation>Провести ритуал</translation>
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
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Pronouns</source>
        <translation>Местоимения</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Внешность</translation>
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
        <source>{number} HP</source>
        <translation>{number} ОЗ</translation>
    </message>
    <message>
        <source>Starting array</source>
        <translation>Стартовый набор</translation>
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
        <source>It works only with as much STR</source>
        <translation>Действует, только если СИЛ не меньше</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Снаряжение</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Щит</translation>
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
        <translation>Пополнить запасы</translation>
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
        <source>Toward</source>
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
        <source>Enjoy Downtime</source>
        <translation>Передохнуть</translation>
    </message>
    <message>
        <source>No Dungeon World character is at the table.</source>
        <translation>За столом нет персонажей Мира Подземелий.</translation>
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
        <source>Counters</source>
        <translation>Счётчики</translation>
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
        <source>HP</source>
        <translation>ОЗ</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>Опыт</translation>
    </message>
    <message>
        <source>Advancements owed</source>
        <translation>Невыбранные улучшения</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Сокровища</translation>
    </message>
    <message>
        <source>There is not that much Treasure.</source>
        <translation>Столько сокровищ нет.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Взять за основу</translation>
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
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Someone gained Depth.</source>
        <translation>Чьи-то отношения стали глубже.</translation>
    </message>
    <message>
        <source>There is a feat to tell of.</source>
        <translation>Есть подвиг, о котором стоит рассказать.</translation>
    </message>
    <message>
        <source>There was a discovery.</source>
        <translation>Сделано открытие.</translation>
    </message>
    <message>
        <source>A cliffhanger: the Scene continues next time.</source>
        <translation>Обрыв на самом интересном: сцена продолжится в следующий раз.</translation>
    </message>
    <message>
        <source>End the Session</source>
        <translation>Конец сессии</translation>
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
        <source>A weighty fact about the setting or its people that the party didn&apos;t have.</source>
        <translation>Важный факт о мире или его жителях, которого отряд не знал.</translation>
    </message>
    <message>
        <source>Has anybody gained Depth in a Relationship?</source>
        <translation>Стали ли чьи-нибудь отношения глубже?</translation>
    </message>
    <message>
        <source>Is there a feat to tell of?</source>
        <translation>Есть ли подвиг, о котором стоит рассказать?</translation>
    </message>
    <message>
        <source>Is there a discovery?</source>
        <translation>Сделано ли открытие?</translation>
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
        <translation>Последнее деяние в сиянии славы.</translation>
    </message>
    <message>
        <source>Death loses the gamble. Now act.</source>
        <translation>Смерть проиграла. Действуйте.</translation>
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
        <source>No action is left. Death comes within this Scene.</source>
        <translation>Действовать уже нельзя. Смерть придёт в этой сцене.</translation>
    </message>
    <message>
        <source>Last words: {text}</source>
        <translation>Последние слова: {text}</translation>
    </message>
    <message>
        <source>Face Death</source>
        <translation>Взглянуть в лицо смерти</translation>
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
        <source>Gamble with Death</source>
        <translation>Сыграть со Смертью</translation>
    </message>
    <message>
        <source>Go Out in a Blaze of Glory</source>
        <translation>Уйти в блеске славы</translation>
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
        <translation>Цена смерти</translation>
    </message>
    <message>
        <source>Declare death</source>
        <translation>Объявить смерть</translation>
    </message>
    <message>
        <source>Reveal Your Struggle</source>
        <translation>Раскрыть своё бремя</translation>
    </message>
    <message>
        <source>Helpless: to act, Face Death.</source>
        <translation>Беспомощность: чтобы действовать, взгляните в лицо смерти.</translation>
    </message>
    <message>
        <source>the shield takes the blow</source>
        <translation>щит принимает удар</translation>
    </message>
    <message>
        <source>armor stops {number}</source>
        <translation>броня поглощает {number}</translation>
    </message>
    <message>
        <source>{name}: cancel {number} damage with the shield</source>
        <translation>{name}: отразить щитом урон ({number})</translation>
    </message>
    <message>
        <source>It is ready again after camp.</source>
        <translation>Щит снова будет готов после лагеря.</translation>
    </message>
    <message>
        <source>{name} is doomed, and can&apos;t be healed.</source>
        <translation>{name}: персонаж при смерти, вылечить его нельзя.</translation>
    </message>
    <message>
        <source>{other}: advantage for as long as the help lasts</source>
        <translation>{other}: преимущество, пока длится помощь</translation>
    </message>
    <message>
        <source>shares the consequences</source>
        <translation>разделяет последствия</translation>
    </message>
    <message>
        <source>Support for: {other}</source>
        <translation>Поддержку получает {other}</translation>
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
        <source>Aid a PC</source>
        <translation>Помочь</translation>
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
        <source>Comfort or Support</source>
        <translation>Поддержать</translation>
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
        <source>Nobody marks one.</source>
        <translation>Никто ничего не отмечает.</translation>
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
        <translation>Ведущий называет удачную находку: любопытные руины, нового друга, потерянный клад или что-то подобное.</translation>
    </message>
    <message>
        <source>The party is caught off guard.</source>
        <translation>Отряд застигнут врасплох.</translation>
    </message>
    <message>
        <source>Would reach the limit: {names}.</source>
        <translation>Дойдут до предела: {names}.</translation>
    </message>
    <message>
        <source>Undertake a Perilous Journey</source>
        <translation>Отправиться в опасное путешествие</translation>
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
        <source>For a named destination across hostile land; wandering or surveying is not this Move.</source>
        <translation>Для пути к известной цели по враждебным землям; скитания и разведка — не этот ход.</translation>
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
        <translation>Удачная находка</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Level Up: level {number}</source>
        <translation>Повышение уровня: теперь {number}</translation>
    </message>
    <message>
        <source>Advancement: {name}</source>
        <translation>Улучшение: {name}</translation>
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
    <message>
        <source>{name}: level {number}</source>
        <translation>{name}: уровень {number}</translation>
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
        <source>Level Up</source>
        <translation>Повысить уровень</translation>
    </message>
    <message>
        <source>No Advancement is owed.</source>
        <translation>Невыбранных улучшений нет.</translation>
    </message>
    <message>
        <source>Camp is pitched. The benefits come when it is finished.</source>
        <translation>Лагерь разбит. Отдых подействует, когда привал закончится.</translation>
    </message>
    <message>
        <source>The party breaks camp without resting.</source>
        <translation>Отряд снимается с лагеря, не отдохнув.</translation>
    </message>
    <message>
        <source>For the GM: the world gets worse.</source>
        <translation>Ведущему: дела в мире идут хуже.</translation>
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
        <source>Make Camp</source>
        <translation>Разбить лагерь</translation>
    </message>
    <message>
        <source>Camp is pitched already.</source>
        <translation>Лагерь уже разбит.</translation>
    </message>
    <message>
        <source>Finish camp</source>
        <translation>Закончить привал</translation>
    </message>
    <message>
        <source>Pitch camp, and play other Moves if you like, even a fight. The benefits come when you finish it.</source>
        <translation>Разбейте лагерь и, если хотите, делайте другие ходы — хоть сражайтесь. Отдых подействует, когда вы закончите привал.</translation>
    </message>
    <message>
        <source>Pitch and finish at once</source>
        <translation>Сразу отдохнуть</translation>
    </message>
    <message>
        <source>Pitch camp</source>
        <translation>Начать привал</translation>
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
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>An option needs a text, and at least one is picked.</source>
        <translation>У варианта должен быть текст, а выбирать нужно хотя бы один.</translation>
    </message>
    <message>
        <source>Own Moves</source>
        <translation>Свои ходы</translation>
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
        <source>Reach Your Limit: all marked Conditions clear.</source>
        <translation>Предел достигнут: все отмеченные состояния снимаются.</translation>
    </message>
    <message>
        <source>Outburst: {text}</source>
        <translation>Срыв: {text}</translation>
    </message>
    <message>
        <source>Which outburst does {name} have?</source>
        <translation>Как срывается {name}?</translation>
    </message>
    <message>
        <source>What happens? Make it count, or the GM will send it back.</source>
        <translation>Что происходит? Не сдерживайтесь, иначе ведущий не засчитает.</translation>
    </message>
    <message>
        <source>All marked Conditions clear. Choose an outburst and act it out; its Condition then locks.</source>
        <translation>Все отмеченные состояния снимаются. Выберите срыв и отыграйте его; затем его состояние укореняется.</translation>
    </message>
    <message>
        <source>{name}: at the limit</source>
        <translation>{name}: на пределе</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>Отношения</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Узы</translation>
    </message>
    <message>
        <source>Relationship ({other}): Depth {number}</source>
        <translation>Отношения ({other}): глубина {number}</translation>
    </message>
    <message>
        <source>Relationship ({text}): Depth {number}</source>
        <translation>Отношения ({text}): глубина {number}</translation>
    </message>
    <message>
        <source>A new Bond ({other}): {text}</source>
        <translation>Новые узы ({other}): {text}</translation>
    </message>
    <message>
        <source>An advanced Move of the Bond ({other}): {text}</source>
        <translation>Продвинутый ход уз ({other}): {text}</translation>
    </message>
    <message>
        <source>An honest talk ({other})</source>
        <translation>Разговор по душам ({other})</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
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
        <translation>У уз не больше трёх продвинутых ходов.</translation>
    </message>
    <message>
        <source>Forge a Bond ({name})</source>
        <translation>Скрепить узы ({name})</translation>
    </message>
    <message>
        <source>Forge a Bond</source>
        <translation>Скрепить узы</translation>
    </message>
    <message>
        <source>Each needs 3 Depth toward the other.</source>
        <translation>У обоих глубина отношений друг к другу должна быть 3.</translation>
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
        <source>0 minor, 1 standard, 2 major, 3 high, 4 and up mythical</source>
        <translation>0 — малая, 1 — обычная, 2 — большая, 3 — высокая, 4 и выше — мифическая</translation>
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
        <source>The magic is set off: {text}</source>
        <translation>Магия срабатывает: {text}</translation>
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
        <source>It takes long</source>
        <translation>Нужно много времени</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Сколько?</translation>
    </message>
    <message>
        <source>It calls for something</source>
        <translation>Что-то понадобится</translation>
    </message>
    <message>
        <source>The effect has a flaw</source>
        <translation>У эффекта есть изъян</translation>
    </message>
    <message>
        <source>Which?</source>
        <translation>Какой?</translation>
    </message>
    <message>
        <source>The party runs a risk</source>
        <translation>Отряд идёт на риск</translation>
    </message>
    <message>
        <source>Someone must help</source>
        <translation>Нужна чья-то помощь</translation>
    </message>
    <message>
        <source>Something must be destroyed</source>
        <translation>Нужно что-то уничтожить</translation>
    </message>
    <message>
        <source>Met: {requirement}</source>
        <translation>Выполнено: {requirement}</translation>
    </message>
    <message>
        <source>That is all</source>
        <translation>Это всё</translation>
    </message>
    <message>
        <source>Requirement {number}</source>
        <translation>Условие {number}</translation>
    </message>
    <message>
        <source>The GM sets from 1 to {number}.</source>
        <translation>Ведущий ставит от 1 до {number}.</translation>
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
        <source>Anyone may try. Typical damage or healing by mag: d4, d8, d12, d12+d6, d12+d10.</source>
        <translation>Попробовать может любой. Обычный урон или лечение по мощи: d4, d8, d12, d12+d6, d12+d10.</translation>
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
        <source>Ritual</source>
        <translation>Ритуал</translation>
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
        <source>Fate: +1 each (house rule)</source>
        <translation>Очки Судьбы, по +1 (домашнее правило)</translation>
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
        <source>Struggle</source>
        <translation>Бремя</translation>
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
        <source>Threats</source>
        <translation>Угрозы</translation>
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
        <translation>урон врагу</translation>
    </message>
    <message>
        <source>the foe&apos;s damage</source>
        <translation>урон врага</translation>
    </message>
    <message>
        <source>deals {number} damage</source>
        <translation>наносит урон: {number}</translation>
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
    <message numerus="yes">
        <source>%n Point(s)</source>
        <translation>
            <numerusform>%n Очко</numerusform>
            <numerusform>%n Очка</numerusform>
            <numerusform>%n Очков</numerusform>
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
        <source>Burning</source>
        <translation>Сжигание</translation>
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
        <translation>ГМ рассказывает, как смерть прошла мимо. Хватит и простого везения.</translation>
    </message>
    <message>
        <source>The pool shrinks by one, for good. The character is out until the Scene ends.</source>
        <translation>Запас навсегда уменьшается на одно Очко. Персонаж выбывает до конца сцены.</translation>
    </message>
    <message>
        <source>Cheat death</source>
        <translation>Обмануть смерть</translation>
    </message>
    <message>
        <source>Foes</source>
        <translation>Враги</translation>
    </message>
    <message>
        <source>Kept foes</source>
        <translation>Сохранённые враги</translation>
    </message>
    <message>
        <source>{text}: takes {number} damage</source>
        <translation>{text}: получает урон ({number})</translation>
    </message>
    <message>
        <source>{text}: regains {number}</source>
        <translation>{text}: восстанавливает {number}</translation>
    </message>
    <message>
        <source>{text}: down</source>
        <translation>{text}: выбывает из боя</translation>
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
        <translation>От нуля</translation>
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
        <translation>Очки Судьбы в Мире Подземелий</translation>
    </message>
    <message>
        <source>Campaign options</source>
        <translation>Настройки кампании</translation>
    </message>
    <message>
        <source>Wyrdbook&apos;s own house rule; 0 turns it off. A point buys +1 before a roll or one reroll, or is burned instead of dying.</source>
        <translation>Домашнее правило Wyrdbook; 0 отключает его. Очко даёт +1 до броска или один переброс; его можно сжечь, чтобы не умереть.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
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
        <source>Party</source>
        <translation>Отряд</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Портрет</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>0 if it is never used up</source>
        <translation>0, если не расходуется</translation>
    </message>
    <message>
        <source>Mundane: resupplying refills it</source>
        <translation>Обычный предмет: запас можно пополнить</translation>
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
        <source>Boost</source>
        <translation>Усиление</translation>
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
        <source>XP +{number}</source>
        <translation>Опыт +{number}</translation>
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
        <source>Healing</source>
        <comment>Fate ability</comment>
        <translation>Исцеление</translation>
    </message>
    <message>
        <source>Take it back and choose again</source>
        <translation>Отменить и выбрать заново</translation>
    </message>
    <message>
        <source>The GM sets exactly one.</source>
        <translation>Ведущий ставит ровно одно условие.</translation>
    </message>
    <message>
        <source>An answer is needed.</source>
        <translation>Нужен ответ.</translation>
    </message>
    <message>
        <source>The d100 game</source>
        <translation>Игра d100</translation>
    </message>
    <message>
        <source>Dungeon World 2</source>
        <translation>Мир Подземелий 2</translation>
    </message>
</context>
</TS>
