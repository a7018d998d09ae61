class Engine {
}
export class Turbine extends Engine {
  serial: number;
  constructor(serial: number, named: boolean) {
    const doubled = this.serial * 2;
  }
}
