import os
import shutil

import cli
import openpyxl

EXAMPLES = cli.ROOT / "data/examples"
LAST = "goal: hole-last\n"


class Spreadsheets(cli.CliTest):
    def read(self):
        """The rows of each worksheet, by its name."""
        book = openpyxl.load_workbook(self.folder / "o.xlsx")
        self.assertLessEqual({cell.data_type for sheet in book for row in sheet for cell in row},
                             {"n", "s"})  # no formula
        return {sheet.title: [list(row) for row in sheet.values] for sheet in book}

    def tables(self, *arguments, **options):
        self.cli("print", *arguments, "-o", "o.xlsx", **options)
        return self.read()

    def column(self, heading, *arguments):
        [rows] = self.tables(*arguments).values()
        return [row[rows[0].index(heading)] for row in rows[1:]]

    def test_hex_is_text_and_numbers_are_numbers(self):
        line = self.write("a.line", "0 0 3 1")
        self.assertEqual(self.column("Hex", line), ["0000", "0100", "0201", "0301"])
        self.assertEqual(self.column("Step", line), [0, 1, 2, 3])
        self.assertEqual(self.column("Decision value D", line), [-1, 1, -3, "–"])
        self.assertEqual(self.column("Fraction f", line, "--lesson", "wu"), [0, 0.333, 0.667, 0])
        self.assertEqual(self.column("Hex", self.write("b.line", "30 16 31 16")), ["1E10", "1F10"])

    def test_what_a_program_prints_is_text(self):
        program = self.write("a.bas", 'PRINT "=1+1";\nPRINT "12";\nPRINT "<é>";\n')
        self.assertEqual(self.column("Printed", program), [None, "=1+1", "12", "<é>"])
        self.assertEqual(self.column("Line", program), [None, 1, 2, 3])

    def test_marks_keep_the_names_of_files(self):
        (self.folder / "class").mkdir()
        shutil.copy(EXAMPLES / "program/bug-carry.asm", self.folder / "class/007")
        shutil.copy(EXAMPLES / "program/line.bas", self.folder / "class/=Zoé.bas")
        shutil.copy(EXAMPLES / "program/line.bas", self.folder / "class/not XML \uffff")
        self.cli("line", "check", "class", "-o", "o.xlsx", status=1)
        [rows] = self.read().values()
        self.assertEqual([row[:6] for row in rows[1:]], [
            ["007", "4004", "wrong", None, "254 47 255 48", 2],
            ["=Zoé.bas", "BASIC", "right", "diagonal", None, None],
            ["not XML \ufffd", "BASIC", "right", "diagonal", None, None]])

    def test_a_taquin_has_its_solution_and_its_game(self):
        tables = self.tables(self.write("a.taquin", LAST + "1 2 3\n4 5 6\n0 7 8\nmoves: 28\n"))
        self.assertEqual(tables["Solution"], [
            ["Move", "Key", "Tile", "Direction", "Position", "Manhattan distance"],
            [0, None, None, None, "1 2 3 / 4 5 6 / 0 7 8", 2],
            [1, 6, 7, "left", "1 2 3 / 4 5 6 / 7 0 8", 1],
            [2, 6, 8, "left", "1 2 3 / 4 5 6 / 7 8 0", 0]])
        self.assertEqual([(row[3], row[-1]) for row in tables["The Recorded Game"]],
                         [("Direction", "Moves to go"), (None, 2), ("down", 3), ("up", 2)])

    def test_every_outcome_has_a_table(self):
        for name, text, heading, cell in (
                ("solved.taquin", LAST + "1 2\n3 0\n", "Position", "1 2 / 3 0"),
                ("impossible.taquin", LAST + "2 1\n3 0\n", "Pairs", "1"),
                ("one-slide.board", "3 2\nS - G\n- hz -\n", "What to do", " up"),
                ("stuck.board", "3 1\nS - G\n", "Column, row", "1"),
                ("empty.board", "1 1\n-\n", "Result", "no ball"),
                ("box.board", (EXAMPLES / "track/black-box.board").read_text(), "Column", "3"),
                ("small.sphinx", "path: 1 60 1 60 1 60\n", "Result", "area is 1 times"),
                ("broken.asm", "jun nowhere\n", "Problem", "nowhere")):
            with self.subTest(name):
                self.assertIn(cell, str(self.column(heading, self.write(name, text))[0]))
                self.cli("print", name, "-o", "o.csv")
                self.assertIn(heading, (self.folder / "o.csv").read_text())

    def test_a_lesson_has_none(self):
        self.assertIn("has no table", self.refusal(
            "print", EXAMPLES / "lesson/backtracking.lesson", "-o", "o.xlsx"))

    def test_it_is_in_the_readers_language_and_leaves_no_temporary_file(self):
        (self.folder / "tmp").mkdir()
        french = {**os.environ, "LANGUAGE": "fr", "TMPDIR": str(self.folder / "tmp")}
        [rows] = self.tables(self.write("a.line", "0 0 3 1"), env=french).values()
        self.assertEqual(rows[0][0], "Étape")
        self.assertEqual(os.listdir(self.folder / "tmp"), [])
