"""A target's Dodge or Parry, against a weapon or a power."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.core.character import NOBODY, Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.questions import Answers, Asking, Number, Option, Page, Pick, Question, ask
from wyrdbook.domain.core.rolls import RARE_MODIFIERS, Factor
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.fate_abilities.boost import pay_for_boosts
from wyrdbook.domain.d100.fights.fighters import fighter
from wyrdbook.domain.d100.fights.terms import PARRY_BY_BALANCE, State
from wyrdbook.domain.d100.sayings import CANCELLED, CRITICAL_ROLL
from wyrdbook.domain.d100.skill_tests.single import find_skill, outcome_of, plan_test, usual_target
from wyrdbook.domain.d100.skill_tests.traits import situations_question, traits_in_situation
from wyrdbook.domain.d100.skill_tests.within_a_move import whole_test
from wyrdbook.domain.d100.terms import SKILLS
from wyrdbook.domain.fate.pool import boost_question
from wyrdbook.domain.shared.harm import can_be_harmed

DEFENCE_FIELDS = {
    "defence": str,
    "defence_boost": int,
    "defence_modifier": int,
    "defence_situations": list,
    "defence_reroll": bool | str,
    "defence_roll_again": bool,
    "turned_aside": int,
}
_NONE = "none"
_NO_REACTION = {State.STUNNED, State.SURPRISED, State.ALL_OUT}


class Defence(Struct, frozen=True):
    """One target's chance to turn aside the hits of an attack."""

    target: int
    ranged: bool
    critical: bool
    """Whether the attack's roll was critical, which gives the defence −30."""
    key: str = "defence"
    """What the answers' keys begin with. Each further target of a burst has its own."""

    @property
    def _factors(self) -> list[Factor]:
        return [Factor(saying=CRITICAL_ROLL, amount=-30)] if self.critical else []

    def _defender(self, draft: Draft) -> Adventurer | None:
        """The target as they are now. If they left while the roll waited, the attack goes on as a plain roll."""
        return fighter(draft, self.target) if can_be_harmed(draft, self.target) else None

    def questions(self, draft: Draft) -> tuple[Question[Any], ...]:
        if (one := self._defender(draft)) is None:
            return (Number("turned_aside", msg("Hits dodged or parried"), 0, low=0),)
        fight = draft.campaign.d100
        unable = one.status is not Status.UP or bool(fight.states_of(one.id).keys() & _NO_REACTION)
        parries = not self.ranged and one.balance in PARRY_BY_BALANCE
        skills = [] if unable else ["dodge", "parry"] if parries else ["dodge"]
        targets = {key: usual_target(draft.campaign, one, find_skill(one, key), self._factors) for key in skills}
        options = (
            Option(_NONE, msg("Take the blow")),
            *(Option(key, SKILLS[key][1], aside=str(target)) for key, target in targets.items()),
        )
        used = msg("Reaction used") if one.id in fight.reacted else ""
        boost = boost_question(draft.campaign, one, dotted(msg("Boost"), one.name))
        situations = situations_question(one, f"{self.key}_situations")
        return (
            Pick(self.key, msg("{name}: defence", name=one.name), _NONE, options=options, help=used, hidden=unable),
            replace(situations, hidden=situations.hidden or unable),
            replace(
                boost,
                key=f"{self.key}_boost",
                help="",
                hidden=boost.hidden or unable,
                declared_before="defence_dice",
                closed_by=(self.key, _NONE),
            ),
            Number(
                f"{self.key}_modifier",
                msg("Modifier"),
                0,
                step=10,
                hidden=unable,
                fold=RARE_MODIFIERS,
            ),
        )

    def hits_left(self, draft: Draft, hits: int, answers: Answers | None = None) -> Asking[int]:
        """Roll the defence, and return how many of the hits still land. It is asked for, unless `answers` has it."""
        if answers is None:
            answers = yield from ask(
                Page(msg("Defence", hint="against an attack"), self.questions(draft), sets_up_roll=True)
            )
        turned: int = answers.fields.get("turned_aside", 0)
        if (one := self._defender(draft)) and answers.fields.get(self.key, _NONE) != _NONE:
            turned = yield from self._roll(draft, one, answers.fields)
        if stopped := min(turned, hits):
            draft.tell(CANCELLED, number=stopped, tone=Tone.MIXED)
        return hits - stopped

    def _roll(self, draft: Draft, one: Adventurer, fields: dict[str, Any]) -> Asking[int]:
        skill, boosts = find_skill(one, fields[self.key]), fields[f"{self.key}_boost"]
        traits = traits_in_situation(one, skill.characteristic, skill, fields[f"{self.key}_situations"])
        pay_for_boosts(draft, one.id, boosts)
        plan = plan_test(
            draft.campaign,
            one,
            skill.characteristic,
            skill,
            traits,
            modifier=fields[f"{self.key}_modifier"],
            boosts=boosts,
            more=self._factors,
        )
        if draft.campaign.d100.round:
            draft.change(NOBODY, "d100.reacted", (*draft.campaign.d100.reacted, one.id), quiet=True)
        attempt = yield from whole_test(draft, dotted(skill.title, one.name), plan, f"{self.key}_")
        draft.result[self.key] = outcome_of(attempt)
        return max(attempt.degrees, 1) if attempt.success else 0
