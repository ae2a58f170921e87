import { API_KEY_PREFIX, STAFF_TOKEN_PREFIX } from '@huojia/contracts';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkoutRoot } from '../checkout';
import { badSetting } from '../home/bad-setting';
import type { EnvValues } from '../home/env-file';
import { isLoopback, type GatewayListeners } from '../home/gateway-listeners';
import { requireSetting } from '../home/generate-settings';
import type { Home } from '../home/home';
import { processOf, serviceNames, type InstanceName, type ServiceName } from '../home/process-names';
import { readStackSettings, type StackSettings } from '../home/stack-settings';
import { errorBodyMaps } from './gateway-errors';

/** A client address may burst up to this many seconds' worth of its rate limit. */
const BURST_SECONDS = 10;
/**
 * Above this many concurrent requests to one instance, the gateway responds with 503, which bounds the instance's
 * memory.
 */
const MAX_REQUESTS_PER_INSTANCE = 1000;
/** The first path segments of our storefront's pages, where the shop's own has the root. */
const PAGES_BESIDE_OWN_STOREFRONT = [
  'sales',
  'feed',
  'authors',
  'item',
  'collections',
  'goods',
  'sign-in',
  'sign-up',
];
/** Each server names these itself. nginx would put its relative prefix before inherited paths once for every server. */
const CERTIFICATE = 'ssl_certificate ../tls/certificate.pem; ssl_certificate_key ../tls/key.pem;';
const TEMPLATES = join(checkoutRoot, 'tools/gateway');

/** The parts of the gateway's configuration that differ between the runtimes. */
export interface GatewayOptions {
  user: string | undefined;
  /** Gives the argument of nginx's `listen` for each listener that the settings ask for. */
  listen: Partial<Record<keyof GatewayListeners, string>>;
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
 * Renders nginx's templates. The result is keyed by path under the home's `config` folder. `{{name}}` is replaced
 * with a value, and the lines between `{{#name}}` and `{{/name}}` are kept only if that condition holds.
 */
export function gatewayFiles(options: GatewayOptions, home: Home): Record<string, string> {
  const settings = home.settings();
  const stack = readStackSettings(settings);
  // With max_fails above 0, nginx would avoid an instance that has just restarted, and requests would fail while the
  // next instance restarts.
  const serverLine = (address: string): string =>
    `server ${address} max_fails=0 max_conns=${MAX_REQUESTS_PER_INSTANCE}${options.inContainer ? ' resolve' : ''};`;
  const instances = serviceNames.flatMap((service) => home.instancesOf(service));
  const legacy = stack.LEGACY_URL ? new URL(stack.LEGACY_URL) : undefined;
  const ourPages = PAGES_BESIDE_OWN_STOREFRONT.filter((name) => !stack.STOREFRONT_PATHS.includes(`/${name}`));
  const values: Record<string, string> = {
    run_as: options.user ? `user ${options.user};` : '',
    listen_public: listenPublicly(options),
    listen_redirect: options.listen.redirect ?? '',
    listen_inner: options.listen.inner ?? '',
    https_port_suffix: stack.GATEWAY_HTTPS_PORT === 443 ? '' : `:${stack.GATEWAY_HTTPS_PORT}`,
    ...ownAdminValues(options, stack),
    inner_addresses: stack.INNER_ALLOW.map((range) => `${range} trusted;`).join(' '),
    inner_key: options.listen.inner ? readInnerKey(settings) : '',
    staff_credential: String.raw`(?:${STAFF_TOKEN_PREFIX}\.|\b${API_KEY_PREFIX}[\w-]{20})`,
    scratch: options.scratch,
    error_bodies: errorBodyMaps(),
    our_pages: stack.STOREFRONT_DIR ? `~ ^/(${['console', ...ourPages].join('|')})(/|$)` : '/',
    ...searchEngineValues(stack),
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
    allows_host: options.inContainer && isLoopback(stack.INNER_BIND) && stack.INNER_ALLOW.some(isLoopback),
    in_container: options.inContainer,
    https: options.listen.https,
    redirect: options.listen.redirect,
    legacy,
    legacy_tls: legacy?.protocol === 'https:',
    legacy_sign_in: stack.LEGACY_SIGN_IN,
    inner: options.listen.inner,
    own_storefront: stack.STOREFRONT_DIR,
    own_admin: stack.ADMIN_DIR,
    no_own_admin: !stack.ADMIN_DIR,
  };
  const renderSections = (text: string): string =>
    text.replace(/^ *\{\{#(\w+)\}\}\n([^]*?)^ *\{\{\/\1\}\}\n/gm, (_, name: string, lines: string) =>
      conditions[name] ? renderSections(lines) : '',
    );
  const render = (file: string): string =>
    renderSections(readTemplate(file)).replace(/\{\{(\w+)\}\}/g, (all, name: string) => values[name] ?? all);
  const files = readdirSync(TEMPLATES).filter((file) => file.endsWith('.conf'));
  return {
    ...Object.fromEntries(files.map((file) => [`gateway/${file}`, render(file)])),
    ...(options.inContainer && { 'gateway/start.sh': readTemplate('start-in-container.sh') }),
  };
}

const readTemplate = (file: string): string => readFileSync(join(TEMPLATES, file), 'utf8');

function listenPublicly({ listen: { http = '', https } }: GatewayOptions): string {
  return `listen ${http};${https ? ` listen ${https} ssl http2; ${CERTIFICATE}` : ''}`;
}

/** Search engines are told about the home, search, item and collection pages, except those that the shop's own replace. */
function searchEngineValues({
  SHOP_URL,
  STOREFRONT_DIR,
  STOREFRONT_PATHS,
}: StackSettings): Record<string, string> {
  const searchPath = STOREFRONT_DIR ? '/goods' : '/search';
  const replaced = STOREFRONT_DIR ? ['/', ...STOREFRONT_PATHS] : [];
  const patternsByPath = Object.entries({
    '/': '/',
    [searchPath]: `${searchPath}/?`,
    // A path with a dot names a file.
    '/item': '/item/[^.]*',
    '/collections': '/collections/[^.]*',
  }).filter(([path]) => !replaced.includes(path));
  return {
    shop_origin: SHOP_URL ?? '$client_scheme://$valid_host',
    search_path: searchPath,
    described_paths: patternsByPath.map(([path]) => path).join(','),
    // No path is empty, so with no pattern left this matches nothing.
    described_pages: `^(?:${patternsByPath.map(([, pattern]) => pattern).join('|')})$`,
  };
}

/** The shop's own admin has either a port or a host name to itself. */
function ownAdminValues(options: GatewayOptions, stack: StackSettings): Record<string, string> {
  const { admin, https } = options.listen;
  if (admin === undefined)
    return {
      listen_admin: `${listenPublicly(options)} server_name ${stack.ADMIN_HOST};`,
      admin_origin: `$client_scheme://${stack.ADMIN_HOST}$port_suffix`,
    };
  return {
    listen_admin: https ? `listen ${admin} ssl http2; ${CERTIFICATE}` : `listen ${admin};`,
    admin_origin: `${https ? 'https' : 'http'}://$host:${stack.GATEWAY_ADMIN_PORT}`,
  };
}

/** The key is written into nginx's configuration, which has its own quoting rules. */
function readInnerKey(settings: EnvValues): string {
  const key = requireSetting(settings, 'INNER_KEY');
  if (/^[\w+/=.-]+$/.test(key)) return key;
  throw badSetting({ setting: 'INNER_KEY', kind: 'innerKey' });
}

/** An entry of Prometheus's HTTP service discovery. nginx fills in the address at which Prometheus reached it. */
function scrapeTarget(instance: InstanceName): object {
  return {
    targets: ['$http_host'],
    labels: { __metrics_path__: `/metrics/${instance}`, instance, service: processOf(instance) },
  };
}
