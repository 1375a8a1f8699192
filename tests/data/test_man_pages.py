"""The man pages, as a reader sees them, against --help."""
import os
import re
import subprocess
import unittest
from pathlib import Path

import usage

PAGES = Path(__file__).resolve().parents[2] / "data/man"


def render(page):
    """So wide that no line of prose begins with an option."""
    return subprocess.run(["man", "--warnings=w", "--local-file", PAGES / page], text=True,
                          capture_output=True, check=True, timeout=60,
                          env={**os.environ, "MANWIDTH": "400", "MAN_KEEP_FORMATTING": ""})


def read_section(page, heading):
    return re.search(rf"(?ms)^{heading}\n(.*?)^\S", render(page).stdout)[1]


class ManPages(unittest.TestCase):
    def test_they_render_without_warnings(self):
        for page in ("tessera.1", "tessera-cli.1"):
            self.assertEqual(render(page).stderr, "")

    def test_the_window_has_the_options_of_its_page(self):
        options = usage.find_options(usage.read_help(os.environ["TESSERA"]))
        self.assertEqual(set(usage.find_options(read_section("tessera.1", "OPTIONS"))),
                         {name for name in options if not name.startswith("--help-")})

    def test_every_command_has_the_options_of_its_section(self):
        parts = re.split(r"(?m)^   ([a-z]+(?: [a-z]+)?)\b",
                         read_section("tessera-cli.1", "COMMANDS"))
        self.assertEqual(parts[1::2], usage.list_commands())
        for command, text in zip(parts[1::2], parts[2::2]):
            described, options = usage.find_options(text), usage.list_options(command)
            self.assertEqual({*described, "--help"}, set(options), command)
            for name, value in described.items():
                self.assertEqual(bool(value), bool(options[name]), name)
                if "|" in options[name]:
                    self.assertEqual(value, options[name])
