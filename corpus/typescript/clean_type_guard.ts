// No defect.
function isText(value: unknown): value is string {
  return typeof value === "string";
}

export function texts(values: unknown[]): string[] {
  const defaults = { limit: 2 };
  let spare = 0;
  const options: typeof defaults = { limit: defaults.limit * 2 };
  for (let slot = 0; slot < 2; slot++) spare++;
  return values.filter((value) => isText(value)).slice(0, options.limit + spare);
}
