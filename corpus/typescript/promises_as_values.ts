// Promises are used as if they were their results, and results as if they were promises.
interface Mailbox {
  isFull(): Promise<boolean>;
  send(text: string): Promise<void>;
  size(): number;
}

export async function deliver(box: Mailbox, texts: string[]): Promise<number> {
  const full = box.isFull();
  let sent = 0;
  if (full) sent = -1;
  texts.forEach(async (text) => {
    await box.send(text);
  });
  sent += await box.size();
  return sent;
}

export async function retry(box: Mailbox): Promise<void> {
  try {
    return box.send("again");
  } catch {
    box.send("failed").catch((reason: Error) => reason.message);
  }
}

export function refuse(code: number): Promise<never> {
  if (code > 499) throw code;
  return Promise.reject(code);
}
