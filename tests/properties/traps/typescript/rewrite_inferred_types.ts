// Traps rewrites that keep what the program does, but change what the checker infers.
const enum Mode { Off, On }
type Shape = { kind: "dot" } | { kind: "line"; length: number };
class Account {
  private balance = 1;
  total(): number {
    const self: this = this;
    return self.balance + 1;
  }
}
function assertLine(shape: Shape): asserts shape is { kind: "line"; length: number } {
  if (shape.kind !== "line") throw new Error("no line");
}
function empty<T>(): T[] {
  return [];
}
function turn(step: { by: -1 | 1; pair: [number, string] }, each: (n: number) => number): number {
  return each(step.by);
}
function contextual(): number {
  const names: string[] = empty();
  let side: "left" | "right" = "left";
  side = names.length > 0 ? "left" : "right";
  const direction: -1 | 1 = -1;
  return turn({ by: direction, pair: [1, side] }, (n) => n + Mode.On);
}
function narrowed(shape: Shape, other: Shape, value: string | number, box: { item: string | number }): number {
  const kind = shape.kind;
  if (kind === "line") console.log(shape.length);
  assertLine(other);
  console.log(other.length);
  if (typeof box["item"] === "string") console.log(box["item"].length);
  const isText = typeof value === "string";
  if (isText && value.length > 0) console.log(value.toUpperCase());
  switch (typeof value) {
    case "string":
      return value.length;
    case "number":
      return value;
  }
}
function evolving(): number {
  const list = [];
  list.push(1);
  let bits: 1 | 2 | 3 = 1;
  bits |= 2;
  let count = 0;
  count += list[0];
  const size = 3;
  if (size) count++;
  while (true) {
    if (count > 0) return count + bits;
  }
}
function label(): string {
  return label.prefix + new Account()["balance"];
}
label.prefix = "a";
function pick(x: string): string;
function pick(x: number): number;
function pick(x: string | number): string | number {
  return x;
}
const line: Shape = { kind: "line", length: 2 };
console.log(contextual(), narrowed(line, line, "a", { item: "b" }), evolving(), label(), pick(1) + 1, new Account().total());
