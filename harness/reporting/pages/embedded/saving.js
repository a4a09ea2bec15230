// Writes the marks files, and says whether they are up to date.
/* global Dom, Words, Data, Marks, Standings, Files, Controls */
/* exported Saving */
'use strict';

var Saving = (() => {
const {byId, live, make, refreshLive} = Dom;
const {counted, someOf} = Words;
const {course, studentWithId} = Data;
const {book} = Marks;
const {isInClass} = Standings;
const {entryIn, filesToSave, givenFiles, ownFile} = Files;
const {fullName} = Controls;

/**
 * JSON is YAML too, but leaves some control characters raw that YAML forbids.
 * @param {MarkValue|string[]} value
 */
function yamlValue(value) {
  return JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
      (character) => '\\u' + character.charCodeAt(0).toString(16).padStart(4, '0'));
}

/** @param {Mark[]} marks */
function marksYaml(marks) {
  const keys = [
    'fingerprint', 'manual', 'cases', 'reasons', 'score', 'adjust', 'extension', 'comment', 'same-as', 'asides',
  ];
  /** @type {(a: string, b: string) => number} */
  const compare = (a, b) => Number(a > b) - Number(a < b);
  const sorted = [...marks].sort(
      (a, b) => compare(a.id, b.id) || keys.indexOf(a.key) - keys.indexOf(b.key) || compare(a.name, b.name));
  const lines = ['viva-marks: 1', 'submissions:'];
  sorted.forEach(({id, key, name, value}, i) => {
    const opensEntry = i === 0 || sorted[i - 1].id !== id;
    if (opensEntry) lines.push(`  ${yamlValue(id)}:`);
    if (name && (opensEntry || sorted[i - 1].key !== key)) lines.push(`    ${key}:`);
    const written = yamlValue(key === 'asides' ? String(value).split('\n') : value);
    lines.push(name ? `      ${yamlValue(name)}: ${written}` : `    ${key}: ${written}`);
  });
  return lines.join('\n') + '\n';
}

function saveMarks() {
  // No file takes a comment for one who has no mark, so it must not seem saved.
  const orphans = [...book.changes.values()].filter(({id, value}) => value !== null && !isInClass(studentWithId(id)));
  book.set(orphans.map(({id, key, name}) => ({id, key, name, value: null})));
  for (const name of filesToSave()) {
    const text = marksYaml(course.students.flatMap((student) => entryIn(name, student)));
    make('a', {href: URL.createObjectURL(new Blob([text], {type: 'application/yaml'})), download: name}).click();
  }
  book.noteSaved();
}

function regradeAdvice() {
  const [own, ...others] = filesToSave();
  const options = [...new Set([...givenFiles.keys(), own])].map((name) => `--marks ${name}`);
  return [
    'Your browser has saved ', make('samp', {}, own), ' with its downloads, under another name if that one was taken. ',
    others.length > 0 ? `You changed marks of ${others.join(' and ')}, so use the new copy in place of the old. ` : '',
    'Grades and feedback change when you run ', make('samp', {}, 'viva grade'), ' again with ',
    make('samp', {}, options.join(' ')), '.',
  ];
}

function setUpFileName() {
  const field = /** @type {HTMLInputElement} */ (byId('own-file'));
  byId('given-files').append(...course.files.map(({name}) => make('option', {value: name})));
  field.addEventListener('change', () => {
    const name = field.value.trim().replace(/[\\/:]/g, '-');
    book.ownFile = name === '' || givenFiles.has(name) || /\.ya?ml$/.test(name) ? name : `${name}.yaml`;
    book.commit();
  });
  live(field, () => {
    field.value = ownFile();
  });
}

function setUpSaving() {
  setUpFileName();
  byId('save').addEventListener('click', saveMarks);
  byId('undo').addEventListener('click', () => book.undo());
  live(byId('undo'), (button) => {
    const last = book.history[book.history.length - 1];
    button.toggleAttribute('disabled', !last);
    const names = last ? last.earlier.map(({id}) => fullName(studentWithId(id))) : [];
    button.title = last ? `Undo the last change for ${someOf(names, 3)}` : '';
  });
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
