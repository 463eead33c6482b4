"""Checks that what the rules say can be put into words."""

from string import Formatter

from msgspec import Struct

from wyrdbook.domain.core.language import LANGUAGES, using_language, words
from wyrdbook.domain.core.messages import Joined, Message


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text.replace("%n", "{n}")) if name is not None}


def messages_in(value):
    """Every message within a page, an entry, a reply or the like, however deep."""
    if isinstance(value, Message):
        yield value
        yield from messages_in(value.arguments)
    elif isinstance(value, Joined):
        yield from messages_in(value.parts)
    elif isinstance(value, Struct):
        yield from messages_in([getattr(value, field) for field in value.__struct_fields__])
    elif isinstance(value, list | tuple):
        for part in value:
            yield from messages_in(part)


def check_wording(value):
    for message in set(messages_in(value)):
        assert placeholders(message.source) == {name for name, _ in message.arguments}, message
        for language in LANGUAGES:
            with using_language(language):
                assert "%n" not in words(
                    Message(message.source, tuple((k, 1) for k, _ in message.arguments), message.hint)
                )
                words(message)
