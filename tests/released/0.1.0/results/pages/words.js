// Numbers and lists, as the page prints them.
'use strict';

/** @param {number} value */
function rounded(value) {
  return Math.round(value * 1e6) / 1e6;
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
