// A switch compares strictly and reads its subject once, and a constant has a dead zone.
function name(value) {
  const unknown = "other"
  if (value === 1 || value === "a") {
    const text = "first"
    console.log(text)
  } else if (value === null) {
    const text = "none"
    console.log(text)
  }
  if (value == 2) {
    return "two"
  }
  switch (value) {
    case 3:
      console.log("three")
    case 4:
      return "few"
  }
  switch (value) {
    case 5:
    case NaN:
      return "five"
    default:
      return unknown
  }
}

function early() {
  try {
    return late
  } catch {
    return "too early"
  }
}

let reads = 0
const shifty = { get kind() { return ++reads } }
if (shifty.kind === 2) {
  console.log("at once")
} else if (shifty.kind === 3) {
  console.log("never")
}
console.log(reads, early())
const late = 9
for (const value of [1, "a", null, "2", 3, 5, NaN]) console.log(name(value))
