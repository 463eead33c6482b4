"""The Dungeon World sheet."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QMenu

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, dotted, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.dungeon_world.built_in_moves import CORE_MOVES, worded
from wyrdbook.domain.dungeon_world.catalog import MOVES
from wyrdbook.domain.dungeon_world.classes import CLASSES, byline
from wyrdbook.domain.dungeon_world.dues import why_no_roll
from wyrdbook.domain.dungeon_world.hero import EdgeKind, Hero
from wyrdbook.domain.dungeon_world.move_owners import moves_of, waiting_edges
from wyrdbook.domain.dungeon_world.move_text import MoveKind, MoveText
from wyrdbook.domain.dungeon_world.terms import (
    STAT_NAMES,
    XP_PER_LEVEL,
    Condition,
    Stat,
)
from wyrdbook.domain.shared.harm import harm
from wyrdbook.gui.dungeon_world.sheet_lists import HeroLists
from wyrdbook.gui.dungeon_world.stat_tile import ConditionButton, StatTile, widest_condition
from wyrdbook.gui.sheets.banner import Reminder
from wyrdbook.gui.sheets.fate import FateDiamonds
from wyrdbook.gui.sheets.parts import Section, Vital
from wyrdbook.gui.sheets.sheet import Sheet
from wyrdbook.gui.sheets.summary import fate_caption
from wyrdbook.gui.theme import Type, em, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, WidgetPool, boxed, column, flow, row
from wyrdbook.gui.widgets.meters import Pips
from wyrdbook.gui.widgets.move_button import MoveButton, add_move
from wyrdbook.gui.widgets.prose import label, small, span


def _move_aside(hero: Hero, move: MoveText) -> Text:
    if len(move.stats) != 1 or not move.dice:
        return ""
    suspected = move.id == "sneak_past" and any(edge.kind is EdgeKind.SUSPICION for edge in hero.edges)
    return spaced(hero.stat_text(move.stats[0]), "↓" if suspected or hero.conditions_on(move.stats[0]) else "")


class HeroSheet(Sheet[Hero]):
    def __init__(self, table: CampaignController) -> None:
        super().__init__(table)
        self._hp = Vital(table, tr("HP"), tr("Damage"), tr("Healing"))
        self._xp = Pips()
        self._xp.chosen.connect(self._set_xp)
        self.vitals.addWidget(self._hp)
        self.vitals.addWidget(boxed(column(row(label(tr("XP"), Type.STRONG), self._xp, STRETCH, spacing=0.3), STRETCH)))
        self._fate = FateDiamonds(table)
        self._fate_section = Section("", flow(self._fate))

        self.banner.caption.setText(tr("Stats and Conditions"))
        tiles = FlowLayout(column_width=em(7.5), most_columns=len(Stat))
        widest = widest_condition()
        self._tiles = [StatTile(table, stat, widest) for stat in Stat]
        for tile in self._tiles:
            tiles.addWidget(tile)
        self._sixth = ConditionButton(table, Condition.SIXTH)
        moves, add = FlowLayout(spacing=gap(0.35)), Button(tr("Own Moves…"), Style.FLAT, "plus")
        add.clicked.connect(self._show_own_moves)
        self._moves = WidgetPool(moves, partial(MoveButton, table))
        self._unwritten = Button(style=Style.FLAT, icon="pencil")
        self._unwritten.clicked.connect(self._write_starting_move)
        self._lists = HeroLists(table)
        for section in (
            boxed(column(tiles, flow(self._sixth), spacing=0.2)),
            boxed(column(moves, flow(add, self._unwritten), spacing=0.1)),
            self._fate_section,
            self._lists,
        ):
            self.body.addWidget(section)

    @staticmethod
    def _sheet_moves(table: CampaignController, hero: Hero) -> Iterator[tuple[Offer, Text, Text]]:
        """Each with what it adds, and its trigger."""
        for move in CORE_MOVES.values():
            offer = Offer(worded(move, move.name), ACTIONS[move.id](who=hero.id))
            yield offer, _move_aside(hero, move), worded(move, move.trigger)
        for action in (MOVES.aid, MOVES.comfort_or_support):
            yield Offer(action.title, action(who=hero.id)), "", ""
        for move in moves_of(table.campaign, hero):
            yield Offer(move.name, MOVES.own_move(who=hero.id, move=move.name)), _move_aside(hero, move), move.trigger

    @staticmethod
    def moves(table: CampaignController, character: Hero) -> Iterator[Offer]:
        who = character.id
        yield from (offer for offer, _, _ in HeroSheet._sheet_moves(table, character))
        yield from (
            Offer(spaced(MOVES.roll_stat.title, name), MOVES.roll_stat(who=who, stat=stat))
            for stat, name in STAT_NAMES.items()
        )
        yield Offer(MOVES.mark_condition.title, MOVES.mark_condition(who=who))
        yield Offer(tr("Mark XP"), MOVES.mark_xp(who=who, amount=1))

    @staticmethod
    def party_moves(table: CampaignController, who: int) -> Iterator[Offer]:
        pitched = table.campaign.dw2.camp_pitched
        yield (
            Offer(tr("Finish camp"), MOVES.make_camp())
            if pitched
            else Offer(MOVES.pitch_camp.title, MOVES.pitch_camp())
        )
        yield Offer(tr("Journey"), MOVES.journey())
        yield Offer(
            tr("Ritual"), MOVES.begin_ritual(who=who if who and table.campaign.characters[who].alive else NOBODY)
        )
        yield Offer(tr("Downtime"), MOVES.enjoy_downtime())

    def byline(self, character: Hero) -> Text:
        return byline(character)

    def reminders(self, character: Hero) -> list[Reminder]:
        return [
            Reminder(edge.name, edge.helps, MOVES.dismiss_edge(who=character.id, index=index))
            for index, edge in enumerate(waiting_edges(self.table.campaign, character), 1)
        ]

    def show_own(self, character: Hero, blocked: Text) -> None:
        hero, who, campaign = character, character.id, self.table.campaign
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
        cannot_roll = (blocked or why_no_roll(hero)) if campaign.in_session else ""
        stats = hero.stats, hero.conditions, hero.sixth, cannot_roll
        if stale("stats", *stats):
            for tile in self._tiles:
                tile.bind(hero, blocked, cannot_roll)
            self._sixth.setVisible(hero.sixth is not None)
            if hero.sixth:
                self._sixth.bind(hero, blocked)
        if stale("moves", *stats, hero.edges, hero.hero_class, moves_of(campaign, hero)):
            self._show_moves(hero, cannot_roll)
        self._lists.bind(hero, self.gear(hero) if stale("gear", hero.items) else None, blocked)

    def _show_moves(self, hero: Hero, cannot_roll: Text) -> None:
        moves = list(self._sheet_moves(self.table, hero))
        for button, (offer, aside, trigger) in zip(self._moves.take(len(moves)), moves, strict=True):
            adds, hindered = words(aside).removesuffix(" ↓"), words(aside).endswith("↓")
            button.set(span(offer.label, Type.SMALL), small(adds), mark="↓" * hindered)
            if offer.intent.action.id in CORE_MOVES:
                button.aim(offer.intent, trigger, blocked=cannot_roll)
            else:
                button.follow(offer.intent, trigger)
        starting = self._starting_move(hero)
        self._unwritten.setVisible(bool(starting) and hero.alive)
        self._unwritten.setText(tr("{move}: add its text from your book", move=starting))

    @staticmethod
    def _starting_move(hero: Hero) -> str:
        """Class Moves ship by name only. This is the name, until the player has written a class Move in."""
        kind = CLASSES.get(hero.hero_class)
        written = any(move.kind is MoveKind.CLASS for move in hero.moves)
        return words(kind.move.title) if kind and not written else ""

    def add_own_actions(self, menu: QMenu) -> None:
        add_move(menu, self.table, tr("Sixth Condition…"), MOVES.edit_sixth_condition(who=self.who))

    @property
    def _hero(self) -> Hero:
        hero = self.table.campaign.characters[self.who]
        assert isinstance(hero, Hero)
        return hero

    def _set_xp(self, xp: int) -> None:
        gain = xp - self._hero.xp
        self.table.begin(MOVES.mark_xp(who=self.who, amount=gain) if gain > 0 else MOVES.set_xp(who=self.who, xp=xp))

    def _show_own_moves(self) -> None:
        from wyrdbook.gui.dungeon_world.move_editor.library import show_moves

        show_moves(self.window(), self.table, self.who)

    def _write_starting_move(self) -> None:
        from wyrdbook.gui.dungeon_world.move_editor.editor import edit_move

        edit_move(
            self.window(),
            self.table,
            self.who,
            start=MoveText(name=self._starting_move(self._hero), kind=MoveKind.CLASS),
        )
