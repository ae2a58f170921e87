import type { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:tls';
import { gatewayListeners, localHostOf, type Listener } from '../home/gateway-listeners';
import type { Home } from '../home/home';
import { readStackSettings } from '../home/stack-settings';

export function httpsListenerOf(home: Home): Listener | undefined {
  const settings = home.settings();
  return gatewayListeners(readStackSettings(settings), Number(settings['HUOJIA_PORT'])).https;
}

/** Returns the certificate that the gateway presents now, or undefined if it does not respond over TLS. */
export async function readServedCertificate(home: Home): Promise<X509Certificate | undefined> {
  const listener = httpsListenerOf(home);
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
