import { isInstalled } from '../../checkout';
import { fingerprint } from '../../config/fingerprint';
import { gatewayFiles } from '../../config/gateway-config';
import { mysqlAccounts, mysqlOptions, rabbitmqDefinitions, redisOptions } from '../../config/server-config';
import { semanticSettings, tuningSettings } from '../../config/service-environment';
import type { Home, Settings } from '../../home/home';
import { readStackSettings } from '../../home/stack-settings';

/** Returns the files that docker-compose.yml mounts from the home's `config` folder. */
export function containerFiles(settings: Settings): Record<string, string> {
  return {
    ...gatewayFiles(
      {
        user: 'nginx',
        listen: '8080',
        scratch: '/tmp',
        // This is Docker's embedded DNS server. nginx needs it, because a recreated container has a new address.
        resolver: '127.0.0.11',
        addressesOf: (service) => [`${service}:3000`],
      },
      readStackSettings(settings),
    ),
    'mysql/my.cnf': mysqlOptions,
    'mysql/accounts.sql': mysqlAccounts(settings),
    'redis/redis.conf': `${redisOptions(settings)}dir /data\n`,
    'rabbitmq/definitions.json': rabbitmqDefinitions(settings),
    'rabbitmq/rabbitmq.conf': 'load_definitions = /huojia/definitions.json\n',
  };
}

/**
 * Returns the variables of docker-compose.yml. They are passed in the environment, because with an env file a stray
 * variable in the user's shell would take precedence.
 */
export function composeEnvironment(home: Home): NodeJS.ProcessEnv {
  const settings = home.settings();
  const stack = readStackSettings(settings);
  const files = Object.entries(containerFiles(settings));
  // Compose does not notice changes to mounted files. Their hash goes into a label, so that a change replaces the
  // container.
  const versions = ['gateway', 'mysql', 'redis', 'rabbitmq'].map((name): [string, string] => [
    `${name.toUpperCase()}_CONFIG_VERSION`,
    fingerprint(files.filter(([path]) => path.startsWith(`${name}/`))),
  ]);
  const inherited = Object.entries(process.env).filter(
    ([name]) => ![...tuningSettings, ...semanticSettings].some((own) => own === name),
  );
  return {
    ...Object.fromEntries(inherited),
    ...Object.fromEntries(Object.entries(settings).filter(([, value]) => value)),
    ...Object.fromEntries(versions),
    HUOJIA_HOME: home.folder,
    HUOJIA_BIND: stack.HUOJIA_BIND,
    HUOJIA_IMAGE_PREFIX: stack.HUOJIA_IMAGE_PREFIX,
    HUOJIA_NPM_REGISTRY: stack.HUOJIA_NPM_REGISTRY ?? '',
    HUOJIA_SOURCE: isInstalled ? 'packed' : 'checkout',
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
