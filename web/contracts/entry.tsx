import './contracts.css';
import { ArrowLeft, CalendarDays, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { ContractTermName } from '../../src/domain/contract-terms.ts';
import { datesOf } from '../../src/domain/contract-text.ts';
import type { ContractView } from '../../src/register/view.ts';
import { post, useFetched, type Json } from '../api.ts';
import { Title } from '../parts/simple-page.tsx';
import { Badge, Pending } from '../parts/states.tsx';
import { useUser } from '../user.ts';
import { AddDialog } from './add.tsx';
import { Answers } from './answers.tsx';
import { FormModal } from './form-modal.tsx';
import { Files, Signing } from './history.tsx';
import { DatesBadge } from './rows.tsx';
import { TermDialog, Terms } from './terms.tsx';

type Entry = Json<ContractView>;

export function EntryPage({ id }: { id: string }): ReactNode {
  const { say, language } = useUser();
  const { data: entry, error } = useFetched<ContractView>(`/contracts/${id}?language=${language}`);
  const [dialog, setDialog] = useState<'amend' | 'edit' | null>(null);
  // The form keeps the version that it was opened on, so that it cannot overwrite a change that its reader never saw.
  const [correcting, setCorrecting] = useState<{ name: ContractTermName; seen: Entry } | null>(null);
  if (!entry) return <Pending error={error} />;
  const correct = (name: ContractTermName): void => setCorrecting({ name, seen: entry });
  return (
    <div className="page contracts entry">
      <Link className="row strong" href="/contracts">
        <ArrowLeft /> {say('asking.title')}
      </Link>
      <header>
        <div>
          <Title>{entry.counterparty ?? entry.file}</Title>
          <p className="row">
            <small>
              {[
                entry.file,
                say('labelled', { label: say('entry.owner'), value: entry.owner.name || say('entry.unknown') }),
                say('labelled', { label: say('entry.role'), value: say(`entry.role.${entry.role}`) }),
              ].join(' · ')}
            </small>
            {!entry.counterpartyConfirmed && (
              <Badge state="proposed">
                {say('labelled', {
                  label: say('entry.counterparty'),
                  value: say(entry.counterparty ? 'entry.proposed' : 'entry.unknown'),
                })}
              </Badge>
            )}
          </p>
        </div>
        {entry.mayChange && (
          <p className="row">
            <button className="button" onClick={() => setDialog('edit')}>
              {say('entry.edit')}
            </button>
            <button className="button" onClick={() => setDialog('amend')}>
              <Plus /> {say('asking.add_amendment')}
            </button>
          </p>
        )}
      </header>
      {entry.warnings.map(({ message }, at) => (
        <p key={at} className="notice warn">
          {message}
        </p>
      ))}
      <Dates entry={entry} onAnswer={correct} />
      <Signing entry={entry} />
      <Terms entry={entry} onCorrect={correct} />
      <Answers entry={entry} />
      <Files entry={entry} />
      {dialog === 'amend' && <AddDialog amends={id} onClose={() => setDialog(null)} />}
      {dialog === 'edit' && <EditDialog entry={entry} onClose={() => setDialog(null)} />}
      {correcting && <TermDialog entry={correcting.seen} name={correcting.name} onClose={() => setCorrecting(null)} />}
    </div>
  );
}

function Dates({ entry, onAnswer }: { entry: Entry; onAnswer: (name: ContractTermName) => void }): ReactNode {
  const { say, language } = useUser();
  const { id, state, confirmed, questions, working } = entry;
  const dates = datesOf(entry, entry.asOf, language);
  return (
    <section className="panel">
      <header>
        <div className="row">
          <h2>{say('asking.dates')}</h2>
          <Badge state="">{say(`asking.state.${state}`)}</Badge>
          <DatesBadge confirmed={confirmed} hasQuestions={questions.length > 0} />
        </div>
        {dates.length > 0 && state !== 'ended' && (
          <a className="button" href={`/web/reminders/calendar?contract=${id}&language=${language}`} download>
            <CalendarDays /> {say('asking.calendar')}
          </a>
        )}
      </header>
      <div className="inside">
        {dates.length > 0 && (
          <dl>
            {dates.map(([label, day]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{day}</dd>
              </div>
            ))}
          </dl>
        )}
        {questions.map(({ term, text }) => (
          <p key={term} className="notice warn restored">
            <span>{text}</span>
            {entry.mayChange && (
              <button className="button" onClick={() => onAnswer(term)}>
                {say('entry.answer')}
              </button>
            )}
          </p>
        ))}
        {working.length > 0 && (
          <ol className="steps" aria-label={say('entry.working')}>
            {working.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        )}
        {dates.length > 0 && <small>{say(confirmed ? 'entry.dates_confirmed' : 'entry.dates_proposed')}</small>}
      </div>
    </section>
  );
}

function EditDialog({ entry, onClose }: { entry: Entry; onClose: () => void }): ReactNode {
  const { say } = useUser();
  return (
    <FormModal
      title={say('entry.edit_title')}
      action={say('asking.save')}
      onSubmit={(fields) => post(`/contracts/${entry.id}/edit`, fields)}
      onClose={onClose}
    >
      <label>
        {say('entry.counterparty')}
        <input name="counterparty" defaultValue={entry.counterparty ?? ''} />
      </label>
      <label>
        {say('entry.new_owner', entry.owner)}
        <input name="owner" />
      </label>
      <label>
        {say('entry.role')}
        <select name="role" defaultValue={entry.role}>
          {(['lawyer', 'hr'] as const).map((role) => (
            <option key={role} value={role}>
              {say(`entry.role.${role}`)}
            </option>
          ))}
        </select>
      </label>
    </FormModal>
  );
}
