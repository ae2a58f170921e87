import type { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:tls';
import { localHostOf } from '../home/gateway-listeners';
import type { Home } from '../home/home';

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
