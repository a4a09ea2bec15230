// The results: the overview that came with the page, and each student's details, loaded when first asked for.
/* global Dom, Words */
/* exported Data, receiveDetails */
'use strict';

var Data = (() => {
const {byId, make} = Dom;
const {sumOf} = Words;

/** @type {ClassData} */
const course = JSON.parse(byId('data').textContent || '');
const studentsById = new Map(course.students.map((student) => [student.id, student]));

const nothingHandedIn = 'none';

/** @param {string} id */
function studentWithId(id) {
  return /** @type {Student} */ (studentsById.get(id));
}

/** @param {Student} student */
function hasWork(student) {
  return student.fingerprint !== nothingHandedIn;
}

/**
 * With all extra credit.
 * @param {Student} student
 */
function mostPoints(student) {
  const cases = student.cases.map((place) => course.cases[place].points);
  return sumOf([...cases, ...student.manual.map((place) => course.manual[place].points)]);
}

/**
 * Makes room for one who handed nothing in, as a regrade will once they have a score or a partner.
 * @param {string} id
 * @returns {Student}
 */
function addAbsentStudent(id, label = id, name = '') {
  if (studentsById.has(id)) return studentWithId(id);
  const {max, cases, manual} = course.students[0];
  // No feedback page has a dot in its name.
  const page = [...id].map((character) => `.${character.codePointAt(0)}`).join('');
  const found = cases.map(() => /** @type {Outcome} */ ('blocked'));
  const student = {
    id, label, name, fingerprint: nothingHandedIn, page, chunk: -1, max, kept: '', cases, found, manual, late: null,
    clockChange: 0, code: '', shares: {}, waits: {},
  };
  course.students.push(student);
  studentsById.set(id, student);
  return student;
}

for (const {id, label, name} of course.absent || []) addAbsentStudent(id, label, name);

/** @type {Map<string, Details>} */
const detailsById = new Map();
/** @type {Map<number, Promise<unknown>>} */
const chunksAskedFor = new Map();

/**
 * Called by the files of details.
 * @param {Details} details
 */
function receiveDetails(details) {
  detailsById.set(details.id, details);
}

/**
 * @param {Student} student
 * @returns {Promise<Details|null>} Null when the file is gone, or is from a later run than this page.
 */
async function loadDetails(student) {
  if (!chunksAskedFor.has(student.chunk)) {
    chunksAskedFor.set(student.chunk, new Promise((settle) => {
      const script = make('script', {src: `pages/students-${student.chunk}.js`});
      script.onload = script.onerror = settle;
      document.head.append(script);
    }));
  }
  await chunksAskedFor.get(student.chunk);
  const details = detailsById.get(student.id);
  const fits = details && details.fingerprint === student.fingerprint &&
      details.evidenceHtml.length === student.cases.length;
  return fits ? details : null;
}

/**
 * An element that `fill` completes once the student's details are there.
 * @param {Student} student
 * @param {(element: HTMLElement, details: Details) => void} fill
 */
function withDetails(student, fill) {
  const element = make('div', {'aria-busy': 'true'});
  loadDetails(student).then((details) => {
    element.removeAttribute('aria-busy');
    if (details) {
      fill(element, details);
    } else {
      element.append(make('p', {class: 'note'},
          'The details could not be loaded. Keep the folder "pages" beside this file, and reload after a regrade.'));
    }
  });
  return element;
}

/**
 * The only way in for markup, all of which Viva wrote and escaped.
 * @param {Student} student
 * @param {(details: Details) => string} pick
 */
function detailsMarkup(student, pick) {
  return withDetails(student, (element, details) => {
    element.innerHTML = pick(details);
  });
}

return {
  addAbsentStudent, course, detailsMarkup, hasWork, mostPoints, nothingHandedIn, receiveDetails, studentWithId,
  studentsById, withDetails,
};
})();

// The files of details call it by this name.
const {receiveDetails} = Data;
