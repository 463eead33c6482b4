from wyrdbook.domain.core.messages import msg
from wyrdbook.gui.printing.pages.parts import fields
from wyrdbook.gui.printing.pages.sheet import letterhead, sheet


def gambler_sheet(source, gambler, fill):
    purse = fields((msg("Coins"), fill.live(str(gambler.coins)) or ""))
    return sheet(gambler, lambda spacing: letterhead(source, gambler, fill, purse, 64))
