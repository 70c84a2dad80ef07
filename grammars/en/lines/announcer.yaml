# What the host says outside a game. The format is explained in common.yaml.

announcer:
  fetching: I'm downloading what I need to hear and to speak. This happens only once, and may take some minutes.
  progress: "Still downloading: {done} of {total} megabytes of this part."
  keep_talking: I'll find the best microphone. Please count aloud, slowly, until I speak again.
  microphone_chosen: "Thank you. I hear you best through {name}."
  nothing_heard: No microphone heard any talk. Check that one is plugged in and not muted, and start again.
