// What each marks file is to hold. A new mark goes into the marker's own file, and a changed one back into the files
// that it came from, so that the files never disagree.
/* global Data, Marks, Standings */
/* exported Files */
'use strict';

var Files = (() => {
const {course} = Data;
const {book, groupedById, saysSomething, slotKey, slotOf} = Marks;
const {authorFor, isInClass} = Standings;

/** What each file held when the class was graded, by its name and the student's id. */
const givenFiles = new Map(course.files.map(({name, marks}) => [name, groupedById(marks)]));

/** The file for new marks. Among several markers' files it is a new one, unless the marker names theirs. */
function ownFile() {
  if (book.ownFile) return book.ownFile;
  if (course.files.length === 1) return course.files[0].name;
  let name = 'marks.yaml';
  while (givenFiles.has(name)) name = `more-${name}`;
  return name;
}

/**
 * @param {string} file
 * @param {string} id
 */
function givenEntry(file, id) {
  const entries = givenFiles.get(file);
  return entries && entries.get(id) || [];
}

/** @param {Slot} slot */
function filesFor(slot) {
  const holders = [...givenFiles.keys()].filter((file) =>
    givenEntry(file, slot.id).some((mark) => mark.key === slot.key && mark.name === slot.name && saysSomething(mark)));
  return holders.length > 0 ? holders : [ownFile()];
}

/**
 * @param {string} file
 * @param {Student} student
 * @returns {Mark[]}
 */
function entryIn(file, student) {
  // Of a student with no work, no score and no partner, nothing may be said.
  if (!isInClass(student)) return [];
  const given = givenEntry(file, student.id);
  const changes = (book.changesById.get(student.id) || []).filter((change) => filesFor(change).includes(file));
  if (changes.length === 0) return given;
  // A fingerprint that the file has stays, so that only confirming the marks can clear the flag.
  const present = {...slotOf(student, 'fingerprint'), value: student.fingerprint || null};
  const latest = new Map([present, ...given, ...changes].map((mark) => [slotKey(mark), mark]));
  const marks = [...latest.values()].filter((mark) => mark.value !== null);
  return marks.some((mark) => mark.key !== 'fingerprint') ? marks : [];
}

/**
 * True when the marks were made on another version of the submission.
 * @param {Student} student
 */
function isStale(student) {
  return book.givenValue(slotOf(student, 'fingerprint')) !== null && [...givenFiles.keys()].some((file) =>
    entryIn(file, student).some((mark) => mark.key === 'fingerprint' && saysSomething(mark)));
}

/** The marker's own, and those of others in which they have changed something. */
function filesToSave() {
  const changes = [...book.changes.values()];
  const emptied = course.students.filter((student) => !isInClass(student));
  const others = [...givenFiles.keys()].filter((file) => changes.some((change) => filesFor(change).includes(file)) ||
      emptied.some((student) => givenEntry(file, student.id).length > 0));
  return [...new Set([ownFile(), ...others])];
}

/** @param {Student} student */
function wantsASecondLook(student) {
  return isStale(student) || isStale(authorFor(student)) || authorFor(student).kept !== '';
}

return {entryIn, filesToSave, givenFiles, isStale, ownFile, wantsASecondLook};
})();
