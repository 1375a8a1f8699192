import re

import cli
from PIL import Image, ImageStat

LESSONS = sorted((cli.ROOT / "data/examples/lesson").iterdir())


class Classroom(cli.CliTest):
    def pages(self, *arguments):
        self.cli(*arguments, "-o", "o.pdf")
        pages = self.tool("pdftotext", "o.pdf", "-").split("\f")[:-1]
        return [" ".join(page.split()) for page in pages]

    def test_a_class_has_a_sheet_each_and_one_key(self):
        for kind, code in (("taquin", "T8"), ("track", "B4"), ("line", "L8"), ("sphinx", "S1")):
            order = ("worksheet", kind, "--count", 2, "--seed", 7, "--pupils", 2)
            pages = self.pages(*order)
            self.assertEqual([page.split(" Tessera")[0] for page in pages],
                             [f"Worksheet {code}-2-7-01", f"Worksheet {code}-2-7-02",
                              f"Answer Key {code}-2-7"])
            self.assertEqual(["Name:" in page and "Date:" in page for page in pages],
                             [True, True, False])
            self.assertEqual([page[:60] for page in self.pages(*order, "--part", "key")],
                             [pages[2][:60]])

    def test_an_assignment_has_versions_whose_codes_lead_to_their_answers(self):
        self.write("a.assignment", "name: Week <3>\ntask:\ngenerate: taquin\ntask: Mine\n"
                   "document: taquin\n| goal: hole-last\n| 1 2 3\n| 5 0 6\n| 4 7 8\n")
        *sheets, key = self.pages("print", "a.assignment", "--pupils", 3, "--part", "both")
        self.assertEqual([sheet.split(" Tessera")[0] for sheet in sheets],
                         [f"Week <3>, Version {letter}" for letter in "ABC"])
        self.assertIn("All: [2] 5, 4, 7, 8", key)
        for letter, sheet in zip("ABC", sheets):
            seed = re.search(r"T8-1-(\d+)-01", sheet)[1]
            own, = self.pages("worksheet", "taquin", "--count", 1, "--seed", seed, "--part", "key")
            self.assertIn(f"{letter}: [1] " + re.search(r"Slide the tiles (.*?)\.", own)[1], key)
        self.assertNotIn("Key", " ".join(self.pages("print", "a.assignment")))

    def test_a_few_versions_differ_even_where_puzzles_are_few(self):
        self.write("a.assignment", "task:\ngenerate: taquin\ndifficulty: 3\n")
        key, = self.pages("print", "a.assignment", "--pupils", 6, "--part", "key")
        self.assertEqual(len(set(re.findall(r"\[1\] (\d, \d, \d)", key))), 6)

    def test_bad_orders_are_refused(self):
        for order, words in ((["chess"], "KIND must be taquin"),
                             (["track", "--difficulty", 13], "from 1 to 12"),
                             (["line", "--count", 0], "--count must be"),
                             (["line", "--paper", "a9"], "a4 or letter"),
                             (["taquin", "--difficulty", 3, "--count", 9], "too few different")):
            self.assertIn(words, self.refusal("worksheet", *order, "-o", "o.pdf"))
        self.assertFalse((self.folder / "o.pdf").exists())

    def test_nothing_runs_off_any_paper(self):
        for options, size in (([], (595, 842)), (["--landscape"], (842, 595)),
                              (["--paper", "letter"], (612, 792)),
                              (["--paper", "letter", "--landscape"], (792, 612))):
            boxes = ""
            for lesson in LESSONS:
                self.cli("print", lesson, "--solution", *options, "-o", "o.pdf")
                boxes += self.tool("pdftotext", "-bbox", "o.pdf", "-")
            self.assertEqual({(round(float(w)), round(float(h))) for w, h in
                              re.findall(r'<page width="(.*?)" height="(.*?)"', boxes)}, {size})
            for axis, extent in zip("xy", size):
                self.assertLess(max(map(float, re.findall(axis + 'Max="(.*?)"', boxes))),
                                extent - 20)

    def test_a_handout_has_notes_only_for_the_teacher_and_takes_little_ink(self):
        for lesson in LESSONS:
            titles = re.findall("(?m)^scene: (.*)", lesson.read_text())
            for options in (["--solution"], []):
                text = " ".join(self.pages("print", lesson, *options))
                self.assertEqual(text.count("For the teacher"), len(titles) * len(options))
            for number, title in enumerate(titles, 1):
                self.assertIn(f"{number}. {title}", text)
            self.tool("pdftoppm", "-gray", "-r", "30", "o.pdf", lesson.stem)
        for page in self.folder.glob("*.pgm"):
            with Image.open(page) as picture:
                self.assertLess(1 - ImageStat.Stat(picture).mean[0] / 255, 0.12)

    def test_titles_in_any_script_print_as_typed(self):
        words = ["<i>a</i>", "&amp;", "Ελλάδα", "Задача", "Հայերեն", "ქართული"]
        self.write("a.lesson", f"name: {' '.join(words)}\nscene: <b>\ndocument: line\n| 0 0 1 1\n")
        self.assertEqual(self.pages("print", "a.lesson")[0].split()[:len(words)], words)
