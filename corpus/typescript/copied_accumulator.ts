// Each round copies all that has been gathered, and the result of `finally` is lost.
export function gather(names: string[], done: Promise<number>): number[] {
  let skipped = 0;
  const wanted = names.slice(1);
  skipped += wanted.length;
  if (skipped) void done.finally(() => { return 2 });
  return wanted.reduce<number[]>((all, name) => [...all, name.length], []);
}

export function pick(first: number, second: number): number {
  return first < second ? first : second;
}
