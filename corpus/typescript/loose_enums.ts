// Enums mix their kinds, and meet plain numbers.
const BASE = 10;

export enum Status {
  Idle,
  Busy = "busy",
}

export enum Priority {
  Low = 1,
  High = BASE,
  Urgent = 1,
}

export function escalate(priority: Priority, waited: number): Priority {
  let next: Priority = waited;
  if (priority === 1) next = Priority.High;
  switch (priority) {
    case Priority.High:
      next += 1;
      break;
  }
  return next;
}
