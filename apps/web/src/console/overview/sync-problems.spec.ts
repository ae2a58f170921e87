import { findSyncProblems } from './sync-problems';

const capture = { now: 100e6, capturedUpTo: 99e6, oldestWaiting: null };
const audit = (outcome, state = 'done') => ({ state, finishTime: '2027-01-01T00:00:00Z', outcome });

it.each([
  ['a backlog', { queues: [{ waiting: 5000, dead: 0 }] }, []],
  ['drift that was repaired', { jobs: [audit({ stale: 2, repaired: 2 }), audit({ stale: 2 })] }, []],
  [
    'sources that are down',
    { capture: null, queues: null },
    [{ kind: 'captureDown' }, { kind: 'queuesDown' }],
  ],
  ['an old unsent change', { capture: { ...capture, oldestWaiting: 30e6 } }, [{ kind: 'late' }]],
  ['dead letters', { queues: [{ dead: 1 }, { dead: 2 }] }, [{ kind: 'dead', count: 3 }]],
  ['a failed job', { jobs: [audit(null, 'failed')] }, [{ kind: 'failed' }]],
  [
    'drift, while another audit runs',
    { jobs: [{ finishTime: null }, audit({ missing: 2 })] },
    [{ kind: 'drift', count: 2 }],
  ],
])('tells whether %s needs a person', (_, status, problems) => {
  expect(findSyncProblems({ capture, queues: [], jobs: [], ...status })).toEqual(problems);
});
