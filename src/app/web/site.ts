import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { packagePath } from '../../base/package-file.ts';
import type { Chat } from '../../bots/chat.ts';
import { routerOf, type Signed } from '../api/route.ts';
import type { Settings } from '../settings.ts';
import { chatRoutes } from './chat.ts';
import { fromOwnPages, onOwnHost, withPolicy } from './guards.ts';
import { pageRoutes } from './pages.ts';
import { signInRoutes } from './sign-in.ts';

const PAGES = ['/', '/chats/:id', '/reviews', '/reviews/:id', '/turns/:id', '/traces', '/upload/:id', '/files/:id'];

/** The pages are one shell that holds no data. All that they show comes from `/web`, which is theirs alone. */
export function createSite(chat: Chat, settings: Settings, api: Hono<Signed>): Hono<Signed> {
  const root = packagePath('dist/web');
  const cached = (policy: string): Parameters<typeof serveStatic>[0] => ({
    root,
    onFound: (_, context) => context.header('cache-control', policy),
  });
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
      .on('GET', PAGES, serveStatic({ ...cached('no-cache'), path: 'index.html' }))
      .use('/web/*', fromOwnPages(chat.site))
      .route('/web', signInRoutes(chat, settings))
      .route('/web', routerOf([...chatRoutes(chat), ...pageRoutes(chat)]))
      .route('/web', api)
  );
}
