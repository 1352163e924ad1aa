import { calling } from './model.ts';
import { eventually, MEMBER, startNemo } from './nemo.ts';

/** A Nemo whose model makes the calls that a test names, as an agent that has every tool. */
export async function withTools(options = {}) {
  const nemo = await startNemo(options);
  await nemo.roster.save({ ...MEMBER, roles: ['admin'] }, 'instance', {
    ...(await nemo.roster.find(MEMBER, 'instance', 'nemo')),
    tools: ['*'],
  });

  /** The results of these calls, made in one step. Each approval gets `decision`, and is listed in `asked`. */
  async function use(
    calls: [string, object?][],
    { decision = 'allowed', text = 'Go', answer = () => 'Done.', ...more } = {},
  ) {
    // An answer that fails the source check is asked for again, and is given unchanged.
    const isMending = ({ said }) => said.startsWith('The source check found');
    const lastStep = () => nemo.model.requests.findLast((asked) => !isMending(asked));
    nemo.model.script = (asked) => {
      const { results } = isMending(asked) ? lastStep() : asked;
      return results.length > 0 ? answer(results) : calling(...calls);
    };
    const id = await nemo.tell(text, more);
    const turn = await eventually(async () => {
      const view = await nemo.turn(id);
      const pending = view.approvals.find(({ state }) => state === 'pending');
      if (pending) await nemo.dialogue.decide(id, pending.id, more.person ?? MEMBER, decision);
      if (!/done|failed/.test(view.state)) throw new Error(`The turn is ${view.state}.`);
      return view;
    });
    const { results, tools } = lastStep();
    return Object.defineProperties(results, {
      turn: { value: turn },
      tools: { value: tools },
      asked: { value: turn.approvals.map(({ tool }) => tool) },
    });
  }
  const allow = (change: object) => nemo.store.policy.set(change, 'test');
  return { nemo, use, allow };
}
