// The property is `height`.
interface Box {
  width: number;
  height: number;
}

export function perimeter(box: Box): number {
  let sides = 0;
  const half = box.width + box.heigth;
  for (let pair = 0; pair < 2; pair++) sides++;
  return half * sides;
}
