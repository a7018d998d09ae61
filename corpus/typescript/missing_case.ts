// No case handles a triangle.
type Shape = { kind: "circle"; radius: number } | { kind: "square"; edge: number } | { kind: "triangle" };

export function area(shape: Shape): number {
  let scale = 1;
  console.log(shape.kind);
  if (scale < 2) scale += 1;
  switch (shape.kind) {
    case "circle":
      return Math.PI * shape.radius ** 2 * scale;
    case "square":
      return shape.edge * shape.edge * scale;
  }
}
