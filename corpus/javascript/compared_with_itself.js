// Values are compared with, or assigned to, themselves.
export function hasMoved(before, after) {
  let moved = false;
  if (before.point.x !== before.point.x) moved = true;
  if (after.cells[0] > after.cells[0]) moved = true;
  return moved;
}

export function copyBounds(target, source) {
  let margin = 2;
  target.width = target.width;
  target.corners[1] = target.corners[1];
  margin = margin;
  target.height = source.height + margin;
}

export function isReversed(speed) {
  const rounded = Math.round(speed);
  return rounded === -0 || speed !== Number.NaN;
}
