<script setup lang="ts">
/** Lists and manages price schedules, the newest first. */
import { CircleClose, View } from '@element-plus/icons-vue';
import type { Page, PriceSchedule } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { LONG_TIMEOUT_MS } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
import { useServerClock } from '../../sales/server-clock';
import DeleteDialog from '../dialogs/DeleteDialog.vue';
import FormDialog from '../dialogs/FormDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import CreateButton from '../lists/CreateButton.vue';
import EditActions from '../lists/EditActions.vue';
import RowAction from '../lists/RowAction.vue';
import { useQueryParams } from '../navigation/use-query-params';
import PaginatedList from '../pagination/PaginatedList.vue';
import PeriodSummary from '../periods/PeriodSummary.vue';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import EditScheduleDialog from './EditScheduleDialog.vue';
import NewScheduleDialog from './NewScheduleDialog.vue';
import ScheduleItemsDialog from './ScheduleItemsDialog.vue';
import { periodOf } from './prices-api';

type ScheduleDialogState =
  { kind: 'create' } | { kind: 'view' | 'edit' | 'end' | 'delete'; schedule: PriceSchedule };

const PAGE_SIZE = 20;
const POLL_MS = 5000;

const { t, n } = useI18n();
const queryParams = useQueryParams();
useServerClock();

const schedules = useAsyncData(queryParams.page, (page, signal) =>
  staffRequest<Page<PriceSchedule>>(`product/priceSchedules?page=${page}&limit=${PAGE_SIZE}`, { signal }),
);
usePolling(schedules, () => POLL_MS);
const { dialog, closeDialog } = useDialog<ScheduleDialogState>(schedules.reload);

function endNow(id: number): Promise<unknown> {
  return staffRequest(`product/priceSchedules/${id}/end`, { body: {}, timeoutMs: LONG_TIMEOUT_MS });
}

function deleteNoteOf({ imported, itemCount }: PriceSchedule): string {
  const note = t('prices.deleteNote', { count: n(itemCount) });
  return imported ? `${note} ${t('prices.importedNote')}` : note;
}
</script>

<template>
  <section class="card stack">
    <div v-if="canEdit">
      <CreateButton :label="t('prices.create')" @click="dialog = { kind: 'create' }" />
    </div>
    <AsyncContent v-slot="{ data }" :source="schedules" polling>
      <PaginatedList :page="data" :empty-text="t('lists.empty')">
        <li v-for="schedule in data.records" :key="schedule.id">
          <div class="entry-main form-field">
            <p class="row">
              <b>{{ schedule.name }}</b>
              <span class="note">{{
                t('savedSearch.skus', { total: n(schedule.itemCount) }, schedule.itemCount)
              }}</span>
              <ElTag v-if="schedule.imported" type="info" disable-transitions>{{
                t('prices.imported')
              }}</ElTag>
            </p>
            <PeriodSummary :period="periodOf(schedule)" />
          </div>
          <div class="actions">
            <RowAction
              :icon="View"
              :label="t('prices.view')"
              :target="schedule.name"
              @click="dialog = { kind: 'view', schedule }"
            />
            <RowAction
              v-if="canEdit && schedule.state === 'running'"
              :icon="CircleClose"
              :label="t('prices.end')"
              :target="schedule.name"
              @click="dialog = { kind: 'end', schedule }"
            />
            <EditActions
              :target="schedule.name"
              @edit="dialog = { kind: 'edit', schedule }"
              @delete="dialog = { kind: 'delete', schedule }"
            />
          </div>
        </li>
      </PaginatedList>
    </AsyncContent>
  </section>

  <NewScheduleDialog v-if="dialog?.kind === 'create'" @close="closeDialog" />
  <ScheduleItemsDialog v-else-if="dialog?.kind === 'view'" :schedule="dialog.schedule" @close="closeDialog" />
  <EditScheduleDialog v-else-if="dialog?.kind === 'edit'" :schedule="dialog.schedule" @close="closeDialog" />
  <FormDialog
    v-else-if="dialog?.kind === 'end'"
    :title="t('prices.endTitle', { name: dialog.schedule.name })"
    :submit-label="t('prices.end')"
    :submit="endNow.bind(null, dialog.schedule.id)"
    @close="closeDialog"
  >
    <p>{{ t('prices.endNote', { count: n(dialog.schedule.itemCount) }) }}</p>
    <p v-if="dialog.schedule.imported" class="note">{{ t('prices.importedNote') }}</p>
  </FormDialog>
  <DeleteDialog
    v-else-if="dialog"
    :name="dialog.schedule.name"
    :path="`product/priceSchedules/${dialog.schedule.id}`"
    :note="deleteNoteOf(dialog.schedule)"
    @close="closeDialog"
  />
</template>
