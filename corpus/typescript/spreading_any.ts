// Parsed text has the type `any`, which spreads unchecked.
function scale(factor: number): number {
  return factor * 2;
}

export function zoomOf(text: string): number {
  const settings = JSON.parse(text);
  let steps = 1;
  const zoom: number = settings.view.zoom;
  settings.refresh();
  steps += scale(settings.steps);
  if (zoom * settings.ratio > steps) return settings.limit;
  return steps;
}

export function invoke(handler: Function, name: String, options: {}): unknown {
  const names: string[] = Array(name, options) as never;
  return handler(names);
}
