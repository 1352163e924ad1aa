import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readSkill, writeSkill } from '../../src/tools/skills/package.ts';
import { ADMIN, LAWYER, MEMBER } from '../support/nemo.ts';
import { withTools } from '../support/tools.ts';

const TEXT =
  '---\nname: lease-check\ndescription: Checks a lease: rent, term, déposit.\nlicense: MIT\n---\n\nRead references/list.md.\n';
const zip = (files: Record<string, string | Uint8Array>) => ({
  bytes: zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]))),
});
const SKILL = {
  name: 'lease-check',
  description: 'Checks a lease: rent, term, déposit.',
  instructions: 'Read references/list.md.',
  files: [],
};

test.each([
  ['plain', { bytes: Buffer.from(TEXT) }],
  ['from Windows', { bytes: Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le') }],
  ['zipped', zip({ 'SKILL.md': TEXT })],
  ['zipped on a Mac', zip({ 'lease/SKILL.md': TEXT, '__MACOSX/lease/._SKILL.md': 'x', 'lease/.DS_Store': 'x' })],
])('a skill is the same %s', (_, file) => {
  expect(readSkill(file)).toEqual({ skill: SKILL, ignored: [] });
});

test('a package keeps its text files through export and import, and names the rest', () => {
  const { skill, ignored } = readSkill(
    zip({
      'a\\SKILL.md': TEXT,
      'a\\references\\list.md': 'Rent',
      'a\\logo.png': new Uint8Array([137, 0]),
      'a\\..\\out.md': 'x',
    }),
  );
  expect([skill.files, ignored]).toEqual([[{ path: 'references/list.md', text: 'Rent' }], ['logo.png']]);
  expect(readSkill(writeSkill(skill)).skill).toEqual(skill);
});

test.each([
  [{ bytes: Buffer.from('Just words') }, 'between two lines of ---'],
  [{ bytes: Buffer.from('---\nname: a\n---\nb') }, 'description: is missing'],
  [{ bytes: Buffer.from(TEXT.replace('lease-check', '../x')) }, 'name: must be'],
  [zip({ 'a.md': TEXT }), 'no SKILL.md'],
  [zip({ 'a/SKILL.md': TEXT, 'b/SKILL.md': TEXT }), 'more than one'],
  [zip({ 'SKILL.md': TEXT, 'big.txt': new Uint8Array(30e6) }), 'unpacks to over 20 MB'],
  [{ bytes: Buffer.from('PK, and then nothing') }, 'damaged'],
])('a bad package is refused with its cause (%#)', (file, cause) => {
  expect(() => readSkill(file)).toThrow(cause);
});

test('the prompt has names and descriptions, and the instructions come on request', async () => {
  const { nemo, use } = await withTools();
  await nemo.skills.save(MEMBER, 'personal', { ...SKILL, files: [{ path: 'references/list.md', text: 'Rent' }] });
  const results = await use([
    ['skill_get', { name: 'lease-check' }],
    ['skill_get', { name: 'lease-check', file: 'references/list.md' }],
    ['skill_get', { name: 'nda-triage' }],
  ]);
  const { content } = nemo.model.requests[0].json.messages[0];
  expect(content).toMatch(
    /- nda-triage: .*\n- negotiation-letter: .*\n- telework-agreement: .*\n- lease-check: Checks a lease/,
  );
  expect(content).not.toMatch(/references|Mutuality/);
  expect(results).toEqual([
    'Its files: references/list.md\n\nRead references/list.md.',
    'Rent',
    expect.stringContaining('Mutuality'),
  ]);
  expect((await use([['skill_list']], { person: LAWYER, name: 'other' }))[0]).not.toContain('lease');
});

test('each change needs approval, and everyone’s skills an admin', async () => {
  const { nemo, use } = await withTools();
  const { name } = SKILL;
  const results = await use([
    ['skill_create', SKILL],
    ['skill_update', { name, instructions: 'Be brief.' }],
    ['skill_create', { ...SKILL, name: 'shared', scope: 'instance' }],
    ['skill_delete', { name: 'nda-triage' }],
  ]);
  expect(results.asked).toHaveLength(4);
  expect(results.slice(2)).toEqual([
    expect.stringContaining('Only an admin'),
    expect.stringContaining('cannot be deleted'),
  ]);
  expect(await nemo.skills.find(MEMBER, name)).toEqual({ ...SKILL, instructions: 'Be brief.' });

  await use([['skill_create', { ...SKILL, scope: 'instance' }]], { person: ADMIN, name: 'other' });
  await use([['skill_delete', { name }]]);
  expect(await nemo.skills.find(MEMBER, name)).toEqual(SKILL);
});
