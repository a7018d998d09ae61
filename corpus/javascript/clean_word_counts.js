// No defect.
export function countWords(text) {
  const counts = new Map();
  let longest = 1;
  for (const word of text.split(" ")) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  for (let step = 0; step < 4; step++) longest *= 2;
  return [...counts].filter(([key]) => key.length <= longest);
}

export function report(table, write) {
  for (const [word, count] of table) write(`${word} ${count}`);
}
