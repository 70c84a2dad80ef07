faults:
  earpiece: I've lost the earpiece, so we pause. Please check that it's on and connected.
  microphone: I've lost the microphone, so we pause. Please check that it's plugged in.
  loudspeaker: I've lost the loudspeaker, so we pause. Please check that it's on and plugged in.
  recogniser: My hearing has failed, so we pause. Give me a moment to restart it.
  recogniser_for_good: My hearing keeps failing, so I've stopped listening. Please type or tap instead, or restart me. Nothing is lost.
  recogniser_broken: My speech recognition model is damaged or won't load, so I've stopped listening. Please type or tap instead.
  voice: My voice failed, so we pause.
  voice_for_good: My voice keeps failing, so I've stopped talking. Please read what I say, or restart me. Nothing is lost.
  satellite: I've lost the link to the satellite, so we pause. I keep trying. Please check its power and its Wi-Fi.
  satellite_absent: I can't reach the satellite yet. I keep trying. Please check its address, its power and its Wi-Fi.
  satellite_busy: The satellite is busy with another server, such as Home Assistant. Disable it there, and I'll connect.
  satellite_silent: The satellite sends me no sound. Check its microphone, and start it with no wake word and no voice detection.
  satellite_wrong: What answers at the satellite's address is no satellite. Please check the address and the port.
  esphome_held: Home Assistant is holding the speaker. Disable the device there, under Settings, Devices, and I'll connect.
  esphome_taken: Another program has taken the speaker's microphone, so we pause. If that keeps happening, disable the device in Home Assistant.
  esphome_stopped: The speaker's button or wake word has closed its microphone, so we pause. I'm opening it again.
  esphome_muted: The speaker is muted, so we pause. Unmute it, and we go on.
  esphome_key: The speaker wants its encryption key. Run voice-host doctor with the same satellite, and paste the key when asked.
  esphome_unfit: That device can't hold a conversation. It needs a microphone, a media player, and firmware from April 2025 or later.
  esphome_blocked: The speaker can't fetch my sounds. Please let port 10790 through this computer's firewall.
  browser_stopped: That device has stopped being the speaker, so we pause. Choose another, or carry on by tapping.
  browser: I've lost the link to the speaker device, so we pause. Please check its Wi-Fi, and that its screen is on.
  browser_locked: The speaker device is locked, or shows something else, so we pause. Please bring my page back.
  browser_closed: My page on the speaker device was closed, so we pause. Please open it again.
  browser_microphone: The speaker device no longer lets me use its microphone, so we pause. Please allow it again.

mended:
  earpiece: The earpiece is back.
  microphone: The microphone is back.
  loudspeaker: The loudspeaker is back.
  recogniser: I can hear you again.
  voice: I can talk again, though I may sound different.
  # A far loudspeaker could not tell of its own fault, so these say what it was.
  satellite: The network dropped out for a moment. I'm back.
  satellite_absent: &connected I'm connected, and listening.
  satellite_busy: *connected
  satellite_silent: *connected
  satellite_wrong: *connected
  esphome_held: *connected
  esphome_taken: Something else took the microphone. I'm back.
  esphome_stopped: The button or the wake word cut me off. I'm back.
  esphome_muted: I was muted. I'm back.
  esphome_key: *connected
  esphome_unfit: *connected
  esphome_blocked: *connected
  browser_stopped: I'm listening and talking through this device now.
  browser: This device lost its link to me for a moment. I'm back.
  browser_locked: I couldn't hear while this screen was locked or hidden. I'm back.
  browser_closed: I couldn't hear while this page was closed. I'm back.
  browser_microphone: I can use this microphone again.
  browser_released: That device is no longer the speaker.

notices:
  falling_behind: This computer is struggling to keep up, so I listen less closely at times. If I miss a guess, tell me.
  broken_model: To mend my hearing, run voice-host models fetch. If that doesn't help, install me again.
  no_second_opinion: I can't load one of my two speech models, so I may miss more guesses. To mend it, run voice-host models fetch.
  keeping_turns: Just so you all know, I'm recording the sound of each turn. It stays on this computer.
  system_voice: I can't load my usual voice, so I use this computer's own. To mend it, run voice-host models fetch.
  no_microphone: I have no microphone, so please type instead of talking.
  no_speaker: I have no loudspeaker, so please read what I say.
  browser_offered: A tablet or phone can be my speaker. Open the shared view on it, and choose to use it as the speaker.
  browser_in_use: I'm listening and talking through this device now.
  muted: I hear nothing at all. If you're talking, the microphone is muted or unplugged, so check its button, its plug and the sound settings.
  dead_silence: The microphone has gone completely silent. Please check that it's plugged in, and not muted.
  microphone_denied: I don't have permission to use the microphone. In System Settings, under Privacy and Security, Microphone, allow the app that started me. Then start me again.
  clipping: The microphone is too loud for me to hear clearly. Please turn it down, or move it further away.
