"""The menus of the Scene's rows: all that can be done with one person, or with several of a kind."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtWidgets import QMenu

from wyrdbook.domain.campaign import Foe
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.character import Character
from wyrdbook.domain.core.game import GAMES, pending_moves
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import msg, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.shared.foes import edit_foe, remove_foe, remove_foes
from wyrdbook.domain.shared.harm import foe_damage, harm
from wyrdbook.domain.shared.hiding import set_audience, set_foes_audience
from wyrdbook.gui.scene.lineup import Members, Person, scene_of
from wyrdbook.gui.widgets.eye_buttons import add_audiences
from wyrdbook.gui.widgets.move_button import add_move
from wyrdbook.gui.window.pane import PaneHost


def foe_attacks(foe: Foe, *, secrets: bool) -> Iterator[Offer]:
    """Lists a foe's attacks. Without `secrets`, they are only numbered."""
    begin = GAMES[foe.game].foes.attack or foe_damage
    for index, one in enumerate(foe.attacks, 1):
        plain = msg("Attack {number}", number=index) if foe.more_attacks else msg("Attack")
        label = spaced(one.name or msg("Attack"), one.damage[:20]) if secrets else plain
        yield Offer(label, begin(foe.id, index))


def _add(menu: QMenu, controller: CampaignController, offers: Iterable[Offer]) -> None:
    menu.addSeparator()
    for offer in offers:
        add_move(menu, controller, offer.label, offer.intent)


def _add_audiences(menu: QMenu, controller: CampaignController, members: Members) -> None:
    menu.addSeparator()
    ids = tuple(one.id for one in members)
    set_to = partial(set_audience, ids[0]) if len(ids) == 1 else partial(set_foes_audience, ids)
    add_audiences(menu, controller, members[0].shown_to, set_to)


def fill_person_menu(menu: QMenu, host: PaneHost, one: Person) -> None:
    controller, scene, secrets = host.controller, scene_of(one.game), host.controller.secrets_shown
    campaign, is_open = controller.campaign, secrets or not one.hidden
    if isinstance(one, Foe):
        _add(menu, controller, foe_attacks(one, secrets=secrets))
    elif is_open:
        _add(menu, controller, pending_moves(controller.on_show, one.id))
        _add(menu, controller, scene.moves(campaign, one) if one.alive else ())
    health = Offer(tr("Take damage…"), harm(one.id)), Offer(tr("Heal…"), harm(one.id, healing=True))
    _add(menu, controller, (*health, *(scene.changes(campaign, one.id) if is_open else ())))
    if isinstance(one, Foe) and secrets:
        for tag in scene.foe(campaign, one).tags:
            if tag.pip and tag.intent:
                add_move(menu, controller, tag.hint, tag.intent)
        _add(menu, controller, [Offer(tr("Edit…"), edit_foe(one.id))])
    elif isinstance(one, Character) and is_open:
        menu.addSeparator()
        menu.addAction(tr("Open the sheet"), partial(host.turn_to, one.id))
    if isinstance(one, Foe) or one.is_npc or one.hidden:
        _add_audiences(menu, controller, (one,))
    if isinstance(one, Foe) or one.is_npc:
        _add(menu, controller, [Offer(tr("Take out of the Scene"), remove_foe(one.id))])


def fill_kind_menu(menu: QMenu, host: PaneHost, members: Members, fallen: Iterable[int]) -> None:
    """Fills the menu of several of a kind. Each of them has a menu of their own, on their chip."""
    _add_audiences(menu, host.controller, members)
    gone, everyone = tuple(fallen), tuple(one.id for one in members)
    leaving = [Offer(tr("Take the fallen out of the Scene"), remove_foes(gone))] if gone else []
    _add(menu, host.controller, [*leaving, Offer(tr("Take them all out of the Scene"), remove_foes(everyone))])
