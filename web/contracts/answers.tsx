import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { answerText, DECIDED_ANSWERS, isDecided, LONGEST_ANSWER } from '../../src/domain/contract-column.ts';
import type { Cell, EntryAnswers } from '../../src/register/table.ts';
import type { ContractView } from '../../src/register/view.ts';
import { post, useFetched } from '../api.ts';
import { Failure } from '../parts/states.tsx';
import { useUser } from '../user.ts';
import { FormModal } from './form-modal.tsx';
import { Quoted } from './quoted.tsx';

const WHILE_WAITING_MS = 3000;

const showIfLinked = (section: HTMLElement | null): void => {
  if (location.hash === '#answers') section?.scrollIntoView();
};

export function Answers({ entry: { id } }: { entry: Pick<ContractView, 'id'> }): ReactNode {
  const { say } = useUser();
  const { data, error } = useFetched<EntryAnswers>(`/contracts/${id}/answers`, {
    refetchInterval: ({ state }) => (state.data?.answers.some(({ answer }) => !answer) ? WHILE_WAITING_MS : false),
  });
  if (!data?.answers.length) return <Failure error={error} />;
  return (
    <section className="panel" id="answers" ref={showIfLinked}>
      <header>
        <h2>{say('asking.questions')}</h2>
      </header>
      <ul className="values">
        {data.answers.map(({ column, question, answer }) => (
          <li key={column} aria-label={question}>
            {answer ? (
              <Answer path={`/contracts/${id}/answers/${column}`} question={question} answer={answer} />
            ) : (
              <div>
                <h3>{question}</h3>
                {say('asking.answer_waiting')}
              </div>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Answer({ path, question, answer }: { path: string; question: string; answer: Cell }): ReactNode {
  const { say, language } = useUser();
  const [isCorrecting, setCorrecting] = useState(false);
  const { kind, text, evidence, confirmed, isOutdated, isPartial } = answer;
  const confirm = useMutation({ mutationFn: () => post(path, { kind, text }) });
  return (
    <>
      <div>
        <h3>{question}</h3>
        <b>{answerText(answer, language)}</b>
        <span className={`status ${confirmed ? 'good' : 'warn'}`}>
          {confirmed ? say('entry.confirmed_by', confirmed.by) : say('entry.proposed')}
        </span>
        {isPartial && <p className="notice warn">{say('asking.answer_partial')}</p>}
        {isOutdated && <p className="notice warn">{say('asking.answer_outdated')}</p>}
        <Failure error={confirm.error} />
      </div>
      <Quoted evidence={evidence} />
      <p className="row">
        {isDecided(answer) && (!confirmed || isOutdated) && (
          <button className="button" disabled={confirm.isPending} onClick={() => confirm.mutate()}>
            <Check /> {say('entry.confirm')}
          </button>
        )}
        <button className="link" onClick={() => setCorrecting(true)}>
          {say(isDecided(answer) ? 'asking.correct' : 'entry.answer')}
        </button>
      </p>
      {isCorrecting && (
        <FormModal
          title={question}
          action={say('entry.confirm')}
          onSubmit={(fields) => post(path, fields)}
          onClose={() => setCorrecting(false)}
        >
          <Quoted evidence={evidence} />
          <label>
            {say('asking.answer')}
            <select name="kind" defaultValue={kind}>
              {DECIDED_ANSWERS.map((one) => (
                <option key={one} value={one}>
                  {say(`asking.answer.${one}`)}
                </option>
              ))}
            </select>
          </label>
          <label>
            {say('asking.answer_words')}
            <textarea name="text" rows={3} maxLength={LONGEST_ANSWER} defaultValue={text} />
          </label>
        </FormModal>
      )}
    </>
  );
}
