import * as fc from 'fast-check';
import PdfDocument from 'pdfkit';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { HeldLaw } from '../../src/documents/law/held-law.ts';
import { plainTextOf } from '../../src/documents/law/lines.ts';
import { parseLaw } from '../../src/documents/law/parse-law.ts';
import { packVectors, rankArticles } from '../../src/documents/law/ranking.ts';
import { actsIn, unknownStatutesIn } from '../../src/documents/sources/references.ts';
import { statutesIn } from '../../src/documents/sources/statutes.ts';
import { lawExcerpt } from '../../src/tools/law/excerpt.ts';
import { bookFive, GAZETTE, regulation } from '../support/law.ts';

const read = async (content: Uint8Array | string, options = {}) =>
  parseLaw(await plainTextOf({ name: 'text', bytes: Buffer.from(content) }), 'text', options);
const outline = ({ articles }) =>
  articles.map(({ number, title, paragraphs }) => [
    number,
    title,
    ...paragraphs.map((one) => `${one.number}|${one.text}`),
  ]);
const WORDS = 'Le débiteur doit payer la facture dans un délai de trente jours.';
const act = (title: string, numbers: (string | number)[]) =>
  [`${title} (NOTE : mise à jour au 01-06-2022)`, ...numbers.map((number) => `Art. ${number}. ${WORDS}`)].join('\n');

function statesIn(texts, reference: string, language = 'en') {
  const index = new HeldLaw(texts, language, '');
  return statutesIn(reference, index.acts).map((one) => {
    const lookup = index.lookUp(one);
    return lookup.state === 'found' ? lookup.article.citation : lookup.state;
  });
}

test('a Justel page gives its articles without notes, markers or future law', async () => {
  const law = await read(bookFive());
  expect(law.text).toMatchObject({
    act: 'civil-code',
    language: 'fr',
    edition: 'consolidated',
    date: '2024-07-01',
    isWhole: true,
  });
  expect(outline(law)[1]).toEqual([
    '5.2',
    'Clause indemnitaire',
    '1|§ 1er. Les parties peuvent fixer une somme à payer en cas de retard.',
    '2|§ 2. Le juge réduit la somme qui est déraisonnable :',
    "2|1° d'office;",
    '2|2° sur demande.',
  ]);
  expect(law.articles.map(({ number, isRepealed }) => (isRepealed ? `(${number})` : number)).join(' ')).toBe(
    '5.1 5.2 5.2/1 (5.3) 5.4',
  );
});

test('the act that enacts a book gives that book, as text and as a PDF', async () => {
  const law = await read(GAZETTE);
  expect(law).toMatchObject({
    leftOut: 3,
    text: { act: 'civil-code', edition: 'original', date: '2022-04-28', books: ['5'] },
  });
  expect(outline(law)).toEqual([
    [
      '5.1',
      'Definitie',
      'null|Een contract is een afspraak waardoor de partijen zich jegens elkaar verbinden, zoals bedoeld in artikel 5.2.',
      'null|Artikel 5.2, tweede lid, is van toepassing.',
    ],
    [
      '5.2',
      'Schadebeding bij een tekortkoming van de schuldenaar',
      '1|§ 1. De partijen kunnen een som afspreken die bij vertraging moet worden betaald.',
      '2|§ 2. De rechter matigt de som die onredelijk is.',
    ],
    ['5.3', 'Interest', 'null|De interest is verschuldigd vanaf de aanmaning.'],
  ]);
  const pdf = new PdfDocument().fontSize(9).text(GAZETTE.replace('ﬁ', 'fi'));
  pdf.end();
  expect(outline(await read(await buffer(pdf)))).toEqual(outline(law));
});

test('a EUR-Lex page gives numbered paragraphs and definitions, and no annex', async () => {
  const law = await read(regulation());
  expect(law.text).toMatchObject({ act: 'eu-2016-679', edition: 'consolidated', date: '2016-05-04' });
  expect(outline(law)).toEqual([
    [
      '1',
      'Definitions',
      'null|For the purposes of this Regulation:',
      '1|(1) ‘file’ means a set of data that is kept in order;',
    ],
    [
      '2',
      'Processor',
      '1|1. The processor shall keep the data safe.',
      '2|2. The contract shall say that it:',
      '2|(a) follows the instructions of the controller.',
      '2|Chapter V applies to every transfer.',
    ],
  ]);
  expect((await read(regulation('Official Journal of the European Union'))).text).toMatchObject({
    edition: 'original',
    date: '2016-04-27',
  });
});

test('an article that an amending act quotes stays inside the article that quotes it', async () => {
  const law = await read(act('4 AVRIL 2019. - Loi modifiant le Code de droit économique', [1, 2, 'VI.91/2', 17, 3]));
  expect([law.text.act, ...law.articles.map(({ number }) => number)]).toEqual(['law-2019-04-04', '1', '2', '3']);
});

test.each([
  ['art. 5.2, § 2 BW', 'Art. 5.2, § 2 Civil Code (consolidated to 1 July 2024)'],
  ['Article 5.2 du Code civil', 'Art. 5.2 Civil Code (consolidated to 1 July 2024)'],
  ['art. 5.3 C. civ.', 'Art. 5.3 Civil Code (consolidated to 1 July 2024, repealed)'],
  ['GDPR, art. 2(2)(a)', 'Art. 2(2) General Data Protection Regulation (consolidated to 4 May 2016)'],
  ['artikel 2.1 AVG', 'Art. 2(1) General Data Protection Regulation (consolidated to 4 May 2016)'],
  ['art. 5.9 BW', 'absent'],
  ['art. 5.2, § 7 BW', 'absent'],
  ['Article 3 of Regulation (EU) 2016/679', 'absent'],
  ['art. 6.3 BW', 'unchecked'],
  ['art. 1134 du Code civil', 'unchecked'],
  ['art. 5.2 oud BW', 'unchecked'],
  ['art. 5.2 du Code civil français', 'unchecked'],
])('“%s” is %s', async (reference, state) => {
  expect(statesIn([await read(GAZETTE), await read(bookFive()), await read(regulation())], reference)).toEqual([state]);
});

test('only a whole, consolidated text can show that an article does not exist', async () => {
  expect(statesIn([await read(GAZETTE)], 'art. 5.9 BW')).toEqual(['unchecked']);
  expect(statesIn([await read(GAZETTE, { consolidated: '2026-01-01' })], 'art. 5.9 BW')).toEqual(['absent']);
  expect(statesIn([await read(bookFive(undefined, 'Art. 5.1-5.9'))], 'art. 5.9 BW')).toEqual(['unchecked']);
  const part = await read(act('21 MARS 1804. - [ANCIEN] CODE CIVIL - LIVRE I (art. 1-3)', [1, 2, 3]));
  expect(statesIn([part], 'art. 1134 ancien Code civil')).toEqual(['unchecked']);
  const code = await read(act('28 FEVRIER 2013. - Code de droit économique', ['I.1', 'I.2', 'VI.1', 'VI.91/5']));
  expect(statesIn([code], 'art. I.3, VI.2 et VI.91/5 CDE')).toEqual([
    'absent',
    'unchecked',
    expect.stringContaining('Art. VI.91/5'),
  ]);
});

test('a text with a gap never makes a missing article absent', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 29 }), async (gap) => {
      const numbers = Array.from({ length: 30 }, (_, at) => at + 1).filter((number) => number !== gap);
      const law = await read(act('3 JUILLET 1978. - Loi relative aux contrats de travail', numbers));
      expect([law.articles.length, ...statesIn([law], `art. ${gap} LCT`)]).toEqual([29, 'unchecked']);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test('two acts of one date are told apart by their subject', async () => {
  const payment = await read(act('2 AOUT 2002. - Loi concernant le retard de paiement', [1, 2]));
  const finance = await read(act('2 AOUT 2002. - Loi relative à la surveillance financière', [1, 2, 3]));
  const cited = 'art. 3 de la loi du 2 août 2002 relative à la surveillance financière';
  expect(statesIn([payment], cited)).toEqual(['unchecked']);
  expect(statesIn([payment], 'Act of 2 August 2002 on late payment, art. 2')[0]).toContain('Late Payment Act');
  expect(statesIn([payment, finance], cited)).toEqual(['Art. 3 Act of 2 August 2002 (consolidated to 1 June 2022)']);
  expect(statesIn([payment, finance], 'art. 2 de la loi du 2 août 2002')).toEqual(['unchecked']);
});

test('a text takes the name that it is given, and is refused if it has none, no articles or each twice', async () => {
  const nameless = `Artikel 1. De werkgever betaalt de kosten van de verbinding aan de werknemer.`;
  const named = await read(nameless, { name: 'Telewerkakkoord', abbreviation: 'TWA' });
  expect(statesIn([named], 'art. 1 TWA', 'nl')).toEqual(['Art. 1 Telewerkakkoord (ongedateerde kopie)']);
  expect((await read(nameless, { name: 'CAO nr. 85' })).text.names.fr).toBe('CCT n° 85');
  await expect(read(nameless)).rejects.toThrow('with a name');
  await expect(read('<html><body>Are you a robot?</body></html>')).rejects.toThrow('No article');
  await expect(read(act('2 AOUT 2002. - Loi', [1, 1, 2, 2, 3, 3]))).rejects.toThrow('bilingual');
});

test.each([
  ['Volgens cao 81 mag dat.', ['agreement-81']],
  ['La CCT 81 et la CCT 32bis, comme la CCT n° 85.', ['agreement-81', 'agreement-32bis', 'agreement-85']],
  ['De cao 2024 geldt, en volgens de cao 20 vakantiedagen.', []],
])('a collective agreement is known by its bare number: %s', (text, acts) => {
  expect(actsIn(text, []).map((found) => found.act)).toEqual(acts);
});

test('a source vouches for a collective agreement in any spelling', () => {
  expect(unknownStatutesIn('Zie cao 81 en cao 85.', ['CCT n° 81'])).toEqual(['cao 85']);
});

test('a term of art finds an article in another language, once, and never a repealed one', async () => {
  const { texts } = new HeldLaw([await read(GAZETTE), await read(bookFive())], 'nl', '');
  const found = rankArticles(texts, 'Can we rely on the liquidated damages in this case?', undefined);
  expect(found.map(({ text, article }) => `${article.number} ${text.edition}`)).toEqual(['5.2 consolidated']);
  expect(rankArticles(texts, 'aanmaning verschuldigd', undefined).map(({ article }) => article.number)).not.toContain(
    '5.3',
  );
});

test('an article that is near as a whole comes before one with a single near paragraph', async () => {
  const { text, articles } = await read(bookFive());
  const [near, quiteNear, far] = [
    [1, 0],
    [0.9, 0.4],
    [0, 1],
  ];
  const vectors = [
    [near, near, far, far],
    [near, quiteNear, quiteNear],
  ].map(packVectors);
  const held = { text, articles: vectors.map((one, at) => ({ ...articles[at], vectors: one })) };
  expect(rankArticles([held], '?', near).map(({ article }) => article.number)).toEqual(['5.2', '5.1']);
});

test('an article that does not fit is shown in part, and says so', async () => {
  const articles = new HeldLaw([await read(bookFive())], 'en', '').open('BW 5.2');
  expect(lawExcerpt(articles, 1000)).toMatch(/shown="whole"[^]*sur demande/);
  expect(lawExcerpt(articles, 95)).toMatch(/shown="in part">\n\[p\d+\] § 1er\.[^\n]*\n<\/statute>$/);
});
