// A process that owns one local database for one home, and starts it again on the same port whenever it dies.
// Each command that uses the database holds a connection to the keeper. When the last one closes, however its
// command ended, the keeper stops the database and exits.
import { readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { causeOf } from '../../base/problem.ts';
import { freePort, listen, type Program } from '../../base/program.ts';
import { checkWritable } from './disk.ts';
import type { Greeting } from './lease.ts';
import { SERVERS, type ServerName } from './servers.ts';

const NOBODY_CAME_MS = 10_000;
const RETRY_MS = 3000;
/** How long the database of a keeper that was killed may take to let go of its port. */
const VACATE_MS = 25_000;

const [name, folder] = process.argv.slice(2) as [ServerName, string];
/** It outlives a keeper only if commands may still be using that port. */
const portFile = join(folder, 'server.port');

// A laptop that sleeps lets the lock go stale, which is no reason to stop the database.
await lock(folder, { stale: 5000, onCompromised: () => undefined }).catch(() => process.exit(0));

const port = await choosePort();
await writeFile(portFile, String(port));
let isStopping = false;
let started = start();

const users = new Set<Socket>();
const door = createServer({ allowHalfOpen: true }, (socket) => {
  users.add(socket);
  void greet(socket);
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

for (;;) {
  await started.then(
    (program) => program.ended,
    () => sleep(RETRY_MS),
  );
  if (isStopping) break;
  started = start();
  for (const socket of users) void greet(socket);
}

async function choosePort(): Promise<number> {
  const last = Number(await readFile(portFile, 'utf8').catch(() => ''));
  for (const deadline = Date.now() + VACATE_MS; last && Date.now() < deadline; await sleep(100))
    if (await freePort(last).catch(() => 0)) return last;
  return freePort();
}

async function start(): Promise<Program> {
  await checkWritable(folder);
  return SERVERS[name](folder, port);
}

/** Says how the latest start went, once that is known. */
async function greet(socket: Socket): Promise<void> {
  const greeting: Greeting = await started.then(
    () => ({ folder, port }),
    (error: unknown) => ({ folder, error: causeOf(error) }),
  );
  if (socket.writable) socket.write(`${JSON.stringify(greeting)}\n`);
}

async function stop(): Promise<void> {
  isStopping = true;
  door.close();
  await started.then((program) => program.stop()).catch(() => undefined);
  if (users.size === 0) await rm(portFile, { force: true }).catch(() => undefined);
  process.exit(0);
}
