// The marks: those of the files that the class was graded with, and over them the changes made on this page. The
// browser keeps the changes until a regrade has taken them in, so that a second save never lacks what the first held.
/* global Dom, Data, Given */
/* exported Marks */
'use strict';

var Marks = (() => {
const {refreshLive} = Dom;
const {addAbsentStudent, course, hasWork, mostPoints, nothingHandedIn, studentsById} = Data;
const {givenById, givenValue, groupedById, markIn, replacedBy, slotKey} = Given;

/**
 * `before` is the value that was graded with. `saved` is the one last written, to `file`, where it replaced `depth`
 * others.
 * @typedef {Mark & {before: MarkValue, saved: MarkValue, fingerprint: string, file?: string, depth?: number}} Change
 */

/** @typedef {{changes: Change[], setAside: string[], byGroup?: [string, MarkValue][], ownFile?: string}} Draft */

/**
 * @param {Student} student
 * @param {Slot['key']} key
 * @returns {Slot}
 */
function slotOf(student, key, name = '') {
  return {id: student.id, key, name};
}

/**
 * Such as "style" or "remark at a.py:3".
 * @param {Slot} slot
 */
function slotName({id, key, name}) {
  const [at, item] = name.split('\n');
  if (key === 'remarks') return `${item || 'remark'}${at && ` at ${at}`}`;
  if (id === '') return `${key === 'says' ? 'text' : key} of ${name}`;
  return key === 'reasons' ? `reason for ${name}` : name || key;
}

/**
 * True once a regrade has read the file into which it was saved.
 * @param {Change} change
 */
function isTakenIn(change) {
  const given = givenValue(change);
  if (change.key === 'fingerprint') return given === null;
  if (given === change.value && given !== change.before) return true;
  // Another marker may have replaced it since.
  const filed = markIn(change.file || '', change);
  return filed !== undefined && filed.value === change.value && change.value === change.saved &&
      filed.replaced.length >= (change.depth || 0);
}

/**
 * @param {Change} change
 * @param {Student} student
 */
function stillFits({key, name, value}, student) {
  if (key === 'same-as') return value === null || course.students.some((each) => each.id === value && hasWork(each));
  if (key === 'score' || key === 'adjust') return typeof value !== 'number' || Math.abs(value) <= mostPoints(student);
  if (key === 'reasons') return course.cases.some((item) => item.name === name);
  if (key !== 'cases' && key !== 'manual') return true;
  return course[key].some((item) => item.name === name && Number(value) <= item.points);
}

/**
 * Why a change from an earlier visit no longer applies, or ''.
 * @param {Change} change
 */
function obstacleTo(change) {
  const student = studentsById.get(change.id);
  if (change.id !== '' && !student) return 'the submission is gone';
  if (student && student.fingerprint !== change.fingerprint) return 'the submission has changed';
  if (student && !stillFits(change, student)) return 'the lab or the class has changed';
  return [change.before, change.saved].includes(givenValue(change)) ? '' : 'the marks file now says otherwise';
}

class MarkBook {
  /** @param {string} storageKey */
  constructor(storageKey) {
    this.storageKey = storageKey;
    /** @type {Map<string, Change>} */
    this.changes = new Map();
    // The changes that differ from what was graded with. It is made anew at each change.
    /** @type {Map<string, Change[]>} */
    this.changesById = new Map();
    // Those that another marker has saved from this browser.
    /** @type {Change[]} */
    this.ofOthers = [];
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
    if (!givenById.has(slot.id) && !this.changesById.has(slot.id)) return null;
    const change = this.changes.get(slotKey(slot));
    return change ? change.value : givenValue(slot);
  }

  /**
   * All that is said under one id, or only under one of its keys.
   * @param {string} id
   * @param {Slot['key']} [key]
   * @returns {Mark[]}
   */
  marksOf(id, key) {
    const all = [...givenById.get(id) || [], ...this.changesById.get(id) || []].filter((m) => !key || m.key === key);
    return [...new Map(all.map((mark) => [slotKey(mark), mark])).values()].filter(({value}) => value !== null)
        .map((mark) => ({id, key: mark.key, name: mark.name, value: mark.value}));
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

  /** Gives the marks that it has put back. */
  undo() {
    const {earlier} = this.history.pop() || {earlier: []};
    const restored = earlier.filter((mark) => mark.value !== this.get(mark));
    this.record(earlier);
    return restored;
  }

  /**
   * @private
   * @param {Decision[]} marks
   */
  record(marks) {
    for (const {byGroup, ...mark} of marks) {
      const key = slotKey(mark);
      const before = givenValue(mark);
      const {fingerprint} = studentsById.get(mark.id) || {fingerprint: ''};
      this.changes.set(key, {saved: before, ...this.changes.get(key), ...mark, before, fingerprint});
      if (byGroup && mark.value !== null) this.byGroup.set(key, mark.value);
      else this.byGroup.delete(key);
    }
    this.commit();
  }

  unsavedCount() {
    return [...this.changes.values()].filter((change) => change.value !== change.saved).length;
  }

  /** @param {string} file */
  noteSaved(file) {
    this.ownFile = file;
    for (const change of this.changes.values()) {
      Object.assign(change, {saved: change.value, file, depth: replacedBy(file, change).length});
    }
    this.commit();
  }

  /**
   * What has never been saved goes along. What was saved under another name is that marker's.
   * @param {string} file
   */
  markAs(file) {
    const {history} = this;
    const draft = this.draft();
    this.takeUp({...draft, ownFile: file});
    if (draft.changes.every((change) => !change.file || change.file === file)) this.history = history;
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
    this.takeUp(draft);
  }

  /**
   * @private
   * @param {Draft} draft
   */
  takeUp(draft) {
    Object.assign(this, {ofOthers: [], history: [], setAside: draft.setAside, ownFile: draft.ownFile || ''});
    this.changes.clear();
    for (const change of draft.changes.filter((each) => !isTakenIn(each))) {
      if (change.fingerprint === nothingHandedIn && !course.absent) addAbsentStudent(change.id);
      const cause = obstacleTo(change);
      if (change.file && change.file !== this.ownFile) {
        this.ofOthers.push(change);
      } else if (cause) {
        const {label} = studentsById.get(change.id) || {label: change.id || 'the rubric'};
        const said = change.key === 'remarks' ? change.name.split('\n').slice(1).join(' ').trim() : change.value;
        const value = change.value === null ? 'taken back' : JSON.stringify(said);
        this.setAside.push(`${label}, ${slotName(change)}: ${value} (${cause})`);
      } else {
        this.changes.set(slotKey(change), {...change, before: givenValue(change)});
      }
    }
    this.tidy();
    this.byGroup = new Map((draft.byGroup || []).filter(([slot, value]) => {
      const [id, key, name] = JSON.parse(slot);
      return this.get({id, key, name}) === value;
    }));
  }

  /**
   * @private
   * @returns {Draft}
   */
  draft() {
    const {setAside, ownFile} = this;
    return {changes: [...this.ofOthers, ...this.changes.values()], setAside, byGroup: [...this.byGroup], ownFile};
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
      const draft = this.draft();
      if (Object.values(draft).every((part) => part.length === 0)) localStorage.removeItem(this.storageKey);
      else localStorage.setItem(this.storageKey, JSON.stringify(draft));
      this.stored = true;
    } catch (error) {
      this.stored = false;
    }
    refreshLive();
  }
}

const book = new MarkBook(`viva-marks ${location.pathname} ${course.title}`);

return {book, slotName, slotOf};
})();
