import { mapValues, pick } from 'es-toolkit';
import { fingerprint } from '../../config/fingerprint';
import { gatewayFiles } from '../../config/gateway-config';
import { mysqlAccounts, mysqlOptions, rabbitmqDefinitions, redisOptions } from '../../config/server-config';
import { semanticSettings, sharedWithGateway, tuningSettings } from '../../config/service-environment';
import type { EnvValues } from '../../home/env-file';
import { requireSetting } from '../../home/generate-settings';
import type { Home } from '../../home/home';
import { instanceNumber, processOf } from '../../home/process-names';
import { readStackSettings } from '../../home/stack-settings';
import { fromContainer } from './host-address';
import { DOCKERFILE } from './image-sources';

/** The gateway's ports inside its container. */
const GATEWAY_PORTS = { http: 8080, https: 8443, redirect: 8081, admin: 8082, inner: 8083 };

/** A Compose override that publishes the optional ports. Its path is under the home's `config` folder. */
export const PORTS_OVERRIDE = 'compose/ports.json';

/** These settings may name a server on this machine. */
const HOST_URL_SETTINGS = ['EMBEDDING_URL', 'HF_ENDPOINT', 'HTTPS_PROXY', 'LOCK_REDIS_URLS', 'LEGACY_URL'];

/** Returns the files that Compose reads or mounts from the home's `config` folder. */
export function containerFiles(home: Home): Record<string, string> {
  const settings = home.settings();
  const project = requireSetting(settings, 'COMPOSE_PROJECT_NAME');
  const listeners = home.gatewayListeners();
  const ports = (['https', 'redirect', 'admin', 'inner'] as const).flatMap((kind) => {
    const listener = listeners[kind];
    return listener
      ? { host_ip: listener.host, published: String(listener.port), target: GATEWAY_PORTS[kind] }
      : [];
  });
  const { INNER_BIND, INNER_AMQP_PORT } = readStackSettings(settings);
  const amqpPort = { host_ip: INNER_BIND, published: String(INNER_AMQP_PORT), target: 5672 };
  return {
    ...gatewayFiles(
      {
        user: 'nginx',
        listen: mapValues(listeners, (_, kind) => String(GATEWAY_PORTS[kind])),
        scratch: '/tmp',
        inContainer: true,
        addressesOf: (service) => [`${service}:3000`],
        addressOfInstance: (instance) => `${project}-${processOf(instance)}-${instanceNumber(instance)}:3000`,
        reach: fromContainer,
      },
      home,
    ),
    [PORTS_OVERRIDE]: JSON.stringify({
      services: { gateway: { ports }, ...(INNER_AMQP_PORT && { rabbitmq: { ports: [amqpPort] } }) },
    }),
    'mysql/my.cnf': mysqlOptions,
    'mysql/accounts.sql': mysqlAccounts(settings),
    'redis/redis.conf': `${redisOptions(settings)}dir /data\n`,
    'rabbitmq/definitions.json': rabbitmqDefinitions(settings),
    'rabbitmq/rabbitmq.conf': 'load_definitions = /huojia/definitions.json\n',
  };
}

/**
 * Compose does not notice changes to mounted files. These variables put their hashes into labels, so that a change
 * replaces the container.
 */
export function configVersions(files: Readonly<Record<string, string>>): EnvValues {
  return Object.fromEntries(
    ['gateway', 'mysql', 'redis', 'rabbitmq'].map((name) => [
      `${name.toUpperCase()}_CONFIG_VERSION`,
      fingerprint(Object.entries(files).filter(([path]) => path.startsWith(`${name}/`))),
    ]),
  );
}

/**
 * Returns the variables of docker-compose.yml. They are passed in the environment, because with an env file a stray
 * variable in the user's shell would take precedence.
 */
export function composeEnvironment(home: Home): NodeJS.ProcessEnv {
  const settings = home.settings();
  const stack = readStackSettings(settings);
  const inherited = Object.entries(process.env).filter(
    ([name]) => ![...tuningSettings, ...semanticSettings].some((own) => own === name),
  );
  const given: NodeJS.ProcessEnv = {
    ...Object.fromEntries(inherited),
    ...Object.fromEntries(Object.entries(settings).filter(([, value]) => value)),
    ...sharedWithGateway(),
  };
  return {
    ...given,
    // The suffix keeps these from Compose itself, which runs on this machine and may use the same proxy.
    ...Object.fromEntries(
      Object.entries(pick(given, HOST_URL_SETTINGS)).map(([name, urls = '']) => [
        `${name}_IN_CONTAINER`,
        fromContainer(urls),
      ]),
    ),
    HUOJIA_HOME: home.folder,
    HUOJIA_BIND: home.gatewayListeners().http.host,
    HUOJIA_IMAGE_PREFIX: stack.HUOJIA_IMAGE_PREFIX,
    HUOJIA_NPM_REGISTRY: stack.HUOJIA_NPM_REGISTRY ?? '',
    HUOJIA_DOCKERFILE: DOCKERFILE,
    SEARCH_HEAP_MB: String(stack.SEARCH_HEAP_MB),
    // An attestation holds the time of the build, so every build would be a new image and a restart.
    BUILDX_NO_DEFAULT_ATTESTATIONS: '1',
  };
}

/** Returns a Compose override that runs the checkout's build of a service instead of the image's. */
export function servingOverride(service: string, builtFolder: string, build: string): string {
  const volume = {
    type: 'bind',
    // Compose would read a dollar sign as a variable.
    source: builtFolder.replaceAll('$', '$$$$'),
    target: `/app/dist/${service}`,
    read_only: true,
  };
  return JSON.stringify({
    services: { [service]: { volumes: [volume], labels: { 'huojia.build': build } } },
  });
}
