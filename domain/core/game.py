"""What a game tells the rest of the app about itself."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from wyrdbook.domain.campaign import AnyCharacter, Campaign, Foe, FoeAttack
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.character import NOBODY, Character, Item
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Event, Hidden
from wyrdbook.domain.core.field_classes import FieldClasses
from wyrdbook.domain.core.messages import Text, msg, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.overruling import less_armor
from wyrdbook.domain.core.past import ReversalRules
from wyrdbook.domain.core.questions import Answers, Asking, Move, Option, Page, Question, Slot, Stage
from wyrdbook.domain.core.unique_keys import UniqueKeys


class Hit(Struct, frozen=True):
    amount: int
    piercing: bool = False
    penetration: int | None = None
    """In the d100 game: None if the amount is final, else what the hit takes off the armor that reduces it."""
    location: str = ""
    damage_type: str = ""
    """This and `location` are given only in a game whose `hit_questions` ask for them."""
    cover: int = 0
    """In the d100 game, what cover adds to the armor."""
    at_maximum: bool = False
    """In the d100 game, whether a damage die showed its maximum, so that the hit is critical and always wounds."""
    more_follow: bool = False
    """Whether the same attack hits this target again, as a burst does."""


class Attack(Struct, frozen=True, kw_only=True):
    """Damage that is yet to be rolled, with who deals it. One roll serves for all of its targets."""

    targets: tuple[int, ...]
    dice: str
    piercing: bool = False
    source: int = NOBODY
    surroundings: bool = False
    """It comes from a fall, a fire or the like. Without this or a `source`, it comes from an unnamed foe."""
    title: Text = msg("Damage")


class FoeRules(Struct, frozen=True, kw_only=True):
    starts: Mapping[str, tuple[Text, Foe]] = {}
    """What a new foe can be started from, by the key that scripts give."""
    crowds: tuple[str, ...] = ()
    """Those of the `starts` that come several at a time."""
    health: Text = msg("HP")
    max_health: Text = msg("Maximum HP")
    fields: tuple[str, ...] = ()
    """Which of `piercing`, `penetration`, `toughness_bonus`, `agility_bonus` and `story` (Drive and so on) it has."""
    taken: Callable[[Foe, Hit], int] = lambda foe, hit: hit.amount
    """How much of a hit gets through a foe's defences."""
    explain: Callable[[int, int], Text] = less_armor
    """Given a hit's amount and what got through, says what stopped the rest."""
    below_zero: bool = False
    """Whether a foe's health may go below 0, with no number putting it down."""
    is_down: Callable[[Campaign, Foe], bool] = lambda campaign, foe: foe.defeated
    """Whether a foe is out of the fight."""
    sayings: tuple[str, str] = ("foe.lost_hp", "foe.regained_hp")
    """The journal's lines for losing health and regaining it."""
    build: Callable[[Draft], Asking[tuple[Foe, bool]]] | None = None
    """Asks for a new foe by the game's recipe, and says whether several come at a time."""
    questions: Callable[[Foe], tuple[Question[Any], ...]] = lambda foe: ()
    """More fields of the foe's form."""
    check: Callable[[Foe], object] = lambda foe: None
    """Raises a Refusal if the answers to those fields make no sense."""
    tidy: Callable[[Foe], Foe] = lambda foe: foe
    """Reads what the form's fields hold in the game's own notation."""
    read: Callable[[dict[str, Any]], dict[str, Any]] = lambda fields: fields
    """Turns the answers to those questions into a foe's fields."""
    attack_questions: Callable[[FoeAttack, str], tuple[Question[Any], ...]] = lambda attack, damage_key: ()
    """More fields of each of a foe's attacks. It is given the key of the attack's damage too."""
    from_sheet: Callable[[Any], Foe] | None = None
    """Makes a stat block of an NPC's sheet, in a game where NPCs have sheets."""
    attack: Callable[[int, int], Intent] | None = None
    """Given a foe and the number of its attack, makes that attack's intent, if it is more than a roll of damage."""
    numbers: Callable[[Foe], tuple[Text, ...]] = lambda foe: ()
    """Words a stat block's numbers other than its health, armor and attacks."""
    attack_numbers: Callable[[FoeAttack], tuple[Text, ...]] = lambda attack: ()
    """Words an attack's numbers other than its damage."""
    skills: Callable[[Foe], Text] = lambda foe: ""


class PagePart(Struct, frozen=True, kw_only=True):
    """A game's share of a page that all games fill in together."""

    questions: tuple[Question[Any], ...] = ()
    intro: Text = ""
    warning: Text = ""
    links: tuple[Offer, ...] = ()
    stages: Callable[[Mapping[Slot, Any]], tuple[Stage, ...]] | None = None
    """Lists the steps of the wizard for the answers so far, if the part may lead to more pages."""
    apply: Callable[[Answers], Move | None] = lambda answers: None


def joint_page(title: Text, parts: Sequence[PagePart], *more: Question[Any], button: Text = "") -> Page:
    return Page(
        title,
        (*(question for part in parts for question in part.questions), *more),
        spaced(*(part.intro for part in parts)),
        spaced(*(part.warning for part in parts)),
        button,
        links=tuple(link for part in parts for link in part.links),
    )


class Game(Struct, frozen=True, kw_only=True):
    """One game's rules, as the shared Moves and the window reach them. What has a default can be left out."""

    id: str
    """The game's id, which is also the tag of its characters."""
    name: Text
    create: Intent
    edit: Callable[..., Intent]
    """Given `who`, makes the intent that corrects a character's sheet."""
    from_script: Callable[[Campaign, str, dict[str, Any]], AnyCharacter]
    """A new character from a name and the game's own fields of `add_character`."""
    damage: Callable[[Draft, int, Hit], Move | None]
    heal: Callable[[Draft, int, int], Move | None]
    resolve_attack: Callable[[Draft, Attack], Asking[int]] | None = None
    """Rolls and applies damage, in a game where the Moves of its source and its targets can change the roll."""
    hit_questions: Callable[[], tuple[Question[Any], ...]] = lambda: ()
    """What else is asked of damage that is entered by hand. Their keys are fields of a Hit."""
    read_amount: Callable[[str], tuple[str, str | None]] = lambda text: (text, None)
    """The dice of an amount as it was typed, and the damage type if it names one."""
    after_hit: Callable[[Draft, int, Hit, Campaign], Move | None] = lambda draft, target, hit, before: None
    """Called when a character or a foe of this game has taken a hit, with the campaign as it was before."""
    after_death: Callable[[Draft, int], None] = lambda draft, who: None
    """Ends what a character of this game kept up."""
    after_action: Callable[[Draft, Campaign], None] = lambda draft, before: None
    """Called after every action, with the campaign as it was before, to end the effects whose time has come."""
    awaits_end_of_fight: Callable[[Campaign], bool] = lambda campaign: False
    """Whether something lasts until a fight is over, although none was begun in the app."""
    lapses_with_scene: Callable[[Campaign], Iterable[Text]] = lambda campaign: ()
    """What is still on offer, and would be dropped if the Scene ended now."""
    in_fight: Callable[[Campaign], bool] = lambda campaign: False
    """Whether the game has a fight under way, which `end_fight` can end."""
    end_fight: Callable[[Draft], Move | None] = lambda draft: None
    end_scene: Callable[[Draft], Move | None] = lambda draft: None
    start_session: Callable[[Draft], Move | None] = lambda draft: None
    skip_ahead: Callable[[Draft], None] = lambda draft: None
    """Ends what lasts for a Scene or a session and gives back what they limit, when a later one was played on paper."""
    revive: Callable[[Draft, int], None] = lambda draft, who: None
    """What burning a Fate Point does for a dead character."""
    before_removal: Callable[[Draft, int, str, int], None] = lambda draft, who, path, index: None
    """Called before an entry is taken off a sheet's list by hand. `index` counts from 1."""
    has_fate: Callable[[Campaign, Any], bool] = lambda campaign, character: False
    pending_moves: Callable[[Campaign, Any], Iterable[Offer]] = lambda campaign, character: ()
    """Moves that a character's state calls for."""
    dice_names: Callable[[Any], dict[str, int]] = lambda character: {}
    """What dice expressions may name, in lower case."""
    show: Callable[[Campaign, Any], dict[str, object]] = lambda campaign, character: {}
    """The game's own fields of a character, for scripts."""
    character: type[Character] = Character
    show_party: Callable[[Campaign], dict[str, Any]] = lambda campaign: {}
    """The game's own fields of the campaign, for scripts. Its `options` join those of the other games."""
    fields: Mapping[type, FieldClasses] = {}
    """Which fields of its records the players may see. Any other is left out of their state."""
    public_keys: tuple[str, ...] = ()
    """Which keys of its part of `campaign.games` the players may see."""
    for_players: Callable[[Campaign, Hidden], Campaign] = lambda campaign, hidden: campaign
    """Takes out of public fields whatever is secret, or concerns hidden people."""
    foes: FoeRules = FoeRules()
    count_for_recap: Callable[[Event], Mapping[str, int]] = lambda event: {}
    """What an event adds to its character's `rolls`, `successes`, `xp` and `level`."""
    options: Callable[[Draft], PagePart] = lambda draft: PagePart()
    end_session: Callable[[Draft], PagePart] = lambda draft: PagePart()
    unpacked: tuple[str, ...] = ()
    """The fields of a travelling sheet that `unpack` writes, since the campaign keeps them in another form or place."""
    unpack: Callable[[Draft, int, Any, Any, Any], None] = lambda draft, who, before, after, lists: None
    """Writes those fields, from the travelling sheets before and after an import, with the help of a ListWriter."""
    welcome: Callable[[Draft, int], None] = lambda draft, who: None
    """Called when a sheet has joined the campaign, or has been updated or revealed."""
    refreshed: Callable[[Campaign, Any], AnyCharacter] = lambda campaign, character: character
    """The sheet with all that a new session gives back, besides Fate Points."""
    catch_up: Callable[..., Intent] | None = None
    """Given `who`, makes the intent that catches a character up from paper."""
    exchange: Callable[[], Any] | None = None
    """Gives its GameExchange: validation and importers."""
    reference: Callable[[], Any] | None = None
    """Gives its GameReference: its pages of the rules."""
    script_fields: Mapping[str, Any] = {}
    """The types of the answers that any script action may carry, since many of its Moves can come to ask for them."""
    table_roles: Mapping[str, Text] = {}
    """What a group's roll table can serve as, by the key in its `serves_as`."""
    reversal: ReversalRules = ReversalRules()
    thresholds: Mapping[str, Callable[[Draft, int], Move | None]] = {}
    """By a character's field: the rule to check when two changes of it have been added up, such as falling at 0 HP."""
    signed_fields: tuple[str, ...] = ()
    """The fields that don't stop at 0."""
    naming_fields: tuple[str, ...] = ()
    """The fields whose numbers name something, so that two changes of one can't be added up."""
    about: Text = ""
    """A sentence that tells a newcomer what kind of game it is."""
    has_sample: bool = False
    """Whether sample.py has a campaign of it."""
    edition: Text = ""
    """Its name with the edition whose rules the app follows, if there are several."""
    harm_topic: str = ""
    """The reference's page on damage and death, if the shared actions' page is another game's."""
    built_on_fate: bool = False
    """Fate Points are part of its rules, so a character without them has an empty pool rather than none."""
    resupplies: bool = False
    """Whether the game tells mundane items, which can be refilled, from others."""
    item_kinds: Callable[[Campaign], tuple[Option[str], ...]] = lambda campaign: ()
    ready_item: Callable[[str, Campaign], Item] = lambda kind, campaign: Item(name=kind)
    rolled_uses: Callable[[str], str] = lambda kind: ""
    """Gives the dice for the uses of a ready-made item, if they are rolled."""


GAMES = UniqueKeys[Game]()


def game_of(character: Character) -> Game:
    return GAMES[character.game]


def table_roles() -> dict[str, Text]:
    """Everything that a group's roll table can serve as, besides Phenomena and Perils."""
    return {key: name for game in GAMES.values() for key, name in game.table_roles.items()}


def dice_names(campaign: Campaign, who: int) -> dict[str, int]:
    character = campaign.characters.get(who)
    return game_of(character).dice_names(character) if character else {}


def pending_moves(campaign: Campaign, who: int) -> list[Offer]:
    character = campaign.characters[who]
    return [] if character.retired else list(game_of(character).pending_moves(campaign, character))


def urgent_moves(campaign: Campaign, who: int) -> list[Offer]:
    """Lists the pending Moves that shouldn't wait, and so are offered away from the sheet too."""
    return [offer for offer in pending_moves(campaign, who) if offer.intent.action.traits.urgent and not offer.quiet]
