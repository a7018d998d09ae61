// The promises settle twice, reject with text, or drop what their executors return.
export function connect(socket, timer) {
  return new Promise((resolve, reject) => {
    const limit = 3;
    if (socket.failures > limit) {
      reject("too many failures");
    }
    resolve(socket);
    return timer.start();
  });
}

export function refuse(reason) {
  const code = 403;
  if (!reason) return Promise.reject(403);
  return new Promise.resolve(code, reason);
}

export function swapped(task) {
  return new Promise((reject, resolve) => {
    task.run(resolve, reject);
  });
}
