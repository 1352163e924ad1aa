import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { concessionLine, earlierLine } from '../../src/domain/contract-text.ts';
import type { EarlierContract } from '../../src/domain/contract.ts';
import { useFetched } from '../api.ts';
import { useUser } from '../user.ts';

/** What we have already signed with this review's counterparty and what we conceded, as far as the reader may see. */
export function SignedBefore({ review }: { review: string }): ReactNode {
  const { say, language } = useUser();
  const { data } = useFetched<{ contracts: EarlierContract[]; signedAs: string | null }>(
    `/reviews/${review}/contracts`,
  );
  if (!data) return null;
  const [latest] = data.contracts;
  return (
    <>
      {data.signedAs && (
        <p className="notice">
          <Link href={`/contracts/${data.signedAs}`}>{say('entry.is_signed')}</Link>
        </p>
      )}
      {latest && (
        <details open>
          <summary>{say('entry.earlier_with', { name: latest.counterparty })}</summary>
          <ul>
            {data.contracts.map((contract) => (
              <li key={contract.id}>
                <Link href={`/contracts/${contract.id}`}>{earlierLine(contract, language)}</Link>
                {contract.deviations.map((deviation) => (
                  <p key={`${deviation.review}/${deviation.rule}`}>{concessionLine(deviation, say)}</p>
                ))}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
