"""The one place that decides who may see a secret."""

from dataclasses import replace
from enum import Enum, auto

from voice_host.host.people import Way
from voice_host.host.scene import Scene, Secret


class Viewer(Enum):
    TABLE = auto()  # whatever everybody can see or hear
    HOST_SCREEN = auto()
    EARPIECE = auto()
    PHONE = auto()
    PROGRAM = auto()


def may_see(viewer: Viewer, secret: Secret, seat: str | None = None) -> bool:
    """`seat` is the player or team whose phone it is. A phone with none is passed round."""
    match viewer:
        case Viewer.TABLE:
            return False
        case Viewer.HOST_SCREEN:
            return secret.fresh
        case Viewer.EARPIECE:
            return secret.fresh and secret.via != Way.PHONE
        case Viewer.PHONE:
            return seat in (secret.owner, *secret.shared_with) if seat else secret.fresh or secret.keeps_the_phone
        case Viewer.PROGRAM:
            return True


def as_seen_by(viewer: Viewer, scene: Scene, seat: str | None = None) -> Scene:
    return replace(scene, secrets=tuple(secret for secret in scene.secrets if may_see(viewer, secret, seat)))
