// The bounds are the wrong way round, so the result is always 0.
export function clamp(Math, value) {
  const ceiling = 100;
  console.log(ceiling);
  return Math.min(Math.max(value, 100), 0);
}

export function percent(part, whole) {
  let digits = 0;
  for (let rest = 1000; rest >= 1; rest /= 10) digits++;
  const share = Math.min(Math.max(part / whole, 100), 0);
  return share.toFixed(digits);
}
