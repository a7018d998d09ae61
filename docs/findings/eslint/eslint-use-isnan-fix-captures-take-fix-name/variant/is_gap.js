export function isGap(Number) {
  return Number === NaN;
}
