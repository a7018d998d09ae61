// Wrappers and annotations under which the checker would narrow, widen or infer in another way.
type Figure = { kind: "round"; radius: number } | { kind: "square"; side: number };
const base = 2 + 3;
const enum Level { Low = base }

function check(holds: unknown): asserts holds {
  if (!holds) throw new Error("failed");
}
function measure(figure: Figure, box: { label?: string }, sizes: readonly number[]): number {
  const start = 1;
  let total = start;
  total = 5 * Level.Low;
  const isRound = figure.kind === "round";
  if (isRound) total += figure.radius;
  if (box.label) total += box.label.length;
  check(box.label);
  const grown = [];
  grown.push(sizes.length);
  let later = undefined;
  later = box.label.length;
  return total > 3 ? total : grown.length + later;
}
function spell(count: number, names: Array<string | number>, text: string | number): string {
  let word = "none";
  let steps: number = 2;
  const primes = [2, 3];
  const seen = new Set<number>();
  const exact: "left" = "left";
  const wide: number | string = 4;
  if (steps) word = (text as string).length + exact;
  count! = (count as number) + primes.length + seen.size + wide;
  const joined = names.concat(primes);
  return joined.join(word satisfies string) + <number>count;
}
function full(text: string | null) {
  return text !== null;
}
function narrow(text: string | null, box: { label?: string }): "3px" {
  const size = 1 + 2;
  const isFull = full(text);
  let label = "";
  if (box.label) ({ label } = box);
  console.log(label, isFull ? text.length : 0);
  return `${size}px`;
}
console.log(narrow("a", { label: "b" }));
console.log(measure({ kind: "round", radius: 2 }, { label: "ab" }, [1]), spell(1, ["a"], "text"));
