import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { inject, onTestFinished } from 'vitest';
import { freePort, LOOPBACK, runProgram, startProgram } from '../../src/base/program.ts';
import { CHAT_MODELS } from '../../src/router/embedded/catalogue.ts';
import { ensureDownloaded } from '../../src/router/embedded/weights.ts';
import { writeBlankModel } from './blank-model.ts';
import { loopback } from './http.ts';

export const TINY = 'tiny';
/** An untrained model, for what depends on the server and not on what the model says. */
export const BLANK = 'blank';
/** Threads wait for each other at every layer, which is ruinous while other tests use the processor. */
const THREADS = '1';

/** SmolLM2's chat template with tools, in Ollama's notation. */
const OLLAMA_TEMPLATE = `{{- range $i, $_ := .Messages }}<|im_start|>{{ if eq .Role "tool" }}user
<tool_response>{{ .Content }}</tool_response>{{ else }}{{ .Role }}
{{ .Content }}{{ end }}
{{- if and (eq $i 0) $.Tools }}

You can call these functions:
<tools>{{ $.Tools }}</tools>{{ end }}
{{- if .ToolCalls }}<tool_call>[{{ range .ToolCalls }}{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}{{ end }}]</tool_call>{{ end }}<|im_end|>
{{ end }}<|im_start|>assistant
`;

/** .ci/run installs them apart from Nemo's own programs. */
function installed(name: string) {
  const path = join(process.env.NEMO_CACHE, `test-${name}`, 'bin', name);
  if (!existsSync(path)) throw new Error(`${path} is missing: install it as .ci/run does.`);
  return path;
}

/** The file of each model. */
async function weightsIn(folder: string) {
  const url = process.env.HF_ENDPOINT ?? 'https://huggingface.co';
  const hub = { url, folder: join(process.env.NEMO_CACHE, 'models'), report: () => undefined };
  const tiny = await ensureDownloaded(
    hub,
    CHAT_MODELS.find(({ name }) => name === 'SmolLM2-135M-Instruct'),
  );
  const blank = join(folder, 'blank.gguf');
  await writeBlankModel(blank, tiny);
  return { [TINY]: tiny, [BLANK]: blank };
}

/** Ollama with its default context, and with its cloud features off. The model comes from a file, so nothing is pulled. */
export async function startOllama() {
  const home = mkdtempSync(join(inject('scratch'), 'ollama-'));
  const origin = `http://${LOOPBACK}:${await freePort()}`;
  const env = { HOME: home, OLLAMA_MODELS: join(home, 'models'), OLLAMA_HOST: origin, OLLAMA_NO_CLOUD: '1' };
  const parameters = [`num_thread ${THREADS}`, 'seed 1', 'stop <|im_end|>'].map((line) => `PARAMETER ${line}`);
  const weights = await weightsIn(home);

  const program = startProgram(installed('ollama'), ['serve'], env);
  await program.until(async () => (await fetch(`${origin}/api/version`)).ok);
  for (const [name, path] of Object.entries(weights)) {
    const modelfile = join(home, name);
    writeFileSync(modelfile, [`FROM ${path}`, `TEMPLATE """${OLLAMA_TEMPLATE}"""`, ...parameters].join('\n'));
    await runProgram(installed('ollama'), ['create', name, '--file', modelfile], { env });
  }
  return { originOf: () => origin, stop: () => program.stop() };
}

/** A llama-server for each model, with one slot of 4,096 tokens. */
export async function startLlamaServer() {
  const weights = await weightsIn(mkdtempSync(join(inject('scratch'), 'llama-server-')));
  const [origins, programs] = [{}, []];
  for (const [name, path] of Object.entries(weights)) {
    const port = await freePort();
    origins[name] = `http://${LOOPBACK}:${port}`;
    const what = ['--model', path, '--alias', name, '--chat-template-file', 'prompts/models/smollm2.jinja'];
    const where = ['--host', LOOPBACK, '--port', String(port), '--offline', '--no-ui'];
    const how = ['--ctx-size', '4096', '--parallel', '1', '--threads', THREADS, '--seed', '1'];
    const program = startProgram(installed('llama-server'), [...what, ...where, ...how]);
    programs.push(program);
    await program.until(async () => (await fetch(`${origins[name]}/health`)).ok);
  }
  return { originOf: (model) => origins[model], stop: () => Promise.all(programs.map((program) => program.stop())) };
}

/** Passes everything on, with a schema's strings and lists bounded. So small a model would otherwise write for minutes. */
export async function keptBrief(origin: string) {
  const bounded = (_, value) => {
    if (value?.type === 'string' && !value.enum && !value.pattern) return { ...value, maxLength: 12 };
    return value?.type === 'array' ? { ...value, maxItems: value.minItems ?? 0 } : value;
  };
  const proxy = await loopback(async ({ url, method }, sent, response) => {
    const body = method === 'POST' ? JSON.stringify(JSON.parse(String(sent)), bounded) : undefined;
    const answer = await fetch(origin + url, { method, body });
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') });
    await pipeline(answer.body, response).catch(() => response.destroy());
  });
  onTestFinished(proxy.close);
  return `${proxy.url}/v1`;
}
