import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkoutRoot } from '../checkout';
import { serviceNames, type ServiceName } from '../home/process-names';
import type { StackSettings } from '../home/stack-settings';

/** A client address may burst up to this many seconds' worth of its rate limit. */
const BURST_SECONDS = 10;
/**
 * Above this many concurrent requests to one instance, the gateway responds with 503, which bounds the instance's
 * memory.
 */
const MAX_REQUESTS_PER_INSTANCE = 1000;

/** The parts of the gateway's configuration that differ between the runtimes. */
export interface GatewayOptions {
  user: string | undefined;
  listen: string;
  /** A folder for nginx's process id and buffers. */
  scratch: string;
  /** The DNS server to use, if the services have host names whose addresses can change. */
  resolver: string | undefined;
  addressesOf: (service: ServiceName) => string[];
}

/**
 * Renders the nginx.conf template. The result is keyed by path under the home's `config` folder. `{{name}}` is replaced
 * with a value, and the lines between `{{#name}}` and `{{/name}}` are kept only if that condition holds.
 */
export function gatewayFiles(options: GatewayOptions, stack: StackSettings): Record<string, string> {
  const template = readFileSync(join(checkoutRoot, 'tools/gateway/nginx.conf'), 'utf8');
  // With max_fails above 0, nginx would avoid an instance that has just restarted, and requests would fail while the
  // next instance restarts.
  const serverLine = (address: string): string =>
    `server ${address} max_fails=0 max_conns=${MAX_REQUESTS_PER_INSTANCE}${options.resolver ? ' resolve' : ''};`;
  const values: Record<string, string> = {
    run_as: options.user ? `user ${options.user};` : '',
    listen: options.listen,
    scratch: options.scratch,
    resolver: options.resolver ? `resolver ${options.resolver} valid=2s ipv6=off;` : '',
    our_pages: stack.STOREFRONT_DIR ? '~ ^/console(/|$)' : '/',
    trusted_proxies: stack.GATEWAY_TRUSTED_PROXIES.map((range) => `set_real_ip_from ${range};`).join(' '),
    rate: String(stack.GATEWAY_RATE_PER_ADDRESS),
    burst: String(BURST_SECONDS * stack.GATEWAY_RATE_PER_ADDRESS),
    legacy_url: stack.LEGACY_URL ?? '',
    ...Object.fromEntries(
      serviceNames.map((service) => [service, options.addressesOf(service).map(serverLine).join(' ')]),
    ),
  };
  const conditions: Partial<Record<string, unknown>> = {
    behind_proxies: stack.GATEWAY_TRUSTED_PROXIES.length,
    legacy: stack.LEGACY_URL,
    legacy_tls: stack.LEGACY_URL?.toLowerCase().startsWith('https'),
    legacy_sign_in: stack.LEGACY_SIGN_IN,
    own_storefront: stack.STOREFRONT_DIR,
  };
  const renderSections = (text: string): string =>
    text.replace(/^ *\{\{#(\w+)\}\}\n([^]*?)^ *\{\{\/\1\}\}\n/gm, (_, name: string, lines: string) =>
      conditions[name] ? renderSections(lines) : '',
    );
  const config = renderSections(template).replace(
    /\{\{(\w+)\}\}/g,
    (all, name: string) => values[name] ?? all,
  );
  return { 'gateway/nginx.conf': config };
}
