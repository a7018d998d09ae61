// The default comes first, a case leaks its variable, and one path returns nothing.
export function convert(amount, unit) {
  let factor = 1;
  switch (unit) {
    default:
      factor = 0;
      break;
    case "km":
      const metres = 1000;
      factor = metres;
      break;
    case NaN:
      return;
  }
  return amount * factor;
}

export function nextLine(reader = null, state) {
  let line = "";
  if (line = reader.read()) state.count += 1;
  const {} = state;
  if (!!line) state.seen = (state.mark(), true);
  return state.last = line;
}
