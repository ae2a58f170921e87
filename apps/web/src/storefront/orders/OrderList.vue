<script setup lang="ts">
import type { OwnOrder } from '@huojia/contracts';
import { ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { readOwnOrders } from '../buying/sale-calls';
import ProblemNote from '../forms/ProblemNote.vue';
import { useAction } from '../forms/use-action';
import ServiceDown from '../notices/ServiceDown.vue';
import StateNotice from '../notices/StateNotice.vue';
import OrderLine from './OrderLine.vue';

/** Fewer than the server gives, so that the rest tell whether there are older ones. */
const PAGE_SIZE = 50;

const { t } = useI18n();
const { busy, failure, run } = useAction();
const orders = shallowRef<OwnOrder[]>();
const hasMore = ref(false);

async function readNext(): Promise<void> {
  const page = await readOwnOrders({ before: orders.value?.at(-1)?.orderId ?? '' });
  orders.value = [...(orders.value ?? []), ...page.slice(0, PAGE_SIZE)];
  hasMore.value = page.length > PAGE_SIZE;
}
void run(readNext);
</script>

<template>
  <StateNotice
    v-if="orders?.length === 0"
    icon="bolt"
    :title="t('order.none')"
    :advice="t('order.noneAdvice')"
  >
    <RouterLink class="button primary" to="/sales">{{ t('sales.all') }}</RouterLink>
  </StateNotice>
  <template v-else-if="orders">
    <ul class="sheet">
      <li v-for="order in orders" :key="order.orderId"><OrderLine :order /></li>
    </ul>
    <ProblemNote :failure />
    <button
      v-if="hasMore"
      type="button"
      class="button"
      :aria-disabled="busy || undefined"
      @click="run(readNext)"
    >
      {{ t('order.more') }}
    </button>
  </template>
  <ServiceDown v-else-if="failure" :retrying="busy" @retry="run(readNext)" />
  <div v-else class="bone" aria-busy="true">
    <span class="unseen">{{ t('frame.loading') }}</span>
  </div>
</template>

<style scoped>
li + li {
  border-top: 1px solid var(--line);
}

.bone {
  height: 130px;
  border-radius: var(--radius);
}
</style>
