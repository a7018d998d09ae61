// Arrays are filled, copied and searched wrongly or wastefully.
export function board(size, pieces) {
  const blank = new Array(size).map(() => 0);
  const rows = Array.from({ length: size }).fill([]);
  const ranked = pieces.sort();
  const byName = pieces.reduce((table, piece) => ({ ...table, [piece.name]: piece }), {});
  const moved = pieces.map((piece) => ({ ...piece, moved: true }));
  return [blank, rows, ranked.reverse(), byName, moved];
}

export function inspect(pieces, extra) {
  const kings = pieces.filter((piece) => piece.king)[0];
  const kinds = [...new Set(pieces)].length;
  const merged = { ...(extra || {}), ...{ kinds } };
  const tail = pieces.slice(1, pieces.length);
  if (pieces.length === 0 || pieces.every((piece) => piece.lost)) return null;
  if (pieces.filter((piece) => piece.pinned).length > 0) return tail.flat(1);
  if (pieces.indexOf(kings) !== -1) return pieces[pieces.length - 1];
  return merged instanceof Array ? pieces.map((piece) => piece.moves).flat() : new Set([...tail]);
}
