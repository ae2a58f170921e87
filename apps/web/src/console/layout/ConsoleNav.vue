<script setup lang="ts">
/** The sidebar that links to every page the user's role may see. */
import { ArrowDown, ArrowUp } from '@element-plus/icons-vue';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { pageGroups } from '../pages';
import { isAdmin } from '../session/role';

const { t } = useI18n();
/** The menu only collapses on a narrow screen. */
const isOpen = ref(false);
</script>

<template>
  <nav :aria-label="t('layout.pages')">
    <button type="button" :aria-expanded="isOpen" aria-controls="pages" @click="isOpen = !isOpen">
      {{ t('layout.menu') }}
      <component :is="isOpen ? ArrowUp : ArrowDown" aria-hidden="true" />
    </button>
    <div id="pages" :class="{ collapsed: !isOpen }">
      <template v-for="(pages, group) in pageGroups" :key="group">
        <p :id="`group-${group}`" class="note">{{ t(`layout.groups.${group}`) }}</p>
        <ul :aria-labelledby="`group-${group}`">
          <li v-for="{ name, icon } in pages.filter((page) => isAdmin || !page.adminsOnly)" :key="name">
            <RouterLink :to="{ name }" @click="isOpen = false">
              <component :is="icon" aria-hidden="true" />
              {{ t(`${name}.title`) }}
            </RouterLink>
          </li>
        </ul>
      </template>
    </div>
  </nav>
</template>

<style scoped>
nav {
  border-right: var(--hairline);
  background: #fff;
}

#pages {
  padding: 0 10px 14px;
}

button {
  display: none;
}

p {
  padding: 16px 12px 4px;
}

a {
  display: flex;
  align-items: center;
  gap: 10px;
  margin-bottom: 2px;
  padding: 8px 12px;
  border-radius: 8px;
}

a[aria-current] {
  background: var(--el-color-primary-light-9);
  color: var(--el-color-primary);
  font-weight: 600;
}

svg {
  flex: none;
  width: 18px;
}

@media (width < 900px) {
  nav {
    border-right: 0;
    border-bottom: var(--hairline);
  }

  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    padding: 11px 14px;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
  }

  .collapsed {
    display: none;
  }

  p {
    padding-top: 6px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
  }
}
</style>
