import { problem } from '@huojia/messages';
import { existsSync, statfsSync } from 'node:fs';
import { totalmem } from 'node:os';
import { dirname } from 'node:path';
import { coerce, gte } from 'semver';
import { isSemantic } from '../config/service-environment';
import type { EnvValues } from '../home/env-file';
import { externalServers } from '../home/external-servers';
import type { HomeState } from '../home/home';
import type { RuntimeName } from '../home/process-names';
import type { StackSettings } from '../home/stack-settings';
import { runProgram } from '../run-program';
import { finding, type Finding } from './finding';

const GB = 1e9;
/** These are resident sizes after a start, as docs/performance.md gives them. */
const MEMORY_MB = { services: 910, embeddingModel: 430, otherServers: 400, engineBesideHeap: 350 };
/** A shop needs room for imports, rebuilds and the page cache. */
const HEADROOM = 1.3;

/** `host-gateway` needs this engine, and `exec --index` this Compose. */
const OLDEST_DOCKER = { engine: '20.10.0', compose: '2.20.0' };

export async function readMemory(runtime: RuntimeName): Promise<number> {
  // Docker Desktop's containers have only the memory of its virtual machine.
  if (runtime === 'docker') return Number(await runProgram('docker', ['info', '--format', '{{.MemTotal}}']));
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

export function checkMemory(
  bytes: number,
  settings: EnvValues,
  stack: StackSettings,
  state: Partial<HomeState> = {},
): Finding {
  const { engine, replicas = 1 } = state;
  const hasEngine = engine !== 'redis' && !externalServers(settings).includes('search');
  const megabytes =
    replicas * (MEMORY_MB.services + (isSemantic(settings) ? MEMORY_MB.embeddingModel : 0)) +
    MEMORY_MB.otherServers +
    (hasEngine ? stack.SEARCH_HEAP_MB + MEMORY_MB.engineBesideHeap : 0);
  const needed = megabytes * 1e6;
  const isEnough = bytes >= needed * HEADROOM;
  const found = problem('doctor.memory', { total: bytes, needed, isEnough });
  if (isEnough) return finding('ok', found);
  return finding(bytes < needed ? 'problem' : 'warning', found);
}

/** Returns the free and total bytes of the disk that holds the folder, or will hold it. */
export function readDisk(folder: string): { free: number; total: number } {
  if (!existsSync(folder)) return readDisk(dirname(folder));
  const { bavail, blocks, bsize } = statfsSync(folder);
  return { free: bavail * bsize, total: blocks * bsize };
}

export function checkDisk({ free, total }: { free: number; total: number }): Finding {
  const isEnough = free >= 5 * GB && free >= total * 0.05;
  const found = problem('doctor.disk', { free, total, isEnough });
  if (isEnough) return finding('ok', found);
  return finding(free < GB ? 'problem' : 'warning', found);
}

export async function checkDockerVersions(): Promise<Finding[]> {
  const check = async (name: string, oldest: string, args: string[]): Promise<Finding> => {
    const version = (await runProgram('docker', args)).trim();
    return gte(coerce(version) ?? '0.0.0', oldest)
      ? finding('ok', problem('doctor.version', { kind: 'supported', name, version }))
      : finding('warning', problem('doctor.version', { kind: 'maybeTooOld', name, version, oldest }));
  };
  return [
    await check('Docker', OLDEST_DOCKER.engine, ['version', '--format', '{{.Server.Version}}']),
    await check('Compose', OLDEST_DOCKER.compose, ['compose', 'version', '--short']),
  ];
}
