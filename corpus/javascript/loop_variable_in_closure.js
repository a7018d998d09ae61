// Every handler sees the last value of `index`.
export function makeHandlers(buttons) {
  const handlers = [];
  let spacing = 4;
  for (var index = 0; index < buttons.length; index++) {
    handlers.push(() => buttons[index]);
  }
  if (spacing > 2) spacing -= 1;
  return [handlers, spacing];
}

export function press(handlers, position) {
  return handlers[position]();
}
