// The list of students: searched, filtered and sorted.
/* global Dom, Words, Data, Marks, Remarks, Standings, Controls */
/* exported Table */
'use strict';

var Table = (() => {
const {live, make, makeButton} = Dom;
const {counted, searchable, someOf} = Words;
const {course, hasWork, studentWithId} = Data;
const {book} = Marks;
const {
  authorFor, caseStanding, classList, isInClass, isUnmarked, itemsOf, latenessOf, latenessText, partnerOf, scoreChart,
  scoreText, standingOf, statusWords, wantsASecondLook,
} = Standings;
const {rubricItems} = Remarks;
const {fullName, statusBadge, studentLink} = Controls;

/** @typedef {Standing & {student: Student, lost: Case[]}} Row */

/**
 * @param {Standing['status']} status
 * @returns {Filter['admits']}
 */
function hasStatus(status) {
  return (student) => standingOf(student).status === status;
}

const standardFilters = new Map(/** @type {[string, Filter][]} */ ([
  ['all', {label: 'Everyone', admits: () => true}],
  ['open', {label: 'Still open', admits: (student) => standingOf(student).status !== 'complete'}],
  ['review', {label: 'Needs review', admits: hasStatus('review')}],
  ['unmarked', {label: 'Only manual items left', admits: hasStatus('unmarked')}],
  ['error', {label: 'Not graded', admits: hasStatus('error')}],
  ['late', {label: 'Late', admits: (student) => latenessOf(student).isLate}],
  ['complete', {label: 'Complete', admits: hasStatus('complete')}],
  ['flagged', {label: 'To check again', admits: wantsASecondLook}],
  ['changed', {label: 'Changed on this page', admits: (student) => book.changesById.has(student.id)}],
  ['absent', {label: 'Handed nothing in', admits: (student) => !hasWork(student)}],
]));

/**
 * Besides the standard filters, there is one for each bar, tag, group and item of the overview.
 * @param {string} name
 * @returns {Filter|undefined}
 */
function filterNamed(name) {
  const [kind, number] = name.split('-');
  const place = Number(number);
  if (kind === 'score') {
    const chart = scoreChart();
    const members = new Set(chart.scores.filter(({score}) => chart.binOf(score) === place).map((each) => each.student));
    const label = `${chart.title} ${chart.binName(place)}`;
    return place <= chart.lastBin ? {label, admits: (student) => members.has(student)} : undefined;
  }
  if (kind === 'case' && course.cases[place]) {
    return {label: `Not passing: ${course.cases[place].label}`, admits: (student) =>
      student.cases.includes(place) && caseStanding(student, student.cases.indexOf(place)).state !== 'pass'};
  }
  if (kind === 'group' && course.groups[place]) {
    const members = new Set(course.groups[place].members.map((member) => course.students[member.student]));
    return {label: course.groups[place].message, admits: (student) => members.has(student)};
  }
  if (kind === 'tag' && course.tags[place]) {
    const members = new Set(course.tags[place].students.map((each) => course.students[each]));
    return {label: `Went wrong in: ${course.tags[place].label}`, admits: (student) => members.has(student)};
  }
  const item = kind === 'item' && rubricItems()[place];
  if (item) return {label: `Rubric: ${item.name}`, admits: (student) => itemsOf(student).includes(item.name)};
  return standardFilters.get(name);
}

const collator = new Intl.Collator(undefined, {numeric: true});
const statusOrder = Object.keys(statusWords);

/** @param {Student} student */
function statusOf(student) {
  if (!isInClass(student)) return [make('small', {}, 'handed nothing in')];
  const remarks = [
    latenessText(student), partnerOf(student) && `with ${authorFor(student).name || authorFor(student).label}`,
    wantsASecondLook(student) && (authorFor(student).kept ? 'earlier result kept' : 'changed since marked'),
  ];
  return [statusBadge(standingOf(student).status), ' ', make('small', {}, remarks.filter(Boolean).join(', '))];
}

/** @type {{title: string, compare: (a: Row, b: Row) => number, cell: (row: Row) => (Node|string)[]}[]} */
const allColumns = [
  {title: 'Submission', compare: (a, b) => collator.compare(a.student.label, b.student.label),
    cell: (row) => [studentLink(row.student)]},
  {title: 'Name', compare: (a, b) => collator.compare(a.student.name, b.student.name),
    cell: (row) => [row.student.name]},
  {title: 'Score', compare: (a, b) => a.score - b.score, cell: (row) => [scoreText(row.student)]},
  {title: 'Status', compare: (a, b) => statusOrder.indexOf(a.status) - statusOrder.indexOf(b.status),
    cell: (row) => statusOf(row.student)},
  {title: 'Lost points on', compare: (a, b) => a.lost.length - b.lost.length,
    cell: ({lost}) => [someOf(lost.flatMap((each) => each.tags.length > 0 ? each.tags : [each.label]), 4)]},
];
const tableColumns = allColumns.filter((column) => column.title !== 'Name' || course.students.some(({name}) => name));

/** Outlives the view, so that a return from a student finds the list as it was left. */
const listing = {
  filter: 'all', search: '', column: tableColumns[0], descending: false,
  /** Those last listed, in order. A student's Previous and Next follow it. */
  students: /** @type {Student[]} */ ([]),
};

const listingKey = `${book.storageKey} listing`;

function rememberListing() {
  try {
    sessionStorage.setItem(listingKey,
        JSON.stringify({...listing, column: listing.column.title, students: listing.students.map(({id}) => id)}));
  } catch (error) {
    // Then only a reload forgets the order.
  }
}

/** After a reload, as follows each regrade. */
function recallListing() {
  try {
    const {filter, search, column, descending, students} = JSON.parse(sessionStorage.getItem(listingKey) || '');
    // A bar or a group may be another by now.
    if (standardFilters.has(filter)) Object.assign(listing, {filter, search});
    listing.column = tableColumns.find(({title}) => title === column) || listing.column;
    listing.descending = descending;
    listing.students = students.map(studentWithId).filter(Boolean);
  } catch (error) {
    // Nothing has been listed yet.
  }
}

/**
 * The order stays as it was listed, however marking changes the scores.
 * @param {Student} student
 */
function orderAround(student) {
  if (listing.students.includes(student)) return listing.students;
  return sortedRows(course.students.filter((each) => each === student || isInClass(each))).map((row) => row.student);
}

/**
 * @param {Student} student
 * @param {number} step
 * @returns {Student|undefined}
 */
function neighbourOf(student, step) {
  listing.students = orderAround(student);
  return listing.students[listing.students.indexOf(student) + step];
}

/**
 * The search goes on from the top of the list.
 * @param {Student|undefined} student
 */
function nextUnmarked(student) {
  const order = student ? orderAround(student) : sortedRows(classList()).map((row) => row.student);
  const start = student ? order.indexOf(student) : -1;
  return [...order.slice(start + 1), ...order.slice(0, Math.max(0, start))].find(isUnmarked);
}

/**
 * @param {Student[]} students
 * @returns {Row[]}
 */
function sortedRows(students) {
  return students.map((student) => {
    const lost = student.cases.map((place) => course.cases[place]).filter((each, position) => !each.extra &&
        hasWork(authorFor(student)) && ['fail', 'part', 'blocked'].includes(caseStanding(student, position).state));
    return {student, lost, ...standingOf(student)};
  }).sort((a, b) => listing.column.compare(a, b) * (listing.descending ? -1 : 1));
}

/** Those without work or mark are listed only when they are looked for. */
function candidates() {
  return listing.filter === 'absent' || listing.filter === 'all' && listing.search ? course.students : classList();
}

function listedRows() {
  const filter = filterNamed(listing.filter);
  const words = searchable(listing.search).split(/\s+/).filter(Boolean);
  return sortedRows(candidates().filter((student) =>
    (!filter || filter.admits(student)) && words.every((word) => searchable(fullName(student)).includes(word))));
}

/** @param {Row} row */
function tableRow(row) {
  return make('tr', {}, ...tableColumns.map((column, i) => make(i === 0 ? 'th' : 'td',
      i === 0 ? {scope: 'row'} : {'data-column': column.title}, ...column.cell(row))));
}

/**
 * @param {string} filterName '' for the last one used.
 * @param {Student|undefined} shownStudent The one whose view was shown until now.
 */
function studentTable(filterName, shownStudent) {
  if (filterName && filterName !== listing.filter && filterNamed(filterName)) {
    listing.filter = filterName;
    listing.search = '';
  }
  // Laying out thousands of rows would slow every keystroke of a search.
  const firstRows = 200;
  // The student whom one has just left must have a row to return to.
  let limit = shownStudent && listing.students.indexOf(shownStudent) >= firstRows ? Infinity : firstRows;
  const body = make('tbody');
  const count = make('span', {class: 'faint', role: 'status'});
  const more = makeButton('Show all', () => {
    limit = Infinity;
    draw();
    /** @type {HTMLElement} */ (body.rows[firstRows].querySelector('a')).focus();
  });
  const headers = tableColumns.map((column) => make('th', {scope: 'col', 'data-column': column.title},
      makeButton(column.title, () => {
        listing.descending = listing.column === column && !listing.descending;
        listing.column = column;
        draw();
      })));

  function draw() {
    const rows = listedRows();
    listing.students = rows.map((row) => row.student);
    rememberListing();
    body.replaceChildren(...rows.slice(0, limit).map(tableRow));
    count.textContent = `${rows.length} of ${counted(candidates().length, 'student')}`;
    more.hidden = rows.length <= limit;
    headers.forEach((header, i) => header.setAttribute('aria-sort',
        tableColumns[i] !== listing.column ? 'none' : listing.descending ? 'descending' : 'ascending'));
  }

  const search = make('input', {type: 'search', 'aria-label': 'Search', placeholder: 'Search names and ids'});
  search.value = listing.search;
  search.addEventListener('input', () => {
    listing.search = search.value;
    limit = firstRows;
    draw();
  });
  search.addEventListener('keydown', ({key}) => {
    if (key === 'Enter' && listing.students.length === 1) location.hash = `#student/${listing.students[0].page}`;
  });

  const offered = [...standardFilters.keys(), ...course.cases.map((_, place) => `case-${place}`)];
  const picker = make('select', {'aria-label': 'Show'}, ...[...new Set([...offered, listing.filter])]
      .map((name) => make('option', {value: name}, /** @type {Filter} */ (filterNamed(name)).label)));
  picker.value = listing.filter;
  picker.addEventListener('change', () => {
    listing.filter = picker.value;
    history.replaceState(null, '', `#students/${picker.value}`);
    draw();
  });
  return make('div', {}, make('div', {class: 'controls'}, search, picker, count),
      make('table', {'aria-label': 'Students'}, make('thead', {}, make('tr', {}, ...headers)), live(body, draw)), more);
}

return {filterNamed, neighbourOf, nextUnmarked, orderAround, recallListing, statusOf, studentTable};
})();
