import { problem } from '@huojia/messages';
import type { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:tls';
import { CommandError } from '../command-error';
import { localHostOf } from '../home/gateway-listeners';
import type { Home } from '../home/home';
import { sleepUnlessAborted } from '../terminal/interruption';

const RELOAD_TIMEOUT_MS = 10_000;
const PROBE_MS = 100;
/** nginx's old workers go on accepting connections for 100 ms after the new ones have started. */
const MATCHES_IN_A_ROW = 6;

/** Returns the certificate that the gateway presents now, or undefined if it does not respond over TLS. */
export async function readServedCertificate(home: Home): Promise<X509Certificate | undefined> {
  const listener = home.gatewayListeners().https;
  if (!listener) return undefined;
  // The certificate is only read, and nothing is sent, so it need not be trusted.
  const socket = connect({ host: localHostOf(listener), port: listener.port, rejectUnauthorized: false });
  try {
    await once(socket, 'secureConnect', { signal: AbortSignal.timeout(3000) });
    return socket.getPeerX509Certificate();
  } catch {
    return undefined;
  } finally {
    socket.destroy();
  }
}

export async function waitUntilServed(
  home: Home,
  certificate: X509Certificate,
  signal: AbortSignal,
): Promise<void> {
  const waiting = AbortSignal.any([signal, AbortSignal.timeout(RELOAD_TIMEOUT_MS)]);
  let matches = 0;
  while (matches < MATCHES_IN_A_ROW) {
    if (!(await sleepUnlessAborted(PROBE_MS, waiting)))
      throw new CommandError(problem('command.reloadFailed', { kind: 'oldCertificate' }));
    const served = await readServedCertificate(home);
    matches = served?.fingerprint256 === certificate.fingerprint256 ? matches + 1 : 0;
  }
}
