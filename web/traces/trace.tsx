import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { callCostText } from '../../cards/costs.ts';
import type { Trace } from '../../src/agents/trace.ts';
import { useFetched, type Json } from '../api.ts';
import { Title } from '../parts/simple-page.tsx';
import { Alert, Badge, Pending } from '../parts/states.tsx';
import { DateTime } from '../parts/time.tsx';
import { useUser } from '../user.ts';
import { Legend } from './charts.tsx';
import { anchorOf, Timeline } from './timeline.tsx';

export function TracePage({ id }: { id: string }): ReactNode {
  const { say } = useUser();
  const task = useSearchParams()[0].get('task') ?? id;
  const {
    data: trace,
    error,
    dataUpdatedAt,
  } = useFetched<Trace>(`/turns/${id}/trace?task=${encodeURIComponent(task)}`, {
    refetchInterval: ({ state }) => !!state.data && !state.data.endedAt && 1000,
  });
  if (!trace) return <Pending error={error} />;
  return (
    <div className="page">
      <header>
        <div>
          <Title>{say('labelled', { label: say('button.trace'), value: trace.label })}</Title>
          <small>
            <DateTime at={trace.startedAt} />
          </small>
        </div>
        {task !== id && (
          <Link className="button" href={`/turns/${id}`}>
            {say('web.whole_turn')}
          </Link>
        )}
      </header>
      <section className="panel">
        <header>
          <h2>{say('web.timeline')}</h2>
          <Legend />
        </header>
        <Timeline trace={trace} now={dataUpdatedAt} />
      </section>
      <section className="panel">
        <header>
          <h2>{say('web.transcript')}</h2>
          <small>{say('trace.raw')}</small>
        </header>
        <Transcript trace={trace} />
      </section>
    </div>
  );
}

function Transcript({ trace }: { trace: Json<Trace> }): ReactNode {
  const { id, label, instruction, steps, failure } = trace;
  const state = trace.unapproved ?? trace.state;
  const { say, language } = useUser();
  return (
    <div className="transcript" id={anchorOf(id)}>
      <h3 className="row">
        {label} <Badge state={state}>{say(`task.${state}`)}</Badge>
      </h3>
      <p>
        <b>{say('labelled', { label: say('trace.instruction'), value: '' })}</b>
        {instruction}
      </p>
      <ol className="steps">
        {steps.map(({ number, text, calls, ...spent }) => (
          <li key={number} id={anchorOf(id, number)}>
            <div className="row">
              <b>{say('task.step', { step: number })}</b>
              {spent.model && <small>{callCostText(spent, language)}</small>}
            </div>
            {text && <p>{text}</p>}
            {calls.map((call, index) => (
              <div key={index} className="call" id={anchorOf(id, number, index)}>
                <div className="row">
                  <Wrench /> <code>{call.tool}</code> <Badge state={call.outcome}>{say(`trace.${call.outcome}`)}</Badge>
                </div>
                <pre>{call.arguments}</pre>
                {call.tasks.map((task) => (
                  <Transcript key={task.id} trace={task} />
                ))}
                {call.result && <pre className="result">{call.result}</pre>}
              </div>
            ))}
          </li>
        ))}
      </ol>
      {failure && <Alert>{failure}</Alert>}
    </div>
  );
}
