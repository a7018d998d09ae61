// State is read before a pause and written after it.
let transferred = 0;

export async function upload(files, channel) {
  for (const file of files) {
    transferred += await channel.send(file);
  }
  return transferred;
}

export async function signIn(session, service) {
  const retries = 2;
  if (!session.token) {
    session.token = await service.login(retries);
  }
  return session;
}

export async function signOut(session) {
  session.token = null;
}
