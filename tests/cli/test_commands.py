import os

import cli

BOARD = "4 2\nS hz ll -\n- B ur G\n"
TRIANGLE = "outline:\n0 0\n4 0\n2 2S\n"
GENERATED = [
    "outline:", "-1 -S", "1 -S", "2 0", "1 S", "1/2 S/2", "-3/2 S/2", "-1/2 -S/2",
]


class Commands(cli.CliTest):
    def test_track_run(self):
        board = self.write("initialBoard", BOARD)
        self.assertEqual(self.lines("track", "run", board),
                         ["1 1", "2 1", "3 1", "3 2", "4 2", "goal"])
        self.assertEqual(self.lines("track", "run", board, "--reverse"), ["1 1", "stuck"])
        self.assertEqual(self.lines("track", "run", "-", stdin=b"2 2\nlr ll\nur ul\n"),
                         ["1 1", "2 1", "2 2", "1 2", "loop"])

    def test_track_seed(self):
        board = self.write("a.board", "3 3\n- vt -\nS rn G\n- vt -\n")
        runs = [tuple(self.lines("track", "run", board, "--seed", n)) for n in range(8)]
        self.assertEqual({run[2] for run in runs}, {"2 1", "3 2", "2 3"})
        self.assertEqual(tuple(self.lines("track", "run", board)), runs[0])
        self.assertIn("seed", self.refusal("track", "run", board, "--seed", "x"))

    def test_line_draw(self):
        self.assertEqual(self.lines("line", "draw", 0, 0, 2, 1), ["000001010201"])
        self.assertEqual(
            self.lines("line", "draw", "--ties", "straight",
                       stdin=b"0 0 2 1\n\n0 A 0 A 0 9 0 9 0 0 0 0 0 0 0 0"),
            ["000001000201", "0A0A0909"])
        self.assertRegex(self.refusal("line", "draw", stdin=b"0 0 1 1\n0 0 256 1\n"), "^-:2: X1")
        self.assertRegex(self.refusal("line", "draw", stdin=b"abc 0 1 1\n0 0 1 1\n"), "^-:1: X0")
        self.assertIn("4 numbers", self.refusal("line", "draw", 1, 2, 3))
        self.assertIn("--ties", self.refusal("line", "draw", "--ties", "up"))

    def test_sphinx(self):
        triangle = self.write("t.sphinx", TRIANGLE)
        plank = self.write("p.sphinx", "path: 4S 90 1 90 4S 90 1 90\n")
        self.assertEqual(self.lines("sphinx", "count", triangle, plank), ["258 43", "0 0"])

        tiles = [line.split() for line in self.lines("sphinx", "solve", triangle)]
        self.assertEqual([(tile[0], len(tile) // 2) for tile in tiles],
                         list(zip("ABCDEFG", (3, 3, 3, 3, 4, 4, 4))))
        corners = {point for tile in tiles for point in zip(tile[1::2], tile[2::2])}
        self.assertLessEqual({("0", "0"), ("4", "0"), ("2", "2S")}, corners)

        none = self.cli("sphinx", "solve", plank, status=1)
        self.assertEqual(none.stdout, b"none\n")
        self.assertIn(b"ran out of choices", none.stderr)

    def test_sphinx_corner_rules(self):
        triangle = self.write("t.sphinx", TRIANGLE)
        traced = self.cli("sphinx", "solve", "--corner", "lowest", "--trace", triangle)
        self.assertIn("The corner at (0,\N{NO-BREAK SPACE}0) is the lowest", traced.stderr.decode())
        self.assertIn("tightest", self.refusal("sphinx", "solve", "--corner", "best", triangle))

    def test_a_seed_always_generates_the_same_figure(self):
        self.assertEqual(self.lines("sphinx", "generate", 2, "--seed", 7), GENERATED)
        self.assertEqual(self.lines("sphinx", "count", self.write("g", "\n".join(GENERATED))),
                         ["202 101"])
        self.assertIn("1 to 3", self.refusal("sphinx", "generate", 4))

    def test_traces_leave_the_result_alone(self):
        for command, last_words in (
                (("track", "run", self.write("a.board", BOARD)), "reaches the Goal"),
                (("line", "draw", 0, 0, 7, 4), "its other end"),
                (("taquin", "play"), "Slide the tiles"),
                (("sphinx", "solve", self.write("a.sphinx", TRIANGLE)), "this is solution 1")):
            traced = self.cli(*command, "--trace")
            self.assertEqual(traced.stdout, self.cli(*command).stdout)
            self.assertRegex(traced.stderr.decode().splitlines()[-1], last_words)

    def test_bad_input_names_the_file_and_the_line(self):
        board = self.write("é b.board", "3 2\nS hz G\n- xx -\n")
        no_locale = {name: value for name, value in os.environ.items()
                     if not name.startswith(("LANG", "LC_"))}
        self.assertRegex(self.refusal("track", "run", board, env=no_locale),
                         "^é b.board:3: unknown piece")
        self.assertRegex(self.refusal("sphinx", "solve", "gone"), "^gone: cannot be read: No such")

    def test_usage(self):
        self.assertIn("sphinx count FILE...", self.cli("--help").stdout.decode())
        self.assertIn("--reverse", self.cli("track", "run", "--help").stdout.decode())
        self.assertIn("Usage:", self.refusal())
        self.assertIn("no command “track fly”", self.refusal("track", "fly"))
        self.assertIn("too few", self.refusal("track", "run"))
        self.assertIn("--fast", self.refusal("track", "run", "--fast"))

    def test_a_result_that_cannot_be_written_is_an_error(self):
        with open("/dev/full", "wb") as full:
            self.assertIn("No space", self.refusal("line", "draw", 0, 0, 1, 1, stdout=full))
