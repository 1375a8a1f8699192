"""A stand-in for the desktop's session manager, which prints what it is asked to inhibit."""
from gi.repository import Gio, GLib

NAME = "org.gnome.SessionManager"
INTERFACE = f"""<node><interface name="{NAME}">
  <method name="RegisterClient">
    <arg type="s"/><arg type="s"/><arg type="o" direction="out"/>
  </method>
  <method name="UnregisterClient"><arg type="o"/></method>
  <method name="Uninhibit"><arg type="u"/></method>
  <method name="Inhibit">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
  </method>
</interface></node>"""


def on_call(bus, sender, path, interface, method, arguments, call):
    """The flags of an inhibition serve as its cookie."""
    if method.lower().endswith("inhibit"):
        print(method, arguments[-1], flush=True)
    call.return_value(GLib.Variant("(u)", (arguments[-1],)) if method == "Inhibit" else
                      GLib.Variant("(o)", ("/client",)) if method == "RegisterClient" else None)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/gnome/SessionManager",
                    Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], on_call)
Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print("ready", flush=True), None)
GLib.MainLoop().run()
