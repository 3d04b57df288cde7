"""What runs in a worker process. It imports little, so that it starts quickly."""

import multiprocessing
import os
import pickle
import signal
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Any

MOST_MEMORY = 300 * 10**6
LARGEST_ANSWER = 32 * 2**20


def serve(pipe: Any) -> None:
    """Out of memory, it ends without an answer."""
    _limit_this_process()
    with suppress(EOFError, OSError, MemoryError):
        while True:
            pipe.send_bytes(pickle.dumps(_outcome(pickle.loads(pipe.recv_bytes()))))


def _outcome(work: Any) -> object:
    try:
        return work()
    except MemoryError:
        raise
    except Exception as error:
        return error


def _limit_this_process() -> None:
    def end_with_the_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(1)

    Thread(target=end_with_the_server, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The server finishes its requests first.
    if sys.platform != "win32":
        os.nice(10)
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The server's own limit is lower.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        with suppress(OSError):  # If memory runs out, Linux then ends this and not the server.
            Path("/proc/self/oom_score_adj").write_text("1000")
