import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../base/text.ts';
import { jsonSchemaOf } from '../router/attempt.ts';
import type { Caller, Model, Need, Prompt, Question, Said } from '../router/model.ts';
import type { Answered, Asker, Router, Served } from '../router/router.ts';

/**
 * Keeps one model's replies on disk. That is how a run resumes, and how a change to one step costs only that step's
 * calls. A reply that is played back still counts for the time and the tokens that it first took.
 */
export class Replay implements Asker {
  /** The time that the calls so far have taken. */
  ms = 0;
  readonly #router: Router;
  readonly #model: Model;
  readonly #folder: string;
  readonly #isFresh: boolean;

  constructor(router: Router, model: Model, { folder, isFresh = false }: { folder: string; isFresh?: boolean }) {
    this.#router = router.only(model);
    this.#model = model;
    this.#folder = folder;
    this.#isFresh = isFresh;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  }

  isConnected(): Promise<boolean> {
    return Promise.resolve(true);
  }

  modelFor(need: Need, caller: Caller): Promise<Model> {
    return this.#router.modelFor(need, caller);
  }

  ask<Answer>(question: Question<Answer>, caller: Caller): Promise<Answered<Answer>> {
    const key = [question.messages, jsonSchemaOf(question.schema, 'output')];
    return this.#kept(key, () => this.#router.ask(question, caller));
  }

  converse(prompt: Prompt, caller: Caller): Promise<Served<Said>> {
    return this.#kept([prompt.messages, prompt.tools], () => this.#router.converse(prompt, caller));
  }

  embed(texts: string[], caller: Caller): ReturnType<Router['embed']> {
    return this.#kept([this.#router.embeddingModel, texts], () => this.#router.embed(texts, caller));
  }

  async #kept<Reply>(request: unknown[], send: () => Promise<Reply>): Promise<Reply> {
    const { name, upstream, context, embedded } = this.#model;
    const server = embedded ? null : (await this.#model.endpoint()).url;
    const path = join(this.#folder, `${sha256(JSON.stringify([name, upstream, server, context, request]))}.json`);
    if (this.#isFresh || !existsSync(path)) {
      const at = Date.now();
      const reply = await send();
      writeFileSync(`${path}.partial`, JSON.stringify({ at, ms: Date.now() - at, reply }));
      renameSync(`${path}.partial`, path);
    }
    const { ms, reply } = JSON.parse(readFileSync(path, 'utf8')) as { ms: number; reply: Reply };
    this.ms += ms;
    return reply;
  }
}
