"""Damage that comes with no Move of the character's: a foe's attack, or damage that is entered by hand."""

from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.game import Attack, Hit
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Asking, Move, Page, PickMany, ask
from wyrdbook.domain.dungeon_world.damage.dealing import Damage, deal_damage
from wyrdbook.domain.dungeon_world.damage.sharing import share_consequences, sharing_helpers
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.shared.entry_forms import character_options


def resolve_attack(draft: Draft, attack: Attack) -> Asking[int]:
    """Deals an attack's damage, and returns what it came to before armor."""
    for hero in draft.campaign.everyone(Hero):
        if hero.id in attack.targets:
            yield from _ask_who_shares(draft, hero)
    damage = Damage(
        source=attack.source,
        from_foe=attack.source not in draft.campaign.characters and not attack.surroundings,
        targets=attack.targets,
        dice=(attack.dice,),
        piercing=attack.piercing,
    )
    return (yield from deal_damage(draft, damage, title=attack.title))[0]


def _ask_who_shares(draft: Draft, hero: Hero) -> Move:
    """Ruling: only what comes of a Move that used the Aid is shared, and here only the table knows whether it does."""
    if helpers := sharing_helpers(draft.campaign, hero.edges):
        prompt = msg("If this damage comes of a Move that used their Aid, they take it too")
        question = PickMany("shared_with", prompt, (), options=character_options(helpers), of_characters=True)
        page = Page(msg("Who shares the consequences with {name}?", name=hero.name), (question,))
        chosen = (yield from ask(page))[question]
        share_consequences(draft, hero.id, (helper for helper in helpers if helper.id in chosen))


def take_damage(draft: Draft, who: int, hit: Hit) -> Move:
    yield from resolve_attack(draft, Attack(targets=(who,), dice=str(hit.amount), piercing=hit.piercing))
