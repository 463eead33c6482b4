"""Those who are out of the Scene: people as they left it, and kinds of foe. Leaving the Scene deletes nobody."""

from collections.abc import Iterable, Sequence
from itertools import count
from operator import attrgetter

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign, Foe, Offstage
from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Event, Line, Tone, deed
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.messages import join, msg

ENTERS = deed("npc.enters", msg("enters the Scene"))
LEAVES = deed("npc.leaves", msg("leaves the Scene"))


def fresh(foe: Foe) -> Foe:
    """A foe's stat block, unhurt and with no id. For one of several alike, that of their kind."""
    escalations = tuple(replace(one, marked=False) for one in foe.escalations)
    attacks = tuple(replace(one, jammed=False) for one in foe.more_attacks)
    name = foe.kind or foe.name
    return replace(foe, id=0, name=name, kind="", hp=foe.max_hp, escalations=escalations, more_attacks=attacks)


def is_alike(one: Foe, other: Foe) -> bool:
    """Whether two foes have the same name and stat block, however hurt or hidden they are."""
    return replace(fresh(one), audience=other.audience) == fresh(other)


def _is_known_kind(foe: Foe, kinds: Sequence[Foe]) -> bool:
    # Replaying a journal asks this at every Scene's end, so a new name must not cost a loop in Python.
    is_named = foe.kind in map(attrgetter("name"), reversed(kinds))
    return is_named and any(kind.name == foe.kind and is_alike(kind, foe) for kind in reversed(kinds))


class FoesLeft(Event, frozen=True, kw_only=True, tag="foes_left"):
    """Foes leave the Scene. A person is kept as they are, and of several alike their kind is kept."""

    foes: tuple[int, ...]

    def apply(self, campaign: Campaign) -> Campaign:
        gone = {foe.id: foe for foe in campaign.foes if foe.id in self.foes}
        kinds = list(campaign.bestiary)
        for foe in sorted(gone.values(), key=lambda foe: not foe.hidden):
            if foe.kind and not _is_known_kind(foe, kinds):
                kinds.append(fresh(foe))
        offstage = {
            who: Offstage(name=foe.name, audience=foe.audience, foe=None if foe.kind else foe)
            for who, foe in gone.items()
        }
        return replace(
            campaign,
            foes=tuple(foe for foe in campaign.foes if foe.id not in gone),
            bestiary=tuple(kinds),
            offstage=campaign.offstage | offstage,
            initiative={who: total for who, total in campaign.initiative.items() if who not in gone},
        )

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        yield Line(msg("Gone from the Scene: {names}.", names=join(map(campaign.name_of, self.foes))), secret=True)


class FoeReturned(Event, frozen=True, kw_only=True, tag="foe_returned"):
    """A person comes back into the Scene as they left it, under the same id."""

    foe: int
    name: str
    """Their own, unless someone in the Scene has it."""

    @property
    def people(self) -> tuple[int, ...]:
        return (self.foe,)

    def apply(self, campaign: Campaign) -> Campaign:
        offstage = dict(campaign.offstage)
        person = offstage.pop(self.foe).foe
        assert person is not None
        return replace(campaign, foes=(*campaign.foes, replace(person, name=self.name)), offstage=offstage)

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        yield Line(msg("{name} enters the Scene.", name=campaign.name_of(self.foe)), secret=True)


def move_npc(draft: Draft, who: int, *, into_scene: bool, told: bool = True) -> None:
    """Put an NPC who has a sheet into the Scene, or take them out of it and out of the order of initiative."""
    if draft.anyone(who).present == into_scene:
        return
    draft.change(who, "present", into_scene, quiet=True)
    if not into_scene:
        order = {other: total for other, total in draft.campaign.initiative.items() if other != who}
        draft.change(NOBODY, "initiative", order, quiet=True)
    if told:
        draft.tell(ENTERS if into_scene else LEAVES, who, tone=Tone.MUTED)


def stat_block(npc: Character) -> Foe:
    """An NPC's sheet as a foe's stat block, under the NPC's own id."""
    from_sheet = game_of(npc).foes.from_sheet
    assert from_sheet is not None
    return from_sheet(npc)


def is_in_scene(campaign: Campaign, who: int) -> bool:
    """Whether a character or a foe is in the present Scene."""
    if character := campaign.characters.get(who):
        return character.present and not character.retired
    return any(foe.id == who for foe in campaign.foes)


def known_people(campaign: Campaign) -> dict[str, Foe]:
    """Every person, in the Scene or out of it, and every kind of foe, by name.

    A kind has no id, and an NPC with a sheet has the id of that character. The earliest of a name goes by it, and
    later namesakes by "Odo (2)" and so on.
    """
    persons = [one.foe for one in campaign.offstage.values() if one.foe]
    persons += (foe for foe in campaign.foes if not foe.kind)
    persons += (stat_block(one) for one in campaign.cast if one.is_npc)
    named: dict[str, Foe] = {}
    for foe in (*sorted(persons, key=lambda foe: foe.id), *campaign.bestiary):
        # A kind that is just like a person is only their unhurt copy, so it adds nothing to the list.
        namesake = named.get(foe.name)
        if foe.id or not (namesake and namesake.id and is_alike(namesake, foe)):
            keys = (foe.name if number == 1 else f"{foe.name} ({number})" for number in count(1))
            named[next(key for key in keys if key not in named)] = foe
    return named


def people_to_bring_in(campaign: Campaign) -> dict[str, Foe]:
    """Those of the `known_people` who can enter the Scene: the kinds, and the persons who are out of it."""
    return {name: foe for name, foe in known_people(campaign).items() if not is_in_scene(campaign, foe.id)}
