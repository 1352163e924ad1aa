// Runs the translation checks on published translations, which should pass, and on copies with one number changed.
// Usage: npm run bench -- bench/translation.ts terms.en.md terms.fr.md terms.nl.md (the same text, line for line)
import { readFileSync } from 'node:fs';
import { tidy } from '../src/base/text.ts';
import { parseBundledText } from '../src/documents/bundled-text.ts';
import { translateMessage } from '../src/texts/index.ts';
import { Language } from '../src/texts/language.ts';
import { doubtsOn } from '../src/workflows/translation/check.ts';
import { namesIn } from '../src/workflows/translation/glossary.ts';

const versions = process.argv.slice(2).map((path) => {
  const text = readFileSync(path, 'utf8');
  const language = Language.parse(path.split('.').at(-2));
  const lines = text.split('\n').map((line) => tidy(line.replace(/^[#\s-]+|\*/g, '')));
  return { language, lines, glossary: namesIn(parseBundledText(lines.join('\n'), language).passages) };
});

const counts = { pairs: 0, marked: 0, changed: 0, caught: 0 };
for (const { language: from, lines, glossary } of versions) {
  for (const { language: into, lines: translated } of versions.filter(({ language }) => language !== from)) {
    for (const [at, original] of lines.entries()) {
      const text = translated[at];
      if (!original || !text) continue;
      const doubts = doubtsOn(original, text, { from, into, glossary });
      counts.pairs += 1;
      counts.marked += Number(doubts.length > 0);
      for (const doubt of doubts) console.log(`${from}>${into} line ${at + 1}: ${translateMessage('en', doubt)}`);
      for (const { index, 0: digit } of doubts.length > 0 ? [] : text.matchAll(/\d/g)) {
        const spoilt = text.slice(0, index) + ((Number(digit) + 1) % 10) + text.slice(index + 1);
        counts.changed += 1;
        counts.caught += Number(doubtsOn(original, spoilt, { from, into, glossary }).length > 0);
      }
    }
  }
}
console.log(counts);
