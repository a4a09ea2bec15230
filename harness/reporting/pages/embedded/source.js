// A student's source, in which the marker chooses a line and remarks on it.
/* global Dom, Data, Marks, Remarks, Standings, RubricPanel */
/* exported Source */
'use strict';

var Source = (() => {
const {live, make, makeButton, makeFold, openFold} = Dom;
const {detailsMarkup, withDetails} = Data;
const {book} = Marks;
const {itemNamed, remarkSlot, remarksOn, rubricItems, toggleItem} = Remarks;
const {partnerOf} = Standings;
const {itemKeys, rubricPanel} = RubricPanel;

/** @returns {HTMLElement|null} */
function chosenLine() {
  return document.querySelector('.source [aria-current]');
}

function chosenPlace() {
  const line = chosenLine();
  return line && line.dataset.at || '';
}

/** @param {HTMLElement|null} line */
function choose(line) {
  const earlier = chosenLine();
  if (earlier) earlier.removeAttribute('aria-current');
  if (!line) return;
  line.setAttribute('aria-current', 'true');
  line.scrollIntoView({block: 'nearest'});
}

/** The sources come a moment after their view. */
let wantsTheFocus = false;

function focusSource() {
  const line = chosenLine();
  const listed = line ? line.parentElement : document.querySelector('[open] .source');
  wantsTheFocus = !listed;
  if (listed instanceof HTMLElement) listed.focus({preventScroll: true});
}

/**
 * Leaving the field records what it holds, and only Escape does not.
 * @param {Student} student
 * @param {HTMLElement} line
 * @param {Remark} [earlier]
 */
function writeRemark(student, line, earlier) {
  const field = make('input', {class: 'remark', placeholder: 'Your remark on this line', 'aria-label': 'Remark'});
  const before = earlier ? earlier.says : '';
  field.value = before;
  field.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') field.value = before;
    if (event.key === 'Escape' || (event.key === 'Enter' && !event.ctrlKey && !event.metaKey)) focusSource();
  });
  field.addEventListener('blur', () => {
    const says = field.value.trim();
    const {at, item} = earlier || {at: line.dataset.at || '', item: ''};
    field.remove();
    if (says === before) return;
    book.set([...earlier ? [{...earlier.slot, value: null}] : [],
      ...says || item ? [{...remarkSlot(student, at, item, says), value: 1}] : []]);
  }, {once: true});
  choose(line);
  line.after(field);
  field.focus();
}

/**
 * @param {Student} student
 * @param {Remark} remark
 * @param {HTMLElement} [line]
 */
function remarkBox(student, remark, line) {
  const {name, points, says} = itemNamed(remark.item);
  const remove = makeButton('Remove', () => {
    focusSource();
    book.set([{...remark.slot, value: null}]);
  });
  return make('ins', {class: 'remark'}, name ? make('strong', {}, `${name} (${points}) `) : '',
      [line ? '' : remark.at, says, remark.says].filter(Boolean).join(' '), ' ',
      line ? makeButton(remark.says ? 'Edit' : 'Add words', () => writeRemark(student, line, remark)) : '', remove);
}

/**
 * Its line in that source, or 0.
 * @param {Remark} remark
 * @param {string} path
 */
function lineIn({at}, path) {
  const colon = at.lastIndexOf(':');
  return colon > 0 && `/${path}`.endsWith(`/${at.slice(0, colon)}`) ? Number(at.slice(colon + 1)) : 0;
}

/**
 * @param {Student} student
 * @param {Details['sources'][0]} source
 */
function listing(student, {path, text, marked}) {
  const classes = new Map(marked);
  const lines = text.trimEnd().split('\n').map((line, above) =>
    make('span', {class: classes.get(above + 1) || '', 'data-at': `${path}:${above + 1}`}, `${line}\n`));
  const listed = make('pre', {class: 'source', tabindex: '0', 'aria-label': 'Source'});
  for (const line of lines) listed.append(line);
  listed.addEventListener('click', ({target}) => {
    if (target instanceof HTMLSpanElement) choose(target === chosenLine() ? null : target);
  });
  listed.addEventListener('keydown', (event) => {
    const step = {ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: Infinity, Home: -Infinity}[event.key];
    if (event.target !== listed || (!step && event.key !== 'Escape')) return;
    event.preventDefault();
    const at = lines.findIndex((line) => line === chosenLine());
    choose(step ? lines[Math.max(0, Math.min(lines.length - 1, at + step))] : null);
  });
  return live(listed, () => {
    for (const box of listed.querySelectorAll('ins')) box.remove();
    for (const remark of remarksOn(student).reverse()) {
      const line = lines[lineIn(remark, path) - 1];
      if (line) line.after(remarkBox(student, remark, line));
    }
  });
}

/** @param {Student} student */
function sourceColumn(student) {
  wantsTheFocus = false;
  const panel = live(rubricPanel(student, chosenPlace), (element) => {
    element.hidden = partnerOf(student) !== undefined;
  });
  const sourceList = withDetails(student, (element, {sources, toolchain}) => {
    /** @param {Remark} remark */
    const hasALine = (remark) => sources.some(({path, text}) =>
      lineIn(remark, path) > 0 && lineIn(remark, path) <= text.trimEnd().split('\n').length);
    element.append(live(make('div'), (others) => others.replaceChildren(
        ...remarksOn(student).filter((remark) => !hasALine(remark)).map((remark) => remarkBox(student, remark)))));
    if (sources.length === 0) element.append(make('p', {}, 'There is no source code to show.'));
    sources.forEach((source, i) => {
      const fold = makeFold(make('summary', {class: 'line'}, make('samp', {class: 'name'}, source.path)),
          () => [listing(student, source)]);
      const hasRemarks = remarksOn(student).some((each) => lineIn(each, source.path));
      if (i < 3 || source.marked.length > 0 || hasRemarks) openFold(fold);
      element.append(fold);
    });
    element.append(detailsMarkup(student, (details) => details.keyHtml), make('small', {}, toolchain));
    if (wantsTheFocus) focusSource();
  });
  return [make('h3', {}, 'Rubric and source'), panel, sourceList];
}

/**
 * S goes to the source, R remarks on the chosen line, and a digit applies an item there.
 * @param {Student} student
 * @param {string} key
 * @returns {boolean} Whether the key is one of those.
 */
function remarkByKey(student, key) {
  const item = rubricItems()[itemKeys.indexOf(key)];
  const line = chosenLine();
  if (key === 's' || (key === 'r' && !line)) focusSource();
  else if (partnerOf(student)) return false;
  else if (key === 'r' && line) writeRemark(student, line);
  else if (item) toggleItem(student, item.name, chosenPlace());
  else return false;
  return true;
}

return {focusSource, remarkByKey, sourceColumn};
})();
