// The instructor's marks: those the class was graded with, and over them the changes made on this page. The browser
// keeps the changes until a regrade has taken them in, so that a second save never lacks what the first one held.
'use strict';

/**
 * `before` is the value that was graded with, and `saved` the one last written to a file.
 * @typedef {Mark & {before: MarkValue, saved: MarkValue, fingerprint: string}} Change
 */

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

class MarkBook {
  /**
   * @param {Mark[]} given
   * @param {string} storageKey
   */
  constructor(given, storageKey) {
    this.given = new Map(given.map((mark) => [slotKey(mark), mark]));
    this.storageKey = storageKey;
    /** @type {Map<string, Change>} */
    this.changes = new Map();
    // The students whose marks differ from those graded with.
    /** @type {Set<string>} */
    this.changedIds = new Set();
    // The students of whom anything is said.
    /** @type {Set<string>} */
    this.givenIds = new Set(given.map((mark) => mark.id));
    // Sentences on changes that no longer apply, kept until they have been read.
    /** @type {string[]} */
    this.setAside = [];
    /** False when the browser refuses to keep the changes. */
    this.stored = true;
    this.restore();
  }

  /**
   * @param {Slot} slot
   * @returns {MarkValue}
   */
  get(slot) {
    if (!this.givenIds.has(slot.id) && !this.changedIds.has(slot.id)) return null;
    const change = this.changes.get(slotKey(slot));
    return change ? change.value : this.givenValue(slot);
  }

  /** @param {Slot} slot */
  givenValue(slot) {
    const mark = this.given.get(slotKey(slot));
    return mark ? mark.value : null;
  }

  /** @param {Slot} slot */
  points(slot) {
    const value = this.get(slot);
    return typeof value === 'number' ? value : null;
  }

  /** @param {Mark[]} marks */
  set(marks) {
    for (const mark of marks) {
      const key = slotKey(mark);
      const before = this.givenValue(mark);
      const {saved} = this.changes.get(key) || {saved: before};
      const {fingerprint} = /** @type {Student} */ (studentsById.get(mark.id));
      this.changes.set(key, {...mark, before, saved, fingerprint});
    }
    this.commit();
  }

  /** @returns {Mark[]} Everything that the marks file is to hold. */
  all() {
    /** @type {Map<string, Mark>} */
    const marks = new Map([...this.given, ...this.changes]);
    const said = [...marks.values()].filter((mark) => mark.value !== null && mark.key !== 'fingerprint');
    const stillMarked = new Set(said.map((mark) => mark.id));
    for (const id of this.changedIds) {
      const student = /** @type {Student} */ (studentsById.get(id));
      const slot = slotOf(student, 'fingerprint');
      marks.set(slotKey(slot), {...slot, value: stillMarked.has(id) && student.fingerprint || null});
    }
    return [...marks.values()].filter((mark) => mark.value !== null);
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
    /** @type {{changes: Change[], setAside: string[]}} */
    let draft = {changes: [], setAside: []};
    try {
      draft = JSON.parse(localStorage.getItem(this.storageKey) || 'null') || draft;
    } catch (error) {
      this.stored = false;
    }
    this.changes.clear();
    this.setAside = draft.setAside;
    for (const change of draft.changes) this.takeUp(change);
    this.tidy();
  }

  /**
   * @private
   * @param {Change} change
   */
  takeUp(change) {
    const student = studentsById.get(change.id);
    const given = this.givenValue(change);
    if (given === change.value && given !== change.before) return;
    const cause = !student ? 'the submission is gone' :
        student.fingerprint !== change.fingerprint ? 'the submission has changed' :
        !MarkBook.stillFits(change) ? 'the lab has changed' :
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
   */
  static stillFits({key, name, value}) {
    if (key === 'same-as') return value === null || studentsById.has(String(value));
    if (key !== 'cases' && key !== 'manual') return true;
    return course[key].some((item) => item.name === name && Number(value) <= item.points);
  }

  /** @private */
  tidy() {
    this.changedIds.clear();
    for (const [key, change] of this.changes) {
      if (change.value !== change.before) this.changedIds.add(change.id);
      else if (change.saved === change.before) this.changes.delete(key);
    }
  }

  /** Stores the changes and shows them. */
  commit() {
    this.tidy();
    try {
      const draft = {changes: [...this.changes.values()], setAside: this.setAside};
      if (draft.changes.length + draft.setAside.length === 0) localStorage.removeItem(this.storageKey);
      else localStorage.setItem(this.storageKey, JSON.stringify(draft));
      this.stored = true;
    } catch (error) {
      this.stored = false;
    }
    refreshLive();
  }
}

const book = new MarkBook(course.marks, `viva-marks ${location.pathname} ${course.title}`);
