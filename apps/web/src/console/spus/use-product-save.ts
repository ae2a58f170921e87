import { mergeProduct, type Saved } from '@huojia/contracts';
import type { WordedProblem } from '@huojia/messages';
import { computed, shallowRef, type ComputedRef, type Ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { ApiError, LONG_TIMEOUT_MS } from '../../api/client';
import { newIdempotencyHeaders } from '../../api/idempotency-key';
import { showSuccessToast } from '../feedback/toast';
import { useFormSubmit } from '../forms/use-form-submit';
import { staffRequest } from '../session/session';
import { retypedFieldsOf, type TypedProduct } from '../variants/product-draft';
import { fetchProduct } from './products-api';
import type { ProductState } from './use-product-state';

const BAD_INPUT = 201;

interface ProductSave {
  busy: Ref<boolean>;
  errorMessage: Readonly<Ref<string | undefined>>;
  showError: (message: string) => void;
  errorFields: ComputedRef<string[]>;
  /** What colleagues have changed that the last save would have overwritten. */
  conflicts: ComputedRef<WordedProblem[]>;
  /** Resolves to the product's id, if it was saved. */
  save: () => Promise<number | undefined>;
  /** Loads the latest product, and either lays the unsaved edits over it or drops them. */
  reload: (edits: 'keep' | 'discard') => Promise<void>;
}

/** @param id absent for a new product */
export function useProductSave(
  id: number | undefined,
  { state, product, restart, storeNow }: ProductState,
): ProductSave {
  const { t } = useI18n();
  const { busy, errorMessage, showError, trySubmit } = useFormSubmit();
  const errors = shallowRef<readonly WordedProblem[]>([]);

  async function send(): Promise<number> {
    const earlier = state.value.unconfirmed;
    const headers = earlier ?? newIdempotencyHeaders();
    state.value.unconfirmed = headers;
    storeNow();
    const { original, draft } = state.value;
    const body = { id, original, product: product.value, retyped: retypedFieldsOf(draft) };
    try {
      return (await staffRequest<Saved>('product/saveProduct', { body, headers, timeoutMs: LONG_TIMEOUT_MS }))
        .id;
    } catch (error) {
      if (!(error instanceof ApiError) || error.isOutage) throw error;
      // Only a refusal of the product itself proves that no earlier attempt was saved.
      state.value.unconfirmed = error.code === BAD_INPUT ? undefined : earlier;
      storeNow();
      errors.value = error.errors;
      throw error;
    }
  }

  async function save(): Promise<number | undefined> {
    let savedId: number | undefined;
    errors.value = [];
    const isSaved = await trySubmit(async () => {
      savedId = await send();
      restart(id === undefined ? undefined : (await fetchProduct(id)).product);
      showSuccessToast(t('feedback.saved'));
    });
    return isSaved ? savedId : undefined;
  }

  async function reload(edits: 'keep' | 'discard'): Promise<void> {
    await trySubmit(async () => {
      const { original, draft } = state.value;
      const latest = id === undefined ? undefined : (await fetchProduct(id)).product;
      const keeps = edits === 'keep' && original && latest;
      restart(
        latest,
        keeps
          ? mergeProduct<TypedProduct>(original, product.value, latest, retypedFieldsOf(draft)).merged
          : undefined,
      );
      errors.value = [];
    });
  }

  return {
    busy,
    errorMessage,
    showError,
    errorFields: computed(() => errors.value.flatMap(({ field }) => field ?? [])),
    conflicts: computed(() => errors.value.filter(({ code }) => code.endsWith('Meanwhile'))),
    save,
    reload,
  };
}
