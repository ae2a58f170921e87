<script setup lang="ts">
/** Renames a price schedule, or moves its start or its end. */
import type { PriceSchedule } from '@huojia/contracts';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { LONG_TIMEOUT_MS } from '../../api/client';
import FormDialog from '../dialogs/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { changedFields } from '../forms/changed-fields';
import { useConfirmSubmit } from '../forms/use-confirm-submit';
import { useStaleCheck, type FieldSummaries } from '../forms/use-stale-check';
import PeriodFields from '../periods/PeriodFields.vue';
import { toPeriod, toPeriodDraft } from '../periods/period-draft';
import { currentTime } from '../periods/period-state';
import { usePeriodWarnings } from '../periods/use-period-warnings';
import { staffRequest } from '../session/session';
import { periodOf } from './prices-api';

const { schedule } = defineProps<{ schedule: PriceSchedule }>();
const { t } = useI18n();
const checkStale = useStaleCheck();
const confirmSubmit = useConfirmSubmit();
const { pastStart } = usePeriodWarnings();

type Draft = Record<'name' | 'start' | 'end', string>;

const toDraft = (saved: PriceSchedule): Draft => ({ name: saved.name, ...toPeriodDraft(periodOf(saved)) });
const toFields = (draft: Draft): object => ({ name: draft.name, ...toPeriod(draft) });

const original = toDraft(schedule);
const name = ref(schedule.name);
const period = ref(toPeriodDraft(periodOf(schedule)));

const summarise = (current: Draft): FieldSummaries<Draft> => ({
  name: [t('forms.name'), current.name],
  start: [t('periods.start'), current.start.replace('T', ' ')],
  end: [t('periods.end'), current.end.replace('T', ' ')],
});

async function save(): Promise<void> {
  const path = `product/priceSchedules/${schedule.id}`;
  const edited = { name: name.value, ...period.value };
  const isUpcoming = schedule.state === 'upcoming';
  await confirmSubmit([isUpcoming && pastStart(edited.start, original.start)]);
  const stored = await staffRequest<PriceSchedule>(`${path}?limit=1`);
  await checkStale({ original, edited, current: toDraft(stored) }, summarise);
  // An absent start would stay as it is, whereas an emptied one means "from now".
  const startsNow = isUpcoming && edited.start === '';
  const body = {
    ...changedFields(toFields(original), toFields(edited)),
    ...(startsNow && { startTime: Math.floor(currentTime()) }),
  };
  await staffRequest(path, { method: 'PUT', body, timeoutMs: LONG_TIMEOUT_MS });
}
</script>

<template>
  <FormDialog :title="t('prices.edit')" :submit="save" :draft="{ name, period }" :width="600">
    <TextField v-model="name" field="name" :label="t('forms.name')" maxlength="100" required />
    <PeriodFields v-model="period" :must-end="schedule.endTime !== null" />
    <p v-if="schedule.imported" class="note">{{ t('prices.importedNote') }}</p>
  </FormDialog>
</template>
