import { problem } from '@huojia/messages';
import { uniqBy } from 'es-toolkit';
import { checkVersion, finding, type Finding } from './finding';

const TIMEOUT_MS = 5000;
/** What is still in the old generation at this share of the heap leaves too little room for searches. */
const HEAP_NEARLY_FULL = 0.85;

interface ClusterHealth {
  status: string;
  unassigned_shards: number;
}
type IndexSettings = Record<string, { settings: Record<string, string> }>;
type ClusterSettings = Partial<Record<'persistent' | 'transient' | 'defaults', Record<string, unknown>>>;
interface NodeStats {
  nodes: Record<
    string,
    {
      name: string;
      jvm: { mem: { heap_max_in_bytes: number; pools: { old?: { used_in_bytes: number } } } };
      fs: { total: { available_in_bytes: number } };
      indices: { store: { size_in_bytes: number } };
    }
  >;
}

export async function checkEngine(url: string): Promise<Finding[]> {
  const { EngineConnection } = await import('@huojia/platform/elasticsearch');
  const engine = new EngineConnection(url);
  const get = <T>(path: string, querystring = {}): Promise<T> =>
    engine.call((client, options) =>
      client.transport.request<T>({ method: 'GET', path, querystring }, options),
    );
  try {
    const { name, version } = await engine.identify(AbortSignal.timeout(TIMEOUT_MS));
    const versionFinding = checkVersion(name, version);
    if (versionFinding.level !== 'ok') return [versionFinding];
    // An account that may only use the shop's indices is refused these, which is no fault of the shop.
    const unreadable = (): Finding[] => [
      finding('warning', problem('doctor.engine', { kind: 'unreadable' })),
    ];
    const parts = await Promise.all([
      get<ClusterHealth>('/_cluster/health').then(checkHealth, unreadable),
      get<IndexSettings>('/_settings/index.blocks.*', { flat_settings: true }).then(checkBlocks, unreadable),
      get<ClusterSettings>('/_cluster/settings', { flat_settings: true, include_defaults: true }).then(
        checkSettings,
        unreadable,
      ),
      get<NodeStats>('/_nodes/stats/jvm,fs,indices/store').then(checkNodes, unreadable),
    ]);
    const findings = uniqBy(parts.flat(), ({ message }) => message);
    return [
      versionFinding,
      ...(findings.length > 0 ? findings : [finding('ok', problem('doctor.suitable', {}))]),
    ];
  } finally {
    await engine.onApplicationShutdown();
  }
}

function checkHealth({ status, unassigned_shards: shards }: ClusterHealth): Finding[] {
  if (status === 'green') return [];
  return status === 'red'
    ? [finding('problem', problem('doctor.engine', { kind: 'red', shards }))]
    : [finding('warning', problem('doctor.engine', { kind: 'yellow', shards }))];
}

function checkBlocks(indices: IndexSettings): Finding[] {
  return Object.entries(indices).flatMap(([index, { settings }]) =>
    Object.entries(settings)
      .filter(([, value]) => value === 'true')
      .map(([block]) => finding('problem', problem('doctor.engine', { kind: 'blocked', index, block }))),
  );
}

function checkSettings({ defaults, persistent, transient }: ClusterSettings): Finding[] {
  const settings = { ...defaults, ...persistent, ...transient };
  return settings['search.allow_expensive_queries'] === 'false'
    ? [finding('warning', problem('doctor.engine', { kind: 'noLike' }))]
    : [];
}

function checkNodes({ nodes }: NodeStats): Finding[] {
  return Object.values(nodes).flatMap(({ name, jvm: { mem }, fs, indices }) => {
    const findings: Finding[] = [];
    if ((mem.pools.old?.used_in_bytes ?? 0) > mem.heap_max_in_bytes * HEAP_NEARLY_FULL)
      findings.push(finding('warning', problem('doctor.engine', { kind: 'heap', node: name })));
    const free = fs.total.available_in_bytes;
    if (free < indices.store.size_in_bytes)
      findings.push(finding('warning', problem('doctor.engine', { kind: 'disk', node: name, free })));
    return findings;
  });
}
