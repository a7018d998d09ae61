// Nothing waits for the save.
interface Store {
  save(record: string): Promise<void>;
}

export async function archive(store: Store, records: string[]): Promise<number> {
  let pause = 10;
  for (const record of records) {
    store.save(record);
  }
  while (pause < 80) pause *= 2;
  return pause;
}
