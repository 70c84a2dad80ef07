"""What players ask about a game of Activity. The answers change nothing."""

from collections import Counter
from dataclasses import replace

from voice_host.games.activity.dialogue import commentary
from voice_host.games.activity.dialogue.modes import ROLEPLAY, TELEGRAM
from voice_host.games.activity.dialogue.phases import Phase
from voice_host.games.activity.dialogue.routing import ActivityDialogue
from voice_host.games.activity.rules import reducer
from voice_host.games.activity.rules.pieces import FINISH, Mode
from voice_host.games.activity.rules.state import PastTurn
from voice_host.host.command import Commands
from voice_host.language.request import Request
from voice_host.rules import Ending, IllegalMove

COMMANDS = Commands[ActivityDialogue]()


@COMMANDS.query()
def where(game: ActivityDialogue, _: Request) -> None:
    game.say_standing()
    game.say_whose_turn()


@COMMANDS.query()
def whose_turn(game: ActivityDialogue, _: Request) -> None:
    game.say_whose_turn()


@COMMANDS.query()
def ahead(game: ActivityDialogue, _: Request) -> None:
    if game.traits.final:
        game.say("host.game_is_over")
    else:
        commentary.look_ahead(game, game.state, game.turns.modes)


@COMMANDS.query(when=lambda game: game.is_under_way)
def how_far(game: ActivityDialogue, _: Request) -> None:
    standing, lines = game.state.standing, game.lines
    if game.ending.last_round:
        game.say("furthest_wins")
        game.say_standing()
        return
    gaps = (
        lines.phrase("activity.gap", side=game.called(seat.side.id), spaces=lines.counted(FINISH - space, "space"))
        for seat, space in zip(standing.seats, standing.positions, strict=True)
    )
    game.say("how_far", gaps=lines.listing(gaps))
    first, second, *_others = sorted(standing.positions, reverse=True)
    if first > second:
        leader = game.called(standing.seats[standing.positions.index(first)].side.id)
        game.say("lead", side=leader, spaces=lines.counted(first - second, "space"))


@COMMANDS.query(when=lambda game: game.is_under_way)
def game_length(game: ActivityDialogue, _: Request) -> None:
    standing, played = game.state.standing, game.house.played
    if game.ending != Ending():
        game.say_limit()
    elif (furthest := max(standing.positions)) and standing.turns >= len(standing.seats) and played:
        minutes = max(round(played / 60 * (FINISH - furthest) / furthest), 1)
        game.say("at_this_pace", time=game.lines.counted(minutes, "minute"))
    else:
        game.say("reply.game_length/activity")


@COMMANDS.query()
def best_player(game: ActivityDialogue, _: Request) -> None:
    """Guessers are known only by their voices or from open rounds, but each term has its presenter."""
    hits = [past for past in game.state.history if isinstance(past, PastTurn) and past.guesser is not None]
    presenters = (replace(game.state, standing=past.before).presenter for past in hits)
    for line, counts in (
        ("best_presenter", Counter(presenters)),
        ("tally.guesser", Counter(past.by for past in hits if past.by)),
    ):
        if most := max(counts.values(), default=0):
            names = game.lines.listing(game.called(one) for one, count in counts.items() if count == most)
            game.say(line, names=names, terms=game.lines.counted(most, "term"))
    if not hits:
        game.say("nothing_guessed")


@COMMANDS.query(when=lambda game: not game.turns.from_the_box)
def missed_terms(game: ActivityDialogue, _: Request) -> None:
    missed = [line.term for line in game.story() if line.result == game.lines.line("activity.recap_missed")]
    game.say("missed_terms" if missed else "nothing_missed", terms=game.lines.listing(missed))


@COMMANDS.query()
def rules(game: ActivityDialogue, _: Request) -> None:
    """In a turn, the rules of its mode come first."""
    if game.state.task and (mode := _mode(game)):
        game.say(f"mode_rules.{mode}")
    game.say("rules")
    if game.unseeing:
        game.say("spoken_modes_rule")


@COMMANDS.query()
def who_guesses(game: ActivityDialogue, _: Request) -> None:
    if game.lineup.solo or game.state.is_open:
        game.say("all_guess" if game.state.is_open else "others_guess")
    else:
        game.say("own_team_guesses", side=game.called(game.state.sides[game.state.side].id))


@COMMANDS.query()
def allowed(game: ActivityDialogue, request: Request) -> None:
    """Between turns the question may be about any mode."""
    if game.clock and not game.clock.audible:
        game.clock.held = True
    if game.state.task and not request.given.text and not game.lineup.solo:
        who_guesses(game, request)
    asked = request.given.text if request.given.text in tuple(Mode) else game.state.task and _mode(game)
    for mode in (TELEGRAM, ROLEPLAY) if request.given.text == TELEGRAM else [asked] if asked else Mode:
        game.say(f"mode_rules.{mode}")


@COMMANDS.query()
def which_mode(game: ActivityDialogue, _: Request) -> None:
    if mode := _mode(game):
        game.say("mode", mode=game.lines.phrase(f"modes.{mode}"))
    else:
        game.say("mode_unknown")


@COMMANDS.query()
def last_term(game: ActivityDialogue, _: Request) -> None:
    if game.progress.time_is_up and game.phase is not Phase.PRESENT:
        term = game.turns.term.text
    elif game.state.hand:
        raise IllegalMove("still_secret")
    else:
        task = reducer.last_turn(game.state).task
        term = task.term.text if task else ""
    game.say("last_term", term=term)


def _mode(game: ActivityDialogue) -> str | None:
    """Of this turn, if the host knows it yet."""
    state, modes = game.state, game.turns.modes
    if game.turns.from_the_box or not (state.task or state.slot is not None):
        return None
    return modes.of(state.task) if state.task else modes.at(state.slot or 0)
