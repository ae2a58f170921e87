import { runInstaller } from './install-once';

const DEPENDENCY_PLUGIN = 'org.apache.maven.plugins:maven-dependency-plugin:3.8.1';

/** Runs a goal of Maven's dependency plugin, so that the mirrors and proxies in the user's Maven settings apply. */
export function runDependencyGoal(goal: string, args: string[]): void {
  runInstaller('mvn', [
    '--batch-mode',
    '--quiet',
    '--strict-checksums',
    `${DEPENDENCY_PLUGIN}:${goal}`,
    ...args,
  ]);
}
