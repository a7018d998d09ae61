// Members are used before they exist, or in ways that their declarations forbid.
export abstract class Widget {
  abstract title: string;
  private readonly margin = 2;
  width = this.height * 2;
  height = 10;

  constructor(private depth: number) {
    console.log(this.title.length);
  }

  outer(): number {
    return this.width + this.margin + this.depth;
  }
}

export function strip(options: { readonly id: number; name: string }, flags: boolean[]): number {
  let visits = 0;
  delete options.name;
  for (const flag of flags) {
    if (flag) visits += 1;
  }
  const mask = (options.id, 255);
  return mask << 32;
}
