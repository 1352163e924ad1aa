import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Modal } from '../parts/modal.tsx';
import { Failure } from '../parts/states.tsx';

interface Props {
  title: string;
  action: string;
  /** Gets the fields that are not empty. */
  onSubmit: (fields: Record<string, string>) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** A small form. A refusal is shown in it, and leaves what was typed. */
export function FormModal({ title, action, onSubmit, onClose, children }: Props): ReactNode {
  const submit = useMutation({ mutationFn: onSubmit, onSuccess: onClose });
  return (
    <Modal title={title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const fields = [...new FormData(event.currentTarget)].filter(([, value]) => value !== '');
          submit.mutate(Object.fromEntries(fields) as Record<string, string>);
        }}
      >
        {children}
        <Failure error={submit.error} />
        <button className="button primary" disabled={submit.isPending}>
          {action}
        </button>
      </form>
    </Modal>
  );
}
