import { expect, test } from 'vitest';
import { exportWithAiNotice } from '../../src/tools/files/draft.ts';
import { QUOTA } from '../../src/tools/files/tools.ts';
import { partsOf } from '../support/files.ts';
import { calling, idOf } from '../support/model.ts';
import { CONTRACT, example, LAWYER, MEMBER, startNemo } from '../support/nemo.ts';
import { withTools } from '../support/tools.ts';

test('a file is written, edited, listed, read and deleted, and nobody else sees it', async () => {
  const { use } = await withTools();
  const path = 'notes/a.md';
  const results = await use([
    ['fs_write', { path: `./${path}`, content: 'one two two' }],
    ['fs_edit', { path, old: 'one', new: '$& 1' }],
    ['fs_edit', { path, old: 'two', new: '2' }],
    ['fs_list', { path: 'notes/' }],
    ['fs_read', { path }],
  ]);
  expect(results.slice(2)).toEqual([
    expect.stringContaining('stands 2 times'),
    'notes/a.md (12 bytes)',
    '$& 1 two two',
  ]);
  expect(await use([['fs_list'], ['fs_read', { path }]], { name: 'other', person: LAWYER })).toEqual([
    'There are no files.',
    expect.stringContaining('no file'),
  ]);
  expect((await use([['fs_write', { path, content: '' }], ['fs_list']]))[1]).toBe('There are no files.');
});

test('no path leads out of the workspace', async () => {
  const { nemo, use } = await withTools();
  const paths = ['../a', 'a/../../b', '/etc/passwd', 'C:\\a', '~/a', 'a\0b', 'a//b', '', '.', 'a\u202eb'];
  const results = await use(paths.map((path) => ['fs_write', { path, content: 'A' }]));
  expect(results).toEqual(paths.map(() => expect.stringContaining('inside the workspace')));
  expect(await nemo.store.workspaces.list(MEMBER.id)).toEqual([]);
});

test('the quota holds when two conversations write at once', async () => {
  const { nemo, use } = await withTools();
  await nemo.db.collection('files').insertOne({ owner: MEMBER.id, path: 'old', bytes: QUOTA.bytes - 15, content: '' });
  nemo.model.script = ({ said, results }) => results[0] ?? calling(['fs_write', { path: said, content: '0123456789' }]);
  const replies = await Promise.all(['a', 'b'].map(async (name) => (await nemo.ask(name, { name })).reply));
  expect(replies.filter((reply) => reply.includes('workspace is full'))).toHaveLength(1);
  expect(await use([['fs_write', { path: 'big', content: 'x'.repeat(QUOTA.fileBytes + 1) }]])).toEqual([
    expect.stringContaining('at most'),
  ]);
});

test('a delivered file has passed the source check, and is stamped as a draft', async () => {
  const note = (id: string) =>
    `# Note\n\n## 12. Risk\n\nThe exclusion (the "Exclusion") is total [${id}], see clause 12 and Cass. 3 mai 2019.\n\n| A | B |\n| - | - |\n| x\0 | **y** |`;
  const script = (asked) =>
    asked.results[0] ??
    calling(
      ...['a.docx', 'b.md', 'c.csv'].map((path) => ['fs_write', { path, content: note(idOf(asked, 'not liable')) }]),
    );
  const nemo = await startNemo({ script });
  const { files } = await nemo.dialogue.find((await nemo.ask('Go', { files: [example(CONTRACT)] })).id);
  const [word, markdown, other] = await Promise.all(files.map((file) => exportWithAiNotice(file, 'en')));

  const checked = 'is total [clause 6.1], see clause 12 and [case law removed: not in the document].';
  expect(Buffer.from(markdown.bytes).toString()).toMatch(
    new RegExp(`^> Unvalidated draft[^]*"Exclusion"\\) ${RegExp.escape(checked)}`),
  );
  expect(partsOf(word.bytes)).toMatchObject({
    'word/document.xml': expect.stringMatching(
      /is total \[clause 6\.1\], see clause 12 and .*\[case law removed: [^\]]+\].*<w:tbl>/,
    ),
    'word/header1.xml': expect.stringContaining('Unvalidated draft'),
    'docProps/custom.xml': expect.stringContaining('AIGenerated'),
  });
  expect(other.name).toBe('c.csv.txt');
});
