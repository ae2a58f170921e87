import type { Product } from '@huojia/contracts';
import { debounce } from 'es-toolkit';
import { computed, onBeforeUnmount, ref, watch, type ComputedRef, type Ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLeaveWarning } from '../navigation/use-leave-warning';
import { fromDraft, toDraft, type TypedProduct } from '../variants/product-draft';
import { readDraft, writeDraft, type EditorState } from './stored-drafts';

const STORE_AFTER_MS = 300;

export interface ProductState {
  state: Ref<EditorState>;
  product: ComputedRef<TypedProduct>;
  isDirty: ComputedRef<boolean>;
  /** Whether the form opened with work that an earlier visit left unsaved. */
  isRestored: Ref<boolean>;
  /** Starts again from a saved product, or from the initial one when it is new, and perhaps with edits to it. */
  restart: (original: Product | undefined, edited?: TypedProduct) => void;
  storeNow: () => void;
}

/** Holds what is being edited, and keeps it in the browser until it is saved or discarded. */
export function useProductState(
  key: string,
  initial: TypedProduct,
  saved: Product | undefined,
): ProductState {
  const { t } = useI18n();
  const restored = readDraft(key);
  const state = ref<EditorState>(restored ?? { original: saved, draft: toDraft(initial) });
  const isRestored = ref(restored !== undefined);
  const isStored = ref(true);

  const product = computed((): TypedProduct => fromDraft(state.value.draft));
  const unedited = computed((): string =>
    JSON.stringify(fromDraft(toDraft(state.value.original ?? initial))),
  );
  const isDirty = computed((): boolean => JSON.stringify(product.value) !== unedited.value);

  function storeNow(): void {
    storeSoon.cancel();
    isStored.value = writeDraft(key, isDirty.value || state.value.unconfirmed ? state.value : undefined);
  }
  const storeSoon = debounce(storeNow, STORE_AFTER_MS);
  const flush = (): void => storeSoon.flush();
  watch(product, () => storeSoon());
  // Another tab with the same product, or with another new one, replaces or removes this tab's copy.
  const onStorage = (event: StorageEvent): void => {
    if (event.key === key) isStored.value = false;
  };
  addEventListener('pagehide', flush);
  addEventListener('storage', onStorage);
  onBeforeUnmount(() => {
    removeEventListener('pagehide', flush);
    removeEventListener('storage', onStorage);
    flush();
  });
  useLeaveWarning(() => (isDirty.value && !isStored.value ? t('spus.unsaved') : undefined));

  function restart(original: Product | undefined, edited?: TypedProduct): void {
    state.value = { original, draft: toDraft(edited ?? original ?? initial) };
    isRestored.value = false;
    storeNow();
  }
  return { state, product, isDirty, isRestored, restart, storeNow };
}
