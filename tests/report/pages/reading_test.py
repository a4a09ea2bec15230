"""Finding one's way around a class."""

import shutil

from graded_class import GradedClass, script

MARKUP = "</script></pre><i id=\"live\">&amp;</i><script>document.title=1</script><!--"


class Reading(GradedClass):
    def test_the_overview_counts_and_groups(self):
        self.write("marks.yaml", "viva-marks: 1\nsubmissions:\n  right: {manual: {style: 2}}\n"
                                 "  triples-1: {manual: {style: 1}}\n  triples-2: {manual: {style: 1.5}}\n")
        self.grade()
        browser = self.browser
        self.assertEqual(browser.texts(".figures .card"), ["5 submissions", "2 still open", "6.2 mean", "4.5 median"])
        self.assertEqual(browser.texts(".rates .points"), ["60%", "60%", "60%"])
        self.assertEqual(browser.texts(".groups summary .badge"), ["? review", "✗ fail", "✗ fail"])
        self.assertEqual(browser.texts(".groups summary .points"), ["2 students"] * 3)
        browser.click("✗ fail")
        self.assertEqual(browser.texts(".wanted, .unwanted"), ["4", "6"])
        browser.click("Next")
        self.assertEqual(browser.texts(".wanted, .unwanted"), ["4", "7"])
        browser.find("[aria-label='Score 4 to under 5: 2 students']").click()
        browser.settle()
        self.assertEqual(self.listed(), ["triples-1", "triples-2"])

    def test_the_table_sorts_filters_and_searches(self):
        self.grade("#students")
        browser = self.browser
        browser.click("Score")
        self.assertEqual(self.listed(), ["triples-1", "triples-2", "vague-1", "vague-2", "right"])
        browser.click("Score")
        self.assertEqual(self.listed(), ["right", "vague-1", "vague-2", "triples-1", "triples-2"])
        self.assertEqual(browser.texts("[aria-sort=descending]"), ["Score"])
        browser.click("Needs review")
        self.assertEqual(self.listed(), ["vague-1", "vague-2"])
        browser.click("Everyone")
        browser.find("[type=search]").send_keys("MATHS")
        self.assertEqual(self.listed(), ["triples-1", "triples-2"])
        browser.find("[type=search]").send_keys(" -2")
        self.assertEqual(self.listed(), ["triples-2"])

    def test_details_come_from_the_right_file_or_are_missed_aloud(self):
        for number in range(50):
            self.write(f"class/a{number}", script())
        self.grade("#student/vague-2")
        self.assertIn("10\ndone", self.browser.find(".screen").text)
        self.assertEqual(self.browser.script("return document.head.querySelectorAll('script').length"), 1)
        (self.folder / "out/pages/students-1.js").unlink()
        self.browser.open(self.page, "#student/vague-2")
        self.assertIn("The details could not be loaded", self.browser.find("#view").text)
        self.assertIn("students-1.js", self.browser.errors()[0])

    def test_student_text_stays_text(self):
        name = "<i id=\"live\">'&amp;#?"
        shutil.rmtree(self.folder / "class")
        self.write(f"class/{name}/<i id=live>.py", f"input('N? ')\nprint('{MARKUP}')\n")
        self.grade()
        browser = self.browser

        def shows(text, selector):
            self.assertIn(text, "\n".join(browser.texts(selector)))
            self.assertEqual(browser.texts("#live"), [])

        shows(MARKUP, ".groups summary")
        browser.click("Students")
        shows(name, "tbody")
        browser.find("tbody a").click()
        browser.settle()
        shows(name, "h2")
        shows("<i id=live>.py", "summary")
        shows(MARKUP, ".source")
        shows(MARKUP, ".screen")
        browser.driver.get(browser.find("a[target]").get_attribute("href"))
        shows(name, "main")
        shows(MARKUP, ".screen")

    def test_nothing_is_wider_than_a_phone(self):
        self.write("class/" + "w" * 90, script("x" * 300))
        self.browser.resize(360, 700)
        self.grade()
        feedback = self.folder / "out/feedback/triples-1.html"
        for page, view in ((self.page, ""), (self.page, "#students"), (self.page, "#student/vague-1"), (feedback, "")):
            self.browser.open(page, view)
            self.browser.script("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
            self.browser.settle()
            self.assertLessEqual(self.browser.script("return document.documentElement.scrollWidth"), 360, view)
