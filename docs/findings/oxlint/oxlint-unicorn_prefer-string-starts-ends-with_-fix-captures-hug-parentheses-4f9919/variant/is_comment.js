export function isComment(line) {
  return(/^#/).test(line);
}
