"""What Tab offers in bash, against --help."""
import re
import subprocess
import unittest
from pathlib import Path

import usage

DATA = Path(__file__).resolve().parents[2] / "data"
LIBRARY = Path("/usr/share/bash-completion/bash_completion")
SCRIPT = f"source {LIBRARY}" + """
source "$0"
COMP_WORDS=(tessera-cli "$@") COMP_CWORD=$# COMP_LINE="tessera-cli $*" COMP_POINT=${#COMP_LINE}
_tessera_cli
echo "${COMPREPLY[@]}"
"""


def complete(line):
    return set(subprocess.check_output(
        ["bash", "-c", SCRIPT, DATA / "tessera-cli.bash", *line.split(" ")], cwd=DATA, text=True,
        timeout=60).split())


def list_accepted(*arguments):
    """The choices that the program names when it refuses one."""
    refusal = subprocess.run([usage.CLI, *arguments], cwd=DATA, capture_output=True, text=True,
                             timeout=60).stderr
    return set(re.split(", |(?<!,) or ", re.search("must be (.*)", refusal)[1]))


@unittest.skipUnless(LIBRARY.exists(), "bash-completion is not installed")
class Completion(unittest.TestCase):
    def test_it_offers_the_commands(self):
        commands = [command.split() for command in usage.list_commands()]
        self.assertEqual(complete(""), {words[0] for words in commands} | {"--help", "--version"})
        for group in {words[0] for words in commands if len(words) == 2}:
            self.assertEqual(complete(group + " "),
                             {words[1] for words in commands if words[0] == group})

    def test_it_offers_the_options_of_each_command(self):
        for command in usage.list_commands():
            self.assertEqual(complete(command + " --"), set(usage.list_options(command)), command)

    def test_it_offers_the_values_of_each_option(self):
        for command in usage.list_commands():
            for name, value in usage.list_options(command).items():
                if "|" in value:
                    self.assertEqual(complete(f"{command} {name} "), set(value.split("|")), name)
                elif value:
                    self.assertEqual("examples" in complete(f"{command} {name} "),
                                     value in ("OUT", "FILE"), name)

    def test_it_offers_the_choices_that_the_help_does_not_spell_out(self):
        self.assertEqual(complete("worksheet "),
                         list_accepted("worksheet", "?", "-o", "none/a.pdf"))
        self.assertEqual(complete("taquin shuffle --goal ") | {"or the tiles in order"},
                         list_accepted("taquin", "shuffle", "3", "3", "--goal=other"))
        self.assertEqual(complete("print --lesson "), list_accepted(
            "print", "examples/line/first.line", "--lesson=?", "-o", "none/a.pdf"))

    def test_it_offers_files_only_where_one_is_taken(self):
        self.assertEqual(complete("track run --trace examples/track/lo"),
                         {"examples/track/loop.board"})
        self.assertEqual(complete("track generate "), set())
