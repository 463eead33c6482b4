"""How the shared Moves call on Moves that are data. Those call the shared Moves in turn, so these load on demand."""

from collections.abc import Callable

from wyrdbook.domain.core.on_demand import on_demand_from
from wyrdbook.domain.core.questions import Move

_later = on_demand_from("wyrdbook.domain.dungeon_world.class_moves")
carry_out: Callable[..., Move] = _later("effects:carry_out")
trigger_moment: Callable[..., Move] = _later("uses:trigger_moment")
play_use: Callable[..., Move] = _later("uses:play_use")

welcome_moves: Callable[..., Move] = _later("uses:welcome_moves")
