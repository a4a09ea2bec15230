// Where a student stands under the marks as they are now. For a changed student this foretells the regrade.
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
 * A student who shares a mark has the partner's points wherever nothing else is said.
 * @param {Student} student
 * @param {Slot['key']} key
 */
function pointsGiven(student, key, name = '') {
  const own = book.points(slotOf(student, key, name));
  const partner = partnerOf(student);
  return own === null && partner ? book.points(slotOf(partner, key, name)) : own;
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
  const graded = partnerOf(student) || student;
  const share = graded.shares[position];
  if (share) return {state: 'part', points: rounded(share * full), decided: false};
  const state = graded.found[position];
  return {state, points: state === 'pass' ? full : state === 'review' || state === 'error' ? null : 0, decided: false};
}

/**
 * True when the marks were made on another version of the submission.
 * @param {Student} student
 */
function isStale(student) {
  const marked = book.get(slotOf(student, 'fingerprint'));
  return marked !== null && marked !== student.fingerprint && !book.changedIds.has(student.id);
}

/** In the order in which they call for attention. */
const statusWords = {error: '! error', review: '? review', unmarked: '○ unmarked', complete: '✓ complete'};

/** @typedef {{score: number, status: keyof statusWords}} Standing */

/**
 * @param {Student} student
 * @returns {Standing}
 */
function standingOf(student) {
  const overridden = pointsGiven(student, 'score');
  if (overridden !== null) return {score: overridden, status: 'complete'};
  const cases = student.cases.map((_, position) => caseStanding(student, position));
  const manual = student.manual.map((place) => pointsGiven(student, 'manual', course.manual[place].name));
  let score = 0;
  for (const points of [...cases.map((each) => each.points), ...manual]) score += points || 0;
  const status = cases.some((each) => each.state === 'error') ? 'error' :
      cases.some((each) => each.state === 'review') ? 'review' :
      manual.includes(null) ? 'unmarked' : 'complete';
  return {score: rounded(score), status};
}

/** @param {Student} student */
function scoreText(student) {
  const {score, status} = standingOf(student);
  return `${score}${status === 'complete' ? '' : '+?'}/${student.max}`;
}
