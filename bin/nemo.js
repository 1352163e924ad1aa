#!/usr/bin/env node
// The `nemo` command. Runs on Node 20 with no packages, sets up what is missing, and hands over to Node 24.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { handOver, isCheckout, root } from './setup.js';

// `npm start` moves to the package's folder, but paths on the command line mean the one it was typed in.
if (process.env.npm_package_json === join(root, 'package.json') && process.env.INIT_CWD) {
  process.chdir(process.env.INIT_CWD);
}
for (const file of ['.env', join(root, '.env')]) if (existsSync(file)) process.loadEnvFile(file);

// Node does not strip types under node_modules, so an installed package runs its build.
const main = join(root, isCheckout ? 'src/cli/main.ts' : 'dist/src/cli/main.js');
const args = process.argv.slice(2);
await handOver('node', [main, ...args], { ipc: true, pages: /^(?:start$|--role|$)/.test(args[0] ?? '') });
