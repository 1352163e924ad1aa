import { createReadStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import type { Tensor } from './gguf.ts';

const Entry = z.object({
  dtype: z.enum(['F32', 'BF16']),
  shape: z.array(z.number()),
  data_offsets: z.tuple([z.number(), z.number()]),
});

/**
 * The tensors of a folder's safetensors files that `names` lists, under their new names.
 * A `#` in a name stands for the layer's number.
 */
export async function readTensors(folder: string, names: Record<string, string>): Promise<Tensor[]> {
  const files = (await readdir(folder)).filter((file) => file.endsWith('.safetensors')).toSorted();
  return (await Promise.all(files.map((file) => tensorsIn(join(folder, file), names)))).flat();
}

async function tensorsIn(path: string, names: Record<string, string>): Promise<Tensor[]> {
  const slice = (start: number, end: number): Promise<Buffer> =>
    buffer(createReadStream(path, { start, end: end - 1, highWaterMark: 2 ** 24 }));
  const dataStart = 8 + Number((await slice(0, 8)).readBigUInt64LE());
  const header = z.record(z.string(), z.unknown()).parse(JSON.parse((await slice(8, dataStart)).toString()));

  return Object.entries(header).flatMap(([key, entry]) => {
    const [, stem = '', suffix] = /^(.*)\.(weight|bias)$/.exec(key) ?? [];
    const layer = /\d+/.exec(stem)?.[0] ?? '#';
    const name = names[stem.replace(layer, '#')]?.replace('#', layer);
    if (!name) return [];
    const { dtype, shape, data_offsets: offsets } = Entry.parse(entry);
    const bytes = (): Promise<Buffer> => slice(dataStart + offsets[0], dataStart + offsets[1]);
    return [{ name: `${name}.${suffix}`, type: dtype, shape, bytes }];
  });
}

/** A bfloat16 is the upper half of a float32. */
export function asFloat32(tensor: Tensor): Tensor {
  if (tensor.type === 'F32') return tensor;
  const bytes = async (): Promise<Buffer> => {
    const words = new Uint32Array(new Uint16Array(new Uint8Array(await tensor.bytes()).buffer));
    for (let at = 0; at < words.length; at++) words[at] = (words[at] ?? 0) << 16;
    return Buffer.from(words.buffer);
  };
  return { ...tensor, type: 'F32', bytes };
}
