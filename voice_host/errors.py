"""Failures that are explained to the user: each message names the cause and the cure."""


class HostError(Exception):
    """Something outside the user's input failed: a device, a download, a disk."""

    exit_status = 1


class InputError(HostError):
    """An option, a name or a file that the user gave cannot be used."""

    exit_status = 2


class ModelError(HostError):
    """A model is damaged or cannot be loaded, so trying again is of no use."""


def shortened(text: str, longest: int = 900) -> str:
    """What was given wrongly may be of any length. A message's cause is at its start, and its cure at its end."""
    return text if len(text) <= longest else f"{text[: longest // 4]}…{text[-longest // 4 :]}"
