import { huojia, settings } from '@huojia/testkit/home';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 900 };

/**
 * Call at the top of a spec. Gives `open(path, options)`, for a page in a new context of real Chromium. Each test
 * fails if a page threw, broke its content policy, opened a dialog or asked another host for anything.
 */
export function useBrowser() {
  let browser;
  let faults;

  beforeAll(async () => {
    const { path, env } = JSON.parse((await huojia('test-browser', '--json')).stdout);
    browser = await chromium.launch({ executablePath: path, env: { ...process.env, ...env } });
  });
  afterAll(() => browser?.close());
  beforeEach(() => {
    faults = [];
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  });

  return async function open(path, options = {}) {
    const context = await browser.newContext({
      baseURL: settings.HUOJIA_URL,
      viewport: DESKTOP,
      locale: 'zh-CN',
      ...options,
    });
    context.setDefaultTimeout(30_000);
    await context.route(
      (url) => url.hostname !== '127.0.0.1',
      (route) => {
        faults.push(`asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()),
    );
    page.on('dialog', (dialog) => {
      faults.push(`opened a dialog: ${dialog.message()}`);
      return dialog.dismiss();
    });
    if (path) await page.goto(path);
    return page;
  };
}

/** What axe rates serious or critical, on the page as it is now. */
export async function seriousViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}
