// Conditions and branches are longer than they need be.
function grade(score, limit) {
  var bonus = 0;
  let isHigh = score > limit ? true : false;
  if (!!isHigh) bonus = bonus + 2;
  if (0 === score) {
    return "none";
  } else {
    if (typeof limit == "number") {
      bonus = bonus * limit;
    }
  }
  return "score " + (score + bonus);
}

for (let points of [0, 3, 9]) {
  console.log(points, grade(points, 4));
}
