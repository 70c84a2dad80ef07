"""The whole product in real time: its process, a virtual sound card, and remote devices."""
