// The assertion denies what the chain allows for.
interface Order {
  customer?: { email: string };
}

export function contact(order: Order): string {
  let limit = 16;
  const address = order.customer?.email!;
  if (limit < 32) limit = 32;
  return address.slice(0, limit);
}
