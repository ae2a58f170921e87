<script setup lang="ts">
/** Shows which goods an import would change, from what to what, one field at a time. */
import { ElButton } from 'element-plus';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ColumnChanges } from './jobs';
import { useColumnLabel } from './use-column-label';

/** A file may change a thousand attributes, whose buttons would fill the page. */
const COLUMNS_SHOWN = 20;

const { changes } = defineProps<{ changes: readonly ColumnChanges[] }>();
const { t, n } = useI18n();
const columnLabel = useColumnLabel();

const chosenColumn = ref<string>();
const showsAllColumns = ref(false);
const chosen = computed(
  (): ColumnChanges | undefined => changes.find(({ column }) => column === chosenColumn.value) ?? changes[0],
);
</script>

<template>
  <section v-if="chosen" class="stack tight" :aria-label="t('transfer.changes.title')">
    <h4>{{ t('transfer.changes.title') }}</h4>
    <div class="row columns" role="group" :aria-label="t('transfer.changes.byField')">
      <ElButton
        v-for="{ column, count } in showsAllColumns ? changes : changes.slice(0, COLUMNS_SHOWN)"
        :key="column"
        :type="column === chosen.column ? 'primary' : undefined"
        :aria-pressed="column === chosen.column"
        round
        @click="chosenColumn = column"
        >{{ columnLabel(column) }} {{ n(count) }}</ElButton
      >
      <ElButton
        v-if="!showsAllColumns && changes.length > COLUMNS_SHOWN"
        text
        @click="showsAllColumns = true"
        >{{ t('transfer.changes.moreFields', { count: n(changes.length - COLUMNS_SHOWN) }) }}</ElButton
      >
    </div>
    <div
      v-if="chosen.listed.length > 0"
      :key="chosen.column"
      class="scroller"
      role="region"
      :aria-label="columnLabel(chosen.column)"
      tabindex="0"
    >
      <table class="data-table">
        <thead>
          <tr>
            <th class="line">{{ t('transfer.line') }}</th>
            <th>{{ t('transfer.changes.goods') }}</th>
            <th>{{ t('transfer.changes.from') }}</th>
            <th>{{ t('transfer.changes.to') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ line, sku, title, from, to } in chosen.listed" :key="line">
            <th scope="row" class="note line">{{ line }}</th>
            <td>
              <div>{{ title }}</div>
              <div v-if="sku" class="note">{{ sku }}</div>
            </td>
            <td class="value">{{ from }}</td>
            <td class="value">
              <b>{{ to }}</b>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="chosen.count > chosen.listed.length" class="note">
      {{ t('transfer.changes.truncated', { total: n(chosen.count), shown: n(chosen.listed.length) }) }}
    </p>
  </section>
</template>

<style scoped>
h4 {
  margin: 0;
}

.columns .el-button {
  max-width: 100%;
  margin: 0;
  overflow: hidden;
}

.scroller {
  max-height: 420px;
  overflow: auto;
}

thead th {
  position: sticky;
  top: 0;
  background: var(--el-bg-color);
}

.line {
  width: 1%;
  white-space: nowrap;
}

td {
  overflow-wrap: anywhere;
}

.value {
  width: 26%;
  white-space: pre-line;
}
</style>
