import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { termText } from '../../src/domain/contract-term-text.ts';
import { CONTRACT_TERM_NAMES, type ContractTermName } from '../../src/domain/contract-terms.ts';
import { termStatusOf } from '../../src/domain/contract-text.ts';
import type { ContractView } from '../../src/register/view.ts';
import { translateMessage } from '../../src/texts/index.ts';
import { post } from '../api.ts';
import { Failure } from '../parts/states.tsx';
import { useUser } from '../user.ts';
import { FormModal } from './form-modal.tsx';
import { Quoted } from './quoted.tsx';

type Entry = Pick<ContractView, 'id' | 'version' | 'terms' | 'mayChange' | 'questions'>;

interface Props {
  entry: Entry;
  onCorrect: (name: ContractTermName) => void;
}

export function Terms({ entry, onCorrect }: Props): ReactNode {
  const { say } = useUser();
  const absent = CONTRACT_TERM_NAMES.filter((name) => !entry.terms[name]);
  return (
    <section className="panel">
      <header>
        <h2>{say('asking.terms')}</h2>
      </header>
      <ul className="values">
        {CONTRACT_TERM_NAMES.map((name) => (
          <Term key={name} entry={entry} name={name} onCorrect={onCorrect} />
        ))}
      </ul>
      {absent.length > 0 && (
        <footer className="row">
          <small>{say(entry.mayChange ? 'entry.not_found_terms' : 'asking.not_found')}</small>
          {absent.map((name) => (
            <button key={name} className="button" disabled={!entry.mayChange} onClick={() => onCorrect(name)}>
              {say(`terms.${name}`)}
            </button>
          ))}
        </footer>
      )}
    </section>
  );
}

function Term({
  entry: { id, version, terms, mayChange },
  name,
  onCorrect,
}: Props & { name: ContractTermName }): ReactNode {
  const { say, language } = useUser();
  const confirm = useMutation({ mutationFn: () => post(`/contracts/${id}/confirm`, { version, terms: [name] }) });
  const term = terms[name];
  if (!term) return null;
  return (
    <li aria-label={say(`terms.${name}`)}>
      <div>
        <h3>{say(`terms.${name}`)}</h3>
        <b>{termText(name, term.value, language)}</b>
        <span className={`status ${term.confirmed ? 'good' : 'warn'}`}>{termStatusOf(term, say)}</span>
        {term.doubt && <p className="notice warn">{translateMessage(language, term.doubt)}</p>}
        <Failure error={confirm.error} />
      </div>
      <Quoted evidence={term.evidence} />
      {mayChange && (
        <p className="row">
          {!term.confirmed && (
            <button className="button" disabled={confirm.isPending} onClick={() => confirm.mutate()}>
              <Check /> {say('entry.confirm')}
            </button>
          )}
          <button className="link" onClick={() => onCorrect(name)}>
            {say('asking.correct')}
          </button>
        </p>
      )}
    </li>
  );
}

export function TermDialog({
  entry,
  name,
  onClose,
}: {
  entry: Entry;
  name: ContractTermName;
  onClose: () => void;
}): ReactNode {
  const { say, language } = useUser();
  const { id, version, terms, questions } = entry;
  const [term, label] = [terms[name], say(`terms.${name}`)];
  const question = questions.find((one) => one.term === name);
  return (
    <FormModal
      title={label}
      action={say('entry.confirm')}
      onSubmit={({ text, quote }) =>
        post(`/contracts/${id}/correct`, { version, term: name, quote, ...(text ? { text } : { value: null }) })
      }
      onClose={onClose}
    >
      {term && <Quoted evidence={term.evidence} />}
      <label>
        {question?.text ?? (term ? say('entry.value', { term: label }) : label)}
        <input name="text" required={!term} defaultValue={term && termText(name, term.value, language)} />
      </label>
      <label>
        {say('entry.quote')}
        <input name="quote" />
      </label>
    </FormModal>
  );
}
