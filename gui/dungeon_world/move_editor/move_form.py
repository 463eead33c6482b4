"""The fields of one Move's rule: what triggers it, what is rolled and what comes of it."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.dungeon_world.events import TIER_TONES
from wyrdbook.domain.dungeon_world.move_text import Bonus, MoveText, Outcome
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, TIER_NAMES, Tier
from wyrdbook.gui.dungeon_world.move_editor.mechanics_form import MechanicsForm
from wyrdbook.gui.dungeon_world.move_editor.outcome_form import DiceField, OutcomeForm
from wyrdbook.gui.editors.fields import GrowingText, Selector, captioned, side_by_side
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.choices import Tick
from wyrdbook.gui.widgets.layouts import boxed, column, flow
from wyrdbook.gui.widgets.prose import TONE_INKS, label

USUAL, OTHER, NOTHING = "2d6", "other", ""


class MoveForm(QWidget):
    def __init__(self, move: MoveText) -> None:
        super().__init__()
        self._move = move
        self.trigger = GrowingText("", move.trigger, tr("When you…"))
        ways = ((USUAL, USUAL), (OTHER, tr("Other dice")), (NOTHING, tr("No roll")))
        self.roll = Selector("", ways, move.dice if move.dice in (USUAL, NOTHING) else OTHER)
        self.dice = DiceField(move.dice or USUAL)
        self.stats = {stat: Tick(words(name), checked=stat in move.stats) for stat, name in STAT_NAMES.items()}
        self.questions = GrowingText("", "\n".join(question.text for question in move.questions))
        self.tiers = {
            tier: OutcomeForm(
                f"{tier.span} · {words(TIER_NAMES[tier])}", move.tiers.get(tier, Outcome()), TONE_INKS[TIER_TONES[tier]]
            )
            for tier in Tier
        }
        self.always = OutcomeForm("", move.always)
        self.xp_on_miss = Tick(tr("A miss gives 1 XP"), checked=move.xp_on_miss)
        self.once = Tick(tr("Once per session"), checked=move.once_per_session)
        self.mechanics = MechanicsForm(move.mechanics)
        self._lay_out()
        self.roll.currentIndexChanged.connect(self._show_roll)
        self._show_roll()

    @property
    def value(self) -> MoveText:
        """The Move as it is filled in. Its tiers are kept even with no roll, so that switching back finds them."""
        way = self.roll.currentData()
        lines = filter(None, map(str.strip, self.questions.value.splitlines()))
        return replace(
            self._move,
            trigger=self.trigger.value,
            dice=self.dice.value if way == OTHER else way,
            stats=tuple(stat for stat, box in self.stats.items() if box.isChecked() and way != NOTHING),
            questions=tuple(Bonus(text=line) for line in lines),
            tiers={tier: form.value for tier, form in self.tiers.items() if form.value != Outcome()},
            always=self.always.value,
            xp_on_miss=self.xp_on_miss.isChecked(),
            once_per_session=self.once.isChecked(),
            mechanics=self.mechanics.value,
        )

    def _lay_out(self) -> None:
        self._own_dice = captioned(tr("Dice, such as d8+d6"), self.dice)
        adds = label(tr("The stat to add; tick several for a choice"), Type.SMALL, Ink.MUTED)
        self._rolled: list[QWidget] = [
            boxed(column(adds, flow(*self.stats.values()), spacing=0.2)),
            captioned(tr("Questions that add 1 for a yes, one a line"), self.questions),
            *self.tiers.values(),
            self.xp_on_miss,
        ]
        roll = side_by_side(captioned(tr("The roll"), self.roll), self._own_dice)
        column(
            captioned(tr("Trigger"), self.trigger),
            self.once,
            roll,
            *self._rolled,
            self.always,
            self.mechanics,
            spacing=0.7,
            on=self,
        )

    def _show_roll(self) -> None:
        way = self.roll.currentData()
        self._own_dice.setVisible(way == OTHER)
        for part in self._rolled:
            part.setVisible(way != NOTHING)
        heading = tr("Result") if way == NOTHING else tr("On any result")
        self.always.heading.setText(heading)
        self.always.text.setAccessibleName(heading)
