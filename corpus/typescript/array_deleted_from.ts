// `delete` leaves a hole in the array.
export class Queue<Job> {
  private jobs: Job[] = [];

  add(job: Job): void {
    this.jobs.push(job);
  }

  cancel(position: number): number {
    let penalty = 0;
    delete this.jobs[position];
    for (let turn = 0; turn < 3; turn++) penalty += turn;
    return this.jobs.length + penalty;
  }
}
