// Shows the view that the address names, so that links, Back and reloading all work.
/* global Dom, Data, Saving, Table, Overview, Source, StudentView */
/* exported Main */
'use strict';

var Main = (() => {
const {byId, openFold, refreshLive} = Dom;
const {course, hasWork} = Data;
const {setUpSaving} = Saving;
const {neighbourOf, nextUnmarked, recallListing, studentTable} = Table;
const {overview} = Overview;
const {focusSource, remarkByKey} = Source;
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

/**
 * The field of that name in the new view, or else the comment, in which a stray key does least harm.
 * @param {string} label
 * @param {string|undefined} ofCase
 */
function fieldLike(label, ofCase) {
  const fold = ofCase && byId('view').querySelector(`[data-case="${CSS.escape(ofCase)}"]`);
  if (fold instanceof HTMLDetailsElement) openFold(fold);
  return [label, ...ofCase ? [`Points for ${ofCase}`] : [], 'Comment']
      .map((each) => byId('view').querySelector(`[aria-label="${CSS.escape(each)}"]`))
      .find((field) => field !== null && !field.closest('[hidden]'));
}

/** Shows the new view, and moves the focus to the same field of the next student, or to the last one's row. */
function changeView() {
  const left = shownStudent;
  const focus = /** @type {HTMLElement} */ (document.activeElement);
  const label = focus.getAttribute('aria-label');
  const fold = focus.closest('[data-case]');
  const wasInTheSource = focus.closest('.source') !== null;
  // A remark is recorded as its field is left.
  focus.blur();
  showView();
  scrollTo(0, 0);
  byId('view').focus({preventScroll: true});
  if (!left) return;
  if (shownStudent && wasInTheSource) return focusSource();
  const target = !shownStudent ? byId('view').querySelector(`tbody a[href="#student/${left.page}"]`) :
      label && fieldLike(label, fold instanceof HTMLElement ? fold.dataset.case : undefined);
  if (target instanceof HTMLElement) target.focus();
  if (target instanceof HTMLInputElement) target.select();
}

/**
 * @param {Student|undefined} other
 * @param {string} ifNone
 */
function goTo(other, ifNone) {
  const refused = byId('view').querySelector('[aria-invalid=true]');
  const fold = refused && refused.closest('details');
  if (fold) fold.open = true;
  if (refused instanceof HTMLElement) return refused.focus();
  byId('said').textContent = other ? '' : ifNone;
  if (!other) return;
  // At once, so that the next keystroke is not this student's.
  history.pushState(null, '', `#student/${other.page}`);
  changeView();
}

function focusMarks() {
  const field = byId('view').querySelector('.marks :is(input, textarea)');
  if (field instanceof HTMLElement) field.focus();
  if (field instanceof HTMLInputElement) field.select();
}

/**
 * N, P and U lead to another student. In a field, where they are letters, Ctrl+Enter does.
 * @param {KeyboardEvent} event
 */
function actOnKey(event) {
  const hasControl = event.ctrlKey || event.metaKey;
  const isTyping = event.target instanceof Element && event.target.matches('input, textarea, select');
  const key = hasControl && event.key === 'Enter' ? (event.shiftKey ? 'p' : 'n') :
      hasControl || event.altKey || isTyping ? '' : event.key.toLowerCase();
  if (shownStudent && event.key === 'Escape' && isTyping && event.target === document.activeElement) {
    byId('view').focus({preventScroll: true});
  }
  if (key === 'u') goTo(nextUnmarked(shownStudent), 'No other student in the list is unmarked.');
  else if (!shownStudent) return;
  else if (key === 'm') focusMarks();
  else if (key === 'n') goTo(neighbourOf(shownStudent, 1), 'This is the last student in the list.');
  else if (key === 'p') goTo(neighbourOf(shownStudent, -1), 'This is the first student in the list.');
  else if (!hasWork(shownStudent) || !remarkByKey(shownStudent, key)) return;
  event.preventDefault();
}

byId('title').textContent = course.title;
setUpSaving();
recallListing();
showView();
addEventListener('hashchange', changeView);
addEventListener('keydown', actOnKey);

return {showView};
})();
