// Where a student stands under the marks as they are now. This foretells the regrade, so it must follow
// results/applying_marks.cpp and model/result.cpp; arithmetic_test.py holds it to them.
/* global Words, Data, Marks, Remarks */
/* exported Standings */
'use strict';

var Standings = (() => {
const {counted, minutesIn, rounded, sumOf} = Words;
const {course, hasWork, mostPoints, studentsById} = Data;
const {book, slotOf} = Marks;
const {itemNamed, remarksOn} = Remarks;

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

const keysOfPoints = ['manual', 'cases', 'score', 'remarks'];

/**
 * True while their own points rest, since they share a partner's.
 * @param {Student} student
 */
function setsPointsAside(student) {
  return partnerOf(student) !== undefined && book.get(slotOf(student, 'own-points')) !== null;
}

/**
 * A student who shares a mark has the partner's wherever nothing else is said.
 * @param {Student} student
 * @param {Slot['key']} key
 */
function markFor(student, key, name = '') {
  const own = keysOfPoints.includes(key) && setsPointsAside(student) ? null : book.get(slotOf(student, key, name));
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
  const wait = graded.waits[position];
  const state = wait ? outcomeAfter(student, wait) : graded.found[position];
  const share = state === 'fail' && graded.shares[position];
  if (share) return {state: 'part', points: rounded(share * full), decided: false};
  return {state, points: state === 'pass' ? full : state === 'review' || state === 'error' ? null : 0, decided: false};
}

/**
 * Of a case that waits for others.
 * @param {Student} student
 * @param {NonNullable<Student['waits'][0]>} wait
 * @returns {Outcome}
 */
function outcomeAfter(student, {needs, otherwise, own}) {
  /** @type {(positions: number[], ifTheyPass: Outcome) => Outcome} */
  const after = (positions, ifTheyPass) => {
    const states = positions.map((position) => caseStanding(student, position).state);
    if (states.some((state) => ['fail', 'part', 'blocked'].includes(state))) return 'blocked';
    return states.every((state) => state === 'pass') ? ifTheyPass : 'review';
  };
  return otherwise !== null && after(needs, 'pass') === 'blocked' ? after([otherwise], 'pass') : after(needs, own);
}

/**
 * The items of the rubric that count for a student, each once.
 * @param {Student} student
 */
function itemsOf(student) {
  const remarks = [...setsPointsAside(student) ? [] : remarksOn(student)];
  if (partnerOf(student)) remarks.push(...remarksOn(authorFor(student)));
  return [...new Set(remarks.map(({item}) => item))].filter(Boolean);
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
  const {late, clockChange} = authorFor(student);
  if (late === null) return {isLate: false, days: null, penalty: 0};
  if (late === 'late') {
    return {isLate: true, days: null, penalty: course.late && markFor(student, 'adjust') === null ? null : 0};
  }
  const extension = minutesIn(String(markFor(student, 'extension'))) || 0;
  const beyond = late - 60 * (extension + (course.late ? course.late.grace : 0));
  const isInDays = extension > 0 && String(markFor(student, 'extension')).endsWith('d');
  const days = !isInDays && beyond <= 0 ? 0 : Math.ceil(Math.max(0, beyond + clockChange) / (24 * 3600));
  const penalty = course.late ?
      Math.min(days * pointsOf(course.late.perDay, student), pointsOf(course.late.atMost, student)) : 0;
  return {isLate: days > 0, days, penalty};
}

/** In the order in which they call for attention. */
const statusWords = {
  error: '! error', review: '? review', unmarked: '○ unmarked', late: '? late', complete: '✓ complete',
};

/**
 * Every chart and filter asks for each student's, so they are kept until a mark changes.
 * @type {WeakMap<object, Map<Student, Standing>>}
 */
const keptStandings = new WeakMap();

/** @param {Student} student */
function standingOf(student) {
  const kept = keptStandings.get(book.changesById) || new Map();
  keptStandings.set(book.changesById, kept);
  if (!kept.has(student)) kept.set(student, workOutStanding(student));
  return /** @type {Standing} */ (kept.get(student));
}

/**
 * @param {Student} student
 * @returns {Standing}
 */
function workOutStanding(student) {
  const cases = student.cases.map((_, position) => caseStanding(student, position));
  const casePoints = cases.map((each) => each.points);
  const manual = student.manual.map((place) => pointsGiven(student, 'manual', course.manual[place].name));
  const earned = sumOf([...casePoints, ...manual]);
  const ofItems = sumOf(itemsOf(student).map((name) => itemNamed(name).points));
  const rubric = ofItems > 0 ? rounded(Math.min(ofItems, mostPoints(student) - earned)) : ofItems;
  const parts = {earned, rubric, automatic: casePoints.includes(null) ? null : sumOf(casePoints)};
  const overridden = pointsGiven(student, 'score');
  if (overridden !== null) return {...parts, score: overridden, status: 'complete'};
  const {penalty} = latenessOf(student);
  const status = cases.some((each) => each.state === 'error') ? 'error' :
      cases.some((each) => each.state === 'review') ? 'review' :
      manual.includes(null) ? 'unmarked' : penalty === null ? 'late' : 'complete';
  const adjusted = earned + rubric - (penalty || 0) + pointsOf(markFor(student, 'adjust'), student);
  return {...parts, score: rounded(Math.max(0, adjusted)), status};
}

/** @param {Student} student */
function isOverTheMaximum(student) {
  return pointsOf(markFor(student, 'adjust'), student) > 0 && isInClass(student) &&
      standingOf(student).score > mostPoints(student);
}

/**
 * True when the marks were made on another version of the submission.
 * @param {Student} student
 */
function isStale(student) {
  return ![null, student.fingerprint].includes(/** @type {string|null} */ (book.get(slotOf(student, 'fingerprint'))));
}

/** @param {Student} student */
function wantsASecondLook(student) {
  return isStale(student) || isStale(authorFor(student)) || authorFor(student).kept !== '';
}

/**
 * Where the lab has no manual items, only a mark of some kind shows that the work has been read.
 * @param {Student} student
 */
function isUnmarked(student) {
  if (partnerOf(student) || !hasWork(student)) return false;
  return standingOf(student).status !== 'complete' || isStale(student) ||
      (student.manual.length === 0 && book.marksOf(student.id).length === 0);
}

/** @param {Student} student */
function scoreText(student) {
  if (!isInClass(student)) return 'no mark';
  const {score, status} = standingOf(student);
  return `${score}${status === 'complete' ? '' : '+?'}/${student.max}`;
}

/** @param {Student} student */
function latenessText(student) {
  const {isLate, days} = latenessOf(student);
  if (!isLate) return '';
  return days === null ? 'late' : `${counted(days, 'day')} late`;
}

/**
 * The scores that are known, lowest first, and their bars. Until the manual items are marked these are the scores of
 * the automatic part, since the few who have a whole mark say little about the class.
 */
function scoreChart() {
  const standings = classList().map((student) => ({student, ...standingOf(student)}));
  const isAutomatic = standings.some(({student, status}) => status !== 'complete' &&
      student.manual.some((place) => pointsGiven(student, 'manual', course.manual[place].name) === null));
  const scores = standings.flatMap(({student, status, score, automatic}) => {
    if (!isAutomatic) return status === 'complete' ? [{student, score}] : [];
    return automatic !== null && hasWork(authorFor(student)) ? [{student, score: automatic}] : [];
  }).sort((a, b) => a.score - b.score);
  const {max, manual} = course.students[0];
  const maximum = isAutomatic ? rounded(max - sumOf(manual.map((place) => course.manual[place].points))) : max;
  // A round number of points that gives at most thirteen bars.
  const width = [0.1, 0.2, 0.5, 1, 2, 3, 4, 5, 10, 20, 25, 50, 100].find((each) => each * 12 >= maximum) ||
      Math.ceil(maximum / 10);
  // Full marks, and extra credit beyond them, have the last bar to themselves.
  const lastBin = Math.ceil(rounded(maximum / width));
  /** @type {(bin: number) => number} */
  const binStart = (bin) => Math.min(rounded(bin * width), maximum);
  /** @type {(score: number) => number} */
  const binOf = (score) => score >= maximum ? lastBin : Math.floor(rounded(score / width));
  /** @type {(bin: number) => string} */
  const binName = (bin) => bin === lastBin ? `${maximum} or more` : `${binStart(bin)} to under ${binStart(bin + 1)}`;
  const title = isAutomatic ? 'Automatic part' : 'Score';
  return {isAutomatic, title, standings, scores, maximum, lastBin, binStart, binOf, binName};
}

return {
  authorFor, caseAt, caseSlot, caseStanding, classList, isInClass, isOverTheMaximum, isStale, isUnmarked, itemsOf,
  keysOfPoints, latenessOf, latenessText, markFor, partnerOf, pointsGiven, pointsOf, scoreChart, scoreText,
  setsPointsAside, standingOf, statusWords, wantsASecondLook,
};
})();
