"""A small class of shell scripts, graded by the real program, for a browser to look at."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

from selenium.webdriver import Keys

from browser import Browser

LAB = """viva: 1
title: Doubling
vocabulary: {what: {farewell: [goodbye], greeting: [hello]}}
meanings: {it took its leave: farewell, it greeted: greeting}
manual: [{name: style, points: 2}]
cases:
  - {name: doubles, points: 4, tags: maths, steps: [send: 2, expect: "4\\n..."], end: exits}
  - {name: takes its leave, points: 3, steps: [send: 5, means: it took its leave], end: exits}
  - {name: secret, visible: never, steps: [send: 617, mentions: 1234], end: exits}
"""


def script(answer="$((2 * n))", last_words="goodbye"):
    return f"#!/bin/sh\nprintf 'N? '; read n; echo {answer}; echo '{last_words}'\n"


# Out of 10, of which 2 are for the instructor to give.
CLASS = {
    "right": script(),
    "triples-1": script("$((3 * n))"),
    "triples-2": script("$((n + n + n))"),
    "vague-1": script(last_words="that was it"),
    "vague-2": script(last_words="That was it!"),
}


class GradedClass(unittest.TestCase):
    """Each test has a folder of its own, and so its own store of changes in the browser."""

    @classmethod
    def setUpClass(cls):
        downloads = tempfile.TemporaryDirectory()
        cls.addClassCleanup(downloads.cleanup)
        cls.downloads = pathlib.Path(downloads.name)
        cls.browser = Browser(cls.downloads)
        cls.addClassCleanup(cls.browser.driver.quit)

    def setUp(self):
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.folder = pathlib.Path(temporary.name)
        self.page = self.folder / "out/index.html"
        self.write("lab.yaml", LAB)
        for name, text in CLASS.items():
            self.write("class/" + name, text)
        self.browser.resize(1280, 900)

    def tearDown(self):
        self.assertEqual(self.browser.errors(), [])

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        if text.startswith("#!"):
            path.chmod(0o755)

    def grade(self, view=""):
        """Grades with any marks files and roster, opens the page, and gives the results by id."""
        files = [f"--marks={each.name}" for each in sorted(self.folder.glob("*.yaml")) if each.name != "lab.yaml"]
        files += [f"--roster={each.name}" for each in self.folder.glob("roster.csv")]
        finished = subprocess.run([os.environ["VIVA"], "grade", "lab.yaml", "class", "--out", "out", *files],
                                  cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(finished.returncode, 0, finished.stdout + finished.stderr)
        self.browser.open(self.page, view)
        return {each["id"]: each for each in json.loads((self.folder / "out/results.json").read_text())["submissions"]}

    def take_download(self, name="marks.yaml"):
        """Puts the saved file where `grade` looks for it, and gives its text."""
        download = self.downloads / name
        self.browser.until(lambda: download.exists() and download.stat().st_size > 0)
        return download.replace(self.folder / name).read_text(encoding="utf-8")

    def save(self, name="marks.yaml"):
        if self.browser.find("#who").is_displayed():
            self.browser.click("Mine is " + name)
        self.browser.click("Save marks")
        return self.take_download(name)

    def save_as(self, name):
        self.browser.find("#own-file").click()
        self.browser.press_with(Keys.CONTROL, "a")
        self.browser.press(name, Keys.TAB)

    def listed(self):
        return self.browser.texts("tbody th")

    def scores(self):
        self.browser.open(self.page, "#students/all")
        return dict(zip(self.listed(), self.browser.texts("td[data-column=Score]")))

    def give(self, student, selector, text):
        self.browser.open(self.page, "#student/" + student)
        self.browser.find(selector).send_keys(text)
