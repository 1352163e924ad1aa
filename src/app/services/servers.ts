import { once } from 'node:events';
import { open, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { readOrCreateKey } from '../../base/key-file.ts';
import { Problem, problem } from '../../base/problem.ts';
import { LOOPBACK, startProgram, type Program } from '../../base/program.ts';
import { becomesPrimary, REPLICA_SET } from '../../store/local-server.ts';
import { isLowOnDiskSpace } from './disk.ts';

export type ServerName = 'mongodb' | 'valkey';

const passwordIn = (folder: string): Promise<string> => readOrCreateKey(join(folder, 'password'));

/** Anyone on the machine can find the port. The password is only in the folder, and on no command line. */
export async function urlOf(name: ServerName, folder: string, port: number): Promise<string> {
  const address = `${await passwordIn(folder)}@${LOOPBACK}:${port}`;
  return name === 'valkey'
    ? `redis://:${address}`
    : `mongodb://nemo:${address}/?directConnection=true&authSource=admin`;
}

/** Starts a database on loopback, with its data in `folder`. */
export const SERVERS: Record<ServerName, (folder: string, port: number) => Promise<Program>> = {
  async mongodb(folder, port) {
    const url = await urlOf('mongodb', folder, port);
    const where = ['--dbpath', folder, '--bind_ip', LOOPBACK, '--port', String(port), '--nounixsocket'];
    const log = ['--logpath', join(folder, 'mongod.log'), '--logRotate', 'reopen', '--logappend', '--quiet'];
    // A slow query is logged with its values, which can be a document's text.
    const privacyFlags = ['--keyFile', join(folder, 'password'), '--slowms', '3600000'];
    // A node of a replica set otherwise lingers for 15 s at shutdown, for the sake of peers that it does not have.
    const singleNodeFlags = ['--replSet', REPLICA_SET, '--setParameter', 'shutdownTimeoutMillisForSignaledShutdown=0'];
    const sizeFlags = ['--wiredTigerCacheSizeGB', '0.5', '--oplogSize', '256'];
    const program = startProgram('mongod', [...where, ...log, ...privacyFlags, ...singleNodeFlags, ...sizeFlags]);
    await program
      .until(() => becomesPrimary(url))
      .catch(async (error: unknown) => {
        throw await mongodFailure(error, folder);
      });
    return program;
  },

  async valkey(folder, port) {
    const file = join(folder, 'valkey.conf');
    const lines = [`bind ${LOOPBACK}`, `port ${port}`, 'save ""', `requirepass ${await passwordIn(folder)}`];
    await writeFile(file, lines.join('\n'), { mode: 0o600 });
    const program = startProgram('valkey-server', [file, '--dir', folder]);
    await program.until(async () => {
      const socket = connect(port, LOOPBACK);
      await once(socket, 'connect');
      return socket.destroy().destroyed;
    });
    return program;
  },
};

const LOG_TAIL = 200_000;

/** What mongod prints as it dies is a stack address or nothing. The cause is in its log, if that could be written. */
async function mongodFailure(error: unknown, folder: string): Promise<unknown> {
  if (!(error instanceof Problem) || error.detail.code !== 'program.failed') return error;
  if (await isLowOnDiskSpace(folder)) return problem('disk.full', { path: folder });
  const path = join(folder, 'mongod.log');
  await using log = await open(path).catch(() => null);
  if (!log) return error;
  const position = Math.max(0, (await log.stat()).size - LOG_TAIL);
  const { buffer, bytesRead } = await log.read({ buffer: Buffer.alloc(LOG_TAIL), position });
  const lastRun = buffer.toString('utf8', 0, bytesRead).split('SERVER RESTARTED').at(-1) ?? '';
  const line = /^.*"s":"[EF]".*$/m.exec(lastRun)?.[0] ?? '';
  const cause = /"(?:errmsg|error|error_str)":"([^"]+)"/.exec(line) ?? /"msg":"([^"]+)"/.exec(line);
  return cause ? problem('program.failed', { name: 'mongod', cause: `${cause[1]} (see ${path})` }) : error;
}
