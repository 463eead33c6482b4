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
</context>
</TS>
