// One student: the cases and the marks beside the source.
/* global Dom, Data, Marks, Standings, Controls, Table, Form, Source */
/* exported StudentView */
'use strict';

var StudentView = (() => {
const {byId, live, make, makeButton} = Dom;
const {course, detailsMarkup, hasWork} = Data;
const {book, slotOf} = Marks;
const {authorFor, isStale, scoreText} = Standings;
const {caseFold, fullName} = Controls;
const {neighbourOf, orderAround, statusOf} = Table;
const {marksForm} = Form;
const {sourceColumn} = Source;

/** @param {Student} student */
function studentHeading(student) {
  const order = orderAround(student);
  /** @type {(text: string, step: number, keys: string) => Node|string} */
  const link = (text, step, keys) => {
    const other = neighbourOf(student, step);
    const label = `${step > 0 ? 'Next' : 'Previous'} student`;
    return other ? make('a', {href: `#student/${other.page}`, title: keys, 'aria-label': label}, text) : '';
  };
  return make('div', {class: 'controls student-heading'},
      make('h2', {}, fullName(student)),
      live(make('span', {class: 'name'}), (element) => element.replaceChildren(
          make('strong', {id: 'score'}, scoreText(student)), ' ', ...statusOf(student))),
      student.chunk >= 0 ? make('a', {href: `feedback/${student.page}.html`, target: '_blank'}, 'Feedback page') : '',
      link('← Previous', -1, 'P, or Ctrl+Shift+Enter'),
      make('span', {class: 'faint'}, `${order.indexOf(student) + 1} of ${order.length}`),
      link('Next →', 1, 'N, or Ctrl+Enter'));
}

/** @param {Student} student */
function staleNotice(student) {
  const confirm = () => book.set([{...slotOf(student, 'fingerprint'), value: student.fingerprint}]);
  return live(make('p', {class: 'note'}, 'This submission has changed since you marked it. ',
      makeButton('The marks still hold', confirm)), (notice) => {
    notice.hidden = !isStale(student);
  });
}

/** @param {Student} student */
function caseList(student) {
  const wentWrong = (/** @type {number} */ position) => student.found[position] !== 'pass';
  const positions = [...student.cases.keys()];
  // One case for each fault is open; the others of its group would only repeat it.
  const place = course.students.indexOf(student);
  const examples = course.groups.flatMap((group) => group.members)
      .filter((member) => member.student === place).map((member) => member.cases[0]);
  // One who shared a mark when the class was graded is in no group.
  if (examples.length === 0) examples.push(positions.findIndex(wentWrong));
  return [...positions.filter(wentWrong), ...positions.filter((position) => !wentWrong(position))].map((position) => {
    const fold = caseFold(student, position);
    fold.open = examples.includes(position);
    return fold;
  });
}

/** @param {Student} student */
function markingColumn(student) {
  /** @type {Student|undefined} */
  let drawnFor;
  // Naming or clearing a partner changes what there is to mark.
  return live(make('div'), (column) => {
    if (drawnFor === authorFor(student)) return;
    drawnFor = authorFor(student);
    const hadFocus = column.contains(document.activeElement);
    column.replaceChildren(make('h3', {}, 'Your marks'), marksForm(student),
        ...drawnFor === student && hasWork(student) ? [make('h3', {}, 'Cases'), ...caseList(student)] : []);
    if (hadFocus) byId('view').focus({preventScroll: true});
  });
}

/** @param {Student} student */
function studentView(student) {
  return make('div', {}, studentHeading(student), staleNotice(student),
      student.kept ? make('p', {class: 'note'}, `This is an earlier result, kept after an error. ${student.kept}`) : '',
      hasWork(student) ? detailsMarkup(student, (details) => details.notesHtml) : '',
      make('div', {class: 'columns'}, markingColumn(student),
          make('div', {}, ...hasWork(student) ? sourceColumn(student) : [make('p', {}, 'Nothing was handed in.')])),
      make('p', {}, make('small', {}, 'Keys: N for the next student, P for the previous, and U for the next unmarked ' +
          'one. M goes to your marks and S to the source, where the arrows choose a line, a digit applies an item, ' +
          'and R writes a remark. In a field, Ctrl+Enter is N, Ctrl+Shift+Enter is P, and Escape leaves it.')));
}

return {studentView};
})();
