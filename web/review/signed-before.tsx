import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { concessionLine, earlierLine } from '../../src/domain/contract-text.ts';
import type { ReviewInRegister } from '../../src/register/view.ts';
import { useFetched } from '../api.ts';
import { useUser } from '../user.ts';
import { SignDialog } from './sign.tsx';

/** What we have already signed with this review's counterparty and what we conceded, as far as the reader may see. */
export function SignedBefore({ review }: { review: string }): ReactNode {
  const { say, language } = useUser();
  const [isSigning, setIsSigning] = useState(false);
  const { data, refetch } = useFetched<ReviewInRegister>(`/reviews/${review}/contracts`);
  if (!data) return null;
  const [latest] = data.contracts;
  return (
    <>
      {data.signedAs && (
        <p className="notice">
          <Link href={`/contracts/${data.signedAs}`}>{say('entry.is_signed')}</Link>
        </p>
      )}
      {data.maySign && (
        <p>
          <button className="button" onClick={() => setIsSigning(true)}>
            {say('entry.sign')}
          </button>
        </p>
      )}
      {isSigning && (
        <SignDialog
          review={review}
          onClose={() => {
            setIsSigning(false);
            void refetch();
          }}
        />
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
