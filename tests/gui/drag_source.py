"""A stand-in for a file manager: a small window from which one file can be dragged."""
import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uris = GLib.Bytes(f"{Gio.File.new_for_path(sys.argv[1]).get_uri()}\r\n".encode())
label = Gtk.Label(label="File")
label.add_controller(Gtk.DragSource(
    actions=Gdk.DragAction.COPY, content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)))
Gtk.Window(title="Source", child=label, default_width=200, default_height=200).present()
GLib.MainLoop().run()
