export function cells(Array: (first: number, last: number) => number[]): number[] {
  return Array(1, 2);
}
