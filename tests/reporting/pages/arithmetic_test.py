"""The page's arithmetic is the grader's, whatever is decided on it."""

import os
import random
import shutil

from graded_class import LAB, GradedClass, script

# Works the page's own controls. `pick` makes each choice from one of the random numbers that it is given. Two of
# the ids are nobody's, and lead to the overview.
DECIDE = """
const [steps, done] = arguments;
const turn = () => new Promise((next) => setTimeout(next));
const texts = {
  'Points for': ['', '0', '0.1', '0,7', '1', '1.333333', '2', '250'], 'Score in': ['', '', '0', '6.25', '11', '250'],
  'Adjust': ['', '0', '-10%', '-33.3%', '+5%', '-0.7', '2', '-11', '-250'],
  'Extension': ['', '1d', '36h', '2.5 days', '2'], 'Comment': ['', 'Fine.'], 'Reason': ['', 'Why.'],
  'Shares': ['s1', 's2', 's3', 's9'], 'Partner': ['s4', 's5', 's8', 's9'],
};
(async () => {
  for (const numbers of steps) {
    const pick = (list) => list[numbers.pop() % list.length];
    const student = Data.studentWithId(String(3000 + numbers.pop() % 11));
    history.replaceState(null, '', student ? `#student/${student.page}` : '#overview');
    Main.showView();
    const folds = [...document.querySelectorAll('#view details.row')];
    if (folds.length > 0) pick(folds).open = true;
    await turn();
    const control = pick([...document.querySelectorAll('#view input, #view textarea, #view button, #undo')]
        .filter((each) => each.checkVisibility() && !each.matches('form button')));
    const kind = Object.keys(texts).find((start) => (control.getAttribute('aria-label') || '').startsWith(start));
    if (!kind) {
      control.click();
      continue;
    }
    control.value = pick(texts[kind]);
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
    if (control.form) control.form.requestSubmit();
  }
})().then(() => done(''), (error) => done(error.stack));
"""
FORETOLD = "return Object.fromEntries(Standings.classList().map((each) => [each.id, Standings.scoreText(each)]))"


class Arithmetic(GradedClass):
    def test_random_decisions_give_the_scores_of_the_regrade(self):
        """VIVA_SEED picks other decisions."""
        chance = random.Random(os.environ.get("VIVA_SEED", "1"))
        self.write("lab.yaml", LAB +
                   "  - {name: bonus, extra-credit: true, steps: [send: 3, mentions: 6], end: exits}\n"
                   "due: 2030-10-04T23:59Z\nlate: {per-day: 12.5%, at-most: 4}\n")
        shutil.rmtree(self.folder / "class")
        programs = [script(), script("$((3 * n))"), script(last_words="that was it")]
        for number in range(1, 8):
            self.write(f"class/sample_{'LATE_' * (number % 2)}{3000 + number}_{9000 + number}_w", programs[number % 3])
        # Canvas says only that 3007 is late; the roster has the times of the others. 3008 and 3009 handed nothing in.
        self.write("roster.csv", "id,name,Last modified (submission)\n" + "".join(
            f"{3000 + n},s{n},{f'2030-10-0{n + 3} 12:00' if n < 7 else ''}\n" for n in range(1, 10)))
        self.grade()
        seen = set()
        for marker in ("ann", "bo", "ann", "bo"):
            self.save_as(marker)
            steps = [[chance.randrange(10 ** 6) for _ in range(4)] for _ in range(60)]
            self.assertEqual(self.browser.driver.execute_async_script(DECIDE, steps), "")
            foretold = self.browser.script(FORETOLD)
            self.save(*self.browser.script("return Files.filesToSave()"))
            results = self.grade()
            self.assertEqual({name: f"{each['score']}{'' if each['complete'] else '+?'}/{each['max_score']}"
                              for name, each in results.items()}, foretold)
            self.assertEqual(self.browser.script(FORETOLD), foretold)
            self.assertEqual(self.browser.texts("#save-state, #set-aside"), ["", ""])
            seen.update(key for each in results.values() for key in each)
        if "VIVA_SEED" not in os.environ:
            self.assertLessEqual({"same_as", "overridden", "adjust", "extension_minutes", "late"}, seen)
