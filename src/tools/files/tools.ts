import { z } from 'zod';
import { tidy } from '../../base/text.ts';
import type { Run } from '../../domain/turn.ts';
import type { Store } from '../../store/store.ts';
import { blockedByWithheldFindings, workspaceOf } from '../confidentiality.ts';
import { Offset, pageOfText } from '../paging.ts';
import { Refusal, tool, type Tool } from '../tool.ts';
import { withFaults } from './draft.ts';
import { replaceOnce } from './edit.ts';

export const QUOTA = { fileBytes: 200_000, bytes: 20_000_000, files: 500, filesATurn: 20 };

export const Path = z
  .string()
  .max(200)
  .describe('A path in the workspace, such as notes/summary.md')
  .transform((path) => path.normalize('NFC').replace(/^\.\//, ''))
  .refine(
    (path) => path === tidy(path) && !/[\\:]|^~/.test(path) && path.split('/').every((part) => !/^\.*$/.test(part)),
    'must be a relative path inside the workspace',
  );

/** The file tools take the same arguments in the workspace and on a person's own computer. */
export const FILE_ARGUMENTS = {
  list: z.object({ path: z.string().default('').describe('A folder; leave out for the top') }),
  read: z.object({ path: Path, offset: Offset }),
  write: z.object({ path: Path, content: z.string() }),
  edit: z.object({ path: Path, old: z.string().min(1), new: z.string() }),
};

export async function saveFile(
  { workspaces, turns }: Store,
  run: Run,
  path: string,
  change: (content: string | null) => string,
): Promise<void> {
  const written = (await turns.get(run.turn.id))?.written ?? [];
  if (!written.includes(path) && written.length >= QUOTA.filesATurn) {
    throw new Refusal(`At most ${QUOTA.filesATurn} files can be written in one turn.`);
  }
  await workspaces.write(
    workspaceOf(run.turn),
    path,
    (old, others) => {
      const content = change(old).toWellFormed();
      const bytes = Buffer.byteLength(content);
      if (bytes > QUOTA.fileBytes) throw new Refusal(`A file holds at most ${QUOTA.fileBytes} bytes. Split it.`);
      const isFull =
        others.length >= QUOTA.files || others.reduce((sum, file) => sum + file.bytes, bytes) > QUOTA.bytes;
      if (content && isFull) throw new Refusal('The workspace is full. Ask the person which files may be deleted.');
      return content;
    },
    run.turn.channel,
  );
  await turns.add(run.turn.id, { written: path });
}

/** Whether a file of that name was written elsewhere than in this turn's channel. */
export async function isFromElsewhere({ workspaces }: Store, { turn }: Run, path: string): Promise<boolean> {
  const files = turn.channel ? await workspaces.list(workspaceOf(turn)) : [];
  return files.some((file) => file.path === path && file.channel !== turn.channel);
}

/** `fs_*`: the text files of the person who wrote the message. */
export function fileTools(store: Store): Tool[] {
  const { workspaces } = store;
  const missing = (path: string): never => {
    throw new Refusal(`There is no file ${path}. fs_list shows what there is.`);
  };

  return [
    tool({
      name: 'fs_list',
      description: 'Lists the files in the person’s workspace.',
      parameters: FILE_ARGUMENTS.list.extend({
        private: z.boolean().nullish().describe('In a channel: also list the files from elsewhere, once they approve'),
      }),
      effect: 'read',
      revealsPrivateData: (args) => !!args.private,
      async run({ path, private: isAll }, { turn }) {
        const folder = path.replace(/^\.?\/?|\/$/g, '');
        const all = await workspaces.list(workspaceOf(turn));
        const open = all.filter(({ channel }) => isAll || !turn.channel || channel === turn.channel);
        const lines = open
          .filter((file) => !folder || file.path.startsWith(`${folder}/`))
          .map((file) => `${file.path} (${file.bytes} bytes)`);
        const hint =
          open.length < all.length ? '\n[The person’s files from elsewhere are private, and are not listed.]' : '';
        return (lines.join('\n') || 'There are no files.') + hint;
      },
    }),
    tool({
      name: 'fs_read',
      description: 'Reads a file from the person’s workspace.',
      parameters: FILE_ARGUMENTS.read,
      effect: 'read',
      revealsPrivateData: ({ path }, run) => isFromElsewhere(store, run, path),
      async run({ path, offset }, run) {
        return pageOfText((await workspaces.read(workspaceOf(run.turn), path)) ?? missing(path), offset);
      },
    }),
    tool({
      name: 'fs_write',
      description:
        'Writes a whole file in the person’s workspace, and sends it to them with the answer. Write Markdown: a path ' +
        'that ends in .docx is sent as a Word file. Empty content deletes the file.',
      parameters: FILE_ARGUMENTS.write,
      effect: 'workspace',
      revealsPrivateData: ({ path }, run) => isFromElsewhere(store, run, path),
      whyUnavailable: blockedByWithheldFindings,
      async run({ path, content }, run) {
        await saveFile(store, run, path, () => content);
        if (!content) return `Deleted ${path}.`;
        const { faults } = run.checkFile({ path, markdown: content });
        return withFaults(`Wrote ${path}. It will be sent with the answer.`, faults);
      },
    }),
    tool({
      name: 'fs_edit',
      description:
        'Replaces a text that stands exactly once in a workspace file. The file is sent again with the answer.',
      parameters: FILE_ARGUMENTS.edit,
      effect: 'workspace',
      revealsPrivateData: ({ path }, run) => isFromElsewhere(store, run, path),
      whyUnavailable: blockedByWithheldFindings,
      async run(edit, run) {
        await saveFile(store, run, edit.path, (content) => replaceOnce(content ?? missing(edit.path), edit));
        return `Edited ${edit.path}. It will be sent with the answer.`;
      },
    }),
  ];
}
