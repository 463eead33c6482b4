"""The journal's line for a step that was damaged in the file, and was mended as the file was upgraded."""

from wyrdbook.domain.core.events import saying
from wyrdbook.domain.core.messages import msg

DAMAGED = saying("step.damaged", msg("This entry was damaged in the file, so it may be wrong or incomplete."))
