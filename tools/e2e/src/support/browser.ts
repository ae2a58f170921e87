import { huojia, settings } from '@huojia/testkit/home';
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 900 };

const AXE_SOURCE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/**
 * Call this at the top of a spec. It returns `open(path, options)`, which opens a page in a new Chromium context. A test
 * fails if a page throws, violates its Content Security Policy, opens a native dialog or contacts another host.
 */
export function useBrowser() {
  let browser;
  let pageErrors;

  beforeAll(async () => {
    const { path, env } = JSON.parse((await huojia('test-browser', '--json')).stdout);
    browser = await chromium.launch({ executablePath: path, env: { ...process.env, ...env } });
  });
  afterAll(() => browser?.close());
  beforeEach(() => {
    pageErrors = [];
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(pageErrors).toEqual([]);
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
        pageErrors.push(`requested ${route.request().url()}`);
        return route.abort();
      },
    );
    const page = await context.newPage();
    page.on('pageerror', (error) => pageErrors.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy/i.test(message.text()) && pageErrors.push(message.text()),
    );
    page.on('dialog', (dialog) => {
      pageErrors.push(`opened a dialog: ${dialog.message()}`);
      return dialog.dismiss();
    });
    if (path) await page.goto(path);
    return page;
  };
}

/** Returns the accessibility violations on the page that axe rates serious or critical. */
export async function seriousViolations(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE_SOURCE);
  // Every rule still runs. Describing each element that passed, and copying that out of the page, is what takes long.
  const violations = await page.evaluate(
    "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)",
  );
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}
