import { pageSettings } from '../../settings/page-settings';
import { localStorageItem } from '../../storage/local-storage';
import { randomId } from '../../api/random-id';

/** gmall's storefronts keep it under UUIDTOKEN, and their cart belongs to it until the shopper signs in. */
const storedId = localStorageItem(pageSettings.hasOwnStorefront ? 'UUIDTOKEN' : 'huojia.userTempId');

/** A random id for this browser, which lets the server count visitors who share an IP address. */
export function getVisitorId(): string {
  const existing = storedId.read();
  if (existing && /^[\w-]{8,64}$/.test(existing)) return existing;
  const id = randomId();
  storedId.write(id);
  return id;
}
