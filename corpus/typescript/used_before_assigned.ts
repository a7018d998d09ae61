// `rate` has no value for a small order.
type Amount = number;

export function discount(total: Amount, log: string[]): Amount {
  let rate: number;
  let bonus = 0;
  if (total > 100) rate = 0.1;
  for (let year = 0; year < 3; year++) bonus += year;
  log.push("discount");
  return total * rate + bonus;
}
