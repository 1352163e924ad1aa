// Compares the terms that Nemo finds with the labels that lawyers gave CUAD's contracts.
// Usage: npm run bench -- bench/terms.ts FOLDER [tuned|held-out]. With NEMO_MODEL_URL set, that model reads them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { parse } from '../src/documents/parse.ts';
import { termText } from '../src/domain/contract-term-text.ts';
import type { ContractTerms, Period } from '../src/domain/contract-terms.ts';
import { addDays } from '../src/domain/days.ts';
import { readTerms } from '../src/register/terms/by-model.ts';
import { termsOf } from '../src/register/terms/find.ts';
import { scheduleOf } from '../src/register/terms/schedule.ts';
import { daysIn, lengthOf, periodsIn } from '../src/register/terms/written-values.ts';
import { caller, scratchNemo } from './support.ts';

const Contracts = z.array(
  z.object({ id: z.string(), pdf: z.string(), labels: z.record(z.string(), z.object({ answer: z.string() })) }),
);
const NO_END = 'perpetual';

/** A value as it is compared, and whether a label agrees with it. */
type Given = { text: string; agrees: (label: string) => boolean } | null;

function day(given: string | null | undefined, isEnd = false): Given {
  if (!given) return null;
  // The labels end a year from 1 February on 31 January or on 1 February. Nemo always takes the earlier.
  const accepted = isEnd ? [given, addDays(given, 1)] : [given];
  return {
    text: given,
    agrees: (label) => daysIn(label, 'month_first').some(({ readings }) => accepted.includes(readings[0])),
  };
}

function period(given: Period | null | undefined): Given {
  if (!given) return null;
  const isSame = (other: Period): boolean => Math.abs(lengthOf(other) - lengthOf(given)) < 0.01;
  return {
    text: `${given.count} ${given.unit}`,
    agrees: (label) => periodsIn(label).some(({ readings }) => readings.some(isSame)),
  };
}

function givenBy(terms: ContractTerms): Record<string, Given> {
  const { startsOn, endsOn } = scheduleOf(terms, '1900-01-01');
  const [duration, renewal] = [terms.duration?.value, terms.renewal?.value];
  const noEnd: Given = { text: NO_END, agrees: (label) => label.toLowerCase() === NO_END };
  const isRenewed = renewal?.kind === 'automatic' || renewal?.kind === 'optional';
  const length = isRenewed
    ? (renewal.period ?? (renewal.kind === 'automatic' && duration?.kind === 'period' ? duration.period : null))
    : null;
  const law = terms.law && termText('law', terms.law.value, 'en').toLowerCase();
  const placeIn = (label: string): string =>
    label.toLowerCase().replace(/^(?:the )?(?:state|province) of |[,;].*/g, '');
  return {
    'Agreement Date': day(terms.signedOn?.value),
    'Effective Date': day(startsOn),
    'Expiration Date': duration?.kind === 'indefinite' ? noEnd : day(endsOn, true),
    'Renewal Term': renewal?.kind === 'indefinite' || duration?.kind === 'indefinite' ? noEnd : period(length),
    'Notice Period To Terminate Renewal': period(terms.notice?.value),
    'Governing Law': law ? { text: law, agrees: (label) => law.includes(placeIn(label)) } : null,
  };
}

const [folder = '', only] = process.argv.slice(2);
const contracts = Contracts.parse(JSON.parse(readFileSync(join(folder, 'labels.json'), 'utf8')))
  .map((contract, index) => ({ ...contract, half: index % 2 === 0 ? 'tuned' : 'held-out' }))
  .filter(({ half }) => !only || half === only);
const modelSettings = Object.entries(process.env).filter((entry): entry is [string, string] =>
  entry[0].startsWith('NEMO_MODEL'),
);
await using nemo = process.env['NEMO_MODEL_URL'] ? await scratchNemo(Object.fromEntries(modelSettings)) : null;

const readings = [];
for (const contract of contracts) {
  const bytes = new Uint8Array(readFileSync(join(folder, contract.pdf)));
  readings.push({ ...contract, reading: await parse({ name: contract.pdf, bytes }) });
}
const results = await Promise.all(
  readings.map(async ({ id, half, labels, reading }) => {
    const { terms, warnings } = nemo
      ? await readTerms(reading, { router: nemo.router, caller, language: 'en' })
      : { terms: termsOf(reading), warnings: [] };
    for (const warning of warnings) console.log(id, warning);
    return Object.entries(givenBy(terms)).map(([category, given]) => {
      // A label such as "[]/[]/2019" marks a blank in the contract, and is no value.
      const label = labels[category]?.answer.trim().replace(/.*\[.*/s, '') ?? '';
      const isRight = !!label && !!given?.agrees(label);
      if (!isRight && (label || given))
        console.log(`${id}, ${category}: labelled "${label}", given "${given?.text ?? ''}"`);
      return { half, category, isLabelled: !!label, isGiven: !!given, isRight };
    });
  }),
);

const rows = results.flat();
const groups = [
  ...Map.groupBy(rows, ({ category }) => category),
  ...Map.groupBy(rows, ({ half }) => half),
  ['all', rows] as const,
];
const figures = groups.map(([name, some]) => {
  const labelled = some.filter(({ isLabelled }) => isLabelled);
  const given = labelled.filter(({ isGiven }) => isGiven).length;
  const right = labelled.filter(({ isRight }) => isRight).length;
  const unlabelled = some.filter(({ isGiven, isLabelled }) => isGiven && !isLabelled).length;
  const shares = { shareGiven: (given / labelled.length).toFixed(2), shareRight: (right / given).toFixed(2) };
  return { name, labelled: labelled.length, given, right, ...shares, givenWithNoLabel: unlabelled };
});
console.table(figures);
