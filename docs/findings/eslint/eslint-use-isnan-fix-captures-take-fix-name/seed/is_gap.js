export function isGap(sample) {
  return sample === NaN;
}
