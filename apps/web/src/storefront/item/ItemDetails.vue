<script setup lang="ts">
/** An item's specifications, description and posters. */
import type { ItemPage } from '@huojia/contracts';
import { uniq } from 'es-toolkit';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';

const { item } = defineProps<{ item: ItemPage }>();
const { t } = useI18n();

/** The API lists a multi-valued attribute once per value, so the values are grouped by name. */
const attributes = computed((): { name: string; values: string[] }[] =>
  uniq(item.skuAttrList.map(({ attrName }) => attrName)).map((name) => ({
    name,
    values: item.skuAttrList.filter(({ attrName }) => attrName === name).map(({ attrValue }) => attrValue),
  })),
);
</script>

<template>
  <section v-if="attributes.length > 0" class="surface">
    <h2>{{ t('item.attributes') }}</h2>
    <dl>
      <div v-for="{ name, values } in attributes" :key="name">
        <dt>{{ name }}</dt>
        <dd>{{ values.join(' / ') }}</dd>
      </div>
    </dl>
  </section>
  <section v-if="item.skuInfo.skuDesc || item.spuPosterList.length > 0" class="surface">
    <h2>{{ t('item.description') }}</h2>
    <p>{{ item.skuInfo.skuDesc }}</p>
    <img
      v-for="{ id, imgUrl, imgName } in item.spuPosterList"
      :key="id"
      :src="imgUrl"
      :alt="imgName ?? ''"
      loading="lazy"
    />
  </section>
</template>

<style scoped>
section {
  margin-top: var(--gap);
  padding: 24px 28px;
}

h2 {
  margin-bottom: 12px;
  font-size: 18px;
}

dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
  column-gap: 40px;
}

dl div {
  display: grid;
  grid-template-columns: 104px minmax(0, 1fr);
  gap: 12px;
  padding: 11px 0;
  border-top: 1px solid var(--border);
}

dt {
  color: var(--text-muted);
}

p {
  max-width: 60em;
  color: var(--text-secondary);
  font-size: 15px;
  line-height: 1.8;
  white-space: pre-line;
}

img {
  display: block;
  max-width: 100%;
  margin-inline: auto;
}

@media (max-width: 859px) {
  section {
    padding: 16px 12px;
  }
}
</style>
