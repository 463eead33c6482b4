"""The Dungeon World sheet."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.character import NOBODY, Status
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.dungeon_world.campaign_moves.enjoy_downtime import enjoy_downtime
from wyrdbook.domain.dungeon_world.campaign_moves.shopping import sell, shop
from wyrdbook.domain.dungeon_world.class_moves.cards import (
    facts_read,
    fights_matter,
    held_things,
    is_raging,
    move_cards,
)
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
from wyrdbook.domain.dungeon_world.core_moves.aid_and_comfort import take_help
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES
from wyrdbook.domain.dungeon_world.extra_moves.level_up import mark_xp
from wyrdbook.domain.dungeon_world.extra_moves.make_camp import make_camp, pitch_camp
from wyrdbook.domain.dungeon_world.extra_moves.perform_a_ritual import begin_ritual
from wyrdbook.domain.dungeon_world.extra_moves.perilous_journey import journey
from wyrdbook.domain.dungeon_world.hero import ClassMoves, EdgeKind, Hero
from wyrdbook.domain.dungeon_world.heroes import why_cannot_act
from wyrdbook.domain.dungeon_world.move_text import MoveText
from wyrdbook.domain.dungeon_world.move_wording import whole_text
from wyrdbook.domain.dungeon_world.own_moves.owners import moves_of, waiting_edges
from wyrdbook.domain.dungeon_world.rolls.roll_page import dismiss_edge
from wyrdbook.domain.dungeon_world.sheet.corrections import edit_hero, edit_sixth_condition, set_xp
from wyrdbook.domain.dungeon_world.sheet.gear_wording import item_hint
from wyrdbook.domain.dungeon_world.sheet.tags import ARMOR_RULE
from wyrdbook.domain.dungeon_world.terms import XP_PER_LEVEL, Condition, Stat
from wyrdbook.domain.shared.harm import harm
from wyrdbook.domain.shared.scenes import end_fight
from wyrdbook.gui.dungeon_world.move_tile import MoveTile
from wyrdbook.gui.dungeon_world.offered_moves import all_moves, house_fate_uses, sheet_moves
from wyrdbook.gui.dungeon_world.sheet_lists import HeroLists
from wyrdbook.gui.dungeon_world.stat_tile import ConditionButton, StatTile, widest_condition
from wyrdbook.gui.dungeon_world.summary import limit_warning
from wyrdbook.gui.pips import Pip
from wyrdbook.gui.sheets.banner import Reminder
from wyrdbook.gui.sheets.fate import FateBox
from wyrdbook.gui.sheets.figures import ScoreButton, Vital
from wyrdbook.gui.sheets.parts import Entry, Section
from wyrdbook.gui.sheets.sheet import Sheet
from wyrdbook.gui.sheets.split_layout import SplitLayout
from wyrdbook.gui.sheets.summary import standing
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, WidgetPool, boxed, column, flow, row, show_if
from wyrdbook.gui.widgets.meters import Pips
from wyrdbook.gui.widgets.move_button import MoveButton, add_move
from wyrdbook.gui.widgets.prose import Prose, label, span


@cache
def _core_text(move_id: str) -> Text:
    return whole_text(CORE_MOVES[move_id])


def _modifier(hero_rules: HeroRules, move: MoveText | None) -> tuple[str, bool]:
    """Returns what a Move adds to its roll if it has one stat, and whether it is at a disadvantage."""
    hero = hero_rules.shown_hero
    if move is None or len(move.stats) != 1 or not move.dice:
        return "", False
    suspected = move.id == "sneak_past" and any(edge.kind is EdgeKind.SUSPICION for edge in hero.edges)
    return hero.stat_text(move.stats[0]), suspected or bool(hero_rules.hindering(move.stats[0]))


class HeroSheet(Sheet[Hero]):
    alternating_labels = (pitch_camp.title, msg("Finish camp"))

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._hp = Vital(controller, tr("HP"), tr("Damage"), tr("Healing"))
        self._armor = ScoreButton(controller, framed=False)
        self._xp = Pips(Pip.EARNED)
        self._xp.chosen.connect(self._set_xp)
        xp_caption = row(label(tr("XP"), Type.CAPS, Ink.MUTED), STRETCH)
        xp_caption.setContentsMargins(em(0.3), 0, 0, 0)
        armor, xp = column(self._armor, STRETCH, spacing=0), column(xp_caption, self._xp, STRETCH, spacing=0)
        beside = boxed(row(armor, xp, STRETCH, spacing=0.6))
        self.vitals.addLayout(SplitLayout(self._hp, beside, share=0.52, least=em(10.5), most=em(10.5)))

        tiles = FlowLayout(column_width=em(7.5), most_columns=len(Stat))
        widest = widest_condition()
        self._tiles = [StatTile(controller, stat, widest) for stat in Stat]
        for tile in self._tiles:
            tiles.addWidget(tile)
        self._sixth = ConditionButton(controller, Condition.SIXTH)

        own_moves = Button(tr("Own Moves…"), Style.FLAT, "plus", bare=True)
        own_moves.clicked.connect(self._show_own_moves)
        moves = FlowLayout(column_width=em(8), spacing=gap(0.35), most_columns=5)
        self._moves = WidgetPool(moves, partial(MoveTile, controller))
        self._warning = label("", Type.SMALL, Ink.ACCENT)
        moves_section = Section(tr("Moves"), moves, own_moves)
        self._receive_help = MoveButton(controller, "", Style.FLAT)
        self._receive_help.set(span(take_help.title, Type.SMALL, Ink.LINK))
        moves_section.head.addWidget(self._warning)
        moves_section.head.addWidget(self._receive_help)

        self._fate: FateBox | None = None
        self._lists = HeroLists(controller)
        self._lists.ritual_wanted.connect(lambda: self.tab_wanted.emit("rituals"))
        self.body.addWidget(boxed(column(tiles, flow(self._sixth), spacing=0.2)))
        self.body.addWidget(moves_section)
        self.body.addWidget(self._lists)

    @staticmethod
    def moves(controller: CampaignController, character: Hero) -> Iterator[Offer]:
        return all_moves(controller.campaign, character)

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

    def status(self, character: Hero) -> Text:
        if not character.alive:
            return standing(character)
        campaign = self.controller.on_show
        return dotted(
            standing(character),
            tr("may wait for healing") if character.status is Status.HELPLESS else None,
            tr("Bloodied") if character.bloodied and character.hp else None,
            tr("Raging") if character.hp and is_raging(campaign, character) else None,
        )

    def reminders(self, character: Hero) -> list[Reminder]:
        campaign, everything = self.controller.on_show, waiting_edges(self.controller.campaign, character)
        shown = waiting_edges(campaign, character)
        edges = [
            Reminder(edge.name, edge.helps, dismiss_edge(who=character.id, index=index))
            for index, edge in enumerate(everything, 1)
            if edge in shown
        ]
        holds = held_things(HeroRules(campaign, character)) if character.holds else []
        return edges + [
            Reminder(name, helps, drop_held(who=character.id, index=index))
            for index, (name, helps) in enumerate(holds, 1)
        ]

    def show_own(self, character: Hero, blocked: Text) -> None:
        hero, who, campaign = character, character.id, self.controller.on_show
        stale = partial(self.stale, blocked)
        if stale("hp", hero.hp, hero.max_hp):
            self._hp.set(hero.hp, hero.max_hp)
            self._hp.less.aim(harm(who), blocked=blocked)
            self._hp.more.aim(harm(who, healing=True), blocked=blocked)
        if stale("xp", hero.xp):
            self._xp.set(tr("XP"), hero.xp, XP_PER_LEVEL)
            self._xp.setEnabled(not blocked)
        if stale("fate", campaign.dw2.fate_pool and (hero, campaign.dw2.moves, campaign.in_session)):
            self._show_fate(hero, blocked)
        cannot_roll = (blocked or why_cannot_act(hero)) if campaign.in_session else ""
        if stale("facts", *facts_read(campaign, hero)):
            self._hero_rules = HeroRules(campaign, hero)
            self._lists.show_cards(who, move_cards(self._hero_rules), blocked)
        hero_rules = self._hero_rules
        stats = hero_rules.stats, hero.conditions, hero_rules.ignored, hero.sixth, cannot_roll
        if stale("stats", *stats):
            for tile in self._tiles:
                tile.bind(hero_rules.shown_hero, blocked, cannot_roll, hero_rules.ignored)
            show_if(self._sixth, hero.sixth is not None)
            if hero.sixth:
                self._sixth.bind(hero, blocked, any(Condition.SIXTH in hero_rules.hindering(stat) for stat in Stat))
            self._warning.setText(limit_warning(hero))
        if stale("armor", hero_rules.armor):
            self._show_armor(hero_rules)
        if stale("moves", *stats, hero.edges, bool(campaign.companions or campaign.solo), moves_of(campaign, hero)):
            self._show_moves(hero_rules, cannot_roll)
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

    def _show_fate(self, hero: Hero, blocked: Text) -> None:
        """Shows the Fate Points box under the house rule. Most tables don't use it, so it is built only then."""
        campaign = self.controller.campaign
        if campaign.dw2.fate_pool:
            if self._fate is None:
                self._fate = FateBox(self.controller)
                self.body.insertWidget(self.body.indexOf(self._lists), self._fate)
            self._fate.bind(hero, house_fate_uses(campaign, hero), blocked, tr("house rule"))
        if self._fate:
            show_if(self._fate, bool(campaign.dw2.fate_pool))

    def _show_armor(self, hero_rules: HeroRules) -> None:
        name, armor = tr("Armor"), str(hero_rules.armor)
        caption, figure = span(name, Type.CAPS, Ink.MUTED), span(armor, Type.STRONG)
        self._armor.set(f"{name} {armor}", Prose([caption], centred=True), Prose([figure], centred=True, scale=1.3))
        self._armor.aim(edit_hero(who=self.who), ARMOR_RULE, "")

    def _show_moves(self, hero_rules: HeroRules, cannot_roll: Text) -> None:
        offered = list(sheet_moves(self.controller.on_show, hero_rules.hero))
        moves = [(offer, move) for offer, move in offered if offer.intent.action is not take_help]
        self._receive_help.setVisible(len(moves) < len(offered))
        self._receive_help.follow(take_help(who=self.who))
        for tile, (offer, move) in zip(self._moves.take(len(moves)), moves, strict=True):
            tile.show_move(offer.label, *_modifier(hero_rules, move))
            if move and move.id in CORE_MOVES:
                tile.aim(offer.intent, _core_text(move.id), blocked=cannot_roll)
            else:
                tile.follow(offer.intent, offer.hint)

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
