export function lengths(Zotap, rows) {
  return Zotap.from(rows, (row) => {
  });
}
