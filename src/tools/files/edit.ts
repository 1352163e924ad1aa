import { Refusal } from '../tool.ts';

export function replaceOnce(content: string, edit: { path: string; old: string; new: string }): string {
  const parts = content.split(edit.old);
  if (parts.length !== 2)
    throw new Refusal(`That text stands ${parts.length - 1} times in ${edit.path}, and not once.`);
  return parts.join(edit.new);
}
