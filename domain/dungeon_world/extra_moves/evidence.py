"""Notes what happens during a session that may earn XP, and words it for End the Session.

The whole table reads that page, so it never tells of a hidden person or of a step that is the GM's.
"""

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.field_events import TERMS, Term
from wyrdbook.domain.core.messages import Text, join, msg, spaced
from wyrdbook.domain.dungeon_world.party import Highlight, HighlightKind
from wyrdbook.domain.dungeon_world.terms import Tier

HIGHLIGHTS = "dw2.highlights"
TERMS[HIGHLIGHTS] = Term("", secret=True, followed_up=True)
_MOST_NAMED = 6


def note_highlight(draft: Draft, kind: HighlightKind, text: str = "", about: int = NOBODY) -> None:
    """Keeps something for the session's end. Nothing is kept of someone who is hidden now."""
    highlight = Highlight(kind=kind, text=text, about=about)
    if not draft.campaign.is_hidden(about) and highlight not in _open_highlights(draft.campaign):
        draft.add_entry(NOBODY, HIGHLIGHTS, highlight)


def note_beaten_foes(draft: Draft, before: Campaign) -> None:
    standing = {foe.id for foe in before.foes if not foe.defeated}
    for foe in draft.campaign.foes:
        if foe.game == "dw2" and foe.defeated and foe.id in standing:
            note_highlight(draft, HighlightKind.BEATEN, foe.kind or foe.name, foe.id)


def note_what_was_learned(draft: Draft, who: int) -> None:
    """Notes the Move that was just rolled, which asks about the world, unless it missed."""
    if draft.result.get("tier") in (Tier.FULL, Tier.PARTIAL):
        note_highlight(draft, HighlightKind.LEARNED, about=who)


def forget_highlights(draft: Draft) -> None:
    draft.change(NOBODY, "dw2.gained_depth", (), quiet=True)
    if draft.campaign.dw2.highlights:
        draft.overwrite(NOBODY, HIGHLIGHTS, ())


def _open_highlights(campaign: Campaign) -> list[Highlight]:
    return [
        one
        for one in campaign.dw2.highlights
        if not (campaign.is_hidden(one.about) or campaign.is_secret(f"{HIGHLIGHTS} {one.entry_id}"))
    ]


def _named(campaign: Campaign, kind: HighlightKind) -> Text:
    """Lists the session's highlights of a kind, each name once."""
    names = [*{one.text or campaign.name_of(one.about): None for one in _open_highlights(campaign) if one.kind is kind}]
    return join([*names[:_MOST_NAMED], "…" if names[_MOST_NAMED:] else ""]) if names else ""


def who_gained_depth(campaign: Campaign) -> list[str]:
    return [campaign.name_of(who) for who in campaign.dw2.gained_depth if not campaign.is_hidden(who)]


def depth_evidence(campaign: Campaign) -> Text:
    names = who_gained_depth(campaign)
    tonight = msg("Gained Depth tonight: {names}.", names=join(names)) if names else ""
    return spaced(msg("One character is enough for all."), tonight or msg("No Depth was marked in the app tonight."))


def feat_evidence(campaign: Campaign) -> Text:
    beaten, reached = _named(campaign, HighlightKind.BEATEN), _named(campaign, HighlightKind.REACHED)
    rituals = _named(campaign, HighlightKind.RITUAL)
    return spaced(
        msg("Any of the three, or all of them, is one yes."),
        msg("Beaten tonight: {names}.", names=beaten) if beaten else "",
        msg("Reached tonight: {names}.", names=reached) if reached else "",
        msg("Rituals completed: {names}.", names=rituals) if rituals else "",
    )


def lore_evidence(campaign: Campaign) -> Text:
    names = _named(campaign, HighlightKind.LEARNED)
    tonight = msg("Made a successful Spout Lore or Unearth Secrets: {names}.", names=names) if names else ""
    return spaced(msg("It must be something that the party didn't know before."), tonight)
