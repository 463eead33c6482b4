"""What follows when a sheet or a companion joins the campaign, or a sheet is updated."""

from msgspec.structs import replace

from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.dungeon_world.hero import Hero


def welcome(draft: Draft, who: int) -> None:
    """Links ties that name the newcomer to their sheet, unless that would tie a sheet to somebody hidden."""
    if draft.campaign.is_hidden(who):
        return
    name = draft.campaign.name_of(who)
    for hero in (one for one in draft.campaign.characters.values() if isinstance(one, Hero) and one.id != who):
        for path in ("relationships", "bonds"):
            ties = getattr(hero, path)
            named = [at for at, tie in enumerate(ties) if tie.outsider == name and not getattr(tie, "deity", False)]
            if named and all(tie.toward != who for tie in ties):
                draft.put_entry(hero.id, path, named[0], replace(ties[named[0]], toward=who, outsider=""))
