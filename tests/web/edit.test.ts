import { expect, test } from 'vitest';
import { editOf, isOneRun, withDeletions, withEdit } from '../../web/review/edit.ts';

const passages = [0, 0, 0, 1].map((paragraph, at) => ({ id: `p${at}`, text: `S${at}.`, place: { paragraph } }));
const [first, second, third, apart] = passages;
const itemWith = (...amendments) => ({ rule: 'R', title: 'R', evidence: [], amendments });

test('one wording replaces only sentences that follow each other in a paragraph', () => {
  const runs = [[first], [first, second], [first, third], [third, apart]];
  expect(runs.map((run) => isOneRun(run, passages))).toEqual([true, true, false, false]);
});

test('rewording several sentences starts from their amendments, and keeps their comments and all others', () => {
  const waiting = { passage: 'p3', action: 'replace', text: 'Under the Act.', off: 'statute' };
  const item = itemWith({ passage: 'p1', action: 'replace', text: 'New.', comment: 'Why.' }, waiting);
  const edit = editOf(1, item, 'replace', [first, second]);
  expect(edit.amendment.text).toBe('S0. New.');
  expect(withEdit(item.amendments, edit, { text: 'One.' })).toMatchObject([
    { passage: 'p3', off: true },
    { passage: 'p0', action: 'replace', text: 'One.', off: false },
    { passage: 'p1', action: 'delete', comment: 'Why.' },
  ]);
});

test('a deleted sentence can be reworded, and a reworded one deleted, with one amendment left on it', () => {
  const item = itemWith({ passage: 'p0', action: 'delete', text: '' });
  const reworded = withEdit(item.amendments, editOf(1, item, 'replace', [first]), { text: 'Back.' });
  expect(reworded).toMatchObject([{ action: 'replace', text: 'Back.' }]);
  expect(withDeletions(reworded, ['p0'])).toMatchObject([{ action: 'delete', text: '' }]);
});

test('a second new clause leaves the first, and does not take its comment', () => {
  const item = itemWith({ passage: null, action: 'insert', text: 'First.', comment: 'Why.' });
  expect(withEdit(item.amendments, editOf(1, item, 'insert', []), { text: 'Second.' })).toMatchObject([
    { text: 'First.', comment: 'Why.' },
    { text: 'Second.', comment: '' },
  ]);
});
