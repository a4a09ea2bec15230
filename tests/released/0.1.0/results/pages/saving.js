// Writes the marks file, and says whether it is up to date.
'use strict';

/**
 * JSON is YAML too, but leaves some control characters raw that YAML forbids.
 * @param {MarkValue} value
 */
function yamlValue(value) {
  return JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
      (character) => '\\u' + character.charCodeAt(0).toString(16).padStart(4, '0'));
}

/** @param {Mark[]} marks */
function marksYaml(marks) {
  const keys = ['fingerprint', 'manual', 'cases', 'score', 'comment', 'same-as', 'asides'];
  /** @type {(a: string, b: string) => number} */
  const compare = (a, b) => Number(a > b) - Number(a < b);
  const sorted = [...marks].sort(
      (a, b) => compare(a.id, b.id) || keys.indexOf(a.key) - keys.indexOf(b.key) || compare(a.name, b.name));
  const lines = ['viva-marks: 1', 'submissions:'];
  sorted.forEach(({id, key, name, value}, i) => {
    const opensEntry = i === 0 || sorted[i - 1].id !== id;
    if (opensEntry) lines.push(`  ${yamlValue(id)}:`);
    if (name && (opensEntry || sorted[i - 1].key !== key)) lines.push(`    ${key}:`);
    lines.push(name ? `      ${yamlValue(name)}: ${yamlValue(value)}` : `    ${key}: ${yamlValue(value)}`);
  });
  return lines.join('\n') + '\n';
}

function saveMarks() {
  const file = new Blob([marksYaml(book.all())], {type: 'application/yaml'});
  make('a', {href: URL.createObjectURL(file), download: 'marks.yaml'}).click();
  book.noteSaved();
}

function setUpSaving() {
  byId('save').addEventListener('click', saveMarks);
  byId('forget').addEventListener('click', () => book.forgetSetAside());
  live(byId('save-state'), (state) => {
    const unsaved = book.unsavedCount();
    const text = unsaved > 0 ? counted(unsaved, 'unsaved change') : book.changes.size > 0 ? 'Saved' : '';
    // A screen reader would announce even the same words again.
    if (state.textContent !== text) state.textContent = text;
    state.className = unsaved > 0 ? 'badge review' : 'faint';
    byId('regrade').hidden = unsaved > 0 || book.changes.size === 0;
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
