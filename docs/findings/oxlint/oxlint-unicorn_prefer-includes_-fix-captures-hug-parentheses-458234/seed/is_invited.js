export function isInvited(guests, name) {
  return guests.indexOf(name) !== -1;
}
