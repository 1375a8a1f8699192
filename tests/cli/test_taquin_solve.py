import cli

CLASSIC = "0 13 10 7 4 1 14 11 8 5 2 15 12 9 6 3"
FIRST = "goal: hole-first\n"
FINISHED = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0\n"


class TaquinSolve(cli.CliTest):
    def assert_wins(self, name, answer):
        length, keys = answer.split()
        self.assertEqual(len(keys), int(length))
        self.assertEqual(self.lines("taquin", "play", name, stdin=keys.encode()),
                         [f"Winning field after {length} moves"])

    def test_one_position(self):
        for text, answer in (("1 3\n2 -\n", "2 24"), ("1 3\n2 -\nmoves: 2", "1 4"),
                             ("0 1\n2 3\n", "0")):
            self.assertEqual(self.lines("taquin", "solve", "-", stdin=(FIRST + text).encode()),
                             [answer])
        done = self.cli("taquin", "solve", self.write("line.taquin", FIRST + CLASSIC))
        self.assertEqual(done.stdout[:3], b"46 ")
        self.assertIn(b"Goal: hole first.", done.stderr)
        self.assert_wins("line.taquin", done.stdout.decode())

    def test_no_command_guesses_the_goal(self):
        name = self.write("a.txt", FINISHED)
        for command in (("taquin", "solve"), ("taquin", "play"), ("taquin", "review"),
                        ("taquin", "compare"), ("print", "-o", "a.pdf")):
            self.assertRegex(self.refusal(*command, name), r"(?s)^a.txt:1: .*--goal hole-last")
            self.cli(*command, name, "--goal", "hole-last")
        self.assertIn("--goal spiral",
                      self.refusal("taquin", "solve", "--batch", self.write("b", CLASSIC)))

    def test_the_famous_answers(self):
        def solve(text, *options, status=0):
            return self.lines("taquin", "solve", self.write("a.txt", text), *options,
                              status=status)[0].split()[0]

        swapped = FINISHED.replace("14 15", "15 14")
        self.assertEqual(solve(FINISHED, "--goal", "hole-last"), "0")
        self.assertEqual(solve(swapped, "--goal", "hole-last", status=1), "none")
        self.assertEqual(solve(FIRST + FINISHED, "--goal", "hole-last"), "0")
        self.assertEqual(solve("283/164/7_5", "--goal", "123/8_4/765"), "5")
        self.assertEqual(solve("283/164/7_5 -> 123/8_4/765"), "5")
        self.assertIn("size of the start", self.refusal("taquin", "solve", "a.txt", "--goal",
                                                        "1 2/3 -"))

    def test_a_batch_may_have_an_index(self):
        name = self.write("b", f"1 {CLASSIC}\n2. 1 0 2 3 4 5 6 7 8\n3) 012345678\n")
        answers = self.lines("taquin", "solve", "--batch", name, "--goal", "hole-first")
        self.assertEqual([line.split()[0] for line in answers], ["46", "1", "0"])
        name = self.write("b", "goal: hole-last\n9,1,2,3,4,5,6,7,,8\n")
        self.assertEqual(self.lines("taquin", "solve", "--batch", name), ["1 6"])
        name = self.write("b", "goal: spiral\n283164705 123804765\n")
        self.assertIn("b:2: each line", self.refusal("taquin", "solve", "--batch", name))

    def test_a_second_puzzle_does_not_vanish_unseen(self):
        done = self.cli("taquin", "solve", "-", "--goal", "hole-last",
                        stdin=b"013425786\n724506831")
        self.assertIn(b"7 2 4 / 5 - 6 / 8 3 1. For a list", done.stderr)

    def test_an_impossible_position_gets_the_argument(self):
        done = self.cli("taquin", "solve", "-", "--goal", "hole-last", "--trace",
                        stdin=CLASSIC.encode(), status=1)
        self.assertEqual(done.stdout, b"none\n")
        self.assertIn("This sum is odd and stays odd", done.stderr.decode())

    def test_a_large_board_says_that_its_solution_is_not_proved(self):
        name = self.write("big.taquin", self.cli("taquin", "shuffle", 6, 5, "--seed", 4).stdout)
        done = self.cli("taquin", "solve", name)
        by_rows = self.cli("taquin", "solve", name, "--by-rows")
        self.assertIn("not proved shortest", done.stderr.decode())
        self.assertIn("does not look for a shortest way", by_rows.stderr.decode())
        self.assertLess(2 * len(done.stdout), len(by_rows.stdout))
        self.assert_wins(name, done.stdout.decode())
        self.assert_wins(name, by_rows.stdout.decode())

    def test_a_batch_keeps_its_order_on_any_number_of_threads(self):
        positions = [CLASSIC, "0 2 1 3 4 5 6 7 8", "0,1,2,3,4,5,6,7,8", "8 0 6 5 4 7 2 3 1"] * 3
        name = self.write("batch", "# mixed sizes\n" + FIRST + "\r\n".join(positions))
        answers = self.lines("taquin", "solve", "--batch", name, "--threads", 1)
        self.assertEqual([line.split()[0] for line in answers], ["46", "none", "0", "31"] * 3)
        for threads in (2, 40):
            self.assertEqual(self.lines("taquin", "solve", "--batch", name, "--threads", threads),
                             answers)
        self.assert_wins(self.write("last.taquin", FIRST + positions[-1]), answers[-1])
        self.assertEqual(self.lines("taquin", "solve", "--batch", "-"), [])

    def test_bad_input_names_its_line(self):
        for line, problem in (("1 2 3", "one position"), ("1 1 2 3 4 5 6 7 0", "appears twice"),
                              ("1 2 3 4 5 6 7 9 0", "is not a tile")):
            self.write("b", f"{CLASSIC}\n{line}")
            message = self.refusal("taquin", "solve", "--batch", "b")
            self.assertRegex(message, f"^b:2: .*{problem}")
        self.assertIn("hole-first, hole-last, spiral",
                      self.refusal("taquin", "solve", "--batch", "b", "--goal", "middle"))
        self.assertIn("from 1 to 31", self.refusal("taquin", "shuffle", 3, 3, "--moves", 32))
        self.assertIn("from 2 to 6", self.refusal("taquin", "shuffle", 7, 3))

    def test_shuffle_review_compare_and_print(self):
        text = self.cli("taquin", "shuffle", 3, 3, "--moves", 9, "--goal", "hole-last").stdout
        length, keys = self.lines("taquin", "solve", self.write("nine.taquin", text))[0].split()
        self.assertEqual(length, "9")

        scores = [line.split() for line in self.lines("taquin", "compare", "nine.taquin")]
        self.assertEqual([score[4] for score in scores if score[0] != "greedy"], ["9"] * 9)

        back = keys[0].translate(str.maketrans("2468", "8642"))
        name = self.write("game.taquin", f"{text.decode()}moves: {keys[0]}{back}{keys}\n")
        self.assertEqual(self.lines("taquin", "review", name)[:3],
                         [f"1 {keys[0]} 8 nearer", f"2 {back} 9 away", f"3 {keys[0]} 8 nearer"])

        self.cli("print", name, "--solution", "-o", "game.pdf")
        sheet = " ".join(self.tool("pdftotext", "game.pdf", "-").split())
        for words in ("shortest solution has 9 moves", keys, "9. tile", "1 move of 11 led away"):
            self.assertIn(words, sheet)
