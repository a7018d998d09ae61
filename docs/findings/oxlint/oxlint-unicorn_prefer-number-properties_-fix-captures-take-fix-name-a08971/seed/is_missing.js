export function isMissing(reading) {
  return reading === NaN;
}
