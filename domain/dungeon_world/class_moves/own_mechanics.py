"""Reads and writes the few mechanics of an own Move that the editor shows, and keeps the rest as they are."""

from os import urandom
from typing import NamedTuple

from msgspec.structs import replace

from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Mechanics, Period, Pool, Rider, Use
from wyrdbook.domain.dungeon_world.move_text import PLAYING

_POOL, _HELP = "own_pool_", "help"


class Simple(NamedTuple):
    limit: Period | None = None
    pool: str = ""
    cap: int = 3
    changes: str = ""
    """The id of the Move that it helps with."""
    bonus: int = 0
    """What it adds to that Move's roll, or 0 if it gives advantage."""


def _parts(mechanics: Mechanics) -> tuple[Use, Pool, Rider]:
    # A pool's value is stored under its id, which no other Move of the character may share.
    fresh = Pool(id=_POOL + urandom(4).hex())
    return (
        next((use for use in mechanics.uses if use.id == PLAYING), Use(id=PLAYING)),
        next((pool for pool in mechanics.pools if pool.id.startswith(_POOL) and pool.cap.isdecimal()), fresh),
        next((rider for rider in mechanics.riders if rider.id == _HELP), Rider(id=_HELP, ask=True)),
    )


def simple_part(mechanics: Mechanics | None) -> Simple:
    use, pool, rider = _parts(mechanics or Mechanics())
    bonus = int(rider.bonus) if rider.bonus in ("1", "2", "3") else 0
    return Simple(use.limit, pool.name, min(max(int(pool.cap), 1), 99), rider.on[0] if rider.on else "", bonus)


def with_simple_part(mechanics: Mechanics | None, simple: Simple) -> Mechanics | None:
    """Returns the mechanics with the editor's changes. Parts that the user didn't change stay as they were."""
    old, fresh = simple_part(mechanics), mechanics or Mechanics()
    use, pool, rider = _parts(fresh)
    if simple.limit is not old.limit:
        limited = replace(use, limit=simple.limit)
        uses = (*(one for one in fresh.uses if one is not use), *([] if limited == Use(id=PLAYING) else [limited]))
        fresh = replace(fresh, uses=uses)
    if (simple.pool, simple.cap) != (old.pool, old.cap):
        named = [replace(pool, name=simple.pool, cap=str(simple.cap))] if simple.pool else []
        fresh = replace(fresh, pools=(*(one for one in fresh.pools if one is not pool), *named))
    if (simple.changes, simple.bonus) != (old.changes, old.bonus):
        helping = replace(rider, on=(simple.changes,), advantage=int(not simple.bonus), bonus=str(simple.bonus or ""))
        riders = (*(one for one in fresh.riders if one is not rider), *([helping] if simple.changes else []))
        fresh = replace(fresh, riders=riders)
    return None if fresh == Mechanics() else fresh
