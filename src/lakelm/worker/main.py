"""The entry point of a worker process. It runs the loop, with pickled messages on standard input and output."""

import ctypes
import gc
import importlib
import os
import pickle
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import BinaryIO

from lakelm.system.cores import opt_out_of_power_throttling
from lakelm.worker.loop import serve
from lakelm.worker.protocol import PULSE_SECONDS, Events, Message, Run, not_plain_data

#: The modules that any load needs, and the default backend. They are imported while the caller finds the model.
_EARLY_IMPORTS = (
    "lakelm.worker.jobs",
    "lakelm.engine.engine",
    "lakelm.engine.speculation",
    "lakelm.backends.compile_cache",
    "lakelm.backends.load",
    "lakelm.backends.native.backend",
    "lakelm.formats.sentencepiece",
)


def main(parent: int) -> None:
    """Serve the process with the id `parent`, until it closes the pipe or ends."""
    _end_with(parent)
    opt_out_of_power_throttling()
    reader, writer = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a driver prints must not reach the pipe
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if sys.platform == "win32":
        import msvcrt

        for stream in (reader, writer):
            msvcrt.setmode(stream.fileno(), os.O_BINARY)
        ctypes.windll.kernel32.SetStdHandle(-11, ctypes.c_void_p(msvcrt.get_osfhandle(2)))

    writing = threading.Lock()

    def send(events: Events | float) -> None:
        with writing:
            writer.write(pickle.dumps(events))
            writer.flush()

    # On Windows a launcher may stand between us and the parent, which has to know whom to watch.
    send(os.getpid())
    threading.Thread(target=_report_time, args=(send,), daemon=True).start()
    # OpenVINO's converter for other frameworks is half of its import time, and is optional.
    sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]
    with suppress(Exception):  # the job that needs the module will report it
        for module in _EARLY_IMPORTS:
            importlib.import_module(module)
    gc.freeze()
    gc.enable()  # the supervisor's command turned it off: imports make no garbage
    inbox: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
    job_ended = threading.Semaphore(0)
    with suppress(BrokenPipeError):
        threading.Thread(target=_read, args=(reader, inbox, job_ended, send), daemon=True).start()
        serve(inbox, send, job_ended.release)
    # Drivers crash in their destructors, and there is nothing to save.
    os._exit(0)


def _report_time(send: Callable[[float], None]) -> None:
    """Keep sending the processor time used. The supervisor cannot rely on asking: Wine answers with the asker's."""
    with suppress(OSError):
        while True:
            time.sleep(PULSE_SECONDS)
            send(time.process_time())


def _read(
    reader: BinaryIO,
    inbox: "queue.SimpleQueue[Message | None]",
    job_ended: threading.Semaphore,
    send: Callable[[Events], None],
) -> None:
    """Move messages from the pipe to the inbox, and end the process once the pipe is closed."""
    try:
        while True:
            key, stage, data = pickle.load(reader)
            try:
                message = pickle.loads(data)
            except Exception as error:  # such as a class of the caller's own script
                send([(key, not_plain_data(stage, error))])
                continue
            inbox.put(message)
            if isinstance(message, Run):
                # Jobs load libraries, and on Windows that can wait for a thread that is blocked reading the pipe.
                job_ended.acquire()
    finally:
        os._exit(0)


def _end_with(parent: int) -> None:
    """Have the system end this process with its parent, even if native code is stuck in it by then."""
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.OpenProcess.restype = ctypes.c_void_p
        kernel.SetErrorMode(0x0003)  # no dialog box on a crash
        synchronize, forever, once = 0x00100000, 0xFFFFFFFF, 0x8
        if handle := kernel.OpenProcess(synchronize, False, parent):
            wait = ctypes.byref(ctypes.c_void_p())
            kernel.RegisterWaitForSingleObject(wait, ctypes.c_void_p(handle), kernel.ExitProcess, None, forever, once)
    elif sys.platform == "linux":
        set_parent_death_signal = 1
        ctypes.CDLL(None).prctl(set_parent_death_signal, int(signal.SIGKILL))
