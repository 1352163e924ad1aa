import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { signingLines } from '../../src/domain/contract-text.ts';
import type { ContractView } from '../../src/register/view.ts';
import { post, type Json } from '../api.ts';
import { Pieces } from '../review/pieces.tsx';
import { useUser } from '../user.ts';
import { FormModal } from './form-modal.tsx';
import { Quoted } from './quoted.tsx';

type Entry = Json<ContractView>;

/** The reviews that led to the signature, how the signed copy differs from the last, and what we conceded. */
export function Signing({ entry: { reviews, deviations } }: { entry: Entry }): ReactNode {
  const { say } = useUser();
  if (reviews.length === 0) return null;
  return (
    <section className="panel">
      <header>
        <h2>{say('web.reviews')}</h2>
      </header>
      <ul className="values">
        {reviews.map((review) => (
          <li key={review.id}>
            <div>
              <Link className="strong" href={`/reviews/${review.id}`}>
                {review.draft}
              </Link>
              {signingLines(review, say).map((line) => (
                <p key={line}>{line}</p>
              ))}
            </div>
            <div className="quoted">
              {review.differences?.map(({ how, pieces, citation }, at) => (
                <blockquote key={at}>
                  <Pieces pieces={pieces} />
                  <small>{how === 'ours' ? `${citation} · ${say('entry.ours')}` : citation}</small>
                </blockquote>
              ))}
            </div>
          </li>
        ))}
        {deviations.map(({ review, rule, title, reason, evidence }) => (
          <li key={review + rule}>
            <div>
              <h3>{say('entry.conceded')}</h3>
              <b>{title}</b>
              <p>{reason}</p>
            </div>
            <Quoted evidence={evidence} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Files({ entry: { id, version, file, amendments, mayChange } }: { entry: Entry }): ReactNode {
  const { say } = useUser();
  const [, navigate] = useLocation();
  const [removing, setRemoving] = useState<{ name: string; number: number; version: number } | null>(null);
  async function remove(number: number, seen: number): Promise<void> {
    await post(`/contracts/${id}/remove`, { version: seen, ...(number > 0 && { amendment: number }) });
    if (number === 0) navigate('/contracts');
  }
  return (
    <section className="panel">
      <header>
        <h2>{say('asking.files')}</h2>
      </header>
      <ul className="inside">
        {[file, ...amendments.map((one) => one.file)].map((name, number) => (
          <li key={number} className="row">
            <a href={`/web/contracts/${id}/original${number > 0 ? `?amendment=${number}` : ''}`} download>
              {name}
            </a>
            {number > 0 && <small>{say('entry.amendment', { number })}</small>}
            {mayChange && (
              <button
                className="icon"
                aria-label={`${say('asking.remove')} ${name}`}
                title={say('asking.remove')}
                onClick={() => setRemoving({ name, number, version })}
              >
                <Trash2 />
              </button>
            )}
          </li>
        ))}
      </ul>
      {removing && (
        <FormModal
          title={say('asking.remove')}
          action={say('asking.remove')}
          onSubmit={() => remove(removing.number, removing.version)}
          onClose={() => setRemoving(null)}
        >
          <p>{say('asking.remove_file', { name: removing.name })}</p>
        </FormModal>
      )}
    </section>
  );
}
