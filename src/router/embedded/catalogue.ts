import { convertChat, convertEncoder } from './convert.ts';

export interface PinnedFile {
  name: string;
  bytes: number;
  sha256: string;
}

/** Files of one commit of a publisher's repository: a GGUF file, or else safetensors and the way to convert them. */
export interface Source {
  repository: string;
  revision: string;
  files: [weights: PinnedFile, ...others: PinnedFile[]];
  convert?: (folder: string, target: string) => Promise<void>;
}

export interface Weights {
  name: string;
  /** The file in the models' folder. */
  file: string;
  /** The file that an earlier version kept. It serves as long as the hub cannot be reached. */
  formerFile?: string;
  /** The first that the hub has is taken. Some mirrors have only safetensors. */
  sources: [Source, ...Source[]];
}

export interface ChatModel extends Weights {
  context: number;
  memoryGb: number;
  /** A chat template to use in place of the model's own. */
  template?: string;
}

const pin = (name: string, bytes: number, sha256: string): PinnedFile => ({ name, bytes, sha256 });

const SMOLLM2_TOKENIZER = [
  pin('tokenizer.json', 2_104_556, '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c'),
  pin('tokenizer_config.json', 3764, '4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df'),
];

/** Best first. All are under the Apache 2.0 licence. */
export const CHAT_MODELS: readonly ChatModel[] = [
  {
    name: 'Qwen3-4B',
    file: 'Qwen3-4B.gguf',
    sources: [
      {
        repository: 'Qwen/Qwen3-4B-GGUF',
        revision: 'bc640142c66e1fdd12af0bd68f40445458f3869b',
        files: [
          pin(
            'Qwen3-4B-Q4_K_M.gguf',
            2_497_280_256,
            '7485fe6f11af29433bc51cab58009521f205840f5b4ae3a32fa7f92e8534fdf5',
          ),
        ],
      },
    ],
    context: 8192,
    memoryGb: 12,
  },
  {
    name: 'granite-3.3-2b-instruct',
    file: 'granite-3.3-2b-instruct.gguf',
    sources: [
      {
        repository: 'ibm-granite/granite-3.3-2b-instruct-GGUF',
        revision: '7cdf86ccd1f1bb3491c9b7017b033f2e51367397',
        files: [
          pin(
            'granite-3.3-2b-instruct-Q4_K_M.gguf',
            1_545_303_328,
            'ac71e9e32c0bea919b409c5918f69ca74339854b0319c5065e4e9fb6d95c4852',
          ),
        ],
      },
      {
        repository: 'ibm-granite/granite-3.3-2b-instruct',
        revision: '707f574c62054322f6b5b04b6d075f0a8f05e0f0',
        files: [
          pin(
            'model-00001-of-00002.safetensors',
            4_999_999_840,
            '12880d33c0ad4726af5cf8c07406905f9b496253c58ee46f52be8bde8ccf2254',
          ),
          pin(
            'model-00002-of-00002.safetensors',
            67_121_712,
            'a8757c5bf7627933e7fddbd9bab0533491b4dc0962820e0617f356ca1a379ffa',
          ),
          pin('config.json', 787, '9202d328d8368958aab7dad89a8e6aa35c250b3a2eedd2d8850ee0bcceca65f6'),
          pin('tokenizer.json', 3_476_578, '91168e938f05796aa6dcca7e485e4b30ab52785320c7a6391ecef86e6c84681e'),
          pin('tokenizer_config.json', 9930, 'f65a6a5a911424c85f157c40cfbdf06e025814c755480ba2e998d7fba1178664'),
        ],
        convert: convertChat,
      },
    ],
    context: 8192,
    memoryGb: 6,
    template: 'prompts/models/granite.jinja',
  },
  {
    name: 'SmolLM2-1.7B-Instruct',
    file: 'SmolLM2-1.7B-Instruct.gguf',
    sources: [
      {
        repository: 'HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF',
        revision: '2d4a76a30b4af41ecd395c35725ac11688d4cfe4',
        files: [
          pin(
            'smollm2-1.7b-instruct-q4_k_m.gguf',
            1_055_609_536,
            'decd2598bc2c8ed08c19adc3c8fdd461ee19ed5708679d1c54ef54a5a30d4f33',
          ),
        ],
      },
      {
        repository: 'HuggingFaceTB/SmolLM2-1.7B-Instruct',
        revision: '31b70e2e869a7173562077fd711b654946d38674',
        files: [
          pin('model.safetensors', 3_422_777_952, 'f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8'),
          pin('config.json', 908, '994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea'),
          ...SMOLLM2_TOKENIZER,
        ],
        convert: convertChat,
      },
    ],
    context: 8192,
    memoryGb: 6,
    template: 'prompts/models/smollm2.jinja',
  },
  {
    name: 'SmolLM2-135M-Instruct',
    file: 'SmolLM2-135M-Instruct.gguf',
    sources: [
      {
        repository: 'HuggingFaceTB/SmolLM2-135M-Instruct',
        revision: '12fd25f77366fa6b3b4b768ec3050bf629380bac',
        files: [
          pin('model.safetensors', 269_060_552, '5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c'),
          pin('config.json', 861, '8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a'),
          ...SMOLLM2_TOKENIZER,
        ],
        convert: convertChat,
      },
    ],
    context: 8192,
    memoryGb: 0,
  },
];

/** Stored vectors carry its name, which stays the same as long as new vectors can be compared with them. */
export const EMBEDDING_MODEL: Weights = {
  name: 'paraphrase-multilingual-MiniLM-L12-v2',
  file: 'paraphrase-multilingual-MiniLM-L12-v2.Q8_0.gguf',
  formerFile: 'paraphrase-multilingual-MiniLM-L12-v2.gguf',
  sources: [
    {
      repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
      revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
      files: [
        pin('model.safetensors', 470_641_600, 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b'),
        pin('config.json', 645, '6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e'),
        pin('tokenizer.json', 9_081_518, '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8'),
      ],
      convert: convertEncoder,
    },
  ],
};
