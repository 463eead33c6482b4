"""Naming a Scene, and ending a fight or a Scene, which ends for the characters of every game at once."""

from collections.abc import Iterator

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone, saying
from wyrdbook.domain.core.game import GAMES, urgent_moves
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.messages import Text, dotted, join, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Move, Page, Write, ask
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.shared.people import FoesLeft, move_npc

SCENE_ENDED = saying("scene.ended", msg("The Scene ends."))
FIGHT_ENDS = saying("fight.ends", msg("The fight is over."))
SCENE_NAMED = saying("scene.named", msg("The Scene: {text}"))


@action(msg("Scene"))
def name_scene(draft: Draft) -> Move:
    """Give the present Scene a name, or take its name away with an empty one."""
    question = Write(
        "name",
        msg("Name", hint="of a thing"),
        suggested=draft.campaign.scene_name,
        optional=True,
        help=msg("The players can see this name."),
    )
    written = (yield from ask(Page(msg("Name the Scene"), (question,), button=msg("Save"))))[question]
    if (name := written and clean_name(written)) != draft.campaign.scene_name:
        draft.change(NOBODY, "scene_name", name, quiet=True)
        if name:
            draft.tell(SCENE_NAMED, text=name, tone=Tone.MUTED)


@action(msg("End the fight"))
def end_fight(draft: Draft) -> Move:
    """End the fight while the Scene goes on. Its foes stay, so that the party can search or question them."""
    campaign = draft.campaign
    if not (
        fighting := [game for game in GAMES.values() if game.in_fight(campaign) or game.awaits_end_of_fight(campaign)]
    ):
        raise Refusal(msg("No fight is under way."))
    draft.tell(FIGHT_ENDS)
    for game in fighting:
        yield from game.end_fight(draft) or ()
    draft.change(NOBODY, "initiative", {}, quiet=True)


def _urgent_moves(campaign: Campaign, who: int) -> Iterator[Offer]:
    for offer in urgent_moves(campaign, who):
        yield Offer(dotted(offer.label, campaign.name_of(who)), offer.intent)


def close_scene(draft: Draft) -> Move:
    """End the Scene, after a warning if someone would die of it or something that is due would be dropped."""
    warnings: list[Text] = []
    if doomed := [character for character in draft.campaign.party if character.status is Status.DOOMED]:
        warnings.append(msg("When the Scene ends, the doomed die: {names}.", names=join(one.name for one in doomed)))
    helpless = [one for one in draft.campaign.party if one.status is Status.HELPLESS]
    warnings += (
        msg(
            "{name} is Helpless, and has not faced Death. If the Scene ends now, {name} gets up with 0 HP.",
            name=one.name,
        )
        for one in helpless
    )
    if lapsing := [text for game in GAMES.values() for text in game.lapses_with_scene(draft.campaign)]:
        warnings += msg("These have not been applied, and will be dropped when the Scene ends:"), *lapsing
    if warnings:
        links = tuple(offer for one in helpless for offer in _urgent_moves(draft.campaign, one.id))
        last_words = tuple(
            Write("last_words", dotted(one.name, msg("Last words")), "", one.id, optional=True) for one in doomed
        )
        warning = join(warnings, "\n")
        page = Page(msg("End the Scene?"), last_words, warning=warning, button=msg("End Scene"), links=links)
        answers = yield from ask(page)
        for question in last_words:
            draft.quote(answers[question], question.who)
    draft.tell(SCENE_ENDED, text=draft.campaign.scene_name, tone=Tone.MUTED)
    for game in GAMES.values():
        yield from game.end_scene(draft) or ()
    empty_scene(draft)
    draft.change(NOBODY, "scene", draft.campaign.scene + 1)


def empty_scene(draft: Draft) -> None:
    """Take out of the Scene everyone and everything that belongs to it alone."""
    if draft.campaign.foes:
        draft.record(FoesLeft(foes=tuple(foe.id for foe in draft.campaign.foes)))
    for npc in draft.campaign.npcs_in_scene:
        move_npc(draft, npc.id, into_scene=False, told=False)
    draft.change(NOBODY, "initiative", {}, quiet=True)
    draft.change(NOBODY, "scene_name", "", quiet=True)


@action(msg("End Scene"), passes_time=True)
def end_scene(draft: Draft) -> Move:
    yield from close_scene(draft)
