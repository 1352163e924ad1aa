// The process in which one command runs. just-bash interprets it over files in memory, and starts no program.
import { json } from 'node:stream/consumers';
import { Bash } from 'just-bash';

export interface SandboxInput {
  command: string;
  files: [path: string, content: string][];
}

export interface SandboxResult {
  output: string;
  status: number;
  /** Null for a file that is not text. A file that is gone has no content. */
  changed: [path: string, content: string | null][];
}

const HOME = '/workspace';
const MB = 1024 * 1024;

const { command, files } = (await json(process.stdin)) as SandboxInput;
const bash = new Bash({
  cwd: HOME,
  env: { HOME },
  files: Object.fromEntries(files.map(([path, content]) => [`${HOME}/${path}`, content])),
  executionLimits: {
    maxOutputSize: 10 * MB,
    maxStringLength: 20 * MB,
    maxFileSystemBytes: 64 * MB,
    maxLiveBytes: 128 * MB,
  },
});
const {
  stdout,
  stderr,
  exitCode: status,
} = await bash
  .exec(command, { rawScript: true })
  .catch((error: Error) => ({ stdout: '', stderr: error.message, exitCode: 1 }));

const before = new Map(files);
const changed: SandboxResult['changed'] = [];
const paths = bash.fs
  .getAllPaths()
  .flatMap((path) => (path.startsWith(`${HOME}/`) ? [path.slice(HOME.length + 1)] : []));
for (const path of new Set([...before.keys(), ...paths])) {
  const stat = await bash.fs.lstat(`${HOME}/${path}`).catch(() => null);
  const content = stat?.isFile ? await bash.fs.readFile(`${HOME}/${path}`) : '';
  if (content !== (before.get(path) ?? ''))
    changed.push([path, content.includes('\0') || content.includes('\ufffd') ? null : content.slice(0, MB)]);
}
process.stdout.write(
  JSON.stringify({
    output: (stdout + stderr).slice(0, 20_000),
    status,
    changed: changed.slice(0, 100),
  } satisfies SandboxResult),
);
