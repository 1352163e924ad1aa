import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, inject, test } from 'vitest';
import { traceOf } from '../../src/agents/trace.ts';
import { backUp, restore } from '../../src/store/backup.ts';
import { FORMAT } from '../../src/store/migrations.ts';
import { Store } from '../../src/store/store.ts';
import { exportReview, Format } from '../../src/workflows/exports/export.ts';
import { emptyDatabase } from '../support/databases.ts';
import { dump, echoing, furnish, furnishFirm, OPERATOR } from '../support/firm.ts';
import { CALLER } from '../support/model.ts';
import { isolated, startNemo } from '../support/nemo.ts';

const BUYER = { id: 'slack:UBUYER', name: 'Purchasing', roles: [], email: 'buyer@example.com' };
/** The formats before this were never released. */
const FIRST_SAMPLE = 5;
const sampleOf = (format: number) => `tests/store/samples/format-${format}.jsonl.gz`;
const scratch = () => join(mkdtempSync(join(inject('scratch'), 'backup-')), 'nemo.gz');

test('a backup restores every record as it was, and a damaged one changes nothing', async () => {
  const nemo = await startNemo({ script: echoing });
  await furnish(nemo, BUYER, 'Example Trading');
  await furnishFirm(nemo);
  await nemo.store.memories.add({ id: 'pasted', owner: BUYER.id, text: 'One\u2028two\u2029.', createdAt: new Date() });
  // This is also how a new format gets its sample.
  const path = process.env.WRITE_SAMPLE && !existsSync(sampleOf(FORMAT)) ? sampleOf(FORMAT) : scratch();
  await backUp(nemo.variables.MONGODB_URI, path, OPERATOR.id);
  const { audit, meta: _, ...before } = await dump(nemo.db);

  const target = isolated().MONGODB_URI;
  await restore(target, path, OPERATOR.id, false);
  const restored = await startNemo({ role: 'bot', env: { MONGODB_URI: target } });
  const { audit: after, meta: __, ...rest } = await dump(restored.db);
  expect(rest).toEqual(before);
  expect(after.slice(0, -1)).toEqual(audit);
  expect(await restored.store.audit.verify()).toMatchObject({ events: audit.length + 1, brokenAt: null });
  expect(await restored.db.collection('turns').indexes()).toEqual(
    expect.arrayContaining(await nemo.db.collection('turns').indexes()),
  );

  await expect(restore(target, path, OPERATOR.id, false)).rejects.toThrow('holds data');
  const whole = readFileSync(path);
  const lines = gunzipSync(whole).toString();
  const damaged = {
    'not a whole backup': [
      whole.subarray(0, -20),
      gzipSync(lines.replace(/\n.*/, '')),
      Buffer.from('PK'),
      Buffer.alloc(0),
    ],
    'a newer Nemo': [gzipSync(lines.replace(/"format":\{"\$numberInt":"/, '$&9'))],
  };
  for (const [cause, files] of Object.entries(damaged)) {
    for (const bytes of files) {
      const bad = scratch();
      writeFileSync(bad, bytes);
      await expect(restore(target, bad, OPERATOR.id, true)).rejects.toThrow(cause);
    }
  }
  await expect(restore(target, scratch(), OPERATOR.id, true)).rejects.toThrow('ENOENT');
  expect((await dump(restored.db)).reviews).toEqual(before.reviews);
});

test('a database whose restore broke off is not served', async () => {
  const nemo = await startNemo({ role: 'bot', env: { MONGODB_URI: await emptyDatabase() } });
  await nemo.db.collection('restoring').insertOne({});
  await expect(Store.open(nemo.variables.MONGODB_URI)).rejects.toThrow('has not ended');
});

test.each(Array.from({ length: FORMAT - FIRST_SAMPLE + 1 }, (_, at) => FIRST_SAMPLE + at))(
  'what was stored in format %i opens whole',
  async (format) => {
    const MONGODB_URI = isolated().MONGODB_URI;
    await restore(MONGODB_URI, sampleOf(format), OPERATOR.id, false);
    const nemo = await startNemo({ script: echoing, env: { MONGODB_URI } });
    const { store, gate, db } = nemo;

    const validated = await gate.release((await store.reviews.validated())[0]);
    expect(validated.proposal.rows).toMatchObject([{ reason: 'There is no cap.', evidence: [{ clause: '1.1' }] }]);
    for (const one of Format.options)
      expect((await exportReview(validated, one, OPERATOR, store)).bytes.length).toBeGreaterThan(500);
    const [waiting] = await db.collection('reviews').distinct('_id', { 'stage.state': 'proposed' });
    await gate.redo(waiting, 1, OPERATOR, 'Once more.');
    expect(await nemo.ended(waiting)).toMatchObject({ state: 'proposed', version: 2 });

    const [id] = await db.collection('turns').distinct('_id');
    expect(JSON.stringify(await traceOf(store, await nemo.dialogue.find(id), id, nemo.redact))).toContain('fs_write');
    expect(await nemo.ask('And now?', { person: BUYER, name: BUYER.id })).toMatchObject({ state: 'done' });
    expect(
      JSON.stringify(await nemo.knowledge.search(['email:buyer@example.com'], 'memo on the team', CALLER)),
    ).toContain('A memo on');
    expect((await nemo.engine.books.find('house')).book.rules).toHaveLength(1);
    expect(await nemo.roster.find(OPERATOR, 'instance', 'explore')).toMatchObject({ steps: 4 });
    expect(await nemo.skills.find(BUYER, 'memo')).toMatchObject({ description: 'Writes memos.' });
    expect(await store.policy.get()).toMatchObject({ fourEyes: true });
    expect([await store.tokens.list(), await store.memories.of('email:buyer@example.com')]).toMatchObject([
      [{ name: 'erp' }],
      [{}],
    ]);
    expect(await store.audit.verify()).toMatchObject({ brokenAt: null });
  },
);
