// What the marks files held when the class was graded.
/* global Data */
/* exported Given */
'use strict';

var Given = (() => {
const {course, studentsById} = Data;

/** @param {Slot} slot */
function slotKey(slot) {
  return JSON.stringify([slot.id, slot.key, slot.name]);
}

/**
 * @template {Slot} Kind
 * @param {Iterable<Kind>} marks
 */
function groupedById(marks) {
  /** @type {Map<string, Kind[]>} */
  const groups = new Map();
  for (const mark of marks) groups.set(mark.id, [...groups.get(mark.id) || [], mark]);
  return groups;
}

/**
 * @template {Slot} Kind
 * @param {Kind[]} marks
 */
function bySlot(marks) {
  return new Map(marks.map((mark) => [slotKey(mark), mark]));
}

/**
 * A fingerprint says something only while it is outdated.
 * @param {Mark} mark
 */
function saysSomething({id, key, value}) {
  const student = studentsById.get(id);
  return value !== null && (key !== 'fingerprint' || (student !== undefined && value !== student.fingerprint));
}

/** @type {Mark[]} */
const ofTheLab = course.rubric.flatMap(({name, points, says}) =>
  [{id: '', key: 'points', name, value: points}, {id: '', key: 'says', name, value: says || null}]);
const given = bySlot([...ofTheLab, ...course.standing].filter(saysSomething));
const givenById = groupedById(given.values());
const standing = bySlot(course.standing);
/** By each file's name. */
const givenFiles = new Map(course.files.map(({name, marks}) => [name, bySlot(marks)]));

/** @param {Slot} slot */
function givenValue(slot) {
  const mark = given.get(slotKey(slot));
  return mark ? mark.value : null;
}

/**
 * @param {string} file
 * @param {Slot} slot
 */
function markIn(file, slot) {
  const marks = givenFiles.get(file);
  return marks && marks.get(slotKey(slot));
}

/**
 * The values that a change in that file must name, so that it holds whatever the other files still say.
 * @param {string} file
 * @param {Slot} slot
 */
function replacedBy(file, slot) {
  const own = markIn(file, slot);
  const isShared = [...givenFiles.keys()].some((other) => other !== file && markIn(other, slot));
  const {replaced} = standing.get(slotKey(slot)) || {replaced: []};
  return isShared || (own && own.replaced.length > 0) ? replaced : [];
}

return {givenById, givenFiles, givenValue, groupedById, markIn, replacedBy, slotKey};
})();
