import re

import gui

LESSON = """name: Mixed
scene: Search
caption: Which <b>node</b>?
document: taquin
algorithm: a-star-manhattan
step: 2
until: 3
options: predict
| goal: hole-last
| 4 1 6
| 3 2 8
| 7 5 -
scene: Slide
document: board
algorithm: solution
until: end
options: hide-answers
| 3 2
| S - G
| - hz -
scene: Run
document: bas
input: 21
until: end
| INPUT N
| PRINT 2 * N
scene: Tiles
document: sphinx
algorithm: tightest-corner
step: 1
until: 9
options: skip
| path: 4 60 4 60 4 60
"""


class Lesson(gui.GuiTest):
    def test_a_clicker_goes_through_every_tab(self):
        app = self.launch(self.write("a.lesson", LESSON))
        app.wait_for_window("Mixed")
        app.keys("F5")
        app.expect_gone("Add Scene")
        app.expect("Which <b>node</b>?", "Which of the lettered nodes", "Scene 1 of 4")
        for key, *words in (
                ("Next", "A* takes the least f"),
                ("Next", "No other waiting node promises"),
                ("Next", "Scene 2 of 4", "Which move comes next?"),
                ("Next", "Slide the tile at column 2, row 2"),
                ("Prior", "Which move comes next?"),
                ("Next", "Slide the tile at column 2, row 2"),
                ("Next", "The route is whole"),
                ("Next", "Scene 3 of 4", "Line 1 is next"),
                ("Next", "Line 2 is next"),
                ("Next", "42"),
                ("Next", "Scene 4 of 4", "has the fewest choices"),
                ("Next", "Tile F fits"),
                ("Prior", "has the fewest choices"),
                ("Prior", "Scene 3 of 4", "42"),
                ("shift+Next", "Scene 4 of 4"),
                ("shift+Next", "That is the end of the lesson")):
            app.keys(key)
            app.expect(*words)
        app.keys("Escape")
        app.expect("Add Scene")

    def add_scene(self, app, title):
        app.keys("ctrl+d")
        app.wait_for_window("Add Scene")
        app.type(f"{title}\n")
        app.wait_for_window("• Untitled")
        app.expect(f". {title}")

    def test_a_lesson_is_made_edited_and_saved(self):
        app = self.launch()
        app.keys("x", "6")
        self.add_scene(app, "One")
        app.keys("alt+3", "Next", "Next")
        self.add_scene(app, "Two")
        app.keys("alt+2")
        self.add_scene(app, "Three")
        app.click("Move Scene Up")
        app.expect("2. Three", "3. Two")
        app.click("Delete Scene")
        app.expect("2. Two")
        app.expect_gone("Three")
        app.click("Edit Scene")
        app.wait_for_window("Edit Scene")
        app.tab_to("Caption")
        app.type("a # b")
        app.click("Done")
        app.wait_for_window("Untitled")
        app.click("1. One", ["label"])
        app.expect("1 move", "Scene 1 of 2")

        app.keys("ctrl+w")
        app.expect("The lesson “Untitled” has changes")
        app.answer("Save Changes?", "Cancel")
        app.keys("ctrl+s")
        app.choose_file("Save As", "mine.lesson")
        text = self.wait_for_file(app, "mine.lesson").read_text()
        self.assertEqual(re.findall(r"(?m)^(?:scene|caption|step|\| moves): (.*)", text),
                         ["One", "1", "6", "Two", "a # b", "2"])

    def test_unsaved_work_is_asked_about_before_the_lesson_and_never_during_it(self):
        app = self.launch()
        app.keys("alt+4")
        app.activate("edit-text")
        app.wait_for_window("Edit as Text")
        app.keys("ctrl+End")
        app.type("# mine")
        app.click("Apply")
        app.wait_for_window("• The Triangle")
        app.open_from_outside(self.write("a.lesson", LESSON))
        app.wait_for_window("Mixed")
        app.keys("F5")
        app.answer("Save Changes?", "Discard")
        app.expect_gone("Add Scene")
        app.keys("shift+Next", "shift+Next")
        app.click("Program Text", ["text box"])
        app.type("x")
        app.keys("shift+Prior", "shift+Next", "Next", "Next")
        app.expect("Scene 3 of 4", "42")
