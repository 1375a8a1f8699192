import os

import gui
from desktop import wait_for, xdotool

ASK = "Save Changes?"
GOAL = "Which Goal?"


class Files(gui.GuiTest):
    def test_each_file_opens_in_its_tab(self):
        app = self.launch(self.write("one", "name: T\ngoal: hole-first\n1 2\n- 3\n"),
                          self.write("two", "2 1\nS G\n# name: B\n"),
                          self.write("three", "name: L\n1 2 3 4\n"),
                          self.write("four", "name: F\npath: 1 60 1 60 1 60\n"))
        app.wait_for_window("F – ")
        for number, name in enumerate("TBL", 1):
            app.keys(f"alt+{number}")
            app.wait_for_window(f"{name} – ")

    def test_two_files_of_one_kind_get_two_windows(self):
        app = self.launch(self.write("a.line", "0 0 1 1"), self.write("b.line", "0 0 2 2"))
        app.wait(lambda: sorted(frame.name for frame in app.app.children()) ==
                 ["a.line – Tessera", "b.line – Tessera"], "two windows")

    def test_a_lesson_does_not_replace_a_file_that_came_with_it(self):
        lesson = "name: L\nscene: One\ndocument: line\n| 0 0 2 2\n"
        app = self.launch(self.write("a.line", "0 0 1 1"), self.write("a.lesson", lesson))
        app.wait(lambda: sorted(frame.name for frame in app.app.children()) ==
                 ["L – Tessera", "a.line – Tessera"], "two windows")

    def test_an_untidy_file_opens_and_is_saved_with_its_notes(self):
        path = self.folder / "élève n° 1.csv"
        path.write_bytes("Für Zoë;;\r\n01;02;03\r\n04;;05\r\nname: Été;;\r\n".encode("cp1252"))
        app = self.launch(path.name, title=GOAL)
        app.answer(GOAL, "Hole First: ✓ Can be reached")
        app.wait_for_window("Été")
        app.keys("6", "ctrl+s")
        app.choose_file("Save As", "new.taquin")
        self.assertEqual(self.wait_for_file(app, "new.taquin").read_text(),
                         "# Für Zoë\nname: Été\ngoal: hole-first\n 1  2  3\n 4  -  5\nmoves: 6\n")

    def test_save_as_adds_the_suffix_and_asks_before_replacing(self):
        app = self.launch(self.write("a.line", "0 0 7 4\n"))
        app.wait_for_window("a.line")
        for typed, saved in (("week 1.2", "week 1.2.line"), ("plain.txt", "plain.txt")):
            app.activate("save-as")
            app.choose_file("Save As", typed)
            app.wait_for_window(saved)
            self.assertEqual((self.folder / saved).read_text(), "0 0 7 4\n")

        old = self.folder / self.write("old.line", "precious")
        for button in ("Cancel", "Replace"):
            app.activate("save-as")
            app.choose_file("Save As", "old")
            app.expect("already a file called “old.line”")
            self.assertEqual(old.read_text(), "precious")
            app.answer("Replace the File?", button)
        app.wait_for_window("old.line")
        self.assertEqual(old.read_text(), "0 0 7 4\n")
        self.assertFalse((self.folder / "old").exists())

    def test_what_is_no_document_is_refused_at_once(self):
        app = self.launch()
        (self.folder / "folder").mkdir()
        (self.folder / "big.board").write_bytes(b"- " * 3_000_000)
        (self.folder / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
        app.open_from_outside("folder", "/dev/zero", "big.board", "picture.png")
        app.expect("folder: cannot be read", "zero: this is a device", "limit of 4 MiB",
                   "picture.png:2: this is not text")
        app.answer("Could Not Open", "Close")

    def test_bad_input_leaves_the_document_untouched(self):
        app = self.launch()
        app.keys("6")
        os.mkfifo(self.folder / "pipe")
        app.open_from_outside(self.write("<b>.taquin", "0 1 2\n3 4 4\n6 7 8\n"), "pipe")
        app.expect("<b>.taquin:2: tile 4 appears twice", "pipe: this is a device or a pipe")
        app.answer("Could Not Open", "Close")
        app.wait_for_window("• The Classic Start")
        app.expect("1 move")

    def test_every_way_of_replacing_a_document_asks_first(self):
        app = self.launch()
        other = self.write("other.taquin", "goal: hole-first\n1 2\n- 3\n")
        app.keys("6")
        for replace in (lambda: app.keys("ctrl+n"),
                        lambda: app.activate("example", "taquin/eight.taquin"),
                        lambda: (app.keys("ctrl+o"), app.choose_file("Open File", other)),
                        lambda: app.open_from_outside(other),
                        lambda: app.keys("ctrl+w"),
                        lambda: app.keys("ctrl+q"),
                        lambda: app.click("Close")):
            replace()
            app.answer(ASK, "Cancel")
            app.wait_for_window("• The Classic Start")
        app.open_from_outside(other)
        app.answer(ASK, "Discard")
        app.wait_for_window("other.taquin")

    def test_quitting_asks_about_every_tab(self):
        app = self.launch(self.write("a.line", "# mine\n0 0 7 4\n"))
        app.wait_for_window("a.line")
        app.keys("Right", "alt+1", "6", "alt+4", "ctrl+q")
        app.expect("“The Classic Start” in the Taquin tab")
        app.answer(ASK, "Save As…")
        app.choose_file("Save As", "game.taquin")
        app.expect("“a.line” in the Lines tab")
        app.answer(ASK, "Save")
        wait_for(lambda: app.process.poll() is not None, "the program to end")
        self.assertIn("moves: 6\n", (self.folder / "game.taquin").read_text())
        self.assertEqual((self.folder / "a.line").read_text(), "# mine\n0 0 8 4\n")

    def test_a_failed_save_says_so_and_stops_the_quit(self):
        (self.folder / "gone").mkdir()
        app = self.launch(self.write("gone/a.line", "0 0 7 4\n"))
        app.wait_for_window("a.line")
        (self.folder / "gone/a.line").unlink()
        (self.folder / "gone").rmdir()
        app.keys("Right", "ctrl+q")
        app.answer(ASK, "Save")
        app.expect("a.line: cannot be written")
        app.answer("Could Not Save", "Close")
        app.wait_for_window("• a.line")

    def test_saving_before_reopening_the_same_file_keeps_what_was_saved(self):
        app = self.launch(self.write("a.line", "0 0 7 4\n"))
        app.wait_for_window("a.line")
        app.keys("Right")
        app.wait_for_window("• a.line")
        app.open_from_outside("a.line")
        app.answer(ASK, "Save")
        app.expect("Saved")
        app.expect_value("dx, dy", "8, 4")

    def test_rename_copy_and_paste(self):
        app = self.launch()
        app.keys("alt+3", "ctrl+c", "F2")
        app.wait_for_window("Rename")
        app.type("<i>A & B\n")
        app.wait_for_window("• <i>A & B")
        app.expect("<i>A & B")
        xdotool("key", "alt+1", "ctrl+v")
        app.wait_for_window("• A First Line")
