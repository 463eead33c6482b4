"""Keeps the GM's own recap from the players once something that it may tell of has been hidden."""

from collections.abc import Iterable, Iterator

from wyrdbook.domain.campaign import Campaign, WrittenRecap
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.steps import Step


def written_now(text: str, campaign: Campaign) -> WrittenRecap:
    secrets = (*_hidden_people(campaign, campaign.next_id), *_hidden_steps(campaign, campaign.amendments))
    return WrittenRecap(text=text, next_id=campaign.next_id, secrets=secrets)


def may_tell_secrets(written: WrittenRecap, steps: Iterable[Step], campaign: Campaign) -> bool:
    """Whether a person, or a step or note of the session, was hidden after the text was saved.

    The text itself is not searched, as it may call someone by any name and in any grammatical case.
    """
    ids = {each for step in steps for each in (step.id, *step.as_cause.follows)}
    return bool({*_hidden_people(campaign, written.next_id), *_hidden_steps(campaign, ids)} - {*written.secrets})


def _hidden_people(campaign: Campaign, below: int) -> Iterator[str]:
    for who in (*(one.id for one in campaign.people), *campaign.offstage):
        if who < below and campaign.is_hidden(who):
            yield f"person {who}"
            yield from [f"name {who}"] if campaign.audience_of(who) is Audience.GM else []


def _hidden_steps(campaign: Campaign, steps: Iterable[int]) -> Iterator[str]:
    for step in steps:
        amendment = campaign.amendment(step)
        yield from [f"step {step}"] if amendment.audience is Audience.GM or amendment.removed else []
        yield from [f"note {step}"] if amendment.note_audience is Audience.GM else []
