import { useLatest, type Latest } from '../../api/use-latest';
import { useRepeat } from '../../api/use-repeat';

/** For what has no input, and is loaded again and again. */
export function useRefreshing<T>(seconds: number, load: (signal: AbortSignal) => Promise<T>): Latest<T> {
  const latest = useLatest(
    () => null,
    (_, signal) => load(signal),
  );
  useRepeat(latest, () => seconds * 1000);
  return latest;
}
