"""HP: losing it, regaining it, and what the end of a Scene does to those who have none."""

from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.game import Hit
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Move, YesNo, ask_one
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.hero import Hero, Shield
from wyrdbook.domain.dungeon_world.moves.conditions import lock_one
from wyrdbook.domain.dungeon_world.sayings import ARMOR_TOOK, BLOCKED, HELPLESS
from wyrdbook.domain.shared.harm import kill


def take_damage(draft: Draft, who: int, hit: Hit) -> Move:
    hero = draft.hero(who)
    taken = hit.through(hero.working_armor)
    if hero.shield is Shield.READY and not hit.piercing and hero.status is not Status.UNCONSCIOUS:
        prompt = msg("{name}: cancel {number} damage with the shield", name=hero.name, number=taken)
        if (
            yield from ask_one(msg("Shield"), YesNo("shield", prompt, False, who), msg("It is ready again after camp."))
        ):
            draft.change(who, "shield", Shield.SPENT, quiet=True)
            draft.tell(BLOCKED, who, tone=Tone.MUTED)
            return
    if hero.status in (Status.HELPLESS, Status.DOOMED):
        kill(draft, who)
        return
    if taken < hit.amount:
        draft.tell(ARMOR_TOOK, who, number=hit.amount - taken, tone=Tone.MUTED)
    draft.change(who, "hp", max(hero.hp - taken, 0))
    if taken >= hero.hp:
        draft.change(who, "status", Status.HELPLESS, quiet=True)
        draft.tell(HELPLESS, who, tone=Tone.BAD)


def regain_hp(draft: Draft, who: int, amount: int) -> Move:
    """HP from any source gets a Helpless character up, and locks a Condition."""
    hero = draft.hero(who)
    if hero.status is Status.DOOMED:
        raise Refusal(msg("{name} is doomed, and can't be healed.", name=hero.name))
    draft.change(who, "hp", min(hero.hp + amount, hero.max_hp))
    if hero.status is Status.HELPLESS:
        draft.change(who, "status", Status.UP)
        yield from lock_one(draft, who)


def end_scene(draft: Draft) -> None:
    """Ruling: the doomed die, and the Helpless are up again at 0 HP with nothing locked."""
    for hero in draft.campaign.party:
        if isinstance(hero, Hero) and hero.status is Status.DOOMED:
            kill(draft, hero.id)
        elif isinstance(hero, Hero) and hero.status in (Status.HELPLESS, Status.UNCONSCIOUS):
            draft.change(hero.id, "status", Status.UP)
