if (pieces.length === 0 || pieces.every((piece) => piece.lost)) return null;
