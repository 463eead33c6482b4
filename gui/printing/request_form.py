"""The choices of the print dialog. Only those that bear on the chosen kind of page are shown."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLayout, QWidget

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import LANGUAGES, current_language, tr
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.games import checklist_ui
from wyrdbook.gui.printing.document import one_line
from wyrdbook.gui.printing.request import KIND_NAMES, STORIES, Kind, Paper, PrintRequest, local_paper
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.choices import Tick
from wyrdbook.gui.widgets.inputs import Dropdown
from wyrdbook.gui.widgets.layouts import boxed, column, row
from wyrdbook.gui.widgets.prose import label

K = TypeVar("K")
PAPER_NAMES = {Paper.A4: "A4", Paper.LETTER: "Letter"}


class PrintRequestForm(QWidget):
    changed = Signal()

    def __init__(
        self, campaign: Campaign, kind: Kind, who: int, ritual: int | None, session: int | None, *, secrets_shown: bool
    ) -> None:
        super().__init__()
        checklists = enumerate(checklist_ui().checklists(campaign))
        rituals = {index: each for index, each in checklists if secrets_shown or not each.secret}
        if ritual is None:
            ritual = next((index for index, each in rituals.items() if each.under_way), None)
        self.kind = self._dropdown(tr("Pages"), KIND_NAMES.items(), kind)
        titles = [(index, each.title) for index, each in rituals.items()]
        self.ritual = self._dropdown(tr("Ritual"), [*titles, (None, msg("An empty checklist"))], ritual)
        sessions = [(number, msg("Session {number}", number=number)) for number in range(campaign.session, 0, -1)]
        self.session = self._dropdown(tr("Session"), sessions, session)
        self.paper = self._dropdown(tr("Paper"), PAPER_NAMES.items(), local_paper())
        self.language = self._dropdown(tr("Language"), LANGUAGES.items(), current_language())
        self.large_type = self._tick(msg("Large type"))
        self.pencil = self._tick(msg("For pencil"), msg("Leave what changes in play blank."))
        rules = msg("The second page has the rules that everyone plays by.")
        self.back = self._tick(msg("Rules on the back"), rules, checked=True)
        attached = msg("The PDF carries the whole characters, so importing it gives them back.")
        self.attach = self._tick(msg("Attach the data"), attached, checked=True)
        self._hidden = {each.id for each in campaign.characters.values() if each.hidden}
        has_gm_notes = any(each.notes_audience is Audience.GM for each in campaign.characters.values())
        private = self._hidden or has_gm_notes or any(each.secret for each in rituals.values())
        wanted = (
            who in self._hidden
            if kind is Kind.SHEETS
            else kind is Kind.RITUAL and ritual is not None and rituals[ritual].secret
        )
        self.secrets = self._tick(
            msg("The GM's material"), msg("Threats, foes and all that is hidden."), checked=wanted
        )
        self.rulings = self._tick(msg("Rulings"), msg("What Wyrdbook decides where the books are silent."))
        self.games = {
            game: self._tick(GAMES[game].name, checked=campaign.plays(game) or not campaign.cast) for game in GAMES
        }
        listed = [each for each in campaign.characters.values() if not each.retired or each.id == who]
        self.characters = {each.id: self._tick(each.name) for each in listed}
        self._who = who
        self._suggested: tuple[int, ...] = ()
        self._suggest_characters()
        self._lay_out(has_secrets=bool(private))
        self.kind.currentIndexChanged.connect(self._withdraw_secrets)
        self.kind.currentIndexChanged.connect(self._suggest_characters)
        self.changed.connect(self._show_what_applies)
        self._show_what_applies()

    def _lay_out(self, *, has_secrets: bool) -> None:
        """Lays out the controls, and notes the kinds of page for which each is shown."""
        secret_kinds = (Kind.SHEETS, Kind.RITUAL, Kind.REFERENCE) if has_secrets else ()
        party_kinds = (Kind.SHEETS, Kind.OVERVIEW) if self.characters else ()
        self._parts = {
            _captioned(self.ritual): (Kind.RITUAL,),
            _captioned(self.session): (Kind.RECAP,),
            boxed(row(_captioned(self.paper), _captioned(self.language))): tuple(Kind),
            self.back: (Kind.SHEETS, Kind.BLANK),
            self.large_type: tuple(Kind),
            self.pencil: (Kind.SHEETS, Kind.OVERVIEW, Kind.RITUAL),
            self.attach: (Kind.SHEETS,),
            self.secrets: (Kind.OVERVIEW, *STORIES, *secret_kinds),
            self.rulings: (Kind.REFERENCE,),
            _group(_caption(tr("Games")), self.games.values()): (Kind.BLANK, Kind.REFERENCE),
            _group(self._party_caption(), self.characters.values()): party_kinds,
        }
        column(_captioned(self.kind), *self._parts, spacing=0.4, on=self)

    def remember_in(self, settings: Settings) -> None:
        """Start from the paper and the size of type that were last chosen. The rest depends on the occasion."""
        self.paper.setCurrentIndex(list(PAPER_NAMES).index(Paper(settings.paper or local_paper())))
        self.large_type.setChecked(settings.large_print)

        def keep() -> None:
            paper = self.request.paper
            settings.paper = "" if paper is local_paper() else paper.value
            settings.large_print = self.large_type.isChecked()

        self.changed.connect(keep)

    @property
    def request(self) -> PrintRequest:
        return PrintRequest(
            kind=Kind(self.kind.currentData()),
            paper=Paper(self.paper.currentData()),
            language=self.language.currentData(),
            characters=_ticked(self.characters),
            games=_ticked(self.games),
            ritual=self.ritual.currentData(),
            session=self.session.currentData(),
            large_type=self.large_type.isChecked(),
            pencil=self.pencil.isChecked(),
            back=self.back.isChecked(),
            attach=self.attach.isChecked(),
            secrets=self.secrets.isChecked(),
            rulings=self.rulings.isChecked(),
        )

    def _dropdown(self, name: str, options: Iterable[tuple[object, Text]], chosen: object) -> Dropdown:
        dropdown = Dropdown(name)
        for index, (value, title) in enumerate(options):
            dropdown.addItem(one_line(title, 60), value)
            if value == chosen:
                dropdown.setCurrentIndex(index)
        dropdown.currentIndexChanged.connect(self.changed)
        return dropdown

    def _tick(self, title: Text, detail: Text = "", *, checked: bool = False) -> Tick:
        tick = Tick(title, detail, checked)
        tick.toggled.connect(self.changed)
        return tick

    def _party_caption(self) -> QLayout:
        everyone, nobody = Button(msg("All"), Style.FLAT), Button(msg("None", hint="of the characters"), Style.FLAT)
        everyone.clicked.connect(lambda: self._tick_party(True))
        nobody.clicked.connect(lambda: self._tick_party(False))
        return row(_caption(tr("Characters")), everyone, nobody, grow=0)

    def _tick_party(self, checked: bool) -> None:
        with QSignalBlocker(self):
            for tick in self.characters.values():
                tick.setChecked(checked)
        self.changed.emit()

    def _suggest_characters(self) -> None:
        """Ticks the likeliest characters, unless the user has chosen. An overview is of everyone."""
        if _ticked(self.characters) != self._suggested:
            return
        everyone = self._who == NOBODY or self.kind.currentData() == Kind.OVERVIEW
        with QSignalBlocker(self):
            for who, tick in self.characters.items():
                tick.setChecked(everyone or who == self._who)
        if (ticked := _ticked(self.characters)) != self._suggested:
            self._suggested = ticked
            self.changed.emit()

    def _show_what_applies(self) -> None:
        for part, kinds in self._parts.items():
            part.setVisible(self.kind.currentData() in kinds)
        for who in self._hidden & self.characters.keys():
            self.characters[who].setVisible(self.secrets.isChecked())

    def _withdraw_secrets(self) -> None:
        """Unticks the GM's material when the kind of page changes, since the next may be a handout."""
        self.secrets.setChecked(False)


def _caption(title: str) -> QWidget:
    return label(title, Type.CAPS, Ink.MUTED)


def _captioned(control: QWidget) -> QWidget:
    return boxed(column(label(control.accessibleName(), Type.SMALL, Ink.MUTED), control, spacing=0.25))


def _group(caption: QWidget | QLayout, ticks: Iterable[Tick]) -> QWidget:
    return boxed(column(caption, *ticks, spacing=0))


def _ticked(ticks: dict[K, Tick]) -> tuple[K, ...]:
    return tuple(key for key, tick in ticks.items() if tick.isChecked())
