import { spawn } from 'node:child_process';
import { addAbortListener, once } from 'node:events';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf } from '../../base/problem.ts';
import { sandboxFor, type Sandbox } from './sandbox.ts';

/** Runs an approved command on the person's own computer. `root` is a real path, with no links in it. */

interface CommandResult {
  status: number | null;
  output: string;
}

const LONGEST_OUTPUT = 20_000;
const PLAIN_SETTINGS = /^(?:PATH|HOME|USER|SHELL|LANG|LC_\w+|TMPDIR|TZ)$/;

/** The sandbox is tried first, so that its own failure is never taken for the command's. */
export async function runConfined(command: string, root: string, signal: AbortSignal): Promise<string> {
  await checkSandbox(root, signal);
  return formatCommandResult(await runInSandbox(command, root, signal));
}

/** Unconfined: only for an owner who has opted out of the sandbox. */
export async function runCommand(command: string, root: string, signal: AbortSignal): Promise<string> {
  return formatCommandResult(await run(command, root, signal, null));
}

/** An installed sandbox may still not work: many containers, and some distributions, forbid user namespaces. */
export async function checkSandbox(root: string, signal: AbortSignal): Promise<void> {
  const { status, output } = await runInSandbox('true', root, signal).catch((error: unknown): CommandResult => {
    signal.throwIfAborted();
    return { status: null, output: causeOf(error) };
  });
  if (status === 0) return;
  throw new Error(
    `Commands are refused, since this computer has no working sandbox (${output.trim() || `exit status ${status}`}). ` +
      'Its owner can set one up, or start "nemo connect" with --no-sandbox to run them unconfined.',
  );
}

async function runInSandbox(command: string, root: string, signal: AbortSignal): Promise<CommandResult> {
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'nemo-')));
  try {
    const sandbox = sandboxFor(root, scratch);
    if (!sandbox) throw new Error('it takes bubblewrap on Linux, or a Mac');
    return await run(command, root, signal, sandbox);
  } finally {
    // A command can leave what cannot be deleted, and its result still counts.
    await rm(scratch, { recursive: true, force: true }).catch(() => undefined);
  }
}

async function run(command: string, cwd: string, signal: AbortSignal, sandbox: Sandbox | null): Promise<CommandResult> {
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => PLAIN_SETTINGS.test(name))),
    ...(sandbox && { HOME: sandbox.temporary, TMPDIR: sandbox.temporary }),
  };
  const args = [...(sandbox ? [...sandbox.args, 'bash'] : []), '-c', command];
  const child = spawn(sandbox?.program ?? 'bash', args, {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (chunk: string) => (output = (output + chunk).slice(0, LONGEST_OUTPUT)));
  }
  using _ = addAbortListener(signal, () => {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // Its group has ended already.
    }
  });
  const [status] = (await once(child, 'close', { signal })) as [number | null];
  return { status, output };
}

function formatCommandResult({ status, output }: CommandResult): string {
  return (status === 0 ? output : `[Exit status ${status}]\n${output}`).trim() || '[No output]';
}
