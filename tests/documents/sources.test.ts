import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { SourceCheck } from '../../src/documents/sources/check.ts';

const DOCUMENT = `7.1 Subcontracting is not permitted without the Customer’s consent.

7.2 Liability is capped at EUR 150,000, as set out in Annex 2.

8.1 The parties have read the judgment C-311/18.`;
const RULE = [
  'The cap is at least twelve months of fees.',
  'Belgian Code of Economic Law, art. VI.91/5, 6°',
  'GDPR, art. 44 to 46',
];

const { passages } = await parse({ name: 'contract.txt', bytes: Buffer.from(DOCUMENT) });
const check = (text: string, shown: string[] = []) => new SourceCheck(passages, 'en').check(text, RULE, shown);

describe('quotes', () => {
  test.each([
    'It says "is not permitted without the Customer\'s consent".',
    'Il dit « Liability is capped at EUR 150,000 ».',
    'There is no "Twelve Months" clause.',
    "The Customer's and the Supplier's duties differ.",
  ])('stays: %s', (text) => {
    expect(check(text)).toMatchObject({ text, removed: [] });
  });

  test.each([
    ['a word left out', '"Subcontracting is permitted"'],
    ['an ellipsis that hides the negation', '"Subcontracting is … permitted"'],
    ['fragments in another order', '“consent is not permitted”'],
    ['an altered figure', '«capped at EUR 50,000»'],
    ['a figure cut short', '"capped at EUR 150"'],
    ['low and reversed marks', ",,liability is unlimited'' »wholly so«"],
    ['single quotation marks', "'liability is unlimited'"],
    ['a quotation that is never closed', '"liability is unlimited'],
  ])('goes: %s', (_, quote) => {
    expect(check(`It says ${quote}`).text).toBe('It says [quote removed: not in the document]');
  });

  test('the rule’s words cannot pass for the document’s', () => {
    expect(check('It says “at least twelve months” [p2].').text).toBe(
      'It says “at least twelve months” [not the document’s words] [p2].',
    );
  });

  test('a true fragment that drops the negation brings its whole sentence', () => {
    expect(check('It is "permitted".').quoted).toEqual(['p1']);
    expect(check('It is "permitted without the Customer’s consent".', ['p1']).quoted).toEqual([]);
  });
});

describe('numbers', () => {
  test.each([
    'clause 7.1',
    'article 7',
    'artikel 7.2',
    'clauses 7.1 and 8.1',
    'Annex 2',
    'art. VI.91/5',
    'clause 7.2, 90 days',
    'cette clause 90 jours',
    '(1.5 times the fees)',
    'under 99.5 percent',
    'Clauses 7.1-7.2',
    'Article 45 GDPR',
    'the GDPR, clause 7.1',
    'clause 7.1 of the Agreement',
  ])('stays: %s', (reference) => {
    expect(check(`See ${reference}.`).removed).toEqual([]);
  });

  test.each([
    'clause 7.3',
    'clause 7.1(b)',
    'clause VI.91/5',
    'Section 71',
    'clauses 7.1 and 9.4',
    '§ 12',
    'bijlage 3',
    'page 14',
    'article 7 of the Civil Code',
    'art. 8 GDPR',
    'Article 7 of the EU GDPR',
    'Article 7 of the General Data Protection Regulation',
    'Article 7 of the French Civil Code',
    'section 7 of the Unfair Contract Terms Act',
    'article 7 du code de commerce',
    'artikel 7 van de Algemene Verordening',
    'Clauses 7.1, 7.2, and 14.3',
    'Clauses 7.1–7.9',
    'Clauses 7.1 through 7.9',
    'Clause **14.3**',
    'Sec. 14.3',
    '9.4',
    '[p9]',
  ])('goes: %s', (reference) => {
    expect(check(`See ${reference} here.`).text).toMatch(/^See \[reference removed: not in the document\][^\d]*$/);
  });

  test('a link that no source gave goes', () => {
    expect(check('See https://example.com/terms here.').text).toBe('See [link removed: no source gave it] here.');
  });
});

test.each(['The cap in 14.3 is low.', 'It is low [14.3].', 'Le délai prévu en 44.3 est court.'])(
  'a bare number goes: %s',
  (text) => {
    expect(check(text).removed).toEqual(['reference']);
  },
);

describe('case law', () => {
  // These test the detector. None is cited as an authority.
  test.each([
    'ECLI:BE:CASS:2020:ARR.20201030.1N.4',
    'ECLI : BE : CASS : 2010 : CONC.20100506.5',
    'ECLI:NL:RBMNE:2024:1331',
    '2023/AB/461',
    'Cass. 23 januari 2015, C.13.0579.N',
    'Cass., 23 mars 2022 P.21.1500.F',
    'Trib. trav. Hainaut (div. Tournai), 11 février 2022, R.G. 21/256/A',
    'Arrêt n° 52/2023',
    'arrêt n° 253.729 du 13 mai 2022',
    'RvS nr. 122.597',
    'C.E., n° 122.597',
    'Luik (12e k.) 8 september 1999, TBBR 2001, 458',
    'Cass. civ. 1, 5 février 2014, n° 12-23.467',
    'HR 13 maart 1981, NJ 1981, 635',
    'C/16/557178 / HA ZA 23-366',
    'C‑623/17',
    'EU:C:2020:559',
    'T-553/23',
    'Arbh. Gent 3 mei 2019',
    'CA Paris, 4 avril 2012, RG n° 10/16899',
    'Hadley v Baxendale',
    'Cour de cassation du 3 mars 2011',
  ])('goes: %s', (citation) => {
    expect(check(`as held in ${citation}; so`).text).toBe('as held in [case law removed: not in the document]; so');
  });

  test.each([
    'art. 5.89 C. civ.',
    'CCT n° 43/17',
    'CP 200',
    '134426/CO/200',
    'BE 0123.456.749',
    'Règlement (UE) 2016/679',
    'M.B. 1er juillet 2022',
    'C(2026) 7702',
    'HR policy 2024/01',
    'An English judgment is harder to enforce',
    'l’arrêt du service dès le 1er janvier 2026',
    'the courts of London, until 2030',
    'Bruxelles, le 12 mars 2020',
  ])('is not: %s', (text) => {
    expect(check(text).removed).not.toContain('case_law');
  });

  test.each([
    'On 12 March 2021, the Court of Cassation held it void.',
    'La Cour de cassation a jugé le contraire.',
    'See Smith vs. Jones (2019).',
    'Zie Rechtbank Amsterdam 12 maart 2021.',
    'Zie Hof Den Haag 3 mei 2019.',
    'Voir tribunal de commerce de Paris du 3 mai 2018.',
    'The Brussels Enterprise Court held on 12 March 2021 that it is void.',
    'It follows from the Schrems II case (2020).',
    'Selon la jurisprudence Chronopost, elle est nulle.',
  ])('goes from prose: %s', (text) => {
    expect(check(text).removed).toContain('case_law');
  });

  test('stays when the document itself cites it', () => {
    expect(check('It mentions C-311/18.').removed).toEqual([]);
  });
});

test('capitals hide no source in a process that has compiled many expressions', () => {
  const script = `const { referencesIn } = await import('./src/documents/sources/references.ts');
    const { caseLawIn } = await import('./src/documents/sources/case-law.ts');
    const many = Array.from({ length: 3000 }, (_, at) => new RegExp('\\\\p{L}+a' + at + '\\\\p{Lu}', 'u'));
    for (const one of many) for (let run = 0; run < 3; run += 1) one.test('é’');
    console.log(referencesIn('Section 97’').length + '/' + caseLawIn('The Supreme Court held so’').length);`;
  expect(execFileSync(process.execPath, ['--input-type=module', '--eval', script]).toString()).toBe('1/1\n');
});
