<script setup lang="ts">
/** Hands a SKU to the shop's own cart, or says that there is none. */
import { expandUrlTemplate, type Sku } from '@huojia/contracts';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useMutation } from '../../api/use-mutation';
import { pageSettings } from '../../settings/page-settings';
import { useAccountLink } from '../account/use-account-link';
import { queryIdFor } from '../events/clicked-products';
import { reportAddToCart } from '../events/report-events';
import ErrorMessage from '../forms/ErrorMessage.vue';
import { getVisitorId } from '../search/visitor-id';
import { addToGmallCart, gmallCartPage } from './gmall-cart';

const MAX_QUANTITY = 999;
const NOT_SIGNED_IN = 208;

/** `isStale` is set while another variant loads, since `sku` is then not the one that the shopper has chosen. */
const { sku, isStale } = defineProps<{ sku: Sku; isStale: boolean }>();
const { t } = useI18n();
const accountLink = useAccountLink();
const { busy, error, run } = useMutation();
const { cart } = pageSettings;
const hasQuantity = cart?.kind !== 'link' || cart.template.includes('{quantity}');

const quantity = ref(1);
const addedCount = ref<number>();
const available = computed((): number => Math.min(sku.stock ?? MAX_QUANTITY, MAX_QUANTITY));
const link = computed((): string | undefined => {
  if (cart?.kind !== 'link') return undefined;
  const { id: skuId, skuCode, barcode, variantId } = sku;
  const values = {
    skuId,
    skuCode,
    barcode,
    variantId,
    quantity: quantity.value || 1,
    queryId: queryIdFor(sku.spuId),
    userTempId: getVisitorId(),
  };
  return expandUrlTemplate(cart.template, values, ['queryId']);
});

watch(
  () => sku.id,
  () => {
    quantity.value = 1;
    addedCount.value = undefined;
    error.value = undefined;
  },
);

async function add(): Promise<void> {
  if (isStale) return;
  if (link.value) {
    reportAddToCart(sku, quantity.value);
    location.assign(link.value);
    return;
  }
  const added = sku;
  const count = quantity.value;
  addedCount.value = undefined;
  await addToGmallCart(added.id, count);
  reportAddToCart(added, count);
  if (added.id === sku.id) addedCount.value = count;
}
</script>

<template>
  <p v-if="!cart" class="muted">{{ t('cart.catalogueOnly') }}</p>
  <p v-else-if="cart.kind === 'link' && !link" class="muted">{{ t('cart.notOrderable') }}</p>
  <form v-else @submit.prevent="run(add)">
    <label v-if="hasQuantity && available > 0">
      <span>{{ t('cart.quantity') }}</span>
      <input v-model.number="quantity" type="number" inputmode="numeric" min="1" :max="available" required />
    </label>
    <button class="button primary" :disabled="available <= 0" :aria-disabled="busy || isStale || undefined">
      {{ t(available > 0 ? 'cart.add' : 'goods.soldOut') }}
    </button>
    <p role="status">
      <template v-if="addedCount">
        {{ t('cart.added', { count: addedCount }) }}
        <a v-if="gmallCartPage()" :href="gmallCartPage()">{{ t('cart.view') }}</a>
      </template>
      <RouterLink
        v-else-if="error?.code === NOT_SIGNED_IN && pageSettings.usesLegacySignIn"
        :to="accountLink('signIn')"
      >
        {{ t('cart.signIn') }}
      </RouterLink>
    </p>
    <ErrorMessage
      v-if="error && !(error.code === NOT_SIGNED_IN && pageSettings.usesLegacySignIn)"
      :error
      :text="error.isOutage ? t('cart.outcomeUnknown') : undefined"
    />
  </form>
</template>

<style scoped>
form {
  display: flex;
  flex-wrap: wrap;
  gap: 12px 16px;
  align-items: center;
}

label {
  display: grid;
  grid-template-columns: var(--label-width) 88px;
  gap: 12px;
  align-items: center;
  color: var(--text-muted);
}

input {
  height: 42px;
  padding: 0 10px;
  border: 1px solid var(--border);
  border-radius: var(--radius-small);
  color: var(--text);
}

button {
  flex: 0 1 220px;
  height: 44px;
}

p[role='status'] {
  color: var(--success);
}

a {
  color: var(--brand);
  text-decoration: underline;
  text-underline-offset: 3px;
}

.error-message {
  flex-basis: 100%;
}
</style>
