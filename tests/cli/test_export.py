"""Slides, animations and pictures. Web pages are tested in a browser."""
import re
from xml.etree import ElementTree

import cli
from PIL import Image, ImageChops, ImageSequence

EXAMPLES = cli.ROOT / "data/examples"
LINE = EXAMPLES / "line/eight-by-five.line"
LESSON = cli.ROOT / "tests/gui/period.lesson"


class Export(cli.CliTest):
    def slides(self, *arguments):
        self.cli("export", *arguments, "-o", "o.pdf")
        return [" ".join(page.split())
                for page in self.tool("pdftotext", "o.pdf", "-").split("\f")[:-1]]

    def frames(self, *arguments):
        self.cli("export", *arguments, "-o", "o.gif")
        with Image.open(self.folder / "o.gif") as animation:
            return [frame.convert("RGB") for frame in ImageSequence.Iterator(animation)]

    def test_a_slide_for_each_step_in_vectors(self):
        pages = self.slides(LINE, "--steps", "2-5")
        self.assertEqual([re.search(r"Step (\d+)", page)[1] for page in pages], list("2345"))
        self.assertTrue(all("so the line passes" in page for page in pages))
        info = self.tool("pdfinfo", "o.pdf")
        width, height = re.search(r"([\d.]+) x ([\d.]+) pts", info).groups()
        self.assertAlmostEqual(float(width) / float(height), 16 / 9, 2)
        self.assertNotIn(b"/Subtype /Image", (self.folder / "o.pdf").read_bytes())
        self.assertNotIn("the line passes", " ".join(self.slides(LINE, "--no-explanation")))

    def test_a_lesson_is_a_deck_whose_questions_come_before_their_answers(self):
        pages = self.slides(LESSON, "--scenes", "1-2")
        self.assertIn("Moves join states", pages[0])
        self.assertIn("How many tiles are misplaced?", pages[1])
        self.assertNotIn("not at home", pages[1])
        self.assertIn("not at home", pages[2])
        self.assertNotIn("The answer is four", " ".join(pages))

    def test_a_question_on_a_program_has_its_numbered_text(self):
        [page, _] = self.slides(EXAMPLES / "lesson/lines-from-integers.lesson", "--scenes", "9")
        self.assertIn("4 D = 2*DY - 2*DX", page)

    def test_hidden_answers_are_shown_once_and_for_all(self):
        pages = self.slides(EXAMPLES / "lesson/estimates-and-a-star.lesson", "--scenes", "10")
        steps = [int(re.search(r"Step (\d+)", page)[1]) for page in pages]
        self.assertEqual(steps, [0, *range(len(pages) - 1)])

    def test_a_tree_has_its_values_and_for_a_question_its_boards(self):
        search = [self.write("a.taquin", "goal: hole-last\n4 1 3\n7 2 6\n5 8 0\n"), "--algorithm",
                  "a-star-manhattan"]
        self.assertRegex(self.slides(*search)[-1], r"1: 0\+6=6")
        self.assertNotRegex(self.slides(*search, "--predict")[5], r"1: 0\+")

    def test_slides_and_rolls_are_smooth(self):
        for name, algorithm in (("taquin/four-moves.taquin", "shortest"),
                                ("track/two-gaps.board", "ball")):
            with self.subTest(name):
                frames = self.frames(EXAMPLES / name, "--algorithm", algorithm, "--steps", "1-2")
                self.assertGreater(len({frame.tobytes() for frame in frames}), 4)

    def test_the_classic_solution_is_a_small_animation(self):
        frames = self.frames(EXAMPLES / "taquin/classic.taquin", "--algorithm", "shortest")
        self.assertGreater(len(frames), 3 * 46)
        self.assertLess((self.folder / "o.gif").stat().st_size, 1_000_000)

    def test_a_picture_is_cropped_and_has_no_heading(self):
        for name in ("o.png", "o.svg"):
            self.cli("export", EXAMPLES / "sphinx/triangle.sphinx", "-o", name)
        picture = Image.open(self.folder / "o.png").convert("RGB")
        left, top, right, bottom = ImageChops.difference(
            picture, Image.new("RGB", picture.size, picture.getpixel((0, -1)))).getbbox()
        self.assertLess(max(left, top, picture.width - right, picture.height - bottom), 20)
        svg = ElementTree.parse(self.folder / "o.svg").getroot()
        self.assertAlmostEqual(float(svg.get("width")) / float(svg.get("height")),
                               picture.width / picture.height, 1)
        self.assertNotIn("Triangle", "".join(svg.itertext()))

    def test_text_stays_text_in_an_svg(self):
        self.cli("export", self.write("a.slide", "text: <a>&amp;]]>\n"), "-o", "o.svg")
        picture = ElementTree.parse(self.folder / "o.svg").getroot()
        self.assertIn("<a>&amp;]]>", "".join(picture.itertext()))

    def test_a_long_run_goes_by_events_or_by_range_and_says_so(self):
        count = self.write("a.bas", "FOR I = 1 TO 4000\nJ = I\nNEXT I\n")
        self.assertIn("only its events", self.cli("export", count, "-o", "o.html").stderr.decode())
        done = self.cli("export", count, "--steps", "7000-7100", "-o", "o.html")
        self.assertEqual(done.stderr, b"")

    def test_what_cannot_be_done_leaves_no_file(self):
        puzzles = self.write("a.assignment", "task:\ngenerate: taquin\n")
        for arguments, output, reason in (
                ([LINE], "o.doc", ".html, .pdf, .gif, .svg, .png"),
                ([LINE, "--steps", "20-30"], "o.gif", "last step of this run is 7"),
                ([LINE, "--scenes", "1-2"], "o.pdf", "for a lesson"),
                ([LESSON, "--steps", "1-2"], "o.pdf", "its own algorithm and steps"),
                ([LESSON, "--scenes", "40-50"], "o.html", "no scene"),
                ([puzzles], "o.gif", "only as a web page"),
                ([puzzles], "o.html", "need Tessera itself")):
            with self.subTest(arguments):
                self.assertIn(reason, self.refusal("export", *arguments, "-o", output))
                self.assertEqual(list(self.folder.glob("o.*")), [])
