// Both branches do the same, or the test is needless.
export function settle(order, ledger) {
  let fee = 0;
  if (order.express) {
    ledger.open(order.id, 1);
    fee = 5;
  } else {
    ledger.open(order.id, 1);
    fee = 2;
  }
  const paid = order.total > 0 ? true : false;
  const note = order.note ? order.note : "none";
  const capped = fee > 4 ? 4 : fee;
  return [paid, note, capped];
}
