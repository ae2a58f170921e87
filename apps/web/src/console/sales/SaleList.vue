<script setup lang="ts">
import type { Sale } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import { useRepeat } from '../../api/use-repeat';
import OlderTurner from '../address/OlderTurner.vue';
import { useAddress } from '../address/use-address';
import LoadState from '../feedback/LoadState.vue';
import CreateButton from '../forms/CreateButton.vue';
import { useTask } from '../forms/use-task';
import { canEdit } from '../session/role';
import { staffCall } from '../session/session';
import type { SaleTask } from './sale-task';
import SaleRow from './SaleRow.vue';
import SaleTaskDialog from './SaleTaskDialog.vue';

/** Fewer than the server gives, so that the rest tell whether there are older ones. */
const PAGE_SIZE = 50;
const REFRESH_MS = 3000;

const { t } = useI18n();
const address = useAddress();
const sales = useLatest(
  () => ({ before: address.read('before') }),
  (query, signal) => staffCall<Sale[]>(`activity/sales?${new URLSearchParams(query).toString()}`, { signal }),
);
useRepeat(sales, () => REFRESH_MS);
const { task, finish } = useTask<SaleTask>(sales.reload);
</script>

<template>
  <section class="card stack" :aria-label="t('sales.all')">
    <div class="row apart">
      <p class="note">{{ t('sales.allotment') }}</p>
      <CreateButton v-if="canEdit" :label="t('sales.create')" @click="task = { kind: 'edit' }" />
    </div>
    <LoadState v-slot="{ data }" :of="sales" steady>
      <ul v-if="data.length > 0" class="entries">
        <SaleRow v-for="sale in data.slice(0, PAGE_SIZE)" :key="sale.id" :sale @task="task = $event" />
      </ul>
      <p v-else class="nothing">{{ t('sales.none') }}</p>
      <OlderTurner :next="data.length > PAGE_SIZE ? data[PAGE_SIZE - 1]?.id : undefined" />
    </LoadState>
  </section>
  <SaleTaskDialog v-if="task" :task @close="finish" />
</template>
