"""Threats as the Notebook lists, searches and exports them."""

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.dungeon_world.party import PROGRESS_NAMES, THREAT_LISTS, Progress, Threat
from wyrdbook.domain.notebook.contents import Topic


def threat_topics(campaign: Campaign) -> list[Topic]:
    return [Topic("dw2", msg("Threats"), one.entry_id, one.name, _markdown(one)) for one in campaign.dw2.threats]


def _box(text: str, ticked: bool) -> str:
    return f"- [{'x' if ticked else ' '}] {text}"


def _markdown(threat: Threat) -> str:
    developments = [
        _box(text, state is Progress.DONE)
        + ("" if state in (Progress.DONE, Progress.WAITING) else f" ({words(PROGRESS_NAMES[state])})")
        for text, state in zip(threat.developments, threat.progress, strict=True)
    ]
    parts = [
        threat.description,
        f"**{tr('Goal')}:** {threat.goal}",
        f"## {tr('Developments')}",
        "\n".join(developments),
    ]
    for key, (title, _) in THREAT_LISTS.items():
        if entries := getattr(threat, key):
            parts += f"## {words(title)}", "\n".join(_box(one.text, one.ticked) for one in entries)
    return "\n\n".join(filter(None, parts))
