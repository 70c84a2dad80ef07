"""Picks out of a scene's buttons and forms those for one phone, and sorts them into the page's groups."""

from voice_host.host.scene import Button, Scene
from voice_host.language.request import Arguments
from voice_host.rules import Id

_GROUPS = ("own", "game", "evening", "people", "words", "modes", "ask", "time", "voice")
_NOTHING = Arguments()


def for_seat(scene: Scene, seat: Id | None) -> dict[str, object]:
    controls = scene.controls
    # Somebody who is reading a secret would take "got it" to mean "understood".
    is_reading = any(one.fresh for one in scene.secrets) or seat in scene.own_headlines
    moment = "reading" if is_reading else "over" if scene.phase == "over" else "playing"
    # Two buttons of one name cannot be told apart by ear, so an answer takes the place of its command.
    buttons = [button for button in controls.buttons if seat in button.seats and button.label not in scene.choices]
    folded = [button for button in buttons if moment not in button.at_hand]
    at_hand = sorted((one for one in buttons if moment in one.at_hand), key=lambda one: one.at_hand[moment])
    choices = [_shown(answer) for answer in controls.answers if seat in answer.seats]
    return {
        "choices": choices,
        "waiting_for": () if choices else controls.waiting_for,
        "at_hand": [_shown(button) for button in at_hand],
        "commands": {group: [_shown(button) for button in folded if button.group == group] for group in _GROUPS},
        "forms": [
            {
                "label": form.label,
                "command": form.command,
                "group": form.group,
                "start": {"who": seat} if form.is_personal and seat else {},
                "fields": [field for field in form.fields if not (form.is_personal and seat and field.key == "names")],
            }
            for form in controls.forms
            if seat in form.seats
        ],
    }


def is_for_the_table(scene: Scene, command: str) -> bool:
    """Whether it means the same whoever gives it, so that two phones at once mean it once."""
    controls = scene.controls
    shared = {button.request.command for button in controls.buttons if not button.is_personal}
    return command in shared | {form.command for form in controls.forms if not form.is_personal}


def _shown(button: Button) -> dict[str, object]:
    given = {name: value for name, value in vars(button.request.given).items() if value != getattr(_NOTHING, name)}
    return {"label": button.label, "command": button.request.command, "given": given}
