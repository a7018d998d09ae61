export function pick(rows: string[] | undefined, fallback?: string): string {
  const first = rows!![0];
  const chosen = fallback! ?? first;
  if (chosen.indexOf("x") !== -0x1 || chosen[0] === "y") return "odd";
}
