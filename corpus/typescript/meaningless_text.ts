// Objects and lists are turned into text or numbers that mean nothing.
interface Point {
  x: number;
  y: number;
}

export function describe(point: Point, sizes: number[], name: string): string {
  let text = "at " + point;
  text += `${point} of ${sizes}`;
  text += point.toString();
  for (const index in sizes) text += index;
  const letters = [...name];
  const ordered = sizes.sort();
  const negative = -name;
  return text + String(name) + `${name}` + letters.length + ordered.join() + negative;
}

export function copy(table: Map<string, number>, key: string): object {
  const plain: Record<string, unknown> = { ...table };
  delete plain[key];
  delete plain["size"];
  return plain;
}
