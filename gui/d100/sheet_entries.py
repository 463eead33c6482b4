"""The lines of a d100 sheet's weapons, powers, growth and damaged Characteristics."""

from collections.abc import Iterator
from functools import partial

from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.field_events import TERMS
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import dotted, join, signed, spaced
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.fights.attacking import NO_STRENGTH, attack, reload
from wyrdbook.domain.d100.magic.casting import cast, edit_power
from wyrdbook.domain.d100.magic.sustaining import sustain
from wyrdbook.domain.d100.sheet.corrections import edit_adventurer, edit_arm
from wyrdbook.domain.d100.sheet.experience import buy_advance
from wyrdbook.domain.d100.sheet.wounds_and_fatigue import heal_characteristic
from wyrdbook.domain.d100.skill_tests.single import test_optional
from wyrdbook.domain.d100.terms import NATURE_NAMES, OPTIONAL_CHARACTERISTICS
from wyrdbook.gui.sheets.parts import Entry, Track
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.prose import formula_pill, small, span


def arm_entries(one: Adventurer) -> Iterator[Entry]:
    for index, arm in enumerate(one.weapons, 1):
        about = join([tr("without S.b") if arm.lacks_strength else None, arm.summary])
        spans, edit = (span(arm.name, Type.STRONG), small(about)), edit_arm(who=one.id, index=index)
        hint = NO_STRENGTH if arm.lacks_strength else attack.title
        yield Entry(spans, attack(who=one.id, index=index), formula_pill(arm.profile), edit=edit, hint=hint)
        if arm.magazine or arm.jammed:
            rounds = (
                span(tr("Ammunition") if arm.magazine else reload.title, Type.SMALL),
                small(tr("click to reload") if arm.magazine and (arm.jammed or arm.ammo < arm.magazine) else ""),
                span(tr("jammed") if arm.jammed else "", Type.SMALL, Ink.ACCENT),
            )
            loaded = span(f"{arm.ammo} / {arm.magazine}", Type.STRONG) if arm.magazine else None
            yield Entry(rounds, reload(who=one.id, index=index), loaded)


def armor_entries(one: Adventurer) -> Iterator[Entry]:
    if one.armor and not one.armor_at:
        yield Entry(
            (span(tr("Armor on every location")),),
            edit_adventurer(who=one.id, focus="armor"),
            span(str(one.armor), Type.STRONG),
        )


def damage_entries(one: Adventurer) -> Iterator[Entry]:
    for on, damage in one.damaged.items():
        if damage:
            healing, name = heal_characteristic(who=one.id, characteristic=on), TERMS[f"damaged.{on}"].name
            yield Entry(
                (span(name, Type.STRONG),), healing, span(signed(-damage), Type.STRONG), hint=heal_characteristic.title
            )


def _sustain(who: int, index: int, value: int) -> Intent:
    return sustain(who=who, index=index, sustained=bool(value))


def power_entries(one: Adventurer) -> Iterator[Entry]:
    rating = spaced(tr("Psy Rating"), str(one.psy_rating))
    free = tr("{number} while sustaining", number=one.free_rating) if one.free_rating != one.psy_rating else None
    yield Entry((span(cast.title), small(dotted(rating, free, NATURE_NAMES[one.nature]))), cast(who=one.id))
    for index, power in enumerate(one.powers, 1):
        about = dotted(signed(power.modifier) if power.modifier else None, power.dice)
        name, caption = tr("Sustain: {name}", name=power.name), tr("sustained") if power.sustained else tr("sustain")
        track = Track(name, int(power.sustained), 1, partial(_sustain, one.id, index), caption=caption)
        casting, edit = cast(who=one.id, index=index), edit_power(who=one.id, index=index)
        yield Entry((span(power.name, Type.STRONG), small(about)), casting, track=track, edit=edit, hint=power.text)


def growth_entries(one: Adventurer) -> Iterator[Entry]:
    if one.experience or one.advances:
        bought = join(tr("{advance} for {cost}", advance=each.title, cost=each.cost) for each in one.advances)
        spent = small("\n" + tr("Bought: {advances}", advances=bought) if one.advances else "")
        spend = span(tr("Spend experience…"), Type.STRONG, Ink.LINK)
        unspent = span(str(one.experience), Type.STRONG)
        yield Entry((spend, spent), buy_advance(who=one.id), unspent, hint=buy_advance.title)
    for key, (short, name) in OPTIONAL_CHARACTERISTICS.items():
        if value := getattr(one, key):
            spans = span(name, Type.STRONG), small(f"{short}.b {value // 10}")
            yield Entry(spans, test_optional(who=one.id, subject=key), span(str(value), Type.STRONG))
