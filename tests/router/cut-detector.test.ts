import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CutDetector } from '../../src/router/cut-detector.ts';

const SAMPLES = {
  en: readFileSync('examples/consulting-agreement.en.md', 'utf8'),
  fr: readFileSync('examples/telework-policy.fr.md', 'utf8'),
  nl: readFileSync('examples/work-regulations.nl.md', 'utf8'),
};
const SYSTEM = { role: 'system', content: 'You review contracts for a legal team. '.repeat(20) };
const textOf = (length: number, language = 'en') => SAMPLES[language].repeat(length / 500).slice(0, length);
const user = (content: string) => ({ role: 'user', content });
const promptOf = (length: number, language = 'en') => [SYSTEM, user(textOf(length, language))];
const lengthOf = (messages) => messages.map(({ content }) => content).join('\n').length;
const countOf = (messages, charactersAToken = 4) => Math.ceil(lengthOf(messages) / charactersAToken);
const isUsualContext = (count: number) => Math.abs(count - 2 ** Math.round(Math.log2(count))) <= 4;

/** Characters a token, from a large vocabulary to a smaller one. Each range holds a gateway's estimate of 4. */
const TOKENIZERS = [
  ['en', 3.8, 4.8],
  ['fr', 3.2, 4.4],
  ['nl', 3.2, 4.4],
] as const;

test.each(TOKENIZERS)(
  'in %s, a whole prompt passes and one that lost 45 per cent is caught',
  async (language, min, max) => {
    const sizes = fc.integer({ min: 10_000, max: 120_000 });
    await fc.assert(
      fc.property(sizes, fc.double({ min, max, noNaN: true }), (length, charactersAToken) => {
        const prompt = promptOf(length, language);
        const whole = countOf(prompt, charactersAToken);
        fc.pre(!isUsualContext(whole));
        expect(new CutDetector().check(prompt, whole)).toBeNull();
        expect(new CutDetector().check(prompt, Math.round(whole * 0.55))).not.toBeNull();
      }),
      { seed: 1, numRuns: 25 },
    );
  },
);

test.each([
  ['a table of figures', '| 1 | 2,5 | 3 % |\n'],
  ['lines to sign on', `Pour le Client et la Société ${'.'.repeat(120)}${' '.repeat(60)}\n`],
])('a gateway’s estimate of %s is no cut', (_, line) => {
  const prompt = [user(line.repeat(900))];
  expect(new CutDetector().check(prompt, countOf(prompt))).toBeNull();
});

test('even a small cut is caught if it stops at a usual context, unless the server names a larger one', () => {
  const prompt = promptOf(17_000);
  expect(new CutDetector().check(prompt, 4096)).toEqual({ context: 4096 });
  expect(new CutDetector().check(prompt, 4096, 32_768)).toBeNull();
});

test('what a server read before makes such a cut doubtful once, since it may have been restarted with less', () => {
  const detector = new CutDetector();
  detector.check(promptOf(40_000), 10_000);
  expect(detector.check(promptOf(20_000), 4096)).toEqual({ context: 4096, isDoubtful: true });
  expect(detector.check(promptOf(19_000), 4096)).toEqual({ context: 4096 });
});

test('tools and the arguments of calls count, so they do not hide dropped messages', () => {
  const tools = [{ name: 'fs_write', description: textOf(9000), schema: { properties: { path: true } } }];
  const call = { id: '1', name: 'fs_write', arguments: JSON.stringify({ content: textOf(9000, 'fr') }) };
  const steps = [
    { role: 'assistant', content: '', calls: [call] },
    { role: 'tool', call: '1', content: 'Written.' },
  ];
  const chat = [SYSTEM, user(textOf(9000, 'nl')), ...steps];
  expect(new CutDetector().check(chat, 7000, undefined, tools)).toBeNull();
  expect(new CutDetector().check(chat, 4700, undefined, tools)).not.toBeNull();

  // A gateway that leaves the tools out of its count shows that at a turn's first step.
  const [detector, first] = [new CutDetector(), chat.slice(0, 2)];
  expect(detector.check(first, countOf(first), undefined, tools)).toBeNull();
  expect(detector.check(chat, 4700, undefined, tools)).toBeNull();
});

test('a count of half a context is taken for the context itself if it comes again', () => {
  const detector = new CutDetector();
  expect(detector.check(promptOf(40_000), 2050)).toEqual({ context: 4096 });
  expect(detector.check(promptOf(11_000), 2050)).toEqual({ context: 2050 });
});

test('an unusual context shows in a second cut at the same count', () => {
  const detector = new CutDetector();
  expect(detector.check(promptOf(60_000), 5000)).toEqual({ context: undefined });
  expect(detector.check(promptOf(21_000), 5000)).toEqual({ context: 5000 });
});

test('a chat whose earlier messages were dropped is caught, although few tokens are left', () => {
  const [first, question] = [promptOf(12_000), user('And what is the notice period?')];
  const detector = new CutDetector();
  expect(detector.check(first, countOf(first))).toBeNull();
  const chat = [...first, { role: 'assistant', content: textOf(6000) }, question];
  expect(detector.check(chat, countOf([SYSTEM, question]))).not.toBeNull();
});

test('a count that leaves out a cached start is no cut, but the same count for another document is', () => {
  const [document, task] = [textOf(40_000), textOf(6000).toUpperCase()];
  const detector = new CutDetector();
  detector.check([SYSTEM, user(`${document} Compose.`)], 10_200);
  expect(detector.check([SYSTEM, user(document + task)], 1500)).toBeNull();
  expect(detector.check([SYSTEM, user(`Another. ${document}${task}`)], 1500)).not.toBeNull();
});

test.each([
  [0, 'none'],
  [1, 'too_few'],
  [120, 'too_few'],
])('a server that always counts %i is not blocked', (counted, reporting) => {
  const detector = new CutDetector();
  for (const length of [60_000, 20_000, 90_000]) expect(detector.check(promptOf(length), counted)).toBeNull();
  expect(detector.reporting).toBe(reporting);
});

test('a server that counts a third of every prompt is suspected once, and then no more', () => {
  const detector = new CutDetector();
  const verdicts = [60_000, 30_000, 30_500, 90_000].map((length) => {
    const prompt = promptOf(length);
    return detector.check(prompt, countOf(prompt, 12));
  });
  expect(verdicts).toEqual([{ context: undefined }, null, null, null]);
  expect(detector.reporting).toBe('too_few');
});

test('a plausible count of 2,048 tokens is taken for a cut only if a longer prompt gets the same', () => {
  const [honest, cutting] = [new CutDetector(), new CutDetector()];
  for (const detector of [honest, cutting])
    expect(detector.check(promptOf(9000), 2044)).toEqual({ context: 2044, needsProof: true });
  expect(honest.check(promptOf(9000), 2070)).toBeNull();
  expect(cutting.check(promptOf(9000), 2044)).toEqual({ context: 2044 });
});
