import { ref, shallowRef, type Ref, type ShallowRef } from 'vue';
import { CallFailed } from '../../api/call';

interface Action {
  busy: Ref<boolean>;
  failure: ShallowRef<CallFailed | undefined>;
  /** How many runs have failed. */
  failures: Ref<number>;
  /** Does nothing while another run is under way, so that a double click sends once. */
  run: (change: () => Promise<unknown>) => Promise<void>;
}

export function useAction(): Action {
  const busy = ref(false);
  const failure = shallowRef<CallFailed>();
  const failures = ref(0);

  async function run(change: () => Promise<unknown>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    failure.value = undefined;
    try {
      await change();
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      failure.value = error;
      failures.value += 1;
    } finally {
      busy.value = false;
    }
  }
  return { busy, failure, failures, run };
}
