// Shows the view that the address names, so that links, Back and reloading all work.
/* global Dom, Data, Saving, Table, Overview, StudentView */
/* exported Main */
'use strict';

var Main = (() => {
const {byId, refreshLive} = Dom;
const {course} = Data;
const {setUpSaving} = Saving;
const {neighbourOf, recallListing, studentTable} = Table;
const {overview} = Overview;
const {studentView} = StudentView;

// Kept, so that a return to it finds the same groups open.
/** @type {HTMLElement|undefined} */
let keptOverview;
/** @type {Student|undefined} */
let shownStudent;

function showView() {
  const [view, argument = ''] = location.hash.slice(1).split('/');
  const student = view === 'student' ? course.students.find((each) => each.page === argument) : undefined;
  const tab = student || view === 'students' ? 'students' : 'overview';
  if (tab === 'students') {
    byId('view').replaceChildren(student ? studentView(student) : studentTable(argument, shownStudent));
  } else if (keptOverview) {
    byId('view').replaceChildren(keptOverview);
    refreshLive();
  } else {
    byId('view').replaceChildren(keptOverview = overview());
  }
  for (const name of ['overview', 'students']) byId(`to-${name}`).setAttribute('aria-current', String(name === tab));
  document.title = `${course.title}: ${student ? student.label : tab}`;
  shownStudent = student;
}

/** Shows the new view, and moves the focus to the same field of the next student, or to the last one's row. */
function changeView() {
  const left = shownStudent;
  const label = document.activeElement && document.activeElement.getAttribute('aria-label');
  showView();
  scrollTo(0, 0);
  const like = left && (shownStudent ? label && `[aria-label="${CSS.escape(label)}"]` :
      `tbody a[href="#student/${left.page}"]`);
  const target = like && byId('view').querySelector(like);
  byId('view').focus({preventScroll: true});
  if (target instanceof HTMLElement) target.focus();
  if (target instanceof HTMLInputElement) target.select();
}

/**
 * N and P lead to the next and the previous student. In a field, where they are letters, Ctrl+Enter does.
 * @param {KeyboardEvent} event
 */
function stepByKey(event) {
  const hasControl = event.ctrlKey || event.metaKey;
  const isTyping = event.target instanceof Element && event.target.matches('input, textarea, select');
  const step = hasControl && event.key === 'Enter' ? (event.shiftKey ? -1 : 1) :
      hasControl || event.altKey || isTyping ? 0 : Number(event.key === 'n') - Number(event.key === 'p');
  if (!shownStudent || step === 0) return;
  event.preventDefault();
  const other = neighbourOf(shownStudent, step);
  if (!other) return;
  // At once, so that the next keystroke is not this student's.
  history.pushState(null, '', `#student/${other.page}`);
  changeView();
}

byId('title').textContent = course.title;
setUpSaving();
recallListing();
showView();
addEventListener('hashchange', changeView);
addEventListener('keydown', stepByKey);

return {showView};
})();
