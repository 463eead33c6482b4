"""The whole state of a campaign, as immutable plain data. It names the two first games, since stored paths do."""

from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import field

from wyrdbook.domain.core.character import Character
from wyrdbook.domain.core.records import Audience, Record
from wyrdbook.domain.core.roll_table import RollTable
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.party import D100Settings
from wyrdbook.domain.dungeon_world.hero import Bond, Hero, Relationship
from wyrdbook.domain.dungeon_world.party import Party

if TYPE_CHECKING:
    AnyCharacter = Character
else:
    # What msgspec decodes when it is given a plain Campaign. Files are read with core/stored_types.py.
    AnyCharacter = Hero | Adventurer
C = TypeVar("C", bound=Character)


class Escalation(Record, frozen=True, kw_only=True):
    """A foe's Condition, and what they do when it is marked."""

    condition: str
    text: str = ""
    marked: bool = False


class FoeAttack(Record, frozen=True, kw_only=True):
    """One of a foe's attacks."""

    name: str = ""
    damage: str = "d6"
    piercing: bool = False
    penetration: int = 0
    attack_skill: int = 30
    rof: str = ""
    damage_type: str = ""
    jammed: bool = False
    qualities: str = ""


class Foe(Record, frozen=True, kw_only=True):
    name: str
    game: str
    hp: int
    """HP, or Wounds in the d100 game."""
    max_hp: int
    id: int = 0
    armor: int = 0
    damage: str = "d6"
    piercing: bool = False
    penetration: int = 0
    toughness_bonus: int = 0
    agility_bonus: int = 0
    audience: Audience = Audience.EVERYONE
    description: str = ""
    drive: str = ""
    resources: str = ""
    resists: str = ""
    escalations: tuple[Escalation, ...] = ()
    attack_skill: int = 30
    """In the d100 game, its WS and BS."""
    willpower: int = 30
    rof: str = ""
    damage_type: str = ""
    kind: str = ""
    """For one of several alike, the name that they share. Such a copy leaves only its kind behind."""
    attack_name: str = ""
    more_attacks: tuple[FoeAttack, ...] = ()
    """Its attacks after the first, whose numbers are the foe's own fields."""
    skills: dict[str, int] = field(default_factory=dict)
    """In the d100 game, the target of each Skill, by the Skill's key or by the GM's own name for it."""
    qualities: str = ""
    """In the d100 game, those of its first attack, such as "Tearing, Proven (3)"."""
    armor_at: dict[str, int] = field(default_factory=dict)
    """In the d100 game, the armor of each location where it differs from `armor`."""

    @property
    def attacks(self) -> tuple[FoeAttack, ...]:
        first = FoeAttack(
            name=self.attack_name,
            damage=self.damage,
            piercing=self.piercing,
            penetration=self.penetration,
            attack_skill=self.attack_skill,
            rof=self.rof,
            damage_type=self.damage_type,
            qualities=self.qualities,
        )
        return first, *self.more_attacks

    @property
    def bloodied(self) -> bool:
        return 2 * self.hp < self.max_hp

    @property
    def defeated(self) -> bool:
        """Whether the foe is at 0 HP or has every Condition marked. Ruling: with no Conditions only HP count."""
        return self.hp <= 0 or (bool(self.escalations) and all(one.marked for one in self.escalations))

    @property
    def shown_to(self) -> Audience:
        return self.audience

    @property
    def hidden(self) -> bool:
        return self.audience is not Audience.EVERYONE


class Offstage(Record, frozen=True, kw_only=True):
    """Someone who has left the Scene, and whom the journal still names."""

    name: str
    audience: Audience = Audience.EVERYONE
    foe: Foe | None = None
    """Their stat block as they left, unless they were one of a kind or the GM has forgotten them."""


class Companion(Record, frozen=True, kw_only=True):
    """Someone at the table whose sheet is elsewhere. If it arrives, it takes over their id."""

    name: str
    game: str


class Amendment(Record, frozen=True, kw_only=True):
    """What was decided about a step after it was made. The step itself never changes."""

    audience: Audience | None = None
    note_audience: Audience = Audience.EVERYONE
    """Who may read the note that is pinned to the step."""
    text: str | None = None
    """The new text of a journal note."""
    removed: bool = False
    taken_back: bool = False
    """Whether a later step has reversed it."""


class Cause(Record, frozen=True, kw_only=True):
    """A step from which others may follow, such as a test that can be rerolled, and whether it was made in secret."""

    step: int
    secret: bool = False
    follows: tuple[int, ...] = ()
    """The steps from which it followed in its turn."""


class WrittenRecap(Record, frozen=True, kw_only=True):
    """The GM's own text for a session, and what was hidden when they last saved it."""

    text: str = ""
    next_id: int = 0
    """Nobody with this id or a later one existed yet."""
    secrets: tuple[str, ...] = ()


class Campaign(Record, frozen=True, kw_only=True):
    title: str = ""
    session: int = 1
    in_session: bool = True
    scene: int = 1
    characters: dict[int, AnyCharacter] = field(default_factory=dict)
    """The characters by id. Nobody ever leaves it: a removed character is only retired."""
    next_id: int = 1
    """The next free id. Characters, foes and companions draw on one run of ids."""
    foes: tuple[Foe, ...] = ()
    bestiary: tuple[Foe, ...] = ()
    """Kinds of foe, from which fresh copies are made."""
    initiative: dict[int, int] = field(default_factory=dict)
    step_notes: dict[int, str] = field(default_factory=dict)
    dw2: Party = Party()
    d100: D100Settings = D100Settings()
    offstage: dict[int, Offstage] = field(default_factory=dict)
    amendments: dict[int, Amendment] = field(default_factory=dict)
    """What was decided later about each step, by its id."""
    causes: dict[str, Cause] = field(default_factory=dict)
    """The latest step that opened each matter. See `Event.opens`."""
    next_entry_id: int = 1
    games: dict[str, dict[str, Any]] = field(default_factory=dict)
    """What the party of any other game has in common, by the game's id."""

    companions: dict[int, Companion] = field(default_factory=dict)
    solo: bool = False
    """It was begun for one player's character, so the window leaves out what a GM needs until it is used."""
    scene_name: str = ""
    recaps: dict[int, WrittenRecap] = field(default_factory=dict)
    """The recaps that the GM has edited, by session."""

    @property
    def tables(self) -> tuple[RollTable, ...]:
        """The group's roll tables, which serve every game."""
        return self.d100.tables

    @property
    def alone(self) -> bool:
        """Whether this is one player's file with nobody else in it, so that there is no party to list."""
        return self.solo and len(self.characters) <= 1

    def amendment(self, step: int) -> Amendment:
        return self.amendments.get(step) or Amendment()

    def keeps_secret(self, cause: Cause) -> bool:
        """Whether a step is the GM's now. Hiding a step also hides those that followed from it."""
        if audience := self.amendment(cause.step).audience:
            return audience is not Audience.EVERYONE
        return cause.secret or any(self.amendment(step).audience is Audience.GM for step in cause.follows)

    def is_secret(self, matter: str) -> bool:
        """Whether the step that opened a matter is the GM's."""
        return matter in self.causes and self.keeps_secret(self.causes[matter])

    def audience_of(self, who: int) -> Audience:
        """How much the players know of a character or a foe, in the Scene or out of it."""
        if who in self.characters:
            return self.characters[who].shown_to
        if who in self.offstage:
            return self.offstage[who].audience
        return next((foe.audience for foe in self.foes if foe.id == who), Audience.EVERYONE)

    def is_hidden(self, who: int) -> bool:
        return self.audience_of(who) is not Audience.EVERYONE

    @property
    def cast(self) -> list[AnyCharacter]:
        """Everyone with a sheet who is not retired: the party, and the NPCs in the Scene and out of it."""
        return [character for character in self.characters.values() if not character.retired]

    @property
    def party(self) -> list[AnyCharacter]:
        """The players' characters."""
        return [character for character in self.cast if not character.is_npc]

    @property
    def npcs_in_scene(self) -> list[AnyCharacter]:
        return [character for character in self.cast if character.is_npc and character.present]

    @property
    def people(self) -> list[AnyCharacter | Foe]:
        """All the characters, and the Scene's foes."""
        return [*self.characters.values(), *self.foes]

    def everyone(self, kind: type[C]) -> list[C]:
        """The living characters of one game who are present."""
        return [c for c in self.characters.values() if isinstance(c, kind) and c.at_the_table]

    def plays(self, game: str) -> bool:
        return any(character.game == game for character in self.cast)

    def shows(self, game: str) -> bool:
        """Whether the window offers a game's commands and rules. It offers every game's until there is a character."""
        return not self.party or self.plays(game) or any(foe.game == game for foe in self.foes)

    def named(self, name: str) -> AnyCharacter | None:
        return next((character for character in self.characters.values() if character.name == name), None)

    def name_of(self, who: int) -> str:
        if someone := self.characters.get(who) or self.offstage.get(who) or self.companions.get(who):
            return someone.name
        return next((foe.name for foe in self.foes if foe.id == who), "")

    def other_side(self, tie: Relationship | Bond) -> str:
        return self.name_of(tie.toward) or tie.outsider
