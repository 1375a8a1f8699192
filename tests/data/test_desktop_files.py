"""What the desktop is told about the program, as it will be installed."""
import configparser
import gettext
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ID = "org.tessera.Tessera"
DATA = Path(__file__).resolve().parents[2] / "data"
BUILD = Path(os.environ["G_TEST_BUILDDIR"]).parent
DESKTOP, METAINFO, MIME = (BUILD / "data" / f"{ID}.{suffix}"
                           for suffix in ("desktop", "metainfo.xml", "xml"))
LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
PROGRAMS = (".bas", ".asm", ".py", ".c")  # which belong to text editors
ANSWERS = "application/x-tessera-answers"  # which Tessera reads only with their assignment


def run(*command, **environment):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          env={**os.environ, **environment}, timeout=60)
    assert done.returncode == 0, done.stdout
    return done.stdout


def read_desktop_entry():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(DESKTOP)
    return parser["Desktop Entry"]


def by_language(elements):
    return {element.get(LANGUAGE): element.text for element in elements}


class DesktopFiles(unittest.TestCase):
    def test_the_desktop_file_is_valid(self):
        self.assertEqual(run("desktop-file-validate", DESKTOP), "")

    def test_the_appstream_data_is_valid(self):
        run("appstreamcli", "validate", "--no-net", "--explain", METAINFO)

    def test_the_newest_release_is_this_version(self):
        release = ElementTree.parse(METAINFO).find("releases/release").get("version")
        self.assertEqual(run(os.environ["TESSERA_CLI"], "--version").split()[-1], release)

    def test_the_schema_is_valid(self):
        self.assertEqual(run("glib-compile-schemas", "--strict", "--dry-run", DATA), "")

    def test_the_files_name_one_another(self):
        entry, component = read_desktop_entry(), ElementTree.parse(METAINFO)
        types = {kind.get("type") for kind in ElementTree.parse(MIME).getroot()}
        opened = set(entry["MimeType"].split(";")) - {""}
        self.assertEqual(opened, types - {ANSWERS})
        self.assertEqual({kind.text for kind in component.iter("mediatype")}, opened)
        self.assertEqual(component.findtext("launchable"), DESKTOP.name)
        for icon in (entry["Icon"], entry["Icon"] + "-symbolic"):
            self.assertEqual(ElementTree.parse(DATA / f"icons/{icon}.svg").getroot().tag,
                             "{http://www.w3.org/2000/svg}svg")

    def test_the_translations_are_merged(self):
        entry = read_desktop_entry()
        french = gettext.translation("tessera", BUILD / "po", ["fr"]).gettext
        self.assertEqual(entry["Comment[fr]"], french(entry["Comment"]))
        summaries = by_language(ElementTree.parse(METAINFO).findall("summary"))
        self.assertEqual(summaries["fr"], french(summaries[None]))
        for kind in ElementTree.parse(MIME).getroot():
            names = by_language(kind.findall("{*}comment"))
            self.assertEqual(names.get("fr", names[None]), french(names[None]))

    def test_every_example_gets_its_type(self):
        """The system's own types take part, since one of them could claim a file first."""
        examples = [*sorted(DATA.glob("examples/*/*")),
                    DATA.parent / "tests/samples/format-1/all.answers"]
        with tempfile.TemporaryDirectory() as home:
            packages = Path(home, "mime/packages")
            packages.mkdir(parents=True)
            shutil.copy(MIME, packages)
            shutil.copy("/usr/share/mime/packages/freedesktop.org.xml", packages)
            scratch = {"XDG_DATA_HOME": home, "XDG_DATA_DIRS": home, "PKGSYSTEM_ENABLE_FSYNC": "0"}
            self.assertEqual(run("update-mime-database", packages.parent, **scratch), "")
            report = run("gio", "info", "-a", "standard::content-type", *examples, **scratch)

        types = [line.split()[-1] for line in report.splitlines() if "::content-type:" in line]
        for example, found in zip(examples, types, strict=True):
            if example.suffix in (*PROGRAMS, ".slide"):  # a slide is only a part of a lesson
                self.assertRegex(found, "^text/", example)
            else:
                self.assertEqual(found, "application/x-tessera-" + example.suffix[1:], example)
        self.assertLessEqual(set(read_desktop_entry()["MimeType"].split(";")) - {""}, set(types))
