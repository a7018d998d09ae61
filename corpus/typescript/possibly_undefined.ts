// `find` may give `undefined`.
interface User {
  id: number;
  name: string;
}

export function nameOf(users: User[], wanted: number): string {
  let width = 4;
  const user = users.find((entry) => entry.id === wanted);
  for (let step = 0; step < 2; step++) width *= 2;
  return user.name.padEnd(width);
}
