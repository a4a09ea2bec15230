// The first view: the charts, beside the reviews and failures grouped by what went wrong.
/* global Dom, Words, Data, Marks, Remarks, Standings, Controls, Charts */
/* exported Overview */
'use strict';

var Overview = (() => {
const {live, make, makeButton, makeFold, refreshLive} = Dom;
const {counted, someOf} = Words;
const {course} = Data;
const {book} = Marks;
const {rubricItems} = Remarks;
const {authorFor, caseAt, caseSlot, classList, itemsOf, partnerOf} = Standings;
const {caseFold, decision, fullName, stateWords, studentLink} = Controls;
const {figures, hardestCases, histogram, passRates} = Charts;

/**
 * Every case of every member that belongs to the group. One who has been named as a partner since is not marked,
 * and a case that only waits for another follows that.
 * @param {Group} group
 */
function casesOf(group) {
  return group.members.flatMap((member) => {
    const student = course.students[member.student];
    if (partnerOf(student)) return [];
    return member.cases.filter((position) => (student.waits[position] || {own: 'review'}).own === 'review')
        .map((position) => ({slot: caseSlot(student, position), ...caseAt(student, position)}));
  });
}

/**
 * Decides a whole group, or changes that decision. What was decided one by one stays, unless the marker asks.
 * @param {Group} group
 */
function groupControls(group) {
  const includesAll = make('input', {type: 'checkbox'});
  includesAll.addEventListener('change', refreshLive);
  /** @param {{slot: Slot}} each */
  const standsAlone = ({slot}) => book.get(slot) !== null && !book.isByGroup(slot);
  const reached = () => casesOf(group).filter((each) => includesAll.checked || !standsAlone(each));
  /** @type {(text: string, valueFor: (points: number) => number|null) => HTMLElement} */
  const choice = (text, valueFor) => live(makeButton(text, () => {
    const marks = reached().flatMap(({slot, points}) => decision(slot, valueFor(points)))
        .map((mark) => ({...mark, byGroup: true}));
    includesAll.checked = false;
    book.set(marks);
  }), (button) => {
    const cases = reached();
    const holds = cases.length > 0 && cases.every(({slot, points}) => book.get(slot) === valueFor(points));
    button.disabled = cases.length === 0;
    if (valueFor(1) !== null) button.setAttribute('aria-pressed', String(holds));
  });
  const exceptions = make('span');
  return make('div', {class: 'controls whole-group', role: 'group', 'aria-label': 'Decide the whole group'},
      live(make('span', {class: 'name'}), (text) => {
        const cases = casesOf(group);
        const undecided = cases.filter(({slot}) => book.get(slot) === null);
        text.textContent = `Whole group: ${undecided.length} of ${counted(cases.length, 'case')} undecided`;
      }),
      choice('Pass these', (points) => points), choice('Fail these', () => 0), choice('Take these back', () => null),
      live(make('label', {}, includesAll, exceptions), (label) => {
        const {length} = casesOf(group).filter(standsAlone);
        label.hidden = length === 0;
        exceptions.textContent = ` Also the ${length} decided one by one or in a marks file`;
      }));
}

/**
 * One member at a time, since the point of a group is to read its fault once.
 * @param {Group} group
 * @param {number} place
 */
function groupContent(group, place) {
  const picker = make('select', {'aria-label': 'The student shown'},
      ...group.members.map((member) => make('option', {}, fullName(course.students[member.student]))));
  const link = make('span');
  const example = make('div');
  const show = () => {
    const member = group.members[picker.selectedIndex];
    const student = course.students[member.student];
    const folds = member.cases.map((position) => caseFold(student, position));
    folds[0].open = true;
    link.replaceChildren(studentLink(student, 'Open'));
    example.replaceChildren(...folds);
  };
  picker.addEventListener('change', show);
  show();
  const next = makeButton('Next', () => {
    picker.selectedIndex = (picker.selectedIndex + 1) % group.members.length;
    show();
  });
  const several = group.members.length > 1;
  return [
    // An error is mended by grading again, not by a mark.
    group.outcome === 'error' ? make('p', {}, 'Mend the cause, then grade again.') : groupControls(group),
    make('div', {class: 'controls'}, picker, several ? next : '', link,
        several ? make('a', {href: `#students/group-${place}`}, `List all ${group.members.length}`) : ''),
    example,
  ];
}

/**
 * @param {Group} group
 * @param {number} place
 */
function groupFold(group, place) {
  const first = group.members[0];
  const labels = first.cases.map((position) => caseAt(course.students[first.student], position).label);
  const badge = live(make('span'), (element) => {
    const decided = casesOf(group).every(({slot}) => book.get(slot) !== null);
    element.className = `badge ${decided ? '' : group.outcome}`;
    element.textContent = decided ? '✓ decided' : stateWords[group.outcome];
  });
  const summary = make('summary', {class: 'line'}, badge, ' ',
      make('span', {class: 'name'}, group.message, group.quotation ? make('samp', {}, group.quotation) : '',
          make('small', {}, someOf(labels, 2))), ' ',
      make('span', {class: 'points'}, counted(group.members.length, 'student')));
  return makeFold(summary, () => groupContent(group, place));
}

/**
 * @param {number[]} all Places in the class's `groups`.
 * @param {number} shownAtFirst
 */
function groupList(all, shownAtFirst) {
  const places = [...all];
  const list = make('div');
  const more = makeButton('', () => /** @type {HTMLElement} */ (showMore(100)[0].firstChild).focus());
  /** @param {number} count */
  function showMore(count) {
    const folds = places.splice(0, count).map((place) => groupFold(course.groups[place], place));
    list.append(...folds);
    more.textContent = `Show more (${places.length} left)`;
    more.hidden = places.length === 0;
    return folds;
  }
  showMore(shownAtFirst);
  return [list, more];
}

/**
 * @param {string} title
 * @param {Outcome} outcome
 */
function groupSection(title, outcome) {
  const places = [...course.groups.keys()].filter((place) => course.groups[place].outcome === outcome);
  return places.length === 0 ? '' : make('section', {class: 'groups'}, make('h2', {}, title), ...groupList(places, 20));
}

function failuresByTag() {
  if (course.tags.length === 0) return '';
  return make('section', {class: 'groups'}, make('h2', {}, 'What went wrong'),
      ...course.tags.flatMap(({label, students, groups}, place) => [
        make('h3', {class: 'line'}, make('span', {class: 'name'}, label), ' ',
            make('a', {class: 'points', href: `#students/tag-${place}`}, counted(students.length, 'student'))),
        ...groupList(groups, Math.max(3, Math.floor(20 / course.tags.length))),
      ]));
}

function rubricSection() {
  return live(make('section', {class: 'item-counts'}), (section) => {
    const items = rubricItems();
    const applied = items.length > 0 ? classList().flatMap(itemsOf) : [];
    section.hidden = items.length === 0;
    section.replaceChildren(make('h2', {}, 'Rubric'), make('div', {class: 'card'},
        ...items.map(({name, points}, place) => make('p', {class: 'line'},
            make('span', {class: 'name'}, name, ' ', make('small', {}, String(points))), ' ',
            make('a', {class: 'points', href: `#students/item-${place}`},
                counted(applied.filter((each) => each === name).length, 'student'))))));
  });
}

function sameCodeSection() {
  /** @type {Map<string, Student[]>} */
  const byCode = new Map();
  for (const student of course.students.filter(({code}) => code)) {
    if (!byCode.has(student.code)) byCode.set(student.code, []);
    /** @type {Student[]} */ (byCode.get(student.code)).push(student);
  }
  return live(make('section', {class: 'same-code'}), (section) => {
    const sets = [...byCode.values()].filter((students) => new Set(students.map(authorFor)).size > 1);
    section.hidden = sets.length === 0;
    section.replaceChildren(make('h2', {}, 'The same code'),
        make('p', {class: 'faint'}, 'These differ only in comments and spacing, and are not all partners. This ' +
            'changes no mark, and short or given code can be the same by itself.'),
        ...sets.map((students) => make('p', {class: 'row'},
            ...students.flatMap((student, i) => [i > 0 ? ', ' : '', studentLink(student, fullName(student))]))));
  });
}

function overview() {
  return make('div', {}, figures(), make('div', {class: 'columns overview'},
      make('div', {}, make('section', {class: 'scores'}, make('h2', {}, 'Scores'), histogram()), hardestCases(),
          rubricSection()),
      make('div', {class: 'faults'},
          groupSection('Not graded', 'error'), groupSection('For you to decide', 'review'), failuresByTag(),
          course.groups.length === 0 ? make('h2', {}, 'No case failed, and none needs review.') : '',
          sameCodeSection()),
      make('section', {}, make('h2', {}, 'Pass rate by case'), passRates())));
}

return {overview};
})();
