"""What a presenter is told before the clock starts."""

from voice_host.decks import packs
from voice_host.games.activity.dialogue import colour
from voice_host.games.activity.dialogue.modes import Modes
from voice_host.games.activity.dialogue.stock import who_may_present
from voice_host.games.activity.rules.pieces import Mode, Task
from voice_host.games.activity.rules.state import State
from voice_host.host import private_ways
from voice_host.host.evening_game import EveningGame
from voice_host.host.options import Channel
from voice_host.host.people import Way

Game = EveningGame[State]


def call_presenter(game: Game, via: str) -> None:
    """A whisperer is called on each time."""
    state, needy = game.state, private_ways.in_need(game)
    if not via:
        game.explain("first_turn")
        return
    is_known = state.presenter in needy and needy != game.lineup.everybody
    is_known &= state.setup.solo or state.presenter != state.sides[state.side].id
    line, whisperer = f"unseeing{'' if is_known else '_if'}.{via}", private_ways.whisperer(game, state.presenter)
    (game.say if is_known and via == Way.WHISPER else game.explain)(
        line, name=game.name(state.presenter), whisperer=whisperer
    )


def explain_task(game: Game, task: Task, modes: Modes, via: str) -> None:
    state, slot, mode = game.state, game.state.slot, modes.of(task)
    if slot is not None and game.house.cards is Channel.PAPER:
        game.say("your_line", number=slot + 1, colour=state.setup.board.colours[slot])
    if slot is None or mode != modes.at(slot):
        game.say("mode", mode=game.lines.phrase(f"modes.{mode}"))
    (game.say if game.table.preferences.talk == "chatty" else game.explain)(f"mode_rules.{mode}")
    if modes.needs_describing(task):
        game.say("describe_again" if game.table.narrator.has_said("activity.describe") else "describe")
    if via == Way.WHISPER and (state.is_open or private_ways.is_whispered_by_a_teammate(game, state.presenter)):
        game.explain("whisperer_sits_out")
    if mode in (Mode.DRAW, Mode.MIME) and len(modes.allowed) > 1 and not has_its_own_mode(game, task):
        game.explain("other_mode_rule")
    _mention_hints(game)


def has_its_own_mode(game: Game, task: Task) -> bool:
    """A term of a plain list was put into its slot by chance."""
    table = game.table
    own = [*table.listed(game.house.packs), *table.options.decks.get(game.topic, ())]
    modes = [entry.mode for entry in own if entry.term.text == task.term.text]
    return (
        any(modes)
        if modes
        else any(entry.term.text == task.term.text for entry in packs.entries(game.topic, packs.names(game.topic)))
    )


def _mention_hints(game: Game) -> None:
    """Once for a side that is far behind, and once for a child's."""
    state, side = game.state, game.state.sides[game.state.side]
    people = (*who_may_present(game, state.presenter), *(game.table.people[one] for one in side.players))
    if not game.table.evening.agreed.allows_hints:
        return
    if colour.is_far_behind(state):
        game.explain("hint_offer_behind")
    elif any(one.easier for one in people):
        game.explain("hint_offer")
