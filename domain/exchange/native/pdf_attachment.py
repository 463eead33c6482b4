"""Finds the characters' data in a PDF that Wyrdbook exported."""

import logging
from io import BytesIO

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.exchange.import_result import MAX_FILE_BYTES, Unreadable, too_large
from wyrdbook.domain.exchange.native.writing import ATTACHMENT_NAME


def attached_data(content: bytes) -> bytes:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError, LimitReachedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = PdfReader(BytesIO(content))
        found = reader.attachments.get(ATTACHMENT_NAME, [])
    except (FileNotDecryptedError, DependencyError):
        # pypdf tries the empty password by itself. Only AES needs a library that isn't shipped.
        raise Unreadable(msg("The PDF is locked with a password.")) from None
    except LimitReachedError:
        raise too_large() from None
    except Exception:
        # pypdf passes on whatever a damaged file makes its parser trip over.
        raise Unreadable(msg("The PDF is damaged or cut off.")) from None
    if not found:
        raise Unreadable(
            msg("The PDF carries no character data. Only a sheet that Wyrdbook exported with its data does.")
        )
    if len(found[0]) > MAX_FILE_BYTES:
        raise too_large()
    return found[0]
