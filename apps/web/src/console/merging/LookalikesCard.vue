<script setup lang="ts">
import { Connection } from '@element-plus/icons-vue';
import { ElTag } from 'element-plus';
import { useI18n } from 'vue-i18n';
import type { Latest } from '../../api/use-latest';
import LongList from '../controls/LongList.vue';
import LoadState from '../feedback/LoadState.vue';
import RowAction from '../forms/RowAction.vue';
import { useTask } from '../forms/use-task';
import { canEdit } from '../session/role';
import LookalikesDialog from './LookalikesDialog.vue';
import type { LookalikeGroup } from './merge';

defineProps<{ groups: Latest<LookalikeGroup[]> }>();
const emit = defineEmits<{ changed: [] }>();
const { t, n } = useI18n();
const { task, finish } = useTask<LookalikeGroup>(() => emit('changed'));

const namesIn = ({ members }: LookalikeGroup): string =>
  members.map(({ name }) => name).join(t('shell.comma'));
</script>

<template>
  <section
    v-if="groups.data.value?.length || groups.failure.value"
    class="card stack tight"
    :aria-label="t('merging.lookalikes')"
  >
    <div>
      <h2>{{ t('merging.lookalikes') }}</h2>
      <p class="note">{{ t('merging.help') }}</p>
    </div>
    <LoadState v-slot="{ data }" :of="groups">
      <LongList v-slot="{ shown }" :entries="data" :text-of="namesIn" :size="5" plain-when-short>
        <ul class="entries">
          <li v-for="group in shown" :key="`${group.place} ${group.members[0]?.id}`">
            <p class="what row">
              <span v-if="group.place" class="note">{{ group.place }}</span>
              <ElTag
                v-for="{ id, name, skuCount } in group.members"
                :key="id"
                type="warning"
                disable-transitions
                ><b>{{ name }}</b> · {{ t('merging.skus', { total: n(skuCount) }, skuCount) }}</ElTag
              >
            </p>
            <RowAction
              v-if="canEdit"
              :icon="Connection"
              :label="t('merging.merge')"
              :of="namesIn(group)"
              @click="task = group"
            />
          </li>
        </ul>
      </LongList>
    </LoadState>
  </section>
  <LookalikesDialog v-if="task" :group="task" @close="finish" />
</template>

<style scoped>
section.card {
  border-color: var(--el-color-warning-light-8);
}
</style>
