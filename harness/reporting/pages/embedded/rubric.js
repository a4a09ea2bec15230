// The rubric beside a student's source: its items can be applied, changed for everyone, and added to.
/* global Dom, Words, Data, Marks, Remarks, Controls */
/* exported RubricPanel */
'use strict';

var RubricPanel = (() => {
const {live, make, makeButton} = Dom;
const {signedNumberIn} = Words;
const {course, mostPoints} = Data;
const {book} = Marks;
const {itemSlot, remarksOn, rubricItems, toggleItem} = Remarks;
const {markField} = Controls;

/** The keys of the first ten items. */
const itemKeys = [...'1234567890'];

/** @param {string} text */
function readPoints(text) {
  const points = text === '' ? 0 : signedNumberIn(text);
  const most = mostPoints(course.students[0]);
  return Math.abs(points) <= most ? points : new Error(`give up to ${most} points, such as -0.5.`);
}

/** @param {string} name */
function isInUse(name) {
  return course.rubric.some((item) => item.name === name) ||
      course.students.some((student) => remarksOn(student).some(({item}) => item === name));
}

/**
 * @param {Student} student
 * @param {string} name
 * @param {string} key
 * @param {() => string} place
 */
function itemRow(student, name, key, place) {
  const apply = live(makeButton('', () => toggleItem(student, name, place())), (button) =>
    button.setAttribute('aria-pressed', String(remarksOn(student).some(({item}) => item === name))));
  apply.append(key ? make('kbd', {}, key) : '', ` ${name}`);
  const points = markField(make('input', {class: 'number', autocomplete: 'off', 'aria-label': `Worth of ${name}`}),
      itemSlot(name, 'points'), readPoints, {readsBlanks: true});
  const says = markField(make('input', {placeholder: 'What students read', 'aria-label': `Text of ${name}`}),
      itemSlot(name, 'says'), (text) => text);
  const remove = live(makeButton('Delete', () => book.set(
      [{...itemSlot(name, 'points'), value: null}, {...itemSlot(name, 'says'), value: null}])), (button) => {
    button.hidden = isInUse(name);
  });
  return make('div', {class: 'item'}, apply, points.field, says.field, remove, points.complaint);
}

function newItemForm() {
  const name = make('input', {placeholder: 'New item', maxlength: '80', 'aria-label': 'Name of a new item'});
  const points = make('input', {class: 'number', placeholder: '-0.5', 'aria-label': 'Worth of a new item'});
  const says = make('input', {placeholder: 'What students read', 'aria-label': 'Text of a new item'});
  const complaint = make('span', {class: 'complaint', role: 'alert'});
  const form = make('form', {class: 'item', autocomplete: 'off'},
      name, points, says, make('button', {}, 'Add'), complaint);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const called = name.value.trim().replace(/\s+/g, ' ');
    const isNew = called !== '' && !rubricItems().some((item) => item.name === called);
    const worth = isNew ? readPoints(points.value.trim()) : new Error('give it a name that no other item has.');
    complaint.textContent = worth instanceof Error ? `Not recorded: ${worth.message}` : '';
    if (worth instanceof Error) return;
    book.set([{...itemSlot(called, 'points'), value: worth},
      {...itemSlot(called, 'says'), value: says.value.trim() || null}]);
    form.reset();
    name.focus();
  });
  return form;
}

/**
 * @param {Student} student
 * @param {() => string} place Gives the line that is chosen, or ''.
 */
function rubricPanel(student, place) {
  let drawn = '';
  const rows = live(make('div'), (list) => {
    const names = rubricItems().map(({name}) => name);
    if (drawn === names.join('\n')) return;
    drawn = names.join('\n');
    list.replaceChildren(...names.map((name, i) => itemRow(student, name, itemKeys[i], place)));
  });
  return make('div', {class: 'card rubric', role: 'group', 'aria-label': 'Rubric'}, rows, newItemForm(),
      make('small', {}, 'An item counts once for a student. A change of its points or text holds for everyone.'));
}

return {itemKeys, rubricPanel};
})();
