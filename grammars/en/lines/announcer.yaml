# What the host says outside a game. The format is explained in common.yaml.

announcer:
  fetching: I'm downloading what I need to hear and to speak. This happens only once, and may take some minutes.
  progress: "Still downloading: {done} of {total} megabytes of this part."
  keep_talking: I'll find the best microphone. Please count aloud, slowly, until I speak again.
  microphone_chosen: "Thank you. I hear you best through {name}."
  nothing_heard: No microphone heard any talk. Check that one is plugged in and not muted, and start again.
  satellite: The link to the satellite was lost. Check its power and its Wi-Fi.
  satellite_absent: The satellite does not answer. Check its address, its power and its Wi-Fi.
  satellite_busy: The satellite is busy with another server, such as Home Assistant. Disable it there first.
  satellite_silent: The satellite sends no sound. Check its --mic-command, and start it without --vad and wake words.
  satellite_wrong: What answers there is no satellite of that kind. Check the address. ESPHome's port is usually 6053, and Wyoming's 10700.
  esphome_held: Home Assistant is holding the speaker. Disable the device there while you play, under Settings, Devices and services, ESPHome.
  esphome_taken: Another program has taken the speaker's microphone. Disable the device in Home Assistant while you play.
  esphome_stopped: The speaker's button or wake word has closed its microphone.
  esphome_muted: The speaker is muted. Unmute it.
  esphome_key: The speaker wants its encryption key. Run voice-host doctor with the same --satellite, and paste the key when asked.
  esphome_unfit: That device cannot hold a conversation. It needs a microphone, a media player, and ESPHome 2025.4 or later.
  esphome_blocked: The speaker cannot fetch sounds from this computer. Let TCP port 10790 through the firewall.
