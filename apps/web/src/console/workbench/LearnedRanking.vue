<script setup lang="ts">
/** Says that shoppers' clicks have reordered this page. An editor can reset that for its query or category. */
import type { LearningReset } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { fromCategoryKey, toCategoryKey } from '../categories/category-key';
import { useDialog } from '../dialogs/use-dialog';
import ResetLearningDialog from '../learning/ResetLearningDialog.vue';
import type { RuleLookups } from '../rules/rule-lookups';
import { canEdit } from '../session/role';
import type { ExplainedView } from './explain-view';

interface ResetTarget {
  scope: LearningReset;
  name: string;
}

const { explanation, lookups } = defineProps<{ explanation: ExplainedView; lookups: RuleLookups }>();
const emit = defineEmits<{ reset: [] }>();
const { t } = useI18n();
const { dialog, closeDialog } = useDialog<ResetTarget>(() => emit('reset'));

const movedCount = computed((): number => explanation.hits.filter(({ learned }) => learned).length);
/** A collection with no keyword has none, since an empty scope would reset the whole shop. */
const target = computed((): ResetTarget | undefined => {
  const { condition } = explanation.view;
  if (condition.query) return { scope: { query: condition.query }, name: condition.query };
  const key = toCategoryKey(condition);
  if (!key) return undefined;
  const name = lookups.categories.find(({ id }) => id === key)?.name ?? t('workbench.thisCategory');
  return { scope: fromCategoryKey(key), name };
});
</script>

<template>
  <section v-if="movedCount > 0" class="card stack tight" :aria-label="t('learning.title')">
    <div class="row space-between">
      <h2>{{ t('learning.title') }}</h2>
      <ElButton v-if="canEdit && target" size="small" @click="dialog = target">{{
        t(target.scope.query ? 'workbench.resetQuery' : 'workbench.resetCategory')
      }}</ElButton>
    </div>
    <p class="note">{{ t('workbench.learnedNote', { count: movedCount }) }}</p>
  </section>
  <ResetLearningDialog v-if="dialog" :scope="dialog.scope" :name="dialog.name" @close="closeDialog" />
</template>
