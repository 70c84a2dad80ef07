"""`--data-dir`, whose settings file gives the other options their defaults."""

from pathlib import Path
from typing import Annotated

from typer import BadParameter, Context, Option

from voice_host.errors import InputError
from voice_host.store.folders import data_folder
from voice_host.store.settings import FILE_NAME, load_settings

_NOT_SETTINGS = ("data_dir", "resume", "text", "json", "clock")


def _take_defaults(context: Context, chosen: Path | None) -> Path | None:
    folder = data_folder(chosen)
    options = {parameter.name: parameter for parameter in context.command.params if parameter.name not in _NOT_SETTINGS}
    context.default_map = {}
    for key, value in load_settings(folder).options.items():
        place, name = f"{key!r} under [options] in {folder / FILE_NAME}", key.replace("-", "_")
        if name not in options:
            raise InputError(f"{place} is no option of `voice-host play`. Mend it, or delete the line.")
        given = [str(one) for one in value] if isinstance(value, list) else str(value)
        given = [given] if options[name].multiple and isinstance(given, str) else given
        try:
            options[name].process_value(context, given)
        except BadParameter as error:
            raise InputError(f"{place} is wrong: {error} Mend it, or delete the line.") from None
        context.default_map[name] = given
    return chosen


DataDir = Annotated[Path | None, Option(metavar="DIR", help="Where games and settings are kept.")]
DataDirWithDefaults = Annotated[
    Path | None,
    Option(metavar="DIR", help="Where games and settings are kept.", is_eager=True, callback=_take_defaults),
]
