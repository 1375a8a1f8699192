#!/usr/bin/env python3
"""Looks after the translations.

translations.py update    brings po/POTFILES and every catalogue up to date with the source
translations.py check     fails if one is out of date, incomplete or invalid
"""
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MARKED = re.compile(r'\b(_|N_|C_|NC_|ngettext)\(|translatable="yes"')
WHOLE_FILES = ("data/*.desktop.in", "data/*.xml.in", "data/*.gschema.xml", "help/C/*.page")

# The prose of an example. src/session/core/tsr-examples.c finds it in the same way.
PROSE = re.compile(
    r"^(?:\| )?(?:(?:# )?(name|scene|task|instructions|caption|note|text|question|right|wrong|why)"
    r": |# (?![a-z]+: ))(.+)$", re.MULTILINE)
PROGRAMS = (".bas", ".asm", ".py", ".c")


def run(*command: str | Path) -> bool:
    environment = {**os.environ, "GETTEXTDATADIRS": str(ROOT / "po")}
    return subprocess.run(command, cwd=ROOT, env=environment).returncode == 0


def list_sources() -> str:
    marked = [path for folder in ("src", "ui", "data") for path in (ROOT / folder).rglob("*")
              if path.suffix in (".c", ".h", ".ui") and MARKED.search(path.read_text())]
    whole = [path for pattern in WHOLE_FILES for path in ROOT.glob(pattern)]
    return "".join(sorted(f"{path.relative_to(ROOT)}\n" for path in marked + whole))


def list_prose() -> str:
    """The words of the examples, levels and lessons, as a catalogue's entries."""
    messages: dict[str, str] = {}
    for path in sorted((ROOT / "data/examples").glob("*/**/*.*")):
        for key, text in [] if path.suffix in PROGRAMS else PROSE.findall(path.read_text()):
            messages.setdefault(text, f"A {key or 'remark'} in {path.name}")
    entries = (f'#. {place}\nmsgid {json.dumps(text, ensure_ascii=False)}\nmsgstr ""\n\n'
               for text, place in messages.items())
    return 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n' + "".join(entries)


def make_template(folder: Path) -> Path:
    prose, template = folder / "prose.pot", folder / "tessera.pot"
    prose.write_text(list_prose())
    if not run("xgettext", "--from-code=UTF-8", "--add-comments=Translators", "-k_", "-kN_",
               "-kC_:1c,2", "-kNC_:1c,2", "--add-location=file", "--package-name=tessera",
               "-f", "po/POTFILES", prose, "-o", template):
        raise SystemExit(1)
    template.write_text(re.sub(r'(?m)^"POT-Creation-Date.*\n', "", template.read_text()))
    return template


def check(catalogue: Path, template: Path) -> bool:
    return (run("msgfmt", "--check-format", "--check-domain", "-o", os.devnull, catalogue) and
            run("msgcmp", "--no-fuzzy-matching", catalogue, template))


def update(catalogue: Path, template: Path) -> bool:
    return (run("msgmerge", "--quiet", "--previous", "-o", catalogue, catalogue, template) and
            run("msgattrib", "--no-obsolete", "--add-location=file", "--width=100", "-o", catalogue,
                catalogue))


def main(job: str) -> bool:
    if job == "update":
        (ROOT / "po/POTFILES").write_text(list_sources())
    elif (ROOT / "po/POTFILES").read_text() != list_sources():
        raise SystemExit("po/POTFILES is out of date: run build-aux/translations.py update")

    with tempfile.TemporaryDirectory() as folder:
        template = make_template(Path(folder))
        return all([(update if job == "update" else check)(ROOT / f"po/{language}.po", template)
                    for language in (ROOT / "po/LINGUAS").read_text().split()])


if __name__ == "__main__":
    if sys.argv[1:] not in (["update"], ["check"]):
        raise SystemExit(__doc__)
    sys.exit(not main(sys.argv[1]))
