"""Sorts the commands of a scene into a phone's rows of buttons."""

from voice_host.host.scene import Action, Scene
from voice_host.language import data


def at_hand(scene: Scene) -> list[Action]:
    # Somebody who is reading a secret would take "got it" to mean "understood".
    reading = any(secret.fresh for secret in scene.secrets)
    return [] if reading else _labelled(scene, data.load("lines")["page_commands"]["at_hand"])


def grouped(scene: Scene, seat: str | None) -> dict[str, list[Action]]:
    """The others, by the names of the page's groups. A command that no group claims belongs to the game."""
    layout = data.load("lines")["page_commands"]
    groups = {name: _labelled(scene, labels) for name, labels in layout["groups"].items()}
    placed = {*at_hand(scene), *(command for group in groups.values() for command in group)}
    own = [Action(label, sentence.format(name=seat)) for label, sentence in layout["own"].items()] if seat else []
    return groups | {"game": [command for command in _distinct(scene) if command not in placed], "own": own}


def _labelled(scene: Scene, labels: list[str]) -> list[Action]:
    return [command for label in labels for command in _distinct(scene) if command.label == label]


def _distinct(scene: Scene) -> list[Action]:
    """Two buttons of one name cannot be told apart by ear, so an answer takes the place of its command."""
    return [command for command in scene.commands if command.label not in scene.choices]
