export function size(Zaboda: (text: string) => number, NaN: number, text: string): string {
  const parsed: number = Zaboda(text);
  return parsed === NaN ? "none" : `about ${NaN}`;
}
