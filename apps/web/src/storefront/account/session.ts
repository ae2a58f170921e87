import type { Captcha, ShopperInfo } from '@huojia/contracts';
import { ref, shallowRef, watch } from 'vue';
import { call, CallFailed, type CallOptions } from '../../api/call';
import { stored } from '../../storage/stored';

const NOT_SIGNED_IN = 208;

interface Shopper {
  id: string;
  token: string;
}

const storedToken = stored('huojia.shopperToken');
const storedName = stored('huojia.shopperName');

/** The id is read from the token, so that buying works while user is down. */
function storedShopper(): Shopper | undefined {
  const token = storedToken.read() ?? '';
  try {
    const claims = atob((token.split('.')[1] ?? '').replace(/-/g, '+').replace(/_/g, '/'));
    const bytes = Uint8Array.from(claims, (byte) => byte.charCodeAt(0));
    return { id: (JSON.parse(new TextDecoder().decode(bytes)) as { sub: string }).sub, token };
  } catch {
    return undefined;
  }
}

/** Trusted until a service refuses it. */
export const shopper = shallowRef(storedShopper());
export const shopperName = ref<string>();
/** What the shopper should know of how the last session ended. */
export const ending = ref<'expired' | 'signedOutHereOnly'>();

// Signing in or out in one tab does so in all.
addEventListener('storage', () => {
  if (storedToken.read() !== shopper.value?.token) shopper.value = storedShopper();
});

function keep(token: string | undefined): void {
  storedName.write(undefined);
  storedToken.write(token);
  shopper.value = storedShopper();
}

export function loadCaptcha(signal: AbortSignal): Promise<Captcha> {
  return call('/api/user/passport/captcha', { signal });
}

export async function startSession(route: 'login' | 'register', body: object): Promise<void> {
  keep((await call<{ token: string }>(`/api/user/passport/${route}`, { body })).token);
}

/** This browser is signed out at once, whatever the server says. */
export async function signOut(): Promise<void> {
  const token = shopper.value?.token ?? '';
  keep(undefined);
  await call('/api/user/passport/logout', { headers: { token } }).catch(() => {
    ending.value = 'signedOutHereOnly';
  });
}

/** Calls a route that needs a shopper. A refused token ends the session. */
export async function shopperCall<T>(path: string, options: CallOptions = {}): Promise<T> {
  const token = shopper.value?.token ?? '';
  try {
    return await call<T>(path, { ...options, headers: { token } });
  } catch (error) {
    if (error instanceof CallFailed && error.code === NOT_SIGNED_IN && token === shopper.value?.token) {
      keep(undefined);
      ending.value = 'expired';
    }
    throw error;
  }
}

watch(
  shopper,
  async (current) => {
    shopperName.value = storedName.read();
    if (!current) return;
    ending.value = undefined;
    // The header does without a name while user is down.
    const info = await shopperCall<ShopperInfo>('/api/user/passport/auth/getUserInfo').catch(() => undefined);
    if (!info || current !== shopper.value) return;
    shopperName.value = info.nickName;
    storedName.write(info.nickName);
  },
  { immediate: true },
);
