import re

import cli
from PIL import Image, ImageStat

LESSONS = sorted((cli.ROOT / "data/examples/lesson").iterdir())


class Classroom(cli.CliTest):
    def pages(self, *arguments):
        self.cli(*arguments, "-o", "o.pdf")
        pages = self.tool("pdftotext", "o.pdf", "-").split("\f")[:-1]
        return [" ".join(page.split()) for page in pages]

    def test_each_sheet_has_a_key_with_its_code(self):
        for kind, code in (("taquin", "T8"), ("track", "B4"), ("line", "L8"), ("sphinx", "S1")):
            order = ("worksheet", kind, "--count", 2, "--seed", 7, "--pupils", 2)
            pages = self.pages(*order)
            self.assertEqual([page.split(" Tessera")[0] for page in pages],
                             [f"{part} {code}-2-7-0{pupil}" for part in ("Worksheet", "Answer Key")
                              for pupil in (1, 2)])
            self.assertEqual(["Name:" in page and "Date:" in page for page in pages],
                             [True, True, False, False])
            self.assertEqual([page[:60] for page in self.pages(*order, "--part", "key")],
                             [page[:60] for page in pages[2:]])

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
