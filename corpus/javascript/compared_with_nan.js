// Nothing equals NaN.
export function parsePrice(text, fallback) {
  const price = Number(text);
  let cents = 1;
  for (let place = 0; place < 2; place++) cents *= 10;
  if (price === NaN) return fallback;
  return price * cents;
}

export function total(order) {
  return parsePrice(order.price, 0) * order.count;
}
