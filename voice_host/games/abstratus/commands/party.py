"""The commands of Abstratus for three to six: the deal, the vote, and corrections to the scores."""

from dataclasses import replace

from voice_host.games.abstratus import dealer
from voice_host.games.abstratus.commands.both import which_word
from voice_host.games.abstratus.dialogue.party import PartyDialogue
from voice_host.games.abstratus.dialogue.phases import Phase
from voice_host.games.abstratus.rules import party
from voice_host.games.abstratus.rules.party import SetScore
from voice_host.host.command import ANY, Commands, IfUnsure
from voice_host.language.request import Request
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
