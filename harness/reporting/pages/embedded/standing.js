// Where a student stands under the marks as they are now. This foretells the regrade, so it must follow
// grading/applying_marks.cpp and model/result.cpp; arithmetic_test.py holds it to them.
'use strict';

/** @typedef {Outcome|'part'} CaseState */

/**
 * @param {Student} student
 * @param {number} position
 */
function caseAt(student, position) {
  return course.cases[student.cases[position]];
}

/**
 * @param {Student} student
 * @param {number} position
 */
function caseSlot(student, position) {
  return slotOf(student, 'cases', caseAt(student, position).name);
}

/** @param {Student} student */
function partnerOf(student) {
  const id = book.get(slotOf(student, 'same-as'));
  return typeof id === 'string' ? studentsById.get(id) : undefined;
}

/**
 * The student whose submission is marked.
 * @param {Student} student
 */
function authorFor(student) {
  return partnerOf(student) || student;
}

/**
 * One who handed nothing in has a mark only through a score or a partner.
 * @param {Student} student
 */
function isInClass(student) {
  return hasWork(authorFor(student)) || book.get(slotOf(student, 'score')) !== null;
}

function classList() {
  return course.students.filter(isInClass);
}

/**
 * A student who shares a mark has the partner's wherever nothing else is said.
 * @param {Student} student
 * @param {Slot['key']} key
 */
function markFor(student, key, name = '') {
  const own = book.get(slotOf(student, key, name));
  const partner = partnerOf(student);
  return own === null && partner ? book.get(slotOf(partner, key, name)) : own;
}

/**
 * @param {Student} student
 * @param {'cases'|'manual'|'score'} key
 */
function pointsGiven(student, key, name = '') {
  return /** @type {number|null} */ (markFor(student, key, name));
}

/**
 * @param {Student} student
 * @param {number} position
 * @returns {{state: CaseState, points: number|null, decided: boolean}}
 */
function caseStanding(student, position) {
  const {name, points: full} = caseAt(student, position);
  const points = pointsGiven(student, 'cases', name);
  if (points !== null) return {state: points >= full ? 'pass' : points > 0 ? 'part' : 'fail', points, decided: true};
  const graded = authorFor(student);
  const share = graded.shares[position];
  if (share) return {state: 'part', points: rounded(share * full), decided: false};
  const state = graded.found[position];
  return {state, points: state === 'pass' ? full : state === 'review' || state === 'error' ? null : 0, decided: false};
}

/**
 * @param {MarkValue} amount Points, or a text such as '-10%'.
 * @param {Student} student
 */
function pointsOf(amount, student) {
  return typeof amount === 'string' ? parseFloat(amount) * student.max / 100 : Number(amount);
}

/**
 * `days` is null where that is not known, and `penalty` while it is left to the instructor.
 * @param {Student} student
 * @returns {{isLate: boolean, days: number|null, penalty: number|null}}
 */
function latenessOf(student) {
  const {late} = authorFor(student);
  if (late === null) return {isLate: false, days: null, penalty: 0};
  if (late === 'late') {
    return {isLate: true, days: null, penalty: course.late && markFor(student, 'adjust') === null ? null : 0};
  }
  const extension = minutesIn(String(markFor(student, 'extension'))) || 0;
  const days = Math.ceil(Math.max(0, late - 60 * extension) / (24 * 3600));
  const penalty = course.late ?
      Math.min(days * pointsOf(course.late.perDay, student), pointsOf(course.late.atMost, student)) : 0;
  return {isLate: days > 0, days, penalty};
}

/** In the order in which they call for attention. */
const statusWords = {
  error: '! error', review: '? review', unmarked: '○ unmarked', late: '? late', complete: '✓ complete',
};

/**
 * `automatic` is the cases' part of what is `earned`, and null while one of them is open.
 * @typedef {{score: number, status: keyof statusWords, earned: number, automatic: number|null}} Standing
 */

/**
 * @param {Student} student
 * @returns {Standing}
 */
function standingOf(student) {
  const cases = student.cases.map((_, position) => caseStanding(student, position));
  const casePoints = cases.map((each) => each.points);
  const manual = student.manual.map((place) => pointsGiven(student, 'manual', course.manual[place].name));
  const earned = sumOf([...casePoints, ...manual]);
  const parts = {earned, automatic: casePoints.includes(null) ? null : sumOf(casePoints)};
  const overridden = pointsGiven(student, 'score');
  if (overridden !== null) return {...parts, score: overridden, status: 'complete'};
  const {penalty} = latenessOf(student);
  const status = cases.some((each) => each.state === 'error') ? 'error' :
      cases.some((each) => each.state === 'review') ? 'review' :
      manual.includes(null) ? 'unmarked' : penalty === null ? 'late' : 'complete';
  const adjusted = earned - (penalty || 0) + pointsOf(markFor(student, 'adjust'), student);
  return {...parts, score: rounded(Math.max(0, adjusted)), status};
}

/** @param {Student} student */
function scoreText(student) {
  if (!isInClass(student)) return 'no mark';
  const {score, status} = standingOf(student);
  return `${score}${status === 'complete' ? '' : '+?'}/${student.max}`;
}

/** @param {Student} student */
function wantsASecondLook(student) {
  return isStale(student) || isStale(authorFor(student)) || authorFor(student).kept !== '';
}
