"""Reduces HTML and Foundry's links to their words."""

import re
import unicodedata
from html.parser import HTMLParser

from wyrdbook.domain.core.limits import MAX_NAME

_BLOCKS = (
    "p|div|br|hr|li|ul|ol|dl|dt|dd|tr|table|h1|h2|h3|h4|h5|h6|blockquote|section|article|header|footer|pre|details"
    "|summary"
)
_CELLS = "td|th|thead|tbody|tfoot|caption|col|colgroup|figure|figcaption"
_INLINE = (
    "a|b|i|u|s|em|strong|span|font|img|sub|sup|small|big|code|mark|del|ins|strike|abbr|cite|q|center|label|button|input"
    "|form|html|head|body|meta|link|title|iframe|object|embed|svg|path|video|audio|source|tt|kbd|wbr|nobr|o:p"
)
# What only looks like markup, as in “Roll <target> again” or “a<b flee, if c>d”, is escaped before it is parsed.
_NOT_MARKUP = re.compile(
    rf"<(?!/?(?:{_BLOCKS}|{_CELLS}|{_INLINE}|script|style)(?=[\s/>])"
    r"(?=[\s/]*+>|[^<>=]*+=|\s++(?:open|hidden|disabled|checked|controls|nowrap)\b)"
    r"""(?>"[^"<]*+"|'[^'<]*+'|[^<>"'])*+>|!--[^<>]*-->|!doctype[^<>]*+>)"""
    r"|&(?!(?:\w{1,32}|#[0-9]{1,7}|#x[0-9a-f]{1,6});)",
    re.IGNORECASE,
)
_UNSEEN = ("script", "style", "s", "del", "strike")
_BREAKS = dict.fromkeys(_BLOCKS.split("|"), "\n") | dict.fromkeys(_CELLS.split("|"), " ")
_BRACKETED = r"(?P<target>(?>[^\[\]]|\[[^\[\]]*+\])*+)"
_LABEL = r"(?:\{(?P<label>[^{}]*+)\})?"
_LINK = re.compile(rf"[@&](?P<kind>[A-Za-z]++)\[{_BRACKETED}\]{_LABEL}")
_INLINE_ROLL = re.compile(rf"\[\[(?P<command>/[a-z]++ *+)?{_BRACKETED}\]\]{_LABEL}")
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*+m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufeff\u202a-\u202e\ud800-\udfff]")
SECRET_BLOCK = re.compile(r"""<section\b[^<>]*?class=\\?["']?[^<>"']*?\bsecret\b""", re.IGNORECASE)
"""Foundry's mark on what only the GM may read."""
_OPTION = re.compile(r"(?<!\S)([a-zA-Z]++)[=:](\S++)")
_DISPLAY_OPTIONS = ("format", "apply", "average", "extended", "activity", "traits", "options", "inline", "cite")
_FOUNDRY_ID = re.compile(r"[A-Za-z0-9]{16}")


def visible(text: str) -> str:
    """Remove control characters and a terminal's colour codes, and make non-breaking spaces ordinary."""
    return _INVISIBLE.sub("", text).replace("\xa0", " ")


def one_line(text: str) -> str:
    """Put plain text on one line."""
    return " ".join(unicodedata.normalize("NFC", visible(text)).split())


def short_name(text: str) -> str:
    name = one_line(text)
    return name if len(name) <= MAX_NAME else name[: MAX_NAME - 1].rstrip() + "…"


def plain_paragraphs(text: str) -> str:
    """Reduce a text of Foundry's, which is HTML with links of its own, to its words."""
    text = _INLINE_ROLL.sub(_roll_words, _LINK.sub(_link_words, html_words(visible(text))))
    return "\n".join(filter(None, map(one_line, text.splitlines())))


def plain(text: str) -> str:
    return plain_paragraphs(text).replace("\n", " ")


def plain_name(text: str) -> str:
    return short_name(plain(text))


def html_words(text: str) -> str:
    """The words that a browser shows, without struck ones and the GM's secret blocks."""
    if "<" not in text and "&" not in text:
        return text
    parser = _Words()
    parser.feed(_NOT_MARKUP.sub(lambda found: "&lt;" if found[0] == "<" else "&amp;", text))
    parser.close()
    return "".join(parser.words)


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []
        self._unseen: list[str] = []
        self._raised = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        secret = tag == "section" and "secret" in (dict(attrs).get("class") or "").lower().split()
        if tag in self._unseen[:1] or (not self._unseen and (secret or tag in _UNSEEN)):
            self._unseen.append(tag)
        self.words.append(_BREAKS.get(tag, ""))
        self._raised = tag == "sup"

    def handle_endtag(self, tag: str) -> None:
        if tag in self._unseen[:1]:
            self._unseen.pop()
        self.words.append(_BREAKS.get(tag, ""))
        self._raised = False

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.words.append(f"^{data}" if self._raised and data[:1].isdigit() else data)


def _link_words(link: re.Match[str]) -> str:
    """Turn a Foundry link into its label, or else its target's name, or else “[…]”."""
    if link["label"]:
        return link["label"]
    target = link["target"]
    name = target.rpartition(".")[2] if link["kind"] in ("UUID", "Compendium", "Embed") else target
    return "[…]" if _FOUNDRY_ID.fullmatch(re.split("[ #]", name)[0]) else _option_words(name.replace("|", " "))


def _roll_words(roll: re.Match[str]) -> str:
    """Turn Foundry's `[[/r 1d6 # why]]` into plain words."""
    target = roll["target"]
    words = _option_words(target.partition("#")[0]) if roll["command"] else target.partition(" #")[0]
    label, dice = roll["label"], re.fullmatch(r"[0-9]*d[0-9][0-9d+*kh l-]*", words.strip())
    return f"{dice[0]} {label}" if dice and label and not re.search("[0-9]", label) else label or words.strip()


def _option_words(text: str) -> str:
    """Turn a link's options into words: `ability=con dc=15 format=long` becomes “con DC 15”."""

    def said(option: re.Match[str]) -> str:
        return "" if option[1] in _DISPLAY_OPTIONS else f"DC {option[2]}" if option[1] == "dc" else option[2]

    return _OPTION.sub(said, text).strip()
