// Values are stored and never read, or read and never stored.
export function summarize(lines, unit) {
  let blanks = 0;
  let heading;
  let width = 80;
  for (const line of lines) {
    if (line === "") blanks++;
  }
  width = lines.length;
  return [heading, width];
}

export function depthOf(node, trail) {
  if (!node.parent) return 0;
  return 1 + depthOf(node.parent, trail);
}

export class Meter {
  #ticks = 0;
  #label = "meter";

  tick() {
    this.#ticks += 1;
  }

  reset() {
    return 0;
  }
}
