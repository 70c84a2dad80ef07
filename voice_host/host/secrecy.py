"""The one place that decides who may see a secret."""

from dataclasses import replace
from enum import Enum, auto

from voice_host.host.scene import Scene, Secret


class Viewer(Enum):
    HOST_SCREEN = auto()
    PROGRAM = auto()


def may_see(viewer: Viewer, secret: Secret) -> bool:
    match viewer:
        case Viewer.HOST_SCREEN:
            return secret.fresh
        case Viewer.PROGRAM:
            return True


def as_seen_by(viewer: Viewer, scene: Scene) -> Scene:
    return replace(scene, secrets=tuple(secret for secret in scene.secrets if may_see(viewer, secret)))
