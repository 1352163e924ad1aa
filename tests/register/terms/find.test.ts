import { describe, expect, test } from 'vitest';
import { parseBundledText } from '../../../src/documents/bundled-text.ts';
import { workingText } from '../../../src/domain/contract-term-text.ts';
import { amendedTerms, isAmendment } from '../../../src/register/terms/amended.ts';
import { scheduleOf } from '../../../src/register/terms/schedule.ts';
import { Language } from '../../../src/texts/language.ts';
import { termsIn, valuesOf } from './support.ts';
import { AS_OF, WORKED } from './worked-clauses.ts';

describe.each(Language.options)('worked clauses in %s', (language) => {
  test.each(WORKED[language].map((worked) => ({ worked, clause: worked[0] })))('$clause', ({ worked }) => {
    const [clause, endsOn, noticeBy, asked] = worked;
    const terms = termsIn(clause, language);
    const schedule = scheduleOf(terms, AS_OF);

    expect({ ...schedule, asked: schedule.questions[0]?.term }).toMatchObject({ endsOn, noticeBy, asked });
    expect(workingText(schedule, language).join(' ')).not.toMatch(/[{}]|\d{4}-\d\d/);
    for (const { evidence, confirmed } of Object.values(terms)) {
      expect(confirmed).toBeNull();
      expect(clause).toContain(evidence[0]?.quote);
    }
  });
});

test.each([
  [
    'en',
    'This Agreement is made on 3 May 2024 between Acme Holdings Ltd (the “Customer”) and GLOBEX INC. (the “Supplier”).\n\nThe Customer shall pay a fee of EUR 12,000 per year. Late payment costs EUR 40. The fees are indexed each year to the consumer price index. The Supplier’s total liability shall not exceed EUR 50,000. This Agreement is governed by the laws of Sweden.',
    ['Acme Holdings Ltd', 'GLOBEX INC.'],
    'EUR 12,000 per year',
    'EUR 50,000',
    { country: null, words: 'laws of Sweden' },
  ],
  [
    'fr',
    'Entre Acme SA, société de droit français, représentée par Madame Untel, et Globex SRL.\n\nLa redevance est de 1 500 € HTVA par mois. Les prix sont indexés chaque année. La responsabilité du Prestataire est limitée à 50 000 euros. Le contrat est régi par le droit belge.\n\nFait à Liège, le 3 mai 2024.',
    ['Acme SA', 'Globex SRL'],
    '1 500 € HTVA par mois',
    '50 000 euros',
    { country: 'BE', words: 'droit belge' },
  ],
  [
    'nl',
    'Tussen Acme NV en Globex BV.\n\nDe prijs bedraagt € 2.000 per maand. De prijs wordt jaarlijks geïndexeerd. De aansprakelijkheid van de Leverancier is beperkt tot het bedrag van de jaarvergoeding. Op deze overeenkomst is Nederlands recht van toepassing.\n\nGetekend te Breda op 3 mei 2024.',
    ['Acme NV', 'Globex BV'],
    '€ 2.000 per maand',
    'het bedrag van de jaarvergoeding',
    { country: 'NL', words: 'Nederlands recht' },
  ],
] as const)('parties, price, indexation, cap and law are found in %s', (language, text, parties, price, words, law) => {
  expect(valuesOf(termsIn(text, language))).toEqual({
    parties,
    signedOn: '2024-05-03',
    price,
    indexation: expect.stringContaining('ndex'),
    cap: { kind: 'capped', words },
    law,
  });
});

test('liability is unlimited only where a clause says so of all of it', () => {
  expect(termsIn('The Supplier’s liability is unlimited.').cap?.value).toEqual({ kind: 'none' });
  expect(termsIn('Liability for fraud or death is unlimited.').cap).toBeUndefined();
});

test('the clause on notices gives the form where the notice only asks for writing', () => {
  const terms = termsIn(
    'This Agreement renews automatically unless a party gives 60 days’ written notice.\n\nThe goods are sound.\n\nAll notices must be sent by registered mail, and not by e-mail.',
  );
  expect(terms.noticeForm?.value).toEqual(['registered_letter']);
});

test('an English date in figures is read as the earlier day, unless another date shows the order', () => {
  const clause = 'This Agreement starts on 04/03/2025.';
  expect(termsIn(clause).start).toMatchObject({
    value: { day: '2025-03-04' },
    doubt: { code: 'terms.doubt.two_readings' },
  });
  expect(termsIn(`${clause} The first invoice is due on 04/25/2025.`).start?.value).toMatchObject({
    day: '2025-04-03',
  });
});

test.each([
  'This Agreement starts on 30 February 2025 for one year.',
  'This Agreement starts on ________ for one year.',
])('a start that is no day is asked for: %s', (clause) => {
  expect(scheduleOf(termsIn(clause), AS_OF)).toMatchObject({ endsOn: null, questions: [{ term: 'start' }] });
});

test.each([
  ['en', 'This policy takes effect on 1 March 2023. This policy is reviewed every two years.', '2027-03-01'],
  ['en', 'Last review: 1 June 2025. Next review: 1 June 2026.', '2026-06-01'],
  [
    'fr',
    'La présente politique entre en vigueur le 1er avril 2024. Cette politique est revue chaque année.',
    '2026-04-01',
  ],
  ['nl', 'Dit beleid wordt uiterlijk op 30 september 2026 herzien.', '2026-09-30'],
] as const)('a policy’s review is its deadline (%s)', (language, text, day) => {
  expect(scheduleOf(termsIn(text, language), AS_OF)).toMatchObject({
    deadline: { kind: 'review', day },
    questions: [],
  });
});

describe('an amendment', () => {
  const base = termsIn(
    'This Agreement starts on 1 January 2024 for a term of one year. It renews automatically for the same period unless a party gives three months’ notice. It is governed by Belgian law.',
  );
  const amendment = (text: string, language: Language = 'en') => ({
    file: 'amendment.txt',
    terms: termsIn(text, language),
  });

  test.each([
    [
      'en',
      'AMENDMENT NO. 1\n\nThis Amendment is made on 1 June 2025. The term of the Agreement is extended until 30 June 2027.',
      '2027-06-30',
      '2027-03-30',
    ],
    [
      'en',
      'AMENDMENT NO. 1\n\nThis Amendment is made on 1 June 2025. The Agreement is extended by two years.',
      '2027-12-31',
      '2027-09-30',
    ],
    [
      'en',
      'FIRST AMENDMENT\n\nThe notice period is changed from three months to six months.',
      '2026-12-31',
      '2026-06-30',
    ],
    [
      'fr',
      'AVENANT N° 1\n\nLe présent avenant prend effet le 1er mars 2025. Le délai de préavis est porté à six mois au lieu de trois mois.',
      '2026-12-31',
      '2026-06-30',
    ],
    ['en', 'AMENDMENT\n\nThe Agreement is extended for two years from 1 July 2025.', '2027-06-30', '2027-03-30'],
    ['fr', 'AVENANT N° 2\n\nLe contrat est prolongé jusqu’au 31 mars 2028.', '2028-03-31', '2027-12-31'],
    [
      'nl',
      'ADDENDUM\n\nDe overeenkomst wordt met achttien maanden verlengd.\n\nOpgemaakt te Gent op 5 mei 2025.',
      '2027-06-30',
      '2027-03-30',
    ],
  ] as const)('prevails (%s): %s', (language, text, endsOn, noticeBy) => {
    const terms = amendedTerms(base, [amendment(text, language)]);

    expect(isAmendment(parseBundledText(text, language))).toBe(true);
    expect(scheduleOf(terms, AS_OF)).toMatchObject({ startsOn: '2024-01-01', endsOn, noticeBy });
    expect(terms.law).toEqual(base.law);
    expect(Object.values(terms).filter((term) => term.amendment)).toHaveLength(1);
  });

  test('that was signed later prevails, whichever was added first', () => {
    const signed = (year: number, months: number) =>
      amendment(`AMENDMENT\n\nThis Amendment is made on 1 June ${year}. The notice period is ${months} months.`);
    expect(amendedTerms(base, [signed(2025, 6), signed(2024, 4)]).notice?.value.count).toBe(6);
  });

  test('that repeats a confirmed value leaves it confirmed', () => {
    const notice = base.notice && { ...base.notice, confirmed: { by: { id: 'test', name: 'test' }, at: AS_OF } };
    const repeating = amendment('AMENDMENT\n\nThe notice period is three months.');
    expect(amendedTerms({ ...base, ...(notice && { notice }) }, [repeating]).notice?.confirmed?.at).toBe(AS_OF);
  });

  test('is not a contract that has a clause on amendments, nor an addendum on data', () => {
    for (const text of [
      'SERVICES AGREEMENT\n\n1. Amendment\n\nAny amendment must be in writing.',
      'DATA PROCESSING ADDENDUM',
    ]) {
      expect(isAmendment(parseBundledText(text, 'en'))).toBe(false);
    }
  });
});
