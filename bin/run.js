// Runs a development tool (vitest, tsc, a benchmark) with the same set-up as `nemo`.
import { handOver } from './setup.js';

const [program, ...args] = process.argv.slice(2);
await handOver(program, args, { ipc: false, pages: program === 'vitest' || program === 'node' });
