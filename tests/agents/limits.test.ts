import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAgent } from '../../src/agents/agent-file.ts';
import { isListed } from '../../src/tools/registry.ts';
import { calling, delegating, Raw } from '../support/model.ts';
import { ADMIN, CONTRACT, example, MEMBER, startNemo } from '../support/nemo.ts';

const AGENTS = [
  { name: 'boss', mode: 'primary', steps: 30, tools: ['task', 'arena', 'fs_*', 'memory_*'] },
  { name: 'deep', steps: 30, tools: ['task', 'arena', 'fs_*', 'memory_write'] },
  { name: 'looker', steps: 9, tools: ['task', 'fs_*'], readOnly: true },
  { name: 'bare', steps: 2, tools: [] },
].map((agent) => parseAgent({ ...agent, label: agent.name, prompt: `You are ${agent.name}.` }));

const path = fc.nat(40).map((number) => `file${number}.md`);
const call = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(fc.constantFrom('deep', 'deep', 'looker', 'bare', 'boss', 'nobody'), fc.nat(99))
      .map(([agent, n]) => delegating(agent, `Job ${n}`)),
  },
  { weight: 6, arbitrary: fc.nat(999).map((number) => ['fs_list', { path: `folder${number}` }]) },
  { weight: 2, arbitrary: path.map((one) => ['fs_write', { path: one, content: 'Text.' }]) },
  {
    weight: 1,
    arbitrary: fc.constantFrom(
      ['arena', { document: 'd1' }],
      ['memory_write', { text: 'A fact.' }],
      ['memory_read'],
      ['workflow_start', { document: 'd1' }],
    ),
  },
  {
    weight: 1,
    arbitrary: fc.constantFrom(
      ['no such tool'],
      ['fs_read', '{"path": "a'],
      ['fs_write', '[]'],
      ['task', { agent: 3 }],
    ),
  },
);
const move = fc.oneof(
  { weight: 30, arbitrary: fc.array(call, { minLength: 1, maxLength: 4 }).map((calls) => calling(...calls)) },
  { weight: 2, arbitrary: fc.constantFrom('An answer.', '', { text: 'Half an', finish: 'length' }) },
  { weight: 1, arbitrary: fc.constant(new Raw({ status: 401 })) },
);

test(
  'whatever a model does, on two workers, the limits hold and the turn ends with an answer',
  { timeout: 400_000 },
  async () => {
    const nemo = await startNemo();
    await startNemo({ env: { MONGODB_URI: nemo.variables.MONGODB_URI, NEMO_MODEL_URL: nemo.model.url } });
    for (const agent of AGENTS) await nemo.roster.save(ADMIN, 'instance', agent);
    await nemo.store.memories.add({ id: 'one', owner: MEMBER.id, text: 'PARENT-memory', createdAt: new Date() });
    const reached = { steps: 0, tasks: 0, depth: 0 };
    let round = 0;

    await fc.assert(
      fc.asyncProperty(fc.array(move, { minLength: 40, maxLength: 40 }), async (moves) => {
        const requests = (nemo.model.requests = []);
        nemo.model.script = ({ step }) =>
          step === 'chat' ? moves[requests.length - 1] : { points: [], rulings: [], conclusion: 'Sound.' };
        const id = await nemo.tell('PARENT-message', {
          name: `round-${round++}`,
          agent: 'boss',
          files: [example(CONTRACT)],
        });
        let turn = await nemo.reaching(id, /done|failed|waiting/);
        for (; turn.state === 'waiting_approval'; turn = await nemo.reaching(id, /done|failed|waiting/)) {
          for (const one of turn.approvals) await nemo.dialogue.decide(id, one.id, MEMBER, 'denied');
        }

        const depth = Math.max(0, ...turn.tasks.map((task) => task.depth));
        expect(turn.reply).not.toBe('');
        expect(requests.length).toBe(turn.steps);
        expect(turn.steps).toBeLessThanOrEqual(30);
        expect(turn.tasks.length).toBeLessThanOrEqual(3);
        expect(depth).toBeLessThanOrEqual(2);
        expect(turn.tasks.filter(({ state }) => state === 'running')).toEqual([]);
        reached.steps += Number(turn.steps === 30);
        reached.tasks += Number(turn.tasks.length === 3);
        reached.depth += Number(depth === 2);

        for (const { text, tools } of requests) {
          const agent = AGENTS.find(({ prompt }) => text.startsWith(prompt));
          expect(tools.filter((tool) => !isListed(tool, agent?.tools ?? []))).toEqual([]);
          expect(text.includes('PARENT-')).toBe(agent?.name === 'boss');
        }
        const tasks = await nemo.store.tasks.of(id);
        for (const run of [{ id, agent: AGENTS[0], path: [] }, ...tasks]) {
          const steps = await nemo.store.transcripts.of(run.id);
          const ran = steps.flatMap(({ calls }) => calls).filter(({ result }) => result.outcome === 'ok');
          const isUnderLooker = tasks.some((task) => run.path.includes(task.id) && task.agent.readOnly);
          expect(steps.length).toBeLessThanOrEqual(run.agent.steps);
          expect(
            ran.filter(({ name }) => !isListed(name, run.agent.tools) || (isUnderLooker && name === 'fs_write')),
          ).toEqual([]);
        }
        expect(await nemo.store.memories.of(MEMBER.id)).toHaveLength(1);
      }),
      { seed: 5, numRuns: 12, endOnFailure: true },
    );
    // The moves really do press against each limit.
    expect(Math.min(...Object.values(reached))).toBeGreaterThan(2);
  },
);
