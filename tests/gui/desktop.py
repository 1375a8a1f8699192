"""A private desktop with no screen: an X server, a session bus and a window manager."""
import atexit
import functools
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

PATIENCE = 30  # seconds; a test that passes never waits this long
GTK_SETTINGS = """[Settings]
gtk-print-backends=file
gtk-cursor-blink=0
gtk-recent-files-enabled=0
"""
# Openbox's usual bindings would take keys and drags that are meant for the window.
OPENBOX_SETTINGS = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<focus><focusNew>yes</focusNew></focus><keyboard/><mouse/>
</openbox_config>
"""
# Debian's Xorg is a wrapper round this one, and may serve only those who sit at the console.
XORG = shutil.which("/usr/lib/xorg/Xorg") or "Xorg"
XORG_SETTINGS = """Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "Card"
  Driver "dummy"
  VideoRam 32768
EndSection
"""


def wait_for(probe, what):
    """Polls until probe() gives something true, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.02)
    return found


def output(*command):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True,
                          timeout=PATIENCE).stdout


def xdotool(*arguments):
    return output("xdotool", *arguments)


def locate(window):
    """The left, top, width and height of an X window."""
    return [int(line.split()[-1]) for line in output("xwininfo", "-id", window).splitlines()
            if line.split()[:1] in (["Absolute"], ["Width:"], ["Height:"])]


def _spawn(*command):
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                               stdin=subprocess.DEVNULL, text=True)
    atexit.register(lambda: (process.terminate(), process.wait(), process.stdout.close()))
    return process


def _start_server(home, width, height, monitors):
    """Xvfb has only one output, and GTK sees a monitor for each."""
    if monitors == 1:
        command = ["Xvfb", "-screen", "0", f"{width}x{height}x24"]
    else:
        (home / "xorg.conf").write_text(XORG_SETTINGS)
        command = [XORG, "-config", home / "xorg.conf", "-configdir", home / ".config",
                   "-logfile", home / "xorg.log", "-novtswitch", "-sharevts"]
    server = _spawn(*command, "-displayfd", "1", "-nolisten", "tcp", "-noreset")
    os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
    if monitors > 1:
        output("xrandr", "--newmode", "mode", 60, *[width] * 4, *[height] * 4)
        for number in range(monitors):
            output("xrandr", "--addmode", f"DUMMY{number}", "mode")
            place_monitor(number, number * width)
        output("xrandr", "--query")  # only then does the server call them connected


def place_monitor(number, left):
    subprocess.run(["xrandr", "--output", f"DUMMY{number}", "--mode", "mode", "--pos", f"{left}x0"],
                   timeout=PATIENCE, check=True)


@functools.cache
def start(width, height, monitors=1):
    """Makes this process and its children use a new desktop, and returns its home folder."""
    home = Path(tempfile.mkdtemp(prefix="tessera-test-"))
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    (home / ".config/gtk-4.0").mkdir(parents=True)
    (home / ".config/gtk-4.0/settings.ini").write_text(GTK_SETTINGS)
    (home / "openbox.xml").write_text(OPENBOX_SETTINGS)

    for name in list(os.environ):
        if name.startswith(("XDG_", "LC_", "G_DEBUG", "GDK_", "GSK_", "GTK_",
                            "AT_SPI", "WAYLAND", "LANG")):
            del os.environ[name]
    os.environ.update(HOME=str(home), XDG_RUNTIME_DIR=str(home), LANG="C.UTF-8", GDK_BACKEND="x11",
                      GSETTINGS_BACKEND="memory", GIO_USE_VFS="local", ADW_DISABLE_PORTAL="1")

    _start_server(home, width, height, monitors)
    bus = _spawn("dbus-daemon", "--session", "--nofork", "--print-address")
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
    # Openbox 3.6 reads a freed list node, which crashes it under the tests' stricter allocator.
    _spawn("env", "-u", "G_SLICE", "-u", "MALLOC_PERTURB_",
           "openbox", "--config-file", str(home / "openbox.xml"))
    wait_for(lambda: xdotool("get_num_desktops"), "the window manager")
    return home
