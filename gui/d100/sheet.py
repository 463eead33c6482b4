"""The d100 sheet."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QMenu

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Action
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, dotted, fold, number, signed, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.roll_table import PHENOMENA
from wyrdbook.domain.d100.adventurer import Adventurer, Skill, Trait, healing_formula, surge_formula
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
from wyrdbook.domain.d100.sheet.corrections import edit_arm, edit_effect, edit_skill, edit_talent
from wyrdbook.domain.d100.sheet.experience import buy_advance
from wyrdbook.domain.d100.sheet.wounds_and_fatigue import add_fatigue, remove_fatigue, rest
from wyrdbook.domain.d100.skill_tests.group import opposed_test, party_test
from wyrdbook.domain.d100.skill_tests.single import test, usual_target
from wyrdbook.domain.d100.terms import CHARACTERISTIC_NAMES, ROLE_NAMES, Characteristic, Role
from wyrdbook.domain.shared.harm import die, harm
from wyrdbook.domain.shared.party import edit_item
from wyrdbook.domain.shared.roll_tables import MAGIC_TABLES
from wyrdbook.domain.shared.scenes import end_fight
from wyrdbook.gui.d100.armor_figure import ArmorFigure
from wyrdbook.gui.d100.sheet_entries import arm_entries, damage_entries, growth_entries, power_entries
from wyrdbook.gui.sheets.banner import Reminder
from wyrdbook.gui.sheets.fate import FateDiamonds
from wyrdbook.gui.sheets.parts import Entry, ListSection, ScoreButton, Section, Vital, folded
from wyrdbook.gui.sheets.sheet import Sheet
from wyrdbook.gui.sheets.summary import fate_caption
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, boxed, column, flow
from wyrdbook.gui.widgets.move_button import MoveButton, add_move
from wyrdbook.gui.widgets.prose import small, span

_RARE_MOVES = (add_status, first_aid, buy_advance)


def _fate_offers(who: int) -> list[Offer]:
    return [Offer(action.title, action(who=who)) for action in (surge, fate_healing, reroll, tame_magic)]


class AdventurerSheet(Sheet[Adventurer]):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._all_skills = False
        self._wounds = Vital(controller, tr("Wounds"), tr("Damage"), tr("Healing"))
        self._fatigue = Vital(controller, tr("Fatigue"), tr("Remove 1 Fatigue"), tr("Add 1 Fatigue"))
        self._fatigue.less.repeats = self._fatigue.more.repeats = True
        self.vitals.addWidget(self._wounds)
        self.vitals.addWidget(self._fatigue)
        self._fate = FateDiamonds(controller)
        self._surge, self._healing, self._death = (MoveButton(controller, text) for text in ("", "", tr("Death…")))
        self._fate_section = Section("", flow(self._fate, self._surge, self._healing, self._death))

        scores = FlowLayout(column_width=em(3.9), spacing=gap(0.4), most_columns=len(Characteristic))
        self._scores = {on: ScoreButton(controller, framed=True) for on in Characteristic}
        for score in self._scores.values():
            scores.addWidget(score)
        self._skills = ListSection(controller, tr("Skills"), tr("Add a Skill"), columns=2)
        self._untrained = Button(style=Style.FLAT)
        self._untrained.clicked.connect(self._toggle_untrained)
        self._opposed = MoveButton(controller, opposed_test.title, Style.FLAT, "dices")
        self._effects = ListSection(controller, tr("Effects"), tr("Add an effect"))
        self._talents = ListSection(controller, tr("Talents"), tr("Add a talent"))
        self._weapons = ListSection(controller, tr("Weapons"), tr("Add a weapon"))
        self._gear = ListSection(controller, tr("Gear"), tr("Add an item"))
        lists = FlowLayout(column_width=em(16), spacing=gap(1.5), row_spacing=gap(0.7), most_columns=2)
        self._powers = ListSection(controller, tr("Powers"), tr("Add a power"))
        self._growth = ListSection(controller, tr("Growth"))
        self._armor = ArmorFigure(controller)
        self._armor_section = Section(tr("Armor"), flow(self._armor))
        for sections in (
            (self._weapons, self._armor_section, self._gear),
            (self._powers, self._effects, self._talents, self._growth),
        ):
            lists.addWidget(boxed(column(*sections, STRETCH, spacing=0.7)))
        self.banner.caption.setText(tr("Characteristics"))
        self.body.addLayout(scores)
        self.body.addWidget(self._fate_section)
        self.body.addLayout(column(self._skills, flow(self._untrained, self._opposed), spacing=0.2))
        spare = folded(controller, self._weapons, self._gear, self._effects, self._talents, self._powers)
        self._status = MoveButton(controller, add_status.title, Style.FLAT, "plus")
        spare.addWidget(self._status)
        self.body.addLayout(column(lists, spare))

    @staticmethod
    def moves(controller: CampaignController, character: Adventurer) -> Iterator[Offer]:
        who = character.id
        yield from (Offer(skill.title, test(who=who, skill=skill.key)) for skill in character.all_skills)
        yield from (
            Offer(dotted(name, on.upper()), test(who=who, characteristic=on))
            for on, name in CHARACTERISTIC_NAMES.items()
        )
        yield from _fate_offers(who)
        yield from (Offer(name, roll_table(who=who, table=key)) for key, name in MAGIC_TABLES.items())
        yield from (Offer(arm.name, attack(who=who, index=index)) for index, arm in enumerate(character.weapons, 1))
        for index, arm in enumerate(character.weapons, 1):
            yield Offer(dotted(weapon_damage.title, arm.name), weapon_damage(who=who, index=index))
        yield from (Offer(one.name, cast(who=who, index=index)) for index, one in enumerate(character.powers, 1))
        yield from (Offer(action.title, action(who=who)) for action in _RARE_MOVES)
        yield Offer(opposed_test.title, opposed_test(who=who))

    @staticmethod
    def party_moves(controller: CampaignController, who: int) -> Iterator[Offer]:
        campaign = controller.campaign
        if campaign.d100.round:
            yield Offer(next_turn.title, next_turn())
        elif campaign.alone:
            yield Offer(roll_initiative.title, roll_initiative())
        if in_fight(campaign):
            yield Offer(end_fight.title, end_fight())
        if not campaign.alone or any(one.psy_rating or one.last_magic for one in campaign.everyone(Adventurer)):
            yield Offer(MAGIC_TABLES[PHENOMENA], roll_table(who=who, table=PHENOMENA))
        if not campaign.alone:
            yield Offer(party_test.title, party_test())
        yield Offer(rest.title, rest())

    def byline(self, character: Adventurer) -> Text:
        return dotted(character.concept, ROLE_NAMES[character.role])

    def reminders(self, character: Adventurer) -> list[Reminder]:
        return [
            Reminder(
                spaced(STATE_NAMES[state], str(one.level) if one.level else None),
                state is State.CAREFUL,
                remove_status(who=character.id, status=state),
            )
            for state, one in self.controller.campaign.d100.states_of(character.id).items()
        ]

    def add_own_actions(self, menu: QMenu) -> None:
        for action in _RARE_MOVES:
            add_move(menu, self.controller, action.title, action(who=self.who))

    def show_own(self, character: Adventurer, blocked: Text) -> None:
        self._show_vitals(character, blocked)
        self._show_scores_and_lists(character, blocked)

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
        formulas = {surge: str(surge_formula(one)), fate_healing: str(healing_formula(one))}
        if stale("fate", one.role, one.fate, one.max_fate, formulas):
            self._fate_section.setVisible(one.role is not Role.NPC)
            self._fate_section.caption.setText(fate_caption(one))
            self._fate.bind(one, _fate_offers(who))
            for button, (action, formula) in zip((self._surge, self._healing), formulas.items(), strict=True):
                button.set(span(action.title), small(formula))
                button.follow(action(who=who), tr("It costs one Fate Point."))
            self._death.aim(die(who), blocked=blocked)

    def _show_scores_and_lists(self, one: Adventurer, blocked: Text) -> None:
        who, stale = one.id, partial(self.stale, blocked)
        if stale("scores", one.values, one.unnatural):
            for on, score in self._scores.items():
                value, bonus = str(one.value(on)), f"{on.upper()}.b\u00a0{one.bonus(on)}"
                roll = test(who=who, characteristic=on)
                score.set(on.upper(), value, bonus, words(CHARACTERISTIC_NAMES[on]), roll, blocked)
            self._status.aim(add_status(who=who), blocked=blocked)
            self._opposed.aim(opposed_test(who=who), blocked=blocked)
        modifiers = (
            one.fatigue,
            one.balance,
            one.effects,
            one.talents,
            self.controller.campaign.d100.afflictions.get(who),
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
            self._growth.set(entries := list(growth_entries(one)), None, blocked)
            self._growth.setVisible(bool(entries))
        if stale("weapons", one.weapons, one.armor, one.armor_at):
            self._armor.bind(one)
            self._armor_section.setVisible(bool(one.armor_at))
            self._weapons.set(list(arm_entries(one)), edit_arm(who=who), blocked)
        if stale("gear", one.items):
            self._gear.set(self.gear(one), edit_item(who), blocked)

    def _show_skills(self, one: Adventurer, blocked: Text) -> None:
        def entry(index: int, skill: Skill) -> Entry:
            spans = span(skill.title), small(f"{skill.characteristic.upper()}\u00a0{signed(skill.step)}")
            target = span(number(usual_target(self.controller.campaign, one, skill)), Type.STRONG)
            edit = edit_skill(who=one.id, index=index) if index <= len(one.skills) else None
            return Entry(spans, test(who=one.id, skill=skill.key), target, edit=edit)

        entries = [entry(*pair) for pair in enumerate(one.all_skills if self._all_skills else one.skills, 1)]
        entries.sort(key=lambda entry: (entry.edit is None, fold(entry.spans[0].text)))
        self._skills.set(entries, edit_skill(who=one.id), blocked)
        self._skills.caption.setText(words(dotted(tr("Skills"), tr("with Fatigue") if one.fatigue else None)))
        self._untrained.setText(tr("Hide untrained Skills") if self._all_skills else tr("Show untrained Skills"))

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
