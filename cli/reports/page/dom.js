// The data, and how elements are made. Strings only ever become text nodes and attribute values.

/** @type {PageData} */
const data = JSON.parse(document.getElementById('data')?.textContent ?? '');

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string>} attributes A string is the class.
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === 'string' ? { class: attributes } : attributes))
    if (value) element.setAttribute(name, value);
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {string} label @param {() => void} action @param {Record<string, string>} attributes */
function button(label, action, attributes = {}) {
  const element = make('button', attributes, label);
  element.addEventListener('click', action);
  return element;
}

/** @param {string} view @param {Record<string, string> | URLSearchParams} query */
function address(view, query = {}) {
  const text = new URLSearchParams(query).toString();
  return `#${view}${text && '?'}${text}`;
}

/** A link that j and k stop at. @param {string} href @param {...Child} children */
function itemLink(href, ...children) {
  return make('a', { href, class: 'item' }, ...children);
}

/**
 * @param {string[]} heads Those of columns of numbers start with #.
 * @param {Child[][]} rows
 */
function table(heads, rows) {
  const kinds = heads.map((head) => (head.startsWith('#') ? 'number' : ''));
  const head = make('tr', '', ...heads.map((text, at) => make('th', kinds[at], text.replace(/^#/, ''))));
  const body = rows.map((cells) => make('tr', '', ...cells.map((cell, at) => make('td', kinds[at], cell))));
  return make('div', 'card', make('table', 'list', make('thead', '', head), make('tbody', '', ...body)));
}

/** @param {[string, Child][]} entries */
function facts(entries) {
  const known = entries.filter(([, value]) => value);
  return make('dl', '', ...known.flatMap(([label, value]) => [make('dt', '', label), make('dd', '', value)]));
}

/** @param {string} state @param {string} text */
function badge(state, text = state) {
  return make('span', { class: 'badge', 'data-state': state }, text);
}

/** @param {{file: string, line: number}} where */
function placeOf({ file, line }) {
  return line ? `${file}:${line}` : file;
}

const numberFormat = new Intl.NumberFormat('en');

/** @param {number} count */
function figure(count) {
  return numberFormat.format(count);
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** @template T @param {T[]} items @param {(item: T) => number} value */
function sum(items, value) {
  return items.reduce((total, item) => total + value(item), 0);
}
