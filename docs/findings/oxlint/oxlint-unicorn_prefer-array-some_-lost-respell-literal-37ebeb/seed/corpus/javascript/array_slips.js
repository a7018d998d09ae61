const tail = pieces.slice(1, pieces.length);
if (pieces.filter((piece) => piece.pinned).length > 0) return tail.flat(1);
