// The marker's own file. It holds only their work: a change to another's mark names the values that it replaces.
/* global Data, Given, Marks */
/* exported Files */
'use strict';

var Files = (() => {
const {studentsById} = Data;
const {givenFiles, givenValue, groupedById, markIn, replacedBy, slotKey} = Given;
const {book} = Marks;

/**
 * @param {string} file
 * @returns {FiledMark[]}
 */
function marksFor(file) {
  const marks = new Map(givenFiles.get(file) || []);
  /** @param {Mark} mark */
  const change = ({id, key, name, value}) =>
    marks.set(slotKey({id, key, name}), {id, key, name, value, replaced: replacedBy(file, {id, key, name})});
  const changes = [...book.changesById.values()].flat();
  // A reason counts only while the decision in its own file does.
  for (const {id, key, name} of changes) {
    const [decision, reason] = /** @type {Slot[]} */ ([{id, key: 'cases', name}, {id, key: 'reasons', name}]);
    const own = markIn(file, decision);
    if (key === 'reasons' && own && own.value !== givenValue(decision)) marks.delete(slotKey(decision));
    if (key === 'cases' && book.get(reason) !== null) change({...reason, value: book.get(reason)});
  }
  changes.forEach(change);
  const entries = groupedById([...marks.values()].filter(({value, replaced}) => value !== null || replaced.length > 0));
  return [...entries].flatMap(([id, entry]) => {
    const student = studentsById.get(id);
    if (entry.every(({key, replaced}) => key === 'fingerprint' && replaced.length === 0)) return [];
    // A fingerprint that the file has stays, so that only confirming the marks can clear the flag.
    if (!student || !book.changesById.has(id) || entry.some(({key}) => key === 'fingerprint')) return entry;
    return [{id, key: 'fingerprint', name: '', value: student.fingerprint, replaced: []}, ...entry];
  });
}

/**
 * JSON is YAML too, but leaves some control characters raw that YAML forbids.
 * @param {unknown} value
 */
function yamlValue(value) {
  return JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
      (character) => '\\u' + character.charCodeAt(0).toString(16).padStart(4, '0'));
}

/** @param {string} name */
function remarkYaml(name) {
  const [at, item, ...says] = name.split('\n');
  const parts = Object.entries({item, says: says.join('\n'), at}).filter(([, text]) => text !== '');
  return `- {${parts.map(([key, text]) => `${key}: ${yamlValue(text)}`).join(', ')}}`;
}

/** @param {string[]} lines */
function indented(lines) {
  return lines.map((line) => `  ${line}`);
}

/**
 * @param {FiledMark[]} marks Of one student or item, those with the same key together.
 * @param {(mark: FiledMark) => unknown} valueOf
 */
function keyLines(marks, valueOf) {
  return marks.flatMap((mark, i) => {
    const {id, key, name} = mark;
    if (id === '' || name === '') return [`${key}: ${yamlValue(valueOf(mark))}`];
    const line = key === 'remarks' ? remarkYaml(name) : `${yamlValue(name)}: ${yamlValue(valueOf(mark))}`;
    return [...i === 0 || marks[i - 1].key !== key ? [`${key}:`] : [], `  ${line}`];
  });
}

/**
 * @param {string} title
 * @param {FiledMark[]} marks
 */
function entryLines(title, marks) {
  const said = keyLines(marks.filter(({value}) => value !== null),
      ({key, value}) => key === 'asides' ? String(value).split('\n') : value);
  // A remark is named once for each time that it was made or taken back.
  const replaced = keyLines(marks.flatMap((mark) =>
    mark.replaced.slice(0, mark.key === 'remarks' ? Infinity : 1).map(() => mark)), (mark) => mark.replaced);
  const lines = [...said, ...replaced.length > 0 ? ['replaces:', ...indented(replaced)] : []];
  return lines.length > 0 ? indented([`${yamlValue(title)}:`, ...indented(lines)]) : [];
}

/** @param {string} file */
function marksYaml(file) {
  const keys = [
    'fingerprint', 'manual', 'cases', 'reasons', 'remarks', 'score', 'adjust', 'extension', 'comment',
    'private-comment', 'same-as', 'own-points', 'asides',
  ];
  /** @type {(a: string, b: string) => number} */
  const compare = (a, b) => Number(a > b) - Number(a < b);
  const marks = marksFor(file);
  // The items keep their order, and so their keys.
  const items = marks.filter(({id}) => id === '');
  const rubric = [...new Set(items.map(({name}) => name))]
      .flatMap((item) => entryLines(item, items.filter(({name}) => name === item)));
  const entries = groupedById(marks.filter(({id}) => id !== '').sort(
      (a, b) => compare(a.id, b.id) || keys.indexOf(a.key) - keys.indexOf(b.key) || compare(a.name, b.name)));
  return ['viva-marks: 1', ...rubric.length > 0 ? ['rubric:', ...rubric] : [], 'submissions:',
    ...[...entries].flatMap(([id, entry]) => entryLines(id, entry)), ''].join('\n');
}

return {marksYaml};
})();
