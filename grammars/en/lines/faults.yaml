faults:
  earpiece: I've lost the earpiece, so we pause. Please check that it's on and connected.
  microphone: I've lost the microphone, so we pause. Please check that it's plugged in.
  loudspeaker: I've lost the loudspeaker, so we pause. Please check that it's on and plugged in.
  recogniser: My hearing has failed, so we pause. Give me a moment to restart it.
  recogniser_for_good: My hearing keeps failing, so I've stopped listening. Please type or tap instead, or restart me. Nothing is lost.
  voice: My voice failed, so we pause.
  voice_for_good: My voice keeps failing, so I've stopped talking. Please read what I say, or restart me. Nothing is lost.

mended:
  earpiece: The earpiece is back.
  microphone: The microphone is back.
  loudspeaker: The loudspeaker is back.
  recogniser: I can hear you again.
  voice: I can talk again, though I may sound different.

notices:
  falling_behind: This computer is struggling to keep up, so I listen less closely at times. If I miss a guess, tell me.
  no_microphone: I have no microphone, so please type instead of talking.
  no_speaker: I have no loudspeaker, so please read what I say.
  muted: I hear nothing at all. If you're talking, the microphone is muted or unplugged, so check its button, its plug and the sound settings.
  dead_silence: The microphone has gone completely silent. Please check that it's plugged in, and not muted.
  microphone_denied: I don't have permission to use the microphone. In System Settings, under Privacy and Security, Microphone, allow the app that started me. Then start me again.
  clipping: The microphone is too loud for me to hear clearly. Please turn it down, or move it further away.
