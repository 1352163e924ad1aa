import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { finding, scriptedModel } from './model.ts';

/** A pool file, with a scripted server for each of its models. */
export async function poolWith(models: Record<string, Record<string, unknown>>, more = {}) {
  const folder = mkdtempSync(join(inject('scratch'), 'pool-'));
  const [servers, entries, rows] = [{}, [], {}];
  for (const [
    name,
    { script = finding({ 'GR-001': { words: 'not liable' } }), scores = {}, role, ...entry },
  ] of Object.entries(models)) {
    servers[name] = await scriptedModel(script);
    onTestFinished(servers[name].close);
    entries.push({ name, url: servers[name].url, ...entry });
    rows[name] = { role, axes: Object.fromEntries(Object.entries(scores).map(([axis, score]) => [axis, { score }])) };
  }
  const path = join(folder, 'pool.json');
  writeFileSync(path, JSON.stringify({ scores: 'scores.json', models: entries, ...more }));
  writeFileSync(join(folder, 'scores.json'), JSON.stringify({ format: 'tmb-score-table/1', models: rows }));
  return { env: { NEMO_MODELS: path }, folder, servers };
}
