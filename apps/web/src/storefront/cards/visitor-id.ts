import { stored } from '../../storage/stored';

const visitor = stored('huojia.userTempId');

/** Lets hot scores count people who share an address. Not randomUUID, which a page on plain HTTP lacks. */
export function visitorId(): string {
  const known = visitor.read();
  if (known && /^[\da-f]{32}$/.test(known)) return known;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  visitor.write(id);
  return id;
}
