import { useMutation } from '@tanstack/react-query';
import { createContext, Suspense, use, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { DialogCard } from '../../src/bots/dialogs.ts';
import { post } from '../api.ts';
import { Modal } from '../parts/modal.tsx';
import { Failure, Pending } from '../parts/states.tsx';
import { useReader } from '../reader.ts';
import type { Host } from './adaptive.ts';
import { Card } from './card.tsx';

const Hosting = createContext<Host>({ onSubmit: () => undefined, onOpen: () => undefined });

export function useHost(): Host {
  return use(Hosting);
}

/** Carries out what any card's buttons ask, and shows the dialog that comes of it. */
export function Dialogs({ children }: { children: ReactNode }): ReactNode {
  const { site } = useReader();
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<DialogCard | null>(null);
  const action = useMutation({
    mutationFn: (data: object) => post<DialogCard | null>('/actions', data),
    onSuccess: setDialog,
  });
  const close = (): void => {
    setDialog(null);
    action.reset();
  };
  const host: Host = {
    onSubmit: (data) => action.isPending || action.mutate(data),
    onOpen(url) {
      if (!url.startsWith(`${site}/`)) return void open(url, '_blank', 'noopener,noreferrer');
      if (url.startsWith(`${site}/web/`)) return location.assign(url.slice(site.length));
      close();
      navigate(url.slice(site.length));
    },
  };
  return (
    <Hosting value={host}>
      {children}
      {(dialog ?? action.error) && (
        <Modal title={dialog?.title ?? 'Nemo'} onClose={close}>
          <Failure error={action.error} />
          <Suspense fallback={<Pending />}>{dialog && <Card json={dialog.card} host={host} />}</Suspense>
        </Modal>
      )}
    </Hosting>
  );
}
