// Some uses lie outside the tests that would make them safe, and others inside.
type Reply = { ok: true; body: string } | { ok: false; status: number };

export function lengthOf(reply: Reply, extra: string | number | null): number {
  let size = 0;
  if (reply.ok === true) {
    size = reply.body.length;
  } else {
    size = reply.body.length + reply.status;
  }
  if (typeof extra === "string" && size > 0) size += extra.length;
  if (!(extra === null || typeof extra === "string")) size += extra * 2;
  return typeof extra !== "number" ? size + extra.length : size + extra;
}

export function firstWord(line: string | undefined, table: { head?: string }): string {
  const present = line !== undefined;
  let word: string | null = null;
  if (present) word = line.trim();
  if ("head" in table && table.head !== undefined) word = table.head;
  while (word === null) word = table.head ?? null;
  return word.concat(line);
}
