import { createContext, use } from 'react';
import { LOCALES, speaking, type Say } from '../cards/texts/index.ts';
import type { Me } from '../src/app/web/sign-in.ts';
import type { Language } from '../src/base/language.ts';

export const BROWSER_LANGUAGE = navigator.languages
  .map((locale) => locale.slice(0, 2))
  .find((code): code is Language => Object.hasOwn(LOCALES, code));

export const Reader = createContext<Me>({
  id: '',
  name: '',
  roles: [],
  language: BROWSER_LANGUAGE ?? 'en',
  site: '',
  isTrial: false,
});

/** Who is reading, and the words of their language. */
export function useReader(workflow?: string): Me & { say: Say; locale: string } {
  const me = use(Reader);
  return { ...me, say: speaking(me.language, workflow), locale: LOCALES[me.language] };
}
