"""Reduces HTML, Markdown and Foundry's links to their words. Every pattern here runs in linear time."""

import html
import re
import unicodedata

from wyrdbook.domain.core.limits import MAX_NAME

_BLOCKS = "p|div|br|hr|li|ul|ol|dl|dt|dd|tr|table|h[1-6]|blockquote|section|article|header|footer|pre|details|summary"
_CELLS = "td|th|thead|tbody|tfoot|caption|col|colgroup|figure|figcaption"
_INLINE = (
    "a|b|i|u|s|em|strong|span|font|img|sub|sup|small|big|code|mark|del|ins|strike|abbr|cite|q|center|label|button|input"
    "|form|html|head|body|meta|link|title|iframe|object|embed|svg|path|video|audio|source|tt|kbd|wbr|nobr|o:p"
)
# Only real tag names count, so that “Roll <target> again” keeps its words.
_TAG = re.compile(
    rf"""<(?P<end>/?)(?:(?P<block>{_BLOCKS})|(?P<cell>{_CELLS})|(?P<unseen>script|style)|{_INLINE})(?=[\s/>])"""
    # Attributes have an equals sign, which “a<b flee, if c>d” lacks.
    r"(?=[\s/]*+>|[^<>=]*+=|\s++(?:open|hidden|disabled|checked|controls|nowrap)\b)"
    r"""(?:"[^"<]*+"|[^<>])*+>|<!--[^<>]*+>|<!doctype[^<>]*+>""",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:\w{1,32}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});")
_BRACKETED = r"(?P<target>(?:[^\[\]]|\[[^\[\]]*+\])*+)"
_LABEL = r"(?:\{(?P<label>[^{}]*+)\})?"
_LINK = re.compile(rf"[@&](?P<kind>[A-Za-z]++)\[{_BRACKETED}\]{_LABEL}")
_INLINE_ROLL = re.compile(rf"!?\[\[(?P<command>/[a-z]++ *+)?{_BRACKETED}\]\]{_LABEL}")
_MARKDOWN_LINK = re.compile(r"!?\[([^\[\]]*+)\]\((?:[^()\s]|\([^()]*+\))*+(?: \"[^\"()]*+\")?\)")
_EMPHASES = (
    re.compile(r"\*\*(?=\S)((?:[^*]|\*(?!\*))++)\*\*"),
    re.compile(r"(?<![\w*\\])\*(?=\S)([^*]++)(?<=\S)\*(?![\w*])"),
    re.compile(r"(?<![\w\\])__?(?=\S)([^_]++)(?<=\S)__?(?!\w)"),
    re.compile(r"~~([^~]++)~~"),
    re.compile(r"(?<![\w=])==(?=\w)([^=]++)==(?![\w=])"),
    re.compile(r"`dice(?:-\w++)?: *+([^`|\\]++)[^`]*+`"),
    re.compile(r"`([^`]++)`"),
    re.compile(r"%%()(?:[^%]|%(?!%))++%%"),
)
_ESCAPE = re.compile(r"\\([*_|\[\]()#`.+-])")
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*+m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufeff\u202a-\u202e\ud800-\udfff]")
_MARKED_UP = re.compile(r"[<&\[*_~`=\\%]")
SECRET_BLOCK = re.compile(r"""<section\b[^<>]*?class=\\?["']?[^<>"']*?\bsecret\b""", re.IGNORECASE)
"""Foundry's mark on what only the GM may read."""
_OPTION = re.compile(r"(?<!\S)([a-zA-Z]++)[=:](\S++)")
_DISPLAY_OPTIONS = ("format", "apply", "average", "extended", "activity", "traits", "options", "inline", "cite")
_FOUNDRY_ID = re.compile(r"[A-Za-z0-9]{16}")


def visible(text: str) -> str:
    """Remove control characters and a terminal's colour codes, and make non-breaking spaces ordinary."""
    return _INVISIBLE.sub("", text).replace("\xa0", " ")


def plain_paragraphs(text: str) -> str:
    text = visible(text)
    if _MARKED_UP.search(text):
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _without_tags(text))
        text = _INLINE_ROLL.sub(_roll_words, _LINK.sub(_link_words, text))
        for pattern in (_MARKDOWN_LINK, *_EMPHASES, _ESCAPE):
            text = pattern.sub(r"\1", text)
        text = visible(text)
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
    return "\n".join(line for line in lines if line)


def plain(text: str) -> str:
    """Strip a text of its markup, and put it on one line."""
    return plain_paragraphs(text).replace("\n", " ")


def plain_name(text: str) -> str:
    name = plain(text)
    return name if len(name) <= MAX_NAME else name[: MAX_NAME - 1].rstrip() + "…"


def _without_tags(text: str) -> str:
    kept: list[str] = []
    position, unseen, secret = 0, False, 0
    for tag in _TAG.finditer(text):
        if not (unseen or secret):
            raised = "^" if tag[0].lower() == "<sup>" and text[tag.end() : tag.end() + 1].isdigit() else ""
            kept += text[position : tag.start()], "\n" if tag["block"] else " " if tag["cell"] else raised
        if tag["unseen"]:
            unseen = not tag["end"]
        if (tag["block"] or "").lower() == "section" and (secret or SECRET_BLOCK.match(tag[0][:500])):
            secret += -1 if tag["end"] else 1
        position = tag.end()
    return "".join(kept) + ("" if unseen or secret else text[position:])


def _link_words(link: re.Match[str]) -> str:
    """Turn a Foundry link into its label, or else its target's name, or else “[…]”."""
    if link["label"]:
        return link["label"]
    target = link["target"]
    name = target.rpartition(".")[2] if link["kind"] in ("UUID", "Compendium", "Embed") else target
    return "[…]" if _FOUNDRY_ID.fullmatch(re.split("[ #]", name)[0]) else _option_words(name.replace("|", " "))


def _roll_words(roll: re.Match[str]) -> str:
    """Turn Foundry's `[[/r 1d6 # why]]`, or a wiki's `[[Page|label]]`, into plain words."""
    target = roll["target"].rpartition("|")[2]
    words = _option_words(target.partition("#")[0]) if roll["command"] else target.partition(" #")[0]
    label, dice = roll["label"], re.fullmatch(r"[0-9]*d[0-9][0-9d+*kh l-]*", words.strip())
    return f"{dice[0]} {label}" if dice and label and not re.search("[0-9]", label) else label or words.strip()


def _option_words(text: str) -> str:
    """Turn a link's options into words: `ability=con dc=15 format=long` becomes “con DC 15”."""

    def said(option: re.Match[str]) -> str:
        return "" if option[1] in _DISPLAY_OPTIONS else f"DC {option[2]}" if option[1] == "dc" else option[2]

    return _OPTION.sub(said, text).strip()
