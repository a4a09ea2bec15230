// The results: the overview that came with the page, and each student's details, loaded when first asked for.
'use strict';

/** @type {ClassData} */
const course = JSON.parse(byId('data').textContent || '');
const studentsById = new Map(course.students.map((student) => [student.id, student]));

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
