<script setup lang="ts">
import type { CategoryFacet } from '@huojia/contracts';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { withoutRepeats, type Category, type CategoryChoice } from '../../categories/category-tree';
import LineIcon from '../../look/LineIcon.vue';
import ShopLink from '../../navigation/ShopLink.vue';
import { listLink, type ListState } from '../list-state';
import FacetSection from './FacetSection.vue';
import MoreButton from './MoreButton.vue';
import TickBox from './TickBox.vue';

const COLLAPSED = 8;

const { state, path, choices } = defineProps<{
  state: ListState;
  path: Category[];
  choices: CategoryFacet[];
}>();
const emit = defineEmits<{ toggle: [id: number] }>();
const { t } = useI18n();
const expanded = ref(false);

const steps = computed((): Category[] => withoutRepeats(path));
const below = computed((): CategoryFacet[] => {
  const repeatsName = choices.length === 1 && choices[0]?.categoryName === path.at(-1)?.name;
  // Until the next answer comes, the choices are still those of the level that was left.
  return repeatsName
    ? []
    : choices.filter(
        ({ level, categoryName }) => categoryName !== '' && level > (state.category?.level ?? 0),
      );
});
const shown = computed((): CategoryFacet[] =>
  below.value.filter(
    ({ categoryId }, place) =>
      expanded.value || place < COLLAPSED || state.subcategories.includes(categoryId),
  ),
);

const linkTo = (category?: CategoryChoice): ReturnType<typeof listLink> =>
  listLink({ ...state, category, subcategories: [], page: 1 });
</script>

<template>
  <FacetSection v-if="state.category || below.length > 0" :title="t('filters.category')" start-open>
    <ShopLink v-if="state.category" class="row link" :to="linkTo()">
      <LineIcon name="left" />{{ t('filters.anyCategory') }}
    </ShopLink>
    <ShopLink v-for="step in steps.slice(0, -1)" :key="step.level" class="row link" :to="linkTo(step)">
      <LineIcon name="left" /><span class="one-line">{{ step.name }}</span>
    </ShopLink>
    <p v-if="steps.length > 0" class="row current">
      <span class="one-line">{{ steps.at(-1)?.name }}</span>
    </p>
    <div
      v-for="{ level, categoryId: id, categoryName, count } in shown"
      :key="`${level}-${id}`"
      class="choice"
      :class="{ nested: state.category }"
    >
      <TickBox
        :label="categoryName"
        :count
        :ticked="state.subcategories.includes(id)"
        @toggle="emit('toggle', id)"
      />
      <ShopLink
        v-if="level < 3"
        class="row link"
        :to="linkTo({ level, id })"
        :aria-label="t('filters.enter', { name: categoryName })"
      >
        <LineIcon name="right" />
      </ShopLink>
    </div>
    <MoreButton v-if="below.length > COLLAPSED" v-model="expanded" :count="below.length" />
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
  color: var(--ink-soft);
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
