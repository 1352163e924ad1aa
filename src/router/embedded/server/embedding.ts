import { getLlama, LlamaLogLevel, type LlamaEmbeddingContext, type Token } from 'node-llama-cpp';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { ServerPlan } from '../launch.ts';
import { sendJson, tooLong, type Route } from './route.ts';

const Request = z.object({ input: z.array(z.string()) });

const CONTEXT = 512;

/** Spreads a batch over the cores, a passage to each. Threads that share a passage mostly wait for each other. */
export async function embeddingRoute({ path, threads }: ServerPlan): Promise<Route> {
  const llama = await getLlama({ build: 'never', gpu: false, maxThreads: 0, logLevel: LlamaLogLevel.error });
  const model = await llama.loadModel({ modelPath: path });
  const options = { contextSize: CONTEXT, batchSize: CONTEXT, threads: 1 };
  const idle: LlamaEmbeddingContext[] = [];
  const limit = pLimit(threads);

  // The model was trained with both marks, but node-llama-cpp adds only the last to a unigram vocabulary.
  const tokensOf = (text: string): Token[] =>
    [model.tokens.bos, ...model.tokenize(text), model.tokens.eos].filter((token) => token !== null);

  async function embed(tokens: Token[], signal: AbortSignal): Promise<number[]> {
    signal.throwIfAborted();
    const context = idle.pop() ?? (await model.createEmbeddingContext(options));
    const { vector } = await context.getEmbeddingFor(tokens).finally(() => idle.push(context));
    const length = Math.hypot(...vector);
    return vector.map((part) => part / length);
  }

  return {
    path: '/v1/embeddings',
    async answer(body, response, signal) {
      const inputs = Request.parse(body).input.map(tokensOf);
      const overlong = inputs.find(({ length }) => length >= CONTEXT);
      if (overlong) throw tooLong(overlong.length, CONTEXT);
      const vectors = await limit.map(inputs, (tokens) => embed(tokens, signal));
      const data = vectors.map((embedding, index) => ({ index, embedding }));
      sendJson(response, 200, { data, usage: { prompt_tokens: inputs.flat().length } });
    },
  };
}
