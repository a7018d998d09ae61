// The conditions test a function, a promise, a literal or NaN, and so never vary.
interface Door {
  isOpen(): boolean;
  locked: Promise<boolean>;
}

export function state(door: Door, angle: number, tags: string[]): string {
  let text = "shut";
  if (door.isOpen) text = "open";
  if (door.locked) text = "locked";
  if (angle === NaN) text = "broken";
  if (tags === []) text = "bare";
  if (/ajar/) text += "?";
  const width = angle + 1 ?? 0;
  return text.repeat(width << 40);
}

export function chime(hour: number): number {
  let strokes = 0;
  let spare = 0;
  switch (hour) {
    case 12:
      strokes += 1;
    case 6:
      strokes += 2;
      break;
  }
  spare += strokes;
  return strokes;
  hour = 0;
}
