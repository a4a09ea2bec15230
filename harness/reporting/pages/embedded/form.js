// All that a marks file can say about one student as a whole, and the sum that comes of it.
/* global Dom, Words, Data, Marks, Standings, Controls, Partners */
/* exported Form */
'use strict';

var Form = (() => {
const {live, make} = Dom;
const {extensionText, minutesIn, rounded, signedNumberIn} = Words;
const {course, hasWork, mostPoints} = Data;
const {book, slotOf} = Marks;
const {
  authorFor, isInClass, latenessOf, latenessText, markFor, partnerOf, pointsGiven, pointsOf, standingOf,
} = Standings;
const {markField, pointsField} = Controls;
const {partnersForm, sharersOf, sharingNotice} = Partners;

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
    const isShare = text.endsWith('%');
    const value = signedNumberIn(text.replace(/\s*%$/, ''));
    const most = mostPoints(student);
    const fits = Math.abs(value) <= (isShare ? 100 : most);
    if (!fits) return new Error(`give up to ${most} points or 100%, as -2 or -10%.`);
    const amount = isShare ? `${value}%` : value;
    const {earned, rubric} = standingOf(student);
    const score = rounded(earned + rubric - (latenessOf(student).penalty || 0) + pointsOf(amount, student));
    return score <= most ? amount : new Error(`that gives ${score}, and the lab has at most ${most} points.`);
  });
}

/** @param {Student} student */
function extensionField(student) {
  return shortField(slotOf(student, 'extension'), 'Extension', '2d or 36h', (text) => {
    const minutes = minutesIn(text);
    const written = minutes === null ? '' : extensionText(minutes, /d/i.test(text));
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
    const {earned, rubric, score} = standingOf(student);
    const {penalty} = latenessOf(student);
    const adjust = rounded(pointsOf(markFor(student, 'adjust'), student));
    const terms = [
      rubric ? `${rubric < 0 ? '−' : '+'} ${Math.abs(rubric)} by the rubric` : '',
      penalty ? `− ${rounded(penalty)} for ${latenessText(student)}` : '',
      adjust ? `${adjust < 0 ? '−' : '+'} ${Math.abs(adjust)} adjusted` : '',
    ].filter(Boolean);
    const isOverridden = pointsGiven(student, 'score') !== null;
    const isLeftOpen = penalty === null && !isOverridden;
    line.className = isLeftOpen ? 'note' : 'faint';
    line.textContent =
        isLeftOpen ? 'Late, but the course system does not say by how much. Give an adjustment, or 0 for none.' :
        terms.length === 0 ? '' :
        isOverridden ? 'Your score is the whole mark, so the rubric, lateness and an adjustment do not change it.' :
        `${earned} earned ${terms.join(' ')} gives ${score}.`;
    line.hidden = line.textContent === '';
  });
}

/**
 * With a partner, the usual field is for words that only this student reads.
 * @param {Student} student
 */
function commentLines(student) {
  /** @type {(key: Slot['key'], label: string, text: string) => HTMLElement} */
  const line = (key, label, text) => formLine(text,
      markField(make('textarea', {rows: '2', 'aria-label': label}), slotOf(student, key), (typed) => typed).field);
  /** @type {boolean|undefined} */
  let hasTwo;
  return live(make('div'), (lines) => {
    lines.hidden = !isInClass(student);
    const wantsTwo = sharersOf(student).length > 0 || book.get(slotOf(student, 'private-comment')) !== null;
    if (wantsTwo === hasTwo || lines.contains(document.activeElement)) return;
    hasTwo = wantsTwo;
    const usual = partnerOf(student) ? 'Comment after the partner\'s' : 'Comment for the student';
    lines.replaceChildren(...!hasTwo ? [line('comment', 'Comment', usual)] : [
      line('private-comment', 'Comment', 'Comment for this student alone'),
      line('comment', 'Comment for partners too', 'Comment that their partners read too'),
    ]);
  });
}

/** @param {Student} student */
function marksForm(student) {
  const partner = partnerOf(student);
  const manual = student.manual.map((place) => course.manual[place]).map(({name, label, points}) =>
    formLine(label, pointsField(slotOf(student, 'manual', name), `Points for ${label}`, points)));
  const commentLine = commentLines(student);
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
    // Only a roster vouches for an id.
    card.append(course.absent ? score : '', commentLine, ...partnersForm(student));
  }
  return card;
}

return {marksForm};
})();
