"""What the programs' --help says that they take."""
import functools
import os
import re
import subprocess

CLI = os.environ["TESSERA_CLI"]


@functools.cache
def read_help(*command):
    return subprocess.check_output([*command, "--help"], text=True, timeout=60)


def find_options(text):
    """Maps each long option to what follows its equals sign."""
    return dict(re.findall(r"(?m)^ +(?:-\w, )?(--[a-z-]+)=?(\S*)", text))


def list_commands():
    commands = re.findall(r"(?m)^  ([a-z]+(?: [a-z]+)?)\b", read_help(CLI))
    assert "taquin solve" in commands and "print" in commands, commands
    return commands


def list_options(command):
    return find_options(read_help(CLI, *command.split()))
