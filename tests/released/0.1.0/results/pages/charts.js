// The class in figures. Each bar has its number beside it, and leads to the students that it counts.
'use strict';

/** The students whose marks are complete, lowest first. */
function completeScores() {
  return course.students.map((student) => ({student, ...standingOf(student)}))
      .filter((each) => each.status === 'complete').sort((a, b) => a.score - b.score);
}

function figures() {
  return live(make('div', {class: 'figures'}), (element) => {
    const scores = completeScores().map((each) => each.score);
    const count = scores.length;
    const mean = scores.reduce((sum, score) => sum + score, 0) / count;
    const median = (scores[Math.floor((count - 1) / 2)] + scores[Math.floor(count / 2)]) / 2;
    const toCheck = course.students.filter((student) => isStale(student) || student.kept).length;
    /** @type {(value: number, label: string, href?: string) => HTMLElement} */
    const figure = (value, label, href) => make(href ? 'a' : 'div', href ? {class: 'card', href} : {class: 'card'},
        make('strong', {}, Number.isNaN(value) ? '–' : String(Math.round(value * 10) / 10)), ' ', label);
    element.replaceChildren(
        figure(course.students.length, 'submissions', '#students/all'),
        figure(course.students.length - count, 'still open', '#students/open'),
        toCheck > 0 ? figure(toCheck, 'to check again', '#students/flagged') : '',
        figure(mean, 'mean'), figure(median, 'median'));
  });
}

const classMaximum = course.students.reduce((most, student) => Math.max(most, student.max), 0);
/** A round number of points that gives at most thirteen bars. */
const binWidth = [0.1, 0.2, 0.5, 1, 2, 3, 4, 5, 10, 20, 25, 50, 100].find((width) => width * 12 >= classMaximum) ||
    Math.ceil(classMaximum / 10);
/** Full marks, and extra credit beyond them, have the last bar to themselves. */
const lastBin = Math.ceil(rounded(classMaximum / binWidth));

/** @param {number} score */
function binOf(score) {
  return score >= classMaximum ? lastBin : Math.floor(rounded(score / binWidth));
}

/** @param {number} bin */
function binStart(bin) {
  return Math.min(rounded(bin * binWidth), classMaximum);
}

/** @param {number} bin */
function binName(bin) {
  return bin === lastBin ? `${classMaximum} or more` : `${binStart(bin)} to under ${binStart(bin + 1)}`;
}

function histogram() {
  return live(make('div', {class: 'card'}), (element) => {
    const scores = completeScores();
    const counts = Array(lastBin + 1).fill(0);
    for (const {score} of scores) counts[binOf(score)] += 1;
    const tallest = Math.max(1, ...counts);
    const bars = counts.map((count, bin) => {
      const label = `Score ${binName(bin)}: ${counted(count, 'student')}`;
      return make('a', {href: `#students/score-${bin}`, 'aria-label': label, title: label},
          make('span', {}, count > 0 ? String(count) : ''),
          make('span', {class: 'bar', style: `height: ${6.5 * count / tallest}rem`}),
          make('span', {class: 'tick'}, String(binStart(bin))));
    });
    const open = course.students.length - scores.length;
    element.replaceChildren(make('div', {class: 'histogram'}, ...bars),
        open > 0 ? make('small', {}, `Without the ${open} still open.`) : '');
  });
}

function passRates() {
  return live(make('div', {class: 'card rates'}), (element) => {
    const tallies = course.cases.map(() => ({passed: 0, open: 0, all: 0}));
    for (const student of course.students) {
      student.cases.forEach((place, position) => {
        const {state, points} = caseStanding(student, position);
        tallies[place].all += 1;
        if (state === 'pass') tallies[place].passed += 1;
        if (points === null) tallies[place].open += 1;
      });
    }
    element.replaceChildren(...tallies.map(({passed, open, all}, place) => {
      const {label, hidden} = course.cases[place];
      const remarks = [hidden && 'hidden', open > 0 && `${open} open`].filter(Boolean).join(', ');
      // Rounded down, so that 100% means everyone.
      const percent = Math.floor(100 * passed / all);
      return make('a', {href: `#students/case-${place}`, title: `${passed} of ${all} pass`},
          make('span', {}, label, ' ', make('small', {}, remarks)), ' ',
          make('span', {class: 'track'}, make('span', {class: 'bar', style: `width: ${percent}%`})),
          make('span', {class: 'points'}, `${percent}%`));
    }));
  });
}
