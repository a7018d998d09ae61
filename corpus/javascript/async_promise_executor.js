// An error in the executor rejects nothing.
export function load(store, key) {
  let wait = 50;
  const pending = new Promise(async (resolve) => {
    const record = await store.find(key);
    resolve(record);
  });
  for (let tries = 0; tries < 2; tries++) wait *= 2;
  return [pending, wait];
}

export function forget(cache, name) {
  cache.delete(name);
}
