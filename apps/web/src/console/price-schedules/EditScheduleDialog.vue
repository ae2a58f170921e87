<script setup lang="ts">
/** Renames a price schedule, or moves its start or its end. */
import type { PriceSchedule } from '@huojia/contracts';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { LONG_TIMEOUT_MS } from '../../api/client';
import FormDialog from '../dialogs/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { changedFields } from '../forms/changed-fields';
import PeriodFields from '../periods/PeriodFields.vue';
import { toPeriod, toPeriodDraft } from '../periods/period-draft';
import { currentTime } from '../periods/period-state';
import { staffRequest } from '../session/session';
import { periodOf } from './prices-api';

const { schedule } = defineProps<{ schedule: PriceSchedule }>();
const { t } = useI18n();

const name = ref(schedule.name);
const period = ref(toPeriodDraft(periodOf(schedule)));
const toFields = (): object => ({ name: name.value, ...toPeriod(period.value) });
const original = toFields();

function save(): Promise<unknown> {
  // An absent start would stay as it is, whereas an emptied one means "from now".
  const startsNow = schedule.state === 'upcoming' && period.value.start === '';
  const body = {
    ...changedFields(original, toFields()),
    ...(startsNow && { startTime: Math.floor(currentTime()) }),
  };
  return staffRequest(`product/priceSchedules/${schedule.id}`, {
    method: 'PUT',
    body,
    timeoutMs: LONG_TIMEOUT_MS,
  });
}
</script>

<template>
  <FormDialog :title="t('prices.edit')" :submit="save" :width="600">
    <TextField v-model="name" :label="t('forms.name')" maxlength="100" required />
    <PeriodFields v-model="period" :must-end="schedule.endTime !== null" />
    <p v-if="schedule.imported" class="note">{{ t('prices.importedNote') }}</p>
  </FormDialog>
</template>
