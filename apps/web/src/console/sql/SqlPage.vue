<script setup lang="ts">
/** Runs a SQL SELECT against the search index, and shows or downloads the rows. The browser keeps the query. */
import { toCsvFile } from '@huojia/catalogue-file';
import type { SqlRows } from '@huojia/contracts';
import { ElAlert, ElButton, ElInput } from 'element-plus';
import { ref, shallowRef, useId, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { ApiError, LONG_TIMEOUT_MS } from '../../api/client';
import { localStorageItem } from '../../storage/local-storage';
import { download } from '../downloads/download';
import { session, staffRequest } from '../session/session';

const MAX_VISIBLE_ROWS = 500;
const EXAMPLE =
  'SELECT tmName, COUNT(*) AS skus, AVG(price)\nFROM goods\nGROUP BY tmName\nORDER BY skus DESC';

const { t } = useI18n();
const errorId = useId();
const storedSql = localStorageItem(`huojia.sql.${session.value?.username ?? ''}`);
const sql = ref(storedSql.read() ?? EXAMPLE);
watch(sql, (text) => storedSql.write(text.trim() === '' ? undefined : text));
const isRunning = ref(false);
const result = shallowRef<SqlRows | ApiError>();

async function run(): Promise<void> {
  if (isRunning.value) return;
  isRunning.value = true;
  try {
    result.value = await staffRequest<SqlRows>('list/sql', {
      body: { sql: sql.value },
      timeoutMs: LONG_TIMEOUT_MS,
    });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    result.value = error;
  } finally {
    isRunning.value = false;
  }
}

function downloadCsv({ columns, rows }: SqlRows): void {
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
      :aria-invalid="result instanceof ApiError && !result.isOutage"
      :aria-describedby="result instanceof ApiError ? errorId : undefined"
      spellcheck="false"
    />
    <div class="row">
      <ElButton type="primary" native-type="submit" :loading="isRunning">{{ t('query.run') }}</ElButton>
      <span>{{ t('query.shortcut') }}</span>
    </div>
    <ElAlert
      v-if="result instanceof ApiError"
      :id="errorId"
      type="error"
      :closable="false"
      :title="result.isOutage ? t('feedback.outage') : result.message.replace(/^sql: /, '')"
    />
    <section v-else-if="result" class="stack" :aria-label="t('query.result')">
      <div class="row space-between">
        <span role="status">{{
          t(result.rows.length > MAX_VISIBLE_ROWS ? 'query.firstRows' : 'query.rows', {
            count: result.rows.length,
            shown: MAX_VISIBLE_ROWS,
          })
        }}</span>
        <ElButton @click="downloadCsv(result)">{{ t('query.download') }}</ElButton>
      </div>
      <div class="scroller" tabindex="0">
        <table>
          <thead>
            <tr>
              <th
                v-for="(name, index) in result.columns"
                :key="index"
                :class="{ number: typeof result.rows[0]?.[index] === 'number' }"
              >
                {{ name }}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(row, rowIndex) in result.rows.slice(0, MAX_VISIBLE_ROWS)" :key="rowIndex">
              <td v-for="(cell, index) in row" :key="index" :class="{ number: typeof cell === 'number' }">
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
