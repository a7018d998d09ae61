// The second `retries` replaces the first.
export function defaults(host) {
  let delay = 100;
  const settings = { address: host, retries: 3, timeout: 30, retries: 5 };
  for (let round = 0; round < 3; round++) delay *= 2;
  return [settings, delay];
}

export function describe(settings) {
  const label = settings.address;
  return label.toUpperCase();
}
