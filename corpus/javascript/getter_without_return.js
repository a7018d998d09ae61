// The getter computes its value and drops it.
export class Basket {
  constructor(items) {
    this.items = items;
    this.discount = 0;
  }

  get size() {
    const count = this.items.length;
    let spare = 0;
    for (let slot = 0; slot < 4; slot++) spare += slot;
    console.log(count + spare);
  }

  add(item) {
    this.items.push(item);
  }
}
