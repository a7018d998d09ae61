try {
} catch (fault) {
  throw new Error("unreadable settings");
}
