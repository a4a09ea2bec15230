// All that a marks file can say about one student as a whole, and the sum that comes of it.
/* global Dom, Words, Data, Marks, Standings, Controls, Partners */
/* exported Form */
'use strict';

var Form = (() => {
const {live, make} = Dom;
const {extensionText, minutesIn, numberIn, rounded} = Words;
const {course, hasWork, mostPoints} = Data;
const {book, slotOf} = Marks;
const {
  authorFor, isInClass, latenessOf, latenessText, markFor, partnerOf, pointsGiven, pointsOf, standingOf,
} = Standings;
const {markField, pointsField} = Controls;
const {partnersForm, sharingNotice} = Partners;

/**
 * @param {string} text
 * @param {Node[]} fields
 */
function formLine(text, ...fields) {
  return make('label', {class: 'controls'}, make('span', {class: 'name'}, text), ...fields);
}

/**
 * @param {Slot} slot
 * @param {string} label
 * @param {string} placeholder
 * @param {(text: string) => MarkValue|Error} read
 */
function shortField(slot, label, placeholder, read) {
  const input = make('input', {class: 'number wide', placeholder, autocomplete: 'off', 'aria-label': label});
  const {field, complaint} = markField(input, slot, read);
  return formLine(label, field, complaint);
}

/** @param {Student} student */
function adjustmentField(student) {
  return shortField(slotOf(student, 'adjust'), 'Adjustment', '-2 or -10%', (text) => {
    const [, sign, digits, percent] = /^([-+−–]?)\s*(.*?)\s*(%?)$/.exec(text) || [];
    const size = numberIn(digits);
    const most = mostPoints(student);
    if (!(size <= (percent ? 100 : most))) return new Error(`give up to ${most} points or 100%, as -2 or -10%.`);
    const value = sign === '' || sign === '+' || size === 0 ? size : -size;
    return percent ? `${value}%` : value;
  });
}

/** @param {Student} student */
function extensionField(student) {
  return shortField(slotOf(student, 'extension'), 'Extension', '2d or 36h', (text) => {
    const minutes = minutesIn(text);
    const written = minutes === null ? '' : extensionText(minutes);
    return minutesIn(written) === null ? new Error('give a number and a unit, as 2d, 36h or 90min.') : written;
  });
}

/**
 * Answers to the program's extra questions, offered where one may settle a review.
 * @param {Student} student
 */
function answersForm(student) {
  const questions = Object.entries({
    'before-1': 'Answers before the first input', 'before-2': 'Answers before the second input',
    'other': 'Answer where Viva lost its place', 'quit': 'Answers that end the program',
  });
  const isAnswered = questions.some(([name]) => book.get(slotOf(student, 'asides', name)) !== null);
  if (!course.takesAnswers || !(isAnswered || student.found.includes('review'))) return '';
  const lines = questions.map(([name, label]) => {
    const input = name === 'other' ? make('input', {'aria-label': label}) :
        make('textarea', {rows: '1', 'aria-label': label});
    const {field} = markField(input, slotOf(student, 'asides', name), (text) => text.replace(/^""$/gm, ''));
    return formLine(label, field);
  });
  return make('details', isAnswered ? {open: ''} : {}, make('summary', {}, 'Answer its extra questions'),
      make('p', {class: 'faint'}, 'Give one answer on each line, and "" for Enter alone. They count once you save ' +
          'the marks and grade again.'), ...lines);
}

/** @param {Student} student */
function sumLine(student) {
  return live(make('p', {id: 'sum'}), (line) => {
    const {earned, score} = standingOf(student);
    const {penalty} = latenessOf(student);
    const adjust = rounded(pointsOf(markFor(student, 'adjust'), student));
    const terms = [
      penalty ? `− ${rounded(penalty)} for ${latenessText(student)}` : '',
      adjust ? `${adjust < 0 ? '−' : '+'} ${Math.abs(adjust)} adjusted` : '',
    ].filter(Boolean);
    const isOverridden = pointsGiven(student, 'score') !== null;
    const isLeftOpen = penalty === null && !isOverridden;
    line.className = isLeftOpen ? 'note' : 'faint';
    line.textContent =
        isLeftOpen ? 'Late, but the course system does not say by how much. Give an adjustment, or 0 for none.' :
        terms.length === 0 ? '' :
        isOverridden ? 'Your score is the whole mark, so neither lateness nor an adjustment changes it.' :
        `${earned} earned ${terms.join(' ')} gives ${score}.`;
    line.hidden = line.textContent === '';
  });
}

/** @param {Student} student */
function marksForm(student) {
  const partner = partnerOf(student);
  const manual = student.manual.map((place) => course.manual[place]).map(({name, label, points}) =>
    formLine(label, pointsField(slotOf(student, 'manual', name), `Points for ${label}`, points)));
  const textarea = make('textarea', {rows: '2', 'aria-label': 'Comment'});
  const {field: comment} = markField(textarea, slotOf(student, 'comment'), (text) => text);
  const commentLine = formLine(partner ? 'Comment after the partner\'s' : 'Comment for the student', comment);
  const override = 'Score in place of the sum';
  const score = formLine(override, pointsField(slotOf(student, 'score'), override, student.max, mostPoints(student)));
  const hasTime = course.late && typeof authorFor(student).late === 'number';
  const changesOfTheSum = [
    hasTime || book.get(slotOf(student, 'extension')) !== null ? extensionField(student) : '',
    adjustmentField(student), sumLine(student),
  ];
  const card = make('div', {class: 'card marks'});
  if (partner) {
    card.append(...sharingNotice(student, partner), commentLine, ...changesOfTheSum);
  } else if (hasWork(student)) {
    card.append(...manual, commentLine, ...changesOfTheSum, score, answersForm(student), ...partnersForm(student));
  } else {
    // Only a roster vouches for an id, and a comment needs a mark to go with.
    card.append(course.absent ? score : '', live(commentLine, (line) => {
      line.hidden = !isInClass(student);
    }), ...partnersForm(student));
  }
  return card;
}

return {marksForm};
})();
