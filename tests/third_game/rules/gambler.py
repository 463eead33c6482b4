from wyrdbook.domain.core.character import Character


class Gambler(Character, frozen=True, kw_only=True, tag="coins"):
    coins: int = 3
