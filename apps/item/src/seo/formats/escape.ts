import { escape } from 'es-toolkit';

/** Control characters, unpaired surrogates and non-characters. XML forbids many of them even as references. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu;

/** Escapes text for an element or a quoted attribute, in HTML or XML. */
export function escapeMarkup(text: string): string {
  return escape(text.replace(UNPRINTABLE, ''));
}

/** Returns JSON for a `script` element. With no `<`, it can neither close the element nor hold a server-side include. */
export function toScriptJson(value: object): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** Returns printable text on one line, of at most so many UTF-16 code units. A cut is marked, and splits no character. */
export function toOneLine(text: string, maxLength = Infinity): string {
  const line = text.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ {2,}/g, ' ').trim();
  if (line.length <= maxLength) return line;
  return `${line
    .slice(0, maxLength - 1)
    .replace(UNPRINTABLE, '')
    .trimEnd()}…`;
}
