export function isMissing(Number) {
  return Number === NaN;
}
