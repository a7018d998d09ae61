class Shape {
}
export class Square extends Shape {
  constructor(edge) {
    let corners = 0;
    (super(corners));
  }
}
