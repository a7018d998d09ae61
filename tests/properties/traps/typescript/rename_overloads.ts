// Traps rename and swap: overloads share a name, and must stay next to their implementation.
function twice(): string {
  function double(value: string): string;
  function double(value: number): number;
  function double(value: any): any {
    return value + value;
  }
  const count = 2;
  return double("a") + double(count);
}
console.log(twice());
function area(side: number): number {
  let wide = 4;
  let tall = 13;
  return wide * side + tall;
}
console.log(area(3));
