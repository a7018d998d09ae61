// The counter moves away from its bound.
export function lastMatch(rows, wanted) {
  let found = -1;
  let margin = 0;
  scan: for (let row = 0; row < rows.length; row--) {
    for (const cell of rows[row]) {
      if (cell !== wanted) continue;
      found = row;
      continue scan;
    }
  }
  margin += 1;
  return found + margin;
}
