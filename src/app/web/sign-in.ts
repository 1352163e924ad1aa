import { Hono } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { z } from 'zod';
import type { Person } from '../../base/person.ts';
import { parseInput, problem } from '../../base/problem.ts';
import { platformOf, type Services } from '../../bots/services.ts';
import { SIGN_IN_MS } from '../../store/sign-ins.ts';
import { Language } from '../../texts/language.ts';
import { bodyOf, jsonLimit } from '../api/bodies.ts';
import type { SignedInEnv } from '../api/route.ts';

type Deps = Pick<Services, 'store' | 'site' | 'platforms' | 'people' | 'router'>;

export interface Me extends Person {
  language: Language;
  /** The base URL of links to Nemo's own pages. */
  site: string;
  /** Whether the embedded model answers. */
  isTrial: boolean;
}

const SignInBody = z.object({
  secret: z.string(),
  language: Language.optional(),
  isSwitch: z.boolean().default(false),
});

/** Trades a link for a cookie, and lets no later route be reached without one. */
export function signInRoutes(deps: Deps): Hono<SignedInEnv> {
  const { store, people, site } = deps;
  const { protocol, port } = new URL(site);
  const secure = protocol === 'https:';
  // Browsers share cookies among a host's ports, so the name includes the port: two instances can share a host.
  const name = `${secure ? '__Host-' : ''}nemo${port}`;
  const options = { path: '/', httpOnly: true, sameSite: 'Strict', secure } as const;

  return new Hono<SignedInEnv>()
    .post('/sign-in', jsonLimit(), async (context) => {
      const { secret, language, isSwitch } = parseInput(SignInBody, await bodyOf(context));
      // Switching accounts needs confirmation, or someone who opens another's link would upload to that account.
      const [now, next] = await Promise.all([
        store.signIns.holder(getCookie(context, name) ?? '', 'cookie'),
        store.signIns.holder(secret, 'link'),
      ]);
      if (language) context.set('language', language);
      if (now && next && now !== next && !isSwitch)
        throw problem('access.other', { name: (await platformOf(deps, 'web').account(next)).name });
      const redeemed = await store.signIns.redeem(secret);
      if (!redeemed) throw problem('access.link');
      await store.signIns.end(getCookie(context, name) ?? '');
      if (language && !(await store.preferences.of(redeemed.person)).language)
        await store.preferences.set(redeemed.person, { language });
      setCookie(context, name, redeemed.cookie, { ...options, maxAge: SIGN_IN_MS / 1000 });
      return context.json(null);
    })
    .post('/sign-out', async (context) => {
      await store.signIns.end(deleteCookie(context, name, options) ?? '');
      return context.json(null);
    })
    .use(async (context, next) => {
      const id = await store.signIns.holder(getCookie(context, name) ?? '', 'cookie');
      const account = id && (await platformOf(deps, 'web').account(id));
      if (!account || !account.isMember) throw problem('access.signed_out');
      context.set('person', await people.personOf('web', account));
      context.set('language', people.languageOf(account));
      await next();
    })
    .get('/me', async ({ var: { person, language } }) =>
      Response.json({ ...person, language, site, isTrial: !(await deps.router.isConnected()) } satisfies Me),
    )
    .post('/me', jsonLimit(), async (context) => {
      await store.preferences.set(
        context.var.person.id,
        parseInput(z.object({ language: Language }), await bodyOf(context)),
      );
      return context.json(null);
    });
}
