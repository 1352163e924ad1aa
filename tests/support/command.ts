import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { emptyDatabase } from './databases.ts';
import { isolated } from './nemo.ts';

/** The real `nemo` command, in a home of its own, where it starts its own databases. */
export function commandIn(settings = {}) {
  const home = mkdtempSync(join(inject('scratch'), 'home-'));
  const env = {
    ...process.env,
    ...isolated({ NEMO_HOME: home, MONGODB_URI: '', REDIS_URL: '', NO_COLOR: '1', ...settings }),
  };

  function launch(script: string, args: string[]) {
    const child = spawn(process.execPath, [resolve(script), ...args], {
      cwd: home,
      env: { ...env, npm_package_json: '' },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (output[name] += chunk));
    const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
    onTestFinished(async () => {
      child.kill();
      await ended;
    });
    return { child, output, ended };
  }
  const start = (...args: string[]) => launch('bin/nemo.js', args);
  /** Without the launcher, so that a signal hits Nemo itself. */
  const startBare = (...args: string[]) => launch('src/cli/main.ts', args);
  /** Every process that has this home in its environment or arguments. Valkey rewrites both, so it is found by its keeper. */
  const processes = () =>
    execFileSync('ps', ['axeww', '-o', 'command'], { maxBuffer: 2 ** 26 })
      .toString()
      .split('\n')
      .filter((line) => line.includes(home));

  return { home, start, startBare, run: (...args: string[]) => start(...args).ended, processes };
}

/** The same on the tests' databases, which saves starting its own for each command. */
export async function commandOnDatabases(settings = {}) {
  return commandIn({ ...settings, MONGODB_URI: await emptyDatabase(), REDIS_URL: inject('valkey') });
}
