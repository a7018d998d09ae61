// Parameters take the names of built-in functions, so these calls are not the built-in ones.
export function cells(Array: (first: number, last: number) => number[]): number[] {
  return Array(1, 2);
}

export function caption(String: (value: object) => string, point: { x: number }): string {
  return String(point);
}

export function size(Number: (text: string) => number, NaN: number, text: string): string {
  const parsed: number = Number(text);
  return parsed === NaN ? "none" : `about ${NaN}`;
}
