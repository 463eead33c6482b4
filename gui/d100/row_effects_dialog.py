"""The dialog that sets what one row of a group's table does."""

from collections.abc import Callable, Mapping, Sequence

import msgspec
from PySide6.QtWidgets import QMenu, QWidget

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.limits import MAX_NUMBER
from wyrdbook.domain.core.messages import Text, abridged, join
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.roll_table import LastingEffect, Row, RowEffects, RowReminder
from wyrdbook.domain.d100.adventurer import subject_name
from wyrdbook.domain.d100.fights.statuses import status_options
from wyrdbook.domain.d100.table_rows.wording import NEXT_TEST_ONLY, effects_in_brief, reminder_subjects
from wyrdbook.domain.d100.terms import SKILLS, Characteristic
from wyrdbook.domain.shared.roll_tables import check_effects
from wyrdbook.gui.editors.fields import Selector, captioned, side_by_side
from wyrdbook.gui.theme import Ink
from wyrdbook.gui.widgets.buttons import Button
from wyrdbook.gui.widgets.choices import Tick
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.layouts import column
from wyrdbook.gui.widgets.notice import announce
from wyrdbook.gui.widgets.prose import label, without_mnemonic
from wyrdbook.gui.widgets.stepper import Stepper

_MOST_LETTERS = 300


class _Several(Button):
    """A button that names what is ticked in its menu."""

    def __init__(self, name: str, options: Mapping[str, Text], ticked: Sequence[str], for_none: str) -> None:
        super().__init__("", icon="chevron-down")
        self._name, self._for_none, self._menu = name, for_none, QMenu(self)
        self._ticks = {key: self._menu.addAction(without_mnemonic(text)) for key, text in options.items()}
        self._options = options
        for key, tick in self._ticks.items():
            tick.setCheckable(True)
            tick.setChecked(key in ticked)
            tick.toggled.connect(self._name_ticked)
        self.clicked.connect(lambda: self._menu.popup(self.mapToGlobal(self.rect().bottomLeft())))
        self._name_ticked()

    @property
    def ticked(self) -> tuple[str, ...]:
        return tuple(key for key, tick in self._ticks.items() if tick.isChecked())

    def _name_ticked(self) -> None:
        self.setText(text := words(join(self._options[key] for key in self.ticked)) or self._for_none)
        self.setAccessibleName(self._name)
        self.setAccessibleDescription(text)


class RowEffectsDialog(Dialog):
    def __init__(self, parent: QWidget, row: Row, keep: Callable[[RowEffects | None], object]) -> None:
        """`keep` is given the new effects, or None if the row has none."""
        super().__init__(parent, tr("Effects of row {span}", span=row.span), width=52)
        self._keep, old = keep, row.effects or RowEffects()
        lasting, example = old.effect or LastingEffect(name=""), tr("a number, or dice such as 1d5")
        self._amounts = {
            name: line_edit("", getattr(old, name), example) for name in ("wounds", "fatigue", "rounds", "damage")
        }
        statuses = ((str(option.value), option.label) for option in status_options(of_foe=False))
        self._status = Selector("", (("", "—"), *statuses), old.status)
        scores = {on.value: on.upper() for on in Characteristic}
        self._scores = _Several(tr("Characteristics"), scores, old.characteristics, "—")
        self._name, self._situation = line_edit("", lasting.name), line_edit("", lasting.situation)
        self._bonus = Stepper(tr("Bonus to tests"), lasting.bonus, -MAX_NUMBER, MAX_NUMBER)
        subjects = {key: subject_name(key) for key in (*scores, *SKILLS, *lasting.applies_to)}
        self._subjects = _Several(tr("On these tests"), subjects, lasting.applies_to, tr("all of them"))
        self._lethal = Tick(tr("The effect is potentially lethal"), checked=lasting.lethal)
        kept = old.reminder or RowReminder(name="")
        self._kept_name, self._kept_rounds = line_edit("", kept.name), line_edit("", kept.rounds, example)
        self._kept_bonus = Stepper(tr("The reminder's bonus"), kept.bonus, -MAX_NUMBER, MAX_NUMBER)
        rolls = reminder_subjects(kept.applies_to)
        self._kept_rolls = _Several(tr("On these rolls"), rolls, kept.applies_to, tr("all of them"))
        self._next_test = Tick(words(NEXT_TEST_ONLY), checked=kept.next_test)
        self._everyone = Tick(tr("It affects everyone in the Scene"), checked=kept.everyone)
        ticks = {
            "for_good": tr("The Characteristics are lowered for good"),
            "for_scene": tr("The status and the effect end with the Scene"),
            "passes_out": tr("The character passes out"),
            "dies": tr("The character dies"),
            "asks_whom": tr("Ask who suffers it, as for an area or a test that avoids it"),
        }
        self._ticks = {name: Tick(text, checked=getattr(old, name)) for name, text in ticks.items()}
        self._problem = label(ink=Ink.ACCENT)
        self._lay_out(abridged(row.text, _MOST_LETTERS))
        self.add_button(tr("Cancel"), self.reject)
        self.add_button(tr("Done"), self._finish, primary=True)
        self._amounts["wounds"].setFocus()

    def _lay_out(self, text: str) -> None:
        amounts = self._amounts
        lines: list[dict[str, QWidget]] = [
            {tr("Wounds lost, whatever the armor"): amounts["wounds"], tr("Fatigue"): amounts["fatigue"]},
            {tr("Status"): self._status, tr("For how many rounds"): amounts["rounds"]},
            {tr("Characteristics"): self._scores, tr("Damage to each of them"): amounts["damage"]},
            {tr("An effect to write on the sheet"): self._name, tr("Bonus to tests"): self._bonus},
            {tr("On these tests"): self._subjects, tr("Only in this situation"): self._situation},
        ]
        self.body.addWidget(label(text, ink=Ink.MUTED))
        for line in lines:
            self.body.addLayout(side_by_side(*(captioned(caption, control) for caption, control in line.items())))
        ticks = [self._lethal, *self._ticks.values()]
        pairs = (side_by_side(*ticks[at : at + 2]) for at in range(0, len(ticks), 2))
        self.body.addLayout(column(*pairs, spacing=0))
        reminder: list[dict[str, QWidget]] = [
            {tr("A reminder to keep in the Scene"): self._kept_name, tr("Its rounds, if any"): self._kept_rounds},
            {tr("The reminder's bonus"): self._kept_bonus, tr("On these rolls"): self._kept_rolls},
        ]
        for line in reminder:
            self.body.addLayout(side_by_side(*(captioned(caption, control) for caption, control in line.items())))
        self.body.addLayout(column(side_by_side(self._next_test, self._everyone), self._problem, spacing=0))

    def _typed(self) -> RowEffects:
        lasting = LastingEffect(
            name=self._name.text().strip(),
            lethal=self._lethal.isChecked(),
            bonus=self._bonus.value(),
            applies_to=self._subjects.ticked,
            situation=self._situation.text().strip(),
        )
        kept = RowReminder(
            name=self._kept_name.text().strip(),
            rounds=self._kept_rounds.text().strip(),
            bonus=self._kept_bonus.value(),
            applies_to=self._kept_rolls.ticked,
            next_test=self._next_test.isChecked(),
            everyone=self._everyone.isChecked(),
        )
        fields = {
            "reminder": None if kept == RowReminder(name="") else kept,
            **{name: field.text().strip() for name, field in self._amounts.items()},
            **{name: tick.isChecked() for name, tick in self._ticks.items()},
            "status": self._status.currentData(),
            "characteristics": self._scores.ticked,
            "effect": None if lasting == LastingEffect(name="") else lasting,
        }
        return msgspec.convert(fields, RowEffects)

    def _finish(self) -> None:
        effects = self._typed()
        try:
            check_effects(effects)
        except Refusal as refusal:
            self._problem.say(refusal.reason)
            self.scroller.ensureWidgetVisible(self._problem)
            announce(self, words(refusal.reason))
            return
        self._keep(effects if effects_in_brief(effects) else None)
        self.accept()
