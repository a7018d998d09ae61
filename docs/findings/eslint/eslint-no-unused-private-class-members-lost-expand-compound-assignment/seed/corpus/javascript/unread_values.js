export class Meter {
  #ticks = 0;
  tick() {
    this.#ticks += 1;
  }
}
