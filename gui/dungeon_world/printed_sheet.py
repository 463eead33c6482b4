"""The Dungeon World 2 sheet, as printed."""

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import LANGUAGES, template, words
from wyrdbook.domain.core.messages import Message, Text, dotted, fold, join, msg, signed, spaced
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.dungeon_world.class_moves.attacks import given_weapons, shown_damage
from wyrdbook.domain.dungeon_world.class_moves.cards import held_things, move_cards
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, library_of
from wyrdbook.domain.dungeon_world.class_moves.library import Library
from wyrdbook.domain.dungeon_world.classes import BOXES, advancement_detail, class_name
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES
from wyrdbook.domain.dungeon_world.hero import SHIELD_NAMES, ClassMoves, Hero, Shield
from wyrdbook.domain.dungeon_world.move_text import MoveText, own_key
from wyrdbook.domain.dungeon_world.own_moves.owners import moves_of, waiting_edges
from wyrdbook.domain.dungeon_world.sheet.depth import most_depth
from wyrdbook.domain.dungeon_world.sheet.gear_wording import weapon_tags
from wyrdbook.domain.dungeon_world.terms import (
    CONDITION_OF,
    CONDITIONS,
    MARK_NAMES,
    MAX_DEPTH,
    STAT_NAMES,
    XP_PER_LEVEL,
    Condition,
    Mark,
    Stat,
    wealth_name,
)
from wyrdbook.gui.dungeon_world.printed_checklists import ritual_rows
from wyrdbook.gui.dungeon_world.printed_moves import MOVE_GAP, card_block, move_block, move_title, shared_moves
from wyrdbook.gui.printing.blocks import (
    GUTTER,
    MIDDLE,
    Block,
    Cell,
    card,
    cards,
    fitted,
    gap,
    grid,
    kept,
    newspaper,
    rich,
    row,
    ruled,
    space,
    stack,
    text,
    together,
    two_lists,
    underlined,
)
from wyrdbook.gui.printing.document import Chapter
from wyrdbook.gui.printing.figures import emblem, figure, pips, track
from wyrdbook.gui.printing.lines import Align
from wyrdbook.gui.printing.marks import Fill, Outline
from wyrdbook.gui.printing.pages.parts import SECTION_GAP, fields, heading, legend
from wyrdbook.gui.printing.pages.sheet import (
    BLANK_LINE,
    SheetFill,
    item_row,
    letterhead,
    listing,
    named,
    sheet,
    vital,
    weapon_row,
)
from wyrdbook.gui.printing.request import PrintSource
from wyrdbook.gui.printing.styles import ASIDE, BODY, FIGURE, HEADING, LABEL, QUOTED, SMALL, STRONG

MARK_FILLS = {Mark.CLEAR: Fill.EMPTY, Mark.MARKED: Fill.SLASHED, Mark.LOCKED: Fill.SOLID}
CONDITION_LEGEND = legend(
    *((fill, MARK_NAMES[mark]) for mark, fill in MARK_FILLS.items()),
    then=msg("Marked or locked: disadvantage. None clear: Reach Your Limit."),
)


def hero_sheet(source: PrintSource, hero: Hero, fill: SheetFill) -> Chapter:
    hero_rules = HeroRules(source.campaign, hero)
    origins = fields(
        (msg("Class"), class_name(library_of(source.campaign), hero)),
        (msg("Pronouns"), hero.pronouns),
        (msg("Ancestry"), hero.ancestry),
        (msg("Community"), hero.community),
        (msg("Background"), hero.background),
    )
    top = stack(
        letterhead(source, hero, fill, stack(origins, fields((msg("Look"), hero.look))), 86),
        gap(8),
        _stats(hero, fill),
        gap(9),
        _vitals(hero_rules, fill),
        _in_force(hero_rules, fill),
    )

    def body(spare: int) -> Block:
        lists = _ties(source.campaign, hero, fill, spare), _belongings(hero_rules, fill, spare)
        moves = _moves(hero_rules, fill, spare)
        return stack(
            top, gap(SECTION_GAP), two_lists(*lists), moves, _advancement_boxes(library_of(source.campaign), hero, fill)
        )

    return sheet(hero, body, shared_moves() if source.campaign.solo else None)


def condition_fill(hero: Hero, condition: Condition, fill: SheetFill) -> Fill:
    mark = hero.conditions.get(condition, Mark.CLEAR)
    return MARK_FILLS[(fill.fixed if mark is Mark.LOCKED else fill.live)(mark) or Mark.CLEAR]


def _stats(hero: Hero, fill: SheetFill) -> Block:
    def stat_card(stat: Stat) -> Block:
        condition = CONDITION_OF[stat]
        value = fill.fixed(fitted(hero.stat_text(stat), FIGURE, Align.CENTRE)) or space(FIGURE.leading)
        return stack(
            text(STAT_NAMES[stat], HEADING._replace(leading=13), Align.CENTRE),
            space(4),
            value,
            pips([condition_fill(hero, condition, fill)], size=10, align=Align.CENTRE, line=13).block,
            text(CONDITIONS[condition].name, BODY, Align.CENTRE),
            space(1),
        )

    sixth = None
    if hero.sixth:
        stat = STAT_NAMES[hero.sixth.stat] if hero.sixth.stat else None
        about = rich((hero.sixth.name, STRONG), (stat, ASIDE), (hero.sixth.outburst, QUOTED), separator="  ")
        sixth = stack(gap(5), card(pips([condition_fill(hero, Condition.SIXTH, fill)], size=10), about, padding=4))
    return stack(cards([stat_card(stat) for stat in Stat]), sixth, gap(3), CONDITION_LEGEND)


def _vitals(hero_rules: HeroRules, fill: SheetFill) -> Block:
    hero = hero_rules.hero
    blank = fill is SheetFill.BLANK
    bloodied = text(msg("Bloodied"), LABEL) if fill.live(hero.bloodied) else None
    most = text(msg("of {maximum}", maximum=BLANK_LINE if blank else hero.max_hp))
    too_weak = text(msg("needs STR {number}", number=signed(hero.suit_needs)), ASIDE)
    shield = None
    if blank or hero.shield is not Shield.NONE:
        state = fill.live(hero.shield)
        pip = {Shield.READY: Fill.SHADED, Shield.SPENT: Fill.SLASHED}.get(state or Shield.NONE, Fill.EMPTY)
        label = join([msg("Shield"), SHIELD_NAMES[state] if state else None], " ")
        shield = row(pips([pip], line=SMALL.leading), text(label, SMALL), gutter=3)
    xp = row(track(fill.fixed(hero.xp), XP_PER_LEVEL), Cell(text(msg("XP"), ASIDE), sink=MIDDLE), gutter=3)
    wealth = text(fill.fixed(wealth_name(hero.treasure)))
    vitals = [
        vital(emblem(Outline.HEART, fill.live(hero.hp), faint=True), msg("HP"), most, bloodied),
        vital(
            emblem(Outline.SHIELD, fill.fixed(hero_rules.armor)),
            msg("Armor"),
            too_weak if hero_rules.shown_hero.working_armor < hero.armor else None,
            shield,
        ),
        vital(emblem(Outline.HEXAGON, fill.fixed(hero.level)), msg("Level"), xp),
        vital(emblem(Outline.CIRCLE, fill.fixed(hero.treasure), faint=True), msg("Treasure"), wealth),
    ]
    return grid(vitals, 126, gutter=6, between=6)


def _in_force(hero_rules: HeroRules, fill: SheetFill) -> Block:
    """Prints what the hero holds for later: the house rule's Fate Points, promised advantage and the like."""
    campaign, hero = hero_rules.campaign, hero_rules.hero
    held = (name for name, _ in held_things(hero_rules))
    waiting = [*(edge.name for edge in waiting_edges(campaign, hero)), *held]
    edges = join(waiting, " · ") if fill is SheetFill.INK else ""
    fate = None
    if campaign.dw2.fate_pool:
        uses = msg("house rule: +1 before a roll, or one reroll; burn one instead of dying")
        points = track(fill.live(hero.fate), hero.max_fate, Outline.DIAMOND, 11)
        fate = row(points, rich((msg("Fate Points"), STRONG), (uses, ASIDE), separator="  "))
    return stack(gap(7), fate, gap(3), text(edges, STRONG))


def _ties(campaign: Campaign, hero: Hero, fill: SheetFill, spare: int) -> Block:
    blank = fill is SheetFill.BLANK
    relationships = [
        underlined(
            named(campaign.other_side(tie), tie.text), track(fill.fixed(tie.depth), most_depth(campaign, hero, tie))
        )
        for tie in hero.relationships
    ]
    bonds = [
        underlined(
            stack(
                named(shown_name(hero, bond.name), campaign.other_side(bond)),
                text(dotted(*(shown_name(hero, name) for name in bond.advanced)), ASIDE),
            )
        )
        for bond in hero.bonds
    ]
    struggle = []
    if hero.struggle:
        sides = ((msg("Benefit"), hero.struggle.benefit), (msg("Drawback"), hero.struggle.drawback))
        details = (rich((join([name, ":"], ""), STRONG), (said, BODY)) for name, said in sides if said)
        struggle = [underlined(stack(text(hero.struggle.text, QUOTED), *details))]
    empty_tie = underlined(stack(), track(None, MAX_DEPTH))
    more_ties = 4 if blank else max(spare - len(relationships) // 2, not relationships)
    return stack(
        listing(msg("Relationships"), relationships, more_ties, msg("Depth"), empty_tie),
        listing(msg("Bonds"), bonds, 2 if blank else int(not bonds)),
        listing(msg("Struggle"), struggle, 2 if blank else int(not struggle)),
        listing(msg("Taken by Death"), [underlined(text(scar)) for scar in hero.scars], 0),
        listing(
            msg("Rituals"),
            [
                ritual_rows(campaign, one, fill)
                for one in campaign.dw2.rituals
                if one.under_way and one.caster == hero.id
            ],
            0,
        ),
    )


def _belongings(hero_rules: HeroRules, fill: SheetFill, spare: int) -> Block:
    hero, blank = hero_rules.hero, fill is SheetFill.BLANK
    arms = (*given_weapons(hero_rules), *((shown_name(hero, weapon.name), weapon) for weapon in hero.weapons))
    weapons = [
        weapon_row(words(name), weapon_tags(weapon), figure(shown_damage(hero_rules, weapon))) for name, weapon in arms
    ]
    allies = [
        underlined(named(one.name, one.damage), track(fill.live(one.hp), one.max_hp) if one.max_hp else None)
        for one in hero.allies
    ]
    items = [item_row(hero, item, fill) for item in hero.items]
    counters = [underlined(text(each.name), track(fill.live(each.value), each.maximum)) for each in hero.counters]
    return stack(
        listing(msg("Weapons"), weapons, 3 if blank else max(spare - 1, not weapons), msg("Damage")),
        listing(msg("Gear"), items, 4 if blank else max(spare, not items), msg("Uses")),
        listing(msg("Counters"), counters, int(blank)),
        listing(msg("Allies"), allies, 0),
    )


def _moves(hero_rules: HeroRules, fill: SheetFill, spare: int) -> Block:
    hero = hero_rules.hero
    used = fill.live(hero.used) or ()
    moves = [move_block(move, own_key(move.name) in used) for move in moves_of(hero_rules.campaign, hero)]
    moves[:0] = [card_block(one, fill) for one in move_cards(hero_rules)]
    library = library_of(hero_rules.campaign)
    if hero.hero_class in library.classes and hero.class_moves is not ClassMoves.ON:
        starting_move = library.classes[hero.hero_class].move
        starting = library.rules[starting_move.id].title
        spellings = {fold(template(language, starting_move.name, starting_move.id)) for language in LANGUAGES}
        if not any(fold(move.name) in spellings for move in hero.moves):
            moves.insert(0, stack(gap(MOVE_GAP), together(move_title(starting, msg("Starting Move")), ruled(spare))))
    tiers = msg("2d6 + stat · 10+ full success · 7–9 partial success · 6- miss")
    written = stack(gap(4), newspaper(moves, 190, min(len(moves), 2))) if moves else ruled(spare + 1)
    return stack(
        heading(msg("Moves"), tiers),
        _core_moves(library, hero) if spare else None,
        written,
    )


def _core_moves(library: Library, hero: Hero) -> Block:
    """Prints what each Core Move adds to its roll, for a page that has room."""
    casts_with = library.casting_stat(hero.hero_class)
    casting = STAT_NAMES[casts_with] if casts_with else ""

    def adds(move: MoveText) -> Text:
        if move.id == "cast_a_spell":
            return casting
        if len(move.stats) == len(Stat):
            return msg("any", hint="stat")
        return join((STAT_NAMES[stat] for stat in move.stats), " / ")

    # A name stays on one line with its stat.
    def named_roll(move: MoveText) -> Text:
        return words(spaced(Message(move.name), adds(move) and join(["(", adds(move), ")"], ""))).replace(" ", "\u00a0")

    return stack(gap(2), lambda width: text(dotted(*map(named_roll, CORE_MOVES.values())), ASIDE)(width))


def _owed(hero: Hero, fill: SheetFill) -> Text:
    owed = fill.live(hero.advancements_owed)
    return msg("To choose: {number}", number=owed) if owed else ""


def _advancement_boxes(library: Library, hero: Hero, fill: SheetFill) -> Block:
    def box_row(key: str) -> Block:
        box, taken = BOXES[key], [each for each in hero.advancements if each.box == key]
        fills = [Fill.TICKED] * len(taken) + [Fill.EMPTY] * (box.times - len(taken))
        boxes = pips(fills, Outline.SQUARE, 7.2, Align.RIGHT, SMALL.leading)
        label = rich(
            (box.name, SMALL), (join(advancement_detail(library, each) for each in taken), LABEL), separator=": "
        )
        return underlined(label, Cell(boxes.block, min(boxes.width, 71)), gutter=4, padding=1)

    def from_level(level: int) -> Block:
        title = kept(text(msg("From level {number}", number=level), LABEL), space(1))
        return stack(title, *(box_row(key) for key, box in BOXES.items() if box.level == level))

    levels = sorted({box.level for box in BOXES.values()})
    columns = row(*map(from_level, levels), gutter=GUTTER)
    return stack(heading(msg("Advancements"), _owed(hero, fill)), gap(3), columns)
