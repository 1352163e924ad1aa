import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { packagePath } from '../../base/package-file.ts';
import type { Chat } from '../../bots/chat.ts';
import { routerOf, type Signed } from '../api/route.ts';
import type { Settings } from '../settings.ts';
import { chatRoutes } from './chat.ts';
import { fromOwnPages, onOwnHost, withPolicy } from './guards.ts';
import { pageRoutes } from './pages.ts';
import { serverRoutes } from './servers.ts';
import { signInRoutes } from './sign-in.ts';

/** The pages are one shell that holds no data. All that they show comes from `/web`, which is theirs alone. */
export function createSite(chat: Chat, settings: Settings, api: Hono<Signed>): Hono<Signed> {
  const root = packagePath('dist/web');
  const cached = (policy: string): Parameters<typeof serveStatic>[0] => ({
    root,
    onFound: (_, context) => context.header('cache-control', policy),
  });
  const shell: MiddlewareHandler = serveStatic({ ...cached('no-cache'), path: 'index.html' });
  return (
    new Hono<Signed>()
      .use(onOwnHost(chat.site))
      // The PDF viewer's worker decodes scans in WebAssembly.
      .get(
        '/assets/*',
        withPolicy(["'self'", "'wasm-unsafe-eval'"]),
        serveStatic(cached('max-age=31536000, immutable')),
      )
      .use(withPolicy())
      .get('*', (context, next) => (/^\/(?:web|assets)\//.test(context.req.path) ? next() : shell(context, next)))
      .use('/web/*', fromOwnPages(chat.site))
      .route('/web', signInRoutes(chat, settings))
      .route('/web', routerOf([...chatRoutes(chat), ...pageRoutes(chat), ...serverRoutes(chat)], chat.allowance))
      .route('/web', api)
  );
}
