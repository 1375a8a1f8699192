"""Runs tessera-cli in a scratch folder."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class CliTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def cli(self, *arguments, stdin=b"", status=0, **options):
        """`stdin` is bytes, or an open file."""
        options["input" if isinstance(stdin, bytes) else "stdin"] = stdin
        done = subprocess.run([os.environ["TESSERA_CLI"], *map(str, arguments)],
                              cwd=self.folder, stderr=subprocess.PIPE, timeout=300,
                              **{"stdout": subprocess.PIPE, **options})
        self.assertEqual(done.returncode, status, done.stderr.decode())
        return done

    def lines(self, *arguments, **options):
        return self.cli(*arguments, **options).stdout.decode().splitlines()

    def refusal(self, *arguments, **options):
        done = self.cli(*arguments, status=2, **options)
        self.assertFalse(done.stdout)
        return done.stderr.decode()

    def tool(self, *command):
        return subprocess.check_output(command, cwd=self.folder, text=True)
