import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { bytes, flag, float, floats, ints, text, texts, uint, writeGguf, type Tensor } from './gguf.ts';
import { asQ8 } from './quantize.ts';
import { asFloat32, readTensors } from './safetensors.ts';

/**
 * Turns a publisher's safetensors into GGUF, for a model that comes without one, or a mirror that lacks it.
 * llama.cpp's own converter is not packaged and needs PyTorch; Ollama's reads every BERT vocabulary as
 * WordPiece, which a multilingual one is not.
 */

const TOKEN = { normal: 1, unknown: 2, control: 3, unused: 5 };

const Shape = z.object({
  num_hidden_layers: z.number(),
  max_position_embeddings: z.number(),
  hidden_size: z.number(),
  intermediate_size: z.number(),
  num_attention_heads: z.number(),
  vocab_size: z.number(),
});
const AddedTokens = z.array(z.object({ id: z.number(), content: z.string() }));

async function readJson<T>(folder: string, file: string, schema: z.ZodType<T>): Promise<T> {
  return schema.parse(JSON.parse(await readFile(join(folder, file), 'utf8')));
}

function shapeOf(architecture: string, config: z.infer<typeof Shape>): Parameters<typeof writeGguf>[1] {
  return {
    'general.architecture': text(architecture),
    [`${architecture}.block_count`]: uint(config.num_hidden_layers),
    [`${architecture}.context_length`]: uint(config.max_position_embeddings),
    [`${architecture}.embedding_length`]: uint(config.hidden_size),
    [`${architecture}.feed_forward_length`]: uint(config.intermediate_size),
    [`${architecture}.attention.head_count`]: uint(config.num_attention_heads),
  };
}

/** A BERT sentence encoder with XLM-RoBERTa's unigram vocabulary and mean pooling. */
export async function convertEncoder(folder: string, target: string, storeMatrix = asQ8): Promise<void> {
  const config = await readJson(folder, 'config.json', Shape.extend({ layer_norm_eps: z.number() }));
  const { model, normalizer, added_tokens } = await readJson(
    folder,
    'tokenizer.json',
    z.object({
      added_tokens: AddedTokens,
      normalizer: z.object({ precompiled_charsmap: z.base64() }),
      model: z.object({ unk_id: z.number(), vocab: z.array(z.tuple([z.string(), z.number()])) }),
    }),
  );
  const control = new Set(added_tokens.map(({ id }) => id));
  const typeOf = (id: number): number => {
    if (id === model.unk_id) return TOKEN.unknown;
    if (id >= model.vocab.length) return TOKEN.unused;
    return control.has(id) ? TOKEN.control : TOKEN.normal;
  };
  const ids = Array.from({ length: config.vocab_size }, (_, id) => id);
  const idOf = (token: string): number => model.vocab.findIndex(([piece]) => piece === token);

  const metadata = {
    ...shapeOf('bert', config),
    'bert.attention.layer_norm_epsilon': float(config.layer_norm_eps),
    'bert.attention.causal': flag(false),
    'bert.pooling_type': uint(1),
    'tokenizer.ggml.model': text('t5'),
    'tokenizer.ggml.tokens': texts(ids.map((id) => model.vocab[id]?.[0] ?? `[PAD${id}]`)),
    'tokenizer.ggml.scores': floats(ids.map((id) => model.vocab[id]?.[1] ?? -10_000)),
    'tokenizer.ggml.token_type': ints(ids.map(typeOf)),
    'tokenizer.ggml.token_type_count': uint(2),
    'tokenizer.ggml.precompiled_charsmap': bytes(Buffer.from(normalizer.precompiled_charsmap, 'base64')),
    'tokenizer.ggml.add_space_prefix': flag(true),
    'tokenizer.ggml.remove_extra_whitespaces': flag(true),
    'tokenizer.ggml.add_bos_token': flag(true),
    'tokenizer.ggml.add_eos_token': flag(true),
    'tokenizer.ggml.bos_token_id': uint(idOf('<s>')),
    'tokenizer.ggml.eos_token_id': uint(idOf('</s>')),
    'tokenizer.ggml.padding_token_id': uint(idOf('<pad>')),
    'tokenizer.ggml.unknown_token_id': uint(model.unk_id),
  };
  const tensors = await readTensors(folder, {
    'embeddings.word_embeddings': 'token_embd',
    'embeddings.token_type_embeddings': 'token_types',
    'embeddings.position_embeddings': 'position_embd',
    'embeddings.LayerNorm': 'token_embd_norm',
    'encoder.layer.#.attention.self.query': 'blk.#.attn_q',
    'encoder.layer.#.attention.self.key': 'blk.#.attn_k',
    'encoder.layer.#.attention.self.value': 'blk.#.attn_v',
    'encoder.layer.#.attention.output.dense': 'blk.#.attn_output',
    'encoder.layer.#.attention.output.LayerNorm': 'blk.#.attn_output_norm',
    'encoder.layer.#.intermediate.dense': 'blk.#.ffn_up',
    'encoder.layer.#.output.dense': 'blk.#.ffn_down',
    'encoder.layer.#.output.LayerNorm': 'blk.#.layer_output_norm',
  });
  // llama.cpp adds the positions and the token types as they are, so they stay in floats.
  const isMatrix = ({ name, shape }: Tensor): boolean => shape.length === 2 && /^(?:blk|token_embd)\./.test(name);
  await writeGguf(
    target,
    metadata,
    tensors.map((tensor) => (isMatrix(tensor) ? storeMatrix(tensor) : tensor)),
  );
}

/** A chat model of Llama's architecture with a byte-pair vocabulary: SmolLM2, or Granite, which adds four factors. */
export async function convertChat(folder: string, target: string): Promise<void> {
  const config = await readJson(
    folder,
    'config.json',
    Shape.extend({
      num_key_value_heads: z.number(),
      rms_norm_eps: z.number(),
      rope_theta: z.number(),
      bos_token_id: z.number(),
      eos_token_id: z.number(),
      model_type: z.enum(['llama', 'granite']),
      attention_multiplier: z.number().default(1),
      embedding_multiplier: z.number().default(1),
      residual_multiplier: z.number().default(1),
      logits_scaling: z.number().default(1),
    }),
  );
  const { chat_template } = await readJson(folder, 'tokenizer_config.json', z.object({ chat_template: z.string() }));
  const { model, added_tokens } = await readJson(
    folder,
    'tokenizer.json',
    z.object({
      added_tokens: AddedTokens,
      model: z.object({
        vocab: z.record(z.string(), z.number()),
        merges: z.array(z.union([z.string(), z.array(z.string())])),
      }),
    }),
  );
  const control = new Set(added_tokens.map(({ id }) => id));
  const added = Object.fromEntries(added_tokens.map(({ content, id }) => [content, id]));
  const vocabulary = Object.entries({ ...model.vocab, ...added }).toSorted((a, b) => a[1] - b[1]);
  const family = config.model_type;

  const metadata = {
    ...shapeOf(family, config),
    [`${family}.attention.head_count_kv`]: uint(config.num_key_value_heads),
    [`${family}.attention.layer_norm_rms_epsilon`]: float(config.rms_norm_eps),
    [`${family}.rope.freq_base`]: float(config.rope_theta),
    ...(family === 'granite' && {
      'granite.attention.scale': float(config.attention_multiplier),
      'granite.embedding_scale': float(config.embedding_multiplier),
      'granite.residual_scale': float(config.residual_multiplier),
      'granite.logit_scale': float(config.logits_scaling),
    }),
    'tokenizer.ggml.model': text('gpt2'),
    'tokenizer.ggml.pre': text(family === 'granite' ? 'refact' : 'smollm'),
    'tokenizer.ggml.tokens': texts(vocabulary.map(([token]) => token)),
    'tokenizer.ggml.token_type': ints(vocabulary.map(([, id]) => (control.has(id) ? TOKEN.control : TOKEN.normal))),
    'tokenizer.ggml.merges': texts(model.merges.map((pair) => [pair].flat().join(' '))),
    'tokenizer.ggml.add_bos_token': flag(false),
    'tokenizer.ggml.bos_token_id': uint(config.bos_token_id),
    'tokenizer.ggml.eos_token_id': uint(config.eos_token_id),
    'tokenizer.chat_template': text(chat_template),
  };
  const tensors = await readTensors(folder, {
    'model.embed_tokens': 'token_embd',
    'model.norm': 'output_norm',
    'model.layers.#.input_layernorm': 'blk.#.attn_norm',
    'model.layers.#.self_attn.q_proj': 'blk.#.attn_q',
    'model.layers.#.self_attn.k_proj': 'blk.#.attn_k',
    'model.layers.#.self_attn.v_proj': 'blk.#.attn_v',
    'model.layers.#.self_attn.o_proj': 'blk.#.attn_output',
    'model.layers.#.post_attention_layernorm': 'blk.#.ffn_norm',
    'model.layers.#.mlp.gate_proj': 'blk.#.ffn_gate',
    'model.layers.#.mlp.up_proj': 'blk.#.ffn_up',
    'model.layers.#.mlp.down_proj': 'blk.#.ffn_down',
  });
  const adapt = (tensor: Tensor): Tensor => {
    if (tensor.shape.length === 1) return asFloat32(tensor);
    const isRotated = /attn_[qk]\./.test(tensor.name);
    return asQ8(isRotated ? interleaved(tensor, config.hidden_size / config.num_attention_heads) : tensor);
  };
  await writeGguf(target, metadata, tensors.map(adapt));
}

/** Transformers rotates row i of a head with row i + half; llama.cpp rotates neighbours. */
function interleaved(tensor: Tensor, headSize: number): Tensor {
  const reorder = async (): Promise<Buffer> => {
    const source = await tensor.bytes();
    const [rows = 0] = tensor.shape;
    const width = source.length / rows;
    return Buffer.concat(
      Array.from({ length: rows }, (_, row) => {
        const inHead = row % headSize;
        const from = row - inHead + (inHead >> 1) + (inHead % 2) * (headSize / 2);
        return source.subarray(from * width, (from + 1) * width);
      }),
    );
  };
  return { ...tensor, bytes: reorder };
}
