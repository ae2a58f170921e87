import { snakeCase } from 'es-toolkit';
import type { SourceColumn } from './source-table';

const PASSWORD = /password|passwd|pass_?(phrase|hash|code)|pwd|(^|_)(pass|pw)(_|$)|密码|口令/;
const OTHER_SECRET =
  /(^|_)(secret|token|credentials?|otp|totp|cvv|(api|private|access|auth|activation|reset|secret|session)_?key)(_|$)|密钥/;
const SALT_OR_HASH = /(^|_)(salt|hash)$/;

/** Finds the columns whose names suggest passwords or keys. They are shown or copied only if the user names them. */
export function findSecretColumns(columns: readonly Pick<SourceColumn, 'name' | 'type'>[]): string[] {
  const textColumns = columns.filter(({ type }) => /char|text|json/.test(type)).map(({ name }) => name);
  const hasPassword = textColumns.some((name) => PASSWORD.test(snakeCase(name)));
  return textColumns.filter((name) => {
    const words = snakeCase(name);
    return PASSWORD.test(words) || OTHER_SECRET.test(words) || (hasPassword && SALT_OR_HASH.test(words));
  });
}
