"""The commands of Abstratus for three to six: the deal, the vote, and corrections to the scores."""

from dataclasses import replace
from functools import reduce

from voice_host.games.abstratus import dealer
from voice_host.games.abstratus.commands.both import which_word
from voice_host.games.abstratus.dialogue.party import PartyDialogue
from voice_host.games.abstratus.dialogue.phases import Phase
from voice_host.games.abstratus.rules import party
from voice_host.games.abstratus.rules.party import Rematch, SetScore
from voice_host.host.command import ANY, Commands, IfUnsure, Lacks, Means
from voice_host.language.request import EVERYBODY, Arguments, Request
from voice_host.rules import Id, IllegalMove

COMMANDS = Commands[PartyDialogue]()
_HIGHEST_SCORE = 999


def _awaited(game: PartyDialogue) -> list[Id]:
    return game.progress.aloud[:1] if game.phase is Phase.VOTE_ALOUD else game.progress.waiting


@COMMANDS.answer(seats=lambda game: _awaited(game) if game.phase is not Phase.TOUR else ())
def ready(game: PartyDialogue, request: Request) -> None:
    (game.note_ready if game.phase is Phase.DEAL else game.voting.note_ready)(request.whose)


@COMMANDS.answer(takes={"numbers": ANY}, if_unsure=IfUnsure.NEED_CLEAR_WORDS, is_personal=True, is_secret=True)
def ballot(game: PartyDialogue, request: Request) -> None:
    if not (voter := request.by or request.whose):
        raise IllegalMove("whose_vote")
    game.voting.take_ballot(voter, request.given.numbers)


@COMMANDS.answer(takes={"who": ANY}, seats=_awaited, is_personal=True)
def aloud(game: PartyDialogue, request: Request) -> None:
    game.voting.vote_aloud_later(request.whose or "")


@COMMANDS.answer(seats=_awaited, prepare=which_word)
def word(game: PartyDialogue, request: Request) -> None:
    game.voting.take_word(request.given.text)


@COMMANDS.answer()
def nobody(game: PartyDialogue, _: Request) -> None:
    game.voting.answer(())


@COMMANDS.answer(takes={"who": ANY})
def guessers(game: PartyDialogue, request: Request) -> None:
    game.voting.answer(map(game.voting.place_of, request.given.who))


@COMMANDS.answer()
def everyone(game: PartyDialogue, request: Request) -> None:
    game.voting.all_but(request.given.but or request.given.who)


def _against_a_swap(game: PartyDialogue, request: Request) -> str:
    if game.phase is not Phase.DEAL:
        return "swap_too_late"
    if game.house.cards:
        return "swap_your_own"
    played, player = game.state.round, request.whose or game.progress.waiting[0]
    return "no_more_swaps" if not played or played.swapped.count(player) >= game.house.swaps else ""


@COMMANDS.add(unless=_against_a_swap, is_personal=True)
def swap(game: PartyDialogue, request: Request) -> None:
    player = request.whose or game.progress.waiting[0]
    setup, house = game.stock
    game.timeline.play(
        dealer.another_word(replace(game.state, setup=setup), house, game.players.index(player), game.easier)
    )
    game.say("swapped")
    game.look_again(player)


def _scoring(game: PartyDialogue, request: Request) -> SetScore:
    if request.given.who[0] not in game.players:
        raise IllegalMove("not_playing")
    player = game.players.index(request.given.who[0])
    change = {"advance": request.number, "retreat": -request.number}.get(request.command)
    return SetScore(player, request.number if change is None else max(game.state.scores[player] + change, 0))


@COMMANDS.add(
    "place",
    "advance",
    "retreat",
    takes={"who": ANY, "number": ANY},
    menus={"who": lambda game: [one for one in game.players if one in game.lineup.players]},
    unless=lambda _, request: "" if 0 <= request.number <= _HIGHEST_SCORE else "score_limit",
    confirm=lambda game, request: (
        "wins" if game.is_under_way and party.apply(game.state, _scoring(game, request)).winners else ""
    ),
)
def correct_a_score(game: PartyDialogue, request: Request) -> None:
    before, move = game.state, _scoring(game, request)
    if move.points != before.scores[move.player]:
        game.timeline.play(move)
    game.say_standing()
    if game.state.winners != before.winners:
        game.next_round()


def _answered(game: PartyDialogue) -> list[Id]:
    return [one for one in game.players if game.state.last_answered(one)]


def _whose_sculpture(game: PartyDialogue, request: Request) -> Request:
    """With none named, it is the last that was answered for."""
    state, given = game.state, request.given
    if given.team and given.team == game.voting.asking and not state.done and request.command == "also_got":
        raise Means(Request("guessers", Arguments(who=given.who), is_sure=False))
    if not _answered(game):
        raise IllegalMove("no_such_result")
    last = state.round if state.round and state.round.matches else state.done[-1]
    builder = given.team or last.players[len(last.matches) - 1]
    others = tuple(one for one in game.players if one != builder and given.text == EVERYBODY)
    if not (who := given.who or others or tuple(filter(None, [request.by]))):
        raise Lacks("who")
    return replace(
        request.giving(Arguments(team=builder, who=who)),
        is_sure=request.is_sure and bool(given.team),
    )


@COMMANDS.add(
    "also_got",
    "not_got",
    menus={"who": lambda game: game.players * bool(_answered(game)), "team": _answered},
    prepare=_whose_sculpture,
    is_personal=True,
)
def correct_a_result(game: PartyDialogue, request: Request) -> None:
    before, builder = game.state, request.given.team or ""
    moves = [Rematch(builder, one, request.command == "also_got") for one in request.given.who]
    instead_of = request.given.but * (request.command == "also_got")  # "it was Ann, not Ben"
    moves += [Rematch(builder, one, False) for one in instead_of]
    moves = [move for move in moves if not party.is_so_already(before, move)] or moves
    reduce(party.apply, moves, before)  # so that none is made unless all can be
    for move in moves:
        game.timeline.play(move)
    game.say(request.command, names=game.names(request.given.who), builder=game.name(builder))
    if instead_of:
        game.say("not_got", names=game.names(instead_of), builder=game.name(builder))
    if game.state.scores != before.scores:
        game.say_standing()
    if game.state.winners != before.winners:
        game.next_round()
    elif game.phase is Phase.WHO_GOT:
        game.ask()
