import { describe, expect, test } from 'vitest';
import { partsOf } from '../../support/files.ts';
import { finding, idOf, Raw, row } from '../../support/model.ts';
import { example, LAWYER } from '../../support/nemo.ts';
import { wordsOf } from '../../support/slack-limits.ts';
import { startInSlack } from '../../support/slack.ts';

const idIn = (card) => JSON.parse(card.blocks.findLast(({ type }) => type === 'actions').elements[0].value).card;

describe.each(['http', 'socket'] as const)('over %s', (mode) => {
  test('a PDF dropped in a thread ends as a validated report in that thread', async () => {
    const script = finding({ 'GR-001': { words: 'est limitée au montant', severity: 'high' } });
    const { nemo, slack, say, click, cardSaying } = await startInSlack({ mode, script });
    await say({
      files: [example('hosting-contract.fr.pdf')],
      thread_ts: '1.1',
      text: '<@UBOT> we are the customer &amp; pay monthly',
    });

    const card = await cardSaying('Shall I check');
    expect(card).toMatchObject({ channel: 'CLEGAL', thread_ts: '1.1' });
    await click('UBUYER', card, 'review.start');
    await cardSaying('Waiting for a lawyer');
    expect(wordsOf(card.blocks)).toContain(
      'est limitée au montant d’une redevance mensuelle, même en cas de faute lourde.\n — clause 12.1, p. 3',
    );
    expect(wordsOf(card.blocks)).toContain('A proposal from an AI, which is not a lawyer.');
    expect(nemo.model.requests[0].text).toContain('"Our side: customer. we are the customer & pay monthly"');
    expect(slack.uploads).toEqual([]);

    await click('ULAWYER', card, 'review.validate');
    await cardSaying('Validated by Legal Counsel');
    await expect
      .poll(() => slack.uploads)
      .toMatchObject([{ name: 'hosting-contract.fr-review-v1.docx', channel: 'CLEGAL', thread_ts: '1.1' }]);
    expect(partsOf(slack.uploads[0].bytes)['word/document.xml']).toContain('validated by Legal Counsel');

    await click('UBUYER', card, 'review.export.xlsx');
    await expect.poll(() => slack.uploads[1]?.name).toBe('hosting-contract.fr-review-v1.xlsx');
    expect(slack.messages).toHaveLength(1);
  });
});

test('the card shows each step while it runs', async () => {
  const held = Promise.withResolvers<void>();
  const script = async (asked) => (asked.step === 'review' && (await held.promise)) || finding()(asked);
  const { say, click, cardSaying } = await startInSlack({ script });
  await say();
  await click('UBUYER', await cardSaying('Shall I check'), 'review.start');
  expect(wordsOf((await cardSaying('⏳ Review')).blocks)).toContain('✅ Compose');
  held.resolve();
  await cardSaying('Waiting for a lawyer');
});

test('the worst findings come first, with what Review corrected, and the rest is a page away', async () => {
  const script = (asked) => {
    const missed = {
      passages: [idOf(asked, 'not liable')],
      status: 'non_compliant',
      severity: 'high',
      reason: 'All liability is excluded.',
    };
    if (asked.step !== 'review') return finding()(asked);
    return { changes: [{ ...row('GR-012', missed), kind: 'missed_clause', detail: 'The exclusion was missed.' }] };
  };
  const { click, cardSaying, proposal } = await startInSlack({ script });
  const card = await proposal();
  const words = wordsOf(card.blocks);
  expect(words.match(/GR-\d+/g)?.slice(0, 2)).toEqual(['GR-012', 'GR-001']);
  await click('UADMIN', card, 'review.page.next');
  expect(wordsOf((await cardSaying('Page 2 of')).blocks)).toContain(
    'Corrected (Review): Not applicable → Non-compliant. Medium severity → High severity. The exclusion was missed.',
  );
});

describe('the gate', () => {
  test.each(['UBUYER', 'UADMIN'])('%s, who is no lawyer, can neither decide nor export', async (user) => {
    const { nemo, slack, click, proposal, idle } = await startInSlack();
    const card = await proposal();
    for (const action of ['review.validate', 'review.refuse', 'review.redo', 'review.export.docx'])
      await click(user, card, action);
    await expect.poll(() => slack.whispers).toHaveLength(4);
    await idle();
    expect(slack.whispers.filter(({ text }) => text.startsWith('Only a lawyer'))).toHaveLength(3);
    expect(slack.whispers.filter(({ text }) => text.includes('409'))).toHaveLength(1);
    expect([slack.views, slack.uploads]).toEqual([[], []]);
    expect((await nemo.gate.find(idIn(card))).stage.state).toBe('proposed');
  });

  test('a form that was opened for a lawyer gives nobody else their role', async () => {
    const { click, submit, proposal } = await startInSlack();
    await click('ULAWYER', await proposal(), 'review.refuse');
    expect((await submit('UBUYER', { reason: 'No.' })).errors.reason).toContain('Only a lawyer');
  });

  test('with no lawyer named nobody may validate, and the card says how to name one', async () => {
    const { click, proposal, whisperTo } = await startInSlack({ env: { NEMO_LAWYERS: '' } });
    const card = await proposal();
    expect(wordsOf(card.blocks)).toContain('NEMO_LAWYERS');
    await click('ULAWYER', card, 'review.validate');
    expect(await whisperTo('ULAWYER')).toContain('Only a lawyer');
  });

  test('a guest has no role, even when named as a lawyer', async () => {
    const { click, proposal, whisperTo } = await startInSlack({ env: { NEMO_LAWYERS: 'UGUEST' } });
    await click('UGUEST', await proposal(), 'review.validate');
    expect(await whisperTo('UGUEST')).toContain('full members');
  });

  test('ten clicks on Validate write one event and send one report', async () => {
    const { nemo, slack, click, proposal, idle } = await startInSlack();
    const card = structuredClone(await proposal());
    await Promise.all(Array.from({ length: 10 }, () => click('ULAWYER', card, 'review.validate')));
    await idle();
    const events = await nemo.store.audit.of(idIn(card));
    expect(events.filter(({ type }) => type === 'workflow.validated')).toMatchObject([{ actor: 'slack:ULAWYER' }]);
    expect(slack.uploads).toHaveLength(1);
  });

  test('Refuse shows its reason, Redo makes a new version, and the old button no longer validates', async () => {
    const { nemo, click, submit, cardSaying, proposal, whisperTo } = await startInSlack();
    const card = await proposal();
    const stale = structuredClone(card);
    await click('ULAWYER', card, 'review.refuse');
    await submit('ULAWYER', { reason: 'It reads the cap wrongly.' });
    expect(wordsOf((await cardSaying('Refused by Legal Counsel')).blocks)).toContain('It reads the cap wrongly.');

    await click('ULAWYER', card, 'review.redo');
    await submit('ULAWYER', { instruction: 'Read the cap with its exceptions.' });
    await cardSaying('Waiting for a lawyer\nVersion 2');
    expect(nemo.model.requests[3].text).toContain('Read the cap with its exceptions.');

    await click('ULAWYER', stale, 'review.validate');
    expect(await whisperTo('ULAWYER')).toContain('Version 1 is not the current one');
  });

  test('validating on another surface updates the card and brings the report', async () => {
    const { nemo, slack, cardSaying, proposal } = await startInSlack();
    await nemo.gate.validate(idIn(await proposal()), 1, LAWYER);
    await cardSaying('Validated by The lawyer');
    await expect.poll(() => slack.uploads).toHaveLength(1);
  });
});

test('a failed step shows its cause, and Retry resumes at that step', async () => {
  const { nemo, say, click, cardSaying } = await startInSlack({
    script: (asked) => (asked.step === 'review' ? new Raw({ content: 'Sure! Here is my review.' }) : finding()(asked)),
  });
  await say();
  await click('UBUYER', await cardSaying('Shall I check'), 'review.start');
  const card = await cardSaying('Failed at the step Review');
  expect(wordsOf(card.blocks)).toContain('no valid JSON');

  nemo.model.script = finding();
  await click('UBUYER', card, 'review.retry');
  await cardSaying('Waiting for a lawyer');
  expect(nemo.model.requests.filter(({ step }) => step === 'compose')).toHaveLength(1);
});

describe('language', () => {
  test.each([
    ['UFRENCH', '<@UBOT>', 'Dois-je confronter'],
    ['UBUYER', '<@UBOT> kun je dit contract nakijken? wij zijn de klant', 'Zal ik dit contract'],
    ['UBUYER', '<@UBOT> review contract Janssens', 'Shall I check'],
  ])('%s writing "%s" is answered "%s"', async (user, text, words) => {
    const { say, cardSaying } = await startInSlack();
    await say({ user, text });
    expect(await cardSaying(words)).toBeDefined();
  });

  test('the form sets the context and the language, and quotes stay in the document’s', async () => {
    const { nemo, say, click, submit, cardSaying } = await startInSlack();
    await say();
    await click('UBUYER', await cardSaying('Shall I check'), 'review.context');
    await submit('UBUYER', { context: 'Wij zijn de klant.', language: 'nl' });
    const words = wordsOf((await cardSaying('Wacht op een advocaat')).blocks);
    expect(words).toContain('Beperking van aansprakelijkheid');
    expect(words).toContain('The Consultant is not liable for any loss');
    expect(nemo.model.requests[0].text).toMatch(/Wij zijn de klant[^]*sentences in Dutch[^]*amendments, in English/);
  });
});

describe('outsiders', () => {
  const sentTo = (slack, channel) =>
    JSON.stringify(slack.calls.filter((call) => (call.channel ?? call.channel_id) === channel));

  test.each(['CSHARED', 'CGUESTS'])(
    'nothing of a review goes into %s, and a lawyer can still validate it',
    async (channel) => {
      const { slack, click, cardSaying, proposal } = await startInSlack();
      const card = await proposal({ channel });
      expect(card.channel).toBe('DUBUYER');
      expect(slack.whispers).toMatchObject([
        { channel, user: 'UBUYER', text: expect.stringContaining('direct message') },
      ]);

      await click('UBUYER', card, 'review.share');
      await click('ULAWYER', await cardSaying('Waiting for a lawyer', 'DULAWYER'), 'review.validate');
      await cardSaying('Validated by', 'DUBUYER');
      await expect.poll(() => slack.uploads).toMatchObject([{ channel: 'DUBUYER', thread_ts: card.ts }]);
      expect(sentTo(slack, channel)).not.toMatch(/consulting|liable|postMessage|Upload/);
    },
  );

  test('when a guest joins, the findings leave the channel at the card’s next change', async () => {
    const { slack, click, cardSaying, proposal } = await startInSlack();
    const card = await proposal();
    slack.channels.CLEGAL.members.push('UGUEST');
    await click('ULAWYER', card, 'review.validate');
    await cardSaying('Validated by', 'DUBUYER');
    await expect.poll(() => slack.uploads).toMatchObject([{ channel: 'DUBUYER' }]);
    expect(wordsOf(card.blocks)).toMatch(/^This conversation may include people from outside[^\n]*$/);
  });

  test('a guest is found in a large channel without asking about each member', async () => {
    const { slack, say, cardSaying } = await startInSlack();
    const crowd = Array.from({ length: 60 }, (_, index) => slack.person(`U${index}`, 'A colleague'));
    slack.users.push(...crowd);
    slack.channels.CGUESTS.members.unshift(...crowd.map(({ id }) => id));
    await say({ channel: 'CGUESTS' });
    expect((await cardSaying('Shall I check')).channel).toBe('DUBUYER');
    expect(slack.calls.filter(({ method }) => method === 'users.info').length).toBeLessThan(5);
  });

  test('a channel whose members cannot be listed counts as open', async () => {
    const { slack, say, cardSaying } = await startInSlack();
    slack.scopes.delete('channels:read');
    await say();
    expect((await cardSaying('Shall I check')).channel).toBe('DUBUYER');
  });

  test('someone from another organisation cannot have a file reviewed', async () => {
    const { slack, say, whisperTo } = await startInSlack();
    await say({ user: 'UOTHER', channel: 'CSHARED' });
    expect(await whisperTo('UOTHER')).toContain('full members');
    expect(slack.messages).toEqual([]);
  });
});

describe('delivery', () => {
  test('the final state arrives after a 429 and a 500, and Retry-After is kept', async () => {
    const { slack, click, cardSaying, proposal } = await startInSlack();
    const card = await proposal();
    slack.faults['chat.update'] = [{ status: 429, retryAfter: 2 }, { status: 500 }];
    await click('ULAWYER', card, 'review.validate');
    await cardSaying('Validated by');
    const [limited, failed] = slack.calls.filter(({ method }) => method === 'chat.update').slice(-3);
    expect(failed.at - limited.at).toBeGreaterThanOrEqual(2000);
  });

  test('a card that was deleted is posted again at its next change', async () => {
    const { nemo, slack, cardSaying, proposal } = await startInSlack();
    const card = await proposal();
    slack.messages.length = 0;
    await nemo.gate.validate(idIn(card), 1, LAWYER);
    expect((await cardSaying('Validated by')).thread_ts).toBe(card.thread_ts);
  });

  test('an export that Slack refuses is reported, with the missing scope', async () => {
    const { slack, click, cardSaying, proposal } = await startInSlack();
    const card = await proposal();
    slack.scopes.delete('files:write');
    await click('ULAWYER', card, 'review.validate');
    expect(wordsOf((await cardSaying('could not send the export')).blocks)).toContain('files:write');
  });

  test('many steps of progress become few edits', async () => {
    // In a short context each step takes several calls, and each call is a step of progress.
    const { nemo, slack, proposal } = await startInSlack({ env: { NEMO_MODEL_CONTEXT: '4096' } });
    await proposal();
    expect(nemo.model.requests.length).toBeGreaterThan(12);
    expect(slack.calls.filter(({ method }) => method === 'chat.update').length).toBeLessThan(9);
  });
});

test('an HR policy is reviewed from its form, which the channel remembers, and HR validates it', async () => {
  const { slack, say, click, submit, modal, cardSaying, whisperTo } = await startInSlack({
    script: finding(),
    env: { NEMO_HR: 'UFRENCH' },
  });
  const files = [example('telework-policy.fr.md')];
  await say({ files });
  const card = await cardSaying('Shall I check');
  await click('UBUYER', card, 'review.policy');
  expect(await submit('UBUYER', { headcount: 'many' })).toMatchObject({
    errors: { headcount: expect.stringContaining('whole number') },
  });
  await click('UBUYER', card, 'review.policy');
  await submit('UBUYER', { committee: '100', headcount: '12', asOf: '2026-12-01' });
  expect(wordsOf((await cardSaying('Waiting for HR')).blocks)).toMatch(
    /must be verified: CP100-01[^]*as of 2026-12-01\. Joint committee: 100[^]*Written telework agreement\n {2}Missing/,
  );

  await click('ULAWYER', card, 'review.validate');
  expect(await whisperTo('ULAWYER')).toContain('HR role');
  await click('UFRENCH', card, 'review.validate');
  await expect.poll(() => slack.uploads).toHaveLength(1);
  expect(partsOf(slack.uploads[0].bytes)['word/document.xml']).toMatch(
    /HR policy review[^]*On other subjects[^]*since 2024-01-01/,
  );

  await say({ files, user: 'ULAWYER' });
  await click('ULAWYER', await cardSaying('Shall I check'), 'review.policy');
  expect((await modal()).blocks.slice(0, 2)).toMatchObject([
    { element: { initial_option: { value: '100' } } },
    { element: { initial_value: '12' } },
  ]);
});
