// The chains lose results and errors.
export function refresh(store, callback) {
  const key = "profile";
  store.load(key).then((profile) => {
    store.save(profile).then(() => callback(null, profile));
  });
  store
    .sync()
    .then((state) => Promise.resolve(state), console.error)
    .finally(() => {
      return key;
    });
}

export async function gather(store) {
  const pair = await Promise.all([await store.left(), store.right()]);
  const single = await Promise.race([store.left()]);
  const ready = await [pair, single];
  if (ready.length === 0) return Promise.reject(new Error());
  return Promise.done(ready);
}

export const deferred = { then: (next) => next(1) };
