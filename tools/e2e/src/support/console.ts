import { credentials, staffToken } from '@huojia/testkit/api';
import { settings } from '@huojia/testkit/home';
import { readFile } from 'node:fs/promises';
import { seriousViolations, useBrowser } from './browser';

/** Like `useBrowser`, but opens a path under /console as the admin. `token: ''` starts signed out. */
export function useConsole() {
  const open = useBrowser();
  return async (path, { token, username = credentials.username, ...options } = {}) => {
    const localStorage = [
      { name: 'huojia.staffToken', value: token ?? (await staffToken()) },
      { name: 'huojia.staffName', value: username },
    ];
    const storageState = { cookies: [], origins: [{ origin: settings.HUOJIA_URL, localStorage }] };
    // Animations are off, because axe would measure the contrast of something half faded in.
    return open(`/console${path}`, { storageState, reducedMotion: 'reduce', ...options });
  };
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const region = (page, name) => page.getByRole('region', { name, exact: true });

export async function fillAndEnter(field, text) {
  await field.fill(text);
  await field.press('Enter');
}

export const field = (within, name) => within.getByLabel(name, { exact: true });
export const dialog = (page) => page.getByRole('dialog');

/** Selects an option in a filterable select, by typing its name. */
export async function selectOption(page, label, name) {
  const select = page.getByRole('combobox', { name: label, exact: true });
  await select.focus();
  await select.fill(name);
  await page.getByRole('option', { name, exact: true }).click();
  await page.getByRole('listbox').waitFor({ state: 'hidden' });
}

/** Fills a `datetime-local` input with a time, to the second. The browser has this process's time zone. */
export function fillTime(input, time) {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
  // The browser drops seconds that are zero, and Playwright rejects a value that does not read back.
  return input.fill(local.replace(/:00$/, ''));
}

/** Presses a dialog's button, and waits for the dialog to close. */
export async function confirm(page, action = '保存') {
  await button(dialog(page), action).click();
  await dialog(page).waitFor({ state: 'hidden' });
}

/** Clicks the button that opens a file picker, and chooses `files`, a map from file name to content. */
export async function chooseFiles(trigger, files) {
  const [chooser] = await Promise.all([trigger.page().waitForEvent('filechooser'), trigger.click()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(content),
    })),
  );
}

export async function downloadFrom(trigger) {
  const [download] = await Promise.all([trigger.page().waitForEvent('download'), trigger.click()]);
  return { name: download.suggestedFilename(), content: await readFile(await download.path()) };
}

/** An XSS probe to put in a name or title. `expectValidPage` fails if a page renders it as an element. */
export const MARKUP = '<img src=x onerror=alert(1)>';

/** Asserts that the page fits its window, passes axe, has all its translations and renders users' markup as text. */
export async function expectValidPage(page) {
  expect(await page.locator('#app script, .el-overlay script, img[onerror]').count()).toBe(0);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(page.viewportSize().width);
  expect(await seriousViolations(page)).toEqual([]);
  // A missing translation is rendered as its key.
  expect(await page.locator('body').innerText()).not.toMatch(
    /\b(layout|lists|health|goods|bulkEdits|overview|workbench|merchandising|productTypes|analytics|learning|sync|forms|merging|categories|brands|attributes|spus|transfer|history|team|account|sales|blocklist|posts|rules|collections|banners|facets|periods|savedSearch|goodsSelection|prices|tags|webhooks)\.[a-z]/,
  );
}
