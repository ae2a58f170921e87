/** The shopper session store: the token, signing in and out, and requests that carry the token. */
import type { Captcha, ShopperInfo } from '@huojia/contracts';
import { ref, shallowRef, watch } from 'vue';
import { ApiError, request, type RequestOptions } from '../../api/client';
import { localStorageItem } from '../../storage/local-storage';

const NOT_SIGNED_IN = 208;

interface Shopper {
  id: string;
  token: string;
}

const storedToken = localStorageItem('huojia.shopperToken');
const storedName = localStorageItem('huojia.shopperName');

/** The shopper's id is decoded from the JWT, so that buying works while the user service is down. */
function readStoredShopper(): Shopper | undefined {
  const token = storedToken.read() ?? '';
  try {
    const claims = atob((token.split('.')[1] ?? '').replace(/-/g, '+').replace(/_/g, '/'));
    const bytes = Uint8Array.from(claims, (byte) => byte.charCodeAt(0));
    return { id: (JSON.parse(new TextDecoder().decode(bytes)) as { sub: string }).sub, token };
  } catch {
    return undefined;
  }
}

/** A stored token is trusted until a service rejects it. */
export const shopper = shallowRef(readStoredShopper());
export const shopperName = ref<string>();
/** Why the last session ended, if the shopper should be told. */
export const sessionEndReason = ref<'expired' | 'signedOutHereOnly'>();

// Signing in or out in one tab applies to all tabs.
addEventListener('storage', () => {
  if (storedToken.read() !== shopper.value?.token) shopper.value = readStoredShopper();
});

function setToken(token: string | undefined): void {
  storedName.write(undefined);
  storedToken.write(token);
  shopper.value = readStoredShopper();
}

export function loadCaptcha(signal: AbortSignal): Promise<Captcha> {
  return request('/api/user/passport/captcha', { signal });
}

export async function startSession(route: 'login' | 'register', body: object): Promise<void> {
  setToken((await request<{ token: string }>(`/api/user/passport/${route}`, { body })).token);
}

/** Clears the session immediately, whether or not the server manages to revoke the token. */
export async function signOut(): Promise<void> {
  const token = shopper.value?.token ?? '';
  setToken(undefined);
  await request('/api/user/passport/logout', { headers: { token } }).catch(() => {
    sessionEndReason.value = 'signedOutHereOnly';
  });
}

/** Sends a request with the shopper's token. A rejected token ends the session. */
export async function shopperRequest<T>(path: string, options: RequestOptions = {}): Promise<T> {
  const token = shopper.value?.token ?? '';
  try {
    return await request<T>(path, { ...options, headers: { token } });
  } catch (error) {
    if (error instanceof ApiError && error.code === NOT_SIGNED_IN && token === shopper.value?.token) {
      setToken(undefined);
      sessionEndReason.value = 'expired';
    }
    throw error;
  }
}

watch(
  shopper,
  async (current) => {
    shopperName.value = storedName.read();
    if (!current) return;
    sessionEndReason.value = undefined;
    // Errors are ignored, because the header can do without a name while the user service is down.
    const info = await shopperRequest<ShopperInfo>('/api/user/passport/auth/getUserInfo').catch(
      () => undefined,
    );
    if (!info || current !== shopper.value) return;
    shopperName.value = info.nickName;
    storedName.write(info.nickName);
  },
  { immediate: true },
);
