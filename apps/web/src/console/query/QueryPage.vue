<script setup lang="ts">
import { toCsvFile } from '@huojia/catalogue-file';
import type { SqlRows } from '@huojia/contracts';
import { ElAlert, ElButton, ElInput } from 'element-plus';
import { ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { CallFailed, LONG_CALL_LIMIT_MS } from '../../api/call';
import { staffCall } from '../session/session';
import { download } from '../transfer/download';

const ROWS_SHOWN = 500;
const EXAMPLE =
  'SELECT tmName, COUNT(*) AS skus, AVG(price)\nFROM goods\nGROUP BY tmName\nORDER BY skus DESC';

const { t } = useI18n();
const sql = ref(EXAMPLE);
const isRunning = ref(false);
const outcome = shallowRef<SqlRows | CallFailed>();

async function run(): Promise<void> {
  if (isRunning.value) return;
  isRunning.value = true;
  try {
    outcome.value = await staffCall<SqlRows>('list/sql', {
      body: { sql: sql.value },
      limitMs: LONG_CALL_LIMIT_MS,
    });
  } catch (error) {
    if (!(error instanceof CallFailed)) throw error;
    outcome.value = error;
  } finally {
    isRunning.value = false;
  }
}

function save({ columns, rows }: SqlRows): void {
  const cells = rows.map((row) => row.map((cell) => cell ?? ''));
  download(new Blob([toCsvFile([columns, ...cells])], { type: 'text/csv' }), 'query.csv');
}
</script>

<template>
  <form
    class="card stack"
    @submit.prevent="run"
    @keydown.ctrl.enter.prevent="run"
    @keydown.meta.enter.prevent="run"
  >
    <ElInput
      v-model="sql"
      class="sql"
      type="textarea"
      :autosize="{ minRows: 5, maxRows: 20 }"
      :aria-label="t('query.sql')"
      spellcheck="false"
    />
    <div class="row">
      <ElButton type="primary" native-type="submit" :loading="isRunning">{{ t('query.run') }}</ElButton>
      <span>{{ t('query.shortcut') }}</span>
    </div>
    <ElAlert
      v-if="outcome instanceof CallFailed"
      type="error"
      :closable="false"
      :title="outcome.message.replace(/^sql: /, '')"
    />
    <section v-else-if="outcome" class="stack" :aria-label="t('query.answer')">
      <div class="row apart">
        <span role="status">{{
          t(outcome.rows.length > ROWS_SHOWN ? 'query.firstRows' : 'query.rows', {
            count: outcome.rows.length,
            shown: ROWS_SHOWN,
          })
        }}</span>
        <ElButton @click="save(outcome)">{{ t('query.download') }}</ElButton>
      </div>
      <div class="scroller" tabindex="0">
        <table>
          <thead>
            <tr>
              <th
                v-for="(name, place) in outcome.columns"
                :key="place"
                :class="{ number: typeof outcome.rows[0]?.[place] === 'number' }"
              >
                {{ name }}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(row, line) in outcome.rows.slice(0, ROWS_SHOWN)" :key="line">
              <td v-for="(cell, place) in row" :key="place" :class="{ number: typeof cell === 'number' }">
                <i v-if="cell === null">NULL</i>
                <template v-else>{{ cell }}</template>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
    </section>
  </form>
</template>

<style scoped>
.sql {
  font-family: ui-monospace, monospace;
}

.scroller {
  contain: inline-size;
  overflow-x: auto;
}

table {
  border-collapse: collapse;
}

th,
td {
  padding: 6px 14px;
  border-bottom: 1px solid var(--el-border-color-lighter);
  text-align: start;
  white-space: pre;
}

.number {
  font-variant-numeric: tabular-nums;
  text-align: end;
}
</style>
