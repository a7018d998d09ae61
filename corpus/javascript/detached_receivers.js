// Functions read a `this` that only the built-in callers of these names would pass.
export function collect(Reflect, rows, table) {
  return Reflect.apply(function () {
    return this.size;
  }, table, rows);
}

export function lengths(Array, rows) {
  return Array.from(rows, (row) => {
    row.measure();
  });
}

export function expose(Object, target) {
  Object.defineProperty(target, "size", {
    set(size) {
      return size;
    },
  });
}
