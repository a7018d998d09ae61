// These conditions come out the same for every input.
export function isEmpty(basket) {
  const items = basket.items;
  if (items === []) return true;
  if (basket.coupons !== {}) return false;
  return !items == null;
}

export function caption(photo, fallback) {
  const text = "by " + photo.author ?? fallback;
  let lines = 1;
  if (photo.wide || true) lines = 2;
  if (2 > 1) lines += 1;
  return [text, lines];
}

export function lacks(record, key, kind) {
  if (!key in record) return true;
  return !record instanceof kind;
}
