import { describe, expect, test } from 'vitest';
import { toDialogCard } from '../../cards/adaptive-card.ts';
import { amendmentForm } from '../../cards/amendment-form.ts';
import { toModal } from '../../cards/block-kit.ts';
import { detailGroups } from '../../cards/findings.ts';
import { validationForm, validationQuestion } from '../../cards/validation.ts';
import { rankFindings } from '../../src/domain/standing.ts';
import { translatorFor } from '../../src/texts/index.ts';
import { faultsOf } from '../support/adaptive.ts';
import { Modal, wordsOf } from '../support/slack-limits.ts';

const long = (length: number) => '"mot" <!here> '.repeat(length).slice(0, length);
const target = { card: 'a'.repeat(36), version: 100 };
const amendment = { passage: 'p1', action: 'replace', text: 'In ten days.', before: 'In six days.', citation: '1' };

describe.each(['fr', 'nl', 'en'] as const)('in %s', (language) => {
  const row = { rule: 'A', title: long(150), status: 'needs_review', evidence: [], amendments: [] };
  const check = { kind: 'blank', rules: ['A'], words: '[x]', citation: '1' };
  const proposal = { rows: Array(250).fill(row), checks: Array(100).fill(check) };
  const review = {
    version: 100,
    history: [{ state: 'validated', advice: 'negotiate', author: 'lawyer', by: { name: 'Counsel' } }],
  };

  test('the question on Validate counts what Slack has no room to list', () => {
    const question = validationQuestion(review, proposal, language);
    expect(question).toMatch(/250\D+100/);
    expect(question.length).toBeLessThanOrEqual(300);
  });

  test('the largest forms fit both platforms, and say what they leave to the card', () => {
    const largest = { ...amendment, text: long(12_000), before: 'word '.repeat(600), draftComment: long(2000) };
    const item = { ...row, fallback: long(3000), amendments: [largest] };
    for (const form of [amendmentForm(target, item, 0, language), validationForm(target, review, proposal, language)]) {
      expect(faultsOf(toDialogCard(form, long(300)))).toEqual([]);
      expect(wordsOf(Modal.parse(toModal(form)))).toContain(translatorFor(language)('form.continued'));
    }
  });
});

test('a risk shows its amendments, each with its button', () => {
  const risk = { title: 'Delay', severity: 'high', reason: 'Too short.', evidence: [], amendments: [amendment] };
  const blocks = detailGroups('en', { rows: [], corrections: [], risks: [risk] }, rankFindings([]), target).flat();
  expect(blocks.flatMap(({ spans = [] }) => spans)).toEqual(
    expect.arrayContaining([
      { text: 'six', strike: true, bold: false },
      { text: 'ten', strike: false, bold: true },
    ]),
  );
  expect(blocks.flatMap(({ buttons = [] }) => buttons.map((button) => button.target.id))).toEqual([
    '0/risks/0',
    '1/risks/0',
    'risks/0',
  ]);
});
