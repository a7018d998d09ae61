// The `return` in the finalizer swallows every error.
export function readAll(source) {
  let attempts = 0;
  let text = "";
  while (attempts < 3) attempts++;
  try {
    text = source.read();
  } finally {
    source.close();
    return text.repeat(attempts);
  }
}
