// Text is run as code.
export function schedule(formula, delay) {
  const wait = delay * 2;
  globalThis.setTimeout("refresh()", wait);
  setTimeout("refresh(" + wait + ")");
  const compute = new Function("row", formula);
  const other = Function.call(null, formula);
  return [compute, other];
}

export function evaluate(formula) {
  const direct = globalThis.eval(formula);
  if (direct === undefined) alert("no result");
  return direct;
}
