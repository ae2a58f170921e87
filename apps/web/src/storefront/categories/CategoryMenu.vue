<script setup lang="ts">
/** The list of top-level categories. Each one opens a panel of its subcategories. */
import { debounce } from 'es-toolkit';
import { computed, shallowRef, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRouter } from 'vue-router';
import { searchLink } from '../search/search-state';
import SvgIcon from '../theme/SvgIcon.vue';
import CategoryPanel from './CategoryPanel.vue';
import { visibleChildren, type CategoryNode } from './category-tree';
import { useCategories } from './use-categories';

/** This delay lets the mouse cross other rows on its way to the open panel. */
const HOVER_DELAY_MS = 90;
const MAX_SPACIOUS_ROWS = 6;

/** When `docked`, one panel is always open. Otherwise a panel flies out over the page. */
const { docked } = defineProps<{ docked?: boolean }>();
const { t } = useI18n();
const router = useRouter();
const menu = useTemplateRef<HTMLElement>('menu');
const { menu: tree, error, reload } = useCategories();

const selected = shallowRef<CategoryNode>();
const openNode = computed(
  (): CategoryNode | undefined => selected.value ?? (docked ? tree.value?.[0] : undefined),
);
const spacious = computed((): boolean => !docked && (tree.value?.length ?? 0) <= MAX_SPACIOUS_ROWS);
const selectAfterDelay = debounce((node?: CategoryNode) => (selected.value = node), HOVER_DELAY_MS);

const isMouseEvent = (event: Event): boolean =>
  event instanceof PointerEvent && event.pointerType === 'mouse';
const preview = (node: CategoryNode): string =>
  visibleChildren(node)
    .map(({ name }) => name)
    .join(' / ');

function onRowClick(event: Event, node: CategoryNode): void {
  selectAfterDelay.cancel();
  // With a mouse, hovering has already opened the panel, so a click goes straight to the category's goods.
  if (isMouseEvent(event) && !docked) void router.push(searchLink({ category: node }));
  else selected.value = selected.value === node && !docked ? undefined : node;
}

const rows = (): HTMLElement[] => [...(menu.value?.querySelectorAll<HTMLElement>('.row') ?? [])];

function focusRow(to: number): void {
  const all = rows();
  all.at(to % all.length)?.focus();
}

function onEscape(from: number): void {
  if (docked) return;
  selected.value = undefined;
  focusRow(from);
}

function onFocusOut({ relatedTarget }: FocusEvent): void {
  if (!docked && relatedTarget instanceof Node && !menu.value?.contains(relatedTarget))
    selected.value = undefined;
}
</script>

<template>
  <nav
    ref="menu"
    :class="{ docked, spacious }"
    :aria-label="t('categories.all')"
    @pointerleave="isMouseEvent($event) && !docked && selectAfterDelay(undefined)"
    @focusout="onFocusOut"
  >
    <ul v-if="tree?.length">
      <li
        v-for="(node, index) in tree"
        :key="node.id"
        @pointerenter="isMouseEvent($event) && selectAfterDelay(node)"
        @keydown.esc="onEscape(index)"
      >
        <button
          type="button"
          class="row"
          :aria-expanded="node === openNode"
          @click="onRowClick($event, node)"
          @keydown.down.prevent="focusRow(index + 1)"
          @keydown.up.prevent="focusRow(index - 1)"
          @keydown.right.prevent="selected = node"
        >
          <span class="name truncate">{{ node.name }}</span>
          <span v-if="!docked" class="preview truncate" aria-hidden="true">{{ preview(node) }}</span>
          <SvgIcon v-if="!docked" name="right" />
        </button>
        <CategoryPanel v-if="node === openNode" class="panel" :node />
      </li>
    </ul>
    <p v-else-if="tree">{{ t('categories.none') }}</p>
    <p v-else-if="error">
      {{ t('categories.failed') }}
      <button type="button" class="button" @click="reload">{{ t('categories.retry') }}</button>
    </p>
    <div v-else><div v-for="row in 6" :key="row" class="skeleton" /></div>
  </nav>
</template>

<style scoped>
nav {
  position: relative;
  height: 100%;
}

/* The list is not positioned, so that it can scroll without clipping the panel. */
ul {
  display: flex;
  flex-direction: column;
  height: 100%;
  padding: 8px;
  overflow-y: auto;
  scrollbar-width: thin;
}

li {
  display: flex;
  flex: 1 0 36px;
  max-height: 76px;
}

.row {
  display: grid;
  grid-template: 'name preview icon' / auto minmax(0, 1fr) auto;
  column-gap: 8px;
  align-content: center;
  align-items: center;
  width: 100%;
  padding: 0 8px 0 12px;
  border-radius: var(--radius-small);
  outline-offset: -2px;
  text-align: left;
}

.spacious .row {
  grid-template: 'name icon' 'preview icon' / minmax(0, 1fr) auto;
}

.row[aria-expanded='true'] {
  background: var(--brand-tint);
  color: var(--brand);
}

.name {
  grid-area: name;
  font-weight: 600;
}

.spacious .name {
  font-size: 15px;
}

.preview {
  grid-area: preview;
  color: var(--text-muted);
  font-size: 12px;
}

.row .icon {
  grid-area: icon;
  color: var(--text-muted);
  font-size: 11px;
}

.panel {
  position: absolute;
  inset: 0 auto auto 100%;
  z-index: 5;
  width: max-content;
  min-width: 380px;
  max-width: min(760px, 100vw - 320px);
  min-height: 100%;
  max-height: calc(100vh - 120px);
  border-radius: var(--radius);
  box-shadow: var(--shadow);
}

.docked ul {
  width: var(--menu-width);
  padding: 0;
  background: var(--surface-muted);
}

.docked li {
  flex: 0 0 46px;
}

.docked .row {
  display: block;
  padding: 0 8px 0 16px;
  border-radius: 0;
}

.docked .name {
  display: block;
  font-weight: 500;
}

.docked .row[aria-expanded='true'] {
  background: var(--surface);
  box-shadow: inset 3px 0 var(--brand);
}

.docked .panel {
  inset: 0 0 0 var(--menu-width);
  width: auto;
  min-width: 0;
  max-width: none;
  max-height: none;
  border-radius: 0;
  box-shadow: none;
}

p {
  display: grid;
  gap: 12px;
  place-content: center;
  height: 100%;
  color: var(--text-muted);
}

div:has(> .skeleton) {
  display: grid;
  gap: 30px;
  padding: 28px 20px;
}

.skeleton {
  height: 26px;
}
</style>
