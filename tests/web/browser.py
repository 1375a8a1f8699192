"""Opens exported pages in headless Chromium, and fails a test on any console error or request."""
import base64
import gzip
import json
import re
import shutil
import sys
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

sys.path.insert(0, str(Path(__file__).parent.parent / "cli"))
import cli  # noqa: E402

ROOT = cli.ROOT
EXAMPLES = ROOT / "data/examples"
PHONE, LAPTOP = (360, 640), (1280, 720)
PATIENCE = 30


def start_browser():
    options = webdriver.ChromeOptions()
    # Its own sandbox cannot be had as root, or in most containers.
    for argument in ("--headless=new", "--no-sandbox", "--disable-dev-shm-usage",
                     "--host-resolver-rules=MAP * ~NOTFOUND"):
        options.add_argument(argument)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class PageTest(cli.CliTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        super().setUp()
        self.resize(*LAPTOP)
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior",
                                     {"behavior": "allow", "downloadPath": str(self.folder)})
        self.browser.get((self.folder / self.write("blank.html", "")).as_uri())
        self.browser.execute_script("sessionStorage.clear()")
        self.browser.execute_cdp_cmd("Storage.clearDataForOrigin",
                                     {"origin": "file://", "storageTypes": "local_storage"})
        self.browser.get_log("performance")

    def tearDown(self):
        self.check_logs()

    def check_logs(self):
        events = [json.loads(entry["message"])["message"]
                  for entry in self.browser.get_log("performance")]
        requests = {event["params"]["request"]["url"].split("#")[0] for event in events
                    if event["method"] == "Network.requestWillBeSent"}
        self.assertEqual(self.browser.get_log("browser"), [])
        self.assertLessEqual({url for url in requests if not url.startswith(("data:", "blob:"))},
                             {self.address})

    def resize(self, width, height):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < height})

    def open(self, *arguments, link="", **options):
        """Exports a page, opens it, and returns what the command said."""
        done = self.cli("export", *arguments, "-o", "page.html", **options)
        self.address = (self.folder / "page.html").as_uri()
        self.browser.get(self.address + link)
        self.reload()
        return done.stderr.decode()

    def reload(self):
        self.browser.refresh()
        self.wait(lambda: not self.find_all("#unready"))

    def read_data(self):
        """All that the page was given, as text."""
        packed = re.search('octet-stream">([^<]*)<', (self.folder / "page.html").read_text())[1]
        return gzip.decompress(base64.b64decode(packed)).decode()

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def find_all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.find(selector).text

    def press(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def wait(self, probe):
        deadline = time.monotonic() + PATIENCE
        while not (found := probe()):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)
        return found
