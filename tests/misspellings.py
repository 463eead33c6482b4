"""Mistakes that mypy must catch. It checks this file, and fails if any `type: ignore` here is not needed."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wyrdbook.domain.dungeon_world.class_moves.instructions import Verb
    from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment
    from wyrdbook.domain.shared import journal

    journal.note(who=1)
    journal.nnote(who=1)  # type: ignore[attr-defined]
    journal.note(whoo=1)  # type: ignore[call-arg]
    journal.note(who="Ash")  # type: ignore[arg-type]
    _verb = Verb.MARKK  # type: ignore[attr-defined]
    _moment = Moment.FIGHT_BEGGINS  # type: ignore[attr-defined]
