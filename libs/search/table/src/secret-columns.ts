import { snakeCase } from 'es-toolkit';
import type { SourceColumn } from './source-table';

const PASSWORD = /password|passwd|pass_?(phrase|hash|code)|pwd|(^|_)(pass|pw)(_|$)|密码|口令/;
const OTHER_SECRET =
  /(^|_)(secret|token|credentials?|otp|totp|cvv|(api|private|access|auth|activation|reset|secret|session)_?key)(_|$)|密钥/;

/** Those that look, by their names, as if they held passwords or keys. They are never shown or copied unasked. */
export function secretColumns(columns: readonly Pick<SourceColumn, 'name' | 'type'>[]): string[] {
  const texts = columns.filter(({ type }) => /char|text|json/.test(type)).map(({ name }) => name);
  const hasPassword = texts.some((name) => PASSWORD.test(snakeCase(name)));
  return texts.filter((name) => {
    const words = snakeCase(name);
    return (
      PASSWORD.test(words) || OTHER_SECRET.test(words) || (hasPassword && /(^|_)(salt|hash)$/.test(words))
    );
  });
}
