import { convertEncoder, convertChat } from './convert.ts';

/** Where a model's weights come from: a GGUF file from its publisher, or safetensors to convert. */
export interface Weights {
  name: string;
  repository: string;
  source:
    { file: string } | { convert(folder: string, target: string): Promise<void>; quantize?: string; shards?: string[] };
}

export interface ChatModel extends Weights {
  context: number;
  memoryGb: number;
  /** It writes under a token a second, unless llama.cpp was built for the processor. */
  isHeavy?: true;
  /** A chat template to use in place of the model's own. */
  template?: string;
}

/** Best first. All are under the Apache 2.0 licence. */
export const CHAT_MODELS: readonly ChatModel[] = [
  {
    name: 'Qwen3-4B',
    repository: 'Qwen/Qwen3-4B-GGUF',
    source: { file: 'Qwen3-4B-Q4_K_M.gguf' },
    context: 8192,
    memoryGb: 12,
    isHeavy: true,
  },
  {
    name: 'granite-3.3-2b-instruct',
    repository: 'ibm-granite/granite-3.3-2b-instruct',
    source: {
      convert: convertChat,
      quantize: 'Q4_0',
      shards: ['model-00001-of-00002.safetensors', 'model-00002-of-00002.safetensors'],
    },
    context: 8192,
    memoryGb: 6,
    isHeavy: true,
    template: 'prompts/models/granite.jinja',
  },
  {
    name: 'SmolLM2-1.7B-Instruct',
    repository: 'HuggingFaceTB/SmolLM2-1.7B-Instruct',
    source: { convert: convertChat, quantize: 'Q8_0' },
    context: 8192,
    memoryGb: 6,
    template: 'prompts/models/smollm2.jinja',
  },
  {
    name: 'SmolLM2-135M-Instruct',
    repository: 'HuggingFaceTB/SmolLM2-135M-Instruct',
    source: { convert: convertChat, quantize: 'Q8_0' },
    context: 8192,
    memoryGb: 0,
  },
];

export const EMBEDDING_MODEL: Weights = {
  name: 'paraphrase-multilingual-MiniLM-L12-v2',
  repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  source: { convert: convertEncoder },
};
