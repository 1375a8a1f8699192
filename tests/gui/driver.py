"""Drives the real program as a person would: it presses keys and buttons, and reads the screen."""
import contextlib
import io
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

from accessibility import Gone, find_application
from desktop import PATIENCE, locate, output, wait_for, xdotool
from PIL import Image, ImageChops

BUTTONS = ("button", "checkbox", "tab", "menu item")
MOST_TABS = 80
QUARK_TABLE = 16384  # bytes; GLib drops it on purpose when it outgrows it
GUTTER_NODE = 16  # bytes; GtkSourceView 5.6 leaks one whenever it draws a mark in the gutter


def _is_named(widget, name):
    """GTK says the names of dialog buttons twice, once with the mnemonic."""
    return widget.name.replace("_", "") in (name, f"{name} {name}")


def excuse_leaks(status, log, excused_sizes):
    """The exit status, or 0 if all that is wrong is leaks of those sizes."""
    only_leaked = re.findall(r"ERROR: (\w+)Sanitizer", log) == ["Leak"]
    sizes = set(map(int, re.findall(r"(?m)^0x\w+ \((\d+) bytes\)", log)))
    return 0 if only_leaked and sizes and sizes <= excused_sizes else status


class Tessera:
    def __init__(self, *arguments, folder, title="Tessera", **environment):
        xdotool("mousemove", 0, 0)
        self.log = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            [os.environ["TESSERA"], *map(str, arguments)], cwd=folder, stdout=self.log,
            stderr=self.log, env={**os.environ, "G_DEBUG": "fatal-warnings",
                                  "XDG_STATE_HOME": f"{folder}/.state", **environment})
        self.folder = Path(folder)
        self.seen_labels = set()
        self.excused_leaks = {QUARK_TABLE}  # by size, since the libraries leave no stack to match
        self.wait_for_window(title)
        self.app = self.wait(lambda: find_application(self.process.pid), "the accessibility tree")

    def read_log(self):
        self.log.seek(0)
        return self.log.read()

    def has_open(self, path):
        for descriptor in Path(f"/proc/{self.process.pid}/fd").iterdir():
            with contextlib.suppress(FileNotFoundError):  # it has just been closed
                if descriptor.samefile(path):
                    return True
        return False

    def wait(self, probe, what):
        def guarded():
            if self.process.poll() is not None:
                raise AssertionError(f"it ended with {self.process.returncode}:\n{self.read_log()}")
            try:
                return probe()
            except Gone:  # a widget went away while it was being read
                return None
        return wait_for(guarded, what)

    # Windows

    def title(self):
        return xdotool("getwindowfocus", "getwindowname").strip()

    def wait_for_window(self, words):
        """Waits until the window with the keyboard has these words in its title."""
        self.wait(lambda: words in self.title(), lambda: f"window {words!r}, not {self.title()!r}")

    def maximise(self, width, height):
        xdotool("getwindowfocus", "windowmove", 0, 0, "windowsize", width, height)
        self.wait(lambda: f"{width}x{height}" in xdotool("getwindowfocus", "getwindowgeometry"),
                  "the window to grow")

    # Reading

    def widgets(self):
        return list(self.app.walk())

    def labels(self):
        labels = [w.name.replace("\N{NO-BREAK SPACE}", " ")
                  for w in self.widgets() if w.role == "label"]
        self.seen_labels.update(labels)
        return labels

    def expect(self, *texts):
        """Waits until each text is part of some label."""
        def found():
            labels = self.labels()
            return all(any(text in label for label in labels) for text in texts)
        self.wait(found, lambda: f"{texts} among {self.labels()}")

    def expect_gone(self, text):
        """Waits until a text that has been seen, as by expect(), is part of no label."""
        if not any(text in label for label in self.seen_labels):
            raise AssertionError(f"{text!r} cannot go, as it has not been seen")
        self.wait(lambda: not any(text in label for label in self.labels()), f"{text!r} to go")
        self.seen_labels = {label for label in self.seen_labels if text not in label}

    def expect_value(self, name, value):
        """Waits until the inspector shows that value beside that name."""
        def found():
            labels = self.labels()
            return (name, value) in zip(labels, labels[1:])
        self.wait(found, lambda: f"{name}: {value} among {self.labels()}")

    def expect_told(self, canvas, *texts):
        """Waits until each text is part of what a screen reader is told about a canvas."""
        def told():
            return self.find(canvas, ["image"]).description
        self.wait(lambda: all(text in told() for text in texts), lambda: f"{texts} in {told()!r}")

    def lit_line(self):
        return next((w.name.strip() for w in self.widgets() if w.description == "Current line"), "")

    def find(self, name, roles=BUTTONS):
        return self.wait(lambda: next((w for w in self.app.walk() if w.role in roles and
                                       _is_named(w, name)), None), repr(name))

    def find_surface(self, size):
        windows = xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()
        return next((place for place in map(locate, windows) if place[2:] == size), None)

    def box(self, widget):
        """Left, top, right and bottom on the screen, in the focused window or its popover."""
        if popover := widget.popover():  # which GTK takes to lie on its button
            # Its size changes while a submenu slides in.
            left, top, _, _ = self.wait(lambda: self.find_surface(list(popover.extents()[2:])),
                                        "the popover to show")
            x, y, _, _ = popover.extents()
            left, top = left - x, top - y
        else:
            left, top, width, _ = locate(xdotool("getwindowfocus").strip())
            border = (width - widget.window().extents()[2]) // 2
            left, top = left + border, top + border
        x, y, w, h = widget.extents()
        return left + x, top + y, left + x + w, top + y + h

    def screenshot(self, box=None):
        shot = subprocess.run(["import", "-silent", "-window", "root", "-depth", "8", "ppm:-"],
                              capture_output=True, timeout=PATIENCE, check=True).stdout
        return Image.open(io.BytesIO(shot)).convert("RGB").crop(box)

    def find_picture(self, canvas, wanted=None, foot=0):
        """The box round all that is drawn on a canvas, or round one colour, once it holds still.

        `foot` is the height at the bottom to pass over.
        """
        xdotool("mousemove", 300, 0)  # where it calls up no tooltip, even while presenting

        def measure():
            left, top, right, bottom = self.box(self.find(canvas, ["image"]))
            ring = 3  # of the focus
            shot = self.screenshot((left + ring, top + ring, right - ring, bottom - ring - foot))
            plain = Image.new("RGB", shot.size, wanted or shot.getpixel((0, 0)))
            mask = ImageChops.difference(shot, plain).convert("L")
            found = mask.point(lambda level: 255 * ((level == 0) == bool(wanted))).getbbox()
            return found and tuple(n + ring + (top if i % 2 else left) for i, n in enumerate(found))
        return self.wait(lambda: (first := measure()) == measure() and first, f"a still {canvas}")

    def find_board(self, canvas):
        """The box of a framed board, without the rulers above it and to its left."""
        left, top, right, bottom = self.find_picture(canvas)
        shot = self.screenshot((left, top, right, bottom))
        plain, inside = self.screenshot().getpixel((left - 1, top - 1)), 2
        x = next(x for x in range(shot.width) if shot.getpixel((x, shot.height - inside)) != plain)
        y = next(y for y in range(shot.height) if shot.getpixel((shot.width - inside, y)) != plain)
        return left + x, top + y, right, bottom

    def find_grid(self, canvas, columns, rows):
        """Returns a function from a column and a row, counted from 1, to a point on the screen."""
        left, top, right, bottom = self.find_board(canvas)
        return lambda column, row: (round(left + (right - left) * (column - 0.5) / columns),
                                    round(top + (bottom - top) * (row - 0.5) / rows))

    # Acting

    def keys(self, *keys):
        xdotool("key", "--delay", 15, *keys)

    def type(self, text):
        for number, line in enumerate(text.split("\n")):
            if number > 0:
                self.keys("Return")
            xdotool("type", "--delay", 8, "--", line)

    def click_at(self, point, button=1):
        """GTK can lose a click that takes no time, if it lays the window out just then."""
        xdotool("mousemove", *point, "sleep", 0.05, "mousedown", button, "sleep", 0.04,
                "mouseup", button)

    def centre(self, name, roles=BUTTONS):
        def measure():
            for widget in self.app.walk():
                if widget.role in roles and _is_named(widget, name):
                    left, top, right, bottom = first = self.box(widget)
                    if right > left:
                        is_still = first == self.box(widget)
                        return is_still and ((left + right) // 2, (top + bottom) // 2)
            return None
        return self.wait(measure, f"{name}'s box")

    def click(self, name, roles=BUTTONS):
        self.click_at(self.centre(name, roles))

    def focused(self):
        return self.wait(lambda: [w for w in self.widgets() if w.has_focus()], "a focus")

    def press_tab(self):
        """Returns what has the focus afterwards."""
        before = {w.path for w in self.focused()}
        self.keys("Tab")
        return self.wait(lambda: [w for w in self.focused() if w.path not in before], "Tab to act")

    def tab_to(self, name):
        """Presses Tab until a control of that name has the focus."""
        focused = self.focused()
        for _ in range(MOST_TABS):
            if any(_is_named(w, name) for w in focused):
                return
            focused = self.press_tab()
        raise AssertionError(f"Tab never reaches {name!r}")

    def hold(self, start, *points):
        xdotool("mousemove", *start, "sleep", 0.05, "mousedown", 1)
        for point in points:
            xdotool("sleep", 0.05, "mousemove", *point)

    def let_go(self):
        xdotool("sleep", 0.05, "mouseup", 1)

    def drag(self, start, *points):
        self.hold(start, *points)
        self.let_go()

    def activate(self, action, *parameters, window=1):
        """Activates a window action, for what only a menu offers."""
        output("gdbus", "call", "--session", "-d", "org.tessera.Tessera", "-o",
               f"/org/tessera/Tessera/window/{window}", "-m", "org.gtk.Actions.Activate", action,
               "[" + ",".join(f"<'{p}'>" for p in parameters) + "]", "{}")

    def is_enabled(self, action):
        return output("gdbus", "call", "--session", "-d", "org.tessera.Tessera", "-o",
                      "/org/tessera/Tessera/window/1", "-m", "org.gtk.Actions.Describe",
                      action).startswith("((true")

    def open_from_outside(self, *names):
        subprocess.run([os.environ["TESSERA"], *names], cwd=self.folder, timeout=PATIENCE,
                       check=True)

    def choose_file(self, dialog, name):
        """Types a path into the file chooser that has that title. GTK's chooser leaks."""
        self.wait_for_window(dialog)
        self.keys("ctrl+l" if dialog.startswith(("Open", "Choose the")) else "ctrl+a")
        path = str(self.folder / name)
        self.type(path)
        self.wait(lambda: any(w.role == "text box" and w.text() == path
                              for w in self.widgets()), "the typed path")
        # The chooser ignores Enter until it has looked at the folder.
        self.press_until_closed(dialog, "Return")

    def press_until_closed(self, dialog, key):
        """Presses it again only after a long pause, lest a spare one reach the next window."""
        again = 0

        def closed():
            nonlocal again
            if dialog not in self.title():
                return True
            if time.monotonic() > again:
                self.keys(key)
                again = time.monotonic() + 5
            return False
        self.wait(closed, f"{dialog!r} to close")

    def answer(self, heading, button):
        self.wait_for_window(heading)
        dialog = xdotool("getwindowfocus")
        self.wait(lambda: self.press_in_dialog(button), f"{button!r} in {heading!r}")
        wait_for(lambda: xdotool("getwindowfocus") != dialog, f"{heading!r} to close")

    def press_in_dialog(self, name):
        for window in reversed(self.app.children()):  # the newest first
            for widget in () if window.name.endswith("Tessera") else window.walk():
                if widget.role == "button" and _is_named(widget, name):
                    widget.press()
                    return True
        return False

    def finish(self):
        """Quits, discarding whatever is unsaved. Returns the exit status."""
        def ended():
            with contextlib.suppress(Gone):  # it may end at any moment
                self.press_in_dialog("Discard")
            return self.process.poll() is not None

        try:
            if self.process.poll() is None:
                output("gdbus", "call", "--session", "-d", "org.tessera.Tessera", "-o",
                       "/org/tessera/Tessera", "-m", "org.gtk.Actions.Activate", "quit", "[]", "{}")
            wait_for(ended, "the program to quit")
        finally:
            self.process.kill()
        return excuse_leaks(self.process.wait(), self.read_log(), self.excused_leaks)

    def crash(self, signal):
        self.process.send_signal(signal)
        self.process.wait(PATIENCE)
