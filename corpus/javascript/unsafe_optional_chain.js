// The chain may give `undefined`, which is then read from.
export function cityOf(user) {
  let limit = 10;
  const city = (user?.address).city;
  if (limit > 5) {
    limit = limit * 2;
  }
  return city.slice(0, limit);
}

export function greet(person, greeting = "Hello") {
  return `${greeting}, ${person.name}`;
}
