"""The answers that move a turn on, and what may be exchanged before its clock starts: the term, or the presenter."""

import random
from dataclasses import replace

from voice_host.games.activity.commands.rulings import side_called
from voice_host.games.activity.dialogue.commentary import side_name
from voice_host.games.activity.dialogue.phases import Phase
from voice_host.games.activity.dialogue.routing import ActivityDialogue
from voice_host.games.activity.rules.pieces import SLOT_MODES, VALUES
from voice_host.games.activity.rules.state import Draw, GoOn, Present, Swap
from voice_host.host.command import ANY, Commands, IfUnsure, Lacks, Undo
from voice_host.host.options import Channel
from voice_host.language.request import Arguments, Request
from voice_host.rules import Id

COMMANDS = Commands[ActivityDialogue]()
_PRESENTING = ActivityDialogue.presenting_seats


@COMMANDS.answer(takes={"number": VALUES}, seats=_PRESENTING, undo=Undo.NO_STEP)
def pile(game: ActivityDialogue, request: Request) -> None:
    if game.dictation.has_begun:
        digits(game, request.with_value(str(request.number)))
    else:
        game.turns.draw(game.turns.card_worth(request.number))


@COMMANDS.answer(takes={"text": ANY}, seats=_PRESENTING, undo=Undo.NO_STEP, if_unsure=IfUnsure.NEED_CLEAR_WORDS)
def digits(game: ActivityDialogue, request: Request) -> None:
    if (card := game.dictation.take(request.given.text)) is not None:
        game.turns.draw(card)


@COMMANDS.answer(takes={"number": ANY}, seats=_PRESENTING, undo=Undo.NO_STEP)
def slot(game: ActivityDialogue, request: Request) -> None:
    game.turns.choose_term(request.number)
    _go_on(game)


@COMMANDS.answer(seats=_PRESENTING, undo=Undo.NO_STEP)
def you_pick(game: ActivityDialogue, _: Request) -> None:
    chance = random.Random(f"{game.state.setup.seed}/{game.state.draws}")
    if game.phase is Phase.CHOOSE_TERM:
        game.say("picked_term", number=(number := chance.randint(1, len(SLOT_MODES))))
        game.turns.choose_term(number)
        _go_on(game)
    else:
        game.say("picked_card", value=(value := chance.choice(VALUES)))
        game.turns.draw(game.turns.card_worth(value))


@COMMANDS.answer(seats=_PRESENTING, undo=Undo.NO_STEP)
def ready(game: ActivityDialogue, _: Request) -> None:
    game.turns.present()
    _go_on(game)


@COMMANDS.answer("yes")
def accept(game: ActivityDialogue, _: Request) -> None:
    game.turns.accept()


@COMMANDS.answer("no", "nobody")
def overrule(game: ActivityDialogue, _: Request) -> None:
    game.turns.overrule()


def _who_guessed(game: ActivityDialogue, request: Request) -> Request:
    """Several names will do if they are of one side, and so will the only side that was not ruled out."""
    given, lineup = request.given, game.lineup
    left = [side for side in lineup.sides if side not in map(lineup.side_of, given.but) and given.but]
    who = given.who or tuple(side.id for side in left) or tuple(filter(None, [request.by] * (not given.names)))
    if len(set(map(lineup.side_of, who))) != 1 or not set(who) <= set(lineup.everybody):
        raise Lacks("who", replace(request, given=Arguments(names=given.names)))
    return replace(request, given=Arguments(who=who[:1]))


@COMMANDS.answer(prepare=_who_guessed, is_personal=True)
def guesser(game: ActivityDialogue, request: Request) -> None:
    game.turns.name_guesser(request.given.who[0])


@COMMANDS.answer("was_a_foul", "no_foul")
def rule_on_talking(game: ActivityDialogue, request: Request) -> None:
    game.turns.rule_on_talking(is_a_foul=request.command == "was_a_foul")


@COMMANDS.add(
    when=lambda game: game.turns.from_the_box,
    unless=lambda game, _: "no_turn_running" if not game.state.hand else "already_open" if game.state.is_open else "",
    seats=_PRESENTING,
)
def open_round(game: ActivityDialogue, _: Request) -> None:
    game.turns.declare_open()


def _against_a_swap(game: ActivityDialogue, _: Request) -> str:
    if not game.traits.reading:
        return "swap_too_late" if game.state.hand else "nothing_to_swap"
    return "no_more_swaps" if game.state.swaps >= game.house.swaps else ""


@COMMANDS.add(unless=_against_a_swap, seats=_PRESENTING)
def swap(game: ActivityDialogue, _: Request) -> None:
    game.turns.play(Swap(_another_card(game)))
    game.say("swapped")
    game.turns.show_card()


def _against_another_presenter(game: ActivityDialogue, request: Request) -> str:
    state = game.state
    if game.traits.final:
        return "not_now"
    named = [one for one in request.given.who if one in game.lineup.everybody]
    seat = state.standing.seats[side_called(state, named[0]) if named else state.side]
    if state.setup.solo:
        return "own_turns"
    return "anybody_may_present" if seat.partly_named or len(seat.side.players) < 2 else ""


def _who_presents(game: ActivityDialogue, request: Request) -> Request:
    if not request.whose or request.whose not in game.lineup.players:
        raise Lacks("who", replace(request, given=Arguments(names=request.given.names)))
    return request.giving(Arguments(who=(request.whose,)))


@COMMANDS.add(
    unless=_against_another_presenter,
    prepare=_who_presents,
    menus={
        "who": lambda game: [one for one in game.state.sides[game.state.side].players if one != game.state.presenter]
    },
    seats=_PRESENTING,
)
def presents(game: ActivityDialogue, request: Request) -> None:
    """Whoever has seen the term is now a guesser, so the new presenter gets another."""
    before = game.state
    player = request.given.who[0]
    seat = before.standing.seats[side := side_called(before, player)]
    if seat.side.players[seat.presenter : seat.presenter + 1] != (player,):
        game.turns.play(Present(player, _another_card(game, player)))
    game.say("presents", name=game.name(player), side=side_name(game, before, side))
    game.settle(before)


@COMMANDS.add(unless=_against_another_presenter, seats=_PRESENTING)
def other_presenter(game: ActivityDialogue, request: Request) -> None:
    """Passes on to the player after the one who is named, or after the one whose turn it is."""
    state, named = game.state, request.given.who[:1]
    seat = state.standing.seats[side_called(state, named[0]) if named else state.side]
    players, due = seat.side.players, seat.presenter
    is_another_named = set(named) & set(players) - {players[due]}
    presents(game, Request.of("presents", who=(players[due if is_another_named else (due + 1) % len(players)],)))


def _another_card(game: ActivityDialogue, presenter: Id = "") -> int | None:
    value = game.state.value
    return None if value is None or game.house.cards is Channel.PAPER else game.turns.card_worth(value, presenter)


def _go_on(game: ActivityDialogue) -> None:
    if not any(isinstance(step.move, Draw | GoOn) for step in game.timeline.steps[-1:]):
        game.turns.play(GoOn())
