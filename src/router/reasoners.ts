import type { Endpoint, Model } from '../domain/model.ts';
import { sourceOf } from './wire/hosts.ts';

/** Reasoning counts against the limit on an answer's length, however short the answer itself is. */
export const REASONING_TOKENS = 8192;
/** A review hardly fits in less, so none of this much is set aside. */
export const USUAL_SMALL_CONTEXT = 4096;

/** The models that have been seen to reason, or whose server says that they do. */
const reasoners = new Set<string>();

export function noteReasoner(endpoint: Endpoint): void {
  reasoners.add(sourceOf(endpoint));
}

export function isReasoner(endpoint: Endpoint): boolean {
  return (endpoint.reasoning ?? 'none') !== 'none' || reasoners.has(sourceOf(endpoint));
}

/** The part of a model's context that a prompt and its answer may fill. The rest is left for reasoning. */
export function contextBesideReasoning({ context, reasons }: Pick<Model, 'context' | 'reasons'>): number {
  if (!reasons) return context;
  return context - Math.max(0, Math.min(REASONING_TOKENS, Math.floor(context / 4), context - USUAL_SMALL_CONTEXT));
}
