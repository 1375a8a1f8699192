"""What the journeys through the activities' pages share."""
from accessibility import SENSITIVE
from desktop import output, xdotool

BADGE = (0xFF, 0xD2, 0x1F)  # the letter of an answer
PATH = (0xB8, 0x53, 0x00)  # from the root of a tree to its present node
KEY_HEIGHT = 50  # below a tree
MENU_ITEMS = ["menu item"]
CONTROLS = ("button", "checkbox", "radio", "tab", "combo box", "spin button", "slider", "text box",
            "image", "menu item", "list item", "grid cell", "table cell")


def find_controls(widget):
    """What is inside a control is spoken as part of it."""
    for child in widget.children():
        yield from [child] if child.role in CONTROLS else find_controls(child)


def least_size():
    hints = output("xprop", "-id", xdotool("getwindowfocus").strip(), "WM_NORMAL_HINTS")
    return [int(n) for n in hints.split("minimum size:")[1].split()[:3:2]]


def choose(app, menu, *keys):
    """Opens a drop-down, and picks the item that those keys lead to."""
    app.click(menu, ["combo box"])
    app.keys(*keys, "Return")


def pick(app, menu, *items):
    """Opens a menu, and follows those items through its submenus."""
    app.click(menu)
    for item in items:
        app.click(item, MENU_ITEMS)


def click_in_number(app, field):
    """Left of its two buttons."""
    _, y = app.centre(field, ["spin button"])
    app.click_at((app.box(app.find(field, ["spin button"]))[0] + 12, y))


def find_present_node(app, tree):
    """A point just inside the bottom of its ring or frame, which is where the path ends."""
    left, _, right, bottom = app.find_picture(tree, PATH, KEY_HEIGHT)
    edge = app.screenshot((left, bottom - 1, right, bottom)).getdata()
    lit = [left + x for x, colour in enumerate(edge) if colour == PATH]
    return (lit[0] + lit[-1]) // 2, bottom - 8


def expect_usable(app, *names):
    """For buttons that open GTK's own dialogs. One that is bound to no action is greyed out."""
    for name in names:
        app.wait(lambda: app.find(name).has_state(SENSITIVE), f"{name} to be usable")


def expect_saved(app, name, text):
    """Saves, and waits until the file has these words, however they are spaced."""
    def saved():
        return (app.folder / name).read_text().split()
    app.keys("ctrl+s")
    app.wait(lambda: saved() == text.split(), lambda: f"{text!r}, not {saved()}")
