// Makes elements and keeps them current.
// A page opened from a folder cannot use modules, so each script is a function that gives what the later ones need.
/* exported Dom */
'use strict';

var Dom = (() => {

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/**
 * A string among the children is always text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node|string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} action
 */
function makeButton(label, action) {
  const button = make('button', {type: 'button'}, label);
  button.addEventListener('click', action);
  return button;
}

/** @type {WeakMap<Element, () => Node[]>} */
const contentToCome = new WeakMap();

/**
 * Its content is there at once, so that it can take the focus.
 * @param {HTMLDetailsElement} fold
 */
function openFold(fold) {
  const content = contentToCome.get(fold);
  contentToCome.delete(fold);
  fold.open = true;
  if (content) fold.append(...content());
}

/**
 * A row that opens, and whose content is made only then.
 * @param {HTMLElement} summary
 * @param {() => Node[]} content
 */
function makeFold(summary, content) {
  const fold = make('details', {class: 'row'}, summary);
  contentToCome.set(fold, content);
  fold.addEventListener('toggle', () => fold.open && openFold(fold));
  return fold;
}

/** @type {WeakMap<Element, () => void>} */
const updaters = new WeakMap();

/**
 * Runs `update` now and whenever a mark changes. Updating in place leaves the keyboard's focus where it is.
 * @template {HTMLElement} Kind
 * @param {Kind} element
 * @param {(element: Kind) => void} update
 * @returns {Kind}
 */
function live(element, update) {
  element.dataset.live = '';
  updaters.set(element, () => update(element));
  update(element);
  return element;
}

function refreshLive() {
  for (const element of document.querySelectorAll('[data-live]')) {
    const update = updaters.get(element);
    if (update) update();
  }
}

return {byId, live, make, makeButton, makeFold, openFold, refreshLive};
})();
