"""The commands of every dialogue in which somebody is talking to the host."""

from voice_host.host.commands import access, general, memory, pausing, secrets, undoing, voices, votes

COMMANDS = (
    general.COMMANDS
    | pausing.COMMANDS
    | secrets.COMMANDS
    | undoing.COMMANDS
    | voices.COMMANDS
    | access.NAMING
    | memory.COMMANDS
    | votes.COMMANDS
)
