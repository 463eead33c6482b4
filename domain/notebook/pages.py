"""A page of the Notebook, all the pages together, and the limits on them."""

import os
from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.differences import both_edits
from wyrdbook.domain.core.limits import MAX_TEXT_BYTES, clean_name, tidy_name
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import Refusal, bad_input

MAX_PAGES = 2000
NOTEBOOK_FULL = msg("The Notebook can hold at most 2,000 pages. Delete one to make room.")


class PageKind(StrEnum):
    PERSON = "person"
    PLACE = "place"
    PREP = "prep"


class Side(StrEnum):
    """A side of a page. The value is the name of the field that holds its text."""

    PLAYERS = "text"
    GM = "gm_text"


SIDE_NAMES = {Side.PLAYERS: msg("For the players"), Side.GM: msg("For the GM")}


class NotebookPage(Struct, frozen=True, kw_only=True):
    id: int
    """A random number, so that a page has its id before it is first saved."""
    title: str
    kind: PageKind = PageKind.PREP
    text: str = ""
    """The side that the players may be shown, in Markdown."""
    gm_text: str = ""
    audience: Audience = Audience.GM
    pinned: bool = False
    """It is shown in the Scene."""
    deleted: bool = False
    """It is among the deleted pages, from where it can be brought back."""
    former_titles: tuple[str, ...] = ()
    """Links to these still lead here, unless another page has taken the title."""
    person: int = NOBODY
    """The id of the person whom it is about."""
    person_since: int = 0
    """The latest step when the page was tied to that person. An undo can free the id for someone who comes later."""
    shown_after: tuple[int, ...] = ()
    """The latest step at each time that it was opened to the players or put on their screen. The recap tells of it."""

    @property
    def shown(self) -> bool:
        return self.audience is Audience.EVERYONE

    def shown_now(self, step: int) -> "NotebookPage":
        return replace(self, audience=Audience.EVERYONE, shown_after=tuple(sorted({*self.shown_after, step})))

    def side(self, side: Side) -> str:
        return self.gm_text if side is Side.GM else self.text

    def with_side(self, side: Side, text: str) -> "NotebookPage":
        return replace(self, **{side.value: text})

    def renamed(self, title: str) -> "NotebookPage":
        title = clean_name(title)
        former = (old for old in (*self.former_titles, self.title) if title_key(old) != title_key(title))
        return replace(self, title=title, former_titles=tuple(former))


def new_page(title: str, kind: PageKind = PageKind.PREP) -> NotebookPage:
    """Make an empty page, which is the GM's. It is not saved."""
    return NotebookPage(id=int.from_bytes(os.urandom(6)) + 1, title=clean_name(title), kind=kind)


@lru_cache(maxsize=4 * MAX_PAGES)
def title_key(title: str) -> str:
    """The form in which titles are compared, without regard to case, spacing or the dots of ё."""
    return tidy_name(title).casefold().replace("ё", "е")


class Notebook:
    """An immutable set of pages. Deleted pages are found only by their ids."""

    def __init__(self, pages: Iterable[NotebookPage] = ()) -> None:
        self.by_id = {page.id: page for page in pages}

    @cached_property
    def pages(self) -> list[NotebookPage]:
        return [page for page in self.by_id.values() if not page.deleted]

    @cached_property
    def pinned(self) -> list[NotebookPage]:
        return sorted((page for page in self.pages if page.pinned), key=lambda page: title_key(page.title))

    @cached_property
    def _by_title(self) -> dict[str, NotebookPage]:
        return {title_key(page.title): page for page in self.pages}

    @cached_property
    def _by_former_title(self) -> dict[str, NotebookPage]:
        return {title_key(title): page for page in self.pages for title in page.former_titles}

    def titled(self, title: str) -> NotebookPage | None:
        return self._by_title.get(title_key(title))

    def linked(self, target: str) -> NotebookPage | None:
        """The page that a link leads to: the one with that title, or else one that used to have it."""
        return self.titled(target) or self._by_former_title.get(title_key(target))

    def plus(self, *pages: NotebookPage) -> "Notebook":
        return Notebook((*self.by_id.values(), *pages)) if pages else self

    def seen_by(self, audience: Audience) -> "Notebook":
        """What an audience may read. The players get only the public side of the pages that are shown to them."""
        return self if audience is Audience.GM else self._public

    @cached_property
    def _public(self) -> "Notebook":
        return Notebook(
            NotebookPage(
                id=page.id,
                title=page.title,
                kind=page.kind,
                text=page.text,
                audience=page.audience,
                pinned=page.pinned,
                former_titles=page.former_titles,
            )
            for page in self.pages
            if page.shown
        )

    def check_fits(self, page: NotebookPage) -> None:
        """Refuse a new or changed page that breaks a limit, or has another page's title."""
        check_page(page)
        old = self.by_id.get(page.id)
        is_new = not old or old.deleted
        if page.deleted or (old and not is_new and old.title == page.title):
            return
        if (namesake := self.titled(page.title)) and namesake.id != page.id:
            raise Refusal(title_taken(namesake.title))
        if is_new and len(self.pages) >= MAX_PAGES:
            raise Refusal(NOTEBOOK_FULL)


def title_taken(title: str) -> Text:
    return msg("The Notebook already has a page called “{title}”.", title=title)


def check_page(page: NotebookPage) -> None:
    for title in (page.title, *page.former_titles):
        clean_name(title)
    if page.audience is Audience.NAME:
        raise bad_input(msg("The audience of a page is either “gm” or “everyone”."))
    try:
        size = len(page.text.encode()) + len(page.gm_text.encode())
    except UnicodeEncodeError:
        raise bad_input(msg("The text holds a broken character.")) from None
    if size > MAX_TEXT_BYTES:
        raise bad_input(msg("The page is too long: its two sides can hold at most 1 MB together."))


def with_both_edits(base: NotebookPage, theirs: NotebookPage, ours: NotebookPage) -> NotebookPage:
    """Apply our changes of a page to the version that someone else has saved meanwhile. Texts keep both edits."""
    changes = {
        name: getattr(ours, name) for name in ours.__struct_fields__ if getattr(ours, name) != getattr(base, name)
    }
    for side in Side:
        if side.value in changes and theirs.side(side) not in (base.side(side), ours.side(side)):
            changes[side.value] = both_edits(base.side(side), theirs.side(side), ours.side(side))
    return replace(theirs, **changes)
