<script setup lang="ts">
/** Chooses when the workbench's edits apply: always, in the period of a campaign that exists, or in a new period. */
import type { Period, Rule } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { uniqBy } from 'es-toolkit';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import ShortSelect from '../forms/ShortSelect.vue';
import type { SelectOption } from '../forms/select-option';
import { useQueryParams } from '../navigation/use-query-params';
import PeriodFields from '../periods/PeriodFields.vue';
import { toPeriod, toPeriodDraft, type PeriodDraft } from '../periods/period-draft';
import { periodKey, periodState } from '../periods/period-state';
import { usePeriodLabel } from '../periods/use-period-label';
import type { RuleLookups } from '../rules/rule-lookups';
import { staffRequest } from '../session/session';

const NEW_PERIOD = 'new';

const { period, lookups } = defineProps<{ period: Period; lookups: RuleLookups }>();
const { t } = useI18n();
const { update } = useQueryParams();
const periodLabel = usePeriodLabel();

const rules = useAsyncData(
  () => periodKey(period),
  (_, signal) => staffRequest<Rule[]>('list/rules', { signal }),
);

const options = computed((): SelectOption<string>[] => {
  const toOption = (each: Period, name?: string): SelectOption<string> => ({
    id: periodKey(each),
    name: name ? `${name} · ${periodLabel(each)}` : periodLabel(each),
  });
  const isAhead = (each: Period): boolean => periodState(each, Date.now()) !== 'over';
  const known = [
    toOption({}),
    ...lookups.collections.filter(isAhead).map((collection) => toOption(collection, collection.title)),
    ...(rules.data.value ?? []).filter(isAhead).map((rule) => toOption(rule, rule.name)),
    toOption(period),
  ];
  return [...uniqBy(known, ({ id }) => id), { id: NEW_PERIOD, name: t('workbench.newPeriod') }];
});

const newPeriod = ref<PeriodDraft>();

function choose(key: string): void {
  newPeriod.value = key === NEW_PERIOD ? toPeriodDraft(period) : undefined;
  if (key !== NEW_PERIOD) update({ period: key, at: '' });
}
</script>

<template>
  <ShortSelect
    :model-value="newPeriod ? NEW_PERIOD : periodKey(period)"
    :label="t('workbench.editPeriod')"
    :options
    @update:model-value="choose"
  />
  <form v-if="newPeriod" class="stack tight" @submit.prevent="choose(periodKey(toPeriod(newPeriod)))">
    <PeriodFields v-model="newPeriod" />
    <div>
      <ElButton type="primary" native-type="submit">{{ t('workbench.usePeriod') }}</ElButton>
    </div>
  </form>
</template>
