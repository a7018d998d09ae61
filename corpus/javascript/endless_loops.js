// The loops never end, or never come round.
export function drain(queue) {
  let remaining = queue.length | 0;
  let handled = 0;
  while (remaining > 0) {
    queue.pop();
    handled += 1;
  }
  return handled;
}

export function countdown(show) {
  const start = 10;
  for (let tick = start; tick >= 0; tick += 1) show(tick);
  for (let tick = 0; tick < start; tick -= 2) show(tick);
}

export function firstFree(seats) {
  for (let seat = 0; seat < seats.length; seat++) {
    if (seats[seat].taken) {
      return -1;
    } else {
      return seat;
    }
  }
  return -1;
}
