import { detectAll } from 'tinyld';
import { Language } from '../texts/language.ts';

/** Which of the three languages a text is in, or null if it is too short or too mixed to tell. */
export function languageOf(text: string): Language | null {
  // Names say nothing of the language around them, and outweigh it in a short message.
  const words = text.split(' ').filter((word, index) => index === 0 || !/^\p{Lu}/u.test(word));
  if (words.length < 3) return null;
  const [best, second] = detectAll(words.join(' '), { only: Language.options });
  const isClear = best && best.accuracy >= 0.1 && best.accuracy >= 2 * (second?.accuracy ?? 0);
  return isClear ? Language.parse(best.lang) : null;
}

/** Whether a document is plainly in none of the three. A few lines are too little to tell. */
export function isInOtherLanguage(text: string): boolean {
  if (text.length < 200) return false;
  const guesses = detectAll(text.slice(0, 5000).toLowerCase());
  const isOurs = ({ lang }: { lang: string }): boolean => Language.safeParse(lang).success;
  return (guesses.find(isOurs)?.accuracy ?? 0) < (guesses[0]?.accuracy ?? 0) / 2;
}
