export function lengths(Array, rows) {
  return Array.from(rows, (row) => {
  });
}
