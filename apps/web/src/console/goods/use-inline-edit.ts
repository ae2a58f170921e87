import type { InlineEditOutcome, Sku } from '@huojia/contracts';
import type { ParamsOf } from '@huojia/messages';
import { useI18n } from 'vue-i18n';
import { ApiError } from '../../api/client';
import { formatPrice } from '../../goods/format-price';
import { useConfirm } from '../feedback/use-confirm';
import { useSave } from '../feedback/use-save';
import { staffRequest } from '../session/session';

export type InlineField = 'price' | 'stock' | 'barcode';
type FieldValue = Sku[InlineField];

interface Attempt {
  field: InlineField;
  text: string;
  expected: string;
  confirmPrice?: boolean;
}

/**
 * Returns a function that saves one field of a reactive SKU, updates the SKU, and resolves to whether it saved. It asks
 * before it overwrites a colleague's change, and before a very large change of price.
 */
export function useInlineEdit(sku: Sku): (attempt: Attempt) => Promise<boolean> {
  const { t } = useI18n();
  const confirm = useConfirm();
  const save = useSave();

  function format(field: InlineField, value: FieldValue): string {
    if (value === null || value === '') return t(field === 'stock' ? 'goods.untracked' : 'forms.none');
    return field === 'price' ? formatPrice(Number(value)) : String(value);
  }

  function ask(question: 'stale' | 'largeChange', { field, text, expected }: Attempt): Promise<boolean> {
    const params = {
      name: sku.skuName,
      field: t(`goods.${field}`).toLowerCase(),
      from: format(field, expected),
      to: format(field, text),
    };
    return confirm({
      title: t(`goods.${question}.title`),
      lines: [t(`goods.${question}.text`, params)],
      confirmLabel: t('goods.changeTo', params),
      cancelLabel: t('goods.keep', params),
    });
  }

  async function trySave(attempt: Attempt): Promise<boolean> {
    const { field, text, expected, confirmPrice } = attempt;
    const body = { id: sku.id, [field]: text, expected: { [field]: expected }, confirmPrice };
    const response = staffRequest<InlineEditOutcome>('product/updateSkuIfUnchanged', { body });
    const cause = await response.then(
      () => undefined,
      (error: unknown) => (error instanceof ApiError ? error.errors[0] : undefined),
    );

    if (cause?.code === 'inlineEdit.stale') {
      const { current } = cause.params as ParamsOf<'inlineEdit.stale'>;
      Object.assign(sku, { [field]: current });
      const next = { field, text, expected: String(current ?? '') };
      return (await ask('stale', next)) && trySave(next);
    }
    if (cause?.code === 'inlineEdit.largePriceChange')
      return (await ask('largeChange', attempt)) && trySave({ ...attempt, confirmPrice: true });
    return save(async () => Object.assign(sku, await response));
  }
  return trySave;
}
