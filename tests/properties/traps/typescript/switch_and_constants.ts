// The checker finds a switch exhaustive, and never a chain.
type Side = "left" | "right";

function sign(side: Side): number {
  switch (side) {
    case "left":
      return -1;
    case "right":
      return 1;
  }
}

function other(side: Side): Side {
  if (side === "left") {
    return "right";
  } else {
    return "left";
  }
}

function scale(level: number): number {
  const factor = 10;
  if (level === 1 || level === 2) {
    return level * factor;
  }
  return level + 3;
}

console.log(sign(other("left")), scale(2), scale(5));
