export class Sensor extends EventTarget {
}
export class Probe extends Sensor {
  constructor(port) {
    super(port);
  }
}
