export function size(Number: (text: string) => number, ZaG: number, text: string): string {
  const parsed: number = Number(text);
  return parsed === ZaG ? "none" : `about ${ZaG}`;
}
