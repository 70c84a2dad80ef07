"""Stock recognisers, as most programs would use them: a voice filter, one pass, and a fuzzy match of the text.

`python -m rigs.speech.peers NAME FILE…` transcribes recordings, so that a peer can be timed from its start.
"""

import sys
from collections.abc import Callable

import numpy as np
import soundfile
from rapidfuzz import fuzz, utils

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.vad import FRAME, Vad
from voice_host.models.cache import ensure_model

_FUZZY_ENOUGH = 85
_ROUND_THE_TALK, _LONGEST_PASS = 12, 30 * EAR_RATE  # frames; samples
Transcriber = Callable[[Samples], str]


def faster_whisper() -> Transcriber:
    from faster_whisper import WhisperModel

    model = WhisperModel(str(ensure_model("whisper-base")), compute_type="int8", cpu_threads=1)
    model.hf_tokenizer = model.hf_tokenizer.compile()  # it was written for tokenizers 0.x
    return lambda sound: " ".join(part.text for part in model.transcribe(sound, language="en", vad_filter=True)[0])


def moonshine() -> Transcriber:
    """The published graphs, decoded greedily."""
    import onnxruntime
    from tokenizers import Tokenizer

    folder, options = ensure_model("moonshine-base"), onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    encoder, decoder = (
        onnxruntime.InferenceSession(folder / f"{name}_quantized.onnx", options)
        for name in ("encoder_model", "decoder_model_merged")
    )
    tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()
    names = [one.name for one in decoder.get_inputs() if one.name.startswith("past")]

    def in_one_pass(talk: Samples) -> str:
        states, tokens = encoder.run(None, {"input_values": talk[None]})[0], [1]
        past = dict.fromkeys(names, np.zeros((1, 8, 0, 52), np.float32))
        while tokens[-1] != 2 and len(tokens) < 6.5 * len(talk) / EAR_RATE + 2:
            has_past = len(tokens) > 1
            given = {"input_ids": [tokens[-1:]], "encoder_hidden_states": states, "use_cache_branch": [has_past]}
            logits, *present = decoder.run(None, given | past)
            past |= {name: one for name, one in zip(names, present, strict=True) if not has_past or "decoder" in name}
            tokens.append(int(logits[0, -1].argmax()))
        return str(tokenizer.decode(tokens, skip_special_tokens=True))

    def transcribe(sound: Samples) -> str:
        is_kept = np.convolve(Vad(0.5).feed(sound), np.ones(2 * _ROUND_THE_TALK + 1), "same").repeat(FRAME) > 0
        talk = sound[: len(is_kept)][is_kept]
        passes = np.array_split(talk, len(talk) // _LONGEST_PASS + 1) if len(talk) else ()
        return " ".join(map(in_one_pass, passes))

    return transcribe


PEERS = {"faster-whisper": faster_whisper, "stock-moonshine": moonshine}


def fuzzily_holds(text: str, term: str) -> bool:
    words, lengths = utils.default_process(text).split(), range(1, len(term.split()) + 2)
    runs = (" ".join(words[at : at + length]) for at in range(len(words)) for length in lengths)
    return any(fuzz.ratio(run, term) >= _FUZZY_ENOUGH for run in runs)


if __name__ == "__main__":
    peer = PEERS[sys.argv[1]]()
    for path in sys.argv[2:]:
        print(peer(soundfile.read(path, dtype="float32")[0]))
