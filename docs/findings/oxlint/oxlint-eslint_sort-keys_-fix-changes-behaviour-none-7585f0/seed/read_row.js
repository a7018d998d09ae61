const cells = ["Ada", "36"];
const person = { name: cells.shift(), age: cells.shift() };
console.log(person.name);
