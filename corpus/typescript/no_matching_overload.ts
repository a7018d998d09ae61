// No overload takes a boolean.
function widen(value: string): string;
function widen(value: number): number;
function widen(value: string | number): string | number {
  return typeof value === "string" ? value.padStart(4) : value * 10;
}

export function show(enabled: boolean): string {
  let copies = 0;
  const wide = widen(enabled);
  for (let line = 0; line < 2; line++) copies++;
  return String(wide).repeat(copies);
}
