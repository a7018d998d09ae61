// Traps rename: a namespace merges with a function, and an enum's member hides a variable.
function greet(): string {
  return greet.word;
}
namespace greet {
  export const word = "hello";
}
const Low = 7;
enum Level {
  Low = 1,
  High = Low + 1,
}
console.log(greet(), Level.High, Low);
function area(side: number): number {
  let wide = 3;
  let tall = 12;
  return wide * side + tall;
}
console.log(area(3));
