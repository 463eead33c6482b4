"""A foe's test of a Skill, outside an attack."""

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Target
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import FoeActed
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.questions import Move, Option, Page, Pick, ask
from wyrdbook.domain.d100.fights.fighters import fighter
from wyrdbook.domain.d100.skill_tests.single import DIFFICULTY, find_skill, outcome_of, plan_test, usual_target
from wyrdbook.domain.d100.skill_tests.within_a_move import throw_test
from wyrdbook.domain.shared.foes import find_foe


@action(msg("Test a Skill"), in_session=True)
def foe_test(draft: Draft, foe: Target) -> Move:
    """Test one of the Skills in a foe's stat block. A script may name any other, which is then untrained."""
    one = fighter(draft, find_foe(draft, foe)[1].id)
    options = (
        Option(skill.key, skill.title, aside=str(usual_target(draft.campaign, one, skill))) for skill in one.all_skills
    )
    known = {skill.key for skill in one.skills}
    pick = Pick("skill", msg("Skill"), options=tuple(replace(each, hidden=each.value not in known) for each in options))
    answers = yield from ask(Page(one.name, (pick, DIFFICULTY), sets_up_roll=True))
    skill = find_skill(one, answers[pick])
    draft.record(FoeActed(foe=foe))
    plan = plan_test(draft.campaign, one, skill.characteristic, skill, (), modifier=answers[DIFFICULTY])
    draft.result.update(outcome_of((yield from throw_test(draft, dotted(skill.title, one.name), plan))))
