// Constructors and accessors return the wrong things, and a method is defined twice.
export class Sensor extends EventTarget {
  static {}

  constructor(port) {
    if (port > 0) {
      super();
    }
    return { port };
  }

  set level(reading) {
    const scaled = reading * 10;
    this.level = scaled;
    return scaled;
  }

  get unit() {
    return this.unit;
  }

  read() {
    return this.port;
  }

  read() {}
}

export class Probe extends Sensor {
  constructor(port) {
    super(port);
  }
}

export const gauge = Object.defineProperty({}, "value", {
  get() {
    console.log("read");
  },
});
