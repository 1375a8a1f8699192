"""Assignments that are done in a browser, and marked by tessera-cli."""
import csv
import io
import json
import re

from browser import EXAMPLES, PHONE, PageTest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

TRACES = ["parity", "breadth-first", "greedy", "a-star", "line-any"]
TELLING_TRACES = ["ball", "backtracking"]  # each picture shows the last answer

# What a pupil who knew everything would do next, according to a page that has feedback.
PEEK = """
    const {trace} = assignment.tasks[state.task];
    const {step} = follow(trace, state.works[state.task].inputs);
    return step.number ? step.number.right + "\\n"
      : step.choices ? step.choices.find((way) => !way.mistake).key : null;"""

# Chromium's race, always lost: storage that is touched before IndexedDB answers is an empty one.
LOSE_THE_RACE = """{
    const {get} = Object.getOwnPropertyDescriptor(window, "localStorage");
    const {databases} = indexedDB, listen = addEventListener;
    const empty = {getItem: () => null, setItem() {}};
    let isKnown = false, bound;
    const bind = () => bound ||= isKnown ? get.call(window) : empty;

    indexedDB.databases = () => databases.call(indexedDB).finally(() => isKnown = true);
    Object.defineProperty(window, "localStorage", {get: bind});
    window.addEventListener = (type, ...rest) => {
      type === "storage" && bind();
      listen(type, ...rest);
    };}"""


class Homework(PageTest):
    def set_work(self, options, *kinds):
        tasks = "".join(f"task:\ngenerate: {kind}\n" for kind in kinds)
        return self.open(self.write("a.assignment", f"name: Week 3\noptions: {options}\n{tasks}"))

    def list_secrets(self):
        tasks = json.dumps(json.loads(self.read_data())["tasks"])
        return set(re.findall(r'"(right|mistakes?|hint)":', tasks))

    def sign_in(self, name):
        self.find("#name").send_keys(name, Keys.ENTER)

    def work_out(self):
        """Does every task rightly, and returns the keys that were pressed in each."""
        tasks = [[]]
        while True:
            if key := self.browser.execute_script(PEEK):
                tasks[-1].append(key)
                self.press(key)
            elif self.find("#next-task").is_displayed():
                tasks.append([])
                self.press(Keys.ENTER)
            else:
                return tasks

    def hand_in(self, *columns):
        self.find("#hand-in").click()
        [path] = self.wait(lambda: list(self.folder.glob("*.answers")))
        table = self.cli("mark", "a.assignment", path).stdout.decode("utf-8-sig")
        path.unlink()
        return [tuple(row[column] for column in columns)
                for row in csv.DictReader(io.StringIO(table))]

    def test_every_trace_scores_100_with_feedback_and_without(self):
        self.set_work("feedback hints", *TRACES, *TELLING_TRACES)
        self.assertEqual(self.list_secrets(), {"right", "mistake", "mistakes", "hint"})
        self.sign_in("Pupil A")
        tasks = self.work_out()[:len(TRACES)]
        self.assertEqual(self.hand_in("pupil", "score"), [("Pupil A", "100")] * 7)

        said = self.set_work("", *TRACES, *TELLING_TRACES)
        self.assertRegex(said, r"Only with feedback.*: 6 \(Trace the Ball\), 7 ")
        self.assertEqual(self.list_secrets(), set())
        for keys in tasks:
            for key in keys:
                self.assertNotRegex(self.text("main"), r"\b9\d\d\b|✓|✗")
                self.press(key)
            if keys is not tasks[-1]:
                self.find("#next-task").click()
        self.assertEqual(self.hand_in("score"), [("100",)] * len(TRACES) + [("0",)] * 2)

    def test_each_pupil_has_the_variant_that_is_marked(self):
        self.set_work("variants feedback", "line")
        pictures = set()
        for name in ("Pupil A", " Zoe\u0308   B ", "李 C"):
            self.sign_in(name)
            self.assertIn("Finished: 0 of 1", self.text("#state"))
            pictures.add(self.find("#picture").get_attribute("innerHTML"))
            self.work_out()
            self.assertEqual(self.hand_in("score"), [("100",)])
            self.find("#sign-out").click()
        self.assertGreater(len(pictures), 1)

    def test_a_slip_has_its_reason_and_is_marked_as_in_tessera(self):
        self.resize(*PHONE)
        self.set_work("feedback hints", "line")
        self.sign_in("Pupil A")
        self.find("#hint").click()
        self.assertIn("dy", self.text("#hint-text"))
        self.find("#number").send_keys("99\n")
        reason = self.text("#verdict").removeprefix("✗ ")
        self.assertIn("That is not D.", reason)
        self.find("#go-on").click()
        self.work_out()
        [(result, hints, feedback)] = self.hand_in("result", "hints", "feedback")
        self.assertEqual((result, hints), ("partial", "1"))
        self.assertIn(reason, feedback)

    def test_work_survives_a_reload_and_can_be_undone_without_feedback(self):
        self.set_work("", "line")
        self.sign_in("Pupil A")
        self.press("-7\n")
        self.reload()
        self.assertIn("D is −7.", self.text("#speech"))
        self.find("#undo").click()
        self.press("5\n")
        self.assertIn("D is 5.", self.text("#speech"))

    def check_work_is_kept_despite(self, fault):
        command = self.browser.execute_cdp_cmd
        script = command("Page.addScriptToEvaluateOnNewDocument", {"source": fault})
        self.addCleanup(command, "Page.removeScriptToEvaluateOnNewDocument", script)
        self.set_work("", "line")
        self.sign_in("Pupil A")
        self.press("-7\n")
        self.reload()
        self.assertIn("D is −7.", self.text("#speech"))

    def test_work_is_kept_when_the_page_starts_before_the_browser_knows_of_it(self):
        self.check_work_is_kept_despite(LOSE_THE_RACE)

    def test_the_page_opens_though_indexed_db_never_answers(self):
        self.check_work_is_kept_despite("indexedDB.databases = () => new Promise(() => {})")

    def test_a_second_tab_finds_the_work_and_the_first_follows_it(self):
        self.set_work("", "line")
        self.sign_in("Pupil A")
        self.press("-7\n")
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        self.browser.get(self.address)
        self.wait(lambda: not self.find_all("#unready"))
        self.sign_in("Pupil A")
        self.find("#me").click()
        self.find("#undo").click()
        self.press("5\n")
        self.browser.close()
        self.browser.switch_to.window(first)
        self.wait(lambda: "D is 5." in self.text("#speech"))

    def test_a_page_that_comes_back_from_memory_catches_up(self):
        self.set_work("", "line")
        self.sign_in("Pupil A")
        self.press("-7\n")
        self.browser.execute_script("""
            locker.save({...state, works: [{inputs: [5], hints: 0}]});
            dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}));""")
        self.assertIn("D is 5.", self.text("#speech"))

    def test_work_outlasts_changes_to_the_other_tasks(self):
        line, other = "task:\ngenerate: line\nseed: 4\n", "task:\ngenerate: greedy\n"
        self.open(self.write("a.assignment", line))
        self.sign_in("Pupil A")
        self.press("-7\n")
        for text, inputs in ((other + line + line, [[], [-7], []]), (other, [[]]),
                             ("options: feedback\n" + line, [[]]), (line, [[-7]])):
            self.open(self.write("a.assignment", text))
            works = self.browser.execute_script("return state.works")
            self.assertEqual([work["inputs"] for work in works], inputs)

    def test_work_that_is_stored_by_the_places_of_its_tasks_opens(self):
        key = "tessera f74282942acd3c0f9a41397bf5b908bf5c4632f3ebf88ec9eaf79841264b8f67 pupila"
        works = [{"inputs": [-7], "hints": 0}, {"inputs": [], "hints": 0}]
        self.set_work("", "line", "taquin")
        self.browser.execute_script("localStorage.setItem(...arguments)", key, json.dumps(
            {"pupil": "Pupil A", "task": 0, "works": works, "revision": 2}))
        self.sign_in("Pupil A")
        self.find("#me").click()
        self.assertIn("D is −7.", self.text("#speech"))
        self.find("#undo").click()
        self.reload()
        self.assertNotIn("D is −7.", self.text("#speech"))

    def test_a_frame_that_allows_only_scripts_still_gives_the_answers(self):
        self.set_work("feedback", "line")
        frame = self.write("site.html", "<iframe sandbox=allow-scripts src=page.html "
                                        "width=1000 height=650></iframe>")
        self.browser.get((self.folder / frame).as_uri())
        self.browser.switch_to.frame(0)
        self.wait(lambda: not self.find_all("#unready"))
        self.sign_in("Pupil A")
        self.assertIn("cannot keep your work", self.text("#state"))
        self.work_out()
        self.find("#sign-out").click()
        self.find("#no-file").click()
        self.assertTrue(self.find("#answers").is_displayed())
        copy = self.write("a.answers", self.find("#answers").get_attribute("value"))
        self.assertIn(",right,100,", self.cli("mark", "a.assignment", copy).stdout.decode())
        self.browser.switch_to.default_content()
        self.browser.get_log("performance")  # which has the site's own page
        for entry in self.browser.get_log("browser"):
            self.assertIn("Download is disallowed", entry["message"])

    def test_a_line_is_drawn_by_eye_and_a_long_one_is_named(self):
        tasks = "".join(f"task:\ndocument: line\n| 0 0 {end}\n" for end in ("7 4", "90 30"))
        said = self.open(self.write("a.assignment", tasks))
        self.assertRegex(said, "Too long or too large for a page: 2 ")
        self.sign_in("Pupil A")
        self.press("AAAAAAA")
        self.assertEqual(self.hand_in("result"), [("partial",), ("missing",)])
        self.assertIn("✓ 1.", self.text("#tasks"))

    def test_a_double_click_or_a_second_enter_gives_one_answer(self):
        self.set_work("", "line")
        self.sign_in("Pupil A")
        self.press("5\n")
        self.press(Keys.ENTER)
        self.assertEqual(self.browser.execute_script("return state.works[0].inputs"), [5])

        self.set_work("", "breadth-first")
        ActionChains(self.browser).double_click(self.find("#choices button")).perform()
        self.assertEqual(self.browser.execute_script("return state.works[0].inputs"), [0])

    def test_a_name_typed_a_little_otherwise_finds_its_work(self):
        self.set_work("variants", "line")
        self.sign_in("Zoé O'B")
        self.press("-7\n")
        self.find("#sign-out").click()
        self.sign_in("zoe O’B")
        self.find("#not-me").click()
        self.assertFalse(self.find("#hand-in").is_displayed())
        self.press(Keys.ENTER)
        self.find("#me").click()
        self.assertIn("D is −7.", self.text("#speech"))
        self.assertEqual(self.hand_in("pupil"), [("Zoé O'B",)])

    def test_a_task_that_needs_tessera_is_named(self):
        said = self.set_work("feedback", "taquin", "ball")
        self.assertIn("Puzzles and programs: 1 (Solve the Taquin).", said)
        self.sign_in("Pupil A")
        self.work_out()
        Select(self.find("#tasks")).select_by_index(0)
        self.assertIn("needs Tessera itself", self.text("#speech"))
        self.assertEqual(self.hand_in("score"), [("0",), ("100",)])

    def test_every_shipped_assignment_has_something_to_do(self):
        for path in sorted((EXAMPLES / "assignment").iterdir()):
            with self.subTest(path.name):
                self.open(path)
                self.sign_in("Pupil A")
                self.assertIsNotNone(self.browser.execute_script(PEEK))
                self.check_logs()
