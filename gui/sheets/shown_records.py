"""Remembers what each section of a sheet shows, so that a change rebinds only the sections that it touches."""


class ShownRecords:
    def __init__(self) -> None:
        self._shown: dict[str, object] = {}

    def stale(self, common: object, section: str, *records: object) -> bool:
        """Whether the section last showed something else. Records that kept their identity compare at once."""
        before, self._shown[section] = self._shown.get(section), (common, records)
        return before != (common, records)
