import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { Message } from 'slack-blocks-to-jsx';
import { launch } from './browser.ts';

const LOGO = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36"><rect width="36" height="36" rx="6" fill="#1f3352"/><text x="18" y="26" text-anchor="middle" font-family="sans-serif" font-size="22" fill="#fff">N</text></svg>')}`;

/** Opens a Slack message in Chromium, drawn by an open renderer of Block Kit. It may load nothing from anywhere. */
export async function drawn(blocks) {
  const css = readFileSync(createRequire(import.meta.url).resolve('slack-blocks-to-jsx/dist/style.css'), 'utf8');
  const html = renderToStaticMarkup(createElement(Message, { name: 'Nemo', logo: LOGO, blocks, time: new Date() }));
  return opened(`<style>${css} body { margin: 16px; font-family: Lato, sans-serif }</style>${html}`);
}

/** Opens an Adaptive Card, drawn by Microsoft's own renderer, in colours like Teams'. */
export async function drawnAdaptive(card) {
  const page = await opened(
    `<style>body { margin: 16px } .ac-pushButton { padding: 6px 12px; border: 1px solid #d1d1d1; border-radius: 4px; background: #fff; font: 600 14px Lato, sans-serif }</style>`,
  );
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('adaptivecards/dist/adaptivecards.js') });
  await page.evaluate((json) => {
    const drawing = new AdaptiveCards.AdaptiveCard();
    drawing.hostConfig = new AdaptiveCards.HostConfig({
      fontFamily: 'Lato, sans-serif',
      actions: { maxActions: 6, actionsOrientation: 'horizontal', actionAlignment: 'left' },
    });
    drawing.parse(json);
    document.body.append(drawing.render());
  }, card);
  return page;
}

async function opened(html: string) {
  const browser = await launch();
  const page = await browser.newPage({ offline: true, viewport: { width: 680, height: 200 } });
  await page.setContent(html);
  return Object.assign(page, { [Symbol.asyncDispose]: () => browser.close() });
}
