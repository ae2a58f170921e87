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
  /** The origin of the shop's own admin, unless that has a host name. */
  admin?: Listener;
  /** For the shop's private network. */
  inner?: Listener;
}

/** With a certificate, plain HTTP stays on loopback, where the `huojia` command and Prometheus use it. */
export function gatewayListeners(stack: StackSettings, port: number): GatewayListeners {
  const host = stack.HUOJIA_BIND;
  const { GATEWAY_TLS_CERT: hasTls, GATEWAY_REDIRECT_PORT, GATEWAY_ADMIN_PORT, INNER_PORT } = stack;
  return {
    http: { host: hasTls ? '127.0.0.1' : host, port, setting: '--port' },
    ...(hasTls && { https: { host, port: stack.GATEWAY_HTTPS_PORT, setting: 'GATEWAY_HTTPS_PORT' } }),
    ...(GATEWAY_REDIRECT_PORT && {
      redirect: { host, port: GATEWAY_REDIRECT_PORT, setting: 'GATEWAY_REDIRECT_PORT' },
    }),
    ...(needsAdminPort(stack) &&
      GATEWAY_ADMIN_PORT && { admin: { host, port: GATEWAY_ADMIN_PORT, setting: 'GATEWAY_ADMIN_PORT' } }),
    ...(INNER_PORT && { inner: { host: stack.INNER_BIND, port: INNER_PORT, setting: 'INNER_PORT' } }),
  };
}

export const needsAdminPort = ({ ADMIN_DIR, ADMIN_HOST }: StackSettings): boolean =>
  ADMIN_DIR !== undefined && ADMIN_HOST === undefined;

export const allListeners = ({ http, https, redirect, admin, inner }: GatewayListeners): Listener[] =>
  [http, https, redirect, admin, inner].filter((listener) => listener !== undefined);

export const formatAddress = (host: string, port: number): string =>
  `${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** Returns the host at which this machine reaches a listener, which may be bound to all addresses. */
export const localHostOf = ({ host }: Listener): string =>
  ({ '0.0.0.0': '127.0.0.1', '::': '::1' })[host] ?? host;

/** Takes an IP address or a range. */
export const isLoopback = (address: string): boolean => /^(127\.|::1(\/128)?$)/.test(address);
