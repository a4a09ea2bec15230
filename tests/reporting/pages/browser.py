"""Headless Chromium, or Firefox with VIVA_BROWSER=firefox, and the few things that a test does with it."""

import os
import shutil

from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.chrome.service import Service as ChromeService
from selenium.webdriver.common.by import By
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.support.ui import WebDriverWait


def program(name):
    path = shutil.which(name)
    if not path:
        raise FileNotFoundError(f"{name} is not on PATH; 'harness/install-packages tests' installs it")
    return path


def chromium(downloads):
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "disable-dev-shm-usage", "window-size=1280,900"):
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    driver = webdriver.Chrome(service=ChromeService(program("chromedriver")), options=options)
    driver.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(downloads)})
    return driver


def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    return webdriver.Firefox(service=FirefoxService(program("geckodriver"), log_path=os.devnull), options=options)


class Browser:
    def __init__(self, downloads):
        self.is_firefox = os.environ.get("VIVA_BROWSER") == "firefox"
        self.driver = firefox(downloads) if self.is_firefox else chromium(downloads)
        self.driver.set_page_load_timeout(30)

    def until(self, condition):
        return WebDriverWait(self.driver, 30, poll_frequency=0.02).until(lambda _: condition())

    def open(self, path, view=""):
        """Loads the file or link afresh, even if only the view differs."""
        # On a busy machine, chromedriver now and then misses the end of a new browser's first navigation.
        for tries_left in (2, 1, 0):
            try:
                self.driver.get("about:blank")
                self.driver.get(path if isinstance(path, str) else path.as_uri() + view)
                break
            except TimeoutException:
                if not tries_left:
                    raise
        if self.is_firefox:
            # Its driver keeps no log.
            self.script("addEventListener('error', (event) => { document.body.dataset.error = event.message; })")
        self.settle()

    def settle(self):
        """Lets the events of the last action run, and the details that they asked for arrive."""
        error = self.driver.execute_async_script("""
            const done = () => arguments[0](document.body.dataset.error);
            const look = () => document.querySelector('[aria-busy]') ? setTimeout(look, 10) : done();
            requestAnimationFrame(() => setTimeout(look));""")
        assert not error, error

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

    def press_with(self, modifier, key):
        webdriver.ActionChains(self.driver).key_down(modifier).send_keys(key).key_up(modifier).perform()
        self.settle()

    def tab_to(self, words, backwards=False):
        """Presses Tab until the text or label of what has the focus begins with `words`."""
        for _ in range(60):
            if backwards:
                self.press_with(webdriver.Keys.SHIFT, webdriver.Keys.TAB)
            else:
                self.press(webdriver.Keys.TAB)
            focus = self.driver.switch_to.active_element
            if focus.tag_name != "body" and focus.accessible_name.startswith(words):
                return
        raise AssertionError(f"the keyboard does not reach '{words}'")

    def resize(self, width, height):
        if self.is_firefox:
            self.driver.set_window_size(width, height)
        else:
            self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                        {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def errors(self):
        return [] if self.is_firefox else [entry["message"] for entry in self.driver.get_log("browser")]
