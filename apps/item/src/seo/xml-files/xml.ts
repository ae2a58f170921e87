import { escapeMarkup } from '../formats/escape';

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** The gateway replaces this entity as it serves a file, so one cached copy suits every host name. */
const ORIGIN = '&origin;';

/** Returns nothing for an element with no text. */
export function textElement(name: string, text: string | null | undefined): string {
  return text ? `<${name}>${escapeMarkup(text)}</${name}>` : '';
}

/** The address is either absolute, or a path from the shop's root. */
export function linkElement(name: string, address: string): string {
  return `<${name}>${address.startsWith('/') ? ORIGIN : ''}${escapeMarkup(address)}</${name}>`;
}

/** Drops the milliseconds, which the product feed's format has no room for. */
export const toXmlTime = (isoTime: string): string => isoTime.replace(/\.\d+Z$/, 'Z');
