import os
import xml.etree.ElementTree as ElementTree

import cli
from PIL import Image

TITLE = "Class <b>4</b> & “office” é %s"
SAMPLES = {  # the text, words that are always there, and words that only the solution has
    "a.taquin": ("name: {}\ngoal: hole-first\n1 0\n2 3\nmoves: 4\n", "Goal", "1. tile 1"),
    "a.board": ("4 2\nS hz ll -\n- B ur G\n# name: {}\n", "Start (S)", "Goal in column 4, row 2"),
    "a.line": ("name: {}\n0 0 7 4\n", "(0, 0) to (7, 4)", "0603 0704"),
    "a.sphinx": ("name: {}\npath: 4 60 4 60 4 60\n", "seven tiles", "(2, 2√3)"),
}


class Print(cli.CliTest):
    def pdf_text(self, *arguments):
        self.cli("print", *arguments, "-o", "o.pdf")
        return " ".join(self.tool("pdftotext", "o.pdf", "-").split())

    def test_pdf_is_vector_art_with_real_text(self):
        for name, (text, always, answer) in SAMPLES.items():
            self.write(name, text.format(TITLE))
            puzzle, solved = self.pdf_text(name), self.pdf_text(name, "--solution")
            for words in (TITLE, always):
                self.assertIn(words, puzzle)
            self.assertNotIn(answer, puzzle)
            self.assertIn(answer, solved)
            self.assertIn(TITLE, self.tool("pdfinfo", "o.pdf").splitlines()[0])
            self.assertEqual(len(self.tool("pdfimages", "-list", "o.pdf").splitlines()), 2)

    def test_a_solution_begins_on_a_new_page(self):
        samples = {**SAMPLES, "a.bas": ("10 PRINT 6 * 7\n", "PRINT", "Step by step")}
        for name, (text, always, answer) in samples.items():
            self.cli("print", self.write(name, text.format(TITLE)), "--solution", "-o", "o.pdf")
            first, rest = self.tool("pdftotext", "o.pdf", "-").split("\f", 1)
            self.assertIn(always, " ".join(first.split()))
            self.assertNotIn(answer, " ".join(first.split()))
            self.assertIn(answer, " ".join(rest.split()))

    def test_a_heading_is_never_a_file_name(self):
        for name, text, heading in (("a.board", "3 1\nS - G\n", "Ball Track, 3 by 1"),
                                    ("a.taquin", "goal: hole-last\n1 2 3\n4 5 0\n",
                                     "Taquin, 3 by 2"),
                                    ("a.line", "0 0 7 4", "Line from (0, 0) to (7, 4)"),
                                    ("a.sphinx", "path: 4 60 4 60 4 60\n", "Sphinx Puzzle"),
                                    ("a.bas", "10 PRINT 1\n", "BASIC Program"),
                                    ("a.asm", "nop\n", "4004 Program"),
                                    ("a.lesson", "scene:\ndocument: line\n| 0 0 7 4\n", "Lesson")):
            self.assertTrue(self.pdf_text(self.write(name, text)).startswith(heading), name)

    def test_the_stock_is_pictures_on_paper_and_a_table_in_csv(self):
        name = self.write("a.board", "3 1\nS - G\n# stock: hz 2\n")
        self.assertRegex(self.pdf_text(name), "× ?2")
        self.assertNotIn("Horizontal", self.pdf_text(name))
        self.cli("print", name, "-o", "o.csv")
        self.assertIn("Horizontal straight,2", (self.folder / "o.csv").read_text())

    def test_svg_is_vector_art_with_real_text(self):
        for name, (text, _, answer) in SAMPLES.items():
            self.cli("print", self.write(name, text.format(TITLE)), "--solution", "-o", "o.SVG")
            elements = list(ElementTree.parse(self.folder / "o.SVG").iter())
            tags = {element.tag.split("}")[1] for element in elements}
            words = [element.text for element in elements if element.tag.endswith("}text")]
            self.assertEqual(words[0], TITLE)
            self.assertIn(answer, " ".join(" ".join(words).split()))
            self.assertIn("path", tags)
            self.assertFalse(tags & {"image", "symbol", "b"})

    def test_png_has_the_picture(self):
        self.cli("print", self.write("a.line", "0 0 7 4"), "--solution", "-o", "o.png")
        picture = Image.open(self.folder / "o.png").convert("RGB")
        blue = sum(n for n, (r, g, b) in picture.getcolors(1 << 20) if b > r + 40)
        self.assertEqual(picture.width, 1241)
        self.assertGreater(blue, 8 * 50 * 50)

    def test_a_long_trace_is_paginated_with_its_heading_repeated(self):
        self.cli("print", self.write("a.line", "60 40 220 150"), "--solution", "-o", "o.pdf")
        pages = self.tool("pdftotext", "-layout", "o.pdf", "-").split("\f")[:-1]
        self.assertGreater(len(pages), 3)
        for number, page in enumerate(pages[1:], 2):
            self.assertIn("Decision value D", page)
            self.assertIn(f"Line from (60, 40) to (220, 150) · page {number} of {len(pages)}", page)
        steps = [line.split()[0] for page in pages for line in page.splitlines()
                 if line.strip()[:1].isdigit() and "(" in line]
        self.assertEqual(steps, [str(n) for n in range(161)])

    def test_a_handout_has_the_goal_and_the_stock(self):
        name = self.write("a.lesson", "scene:\ndocument: board\n| 3 1\n| S - G\n| # stock: hz 2\n"
                                      "scene:\ndocument: taquin\n| goal: spiral\n| 283/164/7_5\n")
        for words in ("also put these tiles", "×2", "Goal: spiral."):
            self.assertIn(words, self.pdf_text(name).replace("× ", "×"))

    def test_with_no_solution_it_prints_the_puzzle_and_says_so(self):
        for name, text, why in (("a.taquin", "goal: hole-first\n0 2\n1 3\n", "There is none"),
                                ("a.board", "3 1\nS - G\n", "next cell is empty"),
                                ("b.board", "1 1\n-\n", "no ball"),
                                ("a.sphinx", "path: 1 60 1 60 1 60\n", "area is 1 times")):
            done = self.cli("print", self.write(name, text), "--solution", "-o", "o.pdf")
            self.assertIn(b"No solution", done.stderr)
            self.assertIn(why, self.pdf_text(name, "--solution"))

    def test_the_sheets_of_a_figure(self):
        hexagon = cli.ROOT / "data/examples/sphinx/hexagon.sphinx"
        for sheet, n_pictures in (("all", 4), ("distinct", 2), ("kit", 1)):
            words = self.pdf_text(hexagon, "--sheet", sheet).split()
            self.assertEqual(words.count("G"), n_pictures, words)
        self.assertIn("kit", self.refusal("print", hexagon, "--sheet", "big", "-o", "o.pdf"))

    def test_the_input_is_never_overwritten(self):
        own = self.folder / self.write("own.csv", "0,0,7,4\n")
        os.symlink("own.csv", self.folder / "soft.pdf")
        os.symlink(".", self.folder / "here")
        os.link(own, self.folder / "hard.xlsx")
        for name in ("own.csv", own, "./own.csv", "none/../own.csv", "here/own.csv", "soft.pdf",
                     "hard.xlsx"):
            self.assertIn("also the input", self.refusal("print", "own.csv", "-o", name))
            self.assertIn("also the input", self.refusal("print", name, "-o", "own.csv"))
        with own.open("rb") as stream:
            self.assertIn("also the input", self.refusal("print", "-", "-o", own, stdin=stream))
        self.assertEqual(own.read_text(), "0,0,7,4\n")

    def test_errors_leave_the_output_alone(self):
        self.write("o.pdf", "precious")
        bad, good = self.write("bad.line", "\n1 2\n"), self.write("good.line", "1 2 3 4")
        self.assertIn("bad.line:2:", self.refusal("print", bad, "-o", "o.pdf"))
        self.assertIn(".pdf, .svg, .png, .xlsx or .csv", self.refusal("print", good, "-o", "o.doc"))
        self.assertIn("no/o.pdf: cannot be written", self.refusal("print", good, "-o", "no/o.pdf"))
        self.assertEqual((self.folder / "o.pdf").read_text(), "precious")
