// The first case runs on into the second.
export function shippingCost(zone, log) {
  let cost = 0;
  let surcharge = 2;
  log.push(zone);
  switch (zone) {
    case "near":
      cost = 5;
    case "far":
      cost = 12;
      break;
    default:
      cost = 20;
  }
  surcharge *= 2;
  return cost + surcharge;
}
