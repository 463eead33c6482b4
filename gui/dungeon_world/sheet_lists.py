"""The lower half of the Dungeon World sheet: ties, possessions and growth."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, dotted, join
from wyrdbook.domain.dungeon_world.classes import BOXES, advancement_detail
from wyrdbook.domain.dungeon_world.hero import SHIELD_NAMES, Hero, Shield
from wyrdbook.domain.dungeon_world.moves.editing import add_treasure, edit_counter, edit_hero, edit_weapon, set_counter
from wyrdbook.domain.dungeon_world.moves.level_up import untick_advancement
from wyrdbook.domain.dungeon_world.moves.relationships import edit_bond, edit_relationship, set_depth
from wyrdbook.domain.dungeon_world.moves.struggle import edit_struggle
from wyrdbook.domain.dungeon_world.moves.trade_blows import trade_blows
from wyrdbook.domain.dungeon_world.terms import MAX_DEPTH, wealth_name
from wyrdbook.domain.shared.party import edit_item
from wyrdbook.gui.sheets.parts import Entry, ListSection, Track
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, boxed, column
from wyrdbook.gui.widgets.prose import die_face, small, span


class HeroLists(QWidget):
    def __init__(self, table: CampaignController) -> None:
        super().__init__()
        self._table = table
        self._relationships = ListSection(table, tr("Relationships"), tr("New Relationship"))
        self._bonds = ListSection(table, tr("Bonds"), tr("Add a Bond"))
        self._struggle = ListSection(table, tr("Struggle"), tr("Write a Struggle"))
        self._advancements = ListSection(table, tr("Advancements"))
        self._look = ListSection(table, tr("Look"))
        self._weapons = ListSection(table, tr("Weapons"), tr("Add a weapon"))
        self._gear = ListSection(table, tr("Gear"), tr("Add an item"))
        self._counters = ListSection(table, tr("Counters"), tr("Add a counter"))
        columns = FlowLayout(self, column_width=em(17), spacing=gap(1.5), row_spacing=gap(0.7), most_columns=2)
        for sections in (
            (self._relationships, self._bonds, self._struggle, self._advancements, self._look),
            (self._weapons, self._gear, self._counters),
        ):
            columns.addWidget(boxed(column(*sections, STRETCH, spacing=0.7)))

    def bind(self, hero: Hero, gear: Sequence[Entry], blocked: Text) -> None:
        who = hero.id
        self._relationships.set(list(self._ties(hero)), edit_relationship(who), blocked)
        self._bonds.set(list(self._bond_entries(hero)), edit_bond(who), blocked)
        self._struggle.set(list(self._struggle_entries(hero)), edit_struggle(who), blocked)
        self._advancements.set(list(self._advancement_entries(hero)), None, blocked)
        self._advancements.setVisible(bool(hero.advancements))
        self._look.set([Entry((span(hero.look),), edit_hero(who))], None, "")
        self._look.setVisible(bool(hero.look))
        self._weapons.set(list(self._arms(hero)), edit_weapon(who), blocked)
        self._gear.set([*gear, self._treasure(hero)], edit_item(who), blocked)
        counters = [
            Entry(
                (span(c.name, Type.STRONG),),
                edit_counter(who, n),
                track=Track(c.name, c.value, c.maximum, partial(set_counter, who, n)),
            )
            for n, c in enumerate(hero.counters, 1)
        ]
        self._counters.set(counters, edit_counter(who), blocked)

    def _ties(self, hero: Hero) -> Iterator[Entry]:
        for index, tie in enumerate(hero.relationships, 1):
            name = self._table.campaign.other_side(tie)
            depth = Track(tr("Depth: {name}", name=name), tie.depth, MAX_DEPTH, partial(set_depth, hero.id, index))
            yield Entry((span(name, Type.STRONG), span(tie.text)), edit_relationship(hero.id, index), track=depth)

    def _bond_entries(self, hero: Hero) -> Iterator[Entry]:
        for index, bond in enumerate(hero.bonds, 1):
            spans = (
                span(self._table.campaign.other_side(bond), Type.STRONG),
                span(bond.name),
                small(join(bond.advanced)),
            )
            yield Entry(spans, edit_bond(hero.id, index))

    @staticmethod
    def _struggle_entries(hero: Hero) -> Iterator[Entry]:
        if struggle := hero.struggle:
            sides = dotted(struggle.benefit and f"+ {struggle.benefit}", struggle.drawback and f"− {struggle.drawback}")
            yield Entry((span(struggle.text), small(sides)), edit_struggle(hero.id))

    @staticmethod
    def _advancement_entries(hero: Hero) -> Iterator[Entry]:
        for index, taken in enumerate(hero.advancements, 1):
            spans = span(advancement_detail(taken), Type.STRONG), small(BOXES[taken.box].name)
            yield Entry(spans, untick_advancement(hero.id, index), hint=tr("Take it back and choose again"))

    @staticmethod
    def _arms(hero: Hero) -> Iterator[Entry]:
        for index, weapon in enumerate(hero.weapons, 1):
            spans = span(weapon.name, Type.STRONG), small(weapon.all_tags)
            blows = trade_blows(hero.id, index)
            yield Entry(
                spans, blows, die_face(weapon.damage[:20]), edit=edit_weapon(hero.id, index), hint=trade_blows.title
            )
        if hero.armor:
            idle = "" if hero.working_armor else tr("needs STR {number}", number=hero.armor)
            spans = span(tr("Armor"), Type.STRONG), span(idle, Type.SMALL, Ink.ACCENT)
            yield Entry(spans, edit_hero(hero.id), span(str(hero.armor), Type.STRONG))
        if hero.shield is not Shield.NONE:
            yield Entry((span(tr("Shield"), Type.STRONG),), edit_hero(hero.id), span(SHIELD_NAMES[hero.shield]))

    @staticmethod
    def _treasure(hero: Hero) -> Entry:
        track = Track(tr("Treasure"), hero.treasure, None, lambda value: add_treasure(hero.id, value - hero.treasure))
        return Entry(
            (span(tr("Treasure"), Type.STRONG), small(wealth_name(hero.treasure))), edit_hero(hero.id), track=track
        )
