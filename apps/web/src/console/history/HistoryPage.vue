<script setup lang="ts">
import type { SkuChange } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import KeywordForm from '../address/KeywordForm.vue';
import OlderTurner from '../address/OlderTurner.vue';
import { useAddress } from '../address/use-address';
import LoadState from '../feedback/LoadState.vue';
import { typedNumber } from '../forms/typed-number';
import { staffCall } from '../session/session';
import ChangeRow from './ChangeRow.vue';

const PAGE_SIZE = 50;

const { t } = useI18n();
const address = useAddress();
const history = useLatest(
  // One more than is shown tells whether there are older ones.
  () => ({ skuId: address.read('skuId'), before: address.read('before'), limit: String(PAGE_SIZE + 1) }),
  async (query, signal) => {
    const read = await staffCall<SkuChange[]>(`product/history?${new URLSearchParams(query).toString()}`, {
      signal,
    });
    return {
      changes: read.slice(0, PAGE_SIZE),
      next: read.length > PAGE_SIZE ? read[PAGE_SIZE - 1]?.id : undefined,
    };
  },
);

function find(typed: string): void {
  const skuId = typedNumber(typed);
  if (skuId === address.read('skuId') && !address.read('before')) history.reload();
  else address.change({ skuId, before: '' });
}
</script>

<template>
  <section class="card stack">
    <div class="row apart">
      <KeywordForm
        class="keyword"
        :keyword="address.read('skuId')"
        :label="t('workbench.skuId')"
        :action="t('goods.find')"
        @search="find"
      />
      <ElButton v-if="address.read('skuId')" @click="find('')">{{ t('history.allSkus') }}</ElButton>
    </div>
    <LoadState v-slot="{ data: { changes, next } }" :of="history">
      <table v-if="changes.length > 0" class="data-table">
        <thead>
          <tr>
            <th>SKU</th>
            <th>{{ t('history.change') }}</th>
            <th>{{ t('history.who') }}</th>
            <th>{{ t('history.when') }}</th>
          </tr>
        </thead>
        <tbody>
          <ChangeRow v-for="change in changes" :key="change.id" :change />
        </tbody>
      </table>
      <p v-else class="nothing">{{ t('history.none') }}</p>
      <OlderTurner :next />
    </LoadState>
  </section>
</template>

<style scoped>
.keyword {
  flex: 0 1 300px;
}

@media (width < 720px) {
  thead {
    display: none;
  }
}
</style>
