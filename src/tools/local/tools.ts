import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ownerOf } from '../../base/person.ts';
import { readAsText } from '../../documents/read.ts';
import type { LocalOperation } from '../../domain/local-protocol.ts';
import type { Turn } from '../../domain/turn.ts';
import type { Store } from '../../store/store.ts';
import { message, translateMessage } from '../../texts/index.ts';
import { Command } from '../bash/tool.ts';
import { blockedByWithheldFindings } from '../confidentiality.ts';
import { exportWithAiNotice, withFaults } from '../files/draft.ts';
import { FILE_ARGUMENTS } from '../files/tools.ts';
import { pageOfText } from '../paging.ts';
import { tool, type Tool, type ToolCallContext, type ToolOutput } from '../tool.ts';

type Machine = NonNullable<Turn['machine']>;

const POLL_MS = 100;

/** `fs_*` and `bash` on the requester's own computer. If that drops, they fail: they never fall back on the workspace. */
export function localTools(store: Store, machine: Machine, hasBash: boolean): Tool[] {
  const where = `${machine.name} (${machine.folder})`;
  const there = 'the shared folder on the person’s own computer';

  async function ask(
    order: LocalOperation,
    run: ToolCallContext,
    read: (value: string) => string | Promise<string>,
  ): Promise<ToolOutput> {
    const { turn, signal } = run;
    const isThere = async (): Promise<boolean> =>
      (await store.machines.connected(ownerOf(turn.requester)))?.id === machine.id;
    const id = randomUUID();
    await store.turns.add(turn.id, { notes: message('note.local', { where }) });
    let wasTaken: boolean;
    try {
      if (await isThere()) await store.localCalls.send(id, machine.id, order);
      do {
        const report = await store.localCalls.reportOn(id);
        if (report)
          return 'error' in report
            ? { outcome: 'failed', text: report.error, source: where }
            : { text: await read(report.value), source: where };
      } while ((await sleep(POLL_MS, true, { signal })) && (await isThere()));
    } finally {
      wasTaken = await store.localCalls.withdraw(id);
    }
    const gone = message('local.gone', { name: machine.name });
    await store.turns.add(turn.id, { notes: gone });
    const isOpen = wasTaken && order.type !== 'list' && order.type !== 'read';
    return {
      outcome: isOpen ? 'unknown' : 'failed',
      text: `${translateMessage('en', gone)}${isOpen ? ' It may have begun there.' : ''}`,
    };
  }

  const bash = tool({
    name: 'bash',
    description: `Runs a bash command in ${there}. They approve each one.`,
    parameters: Command,
    effect: 'write',
    revealsPrivateData: () => true,
    whyUnavailable: blockedByWithheldFindings,
    where,
    timeoutMs: 300_000,
    run: ({ command }, run) => ask({ type: 'bash', command }, run, String),
  });
  return [
    tool({
      name: 'fs_list',
      description: `Lists one level of ${there}.`,
      parameters: FILE_ARGUMENTS.list,
      effect: 'read',
      revealsPrivateData: () => true,
      run: ({ path }, run) =>
        ask({ type: 'list', path: path.replace(/^\/$/, '') }, run, (names) => names || 'There are no files.'),
    }),
    tool({
      name: 'fs_read',
      description: `Reads a text, PDF or Word file in ${there}.`,
      parameters: FILE_ARGUMENTS.read,
      effect: 'read',
      revealsPrivateData: () => true,
      run: ({ path, offset }, run) =>
        ask({ type: 'read', path }, run, async (base64) => {
          const bytes = new Uint8Array(Buffer.from(base64, 'base64'));
          return base64
            ? pageOfText(await readAsText({ url: path, type: 'text/plain', bytes }, run.signal), offset)
            : '[The file is empty.]';
        }),
    }),
    tool({
      name: 'fs_write',
      description: `Writes a whole file in ${there}, once they approve. Markdown under a path that ends in .docx becomes a Word file. Empty content deletes the file.`,
      parameters: FILE_ARGUMENTS.write,
      effect: 'write',
      whyUnavailable: blockedByWithheldFindings,
      where,
      async run({ path, content }, run) {
        // Documents get the source check and the AI notice, as in the chat. The notice would corrupt other files.
        const isDocument = content && /\.(?:docx|md|txt)$/i.test(path);
        const checked = isDocument ? run.checkFile({ path, markdown: content }) : null;
        const bytes = checked ? (await exportWithAiNotice(checked.draft, run.turn.language)).bytes : content;
        return ask({ type: 'write', path, base64: Buffer.from(bytes).toString('base64') }, run, async () => {
          for (const note of checked?.notes ?? []) await run.note(note);
          return withFaults(`${content ? 'Wrote' : 'Deleted'} ${path}.`, checked?.faults ?? []);
        });
      },
    }),
    tool({
      name: 'fs_edit',
      description: `Replaces a text that stands exactly once in a text file in ${there}, once they approve.`,
      parameters: FILE_ARGUMENTS.edit,
      effect: 'write',
      whyUnavailable: blockedByWithheldFindings,
      where,
      run: (edit, run) => ask({ type: 'edit', ...edit }, run, () => `Edited ${edit.path}.`),
    }),
    ...(hasBash ? [bash] : []),
  ];
}
