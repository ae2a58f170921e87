import { ref, shallowRef } from 'vue';
import { call, CallFailed, type CallOptions } from '../../api/call';
import { stored } from '../../storage/stored';

const NOT_SIGNED_IN = 208;

interface Session {
  token: string;
  username: string;
}

const storedToken = stored('huojia.staffToken');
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
  storedName.write(next?.username);
  storedToken.write(next?.token);
  session.value = next;
}

export async function signIn(username: string, password: string): Promise<void> {
  const { token } = await call<{ token: string }>('/admin/acl/index/login', { body: { username, password } });
  hasExpired.value = false;
  keep({ token, username });
}

export function signOut(): void {
  keep(undefined);
}

/** Calls a route under /admin. A refused token ends the session. */
export async function staffCall<T>(path: string, options: CallOptions = {}): Promise<T> {
  const token = session.value?.token ?? '';
  try {
    return await call<T>(`/admin/${path}`, { ...options, headers: { token } });
  } catch (error) {
    if (error instanceof CallFailed && error.code === NOT_SIGNED_IN && token === session.value?.token) {
      hasExpired.value = true;
      signOut();
    }
    throw error;
  }
}
