import { credentials, staffToken } from './api';
import { useBrowser } from './browser';
import { settings } from './home';

/** As `useBrowser`, for a path under /console, already signed in. `token: ''` starts signed out. */
export function useConsole() {
  const open = useBrowser();
  return async (path, { token, ...options } = {}) => {
    const localStorage = [
      { name: 'huojia.staffToken', value: token ?? (await staffToken()) },
      { name: 'huojia.staffName', value: credentials.username },
    ];
    const storageState = { cookies: [], origins: [{ origin: settings.HUOJIA_URL, localStorage }] };
    // Without motion, since axe would measure the contrast of something half faded in.
    return open(`/console${path}`, { storageState, reducedMotion: 'reduce', ...options });
  };
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const region = (page, name) => page.getByRole('region', { name, exact: true });

export async function enter(field, text) {
  await field.fill(text);
  await field.press('Enter');
}
