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
const MAX_STRETCH = 6;

export interface Fault {
  action: (typeof ACTIONS)[number];
  target: (typeof TARGETS)[number] | 'activity';
  /** How long until it is thawed, or its restart begins. */
  ms: number;
}

/** The faults between two comparisons. */
export interface Stretch {
  rebuild: boolean;
  faults: Fault[];
}

/**
 * A rebuild rewrites every document, and a restarted Redis drops every page. So that neither hides earlier drift,
 * each comes straight after a comparison. A rebuild's stretch has one fault, and is never the last.
 */
export function planStretches(random: SeededRandom, count: number, running: readonly string[]): Stretch[] {
  const targets = TARGETS.filter((target) => running.includes(target));
  const deck = random.shuffledCycle(
    targets.flatMap((target) => ACTIONS.map((action) => ({ action, target }))),
  );
  const stretches: Stretch[] = [];
  for (let index = 0; index < count; index++) {
    const { action, target } = deck.next().value;
    // Freezes fall on both sides of the request deadline, and of the 4 and 5 s leases on capture and jobs.
    const fault = {
      action,
      target,
      ms: action === 'kill' ? random.int(300, 1000) : random.int(1000, 6000),
    };
    const rebuild = index % REBUILD_EVERY === 0 && index < count - 1;
    const dropsPages = action === 'kill' && target === 'redis';
    const last = stretches.at(-1);
    if (last && !last.rebuild && !rebuild && !dropsPages && last.faults.length < MAX_STRETCH)
      last.faults.push(fault);
    else stretches.push({ rebuild, faults: [fault] });
  }
  return stretches;
}
