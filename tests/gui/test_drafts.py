import os
import re
import signal
import uuid

import gui
from desktop import wait_for
from driver import Tessera

OFFER = "Recover Unsaved Work?"
CHANGED = "Overwrite the Changed File?"


class Drafts(gui.GuiTest):
    def drafts(self):
        return list(self.folder.glob(".state/tessera/drafts/*/draft.ini"))

    def leave_draft(self, text):
        drawer = self.folder / ".state/tessera/drafts" / str(uuid.uuid4())
        drawer.mkdir(parents=True)
        (drawer / "draft.ini").write_text(text)
        return drawer

    def launch_doomed(self, *arguments):
        app = Tessera(*arguments, folder=self.folder)
        self.addCleanup(app.process.kill)
        return app

    def crash_once_drafted(self, app, *texts):
        app.wait(lambda: any(all(text in draft.read_text() for text in texts)
                             for draft in self.drafts()),
                 lambda: f"{texts} in {[draft.read_text() for draft in self.drafts()]}")
        app.crash(signal.SIGKILL)

    def test_several_windows_come_back(self):
        app = self.launch_doomed(self.write("a.line", "0 0 1 1\n"))
        app.wait_for_window("a.line")
        app.keys("F2")
        app.wait_for_window("Rename")
        app.type("First window\n")
        app.wait_for_window("• First window")
        app.keys("F2")
        app.wait_for_window("Rename")
        app.open_from_outside(self.write("b.line", "# mine\n0 0 2 2\n"))
        app.wait_for_window("b.line")
        app.keys("Right", "alt+1", "6")
        self.crash_once_drafted(app, "0 0 3 2", "moves: 6", "First window")

        app = self.launch(title=OFFER)
        app.expect("b.line (Lines)", "The Classic Start (Taquin)", "First window (Lines)")
        app.answer(OFFER, "Recover")
        app.wait(lambda: sorted(frame.name for frame in app.app.children()) ==
                 ["• First window – Tessera", "• b.line – Tessera"], "both windows")
        self.assertEqual(len(self.drafts()), 1)
        for window in (1, 2):
            app.activate("save", window=window)
        app.wait(lambda: (self.folder / "b.line").read_text() == "# mine\n0 0 3 2\n" and
                 "First window" in (self.folder / "a.line").read_text(), "both saves")
        self.assertEqual(app.finish(), 0, app.read_log())
        self.assertEqual(os.listdir(self.folder / ".state/tessera/drafts"), [])

    def test_a_logout_keeps_the_last_moment_until_it_is_discarded(self):
        app = self.launch_doomed()
        app.keys("6")
        app.expect("1 move")
        app.crash(signal.SIGTERM)

        app = self.launch(title=OFFER)
        app.answer(OFFER, "Not Now")
        self.assertEqual(app.finish(), 0, app.read_log())
        self.assertIn("moves: 6", self.drafts()[0].read_text())
        app = self.launch(title=OFFER)
        app.answer(OFFER, "Discard")
        app.expect("0 moves")
        wait_for(lambda: not self.drafts(), "the draft to go")

    def test_what_could_not_be_saved_yet_comes_back_too(self):
        app = self.launch_doomed()
        app.keys("alt+4")
        app.click("Design")
        app.click("Clear")
        app.keys("Return", "Right", "Right", "Return", "Up", "Return")
        app.expect("The outline is not closed")
        app.keys("alt+1", "ctrl+e")
        app.wait_for_window("Edit as Text")
        app.type("gaol: x")
        self.crash_once_drafted(app, "gaol: x")

        app = self.launch(title=OFFER)
        app.answer(OFFER, "Recover")
        app.wait_for_window("Edit as Text")
        app.expect("did you mean “goal:”?")
        app.keys("Escape")
        app.answer("Discard This Text?", "Discard")
        app.activate("tab", "sphinx")
        app.expect("The outline is not closed")

    def test_a_scene_that_is_being_edited_comes_back_in_its_place(self):
        scene = "scene: {}\ndocument: line\n| 0 0 7 4\n"
        app = self.launch_doomed(self.write("a.lesson", scene.format("One") + scene.format("Two")))
        app.wait_for_window("a.lesson")
        app.activate("edit-scene")
        app.wait_for_window("Edit Scene")
        app.type("First")
        self.crash_once_drafted(app, "scene: First")

        app = self.launch(title=OFFER)
        app.answer(OFFER, "Recover")
        app.answer("Edit as Text", "Apply")
        app.wait_for_window("• a.lesson")
        app.keys("ctrl+s")
        app.expect("Saved")
        self.assertEqual(re.findall("scene: (.*)", (self.folder / "a.lesson").read_text()),
                         ["First", "Two"])

    def test_one_damaged_document_does_not_hide_the_others(self):
        drawer = self.leave_draft("[draft]\nformat=1\n[a]\nsuffix=.line\ntext=1 2 3\n"
                                  "[b]\nsuffix=.line\nmodified=true\ntext=name: Sound\\n1 2 3 4\n")
        app = self.launch(title=OFFER)
        app.answer(OFFER, "Recover")
        app.answer("Could Not Recover", "Close")
        app.wait_for_window("• Sound")
        self.assertIn("text=1 2 3\n", drawer.with_suffix(".damaged").read_text())

    def test_a_file_that_has_changed_is_not_overwritten_unasked(self):
        path = self.folder / self.write("a.line", "0 0 7 4\n")
        app = self.launch("a.line")
        app.wait_for_window("a.line")
        path.write_text("0 0 7 5\n")
        app.keys("Right", "ctrl+s")
        app.answer(CHANGED, "Cancel")
        app.wait_for_window("• a.line")
        self.assertEqual(path.read_text(), "0 0 7 5\n")
        app.keys("ctrl+s")
        app.answer(CHANGED, "Overwrite")
        app.expect("Saved")
        self.assertEqual(path.read_text(), "0 0 8 4\n")

    def test_a_draft_in_the_first_format_opens_whole(self):
        frozen = (gui.ROOT / "tests/samples/format-1/draft.ini").read_text()
        drawer = self.leave_draft(frozen)
        app = self.launch(title=OFFER)
        app.wait(lambda: app.press_in_dialog("Recover"), OFFER)
        app.wait(lambda: not drawer.exists(), "the old draft to go")

        def lines(text):
            return sorted(line for line in text.splitlines() if not line.startswith("window"))
        migrated = frozen[:frozen.rindex("[document")] + (
            "[document 3]\nsuffix=.sphinx\nmodified=true\n"
            "text=name: Frozen #1\\npath: 4 60 4 60 4 60\\n"
            "drawn: open 0 0 1 0 1 S/2\\ntyped: 4 90 2 90 4 90\\n\n")
        self.assertEqual(lines(self.drafts()[0].read_text()), lines(migrated))
        app.wait(lambda: app.press_in_dialog("Cancel"), "the text to be cancelled")
        app.wait(lambda: app.press_in_dialog("Discard"), "the question about it")
        app.expect_gone("Line 2:")

    def test_it_says_when_no_draft_can_be_kept(self):
        self.write(".state", "not a folder")
        app = self.launch()
        app.keys("6")
        app.expect("Save often")
