// A process that owns one local database for one home. Each command that uses the database holds a connection
// to it. When the last one closes, however its command ended, the keeper stops the database and exits.
import { writeFile } from 'node:fs/promises';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { causeOf } from '../../base/problem.ts';
import { freePort, listen } from '../../base/program.ts';
import type { Greeting } from './lease.ts';
import { SERVERS, type ServerName } from './servers.ts';

const NOBODY_CAME_MS = 10_000;

const [name, folder] = process.argv.slice(2) as [ServerName, string];

// A laptop that sleeps lets the lock go stale, which is no reason to stop the database.
await lock(folder, { stale: 5000, onCompromised: () => undefined }).catch(() => process.exit(0));

const port = await freePort();
const started = SERVERS[name](folder, port);
const greeting: Promise<Greeting> = started.then(
  () => ({ folder, port }),
  (error: unknown) => ({ folder, error: causeOf(error) }),
);

const users = new Set<Socket>();
const door = createServer({ allowHalfOpen: true }, (socket) => {
  users.add(socket);
  void greeting.then((value) => socket.writable && socket.write(`${JSON.stringify(value)}\n`));
  const leave = (): void => {
    users.delete(socket);
    // The last to leave waits for its connection to close, and so for the database to have stopped.
    if (users.size > 0) socket.destroy();
    else void stop();
  };
  socket.on('end', leave).on('error', leave).resume();
});
await writeFile(join(folder, 'keeper.port'), String(await listen(door)));

setTimeout(() => users.size === 0 && void stop(), NOBODY_CAME_MS);
process.on('SIGTERM', () => void stop());
started.then((program) => program.ended).then(stop, () => undefined);

async function stop(): Promise<void> {
  door.close();
  await started.then((program) => program.stop()).catch(() => undefined);
  process.exit(0);
}
