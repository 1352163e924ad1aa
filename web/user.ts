import { createContext, use } from 'react';
import type { Me } from '../src/app/web/sign-in.ts';
import { LOCALES, translatorFor, type Say } from '../src/texts/index.ts';
import type { Language } from '../src/texts/language.ts';

export const BROWSER_LANGUAGE = navigator.languages
  .map((locale) => locale.slice(0, 2))
  .find((code): code is Language => Object.hasOwn(LOCALES, code));

export const UserContext = createContext<Me>({
  id: '',
  name: '',
  roles: [],
  language: BROWSER_LANGUAGE ?? 'en',
  site: '',
  isTrial: false,
});

/** The signed-in user, with the translator and locale for their language. */
export function useUser(validator?: string): Me & { say: Say; locale: string } {
  const me = use(UserContext);
  return { ...me, say: translatorFor(me.language, validator), locale: LOCALES[me.language] };
}
