<script setup lang="ts">
/** The start and the end of a period. */
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import TimeField from './TimeField.vue';
import { toLocalTime } from './local-time';
import type { PeriodDraft } from './period-draft';

defineProps<{ mustEnd?: boolean }>();
const period = defineModel<PeriodDraft>({ required: true });
const { t } = useI18n();
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

const earliestEnd = computed((): string | undefined => {
  const start = Date.parse(period.value.start);
  return Number.isNaN(start) ? undefined : toLocalTime(start + 1000);
});
</script>

<template>
  <div class="form-field">
    <div class="field-grid" style="--min-field-width: 220px">
      <TimeField
        :model-value="period.start"
        field="startTime"
        :label="t('periods.start')"
        @update:model-value="period = { ...period, start: $event }"
      />
      <TimeField
        :model-value="period.end"
        field="endTime"
        :label="t('periods.end')"
        :min="earliestEnd"
        :required="mustEnd"
        @update:model-value="period = { ...period, end: $event }"
      />
    </div>
    <p class="note">
      {{ t('periods.zone', { zone }) }} {{ t(mustEnd ? 'periods.optionalStart' : 'periods.optional') }}
    </p>
  </div>
</template>
