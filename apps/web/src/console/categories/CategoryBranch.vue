<script setup lang="ts">
import { ArrowDown, ArrowRight, Connection, Delete, Edit, Plus } from '@element-plus/icons-vue';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import RowAction from '../forms/RowAction.vue';
import { canEdit } from '../session/role';
import type { CategoryTask } from './category-task';
import { namesWithin, type CategoryNode } from './category-tree';

const { category, wanted } = defineProps<{
  category: CategoryNode;
  /** The filter's text, in lower case. */
  wanted: string;
}>();
const emit = defineEmits<{ start: [task: CategoryTask] }>();
const { t } = useI18n();

/** All that is under a match is shown. */
const wantedBelow = computed((): string => (category.name.toLowerCase().includes(wanted) ? '' : wanted));
const children = computed((): CategoryNode[] =>
  category.children.filter((child) => namesWithin(child).includes(wantedBelow.value)),
);

const isOpen = ref(false);
watch(wantedBelow, (text) => (isOpen.value = text !== ''), { immediate: true });

function addChild(): void {
  isOpen.value = true;
  emit('start', { kind: 'create', parent: category });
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
        class="name end"
        :to="{ name: 'spus', query: { category: category.id } }"
        >{{ category.name }}</RouterLink
      >
      <span v-else class="name end">{{ category.name }}</span>
      <div v-if="canEdit" class="actions">
        <RowAction
          v-if="category.level < 3"
          :icon="Plus"
          :label="t('categories.addChild')"
          :of="category.name"
          @click="addChild"
        />
        <RowAction
          :icon="Edit"
          :label="t('forms.edit')"
          :of="category.name"
          @click="emit('start', { kind: 'edit', category })"
        />
        <RowAction
          :icon="Connection"
          :label="t('merging.merge')"
          :of="category.name"
          @click="emit('start', { kind: 'merge', category })"
        />
        <RowAction
          :icon="Delete"
          :label="t('forms.delete')"
          :of="category.name"
          @click="emit('start', { kind: 'delete', category })"
        />
      </div>
    </div>
    <ul v-if="isOpen && children.length > 0">
      <CategoryBranch
        v-for="child in children"
        :key="child.id"
        :category="child"
        :wanted="wantedBelow"
        @start="emit('start', $event)"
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

.name.end {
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
