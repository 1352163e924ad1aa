import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import {
  getLlama,
  JinjaTemplateChatWrapper,
  LlamaChat,
  LlamaLogLevel,
  QwenChatWrapper,
  type ChatWrapper,
  type Llama,
  type LlamaGrammar,
  type LlamaModel,
} from 'node-llama-cpp';
import pLimit from 'p-limit';
import type { ChatPlan } from '../launch.ts';
import { argumentsOf, ChatRequest, functionsOf, grammarSchemaOf, historyOf } from './chat-request.ts';
import { watchFreeCores } from './free-cores.ts';
import { tooLong, type Route } from './route.ts';

/** The defaults of `llama-server`. A penalty on repetition would alter quotes. */
const SAMPLING = { topK: 40, topP: 0.95, minP: 0.05, repeatPenalty: false } as const;
/** Room for the marks that end a turn. */
const SPARE_TOKENS = 16;

/** Answers one call at a time, on a graphics card if there is one. What a prompt shares with the last is not read again. */
export async function chatRoute({ path, threads, context: contextSize, template }: ChatPlan): Promise<Route> {
  const llama = await getLlama({ build: 'never', maxThreads: threads, logLevel: LlamaLogLevel.error });
  watchFreeCores((cores) => (llama.maxThreads = Math.min(threads, cores)));
  const model = await llama.loadModel({ modelPath: path, gpuLayers: { fitContext: { contextSize } } });
  const context = await model.createContext({ contextSize, threads });
  const chatWrapper = chatWrapperOf(model, template);
  const chat = new LlamaChat({ contextSequence: context.getSequence(), chatWrapper });
  const inTurn = pLimit(1);

  return {
    path: '/v1/chat/completions',
    answer: (body, response, signal) => inTurn(() => complete(chat, ChatRequest.parse(body), response, signal)),
  };
}

/** The library's own wrapper can switch off Qwen's reasoning. Its ChatML wrapper would drop a default system prompt. */
function chatWrapperOf(model: LlamaModel, templatePath: string | undefined): ChatWrapper {
  const { general, tokenizer } = model.fileInfo.metadata;
  if (general.architecture.startsWith('qwen')) return new QwenChatWrapper({ thoughts: 'discourage' });
  const template = templatePath ? readFileSync(templatePath, 'utf8') : (tokenizer.chat_template ?? '');
  return new JinjaTemplateChatWrapper({ template, tokenizer: model.tokenizer });
}

async function complete(
  chat: LlamaChat,
  request: ChatRequest,
  response: ServerResponse,
  signal: AbortSignal,
): Promise<void> {
  signal.throwIfAborted();
  const { model, context, chatWrapper } = chat;
  const [history, functions] = [historyOf(request), functionsOf(request)];
  const { contextText } = chatWrapper.generateContextState({ chatHistory: history, availableFunctions: functions });
  const promptTokens = contextText.tokenize(model.tokenizer).length;
  const room = context.contextSize - promptTokens - SPARE_TOKENS;
  const refuse = (): never => {
    throw tooLong(promptTokens + SPARE_TOKENS, context.contextSize);
  };
  if (room <= 0) refuse();

  const grammar = await grammarOf(model.llama, request);
  const send = (chunk: object): void => {
    if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(`data: ${JSON.stringify(chunk)}\n\n`);
  };
  const writtenBefore = chat.sequence.tokenMeter.usedOutputTokens;
  const { functionCalls = [], metadata } = await chat.generateResponse(history, {
    ...SAMPLING,
    ...(grammar ? { grammar } : { functions }),
    signal,
    temperature: request.temperature,
    maxTokens: Math.min(request.max_tokens, room),
    // By default, the start of the conversation would be dropped to make room.
    contextShift: { size: 1, strategy: refuse },
    onTextChunk: (content) => send({ choices: [{ delta: { content } }] }),
  });

  const calls = functionCalls.map(({ functionName: name, params }, index) => ({
    index,
    id: randomUUID(),
    function: { name, arguments: argumentsOf(request, name, params) },
  }));
  const written = chat.sequence.tokenMeter.usedOutputTokens - writtenBefore;
  send({
    choices: [{ delta: { tool_calls: calls }, finish_reason: metadata.stopReason === 'maxTokens' ? 'length' : 'stop' }],
    usage: { prompt_tokens: promptTokens, completion_tokens: written },
  });
  response.end('data: [DONE]\n\n');
}

async function grammarOf(llama: Llama, { response_format: format }: ChatRequest): Promise<LlamaGrammar | undefined> {
  if (!format) return undefined;
  if (!format.json_schema) return llama.getGrammarFor('json');
  return llama.createGrammarForJsonSchema(grammarSchemaOf(format.json_schema.schema) as { type: 'object' });
}
