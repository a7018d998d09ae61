export function isSet(option) {
  return !!option;
}
