"""The table of which field shows which question. A new kind of question adds a line here."""

from typing import Any

from wyrdbook.domain.core.checklist import Checklist, Statement
from wyrdbook.domain.core.layout_questions import Catalogue, Group, Scale, Spread
from wyrdbook.domain.core.questions import Look, Number, Pick, PickMany, Question, Write, YesNo
from wyrdbook.domain.core.rolls import Boost, Difficulty, RerollOffer
from wyrdbook.domain.core.typed_rows import Rows
from wyrdbook.domain.fate.burning import BurnOrAccept
from wyrdbook.gui.wizards.fields.burn_or_accept import BurnOrAcceptField
from wyrdbook.gui.wizards.fields.catalogue import CatalogueField
from wyrdbook.gui.wizards.fields.checklist import ChecklistField
from wyrdbook.gui.wizards.fields.field import Field
from wyrdbook.gui.wizards.fields.groups import GroupField, SpreadField
from wyrdbook.gui.wizards.fields.options import (
    LineField,
    ListField,
    OneOfField,
    SeveralField,
    SoleOptionField,
    TilesField,
    YesNoCard,
    YesNoField,
)
from wyrdbook.gui.wizards.fields.rolls import BoostField, DifficultyField, RerollField
from wyrdbook.gui.wizards.fields.rows import RowsField
from wyrdbook.gui.wizards.fields.scale import ScaleField
from wyrdbook.gui.wizards.fields.typed import NumberField, WritingField

FIELDS: dict[type | tuple[type, Look], type[Field[Any]]] = {
    YesNo: YesNoField,
    Number: NumberField,
    Scale: ScaleField,
    Boost: BoostField,
    Difficulty: DifficultyField,
    RerollOffer: RerollField,
    Write: WritingField,
    PickMany: SeveralField,
    Statement: YesNoCard,
    Checklist: ChecklistField,
    BurnOrAccept: BurnOrAcceptField,
    Pick: OneOfField,
    (Pick, Look.LIST): ListField,
    (Pick, Look.LINE): LineField,
    (Pick, Look.TILES): TilesField,
    Catalogue: CatalogueField,
    Group: GroupField,
    Spread: SpreadField,
    Rows: RowsField,
}


def kind_of(question: Question[Any]) -> type[Field[Any]]:
    """Finds the field for a question's type and look, or else for its type, or else for the nearest base type."""
    if type(question) is Pick and len(question.options) == 1:
        return SoleOptionField
    look = getattr(question, "look", Look.CHIPS)
    return next(FIELDS[key] for kind in type(question).__mro__ for key in ((kind, look), kind) if key in FIELDS)
