<script setup lang="ts">
import { debounce } from 'es-toolkit';
import { computed, shallowRef, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRouter } from 'vue-router';
import { listLink } from '../list/list-state';
import LineIcon from '../look/LineIcon.vue';
import { choicesUnder, type Branch } from './category-tree';
import CategoryPanel from './CategoryPanel.vue';
import { useCategories } from './use-categories';

/** Lets the mouse cut across other rows on its way to the open panel. */
const HOVER_MS = 90;
const MOST_ROOMY_ROWS = 6;

/** `docked` keeps one panel open at all times. Otherwise a panel flies out over the page. */
const { docked } = defineProps<{ docked?: boolean }>();
const { t } = useI18n();
const router = useRouter();
const menu = useTemplateRef<HTMLElement>('menu');
const { data: tree, failure, reload } = useCategories();

const picked = shallowRef<Branch>();
const open = computed((): Branch | undefined => picked.value ?? (docked ? tree.value?.[0] : undefined));
const roomy = computed((): boolean => !docked && (tree.value?.length ?? 0) <= MOST_ROOMY_ROWS);
const pickSoon = debounce((branch?: Branch) => (picked.value = branch), HOVER_MS);

const byMouse = (event: Event): boolean => event instanceof PointerEvent && event.pointerType === 'mouse';
const preview = (branch: Branch): string =>
  choicesUnder(branch)
    .map(({ name }) => name)
    .join(' / ');

function press(event: Event, branch: Branch): void {
  pickSoon.cancel();
  // A mouse has opened the panel by hovering, so its click can go straight to the goods.
  if (byMouse(event) && !docked) void router.push(listLink({ category: branch }));
  else picked.value = picked.value === branch && !docked ? undefined : branch;
}

const rows = (): HTMLElement[] => [...(menu.value?.querySelectorAll<HTMLElement>('.row') ?? [])];

function step(to: number): void {
  const all = rows();
  all.at(to % all.length)?.focus();
}

function escape(from: number): void {
  if (docked) return;
  picked.value = undefined;
  step(from);
}

function onFocusOut({ relatedTarget }: FocusEvent): void {
  if (!docked && relatedTarget instanceof Node && !menu.value?.contains(relatedTarget))
    picked.value = undefined;
}
</script>

<template>
  <nav
    ref="menu"
    :class="{ docked, roomy }"
    :aria-label="t('categories.all')"
    @pointerleave="byMouse($event) && !docked && pickSoon(undefined)"
    @focusout="onFocusOut"
  >
    <ul v-if="tree?.length">
      <li
        v-for="(branch, place) in tree"
        :key="branch.id"
        @pointerenter="byMouse($event) && pickSoon(branch)"
        @keydown.esc="escape(place)"
      >
        <button
          type="button"
          class="row"
          :aria-expanded="branch === open"
          @click="press($event, branch)"
          @keydown.down.prevent="step(place + 1)"
          @keydown.up.prevent="step(place - 1)"
          @keydown.right.prevent="picked = branch"
        >
          <span class="name one-line">{{ branch.name }}</span>
          <span v-if="!docked" class="preview one-line" aria-hidden="true">{{ preview(branch) }}</span>
          <LineIcon v-if="!docked" name="right" />
        </button>
        <CategoryPanel v-if="branch === open" class="panel" :branch />
      </li>
    </ul>
    <p v-else-if="tree">{{ t('categories.none') }}</p>
    <p v-else-if="failure">
      {{ t('categories.failed') }}
      <button type="button" class="button" @click="reload">{{ t('categories.retry') }}</button>
    </p>
    <div v-else><div v-for="row in 6" :key="row" class="bone" /></div>
  </nav>
</template>

<style scoped>
nav {
  position: relative;
  height: 100%;
}

/* Not positioned, so that it scrolls without clipping the panel. */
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

.roomy .row {
  grid-template: 'name icon' 'preview icon' / minmax(0, 1fr) auto;
}

.row[aria-expanded='true'] {
  background: var(--brand-wash);
  color: var(--brand);
}

.name {
  grid-area: name;
  font-weight: 600;
}

.roomy .name {
  font-size: 15px;
}

.preview {
  grid-area: preview;
  color: var(--ink-faint);
  font-size: 12px;
}

.row .icon {
  grid-area: icon;
  color: var(--ink-faint);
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
  width: var(--rail);
  padding: 0;
  background: var(--sunken);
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
  inset: 0 0 0 var(--rail);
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
  color: var(--ink-faint);
}

div:has(> .bone) {
  display: grid;
  gap: 30px;
  padding: 28px 20px;
}

.bone {
  height: 26px;
}
</style>
