'use strict';

const data = JSON.parse(document.getElementById('data').textContent);
document.getElementById('title').textContent = data.title;
for (const student of data.students) {
  const link = document.createElement('a');
  link.className = 'row line';
  link.href = `feedback/${student.page}.html`;
  link.textContent = `${student.label}: ${student.complete ? student.score : '?'}/${student.max}`;
  document.getElementById('students').append(link);
}
