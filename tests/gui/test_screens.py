"""With a second monitor, the teacher sees the notes and the class does not."""
import gui
from desktop import locate, place_monitor, xdotool

WIDTH, HEIGHT = 1280, 800
LEFT, RIGHT = [0, 0, WIDTH, HEIGHT], [WIDTH, 0, WIDTH, HEIGHT]
CLASS, TEACHER = "Period – Tessera", "Teacher’s Screen"
LESSON = """name: Period
scene: First
note: Secret one.
document: slide
| text: Hello
scene: Second
note: Secret two.
document: taquin
| goal: spiral
| 2 8 3
| 1 6 4
| 7 - 5
scene: Third
note: Secret three.
document: line
| 2 2 12 6
"""
TILE = (0x00, 0xAA, 0x00)


def find_window(app, title):
    windows = xdotool("search", "--onlyvisible", "--pid", app.process.pid).split()
    return next((w for w in windows if xdotool("getwindowname", w).strip() == title), None)


def expect_at(app, title, place):
    def found():
        return (window := find_window(app, title)) and locate(window)
    app.wait(lambda: found() == place, lambda: f"{title} at {place}, not {found()}")


def focus(app, title):
    xdotool("windowactivate", find_window(app, title))
    app.wait_for_window(title)


def read(app, title):
    return app.wait(lambda: " ".join(w.name for window in app.app.children() if window.name == title
                                     for w in window.walk()), f"the words of {title}")


def look(app, monitor):
    left, top, width, height = monitor
    return app.screenshot((left, top, left + width, top + height))


class Screens(gui.GuiTest):
    SCREEN = (WIDTH, HEIGHT)
    MONITORS = 2

    def expect_scene(self, app, number, *teachers_words):
        app.expect(f"Scene {number} of 3", *teachers_words)
        self.assertNotIn("Secret", read(app, CLASS))

    def test_the_teacher_has_a_screen_unless_the_class_would_see_it(self):
        app = self.launch(self.write("a.lesson", LESSON), title="Period")
        xdotool("getwindowfocus", "windowmove", 20, 30, "windowsize", 1100, 700)
        expect_at(app, CLASS, before := [20, 30, 1100, 700])
        app.click("Present")
        expect_at(app, CLASS, RIGHT)
        expect_at(app, TEACHER, LEFT)
        app.expect("If the class can see this screen")
        self.assertNotIn("Secret", read(app, TEACHER))
        focus(app, TEACHER)
        app.click("Show My Notes Here")
        self.expect_scene(app, 1, "Secret one.", "Coming next", "Second", "0 minutes so far")
        expect_at(app, TEACHER, LEFT)
        self.assertRegex(read(app, TEACHER), r"\b\d\d:\d\d\b")
        app.wait(lambda: TILE in look(app, LEFT).getdata(), "a picture of the next scene")
        self.assertNotIn(TILE, look(app, RIGHT).getdata())

        focus(app, TEACHER)
        app.keys("Right")
        self.expect_scene(app, 2, "Secret two.", "Third")
        for monitor in (RIGHT, LEFT):
            app.wait(lambda: TILE in look(app, monitor).getdata(), "the taquin and its mirror")
        app.keys("b")
        app.wait(lambda: look(app, RIGHT).getbbox() is None, "the class's screen to be blank")
        app.expect("Secret two.")
        focus(app, CLASS)
        app.keys("b", "Next")
        self.expect_scene(app, 3, "Secret three.", "The end of the lesson")

        for teachers, others in ((RIGHT, LEFT), (LEFT, RIGHT)):
            focus(app, TEACHER)
            app.click("Swap Screens")
            expect_at(app, CLASS, others)
            expect_at(app, TEACHER, teachers)
            self.expect_scene(app, 3, "Secret three.")
        focus(app, TEACHER)
        app.click("Exit")
        app.wait(lambda: not find_window(app, TEACHER), "the teacher's window to close")
        expect_at(app, CLASS, before)
        app.wait_for_window(CLASS)

        app.keys("F5")
        expect_at(app, TEACHER, LEFT)
        place_monitor(1, 0)  # which now mirrors the first
        app.wait(lambda: not find_window(app, TEACHER), "the teacher's window to close")
        expect_at(app, CLASS, LEFT)
        app.wait_for_window(CLASS)
        app.keys("Escape")
        app.expect("Show My Note")
        self.assertNotIn("Secret", read(app, CLASS))
        app.click("Show My Note")
        app.expect("Secret three.")
        app.keys("F5", "Left")
        self.expect_scene(app, 2)
        self.assertEqual([window.name for window in app.app.children()], [CLASS])
