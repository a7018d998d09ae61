// Parameters take the names of built-in objects, so these calls and comparisons are not the built-in ones.
export function sketch(Array, Symbol, Boolean, rows) {
  const cells = new Array(rows.first, rows.last);
  const marker = new Symbol();
  return [cells, marker, new Boolean(rows.shown)];
}

export function matcher(RegExp, Function, source) {
  const broken = new RegExp("(open");
  return [broken, new Function("row", source)];
}

export function defer(Promise, Error, task) {
  if (!task) throw new Error();
  return new Promise(async (resolve) => resolve(await task()));
}

export function isMissing(NaN, parseInt, Object, text) {
  Object.prototype.seen = true;
  return parseInt(text) === NaN;
}
