import { onScopeDispose } from 'vue';
import { useRouter } from 'vue-router';

/** While the calling component is mounted, Back closes it, and does not change the page beneath it. */
export function useCloseOnBack(close: () => void): void {
  const router = useRouter();
  let historyDelta = 0;
  // The router's guards are not told whether a navigation comes from the history, but they run after this listener.
  onScopeDispose(
    router.options.history.listen((_to, _from, { delta }) => {
      historyDelta = delta;
    }),
  );
  onScopeDispose(
    router.beforeEach(() => {
      const delta = historyDelta;
      historyDelta = 0;
      if (delta !== 0) close();
      return delta !== -1;
    }),
  );
}
