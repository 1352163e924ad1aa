import { describe, expect, test } from 'vitest';
import { docx, paragraph, partsOf } from '../support/files.ts';
import { finding, idOf } from '../support/model.ts';
import { LAWYER } from '../support/nemo.ts';
import { SURFACES } from '../support/surfaces.ts';

const DRAFT = docx(
  ['1.1 Invoices are payable within ninety days.', '2.1 The Supplier is not liable for any loss.']
    .map((line) => paragraph(line))
    .join(''),
);
const THIRTY = 'Invoices are payable within thirty days.';
const SIXTY = 'Invoices are payable within sixty days.';
const rule = (id, title, more = {}) => ({
  id,
  title,
  requirement: 'Fair.',
  severity: 'high',
  required: false,
  ...more,
});
const RULES = [rule('A', 'Payment', { fallback: SIXTY }), rule('B', 'Liability')];

const script = (asked) => {
  const passage = asked.step === 'compose' && idOf(asked, 'ninety');
  const amendments = [{ passage, action: 'replace', text: THIRTY, comment: 'It is our usual term.' }];
  return finding({ A: { words: 'ninety', amendments }, B: { words: 'not liable' } })(asked);
};

describe.each(Object.entries(SURFACES))('in %s', (_, start) => {
  async function proposed() {
    const surface = await start({ script });
    const { nemo, say, see, open, submit, press } = surface;
    await nemo.books.change(LAWYER, 'house', () => ({ starter: false, kind: 'commercial', rules: RULES }));
    await say('', { files: [DRAFT] });
    await submit('UBUYER', await open('UBUYER', await see('Shall I check'), 'review.context'), { book: 'house' });
    const first = JSON.stringify(await see('Waiting for a lawyer'));
    await press('ULAWYER', await see('Waiting for a lawyer'), 'review.page.next');
    const { _id: id } = await nemo.db.collection('reviews').findOne();
    const shown = async () => {
      await see('Page 2 of');
      return see(`Version ${(await nemo.gate.find(id)).version} ·`);
    };
    const opened = async (action, about?) => open('ULAWYER', await shown(), action, about);
    const amend = async (which, fields) => submit('ULAWYER', await opened('review.amend', `"id":"${which}"`), fields);
    const amendments = async (at = 0) => (await nemo.ended(id)).rows[at].amendments;
    return { ...surface, id, first, shown, opened, amend, amendments };
  }

  test('an amendment is shown, reworded, approved, switched off, put back and set to the fallback', async () => {
    const { first, amend, amendments, press, see, shown, words } = await proposed();
    expect(first).toMatch(/"ninety",[^}]*"strike\w*":true[^]*"thirty",[^}]*(?:"bold":true|Bolder)/);
    expect(words(await shown())).toContain('not sent until you approve it: It is our usual term.');

    expect(await amend('0/A', { text: `${THIRTY}\nNo interest runs.` })).toBe('');
    expect(await amendments()).toMatchObject([
      { text: `${THIRTY}\nNo interest runs.`, by: 'Legal Counsel', draftComment: 'It is our usual term.' },
    ]);
    expect(await amend('0/A', { comment: 'Ours.' })).toContain('only an approved one is kept');
    expect(await amend('0/A', { approval: 'approved', state: 'off' })).toBe('');
    expect(await amendments()).toMatchObject([{ comment: 'It is our usual term.', off: 'lawyer' }]);

    await press('ULAWYER', await shown(), 'review.undo');
    await see('Version 4 ·');
    expect(await amend('0/A', { wording: 'fallback', text: 'Never.' })).toContain('would discard the wording');
    expect(await amend('0/A', { wording: 'fallback' })).toBe('');
    expect((await amendments()).map(({ text, off, comment }) => [text, off, comment])).toEqual([
      [SIXTY, undefined, undefined],
    ]);
  });

  test('Validate lists what has no amendment, until the lawyer adds one', async () => {
    const { first, amend, amendments, opened, words } = await proposed();
    const unamended = 'no amendment in the redline: Liability.';
    expect(first).toContain(`${unamended} Your name will stand`);
    expect(words(await opened('review.advise'))).toContain(unamended);

    expect(await amend('0/B', {})).toContain('Write the wording');
    expect(await amend('0/B', { passage: 'clause 77', kind: 'delete' })).toContain('No clause or sentence');
    expect(await amend('0/B', { kind: 'paragraph', text: 'This does not cover fraud.' })).toBe('');
    expect(await amend('1/B', { kind: 'clause', text: 'Insurance\nThe Supplier is insured.' })).toBe('');
    expect(await amendments(1)).toMatchObject([
      { passage: 'p2', action: 'insert', text: '\nThis does not cover fraud.' },
      { passage: null, action: 'insert', text: 'Insurance\nThe Supplier is insured.' },
    ]);
    expect(words(await opened('review.advise'))).not.toContain('no amendment');
  });

  test('a correction hides no refusal, resets no advice, and marks the exports as out of date once', async () => {
    const { nemo, id, amend, opened, submit, press, see, uploads, allIn, places, idle } = await proposed();
    await submit('ULAWYER', await opened('review.refuse'), { reason: 'Too soft.' });
    await see('Refused by');
    await amend('0/A', { approval: 'approved' });
    await see('Version 1 was refused by Legal Counsel: “Too soft.”');

    await submit('ULAWYER', await opened('review.advise'), { advice: 'negotiate', author: 'lawyer' });
    for (const format of ['redline', 'clean'])
      await press('UBUYER', await see('Validated by'), `review.export.${format}`);
    await expect.poll(() => uploads).toHaveLength(3);
    const redline = partsOf(uploads.find(({ name }) => name.includes('redline')).bytes);
    expect(redline['word/document.xml']).toContain('w:author="Legal Counsel"');
    expect(redline['word/comments.xml']).toContain('It is our usual term.');

    await amend('0/A', { state: 'off' });
    await see('The files of version 2');
    await submit('ULAWYER', await opened('review.advise'), {});
    const card = await see('Validated by');
    expect((await nemo.gate.find(id)).stage).toMatchObject({ advice: 'negotiate', author: 'lawyer' });
    await press('UBUYER', card, 'review.export.redline');
    await see('switched off');
    await idle();
    expect(allIn(places.channel).match(/are out of date/g)).toHaveLength(1);
  });
});
