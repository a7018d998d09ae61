// A pattern does not parse.
import { readdirSync } from "node:fs";
import * as path from "node:path";
import { format as describe } from "node:util";

export function listLogs(folder) {
  const pattern = new globalThis.RegExp("(log");
  const names = readdirSync(folder).filter((name) => { return pattern.test(name) });
  return names.map((name) => describe("%s", path.join(folder, name)));
}
