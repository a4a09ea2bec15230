// The first view: the charts, beside the reviews and failures grouped by what went wrong.
'use strict';

/**
 * Every case of every member that belongs to the group.
 * @param {Group} group
 */
function casesOf(group) {
  return group.members.flatMap((member) => member.cases.map((position) => {
    const student = course.students[member.student];
    return {slot: caseSlot(student, position), ...caseAt(student, position)};
  }));
}

/**
 * Decides all that is undecided in a group. What was decided one by one stays.
 * @param {Group} group
 */
function groupControls(group) {
  const cases = casesOf(group);
  const undecided = () => cases.filter(({slot}) => book.get(slot) === null);
  /** @type {(share: number) => () => void} */
  const decide = (share) => () => book.set(undecided().map(({slot, points}) => ({...slot, value: share * points})));
  return make('div', {class: 'controls whole-group', role: 'group', 'aria-label': 'Decide the whole group'},
      live(make('span', {class: 'name'}), (text) => {
        text.textContent = `Whole group: ${undecided().length} of ${counted(cases.length, 'case')} undecided`;
      }),
      makeButton('Pass these', decide(1)),
      group.outcome === 'review' ? makeButton('Fail these', decide(0)) : '',
      makeButton('Take all back', () => book.set(cases.map(({slot}) => ({...slot, value: null})))));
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
  const cases = casesOf(group);
  const badge = live(make('span'), (element) => {
    const decided = cases.every(({slot}) => book.get(slot) !== null);
    element.className = `badge ${decided ? '' : group.outcome}`;
    element.textContent = decided ? '✓ decided' : stateWords[group.outcome];
  });
  const summary = make('summary', {class: 'line'}, badge, ' ',
      make('span', {class: 'name'}, group.message, group.quotation ? make('samp', {}, group.quotation) : '',
          make('small', {}, someOf(cases.map((each) => each.label), 1))), ' ',
      make('span', {class: 'points'}, counted(group.members.length, 'student')));
  return makeFold(summary, () => groupContent(group, place));
}

/**
 * @param {string} title
 * @param {Outcome[]} outcomes
 */
function groupSection(title, outcomes) {
  const places = [...course.groups.keys()].filter((place) => outcomes.includes(course.groups[place].outcome));
  if (places.length === 0) return '';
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
  showMore(20);
  return make('section', {class: 'groups'}, make('h2', {}, title), list, more);
}

function overview() {
  return make('div', {}, figures(), make('div', {class: 'columns overview'},
      make('section', {class: 'scores'}, make('h2', {}, 'Scores'), histogram()),
      make('div', {class: 'faults'},
          groupSection('Not graded', ['error']), groupSection('For you to decide', ['review']),
          groupSection('What went wrong', ['fail', 'blocked']),
          course.groups.length === 0 ? make('h2', {}, 'No case failed, and none needs review.') : ''),
      make('section', {}, make('h2', {}, 'Pass rate by case'), passRates())));
}
