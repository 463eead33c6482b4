"""Gives the window the Notebook's pages, and keeps what was typed on them until the campaign file has taken it."""

from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.limits import unused_name
from wyrdbook.domain.core.refusals import FileProblem, Refusal
from wyrdbook.domain.drafts.work import PAGE, Words, Work
from wyrdbook.domain.notebook.pages import SIDE_NAMES, Notebook, NotebookPage, Side, with_both_edits
from wyrdbook.domain.storage.campaign_file import CampaignFile


class PageKeeper:
    def __init__(
        self, file: Callable[[], CampaignFile], catch_up: Callable[[], object], changed: Callable[[], object]
    ) -> None:
        """`catch_up` reads what others have written to the file, and `changed` announces that pages have changed."""
        self._file, self._catch_up, self._changed = file, catch_up, changed
        self._unsaved: dict[int, tuple[NotebookPage, NotebookPage]] = {}
        """By id, each page as it was when the typing began, and as it was typed."""
        self.stuck: dict[int, Refusal | FileProblem] = {}
        """Why each page could not be saved. Its text is kept as a draft."""
        self._shown: tuple[Notebook, Notebook] | None = None

    @property
    def notebook(self) -> Notebook:
        """All the pages, with their unsaved typing. It is the same object for as long as nothing changes."""
        saved = self._file().notebook
        if not self._shown or self._shown[0] is not saved:
            self._shown = saved, saved.plus(*(self._merged(saved, *pair) for pair in self._unsaved.values()))
        return self._shown[1]

    @staticmethod
    def _merged(saved: Notebook, base: NotebookPage, ours: NotebookPage) -> NotebookPage:
        return with_both_edits(base, theirs, ours) if (theirs := saved.by_id.get(base.id)) else ours

    def change(self, before: NotebookPage, after: NotebookPage) -> None:
        """Save a new page, or a change other than typing. It raises if the change is refused, and then none is made."""
        self._catch_up()
        saved = self._file().notebook
        stored = saved.by_id.get(after.id)
        # Typing that is waiting stays apart, so that a page which is too long can still be hidden or deleted.
        self._file().save_page(with_both_edits(before, stored, after) if stored else after)
        self._changed()

    def erase(self, page: NotebookPage) -> None:
        """Remove a page for good, or raise."""
        self._catch_up()
        self._file().erase_page(page.id)
        self._unsaved.pop(page.id, None)
        self.stuck.pop(page.id, None)
        self._changed()

    def write(self, page: NotebookPage, side: Side, text: str) -> None:
        """Take the text that was typed over one side of `page`. It waits here until `save` succeeds."""
        self._take(page, page.with_side(side, text))

    def _take(self, before: NotebookPage, after: NotebookPage) -> None:
        base, typed = self._unsaved.get(before.id, (before, before))
        if (stored := self._file().notebook.by_id.get(before.id)) and before.id in self._unsaved:
            base, typed = stored, with_both_edits(base, stored, typed)
        self._unsaved[before.id] = base, with_both_edits(before, typed, after)
        self._shown = None

    def save(self) -> list[Refusal | FileProblem]:
        """Save each page that was typed on, and return the failures. One page never holds up another."""
        if not self._unsaved:
            return []
        for key, pair in list(self._unsaved.items()):
            try:
                self._catch_up()
                self._file().save_page(self._fitted(*pair))
                self._unsaved.pop(key, None)
                self.stuck.pop(key, None)
                self._shown = None
            except (Refusal, FileProblem) as failure:
                self.stuck[key] = failure
        self._changed()
        return list(self.stuck.values())

    def _fitted(self, base: NotebookPage, typed: NotebookPage) -> NotebookPage:
        """The page to save. A new one whose title was taken meanwhile gets a number."""
        saved = self._file().notebook
        page = self._merged(saved, base, typed)
        if page.id not in saved.by_id and (namesake := saved.titled(page.title)):
            return replace(page, title=unused_name(namesake.title, {other.title for other in saved.pages}))
        return page

    def unsaved(self) -> list[NotebookPage]:
        """The pages that a copy of the campaign should get."""
        return [self._fitted(*pair) for pair in self._unsaved.values()]

    def let_go(self) -> None:
        self._unsaved, self.stuck, self._shown = {}, {}, None

    def work(self, key: int) -> Work | None:
        """A page's unsaved typing as a draft, with the saved page from which it was begun."""
        if key not in self._unsaved:
            return None
        base, typed = self._unsaved[key]
        edited = (side for side in Side if typed.side(side) != base.side(side))
        return Work(
            title=tr("A page of the Notebook"),
            words=tuple(Words(words(SIDE_NAMES[side]), typed.side(side)) for side in edited),
            kind=PAGE,
            form={"saved": msgspec.to_builtins(base), "typed": msgspec.to_builtins(typed)},
        )

    def reopener(self, work: Work) -> Callable[[], str]:
        """Check a draft's form, and return a function that puts its typing back on the page and gives its title."""
        base, typed = msgspec.convert((work.form["saved"], work.form["typed"]), tuple[NotebookPage, NotebookPage])

        def put_back() -> str:
            self._take(base, typed)
            return typed.title

        return put_back

    def has_saved(self, work: Work) -> bool:
        """Whether the work is typing on a page that the campaign now holds."""
        with suppress(msgspec.ValidationError, LookupError, FileProblem):
            if work.kind == PAGE:
                typed = msgspec.convert(work.form["typed"], NotebookPage)
                stored = self._file().notebook.by_id[typed.id]
                return (stored.text, stored.gm_text) == (typed.text, typed.gm_text)
        return False
