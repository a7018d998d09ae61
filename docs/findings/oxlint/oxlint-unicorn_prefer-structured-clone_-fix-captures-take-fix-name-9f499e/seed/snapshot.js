export function snapshot(state) {
  return JSON.parse(JSON.stringify(state));
}
