// A constant is assigned.
export function average(values) {
  const sum = 0;
  let weight = 1;
  for (const value of values) {
    sum += value;
  }
  if (weight < 2) weight = 2;
  return sum / (values.length * weight);
}

export const spread = (range) => range.high - range.low;
