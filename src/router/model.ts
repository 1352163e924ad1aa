import { z } from 'zod';

/** The name that leaves the choice of model to the router. */
export const ROUTED = 'CoeOS';

/** The axes of competence that a CoeOS box knows. */
export const Axis = z.enum([
  'creative',
  'redac_pro',
  'legal_rgpd',
  'legal_complex',
  'reasoning',
  'calc',
  'python',
  'code_general',
  'debug',
  'react',
  'swift',
  'refactoring',
  'plan_decompo',
  'plan_spec',
  'plan_judgment',
  'fast_tools',
  'agent_exec',
  'agent_safety',
]);
export type Axis = z.infer<typeof Axis>;

export interface ToolCall {
  id: string;
  name: string;
  /** As the model wrote them, which need not be JSON. */
  arguments: string;
}

export type ChatMessage =
  | { role: 'system' | 'user'; content: string }
  | { role: 'assistant'; content: string; calls?: ToolCall[] }
  | { role: 'tool'; call: string; content: string };

/** An OpenAI-compatible server, and the model to ask it for. */
export interface Endpoint {
  url: string;
  key?: string | undefined;
  model: string;
  timeoutMs: number;
}

/** A model that the router can send calls to. */
export interface Model {
  name: string;
  /** In tokens, for the prompt and the answer together. */
  context: number;
  embedded: boolean;
  /** Whether it may give verdicts: `unknown` for an embedded model that has not been measured. */
  judges: boolean | 'unknown';
  /** For an embedded model, the first call downloads and starts it. */
  endpoint(): Promise<Endpoint>;
}

/** Who asked, for the record of calls and for stopping. */
export interface Caller {
  /** An agent's name, or a workflow's step, as in `contract-review/compose`. */
  agent: string;
  /** The id of the review or turn that it serves. */
  subject: string;
  signal: AbortSignal;
}

export interface Question<Answer> {
  axis: Axis;
  /** An agent's own model, in place of the router's choice. */
  model?: string | undefined;
  messages: ChatMessage[];
  /** The name and the shape of the JSON to answer with. */
  name: string;
  schema: z.ZodType<Answer>;
  temperature: number;
  /** The room that the answer should need. */
  answerTokens: number;
}

/** A call that is answered in prose, or with tool calls. */
export interface Prompt {
  /** Null for open chat, where a CoeOS box picks the axis itself. */
  axis: Axis | null;
  model: string;
  messages: ChatMessage[];
  tools: { name: string; description: string; schema: Record<string, unknown> }[];
  maxTokens: number;
  /** Gets all that has been written so far. A retry starts again from nothing. */
  onText: (text: string) => void;
}

export interface Said {
  text: string;
  calls: ToolCall[];
  /** The model ran out of room before it had finished. */
  isCut: boolean;
}

export interface Usage {
  model: string;
  calls: number;
  inputTokens: number;
  outputTokens: number;
}

/** Errs on the high side: most vocabularies give French and Dutch prose 3.3 to 4 characters a token. */
export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 3);
}
