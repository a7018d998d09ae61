// A method loses its object, and results of type `void` are used.
export class Journal {
  private lines: string[] = [];
  private cursor = 0;

  constructor(public title: string) {
    this.title = title;
  }

  write(line: string): void {
    this.lines.push(line);
  }

  clear(): Journal {
    this.lines.length = 0;
    return this;
  }

  /** @deprecated Use `write`. */
  append(line: string): void {
    return this.write(line);
  }

  get limit(): string {
    return "none";
  }

  set limit(size: number) {
    this.lines.length = size;
  }
}

export function record(journal: Journal, lines: string[], later: (task: () => void) => void): unknown {
  const write = journal.write;
  lines.forEach(write);
  later(() => lines.length);
  void journal.write("start");
  const outcome = journal.append("end");
  return outcome;
}
