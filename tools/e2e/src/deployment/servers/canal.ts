import type { ChildProcess } from 'node:child_process';
import { openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, java17, launch } from '../external-servers';
import { installOnce, runInstaller } from './install-once';
import { runDependencyGoal } from './maven';

export const CANAL_LOG = join(folder, 'canal.log');

const LOGGING = `<configuration>
  <appender name="out" class="ch.qos.logback.core.ConsoleAppender"><encoder><pattern>%level %msg%n</pattern></encoder></appender>
  <root level="WARN"><appender-ref ref="out"/></root>
</configuration>`;

function installCanal(): string {
  return installOnce('canal-1.1.7', (scratch) => {
    const jars = join(scratch, 'lib');
    const pom = join(__dirname, 'canal-pom.xml');
    runDependencyGoal('copy-dependencies', [
      '-f',
      pom,
      '-DincludeScope=runtime',
      `-DoutputDirectory=${jars}`,
    ]);
    return jars;
  });
}

/** @param properties the text of `canal.properties` and `instance.properties` together */
export function launchCanal(properties: string): ChildProcess {
  const classPath = `${installCanal()}/*:${folder}`;
  const source = join(__dirname, 'StartCanal.java');
  runInstaller('javac', ['--release', '17', '-proc:none', '-cp', classPath, '-d', folder, source]);
  writeFileSync(join(folder, 'canal.properties'), properties, { mode: 0o600 });
  writeFileSync(join(folder, 'logback.xml'), LOGGING);
  const log = openSync(CANAL_LOG, 'w');
  return launch(
    join(java17, 'bin/java'),
    ['-Xmx256m', '-XX:TieredStopAtLevel=1', '-cp', classPath, 'StartCanal', 'canal.properties'],
    { stdio: ['ignore', log, log] },
  );
}
