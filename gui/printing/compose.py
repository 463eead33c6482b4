"""From an order to a finished document."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.game import ByGame, game_of
from wyrdbook.domain.core.language import using_language
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.exchange.native.writing import ATTACHMENT_NAME, dump_characters
from wyrdbook.gui.games import UIS, checklist_ui
from wyrdbook.gui.printing.document import LARGE_TYPE, Chapter, Document, Page, one_line, paginate
from wyrdbook.gui.printing.missing_letters import font_warnings
from wyrdbook.gui.printing.pages.chronicle import chronicle
from wyrdbook.gui.printing.pages.overview import overview
from wyrdbook.gui.printing.pages.reference import reference
from wyrdbook.gui.printing.pages.sheet import SheetFill
from wyrdbook.gui.printing.request import KIND_NAMES, STORIES, Kind, PrintRequest, PrintSource
from wyrdbook.gui.printing.story import story_of
from wyrdbook.gui.printing.styles import load_print_fonts

NOBODIES = ByGame(lambda game: UIS[game.id].blank())


def compose(source: PrintSource, order: PrintRequest, progress: Progress = ignore_progress) -> Document:
    load_print_fonts()
    zoom = LARGE_TYPE if order.large_type else 1.0
    with using_language(order.language):
        pages: list[Page] = []
        whole = source
        if order.kind in STORIES:
            chapters: Iterable[Chapter] = [chronicle(story_of(source, order, progress), progress)]
        else:
            source, order = _as_seen(source, order)
            chapters = _chapters(source, order, progress)
        for chapter in chapters:
            pages += paginate(chapter, order.paper, zoom, progress)
        if not pages:
            raise Refusal(msg("Nothing is chosen to print."))
        sheets = order.kind is Kind.SHEETS
        alone = order.kind in STORIES or (sheets and len(order.characters) == 1)
        attachment = None
        if sheets and order.attach:
            data = dump_characters(whole.campaign, order.characters, whole.picture, whole.history, order.audience)
            attachment = ATTACHMENT_NAME, data
        return Document(
            title=pages[0].name if alone else one_line(dotted(source.campaign.title, KIND_NAMES[order.kind])),
            paper=order.paper,
            zoom=zoom,
            pages=tuple(pages),
            attachment=attachment,
            warnings=tuple(font_warnings(pages)),
        )


def _as_seen(source: PrintSource, order: PrintRequest) -> tuple[PrintSource, PrintRequest]:
    """The campaign as its readers may see it, and as much of the order as they may be given."""
    campaign, ritual = source.view(order).campaign, order.ritual
    characters = tuple(who for who in order.characters if who in campaign.characters)
    withheld = order.kind is Kind.SHEETS and bool(order.characters) and not characters
    if order.kind is Kind.RITUAL and ritual is not None:
        checklists = checklist_ui().checklists
        chosen = checklists(source.campaign)[ritual]
        ritual = next((index for index, each in enumerate(checklists(campaign)) if each.id == chosen.id), None)
        withheld = ritual is None
    if withheld:
        raise Refusal(msg("That is hidden from the players, and is printed only with the GM's material."))
    return PrintSource(campaign, source.picture, lambda _: ()), replace(order, characters=characters, ritual=ritual)


def _chapters(source: PrintSource, order: PrintRequest, progress: Progress) -> Iterator[Chapter]:
    match order.kind:
        case Kind.SHEETS:
            for done, who in enumerate(order.characters):
                progress(done, len(order.characters))
                yield _sheet(
                    source, _ready_to_play(source.campaign, who), SheetFill.PENCIL if order.pencil else SheetFill.INK
                )
        case Kind.BLANK:
            yield from (_sheet(source, NOBODIES[game], SheetFill.BLANK) for game in order.games)
        case Kind.OVERVIEW:
            ready = {who: _ready_to_play(source.campaign, who) for who in source.campaign.characters}
            yield overview(replace(source.campaign, characters=ready), order)
        case Kind.RITUAL:
            yield from (ui.printed_checklist(source.campaign, order) for ui in UIS.values() if ui.printed_checklist)
        case Kind.REFERENCE:
            yield from (reference(source.campaign, game, order.rulings) for game in order.games)


def _sheet(source: PrintSource, character: AnyCharacter, filling: SheetFill) -> Chapter:
    chapter: Chapter = UIS[character.game].printed_sheet(source, character, filling)
    return chapter


def _ready_to_play(campaign: Campaign, who: int) -> AnyCharacter:
    """Between sessions, a character is printed as the next one will find them."""
    if campaign.in_session:
        return campaign.characters[who]
    one = campaign.characters[who]
    return game_of(one).refreshed(campaign, replace(one, fate=one.max_fate))
