"""Visits every mode of every tab."""
from driver import GUTTER_NODE

MODES = {
    "taquin": ("Edit", "Solve", "Search", "Play"),
    "track": ("Edit", "Solve", "Play"),
    "line": ("Compare", "Program", "Step"),
    "sphinx": ("Design", "Tiles", "Type", "Solve", "Play"),
}


def tour(app, translate=str):
    """Yields a name for each, once it is showing."""
    app.excused_leaks.add(GUTTER_NODE)
    for number, (tab, modes) in enumerate(MODES.items(), 1):
        app.keys(f"alt+{number}")
        for mode in modes:
            app.click(translate(mode))
            app.wait(lambda: app.find(translate(mode)).is_pressed(), f"{mode} to be chosen")
            yield f"{tab} {mode}"
