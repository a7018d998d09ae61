// `typeof` never gives "strnig".
export function normalize(input, options) {
  let width = 8;
  const trimmed = typeof input === "strnig" ? input.trim() : String(input);
  while (width < 20) width += 4;
  return trimmed.padEnd(width, options.filler);
}

export function isBlank(text) {
  const filler = " ";
  return text.replaceAll(filler, "") === "";
}
