"""The lines that Coin Toss writes in the journal."""

from wyrdbook.domain.core.events import saying
from wyrdbook.domain.core.messages import msg

WON = saying("wager.won", msg("wins a coin"))
LOST = saying("wager.lost", msg("loses a coin"))
