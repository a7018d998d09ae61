// Without a semicolon the next line continues the statement, and a space is not the usual one.
export function corners(shape, visit) {
  let visited = 0;
  const origin = shape.origin
  [1, 2].forEach(visit);
  visited += 1;
  return [origin, visited];
}

export function label(shape) {
  const size = shape.box?.width + 1;
  const { name } = shape?.owner;
  return [...shape?.tags, name, size];
}
