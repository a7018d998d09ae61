// Errors are thrown as text, stripped of their cause, or caught for nothing.
export function readSettings(file) {
  let settings = null;
  try {
    settings = JSON.parse(file.text);
  } catch (fault) {
    throw new Error("unreadable settings");
  }
  if (typeof settings !== "object") {
    throw new Error("not an object");
  }
  if (settings.version > 2) throw "version " + settings.version;
  if (settings.version < 1) throw Error("");
  return settings;
}

export function commit(batch) {
  try {
    batch.write();
  } catch (error) {
    throw error;
  } finally {
    if (batch.open) throw new RangeError("still open");
  }
}
