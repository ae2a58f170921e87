/** The staff session store: the token, signing in and out, and requests that carry the token. */
import type { CaptchaAnswer } from '@huojia/contracts';
import { ref, shallowRef } from 'vue';
import { ApiError, request, type RequestOptions } from '../../api/client';
import { localStorageItem } from '../../storage/local-storage';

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
/** Whether the last session ended because a service rejected its token. The sign-in page then says so. */
export const hasExpired = ref(false);

// Signing in or out in one tab applies to all tabs.
addEventListener('storage', () => {
  if (storedToken.read() !== session.value?.token) session.value = readStoredSession();
});

function setSession(next: Session | undefined): void {
  storedRole.write(undefined);
  storedName.write(next?.username);
  storedToken.write(next?.token);
  session.value = next;
}

export async function signIn(username: string, password: string, captcha: CaptchaAnswer): Promise<void> {
  const { token } = await request<{ token: string }>('/admin/acl/index/login', {
    body: { username, password, ...captcha },
  });
  hasExpired.value = false;
  setSession({ token, username });
}

/** Clears the session locally, for a token that the server has already revoked. */
export function clearSession(): void {
  setSession(undefined);
}

/** Clears the session immediately, and resolves to whether the server revoked the token too. */
export async function signOut(): Promise<boolean> {
  const token = session.value?.token ?? '';
  clearSession();
  return request('/admin/acl/index/logout', { body: {}, headers: { token } }).then(
    () => true,
    () => false,
  );
}

/** Ends the session if the response code means "not signed in", unless a newer sign-in has replaced the token. */
export function expireIfRejected(token: string, code: number): void {
  if (code !== NOT_SIGNED_IN || token !== session.value?.token) return;
  hasExpired.value = true;
  clearSession();
}

/** Sends an authenticated request to a path under /admin. A rejected token ends the session. */
export async function staffRequest<T>(path: string, options: RequestOptions = {}): Promise<T> {
  const token = session.value?.token ?? '';
  try {
    return await request<T>(`/admin/${path}`, { ...options, headers: { ...options.headers, token } });
  } catch (error) {
    if (error instanceof ApiError) expireIfRejected(token, error.code);
    throw error;
  }
}
