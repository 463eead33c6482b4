"""Turns a file's bytes into text, whatever saved it."""

import codecs

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.exchange.import_result import ImportResult, Unreadable

USUAL = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251")
RARE = ("koi8-r", "cp866", "mac-cyrillic", "cp1252", "cp1250")


def decode(content: bytes, result: ImportResult) -> str:
    import chardet

    found = chardet.detect(content, include_encodings=(*USUAL, *RARE, "ascii"), max_bytes=len(content) or 1)["encoding"]
    if found is None:
        raise Unreadable(msg("It is not a roll table, a character or a campaign in any form that Wyrdbook reads."))
    if (charset := codecs.lookup(found).name) in RARE:
        warning = msg("The encoding was taken to be {charset}. If letters look wrong, save as UTF-8.", charset=charset)
        result.warnings.append(warning)
    try:
        return content.decode(charset)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(charset, "replace").count("\n") + 1
        cause = msg("Line {line} is damaged: it is not {charset} text.", line=line, charset=charset.upper())
        raise Unreadable(cause) from None
