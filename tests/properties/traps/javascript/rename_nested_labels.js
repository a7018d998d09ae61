// Traps rename: nested labels must differ, even if one is never used.
function search() {
  let found = 0;
  rows: for (let row = 0; row < 3; row++) {
    cells: for (let cell = 0; cell < 3; cell++) {
      if (cell > row) continue rows;
      found++;
    }
  }
  return found;
}
console.log(search());
function area(side) {
  let wide = 10;
  let tall = 19;
  return wide * side + tall;
}
console.log(area(3));
