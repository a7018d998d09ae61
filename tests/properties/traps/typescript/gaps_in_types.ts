// separate-tokens: tsc needs these tokens on one line, though JavaScript has no such rule.
type Row = number[];
abstract class Shape { protected readonly sides: Row = [3]; abstract name(): string; }
class Triangle extends Shape { name() { return "triangle " + this.sides[0]!; } }
const holder = { shape: new Triangle() };
const shape = holder.shape as Shape;
console.log(shape.name());
export {};
