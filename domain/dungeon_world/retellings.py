"""How the story tells Dungeon World's Moves. Their own lines speak to the player, and these speak of the character."""

from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.dungeon_world.events import TIER_NAMED, MoveRolled, verdict_of
from wyrdbook.domain.journal.retellings import BOOKKEEPING, DETAIL, OPENINGS, TURNING, Retelling, Subject, retell
from wyrdbook.domain.journal.story import Result, result_of


@result_of.register
def _move_result(event: MoveRolled) -> Result:
    named = any(factor.saying == TIER_NAMED for factor in event.factors)
    verdict, tone = verdict_of(event.tier, event.reversed)
    deed = msg("rolls too: {result}", result=verdict)
    return Result(None if named else event.total, verdict, tone, event.who, deed, factors=event.factors)


_DEEDS = {
    "aid.given": msg("helps {other}"),
    "comfort.given": msg("comforts {other}"),
    "bond.talk": msg("has an honest talk with {other}"),
    "defy_danger.10+": msg("does it at no cost"),
    "defy_danger.7-9": msg("does it"),
    "defy_danger.attention": msg("draws unwanted attention"),
    "defy_danger.sacrifice": msg("has to give something up"),
    "trade_blows.opening": msg("makes an opening for an ally"),
    "trade_blows.foe_opening": msg("gives the foe an opening"),
    "trade_blows.lose_gear": msg("loses some gear or prize"),
    "cast_a_spell.source_cost": msg("pays the price of the magic"),
    "pull_strings.10+": msg("talks them into it"),
    "pull_strings.7-9": msg("talks them into it, with a complication"),
    "sense_motive.10+": msg("gets true answers to two questions"),
    "sense_motive.7-9": msg("gets a true answer to one question"),
    "sense_motive.asked_back": msg("has to answer a question instead"),
    "sneak_past.10+": msg("gets by unseen"),
    "sneak_past.7-9": msg("gets by"),
    "sneak_past.suspicion": msg("raises suspicion"),
    "sneak_past.little_time": msg("has little time"),
    "spout_lore.10+": msg("gets a full answer"),
    "spout_lore.7-9": msg("gets a full answer"),
    "unearth_secrets.10+": msg("finds something important, and understands it"),
    "unearth_secrets.7-9": msg("finds something"),
    "unearth_secrets.risk": msg("is put at risk"),
    "unearth_secrets.6-": msg("finds something dangerous"),
}
_TURNING_DEEDS = {
    "death.blaze": msg("does one last deed in a blaze of glory"),
    "death.rises": msg("defeats Death"),
    "death.accepted": msg("survives by paying Death's price"),
    "death.refused": msg("refuses Death's price, and has one action left"),
    "death.fading": msg("loses to Death"),
    "hp.helpless": msg("falls Helpless"),
    "limit.reached": msg("breaks under the strain"),
    "outburst.angry.1": msg("turns on a companion"),
    "outburst.angry.2": msg("smashes something that matters"),
    "outburst.distracted.1": msg("drifts off alone"),
    "outburst.distracted.2": msg("overlooks something vital"),
    "outburst.exhausted.1": msg("collapses"),
    "outburst.exhausted.2": msg("gives up when needed most"),
    "outburst.frightened.1": msg("finds somewhere to hide"),
    "outburst.frightened.2": msg("runs from the danger"),
    "outburst.insecure.1": msg("tries far too hard"),
    "outburst.insecure.2": msg("tears into someone"),
    "death.last_words": msg("says at the last, “{text}”"),
    "bond.new": msg("forges the Bond “{text}” with {other}"),
    "bond.advanced": msg("deepens the Bond with {other} (“{text}”)"),
    "struggle.now": msg("reveals a Struggle: “{text}”"),
    "struggle.resolved": msg("resolves a Struggle: “{text}”"),
}
_OF_THE_PARTY = {
    "arrival.early": msg("arrives early"),
    "arrival.on_time": msg("arrives on time"),
    "arrival.late": msg("arrives late"),
    "journey.bound": msg("sets out for {text}"),
    "journey.followed": msg("has someone on its trail"),
    "journey.shake_off": msg("shakes off a pursuer"),
    "journey.have_the_drop": msg("spots a danger on the road in good time"),
    "journey.boon": msg("has a stroke of luck on the way"),
    "journey.trouble_awaits": msg("finds trouble waiting"),
    "journey.off_guard": msg("is caught off guard on the road"),
    "session.depth": msg("grows closer"),
    "session.feat": msg("does a deed worth telling of"),
    "session.lore": msg("learns something important"),
}
for _saying, _deed in _DEEDS.items():
    retell(Retelling(_deed, Subject.WHO), _saying)
for _saying, _deed in _TURNING_DEEDS.items():
    retell(Retelling(_deed, Subject.WHO, turning=True), _saying)
for _saying, _deed in _OF_THE_PARTY.items():
    retell(Retelling(_deed, Subject.PARTY, turning=True), _saying)

retell(Retelling(by_term=True, turning=True), "limit.outburst")
retell(Retelling(tone=Tone.MUTED, fights=True), "fight.begins")
retell(Retelling(adds_to="xp"), "xp.gained")
retell(TURNING, "level.up", "limit.bends", "journey.leads", "paper.leads")
retell(Retelling(tone=Tone.MUTED, detail=True), "counter.now")
retell(Retelling(msg("now has {number} Depth with {other}"), Subject.WHO), "depth.now")
retell(Retelling(msg("now has {number} Depth with {text}"), Subject.WHO), "depth.outsider")
retell(Retelling(msg("The party pitches camp.")), "camp.pitched")
retell(BOOKKEEPING, "sixth.set", "sixth.removed", "rules.set", "shop.sold", "ritual.edited")
retell(Retelling(tone=Tone.PLAIN, names_foe=True), "trade_blows.against")
retell(DETAIL, "hp.armor", "roll.rerolled", "rule.ticked", "rule.unticked", "spell.mag", "camp.worse")
retell(DETAIL, "pull_strings.deceit", "pull_strings.honesty", "pull_strings.threat")
retell(DETAIL, *(f"trade_blows.{part}" for part in ("10+", "7-9", "6-", "mark_condition")))
retell(DETAIL, *(f"trade_blows.{way}_{end}" for way in ("deal", "take") for end in ("minimum", "maximum")))
retell(DETAIL, *(f"{move}.mark_condition" for move in ("defy_danger", "cast_a_spell", "sneak_past", "unearth_secrets")))
OPENINGS.update(make_camp=msg("rests in camp"), enjoy_downtime=msg("takes some time off"))
