"""Times whole processes."""
import os
import subprocess
import time
from typing import NamedTuple


class Run(NamedTuple):
    answers: list[str]  # the first word of each line
    seconds: float
    megabytes: float


def run(*command):
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        lines = process.stdout.read().decode().splitlines()
        usage = os.wait4(process.pid, 0)[2]
    return Run([line.split()[0] for line in lines], time.perf_counter() - start,
               usage.ru_maxrss * 1024 / 1e6)
