// Asks who is marking, saves their file, and says whether it is up to date.
/* global Dom, Words, Data, Given, Marks, Standings, Files, Controls */
/* exported Saving */
'use strict';

var Saving = (() => {
const {byId, live, make, makeButton, refreshLive} = Dom;
const {counted, someOf} = Words;
const {course, studentsById} = Data;
const {givenFiles} = Given;
const {book, slotName} = Marks;
const {isInClass, isOverTheMaximum} = Standings;
const {marksYaml} = Files;
const {fullName, studentLink} = Controls;

// Markers may share a computer, so an answer holds only for this tab.
const answerKey = `${book.storageKey} marker`;
let answer = '';

/** '' while it is not known who is marking. The first marker need not be asked. */
function ownFile() {
  if (givenFiles.size === 0) return book.ownFile || 'marks.yaml';
  return answer === book.ownFile ? answer : '';
}

/** @param {string} file */
function noteAnswer(file) {
  answer = file;
  try {
    sessionStorage.setItem(answerKey, file);
  } catch (error) {
    // Then a reload asks again.
  }
}

/** @param {string} text */
function markAs(text) {
  const name = text.trim().replace(/[\\/:]/g, '-');
  noteAnswer(name === '' || givenFiles.has(name) || /\.ya?ml$/.test(name) ? name : `${name}.yaml`);
  book.markAs(answer);
}

function saveMarks() {
  const file = ownFile();
  if (file === '') return byId('own-file').focus();
  // No file takes a comment for one who has no mark, so it must not seem saved.
  const orphans = course.students.filter((student) => !isInClass(student)).flatMap(({id}) => book.marksOf(id));
  book.set(orphans.map((mark) => ({...mark, value: null})));
  const href = URL.createObjectURL(new Blob([marksYaml(file)], {type: 'application/yaml'}));
  make('a', {href, download: file}).click();
  noteAnswer(file);
  book.noteSaved(file);
}

function regradeAdvice() {
  const names = [...givenFiles.keys(), ...book.ofOthers.map(({file}) => file), book.ownFile];
  return [
    'Your browser has saved ', make('samp', {}, book.ownFile),
    ' with its downloads, under another name if that one was taken. Grades and feedback change when you run ',
    make('samp', {}, 'viva grade'), ' again with ',
    make('samp', {}, [...new Set(names)].map((name) => `--marks ${name}`).join(' ')), '.',
  ];
}

function setUpFileName() {
  const field = /** @type {HTMLInputElement} */ (byId('own-file'));
  try {
    answer = sessionStorage.getItem(answerKey) || '';
  } catch (error) {
    // Then the page asks.
  }
  const known = new Set([...givenFiles.keys(), book.ownFile].filter(Boolean));
  byId('given-files').append(...[...known].map((name) => make('option', {value: name})));
  byId('who').append(...[...known].flatMap((name) => [' ', makeButton(`Mine is ${name}`, () => markAs(name))]));
  field.addEventListener('change', () => markAs(field.value));
  live(field, () => {
    field.value = ownFile();
    byId('who').hidden = ownFile() !== '';
  });
}

/** @param {Mark[]} marks */
function changeInWords(marks) {
  const students = marks.flatMap(({id}) => studentsById.get(id) || []);
  return someOf(marks.map(slotName), 3) + (students.length > 0 ? ` for ${someOf(students.map(fullName), 3)}` : '');
}

function setUpUndo() {
  byId('undo').addEventListener('click', () => {
    const restored = book.undo();
    const [{key, value}] = restored.length === 1 ? restored : [{key: '', value: null}];
    const now = value === null || key === 'remarks' ? '' : ` It is ${JSON.stringify(value)} again.`;
    byId('said').textContent = restored.length > 0 ? `Took back the change of ${changeInWords(restored)}.${now}` : '';
  });
  live(byId('undo'), (button) => {
    const last = book.history[book.history.length - 1];
    const changed = last ? last.earlier.filter((mark) => mark.value !== book.get(mark)) : [];
    button.toggleAttribute('disabled', !last);
    button.title = last ? `Undo the change of ${changeInWords(changed)}` : '';
    byId('said').textContent = '';
  });
}

function setUpSaving() {
  setUpFileName();
  setUpUndo();
  byId('save').addEventListener('click', saveMarks);
  byId('forget').addEventListener('click', () => book.forgetSetAside());
  live(byId('save-state'), (state) => {
    const unsaved = book.unsavedCount();
    const text = unsaved > 0 ? counted(unsaved, 'unsaved change') : book.changes.size > 0 ? 'Saved' : '';
    // A screen reader would announce even the same words again.
    if (state.textContent !== text) state.textContent = text;
    state.className = unsaved > 0 ? 'badge review' : 'faint';
    byId('regrade').hidden = unsaved > 0 || book.changes.size === 0;
    if (!byId('regrade').hidden) byId('regrade').replaceChildren(...regradeAdvice());
    byId('not-stored').hidden = book.stored || book.changes.size === 0;
  });
  live(byId('too-high'), (note) => {
    const students = course.students.filter(isOverTheMaximum);
    note.hidden = students.length === 0;
    note.replaceChildren('An adjustment now gives more points than the lab has. Lower it before you grade again:',
        ...students.flatMap((student) => [' ', studentLink(student, fullName(student))]));
  });
  live(byId('set-aside-list'), (list) => {
    byId('set-aside').hidden = book.setAside.length === 0;
    list.replaceChildren(...book.setAside.map((sentence) => make('li', {}, sentence)));
  });

  addEventListener('beforeunload', (event) => {
    if (book.unsavedCount() > 0) event.preventDefault();
  });
  addEventListener('storage', (event) => {
    if (event.key !== book.storageKey) return;
    book.restore();
    refreshLive();
  });
  // What a regrade has taken in is dropped for good, or it would return once the file is edited by hand.
  book.commit();
}

return {setUpSaving};
})();
