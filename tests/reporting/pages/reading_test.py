"""Finding one's way around a class."""

import shutil

from graded_class import CLASS, GradedClass, script

MARKUP = "</script></pre><i id=\"live\">&amp;</i><script>document.title=1</script><!--"


class Reading(GradedClass):
    def test_the_overview_counts_and_groups(self):
        self.write("class/adds", script("$((n + 3))"))
        self.grade()
        browser = self.browser
        self.assertEqual(browser.texts(".figures .card"), [
            "6 students", "6 still open", "4.3 mean of the automatic 8", "3 median of the automatic 8"])
        self.assertEqual(browser.texts(".rates .points"), ["50%", "66%", "50%"])
        self.assertEqual(browser.texts(".hardest a, .hardest .points"),
                         ["doubles", "3 of 6 fail", "secret", "3 of 6 fail"])
        self.assertEqual(browser.texts(".groups summary .badge"), ["? review"] + ["✗ fail"] * 4)
        self.assertEqual(browser.texts(".groups h3 > *"), ["maths", "3 students", "Cases without a tag", "3 students"])
        self.assertEqual(browser.texts(".groups summary .points"), ["2 students"] + ["2 students", "1 student"] * 2)
        browser.click("✗ fail")
        self.assertEqual(browser.texts(".wanted, .unwanted"), ["4", "6"])
        browser.click("Next")
        self.assertTrue(browser.find(".groups [open] span > a").get_attribute("href").endswith("triples-2"))
        browser.find("[aria-label='Automatic part 3 to under 4: 3 students']").click()
        browser.settle()
        self.assertEqual(self.listed(), ["adds", "triples-1", "triples-2"])

        self.write("marks.yaml", "viva-marks: 1\nsubmissions:\n" + "".join(
            f"  {name}: {{manual: {{style: 2}}}}\n" for name in [*CLASS, "adds"]))
        self.grade()
        self.assertEqual(browser.texts(".figures .card"), ["6 students", "2 still open", "6.3 mean", "5 median"])

    def test_replies_that_viva_cannot_read_are_grouped_only_if_they_say_the_same(self):
        shutil.rmtree(self.folder / "class")
        for name, number in {"a": 1, "b": 2, "c": 1}.items():
            self.write("class/" + name, script(last_words=f"{'that was it ' * 30}for {number}"))
        self.grade()
        self.assertEqual(self.browser.texts(".groups summary .points"), ["2 students", "1 student"])

    def test_the_same_code_is_listed_unless_it_is_partners(self):
        shutil.rmtree(self.folder / "class")
        for name, text in {"a": "print(4)", "b": "# Mine.\nprint( 4 )", "c": "print(5)", "d": "print(5)",
                           "e": "print(6)"}.items():
            self.write(f"class/{name}.py", text)
        self.write("marks.yaml", "viva-marks: 1\nsubmissions: {d: {same-as: c}}\n")
        self.grade()
        self.assertEqual(self.browser.texts(".same-code .row"), ["a, b"])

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
        browser.click("Not passing: doubles")
        self.assertEqual(self.listed(), ["triples-1", "triples-2"])
        browser.click("Everyone")
        # The case "doubles" has this letter too.
        browser.find("[type=search]").send_keys("U")
        self.assertEqual(self.listed(), ["vague-1", "vague-2"])
        browser.find("[type=search]").send_keys(" -2")
        self.assertEqual(self.listed(), ["vague-2"])

    def test_details_come_from_the_right_file_or_are_missed_aloud(self):
        for number in range(50):
            self.write(f"class/a{number}", script())
        self.grade("#student/vague-2")
        self.assertIn("10\nThat was it!", self.browser.find(".screen").text)
        self.assertEqual(self.browser.script("return document.head.querySelectorAll('script').length"), 1)
        (self.folder / "out/pages/students-1.js").unlink()
        self.browser.open(self.page, "#student/vague-2")
        self.assertIn("The details could not be loaded", self.browser.find("#view").text)
        self.assertEqual([each for each in self.browser.errors() if "students-1.js" not in each], [])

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

    def test_both_pages_mark_the_line_and_only_staff_see_that_of_a_hidden_case(self):
        self.write("class/crashes.py", 'n = int(input("N? "))\nif n == 617: [][0]\nprint(n // 0)\n')
        self.grade()
        browser = self.browser

        def marked():
            return [line.text for line in browser.driver.find_elements("css selector", ".source .blamed")]

        browser.open(self.page, "#student/crashes")
        browser.settle()
        self.assertEqual(marked(), ["if n == 617: [][0]", "print(n // 0)"])
        browser.driver.get(browser.find("a[target]").get_attribute("href"))
        self.assertEqual(marked(), ["print(n // 0)"])

    def test_nothing_is_wider_than_a_phone(self):
        self.write("class/" + "w" * 90, script("x" * 300))
        self.browser.resize(360, 700)
        self.grade()
        feedback = self.folder / "out/feedback/triples-1.html"
        for page, view in ((self.page, ""), (self.page, "#students"), (self.page, "#student/vague-1"), (feedback, "")):
            self.browser.open(page, view)
            self.browser.script("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
            self.browser.settle()
            # Firefox's window cannot be quite so narrow.
            width = self.browser.script("return innerWidth") if self.browser.is_firefox else 360
            self.assertLessEqual(self.browser.script("return document.documentElement.scrollWidth"), width, view)
