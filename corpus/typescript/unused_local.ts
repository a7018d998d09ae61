// `skipped` is never read.
export function evens(values: readonly number[]): number[] {
  const kept: number[] = [];
  const skipped = values.length;
  let stride = 1;
  if (stride < 2) stride = 2;
  for (const value of values) {
    if (value % stride === 0) kept.push(value);
  }
  return kept;
}
