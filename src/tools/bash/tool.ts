import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { z } from 'zod';
import { moduleBeside } from '../../base/package-file.ts';
import { causeOf } from '../../base/problem.ts';
import type { Store } from '../../store/store.ts';
import { blockedByWithheldFindings, workspaceOf } from '../confidentiality.ts';
import { isFromElsewhere, Path, saveFile } from '../files/tools.ts';
import { Refusal, tool, type Tool } from '../tool.ts';
import type { SandboxInput, SandboxResult } from './sandbox.ts';

export const Command = z.object({ command: z.string().min(1).max(20_000) });

const MEMORY_MB = 256;

export function bashTool(store: Store, timeoutMs = 20_000): Tool {
  return tool({
    name: 'bash',
    description:
      'Runs a bash command in a sandbox that holds the person’s workspace (in a channel, only the files written there), with grep, sed, awk, jq, diff and the like. ' +
      'There is no network, and no other program. Text files that it changes are sent with the answer.',
    parameters: Command,
    effect: 'workspace',
    whyUnavailable: blockedByWithheldFindings,
    timeoutMs,
    async run({ command }, run) {
      const files = await store.workspaces.all(workspaceOf(run.turn), run.turn.channel);
      const { output, status, changed } = await inSandbox({ command, files }, run.signal);
      const notes = status === 0 ? [] : [`[Exit status ${status}]`];
      for (const [path, content] of changed) {
        try {
          if (content === null || !Path.safeParse(path).success)
            throw new Refusal('A workspace holds only text files, under plain names.');
          if (await isFromElsewhere(store, run, path)) throw new Refusal('A private file has that name.');
          await saveFile(store, run, path, () => content);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          notes.push(`[${path} was not kept. ${causeOf(error)}]`);
        }
      }
      return { text: [...notes, output].join('\n').trim() || '[No output]', source: 'bash' };
    },
  });
}

/**
 * In case the interpreter has a vulnerability, its process gets no environment variables, may read only its own code,
 * and cannot start other processes.
 */
async function inSandbox(job: SandboxInput, signal: AbortSignal): Promise<SandboxResult> {
  const script = fileURLToPath(moduleBeside(import.meta.url, 'sandbox'));
  const modules = fileURLToPath(import.meta.resolve('just-bash')).replace(/(?<=\/node_modules\/).*/, '');
  const readable = [script, modules, fileURLToPath(import.meta.resolve('#package/package.json'))].map(
    (path) => `--allow-fs-read=${path}`,
  );
  const options = { env: {}, signal, killSignal: 'SIGKILL', maxBuffer: 128 * 1024 * 1024 } as const;
  const running = promisify(execFile)(
    process.execPath,
    ['--permission', ...readable, `--max-old-space-size=${MEMORY_MB}`, script],
    options,
  );
  running.child.stdin?.on('error', () => undefined).end(JSON.stringify(job));
  try {
    return JSON.parse((await running).stdout) as SandboxResult;
  } catch {
    signal.throwIfAborted();
    throw new Refusal(
      `The sandbox ended without a result, probably at its limit of ${MEMORY_MB} MB. Nothing was changed.`,
    );
  }
}
