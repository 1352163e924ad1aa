import { onTestFinished } from 'vitest';
import { loopback } from './http.ts';

type Page = { status?: number; headers?: object; body?: string | Uint8Array } | 'hang';

/** A web site on loopback, which records what it is asked. */
export async function site(pages: Record<string, Page> = {}) {
  const requests: { url: string; body: string; headers: object }[] = [];
  const { url, close } = await loopback(({ url: asked, headers }, body, response) => {
    requests.push({ url: asked, body: String(body), headers });
    const page = pages[asked.split('?')[0]] ?? { status: 404 };
    if (page !== 'hang')
      response.writeHead(page.status ?? 200, { 'content-type': 'text/html', ...page.headers }).end(page.body);
  });
  onTestFinished(close);
  return { url, host: new URL(url).host, pages, requests };
}

/** The markup of DuckDuckGo's page without scripts: an advert, then the results behind its redirect. */
export const resultsPage = (...urls: string[]) => ({
  body: `<html><body><div class="result result--ad"><a class="result__a" href="https://duckduckgo.com/y.js">Advert</a></div>${urls
    .map(
      (url) =>
        `<div class="result web-result"><h2><a class="result__a" href="//duckduckgo.com/l/?uddg=${encodeURIComponent(url)}&amp;rut=1">Late <b>payment</b></a></h2><a class="result__snippet">Interest &amp; costs</a></div>`,
    )
    .join('')}</body></html>`,
});
