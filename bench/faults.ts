import { writeFileSync } from 'node:fs';
import { storm } from '../tests/rig/fault-injection.ts';

// Conversations on both platforms, while processes are killed, databases restart and every outside service fails.
// Usage: npm run bench -- bench/faults.ts [CONVERSATIONS] [FAULTS] [SEED] [LOG_FILE]

const [conversations = 1000, faults = 108, seed = 1] = process.argv.slice(2, 5).map(Number);
const started = Date.now();
// Longer than Nemo's own time-outs.
const { logs, ...figures } = await storm({ conversations, faults, seed, silenceMs: 45_000, report: console.error });
if (process.argv[5]) writeFileSync(process.argv[5], logs);
console.log(figures, `${Math.round((Date.now() - started) / 1000)} s`);
process.exitCode = Object.values(figures.wrong).some((figure) => Number(figure) !== 0) ? 1 : 0;
