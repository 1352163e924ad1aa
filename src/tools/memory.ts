import { z } from 'zod';
import { ownerOf } from '../base/person.ts';
import { tidy } from '../base/text.ts';
import type { Run } from '../domain/turn.ts';
import type { Store } from '../store/store.ts';
import { Refusal, tool, type Tool } from './tool.ts';

const MOST_MEMORIES = 30;

/** Memory is personal, and must never surface in a channel. */
function inChannel({ turn }: Run): string | null {
  return turn.channel || turn.localTo
    ? 'Memory is used only in direct messages, and not on a local channel’s documents.'
    : null;
}

export function memoryTools({ memories }: Store): Tool[] {
  return [
    tool({
      name: 'memory_read',
      description: 'Gives all that Nemo remembers about the person.',
      parameters: z.object({}),
      effect: 'read',
      whyUnavailable: inChannel,
      async run(_, { turn }) {
        return (
          (await memories.of(ownerOf(turn.requester))).map(({ text }) => `- ${text}`).join('\n') ||
          'Nothing is remembered.'
        );
      },
    }),
    tool({
      name: 'memory_write',
      description:
        'Remembers one lasting fact or preference of the person, for later conversations. They must approve it.',
      parameters: z.object({
        text: z.string().transform(tidy).pipe(z.string().min(1).max(300)).describe('One sentence'),
      }),
      effect: 'write',
      whyUnavailable: (run) => (run.task ? 'A sub-agent writes no memory.' : inChannel(run)),
      async run({ text }, { turn, key }) {
        const owner = ownerOf(turn.requester);
        if ((await memories.of(owner)).length >= MOST_MEMORIES) {
          throw new Refusal('The memory is full. The person can erase some of it with the command "memory".');
        }
        await memories.add({ id: key, owner, text, createdAt: new Date() });
        return 'Remembered.';
      },
    }),
  ];
}
