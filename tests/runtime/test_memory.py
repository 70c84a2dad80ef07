import platform
import subprocess
import sys

import pytest

# Blocks that are too small to be mapped on their own, with every tenth kept, so that gaps are left.
GAPS = """
import threading, psutil
from voice_host.runtime.process import give_back_memory, share_one_heap

def work():
    blocks = [b"x" * 100_000 for _ in range(1000)]
    kept.extend(blocks[::10])

share_one_heap()
kept, process = [], psutil.Process()
worker = threading.Thread(target=work)
worker.start()
worker.join()
before = process.memory_info().rss
give_back_memory()
print(before - process.memory_info().rss)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other C libraries are left alone")
def test_the_gaps_that_a_thread_left_are_given_back():
    assert int(subprocess.run([sys.executable, "-c", GAPS], capture_output=True, check=True).stdout) > 50e6
