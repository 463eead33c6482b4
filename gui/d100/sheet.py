"""The d100 sheet."""

from collections.abc import Iterator

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Action, Offer
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, dotted, fold, join, number, signed
from wyrdbook.domain.core.roll_table import PHENOMENA
from wyrdbook.domain.d100.adventurer import Adventurer, Skill, Trait
from wyrdbook.domain.d100.moves.editing import edit_adventurer, edit_arm, edit_effect, edit_skill, edit_talent
from wyrdbook.domain.d100.moves.group_tests import opposed_test, party_test
from wyrdbook.domain.d100.moves.single_tests import reroll, test
from wyrdbook.domain.d100.moves.table_rolls import MAGIC_TABLES, roll_table, tame_magic
from wyrdbook.domain.d100.moves.wounds_and_fatigue import (
    add_fatigue,
    fate_healing,
    healing_formula,
    remove_fatigue,
    rest,
    surge,
    surge_formula,
    weapon_damage,
)
from wyrdbook.domain.d100.terms import CHARACTERISTIC_NAMES, ROLE_NAMES, Characteristic, Role
from wyrdbook.domain.shared.harm import die, harm
from wyrdbook.domain.shared.party import edit_item
from wyrdbook.gui.sheets.fate import FateDiamonds, fate_caption
from wyrdbook.gui.sheets.parts import Entry, ListSection, ScoreButton, Section, Vital
from wyrdbook.gui.sheets.sheet import CharacterSummary, HasCampaign, Sheet, standing
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, boxed, column, flow
from wyrdbook.gui.widgets.move_button import MoveButton
from wyrdbook.gui.widgets.prose import die_face, small, span
from wyrdbook.gui.widgets.shapes import fate_pips


def _fate_offers(who: int) -> list[Offer]:
    return [Offer(action.title, action(who)) for action in (surge, fate_healing, reroll, tame_magic)]


class AdventurerSheet(Sheet[Adventurer]):
    def __init__(self, table: CampaignController) -> None:
        super().__init__(table)
        self._all_skills = False
        self._wounds = Vital(table, tr("Wounds"), tr("Damage"), tr("Healing"))
        self._fatigue = Vital(table, tr("Fatigue"), tr("Remove 1 Fatigue"), tr("Add 1 Fatigue"))
        self._fatigue.less.repeats = self._fatigue.more.repeats = True
        self.vitals.addWidget(self._wounds)
        self.vitals.addWidget(self._fatigue)
        self._fate = FateDiamonds(table)
        self._surge, self._healing, self._death = (MoveButton(table, text) for text in ("", "", tr("Death…")))
        self._fate_section = Section("", flow(self._fate, self._surge, self._healing, self._death))

        scores = FlowLayout(column_width=em(3.9), spacing=gap(0.4), most_columns=len(Characteristic))
        self._scores = {on: ScoreButton(table, framed=True) for on in Characteristic}
        for score in self._scores.values():
            scores.addWidget(score)
        self._skills = ListSection(table, tr("Skills"), tr("Add a Skill"), columns=2)
        self._untrained = Button(style=Style.FLAT)
        self._untrained.clicked.connect(self._toggle_untrained)
        self._opposed = MoveButton(table, opposed_test.title, Style.FLAT, "dices")
        self._effects = ListSection(table, tr("Effects"), tr("Add an effect"))
        self._talents = ListSection(table, tr("Talents"), tr("Add a talent"))
        self._weapons = ListSection(table, tr("Weapons"), tr("Add a weapon"))
        self._gear = ListSection(table, tr("Gear"), tr("Add an item"))
        lists = FlowLayout(column_width=em(16), spacing=gap(1.5), row_spacing=gap(0.7), most_columns=2)
        for sections in ((self._effects, self._talents), (self._weapons, self._gear)):
            lists.addWidget(boxed(column(*sections, STRETCH, spacing=0.7)))
        self.body.addWidget(self._fate_section)
        self.body.addWidget(Section(tr("Characteristics"), scores))
        self.body.addLayout(column(self._skills, flow(self._untrained, self._opposed), spacing=0.2))
        self.body.addLayout(lists)

    @staticmethod
    def glance(table: HasCampaign, character: Adventurer) -> CharacterSummary:
        tired = f"{tr('Fatigue')} {character.fatigue}" if character.fatigue else None
        return CharacterSummary(
            rank=character.concept or ("" if character.role is Role.PC else ROLE_NAMES[character.role]),
            health=f"{tr('Wounds')} {number(character.wounds)} / {character.max_wounds}",
            share=character.wounds / character.max_wounds,
            pips=tuple(fate_pips(character.fate, character.max_fate)),
            remark=standing(character)
            or dotted(*(effect.name for effect in character.effects if effect.lethal), tired),
            spoken=fate_caption(character) if character.max_fate else "",
        )

    @staticmethod
    def moves(table: CampaignController, character: Adventurer) -> Iterator[Offer]:
        who = character.id
        yield from (Offer(skill.title, test(who, skill=skill.key)) for skill in character.all_skills)
        yield from (Offer(dotted(name, on.upper()), test(who, on)) for on, name in CHARACTERISTIC_NAMES.items())
        yield from _fate_offers(who)
        yield from (Offer(name, roll_table(who, key)) for key, name in MAGIC_TABLES.items())
        yield from (Offer(arm.name, weapon_damage(who, index)) for index, arm in enumerate(character.weapons, 1))
        yield Offer(opposed_test.title, opposed_test(who))

    @staticmethod
    def party_moves(table: CampaignController, who: int) -> Iterator[Offer]:
        yield Offer(MAGIC_TABLES[PHENOMENA], roll_table(who, PHENOMENA))
        yield Offer(party_test.title, party_test())
        yield Offer(rest.title, rest())

    def byline(self, character: Adventurer) -> Text:
        return dotted(character.concept, ROLE_NAMES[character.role])

    def show_own(self, character: Adventurer, blocked: Text) -> None:
        one, who = character, character.id
        self._wounds.set(one.wounds, one.max_wounds)
        self._wounds.less.aim(harm(who), blocked=blocked)
        self._wounds.more.aim(harm(who, healing=True), blocked=blocked)
        self._fatigue.set(one.fatigue, one.fatigue_threshold)
        self._fatigue.less.aim(remove_fatigue(who, 1))
        self._fatigue.more.aim(add_fatigue(who, 1), blocked=blocked)
        self._fate_section.setVisible(one.role is not Role.NPC)
        self._fate_section.caption.setText(fate_caption(one))
        self._fate.bind(one, _fate_offers(who))
        for button, action, formula in (
            (self._surge, surge, surge_formula),
            (self._healing, fate_healing, healing_formula),
        ):
            button.set(span(action.title), small(str(formula(one))))
            button.aim(action(who), tr("It costs one Fate Point."))
        self._death.aim(die(who), blocked=blocked)

        for on, score in self._scores.items():
            value, bonus = str(one.characteristics[on]), f"{on.upper()}.b\u00a0{one.bonus(on)}"
            score.set(on.upper(), value, bonus, words(CHARACTERISTIC_NAMES[on]), test(who, on), blocked)
        self._show_skills(one, blocked)
        self._opposed.aim(opposed_test(who), blocked=blocked)
        self._effects.set(self._traits(one.effects, edit_effect), edit_effect(who), blocked)
        self._talents.set(self._traits(one.talents, edit_talent), edit_talent(who), blocked)
        self._weapons.set(list(self._arms(one)), edit_arm(who), blocked)
        self._gear.set(self.gear(one), edit_item(who), blocked)

    def _show_skills(self, one: Adventurer, blocked: Text) -> None:
        def entry(index: int, skill: Skill) -> Entry:
            spans = span(skill.title), small(f"{skill.characteristic.upper()}\u00a0{signed(skill.step)}")
            target = span(number(one.skill_target(skill)), Type.STRONG)
            edit = edit_skill(one.id, index) if index <= len(one.skills) else None
            return Entry(spans, test(one.id, skill=skill.key), target, edit=edit)

        entries = [entry(*pair) for pair in enumerate(one.all_skills if self._all_skills else one.skills, 1)]
        entries.sort(key=lambda entry: (entry.edit is None, fold(entry.spans[0].text)))
        self._skills.set(entries, edit_skill(one.id), blocked)
        self._skills.caption.setText(words(dotted(tr("Skills"), tr("with Fatigue") if one.fatigue else None)))
        self._untrained.setText(tr("Hide untrained Skills") if self._all_skills else tr("Show untrained Skills"))

    def _toggle_untrained(self) -> None:
        self._all_skills = not self._all_skills
        one = self.table.campaign.characters[self.who]
        assert isinstance(one, Adventurer)
        self.bind(one)

    def _traits(self, traits: tuple[Trait, ...], edit: Action[...]) -> list[Entry]:
        return [
            Entry(
                (
                    span(trait.name, Type.STRONG),
                    span(trait.summary, Type.SMALL, Ink.ACCENT if trait.lethal else Ink.MUTED),
                ),
                edit(self.who, index),
                hint=trait.text,
            )
            for index, trait in enumerate(traits, 1)
        ]

    @staticmethod
    def _arms(one: Adventurer) -> Iterator[Entry]:
        for index, arm in enumerate(one.weapons, 1):
            tags = join([tr("penetration {number}", number=arm.penetration) if arm.penetration else None, arm.tags])
            spans = span(arm.name, Type.STRONG), small(tags)
            yield Entry(spans, weapon_damage(one.id, index), die_face(arm.damage[:20]), edit=edit_arm(one.id, index))
        if one.armor:
            yield Entry((span(tr("Armor"), Type.STRONG),), edit_adventurer(one.id), span(str(one.armor), Type.STRONG))
