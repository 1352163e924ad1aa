import { useMutation } from '@tanstack/react-query';
import { createContext, Suspense, use, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { DialogCard } from '../../src/bots/dialogs.ts';
import { isSecretField } from '../../src/domain/card.ts';
import { post } from '../api.ts';
import { useDrafts, type DraftValues } from '../drafts.ts';
import { Modal } from '../parts/modal.tsx';
import { RestoredDraftNotice } from '../parts/restored-draft.tsx';
import { Failure, Pending } from '../parts/states.tsx';
import { useUser } from '../user.ts';
import type { Host } from './adaptive.ts';
import { Card } from './card.tsx';
import { draftOf, filledWith, type FormDraft } from './form-draft.ts';

interface OpenDialog extends DialogCard {
  draft: FormDraft | null;
  restored: DraftValues;
}

const HostContext = createContext<Host>({ onSubmit: () => undefined, onOpen: () => undefined });

export function useHost(): Host {
  return use(HostContext);
}

function submit(data: object, file: File | undefined): Promise<DialogCard | null> {
  if (!file || !('isForm' in data)) return post<DialogCard | null>('/actions', data);
  const body = new FormData();
  body.set('submitted', JSON.stringify(data));
  body.set('file', file);
  return post<DialogCard | null>('/actions/with-file', body);
}

/** Carries out what any card's buttons ask, and shows the dialog that comes of it. */
export function Dialogs({ children }: { children: ReactNode }): ReactNode {
  const { site } = useUser();
  const [, navigate] = useLocation();
  const drafts = useDrafts();
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const fileInput = useRef<HTMLInputElement>(null);
  const opened = (answer: DialogCard): OpenDialog => {
    const draft = draftOf(answer.card, drafts);
    const restored = draft?.read() ?? {};
    return { ...answer, card: filledWith(answer.card, restored), draft, restored };
  };
  const action = useMutation({
    mutationFn: ({ data }: { data: object; draft: FormDraft | null }) => submit(data, fileInput.current?.files?.[0]),
    onSuccess(answer, { draft }) {
      if (answer?.isRefusal) return setDialog({ ...answer, draft, restored: {} });
      draft?.discard();
      setDialog(answer && opened(answer));
    },
  });
  const discard = (): void => {
    if (!dialog?.draft) return;
    dialog.draft.discard();
    setDialog({ ...dialog, card: filledWith(dialog.card, dialog.draft.stored), restored: {} });
  };
  const close = (): void => {
    setDialog(null);
    action.reset();
  };
  const host: Host = {
    onSubmit: (data) => action.isPending || action.mutate({ data, draft: dialog?.draft ?? null }),
    onInput(name, value) {
      if (!isSecretField(name)) dialog?.draft?.note(name, value, dialog.draft.stored[name]);
    },
    onOpen(url) {
      if (!url.startsWith(`${site}/`)) return void open(url, '_blank', 'noopener,noreferrer');
      if (url.startsWith(`${site}/web/`)) return location.assign(url.slice(site.length));
      close();
      navigate(url.slice(site.length));
    },
  };
  return (
    <HostContext value={host}>
      {children}
      {(dialog ?? action.error) && (
        <Modal title={dialog?.title ?? 'Nemo'} onClose={close}>
          <Failure error={action.error} />
          <RestoredDraftNotice typed={dialog?.restored ?? {}} onDiscard={discard} />
          {dialog?.fileLabel && (
            <label className="file-field">
              {dialog.fileLabel}
              <input ref={fileInput} type="file" />
            </label>
          )}
          <Suspense fallback={<Pending />}>{dialog && <Card json={dialog.card} host={host} />}</Suspense>
        </Modal>
      )}
    </HostContext>
  );
}
