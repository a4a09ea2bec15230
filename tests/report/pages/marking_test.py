"""Marking on the page, saving, and grading again with the file."""

from selenium.webdriver import Keys

from graded_class import GradedClass, script

STYLE = "[aria-label='Points for style']"
OVERRIDE = "[aria-label='Score in place of the sum']"
WOULD_WARN = "return !dispatchEvent(new Event('beforeunload', {cancelable: true}))"


class Marking(GradedClass):
    def test_a_regrade_gives_the_scores_that_the_page_foretold(self):
        browser = self.browser
        self.grade()
        self.give("vague-1", "[aria-label='Points for takes its leave']", "1,5")
        browser.find(STYLE).send_keys("2")
        self.give("vague-2", STYLE, "0.5")
        self.give("triples-1", OVERRIDE, "7")
        self.give("triples-2", "[placeholder]", "vague-1")
        browser.find(STYLE).send_keys("1")
        browser.click("Overview")
        browser.click("? review")
        browser.click("Pass these")
        foretold = {"right": "8+?/10", "triples-1": "7/10", "triples-2": "7.5/10", "vague-1": "8.5/10",
                    "vague-2": "8.5/10"}
        self.assertEqual(self.scores(), foretold)
        self.save()

        results = self.grade()
        self.assertEqual({name: f"{each['score']}{'' if each['complete'] else '+?'}/{each['max_score']}"
                          for name, each in results.items()}, foretold)
        self.assertEqual(self.scores(), foretold)
        self.assertEqual(browser.texts("#save-state, #set-aside, #regrade"), ["", "", ""])

        browser.click("Overview")
        browser.click("✓ decided")
        browser.click("Take all back")
        self.save()
        self.assertEqual(self.grade()["vague-2"]["cases"][1]["verdict"], "review")

    def test_the_keyboard_is_enough(self):
        browser = self.browser
        self.grade()
        for target in ("? review", "Fail these", "Open"):
            browser.tab_to(target)
            browser.press(Keys.ENTER)
        browser.tab_to("Points for style")
        browser.press("1")
        browser.tab_to("Save marks")
        browser.press(Keys.ENTER)
        self.take_download()
        result = self.grade()["vague-1"]
        self.assertEqual((result["score"], result["complete"]), (6, True))

    def test_saving_keeps_what_the_file_held(self):
        with open(self.folder / "lab.yaml", "a", encoding="utf-8") as lab:
            lab.write("end: exits\nwarm-up: [{steps: [send: 2, mentions: 4]}]\n")
        given = """viva-marks: 1
submissions:
  "right":
    fingerprint: "0123456789ab"
    manual:
      "style": 1.5
    cases:
      "secret": 0
    score: 9
    comment: "say \\"no\\": \\\\ #1\\n\\u0085\\u007f é 🙂"
  "vague-1":
    same-as: "right"
    asides:
      "before-1": ["x",""]
      "quit": ["n"]
"""
        self.write("marks.yaml", given)
        fingerprint = self.grade()["vague-2"]["fingerprint"]
        self.give("vague-2", "textarea", "yes: *a")
        self.assertEqual(self.save(),
                         given + f'  "vague-2":\n    fingerprint: "{fingerprint}"\n    comment: "yes: *a"\n')

    def test_an_odd_id_comes_back_as_it_went(self):
        name = "__proto__: \"é\" #\t*"
        self.write("class/" + name, script())
        self.write("class/__proto__", script())
        self.grade("#students")
        for shown in ("__proto__", "__proto__:"):
            self.browser.click(shown)
            self.browser.find(STYLE).send_keys("2")
            self.browser.click("Students")
        self.save()
        results = self.grade()
        self.assertEqual([results[each]["score"] for each in (name, "__proto__")], [10, 10])

    def test_points_out_of_range_leave_no_mark(self):
        self.grade()
        self.give("right", STYLE, "15")
        self.assertIn("Not recorded: give a number from 0 to 2.", self.browser.texts(".complaint"))
        self.assertEqual(self.save(), "viva-marks: 1\nsubmissions:\n")

    def test_changes_outlive_the_page_until_a_regrade_has_them(self):
        browser = self.browser
        self.grade()
        self.assertFalse(browser.script(WOULD_WARN))
        self.give("right", STYLE, "2")
        self.assertTrue(browser.script(WOULD_WARN))
        browser.open(self.page)
        self.assertEqual(browser.find("#save-state").text, "1 unsaved change")
        self.save()
        self.assertFalse(browser.script(WOULD_WARN))
        self.give("vague-1", STYLE, "1")
        self.assertEqual(self.save().count('"style"'), 2)

    def test_two_tabs_share_their_changes(self):
        driver = self.browser.driver
        self.grade("#student/right")
        first = driver.current_window_handle
        driver.switch_to.new_window("tab")
        self.give("vague-1", STYLE, "1")
        driver.close()
        driver.switch_to.window(first)
        self.browser.until(lambda: self.browser.find("#save-state").text == "1 unsaved change")
        self.browser.find(STYLE).send_keys("2")
        self.assertEqual(self.save().count('"style"'), 2)

    def test_changes_that_no_longer_apply_are_named(self):
        self.grade()
        self.give("right", STYLE, "2")
        self.give("vague-1", STYLE, "1")
        self.write("class/right", script("4"))
        self.write("marks.yaml", "viva-marks: 1\nsubmissions: {vague-1: {manual: {style: 0}}}\n")
        self.grade()
        self.browser.open(self.page)
        self.assertEqual(self.browser.texts("#set-aside li"), ["right, style: 2 (the submission has changed)",
                                                               "vague-1, style: 1 (the marks file now says otherwise)"])
        self.assertRegex(
            self.save(),
            r'^viva-marks: 1\nsubmissions:\n  "vague-1":\n    fingerprint: "\w+"\n    manual:\n      "style": 0\n$')

    def test_marks_on_an_earlier_version_are_flagged_until_confirmed(self):
        self.write("marks.yaml", "viva-marks: 1\nsubmissions: {right: {fingerprint: 0123456789ab, score: 9}}\n")
        self.grade("#students/flagged")
        self.assertEqual(self.listed(), ["right"])
        self.browser.click("right")
        self.browser.click("The marks still hold")
        self.save()
        self.assertEqual(self.grade("#students/flagged")["right"]["score"], 9)
        self.assertEqual(self.listed(), [])
