<script setup lang="ts">
/** Lists and manages collections, which are saved searches with pages of their own. */
import type { Collection } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { useAsyncData } from '../../api/use-async-data';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import { useServerClock } from '../../sales/server-clock';
import DeleteDialog from '../dialogs/DeleteDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import CreateButton from '../lists/CreateButton.vue';
import EditActions from '../lists/EditActions.vue';
import FilterableList from '../lists/FilterableList.vue';
import PeriodSummary from '../periods/PeriodSummary.vue';
import { canEdit } from '../session/role';
import CollectionDialog from './CollectionDialog.vue';
import { collectionPath, fetchCollections } from './collections-api';

type CollectionDialogState =
  { kind: 'edit'; collection?: Collection } | { kind: 'delete'; collection: Collection };

const { t } = useI18n();
useServerClock();
const collections = useAsyncData(fetchCollections);
const { dialog, closeDialog } = useDialog<CollectionDialogState>(collections.reload);
const getText = ({ title, slug }: Collection): string => `${title} ${slug}`;
</script>

<template>
  <section class="card stack">
    <div v-if="canEdit">
      <CreateButton :label="t('collections.create')" @click="dialog = { kind: 'edit' }" />
    </div>
    <AsyncContent v-slot="{ data }" :source="collections">
      <FilterableList v-slot="{ pageItems }" :items="data" :get-text :size="20">
        <ul class="entries">
          <li v-for="collection in pageItems" :key="collection.id">
            <GoodsPicture :src="collection.imageUrl ?? null" />
            <div class="entry-main form-field">
              <p class="row">
                <b :id="`collection-${collection.id}`">{{ collection.title }}</b>
                <a class="note link" :href="collectionPath(collection.slug)" target="_blank">{{
                  collectionPath(collection.slug)
                }}</a>
                <RouterLink
                  class="note link"
                  :to="{ name: 'workbench', query: { collection: collection.id } }"
                  :aria-describedby="`collection-${collection.id}`"
                  >{{ t('collections.arrange') }}</RouterLink
                >
              </p>
              <PeriodSummary :period="collection" />
            </div>
            <EditActions
              :target="collection.title"
              @edit="dialog = { kind: 'edit', collection }"
              @delete="dialog = { kind: 'delete', collection }"
            />
          </li>
        </ul>
      </FilterableList>
    </AsyncContent>
  </section>

  <CollectionDialog v-if="dialog?.kind === 'edit'" :collection="dialog.collection" @close="closeDialog" />
  <DeleteDialog
    v-else-if="dialog"
    :name="dialog.collection.title"
    :path="`list/collections/${dialog.collection.id}`"
    :note="t('collections.deleteNote')"
    @close="closeDialog"
  />
</template>
