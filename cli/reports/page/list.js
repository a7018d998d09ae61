// A list with filters. Only one page of it is ever in the document, and its state is in the address.

/**
 * @template T
 * @typedef {object} List
 * @property {T[]} items
 * @property {string} noun
 * @property {(item: T) => string} text What the search looks in.
 * @property {Record<string, (item: T) => string[]>} choices For each menu, the values that an item has.
 * @property {(page: T[]) => Node} show
 * @property {string} empty What to say if there is no item at all.
 * @property {number} [pageSize]
 */

/** @template T @param {List<T>} list @param {URLSearchParams} query @returns {T[]} */
function matching(list, query) {
  const words = (query.get('text') ?? '').toLowerCase().split(' ').filter(Boolean);
  const chosen = Object.entries(list.choices).filter(([name]) => query.get(name));
  return list.items.filter((item) => {
    if (!chosen.every(([name, valuesOf]) => valuesOf(item).includes(query.get(name) ?? ''))) return false;
    const text = words.length > 0 ? list.text(item).toLowerCase() : '';
    return words.every((word) => text.includes(word));
  });
}

/**
 * @template T
 * @param {List<T>} list
 * @param {URLSearchParams} query
 * @param {(name: string, value: string) => void} change
 */
function filters(list, query, change) {
  const search = make('input', { type: 'search', placeholder: 'Filter', 'aria-label': `Filter the ${list.noun}s` });
  search.value = query.get('text') ?? '';
  search.addEventListener('input', () => change('text', search.value));
  const menus = Object.entries(list.choices).map(([name, valuesOf]) => {
    const chosen = query.get(name) ?? '';
    const values = [...new Set([chosen, ...list.items.flatMap(valuesOf)])].filter(Boolean).sort();
    const menu = make('select', { name, 'aria-label': name });
    menu.append(new Option(`Any ${name}`, ''), ...values.map((value) => new Option(value, value)));
    menu.value = chosen;
    menu.addEventListener('change', () => change(name, menu.value));
    return (values.length > 1 || chosen !== '') && menu;
  });
  return [search, ...menus];
}

/** @template T @param {List<T>} list @param {URLSearchParams} query */
function pagedList(list, query) {
  if (list.items.length === 0) return make('p', 'card empty', list.empty);
  const size = list.pageSize ?? 50;
  const body = make('div');
  const range = make('span', { role: 'status' });
  const previous = button('‹', () => turn(-1), { 'aria-label': 'Previous page', 'data-key': 'p' });
  const next = button('›', () => turn(1), { 'aria-label': 'Next page', 'data-key': 'n' });
  let page = 1;

  function draw() {
    const items = matching(list, query);
    const last = Math.max(1, Math.ceil(items.length / size));
    page = Math.min(Math.max(1, Math.floor(Number(query.get('page'))) || 1), last);
    const first = (page - 1) * size;
    const shown = items.slice(first, first + size);
    const part = last > 1 ? `${figure(first + 1)}–${figure(first + shown.length)} of ` : '';
    range.textContent = part + counted(items.length, list.noun);
    previous.hidden = next.hidden = last === 1;
    previous.disabled = page === 1;
    next.disabled = page === last;
    body.replaceChildren(shown.length > 0 ? list.show(shown) : make('p', 'card empty', 'Nothing matches.'));
  }

  /** @param {string} name @param {string} value */
  function change(name, value) {
    query.delete('page');
    if (value) query.set(name, value);
    else query.delete(name);
    history.replaceState(history.state, '', address(location.hash.slice(1).split('?')[0], query));
    draw();
  }

  /** @param {number} by */
  function turn(by) {
    change('page', String(page + by));
  }

  draw();
  const pager = make('span', 'pager', range, previous, next);
  return make('section', '', make('div', 'filters', ...filters(list, query, change), pager), body);
}
