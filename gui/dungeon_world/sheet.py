"""The Dungeon World sheet."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, dotted, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.dungeon_world.campaign_moves.enjoy_downtime import enjoy_downtime
from wyrdbook.domain.dungeon_world.campaign_moves.shopping import sell, shop
from wyrdbook.domain.dungeon_world.class_moves.cards import facts_read, fights_matter, held_things, move_cards
from wyrdbook.domain.dungeon_world.class_moves.editing import (
    adopt_class_moves,
    begin_fight,
    drop_held,
    edit_ally,
    edit_extra_moves,
    use_move,
)
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, library_of
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment
from wyrdbook.domain.dungeon_world.classes import byline
from wyrdbook.domain.dungeon_world.core_moves.aid_and_comfort import aid, comfort_or_support, take_help
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES, worded
from wyrdbook.domain.dungeon_world.extra_moves.level_up import mark_xp
from wyrdbook.domain.dungeon_world.extra_moves.make_camp import make_camp, pitch_camp
from wyrdbook.domain.dungeon_world.extra_moves.perform_a_ritual import begin_ritual
from wyrdbook.domain.dungeon_world.extra_moves.perilous_journey import journey
from wyrdbook.domain.dungeon_world.hero import ClassMoves, EdgeKind, Hero
from wyrdbook.domain.dungeon_world.heroes import why_cannot_act
from wyrdbook.domain.dungeon_world.move_text import MoveText
from wyrdbook.domain.dungeon_world.move_wording import whole_text
from wyrdbook.domain.dungeon_world.own_moves.keeping_and_playing import own_move
from wyrdbook.domain.dungeon_world.own_moves.owners import moves_of, waiting_edges
from wyrdbook.domain.dungeon_world.rolls.roll_page import dismiss_edge, roll_stat
from wyrdbook.domain.dungeon_world.shared_texts import AID_TEXT, COMFORT_TEXT
from wyrdbook.domain.dungeon_world.sheet.conditions import mark_condition
from wyrdbook.domain.dungeon_world.sheet.corrections import edit_sixth_condition, set_xp
from wyrdbook.domain.dungeon_world.sheet.gear_wording import item_hint
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, XP_PER_LEVEL, Condition, Stat
from wyrdbook.domain.shared.harm import harm
from wyrdbook.domain.shared.scenes import end_fight
from wyrdbook.gui.dungeon_world.sheet_lists import HeroLists
from wyrdbook.gui.dungeon_world.stat_tile import ConditionButton, StatTile, widest_condition
from wyrdbook.gui.sheets.banner import Reminder
from wyrdbook.gui.sheets.fate import FateDiamonds
from wyrdbook.gui.sheets.parts import Entry, Section, Vital
from wyrdbook.gui.sheets.sheet import Sheet
from wyrdbook.gui.sheets.summary import fate_caption
from wyrdbook.gui.theme import Type, em, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, WidgetPool, boxed, column, flow, row
from wyrdbook.gui.widgets.meters import Pips
from wyrdbook.gui.widgets.move_button import MoveButton, add_move
from wyrdbook.gui.widgets.prose import label, small, span


def _move_aside(hero_rules: HeroRules, move: MoveText) -> Text:
    hero = hero_rules.shown_hero
    if len(move.stats) != 1 or not move.dice:
        return ""
    suspected = move.id == "sneak_past" and any(edge.kind is EdgeKind.SUSPICION for edge in hero.edges)
    return spaced(hero.stat_text(move.stats[0]), "↓" if suspected or hero_rules.hindering(move.stats[0]) else "")


class HeroSheet(Sheet[Hero]):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._hp = Vital(controller, tr("HP"), tr("Damage"), tr("Healing"))
        self._xp = Pips()
        self._xp.chosen.connect(self._set_xp)
        self.vitals.addWidget(self._hp)
        self.vitals.addWidget(boxed(column(row(label(tr("XP"), Type.STRONG), self._xp, STRETCH, spacing=0.3), STRETCH)))
        self._fate = FateDiamonds(controller)
        self._fate_section = Section("", flow(self._fate))

        self.banner.caption.setText(tr("Stats and Conditions"))
        tiles = FlowLayout(column_width=em(7.5), most_columns=len(Stat))
        widest = widest_condition()
        self._tiles = [StatTile(controller, stat, widest) for stat in Stat]
        for tile in self._tiles:
            tiles.addWidget(tile)
        self._sixth = ConditionButton(controller, Condition.SIXTH)
        moves, add = FlowLayout(spacing=gap(0.35)), Button(tr("Own Moves…"), Style.FLAT, "plus")
        add.clicked.connect(self._show_own_moves)
        self._moves = WidgetPool(moves, partial(MoveButton, controller))

        self._lists = HeroLists(controller)
        for section in (
            boxed(column(tiles, flow(self._sixth), spacing=0.2)),
            boxed(column(moves, flow(add), spacing=0.1)),
            self._fate_section,
            self._lists,
        ):
            self.body.addWidget(section)

    @staticmethod
    def _sheet_moves(controller: CampaignController, hero: Hero) -> Iterator[tuple[Offer, Text, Text]]:
        """Lists the sheet's Moves, each with what it adds to its roll and the text to show on hover."""
        hero_rules = HeroRules(controller.campaign, hero)
        for move in CORE_MOVES.values():
            offer = Offer(worded(move, move.name), ACTIONS[move.id](who=hero.id))
            yield offer, _move_aside(hero_rules, move), whole_text(move)
        on_paper = controller.campaign.solo or controller.campaign.companions
        yield Offer(aid.title, aid(who=hero.id)), "", AID_TEXT
        yield Offer(comfort_or_support.title, comfort_or_support(who=hero.id)), "", COMFORT_TEXT
        if on_paper:
            yield Offer(take_help.title, take_help(who=hero.id)), "", ""
        for move in moves_of(controller.campaign, hero):
            yield Offer(move.name, own_move(who=hero.id, move=move.name)), _move_aside(hero_rules, move), move.trigger

    @staticmethod
    def moves(controller: CampaignController, character: Hero) -> Iterator[Offer]:
        who = character.id
        yield from (offer for offer, _, _ in HeroSheet._sheet_moves(controller, character))
        yield from (
            Offer(spaced(roll_stat.title, name), roll_stat(who=who, stat=stat)) for stat, name in STAT_NAMES.items()
        )
        for card in move_cards(HeroRules(controller.campaign, character)):
            for use in card.uses:
                yield Offer(dotted(card.title, use.label), use_move(who=who, move=card.id, part=use.id))
        yield Offer(shop.title, shop(who=who))
        yield Offer(mark_condition.title, mark_condition(who=who))
        yield Offer(tr("Mark XP"), mark_xp(who=who, amount=1))

    @staticmethod
    def party_moves(controller: CampaignController, who: int) -> Iterator[Offer]:
        pitched = controller.campaign.dw2.camp_pitched
        yield (Offer(tr("Finish camp"), make_camp()) if pitched else Offer(pitch_camp.title, pitch_camp()))
        yield Offer(tr("Journey"), journey())
        yield Offer(
            tr("Ritual"), begin_ritual(who=who if who and controller.campaign.characters[who].alive else NOBODY)
        )
        yield Offer(tr("Downtime"), enjoy_downtime())
        if controller.campaign.dw2.fighting:
            yield Offer(end_fight.title, end_fight())
        elif fights_matter(controller.campaign):
            yield Offer(tr("Begin a fight"), begin_fight())

    def byline(self, character: Hero) -> Text:
        return byline(library_of(self.controller.campaign), character)

    def reminders(self, character: Hero) -> list[Reminder]:
        edges = [
            Reminder(edge.name, edge.helps, dismiss_edge(who=character.id, index=index))
            for index, edge in enumerate(waiting_edges(self.controller.campaign, character), 1)
        ]
        holds = held_things(HeroRules(self.controller.campaign, character)) if character.holds else []
        return edges + [
            Reminder(name, helps, drop_held(who=character.id, index=index))
            for index, (name, helps) in enumerate(holds, 1)
        ]

    def show_own(self, character: Hero, blocked: Text) -> None:
        hero, who, campaign = character, character.id, self.controller.campaign
        stale = partial(self.stale, blocked)
        if stale("hp", hero.hp, hero.max_hp, hero.bloodied):
            self._hp.set(hero.hp, hero.max_hp, tr("Bloodied") if hero.bloodied and hero.alive else "")
            self._hp.less.aim(harm(who), blocked=blocked)
            self._hp.more.aim(harm(who, healing=True), blocked=blocked)
        if stale("xp", hero.xp):
            self._xp.set(tr("XP"), hero.xp, XP_PER_LEVEL)
            self._xp.setEnabled(not blocked)
        if stale("fate", campaign.dw2.fate_pool, hero.fate, hero.max_fate):
            self._fate_section.setVisible(bool(campaign.dw2.fate_pool))
            self._fate_section.caption.setText(words(dotted(fate_caption(hero), tr("house rule"))))
            self._fate.bind(hero)
        cannot_roll = (blocked or why_cannot_act(hero)) if campaign.in_session else ""
        if stale("facts", *facts_read(campaign, hero)):
            self._hero_rules = HeroRules(campaign, hero)
            self._lists.show_cards(who, move_cards(self._hero_rules), blocked)
        hero_rules = self._hero_rules
        stats = hero_rules.stats, hero.conditions, hero_rules.ignored, hero.sixth, cannot_roll
        if stale("stats", *stats):
            for tile in self._tiles:
                tile.bind(hero_rules.shown_hero, blocked, cannot_roll, hero_rules.ignored)
            self._sixth.setVisible(hero.sixth is not None)
            if hero.sixth:
                self._sixth.bind(hero, blocked)
        if stale("moves", *stats, hero.edges, bool(campaign.companions), moves_of(campaign, hero)):
            self._show_moves(hero, cannot_roll)
        self._lists.bind(hero, hero_rules, self.gear(hero) if stale("gear", hero.items) else None, blocked)

    def gear(self, character: Hero) -> Sequence[Entry]:
        """Lists the gear. A click on an item that does something uses it."""
        entries, library = list(super().gear(character)), library_of(self.controller.campaign)
        for index, item in enumerate(character.items):
            entries[index] = entry = replace(entries[index], hint=item_hint(library, item))
            uses = library.rules[item.kind].rule.uses if item.kind in library.rules else ()
            if uses and uses[0].at is Moment.SHEET:
                entries[index] = replace(entry, intent=use_move(who=character.id, move=item.kind), edit=entry.intent)
        return entries

    def _show_moves(self, hero: Hero, cannot_roll: Text) -> None:
        moves = list(self._sheet_moves(self.controller, hero))
        for button, (offer, aside, trigger) in zip(self._moves.take(len(moves)), moves, strict=True):
            adds, hindered = words(aside).removesuffix(" ↓"), words(aside).endswith("↓")
            button.set(span(offer.label, Type.SMALL), small(adds), mark="↓" * hindered)
            if offer.intent.action.id in CORE_MOVES:
                button.aim(offer.intent, trigger, blocked=cannot_roll)
            else:
                button.follow(offer.intent, trigger)

    def add_own_actions(self, menu: QMenu) -> None:
        add_move(menu, self.controller, tr("Sixth Condition…"), edit_sixth_condition(who=self.who))
        add_move(menu, self.controller, tr("Shop…"), shop(who=self.who))
        add_move(menu, self.controller, tr("Sell…"), sell(who=self.who))
        add_move(menu, self.controller, tr("Add an ally…"), edit_ally(who=self.who))
        add_move(menu, self.controller, tr("Moves from elsewhere…"), edit_extra_moves(who=self.who))
        if self._hero.class_moves is ClassMoves.OFF:
            add_move(menu, self.controller, tr("Take up the class's Moves"), adopt_class_moves(who=self.who))

    @property
    def _hero(self) -> Hero:
        hero = self.controller.campaign.characters[self.who]
        assert isinstance(hero, Hero)
        return hero

    def _set_xp(self, xp: int) -> None:
        gain = xp - self._hero.xp
        self.controller.begin(mark_xp(who=self.who, amount=gain) if gain > 0 else set_xp(who=self.who, xp=xp))

    def _show_own_moves(self) -> None:
        from wyrdbook.gui.dungeon_world.move_editor.library import show_moves

        show_moves(self.window(), self.controller, self.who)
