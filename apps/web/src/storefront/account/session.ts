/** The shopper session store: the token, signing in and out, and requests that carry the token. */
import type { Captcha, ShopperPasswordChange, ShopperProfile } from '@huojia/contracts';
import { ref, shallowRef, watch } from 'vue';
import { ApiError, request, type RequestOptions } from '../../api/client';
import { pageSettings } from '../../settings/page-settings';
import { localStorageItem } from '../../storage/local-storage';

const NOT_SIGNED_IN = 208;
const PROFILE_PATH = '/api/user/auth/profile';

interface Shopper {
  token: string;
  /** An old shop's token does not hold the id, which is unknown until the user service has responded. */
  id?: string;
}

/** gmall's storefronts keep the token under TOKEN, so a shopper who has signed in there is signed in here too. */
const storedToken = localStorageItem(pageSettings.hasOwnStorefront ? 'TOKEN' : 'huojia.shopperToken');
const storedProfile = localStorageItem('huojia.shopperProfile');

/** The shopper's id is decoded from the JWT, so that the feed needs no further request before it loads. */
function readIdFromJwt(token: string): string | undefined {
  if (pageSettings.usesLegacySignIn) return undefined;
  try {
    const claims = atob((token.split('.')[1] ?? '').replace(/-/g, '+').replace(/_/g, '/'));
    const bytes = Uint8Array.from(claims, (byte) => byte.charCodeAt(0));
    return String((JSON.parse(new TextDecoder().decode(bytes)) as { sub: unknown }).sub);
  } catch {
    return undefined;
  }
}

/** The shop's own storefront may have changed the token, so a profile counts only for the token that it was read with. */
function readProfile(token: string): { id?: string; name?: string } {
  const [tokenEnd, id, name] = storedProfile.read()?.split('\n') ?? [];
  return tokenEnd === endOf(token) ? { id, name } : {};
}

const endOf = (token: string): string => token.slice(-8);

function readStoredShopper(): Shopper | undefined {
  const token = storedToken.read();
  return token ? { token, id: readIdFromJwt(token) ?? readProfile(token).id } : undefined;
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
  storedProfile.write(undefined);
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
    return await request<T>(path, { ...options, headers: { ...options.headers, token } });
  } catch (error) {
    if (error instanceof ApiError && error.code === NOT_SIGNED_IN && token === shopper.value?.token) {
      // The shop's own storefront may have signed in elsewhere, and its token is not ours to discard.
      if (pageSettings.hasOwnStorefront && !pageSettings.usesLegacySignIn) shopper.value = undefined;
      else setToken(undefined);
      sessionEndReason.value = 'expired';
    }
    throw error;
  }
}

export function loadProfile(signal?: AbortSignal): Promise<ShopperProfile> {
  return shopperRequest(PROFILE_PATH, { signal });
}

function rememberProfile(token: string | undefined, { id, nickName }: ShopperProfile): void {
  if (!token || token !== shopper.value?.token) return;
  shopperName.value = nickName;
  storedProfile.write([endOf(token), id, nickName].join('\n'));
  if (shopper.value.id !== id) shopper.value = { token, id };
}

export async function changeName(nickName: string): Promise<void> {
  const token = shopper.value?.token;
  rememberProfile(token, await shopperRequest(PROFILE_PATH, { method: 'PUT', body: { nickName } }));
}

/** The change revokes all of the account's tokens, so the session goes on with a new one. */
export async function changePassword(body: ShopperPasswordChange): Promise<void> {
  setToken((await shopperRequest<{ token: string }>('/api/user/auth/password', { body })).token);
}

watch(
  () => shopper.value?.token,
  async (token) => {
    shopperName.value = token && readProfile(token).name;
    if (!token) return;
    sessionEndReason.value = undefined;
    // Errors are ignored, because the header can do without a name while the user service is down.
    const profile = await loadProfile().catch(() => undefined);
    if (profile) rememberProfile(token, profile);
  },
  { immediate: true },
);
