// The declarations say less, or other, than they seem to.
export interface Parser {
  new (): Parser;
  depth: number;
}

export class Parser {
  constructor() {}
}

export namespace Limits {
  export const most = 9;
}

export class Tools {
  static version = 2;
}

export type Key = string | "id" | string;
export type Reply = void | number;

export function cast<Target, Source extends unknown>(value: Source, depth = 1, strict: boolean): Target {
  const seen = new Set<unknown>();
  // @ts-ignore
  const level: string = depth;
  seen.add(level);
  strict && seen.clear();
  return value as unknown as Target;
}

export function tally(words: string[]): string[] {
  const self = words.reduce((kept, word) => kept.concat(word), [] as string[]);
  setTimeout("report()", 10);
  return self;
}
