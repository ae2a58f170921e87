<script setup lang="ts">
/** The header button that opens the category menu, as a dropdown on a desktop and a drawer on a phone. */
import { onScopeDispose, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRouter } from 'vue-router';
import SideDrawer from '../theme/SideDrawer.vue';
import SvgIcon from '../theme/SvgIcon.vue';
import { useIsMobile } from '../theme/use-is-mobile';
import CategoryMenu from './CategoryMenu.vue';

const { t } = useI18n();
const isMobile = useIsMobile();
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
  <div ref="root" @keydown.esc="isMobile || close()">
    <button ref="button" type="button" class="toggle link" :aria-expanded="open" @click="open = !open">
      <SvgIcon name="grid" /><span :class="{ 'sr-only': isMobile }">{{ t('categories.all') }}</span>
    </button>
    <SideDrawer v-if="open && isMobile" side="left" :title="t('categories.all')" @close="open = false">
      <CategoryMenu docked style="--menu-width: 112px" />
    </SideDrawer>
    <div v-else-if="open" class="dropdown surface"><CategoryMenu docked style="--menu-width: 190px" /></div>
  </div>
</template>

<style scoped>
.toggle {
  display: flex;
  gap: 8px;
  align-items: center;
  height: 42px;
  padding: 0 16px;
  border-radius: 99px;
  background: var(--surface-muted);
  font-weight: 500;
  white-space: nowrap;
}

.toggle[aria-expanded='true'] {
  background: var(--brand-tint);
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
  .toggle {
    justify-content: center;
    width: 42px;
    padding: 0;
    font-size: 17px;
  }
}
</style>
