export function snapshot(structuredClone) {
  return JSON.parse(JSON.stringify(structuredClone));
}
