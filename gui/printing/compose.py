"""Turns a print request into a finished document."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter
from wyrdbook.domain.core.language import using_language
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.exchange.merging.travelling import ready_to_play
from wyrdbook.domain.exchange.native.writing import ATTACHMENT_NAME, dump_characters
from wyrdbook.gui.games import UIS, checklist_ui
from wyrdbook.gui.printing.blocks import Block
from wyrdbook.gui.printing.document import LARGE_TYPE, Chapter, Document, Page, one_line, paginate
from wyrdbook.gui.printing.missing_letters import font_warnings
from wyrdbook.gui.printing.pages.chronicle import chronicle
from wyrdbook.gui.printing.pages.overview import overview
from wyrdbook.gui.printing.pages.reference import reference
from wyrdbook.gui.printing.pages.sheet import SheetFill
from wyrdbook.gui.printing.request import KIND_NAMES, STORIES, Kind, PrintRequest, PrintSource
from wyrdbook.gui.printing.story import story_of
from wyrdbook.gui.printing.styles import load_print_fonts


def compose(source: PrintSource, request: PrintRequest, progress: Progress = ignore_progress) -> Document:
    load_print_fonts()
    zoom = LARGE_TYPE if request.large_type else 1.0
    with using_language(request.language):
        pages: list[Page] = []
        whole = source
        if request.kind in STORIES:
            chapters: Iterable[Chapter] = [chronicle(story_of(source, request, progress), progress)]
        else:
            source, request = _as_seen(source, request)
            chapters = _chapters(source, request, progress)
        for chapter in chapters:
            pages += paginate(chapter, request.paper, zoom, progress)
        if not pages:
            raise Refusal(msg("Nothing is chosen to print."))
        sheets = request.kind is Kind.SHEETS
        alone = request.kind in STORIES or (sheets and len(request.characters) == 1)
        attachment = None
        if sheets and request.attach:
            data = dump_characters(whole.campaign, request.characters, whole.picture, whole.history, request.audience)
            attachment = ATTACHMENT_NAME, data
        return Document(
            title=pages[0].name if alone else one_line(dotted(source.campaign.title, KIND_NAMES[request.kind])),
            paper=request.paper,
            zoom=zoom,
            pages=tuple(pages),
            attachment=attachment,
            warnings=tuple(font_warnings(pages)),
        )


def _as_seen(source: PrintSource, request: PrintRequest) -> tuple[PrintSource, PrintRequest]:
    """Narrows the campaign and the request to what their readers may see."""
    campaign, ritual = source.view(request).campaign, request.ritual
    characters = tuple(who for who in request.characters if who in campaign.characters)
    withheld = request.kind is Kind.SHEETS and bool(request.characters) and not characters
    if request.kind is Kind.RITUAL and ritual is not None:
        checklists = checklist_ui().checklists
        chosen = checklists(source.campaign)[ritual]
        ritual = next((index for index, each in enumerate(checklists(campaign)) if each.id == chosen.id), None)
        withheld = ritual is None
    if withheld:
        raise Refusal(msg("That is hidden from the players, and is printed only with the GM's material."))
    return PrintSource(campaign, source.picture, lambda _: ()), replace(request, characters=characters, ritual=ritual)


def _chapters(source: PrintSource, request: PrintRequest, progress: Progress) -> Iterator[Chapter]:
    @cache
    def back(game: str) -> Sequence[Block]:
        return UIS[game].pages().back(source.campaign) if request.back else ()

    def sheet(character: AnyCharacter, fill: SheetFill) -> Chapter:
        pages = UIS[character.game].pages()
        return pages.sheet(source, character, fill)._replace(footer=pages.footer, back=back(character.game))

    match request.kind:
        case Kind.SHEETS:
            for done, who in enumerate(request.characters):
                progress(done, len(request.characters))
                yield sheet(ready_to_play(source.campaign, who), SheetFill.PENCIL if request.pencil else SheetFill.INK)
        case Kind.BLANK:
            yield from (sheet(UIS[game].pages().blank, SheetFill.BLANK) for game in request.games)
        case Kind.OVERVIEW:
            ready = {who: ready_to_play(source.campaign, who) for who in source.campaign.characters}
            yield overview(replace(source.campaign, characters=ready), request)
        case Kind.RITUAL:
            for pages in (ui.pages() for ui in UIS.values()):
                if pages.checklist:
                    yield pages.checklist(source.campaign, request)._replace(footer=pages.footer)
        case Kind.REFERENCE:
            yield from (reference(source.campaign, game, request.rulings) for game in request.games)
