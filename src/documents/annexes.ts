import { contractTermsOf, type Passage } from '../domain/passage.ts';
import { ANNEX, referencesIn } from './sources/references.ts';

/** The annexes that the text refers to and that did not come with it, as it names them. */
export function missingAnnexes(all: Passage[]): string[] {
  const passages = contractTermsOf(all).filter(({ kind }) => kind !== 'margin');
  const titles = passages.map(titleOf);
  // In a list of annexes, each title stands next to another. A supplied annex has its text under it.
  const isListed = (at: number): boolean =>
    [at - 1, at + 1].some(
      (other) => titles[other] && titles[other] !== titles[at] && passages[other]?.file === passages[at]?.file,
    ) || at === passages.length - 1;
  const supplied = new Set([
    ...titles.filter((_, at) => !isListed(at)),
    ...[...new Set(passages.map(({ file }) => file ?? ''))].flatMap(annexesInName),
  ]);

  const missing = new Map<string, string>();
  for (const { label, text } of passages) {
    for (const { key, name } of annexesIn(`${label ?? ''} ${text}`))
      if (![key, key.split('.')[0]].some((one) => supplied.has(one)) && !missing.has(key)) missing.set(key, name);
  }
  return [...missing.values()];
}

/** The key of the annex whose title this passage is. Undefined for a sentence that only mentions an annex. */
function titleOf({ label, text, kind }: Passage): string | undefined {
  const line =
    label && ANNEX.test(label) ? label : kind === 'heading' || text.length < 90 || /^\p{Lu}{5}/u.test(text) ? text : '';
  return ANNEX.test(line) ? annexesIn(line)[0]?.key : undefined;
}

function annexesInName(file: string): string[] {
  const words = file.replace(/\.\w+$/, '').replace(/[_.-]+/g, ' ');
  return annexesIn(words.toUpperCase()).map(({ key }) => key);
}

function annexesIn(text: string): { key: string; name: string }[] {
  if (!/annex|bijlage|schedule|exhibit|appendix/i.test(text)) return [];
  return referencesIn(text).flatMap(({ start, end, keys }) => {
    const printed = text.slice(start, end);
    // In an SEC filing, "Exhibit 10.1" is the contract itself, not one of its annexes.
    if (/^exhibit (?:10|99|\d+\.\d)/i.test(printed)) return [];
    const numbers = keys
      .filter((key) => key.startsWith('annex.'))
      .map((key) => /^annex\.(\d+\.\d+|[^.]+)/.exec(key)?.[1] ?? '');
    const word = /^\p{L}+/u.exec(printed)?.[0].replace(/(?<=annexe|schedule|exhibit)s$|(?<=bijlage)n$/i, '');
    return numbers.map((key) => ({ key, name: `${word} ${key.toUpperCase()}` }));
  });
}

export function isAnnex(name: string, passages: Passage[]): boolean {
  return annexesInName(name).length > 0 || passages.slice(0, 1).some((first) => titleOf(first));
}
