export function noMatch() {
  return(null);
}
