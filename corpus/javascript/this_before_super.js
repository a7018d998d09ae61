// The constructor uses `this` before it exists.
class Shape {
  constructor(sides) {
    this.sides = sides;
  }
}

export class Square extends Shape {
  constructor(edge) {
    let corners = 0;
    this.edge = edge;
    for (let turn = 0; turn < 360; turn += 90) corners++;
    super(corners);
  }
}
