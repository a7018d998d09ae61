const [, , , size] = row.split(",");
const mask = Number["parseInt"](size, 1);
