"""Gives each test the real window, and fails it unless the program then quits cleanly."""
import contextlib
import fcntl
import signal
import tempfile
import unittest
from pathlib import Path

import desktop
from driver import Tessera

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "data/examples"


class GuiTest(unittest.TestCase):
    SCREEN = (1024, 768)  # the same for every test in a file
    MONITORS = 1

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=desktop.start(*self.SCREEN, self.MONITORS)))

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return name

    @contextlib.contextmanager
    def hold(self, name):
        """Whatever opens the file waits until this ends, as it would on a slow network."""
        signal.signal(signal.SIGIO, signal.SIG_IGN)  # which asks for the lease back
        with (self.folder / name).open() as stream:
            fcntl.fcntl(stream, fcntl.F_SETLEASE, fcntl.F_WRLCK)
            yield

    def configure_gtk(self, *settings):
        """Returns the environment in which GTK has those further settings."""
        (self.folder / "gtk-4.0").mkdir()
        self.write("gtk-4.0/settings.ini", desktop.GTK_SETTINGS + "\n".join(settings))
        return {"XDG_CONFIG_HOME": str(self.folder), "XDG_DATA_HOME": str(self.folder)}

    def launch(self, *arguments, **environment):
        app = Tessera(*arguments, folder=self.folder, **environment)
        self.addCleanup(lambda: self.assertEqual(app.finish(), 0, app.read_log()))
        return app

    def wait_for_file(self, app, name):
        """A new file exists before it is whole, so this waits for the program to close it."""
        path = self.folder / name
        app.wait(lambda: path.exists() and not app.has_open(path), name)
        return path
