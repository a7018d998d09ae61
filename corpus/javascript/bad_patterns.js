// The regular expressions are invalid, or cannot match what they seem to.
export function tokens(line) {
  const group = new RegExp("(key|value", "u");
  const flagged = new RegExp("end", "gz");
  const nothing = /^name[]/;
  const bell = new RegExp("\x07+");
  const early = new RegExp("\\1(quote)");
  const accent = new RegExp("[e\u0301]");
  const gap = new RegExp("key   value");
  return [group, flagged, nothing, bell, early, accent, gap].map((pattern) => pattern.test(line));
}

export function tidy(text) {
  const plain = text.replaceAll(/\s+/, " ");
  const words = plain.matchAll(/\w+/);
  const dashes = plain.replaceAll(new RegExp("-"), "\_");
  return [words, dashes, plain.replace(/tab/g, "space")];
}
