"""Runs and lessons, as pupils play them in a browser."""
import csv
import io
import os
import re

from browser import EXAMPLES, PHONE, ROOT, PageTest
from selenium.webdriver.common.keys import Keys

RUNS = [
    ("taquin/four-moves.taquin", "shortest"), ("taquin/small-search.taquin", "a-star-manhattan"),
    ("track/two-gaps.board", "ball"), ("line/eight-by-five.line", "bresenham"),
    ("sphinx/triangle.sphinx", "tightest-corner"), ("program/line.bas", "run"),
    ("program/line.asm", "run"),
]
LINE = EXAMPLES / "line/eight-by-five.line"
HOSTILE = "</script><img src=x onerror=alert(1)> &amp; {{script}} <b>"

# Presses Next to the end, and returns what was shown each time.
WALK = """
    const seen = [], get = (id) => document.getElementById(id);
    do {
      seen.push({speech: get("speech").textContent, picture: get("picture").innerHTML,
                 heading: get("heading").textContent,
                 isWide: document.documentElement.scrollWidth > screen.width});
    } while (get("next").getAttribute("aria-disabled") !== "true" && !get("next").click());
    return seen;"""


class Player(PageTest):
    def test_every_activity_steps_as_its_trace_does(self):
        for name, algorithm in RUNS:
            with self.subTest(name):
                run = (EXAMPLES / name, "--algorithm", algorithm, "--steps", "0-30")
                table = self.cli("trace", *run).stdout.decode("utf-8-sig")
                self.open(*run)
                seen = self.browser.execute_script(WALK)
                self.assertEqual([frame["speech"] for frame in seen],
                                 [row["Explanation"] for row in csv.DictReader(io.StringIO(table))])
                self.assertGreater(len(seen), 4)
                self.assertTrue(all("<text" in frame["picture"] or "<path" in frame["picture"]
                                    for frame in seen))
                self.assertEqual(len(self.find_all("#code [aria-current]")),
                                 int(len(seen) == 31 or not name.startswith("program")))
                self.check_logs()

    def test_every_shipped_lesson_plays_on_a_phone_without_its_notes(self):
        self.resize(*PHONE)
        for lesson in sorted((EXAMPLES / "lesson").glob("*.lesson")):
            with self.subTest(lesson.name):
                self.open(lesson)
                seen = self.browser.execute_script(WALK)
                text = lesson.read_text()
                self.assertEqual(list(dict.fromkeys(frame["heading"] for frame in seen)),
                                 re.findall("(?m)^scene: (.*)", text))
                self.assertFalse(any(frame["isWide"] for frame in seen))
                self.assertLess((self.folder / "page.html").stat().st_size, 2_000_000)
                everything = self.read_data() + self.browser.page_source
                notes = re.findall("(?m)^note: (.*)", text)
                self.assertGreater(len(notes), 0)
                self.assertEqual([note for note in notes if note in everything], [])
                self.check_logs()

    def test_keys_and_links_lead_to_steps(self):
        self.open(LINE, link="#step=3")
        self.assertEqual(self.text("#place"), "Step 3 of 7")
        third = self.find("#picture").get_attribute("innerHTML")
        self.press(Keys.PAGE_DOWN, Keys.ARROW_RIGHT)
        self.assertNotEqual(self.find("#picture").get_attribute("innerHTML"), third)
        self.wait(lambda: self.browser.current_url.endswith("#step=5"))
        self.press(Keys.END, Keys.ARROW_RIGHT)
        self.assertEqual(self.text("#place"), "Step 7 of 7")
        self.press(Keys.HOME, *[Keys.ARROW_RIGHT] * 4, Keys.ARROW_LEFT)
        self.assertEqual(self.find("#picture").get_attribute("innerHTML"), third)
        self.assertIn("Decision value D", self.text("#values"))
        self.find("#play").click()
        self.wait(lambda: self.text("#place") == "Step 5 of 7")

    def test_a_question_gives_its_feedback_only_once_it_is_answered(self):
        self.open(ROOT / "tests/gui/period.lesson", link="#scene=2")
        self.assertEqual(self.text("#speech"), "How many tiles are misplaced?")
        self.press("a")
        self.assertIn("Tiles 2, 8, 1 and 6 are not at home.", self.text("#speech"))
        self.assertEqual([button.text[0] for button in self.find_all("#choices button")],
                         ["✗", "✓"])
        self.assertIn("0 of 1", self.text("#place"))

    def test_a_prediction_is_made_by_touching_the_picture(self):
        self.resize(*PHONE)
        self.open(self.write("a.line", "0 0 4 0\n"), "--predict")
        while not self.find_all("#picture .target"):
            self.find("#next").click()
        self.find("#picture .target").click()
        self.assertIn("1 of 1", self.text("#place"))

    def test_it_follows_the_dark_setting(self):
        def read_colours(scheme):
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
                "features": [{"name": "prefers-color-scheme", "value": scheme}]})
            return [int(re.search(r"\d+", self.find(part).value_of_css_property(name))[0])
                    for part, name in (("body", "background-color"), ("#picture rect", "fill"))]

        self.open(LINE)
        self.assertLess(max(read_colours("dark")), 60)
        self.assertGreater(min(read_colours("light")), 200)

    def test_a_screen_reader_has_a_name_for_everything_in_the_exports_language(self):
        self.open(LINE, env={**os.environ, "LANGUAGE": "fr"})
        self.assertEqual(self.find("html").get_attribute("lang"), "fr")
        self.assertEqual(self.text("#place"), "Étape 0 sur 7")
        for part in self.find_all("button, input, #picture, #code"):
            self.assertTrue(part.accessible_name, part.get_attribute("id"))

    def test_a_teachers_text_stays_text(self):
        keys = ("name", "scene", "caption", "question", "right", "why")
        self.open(self.write("a.lesson", "".join(f"{key}: {HOSTILE}\n" for key in keys)
                             + f"wrong: no\ndocument: slide\n| text: {HOSTILE}\n"))
        self.assertEqual(self.browser.title, HOSTILE)
        for part in ("#heading", "#caption", "#speech", "#choices button"):
            self.assertIn(HOSTILE, self.text(part))
        self.assertIn("</script><img", self.find("#picture").get_attribute("textContent"))
        self.press("a")
        self.assertEqual(self.text("#speech").count(HOSTILE), 2)
        self.assertEqual(self.find_all("img"), [])
