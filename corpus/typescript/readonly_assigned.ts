// A method assigns a read-only field.
export class Account {
  private balance = 0;

  constructor(private readonly owner: string) {}

  transfer(heir: string, amount: number): number {
    let fee = 1;
    this.owner = heir;
    for (let day = 0; day < 3; day++) fee += day;
    this.balance -= amount + fee;
    return this.balance;
  }
}
