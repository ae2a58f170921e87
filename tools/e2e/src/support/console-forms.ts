import { signIn } from '@huojia/testkit/admin';
import { asStaff, dataOf } from '@huojia/testkit/api';
import { uniqueName } from '@huojia/testkit/stock';
import { button } from './console';

export async function createColleague(role) {
  const account = { username: uniqueName(), password: 'a long enough password' };
  await dataOf(asStaff('/admin/acl/staff', { ...account, role }));
  return { ...account, ...(await signIn(account)) };
}

/** The question that the console is asking over the page or a dialog. */
export const question = (page) => page.locator('.el-message-box');

/** Waits for a question that says `text`, and answers it. */
export async function answer(page, text, action) {
  await question(page).getByText(text).waitFor();
  await button(question(page), action).click();
  await question(page).waitFor({ state: 'detached' });
}

/** Collects the requests other than GET that the page sends to a path from now on. */
export function recordWrites(page, path) {
  const requests = [];
  page.on('request', (request) => {
    if (request.method() !== 'GET' && request.url().includes(path)) requests.push(request);
  });
  return requests;
}

/** Lets the next POST to a path reach the server, and drops its response. */
export async function loseNextResponse(page, path) {
  let isLost = false;
  await page.route(`**${path}`, async (route) => {
    if (isLost || route.request().method() !== 'POST') return route.fallback();
    isLost = true;
    await route.fetch();
    return route.abort();
  });
}

/** Types pinyin with an input method, presses a key while it is composing, and then commits `text`. */
export async function compose(input, pinyin, key, text) {
  const page = input.page();
  const session = await page.context().newCDPSession(page);
  await input.focus();
  await session.send('Input.imeSetComposition', {
    text: pinyin,
    selectionStart: pinyin.length,
    selectionEnd: pinyin.length,
  });
  await page.keyboard.press(key);
  await session.send('Input.insertText', { text });
  await session.detach();
}

/** What a screen reader says about a control after its name. */
export const descriptionOf = (control) =>
  control.evaluate((element) =>
    (element.getAttribute('aria-describedby') ?? '')
      .split(' ')
      .map((id) => element.ownerDocument.getElementById(id)?.textContent ?? '')
      .join(' '),
  );
