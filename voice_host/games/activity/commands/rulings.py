"""The table outranks the host: its corrections to a game of Activity, and changes to the house rules."""

from dataclasses import replace

from voice_host.games.activity.dialogue import commentary, credit
from voice_host.games.activity.dialogue.phases import Phase
from voice_host.games.activity.dialogue.routing import ActivityDialogue
from voice_host.games.activity.rules import reducer
from voice_host.games.activity.rules.pieces import FINISH, START
from voice_host.games.activity.rules.state import PastTurn, Place, State
from voice_host.host.command import ANY, Commands, IfUnsure, Means, NeedsAYes, Undo, no_button_unless
from voice_host.language.matching.matcher import Strictness
from voice_host.language.request import Request
from voice_host.rules import Id, IllegalMove

COMMANDS = Commands[ActivityDialogue]()
THIS_TURN, LAST_TURN = "this_turn", "last_turn"


def side_called(state: State, one: Id) -> int:
    if (found := credit.side_of(state, one)) is None:
        raise IllegalMove("not_playing")
    return found


def last_turn(game: ActivityDialogue) -> PastTurn | None:
    return next((past for past in reversed(game.state.history) if isinstance(past, PastTurn)), None)


def _last_was_guessed(game: ActivityDialogue) -> bool:
    return bool((last := last_turn(game)) and last.guesser is not None)


def is_presented(game: ActivityDialogue) -> bool:
    """Whether the card in hand has been played at all, so that a ruling is plainly about it."""
    return bool(game.state.task) and not (game.traits.reading or game.progress.amending)


def _is_being_read(game: ActivityDialogue) -> bool:
    return bool(game.state.task) and game.traits.reading


def _against_counting(game: ActivityDialogue, _: Request) -> str:
    if is_presented(game) or _is_being_read(game):
        return ""
    if not last_turn(game):
        return "no_turn_yet"
    return "already_counted" if _last_was_guessed(game) and not reducer.last_turn(game.state).is_open else ""


@COMMANDS.add(unless=_against_counting)
def count_it(game: ActivityDialogue, request: Request) -> None:
    if game.phase is Phase.TALKED and (result := game.progress.result) and result[0] is not None:
        game.turns.rule_on_talking(is_a_foul=False)
        return
    is_this_turn = is_presented(game) or request.why == THIS_TURN or not last_turn(game)
    if is_this_turn:
        game.sound("hit")
    elif _is_being_read(game) and _last_was_guessed(game):
        raise NeedsAYes(replace(request, why=THIS_TURN))
    game.progress.amending = not is_this_turn
    game.turns.credit()


def _may_be_anothers(game: ActivityDialogue) -> bool:
    last = last_turn(game)
    return bool(
        last
        and last.guesser is not None
        and (last.by or game.known_voices() or reducer.last_turn(game.state).is_open)
        and not is_presented(game)
    )


@COMMANDS.add("credit", when=_may_be_anothers, takes={"who": ANY})
def give_credit(game: ActivityDialogue, request: Request) -> None:
    """The last hit was somebody else's. If it cannot have been theirs to make, it may not count at all."""
    then, player = reducer.last_turn(game.state), request.given.who[0]
    if credit.objection(then, player) or credit.side_of(then, player) is None:
        raise NeedsAYes(Request("void"))
    game.progress.amending = True
    game.turns.name_guesser(player)


@COMMANDS.add(undo=Undo.NO_STEP)
def got_it(game: ActivityDialogue, request: Request) -> None:
    """It also means "I have read it", and "understood"."""
    if game.phase is Phase.MEMORISE:
        raise Means(Request("ready", is_answer=True))
    if is_presented(game):
        raise Means(Request("count_it"))
    we_said_it(game, request)


@COMMANDS.add(if_unsure=IfUnsure.OBEY)
def we_said_it(game: ActivityDialogue, _: Request) -> None:
    was_missed = not game.state.hand and last_turn(game) and not _last_was_guessed(game)
    if game.phase in (Phase.PRESENT, Phase.CONFIRM) or was_missed:
        raise NeedsAYes(Request("count_it"))
    game.ask()


@COMMANDS.add()
def void(game: ActivityDialogue, _: Request) -> None:
    """A hit was none. No foul is called, and a turn in which nothing has counted goes on."""
    if game.phase in (Phase.CONFIRM, Phase.WHO_GUESSED):
        game.turns.overrule()
    elif is_presented(game) or not _last_was_guessed(game):
        raise IllegalMove("nothing_counted_yet" if is_presented(game) else "nothing_counted")
    else:
        game.progress.amending = True
        game.turns.finish(None, "not_counted")


def _against_a_foul(game: ActivityDialogue, _: Request) -> str:
    if is_presented(game) or _is_being_read(game) or _last_was_guessed(game):
        return ""
    return "nothing_counted" if last_turn(game) else "no_turn_yet"


@COMMANDS.add(unless=_against_a_foul)
def foul(game: ActivityDialogue, request: Request) -> None:
    if _is_being_read(game) and _last_was_guessed(game) and not request.why:
        raise NeedsAYes(*(replace(request, why=turn) for turn in (LAST_TURN, THIS_TURN)))
    game.progress.amending = not (is_presented(game) or (_is_being_read(game) and request.why != LAST_TURN))
    game.sound("foul")
    game.turns.finish(None, "foul")


def _against_giving_up(game: ActivityDialogue, _: Request) -> str:
    return "" if game.state.task and not game.progress.amending else "no_turn_running"


def _offers_a_swap_first(game: ActivityDialogue, request: Request) -> Request:
    """Before the clock, "pass" may ask for another term, which costs nothing."""
    is_plain = request.is_confirmed or (request.is_sure and request.command == "give_up")
    if game.traits.reading and game.state.swaps < game.house.swaps and not is_plain:
        raise NeedsAYes(Request("swap", why="instead"), replace(request, command="give_up", why="unplayed"))
    return request


@COMMANDS.add(
    "give_up", "pass", unless=_against_giving_up, prepare=_offers_a_swap_first, seats=ActivityDialogue.presenting_seats
)
def give_up(game: ActivityDialogue, _: Request) -> None:
    game.turns.finish(None, "given_up")


def _placing(game: ActivityDialogue, request: Request) -> Place:
    side = side_called(game.state, request.given.who[0])
    if request.command == "place":
        return Place(side, request.number)
    space = game.state.standing.positions[side] + request.number * (1 if request.command == "advance" else -1)
    return Place(side, min(max(space, START), FINISH))


@COMMANDS.add(
    "place",
    "advance",
    "retreat",
    takes={"who": ANY, "number": ANY},
    menus={"who": lambda game: [side.id for side in game.state.sides if side.id in game.lineup.everybody]},
    unless=lambda _, request: "" if START <= request.number <= FINISH else "off_the_board",
    confirm=lambda game, request: "wins" if game.is_under_way and _placing(game, request).space == FINISH else "",
)
def correct_a_position(game: ActivityDialogue, request: Request) -> None:
    before, place = game.state, _placing(game, request)
    if place.space != before.standing.positions[place.side]:
        game.turns.play(place)
    space = commentary.space_name(game.lines, place.space)
    game.say("placed", side=commentary.side_name(game, before, place.side), space=space)
    if game.phase is Phase.CHOOSE_CARD and place.side == before.side:
        game.turns.next_turn()
    else:
        game.settle(before)


@COMMANDS.add(
    takes={"text": ("on", "off")},
    unless=lambda game, request: no_button_unless(
        game.unseeing and game.house.describes != (request.given.text == "on"), request
    ),
)
def describes(game: ActivityDialogue, request: Request) -> None:
    game.house.describes = request.given.text == "on"
    game.table.remember(describes=game.house.describes)
    game.say(f"describes_{request.given.text}")


@COMMANDS.add(unless=lambda game, _: "" if game.turns.accepted else "nothing_to_keep")
def keep(game: ActivityDialogue, _: Request) -> None:
    assert game.turns.accepted
    (term, heard), variants = game.turns.accepted, game.table.preferences.variants
    game.table.remember(variants=variants | {term: tuple(dict.fromkeys((*variants.get(term, ()), heard)))})
    game.say("kept", heard=heard, term=term)


@COMMANDS.add(
    takes={"text": tuple(Strictness)},
    unless=lambda game, request: no_button_unless(game.house.strictness != request.given.text, request),
)
def strictness(game: ActivityDialogue, request: Request) -> None:
    game.house.strictness = chosen = Strictness(request.given.text)
    game.table.remember(strictness=chosen)
    game.say(f"strictness_{chosen}")
