<script setup lang="ts">
/** The category filter: links up to the ancestors of the current category, and checkboxes for its subcategories. */
import type { CategoryFacet } from '@huojia/contracts';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { dedupePath, type Category } from '../../categories/category-tree';
import PlainLink from '../../navigation/PlainLink.vue';
import { searchLink, type CategoryRef, type SearchState } from '../../search/search-state';
import SvgIcon from '../../theme/SvgIcon.vue';
import FacetCheckbox from './FacetCheckbox.vue';
import FacetSection from './FacetSection.vue';
import ShowMoreButton from './ShowMoreButton.vue';

const COLLAPSED_COUNT = 8;

const { state, path, facets } = defineProps<{
  state: SearchState;
  path: Category[];
  facets: CategoryFacet[];
}>();
const emit = defineEmits<{ toggle: [id: number] }>();
const { t } = useI18n();
const expanded = ref(false);

const ancestry = computed((): Category[] => dedupePath(path));
const subcategoryFacets = computed((): CategoryFacet[] => {
  const repeatsName = facets.length === 1 && facets[0]?.categoryName === path.at(-1)?.name;
  // Until the next response arrives, the facets are still those of the previous level, so they are filtered by level.
  return repeatsName
    ? []
    : facets.filter(({ level, categoryName }) => categoryName !== '' && level > (state.category?.level ?? 0));
});
const visibleFacets = computed((): CategoryFacet[] =>
  subcategoryFacets.value.filter(
    ({ categoryId }, index) =>
      expanded.value || index < COLLAPSED_COUNT || state.subcategories.includes(categoryId),
  ),
);

const linkTo = (category?: CategoryRef): ReturnType<typeof searchLink> =>
  searchLink({ ...state, category, subcategories: [], page: 1 });
</script>

<template>
  <FacetSection
    v-if="state.category || subcategoryFacets.length > 0"
    :title="t('filters.category')"
    default-open
  >
    <PlainLink v-if="state.category" class="row link" :to="linkTo()">
      <SvgIcon name="left" />{{ t('filters.anyCategory') }}
    </PlainLink>
    <PlainLink
      v-for="ancestor in ancestry.slice(0, -1)"
      :key="ancestor.level"
      class="row link"
      :to="linkTo(ancestor)"
    >
      <SvgIcon name="left" /><span class="truncate">{{ ancestor.name }}</span>
    </PlainLink>
    <p v-if="ancestry.length > 0" class="row current">
      <span class="truncate">{{ ancestry.at(-1)?.name }}</span>
    </p>
    <div
      v-for="{ level, categoryId: id, categoryName, count } in visibleFacets"
      :key="`${level}-${id}`"
      class="choice"
      :class="{ nested: state.category }"
    >
      <FacetCheckbox
        :label="categoryName"
        :count
        :checked="state.subcategories.includes(id)"
        @toggle="emit('toggle', id)"
      />
      <PlainLink
        v-if="level < 3"
        class="row link"
        :to="linkTo({ level, id })"
        :aria-label="t('filters.enter', { name: categoryName })"
      >
        <SvgIcon name="right" />
      </PlainLink>
    </div>
    <ShowMoreButton
      v-if="subcategoryFacets.length > COLLAPSED_COUNT"
      v-model="expanded"
      :count="subcategoryFacets.length"
    />
  </FacetSection>
</template>

<style scoped>
.row {
  display: flex;
  gap: 5px;
  align-items: center;
  height: 30px;
}

:where(.row) {
  color: var(--text-secondary);
}

.icon {
  font-size: 10px;
}

.current {
  padding-left: 16px;
  color: var(--brand);
  font-weight: 600;
}

.choice {
  display: flex;
}

.choice > label {
  flex: 1;
  min-width: 0;
}

.choice > .row {
  justify-content: end;
  width: 24px;
}

.nested {
  padding-left: 16px;
}

@media (max-width: 859px) {
  .row {
    height: 40px;
  }
}
</style>
