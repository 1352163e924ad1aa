import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { shapeNote } from '../../src/router/wire/answer-shape.ts';
import { baseUrlOf, hostedApiOf } from '../../src/router/wire/hosts.ts';
import { withoutReasoning } from '../../src/router/wire/reasoning.ts';
import { contextNamedIn, isTooLong, reasonFrom, Refusal, refusalOf } from '../../src/router/wire/refusal.ts';

const OPENED = [
  '<think>ponder</think>\n\nYes.',
  '\n<thinking>\nponder\n</thinking>Yes.',
  '<thought>ponder</thought>Yes.',
  '<seed:think>ponder</seed:think>Yes.',
  '<think>ponder</think><think>ponder</think>Yes.',
  '<think>ponder</think>\n<answer>\nYes.\n</answer>',
  '[THINK]ponder[/THINK]Yes.',
  '◁think▷ponder◁/think▷Yes.',
  '<|START_THINKING|>ponder<|END_THINKING|><|START_RESPONSE|>Yes.<|END_RESPONSE|>',
  '<|channel>thought\nponder<channel|>Yes.',
  '<|channel|>analysis<|message|>ponder<|end|><|start|>assistant<|channel|>final<|message|>Yes.',
  'Here is my thought process:\nponder\nHere is my response:\nYes.',
];

test.each([...OPENED, 'ponder\n</think>\n\nYes.', 'ponder.</think>Yes.'])(
  'reasoning is stripped from %j',
  (content) => {
    expect(withoutReasoning(content)).toBe('Yes.');
  },
);

test.each(OPENED)('no reasoning shows while %j is being written', (content) => {
  const shown = Array.from(content, (_, end) => withoutReasoning(content.slice(0, end), false));
  expect(shown.join()).not.toContain('pon');
});

test.each([
  'The tag `</think>` closes it.',
  'Clause 4 says <think>twice</think> before signing.',
  '```\n<think>\nan example\n</think>\n```',
  'Dear Sir, Here is my response:\nNo.',
  '<answer>as asked</answer>',
  'Here',
])('%j is no reasoning, and stays whole', (content) => {
  expect(withoutReasoning(content)).toBe(content);
});

test('a row’s shape is given once, however many rules there are', () => {
  const row = z.object({ status: z.enum(['yes', 'no']), passages: z.array(z.string()).max(6) });
  const rows = z.object({ A: row, B: row.extend({ figure: z.number().nullable() }), C: row });
  expect(
    shapeNote(z.object({ rows, note: z.string().optional() }))
      .split('\n')
      .at(-1),
  ).toBe(
    '{"rows": {each of "A", "B", "C": {"status": "yes"|"no", "passages": [string] (6 at most), ' +
      '"figure" (only for "B"): number|null}}, "note"?: string}',
  );
});

test.each([
  ['https://api.openai.com/v1', 'openai', 'https://api.openai.com/v1'],
  ['https://eu.api.openai.com', 'openai', 'https://eu.api.openai.com/v1'],
  ['https://firm.openai.azure.com/', 'azure', 'https://firm.openai.azure.com/openai/v1'],
  ['https://openai.openai.azure.com/openai/deployments/x', 'azure', 'https://openai.openai.azure.com/openai/v1'],
  ['https://api.anthropic.com/v1/', 'anthropic', 'https://api.anthropic.com/v1'],
  [
    'https://generativelanguage.googleapis.com/v1beta/openai',
    'gemini',
    'https://generativelanguage.googleapis.com/v1beta',
  ],
  ['https://api.mistral.ai/v1', 'mistral', 'https://api.mistral.ai/v1'],
  ['https://api.openai.com.example/v1', undefined, 'https://api.openai.com.example/v1'],
])('%s is told by its name alone', (url, api, base) => {
  expect([hostedApiOf(url), baseUrlOf({ url })]).toEqual([api, base]);
});

test.each([
  ["This model's maximum context length is 8192 tokens. However, you requested 9000 tokens.", 8192],
  ['The decoder prompt (length 9000) is longer than the maximum model length of 8192.', 8192],
  ['max_tokens=9000 cannot be greater than max_model_len=max_total_tokens=8192.', 8192],
  ['input length and `max_tokens` exceed context limit: 199000 + 8000 > 200000', 200_000],
  ['Your input exceeds the context window of this model.', undefined],
  ['the input length exceeds the context length', undefined],
])('%s', (said, context) => {
  const refusal = new Refusal(400, said);
  expect([isTooLong(refusal), contextNamedIn(refusal)]).toEqual([true, context]);
});

const PROMPT = 'You review contracts.\n[p1] Mme Lefèvre earns 61250 euros, and may be dismissed\nwithout notice.';
const reasonOf = async (body: unknown) => {
  const { said } = await refusalOf(
    new Response(typeof body === 'string' ? body : JSON.stringify(body), { status: 400 }),
  );
  return reasonFrom(said, 'hunter2', PROMPT);
};

test.each([
  [{ error: { message: "The model 'gpt-9' does not exist." } }, "The model 'gpt-9' does not exist."],
  [{ error: 'model "qwen3:32b" not found, try pulling it first' }, 'model "qwen3:32b" not found, try pulling it first'],
  [{ error: { message: 'Incorrect API key: sk-proj-****abcd.' } }, 'Incorrect API key: …'],
  [{ message: 'Cannot reach https://me:pw@proxy/v1?key=abc now' }, 'Cannot reach https://…@proxy/v1?key=… now'],
  [{ detail: [{ loc: ['body', 'top_k'], msg: 'Extra inputs', input: PROMPT }] }, 'body.top_k: Extra inputs'],
  [{ error: "error parsing tool call: raw='she can be fired at will" }, 'error parsing tool call: raw=…'],
  [{ error: 'Bad output: {"reason": "she can be fired"}' }, 'Bad output: …'],
  [{ error: 'Flagged: Lef\\u00e8vre and 61250' }, 'Flagged: … and …'],
  ['<html><title>502 Bad Gateway</title><body>hunter2</body></html>', '502 Bad Gateway'],
])('the reason in %j', async (body, reason) => {
  expect(await reasonOf(body)).toBe(reason);
});

test('no three words of the prompt reach a reason, however the server quotes them', async () => {
  const words = PROMPT.split(/(?<=\s)/);
  const quoting = fc.constantFrom(String, JSON.stringify, (text) => `'${text}'`);
  const property = fc.property(fc.nat(words.length - 3), fc.nat(9), quoting, (from, more, quote) => {
    const quoted = quote(words.slice(from, from + 3 + more).join(''));
    expect(reasonFrom(`Refused ${quoted}`, undefined, PROMPT)).toMatch(/^Refused \W+$/);
  });
  await fc.assert(property, { seed: 1 });
});
