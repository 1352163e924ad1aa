import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../base/hash.ts';
import type { Caller, ChatPrompt, Model, ModelReply, ModelRequirements, StructuredRequest } from '../domain/model.ts';
import { jsonSchemaOf } from '../router/attempt.ts';
import type { ReviewRouter, RoutedResult, Router } from '../router/router.ts';

/**
 * Keeps one model's replies on disk. That is how a run resumes, and how a change to one step costs only that step's
 * calls. A reply that is played back still counts for the time and the tokens that it first took.
 */
export class ReplyCache implements ReviewRouter {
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

  modelFor(need: ModelRequirements, caller: Caller): Promise<Model> {
    return this.#router.modelFor(need, caller);
  }

  ask<Answer>(question: StructuredRequest<Answer>, caller: Caller): Promise<RoutedResult<Answer>> {
    const key = [question.messages, jsonSchemaOf(question.schema, 'output')];
    return this.#cached(key, () => this.#router.ask(question, caller));
  }

  converse(prompt: ChatPrompt, caller: Caller): Promise<RoutedResult<ModelReply>> {
    return this.#cached([prompt.messages, prompt.tools], () => this.#router.converse(prompt, caller));
  }

  embed(texts: string[], caller: Caller): ReturnType<Router['embed']> {
    return this.#cached([this.#router.embeddingModel, texts], () => this.#router.embed(texts, caller));
  }

  async #cached<Reply>(request: unknown[], send: () => Promise<Reply>): Promise<Reply> {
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
