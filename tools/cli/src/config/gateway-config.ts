import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkoutRoot } from '../checkout';
import { isLoopback } from '../home/gateway-listeners';
import { requireSetting } from '../home/generate-settings';
import type { Home } from '../home/home';
import { processOf, serviceNames, type InstanceName, type ServiceName } from '../home/process-names';
import { readStackSettings } from '../home/stack-settings';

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
  /** Gives the argument of nginx's `listen` for each listener that the settings ask for. */
  listen: Partial<Record<'http' | 'https' | 'redirect', string>>;
  /** A folder for nginx's process id and buffers. */
  scratch: string;
  /** In a container, the services have host names whose addresses can change, and start-in-container.sh runs first. */
  inContainer: boolean;
  /** The addresses that together reach all instances of a service. */
  addressesOf: (service: ServiceName) => string[];
  addressOfInstance: (instance: InstanceName) => string;
  /** Returns the URL at which the gateway reaches what this machine reaches at `url`. */
  reach: (url: string) => string;
}

/**
 * Renders the nginx.conf template. The result is keyed by path under the home's `config` folder. `{{name}}` is replaced
 * with a value, and the lines between `{{#name}}` and `{{/name}}` are kept only if that condition holds.
 */
export function gatewayFiles(options: GatewayOptions, home: Home): Record<string, string> {
  const settings = home.settings();
  const stack = readStackSettings(settings);
  const template = readGatewayFile('nginx.conf');
  // With max_fails above 0, nginx would avoid an instance that has just restarted, and requests would fail while the
  // next instance restarts.
  const serverLine = (address: string): string =>
    `server ${address} max_fails=0 max_conns=${MAX_REQUESTS_PER_INSTANCE}${options.inContainer ? ' resolve' : ''};`;
  const instances = serviceNames.flatMap((service) => home.instancesOf(service));
  const legacy = stack.LEGACY_URL ? new URL(stack.LEGACY_URL) : undefined;
  const values: Record<string, string> = {
    run_as: options.user ? `user ${options.user};` : '',
    listen_http: options.listen.http ?? '',
    listen_https: options.listen.https ?? '',
    listen_redirect: options.listen.redirect ?? '',
    https_port_suffix: stack.GATEWAY_HTTPS_PORT === 443 ? '' : `:${stack.GATEWAY_HTTPS_PORT}`,
    scratch: options.scratch,
    our_pages: stack.STOREFRONT_DIR ? '~ ^/console(/|$)' : '/',
    trusted_proxies: stack.GATEWAY_TRUSTED_PROXIES.map((range) => `set_real_ip_from ${range};`).join(' '),
    trusted_ranges: stack.GATEWAY_TRUSTED_PROXIES.map((range) => `${range} trusted;`).join(' '),
    rate: String(stack.GATEWAY_RATE_PER_ADDRESS),
    burst: String(BURST_SECONDS * stack.GATEWAY_RATE_PER_ADDRESS),
    legacy_url: legacy ? options.reach(legacy.origin) : '',
    legacy_host: legacy?.host ?? '',
    legacy_name: legacy?.hostname ?? '',
    metrics_token: requireSetting(settings, 'METRICS_TOKEN'),
    metrics_addresses: instances
      .map((name) => `/metrics/${name} ${options.addressOfInstance(name)};`)
      .join(' '),
    metrics_targets: JSON.stringify(instances.map(scrapeTarget)),
    ...Object.fromEntries(
      serviceNames.map((service) => [service, options.addressesOf(service).map(serverLine).join(' ')]),
    ),
  };
  const conditions: Partial<Record<string, unknown>> = {
    behind_proxies: stack.GATEWAY_TRUSTED_PROXIES.length,
    // On a public address, Docker's own proxy can make remote clients look like this machine, so they are not trusted.
    trusts_host:
      options.inContainer && isLoopback(stack.HUOJIA_BIND) && stack.GATEWAY_TRUSTED_PROXIES.some(isLoopback),
    in_container: options.inContainer,
    https: options.listen.https,
    redirect: options.listen.redirect,
    legacy,
    legacy_tls: legacy?.protocol === 'https:',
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
  return {
    'gateway/nginx.conf': config,
    ...(options.inContainer && { 'gateway/start.sh': readGatewayFile('start-in-container.sh') }),
  };
}

const readGatewayFile = (name: string): string =>
  readFileSync(join(checkoutRoot, 'tools/gateway', name), 'utf8');

/** An entry of Prometheus's HTTP service discovery. nginx fills in the address at which Prometheus reached it. */
function scrapeTarget(instance: InstanceName): object {
  return {
    targets: ['$http_host'],
    labels: { __metrics_path__: `/metrics/${instance}`, instance, service: processOf(instance) },
  };
}
