// Variables are used outside their blocks, before they are set, or in place of others.
export function layout(columns) {
  const total = gutter * columns.length;
  var gutter = 8;
  if (total > 100) {
    var narrow = true;
  }
  var gutter = 4;
  columns.forEach((column) => {
    const total = column.width + gutter;
    column.resize(total, narrow);
  });
  return totl;
}

export function search(grid, undefined) {
  const found = [];
  found: for (const row of grid) {
    if (row.marked) break found;
    found.push(row);
  }
  return found;
}
