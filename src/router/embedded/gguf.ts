import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

/** GGUF version 3, the file format of llama.cpp: github.com/ggml-org/ggml, docs/gguf.md. */

export interface Tensor {
  name: string;
  type: 'F32' | 'BF16' | 'Q8_0';
  shape: number[];
  bytes(): Promise<Buffer>;
}

/** A metadata value: its type code, then its bytes. */
export type Value = [type: number, bytes: Buffer];

const TENSOR_TYPES = { F32: { code: 0, size: 4 }, BF16: { code: 30, size: 2 }, Q8_0: { code: 8, size: 34 / 32 } };
const ALIGNMENT = 32;

const word = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const long = (value: number): Buffer => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const sized = (text: string): Buffer => Buffer.concat([long(Buffer.byteLength(text)), Buffer.from(text)]);
const list = (type: number, count: number, items: Uint8Array): Value => [
  9,
  Buffer.concat([word(type), long(count), items]),
];
const padding = (length: number): Buffer => Buffer.alloc((ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT);

export const uint = (value: number): Value => [4, word(value)];
export const float = (value: number): Value => [6, Buffer.from(Float32Array.of(value).buffer)];
export const flag = (value: boolean): Value => [7, Buffer.of(Number(value))];
export const text = (value: string): Value => [8, sized(value)];
export const bytes = (values: Uint8Array): Value => list(0, values.length, values);
export const ints = (values: number[]): Value => list(5, values.length, Buffer.from(Int32Array.from(values).buffer));
export const floats = (values: number[]): Value =>
  list(6, values.length, Buffer.from(Float32Array.from(values).buffer));
export const texts = (values: string[]): Value => list(8, values.length, Buffer.concat(values.map(sized)));

/** Holds one tensor in memory at a time. */
export async function writeGguf(path: string, metadata: Record<string, Value>, tensors: Tensor[]): Promise<void> {
  const entries = Object.entries(metadata);
  const parts = [Buffer.from('GGUF'), word(3), long(tensors.length), long(entries.length)];
  for (const [key, [type, value]] of entries) parts.push(sized(key), word(type), value);

  let offset = 0;
  for (const { name, type, shape } of tensors) {
    const { code, size } = TENSOR_TYPES[type];
    parts.push(sized(name), word(shape.length), ...shape.toReversed().map(long), word(code), long(offset));
    const length = shape.reduce((product, side) => product * side, size);
    offset += length + padding(length).length;
  }

  await pipeline(async function* () {
    const header = Buffer.concat(parts);
    yield* [header, padding(header.length)];
    for (const tensor of tensors) {
      const data = await tensor.bytes();
      yield* [data, padding(data.length)];
    }
  }, createWriteStream(path));
}
