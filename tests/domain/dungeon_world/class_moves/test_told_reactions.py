"""How the journal tells a blow that a Move has answered."""

from tests.gui.campaigns import ASH, do, played
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.journal.entries import Narrator

WRAITH = do("add_foes", kind="solitary", name="Wraith", damage="d8", hidden=True)


def story(*script):
    campaign, steps = played(*script)
    return Narrator(campaign, Audience.EVERYONE).entry(steps[-1]).story


def test_the_die_of_an_answer_does_not_head_a_hidden_blow():
    paladin = do("create_hero", name="Ash", shield=False, **{"class": "paladin"})
    sense = do("use_move", "Ash", move="oaths_of_conviction", part="sense", marks={"Ash": ["angry"]})
    blow = do("foe_damage", foe="Wraith", target="Ash", dice=[6], effect_dice=[1], confirm=True)
    assert story(paladin, WRAITH, sense, blow).result is None


def test_a_mirror_image_is_said_to_cancel_the_damage():
    blow = do("damage", "Ash", amount=3, reactions=["mirror_image.image"], marks={"Ash": ["angry"]})
    told = story(ASH, do("edit_extra_moves", "Ash", add="mirror_image"), blow)
    assert "cancels the damage" in told.sentences[0].worded
