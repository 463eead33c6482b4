"""What a row of the journal says, as spans of type. The list paints them, and screen readers are told the same."""

from msgspec.structs import replace

from wyrdbook.domain.core.events import Face
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted, number
from wyrdbook.domain.journal.entries import Entry
from wyrdbook.domain.journal.sentences import Sentence
from wyrdbook.gui.journal.rows import EntryRow, Heading, Row
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.prose import TONE_INKS, Prose, Span, line_spans, secret_mark, small, span, struck_out

MOST_LINES = 60
MOST_SENTENCES = 6
MOST_GREY_SENTENCES = 3


def is_grey(entry: Entry) -> bool:
    """Whether the entry is one grey line, and has no headline."""
    return entry.taken_back or (entry.story.minor and not entry.note)


def entry_mark(entry: Entry) -> list[Span]:
    """Marks a grey line as the GM's. “GM only” would seem to be said of the foe whom the line names."""
    return [span(tr("GM's entry").replace(" ", "\u00a0"), Type.CAPS, Ink.ACCENT)] if entry.secret else []


def headline(entry: Entry) -> list[Span]:
    spans = [span(entry.title, Type.NAME)]
    if result := entry.story.result:
        verdict = words(result.verdict).replace(" ", "\u00a0").replace(",\u00a0", ", ")
        if result.total is not None:
            spans.append(Span(number(result.total), Type.NAME, die=Face(result.total, kept=not result.rerolled)))
        told = [span(verdict[:1].upper() + verdict[1:], Type.STRONG, TONE_INKS[result.tone])]
        spans += struck_out(told) if result.rerolled else told
    aside = dotted(_unnamed_actor(entry), tr("Rerolled") if result and result.rerolled else "")
    return [*spans, small(aside), *secret_mark(entry.secret or bool(result and result.secret))]


def _unnamed_actor(entry: Entry) -> str:
    """Whose step it is, unless its story begins with them."""
    first = next((clause for clause in entry.story.clauses if not clause.quoted), None)
    return "" if first and first.deed and first.name == entry.actor else entry.actor


def grey_lines(entry: Entry) -> list[list[Span]]:
    told, *secret = _sentences(entry, MOST_GREY_SENTENCES, grey=True)
    if not (told or secret) or (entry.taken_back and not entry.story.minor):
        told.insert(0, small(Sentence(dotted(entry.title, _unnamed_actor(entry))).worded))
    lines = [spans for spans in (told, *secret) if spans]
    if entry.taken_back:
        lines = [struck_out(spans) for spans in lines]
        lines[-1].append(small(tr("Taken back.")))
    return [*lines[:-1], [*lines[-1], *entry_mark(entry)]]


def paragraphs(entry: Entry) -> list[list[Span]]:
    """What stands under a headline: the story, and then the table's own words."""
    quotes = [(one.worded, one.secret and not entry.secret) for one in entry.story.sentences if one.quoted]
    # A note is all in the table's own words, so nothing needs to be told apart from them.
    kind = Type.QUOTE if len(quotes) < len(entry.story.sentences) else Type.BODY
    own = [[*secret_mark(secret), span(text, kind)] for text, secret in quotes[:MOST_SENTENCES]]
    own += [[*secret_mark(entry.note_secret), span(entry.note, Type.QUOTE)]] if entry.note else []
    return [spans for spans in (*_sentences(entry, MOST_SENTENCES, grey=False), *own) if spans]


def _sentences(entry: Entry, most: int, *, grey: bool) -> list[list[Span]]:
    """Give a line of what everyone may read, and then one of what only the GM may, if there is any such thing."""
    told = [one for one in entry.story.sentences if grey or not one.quoted]
    shown = _most_telling(told, entry.actor, most)
    public: list[Span] = []
    withheld: list[Span] = []
    for one in shown:
        secret = one.secret and not entry.secret
        ink = Ink.GM_ONLY if secret else Ink.MIXED if one.ruled else Ink.MUTED if grey else Ink.TEXT
        (withheld if secret else public).append(span(one.worded, Type.SMALL if grey else Type.BODY, ink))
        if one.ruled:
            (withheld if secret else public).append(span(tr("The table's ruling."), Type.SMALL, ink))
    if len(shown) < len(told):
        (public or withheld).append(small("…"))
    return [public, [*secret_mark(True), *withheld]] if withheld else [public]


def _most_telling(told: list[Sentence], actor: str, most: int) -> list[Sentence]:
    """Keep the first few sentences, and all about the actor. In nobody's step, that is the first person named."""
    actor = actor or next((one.names[0] for one in told if one.names), "")
    return [one for place, one in enumerate(told) if place < most or actor in one.names]


def details(entry: Entry) -> list[list[Span]]:
    """The dice and the arithmetic, line by line."""
    shown = entry.lines[: -1 if entry.taken_back else None][:MOST_LINES]
    lines = [line_spans(replace(line, secret=False) if entry.secret else line) for line in shown]
    return [*lines, [small("…")]] if len(entry.lines) > MOST_LINES else lines


def read_aloud(row: Row) -> str:
    if isinstance(row, Heading):
        return words(row.title)
    lines = grey_lines(row.entry) if is_grey(row.entry) else [headline(row.entry), *paragraphs(row.entry)]
    lines += details(row.entry) if row.unfolded else []
    return _plain([*lines, *([span(text)] for text in (*(offer.label for offer in row.offers), *row.remarks))])


def folded_text(row: Row) -> str:
    return _plain(details(row.entry)) if isinstance(row, EntryRow) and row.has_details and not row.unfolded else ""


def _plain(lines: list[list[Span]]) -> str:
    return "\n".join(Prose(spans).plain for spans in lines)
