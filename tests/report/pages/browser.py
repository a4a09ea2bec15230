"""Headless Chromium, and the few things that a test does with it."""

import os
import shutil

from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait


def program(name):
    path = shutil.which(name)
    if not path:
        raise FileNotFoundError(f"{name} is not on PATH; 'harness/install-packages tests' installs it")
    return path


class Browser:
    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = program("chromium")
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                     "disable-component-update", "disable-sync", "disable-dev-shm-usage", "window-size=1280,900"):
            options.add_argument("--" + flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(service=Service(program("chromedriver")), options=options)
        self.driver.set_page_load_timeout(30)

    def until(self, condition):
        return WebDriverWait(self.driver, 30, poll_frequency=0.02).until(lambda _: condition())

    def open(self, path, view=""):
        """Loads the page afresh, even if only the view differs."""
        # On a busy machine, chromedriver now and then misses the end of a new browser's first navigation.
        for tries_left in (2, 1, 0):
            try:
                self.driver.get("about:blank")
                self.driver.get(path.as_uri() + view)
                break
            except TimeoutException:
                if not tries_left:
                    raise
        self.settle()

    def settle(self):
        """Lets the events of the last action run, and the details that they asked for arrive."""
        self.driver.execute_async_script("""
            const done = arguments[0];
            const look = () => document.querySelector('[aria-busy]') ? setTimeout(look, 10) : done();
            requestAnimationFrame(() => setTimeout(look));""")

    def script(self, text):
        return self.driver.execute_script(text)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return [element.text for element in self.driver.find_elements(By.CSS_SELECTOR, selector)]

    def click(self, words):
        """Clicks the first link, button, option or summary on show whose text begins with `words`."""
        path = f'(//a|//button|//option|//summary)[starts-with(normalize-space(), "{words}")]'
        target = next(each for each in self.driver.find_elements(By.XPATH, path) if each.is_displayed())
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", target)
        target.click()
        self.settle()

    def press(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()
        self.settle()

    def tab_to(self, words):
        """Presses Tab until the text or label of what has the focus begins with `words`."""
        for _ in range(60):
            webdriver.ActionChains(self.driver).send_keys(webdriver.Keys.TAB).perform()
            focus = self.driver.switch_to.active_element
            if focus.tag_name != "body" and focus.accessible_name.startswith(words):
                return
        raise AssertionError(f"the keyboard does not reach '{words}'")

    def resize(self, width, height):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                    {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def download_to(self, folder):
        self.driver.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder)})

    def errors(self):
        return [entry["message"] for entry in self.driver.get_log("browser")]
