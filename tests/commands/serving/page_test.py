import sys

from selenium.webdriver import Keys

from served import PROJECT, RIGHT, SPINS, Serving, eventually, form_of

sys.path.append(str(PROJECT / "tests/reporting/pages"))
from browser import Browser  # noqa: E402


class Page(Serving):
    def visit(self, *arguments):
        self.server = self.serve(*arguments)
        self.browser = Browser(self.folder)
        self.addCleanup(self.browser.driver.quit)
        self.browser.open(self.server.link)

    def expect_status(self, words):
        self.browser.until(lambda: words in self.browser.find("#status").text)

    def test_a_student_mends_a_game_of_sticks(self):
        self.visit("week1", "sticks")
        browser = self.browser
        right = (PROJECT / "reference/sticks/class/right-python.py").read_text()
        browser.click("Game of Sticks")
        browser.find("#files").send_keys(self.write("sticks.py", right.replace("You lose", "You <b>loose")))
        self.expect_status("Checked sticks.py")
        self.assertIn("You <b>loose", browser.texts("article dd")[1])
        self.assertIn("You <b>loose", browser.texts(".source")[0])
        self.assertNotIn("viva ", browser.find("main").text)
        browser.resize(375, 700)
        self.assertTrue(browser.script("return document.documentElement.scrollWidth <= innerWidth"))
        browser.find("#files").send_keys(self.write("sticks.py", right))
        self.expect_status("Score 24/24")
        self.assertEqual(browser.errors(), [])

    def test_pasting_by_keyboard_and_dropping_wait_their_turn(self):
        self.visit("week1", "--jobs", "1")
        browser = self.browser
        spinning = self.server.send("POST", "check/week1", form_of(SPINS))
        self.addCleanup(spinning.close)
        eventually(self.server.checks)
        browser.tab_to("Paste code")
        browser.press(Keys.ENTER, Keys.TAB, "a.py", Keys.TAB, "print(3 * int(input()))")
        browser.find("#code").send_keys(Keys.CONTROL, Keys.ENTER)
        self.expect_status("You are next in the queue.")
        spinning.close()
        self.expect_status("Score 0/1")
        browser.script(f"document.getElementById('code').value = {RIGHT['a.py']!r}")
        browser.click("Check again")
        self.expect_status("Score 1/1")
        for content, words in [("'print(1)'", "Checked b.py. Score 0/1"), ("new Uint8Array(11e6)", "than 10 MB")]:
            browser.script(f"""const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([{content}], 'b.py'));
                document.dispatchEvent(new DragEvent('drop', {{ dataTransfer }}));""")
            self.expect_status(words)
