// After the first test, the mode cannot be "read".
type Mode = "read" | "write" | "append";

export function flags(mode: Mode, trace: (text: string) => void): number {
  let bits = 0;
  if (mode === "read") return bits;
  trace(mode);
  for (let shift = 0; shift < 2; shift++) bits |= 1 << shift;
  if (mode === "read") bits += 4;
  return bits;
}
