// The class in figures. Each bar has its number beside it, and leads to the students that it counts.
/* global Dom, Words, Data, Standings, Table */
/* exported Charts */
'use strict';

var Charts = (() => {
const {live, make} = Dom;
const {counted, sumOf} = Words;
const {course, hasWork} = Data;
const {authorFor, caseStanding, classList, scoreChart} = Standings;
const {filterNamed} = Table;

function figures() {
  return live(make('div', {class: 'figures'}), (element) => {
    const chart = scoreChart();
    const scores = chart.scores.map((each) => each.score);
    const count = scores.length;
    const median = (scores[Math.floor((count - 1) / 2)] + scores[Math.floor(count / 2)]) / 2;
    const part = chart.isAutomatic ? ` of the automatic ${chart.maximum}` : '';
    /** @type {(value: number, label: string, href?: string) => HTMLElement} */
    const figure = (value, label, href) => make(href ? 'a' : 'div', href ? {class: 'card', href} : {class: 'card'},
        make('strong', {}, Number.isNaN(value) ? '–' : String(Math.round(value * 10) / 10)), ' ', label);
    /** @type {(filter: string, label: string, students: Student[]) => HTMLElement|string} */
    const ifAny = (filter, label, students) => {
      const {length} = students.filter(/** @type {Filter} */ (filterNamed(filter)).admits);
      return length > 0 ? figure(length, label, `#students/${filter}`) : '';
    };
    element.replaceChildren(
        figure(chart.standings.length, 'students', '#students/all'),
        figure(chart.standings.filter(({status}) => status !== 'complete').length, 'still open', '#students/open'),
        ifAny('flagged', 'to check again', classList()), ifAny('late', 'late', classList()),
        ifAny('absent', 'without work', course.absent ? course.students : classList()),
        figure(sumOf(scores) / count, `mean${part}`), figure(median, `median${part}`));
  });
}

function histogram() {
  return live(make('div', {class: 'card'}), (element) => {
    const chart = scoreChart();
    const counts = Array(chart.lastBin + 1).fill(0);
    for (const {score} of chart.scores) counts[chart.binOf(score)] += 1;
    const tallest = Math.max(1, ...counts);
    const bars = counts.map((count, bin) => {
      const label = `${chart.title} ${chart.binName(bin)}: ${counted(count, 'student')}`;
      return make('a', {href: `#students/score-${bin}`, 'aria-label': label, title: label},
          make('span', {}, count > 0 ? String(count) : ''),
          make('span', {class: 'bar', style: `height: ${6.5 * count / tallest}rem`}),
          make('span', {class: 'tick'}, String(chart.binStart(bin))));
    });
    const open = chart.standings.length - chart.scores.length;
    element.replaceChildren(make('div', {class: 'histogram'}, ...bars), make('small', {},
        chart.isAutomatic ? 'The automatic part, until the manual items are marked. ' : '',
        open > 0 ? `Without ${counted(open, 'student')} with an open ${chart.isAutomatic ? 'case' : 'mark'}.` : ''));
  });
}

function caseTallies() {
  const tallies = course.cases.map((each, place) => ({...each, place, passed: 0, open: 0, all: 0}));
  for (const student of course.students.filter((each) => hasWork(authorFor(each)))) {
    student.cases.forEach((place, position) => {
      const {state, points} = caseStanding(student, position);
      tallies[place].all += 1;
      if (state === 'pass') tallies[place].passed += 1;
      if (points === null) tallies[place].open += 1;
    });
  }
  return tallies;
}

/** Those that most students fail. A case that is open has not been failed, and extra credit is meant to be hard. */
function hardestCases() {
  return live(make('section', {class: 'hardest'}), (section) => {
    const hardest = caseTallies().map((each) => ({...each, failed: each.all - each.passed - each.open}))
        .filter(({failed, extra}) => failed > 0 && !extra).sort((a, b) => b.failed - a.failed).slice(0, 3);
    section.hidden = hardest.length === 0;
    section.replaceChildren(make('h2', {}, 'Hardest cases'), make('div', {class: 'card'},
        ...hardest.map(({label, place, failed, all}) => make('p', {class: 'line'},
            make('a', {class: 'name', href: `#students/case-${place}`}, label), ' ',
            make('span', {class: 'points'}, `${failed} of ${all} fail`)))));
  });
}

function passRates() {
  return live(make('div', {class: 'card rates'}), (element) => {
    element.replaceChildren(...caseTallies().map(({label, hidden, place, passed, open, all}) => {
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

return {figures, hardestCases, histogram, passRates};
})();
