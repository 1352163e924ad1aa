import type { Tensor } from './gguf.ts';
import { asFloat32 } from './safetensors.ts';

const BLOCK_VALUES = 32;
const BLOCK_BYTES = 2 + BLOCK_VALUES;

/** llama.cpp's Q8_0: each block of 32 values becomes one float16 scale and 32 signed bytes. */
export function asQ8(tensor: Tensor): Tensor {
  const bytes = async (): Promise<Buffer> => {
    const values = new Float32Array(new Uint8Array(await asFloat32(tensor).bytes()).buffer);
    const blocks = new Int8Array((values.length / BLOCK_VALUES) * BLOCK_BYTES);
    const view = new DataView(blocks.buffer);
    for (let from = 0, to = 0; from < values.length; from += BLOCK_VALUES, to += BLOCK_BYTES) {
      let largest = 0;
      for (let at = 0; at < BLOCK_VALUES; at++) largest = Math.max(largest, Math.abs(values[from + at] ?? 0));
      view.setFloat16(to, largest / 127, true);
      const factor = largest === 0 ? 0 : 127 / largest;
      for (let at = 0; at < BLOCK_VALUES; at++) blocks[to + 2 + at] = Math.round((values[from + at] ?? 0) * factor);
    }
    return Buffer.from(blocks.buffer);
  };
  return { ...tensor, type: 'Q8_0', bytes };
}
