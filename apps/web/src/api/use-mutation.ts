import { ref, shallowRef, type Ref, type ShallowRef } from 'vue';
import { ApiError } from './client';

interface Mutation {
  busy: Ref<boolean>;
  error: ShallowRef<ApiError | undefined>;
  /** How many runs have failed. */
  errorCount: Ref<number>;
  /** Does nothing while another run is in progress, so that a double click sends one request. */
  run: (mutate: () => Promise<unknown>) => Promise<void>;
}

/** Tracks the busy and error state of a request that the user triggers, such as a form submission. */
export function useMutation(): Mutation {
  const busy = ref(false);
  const error = shallowRef<ApiError>();
  const errorCount = ref(0);

  async function run(mutate: () => Promise<unknown>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    error.value = undefined;
    try {
      await mutate();
    } catch (thrown) {
      if (!(thrown instanceof ApiError)) throw thrown;
      error.value = thrown;
      errorCount.value += 1;
    } finally {
      busy.value = false;
    }
  }
  return { busy, error, errorCount, run };
}
