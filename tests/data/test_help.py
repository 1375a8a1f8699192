"""The help is translated paragraph by paragraph, markup and all, as it is shown."""
import gettext
import os
import re
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
CATALOGUES = Path(os.environ["G_TEST_BUILDDIR"]).parent / "po"
PARAGRAPHS = [(page.name, " ".join(text.split())) for page in sorted(ROOT.glob("help/C/*.page"))
              for _, text in re.findall(r"(?s)<(title|p)>(.*?)</\1>", page.read_text())
              if not re.fullmatch("<code>[^<]*</code>", text)]


def list_elements(text):
    return sorted((element.tag, element.get("xref", ""))
                  for element in ElementTree.fromstring(f"<p>{text}</p>").iter())


class Missing(gettext.NullTranslations):
    def gettext(self, message):
        raise AssertionError(f"{message!r} is not in the catalogue")


class Help(unittest.TestCase):
    def test_each_translation_keeps_its_markup_and_links(self):
        self.assertGreater(len(PARAGRAPHS), 100)
        for language in (ROOT / "po/LINGUAS").read_text().split():
            catalogue = gettext.translation("tessera", CATALOGUES, [language])
            catalogue.add_fallback(Missing())
            for page, text in PARAGRAPHS:
                self.assertEqual(list_elements(catalogue.gettext(text)), list_elements(text),
                                 f"{language}, {page}: {text}")
