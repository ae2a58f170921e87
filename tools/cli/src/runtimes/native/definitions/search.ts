import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { appliedSearchPassword, requireSetting } from '../../../home/generate-settings';
import { respondsOk } from '../../responds-ok';
import { cacheFolder } from '../install/cache';
import { installSecuredOpenSearch } from '../install/secured-opensearch';
import { javaHome, libraryPath } from '../install/system-packages';
import { portOf, type DefinitionContext, type ProcessDefinition } from './process-definition';
import { securityOptions, writeSecurityFiles } from './search-security';
import { chownToServer, prepareUnprivileged } from './unprivileged';

/**
 * The flags of OpenSearch's launcher script. The script is not used: it starts three more JVMs, and splits paths at
 * spaces.
 */
const javaFlags = `-Xshare:auto -XX:+UseG1GC -XX:G1ReservePercent=25 -XX:InitiatingHeapOccupancyPercent=30
  -XX:-OmitStackTraceInFastThrow -XX:+ExitOnOutOfMemoryError -XX:-UsePerfData -Djava.awt.headless=true
  -Dfile.encoding=UTF-8 -Djava.locale.providers=SPI,COMPAT -Djna.nosys=true -Dio.netty.noUnsafe=true
  -Dio.netty.noKeySetOptimization=true -Dio.netty.recycler.maxCapacityPerThread=0
  -Dio.netty.allocator.numDirectArenas=0 -Dlog4j.shutdownHookEnabled=false -Dlog4j2.disable.jmx=true
  -Dopensearch.distribution.type=tar -Dopensearch.bundled_jdk=false
  -Djava.util.concurrent.ForkJoinPool.common.threadFactory=org.opensearch.secure_sm.SecuredForkJoinWorkerThreadFactory`;

/**
 * These lower the JIT compiler's priority. In its first minutes under load it uses a whole core, which would slow
 * searches on a two-core machine.
 */
const lowPriorityJitFlags = ['-XX:ThreadPriorityPolicy=1', '-XX:CompilerThreadPriority=10'];

const logging = `status = error
appender.console.type = Console
appender.console.name = console
appender.console.layout.type = PatternLayout
appender.console.layout.pattern = [%d{ISO8601}][%-5p][%c{1.}] [%node_name] %m%n
# Logged as an error for each request that comes while the engine is starting.
appender.console.filter.starting.type = RegexFilter
appender.console.filter.starting.regex = Not yet initialized .you may need to run securityadmin.
appender.console.filter.starting.onMatch = DENY
appender.console.filter.starting.onMismatch = NEUTRAL
rootLogger.level = info
rootLogger.appenderRef.console.ref = console
logger.security.name = org.opensearch.security
logger.security.level = warn
`;

export async function defineSearch({
  home,
  settings,
  stack,
  root,
  signal,
}: DefinitionContext): Promise<ProcessDefinition> {
  const installed = await installSecuredOpenSearch(stack, signal);
  const cache = cacheFolder(stack);
  const data = home.path('data', 'search');
  const view = await prepareUnprivileged({ cache, data }, requireSetting(settings, 'COMPOSE_PROJECT_NAME'));
  const inCache = (path: string): string => join(view.cache, relative(cache, path));
  const jvm = javaHome(root);
  const options = {
    'cluster.name': 'huojia',
    'node.name': 'huojia',
    'discovery.type': 'single-node',
    'network.host': '127.0.0.1',
    'http.port': portOf(settings, 'search'),
    'transport.port': requireSetting(settings, 'SEARCH_TRANSPORT_PORT'),
    'path.data': join(view.data, 'data'),
    'path.logs': join(view.data, 'logs'),
    // Otherwise a laptop's disk that is 95% full would make the index read-only.
    'cluster.routing.allocation.disk.threshold_enabled': false,
    ...securityOptions,
  };
  const command = [
    ...view.prefix,
    inCache(join(jvm, 'bin/java')),
    ...javaFlags.split(/\s+/),
    ...(/java-21-[^/]*$/.test(jvm) ? ['-Djava.security.manager=allow'] : []),
    ...lowPriorityJitFlags,
    ...(stack.SEARCH_JAVA_OPTIONS.match(/\S+/g) ?? []),
    `-Xms${stack.SEARCH_HEAP_MB}m`,
    `-Xmx${stack.SEARCH_HEAP_MB}m`,
    `-Djava.io.tmpdir=${view.data}/tmp`,
    `-Dopensearch.path.home=${inCache(installed)}`,
    `-Dopensearch.path.conf=${view.data}/config`,
    '-cp',
    `${inCache(installed)}/lib/*`,
    'org.opensearch.bootstrap.OpenSearch',
    ...Object.entries(options).map(([name, value]) => `-E${name}=${String(value)}`),
  ];
  // The password goes in the environment, because any user can read a process's command line.
  const env = {
    LD_LIBRARY_PATH: libraryPath(inCache(root)),
    SEARCH_PASSWORD: appliedSearchPassword(settings),
  };
  return {
    // The JVM must be able to enter its working folder by name.
    launch: { command, env, cwd: '/' },
    prepare: async () => {
      // The folder is secured before the key is written. It may belong to `nobody`, as in the first release, or be a
      // world-readable copy.
      await chownToServer(data);
      // OpenSearch writes into its configuration folder, so that folder is kept with its data.
      for (const folder of ['tmp', 'config']) {
        rmSync(join(data, folder), { recursive: true, force: true });
        mkdirSync(join(data, folder));
      }
      writeFileSync(join(data, 'config/opensearch.yml'), '');
      writeFileSync(join(data, 'config/log4j2.properties'), logging);
      await writeSecurityFiles(join(data, 'config'), root);
      await chownToServer(data);
    },
    isReady: () =>
      respondsOk(
        `${requireSetting(settings, 'SEARCH_URL')}/_cluster/health?wait_for_status=yellow&timeout=1s`,
      ),
  };
}
