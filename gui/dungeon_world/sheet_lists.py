"""The lower half of the Dungeon World sheet: Move cards and rituals, then possessions and ties."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, dotted, join, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.dungeon_world.campaign_moves.relationships_and_bonds import (
    add_depth,
    edit_bond,
    edit_relationship,
    set_depth,
)
from wyrdbook.domain.dungeon_world.campaign_moves.reveal_your_struggle import edit_struggle
from wyrdbook.domain.dungeon_world.campaign_moves.shopping import shop
from wyrdbook.domain.dungeon_world.class_moves.attacks import given_weapons, shown_damage
from wyrdbook.domain.dungeon_world.class_moves.cards import MoveCard
from wyrdbook.domain.dungeon_world.class_moves.editing import edit_ally
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, library_of
from wyrdbook.domain.dungeon_world.classes import BOXES, advancement_detail
from wyrdbook.domain.dungeon_world.core_moves.trade_blows import trade_blows
from wyrdbook.domain.dungeon_world.extra_moves.level_up import untick_advancement
from wyrdbook.domain.dungeon_world.hero import SHIELD_NAMES, Hero, Shield, Weapon
from wyrdbook.domain.dungeon_world.public_state import is_secret_ritual
from wyrdbook.domain.dungeon_world.sheet.corrections import (
    add_treasure,
    edit_counter,
    edit_hero,
    edit_weapon,
    set_counter,
)
from wyrdbook.domain.dungeon_world.sheet.depth import most_depth
from wyrdbook.domain.dungeon_world.sheet.from_paper import catch_up_hero
from wyrdbook.domain.dungeon_world.sheet.gear_wording import weapon_hint, weapon_tags
from wyrdbook.domain.dungeon_world.sheet.tags import ARMOR_RULE, SHIELD_RULE
from wyrdbook.domain.dungeon_world.terms import MAX_DEPTH, wealth_name
from wyrdbook.domain.shared.party import edit_item
from wyrdbook.gui.dungeon_world.move_cards import MoveCards
from wyrdbook.gui.dungeon_world.ritual_cards import RitualCard
from wyrdbook.gui.sheets.parts import AddButton, Entry, ListSection, Track
from wyrdbook.gui.sheets.shown_records import ShownRecords
from wyrdbook.gui.sheets.split_layout import SplitLayout
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.layouts import STRETCH, WidgetPool, boxed, column, flow
from wyrdbook.gui.widgets.prose import formula_pill, small, span


class HeroLists(QWidget):
    ritual_wanted = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller, self._shown = controller, ShownRecords()
        self._gear_entries: Sequence[Entry] = ()
        self._relationships = ListSection(controller, tr("Relationships"), tr("New Relationship"))
        self._bonds = ListSection(controller, tr("Bonds"), tr("Add a Bond"))
        self._struggle = ListSection(controller, tr("Struggle"))
        self._advancements = ListSection(controller, tr("Advancements"))
        self._look = ListSection(controller, tr("Look"))
        self._weapons = ListSection(controller, tr("Weapons"), tr("Add a weapon"))
        self._gear = ListSection(controller, tr("Gear"), tr("Add an item"))
        self._counters = ListSection(controller, tr("Counters"), tr("Add a counter"))
        self._allies = ListSection(controller, tr("Allies"))
        self._cards, self._scars = MoveCards(controller), ListSection(controller, tr("Taken by Death"))
        self._rituals = WidgetPool(rituals := column(), self._make_ritual_card)
        self._who = NOBODY
        add = AddButton(controller, tr("Add gear, a Bond, a Struggle…"), self._additions)
        self._belongings = boxed(column(self._weapons, self._allies, self._counters, self._gear, spacing=0.4))
        ties = self._relationships, self._bonds, self._struggle
        self._left = column(self._cards, rituals, self._advancements, self._scars, self._look, STRETCH)
        self._right = column(self._belongings, *ties, flow(add), STRETCH, spacing=0.4)
        self.setLayout(SplitLayout(boxed(self._left), boxed(self._right), share=0.44, least=em(17), most=em(40)))
        self.setContentsMargins(0, gap(0.2), 0, 0)

    def _make_ritual_card(self) -> RitualCard:
        card = RitualCard()
        card.clicked.connect(self.ritual_wanted)
        return card

    def _additions(self) -> Iterator[Offer]:
        who = self._who
        yield Offer(tr("Add a weapon"), edit_weapon(who=who))
        yield Offer(tr("Add an item"), edit_item(who))
        yield Offer(tr("New Relationship"), edit_relationship(who=who))
        yield Offer(tr("Add a Bond"), edit_bond(who=who))
        yield Offer(tr("Write a Struggle"), edit_struggle(who=who))
        yield Offer(tr("Add a counter"), edit_counter(who=who))
        yield Offer(tr("Add an ally…"), edit_ally(who=who))

    def show_cards(self, who: int, cards: Sequence[MoveCard], blocked: Text) -> None:
        """Shows the Move cards in the left column. With no cards, the gear takes their place."""
        self._cards.set(who, cards, blocked)
        side = self._right if cards else self._left
        if side.indexOf(self._belongings) < 0:
            side.insertWidget(0, self._belongings)

    def bind(self, hero: Hero, hero_rules: HeroRules, gear: Sequence[Entry] | None, blocked: Text) -> None:
        """Shows the hero's lists. `gear` is None if it has not changed."""
        who, campaign = hero.id, self._controller.on_show
        stale = partial(self._shown.stale, (who, blocked))
        self._gear_entries = self._gear_entries if gear is None else gear
        self._who = who
        cast = (ritual for ritual in campaign.dw2.rituals if ritual.caster == who and ritual.under_way)
        rituals = [(ritual, is_secret_ritual(campaign, ritual)) for ritual in cast]
        if stale("rituals", rituals):
            for card, (ritual, secret) in zip(self._rituals.take(len(rituals)), rituals, strict=True):
                card.set(ritual, secret)
        sides = [(campaign.other_side(tie), most_depth(campaign, hero, tie)) for tie in hero.relationships]
        if stale("ties", hero.relationships, sides):
            self._relationships.set(list(self._ties(hero)), edit_relationship(who=who), blocked)
        if stale("bonds", hero.bonds, hero.relationships, [campaign.other_side(bond) for bond in hero.bonds]):
            self._bonds.set(list(self._bond_entries(hero)), edit_bond(who=who), blocked)
        if stale("struggle", hero.struggle):
            self._struggle.set(list(self._struggle_entries(hero)), None, blocked)
        if stale("advancements", hero.advancements):
            self._advancements.set(list(self._advancement_entries(hero)), None, blocked)
        if stale("scars", hero.scars):
            self._scars.set([Entry((span(scar),), catch_up_hero(who=who)) for scar in hero.scars], None, blocked)
        if stale("look", hero.look):
            self._look.set([Entry((span(hero.look),), edit_hero(who=who))] if hero.look else [], None, "")
        if stale("facts", hero_rules) and stale(
            "arms",
            hero.weapons,
            given_weapons(hero_rules),
            hero.ticks,
            hero.suit_needs,
            hero.armor,
            hero_rules.shown_hero.working_armor,
            hero.shield,
        ):
            self._weapons.set(list(self._arms(hero_rules)), edit_weapon(who=who), blocked)
        if stale("allies", hero.allies):
            self._allies.set(list(self._ally_entries(hero)), None, blocked)
        if stale("gear", self._gear_entries, hero.treasure):
            self._gear.set([*self._gear_entries, self._treasure(hero)], edit_item(who), blocked)
        if stale("counters", hero.counters):
            self._counters.set(list(self._counter_entries(hero)), edit_counter(who=who), blocked)

    @staticmethod
    def _counter_entries(hero: Hero) -> Iterator[Entry]:
        for index, counter in enumerate(hero.counters, 1):
            track = Track(counter.name, counter.value, counter.maximum, partial(set_counter, hero.id, index))
            yield Entry((span(counter.name, Type.STRONG),), edit_counter(who=hero.id, index=index), track=track)

    def _ties(self, hero: Hero) -> Iterator[Entry]:
        for index, tie in enumerate(hero.relationships, 1):
            name = self._controller.on_show.other_side(tie)
            most = most_depth(self._controller.campaign, hero, tie)
            depth = Track(tr("Depth: {name}", name=name), tie.depth, most, partial(set_depth, hero.id, index))
            yield Entry(
                (span(name, Type.STRONG), span(tie.text)),
                edit_relationship(who=hero.id, index=index),
                track=depth,
            )

    def _bond_entries(self, hero: Hero) -> Iterator[Entry]:
        for index, bond in enumerate(hero.bonds, 1):
            spans = (
                span(self._controller.on_show.other_side(bond), Type.STRONG),
                span(shown_name(hero, bond.name)),
                small(join(shown_name(hero, name) for name in bond.advanced)),
            )
            yield Entry(spans, edit_bond(who=hero.id, index=index), track=self._depth_anew(hero, bond.toward))

    def _depth_anew(self, hero: Hero, toward: int) -> Track | None:
        """Forging a Bond erases the Relationship, and Depth then grows again from 0."""
        if not toward or hero.relationship_index(toward) is not None:
            return None
        name = tr("Depth: {name}", name=self._controller.on_show.name_of(toward))
        return Track(name, 0, MAX_DEPTH, lambda depth: add_depth(who=hero.id, toward=toward, amount=depth))

    @staticmethod
    def _struggle_entries(hero: Hero) -> Iterator[Entry]:
        if struggle := hero.struggle:
            sides = dotted(struggle.benefit and f"+ {struggle.benefit}", struggle.drawback and f"− {struggle.drawback}")
            yield Entry((span(struggle.text), small(sides)), edit_struggle(who=hero.id))

    def _advancement_entries(self, hero: Hero) -> Iterator[Entry]:
        library = library_of(self._controller.campaign)
        for index, taken in enumerate(hero.advancements, 1):
            spans = span(advancement_detail(library, taken), Type.STRONG), small(BOXES[taken.box].name)
            yield Entry(spans, untick_advancement(who=hero.id, index=index), hint=tr("Take it back and choose again"))

    @staticmethod
    def _ally_entries(hero: Hero) -> Iterator[Entry]:
        for index, ally in enumerate(hero.allies, 1):
            hp = f"{tr('HP')} {ally.hp} / {ally.max_hp}" if ally.max_hp else ""
            damage = formula_pill(ally.damage) if ally.damage else None
            about = dotted(hp, msg("piercing") if ally.piercing else None)
            yield Entry((span(ally.name, Type.STRONG), small(about)), edit_ally(who=hero.id, index=index), damage)

    @staticmethod
    def _arms(hero_rules: HeroRules) -> Iterator[Entry]:
        hero = hero_rules.hero

        def weapon_entry(index: int, name: Text, weapon: Weapon, edit: Intent | None = None) -> Entry:
            spans, damage = (span(name, Type.STRONG), small(weapon_tags(weapon))), shown_damage(hero_rules, weapon)
            blows = trade_blows(who=hero.id, weapon=index)
            hint = join([trade_blows.title, weapon_hint(library_of(hero_rules.campaign), weapon)], "\n")
            return Entry(spans, blows, formula_pill(damage), edit=edit, hint=hint)

        for index, (name, weapon) in enumerate(given_weapons(hero_rules), len(hero.weapons) + 1):
            yield weapon_entry(index, name, weapon)
        for index, weapon in enumerate(hero.weapons, 1):
            yield weapon_entry(index, shown_name(hero, weapon.name), weapon, edit_weapon(who=hero.id, index=index))
        if hero_rules.shown_hero.working_armor < hero.armor:
            idle = span(tr("needs STR {number}", number=hero.suit_needs), Type.SMALL, Ink.ACCENT)
            yield Entry((span(tr("Armor"), Type.STRONG), idle), edit_hero(who=hero.id), hint=ARMOR_RULE)
        if hero.shield is not Shield.NONE:
            yield Entry(
                (span(tr("Shield"), Type.STRONG),),
                edit_hero(who=hero.id),
                span(SHIELD_NAMES[hero.shield]),
                hint=SHIELD_RULE,
            )

    @staticmethod
    def _treasure(hero: Hero) -> Entry:
        track = Track(
            tr("Treasure"),
            hero.treasure,
            None,
            lambda value: add_treasure(who=hero.id, amount=value - hero.treasure),
        )
        return Entry(
            (span(tr("Treasure")), small(wealth_name(hero.treasure))),
            shop(who=hero.id),
            track=track,
            hint=shop.title,
        )
