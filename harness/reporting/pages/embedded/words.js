// Numbers and lists, as the page reads and prints them.
/* exported Words */
'use strict';

var Words = (() => {

/** @param {number} value */
function rounded(value) {
  return Math.round(value * 1e6) / 1e6;
}

/** @param {(number|null)[]} points */
function sumOf(points) {
  return rounded(points.map(Number).reduce((sum, each) => sum + each, 0));
}

/**
 * NaN for all but digits, with a decimal point or comma.
 * @param {string} text
 */
function numberIn(text) {
  return /^(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? rounded(Number(text.replace(',', '.'))) : NaN;
}

/** @param {string} text */
function signedNumberIn(text) {
  const [, sign, digits] = /^([-+−–]?)\s*(.*)$/.exec(text) || [];
  const size = numberIn(digits);
  return sign === '' || sign === '+' || size === 0 ? size : -size;
}

/** @type {[string, number][]} */
const minutesByUnit = [['d', 24 * 60], ['h', 60], ['min', 1]];

/** @param {string} text Such as '2d' or '36 hours'. */
function minutesIn(text) {
  const [, digits = '', word = ''] = /^(\d{1,7}(?:[.,]\d+)?)\s*(d|days?|h|hours?|min|minutes?)$/i.exec(text) || [];
  const unit = minutesByUnit.find(([name]) => word.toLowerCase().startsWith(name));
  return unit ? Math.round(numberIn(digits) * unit[1]) : null;
}

/**
 * As Viva spells it.
 * @param {number} minutes
 * @param {boolean} mayBeInDays
 */
function extensionText(minutes, mayBeInDays) {
  const [name, size] =
      minutesByUnit.find(([unit, each]) => minutes % each === 0 && (mayBeInDays || unit !== 'd')) || ['min', 1];
  return `${minutes / size}${name}`;
}

/**
 * Without letter case and accents.
 * @param {string} text
 */
function searchable(text) {
  return text.normalize('NFD').replace(/[\u0300-\u036f]/g, '').toLowerCase();
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/**
 * The first few different names, and how many more there are.
 * @param {string[]} names
 * @param {number} most
 */
function someOf(names, most) {
  const different = [...new Set(names)];
  return different.slice(0, most).join(', ') + (different.length > most ? ` (+${different.length - most} more)` : '');
}

return {counted, extensionText, minutesIn, numberIn, rounded, searchable, signedNumberIn, someOf, sumOf};
})();
