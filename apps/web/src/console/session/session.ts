import type { CaptchaAnswer } from '@huojia/contracts';
import { ref, shallowRef } from 'vue';
import { call, CallFailed, type CallOptions } from '../../api/call';
import { stored } from '../../storage/stored';

const NOT_SIGNED_IN = 208;

interface Session {
  token: string;
  username: string;
}

const storedToken = stored('huojia.staffToken');
export const storedRole = stored('huojia.staffRole');
const storedName = stored('huojia.staffName');

function storedSession(): Session | undefined {
  const token = storedToken.read();
  return token ? { token, username: storedName.read() ?? '' } : undefined;
}

/** Trusted until a service refuses it, so that the console opens while user is down. */
export const session = shallowRef(storedSession());
export const hasExpired = ref(false);

// Signing in or out in one tab does so in all.
addEventListener('storage', () => {
  if (storedToken.read() !== session.value?.token) session.value = storedSession();
});

function keep(next: Session | undefined): void {
  storedRole.write(undefined);
  storedName.write(next?.username);
  storedToken.write(next?.token);
  session.value = next;
}

export async function signIn(username: string, password: string, captcha: CaptchaAnswer): Promise<void> {
  const { token } = await call<{ token: string }>('/admin/acl/index/login', {
    body: { username, password, ...captcha },
  });
  hasExpired.value = false;
  keep({ token, username });
}

/** For a sign-in that the server has already ended. */
export function forgetSession(): void {
  keep(undefined);
}

/** Signs this browser out at once, and says whether the services have ended the sign-in too. */
export async function signOut(): Promise<boolean> {
  const token = session.value?.token ?? '';
  forgetSession();
  return call('/admin/acl/index/logout', { body: {}, headers: { token } }).then(
    () => true,
    () => false,
  );
}

export function expireIfRefused(token: string, code: number): void {
  if (code !== NOT_SIGNED_IN || token !== session.value?.token) return;
  hasExpired.value = true;
  forgetSession();
}

/** Calls a route under /admin. A refused token ends the session. */
export async function staffCall<T>(path: string, options: CallOptions = {}): Promise<T> {
  const token = session.value?.token ?? '';
  try {
    return await call<T>(`/admin/${path}`, { ...options, headers: { token } });
  } catch (error) {
    if (error instanceof CallFailed) expireIfRefused(token, error.code);
    throw error;
  }
}
