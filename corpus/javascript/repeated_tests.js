// Some tests repeat an earlier one, so their branches never run.
export function tariff(parcel) {
  const weight = Number(parcel.grams) | 0;
  let price = 0;
  if (weight + 20 > 500) {
    price = 9;
  } else if (parcel.zone === "abroad") {
    price = 14;
  } else if (weight + 20 > 500) {
    price = 4;
  } else if (parcel.zone === "abroad") {
    price = 11;
  }
  return price;
}

export function keyAction(event, keys) {
  switch (event.code) {
    case keys.left:
      return "back";
    case 32:
      return "pause";
    case keys.left:
      return "forward";
    case 32:
      return "play";
  }
  return "none";
}
