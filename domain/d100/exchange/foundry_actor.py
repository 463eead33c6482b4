"""What the actors of both Foundry systems have in common, gathered into a d100 character."""

import re
from collections.abc import Iterable

from msgspec.structs import asdict

from wyrdbook.domain.core.character import Item, Status
from wyrdbook.domain.core.limits import MAX_NUMBER
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.d100.adventurer import Adventurer, Arm, Skill, Trait
from wyrdbook.domain.d100.exchange.foundry_terms import worded_key
from wyrdbook.domain.d100.exchange.foundry_weapons import with_fighting_values
from wyrdbook.domain.d100.fights.terms import Location
from wyrdbook.domain.d100.terms import SKILLS, STEPS, UNTRAINED, Characteristic, Role
from wyrdbook.domain.dice.notation import NotationError, parse
from wyrdbook.domain.exchange.import_result import excerpt, listed
from wyrdbook.domain.exchange.markup import plain_name
from wyrdbook.domain.exchange.node import Node

LOCATIONS = ("body", "head", "leftArm", "rightArm", "leftLeg", "rightLeg")
MAX_ITEMS = 1000
SHORT_NAMES = {
    **{characteristic.value: characteristic for characteristic in Characteristic},
    "ag": Characteristic.A,
    "int": Characteristic.I,
    "per": Characteristic.P,
    "wp": Characteristic.W,
    "fel": Characteristic.F,
}
SKILL_IDS = {"interrogation": "interrogate", "navigate": "navigation"}
TALENTS = {"talent", "trait", "ability", "specialability", "psychicpower", "techpower", "navigatorpower", "homeworld"}
AFFLICTIONS = {"mutation", "malignancy", "mentaldisorder", "mentaltrauma", "criticalinjury", "disease"}
GEAR = {
    *("gear", "tool", "drug", "ammo", "ammunition", "forcefield", "cybernetic", "implant"),
    *("armor", "armour", "armormod", "weaponmod", "weaponmodification"),
}
_LOCATION_OF = dict(
    zip(LOCATIONS[1:], map(Location, ("head", "left_arm", "right_arm", "left_leg", "right_leg")), strict=True)
)
_BONUS = re.compile(r"\b(ws|bs|ag|int|per|wp|fel|[staipwf])\.?b\b", re.IGNORECASE)
_DAMAGE_TYPE = re.compile(r"(?:(?<=\d)| )[EIRXC](?:\([^()]*\))?$")
_DOUBLED = re.compile(r"\+ ?(\w+\.b) ?[*x×] ?2\b|\+ ?2 ?[*x×] ?(\w+\.b)")
_ANY_BONUS = {f"{characteristic}.b": 0 for characteristic in Characteristic}


class ActorConversion:
    """An actor on its way to a sheet. Each system's reader fills in what it stores in its own way."""

    def __init__(self, actor: Node) -> None:
        self.actor = actor
        self.system = actor.system
        self.items = list(actor["items"].entries())
        if len(self.items) > MAX_ITEMS:
            raise actor["items"].fault(msg("A character has at most {limit} items.", limit=MAX_ITEMS))
        self.characteristics: dict[Characteristic, int] = {}
        self.unnatural = dict.fromkeys(Characteristic, 0)
        self.skills: dict[str, Skill] = {}
        self.armor = dict.fromkeys(LOCATIONS, 0)
        self.effects: list[Trait] = []
        self.status = Status.UP
        self.warnings: list[Text] = []
        self.left_out: list[Text] = []
        self.unapplied: list[str] = []

    def characteristic(self, key: str) -> Node:
        stored = self.system["characteristics"][key]
        if not stored.has("base"):
            raise stored.fault(msg("The field “{name}” is missing.", name="base"))
        return stored

    def add_skill(self, key: str, step: int, on: str = "", speciality: str = "", label: str = "") -> None:
        if step not in STEPS:
            nearest = max((known for known in STEPS if known <= step), default=UNTRAINED)
            self._changed(f"{excerpt(key)} {speciality}".strip(), step, nearest)
            step = nearest
        if step == UNTRAINED:
            return
        words = spaced(key)
        own = SKILL_IDS.get(key, words.replace(" ", "_"))
        known = SKILLS.get(own)
        characteristic = SHORT_NAMES.get(on.lower()) or (known and known[0])
        name = "" if known else plain_name(label if label and not label.startswith("SKILL.") else words.capitalize())
        if not characteristic:
            characteristic = Characteristic.I
            self.warnings.append(msg("The Skill “{name}” names no Characteristic, and got Intelligence.", name=name))
        skill = Skill(
            id=own if known else "", name=name, characteristic=characteristic, step=step, speciality=speciality
        )
        if (known or name) and step > getattr(self.skills.get(skill.key), "step", UNTRAINED):
            self.skills[skill.key] = skill

    def wear(self, layers: Iterable[Node], *, stacking: bool = False) -> None:
        for layer in layers:
            for location in LOCATIONS:
                points = layer[location].maybe_number() or 0
                self.armor[location] = self.armor[location] + points if stacking else max(self.armor[location], points)

    def has_no_room_for(self, name: Text, *places: Node) -> None:
        if value := sum(place.maybe_number(10**9) or 0 for place in places):
            self.left_out.append(msg("{name} {value}", name=name, value=value))

    def leave_out(self, fields: Iterable[tuple[str, Node]]) -> None:
        self.left_out += [
            f"{excerpt(key)}: {excerpt(part.text)}" if part.text else excerpt(key)
            for key, part in fields
            if part and part.maybe_number() != 0
        ]

    def sheet(self, wounds: int, *, player: bool, concept: Iterable[Node], notes: Iterable[Node]) -> Adventurer:
        system = self.system
        max_wounds = self._within("wounds.max", system["wounds"]["max"].number(), 1, MAX_NUMBER)
        fate = system["fate"]["value"].number()
        max_fate = self._within("fate.max", system["fate"]["max"].number(max(fate, 0)), 0, MAX_NUMBER)
        if self.unapplied:
            self.warnings.append(msg("Not added to the Characteristics: {things}.", things=listed(self.unapplied)))

        self.effects += self._traits(AFFLICTIONS)
        self.effects += [Trait(name=name) for effect in self.actor["effects"].entries() if (name := _in_force(effect))]
        character = Adventurer(
            name=self.actor["name"].name,
            role=Role.PC if player else Role.IMPORTANT_NPC if max_fate else Role.NPC,
            status=self.status,
            concept=plain_name(", ".join(filter(None, (worded_key(part.name) for part in concept)))),
            characteristics={
                c: self._within(c.upper(), self.characteristics[c], 0, MAX_NUMBER) for c in Characteristic
            },
            unnatural={c: self._within(f"{c.upper()}.b", self.unnatural[c], 0, MAX_NUMBER) for c in Characteristic},
            skills=tuple(self.skills.values()),
            wounds=self._within("wounds", wounds, -MAX_NUMBER, max_wounds),
            max_wounds=max_wounds,
            fate=self._within("fate", fate, 0, max_fate),
            max_fate=max_fate,
            fatigue=self._within("fatigue", system["fatigue"]["value"].number(), 0, MAX_NUMBER),
            armor=self._within("armor", self.armor["body"], 0, MAX_NUMBER),
            armor_at={
                location: self._within("armor", self.armor[key], 0, MAX_NUMBER)
                for key, location in _LOCATION_OF.items()
                if self.armor[key] != self.armor["body"]
            },
            effects=tuple(dict.fromkeys(self.effects)),
            talents=tuple(self._traits(TALENTS)),
            weapons=tuple(map(self._weapon, self._of_kind({"weapon"}))),
            items=tuple(map(_gear, self._of_kind(GEAR))),
            notes="\n\n".join(filter(None, (note.paragraphs for note in notes))),
        )
        used = {item.path for item in self._of_kind(TALENTS | AFFLICTIONS | GEAR | {"weapon"})}
        self.left_out += [item["name"].name or item.path for item in self.items if item.path not in used]
        if self.left_out:
            self.warnings.append(msg("The sheet has no place for: {things}.", things=listed(self.left_out)))
        if character.weapons or character.talents or character.items:
            self.warnings.append(
                msg("Talents come as text, and gear by name: their automation, ranges and weights stay in Foundry.")
            )
        return character

    def fields_lacking(self, character: Adventurer) -> tuple[str, ...]:
        """List the fields of the sheet about which the actor says nothing, so that an update leaves them alone."""
        system, blank = self.system, Adventurer(name="", wounds=0, max_wounds=0)
        stored = [one for _, one in system["characteristics"].fields()]
        sources = {
            ("unnatural",): any(one.has("supernatural") or one.has("unnatural") for one in stored),
            ("fate", "max_fate"): system.has("fate"),
            ("fatigue",): system.has("fatigue"),
            ("status",): system["conditions"].has("unconscious"),
            ("characteristics", "wounds"): True,
            ("skills",): system.has("skills") or system.has("groupSkills"),
            ("armor", "armor_at"): system.has("armor") or bool(self._of_kind({"armor", "armour"})),
            ("items", "weapons", "talents", "effects"): self.actor.has("items"),
        }
        stated = {field for fields, given in sources.items() if given for field in fields}
        stated |= {field for field, value in asdict(character).items() if value != getattr(blank, field)}
        # The role is the GM's to choose here, and the Wounds are made up if the actor has none.
        stated -= {"role"} if system.has("wounds") else {"role", "wounds", "max_wounds"}
        return tuple(field for field in character.__struct_fields__ if field not in (*stated, "id", "origin"))

    def _of_kind(self, kinds: set[str]) -> list[Node]:
        return [item for item in self.items if item["type"].keyword in kinds and item["name"].name]

    def _traits(self, kinds: set[str]) -> list[Trait]:
        return [_trait(item) for item in self._of_kind(kinds)]

    def _weapon(self, item: Node) -> Arm:
        name, stats = item["name"].name, item.system
        written = stats["damage"].name
        damage = _BONUS.sub(
            lambda bonus: f"{SHORT_NAMES[bonus[1].casefold()].upper()}.b", _DAMAGE_TYPE.sub("", written)
        )
        damage = _DOUBLED.sub(r"+\1\2+\1\2", damage)
        # Both systems add the Strength bonus to a melee weapon as they roll.
        if "melee" in (stats["class"].keyword, stats["weaponClass"].keyword) and damage and "S.b" not in damage:
            damage += "+S.b"
        try:
            parse(damage, _ANY_BONUS)
        except NotationError:
            damage = Arm(name=name).damage
            cause = msg(
                "{name}: the damage “{text}” can't be rolled, and became {dice}.", name=name, text=written, dice=damage
            )
            missing = msg("{name}: no damage is given, so it became {dice}.", name=name, dice=damage)
            self.warnings.append(cause if written else missing)
        penetration = stats["penetration"].maybe_number()
        if penetration is None and stats["penetration"].text.strip("-–—"):
            self._changed(f"{name}, penetration", excerpt(stats["penetration"].text), 0)
        qualities = [*stats["weaponProps"].entries(), *stats["specialQualities"].entries()]
        tags = [stats["special"].text, *map(_quality, qualities)]
        arm = Arm(name=name, damage=damage, penetration=max(penetration or 0, 0), tags=", ".join(filter(None, tags)))
        return with_fighting_values(arm, stats, written)

    def _within(self, name: str, value: int, least: int, most: int) -> int:
        kept = min(max(value, least), most)
        if kept != value:
            self._changed(name, value, kept)
        return kept

    def _changed(self, name: str, value: str | int, kept: int) -> None:
        self.warnings.append(
            msg("{name}: {value} can't be used, and became {kept}.", name=name, value=value, kept=kept)
        )


def spaced(key: str) -> str:
    """Put spaces into a key, so that `powerField` reads “power field”."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key).lower()


def _quality(quality: Node) -> str:
    return f"{worded_key(spaced(quality['key'].name))} {(quality['rating'] or quality['value']).name}".removesuffix(
        " 0"
    ).strip()


def _trait(item: Node) -> Trait:
    """Make a talent or an effect of an item, with its rating and its specialization in its name."""
    name, stats = item["name"].name, item.system
    details = [stats[field].name for field in ("rating", "rating2", "specialization") if stats[field]]
    if missing := "/".join(detail for detail in details if detail not in name):
        name = plain_name(f"{name} ({missing})")
    texts = (stats[field].paragraphs for field in ("benefit", "shortDescription", "effect", "description"))
    return Trait(name=name, text="\n".join(dict.fromkeys(filter(None, texts))))


def _gear(item: Node) -> Item:
    count = item.system["quantity"].maybe_number() or 0
    return Item(name=item["name"].name, uses=count if count > 1 else 0, max_uses=count if count > 1 else 0)


def _in_force(effect: Node) -> str:
    return "" if effect["disabled"].on else effect["name"].name or effect["label"].name
