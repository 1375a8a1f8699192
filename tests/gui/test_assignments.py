"""An assignment from end to end: it is set, done by two pupils, and marked."""
import re

import gui
from controls import choose, find_controls, least_size, pick

PUZZLE = "goal: hole-last\n1 2 3\n5 0 6\n4 7 8\n"


class Assignments(gui.GuiTest):
    def assert_usable(self, app):
        """Every control has a name, once any toast has gone, and the window fits a small screen."""
        def unnamed():
            return [w.role for w in find_controls(app.app) if re.match("$|Gtk|Adw|Tsr", w.name)]

        app.wait(lambda: not unnamed(), lambda: f"names for {unnamed()}")
        width, height = least_size()
        self.assertTrue(width <= 1024 and height <= 700, (width, height))

    def set_work(self):
        app = self.launch(self.write("a.line", "0 0 3 1\n"), self.write("a.taquin", PUZZLE),
                          title="a.taquin")
        pick(app, "Class", "New Assignment or Worksheet")
        app.click("Title", ["text box"])
        app.type("Week 3")
        pick(app, "Add This", "Solve the Taquin")
        app.click("Lines", ["tab"])
        pick(app, "Add This", "Be Bresenham’s Algorithm")
        app.expect("1. Solve the Taquin", "2. Be Bresenham’s Algorithm")
        self.assert_usable(app)
        app.click("Assignment’s Options")
        app.click("Allow hints", ["checkbox"])
        app.expect("Give feedback at once")
        app.keys("Escape")
        app.expect_gone("Allow hints")
        app.keys("ctrl+s")
        app.choose_file("Save", "w.assignment")
        self.wait_for_file(app, "w.assignment")
        self.assertEqual(app.finish(), 0)

    def begin(self, app, name):
        app.expect("Your full name")
        app.type(name + "\n")
        app.expect("Finished: 0 of 2", "0 moves")

    def hand_in(self, app, name):
        app.expect("Finished: 2 of 2")
        app.click("Hand In…")
        app.choose_file("Hand In", name)
        app.expect("Give that file to your teacher.")
        app.click("Sign Out")

    def work_by_pointer(self, app):
        self.begin(app, "Pupil A")
        cell = app.find_grid("Taquin Board", 3, 3)
        for place in ((1, 2), (1, 3), (2, 3), (3, 3)):
            app.click_at(cell(*place))
        app.expect("All right")
        app.click("Next Task")
        for key in ("Minus", "1", "Enter"):
            app.click(key)
        app.expect("D is −1.")
        app.type("a1\nb-3\na")
        self.hand_in(app, "class/a.answers")

    def work_with_a_slip(self, app):
        self.begin(app, "Pupil B")
        self.assert_usable(app)
        app.click("Hint")
        app.keys("alt+1", "F5", "ctrl+h", "ctrl+o", "ctrl+p", "ctrl+e", "ctrl+n")
        app.type("4866")
        app.expect("All right")
        self.assertNotIn("Show Solution", app.labels())
        app.click("Next Task")
        app.expect("What is the first D?")
        app.type("-1\na-5\n")
        app.expect("✗ You used the rule for a diagonal step.")
        self.assert_usable(app)
        app.click("Go On")
        app.type("b-3\na")
        self.hand_in(app, "class/b.answers")

    def read_marks(self):
        app = self.launch()
        pick(app, "Class", "Mark a Class’s Work…")
        app.wait_for_window("Mark Book")
        app.click("Choose Assignment…")
        app.choose_file("Choose the Assignment", "w.assignment")
        app.click("Folder…")
        app.choose_file("Choose the Class’s Folder", "class/")
        app.expect("Marked: 2 of 2.", "1 pupil in task 2: You used the rule for a diagonal step.")
        app.find("Pupil A, task 2: 100")
        app.find("Pupil B, task 1: 100 (1)")
        self.assert_usable(app)
        app.click("Pupil B, task 2: 83")
        app.wait_for_window("Week 3")
        app.expect("The answer given is −5.", "83 of 100. Step 3")

    def test_work_is_set_done_and_marked(self):
        (self.folder / "class").mkdir()
        self.set_work()
        app = self.launch("w.assignment", title="Week 3")
        self.work_by_pointer(app)
        self.work_with_a_slip(app)
        self.assertEqual(app.finish(), 0)
        self.read_marks()

    def test_a_class_of_mixed_programs_is_marked_with_progress_and_cancel(self):
        (self.folder / "class").mkdir()
        names = ["line.py", "line.c", "line.bas", "line.asm", "start.py", "bug-last-pixel.bas"]
        for pupil in range(30):
            name = names[pupil % len(names)]
            text = (gui.EXAMPLES / "program" / name).read_text()
            self.write(f"class/{pupil:02}-{name}", text)
        self.write("class/00-line.pdf", "%PDF")
        self.write("class/01-line.c", "#include <unistd.h>\nint main(void) { usleep(9000); }\n")
        app = self.launch()
        pick(app, "Class", "Mark a Class’s Work…")
        app.wait_for_window("Mark Book")
        app.click("Line Programs")
        app.click("Folder…")
        app.choose_file("Choose the Class’s Folder", "class/")
        app.expect("Marking…")
        app.click("Cancel")
        app.expect("Marking was cancelled.")
        app.click("Mark Again")
        app.expect("Marked: 30 of 30.", "5 pupils in task 1: This is the starter, unchanged.")
        self.assert_usable(app)
        app.click("04-start.py, task 1: 0")
        app.wait_for_window("Line Programs")
        app.click("Debug It")
        app.expect("Pixel 2 of 2 is missing")

    def test_the_difficulty_that_shows_is_the_one_that_is_added(self):
        app = self.launch()
        app.activate("new-assignment")
        app.click("Generate")
        choose(app, "Activity", *["Down"] * 8)
        app.expect("Steps (5 to 12)")
        app.click("Add Exercises")
        app.expect("Steps: 8")
        app.click("Generate")
        choose(app, "Activity", "Home")
        app.expect("Moves (3 to 20)")
        app.wait(lambda: app.click_at((300, 400)) or "Add Exercises" not in app.labels(),
                 "a click outside to close it")

    def test_practice_has_a_solution_to_rewind_and_a_harder_one(self):
        app = self.launch()
        app.click("Practise")
        app.wait_for_window("Practice")
        app.expect("It takes 8 moves.")
        app.click("Show Solution")
        app.keys("End")
        app.expect("The tiles are at the goal.")
        app.keys("Home")
        app.expect_gone("The tiles are at the goal.")
        app.click("Harder")
        app.expect("It takes 9 moves.")
        self.assert_usable(app)
