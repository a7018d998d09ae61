if (pieces.length === 0x0 || pieces.every((piece) => piece.lost)) return null;
