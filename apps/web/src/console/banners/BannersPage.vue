<script setup lang="ts">
/** Lists and manages the home page's banners, in the order in which shoppers see them. */
import type { Banner, Period } from '@huojia/contracts';
import { sortBy } from 'es-toolkit';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { useAsyncData } from '../../api/use-async-data';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import { useServerClock } from '../../sales/server-clock';
import { fetchCollections } from '../collections/collections-api';
import DeleteDialog from '../dialogs/DeleteDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import CreateButton from '../lists/CreateButton.vue';
import EditActions from '../lists/EditActions.vue';
import PeriodSummary from '../periods/PeriodSummary.vue';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import BannerDialog from './BannerDialog.vue';
import { shownPeriod } from './shown-period';

type BannerDialogState =
  { kind: 'edit'; banner?: Banner } | { kind: 'delete'; banner: Banner; title: string };

const { t } = useI18n();
useServerClock();

const page = useAsyncData(async (signal) => {
  const [banners, collections] = await Promise.all([
    staffRequest<Banner[]>('list/banners', { signal }),
    fetchCollections(signal),
  ]);
  const rows = sortBy(banners, [({ position = 0 }) => position, 'id']).map((banner) => {
    const collection = collections.find(({ id }) => id === banner.collectionId);
    return {
      banner,
      collectionTitle: collection?.title,
      title: banner.title ?? collection?.title ?? '',
      imageUrl: banner.imageUrl ?? collection?.imageUrl ?? null,
      period: shownPeriod(banner, collection),
    };
  });
  return { rows, collections };
});
const { dialog, closeDialog } = useDialog<BannerDialogState>(page.reload);

const isEmpty = ({ startTime, endTime }: Period): boolean =>
  startTime !== undefined && endTime !== undefined && endTime <= startTime;
</script>

<template>
  <section class="card stack">
    <AsyncContent v-slot="{ data }" :source="page">
      <p v-if="data.collections.length === 0" class="empty-state">
        <RouterLink class="link" :to="{ name: 'collections' }">{{
          t('banners.collectionNeeded')
        }}</RouterLink>
      </p>
      <template v-else>
        <div v-if="canEdit">
          <CreateButton :label="t('banners.create')" @click="dialog = { kind: 'edit' }" />
        </div>
        <p v-if="data.rows.length === 0" class="empty-state">{{ t('lists.empty') }}</p>
        <ul v-else class="entries">
          <li v-for="{ banner, title, collectionTitle, imageUrl, period } in data.rows" :key="banner.id">
            <GoodsPicture :src="imageUrl" />
            <div class="entry-main form-field">
              <p class="row">
                <b>{{ title }}</b>
                <span class="note">{{ t('banners.linksTo', { title: collectionTitle }) }}</span>
              </p>
              <p v-if="isEmpty(period)" class="note">{{ t('banners.neverShown') }}</p>
              <PeriodSummary v-else :period />
            </div>
            <EditActions
              :target="title"
              @edit="dialog = { kind: 'edit', banner }"
              @delete="dialog = { kind: 'delete', banner, title }"
            />
          </li>
        </ul>
      </template>
    </AsyncContent>
  </section>

  <BannerDialog
    v-if="dialog?.kind === 'edit'"
    :banner="dialog.banner"
    :collections="page.data.value?.collections ?? []"
    @close="closeDialog"
  />
  <DeleteDialog
    v-else-if="dialog"
    :name="dialog.title"
    :path="`list/banners/${dialog.banner.id}`"
    :note="t('banners.deleteNote')"
    @close="closeDialog"
  />
</template>
