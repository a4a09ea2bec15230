// One student: the cases beside the source, and all that the marks file can say about them.
'use strict';

/** The most that the marks file takes for a score. */
const largestScore = 1e6;

/** @param {Student} student */
function studentHeading(student) {
  const order = listing.students.includes(student) ? listing.students : course.students;
  const place = order.indexOf(student);
  /** @type {(text: string, other?: Student) => Node|string} */
  const step = (text, other) => other ? studentLink(other, text) : '';
  return make('div', {class: 'controls student-heading'},
      make('h2', {}, fullName(student)),
      live(make('span', {class: 'name'}), (element) => element.replaceChildren(
          make('strong', {id: 'score'}, scoreText(student)), ' ', statusBadge(standingOf(student).status))),
      make('a', {href: `feedback/${student.page}.html`, target: '_blank'}, 'Feedback page'),
      step('← Previous', order[place - 1]), make('span', {class: 'faint'}, `${place + 1} of ${order.length}`),
      step('Next →', order[place + 1]));
}

/** @param {Student} student */
function staleNotice(student) {
  const confirm = () => book.set([{...slotOf(student, 'fingerprint'), value: student.fingerprint}]);
  return live(make('p', {class: 'note'}, 'This submission has changed since you marked it. ',
      makeButton('The marks still hold', confirm)), (notice) => {
    notice.hidden = !isStale(student);
  });
}

/**
 * Grading swaps a student's own results for the partner's, so the two can differ until the next run.
 * @param {Student} student
 */
function partnerNotice(student) {
  const slot = slotOf(student, 'same-as');
  return live(make('p', {class: 'note'}), (notice) => {
    const partner = partnerOf(student);
    const pending = book.get(slot) !== book.givenValue(slot);
    notice.hidden = !partner && !pending;
    notice.replaceChildren(...partner ? ['This submission shares the mark of ', studentLink(partner), '. '] : [],
        pending ? 'Its cases will be brought up to date when you grade again.' : '');
  });
}

/**
 * @param {Student} student
 * @param {string} id
 */
function readPartner(student, id) {
  const partner = studentsById.get(id);
  if (!partner || partner === student) return new Error('give the id of another submission.');
  if (partnerOf(partner)) return new Error(`${partner.label} already shares the mark of another.`);
  const sharer = course.students.find((other) => partnerOf(other) === student);
  return sharer ? new Error(`${sharer.label} shares this submission's mark.`) : id;
}

/** @param {Student} student */
function marksForm(student) {
  /** @type {(text: string, ...fields: Node[]) => HTMLElement} */
  const line = (text, ...fields) => make('label', {class: 'controls'}, make('span', {class: 'name'}, text), ...fields);
  const manual = student.manual.map((place) => course.manual[place]).map(({name, label, points}) =>
    line(label, pointsField(slotOf(student, 'manual', name), `Points for ${label}`, points)));
  const comment = markField(make('textarea', {rows: '2'}), slotOf(student, 'comment'), (text) => text);
  const partner = markField(make('input', {placeholder: 'a partner\'s id', autocomplete: 'off'}),
      slotOf(student, 'same-as'), (id) => readPartner(student, id));
  const override = 'Score in place of the sum';
  return make('div', {class: 'card marks'}, ...manual, line('Comment for the student', comment.field),
      line(override, pointsField(slotOf(student, 'score'), override, student.max, largestScore)),
      line('Shares the mark of', partner.field, partner.complaint));
}

/** @param {Student} student */
function caseList(student) {
  const wentWrong = (/** @type {number} */ position) => student.found[position] !== 'pass';
  const positions = [...student.cases.keys()];
  // One case for each fault is open; the others of its group would only repeat it.
  const place = course.students.indexOf(student);
  const examples = course.groups.flatMap((group) => group.members)
      .filter((member) => member.student === place).map((member) => member.cases[0]);
  return [...positions.filter(wentWrong), ...positions.filter((position) => !wentWrong(position))].map((position) => {
    const fold = caseFold(student, position);
    fold.open = examples.includes(position);
    return fold;
  });
}

/** @param {Student} student */
function sourceList(student) {
  return withDetails(student, (element, {sources, toolchain}) => {
    if (sources.length === 0) element.append(make('p', {}, 'There is no source code to show.'));
    sources.forEach(({path, text}, i) => {
      const fold = makeFold(make('summary', {class: 'line'}, make('samp', {class: 'name'}, path)), () => {
        const listed = make('pre', {class: 'source'});
        for (const line of text.trimEnd().split('\n')) listed.append(make('span', {}, `${line}\n`));
        return [listed];
      });
      fold.open = i < 3;
      element.append(fold);
    });
    element.append(make('small', {}, toolchain));
  });
}

/** @param {Student} student */
function studentView(student) {
  return make('div', {}, studentHeading(student), staleNotice(student), partnerNotice(student),
      student.kept ? make('p', {class: 'note'}, `This is an earlier result, kept after an error. ${student.kept}`) : '',
      detailsMarkup(student, (details) => details.remarksHtml),
      make('div', {class: 'columns'},
          make('div', {}, make('h3', {}, 'Your marks'), marksForm(student),
              make('h3', {}, 'Cases'), ...caseList(student)),
          make('div', {}, make('h3', {}, 'Source'), sourceList(student))));
}
