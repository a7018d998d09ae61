export class Meter {
  #ticks = 0;
  tick() {
    this.#ticks = this.#ticks + 1;
  }
}
