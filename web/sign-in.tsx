import { useEffect, type ReactNode } from 'react';
import { post, Refused } from './api.ts';
import { discardDrafts } from './drafts.ts';
import logo from './logo.svg';
import { SimplePage } from './parts/simple-page.tsx';
import { Alert } from './parts/states.tsx';
import { BROWSER_LANGUAGE, useUser } from './user.ts';

const RETURN_PATH_KEY = 'wanted';

export function hasLink(): boolean {
  return location.hash.startsWith('#nemo_');
}

/** Someone who was turned away from a page, and went to fetch a link, comes back to that page. */
export async function redeemLink(): Promise<boolean> {
  const secret = location.hash.slice(1);
  const own = location.pathname + location.search;
  history.replaceState(null, '', own === '/' ? (localStorage.getItem(RETURN_PATH_KEY) ?? own) : own);
  localStorage.removeItem(RETURN_PATH_KEY);
  const redeem = (isSwitch: boolean): Promise<boolean> =>
    post('/sign-in', { secret, language: BROWSER_LANGUAGE, isSwitch }).then(
      () => true,
      (error: unknown) =>
        error instanceof Refused && error.code === 'access.other' && confirm(error.message) && redeem(true),
    );
  return redeem(false);
}

export async function signOut(): Promise<void> {
  await post('/sign-out');
  discardDrafts();
  localStorage.removeItem(RETURN_PATH_KEY);
  location.assign('/');
}

export function SignedOut({ wasLinkRefused }: { wasLinkRefused: boolean }): ReactNode {
  const { say } = useUser();
  useEffect(() => localStorage.setItem(RETURN_PATH_KEY, location.pathname + location.search), []);
  return (
    <main>
      <SimplePage title={say('web.sign_in')} icon={<img src={logo} alt="" width="44" />}>
        {wasLinkRefused && <Alert>{say('access.link')}</Alert>}
        <p>{say('web.sign_in_chat')}</p>
        <pre>{say('web.sign_in_word')}</pre>
        <p>{say('web.sign_in_shell')}</p>
        <pre>npm start -- link</pre>
      </SimplePage>
    </main>
  );
}
