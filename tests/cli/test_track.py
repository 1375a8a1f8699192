import os
import pty
import subprocess

import cli

HARD = (cli.ROOT / "tests/samples/hard.board").read_text()
SEED_7 = """5 4
lr S  lr ll -
vt ur ul B  ur
lr -  ll hz ll
B  ur ll hz G
# play: puzzle
# par: 12
"""


class Track(cli.CliTest):
    def solve(self, text, *options, **more):
        return self.cli("track", "solve", "-", *options, stdin=text.encode(), **more)

    def test_each_kind_of_move(self):
        for text, printed in (("3 1\nS hz G\n", "0\n"),
                              ("3 3\nS - G\nB - B\nB - hz\n", "3\n3 3 left\n2 3 up\n2 2 up\n"),
                              ("5 1\nS - G B hz\n# rule: lift\n", "1\n5 1 to 2 1\n"),
                              ("3 1\nS - G\n# stock: cr 1\n", "1\ncr to 2 1\n")):
            done = self.solve(text)
            self.assertEqual((done.stdout.decode(), done.stderr), (printed, b""))

    def test_none_has_a_reason(self):
        done = self.solve("2 1\nS hz\n", status=1)
        self.assertEqual(done.stdout, b"none\n")
        self.assertIn(b"no Goal", done.stderr)

    def test_a_limit_is_named_with_the_bound_and_is_not_none(self):
        for option, limit in (("--memory-limit", "memory limit of 1 MiB"),
                              ("--time-limit", "time limit of 1 s")):
            done = self.solve(HARD, option, 1, status=3)
            self.assertEqual(done.stdout, b"")
            self.assertRegex(done.stderr.decode(), limit + r"\..* [Aa]t least \d+ ")
        self.assertIn("from 1 to", self.refusal("track", "solve", "-", "--time-limit", 0))

    def test_quick_prints_its_best_and_says_whether_that_is_proved(self):
        done = self.solve(HARD, "--quick")
        count, *moves = done.stdout.decode().splitlines()
        self.assertEqual(len(moves), int(count))
        self.assertRegex(done.stderr.decode(), rf"in {count} slides\. At least \d+ are needed")
        self.assertIn(b"and no fewer", self.solve("3 2\nS - G\nB hz B\n", "--quick").stderr)

    def test_a_printed_solution_says_that_it_is_not_proved(self):
        self.cli("print", self.write("a.board", HARD), "--solution", "-o", "a.csv")
        self.assertRegex((self.folder / "a.csv").read_text(), r"(?s)At least \d+ are needed.*Slide")

    def test_a_terminal_is_shown_progress(self):
        ours, theirs = pty.openpty()
        with os.fdopen(ours, "rb", 0) as terminal, subprocess.Popen(
                [os.environ["TESSERA_CLI"], "track", "solve", self.write("a.board", HARD)],
                cwd=self.folder, stderr=theirs) as process:
            os.close(theirs)
            shown = b""
            while b"slides" not in shown:
                shown += terminal.read(100)
            process.kill()
        self.assertRegex(shown.decode(), r"^\r\x1b\[KA whole route, if there is one")

    def test_trace(self):
        done = self.solve("3 2\nS - G\n- - hz\n", "--trace")
        self.assertEqual(done.stdout, b"2\n3 2 left\n2 2 up\n")
        self.assertRegex(done.stderr.decode(), r"(?s)Budget: 2.*goes on from here.*2 slides")

    def test_a_mistyped_rule_is_pointed_out(self):
        done = self.solve("3 1\nS hz G\n# rule: lfit\n")
        self.assertRegex(done.stderr.decode(), "^-:3: .* as a comment: .*did you mean “lift”")

    def test_a_seed_always_gives_the_same_board(self):
        made = self.cli("track", "generate", 12, "--seed", 7).stdout.decode()
        self.assertEqual(made, SEED_7)
        self.assertEqual(self.solve(made).stdout.split()[0], b"12")
        self.assertIn("from 1 to 30", self.refusal("track", "generate", 31))

    def test_a_deduce_board_prints_its_evidence_and_then_its_answer(self):
        self.cli("print", self.write("a.board", "1 1\nhz?\n# play: deduce\n"), "--solution",
                 "-o", "a.pdf")
        words = self.tool("pdftotext", "a.pdf", "-").split()
        self.assertLessEqual({"2", "3", "Under"}, set(words))
        self.assertIn("could not get in", " ".join(words))

    def test_the_solution_prints_as_numbered_diagrams(self):
        self.cli("print", self.write("a.board", "3 3\nS - G\nB - B\nB - hz\n"), "--solution",
                 "-o", "a.pdf")
        text = self.tool("pdftotext", "a.pdf", "-")
        for words in ("3 slides", "Puzzle play", "1. (3, 3) left", "3. (2, 2) up", "whole route"):
            self.assertIn(words, " ".join(text.split()))
