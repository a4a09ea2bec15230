// Shows the view that the address names, so that links, Back and reloading all work.
'use strict';

// Kept, so that a return to it finds the same groups open.
/** @type {HTMLElement|undefined} */
let keptOverview;

function showView() {
  const [view, argument = ''] = location.hash.slice(1).split('/');
  const student = view === 'student' && course.students.find((each) => each.page === argument);
  const tab = student || view === 'students' ? 'students' : 'overview';
  if (tab === 'students') {
    byId('view').replaceChildren(student ? studentView(student) : studentTable(argument));
  } else if (keptOverview) {
    byId('view').replaceChildren(keptOverview);
    refreshLive();
  } else {
    byId('view').replaceChildren(keptOverview = overview());
  }
  for (const name of ['overview', 'students']) byId(`to-${name}`).setAttribute('aria-current', String(name === tab));
  document.title = `${course.title}: ${student ? student.label : tab}`;
}

byId('title').textContent = course.title;
setUpSaving();
showView();
addEventListener('hashchange', () => {
  showView();
  // The link that was followed is gone, and the keyboard must go on from somewhere.
  byId('view').focus({preventScroll: true});
  scrollTo(0, 0);
});
