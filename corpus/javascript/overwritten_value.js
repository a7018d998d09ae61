// The first value of `title` is never read.
import * as paths from "node:path";

export function heading(file) {
  let title = paths.basename(file);
  let level = 1;
  for (let depth = 0; depth < 2; depth++) level++;
  title = paths.dirname(file);
  return "#".repeat(level) + title;
}

export const extension = (name) => name.split(".").pop();
