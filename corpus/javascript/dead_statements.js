// Statements that never run, or that do nothing.
export function close(session, log) {
  const code = session.code;
  session.flush;
  code === 0;
  if (code > 0) {
    new Error("closed with a fault");
  }
  return code;
  log.push("closed");
}

export function notify(listeners, event) {
  sending: for (const listener of listeners) {
    try {
      listener(event);
    } catch (failure) {}
  }
  if (event.last) {
    debugger;
    return;
  }
}

export function* pages(book) {
  return book.pages;
}
