import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { traceOf } from '../../src/agents/trace.ts';
import { answerJson, row } from '../support/model.ts';
import { MEMBER, startNemo } from '../support/nemo.ts';
import { MISTRAL, OLLAMA, VLLM } from './providers/compatible.ts';
import { ANTHROPIC, AZURE, GEMINI, OPENAI } from './providers/hosted.ts';
import { KEY, SIGNATURE, standIn, THOUGHT } from './providers/stand-in.ts';

/** One answer that suits all three steps. */
const REVIEWED = answerJson({
  rows: Array.from({ length: 20 }, (_, at) => row(`GR-${String(at + 1).padStart(3, '0')}`)),
  changes: [],
  summary: ['Nothing to report.'],
});

test.each([OPENAI, AZURE, ANTHROPIC, GEMINI, MISTRAL, OLLAMA, VLLM])(
  '$name: a review goes through, and a tool call is followed up after a restart',
  async (provider) => {
    const server = await standIn(provider);
    const { url, api, model, context } = server.endpoint;
    const pool = join(inject('scratch'), `${randomUUID()}.json`);
    const entry = { name: 'firm', url, api, model, context, keyEnv: 'FIRM_KEY', reasoning: 'low' };
    writeFileSync(pool, JSON.stringify({ models: [entry] }));
    const env = { NEMO_MODELS: pool, FIRM_KEY: KEY };
    const first = await startNemo({ env });

    server.reply = { text: REVIEWED };
    expect(await first.review('1. The supplier shall deliver the goods within thirty days.')).toMatchObject({
      state: 'proposed',
      summary: ['Nothing to report.'],
    });
    expect(server.requests.at(-1).body).toMatchObject(provider.lowReasoning);

    server.reply = { tool: 'memory_write', calls: [{ text: 'We are buyers.' }] };
    const id = await first.tell('Remember that we are buyers');
    const { approvals } = await first.reaching(id, /waiting_approval|failed/);
    await first.stop();

    server.reply = { text: 'Remembered.' };
    const nemo = await startNemo({ env: { ...env, MONGODB_URI: first.variables.MONGODB_URI } });
    await nemo.dialogue.decide(id, approvals[0].id, MEMBER, 'allowed');
    const turn = await nemo.reaching(id);
    expect(turn.reply).toBe('Remembered.');
    expect(server.requests.at(-1).raw).toContain(provider.echoed);
    const trace = await traceOf(nemo.store, await nemo.dialogue.find(id), id, String);
    expect(JSON.stringify([turn, trace])).not.toMatch(new RegExp(`${THOUGHT}|${SIGNATURE}`));
  },
);
