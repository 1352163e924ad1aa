import { useMutation } from '@tanstack/react-query';
import type { KeyboardEvent, ReactNode, SubmitEvent } from 'react';
import type { Field, Form } from '../../cards/card.ts';
import { post } from '../api.ts';
import { Modal } from '../parts/modal.tsx';
import { Failure } from '../parts/states.tsx';

export interface Question {
  form: Form;
  path: string;
  /** Sent with the form's fields. It holds the version that was on the page when the form opened. */
  fixed: object;
}

/** One of the cards' own forms. After a refusal it keeps what was typed. */
export function Asking({ form, path, fixed, onClose }: Question & { onClose: () => void }): ReactNode {
  const send = useMutation({ mutationFn: (fields: object) => post(path, { ...fields, ...fixed }), onSuccess: onClose });
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const given = [...new FormData(event.currentTarget)].filter(
      ([name, value]) => name !== 'advice' || value !== 'none',
    );
    send.mutate(Object.fromEntries(given));
  };
  return (
    <Modal title={form.title} onClose={onClose}>
      <form onSubmit={submit} onKeyDown={submitFromChoice}>
        {form.fields.map((field) => (
          <label key={field.name}>
            {field.label}
            <Input field={field} />
          </label>
        ))}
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

function Input({ field }: { field: Field }): ReactNode {
  const common = { name: field.name, defaultValue: field.value };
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
  const limits = { required: !field.optional, maxLength: field.maxLength };
  return field.isOneLine ? <input {...common} {...limits} /> : <textarea {...common} {...limits} rows={3} />;
}
