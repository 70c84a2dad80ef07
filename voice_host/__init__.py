"""An offline game master. The command line is the public interface; every module here is internal."""

import os

# Libraries read these as they load, and child processes inherit them.
# onnxruntime would otherwise report to its maker, and leave a device id in the user's cache folder.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# huggingface_hub would report its use to the hub.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
# numpy's matrices here are small, and its idle helper threads would spin on every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
