"""End the Session."""

from wyrdbook.domain.core.actions import Offer, action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import saying
from wyrdbook.domain.core.messages import join, msg
from wyrdbook.domain.core.questions import Move, Page, YesNo, ask
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.moves.level_up import gain_xp
from wyrdbook.domain.dungeon_world.moves.make_camp import make_camp
from wyrdbook.domain.shared.scenes import close_scene, close_session

YESES = {
    "depth": saying("session.depth", msg("Someone gained Depth.")),
    "feat": saying("session.feat", msg("There is a feat to tell of.")),
    "lore": saying("session.lore", msg("There was a discovery.")),
}
CLIFFHANGER = saying("session.cliffhanger", msg("A cliffhanger: the Scene continues next time."))


@action(msg("End the Session"), in_session=True)
def end_session(draft: Draft) -> Move:
    """Each yes gives everyone 1 XP. Ruling: the Scene ends first, unless the group stops on a cliffhanger."""
    campaign = draft.campaign
    gained = [campaign.name_of(who) for who in campaign.dw2.gained_depth]
    evidence = msg("Gained Depth: {names}.", names=join(gained)) if gained else msg("No Depth was marked this time.")
    moot = not campaign.everyone(Hero)
    feat_help = msg("A real danger overcome, somewhere never seen before, or a prize worth a story.")
    lore_help = msg("A weighty fact about the setting or its people that the party didn't have.")
    questions = (
        YesNo("depth", msg("Has anybody gained Depth in a Relationship?"), bool(gained), help=evidence, hidden=moot),
        YesNo("feat", msg("Is there a feat to tell of?"), False, help=feat_help, hidden=moot),
        YesNo("lore", msg("Is there a discovery?"), False, help=lore_help, hidden=moot),
    )
    continues = YesNo("scene_continues", msg("We stop on a cliffhanger: the Scene continues"), False)
    intro = msg("Spent Fate Points return when the next one starts.") if moot else msg("Each yes gives everyone 1 XP.")
    pitched = campaign.dw2.camp_pitched
    unrested = msg("Camp is still pitched: nobody has rested yet.") if pitched else ""
    finish = (Offer(msg("Finish camp"), make_camp()),) if pitched else ()
    answers = yield from ask(Page(msg("End the Session"), (*questions, continues), intro, unrested, links=finish))

    if answers[continues]:
        draft.tell(CLIFFHANGER)
    else:
        yield from close_scene(draft)
    yeses = [question.key for question in questions if answers[question]]
    for key in yeses:
        draft.tell(YESES[key])
    for hero in draft.campaign.everyone(Hero):
        draft.change(hero.id, "may_reveal", False)
        yield from gain_xp(draft, hero.id, len(yeses))
    draft.change(NOBODY, "dw2.gained_depth", (), quiet=True)
    close_session(draft)
