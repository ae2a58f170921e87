<script setup lang="ts">
import { onScopeDispose, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRouter } from 'vue-router';
import LineIcon from '../look/LineIcon.vue';
import SideDrawer from '../look/SideDrawer.vue';
import { useNarrow } from '../look/use-narrow';
import CategoryMenu from './CategoryMenu.vue';

const { t } = useI18n();
const narrow = useNarrow();
const root = useTemplateRef<HTMLElement>('root');
const button = useTemplateRef<HTMLElement>('button');
const open = ref(false);

function close(): void {
  if (open.value && root.value?.contains(document.activeElement)) button.value?.focus();
  open.value = false;
}

function closeIfOutside({ target }: Event): void {
  if (target instanceof Node && !root.value?.contains(target)) open.value = false;
}

onScopeDispose(useRouter().afterEach(close));
for (const type of ['pointerdown', 'focusin']) {
  document.addEventListener(type, closeIfOutside);
  onScopeDispose(() => document.removeEventListener(type, closeIfOutside));
}
</script>

<template>
  <div ref="root" @keydown.esc="narrow || close()">
    <button ref="button" type="button" class="opener link" :aria-expanded="open" @click="open = !open">
      <LineIcon name="grid" /><span :class="{ unseen: narrow }">{{ t('categories.all') }}</span>
    </button>
    <SideDrawer v-if="open && narrow" side="left" :title="t('categories.all')" @close="open = false">
      <CategoryMenu docked style="--rail: 112px" />
    </SideDrawer>
    <div v-else-if="open" class="dropdown sheet"><CategoryMenu docked style="--rail: 190px" /></div>
  </div>
</template>

<style scoped>
.opener {
  display: flex;
  gap: 8px;
  align-items: center;
  height: 42px;
  padding: 0 16px;
  border-radius: 99px;
  background: var(--sunken);
  font-weight: 500;
  white-space: nowrap;
}

.opener[aria-expanded='true'] {
  background: var(--brand-wash);
  color: var(--brand);
}

.dropdown {
  position: absolute;
  top: calc(100% + 6px);
  left: var(--gutter);
  width: min(900px, 100% - 2 * var(--gutter));
  height: min(460px, 100vh - 100px);
  overflow: hidden;
  box-shadow: var(--shadow);
}

@media (max-width: 859px) {
  .opener {
    justify-content: center;
    width: 42px;
    padding: 0;
    font-size: 17px;
  }
}
</style>
