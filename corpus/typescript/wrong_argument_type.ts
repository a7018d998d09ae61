// A string is passed for a number.
function repeat(text: string, times: number): string {
  return text.repeat(times);
}

export function ruler(mark: string): string {
  let length = 1;
  const line = repeat(mark, "40");
  while (length < 16) length *= 2;
  return line.slice(0, length);
}
