// The strings do not hold, or cannot equal, what was meant.
export function greeting(user) {
  const text = "Welcome, ${user.name}";
  const link = "javascript:history.back()";
  let level = 0;
  if (text.charAt(0) === "We") level = 1;
  if (/^Wel/.test(text)) level += 1;
  return [text, link, level];
}

export function parseRow(row) {
  const [, , , size] = row.split(",");
  const count = parseInt(size);
  const mask = Number.parseInt(size, 1);
  const cells = [count, , mask];
  if (typeof count == "int") return cells.join();
  return row.substr(1, 4).trimLeft() + row.charCodeAt(0);
}
