// The rubric and the remarks, as the marks have them now.
/* global Marks */
/* exported Remarks */
'use strict';

var Remarks = (() => {
const {book, slotOf} = Marks;

/**
 * @param {string} name
 * @param {'points'|'says'} key
 * @returns {Slot}
 */
function itemSlot(name, key) {
  return {id: '', key, name};
}

/**
 * @param {string} name
 * @returns {RubricItem}
 */
function itemNamed(name) {
  const says = String(book.get(itemSlot(name, 'says')) || '');
  return {name, points: Number(book.get(itemSlot(name, 'points'))), says};
}

function rubricItems() {
  return [...new Set(book.marksOf('').map(({name}) => name))].map(itemNamed);
}

/**
 * @param {Student} student
 * @param {string} at
 * @param {string} item
 */
function remarkSlot(student, at, item, says = '') {
  return slotOf(student, 'remarks', `${at}\n${item}\n${says}`);
}

/**
 * Those under the student's own id.
 * @param {Student} student
 * @returns {Remark[]}
 */
function remarksOn(student) {
  return book.marksOf(student.id, 'remarks').map(({name}) => {
    const [at, item, ...says] = name.split('\n');
    return {slot: slotOf(student, 'remarks', name), at, item, says: says.join('\n')};
  });
}

/**
 * Applies an item, or takes it back. Without a place, that goes for all its places.
 * @param {Student} student
 * @param {string} item
 * @param {string} at
 */
function toggleItem(student, item, at) {
  const there = remarksOn(student).filter((remark) => remark.item === item && (at === '' || remark.at === at));
  book.set(there.length > 0 ? there.map(({slot}) => ({...slot, value: null})) :
      [{...remarkSlot(student, at, item), value: 1}]);
}

return {itemNamed, itemSlot, remarkSlot, remarksOn, rubricItems, toggleItem};
})();
