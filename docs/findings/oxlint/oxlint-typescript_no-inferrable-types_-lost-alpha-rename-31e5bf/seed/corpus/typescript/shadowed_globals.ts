export function size(Number: (text: string) => number, NaN: number, text: string): string {
  const parsed: number = Number(text);
  return parsed === NaN ? "none" : `about ${NaN}`;
}
