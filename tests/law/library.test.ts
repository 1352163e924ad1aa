import { expect, test } from 'vitest';
import { calling, delegating } from '../support/model.ts';
import { bookFive, GAZETTE, regulation } from '../support/law.ts';
import { eventually, LAWYER, startNemo } from '../support/nemo.ts';
import { site } from '../support/sites.ts';

const page = (bytes = bookFive()) => ({ name: 'book-5.html', bytes });
const idOf = (words: string, text: string) => new RegExp(`\\[p\\d+\\](?= ${words})`).exec(text)?.[0];

test('chat is given the articles that bear on a question, and Explore can search them', async () => {
  const nemo = await startNemo();
  await nemo.lawImporter.add(LAWYER, page(), {});
  nemo.model.script = ({ text }) => `A court can reduce it ${idOf('§ 2', text)}. See art. 5.4 BW and art. 5.1 BW.`;
  const turn = await nemo.ask('Can a court reduce the penalty in our contract?', { agentMode: false });
  expect(turn.reply).toContain('CC (1 Jul 2024), Art. 5.2, § 2');
  expect(turn.reply.match(/Civil Code \(consolidated to 1 July 2024\)/g)).toHaveLength(1);
  expect(turn.reply).toContain(`${nemo.url}/law/`);
  expect(JSON.stringify(turn)).toContain('Le juge réduit la somme qui est déraisonnable');

  nemo.model.script = ({ said, results }) =>
    results[0]
      ? 'Done.'
      : calling(said === 'go' ? delegating('explore', 'look') : ['law_search', { query: 'art. 5.4 BW' }]);
  await nemo.ask('go', { name: 'two' });
  expect(nemo.model.requests.flatMap(({ results }) => results).join()).toContain('à partir de la mise en demeure');
});

test('the API adds, replaces, opens, searches and removes a text, and fetches from no private host', async () => {
  const [nemo, mirror] = [await startNemo(), await site({ '/gdpr': { body: regulation() } })];
  const headers = { authorization: `Bearer ${await nemo.store.tokens.create('lawyer', ['lawyer'])}` };
  const call = async (path: string, body?) =>
    (await fetch(`${nemo.url}/api/law${path}`, { headers, ...(body && { method: 'POST', body }) })).json();
  const upload = (bytes: Uint8Array) => {
    const form = new FormData();
    form.set('file', new File([bytes], 'book-5.html'));
    return call('', form);
  };

  const { text } = await upload(bookFive());
  expect(await upload(bookFive('01-02-2026'))).toMatchObject({
    text: { id: text.id },
    replaced: { date: '2024-07-01' },
  });
  expect(await upload(Buffer.from('Nothing here.'))).toMatchObject({ status: 422, code: 'law.no_articles' });
  expect(await call('', JSON.stringify({ url: `${mirror.url}/gdpr` }))).toMatchObject({ code: 'web.private' });
  expect(mirror.requests).toEqual([]);
  expect((await call('/articles?language=nl&q=Civil Code, art. 5.2/1')).articles).toMatchObject([
    {
      citation: 'Art. 5.2/1 Burgerlijk Wetboek (bijgewerkt tot 1 februari 2026)',
      url: `${nemo.url}/law/${text.id}?article=5.2%2F1`,
    },
  ]);

  await nemo.law.embed(text.id, AbortSignal.timeout(30_000));
  const found = await call('/search?q=le débiteur est libéré lorsque la prestation est impossible');
  expect([found.isPartial, found.articles[0].article]).toEqual([false, '5.2/1']);
  await call(`/${text.id}/remove`, '{}');
  expect([await call(''), await nemo.db.collection('lawArticles').countDocuments()]).toEqual([{ texts: [] }, 0]);
});

test('a worker reads what the settings asked for, and keeps the cause of a failure', async () => {
  const mirror = await site({ '/eli/loi/2022/04/28/2022A32058/justel': { body: bookFive() } });
  const nemo = await startNemo({ env: { JUSTEL_URL: mirror.url, EURLEX_URL: mirror.url } });
  for (const source of [...nemo.lawImporter.starter.slice(0, 2), page(Buffer.from(GAZETTE))])
    await nemo.lawImporter.request(LAWYER, source);
  await eventually(async () =>
    expect(await nemo.store.laws.imports()).toMatchObject([
      { failure: { code: 'law.status', values: { status: 404 } } },
    ]),
  );
  expect((await nemo.store.laws.all()).map(({ text }) => text.language)).toEqual(['fr', 'nl']);

  const fetched = mirror.requests.length;
  await expect(nemo.lawImporter.add(LAWYER, `${mirror.url}/other`, {})).rejects.toMatchObject({
    detail: { code: 'web.private' },
  });
  expect(mirror.requests).toHaveLength(fetched);
});
