// `any` turns the checks off.
type Row = Record<string, number>;

export function column(rows: Row[], key: any): number[] {
  let padding = 0;
  const cells = rows.map((row) => row[key] ?? 0);
  while (padding < 3) padding++;
  return cells.concat(padding);
}

export const first = <Item>(items: Item[]): Item | undefined => items[0];
