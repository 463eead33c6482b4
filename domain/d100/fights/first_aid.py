"""First aid."""

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Move, Option, Page, ask, ask_one
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rolls import Factor
from wyrdbook.domain.d100.adventurer import Adventurer, Treatment
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.fate_abilities.boost import BOOST_PROMPT
from wyrdbook.domain.d100.sayings import CRITICAL_INJURY, LIGHT_INJURY
from wyrdbook.domain.d100.sheet.wounds_and_fatigue import regain_wounds
from wyrdbook.domain.d100.skill_tests.single import DIFFICULTY, find_skill, outcome_of, plan_test, usual_target
from wyrdbook.domain.d100.skill_tests.traits import situations_question, traits_in_situation
from wyrdbook.domain.d100.skill_tests.within_a_move import REROLL_FIELDS, keep_reroll_open, whole_test
from wyrdbook.domain.d100.terms import Characteristic
from wyrdbook.domain.fate.pool import boost_question, spend_fate
from wyrdbook.domain.shared.entry_forms import character_options, pick_character
from wyrdbook.domain.shared.harm import can_be_harmed


@action(msg("First aid"), asks={**REROLL_FIELDS, "medic": str}, in_session=True)
def first_aid(draft: Draft, who: Who) -> Move:
    """Treat someone's Wounds, once for each injury. The worse they are, the harder it is and the less it heals."""
    medic = get_adventurer(draft, who)
    patients = {one.id: one for one in (*draft.campaign.everyone(Adventurer), medic)}
    hurt = [one for one in patients.values() if one.wounds < one.max_wounds and not one.treated]
    if not hurt:
        raise Refusal(msg("Nobody has an untreated injury."))
    medicae = {one.id: usual_target(draft.campaign, one, find_skill(one, "medicae")) for one in patients.values()}
    medics = sorted(patients.values(), key=lambda one: -medicae[one.id])
    if medicae[medics[0].id] > medicae[who]:
        options = tuple(Option(one.id, one.name, aside=str(medicae[one.id])) for one in medics)
        treating = replace(pick_character("medic", msg("Who gives it?"), options, who), suggested=medics[0].id)
        draft.actor = who = yield from ask_one(first_aid.title, treating)
        medic = get_adventurer(draft, who)
    patient = pick_character("patient", msg("Whom?", hint="to treat"), character_options(hurt), hurt[0].id)
    boost = boost_question(draft.campaign, medic, BOOST_PROMPT)
    situations = situations_question(medic)
    answers = yield from ask(Page(first_aid.title, (patient, DIFFICULTY, boost, situations), sets_up_roll=True))
    one, skill = get_adventurer(draft, answers[patient]), find_skill(medic, "medicae")
    light = one.max_wounds - one.wounds <= 2 * one.bonus(Characteristic.T)
    modifier, healed = (-10, 1) if one.wounds < 0 else (10, medic.bonus(Characteristic.I)) if light else (0, 2)
    spend_fate(draft, who, answers[boost])
    traits = traits_in_situation(medic, skill.characteristic, skill, answers[situations])
    plan = plan_test(
        draft.campaign,
        medic,
        skill.characteristic,
        skill,
        traits,
        modifier=answers[DIFFICULTY],
        boosts=answers[boost],
        more=[Factor(saying=LIGHT_INJURY if modifier > 0 else CRITICAL_INJURY, amount=modifier)] if modifier else [],
    )
    attempt = yield from whole_test(draft, first_aid.title, plan)
    if can_be_harmed(draft, one.id):
        draft.change(one.id, "treated", True, quiet=True)
        regain_wounds(draft, one.id, healed * attempt.success)
    keep_reroll_open(draft, who, replace(attempt, treatment=Treatment(patient=one.id, healed=healed)))
    draft.result.update(outcome_of(attempt))
