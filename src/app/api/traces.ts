import { Counter, Gauge, Registry } from 'prom-client';
import { telemetryOf } from '../../agents/telemetry.ts';
import type { Person } from '../../base/person.ts';
import { problem } from '../../base/problem.ts';
import type { Store } from '../../store/store.ts';
import { TelemetryAnswer } from './answers.ts';
import { route, type Route } from './route.ts';

export function traceRoutes(store: Store): Route[] {
  return [
    route({
      method: 'get',
      path: '/traces',
      summary: 'Get the last 30 days’ telemetry, as an admin',
      answer: TelemetryAnswer,
      handle({ person }) {
        checkAdmin(person);
        return telemetryOf(store);
      },
    }),
  ];
}

/** Metrics are read from MongoDB, so every process reports the whole deployment and a restart resets nothing. */
export async function metricsFor(person: Person, store: Store): Promise<Response> {
  checkAdmin(person);
  const registry = new Registry();
  const common = { registers: [registry], labelNames: ['agent', 'kind', 'model'] };
  const calls = new Counter({ ...common, name: 'nemo_calls_total', help: 'Model calls, tool calls and tasks.' });
  const errors = new Counter({ ...common, name: 'nemo_call_errors_total', help: 'Calls that ended in an error.' });
  const seconds = new Counter({ ...common, name: 'nemo_call_seconds_total', help: 'The time that calls took.' });
  const input = new Counter({ ...common, name: 'nemo_input_tokens_total', help: 'Tokens that models read.' });
  const output = new Counter({ ...common, name: 'nemo_output_tokens_total', help: 'Tokens that models wrote.' });
  const slow = new Gauge({ ...common, name: 'nemo_call_p95_seconds', help: 'The 95th percentile over 30 days.' });

  const [totals, { rows }] = await Promise.all([store.calls.totals(), telemetryOf(store)]);
  for (const { agent, kind, model, ...tally } of totals) {
    const labels = { agent, kind, ...(model && { model }) };
    calls.inc(labels, tally.calls);
    errors.inc(labels, tally.errors);
    seconds.inc(labels, Math.max(0, tally.ms) / 1000);
    if (kind !== 'model') continue;
    input.inc(labels, tally.inputTokens);
    output.inc(labels, tally.outputTokens);
  }
  for (const { agent, kind, p95Ms } of rows) slow.set({ agent, kind }, p95Ms / 1000);
  return new Response(await registry.metrics(), { headers: { 'content-type': registry.contentType } });
}

function checkAdmin({ roles }: Person): void {
  if (!roles.includes('admin')) throw problem('usage.forbidden');
}
