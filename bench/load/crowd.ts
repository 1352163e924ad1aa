import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { deploy, type Deployment } from '../../tests/rig/deployment.ts';
import { script } from '../../tests/rig/scripted-conversations.ts';
import { inSlack } from '../../tests/rig/simulated-users.ts';

export type Crowd = Awaited<ReturnType<typeof crowdOn>>;

/** A deployment whose model takes a fixed time, and people who chat with it in Slack. */
export async function crowdOn({ delayMs = 0, workers = 2, env = {} }) {
  const nemo = await deploy({ script: (asked) => sleep(delayMs, script(asked)), workers, env });
  const waiting = new Map<string, () => void>();
  const calls: { method: string; channel: unknown; at: number }[] = [];
  // The stand-ins keep all that they get, which would make them the slow part.
  nemo.model.requests.push = () => 0;
  nemo.slack.calls.push = ({ method, channel, at, text }) => {
    waiting.get(/Answer (#\w+#)/.exec(String(text))?.[1] ?? '')?.();
    if (nemo.slack.messages.length > 4000) nemo.slack.messages.splice(0, 2000);
    return calls.push({ method, channel, at });
  };

  let tags = 0;
  /** A person, whose each turn resolves with the milliseconds to Slack's acknowledgement and to the answer. */
  function person(channel?: string) {
    const user = `UP${(tags += 1)}`;
    const visitor = inSlack(nemo, user, channel ?? `D${user}`);
    return async () => {
      const tag = `#${(tags += 1)}#`;
      const answered = new Promise<void>((resolve) => waiting.set(tag, resolve));
      const [send, start] = [visitor.say(`chat ${tag}`), performance.now()];
      while (!(await send()));
      const ack = performance.now() - start;
      await answered;
      waiting.delete(tag);
      return { ack, answer: performance.now() - start };
    };
  }

  /** So many conversations, begun evenly over `rampMs`, in each of which the next message follows the answer. */
  async function talk(conversations: number, turns: number, rampMs = 0) {
    const all = Array.from({ length: conversations }, async (_, index) => {
      const [turn, times] = [person(), []];
      await sleep((rampMs * index) / conversations);
      while (times.length < turns) times.push(await turn());
      return times;
    });
    return (await Promise.all(all)).flat();
  }
  return { ...nemo, calls, person, talk };
}

export function spread(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number) => Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN);
  return { median: at(0.5), p99: at(0.99), most: at(1) };
}

/** The processor time that these processes have used, in milliseconds. Linux only. */
export function cpuOf(processes: Deployment['processes']): number {
  const ticks = processes.flatMap(({ child }) =>
    readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13),
  );
  return ticks.reduce((sum, count) => sum + Number(count) * 10, 0);
}
