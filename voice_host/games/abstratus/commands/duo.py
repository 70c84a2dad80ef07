"""The commands of Abstratus for two: picking words in secret, and guessing each other's."""

from voice_host.games.abstratus.commands.both import which_word
from voice_host.games.abstratus.dialogue.duo import DuoDialogue
from voice_host.games.abstratus.dialogue.phases import Phase
from voice_host.games.abstratus.rules import duo
from voice_host.games.abstratus.rules.duo import CountLast, GuessWord, Rule
from voice_host.games.abstratus.rules.pieces import Variant
from voice_host.host.command import ANY, Commands, Undo
from voice_host.host.options import Channel
from voice_host.language.request import Request
from voice_host.rules import Id

COMMANDS = Commands[DuoDialogue]()


def _whose_turn(game: DuoDialogue) -> list[Id]:
    if game.house.cards is Channel.BOX:
        return []
    return [game.players[game.state.guesser]] if game.phase is Phase.GUESS else game.progress.waiting[:1]


@COMMANDS.answer(seats=_whose_turn)
def ready(game: DuoDialogue, request: Request) -> None:
    game.note_ready(request.whose)


@COMMANDS.answer(seats=_whose_turn)
def choose(game: DuoDialogue, _: Request) -> None:
    game.pick_next([])


@COMMANDS.answer(takes={"number": ANY}, seats=_whose_turn, undo=Undo.IMPOSSIBLE)
def pick(game: DuoDialogue, request: Request) -> None:
    game.pick(request.number)


@COMMANDS.answer(seats=_whose_turn, prepare=which_word)
def word(game: DuoDialogue, request: Request) -> None:
    game.judge(GuessWord(request.given.text))


@COMMANDS.answer("yes", "no")
def rule(game: DuoDialogue, request: Request) -> None:
    game.judge(Rule(request.command == "yes"))


def _against_counting(game: DuoDialogue, _: Request) -> str:
    if not game.state.found or game.state.ending.now:
        return "not_now" if game.state.found else "nothing_played"
    return "" if game.state.found[-1] is None else "already_counted"


@COMMANDS.add(unless=_against_counting)
def count_it(game: DuoDialogue, _: Request) -> None:
    game.judge(CountLast())


def _against_a_hint(game: DuoDialogue, _: Request) -> str:
    if game.phase is not Phase.GUESS:
        return "not_now"
    return "" if game.setup.variant is Variant.HARD and game.state.rows else "no_hint"


@COMMANDS.query(unless=_against_a_hint)
def hint(game: DuoDialogue, _: Request) -> None:
    state, level = game.state, duo.hint(game.state)
    builder, pile = game.name(game.players[state.builder]), game.lines.phrase(f"piles.{level}")
    game.say("hint", number=state.sculpture + 1, builder=builder, level=level, pile=pile)
