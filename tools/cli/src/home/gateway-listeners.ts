import { isIPv6 } from 'node:net';
import type { StackSettings } from './stack-settings';

export interface Listener {
  host: string;
  port: number;
  /** What the user changes to choose another port. */
  setting: string;
}

export interface GatewayListeners {
  http: Listener;
  https?: Listener;
  /** It only redirects to HTTPS, and serves ACME challenges. */
  redirect?: Listener;
}

/** With a certificate, plain HTTP stays on loopback, where the `huojia` command and Prometheus use it. */
export function gatewayListeners(stack: StackSettings, port: number): GatewayListeners {
  const host = stack.HUOJIA_BIND;
  if (!stack.GATEWAY_TLS_CERT) return { http: { host, port, setting: '--port' } };
  return {
    http: { host: '127.0.0.1', port, setting: '--port' },
    https: { host, port: stack.GATEWAY_HTTPS_PORT, setting: 'GATEWAY_HTTPS_PORT' },
    ...(stack.GATEWAY_REDIRECT_PORT && {
      redirect: { host, port: stack.GATEWAY_REDIRECT_PORT, setting: 'GATEWAY_REDIRECT_PORT' },
    }),
  };
}

export const allListeners = ({ http, https, redirect }: GatewayListeners): Listener[] =>
  [http, https, redirect].filter((listener) => listener !== undefined);

export const formatAddress = (host: string, port: number): string =>
  `${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** Returns the host at which this machine reaches a listener, which may be bound to all addresses. */
export const localHostOf = ({ host }: Listener): string =>
  ({ '0.0.0.0': '127.0.0.1', '::': '::1' })[host] ?? host;

/** Takes an IP address or a range. */
export const isLoopback = (address: string): boolean => /^(127\.|::1(\/128)?$)/.test(address);
