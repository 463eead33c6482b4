"""The whole party on one page, for the GM."""

from collections.abc import Sequence

from wyrdbook.domain.campaign import AnyCharacter, Campaign, Foe
from wyrdbook.domain.core.audience import GM_ONLY
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.messages import dotted, msg, number, spaced
from wyrdbook.gui.games import UIS
from wyrdbook.gui.printing.blocks import Block, gap, newspaper, rich, stack, underlined
from wyrdbook.gui.printing.document import Chapter
from wyrdbook.gui.printing.figures import figure
from wyrdbook.gui.printing.pages.overview_parts import overview_section, overview_who
from wyrdbook.gui.printing.pages.parts import SECTION_GAP, heading, masthead, notes
from wyrdbook.gui.printing.pages.sheet import SheetFill
from wyrdbook.gui.printing.request import KIND_NAMES, Kind, PrintRequest
from wyrdbook.gui.printing.styles import ASIDE, STRONG


def overview(campaign: Campaign, request: PrintRequest) -> Chapter:
    fill = SheetFill.PENCIL if request.pencil else SheetFill.INK
    party = [campaign.characters[who] for who in request.characters]
    kind = KIND_NAMES[Kind.OVERVIEW]
    sections = [
        *(section for ui in UIS.values() for section in ui.pages().overview_sections(campaign, fill)),
        overview_section(msg("Foes"), [_foe(foe, fill) for foe in campaign.foes], GM_ONLY),
    ]

    def rows(game: str, detailed: bool) -> Block | None:
        make, own = UIS[game].pages().overview_rows or _plain_rows, [each for each in party if each.game == game]
        return make(campaign, own, fill, detailed) if own else None

    def page(detailed: bool) -> Block:
        return stack(
            masthead(kind, campaign.title or msg("Party"), msg("Session {number}", number=campaign.session)),
            *(rows(game, detailed) for game in UIS),
            gap(SECTION_GAP),
            newspaper(sections, 190, 2),
            notes(),
        )

    return Chapter(dotted(campaign.title, kind), [page(detailed=True), page(detailed=False)])


def _plain_rows(campaign: Campaign, characters: Sequence[AnyCharacter], fill: SheetFill, detailed: bool) -> Block:
    """Prints a line for each character of a game that has no table of its own on the overview."""
    rows = (overview_who(each, UIS[each.game].summary(campaign, each).health, fill) for each in characters)
    return stack(heading(game_of(characters[0]).name), *(underlined(each, padding=4) for each in rows))


def _foe(foe: Foe, fill: SheetFill) -> Block:
    about = dotted(
        foe.damage,
        msg("piercing") if foe.piercing else None,
        msg("penetration {number}", number=foe.penetration) if foe.penetration else None,
        spaced(msg("Armor"), number(foe.armor)) if foe.armor else None,
        f"T.b {foe.toughness_bonus}" if foe.toughness_bonus else None,
    )
    left = fill.live(number(foe.hp)) or "____"
    return underlined(rich((foe.name, STRONG), (about, ASIDE), separator="  "), figure(f"{left} / {foe.max_hp}"))
