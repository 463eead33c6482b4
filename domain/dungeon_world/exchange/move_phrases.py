"""The stock phrases of Moves in English and Russian books."""

import re
from itertools import takewhile

from wyrdbook.domain.dungeon_world.move_text import Effect, EffectKind
from wyrdbook.domain.dungeon_world.terms import Stat, Tier


def _phrase(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_STATS = {
    Stat.STR: "str(?:ength)?|сил[аыу]?",
    Stat.DEX: "dex(?:terity)?|лов(?:кост[ьи])?|лвк",
    Stat.INT: "int(?:elligence)?|инт(?:еллекта?)?",
    Stat.WIS: "wis(?:dom)?|мдр|муд(?:рост[ьи])?",
    Stat.CHA: "cha(?:risma)?|хар(?:изм[аыу])?",
}
_STAT = rf"(?:{'|'.join(_STATS.values())})\b"
# Groups repeat atomically. Before Python 3.11.5, a possessive repeat of a group keeps part of a failed try.
_STAT_LIST = rf"{_STAT}(?>(?:(?>(?: ?[,/]| or\b| или\b| либо\b| roll\b| брось\b)+) ?\+? ?{_STAT})*)"
_ADDED_STATS = _phrase(rf"(?:\+ ?|\b(?:roll(?: with| plus)?|брось(?:те)?|бросок|проверку) (?:your )?)({_STAT_LIST})")
_DIE = r"\d{0,2}[dкд]\d{1,3}"
_VERB = r"\b(?:roll|(?:сделай(?:те)? )?бросок|брось(?:те)?|бросай(?:те)?|кинь(?:те)?)\b"
_OWN_DICE = _phrase(rf"{_VERB} (?:an? )?({_DIE}(?>(?: ?\+ ?{_DIE})*)(?: ?[-+] ?\d{{1,2}}\b)?)")

CLOSING_ROLL = _phrase(
    rf"(?>(?:,| and| then| и| [-–—])*) ?{_VERB}(?: {_DIE}(?>(?: ?\+ ?{_DIE})*))?(?: ?\+? ?{_STAT_LIST})?[ .:;,]*+$"
)
FOREIGN_ADDEND = _phrase(rf"{_VERB}(?: {_DIE})? ?\+ ?(?!{_STAT}|{_DIE}|nothing|ничего)([^\W\d]++)")
OPENING = _phrase(r"(?:when(?:ever)?|if|while|once per|after|когда|если|всякий раз|каждый раз|раз за|пока)\b")
ONCE_PER_SESSION = _phrase(r"\bonce (?:per|a|each) session|\bраз (?:за|в) (?:сессию|игровую встречу)")
NO_XP = _phrase(r"\b(?:do not|don['’]t|never) mark xp|\bno xp\b|\bне (?:отмеча|получа)\w++ опыт|\bбез опыта")
PER_YES = _phrase(r"(?:\+ ?1|add 1) for (?:each|every)|(?:\+ ?1|прибав\w++ 1) за кажд")
SPENDING = _phrase(r"\bspend\b|\b(?:по)?трат(?:ь|ьте|ить|ишь|ите)\b")
CHOICE_VERB = r"choose|pick|select|ask|выбер(?:и|ите|ет)|выбира\w++|задай(?:те)?"

_DASH = "[-–—−]"
_RESULTS: dict[str, tuple[str, str, tuple[Tier, ...]]] = {
    "great": (r"1[1-9] ?\+", "(?!)", (Tier.FULL,)),
    "full": (
        r"10 ?\+|10 (?:or (?:more|higher)|и(?:ли)? (?:больше|выше|более))",
        "(?:strong hit|full success)|полном успехе",
        (Tier.FULL,),
    ),
    "partial": (rf"7 ?{_DASH}{{1,2}} ?9|7 to 9", "(?:weak hit|partial success)|частичном успехе", (Tier.PARTIAL,)),
    "hit": (r"7 ?\+", "hit|success|успехе|успеха", (Tier.FULL, Tier.PARTIAL)),
    "miss": (
        rf"6 ?{_DASH}(?!\w)|[12]{_DASH}6|6 (?:or (?:less|lower|below)|и(?:ли)? (?:меньше|ниже|менее))",
        "miss|failure|провале|провала|промахе|неудаче",
        (Tier.MISS,),
    ),
}
_LEAD = r"(?:on(?: an?)?|with an?|if you roll an?|на|при(?: результате)?|в случае|если выпа(?:ло|дет))"
_NUMBERS = "|".join(numbers for numbers, _, _ in _RESULTS.values())
_ANY_RESULT = "|".join(f"(?P<{name}>{numbers}|{named})" for name, (numbers, named, _) in _RESULTS.items())
# A result opens a clause: “deal +1 damage on a hit” is only prose. A bare number needs a colon, or to open a sentence.
RESULT = _phrase(
    rf"(?:(?:^|(?<=[.!?:;,…)] ))(?:(?:and|but|а|но|и) )?{_LEAD} |(?:^|(?<=[.!?:;…] ))(?={_NUMBERS})"
    rf"|(?<= )(?=(?:{_NUMBERS}) ?:)|(?<= )(?=(?-i:[A-ZА-Я])){_LEAD} )"
    rf"(?:{_ANY_RESULT})(?!\w)(?: ?(?:[,:.]|{_DASH}(?= )))? ?"
    r"|(?:^|(?<=[.!?] ))(?P<any>either way|in any case|whatever you roll|в любом случае|при любом результате),? "
)

_COUNTS = {
    1: "one|один|одно|одну",
    2: "two|два|две|both|оба|обе",
    3: "three|три",
    4: "four|четыре",
}
_COUNT = rf"(?:[1-9]|{'|'.join(_COUNTS.values())})\b"
_PICKS = _phrase(rf"\b(?:{CHOICE_VERB})\b(?: [^\W\d]++){{0,3}}? ({_COUNT})|\b(?:all|все) ({_COUNT})")
_CHOICE = _phrase(
    r"\b(?:choose|pick|выбери(?:те)?|выбира\w++)\b(?:[ .:;]*+$|.{0,40}(?::|\b(?:list|options?|below|списк|вариант)))"
)
_BARE_COUNT = _phrase(
    rf"(?:(?:only|just|только|лишь) )?({_COUNT})(?: (?:questions?|options?|вопрос\w*+|вариант\w*+))?[.:;]?"
)

_AMOUNT = rf"(?P<amount>{_DIE}(?:\+\d{{1,2}})?|\d{{1,2}})"
_MARK, _CLEAR = r"отме(?:ть(?:те)?|чае(?:шь|те))", r"сним(?:и(?:те)?|ае(?:шь|те))"
_TAKE = r"получ(?:и(?:те)?|ае(?:шь|те))"
_EFFECTS = {
    EffectKind.MARK_CONDITION: rf"mark (?:a|one|1) condition|{_MARK} (?:одно |1 )?состояние",
    EffectKind.LOCK_CONDITION: r"lock (?:a|one|1) condition|укорени(?:те)? состояние",
    EffectKind.CLEAR_CONDITION: rf"clear (?:a|one|1) (?:marked )?condition|{_CLEAR} (?:одно |1 )?состояние",
    EffectKind.CLEAR_LOCKED: rf"clear (?:a|one|1) locked condition|{_CLEAR} укоренившееся состояние",
    EffectKind.XP: rf"(?:mark|gain|{_MARK}|{_TAKE}) (?:{_AMOUNT} )?(?:xp|experience|опыта?)",
    EffectKind.HEAL: rf"(?:heal|regain|recover|восстанови(?:те)?|восстанавливае(?:шь|те)) {_AMOUNT} (?:hp|damage|оз)",
    EffectKind.DAMAGE: rf"(?:take|suffer|{_TAKE}) {_AMOUNT} (?:damage|урона?)",
    EffectKind.TREASURE: rf"(?:gain|{_TAKE}) {_AMOUNT} (?:treasure|сокровищ[ае]?)",
    EffectKind.ADVANTAGE: rf"(?:gain|take|have) advantage on your next roll|{_TAKE} преимущество на следующий бросок",
    EffectKind.DISADVANTAGE: rf"(?:gain|take|have) disadvantage on your next roll|{_TAKE} помеху на следующий бросок",
}
_UNCERTAIN = _phrase(
    r"\b(?:or|may|can|if|unless|when|each|every|per|until|instead|spend|they|ally|кажд\w++|пока|вместо|потрат\w++|или|либо|мож\w++|если|когда|союзник\w*+)\b"
)
OFFER = _phrase(
    r"(?<!не )\b(?:may|can(?!['’]t)|could|if you (?:want|wish|like|choose|do)|мож\w++|вправе|"
    r"по желанию|при желании|если (?:за)?хо[тч]\w++)\b"
)
_CLAUSE_BREAK = _phrase(r"[,;:] ?|\b(?:and|but|then|и|но|а|затем)\b")


def tiers_of(result: re.Match[str]) -> tuple[Tier, ...]:
    """Lists the tiers that a match of RESULT names. It is empty for words that hold whatever is rolled."""
    return _RESULTS[result.lastgroup][2] if result.lastgroup in _RESULTS else ()


def stats_in(text: str) -> tuple[Stat, ...]:
    named = " ".join(_ADDED_STATS.findall(text))
    return tuple(stat for stat, spelling in _STATS.items() if _phrase(rf"\b(?:{spelling})\b").search(named))


def dice_in(text: str) -> str:
    found = _OWN_DICE.search(text)
    return _latin_dice(found[1]) if found else ""


def picks_in(text: str) -> int:
    """How many options the text says to choose, or 0."""
    text = SPENDING.split(text)[0]  # What hold buys is chosen later, and not as the dice fall.
    found = _PICKS.search(text) or _BARE_COUNT.fullmatch(text)
    if not found:
        return int(bool(_CHOICE.search(text)))
    count = found[found.lastindex or 1]
    return next((n for n, spelling in _COUNTS.items() if _phrase(spelling).fullmatch(count)), 0) or int(count)


def effects_in(text: str) -> tuple[Effect, ...]:
    """Finds the effects that a text plainly has on the roller. It never guesses, since an effect changes a sheet."""
    # What follows an offer such as “you may forgive the debt” happens only if the offer is taken.
    unasked = takewhile(lambda sentence: not OFFER.search(sentence), re.split(r"[.!?]", text))
    certain = (sentence for sentence in unasked if not _UNCERTAIN.search(sentence))
    clauses = [clause.strip() for sentence in certain for clause in _CLAUSE_BREAK.split(sentence)]
    return tuple(
        Effect(kind=kind, amount=_latin_dice(found.groupdict().get("amount") or "1"))
        for clause in clauses
        for kind, wording in _EFFECTS.items()
        if (found := _phrase(rf"(?:(?:you|ты|вы) )?(?:also )?(?:{wording})").fullmatch(clause))
    )


def _latin_dice(expression: str) -> str:
    return re.sub("[кд]", "d", expression.lower()).replace(" ", "")
