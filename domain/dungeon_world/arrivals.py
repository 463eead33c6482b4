"""What follows when a sheet or a companion joins the campaign, or a sheet is updated."""

from msgspec.structs import replace

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.dungeon_world.hero import Hero

_RITUALS = "dw2.rituals"


def welcome(draft: Draft, who: int) -> None:
    """Ties that knew them only by name now lead to them, and the rituals that they bring join the party's."""
    name = draft.campaign.name_of(who)
    for hero in (one for one in draft.campaign.characters.values() if isinstance(one, Hero) and one.id != who):
        for path in ("relationships", "bonds"):
            ties = getattr(hero, path)
            named = [at for at, tie in enumerate(ties) if tie.outsider == name and not getattr(tie, "deity", False)]
            if named and all(tie.toward != who for tie in ties):
                draft.put_entry(hero.id, path, named[0], replace(ties[named[0]], toward=who, outsider=""))
    if isinstance(newcomer := draft.campaign.characters.get(who), Hero):
        for ritual in newcomer.rituals:
            places = {
                (old.caster, old.effect): at for at, old in enumerate(draft.campaign.dw2.rituals) if old.under_way
            }
            draft.put_entry(NOBODY, _RITUALS, places.get((who, ritual.effect)), replace(ritual, caster=who, entry_id=0))
        draft.change(who, "rituals", (), quiet=True)
