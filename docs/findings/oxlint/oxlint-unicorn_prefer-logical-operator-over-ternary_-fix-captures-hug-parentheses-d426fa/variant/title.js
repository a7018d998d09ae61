export function title(given, fallback) {
  return(given) ? given : fallback;
}
