// Two levels have one value.
export enum Level {
  Quiet = 0,
  Normal = 1,
  Loud = 1,
}

export function volume(level: Level, output: number[]): number {
  let gain = 1;
  output.push(level);
  while (gain < 8) gain *= 2;
  return level === Level.Loud ? gain : 1;
}
