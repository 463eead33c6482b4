"""What is known so far about the Move that is being played, for expressions to read."""

from msgspec import Struct
from msgspec.structs import asdict, replace


class RollFacts(Struct, kw_only=True):
    """A fact is None until it is known. Expressions use these names, and write the last four as `weapon.precise`."""

    ally: int | None = None
    bystander: bool | None = None
    own_mark: bool | None = None
    ally_depth: int | None = None
    weapon_entry: int | None = None
    foe: int | None = None
    from_foe: bool | None = None
    foe_bloodied: bool | None = None
    aided: bool | None = None
    helpers: tuple[int, ...] | None = None
    own_approach: bool | None = None
    book_at_hand: bool | None = None
    sixth_ignored: bool | None = None
    power: int | None = None
    noes: int | None = None
    total: int | None = None
    tier: int | None = None
    maximum: bool | None = None
    took_maximum: bool | None = None
    damage: int | None = None
    piercing: bool | None = None
    lethal: bool | None = None
    target_lost: bool | None = None
    giver_aids: bool | None = None
    x: int | None = None
    hp: int | None = None
    max_hp: int | None = None
    move: tuple[str] | None = None
    source: tuple[str] | None = None
    adds: tuple[str, ...] | None = None
    weapon: tuple[str, ...] | None = None

    def __or__(self, newer: "RollFacts") -> "RollFacts":
        return replace(self, **{name: fact for name, fact in asdict(newer).items() if fact is not None})

    def value(self, name: str) -> int | None:
        """What a name in an expression comes to, or None if it is no fact that is known."""
        field, _, member = name.partition(".")
        fact = getattr(self, field) if field in self.__struct_fields__ else None
        if isinstance(fact, tuple):
            return 1 if member in fact else None
        return None if member or fact is None else int(fact)


NO_ROLL = RollFacts()
