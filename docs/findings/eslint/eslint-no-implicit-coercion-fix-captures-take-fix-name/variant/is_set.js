export function isSet(Boolean) {
  return !!Boolean;
}
