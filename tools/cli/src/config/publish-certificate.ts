import { createPrivateKey, X509Certificate } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { badSetting } from '../home/bad-setting';
import type { Home } from '../home/home';
import { readStackSettings, type StackSettings } from '../home/stack-settings';

interface Certificate {
  /** The PEM text of the certificate and its intermediates. */
  chain: Buffer;
  key: Buffer;
  leaf: X509Certificate;
}

/** Reads and checks the gateway's certificate and key. Returns undefined if the shop has none. */
export function readCertificate(stack: StackSettings): Certificate | undefined {
  const { GATEWAY_TLS_CERT: chainPath, GATEWAY_TLS_KEY: keyPath } = stack;
  if (!chainPath || !keyPath) return undefined;
  const chain = readPem('GATEWAY_TLS_CERT', chainPath, 'notCertificate', (cert) =>
    createSecureContext({ cert }),
  );
  const key = readPem('GATEWAY_TLS_KEY', keyPath, 'notKey', (pem) =>
    // Without a passphrase, OpenSSL would ask for one at the terminal.
    createPrivateKey({ key: pem, passphrase: '' }),
  );
  const leaf = new X509Certificate(chain);
  if (!leaf.checkPrivateKey(createPrivateKey(key)))
    throw badSetting({ setting: 'GATEWAY_TLS_KEY', kind: 'otherKey', path: keyPath, certificate: chainPath });
  return { chain, key, leaf };
}

function readPem(
  setting: string,
  path: string,
  kind: 'notCertificate' | 'notKey',
  parse: (pem: Buffer) => unknown,
): Buffer {
  try {
    const pem = readFileSync(path);
    parse(pem);
    return pem;
  } catch (error) {
    const { syscall, code = '' } = error as NodeJS.ErrnoException;
    throw badSetting(syscall ? { setting, kind: 'unreadable', path, reason: code } : { setting, kind, path });
  }
}

/**
 * Copies the certificate and key to where the gateway reads them, and returns whether they have changed. Only a pair
 * that has been checked gets there, so a half-finished renewal cannot keep a crashed gateway from starting again.
 */
export function publishCertificate(home: Home): boolean {
  const certificate = readCertificate(readStackSettings(home.settings()));
  const folder = home.path('config', 'tls');
  // The folder always exists, because the gateway's container mounts it.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  let hasChanged = false;
  for (const [name, content] of Object.entries({
    'certificate.pem': certificate?.chain,
    'key.pem': certificate?.key,
  })) {
    const path = home.path('config', 'tls', name);
    if (!content) rmSync(path, { force: true });
    else if (!existsSync(path) || !readFileSync(path).equals(content)) {
      writeFileSync(path, content, { mode: 0o600 });
      hasChanged = true;
    }
  }
  return hasChanged;
}
