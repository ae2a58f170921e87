import { pageSettings } from '../../settings/page-settings';
import { localStorageItem } from '../../storage/local-storage';

/** gmall's storefronts keep it under UUIDTOKEN, and their cart belongs to it until the shopper signs in. */
const storedId = localStorageItem(pageSettings.hasOwnStorefront ? 'UUIDTOKEN' : 'huojia.userTempId');

/**
 * A random id for this browser, which lets the server count visitors who share an IP address. It avoids
 * crypto.randomUUID, which is not available over plain HTTP.
 */
export function getVisitorId(): string {
  const existing = storedId.read();
  if (existing && /^[\w-]{8,64}$/.test(existing)) return existing;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  storedId.write(id);
  return id;
}
