"""The script actions that write the Notebook's pages. They make no step, so `undo` leaves them alone."""

from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.notebook.pages import Notebook, NotebookPage, PageKind, new_page
from wyrdbook.domain.scripts.fields import checked, missing_field
from wyrdbook.domain.shared.people import known_people
from wyrdbook.domain.storage.campaign_file import CampaignFile

PAGE_FIELDS: dict[str, dict[str, Any]] = {
    "save_page": {
        "title": str,
        "kind": PageKind,
        "text": str,
        "gm_text": str,
        "audience": Audience,
        "pinned": bool,
        "new_title": str,
    },
    "delete_page": {"title": str},
}
"""The fields of each action, with their types."""


def page_after(file: CampaignFile, action: str, fields: dict[str, Any]) -> NotebookPage:
    """The page as an action leaves it. What the action doesn't name stays as it was."""
    given = {name: checked(name, fields[name], kind) for name, kind in PAGE_FIELDS[action].items() if name in fields}
    if "title" not in given:
        raise missing_field("title")
    page = file.notebook.titled(title := given.pop("title"))
    if not page and (action == "delete_page" or "new_title" in given):
        raise bad_input(msg("The Notebook has no page called “{title}”.", title=new_page(title).title))
    page = page or new_page(title)
    if not page.person and (person := known_people(file.campaign).get(page.title)):
        page = replace(page, person=person.id, person_since=file.head.id if file.head else 0)
        page = page if page.id in file.notebook.by_id else replace(page, kind=PageKind.PERSON)
    if "new_title" in given:
        page = page.renamed(given.pop("new_title"))
    if given.get("audience") is Audience.EVERYONE and not page.shown:
        page = page.shown_now(file.head.id if file.head else 0)
    return replace(page, **given, deleted=action == "delete_page")


def pages_state(notebook: Notebook) -> dict[str, Any]:
    return {
        page.title: {
            "kind": page.kind.value,
            "text": page.text,
            "gm_text": page.gm_text,
            "audience": page.audience.value,
            "pinned": page.pinned,
        }
        for page in sorted(notebook.pages, key=lambda page: page.title)
    }
