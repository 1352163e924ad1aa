import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { calling } from '../support/model.ts';
import { MEMBER, startNemo } from '../support/nemo.ts';
import { site } from '../support/sites.ts';
import { SURFACES } from '../support/surfaces.ts';
import { withTools } from '../support/tools.ts';

const PICTURE = readFileSync('manifest/teams/color.png');
const json = (value, status = 200) => ({ status, body: JSON.stringify(value) });
const comfyUi = (pages = {}) =>
  site({
    '/prompt': json({ prompt_id: 'job', number: 1, node_errors: {} }),
    '/history/job': json({
      job: { outputs: { 9: { images: [{ filename: 'a b.png', subfolder: '', type: 'output' }] } } },
    }),
    '/view': { body: PICTURE },
    ...pages,
  });
const script = ({ results }) => results[0] ?? calling(['image', { prompt: 'A "scale" $& {seed}' }]);

test.each(Object.entries(SURFACES))('in %s, the picture is posted in the thread', async (_, start) => {
  const { url, requests } = await comfyUi();
  const { say, uploads } = await start({ script, env: { COMFYUI_URL: url } });
  await say('agent on');
  await say('a picture');
  await expect.poll(() => uploads).toHaveLength(1);
  expect([uploads[0].name, PICTURE.equals(uploads[0].bytes)]).toEqual([
    expect.stringMatching(/^ai-picture-\w+\.png$/),
    true,
  ]);
  expect(JSON.parse(requests[0].body).prompt).toMatchObject({
    wanted: { inputs: { text: 'A "scale" $& {seed}' } },
    sampler: { inputs: { seed: expect.any(Number) } },
  });
  expect(requests.at(-1).url).toBe('/view?filename=a+b.png&subfolder=&type=output');
});

test('the workflow can be replaced, and one that cannot work is refused at the start', async () => {
  const { url: COMFYUI_URL, requests } = await comfyUi();
  const COMFYUI_WORKFLOW = join(mkdtempSync(join(inject('scratch'), 'comfy-')), 'own.json');
  const env = { COMFYUI_URL, COMFYUI_WORKFLOW };
  writeFileSync(COMFYUI_WORKFLOW, JSON.stringify({ nodes: [], links: [] }));
  await expect(startNemo({ env })).rejects.toThrow(/COMFYUI_WORKFLOW.*API format/);
  writeFileSync(COMFYUI_WORKFLOW, JSON.stringify({ 1: { class_type: 'Own', inputs: { text: 'Ink: {prompt}' } } }));
  await (await withTools({ env })).use([['image', { prompt: 'a seal' }]]);
  expect(JSON.parse(requests[0].body)).toEqual({
    prompt: { 1: { class_type: 'Own', inputs: { text: 'Ink: a seal' } } },
  });
});

test.each([
  [
    {
      '/prompt': json(
        { error: { message: 'Invalid' }, node_errors: { 4: { errors: [{ details: 'ckpt_name not in []' }] } } },
        400,
      ),
    },
    'Invalid; ckpt_name not in []',
  ],
  [{ '/history/job': json({ job: { outputs: {} } }) }, 'without a picture'],
  [{ '/view': { body: '<html>' } }, 'no picture'],
])('a failure is told with its cause (%#)', async (pages, cause) => {
  const { use } = await withTools({ env: { COMFYUI_URL: (await comfyUi(pages)).url } });
  expect((await use([['image', { prompt: 'a' }]]))[0]).toContain(cause);
});

test('Stop takes that job, and no other, off ComfyUI', async () => {
  const { url, requests } = await comfyUi({ '/history/job': json({}) });
  const nemo = await startNemo({ script, env: { COMFYUI_URL: url } });
  const id = await nemo.tell('Go');
  await expect.poll(() => requests.length).toBeGreaterThan(1);
  await nemo.dialogue.stop(id, id, MEMBER);
  await expect
    .poll(() => requests.map(({ body }) => body))
    .toEqual(expect.arrayContaining(['{"delete":["job"]}', '{"prompt_id":"job"}']));
});
