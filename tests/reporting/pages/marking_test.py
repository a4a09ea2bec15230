"""Marking on the page, saving, and grading again with the file."""

import re
import shutil

from selenium.webdriver import Keys

from graded_class import LAB, GradedClass, script

STYLE = "[aria-label='Points for style']"
OVERRIDE = "[aria-label='Score in place of the sum']"
ADJUST = "[aria-label=Adjustment]"
SHARES = "[aria-label='Shares the mark of']"
PARTNER = "[aria-label='Partner who gets this mark too']"
WOULD_WARN = "return !dispatchEvent(new Event('beforeunload', {cancelable: true}))"


class Marking(GradedClass):
    def test_a_regrade_gives_the_scores_that_the_page_foretold(self):
        browser = self.browser
        self.grade()
        self.give("vague-1", "[aria-label='Points for takes its leave']", "1,5")
        browser.find(STYLE).send_keys("2")
        self.give("vague-2", STYLE, "0.5")
        self.give("triples-1", OVERRIDE, "7")
        self.give("triples-2", SHARES, "vague-1" + Keys.ENTER)
        browser.find(ADJUST).send_keys("-10%")
        self.assertEqual(browser.find("#sum").text, "8.5 earned − 1 adjusted gives 7.5.")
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
        browser.click("Take these back")
        self.save()
        results = self.grade()
        self.assertEqual([results[name]["cases"][1]["score"] for name in ("vague-1", "vague-2")], [1.5, None])

    def test_a_group_can_be_decided_again_and_undone(self):
        browser = self.browser
        self.grade()
        self.give("vague-1", "[aria-label='Points for takes its leave']", "1.5")
        browser.click("Overview")
        browser.click("? review")

        def after(words):
            browser.click(words)
            return browser.script(
                "return Standings.classList().slice(3).map((each) => Standings.caseStanding(each, 1).points)")

        self.assertEqual(after("Pass these"), [1.5, 3])
        self.assertEqual(after("Fail these"), [1.5, 0])
        self.assertEqual(after("Take these back"), [1.5, None])
        browser.find("[type=checkbox]").click()
        self.assertEqual(after("Pass these"), [3, 3])
        self.assertEqual([after("Undo") for _ in range(5)],
                         [[1.5, None], [1.5, 0], [1.5, 3], [1.5, None], [None, None]])

    def test_a_file_holds_only_its_markers_work(self):
        browser = self.browser
        self.write("ann.yaml", "viva-marks: 1\nsubmissions: {right: {manual: {style: 2}}}\n")
        self.grade()
        self.give("right", STYLE, Keys.BACKSPACE + "1")
        browser.click("Save marks")
        self.assertIn("Who is marking?", browser.find("#who").text)
        self.assertEqual(list(self.downloads.iterdir()), [])
        browser.press("bo", Keys.TAB)
        self.assertRegex(self.save("bo.yaml"), r'"style": 1\n    replaces:\n      manual:\n        "style": \[2\]\n$')
        self.assertIn("--marks ann.yaml --marks bo.yaml", browser.find("#regrade").text)

        self.save_as("ann")
        self.give("vague-1", STYLE, "0.5")
        self.assertEqual(re.findall('"style": (.*)', self.save("ann.yaml")), ["2", "0.5"])
        results = self.grade()
        self.assertEqual([results[name]["manual"][0]["score"] for name in ("right", "vague-1")], [1, 0.5])

    def test_an_adjustment_cannot_exceed_the_maximum(self):
        browser = self.browser
        self.grade()
        self.give("right", ADJUST, "3")
        self.assertIn("Not recorded: that gives 11, and the lab has at most 10 points.", browser.texts(".complaint"))
        browser.press(Keys.BACKSPACE, "2")
        browser.find(STYLE).send_keys("1")
        self.assertIn("Lower it before you grade again: right", browser.find("#too-high").text)

    def test_a_reason_goes_with_its_decision(self):
        browser = self.browser
        self.grade("#student/vague-1")
        browser.click("Fail")
        browser.find("[aria-label='Reason for takes its leave']").send_keys("No farewell.")
        browser.click("Overview")
        browser.click("? review")
        browser.find("[type=checkbox]").click()
        browser.click("Pass these")
        self.assertNotIn("farewell", self.save())
        browser.click("Undo")
        self.assertEqual(browser.find("#said").text,
                         "Took back the change of takes its leave, reason for takes its leave for vague-1, vague-2.")
        self.assertIn("No farewell.", self.save())

    def test_cases_that_wait_follow_the_decision_of_a_group(self):
        self.write("lab.yaml", LAB + "  - {name: odd, needs: takes its leave, steps: [send: 3, mentions: 7]}\n"
                                     "  - {name: even, needs: takes its leave, steps: [send: 3, mentions: 6]}\n")
        self.grade()
        self.browser.click("? review")
        self.browser.click("Pass these")
        self.give("vague-1", STYLE, "2")
        self.assertEqual(self.browser.find("#score").text, "11/12")
        self.assertNotIn("odd", self.save())
        self.assertEqual(self.grade()["vague-1"]["score"], 11)
        self.assertEqual(self.scores()["vague-1"], "11/12")

    def test_a_partner_reads_only_what_is_for_both_and_a_difference_shows(self):
        browser = self.browser
        self.grade()
        self.give("triples-1", ADJUST, "-1")
        self.give("right", "textarea", "Get well soon.")
        browser.find(PARTNER).send_keys("triples-1" + Keys.ENTER)
        self.assertIn("triples-1 shares this work, but gets 7+?/10 and not 8+?/10, by their own adjust: -1",
                      browser.find(".marks").text)
        browser.find("[aria-label='Comment for partners too']").send_keys("Good work.")
        self.save()
        results = self.grade()
        self.assertEqual([results[name]["comment"] for name in ("right", "triples-1")],
                         ["Good work.\n\nGet well soon.", "Good work."])

    def test_a_rubric_is_applied_by_keys_and_changed_for_everyone(self):
        browser = self.browser
        self.write("lab.yaml", "viva: 1\nrubric: {names: {points: -0.5}}\n"
                               "cases: [{name: doubles, points: 4, steps: [send: 2, mentions: 4]}]\n")
        shutil.rmtree(self.folder / "class")
        for name in "abc":
            self.write(f"class/{name}.py", "n = int(input())\nprint(2 * n)\n")
        self.grade()
        browser.press("u")
        browser.find("[aria-label='Name of a new item']").send_keys("magic")
        browser.press(Keys.TAB, "-1", Keys.TAB, "Name it.", Keys.ENTER)
        browser.press(Keys.ESCAPE, "s", Keys.DOWN, "1", Keys.DOWN, "2", "r", "Short.", Keys.ENTER)
        self.assertEqual(browser.find("#score").text, "2.5/4")
        browser.press("u")
        browser.find(".source span:last-child").click()
        browser.press("2", "r", "Nice.")
        browser.press_with(Keys.CONTROL, Keys.ENTER)
        browser.find("[aria-label='Worth of magic']").send_keys(".5")
        browser.press(Keys.ESCAPE, "m", "Fine.")
        browser.click("Overview")
        self.assertEqual(browser.texts(".item-counts .name"), ["names -0.5", "magic -1.5"])
        self.assertEqual(browser.texts(".item-counts a"), ["1 student", "2 students"])
        self.save()
        self.assertEqual([(each["score"], each.get("comment")) for each in self.grade().values()],
                         [(2, None), (2.5, None), (4, "Fine.")])
        browser.open(self.folder / "out/feedback/a.html")
        self.assertEqual(browser.texts(".source > *"),
                         ["n = int(input())", "names", "print(2 * n)", "Short.", "magic: Name it."])
        browser.open(self.folder / "out/feedback/b.html")
        self.assertIn("Nice.", browser.texts(".remark"))

    def test_going_on_leaves_no_refused_value_and_keeps_the_focus(self):
        browser = self.browser
        self.grade("#students")
        browser.find("[type=search]").send_keys("vague", Keys.ENTER, "-1", Keys.ENTER)
        browser.settle()
        points = "[aria-label='Points for takes its leave']"
        browser.find(points).send_keys("30")
        browser.press_with(Keys.CONTROL, Keys.ENTER)
        self.assertEqual(browser.find(".student-heading h2").text, "vague-1")
        browser.press(Keys.BACKSPACE)
        browser.click("Students")
        browser.find("[type=search]").send_keys(Keys.BACKSPACE * 7)
        browser.click("vague-1")
        browser.find(points).send_keys(Keys.CONTROL, Keys.SHIFT, Keys.ENTER)
        browser.press("1")
        self.assertEqual(browser.texts(".student-heading h2, #score"), ["triples-2", "1+?/10"])

    def test_a_partner_gets_the_same_mark_until_that_is_cleared(self):
        browser = self.browser
        self.grade()
        self.give("right", STYLE, "2")
        self.give("triples-1", STYLE, "0.5")
        browser.find(SHARES).send_keys("right" + Keys.ENTER)
        self.assertEqual(browser.find("#score").text, "10/10")
        self.give("right", PARTNER, "no-work" + Keys.ENTER)
        self.save()
        results = self.grade("#student/triples-1")
        self.assertEqual([results[name]["score"] for name in ("right", "triples-1", "no-work")], [10, 10, 10])
        browser.click("Stop sharing")
        self.assertEqual(browser.find("#score").text, "3.5/10")
        self.assertEqual(browser.texts(".unwanted"), ["6"])
        browser.click("Students")
        browser.click("no-work")
        browser.click("Stop sharing")
        self.assertEqual(browser.find("#score").text, "no mark")

    def test_the_roster_offers_those_who_handed_nothing_in(self):
        self.write("roster.csv", "id,name\nright,Sample A\n71,Sample B\n72,Sample C\n")
        self.grade("#student/right")
        self.assertIn("Sample B (71)", self.browser.script(
            f'return [...document.querySelector("{PARTNER}").list.options].map((each) => each.value)'))
        self.browser.find(PARTNER).send_keys("Sample" + Keys.ENTER)
        self.assertIn("Not recorded: pick a student from the list.", self.browser.texts(".complaint"))
        self.browser.find(PARTNER).send_keys(" B" + Keys.ENTER)
        self.browser.click("Overview")
        self.browser.click("2 without work")
        self.browser.click("72")
        self.browser.find(OVERRIDE).send_keys("0")
        self.save()
        results = self.grade()
        self.assertEqual((results["71"]["same_as"], results["72"]["complete"]), ("right", True))

    def test_keys_go_from_student_to_student_in_the_order_listed(self):
        browser = self.browser
        self.grade("#students")
        browser.click("Score")
        browser.click("triples-2")
        browser.find(STYLE).send_keys("2")
        browser.press_with(Keys.CONTROL, Keys.ENTER)
        browser.press("1")
        self.assertEqual(browser.texts(".student-heading h2, #score"), ["vague-1", "6+?/10"])
        browser.open(self.page, "#student/vague-1")
        browser.press("n", "n", "n", "p")
        self.assertEqual(browser.find(".student-heading h2").text, "vague-2")
        browser.click("Students")
        self.assertEqual(browser.texts("[aria-sort=ascending], :focus"), ["Score", "vague-2"])

    def test_the_keyboard_is_enough(self):
        browser = self.browser
        self.grade()
        for target in ("? review", "Fail these", "Open"):
            browser.tab_to(target)
            browser.press(Keys.ENTER)
        browser.tab_to("Points for style")
        browser.press("1")
        browser.tab_to("Save marks", backwards=True)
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

    def test_an_answer_given_on_the_page_settles_a_review(self):
        self.write("lab.yaml", "viva: 1\nwarm-up: {steps: [send: 6, mentions: 12]}\n"
                               "cases: [{name: doubles, steps: [send: 7, mentions: 14]}]\n")
        self.write("class/locked", script().replace("printf", 'read a; read b; [ "$a-$b" = sesame- ] || exit\nprintf'))
        self.assertEqual(self.grade("#student/locked")["locked"]["cases"][0]["verdict"], "review")
        self.browser.click("Answer its extra questions")
        self.browser.find("[aria-label='Answers before the first input']").send_keys('sesame\n""')
        self.assertIn('"before-1": ["sesame",""]', self.save())
        self.assertEqual(self.grade()["locked"]["score"], 1)
        self.assertEqual(self.browser.texts("#save-state, #set-aside"), ["", ""])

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
        self.browser.find(OVERRIDE).send_keys("250")
        self.assertIn("Not recorded: give a number from 0 to 10.", self.browser.texts(".complaint"))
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
        self.give("right", "textarea", "A comment confirms nothing.")
        self.assertIn("changed since marked", self.browser.find(".student-heading").text)
        self.save()
        self.assertTrue(self.grade("#student/right")["right"]["marks_are_stale"])
        self.browser.click("The marks still hold")
        self.save()
        self.assertEqual(self.grade("#students/flagged")["right"]["score"], 9)
        self.assertEqual(self.listed(), [])
