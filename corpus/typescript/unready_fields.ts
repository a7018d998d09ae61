// Fields are read before they are set, or never set, and an override is not marked.
class Engine {
  protected rpm = 0;

  start(): number {
    return this.rpm;
  }
}

export class Turbine extends Engine {
  readonly limit = this.blades * 100;
  readonly blades = 12;
  name: string;
  serial: number;
  private wear = 0;

  constructor(serial: number, named: boolean) {
    super();
    const doubled = this.serial * 2;
    this.serial = serial + doubled;
    if (named) this.name = "turbine";
  }

  start(): number {
    this.wear += 1;
    const settings: { speed: number } = { speed: this.limit, sped: 1 };
    return settings.speed;
  }
}
