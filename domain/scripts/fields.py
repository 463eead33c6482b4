"""Turns an action's fields into a Move's arguments."""

import inspect
from functools import cache
from typing import Any, get_args

import msgspec

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import DICE_FIELDS, Action, Intent
from wyrdbook.domain.core.character import NOBODY, Target, Who
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.limits import Count, tidy_name
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.overruling import Ruling
from wyrdbook.domain.core.refusals import Code, Refusal, bad_input
from wyrdbook.domain.exchange.checks import fault_in
from wyrdbook.domain.exchange.node import Node


@cache
def _parameters(action: Action[...]) -> list[inspect.Parameter]:
    """The parameters of an action's rule, without the draft."""
    return list(inspect.signature(action.rule).parameters.values())[1:]


def checked(name: str, value: object, kind: Any) -> Any:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise wrong_field(name, error) from None


def wrong_field(name: str, error: msgspec.ValidationError) -> Refusal:
    return bad_input(fault_in(Node(None, name), str(error)).cause)


def id_of(campaign: Campaign, field: str, name: object, *, foes: bool = False) -> int:
    wanted = tidy_name(checked(field, name, str))
    if not wanted:
        raise bad_input(msg("A name can't be empty."))
    everyone = [one for one in campaign.people if foes or one.id in campaign.characters]
    found = next((one.id for one in everyone if one.name == name), NOBODY)
    found = found or next((one.id for one in everyone if tidy_name(one.name) == wanted), NOBODY)
    found = found or next((who for who, one in campaign.companions.items() if tidy_name(one.name) == wanted), NOBODY)
    if not found:
        raise Refusal(msg("There is no character called “{name}”.", name=wanted), Code.UNKNOWN_CHARACTER)
    return found


def intent_of(campaign: Campaign, action: Action[...], fields: dict[str, Any]) -> Intent:
    """Turn a script's fields into an action with its arguments. The caller leaves out the `common_fields`."""
    named = {each.name: each for each in _parameters(action) if each.kind is not each.VAR_KEYWORD}
    takes_any_field = len(named) < len(_parameters(action))
    arguments = dict(fields) if takes_any_field else {}
    for name, parameter in named.items():
        kinds = (parameter.annotation, *get_args(parameter.annotation))
        if name not in fields:
            if parameter.default is parameter.empty:
                raise missing_field(name)
        elif fields[name] is None:
            raise bad_input(msg("The field “{field}” has the wrong type.", field=name))
        elif Who in kinds or Target in kinds:
            arguments[name] = id_of(campaign, name, fields[name], foes=Target in kinds)
        else:
            arguments[name] = checked(name, fields[name], parameter.annotation)
    return Intent(action, arguments)


def rulings_of(campaign: Campaign, overrule: dict[str, int]) -> tuple[Ruling, ...]:
    return tuple(Ruling(id_of(campaign, "overrule", name, foes=True), amount) for name, amount in overrule.items())


def unknown_field(name: str) -> Refusal:
    return bad_input(msg("This action has no field “{field}”.", field=name))


def missing_field(name: str) -> Refusal:
    return bad_input(msg("The field “{field}” is missing.", field=name))


def common_fields() -> dict[str, Any]:
    """The types of the answers that any script action may carry."""
    shared = {**dict.fromkeys(DICE_FIELDS, list[int]), "choice": str, "preview": bool, "secret": bool}
    shared["overrule"] = dict[str, Count]
    return shared | {key: kind for game in GAMES.values() for key, kind in game.script_fields.items()}
