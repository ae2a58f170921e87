<script setup lang="ts">
/** Learning from shoppers: its state and settings, whether it pays, and forgetting what it has learned. */
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import { canEdit } from '../session/role';
import ControlShareDialog from './ControlShareDialog.vue';
import DeleteVisitorDialog from './DeleteVisitorDialog.vue';
import GroupComparison from './GroupComparison.vue';
import LearningState from './LearningState.vue';
import ResetLearningDialog from './ResetLearningDialog.vue';
import { fetchLearning } from './learning-api';

const { t } = useI18n();
const status = useAsyncData(fetchLearning);
const { dialog, closeDialog } = useDialog<'controlShare' | 'reset' | 'deleteVisitor'>(status.reload);
</script>

<template>
  <AsyncContent v-slot="{ data }" :source="status">
    <LearningState :status="data" @changed="status.reload" />
    <GroupComparison :status="data" @change-share="dialog = 'controlShare'" />
    <section v-if="canEdit" class="card stack tight" :aria-label="t('learning.data')">
      <h2>{{ t('learning.data') }}</h2>
      <ul class="entries">
        <li>
          <p class="entry-main">{{ t('learning.reset.summary') }}</p>
          <ElButton @click="dialog = 'reset'">{{ t('learning.reset.all') }}</ElButton>
        </li>
        <li>
          <p class="entry-main">{{ t('learning.visitor.summary') }}</p>
          <ElButton @click="dialog = 'deleteVisitor'">{{ t('learning.visitor.title') }}</ElButton>
        </li>
      </ul>
    </section>
    <ControlShareDialog
      v-if="dialog === 'controlShare'"
      :percent="data.controlPercent"
      @close="closeDialog"
    />
    <ResetLearningDialog v-if="dialog === 'reset'" :scope="{}" @close="closeDialog" />
    <DeleteVisitorDialog v-if="dialog === 'deleteVisitor'" @close="closeDialog" />
  </AsyncContent>
</template>

<style scoped>
.entries > li {
  flex-wrap: wrap;
}

.entries .entry-main {
  flex-basis: 260px;
}
</style>
