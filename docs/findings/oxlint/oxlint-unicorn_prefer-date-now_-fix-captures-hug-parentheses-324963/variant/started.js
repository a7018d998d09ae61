export function started() {
  return(new Date()).getTime();
}
