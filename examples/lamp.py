"""Flashes a lamp at the buzzer, by calling a webhook such as Home Assistant's. It needs nothing but Python.

VOICE_HOST_TOKEN=$(voice-host token) python3 examples/lamp.py http://localhost:8765 WEBHOOK_URL
python3 examples/lamp.py --try WEBHOOK_URL
"""

import json
import os
import sys
import time
from http import HTTPStatus
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

open_url = build_opener(ProxyHandler({})).open  # both are at home


def flash(webhook: str) -> bool:
    try:
        open_url(Request(webhook, method="POST"), timeout=2).close()
    except OSError as error:
        print(f"The lamp did not answer: {error}", file=sys.stderr)
        return False
    return True


def try_out(webhook: str) -> None:
    if not flash(webhook):
        sys.exit(1)
    print("The webhook was called. Home Assistant answers the same for one that it does not know, so look at the lamp.")
    print("If it did not flash, compare the end of the address with the automation's webhook_id.")


def follow(host: str, token: str, webhook: str) -> None:
    with open_url(Request(f"{host}/events", headers={"Authorization": f"Bearer {token}"}), timeout=45) as stream:
        print("Following the game.", flush=True)
        for event in map(json.loads, stream):
            if event["event"] == "tone" and event["name"] == "buzzer":
                flash(webhook)


def main() -> None:
    if len(sys.argv) == 3 and sys.argv[1] == "--try":
        try_out(sys.argv[2])
        return
    if len(sys.argv) != 3 or "VOICE_HOST_TOKEN" not in os.environ:
        sys.exit(__doc__)
    while True:
        try:
            follow(sys.argv[1], os.environ["VOICE_HOST_TOKEN"], sys.argv[2])
        except (OSError, HTTPException) as error:
            if isinstance(error, HTTPError) and error.code == HTTPStatus.UNAUTHORIZED:
                sys.exit("The token is wrong. `voice-host token` prints the right one.")
            print(f"The host is away: {error}", file=sys.stderr)
        time.sleep(2)


if __name__ == "__main__":
    main()
