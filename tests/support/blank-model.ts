import { readGgufFileInfo } from 'node-llama-cpp';
import { flag, float, ints, text, texts, uint, writeGguf } from '../../src/router/embedded/gguf.ts';

const WIDTH = 64;

const zeros = (name: string, ...shape: number[]) => ({
  name: `${name}.weight`,
  type: 'F32' as const,
  shape,
  bytes: async () => Buffer.alloc(shape.reduce((size, side) => size * side, 4)),
});

/**
 * Writes a model with another's tokenizer and context, and one narrow layer of zeros. A server counts and cuts its
 * prompts as it would the other's, and reads them in a moment.
 */
export async function writeBlankModel(path: string, like: string) {
  const { metadata } = await readGgufFileInfo(like, { readTensorInfo: false });
  const { model, pre, tokens, token_type, merges, bos_token_id, eos_token_id } = metadata.tokenizer.ggml;
  const matrices = ['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'];
  await writeGguf(
    path,
    {
      'general.architecture': text('llama'),
      'llama.block_count': uint(1),
      'llama.context_length': uint(metadata.llama.context_length),
      'llama.embedding_length': uint(WIDTH),
      'llama.feed_forward_length': uint(WIDTH),
      'llama.attention.head_count': uint(1),
      'llama.attention.head_count_kv': uint(1),
      'llama.attention.layer_norm_rms_epsilon': float(1e-5),
      'tokenizer.ggml.model': text(model),
      'tokenizer.ggml.pre': text(pre),
      'tokenizer.ggml.tokens': texts([...tokens]),
      'tokenizer.ggml.token_type': ints([...token_type]),
      'tokenizer.ggml.merges': texts([...merges]),
      'tokenizer.ggml.add_bos_token': flag(false),
      'tokenizer.ggml.bos_token_id': uint(bos_token_id),
      'tokenizer.ggml.eos_token_id': uint(eos_token_id),
    },
    [
      zeros('token_embd', tokens.length, WIDTH),
      ...['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'].map((name) => zeros(name, WIDTH)),
      ...matrices.map((name) => zeros(`blk.0.${name}`, WIDTH, WIDTH)),
    ],
  );
}
