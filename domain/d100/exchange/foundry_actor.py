"""What the actors of both Foundry systems have in common, gathered into a d100 character."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import asdict

from wyrdbook.domain.core.character import Item, Status
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.limits import MAX_NUMBER, MAX_TALLY
from wyrdbook.domain.core.messages import Text, excerpt, msg
from wyrdbook.domain.d100.adventurer import Advance, Adventurer, CarriedStatus, Skill, Trait
from wyrdbook.domain.d100.exchange.foundry_advances import advances, price
from wyrdbook.domain.d100.exchange.foundry_caveats import Caveats
from wyrdbook.domain.d100.exchange.foundry_powers import read_power
from wyrdbook.domain.d100.exchange.foundry_terms import SHORT_NAMES, description, skill_id, spaced, worded_key
from wyrdbook.domain.d100.exchange.foundry_weapons import Fittings, read_weapon
from wyrdbook.domain.d100.fights.terms import Location, State
from wyrdbook.domain.d100.sheet.experience import CHARACTERISTIC_GAIN, CHARACTERISTIC_PRICES, SKILL_PRICES
from wyrdbook.domain.d100.terms import NATURE_NAMES, SKILLS, STEPS, UNTRAINED, Characteristic, Nature, Role
from wyrdbook.domain.exchange.markup import plain_name
from wyrdbook.domain.exchange.node import Node

LOCATIONS = ("body", "head", "leftArm", "rightArm", "leftLeg", "rightLeg")
MAX_ITEMS = 1000
TALENTS = {"talent", "trait", "ability", "specialability", "techpower", "navigatorpower", "homeworld"}
AFFLICTIONS = {"mutation", "malignancy", "mentaldisorder", "mentaltrauma", "criticalinjury", "disease"}
GEAR = {
    *("gear", "tool", "drug", "ammo", "ammunition", "forcefield", "cybernetic", "implant"),
    *("armor", "armour", "armormod", "weaponmod", "weaponmodification"),
}
_LOCATION_OF = dict(
    zip(LOCATIONS[1:], map(Location, ("head", "left_arm", "right_arm", "left_leg", "right_leg")), strict=True)
)
_STATES = {
    **{key: State(key) for key in ("bleeding", "stunned", "prone", "pinned", "surprised")},
    "blinded": State.BLIND,
    "burning": State.ON_FIRE,
    "fire": State.ON_FIRE,
}
_LETHAL = {
    "haemorrhaging": msg("Blood loss"),
    "poisoned": msg("Poisoned"),
    "poisond": msg("Poisoned"),  # So `dark-heresy` spells it.
    "suffocating": msg("Suffocating"),
    "radiation": msg("Radiation"),
}
_HINDERING = {"deafened": msg("Deafened")}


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
        self.damaged = dict.fromkeys(Characteristic, 0)
        self.skills: dict[str, Skill] = {}
        self.advances: list[Advance] = []
        self.armor = dict.fromkeys(LOCATIONS, 0)
        self.effects: list[Trait] = []
        self.statuses: dict[State, CarriedStatus] = {}
        self.stated: dict[str, Any] = {}
        """Single values by the sheet's fields. A field is here only if the actor has it."""
        self.caveats = Caveats()

    def characteristic(self, key: str) -> Node:
        stored = self.system["characteristics"][key]
        if stored["base"].value is None:
            raise stored.fault(msg("The field “{name}” is missing.", name="base"))
        return stored

    def add_steps(self, on: Characteristic, points: int, stored: Node, free: int = 0) -> None:
        """Record the advances that have given a Characteristic its `points`, of which the first `free` cost nothing."""
        steps = min(points // CHARACTERISTIC_GAIN, len(CHARACTERISTIC_PRICES[0]))
        self.advances += advances(on.value, steps, price(stored), CHARACTERISTIC_PRICES, free // CHARACTERISTIC_GAIN)

    def add_skill(
        self, key: str, step: int, stored: Node, *, on: str = "", speciality: str = "", label: str = "", free: int = 0
    ) -> None:
        """Add a Skill, and the advances in it if it has a price. The first `free` of them cost nothing."""
        if step not in STEPS:
            nearest = max((known for known in STEPS if known <= step), default=UNTRAINED)
            self.caveats.changed(f"{excerpt(key)} {speciality}".strip(), step, nearest)
            step = nearest
        if step == UNTRAINED:
            return
        known = SKILLS.get(own := skill_id(key))
        characteristic = SHORT_NAMES.get(on.lower()) or (known and known[0])
        name = (
            "" if known else plain_name(label if label and not label.startswith("SKILL.") else spaced(key).capitalize())
        )
        if not characteristic:
            characteristic = Characteristic.I
            self.caveats.warnings.append(
                msg("The Skill “{name}” names no Characteristic, and got Intelligence.", name=name)
            )
        skill = Skill(
            id=own if known else "", name=name, characteristic=characteristic, step=step, speciality=speciality
        )
        if (known or name) and step > getattr(self.skills.get(skill.key), "step", UNTRAINED):
            self.skills[skill.key] = skill
            if cost := price(stored):
                self.advances += advances(skill.key, STEPS.index(step), cost, SKILL_PRICES, free)

    def wear(self, layer: Node, *, stacking: bool = False, more: int = 0) -> None:
        for location in LOCATIONS:
            points = (layer[location].maybe_number() or 0) + more
            self.armor[location] = self.armor[location] + points if stacking else max(self.armor[location], points)

    def take(self, field: str, name: Text, stored: Node, more: int = 0) -> None:
        """Fill one of the sheet's counts, if the actor has it."""
        if stored.value is not None:
            most = MAX_TALLY if field == "experience" else MAX_NUMBER
            self.stated[field] = self.caveats.within(name, stored.number(limit=most) + more, 0, most)

    def take_psyker(self, rating: Node, nature: str) -> None:
        self.take("psy_rating", msg("Psy Rating"), rating)
        if nature in tuple(Nature):
            self.stated["nature"] = Nature(nature)
        elif nature and self.stated.get("psy_rating"):
            self.caveats.changed(msg("Nature"), excerpt(nature), NATURE_NAMES[Nature.BOUND])

    def add_condition(self, key: str, *, level: int = 0, rounds: int = 0) -> None:
        """Take one of Foundry's conditions. One that no rule of the app applies becomes an effect."""
        if key in ("unconscious", "dead"):
            self.stated["status"] = Status.DEAD if self.stated.get("status") is Status.DEAD else Status(key)
        elif state := _STATES.get(key):
            status = CarriedStatus(state=state, level=max(level, 0) * (state is State.BLEEDING), rounds=max(rounds, 0))
            self.statuses.setdefault(state, status)
        elif name := as_user_text(_LETHAL.get(key) or _HINDERING.get(key) or plain_name(spaced(key).capitalize())):
            self.effects.append(Trait(name=plain_name(f"{name} {level or ''}"), lethal=key in _LETHAL))

    def sheet(
        self,
        wounds: int,
        *,
        player: bool,
        concept: Iterable[Node],
        notes: Iterable[Node],
        fittings: Callable[[Node], Fittings],
    ) -> Adventurer:
        system, caveats, within = self.system, self.caveats, self.caveats.within
        max_wounds = within("wounds.max", system["wounds"]["max"].number(), 1)
        fate = system["fate"]["value"].number()
        max_fate = within("fate.max", system["fate"]["max"].number(max(fate, 0)))
        self._take_effects()
        talents = [(item, _trait(item)) for item in self.of_kind(TALENTS)]
        self.advances += [Advance(subject=one.name, cost=cost) for item, one in talents if (cost := price(item.system))]
        weapons = self.of_kind({"weapon"})
        stacks = [item for item in weapons if _gear(item).uses]
        character = Adventurer(
            name=self.actor["name"].name,
            role=Role.PC if player else Role.IMPORTANT_NPC if max_fate else Role.NPC,
            concept=plain_name(", ".join(filter(None, (worded_key(part.name) for part in concept)))),
            characteristics={on: within(on.upper(), self.characteristics[on]) for on in Characteristic},
            unnatural={on: within(f"{on.upper()}.b", self.unnatural[on]) for on in Characteristic},
            damaged={on: within(on.upper(), self.damaged[on]) for on in Characteristic},
            skills=tuple(self.skills.values()),
            advances=tuple(self.advances),
            wounds=within("wounds", wounds, -MAX_NUMBER, max_wounds),
            max_wounds=max_wounds,
            fate=within("fate", fate, 0, max_fate),
            max_fate=max_fate,
            fatigue=within("fatigue", system["fatigue"]["value"].number()),
            armor=within("armor", self.armor["body"]),
            armor_at={
                location: within("armor", self.armor[key])
                for key, location in _LOCATION_OF.items()
                if self.armor[key] != self.armor["body"]
            },
            effects=tuple(dict.fromkeys(self.effects)),
            statuses=tuple(self.statuses.values()),
            talents=tuple(talent for _, talent in talents),
            powers=tuple(read_power(caveats, item, self.skills) for item in self.of_kind({"psychicpower"})),
            weapons=tuple(read_weapon(caveats, item, fittings(item)) for item in weapons),
            items=tuple(map(_gear, (*self.of_kind(GEAR), *stacks))),
            notes="\n\n".join(filter(None, (note.paragraphs for note in notes))),
            **self.stated,
        )
        used = {item.path for item in self.of_kind(TALENTS | AFFLICTIONS | GEAR | {"weapon", "psychicpower"})}
        caveats.left_out += [item["name"].name or item.path for item in self.items if item.path not in used]
        if character.weapons or character.talents or character.items:
            caveats.warnings.append(
                msg("Talents come as text, and gear by name: their automation, ranges and weights stay in Foundry.")
            )
        return character

    def _take_effects(self) -> None:
        """Take the afflictions, and the Active Effects in force. One that marks a condition is read by its key."""
        self.effects += map(_trait, self.of_kind(AFFLICTIONS))
        for effect in self.actor["effects"].entries():
            if effect["disabled"].on:
                continue
            keys = [key.raw for key in (*effect["statuses"].entries(), effect["flags"]["core"]["statusId"]) if key.raw]
            for key in keys:
                # `warhammer-dbc` mirrors its own conditions in effects.
                if not self.system["conditions"][key].on:
                    self.add_condition(key)
            if not keys and (name := effect["name"].name or effect["label"].name):
                self.effects.append(Trait(name=name))

    def fields_lacking(self, character: Adventurer) -> tuple[str, ...]:
        """List the fields of the sheet about which the actor says nothing, so that an update leaves them alone."""
        system, blank = self.system, Adventurer(name="", wounds=0, max_wounds=0)
        stored = [one for _, one in system["characteristics"].fields()]
        sources = {
            ("unnatural",): any(one.has("supernatural") or one.has("unnatural") for one in stored),
            ("fate", "max_fate"): system.has("fate"),
            ("fatigue",): system.has("fatigue"),
            ("status",): system["conditions"].has("unconscious"),
            ("statuses",): system.has("conditions") or self.actor.has("effects"),
            ("damaged",): system.has("charDamage") or system.has("charLoss"),
            ("advances",): any(one.has("improvement") or one.has("advance") for one in stored),
            tuple(self.stated): True,
            ("characteristics", "wounds"): True,
            ("skills",): system.has("skills") or system.has("groupSkills"),
            ("armor", "armor_at"): system.has("armor") or bool(self.of_kind({"armor", "armour"})),
            ("items", "weapons", "talents", "effects", "powers"): self.actor.has("items"),
        }
        stated = {field for fields, given in sources.items() if given for field in fields}
        stated |= {field for field, value in asdict(character).items() if value != getattr(blank, field)}
        # The role is the GM's to choose here, and the Wounds are made up if the actor has none.
        stated -= {"role"} if system.has("wounds") else {"role", "wounds", "max_wounds"}
        return tuple(field for field in character.__struct_fields__ if field not in (*stated, "id", "origin"))

    def of_kind(self, kinds: set[str]) -> list[Node]:
        return [item for item in self.items if item["type"].keyword in kinds and item["name"].name]


def _trait(item: Node) -> Trait:
    """Make a talent or an effect of an item, with its rating and its specialization in its name."""
    name, stats = item["name"].name, item.system
    details = [stats[field].name for field in ("rating", "rating2", "specialization") if stats[field]]
    if missing := "/".join(detail for detail in details if detail not in name):
        name = plain_name(f"{name} ({missing})")
    return Trait(name=name, text=description(stats))


def _gear(item: Node) -> Item:
    count = item.system["quantity"].maybe_number() or 0
    return Item(name=item["name"].name, uses=count if count > 1 else 0, max_uses=count if count > 1 else 0)
