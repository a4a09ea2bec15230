// Naming the students who share one mark.
/* global Dom, Words, Data, Marks, Standings, Controls */
/* exported Partners */
'use strict';

var Partners = (() => {
const {live, make, makeButton} = Dom;
const {searchable} = Words;
const {addAbsentStudent, course, hasWork} = Data;
const {book, slotName, slotOf} = Marks;
const {keysOfPoints, partnerOf, scoreText, setsPointsAside} = Standings;
const {fullName, studentLink} = Controls;

/**
 * The marks that would set a student's score apart from a partner's.
 * @param {Student} student
 */
function ownPointsOf(student) {
  return book.marksOf(student.id).filter(({key}) => keysOfPoints.includes(key));
}

/** @param {Student} student */
function sharersOf(student) {
  return course.students.filter((other) => partnerOf(other) === student);
}

/**
 * @param {Student} sharer
 * @param {Student} author
 * @returns {string} What stands against it, or ''.
 */
function share(sharer, author) {
  if (sharer === author) return 'name another student.';
  if (!hasWork(author)) return `${fullName(author)} handed nothing in.`;
  if (partnerOf(author)) return `${fullName(author)} already shares the mark of another.`;
  if (sharersOf(sharer).length > 0) return `another student shares the mark of ${fullName(sharer)}.`;
  const marks = [
    {...slotOf(sharer, 'same-as'), value: author.id}, {...slotOf(sharer, 'own-points'), value: 'set-aside'},
  ];
  const [open, closed] = [slotOf(author, 'comment'), slotOf(author, 'private-comment')];
  // What was written to one student was not written for another to read.
  const whole = [book.get(open), book.get(closed)].filter(Boolean).join('\n\n');
  const written = sharersOf(author).length === 0 && book.get(open) !== null ?
      [{...open, value: null}, {...closed, value: whole}] : [];
  book.set([...marks, ...written]);
  return '';
}

/**
 * @param {string} text An id, a name that only one student has, or both as the list offers them.
 * @returns {Student[]}
 */
function studentsCalled(text) {
  const exact = course.students.filter((each) => each.id === text || fullName(each) === text);
  return exact.length > 0 ? exact : course.students.filter((each) => searchable(each.name) === searchable(text));
}

/**
 * Nothing is recorded while typing, since the id 10 is on the way to 101.
 * @param {string} label
 * @param {string} action
 * @param {Student[]} offered
 * @param {(chosen: Student) => string} choose
 * @param {boolean} takesAnyId
 */
function partnerPicker(label, action, offered, choose, takesAnyId) {
  const list = make('datalist', {id: label.replace(/\W/g, '-')},
      ...offered.map((each) => make('option', {value: fullName(each)})));
  const input = make('input', {list: list.id, placeholder: 'name or id', autocomplete: 'off', 'aria-label': label});
  const complaint = make('span', {class: 'complaint', role: 'alert'});
  const form = make('form', {class: 'controls'},
      make('span', {class: 'name'}, label), input, list, make('button', {}, action), complaint);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (text === '') return;
    const found = studentsCalled(text);
    if (found.length === 0 && takesAnyId) found.push(addAbsentStudent(text));
    const objection = found.length === 1 ? choose(found[0]) : 'pick a student from the list.';
    complaint.textContent = objection && `Not recorded: ${objection}`;
    if (!objection) input.value = '';
  });
  return form;
}

/**
 * @param {Student} sharer
 * @param {string} text
 */
function stopSharingButton(sharer, text) {
  return makeButton(text, () => book.set(
      [{...slotOf(sharer, 'same-as'), value: null}, {...slotOf(sharer, 'own-points'), value: null}]));
}

/**
 * Why a student's score is not their partner's, or ''.
 * @param {Student} sharer
 * @param {Student} author
 */
function differenceOf(sharer, author) {
  if (scoreText(sharer) === scoreText(author)) return '';
  const own = [...setsPointsAside(sharer) ? [] : ownPointsOf(sharer), ...book.marksOf(sharer.id, 'adjust'),
    ...book.marksOf(sharer.id, 'extension')];
  return `${scoreText(sharer)} and not ${scoreText(author)}, by their own ${inWords(own)}`;
}

/** @param {Mark[]} marks */
function inWords(marks) {
  return marks.map((mark) => slotName(mark) + (mark.key === 'remarks' ? '' : `: ${mark.value}`)).join(', ');
}

/** @param {Student} student */
function partnersForm(student) {
  const others = course.students.filter((each) => each !== student);
  const join = partnerPicker('Shares the mark of', 'Share', others.filter(hasWork),
      (author) => share(student, author), false);
  if (!hasWork(student)) return [join];
  const sharers = live(make('div'), (element) => {
    join.hidden = sharersOf(student).length > 0;
    element.replaceChildren(...sharersOf(student).map((sharer) => make('p', {class: 'controls'},
        make('span', {class: 'name'}, studentLink(sharer, fullName(sharer)),
            differenceOf(sharer, student) ? ` shares this work, but gets ${differenceOf(sharer, student)}` :
                ' shares this mark',
            hasWork(sharer) ? '' : make('small', {}, ' and handed nothing in')),
        stopSharingButton(sharer, 'Remove'))));
  });
  // Without a roster, the page knows only those who handed something in.
  return [sharers, partnerPicker('Partner who gets this mark too', 'Add', others,
      (sharer) => share(sharer, student), !course.absent), join];
}

/**
 * @param {Student} student
 * @param {Student} partner
 */
function sharingNotice(student, partner) {
  const setAside = () => book.set([{...slotOf(student, 'own-points'), value: 'set-aside'}]);
  return [
    make('p', {class: 'controls'},
        make('span', {class: 'name'}, 'Shares the mark of ', studentLink(partner, fullName(partner)),
            make('small', {}, '. Give points there.')),
        stopSharingButton(student, 'Stop sharing')),
    live(make('p', {class: 'note'}), (note) => {
      const own = inWords(ownPointsOf(student));
      const difference = differenceOf(student, partner);
      note.hidden = own + difference === '';
      note.replaceChildren(difference && `They get ${difference}. `, ...own === '' ? [] : setsPointsAside(student) ?
          [`Their own marks come back if they stop sharing: ${own}.`] :
          [`These marks of their own come before the partner's: ${own}. `, makeButton('Set these aside', setAside)]);
    }),
  ];
}

return {partnersForm, sharersOf, sharingNotice};
})();
