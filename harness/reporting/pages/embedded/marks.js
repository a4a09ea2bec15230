// The marks: those of the files that the class was graded with, and over them the changes made on this page. The
// browser keeps the changes until a regrade has taken them in, so that a second save never lacks what the first held.
/* global Dom, Data */
/* exported Marks */
'use strict';

var Marks = (() => {
const {refreshLive} = Dom;
const {addAbsentStudent, course, hasWork, mostPoints, nothingHandedIn, studentWithId, studentsById} = Data;

/**
 * `before` is the value that was graded with, and `saved` the one last written to a file.
 * @typedef {Mark & {before: MarkValue, saved: MarkValue, fingerprint: string}} Change
 */
/** @typedef {{changes: Change[], setAside: string[], byGroup?: [string, MarkValue][], ownFile?: string}} Draft */

/** @param {Slot} slot */
function slotKey(slot) {
  return JSON.stringify([slot.id, slot.key, slot.name]);
}

/**
 * @param {Student} student
 * @param {Slot['key']} key
 * @returns {Slot}
 */
function slotOf(student, key, name = '') {
  return {id: student.id, key, name};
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
 * False only for a fingerprint that is the submission's own. An outdated one counts until the marks are confirmed.
 * @param {Mark} mark
 */
function saysSomething(mark) {
  return mark.key !== 'fingerprint' || mark.value !== studentWithId(mark.id).fingerprint;
}

class MarkBook {
  /**
   * @param {Mark[]} given
   * @param {string} storageKey
   */
  constructor(given, storageKey) {
    this.given = new Map(given.filter(saysSomething).map((mark) => [slotKey(mark), mark]));
    /** The students of whom anything is said. */
    this.givenIds = new Set(given.map((mark) => mark.id));
    this.storageKey = storageKey;
    /** @type {Map<string, Change>} */
    this.changes = new Map();
    // The changes that differ from what was graded with.
    /** @type {Map<string, Change[]>} */
    this.changesById = new Map();
    // What was decided for a whole group. No marks file says so, and so this outlasts a regrade.
    /** @type {Map<string, MarkValue>} */
    this.byGroup = new Map();
    // For each step that can be undone, what it replaced.
    /** @type {{earlier: Decision[], step: unknown}[]} */
    this.history = [];
    // Sentences on changes that no longer apply, kept until they have been read.
    /** @type {string[]} */
    this.setAside = [];
    /** The name that the marker has chosen for their file, or ''. */
    this.ownFile = '';
    /** False when the browser refuses to keep the changes. */
    this.stored = true;
    this.restore();
  }

  /**
   * @param {Slot} slot
   * @returns {MarkValue}
   */
  get(slot) {
    if (!this.givenIds.has(slot.id) && !this.changesById.has(slot.id)) return null;
    const change = this.changes.get(slotKey(slot));
    return change ? change.value : this.givenValue(slot);
  }

  /** @param {Slot} slot */
  givenValue(slot) {
    const mark = this.given.get(slotKey(slot));
    return mark ? mark.value : null;
  }

  /** @param {Slot} slot */
  isByGroup(slot) {
    return this.byGroup.has(slotKey(slot));
  }

  /**
   * @param {Decision[]} marks
   * @param {unknown} step Calls in a row with the same one are undone together, as the keystrokes in a field are.
   */
  set(marks, step = {}) {
    const earlier = marks.map((mark) => ({...mark, value: this.get(mark), byGroup: this.isByGroup(mark)}));
    const last = this.history[this.history.length - 1];
    const differs = marks.some((mark, i) => mark.value !== earlier[i].value);
    if (differs && (!last || last.step !== step)) this.history.push({earlier, step});
    this.record(marks);
  }

  undo() {
    const last = this.history.pop();
    if (last) this.record(last.earlier);
  }

  /**
   * @private
   * @param {Decision[]} marks
   */
  record(marks) {
    for (const {byGroup, ...mark} of marks) {
      const key = slotKey(mark);
      const before = this.givenValue(mark);
      const {saved} = this.changes.get(key) || {saved: before};
      this.changes.set(key, {...mark, before, saved, fingerprint: studentWithId(mark.id).fingerprint});
      if (byGroup && mark.value !== null) this.byGroup.set(key, mark.value);
      else this.byGroup.delete(key);
    }
    this.commit();
  }

  unsavedCount() {
    return [...this.changes.values()].filter((change) => change.value !== change.saved).length;
  }

  noteSaved() {
    for (const change of this.changes.values()) change.saved = change.value;
    this.commit();
  }

  forgetSetAside() {
    this.setAside = [];
    this.commit();
  }

  /** Takes up what an earlier visit, or another tab, has stored. */
  restore() {
    /** @type {Draft} */
    let draft = {changes: [], setAside: []};
    try {
      draft = JSON.parse(localStorage.getItem(this.storageKey) || 'null') || draft;
    } catch (error) {
      this.stored = false;
    }
    this.changes.clear();
    this.history = [];
    this.setAside = draft.setAside;
    this.ownFile = draft.ownFile || '';
    for (const change of draft.changes) this.takeUp(change);
    this.tidy();
    this.byGroup = new Map((draft.byGroup || []).filter(([slot, value]) => {
      const [id, key, name] = JSON.parse(slot);
      return this.get({id, key, name}) === value;
    }));
  }

  /**
   * @private
   * @param {Change} change
   */
  takeUp(change) {
    const given = this.givenValue(change);
    const isTakenIn = change.key === 'fingerprint' ? given === null : given === change.value && given !== change.before;
    if (isTakenIn) return;
    if (change.fingerprint === nothingHandedIn && !course.absent) addAbsentStudent(change.id);
    const student = studentsById.get(change.id);
    const cause = !student ? 'the submission is gone' :
        student.fingerprint !== change.fingerprint ? 'the submission has changed' :
        !MarkBook.stillFits(change, student) ? 'the lab or the class has changed' :
        given !== change.before && given !== change.saved ? 'the marks file now says otherwise' : '';
    if (cause) {
      const value = change.value === null ? 'taken back' : JSON.stringify(change.value);
      this.setAside.push(`${student ? student.label : change.id}, ${change.name || change.key}: ${value} (${cause})`);
    } else {
      this.changes.set(slotKey(change), {...change, before: given});
    }
  }

  /**
   * @private
   * @param {Change} change
   * @param {Student} student
   */
  static stillFits({key, name, value}, student) {
    if (key === 'same-as') return value === null || course.students.some((each) => each.id === value && hasWork(each));
    if (key === 'score' || key === 'adjust') return typeof value !== 'number' || Math.abs(value) <= mostPoints(student);
    if (key === 'reasons') return course.cases.some((item) => item.name === name);
    if (key !== 'cases' && key !== 'manual') return true;
    return course[key].some((item) => item.name === name && Number(value) <= item.points);
  }

  /** @private */
  tidy() {
    for (const [key, change] of this.changes) {
      if (change.value === change.before && change.saved === change.before) this.changes.delete(key);
    }
    this.changesById = groupedById([...this.changes.values()].filter((change) => change.value !== change.before));
  }

  /** Stores the changes and shows them. */
  commit() {
    this.tidy();
    try {
      const {setAside, ownFile} = this;
      const draft = {changes: [...this.changes.values()], setAside, byGroup: [...this.byGroup], ownFile};
      const isEmpty = this.changes.size + setAside.length + this.byGroup.size + ownFile.length === 0;
      if (isEmpty) localStorage.removeItem(this.storageKey);
      else localStorage.setItem(this.storageKey, JSON.stringify(draft));
      this.stored = true;
    } catch (error) {
      this.stored = false;
    }
    refreshLive();
  }
}

const book = new MarkBook(
    course.files.flatMap((file) => file.marks), `viva-marks ${location.pathname} ${course.title}`);

return {book, groupedById, saysSomething, slotKey, slotOf};
})();
