import type { Listed } from '../../cards/settings/models.ts';
import { message, type Message } from '../../cards/texts/index.ts';
import { problem } from '../base/problem.ts';
import { Axis, ROUTED, type Model, type Need, type Traits } from './model.ts';

export interface Choice {
  model: Model;
  why: Message;
}

/** A second reader may be this much worse than the first, as a share of its score, and still be worth having. */
const SECOND_READER = 0.8;

/** The models that can do the call, in the order in which they are tried. Under a local regime, none is in the cloud. */
export function rank(pool: Model[], need: Need, isLocal: boolean): [Choice, ...Choice[]] {
  const allowed = pool.filter(({ kind }) => !isLocal || kind === 'local');
  if (allowed.length === 0) throw problem('model.none_local');
  const able = allowed.filter(({ tools, structured }) => (tools || !need.tools) && (structured || !need.structured));
  const byScore = able.toSorted(bestOn(need.axis));
  const holdsAll = ({ context }: Model): boolean => context >= (need.tokens ?? 0);
  const byFit = [...byScore.filter(holdsAll), ...byScore.filter((model) => !holdsAll(model))];
  const [best] = byFit;
  if (!best) throw problem(need.tools ? 'model.none_with_tools' : 'model.none_structured');

  const own = ownAmong(able, need.own, isLocal);
  const other = best.name === need.avoid ? byFit.find((one) => one !== best && isFitToCheck(one, best, need)) : null;
  const first: Choice = own
    ? { model: own, why: message('why.own') }
    : other
      ? { model: other, why: message('why.second_reader', { other: best.name }) }
      : { model: best, why: reasonFor(best, need, { pool, allowed, byScore }) };
  const rest = byFit.filter((model) => model !== first.model);
  return [first, ...rest.map((model) => ({ model, why: message('why.next', { other: first.model.name }) }))];
}

/** The pool as the settings show it. */
export function listed(pool: Model[], isLocal: boolean): Listed[] {
  const allowed = pool.filter(({ kind }) => !isLocal || kind === 'local');
  return pool.map((model) => {
    const { name, kind, context, tools, structured, concurrency, price, scores, costPerTest } = model;
    const leads = Axis.options.filter((axis) => axis in scores && allowed.toSorted(bestOn(axis))[0] === model);
    return { name, kind, context, tools, structured, concurrency, price, scores, costPerTest, bestOn: leads };
  });
}

/** The best score, then the lower cost, then the pool's own order. Open chat goes by the mean of all axes. */
function bestOn(axis: Axis | null): (a: Traits, b: Traits) => number {
  const costOf = ({ costPerTest, kind }: Traits): number => costPerTest ?? (kind === 'local' ? 0 : Number.MAX_VALUE);
  const priceOf = ({ price }: Traits): number => (price ? price.input + price.output : Number.MAX_VALUE);
  return (a, b) =>
    (scoreOf(b, axis) ?? -1) - (scoreOf(a, axis) ?? -1) || costOf(a) - costOf(b) || priceOf(a) - priceOf(b);
}

function scoreOf({ scores }: Traits, axis: Axis | null): number | undefined {
  if (axis) return scores[axis];
  const all = Object.values(scores);
  return all.length > 0 ? all.reduce((sum, score) => sum + score) / all.length : undefined;
}

function isFitToCheck(model: Model, author: Model, { axis, tokens = 0 }: Need): boolean {
  const seesAsMuch = model.context >= Math.min(tokens, author.context);
  return seesAsMuch && (scoreOf(model, axis) ?? 0) >= (scoreOf(author, axis) ?? 0) * SECOND_READER;
}

/** A gateway's other models are of no known kind, so a local regime does not reach them. */
function ownAmong(able: Model[], own: string | undefined, isLocal: boolean): Model | undefined {
  if (!own || own === ROUTED) return undefined;
  const named = able.find(({ name }) => name === own) ?? able.find(({ upstream }) => upstream === own);
  const gateway = isLocal ? undefined : able.find(({ isGateway }) => isGateway);
  const endpoint = gateway && (async () => ({ ...(await gateway.endpoint()), model: own }));
  return named ?? (endpoint && { ...gateway, name: own, upstream: own, endpoint });
}

function reasonFor(
  best: Model,
  { axis, own }: Need,
  { pool, allowed, byScore }: Record<'pool' | 'allowed' | 'byScore', Model[]>,
): Message {
  if (own && own !== ROUTED) return message('why.not_own', { other: own });
  if (pool.length === 1) return message('why.only');
  const [overall = best] = pool.toSorted(bestOn(axis));
  if (!allowed.includes(overall)) return message('why.local');
  if (overall !== best) return message('why.able', { other: overall.name });
  const score = scoreOf(best, axis);
  if (score === undefined) return message('why.unmeasured');
  if (!axis) return message('why.overall');
  const isTied = byScore.some((model) => model !== best && scoreOf(model, axis) === score);
  return message(isTied ? 'why.cheaper' : 'why.best', { axis, score });
}
