import { execSync } from 'node:child_process';
import { crowdOn, spread } from './load/crowd.ts';
await using nemo = await crowdOn({
  delayMs: 5000,
  workers: 1,
  env: { NEMO_CONCURRENCY: '256', NODE_OPTIONS: '--cpu-prof --cpu-prof-dir=/tmp/prof' },
});
await nemo.talk(50, 1, 2000);
const ps = () =>
  execSync(
    "for p in $(pgrep -f 'role |nemo-rig|valkey-server|_p.ts'); do echo $(awk '{print $14+$15}' /proc/$p/stat 2>/dev/null) $(tr '\\0' ' ' </proc/$p/cmdline| cut -c1-200| awk '{print $1,$NF}'|sed 's/.*bin.//'); done 2>/dev/null",
  ).toString();
const ops = async () => (await nemo.db.admin().serverStatus()).opcounters;
console.log(ps(), await ops());
nemo.calls.length = 0;
const r = await nemo.talk(100, 3, 5000);
console.log(ps(), await ops(), spread(r.map((x) => x.ack)), spread(r.map((x) => x.answer)), nemo.calls.length);
for (const p of nemo.processes) await p.end('SIGTERM');
