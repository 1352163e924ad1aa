import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readAgentFile } from '../src/agents/agent-file.ts';
import { parseCommand } from '../src/agents/commands.ts';
import { Problem } from '../src/base/problem.ts';
import { redactor } from '../src/base/secrets.ts';
import { clickEvent, messageEvents, submissionEvent } from '../src/bots/slack/payloads.ts';
import type { Block } from '../src/documents/block.ts';
import { parseBundledText } from '../src/documents/bundled-text.ts';
import { readDocx } from '../src/documents/docx/read.ts';
import { figuresIn } from '../src/documents/figures.ts';
import { flawsIn } from '../src/documents/flaws.ts';
import { readHtml } from '../src/documents/html.ts';
import { readMarkdown } from '../src/documents/markdown.ts';
import { toPassages } from '../src/documents/passages.ts';
import { splitPasted } from '../src/documents/pasted.ts';
import { readPlainText } from '../src/documents/plain-text.ts';
import { profileOf } from '../src/documents/profile/profile.ts';
import { caseLawIn } from '../src/documents/sources/case-law.ts';
import { referencesIn } from '../src/documents/sources/references.ts';
import { conversationIdFromLink } from '../src/store/personal-data/query.ts';
import { parseServerFile } from '../src/tools/mcp/config.ts';
import { readSkill } from '../src/tools/skills/package.ts';
import { readRuleBook } from '../src/workflows/rules/files.ts';

/** For a long run: FUZZ_RUNS=5000 FUZZ_SEED=2 npm test -- tests/fuzz */
const OPTIONS = { numRuns: Number(process.env.FUZZ_RUNS ?? 100), seed: Number(process.env.FUZZ_SEED ?? 1) };

const read = (path: string) => readFileSync(path, 'utf8').slice(0, 2500);
const CONTRACT = read('examples/consulting-agreement.en.md');
const WORD = unzipSync(readFileSync('examples/logistics-contract.nl.docx'));
const ODD = [
  '',
  '-1',
  '0',
  '99999999999',
  '1e9',
  'abc',
  '__proto__',
  'constructor',
  'toString',
  '\0',
  '\ud800',
  '%',
  '$&',
];
const SYNTAX = [
  '\n',
  '\n\n',
  '"',
  ';',
  ': ',
  '- ',
  '(',
  '[',
  '{',
  '<',
  '|',
  '*',
  '&a ',
  '*a',
  '---\n',
  '1.',
  '§',
  '«',
  ' ',
];

/** A good input, with pieces cut out, swapped for odd values, or put in many times over. */
function mutated(good: string) {
  const edit = fc.tuple(
    fc.noBias(fc.nat()),
    fc.nat(3),
    fc.oneof(fc.constantFrom(...ODD, ...SYNTAX), fc.string({ unit: 'binary' })),
    fc.constantFrom(1, 1, 1, 300),
  );
  return fc.array(edit, { minLength: 1, maxLength: 8 }).map((edits) => {
    const pieces = good.split(/\b/);
    for (const [at, cut, put, times] of edits) pieces.splice(at % (pieces.length + 1), cut, put.repeat(times));
    return pieces.join('');
  });
}

/** Broken XML would only try the XML library, so this keeps it well-formed: it changes values, and moves elements. */
const wordFiles = fc
  .array(
    fc.tuple(
      fc.constantFrom('document', 'numbering', 'styles'),
      fc.noBias(fc.nat()),
      fc.constantFrom(...ODD.slice(0, 9), '1', '2', 'Heading1', null),
    ),
    { minLength: 1, maxLength: 12 },
  )
  .map((edits) => {
    const parts = { ...WORD };
    for (const [name, at, value] of edits) {
      const xml = Buffer.from(parts[`word/${name}.xml`]).toString();
      const all = [...xml.matchAll(value === null ? /<w:\w+[^<>]*\/>/g : /(?<= w:\w+=")[^"]*/g)];
      const { index, 0: found } = all[at % all.length];
      parts[`word/${name}.xml`] = Buffer.from(xml.slice(0, index) + (value ?? '') + xml.slice(index + found.length));
    }
    return zipSync(parts, { level: 0 });
  });

/** Whatever was read, a passage is a piece of it, and no code has spilled into a clause's number. */
function checkPassages(blocks: Block[]) {
  for (const { text, clause, label } of toPassages(blocks)) {
    expect(blocks.some((block) => block.text.includes(text))).toBe(true);
    expect(`${clause}${label}`).not.toMatch(/NaN|function|\[object/);
  }
}

const HOME = { team: 'T', enterprise: null, botUser: 'U', bot: 'B' };
const bytes = (text: string) => Buffer.from(text);
const PARSERS = {
  'plain text': [mutated(CONTRACT), (text) => checkPassages(readPlainText(text))],
  Markdown: [mutated(CONTRACT), (text) => checkPassages(readMarkdown(text).blocks)],
  HTML: [
    mutated(
      '<h1>Terms</h1><ol start="3" type="a"><li value="2">One <b>clause</b>.<ol reversed><li>Two</li></ol></li></ol><table><tr><td colspan="2">Fee</td><td style="font-size:1px;color:#fff">9</td></tr></table>',
    ),
    (text) => checkPassages(readHtml(bytes(text)).blocks),
  ],
  Word: [wordFiles, (file) => checkPassages(readDocx(file).blocks)],
  'figures, references and cases': [
    mutated(
      'Under art. 5.2(a) and Annex B, pay EUR 1.500,50 within thirty (30) working days: Cass., 3 May 2019, C.18.0001.N.',
    ),
    (text) => [figuresIn, referencesIn, caseLawIn, parseCommand, splitPasted, redactor([])].map((parse) => parse(text)),
  ],
  'profile and flaws': [
    mutated(CONTRACT),
    (text) => [profileOf, flawsIn].map((find) => find(parseBundledText(text, 'en'))),
  ],
  'rule books in YAML': [
    mutated(
      readFileSync('rules/nda.yaml', 'utf8')
        .split(/(?=\n {2}- id)/)
        .slice(0, 3)
        .join(''),
    ),
    readRuleBook,
  ],
  'rule books in CSV': [
    mutated('Our rules\nNr;Vereiste;Ernst;Verplicht\nA;"Een plafond; altijd";hoog;ja\nB;Betaling;Élevée;non\n'),
    (text) => readRuleBook(bytes(text)),
  ],
  'agent files': [
    mutated(
      '---\nname: helper\ndescription: Helps.\ntools: Read, Grep\nmodel: sonnet\npermission:\n  edit: deny\n---\nBe brief.',
    ),
    readAgentFile,
  ],
  skills: [
    mutated('---\nname: memo\ndescription: Writes memos.\n---\nBe brief.'),
    (text) => readSkill({ bytes: bytes(text) }),
  ],
  'MCP files': [
    mutated('{"mcpServers":{"a":{"command":"b","args":["c"],"env":{"D":"e"}},"f":{"url":"https://g.example"}}}'),
    (text) => parseServerFile(bytes(text)),
  ],
  links: [
    mutated('https://teams.microsoft.com/l/message/19%3Aa/172?groupId=g&parentMessageId=171'),
    conversationIdFromLink,
  ],
  'Slack’s payloads': [
    fc.tuple(
      mutated('<@U> see <https://a.example|this> &amp; <#C|that>'),
      mutated('{"card":"a","id":"b","version":1}'),
    ),
    ([text, value]) => [
      messageEvents({ type: 'message', user: 'A', channel: 'C', ts: '1.1', text }, HOME),
      clickEvent({
        type: 'block_actions',
        user: { id: 'A' },
        trigger_id: 't',
        actions: [{ action_id: text, value, action_ts: '1' }],
      }),
      submissionEvent({
        user: { id: 'A' },
        view: { id: 'v', callback_id: text, private_metadata: value, state: { values: {} } },
      }),
    ],
  ],
};

test.each(Object.keys(PARSERS))(
  '%s: whatever comes in is read, or refused with a cause',
  { timeout: 600_000 },
  async (name) => {
    const [inputs, parse] = PARSERS[name];
    let accepted = 0;
    await fc.assert(
      fc.asyncProperty(inputs, async (input) => {
        await Promise.try(parse, input).then(
          () => (accepted += 1),
          (error) => error instanceof Problem || Promise.reject(error),
        );
      }),
      OPTIONS,
    );
    // Inputs that are all refused at the door would try nothing.
    expect(accepted).toBeGreaterThan(0);
  },
);
