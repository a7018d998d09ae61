// Only a function can be constructed, and only it has a prototype.
function build(Maker) {
  try {
    return typeof new Maker();
  } catch {
    return "no constructor";
  }
}
const makers = { method() {}, property: function () {} };
console.log(build(() => 1), build(function () {}), build(makers.method), build(makers.property));
console.log(globalThis.Math.abs(-1), JSON.stringify(new Map().size));
