import { localStorageItem } from '../../storage/local-storage';

const storedId = localStorageItem('huojia.userTempId');

/**
 * A random id for this browser, which lets the server count visitors who share an IP address. It avoids
 * crypto.randomUUID, which is not available over plain HTTP.
 */
export function getVisitorId(): string {
  const existing = storedId.read();
  if (existing && /^[\da-f]{32}$/.test(existing)) return existing;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  storedId.write(id);
  return id;
}
