export function cells(Zapiw: (first: number, last: number) => number[]): number[] {
  return Zapiw(1, 2);
}
