/** The staff session store: the token, signing in and out, and requests that carry the token. */
import type { CaptchaAnswer } from '@huojia/contracts';
import { ref, shallowRef, watch } from 'vue';
import { ApiError, request, type RequestOptions } from '../../api/client';
import { localStorageItem } from '../../storage/local-storage';
import { unsavedWorkWarnings } from './unsaved-work';

const NOT_SIGNED_IN = 208;

interface Session {
  token: string;
  username: string;
}

const storedToken = localStorageItem('huojia.staffToken');
export const storedRole = localStorageItem('huojia.staffRole');
const storedName = localStorageItem('huojia.staffName');

function readStoredSession(): Session | undefined {
  const token = storedToken.read();
  return token ? { token, username: storedName.read() ?? '' } : undefined;
}

/** A stored token is trusted until a service rejects it, so that the console opens while the user service is down. */
export const session = shallowRef(readStoredSession());
/** Whether the session's token is no longer valid. The page then stays as it is, under a dialog for signing in again. */
export const hasExpired = ref(false);

// Signing in or out in one tab applies to all tabs.
addEventListener('storage', () => {
  if (storedToken.read() === session.value?.token) return;
  const stored = readStoredSession();
  // Signing out in another tab must not lose what has been typed in this one.
  hasExpired.value = !stored && unsavedWorkWarnings().length > 0;
  if (!hasExpired.value) session.value = stored;
});

function setSession(next: Session | undefined): void {
  storedRole.write(undefined);
  storedName.write(next?.username);
  storedToken.write(next?.token);
  session.value = next;
  hasExpired.value = false;
}

export const isOwnAccount = (username: string | undefined): boolean => username === session.value?.username;

export async function signIn(username: string, password: string, captcha: CaptchaAnswer): Promise<void> {
  const { token } = await request<{ token: string }>('/admin/acl/index/login', {
    body: { username, password, ...captcha },
  });
  setSession({ token, username });
}

/** Clears the session locally, for a token that the server has already revoked. */
export function clearSession(): void {
  setSession(undefined);
}

/** Clears the session immediately, and resolves to whether the server revoked the token too. */
export async function signOut(): Promise<boolean> {
  const token = session.value?.token ?? '';
  const isInvalidAlready = hasExpired.value;
  clearSession();
  if (isInvalidAlready) return true;
  return request('/admin/acl/index/logout', { body: {}, headers: { token } }).then(
    () => true,
    () => false,
  );
}

/** Asks for a new sign-in if the response code means "not signed in", unless one has replaced the token already. */
export function expireIfRejected(token: string, code: number): void {
  if (code === NOT_SIGNED_IN && token === session.value?.token) hasExpired.value = true;
}

/** Resolves when the user has signed in again, or has signed out instead. */
function whileExpired(): Promise<void> {
  return new Promise((resolve) => {
    if (hasExpired.value) watch(hasExpired, () => resolve(), { once: true });
    else resolve();
  });
}

/**
 * Sends an authenticated request to a path under /admin. If the token is rejected, the request waits until the user has
 * signed in again, and is then sent once more.
 */
export async function staffRequest<T>(path: string, options: RequestOptions = {}): Promise<T> {
  const { token = '', username } = session.value ?? {};
  try {
    return await request<T>(`/admin/${path}`, { ...options, headers: { ...options.headers, token } });
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== NOT_SIGNED_IN) throw error;
    expireIfRejected(token, error.code);
    await whileExpired();
    // Only loads can be cancelled. Anything else may be a change, which must not be made in another person's name.
    const mayRepeat = options.signal !== undefined || isOwnAccount(username);
    if (!session.value || !mayRepeat) throw error;
    return staffRequest(path, options);
  }
}
