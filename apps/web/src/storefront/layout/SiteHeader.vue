<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import logo from '../../assets/logo.svg';
import { useShopName } from '../../settings/use-shop-name';
import CategoryButton from '../categories/CategoryButton.vue';
import SearchBar from '../search-bar/SearchBar.vue';
import SvgIcon from '../theme/SvgIcon.vue';
import TopBar from './TopBar.vue';

const { t, locale } = useI18n();
const shopName = useShopName();
</script>

<template>
  <header>
    <TopBar />
    <div class="container">
      <RouterLink class="logo" to="/">
        <img :src="logo" alt="" width="38" height="38" />{{ shopName }}
      </RouterLink>
      <CategoryButton class="categories" />
      <SearchBar class="search" />
      <div class="tools">
        <button
          type="button"
          class="link"
          :lang="locale === 'zh' ? 'en' : 'zh-CN'"
          @click="locale = locale === 'zh' ? 'en' : 'zh'"
        >
          <SvgIcon name="globe" />{{ t('layout.otherLanguage') }}
        </button>
        <a class="link" href="/console"><SvgIcon name="shop" />{{ t('layout.console') }}</a>
      </div>
    </div>
  </header>
</template>

<style scoped>
/* The negative offset lets the top bar scroll out of view. */
header {
  position: sticky;
  top: calc(-1 * var(--bar-height));
  z-index: 20;
  background: var(--surface);
  box-shadow: 0 1px 0 var(--border);
}

.container {
  position: relative;
  display: grid;
  grid-template: 'logo categories search tools' var(--header-height) / auto auto minmax(0, 1fr) auto;
  column-gap: 24px;
  align-items: center;
}

.logo {
  display: flex;
  grid-area: logo;
  gap: 10px;
  align-items: center;
  justify-self: start;
  font-size: 24px;
  font-weight: 700;
  letter-spacing: 0.02em;
  white-space: nowrap;
}

.categories {
  grid-area: categories;
}

.search {
  grid-area: search;
  justify-self: center;
  width: 100%;
  max-width: 640px;
}

.tools {
  display: flex;
  grid-area: tools;
  gap: 18px;
  color: var(--text-secondary);
}

.tools > * {
  display: flex;
  gap: 5px;
  align-items: center;
  min-height: 36px;
  white-space: nowrap;
}

@media (max-width: 859px) {
  /* On a phone the logo's row scrolls out of view too, and only the search bar stays. */
  header {
    top: calc(-44px - var(--bar-height));
  }

  .container {
    grid-template:
      'logo logo tools' 44px
      'categories search search' var(--header-height) / auto minmax(0, 1fr) auto;
    column-gap: 8px;
  }

  .logo,
  .tools {
    align-self: end;
  }

  .logo {
    gap: 8px;
    height: 36px;
    font-size: 20px;
  }

  .logo img {
    width: 30px;
    height: 30px;
  }
}
</style>
