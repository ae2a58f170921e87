<script setup lang="ts">
/** Whether learning is on and what it has changed, with the controls that switch it and run it. */
import type { LearningStatus } from '@huojia/contracts';
import { ElButton, ElSwitch, ElTag } from 'element-plus';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { formatTime } from '../../i18n/format-time';
import { useConfirm } from '../feedback/use-confirm';
import { useSave } from '../feedback/use-save';
import { canEdit } from '../session/role';
import { learnNow, saveLearningSettings } from './learning-api';

const { status } = defineProps<{ status: LearningStatus }>();
const emit = defineEmits<{ changed: [] }>();
const { t, n, locale } = useI18n();
const confirm = useConfirm();
const save = useSave();
const isLearning = ref(false);

async function toggle(): Promise<void> {
  const enabled = !status.enabled;
  const wording = enabled ? 'learning.turnOn' : 'learning.turnOff';
  const isConfirmed = await confirm({
    title: t(`${wording}.title`),
    lines: [t(`${wording}.effect`), t('learning.restartsComparison')],
    confirmLabel: t(`${wording}.confirm`),
    cancelLabel: t('forms.cancel'),
  });
  if (!isConfirmed) return;
  await save(() => saveLearningSettings({ enabled }));
  emit('changed');
}

async function learn(): Promise<void> {
  isLearning.value = true;
  await save(learnNow, () => t('learning.learned'));
  isLearning.value = false;
  emit('changed');
}
</script>

<template>
  <section class="card stack tight" :aria-label="t('learning.state')">
    <div class="row space-between">
      <div class="row">
        <h2>{{ t('learning.state') }}</h2>
        <ElSwitch
          v-if="canEdit"
          :model-value="status.enabled"
          :aria-label="t('learning.state')"
          @change="toggle"
        />
        <ElTag :type="status.enabled ? 'success' : 'info'" disable-transitions>{{
          t(status.enabled ? 'learning.on' : 'learning.off')
        }}</ElTag>
      </div>
      <ElButton v-if="canEdit" :loading="isLearning" @click="learn">{{ t('learning.learnNow') }}</ElButton>
    </div>
    <p class="note">{{ t(status.enabled ? 'learning.onNote' : 'learning.offNote') }}</p>
    <dl>
      <div v-for="figure in ['learnedQueries', 'learnedCategories'] as const" :key="figure">
        <dt class="note">{{ t(`learning.${figure}`) }}</dt>
        <dd>{{ n(status[figure]) }}</dd>
      </div>
      <div>
        <dt class="note">{{ t('learning.learnedAt') }}</dt>
        <dd>{{ status.learnedAt ? formatTime(status.learnedAt, locale) : t('learning.never') }}</dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 40px;
}

dd {
  font-size: 20px;
  font-variant-numeric: tabular-nums;
}
</style>
