import { useMutation } from '@tanstack/react-query';
import { useState, type ChangeEvent, type KeyboardEvent, type ReactNode, type SubmitEvent } from 'react';
import type { Field, Form } from '../../src/domain/card.ts';
import { post } from '../api.ts';
import { useDrafts } from '../drafts.ts';
import { Modal } from '../parts/modal.tsx';
import { RestoredDraftNotice } from '../parts/restored-draft.tsx';
import { Failure } from '../parts/states.tsx';

export interface FormRequest {
  form: Form;
  path: string;
  /** Sent with the form's fields. It holds the version that was on the page when the form opened. */
  fixed: object;
  /** What to read before filling it in. */
  intro?: ReactNode;
  onSent?: () => void;
}

/** Shows a form from `cards/` in a dialog. What was typed is kept as a draft until the server accepts it. */
export function FormDialog({
  form,
  path,
  fixed,
  intro,
  onSent,
  onClose,
}: FormRequest & { onClose: () => void }): ReactNode {
  const draft = useDrafts()([path, 'rule' in fixed && fixed.rule]);
  const [restored, setRestored] = useState(draft.read);
  const discard = (): void => {
    draft.discard();
    setRestored({});
  };
  const send = useMutation({
    mutationFn: (fields: object) => post(path, { ...fields, ...fixed }),
    onSuccess() {
      draft.discard();
      onSent?.();
      onClose();
    },
  });
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (!send.isPending) send.mutate(Object.fromEntries(new FormData(event.currentTarget)));
  };
  return (
    <Modal title={form.title} onClose={onClose}>
      <form key={Object.keys(restored).length} onSubmit={submit} onKeyDown={submitFromChoice}>
        {intro}
        {form.fields.map((field) => (
          <label key={field.name}>
            {field.label}
            <Input
              field={{ ...field, value: restored[field.name] ?? field.value ?? '' }}
              onType={(value) => draft.note(field.name, value, field.value)}
            />
          </label>
        ))}
        <RestoredDraftNotice typed={restored} onDiscard={discard} />
        <Failure error={send.error} />
        <button className="button primary" disabled={send.isPending}>
          {form.submit}
        </button>
      </form>
    </Modal>
  );
}

/** Browsers submit on Enter from a line of text, and not from a list. */
function submitFromChoice(event: KeyboardEvent<HTMLFormElement>): void {
  if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return;
  event.preventDefault();
  event.currentTarget.requestSubmit();
}

/** A browser's `maxLength` cuts a paste in silence, so the server checks lengths. */
function Input({ field, onType }: { field: Field; onType: (value: string) => void }): ReactNode {
  const onChange = ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>): void =>
    onType(target.value);
  const common = { name: field.name, defaultValue: field.value, onChange };
  if (field.type === 'file') return null;
  if (field.type === 'choice')
    return (
      <select {...common}>
        {field.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    );
  const required = !field.optional;
  return field.isOneLine ? (
    <input {...common} required={required} />
  ) : (
    <textarea {...common} required={required} rows={3} />
  );
}
