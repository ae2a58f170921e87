<script setup lang="ts">
/** One of the staff's banners, as a link to its collection. */
import type { HomeBanner } from '@huojia/contracts';
import { computed, ref } from 'vue';
import { searchLink } from '../search/search-state';

const { banner } = defineProps<{ banner: HomeBanner; large?: boolean }>();
const brokenUrl = ref<string>();
const pictureUrl = computed((): string | undefined =>
  banner.imageUrl === brokenUrl.value ? undefined : banner.imageUrl,
);
</script>

<template>
  <RouterLink :class="{ large, pictured: pictureUrl }" :to="searchLink({ collection: banner.slug })">
    <img v-if="pictureUrl" :src="pictureUrl" alt="" @error="brokenUrl = pictureUrl" />
    <span class="caption">
      <strong>{{ banner.title }}</strong>
      <span v-if="banner.description" class="truncate">{{ banner.description }}</span>
    </span>
  </RouterLink>
</template>

<style scoped>
a {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  height: 150px;
  overflow: hidden;
  border-radius: var(--radius);
  background: linear-gradient(105deg, var(--brand-dark), var(--brand));
  color: #fff;
  font-size: 13px;
}

img {
  position: absolute;
  width: 100%;
  height: 100%;
  object-fit: cover;
}

.caption {
  position: relative;
  display: grid;
  padding: 0.7em 1.4em;
}

strong {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  font-size: 1.5em;
  line-height: 1.35;
}

.large {
  height: 100%;
  font-size: 16px;
}

.large:not(.pictured) .caption {
  gap: 0.6em;
  padding-inline: 3em;
}

.large:not(.pictured) strong {
  font-size: clamp(26px, 3.6vw, 46px);
}

.pictured {
  align-content: end;
  background: var(--surface-muted);
}

/* The picture may be of any colour, so the words get a dark ground of their own. */
.pictured .caption {
  background: rgb(0 0 0 / 60%);
}

@media (max-width: 859px) {
  a {
    height: 110px;
    font-size: 12px;
  }

  .large {
    height: 180px;
    font-size: 13px;
  }

  .large:not(.pictured) .caption {
    padding-inline: 20px;
  }
}
</style>
