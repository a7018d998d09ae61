// The heat map: a row for each rule, a column for each transform.

/** @typedef {{state: string, count: number, text: string, groups: number[]}} HeatCell */
/** @typedef {{rule: Rule, cells: HeatCell[], weight: number[]}} HeatRow */

/** @type {Record<string, string>} */
const heatLegend = {
  new: 'new findings',
  old: 'old findings',
  accepted: 'accepted findings',
  expected: 'expected differences',
  held: 'no difference',
  untested: 'no step in a seed where the rule fires',
};

/** @param {Rule['cells'][number]} cell @param {number[]} groups @returns {HeatCell} */
function heatCell([steps, expected, whyExpected], groups) {
  const findings = groups.flatMap((id) => data.groups[id].findings);
  /** @param {string} state @param {number} count @param {string} text */
  const cell = (state, count, text) => ({ state, count, text, groups });
  for (const state of ['new', 'old', 'accepted']) {
    const count = findings.filter((finding) => finding.state === state).length;
    if (count > 0) return cell(state, count, counted(count, `${state} finding`));
  }
  if (expected > 0) return cell('expected', expected, `${counted(expected, 'expected difference')}: ${whyExpected}`);
  if (steps > 0) return cell('held', 0, `no difference in ${counted(steps, 'step')} in seeds where the rule fires`);
  return cell('untested', 0, heatLegend.untested);
}

/** The rules with most to look at come first. @returns {HeatRow[]} */
function heatRows() {
  /** @type {Map<string, number[]>} */
  const groupsAt = new Map();
  data.groups.forEach(({ analyzer, code, transform }, id) => {
    const key = [analyzer, code, transform].join('\n');
    groupsAt.set(key, [...(groupsAt.get(key) ?? []), id]);
  });
  const rows = data.rules.map((rule) => {
    const cells = data.transforms.map((transform, at) =>
      heatCell(rule.cells[at], groupsAt.get([rule.analyzer, rule.code, transform].join('\n')) ?? []),
    );
    const weight = ['new', 'old', 'accepted', 'expected'].map((state) => sum(cells, (cell) => (cell.state === state ? cell.count : 0)));
    return { rule, cells, weight };
  });
  return rows.sort((a, b) => b.weight.map((own, at) => own - a.weight[at]).find(Boolean) ?? 0);
}

/** @param {Rule} rule @param {HeatCell} cell @param {string} transform @param {number} most */
function heatElement({ analyzer, code }, cell, transform, most) {
  const level = cell.state === 'new' ? String(Math.ceil((4 * Math.log1p(cell.count)) / Math.log1p(Math.max(most, 8)))) : '';
  const href =
    cell.groups.length === 1
      ? address('group', { id: String(cell.groups[0]) })
      : address('findings', { analyzer, rule: code, transform });
  const attributes = {
    class: cell.groups.length > 0 ? 'heat item' : 'heat',
    'data-state': cell.state,
    'data-level': level,
    'aria-label': `${analyzer} ${code} under ${transform}: ${cell.text}`,
    tabindex: '-1',
  };
  const text = cell.count > 999 ? `${Math.floor(cell.count / 1000)}k` : String(cell.count || '');
  return cell.groups.length > 0
    ? make('a', { ...attributes, href }, text)
    : make('span', { ...attributes, role: 'img' }, text);
}

/** The grid is one stop for Tab, and the arrows move inside it. @param {HTMLElement[][]} grid @param {HTMLElement} readout */
function steerGrid(grid, readout) {
  /** @type {Record<string, number[]>} */
  const moves = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  let current = grid.flat().find((cell) => cell.matches('a')) ?? grid[0][0];
  if (current) current.tabIndex = 0;
  grid.forEach((cells, row) =>
    cells.forEach((cell, column) => {
      const explain = () => (readout.textContent = cell.getAttribute('aria-label'));
      cell.addEventListener('pointerenter', explain);
      cell.addEventListener('focus', () => {
        current.tabIndex = -1;
        (current = cell).tabIndex = 0;
        explain();
      });
      cell.addEventListener('keydown', (event) => {
        const move = moves[event.key];
        if (!move || event.altKey) return;
        event.preventDefault();
        grid[row + move[0]]?.[column + move[1]]?.focus();
      });
    }),
  );
}

/** @param {HeatRow[]} rows @param {number} most The count that gets the darkest shade. */
function heatMap(rows, most) {
  const grid = rows.map(({ rule, cells }) => cells.map((cell, at) => heatElement(rule, cell, data.transforms[at], most)));
  const readout = make('p', 'readout', 'Point at a cell, or move with the arrow keys.');
  steerGrid(grid, readout);
  const columns = data.transforms.map((name) => make('th', { scope: 'col', class: 'slanted' }, make('span', '', name)));
  const head = make('tr', '', make('th', '', 'Rule'), make('th', 'number', 'Fired'), ...columns);
  const body = rows.map(({ rule }, at) => {
    const name = make('th', { scope: 'row', title: rule.code }, make('span', 'faint', `${rule.analyzer} `), rule.code);
    return make('tr', '', name, make('td', 'number faint', figure(rule.fired)), ...grid[at].map((cell) => make('td', '', cell)));
  });
  const legend = Object.entries(heatLegend).filter(([state]) => state !== 'old' || data.fixed).map(([state, text]) =>
    make('span', '', make('i', { class: 'heat', 'data-state': state, 'data-level': '3' }), text),
  );
  const map = make('table', 'map', make('thead', '', head), make('tbody', '', ...body));
  return make('div', 'card whole', make('div', 'legend', ...legend), make('div', 'scrolls', map), readout);
}

/** @param {URLSearchParams} query */
function mapView(query) {
  const items = heatRows();
  const most = items.flatMap((row) => row.cells).reduce((top, cell) => Math.max(top, cell.state === 'new' ? cell.count : 0), 0);
  return pagedList(
    {
      items,
      noun: 'rule',
      text: ({ rule }) => `${rule.analyzer} ${rule.code}`,
      choices: {
        analyzer: ({ rule }) => [rule.analyzer],
        result: ({ cells }) => cells.map((cell) => cell.state),
      },
      show: (rows) => heatMap(rows, most),
      empty: 'No rule fired in any seed, so there is nothing to map.',
    },
    query,
  );
}
