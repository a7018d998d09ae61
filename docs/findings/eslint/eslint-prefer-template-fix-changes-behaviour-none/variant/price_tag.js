const price = { valueOf: () => 12 };
console.log("EUR " + price);
