/** The country that a word names: its own name, its adjective, or a town in which courts sit. */

const STARTS: Record<string, string> = {
  BE: 'belgi belge',
  FR: 'francais frankrijk',
  NL: 'neerlandais nederland netherlands',
  LU: 'luxemb',
  DE: 'allemand allemagne german duits',
  GB: 'anglais angleterre england engels engeland scotland',
  IE: 'irlandais irlande ireland ierland',
  CH: 'suisse switzerland zwitser',
  ES: 'espagn spaans spanje',
  IT: 'italie italia',
  SG: 'singapo',
};

const WORDS: Record<string, string> = {
  BE: 'brussels bruxelles brussel antwerp antwerpen anvers ghent gent gand liege luik namur mons charleroi leuven louvain hasselt bruges brugge kortrijk courtrai mechelen malines turnhout tongeren dendermonde oudenaarde ieper veurne oostende nivelles wavre tournai verviers arlon dinant huy eupen neufchateau hainaut',
  FR: 'france french frans franse paris parijs lyon marseille lille bordeaux toulouse nantes strasbourg nanterre versailles bobigny creteil rennes montpellier grenoble rouen dijon nancy metz',
  NL: 'dutch amsterdam rotterdam utrecht haag hague haye eindhoven breda maastricht arnhem groningen zwolle haarlem hertogenbosch gelderland overijssel',
  LU: 'diekirch',
  DE: 'berlin munich frankfurt francfort hamburg dusseldorf cologne',
  GB: 'english london londres londen',
  IE: 'irish iers ierse dublin',
  CH: 'swiss geneva geneve zurich',
  ES: 'spanish spain madrid barcelona',
  IT: 'italy milan',
  US: 'delaware california californie texas york',
};

const entriesOf = (lists: Record<string, string>): [word: string, country: string][] =>
  Object.entries(lists).flatMap(([country, words]) =>
    words.split(' ').map((word): [string, string] => [word, country]),
  );
const BY_WORD = new Map(entriesOf(WORDS));
const BY_START = new Map(entriesOf(STARTS));
const START = new RegExp(`^(?:${[...BY_START.keys()].join('|')})`);

/** `word` is in small letters, without accents. */
export function countryOf(word: string): string | undefined {
  return BY_WORD.get(word) ?? BY_START.get(START.exec(word)?.[0] ?? '');
}

export function countriesIn(text: string): string[] {
  const words =
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/\p{L}+/gu) ?? [];
  return words.flatMap((word) => countryOf(word.toLowerCase()) ?? []);
}
