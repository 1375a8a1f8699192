import html
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import gui
from desktop import xdotool
from driver import Tessera

OFFER = "Recover Unsaved Work?"
DATE_TIME = 32  # bytes; GTK 4.8 leaks one whenever it writes the list of recent files


class Desktop(gui.GuiTest):
    def test_a_dropped_file_opens(self):
        """Under X11, GTK leaks the stream that a drop came through, and all that it holds."""
        app = self.launch(ASAN_OPTIONS="detect_leaks=0")
        source = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("drag_source.py"),
             self.folder / self.write("é 1.line", "0 0 7 4\n")],
            env={**os.environ, "GSK_RENDERER": "cairo", "GTK_A11Y": "none"})
        self.addCleanup(lambda: (source.kill(), source.wait()))
        app.wait_for_window("Source")
        app.maximise(200, 200)

        def dropped():
            xdotool("search", "--name", "^Source$", "windowraise")
            app.drag((100, 120), *((x, 300) for x in range(150, 550, 50)))
            return any("é 1.line" in label for label in app.labels())
        app.wait(dropped, "the file to open")

    def test_recent_files_and_preferences_are_remembered(self):
        kept = {**self.configure_gtk("gtk-recent-files-enabled=1"), "GSETTINGS_BACKEND": "keyfile"}
        (self.folder / "a").mkdir()
        app = self.launch(self.write("a/my_first.line", "0 0 7 4\n"), **kept)
        app.wait_for_window("my_first.line")
        app.open_from_outside(self.write("my_first.line", "name: Mine\n0 0 1 1\n"))
        app.excused_leaks.add(DATE_TIME)
        app.wait_for_window("Mine")
        app.maximise(1020, 600)
        app.expect("dx, dy")
        app.keys("F9")
        app.expect_gone("dx, dy")
        self.assertEqual(app.finish(), 0)

        app = self.launch(**kept)
        app.excused_leaks.add(DATE_TIME)
        self.assertIn("1020x600", xdotool("getwindowfocus", "getwindowgeometry"))
        app.click("Open")
        app.find("Recent Files").press()
        app.find("a/myfirst.line").press()  # the driver drops underscores
        app.wait_for_window("my_first.line")
        app.expect("Step 0 of 7")
        self.assertNotIn("dx, dy", app.labels())

    def drafts(self):
        return [path.read_text() for path in self.folder.glob(".state/tessera/drafts/*/draft.ini")]

    def launch_doomed(self, *arguments, title):
        app = Tessera(*arguments, folder=self.folder, title=title)
        self.addCleanup(app.process.kill)
        return app

    def test_work_comes_back_after_a_kill_and_after_a_logout(self):
        app = self.launch_doomed(self.write("a.lesson", "scene: One\ndocument: line\n| 0 0 7 4\n"),
                                 title="a.lesson")
        app.activate("edit-scene")
        app.wait_for_window("Edit Scene")
        app.type("First")
        app.open_from_outside(self.write("b.line", "0 0 2 2\n"))  # not from behind a dialog
        app.wait_for_window("b.line")
        app.keys("Right")
        app.wait(lambda: any("scene: First" in draft and "0 0 3 2" in draft
                             for draft in self.drafts()), self.drafts)
        app.crash(signal.SIGKILL)

        app = self.launch_doomed(title=OFFER)
        app.expect("a.lesson (Lesson)", "b.line (Lines)")
        app.answer(OFFER, "Recover")
        app.wait(lambda: {"Edit as Text", "a.lesson – Tessera", "• b.line – Tessera"} ==
                 {frame.name for frame in app.app.children()}, "both windows")
        app.activate("save", window=2)
        app.wait(lambda: (self.folder / "b.line").read_text() == "0 0 3 2\n", "the save")
        xdotool("search", "--name", "^b.line", "windowactivate")
        app.wait_for_window("b.line")
        app.keys("ctrl+w")
        app.wait(lambda: app.press_in_dialog("Apply"), "the text")
        app.wait_for_window("• a.lesson")
        app.expect("1. First")
        app.keys("ctrl+l", "alt+1", "ctrl+e")
        app.wait_for_window("Edit as Text")
        app.type("gaol: x")
        app.expect("did you mean “goal:”?")
        app.crash(signal.SIGTERM)
        self.assertIn("gaol: x", *self.drafts())

        app = self.launch(title=OFFER)
        app.find("Not Now")
        app.answer(OFFER, "Recover")
        app.wait_for_window("Edit as Text")
        app.expect("did you mean “goal:”?")
        app.keys("Escape")
        app.answer("Discard This Text?", "Discard")
        app.expect_gone("did you mean")
        self.assertEqual(app.finish(), 0, app.read_log())
        self.assertEqual(os.listdir(self.folder / ".state/tessera/drafts"), [])

    def test_help_opens_on_the_present_tab_and_every_page_shows(self):
        app = self.launch()
        for number, page in enumerate(("taquin", "track", "line", "sphinx"), 1):
            app.keys(f"alt+{number}", "F1")
            app.wait_for_window("Help")
            app.expect(read_first_words(page))
            app.press_until_closed("Help", "Escape")
            app.wait_for_window("Tessera")

        app.activate("help-page", "index")
        app.wait_for_window("Help")
        first_link = re.search(r'xref="([^"]+)', (gui.ROOT / "help/C/index.page").read_text())[1]
        app.keys("Tab", "Return")
        app.expect(read_first_words(first_link))
        app.keys("alt+Left")
        app.expect(read_first_words("index"))

        window = next(frame for frame in app.app.children() if "Help" in frame.name)
        for page in sorted(gui.ROOT.glob("help/C/*.page")):
            app.activate("help-page", page.stem)
            words = read_first_words(page.stem)
            app.wait(lambda: any(words in w.name.replace("\N{NO-BREAK SPACE}", " ")
                                 for w in window.walk()), repr(words))


def read_first_words(page):
    text = re.sub(r"(?s)<media.*?</media>", "", (gui.ROOT / f"help/C/{page}.page").read_text())
    paragraph = re.sub("<.*?>", "", re.search(r"(?s)<p>(.*?)</p>", text)[1])
    return html.unescape(" ".join(paragraph.split()[:6]))
