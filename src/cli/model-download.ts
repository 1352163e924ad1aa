import { formatBytes } from '../texts/index.ts';
import { open, operator } from './open.ts';
import { interruption, print, progress, type Output } from './terminal.ts';

/** Typing the command is the consent. The download reports its own progress. */
export async function download(output: Output): Promise<void> {
  await using nemo = await open();
  const { name, bytes } = await nemo.trialModel.downloadNow(operator(), interruption, (model) =>
    progress(`Fetching ${model.name} (${formatBytes(model.bytes, 'en')}). Ctrl-C stops it.`),
  );
  print(output, { name, bytes }, `${name} is ready. It answers in chat while no other model is connected.`);
}
