// Requests and messages lack what they need, or carry what they must not.
export async function report(address, frame, entry) {
  const body = JSON.parse(JSON.stringify(entry));
  const stamp = new Date().getTime();
  const reply = await fetch(address, { method: "GET", body });
  frame.postMessage(stamp);
  document.cookie = "seen=" + stamp;
  if (typeof reply.status === "undefined" || isNaN(stamp)) process.exit(1);
  return new Response(JSON.stringify(body));
}

export function mount(app, store) {
  const padding = new Buffer(16);
  app.get("/items", async (req, res) => {
    res.send(await store.list(padding));
  });
}
