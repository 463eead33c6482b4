"""The d100 sheet."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Action
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, dotted, fold, msg, number, signed, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.roll_table import PHENOMENA
from wyrdbook.domain.d100.adventurer import Adventurer, Skill, Trait
from wyrdbook.domain.d100.fate_abilities.reroll import reroll
from wyrdbook.domain.d100.fate_abilities.surge_and_healing import fate_healing, surge
from wyrdbook.domain.d100.fate_abilities.tame_magic import tame_magic
from wyrdbook.domain.d100.fights.attacking import attack
from wyrdbook.domain.d100.fights.endings import in_fight
from wyrdbook.domain.d100.fights.first_aid import first_aid
from wyrdbook.domain.d100.fights.hits import weapon_damage
from wyrdbook.domain.d100.fights.status_changes import add_status, remove_status
from wyrdbook.domain.d100.fights.terms import STATE_NAMES, State
from wyrdbook.domain.d100.fights.turns import next_turn, roll_initiative
from wyrdbook.domain.d100.magic.casting import cast, edit_power
from wyrdbook.domain.d100.magic.table_rolls import roll_table
from wyrdbook.domain.d100.public_state import is_secret_reminder
from wyrdbook.domain.d100.sheet.corrections import edit_arm, edit_effect, edit_skill, edit_talent
from wyrdbook.domain.d100.sheet.experience import buy_advance, buy_at_price
from wyrdbook.domain.d100.sheet.wounds_and_fatigue import add_fatigue, remove_fatigue, rest
from wyrdbook.domain.d100.skill_tests.group import opposed_test, party_test
from wyrdbook.domain.d100.skill_tests.single import passing_factors, test, usual_target
from wyrdbook.domain.d100.table_rows.keeping import end_reminder
from wyrdbook.domain.d100.table_rows.reminders import reminder_in_brief
from wyrdbook.domain.d100.terms import CHARACTERISTIC_NAMES, ROLE_NAMES, Characteristic, Role
from wyrdbook.domain.fate.burning import burn_fate
from wyrdbook.domain.shared.harm import harm
from wyrdbook.domain.shared.party import edit_item
from wyrdbook.domain.shared.roll_tables import MAGIC_TABLES
from wyrdbook.domain.shared.scenes import end_fight
from wyrdbook.gui.d100.armor_figure import ArmorFigure
from wyrdbook.gui.d100.fate_uses import boosted_tests, fate_uses
from wyrdbook.gui.d100.sheet_entries import arm_entries, armor_entries, damage_entries, growth_entries, power_entries
from wyrdbook.gui.sheets.banner import Reminder
from wyrdbook.gui.sheets.fate import BOOST, FateBox, burning_use
from wyrdbook.gui.sheets.figures import ScoreButton, Vital
from wyrdbook.gui.sheets.parts import AddButton, Entry, ListSection, Section
from wyrdbook.gui.sheets.sheet import Sheet
from wyrdbook.gui.sheets.split_layout import SplitLayout
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, boxed, column, flow, show_if
from wyrdbook.gui.widgets.move_button import MoveButton, add_move
from wyrdbook.gui.widgets.prose import Prose, small, span

_SHORT_NAMES = {
    Characteristic.WS: msg("Weapon Skill", hint="on a narrow tile"),
    Characteristic.BS: msg("Ballistic Skill", hint="on a narrow tile"),
}
_FATE_MOVES = (surge, fate_healing, reroll, tame_magic)
_RARE_MOVES = (add_status, first_aid, buy_advance, buy_at_price)


class AdventurerSheet(Sheet[Adventurer]):
    alternating_labels = (roll_initiative.title, next_turn.title)

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._all_skills = False
        self._wounds = Vital(controller, tr("Wounds"), tr("Damage"), tr("Healing"))
        self._fatigue = Vital(controller, tr("Fatigue"), tr("Remove 1 Fatigue"), tr("Add 1 Fatigue"))
        self._fatigue.less.repeats = self._fatigue.more.repeats = True
        self.vitals.addLayout(SplitLayout(self._wounds, self._fatigue, share=0.51, least=em(10), most=em(30)))
        self._fate = FateBox(controller)

        scores = FlowLayout(column_width=em(4.5), spacing=gap(0.3), most_columns=len(Characteristic))
        self._scores = {on: ScoreButton(controller, framed=True) for on in Characteristic}
        for score in self._scores.values():
            scores.addWidget(score)
        self._skills = ListSection(controller, tr("Skills"), tr("Add a Skill"), stays=True)
        self._untrained = Button(style=Style.FLAT)
        self._untrained.clicked.connect(self._toggle_untrained)
        self._opposed = MoveButton(controller, style=Style.FLAT, icon="dices")
        self._opposed.set(small(opposed_test.title))
        self._effects = ListSection(controller, tr("Effects"), tr("Add an effect"))
        self._talents = ListSection(controller, tr("Talents"), tr("Add a talent"))
        self._weapons = ListSection(controller, tr("Weapons"), tr("Add a weapon"))
        self._gear = ListSection(controller, tr("Gear"), tr("Add an item"))
        self._powers = ListSection(controller, tr("Powers"), tr("Add a power"))
        self._growth = ListSection(controller, tr("Growth"))
        self._even_armor = ListSection(controller, tr("Armor"))
        self._armor = ArmorFigure(controller)
        self._armor_section = Section(tr("Armor"), flow(self._armor))
        add = AddButton(controller, tr("Add gear, a talent, a status…"), self._additions)
        skills = column(self._skills, flow(self._untrained, self._opposed), spacing=0.1)
        left = column(skills, self._talents, self._growth, STRETCH, spacing=0.4)
        lists = self._weapons, self._powers, self._effects, self._even_armor, self._armor_section, self._gear
        right = column(*lists, flow(add), STRETCH, spacing=0.4)
        self.body.addLayout(scores)
        self.body.addWidget(self._fate)
        self.body.addLayout(SplitLayout(boxed(left), boxed(right), share=0.5, least=em(17), most=em(60)))

    def _additions(self) -> Iterator[Offer]:
        who = self.who
        yield Offer(tr("Add a weapon"), edit_arm(who=who))
        yield Offer(tr("Add an item"), edit_item(who))
        yield Offer(tr("Add a talent"), edit_talent(who=who))
        yield Offer(tr("Add a power"), edit_power(who=who))
        yield Offer(tr("Add an effect"), edit_effect(who=who))
        yield Offer(add_status.title, add_status(who=who))

    @staticmethod
    def moves(controller: CampaignController, character: Adventurer) -> Iterator[Offer]:
        who = character.id
        yield from (Offer(skill.title, test(who=who, skill=skill.key)) for skill in character.all_skills)
        yield from (
            Offer(dotted(name, on.upper()), test(who=who, characteristic=on))
            for on, name in CHARACTERISTIC_NAMES.items()
        )
        yield from (Offer(action.title, action(who=who)) for action in _FATE_MOVES)
        burning = burning_use(character)
        yield Offer(burn_fate.title, burning.intent, closed=burning.closed)
        yield from (Offer(name, roll_table(who=who, table=key)) for key, name in MAGIC_TABLES.items())
        yield from (Offer(arm.name, attack(who=who, index=index)) for index, arm in enumerate(character.weapons, 1))
        for index, arm in enumerate(character.weapons, 1):
            yield Offer(dotted(weapon_damage.title, arm.name), weapon_damage(who=who, index=index))
        yield from (Offer(one.name, cast(who=who, index=index)) for index, one in enumerate(character.powers, 1))
        yield from (Offer(action.title, action(who=who)) for action in _RARE_MOVES)
        yield Offer(opposed_test.title, opposed_test(who=who))
        closed = "" if character.fate else tr("No Fate Point is ready.")
        yield from (Offer(dotted(BOOST, one.label), one.intent, closed=closed) for one in boosted_tests(character))

    @staticmethod
    def party_moves(controller: CampaignController, who: int) -> Iterator[Offer]:
        campaign = controller.campaign
        if not campaign.alone:
            yield Offer(party_test.title, party_test())
        yield Offer(rest.title, rest())
        if any(one.psy_rating or one.last_magic for one in campaign.everyone(Adventurer)):
            yield Offer(MAGIC_TABLES[PHENOMENA], roll_table(who=who, table=PHENOMENA))
        if campaign.d100.round:
            yield Offer(next_turn.title, next_turn())
        elif campaign.alone:
            yield Offer(roll_initiative.title, roll_initiative())
        if in_fight(campaign):
            yield Offer(end_fight.title, end_fight())

    def byline(self, character: Adventurer) -> Text:
        return dotted(
            character.concept, None if character.concept and character.role is Role.PC else ROLE_NAMES[character.role]
        )

    def reminders(self, character: Adventurer) -> list[Reminder]:
        return [
            Reminder(
                spaced(STATE_NAMES[state], str(one.level) if one.level else None),
                state is State.CAREFUL,
                remove_status(who=character.id, status=state),
            )
            for state, one in self.controller.campaign.d100.states_of(character.id).items()
        ] + [
            Reminder(reminder_in_brief(self.controller.campaign, one), one.bonus > 0, end_reminder(index))
            for index, one in enumerate(self.controller.campaign.d100.reminders, 1)
            if one.affects(character.id) and not is_secret_reminder(self.controller.campaign, one)
        ]

    def add_own_actions(self, menu: QMenu) -> None:
        for action in _RARE_MOVES:
            add_move(menu, self.controller, action.title, action(who=self.who))

    def show_own(self, character: Adventurer, blocked: Text) -> None:
        self._show_vitals(character, blocked)
        self._show_fate(blocked)
        self._show_scores_and_lists(character, blocked)
        if self.stale("", "phenomena", character.phenomena_due) and character.phenomena_due is not None:
            # The wizard of the casting has yet to give the focus back.
            QTimer.singleShot(0, self, self._go_on_to_phenomena)

    def _go_on_to_phenomena(self) -> None:
        """Moves the focus from the power that was cast to the roll that is due, so that Enter doesn't cast again."""
        if (focused := self.window().focusWidget()) and self._powers.isAncestorOf(focused):
            self.banner.focus_offer(roll_table(who=self.who, table=PHENOMENA))

    def _show_vitals(self, one: Adventurer, blocked: Text) -> None:
        who, stale = one.id, partial(self.stale, blocked)
        if stale("wounds", one.wounds, one.max_wounds):
            self._wounds.set(one.wounds, one.max_wounds)
            self._wounds.less.aim(harm(who), blocked=blocked)
            self._wounds.more.aim(harm(who, healing=True), blocked=blocked)
        if stale("fatigue", one.fatigue, one.fatigue_threshold):
            self._fatigue.set(one.fatigue, one.fatigue_threshold)
            self._fatigue.less.follow(remove_fatigue(who=who, amount=1))
            self._fatigue.more.aim(add_fatigue(who=who, amount=1), blocked=blocked)

    def _show_fate(self, blocked: Text) -> None:
        """Reads the stored sheet, since a reroll needs the latest test, which is not among the players' fields."""
        campaign = self.controller.campaign
        one = campaign.characters[self.who]
        assert isinstance(one, Adventurer)
        if not self.controller.secrets_shown:
            secret = (roll for roll in ("last_test", "last_magic") if campaign.is_secret(f"{roll} {self.who}"))
            one = replace(one, **dict.fromkeys(secret))
        read = campaign.in_session, campaign.d100.degrees, campaign.d100.open_rows
        if self.stale(blocked, "fate", replace(one, notes=""), read):
            show_if(self._fate, one.role is not Role.NPC)
            self._fate.bind(one, fate_uses(campaign, one), blocked)

    def _show_scores_and_lists(self, one: Adventurer, blocked: Text) -> None:
        who, stale = one.id, partial(self.stale, blocked)
        if stale("scores", one.values, one.unnatural):
            for on, score in self._scores.items():
                name, value = CHARACTERISTIC_NAMES[on], str(one.value(on))
                score.set(
                    f"{words(name)} {value}",
                    Prose([span(on.upper(), Type.CAPS)], centred=True),
                    Prose([span(value, Type.FIGURE), small(f"b{one.bonus(on)}")], centred=True, scale=0.92),
                    Prose([small(words(_SHORT_NAMES.get(on, name)).replace(" ", "\u00a0"))], centred=True, scale=0.85),
                )
                score.aim(test(who=who, characteristic=on), dotted(name, f"{on.upper()}.b {one.bonus(on)}"), blocked)
            self._opposed.aim(opposed_test(who=who), blocked=blocked)
        modifiers = (
            one.fatigue,
            one.balance,
            one.effects,
            one.talents,
            self.controller.campaign.d100.afflictions.get(who),
            self.controller.campaign.d100.reminders,
        )
        if stale("skills", one.skills, one.values, modifiers, self._all_skills):
            self._show_skills(one, blocked)
        if stale("effects", one.effects, one.damaged):
            self._effects.set(
                [*damage_entries(one), *self._traits(one.effects, edit_effect)], edit_effect(who=who), blocked
            )
        if stale("talents", one.talents):
            self._talents.set(self._traits(one.talents, edit_talent), edit_talent(who=who), blocked)
        if stale("powers", one.powers, one.psy_rating, one.nature):
            powers = list(power_entries(one)) if one.psy_rating or one.powers else []
            self._powers.set(powers, edit_power(who=who), blocked)
        if stale("growth", one.experience, one.advances, one.infamy, one.corruption):
            self._growth.set(list(growth_entries(one)), None, blocked)
        if stale("weapons", one.weapons, one.armor, one.armor_at):
            self._armor.bind(one)
            self._even_armor.set(list(armor_entries(one)), None, blocked)
            show_if(self._armor_section, bool(one.armor_at))
            self._weapons.set(list(arm_entries(one)), edit_arm(who=who), blocked)
        if stale("gear", one.items):
            self._gear.set(self.gear(one), edit_item(who), blocked)

    def _show_skills(self, one: Adventurer, blocked: Text) -> None:
        def entry(index: int, skill: Skill) -> Entry:
            changes = (factor.label for factor in passing_factors(self.controller.campaign, one, skill))
            about = dotted(f"{skill.characteristic.upper()}\u00a0{signed(skill.step)}", *changes)
            spans = span(skill.title), small(about)
            target = span(number(usual_target(self.controller.campaign, one, skill)), Type.STRONG)
            edit = edit_skill(who=one.id, index=index) if index <= len(one.skills) else None
            return Entry(spans, test(who=one.id, skill=skill.key), target, edit=edit)

        entries = [entry(*pair) for pair in enumerate(one.all_skills if self._all_skills else one.skills, 1)]
        entries.sort(key=lambda entry: (entry.edit is None, fold(entry.spans[0].text)))
        self._skills.set(entries, edit_skill(who=one.id), blocked)
        self._skills.caption.setText(words(dotted(tr("Skills"), tr("with Fatigue") if one.fatigue else None)))
        self._untrained.set(small(tr("Hide untrained Skills") if self._all_skills else tr("Show untrained Skills")))

    def _toggle_untrained(self) -> None:
        self._all_skills = not self._all_skills
        one = self.controller.campaign.characters[self.who]
        assert isinstance(one, Adventurer)
        self.bind(one)

    def _traits(self, traits: tuple[Trait, ...], edit: Action[...]) -> list[Entry]:
        return [
            Entry(
                (
                    span(trait.name, Type.STRONG),
                    span(trait.summary, Type.SMALL, Ink.ACCENT if trait.lethal else Ink.MUTED),
                ),
                edit(who=self.who, index=index),
                hint=trait.text,
            )
            for index, trait in enumerate(traits, 1)
        ]
