"""Runs a student's Python program once for each input. tsr-native.c has the protocol.

Starting Python takes far longer than drawing a line, so it starts once, and each run is a fork.
"""
import ast
import contextlib
import os
import resource
import signal
import sys
import traceback
from types import CodeType, FrameType
from typing import NoReturn

PROGRAM = "program.py"
MAX_OUTPUT = int(sys.argv.pop()) * 1024
REPORT = os.dup(2)


def report(text: str) -> None:
    os.write(REPORT, " ".join(text.split()).encode(errors="replace")[:1000] + b"\n")


def find_line(frames: traceback.StackSummary) -> int:
    """The innermost line that is the student's own."""
    return next((frame.lineno or 0 for frame in reversed(frames) if frame.filename == PROGRAM), 0)


def on_limit(number: int, frame: FrameType | None) -> NoReturn:
    """A write that fails has raised its error by the time that its signal is handled."""
    failed = traceback.extract_tb(sys.exc_info()[2])
    report(f"signal {number}")
    report(f"{PROGRAM}:{find_line(traceback.extract_stack(frame)) or find_line(failed)}")
    os._exit(1)


def ask(prompt: object = "") -> str:
    """On a terminal, the Enter key would end the prompt's line."""
    if prompt:
        print(prompt)
    return input()


def run(code: CodeType, text: bytes) -> NoReturn:
    reading, writing = os.pipe()
    os.write(writing, text)
    os.close(writing)
    os.dup2(reading, 0)
    sys.stdin = open(0, closefd=False)
    limit = os.lseek(1, 0, os.SEEK_CUR) + MAX_OUTPUT
    resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
    try:
        exec(code, {"__name__": "__main__", "__file__": PROGRAM, "input": ask})
    except EOFError:  # as after "Press Enter to finish"
        pass
    except BaseException as error:
        if not isinstance(error, SystemExit) or isinstance(error.code, str):
            line = find_line(traceback.extract_tb(error.__traceback__))
            report(f"{PROGRAM}:{line}: error: {type(error).__name__}: {error}".removesuffix(": "))
    with contextlib.suppress(Exception):
        sys.stdout.flush()  # in case the program has put its own in place
    os._exit(0)


def import_ahead(tree: ast.Module) -> None:
    """If one fails, it fails again in the run, and is reported on its line."""
    for statement in tree.body:
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            with contextlib.suppress(Exception), contextlib.redirect_stdout(None):
                exec(compile(ast.Module([statement], []), PROGRAM, "exec"), {})


def main() -> None:
    inputs = sys.stdin.buffer.read().split(b"\0")[:-1]
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    with open(os.path.join(os.path.dirname(__file__), PROGRAM), encoding="utf-8") as file:
        source = file.read()
    try:
        code = compile(source, PROGRAM, "exec", dont_inherit=True)
    except SyntaxError as error:
        report(f"{PROGRAM}:{error.lineno or 1}: error: {type(error).__name__}: {error.msg}")
        sys.exit(1)

    if inputs:
        import_ahead(ast.parse(source))
    signal.signal(signal.SIGXCPU, on_limit)
    signal.signal(signal.SIGXFSZ, on_limit)
    for text in inputs:
        if os.fork() == 0:
            run(code, text)
        status = os.wait()[1]
        report(f"end {os.lseek(1, 0, os.SEEK_CUR)} {os.WTERMSIG(status)}")
        if status != 0:
            break


main()
