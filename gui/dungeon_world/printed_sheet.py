"""The Dungeon World 2 sheet, as printed."""

from collections.abc import Container
from functools import cache

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Message, Text, dotted, join, msg, signed, spaced
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.dungeon_world.class_moves.attacks import given_weapons, shown_damage
from wyrdbook.domain.dungeon_world.class_moves.cards import held_things, move_cards
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, library_of
from wyrdbook.domain.dungeon_world.class_moves.library import Library
from wyrdbook.domain.dungeon_world.classes import BOXES, advancement_detail, class_name
from wyrdbook.domain.dungeon_world.hero import SHIELD_NAMES, WEAPON_TRAIT_NAMES, Hero, Shield, Weapon, WeaponTrait
from wyrdbook.domain.dungeon_world.own_moves.owners import waiting_edges
from wyrdbook.domain.dungeon_world.sheet.depth import most_depth
from wyrdbook.domain.dungeon_world.sheet.gear_wording import tag_meanings, weapon_tags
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
from wyrdbook.gui.dungeon_world.printed_moves import moves_section
from wyrdbook.gui.printing.blocks import (
    MIDDLE,
    Block,
    Cell,
    card,
    cards,
    fitted,
    gap,
    grid,
    newspaper,
    rich,
    row,
    space,
    stack,
    text,
    together,
    two_lists,
    underlined,
    wrapping,
)
from wyrdbook.gui.printing.document import Chapter
from wyrdbook.gui.printing.figures import EMBLEM, emblem, figure, pips, tick_boxes, track
from wyrdbook.gui.printing.lines import Align
from wyrdbook.gui.printing.marks import Fill, Outline
from wyrdbook.gui.printing.pages.parts import SECTION_GAP, fields, heading, legend
from wyrdbook.gui.printing.pages.sheet import (
    BLANK_LINE,
    SheetFill,
    Spacing,
    item_row,
    letterhead,
    listing,
    named,
    reminder,
    sheet,
    vital,
    weapon_row,
)
from wyrdbook.gui.printing.request import PrintSource
from wyrdbook.gui.printing.styles import (
    ASIDE,
    BODY,
    FIGURE,
    HEADING,
    LABEL,
    QUOTED,
    REMINDER,
    SMALL,
    STRONG,
    advance,
    narrow,
)

MARK_FILLS = {Mark.CLEAR: Fill.EMPTY, Mark.MARKED: Fill.SLASHED, Mark.LOCKED: Fill.SOLID}
CONDITION_LEGEND = legend(
    msg("Conditions"),
    *((fill, MARK_NAMES[mark]) for mark, fill in MARK_FILLS.items()),
    then=msg("Marked or locked, it gives disadvantage on rolls that add its stat."),
)
EXPLAINED_TAGS = (
    WEAPON_TRAIT_NAMES[WeaponTrait.PAIRED],
    WEAPON_TRAIT_NAMES[WeaponTrait.HOLY],
    Message("thrown", hint="tag"),
    Message("forceful", hint="tag"),
)
"""The tags that change a roll or a hit, and that no Move on the back explains."""
CONDITION_RULES = msg(
    "Told to mark a Condition, choose a clear one; if it was the last, Reach Your Limit. Told to lock"
    " one, choose any that isn’t locked. If an effect names a marked one, lock it; if a locked one, "
    "mark another. A locked one clears only if an effect says so."
)
DAMAGE_RULES = msg(
    "Armor is taken off damage, but at least 1 gets through. A shield cancels one attack after its "
    "damage is rolled, once between camps. Piercing ignores both. If the damage itself has advantage "
    "or disadvantage, take the higher or lower of two rolls. Below half your HP you are Bloodied; at "
    "0, Face Death."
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
    head = cache(letterhead(source, hero, fill, stack(origins, fields((msg("Look"), hero.look))), 86))
    known = move_cards(hero_rules)
    advancements = cache(_advancement_boxes(library_of(source.campaign), hero, fill))

    @cache
    def top(compact: bool) -> Block:
        stats, vitals = _stats(hero, fill, compact), _vitals(hero_rules, fill, compact)
        apart, below = gap(4 if compact else 7), stack(reminder(DAMAGE_RULES), _in_force(hero_rules, fill))
        return cache(stack(head, apart, stats, apart, vitals, below, gap(4 if compact else SECTION_GAP)))

    def body(spacing: Spacing) -> Block:
        ties = _ties(source.campaign, hero, fill, spacing.spare)
        belongings = _belongings(hero_rules, {one.id for one in known}, fill, spacing)
        # With no room to spare, the lists run on from one column into the other, so that neither is left short.
        lists = two_lists(ties, belongings) if spacing.spare else newspaper([ties, belongings], 190, 2)
        moves = moves_section(hero_rules, known, fill, spacing)
        return stack(top(spacing.spare < 2), lists, moves)

    return sheet(hero, body, advancements)


def condition_fill(hero: Hero, condition: Condition, fill: SheetFill) -> Fill:
    mark = hero.conditions.get(condition, Mark.CLEAR)
    return MARK_FILLS[(fill.fixed if mark is Mark.LOCKED else fill.live)(mark) or Mark.CLEAR]


def _stats(hero: Hero, fill: SheetFill, compact: bool) -> Block:
    big = FIGURE._replace(size=17, leading=18) if compact else FIGURE

    def condition_line(condition: Condition, width: float) -> Block:
        sign, name = pips([condition_fill(hero, condition, fill)], size=10), words(CONDITIONS[condition].name)
        needed = sign.width + 3 + advance(name, BODY) + 1
        if needed > width:
            centred = pips([condition_fill(hero, condition, fill)], size=10, align=Align.CENTRE)
            return stack(centred.block, text(name, BODY, Align.CENTRE))
        return row(stack(), Cell(row(sign, text(name), gutter=3), needed), stack(), gutter=0)

    def stat_card(stat: Stat) -> Block:
        condition = CONDITION_OF[stat]
        value = fill.fixed(fitted(hero.stat_text(stat), big, Align.CENTRE)) or space(big.leading)
        return stack(
            text(STAT_NAMES[stat], HEADING._replace(leading=13), Align.CENTRE),
            space(4),
            value,
            lambda width: condition_line(condition, width)(width),
            space(1),
        )

    sixth = None
    if hero.sixth:
        stat = STAT_NAMES[hero.sixth.stat] if hero.sixth.stat else None
        about = rich((hero.sixth.name, STRONG), (stat, ASIDE), (hero.sixth.outburst, QUOTED), separator="  ")
        sixth = stack(gap(5), card(pips([condition_fill(hero, Condition.SIXTH, fill)], size=10), about, padding=4))
    return stack(cards([stat_card(stat) for stat in Stat]), sixth, gap(3), CONDITION_LEGEND, reminder(CONDITION_RULES))


def _vitals(hero_rules: HeroRules, fill: SheetFill, compact: bool) -> Block:
    hero, blank, size = hero_rules.hero, fill is SheetFill.BLANK, 34 if compact else EMBLEM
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
        vital(emblem(Outline.HEART, fill.live(hero.hp), size, faint=True), msg("HP"), most, bloodied),
        vital(
            emblem(Outline.SHIELD, fill.fixed(hero_rules.armor), size),
            msg("Armor"),
            too_weak if hero_rules.shown_hero.working_armor < hero.armor else None,
            shield,
        ),
        vital(emblem(Outline.HEXAGON, fill.fixed(hero.level), size), msg("Level"), xp),
        vital(emblem(Outline.CIRCLE, fill.fixed(hero.treasure), size, faint=True), msg("Treasure"), wealth),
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
        ready = fill.live(msg("{ready} of {pool} ready", ready=hero.fate, pool=hero.max_fate))
        fate = row(points, rich((msg("Fate Points"), STRONG), (dotted(ready, uses), REMINDER), separator="  "))
    return stack(gap(4), fate, gap(3), text(edges, STRONG))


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
    more_ties = 4 if blank else max(spare - len(relationships) // 2, spare > 0 or not relationships)
    return stack(
        listing(msg("Relationships"), relationships, more_ties, msg("Depth"), empty_tie),
        listing(msg("Bonds"), bonds, 2 if blank else int(not bonds), msg("forged at Depth 3 on both sides")),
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


def _belongings(hero_rules: HeroRules, among_moves: Container[str], fill: SheetFill, spacing: Spacing) -> Block:
    hero, blank, (spare, style) = hero_rules.hero, fill is SheetFill.BLANK, spacing
    library, told = library_of(hero_rules.campaign), set[str]()

    def rule_of(kind: str) -> Text:
        """Gives a thing's rule, unless it is printed among the Moves or under another thing of its kind."""
        if kind not in library.items or kind in among_moves or kind in told:
            return ""
        told.add(kind)
        return library.rules[kind].text

    def weapon_rule(weapon: Weapon) -> Text:
        tags = (meaning for tag, meaning in tag_meanings(weapon).items() if tag in EXPLAINED_TAGS)
        return spaced(rule_of(weapon.kind), *tags)

    arms = (*given_weapons(hero_rules), *((shown_name(hero, weapon.name), weapon) for weapon in hero.weapons))
    weapons = [
        weapon_row(
            words(name), weapon_tags(weapon), figure(shown_damage(hero_rules, weapon)), style, weapon_rule(weapon)
        )
        for name, weapon in arms
    ]
    allies = [
        underlined(named(one.name, one.damage), track(fill.live(one.hp), one.max_hp) if one.max_hp else None)
        for one in hero.allies
    ]
    items = [item_row(hero, item, fill, style, rule_of(item.kind)) for item in hero.items]
    counters = [underlined(text(each.name), track(fill.live(each.value), each.maximum)) for each in hero.counters]
    return stack(
        listing(msg("Weapons"), weapons, 3 if blank else max(spare - 1, not weapons), msg("Damage")),
        listing(msg("Gear"), items, 4 if blank else max(spare, not items), msg("Uses")),
        listing(msg("Counters"), counters, int(blank)),
        listing(msg("Allies"), allies, 0),
    )


def _owed(hero: Hero, fill: SheetFill) -> Text:
    owed = fill.live(hero.advancements_owed)
    return msg("To choose: {number}", number=owed) if owed else ""


def _advancement_boxes(library: Library, hero: Hero, fill: SheetFill) -> Block:
    style = narrow(9)

    def boxes(key: str) -> Cell:
        box, taken = BOXES[key], [each for each in hero.advancements if each.box == key]
        fills = [Fill.TICKED] * len(taken) + [Fill.EMPTY] * (box.times - len(taken))
        return tick_boxes(fills, box.name, style, join(advancement_detail(library, each) for each in taken))

    def from_level(level: int) -> Block:
        title = Cell(text(msg("From level {number}", number=level), style._replace(bold=True)), 48)
        opened = [boxes(key) for key, box in BOXES.items() if box.level == level]
        return underlined(title, wrapping(opened, gutter=9), gutter=4, padding=2)

    paths = library.classes[hero.hero_class].paths if hero.hero_class in library.classes else ()
    own = msg("Paths: {paths}", paths=join(library.titles[path.id] for path in paths)) if paths else None
    about = dotted(fill.fixed(own), _owed(hero, fill))
    levels = sorted({box.level for box in BOXES.values()})
    return stack(gap(SECTION_GAP), together(heading(msg("Advancements"), about), *map(from_level, levels)))
