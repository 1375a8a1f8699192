"""Reads a program's accessibility tree, as a screen reader does.

This speaks AT-SPI's D-Bus protocol itself. The usual client library keeps a cache that goes stale
without a main loop, and crashes when a widget disappears under it.
"""
import functools

from gi.repository import Gio, GLib

ATSPI = "org.a11y.atspi."
ROOT = "/org/a11y/atspi/accessible/root"
WINDOW_COORDINATES = 1
CHECKED, FOCUSABLE, FOCUSED, PRESSED, SENSITIVE = 4, 11, 12, 20, 24
LEAVES = ("label", "tab", "separator", "scroll bar", "slider")
POPOVERS = ("GtkPopover", "GtkPopoverMenu")
Gone = GLib.Error


def _call(bus, name, path, method, signature=None, *arguments):
    interface, _, member = method.rpartition(".")
    parameters = GLib.Variant(signature, arguments) if signature else None
    answer = bus.call_sync(name, path, interface, member, parameters, None, 0, -1, None).unpack()
    return answer[0]


@functools.cache
def _bus():
    address = _call(Gio.bus_get_sync(Gio.BusType.SESSION), "org.a11y.Bus", "/org/a11y/bus",
                    "org.a11y.Bus.GetAddress")
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)


@functools.cache
def _role(owner, path):
    return Widget(owner, path).ask("Accessible.GetRoleName")


class Widget:
    """Any question may raise Gone."""

    def __init__(self, owner, path, parent=None):
        self.owner, self.path, self.parent = owner, path, parent

    def ask(self, method, *arguments):
        return _call(_bus(), self.owner, self.path, ATSPI + method, *arguments)

    def read(self, name):
        return _call(_bus(), self.owner, self.path, "org.freedesktop.DBus.Properties.Get", "(ss)",
                     ATSPI + "Accessible", name)

    name = functools.cached_property(lambda self: self.read("Name"))
    description = functools.cached_property(lambda self: self.read("Description"))
    role = property(lambda self: _role(self.owner, self.path))

    def children(self):
        return [Widget(*child, self) for child in self.ask("Accessible.GetChildren")]

    def walk(self):
        """Everything below that is showing."""
        for child in self.children():
            yield child
            if child.role not in LEAVES:
                yield from child.walk()

    def window(self):
        return self if self.parent.path == ROOT else self.parent.window()

    def popover(self):
        """The one that it is in, if any. With no name, GTK gives the name of a widget's type."""
        if self.parent.path == ROOT:
            return None
        return self if self.name in POPOVERS else self.parent.popover()

    def extents(self):
        return self.ask("Component.GetExtents", "(u)", WINDOW_COORDINATES)

    def text(self):
        return self.ask("Text.GetText", "(ii)", 0, 9999)

    def has_state(self, state):
        return bool(self.ask("Accessible.GetState")[0] >> state & 1)

    def has_focus(self):
        return self.has_state(FOCUSED)

    def is_pressed(self):
        return self.has_state(PRESSED) or self.has_state(CHECKED)

    def press(self):
        self.ask("Action.DoAction", "(i)", 0)


def find_application(pid):
    ask_pid = "org.freedesktop.DBus.GetConnectionUnixProcessID"
    for application in Widget(ATSPI + "Registry", ROOT).children():
        if pid == _call(_bus(), "org.freedesktop.DBus", "/", ask_pid, "(s)", application.owner):
            return application
    return None
