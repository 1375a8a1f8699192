"""An installed copy finds all its parts. build-aux/try-install runs this."""
import gettext
import os
import subprocess
import zipfile
from pathlib import Path

import cli
import gui
from desktop import PATIENCE, output, wait_for, xdotool
from test_desktop import read_first_words

PREFIX = Path(os.environ["TESSERA_PREFIX"])
LANGUAGES = (gui.ROOT / "po/LINGUAS").read_text().split()
TAQUIN = "goal: hole-first\n1 -\n2 3\n"
ON_PATH = {"PATH": f"{PREFIX}/bin:{os.environ['PATH']}",
           "XDG_DATA_DIRS": f"{PREFIX}/share:/usr/share"}


def in_french(text):
    translated = gettext.translation("tessera", PREFIX / "share/locale", ["fr"]).gettext(text)
    assert translated != text, text
    return translated


class CommandLine(cli.CliTest):
    def make(self, name, *command):
        return self.write(name, self.cli(*command).stdout)

    def test_it_solves_each_kind_of_puzzle(self):
        taquin = self.make("a.taquin", "taquin", "shuffle", 4, 4, "--moves", 20)
        self.assertRegex(self.lines("taquin", "solve", taquin)[0], "^20 [2468]{20}$")
        board = self.make("a.board", "track", "generate", 4)
        self.assertEqual(self.lines("track", "solve", board)[0], "4")
        self.assertEqual(self.lines("line", "draw", 0, 0, 2, 2), ["000001010202"])
        figure = self.make("a.sphinx", "sphinx", "generate", 1)
        self.assertEqual(len(self.lines("sphinx", "solve", figure)), 7)

    def test_it_prints_a_worksheet(self):
        self.cli("worksheet", "taquin", "--seed", 2026, "-o", "a.pdf")
        self.assertIn("T8-4-2026-01", self.tool("pdftotext", "a.pdf", "-"))

    def test_it_marks_a_zip_file(self):
        self.write("a.assignment", "task:\ndocument: line\n| 0 0 2 2\n")
        with zipfile.ZipFile(self.folder / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("a.answers", "pupil: A\ntask: 1\n| 000001010202\n")
        self.assertIn("A,,1,right,100,", self.cli("mark", "a.assignment", "a.zip").stdout.decode())

    def test_it_speaks_french(self):
        done = self.cli("--help", env={**os.environ, "LANGUAGE": "fr"})
        self.assertIn(in_french("Make a position that can be solved"), done.stdout.decode())

    def test_man_and_bash_find_their_files(self):
        for program in ("tessera", "tessera-cli"):
            page = self.tool("env", f"PATH={ON_PATH['PATH']}", "man", "--where", program)
            self.assertEqual(Path(page).resolve().parent, PREFIX / "share/man/man1")
        self.assertIn("_tessera_cli", self.tool(
            "env", f"XDG_DATA_DIRS={PREFIX}/share", "bash", "-c",
            "source /usr/share/bash-completion/bash_completion;"
            "__load_completion tessera-cli; complete -p tessera-cli"))


class Window(gui.GuiTest):
    """The desktop is not told where the prefix is, except to open a file."""

    def test_it_plays_and_saves(self):
        app = self.launch(self.write("a.taquin", TAQUIN))
        app.wait_for_window("a.taquin")
        app.keys("4", "ctrl+s")
        app.wait(lambda: "moves: 4" in (self.folder / "a.taquin").read_text(), "the saved move")

    def test_each_tab_has_its_examples_and_its_help(self):
        app = self.launch()
        for number, (tab, example, title) in enumerate((
                ("taquin", "four-moves.taquin", "Four Moves from Home"),
                ("track", "grand-tour.board", "Grand Tour"),
                ("line", "steep.line", "Steep"),
                ("sphinx", "camel.sphinx", "Camel")), 1):
            app.keys(f"alt+{number}", "F1")
            app.wait_for_window("Help")
            app.expect(read_first_words(tab))
            app.press_until_closed("Help", "Escape")
            app.activate("example", f"{tab}/{example}")
            app.wait_for_window(title)

    def test_it_speaks_french(self):
        self.launch(LANGUAGE="fr").wait_for_window(in_french("The Classic Start"))

    def test_it_keeps_preferences_in_its_schema(self):
        kept = {**self.configure_gtk(), "GSETTINGS_BACKEND": "keyfile"}
        self.launch(**kept).keys("F9")
        command = ["env", *map("=".join, kept.items()), "gsettings", "--schemadir",
                   PREFIX / "share/glib-2.0/schemas", "get", "org.tessera.Tessera"]
        wait_for(lambda: output(*command, "show-inspector") == "false\n", "the preference")

    def test_the_desktop_opens_a_file_with_it(self):
        def is_open():
            return "a b.taquin" in xdotool("getwindowfocus", "getwindowname")

        subprocess.run(["gio", "open", self.folder / self.write("a b.taquin", TAQUIN)],
                       env={**os.environ, **ON_PATH}, timeout=PATIENCE, check=True)
        wait_for(is_open, "the window")
        process = Path("/proc", xdotool("getwindowfocus", "getwindowpid").strip())
        self.assertEqual((process / "exe").resolve(), PREFIX / "bin/tessera")
        xdotool("key", "ctrl+q")
        wait_for(lambda: not (process / "exe").exists(), "the program to quit")


class Files(cli.CliTest):
    def test_the_files_that_only_the_desktop_reads_are_there(self):
        for name in ("icons/hicolor/scalable/apps/org.tessera.Tessera.svg",
                     "icons/hicolor/symbolic/apps/org.tessera.Tessera-symbolic.svg",
                     "metainfo/org.tessera.Tessera.metainfo.xml", "help/C/tessera/index.page",
                     *(f"locale/{language}/LC_MESSAGES/tessera.mo" for language in LANGUAGES)):
            self.assertTrue((PREFIX / "share" / name).is_file(), name)
