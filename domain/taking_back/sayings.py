"""The journal's lines about what returns and what goes when a step is taken back."""

from wyrdbook.domain.core.events import saying
from wyrdbook.domain.core.messages import msg

ENTRY_BACK = saying("reversal.entry_back", msg("“{text}” is back"), names_gear=True)
ENTRY_GONE = saying("reversal.entry_gone", msg("“{text}” is removed"), names_gear=True)
ENTRY_CHANGED = saying("reversal.entry_changed", msg("the change to “{text}” is reversed"), names_gear=True)
FOE_BACK = saying("reversal.foe_back", msg("{other} is in the Scene again."))
FOE_GONE = saying("reversal.foe_gone", msg("{other} is no longer in the Scene."))
