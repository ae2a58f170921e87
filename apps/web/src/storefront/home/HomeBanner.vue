<script setup lang="ts">
/** The home page's hero: a headline, popular categories and three featured products. */
import type { Goods } from '@huojia/contracts';
import { uniqBy } from 'es-toolkit';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import PriceTag from '../cards/PriceTag.vue';
import { searchLink } from '../search/search-state';
import BannerIllustration from './BannerIllustration.vue';

const { goods } = defineProps<{ goods: Goods[]; loading: boolean }>();
const { t } = useI18n();

const onePerCategory = computed((): Goods[] => uniqBy(goods, ({ category3Name }) => category3Name));
const featured = computed((): Goods[] => {
  const variedFirst = new Set([...onePerCategory.value, ...goods]);
  return [...variedFirst].filter(({ defaultImg, inStock }) => defaultImg && inStock).slice(0, 3);
});
</script>

<template>
  <div class="banner">
    <div class="pitch">
      <h1>{{ t('home.headline') }}</h1>
      <p>{{ t('home.pitch') }}</p>
      <ul class="popular-categories" :aria-label="t('home.popularCategories')">
        <li v-for="{ category3Id: id, category3Name } in onePerCategory.slice(0, 4)" :key="id">
          <RouterLink class="truncate" :to="searchLink({ category: { level: 3, id } })">
            {{ category3Name }}
          </RouterLink>
        </li>
      </ul>
    </div>
    <div v-if="!loading" class="shelf">
      <BannerIllustration v-if="featured.length === 0" />
      <RouterLink v-for="hit in featured" :key="hit.id" class="surface" :to="`/item/${hit.id}`">
        <GoodsPicture :src="hit.defaultImg" :alt="hit.title" eager />
        <PriceTag :price="hit.price" />
      </RouterLink>
    </div>
  </div>
</template>

<style scoped>
.banner {
  display: grid;
  grid-template-columns: minmax(0, 9fr) minmax(0, 11fr);
  gap: 24px;
  align-items: center;
  padding: 0 44px 0 48px;
  overflow: hidden;
  border-radius: var(--radius);
  background:
    radial-gradient(circle at 74% 52%, rgb(255 196 130 / 24%) 0 168px, transparent 169px),
    radial-gradient(circle at 74% 52%, rgb(255 196 130 / 14%) 0 262px, transparent 263px),
    linear-gradient(105deg, var(--brand-dark), var(--brand) 45%, #e6622f);
  color: #fff;
}

a {
  outline-color: #fff;
}

h1 {
  font-size: clamp(28px, 3.6vw, 46px);
  line-height: 1.25;
  white-space: pre-line;
}

p {
  margin: 14px 0 24px;
  font-size: 16px;
  word-break: keep-all;
}

.popular-categories {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  height: 42px;
  margin: -4px;
  padding: 4px;
  overflow: hidden;
}

.popular-categories a {
  display: block;
  max-width: 11em;
  padding: 0 14px;
  border: 1px solid rgb(255 255 255 / 45%);
  border-radius: 99px;
  line-height: 32px;
  transition: background var(--transition-fast);
}

.popular-categories a:hover {
  background: #fff;
  color: var(--brand);
}

.shelf {
  display: flex;
  gap: 3%;
  align-items: end;
  justify-content: center;
  position: relative;
  padding: 0 3%;
}

.shelf::after {
  position: absolute;
  inset: 100% -2% auto;
  height: 10px;
  border-radius: 5px;
  background: #ffe3c2;
  box-shadow: 0 16px 22px rgb(90 15 0 / 45%);
  content: '';
}

.shelf a {
  flex: 0 1 28%;
  min-width: 0;
  margin-bottom: 3px;
  overflow: hidden;
  font-size: 18px;
  line-height: 2;
  text-align: center;
  transition: transform var(--transition-fast);
}

/* The hottest product is placed in the middle. */
.shelf a:first-child {
  flex-basis: 40%;
}

.shelf a:nth-child(2) {
  order: -1;
}

.shelf a:hover {
  transform: translateY(-6px);
}

@media (max-width: 859px) {
  .banner {
    grid-template-columns: minmax(0, 1fr) 112px;
    gap: 12px;
    height: 180px;
    padding: 0 20px;
    background:
      radial-gradient(circle at calc(100% - 76px) 50%, rgb(255 196 130 / 22%) 0 98px, transparent 99px),
      linear-gradient(105deg, var(--brand-dark), var(--brand) 55%, #e6622f);
  }

  h1 {
    font-size: 26px;
  }

  p {
    margin: 8px 0 0;
    font-size: 13px;
  }

  .popular-categories,
  .shelf a:not(:first-child) {
    display: none;
  }

  .shelf a:first-child {
    flex-basis: 100%;
    font-size: 15px;
  }

  .shelf::after {
    height: 6px;
  }
}
</style>
