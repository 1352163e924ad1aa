import type { Say } from '../texts/index.ts';
import type { EarlierDecision } from './carried.ts';
import { formValueOf, Severity, type Finding } from './finding.ts';
import { Standing } from './standing.ts';

/** Says where a decision comes from, where the new reading disagrees with it, and which decisions have lapsed. */
export function carriedRemarks(finding: Finding, say: Say): string[] {
  const { carried, earlier = [] } = finding;
  return [
    ...disagreements(finding, say),
    ...(carried ? [say('carried.holds', { document: carried.document })] : []),
    ...earlier.toReversed().flatMap((decision) => lapsedLines(decision, say)),
  ];
}

/** A point on which the lawyer has since followed the reading is no longer told. */
function disagreements(finding: Finding, say: Say): string[] {
  const { status, severity, reason, suggestion, citations } = finding.newReading ?? {};
  const verdict = [
    status && status !== formValueOf(finding, 'status') && say(`status.${status}`),
    severity && severity !== finding.severity && say(`severity.${severity}`),
  ].filter(Boolean);
  const why = reason === finding.reason ? '' : (reason ?? '');
  return [
    verdict.length > 0 && `⚠️ ${say('carried.disagrees', { verdict: verdict.join(', ') })} ${why}`.trim(),
    citations && `⚠️ ${say('carried.also_cites', { where: citations.join('; ') })}`,
    suggestion && suggestion !== finding.suggestion && say('carried.other_wording', { suggestion }),
  ].filter((line) => typeof line === 'string' && line !== '') as string[];
}

function lapsedLines({ document, cause, notes }: EarlierDecision, say: Say): string[] {
  const lines = notes.map(({ field, value, by }) => {
    const shown =
      field === 'status'
        ? say(`status.${Standing.parse(value)}`)
        : field === 'severity'
          ? say(`severity.${Severity.parse(value)}`)
          : value;
    const line = say('labelled', { label: say(`earlier.${field}`), value: shown });
    return by ? `${line} [${say('edited.by', { name: by })}]` : line;
  });
  return [say(`lapsed.${cause}`, { document }), ...lines];
}
