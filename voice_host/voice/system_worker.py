"""A child process that speaks its standard input into the file named by its argument, through pyttsx3."""

import sys
import threading

import pyttsx3

WORDS_PER_MINUTE = 170
ESPEAK_SECONDS = 60


def main(path: str) -> None:
    engine = pyttsx3.init()
    engine.setProperty("rate", WORDS_PER_MINUTE)
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    text = sys.stdin.buffer.read().decode("utf-8")
    if not text:  # The parent has gone.
        return
    engine.save_to_file(text, path)
    engine.runAndWait()
    if sys.platform not in ("darwin", "win32"):
        # With eSpeak, runAndWait returns while another thread is still writing the file.
        finished.wait(ESPEAK_SECONDS)


if __name__ == "__main__":
    main(sys.argv[1])
