// The parts that several views share: badges, links, and the fields in which marks are given.
/* global Dom, Words, Data, Marks, Standings */
/* exported Controls */
'use strict';

var Controls = (() => {
const {live, make, makeButton, makeFold} = Dom;
const {numberIn} = Words;
const {detailsMarkup} = Data;
const {book, slotOf} = Marks;
const {caseAt, caseSlot, caseStanding, partnerOf, statusWords} = Standings;

/** @type {Record<CaseState, string>} */
const stateWords = {
  pass: '✓ pass', fail: '✗ fail', part: '± in part', blocked: '– blocked', review: '? review', error: '! error',
};

/** @param {Student} student */
function fullName(student) {
  return student.name ? `${student.name} (${student.label})` : student.label;
}

/**
 * @param {Student} student
 * @param {string} text
 */
function studentLink(student, text = student.label) {
  return make('a', {href: `#student/${student.page}`}, text);
}

/** @param {Standing['status']} status */
function statusBadge(status) {
  const look = {error: 'error', review: 'review', unmarked: '', late: 'review', complete: 'pass'}[status];
  return make('span', {class: `badge ${look}`}, statusWords[status]);
}

/**
 * A field that records each keystroke, so that nothing typed waits to be confirmed. While its text is refused, the
 * mark stays as it was before the typing began: "15" out of 2 must not leave a 1 behind.
 * @param {HTMLInputElement|HTMLTextAreaElement} field
 * @param {Slot} slot
 * @param {(text: string) => MarkValue|Error} read
 * @param {{readsBlanks?: boolean, alongside?: () => (value: MarkValue) => Mark[]}} options `alongside` is called as the
 *     typing begins, and gives the other marks that go with each value.
 */
function markField(field, slot, read, {readsBlanks = false, alongside = () => () => []} = {}) {
  const complaint = make('span', {class: 'complaint', role: 'alert'});
  let shown = book.get(slot);
  let settled = shown;
  /** @type {((value: MarkValue) => Mark[])|undefined} */
  let step;
  /** @param {string} text */
  const complain = (text) => {
    complaint.textContent = text;
    field.setAttribute('aria-invalid', String(text !== ''));
  };
  field.value = shown === null ? '' : String(shown);
  field.addEventListener('input', () => {
    const value = field.value.trim() === '' && !readsBlanks ? null : read(field.value.trim());
    complain(value instanceof Error ? `Not recorded: ${value.message}` : '');
    shown = value instanceof Error ? settled : value;
    step = step || alongside();
    book.set([{...slot, value: shown}, ...step(shown)], step);
  });
  field.addEventListener('change', () => {
    settled = shown;
    step = undefined;
  });
  live(field, () => {
    if (book.get(slot) === shown) return;
    shown = settled = book.get(slot);
    step = undefined;
    field.value = shown === null ? '' : String(shown);
    complain('');
  });
  return {field, complaint};
}

/**
 * The marks that decide a case. The reason for an earlier decision goes with that.
 * @param {Slot} slot
 * @param {number|null} value
 * @returns {Mark[]}
 */
function decision(slot, value) {
  return book.get(slot) === value ? [{...slot, value}] : [{...slot, value}, {...slot, key: 'reasons', value: null}];
}

/**
 * A change of the points keeps their reason, unless it turns a pass into a failure or the other way.
 * @param {Slot} slot
 * @param {number} full
 * @returns {(value: MarkValue) => Mark[]}
 */
function reasonWhileTyping(slot, full) {
  const before = book.get(slot);
  const reason = book.get({...slot, key: 'reasons'});
  const holds = (/** @type {MarkValue} */ value) =>
    before !== null && (value === null || (value === full) === (before === full));
  return (value) => [{...slot, key: 'reasons', value: holds(value) ? reason : null}];
}

/**
 * @param {Slot} slot
 * @param {string} label
 * @param {number} outOf
 * @param {number} most
 */
function pointsField(slot, label, outOf, most = outOf) {
  const input = make('input', {class: 'number', inputmode: 'decimal', autocomplete: 'off', 'aria-label': label});
  const {field, complaint} = markField(input, slot, (text) => {
    const points = numberIn(text);
    return points <= most ? points : new Error(`give a number from 0 to ${most}.`);
  }, slot.key === 'cases' ? {alongside: () => reasonWhileTyping(slot, most)} : {});
  return make('span', {}, make('span', {class: 'points'}, field, ` / ${outOf}`), complaint);
}

/**
 * @param {Student} student
 * @param {number} position
 */
function caseLine(student, position) {
  const {label, points: full, extra, hidden} = caseAt(student, position);
  return live(make('summary', {class: 'line'}), (line) => {
    const {state, points, decided} = caseStanding(student, position);
    const remarks = [
      extra && 'extra credit', hidden && 'hidden',
      decided ? `decided, was ${student.found[position]}` : student.waits[position] && 'follows another case',
    ];
    line.replaceChildren(make('span', {class: `badge ${state}`}, stateWords[state]), ' ',
        make('span', {class: 'name'}, label, ' ', make('small', {}, remarks.filter(Boolean).join(', '))), ' ',
        make('span', {class: 'points'}, `${points === null ? '?' : points}/${full}`));
  });
}

/**
 * One case of one student: what happened, and the means to decide it.
 * @param {Student} student
 * @param {number} position
 */
function caseFold(student, position) {
  const {label, points} = caseAt(student, position);
  const slot = caseSlot(student, position);
  /** @type {(text: string, value: number) => HTMLElement} */
  const choice = (text, value) => live(makeButton(text, () => book.set(decision(slot, value))),
      (button) => button.setAttribute('aria-pressed', String(book.get(slot) === value)));
  const reasonSlot = slotOf(student, 'reasons', slot.name);
  const reason = () => {
    const input = make('input', {placeholder: 'Why, for the student', 'aria-label': `Reason for ${label}`});
    return live(make('span', {class: 'reason'}, markField(input, reasonSlot, (text) => text).field), (element) => {
      element.hidden = book.get(slot) === null;
    });
  };
  const fold = makeFold(caseLine(student, position), () => [
    detailsMarkup(student, (details) => details.evidenceHtml[position]),
    live(make('div', {class: 'controls', role: 'group', 'aria-label': `Decide ${label}`},
        choice('Pass', points), choice('Fail', 0), pointsField(slot, `Points for ${label}`, points),
        makeButton('Take back', () => book.set(decision(slot, null))), reason()),
    (controls) => {
      controls.hidden = partnerOf(student) !== undefined;
    }),
  ]);
  fold.dataset.case = label;
  return fold;
}

return {caseFold, decision, fullName, markField, pointsField, stateWords, statusBadge, studentLink};
})();
