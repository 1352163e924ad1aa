import './contracts.css';
import { keepPreviousData } from '@tanstack/react-query';
import { CalendarDays, Download, MessageCircleQuestion, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ContractTable } from '../../src/register/table.ts';
import { useFetched } from '../api.ts';
import { Title } from '../parts/simple-page.tsx';
import { Failure, Pending } from '../parts/states.tsx';
import { useUser } from '../user.ts';
import { AddDialog } from './add.tsx';
import { useAddress, type Address } from './address.ts';
import { AskDialog, Columns } from './columns.tsx';
import { Filters } from './filters.tsx';
import { Rows } from './rows.tsx';
import { Timeline } from './timeline.tsx';

const PAGE_SIZE = 50;
const WHILE_FILLING_MS = 3000;

export function ContractsPage(): ReactNode {
  const { say, language } = useUser();
  const address = useAddress();
  const [dialog, setDialog] = useState<'add' | 'ask' | null>(null);
  const { conditions, offset } = address;
  const { data, error, isPlaceholderData } = useFetched<ContractTable>(
    `/contracts?limit=${PAGE_SIZE}&offset=${offset}&${conditions}`,
    {
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) =>
        state.data?.columns.some(({ answered, total }) => answered < total) ? WHILE_FILLING_MS : false,
    },
  );
  const close = (): void => setDialog(null);
  return (
    <div className="page contracts">
      <header>
        <Title>{say('asking.title')}</Title>
        <p className="row">
          {!!data?.total && (
            <>
              <a className="button" href={`/web/reminders/calendar?language=${language}`} download>
                <CalendarDays /> {say('asking.calendar')}
              </a>
              <a className="button" href={`/web/contracts/export?language=${language}&${conditions}`} download>
                <Download /> {say('button.xlsx')}
              </a>
              {data.mayAddColumn && (
                <button className="button" onClick={() => setDialog('ask')}>
                  <MessageCircleQuestion /> {say('asking.ask')}
                </button>
              )}
            </>
          )}
          <button className="button primary" onClick={() => setDialog('add')}>
            <Plus /> {say('asking.add')}
          </button>
        </p>
      </header>
      {data?.total === 0 ? (
        <p className="panel empty">{say('asking.empty')}</p>
      ) : (
        <>
          {data && <Timeline months={data.timeline} address={address} />}
          <Filters address={address} />
          {data && <Columns columns={data.columns} address={address} />}
          <Failure error={error} />
          {data ? <Results table={data} address={address} isStale={isPlaceholderData} /> : !error && <Pending />}
        </>
      )}
      {dialog === 'add' && <AddDialog onClose={close} />}
      {dialog === 'ask' && <AskDialog onClose={close} />}
    </div>
  );
}

function Results({ table, address, isStale }: { table: ContractTable; address: Address; isStale: boolean }): ReactNode {
  const { say } = useUser();
  const { matches, total, unconfirmed, undecided, contracts } = table;
  const { offset, goTo } = address;
  return (
    <section className="panel results" aria-busy={isStale}>
      <p className="row" role="status">
        <span>{say('asking.counts', { matches, total, unconfirmed })}</span>
        {undecided > 0 && (
          <>
            <b>{say('asking.undecided', { undecided })}</b>
            <button className="link" onClick={() => address.set({ undecided: 'yes' })}>
              {say('asking.show_undecided')}
            </button>
          </>
        )}
      </p>
      <Rows table={table} address={address} />
      {(matches > PAGE_SIZE || offset > 0) && (
        <footer className="row">
          <span>{say('asking.range', { first: offset + 1, last: offset + contracts.length, matches })}</span>
          <button className="button" disabled={offset === 0} onClick={() => goTo(Math.max(0, offset - PAGE_SIZE))}>
            {say('asking.previous')}
          </button>
          <button className="button" disabled={offset + PAGE_SIZE >= matches} onClick={() => goTo(offset + PAGE_SIZE)}>
            {say('asking.next')}
          </button>
        </footer>
      )}
    </section>
  );
}
