import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rabbitmqDefinitions } from '../../../config/server-config';
import { requireSetting } from '../../../home/generate-settings';
import { checkListeners } from '../../../home/ports';
import { readStackSettings } from '../../../home/stack-settings';
import { findEntry, libraryPath } from '../install/system-packages';
import { portOf, respondsTo, type DefinitionContext, type ProcessDefinition } from './process-definition';

/**
 * Erlang's boot flags. +fnl makes Erlang treat paths as plain bytes, because quorum queues crash on a path that has a
 * character above 255, such as a Chinese one.
 */
const bootFlags = `-noinput -s rabbit boot -boot start_sasl +fnl +W w +B i +sbwt none +sbwtdcpu none +sbwtdio none
  -syslog logger [] -syslog syslog_error_logger false -kernel prevent_overlapping_partitions false`;

/** Defines Erlang's port mapper. Erlang would otherwise start one that is shared, public and never stopped. */
export function defineEpmd({ settings, root }: DefinitionContext): ProcessDefinition {
  const port = portOf(settings, 'epmd');
  const epmd = join(findEntry(join(root, 'usr/lib/erlang'), /^erts-/), 'bin/epmd');
  return {
    launch: {
      command: [epmd, '-address', '127.0.0.1', '-port', String(port)],
      env: { LD_LIBRARY_PATH: libraryPath(root) },
    },
  };
}

export function defineRabbitmq({ home, settings, root }: DefinitionContext): ProcessDefinition {
  const erlang = join(root, 'usr/lib/erlang');
  const release = findEntry(join(root, 'usr/lib/rabbitmq/lib'), /^rabbitmq_server-/);
  const data = home.path('data', 'rabbitmq');
  const booted = join(data, 'booted');
  const port = portOf(settings, 'rabbitmq');
  const { INNER_BIND: host, INNER_AMQP_PORT: innerPort } = readStackSettings(settings);
  const inner = innerPort ? [{ host, port: innerPort, setting: 'INNER_AMQP_PORT' }] : [];
  const listeners = [{ host: '127.0.0.1', port }, ...inner].map(
    (listener, index) => `listeners.tcp.${index + 1} = ${listener.host}:${listener.port}`,
  );
  return {
    files: {
      'rabbitmq/definitions.json': rabbitmqDefinitions(settings),
      'rabbitmq/enabled_plugins': '[].\n',
      'rabbitmq/rabbitmq.conf': `${listeners.join('\n')}
load_definitions = config/rabbitmq/definitions.json
log.console = true
log.console.use_colors = off
log.file = false
`,
    },
    launch: {
      // This is what the rabbitmq-server script runs. The script fails on paths with spaces, and hides the real
      // process.
      command: [join(erlang, 'bin/erl'), ...bootFlags.split(/\s+/)],
      env: {
        HOME: data,
        LD_LIBRARY_PATH: libraryPath(root),
        ERL_ROOTDIR: erlang,
        ERL_LIBS: join(release, 'plugins'),
        ERL_AFLAGS: '-start_epmd false -kernel inet_dist_use_interface {127,0,0,1}',
        ERL_EPMD_PORT: String(portOf(settings, 'epmd')),
        ERL_CRASH_DUMP_SECONDS: '0',
        ERL_MAX_PORTS: '65536',
        RABBITMQ_HOME: release,
        RABBITMQ_NODENAME: 'huojia@localhost',
        RABBITMQ_DIST_PORT: requireSetting(settings, 'RABBITMQ_DIST_PORT'),
        RABBITMQ_PLUGINS_DIR: join(release, 'plugins'),
        RABBITMQ_MNESIA_BASE: data,
        RABBITMQ_LOG_BASE: data,
        // These are set even for files that do not exist, because RabbitMQ would otherwise read those in /etc/rabbitmq.
        RABBITMQ_CONFIG_FILE: home.path('config/rabbitmq/rabbitmq.conf'),
        RABBITMQ_CONFIG_FILES: home.path('config/rabbitmq/conf.d'),
        RABBITMQ_ADVANCED_CONFIG_FILE: home.path('config/rabbitmq/advanced.config'),
        RABBITMQ_CONF_ENV_FILE: home.path('config/rabbitmq/rabbitmq-env.conf'),
        RABBITMQ_ENABLED_PLUGINS_FILE: home.path('config/rabbitmq/enabled_plugins'),
      },
    },
    prepare: async () => {
      await checkListeners(inner, 'native');
      // An interrupted first boot leaves an unusable schema. There are no messages yet, so the data can be deleted.
      if (!existsSync(booted)) rmSync(data, { recursive: true, force: true });
      mkdirSync(data, { recursive: true, mode: 0o700 });
    },
    isReady: () => respondsTo(port, 'AMQP\x00\x00\x09\x01', /RabbitMQ/),
    afterReady: () => writeFileSync(booted, ''),
  };
}
