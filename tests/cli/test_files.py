"""What the command line does with odd files, at the limits, and when it cannot write."""
import os
import resource
import subprocess
from pathlib import Path

import openpyxl
from cli import ROOT, CliTest

MIB = 2**20
SANITIZED = b"__asan_init" in Path(os.environ["TESSERA_CLI"]).read_bytes()
PRINT = ("print", "-o", "out.pdf")
RUN = ("line", "run")
TOO_MUCH = {
    "a.taquin": (PRINT, "0 1 2 3 4 5 6 7 8 9 " * 200_000, "6"),
    "moves.taquin": (PRINT, "1 2\n0 3\nmoves: " + "64" * 1_000_000, "1000000"),
    "KEYS": (PRINT, "x" * 2_000_000, "1000000"),
    "a.board": (PRINT, "100000 100000\nS\n", "128"),
    "big.board": (PRINT, "- " * 3 * MIB, "4 MiB"),
    "a.line": (PRINT, "#\n" * 1_000_000, "200000 lines"),
    "digits.line": (PRINT, "0 0 0 " + "9" * 3 * MIB, "191"),
    "a.sphinx": (PRINT, "outline:\n" + "".join(f"{n} {n % 2}\n" for n in range(100_000)),
                 "1000 vertices"),
    "digits.sphinx": (PRINT, "outline:\n0 0\n0 1\n" + "9" * MIB + " 0\n", "large"),
    "nested.sphinx": (PRINT, "outline:\n0 0\n0 1\n" + "(" * MIB + " 0\n", r"\(\(\("),
    "a.lesson": (PRINT, "scene: a\ndocument: line\n| 0 0 1 1\n" * 50_000, "200 scenes"),
    "a.bas": (RUN, "PRINT 1\n" * 100_000, "256"),
    "nested.bas": (RUN, "PRINT " + "(" * 100_000, "nest"),
}


def capped():
    """The sanitizers reserve far more addresses than they use, and have a cap of their own."""
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (512 * MIB, 512 * MIB))


class Files(CliTest):
    def test_past_a_limit_comes_a_refusal_within_caps(self):
        environment = {**os.environ, "ASAN_OPTIONS": "hard_rss_limit_mb=1024"}
        for name, (command, content, limit) in TOO_MUCH.items():
            with self.subTest(name):
                self.write(name, content)
                message = self.refusal(*command, name, preexec_fn=capped, env=environment)
                self.assertRegex(message, rf"^{name}:\d+: .*{limit}")

    def test_no_position_of_a_batch_is_taken_for_a_title(self):
        batch = self.write("class.csv", "Ann,1,2,3,4,5,6,7,0,8\n1,2,3,4,5,6,0,7,8\n")
        self.assertRegex(self.refusal("taquin", "solve", "--batch", batch), "^class.csv:1: ")

    def test_what_never_ends_is_cut_off(self):
        self.assertIn("limit of 4 MiB", self.refusal("track", "run", "/dev/zero"))
        self.assertIn(".: cannot be read", self.refusal("track", "run", "."))

    def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(self):
        self.write("a.line", "0 0 7 4\n")
        self.write("out.pdf", "old")
        message = self.refusal(*PRINT, "a.line", preexec_fn=lambda: resource.setrlimit(
            resource.RLIMIT_FSIZE, (1000, 1000)))
        self.assertEqual(message, "out.pdf: cannot be written: File too large\n")
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.line", "out.pdf"])
        self.assertEqual((self.folder / "out.pdf").read_text(), "old")

    def test_a_decimal_comma_locale_changes_no_result(self):
        subprocess.run(["localedef", "-i", "it_IT", "-f", "UTF-8", self.folder / "it_IT.UTF-8"],
                       check=True)
        italian = {**os.environ, "LOCPATH": str(self.folder), "LC_ALL": "it_IT.UTF-8"}
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env=italian), b",\n")

        figure = self.write("città n° 1.sphinx", "outline:\n0 0\n4.0 0\n2 3.464\n")
        jobs = [("sphinx", "solve", figure), ("print", figure, "--solution", "-o", "out.svg"),
                ("print", ROOT / "tests/samples/format-1/tie.line", "--solution", "-o", "out.csv")]
        for job in jobs:
            results = []
            for environment in (os.environ, italian):
                printed = self.cli(*job, env=environment).stdout
                results.append(printed or (self.folder / job[-1]).read_bytes())
            self.assertEqual(*results)

        line = self.write("a.line", "0 0 4 1")
        self.cli("print", line, "--lesson", "wu", "-o", "out.xlsx", env=italian)
        self.assertEqual(openpyxl.load_workbook(self.folder / "out.xlsx").active["B3"].value, 0.25)

    def test_a_language_changes_messages_and_sheets_but_no_result_or_table(self):
        french = {**os.environ, "LANGUAGE": "fr"}
        line, wrong = self.write("a.line", "0 0 7 4\n"), self.write("a.bas", "PRINT 1\n")
        english, translated = (self.cli("line", "check", wrong, wrong, status=1, env=environment)
                               for environment in (os.environ, french))
        self.assertEqual(translated.stdout, english.stdout)
        self.assertEqual(translated.stderr, b"Corrects\xc2\xa0: 0 sur 2.\n")

        for name in ("out.csv", "out.pdf"):
            self.cli("print", line, "--solution", "-o", name, env=french)
        self.assertIn("Step,Pixel,Hex", (self.folder / "out.csv").read_text())
        self.assertIn("Étape", self.tool("pdftotext", "out.pdf", "-"))
