<script setup lang="ts">
/** Lists a schedule's prices beside the regular ones, a page at a time. */
import type { PriceSchedule, PriceScheduleDetails } from '@huojia/contracts';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { formatPrice } from '../../goods/format-price';
import FormDialog from '../dialogs/FormDialog.vue';
import AsyncContent from '../feedback/AsyncContent.vue';
import NumberedPagination from '../pagination/NumberedPagination.vue';
import { staffRequest } from '../session/session';

const PAGE_SIZE = 20;

const { schedule } = defineProps<{ schedule: PriceSchedule }>();
const { t } = useI18n();

const page = ref(1);
const items = useAsyncData(
  () => `product/priceSchedules/${schedule.id}?page=${page.value}&limit=${PAGE_SIZE}`,
  async (path, signal) => (await staffRequest<PriceScheduleDetails>(path, { signal })).items,
);
</script>

<template>
  <FormDialog :title="schedule.name" :width="760">
    <AsyncContent v-slot="{ data }" :source="items">
      <table class="data-table">
        <thead>
          <tr>
            <th>{{ t('goods.title') }}</th>
            <th class="number">{{ t('prices.regular') }}</th>
            <th class="number">{{ t('prices.scheduled') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ id, skuName, skuCode, regularPrice, price } in data.records" :key="id">
            <th scope="row">
              {{ skuName ?? t('savedSearch.unknown') }}
              <p class="note">{{ skuCode }}</p>
            </th>
            <td class="number">{{ regularPrice === null ? '' : formatPrice(regularPrice) }}</td>
            <td class="number">
              <b>{{ formatPrice(price) }}</b>
            </td>
          </tr>
        </tbody>
      </table>
      <NumberedPagination
        :page="data.current"
        :size="data.size"
        :total="data.total"
        @change="page = $event"
      />
    </AsyncContent>
  </FormDialog>
</template>

<style scoped>
.data-table thead th.number {
  white-space: normal;
}

tbody th {
  overflow-wrap: anywhere;
}
</style>
