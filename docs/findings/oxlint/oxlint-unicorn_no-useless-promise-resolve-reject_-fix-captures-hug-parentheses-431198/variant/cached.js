export async function cached(entry) {
  return(Promise).resolve(entry);
}
