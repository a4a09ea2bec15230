"""The page's arithmetic is the grader's, and no saved decision is lost, whatever two markers decide."""

import os
import random
import shutil

from graded_class import LAB, GradedClass

# Works the page's own controls, for the students with these ids. `pick` makes each choice from one of the random
# numbers that it is given. An id that is nobody's leads to the overview. Only one who works alone changes the rubric.
DECIDE = """
const [steps, ids, isAlone, done] = arguments;
const turn = () => new Promise((next) => setTimeout(next));
const texts = {
  'Points for': ['', '0', '0.1', '0,7', '1', '1.333333', '2', '250'], 'Score in': ['', '', '0', '6.25', '11', '250'],
  'Adjust': ['', '0', '-10%', '-33.3%', '+5%', '-0.7', '2', '-11', '-250'], 'Worth of': ['', '-0.3', '-2', '4'],
  'Extension': ['', '1d', '36h', '2.5 days', '2'], 'Comment': ['', 'Fine.', '7'], 'Reason': ['', 'Why.', 'So.'],
  'Shares': ids, 'Partner': ids, 'Name of': ['long', 'neat'], 'Text of': ['', 'Look.'],
};
(async () => {
  for (const numbers of steps) {
    const pick = (list) => list[numbers.pop() % list.length];
    const student = Data.studentWithId(pick(ids));
    history.replaceState(null, '', student ? `#student/${student.page}` : '#overview');
    Main.showView();
    const folds = [...document.querySelectorAll('#view details.row')];
    if (folds.length > 0) pick(folds).open = true;
    do await turn(); while (document.querySelector('[aria-busy]'));
    const lines = [...document.querySelectorAll('.source > span')];
    if (lines.length > 0) pick(lines).click();
    const control = pick([...document.querySelectorAll('#view input, #view textarea, #view button, #undo')]
        .filter((each) => each.checkVisibility() && !each.matches('form button'))
        .filter((each) => isAlone || !each.matches('.item > :not(button:first-child)')));
    const kind = Object.keys(texts).find((start) => (control.getAttribute('aria-label') || '').startsWith(start));
    if (!kind) {
      control.click();
      continue;
    }
    control.value = pick(texts[kind]);
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
    if (control.form) control.form.requestSubmit();
  }
  // As the page asks.
  Marks.book.set(Data.course.students.filter(Standings.isOverTheMaximum).flatMap((each) =>
    [each, Standings.authorFor(each)].map(({id}) => ({id, key: 'adjust', name: '', value: null}))));
})().then(() => done(''), (error) => done(error.stack));
"""
FORETOLD = "return Object.fromEntries(Standings.classList().map((each) => [each.id, Standings.scoreText(each)]))"
AUTHORS = "return Object.fromEntries(Data.course.students.map((each) => [each.id, Standings.authorFor(each).id]))"
CHANGES = "return [...Marks.book.changes.values()].map((each) => [Given.slotKey(each), each.value])"
STANDING = "return Data.course.standing.map((each) => [Given.slotKey(each), each.value])"
FILED = """return Data.course.files.map(({name, marks}) => [name,
    marks.filter(({key}) => key !== 'fingerprint' && key !== 'reasons').map(Given.slotKey)])"""
PROGRAM = "n = int(input('N? '))\nprint({} * n)\nprint('{}')\n"


class Arithmetic(GradedClass):
    def setUp(self):
        """VIVA_SEED picks other decisions."""
        super().setUp()
        self.chance = random.Random(os.environ.get("VIVA_SEED", "1"))
        self.write("lab.yaml", LAB +
                   "  - {name: bonus, extra-credit: true, needs: takes its leave, steps: [send: 3, mentions: 6]}\n"
                   "  - {name: spared, needs: bonus, otherwise: doubles, steps: [send: 3, mentions: 9]}\n"
                   "due: 2030-11-01 11:50\nzone: America/New_York\nlate: {per-day: 12.5%, at-most: 4, grace: 15min}\n"
                   "rubric: {names: {points: -0.5}, clear: {points: 1}}\n")
        shutil.rmtree(self.folder / "class")
        for number in range(1, 8):
            self.write(f"class/sample_{'LATE_' * (number % 2)}{3000 + number}_{9000 + number}_w.py",
                       PROGRAM.format(*[(2, "goodbye"), (3, "goodbye"), (2, "that was it")][number % 3]))
        # Canvas says only that 3007 is late; the roster has the times of the others. 3008 and 3009 handed nothing in.
        self.write("roster.csv", "id,name,Last modified (submission)\n" + "".join(
            f"{3000 + n},s{n},{f'2030-11-0{n} 12:00' if n < 7 else ''}\n" for n in range(1, 10)))
        # The last saved value of each slot, and the slots that each marker has saved.
        self.decided = {}
        self.work_of = {"ann": set(), "bo": set()}

    def mark(self, marker, ids, is_alone):
        """In the marker's own copy of the results. Gives the scores that their page foretells for those ids."""
        shutil.copytree(self.folder / "out", self.folder / marker, dirs_exist_ok=True)
        self.browser.open(self.folder / marker / "index.html")
        self.assertEqual(self.browser.texts("#save-state, #set-aside"), ["", ""])
        self.save_as(marker)
        steps = [[self.chance.randrange(10 ** 6) for _ in range(5)] for _ in range(45)]
        self.assertEqual(self.browser.driver.execute_async_script(DECIDE, steps, ids, is_alone), "")
        self.save(marker + ".yaml")
        changes = dict(self.browser.script(CHANGES))
        self.decided.update(changes)
        self.work_of[marker].update(changes)
        return {name: score for name, score in self.browser.script(FORETOLD).items() if name in ids}

    def test_random_decisions_give_the_scores_of_the_regrade_and_none_is_lost(self):
        self.grade()
        seen = set()
        for alone in ("ann", None, "bo", None, None):
            authors = self.browser.script(AUTHORS)
            if alone:
                foretold = self.mark(alone, [*authors, "none", "none"], True)
            else:
                # Side by side, each on students whom either may have marked before.
                teams = sorted(set(authors.values()))
                anns = self.chance.sample(teams, len(teams) // 2)
                foretold = {**self.mark("ann", [each for each in authors if authors[each] in anns], False),
                            **self.mark("bo", [each for each in authors if authors[each] not in anns], False)}
            results = self.grade()
            self.assertEqual({name: f"{each['score']}{'' if each['complete'] else '+?'}/{each['max_score']}"
                              for name, each in results.items()}, foretold)
            self.assertEqual(self.browser.script(FORETOLD), foretold)
            standing = dict(self.browser.script(STANDING))
            self.assertEqual({slot: standing.get(slot) for slot in self.decided}, self.decided)
            for name, slots in self.browser.script(FILED):
                self.assertLessEqual(set(slots), self.work_of[name.removesuffix(".yaml")])
            seen.update(key for each in results.values() for key in each)
        if "VIVA_SEED" not in os.environ:
            self.assertLessEqual({"same_as", "overridden", "adjust", "extension_minutes", "late", "remarks"}, seen)
            self.assertGreater(len(self.work_of["ann"] & self.work_of["bo"]), 5)
