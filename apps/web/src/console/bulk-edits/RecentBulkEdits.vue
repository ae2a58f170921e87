<script setup lang="ts">
/**
 * The bulk edits that are running or have just run, whoever started them. They go on when the page is closed, so this
 * is also what keeps staff from making one again.
 */
import type { BulkEdit } from '@huojia/contracts';
import { ElButton, ElTag, type TagProps } from 'element-plus';
import { computed, shallowRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
import { formatTime } from '../../i18n/format-time';
import FormDialog from '../dialogs/FormDialog.vue';
import { useSave } from '../feedback/use-save';
import { useActorLabel } from '../history/use-actor-label';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import BulkEditItems from './BulkEditItems.vue';
import type { GoodsLookups } from './goods-lookups';
import { useBulkEditText } from './use-bulk-edit-text';

const RUNNING_REFRESH_MS = 700;
const RETRY_MS = 3000;
const MAX_ENDED_SHOWN = 2;

defineProps<{ lookups: GoodsLookups | undefined }>();
const emit = defineEmits<{ ended: [] }>();
const { t, locale } = useI18n();
const save = useSave();
const actorLabel = useActorLabel();
const { nameOf, countsOf } = useBulkEditText();

const isRunning = ({ state }: BulkEdit): boolean => state === 'running';
const edits = useAsyncData((signal) => staffRequest<BulkEdit[]>('product/bulkEdits', { signal }));
usePolling(edits, () => {
  if (edits.error.value) return RETRY_MS;
  return edits.data.value?.some(isRunning) ? RUNNING_REFRESH_MS : undefined;
});
defineExpose({ reload: edits.reload });

watch(edits.data, (current = [], previous) => {
  if (!previous) return;
  const endedBefore = new Set(previous.filter((edit) => !isRunning(edit)).map(({ id }) => id));
  if (current.some((edit) => !isRunning(edit) && !endedBefore.has(edit.id))) emit('ended');
});

const shown = computed((): BulkEdit[] => {
  const all = edits.data.value ?? [];
  return all.slice(0, all.filter(isRunning).length + MAX_ENDED_SHOWN);
});
const opened = shallowRef<BulkEdit>();

function tagTypeOf({ state, skipped }: BulkEdit): TagProps['type'] {
  if (state !== 'done') return 'info';
  return skipped > 0 ? 'warning' : 'success';
}

async function stop({ id }: BulkEdit): Promise<void> {
  await save(
    () => staffRequest(`product/bulkEdits/${id}/stop`, { body: {} }),
    () => t('bulkEdits.stopped'),
  );
  edits.reload();
}
</script>

<template>
  <section v-if="shown.length > 0" class="card" :aria-label="t('bulkEdits.recent')">
    <ul class="stack tight">
      <li v-for="edit in shown" :key="edit.id" class="row">
        <ElTag :type="tagTypeOf(edit)" disable-transitions>{{ t(`bulkEdits.states.${edit.state}`) }}</ElTag>
        <b>{{ nameOf(edit) }}</b>
        <span>{{ countsOf(edit) }}</span>
        <span v-if="edit.actor && edit.startTime" class="note"
          >{{ actorLabel(edit.actor) }} · {{ formatTime(edit.startTime, locale) }}</span
        >
        <ElButton link type="primary" @click="opened = edit">{{ t('bulkEdits.details') }}</ElButton>
        <ElButton v-if="canEdit && isRunning(edit)" size="small" @click="stop(edit)">{{
          t('bulkEdits.stop')
        }}</ElButton>
      </li>
    </ul>
    <FormDialog v-if="opened" :title="nameOf(opened)" :width="760" @close="opened = undefined">
      <p>{{ countsOf(opened) }}</p>
      <BulkEditItems :edit="opened" :lookups />
    </FormDialog>
  </section>
</template>

<style scoped>
.card {
  padding-block: 12px;
}
</style>
