<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Wyrdbook</name>
    <message>
        <source>Start the next session</source>
        <translation>Start the next session</translation>
    </message>
    <message>
        <source>The session has ended. Start the next one first.</source>
        <translation>The session has ended. Start the next one first.</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>status</comment>
        <translation>Up</translation>
    </message>
    <message>
        <source>Helpless</source>
        <translation>Helpless</translation>
    </message>
    <message>
        <source>Doomed</source>
        <translation>Doomed</translation>
    </message>
    <message>
        <source>Unconscious</source>
        <translation>Unconscious</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Dead</translation>
    </message>
    <message>
        <source>potentially lethal</source>
        <translation>potentially lethal</translation>
    </message>
    <message>
        <source>Weapon Skill</source>
        <translation>Weapon Skill</translation>
    </message>
    <message>
        <source>Ballistic Skill</source>
        <translation>Ballistic Skill</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Strength</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>Toughness</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Agility</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Intelligence</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Perception</translation>
    </message>
    <message>
        <source>Willpower</source>
        <translation>Willpower</translation>
    </message>
    <message>
        <source>Fellowship</source>
        <translation>Fellowship</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Parry</translation>
    </message>
    <message>
        <source>Athletics</source>
        <translation>Athletics</translation>
    </message>
    <message>
        <source>Acrobatics</source>
        <translation>Acrobatics</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Dodge</translation>
    </message>
    <message>
        <source>Operate</source>
        <translation>Operate</translation>
    </message>
    <message>
        <source>Sleight of Hand</source>
        <translation>Sleight of Hand</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Stealth</translation>
    </message>
    <message>
        <source>Commerce</source>
        <translation>Commerce</translation>
    </message>
    <message>
        <source>Common Lore</source>
        <translation>Common Lore</translation>
    </message>
    <message>
        <source>Forbidden Lore</source>
        <translation>Forbidden Lore</translation>
    </message>
    <message>
        <source>Scholastic Lore</source>
        <translation>Scholastic Lore</translation>
    </message>
    <message>
        <source>Linguistics</source>
        <translation>Linguistics</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logic</translation>
    </message>
    <message>
        <source>Medicae</source>
        <translation>Medicae</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Security</translation>
    </message>
    <message>
        <source>Tech-Use</source>
        <translation>Tech-Use</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Trade</translation>
    </message>
    <message>
        <source>Awareness</source>
        <translation>Awareness</translation>
    </message>
    <message>
        <source>Psyniscience</source>
        <translation>Psyniscience</translation>
    </message>
    <message>
        <source>Scrutiny</source>
        <translation>Scrutiny</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Survival</translation>
    </message>
    <message>
        <source>Interrogate</source>
        <translation>Interrogate</translation>
    </message>
    <message>
        <source>Intimidate</source>
        <translation>Intimidate</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Charm</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Command</translation>
    </message>
    <message>
        <source>Deceive</source>
        <translation>Deceive</translation>
    </message>
    <message>
        <source>Inquiry</source>
        <translation>Inquiry</translation>
    </message>
    <message>
        <source>player character</source>
        <translation>player character</translation>
    </message>
    <message>
        <source>important NPC</source>
        <translation>important NPC</translation>
    </message>
    <message>
        <source>NPC</source>
        <translation>NPC</translation>
    </message>
    <message>
        <source>no reroll</source>
        <translation>no reroll</translation>
    </message>
    <message>
        <source>free reroll of a failure</source>
        <translation>free reroll of a failure</translation>
    </message>
    <message>
        <source>forced reroll of a success</source>
        <translation>forced reroll of a success</translation>
    </message>
    <message>
        <source>{cause} (position {position})</source>
        <translation>{cause} (position {position})</translation>
    </message>
    <message>
        <source>An expression has at most {limit} letters</source>
        <translation>An expression has at most {limit} letters</translation>
    </message>
    <message>
        <source>Expected + or − here</source>
        <translation>Expected + or − here</translation>
    </message>
    <message>
        <source>A number can be at most {limit}</source>
        <translation>A number can be at most {limit}</translation>
    </message>
    <message>
        <source>Expected dice, a number or a stat here</source>
        <translation>Expected dice, a number or a stat here</translation>
    </message>
    <message>
        <source>Say how many sides the die has</source>
        <translation>Say how many sides the die has</translation>
    </message>
    <message>
        <source>Roll from 1 to {limit} dice</source>
        <translation>Roll from 1 to {limit} dice</translation>
    </message>
    <message>
        <source>A die has from 1 to {limit} sides</source>
        <translation>A die has from 1 to {limit} sides</translation>
    </message>
    <message>
        <source>Keep from 1 to {limit} of the dice</source>
        <translation>Keep from 1 to {limit} of the dice</translation>
    </message>
    <message>
        <source>“{name}” is not a stat or bonus of this character</source>
        <translation>“{name}” is not a stat or bonus of this character</translation>
    </message>
    <message>
        <source>The list has no entry number {number}.</source>
        <translation>The list has no entry number {number}.</translation>
    </message>
    <message>
        <source>That character is not in the campaign.</source>
        <translation>That character is not in the campaign.</translation>
    </message>
    <message>
        <source>{name} is dead.</source>
        <translation>{name} is dead.</translation>
    </message>
    <message>
        <source>{name} is retired.</source>
        <translation>{name} is retired.</translation>
    </message>
    <message>
        <source>{name} belongs to the other game.</source>
        <translation>{name} belongs to the other game.</translation>
    </message>
    <message>
        <source>+1 to a stat, up to +2</source>
        <translation>+1 to a stat, up to +2</translation>
    </message>
    <message>
        <source>A Path of your class</source>
        <translation>A Path of your class</translation>
    </message>
    <message>
        <source>A Struggle</source>
        <translation>A Struggle</translation>
    </message>
    <message>
        <source>A Path Move</source>
        <translation>A Path Move</translation>
    </message>
    <message>
        <source>A Path of another class</source>
        <translation>A Path of another class</translation>
    </message>
    <message>
        <source>A magic item</source>
        <translation>A magic item</translation>
    </message>
    <message>
        <source>+1 to a stat, up to +3</source>
        <translation>+1 to a stat, up to +3</translation>
    </message>
    <message>
        <source>An Artifact</source>
        <translation>An Artifact</translation>
    </message>
    <message>
        <source>level {number}</source>
        <translation>level {number}</translation>
    </message>
    <message>
        <source>none</source>
        <comment>shield</comment>
        <translation>none</translation>
    </message>
    <message>
        <source>ready</source>
        <comment>shield</comment>
        <translation>ready</translation>
    </message>
    <message>
        <source>used</source>
        <comment>shield</comment>
        <translation>used</translation>
    </message>
    <message>
        <source>ranged</source>
        <translation>ranged</translation>
    </message>
    <message>
        <source>precise</source>
        <translation>precise</translation>
    </message>
    <message>
        <source>light</source>
        <comment>weapon</comment>
        <translation>light</translation>
    </message>
    <message>
        <source>piercing</source>
        <translation>piercing</translation>
    </message>
    <message>
        <source>Advantage: aid ({source})</source>
        <translation>Advantage: aid ({source})</translation>
    </message>
    <message>
        <source>Advantage: lore ({source})</source>
        <translation>Advantage: lore ({source})</translation>
    </message>
    <message>
        <source>Disadvantage to sneak: suspicion</source>
        <translation>Disadvantage to sneak: suspicion</translation>
    </message>
    <message>
        <source>Advantage: {sources}</source>
        <translation>Advantage: {sources}</translation>
    </message>
    <message>
        <source>Disadvantage: {sources}</source>
        <translation>Disadvantage: {sources}</translation>
    </message>
    <message>
        <source>Sixth Condition</source>
        <translation>Sixth Condition</translation>
    </message>
    <message>
        <source>Class Move</source>
        <translation>Class Move</translation>
    </message>
    <message>
        <source>Path Move</source>
        <translation>Path Move</translation>
    </message>
    <message>
        <source>Bond Move</source>
        <translation>Bond Move</translation>
    </message>
    <message>
        <source>House Move</source>
        <translation>House Move</translation>
    </message>
    <message>
        <source>Core Move</source>
        <translation>Core Move</translation>
    </message>
    <message>
        <source>Mark a Condition</source>
        <translation>Mark a Condition</translation>
    </message>
    <message>
        <source>Lock a Condition</source>
        <translation>Lock a Condition</translation>
    </message>
    <message>
        <source>Clear a Condition</source>
        <translation>Clear a Condition</translation>
    </message>
    <message>
        <source>Clear a locked Condition</source>
        <translation>Clear a locked Condition</translation>
    </message>
    <message>
        <source>Mark XP</source>
        <translation>Mark XP</translation>
    </message>
    <message>
        <source>Regain HP</source>
        <translation>Regain HP</translation>
    </message>
    <message>
        <source>Take damage</source>
        <translation>Take damage</translation>
    </message>
    <message>
        <source>Gain or spend Treasure</source>
        <translation>Gain or spend Treasure</translation>
    </message>
    <message>
        <source>Advantage on your next roll</source>
        <translation>Advantage on your next roll</translation>
    </message>
    <message>
        <source>Disadvantage on your next roll</source>
        <translation>Disadvantage on your next roll</translation>
    </message>
    <message>
        <source>Advantage for the first to act on it</source>
        <translation>Advantage for the first to act on it</translation>
    </message>
    <message>
        <source>Disadvantage to sneak while it lasts</source>
        <translation>Disadvantage to sneak while it lasts</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>an object</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>a person</translation>
    </message>
    <message>
        <source>a place</source>
        <translation>a place</translation>
    </message>
    <message>
        <source>days</source>
        <translation>days</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>weeks</translation>
    </message>
    <message>
        <source>months</source>
        <translation>months</translation>
    </message>
    <message>
        <source>unreliable</source>
        <translation>unreliable</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>limited</translation>
    </message>
    <message>
        <source>First: {blank}</source>
        <translation>First: {blank}</translation>
    </message>
    <message>
        <source>It takes {blank}</source>
        <translation>It takes {blank}</translation>
    </message>
    <message>
        <source>It calls for: {blank}</source>
        <translation>It calls for: {blank}</translation>
    </message>
    <message>
        <source>The effect is {blank}</source>
        <translation>The effect is {blank}</translation>
    </message>
    <message>
        <source>The risk: {blank}</source>
        <translation>The risk: {blank}</translation>
    </message>
    <message>
        <source>Help from: {blank}</source>
        <translation>Help from: {blank}</translation>
    </message>
    <message>
        <source>Destroy: {blank}</source>
        <translation>Destroy: {blank}</translation>
    </message>
    <message>
        <source>STR</source>
        <translation>STR</translation>
    </message>
    <message>
        <source>DEX</source>
        <translation>DEX</translation>
    </message>
    <message>
        <source>INT</source>
        <translation>INT</translation>
    </message>
    <message>
        <source>WIS</source>
        <translation>WIS</translation>
    </message>
    <message>
        <source>CHA</source>
        <translation>CHA</translation>
    </message>
    <message>
        <source>full success</source>
        <translation>full success</translation>
    </message>
    <message>
        <source>partial success</source>
        <translation>partial success</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>miss</translation>
    </message>
    <message>
        <source>clear</source>
        <comment>Condition</comment>
        <translation>clear</translation>
    </message>
    <message>
        <source>marked</source>
        <comment>Condition</comment>
        <translation>marked</translation>
    </message>
    <message>
        <source>locked</source>
        <comment>Condition</comment>
        <translation>locked</translation>
    </message>
    <message>
        <source>Angry</source>
        <translation>Angry</translation>
    </message>
    <message>
        <source>A companion bears the brunt</source>
        <translation>A companion bears the brunt</translation>
    </message>
    <message>
        <source>Something valuable ends up in pieces</source>
        <translation>Something valuable ends up in pieces</translation>
    </message>
    <message>
        <source>Distracted</source>
        <translation>Distracted</translation>
    </message>
    <message>
        <source>The party finds you gone</source>
        <translation>The party finds you gone</translation>
    </message>
    <message>
        <source>A vital detail slips past you</source>
        <translation>A vital detail slips past you</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>Exhausted</translation>
    </message>
    <message>
        <source>Your legs go from under you</source>
        <translation>Your legs go from under you</translation>
    </message>
    <message>
        <source>You stop trying when you are needed</source>
        <translation>You stop trying when you are needed</translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation>Frightened</translation>
    </message>
    <message>
        <source>You go to ground</source>
        <translation>You go to ground</translation>
    </message>
    <message>
        <source>You bolt</source>
        <translation>You bolt</translation>
    </message>
    <message>
        <source>Insecure</source>
        <translation>Insecure</translation>
    </message>
    <message>
        <source>You try far too hard</source>
        <translation>You try far too hard</translation>
    </message>
    <message>
        <source>You air someone&apos;s faults cruelly</source>
        <translation>You air someone&apos;s faults cruelly</translation>
    </message>
    <message>
        <source>Aristocratic</source>
        <translation>Aristocratic</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>Rich</translation>
    </message>
    <message>
        <source>Comfortable</source>
        <translation>Comfortable</translation>
    </message>
    <message>
        <source>Modest</source>
        <translation>Modest</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Poor</translation>
    </message>
    <message>
        <source>Penniless</source>
        <translation>Penniless</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>yes</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>{name} {before} → {after}</source>
        <translation>{name} {before} → {after}</translation>
    </message>
    <message>
        <source>{list}: added “{entry}”</source>
        <translation>{list}: added “{entry}”</translation>
    </message>
    <message>
        <source>{list}: changed “{entry}”</source>
        <translation>{list}: changed “{entry}”</translation>
    </message>
    <message>
        <source>{list}: removed “{entry}”</source>
        <translation>{list}: removed “{entry}”</translation>
    </message>
    <message>
        <source>joins the party</source>
        <translation>joins the party</translation>
    </message>
    <message>
        <source>A name can&apos;t be empty.</source>
        <translation>A name can&apos;t be empty.</translation>
    </message>
    <message>
        <source>A name has at most {limit} letters; this one has {count}.</source>
        <translation>A name has at most {limit} letters; this one has {count}.</translation>
    </message>
    <message>
        <source>A name can&apos;t hold control characters.</source>
        <translation>A name can&apos;t hold control characters.</translation>
    </message>
    <message>
        <source>The text holds a broken character.</source>
        <translation>The text holds a broken character.</translation>
    </message>
    <message>
        <source>A text can be at most 1 MB long.</source>
        <translation>A text can be at most 1 MB long.</translation>
    </message>
    <message>
        <source>A number can&apos;t pass {limit}.</source>
        <translation>A number can&apos;t pass {limit}.</translation>
    </message>
    <message>
        <source>An answer is needed: {question}</source>
        <translation>An answer is needed: {question}</translation>
    </message>
    <message>
        <source>{question}: from {low} to {high}.</source>
        <translation>{question}: from {low} to {high}.</translation>
    </message>
    <message>
        <source>{question}: pick at most {number}.</source>
        <translation>{question}: pick at most {number}.</translation>
    </message>
    <message>
        <source>“{answer}” is not among the options: {question}</source>
        <translation>“{answer}” is not among the options: {question}</translation>
    </message>
    <message numerus="yes">
        <source>This roll takes %n die face(s).</source>
        <translation>
            <numerusform>This roll takes %n die.</numerusform>
            <numerusform>This roll takes %n dice.</numerusform>
        </translation>
    </message>
    <message>
        <source>A d{sides} has no face {face}.</source>
        <translation>A d{sides} has no face {face}.</translation>
    </message>
    <message>
        <source>{name}: {text}</source>
        <translation>{name}: {text}</translation>
    </message>
    <message>
        <source>The roll was thrown away; nothing changed.</source>
        <translation>The roll was thrown away; nothing changed.</translation>
    </message>
    <message>
        <source>Barbarian</source>
        <translation>Barbarian</translation>
    </message>
    <message>
        <source>Rage!</source>
        <translation>Rage!</translation>
    </message>
    <message>
        <source>Berserker</source>
        <translation>Berserker</translation>
    </message>
    <message>
        <source>Hedonist</source>
        <translation>Hedonist</translation>
    </message>
    <message>
        <source>Outlander</source>
        <translation>Outlander</translation>
    </message>
    <message>
        <source>Bard</source>
        <translation>Bard</translation>
    </message>
    <message>
        <source>Perform Your Art</source>
        <translation>Perform Your Art</translation>
    </message>
    <message>
        <source>Dabbler</source>
        <translation>Dabbler</translation>
    </message>
    <message>
        <source>Diplomat</source>
        <translation>Diplomat</translation>
    </message>
    <message>
        <source>Swashbuckler</source>
        <translation>Swashbuckler</translation>
    </message>
    <message>
        <source>Cleric</source>
        <translation>Cleric</translation>
    </message>
    <message>
        <source>Invoke the Divine</source>
        <translation>Invoke the Divine</translation>
    </message>
    <message>
        <source>Caregiver</source>
        <translation>Caregiver</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>Oracle</translation>
    </message>
    <message>
        <source>Warpriest</source>
        <translation>Warpriest</translation>
    </message>
    <message>
        <source>Druid</source>
        <translation>Druid</translation>
    </message>
    <message>
        <source>Shapeshift</source>
        <translation>Shapeshift</translation>
    </message>
    <message>
        <source>Animist</source>
        <translation>Animist</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Stargazer</translation>
    </message>
    <message>
        <source>Wildheart</source>
        <translation>Wildheart</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Fighter</translation>
    </message>
    <message>
        <source>Signature Weapon</source>
        <translation>Signature Weapon</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>Bulwark</translation>
    </message>
    <message>
        <source>Tactician</source>
        <translation>Tactician</translation>
    </message>
    <message>
        <source>Weaponmaster</source>
        <translation>Weaponmaster</translation>
    </message>
    <message>
        <source>Paladin</source>
        <translation>Paladin</translation>
    </message>
    <message>
        <source>Oaths of Conviction</source>
        <translation>Oaths of Conviction</translation>
    </message>
    <message>
        <source>Inquisitor</source>
        <translation>Inquisitor</translation>
    </message>
    <message>
        <source>Paragon</source>
        <translation>Paragon</translation>
    </message>
    <message>
        <source>Questing Knight</source>
        <translation>Questing Knight</translation>
    </message>
    <message>
        <source>Ranger</source>
        <translation>Ranger</translation>
    </message>
    <message>
        <source>Animal Companion</source>
        <translation>Animal Companion</translation>
    </message>
    <message>
        <source>Beastmaster</source>
        <translation>Beastmaster</translation>
    </message>
    <message>
        <source>Deadeye</source>
        <translation>Deadeye</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Scout</translation>
    </message>
    <message>
        <source>Rogue</source>
        <translation>Rogue</translation>
    </message>
    <message>
        <source>Tricks of the Trade</source>
        <translation>Tricks of the Trade</translation>
    </message>
    <message>
        <source>Assassin</source>
        <translation>Assassin</translation>
    </message>
    <message>
        <source>Burglar</source>
        <translation>Burglar</translation>
    </message>
    <message>
        <source>Spy</source>
        <translation>Spy</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Wizard</translation>
    </message>
    <message>
        <source>Weave the Arcane</source>
        <translation>Weave the Arcane</translation>
    </message>
    <message>
        <source>Evoker</source>
        <translation>Evoker</translation>
    </message>
    <message>
        <source>Illusionist</source>
        <translation>Illusionist</translation>
    </message>
    <message>
        <source>Necromancer</source>
        <translation>Necromancer</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Dagger</translation>
    </message>
    <message>
        <source>Short sword</source>
        <translation>Short sword</translation>
    </message>
    <message>
        <source>Rapier</source>
        <translation>Rapier</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Staff</translation>
    </message>
    <message>
        <source>two-handed</source>
        <translation>two-handed</translation>
    </message>
    <message>
        <source>Mace</source>
        <translation>Mace</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Spear</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>reach</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Sword</translation>
    </message>
    <message>
        <source>Greataxe</source>
        <translation>Greataxe</translation>
    </message>
    <message>
        <source>Longbow</source>
        <translation>Longbow</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <translation>Crossbow</translation>
    </message>
    <message>
        <source>slow to load</source>
        <translation>slow to load</translation>
    </message>
    <message>
        <source>Provisions</source>
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <translation>Adventuring gear</translation>
    </message>
    <message>
        <source>Bandages</source>
        <translation>Bandages</translation>
    </message>
    <message>
        <source>Bag of books</source>
        <translation>Bag of books</translation>
    </message>
    <message>
        <source>Lockpicks</source>
        <translation>Lockpicks</translation>
    </message>
    <message>
        <source>Holy symbol</source>
        <translation>Holy symbol</translation>
    </message>
    <message>
        <source>Musical instrument</source>
        <translation>Musical instrument</translation>
    </message>
    <message>
        <source>Defy Danger</source>
        <translation>Defy Danger</translation>
    </message>
    <message>
        <source>You press on with peril close at hand. The GM says which stat it takes.</source>
        <translation>You press on with peril close at hand. The GM says which stat it takes.</translation>
    </message>
    <message>
        <source>Done, and cleanly.</source>
        <translation>Done, and cleanly.</translation>
    </message>
    <message>
        <source>Done, at a price.</source>
        <translation>Done, at a price.</translation>
    </message>
    <message>
        <source>You draw unwanted attention</source>
        <translation>You draw unwanted attention</translation>
    </message>
    <message>
        <source>You mark a Condition</source>
        <translation>You mark a Condition</translation>
    </message>
    <message>
        <source>You have to give something up</source>
        <translation>You have to give something up</translation>
    </message>
    <message>
        <source>Trade Blows</source>
        <translation>Trade Blows</translation>
    </message>
    <message>
        <source>You fight someone who fights back: STR, or DEX with a ranged or precise weapon. Both sides deal damage.</source>
        <translation>You fight someone who fights back: STR, or DEX with a ranged or precise weapon. Both sides deal damage.</translation>
    </message>
    <message>
        <source>You have the upper hand.</source>
        <translation>You have the upper hand.</translation>
    </message>
    <message>
        <source>You make an opening for an ally</source>
        <translation>You make an opening for an ally</translation>
    </message>
    <message>
        <source>You deal maximum damage</source>
        <translation>You deal maximum damage</translation>
    </message>
    <message>
        <source>You take minimum damage</source>
        <translation>You take minimum damage</translation>
    </message>
    <message>
        <source>The exchange costs you.</source>
        <translation>The exchange costs you.</translation>
    </message>
    <message>
        <source>The foe gets an opening</source>
        <translation>The foe gets an opening</translation>
    </message>
    <message>
        <source>Some gear or prize is lost or ruined</source>
        <translation>Some gear or prize is lost or ruined</translation>
    </message>
    <message>
        <source>The foe has the upper hand.</source>
        <translation>The foe has the upper hand.</translation>
    </message>
    <message>
        <source>You deal minimum damage</source>
        <translation>You deal minimum damage</translation>
    </message>
    <message>
        <source>You take maximum damage</source>
        <translation>You take maximum damage</translation>
    </message>
    <message>
        <source>Cast a Spell</source>
        <translation>Cast a Spell</translation>
    </message>
    <message>
        <source>You work magic whose mag is no higher than your casting stat. An equal mag gives disadvantage.</source>
        <translation>You work magic whose mag is no higher than your casting stat. An equal mag gives disadvantage.</translation>
    </message>
    <message>
        <source>The spell works.</source>
        <translation>The spell works.</translation>
    </message>
    <message>
        <source>The spell works, at a price.</source>
        <translation>The spell works, at a price.</translation>
    </message>
    <message>
        <source>Your source of magic takes its due</source>
        <translation>Your source of magic takes its due</translation>
    </message>
    <message>
        <source>The spell comes with a twist</source>
        <translation>The spell comes with a twist</translation>
    </message>
    <message>
        <source>Pull Strings</source>
        <translation>Pull Strings</translation>
    </message>
    <message>
        <source>You get someone to do what you want, by deceit, honesty or threat.</source>
        <translation>You get someone to do what you want, by deceit, honesty or threat.</translation>
    </message>
    <message>
        <source>They do their best.</source>
        <translation>They do their best.</translation>
    </message>
    <message>
        <source>They try, with a complication that fits your approach.</source>
        <translation>They try, with a complication that fits your approach.</translation>
    </message>
    <message>
        <source>Sense Motive</source>
        <translation>Sense Motive</translation>
    </message>
    <message>
        <source>You study someone to learn what they think, feel or want.</source>
        <translation>You study someone to learn what they think, feel or want.</translation>
    </message>
    <message>
        <source>Ask two questions; the answers are true.</source>
        <translation>Ask two questions; the answers are true.</translation>
    </message>
    <message>
        <source>Ask one question; the answer is true.</source>
        <translation>Ask one question; the answer is true.</translation>
    </message>
    <message>
        <source>Sneak Past</source>
        <translation>Sneak Past</translation>
    </message>
    <message>
        <source>You try to get by without being noticed.</source>
        <translation>You try to get by without being noticed.</translation>
    </message>
    <message>
        <source>Nobody sees you.</source>
        <translation>Nobody sees you.</translation>
    </message>
    <message>
        <source>You get by, and the GM picks the price.</source>
        <translation>You get by, and the GM picks the price.</translation>
    </message>
    <message>
        <source>Someone grows suspicious</source>
        <translation>Someone grows suspicious</translation>
    </message>
    <message>
        <source>You have little time</source>
        <translation>You have little time</translation>
    </message>
    <message>
        <source>Spout Lore</source>
        <translation>Spout Lore</translation>
    </message>
    <message>
        <source>You search your memory for what you know of something.</source>
        <translation>You search your memory for what you know of something.</translation>
    </message>
    <message>
        <source>A book on it is at hand</source>
        <translation>A book on it is at hand</translation>
    </message>
    <message>
        <source>It is tied to your Origins</source>
        <translation>It is tied to your Origins</translation>
    </message>
    <message>
        <source>It is tied to your Struggle</source>
        <translation>It is tied to your Struggle</translation>
    </message>
    <message>
        <source>You get a full answer.</source>
        <translation>You get a full answer.</translation>
    </message>
    <message>
        <source>The answer is an unwelcome one.</source>
        <translation>The answer is an unwelcome one.</translation>
    </message>
    <message>
        <source>Unearth Secrets</source>
        <translation>Unearth Secrets</translation>
    </message>
    <message>
        <source>You search a place or a thing. Roll only if the GM says that there is something to find.</source>
        <translation>You search a place or a thing. Roll only if the GM says that there is something to find.</translation>
    </message>
    <message>
        <source>A clear and weighty find.</source>
        <translation>A clear and weighty find.</translation>
    </message>
    <message>
        <source>You find something, but not freely.</source>
        <translation>You find something, but not freely.</translation>
    </message>
    <message>
        <source>It is only a clue</source>
        <translation>It is only a clue</translation>
    </message>
    <message>
        <source>It puts you at risk</source>
        <translation>It puts you at risk</translation>
    </message>
    <message>
        <source>What you find is dangerous.</source>
        <translation>What you find is dangerous.</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Wounds</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Fatigue</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effects</translation>
    </message>
    <message>
        <source>T.b and armor stop {number}</source>
        <translation>T.b and armor stop {number}</translation>
    </message>
    <message>
        <source>falls unconscious until the Scene ends</source>
        <translation>falls unconscious until the Scene ends</translation>
    </message>
    <message>
        <source>Fatigue removed</source>
        <translation>Fatigue removed</translation>
    </message>
    <message>
        <source>It costs one Fate Point.</source>
        <translation>It costs one Fate Point.</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Surge</translation>
    </message>
    <message>
        <source>There is no Fatigue to remove.</source>
        <translation>There is no Fatigue to remove.</translation>
    </message>
    <message>
        <source>Wounds are at their maximum.</source>
        <translation>Wounds are at their maximum.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>Who?</source>
        <translation>Who?</translation>
    </message>
    <message>
        <source>Fatigue to remove</source>
        <translation>Fatigue to remove</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Damage</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Role</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message>
        <source>Maximum Wounds</source>
        <translation>Maximum Wounds</translation>
    </message>
    <message>
        <source>Fatigue threshold bonus</source>
        <translation>Fatigue threshold bonus</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Talents</translation>
    </message>
    <message>
        <source>Unnatural</source>
        <translation>Unnatural</translation>
    </message>
    <message>
        <source>{text}: step {number}</source>
        <translation>{text}: step {number}</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>untrained</translation>
    </message>
    <message>
        <source>An NPC has Fate Points only if the GM flags it as important.</source>
        <translation>An NPC has Fate Points only if the GM flags it as important.</translation>
    </message>
    <message>
        <source>There is no Skill “{name}”.</source>
        <translation>There is no Skill “{name}”.</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>New character</translation>
    </message>
    <message>
        <source>Who are they?</source>
        <translation>Who are they?</translation>
    </message>
    <message>
        <source>Only the name is needed now.</source>
        <translation>Only the name is needed now.</translation>
    </message>
    <message>
        <source>Fate Points</source>
        <translation>Fate Points</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Armor</translation>
    </message>
    <message>
        <source>Characteristics</source>
        <translation>Characteristics</translation>
    </message>
    <message>
        <source>Usual values are 25 to 60.</source>
        <translation>Usual values are 25 to 60.</translation>
    </message>
    <message>
        <source>Trained Skills</source>
        <translation>Trained Skills</translation>
    </message>
    <message>
        <source>The rest are untrained, at −20.</source>
        <translation>The rest are untrained, at −20.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Create</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Correction</translation>
    </message>
    <message>
        <source>Fate pool</source>
        <translation>Fate pool</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Edit the sheet</source>
        <translation>Edit the sheet</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Sheet edited</source>
        <translation>Sheet edited</translation>
    </message>
    <message>
        <source>A Skill of your own</source>
        <translation>A Skill of your own</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>The usual one</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Skill</translation>
    </message>
    <message>
        <source>Own name</source>
        <translation>Own name</translation>
    </message>
    <message>
        <source>Speciality</source>
        <translation>Speciality</translation>
    </message>
    <message>
        <source>Characteristic</source>
        <translation>Characteristic</translation>
    </message>
    <message>
        <source>A Skill of your own needs a name and a Characteristic.</source>
        <translation>A Skill of your own needs a name and a Characteristic.</translation>
    </message>
    <message>
        <source>The sheet has that Skill already.</source>
        <translation>The sheet has that Skill already.</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a thing</comment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Potentially lethal: burning a Fate Point ends it</source>
        <translation>Potentially lethal: burning a Fate Point ends it</translation>
    </message>
    <message>
        <source>Bonus to tests</source>
        <translation>Bonus to tests</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Reroll</translation>
    </message>
    <message>
        <source>Only on these tests (none: on all)</source>
        <translation>Only on these tests (none: on all)</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effect</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Talent</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Penetration</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Weapon</translation>
    </message>
    <message>
        <source>No d100 character is at the table.</source>
        <translation>No d100 character is at the table.</translation>
    </message>
    <message>
        <source>Party test</source>
        <translation>Party test</translation>
    </message>
    <message>
        <source>Characteristic or Skill</source>
        <translation>Characteristic or Skill</translation>
    </message>
    <message>
        <source>Opposed test</source>
        <translation>Opposed test</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Opponent</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Someone else</translation>
    </message>
    <message>
        <source>The opponent&apos;s target</source>
        <translation>The opponent&apos;s target</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Phenomena</source>
        <translation>Phenomena</translation>
    </message>
    <message>
        <source>Perils</source>
        <translation>Perils</translation>
    </message>
    <message>
        <source>Tame Magic: the second result stands.</source>
        <translation>Tame Magic: the second result stands.</translation>
    </message>
    <message>
        <source>No row covers this result.</source>
        <translation>No row covers this result.</translation>
    </message>
    <message>
        <source>Tame Magic</source>
        <translation>Tame Magic</translation>
    </message>
    <message>
        <source>Go on to Perils</source>
        <translation>Go on to Perils</translation>
    </message>
    <message>
        <source>Table roll</source>
        <translation>Table roll</translation>
    </message>
    <message>
        <source>There is no table “{name}”.</source>
        <translation>There is no table “{name}”.</translation>
    </message>
    <message>
        <source>Choose the d100 character who rolls.</source>
        <translation>Choose the d100 character who rolls.</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>These results are Wyrdbook&apos;s own. You can edit them, or import your book&apos;s.</source>
        <translation>These results are Wyrdbook&apos;s own. You can edit them, or import your book&apos;s.</translation>
    </message>
    <message>
        <source>There is no Phenomena or Perils roll of this session to tame.</source>
        <translation>There is no Phenomena or Perils roll of this session to tame.</translation>
    </message>
    <message>
        <source>A roll is rerolled once at most.</source>
        <translation>A roll is rerolled once at most.</translation>
    </message>
    <message>
        <source>There are no dice in it.</source>
        <translation>There are no dice in it.</translation>
    </message>
    <message>
        <source>A table has from 1 to {limit} rows.</source>
        <translation>A table has from 1 to {limit} rows.</translation>
    </message>
    <message>
        <source>The range {span} runs backward.</source>
        <translation>The range {span} runs backward.</translation>
    </message>
    <message>
        <source>The name “{name}” is taken.</source>
        <translation>The name “{name}” is taken.</translation>
    </message>
    <message>
        <source>A Fate Point cancels the forced reroll.</source>
        <translation>A Fate Point cancels the forced reroll.</translation>
    </message>
    <message>
        <source>The success is rerolled by force.</source>
        <translation>The success is rerolled by force.</translation>
    </message>
    <message>
        <source>Reroll: the second result stands.</source>
        <translation>Reroll: the second result stands.</translation>
    </message>
    <message>
        <source>wins by {number}</source>
        <translation>wins by {number}</translation>
    </message>
    <message>
        <source>loses by {number}</source>
        <translation>loses by {number}</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>A draw.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulty</translation>
    </message>
    <message>
        <source>Usually from +40 to −60</source>
        <translation>Usually from +40 to −60</translation>
    </message>
    <message>
        <source>Boosts, +10 each</source>
        <translation>Boosts, +10 each</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Advantage</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Disadvantage</translation>
    </message>
    <message>
        <source>success</source>
        <translation>success</translation>
    </message>
    <message>
        <source>failure</source>
        <translation>failure</translation>
    </message>
    <message>
        <source>Target {number}</source>
        <translation>Target {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n degree(s) of success</source>
        <translation>
            <numerusform>%n degree of success</numerusform>
            <numerusform>%n degrees of success</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n degree(s) of failure</source>
        <translation>
            <numerusform>%n degree of failure</numerusform>
            <numerusform>%n degrees of failure</numerusform>
        </translation>
    </message>
    <message>
        <source>against {number}</source>
        <translation>against {number}</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>critical</translation>
    </message>
    <message>
        <source>{percent}% chance</source>
        <translation>{percent}% chance</translation>
    </message>
    <message>
        <source>{name}: spend a Fate Point to keep the success</source>
        <translation>{name}: spend a Fate Point to keep the success</translation>
    </message>
    <message>
        <source>Forced reroll</source>
        <translation>Forced reroll</translation>
    </message>
    <message>
        <source>{name} is unconscious.</source>
        <translation>{name} is unconscious.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>A test needs a Characteristic or a Skill.</source>
        <translation>A test needs a Characteristic or a Skill.</translation>
    </message>
    <message>
        <source>Effects and talents</source>
        <translation>Effects and talents</translation>
    </message>
    <message>
        <source>Free reroll of a failure</source>
        <translation>Free reroll of a failure</translation>
    </message>
    <message>
        <source>Forced reroll of a success</source>
        <translation>Forced reroll of a success</translation>
    </message>
    <message>
        <source>There is no test of this session to reroll.</source>
        <translation>There is no test of this session to reroll.</translation>
    </message>
    <message>
        <source>{condition} is cleared</source>
        <translation>{condition} is cleared</translation>
    </message>
    <message>
        <source>{condition} is marked</source>
        <translation>{condition} is marked</translation>
    </message>
    <message>
        <source>{condition} is locked</source>
        <translation>{condition} is locked</translation>
    </message>
    <message>
        <source>Which Condition does {name} mark?</source>
        <translation>Which Condition does {name} mark?</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Conditions</translation>
    </message>
    <message>
        <source>Which Condition does {name} lock?</source>
        <translation>Which Condition does {name} lock?</translation>
    </message>
    <message>
        <source>A Condition locks</source>
        <translation>A Condition locks</translation>
    </message>
    <message>
        <source>Which Condition does {name} clear?</source>
        <translation>Which Condition does {name} clear?</translation>
    </message>
    <message>
        <source>{name} has no sixth Condition.</source>
        <translation>{name} has no sixth Condition.</translation>
    </message>
    <message>
        <source>That Condition is locked already.</source>
        <translation>That Condition is locked already.</translation>
    </message>
    <message>
        <source>That Condition is clear already.</source>
        <translation>That Condition is clear already.</translation>
    </message>
    <message>
        <source>mag equals the stat</source>
        <translation>mag equals the stat</translation>
    </message>
    <message>
        <source>They ask you one question instead.</source>
        <translation>They ask you one question instead.</translation>
    </message>
    <message>
        <source>By deceit</source>
        <translation>By deceit</translation>
    </message>
    <message>
        <source>By honesty</source>
        <translation>By honesty</translation>
    </message>
    <message>
        <source>By threat</source>
        <translation>By threat</translation>
    </message>
    <message>
        <source>Mag</source>
        <translation>Mag</translation>
    </message>
    <message>
        <source>The spell</source>
        <translation>The spell</translation>
    </message>
    <message>
        <source>Perform a Ritual</source>
        <translation>Perform a Ritual</translation>
    </message>
    <message>
        <source>A mag above the casting stat can&apos;t be cast. It takes a ritual.</source>
        <translation>A mag above the casting stat can&apos;t be cast. It takes a ritual.</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>Approach</translation>
    </message>
    <message>
        <source>On another player&apos;s character</source>
        <translation>On another player&apos;s character</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Class</translation>
    </message>
    <message>
        <source>Pronouns</source>
        <translation>Pronouns</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Look</translation>
    </message>
    <message>
        <source>Ancestry</source>
        <translation>Ancestry</translation>
    </message>
    <message>
        <source>Community</source>
        <translation>Community</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Background</translation>
    </message>
    <message>
        <source>{number} HP</source>
        <translation>{number} HP</translation>
    </message>
    <message>
        <source>Starting array</source>
        <translation>Starting array</translation>
    </message>
    <message>
        <source>Next you can change any value.</source>
        <translation>Next you can change any value.</translation>
    </message>
    <message>
        <source>They are dealt out to suit the class. Move them around as you like.</source>
        <translation>They are dealt out to suit the class. Move them around as you like.</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Stats</translation>
    </message>
    <message>
        <source>It works only with as much STR</source>
        <translation>It works only with as much STR</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Weapons</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Gear</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Shield</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Equipment</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Change class</translation>
    </message>
    <message>
        <source>Carouse: clear a locked Condition</source>
        <translation>Carouse: clear a locked Condition</translation>
    </message>
    <message>
        <source>Carouse: gain 1 Depth</source>
        <translation>Carouse: gain 1 Depth</translation>
    </message>
    <message>
        <source>Resupply</source>
        <translation>Resupply</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Shop</translation>
    </message>
    <message>
        <source>Train: 1 XP</source>
        <translation>Train: 1 XP</translation>
    </message>
    <message>
        <source>Toward</source>
        <translation>Toward</translation>
    </message>
    <message>
        <source>What is bought?</source>
        <translation>What is bought?</translation>
    </message>
    <message>
        <source>{name} · Treasure {number}</source>
        <translation>{name} · Treasure {number}</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <translation>Nothing more</translation>
    </message>
    <message>
        <source>Enjoy Downtime</source>
        <translation>Enjoy Downtime</translation>
    </message>
    <message>
        <source>No Dungeon World character is at the table.</source>
        <translation>No Dungeon World character is at the table.</translation>
    </message>
    <message>
        <source>A few safe days. Each pastime costs 1 Treasure.</source>
        <translation>A few safe days. Each pastime costs 1 Treasure.</translation>
    </message>
    <message>
        <source>Base HP</source>
        <translation>Base HP</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Counters</translation>
    </message>
    <message>
        <source>{text}: {number}</source>
        <translation>{text}: {number}</translation>
    </message>
    <message>
        <source>Sixth Condition: {text}</source>
        <translation>Sixth Condition: {text}</translation>
    </message>
    <message>
        <source>The sixth Condition is removed.</source>
        <translation>The sixth Condition is removed.</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>XP</translation>
    </message>
    <message>
        <source>Advancements owed</source>
        <translation>Advancements owed</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Treasure</translation>
    </message>
    <message>
        <source>There is not that much Treasure.</source>
        <translation>There is not that much Treasure.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Start from</translation>
    </message>
    <message>
        <source>A weapon of your own</source>
        <translation>A weapon of your own</translation>
    </message>
    <message>
        <source>Other tags</source>
        <translation>Other tags</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Now</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Counter</translation>
    </message>
    <message>
        <source>Gives disadvantage on</source>
        <translation>Gives disadvantage on</translation>
    </message>
    <message>
        <source>Its outburst</source>
        <translation>Its outburst</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Someone gained Depth.</source>
        <translation>Someone gained Depth.</translation>
    </message>
    <message>
        <source>There is a feat to tell of.</source>
        <translation>There is a feat to tell of.</translation>
    </message>
    <message>
        <source>There was a discovery.</source>
        <translation>There was a discovery.</translation>
    </message>
    <message>
        <source>A cliffhanger: the Scene continues next time.</source>
        <translation>A cliffhanger: the Scene continues next time.</translation>
    </message>
    <message>
        <source>End the Session</source>
        <translation>End the Session</translation>
    </message>
    <message>
        <source>Gained Depth: {names}.</source>
        <translation>Gained Depth: {names}.</translation>
    </message>
    <message>
        <source>No Depth was marked this time.</source>
        <translation>No Depth was marked this time.</translation>
    </message>
    <message>
        <source>A real danger overcome, somewhere never seen before, or a prize worth a story.</source>
        <translation>A real danger overcome, somewhere never seen before, or a prize worth a story.</translation>
    </message>
    <message>
        <source>A weighty fact about the setting or its people that the party didn&apos;t have.</source>
        <translation>A weighty fact about the setting or its people that the party didn&apos;t have.</translation>
    </message>
    <message>
        <source>Has anybody gained Depth in a Relationship?</source>
        <translation>Has anybody gained Depth in a Relationship?</translation>
    </message>
    <message>
        <source>Is there a feat to tell of?</source>
        <translation>Is there a feat to tell of?</translation>
    </message>
    <message>
        <source>Is there a discovery?</source>
        <translation>Is there a discovery?</translation>
    </message>
    <message>
        <source>We stop on a cliffhanger: the Scene continues</source>
        <translation>We stop on a cliffhanger: the Scene continues</translation>
    </message>
    <message>
        <source>Spent Fate Points return when the next one starts.</source>
        <translation>Spent Fate Points return when the next one starts.</translation>
    </message>
    <message>
        <source>Each yes gives everyone 1 XP.</source>
        <translation>Each yes gives everyone 1 XP.</translation>
    </message>
    <message>
        <source>One last deed, in a blaze of glory.</source>
        <translation>One last deed, in a blaze of glory.</translation>
    </message>
    <message>
        <source>Death loses the gamble. Now act.</source>
        <translation>Death loses the gamble. Now act.</translation>
    </message>
    <message>
        <source>The loss is accepted.</source>
        <translation>The loss is accepted.</translation>
    </message>
    <message>
        <source>The loss is refused: one action, and then death.</source>
        <translation>The loss is refused: one action, and then death.</translation>
    </message>
    <message>
        <source>No action is left. Death comes within this Scene.</source>
        <translation>No action is left. Death comes within this Scene.</translation>
    </message>
    <message>
        <source>Last words: {text}</source>
        <translation>Last words: {text}</translation>
    </message>
    <message>
        <source>Face Death</source>
        <translation>Face Death</translation>
    </message>
    <message>
        <source>Only a Helpless character faces Death.</source>
        <translation>Only a Helpless character faces Death.</translation>
    </message>
    <message>
        <source>The last deed</source>
        <translation>The last deed</translation>
    </message>
    <message>
        <source>10+: half your HP, and you act. 7–9: lose a part of yourself, or act and die. 6-: you die in this Scene.</source>
        <translation>10+: half your HP, and you act. 7–9: lose a part of yourself, or act and die. 6-: you die in this Scene.</translation>
    </message>
    <message>
        <source>Gamble with Death</source>
        <translation>Gamble with Death</translation>
    </message>
    <message>
        <source>Go Out in a Blaze of Glory</source>
        <translation>Go Out in a Blaze of Glory</translation>
    </message>
    <message>
        <source>No roll: one last deed, and then death.</source>
        <translation>No roll: one last deed, and then death.</translation>
    </message>
    <message>
        <source>You may also wait for healing, or for the Scene to end. More damage kills.</source>
        <translation>You may also wait for healing, or for the Scene to end. More damage kills.</translation>
    </message>
    <message>
        <source>Last words</source>
        <translation>Last words</translation>
    </message>
    <message>
        <source>The GM names a part of you that will be lost</source>
        <translation>The GM names a part of you that will be lost</translation>
    </message>
    <message>
        <source>Accept the loss</source>
        <translation>Accept the loss</translation>
    </message>
    <message>
        <source>Regain 1 HP; a Condition locks.</source>
        <translation>Regain 1 HP; a Condition locks.</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuse</translation>
    </message>
    <message>
        <source>Act, and die afterwards.</source>
        <translation>Act, and die afterwards.</translation>
    </message>
    <message>
        <source>Pick one</source>
        <translation>Pick one</translation>
    </message>
    <message>
        <source>Death&apos;s price</source>
        <translation>Death&apos;s price</translation>
    </message>
    <message>
        <source>Declare death</source>
        <translation>Declare death</translation>
    </message>
    <message>
        <source>Reveal Your Struggle</source>
        <translation>Reveal Your Struggle</translation>
    </message>
    <message>
        <source>Helpless: to act, Face Death.</source>
        <translation>Helpless: to act, Face Death.</translation>
    </message>
    <message>
        <source>the shield takes the blow</source>
        <translation>the shield takes the blow</translation>
    </message>
    <message>
        <source>armor stops {number}</source>
        <translation>armor stops {number}</translation>
    </message>
    <message>
        <source>{name}: cancel {number} damage with the shield</source>
        <translation>{name}: cancel {number} damage with the shield</translation>
    </message>
    <message>
        <source>It is ready again after camp.</source>
        <translation>It is ready again after camp.</translation>
    </message>
    <message>
        <source>{name} is doomed, and can&apos;t be healed.</source>
        <translation>{name} is doomed, and can&apos;t be healed.</translation>
    </message>
    <message>
        <source>{other}: advantage for as long as the help lasts</source>
        <translation>{other}: advantage for as long as the help lasts</translation>
    </message>
    <message>
        <source>shares the consequences</source>
        <translation>shares the consequences</translation>
    </message>
    <message>
        <source>Support for: {other}</source>
        <translation>Support for: {other}</translation>
    </message>
    <message>
        <source>It takes two different characters.</source>
        <translation>It takes two different characters.</translation>
    </message>
    <message>
        <source>Whom?</source>
        <translation>Whom?</translation>
    </message>
    <message>
        <source>Aid a PC</source>
        <translation>Aid a PC</translation>
    </message>
    <message>
        <source>They have advantage for as long as your help lasts.</source>
        <translation>They have advantage for as long as your help lasts.</translation>
    </message>
    <message>
        <source>You share the consequences</source>
        <translation>You share the consequences</translation>
    </message>
    <message>
        <source>You lose 1 Depth toward them</source>
        <translation>You lose 1 Depth toward them</translation>
    </message>
    <message>
        <source>The price of helping</source>
        <translation>The price of helping</translation>
    </message>
    <message>
        <source>Comfort or Support</source>
        <translation>Comfort or Support</translation>
    </message>
    <message>
        <source>This Move is made once per session.</source>
        <translation>This Move is made once per session.</translation>
    </message>
    <message>
        <source>Was a Relationship or Bond explored?</source>
        <translation>Was a Relationship or Bond explored?</translation>
    </message>
    <message>
        <source>Did the other open up?</source>
        <translation>Did the other open up?</translation>
    </message>
    <message>
        <source>Did something new about a Struggle come out?</source>
        <translation>Did something new about a Struggle come out?</translation>
    </message>
    <message>
        <source>Start a Relationship with them here; it answers the first question with yes</source>
        <translation>Start a Relationship with them here; it answers the first question with yes</translation>
    </message>
    <message>
        <source>Three questions</source>
        <translation>Three questions</translation>
    </message>
    <message>
        <source>Comfort {number} of {count}</source>
        <translation>Comfort {number} of {count}</translation>
    </message>
    <message>
        <source>Gain 1 Depth toward the comforter</source>
        <translation>Gain 1 Depth toward the comforter</translation>
    </message>
    <message>
        <source>Let the comforter clear a Condition</source>
        <translation>Let the comforter clear a Condition</translation>
    </message>
    <message>
        <source>{name} picks</source>
        <translation>{name} picks</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Quick</translation>
    </message>
    <message>
        <source>Everyone marks a Condition.</source>
        <translation>Everyone marks a Condition.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Regular</translation>
    </message>
    <message>
        <source>The leader marks a Condition.</source>
        <translation>The leader marks a Condition.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Slow</translation>
    </message>
    <message>
        <source>Nobody marks one.</source>
        <translation>Nobody marks one.</translation>
    </message>
    <message>
        <source>You arrive early.</source>
        <translation>You arrive early.</translation>
    </message>
    <message>
        <source>You arrive on time.</source>
        <translation>You arrive on time.</translation>
    </message>
    <message>
        <source>You arrive late.</source>
        <translation>You arrive late.</translation>
    </message>
    <message>
        <source>Someone is on your trail, and you put up with it</source>
        <translation>Someone is on your trail, and you put up with it</translation>
    </message>
    <message>
        <source>Someone is on your trail; everyone marks a Condition to shake them off</source>
        <translation>Someone is on your trail; everyone marks a Condition to shake them off</translation>
    </message>
    <message>
        <source>Trouble waits at the destination</source>
        <translation>Trouble waits at the destination</translation>
    </message>
    <message>
        <source>You meet a danger on the road, and see it first</source>
        <translation>You meet a danger on the road, and see it first</translation>
    </message>
    <message>
        <source>Destination: {text}</source>
        <translation>Destination: {text}</translation>
    </message>
    <message>
        <source>The GM names a boon: a ruin worth a look, a friend, a lost treasure or the like.</source>
        <translation>The GM names a boon: a ruin worth a look, a friend, a lost treasure or the like.</translation>
    </message>
    <message>
        <source>The party is caught off guard.</source>
        <translation>The party is caught off guard.</translation>
    </message>
    <message>
        <source>Would reach the limit: {names}.</source>
        <translation>Would reach the limit: {names}.</translation>
    </message>
    <message>
        <source>Undertake a Perilous Journey</source>
        <translation>Undertake a Perilous Journey</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destination</translation>
    </message>
    <message>
        <source>Who leads?</source>
        <translation>Who leads?</translation>
    </message>
    <message>
        <source>For a named destination across hostile land; wandering or surveying is not this Move.</source>
        <translation>For a named destination across hostile land; wandering or surveying is not this Move.</translation>
    </message>
    <message>
        <source>Where to?</source>
        <translation>Where to?</translation>
    </message>
    <message>
        <source>How do you travel?</source>
        <translation>How do you travel?</translation>
    </message>
    <message>
        <source>The road</source>
        <translation>The road</translation>
    </message>
    <message>
        <source>The leader rolls with no stat, so Conditions give no disadvantage.</source>
        <translation>The leader rolls with no stat, so Conditions give no disadvantage.</translation>
    </message>
    <message>
        <source>The boon</source>
        <translation>The boon</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Result</translation>
    </message>
    <message>
        <source>Level Up: level {number}</source>
        <translation>Level Up: level {number}</translation>
    </message>
    <message>
        <source>Advancement: {name}</source>
        <translation>Advancement: {name}</translation>
    </message>
    <message>
        <source>Stat</source>
        <translation>Stat</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Path</translation>
    </message>
    <message>
        <source>What is it?</source>
        <translation>What is it?</translation>
    </message>
    <message>
        <source>level {level} · {left} left</source>
        <translation>level {level} · {left} left</translation>
    </message>
    <message>
        <source>Choose later</source>
        <translation>Choose later</translation>
    </message>
    <message>
        <source>The sheet will show that it is owed.</source>
        <translation>The sheet will show that it is owed.</translation>
    </message>
    <message>
        <source>Change class instead</source>
        <translation>Change class instead</translation>
    </message>
    <message>
        <source>Stats and Advancements are assigned afresh.</source>
        <translation>Stats and Advancements are assigned afresh.</translation>
    </message>
    <message>
        <source>Advancement</source>
        <translation>Advancement</translation>
    </message>
    <message>
        <source>{name}: level {number}</source>
        <translation>{name}: level {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n Advancement(s) to choose</source>
        <translation>
            <numerusform>%n Advancement to choose</numerusform>
            <numerusform>%n Advancements to choose</numerusform>
        </translation>
    </message>
    <message>
        <source>Level Up</source>
        <translation>Level Up</translation>
    </message>
    <message>
        <source>No Advancement is owed.</source>
        <translation>No Advancement is owed.</translation>
    </message>
    <message>
        <source>Camp is pitched. The benefits come when it is finished.</source>
        <translation>Camp is pitched. The benefits come when it is finished.</translation>
    </message>
    <message>
        <source>The party breaks camp without resting.</source>
        <translation>The party breaks camp without resting.</translation>
    </message>
    <message>
        <source>For the GM: the world gets worse.</source>
        <translation>For the GM: the world gets worse.</translation>
    </message>
    <message>
        <source>The GM allows another</source>
        <translation>The GM allows another</translation>
    </message>
    <message>
        <source>The party has made camp in this session already.</source>
        <translation>The party has made camp in this session already.</translation>
    </message>
    <message>
        <source>Make Camp</source>
        <translation>Make Camp</translation>
    </message>
    <message>
        <source>Camp is pitched already.</source>
        <translation>Camp is pitched already.</translation>
    </message>
    <message>
        <source>Finish camp</source>
        <translation>Finish camp</translation>
    </message>
    <message>
        <source>Pitch camp, and play other Moves if you like, even a fight. The benefits come when you finish it.</source>
        <translation>Pitch camp, and play other Moves if you like, even a fight. The benefits come when you finish it.</translation>
    </message>
    <message>
        <source>Pitch and finish at once</source>
        <translation>Pitch and finish at once</translation>
    </message>
    <message>
        <source>Pitch camp</source>
        <translation>Pitch camp</translation>
    </message>
    <message>
        <source>No camp is pitched.</source>
        <translation>No camp is pitched.</translation>
    </message>
    <message>
        <source>Leave without resting</source>
        <translation>Leave without resting</translation>
    </message>
    <message>
        <source>Everyone returns to full HP and clears one marked Condition.</source>
        <translation>Everyone returns to full HP and clears one marked Condition.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Moves</translation>
    </message>
    <message>
        <source>An option needs a text, and at least one is picked.</source>
        <translation>An option needs a text, and at least one is picked.</translation>
    </message>
    <message>
        <source>Own Moves</source>
        <translation>Own Moves</translation>
    </message>
    <message>
        <source>Own Move</source>
        <translation>Own Move</translation>
    </message>
    <message>
        <source>{name} has no Move “{move}”.</source>
        <translation>{name} has no Move “{move}”.</translation>
    </message>
    <message>
        <source>The GM makes a Move.</source>
        <translation>The GM makes a Move.</translation>
    </message>
    <message>
        <source>Pick {number}</source>
        <translation>Pick {number}</translation>
    </message>
    <message>
        <source>Reach Your Limit: all marked Conditions clear.</source>
        <translation>Reach Your Limit: all marked Conditions clear.</translation>
    </message>
    <message>
        <source>Outburst: {text}</source>
        <translation>Outburst: {text}</translation>
    </message>
    <message>
        <source>Which outburst does {name} have?</source>
        <translation>Which outburst does {name} have?</translation>
    </message>
    <message>
        <source>What happens? Make it count, or the GM will send it back.</source>
        <translation>What happens? Make it count, or the GM will send it back.</translation>
    </message>
    <message>
        <source>All marked Conditions clear. Choose an outburst and act it out; its Condition then locks.</source>
        <translation>All marked Conditions clear. Choose an outburst and act it out; its Condition then locks.</translation>
    </message>
    <message>
        <source>{name}: at the limit</source>
        <translation>{name}: at the limit</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>Relationships</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Bonds</translation>
    </message>
    <message>
        <source>Relationship ({other}): Depth {number}</source>
        <translation>Relationship ({other}): Depth {number}</translation>
    </message>
    <message>
        <source>Relationship ({text}): Depth {number}</source>
        <translation>Relationship ({text}): Depth {number}</translation>
    </message>
    <message>
        <source>A new Bond ({other}): {text}</source>
        <translation>A new Bond ({other}): {text}</translation>
    </message>
    <message>
        <source>An advanced Move of the Bond ({other}): {text}</source>
        <translation>An advanced Move of the Bond ({other}): {text}</translation>
    </message>
    <message>
        <source>An honest talk ({other})</source>
        <translation>An honest talk ({other})</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Depth</translation>
    </message>
    <message>
        <source>What is between you?</source>
        <translation>What is between you?</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a character</comment>
        <translation>Name</translation>
    </message>
    <message>
        <source>You have shared adventures (+1 Depth)</source>
        <translation>You have shared adventures (+1 Depth)</translation>
    </message>
    <message>
        <source>You shared a childhood (+1 Depth)</source>
        <translation>You shared a childhood (+1 Depth)</translation>
    </message>
    <message>
        <source>New Relationship</source>
        <translation>New Relationship</translation>
    </message>
    <message>
        <source>Advanced Moves, one a line</source>
        <translation>Advanced Moves, one a line</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Bond</translation>
    </message>
    <message>
        <source>A Bond has at most three advanced Moves.</source>
        <translation>A Bond has at most three advanced Moves.</translation>
    </message>
    <message>
        <source>Forge a Bond ({name})</source>
        <translation>Forge a Bond ({name})</translation>
    </message>
    <message>
        <source>Forge a Bond</source>
        <translation>Forge a Bond</translation>
    </message>
    <message>
        <source>Each needs 3 Depth toward the other.</source>
        <translation>Each needs 3 Depth toward the other.</translation>
    </message>
    <message>
        <source>It replaces “{name}”; each marks 1 XP for each of its advanced Moves.</source>
        <translation>It replaces “{name}”; each marks 1 XP for each of its advanced Moves.</translation>
    </message>
    <message>
        <source>A new Bond</source>
        <translation>A new Bond</translation>
    </message>
    <message>
        <source>An advanced Move of your Bond</source>
        <translation>An advanced Move of your Bond</translation>
    </message>
    <message>
        <source>An honest talk</source>
        <translation>An honest talk</translation>
    </message>
    <message>
        <source>Each marks 1 XP or clears a locked Condition.</source>
        <translation>Each marks 1 XP or clears a locked Condition.</translation>
    </message>
    <message>
        <source>Both Relationships are erased.</source>
        <translation>Both Relationships are erased.</translation>
    </message>
    <message>
        <source>0 minor, 1 standard, 2 major, 3 high, 4 and up mythical</source>
        <translation>0 minor, 1 standard, 2 major, 3 high, 4 and up mythical</translation>
    </message>
    <message>
        <source>{text} · mag {number}</source>
        <translation>{text} · mag {number}</translation>
    </message>
    <message>
        <source>Font of power: {text}</source>
        <translation>Font of power: {text}</translation>
    </message>
    <message>
        <source>The magic is set off: {text}</source>
        <translation>The magic is set off: {text}</translation>
    </message>
    <message>
        <source>The ritual is abandoned: {text}</source>
        <translation>The ritual is abandoned: {text}</translation>
    </message>
    <message>
        <source>Something must be done first</source>
        <translation>Something must be done first</translation>
    </message>
    <message>
        <source>What?</source>
        <translation>What?</translation>
    </message>
    <message>
        <source>It takes long</source>
        <translation>It takes long</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>How long?</translation>
    </message>
    <message>
        <source>It calls for something</source>
        <translation>It calls for something</translation>
    </message>
    <message>
        <source>The effect has a flaw</source>
        <translation>The effect has a flaw</translation>
    </message>
    <message>
        <source>Which?</source>
        <translation>Which?</translation>
    </message>
    <message>
        <source>The party runs a risk</source>
        <translation>The party runs a risk</translation>
    </message>
    <message>
        <source>Someone must help</source>
        <translation>Someone must help</translation>
    </message>
    <message>
        <source>Something must be destroyed</source>
        <translation>Something must be destroyed</translation>
    </message>
    <message>
        <source>Met: {requirement}</source>
        <translation>Met: {requirement}</translation>
    </message>
    <message>
        <source>That is all</source>
        <translation>That is all</translation>
    </message>
    <message>
        <source>Requirement {number}</source>
        <translation>Requirement {number}</translation>
    </message>
    <message>
        <source>The GM sets from 1 to {number}.</source>
        <translation>The GM sets from 1 to {number}.</translation>
    </message>
    <message>
        <source>The requirement “{kind}” takes one of: {allowed}.</source>
        <translation>The requirement “{kind}” takes one of: {allowed}.</translation>
    </message>
    <message>
        <source>Who performs it?</source>
        <translation>Who performs it?</translation>
    </message>
    <message>
        <source>The effect</source>
        <translation>The effect</translation>
    </message>
    <message>
        <source>The font of power</source>
        <translation>The font of power</translation>
    </message>
    <message>
        <source>Anyone may try. Typical damage or healing by mag: d4, d8, d12, d12+d6, d12+d10.</source>
        <translation>Anyone may try. Typical damage or healing by mag: d4, d8, d12, d12+d6, d12+d10.</translation>
    </message>
    <message>
        <source>This ritual takes from 1 to {number} requirements.</source>
        <translation>This ritual takes from 1 to {number} requirements.</translation>
    </message>
    <message>
        <source>That ritual is over.</source>
        <translation>That ritual is over.</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Ritual</translation>
    </message>
    <message>
        <source>That requirement is met already.</source>
        <translation>That requirement is met already.</translation>
    </message>
    <message>
        <source>That requirement is not met yet.</source>
        <translation>That requirement is not met yet.</translation>
    </message>
    <message>
        <source>aid</source>
        <translation>aid</translation>
    </message>
    <message>
        <source>lore</source>
        <translation>lore</translation>
    </message>
    <message>
        <source>suspicion</source>
        <translation>suspicion</translation>
    </message>
    <message>
        <source>Reroll (house rule)</source>
        <translation>Reroll (house rule)</translation>
    </message>
    <message>
        <source>An advantage or disadvantage has ended.</source>
        <translation>An advantage or disadvantage has ended.</translation>
    </message>
    <message>
        <source>{name} is Helpless, and can only Face Death.</source>
        <translation>{name} is Helpless, and can only Face Death.</translation>
    </message>
    <message>
        <source>{name} is out until the Scene ends.</source>
        <translation>{name} is out until the Scene ends.</translation>
    </message>
    <message>
        <source>Fate: +1 each (house rule)</source>
        <translation>Fate: +1 each (house rule)</translation>
    </message>
    <message>
        <source>{name} is doomed, and dies as the Scene ends.</source>
        <translation>{name} is doomed, and dies as the Scene ends.</translation>
    </message>
    <message>
        <source>Spend a Fate Point to reroll (house rule)</source>
        <translation>Spend a Fate Point to reroll (house rule)</translation>
    </message>
    <message>
        <source>Keep the roll?</source>
        <translation>Keep the roll?</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Roll</translation>
    </message>
    <message>
        <source>Stat roll</source>
        <translation>Stat roll</translation>
    </message>
    <message>
        <source>Roll +{stat}</source>
        <translation>Roll +{stat}</translation>
    </message>
    <message>
        <source>Struggle: {text}</source>
        <translation>Struggle: {text}</translation>
    </message>
    <message>
        <source>The Struggle is resolved: {text}</source>
        <translation>The Struggle is resolved: {text}</translation>
    </message>
    <message>
        <source>Struggle</source>
        <translation>Struggle</translation>
    </message>
    <message>
        <source>Benefit</source>
        <translation>Benefit</translation>
    </message>
    <message>
        <source>Drawback</source>
        <translation>Drawback</translation>
    </message>
    <message>
        <source>It is offered on a Level Up, and at camp to anyone with a locked Condition.</source>
        <translation>It is offered on a Level Up, and at camp to anyone with a locked Condition.</translation>
    </message>
    <message>
        <source>Reveal a Struggle or add to it. Then clear a locked Condition, if you have one.</source>
        <translation>Reveal a Struggle or add to it. Then clear a locked Condition, if you have one.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Not now</translation>
    </message>
    <message>
        <source>The Struggle stays unspoken</source>
        <translation>The Struggle stays unspoken</translation>
    </message>
    <message>
        <source>Resolve it</source>
        <translation>Resolve it</translation>
    </message>
    <message>
        <source>Resolving it erases it, and is a free Level Up.</source>
        <translation>Resolving it erases it, and is a free Level Up.</translation>
    </message>
    <message>
        <source>Struggle resolved</source>
        <translation>Struggle resolved</translation>
    </message>
    <message>
        <source>{name} has no Struggle.</source>
        <translation>{name} has no Struggle.</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Threats</translation>
    </message>
    <message>
        <source>A Threat advances: {text}</source>
        <translation>A Threat advances: {text}</translation>
    </message>
    <message>
        <source>For the GM: advance Threats</source>
        <translation>For the GM: advance Threats</translation>
    </message>
    <message>
        <source>The Threat has no more developments.</source>
        <translation>The Threat has no more developments.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Goal</translation>
    </message>
    <message>
        <source>Developments, one a line</source>
        <translation>Developments, one a line</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Threat</translation>
    </message>
    <message>
        <source>A Threat has from 2 to 10 developments.</source>
        <translation>A Threat has from 2 to 10 developments.</translation>
    </message>
    <message>
        <source>damage dealt</source>
        <translation>damage dealt</translation>
    </message>
    <message>
        <source>the foe&apos;s damage</source>
        <translation>the foe&apos;s damage</translation>
    </message>
    <message>
        <source>deals {number} damage</source>
        <translation>deals {number} damage</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Once</translation>
    </message>
    <message>
        <source>Twice, the higher</source>
        <translation>Twice, the higher</translation>
    </message>
    <message>
        <source>Twice, the lower</source>
        <translation>Twice, the lower</translation>
    </message>
    <message>
        <source>Unarmed</source>
        <translation>Unarmed</translation>
    </message>
    <message>
        <source>The foe&apos;s damage</source>
        <translation>The foe&apos;s damage</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>Foe</translation>
    </message>
    <message>
        <source>The foe&apos;s attack is piercing</source>
        <translation>The foe&apos;s attack is piercing</translation>
    </message>
    <message>
        <source>Two light weapons: the higher damage counts</source>
        <translation>Two light weapons: the higher damage counts</translation>
    </message>
    <message>
        <source>Roll your damage</source>
        <translation>Roll your damage</translation>
    </message>
    <message>
        <source>The sheet has no list “{name}”.</source>
        <translation>The sheet has no list “{name}”.</translation>
    </message>
    <message>
        <source>Death passes by.</source>
        <translation>Death passes by.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n Fate Point(s); ready: {ready}.</source>
        <translation>
            <numerusform>It takes %n Fate Point; ready: {ready}.</numerusform>
            <numerusform>It takes %n Fate Points; ready: {ready}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Point(s)</source>
        <translation>
            <numerusform>%n Point</numerusform>
            <numerusform>%n Points</numerusform>
        </translation>
    </message>
    <message>
        <source>free</source>
        <translation>free</translation>
    </message>
    <message>
        <source>One Fate Point each</source>
        <translation>One Fate Point each</translation>
    </message>
    <message>
        <source>Burn a Fate Point</source>
        <translation>Burn a Fate Point</translation>
    </message>
    <message>
        <source>Fate Point awarded</source>
        <translation>Fate Point awarded</translation>
    </message>
    <message>
        <source>{name} has no Fate pool.</source>
        <translation>{name} has no Fate pool.</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>Burning</translation>
    </message>
    <message>
        <source>A Fate Point is burned only to escape death.</source>
        <translation>A Fate Point is burned only to escape death.</translation>
    </message>
    <message>
        <source>There is no Fate Point left to burn, so death stands.</source>
        <translation>There is no Fate Point left to burn, so death stands.</translation>
    </message>
    <message>
        <source>The GM says how death passed them by. Plain luck will do.</source>
        <translation>The GM says how death passed them by. Plain luck will do.</translation>
    </message>
    <message>
        <source>The pool shrinks by one, for good. The character is out until the Scene ends.</source>
        <translation>The pool shrinks by one, for good. The character is out until the Scene ends.</translation>
    </message>
    <message>
        <source>Cheat death</source>
        <translation>Cheat death</translation>
    </message>
    <message>
        <source>Foes</source>
        <translation>Foes</translation>
    </message>
    <message>
        <source>Kept foes</source>
        <translation>Kept foes</translation>
    </message>
    <message>
        <source>{text}: takes {number} damage</source>
        <translation>{text}: takes {number} damage</translation>
    </message>
    <message>
        <source>{text}: regains {number}</source>
        <translation>{text}: regains {number}</translation>
    </message>
    <message>
        <source>{text}: down</source>
        <translation>{text}: down</translation>
    </message>
    <message>
        <source>Horde</source>
        <translation>Horde</translation>
    </message>
    <message>
        <source>Small group</source>
        <translation>Small group</translation>
    </message>
    <message>
        <source>Solitary</source>
        <translation>Solitary</translation>
    </message>
    <message>
        <source>d100 foe</source>
        <translation>d100 foe</translation>
    </message>
    <message>
        <source>That foe is not in the Scene.</source>
        <translation>That foe is not in the Scene.</translation>
    </message>
    <message>
        <source>Piercing: ignores armor and shields</source>
        <translation>Piercing: ignores armor and shields</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>Maximum HP</translation>
    </message>
    <message>
        <source>Add foes</source>
        <translation>Add foes</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>How many</translation>
    </message>
    <message>
        <source>Keep for reuse</source>
        <translation>Keep for reuse</translation>
    </message>
    <message>
        <source>Forget this foe</source>
        <translation>Forget this foe</translation>
    </message>
    <message>
        <source>A Scene holds at most {limit} foes.</source>
        <translation>A Scene holds at most {limit} foes.</translation>
    </message>
    <message>
        <source>No foe called “{name}” is kept.</source>
        <translation>No foe called “{name}” is kept.</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>dies</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>damage</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>healing</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Death</translation>
    </message>
    <message>
        <source>How it happened, or their last words</source>
        <translation>How it happened, or their last words</translation>
    </message>
    <message>
        <source>{name}: death</source>
        <translation>{name}: death</translation>
    </message>
    <message>
        <source>Damage and healing</source>
        <translation>Damage and healing</translation>
    </message>
    <message>
        <source>There is nobody here yet.</source>
        <translation>There is nobody here yet.</translation>
    </message>
    <message>
        <source>Amount: a number, or dice such as d8+1</source>
        <translation>Amount: a number, or dice such as d8+1</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Targets</translation>
    </message>
    <message>
        <source>d100: reduce by T.b and armor</source>
        <translation>d100: reduce by T.b and armor</translation>
    </message>
    <message>
        <source>The amount must be 1 or more.</source>
        <translation>The amount must be 1 or more.</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>of a blow</comment>
        <translation>Target</translation>
    </message>
    <message>
        <source>Just roll</source>
        <translation>Just roll</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Note on this step</source>
        <translation>Note on this step</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Expression</translation>
    </message>
    <message>
        <source>By margin</source>
        <translation>By margin</translation>
    </message>
    <message>
        <source>1, and 1 more for each full 10 between the roll and the target.</source>
        <translation>1, and 1 more for each full 10 between the roll and the target.</translation>
    </message>
    <message>
        <source>By tens</source>
        <translation>By tens</translation>
    </message>
    <message>
        <source>1, and the gap between the tens of the roll and of the target.</source>
        <translation>1, and the gap between the tens of the roll and of the target.</translation>
    </message>
    <message>
        <source>From zero</source>
        <translation>From zero</translation>
    </message>
    <message>
        <source>1 for each full 10 between the roll and the target.</source>
        <translation>1 for each full 10 between the roll and the target.</translation>
    </message>
    <message>
        <source>Degrees in d100 tests</source>
        <translation>Degrees in d100 tests</translation>
    </message>
    <message>
        <source>Fate Points in Dungeon World</source>
        <translation>Fate Points in Dungeon World</translation>
    </message>
    <message>
        <source>Campaign options</source>
        <translation>Campaign options</translation>
    </message>
    <message>
        <source>Wyrdbook&apos;s own house rule; 0 turns it off. A point buys +1 before a roll or one reroll, or is burned instead of dying.</source>
        <translation>Wyrdbook&apos;s own house rule; 0 turns it off. A point buys +1 before a roll or one reroll, or is burned instead of dying.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaign</translation>
    </message>
    <message>
        <source>is at the table</source>
        <translation>is at the table</translation>
    </message>
    <message>
        <source>is absent</source>
        <translation>is absent</translation>
    </message>
    <message>
        <source>leaves the party</source>
        <translation>leaves the party</translation>
    </message>
    <message>
        <source>returns to the party</source>
        <translation>returns to the party</translation>
    </message>
    <message>
        <source>{text}: {number} left</source>
        <translation>{text}: {number} left</translation>
    </message>
    <message>
        <source>The name “{name}” belongs to a retired character.</source>
        <translation>The name “{name}” belongs to a retired character.</translation>
    </message>
    <message>
        <source>A campaign holds at most {limit} characters.</source>
        <translation>A campaign holds at most {limit} characters.</translation>
    </message>
    <message>
        <source>There is no game “{name}”.</source>
        <translation>There is no game “{name}”.</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Renamed</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Rename</translation>
    </message>
    <message>
        <source>Attendance</source>
        <translation>Attendance</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Uses</translation>
    </message>
    <message>
        <source>0 if it is never used up</source>
        <translation>0 if it is never used up</translation>
    </message>
    <message>
        <source>Mundane: resupplying refills it</source>
        <translation>Mundane: resupplying refills it</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>The Scene ends.</source>
        <translation>The Scene ends.</translation>
    </message>
    <message>
        <source>Session {number} begins.</source>
        <translation>Session {number} begins.</translation>
    </message>
    <message>
        <source>Session {number} is over.</source>
        <translation>Session {number} is over.</translation>
    </message>
    <message>
        <source>When the Scene ends, the doomed die: {names}.</source>
        <translation>When the Scene ends, the doomed die: {names}.</translation>
    </message>
    <message>
        <source>End the Scene?</source>
        <translation>End the Scene?</translation>
    </message>
    <message>
        <source>End Scene</source>
        <translation>End Scene</translation>
    </message>
    <message>
        <source>New session</source>
        <translation>New session</translation>
    </message>
    <message>
        <source>Session {number} is still open.</source>
        <translation>Session {number} is still open.</translation>
    </message>
    <message>
        <source>The field “{field}” has the wrong type.</source>
        <translation>The field “{field}” has the wrong type.</translation>
    </message>
    <message>
        <source>modifier</source>
        <translation>modifier</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Boost</translation>
    </message>
    <message>
        <source>circumstances</source>
        <translation>circumstances</translation>
    </message>
    <message>
        <source>How many sources, beyond those listed</source>
        <translation>How many sources, beyond those listed</translation>
    </message>
    <message>
        <source>{name} can&apos;t be chosen now: {question}</source>
        <translation>{name} can&apos;t be chosen now: {question}</translation>
    </message>
    <message>
        <source>This action has no field “{field}”.</source>
        <translation>This action has no field “{field}”.</translation>
    </message>
    <message>
        <source>Wrong value in “{field}”: {detail}</source>
        <translation>Wrong value in “{field}”: {detail}</translation>
    </message>
    <message>
        <source>There is no character called “{name}”.</source>
        <translation>There is no character called “{name}”.</translation>
    </message>
    <message>
        <source>The field “{field}” is missing.</source>
        <translation>The field “{field}” is missing.</translation>
    </message>
    <message>
        <source>There is no action “{name}”.</source>
        <translation>There is no action “{name}”.</translation>
    </message>
    <message>
        <source>This action has no odds to preview.</source>
        <translation>This action has no odds to preview.</translation>
    </message>
    <message>
        <source>A script line can be at most 1 MB long.</source>
        <translation>A script line can be at most 1 MB long.</translation>
    </message>
    <message>
        <source>The line is not a JSON object: {detail}</source>
        <translation>The line is not a JSON object: {detail}</translation>
    </message>
    <message>
        <source>There is nobody left to share a new Bond with.</source>
        <translation>There is nobody left to share a new Bond with.</translation>
    </message>
    <message>
        <source>The line is not in UTF-8. Save the script in that encoding.</source>
        <translation>The line is not in UTF-8. Save the script in that encoding.</translation>
    </message>
    <message>
        <source>Lists and objects in a script line nest at most {limit} deep.</source>
        <translation>Lists and objects in a script line nest at most {limit} deep.</translation>
    </message>
    <message>
        <source>XP +{number}</source>
        <translation>XP +{number}</translation>
    </message>
    <message>
        <source>{name}: {before} → {after}</source>
        <translation>{name}: {before} → {after}</translation>
    </message>
    <message>
        <source>Healing</source>
        <comment>of any kind</comment>
        <translation>Healing</translation>
    </message>
    <message>
        <source>Healing</source>
        <comment>Fate ability</comment>
        <translation>Healing</translation>
    </message>
    <message>
        <source>Take it back and choose again</source>
        <translation>Take it back and choose again</translation>
    </message>
    <message>
        <source>The GM sets exactly one.</source>
        <translation>The GM sets exactly one.</translation>
    </message>
    <message>
        <source>An answer is needed.</source>
        <translation>An answer is needed.</translation>
    </message>
    <message>
        <source>The d100 game</source>
        <translation>The d100 game</translation>
    </message>
    <message>
        <source>Dungeon World 2</source>
        <translation>Dungeon World 2</translation>
    </message>
</context>
</TS>
