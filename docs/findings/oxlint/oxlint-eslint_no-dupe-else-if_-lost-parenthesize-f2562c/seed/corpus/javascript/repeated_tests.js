const weight = Number(parcel.grams) | 0;
if (weight + 20 > 500) {
} else if (parcel.zone === "abroad") {
} else if (weight + 20 > 500) {
} else if (parcel.zone === "abroad") {
}
