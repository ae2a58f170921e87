import type { SeededRandom } from '@huojia/platform/runtime';

const TARGETS = [
  'product',
  'list',
  'item',
  'user',
  'gateway',
  'rabbitmq',
  'redis',
  'mysql',
  'search',
] as const;
const ACTIONS = ['kill', 'freeze'] as const;
const REBUILD_EVERY = 13;
const MAX_FAULTS_PER_PHASE = 6;

export interface Fault {
  action: (typeof ACTIONS)[number];
  target: (typeof TARGETS)[number] | 'activity';
  /** The time until the process is resumed, or until its restart begins. */
  ms: number;
}

/** The faults between two comparisons. */
export interface Phase {
  rebuild: boolean;
  faults: Fault[];
}

/**
 * Plans the faults, grouped into phases. A rebuild rewrites every document, and a Redis restart drops every cached
 * page, so either would hide earlier drift. Each therefore begins a phase, straight after a comparison. A rebuild's
 * phase has one fault, and is never the last.
 */
export function planPhases(random: SeededRandom, count: number, running: readonly string[]): Phase[] {
  const targets = TARGETS.filter((target) => running.includes(target));
  const sequence = random.shuffledCycle(
    targets.flatMap((target) => ACTIONS.map((action) => ({ action, target }))),
  );
  const phases: Phase[] = [];
  for (let index = 0; index < count; index++) {
    const { action, target } = sequence.next().value;
    // Some freezes are shorter and some longer than the request deadline, and than the 4 s and 5 s leases on change
    // capture and jobs.
    const fault = {
      action,
      target,
      ms: action === 'kill' ? random.int(300, 1000) : random.int(1000, 6000),
    };
    const rebuild = index % REBUILD_EVERY === 0 && index < count - 1;
    const dropsPages = action === 'kill' && target === 'redis';
    const last = phases.at(-1);
    if (last && !last.rebuild && !rebuild && !dropsPages && last.faults.length < MAX_FAULTS_PER_PHASE)
      last.faults.push(fault);
    else phases.push({ rebuild, faults: [fault] });
  }
  return phases;
}
