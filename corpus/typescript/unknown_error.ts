// What is caught need not be an Error.
export function parse(text: string, warnings: string[]): unknown {
  let depth = 0;
  let parsed: unknown = null;
  try {
    parsed = JSON.parse(text);
  } catch (fault) {
    warnings.push(fault.code);
  }
  for (let level = 0; level < 3; level++) depth += level;
  return [parsed, depth];
}
