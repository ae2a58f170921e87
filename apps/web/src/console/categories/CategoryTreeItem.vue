<script setup lang="ts">
/** One expandable row of the category tree, which renders its children recursively. */
import { ArrowDown, ArrowRight, Connection, Delete, Edit, Plus } from '@element-plus/icons-vue';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import RowAction from '../lists/RowAction.vue';
import { canEdit } from '../session/role';
import type { CategoryDialogState } from './category-dialog-state';
import { subtreeText, type CategoryNode } from './category-tree';

const { category, filterText } = defineProps<{
  category: CategoryNode;
  /** The filter text, in lower case. */
  filterText: string;
}>();
const emit = defineEmits<{ openDialog: [dialog: CategoryDialogState] }>();
const { t } = useI18n();

/** When this category matches the filter, all of its descendants are shown. */
const childFilterText = computed((): string =>
  category.name.toLowerCase().includes(filterText) ? '' : filterText,
);
const children = computed((): CategoryNode[] =>
  category.children.filter((child) => subtreeText(child).includes(childFilterText.value)),
);

const isOpen = ref(false);
watch(childFilterText, (text) => (isOpen.value = text !== ''), { immediate: true });

function addChild(): void {
  isOpen.value = true;
  emit('openDialog', { kind: 'create', parent: category });
}
</script>

<template>
  <li>
    <div class="line" :style="{ '--depth': category.level - 1 }">
      <button
        v-if="category.children.length > 0"
        type="button"
        class="name"
        :aria-expanded="isOpen"
        @click="isOpen = !isOpen"
      >
        <component :is="isOpen ? ArrowDown : ArrowRight" aria-hidden="true" />
        <span>{{ category.name }}</span>
        <span class="note" aria-hidden="true">{{ category.children.length }}</span>
      </button>
      <RouterLink
        v-else-if="category.level === 3"
        class="name leaf"
        :to="{ name: 'spus', query: { category: category.id } }"
        >{{ category.name }}</RouterLink
      >
      <span v-else class="name leaf">{{ category.name }}</span>
      <div v-if="canEdit" class="actions">
        <RowAction
          v-if="category.level < 3"
          :icon="Plus"
          :label="t('categories.addChild')"
          :target="category.name"
          @click="addChild"
        />
        <RowAction
          :icon="Edit"
          :label="t('forms.edit')"
          :target="category.name"
          @click="emit('openDialog', { kind: 'edit', category })"
        />
        <RowAction
          :icon="Connection"
          :label="t('merging.merge')"
          :target="category.name"
          @click="emit('openDialog', { kind: 'merge', category })"
        />
        <RowAction
          :icon="Delete"
          :label="t('forms.delete')"
          :target="category.name"
          @click="emit('openDialog', { kind: 'delete', category })"
        />
      </div>
    </div>
    <ul v-if="isOpen && children.length > 0">
      <CategoryTreeItem
        v-for="child in children"
        :key="child.id"
        :category="child"
        :filter-text="childFilterText"
        @open-dialog="emit('openDialog', $event)"
      />
    </ul>
  </li>
</template>

<style scoped>
.line {
  display: flex;
  align-items: center;
  padding-left: calc(var(--depth) * 20px);
  border-top: var(--hairline);
}

.name {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  min-height: 40px;
  padding: 4px 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: left;
}

button.name {
  cursor: pointer;
}

.name.leaf {
  padding-left: 20px;
}

.name svg {
  flex: none;
  width: 14px;
}

.name .note {
  flex: none;
}
</style>
