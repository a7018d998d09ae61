// Two texts side by side, with the analyzer's diagnostics under their lines.

/** @typedef {{number: number, text: string}} Line */
/** @typedef {{left?: Line, right?: Line, changed?: boolean}} Row A row without lines stands for unknown ones. */

const contextLines = 3;
const rowsAtOnce = 400;

/** @param {string} diff The hunks of a unified diff. @param {string[]} [seedLines] Fills the room between them. */
function rowsOf(diff, seedLines) {
  /** @type {Row[]} */
  const rows = [];
  let [left, right] = [1, 1];
  // The first row of the current change that has no right side yet.
  let unpaired = 0;
  /** @param {string} text */
  const addCommon = (text) => {
    unpaired = rows.push({ left: { number: left++, text }, right: { number: right++, text } });
  };
  for (const line of diff.split('\n')) {
    const hunk = /^@@ -(\d+)\S* \+(\d+)/.exec(line);
    const text = line.slice(1);
    if (hunk) {
      while (seedLines && left < Number(hunk[1]) && left <= seedLines.length) addCommon(seedLines[left - 1]);
      if (rows.length > 0 && left < Number(hunk[1])) unpaired = rows.push({});
      [left, right] = [Number(hunk[1]), Number(hunk[2])];
    } else if (line.startsWith(' ')) {
      addCommon(text);
    } else if (line.startsWith('-')) {
      rows.push({ left: { number: left++, text }, changed: true });
    } else if (line.startsWith('+')) {
      (rows[unpaired++] ??= { changed: true }).right = { number: right++, text };
    }
  }
  while (seedLines && left <= seedLines.length) addCommon(seedLines[left - 1]);
  return rows;
}

/** @param {string} text */
function tokensOf(text) {
  return text.match(/[\p{L}\p{N}_]+|\s+|[^]/gu) ?? [];
}

/** The indexes of the tokens outside a longest common subsequence. @param {string[]} own @param {string[]} other */
function changedTokens(own, other) {
  /** @type {Set<number>} */
  const changed = new Set();
  if (other.length === 0 || own.length * other.length > 40000) return changed;
  const common = Array.from({ length: own.length + 1 }, () => new Uint16Array(other.length + 1));
  for (let a = own.length - 1; a >= 0; a--) {
    for (let b = other.length - 1; b >= 0; b--)
      common[a][b] = own[a] === other[b] ? common[a + 1][b + 1] + 1 : Math.max(common[a + 1][b], common[a][b + 1]);
  }
  for (let a = 0, b = 0; a < own.length; ) {
    if (own[a] === other[b]) [a, b] = [a + 1, b + 1];
    else if (b < other.length && common[a][b + 1] > common[a + 1][b]) b++;
    else changed.add(a++);
  }
  return changed;
}

/** Marks the tokens that differ, and those that a diagnostic points at. @param {string} text @param {string} other @param {Note[]} notes */
function markedCode(text, other, notes) {
  const tokens = tokensOf(text);
  const changed = changedTokens(tokens, tokensOf(other));
  const code = make('code');
  let end = 0;
  tokens.forEach((token, index) => {
    const start = end;
    end += token.length;
    const isNoted = notes.some(({ offset = -1 }) => start <= offset && offset < end);
    const inner = isNoted ? make('u', '', token) : token;
    code.append(changed.has(index) ? make('mark', '', inner) : inner);
  });
  code.normalize();
  return code;
}

/** @param {Note} note */
function noteElement({ change, code, message }) {
  return make('div', change ? 'note differs' : 'note', change && badge('new', change), make('b', '', code), ` ${message}`);
}

/** @param {Row} row @param {'left' | 'right'} side @param {Note[]} notes */
function sideCells(row, side, notes) {
  const line = row[side];
  if (!line) return [make('td', 'gutter absent'), make('td', 'absent')];
  const own = notes.filter((note) => note.line === line.number);
  const other = row.changed ? (row[side === 'left' ? 'right' : 'left']?.text ?? '') : '';
  const state = row.changed ? { left: 'removed', right: 'added' }[side] : '';
  return [
    make('td', `gutter ${state}`, String(line.number)),
    make('td', `${side} ${state}`, markedCode(line.text, other, own), ...own.map(noteElement)),
  ];
}

/**
 * @param {Row[]} rows
 * @param {Note[]} leftNotes
 * @param {Note[]} rightNotes
 * @param {[string, string]} titles
 */
function sideBySide(rows, leftNotes, rightNotes, titles) {
  /** @param {Note[]} notes @param {Line} [line] */
  const differsAt = (notes, line) => notes.some((note) => note.change && note.line === line?.number);
  const matters = rows.map((row) => row.changed || differsAt(leftNotes, row.left) || differsAt(rightNotes, row.right));
  /** @param {number} at */
  const isNear = (at) => matters.slice(Math.max(0, at - contextLines), at + contextLines + 1).includes(true);
  /** @param {Child} content */
  const across = (content) => make('tr', 'fold', make('td', { colspan: '4' }, content));
  /** @param {Row} row */
  const rowElement = (row) =>
    row.left || row.right
      ? make('tr', '', ...sideCells(row, 'left', leftNotes), ...sideCells(row, 'right', rightNotes))
      : across('⋯');
  /** @param {Row[]} hidden @returns {HTMLElement} */
  const fold = (hidden) => {
    const element = across(
      button(`Show ${counted(hidden.length, 'more line')}`, () => {
        const rest = hidden.length > rowsAtOnce ? [fold(hidden.slice(rowsAtOnce))] : [];
        element.closest('table')?.focus({ preventScroll: true });
        element.replaceWith(...hidden.slice(0, rowsAtOnce).map(rowElement), ...rest);
      }),
    );
    return element;
  };

  const body = make('tbody');
  for (let at = 0, drawn = 0; at < rows.length; ) {
    let end = at;
    while (end < rows.length && (drawn >= rowsAtOnce || !isNear(end))) end++;
    if (end - at > 2 * contextLines) {
      body.append(fold(rows.slice(at, end)));
      at = end;
    } else {
      body.append(rowElement(rows[at++]));
      drawn++;
    }
  }
  // A diagnostic about the whole file, or about a line that the diff does not have.
  /** @param {Note[]} notes @param {'left' | 'right'} side */
  const strays = (notes, side) => notes.filter((note) => !rows.some((row) => row[side]?.number === note.line));
  const rest = [strays(leftNotes, 'left'), strays(rightNotes, 'right')];
  if (rest.flat().length > 0)
    body.append(make('tr', '', ...rest.flatMap((notes) => [make('td', 'gutter'), make('td', '', ...notes.map(noteElement))])));
  const head = make('tr', '', ...titles.flatMap((title) => [make('td', 'gutter'), make('th', '', title)]));
  return make('div', 'card', make('table', { class: 'diff', tabindex: '-1' }, make('thead', '', head), body));
}
