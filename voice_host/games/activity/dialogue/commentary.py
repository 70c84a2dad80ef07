"""What the host says about the board: whose turn it is, in which mode, what a pile would do, and who has moved."""

from collections.abc import Sequence

from voice_host.games.activity.dialogue.modes import Modes
from voice_host.games.activity.rules.movement import Advanced, Event, KnockedBack, reward
from voice_host.games.activity.rules.pieces import FINISH, START, VALUES
from voice_host.games.activity.rules.state import State
from voice_host.host.dialogue import Dialogue
from voice_host.language.lines import Lines


def side_name(host: Dialogue, state: State, side: int) -> str:
    return host.called(state.sides[side].id)


def presenter_name(host: Dialogue, state: State) -> str:
    """As the presenter is addressed: "Anna, for the Foxes", or just "Foxes"."""
    player, team = host.name(state.presenter), side_name(host, state, state.side)
    is_named = state.presenter != state.sides[state.side].id
    return host.lines.phrase("activity.presenter_for", player=player, team=team) if is_named else player


def space_name(lines: Lines, space: int) -> str:
    return {START: lines.phrase("activity.start"), FINISH: lines.phrase("activity.finish")}.get(space, str(space))


def call_turn(host: Dialogue, state: State, modes: Modes) -> None:
    host.sound("turn")
    if state.slot is None:
        host.say("turn_on_start", presenter=presenter_name(host, state))
    else:
        host.say("turn", presenter=presenter_name(host, state), mode=host.lines.phrase(f"modes.{modes.at(state.slot)}"))


def point_out_a_pile(host: Dialogue, state: State) -> None:
    """Names the lowest value that would win or, failing that, knock somebody back."""
    if state.standing.ending.next_wins:
        return
    guesser = (state.side + 1) % len(state.sides) if state.setup.solo else state.side
    outcomes = {value: reward(state, guesser, value, red=False) for value in VALUES}
    for value, (standing, _) in outcomes.items():
        if state.side in standing.winners:
            host.say("would_win", value=value)
            return
    for value, (_, events) in outcomes.items():
        if victims := [side_name(host, state, event.side) for event in events if isinstance(event, KnockedBack)]:
            host.say("would_knock", value=value, victims=host.lines.listing(victims))
            return


def look_ahead(host: Dialogue, state: State, modes: Modes) -> None:
    here = state.standing.positions[state.side]
    host.say("ahead", side=side_name(host, state, state.side), spaces=FINISH - here)
    for value in VALUES:
        space = min(here + value + state.setup.bonus, FINISH)
        slot = state.setup.board.slot_at(space)
        mode = "" if slot is None else host.lines.phrase(f"modes.{modes.at(slot)}")
        host.say("ahead_space" if mode else "would_win", value=value, space=space, mode=mode)
    if here + VALUES[-1] + state.setup.bonus < FINISH:
        point_out_a_pile(host, state)


def report_moves(host: Dialogue, state: State, events: Sequence[Event]) -> None:
    for event in events:
        side, space = side_name(host, state, event.side), space_name(host.lines, event.space)
        match event:
            case Advanced(steps=steps):
                host.sound("move")
                host.say("advanced", side=side, steps=steps, space=space)
            case KnockedBack():
                host.sound("knock_back")
                host.say("knocked_back", side=side, space=space)
                host.explain("knock_back_rule")


def report_positions(host: Dialogue, state: State) -> None:
    ranked = sorted(enumerate(state.standing.positions), key=lambda placed: -placed[1])
    places = (
        host.lines.phrase("activity.place", side=side_name(host, state, side), space=space_name(host.lines, at))
        for side, at in ranked
    )
    host.say("positions", places=host.lines.listing(places))


def report_win(host: Dialogue, state: State) -> None:
    host.sound("win")
    standing = state.standing
    if FINISH not in standing.positions and not standing.clinchers:
        report_positions(host, state)
        if standing.positions.count(max(standing.positions)) > 1:
            host.say("tie_shared" if len(standing.winners) > 1 else "tie_broken")
    host.say(
        "host.winners",
        winners=host.lines.listing(side_name(host, state, side) for side in state.standing.winners),
    )


def announce_last_round(host: Dialogue, state: State) -> None:
    if state.side:
        to_play = (side_name(host, state, side) for side in range(state.side, len(state.sides)))
        host.say("last_round_begun", sides=host.lines.listing(to_play))
    else:
        host.say("last_round")
    host.say("tie_rule")
