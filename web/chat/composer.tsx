import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { ArrowUp, FileText, Paperclip, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { formOf, post } from '../api.ts';
import { useDrafts } from '../drafts.ts';
import { Failure } from '../parts/states.tsx';
import { useUser } from '../user.ts';

interface Outgoing {
  text?: string;
  about?: string | undefined;
  files?: File[];
  example?: 'contract' | 'policy';
}
type Sending = UseMutationResult<{ chat: string }, Error, Outgoing>;

/** Sends in a conversation, or else opens one. It goes there, unless that is a review's, whose page shows it. */
export function useSending(where: { chat: string } | { review?: string; agentMode: boolean | undefined }): Sending {
  const [, navigate] = useLocation();
  return useMutation({
    mutationFn: ({ files = [], ...fields }: Outgoing) =>
      post<{ chat: string }>('/messages', formOf({ ...where, ...fields }, files)),
    onSuccess: ({ chat }) => 'chat' in where || where.review || navigate(`/chats/${chat}`),
  });
}

export function Composer({
  sending,
  agentMode,
  onMode,
  onStop,
  placeholder,
  takesFocus = true,
  about,
}: {
  sending: Sending;
  agentMode: boolean;
  onMode: (isOn: boolean) => void;
  /** While Nemo is at work. */
  onStop?: (() => void) | undefined;
  placeholder?: string;
  takesFocus?: boolean;
  /** What the message is taken to be about, until the person removes it. */
  about?: string | undefined;
}): ReactNode {
  const { say } = useUser();
  const [path] = useLocation();
  const draft = useDrafts()([path]);
  const [text, setText] = useState(() => draft.read()['text'] ?? '');
  const type = (typed: string): void => {
    draft.note('text', typed);
    setText(typed);
  };
  const [files, setFiles] = useState<File[]>([]);
  const [removed, remove] = useState<string>();
  const subject = about === removed ? undefined : about;
  const picker = useRef<HTMLInputElement>(null);
  const attach = (more: FileList | null): void => {
    const added = [...(more ?? [])];
    setFiles((before) => [...before, ...added]);
  };
  useDrop(attach);

  const canSend = !sending.isPending && (text.trim() !== '' || files.length > 0);
  // What was typed stays until the server has it.
  const clear = (): void => {
    const typed = draft.read()['text'] ?? '';
    type(typed.startsWith(text) ? typed.slice(text.length) : typed);
    setFiles((now) => now.filter((file) => !files.includes(file)));
  };
  const send = (event: { preventDefault(): void }): void => {
    event.preventDefault();
    // The page may have gone to the new conversation by then. A failure is shown above the field.
    if (canSend) sending.mutateAsync({ text, files, about: subject }).then(clear, () => undefined);
  };

  return (
    <form className="composer" onSubmit={send}>
      <Failure error={sending.error} />
      <div className="panel">
        {subject && (
          <span className="chip">
            {subject}
            <button
              type="button"
              className="icon"
              aria-label={say('web.detach', { name: subject })}
              onClick={() => remove(subject)}
            >
              <X />
            </button>
          </span>
        )}
        {files.map((file, index) => (
          <span className="chip" key={index}>
            <FileText /> {file.name}
            <button
              type="button"
              className="icon"
              aria-label={say('web.detach', { name: file.name })}
              onClick={() => setFiles(files.toSpliced(index, 1))}
            >
              <X />
            </button>
          </span>
        ))}
        <textarea
          autoFocus={takesFocus}
          rows={1}
          aria-label={say('web.message')}
          placeholder={placeholder ?? say('web.placeholder')}
          value={text}
          onChange={({ target }) => type(target.value)}
          onKeyDown={(event) =>
            event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing && send(event)
          }
        />
        <div className="controls">
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              attach(target.files);
              target.value = '';
            }}
          />
          <button
            type="button"
            className="icon"
            aria-label={say('web.attach')}
            title={say('web.attach')}
            onClick={() => picker.current?.click()}
          >
            <Paperclip />
          </button>
          <button type="button" role="switch" aria-checked={agentMode} onClick={() => onMode(!agentMode)}>
            {say('settings.mode')}
          </button>
          <span />
          {onStop && (
            <button type="button" className="button" onClick={onStop}>
              {say('button.stop')}
            </button>
          )}
          <button className="icon primary" aria-label={say('web.send')} disabled={!canSend}>
            <ArrowUp />
          </button>
        </div>
      </div>
      <small>{say('web.disclaimer')}</small>
    </form>
  );
}

/** A file may be dropped anywhere on the page. */
function useDrop(onFiles: (files: FileList) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') onFiles(event.dataTransfer.files);
    };
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, take, listening);
    return () => listening.abort();
  });
}
