// An import, a function, a class, a caught error and a global are assigned.
import { sep } from "node:path";
import { join } from "node:path";
import * as system from "node:os";

class Route {}

function resolveRoute(base) {
  return join(base, "index");
}

export function patch(base, mock) {
  const previous = resolveRoute(base);
  sep = "/";
  system.EOL = "\n";
  Object.assign(system, mock.system);
  resolveRoute = mock.resolve;
  Route = mock.Route;
  JSON = mock.json;
  try {
    base = mock.base();
  } catch (problem) {
    problem = null;
  }
  return [previous, base, new Route()];
}
