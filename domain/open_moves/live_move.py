"""What the players may see of a Move while its wizard is open: the dice so far, and the choice that is theirs.

A page is written for whoever sits at the laptop, so none of it is passed on as it is. A text is shown only if all the
users' words in it stand in the players' view of the campaign too.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.audience import kept_secret
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.events import FoeActed, Follows, KeptSecret, Line
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.messages import Joined, Message, Text, join, msg
from wyrdbook.domain.core.move_run import MoveRun
from wyrdbook.domain.core.questions import Look, Option, Page, Pick, PickMany, Question, Slot, YesNo
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.rolls import RerollOffer, RollEvent
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.journal.entries import Narrator
from wyrdbook.domain.open_moves.screened_page import WORDLESS, strings_in


class LiveOption(Struct, frozen=True):
    label: Text
    detail: Text
    picked: bool


class LiveChoice(Struct, frozen=True):
    prompt: Text
    options: tuple[LiveOption, ...]


class LiveMove(Struct, frozen=True):
    title: Text
    actor: str
    rolls: tuple[Line, ...]
    heading: Text
    """The title of the page on which the choices are made."""
    choices: tuple[LiveChoice, ...]


def is_for_gm(run: MoveRun) -> bool:
    """Says whether a Move is secret, or is made by someone hidden."""
    step, campaign = run.step(), run.draft.campaign
    return _is_secret(run, step) or campaign.is_hidden(step.actor) or "foe" in run.intent.arguments


def _is_secret(run: MoveRun, step: Step) -> bool:
    return bool(run.intent.action.traits.secret or run.secret or kept_secret(step, run.draft.campaign))


def why_unseen(run: MoveRun) -> Text:
    """Says why the rules keep a Move from the players, if they do."""
    if run.intent.action.traits.secret:
        return ""
    campaign, events = run.draft.campaign, run.draft.events
    if run.secret:
        follows = any(isinstance(event, KeptSecret) for event in events) and any(
            isinstance(event, Follows) for event in events
        )
        told = msg(
            "It goes on from a secret step, so its entry is secret too. A player's sheet still shows any change."
        )
        return told if follows else ""
    actor = run.draft.actor or next((event.foe for event in events if isinstance(event, FoeActed)), NOBODY)
    if not campaign.is_hidden(actor):
        return ""
    if campaign.audience_of(actor) is Audience.NAME:
        return msg(
            "The players know {name} by name only, so they see no dice, only what happens to others. "
            "“In secret” hides that too.",
            name=campaign.name_of(actor),
        )
    return msg(
        "{name} is hidden, so the players see no dice, only what happens to others. “In secret” hides that too.",
        name=campaign.name_of(actor),
    )


def live_move(run: MoveRun, values: Mapping[Slot, Any]) -> LiveMove | None:
    """Describes a Move whose page holds `values`, or returns None if there is nothing that the players may see."""
    draft, step, traits = run.draft, run.step(), run.intent.action.traits
    is_creation = any(run.intent.action is game.create.action for game in GAMES.values())
    if is_creation or traits.correction or _is_secret(run, step):
        return None
    narrator = Narrator(draft.campaign, Audience.EVERYONE)
    entry = narrator.entry(step)
    rolls = tuple(line for line in entry.lines if line.dice) if entry else ()
    page = run.prompt if isinstance(run.prompt, Page) else Page("")
    is_known = not draft.campaign.is_hidden(step.actor)
    screen = _Screening(narrator.campaign)
    questions: Sequence[Question[Any]] = ()
    if is_known and (rolls or (draft.spotlight and screen.is_player(step.actor))):
        questions = page.questions
    elif step.actor and screen.is_player(step.actor) and not page.sets_up_roll:
        # Cards are a Move's options, and the rest is a form. A roll shows nothing yet, as it may still be made secret.
        questions = [q for q in page.questions if isinstance(q, Pick | PickMany) and q.look is Look.CARDS]
    roller = next((event.who for event in reversed(draft.events) if isinstance(event, RollEvent)), NOBODY)
    if page.sets_up_roll:
        # Such a page's ticks are modifiers, but for the reroll, which is the choice of the player who rolled.
        is_theirs = bool(roller) and screen.is_player(roller)
        questions = [q for q in questions if not isinstance(q, YesNo) or (is_theirs and isinstance(q, RerollOffer))]
    choices = tuple(screen.choices(questions, values))
    if not (rolls or choices):
        return None
    title = draft.spotlight if is_known and draft.spotlight else entry.title if entry else traits.title
    actor = entry.actor if entry else narrator.campaign.name_of(step.actor)
    return LiveMove(screen.shown(title), actor, rolls, screen.shown(page.title) if choices else "", choices)


class _Screening:
    """Lets through the questions that are put to the players, in words that they already know."""

    def __init__(self, public: Campaign) -> None:
        self._public = public
        self._known = set(strings_in(public))

    def is_player(self, who: int) -> bool:
        """Whether `who` is a player's character that is shown, a companion, or the party as a whole."""
        if one := self._public.characters.get(who):
            return one.usual_audience is Audience.EVERYONE
        return who == NOBODY or who in self._public.companions

    def _is_about_foe(self, prompt: Text) -> bool:
        """Whether a question is the GM's, because it names someone hidden, or a foe and none of the party."""
        if prompt and not self.shown(prompt):
            return True
        names = set(_users_words(prompt))
        foes, party = self._public.offstage.values(), self._public.characters.values()
        return any(one.name in names for one in foes) and not any(one.name in names for one in party)

    def shown(self, text: Text) -> Text:
        is_public = all(word in self._known or WORDLESS.fullmatch(word) for word in _users_words(text))
        return text if is_public else ""

    def choices(self, questions: Sequence[Question[Any]], values: Mapping[Slot, Any]) -> Iterator[LiveChoice]:
        asked = [q for q in questions if not (q.hidden or q.fold or q.of_characters) and self.is_player(q.who)]
        asked = [q for q in asked if not self._is_about_foe(q.prompt)]
        for question in asked:
            if isinstance(question, Pick | PickMany) and question.look is not Look.LIST:
                options = [live for one in question.options if (live := self._option(question, one, values))]
                if len(options) > 1:
                    yield LiveChoice(self.shown(question.prompt), tuple(options))
        ticks = [q for q in asked if isinstance(q, YesNo) and self.shown(q.prompt)]
        if ticks:
            yield LiveChoice("", tuple(LiveOption(q.prompt, "", bool(values.get(q.slot))) for q in ticks))

    def _option(self, question: Question[Any], option: Option[Any], values: Mapping[Slot, Any]) -> LiveOption | None:
        if option.hidden or not self.shown(option.label):
            return None
        answer = values.get(question.slot)
        picked = option.value in (answer or ()) if isinstance(question, PickMany) else option.value == answer
        forms = option.blank.options if isinstance(option.blank, Pick) and not option.blank.of_characters else ()
        detail = option.detail or join((form.label for form in forms), " · ")
        # A detail that is worked out, and not just the rule's text, may hold a foe's numbers.
        return LiveOption(option.label, detail if _is_fixed(detail) else "", picked)


def _users_words(text: Text | int) -> Iterator[str]:
    if isinstance(text, str):
        yield text
    elif isinstance(text, Message | Joined):
        for part in text.parts if isinstance(text, Joined) else (argument for _, argument in text.arguments):
            yield from _users_words(part)


def _is_fixed(text: Text) -> bool:
    if isinstance(text, Joined):
        return all(map(_is_fixed, text.parts))
    return isinstance(text, Message) and not text.arguments
