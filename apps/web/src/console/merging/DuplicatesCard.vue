<script setup lang="ts">
/** Lists groups of brands or categories whose names are nearly the same, each with a merge button. */
import { Connection } from '@element-plus/icons-vue';
import { ElTag } from 'element-plus';
import { useI18n } from 'vue-i18n';
import type { AsyncData } from '../../api/use-async-data';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import FilterableList from '../lists/FilterableList.vue';
import RowAction from '../lists/RowAction.vue';
import { canEdit } from '../session/role';
import MergeDuplicatesDialog from './MergeDuplicatesDialog.vue';
import type { DuplicateGroup } from './merge-api';

defineProps<{ groups: AsyncData<DuplicateGroup[]> }>();
const emit = defineEmits<{ changed: [] }>();
const { t, n } = useI18n();
const { dialog, closeDialog } = useDialog<DuplicateGroup>(() => emit('changed'));

const memberNames = ({ members }: DuplicateGroup): string =>
  members.map(({ name }) => name).join(t('layout.comma'));
</script>

<template>
  <section
    v-if="groups.data.value?.length || groups.error.value"
    class="card stack tight"
    :aria-label="t('merging.duplicates')"
  >
    <div>
      <h2>{{ t('merging.duplicates') }}</h2>
      <p class="note">{{ t('merging.help') }}</p>
    </div>
    <AsyncContent v-slot="{ data }" :source="groups">
      <FilterableList
        v-slot="{ pageItems }"
        :items="data"
        :get-text="memberNames"
        :size="5"
        hide-controls-if-short
      >
        <ul class="entries">
          <li v-for="group in pageItems" :key="`${group.parentPath} ${group.members[0]?.id}`">
            <p class="entry-main row">
              <span v-if="group.parentPath" class="note">{{ group.parentPath }}</span>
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
              :target="memberNames(group)"
              @click="dialog = group"
            />
          </li>
        </ul>
      </FilterableList>
    </AsyncContent>
  </section>
  <MergeDuplicatesDialog v-if="dialog" :group="dialog" @close="closeDialog" />
</template>

<style scoped>
section.card {
  border-color: var(--el-color-warning-light-8);
}
</style>
