"""A device that speaks ESPHome's API, such as Home Assistant's Voice PE."""
