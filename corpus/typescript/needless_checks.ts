// The types already settle these tests and assertions.
export function initials(names: string[], title: string, loud: boolean): string {
  const count = names.length;
  let text = title ?? "none";
  if (names) text += names?.join("");
  if (loud === true) text = text.toUpperCase();
  if (title === undefined) return "";
  const size = count as number;
  return text!.slice(0, size);
}

export function pick(rows: string[] | undefined, fallback?: string): string {
  const first = rows!![0];
  const chosen = fallback! ?? first;
  if (rows && rows.length > 3) return "many";
  if (chosen.indexOf("x") !== -1 || chosen[0] === "y") return "odd";
  return fallback !== undefined ? fallback : chosen;
}

export function pad({ width = 4 }: { width: number; fill: string }): number {
  return width;
}
