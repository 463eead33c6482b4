"""End the Session: Dungeon World's three questions. The Move itself is in shared/sessions.py."""

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.game import PagePart
from wyrdbook.domain.core.messages import join, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Answers, Move, YesNo
from wyrdbook.domain.dungeon_world.catalog import MOVES
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.moves.level_up import gain_xp
from wyrdbook.domain.dungeon_world.sayings import YESES


def session_questions(draft: Draft) -> PagePart:
    """Each yes gives everyone 1 XP."""
    campaign = draft.campaign
    gained = [campaign.name_of(who) for who in campaign.dw2.gained_depth]
    evidence = msg("Gained Depth: {names}.", names=join(gained)) if gained else msg("No Depth was marked this time.")
    moot = not campaign.everyone(Hero)
    feat_help = msg("A real danger overcome, somewhere never seen before, or a prize worth a story.")
    lore_help = msg("Something new about the world or its people.")
    questions = (
        YesNo("depth", msg("Has anybody gained Depth in a Relationship?"), bool(gained), help=evidence, hidden=moot),
        YesNo("feat", msg("Did you do something worth telling of?"), False, help=feat_help, hidden=moot),
        YesNo("lore", msg("Did you learn something important?"), False, help=lore_help, hidden=moot),
    )

    def award(answers: Answers) -> Move:
        yeses = [question.key for question in questions if answers[question]]
        for key in yeses:
            draft.tell(YESES[key])
        for hero in draft.campaign.everyone(Hero):
            draft.change(hero.id, "may_reveal", False)
            yield from gain_xp(draft, hero.id, len(yeses))
        draft.change(NOBODY, "dw2.gained_depth", (), quiet=True)

    pitched = campaign.dw2.camp_pitched
    return PagePart(
        questions=questions,
        intro="" if moot else msg("Each yes gives everyone 1 XP."),
        warning=msg("Camp is still pitched: nobody has rested yet.") if pitched else "",
        links=(Offer(msg("Finish camp"), MOVES.make_camp()),) if pitched else (),
        apply=award,
    )
