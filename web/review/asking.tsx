import { useMutation } from '@tanstack/react-query';
import { useState, type ChangeEvent, type KeyboardEvent, type ReactNode, type SubmitEvent } from 'react';
import type { Field, Form } from '../../cards/card.ts';
import { post } from '../api.ts';
import { useDrafts } from '../drafts.ts';
import { Modal } from '../parts/modal.tsx';
import { Restored } from '../parts/restored.tsx';
import { Failure } from '../parts/states.tsx';

export interface Question {
  form: Form;
  path: string;
  /** Sent with the form's fields. It holds the version that was on the page when the form opened. */
  fixed: object;
}

/** One of the cards' own forms. It keeps what was typed until the server has it. */
export function Asking({ form, path, fixed, onClose }: Question & { onClose: () => void }): ReactNode {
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
      onClose();
    },
  });
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const given = [...new FormData(event.currentTarget)].filter(
      ([name, value]) => name !== 'advice' || value !== 'none',
    );
    if (!send.isPending) send.mutate(Object.fromEntries(given));
  };
  return (
    <Modal title={form.title} onClose={onClose}>
      <form key={Object.keys(restored).length} onSubmit={submit} onKeyDown={submitFromChoice}>
        {form.fields.map((field) => (
          <label key={field.name}>
            {field.label}
            <Input
              field={{ ...field, value: restored[field.name] ?? field.value ?? '' }}
              onType={(value) => draft.note(field.name, value, field.value)}
            />
          </label>
        ))}
        <Restored typed={restored} onDiscard={discard} />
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
