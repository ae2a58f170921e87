import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

export type EnvValues = Readonly<Record<string, string>>;

const heading = `# The settings of this shop. Keep this file secret.
# Add your own lines (see docs/running.md), then run \`huojia up\` to apply them.
# The generated *_URL lines follow the ports and passwords, and SEARCH_ENGINE follows --engine. Every start rewrites them.
`;

/** A hash-routed page's address holds a #, which without quotes would start a comment. */
const UNQUOTED_TEMPLATE =
  /^(\s*(?:export\s+)?(?:CART|CART_PAGE|PAYMENT)_URL[ \t]*=[ \t]*)([^\s"'`#][^\s"]*)/gm;

export function readEnvFile(path: string): EnvValues {
  if (!existsSync(path)) return {};
  return parseEnv(readFileSync(path, 'utf8').replace(UNQUOTED_TEMPLATE, '$1"$2"')) as EnvValues;
}

/** Sets the given values in a `.env` file, and leaves every other line untouched. */
export function updateEnvFile(path: string, values: EnvValues): void {
  const present = readEnvFile(path);
  let text = existsSync(path) ? readFileSync(path, 'utf8').replace(/\n?$/, '\n') : heading;
  for (const [name, value] of Object.entries(values)) {
    if (present[name] === value) continue;
    const line = new RegExp(`^[ \\t]*(export[ \\t]+)?${name}[ \\t]*=.*$`, 'gm');
    text = line.test(text) ? text.replace(line, () => `${name}=${value}`) : `${text}${name}=${value}\n`;
  }
  writeEnvFile(path, text);
}

/** The file is replaced atomically, because a half-written one would lose the passwords to the shop's data. */
export function writeEnvFile(path: string, text: string): void {
  writeFileSync(`${path}.new`, text, { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
}
